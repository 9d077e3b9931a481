# yaml-language-server: $schema=../../../docs/pack.schema.json
# The plain commands of CI jobs that check a change, each with its folder. calls.yaml says what they are for.
kinds:
  run-step-call:
    about: A plain command somewhere in a step or job.
    private: true
    attrs:
      directory: where it runs, as a path from the root
      opening: its first words as written
      late: its job tests a running system, so the commands of other jobs come first
  run-step-line: {about: The first words of a line of a pipeline., private: true}
  run-call:
    about: A plain command that CI runs, on its own line.
    private: true
    like: run-step-call
    attrs: {program: its first word}

private_rewrites:
  # Leaves one command on each line, and ends where the folder is no longer known.
  script:
    - ['\$\{\{.*?\}\}|<< ?(?:parameters|pipeline)\.\S+ ?>>', '$$X']
    - ['\\\n|(?m)(?:^| )#.*', ' ']
    - ['(?s)(?:<<|\( *cd |\bpopd\b).*', '']
    - ['(?m)^\s*(?:echo|printf|docker|ssh) .*|.*(?:sh -c|--run) .*', '']
    - ['&&|;', "\n"]
    - ['(?m)^[ \t]*(?:cd|pushd) ', '⏎']
    - ['(?s)^([^⏎]*⏎[^⏎]*)⏎.*', '${1}']
  folder:
    - ['^["'']?(?:\$\{\{ *github\.workspace *\}\}|\$\{?(?:GITHUB_WORKSPACE|CI_PROJECT_DIR)\}?|~/[\w.-]+)', '.']
    - ['["'']', '']
  # Without what only suits a build machine: its environment, its output and its reports.
  plain:
    - ['\s+', ' ']
    - ['^ ?(?:(?:\w+=(?:"[^"]*"|\S*)|time|xvfb-run(?: -a| --auto-servernum)?) )*', '']
    - [' (?:\d?>|\| ?tee ).*', '']
    - - >-
        (?x) \ (?: --(?:junit-?xml|cov-report|cov-config|durations|logger|results-directory|collect|verbosity|max-workers|log-junit
        |coverage-(?:clover|html|xml)|output-format|reporter|timeout|maxfail|tb|dist|console|warning-mode) | -coverprofile | -covermode
        | -coverpkg | -timeout ) [=:\ ] (?:"[^"]*"|\S+)
      - ''
    - [' |$', '  ']  # so that neighbouring flags each have a space on both sides
    - - >-
        (?x) \ (?: -v+ | -[Bq] | -V | -ntp | -cover | -count=1 | -j\S* | --(?:verbose|quiet|silent|batch-mode|no-transfer-progress
        |no-daemon|stacktrace|info|scan|continue|build-cache|parallel|no-progress|no-interaction|no-ansi|ansi|prefer-dist
        |prefer-offline|no-audit|no-fund|no-restore|no-build|nologo|no-fail-fast|show-diff-on-failure|show-version|coverage
        |coverage-text|cover|frozen-lockfile|immutable|locked|frozen|optimize-autoloader|no-suggest|color|colors|cov|cov-\w+|no-cache-dir)
        (?:=\S+)? | --file\ +pom\.xml ) \x20
      - ''
    - [' +', ' ']
    - ['^((?:.* )?pytest\b.*) -n ?(?:auto|logical|\d+)', '${1}']
    - [' (?:-f|--format) (?:github|progress)\b', '']
    - ['(?: --)? *$', '']
    - ['^\./(bin/|vendor/)', '${1}']

