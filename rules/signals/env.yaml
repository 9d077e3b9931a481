# yaml-language-server: $schema=../../docs/pack.schema.json
# `env` facts: the variable names in dotenv files, with only the harmless part of their values.
kinds:
  env:
    attrs:
      example: its file is a sample to copy, under any of the usual names
      setting: a plain word that selects a back end
  image-variable: {about: A variable that an image's name may refer to., attrs: {text: its value}}

prefixes:
  # Like `env:`, but in any dotenv file.
  variable: {fact: env, evidence: configured}

extractors:
  - id: env/variables
    files: ['**/.env', '**/.env[._-]*', '**/*.env', '**/env.{example,sample,template,dist}']
    exclude: ['**/*.{js,mjs,cjs,ts,json,yml,yaml,md,php,py,enc,gpg,vault}']
    # A quoted value is matched whole, so that the lines of a multi-line one are not taken for names.
    regex: '^[ \t]*(?:export[ \t]+)?(?<name>[A-Za-z_][\w.]*)[ \t]*(?:=|: )[ \t]*(?:"(?<double>(?:[^"\\]|\\.)*)"|''(?<single>[^'']*)''|(?<bare>[^\s#]*))'
    within: raw
    unless: {name: '[A-Za-z0-9]*[a-z][A-Za-z0-9]*\d[A-Za-z0-9]*[A-Z][A-Za-z0-9]*'}  # the padded last line of a base64 block
    let:
      text: '{double or single or bare}'
      plain: >-
        {name|keep:'(?:CONNECTION|DRIVER|ENGINE|DIALECT|ADAPTER|CLIENT|TYPE|PROVIDER|BACKEND|STORE|DISK|MAILER|IMAGE|IMAGE_NAME|VERSION|TAG)$' and text|keep:'^[\w${}][\w./:@${}+-]*$'|drop:'://'}
    emit:
      - env: '{name}'
        template: "{file.name|keep:'^[.]env[.](?:example|sample|template)$' and 'true'}"
        example: "{file.name|lower|keep:'example|sample|template|[.]dist$' and 'true'}"
        scheme: "{text|match:'^((?:jdbc:|r2dbc:)?[a-z][a-z0-9+]*)://'}"
        domain: "{text|match:'://<redacted>[.]([a-z0-9.-]+)'}"
        setting: '{plain}'
      - {image-variable: '{name}', text: '{plain}', if: '{plain}'}

tests:
  - name: env-forms
    why: Exports, quotes and trailing comments are read; comments and the inside of a value are not.
    files:
      .env.example: |
        export STRIPE_KEY=
        DB_CONNECTION="pgsql" # or mysql
        DATABASE_URL='postgres://app:pw-not-for-output@db/app'
        # OLD_NAME=1
        NOTE="first line
        INSIDE=second line"
      .env: "LOCAL_TOKEN=token-not-for-output\n"
    expect:
      facts: {env: [STRIPE_KEY, DB_CONNECTION, DATABASE_URL, LOCAL_TOKEN]}
      no_facts: {env: [OLD_NAME, INSIDE]}
      matches: ['env:DB_CONNECTION[setting=pgsql]', 'env:DATABASE_URL[scheme=postgres]', 'variable:LOCAL_TOKEN']
      no_matches: ['env:LOCAL_TOKEN']
      never_prints: [pw-not-for-output, token-not-for-output]
  - name: provider-domains
    why: Of a URL only the provider's domain shows, and only as the end of the host.
    files:
      .env: |
        MAIN_URL=postgres://app:pw-one@ep-quiet-lake.eu-west-2.aws.neon.tech/ledger?sslmode=require
        CACHE_URL=rediss://:pw-two@sunny-owl.upstash.io:6379
        OWN_URL=postgres://app:pw.neon.tech@db.acme.internal/ledger
        PROXY_URL=postgres://db.neon.tech.acme.internal/ledger
    expect:
      matches: ['variable:MAIN_URL[domain=neon.tech]', 'variable:CACHE_URL[domain=upstash.io]']
      no_matches: ['variable:OWN_URL[domain~.]', 'variable:PROXY_URL[domain~.]']
      never_prints: [pw-one, pw-two, quiet-lake, sunny-owl, ledger, acme.internal]
