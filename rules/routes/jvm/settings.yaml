# yaml-language-server: $schema=../../../docs/pack.schema.json
# What configuration adds to JVM routes: `${...}` properties and the application's root path. Only the default profile is read.
kinds:
  endpoint:
    attrs:
      root: the context path that stands before it
  spring-profile-document:
    about: A profile under which the properties in its range apply.
    private: true
    attrs:
      applies: it holds when nothing outside the file chooses profiles
  spring-active-profile:
    about: A profile that a properties file turns on.
    private: true

rewrites:
  # A source folder as the packages that it lies in, longest first.
  jvm-packages:
    - ['^(.*/)?src/main/(java|kotlin)/', '']
    - ['^((((((([^/]+)(/[^/]+)?)(/[^/]+)?)(/[^/]+)?)(/[^/]+)?)(/[^/]+)?)(/[^/]+)?).*', '$1 $2 $3 $4 $5 $6 $7']

extractors:
  - id: jvm-routes/properties
    files: ['**/src/main/resources/{,config/}application.properties']
    roles: [source]
    regex: '^[ \t]*(?<key>[\w.-]+)[ \t]*[=:][ \t]*(?<value>\S+)[ \t]*$'
    within: raw
    let: {name: '{key}'}
    # Other values may be secrets and cannot be paths.
    where: &path-like
      "name|suffix:'='|suffix:value": '.*=(\$\{[\w.-]+:)?/.*|(?i).*(path|prefix|version|base|mapping|endpoint)=[\w/${}:.-]+'
    emit: &property {jvm-path-property: '{name}', text: "{value|replace:'\\$\\{[A-Z_\\d]+:([^}]*)\\}','$1'}"}

  # A line of `#---` or `!---` starts another document, and the condition holds for all of it wherever it stands.
  - id: spring/profile-documents
    files: &properties ['**/src/main/resources/{,config/}application.properties']
    roles: [source]
    within: raw
    section: {from: '\A|^[#!]---[ \t]*\n', to: '^[#!]---[ \t]*$'}
    regex: '(?s:.*)^[ \t]*spring\.config\.activate\.on-(?:profile|cloud-platform)[ \t]*[=:](?<profiles>.+)(?s:.*)'
    emit: {spring-profile-document: "{profiles|split:'[,|]'|trim}"}

  - id: spring/active-profiles
    files: *properties
    roles: [source]
    within: raw
    regex: '^[ \t]*spring\.profiles\.active[ \t]*[=:](?<profiles>.+)'
    emit: {spring-active-profile: "{profiles|split:','|trim}"}

  - id: jvm-routes/yaml-properties
    files: ['**/src/main/resources/{,config/}application.{yml,yaml}']
    roles: [source]
    lenient: true
    select: [$.<a>, $.<a>.<b>, $.<a>.<b>.<c>, $.<a>.<b>.<c>.<d>, $.<a>.<b>.<c>.<d>.<e>]
    let:
      b1: "{b|prefix:'.'|or:''}"
      c1: "{c|prefix:'.'|or:''}"
      d1: "{d|prefix:'.'|or:''}"
      e1: "{e|prefix:'.'|or:''}"
      name: '{a}{b1}{c1}{d1}{e1}'
    where: *path-like
    unless: {'$.spring.config.activate.on-profile': '.+', '$.spring.profiles': '.+'}
    emit: *property

  # A Spring Cloud config server hands each service the file that bears its name.
  - id: spring/served-context-paths
    files: ['**/src/main/resources/*/*.{yml,yaml}', '**/*config*/*.{yml,yaml}']
    roles: [source]
    when: repo(package:org.springframework.cloud:spring-cloud-config-server)
    gate: context-?[pP]ath
    lenient: true
    select: ['$.server.servlet.(context-path|contextPath)', '$.server.(context-path|contextPath)']
    unless: {'$.spring.config.activate.on-profile': '.+', '$.spring.profiles': '.+'}
    emit: {spring-served-context-path: '{value}', service: '{file.stem}'}

  - id: jvm-routes/application-path
    languages: [java, kotlin]
    roles: [source]
    when: package:io.quarkus*:* or package:*:*ws.rs* or package:*jersey*:* or package:*:*resteasy* or package:*:*ee-*api
    mentions: '@ApplicationPath'
    gate: '@ApplicationPath'
    regex: '@ApplicationPath\(\s*(value\s*=\s*)?("(?<path>[^"*]+)|(?<constant>[\w.]+)\s*\))'
    emit: {jvm-path-property: jax-rs.application-path, text: '{path}', constant: '{constant|ref}'}

  - id: spring/path-prefixes
    languages: [java, kotlin]
    roles: [source]
    when: package:org.springframework*:*
    mentions: PathMatchConfigurer
    gate: addPathPrefix
    regex: 'addPathPrefix\(\s*("(?<path>[^"]*)"|(?<name>[\w.]+)|[^,;]+)\s*(,|\)\s*\{)(?<test>[^;]{0,300}?)(;|\}|\)\s*$)'
    let:
      simple: "{test|drop:'&&|\\|\\||!|\\.(and|or|negate)\\('}"
    emit:
      spring-path-prefix: "{path|or:'${unknown}'}"
      constant: '{name|ref}'
      annotation: "{simple|match:'(?:forAnnotation|isAnnotationPresent)\\(\\s*(\\w+)'}"
      folder: "{simple|match:'forBasePackage\\(\\s*\"([\\w.]+)'|replace:'\\.','/'}"
      all: "{simple|keep:'->\\s*true|^\\s*true'|then:'true'}"

