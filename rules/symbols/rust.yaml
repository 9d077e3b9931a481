# yaml-language-server: $schema=../../docs/pack.schema.json
# What Rust names stand for. `crate`, `self` and `super` are modules, so a `use` is only another name for a path.
# What a call gives depends on the library, so that is in routes/rust/calls.yaml.
defaults: {languages: [rust], along: true}

modules:
  - id: modules/rust
    languages: [rust]
    endings: ['.rs', '/mod.rs', '/lib.rs', '/main.rs']
    open_types: true
    defines: '(?m)^[ \t]+(pub\S* )?(async )?fn NAME\b|\b(const|static) NAME\b'

kinds:
  rust-crate: {about: 'A crate of this repository, as code names it.', private: true, attrs: {root: its source folder}}
  rust-path-root: {about: 'The first segment of a path, which may be a crate.', private: true, attrs: {path: a reference}}

rewrites:
  # From a file's stem to the folder of its modules: those of `a.rs` are in `a/`, those of `mod.rs` beside it.
  rust-module-folder: [['^(mod|lib|main)$', '.'], ['^\w', './$0']]
  rust-used-path: [['^self::|^::|::self$|r#|\s', '']]

extractors:
  - id: rust-symbols/crates
    files: ['**/Cargo.toml']
    select: [$.package.name, $.lib.name]
    lenient: true
    emit: {rust-crate: "{value|replace:'-','_'}", root: "{'src'|path}"}

  - id: rust-symbols/roots
    along: true
    let: {own: &own "{file.stem|rewrite:'rust-module-folder'}", source: &source "{file|match:'^(.*?\\bsrc)/'|relative:file.dir}"}
    emit:
      - {symbol: crate, module: './{source}'}
      - {symbol: super, module: '{own}/..'}

  - id: rust-symbols/modules
    replaces: [rust-symbols/listed-modules, rust-routes/supporting-files]
    import: {modifier: mod, name: $NAME}
    let: {own: *own}
    emit: {symbol: '{NAME}', module: '{own}/{NAME}'}

  - id: rust-symbols/uses
    import:
      not: {modifier: mod}
      module: '$OUTER*'
      each: [{value: $USED, alias: $ALIAS}, $USED]
      inside: {optional: true, any: [{kind: block, as: $BLOCK}, {modifier: mod, as: $MODULE}]}
    let:
      path: "{OUTER|suffix:'::'|join:'' or ''}{USED}"
      used: "{path|rewrite:'rust-used-path'}"
      all_of: "{used|match:'^(.*)::\\*$'|replace:'\\bsuper\\b','..'|replace:'::','/'}"
      own: *own
      source: *source
    emit:
      - {symbol: '{ALIAS or used|name}', to: '{used}', over: '{(BLOCK or MODULE)|ref}'}
      - {symbol: '*', module: "./{source}{all_of|match:'^crate\\b(.*)'}", unless: '{MODULE}'}
      - {symbol: '*', module: "{own}/{all_of|drop:'^crate\\b'}", unless: '{MODULE}'}
      - {rust-path-root: "{used|match:'^\\w+'}"}

  - id: rust-symbols/path-roots
    member: {modifier: '::', on: $ROOT}
    where: {ROOT: '[a-z]\w*'}
    emit: {rust-path-root: '{ROOT}', path: '{match|ref}'}

  - id: rust-symbols/items
    function:
      name: $NAME
      parent: &owner
        optional: true
        any: [{modifier: [impl, trait], name: $TYPE}, {modifier: mod, as: $MODULE}, {kind: block, as: $BLOCK}]
    emit: &item
      - {symbol: '{NAME}', to: '{match|ref}', over: '{(BLOCK or MODULE)|ref}', unless: '{TYPE}'}
      - {symbol: '{NAME}', to: '{match|ref}', of: '{MODULE|ref or TYPE}', if: '{MODULE or TYPE}'}

  - id: rust-symbols/types
    class: {name: $NAME, not: {modifier: impl}, parent: *owner}
    emit: *item

  - id: rust-symbols/constants
    variable: {modifier: [const, static], name: $NAME, value: $VALUE, parent: *owner}
    emit:
      - {symbol: '{NAME}', text: '{VALUE|text}', over: '{(BLOCK or MODULE)|ref}', unless: '{TYPE}'}
      - {symbol: '{NAME}', text: '{VALUE|text}', of: '{MODULE|ref or TYPE}', if: '{MODULE or TYPE}'}

  - id: rust-symbols/self
    class: {modifier: impl, name: $TYPE}
    emit: {symbol: "{'Self self'|split:' '}", to: '{TYPE}', over: '{match|ref}'}

  # A tuple stands for its first item, here and below.
  - id: rust-symbols/variables
    variable:
      not: {modifier: [const, static]}
      target: [{kind: list, keys: {0: $NAME}}, $NAME]
      value: {as: $VALUE, is: {optional: true, kind: string, as: $STRING}}
      inside: {kind: block, as: $BLOCK}
    where: {NAME: '\w+'}
    emit: {symbol: '{NAME}', to: '{VALUE|ref}', text: '{STRING|text}', over: '{BLOCK|ref}'}

  - id: rust-symbols/objects
    object: {any: [{type: $SAME}, {keys: {0: $SAME}}]}
    emit: &same {symbol: '{match|ref}', to: '{SAME|ref}'}

  - id: rust-symbols/wrappers
    call: {callee: [Ok, Some], args: {0: $SAME}}
    emit: *same

  - id: rust-symbols/owned-strings
    call:
      any: [{name: [to_string, to_owned, into], on: &string {kind: string, as: $STRING}}, {callee: String.from, args: {0: *string}}]
    emit: {symbol: '{match|ref}', text: '{STRING|text}'}

  # A copy of a setting, whose default settings.yaml may know.
  - id: rust-symbols/copied-settings
    variable:
      name: $NAME
      value: [&setting {kind: name, on: {}, as: $SETTING}, {kind: call, on: *setting}]
      inside: {kind: block, as: $BLOCK}
    where: {SETTING: '.*\.\w*(path|prefix)'}
    emit:
      - {symbol: '{NAME}', to: '{match|ref}', over: '{BLOCK|ref}', at: '{SETTING|ref}'}
      - {symbol: '{match|ref}', text: '{SETTING|ref}'}

  - id: rust-symbols/parameters
    function: {params: {'*': {name: $NAME, as: $PARAMETER}}}
    unless: {NAME: self}
    emit: {symbol: '{NAME}', to: '{match|ref}.{PARAMETER.index}', over: '{match|ref}'}

  - id: rust-symbols/returns
    replaces: [rust-symbols/early-returns]
    function: {type: {}, block: $BODY}
    emit: {symbol: return, of: '{match|ref}', to: '{BODY|ref}'}

  - id: rust-symbols/blocks
    function: {name: {}, has: {kind: block, as: $BLOCK, value: [{kind: statement, value: $LAST}, $LAST]}}
    emit: {symbol: '{BLOCK|ref}', to: '{LAST|ref}'}

  # Among a macro's tokens, each argument is known by its first.
  - id: rust-symbols/formatted-strings
    call:
      name: [format, formatcp]
      args: {0: {kind: string, as: $FORMAT}, 1..: {modifier: ',', as: $GIVEN, together: true, optional: true}}
    emit: {symbol: '{match|ref}', text: '{FORMAT|text|format:(GIVEN|text)}'}

  # So in `paths::API` the first token stands for the constant.
  - id: rust-symbols/qualified-arguments
    call:
      name: [format, formatcp, concat, concatcp]
      args: {'*': {modifier: '::', as: $NAME, module: [&first {modifier: ['(', ','], as: $FIRST}, {as: $MIDDLE, module: *first}]}}
    where: {NAME: '[A-Z][A-Z0-9_]*'}
    emit: {symbol: '{FIRST|ref}', to: "{FIRST}{MIDDLE|prefix:'.' or ''}.{NAME}"}

  - id: rust-symbols/joined-strings
    call:
      name: [concat, concatcp]
      any: [{on: {kind: list, each: '$PARTS*'}}, {block: {args: {'*': {modifier: ['(', ','], as: $PARTS, together: true}}}}]
    emit: {symbol: '{match|ref}', text: "{PARTS|text|join:''}"}

