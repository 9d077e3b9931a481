# yaml-language-server: $schema=../../../docs/pack.schema.json
# Controllers that implement interfaces generated at build time from an OpenAPI document. A method is named after its operation.
defaults:
  when: repo(package:org.springframework*:* or package:io.quarkus*:* or package:*:*ws.rs*)

kinds:
  openapi-operation:
    about: An operation's id, in lower case and without signs.
    private: true
    attrs: {path: its path, method: its HTTP method, base: the path of the document's first server}
  openapi-implementation:
    about: The name of a method that may implement one, in lower case.
    private: true
    attrs: {interface: what its class implements, owner: that class, handler: the method, family: what serves it}

extractors:
  - id: openapi/operations
    files:
      - '**/*{api,swagger,spec}*.{yaml,yml}'
      - '**/{openapi,swagger}*.json'
      - '**/{openapi,swagger,api,spec,specs,contract,contracts}/**/*.{yaml,yml}'
    roles: [source, docs]
    gate: operationId
    lenient: true
    select: '$.paths.<path>.<verb>.operationId'
    emit:
      openapi-operation: '{value|camel|lower}'
      path: '{path}'
      method: '{verb|upper}'
      base: "{$.servers[0].url|replace:'^\\w+://[^/]*',''}"

  # The interfaces are not in the repository, so only the endings that the generators give them can tell them.
  - id: openapi/implementations
    languages: [java, kotlin]
    roles: [source]
    gate: 'implements\s[\w\s,.<>]*(Api|ApiDelegate|Resource)\b|:\s*\w+Api(Delegate)?\s*(,[\w\s,]*)?\{'
    function:
      name: $NAME
      modifier: [public, override]
      class: {as: $OWNER, base: {name: $INTERFACE}, decorator: {name: [Controller, RestController], as: $MARK, optional: true}}
    where: {INTERFACE: '\w+(Api|ApiDelegate|Resource)'}
    emit:
      openapi-implementation: '{NAME|lower}'
      interface: '{INTERFACE}'
      owner: '{OWNER|ref}'
      handler: '{match|ref}'
      family: "{(MARK or INTERFACE|keep:'Delegate$') and 'spring' or INTERFACE|keep:'Resource$' and 'jax-rs'}"

links:
  - id: openapi/implemented-operations
    from: openapi-implementation
    where: {family: .+}
    join:
      - {as: written, kind: controller-class, on: {value: '{interface}'}, in: repo, take: none}
      - {as: annotated, kind: controller-action, on: {handler: '{handler}'}, in: file, take: none}
      - {as: near, kind: openapi-operation, on: {value: '{value}'}, take: optional}
      - {as: found, kind: openapi-operation, on: {value: '{value}'}, if: not near.value or found.file == near.file, in: repo}
      - {as: prefix, kind: controller-prefix, on: {owner: '{owner}'}, in: file, take: optional}
    # The generated controller behind a delegate is mapped to the path of the document's first server.
    emit:
      jvm-endpoint: "{interface|keep:'Delegate$' and found.base or prefix.value or '/'}/{found.path}"
      method: '{found.method}'
      handler: '{handler}'
      family: '{family}'

tests:
  - name: controllers-of-generated-interfaces
    why: An operation that nothing implements, or that a client wraps, is not served.
    files:
      build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web:3.4.0' }"
      src/main/resources/openapi.yml: |
        servers: [{url: 'https://shop.example.com/rest'}]
        paths:
          /carts/{id}:
            get: {operationId: show-cart}
            delete: {operationId: dropCart}
          /tags: {post: {operationId: addTag}}
          /rates: {get: {operationId: listRates}}
      src/main/java/Carts.java: |
        @RestController @RequestMapping("/api")
        class Carts implements CartsApi { @Override public Cart showCart(long id) { return null; } }
        class CachedRates implements RatesApi { @Override public Rates listRates() { return null; } }
      src/main/kotlin/Tags.kt: |
        @Service
        class Tags(val store: Store) : TagsApiDelegate {
          override fun addTag(tag: Tag) = store.add(tag)
        }
    expect:
      matches: ['route:/api/carts/:id[method=GET][handler=showCart]', 'route:/rest/tags[method=POST]']
      no_matches: ['route:/**[method=DELETE]', 'route:/**/rates']
