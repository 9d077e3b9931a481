# yaml-language-server: $schema=../../../docs/pack.schema.json
# The routes of `devise_for`, which depend on the modules that the model turns on.
defaults:
  files: ['**/config/routes.rb', '**/config/routes/**/*.rb']
  roles: [source]
  emit:
    endpoint: {framework: rails, family: rack}

kinds:
  devise-mapping:
    about: The path of a `devise_for`.
    private: true
    attrs: {model: in snake case, only: controllers with spaces between, skip: likewise, call: a reference}
  devise-controller:
    about: A controller that a model turns on.
    private: true
    attrs: {model: its file's stem or `concern`, provider: for OmniAuth}
  devise-option: {about: An entry of `path_names` or `controllers`., private: true, attrs: {of: which of those, key: its key}}
  devise-route:
    about: Methods and a path, as in `devise-routes`.
    private: true
    attrs: {base: the mapping's path, controller: whose they are, call: a reference}

rewrites:
  devise-controllers:
    - ['^(database|two_factor|ldap)_authenticatable$', sessions]
    - ['^registerable$', registrations]
    - ['^recoverable$', passwords]
    - ['^confirmable$', confirmations]
    - ['^lockable$', unlocks]
    - ['^invitable$', invitations]
  devise-routes:
    - ['^sessions$', 'GET POST /sign_in, DELETE /sign_out']
    - ['^registrations$', 'GET /sign_up, GET /edit, GET /cancel, POST PUT PATCH DELETE /']
    - ['^passwords$', 'GET /password/new, GET /password/edit, POST PUT PATCH /password']
    - ['^confirmations$', 'GET /confirmation/new, GET POST /confirmation']
    - ['^unlocks$', 'GET /unlock/new, GET POST /unlock']
    - ['^invitations$', 'GET /invitation/new, GET /invitation/accept, GET /invitation/remove, POST PUT PATCH /invitation']
    - ['^omniauth_callbacks$', 'GET POST /auth/%s, GET POST /auth/%s/callback']
  devise-actions:
    - ['.*/auth/(\w+)/callback$', '$1']
    - ['.*/auth/.*', passthru]
    - ['^POST .*', create]
    - ['^(PUT|PATCH) .*', update]
    - ['^DELETE .*|.*/remove$', destroy]
    - ['.*/(new|sign_in|sign_up)$', new]
    - ['.*/(edit|accept)$', edit]
    - ['.*/cancel$', cancel]
    - ['.+', show]

extractors:
  - id: devise/mapping
    call:
      name: devise_for
      args: {'*': {kind: string, as: $NAME}, path: '$PATH?', class_name: '$CLASS?', only: '$ONLY?', skip: '$SKIP?'}
      not: [{args: {skip: all}}, {args: {path_names: {not: {kind: object}}}}]
    emit:
      devise-mapping: "/{(PATH|not:'nil' or NAME)|text}"
      model: '{CLASS|name|snake or NAME|text|singular}'
      only: "{ONLY and (ONLY|text|plural|join:' ' or 'none')}"
      skip: "{SKIP|text|plural|join:' '}"
      call: '{NAME|ref}'

  - id: devise/modules
    files: ['**/app/models/**/*.rb']
    when: package:devise
    call: {name: devise, args: {'*': '$MODULES*', omniauth_providers: '$PROVIDERS?'}}
    let: {model: "{file|keep:'/concerns/' and 'concern' or file.stem}"}
    emit:
      - {devise-controller: "{MODULES|text|rewrite:'devise-controllers'|keep:'s$'}", model: '{model}'}
      - {devise-controller: "{PROVIDERS and 'omniauth_callbacks'}", model: '{model}', provider: '{PROVIDERS|text}'}

  - id: devise/path-names
    object: {key: {is: [path_names, controllers], as: $OPTION}, parent: {name: devise_for}, each: {key: $KEY, as: $VALUE}}
    emit: {devise-option: '/{VALUE|text}', of: '{OPTION|text}', key: '{KEY|text}'}

links:
  - id: devise/served
    from: devise-mapping
    # A model that lists no modules has them from a concern.
    join:
      - {as: own, kind: devise-controller, on: {model: '{model}'}, take: optional}
      - {as: used, kind: devise-controller, on: {model: "{own.model or 'concern'}"}, take: all}
    if: (not only or only|split:' '|is:used.value) and not skip|split:' '|is:used.value
    let: {provider: '{used.provider|expand}'}
    emit:
      devise-route: "{used.value|rewrite:'devise-routes'|split:', '|printf:provider}"
      if: '{provider or not used.provider}'
      base: '{value}'
      controller: '{used.value}'
      call: '{call}'

  # `path_names` renames a route's first segment, and may put one before all the registration routes.
  - id: devise/routes
    from: devise-route
    join:
      - {as: word, kind: devise-option, on: {of: path_names, key: "{value|match:' /(\\w+)'}"}, in: inside, take: optional}
      - as: section
        kind: devise-option
        on: {of: path_names, key: "{controller == 'registrations' and 'registration'}"}
        in: inside
        take: optional
      - {as: custom, kind: devise-option, on: {of: controllers, key: '{controller}'}, in: inside, take: optional}
    let: {method: "{value|match:'[A-Z]+'}", path: "{value|match:'/.*'}"}
    emit:
      - endpoint: "{base}{section.value or ''}{word.value or path|match:'^/\\w*'}{path|replace:'^/\\w*',''}"
        method: '{method}'
        handler_name: "{method|suffix:' '|suffix:path|rewrite_once:'devise-actions'}"
        call: '{call}.{controller}'
      - {rails-action: "{custom.value or controller|prefix:'devise/'}", call: '{call}.{controller}'}

tests:
  - name: devise-routes-follow-the-model
    files:
      Gemfile: "gem 'rails'\ngem 'devise'\n"
      config/routes.rb: |
        Rails.application.routes.draw do
          devise_for :users, skip: [:registrations]
          scope("staff") { devise_for :admins, path: "", only: :sessions }
        end
      app/models/user.rb: |
        class User < ApplicationRecord
          # devise :confirmable
          devise :database_authenticatable, :registerable,
                 :recoverable, :validatable
        end
      app/models/admin.rb: "class Admin < ApplicationRecord\n  devise :database_authenticatable, :recoverable\nend\n"
    expect:
      facts: {route: [/users/sign_in, /users/password/new, /staff/sign_in]}
      matches: ['route:/users/sign_out[method=DELETE]']
      no_facts: {route: [/users/sign_up, /users/confirmation, /staff/password]}

  - name: devise-path-names
    files:
      Gemfile: "gem 'rails'\ngem 'devise'\n"
      config/routes.rb: |
        Rails.application.routes.draw do
          devise_for :users, path: "", path_names: {sign_in: "login", registration: "join", password: :secret}
        end
      app/models/user.rb: "class User\n  devise :two_factor_authenticatable, :registerable, :recoverable\nend\n"
    expect:
      facts: {route: [/login, /sign_out, /join, /join/sign_up, /secret/new]}
      no_facts: {route: [/sign_in, /password/new, /sign_up]}

  - name: devise-modules-in-a-concern
    files:
      Gemfile: "gem 'rails'\ngem 'devise'\n"
      config/routes.rb: "Rails.application.routes.draw do\n  devise_for :users\n  devise_for :admins\nend\n"
      app/models/concerns/account.rb: "module Account\n  included do\n    devise :database_authenticatable, :registerable\n  end\nend\n"
      app/models/admin.rb: "class Admin\n  devise :database_authenticatable\nend\n"
    expect:
      facts: {route: [/users/sign_up, /admins/sign_in]}
      no_facts: {route: [/admins/sign_up]}
