# yaml-language-server: $schema=../../../docs/pack.schema.json
# Rust routers that are built by chained calls: Axum's Router, and Actix Web's App, scopes and resources.
rewrites:
  rust-path:
    - ['\?.*', '']
    - ['\{\*[\w-]+\}|\{\w+:\.[*+]\}|\{\w+\}\*|\*\w+|<\w+\.\.>', '*']
    - ['\{([\w-]+)(:([^{}]|\{[^{}]*\})*)?\}', ':$1']
    - ['<(\w+)>', ':$1']

extractors:
  - id: axum/routes
    languages: [rust]
    roles: [source]
    when: &axum package:axum
    mentions: &axum-import '\baxum(_extra)?::'
    gate: '\.(api_)?route(_service|_with|_with_tsr)?\('
    syntax:
      kind: call_expression
      not: &in-tests
        inside: {kind: mod_item, after: {regex: '^#\[cfg\((all\()?test\b', until: {not: {kind: attribute_item}}}}
      all:
        - child: &method
            field: function
            kind: field_expression
            all: [{child: {field: value, as: ROUTER}}, {child: {field: field, as: METHOD}}]
        - child:
            field: arguments
            as: ARGUMENTS
            all:
              - child: {nth: 0, as: PATH}
              - has:
                  kind: call_expression
                  every: true
                  optional: true
                  not: {inside: {kind: closure_expression, until: {kind: arguments, parent: {child: {field: function, regex: 'route\w*$'}}}}}
                  all:
                    - child: {field: function, regex: '(^|[.:]\s*)(?<verb>get|post|put|patch|delete|head|options|trace|any|on)(_service|_with)?$'}
                    - child: {field: arguments, child: {nth: 0, as: HANDLER}}
    where: {METHOD: '(api_)?route(_service|_with|_with_tsr)?', ARGUMENTS: '(?s)[^,]+,\s*[^\s)].*'}
    unless: {ARGUMENTS: '(?s).*(\.\s*|web::)to\(.*'}
    let: {filtered: "{verb|is:'on'|then:HANDLER|match:'MethodFilter::(\\w+)'}"}
    emit:
      endpoint: '{PATH|text}'
      method: "{filtered|or:verb|or:'any'|upper}"
      on: '{ROUTER|ref}'
      handler: '{HANDLER|ref}'
      rewrite: rust-path
      framework: axum
      family: rust
      at: '{METHOD|ref}'
      over: '{ARGUMENTS|ref}'

  - id: axum/nested-routers
    languages: [rust]
    roles: [source]
    when: *axum
    mentions: *axum-import
    gate: '\.(nest|nest_service|merge)\('
    syntax:
      kind: call_expression
      not: *in-tests
      all:
        - child: *method
        - child: &arguments
            field: arguments
            as: ARGUMENTS
            all:
              - child: {nth: 0, as: FIRST}
              - child: {nth: 1, as: SECOND, optional: true}
    where: {METHOD: 'nest|nest_service|merge'}
    emit:
      - rust-mount: '{FIRST|text}'
        if: "{METHOD|not:'merge'|then:SECOND}"
        target: '{SECOND|ref}'
        on: '{ROUTER|ref}'
        nests: "{METHOD|is:'nest'|then:'true'}"
        rewrite: rust-path
      - {rust-mount: /, target: '{FIRST|ref}', on: '{ROUTER|ref}', if: "{METHOD|is:'merge'}"}

  - id: axum/chosen-routers
    languages: [rust]
    roles: [source]
    when: *axum
    mentions: *axum-import
    gate: '=\s*if [^;]*Router::'
    syntax:
      kind: if_expression
      regex: 'Router::'
      parent: {kind: let_declaration}
      has: {kind: block, as: BRANCH, every: true, until: {kind: block}}
    emit: {rust-mount: /, target: '{BRANCH|ref}', on: '{match|ref}'}

  - id: axum/chosen-results
    languages: [rust]
    roles: [source]
    along: true
    syntax:
      kind: [if_expression, match_expression]
      parent:
        kind: expression_statement
        not: {before: {kind: [expression_statement, let_declaration, identifier, call_expression]}}
        parent: {parent: {kind: function_item, as: FUNCTION, child: {field: return_type, regex: 'Router\b'}}}
      has:
        any: [{kind: block}, {kind: [identifier, call_expression], field: value, parent: {kind: match_arm}}]
        as: BRANCH
        every: true
        until: {kind: block}
    emit: {rust-mount: /, target: '{BRANCH|ref}', on: '{FUNCTION|ref}.return'}

  - id: actix/scopes
    languages: [rust]
    roles: [source]
    when: &actix package:actix-web
    mentions: &actix-import '\bactix_web::'
    gate: '\b(scope|resource|Scope::new|Resource::new)\('
    syntax:
      kind: call_expression
      all:
        - child: {field: function, regex: '^(actix_web::)?(web::)?(scope|resource|Scope::new|Resource::new)$'}
        - child: {field: arguments, child: {nth: 0, as: PATH}}
    emit: {rust-mount: "{PATH|text|or:'/'}", target: '{match|ref}', own: 'true', prefixes: "{match|keep:'(?i)^[\\w:]*scope'|then:'true'}", rewrite: rust-path}

  - id: actix/routes
    languages: [rust]
    roles: [source]
    when: *actix
    mentions: *actix-import
    gate: '\.(route|to)\(|resource\('
    syntax:
      kind: call_expression
      not: *in-tests
      all:
        - child: *method
        - child: *arguments
        - child:
            field: arguments
            optional: true
            has:
              kind: call_expression
              all: [{child: {field: function, regex: '(\.\s*|::)to$'}}, {child: {field: arguments, child: {nth: 0, as: HANDLER}}}]
              regex: '^(\w+::)*((?<verb>get|post|put|patch|delete|head|trace)\(\)|method\((\w+::)*(?<named>[A-Z]+)\))?'
    let:
      # `resource("/a").to(handler)` and `.get(handler)` need no `route`.
      direct: "{ROUTER|keep:'^(\\w+::)*resource\\('|then:METHOD|keep:'^(to|get|post|put|patch|delete|head)$'}"
      route: "{METHOD|is:'route'|then:HANDLER}"
    emit:
      - endpoint: "{FIRST|text|or:'/'}"
        if: '{route|then:SECOND}'
        method: "{verb|or:named|or:'any'|upper}"
        on: '{ROUTER|ref}'
        handler: '{HANDLER|ref}'
        rewrite: rust-path
        framework: actix-web
        family: rust
        at: '{METHOD|ref}'
        over: '{ARGUMENTS|ref}'
      - endpoint: /
        if: '{route}'
        method: "{verb|or:named|or:'any'|upper}"
        on: '{ROUTER|ref}'
        handler: '{HANDLER|ref}'
        rewrite: rust-path
        framework: actix-web
        family: rust
        at: '{METHOD|ref}'
        over: '{ARGUMENTS|ref}'
        unless: '{SECOND}'
      - endpoint: /
        if: '{direct}'
        method: "{direct|replace:'^to$','any'|upper}"
        on: '{ROUTER|ref}'
        handler: '{FIRST|ref}'
        rewrite: rust-path
        framework: actix-web
        family: rust
        at: '{METHOD|ref}'
        over: '{ARGUMENTS|ref}'

  - id: actix/services
    languages: [rust]
    roles: [source]
    when: *actix
    mentions: *actix-import
    gate: '\.(service|configure)\('
    syntax:
      kind: call_expression
      not: *in-tests
      all:
        - child: *method
        - child:
            field: arguments
            child:
              any:
                - {kind: [identifier, scoped_identifier, call_expression, closure_expression, generic_function], as: SERVICE}
                - {kind: tuple_expression, child: {as: SERVICE, every: true}}
                - {kind: macro_invocation, child: {kind: token_tree, as: NAMES}}
    where: {METHOD: 'service|configure'}
    emit:
      - {rust-mount: /, target: '{SERVICE|ref}', on: '{ROUTER|ref}', if: "{METHOD|is:'service'|then:SERVICE}"}
      - {rust-mount: /, target: '{SERVICE|ref}.0', on: '{ROUTER|ref}', if: "{METHOD|is:'configure'|then:SERVICE}"}
      - {rust-mount: /, target: "{NAMES|match:'[\\w:]+'|replace:'::','.'}", on: '{ROUTER|ref}', if: '{NAMES}'}

  - id: rust-routes/passed-routers
    languages: [rust]
    roles: [source]
    when: package:axum or package:actix-web
    mentions: '\b(axum|actix_web)::'
    gate: 'ServiceConfig|Router|Scope|\.configure\(\s*(move )?\|'
    syntax:
      kind: call_expression
      not: *in-tests
      all:
        - child: {field: function, kind: [identifier, scoped_identifier], as: FUNCTION}
        - child:
            field: arguments
            child:
              regex: '^(&mut )?(c|cfg|conf|config|app|scope|\w*router|\w*routes)$|^(axum::)?Router::|^(web::)?scope\('
              as: ROUTER
              every: true
    emit: {rust-mount: /, target: '{FUNCTION|ref}.{ROUTER.index}', on: '{ROUTER|ref}', weak: 'true'}

  # A module file that only re-exports still lies on the way from a mount to its router.
  - id: rust-routes/supporting-files
    languages: [rust]
    roles: [source]
    when: package:axum or package:actix-web or package:rocket
    gate: &supporting '(?m)^pub(\(\w+\))? use |const \w+: &(''static )?str = "/'
    syntax: {kind: source_file, regex: *supporting}
    emit: {rust-path-root: crate}

