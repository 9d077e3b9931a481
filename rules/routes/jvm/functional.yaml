# yaml-language-server: $schema=../../../docs/pack.schema.json
# Spring's functional routers, in Java and in the Kotlin DSL.
defaults:
  languages: [java, kotlin]
  roles: [source]
  mentions: 'RouterFunction|\b(coR|r)outer\s*\{'
  emit:
    route-scope: {family: spring, rewrite: jvm-path}
    route-mount: {family: spring}

kinds:
  spring-router-function:
    about: The name of a function that builds routes.
    private: true
  spring-router-call:
    about: The name of a function that such a function calls or passes on.
    private: true
    attrs: {target: a reference to it}

extractors:
  # GET("/a", handler), GET("/a") { }, or a predicate in route(GET("/a"), handler).
  - id: spring/java-router-routes
    replaces: [spring/kotlin-router-routes]
    call:
      name: &verb {is: [GET, POST, PUT, PATCH, DELETE, HEAD, OPTIONS], as: $VERB}
      args:
        0|pattern:
          optional: true
          not: [{kind: function}, {modifier: '::'}]
          any:
            - &path {call: {name: path, args: {0: $PATH}}}
            - call: {name: [and, accept, contentType, headers, queryParam, param], has: {optional: true, all: [*path]}}
            - as: $PATH
      any:
        - block: $HANDLER
        - args:
            0|1|2: &handler
              any: [{kind: function, as: $HANDLER}, {modifier: '::', on: {}, as: $HANDLER}, {modifier: '::', name: $HANDLER}]
        - inside: {name: [route, andRoute], args: {1: [*handler, {}]}}
        - args: {0: {kind: text}}
    emit:
      jvm-endpoint: "/{PATH|text or ''}"
      method: '{VERB}'
      handler: '{HANDLER|ref}'
      family: spring
      at: '{VERB|ref}'

  - id: spring/java-router-prefixes
    replaces: [spring/kotlin-router-prefixes]
    call:
      any:
        - {name: path, args: {0: $PATH, 1: $BODY}}
        - name: [nest, andNest]
          args:
            0: &predicate
              - {kind: text, as: $PATH}
              - *path
              - has: [*path, {kind: string, parent: {operation: {modifier: and}}, as: $PATH}]
            1: $BODY
        - {name: nest, on: *predicate, block: $BODY}
    emit: {route-scope: '{PATH|text}', over: '{BODY|ref}'}

  # Spring serves a bean as it is. The routes of any other function lie wherever its callers put them.
  - id: spring/router-functions
    gate: &builders 'RouterFunction|outer\s*\{'
    function:
      name: $NAME
      decorator: {name: Bean, as: $BEAN, optional: true}
      any: &builds
        - type: [{name: RouterFunction}, {types: {0: {name: RouterFunction}}}]
        - has: {call: {name: [*verb, router, coRouter]}}
    emit:
      - {spring-router-function: '{NAME}'}
      - {route-scope: /, on: '{match|ref}'}
      - {route-mount: /, target: '{match|ref}', expected: 'true', unless: '{BEAN}'}

  - id: spring/router-calls
    gate: *builders
    function:
      name: {}
      all: [{any: *builds}, {has: {any: [{kind: call}, {modifier: '::'}], name: $NAME, on: '$RECEIVER?'}}]
    let: {member: '{RECEIVER|ref}.{NAME}'}
    emit: {spring-router-call: '{NAME}', target: '{member or NAME|ref}', at: '{NAME|ref}'}

links:
  - id: spring/mount-functions
    from: spring-router-call
    join: {as: function, kind: spring-router-function, on: {value: '{value}'}, in: repo}
    emit: {route-mount: /, target: '{target}'}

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

  - name: spring-routers-from-other-functions
    why: A router that is no bean, and that no bean calls, may be served anywhere.
    files:
      src/main/java/Routes.java: |
        class Routes {
          @Bean RouterFunction<ServerResponse> all(Pets pets) {
            return route().nest(path("/api"), () -> pets.routes()).path("/admin", this::admin).build();
          }
          void admin(RouterFunctions.Builder builder) { builder.GET(path("/stats").and(accept(JSON)), this::stats); }
          RouterFunction<ServerResponse> plugin() { return route(GET("/extra"), this::stats); }
          ServerResponse stats(ServerRequest request) { return null; }
        }
      src/main/java/Pets.java: |
        class Pets {
          private final Keeper keeper;
          RouterFunction<ServerResponse> routes() { return route().GET("/pets", keeper::list).build(); }
        }
      src/main/java/Keeper.java: 'class Keeper { ServerResponse list(ServerRequest request) { return null; } }'
      src/main/kotlin/Books.kt: |
        class Books(private val keeper: Keeper) {
          @Bean
          fun books() = router {
            ("/books" and accept(JSON)).nest {
              GET("/top", keeper::list)
              PUT("/top", ::save)
            }
          }

          fun save(request: ServerRequest) = ok()
        }
    expect:
      matches:
        - route:/api/pets[handler=list]
        - route:/admin/stats[handler=stats]
        - route:/extra[partial=true]
        - route:/books/top[method=GET][handler=list]
        - route:/books/top[method=PUT][handler=save]
      no_facts: {route: [/pets, /stats, /admin]}
      no_matches: ['route:/api/**[partial=true]', 'route:/admin/**[partial=true]', 'route:/books/**[partial=true]']
