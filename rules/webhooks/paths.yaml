# yaml-language-server: $schema=../../docs/pack.schema.json
# Routes whose address says that they receive webhooks, apart from those of an API that manages outgoing hooks.
defaults:
  languages: [javascript, typescript, python, ruby, php, go, java, kotlin, csharp, rust]
  roles: [source]

kinds:
  webhook-address: {about: A path that the application gives a provider to notify., private: true}
  webhook-session: {about: Code that needs a signed-in user., private: true}
  webhook-collection: {about: A path under which outgoing hooks are managed., private: true}
  webhook-open: {about: A candidate that manages no hooks and needs no user., private: true, like: webhook-candidate}

extractors:
  - id: webhooks/given-addresses
    when: payment-provider:*
    gate: &address '(?i)(?:notification|notify|ipn|postback)_?url|(?-i:CallBackURL)'
    object:
      keys:
        notification_url|notificationUrl|NotificationUrl|NotificationURL|notify_url|notifyUrl|ipn_url|postback_url|CallBackURL: &url
          [{kind: text, as: $URL}, {call: {args: {0: {kind: text, as: $URL}}}}]
    emit: &given {webhook-address: "{URL|text|match:'^(?:https?://[^/]+|⟦[^⟧]*⟧)?(/[\\w/-]*\\w)/?(?:\\?.*)?$'}"}

  - id: webhooks/assigned-addresses
    when: payment-provider:*
    gate: *address
    variable: {name: [notification_url, notificationUrl, NotificationUrl, notify_url, notifyUrl, ipn_url], value: *url}
    emit: *given

  - id: webhooks/built-addresses
    when: payment-provider:*
    gate: *address
    call: {any: [{name: [notificationUrl, setNotificationUrl, setNotifyUrl], args: {0: *url}}, {args: {notify_url: *url}}]}
    emit: *given

  # No provider is signed in.
  - id: webhooks/user-sessions
    languages: &scripts [javascript, typescript, python]
    along: true
    call: {any: [{callee: [getServerSession, currentUser, getCurrentUser]}, {callee: auth, modifier: await}]}
    emit: &session {webhook-session: user}

  - {id: webhooks/request-users, languages: *scripts, along: true, member: {is: [req.user, request.user]}, emit: *session}

  - id: webhooks/login-required
    languages: [python]
    along: true
    function: {name: $NAME, any: [{decorator: {name: login_required}}, {has: current_user}]}
    emit: {webhook-session: user, at: '{NAME|ref}'}

