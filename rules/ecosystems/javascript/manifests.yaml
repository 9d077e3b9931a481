# yaml-language-server: $schema=../../../docs/pack.schema.json
# Dependencies of npm, pnpm, Yarn, Bun and Deno projects, with their catalog or locked versions.
kinds:
  npm-optional-peer: {about: A peer dependency that users may leave out., private: true}
  npm-dependency:
    about: A dependency as its manifest names it.
    private: true
    attrs:
      specifier: its versions as written
      section: the list that holds it
      owner: the project that declares it
      name: the real package
      version: its version
      folder: where it lies in this repository
  npm-catalog-entry:
    about: A package in a workspace's catalog.
    private: true
    attrs: {catalog: its name, specifier: its versions as written}

rewrites:
  # `npm:@s/b@^1`, `jsr:@s/b` and `workspace:b@*` name the real package; any other specifier leaves nothing.
  npm-real-name:
    - ['^(?:(?:npm|jsr):/?(@[^@/]+/[^@/]+|[A-Za-z][^@/]*)|[\w-]+:((?:@[^@/:]+/)?[A-Za-z][\w.-]*)@[\^~<>=*\d])?.*$', '${1}${2}']
  npm-range:
    - ['^patch:.+?@(?:npm%3A)?([0-9][^#]*)#.*$', '${1}']
    - ['^[\w-]+:/?(?:(?:@[^@/]+/)?[^@/]+@)?', '']
    - ['/.*$', '']

extractors:
  - id: npm/dependencies
    files: &manifests ['**/package.json', '**/package.yaml']
    select: $.<section>.*
    where: {section: 'dependencies|(dev|peer|optional)Dependencies'}
    unless: {key: '//.*'}
    emit:
      - {npm-dependency: '{key}', specifier: "{value or '*'}", section: '{section}', owner: '{$.name}'}
      - {manager-ruled-out: npm, if: "{value|keep:'^(workspace|catalog|link|portal|patch):'}"}

  - id: npm/optional-peers
    files: *manifests
    gate: peerDependenciesMeta
    select: $.peerDependenciesMeta.<name>.optional
    where: {value: 'true'}
    emit: {npm-optional-peer: '{name}'}

  - id: npm/dependencies-json5
    files: ['**/package.json5']
    language: javascript
    within: text
    section: {from: '\b(?<section>dependencies|(?:dev|peer|optional)Dependencies)["'']?\s*:\s*\{', extent: braces}
    regex: '(?<name>[@\w][\w./-]*)["'']?\s*:\s*["''](?<specifier>[^"'']*)["'']'
    emit: {npm-dependency: '{name}', specifier: '{specifier}', section: '{section}'}

  - id: npm/catalogs
    files: ['**/pnpm-workspace.yaml', '**/.yarnrc.yml', '**/package.json']
    gate: catalog
    select: [$.catalog.*, $.catalogs.<catalog>.*, $.workspaces.catalog.*, $.workspaces.catalogs.<catalog>.*]
    emit: {npm-catalog-entry: '{key}', catalog: "{catalog or 'default'}", specifier: '{value}'}

  - id: deno/imports
    files: ['**/deno.json', '**/deno.jsonc', '**/import_map.json']
    select: $.imports.*
    where: {value: '(npm|jsr):.+|https://esm\.sh/.+'}
    emit:
      npm-dependency: "{key|replace:'/$',''}"
      specifier: "{value|replace:'^https://esm[.]sh/','npm:'|replace:'[?].*',''}"
      section: dependencies

