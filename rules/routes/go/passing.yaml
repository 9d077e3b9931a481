# yaml-language-server: $schema=../../../docs/pack.schema.json
# How a Go router or group travels: as an argument, or assigned to a field or a package variable.
extractors:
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

links:
  - id: go-routes/identify-arguments
    from: go-argument
    set: {function_id: '{function|resolve}', on_id: '{on|resolve}'}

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
    where: {type: '\*?(gin\.(RouterGroup|IRoute[rs])|echo\.Group|fiber\.(Group|Router)|chi\.Router|huma\.\w+)'}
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
