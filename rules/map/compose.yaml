# yaml-language-server: $schema=../../docs/pack.schema.json
# Compose services, and the variables that they are given. `depends_on` only orders their start.
kinds:
  compose-file: {about: A compose file that runs the product.}
  compose-service:
    about: A service as one compose file has it.
    private: true
    like: container
    attrs:
      parent: the service that it extends
      parent_file: where that is
      mounts: the paths from the root that it mounts, with spaces between
      env_files: its files of variables, with spaces between
      built: it has a `build`
  compose-variable:
    about: An entry of a service's `environment`.
    private: true
    like: given-variable
  compose-link: {about: A service that another links to., private: true, attrs: {alias: the name that it has there}}

rewrites:
  variable-defaults: [['\$\{\w+:?-([^{}]*)\}', '$1'], ['\$\{\w+:?-([^{}]*)\}', '$1'], ['^\$\{?PWD\}?', '.']]

defaults: {roles: [source]}

extractors:
  - id: map/compose-files
    files: ['**/{docker-compose,compose}*.{yml,yaml}', '**/*[.-]compose.{yml,yaml}']
    exclude: &not-the-product
      - '**/{templates,blueprints,stubs}/*/**/*.{yml,yaml}'
      - '**/{.devcontainer,.github,.circleci,.buildkite,.woodpecker,.ci,ci,test,examples,example}/**'
      - '**/{e2e,e2e[_-]*,*[_-]e2e,*[_-]tests,benchmarks}/**'
      - '**/{,*.,*_,*-}{test,tests,testing,ci,e2e,cypress,playwright}{,.*,-*,_*}.{yml,yaml}'
      - '**/{.woodpecker,.drone,*gitlab-ci,values}*'
    emit: {compose-file: '{file}'}

  - id: map/compose-files-under-any-name
    files: ['**/*.{yml,yaml}']
    exclude: *not-the-product
    mentions: '(?m)^services:[ \t]*\n(?:[ \t#].*\n|\n)*?[ \t]+image:'
    select: $.services
    lenient: true
    if: '@.*.image and not @.*.name'
    emit: {compose-file: '{file}'}

  # The first format had its services at the top.
  - id: map/compose-services
    named_by: compose-file
    select: [$.services.<service>, $.<top>]
    lenient: true
    if: service or top|drop:'^x-|^services$' and (@.image or @.build or @.extends.service)
    let:
      built: '{@.build or @.build.context or @.build.dockerfile or @.build.target}'
      source: "{built and (@.build or @.build.context or '.')|rewrite:'variable-defaults'|drop:'[$]|://|^git@'}"
      recipe: "{(@.build.dockerfile or @.dockerfile or 'Dockerfile')|rewrite:'variable-defaults'|drop:'[$]'}"
      dockerfile: "{source|keep:'.'|suffix:'/'|suffix:recipe|path}"
      mapped: "{@.ports[*]|rewrite:'variable-defaults'|replace:'/\\w+$',''|join:' '}"
      volumes: "{@.volumes[*]|rewrite:'variable-defaults'|match:'^([.][^:]*):'|path|join:' ' or ''}"
      binds: "{@.volumes[*].source|keep:'^[.]'|path|join:' ' or ''}"
      names: "{@.container_name or ''} {@.hostname or ''} {@.networks.*.aliases[*]|join:' ' or ''}"
    emit:
      compose-service: '{service or top}'
      aliases: "{names|rewrite:'variable-defaults'|split:' '|keep:'^[\\w.-]+$'|join:' '}"
      image: "{@.image|rewrite:'image-placeholders'}"
      built: "{built and 'true'}"
      context: "{source|keep:'.'|path}"
      dockerfile: '{dockerfile}'
      ports: "{mapped|match:'(\\d+)(?: |$)'|join:' ' or ''} {@.ports[*].target|join:' ' or ''} {@.expose[*]|join:' ' or ''}"
      published: "{mapped|match:'(\\d+):\\d+(?: |$)'|join:' ' or ''} {@.ports[*].published|join:' ' or ''}"
      mounts: '{volumes} {binds}'
      env_files: "{(@.env_file or @.env_file[*] or @.env_file[*].path)|rewrite:'variable-defaults'|drop:'[$]'|path|join:' '}"
      parent: '{@.extends.service or @.extends}'
      parent_file: '{@.extends.file|path or file}'

  - id: map/compose-links
    named_by: compose-file
    select: ['$.services.*.links[*]', '$.*.links[*]']
    lenient: true
    emit: {compose-link: "{value|match:'^([^:]+):'}", alias: "{value|match:':(.+)'}"}

  - id: map/compose-variables
    named_by: compose-file
    select: [$.services.<service>.environment.*, $.<service>.environment.*, $.services.<service>.build.args.*]
    lenient: true
    let:
      name: "{key|keep:'^[^0-9]' or value|match:'^([\\w.-]+)(?:=|$)'}"
      text: "{key|keep:'^[^0-9]' and value or key|keep:'^[^0-9]'|count == 0 and value|match:'(?s)=(.*)'}"
      passed: "{not text and not value|keep:'='}"
    emit:
      compose-variable: "{name|keep:'.'}"
      of: '{service}'
      text: "{passed and name|prefix:'${'|suffix:'}' or text|rewrite_once:'shown-address'}"
      written: '{value|ref}'

  - id: map/compose-arguments
    named_by: compose-file
    select: [$.services.<service>.command, '$.services.<service>.command[*]']
    lenient: true
    if: not (@.^.* or value)|keep:'wait-?for|dockerize' and value
    emit: {given-argument: "{value|match:'--?[\\w.-]+[= ](?:\\w+://)?[a-z][\\w.-]*:\\d+'}", of: '{service}'}

  # Docker sends the output, from the host.
  - id: map/compose-log-drivers
    named_by: compose-file
    select: $.services.<service>.logging.options.(gelf-address|fluentd-address|syslog-address|loki-url)
    lenient: true
    emit: {connection: "{value|rewrite:'origin'}", of: '{service}', via: telemetry, variable: '{key}'}

