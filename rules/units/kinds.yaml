# yaml-language-server: $schema=../../docs/pack.schema.json
# What each unit is. The packs beside this one give signs, and the most telling sign decides.
kinds:
  unit-sign:
    about: A kind that a unit may be of.
    private: true
    attrs:
      by: |-
        what shows it, the most telling first: `tests`, `place`, `statement` (the manifest says so), `emptiness`, `launch` (a framework's
        or platform's entry point), `container`, `dependants`, `release`, `workspace`, `entry` (something can be run), `layout`
  unit-kind: {about: What a unit is., attrs: {by: the sort of sign that decided it}}

links:
  - id: units/test-suites
    from: source
    where: {file.role: test}
    best: {of: '{unit}', by: '{file}'}
    join:
      - {as: code, kind: own-code, take: none}
      - {as: other, kind: unit, in: repo, take: none, if: unit == '.' and other.value != '.'}
    emit: {unit-sign: tests, by: tests}

  - id: units/places
    from: unit
    where: {value: '(?:scripts|tools|tooling|hack|ci|eng|build|xtask)(?:/.*)?|(?:.*/)?(?:\.[^/]+|buildSrc|build-logic|buildLogic)(?:/.*)?'}
    emit: {unit-sign: tooling, by: place}

  - id: units/without-code
    from: unit
    join:
      - {as: code, kind: own-code, take: none}
    emit: {unit-sign: tooling, by: emptiness}

  - id: units/workspace-roots
    from: member
    where: {ecosystem: npm|maven|cargo|pub}
    best: {of: '{unit}', by: '{file}'}
    join:
      - {as: needed, kind: package, take: none, on: {scope: runtime}}
    emit: {unit-sign: tooling, by: workspace}

  - id: units/depended-on
    from: unit
    join:
      - {as: user, kind: depends, in: repo, take: all, on: {value: '{value}'}, if: user.unit != value}
      - {as: code, kind: own-code, in: repo, on: {unit: '{user.unit}'}}
    emit: {unit-sign: library, by: dependants}

  # A library may be named so too, as a client of Google Docs is.
  - id: units/names
    from: unit
    join:
      - {as: library, kind: unit-sign, take: none, where: {library.by: dependants|release}}
    emit:
      - {unit-sign: docs, by: place, if: "{value|lower|keep:'(?:^|[/_-])(?:docs?|documentation)$|^docs?/'}"}
      - {unit-sign: tests, by: place, if: "{value|lower|keep:'(?:^|[/_-])(?:e2e|tests)$'}"}

  - id: units/most-telling-sign
    from: unit-sign
    best: {of: '{unit}', by: "{by|rank:'tests place statement emptiness launch container dependants release workspace entry layout'}"}
    emit: {unit-kind: '{value}', by: '{by}'}

choices:
  - id: units/kind
    field: unit.kind
    default: application
    options:
      - {value: application, when: 'unit-kind:application'}
      - {value: library, when: 'unit-kind:library'}
      - {value: tests, when: 'unit-kind:tests'}
      - {value: docs, when: 'unit-kind:docs'}
      - {value: tooling, when: 'unit-kind:tooling or not own-code:* and config:*'}

tests:
  - name: kinds-in-a-workspace
    files:
      package.json: '{"workspaces": ["apps/*", "libs/*"], "scripts": {"start": "turbo run start"}}'
      scripts/release.js: ''
      apps/web/package.json: '{"name": "web", "dependencies": {"ui": "workspace:*"}}'
      apps/web/main.js: ''
      libs/ui/package.json: '{"name": "ui"}'
      libs/ui/index.js: ''
      e2e/package.json: '{"name": "e2e"}'
      e2e/login.js: ''
      docs/package.json: '{"name": "docs"}'
      tools/seed/package.json: '{"name": "seed"}'
      tools/seed/seed.js: ''
      deploy.js: ''
    expect:
      matches:
        - unit-kind:tooling[file=package.json]
        - unit-kind:library[file=libs/ui/*]
        - unit-kind:tests[file=e2e/*]
        - unit-kind:docs[file=docs/*]
        - unit-kind:tooling[file=tools/*]
      prints: {inventory/text: ['1 application, 1 library, 1 test suite, 1 docs site and 2 tooling folders']}
