# yaml-language-server: $schema=../../../docs/pack.schema.json
# utoipa-actix-web wraps Actix Web's App, Scope and ServiceConfig, and keeps their methods.
defaults:
  languages: [rust]
  roles: [source]
  mentions: '\butoipa_actix_web\b'

extractors:
  # Given a Scope of Actix in place of a path, it is that scope.
  - id: utoipa-actix-web/scopes
    call:
      callee: [utoipa_actix_web.scope, scope.scope]
      args: {0: {as: $PATH, not: [&scope {any: [{kind: call, name: scope}, {earlier: {name: scope}}]}]}}
    emit: {rust-mount: "{PATH|text|or:'/'}", target: '{match|ref}', own: 'true', prefixes: 'true'}

  - id: utoipa-actix-web/wrapped-scopes
    call:
      callee: [utoipa_actix_web.scope, scope.scope]
      args: {0: {as: $SCOPE, all: [*scope]}}
    emit: {symbol: '{match|ref}', to: '{SCOPE|ref}'}

  # `map` hands the wrapped value to a closure. Iterators have one too, hence `weak`.
  - id: utoipa-actix-web/mapped
    call: {on: $WRAPPER, name: map, args: {0: {kind: function, as: $CLOSURE}}}
    emit: {rust-mount: /, target: '{CLOSURE|ref}.0', on: '{WRAPPER|ref}', weak: 'true'}

tests:
  - name: utoipa-actix-web-scopes
    files:
      Cargo.toml: "[package]\nname = 'shop'\n[dependencies]\nactix-web = '4'\nutoipa-actix-web = '0.1'\n"
      src/main.rs: |
        use utoipa_actix_web::{scope, AppExt};

        #[get("/open")]
        async fn open() {}
        #[get("/top")]
        async fn top() {}
        #[get("/rota")]
        async fn rota() {}

        fn main() {
            App::new()
                .into_utoipa_app()
                .service(utoipa_actix_web::scope("/carts").service(open).map(|inner| inner.route("/raw", web::to(raw))))
                .service(scope::scope("/tags").configure(|svc| { svc.service(top); }))
                .service(scope::scope(web::scope("/staff").guard(staff)).service(rota))
                .service(scope::scope(settings.base()).route("/chosen", web::to(chosen)));
        }
    expect:
      matches: ['route:/chosen[partial=true]']
      facts: {route: [/carts/open, /carts/raw, /tags/top, /staff/rota]}
      no_facts: {route: [/open, /raw, /top, /rota, /tags/open, /carts/top]}
      no_matches: ['route:/{carts,tags,staff}/*[partial=true]']
