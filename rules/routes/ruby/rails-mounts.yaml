# yaml-language-server: $schema=../../../docs/pack.schema.json
# Rack applications and engines that Rails mounts.
defaults:
  files: ['**/routes.rb', '**/*_routes.rb', '**/routes/**/*.rb']
  roles: [source]
  emit:
    endpoint: {framework: rails, family: rack, rewrite: rails-path}
    route-mount: {family: rack, rewrite: rails-path}

kinds:
  rails-mount: {about: The path of a `mount`., private: true, attrs: {app: the constant that it names}}
  rails-route-set: {about: A `routes.draw` block., private: true}
  rails-engine: {about: The engine whose routes its range draws., private: true, attrs: {node: a reference to that range}}
  rails-isolation: {about: The module that holds an engine's controllers., private: true}

extractors:
  - id: rails/mount
    when: package:rails or package:railties or package:actionpack or path:config/application.rb
    mentions: '\.routes\.(draw|append|prepend)\b'
    call:
      name: mount
      not: {on: {}}
      any: [{args: {0: $APP, at: $PATH}}, {has: {key: $APP, as: $PATH, parent: {name: mount}}}]
    # In `mount App => "/path"`, the other keys are options.
    if: not APP|keep:'^:?(as|via|constraints|anchor|format|defaults)$'
    emit: {rails-mount: "{PATH|text or '/'}", app: "{APP|match:'^(?:::)?([\\w:]+)'}"}

  # Routes are drawn on `Rails.application`, on the `Application` class or on an engine, which serves nothing until it is mounted.
  - id: rails/engine
    call:
      on: {name: routes, on: '$OWNER?'}
      name: [draw, append, prepend]
    let: {engine: "{OWNER|match:'^(?:::)?([A-Z][\\w:]*)$'|drop:'\\bApplication$'}"}
    emit:
      - {rails-route-set: '{match|ref}'}
      - {route-scope: /, on: '{match|ref}', family: rack}
      - {rails-engine: '{engine}', node: '{match|ref}'}
      - {route-mount: /, target: '{match|ref}', expected: 'true', if: '{engine}'}

  - id: rails/isolation
    files: ['**/lib/**/*.rb']
    call: {name: isolate_namespace, args: {0: $MODULE}}
    emit: {rails-isolation: "{MODULE|replace:'^::',''}"}

links:
  - id: rails/mounted-engine
    from: rails-mount
    join: {as: engine, kind: rails-engine, on: {value: '{app}'}, in: repo, take: all}
    emit: {route-mount: '{value}', target: '{engine.node}'}

  - id: rails/engine-module
    from: rails-engine
    join: {as: module, kind: rails-isolation, on: {value: "{value|rewrite:'ruby-namespaces'|split:' '}"}, in: repo}
    emit: {rails-module: "{module.value|split:'::'|snake|join:'/'}"}

  - id: rails/mounted-app
    from: rails-mount
    join: {as: engine, kind: rails-engine, on: {value: '{app}'}, in: repo, take: none}
    let: {stripe: "{app == 'StripeEvent::Engine'}"}
    emit:
      - {endpoint: '{value}', method: "{stripe and 'POST' or 'ANY'}", webhook_provider: "{stripe and 'Stripe'}"}
      - {route-mount: '{value}', target: '{app|name}'}

tests:
  - name: rails-mounts
    files:
      Gemfile: "gem 'rails'\ngem 'pay'\ngem 'stripe'\n"
      config/initializers/pay.rb: "Pay.setup do |config|\n  config.routes_path = '/billing'\nend\n"
      config/routes.rb: |
        Rails.application.routes.draw do
          mount StripeEvent::Engine, at: "/stripe"
          namespace(:ops) { mount Sidekiq::Web => "/jobs" }
          mount Blog::Engine, at: "/blog"
        end
      engines/blog/config/routes.rb: "Blog::Engine.routes.draw do\n  resources :posts, only: :index\nend\n"
    expect:
      facts: {route: [/ops/jobs, /blog/posts]}
      matches: ['composed-route:/stripe[webhook_provider=Stripe]', 'composed-route:/billing/webhooks/stripe[webhook_provider=Stripe]']
      no_facts: {route: [/posts, /blog, /billing/webhooks/braintree]}

  - name: rails-engines
    files:
      config/routes.rb: "Rails.application.routes.draw do\n  mount HelpDesk::Web => '/help'\nend\n"
      desk/config/routes.rb: "HelpDesk::Web.routes.draw do\n  resources :tickets, only: :index\nend\n"
      desk/lib/help_desk/web.rb: "class HelpDesk::Web < Rails::Engine\n  isolate_namespace HelpDesk\nend\n"
      desk/app/controllers/help_desk/tickets_controller.rb: "class HelpDesk::TicketsController\nend\n"
      wiki/config/routes.rb: "Wiki::Engine.routes.draw do\n  resources :pages, only: :index\nend\n"
    expect:
      matches: ['route:/help/tickets[partial!=true][handler_file~help_desk/tickets]', 'route:/pages[partial=true]']
