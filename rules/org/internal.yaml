# yaml-language-server: $schema=../../docs/pack.schema.json
# In-house libraries: declared packages that a private registry serves, and the imports of them.
kinds:
  own-name: {about: A package that is built here., private: true, attrs: {ecosystem: whose it is, owner: the organisation in its name}}
  gems-required: {about: A file that calls `Bundler.require`., private: true}
  outside-package:
    about: A dependency that is not built here.
    private: true
    attrs:
      ecosystem: whose it is
      owner: the organisation in its name
      group: its Maven group
      require: '`false` if Bundler does not load it'
      keys: what a route may know it by
      route: the route that serves it
      route_file: where that is set
      registry: the host that serves it
      open: the registry may be public
      kin: its owner is this repository's
  internal-package:
    about: An outside package that seems to be the organisation's own.
    like: outside-package
    attrs: {doubt: 'the names to ask about, if no route proves it'}
  internal-import:
    about: An import of an internal package.
    private: true
    like: internal-package
    attrs: {evidence: how much it proves, names: the packages that share its row}
  internal-jvm-package: {about: A Java package that an internal artifact may provide., private: true, attrs: {package: the package}}
  internal-source:
    about: The setting that says where an internal package comes from.
    private: true
    attrs: {shown: as the file has it, shared: it lies outside the package's own folders}
  internal-idle:
    about: An internal package that nothing imports.
    private: true
    attrs: {registry: the host that serves it, names: the packages that share its row}

rewrites:
  # A name and each prefix of it, longest first.
  name-prefixes:
    - - '^((((((([^./:]+)(?:[./:][^./:]+)?)(?:[./:][^./:]+)?)(?:[./:][^./:]+)?)(?:[./:][^./:]+)?)(?:[./:][^./:]+)?).*)$'
      - '${1} ${2} ${3} ${4} ${5} ${6} ${7}'
  # The GOPRIVATE globs that fit a module: `*.acme.io`, `github.com/acme-*`, `github.com/acme/go-*`.
  go-globs:
    - ['^(([^./]+(\.[^./]*(\.[^/]+)?)/[^/-]+-?)(?:/[^/-]+-?)?).*$', '*${3} *${4} ${2}* ${1}*']
  # `acme` from `@acme/ui`, `acme/ui`, `acme-billing` or `Acme.Logging`.
  package-owner:
    - ['^@?([^/]+)/.*$|^([a-z0-9]+).*$', '${1}${2}']
  # `acme` from `com.acme.billing`, `uk.co.acme` or `io.github.acme`.
  jvm-owner:
    - ['^(?:plugin:)?(?:[a-z]{2,3}|cloud|tech|team|info)\.(?:(?:co|com|org|gov|ac|github|gitlab)\.)?', '']
    - ['[.:].*$|[-_]', '']

extractors:
  - id: internal/own-gradle-group
    files: ['**/build.gradle', '**/build.gradle.kts', '**/gradle.properties']
    within: raw
    regex: '^[ \t]*(?:group|namespace)[ \t=]+["'']?(?<group>\w+\.[\w.-]+)["'']?[ \t]*$'
    emit: {own-name: '{group}:', ecosystem: maven, owner: "{group|lower|rewrite:'jvm-owner'}"}

  - id: internal/bundler-require
    files: ['**/config/{application,boot,environment}.rb']
    regex: '\bBundler\.require\b'
    emit: {gems-required: '{file}'}

links:
  - id: internal/own-jvm-packages
    from: source
    where: {value: java|kotlin|scala|groovy}
    let: {package: "{file.dir|match:'(?:^|/)src/[^/]+/(?:java|kotlin|scala|groovy)/(.+)'|replace:'/','.'|lower}"}
    emit: {own-name: '{package}', ecosystem: maven, owner: "{package|rewrite:'jvm-owner'}"}

  - id: internal/own-maven-group
    from: maven-project
    emit: {own-name: '{value}', ecosystem: maven, owner: "{value|lower|rewrite:'jvm-owner'}"}

  - id: internal/own-npm-scope
    from: npm-project
    emit: {own-name: '{value}', ecosystem: npm, owner: "{value|match:'^@([^/]+)'}"}

  - id: internal/own-composer-vendor
    from: composer-project
    emit: {own-name: '{value}', ecosystem: composer, owner: "{value|match:'^([^/]+)/'}"}

  - id: internal/own-dotnet-prefix
    from: unit
    where: {file.name: '.*proj'}
    emit: {own-name: '{name}', ecosystem: nuget, owner: "{name|lower|match:'^([a-z0-9]+)[.]'}"}

  - id: internal/outside-packages
    from: package
    where: {ecosystem: npm|pypi|nuget|maven|go|cargo|composer|gem}
    unless: {local: 'true', role_in_build: .+}
    let:
      company: "{ecosystem == 'maven' and value|lower|rewrite:'jvm-owner'}"
      name: "{ecosystem|is:'go'|or:value|lower|rewrite:'package-owner'}"
    emit:
      outside-package: '{value}'
      ecosystem: '{ecosystem}'
      owner: '{company or name}'
      group: "{value|match:'^(.+):'}"
      require: '{require}'

  # The most specific route wins, even one to a public registry.
  - id: internal/routed
    from: outside-package
    join:
      - {as: any, kind: registry-route, in: repo, on: {ecosystem: '{ecosystem}'}}
    set: {keys: "{value|lower|rewrite:'name-prefixes'} {ecosystem == 'go' and value|lower|rewrite:'go-globs' or '-'} owner:{owner}"}

  - id: internal/route
    from: outside-package
    where: {keys: .+}
    join:
      - {as: near, kind: registry-route, in: ancestors, take: optional, on: &route {value: "{keys|split:' '}", ecosystem: '{ecosystem}'}}
      - {as: far, kind: registry-route, in: repo, take: optional, on: *route}
    set: {route: '{near.value or far.value}', route_file: '{near.file or far.file}'}

  - id: internal/registry
    from: outside-package
    join:
      - {as: route, kind: registry-route, in: repo, on: {value: '{route}', file: '{route_file}', ecosystem: '{ecosystem}'}}
    set: {registry: '{route.registry}', open: '{route.open}'}

  - id: internal/same-owner
    from: outside-package
    join:
      - {as: own, kind: own-name, in: repo, on: {owner: '{owner}', ecosystem: '{ecosystem}'}}
    set: {kin: 'true'}

  # A package that carries the organisation's name, is not built here and has a private feed to come from.
  - id: internal/kin-from-a-feed
    from: outside-package
    where: {kin: 'true'}
    unless: {route: .+}
    join:
      - as: feed
        kind: registry-feed
        in: repo
        on: {ecosystem: '{ecosystem}'}
        if: not feed.open or feed.value|keep:'nexus|artifact|jfrog|^[$]'
    set: {registry: '{feed.value}', route_file: '{feed.file}'}

  - id: internal/served
    from: outside-package
    where: {registry: .+}
    emit: {internal-package: '{value}', copy: true, unless: '{open and not kin}'}

  # With no route a package is only in doubt. A lockfile written without any login shows that npm's public registry serves it.
  - id: internal/unrouted-scopes
    from: outside-package
    where: {ecosystem: npm, value: '@.+', file.name: package.json}
    unless: {registry: .+, kin: 'true'}
    when: >-
      not config:{package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,yarn.lock,bun.lock,bun.lockb,deno.lock}
      or registry-login:npm or registry-feed:*[ecosystem=npm]
    emit: {internal-package: '{value}', copy: true, doubt: '@{owner}/*', unless: '{route}'}

  # Maven's repositories are usually set outside the project, in settings.xml.
  - id: internal/unrouted-groups
    from: outside-package
    where: {ecosystem: maven}
    join:
      - {as: feed, kind: registry-feed, in: repo, take: optional, on: {ecosystem: maven}, unless: {feed.open: 'true'}}
    let:
      company: "{feed.value and value|keep:'^com[.]'|drop:'^com[.]github'}"
      served: '{registry and (kin or not open)}'
    emit:
      internal-package: '{value}'
      copy: true
      doubt: "{value|match:'^[^.:]+[.][^.:]+' or owner}.*"
      if: '{kin or open or company}'
      unless: '{served}'

  - id: internal/well-known-owners
    from: internal-package
    where:
      owner: |-
        (?x)(?:
        actions|adobe|adonisjs|ag-grid-community|ai-sdk|algolia|alibaba|amazon|amazonaws|amplitude|android|androidx|angular
        |ant-design|anthropic-ai|antv|apache|apollo|ariakit|ark-ui|aspire|astrojs|atlaskit|auth|auth0|autofac|automapper
        |aws|awssdk|azure|babel|backstage|baomidou|base-ui|better-auth|blueprintjs|boto3|bufbuild|bugsnag|capacitor|carbon
        |casl|celery|chakra-ui|ckeditor|clack|clerk|cloudflare|codemirror|confluent|connectrpc|contentful|cucumber|cypress
        |dapper|datadog|date-fns|discordjs|django|dnd-kit|docusaurus|eclipse|effect|elastic|electron|element-plus|elysiajs
        |ember|emotion|eslint|ethersproject|expo|faker-js|fastapi|fasterxml|fastify|feathersjs|firebase|flask|floating-ui
        |fluentui|fluentvalidation|fontsource|formatjs|formkit|fortawesome|fullcalendar|glassfish|glimmer|google|gorhom
        |graphql|grpc|hapi|headlessui|heroicons|heroui|hibernate|hono|hookform|hotwired|huggingface|iconify|inertiajs
        |inquirer|internationalized|ionic|jakarta|javax|jboss|jest|jhipster|jetbrains|jridgewell|junit|jupyterlab|koa|ktor
        |kubernetes|langchain|laravel|lexical|lezer|libsql|lingui|lit|livekit|loopback|lucide|mantine|mapbox|masstransit|mastra
        |material|mdi|mdx-js|mediatr|medusajs|micrometer|micronaut|microsoft|mikro-orm|mockito|modelcontextprotocol
        |monaco-editor|mongodb|moq|mui|mysql|neondatabase|nestjs|netflix|netlify|netty|newtonsoft|next|nextui-org|ng
        |ngneat|ngrx|ngx|ngxs|nivo|nlog|noble|nomicfoundation|npgsql|nrwl|numpy|nunit|nuxt|nuxtjs|nx|oclif|octokit|okta
        |openai|opentelemetry|openzeppelin|oracle|oslojs|pandas|payloadcms|phosphor-icons|pinia|playwright|pnpm|polkadot
        |polly|popperjs|postgresql|preact|primer|prisma|projectlombok|pulumi|pydantic|pytest|quarkus|radix-ui|rails|react
        |redis|reduxjs|refinedev|remix-run|requests|rneui|rollup|salesforce|sanity|sap|scipy|segment|sendgrid|sentry
        |serilog|shopify|sinclair|sindresorhus|slack|slf4j|smithy|socket[.]io|solana|solidjs|springframework|sqlalchemy
        |squareup|stackexchange|std|stencil|storybook|strapi|stripe|supabase|sveltejs|swashbuckle|swc|symfony|system|t3-oss|tabler
        |tailwindcss|tamagui|tanstack|tauri-apps|temporalio|tensorflow|testing-library|tiptap|torch|trpc|tsed|turf|types
        |typescript-eslint|uiw|unhead|unocss|uppy|upstash|urql|vanilla-extract|vercel|vertx|visx|vitejs|vitest|vscode|vue
        |vueuse|wagmi|wdio|wordpress|xstate|xterm|xunit|xyflow
        )|(?:angular|aws|azure|google|graphql|ng|ngx|react|tiptap|vue)-.+
    drop: true

  - id: internal/imports
    from: use
    unless: {ecosystem: maven}
    join:
      - {as: package, kind: internal-package, in: units, on: {value: '{value}', ecosystem: '{ecosystem}'}}
    emit: &import
      internal-import: '{package.value}'
      registry: '{package.registry}'
      route: '{package.route}'
      route_file: '{package.route_file}'
      doubt: '{package.doubt}'
      ecosystem: '{ecosystem}'
      evidence: "{package.doubt and 'listed' or 'used'}"

  - id: internal/bundled-gems
    from: internal-package
    where: {ecosystem: gem}
    unless: {require: 'false'}
    join:
      - {as: call, kind: gems-required}
    emit: {internal-import: '{value}', copy: true, at: call, evidence: configured}

  # A company's artifacts share a group with each other and with the project, so the artifact's words tell them apart.
  - id: internal/jvm-packages
    from: internal-package
    where: {ecosystem: maven}
    join:
      - {as: sibling, kind: internal-package, in: unit, take: optional, on: {group: '{group}'}, if: sibling.value != value}
    let:
      base: '{group|lower}'
      words: "{value|lower|match:':(.+)'|split:'[-_.]'|not:owner|join:'.'}"
    emit:
      - {internal-jvm-package: "{base}.{words}", package: '{value}'}
      - {internal-jvm-package: "{base}.{words|keep:'[.]'|replace:'[.]',''}", package: '{value}'}
      - {internal-jvm-package: "{base}.{words|keep:'[.]'|match:'^[^.]+'}", package: '{value}'}
      - {internal-jvm-package: "{base}.{words|match:'^[^.]+[.]([^.]+)'}", package: '{value}'}
      - {internal-jvm-package: "{base|match:'^([^.]+[.][^.]+)[.]'}.{words}", package: '{value}'}
      - {internal-jvm-package: '{base}', package: '{value}', unless: '{sibling.value}'}

  - id: internal/jvm-imports
    from: import
    where: {ecosystem: maven}
    join:
      - {as: name, kind: internal-jvm-package, in: units, on: {value: "{value|lower|rewrite:'name-prefixes'|split:' '}"}}
      - {as: own, kind: own-name, in: repo, take: none, on: {value: "{value|replace:'[.][A-Z].*',''}"}}
      - {as: package, kind: internal-package, in: units, on: {value: '{name.package}'}}
    emit: *import

  # The setting may lie in another unit. All such imports of a package share one setting, so that alone it stays below `min_files`.
  - id: internal/setting
    from: internal-import
    unless: {doubt: .+}
    join:
      - {as: first, kind: internal-import, in: repo, on: {value: '{value}'}}
      - {as: near, kind: registry-route, take: optional, on: {value: '{route}', file: '{route_file}'}}
      - {as: far, kind: registry-route, in: repo, take: optional, on: {value: '{first.route}', file: '{first.route_file}'}}
      - {as: feed, kind: registry-feed, in: repo, take: optional, on: {value: '{first.registry}', file: '{first.route_file}'}}
    emit:
      - {internal-source: '{value}', at: near, shown: '{near.shown or near.registry}', if: '{near.value}'}
      - internal-source: '{value}'
        at: far
        shown: '{far.shown or far.registry}'
        shared: 'true'
        if: '{far.value}'
        unless: '{near.value}'
      - {internal-source: '{value}', at: feed, shown: '{feed.value}', shared: 'true', unless: '{near.value or far.value}'}

  - id: internal/never-imported
    from: internal-package
    unless: {doubt: .+}
    join:
      - {as: import, kind: internal-import, in: repo, take: none, on: {value: '{value}'}}
    emit: {internal-idle: '{value}', registry: '{registry}'}

  # One question names all of its kind.
  - id: internal/idle-together
    from: internal-idle
    join:
      - {as: all, kind: internal-idle, in: file, take: list, on: {registry: '{registry}'}}
    set: {names: "{all.value|sort|join:', '}"}

  - id: internal/doubts-together
    from: internal-import
    where: {doubt: .+}
    join:
      - {as: all, kind: internal-package, in: unit, take: list, on: {doubt: '{doubt}'}}
    set: {names: "{all.value|sort|join:', ' or value}"}

rules:
  - id: internal/imported
    field: org.internal_libraries
    value: '{value}'
    attrs: {registry: '{registry}'}
    min_files: 2
    signals:
      - internal-import:*[doubt!~.] and (internal-source:* or repo(internal-source:*[shared=true]))

  - id: internal/only-declared
    field: org.internal_libraries
    value: '{value}'
    attrs: {registry: '{registry}'}
    ask: 'The private registry {registry} serves {names}, but no import was found. Is that still in use?'
    signals:
      - listed(internal-idle:*)

  - id: internal/unrouted
    field: org.internal_libraries
    value: '{value}'
    min_files: 3
    ask: 'Is {doubt} in-house? Code imports from it repeatedly ({names}), but no setting ties it to a private registry.'
    signals:
      - internal-import:*[doubt~.]
