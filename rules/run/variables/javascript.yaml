# yaml-language-server: $schema=../../../docs/pack.schema.json
# The variables that JavaScript and TypeScript read.
defaults:
  languages: [javascript, typescript]
  emit:
    env-lookup: {node: '{match|ref}', source: '{match}', scope: '{enclosing|ref}', argument: '{NAME}'}

extractors:
  - id: variables/javascript-members
    gate: &objects '\b(?:process|meta|Bun)\??\.env\b'
    member:
      on: &environment {is: [process.env, import.meta.env, Bun.env], as: $FROM}
      any: [{value: $NAME}, {name: $WORD}]
      not: {parent: {call: {on: *environment, name: [hasOwnProperty, toString]}}}
    # Vite gives these itself.
    unless: {'FROM|suffix:WORD': 'import\.meta\.env(?:DEV|PROD|MODE|SSR|BASE_URL)'}
    emit: {env-lookup: '{WORD or NAME|text}'}

  - id: variables/javascript-destructuring
    gate: *objects
    variable:
      value: *environment
      keys: {'*': {key: $NAME, as: $PART, name: $HOLDER, value: {optional: true, together: true, as: $VALUES}}}
    let: {given: '{VALUES|last != HOLDER}'}
    emit:
      env-lookup: '{NAME}'
      holders: '{HOLDER}'
      optional: '{given}'
      fallback: '{given and VALUES|last|text}'
      at: '{PART|ref}'

  - id: variables/deno
    gate: 'Deno\.env\.'
    call: {on: Deno.env, name: {is: [get, has], as: $METHOD}, args: {0: $NAME}}
    emit: {env-lookup: '{NAME|text}', tested: "{METHOD == 'has'}"}

  - id: variables/sveltekit
    gate: '\$env/static/'
    import: {module: $MODULE, each: {name: $WORD}}
    where: {MODULE|text: '\$env/static/(?:private|public)'}
    emit: {env-candidate: '{WORD}', at: '{WORD|ref}'}

  # Nest's service looks in the environment for a key that no config file gives; those are in lower case or dotted.
  - id: variables/nest
    when: package:@nestjs/config
    gate: '\.get(?:OrThrow)?(?:<[^(]*>)?\(\s*[''"][A-Z][A-Z0-9_]+[''"]'
    call:
      on: $SERVICE
      name: {is: [get, getOrThrow], as: $METHOD}
      args: {0: {kind: string, as: $NAME}, 1: {optional: true, as: $DEFAULT, not: {kind: object}}}
    where: {SERVICE: '(?is).*(?:config|env).*', NAME|text: '[A-Z][A-Z0-9_]+'}
    emit:
      env-lookup: '{NAME|text}'
      optional: "{DEFAULT and 'true'}"
      fallback: '{DEFAULT|text}'
      strict: "{METHOD == 'getOrThrow' and not DEFAULT}"

  # The keys of a schema, in a file that checks the whole environment against one.
  - id: variables/javascript-schemas
    mentions: >-
      (?x) \b(?:createEnv|cleanEnv)\( | \bvalidationSchema:\ *(?i:joi)
      | (?:[pP]arse|[vV]alidate)\w*\( (?:\w+,\ *)? (?:process|import\.meta|Bun)\.env \s*[,)]
    gate: '\b[A-Z][A-Z0-9_]+: '
    object:
      parent:
        - {call: {name: [object, keys, extend, cleanEnv]}}
        - {kind: object, parent: {name: createEnv}}
      keys:
        '*':
          key: $KEY
          as: $RULE
          kind: call
          any: [&default {name: default, args: {0: $DEFAULT}}, {earlier: *default}, {args: {default|devDefault: $DEFAULT}}, {}]
    where: {KEY: '[A-Z][A-Z0-9_]+'}
    let:
      lax: "{RULE|keep:'\\b(?:optional|nullish|catch)\\('}"
      unasked: "{RULE|keep:'^(?i:joi)\\b'|drop:'\\.(?:required|exist)\\('}"
    emit:
      env-candidate: '{KEY}'
      schema: 'true'
      optional: "{(DEFAULT or lax or unasked) and 'true'}"
      fallback: '{DEFAULT|text}'
      at: '{RULE|ref}'

  # No grammar reads these components.
  - id: variables/components
    languages: [vue, svelte, astro]
    regex: '\b(?:process|import\.meta)\.env\.(?<name>[A-Z][A-Z0-9_]*)\b(?:\s*(?:\|\||\?\?)\s*[''"](?<default>[^''"\n]*))?'
    unless: {name: 'DEV|PROD|MODE|SSR|BASE_URL|SITE'}
    emit: {env-candidate: '{name}', optional: 'true', fallback: '{default}'}

tests:
  - name: javascript-variables
    files:
      src/a.ts: |
        const KEY = 'BY_CONSTANT';
        connect(process.env.DB_URL, process.env['QUEUE'], process.env[KEY], Deno.env.get('REGION'), import.meta.env.VITE_API);
        const cache = process.env.CACHE_HOST ?? process.env.OLD_HOST ?? 'redis';
        const { MAIL_FROM, CART_URL: cart = 'http://cart:8080/v1?a=b' } = process.env;
        const size = Number(Bun.env.SIZE) || 10;
        if (process.env.DEBUG || import.meta.env.DEV) log(process.env.HOME, process.env.GITHUB_SHA, process.env.GITHUB_CLIENT_ID);
        if (process.env.TRACE_URL) trace(process.env.TRACE_URL);
        const quiet = !process.env.LOUD, live = process.env.MODE === 'live';
        const theme = process.env.THEME, salt = process.env.PEPPER;
        if (theme) use(theme);
        if (!salt) { throw new Error('no'); }
        if (process.env.STAGE === 'old') throw new Error('no');
        process.env.TZ = 'UTC';
        delete process.env.GONE;
        // process.env.COMMENTED
        job.env.OTHER;
      src/a.test.ts: use(process.env.ONLY_IN_TESTS);
      src/page.ts: "import { SIGNING } from '$env/static/private';\nimport { dev } from '$app/environment';"
      src/Page.vue: <script>get(import.meta.env.VITE_SHOP || 'http://shop:80', import.meta.env.PROD)</script>
    expect:
      matches:
        - env-read:DB_URL[required=true] and env-read:QUEUE[required=true] and env-read:BY_CONSTANT[required=true]
        - env-read:MAIL_FROM[required=true] and env-read:PEPPER[required=true] and env-read:REGION[required=true]
        - env-read:CACHE_HOST[default=redis] and env-read:CART_URL[default="http://cart:8080"] and env-read:VITE_SHOP[default~shop]
      facts: {env-read: [VITE_API, OLD_HOST, SIZE, DEBUG, TRACE_URL, LOUD, MODE, THEME, STAGE, GITHUB_CLIENT_ID, SIGNING]}
      no_facts: {env-read: [TZ, GONE, COMMENTED, OTHER, HOME, GITHUB_SHA, DEV, PROD, dev, ONLY_IN_TESTS]}
      no_matches: ['env-read:{CACHE_HOST,OLD_HOST,CART_URL,SIZE,DEBUG,TRACE_URL,LOUD,MODE,THEME,STAGE}[required=true]']

  - name: javascript-variables-in-schemas
    files:
      package.json: '{"dependencies": {"@nestjs/config": "4.0.0"}}'
      t3.ts: |
        export const env = createEnv({
          server: { DB_URL: z.string().url(), LEVEL: z.string().optional(), API_URL: z.string().default('http://api:80').trim() },
        });
      joi.js: |
        const schema = Joi.object().keys({ SMTP_HOST: Joi.string(), ISSUER: Joi.string().required() });
        schema.validate(process.env);
      envalid.js: "cleanEnv(process.env, { BUCKET: str(), WORKERS: num({ default: 2 }) });"
      form.ts: "z.object({ NOT_READ: z.string() });"
      nest.ts: |
        use(this.config.getOrThrow('AUDIENCE'), this.config.get<string>('MQ_HOST', 'rabbit'), this.config.get('app.name'));
        headers.get('X_TRACE', this.config.get('WORKERS'));
    expect:
      matches:
        - env-read:DB_URL[required=true] and env-read:ISSUER[required=true] and env-read:BUCKET[required=true]
        - env-read:AUDIENCE[required=true] and env-read:API_URL[default~api] and env-read:MQ_HOST[default=rabbit]
      facts: {env-read: [LEVEL, SMTP_HOST, WORKERS]}
      no_facts: {env-read: [NOT_READ, X_TRACE]}
      no_matches: ['env-read:{LEVEL,API_URL,SMTP_HOST,WORKERS,MQ_HOST}[required=true]']
