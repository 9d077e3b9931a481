# yaml-language-server: $schema=../../docs/pack.schema.json
# How a line of shell is taken apart into programs and their arguments, for commands.yaml.
rewrites:
  # Leaves only text that the shell would run, so that it can be split at operators.
  shell-line:
    - ['\\\n|\$\{\{.*?\}\}|\{\{.*?\}\}', ' ']
    - ['^\s*(?:[\w-]+:(?:\s.*)?$|[\w|*"'' -]+\)|(?:function )?[\w:-]+ *\(\))', '']  # YAML keys, case labels, function names
    - ['^\s*(?:const|let|var|await) .*|^[^"''$]*?[\w.]+\(.*', '']  # JavaScript in a `script` step
    - ['(^|[\s;&|(])(?:"\$\{\w+:?[-=]([^{}]*)\}"|\$\{\w+:?[-=]([^{}]*)\})', '${1}${2}${3}']  # a variable's default
    - ['\$\((?:(?:npm|yarn|pnpm) bin|go env GO\w+)\)', '$$BIN']
    - ['\bconcurrently [^"]*"([^"]*)"(?:[^"]*"([^"]*)")?(?:[^"]*"([^"]*)")?(?:[^"]*"([^"]*)")?', 'concurrently;${1};${2};${3};${4};']
    - ['(?:sh -[a-z]*c|--exec|cross-env-shell) +(?:"([^"]*)"|''([^'']*)'')', ';${1}${2};']
    - ['"([^"\s;|&()#]*)"|''([^''\s;|&()#]*)''|"(?:[^"\\]|\\.)*"|''[^'']*''', '${1}${2}']
    - ['(?:^|\s)#.*|\d?[<>]+&? *[^\s;|&)]*|\w+\+?=\([^)]*\)', ' ']
    - ['(?:\$\{?\w*PY\w*\}?|^ +) -m ', 'python -m ']  # the interpreter in a variable or a blanked template tag
    - ['(\bfind [^;|&]*) -exec(?:dir)? ', '${1};']
  shell-prefix:
    - - >-
        (?x) ^\s* (?: (?: \w+=\S* | [{!] | if | then | else | elif | do | while | until | time | exec | nohup | cross-env | fvm
        | (?:\S*/)? (?:sudo|env|xargs|xvfb-run|dumb-init|tini|nice|xcrun) (?:\s+-[nPIu]\s+\S+|\s+-\S*)* | timeout\s+\d\S*
        | (?:\S*/)? (?:ba|z)?sh\s+-[a-z]*c | (?:gosu|su-exec|(?:\S*/)?flock(?:\s+-\S+)*)\s+\S+
        | (?:dotenvx?|env-cmd|doppler|infisical|op|with-env|mise|direnv|\S*wait-for-it\S*)\s (?:.*?\s)? -- ) (?:\s+|$) )*
      - ''
  # `npx vite build` becomes `npx;vite build`. After a bare `yarn`, `pnpm` or `bun` the word may be a script: `?` marks it.
  shell-runner:
    - - >-
        (?x) ^( (?:\S*/)? (?: npx | pnpx | bunx | uvx | corepack | nyc | c8 | ddtrace-run | opentelemetry-instrument
        | (?:bundle|composer|mise|asdf|rbenv|lerna|melos)\ exec | (?:uv|dotnet)\ tool\ run | newrelic-admin\ run-program
        | (?:npm|pnpm|yarn|bun) (?:\ +(?:--filter|-F|-C|--dir|--cwd|--prefix|--workspace|workspace)\ \S+|\ +-\S+)* \ +(?:exec|dlx|x)
        | (?:poetry|uv|pipenv|pdm|hatch|rye|pipx|pixi|conda|mamba|micromamba|coverage|go|dart|swift|mint)
          (?:\ +(?:-C|-P|--directory|--project)\ \S+|\ +-\S+)* \ +run
        | go (?:\ -C\ \S+)? \ tool | (?:flutter|dart) (?:\ packages)? \ pub (?:\ global)? \ run | ruby\ -S
        | (?:python[\d.]*|py) (?:\ +-[WX]\ \S+|\ +-[A-Za-z3]\S*)*? \ +-[A-Za-z]*m ) )
        (?: \ +(?:--(?:with[\w-]*|package|project|directory|(?:only-|no-)?group|extra|python|from|env-file|source|spec|rcfile|reporter
        |prefix|workspace|scope|name)|-[pnwCe])\ \S+ | \ +-\S* )* \ +([^\s-])
      - '${1};${2}'
    - - '^(docker[ -]compose)(?: +-\S+(?: [^\s-]\S*)?)* +(run|exec)(?: +-[euwv] \S+| +-\S+)* +[\w.-]+ +'
      - '${1} ${2};'
    - - '^((?:\S*/)?(?:node|php)(?: +-d \S+| +-\S+)*) +(\S*(?:node_modules|vendor)/\S+|\S+\.phar|\S*bin/\S+)'
      - '${1};${2}'
    - - '^(java .*?-jar) +(\S+?)(?:-\d[\w.-]*)?\.jar\b'
      - '${1};${2}.jar'
    - - '^(yarn|pnpm|bun)(?: +(?:--filter|-F|-C|--dir|--cwd|workspace) \S+| +-\S+)* +(?:run +)?([a-z][\w-]*(?: .*)?)$'
      - '${0};?${2}'
  shell-program:
    - ['^\?|^\S*/node_modules/\.bin/|/v\d+(?:@\S*)?$', '']
    - ['(.)@[^/]*$|\.(?:exe|cmd|bat|phar)$', '${1}']
    - ['^\S*(?:node_modules|bin)/([\w-]+)\.[cm]?js$|^[^@]\S*/', '${1}']
    - ['^(clang-[a-z]+|pytest)-\d+$', '${1}']  # as Linux distributions install them
  # Arguments keep their lower-case subcommands, paths and flags, but not the values that may be credentials.
  shell-arguments:
    - ['(?i)((?:pass|token|secret|key|auth)\S*) .*', '${1}']
    - ['^\S+|\s(?:-[abkptuPw]|--(?:user|body|value)) +[^\s-]\S*|\s-[pP]\S+|=\S*', '']
  # The folder or workspace member that a line names for its command.
  shell-folder:
    - ['(?s)^.*?\b(?:cd|pushd) +([^\s;|&)]+).*', '${1}']
    - - >-
        (?xs) ^.*? \b (?: npm | npx | pnpm | yarn | bun | uv | poetry | pdm | go | composer ) (?: \ +(?:run|exec|-\S+) )*?
        \ +(?: -C | -F | -w | workspace | --(?:prefix|filter|dir|cwd|directory|project|workspace|working-dir) ) [\ =]+ ([^\s;|&)-][^\s;|&)]*) .*
      - '${1}'
    - ['(?s)^.*\b(?:pnpm (?:-r|--recursive)|(?:lerna|melos) exec|npm exec (?:-ws|--workspaces)) .*', '*']
    - ['(?s).*', '']
  # What a variable stands for when it is run: the words of its value, with programs by their bare names.
  shell-variable:
    - ['\$\((?:shell )?(?:which|command -v) ([\w.-]+)[^)]*\)', '${1}']
    - ['\$\(shell [^)]*\)|["'']|\s#.*', '']
    - ['\$[({]\w*PY\w*[)}] -m ', 'python -m ']
    - ['\$\{\w+:?[-=]([^{}]*)\}', '${1}']
    - ['(?:/v\d+)?@\S+|\S*/', '']
  make-recipe:
    - ['^[\s@+-]+|\$\(shell ', ';']
    - ['\$\$', '$$']
    - ['\$[({](\w+)[)}]', '$$${1}']
  hook-program:
    - ['^(ruff|biome|terraform|golangci-lint|hadolint|actionlint|gitleaks|sqlfluff|djlint|black|buf|isort|mypy|pylint)[_-].*', '${1}']