links:
  - id: spring/applying-documents
    from: spring-profile-document
    join: {as: active, kind: spring-active-profile, in: file, take: list}
    let: {negated: "{value|match:'^!([\\w.-]+)$'}"}
    set: {applies: "{(active.value or 'default')|is:value or negated and not active.value|is:negated}"}

  - id: spring/inactive-properties
    from: jvm-path-property
    join:
      - {as: document, kind: spring-profile-document, in: around}
      - {as: applying, kind: spring-profile-document, if: applying.applies, in: around, take: none}
    drop: true

  - id: spring/overridden-properties
    from: jvm-path-property
    join: {as: later, kind: jvm-path-property, on: {value: '{value}'}, if: later.line > line, in: file}
    drop: true

  - id: spring/path-prefix-constant
    from: spring-path-prefix
    set: {value: '{constant|expand}'}

  - id: jvm-routes/application-path-constant
    from: jvm-path-property
    where: {constant: '.+'}
    set: {text: "{constant|expand|or:'${unknown}'}"}

  # The first prefix whose test a controller passes is its prefix. A test that cannot be read might pass any of them.
  - id: spring/prefix-controllers
    from: jvm-endpoint
    where: {family: spring, annotations: '.+'}
    join:
      - {as: annotated, kind: spring-path-prefix, on: {annotation: "{annotations|split:' '}"}, take: optional}
      - {as: packaged, kind: spring-path-prefix, on: {folder: "{file.dir|rewrite:'jvm-packages'|split:' '}"}, take: optional}
      - {as: general, kind: spring-path-prefix, where: {general.all: 'true'}, take: optional}
      - {as: unread, kind: spring-path-prefix, unless: {'unread.annotation|or:unread.folder|or:unread.all': '.+'}, take: optional}
    let:
      unknown: "{unread.value|then:'${unknown}'}"
    set: {value: '{annotated.value|or:packaged.value|or:general.value|or:unknown}/{value}'}

  - id: jvm-routes/root-paths
    from: jvm-endpoint
    join:
      - as: context
        kind: jvm-path-property
        on: &application {unit: '{controller_unit|or:unit}'}
        in: repo
        where:
          context.value: '(?i)(micronaut\.)?server\.(servlet\.)?context-?path|spring\.webflux\.base-?path|quarkus\.http\.root-path'
        take: optional
      - as: served
        kind: spring-served-context-path
        on: {service: "{controller_unit|or:unit|split:'/'|last}"}
        in: repo
        take: optional
      - as: dispatcher
        kind: jvm-path-property
        on: *application
        in: repo
        where: {dispatcher.value: 'spring\.mvc\.servlet\.path', family: spring}
        take: optional
      - as: application
        kind: jvm-path-property
        on: *application
        in: repo
        where:
          application.value: 'jax-rs\.application-path|quarkus\.(rest|resteasy|resteasy-reactive)\.path|spring\.jersey\.application-path'
          family: jax-rs
        take: optional
    let: {outer: "{served.value|or:context.text|or:''}", inner: "{dispatcher.text|or:application.text|or:''}"}
    set: {root: '{outer}/{inner}'}

  - id: jvm-routes/fill-properties
    from: jvm-endpoint
    fill: {attrs: [value, root], pattern: '\$\{(?<name>[^}:]+)(:(?<default>[^}]*))?\}', kind: jvm-path-property, in: unit}

  - id: jvm-routes/endpoints
    from: jvm-endpoint
    join:
      - {as: quarkus, kind: package, where: {quarkus.value: 'io\.quarkus.*'}, in: units, take: optional}
    let:
      framework: "{quarkus.value|then:'quarkus'|or:family|replace:'^spring$','spring-boot'}"
    emit:
      - endpoint: "{value|replace:'[$#]\\{[^}]*\\}',''}"
        partial: "{value|keep:'[$#]\\{'|then:'true'}"
        method: '{method}'
        handler: '{handler}'
        root: '{root}'
        framework: '{framework}'
        rewrite: jvm-path
        family: '{family}'

  - id: jvm-routes/prepend-root
    from: composed-route
    where: {root: '.*[^/].*'}
    set:
      value: "{value|prefix:root|prefix:'/'|replace:'[$#]\\{[^}]*\\}',''|replace:'/+','/'|replace:'(.)/$','$1'}"
      partial: "{root|keep:'[$#]\\{'|then:'true'}"

