# yaml-language-server: $schema=../../../docs/pack.schema.json
# Rust routes whose way to the root cannot be followed are marked partial, in a crate that does use prefixes.
extractors:
  - id: rust-routes/router-functions
    languages: [rust]
    roles: [source]
    along: true
    syntax:
      kind: function_item
      any:
        - child: {field: return_type, regex: 'Router\b'}
        - child: {field: parameters, child: {regex: 'ServiceConfig\b', as: CONFIG}}
    emit:
      - {rust-router-function: '{match|ref}.return', unless: '{CONFIG}'}
      - {actix-configuration: '{match|ref}.{CONFIG.index}'}

links:
  - id: rust-routes/identify-mounts
    from: rust-mount
    set: {id: '{target|resolve}'}

  - id: rust-routes/publish-mounts
    from: rust-mount
    emit: {route-mount: '{value}', copy: true}

  # The router is a parameter, a loop's variable or the result of an unknown function.
  - id: axum/lost-routers
    from: rust-router-function
    join:
      - {as: blind, kind: rust-mount, where: {blind.nests: 'true', blind.id: '\d+#\d+-\d+\..+'}}
      - {as: own, kind: rust-mount, where: {own.nests: 'true'}, in: inside, take: none}
      - {as: mount, kind: rust-mount, on: {id: '{value|resolve}'}, in: repo, take: none}
    emit: {route-mount: /, target: '{value}', partial: 'true'}

  - id: actix/lost-configurations
    from: actix-configuration
    join: &unmounted
      - {as: scope, kind: rust-mount, where: {scope.prefixes: 'true', scope.value: '.*[^/].*'}}
      - {as: mount, kind: rust-mount, on: {id: '{value|resolve}'}, in: repo, take: none}
    emit: {route-mount: /, target: '{value}', partial: 'true'}

  - id: rust-routes/lost-handlers
    from: rust-handler
    join: *unmounted
    set: {partial: 'true'}

tests:
  - name: axum-nests-that-cannot-be-followed
    files:
      src/main.rs: |
        use axum::Router;

        fn carts() -> Router { Router::new().route("/open", get(open)) }
        fn tags() -> Router { Router::new().route("/top", get(top)) }

        fn app() -> Router {
            let mut app = Router::new().route("/ping", get(ping)).nest("/tags", tags());
            for (path, router) in [("/carts", carts())] {
                app = app.nest(path, router);
            }
            app
        }
    expect:
      matches: ['route:/open[partial=true]', 'route:/tags/top']
      no_matches: ['route:/ping[partial=true]', 'route:/tags/top[partial=true]']

  - name: actix-services-that-cannot-be-followed
    files:
      src/main.rs: |
        use actix_web::{get, web};

        #[get("/top")]
        async fn top() {}
        #[get("/lost")]
        async fn lost() {}
        fn carts(cfg: &mut web::ServiceConfig) { cfg.route("/open", web::to(open)); }

        fn main() { App::new().service(web::scope("/api").service(top).configure(registry::all)); }
    expect:
      matches: ['route:/open[partial=true]', 'route:/lost[partial=true]', 'route:/api/top']
      no_matches: ['route:/api/top[partial=true]']
