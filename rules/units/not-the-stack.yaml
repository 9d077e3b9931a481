# yaml-language-server: $schema=../../docs/pack.schema.json
# What a test rig runs, and what a library only plugs into, is not the stack.
kinds:
  plug-in-host: {about: A library whose manifest says all that it needs at run time., private: true, attrs: {ecosystem: whose manifest}}

links:
  - id: units/imports-of-tests
    from: import
    where: {file.role: source}
    when: unit-kind:tests
    join: &in-tests [{as: suite, kind: unit-kind, on: {value: tests}}]
    set: {test_only: 'true'}

  - id: units/uses-of-tests
    from: use
    where: {file.role: source}
    when: unit-kind:tests
    join: *in-tests
    set: {test_only: 'true'}

  # A private member of a workspace may lean on what the others install, and a bundler may ship npm's development dependencies.
  - id: units/plug-in-hosts
    from: unit-kind
    where: {value: library}
    unless: {by: dependants|reuse}
    if: by == 'release' or unit == '.'
    join:
      - {as: manifest, kind: package, take: list, where: {manifest.ecosystem: npm|pypi|gem|composer}}
    let: {declared: '{manifest.ecosystem|distinct}'}
    emit: {plug-in-host: '{unit}', ecosystem: '{declared}', if: '{declared}'}

  - id: units/plug-ins-under-test
    from: use
    where: {file.role: source, scope: dev, ecosystem: pypi|gem|composer}
    when: plug-in-host:*
    join:
      - &host {as: host, kind: plug-in-host, on: {ecosystem: '{ecosystem}'}}
      - {as: needed, kind: package, take: none, on: {value: '{value}', scope: runtime}}
    set: {test_only: 'true'}

  # With a locked version, another package brings it in. Otherwise only the library's user can have installed it.
  - id: units/undeclared-plug-ins
    from: use
    where: {file.role: source}
    unless: {scope: .+, version: .+}
    when: plug-in-host:*
    after: [npm/undeclared-version, pypi/undeclared-version]
    join:
      - *host
      - {as: code, kind: code-file, in: file}
      - {as: workspace, kind: member, in: ancestors, take: none}
    drop: true

tests:
  - name: a-mock-server-is-for-tests-only
    files:
      main.go: "package main\n"
      rig/package.json: '{"scripts": {"test": "mocha"}, "devDependencies": {"express": "4.19.0", "mocha": "10.0.0"}}'
      rig/index.js: "const app = require('express')()\n"
    expect: {levels: {express: medium}, prints: {inventory/text: [tests only]}}

  - name: what-a-library-plugs-into
    files:
      pyproject.toml: "[project]\nname = \"stopwatch\"\ndependencies = [\"httpx\"]\n[dependency-groups]\ndev = [\"flask\"]\n"
      stopwatch/__init__.py: "import httpx\n"
      stopwatch/hooks.py: "import flask\nimport celery\n"
    expect: {levels: {httpx: high, flask: medium}, not_asserted: [celery]}

  - name: an-application-with-an-incomplete-manifest
    files:
      pyproject.toml: "[project]\nname = \"shop\"\ndependencies = [\"httpx\"]\n"
      shop/__init__.py: ''
      shop/main.py: "import celery\n"
    expect: {levels: {celery: high}}
