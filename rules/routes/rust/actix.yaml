# yaml-language-server: $schema=../../../docs/pack.schema.json
# Actix Web's App, scopes and resources, and the ServiceConfig that functions hand on to each other.
defaults:
  languages: [rust]
  roles: [source]
  when: package:{actix-web,utoipa-actix-web}
  mentions: 'actix_web::'
  emit: {rust-endpoint: {framework: actix-web}}

kinds:
  actix-configuration: {about: A reference to a ServiceConfig parameter., private: true, attrs: {id: what it resolves to}}
  actix-argument: {about: A reference to a variable in a call., private: true, attrs: {parameter: the parameter that takes it}}
  actix-passed-configuration: {about: The identity of a parameter that a followed call gives a ServiceConfig., private: true}

extractors:
  - id: actix/scopes
    gate: '\b(scope|resource|Scope::new|Resource::new)\('
    call:
      args: {0: $PATH}
      any:
        - {as: $SCOPE, any: [{callee: [web.scope, Scope.new]}, {name: scope, not: {on: {}}}]}
        - &resource {any: [{callee: [web.resource, Resource.new]}, {name: resource, not: {on: {}}}]}
    emit: {rust-mount: "{PATH|text or '/'}", target: '{match|ref}', own: 'true', prefixes: "{SCOPE and 'true'}"}

  # .route("/users", web::get().to(list)), or with no path on a resource
  - id: actix/routes
    gate: '\.route\('
    call:
      on: $ROUTER
      name: {is: route, as: $ROUTE}
      args:
        -2: '$PATH?'
        -1:
          any: [&to {name: to, args: {0: $HANDLER}}, {earlier: *to}]
          earlier:
            optional: true
            any:
              - name: {as: $VERB, is: [get, post, put, patch, delete, head, trace]}
              - {name: method, args: {0: {name: $VERB}}}
              - &guard {name: guard, args: {0: {name: {as: $VERB, is: [Get, Post, Put, Patch, Delete, Head, Options]}}}}
    emit:
      rust-endpoint: "{PATH|text or '/'}"
      method: "{VERB|upper or 'ANY'}"
      on: '{ROUTER|ref}'
      handler: '{HANDLER|ref}'
      at: '{ROUTE|ref}'

  # web::resource("/users").get(list), or .to(list)
  - id: actix/resource-handlers
    gate: 'resource\(|Resource::new'
    call:
      on: $ROUTER
      name: {as: $ROUTE, is: [to, get, post, put, patch, delete, head]}
      args: {0: $HANDLER}
      earlier: *resource
      is: {optional: true, earlier: *guard}
    emit:
      rust-endpoint: /
      method: "{(ROUTE|not:'to' or VERB or 'any')|upper}"
      on: '{ROUTER|ref}'
      handler: '{HANDLER|ref}'
      at: '{ROUTE|ref}'

  - id: actix/services
    gate: '\.(service|configure)\('
    call: {on: $ROUTER, any: [{name: service, args: {0: {each: $SERVICE}}}, {name: configure, args: {0: $FUNCTION}}]}
    emit: {rust-mount: /, target: "{SERVICE|ref or FUNCTION|ref|suffix:'.0'}", on: '{ROUTER|ref}'}

  - id: actix/scoped-modules
    mentions: '\bactix_web'
    gate: '#\[(\w+::)?scope\('
    class: {decorator: {name: scope, args: {0: $PATH}}, function: {as: $HANDLER}}
    emit: {rust-mount: '/{PATH|text}', target: '{HANDLER|ref}', own: 'true'}

  - id: actix/configurations
    along: true
    when: repo(package:{actix-web,utoipa-actix-web})
    mentions: 'ServiceConfig'
    function: {params: {'*': {type: ServiceConfig, as: $CONFIG}}}
    emit: {actix-configuration: '{match|ref}.{CONFIG.index}'}

  - id: actix/arguments
    gate: 'ServiceConfig|configure|utoipa_actix_web'
    call: {callee: {kind: name, as: $FUNCTION}, args: {'*': {kind: name, as: $ARGUMENT}}}
    emit: {actix-argument: '{ARGUMENT|ref}', parameter: '{FUNCTION|ref}.{ARGUMENT.index}'}

links:
  - id: actix/identify-configurations
    from: actix-configuration
    set: {id: '{value|resolve}'}

  # The caller must have it from its own caller or from `configure`; any other closure may be run anywhere.
  - id: actix/passed-configurations
    from: actix-argument
    join:
      - {as: tests, kind: rust-test-module, in: around, take: none}
      - {as: declared, kind: actix-configuration, on: {id: '{value|resolve}'}, in: file, take: optional}
      - {as: configured, kind: rust-mount, on: {id: '{value|resolve}'}, in: file, take: optional}
      - {as: taker, kind: actix-configuration, on: {id: '{(declared.id or configured.id) and parameter|resolve}'}, in: repo}
    emit:
      - {actix-passed-configuration: '{taker.id}'}
      - {route-mount: /, target: '{parameter}', on: '{value}'}

tests:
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

  - name: actix-configuration-across-crates
    files:
      Cargo.toml: "[workspace]\nmembers = ['server', 'carts']\n"
      server/Cargo.toml: "[package]\nname = 'server'\n[dependencies]\nactix-web = '4'\n"
      carts/Cargo.toml: "[package]\nname = 'shop-carts'\n[dependencies]\nactix-web = '4'\n"
      server/src/main.rs: |
        fn main() { App::new().service(web::scope("/api").configure(|svc| shop_carts::install(db, svc))); }

        #[cfg(test)]
        mod tests {
            fn app() { App::new().configure(|svc| shop_carts::install(db, svc)); }
        }
      carts/src/lib.rs: "mod all;\nmod items;\npub use all::install;\n"
      carts/src/all.rs: 'pub fn install(db: Db, to: &mut web::ServiceConfig) { crate::items::install(to); }'
      carts/src/items.rs: |
        pub fn install(services: &mut web::ServiceConfig) { services.service(show); }

        #[get("/items/{id}")]
        async fn show() {}
    expect:
      facts: {route: ['/api/items/:id']}
      no_facts: {route: ['/items/:id']}
      no_matches: ['route:*[partial=true]']

  - name: actix-methods-from-guards
    files:
      src/main.rs: |
        use actix_web::{guard, web, App};

        fn main() {
            App::new()
                .service(web::resource("/query").guard(guard::Post()).to(query))
                .service(web::resource("/carts").get(list).route(web::method(Method::PUT).to(save).wrap(limit)))
                .route("/any", web::route().guard(guard::Header("a", "b")).to(any));
        }
    expect:
      matches: ['route:/query[method=POST]', 'route:/carts[method=GET]', 'route:/carts[method=PUT]', 'route:/any[method=ANY]']
      no_matches: ['route:/{query,carts}[method=ANY]']
