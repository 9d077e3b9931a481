# yaml-language-server: $schema=../../docs/pack.schema.json
# A command that stands in one unit and works on another: a CI step's working directory, a `cd`, the root's git hooks.
# It counts for that unit if the unit lists the tool.
kinds:
  command-folder:
    about: Where the commands in a range run. `*` stands for every folder below.
    private: true
    attrs: {by: '`step`, `cd` or `hook`', except: 'folders that are left out, with spaces between'}
  outer-unit: {about: A unit that has another below it., private: true}

private_rewrites:
  # Keeps the part of a path that is known.
  folder:
    - ['\$\{\{\s*matrix\..*?\}\}', '*']
    - ['^["'']?(?:~/[\w.-]+|\$\{\{.*?\}\}|\{\{.*?\}\}|\$\(.*\)|\$\{?\w+\}?)["'']?(?:/|$)|["'']', '']
    - ['[^/]*[$*{].*', '*']
  # The literal folders of a pre-commit pattern such as `^(api|jobs)/.*\.py$`.
  pattern-folders:
    - ['\(\?x\)|\s|\\', '']
    - ['\((?:\?:)?([\w./|-]+)\)/', '${1}/']
    - ['([\w-])\|', '${1}/|']
  package-of:
    - ['^(phpstan|phpunit|rector|behat)$', '${1}/${1}']
    - ['^(babel|swc|rspack|rsbuild)$', '@${1}/core']
    - ['^(commitlint|wdio)$', '@${1}/cli']
    - ['^(?:phpcs|phpcbf)$', squizlabs/php_codesniffer]
    - ['^php-cs-fixer$', friendsofphp/php-cs-fixer]
    - ['^psalm$', vimeo/psalm]
    - ['^pint$', laravel/pint]
    - ['^pest$', pestphp/pest]
    - ['^ng$', '@angular/cli']
    - ['^biome$', '@biomejs/biome']
    - ['^playwright$', '@playwright/test playwright']
    - ['^cucumber-js$', '@cucumber/cucumber']
    - ['^markdownlint$', markdownlint-cli]
    - ['^standardrb$', standard]
    - ['^rspec$', rspec rspec-rails]
    - ['^mix$', credo dialyxir sobelow]

extractors:
  - id: command-units/github-folders
    files: ['**/.{github,gitea,forgejo}/{workflows,actions}/**/*.{yml,yaml}']
    select: [$, $.jobs.*, '$..steps[*]']
    lenient: true
    emit: {command-folder: "{(@.working-directory or @.defaults.run.working-directory)|rewrite:'folder'}", by: step}

  - id: command-units/step-folders
    files: ['**/.circleci/*.{yml,yaml}', '**/{Taskfile*,lefthook,.lefthook,codemagic}.{yml,yaml}', '**/project.json']
    named_by: azure-pipeline
    select: $..(working_directory|workingDirectory|dir|root|cwd).^
    lenient: true
    emit: {command-folder: "{@.(working_directory|workingDirectory|dir|root|cwd)|first|rewrite:'folder'}", by: step}

  - id: command-units/jenkins-folders
    files: ['**/Jenkinsfile', '**/Jenkinsfile.*', '**/*.jenkinsfile']
    language: groovy
    section: {from: '\bdir *\( *["''](?<folder>[^"''\n]+)["''] *\) *\{', extent: braces}
    regex: '(?s).+'
    emit: {command-folder: "{folder|rewrite:'folder'}", by: step}

  # A `cd` on a line of its own holds until the next one, or the end of its function, step or job.
  - id: command-units/changed-folders
    languages: [shell]
    files: ['**/.husky/*', '**/.{github,gitea,forgejo,circleci,gitlab}/**/*.{yml,yaml}', '**/{*.gitlab-ci,.travis,buildspec*}.{yml,yaml}']
    within: raw
    section:
      from: '^[ \t-]*(?:cd|pushd) +(?<folder>[^\s;|&]+)[ \t]*(?:(?:\|\||>).*)?$'
      to: '^(?:[ \t-]*(?:cd|pushd|popd)\b|[ \t]*- [\w-]+:|[\w.-]+:$|[ \t]*[})])'
    regex: '(?s).+'
    emit: {command-folder: "{folder|rewrite:'folder'}", by: cd}

  - id: command-units/hook-files
    files: ['**/.{husky,githooks}/*', '**/{.lintstagedrc*,lint-staged.config.*}', '**/{lefthook,.lefthook}.{yml,yaml}']
    emit: {command-folder: '*', by: hook}

  - id: command-units/hook-sections
    files: ['**/package.json']
    select: $.(lint-staged|nano-staged|simple-git-hooks|gitHooks|husky)
    lenient: true
    emit: {command-folder: '*', by: hook}

  - id: command-units/pre-commit-hooks
    files: ['**/.pre-commit-config.{yaml,yml}']
    select: $.repos[*].hooks[*]
    lenient: true
    let:
      only: "{(@.files or $.files)|rewrite:'pattern-folders'|match:'(?:^|[|(^])([\\w-][\\w/-]*)/'}"
      except: "{(@.exclude or $.exclude)|rewrite:'pattern-folders'|match:'(?:^|[|(^])([\\w-][\\w/-]*)/(?:[.][*+])?(?:[|)$]|$)'|join:' '}"
    emit: {command-folder: "{only|suffix:'/*' or '*'}", by: hook, except: '{except}'}

