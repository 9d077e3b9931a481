# yaml-language-server: $schema=../../../docs/pack.schema.json
# Quarkus's reactive routes. A route without a path is named after its method.
extractors:
  - id: quarkus/reactive-routes
    languages: [java, kotlin]
    roles: [source]
    mentions: 'io\.quarkus\.vertx\.web'
    function:
      name: $NAME
      class: {decorator: {name: RouteBase, args: {path: $BASE}, optional: true}}
      decorator:
        name: Route
        args: {path: '$PATH?', methods: {each: {name: $VERB}, optional: true}}
        not: [{args: {regex: $REGEX}}, {args: {type: FAILURE}}]
    emit:
      jvm-endpoint: "{BASE|text or '/'}/{PATH|text or NAME|kebab}"
      method: "{VERB or 'ANY'}"
      handler: '{match|ref}'
      family: vertx

tests:
  - name: quarkus-reactive-routes
    files:
      src/main/java/Carts.java: |
        import io.quarkus.vertx.web.*;

        @RouteBase(path = "carts")
        class Carts {
          @Route(methods = Route.HttpMethod.GET) void stillOpen(RoutingContext context) {}
          @Route(path = "/:id/pay", methods = Route.HttpMethod.POST) void pay(RoutingContext context) {}
          @Route(type = Route.HandlerType.FAILURE) void failed(RoutingContext context) {}
        }
    expect:
      matches: ['route:/carts/still-open[method=GET]', 'route:/carts/:id/pay[method=POST]']
      no_facts: {route: [/carts/failed]}
