# yaml-language-server: $schema=../../../docs/pack.schema.json
# Rails's routes, scopes and namespaces.
defaults:
  files: ['**/routes.rb', '**/*_routes.rb', '**/routes/**/*.rb']
  roles: [source]
  when: package:rails or package:railties or package:actionpack or path:config/application.rb
  # A file that `draw` loads has no block around its routes.
  mentions: '\.routes\.(draw|append|prepend)\b|(?m:^(resources?|namespace) :|^(get|post|put|patch|delete) .*["''][\w/]+#\w)'
  emit:
    endpoint: {framework: rails, family: rack, rewrite: rails-path}
    route-scope: {family: rack, rewrite: rails-path}

kinds:
  rails-verb:
    about: The path of a `get`, `match`, `root` or the like.
    private: true
    attrs:
      method: its verb
      to: its target
      controller: as given
      action: as given
      implied: the action that the path names
      symbol: the path, if `path_names` may rename it
      call: a reference
  rails-path-name: {about: The segment that stands for an action in its range., private: true, attrs: {action: that action}}
  rails-option:
    about: An option that the routes in its range inherit. The innermost one counts.
    private: true
    attrs: {name: which option, except: goes with `only`}
  route-scope:
    attrs: {before_resource: it stands directly inside a resource, shallow: the prefix for members of shallow resources}

rewrites:
  rails-path:
    - ['\(\.:format\)', '']
    - ['\*\w+', '*']

