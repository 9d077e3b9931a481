# yaml-language-server: $schema=../../../docs/pack.schema.json
# The controller file behind a Rails route. Modules nest as paths do, so a second composition gives its name.
extractors:
  - id: rails/controller
    files: ['**/app/controllers/**/*_controller.rb']
    roles: [source]
    emit: {rails-controller: "{file|match:'app/controllers(/.*)_controller\\.rb$'}"}

links:
  - id: rails/action
    from: endpoint
    where: {framework: rails, call: '.+'}
    emit:
      - {rails-action: '{controller}', absolute: "{controller|keep:'^/'|then:'true'}", call: '{call}'}
      - {rails-action: /, unless: '{controller}', via: owner, call: '{call}'}

  - id: rails/compose-controllers
    compose: {items: rails-action, scopes: rails-module, mounts: rails-module-mount, into: rails-qualified-action}

  - id: rails/handler
    from: composed-route
    where: {framework: rails, call: '.+'}
    join:
      - {as: action, kind: rails-qualified-action, on: {call: '{call}'}, in: file}
      - {as: class, kind: rails-controller, on: {value: '{action.value}'}}
    set: {handler_file: '{class.file}'}

tests:
  - name: rails-controllers-follow-modules
    files:
      config/routes.rb: |
        Rails.application.routes.draw do
          namespace :api, path: "v1" do
            post "events", to: "hooks#receive"
            resources(:orders, only: []) { post :refund, on: :member }
          end
        end
      app/controllers/hooks_controller.rb: "class HooksController < ApplicationController\nend\n"
      app/controllers/api/hooks_controller.rb: "class Api::HooksController < ApplicationController\nend\n"
      app/controllers/api/orders_controller.rb: "class Api::OrdersController < ApplicationController\nend\n"
    expect:
      matches:
        - composed-route:/v1/events[handler_file=app/controllers/api/hooks_controller.rb][handler_name=receive]
        - composed-route:/v1/orders/:id/refund[handler_file=app/controllers/api/orders_controller.rb][handler_name=refund]
      no_matches: ['composed-route:/v1/events[handler_file=app/controllers/hooks_controller.rb]']
