# yaml-language-server: $schema=../../../docs/pack.schema.json
# Annotated Java and Kotlin controllers: Spring MVC and WebFlux, JAX-RS and Micronaut. Declarative clients use the same annotations.
rewrites:
  jvm-path:
    - ['\{\*\w+\}|\*\*', '*']
    - ['\{[?&#][^{}]*\}', '']
    - ['\{/(\w+)\}', '/:$1?']
    - ['\{\s*([\w.-]+)\s*(:([^{}]|\{[^{}]*\})*)?\}', ':$1']

extractors:
  - id: jvm-routes/classes
    languages: [java, kotlin]
    roles: [source]
    when: &frameworks >-
      package:org.springframework*:* or package:io.quarkus*:* or package:*:*ws.rs* or package:*jersey*:* or package:*:*resteasy*
      or package:io.dropwizard:* or package:io.micronaut*:*
    mentions: &imports 'org\.springframework\.(web|stereotype\.Controller)|(javax|jakarta)\.ws\.rs|io\.micronaut\.http'
    gate: &gate >-
      (?x)@[\w.]*((Request|Get|Post|Put|Patch|Delete)(Mapping|Exchange)|HttpExchange|Controller|Path|GET|POST|PUT|PATCH|DELETE)\b
      |(implements|extends)\s\w+(Resource|Api|Endpoint)\b
    syntax:
      kind: &types [class_declaration, interface_declaration, record_declaration, annotation_type_declaration]
      all:
        - child: {any: [{field: name}, {kind: type_identifier}], as: NAME}
        - child: {kind: modifiers, as: MODIFIERS, optional: true}
        - child: {regex: '^@?interface$', as: INTERFACE, optional: true}
        - child: {kind: modifiers, child: {regex: '^abstract$|^@(FeignClient|RegisterRestClient|Client)\b', as: HIDDEN}, optional: true}
        - child: {kind: modifiers, child: {regex: '^@[\w.]*(Controller|RequestMapping)\b', as: MARKED}, optional: true}
    emit:
      controller-class: '{NAME}'
      id: '{match|ref}'
      served: "{HIDDEN|or:INTERFACE|then:'false'|or:'true'}"
      marked: "{MARKED|then:'true'}"
      annotations: "{MODIFIERS|match:'@(?:[\\w.]+\\.)?(\\w+)'|join:' '}"

  - id: jvm-routes/supertypes
    languages: [java, kotlin]
    roles: [source]
    when: *frameworks
    mentions: *imports
    gate: *gate
    syntax: {kind: [superclass, super_interfaces, extends_interfaces, delegation_specifier], parent: {as: CLASS}}
    emit: {controller-base-name: "{match|replace:'(?s)\\(.*|<[^<>]*(<[^<>]*>[^<>]*)*>',''|match:'(\\w+)\\s*(?:,|$)'}", id: '{CLASS|ref}'}

  - id: jvm-routes/java-annotations
    languages: [java]
    roles: [source]
    when: *frameworks
    mentions: *imports
    gate: *gate
    syntax:
      kind: [annotation, marker_annotation]
      regex: &annotation >-
        (?x)^@([\w.]+\.)?(?<annotation>(Request|Http|Get|Post|Put|Patch|Delete)(Mapping|Exchange)|Path|Controller
        |GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|Get|Post|Put|Patch|Delete)\b
      child:
        field: arguments
        optional: true
        child:
          any:
            - {kind: element_value_pair, regex: '^(value|path|url|uris?)\b', child: {field: value, as: PATH}}
            - {kind: [string_literal, binary_expression, identifier, field_access, element_value_array_initializer], as: PATH}
      parent:
        as: MODIFIERS
        parent:
          any:
            - {kind: *types, as: CLASS}
            - kind: method_declaration
              as: METHOD
              child: {field: name, as: NAME}
              inside: {kind: *types, as: OWNER}
    let: &mapping
      path: "{PATH|text|prefix:'/'|or:'/'}"
      named: "{annotation|match:'^(Get|Post|Put|Patch|Delete|[A-Z]+)(?:Mapping|Exchange)?$'|upper}"
      listed: "{match|match:'\\bmethod\\s*=\\s*([{\\[(][^}\\])]*|arrayOf\\([^)]*|[\\w.]+)'|match:'\\b[A-Z]{3,7}\\b'|join:' '}"
      method: "{named|or:listed|or:'ANY'|split:' '}"
      library: "{annotation|replace:'^\\w+(Mapping|Exchange)$','spring'|replace:'^([A-Z]+|Path)$','jax-rs'|replace:'^[A-Z].*','micronaut'}"
      # A JAX-RS method has its verb and its path in two annotations.
      verbs: "{annotation|is:'Path'|then:MODIFIERS|match:'@(?:[\\w.]+\\.)?(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\\b'|join:' '}"
      pathed: "{library|is:'jax-rs'|then:MODIFIERS|keep:'@([\\w.]+\\.)?Path\\('}"
      bare: "{annotation|is:'Controller'|then:PATH|or:annotation|not:'Controller'}"
    emit: &emit-mapping
      - {controller-prefix: '{path}', owner: '{CLASS|ref}', method: "{method|not:'ANY'}", if: '{CLASS|then:bare}'}
      - controller-action: '{path}'
        if: '{METHOD}'
        unless: '{pathed}'
        owner: '{OWNER|ref}'
        name: '{NAME}'
        method: '{method}'
        routed: 'true'
        family: '{library}'
        over: '{METHOD|ref}'
      - controller-action: '{path}'
        if: '{METHOD|then:verbs}'
        unless: '{CLASS}'
        owner: '{OWNER|ref}'
        name: '{NAME}'
        method: "{verbs|split:' '}"
        routed: 'true'
        family: '{library}'
        over: '{METHOD|ref}'

  - id: jvm-routes/kotlin-annotations
    languages: [kotlin]
    roles: [source]
    when: *frameworks
    mentions: *imports
    gate: *gate
    syntax:
      kind: annotation
      regex: *annotation
      child:
        kind: constructor_invocation
        optional: true
        child:
          kind: value_arguments
          child:
            every: true
            any:
              - {regex: '^(value|path)\s*=\s*arrayOf\(', has: {kind: value_argument, every: true, as: PATH}}
              - {regex: '^(value|path|url|uris?)\s*=', child: {nth: 1, as: PATH}}
              - {not: {regex: '^\w+\s*='}, child: {nth: 0, as: PATH}}
      parent:
        as: MODIFIERS
        parent:
          any:
            - {kind: class_declaration, as: CLASS}
            - kind: function_declaration
              as: METHOD
              child: {kind: simple_identifier, as: NAME}
              inside: {kind: class_declaration, as: OWNER}
    let: *mapping
    emit: *emit-mapping

  - id: jvm-routes/supporting-files
    languages: [java]
    roles: [source]
    when: *frameworks
    gate: &constants '\bString\s+([A-Z_\d]+\s*=[^;=]*"/|\w*(PATH|ROUTE|PREFIX|BASE|API|VERSION|UR[LI]|ENDPOINT)\w*\s*=)'
    syntax: {kind: program, regex: *constants}
    emit: {controller-prefix: supporting-file}

  - id: jvm-routes/supporting-kotlin-files
    languages: [kotlin]
    roles: [source]
    when: *frameworks
    gate: &kotlin-constants '\bconst val (\w+[^"\n]*"[^"\n]*/|\w*(PATH|ROUTE|PREFIX|BASE|API|VERSION|UR[LI]|ENDPOINT))'
    syntax: {kind: source_file, regex: *kotlin-constants}
    emit: {controller-prefix: supporting-file}

