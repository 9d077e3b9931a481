# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routes declared in code on the JVM: Spring's functional routers, in Java and in the Kotlin DSL, and Ktor.
rewrites:
  ktor-path:
    - ['\{\w*\.\.\.\}', '*']
    - ['\{([\w-]+)(\??)\}', ':$1$2']

extractors:
  - id: spring/java-router-routes
    languages: [java]
    roles: [source]
    mentions: &router 'RouterFunction|\b(coR|r)outer\s*\{'
    gate: '\b(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\('
    syntax:
      kind: method_invocation
      all:
        - child: {field: name, regex: '^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$', as: VERB}
        - child:
            field: arguments
            as: ARGUMENTS
            all:
              - child: {nth: 0, as: FIRST}
              - child: &handler {kind: [method_reference, lambda_expression], as: HANDLER, optional: true}
        - inside:
            kind: method_invocation
            optional: true
            until: {kind: [lambda_expression, block]}
            all: [{child: {field: name, regex: '^(route|andRoute)$'}}, {child: {field: arguments, child: {nth: 1, as: ROUTED}}}]
    let:
      path: "{FIRST|drop:'::|->|^[\\w.]+\\('}"
      handler: "{ROUTED|ref}"
    emit:
      - jvm-endpoint: "{FIRST|text|prefix:'/'}"
        if: '{path}'
        method: '{VERB}'
        handler: '{HANDLER|ref|or:handler}'
        family: spring
        at: '{VERB|ref}'
        over: '{ARGUMENTS|ref}'
      - jvm-endpoint: /
        if: '{HANDLER}'
        method: '{VERB}'
        handler: '{HANDLER|ref|or:handler}'
        family: spring
        at: '{VERB|ref}'
        over: '{ARGUMENTS|ref}'
        unless: '{path}'

  - id: spring/java-router-prefixes
    languages: [java]
    roles: [source]
    mentions: *router
    gate: '\bpath\('
    syntax:
      kind: method_invocation
      any:
        - all:
            - child: {field: name, regex: '^path$'}
            - child: {field: arguments, all: [{child: {nth: 0, as: PATH}}, {child: {nth: 1, as: BODY}}]}
        - all:
            - child: {field: name, regex: '^(nest|andNest)$'}
            - child:
                field: arguments
                all:
                  - child:
                      nth: 0
                      any:
                        - &path
                          kind: method_invocation
                          all: [{child: {field: name, regex: '^path$'}}, {child: {field: arguments, child: {nth: 0, as: PATH}}}]
                        - has: *path
                  - child: {nth: 1, as: BODY}
    emit: {route-scope: '{PATH|text}', over: '{BODY|ref}', family: spring, rewrite: jvm-path}

  - id: spring/kotlin-router-routes
    languages: [kotlin]
    roles: [source]
    mentions: *router
    gate: '\b(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\s*[({]'
    syntax:
      kind: call_expression
      regex: '^(?<verb>GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\s*[({]'
      all:
        - child: {nth: 0, kind: simple_identifier}
        - child: &call-path
            kind: call_suffix
            optional: true
            child:
              kind: value_arguments
              child: {nth: 0, child: {kind: &strings [string_literal, additive_expression, simple_identifier, navigation_expression], as: PATH}}
        - inside: {kind: call_expression, regex: '^(coR|r)outer\b'}
    emit: {jvm-endpoint: "{PATH|text|prefix:'/'|or:'/'}", method: '{verb}', family: spring}

  - id: spring/kotlin-router-prefixes
    languages: [kotlin]
    roles: [source]
    mentions: *router
    gate: '\.nest\b'
    syntax:
      kind: call_expression
      all:
        - child:
            kind: navigation_expression
            regex: '\.nest$'
            child:
              nth: 0
              any:
                - {kind: [string_literal, simple_identifier, navigation_expression], as: PATH}
                - {has: {kind: string_literal, regex: '^"/', as: PATH}}
        - child: {kind: call_suffix, as: BODY}
    emit: {route-scope: '{PATH|text}', over: '{BODY|ref}', family: spring, rewrite: jvm-path}

  - id: ktor/calls
    languages: [kotlin]
    roles: [source]
    mentions: &ktor 'io\.ktor\.(server\.)?routing'
    syntax:
      kind: call_expression
      all:
        - child: {nth: 0, kind: simple_identifier, as: NAME}
        - child: *call-path
        - child: {kind: call_suffix, child: {kind: annotated_lambda, as: BODY}, optional: true}
        - child: {kind: call_suffix, child: {kind: type_arguments, as: TYPE}, optional: true}
        - inside:
            any:
              - {kind: call_expression, regex: '^(\w+\.)?routing\s*\{|^install\(Routing'}
              - {kind: function_declaration, child: &receiver {kind: receiver_type, regex: '^(Route|Routing)$'}}
      not: {inside: {kind: call_expression, child: {kind: simple_identifier, regex: '^(get|post|put|patch|delete|head|options)$'}}}
    let: {verb: "{NAME|keep:'^(get|post|put|patch|delete|head|options|webSocket|sse)$'}"}
    emit:
      - endpoint: "{PATH|text|or:'/'}"
        if: '{verb|then:BODY}'
        unless: '{TYPE}'
        method: "{verb|replace:'webSocket|sse','get'|upper}"
        framework: ktor
        family: ktor
        rewrite: ktor-path
      - {route-scope: '{PATH|text}', if: "{NAME|is:'route'}", over: '{BODY|ref}', family: ktor, rewrite: ktor-path}
      - {ktor-call: '{NAME}', unless: '{BODY}'}

  - id: ktor/route-functions
    languages: [kotlin]
    roles: [source]
    mentions: *ktor
    syntax: {kind: function_declaration, all: [{child: *receiver}, {child: {kind: simple_identifier, as: NAME}}]}
    emit:
      - {route-scope: /, node: '{match|ref}', family: ktor}
      - {ktor-function: '{NAME}', node: '{match|ref}'}

