# yaml-language-server: $schema=../../docs/pack.schema.json
# The functions that signs lie in, the helpers that lead to them, and the providers that code merely names.
extractors:
  - id: webhooks/named-helpers
    languages: &languages [javascript, typescript, python, ruby, php, go, java, kotlin, csharp, rust]
    roles: &roles [source]
    gate: '(?i)webhook|signature|_(?:events?|signing)_|(?:verify|validate|authenticate)_?(?:twilio|slack|sns|ipn|mailgun|sendgrid|postmark)'
    regex:
      - >-
        (?x) (?i)\b(?<helper>_?(?:verify|validate|check|is_?valid|handle|process|construct|parse)\w*?(?:webhook|signature)\w*
        |_?(?:verify|validate|authenticate)_?(?:twilio|slack|sns|ipn|mailgun|sendgrid|postmark)\w*
        |\w*signature_?(?:is_?)?valid\w*|\w*webhook_?handler)\b(?:[^\n]*\bonly:(?<only>[^\n]*))?
      - '\b(?<secret>\w+?_(?:WEBHOOKS?|EVENTS?|SIGNING)_(?:SECRET|KEY|ID|SIGNING)|\w+?(?:_webhook_secret|WebhookSecret))'
    let:
      hook_check: "{helper|keep:'(?i)^(?:verify|validate|construct).*webhook(?:_?(?:signature|event|request|payload))?$'}"
      # Unlike a payment provider, these send no signed request through the user's browser.
      sender_check: "{helper|keep:'(?i)^_?(?:verify|validate|authenticate)_?(?:twilio|slack|sns|mailgun|sendgrid|postmark)_?(?:request|signature)$'}"
    emit:
      - webhook-sign: '{helper}'
        helper: '{helper}'
        callee: '{helper|ref}'
        only: "{only|match:'\\w+'|join:' '}"
        proof: "{hook_check|or:sender_check|then:'true'}"
        rank: '2'
      - {webhook-sign: '{secret}', rank: '2'}

  # Providers that a handler would hardly name unless it hears from them; it may well post to Slack or GitHub.
  - id: webhooks/mentions
    languages: *languages
    roles: *roles
    within: text
    regex: >-
      (?xi) striped? | mercado_?pago | lemon_?squeezy | paypal | paddle | wompi | razorpay | paystack | mollie | revenue_?cat | asaas
      | midtrans | xendit | flutterwave | polar-sh | dodo_?payments | cashfree | pagseguro | abacate_?pay | yookassa
      | (?<weak> clerk | whatsapp | hub[._]verify )
    unless: {match: 'striped'}
    emit: {webhook-mention: "{match|lower|replace:'hub.verify','facebook'}", weak: "{weak|then:'yes'|or:'no'}"}

  # The gate must hold for every file with a proof, or that proof counts for the whole controller. Parsing also gives the
  # symbols that a named handler resolves through.
  - id: webhooks/functions
    languages: *languages
    roles: *roles
    exclude: ['**/*.{tsx,jsx}']
    gate: >-
      (?x) (?i)[-_](?:signature|hmac)[\w-]*['"]|(?:verify|valid)\w*signature|signature_?valid|webhook\w*\s*(?:\(|=\s*(?:async|\(
      |function))|webhooks?_?secret|x[-_](?:github|gitlab|shopify|event)[-_]|construct_?event|signedPayload|merchant_order|data\.id['"]
      |(?:twilio|slack|sns|mailgun|sendgrid|postmark)_?(?:request|signature)|secretsverifier|requestvalidator|is_valid_request|slackrequest|slack::events|webhooks::registry|webhookevent\.verify
      |new\x20secret\(|verifier\(\)|parse_?(?:event_?notification|thin_?event)
      |webhooks\.(?:unm|ver)|session\.completed|subscription_(?:preapproval|authorized)|(?:body|query)\??\.data\??\.id
      |intent\.succeeded|subscription\.(?:deleted|activated)|\.(?:capture|sale)\.completed|order\.approved|_notify-validate|verif-hash
      |paypal[-_](?:transm|auth)|[-_]sig['"]|plaid[-_]verif|checksum['"]\]|signature\??\.checksum|;request-id|x[-_](?:gitea|wc|telegram|callback|amz[-_]sns|hotmart)[-_]
      |initial_purchase|subscriptionconfirmation|charge\.success|whatsapp_business|meta\W{1,4}event_name|midtrans\\notif
      |transaction\.notification|p_signature|bt_payload|state_pol|\.de_json|bot\.\w+update\(|messagingresponse|asaas[-_]access
      |==\x20?['"]payment\b|!=\x20?['"]payment\b|svix[-_]|stkcallback|eventutility|event(?:\.|::)construct|webhook[-_](?:secret|token)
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

  # GitHub and Meta sign with the same header, and only Meta first sends a token to verify.
  - id: webhooks/hub-signature
    from: webhook-sign
    where: {value: '(?i).*hub.signature.256'}
    join:
      - {as: meta, kind: webhook-mention, on: {value: "{'whatsapp facebook'|split:' '}"}, in: file, take: optional}
    set: {provider: "{meta.value|or:'github'}"}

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
  - name: private-helper-named-after-the-provider
    files:
      app.py: |
        from flask import Flask, request
        app = Flask(__name__)
        def _validate_twilio_request():
            compare(request.headers["X-Twilio-Signature"])
        def validate_twilio_number(): ...
        @app.post('/sms')
        def sms(): _validate_twilio_request()
        @app.post('/numbers')
        def numbers(): validate_twilio_number()
    expect:
      project: {existing_webhook_paths: [/sms (Twilio)]}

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

  - name: a-proof-stays-in-its-action
    files:
      composer.json: '{"require": {"laravel/framework": "^11.0"}}'
      routes/web.php: |
        <?php
        use App\Http\Controllers\PayController;
        Route::post('/settled', [PayController::class, 'settled']);
        Route::post('/start', [PayController::class, 'start']);
      app/Http/Controllers/PayController.php: |
        <?php
        namespace App\Http\Controllers;
        class PayController {
            public function settled($request) { $this->check($request->header('verif-hash')); }
            public function start() {}
        }
    expect:
      project: {existing_webhook_paths: [/settled (Flutterwave)]}

  - name: a-filter-that-authenticates-the-sender
    files:
      config/routes.rb: |
        Rails.application.routes.draw do
          post 'bounces', to: 'bounces#create'
          post 'bounces/clear', to: 'bounces#clear'
        end
      app/controllers/bounces_controller.rb: |
        class BouncesController < ApplicationController
          before_action :authenticate_mailgun_request!, only: [:create]
          def create; end
          def clear; end
        end
    expect:
      project: {existing_webhook_paths: [/bounces (Mailgun)]}
