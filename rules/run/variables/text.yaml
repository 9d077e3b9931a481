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

tests:
  - name: variables-in-config
    files:
      src/main/resources/application.yml: |
        url: jdbc:postgresql://${DB_HOST:db}/${DB_NAME}
        cart: ${CART_URL:${OLD_URL}}
        name: ${shop.name}
        # old: ${COMMENTED}
      src/main/resources/application.conf: "level = ${?LEVEL}\n# old = ${COMMENTED}\n"
      prisma/schema.prisma: "datasource db {\n  url = env(\"MAIN_DB\")\n  // shadow = env(\"COMMENTED\")\n}\n"
      web/default.conf.template: "proxy_pass http://${API_HOST}:80${request_uri};\n# ${COMMENTED}\n"
      Caddyfile: "reverse_proxy {$UPSTREAM:app:3000} {host}\n"
    expect:
      matches:
        - env-read:DB_NAME[required=true] and env-read:MAIN_DB[required=true] and env-read:API_HOST[required=true]
        - env-read:DB_HOST[default=db] and env-read:UPSTREAM[default="app:3000"]
      facts: {env-read: [CART_URL, OLD_URL, LEVEL]}
      no_facts: {env-read: [COMMENTED, request_uri, host]}
      no_matches: ['env-read:{DB_HOST,CART_URL,OLD_URL,LEVEL,UPSTREAM}[required=true]']

  - name: elixir-and-c-variables
    files:
      config/runtime.exs: |
        if System.get_env("SERVE") do
          url = System.get_env("DB_URL") ||
            raise "no"
          use(System.fetch_env!("ISSUER"), System.get_env("MQ_HOST", "rabbit"), System.get_env("CACHE_HOST") || "redis")
          System.put_env("TZ", "UTC")
        end
      main.c: 'int main() { getenv("LEVEL"); /* getenv("COMMENTED"); */ }'
    expect:
      matches:
        - env-read:DB_URL[required=true] and env-read:ISSUER[required=true]
        - env-read:MQ_HOST[default=rabbit] and env-read:CACHE_HOST[default=redis] and env-read:SERVE and env-read:LEVEL
      no_facts: {env-read: [TZ, COMMENTED]}
      no_matches: ['env-read:{SERVE,MQ_HOST,CACHE_HOST}[required=true]']
