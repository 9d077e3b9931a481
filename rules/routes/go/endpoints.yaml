# yaml-language-server: $schema=../../../docs/pack.schema.json
# Go route registrations, told apart from the calls of clients, caches and contexts that have the same names.
defaults:
  languages: [go]
  roles: [source]
  when: package:github.com/{gin-gonic/gin,labstack/echo,gofiber/fiber,go-chi/chi,gorilla/mux,julienschmidt/httprouter}{,/v*}
  mentions: '"github\.com/(gin-gonic/gin|labstack/echo|gofiber/fiber|go-chi/chi|gorilla/mux|julienschmidt/httprouter)'

kinds:
  go-call:
    about: The path in a call that may add a route.
    private: true
    attrs:
      on: a reference to what is called
      verb: the name of the call
      method: an HTTP method, or a reference to one
      next: a reference to the argument after the path
      last: a reference to the last argument
      statement: nobody reads its result
      scope: a reference to the function that it lies in

extractors:
  # r.GET("/a", handler)
  - id: go-routes/verbs
    gate: >-
      (?x)\.\s*(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|CONNECT|TRACE|Any)\(
      |\.\s*(Get|Post|Put|Patch|Delete|Head|Options|Connect|Trace|All)\(\s*
      (("[^"\n]*"|`[^`]*`|(\w+\.)*[A-Z]\w*|\w*(?i:path|prefix|route|url|uri|endpoint|pattern)\w*)\s*,
      |("[^"\n]*"|[\w.]+)\s*\+|fmt\.Sprintf|path\.Join)
    call:
      on: $ROUTER
      name: $VERB
      args: {0: $PATH, 1: &handler {not: {any: [{kind: string}, {is: nil}]}, as: $NEXT}, -1: $LAST}
      parent: &statement {kind: [statement, name], as: $STATEMENT, optional: true}
    where: {VERB: '(?i)get|post|put|patch|delete|head|options|connect|trace|any|all'}
    let: {method: '{VERB|upper}', path: '{PATH|text}'}
    emit: &call
      go-call: "{path or '/'}"
      on: '{ROUTER|ref}.var'
      verb: '{VERB}'
      method: '{method}'
      next: '{NEXT|ref}'
      last: '{LAST|ref}'
      statement: "{STATEMENT and 'true'}"
      scope: '{enclosing|ref}'
      at: '{VERB|ref}'

  # r.Handle("GET", "/a", handler)
  - id: go-routes/method-first
    gate: >-
      (?x)\.(Handle|Handler|HandlerFunc|Match|Add|Method|MethodFunc)\(\s*
      ("[A-Z]+"|\w+\.Method[A-Z]|echo\.[A-Z]{3}|\[\]string|\w*[mM]ethods?,|m,|verb,)
    call:
      on: $ROUTER
      name: {is: [Handle, Handler, HandlerFunc, Match, Add, Method, MethodFunc], as: $VERB}
      args: {0: $METHODS, 1: $PATH, 2: *handler, -1: $LAST}
      parent: *statement
    let: {method: '{METHODS|text}', path: '{PATH|text}'}
    emit: *call

  # mux.HandleFunc("GET /a", handler), and gorilla's r.HandleFunc("/a", handler).Methods("GET")
  - id: go-routes/handle
    mentions: '\.\s*Handle(Func)?\('
    call:
      on: $ROUTER
      name: {is: [Handle, HandleFunc], as: $VERB}
      args: {0: $PATH, 1: *handler, -1: $LAST}
      not: {args: {2: $MORE}}
      any: &methods [{later: &listed {name: Methods, args: {'*': '$METHODS*'}}}, {earlier: *listed}, {}]
      parent: *statement
    let: {method: "{METHODS|text or 'ANY'}", path: '{PATH|text}'}
    emit: *call

  # r.Path("/a").HandlerFunc(handler), where the path is a group.
  - id: go-routes/gorilla-builders
    gate: '\.\s*Path(Prefix)?\('
    call:
      on: $ROUTER
      name: {is: [Handler, HandlerFunc], as: $VERB}
      args: {0: $NEXT, -1: $LAST}
      earlier: {name: [Path, {is: PathPrefix, as: $PREFIX}], args: {0: $FIRST}}
      any: *methods
      not: {inside: {loop: {}}}
      parent: *statement
    let: {method: "{METHODS|text or 'ANY'}", path: "{PREFIX and '/*'}"}
    emit: *call

  # app.RouteChain("/a").Get(handler)
  - id: go-routes/fiber-chains
    mentions: '"github\.com/gofiber/fiber'
    gate: '\.Route(Chain)?\('
    call:
      on: $ROUTER
      name: {is: [Get, Post, Put, Patch, Delete, Head, Options, All], as: $VERB}
      args: {0: {not: {kind: string}, as: $NEXT}, -1: $LAST}
      earlier: {name: [Route, RouteChain], not: {args: {1: $MORE}}}
      parent: *statement
    let: {method: '{VERB|upper}', path: /}
    emit: *call

  - id: go-routes/method-names
    replaces: [go-symbols/http-methods]
    along: true
    mentions: '\.Method[A-Z]|echo\.[A-Z]{3}'
    member: {on: [http, fiber, echo], name: $NAME}
    emit: {symbol: '{match|ref}', text: "{NAME|match:'^Method(\\w+)$|^([A-Z]+)$'|upper}", if: "{NAME|keep:'^Method|^[A-Z]+$'}"}

links:
  - id: go-routes/judge-calls
    from: go-call
    join:
      - {as: router, kind: go-reach, on: {value: '{on|resolve}'}, if: router.library, in: repo, take: optional}
      - {as: group, kind: go-reach, on: {value: '{on|resolve}'}, in: repo, take: optional}
      - {as: nearby, kind: go-router, in: file, take: optional}
      - as: package
        kind: package
        where:
          package.value: 'github\.com/(gin-gonic/gin|labstack/echo|gofiber/fiber|go-chi/chi|gorilla/mux|julienschmidt/httprouter)(/v\d+)?'
        in: units
        take: optional
    let:
      standard: "{verb|keep:'^Handle' and on|origin|keep:'^net/http\\.(DefaultServeMux\\.)?var' and 'net-http'}"
      library: "{router.library or standard or nearby.library or package.value|rewrite:'go-framework' or 'net-http'}"
      # Echo takes the handler before its middleware; the others take it last.
      handler: "{library == 'echo' and next or last}"
      sure: "{router.library or standard or statement and (group.value or verb|keep:'^[A-Z]+$')}"
    if: sure or statement and (value|expand or value)|keep:'^([A-Z]+ +)?(⟦[^⟧]*⟧)?/'
    emit:
      go-piece: '{value}'
      role: endpoint
      on: '{on}'
      target: '{handler}'
      method: '{method}'
      library: '{library}'
      scope: '{scope}'
      doubtful: "{not sure}"
      over: '{handler}'

tests:
  - name: go-registration-forms
    files:
      main.go: |
        package main

        import (
          "net/http"
          "github.com/gin-gonic/gin"
          "github.com/gofiber/fiber/v2"
          "github.com/gorilla/mux"
        )

        func withGin(r *gin.Engine) {
          r.Any("echo", gin.WrapF(echo))
          r.Match([]string{"GET", http.MethodPost}, "/login", login)
          r.Handle(http.MethodPut, "/files/*name", put)
        }

        func withFiber(app *fiber.App) {
          app.Get("/users/:id<int>/:tab?", show)
          app.RouteChain("/events").Get(list).Post(add)
        }

        func withGorilla(r *mux.Router) {
          r.HandleFunc("/books/{id:[0-9]+}", book).Methods("GET", "DELETE")
          r.Methods(http.MethodPost).Path("/loans").HandlerFunc(lend)
          r.PathPrefix("/static/").Handler(files)
        }

        func standard() {
          http.HandleFunc("POST /hooks/{rest...}", hook)
          http.HandleFunc("/{$}", home)
        }
    expect:
      facts: {route: [/, '/users/:id', '/users/:id/:tab', '/static/*']}
      matches:
        - route:/echo[method=ANY]
        - route:/events[method=POST]
        - route:/login[method=GET] and route:/login[method=POST]
        - route:/files/*[method=PUT]
        - route:/books/:id[method=DELETE][framework=gorilla-mux]
        - route:/loans[method=POST]
        - route:/hooks/*[method=POST][framework=net-http]
      no_matches: ['route:/books/:id[method=ANY]', 'route:/PUT']

  - name: go-clients-and-caches-are-not-routers
    files:
      go.mod: "module example.com/shop\n\nrequire github.com/go-chi/chi/v5 v5.2.0\n"
      rates.go: |
        package shop

        func (s *Service) routes() { s.web.Get("/rates", s.rates) }

        func (s *Service) rates(c *fiber.Ctx) error {
          res, err := s.api.Post("/quotes", body)
          s.client.Post("/audit", body)
          s.api.Get("/latest", &res)
          http.Get("/status")
          c.Get("X-Token", fallback)
          s.items.Delete("stale", key)
          s.bus.Handle("order.paid", paid)
          return err
        }
    expect:
      facts: {route: [/rates]}
      no_facts: {route: [/quotes, /audit, /latest, /status, /X-Token, /stale, /order.paid]}

  - name: httprouter-routes
    files:
      go.mod: "module example.com/shop\n\nrequire github.com/julienschmidt/httprouter v1.3.0\n"
      routes.go: |
        package shop

        import "github.com/julienschmidt/httprouter"

        func routes() http.Handler {
          router := httprouter.New()
          router.GET("/films/:id", show)
          router.HandlerFunc(http.MethodPost, "/films", create)
          router.Handler("PUT", "/posters/*name", upload)
          http.Get("/status")
          return router
        }
    expect:
      matches: ['route:/films/:id[method=GET][framework=httprouter]', 'route:/films[method=POST]', 'route:/posters/*[method=PUT]']
      no_facts: {route: [/status, /PUT]}

  - name: go-patterns-built-from-parts
    files:
      main.go: |
        package main

        import "net/http"

        const base = "/v1"

        func main() {
          mux, staff := http.NewServeMux(), http.NewServeMux()
          mux.HandleFunc(http.MethodPut+" /carts/{id}", put)
          mux.HandleFunc(fmt.Sprintf("%s %s/tags", http.MethodPost, base), tag)
          mux.HandleFunc("GET shop.example.com/terms", terms)
          staff.HandleFunc("/staff/rota", rota)
          mux.Handle("/staff/", guard(staff))
        }
    expect:
      matches: ['route:/carts/:id[method=PUT]', 'route:/v1/tags[method=POST]', 'route:/terms[method=GET]', 'route:/staff/rota']
      no_matches: ['route:/**[partial=true]', 'route:/staff']