tests:
  - name: spellings-of-a-command
    files:
      ci/check.sh: |
        python3 -Im coverage run -m pytest
        uv --directory api run --no-sync --with-requirements dev.txt ruff check
        "${LINTER:-flake8}" src
        $(npm bin)/stylelint '**/*.css'
        find src -name '*.c' -exec clang-format-18 -i {} +
        git ls-files | xargs -n 1 shellcheck
        go tool -modfile=tools.mod staticcheck ./...
        dotnet tool run csharpier .
        fvm flutter pub run build_runner build
        java -Xmx1g -jar lib/checkstyle-10.17.0-all.jar src
        nyc --reporter lcov ava
      ci/types.sh: |
        CHECKER="poetry run mypy"
        RUN="bundle exec"
        NAME=cypress
        $CHECKER src && ${RUN} rubocop && echo $NAME
      Makefile: |
        FMT ?= $(BIN)/gofumpt
        TIDY = $(PYTHON) -m isort
        ESLINT := npx biome
        DEPLOY = curl -u admin:huntertwo
        WORD = huntertwo
        all:
        	$(FMT) -l . && $(TIDY) . && $(ESLINT) check
        	$${SPELL:-codespell}
        	$(DEPLOY) $(WORD)
    expect:
      facts:
        command: [coverage, pytest, ruff, flake8, stylelint, clang-format, shellcheck, staticcheck, csharpier, build_runner,
          checkstyle.jar, nyc, ava, mypy, rubocop, gofumpt, isort, biome, codespell]
      no_facts: {command: [cypress, eslint, lcov]}
      never_prints: [huntertwo]
  - name: text-for-people-runs-nothing
    files:
      help.sh: |
        # mypy src
        echo run pylint; command -v black
        echo "Next:
        jest --watch"
        cat <<EOF
        tox -e docs
        EOF
        ruff check
    expect: {facts: {command: [ruff]}, no_facts: {command: [mypy, pylint, black, jest, tox]}}
