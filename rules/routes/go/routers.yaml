# yaml-language-server: $schema=../../../docs/pack.schema.json
# Go routers and their groups. Gin, Echo, Fiber, chi, gorilla/mux, httprouter and net/http share one shape.
# A router is referred to as `X.var` (see symbols/go.yaml), and its id is what that resolves to.
defaults:
  languages: [go]
  roles: [source]

kinds:
  go-router-sign:
    about: A reference to a call or declaration that is a router if its `source` is a library's.
    private: true
    attrs:
      source: a reference to the function or type
      made: it is a call
      returned: the function around that call has a result
      owner: a reference to the struct that embeds it
  go-router:
    about: A reference to a router that a library makes, or that has a library's type.
    private: true
    like: go-router-sign
    attrs: {id: its id, owner_id: what its owner resolves to, library: whose it is, root: its type is that of a whole application}
  go-group-maker: {about: The name of a method that returns the group for the path that it is given., private: true}
  go-group:
    about: The path that a call puts before the routes of its result.
    private: true
    attrs:
      node: a reference to that result
      on: a reference to the router that is called
      by: the name of the method
      callee: a reference to the method
      first: a reference to its first argument
      unsure: it is a group only if the method is known to make one

rewrites:
  go-path:
    - ['^[A-Z]+\s+', '']
    - ['\{\$\}', '']
    - ['\{\w+(\.\.\.|:\.[*+])\}', '*']
    - ['\{([\w-]+)(:([^{}]|\{[^{}]*\})*)?\}', ':$1']
    - ['(:\w+)<[^>]*>', '$1']
    - ['\*\w+|\+$', '*']
  # From an import path, or a name below one, to the framework.
  go-framework:
    - ['^github\.com/(?:gin-gonic|labstack|gofiber|go-chi|julienschmidt|danielgtaylor)/(gin|echo|fiber|chi|httprouter|huma)\b.*', '$1']
    - ['^(github\.com/gorilla/mux\b.*|mux)$', gorilla-mux]
    - ['^(net/http\..*|http)$', net-http]
  # These two are for users' packs.
  go-methods: [['\w+\.Method|echo\.|\[\]string', ''], ['[^A-Za-z]+', ' ']]
  go-parameter-positions:
    - ['(?s)^\(\s*|\s*\)$', '']
    - ['\([^()]*\)|\[[^\[\]]*\]', '']
    - ['\s*(\w+)[^,]*,?', '$1 ']
    - ['^(\w*) ?(\w*) ?(\w*) ?(\w*) ?(\w*) ?(\w*) ?(\w*) ?(\w*).*', '0=$1 1=$2 2=$3 3=$4 4=$5 5=$6 6=$7 7=$8']

