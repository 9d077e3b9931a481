# yaml-language-server: $schema=../../../docs/pack.schema.json
# Resolved versions in JavaScript lockfiles. Each `npm-lock` is keyed as its format allows: by folder, by range or as hoisted.
kinds:
  npm-lock:
    about: A lockfile's entry, by the key that it has there.
    attrs: {version: its version, folder: the project that it is locked for, hoisted: it lies in the top node_modules, name: the package}
  npm-lockfile: {about: 'A lockfile, named by its manager.', private: true}
  npm-stale-lock: {about: A lockfile that another one overrules., private: true}
  locked-typescript: {about: The one version of TypeScript in a lockfile., attrs: {version: its version}}

extractors:
  - id: npm/lock
    files: ['**/package-lock.json', '**/npm-shrinkwrap.json']
    select: $.packages.<place>.version
    unless: {place: '.*node_modules/.*node_modules/.*'}
    emit:
      npm-lock: "{place|match:'node_modules/(.+)'}"
      version: '{value}'
      folder: "{place|match:'^(.+)/node_modules/'|path}"
      hoisted: "{place|keep:'^node_modules/' and 'true'}"

  - id: npm/lock-v1
    files: ['**/package-lock.json', '**/npm-shrinkwrap.json']
    select: $.dependencies.<name>.version
    unless: {$.lockfileVersion: '[2-9]'}
    emit: {npm-lock: '{name}', version: "{value|match:'^(?:npm:.+@)?([0-9].*)'}", hoisted: 'true'}

  # Only the importers are parsed. The first of two documents has none of these sections.
  - id: pnpm/lock
    files: ['**/pnpm-lock.yaml']
    section: {from: '^(?:importers|dependencies|devDependencies|optionalDependencies):', to: '^[a-z-]'}
    select:
      - $.importers.<importer>.(dependencies|devDependencies|optionalDependencies).*
      - $.(dependencies|devDependencies|optionalDependencies).*
    emit:
      npm-lock: '{key}'
      version: "{@.version|or:value|match:'^(?:/?@?[^@(]+@)??([0-9]+[.][^(_]*)'}"
      folder: "{importer|or:'.'|path}"

  - id: yarn/lock
    files: ['**/yarn.lock']
    within: raw
    regex: '^(?<keys>["@\w][^\n]*):\s+(?:name [^\n]*\s+)?\{?\s*version:? "?(?<version>\d+\.[\w.+-]+)'
    emit: {npm-lock: '{keys|split:", *"|replace:"""",""|replace:"@npm:","@"}', version: '{version}', name: "{keys|match:'@?[A-Za-z0-9][^@]*'|first}"}

  - id: yarn/lock-json
    files: ['**/yarn.lock']
    mentions: '\A\s*\{'
    format: json
    select: $.entries.*
    emit: {npm-lock: "{key|split:', *'|replace:'@npm:','@'}", version: '{@.resolution.version}'}

  - id: bun/lock
    files: ['**/bun.lock']
    format: json
    select: $.packages.<name>[0]
    emit: {npm-lock: '{name}', version: "{value|match:'.@([0-9][^@]*)$'}", hoisted: 'true'}

  - id: deno/lock
    files: ['**/deno.lock']
    format: json
    select: [$.specifiers.*, $.packages.specifiers.*]
    let: {version: "{value|match:'^(?:[a-z]+:@?[^@]+@)?([0-9][^_]*)'}"}
    emit:
      - {npm-lock: '{key}', version: '{version}'}
      - {npm-lock: "{key|match:'^[a-z]+:(@?[^@]+)'}", version: '{version}', hoisted: 'true'}

  - id: npm/lockfiles
    files: ['**/package-lock.json', '**/npm-shrinkwrap.json', '**/pnpm-lock.yaml', '**/yarn.lock', '**/bun.lock', '**/bun.lockb', '**/deno.lock']
    let: {manager: "{file.name|lower|match:'^[a-z]+'|replace:'package','npm'}"}
    emit:
      - {npm-lockfile: '{manager}'}
      - {manager-sign: '{manager}', ecosystem: npm, rank: lockfile, shared: 'true'}

links:
  - id: npm/lock-of-another-manager
    from: npm-lockfile
    join:
      - {as: declared, kind: manager, in: directory, on: {ecosystem: npm, by: declared}}
      - {as: current, kind: npm-lockfile, in: directory, on: {value: '{declared.value|not:value}'}}
    emit: {npm-stale-lock: '{file}'}

  - id: npm/lock-beside-shrinkwrap
    from: npm-lockfile
    where: {file.stem: package-lock}
    join:
      - {as: shrinkwrap, kind: npm-lockfile, in: directory, on: {file.stem: npm-shrinkwrap}}
    emit: {npm-stale-lock: '{file}'}

  - id: npm/stale-versions
    from: npm-lock
    join:
      - {as: stale, kind: npm-stale-lock, in: file}
    drop: true

  # Code may import what another package brings in. Its version is known where the lock has only one.
  - id: npm/undeclared-version
    from: use
    where: {ecosystem: npm}
    unless: {version: .+, scope: .+}
    join:
      - {as: named, kind: npm-lock, in: ancestors, take: list, on: {value: '{value}'}}
      - {as: ranged, kind: npm-lock, in: ancestors, take: list, on: {name: '{value}'}}
    if: (named.version or ranged.version)|only
    set:
      version: &only-version '{(named.version or ranged.version)|only}'
      version_kind: locked
      version_file: '{(named.file or ranged.file)|first}'
      version_line: &first-line '{(named.line or ranged.line)|first}'

  - id: npm/locked-typescript
    from: npm-lockfile
    join:
      - {as: named, kind: npm-lock, in: file, take: list, on: {value: typescript}}
      - {as: ranged, kind: npm-lock, in: file, take: list, on: {name: typescript}}
    emit: {locked-typescript: *only-version, version: *only-version, version_kind: locked, version_file: '{file}', version_line: *first-line}

