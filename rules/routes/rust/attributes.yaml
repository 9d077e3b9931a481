# yaml-language-server: $schema=../../../docs/pack.schema.json
# Handlers that carry their path in an attribute, in Actix Web and Rocket, and how Rocket mounts them.
defaults:
  languages: [rust]
  roles: [source]
  when: package:rocket
  mentions: '\brocket\b'

extractors:
  - id: rust-routes/attributes
    when: package:{actix-web,rocket}
    mentions: '\b(actix_web|rocket)\b'
    gate: '#\[(\w+::)?(get|post|put|patch|delete|head|options|route)\('
    function:
      name: $NAME
      parent: $MODULE
      decorator:
        name: {as: $VERB, is: [get, post, put, patch, delete, head, options, route]}
        args:
          0|2: {kind: string, as: $PATH}
          '*': {optional: true, as: $METHOD, is: [GET, POST, PUT, PATCH, DELETE, HEAD, OPTIONS]}
    emit:
      - rust-endpoint: '/{PATH|text}'
        method: "{(VERB|not:'route' or METHOD|name or 'any')|upper}"
        on: '{match|ref}'
        handler: '{match|ref}'
        attribute: 'true'
        at: '{VERB|ref}'
      # The attribute makes a struct of this name, so an import of the same name can only be a macro.
      - {symbol: '{NAME}', to: '{match|ref}', over: '{MODULE|ref}'}

  - id: rocket/mounts
    gate: '\.mount\('
    call: {on: {}, name: mount, args: {0: $PATH, 1: $ROUTES}}
    emit: {rust-mount: '{PATH|text}', target: '{ROUTES|ref}', prefixes: 'true'}

  - id: rocket/appended-routes
    gate: 'routes!|Vec<(rocket::)?Route>'
    call:
      on: $LIST
      any: [{name: [append, extend, chain], args: {0: $ROUTES}}, {name: concat, on: {kind: list, each: {kind: call, as: $ROUTES}}}]
    emit: {rust-part: '{ROUTES|ref}', whole: '{LIST|ref}'}

tests:
  - name: actix-macros
    files:
      src/main.rs: |
        use actix_web::{get, route, web, App};

        #[get("/{id}")]
        #[tracing::instrument]
        async fn show() {}

        #[route("/sync", method = "PUT", method = "POST")]
        async fn sync() {}

        fn main() { App::new().service(web::scope("/users").service((show, sync))); }
    expect:
      matches: ['route:/users/:id[method=GET]', 'route:/users/sync[method=POST]']
      no_facts: {route: [/sync]}

  - name: rocket-mounts
    files:
      Cargo.toml: "[package]\nname = \"shop\"\n[dependencies]\nrocket = \"0.5\"\n"
      src/main.rs: |
        #[get("/<id>/<rest..>?<page>")]
        fn file() {}

        #[post("/login", data = "<form>")]
        fn login() {}

        fn all() -> Vec<Route> {
            let mut routes = routes![file];
            routes.append(&mut routes![login]);
            routes
        }

        fn rocket() -> _ { rocket::build().mount("/api", all()) }
    expect:
      facts: {route: ['/api/:id/*', /api/login]}
      no_facts: {route: [/login]}

  - name: a-handler-named-like-an-imported-macro
    files:
      src/main.rs: |
        use actix_web::{get, web};
        use permissions::all;
        fn main() { App::new().service(web::scope("/api").service(all)); }
        #[get("/carts")]
        async fn all() {}
    expect:
      facts: {route: [/api/carts]}
      no_facts: {route: [/carts]}

  - name: rocket-lists-in-other-files
    files:
      Cargo.toml: "[package]\nname = 'shop'\n[dependencies]\nrocket = '0.5'\n"
      src/main.rs: |
        mod carts;
        fn rocket() -> _ { rocket::build().mount("/api", [carts::all(), routes![up]].concat()).mount("/more", plugins.all) }
        #[route(HEAD, uri = "/up")]
        fn up() {}
      src/carts.rs: |
        pub fn all() -> Vec<Route> { if open() { routes![show] } else { vec![] } }
        pub fn unused() -> Vec<Route> { routes![lost] }
        #[get("/carts/<id>")]
        fn show() {}
        #[get("/lost")]
        fn lost() {}
    expect:
      matches: ['route:/api/carts/:id[handler=show][handler_line=4]', 'route:/api/up[method=HEAD]', 'route:/lost[partial=true]']
      no_matches: ['route:/api/**[partial=true]']
