# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routes and routing methods that gems add to Rails.
defaults:
  files: ['**/config/routes.rb', '**/config/routes/**/*.rb']
  roles: [source]
  emit:
    endpoint: {framework: rails, family: rack}

kinds:
  pay-setting: {about: A setting of the Pay gem., private: true, attrs: {setting: its value}}

rewrites:
  token-auth-routes:
    - ['^sessions$', 'POST /sign_in, DELETE /sign_out']
    - ['^registrations$', 'POST PUT PATCH DELETE /']
    - ['^passwords$', 'POST PUT PATCH /password, GET /password/edit']
    - ['^token_validations$', 'GET /validate_token']
  doorkeeper-routes:
    - ['^authorizations$', 'GET POST DELETE /authorize']
    - ['^tokens$', 'POST /token, POST /revoke']
    - ['^token_info$', 'GET /token/info']

extractors:
  - id: rails/token-auth
    call: {name: mount_devise_token_auth_for, args: {at: $BASE, skip: '$SKIP?'}}
    let:
      group: "{'sessions registrations passwords token_validations'|split:' '|not:(SKIP|text)}"
      route: "{group|rewrite:'token-auth-routes'|split:', '}"
    emit: {endpoint: "/{BASE|text}{route|match:'/.*'}", method: &methods "{route|match:'[A-Z]+'}"}

  - id: rails/doorkeeper
    call:
      name: use_doorkeeper
      args: {scope: '$BASE?'}
      has: {name: skip_controllers, args: {'*': '$SKIP*'}, together: true, optional: true}
    let:
      group: "{'authorizations tokens token_info'|split:' '|not:(SKIP|text)}"
      route: "{group|rewrite:'doorkeeper-routes'|split:', '}"
    emit: {endpoint: "/{BASE|text or 'oauth'}{route|match:'/.*'}", method: *methods}

  - id: rails/unread-scope
    call:
      args: {path: {}}
      block: {}
      not: {name: [scope, namespace, resources, resource, controller, with_options, constraints, defaults, devise_for]}
    emit: {route-scope: /, partial: 'true', why: a block that is not Rails's own adds a prefix, family: rack}

  - id: rails/pay-settings
    files: ['**/config/initializers/pay.rb']
    variable: {name: {is: [routes_path, automount_routes], as: $NAME}, value: $VALUE}
    emit: {pay-setting: '{NAME}', setting: '{VALUE|text}'}

links:
  # Pay serves one webhook for each processor whose gem is installed.
  - id: rails/pay-webhooks
    from: package
    where: {ecosystem: gem, value: pay}
    join:
      - {as: manual, kind: pay-setting, on: {value: automount_routes, setting: 'false'}, take: none}
      - {as: path, kind: pay-setting, on: {value: routes_path}, take: optional}
      - {as: gem, kind: package, where: {gem.value: 'stripe|braintree|paddle|lemonsqueezy'}, take: all}
    emit:
      endpoint: "{path.setting|or:'/pay'}/webhooks/{gem.value|replace:'paddle','paddle_billing'|replace:'lemon','lemon_'}"
      method: POST
      webhook_provider: "{gem.value|pascal|replace:'Lemonsqueezy','Lemon Squeezy'}"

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
