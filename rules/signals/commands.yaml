# yaml-language-server: $schema=../../docs/pack.schema.json
# `command` facts: the programs that scripts, task runners, hooks, containers and CI steps run.
kinds:
  command:
    about: A program that a script or pipeline runs.
    attrs:
      args: its arguments
      maybe_script: the name may be that of a package script
      folder: the folder or workspace member that its own line sends it to
  command-variable: {about: A variable of a script or Makefile., private: true, attrs: {words: its value without what may be secret}}
  command-by-variable: {about: A variable that is run as a program., private: true, attrs: {args: its arguments, folder: as for a command}}
  package-script: {about: A script that a manifest defines.}

extractors:
  - id: commands/package-scripts
    files: ['**/package.json', '**/composer.json', '**/deno.{json,jsonc}', '**/project.json']
    select:
      - $.(scripts|tasks|lint-staged|nano-staged|simple-git-hooks|gitHooks).*
      - $.(scripts|lint-staged|nano-staged).*[*]
      - $.husky.hooks.*
      - $.targets.*..command
      - $.targets.*..commands[*]
      - $.(wireit|tasks).*.command
    lenient: true
    let:
      text: "{value|replace:'^@',''}"
      # Each `cd` starts a part of its own.
      part: &part >-
        {text|rewrite:'shell-line'|replace:'\b(cd|pushd) ','⏎${1} '|split:'⏎'}
      folder: &folder "{part|rewrite_once:'shell-folder'}"
      # Runners nest, as in `uv run coverage run -m pytest`.
      call: &call >-
        {part|split:'[;|&()`\n]+'|rewrite:'shell-prefix'|rewrite:'shell-runner'|split:';'|rewrite:'shell-prefix'
        |rewrite:'shell-runner'|split:';'|rewrite:'shell-runner'|split:';'|trim|distinct}
      program: &program >-
        {call|match:'^\S+'|rewrite:'shell-program'|keep:'^@?[a-z][\w./+-]*$'|drop:'^(?:echo|printf|cd|set|export|local|fi|done|esac|else|then|do|for|case|exit|return|test|true|false|read|shift|source|command|which|type|cat|cp|mv|rm|mkdir|ls|chmod|chown|grep|sed|awk|sleep|touch|ln|tr|cut|head|tail|sort|dirname|pwd)$'}
    emit: &command
      - &program-call
        command: '{program}'
        args: &args >-
          {call|rewrite:'shell-arguments'|split:'\s+'|keep:'^(?:[a-zA-Z@./:*+_-]+\d?)$'|drop:'://|:.*@|^[A-Z]'|join:' '
          |match:'^\S+(?: \S+)?(?: \S+)?(?: \S+)?(?: \S+)?'}
        maybe_script: "{call|match:'^\\?' and 'true'}"
        folder: "{folder|keep:'^[\\w@.$*{}/-]+$'}"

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
      - $.tasks.*.run[*]
      - $.build.command
    lenient: true
    let: &from-value {text: '{value}', part: *part, folder: *folder, call: *call, program: *program}
    emit: *command

  - id: commands/shell-scripts
    replaces: [commands/scripts-without-extension]
    languages: [shell]
    files: ['**/.husky/*', '**/.githooks/*']
    language: shell
    # An array, a here-document and an echoed string each span their lines.
    regex: &line >-
      (?x) ^[\ \t]* (?: cat\ .*<<-?\ ?["']?[A-Z_]+.*\n (?s:.*?) ^[\ \t]*[A-Z_]+$
      | (?<text> \w+\+?=\([^)]*\) | (?:echo|printf)\ [^\n"']*"(?:[^"\\]|\\(?s:.))*"(?:.*\\\n)*.* | [^\s\#](?:.*\\\n)*.* ) )
    let: &calls {part: *part, folder: *folder, call: *call, program: *program}
    emit: &command-or-variable
      - *program-call
      - command-by-variable: "{call|match:'^[$][{]?([A-Za-z_]\\w*)[}]?(?: |$)'}"
        args: *args
        folder: "{folder|keep:'^[\\w@.$*{}/-]+$'}"

  - id: commands/make-recipes
    files: &makefiles ['**/{Makefile,GNUmakefile}', '**/*.mk']
    regex: '^\t(?<recipe>(?:.*\\\n)*.+)'
    within: raw
    let: &from-recipe {text: "{recipe|rewrite:'make-recipe'}", part: *part, folder: *folder, call: *call, program: *program}
    emit: *command-or-variable

  - id: commands/variables
    languages: [shell]
    files: *makefiles
    regex: '^[ \t]*(?:(?:export|readonly|local) +)?(?<name>[A-Za-z_]\w*)[ \t]*[:?]?=[ \t]*(?<held>\S.*)'
    within: raw
    let: {call: "{name} {held|rewrite:'shell-variable'}"}
    emit: {command-variable: '{name}', words: *args}

  - id: commands/just-recipes
    files: ['**/{justfile,.justfile}', '**/*.just']
    regex: '^[ \t]+(?<recipe>(?:.*\\\n)*.+)'
    within: raw
    let: *from-recipe
    emit: *command

  - id: commands/dockerfile
    languages: [dockerfile]
    format: dockerfile
    select: [$.(RUN|CMD|ENTRYPOINT), $.RUN.heredoc]
    lenient: true
    # A here-document is a script only if it goes to a shell.
    if: >-
      key != 'heredoc' or (not @.^|drop:'^\S*sh(?: -.*)?$' and value|drop:'^#!.*(?:python|node|ruby|perl)')
    let: {text: "{value|replace:'(:\\w+)\\([^()]*\\)','${1}'}", part: *part, folder: *folder, call: *call, program: *program}
    emit: *command

  - id: commands/systemd-units
    files: ['**/*.service', '**/*.service.{j2,in,tmpl,tpl,template,erb,example}']
    regex: '^Exec(?:Start|StartPre|StartPost)[ \t]*=[ \t@:+!-]*(?<text>(?:.*\\\n)*.+)'
    within: raw
    let: *calls
    emit: *command

  - id: commands/supervisor-programs
    files: ['**/*supervisor*.{conf,ini,conf.j2}', '**/supervisor{,d,.d,d.d}/**/*.{conf,ini}']
    regex: '^command[ \t]*=[ \t]*(?<line_of_shell>.+)'
    within: raw
    let: {text: "{line_of_shell|replace:'%\\((\\w+)\\)s','$$${1}'}", part: *part, folder: *folder, call: *call, program: *program}
    emit: *command

  # The system's tables name a user before the command.
  - id: commands/crontab
    files: ['**/{crontab,*.crontab,*.cron,crontab.txt}', '**/cron.d/*']
    regex: '^(?:@[a-z]+|[\d*][\d*/,-]*(?:[ \t]+[\w*/,-]+){4})[ \t]+(?<job>.+)'
    within: raw
    let:
      text: "{file|keep:'cron[.]d/|etc/crontab$' and job|replace:'^\\S+\\s+','' or job|replace:'^root\\s+',''}"
      part: *part
      folder: *folder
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
    let: {text: "{step|replace:'^.envpython.','python'}", part: *part, folder: *folder, call: *call, program: *program}
    emit: *command

  - id: commands/jenkins
    files: ['**/Jenkinsfile', '**/Jenkinsfile.*', '**/*.jenkinsfile']
    language: groovy
    regex: '\b(?:sh|bat)[ (]+(?:script: *)?(?:''''''(?<a>(?s:.*?))''''''|"""(?<b>(?s:.*?))"""|''(?<c>[^''\n]+)''|"(?<d>[^"\n]+)")'
    let: {text: '{a or b or c or d}', part: *part, folder: *folder, call: *call, program: *program}
    emit: *command

  - id: commands/nox-sessions
    files: ['**/noxfile.py']
    regex: '\bsession\.run\((?<words>(?:\s*"[^"\n]*",?|\s*''[^''\n]*'',?)+)'
    let: {text: "{words|match:'[\\w.@/:=-]+'|join:' '}", part: *part, folder: *folder, call: *call, program: *program}
    emit: *command

  - id: commands/strings-of-task-files
    files: ['**/{Rakefile,Fastfile,tasks.py,fabfile.py}', '**/*.rake', '**/config/ci.rb']
    regex: '(?:^[ \t]*(?:sh|system|step "[^"\n]*",)[ (]+|\b(?:c|ctx|context)\.run\(\s*f?)(?:"(?<a>[^"\n]+)"|''(?<b>[^''\n]+)'')'
    within: text
    let: {text: '{a or b}', part: *part, folder: *folder, call: *call, program: *program}
    emit: *command

  - id: commands/xcode-build-phases
    files: ['**/project.pbxproj']
    regex: '\bshellScript = "(?<script>(?:[^"\\]|\\.)*)"'
    within: raw
    let: {text: "{script|replace:'\\\\\"','\"'|split:'\\\\n'}", part: *part, folder: *folder, call: *call, program: *program}
    emit: *command

  - id: commands/staged-files
    files: ['**/.lintstagedrc', '**/.lintstagedrc.{json,yaml,yml}']
    format: yaml
    select: [$.*, '$.*[*]']
    lenient: true
    let: *from-value
    emit: *command

  - id: commands/staged-files-in-code
    files: ['**/{.lintstagedrc,lint-staged.config}.{js,cjs,mjs,ts}']
    regex: '(?::|=>|\[|,|\breturn)\s*["''`](?<text>[a-z][^"''`\n$]*)'
    within: text
    let: *calls
    emit: *command

  - id: commands/yaml-steps
    files: &yaml-runners
      - '**/.{github,gitea,forgejo}/{workflows,actions}/**/*.{yml,yaml}'
      - '**/*.gitlab-ci.{yml,yaml}'
      - '**/.{gitlab,circleci,buildkite,woodpecker,semaphore}/**/*.{yml,yaml}'
      - '**/.{travis,drone,woodpecker,cirrus,appveyor,lefthook,pre-commit-config}.{yml,yaml}'
      - '**/{action,bitbucket-pipelines,appveyor,amplify,codemagic,lefthook,melos,render}.{yml,yaml}'
      - '**/{buildspec,Taskfile,azure-pipelines,docker-compose,compose}*.{yml,yaml}'
    named_by: azure-pipeline
    select:
      - $..(run|script|command|cmd|bash|pwsh|powershell|entry|entrypoint|exec|buildCommand|startCommand)
      - $..(script|before_script|after_script|install|before_install|after_success|build_script|test_script|commands|cmds)[*]
    lenient: true
    unless: {value: '(?s).*\n.+'}
    let: *from-value
    emit: *command

  - id: commands/compose-word-lists
    files: ['**/{docker-compose,compose}*.{yml,yaml}']
    select: $.services.*.(command|entrypoint)[0]
    lenient: true
    let: {text: "{@.^.*|join:' '}", part: *part, folder: *folder, call: *call, program: *program}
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
  - id: commands/drop-plain-variables
    from: command-variable
    join: [{as: run, kind: command-by-variable, on: {value: '{value}'}, in: repo, take: none}]
    drop: true
  # Make takes a variable that no Makefile sets from its caller, and such a one is named after its tool.
  - id: commands/expand-variables
    from: command-by-variable
    join:
      - {as: own, kind: command-variable, on: {value: '{value}'}, in: file, take: list}
      - {as: shared, kind: command-variable, on: {value: '{value}'}, in: units, take: optional, where: {shared.file.language: makefile}}
    let:
      part: "{own.words or (file.language == 'makefile' and (shared.words or value|kebab))} {args|or:''}"
      call: *call
      program: *program
    emit: *program-call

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
