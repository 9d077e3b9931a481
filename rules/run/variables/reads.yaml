# yaml-language-server: $schema=../../../docs/pack.schema.json
# From look-ups to `env-read`. Each language's pack finds the look-ups, and context.yaml what the code around them does.
kinds:
  env-read:
    attrs: {default: 'its default, only if that is an address or a host; a URL is cut before its path'}
  env-side-read:
    about: A variable of the system or of CI, or one that a test reads. No report has it.
    shown_as: env
  env-lookup:
    about: An expression that reads a variable, by a name that may hold references.
    private: true
    attrs:
      node: a reference to the expression
      source: its text
      scope: a reference to the function around it
      argument: the text of the argument that gives the name
      holders: the names that take its value, with spaces between
      fallback: the text of its default
      optional: it has a default, or may be missing
      tested: it only asks whether, or how, the variable is set
      strict: it fails when the variable is missing
  env-candidate:
    about: A variable that something reads, before those of the system are left out.
    private: true
    attrs: {fallback: the text of its default, optional: 'it has a default, or may be missing', schema: a schema declares it}
  port-variable: {about: A variable that is named for a port and has a number for its default., attrs: {number: that number}}

private_rewrites:
  # A path or a query may hold a token, and a connection string a password.
  address:
    - ['^((?:[a-z][a-z0-9+]*:)+//[^/?#;\s]+)(?s:.*)', '$1']
    - ['^((?:[a-z]+:)?)(?:.*;\s*)?((?i:host|server)=[\w.-]+)(?:[;,:].*)?$', '$1$2']
    - ['^((?:[a-zA-Z][\w.-]*|\d+(?:\.\d+){3}):\d{2,5}(?:, ?[\w.-]+:\d{2,5})*)(?:/.*)?$', '$1']
    - ['(?s).*', '']

links:
  - id: variables/assignments-are-no-reads
    from: env-lookup
    join: {as: write, kind: env-write, on: {value: '{node}'}, in: file}
    drop: true

  - id: variables/holders
    from: env-lookup
    join: {as: holder, kind: env-holder, on: {node: '{node}'}, in: file, take: list}
    set: {holders: "{holder.value|join:' '}"}

  - id: variables/defaults-beside
    from: env-lookup
    unless: {strict: 'true'}
    join: {as: other, kind: env-alternative, on: {scope: '{scope}'}, in: around, take: list}
    if: other.value|first
    set:
      optional: 'true'
      fallback: "{fallback or other.text|drop:'^⟦'|first or other.text|first}"
      strict: '{not optional and other.fails|first}'

  - id: variables/defaults-of-other-reads
    from: env-lookup
    unless: {strict: 'true'}
    join: {as: outer, kind: env-lookup, on: {scope: '{scope}'}, in: around, if: outer.node != node}
    set: {optional: 'true'}

  - id: variables/tested-in-place
    from: env-lookup
    join: {as: test, kind: env-test, on: {scope: '{scope}'}, in: around}
    set: {tested: 'true'}

  - id: variables/tested-by-holder
    from: env-lookup
    where: {holders: '.+'}
    join: {as: test, kind: env-test, on: {value: "{holders|split:' '}"}, within: '{scope}', if: test.line >= line}
    set: {optional: 'true'}

  - id: variables/defaults-by-holder
    from: env-lookup
    where: {holders: '.+'}
    join: {as: other, kind: env-alternative, on: {value: "{holders|split:' '}"}, within: '{scope}', if: other.line >= line}
    set: {optional: 'true', fallback: '{fallback or other.text}', strict: '{not optional and other.fails}'}

  # As in `if host == "" { host = "db" }`.
  - id: variables/defaults-assigned-later
    from: env-lookup
    where: {holders: '.+', optional: 'true', fallback: ''}
    join: {as: later, kind: env-literal, on: {value: "{holders|split:' '}", scope: '{scope}'}, in: file, if: later.line > line}
    set: {fallback: '{later.text}'}

  - id: variables/demanded-in-place
    from: env-lookup
    join: {as: demand, kind: env-demand, on: {value: '{source}'}, in: file}
    set: {strict: '{not optional}'}

  - id: variables/demanded-by-holder
    from: env-lookup
    where: {holders: '.+'}
    join: {as: demand, kind: env-demand, on: {value: "{holders|split:' '}"}, within: '{scope}', if: demand.line >= line}
    set: {strict: '{not fallback}'}

  # The caller names the variable; the wrapper decides what happens without it.
  - id: variables/wrappers
    from: env-lookup
    where: {argument: '\$?\w+'}
    join: {as: parameter, kind: env-parameter, on: {value: '{argument}'}, in: around}
    emit:
      env-wrapper: '{parameter.function}'
      position: '{parameter.position}'
      optional: "{not strict and (optional or tested) and 'true'}"

  # A file that asks whether a variable is set, or sets it, is ready for it to be missing.
  - id: variables/candidates
    from: env-lookup
    join:
      - {as: guard, kind: env-lookup, on: {value: '{value}', tested: 'true', strict: ''}, in: file, take: optional}
      - {as: write, kind: env-write, on: {source: '{source}'}, in: file, take: optional}
    emit:
      env-candidate: '{value|expand}'
      fallback: '{fallback|expand|only}'
      optional: "{(not strict and (optional or tested) or guard.value or write.value) and 'true'}"

  # Code that reads the checked environment gets the schema's default.
  - id: variables/optional-by-schema
    from: env-candidate
    where: {optional: '', schema: ''}
    join: {as: declared, kind: env-candidate, on: {value: '{value}', schema: 'true', optional: 'true', file.role: source}}
    set: {optional: 'true'}

  - id: variables/ports
    from: env-candidate
    where: {value: '(?:\w+_)?PORT', fallback: '\d{2,5}', file.role: source}
    emit: {port-variable: '{value}', number: '{fallback}'}

  - id: variables/reads
    from: env-candidate
    where: &name {value: '[A-Za-z_]\w*'}
    unless:
      file.role: test
      value: &system |-
        (?x) (?i: PATH | PATHEXT | HOME | HOMEDRIVE | HOMEPATH | USERPROFILE | (?:LOCAL)?APPDATA | PROGRAM(?:FILES|DATA) | SYSTEMROOT
        | WINDIR | COMSPEC ) | USER | LOGNAME | SHELL | (?:OLD)?PWD | TMPDIR | TE?MP | TERM | TERM_PROGRAM | COLORTERM | COLUMNS | LANG
        | LC_[A-Z]+ | HOSTNAME | COMPUTERNAME | EDITOR | VISUAL | PAGER | DISPLAY | XDG_\w+ | (?:DY)?LD_LIBRARY_PATH | SSH_AUTH_SOCK
        | WSL_\w+ | npm_\w+ | INIT_CWD | CARGO(?:_\w+)? | OUT_DIR | BUNDLE_GEMFILE | BUNDLER_VERSION | VIRTUAL_ENV | JEST_WORKER_ID
        | CI | CI_(?:COMMIT|JOB|PIPELINE|PROJECT|NODE|MERGE_REQUEST)_\w+ | GITLAB_CI | CIRCLECI | CIRCLE_(?:BRANCH|SHA1|BUILD_\w+|NODE_\w+)
        | (?:TRAVIS|BUILDKITE|DRONE)(?:_\w+)? | JENKINS_(?:URL|HOME) | TF_BUILD | RUNNER_(?:OS|ARCH|TEMP|DEBUG|TOOL_CACHE)
        | GITHUB_(?: ACTIONS? | ACTOR | (?:BASE_|HEAD_)?REF | REF_\w+ | ENV | EVENT_\w+ | JOB | OUTPUT | PATH | REPOSITORY(?:_\w+)?
        | RUN_\w+ | SERVER_URL | SHA | STEP_SUMMARY | WORKFLOW | WORKSPACE )
    let:
      host: "{value|keep:'(?i)(?:^|_)(?:\\w*host(?:name)?s?|addr(?:ess)?|endpoint|servers?|brokers?|ur[il])$' and fallback}"
      # The platform has a default for the first, and the rest are the arguments of one chore.
      spared: >-
        {value|keep:'^(?:(?:NODE|RAILS|RACK|MIX)_ENV|TZ)$'
        or file|keep:'(?:^|/)(?:Rakefile|Fastfile|magefile\.go)$|\.rake$|^\.github/'}
      address: "{host|keep:'^(?:[a-z][a-z0-9_.-]*|\\d+(?:\\.\\d+){3})$' or fallback|rewrite_once:'address'|keep:'.'}"
    emit:
      env-read: '{value}'
      required: "{(not optional and not spared)|keep:'.'}"
      default: "{(value|drop:'(?i)(?:pass(?:word|wd)?|secret|token|key|auth|credentials?|users?|login|image)$' and address)|keep:'.'}"

  - {id: variables/system-reads, from: env-candidate, where: {value: *system}, unless: {file.role: test}, emit: {env-side-read: '{value}'}}
  - {id: variables/test-reads, from: env-candidate, where: *name, if: file.role == 'test', emit: {env-side-read: '{value}'}}

