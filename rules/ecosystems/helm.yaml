# yaml-language-server: $schema=../../docs/pack.schema.json
# The charts that a Helm chart depends on.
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
