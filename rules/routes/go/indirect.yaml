# yaml-language-server: $schema=../../../docs/pack.schema.json
# Go routes whose path is not in the router's own call: tables, an application's helpers, Huma and oapi-codegen.
extractors:
  - id: go-routes/table-rows
    languages: [go]
    roles: [source]
    gate: &row '\{\s*([^{}\n,]+,\s*){0,3}(\w+:\s*)?(\w+\.Method[A-Z]\w+|"(GET|POST|PUT|PATCH|DELETE)"|strings\.ToUpper\("\w+"\)),\s*(\w+:|"/)'
    syntax:
      kind: literal_value
      regex: *row
      all:
        - child: {regex: '^((?i:method|verb)\w*:\s*)?((\w+\.Method|strings\.ToUpper\(")(?<named>[A-Z]\w+)|"(?<quoted>GET|POST|PUT|PATCH|DELETE)")("\))?$'}
        - child: {regex: '^((?i:path|pattern|ur[il]|route|endpoint)\w*:\s*)?"(?<path>/[^"]*)"$'}
        - child:
            any:
              - {kind: keyed_element, regex: '^((?i:\w*(handle|func)\w*)|[Hh]|[Ff]n|Action|Controller):', child: {field: value, as: HANDLER}}
              - {kind: literal_element, regex: '^[\w.]+($|\()', not: {regex: '\.Method[A-Z]|^strings\.|^(\d|true|false|nil)'}, as: HANDLER}
    emit:
      go-table-row: '{path}'
      method: '{named|or:quoted|upper}'
      handler: '{HANDLER|ref}'

  - id: go-routes/table-readers
    languages: [go]
    roles: [source]
    gate: '\.\s*(Handle\w*|Add|Method\w*|Match|Path|GET)\(([^,()]+(\([^()]*\))?,\s*|\w+\.\w+\s*\+\s*" "\s*\+\s*)?\w+\.(?i:path|pattern|ur[il]|route|endpoint)\w*[,)]'
    syntax:
      kind: call_expression
      inside: {kind: for_statement, until: {kind: [function_declaration, method_declaration]}}
      all:
        - child:
            field: function
            regex: '\.\s*(Handle\w*|Add|Method\w*|Match|Path|GET)$'
            child: {field: operand, as: ROUTER}
        - child: {field: arguments, child: {regex: '^(\w+\.\w+\s*\+\s*" "\s*\+\s*)?\w+\.(?i:path|pattern|ur[il]|route|endpoint)\w*$'}}
    # Collections have an `Add` and patterns a `Match` too.
    where: {match: '(?si).*(method|verb|handle|func).*'}
    emit: {go-table-reader: '{ROUTER|ref}'}

  - id: go-routes/path-parameters
    languages: [go]
    roles: [source]
    along: true
    syntax:
      kind: parameter_declaration
      all:
        - child: {field: name, as: NAME, every: true}
        - child: {field: type, regex: '^string$'}
      parent: {as: PARAMETERS, field: parameters, parent: {kind: [function_declaration, method_declaration, func_literal], as: FUNCTION}}
    where: {PARAMETERS: '(?s).*(Handle|func\().*'}
    let:
      position: "{PARAMETERS|rewrite:'go-parameter-positions'|split:' '}"
    emit:
      go-path-parameter: '{FUNCTION|ref}.{NAME}'
      if: "{position|match:'=(.+)'|is:NAME}"
      function: '{FUNCTION|ref}'
      position: "{position|match:'^\\d'}"

  - id: go-routes/helper-calls
    languages: [go]
    roles: [source]
    along: true
    syntax:
      kind: call_expression
      parent: {kind: expression_statement}
      all:
        - child: {field: function, kind: [identifier, selector_expression], as: FUNCTION}
        - child:
            field: arguments
            all:
              - child: {regex: '^"((?<verb>[A-Z]+) +)?(?<path>/[^"]*)"$', as: PATH, before: {kind: [identifier, selector_expression, call_expression, func_literal], as: HANDLER}}
              - child: {nth: 0, as: FIRST}
    unless: {FUNCTION: '(?i).*\.(get|post|put|patch|delete|head|options|any|all|handle|handlefunc)'}
    emit: {go-helper-call: '{path}', function: '{FUNCTION|ref}', position: '{PATH.index}', method: '{verb}', first: '{FIRST|ref}', handler: '{HANDLER|ref}'}

  - id: huma/operations
    languages: [go]
    roles: [source]
    gate: 'huma\.(Operation\{|(Get|Post|Put|Patch|Delete)\()'
    syntax:
      kind: call_expression
      regex: '^(huma\.(?<verb>Get|Post|Put|Patch|Delete)\(|[\w.]+\(\s*[\w.]+,\s*huma\.Operation\{)'
      child:
        field: arguments
        all:
          - child: {nth: 0, as: API}
          - child: {nth: 2, as: HANDLER}
          - child:
              nth: 1
              any:
                - child:
                    kind: literal_value
                    all:
                      - child: {regex: '^Method:\s*(\w+\.Method|")(?<named>\w+)'}
                      - child: {regex: '^Path:', child: {field: value, child: {as: PATH}}}
                - {not: {kind: composite_literal}, as: PATH}
    emit:
      endpoint: '{PATH|text}'
      if: '{verb|or:named}'
      method: '{verb|or:named|upper}'
      on: '{API|ref}'
      handler: '{HANDLER|ref}'
      rewrite: go-path
      framework: huma
      family: go

  - id: huma/groups
    languages: [go]
    roles: [source]
    gate: 'huma\.NewGroup\(|huma[a-z]+\.New'
    syntax:
      kind: call_expression
      regex: '^(?<call>huma\.NewGroup|huma[a-z]+\.New\w*)\('
      child: {field: arguments, all: [{child: {nth: 0, as: FIRST}}, {child: {nth: 1, as: SECOND, optional: true}}]}
    let:
      prefixed: "{call|keep:'NewGroup|WithPrefix'|then:SECOND}"
      grouped: "{call|keep:'WithGroup'}"
    emit:
      - {route-mount: '{SECOND|text}', target: '{match|ref}', on: '{FIRST|ref}', rewrite: go-path, if: '{prefixed}'}
      - {route-mount: /, target: '{match|ref}', on: '{SECOND|ref}', if: '{grouped}'}
      - {route-mount: /, target: '{match|ref}', on: '{FIRST|ref}', unless: '{prefixed|or:grouped}'}

  # The caller chooses the router and a base URL, so what stands before these paths is not known.
  - id: oapi-codegen/registrations
    languages: [go]
    roles: [generated]
    when: package:github.com/{oapi-codegen,deepmap}/**
    mentions: 'ServerInterfaceWrapper'
    gate: '[bB]aseURL\s*\+'
    regex:
      - '\.(?<verb>(?i:get|post|put|patch|delete|head|options))\((options\.B|b)aseURL\s*\+\s*"(?<path>/[^"]*)"'
      - '\.HandleFunc\(("|http\.Method)(?<verb>\w+)[ "+]+options\.BaseURL\s*\+\s*"(?<path>/[^"]*)"'
      - '\.HandleFunc\(options\.BaseURL\s*\+\s*"(?<path>/[^"]*)".*\.Methods\(("|http\.Method)(?<verb>\w+)'
    emit: {endpoint: '{path}', method: '{verb|upper}', partial: 'true', rewrite: go-path, framework: oapi-codegen, family: go}

links:
  - id: go-routes/identify-table-readers
    from: go-table-reader
    set: {id: '{value|resolve}'}

  # A row counts only if some loop hands rows to a router. Its prefix is known if its own file has just one such router.
  - id: go-routes/read-tables
    from: go-table-row
    join:
      - {as: any, kind: go-table-reader}
      - {as: own, kind: go-table-reader, in: file, take: optional}
      - {as: rival, kind: go-table-reader, where: {'rival.id|not:own.id': '.+'}, in: file, take: optional}
      - {as: router, kind: go-router, unless: {router.value: supporting-file}}
    let: {known: "{rival.id|then:'-'|or:own.value|not:'-'}"}
    emit:
      endpoint: '{value}'
      method: '{method}'
      on: '{known}'
      partial: "{known|then:'-'|or:'true'|not:'-'}"
      handler: '{handler}'
      rewrite: go-path
      framework: "{router.value|rewrite:'go-framework'}"
      family: go

  - id: go-routes/identify-path-arguments
    from: go-endpoint
    set: {argument_id: '{argument|resolve}'}

  - id: go-routes/find-helpers
    from: go-path-parameter
    join:
      - {as: call, kind: go-endpoint, on: {argument_id: '{value|resolve}'}, in: file, take: all}
      - {as: given, kind: go-router, on: {id: '{call.on|resolve}', function_id: '{function|resolve}'}, in: file, take: optional}
    emit:
      go-helper: '{function|resolve}'
      position: '{position}'
      method: '{call.method}'
      library: '{call.library}'
      on: '{call.on}'
      given: '{given.position}'

  - id: go-routes/call-helpers
    from: go-helper-call
    join:
      - {as: helper, kind: go-helper, on: {value: '{function|resolve}', position: '{position}'}, in: repo, take: all}
    emit:
      endpoint: '{value}'
      unless: "{helper.given|not:'0'}"
      method: '{method|or:helper.method}'
      on: '{helper.given|then:first|or:helper.on}'
      handler: '{handler}'
      rewrite: go-path
      framework: "{helper.library|rewrite:'go-framework'}"
      family: go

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
          operationPath := fmt.Sprintf("/remote")
        }
    expect:
      matches: ['route:/pets/:id[method=DELETE][partial=true]']
      no_facts: {route: [/remote]}

  - name: go-tables-for-gorilla-and-for-clients
    files:
      web/go.mod: "module example.com/web\n\nrequire github.com/gorilla/mux v1.8.0\n"
      web/main.go: |
        package main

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

        func main() {
          mux := http.NewServeMux()
          for _, call := range []Call{{Method: "GET", Path: "/remote", Handler: check}} {
            query.Add("next", call.Path)
          }
        }
    expect:
      matches: ['route:/pay[method=POST]']
      no_facts: {route: [/, /remote]}
