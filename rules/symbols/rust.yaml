# yaml-language-server: $schema=../../docs/pack.schema.json
# What Rust names stand for. `crate`, `self` and `super` are modules, so a `use` is only another name for a path.
modules:
  - id: modules/rust
    languages: [rust]
    endings: ['.rs', '/mod.rs', '/lib.rs', '/main.rs']
    open_types: true
    defines: '^\s+(pub\S* )?(async )?fn NAME\b|\b(const|static) NAME\b'

extractors:
  - id: rust-symbols/crates
    files: ['**/Cargo.toml']
    select: [$.package.name, $.lib.name]
    lenient: true
    emit: {rust-crate: "{value|replace:'-','_'}", root: "{'src'|path}"}

  - id: rust-symbols/roots
    languages: [rust]
    along: true
    syntax: {kind: source_file}
    let:
      # The modules below `a.rs` are in `a/`; those below `mod.rs`, `lib.rs` and `main.rs` are beside it.
      own: &own "{file.stem|replace:'^(mod|lib|main)$','.'|replace:'^\\w','./$0'}"
      source: "{file|match:'^(.*?\\bsrc)/'}"
    emit:
      - {symbol: crate, module: './{source|relative:file.dir}'}
      - {symbol: super, module: "{own|replace:'^\\.$','..'|replace:'^\\./.*','.'}"}

  - id: rust-symbols/modules
    languages: [rust]
    along: true
    syntax: {kind: mod_item, all: [{child: {field: name, as: NAME}}, {child: {field: body, as: BODY, optional: true}}]}
    let: {own: *own}
    emit:
      - {symbol: '{NAME}', module: '{own}/{NAME}', unless: '{BODY}'}
      - {symbol: '{NAME}', to: '{match|ref}', if: '{BODY}'}

  # A file that only lists modules is parsed for nothing else, yet a glob import may lead through it.
  - id: rust-symbols/listed-modules
    languages: [rust]
    roles: [source]
    when: package:axum or package:actix-web or package:rocket
    gate: 'mod \w+;'
    regex: '^pub(\(\w+\))? mod (?<name>\w+);'
    let: {own: *own}
    emit: {symbol: '{name}', module: '{own}/{name}'}

  - id: rust-symbols/uses
    languages: [rust]
    along: true
    syntax:
      kind: [identifier, scoped_identifier, use_as_clause, use_wildcard, self]
      parent: {kind: [use_declaration, use_list]}
      all:
        - inside:
            kind: scoped_use_list
            optional: true
            child: {field: path, as: INNER}
            inside:
              kind: scoped_use_list
              optional: true
              child: {field: path, as: MIDDLE}
              inside: {kind: scoped_use_list, optional: true, child: {field: path, as: OUTER}}
        - inside: {kind: [block, declaration_list], as: SCOPE, optional: true}
    let:
      outer: "{OUTER|suffix:'::'|or:''}"
      middle: "{MIDDLE|suffix:'::'|or:''}"
      inner: "{INNER|suffix:'::'|or:''}"
      whole: '{outer}{middle}{inner}{match}'
      path: "{whole|replace:'\\s+as\\s+\\w+$|^self::|^::|r#',''|replace:'::self$',''}"
      name: "{whole|replace:'::self$',''|match:'(\\w+)$'}"
      glob: "{path|match:'^(.*)::\\*$'|replace:'::','/'}"
      own: *own
      crate: "{file|match:'^(.*?\\bsrc)/'|relative:file.dir|prefix:'./'}"
      from_crate: "{glob|keep:'^crate\\b'|replace:'^crate','/'|prefix:crate}"
      from_here: "{glob|replace:'\\bsuper\\b','..'|prefix:'/'|prefix:own}"
    unless: {whole: '(std|serde|tokio|tracing|chrono|sqlx|diesel|axum|actix_web|rocket|tower|tower_http)::.*'}
    emit:
      - {symbol: '{name}', to: "{path|replace:'::','.'}", over: '{SCOPE|ref}'}
      - {symbol: '*', module: '{from_crate|or:from_here}', unless: '{SCOPE}'}

  - id: rust-symbols/path-roots
    languages: [rust]
    along: true
    syntax:
      any:
        - {kind: use_declaration, regex: '\buse\s+(?<root>[a-z]\w*)'}
        - {kind: scoped_identifier, regex: '^(?<root>[a-z]\w*)::\w+$'}
    unless: {root: 'crate|self|super|std|web|axum|actix_web|tokio|serde|serde_json'}
    emit: {rust-path-root: '{root}'}

  - id: rust-symbols/items
    languages: [rust]
    along: true
    syntax:
      kind: [function_item, struct_item, const_item, static_item]
      all:
        - child: {field: name, as: NAME}
        - child: {field: value, as: VALUE, optional: true}
        - parent:
            as: SCOPE
            kind: [block, declaration_list]
            optional: true
            parent:
              optional: true
              any:
                - {kind: mod_item, as: MODULE}
                - {kind: impl_item, child: {field: type, regex: '^(?<type>\w+)'}}
    emit:
      - {symbol: '{NAME}', to: '{match|ref}', text: '{VALUE|text}', over: '{SCOPE|ref}', unless: '{type}'}
      - {symbol: '{NAME}', to: '{match|ref}', text: '{VALUE|text}', of: '{MODULE|ref|or:type}', if: '{MODULE|or:type}'}

  - id: rust-symbols/self
    languages: [rust]
    along: true
    syntax: {kind: impl_item, child: {field: type, regex: '^(?<type>\w+)'}}
    emit: {symbol: "{'Self self'|split:' '}", to: '{type}', over: '{match|ref}'}

  - id: rust-symbols/variables
    languages: [rust]
    along: true
    syntax:
      kind: let_declaration
      all:
        - child: {field: pattern, any: [{kind: identifier, as: NAME}, {kind: tuple_pattern, child: {nth: 0, kind: identifier, as: NAME}}]}
        - child: {field: value, as: VALUE, any: [{kind: string_literal, as: STRING}, {not: {kind: string_literal}}]}
        - parent: {as: BLOCK}
    emit: {symbol: '{NAME}', to: '{VALUE|ref}', text: '{STRING|text}', over: '{BLOCK|ref}'}

  # A copy of a setting, whose default settings.yaml may know.
  - id: rust-symbols/copied-settings
    languages: [rust]
    along: true
    syntax:
      kind: [call_expression, reference_expression]
      regex: '^&?\w+(\.\w+)*\.\w*(path|prefix)(\.\w+\(\))?$'
      parent: {kind: let_declaration}
      has: {kind: field_expression, regex: '(path|prefix)$', as: SETTING}
    emit: {symbol: '{match|ref}', text: '{SETTING|ref}'}

  - id: rust-symbols/parameters
    languages: [rust]
    along: true
    syntax:
      any:
        - {kind: parameter, child: {field: pattern, kind: identifier, as: NAME}}
        - {kind: identifier, as: NAME}
      parent: {kind: [parameters, closure_parameters], parent: {as: FUNCTION}}
    emit: {symbol: '{NAME}', to: '{FUNCTION|ref}.{index}', over: '{FUNCTION|ref}'}

  - id: rust-symbols/returns
    languages: [rust]
    along: true
    syntax:
      kind: function_item
      all:
        - child: {field: return_type}
        - child:
            field: body
            child:
              as: VALUE
              kind: &values [identifier, call_expression, macro_invocation, await_expression, try_expression, struct_expression, tuple_expression]
              not: {before: {kind: [expression_statement, let_declaration]}}
    emit: {symbol: return, of: '{match|ref}', to: '{VALUE|ref}'}

  - id: rust-symbols/early-returns
    languages: [rust]
    along: true
    syntax:
      kind: return_expression
      child: {kind: *values, as: VALUE}
      parent: {parent: {parent: {kind: function_item, as: FUNCTION}}}
    emit: {symbol: return, of: '{FUNCTION|ref}', to: '{VALUE|ref}'}

  - id: rust-symbols/wrappers
    languages: [rust]
    along: true
    syntax:
      any:
        - {kind: [await_expression, try_expression, parenthesized_expression, tuple_expression], child: {nth: 0, as: SAME}}
        - kind: block
          parent: {kind: [arguments, let_declaration, if_expression, else_clause]}
          child: {as: SAME, kind: [identifier, call_expression], not: {before: {kind: [expression_statement, let_declaration]}}}
        - {kind: reference_expression, child: {field: value, as: SAME}}
        - {kind: struct_expression, child: {field: name, as: SAME}}
        - {kind: generic_function, child: {field: function, as: SAME}}
        - {kind: call_expression, all: [{child: {field: function, regex: '^(Ok|Some)$'}}, {child: {field: arguments, child: {nth: 0, as: SAME}}}]}
    emit: {symbol: '{match|ref}', to: '{SAME|ref}'}

  # A builder's methods hand back their receiver, and a constructor makes a new thing at each call.
  - id: rust-symbols/calls
    languages: [rust]
    along: true
    syntax:
      kind: call_expression
      all:
        - child:
            field: function
            any:
              - {kind: [identifier, scoped_identifier, generic_function], as: FUNCTION}
              - {kind: field_expression, all: [{child: {field: value, as: RECEIVER}}, {child: {field: field, as: METHOD}}]}
        - child: {field: arguments, child: {nth: 0, as: FIRST}, optional: true}
    unless:
      FUNCTION: '(?s)Ok|Some|Err|(.*::)?(\w*Router|App|Scope|Resource|Vec)::.*|(.*::)?web::.*|scope|resource|rocket::.*|(utoipa_actix_web::|scope::)+scope'
    let:
      makes: "{METHOD|keep:'^(\\w+_)?route(r|s)$'}"
      listing: "{FIRST|keep:'^(\\w+::)?routes!'}"
      maker: "{listing|then:'-'|or:makes|not:'-'}"
      built: "{METHOD|is:'build'|then:RECEIVER|keep:'\\A[A-Z]\\w*::new\\([^()]*\\)\\z'}"
      own: "{RECEIVER|is:'self'|or:maker|or:built}"
      # A function that is handed a router hands the same one back.
      router: "{FUNCTION|then:FIRST|keep:'^(\\w*router|\\w*routes|scope)$|^(axum::)?Router::|^(web::)?scope\\('}"
    emit:
      - {symbol: '{match|ref}', to: '{FUNCTION|ref}.return', if: '{FUNCTION}', unless: '{router}'}
      - {symbol: '{match|ref}', to: '{FIRST|ref}', if: '{router}'}
      - {symbol: '{match|ref}', to: '{RECEIVER|ref}.{METHOD}.return', if: '{own}'}
      - {symbol: '{match|ref}', to: '{RECEIVER|ref}', if: '{RECEIVER}', unless: '{own}'}

  - id: rust-symbols/formatted-strings
    languages: [rust]
    along: true
    syntax:
      kind: macro_invocation
      regex:  '^format!\(\s*"(?<before>[^"{}]*)\{(?<inline>\w*)\}(?<after>([^"{}]|\{\{|\}\})*)"\s*(,\s*(?<argument>[\w:]+)\s*)?\)$'
    let: {name: "{inline|or:argument|ref}"}
    emit: {symbol: '{match|ref}', text: "{before}{name}{after|replace:'([{}])[{}]','$1'}"}

  - id: rust-symbols/joined-strings
    languages: [rust]
    along: true
    syntax:
      kind: macro_invocation
      regex: >-
        (?x)^(format!\(\s*"(?<a>[^"{}]*)\{\}(?<b>[^"{}]*)\{\}(?<c>([^"{}]|\{\{|\}\})*)"\s*,|(\w+::)?concat(cp)?!\()
        \s*("(?<first>[^"]*)"|(?<FIRST>[\w:]+))\s*,\s*("(?<second>[^"]*)"|(?<SECOND>[\w:]+))[\s,]*\)$
    emit:
      symbol: '{match|ref}'
      text: "{a|or:''}{FIRST|ref|or:first}{b|or:''}{SECOND|ref|or:second}{c|replace:'([{}])[{}]','$1'|or:''}"

links:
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
