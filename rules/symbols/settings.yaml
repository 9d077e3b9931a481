# yaml-language-server: $schema=../../docs/pack.schema.json
# A path prefix in an application's default settings, for Go and Rust code that reads it as a field (`config.api_prefix`).
extractors:
  - id: settings-symbols/path-prefixes
    files: ['**/{config,configuration,settings}/{default,base,config}.{toml,yaml,yml}', '**/{config,settings}.{toml,yaml,yml}']
    roles: [source]
    when: package:{axum,actix-web} or package:github.com/{gin-gonic/gin,labstack/echo,gofiber/fiber,go-chi/chi}{,/v*}
    gate: '(?i)(api|router?)[_-]?(path|prefix)'
    lenient: true
    select: [$.*, $.*.*]
    where: {key: '(?i)(api|router?)[_-]?(path|prefix)', value: '/[\w/.-]*'}
    let: {snake: '{key|snake}', pascal: '{key|pascal}', capitals: "{pascal|replace:'^Api','API'}", names: '{snake} {pascal} {capitals}'}
    emit: {symbol: "{names|split:' '}", text: '{value}'}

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
