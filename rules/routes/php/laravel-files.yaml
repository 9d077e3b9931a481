# yaml-language-server: $schema=../../../docs/pack.schema.json
# Where Laravel mounts its route files. A file takes the prefixes of the groups around the place that loads it.
defaults:
  exclude: ['**/*.blade.php']
  roles: [source]
  when: package:laravel/framework or package:laravel/lumen-framework or package:illuminate/support or config:artisan
  mentions: 'Illuminate\\(Support\\Facades\\Route|Foundation\\Application)\b'
  emit:
    route-mount: {rewrite: laravel-path, family: laravel}

kinds:
  laravel-load:
    about: The path of a file that is loaded here, from this file's folder.
    private: true
    attrs: {prefix: what it is served under}
  laravel-computed-file:
    about: A place that loads files by a computed name.
    private: true
    attrs: {prefixed: a prefix may apply there}
  laravel-route-file: {about: A file in a folder of routes., private: true}
  laravel-dead-file: {about: A route file that the application leaves out., private: true}
  laravel-explicit-routing: {about: The application lists its route files in `withRouting`., private: true}

extractors:
  - id: laravel/loaded-file
    languages: [php]
    gate: &routing '\bRoute\b|[rR]outer\b|loadRoutesFrom|withRouting'
    call:
      any: [{name: loadRoutesFrom}, {name: group, any: [&router {on: [Route, router]}, {earlier: *router}, {earlier: {name: prefix}}]}]
      args: {-1|routes|callback|path: {each: {not: {kind: function}, as: $PATH}}}
    emit: &load {laravel-load: '{PATH|text}', at: '{PATH|ref}'}

  - id: laravel/required-file
    languages: [php]
    gate: '\bRoute\b|[rR]outer\b|require(_once)?[ (]*(__DIR__|base_path)'
    operation: {modifier: [require, require_once, include, include_once], args: {0: $PATH}}
    emit: *load

  - id: laravel/with-routing
    replaces: [laravel/health, laravel/explicit-routing]
    files: ['**/bootstrap/app.php']
    call:
      name: withRouting
      all: [{optional: true, args: {web: '$WEB?', api: '$API?', apiPrefix: '$PREFIX?', health: '$HEALTH?'}, not: {args: {using: {}}}}]
    emit:
      - {laravel-load: '{WEB|text}'}
      - {laravel-load: '{API|text}', prefix: "/{PREFIX|text or not PREFIX and 'api' or ''}"}
      - {endpoint: '{HEALTH|text}', method: GET, framework: laravel, family: laravel}
      - {laravel-explicit-routing: withRouting}

  # What the helpers for paths give, as seen from this file's folder.
  - id: laravel/path-helpers
    languages: [php]
    along: true
    call:
      any:
        - {callee: {is: [base_path, app_path], as: $ROOTED}, args: {0: '$BELOW?'}}
        - {callee: module_path, args: {1: '$BELOW?'}}
        - {callee: dirname, args: {0: [{is: __FILE__, as: $ITSELF}, $INNER], 1: {optional: true, as: $LEVELS}}}
    let:
      root: "{ROOTED and unit or file|match:'^(.*?)/(?:app/)?Providers/'}"
      rooted: "{root|relative:file.dir}/{ROOTED == 'app_path' and 'app' or '.'}/{BELOW|text or ''}"
    if: not LEVELS
    emit: {symbol: '{match|ref}', text: "{ITSELF and '.' or INNER|text|suffix:'/..' or rooted}"}

  - id: laravel/own-folder
    languages: [php]
    gate: __DIR__
    along: true
    operation: {args: {0: [__DIR__, {name: dirname, args: {0: __DIR__}}]}}
    emit: {symbol: __DIR__, text: .}

  - id: laravel/api-file
    files: ['**/routes/**/*.php']
    emit: {laravel-route-file: '{file}'}

