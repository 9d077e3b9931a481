# yaml-language-server: $schema=../../../docs/pack.schema.json
# Rails's routing DSL. What is mounted from gems, and the controller behind a route, are in rails-mounts.yaml and rails-handlers.yaml.
#
# A resource's block is a scope with the nested path (/orders/:order_id). Its attributes `member`, `collection` and `new`
# hold the other paths, and what lies inside picks one with `via`.
kinds:
  endpoint:
    attrs:
      call: a reference to the call that draws it
      form: it shows a `new` or `edit` form
  route-scope:
    attrs:
      member: the prefix for routes on one record
      collection: the prefix for routes on all records
      new: the prefix for routes on a new record
      shallow: the prefix for shallow routes
      before_resource: it stands directly inside a resource
  route-mount:
    attrs:
      member: the prefix for routes on one record
      collection: the prefix for routes on all records

rewrites:
  rails-path:
    - ['\(\.:format\)', '']
    - ['\*\w+', '*']
  rails-action-methods:
    - ['^(index|new|show|edit)$', 'GET']
    - ['^create$', 'POST']
    - ['^update$', 'PATCH PUT']
    - ['^destroy$', 'DELETE']

extractors:
  - id: rails/verb
    files: &files ['**/routes.rb', '**/*_routes.rb', '**/routes/**/*.rb']
    roles: [source]
    when: &declared package:rails or package:railties or package:actionpack or path:config/application.rb
    # A file that `draw` loads has no block around its routes.
    mentions: &drawn '\.routes\.(draw|append|prepend)\b|(?m:^(resources?|namespace) :|^(get|post|put|patch|delete) .*["''][\w/]+#\w)'
    gate: &gate '\b(get|post|put|patch|delete|options|match|root|resources?|namespace|scope|controller|concerns?|draw|member|collection)\b'
    syntax:
      kind: call
      regex: '^(?<verb>get|post|put|patch|delete|options|match)[ (]'
      not: {child: {field: block}}
      inside: &nearest
        optional: true
        kind: call
        regex: '^(?<within>resources?|member|collection|new|nested|namespace)\b'
      child:
        kind: argument_list
        all:
          - child:
              every: true
              any:
                - {kind: [string, constant, identifier], as: PATH}
                - {kind: simple_symbol, regex: '^:(?<symbol>\w+)'}
                - {kind: pair, nth: 0, regex: '^["''].*?["'']\s*=>', all: [{child: {field: key, as: PATH}}, {child: {field: value, as: TO}}]}
          - child: &path {optional: true, kind: pair, regex: '^:?path\b', child: {field: value, as: OPTION}}
          - child: {optional: true, kind: pair, regex: '^:?to\b', child: {field: value, as: TO}}
          - child: {optional: true, kind: pair, regex: '^:?via\b(?<via>[\s\S]*)'}
          - child: {optional: true, kind: pair, regex: '^:?on\b\W+(?<on>\w+)'}
          - child: {optional: true, kind: pair, regex: '^:?action\b\W+(?<action>\w+)'}
          - child: &controller {optional: true, kind: pair, regex: '^:?controller\b[^\w/]+(?<controller>[\w/]+)'}
    let:
      # In a member or collection, a symbol that names a standard action adds no segment.
      level: "{on|or:within|keep:'^(member|collection|new|resource)$'}"
      standard: "{level|then:symbol|keep:'^(index|create|new|show|update|destroy)$'|then:'/'}"
      named: '{OPTION|text|or:standard|or:symbol}'
      shorthand: "{PATH|text|keep:'^/?\\w+(/\\w+)+$'|replace:'^/',''}"
      target: "{TO|text|keep:'^[\\w/]*#\\w+$'}"
      implied: "{PATH|text|match:'(\\w+)$'|or:symbol}"
      implied_controller: "{shorthand|replace:'/\\w+$',''}"
    emit:
      endpoint: "{PATH|text|or:named|or:'/'}"
      method: "{via|match:'[a-zA-Z]{3,}'|or:verb|replace:'^(all|match)$','any'|upper}"
      via: '{on}'
      controller: "{target|match:'^(.+)#'|or:controller|or:implied_controller}"
      handler_name: "{target|match:'#(.+)'|or:action|or:implied}"
      call: '{match|ref}'
      rewrite: rails-path
      framework: rails
      family: rack

  - id: rails/root
    files: *files
    roles: [source]
    when: *declared
    mentions: *drawn
    gate: *gate
    syntax: {kind: call, regex: '^root[ (]', inside: *nearest}
    emit:
      endpoint: /
      method: GET
      via: "{within|keep:'^resources$'|then:'collection'}"
      controller: "{match|match:'([\\w/]+)#\\w'|first}"
      handler_name: "{match|match:'\\w#(\\w+)'|first}"
      call: '{match|ref}'
      framework: rails
      family: rack

  - id: rails/resources
    files: *files
    roles: [source]
    when: *declared
    mentions: *drawn
    gate: *gate
    syntax:
      kind: call
      regex: '^resource(?<plural>s)?[ (]'
      all:
        - child: {optional: true, field: block, as: BODY}
        - inside:
            optional: true
            kind: call
            as: SHALLOW
            any: [{regex: '^shallow\b'}, {child: {kind: argument_list, child: &shallow {kind: pair, regex: '^:?shallow\b\W+true'}}}]
        - inside: {optional: true, kind: call, regex: '^with_options\b', child: {kind: argument_list, as: SHARED}}
        - child:
            kind: argument_list
            as: OPTIONS
            all:
              - child: {every: true, kind: [simple_symbol, string], regex: '^\W(?<name>[\w/-]+)\W?$'}
              - child: *path
              - child: *controller
              - child: {optional: true, kind: pair, regex: '^:?only\b', child: {field: value, as: ONLY}}
              - child: {optional: true, kind: pair, regex: '^:?except\b', child: {field: value, as: EXCEPT}}
              - child: {optional: true, kind: pair, regex: '^:?param\b\W+(?<param>\w+)'}
              - child: {optional: true, kind: pair, regex: '^:?as\b\W+(?<as>\w+)'}
              - child: {optional: true, kind: pair, regex: '^:?module\b[^\w/]+(?<module>[\w/]+)'}
              - child: {optional: true, kind: pair, regex: '^:?concerns\b', child: {field: value, as: CONCERNS}}
              - child: {optional: true, kind: pair, regex: '^:?shallow\b\W+(?<own_shallow>true|false)'}
    let:
      emptied: "{OPTION|keep:'^[\\x22\\x27]{2}$'|then:'/'}"
      option: '{OPTION|text}'
      collection: "{emptied|or:option|or:name}"
      key: "{plural|then:param|or:'id'}"
      parent: '{as|or:name|singular}'
      member: "{plural|then:'/:'|suffix:key|prefix:collection|or:collection}"
      nested: "{plural|then:'/:'|suffix:parent|suffix:'_'|suffix:key|prefix:collection|or:collection}"
      inherited: "{SHALLOW|then:'true'}"
      shallow: "{plural|then:own_shallow|or:inherited|keep:'true'|then:plural|then:'shallow'}"
      singular_owner: '{name|plural}'
      owner: '{plural|then:name|or:singular_owner}'
      unscoped: '{controller|or:owner}'
      handler: "{module|suffix:'/'|suffix:unscoped|or:unscoped}"
      only: "{SHARED|match:'only:\\s*(:\\w+|[^\\]]*\\])'|first}"
      # `scope` is the one pass that emits the block's facts; a singular resource has no index.
      action: "{plural|then:'index'|or:'scope'|replace:'index','scope index'|suffix:' create new show edit update destroy'|split:' '}"
      on_member: "{action|keep:'show|edit|update|destroy'}"
      form: "{action|keep:'new|edit'}"
      wanted: "{ONLY|or:only|or:action|match:'\\w+'|is:action|drop:'scope'}"
    emit:
      - endpoint: "{on_member|then:member|or:collection}/{form or '/'}"
        if: '{wanted}'
        unless: "{EXCEPT|match:'\\w+'|is:action}"
        method: "{action|rewrite:'rails-action-methods'|split:' '}"
        via: '{on_member|then:shallow}'
        form: "{ONLY|or:form|keep:'^(new|edit)$'}"
        controller: '{handler}'
        handler_name: '{action}'
        call: '{match|ref}'
        over: '{OPTIONS|ref}'
        rewrite: rails-path
        framework: rails
        family: rack
      - route-scope: '{nested}'
        if: "{action|keep:'scope'|then:BODY}"
        member: '{member}'
        collection: '{collection}'
        new: '{collection}/new'
        shallow: /
        via: '{shallow}'
        over: '{BODY|ref}'
        rewrite: rails-path
        family: rack
      - {route-mount: '{collection}', target: '{match|ref}', if: "{action|keep:'scope'|then:shallow}", rewrite: rails-path, family: rack}
      - {rails-module: "{module|or:'/'}", owner: '{handler}', if: "{action|keep:'scope'|then:BODY}", over: '{BODY|ref}'}
      - route-mount: '{nested}'
        if: "{action|keep:'scope'|then:CONCERNS}"
        target: "{CONCERNS|match:'\\w\\w+'|prefix:'concern_'|ref}"
        member: '{member}'
        collection: '{collection}'
        rewrite: rails-path
        family: rack

  - id: rails/resource-level
    files: *files
    roles: [source]
    when: *declared
    mentions: *drawn
    gate: *gate
    syntax:
      kind: call
      regex: '^(?<level>member|collection|new)\s*(do\b|\{)'
      child: {field: block, as: BODY}
      inside:
        optional: true
        kind: call
        regex: '^resources\b'
        as: SHALLOW
        until: {kind: call, regex: '^resources?\b'}
        any:
          - child: {kind: argument_list, child: *shallow}
          - inside: {kind: call, any: [{regex: '^shallow\b'}, {child: {kind: argument_list, child: *shallow}}]}
    # The collection of a shallow resource keeps its parents, so it continues at the resource's own mount.
    let: {deep: "{level|drop:'member'|then:SHALLOW}"}
    emit:
      - {route-scope: /, via: '{level}', unless: '{deep}', over: '{BODY|ref}', family: rack}
      - {route-scope: "{level|keep:'new'|or:'/'}", on: '{SHALLOW|ref}', if: '{deep}', over: '{BODY|ref}', family: rack}

  - id: rails/scope
    files: *files
    roles: [source]
    when: *declared
    mentions: *drawn
    gate: *gate
    syntax:
      kind: call
      regex: '^(?:(?<namespace>namespace)|(?<controls>controller)|scope)[ (]'
      inside: *nearest
      all:
        - child: {field: block, as: BODY}
        - child:
            kind: argument_list
            all:
              - child:
                  optional: true
                  nth: 0
                  any:
                    - {kind: simple_symbol, regex: '^:(?<symbol>\w+)'}
                    - {not: {kind: [pair, nil, hash, hash_splat_argument]}, as: FIRST}
              - child: *path
              - child: *controller
              - child: {optional: true, kind: pair, regex: '^:?module\b[^\w/]+(?<module>[\w/]+)'}
    let:
      name: '{FIRST|text|or:symbol}'
      emptied: "{OPTION|keep:'^(nil|..)$'|drop:'^:'|or:controls|then:'/'}"
      option: '{OPTION|text}'
      own_module: '{namespace|then:name}'
    emit:
      - route-scope: "{emptied|or:option|or:name|or:'/'}"
        before_resource: "{namespace|or:within|keep:'^resources?$'}"
        over: '{BODY|ref}'
        rewrite: rails-path
        family: rack
      - {rails-module: "{module|or:own_module|replace:'^nil$','/'|or:'/'}", owner: '{controls|then:name|or:controller}', over: '{BODY|ref}'}

  - id: rails/concern
    files: *files
    roles: [source]
    when: *declared
    mentions: *drawn
    gate: '\bconcern\b'
    syntax: {kind: call, regex: '^concern[ (]+:(?<name>\w+)', child: {field: block, as: BODY}}
    emit:
      - {symbol: 'concern_{name}', to: '{BODY|ref}'}
      - {route-scope: /, node: '{BODY|ref}', over: '{BODY|ref}', mounted: 'true', family: rack}

  - id: rails/concerns
    files: *files
    roles: [source]
    when: *declared
    mentions: *drawn
    gate: '\bconcerns\b'
    syntax: {kind: call, regex: '^concerns[ (]+(?<names>(:\w+[, ]*)+|[^\]]*\])'}
    emit: {route-mount: /, target: "{names|match:'\\w\\w+'|prefix:'concern_'|ref}", family: rack}

  - id: rails/draw
    files: *files
    roles: [source]
    when: *declared
    mentions: *drawn
    gate: '\bdraw\b'
    syntax: {kind: call, regex: '^draw[ (]+[:"''](?<name>[\w/]+)'}
    emit:
      - {route-mount: /, files: &drawn-file "{file|replace:'routes(\\.rb|/.*)$','routes'}/{name}.rb", family: rack}
      - {rails-module-mount: /, files: *drawn-file}

  - id: rails/api-only
    files: ['**/config/application.rb']
    regex: 'config\.api_only\s*=\s*true'
    emit: {rails-api-only: 'true'}

