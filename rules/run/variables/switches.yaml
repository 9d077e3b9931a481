# yaml-language-server: $schema=../../../docs/pack.schema.json
# A variable that is read only when another one turns a feature on is not needed to start.
kinds:
  env-branch: {about: The code in its range runs only if this expression is true., private: true}
  env-switch: {about: An expression or name that is false until a variable is set., private: true, attrs: {scope: the function around it}}
  env-switched: {about: A reference to a look-up that runs only behind a switch., private: true}

extractors:
  - id: variables/branches
    languages: [javascript, typescript, python, ruby, php, go]
    mentions: '\b(?:process|meta|Bun|Deno)\.env\b|\benviron\b|\b[gG]etenv\b|\bENV[\[.]|\benv(?:\.\w+)?\('
    syntax:
      kind: [if_statement, if]
      all: [{child: {field: condition, as: CONDITION}}, {child: {any: [{field: consequence}, {field: body}], as: BODY}}]
    let:
      operands: "{CONDITION|replace:'(?s)^\\((.*)\\)$','$1'|split:'&&|\\|\\|| and | or '|trim}"
      switches: "{operands|replace:'\\s*===?\\s*[\"\\x27](?:true|True|1)[\"\\x27]$|\\s*!==?\\s*[\"\\x27]{2}$|\\.present\\?$',''}"
    # With a negation or another comparison, the branch may be the one that runs when nothing is set.
    if: not switches|keep:'^not |!|[=<>]=|\bis\b'|first
    emit: {env-branch: '{switches}', over: '{BODY|ref}'}

links:
  - id: variables/switches
    from: env-lookup
    where: {source: '[^,]*(?:,\s*(?:default\s*=\s*)?(?:[fF]alse|None|nil|""|'''')\s*\))?'}
    unless: {strict: 'true'}
    if: not fallback|drop:'^(?:⟦.*|[fF]alse|)$'
    emit:
      - {env-switch: '{source}', scope: '{scope}'}
      - {env-switch: "{holders|split:' '}", scope: '{scope}'}

  - id: variables/switched-reads
    from: env-lookup
    join:
      - {as: branch, kind: env-branch, in: around, take: list}
      - {as: switch, kind: env-switch, on: {value: '{branch.value}'}, in: file, if: switch.line <= line}
    emit: {env-switched: '{node}'}

tests:
  - name: what-only-a-feature-reads-is-optional
    files:
      pyproject.toml: "[project]\nname = 'shop'\ndependencies = ['django-environ']\n"
      settings.py: |
        import environ
        if env.bool('USE_MAIL', False):
            MAIL = env.str('MAIL_HOST')
        MEDIA = env.bool('USE_MEDIA', default=False)
        STATIC = env.bool('USE_STATIC', default=False)
        if MEDIA or STATIC:
            BUCKET = env.str('BUCKET')
        else:
            FOLDER = env.str('FOLDER')
        if env.bool('USE_CACHE', True):
            CACHE = env.str('CACHE_URL')
        if not MEDIA:
            DISK = env.str('DISK')
      app.js: |
        if (process.env.USE_SSO === 'true') { login(process.env.ISSUER, process.env.BASE_URL); }
        if (process.env.NODE_ENV === 'production') { sign(process.env.SIGNING); }
        link(process.env.BASE_URL);
    expect:
      facts: {env-read: [MAIL_HOST, BUCKET, ISSUER]}
      matches:
        - env-read:FOLDER[required=true] and env-read:CACHE_URL[required=true] and env-read:DISK[required=true]
        - env-read:SIGNING[required=true] and env-read:BASE_URL[required=true]
      no_matches: ['env-read:{MAIL_HOST,BUCKET,ISSUER}[required=true]']
