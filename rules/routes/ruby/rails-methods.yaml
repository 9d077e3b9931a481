# yaml-language-server: $schema=../../../docs/pack.schema.json
# Methods that a routes file defines and then calls, often once for each version of an API.
extractors:
  - id: rails/routing-method
    files: &files ['**/config/routes.rb', '**/config/routes/**/*.rb']
    roles: [source]
    gate: &gate '(?m)^\s*def \w|=\s*(proc|lambda|Proc\.new|->)'
    syntax:
      any:
        - {kind: method, child: {field: name, as: NAME}}
        - {kind: assignment, regex: '^\w+\s*=\s*(proc|lambda|Proc\.new|->)', child: {field: left, as: NAME}}
    emit:
      - {route-scope: /, node: '{match|ref}', family: rack}
      - {rails-routing-method: '{NAME}', node: '{match|ref}'}

  - id: rails/method-call
    files: *files
    roles: [source]
    gate: *gate
    syntax:
      any:
        - {kind: [identifier, call], regex: '^(?<name>\w+)($|[ (]|\.call\b)', parent: {kind: [body_statement, block_body, then, else]}}
        - {kind: block_argument, regex: '^&(?<name>\w+)$', parent: {parent: {regex: '^instance_(eval|exec)\b'}}}
    emit: {rails-method-call: '{name}'}

links:
  - id: rails/mount-method
    from: rails-method-call
    join: [{as: method, kind: rails-routing-method, on: {value: '{value}'}, in: file}]
    emit: {route-mount: /, target: '{method.node}', family: rack}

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
