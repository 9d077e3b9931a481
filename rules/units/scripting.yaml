# yaml-language-server: $schema=../../docs/pack.schema.json
# What the manifests of JavaScript, Python, Ruby, PHP, Dart and Elixir say that a unit is.
kinds:
  rig-manifest: {about: A package.json that runs tests and neither builds nor ships anything., private: true}
  python-distribution: {about: The module that a Python project's name suggests., private: true}

extractors:
  - id: units/package-json
    files: ['**/package.json']
    path: '^[^/]+$'
    lenient: true
    select: $
    let:
      # `npm init` writes `"main": "index.js"` into every manifest.
      entries: "{$.(exports|files).*|count > '0' or $.(exports|types|typings|module)|first or $.peerDependencies.*|first}"
      main: "{$.main|not:'index.js'}"
      program: '{$.bin or $.bin.*|first or $.engines.vscode}'
      started: '{$.scripts.start and not $.workspaces.*|first}'
      builds: '{$.scripts.(build|dev|serve|deploy)|first}'
      tests: "{$.scripts.(test|e2e|cypress)|drop:'no test specified'|first or $.scripts['test:e2e']}"
      is_private: "{$.private == 'true'}"
    emit:
      - {unit-sign: library, by: release, if: '{entries and not is_private and not program}'}
      - {unit-sign: application, by: entry, if: '{program or started}'}
      - {unit-sign: library, by: layout, if: '{entries or main and not $.scripts.dev}'}
      - {unit-sign: tooling, by: place, if: "{$.name|keep:'(?:^|/)(?:(?:eslint|prettier|stylelint|typescript)-config|tsconfig)(?:-|$)'}"}
      - {rig-manifest: '{file}', if: '{tests}', unless: '{entries or main or program or builds or $.dependencies.*|first}'}

  - id: units/nx-project-type
    files: ['**/project.json']
    path: '^[^/]+$'
    gate: projectType
    lenient: true
    select: $.projectType
    where: {value: application|library}
    emit:
      - {unit-sign: '{value}', by: statement}
      - {unit-sign: tests, by: tests, if: "{($.name or file.dir)|keep:'-e2e$'}"}

  # Only a release needs classifiers; a build backend is what `uv init` and Poetry give to applications too.
  - id: units/pyproject
    files: ['**/pyproject.toml']
    path: '^[^/]+$'
    lenient: true
    select: [$.project, $.tool.poetry]
    let: {program: '{@.(scripts|gui-scripts).*|first}'}
    emit:
      - {unit-sign: library, by: release, if: "{@.classifiers.*|first and not @.classifiers.*|keep:'^Private' and not program}"}
      - {unit-sign: application, by: entry, if: '{program}'}
      - {python-distribution: "{@.name|lower|replace:'[-.]','_'}"}

  - id: units/setuptools
    files: ['**/setup.py', '**/setup.cfg']
    path: '^[^/]+$'
    mentions: '(?:from|import) +(?:setuptools|distutils)|^\[options\]'
    within: text
    regex: '\b(?:(?<release>classifiers)\s*=|(?<program>console_scripts)\b|setup\()'
    emit:
      - {unit-sign: library, by: "{release and 'release' or 'layout'}", unless: '{program}'}
      - {unit-sign: application, by: entry, if: '{program}'}

  - id: units/gems
    files: ['**/*.gemspec', '**/*.podspec']
    path: '^[^/]+$'
    emit: {unit-sign: library, by: release}

  - id: units/composer-type
    files: ['**/composer.json']
    path: '^[^/]+$'
    lenient: true
    select: $
    emit:
      - {unit-sign: application, by: launch, if: "{$.type == 'project'}"}
      - {unit-sign: library, by: release, if: "{$.type|keep:'library|bundle|plugin|module|extension'}"}
      - {unit-sign: application, by: entry, if: '{$.bin.*|first}'}
      - {unit-sign: library, by: layout, if: '{$.name and $.autoload.*|count > "0"}'}

  - id: units/pub-packages
    files: ['**/pubspec.yaml']
    lenient: true
    select: $.name
    emit: {unit-sign: library, by: layout}

  - id: units/mix-projects
    files: ['**/mix.exs']
    regex: '\b(?:(?<release>package):|releases:|escript:|mod:)\s'
    emit: {unit-sign: "{release and 'library' or 'application'}", by: "{release and 'release' or 'entry'}"}

links:
  # The root's manifest of development tools serves the whole repository, and a workspace's member may be a plain library.
  - id: units/test-rigs
    from: rig-manifest
    unless: {unit: '\.'}
    join:
      - {as: user, kind: depends, in: repo, take: none, on: {value: '{unit}'}}
      - {as: other, kind: package, take: none, on: {scope: runtime}}
      - {as: code, kind: code-file, take: none, unless: {code.value: javascript|typescript}}
      - {as: sources, kind: code-file, take: none, where: {sources.file.path: '(?:src|lib|app)/.*'}}
      - {as: tool, kind: package, on: {scope: dev}}
    emit: {unit-sign: tests, by: tests}

  - id: units/python-packages
    from: python-distribution
    join:
      - {as: package, kind: source, on: {file.path: "{' src/'|split:' '|suffix:value}/__init__.py"}}
    emit: {unit-sign: library, by: layout}

tests:
  - name: kinds-of-npm-packages
    files:
      kit/package.json: '{"name": "kit", "exports": {".": "./kit.js"}, "scripts": {"start": "vite", "test": "mocha"}}'
      kit/kit.js: ''
      cli/package.json: '{"name": "cli", "bin": "cli.js", "files": ["cli.js"]}'
      cli/cli.js: ''
      rig/package.json: '{"scripts": {"start": "node index.js", "test": "mocha"}, "devDependencies": {"mocha": "10"}}'
      rig/index.js: ''
      site/package.json: '{"scripts": {"build": "vite build", "test": "vitest"}, "devDependencies": {"vite": "6"}}'
      site/index.js: ''
      money/project.json: '{"projectType": "library"}'
    expect:
      matches: ['unit-kind:library[file=kit/*]', 'unit-kind:application[file=cli/*]', 'unit-kind:tests[file=rig/*]']
      no_matches: ['unit-kind:tests[file=site/*]', 'unit-kind:tooling[file=money/*]']

  - name: libraries-of-other-script-languages
    files:
      a/pyproject.toml: "[project]\nname = \"tide-tools\"\n"
      a/src/tide_tools/__init__.py: ''
      b/setup.py: "from setuptools import setup\nsetup(name='b', classifiers=['Topic :: Utilities'])\n"
      b/b.py: ''
      c/c.gemspec: ''
      c/lib/c.rb: ''
      d/composer.json: '{"name": "acme/d", "type": "library"}'
      d/src/D.php: '<?php'
      e/pubspec.yaml: "name: e\n"
      e/lib/e.dart: ''
      f/mix.exs: "defmodule F.MixProject do\n  def project, do: [app: :f, package: []]\nend\n"
      f/lib/f.ex: ''
    expect: {prints: {inventory/text: ['6 libraries']}}
