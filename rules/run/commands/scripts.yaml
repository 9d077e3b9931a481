# yaml-language-server: $schema=../../../docs/pack.schema.json
# Commands that the repository defines: package scripts, Make, just, Task and moon files, and setup scripts.
# A script's name says what it is for. Its body may rule that out or show a known tool, and is never kept.
kinds:
  run-script:
    about: A script or target, by its name.
    private: true
    attrs:
      runner: '`npm` for any of its kin, `make`, `composer` and so on'
      ecosystem: whose it is, if its runner has one
      installs: its body installs dependencies
      watches: its body only rebuilds
      does: 'an ecosystem and a purpose, if its body only calls a linter or a test runner'
      project: what its runner needs before its name
      needs: 'the targets that it stands for, if it has no body'
  run-named:
    about: The command that runs a script of a known purpose.
    private: true
    like: run-offer
    attrs: {name: the script's, runner: as for the script, unnamed: only its body says what it is for}
  run-moon-project: {about: The name that a moon workspace gives a folder., private: true, attrs: {folder: that folder}}

private_rewrites:
  # A name, with dashes between its words, gives a purpose and an order. From 7 on it is a part of the job.
  purpose:
    - ['^(?:install|deps|(?:install|setup)-(?:deps|dependencies|dev)|dev-(?:install|setup)|setup|bootstrap)$', install 2]
    - ['^build$', build 1]
    - ['^(?:build-(?:all|prod|production)|compile)$', build 2]
    - ['^build-.*(?:docker|image|docs?|storybook|watch|test|analy).*', '']
    - ['^build-.+', build 7]
    - ['^tests?$', test 1]
    - ['^(?:tests?-?unit|unit(?:-?tests?)?|run-tests?|pytest|phpunit|jest|vitest)$', test 2]
    - ['^(?:test-(?:all|ci|run|cov|coverage|unit-ci)|ci-test)$', test 3]
    - ['^test-.*(?:watch|update|setup|prepare|build|install|lint|types?|ui|debug|report|clean|server|db|up|down)\b.*', '']
    - ['^(?:tests?-.+|e2e|(?:e2e|integration)-tests?)$', test 7]
    - ['^lint$', lint 1]
    - ['^(?:lint-(?:all|check|ci)|(?:ci|check)-lint|eslint|linter)$', lint 2]
    - ['^lint-.*(?:fix|staged|write|install).*', '']
    - ['^lint-.+', lint 7]
    - ['^(?:(?:format|fmt|prettier)-check|check-(?:format|fmt))$', lint 8]
    - ['^(?:db-?migrate|migrate(?:-?db|-?up|-latest)?|db-migrate-(?:up|latest)|(?:db-)?migrations?-(?:run|up|apply))$', migrate 1]
    - ['^(?:(?:prisma|drizzle|django|knex)-migrate|(?:db-|prisma-)?migrate-(?:dev|deploy))$', migrate 2]
    - ['^(?:(?:db|prisma)-deploy|run-migrations)$', migrate 2]
    - ['^(?:dev|develop|start-dev)$', start 1]
    - ['^start$', start 2]
    - ['^(?:serve|server|run|run-?server|run-(?:dev|local)|dev-?server)$', start 3]
    - ['.*', '']
  # A line of a body gives an ecosystem and a purpose, `other`, or nothing if it only prints or tests for a file.
  work:
    - ['^@?(?:echo\b|\[ |#|$).*', '']
    - ['.*(?:--(?:fix|write|apply)|&&|;).*', other]
    - ['^@?(?:npx |\S*/)?(?:eslint|oxlint|(?:biome|ultracite) (?:check|lint|ci))(?: .*)?$', npm lint]
    - ['^@?(?:\w+ run |\S*/)?(?:ruff check|flake8|pylint)(?: .*)?$', pypi lint]
    - ['^@?(?:\S*/)?golangci-lint run(?: .*)?$', go lint]
    - ['^@?cargo clippy(?: .*)?$', cargo lint]
    - ['^@?(?:\w+ run |\S*/)?pytest(?: -[vqx]+| \{\{.*\}\})*$', pypi test]
    - ['.*', other]
  call:
    - ['^(npm|pnpm|yarn|bun|composer|pdm|pipenv|moon)$', '${1} run']
    - ['^deno$', deno task]

defaults: {roles: [source, test]}

extractors:
  - id: run-scripts/package-scripts
    files: ['**/{package.json,composer.json,deno.json,deno.jsonc}']
    path: &top '^[^/]+$'
    lenient: true
    select: $.(scripts|tasks).*
    unless:
      # Stubs, such as npm's "no test specified", and scripts that upgrade tools or only write a migration.
      value: >-
        (?x) \s* (?: echo\ (?:"[^"]*"|'[^']*'|[^&;|]*) (?:\s*(?:&&|;)\s*exit\ \d)? | exit\ \d | true
        | (?:npx\ )? (?:nx\ migrate|drizzle-kit\ generate)[^&;]* ) \s*
      # The managers run these by themselves, or have a command of that name.
      key: install|setup|bootstrap|deps
    if: value or @.*|first
    let: {runner: "{file.stem|replace:'package','npm'}"}
    emit:
      run-script: '{key}'
      runner: '{runner}'
      ecosystem: "{runner|replace:'deno','npm'}"
      watches: >-
        {value|keep:'^(?:tsc|tsup|tsdown|rollup|esbuild|babel|webpack|vite build|tailwindcss|sass)\b[^&;|]*$'
        |drop:'serve|--onSuccess' and 'true'}
      does: "{value|split:'&&|;'|trim|rewrite_once:'work'|keep:'.'|distinct|only|not:'other'}"

  - id: run-scripts/python-scripts
    files: ['**/pyproject.toml', '**/Pipfile']
    path: *top
    format: toml
    lenient: true
    select: [$.tool.<tool>.(scripts|tasks).*, $.scripts.*]
    let: {runner: "{file.name == 'Pipfile' and 'pipenv' or tool|keep:'^(?:pdm|poe)$'}"}
    if: runner
    emit: {run-script: '{key}', runner: '{runner}', ecosystem: pypi}

  - id: run-scripts/make-targets
    files: ['**/{Makefile,GNUmakefile}']
    path: *top
    within: raw
    regex: '^(?<names>[\w][\w. -]*?)[ \t]*::?(?<needs>(?:[ \t][^=\n#]*)?)(?:#.*)?$(?<body>(?:\n(?:\t.*|#.*|if.*|else.*|endif.*)?$)*)'
    emit:
      run-script: "{names|split:' +'}"
      runner: make
      needs: "{not body|keep:'\\t' and needs|trim}"
      # `make install` more often copies the product into the system.
      installs: &installs >-
        {body|keep:'(?i)(?:\b|_)(?:(?:npm|pnpm|yarn|bun|bundle|composer|poetry|pdm|pipenv|pip3?|uv)\)? (?:install|ci|sync)|mod download)'
        |drop:'DESTDIR|PREFIX|go install' and 'true'}
      does: &does "{body|split:'\\n'|trim|rewrite_once:'work'|keep:'.'|distinct|only|not:'other'}"

  # A recipe with a parameter that has no default cannot be typed bare.
  - id: run-scripts/just-recipes
    files: ['**/{justfile,.justfile}']
    path: *top
    within: raw
    regex: '^@?(?<name>[a-z][\w-]*)(?: +(?:\*\$?\w+|[+*$]*\w+=(?:"[^"\n]*"|''[^''\n]*''|\w+)))* *:(?:[^=\n].*)?$(?<body>(?:\n[ \t].*)*)'
    emit: {run-script: '{name}', runner: just, installs: *installs, does: *does}

  - id: run-scripts/taskfile-tasks
    files: ['**/Taskfile{,.dist}.{yml,yaml}']
    path: *top
    lenient: true
    select: $.tasks.*
    unless: {'@.internal': 'true'}
    if: not @.requires.vars.*|first
    let: {body: "{(value or @.cmd or @.cmds.* or @.*)|join:'\n'}"}
    emit:
      - {run-script: '{key}', runner: task, installs: *installs, does: *does, unless: '{@.dir}'}
      - {run-script: '{key}', runner: task, installs: *installs, if: '{@.dir}'}

  - id: run-scripts/moon-tasks
    files: ['**/moon.yml']
    path: *top
    lenient: true
    select: $.tasks.*
    unless: {'@.options.internal': 'true'}
    emit: {run-script: '{key}', runner: moon, project: '{$.id}'}

  - id: run-scripts/moon-projects
    files: ['**/.moon/workspace.yml']
    lenient: true
    select: [$.projects.*, $.projects.sources.*]
    where: {key: '[A-Za-z].*'}
    emit: {run-moon-project: '{key}', folder: "{value|prefix:'../'|path}"}

  # Rails and Bundler generate the ones in bin; the others are GitHub's "scripts to rule them all".
  - id: run-scripts/entry-scripts
    files: ['**/bin/{setup,dev}', '**/script/{bootstrap,setup,server,test,lint,build}']
    path: '^[^/]+/[^/]+$'
    mentions: '\A#!'
    let: {row: "{file.name|rewrite_once:'purpose'}"}
    emit: {run-offer: '{file.path}', purpose: "{row|match:'^[a-z]+'}", by: script, order: "{file.name == 'bootstrap' and '2' or '1'}"}

links:
  - id: run-scripts/installs-through-others
    from: run-script
    where: {needs: '.+', installs: ''}
    join: {as: other, kind: run-script, in: file, on: {value: "{needs|split:' +'}", installs: 'true'}}
    set: {installs: 'true'}
    repeat: true

  - id: run-scripts/commands
    from: run-script
    where: {value: '\w[\w:.-]*'}
    join:
      - {as: chain, kind: run-toolchain, on: {ecosystem: '{ecosystem}'}, take: optional}
      - {as: moon, kind: run-moon-project, in: repo, on: {folder: '{unit}'}, take: optional}
    let:
      row: "{value|lower|replace:'[:_.]','-'|rewrite_once:'purpose'}"
      named: "{row|match:'^[a-z]+'}"
      shown: "{does|match:' (.+)'|not:(named or '-')}"
      purpose: '{shown or named}'
      order: "{shown and '4' or row|match:'[0-9]$'}"
      name: "{runner != 'moon' and value or (project or moon.value or unit|match:'[^/.][^/]*$')|suffix:':'|suffix:value}"
      call: "{runner == 'poe' and chain.exec|suffix:' poe' or (runner == 'npm' and chain.value or runner)|rewrite_once:'call'}"
    if: purpose and (purpose != 'install' or installs) and not (purpose == 'start' and watches) and (runner != 'npm' or chain.value)
    emit:
      run-named: '{call} {name}'
      name: '{name}'
      runner: '{runner}'
      purpose: '{purpose}'
      order: '{order}'
      ecosystem: "{ecosystem or shown and does|match:'^[a-z]+'}"
      partial: "{order >= '7'}"
      unnamed: "{shown and value != 'check'}"

  - id: run-scripts/offers
    from: run-named
    unless: {partial: 'true', unnamed: 'true'}
    emit: {run-offer: '{value}', purpose: '{purpose}', by: script, order: '{order}', ecosystem: '{ecosystem}'}

tests:
  - name: package-scripts-but-no-stubs-or-bodies
    files:
      package.json: |
        {"scripts": {"test": "echo \"Error: no test specified\" && exit 1", "dev": "tsc --watch", "start": "node main.js",
          "db:migrate": "knex migrate:latest", "lint:fix": "eslint --fix ."}}
      main.js: ''
      api/composer.json: '{"scripts": {"test": ["phpunit"]}}'
      edge/deno.json: '{"tasks": {"build": "deno compile main.ts"}}'
      jobs/pyproject.toml: "[project]\nname = 'jobs'\n[tool.pdm.scripts]\nlint = 'ruff check'\n[tool.poetry.scripts]\ntest = 'jobs:run'\n"
    expect:
      commands: [start=npm run start, 'migrate=npm run db:migrate', test=composer run test, build=deno task build, lint=pdm run lint]
      no_commands: [test=npm run test, start=npm run dev, 'lint=npm run lint:fix', start=node main.js, test=poetry run test]

  - name: task-runners
    files:
      Makefile: "test := unit\ninstall:\n\tcp shop $(PREFIX)/bin\nbuild: shop ## Build it\nlint: FLAGS = -q\n"
      justfile: "lint *flags:\n  ruff check\nmigrate name:\n  dbmate up\nsetup:\n  uv sync\n"
      Taskfile.yml: "tasks:\n  dev: {cmds: [air]}\n  test: {internal: true, cmds: [pytest]}\n"
    expect:
      commands: [build=make build, lint=just lint, install=just setup, start=task dev]
      no_commands: [test=make test, install=make install, lint=make lint, migrate=just migrate, test=task test]

  - name: what-a-body-shows
    files:
      Makefile: "packages:\n\tnpm ci\ninstall: packages\n"
      package.json: '{"scripts": {"check": "biome check ."}}'
      types/package.json: '{"scripts": {"check": "tsc --noEmit"}}'
    expect: {commands: [install=make install, '.:lint=npm run check'], no_commands: ['types:lint=npm run check']}

  - name: a-tool-under-another-name-counts-if-ci-runs-it
    files:
      package.json: '{"scripts": {"test:code": "eslint .", "tidy": "eslint --fix ."}}'
      pyproject.toml: "[project]\nname = 'shop'\n"
      Taskfile.yml: "tasks:\n  py:test: {cmds: [pytest]}\n  ui:test: {dir: ui, cmds: [pytest]}\n"
      Makefile: "style:\n\t@echo Style\n\t$(BIN)/flake8 shop\nall:\n\tflake8\n\tmypy\ninstall:\n\t$(VENV_PIP) install .\n"
      other/package.json: '{"scripts": {"code": "eslint ."}}'
      .gitlab-ci.yml: "check:\n  script: ['npm run test:code', npm run tidy, 'task py:test', 'task ui:test', make style, make all]\n"
    expect:
      commands: ['lint=npm run test:code', 'test=task py:test', lint=make style, install=make install]
      no_commands: ['test=npm run test:code', lint=npm run code]

  - name: moon
    files:
      .moon/workspace.yml: 'projects: {site: apps/web}'
      go.mod: "module shop\n"
      moon.yml: "id: shop\ntasks: {build: {command: go build}, lint: {options: {internal: true}}}\n"
      apps/web/package.json: '{"scripts": {"lint": "eslint"}}'
      apps/web/moon.yml: 'tasks: {lint: {command: eslint}}'
      .gitlab-ci.yml: "check:\n  script: ['moon run site:lint']\n"
    expect: {commands: ['.:build=moon run shop:build', 'apps/web:lint=moon run site:lint'], no_commands: ['lint=moon run shop:lint']}

  - name: setup-scripts
    files:
      a/Pipfile: ''
      a/script/bootstrap: "#!/bin/sh\n"
      a/script/test: "Notes on testing.\n"
    expect:
      commands: ['a:install=script/bootstrap']
      no_commands: ['a:test=script/test']
