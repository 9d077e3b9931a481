# yaml-language-server: $schema=../../../docs/pack.schema.json
# Private package registries, and the package names that are routed to them. No fact keeps a URL, which may hold a credential.
#   registry-feed   a private registry that may serve any package; `owners` is its address without the hosting service; `open` if it may well be public
#   registry-pin    a package name or prefix that comes from the feed named `feed`
#   registry-route  a lower-case package name or prefix, with its `registry` unless that is public
kinds:
  registry-feed:
    about: The host of a registry other than the default.
    attrs:
      ecosystem: whose it is
      owners: who its URL says that it belongs to
      open: the registry may be public
      name: what the config calls it
      explicit: it serves only what is pinned to it
  registry-route:
    about: A package, or a prefix of names, that a registry serves.
    attrs: {ecosystem: whose it is, registry: the host that serves it, open: the registry may be public, shown: as the file has it}
  registry-login: {about: An ecosystem for which a login is set up.}
  registry-pin:
    about: A package, or a prefix of names, that is taken from a named feed.
    private: true
    attrs: {ecosystem: whose it is, feed: the registry's name}

rewrites:
  # The host, or the variable that stands for it. Public indexes, their mirrors and vendors' own feeds leave nothing.
  private-host:
    - ['(?i)^\s*[a-z+]+://(?:[^/]*@)?', '//']
    - - |-
        (?xi)^//(?:[^/]*\.)?(?:localhost|127\.0\.0\.1
        |npmjs\.(?:org|com)|yarnpkg\.com|jsr\.io|buf\.build|pypi\.org|python\.org|pythonhosted\.org|nuget\.org|maven\.org|apache\.org
        |sonatype\.(?:org|com)|gradle\.org|jitpack\.io|bintray\.com|clojars\.org|piwheels\.org|anaconda\.org|github\.io|githubusercontent\.com
        |npmmirror\.com|cnpmjs\.org|taobao\.org|(?:maven|mirrors)\.aliyun\.com|(?:repo|mirrors)\.huaweicloud\.com|tencent(?:yun)?\.com|douban(?:io)?\.com|edu\.cn
        |pytorch\.org|nvidia\.com|pyg\.org|dgl\.ai|paddlepaddle\.org\.cn|intel\.com|radeon\.com|fury\.io/arrow-nightlies|flashinfer\.ai|vllm\.ai
        |google\.com|storage(?:-download)?\.googleapis\.com|androidx\.dev|spring\.io|springsource\.(?:org|com)|jboss\.org|redhat\.com|eclipse\.org|java\.net
        |jetbrains\.(?:com|space|team)|confluent\.io|atlassian\.com|vaadin\.com|cloudera\.com|osgeo\.org|jenkins-ci\.org|grails\.org|akka\.io|oracle\.com
        |mapbox\.com|huawei\.com|mozilla\.org|shibboleth\.net|camunda\.com|mulesoft\.(?:org|com)|elastic\.co|jaspersoft\.jfrog\.io|(?:oss|releases)\.jfrog\.(?:org|io)
        |papermc\.io|spigotmc\.org|fabricmc\.net|minecraftforge\.net|neoforged\.net|codemc\.(?:io|org)
        |fontawesome\.com|greensock\.com|tiptap\.dev|bryntum\.com|sencha\.com|sap\.com|telerik\.com|devexpress\.com|syncfusion\.com|infragistics\.com
        |crates\.io|rsproxy\.cn|packagist\.(?:org|jp)|wpackagist\.org|asset-packagist\.org|phpcomposer\.com|drupal\.org|magento\.com|laravel\.com
        |rubygems\.org|gem\.coop|ruby-china\.(?:com|org)|rails-assets\.org|contribsys\.com|graphql\.pro|karafka\.io|packager\.dev|railslts\.com|mutant\.dev
        |hangfire\.io|abp\.io|avaloniaui\.net|optimizely\.com|episerver\.com|sitecore\.com|servicestack\.net|dotnet\.myget\.org|dotnetfeed\.blob\.core\.windows\.net
        |dev\.azure\.com/(?:dnceng|azure-sdk|dotnet|xamarin|[^/]+/public)|(?:dnceng|aiinfra)\.pkgs\.visualstudio\.com
        )(?:[:/].*)?$
      - ''
    - ['(?i)^//(?:wheels\..*|.*/whl(?:/.*)?)$', '']
    - ['(?s)^(?://([\w.-]+)|(?://)?(\$)\{*\s*([\w.]+))?.*$', '${1}${2}${3}']
  # What is left of an address without its hosting service: `pkgs.dev.azure.com/acme/x` and `npm.acme.io` both hold `acme`.
  registry-owner:
    - ['^\s*[a-z+]+://(?:[^/]*@)?', '']
    - ['^[^/]*(?:dev\.azure\.com|pkg\.github\.com|pkg\.dev|repo\.packagist\.com|myget\.org/f|(?:npm|maven|nuget)\.cloudsmith\.io|feedz\.io)/([\w-]+).*$', '${1}']
    - ['(?s)[:/].*$', '']
    - ['\.(?:d\.codeartifact\..*|s3[.-].*|jfrog\.io|pkgs\.visualstudio\.com|\w+)$', '']

