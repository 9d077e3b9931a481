# yaml-language-server: $schema=../../../docs/pack.schema.json
# Phoenix routers. Blocks are read by indentation, which `mix format` keeps regular. `live` routes are pages, not handlers.
defaults:
  files: ['**/*router.ex', '**/router/*.ex']
  roles: [source]
  mentions: ':router\b|Phoenix\.Router|Plug\.Router'
  emit:
    endpoint: {framework: phoenix, family: phoenix, rewrite: phoenix-path}
    route-scope: {family: phoenix, rewrite: phoenix-path}

kinds:
  phoenix-plug:
    about: The module that a route names, with slashes for dots.
    private: true
    attrs: {call: a reference that it shares with the route, absolute: the aliases of scopes do not apply}
  phoenix-qualified-plug: {about: That module with the aliases of its scopes., private: true, like: phoenix-plug}
  phoenix-alias: {about: The alias of a scope., private: true, attrs: {absolute: it ends those of outer scopes}}
  phoenix-alias-mount: {about: 'Never emitted: a router does not inherit aliases.', private: true}
  phoenix-short-name: {about: What an `alias` line lets the router write., private: true, attrs: {module: the whole name}}
  phoenix-module: {about: 'A module, with slashes for dots.', private: true}
  phoenix-router: {about: A file that defines a router., private: true}
  phoenix-forward: {about: The path of a `forward`., private: true, attrs: {call: a reference}}
  phoenix-resource:
    about: The path of a `resources`.
    private: true
    attrs: {member: the path of one record, actions: with spaces between, unread: they are not written out, call: a reference}

rewrites:
  phoenix-path:
    - ['\*\w+', '*']

private_rewrites:
  phoenix-methods: [['^(index|new|show|edit)$', GET], ['^create$', POST], ['^update$', PATCH PUT], ['^delete$', DELETE]]

extractors:
  - id: phoenix/scopes
    regex: |-
      (?x) ^[\x20\t]* scope [\x20(] \s* ([^"\n]* \bpath:\s*)?
      ( " (?<path>[^"\#]*) (\#\{ @?(?<code>[^"]*) \} (?<after>[^"]*))? "
      | @? (?<expression> [\w.]+ ([\x20(][^,\n]*?)?? ) (, | \)?\x20\b) )
      (.|,[\x20\t]*\n)* \bdo [\x20\t]*$
    extent: indent
    emit: {route-scope: "/{path or ''}{expression|ref or code|ref or ''}{after or ''}", over: '{block|ref}'}

  - id: phoenix/scope-aliases
    regex: '^[ \t]*scope[ (](.|,[ \t]*\n)*\bdo[ \t]*$'
    extent: indent
    emit:
      - {phoenix-alias: "{match|match:'(?:,|alias:)\\s*([A-Z][\\w.]*)[,) ]'|replace:'\\.','/'}", over: '{block|ref}'}
      - {phoenix-alias: /, absolute: 'true', if: "{match|keep:'alias:\\s*false'}", over: '{block|ref}'}

  - id: phoenix/macros
    regex: '^[ \t]*defmacrop? .*\bdo$'
    extent: indent
    emit: {route-scope: /, partial: 'true', why: a macro draws it wherever it is used, over: '{block|ref}'}

  - id: phoenix/attributes
    regex: '^[ \t]*@(?<name>\w+) "(?<text>/[^"#]*)"'
    emit: {symbol: '{name}', text: '{text}'}

  - id: phoenix/loops
    regex: '^[ \t]*for (?<name>\w+) <- (\[(?<items>[^\]]*)\]|~w[(\[](?<words>[^)\]]*)[)\]]a?) do$'
    extent: indent
    emit: {symbol: '{name}', text: "{items|match:'\"([^\"#]+)\"' or words|match:'\\S+'}", over: '{block|ref}'}

  - id: phoenix/verbs
    regex: |-
      (?x) ^[\x20\t]* ( (?<verb>get|post|put|patch|delete|head|options) [\x20(] | match [\x20(] :(?<matched>\w+|\*) , ) \s*
      " (?<path>[^"\#]*) (\#\{ @?(?<code>[^"]*) \} (?<after>[^"]*))? "
      ( ,\s* (?<plug>[A-Z][\w.]*) ,\s* (:(?<action>\w+))? (?<absolute>.* alias:\s*false)? )?
    emit:
      - endpoint: "/{path}{code|ref or ''}{after or ''}"
        method: "{(verb or matched|not:'*' or 'any')|upper}"
        handler_name: '{action}'
        call: '{match|ref}'
      - &plug {phoenix-plug: "{plug|replace:'\\.','/'}", call: '{match|ref}', absolute: "{absolute and 'true'}"}

  - id: phoenix/forward
    regex: '^[ \t]*forward[ (]\s*"(?<path>[^"#]*)",\s*(to:\s*)?(?<plug>[A-Z][\w.]*)(?<absolute>.*alias:\s*false)?'
    emit: [{phoenix-forward: '/{path}', call: '{match|ref}'}, *plug]

  - id: phoenix/resources
    replaces: phoenix/nested-resources
    regex: |-
      (?x) ^[\x20\t]* resources [\x20(] \s* "(?<path>[^"]*)" ,\s* (?<plug>[\w.]+)
      ( ,\s* ( (?<limited>only):\s* (?:~w)? [(\[] (?<only>[^)\]]*) [)\]] a?
             | except:\s* (?:~w)? [(\[] (?<except>[^)\]]*) [)\]] a?
             | (?<unread>only|except):\s* [^,\s)]+
             | param:\s* "(?<param>\w+)"
             | name:\s* "(?<name>\w+)"
             | (?<singleton>singleton:\s*true)
             | (?<absolute>alias:\s*false)
             | \w+:\s* (\[[^\]]*\] | [^,\s)]+) ) )*
      (\s*\))? (?<nests>\x20do)?
    extent: indent
    let:
      key: "{param or 'id'}"
      member: '/{path}/:{key}'
      nested: "/{path}/:{name or plug|name|replace:'Controller$',''|snake}_{key}"
      listed: "{only or not limited and 'index new create show edit update delete'}"
    emit:
      - phoenix-resource: '/{path}'
        member: '{singleton and path or member}'
        actions: "{listed|match:'\\w+'|not:(except|match:'\\w+')|not:(singleton and 'index')|join:' '}"
        unread: '{unread}'
        call: '{match|ref}'
      - *plug
      - {route-scope: '{singleton and path or nested}', if: '{nests}', over: '{block|ref}'}

  - id: phoenix/short-names
    regex: '^[ \t]*alias (?<module>[A-Z][\w.]*\w)(, as: (?<name>\w+))?$'
    emit: {phoenix-short-name: '{name or module|name}', module: "{module|replace:'\\.','/'}"}

  - id: phoenix/routers
    regex: '^[ \t]*use[ (]([\w.]+, :router|Phoenix\.Router|Plug\.Router)\b'
    emit: {phoenix-router: '{file}'}

  - id: phoenix/modules
    files: &elixir ['**/*.ex']
    mentions: ':(router|controller)\b|Phoenix\.(Router|Controller)|Plug\.Router'
    regex: '^defmodule (?<name>[\w.]+)'
    emit: {phoenix-module: "/{name|replace:'\\.','/'}"}

  - id: phoenix/actions
    files: *elixir
    mentions: ':controller\b|Phoenix\.Controller'
    regex: '^[ \t]*def (?<name>\w+)\('
    emit: {definition: '{match|ref}', name: '{name}'}

