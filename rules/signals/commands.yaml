# yaml-language-server: $schema=../../docs/pack.schema.json
# `command` facts: the programs that scripts, task runners, hooks, containers and CI steps run.
kinds:
  command:
    about: A program that a script or pipeline runs.
    attrs: {args: its arguments, maybe_script: the name may be that of a package script}
  package-script: {about: A script that a manifest defines.}

rewrites:
  # Leaves only text that the shell would run, so that it can be split at operators.
  shell-line:
    - ['\\\n|\$\{\{.*?\}\}|\{\{.*?\}\}', ' ']
    - ['^\s*(?:[\w-]+:(?:\s.*)?$|[\w|*"'' -]+\)|(?:function )?[\w:-]+ *\(\))', '']  # YAML keys, case labels, function names
    - ['^\s*(?:const|let|var|await) .*|^[^"''$]*?[\w.]+\(.*', '']  # JavaScript in a `script` step
    - ['\bconcurrently [^"]*"([^"]*)"(?:[^"]*"([^"]*)")?(?:[^"]*"([^"]*)")?(?:[^"]*"([^"]*)")?', 'concurrently;${1};${2};${3};${4};']
    - ['(?:sh -[a-z]*c|--exec|cross-env-shell) +(?:"([^"]*)"|''([^'']*)'')', ';${1}${2};']
    - ['"([^"\s;|&()#]*)"|''([^''\s;|&()#]*)''|"(?:[^"\\]|\\.)*"|''[^'']*''', '${1}${2}']
    - ['(?:^|\s)#.*|\d?[<>]+&? *[^\s;|&)]*|\w+\+?=\([^)]*\)', ' ']
  shell-prefix:
    - - >-
        (?x) ^\s* (?: (?: \w+=\S* | [{!] | if | then | else | elif | do | while | until | time | exec | nohup | cross-env
        | (?:sudo|env|xargs|xvfb-run|dumb-init|tini) (?:\s+-\S*)* | timeout\s+\d\S*
        | (?:dotenvx?|env-cmd|doppler|infisical|op|with-env)\s (?:.*?\s)? -- ) (?:\s+|$) )*
      - ''
  # `npx vite build` becomes `npx;vite build`. After a bare `yarn`, `pnpm` or `bun` the word may be a script: `?` marks it.
  shell-runner:
    - - >-
        (?x) ^( (?:\S*/)? (?: npx | pnpx | bunx | uvx | corepack | (?:bundle|composer|mise|asdf|npm)\ exec | uv\ tool\ run
        | (?:pnpm|yarn|bun) (?:\ +(?:--filter|-F|-C|--dir|--cwd)\ \S+|\ +-\S+)* \ +(?:exec|dlx|x)
        | (?:poetry|uv|pipenv|pdm|hatch|rye|pipx|pixi|conda|coverage|go|dart|dotnet\ tool)\ run | go\ tool | flutter\ pub\ run
        | (?:python[\d.]*|py) (?:\ +-[A-Za-z]\S*)*? \ +-m ) )
        (?: \ +(?:--(?:with|package|project|directory|group|extra|python|from|env-file|source|spec)|-[pn])\ \S+ | \ +-\S* )* \ +
      - '${1};'
    - - '^(docker[ -]compose)(?: +-\S+(?: [^\s-]\S*)?)* +(run|exec)(?: +-[euwv] \S+| +-\S+)* +[\w.-]+ +'
      - '${1} ${2};'
    - - '^((?:node|php)(?: +-d \S+| +-\S+)*) +(\S*(?:node_modules|vendor)/\S+|\S+\.phar|\S*bin/\S+)'
      - '${1};${2}'
    - - '^(yarn|pnpm|bun)(?: +(?:--filter|-F|-C|--dir|--cwd|workspace) \S+| +-\S+)* +(?:run +)?([a-z][\w-]*(?: .*)?)$'
      - '${0};?${2}'
  shell-program:
    - ['^\?|^\S*/node_modules/\.bin/|/v\d+(?:@\S*)?$', '']
    - ['(.)@[^/]*$|\.(?:exe|cmd|bat|phar)$', '${1}']
    - ['^\S*(?:node_modules|bin)/([\w-]+)\.[cm]?js$|^[^@]\S*/', '${1}']
  # Arguments keep their lower-case subcommands, paths and flags, but not the values that may be credentials.
  shell-arguments:
    - ['(?i)((?:pass|token|secret|key|auth)\S*) .*', '${1}']
    - ['^\S+|\s(?:-[abkptuPw]|--(?:user|body|value)) +[^\s-]\S*|\s-[pP]\S+|=\S*', '']
  make-recipe:
    - ['^[\s@+-]+|\$\(shell ', ';']
    - ['\$[({]([A-Z]+)_([A-Z]+)[)}] ', '${1}-${2} ']  # a tool is usually held in a variable named after it
    - ['\$[({]([A-Z]+)[)}] ', '${1} ']
    - ['\$[({](\w+)[)}]', '$$${1}']
  hook-program:
    - ['^(ruff|biome|terraform|golangci-lint|hadolint|actionlint|gitleaks|sqlfluff|djlint|black|buf)[_-].*', '${1}']

extractors:
  - id: commands/package-scripts
    files: ['**/package.json', '**/composer.json', '**/deno.{json,jsonc}', '**/.lintstagedrc.json', '**/project.json']
    select:
      - $.(scripts|tasks|lint-staged|simple-git-hooks).*
      - $.(scripts|lint-staged).*[*]
      - $.husky.hooks.*
      - $.targets.*..command
    lenient: true
    let:
      text: "{value|replace:'^@',''}"
      call: &call >-
        {text|rewrite:'shell-line'|split:'[;|&()`\n]+'|rewrite:'shell-prefix'|rewrite:'shell-runner'|split:';'|rewrite:'shell-prefix'|trim}
      program: &program >-
        {call|match:'^\S+'|rewrite:'shell-program'|keep:'^@?[a-z][\w./+-]*$'|drop:'^(?:echo|printf|cd|set|export|local|fi|done|esac|else|then|do|for|case|exit|return|test|true|false|read|shift|source|command|which|type|cat|cp|mv|rm|mkdir|ls|chmod|chown|grep|sed|awk|sleep|touch|ln|tr|cut|head|tail|sort|dirname|pwd)$'}
    emit: &command
      command: '{program}'
      args: >-
        {call|rewrite:'shell-arguments'|split:'\s+'|keep:'^(?:[a-zA-Z@./:*+_-]+\d?)$'|drop:'://|:.*@|^[A-Z]'|join:' '|match:'^\S+(?: \S+)?(?: \S+)?(?: \S+)?(?: \S+)?'}
      maybe_script: "{call|match:'^\\?' and 'true'}"

  - id: commands/script-names
    files: ['**/package.json']
    select: $.scripts.*
    lenient: true
    emit: {package-script: '{key}'}

  - id: commands/toml-tasks
    files: ['**/pyproject.toml', '**/Pipfile', '**/{mise,.mise,pixi,netlify,tox}.toml']
    format: toml
    select:
      - $.tool.(pdm|rye).scripts.*
      - $.tool.(poe|taskipy|pixi).tasks.*
      - $.tool.(pdm|poe).(scripts|tasks).*.(cmd|shell)
      - $.tool.hatch.envs.*.scripts.*
      - $.tool.hatch.envs.*.scripts.*[*]
      - $.(scripts|tasks).*
      - $.tasks.*.(run|cmd)
      - $.build.command
    lenient: true
    let: &from-value {text: '{value}', call: *call, program: *program}
    emit: *command

  - id: commands/shell-scripts
    languages: [shell]
    files: ['**/.husky/*', '**/.githooks/*']
    language: shell
    regex: &line '^[ \t]*(?<text>\w+\+?=\([^)]*\)|[^\s#](?:.*\\\n)*.*)'
    let: &calls {call: *call, program: *program}
    emit: *command

  - id: commands/scripts-without-extension
    files: ['**/{script,scripts,bin,hack}/*']
    exclude: ['**/{script,scripts,bin,hack}/*.*']
    mentions: '\A#!.*\b(?:ba|z)?sh\b'
    language: shell
    regex: *line
    let: *calls
    emit: *command

  - id: commands/make-recipes
    files: ['**/{Makefile,GNUmakefile}', '**/*.mk']
    regex: '^\t(?<recipe>(?:.*\\\n)*.+)'
    within: raw
    let: &from-recipe {text: "{recipe|rewrite:'make-recipe'|lower}", call: *call, program: *program}
    emit: *command

  - id: commands/just-recipes
    files: ['**/{justfile,.justfile}', '**/*.just']
    regex: '^[ \t]+(?<recipe>(?:.*\\\n)*.+)'
    within: raw
    let: *from-recipe
    emit: *command

  - id: commands/dockerfile
    languages: [dockerfile]
    regex: '^[ \t]*(?:RUN|CMD|ENTRYPOINT)[ \t]+(?:--\S+[\s\\]+)*(?<instruction>(?:.*\\\n)*.+)'
    within: raw
    let:
      text: >-
        {instruction|replace:'^\[\s*(?:"[/a-z]*sh",\s*"-c",\s*)?"|"\s*,\s*"|(?:\([^"]*\))?"\s*\]\s*$',' '}
      call: *call
      program: *program
    emit: *command

  - id: commands/procfile
    files: ['**/Procfile', '**/Procfile.*']
    regex: '^[\w-]+:[ \t]*(?<text>.+)'
    within: raw
    let: *calls
    emit: *command

  - id: commands/tox
    files: ['**/tox.ini']
    section: {from: '^commands\w*[ \t]*=', extent: indent}
    regex: '^(?:commands\w*[ \t]*=|[ \t])[ \t-]*(?:[\w,!-]+: +)?(?<step>\S(?:.*\\\n)*.*)'
    within: raw
    let: {text: "{step|replace:'^.envpython.','python'}", call: *call, program: *program}
    emit: *command

  - id: commands/jenkins
    files: ['**/Jenkinsfile', '**/Jenkinsfile.*', '**/*.jenkinsfile']
    language: groovy
    regex: '\b(?:sh|bat)[ (]+(?:script: *)?(?:''''''(?<a>(?s:.*?))''''''|"""(?<b>(?s:.*?))"""|''(?<c>[^''\n]+)''|"(?<d>[^"\n]+)")'
    let: {text: '{a or b or c or d}', call: *call, program: *program}
    emit: *command

  - id: commands/yaml-steps
    files: &yaml-runners
      - '**/.{github,gitea,forgejo}/{workflows,actions}/**/*.{yml,yaml}'
      - '**/*.gitlab-ci.{yml,yaml}'
      - '**/.{gitlab,circleci,buildkite,woodpecker,semaphore}/**/*.{yml,yaml}'
      - '**/.{travis,drone,woodpecker,cirrus,appveyor,lefthook,pre-commit-config}.{yml,yaml}'
      - '**/{bitbucket-pipelines,appveyor,amplify,codemagic,lefthook,render}.{yml,yaml}'
      - '**/{buildspec,Taskfile,azure-pipelines,docker-compose,compose}*.{yml,yaml}'
    named_by: azure-pipeline
    select:
      - $..(run|script|command|cmd|bash|pwsh|powershell|entry|buildCommand|startCommand)
      - $..(script|before_script|after_script|install|before_install|after_success|build_script|test_script|commands|cmds)[*]
    lenient: true
    unless: {value: '(?s).*\n.+'}
    let: *from-value
    emit: *command

  # Block scalars are read as text, so that each command keeps its own line.
  - id: commands/yaml-blocks
    files: *yaml-runners
    named_by: azure-pipeline
    section: {from: '^[ \t]*(?:(?:- +)?(?:run|script|command|cmd|bash|pwsh|inlineScript):|-) +\|[-+]?[ \t]*$', extent: indent}
    regex: *line
    within: raw
    let: *calls
    emit: *command

  - id: commands/pre-commit-hooks
    files: ['**/.pre-commit-config.{yaml,yml}']
    select: $.repos[*].hooks[*].id
    unless: {'@.^.^.^.repo': local}
    emit: {command: "{value|rewrite:'hook-program'}"}

links:
  # `pnpm turbo` runs the script of that name when there is one, and `yarn add` runs no other program.
  - id: commands/drop-script-calls
    from: command
    where: {maybe_script: 'true'}
    join: [{as: script, kind: package-script, on: {value: '{value}'}, in: repo}]
    drop: true
  - id: commands/drop-manager-verbs
    from: command
    where:
      maybe_script: 'true'
      value: 'i|install|add|remove|ci|run|build|start|dev|publish|pack|config|store|cache|global|audit|deploy|prune|fetch|link|version|workspaces'
    drop: true

tests:
  - name: commands-behind-wrappers
    why: The program is found behind variables, runners, paths and operators, and never inside an echo or an install.
    files:
      package.json: |
        {"scripts": {
          "test": "cross-env NODE_ENV=test npx -y jest@29 --ci && echo \"now run; mocha\"",
          "dev": "concurrently -k \"vite --host\" \"nodemon src\"",
          "types": "dotenv -e .env -- pnpm --filter web exec tsc -b",
          "setup": "npm install -g cypress"}}
      composer.json: '{"scripts": {"check": ["@php vendor/bin/phpstan analyse"]}}'
      Procfile: "worker: DB_POOL=10 bundle exec sidekiq -q default\n"
      tox.ini: "[testenv]\ndeps =\n    black\ncommands =\n    python -m pytest {posargs}\n"
      pyproject.toml: "[tool.poe.tasks]\ntypes = \"uv run --group dev mypy .\"\n"
    expect:
      facts: {command: [jest, vite, nodemon, tsc, npm, phpstan, sidekiq, pytest, mypy]}
      no_facts: {command: [mocha, cypress, black, cross-env, echo]}
      matches: ['command:phpstan[args=analyse]']
  - name: commands-script-or-program
    why: A word after pnpm is a program only when no script has that name.
    files:
      package.json: '{"scripts": {"turbo": "next dev --turbo", "go": "pnpm turbo", "unit": "pnpm vitest run", "x": "pnpm install"}}'
    expect:
      facts: {command: [next, vitest, pnpm]}
      no_facts: {command: [turbo, install]}
  - name: commands-in-recipes-and-scripts
    why: Recipes and script lines run programs; targets, comments, case labels and continued lines do not.
    files:
      Makefile: "helm: deps\n\t@$(GOLANGCI_LINT) run ./...\n\t# terraform apply\n\tgo run gotest.tools/gotestsum@latest\n"
      justfile: "pulumi:\n    cargo clippy\n"
      scripts/ci.sh: |
        #!/bin/sh
        case "$1" in
          packer) sudo kubectl apply -f k8s ;;
        esac
        apt-get install -y \
          ansible
        mysql -u root -phunter2 shop
        aws configure set aws_secret_access_key hunter2
      scripts/lint: "#!/usr/bin/env bash\nisort --check app\n"
      bin/setup: "#!/usr/bin/env ruby\nchef = 1\n"
      Dockerfile: "FROM python:3.13\nRUN pip install flake8 && \\\n    alembic upgrade head\nCMD [\"uvicorn\", \"main:app\"]\n"
      Jenkinsfile: "pipeline { stages { stage('a') { steps {\n  sh './mvnw verify'\n  // sh 'ant'\n} } } }\n"
    expect:
      facts: {command: [golangci-lint, gotestsum, cargo, kubectl, alembic, uvicorn, mvnw, isort]}
      no_facts: {command: [helm, terraform, pulumi, packer, ansible, flake8, ant, chef]}
      no_matches: ['command:*[args~hunter2]']
  - name: commands-in-pipelines
    why: Steps and hooks run programs; step names do not.
    files:
      .github/workflows/ci.yml: |
        on: push
        jobs:
          test:
            steps:
              - run: poetry run ruff check .
              - run: |
                  cd web
                  npx playwright test
                name: Browser tests (cypress)
              - uses: actions/github-script@v7
                with:
                  script: |
                    core.info(vercel)
      .gitlab-ci.yml: "lint:\n  script:\n  - bundle exec rubocop\n"
      .pre-commit-config.yaml: "repos:\n  - repo: https://github.com/psf/black\n    hooks: [{id: black-jupyter}]\n"
    expect:
      facts: {command: [ruff, playwright, rubocop, black]}
      no_facts: {command: [cypress, vercel]}
  - name: exec-form-with-an-application-factory
    files:
      Dockerfile: "FROM python:3.13\nCMD [\"gunicorn\", \"shop.app:create_app()\"]\n"
    expect:
      facts: {command: [gunicorn]}
      no_facts: {command: [create_app]}
  - name: an-assignment-runs-nothing
    files:
      scripts/env.sh: "SOURCE=\"https://example.org/tools/heroku\"\nMODE=ci ./bin/rspec\n"
    expect: {facts: {command: [rspec]}, no_facts: {command: [heroku]}}
