# yaml-language-server: $schema=../../../docs/pack.schema.json
# The routes of `devise_for`, which depend on the modules that the model turns on.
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

extractors:
  - id: devise/mapping
    files: &routes ['**/config/routes.rb', '**/config/routes/**/*.rb']
    roles: [source]
    gate: devise_for
    syntax: {kind: call, regex: '^devise_for[ (]+:(?<name>\w+)'}
    unless: {match: '(?s).*(path_names(\s*=>|:)\s*[^\s{]|skip\W+all\b).*'}
    let:
      path: '{match|match:''\bpath\b[:\s=>]+?\s*(?::\w+|[\x22\x27][^\x22\x27]*)''|match:''[\w/-]*$''|first|prefix:''/''}'
    emit:
      devise-mapping: '{path|or:name}'
      model: "{match|match:'class_name\\W+([\\w:]+)'|match:'\\w+$'|snake|or:name|singular}"
      only: "{match|match:'\\bonly\\b[:\\s=>]*?\\s*(:\\w+|%?\\w?[\\[(][^\\])]*)'}"
      skip: "{match|match:'\\bskip\\b[:\\s=>]*?\\s*(:\\w+|%?\\w?[\\[(][^\\])]*)'}"

  - id: devise/modules
    files: ['**/app/models/**/*.rb']
    roles: [source]
    when: package:devise
    regex: '^\s*devise[ (]+(?<modules>(?::\w+[,\s]*)+)'
    emit:
      devise-controller: "{modules|match:'\\w+'|rewrite:'devise-controllers'|keep:'s$'}"
      model: "{file|keep:'/concerns/'|then:'concern'|or:file.stem}"

  - id: devise/path-names
    files: *routes
    roles: [source]
    gate: path_names
    syntax:
      kind: pair
      regex: '^:?(?<word>\w+)(:|\s*=>)\s*[:"''](?<name>[\w/-]*)["'']?$'
      parent: {parent: {regex: '^:?path_names\b', inside: {kind: call, regex: '^devise_for\b'}}}
    emit: {devise-path-name: '{word}', name: '/{name}'}

links:
  - id: devise/served
    from: devise-mapping
    # A model that lists no modules has them from a concern.
    join:
      - {as: own, kind: devise-controller, on: {model: '{model}'}, take: optional}
      - {as: controller, kind: devise-controller, on: {model: "{own.model|or:'concern'}"}, take: all}
    emit:
      devise-route: "{controller.value|rewrite:'devise-routes'|split:', '}"
      if: "{only|or:controller.value|match:'\\w+'|plural|is:controller.value}"
      unless: "{skip|match:'\\w+'|plural|is:controller.value}"
      base: '{value}'
      shared: "{controller.value|is:'registrations'|then:'registration'}"

  # `path_names` renames a route's first segment, and may put one before all the registration routes.
  - id: devise/routes
    from: devise-route
    join:
      - {as: word, kind: devise-path-name, on: {value: "{value|match:'/(\\w+)'|first}"}, in: inside, take: optional}
      - {as: section, kind: devise-path-name, on: {value: '{shared}'}, in: inside, take: optional}
    let: {first: "{value|match:'/\\w*'|first}"}
    emit:
      endpoint: "{base}{section.name|or:''}{word.name|or:first}{value|match:'/\\w+(/.*)'|or:''}"
      method: "{value|match:'[A-Z]+'}"
      framework: rails
      family: rack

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