tests:
  - name: axum-routers
    files:
      src/main.rs: |
        use axum::{routing::get, Router};

        fn app() -> Router {
            let users = Router::new().route("/{id}", get(show).delete(remove)).route("/:id/files/*rest", axum::routing::put(save));
            let mut app = Router::new().route("/", get(|| async { client.post("/remote").await }));
            app = app.nest("/users", users).layer(trace());
            app.merge(Router::new().route("/any", any(all)))
        }

        #[cfg(test)]
        mod tests {
            fn mock() -> Router { Router::new().route("/mock", get(ok)).nest("/test", super::app()) }
        }
    expect:
      facts: {route: [/, '/users/:id/files/*', /any]}
      no_facts: {route: ['/:id', /remote, /users, /mock, /test/any]}
      matches: ['route:/users/:id[method=DELETE]', 'route:/users/:id[method=GET][framework=axum]']
      no_matches: ['route:/[method=POST]']

  - name: actix-scopes-and-configuration
    files:
      Cargo.toml: "[package]\nname = \"shop\"\n[dependencies]\nactix-web = \"4\"\n"
      src/main.rs: |
        mod api;
        fn main() {
            HttpServer::new(|| App::new().service(web::scope("/api").configure(api::config)).route("/up", web::get().to(up)));
        }
      src/api/mod.rs: "mod items;\npub use items::config;\n"
      src/api/items.rs: |
        pub fn config(cfg: &mut web::ServiceConfig) {
            cfg.service(web::resource("/items/{id:\\d+}").route(web::put().to(put)).route(web::delete().to(remove)))
                .service(web::resource(["/a", "/b"]).to(either));
            more(cfg);
        }

        fn more(cfg: &mut web::ServiceConfig) {
            cfg.route("/more", web::post().to(add));
        }
    expect:
      facts: {route: [/up, /api/a, /api/b, /api/more]}
      no_facts: {route: [/api/up, /more, /api]}
      matches: ['route:/api/items/:id[method=DELETE][framework=actix-web]']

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

  - name: actix-own-function-named-scope
    files:
      src/main.rs: |
        use actix_web::{web, App};

        mod carts { pub fn scope(limit: u32) -> Scope { web::scope("/carts").route("/open", web::get().to(open)) } }
        fn main() { App::new().service(web::scope("/api").service(carts::scope(limit))); }
    expect:
      facts: {route: [/api/carts/open]}
      no_facts: {route: [/api/open]}

  - name: hyphen-in-a-parameter
    files:
      Cargo.toml: "[package]\nname = \"logs\"\n[dependencies]\naxum = \"0.8\"\n"
      src/main.rs: |
        use axum::{routing::get, Router};
        fn app() -> Router { Router::new().route("/logs/{log-id}", get(show)) }
    expect:
      facts: {route: ['/logs/:log-id']}
      no_matches: ['route:*[value~"[{]"]']
