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