tests:
  - name: only-addresses-are-copied
    why: Any other default may be a secret, and so may the rest of an address.
    files:
      app.py: |
        use(os.getenv("HOOK", "https://hooks.acme.dev/quiet-lake"), os.getenv("DB", "postgres://app:sunny-owl@db/app"))
        use(os.getenv("GREETING", "red-fox"), os.getenv("BASIC_AUTH", "admin:4321"), os.getenv("BROKERS", "a:9092,b:9092"))
        use(os.getenv("ADO", "Server=sql;User=blue-jay"), os.getenv("PGHOST", "db"))
    expect:
      matches:
        - env-read:HOOK[default="https://hooks.acme.dev"] and env-read:BROKERS[default~"b:9092"]
        - env-read:ADO[default="Server=sql"] and env-read:PGHOST[default=db]
      no_matches: ['env-read:{GREETING,BASIC_AUTH}[default~.]', 'env-read:*[default~"quiet-lake|sunny-owl|blue-jay"]']

  - name: defaults-for-the-name-that-holds-a-variable
    files:
      app.js: |
        class Shop { level = process.env.LEVEL; }
        function a() { const host = process.env.DB_HOST; connect(host || 'db'); }
        function b() { const host = process.env.MQ_HOST; connect(host); }
        function c(host) { if (host) connect(host || 'other'); }
    expect:
      matches: ['env-read:DB_HOST[default=db][required!=true]', 'env-read:MQ_HOST[required=true][default!~.]']

  - name: what-a-unit-runs-without
    files:
      app.rb: connect ENV["DB_URL"], ENV["RAILS_ENV"], ENV["BUNDLER_VERSION"]
      test/app_test.rb: skip unless ENV["SLOW"]
      lib/tasks/import.rake: import ENV["SOURCE"]
    expect:
      facts: {env-read: [RAILS_ENV, SOURCE], env-side-read: [BUNDLER_VERSION, SLOW]}
      no_facts: {env-read: [BUNDLER_VERSION, SLOW]}
      matches: ['env-read:DB_URL[required=true]']
      no_matches: ['env-read:{RAILS_ENV,SOURCE}[required=true]', 'env:DB_URL']