links:
  # Unlike a namespace, a `scope` right inside a resource puts its path in front of the resource's.
  - id: rails/scope-before-resource
    from: route-scope
    where: {before_resource: '.+'}
    unless: {value: /}
    join: [{as: resource, kind: route-scope, in: around, where: {resource.member: '.+'}}]
    set:
      value: '{value}/{resource.value}'
      member: '{value}/{resource.member}'
      collection: '{value}/{resource.collection}'
      via: shallow

  - id: rails/no-forms-in-an-api
    from: composed-route
    where: {framework: rails, form: '.+'}
    join: [{as: api, kind: rails-api-only}]
    drop: true

tests:
  - name: rails-verbs-and-scopes
    files:
      config/routes.rb: |
        Rails.application.routes.draw do
          root "home#index"
          get "about" => "pages#about"
          get :status, to: "health#show"
          match "search(/:term)", to: "search#run", via: [:get, :post]
          scope "(:locale)", module: :site do
            get "guides/*page", to: "guides#show"
          end
          namespace :admin, path: "staff" do
            scope(module: :reports) { post "export", to: "exports#create" }
            draw :billing
          end
          namespace(:api, path: nil) { put "ping", to: "pings#update" }
          # get "old", to: "pages#old"
        end
      config/application.rb: "require 'rails/all'\n"
      config/routes/billing.rb: "resources :invoices, only: :index\n"
    expect:
      facts: {route: [/, /about, /status, /search, '/guides/*', '/:locale/guides/*', /staff/export, /staff/invoices, /ping]}
      matches: ['route:/search/:term[method=POST]']
      no_facts: {route: [/old, /invoices, /admin/export, /api/ping, /staff/reports/export]}

  - name: rails-resources
    files:
      config/routes.rb: |
        Rails.application.routes.draw do
          concern :flaggable do
            resources :flags, only: :create
          end
          concern(:unused) { get :never }
          resources :orders, :except => [:destroy, :new], param: :number, concerns: :flaggable do
            get :receipt
            post :refund, on: :member
            collection do
              get :search
              delete :destroy
            end
            resources :notes, only: %i[index show], shallow: true do
              member { post :pin }
              collection { get :pinned }
            end
          end
          resources :people, path: "team", only: []  do
            resource :avatar
            scope("hr") { get :salary }
            concerns :flaggable
          end
        end
    expect:
      facts:
        route: [/orders, '/orders/:number/edit', '/orders/:order_number/receipt', '/orders/:number/refund', /orders/search,
                '/orders/:order_number/notes', '/orders/:order_number/notes/pinned', '/notes/:id', '/notes/:id/pin',
                '/orders/:order_number/flags', '/team/:person_id/flags', '/team/:person_id/avatar/new', '/hr/team/:person_id/salary']
      matches: ['route:/orders[method=DELETE]']
      no_matches: ['route:/orders/:number[method=DELETE]']
      no_facts: {route: [/orders/new, /orders/destroy, '/orders/:order_number/notes/:id', /team, /flags, /never, '/team/:person_id/avatar/:id']}

  - name: rails-api-only-has-no-forms
    files:
      config/application.rb: "class Application < Rails::Application\n  config.api_only = true\nend\n"
      config/routes.rb: "Rails.application.routes.draw do\n  resources :books\nend\n"
    expect:
      facts: {route: [/books, '/books/:id']}
      no_facts: {route: [/books/new, '/books/:id/edit']}

  - name: drawn-file-without-manifest
    files:
      config/routes.rb: "Rails.application.routes.draw do\n  scope('ops') { draw(:ops) }\nend\n"
      config/routes/ops.rb: "get 'up', to: 'health#show'\n"
    expect:
      facts: {route: [/ops/up]}
      no_facts: {route: [/up]}
