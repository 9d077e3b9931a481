# yaml-language-server: $schema=../../docs/pack.schema.json
# YAML that only its content identifies: Kubernetes objects, Helm charts and Ansible plays.
kinds:
  kubernetes-api: {about: The API group of a Kubernetes object., attrs: {kind: the object's kind}}
  helm-chart: {about: A Helm chart.}
  helm-dependency: {about: A chart that another depends on., attrs: {condition: the value that turns it on}}
  ansible-play: {about: An Ansible playbook.}

extractors:
  # Grafana, Backstage and others borrow `apiVersion`, so the API group must be one that a cluster serves.
  - id: manifests/kubernetes
    files: ['**/*.{yml,yaml}', '**/*.{yml,yaml}.{erb,j2,tmpl,tpl,template}']
    mentions: '(?m)^kind: *["'']?[A-Z]'
    regex: '^apiVersion:[ \t]*["'']?(?:(?<group>[a-z][a-z0-9.-]*)/)?v\d.*(?:\nkind:[ \t"'']*(?<object>\w+))?'
    within: raw
    where:
      group: >-
        (?x) | apps | batch | autoscaling | policy | extensions | skaffold
        | (?:.*\.)? (?: k8s\.io | k8s\.aws | x-k8s\.io | argoproj\.io | fluxcd\.io | cert-manager\.io | istio\.io | coreos\.com | openshift\.io
        | crossplane\.io | upbound\.io | tekton\.dev | knative\.dev | keda\.sh | traefik\.io | gke\.io | eksctl\.io | cnpg\.io | strimzi\.io )
    emit: {kubernetes-api: "{group or 'core'}", kind: '{object}'}

  - id: manifests/helm-charts
    files: ['**/Chart.{yaml,yml}']
    select: $.name
    where: {'$.version': '.+'}
    lenient: true
    emit: {helm-chart: '{value}'}

  - id: manifests/helm-dependencies
    files: ['**/Chart.{yaml,yml}']
    select: $.dependencies[*].name
    lenient: true
    emit: {helm-dependency: '{value}', condition: '{@.^.condition}'}

  - id: manifests/ansible-plays
    files: ['**/*.{yml,yaml}']
    mentions: '\A(?:(?:[ \t]*(?:#.*)?|---.*)\n)*(?:  )?- (?s:.*?)(?:tasks|roles):'  # a playbook is a list
    regex: '^(?:- |  |  - )hosts:[ \t]*[^\s#]'
    within: raw
    emit: {ansible-play: '{file}'}

tests:
  - name: manifests-by-content
    why: Cluster objects, charts and plays are known by their content.
    files:
      deploy/web.yml: "kind: Service\napiVersion: v1\n---\napiVersion: networking.k8s.io/v1\nkind: Ingress\n"
      chart/Chart.yaml: "apiVersion: v2\nname: shop\nversion: 0.1.0\ndependencies:\n  - {name: postgresql, version: 16.0.0}\n"
      ops/site.yml: "- name: Web servers\n  hosts: web\n  roles: [nginx]\n"
    expect:
      facts: {kubernetes-api: [core, networking.k8s.io], helm-chart: [shop], helm-dependency: [postgresql], ansible-play: [ops/site.yml]}
  - name: manifests-look-alikes
    why: Grafana and Backstage files have an apiVersion, a plotted chart has a name, and a search client has hosts.
    files:
      grafana/datasource.yml: "apiVersion: 1\ndatasources: []\n"
      catalog-info.yaml: "apiVersion: backstage.io/v1alpha1\nkind: Component\n"
      plots/chart.yaml: "name: revenue\n"
      config/search.yml: "search:\n  hosts: localhost\n  roles: [reader]\n"
    expect:
      no_matches: ['kubernetes-api:*', 'helm-chart:*', 'ansible-play:*']
  - name: manifests-templated-or-indented
    files:
      config/deploy/web.yaml.erb: "apiVersion: apps/v1\nkind: Deployment\n"
      config/menu.yaml.erb: "kind: Menu\n"
      site.yml: "---\n  - hosts: all\n    tasks:\n      - ping:\n"
      ingress.yml: "tls:\n  - hosts:\n    - shop.example\n"
    expect: {facts: {kubernetes-api: [apps], ansible-play: [site.yml]}, no_facts: {ansible-play: [ingress.yml]}}
