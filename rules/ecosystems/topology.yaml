# yaml-language-server: $schema=../../docs/pack.schema.json
# How the repository is divided into projects.
kinds:
  container-build: {about: A folder with a Dockerfile., private: true}
  main-unit: {about: 'A unit that is not docs, tests or tooling.', private: true}
  sibling-unit: {about: A main unit that is not the only one.}
  service-unit: {about: A main unit that builds a container., private: true}

extractors:
  - id: topology/container-builds
    files: ['**/Dockerfile', '**/Containerfile']
    emit: {container-build: '{file.dir}'}

links:
  # Docs sites, test suites, tooling and the native shells of a mobile app serve some other project.
  - id: topology/main-units
    from: unit
    unless: {value: '(?i)(.*/)?(\..+|docs?|website|(.*[-_])?(tests?|e2e)|e2e[-_].*|.*\.\w*tests?|assets|scripts|tools|docker|extra|contrib|hack|benchmarks?|remix\.init|buildSrc|build-logic|android|ios|src-tauri)(/.*)?'}
    join:
      - {as: kind, kind: unit-kind, take: optional}
      - {as: code, kind: own-code, in: repo, take: optional}
      - {as: container, kind: container-build, take: optional, on: {value: '{value}'}}
      - {as: workspace, kind: member, in: ancestors, take: optional, unless: {workspace.ecosystem: maven|nuget}}
    # A manifest with no code behind it is a stray one, unless it is part of a workspace or there is no code to judge by.
    let: {stray: "{kind.value == 'tooling' and code.value and not container.value and not workspace.value}"}
    emit: {main-unit: '{value}', unless: "{stray or value != '.' and kind.value|keep:'tests|docs'}"}

  - id: topology/several-units
    from: main-unit
    unless: {value: '\.'}
    join:
      - {as: other, kind: main-unit, in: repo, if: other.value != value}
    emit: {sibling-unit: '{value}'}

  - id: topology/services
    from: container-build
    join:
      - {as: project, kind: main-unit, in: unit, on: {value: '{value}'}}
    emit: {service-unit: '{value}'}

choices:
  - id: project/topology
    field: project.topology
    per: repository
    options:
      - {value: monorepo, when: 'sibling-unit:* and member:*[ecosystem!~"^(maven|nuget)$"]'}
      - {value: multi-service, when: 'count(service-unit:*) >= 2'}
      - {value: multi-module, when: 'sibling-unit:* and member:*[file!~"(^|/)android/"]'}
      - {value: monorepo, when: 'sibling-unit:*'}
      - {value: single-app, when: 'unit:*'}

tests:
  - name: one-app-with-a-test-suite
    files:
      package.json: '{"name": "shop"}'
      composer.json: '{"name": "acme/shop"}'
      e2e/package.json: '{"name": "e2e"}'
      e2e-browser/package.json: '{"name": "browser"}'
      docker/proxy/package.json: '{"name": "proxy"}'
      api_tests/package.json: '{"name": "api"}'
    expect: {asserted: [project.topology=single-app]}

  - name: workspace-is-a-monorepo
    files:
      package.json: '{"workspaces": ["apps/*"]}'
      apps/web/package.json: '{"name": "web"}'
    expect: {asserted: [project.topology=monorepo]}

  - name: separately-built-services
    files:
      orders/go.mod: "module example.com/orders\n"
      orders/Dockerfile: "FROM golang:1.24\n"
      mailer/requirements.txt: "flask\n"
      mailer/Dockerfile: "FROM python:3.12\n"
    expect: {asserted: [project.topology=multi-service], not_asserted: [monorepo]}

  - name: modules-of-one-build
    files:
      pom.xml: '<project><artifactId>shop</artifactId><modules><module>core</module></modules></project>'
      core/pom.xml: '<project><artifactId>core</artifactId></project>'
    expect: {asserted: [project.topology=multi-module]}

  - name: a-folder-of-pins-is-no-project
    files:
      pyproject.toml: "[project]\nname = \"tides\"\n"
      tides/__init__.py: ''
      packaging/requirements.txt: "wheel==0.43.0\n"
    expect: {asserted: [project.topology=single-app]}

  - name: one-module-below-a-build-root
    files:
      settings.gradle: "include ':app'\n"
      build.gradle: ''
      app/build.gradle: ''
      app/src/main/java/Main.java: "class Main {}\n"
    expect: {asserted: [project.topology=single-app]}

  - name: a-config-that-only-a-linter-reads
    files:
      app.py: ''
      .github/linters/tox.ini: "[tox]\nenvlist = types\n[testenv:types]\ncommands = mypy other\n"
    expect: {not_asserted: [tox, mypy]}

  - name: folders-of-coding-agents
    files:
      go.mod: "module example.com/shop\n"
      .claude/skills/mockup/package.json: '{"name": "mockup", "dependencies": {"react": "19"}}'
      .claude/skills/mockup/App.jsx: "import React from 'react'\n"
    expect: {units: ['.'], not_asserted: [react]}
