# yaml-language-server: $schema=../../../docs/pack.schema.json
# Go routers and how they nest. Gin, Echo, Fiber, chi, gorilla/mux and net/http share one shape, so they share extractors.
rewrites:
  go-path:
    - ['^[A-Z]+\s+', '']
    - ['\{\$\}', '']
    - ['\{\w+(\.\.\.|:\.[*+])\}', '*']
    - ['\{([\w-]+)(:([^{}]|\{[^{}]*\})*)?\}', ':$1']
    - ['(:\w+)<[^>]*>', '$1']
    - ['\*\w+|\+$', '*']
  # `(a, b *gin.RouterGroup)` becomes `0=a 1=b`: one declaration may hold several positions.
  go-parameter-positions:
    - ['(?s)^\(\s*|\s*\)$', '']
    - ['\([^()]*\)|\[[^\[\]]*\]', '']
    - ['\s*(\w+)[^,]*,?', '$1 ']
    - ['^(\w*) ?(\w*) ?(\w*) ?(\w*) ?(\w*) ?(\w*) ?(\w*) ?(\w*).*', '0=$1 1=$2 2=$3 3=$4 4=$5 5=$6 6=$7 7=$8']

extractors:
  - id: go-routes/new-routers
    languages: [go]
    roles: [source]
    gate: '\b(gin|echo|fiber|chi|mux|httprouter|http)\.(New|Default|NewRouter|NewMux|NewServeMux)\('
    syntax: {kind: call_expression, regex: '^(?<library>gin|echo|fiber|chi|mux|httprouter|http)\.(New|Default|NewRouter|NewMux|NewServeMux)\('}
    unless: {match: '(?s)[^(]*\([^(]*\)\..*'}
    emit: {go-router: '{library}', node: '{match|ref}'}

  - id: go-routes/router-declarations
    languages: [go]
    roles: [source]
    gate: 'gin\.(Engine|RouterGroup|IRoute)|echo\.(Echo|Group)|fiber\.(App|Router|Group)|chi\.(Router|Mux)|(mux|httprouter)\.Router|http\.ServeMux'
    syntax:
      all:
        - child: {field: name, as: NAME, every: true}
        - child:
            field: type
            as: TYPE
            regex: >-
              (?x)^\*?(gin\.(Engine|RouterGroup|IRoute[rs])|echo\.(Echo|Group)|fiber\.(App|Router|Group)
              |chi\.(Router|Mux)|(mux|httprouter)\.Router|http\.ServeMux)$
      any:
        - kind: parameter_declaration
          parent:
            as: PARAMETERS
            field: parameters
            parent: {kind: [function_declaration, method_declaration, func_literal], as: FUNCTION, child: {field: name, as: CALLED, optional: true}}
        - {kind: field_declaration, inside: {kind: type_spec, as: OWNER}}
        - {kind: var_spec, as: VARIABLE, not: {child: {field: value}}}
    let:
      library: "{TYPE|match:'\\w+'|first}"
      position: "{PARAMETERS|rewrite:'go-parameter-positions'|split:' '}"
      mine: "{position|match:'=(.+)'|is:NAME}"
    emit:
      - go-router: '{library}'
        if: '{mine}'
        node: '{FUNCTION|ref}.{NAME}'
        function: '{FUNCTION|ref}'
        name: '{CALLED}'
        position: "{position|match:'^\\d'}"
        type: '{TYPE}'
      - {go-router: '{library}', node: '{OWNER|ref}.{NAME}', assignable: 'true', if: '{OWNER}'}
      - {go-router: '{library}', node: '{VARIABLE|ref}.{NAME}', assignable: 'true', if: '{VARIABLE}'}

  - id: go-routes/groups
    languages: [go]
    roles: [source]
    when: &frameworks 'package:github.com/{gin-gonic/gin,labstack/echo,gofiber/fiber,go-chi/chi,gorilla/mux}{,/v*}'
    mentions: &imports '"github\.com/(gin-gonic/gin|labstack/echo|gofiber/fiber|go-chi/chi|gorilla/mux)'
    gate: '\.\s*(Group|Route|PathPrefix|Path|Mount)\(\s*[^)\s]'
    syntax:
      kind: call_expression
      all:
        - child: &method
            field: function
            all: [{child: {field: operand, as: ROUTER}}, {child: {field: field, as: METHOD}}]
        - child:
            field: arguments
            all:
              - child: {nth: 0, as: FIRST}
              - child: {nth: 1, as: SECOND, optional: true}
    where: {METHOD: 'Group|Route|PathPrefix|Path|Mount'}
    let:
      # chi's Group takes a function and no path.
      pathless: "{FIRST|keep:'^func\\b'}"
      mount: "{METHOD|keep:'Mount'}"
    emit:
      - {go-group: '{FIRST|text}', node: '{match|ref}', on: '{ROUTER|ref}', by: '{METHOD}', unless: '{pathless|or:mount}'}
      - {go-group: /, node: '{match|ref}', on: '{ROUTER|ref}', by: '{METHOD}', if: '{pathless}'}
      - {go-argument: '0', function: '{FIRST|ref}', on: '{match|ref}', if: '{pathless}'}
      - go-argument: '0'
        function: '{SECOND|ref}'
        name: "{SECOND|match:'^[\\w.]*\\b(\\w+)$'}"
        on: '{match|ref}'
        if: "{METHOD|keep:'Route'|then:SECOND}"
      - {go-mount: '{FIRST|text}', target: '{SECOND|ref}', on: '{ROUTER|ref}', if: '{mount}'}

  - id: go-routes/sub-apps
    languages: [go]
    roles: [source]
    gate: 'http\.StripPrefix\(|\.Use\(\s*"/'
    syntax:
      any:
        - kind: call_expression
          regex: '^http\.StripPrefix\('
          child: &two {field: arguments, all: [{child: {nth: 0, as: PATH}}, {child: {nth: 1, as: TARGET}}]}
          inside: {kind: call_expression, child: *method, optional: true}
        - kind: call_expression
          regex: '^[\w.]+\.Use\(\s*"/'
          all: [{child: *method}, {child: *two}]
    # gorilla's PathPrefix repeats the prefix that is stripped.
    let: {outer: "{ROUTER|drop:'PathPrefix'}"}
    emit:
      - {go-mount: '{PATH|text}', target: '{TARGET|ref}', on: '{ROUTER|ref}', if: '{outer}'}
      - {go-mount: '{PATH|text}', target: '{TARGET|ref}', unless: '{outer}'}

  - id: go-routes/chained-calls
    languages: [go]
    along: true
    syntax: {kind: call_expression, child: *method}
    where: {METHOD: 'Use|With|Subrouter|Methods|Name|Host|Schemes|Queries|Headers|StrictSlash|NewRoute|GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS'}
    emit: {symbol: '{match|ref}', to: '{ROUTER|ref}'}

  # Wrappers in the style of Macaron keep using the outer name inside the group's function.
  - id: go-routes/lexical-groups
    languages: [go]
    along: true
    syntax:
      kind: call_expression
      all:
        - child: *method
        - child: {field: arguments, child: {nth: 1, kind: func_literal, regex: '^func\(\)', as: BODY}}
    where: {METHOD: Group, ROUTER: '\w+'}
    emit: {symbol: '{ROUTER}', to: '{match|ref}', over: '{BODY|ref}', at: '{BODY|ref}'}

  - id: go-routes/arguments
    languages: [go]
    roles: [source]
    along: true
    syntax:
      kind: call_expression
      all:
        - child:
            field: function
            any:
              - {kind: identifier, as: FUNCTION}
              - {kind: selector_expression, all: [{child: {field: operand, as: RECEIVER}}, {child: {field: field, as: METHOD}}]}
        - child: {field: arguments, child: {kind: [identifier, selector_expression, call_expression], as: ARGUMENT, every: true}}
    unless: {ARGUMENT: 'err|ctx|c|w|http\..*', RECEIVER: 'fmt|log|slog|strings|strconv|errors|json|http', FUNCTION: 'len|append|make|string'}
    emit:
      - {go-argument: '{ARGUMENT.index}', function: '{FUNCTION|ref}', name: '{FUNCTION}', on: '{ARGUMENT|ref}', if: '{FUNCTION}'}
      - {go-argument: '{ARGUMENT.index}', function: '{RECEIVER|ref}.{METHOD}', name: '{METHOD}', on: '{ARGUMENT|ref}', if: '{METHOD}'}

  - id: go-routes/assignments
    languages: [go]
    roles: [source]
    along: true
    syntax:
      any:
        - kind: assignment_statement
          all:
            - child: {field: left, child: {nth: 0, as: PLACE}}
            - inside: {kind: block, parent: {as: OUTER}}
            - child: {field: right, child: &value {nth: 0, kind: [identifier, selector_expression, call_expression], as: VALUE}}
        - kind: keyed_element
          all:
            - child: {field: key, regex: '^\w+$', as: FIELD}
            - child: {field: value, child: *value}
          parent: {parent: {kind: composite_literal, as: OBJECT}}
    emit:
      - {go-assignment: '{PLACE|ref}', on: '{VALUE|ref}'}
      # Within its block the name now means the value, so the variable itself is looked up from outside.
      - {go-assignment: "{PLACE|keep:'^\\w+$'}", on: '{VALUE|ref}', at: '{OUTER|ref}'}
      - {go-assignment: '{OBJECT|ref}.{FIELD}', on: '{VALUE|ref}'}

  # Files that register nothing but that a route's prefix, receiver or handler may lead through.
  - id: go-routes/supporting-files
    languages: [go]
    roles: [source]
    when: *frameworks
    mentions: '"net/http"'
    gate: &supporting '(?m)(Handlers?|Controller|Router|Routes?|Server|Resource) struct|^\s*(const |var )?\w+( string)?\s*= (\w+ ?\+ ?)?"/'
    syntax: {kind: source_file, regex: *supporting}
    emit: {go-router: supporting-file}

