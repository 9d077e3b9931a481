# yaml-language-server: $schema=../../../docs/pack.schema.json
# Laravel's and Lumen's route calls, groups and resources. Where route files are mounted is in laravel-files.yaml.
kinds:
  route-scope:
    attrs:
      controller: the class that answers the routes in it

  endpoint:
    attrs:
      resource: a reference to the call that registers its resource
  laravel-left-out-action:
    about: An action that `except` takes from a resource.
    private: true
    attrs:
      resource: a reference to the call that registers it

rewrites:
  laravel-path:
    - ['\{(\w+)\?\}|\{(\w+):\w+\?\}', ':$1$2?']
    - ['\{\w+:\.[*+]\}', '*']
    - ['\{(\w+)(?::(?:[^{}]|\{[^{}]*\})*)?\}', ':$1']
    - ['\[', '(']
    - ['\]', ')']
  laravel-parameter:
    - ['(:\w+)-(\w+)-', '${1}_${2}_']
    - ['(:\w+)-', '${1}_']
  laravel-verbs:
    - ['^(view|inertia|livewire|route|fallback)$', 'GET']
    - ['^(any|redirect|permanentRedirect)$', 'ANY']
    - ['^\w*[wW]ebhooks$', 'POST']
  laravel-resource-actions:
    - ['^(resources?|softDeletableResources)$', 'index create store show edit update destroy']
    - ['^apiResources?$', 'index store show update destroy']
    - ['^singletons?$', 'show edit update']
    - ['^apiSingletons?$', 'show update']
    - ['^singletons?creatable$', 'create store show edit update destroy']
    - ['^apiSingletons?creatable$', 'store show update destroy']
    - ['^singletons?destroyable$', 'show edit update destroy']
    - ['^apiSingletons?destroyable$', 'show update destroy']
  laravel-action-methods:
    - ['^(index|create|show|edit)$', 'GET']
    - ['^store$', 'POST']
    - ['^update$', 'PUT PATCH']
    - ['^destroy$', 'DELETE']

