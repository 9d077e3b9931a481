# yaml-language-server: $schema=../../docs/pack.schema.json
# Who sends to a receiver whose checks do not say. None of this makes a route a receiver.
defaults:
  languages: [javascript, typescript, python, ruby, php, go, java, kotlin, csharp, rust]
  roles: [source]
  along: true

kinds:
  sole-payment-provider: {about: The only company that the repository takes payments through., private: true}

extractors:
  - id: webhooks/secrets
    gate: &secret '(?i)\w_?(?:webhooks?|events?|signing)_?(?:secret|key|id)'
    syntax:
      kind: &words
        [identifier, property_identifier, field_identifier, simple_identifier, constant, name, string_content, string_fragment,
         interpreted_string_literal, string_literal]
      regex: *secret
    emit: {webhook-sign: mention, provider: "{match|rewrite:'webhook-provider'}", rank: '3'}

  # A handler would hardly name these unless it hears from them; it may well post to Slack or GitHub. `striped` is no provider.
  - id: webhooks/mentions
    gate: &named >-
      (?xi) (?<word> striped? | mercado_?pago | lemon_?squeezy | paypal | paddle | wompi | razorpay | paystack | mollie | revenue_?cat
      | asaas | midtrans | xendit | flutterwave | polar-sh | dodo_?payments | cashfree | pagseguro | abacate_?pay | yookassa )
      | (?<weak> clerk | whatsapp ) | (?<meta> hub[._]verify )
    syntax: {kind: *words, regex: *named}
    emit:
      webhook-sign: mention
      provider: "{meta and 'facebook' or (word or weak)|rewrite:'webhook-provider'|lower}"
      rank: "{word and '6' or '7'}"

private_rewrites:
  # The providers that sign with the same header.
  sharers:
    - ['(?i).*hub.signature.256', whatsapp facebook]
    - ['(?i)^(?:HTTP_)?x.signature$', lemonsqueezy mercadopago]
    - ['(?i).*svix.*', clerk]

links:
  # The one whom the file names. Meta first sends a token to verify, so without that the hub's header is GitHub's.
  - id: webhooks/shared-check-owner
    replaces: [webhooks/hub-signature]
    from: webhook-sign
    where: {proof: 'true', provider: ''}
    join: {as: mention, kind: webhook-sign, on: {provider: "{value|rewrite_once:'sharers'|split:' '}"}, in: file, take: optional}
    set:
      provider: "{mention.provider or value|keep:'(?i)hub.signature.256' and 'github' or value|rewrite:'webhook-provider'}"
      rank: "{not mention.provider and value|keep:'(?i)^(?:HTTP_)?(?:x.signature|svix.*|webhook.*)$' and '11' or '5'}"

  - id: webhooks/named-senders
    from: webhook-candidate
    emit:
      - {webhook-evidence: '{id}', provider: "{value|rewrite:'webhook-provider'}", rank: '2'}
      - webhook-evidence: '{id}'
        provider: "{handler_name|rewrite:'webhook-provider' or home|split:'/'|last|rewrite:'webhook-provider'}"
        rank: '4'

  # The rest of the handler's file counts if nothing there checks a sender, and the path names no other.
  - id: webhooks/mentions-nearby
    from: webhook-candidate
    where: {value: '(?i).*(?:hooks?|ipn)'}
    join:
      - {as: rival, kind: webhook-sign, on: {file: '{home}', proof: 'true'}, in: repo, take: none}
      - {as: mention, kind: webhook-sign, on: {file: '{home}'}, in: repo, where: {mention.rank: '6|7'}, take: all}
    emit: {webhook-evidence: '{id}', provider: '{mention.provider}', rank: "{mention.rank|plus:'2'}"}

  - id: webhooks/sole-payment-provider
    from: payment-provider
    where: {company: '.+'}
    join: {as: other, kind: payment-provider, in: repo, if: 'other.company|not:company', take: none}
    emit: {sole-payment-provider: '{company}'}

  - id: webhooks/hooks-about-payments
    from: webhook-candidate
    where: {value: '(?i).*\b(?:payments?|pagos?|pagamentos?|paiements?|billing|checkout|transactions?)(?:\b|_).*'}
    join: {as: sole, kind: sole-payment-provider, in: units}
    emit: {webhook-evidence: '{id}', provider: '{sole.value}', rank: '10'}

tests:
  - name: hub-signature-of-meta
    files:
      page.js: |
        const app = require('express')();
        app.get('/page', (req, res) => { compare(req.query['hub.verify_token']); });
        app.post('/page', (req, res) => { compare(req.get('x-hub-signature-256')); });
      deploy.js: |
        const app = require('express')();
        app.post('/deploy', (req, res) => { compare(req.get('x-hub-signature-256')); });
    expect:
      project: {existing_webhook_paths: [/page (Facebook), /deploy (GitHub)]}
  - name: svix-check-beside-clerk
    files:
      a.ts: |
        import { Hono } from 'hono';
        import { Webhook } from 'svix';
        import type { WebhookEvent } from '@clerk/backend';
        const app = new Hono();
        app.post('/in', async (c) => { const wh = new Webhook(process.env.SIGNING_SECRET);
        wh.verify(b, { 'svix-id': c.req.header('svix-id') }); });
        app.post('/other', h);
    expect:
      matches: ['webhook:/in[provider="Clerk"]']
      no_facts: {webhook: [/other]}
  - name: shared-header-with-secret-above
    files:
      main.py: |
        from fastapi import FastAPI
        app = FastAPI()
        SECRET = os.environ["LEMON_SQUEEZY_WEBHOOK_SECRET"]
        @app.post("/in")
        def a(request): hmac.compare_digest(digest(SECRET), request.headers.get("X-Signature"))
        @app.post("/other")
        def b(): ...
    expect:
      matches: ['webhook:/in[provider="Lemon Squeezy"]']
      no_facts: {webhook: [/other]}
  - name: the-sender-and-not-whom-the-handler-tells
    why: A payment handler may well look up a Clerk user or send a WhatsApp message.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0", "mercadopago": "^2.0.0", "stripe": "^17.0.0"}}'
      app.js: |
        const app = require('express')();
        app.post('/avisos', (req, res) => { sendWhatsapp(load(req.body.data.id)); });
        app.post('/webhook', (req, res) => { credit(req.body.clerkId, wompi.status(req.body)); });
        app.post('/webhooks/report', (req, res) => { res.send('<table class="striped">'); });
    expect:
      project: {existing_webhook_paths: [/avisos (Mercado Pago), /webhook (Wompi), /webhooks/report]}
  - name: the-only-payment-provider
    why: It sends the hooks about payments, and no others.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0", "razorpay": "^2.9.0"}}'
      app.js: |
        const app = require('express')();
        app.post('/payments/webhook', service.receive);
        app.post('/shipping/webhook', service.track);
    expect:
      project: {existing_webhook_paths: [/payments/webhook (Razorpay), /shipping/webhook]}
