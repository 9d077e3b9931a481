# yaml-language-server: $schema=../../../docs/pack.schema.json
# The variables that Ruby and PHP read.
defaults:
  emit:
    env-lookup: {node: '{match|ref}', source: '{match}', scope: '{enclosing|ref}', argument: '{NAME}'}

kinds:
  env-parameter-default: {about: A variable that a Symfony parameter gives a default., private: true, attrs: {text: that default}}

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
    files: ['**/config/**/*.{yml,yaml}{,.sample,.example}', '**/*.erb']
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

tests:
  - name: ruby-variables
    files:
      config/boot.rb: |
        connect ENV["DB_URL"], ENV.fetch("QUEUE"), ENV.fetch("CART_HOST", "cart"), ENV.fetch("MQ_HOST") { "rabbit" }
        serve = ENV["STATIC"].present?
        log if ENV["DEBUG"]
        trace ENV.fetch("TRACE") if ENV.key?("TRACE")
        raise "no" unless ENV["PEPPER"]
        ENV["STAGE"] ||= "test"
        ENV["TZ"] = "UTC"
        OTHER["NOT_READ"]
      config/database.yml: |
        host: <%= ENV.fetch("DB_HOST") { "db" } %>
        database: <%= ENV["DB_NAME"] %>
        pool: <%= ENV["POOL"] || 5 %>
        # url: <%= ENV["COMMENTED"] %>
    expect:
      matches:
        - env-read:DB_URL[required=true] and env-read:QUEUE[required=true] and env-read:PEPPER[required=true]
        - env-read:DB_NAME[required=true] and env-read:DB_HOST[default=db]
        - env-read:CART_HOST[default=cart] and env-read:MQ_HOST[default=rabbit]
      facts: {env-read: [STATIC, DEBUG, TRACE, STAGE, POOL]}
      no_facts: {env-read: [TZ, NOT_READ, COMMENTED]}
      no_matches: ['env-read:{CART_HOST,MQ_HOST,STATIC,DEBUG,TRACE,STAGE,POOL,DB_HOST}[required=true]']

  - name: php-variables
    files:
      config/app.php: |
        <?php
        $_ENV['TZ'] = 'UTC';
        return [env('DB_URL'), env('DB_HOST', 'mysql'), getenv('CART') ?: 'http://cart:80', $_ENV['QUEUE'], $app->env('NOT_READ')];
      config/services.yaml: |
        parameters:
          env(MAIL_HOST): mail
          dsn: ['%env(resolve:MAIN_DB)%', '%env(MAIL_HOST)%', '%env(default::EXTRA)%']
          # old: '%env(COMMENTED)%'
    expect:
      matches:
        - env-read:DB_URL[required=true] and env-read:QUEUE[required=true] and env-read:MAIN_DB[required=true]
        - env-read:DB_HOST[default=mysql] and env-read:CART[default~cart] and env-read:MAIL_HOST[default=mail] and env-read:EXTRA
      no_facts: {env-read: [TZ, NOT_READ, COMMENTED]}
      no_matches: ['env-read:{DB_HOST,CART,MAIL_HOST,EXTRA}[required=true]']
