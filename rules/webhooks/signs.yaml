# yaml-language-server: $schema=../../docs/pack.schema.json
# What code shows about incoming webhooks. `proof` marks a check that only a receiver makes; `rank` says how surely it names the
# provider: 1 for the provider's own header or verifier, 2 for its name on a secret or helper, 3 for a header that several share.
rewrites:
  webhook-verifier:
    - ['(?s).*(?:onstruct|^[pP]arse|^EventUtility|checkout\.session|payment_intent|customer\.subscription).*', stripe]
    - ['(?s).*(?:PAYMENT\.|CHECKOUT\.|BILLING\.|verify-webhook|_notify).*', paypal]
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

  webhook-payload:
    - ['(?s).*INITIAL_PURCHASE.*', revenuecat]
    - ['(?s).*(?:SubscriptionConfirmation|(?i:amz.sns)).*', sns]
    - ['(?s).*charge\.success.*', paystack]
    - ['(?s).*whatsapp_business.*', whatsapp]
    - ['(?s)^meta.*', lemonsqueezy]
    - ['(?s).*(?:transaction\.notification|Midtrans).*', midtrans]
    - ['(?s).*p_signature.*', paddle]
    - ['(?s).*bt_payload.*', braintree]
    - ['(?s).*state_pol.*', payu]
    - ['(?s)^(?:Update|bot\.|webhookCallback).*', telegram]
    - ['(?s)^MessagingResponse.*', twilio]
    - ['(?i).*callback.token', xendit]
    - ['(?i).*hottok', hotmart]
    - ['(?i).*cc.webhook.*', coinbase]
    - ['(?i).*upstash.*|^verifySignature.*', qstash]
    - [stkCallback, mpesa]
    - ['(?i).*zm.signature', zoom]

