# yaml-language-server: $schema=../../../docs/pack.schema.json
# Laravel's and Lumen's route calls, groups and resources. Where route files are mounted is in laravel-files.yaml.
defaults:
  languages: [php]
  exclude: ['**/*.blade.php']
  roles: [source]
  when: package:laravel/framework or package:laravel/lumen-framework or package:illuminate/support or config:artisan
  mentions: 'Illuminate\\(Support\\Facades\\Route|Routing\\Router)\b'
  emit:
    endpoint: {rewrite: laravel-path, framework: laravel, family: laravel}
    route-scope: {rewrite: laravel-path, family: laravel}

kinds:
  laravel-group:
    about: A call of `group`.
    private: true
    attrs: {prefixed: it may have a prefix, controller: the class that answers in it, namespace: that of its controllers}
  laravel-resource:
    about: The name of a resource, once for each action.
    private: true
    attrs:
      action: the controller's method
      only: the actions that are kept, with spaces between
      except: those that are left out
      controller: its class
      prefix: what is chained before it
      keyed: the action is on one of many items
      shallow: an item's path leaves out the parents
      parameter: the name of an item's key, if it is given

rewrites:
  laravel-path:
    - ['\{(\w+)\?\}|\{(\w+):\w+\?\}', ':$1$2?']
    - ['\{\w+:\.[*+]\}', '*']
    - ['\{(\w+)(?::(?:[^{}]|\{[^{}]*\})*)?\}', ':$1']
    - ['\[', '(']
    - ['\]', ')']
  laravel-parameter: [['(:\w+)-(\w+)-', '${1}_${2}_'], ['(:\w+)-', '${1}_']]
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
  laravel-action-methods: [['^(index|create|show|edit)$', GET], ['^store$', POST], ['^update$', PUT PATCH], ['^destroy$', DELETE]]

extractors:
  - id: laravel/route
    gate: &gate 'Route::|Volt::route|router(.[)\]])?\s*->'
    call:
      name: $VERB
      not: {earlier: {name: getRoutes}}
      all:
        - &on-router
          any:
            - on: &router [Route, Volt, router, {call: {name: app, args: {0: router}}}, {operation: {args: {0: app, 1: router}}}]
            - earlier: {on: *router}
        - any:
            - name: [get, post, put, patch, delete, options, any, livewire, GET, POST, PUT, PATCH, DELETE]
              args:
                0|uri: $PATH
                1|action|uses: &action
                  optional: true
                  any:
                    - {kind: function, as: $CLOSURE}
                    - {kind: string, as: $NAMED}
                    - &class {name: class, on: $CLASS}
                    - {kind: list, keys: {0: *class, 1: '$METHOD?'}}
                    - {operation: {args: {0: *class, 1: {kind: string, as: $NAMED}}}}
            - {name: [match, addRoute], args: {0|methods: $METHODS, 1|uri: $PATH, 2|action|uses: *action}}
            - {name: fallback, args: {0|action: {is: *action}}}
            - {name: [view, inertia, route, redirect, permanentRedirect, webhooks, stripeWebhooks, githubWebhooks], args: {0|uri: $PATH}}
        - {optional: true, any: [&prefixed {earlier: {name: prefix, args: {0: $PREFIX}}}, {later: {name: prefix, args: {0: $PREFIX}}}]}
    emit:
      endpoint: "{PREFIX|text or ''}/{PATH|text or not PATH and '*' or ''}"
      method: "{(METHODS|text or VERB|rewrite:'laravel-verbs')|upper}"
      handler: '{CLOSURE|ref}'
      controller: "{CLASS|ref or NAMED|text|match:'^(.+)@'}"
      handler_name: "{METHOD|text|keep:'^\\w+$' or NAMED|text|match:'(?:^|@)(\\w+)$' or CLASS and not METHOD and '__invoke'}"
      webhook_provider: "{VERB == 'stripeWebhooks' and 'Stripe' or VERB == 'githubWebhooks' and 'GitHub'}"

  # Each attribute is a chained call or a key of the first argument. Any receiver will do, as the facade may have an alias.
  - id: laravel/group
    gate: &routing '\bRoute\b|[rR]outer\b'
    call:
      name: group
      args: {-1|routes|callback: $BODY}
      all:
        - {optional: true, any: [{args: {prefix: $PREFIX}}, *prefixed]}
        - {optional: true, any: [{args: {controller: *class}}, {earlier: {name: controller, args: {0: *class}}}]}
        - {optional: true, any: [{args: {namespace: $NAMESPACE}}, {earlier: {name: namespace, args: {0: $NAMESPACE}}}]}
        - {optional: true, args: {0: {not: {kind: [object, list]}, as: $COMPUTED}, 1: {}}}
    emit:
      - route-scope: "{PREFIX|text or '/'}"
        partial: "{COMPUTED and 'true'}"
        why: "{COMPUTED and 'the attributes of its group are computed'}"
        over: '{BODY|ref}'
      - {route-mount: /, target: '{BODY|ref}', if: '{BODY|name}', at: '{BODY|ref}', over: '{BODY|ref}', family: laravel}
      - {laravel-group: group, prefixed: "{(PREFIX or COMPUTED) and 'true'}", controller: '{CLASS|ref}', namespace: '{NAMESPACE|text}'}

  # A method that is called in a group declares its routes in that group.
  - id: laravel/called-method
    replaces: [laravel/mount-method]
    gate: *routing
    call:
      on: {kind: name, as: $OWNER, not: {is: *router}}
      name: $NAME
      parent: {kind: [statement, function]}
      inside: {kind: call, name: group}
    emit: {route-mount: /, target: '{OWNER|ref}.{NAME}', family: laravel}

  - id: laravel/routing-method
    gate: *gate
    function: {any: [{class: {}, name: {}}, {parent: {variable: {}}}]}
    emit: {route-scope: /, node: '{match|ref}'}

  - id: laravel/resource
    replaces: [laravel/left-out-action, laravel/except]
    gate: *gate
    call:
      name: $KIND
      any:
        - name: [resource, apiResource, singleton, apiSingleton]
          args: {0|name: $NAME, 1|controller: &controller [*class, $NAMED]}
        - name: [resources, apiResources, softDeletableResources, singletons, apiSingletons]
          args: {0: {each: {key: $NAME, is: *controller}}}
      all:
        - *on-router
        - {optional: true, all: [*prefixed]}
        - {optional: true, any: [{later: {name: only, args: {'*': $ONLY*}}}, {args: {only: $ONLY}}]}
        - {optional: true, any: [{later: {name: except, args: {'*': $EXCEPT*}}}, {args: {except: $EXCEPT}}]}
        - {optional: true, any: [{later: {name: shallow, as: $SHALLOW}}, {args: {shallow: {is: 'true', as: $SHALLOW}}}]}
        - {optional: true, later: {name: {is: [creatable, destroyable], as: $ABILITY}}}
        - {optional: true, later: [{name: parameter, args: {1: $KEY}}, {name: parameters, args: {0: {keys: {-1: $KEY}}}}]}
    let: {action: "{(KIND|keep:'ingleton'|suffix:ABILITY or KIND)|rewrite:'laravel-resource-actions'|split:' '}"}
    emit:
      laravel-resource: '{NAME|text}'
      action: '{action}'
      only: "{ONLY and (ONLY|text|join:' ' or 'none')}"
      except: "{EXCEPT|text|join:' '}"
      controller: '{CLASS|ref or NAMED|text}'
      prefix: '{PREFIX|text}'
      keyed: "{KIND|keep:'esource' and action|keep:'show|edit|update|destroy'}"
      shallow: "{SHALLOW and 'true'}"
      parameter: "{KEY|text|match:'^\\w+'}"

