# yaml-language-server: $schema=../../../docs/pack.schema.json
# Annotated controllers of Spring MVC, WebFlux and Micronaut, and the classes that jax-rs.yaml needs as well.
defaults:
  languages: [java, kotlin]
  roles: [source]
  when: package:org.springframework*:*
  mentions: 'org\.springframework\.(web|stereotype\.Controller)'
  emit:
    controller-action: {routed: 'true'}

kinds:
  jvm-annotation:
    about: The name of an annotation on a class, or on one of its annotations.
    private: true
    attrs: {owner: the class}
  spring-own-mapping:
    about: An annotation of the project's that is itself a mapping.
    private: true
    attrs: {path: its own, method: its HTTP method, aliased: it passes its arguments on}
  spring-marked-method:
    about: The path in an annotation on a controller's method, if it is a mapping.
    private: true
    like: controller-action
    attrs: {annotation: its name}

extractors:
  # A JAX-RS class may inherit all its annotations. Only its base's name can tell which files are worth parsing for that.
  - id: jvm-routes/classes
    replaces: [jvm-routes/supertypes]
    when: >-
      package:org.springframework*:* or package:io.quarkus*:* or package:*:*ws.rs* or package:*jersey*:*
      or package:*:*resteasy* or package:io.dropwizard:* or package:io.micronaut*:*
    mentions: 'org\.springframework\.(web|stereotype\.Controller)|(javax|jakarta)\.ws\.rs|io\.micronaut\.http'
    gate: >-
      (?x)@[\w.]*((Request|Get|Post|Put|Patch|Delete)(Mapping|Exchange)|HttpExchange|Controller|Path)\b
      |@[\w.]*(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|Get|Post|Put|Patch|Delete)\b
      |(implements|extends)\s\w+(Resource|Api|Endpoint)\b
    class:
      name: $NAME
      decorator: {name: $ANNOTATIONS, together: true, optional: true}
      base: {name: $BASE, optional: true}
      any:
        - modifier: {is: [abstract, interface, '@interface', annotation], as: $UNSERVED}
        - decorator: {name: [FeignClient, RegisterRestClient, Client], as: $UNSERVED}
        - {}
    emit:
      - {controller-class: '{NAME}', id: '{match|ref}', served: '{not UNSERVED}'}
      - {controller-base-name: '{BASE}', id: '{match|ref}', type: '{BASE|ref}'}
      - {jvm-annotation: '{ANNOTATIONS}', owner: '{match|ref}'}

  - id: spring/class-mappings
    class:
      decorator:
        name: [RequestMapping, HttpExchange]
        args: &mapping
          0..|value|path|url: &paths {optional: true, each: [{callee: arrayOf, args: {'*': $PATH}}, $PATH]}
          method:
            optional: true
            each: [{callee: arrayOf, args: {'*': {name: $VERB}}}, {kind: string, as: $VERB}, {name: $VERB}]
    emit: {controller-prefix: &path "{PATH|text|prefix:'/' or '/'}", owner: '{match|ref}', method: '{VERB|name}'}

  - id: spring/method-mappings
    replaces: [jvm-routes/java-annotations, jvm-routes/kotlin-annotations]
    function:
      name: $NAME
      class: {as: $OWNER}
      decorator:
        name: &mappings
          as: $MAPPING
          is: [RequestMapping, GetMapping, PostMapping, PutMapping, PatchMapping, DeleteMapping,
               HttpExchange, GetExchange, PostExchange, PutExchange, PatchExchange, DeleteExchange]
        args: *mapping
    emit:
      controller-action: *path
      method: &verb "{MAPPING|match:'^(Get|Post|Put|Patch|Delete)'|upper or VERB|name}"
      owner: '{OWNER|ref}'
      name: '{NAME}'
      handler: '{match|ref}'
      family: spring

  - id: spring/own-mappings
    gate: '@interface|annotation\s+class'
    class:
      name: $NAME
      modifier: ['@interface', annotation]
      decorator: {name: *mappings, args: *mapping}
      has: {name: AliasFor, as: $ALIAS, optional: true, together: true}
    emit: {spring-own-mapping: '{NAME}', path: *path, method: *verb, aliased: "{ALIAS|first and 'true'}"}

  # Only the annotation's definition tells a mapping. The ending of Spring's own keeps this from reading every annotation.
  - id: spring/marked-methods
    gate: '@\w+Mapping\b'
    function: {name: $NAME, class: {as: $OWNER}, decorator: {name: {as: $MARK, not: *mappings}, args: *mapping}}
    where: {MARK: '\w+Mapping'}
    emit: {spring-marked-method: *path, annotation: '{MARK}', owner: '{OWNER|ref}', name: '{NAME}', handler: '{match|ref}'}

  - id: micronaut/controllers
    mentions: &micronaut 'io\.micronaut\.http\.annotation'
    class: {decorator: {name: Controller, args: {0|value: $PATH}}}
    emit: {controller-prefix: *path, owner: '{match|ref}'}

  - id: micronaut/actions
    mentions: *micronaut
    gate: '\b(?:Get|Post|Put|Patch|Delete|Head|Options)\b'
    function:
      name: $NAME
      class: {as: $OWNER}
      decorator: {name: {is: [Get, Post, Put, Patch, Delete, Head, Options], as: $VERB}, args: {0|value|uri|uris: *paths}}
    emit:
      {controller-action: *path, method: '{VERB|upper}', owner: '{OWNER|ref}', name: '{NAME}', handler: '{match|ref}',
       family: micronaut}

