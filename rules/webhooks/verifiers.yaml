# yaml-language-server: $schema=../../docs/pack.schema.json
# The calls with which a provider's library checks or reads a webhook.
defaults:
  languages: [javascript, typescript, python, ruby, php, go, java, kotlin, csharp, rust]
  roles: [source]
  emit:
    webhook-sign: {proof: 'true', rank: '1'}

extractors:
  # Other libraries copy these names, so a header or a path that says otherwise wins.
  - id: webhooks/stripe
    replaces: [webhooks/verifiers]
    gate: '(?i)construct_?event|EventUtility|Event(\.|::)construct|parse_?(event_?notification|thin_?event)'
    call:
      any:
        - {on: {name: [webhooks, Webhooks, webhook, Webhook]}, name: [constructEvent, constructEventAsync, construct_event]}
        - name: [ConstructEvent, ConstructEventWithOptions, parseThinEvent, parse_thin_event]
        - name: [parseEventNotification, parse_event_notification, ParseEventNotification]
        - callee: [EventUtility.ParseEvent, Event.constructFrom]
        - {on: {name: Event}, name: construct_from}
    emit: {webhook-sign: verifier, provider: stripe, rank: '3'}

  - id: webhooks/paddle
    gate: 'webhooks\.unmarshal|NewWebhookVerifier|Secret\('
    call:
      any:
        - callee: [webhooks.unmarshal, paddle.NewWebhookVerifier]
        - {name: verify, args: {1: {call: {name: Secret}}}}
    emit: {webhook-sign: verifier, provider: paddle}

  - id: webhooks/paypal
    gate: 'WebhookEvent\.verify'
    call: {on: {name: WebhookEvent}, name: verify}
    emit: {webhook-sign: verifier, provider: paypal}

  - id: webhooks/midtrans
    gate: 'transaction\.notification|Midtrans\\Notification'
    call: {any: [{callee: transaction.notification}, {name: Notification, on: {name: Midtrans}}]}
    emit: {webhook-sign: verifier, provider: midtrans}

  - id: webhooks/polar
    gate: '@polar-sh/'
    call: {name: [Webhooks, validateEvent]}
    emit: {webhook-sign: verifier, provider: polar}

  - id: webhooks/app-store
    call: {name: [verifyAndDecodeNotification, verify_and_decode_notification]}
    emit: {webhook-sign: verifier, provider: appstore}

  - id: webhooks/shopify
    gate: 'authenticate\.webhook|shopify\.(processWebhooks|webhooks)|Webhooks::Registry'
    call:
      any:
        - callee: [authenticate.webhook, shopify.processWebhooks, shopify.webhooks.process, shopify.webhooks.validate]
        - {on: Webhooks.Registry, name: process}
    emit: {webhook-sign: verifier, provider: shopify}

  - id: webhooks/github
    gate: 'verifyAndReceive|github\.(ValidatePayload|ParseWebHook)'
    call: {callee: [webhooks.verifyAndReceive, github.ValidatePayload, github.ParseWebHook]}
    emit: {webhook-sign: verifier, provider: github}

  - id: webhooks/slack
    gate: 'NewSecretsVerifier|verifySlackRequest|is_valid_request|Slack::Events'
    call:
      any:
        - name: [NewSecretsVerifier, verifySlackRequest]
        - {name: is_valid_request, args: {0|body: {has: request}, 1|headers: {}}}
        - {on: Slack.Events.Request, name: new}
    emit: {webhook-sign: verifier, provider: slack}

  - id: webhooks/twilio
    mentions: '(?i)twilio'
    gate: 'RequestValidator|MessagingResponse|twilio\.(webhook|validateRequest)'
    call:
      any:
        - name: [RequestValidator, MessagingResponse]
        - {on: {name: [RequestValidator, MessagingResponse]}, name: new}
        - callee: [twilio.webhook, twilio.validateRequest]
    emit: {webhook-sign: verifier, provider: twilio}

  - id: webhooks/telegram
    gate: 'Update\.de_json|bot\.(handle|process)Update|webhookCallback'
    call: {any: [{callee: [Update.de_json, bot.handleUpdate, bot.processUpdate]}, {name: webhookCallback, args: {0: bot}}]}
    emit: {webhook-sign: verifier, provider: telegram}

  - id: webhooks/qstash
    call: {name: [verifySignatureAppRouter, verifySignatureEdge]}
    emit: {webhook-sign: verifier, provider: qstash}

  - id: webhooks/clerk
    mentions: '@clerk/\w+/webhooks'
    call: {name: verifyWebhook}
    emit: {webhook-sign: verifier, provider: clerk}

  - id: webhooks/sanity
    mentions: 'next-sanity/webhook|@sanity/webhook'
    call: {name: [parseBody, isValidSignature, isValidRequest, assertValidRequest, requireSignedRequest]}
    emit: {webhook-sign: verifier, provider: sanity}

  # Svix signs for many providers.
  - id: webhooks/svix
    mentions: 'svix|standardwebhooks'
    call: {name: [Webhook, NewWebhook]}
    emit: {webhook-sign: svix, rank: '3'}