links:
  - id: command-units/outer
    from: unit
    unless: {value: '[.]'}
    join: {as: outer, kind: unit, in: units, take: list, if: outer.value != value}
    emit: [{outer-unit: '{outer.value}'}, {outer-unit: .}]

  # The new fact lies at the manifest's line, which does not show the run, so it is worth no more than `medium`.
  - id: command-units/run-for-unit
    from: command
    after: [commands/drop-script-calls, commands/drop-manager-verbs]
    # Libraries of these names are clients, and bring no such program.
    unless: {value: docker|podman|firebase|supabase|heroku}
    join:
      - {as: own, kind: package, on: {value: "{value|rewrite_once:'package-of'|split:' '}"}, in: units, take: optional}
      - {as: step, kind: command-folder, on: {by: step}, in: around, take: optional}
      - {as: cd, kind: command-folder, on: {by: cd}, in: around, take: optional}
      - {as: hook, kind: command-folder, on: {by: hook}, in: around, take: list}
      - {as: member, kind: unit, on: {name: '{folder}'}, in: repo, take: optional}
      - {as: inner, kind: outer-unit, on: {value: '{unit}'}, in: repo, take: optional}
      # A command that stays in a unit with its own copy of the tool, and no unit below, reaches no other.
      - as: tool
        kind: package
        on:
          value: >-
            {(folder or step.value or cd.value or hook.value or args|keep:'[.][.]' or inner.value or not own.unit|is:unit)
            and value|rewrite_once:'package-of'|split:' '}
        in: repo
        take: all
        if: >-
          tool.unit != unit and tool.unit != '.'
          and (folder or step.value or cd.value or hook.value or args|keep:'[.][.]' or tool.unit|relative:unit|drop:'^[.][.]/.*[^./]')
    let:
      moved: "{step.value|or:'.'}/{cd.value|or:'.'}/{folder|rewrite:'folder'|or:'.'}"
      place: "{member.value|relative:unit or moved|drop:'^[./]+$' or hook.value or moved}"
      # Arguments other than flags and the usual verbs may be paths.
      paths: >-
        {args|split:' '|drop:'^-|:|^(?:check|format|fix|lint|run|test|build|dev|serve|start|analy[sz]e|ci|report|install)$'|join:' '}
      # A script's paths start at its unit or beside it.
      start: "{unit|relative:file.dir|suffix:' .'|split:' '|distinct}/{place}"
      here: "{start|replace:'[*].*',''|path}"
      named: "{paths|split:' '|prefix:'/'|prefix:start|replace:'[^/]*[*].*',''|path|relative:tool.unit|join:' '}"
      # Seen from the tool's unit, a folder is inside it, above it (only dots), or elsewhere.
      inside: "{here|relative:tool.unit|drop:'^[.][.]' or named|split:' '|drop:'^[.][.]'|first}"
      above: "{here|relative:tool.unit|keep:'^[./]+$'}"
      swept: "{above and place|keep:'[*]' or named|split:' '|keep:'^[./]+$'|first}"
      # A tool that names no folder and that its own unit lacks can only come from a unit below.
      borrowed: "{not own.value and not paths and place|keep:'^[./]+$' and above}"
      left_out: "{hook.except|split:' '|path|relative:tool.unit|keep:'^[./]+$'|first}"
    if: (inside or swept or borrowed) and not left_out
    emit: {command: '{value}', args: '{args}', evidence: limited, at: tool}

