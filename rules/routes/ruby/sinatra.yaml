# yaml-language-server: $schema=../../../docs/pack.schema.json
# Sinatra's routes and namespaces, and the Rack `map` blocks that mount its apps.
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
    roles: [source]
    when: &declared package:sinatra or package:sinatra-contrib
    mentions: &imported 'require.["'']sinatra|Sinatra::(Base|Application)'
    gate: '(?m)^\s*(app\.)?(get|post|put|patch|delete|head|options)\b[ (]'
    syntax:
      kind: call
      regex: '^(app\.)?(?<verb>get|post|put|patch|delete|head|options)\b[ (]'
      not: {inside: {kind: class, child: {kind: superclass, regex: 'Grape'}}}
      all:
        - child: {field: block}
        - any:
            - child:
                kind: argument_list
                child: {nth: 0, any: [{kind: string, regex: '^.([/*#]|.$)'}, {kind: [constant, array]}], as: PATH}
            - {not: {child: {kind: argument_list}}, inside: {kind: call, regex: '^namespace\b'}}
    emit:
      endpoint: "{PATH|text|or:'/'}"
      method: '{verb|upper}'
      rewrite: sinatra-path
      framework: sinatra
      family: rack

  - id: sinatra/namespace
    languages: [ruby]
    exclude: *rails
    roles: [source]
    when: *declared
    mentions: *imported
    gate: '\bnamespace[ (]+["'']'
    syntax: &prefixed
      kind: call
      regex: '^(app\.)?(namespace|map)\b'
      all:
        - child: {kind: argument_list, child: {nth: 0, kind: string, as: PATH}}
        - child: {field: block, as: BODY}
    emit: &scope {route-scope: "{PATH|text|or:'/'}", over: '{BODY|ref}', rewrite: sinatra-path, family: rack}

  - id: sinatra/app
    languages: [ruby]
    along: true
    roles: [source]
    syntax:
      kind: class
      regex: '(?m)^\s*(get|post|put|patch|delete|namespace)[ (]+["'']'
    emit: {route-scope: /, node: '{match|ref}', family: rack}

  - id: rack/map
    files: ['**/config.ru']
    roles: [source]
    gate: '\bmap\b'
    syntax: *prefixed
    emit: *scope

  - id: rack/run
    files: ['**/config.ru']
    roles: [source]
    gate: '\bmap\b|URLMap'
    syntax:
      any:
        - {kind: call, regex: '^run[ (]+(\w+::)*(?<app>\w+)(\.new)?\)?$'}
        - {kind: pair, regex: '=>\s*(\w+::)*(?<app>\w+)(\.new)?$', child: {field: key, kind: string, as: PATH}}
    emit: {route-mount: "{PATH|text|or:'/'}", target: '{app|ref}', family: rack}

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
