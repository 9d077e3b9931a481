# yaml-language-server: $schema=../../docs/pack.schema.json
# The headers, events and fields that only a receiver of webhooks reads. The readers of code find no bare literal, so `syntax` does.
defaults:
  languages: [javascript, typescript, python, ruby, php, go, java, kotlin, csharp, rust]
  roles: [source]
  emit:
    webhook-sign: {proof: 'true'}

rewrites:
  # Headers that do not spell their provider's name.
  webhook-verifier:
    - ['(?i).*verif.hash', flutterwave]
    - ['(?i).*ed25519', discord]
    - ['(?i).*event.checksum', wompi]
    - ['(?i).*callback.token', xendit]
    - ['(?i).*cc.webhook.*', coinbase]
    - ['(?i).*upstash.*', qstash]
    - ['(?i).*zm.signature', zoom]

  # Events and fields, by who sends them.
  webhook-payload:
    - ['^(?:checkout\.session|payment_intent|customer\.subscription|invoice)\..*', stripe]
    - ['^(?:PAYMENT|CHECKOUT|BILLING)\..*|.*(?:verify-webhook|_notify).*', paypal]
    - ['^(?:merchant_order|data\.id|subscription_.*)', mercadopago]
    - [INITIAL_PURCHASE, revenuecat]
    - [SubscriptionConfirmation, sns]
    - ['charge\.success', paystack]
    - [whatsapp_business_account, whatsapp]
    - ['.*event_name.*', lemonsqueezy]
    - ['.*checksum.*', wompi]
    - [p_signature, paddle]
    - [bt_payload, braintree]
    - [state_pol, payu]
    - [stkCallback, mpesa]
    - [signedPayload, appstore]
    - [notificationCode, pagseguro]