links:
  - id: phoenix/resource-routes
    from: phoenix-resource
    let: {action: "{actions|split:' '}"}
    emit:
      endpoint: "{action|keep:'show|edit|update|delete' and member or value}/{action|keep:'new|edit' or ''}"
      method: "{action|rewrite_once:'phoenix-methods'|split:' '}"
      handler_name: '{action}'
      call: '{call}'
      partial: "{unread and 'true'}"
      why: "{unread and 'the actions of the resource are not known'}"

  - id: phoenix/whole-names
    from: phoenix-plug
    join: {as: short, kind: phoenix-short-name, on: {value: "{value|split:'/'|first}"}, in: file}
    set: {value: "{short.module}{value|replace:'^\\w+',''}"}

  # Aliases nest as paths do, so a second composition gives the module's name.
  - id: phoenix/compose-plugs
    compose: {items: phoenix-plug, scopes: phoenix-alias, mounts: phoenix-alias-mount, into: phoenix-qualified-plug}

  # A plug answers everything from its path down; another router declares its own routes.
  - id: phoenix/forwarded
    from: phoenix-forward
    join:
      - &named {as: plug, kind: phoenix-qualified-plug, on: {call: '{call}'}, in: file}
      - {as: module, kind: phoenix-module, on: {value: '{plug.value}'}, in: repo, take: optional}
      - {as: router, kind: phoenix-router, on: {value: '{module.file}'}, in: repo, take: optional}
    emit:
      - {endpoint: '{value}(/*)', method: ANY, unless: '{router.value}'}
      - {route-mount: '{value}', files: '{router.value}', if: '{router.value}', family: phoenix}

  - id: phoenix/handler
    from: composed-route
    where: {framework: phoenix}
    join: [*named, {as: module, kind: phoenix-module, on: {value: '{plug.value}'}, in: related}]
    set: {handler_file: '{module.file}'}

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

  - name: phoenix-handlers
    files:
      lib/shop_web/router.ex: |
        defmodule ShopWeb.Router do
          use ShopWeb, :router
          alias ShopWeb.Staff, as: Back

          scope "/", ShopWeb do
            scope path: "/staff", alias: Staff do
              resources "/carts", CartController, only: ~w(show)a, param: "code"
              get "/mine", ShopWeb.CartController, :show, alias: false
            end
            get "/cart", CartController, :show
          end
          get "/rota", Back.CartController, :show

          resources "/tags", TagController, except: @closed

          defmacro health_routes do
            quote do
              get "/up", HealthController, :show
            end
          end
        end
      lib/a.ex: "defmodule ShopWeb.CartController do\n  use ShopWeb, :controller\n  def show(conn, _), do: conn\nend\n"
      lib/b.ex: "defmodule ShopWeb.Staff.CartController do\n  use ShopWeb, :controller\nend\n"
    expect:
      matches:
        - route:/cart[handler=show][handler_file=lib/a.ex][handler_line=3]
        - route:/staff/carts/:code[handler=show][handler_file=lib/b.ex]
        - route:/staff/mine[handler_file=lib/a.ex]
        - route:/rota[handler_file=lib/b.ex]
        - route:/tags[partial=true]
        - route:/up[partial=true]
