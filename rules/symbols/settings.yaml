# yaml-language-server: $schema=../../docs/pack.schema.json
# A path prefix in an application's default settings, for Go and Rust code that reads it as a field (`config.api_prefix`).
extractors:
  - id: settings-symbols/path-prefixes
    files:
      - '**/{config,configs,conf,configuration,settings}/{default,base,config}.{toml,yaml,yml}'
      - '**/{config,settings}.{toml,yaml,yml}'
    roles: [source]
    when: package:{axum,actix-web} or package:github.com/{gin-gonic/gin,labstack/echo,gofiber/fiber,go-chi/chi,gorilla/mux}{,/v*}
    gate: '(?i)path|prefix|url'
    lenient: true
    select: [$.*, $.*.*]
    where: {value: '(/[\w/.-]*)?'}
    let:
      # Other paths may be folders, so only their being empty says something.
      routing: "{key|snake|keep:'^(api|router?)_?(path|prefix)$'}"
      empty: "{value == '' and key|snake|keep:'(path|prefix|url)$'}"
    emit:
      - {symbol: '{routing or empty}', text: "{value or '/'}", if: '{routing or empty}'}
      - {symbol: '{routing|pascal}', text: "{value or '/'}"}
      - {symbol: "{routing|pascal|replace:'^Api','API'}", text: "{value or '/'}"}

  # A tag gives a Go field its default, or names the setting that fills it.
  - id: settings-symbols/go-tags
    languages: [go]
    along: true
    field: {name: $NAME, type: string, value: $TAG, class: {as: $OWNER}}
    let:
      default: '{TAG|text|match:''\b(?:default|envDefault|env-default):"(/[^"]*|)"''|first}'
      key: '{TAG|text|match:''\b(?:mapstructure|koanf|yaml|toml):"([\w-]+)''|first|snake}'
    emit:
      - {symbol: '{NAME}', of: '{OWNER|ref}', text: '{default}/'}
      - {symbol: '{NAME}', of: '{OWNER|ref}', to: 'default.{key}', if: '{not default and key}'}

tests:
  - name: path-prefixes-from-default-settings
    files:
      api/Cargo.toml: "[package]\nname = \"shop\"\n[dependencies]\nactix-web = \"4\"\n"
      api/config/default.toml: "[server]\napi_path = \"/rest/\"\ndata_path = \"/var/shop\"\n"
      api/src/main.rs: |
        fn app(settings: Settings) {
            let api_path = settings.server.api_path.clone();
            App::new().service(web::scope(api_path.trim_end_matches('/')).route("/carts", web::get().to(carts)));
            App::new().service(web::scope(&settings.server.data_path).route("/files", web::get().to(files)));
        }
      web/go.mod: "module example.com/web\n\nrequire github.com/gin-gonic/gin v1.10.0\n"
      web/config.yaml: 'api-prefix: /v1'
      web/main.go: |
        package main

        func main() { gin.New().Group(config.APIPrefix).GET("/tags", tags) }
    expect:
      facts: {route: [/rest/carts, /v1/tags]}
      matches: ['route:/files[partial=true]']