links:
  - id: spring/composed-mappings
    from: spring-marked-method
    join: {as: own, kind: spring-own-mapping, on: {value: '{annotation}'}, in: repo, take: all}
    emit: {controller-action: "{own.aliased and value|not:'/' or own.path}", copy: true, method: '{own.method}', family: spring}

  # An annotation lends a class its own annotations, and its path as a base class would.
  - id: jvm-routes/composed-annotations
    replaces: [jvm-routes/mark-composed-controllers]
    from: jvm-annotation
    join:
      - {as: type, kind: controller-class, on: {value: '{value}'}, if: not type.served, in: repo}
      - {as: lent, kind: jvm-annotation, on: {owner: '{type.id}'}, in: repo, take: all}
    emit:
      - {jvm-annotation: '{lent.value}', owner: '{owner}'}
      - {controller-base-name: '{value}', id: '{owner}', if: "{lent.value == 'RequestMapping'}"}
    repeat: true

  - id: jvm-routes/served-actions
    from: prefixed-action
    where: {family: 'spring|jax-rs|micronaut'}
    join:
      # A library's own `@...Controller` counts, since its definition cannot be read.
      - as: mark
        kind: jvm-annotation
        on: {owner: '{controller}'}
        where: {mark.value: '\w*Controller|RequestMapping'}
        in: repo
        take: optional
      - {as: override, kind: definition, on: {name: '{name}'}, if: owner != controller, within: '{controller}', take: optional}
    # JAX-RS needs no mark but a path; without one the class is a sub-resource that nothing leads to.
    if: family == 'jax-rs' and prefix or family != 'jax-rs' and mark.value
    # Spring puts an action's path in the place of a prefix's last `*`.
    let: {base: "{value != '/' and prefix|replace:'/\\*$','/' or prefix or '/'}"}
    emit:
      jvm-endpoint: '{base}/{value}'
      method: "{method or prefix_method or 'ANY'}"
      handler: '{override.value or handler}'
      family: '{family}'
      controller: '{controller}'
      controller_unit: '{controller_unit}'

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

  - name: spring-handlers-and-bases
    why: A bean's name is no path, each overload answers for itself, and the import tells which base is meant.
    files:
      build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web:3.4.0' }"
      src/main/java/shop/Base.java: '@RequestMapping("/old") public abstract class Base {}'
      src/main/java/shop/core/Base.java: |
        @RequestMapping("/new/*") public abstract class Base {
          @GetMapping("/kept") void kept() {}
          @GetMapping("/changed") void changed() {}
        }
      src/main/java/shop/Carts.java: |
        import shop.core.Base;
        @Controller("cartBean") class Carts extends Base {
          @GetMapping("/all") void find() {}
          @GetMapping("/one") void find(int id) {}
          @Override void changed() {}
          @GetMapping(Library.PATH) void unknown() {}
        }
      src/main/kotlin/Tags.kt: |
        @RestController
        class Tags {
          @RequestMapping("/tags", "/labels", method = arrayOf(RequestMethod.PUT))
          fun put() {}
        }
    expect:
      matches:
        - route:/new/all[handler_line=3]
        - route:/new/one[handler_line=4]
        - route:/new/changed[handler_line=5]
        - route:/new/kept[handler=kept][handler_line=2]
        - route:/labels[method=PUT]
      no_matches: ['route:/old/**', 'route:/cartBean/**', 'route:/tags[method=ANY]']
      no_facts: {route: [/new]}

  - name: spring-composed-mappings
    files:
      build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web:3.4.0' }"
      src/main/java/OpenGetMapping.java: |
        @RequestMapping(method = RequestMethod.GET)
        public @interface OpenGetMapping { @AliasFor(annotation = RequestMapping.class) String[] value() default {}; }
      src/main/java/Carts.java: |
        @RestController @RequestMapping("/carts")
        class Carts {
          @OpenGetMapping("/open") void open() {}
          @MessageMapping("/chat") void chat() {}
        }
    expect:
      matches: ['route:/carts/open[method=GET][handler=open]']
      no_facts: {route: [/carts/chat, /carts]}