links:
  - id: webhooks/by-address
    from: webhook-candidate
    join: {as: given, kind: webhook-address, on: {value: '{value}'}, in: repo}
    emit: &receives {webhook-evidence: '{id}', proof: 'true'}

  # Hooks that can be listed by id, changed or deleted are records that the application sends to.
  - id: webhooks/managed-collections
    from: composed-route
    where: {value: '(?i).*hook.*'}
    let: {collection: "{value|match:'(?i)^(.*hook[^:]*?)/(?::[^/]+(?:/(?:edit|delete))?|remove|delete)$'}"}
    emit:
      - {webhook-collection: '{collection}', if: "{method|keep:'PUT|PATCH|DELETE'}"}
      - {webhook-collection: '{value}', if: "{method == 'DELETE'}"}
      - {webhook-collection: '{collection}', if: "{value|keep:'(?i)hooks/:(?:\\w*id|pk)(?:/|$)' and method|keep:'GET|ANY'}"}

  - id: webhooks/open-routes
    from: webhook-candidate
    unless:
      value|snake|replace:'[^a-z]+',' ': &managing >-
        (?x) .*\b(?: settings? | admin | backoffice | dashboard | outgoing | outbound | add | new | create | edit | update | delete
        | remove | list | save | teste? | send | fire | trigger | health | retry | replay | rerun | reprocess | redeliver
        | regist(?:er|rar) | (?:un)?subscribe | setup | set | config(?:ure|urar|uration)? | enable | disable | toggle | rotate
        | regenerate | secret | logs? | history | deliveries | endpoints? | urls? | simul\w+ | debug | mock | prueba | info | discord
        | (?:web)?hooks?\x20subscriptions? )\b.*
      # Hooks that belong to a record.
      value: >-
        (?xi) .*/:[^/]+/(?:.*/)?(?:[^/]*hooks(?:/.*)?|resend.*)
        | .*/(?:teams?|org\w*|projects?|workspaces?|users?|accounts?)/:[^/]+/(?:.*/)?[^/]*hook.*
    join:
      # With a secret in its path, a receiver acts as the user whom the secret belongs to.
      - {as: inline, kind: webhook-session, in: inside, unless: &keyed {value: '(?i).*/:\w*(?:token|secret).*'}, take: none}
      - {as: handled, kind: webhook-session, within: '{action}', unless: *keyed, take: none}
      - {as: around, kind: webhook-session, in: file, where: {whole_file: 'true'}, unless: *keyed, take: none}
    emit: {webhook-open: '{value}', copy: true}

  - id: webhooks/by-path
    from: webhook-open
    where: {value: '(?i).*(?:web[-_]?hook|(?:\b|_)ipn\b).*'}
    join:
      - {as: managed, kind: webhook-collection, on: {value: "{value|match:'(?i)^.*hook[^/]*'}"}, take: none}
      # An application that stores hooks makes them at the bare plural.
      - as: stored
        kind: table
        in: repo
        where: {value: '(?i).*hooks', stored.value: '(?i)web_?hooks?(?:_?(?:endpoint|subscription|config)s?)?'}
        take: none
    emit: *receives

  - id: webhooks/by-provider-and-hook
    from: webhook-open
    where: {value: '(?i).*(?:web[-_]?hook|(?:\b|_)hooks?\b).*'}
    if: value|rewrite:'webhook-provider'
    emit: *receives

  # The path names the provider, and the handler's name says what it is.
  - id: webhooks/by-provider-and-handler
    from: webhook-open
    where: {handler_name|snake: '(?:.*_)?(?:web_?hook|ipn)(?:_view|_handler)?'}
    unless: {"handler_name|snake|replace:'_',' '": *managing}
    if: value|rewrite:'webhook-provider'
    emit: *receives

  # Calendars and trackers have events, and chats get notifications, that go the other way.
  - id: webhooks/by-provider-and-event
    from: webhook-open
    where: {value: '(?i).*(?:[/_-](?:events?|notif\w*|postback|inbound)|(?:ses|sns|pesa|xendit)[/_-]callback)'}
    unless: {value: '(?i).*(?:slack|telegram|whatsapp|wechat|twilio|resend|send.?grid|\bsns\b).*notif.*'}
    if: value|rewrite:'webhook-provider'|drop:'(?i)google|apple|outlook|facebook|instagram|calendly|zoom|sentry|supabase'
    emit: *receives

  - id: webhooks/payment-notifications
    from: webhook-open
    when: payment-provider:*
    where: {value: '(?i).*/(?:pay|(?:payment|pago|pagamento|paiement|transaction)s?)[/_-](?:notify|notifica(?:tion|cion|cao)|postback)'}
    emit: *receives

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
  - name: addresses-in-other-forms
    files:
      package.json: '{"dependencies": {"express": "^4.21.0", "mercadopago": "^2.0.0"}}'
      app.js: |
        const app = require('express')();
        preference.notification_url = base + '/uno';
        request.setNotifyUrl('https://shop.example/dos?source=shop');
        app.post('/uno', one);
        app.post('/dos', two);
        app.post('/paddle/:action', function paddleWebhook() {});
        app.post('/mollie/:action', function createWebhook() {});
    expect:
      facts: {webhook: [/uno, /dos, '/paddle/:action']}
      no_facts: {webhook: ['/mollie/:action']}
