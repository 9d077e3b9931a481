# yaml-language-server: $schema=../../../docs/pack.schema.json
# Where Laravel mounts its route files, and the routes that its first-party packages add.
rewrites:
  laravel-auth-routes:
    - ['^login$', 'GET POST /login']
    - ['^logout$', 'POST /logout']
    - ['^register$', 'GET POST /register']
    - ['^reset$', 'GET POST /password/reset, POST /password/email, GET /password/reset/:token']
    - ['^verify$', 'GET /email/verify, GET /email/verify/:id/:hash, POST /email/resend']

extractors:
  # A file that a group, a `require` or a provider loads takes the prefixes of the groups around that place.
  - id: laravel/loaded-file
    languages: [php]
    exclude: ['**/*.blade.php']
    roles: [source]
    when: &declared package:laravel/framework or package:laravel/lumen-framework or package:illuminate/support or config:artisan
    mentions: 'Illuminate\\Support\\Facades\\Route\b'
    gate: 'Route::|(->|::)group\(|loadRoutesFrom'
    syntax:
      kind: [function_call_expression, binary_expression, string, encapsed_string]
      regex: &file-path '^(?:(?<base>base_path|app_path)\(|module_path\([^,]+,|(?<up>dirname\()?__DIR__\)?\s*\.)?\s*["'']/?(?<path>[\w./-]+\.php)["'']\)?$'
      parent:
        any:
          - kind: &includes [require_expression, require_once_expression, include_expression, include_once_expression]
          - {kind: parenthesized_expression, parent: {kind: *includes}}
          - {kind: argument, parent: &loader {parent: {child: {field: name, regex: '^(group|loadRoutesFrom)$'}}}}
          - {kind: array_element_initializer, parent: {parent: {kind: argument, parent: *loader}}}
    let:
      rooted: &rooted "{base|replace:'base_path','/'|replace:'app_path','/app/'|suffix:path|prefix:unit|replace:'^\\./',''}"
      relative: &relative "{up|then:'../'|suffix:path|or:path|path}"
      module: "{match|keep:'^module_path'|then:file|replace:'(app/)?Providers/.*',''|suffix:path}"
    emit: {route-mount: /, files: '{rooted|or:module|or:relative}', family: laravel}

  - id: laravel/computed-file
    languages: [php]
    exclude: ['**/*.blade.php']
    roles: [source]
    when: *declared
    mentions: 'Illuminate\\Support\\Facades\\Route\b'
    gate: '(->|::)group\('
    syntax:
      kind: [variable_name, member_call_expression, binary_expression, function_call_expression]
      not: {regex: *file-path}
      parent:
        any:
          - {kind: *includes, inside: {kind: [scoped_call_expression, member_call_expression], child: {field: name, regex: '^group$'}}}
          - kind: argument
            not: {before: {kind: argument}}
            parent: {parent: {regex: '^Route::[\s\S]*prefix', child: {field: name, regex: '^group$'}}}
    emit: {laravel-computed-file: '{file}'}

  - id: laravel/with-routing
    files: &bootstrap ['**/bootstrap/app.php']
    roles: [source]
    gate: 'withRouting'
    syntax:
      kind: [function_call_expression, binary_expression]
      regex: *file-path
      inside:
        kind: argument
        regex: '^(?<group>web|api)\s*:'
        parent:
          not: {child: {regex: '^using\s*:'}}
          child: {optional: true, regex: '^apiPrefix\s*:', child: {nth: 1, as: PREFIX}}
          parent: {child: {field: name, regex: '^withRouting$'}}
    let:
      rooted: *rooted
      relative: *relative
      api: "{PREFIX|text|prefix:'/'|or:'/api'}"
    emit:
      route-mount: "{group|keep:'web'|then:'/'|or:api}"
      files: '{rooted|or:relative}'
      family: laravel

  - id: laravel/health
    files: *bootstrap
    roles: [source]
    regex: '\bhealth:\s*["''](?<path>[^"''\n]+)'
    emit: {endpoint: '{path}', method: GET, framework: laravel, family: laravel}

  - id: laravel/explicit-routing
    files: *bootstrap
    roles: [source]
    regex: '->withRouting\('
    extent: braces
    unless: {block: '(?s).*(foreach|glob\(|Provider::|\$).*'}
    emit: {laravel-explicit-routing: withRouting}

  - id: laravel/api-file
    files: ['**/routes/api.php', '**/routes/api[._-]*.php', '**/routes/api/**/*.php']
    roles: [source]
    when: package:laravel/framework or config:artisan
    emit: {laravel-api-file: '{file}'}

  - id: laravel/auth-scaffolding
    files: ['**/routes/**/*.php']
    roles: [source]
    regex: 'Auth::routes\((?<options>[^)]*)\)'
    let:
      feature: "{options|keep:'verify.\\s*=>\\s*true'|then:'verify'|or:'login'|suffix:' login logout register reset'|split:' '}"
      route: "{feature|rewrite:'laravel-auth-routes'|split:', '}"
    emit:
      endpoint: "{route|match:'/.*'}"
      unless: '{options|match:''(\w+).\s*=>\s*false''|is:feature}'
      method: "{route|match:'[A-Z]+'}"
      framework: laravel
      family: laravel

  - id: laravel/cashier-path
    files: ['**/config/cashier.php']
    regex: '["'']path["'']\s*=>\s*(?:env\([^,)]+,\s*)?["''](?<path>[^"''\n]+)'
    emit: {cashier-path: '{path}'}

  - id: laravel/cashier-off
    files: ['**/Providers/*.php', '**/bootstrap/app.php']
    regex: '\b(?<name>Cashier|LemonSqueezy)::ignoreRoutes\('
    emit: {cashier-ignores-routes: '{name}'}