extractors:
  - id: registries/npmrc
    files: ['**/.npmrc', '**/.yarnrc']
    within: raw
    regex: '^[ \t]*"?(?:(?<scope>@[\w.-]+):)?registry"?[ \t=]+["'']?(?<url>[^\s"'']+)'
    emit: &npm
      - {registry-route: '{scope|lower}', ecosystem: npm, registry: &host "{url|rewrite:'private-host'|keep:'.'}"}
      - {registry-feed: *host, ecosystem: npm, owners: &owners "{url|lower|rewrite:'registry-owner'}", unless: '{scope}'}

  # Pipelines and images often write the .npmrc that is not committed.
  - id: registries/npm-commands
    languages: &script-languages [dockerfile, dotenv, makefile]
    files: &scripts
      - '**/{Taskfile.yml,Taskfile.yaml,Earthfile,Jenkinsfile,.envrc,mise.toml,.mise.toml,devcontainer.json}'
      - '**/{.gitlab-ci,.travis,.drone,bitbucket-pipelines,azure-pipelines*,buildspec*,cloudbuild*,.goreleaser,compose*,docker-compose*}.{yml,yaml}'
      - '{.github,.circleci,.buildkite,.gitlab}/**/*.{yml,yaml}'
      - '{scripts,script,hack,ci,bin}/*.sh'
      - '*.sh'
    gate: ':registry'
    within: raw
    regex: '^[^#\n]*?(?<scope>@[\w.-]+):registry["'']?[ =]+["'']?(?<url>https?://[^\s"'']+)'
    emit: *npm

  - id: registries/npm-login
    files: ['**/.npmrc', '**/.yarnrc.yml']
    within: raw
    regex: '^(?://registry\.npmjs\.org/:_auth|npmAuthToken)'
    emit: {registry-login: npm}

  - id: registries/yarn
    files: ['**/.yarnrc.yml']
    gate: npmRegistryServer
    select: [$.npmScopes.<name>.npmRegistryServer, $.npmRegistryServer]
    let: {scope: "{name|replace:'^@?','@'}", url: '{value}'}
    emit: *npm

  - id: registries/pnpm
    files: ['**/pnpm-workspace.yaml']
    gate: registr
    select: [$.registries.<name>, $.registry]
    where: {value: .+}
    let: {scope: "{name|keep:'^@.'}", url: '{value}'}
    emit: *npm

  - id: registries/pnpm-by-url
    files: ['**/pnpm-workspace.yaml']
    gate: registries
    select: $.registries.<url>.scopes[*]
    let: {scope: "{value|keep:'^@.'}"}
    emit: *npm

  - id: registries/bun
    files: ['**/bunfig.toml']
    select: [$.install.scopes.<name>, $.install.registry]
    let: {scope: "{name|replace:'^@?','@'}", url: '{@.url or value}'}
    emit: *npm

  # GitHub Packages mirrors nothing, so a lockfile shows the route even when the setting is in the user's home.
  - id: registries/npm-locked
    files: ['**/{package-lock.json,yarn.lock,pnpm-lock.yaml}']
    gate: 'npm\.pkg\.github\.com'
    within: raw
    regex: 'https://npm\.pkg\.github\.com/download/(?<name>@[\w.-]+/[\w.-]+)'
    emit: {registry-route: '{name|lower}', ecosystem: npm, registry: npm.pkg.github.com}

  - id: registries/nuget
    files: &nuget ['**/nuget.config']
    format: xml
    select: $.configuration.packageSources.add
    let: {url: '{@.@value}'}
    emit:
      registry-feed: *host
      ecosystem: nuget
      owners: *owners
      name: '{@.@key|lower}'
      open: "{url|keep:'(?i)myget[.]org|feedz[.]io|nightly|preview|/public/'|drop:'/auth/' and 'true'}"

  - id: registries/nuget-mapping
    files: *nuget
    format: xml
    select: $.configuration.packageSourceMapping.packageSource.package
    emit: {registry-pin: "{@.@pattern|lower|replace:'[.]?[*]$',''|keep:'.'}", ecosystem: nuget, feed: '{@.^.@key|lower}'}

  - id: registries/pip
    files: ['**/*requirements*.{txt,in}', '**/requirements/**/*.{txt,in}', '**/{pip.conf,pip.ini,uv.toml,pyproject.toml,tox.ini}']
    gate: 'index[-_]url|-i '
    within: raw
    regex: '^[ \t]*(?:-i|(?:--)?(?:extra[-_])?index[-_]url)[\s=:\[]+["'']?(?<url>[^\s"'']+)'
    emit: &pypi {registry-feed: *host, ecosystem: pypi, owners: *owners}

  - id: registries/pip-commands
    languages: *script-languages
    files: *scripts
    gate: 'index-url|INDEX'
    within: raw
    regex: '^[^#\n]*?(?:index-url|(?:PIP|UV)_(?:EXTRA_)?INDEX_URL|UV_(?:DEFAULT_)?INDEX)["'']?[ =:]+["'']?(?<url>https?://(?:\$\{\{[^}]*\}\}|[^\s"''])+)'
    emit: *pypi

  - id: registries/python-indexes
    files: &python ['**/{pyproject.toml,uv.toml,Pipfile}']
    gate: 'source|index'
    format: toml
    select: ['$.tool.(uv|poetry|pdm).(index|source)[*].url', '$.(index|source)[*].url']
    let: {url: '{value}'}
    emit:
      registry-feed: *host
      ecosystem: pypi
      owners: *owners
      name: '{@.^.name|lower}'
      explicit: "{@.^.(explicit|priority)|keep:'true|explicit'}"

  # A source that is called `pypi` or `mirror` stands in for the public index.
  - id: registries/python-pins
    files: *python
    gate: '(?:source|index) *='
    format: toml
    select:
      - $.tool.uv.sources.<name>..index
      - $.tool.poetry..(dependencies|dev-dependencies).<name>..source
      - $.(packages|dev-packages).<name>.index
    unless: {value: '(?i)pypi|.*(mirror|proxy|cache|torch).*'}
    emit: {registry-pin: "{name|lower|rewrite:'pypi-name'}", ecosystem: pypi, feed: '{value|lower}'}

  # Many vendors run a public Maven repository, so one is `open` unless its address or a login says otherwise.
  - id: registries/maven
    files: ['**/pom.xml', '**/{settings,*-settings,*_settings,settings-*}.xml']
    gate: '<(?:repository|mirror)>'
    lenient: true
    select: ['$.(project|settings)..repositories.repository.url', $.settings.mirrors.mirror.url]
    let: {url: '{value}'}
    emit:
      registry-feed: *host
      ecosystem: maven
      owners: *owners
      name: '{@.^.id|lower}'
      open: &open >-
        {url|drop:'(?i)internal|private|intranet|\bcorp\b|\.(local|lan|test|example)\b|codeartifact|pkg\.(dev|github)|pkgs\.|/packages/maven|^s3:' and 'true'}

  - id: registries/gradle
    files: ['**/*.gradle', '**/*.gradle.kts']
    gate: 'maven\s*[({]'
    within: text
    # A `publishing` block names where artifacts go, and is matched whole so that nothing in it counts.
    regex: |-
      (?x)\bpublishing\s*\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*\})*\})*\}
      |(?:\bforRepository\s*\{\s*)?\bmaven\s*(?:\((?<arguments>(?:[^()]|\([^()]*\))*)\)\s*)?(?<body>\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})?
      (?<filter>\s*\}\s*filter\s*\{[^{}]*)?
    let:
      url: >-
        {match|drop:'^publishing'|match:"(?:maven\s*\(|[uU]rl\b)[\s=(]*(?:(?:uri|URI)\s*\(\s*)?[""']([^""'\s]+)"|first}
      open: *open
      closed: "{body|keep:'credentials' and 'true'}"
    emit:
      - {registry-feed: *host, ecosystem: maven, owners: *owners, open: &unless-closed '{not closed and open}'}
      - registry-route: '{match|match:"include(?:Group|Module)\w*[\s(]*.(\w[\w.\\-]*)"|replace:"\\|[.\\]+$",""|lower}'
        ecosystem: maven
        registry: *host
        open: *unless-closed
        if: '{url}'

  - id: registries/go
    languages: *script-languages
    files: *scripts
    gate: 'GOPRIVATE|GONOSUMDB'
    within: raw
    regex: '^[^#\n]*?\b(?<name>GOPRIVATE|GONOSUMDB)["'']?[ \t:?+=]+["'']?(?:\$\{\w+:-)?(?<patterns>[\w.*/,~-]+)'
    # A whole public host names no owner.
    let: {pattern: "{patterns|split:','|replace:'(/[*]*)+$',''|keep:'[.][a-z]'|drop:'^(github[.]com|gitlab[.]com|bitbucket[.]org)$'}"}
    emit: {registry-route: '{pattern|lower}', ecosystem: go, registry: "{pattern|match:'^[^/]+'}", shown: '{name}={pattern}'}

