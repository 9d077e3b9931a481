# yaml-language-server: $schema=../../../docs/pack.schema.json
# Go routers and how they nest. Gin, Echo, Fiber, chi, gorilla/mux and net/http share one shape, so they share extractors.
rewrites:
  go-path:
    - ['^[A-Z]+\s+', '']
    - ['\{\$\}', '']
    - ['\{\w+(\.\.\.|:\.[*+])\}', '*']
    - ['\{([\w-]+)(:([^{}]|\{[^{}]*\})*)?\}', ':$1']
    - ['(:\w+)<[^>]*>', '$1']
    - ['\*\w+|\+$', '*']
  # `(a, b *gin.RouterGroup)` becomes `0=a 1=b`: one declaration may hold several positions.
  go-parameter-positions:
    - ['(?s)^\(\s*|\s*\)$', '']
    - ['\([^()]*\)|\[[^\[\]]*\]', '']
    - ['\s*(\w+)[^,]*,?', '$1 ']
    - ['^(\w*) ?(\w*) ?(\w*) ?(\w*) ?(\w*) ?(\w*) ?(\w*) ?(\w*).*', '0=$1 1=$2 2=$3 3=$4 4=$5 5=$6 6=$7 7=$8']

extractors:
  - id: go-routes/new-routers
    languages: [go]
    roles: [source]
    gate: '\b(gin|echo|fiber|chi|mux|httprouter|http)\.(New|Default|NewRouter|NewMux|NewServeMux)\('
    syntax:
      kind: call_expression
      regex: '^(?<library>gin|echo|fiber|chi|mux|httprouter|http)\.(New|Default|NewRouter|NewMux|NewServeMux)\('
      inside: {kind: [function_declaration, method_declaration], as: MAKER, child: {field: result}, optional: true}
    unless: {match: '(?s)[^(]*\([^(]*\)\..*'}
    emit: {go-router: '{library}', node: '{match|ref}', made: 'true', result: "{MAKER|then:'true'}", over: '{enclosing|ref}'}

  - id: go-routes/router-declarations
    languages: [go]
    roles: [source]
    gate: 'gin\.(Engine|RouterGroup|IRoute)|echo\.(Echo|Group)|fiber\.(App|Router|Group)|chi\.(Router|Mux)|(mux|httprouter)\.Router|http\.ServeMux|huma\.(API|Group)'
    syntax:
      all:
        - child: {field: name, as: NAME, every: true}
        - child:
            field: type
            as: TYPE
            regex: >-
              (?x)^\*?(gin\.(Engine|RouterGroup|IRoute[rs])|echo\.(Echo|Group)|fiber\.(App|Router|Group)
              |chi\.(Router|Mux)|(mux|httprouter)\.Router|http\.ServeMux|huma\.(API|Group))$
      any:
        - kind: parameter_declaration
          parent:
            as: PARAMETERS
            field: parameters
            parent: {kind: [function_declaration, method_declaration, func_literal], as: FUNCTION, child: {field: name, as: CALLED, optional: true}}
        - {kind: field_declaration, inside: {kind: type_spec, as: OWNER}}
        - {kind: var_spec, as: VARIABLE, not: {child: {field: value}}}
    let:
      library: "{TYPE|match:'\\w+'|first}"
      position: "{PARAMETERS|rewrite:'go-parameter-positions'|split:' '}"
      mine: "{position|match:'=(.+)'|is:NAME}"
    emit:
      - go-router: '{library}'
        if: '{mine}'
        node: '{FUNCTION|ref}.{NAME}'
        function: '{FUNCTION|ref}'
        name: '{CALLED}'
        position: "{position|match:'^\\d'}"
        type: '{TYPE}'
      - {go-router: '{library}', node: '{OWNER|ref}.{NAME}', assignable: 'true', if: '{OWNER}'}
      - {go-router: '{library}', node: '{VARIABLE|ref}.{NAME}', assignable: 'true', if: '{VARIABLE}'}

  - id: go-routes/groups
    languages: [go]
    roles: [source]
    when: &frameworks 'package:github.com/{gin-gonic/gin,labstack/echo,gofiber/fiber,go-chi/chi,gorilla/mux}{,/v*}'
    mentions: &imports '"github\.com/(gin-gonic/gin|labstack/echo|gofiber/fiber|go-chi/chi|gorilla/mux)'
    gate: '\.\s*(Group|Route|PathPrefix|Path)\(\s*[^)\s]|Group\(\s*"[/"]'
    syntax:
      kind: call_expression
      all:
        - child: &method
            field: function
            all: [{child: {field: operand, as: ROUTER}}, {child: {field: field, as: METHOD}}]
        - child:
            field: arguments
            all:
              - child: {nth: 0, as: FIRST}
              - child: {nth: 1, as: SECOND, optional: true}
    # An application's own router type names its method `SubGroup` or the like.
    where: {"METHOD|suffix:' '|suffix:FIRST": '(?s)(Group|Route|PathPrefix|Path) .*|\w+Group "[/"].*'}
    let:
      # chi's Group takes a function and no path.
      pathless: "{FIRST|keep:'^func\\b'}"
    emit:
      - {go-group: '{FIRST|text}', node: '{match|ref}', on: '{ROUTER|ref}', by: '{METHOD}', first: '{FIRST|ref}', unless: '{pathless}'}
      - {go-group: /, node: '{match|ref}', on: '{ROUTER|ref}', by: '{METHOD}', if: '{pathless}'}
      - {go-argument: '0', function: '{FIRST|ref}', on: '{match|ref}', if: "{METHOD|is:'Group'}"}
      - go-argument: '0'
        function: '{SECOND|ref}'
        name: "{SECOND|match:'^[\\w.]*\\b(\\w+)$'}"
        on: '{match|ref}'
        if: "{METHOD|keep:'Route'|then:SECOND}"

  - id: go-routes/chained-calls
    languages: [go]
    along: true
    syntax: {kind: call_expression, child: *method}
    where: {METHOD: 'Use|With|Subrouter|Methods|Name|Host|Schemes|Queries|Headers|StrictSlash|NewRoute|GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS'}
    emit: {symbol: '{match|ref}', to: '{ROUTER|ref}'}

  # Wrappers in the style of Macaron keep using the outer name inside the group's function.
  - id: go-routes/lexical-groups
    languages: [go]
    along: true
    syntax:
      kind: call_expression
      all:
        - child: *method
        - child: {field: arguments, child: {nth: 1, kind: func_literal, regex: '^func\(\)', as: BODY}}
    where: {METHOD: Group, ROUTER: '\w+'}
    emit: {symbol: '{ROUTER}', to: '{match|ref}', over: '{BODY|ref}', at: '{BODY|ref}'}

  # Files that register nothing but that a route's prefix, receiver or handler may lead through.
  - id: go-routes/supporting-files
    languages: [go]
    roles: [source]
    when: *frameworks
    mentions: '"net/http"'
    gate: &supporting '(?m)(Handlers?|Controller|Router|Routes?|Server|Resource) struct|^\s*(const |var )?\w+( string)?\s*= (\w+ ?\+ ?)?"/'
    syntax: {kind: source_file, regex: *supporting}
    emit: {go-router: supporting-file}

links:
  - id: go-routes/identify-routers
    from: go-router
    set: {id: '{node|resolve}', function_id: '{function|resolve}'}

  - id: go-routes/identify-groups
    from: go-group
    set: {id: '{node|resolve}', on_id: '{on|resolve}'}

  - id: go-routes/groups-of-named-functions
    from: go-group
    where: {by: Group}
    join: [{as: parameter, kind: go-router, on: {function_id: '{first|resolve}'}, in: repo}]
    set: {value: /}

  - id: go-routes/mount-groups
    from: go-group
    emit: {route-mount: '{value}', target: '{node}', on: '{on}', rewrite: go-path}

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
