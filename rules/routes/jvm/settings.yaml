# yaml-language-server: $schema=../../../docs/pack.schema.json
# What the application adds to every JVM route: Spring's path prefixes, `${...}` properties and the context path.
kinds:
  jvm-endpoint:
    about: An endpoint before the application's settings apply.
    private: true
    like: endpoint
    attrs: {controller: the class that serves it, controller_unit: the unit of that class}
  endpoint:
    attrs: {root: the context path that stands before it}
  spring-path-prefix:
    about: A prefix for the controllers that pass a test. With no attribute, all do.
    private: true
    attrs: {annotation: they have this annotation, folder: they lie in this package, unread: the test cannot be read}

rewrites:
  jvm-path:
    - ['\{\*\w+\}|\*\*', '*']
    - ['\{[?&#][^{}]*\}', '']
    - ['\{/(\w+)\}', '/:$1?']
    - ['\{\s*([\w.-]+)\s*(:([^{}]|\{[^{}]*\})*)?\}', ':$1']

extractors:
  - id: spring/path-prefixes
    replaces: [spring/path-prefix-constant]
    languages: [java, kotlin]
    roles: [source]
    when: package:org.springframework*:*
    mentions: PathMatchConfigurer
    call:
      name: addPathPrefix
      args: {0: $PREFIX}
      any:
        - args:
            1: &test
              - {name: forAnnotation, args: {'*': &class [{name: java, on: {name: $ANNOTATION}}, {name: $ANNOTATION}]}}
              - {name: forBasePackage, args: {'*': {kind: string, as: $PACKAGE}}}
              - returns: ['true', {name: isAnnotationPresent, args: {0: *class}}]
              - $UNREAD
        - block: *test
    emit:
      spring-path-prefix: '/{PREFIX|text}'
      annotation: '{ANNOTATION}'
      folder: "{PACKAGE|text|replace:'\\.','/'}"
      unread: "{UNREAD and 'true'}"

links:
  # The first prefix whose test a controller passes is its prefix. It might pass a test that cannot be read.
  - id: spring/prefix-controllers
    from: jvm-endpoint
    where: {family: spring, controller: .+}
    join:
      - {as: marks, kind: jvm-annotation, on: {owner: '{controller}'}, in: repo, take: list}
      - as: prefix
        kind: spring-path-prefix
        if: >-
          not (prefix.annotation or prefix.folder) or marks.value|is:prefix.annotation
          or prefix.folder and file|match:'src/main/(?:java|kotlin)/(.+)'|relative:prefix.folder|drop:'^\.\./'
    set:
      value: "{prefix.unread and '/' or prefix.value|expand or prefix.value}/{value}"
      why: "{prefix.unread and 'a path prefix may apply to its controller'}"

  - id: jvm-routes/root-paths
    from: jvm-endpoint
    join:
      - as: context
        kind: jvm-path-property
        on: &application {unit: '{controller_unit or unit}'}
        where:
          context.value: '(?i)(micronaut\.)?server\.(servlet\.)?context-?path|spring\.webflux\.base-?path|quarkus\.http\.root-path'
        in: repo
        take: optional
      - as: served
        kind: spring-served-context-path
        on: {service: "{(controller_unit or unit)|split:'/'|last}"}
        in: repo
        take: optional
      - as: servlet
        kind: jvm-path-property
        on: *application
        if: servlet.value == 'spring.mvc.servlet.path' and family == 'spring'
        in: repo
        take: optional
    set: {root: "{served.value or context.text or ''}/{servlet.text or ''}"}

  - id: jvm-routes/fill-properties
    after: [servlets/prefixes]
    from: jvm-endpoint
    fill: {attrs: [value, root], pattern: '\$\{(?<name>[^}:]+)(:(?<default>[^}]*))?\}', kind: jvm-path-property, in: unit}

  - id: jvm-routes/endpoints
    from: jvm-endpoint
    join: {as: quarkus, kind: package, where: {quarkus.value: 'io\.quarkus.*'}, in: units, take: optional}
    let: {gap: "{why or (value|keep:'[$#]\\{' or root|keep:'[$#]\\{') and 'a property in its path is set elsewhere'}"}
    emit:
      endpoint: "{value|replace:'[$#]\\{[^}]*\\}',''}"
      root: "{root|replace:'[$#]\\{[^}]*\\}',''}"
      partial: "{gap and 'true'}"
      why: '{gap}'
      method: '{method}'
      handler: '{handler}'
      framework: "{quarkus.value and 'quarkus' or family == 'spring' and 'spring-boot' or family}"
      rewrite: jvm-path
      family: '{family}'

  - id: jvm-routes/prepend-root
    from: composed-route
    where: {root: '.*[^/].*'}
    set: {value: "/{value|prefix:root|match:'[^/]+'|join:'/'}"}

tests:
  - name: jax-rs-root-paths
    files:
      src/main/resources/application.properties: "quarkus.http.root-path=/app\n%dev.quarkus.http.root-path=/dev\n"
      src/main/java/Api.java: |
        import jakarta.ws.rs.*;

        @ApplicationPath("/api")
        class Api extends Application {}

        @Path("ping")
        class Ping { @GET public String ping() { return ""; } }
    expect:
      facts: {route: [/app/api/ping]}
      no_facts: {route: [/ping, /dev/api/ping]}

  - name: application-path-from-constant
    files:
      App.java: |
        import jakarta.ws.rs.ApplicationPath;
        @ApplicationPath(App.ROOT) public class App extends Application { static final String ROOT = "/api"; }
      B.java: |
        import jakarta.ws.rs.*; @Path("books") public class B { @GET @Path("{id}") public String one() { return ""; } }
    expect:
      facts: {route: ['/api/books/:id']}
      no_facts: {route: ['/books/:id']}

  - name: spring-path-prefixes
    files:
      shop/build.gradle: &build "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web:3.4.0' }"
      shop/src/main/java/shop/Web.java: |
        class Web implements WebMvcConfigurer {
          public void configurePathMatch(PathMatchConfigurer paths) {
            paths.addPathPrefix("/api", HandlerTypePredicate.forAnnotation(RestController.class));
            paths.addPathPrefix("/staff", HandlerTypePredicate.forBasePackage("shop.staff"));
          }
        }
        @RestController class Carts { @GetMapping("/carts") void all() {} }
        @Controller class Home { @GetMapping("/home") void show() {} }
      shop/src/main/java/shop/staff/rota/Rota.java: '@Controller class Rota { @GetMapping("/rota") void show() {} }'
      shop/src/main/java/shop/staffing/Jobs.java: '@Controller class Jobs { @GetMapping("/jobs") void show() {} }'
      blog/build.gradle: *build
      blog/src/main/java/Web.java: |
        class Web { void configurePathMatch(PathMatchConfigurer paths) { paths.addPathPrefix("/v1", this::isVersioned); } }
        @RestController class Posts { @GetMapping("/posts") void all() {} }
    expect:
      facts: {route: [/api/carts, /home, /staff/rota, /jobs]}
      no_facts: {route: [/carts, /api/home, /v1/posts]}
      matches: ['route:/posts[partial=true]']
