# yaml-language-server: $schema=../../../docs/pack.schema.json
# From the pieces of Go paths to endpoints and mounts: through the application's helpers, and through middleware.
kinds:
  go-piece:
    about: A path on a router. Its range is that of its `target`.
    private: true
    attrs:
      role: '`endpoint`, `group` or `mount`'
      on: a reference to the router
      target: a reference to the handler, the group or what is mounted
      method: an HTTP method, or a reference to one
      library: whose router it is
      scope: a reference to the function that it lies in
      doubtful: nothing shows that `on` is a router, so it counts only if its handler is a function
      depth: how many of its references have been filled in
      function: a reference to the function that answers
      router: a reference to the router that it leads to
      stripped: its handler is mounted by `http.StripPrefix`
  go-middleware: {about: A reference to a function that takes a handler., private: true}
  go-factory:
    about: A reference to a function literal that a named function returns.
    private: true
    attrs: {by: a reference to the named function}

defaults: {languages: [go], along: true}

extractors:
  - id: go-routes/middleware
    function: {params: {'*': {type: {name: [Handler, HandlerFunc]}}}}
    emit: {go-middleware: '{match|ref}'}

  - id: go-routes/handler-factories
    function: {name: {}, returns: [&literal {kind: function, as: $LITERAL}, {callee: http.HandlerFunc, args: {0: *literal}}]}
    emit: {go-factory: '{LITERAL|ref}', by: '{match|ref}'}

links:
  # A function that is handed just a path, as in `site.Below(apiPath)`, puts something unknown before it.
  - id: go-routes/prefixed-paths
    replaces: [go-symbols/prefixed-paths]
    from: go-argument
    where: {position: '0'}
    join: {as: more, kind: go-argument, on: {call: '{call}', position: '1'}, in: file, take: none}
    if: text|expand|keep:'^/'
    emit: {symbol: '{call}', text: '{callee}{text}'}

  # A path that a parameter gives holds once for each call, with that call's router, method and handler.
  # References are filled in from the left. A wrapper's own `Get` is read where it is called.
  - id: go-routes/call-helpers
    replaces: [go-routes/find-helpers]
    from: go-piece
    if: (depth or '0') < '8' and value|keep:'⟦'
    join:
      - as: path
        kind: go-passed
        on: {value: "{value|match:'⟦[^⟧]*⟧'|first|suffix:'.var'|resolve}"}
        if: not (path.method and path.name|keep:'(?i)^(get|post|put|patch|delete|head|options|any|handle|handlefunc|group)$')
        in: repo
        take: all
      - {as: router, kind: go-passed, on: {value: '{on|resolve}', call: '{path.call}'}, in: repo, take: optional}
      - {as: verb, kind: go-passed, on: {value: "{method|suffix:'.var'|resolve}", call: '{path.call}'}, in: repo, take: optional}
      - {as: used, kind: go-argument, on: {scope: '{scope}'}, in: inside, take: list}
      - {as: handler, kind: go-passed, on: {value: "{used.value|suffix:'.var'|resolve}", call: '{path.call}'},
         if: handler.value != path.value and handler.value != (router.value or '') and handler.given|expand|count == '0',
         in: repo, take: optional}
    emit:
      go-piece: "{value|replace:'(?s)⟦.*',''}{path.text}{value|replace:'^[^⟧]*⟧',''}"
      copy: true
      on: "{router.given|suffix:'.var' or on}"
      method: '{verb.text or method}'
      target: '{handler.given or target}'
      scope: '{handler.scope or scope}'
      depth: "{(depth or '0')|plus:'1'}"
      at: handler
    drop: true
    repeat: true

  # Echo puts no slash between a group's path and a route's.
  - id: go-routes/echo-suffixes
    from: go-piece
    where: {library: echo, value|expand: '[^/].*'}
    join: {as: group, kind: go-group, where: {group.value|expand: '.*[^/]'}, if: group.node|resolve == on|resolve, in: file}
    set: {value: '{group.value}{value}', on: '{group.on}'}

  # In `guard(api)` and `logged(show)` the middleware stands for what it is given.
  - id: go-routes/mount-wrapped-routers
    from: go-piece
    unless: {role: group}
    join:
      - &inner {as: inner, kind: go-argument, on: {scope: '{scope}'}, in: inside, take: all}
      - {as: found, kind: go-reach, on: {value: "{inner.value|suffix:'.var'|resolve}"}, if: found.value != (on|resolve or ''), in: repo}
    set: {router: '{router or inner.value}'}

  - id: go-routes/wrapped-handlers
    from: go-piece
    where: {role: endpoint}
    join:
      - *inner
      - {as: found, kind: definition, on: {place: '{inner.value|resolve}'}, in: repo, take: optional}
      - {as: layer, kind: go-middleware, on: {value: '{found.value}'}, in: repo, take: none}
    set: {function: '{found.value}', stripped: "{stripped or inner.callee|origin == 'net/http.StripPrefix'}"}

  # In `r.Get("/a", show(db))` the function that answers has no name, so the one that makes it lends its own.
  - id: go-routes/made-handlers
    from: go-piece
    where: {role: endpoint}
    join:
      - {as: found, kind: definition, on: {place: '{(function or target)|resolve}'}, in: repo}
      - {as: factory, kind: go-factory, on: {value: '{found.value}'}, in: repo}
      - {as: layer, kind: go-middleware, on: {value: '{factory.by}'}, in: repo, take: none}
    set: {function: '{factory.by}'}

  - id: go-routes/publish-endpoints
    from: go-piece
    where: {role: endpoint}
    if: not (router or stripped) and (function or not doubtful)
    let:
      # A pattern of the standard library may start with a method and a host.
      named: "{(value|expand or value)|match:'^([A-Z]+)\\s'}"
      path: "{library == 'net-http' and value|replace:'^([A-Z]+ +)?([\\w-]+\\.)+[a-z]+/','/' or value}"
    emit:
      endpoint: "{path or '/'}"
      method: "{(named or method|expand or 'ANY')|upper}"
      on: '{on}'
      handler: '{function or target}'
      rewrite: go-path
      framework: '{library}'
      family: go

  - id: go-routes/publish-mounts
    replaces: [go-routes/identify-mounts]
    from: go-piece
    emit:
      - {route-mount: '{value}', target: '{target}', on: '{on}', rewrite: go-path, if: "{role == 'group'}"}
      - {go-mount: '{value}', target: '{router or target}.var', on: '{on}', site: '{target}', if: "{role == 'mount'}"}

