# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routes that are written in one place and drawn in another: concerns, methods and procs, and the files that `draw` loads.
defaults:
  files: ['**/routes.rb', '**/*_routes.rb', '**/routes/**/*.rb']
  roles: [source]
  when: package:rails or package:railties or package:actionpack or path:config/application.rb
  mentions: '\.routes\.(draw|append|prepend)\b|(?m:^(resources?|namespace) :|^(get|post|put|patch|delete) .*["''][\w/]+#\w)'
  emit:
    route-scope: {family: rack}
    route-mount: {family: rack}

kinds:
  rails-shared: {about: The name of a block of routes., private: true, attrs: {sort: concern or method, node: a reference}}
  rails-route-file: {about: A file of routes., private: true}
  rails-use: {about: A name that may draw such a block., private: true, attrs: {sort: concern or method}}

extractors:
  - id: rails/concern
    call: {name: concern, args: {0: $NAME}, block: {}}
    emit:
      - {rails-shared: '{NAME|text}', sort: concern, node: '{match|ref}'}
      - {route-scope: /, node: '{match|ref}', mounted: 'true'}
      - &module {rails-module: /, node: '{match|ref}'}

  - id: rails/concerns
    gate: concerns
    call: {any: [{name: concerns, args: {'*': {each: $NAME}}}, {args: {concerns: {each: $NAME}}}]}
    emit: {rails-use: '{NAME|text}', sort: concern, at: '{NAME|ref}'}

  - id: rails/routing-method
    gate: &defines '(?m)^\s*def \w|=\s*(proc|lambda|Proc\.new|->)'
    function:
      any:
        - {on: self, name: extended, class: {name: $NAME}}
        - name: $NAME
        - parent: [&held {variable: {name: $NAME}}, {name: [proc, lambda, new], parent: *held}]
    emit:
      - {rails-shared: '{NAME}', sort: method, node: '{match|ref}'}
      - {route-scope: /, on: '{match|ref}'}
      - {route-mount: /, target: '{match|ref}', expected: 'true'}
      - *module

  - id: rails/extension
    call: {name: extend, not: {on: {}}, args: {'*': {name: $NAME}}}
    emit: {rails-use: '{NAME}', sort: method}

  - id: rails/method-call
    gate: *defines
    call:
      any:
        - {on: $NAME, name: call}
        - {name: [instance_eval, instance_exec], args: {-1: $NAME}}
        - {name: $NAME, not: {on: {}}}
    emit: {rails-use: '{NAME}', sort: method}

  - id: rails/draw
    call: {name: draw, not: {on: {}}, args: {0: {kind: string, as: $NAME}}}
    let: {drawn: "{file|replace:'routes(\\.rb|/.*)$','routes'}/{NAME|text}.rb"}
    emit: [{route-mount: /, files: '{drawn}'}, {rails-module-mount: /, files: '{drawn}'}]

  - id: rails/route-file
    emit: {rails-route-file: '{file}'}

links:
  # Without a `routes.draw` of its own, a file's paths depend on where it is loaded.
  - id: rails/loaded-file
    from: rails-route-file
    join: {as: own, kind: rails-route-set, in: file, take: none}
    emit: {route-mount: /, files: '{value}', expected: 'true'}

  - id: rails/mount-shared
    replaces: rails/mount-method
    from: rails-use
    join:
      - {as: own, kind: rails-shared, on: &named {value: '{value}', sort: '{sort}'}, in: file, take: optional}
      - {as: other, kind: rails-shared, on: *named}
    let: {node: '{own.node or other.node}', level: "{'member collection new'|split:' '}"}
    emit:
      - {route-mount: /, target: '{node}'}
      - {route-mount: /, target: '{node}.{level}', via: '{level}'}
      - {rails-module-mount: /, target: '{node}'}

tests:
  - name: rails-routes-shared-through-methods
    files:
      config/routes.rb: |
        def shop_routes
          resources :carts, only: :index
        end

        Rails.application.routes.draw do
          health = proc { get "ping", to: "health#show" }
          namespace(:v1) { shop_routes }
          namespace :v2 do
            shop_routes()
            health.call
          end
        end
    expect:
      facts: {route: [/v1/carts, /v2/carts, /v2/ping]}
      no_facts: {route: [/carts, /ping, /v1/ping]}

  - name: rails-routes-whose-place-is-not-known
    files:
      Gemfile: "gem 'rails'\n"
      config/routes.rb: |
        Rails.application.routes.draw do
          scope("staff") { extend RotaRoutes }
          scope("v1") { Dir["config/routes/v1/*.rb"].each { |path| instance_eval(File.read(path)) } }
          scope("v2") { send(:tax_routes) }
          def tax_routes = get("rates", to: "rates#index")
        end
      config/routes/v1/carts.rb: "resources :carts\n"
      config/routes/rota_routes.rb: |
        module RotaRoutes
          def self.extended(router)
            router.instance_exec { resources :shifts }
          end
        end
    expect:
      matches: ['route:/staff/shifts[partial!=true]', 'route:/carts[partial=true]', 'route:/rates[partial=true]']
