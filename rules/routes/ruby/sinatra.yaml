# yaml-language-server: $schema=../../../docs/pack.schema.json
# Sinatra's routes and namespaces, and the Rack `map` blocks that mount its apps.
defaults:
  roles: [source]
  emit:
    route-scope: {family: rack, rewrite: sinatra-path}

rewrites:
  sinatra-path:
    - ['/\?', '/']
    - ['\.\?(:\w+)\?', '(.$1)']
    - ['\)\?', ')']
    - ['\{(\w+)\}', ':$1']
    - ['\*\w+', '*']

extractors:
  - id: sinatra/route
    languages: [ruby]
    exclude: &rails ['**/config/routes.rb', '**/config/routes/**']
    when: &declared package:sinatra or package:sinatra-contrib
    mentions: &imported 'require.["'']sinatra|Sinatra::(Base|Application)'
    gate: '(?m)^\s*(\w+\.)?(get|post|put|patch|delete|head|options)\b[ (]'
    call:
      name: {is: [get, post, put, patch, delete, head, options], as: $VERB}
      block: $BODY
      on: $APP?
      not: {inside: {superclass: {has: Grape}}}
      # An extension adds its routes to the application that registers it.
      inside: {function: {name: registered, params: {0: $GIVEN}}, optional: true}
      any:
        - args: {0: {kind: [text, list], as: $PATH}}
        - {not: {args: {0: {}}}, inside: {kind: call, name: namespace}}
    if: not APP or APP == GIVEN
    where: {PATH|text: '|[/*⟦].*'}
    emit:
      endpoint: "{PATH|text or '/'}"
      method: '{VERB|upper}'
      handler: '{BODY|ref}'
      rewrite: sinatra-path
      framework: sinatra
      family: rack

  - id: sinatra/namespace
    languages: [ruby]
    exclude: *rails
    when: *declared
    mentions: *imported
    gate: '\bnamespace[ (]+["'']'
    call: {name: namespace, args: {0: {kind: string, as: $PATH}}, block: $BODY}
    emit: &scope {route-scope: "{PATH|text or '/'}", over: '{BODY|ref}'}

  - id: sinatra/app
    languages: [ruby]
    when: *declared
    mentions: *imported
    gate: '(?m)^\s*(get|post|put|patch|delete|namespace)[ (]+["'']'
    class: {modifier: class}
    emit: {route-scope: /, node: '{match|ref}'}

  - id: rack/map
    files: ['**/config.ru']
    call: {name: map, args: {0: {kind: string, as: $PATH}}, block: $BODY}
    emit: *scope

  - id: rack/run
    files: ['**/config.ru']
    gate: '\bmap\b|URLMap'
    call:
      any:
        - {on: {name: URLMap}, name: new, has: {key: {kind: string, as: $PATH}, is: &app [{name: new, on: $APP}, $APP]}}
        - {name: run, args: {0: *app}}
    emit: {route-mount: "{PATH|text or '/'}", target: '{APP|name}', if: '{APP|name}', family: rack}

tests:
  - name: sinatra-namespaces-and-rack-mounts
    files:
      Gemfile: "gem 'sinatra'\n"
      config.ru: |
        map("/admin") { run Admin }
        map "/" do
          run Shop
        end
      admin.rb: |
        class Admin < Sinatra::Base
          delete("/orders/:id") { halt 204 }
        end
      shop.rb: |
        class Shop < Sinatra::Base
          namespace "/api" do
            get "/posts/:format?" do
              client.get "/upstream" do |request| end
            end
            post do
              get "/other"
            end
          end
          get("/files/*/?") { send_file params[:splat].first }
        end
    expect:
      facts: {route: [/api/posts, '/api/posts/:format', '/files/*', '/admin/orders/:id']}
      matches: ['route:/api[method=POST][framework=sinatra]']
      no_facts: {route: [/api/upstream, /api/other, '/orders/:id']}

  - name: sinatra-extensions
    files:
      login.rb: |
        require "sinatra/base"
        module Login
          def self.registered(host)
            host.get("/login") { erb :login }
          end
          def self.check(app)
            app.get("/upstream") { |request| request.sign }
          end
        end
    expect:
      facts: {route: [/login]}
      no_facts: {route: [/upstream]}
