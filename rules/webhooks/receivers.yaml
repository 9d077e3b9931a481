# yaml-language-server: $schema=../../docs/pack.schema.json
# Routes that receive webhooks: the handler checks a sender, or the path says so and is no part of an API that manages outgoing hooks.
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
      shared: "{sign.function|then:handler_name|then:'no'|or:'yes'|keep:'yes'}"
    emit:
      webhook-evidence: '{id}'
      sign: '{sign.value}'
      provider: '{sign.provider}'
      proof: '{sign.proof}'
      rank: '{sign.rank}'
      if: '{own|or:shared}'

  # Hooks that can be listed by id, changed or deleted are records that the application sends to.
  - id: webhooks/managed-collections
    from: composed-route
    where: {value: '(?i).*hook.*'}
    let: {collection: "{value|match:'(?i)^(.*hook[^/]*)/(?::[^/]+(?:/(?:edit|delete))?|remove|delete)$'}", exact: "{value|keep:'(?i)hook[^/]*$'}"}
    emit:
      - {webhook-collection: '{collection}', if: "{method|keep:'PUT|PATCH|DELETE'}"}
      - {webhook-collection: '{exact}', if: "{method|keep:'DELETE'}"}
      - {webhook-collection: '{collection}', if: "{value|keep:'(?i)hooks/:(?:\\w*id|pk)(?:/|$)'|then:method|keep:'GET|ANY'}"}

  - id: webhooks/by-path
    from: webhook-candidate
    where:
      value: '(?i).*(?:web[-_]?hook|\bhooks?\b|\bipn\b|notif|\bevents?\b).*'
    unless:
      value|snake|replace:'[^a-z]+',' ': >-
        (?x) .*\b(?:settings?|admin|dashboard|outgoing|outbound|add|new|create|edit|update|delete|remove|list|test|send|fire|trigger
        |health|retry|replay|redeliver|resend\x20web\x20?hook|register|(?:un)?subscribe|setup|set|config|configure|enable|disable|toggle
        |rotate|regenerate|secret|logs?|deliveries|endpoints?|urls?|web\x20?hook\x20subscriptions?)\b.*
      value: '(?i).*/:[^/]+/(?:.*/)?[^/]*hooks(?:/.*)?|.*/(?:teams?|org\w*|projects?|workspaces?|users?|accounts?)/:[^/]+/(?:.*/)?[^/]*hook.*'
    join:
      - {as: managed, kind: webhook-collection, on: {value: "{value|match:'(?i)^.*hook[^/]*'}"}, take: optional}
    let:
      provider: "{value|rewrite:'webhook-provider'|keep:'.'}"
      worded: "{managed.value|then:'-'|or:value|keep:'(?i)web[-_]?hook|\\bipn\\b'}"
      from_provider: "{provider|then:value|keep:'(?i)hook|\\bipn\\b|/(?:events?|notif\\w*)$'|drop:'(?i)(?:slack|discord|telegram|whatsapp).*notif'}"
    emit: {webhook-evidence: '{id}', proof: 'true', if: '{worded|or:from_provider}'}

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
      - {as: inline, kind: webhook-mention, in: inside, take: optional}
      - {as: handled, kind: webhook-mention, within: '{handler}', take: optional}
      # The rest of the file counts only if no other receiver lives there and the path names no other sender.
      - {as: rival, kind: webhook-sign, on: {file: &home '{handler|defined_in|or:home}', proof: 'true'}, in: repo, take: optional}
      - as: nearby
        kind: webhook-mention
        on: {file: *home}
        in: repo
        where: {"rival.value|then:'-'|or:value|keep:'(?i)(?:hooks?|ipn)$'|or:whole_file": '.+'}
        take: optional
    let:
      by_path: "{value|rewrite:'webhook-provider'|keep:'.'}"
      by_file: "{handler|defined_in|or:home|match:'[^/]*$'|rewrite:'webhook-provider'|keep:'.'}"
      by_mention: "{stranger.value|then:'-'|or:inline.value|or:handled.value|or:nearby.value|rewrite:'webhook-provider'|keep:'.'}"
    emit:
      webhook: '{value}'
      unless: "{sure.value|then:'-'|or:managed.value|keep:'/'}"
      provider: '{sure.provider|or:by_path|or:named.provider|or:by_file|or:by_mention|or:shared.provider}'

tests:
  - name: receivers-and-managers
    why: Managing outgoing hooks and returning from a checkout receive nothing.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}}'
      app.js: |
        const app = require('express')();
        app.post('/api/webhooks', create);
        app.delete('/api/webhooks/:id', remove);
        app.post('/api/webhooks/:id/ping', ping);
        app.post('/settings/webhook', save);
        app.post('/teams/:id/webhooks', create);
        app.get('/stripe/callback', thanks);
        app.post('/api/webhooks/paddle', receive);
        app.post('/paypal/ipn', receive);
        app.post('/webhook', receive);
    expect:
      matches: ['webhook:/api/webhooks/paddle[provider=Paddle]', 'webhook:/paypal/ipn[provider=PayPal]', 'webhook:/webhook']
      no_facts: {webhook: [/api/webhooks, '/api/webhooks/:id/ping', /settings/webhook, '/teams/:id/webhooks', /stripe/callback]}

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