extractors:
  - id: rails/verb
    call:
      name: {is: &verbs [get, post, put, patch, delete, options, match], as: $VERB}
      not: [{on: {}}, {block: {}}]
      any:
        - args: {'*': {kind: text, as: $PATH}, to: '$TO?'}
        # get "about" => "pages#about"
        - has: {key: {kind: string, as: $PATH}, as: $TO, parent: {name: *verbs}}
          as: $ARROW
      args: {path: '$RENAMED?', via: '$VIA?', on: '$ON?', controller: '$CONTROLLER?', action: '$ACTION?'}
      inside: &level
        {kind: call, name: {is: [resources, resource, member, collection, new, nested, namespace], as: $LEVEL}, optional: true}
    let:
      symbol: "{PATH|keep:'^:'|text}"
      # At these levels, a symbol that names a standard action adds no segment.
      standard: "{(ON or LEVEL|drop:'resources|nested|namespace') and symbol|keep:'^(index|create|new|show|update|destroy)$'}"
    if: not (ARROW and symbol)
    emit:
      rails-verb: "{RENAMED|text or standard and '/' or PATH|text or '/'}"
      method: "{VIA|text or VERB|not:'match'}"
      to: '{TO|text}'
      controller: '{CONTROLLER|text}'
      action: "{ACTION|text or TO|keep:'^:'|text}"
      implied: "{PATH|text|match:'^/?([\\w/-]+)(?:\\(\\.:format\\))?$'|replace:'-','_'}"
      symbol: '{not RENAMED and not standard and symbol}'
      call: '{PATH|ref}'

  - id: rails/root
    call:
      name: root
      not: {on: {}}
      args: {0|to: '$TO?', via: '$VIA?', controller: '$CONTROLLER?', action: '$ACTION?'}
      inside: *level
    emit:
      - rails-verb: /
        method: "{VIA|text or 'get'}"
        to: '{TO|text}'
        controller: '{CONTROLLER|text}'
        action: '{ACTION|text}'
        call: '{match|ref}'
      - {route-scope: /, via: collection, if: "{LEVEL == 'resources'}"}

  - id: rails/scope
    gate: '\bscope\b'
    call:
      name: scope
      not: {on: {}}
      any: [{args: {1: {kind: string}, '*': $PATH*}}, {args: {0|path: '$PATH?'}}]
      args: {shallow_path: '$SHALLOW?'}
      block: $BODY
      inside: *level
    if: PATH or SHALLOW
    emit:
      route-scope: "{PATH|not:'nil'|text|join:'/' or '/'}"
      shallow: '{SHALLOW|text}'
      before_resource: "{LEVEL|keep:'resource'}"
      over: '{BODY|ref}'

  - id: rails/namespace
    call: {name: namespace, not: {on: {}}, args: {path|0: $PATH, module|0: $MODULE, shallow_path: '$SHALLOW?'}, block: $BODY}
    emit:
      - {route-scope: "{PATH|not:'nil'|text or '/'}", shallow: '{SHALLOW|text}', over: '{BODY|ref}'}
      - {rails-module: "{MODULE|not:'nil'|text}"}

  # Any other block is a gem's or the application's, and may scope the routes in it as it likes.
  - id: rails/unread-scope
    call:
      block: $BODY
      not:
        - on: {}
        - name: [scope, namespace, resources, resource, member, collection, new, nested, shallow, controller, constraints, defaults]
        - {name: with_options, not: {args: {path: {}}}}
        - name: [concern, proc, lambda, instance_eval, instance_exec]
        - name: [devise_for, devise_scope, as, authenticate, authenticated, unauthenticated]
    emit:
      - {route-scope: /, partial: 'true', why: a block that is not Rails's own may add a prefix, over: '{BODY|ref}'}
      - {rails-module: /, partial: 'true', over: '{BODY|ref}'}

  - id: rails/scope-options
    gate: '\b(to|via|controller|action|only|except)\b'
    call:
      name: [scope, namespace, with_options]
      args: {to: '$TO?', via: '$VIA?', controller: '$CONTROLLER?', action: '$ACTION?', only: '$ONLY?', except: '$EXCEPT?'}
    emit:
      - {rails-option: '{TO|text}', name: to}
      - {rails-option: '{VIA|text}', name: via}
      - {rails-option: '{CONTROLLER|text}', name: controller}
      - {rails-option: '{ACTION|text}', name: action}
      - rails-option: "{ONLY and (ONLY|text|join:' ' or 'none') or EXCEPT and 'all'}"
        name: only
        except: "{EXCEPT|text|join:' '}"

  - id: rails/path-names
    call: {name: [scope, namespace, resources, resource, with_options], args: {path_names: {each: {key: $ACTION, as: $SEGMENT}}}}
    gate: path_names
    emit: {rails-path-name: '{SEGMENT|text}', action: '{ACTION|text}'}

  - id: rails/controller-block
    call: {name: controller, args: {0: $CONTROLLER}, block: {}}
    emit: {rails-option: '{CONTROLLER|text}', name: controller}

links:
  - id: rails/routes
    from: rails-verb
    join:
      - {as: outer_to, kind: rails-option, on: {name: to}, in: around, take: optional}
      - {as: outer_via, kind: rails-option, on: {name: via}, in: around, take: list}
      - {as: outer_controller, kind: rails-option, on: {name: controller}, in: around, take: optional}
      - {as: outer_action, kind: rails-option, on: {name: action}, in: around, take: optional}
      - {as: renamed, kind: rails-path-name, on: {action: '{symbol}'}, in: around, take: optional}
    let:
      # `get "photos/search"` is short for `to: "photos#search"`.
      short: "{not action and implied|keep:'/'|replace:'/(\\w+)$','#$1'}"
      target: "{to|keep:'#|⟦' or outer_to.value or short}"
      # A redirect or a Rack application is no action.
      name: "{not target|keep:'⟦' and (target|match:'#(\\w+)$' or action or outer_action.value or not to and implied)}"
      owner: "{target|match:'^(.+)#' or controller or outer_controller.value}"
    emit:
      - endpoint: '{renamed.value or value}'
        method: "{(method|expand or not method and outer_via.value or 'any')|upper}"
        handler_name: '{name}'
        call: '{call}'
      # With no controller, the module is one.
      - {rails-action: "{name and (owner or '/')}", call: '{call}', absolute: "{owner|keep:'^/' and 'true'}"}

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

  - name: drawn-file-without-manifest
    files:
      config/routes.rb: "Rails.application.routes.draw do\n  scope('ops') { draw(:ops) }\nend\n"
      config/routes/ops.rb: "get 'up', to: 'health#show'\n"
    expect:
      facts: {route: [/ops/up]}
      no_facts: {route: [/up]}

  - name: rails-routes-inherit-options
    files:
      config/routes.rb: |
        Rails.application.routes.draw do
          controller(:pages) { get "terms" => :legal }
          scope(to: "errors#show", via: :post) { match "oops" }
          scope(only: :index) { resources :tags }
          scope("old", "site", path_names: {help: "hilfe"}) { get :help, to: "pages#help" }
          get "reports/year-end"
          get "old", to: redirect("/terms")
        end
      app/controllers/pages_controller.rb: "class PagesController < ApplicationController\nend\n"
    expect:
      matches:
        - route:/terms[handler=legal][handler_file=app/controllers/pages_controller.rb]
        - route:/oops[method=POST][handler=show]
        - route:/reports/year-end[handler=year_end]
        - route:/tags
        - route:/old/site/hilfe
      no_matches: ['route:/tags/:id', 'route:/old[handler~.]']

  - name: rails-blocks-that-are-not-read
    files:
      config/routes.rb: |
        Rails.application.routes.draw do
          versioned(2) { get "carts", to: "carts#index" }
          constraints(subdomain: "shop") { get "ping", to: "health#show" }
        end
      app/controllers/carts_controller.rb: "class CartsController < ApplicationController\nend\n"
    expect:
      matches: ['route:/carts[partial=true]', 'route:/ping[partial!=true]']
      no_matches: ['route:/carts[handler_file~.]']