extractors:
  - id: run-pipelines/github
    files: ['.{github,gitea,forgejo}/workflows/*.{yml,yaml}']
    lenient: true
    select: $.jobs.<job>.steps[*].run
    # These say how something is shipped or kept up, not how it is built or tested.
    unless:
      job: &shipping >-
        (?ix) (?:.*[^a-z])? (?: releas | deploy | publish | nightly | docs?(?:\b|_) | documentation | pages | bench | codeql | cd\b
        | translat | upgrade | update | bump | copilot | claude | renovate | canary | fuzz | preview | storybook | chromatic ) .*
      '@.^.^.^.name': *shipping
      "file.stem|drop:'(?i)(?:^|[^a-z])(?:ci|tests?)(?:$|[^a-z])'": *shipping
    if: not @.^.^.*.with.repository|first
    let:
      given: '{@.^.working-directory or @.^.^.^.defaults.run.working-directory or $.defaults.run.working-directory}'
      base: "{given|or:'.'|rewrite:'folder'}"
      part: &part "{value|rewrite:'script'|replace:'⏎','⏎cd '|split:'⏎'}"
      moved: &moved "{part|match:'^cd +(\\S*)'|rewrite:'folder' or '.'}"
      place: &place "{'.'|relative:file.dir}/{base}/{moved|drop:'^[/-]'}"
      written: &written "{part|split:'\\n'|trim|keep:'^[\\w.]'|drop:'^cd '}"
    emit: &call
      run-step-call: "{written|rewrite:'plain'|keep:'^[\\w.]'}"
      directory: "{place|path}"
      opening: "{written|match:'^\\S+(?: [\\w:./-]+)?(?: [\\w:./-]+)?'}"
      late: "{job|prefix:' '|prefix:file.stem|keep:'(?i)e2e|end.to.end|playwright|cypress|smoke' and 'true'}"
      if: "{place|drop:'[$*]'|path}"

  - id: run-pipelines/gitlab
    files: [.gitlab-ci.yml, '.gitlab/**/*.{yml,yaml}']
    lenient: true
    select: $.<job>.script.^
    unless: {job: *shipping, '@.stage': *shipping}
    if: job|drop:'^[.]'
    let:
      before: "{(@.before_script.* or $.default.before_script.* or $.before_script.*)|join:';'}"
      text: "{before|or:''};{@.script or @.script.*|join:';'}"
      base: .
      part: &text-part "{text|rewrite:'script'|replace:'⏎','⏎cd '|split:'⏎'}"
      moved: *moved
      place: *place
      written: *written
    emit: *call

  # A job's own folder is the root, unless the code is checked out elsewhere.
  - id: run-pipelines/circleci
    files: ['.circleci/*.{yml,yaml}']
    lenient: true
    select: $.jobs.<job>.steps[*].run
    unless: {job: *shipping}
    let:
      text: '{value or @.command}'
      base: "{(@.working_directory or @.^.^.*.checkout.path|first and @.^.^.^.working_directory or '.')|rewrite:'folder'}"
      part: *text-part
      moved: *moved
      place: *place
      written: *written
    emit: *call

  - id: run-pipelines/lines
    files: ['.{github,gitea,forgejo}/workflows/*.{yml,yaml}', .gitlab-ci.yml, '.{gitlab,circleci}/**/*.{yml,yaml}']
    within: raw
    regex: '(?:^[ \t-]*|&& )(?<opening>[\w./-]+(?: [\w:./-]+)(?: [\w:./-]+)?|[\w./-]+$)'
    emit: {run-step-line: '{opening}'}

links:
  - id: run-pipelines/calls
    from: run-step-call
    join: {as: row, kind: run-step-line, in: inside, on: {value: '{opening}'}, take: optional}
    let: {program: "{value|match:'^\\S+'}"}
    emit:
      - {run-call: '{value}', copy: true, program: '{program}', at: row, if: '{row.value}'}
      - {run-call: '{value}', copy: true, program: '{program}', unless: '{row.value}'}

tests:
  - name: folders-of-github-steps
    files:
      a/package.json: &scripts |
        {"scripts": {"build": "tsc", "build:all": "tsc", "lint": "eslint", "lint:ci": "eslint", "test": "jest", "test:unit": "jest unit"}}
      b/package.json: *scripts
      .github/workflows/ci.yml: |
        jobs:
          check:
            defaults: {run: {working-directory: a}}
            steps:
              - run: |
                  CI=1 npm run test:unit -- --shard ${{ matrix.shard }}
                  cd ../b && npm run lint:ci
              - {run: npm run build:all, working-directory: '${{ matrix.app }}'}
          deploy:
            steps: [{run: npm run build:all, working-directory: b}]
    expect:
      commands: ['a:test=npm run test:unit', 'b:lint=npm run lint:ci', 'a:lint=npm run lint']
      no_commands: ['build=npm run build:all']

  - name: gitlab-and-circleci
    files:
      a/package.json: *scripts
      b/package.json: *scripts
      .gitlab-ci.yml: |
        check: {before_script: [cd a], script: [npm run test:unit]}
        ship: {stage: deploy, script: [cd a, npm run build:all]}
      .circleci/config.yml: |
        jobs:
          check:
            steps:
              - run: {command: npm run lint:ci, working_directory: b}
              - run: docker run app sh -c "cd b && npm run build:all"
    expect:
      commands: ['a:test=npm run test:unit', 'b:lint=npm run lint:ci']
      no_commands: ['build=npm run build:all']
