# yaml-language-server: $schema=../../../docs/pack.schema.json
# Phoenix routers. Blocks are read by indentation, which `mix format` keeps regular. `live` routes are pages, not handlers.
rewrites:
  phoenix-path:
    - ['\*\w+', '*']

extractors:
  - id: phoenix/scopes
    files: &files ['**/*router.ex']
    roles: [source]
    mentions: &router ':router\b|Phoenix\.Router|Plug\.Router'
    regex: >-
      (?x)^[\x20\t]*scope[\x20(]\s*([^"\n]*\bpath:\s*)?
      ("(?<path>[^"\#]*)(\#\{@?(?<inner>[^}]*)\}(?<after>[^"]*))?"|@?(?<name>\w+)[\x20,)]|(?<call>[\w.]+)\()(.|,[\x20\t]*\n)*\bdo[\x20\t]*$
    extent: indent
    let: {inserted: '{inner|ref}', named: '{name|ref}', piece: '{call|ref|or:named|or:inserted}'}
    emit: {route-scope: "/{path|or:''}{piece|or:''}{after|or:''}", over: '{block|ref}', family: phoenix, rewrite: phoenix-path}

  - id: phoenix/attributes
    files: *files
    roles: [source]
    mentions: *router
    regex: '^[ \t]*@(?<name>\w+) "(?<text>/[^"#]*)"'
    emit: {symbol: '{name}', text: '{text}'}

  - id: phoenix/loops
    files: *files
    roles: [source]
    mentions: *router
    regex: '^[ \t]*for (?<name>\w+) <- (\[(?<items>[^\]]*)\]|~w[(\[](?<words>[^)\]]*)[)\]]a?) do$'
    let: {quoted: "{words|replace:'\\S+','\"$0\"'}"}
    extent: indent
    emit: {symbol: '{name}', text: "{items|or:quoted|match:'\"([^\"#]+)\"'}", over: '{block|ref}'}

  - id: phoenix/verbs
    files: *files
    roles: [source]
    mentions: *router
    regex: '^[ \t]*((?<verb>get|post|put|patch|delete|head|options)[ (]|match[ (]:(?<matched>\w+|\*),)\s*"(?<path>[^"#]*)(#\{@?(?<inner>[^}]*)\}(?<after>[^"#]*))?"'
    emit:
      endpoint: "/{path}{inner|ref|or:''}{after|or:''}"
      method: "{verb|or:matched|replace:'\\*','any'|upper}"
      framework: phoenix
      family: phoenix
      rewrite: phoenix-path

  # A plug answers everything from its path down; another router declares its own routes, in the file that its name implies.
  - id: phoenix/forward
    files: *files
    roles: [source]
    mentions: *router
    regex: '^[ \t]*forward[ (]\s*"(?<path>[^"#]*)",\s*(to:\s*)?(?<plug>[A-Z][\w.]*)'
    let: {router: "{plug|match:'(\\w+\\.Router|\\w+Router)$'|split:'\\.'|snake|join:'/'|keep:'.'}"}
    emit:
      - {endpoint: '/{path}(/*)', unless: '{router}', method: ANY, framework: phoenix, family: phoenix}
      - {route-mount: '/{path}', if: '{router}', files: '**/{router}.ex', family: phoenix}

  - id: phoenix/resources
    files: *files
    roles: [source]
    mentions: *router
    regex: &resources >-
      (?x)^[\x20\t]*resources[\x20(]\s*"(?<path>[^"]*)",\s*(\w+\.)*(?<name>\w+)
      (?<options>(,\s*\w+:\s*(\[[^\]]*\]|~w[(\[][^)\]]*[)\]]a|[^,\s)]+))*)(\s*\))?(?<nests>\x20do$)?
    let:
      param: &param "{options|match:'param:\\s*\"(\\w+)'|or:'id'}"
      singleton: &singleton "{options|keep:'singleton:\\s*true'}"
      member: "{singleton|then:'/'|or:param|replace:'^\\w','/:$0'}"
      action: "{'index=GET new=GET create=POST show=GET edit=GET update=PATCH update=PUT delete=DELETE'|split:' '}"
      only: "{options|match:'only:\\s*(\\[[^\\]]*\\]|~w[^,]*)'}"
      kept: "{only|or:action|match:'\\w+'|join:' '}"
      skipped: "{options|match:'except:\\s*(\\[[^\\]]*\\]|~w[^,]*)'|match:'\\w+'|join:' '|or:'-'}"
      own: "{action|match:'^\\w+'}"
      id: "{own|keep:'show|edit|update|delete'|then:member|or:'/'}"
      form: "{own|keep:'new|edit'|or:'/'}"
    where: {"kept|split:' '|is:own": '.+'}
    unless: {"skipped|split:' '|is:own": '.+', "singleton|then:own": index}
    emit:
      endpoint: '/{path}/{id}/{form}'
      method: "{action|match:'=(\\w+)'}"
      framework: phoenix
      family: phoenix
      rewrite: phoenix-path

  - id: phoenix/nested-resources
    files: *files
    roles: [source]
    mentions: *router
    regex: *resources
    extent: indent
    where: {nests: '.+'}
    let:
      param: *param
      singleton: *singleton
      noun: "{name|replace:'Controller$',''|snake}"
      owner: "{options|match:'name:\\s*\"(\\w+)'|or:noun}"
    emit:
      - {route-scope: '/{path}/:{owner}_{param}', over: '{block|ref}', family: phoenix, unless: '{singleton}'}
      - {route-scope: '/{path}', over: '{block|ref}', family: phoenix, if: '{singleton}'}

