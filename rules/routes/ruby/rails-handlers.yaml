# yaml-language-server: $schema=../../../docs/pack.schema.json
# The method behind a Rails route. Modules nest as paths do, so a second composition gives the controller's name.
defaults:
  files: ['**/app/controllers/**/*.rb']
  roles: [source]

kinds:
  endpoint:
    attrs: {call: a reference that it shares with its `rails-action`}
  rails-action:
    about: The controller that a call names.
    private: true
    attrs: {call: a reference, absolute: it lies in no module, partial: one of its modules is not known}
  rails-qualified-action: {about: That controller with its modules., private: true, like: rails-action}
  rails-module: {about: A module for the controllers in its range., private: true, like: route-scope}
  rails-module-mount: {about: Shared routes take the modules here., private: true, attrs: {target: a block, files: or a file}}
  rails-controller:
    about: The name that routes give this file.
    private: true
    attrs: {constant: 'what the autoloader expects in it, in lower case'}
  rails-target: {about: A `call` whose controller is here., private: true, attrs: {controller_file: its file}}
  rails-parent: {about: 'A superclass or included module, in lower case.', private: true}
  rails-ancestor: {about: A file whose methods this file has too., private: true}

extractors:
  - id: rails/module
    files: ['**/routes.rb', '**/*_routes.rb', '**/routes/**/*.rb']
    gate: '\bmodule\b'
    call: {name: [scope, resources, resource, with_options], args: {module: $MODULE}}
    emit: {rails-module: "{MODULE|not:'nil'|text}"}

  - id: rails/controller
    emit:
      rails-controller: "{file|match:'app/controllers(/.*)_controller\\.rb$' or file}"
      constant: "{file|match:'app/controllers/(?:concerns/)?(.*)\\.rb$'|replace:'_',''|replace:'/','::'}"

  - id: rails/included-module
    call: {name: [include, prepend], not: {on: {}}, args: {'*': $PARENT}}
    emit: &parent {rails-parent: '{PARENT|lower}'}

  - id: rails/superclass
    class: {superclass: $PARENT}
    emit: *parent

links:
  - id: rails/parents
    from: rails-parent
    join:
      - {as: own, kind: rails-controller, in: file}
      - as: near
        kind: rails-controller
        on: {constant: "{own.constant|rewrite:'ruby-namespaces'|split:' '}::{value}"}
        if: near.file != file
        take: optional
      - {as: top, kind: rails-controller, on: {constant: "{value|replace:'^::',''}"}, take: optional}
    emit: {rails-ancestor: '{near.file or top.file}'}

  - id: rails/ancestors
    from: rails-ancestor
    join: {as: further, kind: rails-ancestor, on: {file: '{value}'}, take: all}
    emit: {rails-ancestor: '{further.value}'}
    repeat: true

  - id: rails/compose-controllers
    replaces: rails/action
    compose: {items: rails-action, scopes: rails-module, mounts: rails-module-mount, into: rails-qualified-action}

  # Shared routes that are drawn in several modules have several controllers, and nothing says which path has which.
  - id: rails/controller-file
    from: rails-qualified-action
    unless: {partial: 'true'}
    join:
      - {as: class, kind: rails-controller, on: {value: '{value}'}}
      - {as: other, kind: rails-qualified-action, on: {call: '{call}'}, if: other.value != value, in: file, take: none}
    emit: {rails-target: '{call}', controller_file: '{class.file}'}

  - id: rails/handler
    from: composed-route
    where: {framework: rails}
    join: {as: target, kind: rails-target, on: {value: '{call}'}, in: file}
    set: {handler_file: '{target.controller_file}'}

  - id: rails/inherited-handler
    from: composed-route
    where: {framework: rails, handler_file: .+}
    join:
      - {as: own, kind: definition, on: {file: '{handler_file}', name: '{handler_name}'}, take: none}
      - {as: ancestors, kind: rails-ancestor, on: {file: '{handler_file}'}, take: list}
      - {as: method, kind: definition, on: {file: '{ancestors.value}', name: '{handler_name}'}}
    set: {answered_in: '{method.file}', handler_line: '{method.line}'}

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

  - name: rails-actions-are-inherited
    files:
      config/routes.rb: |
        Rails.application.routes.draw do
          scope(module: :shop) { resources :orders, only: %i[index show destroy] }
        end
      app/controllers/shop/orders_controller.rb: |
        module Shop
          class OrdersController < BaseController
            def show; end
          end
        end
      app/controllers/shop/base_controller.rb: "class Shop::BaseController\n  include Listing\n  def show; end\n  def destroy; end\nend\n"
      app/controllers/base_controller.rb: "class BaseController\n  def destroy; end\nend\n"
      app/controllers/concerns/listing.rb: "module Listing\n  def index; end\nend\n"
    expect:
      matches:
        - route:/orders/:id[method=GET][handler_file~shop/orders_controller][handler_line=3]
        - route:/orders/:id[method=DELETE][handler_file~shop/base_controller][handler_line=4]
        - route:/orders[handler_file~concerns/listing]
