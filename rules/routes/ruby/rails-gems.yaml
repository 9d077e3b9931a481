# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routing methods that gems add to Rails.
rewrites:
  token-auth-routes:
    - ['^sessions$', 'POST /sign_in, DELETE /sign_out']
    - ['^registrations$', 'POST PUT PATCH DELETE /']
    - ['^passwords$', 'POST PUT PATCH /password, GET /password/edit']
    - ['^token_validations$', 'GET /validate_token']

extractors:
  - id: rails/token-auth
    files: &files ['**/config/routes.rb', '**/config/routes/**/*.rb']
    roles: [source]
    gate: mount_devise_token_auth_for
    syntax: {kind: call, regex: '\Amount_devise_token_auth_for\b[\s\S]*?\bat(:|\s*=>)\s*["''](?<base>[\w/-]*)'}
    let:
      group: "{'sessions registrations passwords token_validations'|split:' '}"
      route: "{group|rewrite:'token-auth-routes'|split:', '}"
    emit:
      endpoint: "/{base}{route|match:'/.*'}"
      unless: "{match|match:'\\bskip\\b[^\\]]*'|match:'\\w+'|is:group}"
      method: "{route|match:'[A-Z]+'}"
      framework: rails
      family: rack

  # A block may skip or rename any of Doorkeeper's routes, so only the plain call is read.
  - id: rails/doorkeeper
    files: *files
    roles: [source]
    regex: '^[ \t]*use_doorkeeper([ (]scope: ["''](?<base>[\w/-]+)["'']\)?)?[ \t]*$'
    let: {route: "{'GET POST DELETE /authorize, POST /token, POST /revoke, GET /token/info'|split:', '}"}
    emit:
      endpoint: "/{base|or:'oauth'}{route|match:'/.*'}"
      method: "{route|match:'[A-Z]+'}"
      framework: rails
      family: rack

  # Some other block that takes a path, or a scope whose options are in a hash: it adds a prefix that is not read.
  - id: rails/unread-scope
    files: *files
    roles: [source]
    gate: 'path|scope[ (]+(\{|\*\*)'
    syntax:
      kind: call
      all:
        - child: {field: block, as: BODY}
        - any:
            - regex: '\Ascope[ (]+(\{[^}]*\bpath\b|\*\*)'
            - not: {regex: '\A(scope|namespace|resources?|controller|with_options|devise_\w+|constraints|defaults)\b'}
              child: {kind: argument_list, child: {kind: pair, regex: '\A:?path\b'}}
    emit: {route-scope: /, partial: 'true', over: '{match|ref}', family: rack}

tests:
  - name: rails-routes-from-gems
    files:
      config/routes.rb: |
        Rails.application.routes.draw do
          use_doorkeeper
          namespace :api do
            mount_devise_token_auth_for "User", at: "auth", skip: [:passwords]
            api_version(module: "V1", path: {value: "v1"}) { get "carts", to: "carts#index" }
            constraints(subdomain: "shop") { get "ping", to: "health#show" }
          end
        end
    expect:
      matches: ['route:/oauth/token[method=POST]', 'route:/api/auth/sign_in[method=POST]', 'route:/api/carts[partial=true]']
      no_matches: ['route:/api/auth/password', 'route:/api/ping[partial=true]']