tests:
  - name: verifiers-in-javascript
    files:
      a.js: |
        import { validateEvent } from '@polar-sh/sdk/webhooks';
        import { isValidSignature } from '@sanity/webhook';
        const app = require('express')();
        app.post('/a', (req, res) => { client.parseEventNotification(req.body, sig, secret); });
        app.post('/b', (req, res) => { validateEvent(req.body, req.headers, secret); });
        app.post('/c', (req, res) => { isValidSignature(req.body, sig, secret); });
        app.post('/d', (req, res) => { snap.transaction.notification(req.body); });
        app.post('/e', (req, res) => { verifier.verifyAndDecodeNotification(req.body); });
        app.post('/f', (req, res) => { shopify.webhooks.validate({ rawRequest: req }); });
        app.post('/g', (req, res) => { bot.handleUpdate(req.body); });
        app.post('/other', (req, res) => { log('stripe.webhooks.constructEvent(body)'); });
    expect:
      project:
        existing_webhook_paths: [/a (Stripe), /b (Polar), /c (Sanity), /d (Midtrans), /e (App Store), /f (Shopify), /g (Telegram)]
  - name: verifiers-in-other-languages
    files:
      main.go: |
        package main
        import "github.com/gin-gonic/gin"
        func main() { r := gin.New(); r.POST("/a", a); r.POST("/b", b); r.POST("/c", c); r.POST("/other", other) }
        func a(c *gin.Context) { paddle.NewWebhookVerifier(secret).Verify(c.Request) }
        func b(c *gin.Context) { slack.NewSecretsVerifier(c.Request.Header, secret) }
        func c(c *gin.Context) { github.ValidatePayload(c.Request, secret) }
        func other(c *gin.Context) {}
      app.py: |
        from flask import Flask, request
        from twilio.request_validator import RequestValidator
        app = Flask(__name__)
        @app.post('/d')
        def d(): SignatureVerifier(secret).is_valid_request(request.get_data(), request.headers)
        @app.post('/e')
        def e(): RequestValidator(token).validate(request.url, request.form, signature)
        @app.post('/f')
        def f(): WebhookEvent.verify(sent, time, hook, request.data)
      src/Controller/B.php: |
        <?php use Symfony\Component\Routing\Attribute\Route;
        class B {
          #[Route('/g', methods: ['POST'])] function g($r) { (new Verifier())->verify($r, new Secret($k)); }
          #[Route('/h', methods: ['POST'])] function h($r) { \Stripe\Webhook::constructEvent($body, $sig, $k); }
          #[Route('/i', methods: ['POST'])] function i($r) { $told = new \Midtrans\Notification(); }
        }
    expect:
      project:
        existing_webhook_paths:
          [/a (Paddle), /b (Slack), /c (GitHub), /d (Slack), /e (Twilio), /f (PayPal), /g (Paddle), /h (Stripe), /i (Midtrans)]
  - name: adapters-and-other-signatures
    files:
      package.json: '{"dependencies": {"next": "15.0.0"}}'
      app/api/paid/route.ts: "import { Webhooks } from '@polar-sh/nextjs'\nexport const POST = Webhooks({ webhookSecret })\n"
      app/api/job/route.ts: 'export const POST = verifySignatureAppRouter(run)'
      app/api/login/route.ts: "export function POST(req) { recover(req.headers.get('x-wallet-signature')) }"
    expect:
      project: {existing_webhook_paths: [/api/paid (Polar), /api/job (QStash)]}
  - name: clerk-verifier-imported-above
    files:
      a.ts: |
        import { Hono } from 'hono';
        import { verifyWebhook } from '@clerk/backend/webhooks';
        const app = new Hono();
        app.post('/in', async (c) => { await verifyWebhook(c.req.raw); });
        app.post('/other', h);
    expect:
      matches: ['webhook:/in[provider="Clerk"]']
      no_facts: {webhook: [/other]}
