# yaml-language-server: $schema=../../docs/pack.schema.json
# Signs of how an application takes payments. Only units with a payment provider's package are searched.
kinds:
  payment-provider: {about: A provider's package or key., attrs: {company: whose it is}}
  recurring-billing: {about: Code that bills on a schedule.}
  connected-payment: {about: Code that pays a third party.}
  donation-payment: {about: Code that asks for a gift.}
  store-billing: {about: A library or call that bills through an app store.}

extractors:
  - id: payments/calls
    languages: [javascript, typescript, python, ruby, php, go, csharp, java, kotlin]
    # A billing library's tables have columns for all that it can do.
    exclude: ['**/db/{schema.rb,migrate/**}']
    roles: [source]
    when: payment-provider:*
    within: text
    regex:
      - >-
        (?x) (?<recurring> [bB]illing_?[pP]ortal | customer\.subscription\. | Stripe(?:::|\\)Subscription
        | [sS]tripe\w*(?:\(\))?(?:\.|->)(?:[vV]1\.?)?[sS]ubscriptions?\b | newSubscription\( | SessionModeSubscription | Mode\.SUBSCRIPTION
        | [mM]ode["']?\x20?(?::|=>?)\x20?["']subscription | subscription_(?:created|preapproval) | PreApproval | [./]preapproval
        | auto_recurring | ["']subscription\.(?:created?|active|activated|charged|renewed|paid|cancell?ed)["'] | EventName\.Subscription
        | onSubscriptionActive | BILLING\.SUBSCRIPTION\. | v1/billing/(?:subscriptions|plans)
        | (?:razorpay|paddle|polar)\.subscriptions?\. | actions\.subscription\.create )
      # Applications have transfers and application fees of their own, so those words need the provider's form.
      - >-
        (?x) (?<connected> application_fee_(?:amount|percent) | ApplicationFee(?:Amount|Percent) | marketplace_fee
        | transfer_data["']?\x20?(?::|=>?)\x20?[{\[] | account_?[lL]inks(?:\.|->)create | AccountLink(?:\.|::)create
        | AccountLinkCreateOptions | [sS]tripe(?:\.|::|\\|->)(?:[tT]ransfers?|[aA]ccounts?)(?:\.|::|->)create
        | stripe\.(?:AccountLink|Transfer)Params | connect\.stripe\.com/(?:express/)?oauth | auth\.mercadopago\.com
        | v1/payments/payouts | paystack\.co/subaccount )
      - '(?<donation>submit_type["'']? ?(?::|=>?) ?["'']donate|custom_unit_amount|category["'']?: ?["'']DONATION["''])'
    emit:
      - {recurring-billing: '{recurring}'}
      - {connected-payment: '{connected}'}
      - {donation-payment: '{donation}'}

  # StoreKit comes with the platform, and also asks for reviews.
  - id: payments/storekit
    languages: [swift]
    roles: [source]
    mentions: 'import StoreKit'
    regex: '\b(?:SKPaymentQueue|Product\.products\(|SubscriptionStoreView|Transaction\.currentEntitlements)'
    emit: {store-billing: StoreKit}

links:
  - id: payments/store-libraries
    from: package
    where:
      value: >-
        (?x) react-native-(?:iap|purchases|adapty|qonversion) | expo-(?:iap|in-app-purchases|superwall) | cordova-plugin-purchases?
        | in_app_purchase | (?:purchases|adapty|qonversion|superwallkit)_flutter | flutter_inapp_purchase | @revenuecat/purchases-capacitor
        | com\.android\.billingclient:.* | com\.revenuecat\..* | (?:.*/)?purchases-ios(?:-spm)? | Plugin\.InAppBilling
    emit: {store-billing: '{value}'}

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
      company: >-
        {value|replace:'^laravel/cashier$|stripity','stripe'|replace:'(?i)paypal','paypal '|rewrite:'webhook-provider'|lower|keep:'.'}

  # Many providers are called over plain HTTP, with no package.
  - id: payments/providers-by-key
    from: env
    where:
      template: 'true'
      value: >-
        (?x) (?:\w+_)? (?: STRIPE | PAYPAL | MERCADO_?PAGO | LEMON_?SQUEEZY | PADDLE | RAZORPAY | PAYSTACK | FLUTTERWAVE | MIDTRANS
        | XENDIT | WOMPI | ASAAS | EPAYCO | PAYU | PAGSEGURO | CREEM ) _\w*(?:KEY|SECRET|TOKEN|CLIENT_ID) | MP_ACCESS_TOKEN
    emit: {payment-provider: '{value}', company: "{value|rewrite:'webhook-provider'|lower|replace:'^mp$','mercadopago'}"}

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
  - name: transfers-of-its-own
    files:
      Gemfile: "gem 'stripe'\n"
      app/models/ledger.rb: "transfer_data = rows.first\nTransfer.create!(application_fee: 20)\n"
    expect:
      matches: ['payment-provider:stripe']
      no_matches: ['connected-payment:*']
  - name: provider-known-only-by-its-key
    files:
      .env.example: "PAYPAL_CLIENT_ID=\nPAYPAL_ME_LINK=\n"
      pay.py: "requests.post(f'{API}/v1/billing/subscriptions')\n"
    expect:
      matches: ['payment-provider:PAYPAL_CLIENT_ID[company=paypal]', 'recurring-billing:*']
      no_matches: ['payment-provider:PAYPAL_ME_LINK']
  - name: columns-of-a-billing-library
    files:
      Gemfile: "gem 'pay'\ngem 'stripe'\n"
      db/schema.rb: "create_table 'pay_charges' do |t|\n  t.integer 'application_fee_amount'\nend\n"
    expect:
      no_matches: ['connected-payment:*']
  - name: purchases-through-storekit
    files:
      Shop.swift: "import StoreKit\nlet offers = try await Product.products(for: ids)\n"
      Rate.swift: "import StoreKit\nSKStoreReviewController.requestReview()\n"
    expect:
      matches: ['store-billing:*[file=Shop.swift]']
      no_matches: ['store-billing:*[file=Rate.swift]']
