# yaml-language-server: $schema=../../docs/pack.schema.json
# Addresses that code and its config files spell out. The JVM and .NET have packs of their own.
kinds:
  written-host:
    about: The name under which code holds an address, or `-`.
    private: true
    attrs: {address: its start, written: a reference to it, via: the protocol}

private_rewrites:
  # A name that only an inner network resolves, or this machine.
  inner-address:
    - ['^(?:[a-z][a-z0-9+]*:)+//.*<redacted>.*$', '<redacted>']
    - ['(?s)^((?:[a-z][a-z0-9+]*:)+//(?:[\w-]+(?:[\w.-]*\.(?:svc|local|internal))?|127\.0\.0\.1)(?::\d+)?)(?:[/?⟦:].*)?$', '$1']
    - ['^((?:[a-z][\w.-]*|127\.0\.0\.1):(?:80|\d{3,5}))(?:[,/].*)?$', '$1']
    - ['(?s)^(?:.*[ ;:])?(host=[\w-]+)(?:[ ;].*)?$', '$1']
    - ['(?s)^.*(@tcp\([\w-]+(?::\d+)?\)).*$', '$1']
    - ['(?s).*', '']

defaults:
  languages: [javascript, typescript, python, ruby, php, go, rust]
  roles: [source]
  exclude: ['**/{scripts,tools,mocks,.storybook}/**']

