# yaml-language-server: $schema=../../docs/pack.schema.json
# Kinds of product that change how payments must be added. Each heuristic is one independent sign.
use_cases:
  - id: use-cases/marketplace
    name: marketplace
    threshold: 0.4
    ask: Will third-party sellers be paid through the app?
    ask_in:
      es: ¿Se pagará a vendedores externos a través de la aplicación?
      pt: Vendedores terceiros serão pagos pela aplicação?
      fr: Des vendeurs tiers seront-ils payés par l'application ?
      de: Werden Drittanbieter über die Anwendung bezahlt?
    heuristics:
      # Sellers are stored: by that name, as shops, or as users with a role or a connected account. A till records sales by its clerks.
      - >-
        stores:seller
        or (record:{merchant,*_merchant,merchant_profile,shop} or seller-column:*)
        and given(record:{product,listing,gig} and record:{order,purchase,cart}) and not record:sale
        or account-column:* and given(connected-payment:*) and not stores:{donation,donor}
      - >-
        serves:seller or path:**/{app,pages}/**/{seller,sellers,Seller,vendeur,lojista}/**/*.{js,jsx,tsx,vue}[role=source]
        or path:**/{Seller,Vendor}{Dashboard,Layout}*.{js,jsx,tsx,vue}[role=source]
      - stores:payout or serves:payout
      - connected-payment:* or env:{STRIPE_CONNECT_*,*PLATFORM_FEE*,*MARKETPLACE_FEE*}
      - product-topic:marketplace

  - id: use-cases/mobile-digital-goods
    name: mobile_digital_goods
    threshold: 0.5
    ask: Will digital goods be sold inside a native app, where the stores' billing rules apply?
    ask_in:
      es: ¿Se venderán productos digitales en una app nativa, donde rigen las normas de cobro de las tiendas?
      pt: Serão vendidos produtos digitais em um app nativo, onde valem as regras de cobrança das lojas?
      fr: Des biens numériques seront-ils vendus dans une application native, soumise aux règles de facturation des boutiques ?
      de: Werden digitale Güter in einer nativen App verkauft, wo die Abrechnungsregeln der Stores gelten?
    heuristics:
      - >-
        package:{react-native,expo,@capacitor/core,@nativescript/core,cordova-ios,flutter,Microsoft.Maui.Controls}[scope!=dev]
        or package:{plugin:com.android.application,androidx.*} or path:**/*.xcodeproj
      - >-
        path:**/{AndroidManifest.xml,Info.plist} or path:{eas.json,capacitor.config.*,metro.config.*}
        or package:{expo-router,expo-status-bar,expo-constants,@react-navigation/native}[scope!=dev]
      - store-billing:* or path:**/*.storekit

  - id: use-cases/save-card-subscription
    name: save_card_subscription
    threshold: 0.4
    ask: Will customers be billed on a schedule, with a saved card?
    ask_in:
      es: ¿Se cobrará a los clientes de forma periódica, con una tarjeta guardada?
      pt: Os clientes serão cobrados periodicamente, com um cartão salvo?
      fr: Les clients seront-ils facturés à intervalles réguliers, avec une carte enregistrée ?
      de: Wird bei Kunden regelmäßig über eine gespeicherte Karte abgerechnet?
    heuristics:
      - stores:subscription or stores:other-subscription and given(payment-provider:*) or billing-column:*
      - >-
        stores:plan or env:{*_PRICE_ID*,*_PLAN_ID*,STRIPE_PRICE_*,STRIPE_*MONTHLY*,STRIPE_*YEARLY*}
        or path:**/{app,pages,routes}/**/{pricing/page.*,pricing.tsx,pricing.vue,Pricing.tsx} and given(recurring-billing:*)
      # A shop hears from its payment provider too, and has billing addresses.
      - >-
        route:/**/billing{,/**}[value!~"(?i)address|checkout/billing"]
        or serves:subscription and given(payment-provider:* or stores:plan)
        or webhook:*[provider={Stripe,Paddle,Lemon*,Mercado*,Polar,PayPal,Razorpay,Paystack,Creem,Dodo*,Asaas,Wompi}]
        and given(recurring-billing:* or billing-column:*)
        or webhook:*[provider={RevenueCat,Chargebee}]
      - recurring-billing:* or package:{laravel/cashier*,dj-stripe,@better-auth/stripe,chargebee,recurly}
      - product-topic:saas

  - id: use-cases/creator-donations
    name: creator_donations
    threshold: 0.4
    ask: Will supporters send tips or donations?
    ask_in:
      es: ¿Los seguidores enviarán propinas o donaciones?
      pt: Os apoiadores enviarão gorjetas ou doações?
      fr: Des soutiens enverront-ils des pourboires ou des dons ?
      de: Werden Unterstützer Trinkgelder oder Spenden senden?
    heuristics:
      # The gifts.
      - >-
        (stores:donation or record:{tip,funding,funding_transaction} and given(payment-provider:*)
        or record:contribution and given(record:campaign or stores:{donor,fundraiser} or funding-column:*))
        and not gift-in-kind:*
      # Who gives, or to what. Advertisers run campaigns too, and savers have targets.
      - >-
        (stores:{donor,fundraiser} or record:creator
        or record:{campaign,cause,charity} and given(stores:donation or record:contribution
        or product-topic:donations) and not record:order
        or funding-column:* and given(record:{campaign,project,cause}))
        and not gift-in-kind:*
      - >-
        (serves:{donation,pledge,fundraiser}
        or serves:campaign and given(funding-column:* or product-topic:donations)
        or (route:/**/{tip,tips}{,/**} or path:**/{app,pages}/**/{donate/page.*,donate.tsx,Donate.*}) and given(payment-provider:*))
        and not gift-in-kind:*
      - donation-payment:* or env:{*DONATION*,*BUYMEACOFFEE*,*KOFI*}
      - product-topic:donations and not gift-in-kind:*

