# yaml-language-server: $schema=../../docs/pack.schema.json
# What a repository installs in a cluster: the API groups of its custom resources, and the charts that it releases.
kinds:
  custom-resource: {about: The API group of an object that an add-on serves.}

extractors:
  - id: cluster-signs/custom-resources
    files: &yaml ['**/*.{yml,yaml}']
    # A chart's templates mostly offer an add-on's objects behind a switch.
    exclude: ['**/templates/**']
    regex: '^apiVersion:[ \t]*["'']?(?<group>[a-z0-9-]+(?:\.[a-z0-9-]+)+)/v\d'
    within: raw
    emit: {custom-resource: '{group}'}

  - id: cluster-signs/gitops-releases
    files: *yaml
    mentions: '(?m)^kind: *(?:HelmRelease|HelmChart|Application|ApplicationSet)\b|^helmCharts:'
    select: [$.spec.chart, $.spec.chart.spec.chart, $.spec..source.chart, '$.spec..sources[*].chart', '$.helmCharts[*].name']
    lenient: true
    emit: &release {chart: "{value|match:'[\\w.-]+$'}"}

  - id: cluster-signs/flux-oci-charts
    files: *yaml
    mentions: '(?m)^kind: *OCIRepository\b'
    select: $.spec.url
    where: {'$.kind': OCIRepository}
    lenient: true
    emit: *release

  - id: cluster-signs/helmfile-releases
    files: ['**/helmfile*.{yml,yaml}{,.gotmpl}', '**/helmfile.d/*.{yml,yaml}{,.gotmpl}']
    format: yaml
    select: $.releases[*].chart
    unless: {'@.^.installed': 'false'}
    lenient: true
    emit: *release

  - id: cluster-signs/ansible-releases
    files: *yaml
    gate: chart_ref
    select: $..chart_ref
    unless: {'@.^.state or @.^.release_state': absent, value: '.*[{].*'}
    lenient: true
    emit: *release

  - id: cluster-signs/terraform-releases
    files: ['**/*.{tf,tofu}']
    language: hcl
    section: {from: '^resource[ \t]+"helm_release".*\{', extent: braces}
    regex: '^[ \t]*chart[ \t]*=[ \t]*"(?<value>[^"$]+)"'
    emit: *release

tests:
  - name: charts-that-are-released
    files:
      flux/dns.yaml: "kind: HelmRelease\nspec:\n  chart:\n    spec: {chart: external-dns}\n"
      flux/network.yaml: "kind: OCIRepository\nspec:\n  url: oci://registry.example/charts/cilium\n"
      argo/backup.yaml: "kind: Application\nspec:\n  source: {chart: velero}\n"
      helmfile.yaml: "releases:\n  - chart: kedacore/keda\n  - {chart: longhorn/longhorn, installed: false}\n"
      roles/mesh/tasks/main.yml: "- kubernetes.core.helm: {name: mesh, chart_ref: linkerd/linkerd2}\n"
      main.tf: "resource \"helm_release\" \"door\" {\n  chart = \"ingress-nginx\"\n}\n"
    expect: {facts: {chart: [external-dns, cilium, velero, keda, linkerd2, ingress-nginx]}, no_facts: {chart: [longhorn]}}
  - name: custom-resources-that-are-applied
    files:
      cluster/issuer.yaml: "apiVersion: cert-manager.io/v1\nkind: ClusterIssuer\n"
      chart/templates/scaler.yaml: "{{- if .Values.keda }}\napiVersion: keda.sh/v1alpha1\nkind: ScaledObject\n{{- end }}\n"
    expect: {facts: {custom-resource: [cert-manager.io]}, no_facts: {custom-resource: [keda.sh]}}