links:
  # An annotation that is itself a controller annotation lends its path, as a base class would.
  - id: jvm-routes/composed-annotations
    from: controller-class
    join: &composed [{as: meta, kind: controller-class, on: {value: "{annotations|split:' '}", marked: 'true'}, in: repo}]
    emit: {controller-base-name: '{meta.value}', id: '{id}'}

  - id: jvm-routes/mark-composed-controllers
    from: controller-class
    join: *composed
    set: {marked: 'true', annotations: '{annotations} {meta.annotations}'}

  # Spring serves only annotated classes. JAX-RS also serves a plain class that inherits a path; without one it is a sub-resource.
  - id: jvm-routes/served-actions
    from: prefixed-action
    where: {family: 'spring|jax-rs|micronaut'}
    join:
      - {as: class, kind: controller-class, on: {id: '{controller}'}, in: repo}
    let:
      spring: "{family|not:'jax-rs'|then:class.marked}"
      resource: "{family|is:'jax-rs'|then:prefix}"
      base: "{prefix|or:''}"
      # Only in JAX-RS can a parameter's regex cross segments.
      spanning: "{resource|then:value|replace:'\\{\\w+\\s*:\\s*\\.[*+]\\s*\\}$','*'}"
    emit:
      jvm-endpoint: '{base}/{spanning|or:value}'
      if: '{spring|or:resource}'
      method: "{method|not:'ANY'|or:prefix_method|or:'ANY'}"
      family: '{family}'
      handler: '{controller}.{name}'
      controller_unit: '{controller_unit}'
      annotations: '{class.annotations}'

