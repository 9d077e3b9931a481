# yaml-language-server: $schema=../../docs/pack.schema.json
# What Go names stand for. A value stands for its type, so `h.Routes` finds the method wherever `h` came from.
modules:
  - id: modules/go
    languages: [go]
    endings: ['/*.go']
    shared: directory
    open_types: true
    defines: '^(func( \([^)]*\))?|type|var|const) NAME\b|^\t(\w+, )*NAME\b[\w, ]*= '

extractors:
  - id: go-symbols/module-path
    files: ['**/go.mod']
    regex: '^module[ \t]+"?(?<path>[^\s"]+)'
    within: raw
    emit: {module-alias: '{path}', to: '{file.dir}'}

  - id: go-symbols/imports
    languages: [go]
    along: true
    syntax: {kind: import_spec, regex: '^(?<alias>[\w.]+)?\s*["`](?<path>[^"`]+)'}
    let:
      name: "{path|split:'/'|last}"
      unversioned: "{path|match:'([^/]+)/v\\d+$'}"
    emit:
      - {symbol: "{alias|or:name|replace:'^\\.$','*'}", module: '{path}', over: '{enclosing|ref}'}
      - {symbol: '{unversioned}', module: '{path}', over: '{enclosing|ref}', unless: '{alias}'}

  - id: go-symbols/variables
    languages: [go]
    along: true
    syntax:
      any:
        - kind: [var_spec, const_spec]
          all:
            - child: {field: name, as: NAME, every: true}
            - child:
                field: value
                child: &value
                  as: VALUE
                  every: true
                  any:
                    - {kind: [interpreted_string_literal, raw_string_literal, binary_expression], as: STRING}
                    - {kind: [identifier, selector_expression, call_expression, composite_literal, unary_expression, func_literal]}
        - kind: [short_var_declaration, assignment_statement]
          all:
            - child: {field: left, child: {kind: identifier, as: NAME, every: true}}
            - child: {field: right, child: *value}
      inside: {kind: block, as: BLOCK, optional: true}
    where: {'NAME.index|is:VALUE.index': '.+'}
    unless: {match: '(?s)\w+\s*\+=.*'}
    emit: {symbol: '{NAME}', to: '{VALUE|ref}', text: '{STRING|text}', over: '{BLOCK|ref}'}

  - id: go-symbols/typed-variables
    languages: [go]
    along: true
    syntax:
      kind: var_spec
      not: {child: {field: value}}
      all:
        - child: {field: name, as: NAME, every: true}
        - child: &type
            field: type
            any:
              - &named-type {kind: [type_identifier, qualified_type], as: TYPE}
              - {kind: pointer_type, child: *named-type}
      inside: {kind: block, as: BLOCK, optional: true}
    # Each router is a thing of its own, not its type.
    let: {router: &router-type "{TYPE|keep:'^(gin|echo|fiber|chi|mux|httprouter|huma)\\.|^http\\.ServeMux$'}"}
    emit:
      - {symbol: '{NAME}', to: '{TYPE|ref}', over: '{BLOCK|ref}', unless: '{router}'}
      - {symbol: '{NAME}', to: '{match|ref}.{NAME}', over: '{BLOCK|ref}', if: '{router}'}

  - id: go-symbols/functions
    languages: [go]
    along: true
    syntax:
      any:
        - {kind: [function_declaration, type_spec]}
        - {kind: method_declaration, child: {field: receiver, has: {kind: type_identifier, as: OWNER}}}
      child: {field: name, as: NAME}
    emit: {symbol: '{NAME}', of: '{OWNER|ref}', to: '{match|ref}'}

  - id: go-symbols/fields
    languages: [go]
    along: true
    syntax:
      kind: field_declaration
      all:
        - child: {field: name, as: NAME, every: true, optional: true}
        - child: *type
      inside: {kind: type_spec, as: OWNER}
    unless: {TYPE: '(gin|echo|fiber|chi|mux|httprouter|huma|http)\..*|string|bool|u?int\d*|float\d+'}
    let: {embedded: "{TYPE|split:'\\.'|last}"}
    emit: {symbol: '{NAME|or:embedded}', of: '{OWNER|ref}', to: '{TYPE|ref}'}

  - id: go-symbols/parameters
    languages: [go]
    along: true
    syntax:
      kind: parameter_declaration
      all:
        - child: {field: name, as: NAME, every: true}
        - child: *type
      parent: {parent: {kind: [function_declaration, method_declaration, func_literal], as: FUNCTION}}
    let: {own: "{TYPE|keep:'^(gin|echo|fiber|chi|mux|httprouter|huma|http)\\.|^string$'}"}
    emit:
      - {symbol: '{NAME}', to: '{TYPE|ref}', over: '{FUNCTION|ref}', unless: '{own}'}
      - {symbol: '{NAME}', to: '{FUNCTION|ref}.{NAME}', over: '{FUNCTION|ref}', if: '{own}'}

  - id: go-symbols/returns
    languages: [go]
    along: true
    syntax:
      kind: return_statement
      child:
        child:
          nth: 0
          as: VALUE
          any:
            - {kind: [identifier, selector_expression, call_expression, composite_literal, unary_expression]}
            - {kind: func_literal, regex: '^func\(\w+ \w+\.Router\)'}
    emit: {symbol: return, of: '{enclosing|ref}', to: '{VALUE|ref}'}

  - id: go-symbols/literals
    languages: [go]
    along: true
    syntax:
      any:
        - {kind: composite_literal, child: {field: type, kind: [type_identifier, qualified_type], as: SAME}}
        - {kind: unary_expression, regex: '^[&*]', child: {field: operand, as: SAME}}
        - {kind: call_expression, regex: '^new\(', child: {field: arguments, child: {as: SAME, nth: 0}}}
    emit: {symbol: '{match|ref}', to: '{SAME|ref}'}

  # Calls into a router library are left to the route packs: each makes a new router or hands back its receiver.
  - id: go-symbols/calls
    languages: [go]
    along: true
    syntax:
      kind: call_expression
      child:
        field: function
        any:
          - {kind: identifier, as: FUNCTION}
          - {kind: selector_expression, all: [{child: {field: operand, as: RECEIVER}}, {child: {field: field, as: METHOD}}]}
    unless:
      FUNCTION: 'new|make|len|append'
      RECEIVER: 'gin|echo|fiber|chi|httprouter|huma\w*|http|fmt'
      METHOD: 'Group|Route|Use|With|PathPrefix|Path|Subrouter|Methods|Name|Host|Schemes|Queries|Headers|StrictSlash|NewRoute|[A-Z]{3,7}'
      match: '(?s)mux\.NewRouter\(\)|[\w.]+\.\w+Group\(\s*"[/"].*'
    emit:
      - {symbol: '{match|ref}', to: '{FUNCTION|ref}.return'}
      - {symbol: '{match|ref}', to: '{RECEIVER|ref}.{METHOD}.return'}

  - id: go-symbols/members-of-results
    languages: [go]
    along: true
    syntax:
      kind: selector_expression
      parent: {kind: argument_list}
      all: [{child: {field: operand, kind: call_expression, as: CALL}}, {child: {field: field, as: FIELD}}]
    emit: {symbol: '{match|ref}', to: '{CALL|ref}.{FIELD}'}

  - id: go-symbols/http-methods
    languages: [go]
    along: true
    syntax: {kind: selector_expression, regex: '^http\.Method(?<verb>\w+)$'}
    emit: {symbol: '{match|ref}', text: '{verb|upper}'}

  - id: go-symbols/formatted-strings
    languages: [go]
    along: true
    syntax:
      kind: call_expression
      regex: '^fmt\.Sprintf\(\s*"(?<a>[^"%]*)%[sv](?<b>[^"%]*)(%[sv](?<c>[^"%]*))?(%[sv](?<d>[^"%]*))?"'
      child:
        field: arguments
        all:
          - child: {nth: 1, as: FIRST}
          - child: {nth: 2, as: SECOND, optional: true}
          - child: {nth: 3, as: THIRD, optional: true}
    emit:
      symbol: '{match|ref}'
      text: "{a|or:''}{FIRST|text}{b|or:''}{SECOND|text|or:''}{c|or:''}{THIRD|text|or:''}{d|or:''}"

  - id: go-symbols/joined-paths
    languages: [go]
    along: true
    syntax:
      kind: call_expression
      regex: '^path\.Join\('
      child: {field: arguments, all: [{child: {nth: 0, as: HEAD}}, {child: {nth: 1, as: TAIL}}], not: {child: {nth: 2}}}
    emit: {symbol: '{match|ref}', text: '{HEAD|text}/{TAIL|text}'}

  # A helper that is handed just a path, as in `withPrefix("/users")`, puts something unknown before it.
  - id: go-symbols/prefixed-paths
    languages: [go]
    along: true
    syntax: {kind: call_expression, regex: '^[\w.]+\("(?<path>/[^"]*)"\)$', child: {field: function, as: FUNCTION}}
    emit: {symbol: '{match|ref}', text: '{FUNCTION|ref}{path}'}

