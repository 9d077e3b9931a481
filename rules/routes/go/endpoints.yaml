# yaml-language-server: $schema=../../../docs/pack.schema.json
# Go route registrations, told apart from the calls of clients, caches and contexts that have the same names.
rewrites:
  go-framework:
    - ['^http$', net-http]
    - ['^mux$', gorilla-mux]
  go-methods:
    - ['\w+\.Method|echo\.|\[\]string', '']
    - ['[^A-Za-z]+', ' ']

extractors:
  - id: go-routes/verbs
    languages: [go]
    roles: [source]
    when: &frameworks 'package:github.com/{gin-gonic/gin,labstack/echo,gofiber/fiber,go-chi/chi,julienschmidt/httprouter}{,/v*}'
    mentions: &imports '"github\.com/(gin-gonic/gin|labstack/echo|gofiber/fiber|go-chi/chi|julienschmidt/httprouter)'
    gate: >-
      (?x)\.\s*(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|CONNECT|TRACE|Any)\(
      |\.\s*(Get|Post|Put|Patch|Delete|Head|Options|Connect|Trace|All)\(\s*
      (("[^"\n]*"|`[^`]*`|(\w+\.)*[A-Z]\w*|\w*(?i:path|prefix|route|url|uri|endpoint)\w*)\s*,|("[^"\n]*"|[\w.]+)\s*\+|fmt\.Sprintf)
    syntax:
      kind: call_expression
      all:
        - child: &method
            field: function
            all: [{child: {field: operand, as: ROUTER}}, {child: {field: field, as: VERB}}]
        - child:
            field: arguments
            all:
              - child: {nth: 0, as: PATH}
              - child: {nth: 1, as: NEXT, kind: &callable [identifier, selector_expression, call_expression, func_literal, variadic_argument]}
              - &last {child: {kind: *callable, as: LAST, not: {before: {kind: *callable}}}}
        - &statement {parent: {kind: [expression_statement, selector_expression], as: STATEMENT, optional: true}}
    where: {VERB: '(?i)get|post|put|patch|delete|head|options|connect|trace|any|all'}
    unless: {NEXT: 'nil|true|false'}
    emit:
      go-call: '{PATH|text}'
      method: "{VERB|upper|replace:'ALL','ANY'}"
      verb: '{VERB}'
      argument: '{PATH|ref}'
      on: '{ROUTER|ref}'
      receiver: &receiver "{ROUTER|match:'^[\\w.]+'}"
      next: '{NEXT|ref}'
      last: '{LAST|ref}'
      statement: "{STATEMENT|then:'true'}"
      at: '{VERB|ref}'

  - id: go-routes/method-first
    languages: [go]
    roles: [source]
    when: *frameworks
    mentions: *imports
    gate: '\.(Handle|Handler|HandlerFunc|Match|Add|Method|MethodFunc)\(\s*("[A-Z]+"|\w+\.Method[A-Z]|echo\.[A-Z]{3}|\[\]string)'
    syntax:
      kind: call_expression
      all:
        - child: *method
        - child:
            field: arguments
            all:
              - child: {nth: 0, as: METHODS, regex: '^("[A-Z]+"$|\w+\.Method[A-Z]|echo\.[A-Z]{3}|\[\]string)'}
              - child: {nth: 1, as: PATH}
              - child: {nth: 2, as: NEXT, kind: *callable}
              - *last
        - *statement
    where: {VERB: 'Handle|Handler|HandlerFunc|Match|Add|Method|MethodFunc'}
    let: {method: "{METHODS|rewrite:'go-methods'|upper|match:'\\w+'}"}
    emit:
      go-call: '{PATH|text}'
      method: '{method}'
      verb: '{VERB}'
      argument: '{PATH|ref}'
      on: '{ROUTER|ref}'
      receiver: *receiver
      next: '{NEXT|ref}'
      last: '{LAST|ref}'
      statement: "{STATEMENT|then:'true'}"

  - id: go-routes/handle
    languages: [go]
    roles: [source]
    gate: '\.\s*Handle(Func)?\('
    syntax:
      kind: call_expression
      all:
        - child: *method
        - child:
            field: arguments
            all:
              - child: {nth: 0, as: PATH}
              - child: {nth: 1, as: HANDLER}
            not: {child: {nth: 2, not: {kind: comment}}}
        - *statement
        - &chain {inside: {kind: expression_statement, as: CHAIN, optional: true, until: {kind: block}}}
    where: {VERB: 'Handle|HandleFunc'}
    let:
      pattern: "{PATH|match:'^.([A-Z]+)\\s'}"
      method: &methods "{CHAIN|match:'\\.\\s*Methods\\(([^)]*)\\)'|last|rewrite:'go-methods'|upper|match:'\\w+'}"
    emit:
      go-call: '{PATH|text}'
      method: "{pattern|or:method|or:'ANY'}"
      verb: '{VERB}'
      argument: '{PATH|ref}'
      on: '{ROUTER|ref}'
      receiver: *receiver
      next: '{HANDLER|ref}'
      last: '{HANDLER|ref}'
      statement: "{STATEMENT|then:'true'}"
      stripped: "{HANDLER|keep:'^([\\w.]+\\(\\s*)*http\\.StripPrefix\\('|then:'true'}"
      wrapped: "{HANDLER|match:'\\((\\w+)\\)+$'|ref}"

  - id: go-routes/gorilla-builders
    languages: [go]
    roles: [source]
    when: package:github.com/gorilla/mux
    mentions: '"github\.com/gorilla/mux"'
    gate: '\.\s*Path(Prefix)?\('
    syntax:
      kind: call_expression
      all:
        - child: *method
        - child: {field: arguments, child: {nth: 0, as: HANDLER}}
        - *chain
    where: {VERB: 'Handler|HandlerFunc', ROUTER: '(?s).*\.\s*Path(Prefix)?\(.*'}
    # A row of a table is read in indirect.yaml.
    unless: {ROUTER: '(?s).*Path\(\w+\.(Path|Pattern)\).*'}
    let: {method: *methods}
    emit:
      endpoint: "{ROUTER|keep:'PathPrefix\\('|drop:'\\bPath\\('|then:'/*'|or:'/'}"
      method: "{method|or:'ANY'}"
      on: '{ROUTER|ref}'
      handler: '{HANDLER|ref}'
      framework: gorilla-mux
      family: go

  - id: go-routes/fiber-chains
    languages: [go]
    roles: [source]
    mentions: '"github\.com/gofiber/fiber'
    gate: '\.Route(Chain)?\('
    syntax:
      kind: call_expression
      all:
        - child: *method
        - child: {field: arguments, child: {nth: 0, as: HANDLER}}
        - has:
            kind: call_expression
            until: {kind: argument_list}
            all:
              - child: {field: function, regex: '\.Route(Chain)?$', child: {field: operand, as: APP}}
              - child: {field: arguments, child: {nth: 0, as: PATH}, not: {child: {nth: 1}}}
    where: {VERB: 'Get|Post|Put|Patch|Delete|Head|Options'}
    emit:
      endpoint: '{PATH|text}'
      method: '{VERB|upper}'
      on: '{APP|ref}'
      handler: '{HANDLER|ref}'
      rewrite: go-path
      framework: fiber
      family: go

  - id: go-routes/wrapped-handlers
    languages: [go]
    along: true
    syntax:
      kind: call_expression
      regex: '^(http\.HandlerFunc|gin\.Wrap[FH]|echo\.WrapHandler|adaptor\.HTTPHandler(Func)?)\('
      child: {field: arguments, child: {nth: 0, as: HANDLER}}
    emit: {symbol: '{match|ref}', to: '{HANDLER|ref}'}

links:
  - id: go-routes/judge-calls
    from: go-call
    join:
      - {as: router, kind: go-router, on: {id: '{on|resolve}'}, in: repo, take: optional}
      - {as: group, kind: go-group, on: {id: '{on|resolve}'}, in: repo, take: optional}
      - {as: delegate, kind: go-router, on: {id: '{last|resolve}'}, in: repo, take: none}
      - {as: inner, kind: go-router, on: {id: '{wrapped|resolve}'}, where: {'inner.id|not:router.id': '.+'}, in: repo, take: none}
      - {as: nearby, kind: go-router, unless: {nearby.value: supporting-file}, in: file, take: optional}
      - as: library
        kind: package
        where: {library.value: 'github\.com/(gin-gonic/gin|labstack/echo|gofiber/fiber|go-chi/chi|gorilla/mux|julienschmidt/httprouter)(/v\d+)?'}
        in: units
        take: optional
    let:
      path: '{value|expand|or:value}'
      # On a receiver of unknown type only the shape tells: nobody reads the result, and the path looks like one.
      shaped: "{path|keep:'^([A-Z]+ +)?/'|then:statement}"
      shouted: "{verb|keep:'^[A-Z]+$'|then:statement}"
      client: "{receiver|keep:'(?i)client|cache|redis|store|resty|request|(^|\\.)(req|cli|db|kv|ctx|c)(\\.|$)'}"
      declared: "{library.value|match:'^[^/]+/[^/]+/([^/]+)'}"
      default: "{receiver|is:'http'}"
      framework: "{router.value|or:default|or:nearby.value|or:declared|or:'http'}"
    emit:
      - {go-endpoint: '{value}', copy: true, library: '{framework}', if: '{router.value|or:group.by}'}
      - {go-endpoint: '{value}', copy: true, library: '{framework}', if: '{shaped|or:shouted}', unless: '{router.value|or:group.by|or:client}'}

  - id: go-routes/publish-endpoints
    from: go-endpoint
    unless: {stripped: 'true'}
    let:
      # Echo takes the handler before its middleware; the others take it last.
      handler: "{library|is:'echo'|then:next|or:last}"
      named: "{value|expand|match:'^([A-Z]+)\\s'}"
      # A pattern of the standard library may start with a host.
      hostless: "{library|is:'http'|then:value|replace:'^([A-Z]+ +)?([\\w-]+\\.)+[a-z]+/','/'}"
    emit:
      endpoint: "{hostless|or:value|or:'/'}"
      method: '{named|or:method}'
      on: '{on}'
      handler: '{handler}'
      rewrite: go-path
      framework: "{library|rewrite:'go-framework'}"
      family: go

tests:
  - name: go-registration-forms
    files:
      main.go: |
        package main

        import (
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