links:
  - id: registries/pinned
    from: registry-pin
    join:
      - {as: source, kind: registry-feed, in: ancestors, take: optional, on: {name: '{feed}', ecosystem: '{ecosystem}'}}
    emit:
      - {registry-route: '{value}', ecosystem: '{ecosystem}', registry: '{source.value}', open: '{source.open}', at: source, if: '{source.value}'}
      - {registry-route: '{value}', ecosystem: '{ecosystem}', unless: '{source.value}'}

  # A feed for all packages may be a mirror. Only those that carry its owner's name are known to be its own.
  - id: registries/named-after-the-feed
    from: registry-feed
    unless: {explicit: .+}
    let:
      words: "{owners or '-'} {name or '-'} {owners|or:'-'|replace:'-',''}"
      word: >-
        {words|split:'[^a-z0-9]+'|keep:'^[a-z]..'|drop:'^(api|app|artifact(s|ory)|aws|build|central|ci|cloud|com|common|composer|corp|data|default|dev|feeds?|gems?|git|git(hub|lab)|index|internal|libs?|local|main|maven|mirror|net|nexus|npm|nuget|org|packages?|packagist|php|pip|pkgs?|private|prod|proxy|public|pypi|python|registry|releases?|repo|repository|ruby|rubygems|satis|shared|simple|snapshots?|test|tools|url|www)$'}
    emit: {registry-route: 'owner:{word}', ecosystem: '{ecosystem}', registry: '{value}', open: '{open}'}