tests:
  - name: go-names-across-files
    why: A constant is found through its import, a parameter hides it, and a field leads to its type's method.
    files:
      go.mod: "module example.com/shop\n\nrequire github.com/gin-gonic/gin v1.10.0\n"
      paths/paths.go: "package paths\n\nconst (\n\tBase = \"/api\"\n\tItems = Base + \"/items\"\n)\n"
      old/paths.go: "package old\n\nconst Items = \"/legacy\"\n"
      main.go: |
        package main

        import (
          "github.com/gin-gonic/gin"
          p "example.com/shop/paths"
        )

        const version = "v2"

        type App struct{ cart *Cart }
        type Cart struct{}
        type Wishes struct{}

        func (c *Cart) Routes(g *gin.RouterGroup) { g.GET("/lines", c.lines) }
        func (w *Wishes) Routes(g *gin.RouterGroup) { g.GET("/wishes", w.all) }
        func newWishes() *Wishes { return &Wishes{} }

        func serve(r *gin.Engine) {
          var app App
          r.GET(p.Items, list)
          r.GET(path.Join(p.Base, "stock"), list)
          r.GET(withPrefix("/status"), list)
          app.cart.Routes(r.Group(fmt.Sprintf("/%s/cart", version)))
          newWishes().Routes(r.Group("/me"))
        }

        func other(r *gin.Engine, version string) { r.GET("/"+version+"/other", list) }
    expect:
      facts: {route: [/api/items, /api/stock, /v2/cart/lines, /me/wishes]}
      no_facts: {route: [/legacy, /me/lines, /v2/other]}
      matches: ['route:/status[partial=true]']
