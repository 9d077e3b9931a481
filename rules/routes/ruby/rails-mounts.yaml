# yaml-language-server: $schema=../../../docs/pack.schema.json
# Rack apps and engines that Rails mounts, and the webhooks that payment gems add.
extractors:
  - id: rails/mount
    files: &files ['**/routes.rb', '**/*_routes.rb', '**/routes/**/*.rb']
    roles: [source]
    when: package:rails or package:railties or package:actionpack or path:config/application.rb
    mentions: '\.routes\.(draw|append|prepend)\b'
    gate: '\bmount\b'
    syntax:
      kind: call
      regex: '^mount[ (]+(::)?(?<app>[\w:]*\w)'
      child:
        kind: argument_list
        child: {kind: pair, any: [{regex: '^:?at\b'}, {nth: 0}], child: {field: value, as: PATH}}
    emit: {rails-mount: "{PATH|text|or:'/'}", app: '{app}'}

  - id: rails/engine
    files: *files
    roles: [source]
    regex: '(?<engine>\w[\w:]*::Engine)\.routes\.(draw|append|prepend)\b'
    emit: {rails-engine: '{engine}'}

  - id: rails/pay-settings
    files: ['**/config/initializers/pay.rb']
    regex:
      - '\.(?<name>routes_path)\s*=\s*["''](?<value>[^"''\n]*)'
      - '\.(?<name>automount_routes)\s*=\s*(?<value>false)'
    emit: {pay-setting: '{name}', setting: '{value}'}

links:
  - id: rails/mounted-engine
    from: rails-mount
    join: [{as: engine, kind: rails-engine, on: {value: '{app}'}, in: repo, take: all}]
    emit: {route-mount: '{value}', files: '{engine.file}', rewrite: rails-path, family: rack}

  - id: rails/mounted-app
    from: rails-mount
    join: [{as: engine, kind: rails-engine, on: {value: '{app}'}, in: repo, take: none}]
    emit:
      - endpoint: '{value}'
        method: "{app|keep:'^StripeEvent::'|then:'POST'|or:'ANY'}"
        webhook_provider: "{app|keep:'^StripeEvent::'|then:'Stripe'}"
        rewrite: rails-path
        framework: rails
        family: rack
      - {route-mount: '{value}', target: "{app|match:'\\w+$'|ref}", rewrite: rails-path, family: rack}

  # Pay serves one webhook for each processor whose gem is installed.
  - id: rails/pay-webhooks
    from: package
    where: {ecosystem: gem, value: pay}
    join:
      - {as: manual, kind: pay-setting, on: {value: automount_routes}, take: none}
      - {as: path, kind: pay-setting, on: {value: routes_path}, take: optional}
      - {as: processor, kind: package, where: {processor.value: 'stripe|braintree|paddle|lemonsqueezy'}, take: all}
    emit:
      endpoint: "{path.setting|or:'/pay'}/webhooks/{processor.value|replace:'paddle','paddle_billing'|replace:'lemon','lemon_'}"
      method: POST
      webhook_provider: "{processor.value|pascal|replace:'Lemonsqueezy','Lemon Squeezy'}"
      framework: rails
      family: rack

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