links:
  - id: map/compose-parents
    from: compose-service
    join: {as: base, kind: compose-service, in: repo, on: {value: '{parent}', file: '{parent_file}'}}
    set:
      image: '{image or base.image}'
      built: '{built or base.built}'
      context: '{context or base.context}'
      dockerfile: '{dockerfile or base.dockerfile}'
      env_files: '{env_files or base.env_files}'
    repeat: true

  - id: map/compose-images
    from: compose-service
    fill: {attrs: [image], pattern: '\$\{(?<name>\w+)(?::?-(?<default>[^{}]*)|:?\?[^}]*)?\}', kind: image-variable, in: ancestors}

  - id: map/compose-inherited-variables
    from: compose-variable
    join:
      - {as: child, kind: compose-service, in: repo, on: {parent: '{of}', parent_file: '{file}'}, take: all}
      - {as: own, kind: compose-variable, in: repo, on: {value: '{value}', of: '{child.value}', file: '{child.file}'}, take: none}
    emit: {compose-variable: '{value}', copy: true, of: '{child.value}', at: child}

  # A service that other files only extend under other names never runs itself.
  - id: map/compose-templates
    from: compose-service
    join: {as: child, kind: compose-service, in: repo, on: {parent: '{value}', parent_file: '{file}'}, if: child.file != file}
    if: child.value != value and file.name|drop:'^(?:docker-)?compose[.]ya?ml$'
    drop: true

  - id: map/compose-test-runners
    from: compose-service
    where: {dockerfile: '(?i).*[./_-](?:(?:tests?|e2e)(?:[./_-].*)?|(?:playwright|cypress)(?:[./].*)?)'}
    drop: true

  # A second database, for the tests.
  - id: map/compose-test-stores
    from: compose-service
    where: {value: '(?:.+[_-])?test(?:[_-].+)?', image: '.+', built: ''}
    drop: true

  # An overlay, which leaves some service's image open, runs together with the folder's main file.
  - id: map/compose-containers
    from: compose-service
    join:
      - {as: link, kind: compose-link, in: file, on: {value: '{value}'}, take: list}
      - {as: open, kind: compose-service, in: file, unless: {open.image: '.+', open.built: '.+'}, take: optional}
      - {as: start, kind: working-folder, in: file, on: {of: '{value}'}, take: optional}
      - {as: mounted, kind: unit, in: repo, on: {value: "{mounts|prefix:' '|prefix:(start.value or '')|split:' '}"}, take: optional}
    let:
      name: "{image|drop:':[^/]*[$][^/]*[}]-\\w'|replace:'\\$\\{[^}]*\\}','$${}'|rewrite:'image-name'|keep:'^[a-z0-9][\\w./:-]*$'}"
      interpreter: "{name|keep:'^(?:node|python|ruby|php|golang|rust|elixir|maven|gradle|oven/bun|denoland/deno|.*/dotnet/sdk)$'}"
      # A program's mounted sources stay those of every service that runs them.
      configs: >-
        {not built and not interpreter and mounts|split:' '|drop:'^[.]?$'|join:' '
        or mounts|split:' '|keep:'[.](?:conf|cfg|template)$|/(?:Caddyfile|nginx|conf[.]d)$'|join:' '}
      samples: "{env_files|match:'[^ ]+'|suffix:'.'|suffix:('example sample template dist'|split:' ')|join:' '}"
    emit:
      container: '{value}'
      rank: "{file.dir == '.' and '10' or '11'}"
      aliases: "{aliases or ''} {link.alias|join:' ' or ''}"
      image: '{name}'
      dockerfile: '{dockerfile}'
      folder: "{(dockerfile and (dockerfile|match:'^(.*)/' or '.') or interpreter and mounted.value)|keep:'.'}"
      context: '{context}'
      mounted: '{mounted.value}'
      files: "{configs or ''} {env_files or ''} {samples or ''}"
      ports: '{ports}'
      published: '{published}'
      group: "{(open.value or file.name|keep:'^(?:docker-)?compose(?:[.]override)?[.]ya?ml$') and file.dir or file}"

  # An anchor gives one variable to several programs, of which few may read it.
  - id: map/compose-given-variables
    from: compose-variable
    join:
      - {as: service, kind: compose-service, in: file, on: {value: '{of}'}}
      - {as: twin, kind: compose-variable, in: file, on: {written: '{written}'}, take: list}
      - as: other
        kind: compose-service
        in: file
        on: {value: '{twin.of}'}
        if: (other.dockerfile or other.image or '-') != (service.dockerfile or service.image or '-')
        take: optional
    emit: {given-variable: '{value}', copy: true, shared: "{other.value and 'true'}"}

