# yaml-language-server: $schema=../../docs/pack.schema.json
# `image` facts: the container images that compose files, Dockerfiles, manifests, charts and CI jobs run.
kinds:
  image:
    attrs:
      tag: as written
      by: the sort of file that names it
      built: the repository builds it
      final: the last stage of its Dockerfile builds on it
  image-reference:
    about: An image as written.
    attrs: {by: the tool that names it, built: it is built here, final: the last stage of its Dockerfile builds on it}

rewrites:
  image-name:
    - ['@.*|:[^/]*$', '']
    - ['^(?:\$[^/]*/)+|^\$\{[^}]*\}', '']  # a registry that is only known at run time
    - ['^(?:(?:index\.|registry-1\.)?docker\.io/|public\.ecr\.aws/docker/|mirror\.gcr\.io/)?(?:library/)?', '']
  image-placeholders:
    - ['\$\{\{.*?\}\}|\{\{.*?\}\}|\$\(.*?\)|<<.*?>>', '$${unknown}']
    - ['\$([A-Za-z_]\w*)', '$${${1}}']

extractors:
  - id: images/compose
    files: ['**/{docker-compose,compose}*.{yml,yaml}']
    # Hosting panels and generators ship other people's stacks, one to a folder or file.
    exclude: &catalogues ['**/{templates,blueprints,stubs}/*/**/*.{yml,yaml}']
    select: $.services.*.image
    emit: &compose-image
      image-reference: "{value|rewrite:'image-placeholders'}"
      by: compose
      built: "{(@.^.build or @.^.build.context) and 'true'}"

  - id: images/compose-under-any-name
    files: ['**/*.{yml,yaml}']
    exclude:
      - '**/{docker-compose,compose,values}*'
      - '**/{.woodpecker,.drone,*gitlab-ci}*'
      - '**/{.woodpecker,templates,blueprints,stubs}/**'
    mentions: '(?m)^services:[ \t]*\n(?:[ \t#].*\n|\n)*?[ \t]+image:'
    select: $.services.*.image
    unless: {'@.^.name': '.+'}  # CI systems list their services, each with a name
    lenient: true
    emit: *compose-image

  # The first compose format had its services at the top.
  - id: images/compose-v1
    files: ['**/docker-compose*.{yml,yaml}']
    exclude: *catalogues
    select: $.<service>.image
    unless: {service: 'x-.*|services'}
    emit: *compose-image

  - id: images/kubernetes
    files: ['**/*.{yml,yaml}']
    mentions: '(?m)^kind: *["'']?(?:Deployment|StatefulSet|DaemonSet|ReplicaSet|Job|CronJob|Pod|Rollout|DeploymentConfig|Service|List)\b'
    regex: '^[ \t]+(?:- +)?(?:\{[^#\n]*?)?\bimage:[ \t]*["'']?(?<image>[^\s"''#{](?:\$?\{+[^}\n]*\}+|[^\n"''#,}])*)'
    within: raw
    emit: {image-reference: "{image|trim|rewrite:'image-placeholders'}", by: kubernetes}

  - id: images/helm-values
    files: ['**/values.{yml,yaml}', '**/values[._-]*.{yml,yaml}', '**/*[.-]values.{yml,yaml}']
    mentions: 'image:'
    select: [$..image, $..image.repository]
    lenient: true
    unless: {'@.^.enabled': 'false', '@.^.^.enabled': 'false'}
    let:
      registry: "{key == 'repository' and @.^.registry|keep:'.'|suffix:'/' or ''}"
      tag: "{key == 'repository' and @.^.tag|keep:'.'|prefix:':' or ''}"
    emit: {image-reference: "{value|keep:'.'|prefix:registry|suffix:tag|rewrite:'image-placeholders'}", by: helm}

  - id: images/github-jobs
    files: ['**/.{github,gitea,forgejo}/workflows/*.{yml,yaml}']
    select: [$.jobs.*.services.*.image, $.jobs.*.container, $.jobs.*.container.image]
    lenient: true
    emit: &ci-image {image-reference: "{value|rewrite:'image-placeholders'}", by: ci}

  - id: images/ci-jobs
    files:
      - '**/*.gitlab-ci.{yml,yaml}'
      - '**/.{gitlab,woodpecker}/**/*.{yml,yaml}'
      - '**/{bitbucket-pipelines,.drone,.woodpecker,.cirrus}.{yml,yaml}'
    select: [$..image, $..image.name]
    lenient: true
    emit: *ci-image

  - id: images/gitlab-services
    files: ['**/*.gitlab-ci.{yml,yaml}', '**/.gitlab/**/*.{yml,yaml}']
    select: ['$..services[*]', '$..services[*].name']
    lenient: true
    emit: *ci-image

  - id: images/circleci
    files: ['**/.circleci/*.{yml,yaml}']
    select: $..docker[*].image
    lenient: true
    emit: *ci-image

  - id: images/azure-pipelines
    named_by: azure-pipeline
    select: $.resources.containers[*].image
    lenient: true
    emit: *ci-image

  - id: images/devcontainer
    files: ['**/.devcontainer/**/devcontainer.json', '**/.devcontainer.json']
    select: $.image
    lenient: true
    emit: {image-reference: '{value}', by: devcontainer}

