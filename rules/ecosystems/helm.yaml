# yaml-language-server: $schema=../../docs/pack.schema.json
# The Helm charts that a repository installs.
kinds:
  chart:
    about: A Helm chart that is installed, by its name.
    attrs: {chart_version: 'the version of the chart, which is not that of what it runs'}
  chart-dependency:
    about: A dependency of a chart.
    private: true
    attrs: {chart_version: its version, condition: 'the values that switch it, with commas between', tags: 'its tags, likewise'}
  helm-switch: {about: The path of a value that is true or false., private: true, attrs: {state: which of the two}}

extractors:
  - id: helm/dependencies
    files: ['**/Chart.{yaml,yml}', '**/requirements.yaml']
    select: $.dependencies[*]
    lenient: true
    if: "file.stem == 'Chart' or @.repository"
    emit: {chart-dependency: '{@.name}', chart_version: '{@.version}', condition: '{@.condition}', tags: "{@.tags.*|join:','}"}

  - id: helm/switches
    files: ['**/values.yaml']
    select: [$.<a>, $.<a>.<b>, $.<a>.<b>.<c>, $.<a>.<b>.<c>.<d>]
    lenient: true
    where: {value: true|false}
    emit: {helm-switch: "{a}{b|prefix:'.'|or:''}{c|prefix:'.'|or:''}{d|prefix:'.'|or:''}", state: '{value}'}

  - id: helm/helmfile-releases
    files: ['**/helmfile.{yaml,yml}', '**/helmfile.d/*.{yaml,yml}']
    select: $.releases[*]
    lenient: true
    unless: {'@.installed': 'false'}
    emit: {chart: "{@.chart|drop:'^[.]'|match:'/([a-z0-9-]+)$'}", chart_version: '{@.version}'}

  - id: helm/kustomize-charts
    files: ['**/kustomization.{yaml,yml}']
    select: $.helmCharts[*]
    lenient: true
    emit: {chart: '{@.name}', chart_version: '{@.version}'}

  # Flux's HelmRelease and Argo CD's Application.
  - id: helm/gitops-releases
    languages: [yaml]
    mentions: 'helm\.toolkit\.fluxcd\.io/|argoproj\.io/v1'
    select: [$.spec.chart.spec, $.spec.source, '$.spec.sources[*]']
    lenient: true
    emit: {chart: "{@.chart|keep:'^[a-z0-9-]+$'}", chart_version: '{@.version or @.targetRevision}'}

links:
  # The first condition that has a value decides. Without one, a dependency is off if its tags are set and none is true.
  - id: helm/charts
    from: chart-dependency
    join:
      - {as: switch, kind: helm-switch, in: directory, take: optional, on: {value: "{condition|split:','|trim}"}}
      - {as: tag, kind: helm-switch, in: directory, take: optional, on: {value: "{tags|split:','|prefix:'tags.'}"}}
      - {as: wanted, kind: helm-switch, in: directory, take: optional, on: {value: "{tags|split:','|prefix:'tags.'}", state: 'true'}}
    let: {is_off: "{(switch.state or wanted.state or tag.state) == 'false'}"}
    emit: {chart: '{value}', chart_version: '{chart_version}', evidence: "{is_off and 'listed'}", optional: '{is_off}'}

tests:
  - name: values-switch-dependencies
    files:
      chart/Chart.yaml: |
        name: lookout
        dependencies:
          - {name: postgresql, version: 15.5.0, condition: 'db.install, global.db'}
          - {name: redis, condition: cache.enabled}
          - {name: kafka, tags: [streams]}
          - {name: grafana}
      chart/values.yaml: "db: {install: true}\nglobal: {db: false}\ncache: {enabled: false}\ntags: {streams: false}\n"
      old/requirements.yaml: "dependencies:\n  - {name: memcached, repository: 'https://charts.example'}\n"
    expect:
      matches: ['chart:redis[evidence=listed]', 'chart:kafka[evidence=listed]', 'chart:postgresql[evidence!=listed]', chart:memcached]
      asserted: [postgres, grafana]

  - name: charts-that-other-tools-install
    files:
      helmfile.yaml: "releases:\n  - {name: a, chart: acme/loki}\n  - {name: b, chart: acme/tempo, installed: false}\n"
      base/kustomization.yaml: "helmCharts:\n  - {name: vault}\n"
      flux.yaml: "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nspec: {chart: {spec: {chart: nats}}}\n"
      argo.yaml: "apiVersion: argoproj.io/v1alpha1\nkind: Application\nspec: {source: {chart: keycloak}}\n"
    expect: {facts: {chart: [loki, vault, nats, keycloak]}, no_facts: {chart: [tempo]}}
