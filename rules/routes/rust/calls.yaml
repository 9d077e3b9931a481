# yaml-language-server: $schema=../../../docs/pack.schema.json
# Which router a Rust call gives. Only the libraries tell a constructor or a builder's method from any other call.
defaults: {languages: [rust], along: true}

kinds:
  rust-router-argument:
    about: A reference to an argument that may be a router.
    private: true
    attrs: {call: the call, parameter: the parameter that takes it, result: what the function returns}
  rust-handed-router: {about: A reference to a router that a function is given., private: true, attrs: {parameter: what takes it}}
  rust-router-taker: {about: A function with a parameter whose type is a router., private: true, attrs: {position: from 0}}
  rust-argument:
    about: A reference to a variable or result that a function is given.
    private: true
    like: rust-router-argument
    attrs: {function: its name, position: from 0}

extractors:
  # A constructor makes a new router at each call. Any `...Router` counts, as it is often imported under another name.
  - id: rust-symbols/calls
    call:
      callee: &function {as: $FUNCTION, any: [{modifier: '::'}, {not: {member: {}}}]}
      args: {'*': '$ARGUMENTS*'}
      not:
        - callee: [Ok, Some, Err, Scope.new, Resource.new, Vec.new, Vec.with_capacity, OpenApiRouter.with_openapi]
        - callee: [rocket.build, rocket.custom, web.scope, web.resource, utoipa_actix_web.scope, scope.scope]
        - {name: [scope, resource], args: {0: {}}, not: {on: {}}}
    unless:
      match: '(\w+::)*(\w*Router|App)::(<.*>::)?(new|default)\(\)'
      ARGUMENTS: &router '(?s)app|scope|\w*router|\w*routes|(\w+::)*(\w*Router::|scope\().*'
    emit: {symbol: '{match|ref}', to: '{FUNCTION|ref}.return'}

  # A library's function has no signature to read, so an argument that is named or built like a router is taken for one.
  - id: rust-routes/passed-routers
    call: {callee: *function, not: {callee: [Ok, Some]}, args: {'*': $ROUTER}}
    where: {ROUTER: *router}
    emit:
      rust-router-argument: '{ROUTER|ref}'
      call: '{match|ref}'
      parameter: '{FUNCTION|ref}.{ROUTER.index}'
      result: '{FUNCTION|ref}.return'

  - id: rust-routes/router-takers
    along: false
    when: package:{axum,actix-web}
    gate: '\w:\s*(\w+::)*(\w*Router|Scope)\b'
    function: {name: $NAME, params: {'*': {type: {name: [Router, ApiRouter, OpenApiRouter, Scope]}, as: $PARAMETER}}}
    emit: {rust-router-taker: '{NAME}', position: '{PARAMETER.index}'}

  - id: rust-routes/arguments
    gate: 'Router|[sS]cope'
    call: {callee: *function, name: $NAME, args: {'*': {kind: [name, call], as: $GIVEN}}}
    unless: {GIVEN: *router}
    emit:
      rust-argument: '{GIVEN|ref}'
      function: '{NAME}'
      position: '{GIVEN.index}'
      parameter: '{FUNCTION|ref}.{GIVEN.index}'
      result: '{FUNCTION|ref}.return'

  # A method hands back its receiver. With no types to go by, `x.user_routes()` and `X::new().build()` are guessed to make one.
  - id: rust-routes/methods
    call:
      callee: {not: {modifier: '::'}, on: $RECEIVER, name: $METHOD}
      is: {optional: true, as: $BUILT, name: build, on: {call: {name: new}}}
      args: {0: {optional: true, as: $LISTED, call: {name: routes}}}
    let: {own: "{RECEIVER == 'self' or BUILT or not LISTED and METHOD|keep:'^(\\w+_)?route[rs]$'}"}
    emit:
      - {symbol: '{match|ref}', to: '{RECEIVER|ref}.{METHOD}.return', if: '{own}'}
      - {symbol: '{match|ref}', to: '{RECEIVER|ref}', unless: '{own}'}

