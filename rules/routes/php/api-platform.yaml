# yaml-language-server: $schema=../../../docs/pack.schema.json
# API Platform's resources under Symfony: the operations that a class lists, or the stock ones.
kinds:
  api-platform-operation:
    about: The class of an operation, such as `GetCollection`.
    private: true
    attrs: {template: its own path, name: the resource's short name, prefix: what stands before its path}
  api-platform-dashes: {about: Paths have dashes between words., private: true}

extractors:
  - id: api-platform/resources
    languages: [php]
    roles: [source]
    mentions: 'ApiPlatform\\Metadata\b'
    class:
      name: $CLASS
      decorator:
        - name: ApiResource
          args:
            0|uriTemplate: '$SHARED?'
            operations:
              as: $LISTED
              optional: true
              each:
                optional: true
                name: &operation {is: &verbs [GetCollection, Get, Post, Put, Patch, Delete], as: $OPERATION}
                args: &own {0|uriTemplate: '$OWN?', routePrefix: '$OWN_PREFIX?'}
            shortName: '$SHORT?'
            routePrefix: '$PREFIX?'
        # An operation's own attribute takes the settings of the resource.
        - name: *operation
          args: *own
          parent: {decorator: {optional: true, name: ApiResource, args: {shortName: '$SHORT?', routePrefix: '$PREFIX?'}}}
      all: [{optional: true, decorator: {name: *verbs, as: $SEPARATE, together: true}}]
    emit:
      api-platform-operation: "{OPERATION or not (LISTED or SEPARATE) and 'GetCollection Post Get Patch Delete'|split:' '}"
      template: '{(OWN or SHARED)|text}'
      name: '{SHORT|text or CLASS}'
      prefix: '{(OWN_PREFIX or PREFIX)|text}'

  - id: api-platform/dashes
    files: ['**/config/packages/api_platform.{yaml,yml,php}']
    regex: 'path_segment_name_generator\.dash'
    within: text
    emit: {api-platform-dashes: 'true'}

links:
  - id: api-platform/routes
    from: api-platform-operation
    join:
      - {as: import, kind: symfony-import, on: {type: api_platform}, take: optional}
      - {as: dashes, kind: api-platform-dashes, take: optional}
    let:
      plural: '{name|expand|snake|plural}'
      stock: "{dashes.value and plural|kebab or plural}/{value|drop:'GetCollection|Post' and ':id' or ''}"
    emit:
      endpoint: "{import.value or ''}/{prefix or ''}/{template|replace:'\\.?\\{\\.?_format\\}','' or stock}"
      method: "{value|replace:'Collection',''|upper}"
      partial: '{not import.value}'
      why: "{not import.value and 'no routing file is seen to import API Platform'}"
      rewrite: symfony-path
      framework: symfony
      family: api-platform

tests:
  - name: api-platform-resources
    files:
      config/routes.yaml: 'docs: {resource: ., type: docs}'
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
      config/packages/api_platform.yaml: |
        api_platform: {path_segment_name_generator: api_platform.metadata.path_segment_name_generator.dash}
      src/Entity/GiftCard.php: "<?php\nuse ApiPlatform\\Metadata\\ApiResource;\n#[ApiResource]\nclass GiftCard {}\n"
    expect:
      matches: ['route:/gift-cards[partial=true]']
      no_facts: {route: [/gift_cards]}
