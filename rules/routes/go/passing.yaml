# yaml-language-server: $schema=../../../docs/pack.schema.json
# How a Go router travels: as an argument, or assigned to a field or a package variable.
defaults:
  languages: [go]
  roles: [source]
  # Files that name a router's type, make or use one, or hand a path and a handler to a helper.
  mentions: >-
    (?x)\b(gin\.(Engine|RouterGroup|IRoute[rs])|echo\.(Echo|Group)|fiber\.(App|Group)
    |\w\w*\.Router|chi\.Mux|http\.ServeMux|huma\.(API|Group))\b
    |\b(gin|echo|fiber|httprouter)\.(New|Default)\(|\.New(Router|Mux|ServeMux)\(
    |\.\s*(Route|Mount|PathPrefix|Handle|HandleFunc|GET|POST)\([^)]+,|\.Group\(("[/"]|[\w.]+[\s,)])
    |\w\(([\w.]+,\s|"[^"\n]*",\s)?"([A-Z]+\s)?/[^"\n]*",\s[\w.]+[(),]

kinds:
  go-parameter:
    about: A reference to a parameter.
    private: true
    attrs:
      id: what it resolves to
      function: its function
      name: the name of that function
      order: its declaration and its place there, as in `1.0`
      position: its place among all, from 0
  go-argument:
    about: A reference to an argument.
    private: true
    attrs:
      position: its place, from 0
      text: the string that it stands for
      word: the last segment of its name
      call: a reference to the call
      callee: a reference to what is called
      name: the name of that
      method: that is a method, or a function of another package
      scope: a reference to the function that the call lies in
  go-open-argument:
    about: The id of a router that is given to a function value or to a method of an interface.
    private: true
    like: go-argument
    attrs: {given: a reference to it, library: whose it is}
  go-passed:
    about: The id of a parameter, at an argument that is given to it.
    private: true
    like: go-argument
    attrs: {given: a reference to the argument, parameter: a reference to the parameter}
  go-flow:
    about: A reference to a parameter, field or variable that is given a value.
    private: true
    attrs:
      on: a reference to the value
      holder: a reference to the struct that has the field
      id: what the place resolves to
      source: what the value resolves to
      holder_id: what the struct resolves to
  go-reach:
    about: The id of anything that is a router, or a group of one.
    private: true
    attrs: {library: 'whose it is, if that is known'}
  go-edge:
    about: The id of what is a router if its `source` is.
    private: true
    attrs: {source: an id}

extractors:
  - id: go-routes/parameters
    replaces: [go-routes/path-parameters]
    function: {name: '$FUNCTION?', params: {'*': {as: $DECLARATION, target: $NAME}}}
    emit:
      go-parameter: '{NAME|ref}.var'
      function: '{match|ref}'
      name: '{FUNCTION}'
      order: '{DECLARATION.index}.{NAME.index}'

  - id: go-routes/arguments
    replaces: [go-routes/helper-calls]
    call: {callee: $CALLEE, name: '$NAME?', on: '$ON?', args: {'*': {kind: [text, call, function], not: {is: nil}, as: $ARGUMENT}}}
    emit:
      go-argument: '{ARGUMENT|ref}'
      position: '{ARGUMENT.index}'
      text: '{ARGUMENT|text}'
      word: '{ARGUMENT|name}'
      call: '{match|ref}'
      callee: '{CALLEE|ref}'
      name: '{NAME}'
      method: "{ON and 'true'}"
      scope: '{enclosing|ref}'
      at: '{ARGUMENT|ref}'
      over: '{ARGUMENT|ref}'

  - id: go-routes/assignments
    variable:
      modifier: '='
      target: {as: $PLACE, on: '$HOLDER?'}
      value: &value {kind: [name, call], not: {is: nil}, as: $VALUE}
      inside: {kind: block, parent: $OUTER}
    if: PLACE.index == VALUE.index
    emit:
      - {go-flow: '{PLACE|ref}.var', on: '{VALUE|ref}.var', holder: '{HOLDER|ref}.var', if: '{HOLDER}'}
      # Within its block the name now means the value, so the variable itself is looked up from outside.
      - {go-flow: '{PLACE}.var', on: '{VALUE|ref}.var', at: '{OUTER|ref}', unless: '{HOLDER}'}

  - id: go-routes/literal-fields
    object: {type: {kind: name}, each: {key: $FIELD, all: [*value]}}
    emit: {go-flow: '{match|ref}.{FIELD}.var', on: '{VALUE|ref}.var', holder: '{match|ref}.var'}

  - id: go-routes/loops
    loop: {target: $NAME, value: [{kind: object, each: {kind: [name, call], as: $ITEM}}, {}]}
    emit:
      - {go-flow: '{NAME|ref}.var', on: '{ITEM|ref}.var', if: '{ITEM}'}
      - {route-mount: /, target: '{NAME|ref}.var', expected: 'true'}

links:
  - id: go-routes/identify-parameters
    replaces: [go-routes/identify-arguments, go-routes/identify-path-arguments]
    from: go-parameter
    join: {as: earlier, kind: go-parameter, on: {function: '{function}'}, if: earlier.order < order, in: file, take: list}
    set: {id: '{value|resolve}', function: '{function|resolve}', position: '{earlier.value|count}'}

  - id: go-routes/pass-routers
    from: go-argument
    join: {as: to, kind: go-parameter, on: {function: '{callee|resolve}', position: '{position}'}, in: repo}
    emit: {go-passed: '{to.id}', copy: true, given: '{value}', parameter: '{to.value}'}

  - id: go-routes/unresolved-arguments
    from: go-argument
    if: name and not callee|origin
    join:
      - {as: known, kind: go-parameter, on: {function: '{callee|resolve}'}, in: repo, take: none}
      - {as: router, kind: go-router, on: {id: "{value|suffix:'.var'|resolve}"}, in: repo, take: optional}
    emit: {go-open-argument: "{value|suffix:'.var'|resolve}", copy: true, given: '{value}', library: '{router.library}'}

  # Behind an interface the method's name decides, unless rival callers pass different routers to rival methods.
  - id: go-routes/pass-routers-by-name
    from: go-open-argument
    join:
      - {as: to, kind: go-parameter, on: &alike {name: '{name}', position: '{position}'}, take: all}
      - {as: router, kind: go-router, on: {id: '{to.id}'}, in: repo}
      - &uncalled {as: direct, kind: go-passed, on: {value: '{to.id}'}, in: repo, take: none}
      - {as: namesake, kind: go-parameter, on: *alike, if: namesake.id != to.id, take: optional}
      - {as: rival, kind: go-open-argument, on: *alike, if: namesake.id and rival.value != value, take: none}
    emit: &flow {go-flow: '{to.value}', on: '{given}.var'}

  # `register(api)` in a loop over a registry: it calls the functions that are handed over as values, if nothing else may.
  - id: go-routes/pass-routers-to-values
    from: go-open-argument
    if: library and not method
    join:
      - {as: rival, kind: go-open-argument, on: {library: '{library}'}, if: not rival.method and rival.value != value, take: none}
      - {as: router, kind: go-router, on: {library: '{library}'}, take: all}
      - {as: to, kind: go-parameter, on: {id: '{router.id}', position: '{position}'}}
      - *uncalled
      - {as: handed, kind: go-argument, on: {word: '{to.name}'}, if: handed.value|resolve == to.function}
    emit: *flow

  - id: go-routes/mount-parameters
    from: go-passed
    emit: {go-flow: '{parameter}', on: '{given}.var'}

  - id: go-routes/identify-flows
    from: go-flow
    set: {id: '{value|resolve}', source: '{on|resolve}', holder_id: '{holder|resolve}'}

  - id: go-routes/assign-routers
    from: go-flow
    if: id != source and not value|origin
    emit: [{route-mount: /, target: '{value}', on: '{on}'}, {go-edge: '{id}', source: '{source}'}]

  - id: go-routes/group-edges
    from: go-group
    emit:
      - {go-edge: '{node|resolve}', source: '{on|resolve}'}
      - {go-reach: '{node|resolve}', if: "{by|keep:'Group'}"}

  - id: go-routes/known-routers
    from: go-router
    emit:
      - {go-reach: '{id}', library: '{library}'}
      # A group that no known caller supplies has a prefix that only the running program knows.
      - {route-mount: /, target: '{value}', expected: 'true', unless: '{made or root}'}
    replaces: [go-routes/unknown-groups]

  - id: go-routes/reached-routers
    from: go-reach
    join: {as: next, kind: go-edge, on: {source: '{value}'}, in: repo, take: all}
    emit: {go-reach: '{next.value}', library: '{library}', at: next}
    repeat: true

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

  - name: go-registries-of-functions
    files:
      main.go: |
        package main

        import "github.com/labstack/echo/v4"

        func carts(g *echo.Group) { g.GET("/carts", list); listing[Cart](g, nil) }
        func listing[T any](g *echo.Group, rows []T) { g.GET("/rows", list) }
        func init() { enrol(carts) }

        func all(api *echo.Group) { for _, register := range enrolled { register(api) } }
        func main() { all(echo.New().Group("/api")) }
    expect:
      facts: {route: [/api/carts, /api/rows]}
      no_matches: ['route:/**[partial=true]']
