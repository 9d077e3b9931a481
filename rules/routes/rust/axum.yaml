# yaml-language-server: $schema=../../../docs/pack.schema.json
# Axum's Router, with the methods that aide, axum-extra and utoipa-axum add.
defaults:
  languages: [rust]
  roles: [source]
  when: package:axum
  mentions: '\b(utoipa_)?axum(_extra)?::'
  emit: {rust-endpoint: {framework: axum}}

extractors:
  # .route("/users", get(list).post(create)): one match for each method
  - id: axum/routes
    gate: &routed '\.(api_)?route(_\w+)?\('
    call:
      is:
        any:
          - name: [on, on_service]
            args: {0: [&filter {kind: name, on: MethodFilter, name: $VERB}, {has: *filter}, {}], 1: $HANDLER}
          - name: &verbs
              as: $VERB
              is: [get, post, put, patch, delete, head, options, trace, connect, any,
                   get_service, post_service, put_service, patch_service, delete_service, any_service,
                   get_with, post_with, put_with, patch_with, delete_with, head_with, options_with]
            args: {0: $HANDLER}
      any:
        - parent: &route
            kind: call
            on: $ROUTER
            name: {as: $ROUTE, is: [route, route_service, route_with_tsr, route_service_with_tsr, api_route, api_route_with]}
            args: {0: $PATH, 1: {}}
        - &chained {later: {parent: *route}}
        - &merged {parent: {kind: call, not: {name: *verbs}, any: [{parent: *route}, *chained]}}
        - later: *merged
    emit:
      rust-endpoint: '{PATH|text}'
      method: "{VERB|replace:'_(service|with)$',''|upper or 'ANY'}"
      on: '{ROUTER|ref}'
      handler: '{HANDLER|ref}'
      at: '{ROUTE|ref}'

  # A service, or methods that are put together elsewhere. `to` is Actix Web's.
  - id: axum/services
    gate: *routed
    call: {is: *route, args: {1: {not: [{is: &served {kind: call, name: [*verbs, on, on_service, to]}}, {has: *served}]}}}
    emit: {rust-endpoint: '{PATH|text}', method: ANY, on: '{ROUTER|ref}', at: '{ROUTE|ref}'}

  - id: axum/nested-routers
    gate: '\.nest\w*\('
    call: {on: $ROUTER, name: {as: $NEST, is: [nest, nest_service, nest_api_service]}, args: {0: $PATH, 1: $NESTED}}
    emit: {rust-mount: '{PATH|text or PATH|ref}', target: '{NESTED|ref}', on: '{ROUTER|ref}', nests: "{NEST == 'nest'}"}

  - id: axum/merged-routers
    gate: '\.(merge|routes|fallback_service)\('
    call: {on: $ROUTER, name: [{is: merge, as: $MERGE}, routes, fallback_service], args: {0: $OTHER}}
    emit: {rust-mount: /, target: '{OTHER|ref}', on: '{ROUTER|ref}', merges: "{MERGE and 'true'}"}

  # The attribute alone only documents; it is a route once `routes!` hands the function to a router.
  - id: utoipa/paths
    when: repo(package:utoipa-axum)
    gate: 'utoipa::path'
    function:
      decorator:
        as: $ATTRIBUTE
        on: utoipa
        name: path
        args: {'*': [&verb {kind: name, name: *verbs}, {callee: method, args: {'*': *verb}}]}
        all:
          - args: {'*': {modifier: '=', any: [{target: path}, {module: path}], as: $PATH}}
          - args: {'*': {modifier: '=', any: [{target: context_path}, {module: context_path}], as: $CONTEXT, optional: true}}
    emit:
      rust-endpoint: "/{CONTEXT|text or ''}{PATH|text}"
      method: '{VERB|upper}'
      on: '{match|ref}'
      handler: '{match|ref}'
      mounted: 'true'
      at: '{ATTRIBUTE|ref}'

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

  - name: axum-methods-and-handlers
    files:
      src/main.rs: |
        use axum::{routing::{get, on}, Router};

        async fn save() {}
        fn app() -> Router {
            Router::new()
                .layer(layers.get(auth))
                .route("/either", on(MethodFilter::PUT.or(MethodFilter::PATCH), save))
                .route("/merged", get(show).merge(post(save.layer(limit))).layer(trace))
                .route("/keyed", get(pages.post(name)))
                .route_service("/logo", ServeFile::new("logo.png"))
                .nest_api_service("/docs", ApiRouter::new().api_route("/spec", get_with(save, describe)))
        }
    expect:
      matches:
        - 'route:/either[method=PUT][handler=save]'
        - 'route:/either[method=PATCH]'
        - 'route:/merged[method=GET]'
        - 'route:/merged[method=POST][handler=save]'
        - 'route:/logo[method=ANY]'
        - 'route:/docs/spec[method=GET][handler=save]'
      no_matches: ['route:/either[method=GET]', 'route:/merged[method=ANY]', 'route:/keyed[method=POST]']

  - name: utoipa-methods-and-handlers
    files:
      Cargo.toml: "[package]\nname = 'shop'\n[dependencies]\naxum = '0.8'\nutoipa-axum = '0.2'\n"
      src/main.rs: |
        mod carts;
        fn app() -> OpenApiRouter { OpenApiRouter::new().routes(routes!(carts::show /* , carts::hidden */)) }
      src/carts.rs: |
        #[utoipa::path(method(get, head), tag = "post", context_path = CARTS, path = "/{id}")]
        pub async fn show() {}
        const CARTS: &str = "/carts";
        #[utoipa::path(get, path = "/hidden")]
        pub async fn hidden() {}
    expect:
      matches: ['route:/carts/:id[method=HEAD][handler=show][handler_file=src/carts.rs][handler_line=2]']
      no_matches: ['route:*[method=POST]', 'route:/hidden']
