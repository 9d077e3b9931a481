# yaml-language-server: $schema=../../../docs/pack.schema.json
# A project's own functions that hand a parameter to a reader, and the calls that give them a variable's name.
defaults:
  languages: [javascript, typescript, python, ruby, php, go, java, kotlin, csharp, rust]
  roles: [source]

kinds:
  env-parameter:
    about: A parameter of the function in its range.
    private: true
    attrs: {function: that function's name, position: its place among a call's arguments}
  env-wrapper:
    about: A function that reads the variable that an argument names.
    private: true
    attrs: {position: of that argument, optional: the variable may be missing}
  env-argument:
    about: A string in capitals that a call passes.
    private: true
    attrs:
      function: what is called
      position: of the string
      given: a default follows it
      fallback: that default's text
      scope: the function around the call

extractors:
  - id: variables/parameters
    mentions: >-
      (?x) (?: \.env\??\.?\[ | \.env\.get\( | \benviron(?:\[|\.get\()
      | \b(?:[gG]etenv|LookupEnv|GetEnvironmentVariable)\( | envy?::var(?:_os)?\(
      | \bENV(?:\[|\.fetch\() | \$_ENV\[ ) [&$]?[a-z]\w*\s*[\]),]
    function:
      name: $FUNCTION
      params: {0: {optional: true, any: [{name: [self, cls]}, {is: ['&self', '&mut self']}], as: $SELF}, '*': {as: $WHOLE, name: $NAME}}
    emit: {env-parameter: "{WHOLE|match:'[$]\\w+'|first or NAME}", function: '{FUNCTION}', position: "{WHOLE.index|minus:(SELF|count)}"}

  # To find callers in other files without parsing every file, a wrapper is followed there only if its name or file has `env`.
  - id: variables/arguments
    mentions: >-
      (?x) [eE]nv\w* (?:\.\w+)? (?:<[^>\n]*>)? \( \s* (?:[&\w.]+,\s*)? ["'][A-Z][A-Z0-9_]+["']
      | env\w* (?: ::(?:\{|[a-z_]+;) | \ import\  )
      | (?: \.env\??\.?\[ | \.env\.get\( | \benviron(?:\[|\.get\()
      | \b(?:[gG]etenv|LookupEnv|GetEnvironmentVariable)\( | envy?::var(?:_os)?\(
      | \bENV(?:\[|\.fetch\() | \$_ENV\[ ) [&$]?[a-z]\w*\s*[\]),]
    call:
      name: $FUNCTION
      on: '$RECEIVER?'
      any:
        - args: {0: {kind: string, as: $NAME}, 1|default: '$DEFAULT?'}
        - args: {0: $FIRST, 1: {kind: string, as: $NAME}, 2|default: '$DEFAULT?'}
      not: {on: [os, System, environ, Environment, ENV]}
    where: {NAME|text: '[A-Z][A-Z0-9_]+'}
    if: not RECEIVER or RECEIVER|keep:'(?i)^(?:[$]?this|self|static|cls)$|env|conf' or FUNCTION|keep:'(?i)env'
    emit:
      env-argument: '{NAME|text}'
      function: '{FUNCTION}'
      position: '{FIRST|count}'
      given: "{DEFAULT and 'true'}"
      fallback: '{DEFAULT|text}'
      scope: '{enclosing|ref}'

links:
  - id: variables/wrapped-reads
    from: env-argument
    join:
      - {as: own, kind: env-wrapper, on: &same {value: '{function}', position: '{position}'}, in: file, take: optional}
      - {as: other, kind: env-wrapper, on: *same, in: related, take: optional, if: "function|prefix:other.file|keep:'(?i)env'"}
      - {as: test, kind: env-test, on: &scope {scope: '{scope}'}, in: around, take: optional}
      - {as: beside, kind: env-alternative, on: *scope, in: around, take: optional}
    if: own.value or other.value
    let: {lax: '{own.optional or not own.value and other.optional or test.value or beside.value and not beside.fails}'}
    emit: {env-candidate: '{value}', optional: "{(given or lax) and 'true'}", fallback: '{(fallback or beside.text)|expand|only}'}

tests:
  - name: variables-through-wrappers
    why: A function counts for what it does with its parameter, not for its name.
    files:
      env.go: |
        package main

        func mustMapEnv(target *string, key string) {
          v := os.Getenv(key)
          if v == "" { panic(key) }
          *target = v
        }
        func getEnv(key, fallback string) string {
          if v, ok := os.LookupEnv(key); ok { return v }
          return fallback
        }
        func printEnv(label string) {}
      main.go: |
        package main

        func main() {
          mustMapEnv(&cart, "CART_ADDR")
          use(getEnv("DB_HOST", "db"), getEnv(computed, "INFO"))
          printEnv("NOT_READ")
        }
      conf.py: |
        class Conf:
            def flag(self, name):
                return os.getenv(name) == "1"
            def load(self):
                self.flag("DEBUG")
                parser.flag("NOT_READ")
      env.js: export function readEnv(name) { return process.env[name]; }
      app.js: connect(readEnv('MQ_HOST') || 'rabbit');
    expect:
      matches: ['env-read:CART_ADDR[required=true]', 'env-read:DB_HOST[default=db]', 'env-read:DEBUG', 'env-read:MQ_HOST[default=rabbit]']
      no_facts: {env-read: [NOT_READ, INFO]}
      no_matches: ['env-read:{DB_HOST,DEBUG,MQ_HOST}[required=true]']