extractors:
  - id: webhooks/provider-checks
    languages: &languages [javascript, typescript, python, ruby, php, go, java, kotlin, csharp, rust]
    roles: &roles [source]
    within: text
    regex:
      - >-
        (?x) (?i)(?<listed>,\x20?)?\b(?:HTTP_)?(?:x[-_])?(?<name>stripe|paddle|workos|slack|twilio|paystack|mux|linear|vercel|hubspot|typeform
        |creem|plaid|gitea|wechatpay|btcpay|nowpayments)(?<dash>[-_])(?:signature|sig\b|verification\b)(?<sent>['"]\s*(?::|=>))?
      - >-
        (?x) (?i)x[-_](?<name>github[-_](?:event|delivery)|gitlab[-_](?:token|event)|gitea[-_]event|shopify[-_](?:hmac|topic)|square[-_]hmac
        |razorpay[-_]signature|wc[-_]webhook|telegram[-_]bot[-_]api)
      - '(?i)(?<name>paypal)[-_](?:transmission[-_]sig|auth[-_]algo)'
    # A header in a list is one that CORS allows, and one that is a key is being sent.
    unless: {'listed|then:dash': '-', sent: '.+'}
    emit: {webhook-sign: '{name}', proof: 'true', rank: '1'}

  - id: webhooks/verifiers
    languages: *languages
    roles: *roles
    within: text
    regex:
      - '(?:[wW]ebhooks?|EventUtility)\s*(?:\.|::|->)\s*[cC]onstruct_?[eE]vent|EventUtility\.ParseEvent|[sS]tripe(?:\.|::|\\)Event(?:\.|::)construct'
      - '[''"](?:checkout\.session\.completed|payment_intent\.succeeded|customer\.subscription\.deleted)[''"][ \t]*(?:[:){]|=>|->)'
      - '(?:when |[!=]= ?)[''"](?:checkout\.session\.completed|payment_intent\.succeeded)[''"]'
      - '[''"](?:PAYMENT\.(?:CAPTURE|SALE)\.COMPLETED|CHECKOUT\.ORDER\.APPROVED|BILLING\.SUBSCRIPTION\.ACTIVATED)[''"][ \t]*(?:[:){]|=>|->)'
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
      - '@clerk/\w+/webhooks|@polar-sh/sdk/webhooks|next-sanity/webhook|@sanity/webhook'
    emit: {webhook-sign: "{match|rewrite:'webhook-verifier'}", proof: 'true', rank: "{match|keep:'onstruct'|then:'2'|or:'1'}"}

  # Events, fields and tokens that only one provider sends.
  - id: webhooks/payloads
    languages: *languages
    roles: *roles
    within: text
    regex:
      - >-
        (?x) (?:case|when|[!=]=)\x20?['"](?:INITIAL_PURCHASE|SubscriptionConfirmation|charge\.success|whatsapp_business_account)['"]
        | meta(?:\??\.|['"]\]\[['"])event_name | transaction\.notification\( | new\x20\\Midtrans\\Notification\b
        | \b(?:p_signature|bt_payload|state_pol)\b | Update\.de_json\( | bot\.(?:handle|process)Update\( | webhookCallback\(bot\b
        | MessagingResponse\(\) | \bstkCallback\b | verifySignature(?:AppRouter|Edge)\( | =\x20Webhooks\(\{
      - '(?i)x[-_](?:callback[-_]token|amz[-_]sns[-_]message|hotmart[-_]hottok|cc[-_]webhook|zm[-_]signature)|asaas[-_]access[-_]token[''"][\])]|upstash-signature'
    emit: {webhook-sign: "{match|rewrite:'webhook-payload'}", proof: 'true', rank: '2'}

  # Mercado Pago's signature is optional, so many receivers only read the notification's topic or the id in it.
  - id: webhooks/mercado-pago-notifications
    languages: *languages
    roles: *roles
    when: payment-provider:*[company=mercadopago]
    mentions: 'api\.mercadopago\.com'
    within: text
    regex:
      - '[''"]subscription_(?:preapproval|authorized_payment)[''"]'
      - '(?:[^.\w]|\breq\.|\brequest\.)(?:body|query)\??\.data\??\.id\b'
      - '\btopic(?:[''"][\])])? ?[!=]==? ?[''"]payment[''"]|[!=]= ?[''"]payment\.(?:created|updated)[''"]'
    emit: {webhook-sign: mercadopago, proof: 'true', rank: '2'}

  # A header that is assigned belongs to a hook that the application sends; storage, wallets and devices sign other requests.
  - id: webhooks/shared-checks
    languages: *languages
    roles: *roles
    within: text
    regex:
      - >-
        (?x) (?i)(?:(?<setter>(?:set|add|with|put)_?)?headers?|META|get|getHeader\w*|_SERVER
        |env)\s*[\[(]\s*(?:\{?\s*\w+\s*,\s*)?(?:\w+\s*[=:]\s*)?['"](?<header>(?:HTTP_)?(?:x[-_][\w-]*?(?:signature|hmac)|[\w-]*?webhook[-_](?:signature|secret
        |token)|svix[-_](?:id|signature))[\w-]*)['"](?<assigned>\]\s*=[^=])?
      - '(?i)\b(?<header>x_\w*signature\w*)\s*:[^=\n]*(?:=\s*|, )Header\('
      - '\b(?<header>Webhook\([^()\n]*\)\s*\.verify\(|wh\.[vV]erify\()'
    unless: {assigned: '(?s).+', setter: '.+', header: '(?i)(?:HTTP_)?x[-_](?:amz|wallet|device|client)[-_].*'}
    emit:
      webhook-sign: '{header}'
      proof: 'true'
      rank: '3'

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

  - name: headers-that-are-allowed-or-sent
    files:
      a.js: |
        const app = require('express')();
        app.post('/pay', (req, res) => { res.set('Access-Control-Allow-Headers', 'content-type, stripe-signature'); });
        app.post('/pretend', (req, res) => { fetch(url, { headers: { 'Stripe-Signature': sign() } }); });
        app.post('/in', (req, res) => { check(req.body, req.headers['stripe-signature']); });
    expect:
      project: {existing_webhook_paths: [/in (Stripe)]}

  - name: events-of-one-provider
    why: A receiver compares an event's name; a list of them is sent to register a hook.
    files:
      a.js: |
        const app = require('express')();
        app.post('/store', (req, res) => { switch (req.body.event.type) { case 'INITIAL_PURCHASE': grant(); } });
        app.post('/bounces', (req, res) => { if (req.body.Type === 'SubscriptionConfirmation') confirm(); });
        app.post('/invoices', (req, res) => { compare(req.get('x-callback-token')); });
        app.post('/cobrancas', (req, res) => { compare(req.get('asaas-access-token')); });
        app.post('/connect', (req, res) => { create({ enabled_events: [
          'checkout.session.completed'
        ] }); });
    expect:
      project:
        existing_webhook_paths: [/store (RevenueCat), /bounces (Amazon SNS), /invoices (Xendit), /cobrancas (Asaas)]

  - name: adapters-and-other-signatures
    files:
      package.json: '{"dependencies": {"next": "15.0.0"}}'
      app/api/paid/route.ts: "import { Webhooks } from '@polar-sh/nextjs'\nexport const POST = Webhooks({ webhookSecret })\n"
      app/api/job/route.ts: 'export const POST = verifySignatureAppRouter(run)'
      app/api/login/route.ts: "export function POST(req) { recover(req.headers.get('x-wallet-signature')) }"
    expect:
      project: {existing_webhook_paths: [/api/paid (Polar), /api/job (QStash)]}

  - name: header-read-through-a-function
    files:
      app.js: |
        const app = require('express')();
        app.post('/ingest', (req, res) => { compare(getHeader(req, 'X-Signature')); });
        app.post('/relay', (req, res) => { res.setHeader('X-Signature', sign(req.body)); });
        app.post('/forward', (req, res) => { addHeader(out, 'X-Signature', sign(req.body)); });
    expect:
      project: {existing_webhook_paths: [/ingest]}