links:
  # Such a call stands for its function's result, so the routers that one helper hands back cannot be told apart.
  - id: rust-routes/typed-arguments
    from: rust-argument
    join:
      - {as: taker, kind: rust-router-taker, on: {value: '{function}', position: '{position}'}, in: repo}
      - as: rival
        kind: rust-argument
        on: {function: '{function}', position: '{position}'}
        if: rival.value != value and result|resolve == parameter|resolve
        in: repo
        take: optional
    emit:
      - {rust-handed-router: '{value}', parameter: '{parameter}', unless: '{rival.value}'}
      - {route-mount: /, target: '{value}', expected: 'true', if: '{rival.value}'}

  # A helper that hands its router back may serve many, so each call stands for its own. So does one that cannot be read.
  - id: rust-routes/returned-routers
    from: rust-router-argument
    let: {same: "{result|resolve == parameter|resolve or parameter|resolve|keep:'\\.\\w+\\.\\d+$'}"}
    emit: [{symbol: '{call}', to: '{same and value or result}'}, {rust-handed-router: '{value}', parameter: '{parameter}'}]

tests:
  - name: actix-own-function-named-scope
    files:
      src/main.rs: |
        use actix_web::{web, App};

        mod carts { pub fn scope(limit: u32) -> Scope { web::scope("/carts").route("/open", web::get().to(open)) } }
        fn main() { App::new().service(web::scope("/api").service(carts::scope(limit))); }
    expect:
      facts: {route: [/api/carts/open]}
      no_facts: {route: [/api/open]}

  - name: rust-helpers-that-take-a-router
    why: One hands each router back, and the others put theirs under a prefix.
    files:
      src/main.rs: |
        use axum::{routing::get, Router as AxumRouter};

        fn guarded(role: Role, router: AxumRouter) -> AxumRouter { router.layer(guard) }
        fn versioned(state: State, inner: AxumRouter) -> AxumRouter { AxumRouter::new().nest("/v1", inner) }
        fn metrics() -> AxumRouter { AxumRouter::new().route("/metrics", get(metrics)) }
        async fn serve(app: AxumRouter) { axum::serve(listener, AxumRouter::new().nest("/api", app)).await; }

        fn main() {
            let app = AxumRouter::new()
                .nest("/carts", guarded(any, AxumRouter::new().route("/open", get(open))))
                .nest("/tags", guarded(any, AxumRouter::new().route("/top", get(top))))
                .nest("/files", outside::limited(AxumRouter::new().route("/raw", get(raw))))
                .nest("/staff", versioned(state, AxumRouter::new().route("/rota", get(rota))));
            serve(app);
        }
    expect:
      facts: {route: [/api/carts/open, /api/tags/top, /api/files/raw, /api/staff/v1/rota]}
      no_facts: {route: [/api/carts/top, /api/tags/open, /api/staff/rota, /carts/open]}
      no_matches: ['route:*[partial=true]']

  - name: rust-own-types-and-modules-named-like-a-library
    files:
      src/main.rs: |
        use axum::Router;

        mod web { pub fn pages() -> Router { Router::new().route("/home", get(home)) } }
        struct CartRouter;
        impl CartRouter { fn all() -> Router { Router::new().route("/open", get(open)) } }
        fn main() {
            let mut app = Router::new().nest("/web", web::pages()).nest("/carts", CartRouter::all());
            app = Router::new().nest("/shop", app);
            app = app.route("/up", get(up));
        }
    expect:
      facts: {route: [/shop/web/home, /shop/carts/open, /up]}
      no_facts: {route: [/home, /open, /shop/up]}

  - name: rust-routers-known-by-the-type-that-takes-them
    files:
      Cargo.toml: "[package]\nname = 'shop'\n[dependencies]\naxum = '0.8'\n"
      src/main.rs: |
        use axum::Router;

        fn guarded(inner: Router) -> Router { inner.layer(guard) }
        fn versioned(inner: Router) -> Router { Router::new().nest("/v1", inner) }
        fn staff() -> Router { Router::new().route("/rota", get(rota)) }

        fn main() {
            let carts = Router::new().route("/open", get(open));
            let tags = Router::new().route("/top", get(top));
            Router::new().nest("/carts", guarded(carts)).nest("/tags", guarded(tags)).merge(versioned(staff()));
        }
    expect:
      facts: {route: [/v1/rota]}
      no_facts: {route: [/carts/top, /rota]}
      matches: ['route:/open[partial=true]']
