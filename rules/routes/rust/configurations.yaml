# yaml-language-server: $schema=../../../docs/pack.schema.json
# Actix Web's ServiceConfig, which functions hand on to each other, across crates too.
defaults:
  languages: [rust]
  roles: [source]
  when: package:actix-web or package:utoipa-actix-web
  mentions: 'actix_web::'

kinds:
  actix-configuration:
    about: A reference to a parameter of the type ServiceConfig.
    private: true
    attrs: {id: what it resolves to}
  actix-argument:
    about: A reference to a variable that a function is called with.
    private: true
    attrs: {parameter: a reference to the parameter that takes it}
  actix-passed-configuration:
    about: The identity of a parameter that a followed call gives a ServiceConfig.
    private: true
  rust-test-module:
    about: The range of a module that is compiled only for tests.
    private: true

extractors:
  - id: actix/arguments
    gate: 'ServiceConfig|configure|utoipa_actix_web'
    call: {callee: {kind: name, as: $FUNCTION}, args: {'*': {kind: name, as: $ARGUMENT}}}
    emit: {actix-argument: '{ARGUMENT|ref}', parameter: '{FUNCTION|ref}.{ARGUMENT.index}'}

  # The readers have no shape for a module.
  - id: actix/test-modules
    gate: 'cfg\((all\()?test\b'
    along: true
    syntax: {kind: mod_item, after: {regex: '^#\[cfg\((all\()?test\b', until: {not: {kind: attribute_item}}}}
    emit: {rust-test-module: tests}

links:
  - id: actix/identify-configurations
    from: actix-configuration
    set: {id: '{value|resolve}'}

  # The parameter's type tells a ServiceConfig from any other argument.
  - id: actix/passed-configurations
    from: actix-argument
    join:
      - {as: tests, kind: rust-test-module, in: around, take: none}
      - {as: taker, kind: actix-configuration, on: {id: '{parameter|resolve}'}, in: repo}
      # The caller must have it from its own caller or from `configure`; any other closure may be run anywhere.
      - {as: declared, kind: actix-configuration, on: {id: '{value|resolve}'}, in: file, take: optional}
      - {as: configured, kind: rust-mount, on: {id: '{value|resolve}'}, in: file, take: optional}
    if: declared.value or configured.value
    emit:
      - {actix-passed-configuration: '{taker.id}'}
      - {route-mount: /, target: '{parameter}', on: '{value}'}

tests:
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