extractors:
  - id: laravel/route
    languages: [php]
    exclude: &templates ['**/*.blade.php']
    roles: [source]
    when: &declared package:laravel/framework or package:laravel/lumen-framework or package:illuminate/support or config:artisan
    mentions: &imported 'Illuminate\\(Support\\Facades\\Route|Routing\\Router)\b'
    gate: &gate 'Route::|Volt::route|router(.[)\]])?\s*->'
    syntax:
      kind: &calls [scoped_call_expression, member_call_expression]
      regex: '^(\\?(\w+\\)*(Route|Volt)::|\$router\s*->|\$this->router\s*->|(app\(|\$this->app\[).router.[)\]]\s*->)'
      has: &chained-prefix
        optional: true
        until: {kind: arguments}
        kind: *calls
        all: &prefix-call
          - child: {field: name, regex: '^prefix$'}
          - child: {kind: arguments, child: {nth: 0, child: {as: PREFIX}}}
      inside: {optional: true, until: {kind: [arguments, expression_statement]}, kind: member_call_expression, all: *prefix-call}
      all:
        - any:
            - all:
                - child:
                    field: name
                    regex: '^(?<verb>(?i:get|post|put|patch|delete|options)|any|view|inertia|livewire|route|redirect|permanentRedirect)$'
                - child:
                    kind: arguments
                    all:
                      - child:
                          any: [{nth: 0, not: {child: {field: name}}}, {regex: '^uri\s*:'}]
                          child: &path {not: {any: [{field: name}, {regex: '^:$'}]}, as: PATH}
                      - child: {optional: true, any: [{nth: 1, not: {child: {field: name}}}, {regex: '^action\s*:'}], as: ACTION}
            - all:
                - child: {field: name, regex: '^(match|addRoute)$'}
                - child: {kind: arguments, all: [{child: {nth: 0, as: METHODS}}, {child: {nth: 1, child: *path}}, {child: {nth: 2, as: ACTION}}]}
            - all:
                - child: {field: name, regex: '^(?<verb>(stripeW|githubW|w)ebhooks)$'}
                - child: {kind: arguments, child: {nth: 0, child: *path}}
            - all:
                - child: {field: name, regex: '^(?<verb>(?<fallback>fallback))$'}
                - child: {kind: arguments, child: {nth: 0, as: ACTION}}
    let:
      outer: "{PREFIX|text|or:'/'}"
      rest: "{fallback|then:'*'|or:'/'}"
      named: '{ACTION|drop:''^(action:\s*)?(static\s+)?(function|fn)\b''}'
      word: '{named|match:''(?:@|::class\s*,\s*[\x22\x27]|^[\x22\x27])(\w+)[\x22\x27]''|last}'
    emit:
      endpoint: '{outer}/{PATH|text|or:rest}'
      method: "{METHODS|match:'[A-Za-z]+'|drop:'^(array|methods)$'|or:verb|rewrite:'laravel-verbs'|upper}"
      controller: '{named|match:''([\w\\]+)(?:::class|@)''|first}'
      handler_name: "{word|or:'__invoke'}"
      webhook_provider: "{verb|keep:'.Webhooks'|replace:'stripe.*','Stripe'|replace:'github.*','GitHub'}"
      rewrite: laravel-path
      framework: laravel
      family: laravel

  - id: laravel/group
    languages: [php]
    exclude: *templates
    roles: [source]
    when: *declared
    mentions: *imported
    gate: '(->|::)group\('
    syntax:
      kind: *calls
      # Any class may start the chain, because the facade is sometimes imported under another name.
      regex: '^([\w\\]+::|\$(\w+->)?router?\s*->|(app\(|\$this->app\[).router)'
      has: *chained-prefix
      all:
        - child: {field: name, regex: '^group$'}
        - has:
            optional: true
            until: {kind: arguments}
            kind: *calls
            all: [{child: {field: name, regex: '^controller$'}}, {child: {kind: arguments, regex: '(?<controller>[\w\\]+)::class'}}]
        - child:
            kind: arguments
            as: BODY
            child:
              optional: true
              nth: 0
              child:
                kind: array_creation_expression
                child: {regex: '^["'']prefix["'']', child: {nth: 1, as: PREFIX}}
    emit:
      route-scope: "{PREFIX|text|or:'/'}"
      # Attributes that come from a variable or a call may hold a prefix.
      partial: "{BODY|keep:'^\\(\\s*(\\$[\\w>-]+(\\(\\))?|(array_merge|config|\\w+::\\w+)\\([^;]*?\\))\\s*,'|then:'true'}"
      controller: '{controller}'
      over: '{BODY|ref}'
      rewrite: laravel-path
      family: laravel

  # A provider's method that is called inside a group declares its routes in that group.
  - id: laravel/called-method
    languages: [php]
    exclude: *templates
    roles: [source]
    when: *declared
    mentions: *imported
    gate: '(->|::)group\([^;]*\$this->\w+\('
    syntax:
      kind: member_call_expression
      regex: '^\$this->(?<name>\w+)\('
      parent: {kind: [expression_statement, arrow_function]}
      inside: {kind: *calls, child: {field: name, regex: '^group$'}}
    emit: {laravel-called-method: '{name}'}

  - id: laravel/routing-method
    languages: [php]
    exclude: *templates
    roles: [source]
    when: *declared
    mentions: *imported
    gate: '(->|::)group\([^;]*\$this->\w+\('
    syntax: {kind: method_declaration, regex: 'Route::|router->', child: {field: name, as: NAME}}
    emit:
      - {route-scope: /, node: '{match|ref}', family: laravel}
      - {laravel-routing-method: '{NAME}', node: '{match|ref}'}

  - id: laravel/resource
    languages: [php]
    exclude: *templates
    roles: [source]
    when: *declared
    mentions: *imported
    gate: *gate
    call:
      all:
        - any:
            - &on-router
              on:
                any:
                  - {name: [Route, router]}
                  - {call: {name: app, args: {0: router}}}
                  - {has: {kind: string, is: router}, not: {kind: call}}
            - earlier: *on-router
        - any:
            - name: {is: &single [resource, apiResource, singleton, apiSingleton], as: $KIND}
              args: {0|name: {kind: string, as: $NAME}, 1|controller: $CLASS}
            - name: {is: [resources, apiResources, softDeletableResources, singletons, apiSingletons], as: $KIND}
              args: {0: {has: {as: $ENTRY, value: {kind: [string, name], as: $CLASS}, has: {kind: string, as: $NAME}}}}
        - {optional: true, earlier: {name: prefix, args: {0: $PREFIX}}}
        # Each option is a chained call or a key of the last argument.
        - {optional: true, any: [{later: {name: only, args: {'*': $ONLY}}}, {args: {only: $ONLY}}]}
        - {optional: true, args: {except: $EXCEPT}}
        - {optional: true, any: [{later: {name: shallow, as: $SHALLOW}}, {args: {shallow: {is: 'true', as: $SHALLOW}}}]}
        - {optional: true, later: {name: {is: [creatable, destroyable], as: $ABILITY}}}
        - optional: true
          any:
            - later: {name: parameter, args: {1: $PARAMETER}}
            - later: {name: parameters, args: {0: {keys: {-1: $PARAMETER}}}}
    # In an entry of the array, the name is the string that comes first.
    if: not ENTRY or NAME.index == 0
    where: {NAME|text: '[\w./{}-]+'}
    let:
      # `admin/photos.comments` is the folder `admin/`, the parent `photos` and the resource `comments`.
      name: "{NAME|text|replace:'/$',''}"
      folder: "{name|match:'^.*/'|or:'/'}"
      last: "{name|match:'[^./]+$'}"
      parents: "{name|match:'([^./]+)\\.'|replace:'.+','$0/:$0'|singular|rewrite:'laravel-parameter'|join:'/'|or:'/'}"
      all: "{(KIND|keep:'ingleton'|suffix:ABILITY or KIND)|rewrite:'laravel-resource-actions'}"
      key: "{PARAMETER|text|match:'^\\w+' or last|singular|replace:'-','_'}"
      action: "{all|split:' '}"
      member: "{KIND|keep:'esource'|then:action|keep:'show|edit|update|destroy'}"
      shallow: '{member and SHALLOW}'
      collection: "{PREFIX|text|or:'/'}/{folder}/{shallow|then:'/'|or:parents}/{last}"
    emit:
      endpoint: "{collection}/{member|then:key|prefix:':'|or:'/'}/{action|keep:'create|edit'|or:'/'}"
      if: '{(not ONLY or ONLY|text|is:action) and not EXCEPT|text|is:action}'
      resource: '{match|ref}'
      method: "{action|rewrite:'laravel-action-methods'|split:' '}"
      controller: '{CLASS|match:''[\w\\]+''|first}'
      handler_name: '{action}'
      rewrite: laravel-path
      framework: laravel
      family: laravel

  - id: laravel/left-out-action
    languages: [php]
    exclude: *templates
    roles: [source]
    when: *declared
    mentions: *imported
    gate: *gate
    call: {name: *single, later: {name: except, args: {'*': $ACTION}}}
    emit: {laravel-left-out-action: '{ACTION|text}', resource: '{match|ref}'}

  - id: laravel/controller
    files: ['**/*Controller.php', '**/Controllers/**/*.php', '**/Actions/**/*.php', '**/*Action.php', '**/*Handler.php']
    roles: [source]
    emit: {php-controller: '{file.stem}', folder: "{file.dir|match:'[^/]+$'|lower}"}