tests:
  - name: versions-of-undeclared-packages
    files:
      package.json: '{"dependencies": {"nuxt": "^2.0.0"}}'
      yarn.lock: |
        "vue@^2.6.0", vue@^2.7.0:
          version "2.7.16"
        typescript@*:
          version "4.9.5"
        zod@^3.0.0:
          version "3.23.8"
        zod@^4.0.0:
          version "4.1.0"
      a.ts: "import Vue from 'vue'\nimport { z } from 'zod'\n"
    expect: {majors: {vue: 2, typescript: 4}, no_matches: [use:zod >= 0]}

  - name: npm-lock-hoisting
    why: A project outside the workspace does not take a hoisted copy of another major.
    files:
      package.json: '{"workspaces": ["api"], "dependencies": {"koa": ">=2"}}'
      api/package.json: '{"name": "api", "dependencies": {"koa": "^2.0.0", "zod": "^3.0.0"}}'
      legacy/package.json: '{"name": "legacy", "dependencies": {"zod": "^1.2.0"}}'
      package-lock.json: |
        {"lockfileVersion": 3, "packages": {
          "node_modules/koa": {"version": "3.0.1"},
          "node_modules/zod": {"version": "3.23.8"},
          "node_modules/koa/node_modules/zod": {"version": "2.0.0"},
          "api/node_modules/koa": {"version": "2.15.3"}}}
    expect:
      matches:
        - package:koa[file=package.json] == 3.0.1
        - package:koa[file=api/*][version_kind=locked][version_file=package-lock.json][version_line=5] == 2.15.3
        - package:zod[file=api/*] == 3.23.8
        - package:zod[file=legacy/*] == 1.2
      no_matches: [package:zod == 2]

  - name: npm-lock-version-1
    files:
      package.json: '{"dependencies": {"koa": "^2.0.0"}}'
      npm-shrinkwrap.json: '{"lockfileVersion": 1, "dependencies": {"koa": {"version": "2.7.0"}, "qs": {"version": "6.0.0"}}}'
    expect: {matches: [package:koa == 2.7], no_facts: {package: [qs]}}

  - name: pnpm-lock-versions
    files:
      new/package.json: '{"dependencies": {"web": "npm:koa@latest", "next": "latest"}}'
      new/pnpm-lock.yaml: |
        lockfileVersion: '9.0'
        importers:
          .:
            dependencies:
              web: {specifier: npm:koa@latest, version: koa@2.15.3}
              next:
                specifier: latest
                version: 15.1.0(react@19.0.0)
        packages:
          next@14.0.0: {}
      old/package.json: '{"dependencies": {"vue": "*"}}'
      old/pnpm-lock.yaml: "lockfileVersion: 5.4\nspecifiers:\n  vue: '*'\ndependencies:\n  vue: 3.2.45_typescript@4.9.4\n"
    expect:
      matches: [package:koa == 2.15.3, package:next == 15.1, package:vue == 3.2.45]
      no_matches: [package:next == 14]

  - name: yarn-lock-versions
    files:
      one/package.json: '{"dependencies": {"@acme/ids": "^1.0.0"}}'
      one/yarn.lock: |
        # yarn lockfile v1

        "@acme/ids@^0.9.0":
          version "0.9.1"

        "@acme/ids@^1.0.0", "@acme/ids@^1.1.0":
          version "1.4.0"
      berry/package.json: '{"dependencies": {"koa": ">=2"}}'
      berry/yarn.lock: "__metadata:\n  version: 8\n\n\"koa@npm:>=2, koa@npm:^3.0.0\":\n  version: 3.0.1\n"
      six/package.json: '{"dependencies": {"zod": ">=3"}}'
      six/yarn.lock: '{"entries": {"zod@npm:>=3": {"resolution": {"version": "4.1.0"}}}}'
    expect:
      matches: [package:@acme/ids == 1.4, package:koa == 3.0.1, package:zod == 4.1]
      no_matches: [package:@acme/ids == 0.9]

  - name: bun-and-deno-lock-versions
    files:
      a/package.json: '{"name": "a", "dependencies": {"hono": "^4.0.0"}}'
      a/bun.lock: '{"packages": {"hono": ["hono@4.6.3", "", {}, ""], "other/hono": ["hono@3.0.0", "", {}, ""],},}'
      b/deno.json: '{"imports": {"@oak/oak": "jsr:@oak/oak@^17.0.0"}}'
      b/deno.lock: '{"version": "5", "specifiers": {"jsr:@oak/oak@17": "17.1.4"}}'
    expect:
      matches: [package:hono == 4.6.3, package:@oak/oak == 17.1.4]
      no_matches: [package:hono == 3]

  - name: stale-lockfiles
    files:
      a/package.json: '{"packageManager": "npm@11.0.0", "dependencies": {"koa": "*"}}'
      a/yarn.lock: "koa@*:\n  version \"1.0.0\"\n"
      a/package-lock.json: '{"lockfileVersion": 3, "packages": {"node_modules/koa": {"version": "2.0.0"}}}'
      a/npm-shrinkwrap.json: '{"lockfileVersion": 3, "packages": {"node_modules/koa": {"version": "3.0.0"}}}'
    expect: {matches: [package:koa == 3]}