tests:
  - name: spring-mappings
    files:
      src/main/java/shop/Orders.java: |
        import org.springframework.web.bind.annotation.*;

        @RestController
        @RequestMapping({"/orders", "/purchases"})
        public class Orders implements RefundApi {
          @GetMapping public List<Order> all() { return null; }
          @PostMapping(consumes = "application/json") public void add() {}
          @PutMapping(path = "{id:\\d{1,6}}", produces = "text/plain") public void put() {}
          @RequestMapping(value = "/files/{*rest}", method = {RequestMethod.GET, RequestMethod.HEAD}) public void file() {}
          public void refund() {}
        }

        interface RefundApi {
          @PostMapping("/refund") void refund();
        }

        @FeignClient("rates")
        interface Rates {
          @GetMapping("/rates") String all();
        }

        @HttpExchange("/quotes")
        interface Quotes {
          @GetExchange("/latest") String latest();
        }
    expect:
      facts: {route: [/orders, /purchases, '/orders/:id', '/purchases/files/*', /orders/refund]}
      no_facts: {route: [/rates, /quotes/latest, /refund, /orders/application/json, /orders/purchases]}
      matches: ['route:/orders[method=POST][framework=spring-boot]', 'route:/orders/files/*[method=HEAD]']

  - name: spring-mappings-in-kotlin
    files:
      src/main/kotlin/Paths.kt: "const val BASE = \"/api\"\n"
      build.gradle.kts: 'dependencies { implementation("org.springframework.boot:spring-boot-starter-web:3.4.0") }'
      src/main/kotlin/Books.kt: |
        import org.springframework.web.bind.annotation.*

        @RestController
        @RequestMapping("$BASE/books", produces = ["application/json"])
        class Books(private val shelf: Shelf) {
          @GetMapping
          fun all() = shelf.all()

          @DeleteMapping(value = ["{id}", "old/{id}"])
          fun remove(id: Int) {}
        }
    expect:
      facts: {route: [/api/books, '/api/books/:id', '/api/books/old/:id']}
      no_facts: {route: [/application/json]}

  - name: jax-rs-resources
    why: A method needs a verb, and an interface that nothing implements is a client.
    files:
      src/main/java/Heroes.java: |
        import jakarta.ws.rs.*;

        @Path("/heroes")
        public class Heroes {
          @GET public String all() { return ""; }
          @DELETE @Path("{id: \\d+}") public void remove() {}
          @Path("powers") public Powers powers() { return null; }
        }

        @Path("/villains")
        @RegisterRestClient
        interface Villains {
          @GET String all();
        }
    expect:
      matches: ['route:/heroes[method=GET]', 'route:/heroes/:id[method=DELETE]']
      no_matches: ['route:/heroes[method=DELETE]', 'route:/villains', 'route:/heroes/powers']

  - name: micronaut-controllers
    why: A declarative client has the same annotations.
    files:
      src/main/java/Books.java: |
        import io.micronaut.http.annotation.*;

        @Controller("/books")
        public class Books {
          @Get public String all() { return ""; }
          @Delete("/{id}") public void remove(long id) {}
          @Post(uri = "/import") public void load() {}
        }

        @Client("/authors")
        interface Authors {
          @Get("/{id}") String one(long id);
        }
    expect:
      matches: ['route:/books[method=GET][framework=micronaut]', 'route:/books/:id[method=DELETE]', 'route:/books/import[method=POST]']
      no_facts: {route: ['/authors/:id', '/:id']}

  - name: spring-composed-annotations
    files:
      src/main/java/Items.java: |
        import org.springframework.web.bind.annotation.*;

        @RestController @RequestMapping("/staff") @interface StaffApi {}
        @StaffApi class Rota { @GetMapping("/rota") void all() {} }
        @Service class Plain { @GetMapping("/plain") void all() {} }
    expect:
      facts: {route: [/staff/rota]}
      no_facts: {route: [/rota, /plain]}