links:
  - id: laravel/except
    from: endpoint
    if: resource
    join: {as: left, kind: laravel-left-out-action, on: {resource: '{resource}', value: '{handler_name}'}, in: file}
    drop: true

  - id: laravel/mount-method
    from: laravel-called-method
    join: [{as: method, kind: laravel-routing-method, on: {value: '{value}'}, in: file}]
    emit: {route-mount: /, target: '{method.node}', family: laravel}

  # Controllers of one name in several folders are told apart by the last part of their namespace.
  - id: laravel/handler
    from: composed-route
    where: {family: 'laravel|slim|symfony'}
    join:
      - {as: group, kind: route-scope, in: around, where: {group.controller: '.+'}, take: optional}
      - {as: import, kind: symbol, on: {value: '{controller|or:group.controller}'}, in: file, take: optional}
      - as: exact
        kind: php-controller
        on:
          value: '{import.module|or:controller|or:group.controller|match:''\w+$''}'
          folder: '{import.module|or:controller|or:group.controller|match:''(\w+)\\+\w+$''|lower}'
        take: optional
      - {as: named, kind: php-controller, on: {value: '{import.module|or:controller|or:group.controller|match:''\w+$''}'}}
    set: {handler_file: '{exact.file|or:named.file}'}

tests:
  - name: laravel-verbs-and-groups
    files:
      composer.json: '{"require": {"laravel/framework": "^11.0"}}'
      app/Http/Controllers/OrderController.php: "<?php\nclass OrderController {}\n"
      routes/web.php: |
        <?php
        use App\Http\Controllers\OrderController;
        Route::view('/', 'welcome');
        Route::match(['get', 'post'], '/search/{term?}', SearchController::class);
        Route::middleware('auth')->prefix('staff')->name('staff.')->group(function () {
            Route::group(['as' => 'shops.', 'prefix' => 'shops/{shop:slug}'], function () {
                Route::put('orders', [OrderController::class, 'update']);
            });
            Route::controller(OrderController::class)->group(fn () => Route::any('sync', 'sync'));
        });
        Route::prefix('v2')->get('ping', fn () => Http::get('/upstream'));
        Route::stripeWebhooks('hooks/stripe');
        Route::fallback(fn () => abort(404));
        // Route::get('/old', fn () => []);
        Cache::get('totals', 0);
    expect:
      facts: {route: [/, /search, '/search/:term', /v2/ping, /hooks/stripe, '/*']}
      matches:
        - route:/search[method=POST]
        - route:/staff/shops/:shop/orders[method=PUT]
        - composed-route:/staff/sync[handler_name=sync][handler_file=app/Http/Controllers/OrderController.php]
      no_facts: {route: [/old, /totals, /upstream, /sync, /ping]}

  - name: laravel-resources
    files:
      composer.json: '{"require": {"laravel/framework": "^11.0"}}'
      routes/web.php: |
        <?php
        Route::resource('photos', PhotoController::class)->except(['create', 'destroy']);
        Route::resource('photos.comments', CommentController::class)->shallow();
        Route::resource('admin/blog-posts', 'PostController', ['only' => ['show']]);
        Route::apiResources(['categories' => CategoryController::class, 'tags' => TagController::class]);
        Route::singleton('profile', ProfileController::class);
        Route::apiSingleton('photos.thumbnail', ThumbnailController::class)->creatable();
    expect:
      facts:
        route: [/photos, '/photos/:photo/edit', '/photos/:photo/comments/create', '/comments/:comment', '/admin/blog-posts/:blog_post',
                '/categories/:category', /tags, /profile/edit]
      matches: ['route:/photos/:photo/thumbnail[method=POST]', 'route:/photos/:photo[method=PATCH]']
      no_matches: ['route:/photos/:photo[method=DELETE]', 'route:/profile[method=POST]']
      no_facts: {route: [/photos/create, '/photos/:photo/comments/:comment', /admin/blog-posts, /tags/create, '/profile/:profile']}

  - name: laravel-groups-in-providers
    files:
      composer.json: '{"require": {"laravel/framework": "^11.0"}}'
      app/Providers/ShopProvider.php: |
        <?php
        class ShopProvider {
            public function boot() {
                Route::prefix('staff')->group(function () { $this->rota(); });
                Route::group($this->attributes(), function () { Route::get('terms', Terms::class); });
                Route::GET(action: 'PingController@show', uri: '/ping');
                app('router')->post('sync', Sync::class);
            }
            private function rota() { Route::get('rota', Rota::class); }
        }
    expect:
      facts: {route: [/staff/rota, /ping, /sync]}
      no_facts: {route: [/rota, /PingController@show]}
      matches: ['route:/terms[partial=true]']
      no_matches: ['route:/staff/rota[partial=true]']

  - name: laravel-resource-options
    files:
      composer.json: '{"require": {"laravel/framework": "^12.0"}}'
      routes/web.php: |
        <?php
        Route::softDeletableResources(['memos' => MemoController::class, 'drafts' => DraftController::class], ['except' => ['create']]);
        Route::prefix('v1')->apiResource('pens', PenController::class)->only('index', 'show')->parameters(['pens' => 'serial']);
        $router->resource('inks', InkController::class)->except('edit', 'create');
        app('router')->resource('nibs', NibController::class);
        $this->app['router']->resource('caps', CapController::class);
        Gate::resource('rights', RightPolicy::class);
    expect:
      facts: {route: ['/memos/:memo/edit', /drafts, /v1/pens, '/v1/pens/:serial', /inks, /nibs, /caps]}
      no_matches: ['route:/v1/pens[method=POST]']
      no_facts: {route: [/memos/create, /inks/create, '/inks/:ink/edit', /rights]}