links:
  # A function or variable may share a module's name, but a path starts at the module.
  - id: rust-symbols/hidden-modules
    from: rust-path-root
    where: {path: .+}
    join:
      - {as: declared, kind: symbol, on: {value: '{value}'}, if: declared.module, in: file}
      - {as: namesake, kind: symbol, on: {value: '{value}'}, if: namesake.to, in: file}
    emit: {symbol: '{value}', module: '{declared.module}', over: '{path}'}

  - id: rust-symbols/workspace-crates
    from: rust-path-root
    join:
      - {as: crate, kind: rust-crate, on: {value: '{value}'}, in: repo}
      - {as: local, kind: symbol, on: {value: '{value}'}, in: file, take: none}
    emit: {symbol: '{value}', module: './{crate.root|relative:file.dir}'}

tests:
  - name: rust-names-across-modules-and-crates
    files:
      Cargo.toml: "[package]\nname = \"shop\"\n[dependencies]\naxum = \"0.8\"\nshop-admin = { path = \"admin\" }\n"
      admin/Cargo.toml: "[package]\nname = \"shop-admin\"\n[dependencies]\naxum = \"0.8\"\n"
      admin/src/lib.rs: 'pub fn router() -> Router { return Router::new().route("/audit", get(audit)); }'
      src/main.rs: |
        mod http;
        use crate::http::{self as web_api, users::{router as users}};
        const VERSION: &str = "v1";

        async fn app() -> Result<Router> {
            let api = Router::new().nest("/users", users().await?).merge(web_api::Tags::router());
            Ok(Router::new().nest(&format!("/api/{VERSION}"), api).nest("/admin", shop_admin::router()))
        }
      src/http.rs: "pub mod users;\nmod tags;\npub use tags::*;\n"
      src/http/users.rs: 'pub async fn router() -> Result<Router> { Ok(Router::new().route("/me", get(me))) }'
      src/http/tags.rs: |
        pub struct Tags;
        impl Tags {
            pub fn router() -> Router { Self::top(Router::new()) }
            fn top(router: Router) -> Router { router.route("/tags", get(top)) }
        }
    expect:
      facts: {route: [/api/v1/users/me, /api/v1/tags, /admin/audit]}
      no_facts: {route: [/me, /tags, /audit, /admin/me]}

  - name: rust-globs-through-module-lists-and-joined-paths
    files:
      Cargo.toml: "[package]\nname = \"shop\"\n[dependencies]\naxum = \"0.8\"\n"
      src/main.rs: |
        use crate::handlers::*;
        const API: &str = "/api";
        const VERSION: &str = "v2";
        fn app() -> Router {
            Router::new()
                .nest(&format!("{}/{}", API, VERSION), carts::router())
                .nest(concat!("/staff", "/v1"), { let rota = Router::new().route("/rota", get(rota)); rota })
        }
      src/handlers.rs: "pub mod carts;\n"
      src/handlers/carts.rs: 'pub fn router() -> Router { Router::new().route("/carts", get(all)) }'
    expect:
      facts: {route: [/api/v2/carts, /staff/v1/rota]}
      no_facts: {route: [/carts, /rota]}

  - name: rust-constants-in-macros-and-names-in-nested-braces
    files:
      Cargo.toml: "[package]\nname = 'shop'\n[dependencies]\naxum = '0.8'\n"
      src/main.rs: |
        mod paths;
        mod web;
        use crate::{web::{v1::{carts::{self, show as cart}}}};
        fn app(tenant: &str) -> Router {
            use web::v1::tags::*;
            Router::new()
                .route(&format!("{}/{}/{{id}}", paths::API, crate::paths::CARTS), get(cart))
                .route(&format!("/{tenant}/all"), get(carts::all::<Db>))
                .route("/top", get(top))
        }
      src/paths.rs: "pub const API: &str = \"/api\";\npub const CARTS: &str = \"carts\";\n"
      src/web/mod.rs: 'pub mod v1;'
      src/web/v1.rs: "pub mod carts;\npub mod tags;\n"
      src/web/v1/carts.rs: "pub async fn show() {}\npub async fn all<T>() {}\n"
      src/web/v1/tags.rs: 'pub async fn top() {}'
    expect:
      matches:
        - 'route:/api/carts/:id[handler=show][handler_line=1]'
        - 'route:/all[partial=true][handler=all][handler_line=2]'
        - 'route:/top[handler_file=src/web/v1/tags.rs]'
      no_matches: ['route:/api/carts/:id[partial=true]']

  - name: rust-modules-that-share-a-name
    files:
      src/main.rs: |
        use axum::Router;
        mod routes;
        fn routes() -> Router { Router::new().nest("/carts", routes::carts()) }
        fn main() { let base = "/api".to_string(); Router::new().nest(&base, routes()); }
      src/routes.rs: "use axum::Router;\npub fn carts() -> Router { Router::new().route(\"/open\", get(open)) }\n"
    expect:
      facts: {route: [/api/carts/open]}
      no_matches: ['route:*[partial=true]']
