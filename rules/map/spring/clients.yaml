# yaml-language-server: $schema=../../../docs/pack.schema.json
# The clients that an application has through its starters and annotations, and where they connect if nothing says so.
kinds:
  spring-starter: {about: A client that is on a unit's class path., private: true}
  spring-client: {about: A client that an application has and does not turn off., private: true}
  spring-switch: {about: Something that is off in every profile., private: true, attrs: {app: the unit}}
  spring-registration: {about: The registry that lists an application., private: true, attrs: {name: its name there}}

private_rewrites:
  # By artifact or annotation. One may bring several.
  spring-starters:
    - ['^(?:EnableEurekaClient|spring-cloud-starter-(?:netflix-)?(?:eureka(?:-client)?|turbine)|spring-cloud-netflix-eureka-client)$', eureka]
    - ['^spring-cloud-(?:starter-(?:netflix-)?(?:eureka-server|turbine-stream)|netflix-sidecar)$', eureka]
    - ['^spring-cloud-(?:starter-config|config-client)$', config-server]
    - ['^spring-cloud-(?:starter-)?consul(?:-discovery)?$', consul]
    - ['^spring-cloud-starter-consul-all$', consul config-store]
    - ['^spring-cloud-starter-consul-config$', consul-config config-store]
    - ['^spring-cloud-starter-alibaba-nacos-discovery$', nacos]
    - ['^spring-cloud-starter-alibaba-nacos-config$', nacos-config config-store]
    - ['^spring-cloud-starter-zookeeper-(?:discovery|all)$', zookeeper]
    - ['^spring-cloud-(?:starter-)?kubernetes(?:(?:-fabric8|-client)?(?:-all)?|-discovery(?:client)?)$', kubernetes]
    - ['^spring-cloud-(?:starter-)?vault-config$', vault]
    - ['^spring-boot-admin-(?:starter-)?client$', spring-boot-admin]
    - ['^(?:spring-cloud-(?:starter|sleuth)-zipkin|spring-boot-starter-zipkin|zipkin-reporter-brave|opentelemetry-exporter-zipkin)$', zipkin]
    - ['^(?:opentelemetry-exporter-otlp|micrometer-registry-otlp|(?:quarkus|spring-boot-starter)-opentelemetry)$', otlp]
    - ['^opentelemetry-spring-boot-starter$', otlp]
    - ['^spring-cloud-(?:starter-(?:bus-amqp|stream-rabbit|(?:netflix-)?turbine-amqp)|stream-binder-rabbit|netflix-hystrix-amqp)$',
       rabbitmq rabbitmq-binder]
    - ['^spring-cloud-(?:starter-(?:bus|stream)-kafka|stream-binder-kafka(?:-streams|-reactive)?)$', kafka kafka-binder]
    - ['^(?:spring-boot-starter-amqp|spring-rabbit)$', rabbitmq]
    - ['^(?:spring-kafka|spring-boot-starter-kafka|reactor-kafka)$', kafka]
    - ['^(?:spring-boot-starter-(?:data-)?|spring-data-)(mongodb|redis|elasticsearch|cassandra|neo4j)(?:-reactive)?$', '$1']
    - ['^(?:spring-boot-starter-(?:data-jpa|data-jdbc|jdbc|jooq|data-r2dbc)|mybatis-.*starter)$', sql]
    - ['^spring-boot-starter-(?:activemq|artemis)$', jms]
    - ['^spring-boot-starter-mail$', mail]
    - ['^spring-boot-starter-(?:web|webmvc|webflux|data-rest|jersey)$', web]
    - ['^(?:EnableCircuitBreaker|EnableHystrix|SpringCloudApplication)$', hystrix]
    - ['^(?:EnableOAuth2(?:Sso|Client|Resource)|spring-boot-starter(?:-security)?-oauth2-client)$', oauth2 oauth2-client]
    - ['^(?:EnableResourceServer|spring-(?:boot-starter(?:-security)?|security)-oauth2-resource-server)$', oauth2 oauth2-resource]
    - ['^.*$', '']
  spring-switches:
    - ['^eureka\.client\.enabled$', eureka]
    - ['^eureka\.client\.fetchregistry$', fetching]
    - ['^(?:eureka\.client\.registerwitheureka|spring\.cloud\.\w+\.discovery\.register(?:enabled)?)$', registering]
    - ['^spring\.cloud\.serviceregistry\.autoregistration\.enabled$', registering]
    - ['^spring\.cloud\.discovery\.enabled$', eureka consul nacos zookeeper kubernetes]
    - ['^spring\.cloud\.config\.enabled$', config-server]
    - ['^spring\.cloud\.consul\.enabled$', consul consul-config]
    - ['^spring\.cloud\.(consul|nacos|zookeeper)\.discovery\.enabled$', '$1']
    - ['^spring\.cloud\.(consul|nacos)\.config\.enabled$', '${1}-config']
    - ['^spring\.cloud\.(zookeeper|vault|kubernetes)\.enabled$', '$1']
    - ['^spring\.boot\.admin\.client\.enabled$', spring-boot-admin]
    - ['^spring\.zipkin\.enabled$', zipkin]
    - ['^(?:management\.tracing|spring\.sleuth)\.enabled$', zipkin otlp]
    - ['^.*$', '']
  # The technology, how it is used, and the address with the client's default.
  spring-defaults:
    - ['^eureka$', 'eureka discovery $${eureka.client.service-url.defaultZone:http://localhost:8761}']
    - ['^config-server$', 'config-server config $${spring.cloud.config.uri:http://localhost:8888}']
    - ['^consul$', 'consul discovery $${spring.cloud.consul.host:localhost}:$${spring.cloud.consul.port:8500}']
    - ['^consul-config$', 'consul config $${spring.cloud.consul.host:localhost}:$${spring.cloud.consul.port:8500}']
    - ['^nacos$', 'nacos discovery $${spring.cloud.nacos.discovery.server-addr:$${spring.cloud.nacos.server-addr:localhost:8848}}']
    - ['^nacos-config$', 'nacos config $${spring.cloud.nacos.config.server-addr:$${spring.cloud.nacos.server-addr:localhost:8848}}']
    - ['^zookeeper$', 'zookeeper discovery $${spring.cloud.zookeeper.connect-string:localhost:2181}']
    - ['^vault$', 'vault config $${spring.cloud.vault.uri:$${spring.cloud.vault.host:localhost}:8200}']
    - ['^spring-boot-admin$', 'spring-boot-admin telemetry $${spring.boot.admin.client.url:$${spring.boot.admin.url}}']
    - ['^zipkin$', 'zipkin telemetry $${management.zipkin.tracing.endpoint:$${spring.zipkin.base-url:http://localhost:9411}}']
    - ['^rabbitmq-binder$', 'rabbitmq other $${spring.rabbitmq.host:localhost}:$${spring.rabbitmq.port:5672}']
    - ['^kafka-binder$', 'kafka other $${spring.cloud.stream.kafka.binder.brokers:$${spring.kafka.bootstrap-servers:localhost:9092}}']
    - ['^.*$', '']

links:
  - id: spring-map/starters
    from: package
    where: {ecosystem: maven, scope: runtime}
    unless: {role_in_build: .+}
    emit: &starter {spring-starter: "{value|split:':'|last|rewrite_once:'spring-starters'|split:' '|keep:'.'}"}

  - id: spring-map/starters-by-annotation
    from: spring-annotation
    emit: *starter

  - id: spring-map/starters-of-libraries
    from: depends
    unless: {scope: dev}
    join:
      - {as: app, kind: spring-app, in: repo, take: none, on: {unit: '{value}'}}
      - {as: theirs, kind: spring-starter, in: repo, take: all, on: {unit: '{value}'}}
    emit: {spring-starter: '{theirs.value}'}
    repeat: true

  - id: spring-map/switches
    from: spring-property
    where: {text: 'false'}
    unless: {profile: .+}
    join: {as: other, kind: spring-property, in: repo, take: none, on: {app: '{app}', value: '{value}'}, unless: {other.text: 'false'}}
    # A file from the config server comes too late to turn that off.
    let: {switch: "{value|rewrite_once:'spring-switches'|split:' '|keep:'.'}"}
    emit: {spring-switch: '{switch}', app: '{app}', unless: "{of and switch == 'config-server'}"}

  - id: spring-map/idle-eureka-clients
    from: spring-switch
    where: {value: fetching}
    join: {as: other, kind: spring-switch, in: repo, on: {app: '{app}', value: registering}}
    emit: {spring-switch: eureka, app: '{app}'}

  - id: spring-map/clients
    from: spring-starter
    best: {of: '{value}', by: ['{file}', '{line}']}
    join:
      - {as: app, kind: spring-app}
      - {as: switch, kind: spring-switch, in: repo, take: none, on: {app: '{unit}', value: '{value}'}}
    emit: {spring-client: '{value}'}

  - id: spring-map/registrations
    from: spring-client
    where: {value: eureka|consul|nacos|zookeeper|kubernetes}
    join:
      - {as: app, kind: spring-app}
      - {as: switch, kind: spring-switch, in: repo, take: none, on: {app: '{unit}', value: registering}}
    emit: {spring-registration: '{value}', name: '{app.value}'}

  # The environment may still give the address. A system that has no such server in it needs one, except for monitoring.
  - id: spring-map/default-addresses
    from: spring-client
    join:
      - as: stated
        kind: spring-address
        in: repo
        take: optional
        on: {app: '{unit}', client: "{value|replace:'-(?:binder|config)$',''}"}
      - {as: server, kind: spring-server, take: none, on: {value: '{value}'}}
    let:
      row: "{value|rewrite_once:'spring-defaults'}"
      technology: "{row|match:'^\\S+'}"
      address: "{row|match:'\\S+$'}"
    if: row
    emit:
      connection: "{stated.value or address}"
      host: 'true'
      via: "{row|match:' (\\S+) '}"
      technology: '{technology}'
      kind: "{value|keep:'-binder$' and 'queue' or technology|keep:'^(?:consul|nacos)$' and 'service'}"

tests:
  - name: clients-find-their-servers-by-default
    files:
      registry/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-netflix-eureka-server' }"
      registry/src/main/java/App.java: '@SpringBootApplication @EnableEurekaServer class App {}'
      tracing/build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web' }"
      tracing/src/main/java/App.java: '@SpringBootApplication @EnableZipkinServer class App {}'
      settings.gradle: 'include ''cart'', ''common'''
      common/build.gradle: 'dependencies { implementation ''org.springframework.cloud:spring-cloud-starter-zipkin'' }'
      common/src/main/java/Money.java: 'class Money {}'
      cart/build.gradle: |
        dependencies {
          implementation project(':common')
          implementation 'org.springframework.cloud:spring-cloud-starter-bus-amqp'
        }
      cart/src/main/java/App.java: '@SpringBootApplication @EnableEurekaClient class App {}'
    expect:
      edges: [cart -> registry via discovery, cart -> tracing via telemetry, cart -> rabbitmq]

  - name: a-client-that-is-off
    files:
      registry/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-netflix-eureka-server' }"
      registry/src/main/java/App.java: '@SpringBootApplication @EnableEurekaServer class App {}'
      cart/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-netflix-eureka-client' }"
      cart/src/main/java/App.java: '@SpringBootApplication class App {}'
      cart/src/main/resources/application.yml: "eureka.client: {register-with-eureka: false, fetch-registry: false, service-url.defaultZone: 'http://registry'}"
    expect:
      no_edges: [cart -> registry]

  - name: the-starter-of-the-server-brings-the-client
    files:
      registry/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-netflix-eureka-server' }"
      registry/src/main/java/App.java: '@SpringBootApplication @EnableEurekaServer class App {}'
      cart/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-eureka-server' }"
      cart/src/main/java/App.java: '@SpringBootApplication @EnableDiscoveryClient class App {}'
    expect:
      edges: [cart -> registry]
      no_edges: [registry -> cart]
