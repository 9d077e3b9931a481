# yaml-language-server: $schema=../../../docs/pack.schema.json
# `resources` and `resource`. The block of one is a scope with the nested path (/photos/:photo_id); its attributes hold the
# paths of the other levels, and `member do` or `on: :member` picks one with `via`.
defaults:
  files: ['**/routes.rb', '**/*_routes.rb', '**/routes/**/*.rb']
  roles: [source]
  when: package:rails or package:railties or package:actionpack or path:config/application.rb
  mentions: '\.routes\.(draw|append|prepend)\b|(?m:^(resources?|namespace) :|^(get|post|put|patch|delete) .*["''][\w/]+#\w)'
  emit:
    endpoint: {framework: rails, family: rack}
    route-scope: {family: rack}
    route-mount: {family: rack}

kinds:
  rails-resource:
    about: The path of a resource's collection, such as /photos.
    private: true
    attrs:
      member: /photos/:id
      nested: /photos/:photo_id
      plural: it is `resources`
      only: the actions that it lists, with spaces between
      except: likewise
      unread: some of its options are not written out
      call: a reference to its name
      inner: it lies in another resource
      top: if it is shallow, the `call` of the outermost resource, beside which its members lie
  rails-nest: {about: A range that lies below the resource with this `call`., private: true}
  rails-api-only: {about: The application has no forms., private: true}
  route-scope:
    attrs: {member: for one record, collection: for all records, new: for a new record, outside: for what skips the resource}

rewrites:
  rails-action-methods: [['^(index|new|show|edit)$', GET], ['^create$', POST], ['^update$', PATCH PUT], ['^destroy$', DELETE]]

extractors:
  - id: rails/resources
    replaces: rails/resource-calls
    call:
      name: [{is: resources, as: $PLURAL}, resource]
      not: {on: {}}
      any: [{args: {'*': {kind: string, as: $NAME}}}, {args: {0: {kind: name, as: $NAME}}}]
      args:
        path: $PATH?
        param: $PARAM?
        as: $AS?
        only: [{modifier: +, args: {'*': $ONLY*}}, '$ONLY?']
        except: [{modifier: +, args: {'*': $EXCEPT*}}, '$EXCEPT?']
        controller: $CONTROLLER?
        concerns: $CONCERNS?
      block: $BODY?
      all: [{optional: true, args: {1: {not: {kind: [string, object]}, as: $OPTIONS}}}]
      inside: {kind: call, name: [resources, resource], as: $OUTER, optional: true}
    let:
      collection: "/{(PATH|not:'nil' or NAME)|text}"
      key: "{PLURAL and (PARAM|text or 'id')}"
      member: '{collection}/:{key}'
      nested: '{collection}/:{(AS or NAME)|name|singular}_{key}'
      controller: "{CONTROLLER|text or PLURAL and NAME|text or NAME|text|rewrite_once:'rails-plural'}"
    emit:
      - rails-resource: '{collection}'
        member: '{key and member or collection}'
        nested: '{key and nested or collection}'
        unread: "{OPTIONS and 'true'}"
        plural: '{PLURAL}'
        only: "{ONLY and (ONLY|text|join:' ' or 'none') or EXCEPT and 'all'}"
        except: "{EXCEPT|text|join:' '}"
        call: '{NAME|ref}'
        inner: "{OUTER and 'true'}"
      - {rails-action: '{controller}', call: '{NAME|ref}', absolute: "{controller|keep:'^/' and 'true'}"}
      - {rails-option: '{BODY and controller}', name: controller}
      - {rails-nest: '{BODY and NAME|ref}', over: '{BODY|ref}'}
      - {rails-nest: '{CONCERNS and NAME|ref}', over: '{CONCERNS|ref}'}

  - id: rails/resource-options
    gate: shallow
    call: {name: [{is: shallow, as: $BLOCK}, scope, namespace, resources, resource, with_options], args: {shallow: '$SHALLOW?'}}
    emit: {rails-option: "{BLOCK and 'true' or SHALLOW}", name: shallow}

  - id: rails/resource-level
    gate: '\b(member|collection|new|on)\b'
    call:
      any: [{name: {is: [member, collection, new], as: $LEVEL}, block: {}}, {args: {on: $ON}}]
      not: {on: {}}
      inside:
        optional: true
        any: [{kind: call, name: [resources, resource]}, {kind: call, name: concern, as: $SHARED}, {function: {name: {}}, as: $SHARED}]
    let: {level: '{LEVEL or ON|text}'}
    # In a concern or method, the resource is the one that uses it.
    emit: {route-scope: /, via: '{level}', on: '{SHARED|ref}.{level}', mounted: "{SHARED and 'true'}"}

  - id: rails/api-only
    files: ['**/config/application.rb']
    mentions: api_only
    call: {name: api_only, parent: {value: true}}
    emit: {rails-api-only: 'true'}

