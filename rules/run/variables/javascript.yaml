# yaml-language-server: $schema=../../../docs/pack.schema.json
# The variables that JavaScript and TypeScript read.
defaults:
  languages: [javascript, typescript]
  roles: [source]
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
    let: {given: '{VALUES|count > 1}'}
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
    mentions: '\b(?:createEnv|cleanEnv)\(|\bvalidationSchema\b|(?:[pP]arse|[vV]alidate)\w*\((?:\w+, *)?(?:process|import\.meta|Bun)\.env\s*[,)]'
    gate: '^\s*[A-Z][A-Z0-9_]+: '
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
    emit: {env-candidate: '{KEY}', optional: "{(DEFAULT or lax or unasked) and 'true'}", fallback: '{DEFAULT|text}', at: '{RULE|ref}'}

  # No grammar reads these components.
  - id: variables/components
    languages: [vue, svelte, astro]
    regex: '\b(?:process|import\.meta)\.env\.(?<name>[A-Z][A-Z0-9_]*)\b(?:\s*(?:\|\||\?\?)\s*[''"](?<default>[^''"\n]*))?'
    unless: {name: 'DEV|PROD|MODE|SSR|BASE_URL|SITE'}
    emit: {env-candidate: '{name}', optional: 'true', fallback: '{default}'}
