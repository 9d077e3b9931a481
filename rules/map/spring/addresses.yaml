# yaml-language-server: $schema=../../../docs/pack.schema.json
# The properties that hold an address.
kinds:
  spring-address:
    about: A property that holds an address, as a placeholder, so that the environment can stand in for it.
    private: true
    like: spring-property
    attrs: {key: the property, client: 'what reads it, unless that is the application''s own code'}

private_rewrites:
  # `-` is for the application's own address, those that browsers are sent to or come from, and routes, which are read apart.
  spring-readers:
    - ['.*(?:cors|origins?|redirect\w*|callback\w*|allow\w*|whitelist|logout\w*|audiences?|swagger\w*|openapi)(?:\..*|$)', '-']
    - ['^(?:server|info|springdoc|springfox|zuul|eureka\.instance|management\.server|quarkus\.http|micronaut\.server|grpc\.server)\..*', '-']
    - ['^spring\.(?:cloud\.(?:gateway|config\.server|\w+\.discovery\.hostname)|security\.oauth2\.authorizationserver)\b.*', '-']
    - ['^spring\.boot\.admin\.(?:client\.(?:instance|service|health|management)|ui\.).*', '-']
    - ['^eureka\.client\.serviceurl\..*', eureka]
    - ['^spring\.(?:cloud\.config\.(?:uri|discovery\.serviceid)|config\.import)$', config-server]
    - ['^(?:spring\.cloud\.|quarkus\.)?(consul|nacos|zookeeper|vault)\..*', '$1']
    - ['^spring\.boot\.admin\.(?:client\.)?url$', spring-boot-admin]
    - ['^(?:.*\.)?zipkin\..*', zipkin]
    - ['^(?:.*\.)?(?:otlp|otel|opentelemetry|jaeger)\..*', otlp]
    - ['^spring\.cloud\.stream\..*\.zknodes$', binder-zookeeper]
    - ['^spring\.(?:.*\.)?(rabbitmq|kafka|mongodb|redis|elasticsearch|cassandra|neo4j|mail)\..*', '$1']
    - ['^spring\.(?:datasource|r2dbc|flyway|liquibase)\..*', sql]
    - ['^spring\.(?:activemq|artemis)\..*', jms]
    - ['^(?:(?:spring\.)?(?:security\.)?oauth2|keycloak|quarkus\.oidc\w*|mp\.jwt)\..*', oauth2]
    - ['^(?:spring\.|quarkus\.)?grpc\..*', grpc]
    - ['^.*$', own]
  spring-via:
    - ['^(?:eureka|consul|nacos|zookeeper)$', discovery]
    - ['^(?:config-server|vault)$', config]
    - ['^(?:spring-boot-admin|zipkin|otlp)$', telemetry]
    - ['^(?:sql|mongodb|redis|elasticsearch|cassandra|neo4j)$', database]
    - ['^oauth2$', http]
    - ['^grpc$', grpc]
    - ['^.*$', '']
  spring-port:
    - ['^rabbitmq$', '5672']
    - ['^mongodb$', '27017']
    - ['^redis$', '6379']
    - ['^consul$', '8500']
    - ['^vault$', '8200']
    - ['^.*$', '']

links:
  - id: spring-map/addresses
    from: spring-property
    let:
      client: "{value|rewrite_once:'spring-readers'|not:'-'}"
      is_named: >-
        {value|keep:'(?:ur[li]s?|hosts?|hostname|addr|address(?:es)?|endpoints?|nodes|servers|brokers|defaultzone|contactpoints)$'
        or value|keep:'(?:connectstring|dashboard|service\.?(?:id|name))$'}
    if: client and (is_named or text|keep:'://') and (value != 'spring.config.import' or text|keep:'configserver:.')
    emit: {spring-address: '${{{name}}}', copy: true, key: '{value}', client: '{client}'}

  - id: spring-map/addresses-of-clients-that-are-off
    from: spring-address
    join: {as: switch, kind: spring-switch, in: repo, on: {app: '{app}', value: '{client}'}}
    drop: true

  # Code that reads a shared property by name makes its own connection.
  - id: spring-map/shared-addresses-without-a-client
    from: spring-address
    where: {shared: 'true'}
    join:
      - {as: user, kind: spring-client, in: repo, take: none, on: {unit: '{app}', value: '{client}'}}
    drop: true

  - id: spring-map/connections
    from: spring-address
    let:
      via: "{key|keep:'\\.(?:nacos|consul)\\.config\\.' and 'config' or client|rewrite_once:'spring-via'|keep:'.'}"
      port: "{name|match:'(?i)^(.*)host(?:-?name)?$'}port:{client|rewrite_once:'spring-port'}"
    emit:
      - connection: '{value}'
        host: 'true'
        of: '{of}'
        via: '{via}'
        variable: '{name}'
        doubt: "{client == 'binder-zookeeper' and 'Only old Kafka binders speak to ZooKeeper.'}"
      - {connection: '{value}:${{{port}}}', of: '{of}', via: '{via}', variable: '{name}', if: "{text|keep:'localhost|127\\.0\\.0\\.1'}"}

  - id: spring-map/injected-addresses
    from: spring-injected
    let:
      key: "{value|lower|replace:'[-_]',''}"
      client: "{key|rewrite_once:'spring-readers'|not:'-'}"
      is_named: "{key|keep:'(?:ur[li]s?|hosts?|hostname|addr|address(?:es)?|endpoints?|servers|service\\.?(?:id|name))$'}"
    if: client and (is_named or text|keep:'://')
    emit: {connection: '{text}', written: '{written}', host: 'true', variable: '{value}', via: "{client|rewrite_once:'spring-via'|keep:'.'}"}

tests:
  - name: addresses-in-properties
    files:
      cart/build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web' }"
      cart/src/main/java/App.java: '@SpringBootApplication class App {}'
      cart/src/main/resources/application.yml: |
        spring.datasource.url: jdbc:postgresql://cart:Tr0ub4dor@${DB_HOST:localhost}/cart
        spring.data.redis: {host: localhost, port: 6380}
        cors.allowed-origins: http://site
      cart/src/main/java/Stock.java: 'class Stock { @Value("${stock.url:http://stock}") String url; }'
      compose.yaml: |
        services:
          cart: {build: cart, environment: {DB_HOST: db}}
          db: {image: postgres}
          other-db: {image: postgres}
          cache: {image: redis, ports: ['6380:6379']}
          stock: {image: acme/stock}
          site: {image: acme/site}
    expect:
      edges: [cart -> db via database, cart -> cache, cart -> stock]
      no_edges: [cart -> other-db, cart -> site]
      never_prints: [Tr0ub4dor]