links:
  - id: go-routes/identify-routers
    from: go-router
    set: {id: '{node|resolve}', function_id: '{function|resolve}'}

  - id: go-routes/identify-groups
    from: go-group
    set: {id: '{node|resolve}', on_id: '{on|resolve}'}

  - id: go-routes/identify-arguments
    from: go-argument
    set: {function_id: '{function|resolve}', on_id: '{on|resolve}'}

  - id: go-routes/mount-groups
    from: go-group
    emit: {route-mount: '{value}', target: '{node}', on: '{on}', rewrite: go-path}

  - id: go-routes/mount-routers
    from: go-mount
    emit: {route-mount: '{value}', target: '{target}', on: '{on}', rewrite: go-path}

  - id: go-routes/assign-routers
    from: go-assignment
    join:
      - {as: place, kind: go-router, on: {id: '{value|resolve}'}, where: {place.assignable: 'true'}, in: repo}
    emit: {route-mount: /, target: '{place.node}', on: '{on}'}

  - id: go-routes/pass-routers
    from: go-argument
    join:
      - {as: parameter, kind: go-router, on: {function_id: '{function_id}', position: '{value}'}, in: repo}
    emit: {go-passed-router: '{parameter.id}', target: '{parameter.node}', on: '{on}', call: '{function_id}', by: type}

  # The receiver's type is unknown or an interface. The name decides, unless rival callers pass different routers to rival methods.
  - id: go-routes/unresolved-arguments
    from: go-argument
    where: {name: '.+'}
    join:
      - {as: known, kind: go-router, on: {function_id: '{function_id}'}, in: repo, take: none}
      - {as: parameter, kind: go-router, on: {name: '{name}', position: '{value}'}}
    emit: {go-unresolved-argument: '{value}', name: '{name}', on: '{on}', on_id: '{on_id}'}

  - id: go-routes/pass-routers-by-name
    from: go-unresolved-argument
    join:
      - {as: parameter, kind: go-router, on: {name: '{name}', position: '{value}'}, take: all}
      - {as: typed, kind: go-passed-router, on: {value: '{parameter.id}'}, where: {typed.by: type}, in: repo, take: none}
      - as: namesake
        kind: go-router
        on: {name: '{name}', position: '{value}'}
        where: {'namesake.id|not:parameter.id': '.+'}
        take: optional
      - as: rival
        kind: go-unresolved-argument
        on: {name: '{name}', value: '{value}'}
        where: {'rival.on_id|not:on_id': '.+', namesake.id: '.+'}
        take: none
    emit: {go-passed-router: '{parameter.id}', target: '{parameter.node}', on: '{on}', by: name}

  - id: go-routes/mount-parameters
    from: go-passed-router
    emit: {route-mount: /, target: '{target}', on: '{on}'}

  # A group that no known caller supplies has a prefix that only the running program knows.
  - id: go-routes/unknown-groups
    from: go-router
    where: {type: '\*?(gin\.RouterGroup|echo\.Group|fiber\.Group)'}
    join:
      - {as: caller, kind: go-passed-router, on: {value: '{id}'}, in: repo, take: none}
    emit: {route-mount: /, target: '{node}', partial: 'true'}

