# yaml-language-server: $schema=../../docs/pack.schema.json
# Signs of how an application takes payments. Only units with a payment provider's package are searched.
extractors:
  - id: payments/calls
    languages: [javascript, typescript, python, ruby, php, go, csharp, java, kotlin]
    roles: [source]
    when: payment-provider:*
    within: text
    regex:
      - '(?<recurring>billing_?[pP]ortal|BillingPortal|customer\.subscription\.|Stripe::Subscription|[sS]tripe\.[sS]ubscriptions?\.|newSubscription\(|PreApproval|mode["'']? ?(?::|=>?) ?["'']subscription|subscription_(?:created|preapproval))'
      # Applications have transfers and application fees of their own, so those words need the provider's form.
      - >-
        (?x) (?<connected> application_fee_(?:amount|percent) | ApplicationFee(?:Amount|Percent) | marketplace_fee
        | transfer_data["']?\x20?(?::|=>?)\x20?[{\[] | accountLinks(?:\.|->)create | AccountLink(?:\.|::)create
        | [sS]tripe(?:\.|::|\\|->)[tT]ransfers?(?:\.|::|->)create )
      - '(?<donation>submit_type["'']? ?(?::|=>?) ?["'']donate|custom_unit_amount)'
    emit:
      - {recurring-billing: '{recurring}'}
      - {connected-payment: '{connected}'}
      - {donation-payment: '{donation}'}

links:
  - id: payments/providers
    from: package
    where:
      value: >-
        (?ix) stripe | stripe\.net | @stripe/.* | stripe/stripe-php | stripe_event | dj-stripe | github\.com/stripe/stripe-go.*
        | stripity_stripe | async-stripe | flutter_stripe | react-stripe-checkout | @\w[\w-]*/(?:nestjs-)?stripe | laravel/cashier.* | pay
        | (?:.*[/@.:-])? (?: braintree | paypal | mercado-?pago | lemon-?squeezy | razorpay | paystack | flutterwave | midtrans | xendit
        | adyen | mollie | chargebee | recurly | wompi | asaas | epayco | pagseguro | pagarme | conekta | culqi | transbank | cashfree
        | dodopayments | creem | sslcommerz | abacatepay | yookassa ) .*
        | @paddle/.* | paddle | paddlehq/.* | paddle-python-sdk | github\.com/paddlehq/.* | @polar-sh/.* | polar-sdk | com\.stripe:.*
    emit:
      payment-provider: '{value}'
      company: "{value|replace:'^laravel/cashier$|stripity','stripe'|replace:'(?i)paypal','paypal '|rewrite:'webhook-provider'|lower|keep:'.'}"

  # Many providers are called over plain HTTP, with no package.
  - id: payments/providers-by-key
    from: env
    where:
      template: 'true'
      value: >-
        (?x) (?:\w+_)? (?: STRIPE | PAYPAL | MERCADO_?PAGO | LEMON_?SQUEEZY | PADDLE | RAZORPAY | PAYSTACK | FLUTTERWAVE | MIDTRANS | XENDIT
        | WOMPI | ASAAS | EPAYCO | PAYU | PAGSEGURO | CREEM ) _\w*(?:KEY|SECRET|TOKEN|CLIENT_ID) | MP_ACCESS_TOKEN
    emit: {payment-provider: '{value}', company: "{value|rewrite:'webhook-provider'|lower|replace:'^mp$','mercadopago'}"}

  # Accounting and stock applications list vendors too, but only a marketplace lets them in.
  - id: payments/seller-routes
    from: route
    where:
      value: '(?i).*(?:\bsellers?\b.*|/(?:vendor|merchant)s?/(?:.*/)?(?:dashboard|login|register|signup|onboard\w*|products|orders|payouts)\b.*)'
    emit: {seller-route: '{value}'}

tests:
  - name: payment-calls
    files:
      package.json: '{"dependencies": {"stripe": "17.0.0"}}'
      pay.js: |
        stripe.checkout.sessions.create({ mode: 'subscription', payment_intent_data: { application_fee_amount: 5 } })
        // submit_type: 'donate'
    expect:
      matches: ['recurring-billing:*', 'connected-payment:*']
      no_matches: ['donation-payment:*']
  - name: no-provider-no-search
    files:
      package.json: '{"dependencies": {"striptags": "3.0.0"}}'
      fees.js: "export const application_fee = 20\n"
    expect:
      no_matches: ['payment-provider:*', 'connected-payment:*']
  - name: routes-for-sellers
    files:
      package.json: '{"dependencies": {"express": "4.21.0"}}'
      app.js: |
        const app = require('express')();
        app.get('/orders/by-seller/:id', list);
        app.post('/vendor/register', join);
        app.get('/vendors/:id/bills', list);
        app.get('/bestsellers', list);
    expect:
      facts: {seller-route: ['/orders/by-seller/:id', /vendor/register]}
      no_facts: {seller-route: ['/vendors/:id/bills', /bestsellers]}
  - name: transfers-of-its-own
    files:
      Gemfile: "gem 'stripe'\n"
      app/models/ledger.rb: "transfer_data = rows.first\nTransfer.create!(application_fee: 20)\n"
    expect:
      matches: ['payment-provider:stripe']
      no_matches: ['connected-payment:*']
