# yaml-language-server: $schema=../../../docs/pack.schema.json
# The routes that Laravel UI and the Cashier packages add.
defaults:
  roles: [source]
  emit:
    endpoint: {framework: laravel, family: laravel}

kinds:
  cashier-path: {about: The prefix that Cashier is configured with., private: true}
  cashier-ignores-routes: {about: The class that is told to add no routes., private: true}

rewrites:
  laravel-auth-routes:
    - ['^login$', 'GET POST /login']
    - ['^logout$', 'POST /logout']
    - ['^register$', 'GET POST /register']
    - ['^reset$', 'GET POST /password/reset, POST /password/email, GET /password/reset/:token']
    - ['^verify$', 'GET /email/verify, GET /email/verify/:id/:hash, POST /email/resend']

extractors:
  - id: laravel/auth-scaffolding
    files: ['**/routes/**/*.php']
    call:
      on: Auth
      name: routes
      args: {0: {optional: true, each: {is: false, key: $OFF, together: true}}, verify: {optional: true, is: true, key: $VERIFY}}
    let:
      features: "login logout register reset {VERIFY|text or ''}"
      route: "{features|trim|split:' '|not:(OFF|text)|rewrite:'laravel-auth-routes'|split:', '}"
    emit: {endpoint: "{route|match:'/.*'}", method: "{route|match:'[A-Z]+'}"}

  - id: laravel/cashier-path
    files: ['**/config/cashier.php']
    object: {parent: {kind: return}, keys: {path: [{name: env, args: {1: $PATH}}, $PATH]}}
    emit: {cashier-path: '{PATH|text}'}

  - id: laravel/cashier-off
    files: ['**/Providers/*.php', '**/bootstrap/app.php']
    call: {on: {is: [Cashier, LemonSqueezy], as: $CLASS}, name: ignoreRoutes}
    emit: {cashier-ignores-routes: '{CLASS|name}'}

links:
  - id: laravel/cashier-webhook
    from: package
    where: {ecosystem: composer, value: 'laravel/cashier|laravel/cashier-paddle|lemonsqueezy/laravel'}
    join:
      - {as: 'off', kind: cashier-ignores-routes, take: none}
      - {as: path, kind: cashier-path, take: optional}
    let: {provider: "{value == 'laravel/cashier' and 'Stripe' or value == 'laravel/cashier-paddle' and 'Paddle' or 'Lemon Squeezy'}"}
    emit: {endpoint: '/{path.value or provider|kebab}/webhook', method: POST, webhook_provider: '{provider}'}

tests:
  - name: laravel-ui-and-cashier
    files:
      composer.json: '{"require": {"laravel/framework": "^10.0", "laravel/cashier": "^15.0"}}'
      routes/web.php: "<?php\nAuth::routes(['reset' => false, 'verify' => true]);\n"
    expect:
      facts: {route: [/login, /register, /email/verify, /stripe/webhook]}
      no_facts: {route: [/password/email]}
