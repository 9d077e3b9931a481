# yaml-language-server: $schema=../../../docs/pack.schema.json
# Addresses and service names in Java and Kotlin code.
defaults:
  languages: [java, kotlin]
  roles: [source]

kinds:
  spring-injected: {about: A property that code reads., private: true, attrs: {text: its placeholder, written: a reference to that}}
  jvm-address:
    about: An address or a service's name that may hold references to constants.
    private: true
    attrs: {via: how it is used, constant: the constant that holds it, doubt: why it may be no connection}
  jvm-constant-use: {about: The name of a constant for an address where code reads it., private: true}
  jvm-look-up-helper: {about: A method that asks the registry for the service that its first parameter names., private: true}
  jvm-helper-call: {about: The name that is passed to what may be such a method., private: true, attrs: {method: that method}}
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
    emit: &held
      jvm-address: "{URL|text|keep:'^(?:lb|https?|wss?)://'}"
      via: http
      constant: "{file.language == 'java' and NAME|keep:'^[A-Z][A-Z_]*_(?:URL|URI|HOST)$'}"

  - {id: spring-map/url-variables, mentions: *urls, variable: *holder, unless: {NAME: *browsers}, emit: *held}

  - id: spring-map/constant-uses
    languages: [java]
    when: &cloud package:org.springframework.cloud:*
    gate: '[A-Z]_(?:URL|URI|HOST)\b'
    syntax:
      kind: identifier
      regex: '^[A-Z][A-Z_]*_(?:URL|URI|HOST)$'
      not: {field: name, parent: {kind: variable_declarator}}
    emit: {jvm-constant-use: '{match}'}

  - id: spring-map/look-ups
    mentions: 'DiscoveryClient|EurekaClient|LoadBalancer|NamingService'
    call:
      name: [getInstances, choose, getNextServerFromEureka, getApplication, getInstancesByVipAddress, selectOneHealthyInstance]
      args: {0: {kind: text, as: $SERVICE}}
      function: {name: $METHOD, params: {0: {name: $FIRST}}, optional: true}
    emit:
      - {jvm-address: '{SERVICE|text}', via: http}
      - {jvm-look-up-helper: '{METHOD}', if: '{FIRST == SERVICE}'}

  # To read every call would parse every file.
  - id: spring-map/helper-calls
    when: *cloud
    gate: '(?i)(?:url|uri|instance|address|service)\(\s*(?-i:"[\w-]+"|[A-Z][A-Z_]+\b)'
    call: {name: $METHOD, args: {0: {kind: text, as: $SERVICE}}}
    where: {METHOD: '(?i).*(?:url|uri|instance|address|service)', SERVICE: '"[\w-]+"|[A-Z][A-Z_]+'}
    emit: {jvm-helper-call: '{SERVICE|text}', method: '{METHOD}'}

  - id: spring-map/balanced-clients
    class: {decorator: {as: $AT, name: [RibbonClient, LoadBalancerClient], args: {0|name|value: $SERVICE}}}
    emit: {jvm-address: '{SERVICE|text}', via: http, at: '{AT|ref}'}

  - id: spring-map/built-urls
    mentions: 'UriComponentsBuilder|UriBuilder|uriBuilder|URIBuilder|HttpUrl'
    call: {name: [host, setHost], args: {0: {kind: text, as: $HOST}}}
    emit: {jvm-address: '{HOST|text}', via: http}

  - id: spring-map/host-fields
    gate: '(?i)(?:host(?:_?name)?|service_?(?:id|name))\s*=\s*"[\w-]+"'
    field: {name: $NAME, value: {kind: string, as: $HOST}}
    where: {NAME: '(?i).*(?:host(?:_?name)?|service_?(?:id|name))', HOST: '"[\w-]+"'}
    emit: {jvm-address: '{HOST|text}'}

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

