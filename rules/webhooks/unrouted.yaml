# yaml-language-server: $schema=../../docs/pack.schema.json
# Receivers that no route declares: a library serves them, or they are a Firebase function or a PHP script.
defaults:
  languages: [javascript, typescript]
  roles: [source]

kinds:
  better-auth-hook: {about: A plugin's path., private: true, attrs: {provider: who calls it, package: the plugin}}
  better-auth-base: {about: The path that Better Auth is served under., private: true}

extractors:
  - id: webhooks/better-auth-plugins
    when: &plugins package:{@better-auth/stripe,@polar-sh/better-auth}
    gate: 'stripeWebhookSecret|webhooks\('
    call: {any: [{args: {stripeWebhookSecret: $STRIPE}}, {callee: webhooks, args: {secret: $POLAR}}]}
    emit:
      - {better-auth-hook: /stripe/webhook, provider: Stripe, package: '@better-auth/stripe', if: '{STRIPE}'}
      - {better-auth-hook: /polar/webhooks, provider: Polar, package: '@polar-sh/better-auth', if: '{POLAR}'}

  - id: webhooks/better-auth-base
    when: *plugins
    call: {name: betterAuth, args: {basePath: {kind: string, as: $BASE}}}
    emit: {better-auth-base: "{BASE|text|replace:'/$',''}"}

  - id: webhooks/django-paypal
    languages: [python]
    gate: 'paypal\.standard'
    call: {name: include, args: {0: {is: paypal.standard.ipn.urls, as: $MODULE}}}
    emit: {endpoint: /, method: POST, webhook_provider: PayPal, framework: django, family: python, at: '{MODULE|ref}'}

  - id: webhooks/firebase-functions
    when: package:firebase-functions
    gate: onRequest
    variable: {name: $NAME, any: [{on: exports}, {modifier: export}], value: {call: {name: onRequest, args: {-1: $HANDLER}}}}
    emit: {webhook-candidate: '/{NAME}', action: '{HANDLER|ref}', id: '{file}:{NAME}', home: '{file}'}

  # A script reads the request at its top level. Files that others include, and tools that try a hook out, answer no provider.
  - id: webhooks/php-scripts
    replaces: [webhooks/php-script-candidates]
    languages: [php]
    gate: 'php://input'
    call: {name: file_get_contents, args: {0: 'php://input'}, not: {inside: {kind: function}}}
    unless:
      file.name: '(?i)index\.php|.*(?:test|simul|config|regist|setup|save|send|prueba).*'
      file.dir: '(?i)(?:.*/)?(?:admin|includes?|src|app|lib)(?:/.*)?'
    emit:
      webhook-candidate: "/{file.path|replace:'^(?:public|public_html|www|htdocs)/',''}"
      whole_file: 'true'
      id: '{file}'
      home: '{file}'

links:
  - id: webhooks/better-auth
    from: better-auth-hook
    join:
      - {as: plugin, kind: package, on: {value: '{package}'}, in: units}
      - {as: base, kind: better-auth-base, take: optional}
    emit:
      {webhook-candidate: "{base.value or '/api/auth'}{value}", webhook_provider: '{provider}', id: '{file}:{value}', home: '{file}'}

tests:
  - name: better-auth-payment-plugins
    why: Polar's plugin serves its hook only where the application asks for it.
    files:
      a/package.json: '{"dependencies": {"@better-auth/stripe": "1.3.0", "@polar-sh/better-auth": "1.1.0"}}'
      a/auth.ts: 'export const auth = betterAuth({ plugins: [stripe({ stripeWebhookSecret: secret }), polar({ use: [portal()] })] })'
      b/package.json: '{"dependencies": {"@polar-sh/better-auth": "1.1.0"}}'
      b/auth.ts: "export const auth = betterAuth({ basePath: '/id', plugins: [polar({ use: [webhooks({ secret })] })] })"
    expect:
      project: {existing_webhook_paths: [/api/auth/stripe/webhook (Stripe), /id/polar/webhooks (Polar)]}
  - name: php-scripts
    files:
      public/pagos/eventos.php: |
        <?php
        $event = json_decode(file_get_contents('php://input'), true);
        check($_SERVER['HTTP_X_EVENT_CHECKSUM']);
      public/carrito.php: |
        <?php
        $item = json_decode(file_get_contents('php://input'), true);
      Webhook.php: |
        <?php
        class Webhook {
            function body() {
                $body = file_get_contents('php://input');
            }
        }
    expect:
      project: {existing_webhook_paths: [/pagos/eventos.php (Wompi)]}
  - name: django-paypal
    files:
      urls.py: |
        from django.urls import include, path
        urlpatterns = [path('paypal/', include('paypal.standard.ipn.urls')), path('pdt/', include('paypal.standard.pdt.urls'))]
    expect:
      project: {existing_webhook_paths: [/paypal (PayPal)]}
  - name: firebase-functions
    files:
      package.json: '{"dependencies": {"firebase-functions": "6.0.0"}}'
      index.js: |
        exports.paid = functions.region('europe-west1').https.onRequest((req, res) => { stripe.webhooks.constructEvent(req.rawBody); });
        exports.checkout = onRequest((req, res) => { stripe.checkout.sessions.create({}); });
    expect:
      project: {existing_webhook_paths: [/paid (Stripe)]}