tests:
  - name: steps-with-a-working-directory
    why: A step's folder beats its job's, which beats the workflow's; a unit that no step enters keeps its question.
    files:
      a/pyproject.toml: &python "[project]\nname = \"tool\"\n[dependency-groups]\ndev = [\"mypy\", \"black\", \"pylint\", \"isort\"]\n"
      b/pyproject.toml: *python
      c/pyproject.toml: *python
      .github/workflows/ci.yml: |
        defaults: {run: {working-directory: a}}
        jobs:
          one:
            steps:
              - run: mypy .
              - run: |
                  black --check .
                working-directory: ./b
          two:
            defaults: {run: {working-directory: '${{ github.workspace }}/c'}}
            steps:
              - run: pylint src
              - run: |
                  cd ../b
                  isort .
    expect:
      asserted: [a=mypy, b=black, c=pylint, b=isort]
      not_asserted: [b=mypy, c=mypy, a=black, a=pylint, c=isort]
  - name: commands-that-name-a-unit
    files:
      package.json: |
        {"workspaces": ["apps/*"], "devDependencies": {"rollup": "4"}, "scripts": {
          "a": "cd apps/shop && npx knip && cd ../.. && rollup -c",
          "b": "pnpm --filter @acme/admin exec oxlint",
          "c": "npm --prefix apps/admin exec stylelint",
          "d": "cspell apps/shop/src"}}
      apps/shop/package.json: '{"devDependencies": {"knip": "5", "oxlint": "1", "cspell": "8", "rollup": "4", "tsup": "8"}}'
      apps/admin/package.json: '{"name": "@acme/admin", "devDependencies": {"knip": "5", "oxlint": "1", "stylelint": "16", "cspell": "8", "ava": "6"}}'
      Taskfile.yml: "tasks:\n  bundle:\n    dir: apps/shop\n    cmds: [npx tsup]\n"
      Jenkinsfile: "node { dir('apps/admin') { sh 'npx ava' } }\n"
    expect:
      asserted: [apps/shop=knip, apps/admin=oxlint, apps/admin=stylelint, apps/shop=cspell, apps/shop=tsup, apps/admin=ava]
      not_asserted: [apps/admin=knip, apps/shop=oxlint, apps/admin=cspell, apps/shop=rollup]
  - name: hooks-cover-the-units-below
    files:
      package.json: '{"devDependencies": {"oxlint": "1", "knip": "5"}, "lint-staged": {"*.js": "oxlint"}}'
      .husky/pre-push: "npx knip\n"
      web/package.json: '{"devDependencies": {"oxlint": "1", "knip": "5"}}'
      a/pyproject.toml: *python
      b/pyproject.toml: *python
      .pre-commit-config.yaml: |
        repos:
          - repo: https://example.org/hooks
            hooks:
              - id: black
              - {id: mypy, files: '^(a|lib)/.*\.py$'}
              - {id: isort, exclude: ^a/}
    expect:
      asserted: [web=oxlint, web=knip, a=black, b=black, a=mypy, b=isort]
      not_asserted: [b=mypy, a=isort, a=pylint]
