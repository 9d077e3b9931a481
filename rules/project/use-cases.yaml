# yaml-language-server: $schema=../../docs/pack.schema.json
# Kinds of product that change how payments must be added. Each heuristic is one independent sign.
use_cases:
  - id: use-cases/marketplace
    name: marketplace
    threshold: 0.4
    ask: Will third-party sellers be paid through the app?
    heuristics:
      # Sellers are stored: by that name, as shops, or as users with a role or a connected account.
      - >-
        record:{seller,vendor,*_seller,*_vendor,seller_profile,vendor_profile,seller_account,lojista,connected_account}
        or (record:{merchant,*_merchant,shop} or seller-column:*) and given(record:{product,listing,gig} and record:{order,purchase,cart})
        or account-column:* and given(connected-payment:*) and not record:{donation,*_donation,donor,*_donor}
      - >-
        seller-route:* or path:**/{app,pages}/**/{seller,sellers,Seller}/**/*.{js,jsx,tsx,vue}[role=source]
        or path:**/{Seller,Vendor}{Dashboard,Layout}*.{js,jsx,tsx,vue}[role=source]
      - >-
        record:{payout,commission,withdraw,withdrawal,*_payout,*_commission,payout_request,withdraw_request,withdrawal_request}
        or record:{seller,vendor}_{wallet,balance,earning} or route:/**/{payout,payouts}{,/**}
      - connected-payment:* or env:{STRIPE_CONNECT_*,*PLATFORM_FEE*,*MARKETPLACE_FEE*}
      - product-topic:marketplace

  - id: use-cases/mobile-digital-goods
    name: mobile_digital_goods
    threshold: 0.5
    ask: Will digital goods be sold inside a native app, where the stores' billing rules apply?
    heuristics:
      - >-
        package:{react-native,expo,@capacitor/core,@nativescript/core,cordova-ios,flutter,Microsoft.Maui.Controls}[scope!=dev]
        or package:{plugin:com.android.application,androidx.*} or path:**/*.xcodeproj
      - >-
        path:**/{AndroidManifest.xml,Info.plist} or path:{eas.json,capacitor.config.*,metro.config.*}
        or package:{expo-router,expo-status-bar,expo-constants,@react-navigation/native}[scope!=dev]
      - >-
        package:{react-native-iap,react-native-purchases,expo-iap,expo-in-app-purchases,in_app_purchase,purchases_flutter}
        or package:{com.android.billingclient:*,com.revenuecat.*,@revenuecat/purchases-capacitor,purchases-ios}
        or package:{react-native-adapty,adapty_flutter,flutter_inapp_purchase,expo-superwall,cordova-plugin-purchase,Plugin.InAppBilling}
        or path:**/*.storekit

  - id: use-cases/save-card-subscription
    name: save_card_subscription
    threshold: 0.4
    ask: Will customers be billed on a schedule, with a saved card?
    heuristics:
      # People also subscribe to feeds and channels, and plan meals and releases.
      - >-
        record:{subscription,suscripcion,suscripciones,assinatura,abonnement}
        or record:{user,customer,account,team,organization,tenant,workspace,company,billing,stripe,paddle,payments}_subscription
        or record:*_subscription[value!~"push|feed|webhook|newsletter|email|notif"] and given(payment-provider:*)
        or billing-column:*
      - >-
        record:{plan,planes,plano,price} or record:{subscription,pricing,price,billing,membership,payment}_{plan,tier}
        or env:{*_PRICE_ID*,*_PLAN_ID*,STRIPE_PRICE_*,STRIPE_*MONTHLY*,STRIPE_*YEARLY*}
        or path:**/{app,pages,routes}/**/{pricing/page.*,pricing.tsx,pricing.vue,Pricing.tsx} and given(recurring-billing:*)
      # A shop hears from its payment provider too, and has billing addresses.
      - >-
        route:/**/billing{,/**}[value!~"(?i)address|checkout/billing"]
        or route:/**/{subscription,subscriptions,suscripcion,suscripciones,assinatura,assinaturas}{,/**}
        and given(payment-provider:* or record:{plan,planes,plano,subscription_plan})
        or webhook:*[provider={Stripe,Paddle,Lemon*,Mercado*,Polar,PayPal,Razorpay,Paystack,Creem,Dodo*,Asaas,Wompi}]
        and given(recurring-billing:* or billing-column:*)
        or webhook:*[provider={RevenueCat,Chargebee}]
      - recurring-billing:* or package:{laravel/cashier*,dj-stripe,@better-auth/stripe,chargebee,recurly}
      - product-topic:saas

  - id: use-cases/creator-donations
    name: creator_donations
    threshold: 0.4
    ask: Will supporters send tips or donations?
    heuristics:
      - >-
        record:{donation,pledge,*_donation,donacion,donaciones,donativo,doacao,doacoes,doacaos,donate}
        or record:{tip,funding,funding_transaction} and given(payment-provider:*) or record:contribution and given(record:{campaign,backer})
      - >-
        (record:{creator,supporter,donor,backer,fundraiser,*_donor,*_backer,donante,doador,doadores}
        or record:{campaign,cause,charity,campana,campanha} and given(record:{donation,pledge,contribution,donacion,donaciones,doacao,doacoes})
        and not record:order)
        and not gift-in-kind:*
      - >-
        (route:/**/{donate,donates,donation,donations,*-donation,donar,donacion,donaciones,doar,doacao,doacoes,fundraising,pledges}{,/**}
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
        use_cases: {marketplace: {status: detected}, save_card_subscription: {status: not_present}, creator_donations: {status: not_present}}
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
      project: {product_type_guess: donations, use_cases: {creator_donations: {status: detected}, mobile_digital_goods: {status: not_present}}}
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
        use_cases: {marketplace: {status: ambiguous}, save_card_subscription: {status: ambiguous}, creator_donations: {status: not_present}}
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
      project: {product_type_guess: unknown, use_cases: {creator_donations: {status: ambiguous}}}
  - name: a-library-for-native-apps
    files:
      package.json: '{"devDependencies": {"react-native": "0.76.0", "expo-constants": "17.0.0"}}'
    expect:
      project: {use_cases: {mobile_digital_goods: {status: not_present}}}