extractors:
  - id: go-routes/new-routers
    replaces: [go-routes/supporting-files]
    mentions: &imported >-
      (?x)NewServeMux|http\.ServeMux
      |"github\.com/(gin-gonic/gin|labstack/echo|gofiber/fiber|go-chi/chi|gorilla/mux|julienschmidt|danielgtaylor)
    gate: >-
      (?x)\b(gin|echo|fiber|httprouter)\w*\.(New|Default)\(|\.New(Router|Mux|ServeMux)\(
      |\w\s"github\.com/(gin-gonic|labstack|gofiber|julien)
    call:
      name: [New, Default, NewRouter, NewMux, NewServeMux]
      callee: $SOURCE
      not: {args: {1: $MORE}}
      function: {type: $RESULT, optional: true}
    emit:
      go-router-sign: '{match|ref}.var'
      source: '{SOURCE|ref}'
      made: 'true'
      returned: "{RESULT and 'true'}"
      over: '{enclosing|ref}'

  - id: go-routes/router-parameters
    mentions: *imported
    gate: &types '\.(Engine|RouterGroup|IRoute[rs]|Echo|App|Group|Router|Mux|ServeMux|API)\b'
    parameter:
      target: $NAME
      type: &type {as: $TYPE, on: $PACKAGE, name: [Engine, RouterGroup, IRouter, IRoutes, Echo, App, Group, Router, Mux, ServeMux, API]}
    emit: &declared {go-router-sign: '{NAME|ref}.var', source: '{TYPE|ref}'}

  - id: go-routes/router-declarations
    mentions: *imported
    gate: *types
    variable: {target: $NAME, type: *type, not: {value: $VALUE}}
    emit: *declared

  - id: go-routes/router-fields
    mentions: *imported
    gate: *types
    field: {target: '$NAME?', type: *type, class: {as: $OWNER}}
    emit:
      - *declared
      - {go-router-sign: '{match|ref}.{TYPE|name}.var', source: '{TYPE|ref}', owner: '{OWNER|ref}', unless: '{NAME}'}

  # r.Group("/a"), r.Route("/a", routes), r.Group(routes) and r.PathPrefix("/a")
  - id: go-routes/groups
    when: package:github.com/{gin-gonic/gin,labstack/echo,gofiber/fiber,go-chi/chi,gorilla/mux}{,/v*}
    mentions: *imported
    gate: '\.\s*(Group|Route|RouteChain|PathPrefix|Path)\(\s*[^)\s]|Group\(\s*(?:"|\w*(?i:path|prefix)\w*[,)])'
    call: {on: $ROUTER, name: $METHOD, callee: $CALLEE, args: {0: $FIRST, 1: '$SECOND?'}}
    # An application's own router type may call it `SubGroup` or the like.
    let: {is_plain: "{METHOD|keep:'^(Group|Route|RouteChain|PathPrefix|Path)$' or (FIRST|text or '/')|keep:'^/'}"}
    if: METHOD|keep:'Group$|^(Route|RouteChain|PathPrefix|Path)$'
    emit:
      - go-group: "{FIRST|text or '/'}"
        node: '{match|ref}.var'
        on: '{ROUTER|ref}.var'
        by: '{METHOD}'
        callee: '{CALLEE|ref}'
        first: '{FIRST|ref}'
        unsure: '{not is_plain}'
        at: '{METHOD|ref}'
      - go-argument: '{match|ref}'
        position: '0'
        callee: "{(METHOD == 'Group' and FIRST or SECOND)|ref}"
        name: '{SECOND|name}'
        if: "{METHOD == 'Group' or METHOD == 'Route' and SECOND}"
        at: '{METHOD|ref}'

  - id: go-routes/group-makers
    mentions: *imported
    gate: 'return\s+[\w.]+\.Group\('
    function: {name: $NAME, params: {0: {target: $PATH}}, returns: {call: {name: Group, args: {0: $GIVEN}}}}
    if: PATH == GIVEN
    emit: {go-group-maker: '{NAME}'}

  # These hand back the router that they are called on.
  - id: go-routes/chained-calls
    along: true
    call:
      on: $ROUTER
      name: [Use, With, Subrouter, NewRoute, Methods, Name, Host, Schemes, Queries, Headers, StrictSlash, SkipClean, UseEncodedPath,
             GET, POST, PUT, PATCH, DELETE, HEAD, OPTIONS, Get, Post, Put, Patch, Delete, Head, Options]
      any: [{args: {0: $FIRST}}, {name: [Subrouter, NewRoute, UseEncodedPath]}]
    emit: {symbol: '{match|ref}.var', to: '{ROUTER|ref}.var'}

  # Wrappers in the style of Macaron keep using the outer name inside the group's function.
  - id: go-routes/lexical-groups
    along: true
    call: {on: {kind: name, as: $ROUTER}, name: Group, args: {1: {kind: function, not: {params: {0: $OWN}}, as: $BODY}}}
    emit: {symbol: '{ROUTER}', to: '{match|ref}', over: '{BODY|ref}', at: '{BODY|ref}'}

links:
  - id: go-routes/library-routers
    from: go-router-sign
    let: {library: "{source|origin|rewrite:'go-framework'|keep:'^(gin|echo|fiber|chi|httprouter|huma|gorilla-mux|net-http)$'}"}
    if: library and source|origin|drop:'/(middleware|adapters|binding|render)\b'
    emit:
      - go-router: '{value}'
        copy: true
        library: '{library}'
        root: "{source|origin|keep:'\\.(Engine|Echo|App|Mux|ServeMux)$|(mux|httprouter)\\.Router$' and 'true'}"
      - {symbol: '{value}', if: '{made}'}
      - {symbol: '{owner}.var', to: '{value}'}

  - id: go-routes/other-groups
    from: go-group
    where: {unsure: 'true'}
    join: {as: maker, kind: go-group-maker, on: {value: '{by}'}, in: repo, take: none}
    drop: true

  # An application's own `Route(db)` is no group.
  - id: go-routes/identify-groups
    from: go-group
    if: by == 'Group' or unsure or value|drop:'^⟦' or callee|resolve|drop:'\.$'
    emit: {symbol: '{node}'}

  - id: go-routes/identify-routers
    from: go-router
    set: {id: '{value|resolve}', owner_id: '{owner|resolve}'}

  # chi's Group takes a function and no path.
  - id: go-routes/mount-groups
    replaces: [go-routes/groups-of-named-functions]
    from: go-group
    join:
      - {as: accepted, kind: symbol, on: {value: '{node}'}, in: file}
      - {as: function, kind: go-parameter, on: {function: '{first|resolve}'}, in: repo, take: optional}
    emit: {go-piece: "{function.value and '/' or value}", role: group, target: '{node}', on: '{on}'}

tests:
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

  - name: go-groups-of-other-shapes
    files:
      go.mod: "module example.com/shop\n\nrequire github.com/go-chi/chi/v5 v5.2.0\n"
      main.go: |
        package main

        import "github.com/go-chi/chi/v5"

        func carts(r chi.Router) { r.Get("/open", open) }
        func tags(db *DB) func(chi.Router) { return func(r chi.Router) { r.Get("/top", top) } }
        func plugin(r chi.Router) { r.Get("/extra", extra) }

        func main() {
          r := chi.NewRouter()
          r.Route("/carts", func(r chi.Router) { r.Group(carts) })
          r.Route("/tags", tags(db))
          staff := tree.SubGroup("/staff")
          staff.GET("/rota", rota)
        }
    expect:
      facts: {route: [/carts/open, /tags/top, /staff/rota]}
      no_facts: {route: [/open, /top, /rota]}
      matches: ['route:/extra[partial=true]']
      no_matches: ['route:/carts/open[partial=true]']

  - name: each-call-of-a-method-that-makes-groups-has-its-own
    files:
      go.mod: "module shop\nrequire github.com/gin-gonic/gin v1.10.0\n"
      main.go: |
        package main
        import "github.com/gin-gonic/gin"
        const adminPath = "/admin"
        type Server struct{ engine *gin.Engine }
        func (s *Server) AttachGroup(path string) *gin.RouterGroup { return s.engine.Group(path) }
        func routes(s *Server) {
            api := s.AttachGroup("api")
            api.GET("/items", items)
            admin := s.AttachGroup(adminPath)
            admin.GET("/users", users)
            s.NamedGroup("staff").GET("/list", staff)
        }
        func (s *Server) NamedGroup(name string) *gin.RouterGroup { return s.engine.Group("/teams") }
    expect: {facts: {route: [/api/items, /admin/users, /teams/list]}, no_facts: {route: [/admin/items, /api/users]}}
