# yaml-language-server: $schema=../../docs/pack.schema.json
# Receivers that no route declares: a library serves them, or they are a Firebase function or a PHP script.
extractors:
  - id: webhooks/better-auth-plugins
    languages: [javascript, typescript]
    roles: [source]
    when: package:{@better-auth/stripe,@polar-sh/better-auth}
    regex:
      - '\b(?<stripe>stripeWebhookSecret)\b[\s:,]'
      - '\b(?<polar>webhooks)\(\s*\{'
    emit:
      - {better-auth-hook: /stripe/webhook, provider: Stripe, package: '@better-auth/stripe', if: '{stripe}'}
      - {better-auth-hook: /polar/webhooks, provider: Polar, package: '@polar-sh/better-auth', if: '{polar}'}

  - id: webhooks/better-auth-base
    languages: [javascript, typescript]
    roles: [source]
    when: package:{@better-auth/stripe,@polar-sh/better-auth}
    section: {from: '\bbetterAuth\(', extent: braces}
    regex: '\bbasePath:\s*[''"`](?<base>/[\w/-]*)[''"`]'
    emit: {better-auth-base: "{base|replace:'/$',''}"}

  - id: webhooks/django-paypal
    files: ['**/urls.py']
    roles: [source]
    gate: 'paypal\.standard'
    within: strings
    regex: 'paypal\.standard\.ipn\.urls'
    emit: {endpoint: /, method: POST, webhook_provider: PayPal, framework: django, family: python}

  - id: webhooks/firebase-functions
    languages: [javascript, typescript]
    roles: [source]
    when: package:firebase-functions
    regex: '^(?:exports\.|export const )(?<name>\w+) = (?:[\w.\s]|\([^()]*\))*?\bonRequest\('
    extent: braces
    emit: {webhook-candidate: '/{name}', over: '{block|ref}', id: '{file}:{name}', home: '{file}'}

  # A script reads the request at its top level, where a class or function would be indented.
  - id: webhooks/php-scripts
    languages: [php]
    roles: [source]
    gate: 'php://input'
    regex: '^\$\w+\s*=[^\n;]*php://input'
    within: text
    unless: {file.name: '(?i)index\.php|.*(?:test|simul|config|regist|setup|save|send|prueba).*', file.dir: '(?i)(?:.*/)?(?:admin|includes?|src|app|lib)(?:/.*)?'}
    emit: {php-script: "/{file.path|replace:'^(?:public|public_html|www|htdocs)/',''}"}

links:
  - id: webhooks/better-auth
    from: better-auth-hook
    join:
      - {as: plugin, kind: package, on: {value: '{package}'}, in: units}
      - {as: base, kind: better-auth-base, take: optional}
    emit: {webhook-candidate: "{base.value|or:'/api/auth'}{value}", webhook_provider: '{provider}', id: '{file}:{value}', home: '{file}'}

  - id: webhooks/php-script-candidates
    from: php-script
    emit: {webhook-candidate: '{value}', whole_file: 'true', id: '{file}', home: '{file}'}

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
