# yaml-language-server: $schema=../../../docs/pack.schema.json
# JAX-RS sub-resources, and Quarkus's reactive routes.
extractors:
  - id: jax-rs/locators
    languages: [java]
    roles: [source]
    along: true
    syntax:
      kind: method_declaration
      all:
        - child:
            kind: modifiers
            not: {regex: '@([\w.]+\.)?(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\b'}
            child: {regex: '^@([\w.]+\.)?Path\(', child: {field: arguments, child: {nth: 0, as: PATH}}}
        - child: {field: type, regex: '^(Class<)?(?<type>\w+)>?$'}
      parent: {parent: {as: OWNER}}
    emit: {jax-rs-locator: "{PATH|text|prefix:'/'}", type: '{type}', owner: '{OWNER|ref}'}

  - id: quarkus/reactive-routes
    languages: [java]
    roles: [source]
    when: package:io.quarkus:quarkus-reactive-routes
    mentions: 'io\.quarkus\.vertx\.web'
    gate: '@Route\b'
    syntax:
      kind: [annotation, marker_annotation]
      regex: '^@Route\b'
      not: {regex: '\bregex\s*=|HandlerType\.FAILURE'}
      child: {field: arguments, optional: true, child: {regex: '^path\b', child: {field: value, as: PATH}}}
      parent: {parent: {kind: method_declaration, as: METHOD, child: {field: name, as: NAME}}}
      inside:
        kind: class_declaration
        child:
          kind: modifiers
          optional: true
          child: {regex: '^@RouteBase\(', child: {field: arguments, child: {regex: '^path\b', child: {field: value, as: BASE}}}}
    let: {named: '{NAME|kebab}'}
    emit:
      jvm-endpoint: "{BASE|text|or:'/'}/{PATH|text|or:named}"
      method: "{match|match:'\\b(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\\b'|or:'ANY'}"
      family: vertx
      over: '{METHOD|ref}'

links:
  - id: jax-rs/find-sub-resources
    from: jax-rs-locator
    join:
      - {as: near, kind: controller-class, on: {value: '{type}'}, in: directory, take: optional}
      - {as: far, kind: controller-class, on: {value: '{type}'}, in: repo}
    set: {target: '{near.id|or:far.id}'}

  # A resource that leads back to itself has endless paths; each locator is passed once.
  - id: jax-rs/sub-resources
    replaces: [jax-rs/sub-resources-2, jax-rs/sub-resources-3, jax-rs/sub-resources-4]
    from: controller-prefix
    join:
      - {as: locator, kind: jax-rs-locator, on: {owner: '{owner}'}, where: {locator.target: '.+'}, in: repo, take: all}
    let: {step: '{locator.file}:{locator.line}'}
    emit:
      controller-prefix: '{value}{locator.value}'
      owner: '{locator.target}'
      passed: "{passed|or:''}|{step}"
      unless: "{passed|split:'[|]'|is:step}"
    repeat: true

tests:
  - name: jax-rs-sub-resources
    files:
      src/main/java/Shops.java: |
        import jakarta.ws.rs.*;

        @Path("shops") class Shops { @Path("{shop}") public Shop one() { return new Shop(); } }
        class Shop { @GET public String show() { return ""; } @Path("staff") public Staff staff() { return null; } }
        class Staff { @DELETE @Path("{id}") public void remove() {} }
        class Unreached { @GET @Path("never") public String show() { return ""; } }
    expect:
      matches: ['route:/shops/:shop[method=GET]', 'route:/shops/:shop/staff/:id[method=DELETE]']
      no_matches: ['route:/**/never', 'route:/shops/:shop/staff']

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