extractors:
  - id: map/address-variables
    gate: &addresses >-
      (?x) ["'`] (?: [a-z][a-z0-9+]*:// (?:[^\s"'`/]*@)? (?: [\w-]+ (?:[\w.-]*\.(?:svc|local|internal))? | 127\.0\.0\.1 ) [:/"'`]
      | (?:[a-z][\w.-]*|127\.0\.0\.1):(?:80|\d{3,5}) ["'`,/] ) | \bhost=[\w-]+[\ ;] | @tcp\(
    variable: &named {name: $NAME, value: {kind: text, as: $VALUE}}
    emit: &found {written-host: '{NAME}', address: "{VALUE|text|first|rewrite_once:'inner-address'}", written: '{VALUE|ref}'}

  - {id: map/address-fields, gate: *addresses, field: *named, emit: *found}

  - id: map/address-keys
    gate: *addresses
    object: {keys: {'*': {key: $NAME, each: {kind: text, as: $VALUE}}}}
    emit: *found

  - id: map/address-arguments
    gate: *addresses
    call: {name: $CALL, callee: $CALLEE, args: {'*': {each: {kind: text, as: $VALUE}}}}
    where:
      CALL: |-
        (?xi) fetch | axios | ky | got | io | get | post | put | patch | delete | request | urlopen | open | dial\w* | connect\w* | \w*connection
        | \w*client | from_url | create_(?:async_)?engine | (?:in)?secure_channel | new_?request\w* | ApplyURI | \w*socket | EventSource
        | redis | URLParameters | Sequelize | celery | curl_init | from_static
    unless: {CALLEE: '.*(?i:env|config).*'}
    emit:
      written-host: '-'
      address: "{VALUE|text|first|rewrite_once:'inner-address'}"
      written: '{VALUE|ref}'
      via: "{CALLEE|keep:'(?i)grpc' and 'grpc'}"

  - id: map/address-options
    gate: *addresses
    languages: [python, ruby]
    call: {args: {'url|base_url|broker|backend|endpoint|endpoint_url|bootstrap_servers|hosts|uri|dsn': {each: {kind: text, as: $VALUE}}}}
    emit: {written-host: '-', address: "{VALUE|text|first|rewrite_once:'inner-address'}", written: '{VALUE|ref}'}

  # No grammar reads these components.
  - id: map/component-requests
    languages: [vue, svelte]
    gate: *addresses
    regex: '\b(?:fetch|axios|get|post|put|patch|delete)(?:<[^()]*>)?\(\s*["''`](?<url>https?://[\w.:-]+)[/"''`]'
    emit: {written-host: '-', address: "{url|rewrite_once:'inner-address'}"}

  - id: map/host-options
    gate: &hosts '(?i)host(?:name)?["'']?\s*(?:=>|:?=|:)\s*["''][a-z][\w-]*["'']|ConnectionParameters\(|Redis\(["'']'
    call:
      any:
        - args: {host|hostname: {kind: string, as: $HOST}}
        - {name: [ConnectionParameters, Redis, StrictRedis], args: {0: {kind: string, as: $HOST}}}
    emit: &host {connection: "{HOST|text|keep:'^[a-z][\\w-]*$'|drop:'^localhost$'}", host: 'true'}

  - id: map/host-keys
    gate: *hosts
    object: {keys: {host|Host|HOST|hostname: {kind: string, as: $HOST}}}
    emit: *host

  # The options of a server have the same keys, but then the port is the service's own.
  - id: map/local-ports
    gate: '(?i)host["'']?\s*(?:=>|:)\s*["''](?:localhost|127\.0\.0\.1)["'']'
    object: {keys: {host|Host|HOST: [localhost, 127.0.0.1], port|Port|PORT: $PORT}}
    emit: {connection: "localhost:{PORT|match:'^.?(\\d{4,5}).?$'}"}

  - id: map/host-constants
    gate: *hosts
    variable: {name: $NAME, value: {kind: string, as: $HOST}}
    where: {NAME: '(?i).+host(?:name)?'}
    emit: {address-variable: '{NAME}', address: "{HOST|text|keep:'^[a-z][\\w-]*$' or '-'}"}

  - id: map/config-addresses
    languages: []
    files:
      - '**/{config,configuration,settings,database,cable}{,.*,-*,_*}.{yml,yaml,json,toml}'
      - '**/{config,configs,conf,configuration,etc}/*.{yml,yaml,json,toml}'
      - '**/proxy.conf{,ig}.json'
    exclude: ['**/{src/main/resources,.*}/**', '**/{application,bootstrap,appsettings,deploy,test}*', '**/*[._-]{test,ci}.*']
    select: [$.*, $.<section>.*, $.*.<section>.*, $.*.*.<section>.*]
    lenient: true
    gate: '(?i)host|url|uri|addr|endpoint|dsn|target|broker'
    where: {key: '(?i).*(?:host|hostname|url|uri|addr|address|endpoint|dsn|target)', value: '[^\s<].*|<redacted>'}
    if: not $.apiVersion and not $.spring and not $.receivers and not $.exporters and not $.services.*.image
    unless: {section: 'test|app|server|http|grpc'}
    emit:
      address-variable: "{section|keep:'^\\w+$'|suffix:'.' or ''}{key}"
      address: "{value|rewrite_once:'shown-address'}"
      written: '{value|ref}'

  - id: map/package-proxy
    languages: []
    files: ['**/package.json']
    gate: '"proxy"'
    select: $.proxy
    lenient: true
    emit: {connection: "{value|rewrite:'origin'}", variable: proxy}

links:
  # A variable's default is its reader's business. On this machine, only a name tells an address from a link.
  - id: map/written-hosts
    from: written-host
    where: {address: '.+'}
    join: {as: read, kind: env-read, in: file, on: {line: '{line}'}, take: none}
    let: {local: "{address|keep:'(?:^|//|=|[(])(?:localhost|127[.]0[.]0[.]1)\\b'}"}
    if: not local or value|keep:'(?i)^-$|^["\x27]?/|api|url|uri|endpoint|target|destination|host|addr|server|service|backend|broker|dsn'
    emit:
      - {connection: '{address}', written: '{written}', via: '{via}', if: "{value == '-'}"}
      - {address-variable: "{value|replace:'[\"\\x27]',''}", address: '{address}', text: '{address}', written: '{written}', if: "{value != '-'}"}

tests:
  - name: hosts-in-javascript
    why: A public host is no node, even if it starts like one.
    files:
      compose.yaml: &services |
        services:
          cart: {build: cart}
          stock: {image: acme/stock}
          prices: {image: acme/prices}
          search: {image: acme/search}
          mail: {image: acme/mail}
          users: {image: acme/users, ports: ['4001:80']}
          cache: {image: redis}
          partner: {image: acme/partner}
      cart/package.json: '{"scripts": {"start": "node a.js"}}'
      cart/a.js: |
        const STOCK = 'http://stock:8080';
        class Prices { base = 'http://prices/v1'; }
        export const options = {search: 'http://search:9000', cache: {host: 'cache'}, users: {host: 'localhost', port: 4001}};
        fetch('https://partner.example.com');
      cart/Mail.vue: "<script setup>\naxios.post('http://mail/send');\n</script>"
    expect: {edges: [cart -> stock, cart -> prices, cart -> search, cart -> cache, cart -> users, cart -> mail], no_edges: [cart -> partner]}

  - name: hosts-in-python-and-config-files
    files:
      compose.yaml: *services
      cart/requirements.txt: flask
      cart/app.py: |
        MAIL_HOST = 'mail'
        cache = Cache(host='cache')
        stock = Stock(base_url='http://cart:Tr0ub4dor@stock')
      cart/config.yml: "prices: {address: 'prices:9000'}"
    expect: {edges: [cart -> mail, cart -> cache, cart -> stock, cart -> prices], never_prints: [Tr0ub4dor]}

  - name: the-proxy-of-a-development-server
    files:
      compose.yaml: *services
      cart/package.json: '{"scripts": {"start": "react-scripts start"}, "proxy": "http://localhost:4001"}'
      cart/a.js: run();
    expect: {edges: [cart -> users]}
