# yaml-language-server: $schema=../../../docs/pack.schema.json
# Go routes whose path is not in the router's own call: tables, methods that are handed over, Huma and oapi-codegen.
defaults:
  languages: [go]
  roles: [source]
  emit:
    endpoint: {rewrite: go-path, family: go}

kinds:
  go-table-row:
    about: The path in a struct that also has an HTTP method and a handler.
    private: true
    attrs: {method: that method or a reference to it, handler: a reference to the handler}
  go-handed-call: {about: The path in a call of a parameter., private: true, like: go-table-row}
  go-table-reader:
    about: A reference to a router that a loop gives the fields of its rows to.
    private: true
    attrs: {list: a reference to the rows, id: the id of the router, home: the file that has the rows}

extractors:
  - id: go-routes/table-rows
    gate: '\{\s*([^{}\n,]+,\s*){0,3}(\w+:\s*)?(\w+\.Method[A-Z]\w+|"(GET|POST|PUT|PATCH|DELETE)"|strings\.ToUpper\("\w+"\)),\s*(\w+:|"/)'
    object:
      all:
        - each: &verb
            - {is: [GET, POST, PUT, PATCH, DELETE], kind: string, as: $METHOD}
            - {name: [MethodGet, MethodPost, MethodPut, MethodPatch, MethodDelete], as: $METHOD}
            - {callee: strings.ToUpper, args: {0: $METHOD}}
        - each: {kind: string, as: $PATH, key: '$PATH_KEY?'}
        - each: {kind: [name, call, function], not: {is: [nil, 'true', 'false', *verb]}, as: $HANDLER, key: '$HANDLER_KEY?'}
    # The application names the fields, so only their names tell a route from a permission or a request.
    where:
      PATH|text: /.*
      PATH_KEY: '(?i)|(path|pattern|ur[il]|route|endpoint)\w*'
      HANDLER_KEY: '(?i)|\w*(handle|func)\w*|h|fn|action|controller'
    emit: {go-table-row: '{PATH|text}', method: '{METHOD|text}', handler: '{HANDLER|ref}'}

  - id: go-routes/table-readers
    gate: >-
      (?x)\.\s*(Handle\w*|Add|Method\w*|Match|Path|GET)\(([^,()]+(\([^()]*\))?,\s*|\w+\.\w+\s*\+\s*"\s"\s*\+\s*)?
      \w+\.(?i:path|pattern|ur[il]|route|endpoint)\w*[,)]
    call:
      on: $ROUTER
      name: {is: [Handle, HandleFunc, Handler, HandlerFunc, Add, Method, MethodFunc, Match, Path, GET], as: $VERB}
      args: {'*': [{on: $ITEM}, {operation: {args: {-1: {on: $ITEM}}}}]}
      # Collections have an `Add` and patterns a `Match` too.
      not: {any: [{name: [Add, Match], not: {args: {2: $HANDLER}}}, {earlier: {name: Path}}]}
      inside: {loop: {target: $ROW, value: $LIST}}
    if: ITEM == ROW
    emit: {go-table-reader: '{ROUTER|ref}.var', list: '{LIST|ref}'}

  # attach(http.MethodGet, "/a", handler), where `attach` is a parameter.
  - id: go-routes/handed-methods
    gate: '(?m)^\s*\w+\(\s*http\.Method[A-Z]'
    call:
      callee: {kind: name, as: $FUNCTION, not: {on: {}}}
      args: {0: {on: http, as: $METHOD}, 1: {kind: text, as: $PATH}, 2: {}, -1: $HANDLER}
      parent: {kind: statement}
      function: {params: {'*': {target: $PARAMETER}}}
    if: FUNCTION == PARAMETER
    emit: {go-handed-call: '{PATH|text}', method: '{METHOD|text}', handler: '{HANDLER|ref}'}

  # huma.Get(api, "/a", handler) and huma.Register(api, huma.Operation{...}, handler), which applications often wrap.
  - id: huma/operations
    gate: 'huma\.(Operation\{|(Get|Post|Put|Patch|Delete)\()'
    call:
      args: {0: $API, 2: $HANDLER}
      any:
        - {on: huma, name: {is: [Get, Post, Put, Patch, Delete], as: $VERB}, args: {1: $PATH}}
        - args: {1: {type: huma.Operation, keys: {Method: $METHOD, Path: $PATH}}}
    emit:
      go-piece: '{PATH|text}'
      role: endpoint
      method: '{VERB or METHOD|text}'
      on: '{API|ref}.var'
      target: '{HANDLER|ref}'
      library: huma
      scope: '{enclosing|ref}'
      over: '{HANDLER|ref}'

  # huma.NewGroup(api, "/a"), and adapters such as humago.NewWithPrefix(mux, "/a", config)
  - id: huma/groups
    gate: 'huma\.NewGroup\(|huma[a-z]+\.New'
    call:
      on: [huma, humago, humachi, humaecho, humafiber, humagin, humamux, humahttprouter, humabunrouter, humaflow]
      any:
        - {name: [NewGroup, NewWithPrefix], args: {0: $ROUTER, 1: '$PREFIX?'}}
        - {name: [NewWithGroup, NewV4WithGroup, NewV2WithGroup], args: {1: $ROUTER}}
        - {name: [New, NewV4, NewV2], args: {0: $ROUTER}}
    emit:
      - {symbol: '{match|ref}.var'}
      - {go-piece: "{PREFIX|text or '/'}", role: group, target: '{match|ref}.var', on: '{ROUTER|ref}.var'}

  # router.GET(options.BaseURL+"/a", wrapper.Show), or HandleFunc with the method before the path or after the call.
  - id: oapi-codegen/registrations
    roles: [generated]
    when: package:github.com/{oapi-codegen,deepmap}/**
    mentions: ServerInterfaceWrapper
    gate: '[bB]aseURL\s*\+'
    call:
      name: $VERB
      args:
        0: {operation: {args: {0: {any: [{is: baseURL}, {has: [BaseURL, baseURL]}], as: $BEFORE}, 1: {kind: string, as: $PATH}}}}
        1: $HANDLER
      later: {name: Methods, args: {0: $METHOD}, optional: true}
    emit:
      endpoint: '{PATH|text}'
      method: "{(METHOD or VERB == 'HandleFunc' and BEFORE or VERB)|upper|match:'GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS'|first}"
      handler: '{HANDLER|ref}'
      partial: 'true'
      why: the caller of the generated code chooses the router and a base URL
      framework: oapi-codegen

links:
  # A client's function takes a body there.
  - id: go-routes/handed-routes
    from: go-handed-call
    join: {as: answer, kind: definition, on: {place: '{handler|resolve}'}, in: repo}
    emit:
      endpoint: '{value}'
      method: '{method|expand|upper}'
      handler: '{handler}'
      partial: 'true'
      why: it is not known whose method adds this route

  - id: go-routes/identify-table-readers
    from: go-table-reader
    set: {id: '{value|resolve}', home: '{list|defined_in}'}

  # A row counts only if some loop hands rows to a router. Its prefix is known if just one router takes those of its file.
  - id: go-routes/read-tables
    from: go-table-row
    join:
      - {as: any, kind: go-table-reader}
      - {as: readers, kind: go-table-reader, if: readers.home == file or readers.file == file, take: list}
      - {as: router, kind: go-router}
    let: {known: "{readers.id|distinct|count == '1'}"}
    emit:
      endpoint: '{value}'
      method: '{method|expand|upper}'
      on: '{known and readers.value|first}'
      partial: '{not known}'
      why: "{not known and 'it is not known which router takes this table'}"
      handler: '{handler}'
      framework: '{router.library}'

tests:
  - name: go-route-tables
    why: A row without a handler is a permission, not a route.
    files:
      go.mod: "module example.com/shop\n\nrequire github.com/gin-gonic/gin v1.10.0\n"
      main.go: |
        package main

        import "github.com/gin-gonic/gin"

        var routes = []Route{{"GET", "/carts", carts}, {Name: "pay", Method: http.MethodPost, Path: "/pay", Handler: pay}}
        var grants = []Grant{{Method: "GET", Path: "/audit", Role: admin}}

        func main() {
          api := gin.New().Group("/api")
          for _, route := range routes {
            api.Handle(route.Method, route.Path, route.Handler)
          }
        }
      blog/routes.go: |
        package blog

        var Routes = []Route{{Method: "GET", Path: "/posts", Handler: posts}}
    expect:
      matches: ['route:/api/carts[method=GET][framework=gin]', 'route:/api/pay[method=POST]', 'route:/posts[partial=true]']
      no_facts: {route: [/api/audit, /audit, /carts]}

  - name: go-registration-helpers
    files:
      main.go: |
        package main

        import "net/http"

        func guarded(mux *http.ServeMux, pattern string, h http.HandlerFunc) { mux.Handle(pattern, guard(h)) }
        func watch(folder string, changed func()) { fs.Watch(folder, changed) }

        func main() {
          root, staff := http.NewServeMux(), http.NewServeMux()
          handle := func(pattern string, h http.HandlerFunc) { root.Handle(pattern, traced(h)) }
          handle("POST /carts", add)
          guarded(root, "GET /me", me)
          guarded(staff, "GET /rota", rota)
          root.Handle("/staff/", http.StripPrefix("/staff", staff))
          watch("/etc/shop", reload)
        }
    expect:
      matches: ['route:/carts[method=POST]', 'route:/me[method=GET]', 'route:/staff/rota']
      no_facts: {route: [/staff/me, /rota, /etc/shop]}

  - name: huma-operations
    files:
      main.go: |
        package main

        import "github.com/danielgtaylor/huma/v2"

        func carts(api huma.API) {
          huma.Register(api, huma.Operation{Method: http.MethodPut, Path: "/carts/{id}", Summary: "/not/this"}, put)
        }

        func main() {
          api := humago.New(http.NewServeMux(), config)
          huma.Get(api, "/ping", ping)
          carts(huma.NewGroup(api, "/v1"))
        }
    expect:
      matches: ['route:/v1/carts/:id[method=PUT]', 'route:/ping[method=GET]']
      no_facts: {route: ['/carts/:id', /v1/not/this]}

  - name: oapi-codegen-servers
    files:
      api/server.gen.go: |
        // Code generated by oapi-codegen. DO NOT EDIT.
        package api

        func HandlerWithOptions(si ServerInterface, options Options) {
          wrapper := ServerInterfaceWrapper{Handler: si}
          r.Delete(options.BaseURL+"/pets/{id}", wrapper.DeletePet)
          router.GET(baseURL+"/owners/:id", wrapper.ShowOwner)
          operationPath := fmt.Sprintf("/remote")
        }
    expect:
      matches: ['route:/pets/:id[method=DELETE][partial=true]', 'route:/owners/:id[method=GET]']
      no_facts: {route: [/remote]}

  - name: go-tables-for-gorilla-and-for-clients
    files:
      web/go.mod: "module example.com/web\n\nrequire github.com/gorilla/mux v1.8.0\n"
      web/main.go: |
        package main

        import "github.com/gorilla/mux"

        var routes = Routes{Route{"Pay", strings.ToUpper("Post"), "/pay", Pay}}

        func main() {
          router := mux.NewRouter()
          for _, route := range routes {
            router.Methods(route.Method).Path(route.Pattern).Handler(route.HandlerFunc)
          }
        }
      probe/go.mod: "module example.com/probe\n"
      probe/main.go: |
        package main

        import "net/http"

        func main() {
          mux := http.NewServeMux()
          for _, call := range []Call{{Method: "GET", Path: "/remote", Handler: check}} {
            query.Add("next", call.Path)
          }
        }
    expect:
      matches: ['route:/pay[method=POST]']
      no_facts: {route: [/, /remote]}

  - name: a-method-of-a-router-that-is-handed-over
    files:
      go.mod: "module shop\nrequire github.com/gin-gonic/gin v1.10.0\n"
      main.go: |
        package main
        import "github.com/gin-gonic/gin"
        func main() { routes(gin.New().Group("/api").Handle) }
        func routes(attach func(string, string, ...gin.HandlerFunc) gin.IRoutes) {
            attach(http.MethodGet, "/blocks", blocks)
        }
        func blocks(c *gin.Context) {}
        func check(send func(string, string, []byte)) {
            send(http.MethodPost, "/ping", body)
        }
    expect: {matches: ['route:/blocks[method=GET][partial=true]'], no_facts: {route: [/ping]}}