tests:
  - name: spring-properties-and-context-path
    files:
      src/main/resources/application.yml: |
        server:
          servlet.context-path: /shop
        api: {base: /v1}
        spring.datasource.password: hunter2
        ---
        spring: {config: {activate: {on-profile: dev}}}
        api: {base: /dev}
      src/main/java/Items.java: |
        import org.springframework.web.bind.annotation.*;

        @RestController
        @RequestMapping("${api.base}")
        class Items {
          @GetMapping("${items.path:/items}/{id}") void one() {}
          @GetMapping("${elsewhere}/tags") void tags() {}
        }
    expect:
      facts: {route: ['/shop/v1/items/:id']}
      no_facts: {route: ['/shop/dev/items/:id', '/v1/items/:id']}
      matches: ['route:/**/tags[partial=true]']
      never_prints: [hunter2]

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
      blog/build.gradle: *build
      blog/src/main/java/Web.java: |
        class Web { void configurePathMatch(PathMatchConfigurer paths) { paths.addPathPrefix("/v1", this::isVersioned); } }
        @RestController class Posts { @GetMapping("/posts") void all() {} }
    expect:
      facts: {route: [/api/carts, /home, /staff/rota]}
      no_facts: {route: [/carts, /api/home, /v1/posts]}
      matches: ['route:/posts[partial=true]']

  - name: spring-context-paths-from-a-config-server
    files:
      settings/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-config-server:4.2.0' }"
      settings/src/main/resources/served/carts.yml: 'server: {servlet: {context-path: /shop}}'
      carts/build.gradle: *build
      carts/src/main/java/Carts.java: '@RestController class Carts { @GetMapping("/open") void all() {} }'
      tags/build.gradle: *build
      tags/src/main/java/Tags.java: '@RestController class Tags { @GetMapping("/top") void all() {} }'
    expect:
      facts: {route: [/shop/open, /top]}
      no_facts: {route: [/open, /shop/top]}

  - name: spring-properties-documents
    files:
      src/main/resources/application.properties: |
        spring.profiles.active=live
        server.servlet.context-path=/base
        #---
        server.servlet.context-path=/live
        spring.config.activate.on-profile=live,canary
        !---
        server.servlet.context-path=/dev
        spring.config.activate.on-profile=dev
        #---
        spring.config.activate.on-profile=!dev
        api.base=/v1
      src/main/java/Items.java: |
        import org.springframework.web.bind.annotation.*;
        @RestController class Items { @GetMapping("${api.base}/items") void all() {} }
    expect:
      facts: {route: [/live/v1/items]}
      no_facts: {route: [/dev/v1/items, /base/v1/items]}
