# yaml-language-server: $schema=../../../docs/pack.schema.json
# Go routers that are served below a path of another router.
defaults:
  languages: [go]
  roles: [source]

kinds:
  go-strip:
    about: The prefix that `http.StripPrefix` takes off.
    private: true
    like: go-piece
  go-mount:
    about: The path below which something is served.
    private: true
    attrs:
      target: a reference to that
      on: a reference to the outer router
      site: a reference to the argument as it is written
  go-mounted:
    about: The `site` of a mount that leads to a router.
    private: true
  go-blind-mount:
    about: A mount that could lead to any router.
    private: true

extractors:
  # chi's and Fiber's r.Mount("/a", sub), and Fiber's app.Use("/a", sub)
  - id: go-routes/sub-apps
    gate: '\.Use\(\s*"/|\.\s*Mount\([^()]+,'
    call:
      on: $ROUTER
      any: [{name: Mount}, {name: {is: Use, as: $USE}, args: {0: {kind: string}}}]
      args: {0: $PATH, 1: {as: $TARGET, not: {callee: http.StripPrefix}}}
    emit: &piece
      go-piece: "{PATH|text or '/'}"
      role: mount
      on: '{ROUTER|ref}.var'
      target: '{TARGET|ref}'
      doubtful: "{USE and 'true'}"
      scope: '{enclosing|ref}'
      over: '{TARGET|ref}'

  - id: go-routes/stripped-prefixes
    call:
      callee: http.StripPrefix
      args: {0: $PATH, 1: $TARGET}
      inside: {kind: call, on: $ROUTER, name: [Handle, HandleFunc], optional: true}
    emit: {go-strip: '{PATH|text}', on: '{ROUTER|ref}.var', target: '{TARGET|ref}', scope: '{enclosing|ref}', over: '{TARGET|ref}'}

links:
  # Other routers leave the URL as it is, so the prefix repeats their groups.
  - id: go-routes/strip-prefixes
    from: go-strip
    join: {as: outer, kind: go-reach, on: {value: '{on|resolve}', library: net-http}, in: repo, take: optional}
    emit: {go-piece: '{value}', role: mount, on: '{outer.value and on}', target: '{target}', scope: '{scope}'}

  # What is mounted may be a variable or field that was given a router, or a struct that serves through its own router.
  - id: go-routes/mount-routers
    from: go-mount
    join: {as: flow, kind: go-flow, on: {id: '{target|resolve}'}, in: repo, take: all}
    emit: {go-mount: '{value}', copy: true, target: '{flow.on}'}
    repeat: true

  - id: go-routes/mount-held-routers
    from: go-mount
    join:
      - {as: flow, kind: go-flow, on: {holder_id: '{target|resolve}'}, if: flow.source != (on|resolve or ''), in: repo, take: all}
      - {as: router, kind: go-router, on: {id: '{flow.source}', made: 'true'}, in: repo}
    emit: {go-mount: '{value}', copy: true, target: '{flow.on}'}

  # A field's type says whose router answers. Where that type is served below several paths, each may be another value's.
  - id: go-routes/mount-embedded-routers
    from: go-mount
    join:
      - {as: router, kind: go-router, on: {owner_id: '{site|resolve}'}, in: repo}
      - {as: flow, kind: go-flow, on: {id: "{site|suffix:'.var'|resolve}"}, in: repo, take: none}
      - {as: rival, kind: go-mount, if: rival.value != value and rival.site|resolve == router.owner_id, in: file, take: optional}
      - {as: given, kind: go-flow, on: {id: '{router.id}'}, in: repo, take: all}
    emit:
      - {go-mount: '{value}', copy: true, target: '{given.on}', unless: '{rival.value}'}
      - {route-mount: /, target: '{given.on}', expected: 'true'}

  - id: go-routes/serve-mounts
    from: go-mount
    join: {as: router, kind: go-reach, on: {value: '{target|resolve}'}, in: repo, take: optional}
    emit:
      - {route-mount: '{value}', target: '{target}', on: '{on}', rewrite: go-path}
      - {go-mounted: '{site}', if: '{router.value}'}

  # The target is a parameter, a loop's variable or the result of an unknown method.
  - id: go-routes/blind-mounts
    from: go-piece
    if: role == 'mount' and not (doubtful or target|origin)
    join:
      - {as: followed, kind: go-mounted, on: {value: '{target}'}, in: repo, take: none}
      - {as: handler, kind: definition, on: {place: '{target|resolve}'}, in: repo, take: none}
    emit: {go-blind-mount: '{value}'}

  # What is neither a library's router nor one of the application's own types may be a group of any router.
  - id: go-routes/unknown-routers
    from: go-piece
    if: on and not on|origin|keep:'^net/http\.'
    join:
      - {as: router, kind: go-reach, on: {value: '{on|resolve}'}, in: repo, take: none}
      - {as: type, kind: definition, on: {place: "{on|resolve|replace:'var$',''}"}, in: repo, take: none}
    emit: {route-mount: /, target: '{on}', expected: 'true'}

  - id: go-routes/lost-routers
    from: go-router
    if: returned
    join:
      - {as: blind, kind: go-blind-mount}
      - {as: own, kind: go-blind-mount, in: inside, take: none}
    emit: {route-mount: /, target: '{value}', expected: 'true'}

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

  - name: go-fields-whose-type-embeds-a-router
    files:
      go.mod: "module example.com/shop\n\nrequire github.com/gorilla/mux v1.8.1\n"
      front.go: |
        package main

        import "net/http"

        type Front struct {
          Cart      *Cart
          Help, Faq *Pages
        }

        func (f *Front) ServeHTTP(w http.ResponseWriter, r *http.Request) {
          switch section(r) {
          case cart: http.StripPrefix("/api", f.Cart).ServeHTTP(w, r)
          case help: http.StripPrefix("/help", f.Help).ServeHTTP(w, r)
          default: http.StripPrefix("/faq", f.Faq).ServeHTTP(w, r)
          }
        }
      parts.go: |
        package main

        import "github.com/gorilla/mux"

        type Cart struct{ *mux.Router }
        type Pages struct{ *mux.Router }

        func NewCart() *Cart {
          c := &Cart{Router: mux.NewRouter()}
          c.HandleFunc("/items", items)
          return c
        }

        func NewHelp() *Pages {
          p := &Pages{Router: mux.NewRouter()}
          p.HandleFunc("/contact", contact)
          return p
        }
    expect:
      matches: ['route:/api/items[partial!=true]', 'route:/contact[partial=true]']
      no_facts: {route: [/items, /faq/contact]}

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

        import "net/http"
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

  - name: go-routers-from-elsewhere
    files:
      go.mod: "module example.com/shop\n\nrequire github.com/gin-gonic/gin v1.10.0\n"
      main.go: |
        package main

        import "example.org/host"

        type Tree struct{}

        func main() {
          host.Router().Group("/carts").GET("/open", open)
          groups["staff"].GET("/rota", rota)
          own := &Tree{}
          own.GET("/ping", ping)
        }
    expect:
      matches: ['route:/carts/open[partial=true]', 'route:/rota[partial=true]', 'route:/ping[partial!=true]']
