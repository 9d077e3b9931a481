# yaml-language-server: $schema=../../docs/pack.schema.json
# Variables that hold addresses. One that a single program is given is a connection; a shared one only where code reads it.
kinds:
  given-variable:
    about: A variable that a platform gives to a service.
    like: service-setting
    attrs: {shared: other programs are given the same one}
  given-argument: {about: A flag and its address on a service's command line., private: true, attrs: {of: that service}}
  address-variable:
    about: A variable, key or flag whose value a service uses.
    attrs:
      address: that value, or a placeholder for it
      written: a reference to the value
      of: the service
      text: the value, where it may be shown
  page-unit: {about: The folder name of an application that people open in a browser., private: true}

rewrites:
  # Only a placeholder or the start of an address is kept in a fact. The engine reads the rest through `written`.
  shown-address:
    - ['^(?:\$\{\w+\}|\d{1,5}|[a-z][\w.-]*:\d{2,5}|(?:[a-z][a-z0-9+]*:)+//[\w.${}:-]+/?)$', '$0']
    - ['(?s)^((?:[a-z][a-z0-9+]*:)+//[\w.-]+(?::\d+)?)/[^@]*$', '$1/<redacted>']
    - ['(?s)^.+$', '<redacted>']

private_rewrites:
  url-stem:
    - ['^(?:NEXT_|NUXT_|EXPO_)?PUBLIC_|^(?:VITE|REACT_APP|VUE_APP)_', '']
    - ['^(?:(.*?)_?(?:BASE_?)?UR[LI]|.*)$', '$1']
  protocol:
    - ['^.*(?:OTEL|OTLP|ZIPKIN|JAEGER|TRACING|TRACELOOP|STATSD|LOGSTASH|DD_AGENT|APM_SERVER).*$', telemetry]
    - ['^.*(?:EUREKA|CONSUL|DISCOVERY).*$', discovery]
    - ['^.*(?:CONFIG_?SERV(?:ER|ICE)|CLOUD_CONFIG|CONFIG_IMPORT).*$', config]
    - ['^.*GRPC.*$', grpc]
    - ['^.*$', '']

defaults: {roles: [source]}

extractors:
  - id: map/dotenv-settings
    files: ['**/.env', '**/.env[._-]*', '**/*.env', '**/env.{example,sample,template,dist}']
    exclude: ['**/*.{js,mjs,cjs,ts,json,yml,yaml,md,php,py,enc,gpg,vault}', '**/*{test,tests,testing,.ci,e2e}{,.*}']
    regex: >-
      (?x) ^[\ \t]* (?:export[\ \t]+)? (?<name>[A-Za-z_][\w.]*) [\ \t]*=[\ \t]*
      (?<value> "(?:[^"\\]|\\.)+" | '[^']+' | [^\s\#"']+ )
    within: raw
    unless: {name: '[A-Za-z0-9]*[a-z][A-Za-z0-9]*\d[A-Za-z0-9]*[A-Z][A-Za-z0-9]*'}  # the padded last line of a base64 block
    emit: {service-setting: '{name}', text: <redacted>, written: '{value|ref}', inherited: 'true'}

  - id: map/dockerfile-settings
    languages: [dockerfile]
    format: dockerfile
    lenient: true
    select: $.(ENV|ARG)[*]
    let:
      pair: "{value|keep:'^[\\w.]+='}"
      name: "{pair|match:'^[\\w.]+' or key == '1' and @.^[0]|drop:'='}"
      text: "{pair|match:'(?s)=(.*)' or not pair and value}"
    emit:
      service-setting: "{name|keep:'.'}"
      text: "{text|replace:'^[\"\\x27]|[\"\\x27]$',''|rewrite_once:'shown-address'}"
      written: '{value|ref}'

  - id: map/dockerfile-arguments
    languages: [dockerfile]
    format: dockerfile
    lenient: true
    select: $.(CMD|ENTRYPOINT)
    unless: {value: '.*(?:wait-?for|dockerize).*'}
    emit: {given-argument: "{value|match:'--?[\\w.-]+[= ](?:\\w+://)?[a-z][\\w.-]*:\\d+'}"}

