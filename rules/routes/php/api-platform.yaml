# yaml-language-server: $schema=../../../docs/pack.schema.json
# API Platform's resources under Symfony: the operations that a class lists, or the stock ones.
extractors:
  - id: api-platform/resources
    languages: [php]
    roles: [source]
    mentions: 'ApiPlatform\\Metadata\b'
    gate: '[\[,]\s*(ApiResource|Get|GetCollection|Post|Put|Patch|Delete)\b'
    syntax:
      kind: attribute
      regex: '^(?<attribute>ApiResource|GetCollection|Get|Post|Put|Patch|Delete)\b'
      parent: {parent: {as: ATTRIBUTES, parent: {kind: class_declaration, child: {field: name, as: NAME}}}}
      child:
        kind: arguments
        optional: true
        all:
          - child: {optional: true, regex: '^(uriTemplate\s*:\s*)?["''](?<shared>[^"'']+)'}
          - child: {optional: true, regex: '^shortName\s*:\s*["''](?<short>\w+)'}
          - child:
              optional: true
              regex: '^operations\s*:'
              as: LISTED
              has:
                optional: true
                every: true
                kind: object_creation_expression
                until: {kind: object_creation_expression}
                regex: '^new\s+(?<listed>GetCollection|Get|Post|Put|Patch|Delete)\b'
                child: {kind: arguments, optional: true, child: {regex: '^(uriTemplate\s*:\s*)?["''](?<own>[^"'']+)'}}
    let:
      custom: "{ATTRIBUTES|keep:'#\\[\\s*(Get|GetCollection|Post|Put|Patch|Delete)\\b'|or:LISTED|then:'-'}"
      stock: "{custom|or:'GetCollection Post Get Patch Delete'|split:' '|not:'-'}"
      operation: "{attribute|not:'ApiResource'|or:listed|or:stock}"
    emit:
      api-platform-operation: '{operation}'
      template: '{own|or:shared}'
      name: '{short|or:NAME}'
      prefix: "{ATTRIBUTES|match:'routePrefix\\s*:\\s*.([\\w/{}-]+)'|first}"

  - id: api-platform/dashes
    files: ['**/config/packages/api_platform.{yaml,yml,php}']
    regex: 'path_segment_name_generator\.dash'
    within: text
    emit: {api-platform-dashes: 'true'}

links:
  - id: api-platform/routes
    from: api-platform-operation
    join:
      - {as: import, kind: symfony-import, on: {resource: .}, take: optional}
      - {as: dashes, kind: api-platform-dashes, take: optional}
    let:
      plural: '{name|snake|plural}'
      segment: '{dashes.value|then:plural|kebab|or:plural}'
      stock: "{value|keep:'GetCollection|Post'|then:'/'|or:'/:id'|prefix:segment}"
    emit:
      endpoint: "{import.value|or:'/'}/{prefix|or:'/'}/{template|replace:'\\.?\\{\\.?_format\\}',''|or:stock}"
      method: "{value|replace:'Collection',''|upper}"
      partial: "{import.value|then:'-'|or:'true'|not:'-'}"
      rewrite: symfony-path
      framework: symfony
      family: api-platform

tests:
  - name: api-platform-resources
    files:
      config/routes/api_platform.yaml: 'api_platform: {resource: ., type: api_platform, prefix: /api}'
      composer.json: '{"require": {"symfony/framework-bundle": "^7.1"}}'
      src/Entity/Shop.php: |
        <?php
        use ApiPlatform\Metadata\ApiResource;
        #[ApiResource]
        class GiftCard {}
        #[ApiResource(operations: [new Get(), new Post(uriTemplate: '/carts/{id}/pay{._format}')])]
        class Cart {}
        #[ApiResource]
        #[GetCollection]
        class Category {}
        #[ApiResource(operations: [])]
        class Secret {}
    expect:
      facts: {route: [/api/gift_cards, '/api/gift_cards/:id', '/api/carts/:id', '/api/carts/:id/pay', /api/categories]}
      no_facts: {route: [/api/carts, '/api/categories/:id', /api/secrets]}

  - name: api-platform-dashes-and-unknown-prefix
    files:
      config/packages/api_platform.yaml: 'api_platform: {path_segment_name_generator: api_platform.metadata.path_segment_name_generator.dash}'
      src/Entity/GiftCard.php: "<?php\nuse ApiPlatform\\Metadata\\ApiResource;\n#[ApiResource]\nclass GiftCard {}\n"
    expect:
      matches: ['route:/gift-cards[partial=true]']
      no_facts: {route: [/gift_cards]}
