# yaml-language-server: $schema=../../docs/pack.schema.json
# Routes whose path says that they receive webhooks, apart from those of an API that manages outgoing hooks.
extractors:
  # The address that the application gives a provider to notify.
  - id: webhooks/given-addresses
    languages: [javascript, typescript, python, ruby, php, go, java, kotlin, csharp]
    roles: [source]
    when: payment-provider:*
    within: text
    regex: >-
      (?x) (?i)\b(?:notification|notify|ipn)_?url['"]?\]?\s*(?::|=>?|\()[^\n,;]*?
      (?:https?://[^/\s'"`]+|[}'"`])(?<path>/[a-z][\w/-]*)(?:\?[^\s'"`]*)?['"`]
    emit: {webhook-address: "{path|replace:'/$',''}"}

  # No provider is signed in.
  - id: webhooks/user-sessions
    languages: [javascript, typescript, python]
    roles: [source]
    mentions: '[wW]eb[-_]?[hH]ook'
    regex:
      - '\b(?<place>getServerSession\(|await (?:auth|currentUser|getCurrentUser)\(\)|req(?:uest)?\.user\b|current_user\b)'
      - '@login_required\b[^:]*?\bdef (?<place>\w+)'
    emit: {webhook-session: '{place}', at: '{place|ref}'}

links:
  - id: webhooks/by-address
    from: webhook-candidate
    join:
      - {as: given, kind: webhook-address, on: {value: '{value}'}, in: repo}
    emit: {webhook-evidence: '{id}', proof: 'true'}

  # Hooks that can be listed by id, changed or deleted are records that the application sends to.
  - id: webhooks/managed-collections
    from: composed-route
    where: {value: '(?i).*hook.*'}
    let: {collection: "{value|match:'(?i)^(.*hook[^:]*?)/(?::[^/]+(?:/(?:edit|delete))?|remove|delete)$'}"}
    emit:
      - {webhook-collection: '{collection}', if: "{method|keep:'PUT|PATCH|DELETE'}"}
      - {webhook-collection: '{value}', if: "{method|keep:'DELETE'}"}
      - {webhook-collection: '{collection}', if: "{value|keep:'(?i)hooks/:(?:\\w*id|pk)(?:/|$)'|then:method|keep:'GET|ANY'}"}

  - id: webhooks/by-path
    from: webhook-candidate
    where:
      value: '(?i).*(?:web[-_]?hook|(?:\b|_)(?:hooks?|ipn|events?|callback|postback|inbound)\b|notif).*'
    unless:
      value|snake|replace:'[^a-z]+',' ': >-
        (?x) .*\b(?:settings?|admin|backoffice|dashboard|outgoing|outbound|add|new|create|edit|update|delete|remove|list|save|teste?|send|fire
        |trigger|health|retry|replay|rerun|reprocess|redeliver|regist(?:er|rar)|(?:un)?subscribe|setup|set|config(?:ure|urar|uration)?|enable
        |disable|toggle|rotate|regenerate|secret|logs?|history|deliveries|endpoints?|urls?|simul\w+|debug|mock|prueba|info
        |discord|web\x20?hook\x20subscriptions?|hooks\x20subscriptions)\b.*
      value: >-
        (?xi) .*/:[^/]+/(?:.*/)?(?:[^/]*hooks(?:/.*)?|resend.*)
        | .*/(?:teams?|org\w*|projects?|workspaces?|users?|accounts?)/:[^/]+/(?:.*/)?[^/]*hook.*
    join:
      - {as: managed, kind: webhook-collection, on: {value: "{value|match:'(?i)^.*hook[^/]*'}"}, take: optional}
      # An application that stores hooks makes them at the bare plural.
      - as: stored
        kind: table
        in: repo
        where: {value: '(?i).*hooks', stored.value: '(?i)web_?hooks?(?:_?(?:endpoint|subscription|config)s?)?'}
        take: optional
      # With a secret in its path, a receiver acts as the user whom the secret belongs to.
      - {as: inline, kind: webhook-session, in: inside, unless: &keyed {value: '(?i).*/:\w*(?:token|secret).*'}, take: none}
      - {as: handled, kind: webhook-session, within: '{handler}', unless: *keyed, take: none}
      - {as: around, kind: webhook-session, in: file, where: {whole_file: 'true'}, unless: *keyed, take: none}
      - {as: paid, kind: payment-provider, in: units, take: optional}
    let:
      provider: "{value|rewrite:'webhook-provider'|keep:'.'}"
      worded: "{managed.value|or:stored.value|then:'-'|or:value|keep:'(?i)web[-_]?hook|(?:\\b|_)ipn\\b'}"
      hooked: "{provider|then:value|keep:'(?i)hook'}"
      # Calendars and trackers have events, and chats get notifications, that go the other way.
      sender: "{provider|drop:'(?i)google|apple|outlook|facebook|instagram|calendly|zoom|sentry|supabase'}"
      inward: "{sender|then:value|drop:'(?i)(?:slack|telegram|whatsapp|wechat|twilio|resend|send.?grid|\\bsns\\b).*notif'}"
      told: "{inward|keep:'(?i)[/_-](?:events?|notif\\w*|postback|inbound)$|(?:ses|sns|pesa|xendit)[/_-]callback$'}"
      about_payment: "{paid.value|then:value|keep:'(?i)/(?:pay|payments?|pagos?|pagamentos?)[/_-](?:notify|notifica(?:tion|cion|cao)|postback)$'}"
    emit: {webhook-evidence: '{id}', proof: 'true', if: '{worded|or:hooked|or:told|or:about_payment}'}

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

  - name: managers-in-other-shapes
    files:
      schema.sql: "CREATE TABLE webhooks (id int);\n"
      app.js: |
        const app = require('express')();
        app.post('/api/webhooks', create);
        app.post('/webhooks/targets', create);
        app.delete('/webhooks/targets/:id', remove);
        app.post('/chat-webhook/board/:id', save);
        app.delete('/chat-webhook/board/:id', remove);
        app.post('/webhook-calls/:id/resend', again);
        app.post('/webhook/simulate', pretend);
        app.post('/integrations/resend/webhook', receive);
    expect:
      project: {existing_webhook_paths: [/integrations/resend/webhook (Resend)]}

  - name: providers-that-notify
    files:
      package.json: '{"dependencies": {"express": "^4.21.0", "midtrans-client": "^1.3.0"}}'
      app.js: |
        const app = require('express')();
        app.post('/mailgun_events', receive);
        app.post('/alipay/notify', receive);
        app.post('/mpesa/callback', receive);
        app.post('/payment/notification', receive);
        app.post('/payment_notify', receive);
        app.post('/zulip-hook', receive);
        app.post('/google/calendar/events', create);
        app.post('/resend-notification', again);
        app.post('/orders/notification', tell);
        app.post('/paypal/callback', thanks);
    expect:
      project:
        existing_webhook_paths:
          [/mailgun_events (Mailgun), /alipay/notify (Alipay), /mpesa/callback (M-Pesa), /payment/notification (Midtrans),
           /payment_notify (Midtrans), /zulip-hook (Zulip)]

  - name: address-given-to-the-provider
    files:
      requirements.txt: "flask\nmercadopago\n"
      app.py: |
        from flask import Flask
        app = Flask(__name__)
        @app.post("/comprar")
        def buy(): create({"notification_url": f"{BASE}/pagos/aviso/", "back_urls": {"success": f"{BASE}/gracias"}})
        @app.post("/pagos/aviso")
        def told(): ...
        @app.post("/gracias")
        def thanks(): ...
    expect:
      project: {existing_webhook_paths: [/pagos/aviso (Mercado Pago)]}

  - name: hooks-of-a-signed-in-user
    why: Such a route saves or sends a hook, and so does one for Discord that checks no signature.
    files:
      package.json: '{"dependencies": {"next": "15.0.0"}}'
      app/api/profile/webhook/route.ts: 'export async function POST() { saveWebhook(await getServerSession()) }'
      app/api/discord-webhook/route.ts: 'export async function POST() { fetch(url) }'
      app/api/crm/webhook/route.ts: 'export async function POST() { storeWebhookEvent() }'
      site/urls.py: |
        from django.urls import path
        from . import views
        urlpatterns = [path('my/webhooks/', views.webhook_list), path('erp/webhook/<token>', views.erp_webhook)]
      site/views.py: |
        @login_required
        def webhook_list(request): ...
        def erp_webhook(request, token): request.user = owner_of(token)
    expect:
      project: {existing_webhook_paths: [/api/crm/webhook, '/erp/webhook/:token']}