links:
  # An API file that nothing is seen to load has the stock prefix, unless `withRouting` lists the files and leaves it out.
  - id: laravel/unloaded-api-file
    from: laravel-api-file
    join:
      - {as: mount, kind: route-mount, on: {files: '{value}'}, in: repo, take: none}
      - {as: prefixed, kind: route-scope, in: file, where: {prefixed.value: '/?api(/.*)?', file.name: 'api.+\.php'}, take: none}
      - {as: explicit, kind: laravel-explicit-routing, take: optional}
    emit:
      - {route-scope: /api, family: laravel}
      - {laravel-unloaded-file: '{value}', dead: '{explicit.value}'}

  - id: laravel/dead-file
    from: composed-route
    where: {family: laravel}
    join:
      - {as: unloaded, kind: laravel-unloaded-file, in: file, where: {unloaded.dead: '.+', unloaded.file.name: api.php}}
    drop: true

  - id: laravel/unknown-prefix
    from: composed-route
    where: {family: laravel}
    join:
      - {as: unloaded, kind: laravel-unloaded-file, in: file, unless: {unloaded.file.name: api.php}}
    set: {partial: 'true'}

  # Where a group loads files by a computed name, any route file that nothing else loads may be among them.
  - id: laravel/computed-prefix
    from: composed-route
    where: {family: laravel, file: '(?i)(.*/)?routes/.*'}
    unless: {file.path: 'routes/(web|api)\.php'}
    join:
      - {as: loader, kind: laravel-computed-file, where: {'loader.file|not:file': '.+'}}
      - {as: mount, kind: route-mount, on: {files: '{file}'}, in: repo, take: none}
    set: {partial: 'true'}

  - id: laravel/cashier-webhook
    from: package
    where: {ecosystem: composer, value: 'laravel/cashier|laravel/cashier-paddle|lemonsqueezy/laravel'}
    join:
      - {as: 'off', kind: cashier-ignores-routes, take: none}
      - {as: path, kind: cashier-path, take: optional}
    let:
      provider: "{value|replace:'.*paddle','Paddle'|replace:'.*cashier','Stripe'|replace:'lemon.*','Lemon Squeezy'}"
      stock: "{provider|lower|replace:' ','-'}"
    emit:
      endpoint: '/{path.value|or:stock}/webhook'
      method: POST
      webhook_provider: '{provider}'
      framework: laravel
      family: laravel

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
      matches: ['route:/api/stock[partial=true]']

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
      matches: ['route:/rota[partial=true]', 'route:/shop/cart', 'route:/email/resend[method=POST]']
      no_matches: ['route:/shop/cart[partial=true]', 'route:/login[partial=true]']

  - name: laravel-module-files
    files:
      composer.json: '{"require": {"laravel/framework": "^10.0"}}'
      Modules/Blog/Providers/Routes.php: "<?php\nRoute::prefix('blog')->group(module_path('Blog', '/Routes/web.php'));\n"
      Modules/Blog/Routes/web.php: "<?php\nRoute::get('posts', fn () => []);\n"
    expect:
      facts: {route: [/blog/posts]}
      no_facts: {route: [/posts]}