tests:
  - name: marketplace-with-payouts
    files:
      schema.sql: "CREATE TABLE sellers (id int);\nCREATE TABLE payouts (id int);\nCREATE TABLE push_subscriptions (id int);\n"
    expect:
      project:
        product_type_guess: marketplace
        use_cases:
          marketplace: {status: detected}
          save_card_subscription: {status: not_present}
          creator_donations: {status: not_present}
  - name: native-app
    files:
      package.json: '{"dependencies": {"react-native": "0.76.0"}}'
      android/app/src/main/AndroidManifest.xml: '<manifest/>'
    expect:
      project: {use_cases: {mobile_digital_goods: {status: detected}, marketplace: {status: not_present}}}
  - name: donations
    files:
      package.json: '{"dependencies": {"next": "15.0.0", "stripe": "17.0.0"}}'
      app/api/donate/route.ts: 'export function POST() {}'
      schema.sql: "CREATE TABLE donations (id int);\n"
    expect:
      project:
        product_type_guess: donations
        use_cases: {creator_donations: {status: detected}, mobile_digital_goods: {status: not_present}}
  - name: marketplace-without-a-seller-table
    why: Sellers are often just users with a connected account.
    files:
      package.json: '{"dependencies": {"express": "4.21.0", "stripe": "17.0.0"}}'
      app.js: |
        const app = require('express')();
        app.post('/drivers/payout', (req, res) => stripe.transfers.create({ destination: req.user.account }));
    expect:
      project: {product_type_guess: marketplace, use_cases: {marketplace: {status: detected}}}
  - name: donations-in-portuguese
    files:
      README.md: "Plataforma de doações para abrigos.\n"
      schema.sql: "CREATE TABLE doacoes (id int);\nCREATE TABLE doadores (id int);\n"
    expect:
      project: {use_cases: {creator_donations: {status: detected}}}
      prints: {project/text: ['donations (0.9)']}
  - name: same-words-without-money
    why: Suppliers, followed channels and pieces of advice have tables and routes of the same names.
    files:
      package.json: '{"dependencies": {"express": "4.21.0"}}'
      schema.sql: "CREATE TABLE vendors (id int);\nCREATE TABLE subscriptions (id int);\nCREATE TABLE tips (id int);\n"
      app.js: |
        const app = require('express')();
        app.get('/vendors/:id', show);
        app.get('/subscriptions', list);
        app.get('/tips', list);
    expect:
      project:
        use_cases:
          marketplace: {status: ambiguous}
          save_card_subscription: {status: ambiguous}
          creator_donations: {status: not_present}
  - name: a-shop-webhook-is-no-subscription
    files:
      package.json: '{"dependencies": {"next": "15.0.0", "stripe": "17.0.0"}}'
      app/api/webhooks/stripe/route.ts: 'export function POST() {}'
    expect:
      project: {use_cases: {save_card_subscription: {status: not_present}}}
  - name: sellers-as-users
    files:
      package.json: '{"dependencies": {"express": "4.21.0"}}'
      schema.sql: "CREATE TABLE users (role enum('buyer', 'seller'));\nCREATE TABLE products (id int);\nCREATE TABLE orders (id int);\n"
      app.js: "const app = require('express')();\napp.get('/seller/orders', list);\n"
    expect:
      project: {product_type_guess: marketplace, use_cases: {marketplace: {status: detected}}}
  - name: subscription-kept-on-the-user
    files:
      package.json: '{"dependencies": {"express": "4.21.0"}}'
      prisma/schema.prisma: "model User {\n  id Int @id\n  subscriptionTier String\n}\n"
      app.js: "const app = require('express')();\napp.post('/webhooks/revenuecat', receive);\n"
    expect:
      project: {product_type_guess: saas, use_cases: {save_card_subscription: {status: detected}}}
  - name: other-plans-subscriptions-and-merchants
    files:
      package.json: '{"dependencies": {"express": "4.21.0"}}'
      schema.sql: "CREATE TABLE meal_plans (id int);\nCREATE TABLE board_subscriptions (id int);\nCREATE TABLE merchants (id int);\n"
      app.js: "const app = require('express')();\napp.post('/checkout/billing', save);\n"
    expect:
      project: {use_cases: {save_card_subscription: {status: not_present}, marketplace: {status: not_present}}}
  - name: campaigns-that-take-pledges
    files:
      schema.sql: "CREATE TABLE campaigns (id int);\nCREATE TABLE pledges (id int);\n"
    expect:
      project: {product_type_guess: donations, use_cases: {creator_donations: {status: detected}}}
  - name: a-blood-bank-takes-no-money
    files:
      schema.sql: "CREATE TABLE donors (id int);\nCREATE TABLE donations (id int);\nCREATE TABLE blood_requests (id int);\n"
    expect:
      project: {product_type_guess: unknown, use_cases: {creator_donations: {status: not_present}}}
  - name: a-library-for-native-apps
    files:
      package.json: '{"devDependencies": {"react-native": "0.76.0", "expo-constants": "17.0.0"}}'
    expect:
      project: {use_cases: {mobile_digital_goods: {status: not_present}}}
  - name: campaigns-with-a-goal
    files:
      schema.sql: "CREATE TABLE campaigns (id int, goal_amount int);\n"
      app.js: "const app = require('express')();\napp.get('/campaigns/:id', show);\n"
    expect:
      project: {product_type_guess: donations, use_cases: {creator_donations: {status: detected}}}
  - name: campaigns-and-subscriptions-of-a-mailing-list
    files:
      package.json: '{"dependencies": {"express": "4.21.0", "stripe": "17.0.0"}}'
      schema.sql: "CREATE TABLE campaigns (id int);\nCREATE TABLE newsletter_subscriptions (id int);\n"
      app.js: |
        const app = require('express')();
        app.get('/campaigns', list);
        app.post('/push/subscriptions', save);
        app.get('/graphql/subscriptions', listen);
    expect:
      project: {use_cases: {creator_donations: {status: not_present}, save_card_subscription: {status: not_present}}}
  - name: subscriptions-in-french
    files:
      schema.sql: "CREATE TABLE abonnements_clients (id int);\nCREATE TABLE formules (id int);\n"
      app.js: "const app = require('express')();\napp.post('/mes-abonnements', save);\n"
    expect:
      project: {product_type_guess: saas, use_cases: {save_card_subscription: {status: detected}}}
  - name: the-clerks-of-a-shop
    files:
      schema.sql: |
        CREATE TABLE vendedores (id int); CREATE TABLE productos (id int);
        CREATE TABLE pedidos (id int); CREATE TABLE ventas (id int);
    expect:
      project: {use_cases: {marketplace: {status: not_present}}}
