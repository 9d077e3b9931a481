# yaml-language-server: $schema=../../../docs/pack.schema.json
# Commands that the repository defines: package scripts, Make, just and Task files, Procfiles and setup scripts.
# A script's name says what it is for. Its body is read only to rule it out, and is never kept.
kinds:
  run-script:
    about: A script or target, by its name.
    private: true
    attrs:
      runner: '`npm` for any of its kin, `make`, `composer` and so on'
      ecosystem: whose it is, if its runner has one
      installs: its body installs dependencies
      watches: its body only rebuilds
  run-named:
    about: The command that runs a script of a known purpose.
    private: true
    like: run-offer
    attrs: {name: the script's, runner: as for the script, partial: its name says that it does a part of the job}
  run-process: {about: The plain command of a Procfile's web process., private: true}
  run-nx-target: {about: A target of an Nx project., private: true, attrs: {project: its name}}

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
    - ['^(?:(?:prisma|drizzle|django|knex)-migrate|(?:db-|prisma-)?migrate-(?:dev|deploy)|(?:db|prisma)-deploy|run-migrations)$', migrate 2]
    - ['^(?:dev|develop|start-dev)$', start 1]
    - ['^start$', start 2]
    - ['^(?:serve|server|run|run-?server|run-(?:dev|local)|dev-?server)$', start 3]
    - ['.*', '']
  call:
    - ['^(npm|pnpm|yarn|bun|composer|pdm|pipenv)$', '${1} run']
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
      # `make install` more often copies the product into the system.
      installs: &installs >-
        {body|keep:'(?i)\b(?:(?:npm|pnpm|yarn|bun|bundle|composer|poetry|pdm|pipenv|pip3?|uv)\)? (?:install|ci|sync)|mod download|deps.get)'
        |drop:'DESTDIR|PREFIX|go install' and 'true'}

  # A recipe with a parameter that has no default cannot be typed bare.
  - id: run-scripts/just-recipes
    files: ['**/{justfile,.justfile}']
    path: *top
    within: raw
    regex: '^@?(?<name>[a-z][\w-]*)(?: +(?:\*\$?\w+|[+*$]*\w+=(?:"[^"\n]*"|''[^''\n]*''|\w+)))* *:(?:[^=\n].*)?$(?<body>(?:\n[ \t].*)*)'
    emit: {run-script: '{name}', runner: just, installs: *installs}

  - id: run-scripts/taskfile-tasks
    files: ['**/Taskfile{,.dist}.{yml,yaml}']
    path: *top
    lenient: true
    select: $.tasks.*
    unless: {'@.internal': 'true'}
    if: not @.requires.vars.*|first
    let: {body: "{(value or @.cmd or @.cmds.* or @.*)|join:' '}"}
    emit: {run-script: '{key}', runner: task, installs: *installs}

  - id: run-scripts/nx-targets
    files: ['**/project.json']
    path: *top
    lenient: true
    select: $.targets.(build|test|lint|serve)
    emit: {run-nx-target: '{key}', project: "{$.name|keep:'^[\\w@/.-]+$'}"}

  # Rails and Bundler generate the ones in bin; the others are GitHub's "scripts to rule them all".
  - id: run-scripts/entry-scripts
    files: ['**/bin/{setup,dev}', '**/script/{bootstrap,setup,server,test,lint,build}']
    path: '^[^/]+/[^/]+$'
    mentions: '\A#!'
    let: {row: "{file.name|rewrite_once:'purpose'}"}
    emit: {run-offer: '{file.path}', purpose: "{row|match:'^[a-z]+'}", by: script, order: "{file.name == 'bootstrap' and '2' or '1'}"}

  # A platform's own launchers and the products of a build are nothing to type.
  - id: run-scripts/procfile
    files: ['**/Procfile']
    path: *top
    within: raw
    regex: '^web:[ \t]*(?<text>[\w./:=@ -]*\w)[ \t]*$'
    where: {text: '(?:bundle exec|(?:\./)?bin/rails|gunicorn|uvicorn|daphne|hypercorn|waitress-serve|streamlit|flask|python3?|node) .*'}
    emit: {run-process: '{text}'}

links:
  - id: run-scripts/commands
    from: run-script
    where: {value: '\w[\w:.-]*'}
    join: {as: chain, kind: run-toolchain, on: {ecosystem: '{ecosystem}'}, take: optional}
    let:
      row: "{value|lower|replace:'[:_.]','-'|rewrite_once:'purpose'}"
      purpose: "{row|match:'^[a-z]+'}"
      order: "{row|match:'[0-9]$'}"
      call: "{runner == 'poe' and chain.exec|suffix:' poe' or (runner == 'npm' and chain.value or runner)|rewrite_once:'call'}"
    if: purpose and (purpose != 'install' or installs) and not (purpose == 'start' and watches)
    emit:
      run-named: '{call} {value}'
      name: '{value}'
      runner: '{runner}'
      purpose: '{purpose}'
      order: '{order}'
      ecosystem: '{ecosystem}'
      partial: "{order >= '7'}"

  - id: run-scripts/offers
    from: run-named
    unless: {partial: 'true'}
    emit: {run-offer: '{value}', purpose: '{purpose}', by: script, order: '{order}', ecosystem: '{ecosystem}'}

  - id: run-scripts/processes
    from: run-process
    join:
      as: chain
      kind: run-toolchain
      on: {ecosystem: "{value|keep:'^node' and 'npm' or value|keep:'^bundle|bin/rails' and 'gem' or 'pypi'}"}
    let: {exec: "{chain.ecosystem == 'pypi' and chain.exec|suffix:' '}"}
    emit: {run-offer: "{exec|or:''}{value}", purpose: start, by: script, ecosystem: '{chain.ecosystem}'}

  - id: run-scripts/nx
    from: run-nx-target
    join:
      - {as: nx, kind: package, in: units, on: {value: nx}}
      - {as: chain, kind: run-toolchain, in: repo, on: {unit: '{nx.unit}', ecosystem: npm}}
    emit:
      run-offer: '{chain.exec} nx run {project}:{value}'
      purpose: "{value|replace:'serve','start'}"
      by: script
      ecosystem: npm
      directory: '{nx.unit}'
