# yaml-language-server: $schema=../../../docs/pack.schema.json
# Go routers that are served below a path of another router.
extractors:
  - id: go-routes/sub-apps
    languages: [go]
    roles: [source]
    gate: 'http\.StripPrefix\(|\.Use\(\s*"/|\.\s*Mount\('
    syntax:
      kind: call_expression
      child:
        field: arguments
        all:
          - child: {nth: 0, as: PATH}
          - child:
              nth: 1
              as: TARGET
              has:
                kind: [identifier, selector_expression, call_expression]
                as: INNER
                parent: {kind: argument_list}
                until: {kind: func_literal}
                every: true
                optional: true
      any:
        - regex: '^http\.StripPrefix\('
          inside:
            kind: call_expression
            optional: true
            child: {field: function, regex: '\.\s*(Handle\w*|Mount|Any)$', child: {field: operand, as: ROUTER}}
        - {regex: '^[\w.]+\.Use\(\s*"/', child: {field: function, regex: '\.(?<use>Use)$', child: {field: operand, as: ROUTER}}}
        - child: {field: function, regex: '\.\s*Mount$', child: {field: operand, as: ROUTER}}
    # Under Mount, StripPrefix is the mount. gorilla's PathPrefix repeats the prefix that is stripped.
    unless: {TARGET: '(?s)http\.StripPrefix\(.*'}
    let: {outer: "{ROUTER|drop:'PathPrefix'|then:'true'}"}
    emit:
      - {go-mount: '{PATH|text}', target: '{TARGET|ref}', inner: '{INNER|ref}', on: '{ROUTER|ref}', use: '{use}', if: '{outer}'}
      - {go-mount: '{PATH|text}', target: '{TARGET|ref}', inner: '{INNER|ref}', unless: '{outer}'}

links:
  - id: go-routes/identify-mounts
    from: go-mount
    set: {target_id: '{target|resolve}', on_id: '{on|resolve}'}

  - id: go-routes/mount-routers
    from: go-mount
    emit: {go-mounted: '{value}', target: '{target}', id: '{target_id}', on: '{on}'}

  # Middleware around a router, as in `guard(api)`.
  - id: go-routes/mount-wrapped-routers
    from: go-mount
    join:
      - {as: direct, kind: go-router, on: {id: '{target_id}'}, in: repo, take: none}
      - {as: router, kind: go-router, on: {id: '{inner|resolve}'}, where: {router.made: 'true'}, in: repo}
    emit: {go-mounted: '{value}', target: '{inner}', id: '{router.id}', on: '{on}', unless: '{on_id|is:router.id}'}

  # A struct that keeps a router in a field and serves through it.
  - id: go-routes/mount-held-routers
    from: go-assignment
    join:
      - {as: router, kind: go-router, on: {id: '{on|resolve}'}, where: {router.made: 'true'}, in: repo}
      - as: mount
        kind: go-mount
        on: {target_id: '{value|resolve|replace:''^(.*\.)\w+$'',''$0 $1''|split:'' ''}'}
        in: repo
        take: all
    emit: {go-mounted: '{mount.value}', target: '{on}', id: '{router.id}', on: '{mount.on}', holder: '{mount.target_id}', at: mount}

  - id: go-routes/publish-mounts
    from: go-mounted
    emit: {route-mount: '{value}', target: '{target}', on: '{on}', rewrite: go-path}

  # The target is a parameter, a loop's variable or a method of an unknown type: it could be any router.
  - id: go-routes/blind-mounts
    from: go-mount
    where: {target_id: '\d+#\d+-\d+\..+'}
    unless: {inner: '.+', use: '.+', target_id: '.*#0-0\.([A-Z]\w*|\w+\.return)|.*#[1-9][^.]*\.return'}
    join:
      - {as: router, kind: go-router, on: {id: '{target_id}'}, in: repo, take: none}
      - {as: held, kind: go-mounted, on: {holder: '{target_id}'}, in: repo, take: none}
    emit: {go-blind-mount: '{value}'}

  - id: go-routes/lost-routers
    from: go-router
    where: {made: 'true', result: 'true'}
    join:
      - {as: blind, kind: go-blind-mount}
      - {as: own, kind: go-blind-mount, in: inside, take: none}
      - {as: mount, kind: go-mounted, on: {id: '{id}'}, in: repo, take: none}
    emit: {route-mount: /, target: '{node}', partial: 'true'}

tests:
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

  - name: go-mounts-through-middleware-and-structs
    files:
      go.mod: &chi "module example.com/shop\n\nrequire github.com/go-chi/chi/v5 v5.2.0\n"
      main.go: |
        package main

        import "github.com/go-chi/chi/v5"

        type Blog struct{ http.Handler }
        type Wiki struct{ router chi.Router }

        func NewBlog() *Blog { b := &Blog{}; b.Handler = b.routes(); return b }
        func (b *Blog) routes() http.Handler { r := chi.NewRouter(); r.Get("/posts", posts); return r }
        func NewWiki(parent chi.Router) *Wiki { w := &Wiki{router: chi.NewRouter()}; w.router.Get("/pages", pages); return w }

        func main() {
          r, staff, v1 := chi.NewRouter(), chi.NewRouter(), http.NewServeMux()
          staff.Get("/rota", rota)
          v1.HandleFunc("GET /stock", stock)
          r.Mount("/staff", guard(staff))
          r.Handle("/v1/", logs.Wrap(http.StripPrefix("/v1", cors(guard(v1)))))
          r.Mount("/blog", NewBlog())
          r.Mount("/wiki", NewWiki(r).router)
          r.Get("/ping", ping)
        }
    expect:
      facts: {route: [/staff/rota, /v1/stock, /blog/posts, /wiki/pages, /ping]}
      no_facts: {route: [/rota, /stock, /posts, /pages, /v1, /wiki/ping]}

  - name: go-mounts-that-cannot-be-followed
    files:
      go.mod: *chi
      main.go: |
        package main

        import "github.com/go-chi/chi/v5"

        func carts() http.Handler { r := chi.NewRouter(); r.Get("/open", open); return r }

        func root(modules map[string]http.Handler) http.Handler {
          r := chi.NewRouter()
          r.Get("/ping", ping)
          for path, module := range modules {
            r.Mount(path, module)
          }
          return r
        }
    expect:
      matches: ['route:/open[partial=true]', 'route:/ping']
      no_matches: ['route:/ping[partial=true]']
