# yaml-language-server: $schema=../../docs/pack.schema.json
# Routes that receive webhooks: the signs that belong to each route, and the provider that they name.
kinds:
  endpoint:
    attrs:
      webhook_provider: the provider whose library adds it
      whole_file: all of its file is its handler

links:
  - id: webhooks/candidates
    from: composed-route
    where: {method: 'POST|ANY|'}
    emit: {webhook-candidate: '{value}', copy: true, id: '{file}:{line}:{value}', home: '{handler_file|or:file}'}

  - id: webhooks/signs-in-route
    from: webhook-candidate
    join:
      - {as: sign, kind: webhook-sign, in: inside, take: all}
    emit: &evidence {webhook-evidence: '{id}', sign: '{sign.value}', provider: '{sign.provider}', proof: '{sign.proof}', rank: '{sign.rank}'}

  - id: webhooks/signs-in-file
    from: webhook-candidate
    where: {whole_file: 'true'}
    join:
      - {as: sign, kind: webhook-sign, in: file, take: all}
    emit: *evidence

  - id: webhooks/signs-in-handler
    from: webhook-candidate
    where: {handler: '(?s).+'}
    join:
      - {as: sign, kind: webhook-sign, within: '{handler}', take: all}
    emit: *evidence

  # A sign outside every method, such as a filter of the controller, counts for all of them.
  - id: webhooks/signs-in-action
    from: webhook-candidate
    where: {handler_file: '.+'}
    join:
      - {as: sign, kind: webhook-sign, on: {file: '{handler_file}'}, in: repo, take: all}
    let:
      action: "{handler_name|or:'*'}"
      own: "{sign.function|split:' '|is:action}"
      shared: '{not (sign.function and handler_name)}'
    emit:
      webhook-evidence: '{id}'
      sign: '{sign.value}'
      provider: '{sign.provider}'
      proof: '{sign.proof}'
      rank: '{sign.rank}'
      if: '{own|or:shared}'

  - id: webhooks/mounted
    from: webhook-candidate
    where: {webhook_provider: '.+'}
    emit: {webhook-evidence: '{id}', proof: 'true', provider: '{webhook_provider}', rank: '1'}

  # A check that several providers share is that of the one whom the file names, among those who use it.
  - id: webhooks/shared-check-owner
    from: webhook-candidate
    join:
      - as: check
        kind: webhook-evidence
        on: {value: '{id}', proof: 'true'}
        where: {check.sign: '(?i)(?:HTTP_)?(?:x[-_]signature|svix.*)|verifyWebhook|(?:wh|Webhook\(.*)\.verify\('}
      - as: mention
        kind: webhook-mention
        on: {file: '{handler|defined_in|or:home}'}
        in: repo
        where: {"check.sign|suffix:' '|suffix:mention.value": '(?i).*x[-_]signature (?:lemon|mercado).*|.*(?:svix|verify).* clerk'}
    emit: {webhook-evidence: '{id}', provider: "{mention.value|rewrite:'webhook-provider'}", rank: '3'}

  - id: webhooks/sole-payment-provider
    from: payment-provider
    where: {company: '.+'}
    join:
      - {as: other, kind: payment-provider, in: repo, where: {'other.company|not:company': '.+'}, take: none}
    emit: {sole-payment-provider: '{company}'}

  - id: webhooks/receivers
    from: webhook-candidate
    join:
      - {as: proof, kind: webhook-evidence, on: {value: '{id}', proof: 'true'}}
      - {as: sure, kind: webhook-evidence, on: {value: '{id}', rank: '1'}, where: {sure.provider: '.+'}, take: optional}
      - {as: named, kind: webhook-evidence, on: {value: '{id}', rank: '2'}, where: {named.provider: '.+'}, take: optional}
      - {as: shared, kind: webhook-evidence, on: {value: '{id}', rank: '3'}, where: {shared.provider: '.+'}, take: optional}
      - as: stranger
        kind: webhook-evidence
        on: {value: '{id}', rank: '3', provider: ''}
        where: {stranger.sign: '(?i)(?:HTTP_)?x[-_]\w+[-_](?:signature|hmac|webhook).*'}
        take: optional
      - {as: managed, kind: webhook-collection, on: {value: '{value}'}, take: optional}
      - {as: inline, kind: webhook-mention, on: {weak: &strong-first "{'no yes'|split:' '}"}, in: inside, take: optional}
      - {as: handled, kind: webhook-mention, on: {weak: *strong-first}, within: '{handler}', take: optional}
      # The rest of the file counts only if no other receiver lives there and the path names no other sender.
      - {as: rival, kind: webhook-sign, on: {file: '{handler|defined_in or home}', proof: 'true'}, in: repo, take: optional}
      - as: nearby
        kind: webhook-mention
        on:
          file: "{(whole_file or not rival.value and value|keep:'(?i)(?:hooks?|ipn)$') and (handler|defined_in or home)}"
          weak: *strong-first
        in: repo
        take: optional
      - {as: sole, kind: sole-payment-provider, in: units, where: {value: '(?i).*\b(?:payments?|pagos?|pagamentos?|billing|checkout)(?:\b|_).*'}, take: optional}
    let:
      by_path: "{value|rewrite:'webhook-provider'|keep:'.'}"
      by_file: "{handler|defined_in|or:home|match:'[^/]*$'|rewrite:'webhook-provider'|keep:'.'}"
      by_mention: "{not stranger.value and (inline.value or handled.value or nearby.value)|rewrite:'webhook-provider'|keep:'.'}"
      by_package: '{not stranger.value and sole.value}'
      sender: '{sure.provider|or:by_path|or:named.provider|or:by_file|or:by_mention|or:shared.provider|or:by_package}'
      name: "{sender|lower|pascal|rewrite:'webhook-provider-name'}"
    emit:
      webhook: '{value}'
      unless: '{not sure.value and managed.value}'
      provider: '{webhook_provider|or:name}'

tests:
  - name: file-based-receiver
    files:
      package.json: '{"dependencies": {"next": "15.0.0"}}'
      app/api/users/sync/route.ts: |
        import { Webhook } from 'svix';
        export async function POST(req: Request) {
          new Webhook(process.env.CLERK_WEBHOOK_SECRET!).verify(await req.text(), headers(req));
        }
    expect:
      matches: ['webhook:/api/users/sync[provider=Clerk]']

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