links:
  - id: npm/peer-also-installed
    from: npm-dependency
    where: {section: peerDependencies}
    join:
      - {as: other, kind: npm-dependency, in: file, on: {value: '{value}'}, unless: {other.section: peerDependencies}}
    drop: true

  - id: npm/optional-peer
    from: npm-dependency
    unless: {section: dependencies}
    join: {as: peer, kind: npm-optional-peer, in: file, on: {value: '{value}'}}
    set: {optional: 'true'}

  - id: npm/catalog-specifier
    from: npm-dependency
    where: {specifier: 'catalog:.*'}
    join:
      - as: entry
        kind: npm-catalog-entry
        in: ancestors
        on: {value: '{value}', catalog: "{specifier|match:'^catalog:(.+)' or 'default'}"}
    set: {specifier: '{entry.specifier}', version_file: '{entry.file}', version_line: '{entry.line}'}

  - id: npm/parse-specifier
    from: npm-dependency
    set:
      name: "{specifier|keep:':'|rewrite:'npm-real-name' or value}"
      version: "{specifier|drop:'^(file|link|portal|git|github|https?)[:+]'|rewrite:'npm-range'|keep:'^[~^>=v ]*[0-9]'}"
      # `4`, `4.1` and `4.1.0 - 5` are ranges too.
      version_kind: "{specifier|rewrite:'npm-range'|keep:'^v?[0-9]+([.][0-9]+)?$| - |[.][xX]' and 'minimum'}"

  - id: npm/linked-folder
    from: npm-dependency
    where: {specifier: '(file|link|portal):.*|workspace:\..*'}
    unless: {specifier: '.*\.(tgz|gz)'}
    set: {folder: "{specifier|replace:'^[a-z]+:',''|path}"}

  # A bare name with an ordinary range may be a public package that a folder happens to share its name with.
  - id: npm/workspace-package
    from: npm-dependency
    join:
      - {as: member, kind: npm-project, in: repo, on: {value: '{name}'}, if: member.file != file}
    let:
      same_version: "{version|replace:'^[~^]',''|is:member.version}"
      scoped: "{name|keep:'^@'}"
    set:
      folder: '{member.file.dir}'
      if: "{specifier|keep:'^(workspace:|[*]$)' or scoped or same_version}"

  - id: npm/locked-version
    from: npm-dependency
    unless: {folder: '.+'}
    join:
      - {as: own, kind: npm-lock, in: ancestors, take: optional, on: {value: '{value}', folder: '{file.dir}'}}
      - {as: nested, kind: npm-lock, in: ancestors, take: optional, on: {value: "{owner or '?'}/{value}"}}
      - {as: range, kind: npm-lock, in: ancestors, take: optional, on: {value: "{value}@{specifier|replace:'^npm:',''}"}}
      - {as: deno, kind: npm-lock, in: ancestors, take: optional, on: {value: '{specifier}'}}
      - {as: top, kind: npm-lock, in: ancestors, take: optional, on: {value: '{value}', hoisted: 'true'}}
    let:
      # A hoisted copy of another major belongs to some other project.
      top_major: "{top.version|match:'^[0-9]+'}"
      clash: "{version|match:'^[~^=]?([0-9]+)[^| ]*$'|not:top_major}"
      locked: '{own.version or nested.version or range.version or deno.version or not clash and top.version}'
    if: locked
    set:
      version: '{locked}'
      version_kind: locked
      version_file: '{own.file or nested.file or range.file or deno.file or top.file}'
      version_line: '{own.line or nested.line or range.line or deno.line or top.line}'

  - id: npm/publish
    from: npm-dependency
    emit:
      - package: '{name}'
        ecosystem: npm
        scope: "{section == 'devDependencies' and 'dev' or 'runtime'}"
        version: '{version}'
        version_kind: '{version_kind}'
        version_file: '{version_file}'
        version_line: '{version_line}'
        optional: '{optional}'
        alias: '{value|not:name}'
        local: "{folder and 'true'}"
      - {depends: '{folder}', scope: "{section == 'devDependencies' and 'dev'}"}

tests:
  - name: npm-sections-and-aliases
    files:
      package.json: |
        {"name": "shop",
         "dependencies": {"web": "npm:express@^4.21.0", "path": "jsr:@std/path@^1.0.0", "fork": "github:acme/fork#v2", "zod": "npm:^3.1.0",
                          "koa": "patch:koa@npm%3A2.15.3#~/.yarn/patches/koa.patch"},
         "devDependencies": {"react": "^19.0.0"},
         "peerDependencies": {"react": "^17 || ^19"},
         "overrides": {"qs": "6.14.0"}}
    expect:
      matches:
        - package:express[alias=web][scope=runtime] == 4
        - package:@std/path == 1
        - package:zod == 3 and package:koa == 2.15
        - package:react[scope=dev] == 19
      no_matches: [package:fork >= 0, package:react == 17]
      no_facts: {package: [web, qs]}

  - name: npm-catalogs-of-yarn-and-bun
    files:
      a/package.json: '{"dependencies": {"hono": "catalog:", "zod": "catalog:old"}}'
      a/.yarnrc.yml: "catalog: {hono: ^4.6.0, koa: ^2.0.0}\ncatalogs:\n  old: {zod: ^3.0.0}\n"
      b/package.json: '{"workspaces": {"catalog": {"react": "^19.0.0"}}, "dependencies": {"react": "catalog:"}}'
    expect:
      matches: [package:hono == 4, 'package:zod[version_file=a/.yarnrc.yml][version_line=3] == 3', package:react == 19]
      no_facts: {package: [koa]}

  - name: npm-workspace-dependencies
    why: A folder that shares the name of a public package does not replace it.
    files:
      package.json: '{"workspaces": ["apps/*", "libs/*"]}'
      apps/web/package.json: '{"name": "web", "dependencies": {"db": "workspace:*", "ui": "file:../../libs/ui", "stripe": "^17.0.0"}}'
      libs/db/package.json: '{"name": "db"}'
      libs/ui/package.json: '{"name": "@shop/ui"}'
      apps/stripe/package.json: '{"name": "stripe", "version": "0.1.0"}'
    expect:
      facts: {depends: [libs/db, libs/ui]}
      no_facts: {depends: [apps/stripe]}
      matches: ['package:db[local=true]']

  - name: npm-other-manifest-forms
    files:
      a/package.yaml: "name: a\ndependencies:\n  koa: ^2.15.0\n"
      b/package.json5: "{\n  name: 'b',\n  // dependencies: {vue: '3'},\n  dependencies: {hono: '^4.0.0', '@acme/ids': '1.0.0'},\n}\n"
      c/deno.jsonc: '{"imports": {"@/": "./src/", "oak": "jsr:@oak/oak@^17.1.0", "preact/": "npm:/preact@10.22.0/"}}'
    expect:
      matches: [package:koa == 2, package:hono == 4, package:@acme/ids, package:@oak/oak == 17, package:preact == 10]
      no_facts: {package: [vue, '@', name]}

  - name: npm-optional-peers-and-partial-versions
    files:
      package.json: |
        {"peerDependencies": {"pg": "8", "react": "19.0.0"}, "peerDependenciesMeta": {"pg": {"optional": true}}}
    expect:
      matches: ['package:pg[optional=true][version_kind=minimum]', 'package:react[optional!=true][version_kind!=minimum]']

  - name: npm-broken-manifest
    files: {package.json: '{"dependencies": {"vue": '}
    expect: {warns: [package.json]}