links:
  - id: spring-map/look-ups-through-helpers
    from: jvm-helper-call
    join: {as: helper, kind: jvm-look-up-helper, in: repo, on: {value: '{method}'}}
    emit: {jvm-address: '{value}', via: http}

  # Each service may have a copy of one list of all the addresses.
  - id: spring-map/unread-constants
    from: jvm-address
    where: {constant: .+}
    when: *cloud
    join:
      - {as: app, kind: spring-app}
      - {as: reader, kind: jvm-constant-use, on: {value: '{constant}'}, take: none}
    drop: true

  # What follows the host may be anything, so it goes before the constants are put in.
  - id: spring-map/code-connections
    from: jvm-address
    let: {origin: "{value|rewrite:'jvm-origin'}"}
    emit:
      connection: "{(origin|expand or origin|keep:'//[^⟦]'|replace:':?⟦.*','')|rewrite:'jvm-origin'}"
      host: 'true'
      via: '{via}'
      doubt: '{doubt}'

  # A library may hold the clients of every service, so each counts where it is imported.
  - id: spring-map/declared-connections
    from: jvm-declared-client
    join:
      - {as: app, kind: spring-app, take: optional}
      - {as: user, kind: import, in: repo, take: optional, on: {value: '{type}'}, where: {user.file.role: source}}
      - {as: wide, kind: import, in: repo, take: optional, on: {value: "{type|replace:'[.]\\w+$',''|suffix:('|.*'|split:'[|]')}"}}
    if: app.value or not user.value
    emit:
      jvm-address: '{value}'
      via: http
      doubt: "{not app.value and not wide.value and 'A library declares this client, and nothing imports it.'}"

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

  - name: names-of-services-in-java
    files:
      compose.yaml: 'services: {a: {image: acme/a}, b: {image: acme/b}, c: {image: acme/c}, d: {image: acme/d}, e: {image: acme/e}}'
      cart/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-ribbon' }"
      cart/src/main/java/App.java: |
        @SpringBootApplication @RibbonClient(name = "a")
        class App {
          String serviceId = "b";
          LoadBalancerClient balancer;
          URI serviceUrl(String name) { return balancer.choose(name).getUri(); }
          void run() { serviceUrl("c"); UriComponentsBuilder.newInstance().host("d"); pictureUrl("e"); }
        }
    expect: {edges: [cart -> a, cart -> b, cart -> c, cart -> d], no_edges: [cart -> e]}

  - name: an-address-in-a-constant-that-nothing-reads
    files:
      compose.yaml: 'services: {cart: {build: cart}, stock: {image: acme/stock}, mail: {image: acme/mail}}'
      cart/pom.xml: &cloud-app |
        <project><artifactId>cart</artifactId><dependencies>
          <dependency><groupId>org.springframework.cloud</groupId><artifactId>spring-cloud-starter-openfeign</artifactId></dependency>
          <dependency><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-web</artifactId></dependency>
          <dependency><groupId>acme</groupId><artifactId>clients</artifactId></dependency>
        </dependencies></project>
      cart/src/main/java/Hosts.java: |
        class Hosts { static final String STOCK_URL = "http://stock/items"; static final String MAIL_URL = "http://mail/send"; }
      cart/src/main/java/Cart.java: |
        @SpringBootApplication class Cart { Item load() { return rest.getForObject(Hosts.STOCK_URL, Item.class); } }
    expect: {edges: [cart -> stock], no_edges: [cart -> mail]}

  - name: a-client-in-a-library-that-nothing-imports
    files:
      compose.yaml: 'services: {cart: {build: cart}, mail: {image: acme/mail}}'
      cart/pom.xml: *cloud-app
      cart/src/main/java/Cart.java: '@SpringBootApplication class Cart {}'
      clients/pom.xml: '<project><groupId>acme</groupId><artifactId>clients</artifactId></project>'
      clients/src/main/java/acme/Mail.java: '@FeignClient("mail") interface Mail {}'
    expect: {no_edges: [cart -> mail], questions: {map: [nothing imports it]}}