extractors:
  - id: webhooks/provider-checks
    gate: &own-headers >-
      (?xi) (?:HTTP_)? (?:x[-_])? (?:
        (?: stripe | paddle | workos | slack | twilio | paystack | mux | linear | vercel | hubspot | typeform | creem | gitea | wechatpay
          | btcpay | nowpayments | upstash | zm | cc[-_]webhook | wc[-_]webhook ) [-_] (?:signature[\w-]*|sig\b)
        | x[-_] (?: github[-_](?:event|delivery) | git(?:lab|ea)[-_](?:token|event) | (?:shopify|square)[-_](?:hmac|topic)[\w-]*
          | razorpay[-_]signature | telegram[-_]bot[-_]api[\w-]* | signature[-_]ed25519 | event[-_]checksum | callback[-_]token
          | amz[-_]sns[-_]message[\w-]* | hotmart[-_]hottok )
        | paypal[-_](?:transmission[-_]sig|auth[-_]algo) | plaid[-_]verification | verif[-_]hash | asaas-access-token )
    # A header that is a key, is assigned or is set goes out; one in a list is allowed or hidden.
    syntax: &incoming
      kind: &strings [string, string_literal, interpreted_string_literal, encapsed_string]
      not:
        any:
          - {nth: 0, parent: {kind: [pair, array_element_initializer]}}
          - {parent: {kind: [array, list, tuple, set, literal_element, array_initializer]}}
          - {parent: {field: left, parent: {kind: [assignment, assignment_expression]}}}
          - inside:
              kind: &arguments [arguments, argument_list, value_arguments]
              until: {kind: *arguments}
              after: {regex: '(?i)(?:^|\.)(?:set|add|put|append|with)(?:_?headers?)?$'}
    where: {match|text: *own-headers}
    emit: {webhook-sign: '{match|text}', provider: "{match|text|rewrite:'webhook-verifier'|rewrite:'webhook-provider'}", rank: '1'}

  # The application may sign hooks of its own with these, so only a look-up counts. Storage, wallets and devices sign other requests.
  - id: webhooks/shared-checks
    gate: &shared-headers >-
      (?xi) \b(?: (?:HTTP_)?x[-_][\w-]*?(?:signature|hmac)[\w-]* | (?:HTTP_X_|x-)[\w-]*?webhook[-_](?:secret|token)
      | webhook-signature | (?:HTTP_)?svix[-_](?:id|signature) )
    syntax:
      kind: *strings
      all: [*incoming]
      any:
        - parent: {kind: [subscript, subscript_expression, element_reference, index_expression]}
        - parent: {parent: {kind: bracketed_argument_list}}
        - inside: {kind: [annotation, attribute_list], until: {kind: block}}
        - parent: {kind: keyword_argument, regex: ^alias}
        - inside: {kind: *arguments, until: {kind: *arguments}, after: {regex: '(?i)(?:^|\.)(?:(?:try)?get\w*|fetch)$'}}
        # Given a value to go with it, `header` sets one.
        - inside:
            kind: *arguments
            until: {kind: *arguments}
            after: {regex: '(?i)header$'}
            not: {child: {nth: 1, regex: '^[^''"]', not: {regex: '^(?:null|None|nil)$'}}}
    where: {match|text: *shared-headers}
    unless: {match|text: &others '(?i).*x[-_](?:amz|goog|wallet|device|client)[-_].*'}
    emit: {webhook-sign: '{match|text}', rank: '5'}

  # FastAPI names a header after its parameter.
  - id: webhooks/header-parameters
    languages: [python]
    gate: '_signature\w*\s*[:=].*Header\('
    parameter: {name: $NAME, has: {call: {name: Header}}}
    where: {NAME: '\w+_signature\w*'}
    unless: {NAME: *others}
    emit: {webhook-sign: '{NAME}', provider: "{NAME|rewrite:'webhook-provider'}", rank: '5'}

  # A receiver compares an event's name, or maps it to a function; code that registers or imitates a hook only lists it.
  - id: webhooks/payloads
    gate: &events >-
      (?x) checkout\.session\.completed | payment_intent\.succeeded | customer\.subscription\.deleted | invoice\.payment_succeeded
      | PAYMENT\.(?:CAPTURE|SALE)\.COMPLETED | CHECKOUT\.ORDER\.APPROVED | BILLING\.SUBSCRIPTION\.ACTIVATED | merchant_order
      | subscription_(?:preapproval|authorized_payment) | INITIAL_PURCHASE | SubscriptionConfirmation | charge\.success
      | whatsapp_business_account
    syntax: &compared
      kind: *strings
      any:
        - parent: {kind: [binary, binary_expression, comparison_operator, equality_expression]}
        - parent: {kind: [switch_case, switch_label, case_statement, case_pattern, match_condition_list, when_entry, when_condition]}
        - parent: {kind: [pattern, constant_pattern, match_pattern]}
        - parent: {parent: {kind: expression_case}}
        - {nth: 0, parent: {kind: pair, child: {nth: 1, kind: [identifier, arrow_function, function_expression]}}}
        - parent: {kind: method_invocation, child: {field: name, regex: ^equals}}
    where: {match|text: *events}
    emit: {webhook-sign: '{match|text}', provider: "{match|text|rewrite_once:'webhook-payload'}", rank: '3'}

  - id: webhooks/fields
    gate: &fields '\b(?:p_signature|bt_payload|state_pol|stkCallback|notificationCode)\b'
    syntax: {kind: [string_content, string_fragment, property_identifier, shorthand_property_identifier_pattern, name, simple_symbol]}
    let: {field: "{match|replace:'^:',''}"}
    where: {field: *fields}
    emit: &field {webhook-sign: '{field}', provider: "{field|rewrite_once:'webhook-payload'}", rank: '3'}

  - id: webhooks/nested-fields
    gate: 'meta\W{1,4}event_name|signature\W{1,4}checksum|(?:params|body)\W{1,3}signedPayload'
    syntax: {kind: [member_expression, member_access_expression, subscript, subscript_expression, element_reference]}
    let: {field: "{match|match:'\\w+'|join:'.'|match:'\\b(?:meta.event_name|signature.checksum|signedPayload)$'}"}
    emit: *field

  # PayPal has the receiver ask whether a message is its own.
  - id: webhooks/paypal-lookups
    gate: &lookups 'notifications/verify-webhook-signature|_notify-validate'
    syntax: {kind: [string_content, string_fragment, string_literal, interpreted_string_literal], regex: *lookups}
    emit: {webhook-sign: lookup, provider: paypal, rank: '1'}

  # Mercado Pago's signature is optional, so many receivers only take the id from the notification and look the payment up.
  - id: webhooks/mercado-pago-notifications
    when: &mercado-pago payment-provider:*[company=mercadopago]
    mentions: &mercado-pago-api 'api\.mercadopago\.com'
    gate: 'data\??\.id\b'
    member: {name: id, on: {name: data, on: {name: [body, query], any: [{on: [req, request]}, {not: {on: {}}}]}}}
    emit: &mercado-pago-sign {webhook-sign: notification, provider: mercadopago, rank: '3'}

  - id: webhooks/mercado-pago-ids
    when: *mercado-pago
    mentions: *mercado-pago-api
    gate: '["'']data[._]id["'']|;request-id:'
    syntax:
      kind: [string, string_literal, interpreted_string_literal, encapsed_string, template_string]
      regex: '^.data[._]id.$|;request-id:'
    emit: *mercado-pago-sign

  - id: webhooks/mercado-pago-topics
    when: *mercado-pago
    mentions: *mercado-pago-api
    gate: '["'']payment(\.created|\.updated)?["'']'
    syntax: {all: [*compared], kind: *strings, parent: {regex: '\btopic\b.*payment|payment\.(?:created|updated)'}}
    where: {match|text: 'payment(\.created|\.updated)?'}
    emit: *mercado-pago-sign

tests:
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
    why: A receiver compares an event's name, or maps it to a function; a list of them is sent to register a hook.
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
  - name: header-read-through-a-function
    files:
      app.js: |
        const app = require('express')();
        app.post('/ingest', (req, res) => { compare(getHeader(req, 'X-Signature')); });
        app.post('/relay', (req, res) => { res.setHeader('X-Signature', sign(req.body)); });
        app.post('/tell', (req, res) => { out.header('X-Signature', sign(req.body)); });
        app.post('/forward', (req, res) => { addHeader(out, 'X-Signature', sign(req.body)); });
    expect:
      project: {existing_webhook_paths: [/ingest]}
  - name: fields-and-lookups
    files:
      requirements.txt: "fastapi\nmercadopago\n"
      main.py: |
        from fastapi import FastAPI, Header
        app = FastAPI()
        @app.post("/a")
        def a(form): parse(form["bt_payload"])
        @app.post("/b")
        def b(body): run(body["meta"]["event_name"])
        @app.post("/c")
        def c(form): post(PAYPAL, "cmd=_notify-validate&" + form)
        @app.post("/d")
        def d(query): sdk.payment().get(query.get("data.id"))
        @app.post("/e")
        def e(topic): return topic == "payment"
        @app.post("/f")
        def f(stripe_signature: str = Header(None)): ...
        @app.post("/other")
        def other(kind): return kind == "payment"
    expect:
      project:
        existing_webhook_paths: [/a (Braintree), /b (Lemon Squeezy), /c (PayPal), /d (Mercado Pago), /e (Mercado Pago), /f (Stripe)]