tests:
  - name: phoenix-router
    files:
      lib/shop_web/router.ex: |
        defmodule ShopWeb.Router do
          use ShopWeb, :router

          scope "/api", ShopWeb do
            scope "/v1" do
              post "/login", SessionController, :create
            end

            resources "/users", UserController, except: [:new, :edit] do
              resources "/posts", PostController, only: [:index]
            end

            resources "/account", AccountController, singleton: true, only: [:show]
            live "/dashboard", DashboardLive
          end

          get "/docs/*path", DocController, :show
          # get "/old", DocController, :old
        end
    expect:
      facts: {route: [/api/v1/login, /api/users, '/api/users/:id', '/api/users/:user_id/posts', /api/account, '/docs/*']}
      no_facts: {route: [/api/users/new, '/api/account/:id', /api/dashboard, /old, '/api/docs/*', '/api/users/:user_id/posts/:id']}

  - name: phoenix-forward
    files:
      lib/a_web/router.ex: |
        defmodule AWeb.Router do
          use Phoenix.Router
          scope "/api" do
            get "/u", U, :index
            forward "/graphql", Absinthe.Plug, schema: S
            forward "/admin", AWeb.AdminRouter
          end
        end
      lib/a_web/admin_router.ex: |
        defmodule AWeb.AdminRouter do
          use Phoenix.Router
          get "/jobs", JobController, :index
        end
    expect:
      facts: {route: ['/api/u', '/api/graphql', '/api/admin/jobs', '/api/graphql/*']}
      no_facts: {route: ['/jobs', '/api/admin/*']}

  - name: phoenix-scopes-that-are-not-literals
    files:
      lib/shop_web/router.ex: |
        defmodule ShopWeb.Router do
          use ShopWeb, :router
          @staff "/staff"

          scope @staff do # signed in
            get "/rota", RotaController, :index
          end

          for version <- ["/v1", "/v2"] do
            scope "#{version}/shop", ShopWeb do
              resources("/carts", CartController,
                only: [:index]
              ) do
                get "/lines", LineController, :index
              end
            end
          end

          for provider <- ~w(github gitlab) do
            get "/#{provider}/callback", AuthController, :callback
          end

          scope Application.compile_env(:shop, :base), ShopWeb do
            get "/terms", PageController, :terms
          end
        end
    expect:
      facts: {route: [/staff/rota, /gitlab/callback, /v1/shop/carts, '/v2/shop/carts/:cart_id/lines']}
      no_facts: {route: [/rota, /carts, /v1/shop/lines]}
      matches: ['route:/terms[partial=true]']
