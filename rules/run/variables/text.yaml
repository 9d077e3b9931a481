# yaml-language-server: $schema=../../../docs/pack.schema.json
# The variables that config files read, and languages for which no grammar is built in.
defaults: {roles: [source]}

extractors:
  # A placeholder in capitals is a variable; others name properties. One inside another's default is only a fallback.
  - id: variables/jvm-config
    files: ['**/{application,bootstrap}{,-*}.{properties,yml,yaml}', '**/microprofile-config.properties']
    gate: '\$\{[A-Z]'
    within: text
    regex: '\$\{(?<name>[A-Z][A-Z0-9_]+)(?<given>:-?(?<default>(?:[^{}\n]|\{[^{}\n]*\})*))?\}'
    emit:
      - {env-candidate: '{name}', optional: "{given and 'true'}", fallback: '{default|replace:''^`|`$'',''''}'}
      - {env-candidate: '{default|match:''\$\{([A-Z][A-Z0-9_]+)[:}]''}', optional: 'true'}

  - id: variables/hocon
    files: ['**/{application,reference}.conf']
    within: raw
    regex: '^[^#/\n]*?\$\{(?<lax>\?)?(?<name>[A-Z][A-Z0-9_]+)\}'
    emit: {env-candidate: '{name}', optional: "{lax and 'true'}"}

  - id: variables/prisma
    languages: [prisma]
    regex: '\benv\("(?<name>\w+)"\)'
    emit: {env-candidate: '{name}'}

  # `envsubst` fills these. nginx's own variables are in lower case.
  - id: variables/proxy-templates
    files: ['**/*.conf.{template,tmpl,tpl}', '**/{nginx,envoy}*.{template,tmpl,tpl}', '**/envoy*.{template,tmpl,tpl}.{yaml,yml}']
    language: yaml
    within: text
    regex: '\$\{(?<name>[A-Z][A-Z0-9_]+)(?<given>:?-(?<default>[^}\n]*))?\}'
    emit: &found {env-candidate: '{name}', optional: "{given and 'true'}", fallback: '{default}'}

  - id: variables/caddy
    files: ['**/Caddyfile', '**/Caddyfile.*']
    language: yaml
    within: text
    regex: '\{(?:\$|env\.)(?<name>\w+)(?<given>:(?<default>[^}\n]*))?\}'
    emit: *found

  - id: variables/elixir
    languages: [elixir]
    gate: 'System\.\w+_env'
    regex: >-
      (?x) (?<test> \b(?:if|unless|case)\ (?:\w+\ =\ )? | (?:!|\|\|\ |&&\ ) )?
      \bSystem\.(?<reader> get_env | fetch_env!? ) \(\s* "(?<name>\w+)" \s* (?<given> ,\s* (?:"(?<second>[^"\#]*)")? )?
      (?: \)\s* (?: \|\|\s* (?: (?<raises>raise\b) | "(?<other>[^"\#]*)" )? | (?<compared> [=!]= | in\b | && ) ) )?
    let: {lax: "{given or match|keep:'\\)\\s*\\|\\|' and not raises or test or compared or reader == 'fetch_env'}"}
    emit: {env-candidate: '{name}', optional: "{lax and reader != 'fetch_env!'}", fallback: '{second or other}'}

  # It gives a null pointer, which the caller has to test.
  - id: variables/c
    languages: [c, cpp, objective-c]
    regex: '\b(?:secure_|g_)?getenv\(\s*"(?<name>\w+)"'
    emit: {env-candidate: '{name}', optional: 'true'}
