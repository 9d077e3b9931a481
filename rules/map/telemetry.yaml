# yaml-language-server: $schema=../../docs/pack.schema.json
# What collectors export to, what Prometheus scrapes and what Grafana asks.
private_rewrites:
  collector-variables: [['\$\{env:', '$${']]

defaults: {roles: [source], files: ['**/*.{yml,yaml}']}

extractors:
  # An exporter that no pipeline names is idle.
  - id: map/collector-exporters
    mentions: '(?m)^exporters:'
    select: ['$.exporters.<name>..(endpoint|traces_endpoint|metrics_endpoint|logs_endpoint)', '$.exporters.<name>.(endpoints|brokers)[*]']
    lenient: true
    if: $.service.pipelines.*.exporters[*]|is:name and name|drop:'^prometheus(?:/|$)'
    emit: {routed-address: "{value|rewrite:'collector-variables'|rewrite:'origin'}", by: opentelemetry, via: telemetry}

  - id: map/prometheus-targets
    mentions: '(?m)^scrape_configs:'
    select:
      - $.scrape_configs[*].static_configs[*].targets[*]
      - $.scrape_configs[*].dns_sd_configs[*].names[*]
      - $.alerting.alertmanagers[*].static_configs[*].targets[*]
      - $.remote_write[*].url
    lenient: true
    if: not $.clients
    emit: {routed-address: "{value|replace:'^tasks[.]',''|rewrite:'origin'}", by: prometheus, via: telemetry}

  - id: map/grafana-sources
    mentions: '(?m)^datasources:'
    select: $.datasources[*].url
    lenient: true
    emit: {routed-address: "{value|rewrite:'origin'}", by: grafana}

  - id: map/logstash-outputs
    files: ['**/*logstash*.conf', '**/*logstash*/**/*.conf']
    language: yaml
    within: text
    regex: '\b(?:hosts|bootstrap_servers)\s*=>\s*\[?\s*["''](?<address>[^"'']+)'
    emit: {routed-address: "{address|rewrite:'origin'}", by: logstash, via: telemetry}

  - id: map/beats-outputs
    files: ['**/*beat*.{yml,yaml}']
    select: ['$.output.*.hosts[*]', "$['output.elasticsearch'].hosts[*]", "$['output.logstash'].hosts[*]", "$['output.kafka'].hosts[*]"]
    lenient: true
    emit: {routed-address: "{value|rewrite:'origin'}", by: "{file.name|match:'(?:file|metric)beat' or 'filebeat'}", via: telemetry}

  - id: map/kibana-hosts
    files: ['**/kibana*.{yml,yaml}']
    select: ["$['elasticsearch.url']", "$['elasticsearch.hosts']", "$['elasticsearch.hosts'][*]", '$.elasticsearch.hosts[*]']
    lenient: true
    emit: {routed-address: "{value|rewrite:'origin'}", by: kibana}

  - id: map/promtail-clients
    mentions: '(?m)^scrape_configs:'
    select: $.clients[*].url
    lenient: true
    emit: {routed-address: "{value|rewrite:'origin'}", by: promtail, via: telemetry}

  - id: map/fluentd-outputs
    files: ['**/*fluent*.conf', '**/*fluent*/**/*.conf']
    language: yaml
    within: text
    regex: '^[ \t]*[Hh]ost[ \t]+"?(?<address>[\w.-]+)'
    emit: {routed-address: '{address}', by: "{file|match:'fluent-bit' or 'fluentd'}", via: telemetry}

  - id: map/inline-pipelines
    files: []
    named_by: compose-file
    select: [$.services.<service>.command, '$.services.<service>.command[*]']
    lenient: true
    emit:
      connection: "{value|match:'\\bhosts\\s*=>\\s*\\[?\\W*([^\\s\"\\x27\\\\]+)'|rewrite:'origin'}"
      of: '{service}'
      host: 'true'
      via: telemetry

links:
  # Kibana cannot run without one, and its image looks for it under that name.
  - id: map/kibana-defaults
    from: service
    where: {technology: kibana}
    emit: {connection: elasticsearch, technology: elasticsearch, of: '{value}'}

tests:
  - name: traces-and-metrics
    why: An exporter that no pipeline names sends nothing.
    files:
      compose.yaml: |
        services:
          cart: {image: acme/cart, environment: {OTEL_EXPORTER_OTLP_ENDPOINT: 'http://collector:4317'}}
          collector: {image: otel/opentelemetry-collector}
          jaeger: {image: jaegertracing/all-in-one}
          tempo: {image: grafana/tempo}
          prometheus: {image: prom/prometheus}
          grafana: {image: grafana/grafana}
      collector.yml: |
        exporters: {otlp: {endpoint: 'jaeger:4317'}, otlp/idle: {endpoint: 'tempo:4317'}}
        service: {pipelines: {traces: {exporters: [otlp]}}}
      prometheus.yml: "scrape_configs: [{static_configs: [{targets: ['cart:8080']}]}]"
      sources.yml: "datasources: [{url: 'http://prometheus:9090'}]"
    expect:
      edges: [cart -> collector via telemetry, collector -> jaeger via telemetry, prometheus -> cart via telemetry, grafana -> prometheus]
      no_edges: [collector -> tempo]

  - name: log-shippers
    files:
      compose.yaml: |
        services:
          search: {image: elasticsearch}
          logstash: {image: logstash}
          kibana: {image: kibana}
          beat: {image: elastic/filebeat}
          fluentd: {image: fluent/fluentd}
          promtail: {image: grafana/promtail}
          loki: {image: grafana/loki}
      logstash.conf: 'output { elasticsearch { hosts => ["search:9200"] } }'
      filebeat.yml: "output.logstash: {hosts: ['logstash:5044']}"
      kibana.yml: "elasticsearch.hosts: ['http://search:9200']"
      fluent.conf: "<match **>\n  @type elasticsearch\n  host search\n</match>\n"
      promtail.yml: "clients: [{url: 'http://loki:3100/loki/api/v1/push'}]\nscrape_configs: []\n"
    expect: {edges: [logstash -> search, beat -> logstash, kibana -> search, fluentd -> search, promtail -> loki]}

  - name: elk-without-config-files
    files:
      compose.yaml: |
        services:
          elasticsearch: {image: elasticsearch}
          kibana: {image: kibana}
          logstash: {image: logstash, command: "-e 'input { gelf {} } output { elasticsearch { hosts => \"elasticsearch\" } }'"}
    expect: {edges: [logstash -> elasticsearch, kibana -> elasticsearch]}
