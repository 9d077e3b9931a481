# yaml-language-server: $schema=../../../docs/pack.schema.json
# The variables that Ruby and PHP read.
defaults:
  roles: [source]
  emit:
    env-lookup: {node: '{match|ref}', source: '{match}', scope: '{enclosing|ref}', argument: '{NAME}'}

extractors:
  # The code model has no reader for Ruby's `a[b]`.
  - id: variables/ruby-items
    languages: [ruby]
    gate: '\bENV\['
    syntax: {pattern: 'ENV[$NAME]'}
    emit: {env-lookup: '{NAME|text}'}

  - id: variables/ruby-fetch
    languages: [ruby]
    gate: '\bENV\.fetch\b'
    call: {on: ENV, name: fetch, args: {0: $NAME, 1: '$DEFAULT?'}, block: {optional: true, as: $BLOCK, returns: '$RESULT?'}}
    let: {given: "{DEFAULT or BLOCK and not RESULT|keep:'^(?:raise|abort|fail)\\b'}"}
    emit: {env-lookup: '{NAME|text}', optional: "{given and 'true'}", fallback: '{(DEFAULT or RESULT)|text}', strict: '{not given}'}

  - id: variables/ruby-membership
    languages: [ruby]
    gate: '\bENV\.\w+\?'
    call: {on: ENV, name: [key?, has_key?, include?, member?], args: {0: $NAME}}
    emit: {env-lookup: '{NAME|text}', tested: 'true'}

  # Only a tag that prints the bare variable needs it.
  - id: variables/erb
    files: ['**/config/**/*.{yml,yaml}', '**/*.erb']
    gate: '\bENV[\[.]'
    within: raw
    regex: '^(?:[ \t]*[^#\s].*?)??<%[=-]?\s(?<code>.*\bENV[\[.].*)'
    let:
      read: '{code|match:''\bENV(?:\[|\.\w+\??[( ])\s*["\x27]\w+["\x27](?:[^%E]|E[^N])*''}'
      name: '{read|match:''^[^"\x27]+["\x27](\w+)''}'
    emit:
      env-candidate: '{name}'
      optional: '{not (code|keep:''^\s*ENV''|drop:''\|\|'' and read|drop:''^ENV\.\w+\?|[,{?=|&]| do\b| if\b'')}'
      fallback: '{read|match:''^[^,{|]*(?:,|\{|\|\|)\s*["\x27]([^"\x27]*)''}'

  - id: variables/php-calls
    languages: [php]
    gate: '\b(?:get)?env\('
    call: {name: {is: [env, getenv], as: $FUNCTION}, not: {on: {}}, args: {0|key: $NAME, 1|default: '$SECOND?'}}
    let: {given: "{FUNCTION == 'env' and SECOND}"}
    emit: {env-lookup: '{NAME|text}', optional: "{given and 'true'}", fallback: '{given and SECOND|text}'}

  - id: variables/php-items
    languages: [php]
    gate: '\$_ENV\['
    operation: {modifier: '[', args: {0: _ENV, 1: $NAME}}
    emit: {env-lookup: '{NAME|text}'}

  - id: variables/symfony
    files: ['**/config/**/*.{yml,yaml,xml,php}']
    gate: 'env\('
    within: text
    regex: '%env\((?<processors>(?:[\w.]*:)*)(?<name>\w+)\)%'
    emit: {env-candidate: '{name}', optional: "{processors|keep:'\\b(?:default|defined):' and 'true'}"}

  - id: variables/symfony-defaults
    files: ['**/config/**/*.{yml,yaml}']
    gate: '^\s+[''"]?env\('
    lenient: true
    select: $.parameters.*
    emit: {env-parameter-default: "{key|match:'^env\\((\\w+)\\)$'}", text: '{value}'}

links:
  - id: variables/symfony-defaulted
    from: env-candidate
    join: {as: given, kind: env-parameter-default, on: {value: '{value}'}}
    set: {optional: 'true', fallback: '{given.text}'}

kinds:
  env-parameter-default: {about: A variable that a Symfony parameter gives a default., private: true, attrs: {text: that default}}