links:
  # `admin/photos.comments` is the folder `admin/`, the parent `photos` and the resource `comments`.
  - id: laravel/resource-routes
    from: laravel-resource
    let:
      name: "{value|expand|replace:'/$',''}"
      last: "{name|match:'[^./]+$'}"
      parents: "{name|match:'([^./]+)\\.'|replace:'.+','$0/:$0'|singular|rewrite:'laravel-parameter'|join:'/'}"
      collection: "{prefix or ''}/{name|match:'^.*/' or ''}/{not (keyed and shallow) and parents or ''}/{last}"
      unsure: "{(only and not only|expand or except and not except|expand) and 'true'}"
    if: (unsure or not only or only|expand|split:' '|is:action) and not except|expand|split:' '|is:action
    emit:
      endpoint: "{collection}/{keyed and (parameter or last|singular|snake)|prefix:':' or ''}/{action|keep:'create|edit' or ''}"
      method: "{action|rewrite:'laravel-action-methods'|split:' '}"
      controller: '{controller}'
      handler_name: '{action}'
      partial: '{unsure}'
      why: "{unsure and 'the actions of its resource are computed'}"

  - id: laravel/group-controller
    from: endpoint
    where: {family: laravel, controller: '', handler_name: .+}
    join: {as: group, kind: laravel-group, where: {group.controller: .+}, in: around}
    set: {controller: '{group.controller}'}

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

  - name: laravel-groups-and-actions-in-variables
    files:
      artisan: ''
      routes/web.php: |
        <?php
        $shop = function () { Route::get('cart', Cart::class)->fallback(); };
        Route::prefix('shop')->group($shop);
        $reading = ['index', 'show'];
        Route::resource('pens', Pens::class)->only($reading);
        Route::resource('inks', Inks::class)->except(hidden());
    expect:
      facts: {route: [/shop/cart, /pens]}
      no_facts: {route: [/cart, '/shop/*', /pens/create]}
      matches: ['route:/inks[partial=true]']
      no_matches: ['route:/pens[partial=true]']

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
