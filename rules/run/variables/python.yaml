# yaml-language-server: $schema=../../../docs/pack.schema.json
# The variables that Python reads.
defaults:
  languages: [python]
  emit:
    env-lookup: {node: '{match|ref}', source: '{match}', scope: '{enclosing|ref}', argument: '{NAME}'}

extractors:
  - id: variables/python-calls
    gate: '\benviron\.|\bgetenv\('
    call: {callee: [getenv, environ.get, environ.setdefault], args: {0|key: $NAME, 1|default: '$DEFAULT?'}}
    emit: {env-lookup: '{NAME|text}', optional: "{DEFAULT and 'true'}", fallback: '{DEFAULT|text}'}
    # A WSGI request's `environ` is no process's.
    unless: &request {match: '(?s)(?:self|request|req)\..*'}

  - id: variables/python-items
    gate: '\benviron\['
    operation: {value: environ, types: {0: $NAME}}
    unless: *request
    emit: {env-lookup: '{NAME|text}', strict: 'true'}

  - id: variables/python-membership
    gate: ' in os\.environ\b'
    syntax: {pattern: [$NAME in os.environ, $NAME not in os.environ]}
    emit: {env-lookup: '{NAME|text}', tested: 'true'}

  - id: variables/python-libraries
    when: package:{django-environ,environs,python-decouple}
    mentions: '^\s*(?:from|import) (?:environs?|decouple|starlette\.config)\b'
    gate: '\b(?:env|config)(?:\.\w+)?\(\s*[''"][A-Z]'
    call:
      any:
        - {callee: [env, config], not: {callee: {on: {}}}, as: $PLAIN}
        - {on: env, name: [str, bool, int, float, list, tuple, dict, json, url, path, bytes, db, db_url, cache, cache_url, email,
                           email_url, search_url, dj_db_url, dj_cache_url, log_level]}
      args: {0|var: {kind: string, as: $NAME}, default: '$NAMED?', 1: '$SECOND?'}
    where: {NAME|text: '[A-Z][A-Z0-9_]+'}
    # The second argument may be a cast.
    let: {given: "{NAMED or SECOND|drop:'^(?:str|bool|int|float|list)$'}"}
    emit: {env-lookup: '{NAME|text}', optional: "{given and 'true'}", fallback: '{(NAMED or SECOND)|text}', strict: '{not given}'}

  # `Env(DEBUG=(bool, False))` gives the default of every later read.
  - id: variables/django-environ-scheme
    gate: '\bEnv\('
    call: {name: Env, has: {key: $NAME, kind: list, keys: {1: $DEFAULT}}}
    where: {NAME: '[A-Z][A-Z0-9_]+'}
    emit: {env-lookup: '{NAME}', tested: 'true', fallback: '{DEFAULT|text}'}

  - id: variables/pydantic-settings
    class:
      base: BaseSettings
      all:
        - optional: true
          has: [{key: env_prefix, kind: string, as: $PREFIX}, {field: {name: env_prefix, value: {kind: string, as: $PREFIX}}}]
        - {optional: true, has: [{key: env_prefix, not: {kind: string}, as: $COMPUTED}, {call: {}, parent: {name: model_config},
           not: {name: [SettingsConfigDict, ConfigDict, dict]}, as: $COMPUTED}]}
      field:
        name: $FIELD
        as: $WHOLE
        type: $TYPE
        value:
          optional: true
          any:
            - {name: Field, args: {0|default|default_factory: '$DEFAULT?', validation_alias|alias|env: '$ALIAS?'}}
            - {as: $DEFAULT}
    unless: {FIELD: '_.*|model_config', TYPE: 'ClassVar\b.*|\w+(?:Settings|Config)', COMPUTED: '(?s).+'}
    let: {prefixed: "{PREFIX|text or ''}{FIELD}"}
    emit:
      env-candidate: "{(ALIAS and ALIAS|text or prefixed)|upper}"
      optional: "{DEFAULT|drop:'^[.]{3}$' and 'true'}"
      fallback: '{DEFAULT|text}'
      at: '{WHOLE|ref}'

tests:
  - name: python-variables
    files:
      app.py: |
        import os
        connect(os.environ["DB_URL"], os.getenv("QUEUE"), os.environ.get("CART_HOST", "cart"), os.getenv("A", os.getenv("B")))
        debug = os.getenv("DEBUG") == "1"
        strict = os.environ["MODE"] == "live"
        if "TRACE" in os.environ:
            trace(os.environ["TRACE"])
        pepper = os.getenv("PEPPER")
        if pepper is None:
            raise SystemExit
        os.environ["TZ"] = "UTC"
        request.environ.get("REMOTE_ADDR")
      settings.py: |
        import environ
        env = environ.Env(VERBOSE=(bool, False))
        use(env("VERBOSE"), env.db("MAIN_DB"), env.int("WORKERS", default=2), env("COUNT", int), app.config("NOT_READ"))
      conf.py: |
        class Settings(BaseSettings):
            model_config = SettingsConfigDict(env_prefix="shop_")
            issuer: str
            redis_host: str = "cache"
            region: str = Field(..., alias="AWS_REGION")
        class Order(BaseModel):
            total: int
    expect:
      matches:
        - env-read:DB_URL[required=true] and env-read:QUEUE[required=true] and env-read:MODE[required=true]
        - env-read:PEPPER[required=true] and env-read:MAIN_DB[required=true] and env-read:COUNT[required=true]
        - env-read:SHOP_ISSUER[required=true] and env-read:AWS_REGION[required=true]
        - env-read:CART_HOST[default=cart] and env-read:SHOP_REDIS_HOST[default=cache]
      facts: {env-read: [A, B, DEBUG, TRACE, VERBOSE, WORKERS]}
      no_facts: {env-read: [TZ, REMOTE_ADDR, NOT_READ, TOTAL, SHOP_REGION]}
      no_matches: ['env-read:{CART_HOST,A,B,DEBUG,TRACE,VERBOSE,WORKERS,SHOP_REDIS_HOST}[required=true]']