tests:
  - name: go-handlers-among-middleware
    files:
      main.go: |
        package main

        import "github.com/go-chi/chi/v5"

        func list(w http.ResponseWriter, r *http.Request) {}
        func show(db *DB) http.Handler { return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {}) }
        func limit(next http.Handler) http.Handler { return next }

        func main() {
          r := chi.NewRouter()
          r.Get("/carts", adapt(list, limit))
          r.Method("GET", "/carts/{id}", show(db))
          r.Post("/carts", adapt(lib.Create, limit))
        }
    expect:
      matches: ['route:/carts[method=GET][handler=list][handler_line=5]', 'route:/carts/:id[handler=show]', 'route:/carts[method=POST]']
      no_matches: ['route:/**[handler=limit]']

  - name: go-paths-through-functions
    files:
      main.go: |
        package main

        import "github.com/gin-gonic/gin"

        const apiPath, staffKey = "/api", "STAFF"

        func crud(g *gin.RouterGroup, name string) { g.GET("/"+name+"/:id", show) }

        func main() {
          r := gin.New()
          crud(r.Group("/v1"), "carts")
          crud(r.Group("/v2"), "tags")
          r.Group(site.Below(apiPath)).GET("/terms", terms)
          r.Group(os.Getenv(staffKey)).GET("/rota", rota)
        }
    expect:
      facts: {route: ['/v1/carts/:id', '/v2/tags/:id']}
      no_facts: {route: ['/v1/tags/:id', /STAFF/rota]}
      matches: ['route:/api/terms[partial=true]', 'route:/rota[partial=true]']

  - name: echo-paths-without-a-slash
    files:
      main.go: |
        package main

        import "github.com/labstack/echo/v4"

        func main() {
          e := echo.New()
          cart, staff := e.Group("/api").Group("/cart"), e.Group("/staff/")
          cart.GET("s", list)
          cart.GET("", show)
          staff.GET("rota", rota)
        }
    expect:
      facts: {route: [/api/carts, /api/cart, /staff/rota]}
      no_facts: {route: [/api/cart/s]}
