# yaml-language-server: $schema=../../../docs/pack.schema.json
# The variables that Go, Java, Kotlin, C# and Rust read.
defaults:
  roles: [source]
  emit:
    env-lookup: {node: '{match|ref}', source: '{match}', scope: '{enclosing|ref}', argument: '{NAME}'}

extractors:
  - id: variables/go-calls
    languages: [go]
    gate: '\.(?:Getenv|LookupEnv)\('
    call: {on: [os, syscall], name: {is: [Getenv, LookupEnv], as: $FUNCTION}, args: {0: $NAME}}
    emit: {env-lookup: '{NAME|text}', tested: "{FUNCTION == 'LookupEnv'}"}

  # These libraries leave a field empty unless its tag asks for more.
  - id: variables/go-tags
    languages: [go]
    gate: '[` ]env(?:config)?:"[A-Z]'
    field: {value: $TAG}
    let: {tag: '{TAG|text}'}
    emit:
      env-candidate: '{tag|match:''(?:^| )env(?:config)?:"([A-Z]\w*)''}'
      optional: '{not tag|keep:''required:"true"|env:"[^"]*, ?(?:required|notEmpty)\b'' or tag|keep:''(?i)default[:=]'' and ''true''}'
      fallback: '{tag|match:''(?:[dD]efault:"|, ?default=)([^"]*)''|first}'

  - id: variables/jvm-calls
    languages: [java, kotlin]
    gate: '\bSystem\.getenv\('
    call:
      any:
        - {on: System, name: getenv, args: {0: $NAME}}
        - {on: {call: {on: System, name: getenv}}, name: [get, getOrDefault], args: {0: $NAME, 1: '$DEFAULT?'}}
    emit: &with-default {env-lookup: '{NAME|text}', optional: "{DEFAULT and 'true'}", fallback: '{DEFAULT|text}'}

  - id: variables/jvm-annotations
    languages: [java, kotlin]
    gate: '@Value\("[^"]*\$\{[A-Z][A-Z0-9_]+[:}]'
    within: strings
    regex: '\$\{(?<name>[A-Z][A-Z0-9_]+)(?<given>:(?<default>[^}]*))?\}'
    emit: {env-candidate: '{name}', optional: "{given and 'true'}", fallback: '{default}'}

  - id: variables/dotnet-calls
    languages: [csharp]
    call: {name: GetEnvironmentVariable, args: {0: $NAME}}
    emit: {env-lookup: '{NAME|text}'}

  # Configuration takes in the environment, and keys from its files are not in capitals.
  - id: variables/dotnet-configuration
    languages: [csharp]
    gate: '(?i:config\w*)(?:\[|\.GetValue<[^>]*>\()"[A-Z][A-Z0-9_]+"'
    syntax: {pattern: ['$FROM[$NAME]', '$FROM.GetValue<$TYPE>($NAME)', '$FROM.GetValue<$TYPE>($NAME, $DEFAULT)']}
    where: {FROM: '(?i).*config\w*', NAME|text: '[A-Z][A-Z0-9_]+'}
    emit: *with-default

  - id: variables/rust-calls
    languages: [rust]
    gate: '\b(?:env|dotenvy?)::var'
    call: {on: [env, dotenv, dotenvy], name: [var, var_os], args: {0: $NAME}}
    emit: {env-lookup: '{NAME|text}'}

  - id: variables/clap
    languages: [rust]
    gate: '\benv\s*=\s*"'
    field:
      type: $TYPE
      decorator:
        name: [arg, clap, structopt]
        as: $ATTRIBUTE
        all:
          - {args: {'*': {kind: string, target: env, as: $NAME}}}
          - {args: {'*': {optional: true, kind: string, target: default_value, as: $DEFAULT}}}
    emit:
      env-candidate: '{NAME|text}'
      optional: "{(TYPE|keep:'^(?:Option<|Vec<|bool$)' or ATTRIBUTE|keep:'\\bdefault_value') and 'true'}"
      fallback: '{DEFAULT|text}'
      at: '{NAME|ref}'