links:
  - id: images/tag-from-env
    from: image-reference
    where: {by: compose}
    join: [{as: variable, kind: image-variable, in: ancestors, on: {value: "{value|match:'[$][{]([A-Za-z0-9_]+)'|last}"}}]
    set: {version_file: '{variable.file}', version_line: '{variable.line}', unless: "{value|keep:':v?[0-9][^/}]*(?:$|[$])'}"}
  - id: images/fill-from-env
    from: image-reference
    where: {by: compose}
    fill: &from-env
      {attrs: [value], pattern: '\$\{(?<name>\w+)(?::?-(?<default>[^{}]*)|:?\?[^}]*)?\}', kind: image-variable, in: ancestors}
  # A variable's value, or a default, may hold another variable.
  - id: images/fill-nested
    from: image-reference
    where: {by: compose}
    fill: *from-env
  # A rule takes the first version that it finds, so what developers and servers run comes before what CI runs.
  - id: images/split-reference
    from: image-reference
    best: {of: image, in: repo, by: "{by == 'ci' and '2' or '1'}", every: true}
    let:
      plain: "{value|replace:'\\$\\{[^}]*\\}','$${}'}"
      tag: "{plain|match:'^[^@]*:([^/@:$]+)(?:[$@].*)?$'}"
    emit:
      image: "{plain|rewrite:'image-name'|keep:'^[a-z0-9][\\w./:-]*$'|drop:'^scratch$|[.](?:png|jpe?g|svg|webp)$|://'}"
      version: "{tag|match:'^v?(\\d+(?:[.]\\d+)*)(?:$|[._-])'}"
      tag: '{tag}'
      by: '{by}'
      built: '{built}'
      final: '{final}'
      version_file: '{version_file}'
      version_line: '{version_line}'

tests:
  - name: images-in-compose
    why: Variables come from .env or their default, a registry keeps its port, and an unused anchor runs nothing.
    files:
      .env: "CACHE_IMAGE=valkey/valkey:8.1-alpine\nPG_VERSION=16\n"
      compose.yaml: |
        x-unused: &unused {image: 'mongo:7'}
        x-broker: &broker {image: 'docker.io/library/rabbitmq:4-management'}
        services:
          broker: {<<: *broker}
          cache: {image: '${CACHE_IMAGE}'}
          db: {image: 'postgres:${PG_VERSION:-15}'}
          search: {image: '${SEARCH_IMAGE:-getmeili/meilisearch:v1.11}'}
          api: {image: 'registry.acme.example:5000/shop/api@sha256:0a1b'}
          proxy: {image: '${REGISTRY}/nginx:$UNSET'}
          other: {image: '${UNSET}'}
    expect:
      facts: {image: [rabbitmq, valkey/valkey, postgres, getmeili/meilisearch, 'registry.acme.example:5000/shop/api', nginx]}
      no_facts: {image: [mongo]}
      matches: ['image:postgres[version_file=.env][version_line=2] == 16', 'image:getmeili/meilisearch == 1.11']
  - name: images-in-other-compose-files
    why: A compose file may have any name or the first format; other files with services are not compose files.
    files:
      deploy/production.yml: "services:\n  db:\n    image: postgres:16\n"
      docker-compose.yml: "cache:\n  image: redis:3\nx-old:\n  image: mongo\n"
      ci/pipeline.yml: "services:\n  - name: queue\n    image: nats\n"
    expect:
      facts: {image: [postgres, redis]}
      no_facts: {image: [mongo, nats]}
  - name: images-in-clusters
    why: Workloads and enabled chart values run images; other YAML with an image key does not.
    files:
      k8s/db.yaml: "apiVersion: apps/v1\nkind: StatefulSet\nspec:\n  template:\n    spec:\n      containers:\n        - image: mysql:8.4\n"
      chart/values.yaml: |
        image: {registry: ghcr.io, repository: acme/shop, tag: 1.2.0}
        cache: {enabled: false, image: {repository: memcached}}
      data/team.yaml: "people:\n  - image: redis\n"
    expect:
      facts: {image: [mysql, ghcr.io/acme/shop]}
      no_facts: {image: [memcached, redis]}
  - name: images-in-pipelines
    why: Job and service containers are images; a virtual machine image is not.
    files:
      .github/workflows/ci.yml: "jobs:\n  test:\n    services:\n      db:\n        image: postgres:${{ matrix.pg }}\n"
      .gitlab-ci.yml: "test:\n  image: {name: 'ruby:3.3'}\n  services: ['redis:7', {name: 'mariadb:11'}]\n"
      .circleci/config.yml: "jobs:\n  a: {docker: [{image: 'cimg/go:1.23'}]}\n  b: {machine: {image: 'ubuntu-2204:current'}}\n"
      ci.yml: "trigger: [main]\npool: {vmImage: ubuntu-latest}\nresources:\n  containers: [{container: mq, image: 'nats:2'}]\n"
      .devcontainer/devcontainer.json: '{"image": "mcr.microsoft.com/devcontainers/go:1"}'
    expect:
      facts: {image: [postgres, ruby, redis, mariadb, cimg/go, nats, mcr.microsoft.com/devcontainers/go]}
      no_facts: {image: [ubuntu-2204, ubuntu-latest]}
  - name: images-in-a-catalogue
    why: Stacks that the product offers to its users are not its own; the one template that deploys it is.
    files:
      templates/stacks/wiki.yaml: "services:\n  db:\n    image: mysql:8\n"
      blueprints/chat/docker-compose.yml: "services:\n  db:\n    image: mongo:7\n"
      roles/app/templates/docker-compose.yml: "services:\n  db:\n    image: postgres:17\n"
      docker/Dockerfile-worker: "FROM ruby:3.4\n"
    expect:
      facts: {image: [postgres, ruby]}
      no_facts: {image: [mysql, mongo]}
  - name: images-of-ci-come-last
    files:
      .github/workflows/ci.yml: "jobs:\n  test:\n    services:\n      db: {image: 'mysql:5.7'}\n"
      compose.yaml: "services:\n  db: {image: 'mysql:8.4'}\n"
    expect: {majors: {mysql: 8}}
