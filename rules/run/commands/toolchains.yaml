# yaml-language-server: $schema=../../../docs/pack.schema.json
# Which package manager serves each unit, and from which folder.
kinds:
  run-manifest:
    about: A manifest at the top of a unit; the value is its ecosystem.
    private: true
    attrs: {usual: the manager to use where nothing names one}
  run-file: {about: 'A file whose presence allows a command, by its path below its unit.', private: true}
  run-workspace:
    about: The folder at or below which a workspace's members lie.
    private: true
    attrs: {ecosystem: whose it is, depth: "how many segments a member's path has, or `any`"}
  run-manager: {about: One of a unit's own managers., private: true, attrs: {ecosystem: whose it is, in_ci: CI calls it there}}
  run-chosen-manager: {about: The one of them to type., private: true, like: run-manager}
  run-toolchain:
    about: The manager of a unit in one ecosystem.
    private: true
    attrs:
      ecosystem: whose it is
      root: the folder of its workspace, else its own
      exec: the words that run a program which it has installed
  run-main-toolchain: {about: The one that a unit's Makefile and the like are taken to drive., private: true, like: run-toolchain}

private_rewrites:
  # `a/b/c` becomes `a/b/c a/b a .`.
  upwards:
    - &parent ['(\S+)/[^/ ]+$', '${0} ${1}']
    - *parent
    - *parent
    - *parent
    - *parent
    - ['$', ' .']
  manifest:
    - ['^package\.json$', npm npm]
    - ['^deno\.jsonc?$', npm deno]
    - ['^(?:pyproject\.toml|setup\.py|Pipfile|requirements.*|environment\.ya?ml)$', pypi pip]
    - ['^Gemfile$', gem bundler]
    - ['^composer\.json$', composer composer]
    - ['^go\.mod$', go go]
    - ['^Cargo\.toml$', cargo cargo]
    - ['^mix\.exs$', hex mix]
    - ['^pubspec\.yaml$', pub pub]
    - ['^Package\.swift$', swift swiftpm]
    - ['^pom\.xml$', maven maven]
    - ['^.*\.gradle(?:\.kts)?$', gradle gradle]
    - ['^build\.sbt$', sbt sbt]
    - ['^project\.clj$', clojure leiningen]
    - ['^deps\.edn$', clojure clojure-cli]
    - ['^.*\.(?:slnx?|[cf]sproj|vbproj)$', nuget nuget]
    - ['^(?:MODULE\.bazel|WORKSPACE(?:\.bazel)?)$', bazel bazel]
    - ['^CMakeLists\.txt$', c cmake]
    - ['^meson\.build$', c meson]
    - ['.*', '']
  exec:
    - ['^npm$', npx]
    - ['^pnpm$', pnpm exec]
    - ['^yarn$', yarn]
    - ['^bun$', bunx]
    - ['^(uv|poetry|pdm|pipenv|hatch|pixi)$', '${1} run']
    - ['^bundler$', bundle exec]
    - ['.*', '']

defaults: {roles: [source, test]}

extractors:
  - id: run-toolchains/manifests
    files:
      - '**/{package.json,deno.json,deno.jsonc,Gemfile,composer.json,go.mod,Cargo.toml,mix.exs,pubspec.yaml,Package.swift}'
      - '**/{setup.py,Pipfile,requirements*.txt,requirements/*.txt,environment.yml,environment.yaml}'
      - '**/{pom.xml,*.gradle,*.gradle.kts,build.sbt,project.clj,deps.edn,*.sln,*.slnx,*.csproj,*.fsproj,*.vbproj}'
      - '**/{MODULE.bazel,WORKSPACE,WORKSPACE.bazel,CMakeLists.txt,meson.build}'
    path: '^(?:requirements/)?[^/]+$'
    let: {row: "{file.path|rewrite_once:'manifest'}"}
    emit: {run-manifest: "{row|match:'^\\S+'}", usual: "{row|match:'\\S+$'}"}

  # One that only configures tools installs nothing.
  - id: run-toolchains/pyproject
    files: ['**/pyproject.toml']
    path: '^[^/]+$'
    lenient: true
    select: [$.project, $.tool.poetry, $.tool.uv.workspace, $.dependency-groups]
    emit: {run-manifest: pypi, usual: pip}

  - id: run-toolchains/files
    files:
      - '**/{gradlew,mvnw,settings.gradle,settings.gradle.kts,artisan,bin/rails,bin/console,config/application.rb}'
      - '**/{alembic.ini,app.py,wsgi.py,.flaskenv,server.js,src/main.rs,lib/main.dart}'
      - '**/{phpunit.xml,phpunit.xml.dist,phpunit.dist.xml,public/index.php}'
    roles: [source, test, generated]  # wrappers say that they are generated
    emit: {run-file: '{file.path}'}

links:
  - id: run-toolchains/workspaces
    from: member
    unless: {value: '!.*', file.name: 'project\.json|.*\.gradle(?:\.kts)?'}
    emit:
      run-workspace: "{value|replace:'/?[^/]*[*{].*','' or '.'}"
      ecosystem: '{ecosystem}'
      depth: "{value|keep:'[*][*]' and 'any' or value|split:'/'|count}"

  - id: run-toolchains/managers
    from: manager
    where: {ecosystem: npm|pypi}
    if: file.dir == unit
    join: {as: call, kind: run-call, in: repo, on: {program: '{value}', directory: '{unit}'}, take: optional}
    emit: {run-manager: '{value}', ecosystem: '{ecosystem}', in_ci: "{call.value and value != 'pip'}"}

  - id: run-toolchains/chosen-manager
    from: run-manager
    best: {of: '{ecosystem}', by: ['{in_ci}', "{value|rank:'pnpm bun yarn npm deno uv poetry pdm pipenv pixi conda pip hatch'}"]}
    emit: {run-chosen-manager: '{value}', copy: true}

  - id: run-toolchains/toolchains
    from: run-manifest
    best: {of: '{value}', by: ["{file.name|rank:'package.json pyproject.toml requirements.txt build.gradle build.gradle.kts'}", '{file}']}
    join:
      - {as: own, kind: run-chosen-manager, on: {ecosystem: '{value}'}, take: optional}
      - {as: lock, kind: manager, on: {ecosystem: '{value}', by: lockfile}, take: optional}
      - {as: excluded, kind: member, in: repo, on: {value: '!{unit}'}, take: optional}
      - as: space
        kind: run-workspace
        in: repo
        on: {value: "{unit|rewrite:'upwards'|split:' '}", ecosystem: '{value}'}
        if: >-
          value|keep:'^(?:npm|pypi|maven|hex|pub)$' and not lock.value and not excluded.value and unit != '.' and space.file.dir != unit
          and (space.depth == 'any' or space.depth == unit|split:'/'|count)
        take: optional
      - {as: shared, kind: run-chosen-manager, in: repo, on: {unit: '{space.unit}', ecosystem: '{value}'}, take: optional}
      - {as: generated, kind: run-manifest, on: {value: clojure}, if: value == 'maven', take: none}
      - {as: unfit, kind: manager-ruled-out, in: file, take: optional}
    let: {manager: '{shared.value or own.value or usual}'}
    emit:
      run-toolchain: '{manager}'
      ecosystem: '{value}'
      root: '{space.file.dir or unit}'
      exec: "{manager|rewrite_once:'exec'|keep:'.'}"
      unless: '{manager == unfit.value}'

  - id: run-toolchains/outermost-workspace
    from: run-toolchain
    if: root != unit and outer.root != root
    join: {as: outer, kind: run-toolchain, in: repo, on: {unit: '{root}', ecosystem: '{ecosystem}'}}
    set: {root: '{outer.root}'}
    repeat: true

  # Beside another ecosystem's manifest, a package.json is usually for assets or tools.
  - id: run-toolchains/main
    from: run-toolchain
    best: {of: '{unit}', by: "{ecosystem|rank:'go cargo hex composer gradle maven sbt clojure nuget pub swift bazel c pypi gem npm'}"}
    emit: {run-main-toolchain: '{value}', copy: true}

tests:
  - name: a-workspace-is-installed-at-its-root
    files:
      package.json: '{"private": true}'
      pnpm-workspace.yaml: "packages: ['apps/*', '!apps/old']\n"
      pnpm-lock.yaml: "lockfileVersion: '9.0'\n"
      apps/web/package.json: &app '{"scripts": {"build": "vite build"}, "dependencies": {"vite": "5"}}'
      apps/old/package.json: *app
      apps/web/demo/package.json: *app
      site/package.json: *app
      site/yarn.lock: "# yarn lockfile v1\n"
    expect:
      commands:
        - 'apps/web:install=pnpm install'
        - 'apps/web:build=pnpm run build'
        - 'site:install=yarn install'
        - 'apps/old:install=npm install'
      no_commands: ['apps/web/demo:install=pnpm install']
      prints: {run/text: ['pnpm install  (at the root)']}

  - name: ci-chooses-between-two-lockfiles
    files:
      package.json: *app
      package-lock.json: '{}'
      yarn.lock: "# yarn lockfile v1\n"
      .gitlab-ci.yml: "check:\n  script: [npm ci]\n"
    expect:
      commands: [install=npm ci, build=npm run build]
      no_commands: [build=yarn run build]

  - name: npm-cannot-install-a-lone-member
    files:
      package.json: '{"scripts": {"build": "tsc"}, "dependencies": {"db": "workspace:*"}}'
    expect:
      no_commands: [install=npm install, build=npm run build]