links:
  - id: map/given-settings
    from: given-variable
    emit:
      - {service-setting: '{value}', of: '{of}', text: '{text}', written: '{written}'}
      - {address-variable: '{value}', address: '${{{value}}}', of: '{of}', text: '{text}', unless: '{shared}'}

  - id: map/given-arguments
    from: given-argument
    let: {address: "{value|match:'[= ](.+)'}"}
    emit: {address-variable: "{value|match:'^-+([^= ]+)'}", address: '{address}', of: '{of}', text: '{address}'}

  - id: map/page-units
    from: package
    where: {value: 'react-dom|vue|svelte|@angular/core|next|nuxt|astro|solid-js'}
    join: {as: sort, kind: unit-kind, where: {sort.value: application|docs}}
    emit: {page-unit: "{unit|replace:'^.*/',''|snake|upper}"}

  - id: map/read-variables
    from: env-read
    where: {file.role: source}
    emit: {address-variable: '{value}', address: "${{{value}{default|prefix:':-' or ''}}}", text: '{default}'}

  # Not every address is one to connect to: a service is also told where it listens, who may call it, and what to link to.
  - id: map/variable-connections
    from: address-variable
    unless:
      file: '(?:.*/)?(?:playwright|cypress|jest|vitest|wdio|karma|protractor|codegen|orval|openapi-ts)[.-][^/]+'
      value|snake|upper: |-
        (?x) (?:.*_)? (?: CORS | ORIGINS? | ALLOWED | TRUSTED | WHITELIST | ALLOWLIST | CSP | CSRF | COOKIE | REDIRECTS? | CALLBACK | RETURN
        | ADVERTISED? | LISTEN | LISTENERS? | BIND | EXTERNAL | VIRTUAL | LETSENCRYPT | NO_PROXY | WAIT | AUDIENCE | CANONICAL ) (?:_.*)?
        | (?:.*_)? (?: USER(?:NAME)? | PASS(?:WORD)? | SECRET | TOKEN | KEY | ID | PORT | IMAGE | ENABLED | PUBLIC_(?:URL|HOST) )
        | HOST | HOSTNAME | ASPNETCORE_URLS | NEXTAUTH_URL | EUREKA_INSTANCE_.*
    join:
      - as: site
        kind: page-unit
        in: repo
        on: {value: "{value|snake|upper|rewrite:'url-stem'|drop:'API|SERVER|BACKEND'}"}
        take: optional
    let:
      name: '{value|snake|upper}'
      page: "{site.value or (name|rewrite:'url-stem' or name)|keep:'(?:^|_)(?:APP|WEB|WEBAPP|SITE|WEBSITE|FRONT|FRONT_?END|CLIENT|UI|DASHBOARD|DOCS|ROOT)$'}"
      inner: "{text|keep:'://[\\w-]+(?:[:/]|$)|^[a-z][\\w-]*:\\d+$'|drop:'(?:^|://)localhost'}"
      domain: "{name|keep:'(?:^|_)DOMAIN$'|drop:'API|BACKEND'}"
    if: (inner or not page) and not domain
    emit:
      connection: '{address}'
      written: '{written}'
      of: '{of}'
      variable: '{value}'
      host: "{name|keep:'(?:HOST(?:_?NAME)?S?|ADDR(?:ESS)?(?:ES)?|ENDPOINTS?|SERVERS?|SERVICE|BROKERS?|NODES|SEEDS|URLS?|URIS?|AUTHORITY)$' and 'true'}"
      via: "{name|rewrite_once:'protocol'|keep:'.'}"

tests:
  - name: shared-variables-count-where-they-are-read
    files:
      .env: STOCK_URL=http://stock:8080/k3yp4th
      compose.yaml: |
        x-shared: &shared {PRICES_ADDR: 'prices:9000'}
        services:
          cart: {build: cart, env_file: .env, environment: *shared}
          mail: {build: mail, env_file: .env, environment: *shared}
          stock: {image: acme/stock}
          prices: {image: acme/prices}
      cart/package.json: &server '{"scripts": {"start": "node a.js"}}'
      cart/a.js: connect(process.env.STOCK_URL, process.env.PRICES_ADDR);
      mail/package.json: *server
      mail/a.js: run();
    expect:
      edges: [cart -> stock, cart -> prices]
      no_edges: [mail -> stock, mail -> prices]
      never_prints: [k3yp4th]

  - name: a-front-end-calls-its-api
    why: The API is told the front end's address only to allow it and to link to it.
    files:
      compose.yaml: |
        services:
          shop: {build: shop, ports: ['3000:3000']}
          api:
            image: acme/api
            ports: ['8000:80']
            environment: {CORS_ORIGINS: 'http://localhost:3000', SHOP_URL: 'http://localhost:3000', DOMAIN: 'localhost:3000'}
      shop/package.json: '{"scripts": {"start": "next start"}, "dependencies": {"next": "15.0.0"}}'
      shop/.env.example: NEXT_PUBLIC_BACKEND_DOMAIN=http://localhost:8000
      shop/a.js: fetch(process.env.NEXT_PUBLIC_BACKEND_DOMAIN);
    expect: {edges: [shop -> api via http], no_edges: [api -> shop]}

  - name: what-a-dockerfile-sets
    files:
      compose.yaml: 'services: {cart: {build: cart}, stock: {image: acme/stock}, consul: {image: consul}}'
      cart/Dockerfile: "FROM node\nENV STOCK_URL=http://stock\nCMD node a.js --consul consul:8500\n"
      cart/package.json: *server
      cart/a.js: fetch(process.env.STOCK_URL);
    expect: {edges: [cart -> stock, cart -> consul via discovery]}

  - name: a-port-that-two-services-have-is-a-question
    files:
      a/compose.yaml: "services: {stock: {image: acme/stock, ports: ['8000:80']}}"
      b/compose.yaml: "services: {prices: {image: acme/prices, ports: ['8000:80']}}"
      cart/package.json: *server
      cart/a.js: fetch(process.env.API_URL || 'http://localhost:8000');
    expect: {no_edges: [cart -> stock, cart -> prices], questions: {map: [stock, prices]}}

  - name: a-host-and-port-is-no-page
    files:
      compose.yaml: "services: {cart: {build: cart, environment: {STOCK_CLIENT_URL: 'stock:5001'}}, stock: {image: acme/stock}}"
      cart/package.json: *server
    expect: {edges: [cart -> stock]}

  - name: a-page-needs-no-url-in-its-name
    files:
      compose.yaml: |
        services:
          api: {build: api, environment: {ClientApp: 'http://localhost:3000'}}
          shop: {image: acme/shop, ports: ['3000:3000']}
      api/package.json: *server
    expect: {nodes: [api, shop], no_edges: [api -> shop]}

  - name: a-variable-that-is-handed-on-beats-the-default-of-the-service
    files:
      compose.yaml: 'services: {cart: {build: cart, environment: [STOCK_URL]}, stock: {image: acme/stock}}'
      .env: STOCK_URL=http://stock/items
      cart/Dockerfile: "FROM node\nENV STOCK_URL=https://stock.example.com\n"
      cart/package.json: *server
    expect: {edges: [cart -> stock]}
