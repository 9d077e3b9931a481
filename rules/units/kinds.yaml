# yaml-language-server: $schema=../../docs/pack.schema.json
# What each unit is. The packs beside this one give signs, and the most telling sign decides.
kinds:
  unit-sign:
    about: A kind that a unit may be of.
    private: true
    attrs:
      by: |-
        what shows it, the most telling first: `tests`, `place`, `statement` (the manifest says so), `emptiness`, `launch` (a framework's
        or platform's entry point), `remainder` (a root with little of the code), `reuse` (several dependants), `container`,
        `dependants`, `release`, `workspace`, `entry` (something can be run), `layout`, `config`
  unit-kind: {about: What a unit is., attrs: {by: the sort of sign that decided it}}

links:
  - id: units/test-suites
    from: source
    where: {file.role: test}
    best: {of: '{unit}', by: '{file}'}
    join:
      - {as: code, kind: own-code, take: none}
      - {as: other, kind: unit, in: repo, take: none, if: unit == '.' and other.value != '.'}
      # Plays, charts and Terraform are no code, but they are what such a repository's tests are about.
      - {as: play, kind: ansible-play, take: none, where: {unit: '\.', play.file.role: source}}
      - {as: chart, kind: helm-chart, take: none, where: {unit: '\.', chart.file.role: source}}
      - {as: module, kind: source, take: none, on: {file.role: source}, where: {unit: '\.', module.value: hcl|terraform}}
    emit: {unit-sign: tests, by: tests}

  - id: units/places
    from: unit
    where:
      value: |-
        (?x) (?:scripts|tools|tooling|hack|ci|eng|build|xtask|internal/tools) (?:/.*)?
        | (?:.*/)? (?:\.[^/]+|buildSrc|build-logic|buildLogic) (?:/.*)?
    emit: {unit-sign: tooling, by: place}

  - id: units/without-code
    from: unit
    join:
      - {as: code, kind: own-code, take: none}
    emit: {unit-sign: tooling, by: emptiness}

  # A root needs no manifest to be a unit, and its image may only pack what lies below.
  - id: units/image-of-a-member
    from: unit-sign
    where: {unit: '\.', by: container}
    join:
      - {as: code, kind: own-code, take: none}
      - {as: member, kind: own-code, in: repo}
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

  # A package that many others build on may have an image too, as one that runs its migrations.
  - id: units/widely-reused
    from: unit
    join:
      - {as: user, kind: depends, in: repo, take: list, on: {value: '{value}'}, if: user.unit != value}
    emit: {unit-sign: library, by: reuse, if: "{user.unit|distinct|count >= '4'}"}

  # Seed scripts and shared snippets between the projects belong to the root, and make no application of it.
  - id: units/remainders
    from: own-code
    where: {unit: '\.'}
    join:
      - {as: sign, kind: unit-sign, take: none, where: {sign.by: dependants|release|entry|layout}}
      - {as: own, kind: code-file, take: count}
      - {as: all, kind: code-file, in: repo, take: count}
      - {as: workspace, kind: member, take: optional}
      - {as: needed, kind: package, take: optional, on: {scope: runtime}, unless: {needed.ecosystem: maven|nuget}}
    if: own.count|times:'4' < all.count and (workspace.value or not needed.value or own.count|times:'20' < all.count)
    emit: {unit-sign: tooling, by: remainder}

  # A library may be named so too, as a client of Google Docs is, and so may a JVM service.
  - id: units/names
    from: unit
    join:
      - {as: library, kind: unit-sign, take: none, where: {library.by: dependants|release}}
      - {as: service, kind: unit-sign, take: optional, on: {by: launch}, where: {service.file.language: java|kotlin}}
    emit:
      - {unit-sign: docs, by: place, if: "{value|lower|keep:'(?:^|[/_-])(?:docs?|documentation)$|^docs?/'}", unless: '{service.value}'}
      - {unit-sign: tests, by: place, if: "{value|lower|keep:'(?:^|[/_-])(?:e2e|tests)$'}"}

  - id: units/most-telling-sign
    from: unit-sign
    best:
      of: '{unit}'
      by: "{by|rank:'tests place statement emptiness launch remainder reuse container dependants release workspace entry layout config'}"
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
    why: The root is the repository itself, so the headline does not count it.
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
      prints: {inventory/text: ['1 application, 1 library, 1 test suite, 1 docs site and 1 tooling folder']}

  - name: scripts-between-services
    files:
      seed/fill.py: ''
      vote/requirements.txt: "flask\n"
      vote/app.py: ''
      vote/forms.py: ''
      result/package.json: '{"dependencies": {"express": "4"}}'
      result/server.js: ''
      result/views.js: ''
    expect: {matches: ['unit-kind:tooling[by=remainder]'], prints: {inventory/text: ['2 applications']}}

  - name: a-small-back-end-with-a-large-front-end
    files:
      requirements.txt: "tornado\n"
      api.py: ''
      web/package.json: '{"name": "web"}'
      web/a.js: ''
      web/b.js: ''
      web/c.js: ''
      web/d.js: ''
    expect: {no_matches: ['unit-kind:tooling']}

  - name: an-image-of-a-shared-package
    why: A server whose types one client imports is still a server.
    files:
      package.json: '{"workspaces": ["*"]}'
      db/package.json: '{"name": "db"}'
      db/Dockerfile: &image "FROM node:24\nCMD [\"node\", \"run.js\"]\n"
      db/run.js: ''
      api/package.json: '{"name": "api", "dependencies": {"db": "workspace:*"}}'
      api/Dockerfile: *image
      api/run.js: ''
      web/package.json: '{"name": "web", "dependencies": {"db": "workspace:*", "api": "workspace:*"}}'
      web/run.js: ''
      jobs/package.json: '{"name": "jobs", "dependencies": {"db": "workspace:*"}}'
      mail/package.json: '{"name": "mail", "dependencies": {"db": "workspace:*"}}'
    expect: {matches: ['unit-kind:library[file=db/*]', 'unit-kind:application[file=api/*]']}

  - name: an-image-above-the-only-project
    files:
      Dockerfile: *image
      api/package.json: '{"name": "api"}'
      api/run.js: ''
    expect: {matches: ['unit-kind:tooling[file=Dockerfile]'], prints: {inventory/text: ['1 application']}}

  - name: a-playbook-with-tests
    files:
      site.yml: "- hosts: all\n  roles: [web]\n"
      tests/reset.sh: ''
    expect: {no_matches: ['unit-kind:tests']}