links:
  - id: ktor/mount-functions
    from: ktor-call
    join:
      - {as: own, kind: ktor-function, on: {value: '{value}'}, in: file, take: optional}
      - {as: other, kind: ktor-function, on: {value: '{value}'}}
    emit: {route-mount: /, target: '{own.node|or:other.node}', family: ktor}

tests:
  - name: spring-functional-routers
    files:
      src/main/java/Routes.java: |
        class Routes {
          RouterFunction<ServerResponse> people(PersonHandler handler) {
            return route()
              .GET("/ping", request -> ok().build())
              .path("/people", builder -> builder.GET("/{id}", accept(JSON), handler::one).POST(handler::create))
              .build();
          }

          RouterFunction<ServerResponse> pets(PetHandler handler) {
            HttpRequest.newBuilder().uri(remote).POST(BodyPublishers.noBody());
            return nest(path("/pets"), route(GET("/top"), handler::top).andRoute(PUT("/{id}").and(accept(JSON)), handler::put));
          }
        }
      src/main/kotlin/Routes.kt: |
        fun routes(handler: BookHandler) = coRouter {
          "/books".nest {
            GET("/{id}", handler::one)
            accept(APPLICATION_JSON).nest {
              POST("/import") { ok().buildAndAwait() }
            }
          }
        }
    expect:
      facts: {route: [/ping, '/people/:id', /people, /pets/top, '/pets/:id', '/books/:id', /books/import]}
      no_facts: {route: [/people/ping, /top, /]}

  - name: ktor-routing
    files:
      src/main/kotlin/App.kt: |
        import io.ktor.server.routing.*

        fun Application.module() {
          routing {
            route("/api") {
              orders()
            }
            get("/files/{path...}") {
              client.get("/remote") { }
            }
          }
        }

        fun Route.orders() {
          route("/orders") {
            post { }
            get("{id?}") { }
          }
        }
    expect:
      facts: {route: [/api/orders, '/api/orders/:id', '/files/*']}
      no_facts: {route: [/orders, /remote]}