links:
  - id: laravel/mounted-file
    from: laravel-load
    emit: {route-mount: "{prefix or '/'}", files: '{value|expand|path}'}

  - id: laravel/computed-file
    from: laravel-load
    if: not value|expand
    join:
      - {as: group, kind: laravel-group, if: group.prefixed, in: around, take: optional}
      - {as: outer, kind: laravel-load, if: outer.value|expand|path|is:file, in: repo, take: optional}
    emit: {laravel-computed-file: '{file}', prefixed: "{(prefix or group.value or outer.value) and 'true'}"}

  # A file that nothing is seen to load may be among those with computed names. Else the two stock files have their stock places.
  - id: laravel/unloaded-api-file
    replaces: [laravel/unknown-prefix, laravel/computed-prefix]
    from: laravel-route-file
    unless: {file.path: routes/web\.php}
    join:
      - {as: mount, kind: route-mount, on: {files: '{value}'}, in: repo, take: none}
      - {as: loaders, kind: laravel-computed-file, if: loaders.file != file, in: units, take: list}
      - {as: loader, kind: laravel-computed-file, if: loader.file != file and loaders.value|count == 1, in: units, take: optional}
      - {as: explicit, kind: laravel-explicit-routing, take: optional}
    let: {stock: "{file.path == 'routes/api.php' and not loaders.value}"}
    emit:
      - {route-scope: /api, family: laravel, if: '{stock and not explicit.value}'}
      - {laravel-dead-file: '{value}', if: '{stock and explicit.value}'}
      - {route-mount: /, files: '{value}', at: loader, if: '{loader.prefixed}', partial: 'true', why: its file's name is computed}
      - {route-mount: /, files: '{value}', expected: 'true', if: '{loaders.prefixed or not (loaders.value or stock)}'}

  - id: laravel/dead-file
    from: composed-route
    join: {as: dead, kind: laravel-dead-file, in: file}
    where: {family: laravel}
    drop: true

tests:
  - name: laravel-route-service-provider
    files:
      composer.json: '{"require": {"laravel/framework": "^9.0", "laravel/cashier": "^14.0"}}'
      app/Providers/RouteServiceProvider.php: |
        <?php
        use Illuminate\Support\Facades\Route as Facade;
        class RouteServiceProvider extends ServiceProvider {
            public function boot() {
                Facade::prefix('rest')->middleware('api')->group(base_path('routes/api.php'));
                Facade::group(['prefix' => 'staff'], function () { require base_path('routes/staff.php'); });
            }
        }
      routes/api.php: "<?php\nRoute::prefix('v1')->group(__DIR__ . '/api/v1.php');\n"
      routes/api/v1.php: "<?php\nRoute::get('orders', fn () => []);\n"
      routes/staff.php: "<?php\nRoute::get('shifts', fn () => []);\n"
      routes/web.php: "<?php\nAuth::routes(['register' => false]);\n"
    expect:
      facts: {route: [/rest/v1/orders, /staff/shifts, /login, /password/email]}
      matches: ['composed-route:/stripe/webhook[webhook_provider=Stripe]']
      no_facts: {route: [/api/v1/orders, /api/orders, /shifts, /register]}

  - name: laravel-with-routing
    files:
      composer.json: '{"require": {"laravel/framework": "^12.0", "laravel/cashier": "^15.0"}}'
      app/Providers/AppServiceProvider.php: "<?php\nCashier::ignoreRoutes();\n"
      bootstrap/app.php: |
        <?php
        return Application::configure(basePath: dirname(__DIR__))
            ->withRouting(
                web: __DIR__.'/../routes/web.php',
                api: [__DIR__.'/../routes/api.php'],
                health: '/up',
                then: function () {
                    Route::prefix('hooks')->group(base_path('routes/hooks.php'));
                },
            )->create();
      routes/web.php: "<?php\nRoute::get('home', fn () => []);\n"
      routes/api.php: "<?php\nRoute::get('user', fn () => []);\n"
      routes/hooks.php: "<?php\nRoute::post('mail', fn () => []);\n"
    expect:
      facts: {route: [/home, /api/user, /hooks/mail, /up]}
      no_facts: {route: [/user, /mail, /stripe/webhook]}

  - name: laravel-api-file-by-convention
    files:
      composer.json: '{"require": {"laravel/framework": "^10.0", "laravel/cashier": "^15.0"}}'
      config/cashier.php: "<?php\nreturn ['path' => env('CASHIER_PATH', 'billing')];\n"
      routes/api.php: "<?php\nRoute::get('user', fn () => []);\n"
      routes/api/legacy.php: "<?php\nRoute::get('stock', fn () => []);\n"
      routes/api.v2.php: "<?php\nRoute::prefix('api/v2')->group(fn () => Route::get('me', fn () => []));\n"
    expect:
      facts: {route: [/api/user, /api/v2/me, /billing/webhook]}
      matches: ['route:/stock[partial=true]']

  - name: laravel-using-drops-the-defaults
    files:
      composer.json: '{"require": {"laravel/framework": "^12.0"}}'
      bootstrap/app.php: |
        <?php
        return Application::configure()->withRouting(using: function () {
            Route::prefix('site')->group(base_path('routes/web.php'));
        })->create();
      routes/web.php: "<?php\nRoute::get('home', fn () => []);\n"
      routes/api.php: "<?php\nRoute::get('user', fn () => []);\n"
    expect:
      facts: {route: [/site/home]}
      no_facts: {route: [/api/user, /user]}

  - name: laravel-files-loaded-by-a-computed-name
    files:
      composer.json: '{"require": {"laravel/framework": "^10.0"}}'
      routes/web.php: |
        <?php
        Auth::routes(['verify' => true]);
        Route::prefix('shop')->group(base_path('routes/shop.php'));
        foreach (glob(__DIR__ . '/staff/*.php') as $file) { Route::prefix('staff')->group($file); }
      routes/shop.php: "<?php\nRoute::get('cart', fn () => []);\n"
      routes/staff/rota.php: "<?php\nRoute::get('rota', fn () => []);\n"
    expect:
      matches: ['route:/staff/rota[partial=true]', 'route:/shop/cart', 'route:/email/resend[method=POST]']
      no_matches: ['route:/shop/cart[partial=true]', 'route:/login[partial=true]']

  - name: laravel-module-files
    files:
      composer.json: '{"require": {"laravel/framework": "^10.0"}}'
      Modules/Blog/Providers/Routes.php: "<?php\nRoute::prefix('blog')->group(module_path('Blog', '/Routes/web.php'));\n"
      Modules/Blog/Routes/web.php: "<?php\nRoute::get('posts', fn () => []);\n"
    expect:
      facts: {route: [/blog/posts]}
      no_facts: {route: [/posts]}
