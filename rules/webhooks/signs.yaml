# yaml-language-server: $schema=../../docs/pack.schema.json
# What code shows about incoming webhooks. `proof` marks a check that only a receiver makes; `rank` says how surely it names the
# provider: 1 for the provider's own header or verifier, 2 for its name on a secret or helper, 3 for a header that several share.
rewrites:
  webhook-verifier:
    - ['(?s).*(?:onstruct|^[pP]arse|checkout\.session|payment_intent).*', stripe]
    - ['(?s).*(?:PAYMENT\.|verify-webhook|_notify).*', paypal]
    - ['(?s).*(?:merchant_order|data\.id|request-id).*', mercadopago]
    - ['(?s).*(?:unmarshal|NewWebhookVerifier|Secret\().*', paddle]
    - ['(?s).*(?:SecretsVerifier|is_valid_request|Slack).*', slack]
    - ['.*RequestValidator.*', twilio]
    - ['WebhookEvent.*', paypal]
    - ['.*verifyAndReceive.*', github]
    - ['(?:authenticate|ShopifyAPI).*', shopify]
    - ['.*(?:AndDecode|signedPayload).*', appstore]
    - ['verif-hash', flutterwave]
    - ['(?i).*ed25519', discord]
    - ['(?i).*checksum', wompi]

