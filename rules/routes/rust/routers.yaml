# yaml-language-server: $schema=../../../docs/pack.schema.json
# What the Rust frameworks share: the form of their paths, and how their routers reach each other.
defaults: {languages: [rust], roles: [source], along: true}

rewrites:
  rust-path:
    - ['\?.*', '']
    - ['\{\*[\w-]+\}|\{\w+:\.[*+]\}|\{\w+\}\*|\*\w+|<\w+\.\.>', '*']
    - ['\{([\w-]+)(:([^{}]|\{[^{}]*\})*)?\}', ':$1']
    - ['<(\w+)>', ':$1']

kinds:
  rust-endpoint:
    about: An endpoint, unless it lies in tests.
    private: true
    like: endpoint
    attrs: {attribute: 'it is written on its handler, which some call must register'}
  rust-mount:
    about: A mount, unless it lies in tests.
    private: true
    like: route-mount
    attrs:
      id: what its target resolves to
      prefixes: it is a scope or mount point
      nests: it is Axum's `nest`
      merges: it is Axum's `merge`
      given_to: the identity of the parameter that takes its target
  rust-part:
    about: A reference to what is served wherever its `whole` is, such as an item of a list or a branch of an `if`.
    private: true
    attrs: {whole: a reference, id: what that resolves to}
  rust-router-function: {about: A reference to the result of a function that gives an Axum router., private: true}
  rust-test-module: {about: The range of a module that is compiled only for tests., private: true}

extractors:
  - id: rust-routes/test-modules
    class: {modifier: mod, decorator: {name: cfg, any: [{args: {0: test}}, {args: {1: {callee: all, args: {'*': test}}}}]}}
    emit: {rust-test-module: tests}

  - id: rust-routes/branches
    replaces: [axum/chosen-routers, axum/chosen-results]
    operation: {modifier: [if, match], args: {'*': $BRANCH}}
    emit: {rust-part: '{BRANCH|ref}', whole: '{match|ref}'}

  - id: rust-routes/router-functions
    function: {type: $TYPE, has: {optional: true, together: true, kind: return, value: $EARLY}}
    where: {TYPE: '(?s).*(Router|Route|Scope|HttpServiceFactory)\b.*'}
    emit:
      - {rust-router-function: '{match|ref}.return', if: "{TYPE|keep:'Router'}"}
      - {rust-part: '{EARLY|ref}', whole: '{match|ref}.return'}

  # `a::b` is three tokens in a macro, so the paths are taken from its text.
  - id: rust-routes/route-lists
    along: false
    when: package:{rocket,utoipa-axum,actix-web}
    mentions: '\b(rocket|utoipa_axum|actix_web)\b'
    gate: '(routes|services|routes_spec)!'
    call: {name: [routes, services, openapi_get_routes, openapi_get_routes_spec], block: $LIST}
    emit: {rust-part: "{LIST|replace:'//.*|(?s)/\\*.*?\\*/',''|match:'[\\w:]+'}", whole: '{match|ref}'}

links:
  - id: rust-routes/identify-parts
    from: rust-part
    set: {id: '{whole|resolve}'}

  - id: rust-routes/test-mounts
    from: rust-mount
    join: {as: tests, kind: rust-test-module, in: around}
    drop: true

  - id: rust-routes/identify-mounts
    from: rust-mount
    set: {id: '{target|resolve}'}

  # A function that mounts its parameter puts the argument there. Any other may add routes to it.
  - id: rust-routes/router-parameters
    from: rust-handed-router
    join:
      - &untested {as: tests, kind: rust-test-module, in: around, take: none}
      - {as: inner, kind: rust-mount, on: {id: '{parameter|resolve}'}, in: repo, take: optional}
    emit:
      - {rust-mount: /, target: '{value}', on: '{parameter}', given_to: '{inner.id}', if: '{inner.id}'}
      - {rust-mount: /, target: '{parameter}', on: '{value}', weak: 'true', unless: '{inner.id}'}

  - id: rust-routes/parts
    from: rust-mount
    unless: {own: 'true'}
    repeat: true
    join: {as: part, kind: rust-part, on: {id: '{target|resolve}'}, in: repo, take: all}
    emit: {rust-mount: '{value}', target: '{part.value}', on: '{on}', weak: '{weak}', at: part}

  - {id: rust-routes/identify-added-mounts, from: rust-mount, unless: {id: .+}, set: {id: '{target|resolve}'}}

  - id: rust-routes/publish-mounts
    from: rust-mount
    emit: {route-mount: '{value}', copy: true, rewrite: rust-path}

  # The attributes of Actix Web and Rocket look alike.
  - id: rust-routes/name-framework
    from: rust-endpoint
    join: [*untested, {as: rocket, kind: package, on: {value: rocket}, in: units, take: optional}]
    let: {server: "{framework or rocket.value or 'actix-web'}"}
    emit: {endpoint: '{value}', copy: true, framework: '{server}', rewrite: rust-path, family: rust}

tests:
  - name: axum-routers-from-conditions-tuples-and-builders
    files:
      src/main.rs: |
        use axum::Router;

        fn app(open: bool) -> Router {
            let sign_up = if open { Router::new().route("/join", post(join)) } else { Router::new().route("/wait", post(wait)) };
            let (tags, _) = tags();
            Router::new().nest("/auth", sign_up).nest("/staff", staff(open)).nest("/tags", tags).nest("/carts", Carts::new(db).build())
        }

        fn staff(open: bool) -> Router {
            let router = Router::new().route("/rota", get(rota));
            match open { true => router, false => router.layer(guard) }
        }

        fn tags() -> (Router, Docs) { (Router::new().route("/top", get(top)), docs()) }

        struct Carts;
        impl Carts {
            fn new(db: Db) -> Self { Self }
            fn build(self) -> Router { Router::new().route("/open", get(open)) }
        }
    expect:
      facts: {route: [/auth/join, /auth/wait, /staff/rota, /tags/top, /carts/open]}
      no_facts: {route: [/join, /wait, /rota, /top, /open]}

  - name: hyphen-in-a-parameter
    files:
      Cargo.toml: "[package]\nname = \"logs\"\n[dependencies]\naxum = \"0.8\"\n"
      src/main.rs: |
        use axum::{routing::get, Router};
        fn app() -> Router { Router::new().route("/logs/{log-id}", get(show)) }
    expect:
      facts: {route: ['/logs/:log-id']}
      no_matches: ['route:*[value~"[{]"]']

  - name: rust-early-returns-and-test-modules
    files:
      src/main.rs: |
        use axum::Router;

        fn carts(closed: bool) -> Router {
            if closed { return Router::new().route("/closed", get(closed)); }
            Router::new().route("/open", get(open))
        }
        #[cfg(not(test))]
        mod real { fn app() -> Router { Router::new().nest("/carts", carts(false)) } }
        #[cfg(all(test, unix))]
        mod mock { fn app() -> Router { Router::new().nest("/mock", carts(false)) } }
    expect:
      facts: {route: [/carts/closed, /carts/open]}
      no_facts: {route: [/closed, /mock/open]}

  - name: actix-early-return-has-its-own-scope
    files:
      src/main.rs: |
        use actix_web::{web, App};

        fn carts() -> impl HttpServiceFactory {
            if old { return web::scope("/baskets").route("/all", web::to(all)); }
            web::scope("/carts").route("/all", web::to(all))
        }
        fn main() { App::new().service(web::scope("/api").service(carts())); }
    expect:
      facts: {route: [/api/baskets/all, /api/carts/all]}
      no_facts: {route: [/api/carts/baskets/all]}
