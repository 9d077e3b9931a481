# yaml-language-server: $schema=../../../docs/pack.schema.json
# Rust routes whose way to the root cannot be followed are marked partial, in a repository that does use prefixes.
defaults:
  emit:
    route-mount: {partial: 'true', why: 'no call that mounts its router could be followed, so a prefix may be missing'}

links:
  # What is nested is a loop's variable, or the result of an unknown function.
  - id: axum/lost-routers
    from: rust-router-function
    join:
      - {as: blind, kind: rust-mount, on: {nests: 'true'}, where: {blind.id: '[^.]+\..+'}, take: all}
      - {as: caller, kind: rust-mount, on: {given_to: '{blind.id}'}, in: repo, take: none}
      - {as: own, kind: rust-mount, on: {nests: 'true'}, in: inside, take: none}
      - {as: mount, kind: rust-mount, on: {id: '{value|resolve}'}, in: repo, take: none}
    emit: {route-mount: /, target: '{value}'}

  # What is merged comes from a trait's method, which any crate may implement, and may end up below a prefix.
  - id: axum/routers-lost-in-a-merge
    from: rust-router-function
    join:
      - {as: prefix, kind: rust-mount, on: {nests: 'true'}, in: repo}
      - {as: blind, kind: rust-mount, on: {merges: 'true'}, where: {blind.id: '\d[^.]*\.(?:.+\.)?\w*route[rs]\.return'}, in: repo}
      - {as: own, kind: rust-mount, if: own.nests or own.merges, in: inside, take: none}
      - {as: mount, kind: rust-mount, on: {id: '{value|resolve}'}, in: repo, take: none}
    emit: {route-mount: /, target: '{value}'}

  - id: actix/lost-configurations
    from: actix-configuration
    join:
      # The scope may lie in the crate that uses this one.
      - &prefixed {as: scope, kind: rust-mount, on: {prefixes: 'true'}, where: {scope.value: '.*[^/].*'}, in: repo}
      - {as: mount, kind: rust-mount, on: {id: '{id}'}, unless: {mount.weak: 'true'}, in: repo, take: none}
      - {as: caller, kind: actix-passed-configuration, on: {value: '{id}'}, in: repo, take: none}
    emit: {route-mount: /, target: '{value}'}

  - id: rust-routes/lost-handlers
    from: rust-endpoint
    where: {attribute: 'true'}
    join:
      - *prefixed
      - {as: mount, kind: rust-mount, on: {id: '{on|resolve}'}, unless: {mount.own: 'true'}, in: repo, take: none}
    set: {partial: 'true', why: 'no call that registers this handler could be followed, so a prefix may be missing'}

  # Only an App is a root, so a scope or resource that nothing takes has lost its way there.
  - id: actix/lost-scopes
    from: rust-mount
    where: {own: 'true'}
    join:
      - {as: handler, kind: rust-endpoint, on: {handler: '{target}'}, in: file, take: none}
      - {as: scope, kind: rust-mount, on: {prefixes: 'true'}, where: {scope.value: '.*[^/].*'}, if: scope.id != id, in: repo}
      - {as: mount, kind: rust-mount, on: {id: '{id}'}, unless: {mount.own: 'true'}, in: repo, take: none}
    emit: {route-mount: /, target: '{target}'}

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

  - name: actix-crates-that-cannot-be-followed
    files:
      Cargo.toml: "[workspace]\nmembers = ['server', 'carts']\n"
      server/Cargo.toml: "[package]\nname = 'server'\n[dependencies]\nactix-web = '4'\n"
      carts/Cargo.toml: "[package]\nname = 'carts'\n[dependencies]\nactix-web = '4'\n"
      server/src/main.rs: |
        fn main() {
            plugins.add(|cfg| carts::kept(cfg));
            App::new().service(web::scope("/api").configure(plugins.all).route("/up", web::to(up)));
        }
      carts/src/lib.rs: |
        #[get("/lost")]
        async fn lost() {}
        pub fn open(svc: &mut ServiceConfig) { svc.route("/open", web::to(list)); }
        pub fn kept(svc: &mut ServiceConfig) { svc.route("/kept", web::to(list)); }
        pub fn tags() -> Scope { web::scope("/tags").route("/top", web::to(top)) }
    expect:
      matches:
        - 'route:/lost[partial=true][why~.]'
        - 'route:/open[partial=true][why~.]'
        - 'route:/kept[partial=true][why~.]'
        - 'route:/tags/top[partial=true][why~.]'
        - 'route:/api/up'
      no_matches: ['route:/api/up[partial=true]']

  - name: computed-paths-and-a-router-from-a-trait
    files:
      Cargo.toml: "[package]\nname = 'shop'\n[dependencies]\naxum = '0.8'\n"
      src/main.rs: |
        fn app<P: Plugin>(plugin: P) -> Router {
            let api = Router::new().route("/up", get(up)).merge(plugin.new_router());
            Router::new().nest("/api", api).nest(Area::Admin.path(), Router::new().route("/users", get(users)))
        }
      src/audit.rs: |
        pub fn router() -> Router { Router::new().route("/events", get(events)) }
    expect:
      matches: ['route:/api/up', 'route:/events[partial=true][why~.]', 'route:/users[partial=true][why~.]']
      no_matches: ['route:/api/up[partial=true]']
