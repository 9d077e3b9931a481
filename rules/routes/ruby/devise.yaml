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
    attrs:
      model: its class
      only: controllers, with spaces between
      skip: likewise
      module: where its controllers lie
      sign_out_via: methods, with spaces between
      unread: some of its options are not written out
      call: a reference
  devise-controller:
    about: A controller that a class or module turns on.
    private: true
    attrs: {model: its name, provider: for OmniAuth}
  devise-heir: {about: A class or module that extends or includes another., private: true, attrs: {parent: that one}}
  devise-option: {about: An entry of `path_names` or `controllers`., private: true, attrs: {of: which of those, key: its key}}
  devise-setting: {about: A value that the initializer gives., private: true, attrs: {name: which setting}}
  devise-route:
    about: Methods and a path, as in `devise-routes`.
    private: true
    like: devise-mapping
    attrs: {base: the mapping's path, controller: whose they are}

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

private_rewrites:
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
      args:
        '*': {kind: string, as: $NAME}
        path: $PATH?
        class_name: $CLASS?
        only: $ONLY?
        skip: $SKIP?
        module: $MODULE?
        sign_out_via: $VIA?
      not: {args: {skip: all}}
      all:
        - optional: true
          as: $UNREAD
          any: [{args: {1: {not: {kind: [string, object]}}}}, {args: {path_names: {not: {kind: object}}}}]
    emit:
      devise-mapping: "/{(PATH|not:'nil' or NAME)|text}"
      model: '{CLASS|name or NAME|text|singular|pascal}'
      only: "{ONLY and (ONLY|text|plural|join:' ' or 'none')}"
      skip: "{SKIP|text|plural|join:' '}"
      module: '{MODULE|text}'
      sign_out_via: "{VIA|text|join:' '}"
      unread: "{UNREAD and 'true'}"
      call: '{NAME|ref}'

  - id: devise/modules
    files: &models ['**/app/models/**/*.rb']
    when: package:devise
    call: {name: devise, args: {'*': '$MODULES*', omniauth_providers: '$PROVIDERS?'}, inside: {class: {name: $MODEL}}}
    emit:
      - {devise-controller: "{MODULES|text|rewrite:'devise-controllers'|not:(MODULES|text)}", model: '{MODEL}'}
      - {devise-controller: omniauth_callbacks, if: "{MODULES|text|is:'omniauthable'}", model: '{MODEL}', provider: '{PROVIDERS|text}'}

  - id: devise/heirs
    files: *models
    when: package:devise
    class: {name: $MODEL, all: [{optional: true, has: {kind: call, name: include, args: {'*': $MODULE}}}], superclass: '$PARENT?'}
    emit: [{devise-heir: '{MODEL}', parent: '{PARENT|name}'}, {devise-heir: '{MODEL}', parent: '{MODULE|name}'}]

  - id: devise/settings
    files: &initializers ['**/config/initializers/*.rb']
    variable: {name: {is: [sign_out_via, unlock_strategy], as: $NAME}, value: $VALUE}
    emit: {devise-setting: '{VALUE|text}', name: '{NAME}'}

  - id: devise/providers
    files: *initializers
    call: {on: {}, name: omniauth, args: {0: {kind: string, as: $STRATEGY}, name: '$NAME?'}}
    emit: {devise-setting: '{(NAME or STRATEGY)|text}', name: omniauth}

  - id: devise/path-names
    object: {key: {is: [path_names, controllers], as: $OPTION}, parent: {name: devise_for}, each: {key: $KEY, as: $VALUE}}
    emit: {devise-option: '/{VALUE|text}', of: '{OPTION|text}', key: '{KEY|text}'}

links:
  - id: devise/inherited-modules
    from: devise-heir
    join: {as: used, kind: devise-controller, on: {model: '{parent}'}, take: all}
    emit: {devise-controller: '{used.value}', model: '{value}', provider: '{used.provider}'}
    repeat: true

  - id: devise/served
    from: devise-mapping
    join:
      - {as: used, kind: devise-controller, on: {model: '{model}'}, take: all}
      - {as: configured, kind: devise-setting, on: {name: omniauth}, take: list}
      - {as: unlock, kind: devise-setting, on: {name: unlock_strategy}, take: optional}
    let:
      controller: "{(only and used.value|is:(only|split:' ') or not only and used.value)|not:(skip|split:' ')}"
      provider: "{controller == 'omniauth_callbacks' and (used.provider|expand or not used.provider and configured.value)}"
      idle: "{controller == 'omniauth_callbacks' and not provider or controller == 'unlocks' and unlock.value|keep:'time|none'}"
    if: not idle
    emit:
      devise-route: "{controller|rewrite:'devise-routes'|split:', '|printf:provider}"
      copy: true
      base: '{value}'
      controller: '{controller}'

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
      - {as: via, kind: devise-setting, on: {name: sign_out_via}, take: list}
    let: {method: "{value|match:'[A-Z]+'}", path: "{value|match:'/.*'}"}
    emit:
      - endpoint: "{base}{section.value or ''}{word.value or path|match:'^/\\w*'}{path|replace:'^/\\w*',''}"
        method: "{path == '/sign_out' and (sign_out_via|split:' ' or via.value)|upper or method}"
        handler_name: "{method|suffix:' '|suffix:path|rewrite_once:'devise-actions'}"
        call: '{call}.{controller}'
        partial: '{unread}'
        why: "{unread and 'the options of devise_for are not known'}"
      - rails-action: "{custom.value or (module or 'devise')|suffix:'/'|suffix:controller}"
        absolute: 'true'
        call: '{call}.{controller}'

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
      config/routes.rb: "Rails.application.routes.draw do\n  devise_for :users\n  devise_for :admins\n  devise_for :guests\nend\n"
      app/models/user.rb: "class User\n  include Account\nend\n"
      app/models/guest.rb: "class Guest < Admin\nend\n"
      app/models/concerns/account.rb: "module Account\n  included do\n    devise :database_authenticatable, :registerable\n  end\nend\n"
      app/models/admin.rb: "class Admin\n  devise :database_authenticatable\nend\n"
    expect:
      facts: {route: [/users/sign_up, /admins/sign_in, /guests/sign_in]}
      no_facts: {route: [/admins/sign_up, /guests/sign_up]}

  - name: devise-settings
    files:
      Gemfile: "gem 'rails'\ngem 'devise'\n"
      config/initializers/devise.rb: |
        Devise.setup do |config|
          config.sign_out_via = :get
          config.unlock_strategy = :time
          config.omniauth :gitea, ENV["ID"]
        end
      config/routes.rb: |
        Rails.application.routes.draw do
          devise_for :users, module: :members
          devise_for :clerks, Backoffice.options
        end
      app/models/user.rb: "class User\n  devise :database_authenticatable, :lockable, :omniauthable\nend\n"
      app/models/clerk.rb: "class Clerk\n  devise :database_authenticatable\nend\n"
      app/controllers/members/sessions_controller.rb: "class Members::SessionsController\nend\n"
    expect:
      matches:
        - route:/users/sign_out[method=GET][handler=destroy][handler_file~members/sessions]
        - route:/users/auth/gitea/callback[handler=gitea]
        - route:/clerks/sign_in[partial=true]
      no_matches: ['route:/users/sign_out[method=DELETE]', 'route:/users/unlock']