extractors:
  - id: webhooks/provider-checks
    languages: &languages [javascript, typescript, python, ruby, php, go, java, kotlin, csharp, rust]
    roles: &roles [source]
    within: text
    regex:
      - >-
        (?x) (?i)\b(?:HTTP_)?(?:x[-_])?(?<name>stripe|paddle|workos|slack|twilio|paystack|mux|linear|vercel|hubspot|typeform
        |creem|plaid)[-_](?:signature|verification\b)
      - >-
        (?x) (?i)x[-_](?<name>github[-_](?:event|delivery)|gitlab[-_](?:token|event)|shopify[-_](?:hmac|topic)|square[-_]hmac
        |razorpay[-_]signature|wc[-_]webhook|telegram[-_]bot[-_]api)
      - '(?i)(?<name>paypal)[-_](?:transmission[-_]sig|auth[-_]algo)'
    emit: {webhook-sign: '{name}', proof: 'true', rank: '1'}

  - id: webhooks/verifiers
    languages: *languages
    roles: *roles
    within: text
    regex:
      - '(?:[wW]ebhooks?|EventUtility)\s*(?:\.|::|->)\s*[cC]onstruct_?[eE]vent'
      - '[''"](?:checkout\.session\.completed|payment_intent\.succeeded|PAYMENT\.CAPTURE\.COMPLETED)[''"]\s*(?:[:){\n]|=>|->)'
      - 'webhooks\.(?:unmarshal|verifyAndReceive)\(|authenticate\.webhook\(|verifyAndDecodeNotification|\[:signedPayload\]'
      - 'notifications/verify-webhook-signature|_notify-validate|verif-hash|(?i:x-signature-ed25519|x[-_]event[-_]checksum)'
      - '[''"](?:merchant_order|data\.id)[''"]\s*[\]):]|;request-id:'
      - 'signature(?:\??\.|[''"]\]\[[''"])checksum'
      - 'shopify\.(?:processWebhooks|webhooks\.(?:process|validate))|twilio\.(?:webhook|validateRequest)\(|github\.ValidatePayload\('
      - 'paddle\.NewWebhookVerifier\(|slack\.NewSecretsVerifier\(|verifySlackRequest\(|Slack::Events::Request\.new|WebhookEvent\.verify\('
      - '\.is_valid_request\(\s*(?:body\s*=\s*)?(?:await )?request\.(?:get_data|body|data)'
      - 'Twilio::Security::RequestValidator|RequestValidator\([^()\n]*(?:\([^()\n]*)?(?i:twilio|auth_?token)'
      - 'github\.ParseWebHook\(|ShopifyAPI::Webhooks::Registry\.process'
      - 'Verifier(?:\(\))?\)?\s*(?:->|\.)verify\(\s*\$?\w+,\s*(?:new )?Secret\('
      - '[pP]arse_?(?:[eE]vent_?[nN]otification|[tT]hin_?[eE]vent)\('
      - '@clerk/\w+/webhooks|@polar-sh/sdk/webhooks'
    emit: {webhook-sign: "{match|rewrite:'webhook-verifier'}", proof: 'true', rank: "{match|keep:'onstruct'|then:'2'|or:'1'}"}

  # Mercado Pago's signature is optional, so many receivers only read the notification's topic or the id in it.
  - id: webhooks/mercado-pago-notifications
    languages: *languages
    roles: *roles
    when: package:{mercadopago*,mercadopago/*,com.mercadopago:*,github.com/mercadopago/*}
    within: text
    regex:
      - '[''"]subscription_(?:preapproval|authorized_payment)[''"]'
      - '(?:[^.\w]|\breq\.|\brequest\.)(?:body|query)\??\.data\??\.id\b'
    emit: {webhook-sign: mercadopago, proof: 'true', rank: '3'}

  # A header that is assigned belongs to a hook that the application sends.
  - id: webhooks/shared-checks
    languages: *languages
    roles: *roles
    within: text
    regex:
      - >-
        (?x) (?i)(?:headers?|META|get|getHeader\w*|_SERVER
        |env)\s*[\[(]\s*(?:\w+\s*=\s*)?['"](?<header>(?:HTTP_)?(?:x[-_][\w-]*?(?:signature|hmac)|[\w-]*?webhook[-_](?:signature|secret
        |token)|svix[-_](?:id|signature))[\w-]*)['"](?<assigned>\]\s*=[^=])?
      - '(?i)\b(?<header>x_\w*signature\w*)\s*:[^=\n]*(?:=\s*|, )Header\('
      - '\b(?<header>Webhook\([^()\n]*\)\s*\.verify\(|wh\.[vV]erify\()'
    unless: {assigned: '(?s).+'}
    emit:
      webhook-sign: "{header|keep:'(?i)hub.signature.256'|then:'github'|or:header}"
      proof: 'true'
      rank: '3'

  - id: webhooks/named-helpers
    languages: *languages
    roles: *roles
    gate: '[wW]ebhook|[sS]ignature|WEBHOOK'
    regex:
      - >-
        (?x) (?i)\b(?<helper>(?:verify|validate|check|is_?valid|handle|process|construct|parse)\w*?(?:webhook|signature)\w*
        |\w*signature_?(?:is_?)?valid\w*|\w*webhook_?handler)\b(?:[^\n]*\bonly:(?<only>[^\n]*))?
      - '\b(?<secret>\w+?_(?:WEBHOOKS?|EVENTS?|SIGNING)_(?:SECRET|KEY|ID|SIGNING)|\w+?(?:_webhook_secret|WebhookSecret))'
    emit:
      - webhook-sign: '{helper}'
        helper: '{helper}'
        callee: '{helper|ref}'
        only: "{only|match:'\\w+'|join:' '}"
        proof: "{helper|keep:'(?i)^(?:verify|validate|construct).*webhook(?:_?(?:signature|event|request|payload))?$'|then:'true'}"
        rank: '2'
      - {webhook-sign: '{secret}', rank: '2'}

  # Providers that a handler would hardly name unless it hears from them; it may well post to Slack or GitHub.
  - id: webhooks/mentions
    languages: *languages
    roles: *roles
    within: text
    regex: '(?i)(?:stripe|mercado_?pago|lemon_?squeezy|paypal|paddle|wompi|razorpay|paystack|clerk|mollie|revenuecat|whatsapp)'
    emit: {webhook-mention: '{match|lower}'}

  # Parsing these files also gives the symbols that a named handler resolves through.
  - id: webhooks/functions
    languages: *languages
    roles: *roles
    exclude: ['**/*.{tsx,jsx}']
    gate: >-
      (?x) (?i)[-_](?:signature|hmac)[\w-]*['"]|(?:verify|valid)\w*signature|signature_?valid|webhook\w*\s*(?:\(|=\s*(?:async|\(
      |function))|webhooks?_?secret|x[-_](?:github|gitlab|shopify|event)[-_]|construct_?event|signedPayload|merchant_order|data\.id['"]
      |secretsverifier|requestvalidator|is_valid_request|slackrequest|slack::events|webhooks::registry|webhookevent\.verify
      |new\x20secret\(|verifier\(\)|parse_?(?:event_?notification|thin_?event)
      |webhooks\.(?:unm|ver)|session\.completed|subscription_preapproval|body\??\.data\??\.id
    syntax:
      kind: [function_declaration, function_definition, function_item, method, method_declaration, method_definition, variable_declarator]
      child: {field: name, as: NAME}
      not: {kind: variable_declarator, not: {parent: {parent: {kind: [program, export_statement]}}}}
    emit: {webhook-function: "{NAME|replace:'[?!]$',''}"}

links:
  - id: webhooks/place-signs
    from: webhook-sign
    join:
      - {as: around, kind: webhook-function, in: around, take: optional}
    set: {provider: "{value|rewrite:'webhook-provider'|keep:'.'}", function: '{only|or:around.value}'}

  # A helper says what the code that defines it says.
  - id: webhooks/follow-helpers
    from: webhook-sign
    where: {helper: '.+'}
    join:
      - {as: inner, kind: webhook-sign, on: {function: '{helper}'}, where: {inner.proof: 'true', inner.helper: ''}, take: all}
    # Several providers' helpers may share a name, so only the one that the call leads to is sure.
    let: {sure: '{callee|defined_in|is:inner.file}'}
    emit:
      webhook-sign: '{inner.value}'
      provider: '{inner.provider}'
      proof: 'true'
      rank: "{sure|then:inner.rank|or:'3'}"
      function: '{function}'

tests:
  - name: checks-name-the-provider
    why: The check may lie in the handler, a named controller or a helper; a header that is sent is no check.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}}'
      app.js: |
        const payments = require('./payments');
        const app = require('express')();
        app.post('/events', payments.receive);
        app.post('/checkout', payments.checkout);
        app.post('/push', (req, res) => { if (!verifySignature(req)) res.sendStatus(401); });
        app.post('/orders', (req, res) => { compare(req.get('X-Signature'), process.env.LEMONSQUEEZY_WEBHOOK_SECRET); });
        app.post('/relay', (req, res) => { headers['X-Acme-Signature'] = sign(req.body); });
        app.post('/wallet', (req, res) => { checkSignature(req.body.message); });
      verify.js: "function verifySignature(req) { return req.headers['x-hub-signature-256'] === digest(req); }\n"
      payments.js: |
        exports.receive = (req, res) => { stripe.webhooks.constructEvent(req.body, req.get('stripe-signature'), secret); };
        exports.checkout = (req, res) => { stripe.checkout.sessions.create({}); };
    expect:
      matches: ['webhook:/events[provider=Stripe]', 'webhook:/push[provider=GitHub]', 'webhook:/orders[provider="Lemon Squeezy"]']
      no_facts: {webhook: [/checkout, /relay, /wallet]}

  - name: actions-in-other-languages
    why: Only the action that checks the sender receives, and a payment library beside a bare webhook path names its provider.
    files:
      shop/composer.json: '{"require": {"laravel/framework": "^11.0"}}'
      shop/routes/web.php: |
        <?php
        use App\Http\Controllers\PayController;
        Route::post('/pay/inbound', [PayController::class, 'inbound']);
        Route::post('/pay/start', [PayController::class, 'start']);
      shop/app/Http/Controllers/PayController.php: |
        <?php
        namespace App\Http\Controllers;
        class PayController {
            public function inbound($request) { $this->check($request->header('Paddle-Signature')); }
            public function start() {}
        }
      api/requirements.txt: "flask\n"
      api/app.py: |
        import mercadopago
        from flask import Flask
        app = Flask(__name__)
        @app.post("/webhook")
        def receive(): ...
        @app.post("/webhooks/crm")
        def crm(): ...
    expect:
      matches: ['webhook:/pay/inbound[provider=Paddle]', 'webhook:/webhook[provider="Mercado Pago"]']
      no_matches: ['webhook:/webhooks/crm[provider~.]']
      no_facts: {webhook: [/pay/start]}

  - name: unsigned-notifications-and-checkout-returns
    why: The id in a response is no notification, and Razorpay's checkout sends its signature through the browser.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0", "mercadopago": "^2.0.0"}}'
      app.js: |
        const app = require('express')();
        app.post('/pagos', async (req, res) => { await new Payment(client).get({ id: req.body.data.id }); });
        app.post('/planes', (req, res) => { if (req.body.type === 'subscription_preapproval') renew(); });
        app.post('/pedidos', async (req, res) => { const reply = await create(); res.send(reply.body.data.id); });
        app.post('/verify', (req, res) => { compare(req.body.razorpay_signature); });
        app.post('/captured', (req, res) => { compare(req.get('X-Razorpay-Signature')); });
    expect:
      matches: ['webhook:/pagos[provider="Mercado Pago"]', 'webhook:/planes', 'webhook:/captured[provider=Razorpay]']
      no_facts: {webhook: [/pedidos, /verify]}

  - name: paddle-check-in-go
    files:
      main.go: |
        package main
        import "github.com/gin-gonic/gin"
        func main() { r := gin.New(); r.POST("/in", in); r.POST("/other", other) }
        func in(c *gin.Context) { paddle.NewWebhookVerifier(secret).Verify(c.Request) }
        func other(c *gin.Context) {}
    expect:
      matches: ['webhook:/in[provider="Paddle"]']
      no_facts: {webhook: [/other]}

  - name: slack-check-in-py
    files:
      app.py: |
        from flask import Flask, request
        app = Flask(__name__)
        @app.post('/in')
        def a():
            SignatureVerifier(secret).is_valid_request(request.get_data(), request.headers)
        @app.post('/other')
        def b(): ...
    expect:
      matches: ['webhook:/in[provider="Slack"]']
      no_facts: {webhook: [/other]}

  - name: slack-check-in-go
    files:
      main.go: |
        package main
        import "github.com/gin-gonic/gin"
        func main() { r := gin.New(); r.POST("/in", in); r.POST("/other", other) }
        func in(c *gin.Context) { slack.NewSecretsVerifier(c.Request.Header, secret) }
        func other(c *gin.Context) {}
    expect:
      matches: ['webhook:/in[provider="Slack"]']
      no_facts: {webhook: [/other]}

  - name: twilio-check-in-py
    files:
      app.py: |
        from flask import Flask, request
        app = Flask(__name__)
        @app.post('/in')
        def a():
            RequestValidator(auth_token).validate(request.url, request.form, signature)
        @app.post('/other')
        def b(): ...
    expect:
      matches: ['webhook:/in[provider="Twilio"]']
      no_facts: {webhook: [/other]}

  - name: paddle-check-in-php
    files:
      src/Controller/B.php: |
        <?php use Symfony\Component\Routing\Attribute\Route;
        use Paddle\SDK\Notifications\Verifier;
        class B { #[Route('/in', methods: ['POST'])] function a($r) { (new Verifier())->verify($r, new Secret($k)); }
        #[Route('/other')] function b() {} }
    expect:
      matches: ['webhook:/in[provider="Paddle"]']
      no_facts: {webhook: [/other]}

  - name: stripe-thin-events
    files:
      a.js: |
        const app = require('express')();
        app.post('/in', (req, res) => { client.parseEventNotification(req.body, sig, secret); });
        app.post('/other', h);
    expect:
      matches: ['webhook:/in[provider="Stripe"]']
      no_facts: {webhook: [/other]}
