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

extractors:
  - id: rails/token-auth
    call: {name: mount_devise_token_auth_for, args: {at: $BASE, skip: '$SKIP?'}}
    let:
      group: "{'sessions registrations passwords token_validations'|split:' '|not:(SKIP|text)}"
      route: "{group|rewrite:'token-auth-routes'|split:', '}"
    emit: {endpoint: "/{BASE|text}{route|match:'/.*'}", method: "{route|match:'[A-Z]+'}"}

  - id: rails/doorkeeper
    call:
      name: use_doorkeeper
      args: {scope: '$BASE?'}
      has: {name: skip_controllers, args: {'*': '$SKIP*'}, together: true, optional: true}
    let: {base: "/{BASE|text or 'oauth'}"}
    emit:
      - {endpoint: '{base}/authorize', method: "{'GET POST DELETE'|split:' '}", unless: "{SKIP|text|is:'authorizations'}"}
      - {endpoint: '{base}/token', method: POST, unless: "{SKIP|text|is:'tokens'}"}
      - {endpoint: '{base}/revoke', method: POST, unless: "{SKIP|text|is:'tokens'}"}
      - {endpoint: '{base}/token/info', method: GET, unless: "{SKIP|text|is:'token_info'}"}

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
      - {as: gem, kind: package, on: {ecosystem: gem}, take: all}
    let: {base: "{path.setting or '/pay'}/webhooks"}
    emit:
      - {endpoint: '{base}/stripe', method: POST, webhook_provider: Stripe, if: "{gem.value == 'stripe'}"}
      - {endpoint: '{base}/braintree', method: POST, webhook_provider: Braintree, if: "{gem.value == 'braintree'}"}
      - {endpoint: '{base}/paddle_billing', method: POST, webhook_provider: Paddle, if: "{gem.value == 'paddle'}"}
      - {endpoint: '{base}/lemon_squeezy', method: POST, webhook_provider: Lemon Squeezy, if: "{gem.value == 'lemonsqueezy'}"}

tests:
  - name: rails-routes-from-gems
    files:
      config/routes.rb: |
        Rails.application.routes.draw do
          use_doorkeeper
          namespace :api do
            mount_devise_token_auth_for "User", at: "auth", skip: [:passwords]
          end
        end
    expect:
      matches: ['route:/oauth/token[method=POST]', 'route:/api/auth/sign_in[method=POST]']
      no_matches: ['route:/api/auth/password']