tests:
  - name: gin-groups-across-packages
    why: Methods of one name on two types keep their own prefixes, and one declaration may hold two groups.
    files:
      go.mod: "module example.com/shop\n\ngo 1.24\n\nrequire github.com/gin-gonic/gin v1.10.0\n"
      main.go: |
        package main

        import (
          "github.com/gin-gonic/gin"
          "example.com/shop/internal/api"
        )

        func main() {
          r := gin.Default()
          v1 := r.Group("/v1").Use(auth())
          users := api.NewUsers()
          users.Register(v1.Group("/users"))
          api.NewOrders().Register(v1.Group("/orders"))
          api.Extras(db, r.Group("/public"), r.Group(os.Getenv("ADMIN")))
        }
      internal/api/api.go: |
        package api

        import "github.com/gin-gonic/gin"

        type Users struct{}
        type Orders struct{}

        func NewUsers() *Users { return &Users{} }
        func NewOrders() *Orders { return new(Orders) }
        func (u *Users) Register(g *gin.RouterGroup) { g.GET("/me", u.me) }
        func (o Orders) Register(g *gin.RouterGroup) { g.POST("/:id/pay", o.pay) }
        func Extras(db *DB, open, closed *gin.RouterGroup) {
          open.GET("/terms", terms)
          closed.GET("/audit", audit)
        }
        func Plugin(g *gin.RouterGroup) { g.GET("/plugin", terms) }
    expect:
      facts: {route: [/v1/users/me, '/v1/orders/:id/pay', /public/terms]}
      no_facts: {route: [/v1/orders/me, '/v1/users/:id/pay', /me, /public/audit]}
      matches: ['route:/audit[partial=true]', 'route:/plugin[partial=true]', 'route:/v1/users/me[framework=gin][method=GET]']

  - name: groups-in-fields-and-behind-interfaces
    files:
      go.mod: "module example.com/shop\n\nrequire github.com/labstack/echo/v4 v4.13.0\n"
      server.go: |
        package shop

        import "github.com/labstack/echo/v4"

        type Server struct {
          api   *echo.Group
          admin *echo.Group
        }

        func NewServer(e *echo.Echo, modules []Module) *Server {
          s := &Server{api: e.Group("/api")}
          s.admin = s.api.Group("/admin")
          for _, m := range modules {
            m.Mount(e.Group("/modules"))
          }
          return s
        }
      routes.go: |
        package shop

        import "github.com/labstack/echo/v4"

        func (s *Server) routes() {
          s.api.GET("/items", list)
          s.admin.DELETE("/items/:id", remove, guard)
        }
        var docs *echo.Group

        func setUp(e *echo.Echo) { docs = e.Group("/docs") }
        func pages() { docs.GET("/faq", list) }
        func (b Blog) Mount(g *echo.Group) { g.GET("/posts", list) }
        func (w Wiki) Mount(g *echo.Group) { g.GET("/pages", list) }
    expect:
      facts: {route: [/api/items, '/api/admin/items/:id', /modules/posts, /modules/pages, /docs/faq]}
      no_facts: {route: [/items, /posts]}

  - name: chi-closures-and-mounts
    files:
      go.mod: "module example.com/shop\n\nrequire github.com/go-chi/chi/v5 v5.2.0\n"
      main.go: |
        package main

        import "github.com/go-chi/chi/v5"

        func main() {
          r := chi.NewRouter()
          r.Route("/articles", func(r chi.Router) {
            r.With(paginate).Get("/", list)
            r.Route("/{id:[0-9]{1,6}}", func(r chi.Router) {
              r.Group(func(r chi.Router) { r.Put("/", update) })
            })
          })
          r.Route("/tags", tagRoutes)
          r.Mount("/admin", adminRouter())
          r.Get("/ping", ping)
        }

        func tagRoutes(r chi.Router) { r.Get("/top", top) }

        func adminRouter() http.Handler {
          r := chi.NewRouter()
          r.Get("/accounts", accounts)
          return r
        }
    expect:
      facts: {route: [/articles, '/articles/:id', /tags/top, /admin/accounts, /ping]}
      no_facts: {route: [/accounts, /top, /articles/ping, /admin/ping, /admin]}

  - name: stripped-prefixes-and-subrouters
    files:
      main.go: |
        package main

        import (
          "net/http"
          "github.com/gorilla/mux"
        )

        func standard() {
          api := http.NewServeMux()
          api.HandleFunc("GET /items/{id}", item)
          root := http.NewServeMux()
          root.Handle("/api/", http.StripPrefix("/api", api))
        }

        func gorilla() {
          r := mux.NewRouter()
          r = r.PathPrefix("/shop").Subrouter()
          r.HandleFunc("/cart", cart)
        }
    expect:
      facts: {route: ['/api/items/:id', /shop/cart]}
      no_facts: {route: [/api, '/items/:id', /cart, /shop/shop/cart]}

  - name: fiber-sub-apps-and-lexical-groups
    files:
      go.mod: "module example.com/shop\n\nrequire github.com/gofiber/fiber/v3 v3.0.0\n"
      main.go: |
        package main

        import "github.com/gofiber/fiber/v3"

        func main() {
          app, micro := fiber.New(), fiber.New()
          micro.Get("/doe", doe)
          app.Use("/john", micro)
          app.Use("/private", guard)
        }

        func wrapped(m *web.Tree) {
          m.Group("/repos", func() {
            m.Get("/search", search)
          })
        }
    expect:
      facts: {route: [/john/doe, /repos/search]}
      no_facts: {route: [/doe, /private, /search]}
