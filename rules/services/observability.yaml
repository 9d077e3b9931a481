# yaml-language-server: $schema=../../docs/pack.schema.json
# Metrics, tracing, logs and alerting.
rules:
  - id: services/application-insights
    field: stack.services
    value: application-insights
    name: Azure Application Insights
    url: https://learn.microsoft.com/azure/azure-monitor/app/app-insights-overview
    signals:
      - npm:{applicationinsights,@microsoft/applicationinsights-*,@azure/monitor-opentelemetry}
      - py:azure.monitor.opentelemetry
      - dotnet:Microsoft.ApplicationInsights
      - code:".AddApplicationInsightsTelemetry("
      - terraform-resource:azurerm_application_insights
      - monitoring-agent:applicationinsights-agent
      - cloud-resource:Microsoft.Insights/components

  - id: services/appsignal
    field: stack.services
    value: appsignal
    name: AppSignal
    url: https://www.appsignal.com
    signals:
      - npm:@appsignal/*
      - hex:{appsignal,appsignal_phoenix}
      - configured(gem:appsignal[scope=runtime])

  - id: services/axiom
    field: stack.services
    value: axiom
    name: Axiom
    url: https://axiom.co
    signals:
      - npm:{@axiomhq/*,next-axiom}
      - go:github.com/axiomhq/axiom-go

  - id: services/better-stack
    field: stack.services
    value: better-stack
    name: Better Stack
    url: https://betterstack.com
    signals:
      - npm:@logtail/*
      - py:logtail
      - configured(gem:{logtail,logtail-rails}[scope=runtime])

  - id: services/datadog
    field: stack.services
    value: datadog
    name: Datadog
    url: https://www.datadoghq.com
    signals:
      - npm:{dd-trace,datadog-lambda-js,datadog-metrics}
      - npm:@datadog/{browser-*,mobile-react-native,datadog-api-client}
      - pypi:{ddtrace,datadog,datadog-api-client,datadog-lambda}
      - go:github.com/DataDog/{dd-trace-go,datadog-go,datadog-api-client-go}
      - go:gopkg.in/DataDog/dd-trace-go.v1
      - jvm:{datadog.trace,com.datadog}
      - dotnet:Datadog.Trace
      - php:DDTrace
      - gem:{ddtrace,datadog,dogstatsd-ruby}
      - pub:datadog_flutter_plugin
      - configured(package:io.micrometer:micrometer-registry-datadog[scope=runtime])
      - code:"Datadog.configure"
      - code:"Datadog::Statsd"
      - code:"Datadog::Tracing"
      - command:ddtrace-run
      - image:**/{datadog/agent,datadoghq/agent}
      - terraform-provider:datadog
      - string:"//api.datadoghq."[role=source]
      - string:"http-intake.logs."[role=source]
      - string:'"datadoghq.com"'[role=source]
      - dotnet:StatsdClient
      - code:".DatadogLogs("
      - hex:spandex_datadog
      - monitoring-agent:dd-java-agent
      - command:node[args~"dd-trace/"]
      - helm-dependency:datadog
      - native:dd-trace-cpp
      - include:datadog/tracer.h
      - chart:{datadog,datadog-operator}

  - id: services/elastic-apm
    field: stack.services
    value: elastic-apm
    name: Elastic APM
    url: https://www.elastic.co/observability/application-performance-monitoring
    signals:
      - npm:{elastic-apm-node,@elastic/apm-rum}
      - py:elasticapm
      - go:go.elastic.co/apm
      - dotnet:Elastic.Apm
      - configured(gem:elastic-apm[scope=runtime])
      - monitoring-agent:elastic-apm-agent
      - chart:apm-server

  - id: services/grafana
    field: stack.services
    value: grafana
    name: Grafana
    url: https://grafana.com
    signals:
      - npm:@grafana/faro-*
      - image:**/{grafana,grafana-oss,grafana-enterprise}
      - terraform-provider:grafana
      - custom-resource:grafana.integreatly.org
      - chart:{grafana,grafana-operator}

  - id: services/honeycomb
    field: stack.services
    value: honeycomb
    name: Honeycomb
    url: https://www.honeycomb.io
    signals:
      - npm:@honeycombio/*
      - go:github.com/honeycombio/{beeline-go,libhoney-go}
      - configured(gem:honeycomb-beeline[scope=runtime])

  - id: services/jaeger
    field: stack.services
    value: jaeger
    name: Jaeger
    url: https://www.jaegertracing.io
    signals:
      - npm:{jaeger-client,@opentelemetry/exporter-jaeger}
      - pypi:jaeger-client
      - go:github.com/uber/jaeger-client-go
      - image:**/jaegertracing/*
      - include:jaegertracing
      - chart:{jaeger,jaeger-operator}

  - id: services/logfire
    field: stack.services
    value: logfire
    name: Pydantic Logfire
    url: https://pydantic.dev/logfire
    signals:
      - pypi:logfire

  - id: services/loki
    field: stack.services
    value: loki
    name: Grafana Loki
    url: https://grafana.com/oss/loki
    signals:
      - npm:{winston-loki,pino-loki}
      - image:**/grafana/loki
      - configured(package:com.github.loki4j:loki-logback-appender[scope=runtime])
      - chart:{loki,loki-stack,loki-distributed,grafana-loki}

  - id: services/new-relic
    field: stack.services
    value: new-relic
    name: New Relic
    url: https://newrelic.com
    signals:
      - npm:{newrelic,@newrelic/*}
      - pypi:newrelic
      - go:github.com/newrelic/go-agent
      - jvm:com.newrelic
      - dotnet:NewRelic
      - configured(gem:newrelic_rpm[scope=runtime])
      - path:**/newrelic.{yml,ini,js,cjs}
      - include:libnewrelic.h
      - chart:nri-bundle

  - id: services/opentelemetry
    field: stack.services
    value: opentelemetry
    name: OpenTelemetry
    url: https://opentelemetry.io
    signals:
      - npm:{@opentelemetry/*,@vercel/otel,@hono/otel,nestjs-otel,@microlabs/otel-cf-workers,@effect/opentelemetry}
      - package:opentelemetry-{api,sdk}
      - package:{io.opentelemetry*:*,OpenTelemetry,OpenTelemetry.*,open-telemetry/*}
      - py:opentelemetry
      - go:go.opentelemetry.io/{otel,contrib}
      - cargo:{opentelemetry,opentelemetry-*,opentelemetry_sdk,tracing-opentelemetry}
      - jvm:io.opentelemetry
      - dotnet:OpenTelemetry
      - php:OpenTelemetry
      - hex:{opentelemetry,opentelemetry_*}
      - configured(package:{io.micrometer:micrometer-tracing-bridge-otel,io.quarkus:quarkus-opentelemetry}[scope=runtime])
      - configured(package:{*:opentelemetry-spring-boot-starter,*:spring-boot-starter-opentelemetry}[scope=runtime])
      - code:"OpenTelemetry::SDK"
      - code:".AddOpenTelemetry("
      - command:opentelemetry-instrument
      - image:**/{opentelemetry-collector,opentelemetry-collector-*,otel-lgtm}
      - golang:{gorm.io/plugin/opentelemetry,github.com/uptrace/opentelemetry-go-extra,github.com/exaring/otelpgx,github.com/XSAM/otelsql}
      - golang:github.com/{redis/go-redis/extra/redisotel,riandyrn/otelchi,gofiber/contrib/otelfiber}
      - code:"config :opentelemetry"
      - monitoring-agent:opentelemetry-javaagent
      - command:node[args~"@opentelemetry/"]
      - configured(package:*:{micrometer-registry-otlp,quarkus-micrometer-opentelemetry}[scope=runtime])
      - npm:{@fastify/otel,@elysiajs/opentelemetry,@hyperdx/node-opentelemetry,@azure/monitor-opentelemetry}
      - native:opentelemetry-cpp
      - include:opentelemetry
      - maven:com.github.steffan-westcott:clj-otel-api
      - jvm:steffan-westcott.clj-otel
      - chart:{opentelemetry-collector,opentelemetry-operator}
      - configured(package:OpenTelemetry.AutoInstrumentation)

  - id: services/pagerduty
    field: stack.services
    value: pagerduty
    name: PagerDuty
    url: https://www.pagerduty.com
    signals:
      - npm:@pagerduty/pdjs
      - pypi:{pdpyras,pagerduty}
      - go:github.com/PagerDuty/go-pagerduty
      - string:"events.pagerduty.com"[role=source]
      - terraform-provider:pagerduty

  - id: services/prometheus
    field: stack.services
    value: prometheus
    name: Prometheus
    url: https://prometheus.io
    signals:
      - npm:{prom-client,express-prom-bundle,express-prometheus-middleware,fastify-metrics,@willsoto/nestjs-prometheus}
      - npm:{@hono/prometheus,@opentelemetry/exporter-prometheus}
      - pypi:{prometheus-client,prometheus-fastapi-instrumentator,prometheus-flask-exporter,django-prometheus}
      - pypi:{starlette-exporter,starlette-prometheus,aioprometheus}
      - py:{prometheus_client,opentelemetry.exporter.prometheus}
      - go:github.com/{prometheus/client_golang,ansrivas/fiberprometheus,zsais/go-gin-prometheus,grpc-ecosystem/go-grpc-prometheus}
      - golang:go.opentelemetry.io/otel/exporters/prometheus
      - golang:github.com/labstack/echo-contrib/{prometheus,echoprometheus}
      - cargo:{prometheus,prometheus-client,metrics-exporter-prometheus,axum-prometheus,actix-web-prom}
      - jvm:io.prometheus
      - jvm:io.micrometer.{prometheus,prometheusmetrics}
      - dotnet:Prometheus
      - php:Prometheus
      - hackage:{prometheus,prometheus-client}
      - hex:{prom_ex,telemetry_metrics_prometheus}
      - configured(package:{io.micrometer:micrometer-registry-prometheus,*:*-micrometer-registry-prometheus}[scope=runtime])
      - configured(gem:{prometheus-client,prometheus_exporter,yabeda-prometheus}[scope=runtime])
      - code:".AddPrometheusExporter("
      - string:"django_prometheus."[role=source]
      - image:**/prometheus
      - path:**/prometheus.{yml,yaml}
      - golang:{gorm.io/plugin/prometheus,github.com/penglongli/gin-metrics}
      - cargo:{opentelemetry-prometheus,rocket_prometheus}
      - hex:{prometheus_ex,telemetry_metrics_prometheus_core}
      - php:Spatie\Prometheus
      - package:prometheus-net* and (code:".MapMetrics(" or code:".UseMetricServer(")
      - kubernetes-api:monitoring.coreos.com
      - helm-dependency:{prometheus,kube-prometheus-stack}
      - native:prometheus-cpp
      - include:prometheus
      - maven:{clj-commons:iapetos,iapetos:iapetos}
      - jvm:iapetos
      - chart:{prometheus,kube-prometheus-stack,kube-prometheus,prometheus-operator}

  - id: services/scout-apm
    field: stack.services
    value: scout-apm
    name: Scout APM
    url: https://www.scoutapm.com
    signals:
      - pypi:scout-apm
      - configured(gem:scout_apm[scope=runtime])

  - id: services/skylight
    field: stack.services
    value: skylight
    name: Skylight
    url: https://www.skylight.io
    signals:
      - configured(gem:skylight[scope=runtime])

  - id: services/tempo
    field: stack.services
    value: tempo
    name: Grafana Tempo
    url: https://grafana.com/oss/tempo
    signals:
      - image:**/grafana/tempo
      - chart:{tempo,tempo-distributed,grafana-tempo}

  - id: services/zipkin
    field: stack.services
    value: zipkin
    name: Zipkin
    url: https://zipkin.io
    signals:
      - npm:{zipkin,@opentelemetry/exporter-zipkin}
      - go:github.com/openzipkin/zipkin-go
      - image:**/openzipkin/*
      - configured(package:{io.zipkin.reporter2:*,org.springframework.cloud:spring-cloud-*-zipkin}[scope=runtime])
      - configured(package:org.springframework.boot:spring-boot-starter-zipkin[scope=runtime])
      - chart:zipkin

tests:
  - name: self-loading-packages
    why: Bundler, starters and package discovery load these with no import.
    files:
      Gemfile: |
        gem 'prometheus-client'
        gem 'newrelic_rpm'
        gem 'appsignal'
        gem 'scout_apm'
        gem 'skylight'
        gem 'honeycomb-beeline'
        gem 'elastic-apm'
        gem 'logtail'
      build.gradle: |
        dependencies {
          implementation 'io.micrometer:micrometer-registry-datadog'
          implementation 'io.micrometer:micrometer-tracing-bridge-otel'
          implementation 'io.micrometer:micrometer-registry-prometheus'
          implementation 'com.github.loki4j:loki-logback-appender'
          implementation 'io.zipkin.reporter2:core'
        }
    expect:
      asserted: [datadog, opentelemetry, prometheus, loki, zipkin, new-relic, appsignal, scout-apm, skylight,
        honeycomb, elastic-apm, better-stack]
  - name: self-loading-packages-for-development-only
    why: The application does not load a development dependency.
    files:
      Gemfile: |
        group :development do
          gem 'prometheus-client'
          gem 'newrelic_rpm'
          gem 'appsignal'
          gem 'scout_apm'
          gem 'skylight'
          gem 'honeycomb-beeline'
          gem 'elastic-apm'
          gem 'logtail'
        end
      build.gradle: |
        dependencies {
          testImplementation 'io.micrometer:micrometer-registry-datadog'
          testImplementation 'io.micrometer:micrometer-tracing-bridge-otel'
          testImplementation 'io.micrometer:micrometer-registry-prometheus'
          testImplementation 'com.github.loki4j:loki-logback-appender'
          testImplementation 'io.zipkin.reporter2:core'
        }
    expect:
      not_asserted: [datadog, opentelemetry, prometheus, loki, zipkin, new-relic, appsignal, scout-apm, skylight,
        honeycomb, elastic-apm, better-stack]
  - name: through-another-library
    why: A plugin, a preloaded module and a plain API call are use; a link to the manual is not.
    files:
      a/go.mod: "module acme.example/a\nrequire gorm.io/plugin/opentelemetry v0.1.8\n"
      a/db.go: "package a\nimport \"gorm.io/plugin/opentelemetry/tracing\"\nconst help = \"https://docs.datadoghq.com/api\"\n"
      b/package.json: '{"scripts": {"start": "node --require dd-trace/init server.js"}}'
      c/requirements.txt: "requests\n"
      c/events.py: "post('https://api.datadoghq.eu/api/v1/events')\n"
      k8s/monitor.yaml: "apiVersion: monitoring.coreos.com/v1\nkind: ServiceMonitor\n"
    expect: {asserted: [a=opentelemetry, b=datadog, c=datadog, prometheus], not_asserted: [a=datadog]}
