# yaml-language-server: $schema=../../docs/pack.schema.json
# What an application stores and serves, in the words that use cases and product types ask for.
prefixes:
  # A table or a model, however its name is cased.
  record: {fact: record, compare: noun, evidence: used}

extractors:
  # A subscription or a seller is often a few columns of the user.
  - id: records/columns
    files:
      - '**/*.{prisma,sql}'
      - '**/{model,models,entity,entities,schema,schemas,migration,migrations}/**/*.{js,ts,py,rb,php,go,cs,java,kt}'
      - '**/{models,schema,*.entity,*.model,*.schema}.{js,ts,py,rb,go}'
    roles: [source]
    within: text
    gate: '(?i)subscription|period_?end|trial_?end|seller|vendor|account_?id|connect_?id'
    regex: >-
      (?xi) (?<billing> (?:stripe|paddle|paypal|polar|squeezy|razorpay|pago|creem)_?subscription_?id | current_?period_?end
      | trial_?ends_?at | subscription_?(?:tier|plan\b) )
      | (?<account> (?:stripe|connect(?:ed)?)_?account_?id | stripe_?connect_?id )
      | (?<seller> \b(?:is_?(?:seller|vendor)|seller(?:_?id)?)\b | ["']vendor["']\s*[,\])] )
    emit:
      - {billing-column: '{billing}'}
      - {account-column: '{account}'}
      - {seller-column: '{seller}'}

links:
  - id: records/tables
    from: table
    emit: {record: '{value|snake}'}

  - id: records/models
    from: model
    emit: {record: '{value|snake}'}

  # Accounting and stock applications list vendors too, but only a marketplace lets them in.
  - id: payments/seller-routes
    from: route
    where:
      value: >-
        (?xi) .*(?: \bsellers?\b | /(?:vendor|merchant|vendedor|lojista)(?:e?s)?/(?:.*/)?(?:dashboard|login|register|registro|signup|apply
        |onboard\w*|products|orders|payouts|earnings)\b | become[-_]?(?:a[-_])?vendor | (?:create|register)[-_]shop\b ).*
    unless: {value: '(?i).*(?:best|top)[-_]sellers?\b.*'}
    emit: {seller-route: '{value}'}

  # Blood and food have donors too.
  - id: records/gifts-in-kind
    from: record
    where: {value: '(?:.*_)?(?:blood|sangre|sangue|organ)(?:_.*)?|(?:.*_)?food_donations?'}
    emit: {gift-in-kind: '{value}'}

tests:
  - name: records-in-any-case
    files:
      prisma/schema.prisma: |
        model SellerProfile {
          id              Int @id
          stripeAccountId String
          // stripeSubscriptionId String
        }
    expect:
      matches: ['record:seller_profiles', 'account-column:*']
      no_matches: ['record:seller', 'billing-column:*']
  - name: routes-for-sellers
    files:
      package.json: '{"dependencies": {"express": "4.21.0"}}'
      app.js: |
        const app = require('express')();
        app.get('/orders/by-seller/:id', list);
        app.post('/vendor/register', join);
        app.post('/shops/create-shop', join);
        app.get('/vendors/:id/bills', list);
        app.get('/bestsellers', list);
        app.get('/books/best-sellers', list);
    expect:
      facts: {seller-route: ['/orders/by-seller/:id', /vendor/register, /shops/create-shop]}
      no_facts: {seller-route: ['/vendors/:id/bills', /bestsellers, /books/best-sellers]}
