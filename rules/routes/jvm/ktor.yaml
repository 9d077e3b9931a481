# yaml-language-server: $schema=../../../docs/pack.schema.json
# Ktor's routing. Routes that are typed by `@Resource` classes are in ktor-resources.yaml.
defaults:
  languages: [kotlin]
  roles: [source]
  mentions: 'io\.ktor\.(server\.)?routing'
  emit:
    endpoint: {framework: ktor, family: ktor, rewrite: ktor-path}
    route-scope: {family: ktor, rewrite: ktor-path}
    route-mount: {family: ktor}

kinds:
  ktor-function:
    about: The name of a function that extends `Route`.
    private: true
    attrs: {node: a reference to it}
  ktor-call:
    about: The name of a function that is called where routes are declared.
    private: true
    attrs: {target: that name as a reference}

rewrites:
  ktor-path:
    - ['\{\w*\.\.\.\}', '*']
    - ['\{([\w-]+)(\??)\}', ':$1$2']

extractors:
  # A type without a path is a resource. A function in the place of the path documents the route.
  - id: ktor/calls
    call:
      callee: &verb {is: [get, post, put, patch, delete, head, options, webSocket, sse], not: {on: {}}, as: $VERB}
      args: {0|path: &path {not: {kind: function}, as: $PATH, optional: true}}
      block: $HANDLER
      types: {0: '$TYPE?'}
      all: &routing
        - inside: [{call: {name: routing}}, {call: {name: install, args: {0: Routing}}}, {function: {on: [Route, Routing]}}]
        - not: {inside: {callee: *verb}}
    if: PATH or not TYPE
    emit:
      endpoint: "{PATH|text or '/'}"
      method: "{VERB|replace:'webSocket|sse','get'|upper}"
      handler: '{HANDLER|ref}'

  - id: ktor/groups
    call: {name: route, args: {0|path: *path}, block: $BODY}
    emit: {route-scope: '{PATH|text}', over: '{BODY|ref}'}

  - id: ktor/route-functions
    function: {name: $NAME, on: [Route, Routing]}
    emit:
      - {ktor-function: '{NAME}', node: '{match|ref}'}
      - {route-scope: /, on: '{match|ref}'}
      - {route-mount: /, target: '{match|ref}', expected: 'true'}

  - id: ktor/function-calls
    gate: '[rR]out(e|ing)\b'
    call: {name: $NAME, not: [{on: {not: {is: this}}}, {callee: *verb}, {name: route, block: {}}], all: *routing}
    emit: {ktor-call: '{NAME}', target: '{NAME|ref}'}

links:
  # The only function of that name may lie in another unit, or be a member that `with` brings in.
  - id: ktor/mount-functions
    from: ktor-call
    join: {as: function, kind: ktor-function, on: {value: '{value}'}, in: repo, take: list}
    if: function.node
    emit: {route-mount: /, target: '{function.node|count == 1 and function.node or target}'}

tests:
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

  - name: ktor-functions-and-typed-bodies
    files:
      src/main/kotlin/App.kt: |
        import io.ktor.server.routing.*

        fun Application.module() {
          routing {
            route("/v1") {
              this.carts()
            }
          }
        }
      src/main/kotlin/Carts.kt: |
        import io.ktor.server.routing.*

        fun Route.carts() {
          post<Cart>("/carts") { cart -> save(cart) }
          get(Regex("/c.+")) { }
        }

        fun Route.plugin() {
          get("/extra") { }
        }
    expect:
      matches: ['route:/v1/carts[method=POST][handler_line=4]', 'route:/extra[partial=true]']
      no_matches: ['route:/v1', 'route:/v1/carts[partial=true]']
