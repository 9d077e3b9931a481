# yaml-language-server: $schema=../../docs/pack.schema.json
# What Go names stand for. A value stands for its type, so `h.Routes` finds the method wherever `h` came from.
# To tell two values of one type apart, `X.var` ends at the field, parameter or variable that X is (no field has that name).
# A function's results are its members `return0`, `return1` and so on.
defaults:
  languages: [go]
  along: true

kinds:
  go-method:
    about: A method's name.
    private: true
    attrs: {owner: the name of its type}
  go-embedding:
    about: The name of a type that a struct of its package embeds.
    private: true
    attrs: {by: a reference to that struct}

modules:
  - id: modules/go
    languages: [go]
    endings: ['/*.go']
    shared: directory
    open_types: true
    defines: '^(func( \([^)]*\))?|type|var|const) NAME\b|^\t(\w+, )*NAME\b([\w, ]*= |\s+(struct|interface) \{)'

extractors:
  - id: go-symbols/module-path
    files: ['**/go.mod']
    languages: []
    along: false
    regex: '^module[ \t]+"?(?<path>[^\s"]+)'
    within: raw
    emit: {module-alias: '{path}', to: '{file.dir}'}

  # In `chi/v5` the last folder is a version, and in `api/v1` it is the package.
  - id: go-symbols/imports
    import: {module: $PATH, alias: '$ALIAS?'}
    let: {name: "{ALIAS == '.' and '*' or ALIAS or PATH|text|split:'/'|last}"}
    emit:
      - {symbol: '{name}', module: '{PATH|text}', over: '{enclosing|ref}'}
      - {symbol: "{PATH|text|match:'([^/]+)/v\\d+$'}", module: '{PATH|text}', over: '{enclosing|ref}', unless: '{ALIAS}'}

  - id: go-symbols/variables
    variable:
      target: {as: $NAME, not: {on: $OWNER}, kind: name}
      value:
        - {kind: text, not: {kind: name}, as: $STRING}
        - {kind: object, type: {types: {0: string}}, as: $STRING}
        - &value {kind: [name, call, object, function], not: {is: nil}, as: $VALUE}
      not: {modifier: '+='}
      inside: &block {kind: block, as: $BLOCK, optional: true}
    if: NAME.index == (STRING.index or VALUE.index)
    emit: {symbol: '{NAME}', to: '{(STRING or VALUE)|ref}', text: '{STRING|text}', over: '{BLOCK|ref}'}

  - id: go-symbols/appended-strings
    variable: {modifier: '+=', target: {as: $NAME, not: {on: $OWNER}, kind: name}, value: {kind: text, as: $MORE}, inside: *block}
    emit: {symbol: '{NAME}', to: '{match|ref}', text: '{NAME|text}{MORE|text}', over: '{BLOCK|ref}'}

  # In `open, closed := groups(r)` the second name takes the second result.
  - id: go-symbols/later-results
    variable:
      target: {as: $NAME, not: {on: $OWNER}, kind: name}
      value: {callee: $FUNCTION}
      all: [{value: '$VALUES*'}]
      inside: *block
    if: NAME.index > 0 and VALUES|count == 1
    emit: {symbol: '{NAME}', to: '{FUNCTION|ref}.return{NAME.index}', over: '{BLOCK|ref}'}

  - id: go-symbols/typed-variables
    variable: {target: $NAME, type: $TYPE, not: {value: $VALUE}, inside: *block}
    emit:
      - {symbol: '{NAME}', to: '{NAME|ref}', over: '{BLOCK|ref}'}
      - &type {symbol: '{NAME|ref}', to: '{TYPE|ref}'}
      - &self {symbol: '{NAME|ref}.var', at: '{NAME|ref}'}

  # They share the body's range with its variables, so that `r = r.Group("/a")` leaves the lines before it alone.
  - id: go-symbols/parameters
    function: {params: {'*': {target: $NAME, type: $TYPE}}, block: $BODY}
    emit: [&local {symbol: '{NAME}', to: '{NAME|ref}', over: '{BODY|ref}'}, *type, *self]

  - id: go-symbols/named-results
    function: {type: {each: {target: $NAME, type: $TYPE, as: $RESULT}}, block: $BODY, has: {kind: return, as: $BARE, not: {value: {}}}}
    emit: [*local, {symbol: 'return{RESULT.index}', of: '{match|ref}', to: '{NAME}', at: '{BARE|ref}'}]

  - id: go-symbols/loop-variables
    loop: {target: $NAME, value: $LIST, block: $BODY}
    emit: [{symbol: '{NAME}', to: '{NAME|ref}', text: '{LIST|text}', over: '{BODY|ref}'}, *self]

  - id: go-symbols/functions
    function: {name: $NAME, on: {optional: true, name: '$RECEIVER?', type: {name: $OWNER}}}
    emit:
      - {symbol: '{NAME}', of: '{OWNER|ref}', to: '{match|ref}'}
      - {symbol: '{RECEIVER}', to: '{OWNER|ref}', over: '{match|ref}'}
      - {go-method: '{NAME}', owner: '{OWNER}', if: '{OWNER}'}

  - id: go-symbols/types
    class: {name: $NAME}
    emit: {symbol: '{NAME}', to: '{match|ref}'}

  - id: go-symbols/fields
    field: {target: $NAME, type: {as: $TYPE, not: {is: string}}, class: {as: $OWNER}}
    emit: [{symbol: '{NAME}', of: '{OWNER|ref}', to: '{NAME|ref}'}, *type, *self]

  - id: go-symbols/embedded-fields
    field: {not: {name: $FIELD}, type: {as: $TYPE, name: $NAME, on: '$PACKAGE?'}, class: {as: $OWNER}}
    emit:
      - {symbol: '{NAME}', of: '{OWNER|ref}', to: '{match|ref}.{NAME}'}
      - {symbol: '{match|ref}.{NAME}', to: '{TYPE|ref}'}
      - {symbol: '{match|ref}.{NAME}.var'}
      - {go-embedding: '{NAME}', by: '{OWNER|ref}', unless: '{PACKAGE}'}

  - id: go-symbols/returns
    function: {returns: *value}
    emit: {symbol: 'return{VALUE.index}', of: '{match|ref}', to: '{VALUE|ref}'}

  - id: go-symbols/literals
    object: {type: {kind: name, as: $TYPE}}
    emit: {symbol: '{match|ref}', to: '{TYPE|ref}'}

  - id: go-symbols/calls
    call: {any: [{callee: [new, http.HandlerFunc], args: {0: $SAME}}, {callee: $FUNCTION}]}
    emit: {symbol: '{match|ref}', to: "{SAME|ref or FUNCTION|ref|suffix:'.return0'}"}

  - id: go-symbols/generic-functions
    call: {callee: {as: $INSTANCE, types: {0: {}}, name: $NAME, on: '$PACKAGE?'}}
    let: {member: '{PACKAGE|ref}.{NAME}'}
    emit: {symbol: '{INSTANCE|ref}', to: '{member or NAME|ref}'}

  - id: go-symbols/members-of-results
    member: {on: $OWNER, name: $NAME}
    if: not match|name
    emit: {symbol: '{match|ref}', to: '{OWNER|ref}.{NAME}'}

  - id: go-symbols/formatted-strings
    call: {callee: fmt.Sprintf, args: {0: {kind: string, as: $FORMAT}, 1..: '$VALUES*'}}
    emit: {symbol: '{match|ref}', text: '{FORMAT|text|printf:(VALUES|text)}'}

  - id: go-symbols/joined-paths
    call: {callee: path.Join, args: {'*': '$PARTS*'}}
    emit: {symbol: '{match|ref}', text: "{PARTS|text|join:'/'}"}