tests:
  - name: compose-addresses
    why: Start-up order is no edge, and neither is waiting for a port.
    files:
      stack.yml: |
        services:
          cart:
            image: acme/cart
            links: ['stock:warehouse']
            depends_on: [mail]
            environment: ['STOCK_URL=http://warehouse', 'DB_URL=postgres://cart:Tr0ub4dor@db/cart']
            command: serve --prices=prices:9000
            logging: {driver: gelf, options: {gelf-address: 'udp://localhost:12201'}}
          stock: {image: acme/stock, command: 'wait-for --host=mail:25'}
          prices: {image: acme/prices}
          mail: {image: acme/mail}
          logs: {image: logstash, ports: ['12201:12201/udp']}
          db: {image: postgres}
    expect:
      edges: [cart -> stock via http, cart -> db via database, cart -> prices, cart -> logs via telemetry]
      no_edges: [cart -> mail, stock -> mail]
      never_prints: [Tr0ub4dor]

  - name: compose-templates-and-test-rigs-are-no-services
    files:
      .env: DB_IMAGE=postgres:16
      base.yml: "services:\n  base:\n    image: acme/cart\n    environment: {DB_HOST: db}\n"
      compose.yaml: |
        services:
          cart: {extends: {file: base.yml, service: base}}
          db: {image: '${DB_IMAGE}'}
          test-db: {image: postgres}
          checks: {build: {dockerfile: Dockerfile.test}}
      packages/e2e_tests/compose.yaml: 'services: {mock: {image: acme/mock}}'
    expect: {nodes: [cart, db], edges: [cart -> db via database]}

  - name: an-extra-service-of-one-image-takes-no-other-name
    files:
      a/compose.yaml: 'services: {web: {image: acme/shop}, worker: {image: acme/shop}}'
      b/compose.yaml: |
        services:
          clock: {image: acme/shop, environment: {QUEUE_HOST: queue}}
          web: {image: acme/shop}
          worker: {image: acme/shop}
          queue: {image: rabbitmq}
    expect: {nodes: [clock, web, worker, queue], edges: [clock -> queue], no_edges: [web -> queue]}

  - name: a-service-that-drives-a-browser-is-no-test-runner
    files:
      compose.yaml: 'services: {render: {build: apps/playwright-service}, checks: {build: tools/playwright}}'
    expect: {nodes: [render]}
