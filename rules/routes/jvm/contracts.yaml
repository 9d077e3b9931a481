# yaml-language-server: $schema=../../../docs/pack.schema.json
# Controllers that implement interfaces generated at build time from an OpenAPI document. A method is named after its operation.
extractors:
  - id: openapi/operations
    files:
      - '**/*{api,swagger,spec}*.{yaml,yml}'
      - '**/{openapi,swagger}*.json'
      - '**/{openapi,swagger,api,spec,specs,contract,contracts}/**/*.{yaml,yml}'
    roles: [source, docs]
    when: &jvm repo(package:org.springframework*:* or package:io.quarkus*:* or package:*:*ws.rs*)
    gate: operationId
    lenient: true
    select: '$.paths.<path>.<verb>.operationId'
    emit:
      openapi-operation: '{value|camel|lower}'
      path: '{path}'
      method: '{verb|upper}'
      base: "{$.servers[0].url|replace:'^\\w+://[^/]*',''}"

  - id: openapi/implementations
    languages: [java, kotlin]
    roles: [source]
    when: *jvm
    gate: 'implements\s[\w\s,.<>]*(Api|ApiDelegate|Resource)\b|:\s*\w+Api(Delegate)?\s*(,[\w\s,]*)?\{'
    syntax:
      kind: [method_declaration, function_declaration]
      all:
        - child: {any: [{field: name}, {kind: simple_identifier}], as: NAME}
        - child: {kind: modifiers, regex: '\b(public|override)\b', not: {regex: '@(\w+Mapping|Path|GET|POST|PUT|PATCH|DELETE)\b'}}
      parent:
        parent:
          kind: class_declaration
          as: CLASS
          all:
            - child: {kind: modifiers, as: MODIFIERS, optional: true}
            - child: {kind: [super_interfaces, delegation_specifier], regex: '\b(?<interface>\w+(Api|ApiDelegate|Resource))\b'}
    emit:
      openapi-implementation: '{NAME|lower}'
      interface: '{interface}'
      owner: '{CLASS|ref}'
      controller: "{MODIFIERS|keep:'@\\w*Controller\\b'|then:'true'}"

links:
  - id: openapi/implemented-operations
    from: openapi-implementation
    join:
      - {as: written, kind: controller-class, on: {value: '{interface}'}, in: repo, take: none}
      - {as: near, kind: openapi-operation, on: {value: '{value}'}, take: optional}
      - {as: far, kind: openapi-operation, on: {value: '{value}'}, in: repo}
      - {as: prefix, kind: controller-prefix, on: {owner: '{owner}'}, in: file, take: optional}
    let:
      # The generated controller behind a delegate is mapped to the path of the document's first server.
      delegate: "{interface|keep:'Delegate$'}"
      server: '{near.value|then:near.base|or:far.base}'
      base: "{delegate|then:server|or:prefix.value|or:'/'}"
      spring: "{controller|or:delegate|then:'spring'}"
      resource: "{interface|keep:'Resource$'|then:'jax-rs'}"
    emit:
      jvm-endpoint: '{base}/{near.path|or:far.path}'
      if: '{spring|or:resource}'
      method: '{near.method|or:far.method}'
      family: '{spring|or:resource}'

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
      matches: ['route:/api/carts/:id[method=GET]', 'route:/rest/tags[method=POST]']
      no_matches: ['route:/**[method=DELETE]', 'route:/**/rates']