links:
  - id: go-symbols/promoted-methods
    from: go-embedding
    join: {as: method, kind: go-method, on: {owner: '{value}'}, in: directory, take: all}
    emit: {symbol: '{method.value}', of: '{by}', to: '{by}.{value}.{method.value}'}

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
          root := "/old"
          root += "/shop"
          r.GET(root+"/terms", list)
        }

        func other(r *gin.Engine, version string) { r.GET("/"+version+"/other", list) }
    expect:
      facts: {route: [/api/items, /api/stock, /v2/cart/lines, /me/wishes]}
      no_facts: {route: [/legacy, /me/lines, /v2/other, /old/terms]}
      matches: ['route:/status[partial=true]']

  - name: go-groups-from-results-and-loops
    files:
      main.go: |
        package main

        import "github.com/gin-gonic/gin"

        func split(r *gin.Engine) (*gin.RouterGroup, *gin.RouterGroup) { return r.Group("/open"), r.Group("/closed") }
        func staff(r *gin.Engine) (g *gin.RouterGroup) { g = r.Group("/staff"); return }
        func shop(g *gin.RouterGroup) {
          g.GET("/terms", terms)
          g = g.Group("/shop")
          g.GET("/cart", cart)
        }

        func main() {
          r := gin.New()
          open, closed := split(r)
          closed.GET("/audit", audit)
          staff(r).GET("/rota", rota)
          shop(open)
          for _, g := range []*gin.RouterGroup{open, r.Group("/v2")} { g.GET("/tags", tags) }
          for _, g := range tenants() { g.GET("/logo", logo) }
          for _, page := range []string{"/faq", "/help"} { open.GET(page, show) }
        }
    expect:
      facts: {route: [/closed/audit, /staff/rota, /open/terms, /open/shop/cart, /open/tags, /v2/tags, /open/faq, /open/help]}
      no_facts: {route: [/audit, /rota, /open/shop/terms, /tags]}
      matches: ['route:/logo[partial=true]']

  - name: a-constant-that-a-test-repeats
    files:
      go.mod: "module shop\nrequire github.com/go-chi/chi/v5 v5.1.0\n"
      paths.go: "package main\nconst itemsPath = \"/items\"\n"
      paths_test.go: "package main_test\nconst itemsPath = \"/other\"\n"
      main.go: |
        package main
        import "github.com/go-chi/chi/v5"
        func main() { chi.NewRouter().Get(itemsPath, items) }
    expect: {facts: {route: [/items]}, no_facts: {route: [/other]}}
