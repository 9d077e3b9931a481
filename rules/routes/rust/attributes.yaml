# yaml-language-server: $schema=../../../docs/pack.schema.json
# Rust handlers that carry their path in an attribute: Actix Web, Rocket, and utoipa's Axum bindings.
extractors:
  - id: rust-routes/attributes
    languages: [rust]
    roles: [source]
    when: package:actix-web or package:rocket
    mentions: '\b(actix_web|rocket)\b'
    gate: '#\[(\w+::)?(get|post|put|patch|delete|head|options|route)\('
    syntax:
      kind: attribute_item
      regex: '^#\[(\w+::)?(?<verb>get|post|put|patch|delete|head|options|route)\(\s*([A-Z]+,\s*uri\s*=\s*)?r?#*"(?<path>[^"]*)"'
      not: {inside: {kind: mod_item, after: {regex: '^#\[cfg\((all\()?test\b', until: {not: {kind: attribute_item}}}}}
      before: &function {kind: function_item, as: HANDLER, child: {field: name, as: NAME}}
      parent: {kind: source_file, as: MODULE, optional: true}
    let: {listed: "{match|match:'(?:method\\s*=\\s*\"?|route\\()([A-Z]+)'}"}
    emit:
      - {rust-handler: '/{path}', method: "{verb|not:'route'|or:listed|or:'any'|upper}", on: '{HANDLER|ref}', over: '{HANDLER|ref}'}
      # The attribute makes a struct of this name, so an import of the same name can only be a macro.
      - {symbol: '{NAME}', to: '{HANDLER|ref}', over: '{MODULE|ref}', if: '{MODULE}'}

  - id: actix/scoped-modules
    languages: [rust]
    roles: [source]
    when: package:actix-web
    mentions: '\bactix_web'
    gate: '#\[(\w+::)?scope\('
    syntax:
      kind: mod_item
      after: {regex: '^#\[(\w+::)?scope\(\s*"(?<path>[^"]*)"', until: {not: {kind: attribute_item}}}
      child: {field: body, child: {kind: function_item, every: true, as: HANDLER}}
    emit: {rust-mount: '/{path}', target: '{HANDLER|ref}', own: 'true', rewrite: rust-path}

  - id: rocket/mounts
    languages: [rust]
    roles: [source]
    when: &rocket package:rocket
    mentions: &rocket-import '\brocket\b'
    gate: '\.mount\('
    syntax:
      kind: call_expression
      all:
        - child: {field: function, regex: '\.\s*mount$'}
        - child: {field: arguments, all: [{child: {nth: 0, as: PATH}}, {child: {nth: 1, as: ROUTES}}]}
    let:
      # `[base, "/api"].concat()` is one path, not two.
      part: "{PATH|keep:'\\.concat\\(\\)$'|match:'\"([^\"]*)\"'|join:''}"
    emit:
      - {rust-mount: '{PATH|text}', target: '{ROUTES|ref}', prefixes: 'true', rewrite: rust-path, unless: '{part}'}
      - {rust-mount: '{PATH|ref}{part}', target: '{ROUTES|ref}', prefixes: 'true', rewrite: rust-path, if: '{part}'}

  - id: rocket/appended-routes
    languages: [rust]
    roles: [source]
    when: *rocket
    mentions: *rocket-import
    gate: '\.(append|extend)\('
    syntax:
      kind: call_expression
      all:
        - child: {field: function, regex: '^\w*routes\.(append|extend)$', child: {field: value, as: LIST}}
        - child: {field: arguments, child: {nth: 0, as: ROUTES}}
    emit: {rust-mount: /, target: '{ROUTES|ref}', on: '{LIST|ref}'}

  - id: rust-routes/route-lists
    languages: [rust]
    roles: [source]
    when: package:rocket or package:utoipa-axum
    mentions: '\b(rocket|utoipa_axum)\b'
    gate: '\broutes!'
    syntax:
      kind: macro_invocation
      regex: '^(\w+::)?routes!'
      child: {kind: token_tree, as: NAMES}
      parent:
        optional: true
        parent: {kind: call_expression, child: {field: function, regex: '\.\s*routes$', child: {field: value, as: ROUTER}}}
      inside: {kind: [if_expression, match_expression], as: BRANCH, optional: true, until: {kind: [let_declaration, arguments]}}
    let: {list: '{match|ref}', function: '{enclosing|ref}.return', returned: '{BRANCH|then:function}'}
    emit:
      rust-mount: /
      target: "{NAMES|replace:'//.*',''|match:'[\\w:]+'|replace:'::','.'}"
      on: '{ROUTER|ref|or:returned|or:list}'

  # The attribute alone only documents; it is a route once `routes!` hands the function to a router.
  - id: utoipa/paths
    languages: [rust]
    roles: [source]
    when: repo(package:utoipa-axum)
    gate: 'utoipa::path'
    syntax:
      kind: attribute_item
      regex: '(?s)^#\[utoipa::path\(.*?\bpath\s*=\s*"(?<path>[^"]*)"'
      before: *function
    emit:
      endpoint: '/{path}'
      method: "{match|replace:'\"[^\"]*\"',''|match:'[(,]\\s*(get|post|put|patch|delete|head|options)\\b'|upper}"
      on: '{HANDLER|ref}'
      mounted: 'true'
      rewrite: rust-path
      framework: axum
      family: rust
      over: '{HANDLER|ref}'

links:
  - id: rust-routes/name-framework
    from: rust-handler
    join:
      - {as: rocket, kind: package, on: {value: rocket}, in: units, take: optional}
    emit: {endpoint: '{value}', copy: true, rewrite: rust-path, framework: "{rocket.value|or:'actix-web'}", family: rust}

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

  - name: utoipa-routes-need-a-router
    files:
      Cargo.toml: "[package]\nname = \"shop\"\n[dependencies]\naxum = \"0.8\"\nutoipa-axum = \"0.2\"\n"
      src/main.rs: |
        #[utoipa::path(get, path = "/{id}")]
        async fn show() {}

        #[utoipa::path(post, path = "/documented")]
        async fn documented() {}

        fn app() -> OpenApiRouter { OpenApiRouter::new().nest("/pets", OpenApiRouter::new().routes(routes!(show))) }
    expect:
      matches: ['route:/pets/:id[method=GET]']
      no_facts: {route: [/documented]}

  - name: actix-scope-attribute
    files:
      src/main.rs: |
        use actix_web::{get, scope};
        #[scope("/api")] mod api { #[get("/a")]
        async fn a() {} } #[get("/b")]
        async fn b() {}
    expect:
      facts: {route: ['/api/a', '/b']}
      no_facts: {route: ['/a', '/api/b']}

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
