# yaml-language-server: $schema=../../../docs/pack.schema.json
# Addresses and service names in Java and Kotlin code.
defaults:
  languages: [java, kotlin]
  roles: [source]

kinds:
  spring-injected: {about: A property that code reads., private: true, attrs: {text: its placeholder, written: a reference to that}}
  jvm-address: {about: An address or a service's name that may hold references to constants., private: true, attrs: {via: how it is used}}
  jvm-declared-client:
    about: The address or service of an interface that stands for a remote one.
    private: true
    attrs: {type: the interface with its package}

private_rewrites:
  jvm-origin: [['\\\$', '$$'], ['^((?:[a-z]+:)+///?[^/?]*).*', '$1']]

extractors:
  - id: spring-map/declared-clients
    gate: '@(?:\w*FeignClient|Client|RegisterRestClient|HttpExchange)\b'
    class:
      name: $TYPE
      decorator:
        as: $AT
        any:
          - {name: [FeignClient, ReactiveFeignClient], args: {0|value|name|serviceId: '$SERVICE?', url: '$URL?'}}
          - {name: Client, args: {0|value|id: $SERVICE}}
          - {name: RegisterRestClient, args: {baseUri: $URL}}
          - {name: HttpExchange, args: {0|value|url: $URL}}
    let: {type: "{file.dir|match:'src/main/\\w+/(.+)'|replace:'/','.'}.{TYPE}"}
    # A URL comes before the name, but one that is a property may be empty or set elsewhere.
    emit:
      - {jvm-declared-client: '{URL|text}', type: '{type}', at: '{AT|ref}'}
      - {jvm-declared-client: '{SERVICE|text}', type: '{type}', at: '{AT|ref}', unless: "{URL|text|keep:'^\\w+://'}"}

  - id: spring-map/injected-fields
    gate: &injections '@(?:Value|ConfigProperty)\b'
    field: {decorator: &injection {name: Value, args: {0|value: $TEXT}}}
    emit: &injected
      spring-injected: "{TEXT|text|match:'^(?:[a-z]+://)?\\\\?\\$\\{([\\w.-]+)'}"
      text: "{TEXT|text|replace:'\\\\\\$','$$'}"
      written: '{TEXT|ref}'

  - {id: spring-map/injected-parameters, gate: *injections, parameter: {decorator: *injection}, emit: *injected}

  - id: spring-map/injected-config-properties
    gate: *injections
    field: {decorator: {name: ConfigProperty, args: {name: $KEY, defaultValue: '$DEFAULT?'}}}
    emit: {spring-injected: '{KEY|text}', text: "${{{KEY|text}:{DEFAULT|text or ''}}}"}

  # Public hosts are no nodes, so only files with a private one are read.
  - id: spring-map/url-arguments
    mentions: &urls '"(?:lb:|stork:|(?:https?|wss?):)+//(?:[\w-]*["/:%$]|[\w.-]+\.(?:svc|local|internal|default)\b|127\.)'
    call: {name: $CALL, args: {'*': {kind: text, as: $URL}}}
    unless:
      CALL: &browsers >-
        (?i).*(?:origin|cors|redirect|callback|allow|server$|namespace|qname|issuer|contact|license|terms|link|logout|equals|startswith).*
    emit: {jvm-address: "{URL|text|keep:'^(?:lb:|stork:|https?:|wss?:)+//'}", via: http, unless: "{CALL == 'format'}"}

  - id: spring-map/formatted-urls
    mentions: *urls
    call: {on: String, name: format, args: {0: $URL, 1: $FIRST}}
    let: {url: "{URL|text|keep:'^(?:lb|https?|wss?)://'}", first: '{FIRST|text}'}
    emit: {jvm-address: "{url|match:'^(\\w+://)%s[:/]'|suffix:first or url|replace:':?%.*',''}", via: http}

  - id: spring-map/url-fields
    mentions: *urls
    field: &holder {name: $NAME, value: {kind: text, as: $URL}}
    unless: {NAME: *browsers}
    emit: &held {jvm-address: "{URL|text|keep:'^(?:lb|https?|wss?)://'}", via: http}

  - {id: spring-map/url-variables, mentions: *urls, variable: *holder, unless: {NAME: *browsers}, emit: *held}

  - id: spring-map/look-ups
    mentions: 'DiscoveryClient|EurekaClient|LoadBalancer|NamingService'
    call:
      name: [getInstances, choose, getNextServerFromEureka, getApplication, getInstancesByVipAddress, selectOneHealthyInstance]
      args: {0: {kind: text, as: $SERVICE}}
    emit: {jvm-address: '{SERVICE|text}', via: http}

  - id: spring-map/gateway-functions
    mentions: LoadBalancerFilterFunctions
    call: {name: lb, args: {0: {kind: text, as: $SERVICE}}}
    emit: {jvm-address: '{SERVICE|text}', via: http}

  - id: spring-map/grpc-channels
    gate: ChannelBuilder
    call: {on: $BUILDER, name: [forAddress, forTarget], args: {0: {kind: text, as: $HOST}, 1: '$PORT?'}}
    where: {BUILDER: '.*ChannelBuilder'}
    emit: {jvm-address: "{HOST|text}{PORT|match:'^\\d+$'|prefix:':' or ''}", via: grpc}

  # With no address of its own, a client's name is that of the service.
  - id: spring-map/grpc-clients
    field: {decorator: {name: GrpcClient, args: {0|value: $NAME}}}
    emit: {jvm-address: '${{grpc.client.{NAME|text}.address:${{quarkus.grpc.clients.{NAME|text}.host:{NAME|text}}}}}', via: grpc}

  - id: spring-map/listeners
    function: {decorator: {as: $AT, name: {as: $NAME, is: [KafkaListener, RabbitListener]}}}
    emit:
      connection: "${{spring.{NAME == 'KafkaListener' and 'kafka.bootstrap-servers' or 'rabbitmq.host'}}}"
      host: 'true'
      technology: "{NAME == 'KafkaListener' and 'kafka' or 'rabbitmq'}"
      via: subscribe
      at: '{AT|ref}'

  - id: spring-map/senders
    field: {type: {name: {as: $NAME, is: [KafkaTemplate, RabbitTemplate, AmqpTemplate]}}}
    emit:
      connection: "${{spring.{NAME == 'KafkaTemplate' and 'kafka.bootstrap-servers' or 'rabbitmq.host'}}}"
      host: 'true'
      technology: "{NAME == 'KafkaTemplate' and 'kafka' or 'rabbitmq'}"
      via: publish

  - id: spring-map/log-shippers
    languages: []
    files: ['**/src/main/resources/logback*.xml']
    lenient: true
    select: ['$..appender.(destination|remoteHost|syslogHost|graylogHost|host|url)', $..appender.http.url]
    emit: {connection: '{value}', written: '{value|ref}', host: 'true', via: telemetry}

  - id: spring-map/log4j-shippers
    languages: []
    files: ['**/src/main/resources/log4j2*.xml']
    lenient: true
    select: $..Appenders.(Socket|Syslog|Gelf).@host
    emit: {connection: "{value|replace:'^(?:tcp|udp):',''}{@.^.@port|prefix:':' or ''}", host: 'true', via: telemetry}

links:
  # What follows the host may be anything, so it goes before the constants are put in.
  - id: spring-map/code-connections
    from: jvm-address
    let: {origin: "{value|rewrite:'jvm-origin'}"}
    emit: {connection: "{(origin|expand or origin|keep:'//[^⟦]'|replace:':?⟦.*','')|rewrite:'jvm-origin'}", host: 'true', via: '{via}'}

  # A library may hold the clients of every service, so each counts where it is imported.
  - id: spring-map/declared-connections
    from: jvm-declared-client
    join:
      - {as: app, kind: spring-app, take: optional}
      - {as: user, kind: import, in: repo, take: optional, on: {value: '{type}'}, where: {user.file.role: source}}
    if: app.value or not user.value
    emit: {jvm-address: '{value}', via: http}

  - id: spring-map/imported-clients
    from: jvm-declared-client
    join:
      - {as: user, kind: import, in: repo, take: all, on: {value: '{type}'}, where: {user.file.role: source}}
      - {as: copy, kind: jvm-declared-client, in: repo, take: none, on: {type: '{type}', unit: '{user.unit}'}, if: copy.unit != unit}
      - {as: app, kind: spring-app, in: repo, take: optional, on: {unit: '{user.unit}'}}
    if: user.unit != unit or not app.value
    emit: {connection: "{value|expand|rewrite:'jvm-origin'}", host: 'true', via: http, at: user}

tests:
  - name: addresses-in-java
    files:
      compose.yaml: |
        services:
          a: {image: acme/a}
          b: {image: acme/b}
          c: {image: acme/c}
          d: {image: acme/d}
          e: {image: acme/e}
          f: {image: acme/f}
          g: {image: acme/g}
          h: {image: acme/h}
          i: {image: acme/i}
          j: {image: acme/j}
          site: {image: acme/site}
      cart/build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web' }"
      cart/src/main/java/App.java: '@SpringBootApplication class App {}'
      cart/src/main/java/Calls.java: |
        class Calls {
          static final String A = "http://a/items";
          @ConfigProperty(name = "b.url", defaultValue = "http://b") String b;
          @GrpcClient("c") Stub stub;
          Calls(@Value("${d.url:http://d}") String d, DiscoveryClient registry) {
            String e = "http://e:8080";
            rest.getForObject("http://f/items/" + id, Item.class);
            web.get().uri(String.format("http://%s/items", "g"));
            registry.getInstances("h");
            ManagedChannelBuilder.forAddress("i", 9090);
            route().filter(LoadBalancerFilterFunctions.lb("j"));
            cors.allowedOrigins("http://site");
          }
        }
    expect:
      edges: [cart -> a, cart -> b, cart -> c via grpc, cart -> d, cart -> e,
              cart -> f, cart -> g, cart -> h, cart -> i via grpc, cart -> j]
      no_edges: [cart -> site]

  - name: a-declared-client-counts-where-it-is-imported
    files:
      compose.yaml: |
        services:
          stock: {image: acme/stock}
          prices: {image: acme/prices}
      clients/build.gradle: 'plugins { id ''java-library'' }'
      clients/src/main/java/shop/Stock.java: '@FeignClient("stock") interface Stock {}'
      cart/build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web' }"
      cart/src/main/java/App.java: '@SpringBootApplication class App {}'
      cart/src/main/java/Cart.java: |
        import shop.Stock;
        @FeignClient(name = "stock", url = "http://prices") interface Prices {}
      mail/build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web' }"
      mail/src/main/java/App.java: '@SpringBootApplication class App {}'
    expect:
      edges: [cart -> stock via http, cart -> prices]
      no_edges: [mail -> stock]

  - name: messages-and-logs
    files:
      compose.yaml: |
        services:
          log: {image: apache/kafka}
          bus: {image: rabbitmq}
          logstash: {image: logstash}
          graylog: {image: acme/graylog}
      cart/build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web' }"
      cart/src/main/java/App.java: '@SpringBootApplication class App {}'
      cart/src/main/java/Events.java: 'class Events { KafkaTemplate<String, String> out; @RabbitListener(queues = "paid") void paid() {} }'
      cart/src/main/resources/logback.xml: '<configuration><appender><destination>logstash:5000</destination></appender></configuration>'
      cart/src/main/resources/log4j2.xml: '<Configuration><Appenders><Socket host="graylog" port="12201"/></Appenders></Configuration>'
    expect:
      edges: [cart -> log via publish, cart -> bus via subscribe, cart -> logstash via telemetry, cart -> graylog]