links:
  - id: rails/shallow
    from: rails-resource
    where: {plural: .+, inner: .+}
    join:
      - {as: shallow, kind: rails-option, on: {name: shallow}, in: around}
      - {as: outermost, kind: rails-resource, on: {inner: ''}, in: around, if: shallow.value == 'true'}
    set: {top: '{outermost.call}'}
    emit:
      - {route-mount: /, target: '{outermost.call}', via: shallow, at: outermost}
      - {route-mount: '{value}', target: '{call}'}

  - id: rails/resource-routes
    replaces: [rails/no-forms-in-an-api, rails/renamed-forms]
    from: rails-resource
    join:
      - {as: scoped, kind: rails-option, on: {name: only}, in: around, if: not only, take: optional}
      - &new {as: new, kind: rails-path-name, on: {action: new}, in: around, take: optional}
      - {as: edit, kind: rails-path-name, on: {action: edit}, in: around, take: optional}
      - {as: api, kind: rails-api-only, take: optional}
    let:
      usual: "index create show update destroy {not api.value and 'new edit' or ''}"
      kept: "{(only or scoped.value)|not:'all'}"
      skipped: '{except or scoped.except}'
      unknown: '{unread or kept and not kept|expand or skipped and not skipped|expand}'
      action: "{(kept|expand or usual)|split:' '|not:(skipped|expand|split:' ')}"
      record: "{action|keep:'show|edit|update|destroy'}"
      form: "{action == 'new' and (new.value or 'new') or action == 'edit' and (edit.value or 'edit')}"
    if: action|keep:'^(create|show|update|destroy|new|edit)$' or plural and action == 'index'
    emit:
      endpoint: "{record and member or value}/{form or ''}"
      method: "{action|rewrite_once:'rails-action-methods'|split:' '}"
      handler_name: '{action}'
      call: '{call}'
      on: '{record and top}'
      partial: "{unknown and 'true'}"
      why: "{unknown and 'the options of the resource are not known'}"

  - id: rails/nesting
    replaces: rails/renamed-new-level
    from: rails-nest
    join: [{as: resource, kind: rails-resource, on: {call: '{value}'}, in: file}, *new]
    emit:
      route-scope: '{resource.nested}'
      member: '{resource.member}'
      collection: '{resource.value}'
      new: "{resource.value}/{new.value or 'new'}"
      outside: /
      on: '{resource.top}'

  # The collection of a shallow resource keeps its parents.
  - id: rails/shallow-collections
    from: route-scope
    where: {family: rack, via: collection|new}
    join: [{as: resource, kind: rails-resource, in: around}, *new]
    if: resource.top
    set: {value: "{via == 'new' and (new.value or 'new')}", on: '{resource.call}'}

  # Unlike a namespace, a `scope` right inside a resource puts its path in front of the resource's.
  - id: rails/scope-before-resource
    from: route-scope
    where: {before_resource: .+}
    join: {as: resource, kind: route-scope, on: {outside: /}, in: around}
    set:
      value: '{value}/{resource.value}'
      member: '{value}/{resource.member}'
      collection: '{value}/{resource.collection}'
      new: '{value}/{resource.new}'
      via: outside

tests:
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
      no_facts:
        route: [/orders/new, /orders/destroy, '/orders/:order_number/notes/:id', /team, /flags, /never, '/team/:person_id/avatar/:id']

  - name: rails-api-only-has-no-forms
    files:
      config/application.rb: "class Application < Rails::Application\n  config.api_only = true\nend\n"
      config/routes.rb: "Rails.application.routes.draw do\n  resources :books\nend\n"
    expect:
      facts: {route: [/books, '/books/:id']}
      no_facts: {route: [/books/new, '/books/:id/edit']}

  - name: rails-path-names-are-inherited
    files:
      config/routes.rb: |
        Rails.application.routes.draw do
          scope path_names: { new: "neu", edit: "aendern" } do
            resources :books, only: %i[new edit], path_names: { edit: :korrigieren } do
              post :preview, on: :new
              resource :cover
            end
            get "drafts/new", to: "drafts#new"
          end
          resources :tags
        end
    expect:
      facts:
        route: [/books/neu, '/books/:id/korrigieren', /books/neu/preview, '/books/:book_id/cover/korrigieren', /drafts/new, /tags/new]
      no_facts: {route: [/books/new, '/books/:id/aendern', /books/new/preview, /drafts/neu, /tags/neu]}

  - name: rails-shallow-path
    files:
      config/routes.rb: |
        Rails.application.routes.draw do
          scope "shop", shallow_path: "s" do
            resources(:carts) { resources :lines, shallow: true }
          end
        end
    expect:
      facts: {route: ['/shop/carts/:id', '/shop/carts/:cart_id/lines', '/s/lines/:id']}
      no_facts: {route: ['/shop/lines/:id']}

  - name: rails-resource-options-that-are-not-written-out
    files:
      config/routes.rb: |
        READ = %i[index show]
        Rails.application.routes.draw do
          resources :maps, only: READ + [:create]
          resources :pins, except: Settings.closed
          resources :keys, **Vault.options
        end
    expect:
      matches: ['route:/maps/:id[partial!=true]', 'route:/maps[method=POST]', 'route:/pins[partial=true]', 'route:/keys[partial=true]']
      no_matches: ['route:/maps/new', 'route:/pins[partial!=true]']