tests:
  - name: npm-registry-settings
    why: Each JavaScript package manager routes a scope in its own way; comments, public hosts and vendors' feeds are not private.
    files:
      a/.npmrc: |
        @one:registry = "https://npm.one.example/"
        ; @old:registry=https://npm.old.example/
        @jsr:registry=https://npm.jsr.io
        @fortawesome:registry=https://npm.fontawesome.com/
        registry=https://registry.npmmirror.com
        //registry.npmjs.org/:_authToken=fake-npm-secret
      b/.yarnrc: '"@two:registry" "https://npm.two.example"'
      c/.yarnrc.yml: "npmScopes:\n  three: {npmRegistryServer: 'https://npm.three.example', npmAuthToken: fake-yarn-secret}\n"
      d/pnpm-workspace.yaml: "registries:\n  default: https://registry.npmjs.org/\n  '@four': https://npm.four.example/\n"
      e/pnpm-workspace.yaml: "registries:\n  https://npm.five.example/:\n    scopes: ['@five', '@']\n"
      f/bunfig.toml: |
        [install.scopes]
        six = { token = "fake-bun-secret", url = "https://npm.six.example/" }
        "@seven" = "https://ci:fake-url-secret@npm.seven.example/"
      g/Dockerfile: "FROM node:22\nRUN npm config set @eight:registry https://npm.eight.example\n# @old:registry=https://npm.old.example\n"
      h/yarn.lock: |
        "@nine/ui@^1.0.0":
          version "1.0.0"
          resolved "https://npm.pkg.github.com/download/@nine/ui/1.0.0/5f3c"
    expect:
      matches:
        - registry-route:@one[registry=npm.one.example] and registry-route:@two[registry=npm.two.example]
        - registry-route:@three[registry=npm.three.example] and registry-route:@four[registry=npm.four.example]
        - registry-route:@five[registry=npm.five.example] and registry-feed:npm.five.example
        - registry-route:@six[registry=npm.six.example] and registry-route:@seven[registry=npm.seven.example]
        - registry-route:@eight[registry=npm.eight.example] and registry-route:@nine/ui and registry-login:npm
      no_matches: ['registry-route:@old', 'registry-route:{@jsr,@fortawesome}[registry~.]', 'registry-feed:registry.*']
      never_prints: [fake-npm-secret, fake-yarn-secret, fake-bun-secret, fake-url-secret]

  - name: python-indexes
    why: A custom index is not necessarily private, and a package that is pinned to a mirror is not routed.
    files:
      a/requirements.txt: "-i https://ci:fake-pip-secret@pypi.one.example/simple\n--extra-index-url https://download.pytorch.org/whl/cpu\n"
      b/pip.conf: "[global]\nextra-index-url =\n    https://pkgs.dev.azure.com/two/_packaging/main/pypi/simple/\n"
      c/Dockerfile: "FROM python:3.13\nENV PIP_EXTRA_INDEX_URL=https://three.jfrog.io/artifactory/api/pypi/pypi/simple\n"
      d/Pipfile: |
        [[source]]
        name = "pypi"
        url = "https://mirror.four.example/simple"
        [[source]]
        name = "house"
        url = "https://pypi.four.example/simple"
        [packages]
        Ledger_Client = {version = "*", index = "house"}
        humanize = {version = "*", index = "pypi"}
    expect:
      facts: {registry-route: ['owner:one', 'owner:two', 'owner:three', ledger-client]}
      no_facts: {registry-route: [humanize, 'owner:azure', 'owner:jfrog', 'owner:pypi'], registry-feed: [download.pytorch.org]}
      never_prints: [fake-pip-secret]

  - name: jvm-repositories
    why: Public repositories and the places that a build publishes to are not private sources.
    files:
      a/pom.xml: |
        <project>
          <artifactId>a</artifactId>
          <repositories><repository><id>milestones</id><url>https://repo.spring.io/milestone</url></repository></repositories>
          <profiles><profile><repositories><repository><url>https://maven.one.example/releases</url></repository></repositories></profile></profiles>
          <distributionManagement><repository><url>https://deploy.one.example/releases</url></repository></distributionManagement>
        </project>
      b/build.gradle: |
        repositories {
            maven { url 'https://jitpack.io' }
            maven { url 'https://maven.vendor.io/releases' }
            maven {
                url = uri("https://repo.two.io/maven")
                credentials { username 'ci'; password 'fake-gradle-secret' }
                content { includeGroupByRegex "io\\.ledger\\..*" }
            }
        }
        publishing { repositories { maven { url 'https://deploy.two.example' } } }
      c/settings.gradle.kts: |
        dependencyResolutionManagement {
            repositories {
                exclusiveContent {
                    forRepository { maven("https://maven.pkg.github.com/three/libs") }
                    filter { includeGroup("dev.tools") }
                }
            }
        }
    expect:
      matches:
        - registry-feed:maven.one.example[open!=true] and registry-feed:repo.two.io[open!=true] and registry-feed:maven.vendor.io[open=true]
        - registry-route:io.ledger[registry=repo.two.io] and registry-route:dev.tools[registry=maven.pkg.github.com]
      no_facts: {registry-feed: [repo.spring.io, jitpack.io, deploy.one.example, deploy.two.example]}
      never_prints: [fake-gradle-secret]

  - name: goprivate-settings
    why: GOPRIVATE is set wherever Go runs; a comment or a pattern for everything routes nothing.
    files:
      Makefile: "export GOPRIVATE ?= github.com/one/*,*.two.example\n# GOPRIVATE=github.com/old\n"
      Dockerfile.build: "FROM golang:1.25\nRUN go env -w GOPRIVATE=git.three.example\nENV GONOSUMDB=*\n"
      .github/workflows/ci.yml: "env:\n  GOPRIVATE: 'github.com/Four'\n"
    expect:
      facts: {registry-route: [github.com/one, git.three.example, github.com/four]}
      matches: ['registry-route:*.two.example']
      no_matches: ['registry-route:github.com/old', 'registry-route:*[value!~"[a-z]"]']
