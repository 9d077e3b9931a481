# yaml-language-server: $schema=../../docs/pack.schema.json
# Dapr. A sidecar is part of its application, which reaches a store or broker through a named component.
kinds:
  dapr-component:
    about: The address in a component, by the component's name.
    private: true
    attrs: {address: that address, written: a reference to it, scopes: the only applications that may use it}
  dapr-use: {about: The component that code names. It may hold references to constants., private: true, attrs: {via: how it is used}}
  dapr-call: {about: The application that code invokes. It may hold references to constants., private: true}

defaults:
  languages: [csharp, go, java, kotlin, javascript, typescript, python]
  roles: [source]

extractors:
  - id: map/dapr-components
    languages: []
    files: ['**/*.{yml,yaml}']
    mentions: '(?m)^apiVersion: *dapr\.io/'
    select: $.spec.metadata[*].value
    lenient: true
    where: {$.kind: Component, '@.^.name': '(?i)\w*(?:host|hosts|hostname|url|brokers|servers?|endpoint|connectionString)'}
    emit:
      dapr-component: '{$.metadata.name}'
      address: "{value|rewrite_once:'shown-address'}"
      written: '{value|ref}'
      scopes: "{$.scopes[*]|join:' '}"

  - id: map/dapr-calls
    when: &sdk package:{Dapr.*,io.dapr:*,@dapr/*,dapr,dapr-*,github.com/dapr/go-sdk}
    mentions: '(?i)\bdapr'
    gate: '(?i)invoke|publish|[a-z_]state\w*[<(]|state\.|pubsub\.'
    call:
      name: $CALL
      callee: $CALLEE
      args: {0|app_id|appId|pubsub_name|store_name: {kind: text, as: $FIRST}, 1: {kind: text, as: $SECOND, optional: true}}
    let:
      method: "{CALL|snake|replace:'_async$',''}"
      name: "{(file.language == 'go' or FIRST|keep:'^HttpMethod[.]') and SECOND|text or FIRST|text}"
    emit:
      - {dapr-call: '{name}', if: "{method|keep:'^(?:invoke_method\\w*|create_invoke_\\w+)$' or CALLEE|keep:'invoker[.]invoke$'}"}
      - {dapr-use: '{name}', via: publish, if: "{method == 'publish_event' or CALLEE|keep:'pubsub[.]publish$'}"}
      - {dapr-use: '{name}', if: "{method|keep:'^(?:get|save|delete)(?:_bulk)?_state$|^invoke_binding$' or CALLEE|keep:'state[.](?:get|save)$'}"}

  - id: map/dapr-topics
    when: *sdk
    gate: 'Topic\(|subscribe\('
    function: {decorator: {as: $AT, name: [Topic, subscribe], args: {0|pubsubName|pubsub|pubsub_name: $NAME}}}
    emit: {dapr-use: '{NAME|text}', via: subscribe, at: '{AT|ref}'}

links:
  - id: map/dapr-sidecars
    from: container
    join:
      as: runtime
      kind: container
      in: repo
      on: {value: '{value}'}
      where: {runtime.image: '(?:.*/)?(?:daprio|dapr)/(?:daprd|dapr|placement|scheduler|sentry)'}
    drop: true

  - id: map/dapr-invocations
    from: dapr-call
    emit: {connection: '{value|expand}', host: 'true'}

  - id: map/dapr-used-components
    from: dapr-use
    join: {as: component, kind: dapr-component, in: repo, on: {value: '{value|expand}'}, take: all}
    emit: {connection: '{component.address}', written: '{component.written}', host: 'true', via: '{via}'}

  - id: map/dapr-scoped-components
    from: dapr-component
    let: {user: "{scopes|match:'\\S+'}"}
    if: user
    emit: {connection: '{address}', written: '{written}', host: 'true', of: '{user}'}

tests:
  - name: dapr-components-and-invocations
    why: A component without scopes is open to all, and counts where code names it.
    files:
      compose.yaml: |
        services:
          cart: {build: cart}
          cart-dapr: {image: daprio/daprd, network_mode: 'service:cart'}
          stock: {image: acme/stock}
          cache: {image: redis}
          bus: {image: rabbitmq}
      compose.override.yaml: 'services: {cart-dapr: {command: ./daprd}}'
      components/all.yaml: |
        apiVersion: dapr.io/v1alpha1
        kind: Component
        metadata: {name: events}
        spec: {type: pubsub.rabbitmq, metadata: [{name: connectionString, value: 'amqp://shop:Tr0ub4dor@bus:5672'}]}
        ---
        apiVersion: dapr.io/v1alpha1
        kind: Component
        metadata: {name: state}
        spec: {type: state.redis, metadata: [{name: redisHost, value: 'cache:6379'}]}
        scopes: [stock]
      cart/Cart.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"><ItemGroup><PackageReference Include="Dapr.AspNetCore" /></ItemGroup></Project>'
      cart/Cart.cs: |
        class Cart {
          const string Events = "events";
          [Topic(Events, "paid")]
          public void Paid() { dapr.PublishEventAsync(Events, "emptied"); dapr.InvokeMethodAsync(HttpMethod.Get, "stock", "count"); }
        }
    expect:
      nodes: [cart, stock, cache, bus]
      edges: [cart -> bus via publish, cart -> bus via subscribe, cart -> stock, stock -> cache]
      no_edges: [stock -> bus, cart -> cache]
      never_prints: [Tr0ub4dor]
