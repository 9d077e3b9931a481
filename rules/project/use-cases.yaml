# yaml-language-server: $schema=../../docs/pack.schema.json
# Kinds of product that change how payments must be added. Each heuristic is one independent sign.
use_cases:
  - id: use-cases/marketplace
    name: marketplace
    threshold: 0.4
    ask: Will third-party sellers be paid through the app?
    heuristics:
      - table:{seller,vendor,merchant,*_seller,*_vendor,*_merchant,seller_profile,vendor_profile} or model:{Seller,Vendor,Merchant}
      - seller-route:* or path:**/{app,pages}/**/{seller,sellers}/**/{page,index}.*[role=source]
      - table:{payout,commission,withdraw,withdrawal,*_payout,*_commission} or model:{Payout,Commission} or route:/**/{payout,payouts}{,/**}
      - connected-payment:* or env:{STRIPE_CONNECT_*,*PLATFORM_FEE*,*MARKETPLACE_FEE*}
      - product-topic:marketplace

  - id: use-cases/mobile-digital-goods
    name: mobile_digital_goods
    threshold: 0.5
    ask: Will digital goods be sold inside a native app, where the stores' billing rules apply?
    heuristics:
      - >-
        package:{react-native,expo,@capacitor/core,@nativescript/core,cordova-ios,flutter,Microsoft.Maui.Controls}
        or package:{plugin:com.android.application,androidx.*} or path:**/*.xcodeproj
      - path:**/{AndroidManifest.xml,Info.plist} or path:{eas.json,capacitor.config.*} or package:{expo-router,expo-status-bar,expo-constants}
      - >-
        package:{react-native-iap,react-native-purchases,expo-iap,expo-in-app-purchases,in_app_purchase,purchases_flutter}
        or package:{com.android.billingclient:*,com.revenuecat.*,@revenuecat/purchases-capacitor,purchases-ios} or path:**/*.storekit

  - id: use-cases/save-card-subscription
    name: save_card_subscription
    threshold: 0.4
    ask: Will customers be billed on a schedule, with a saved card?
    heuristics:
      - >-
        table:{subscription,*_subscription,suscripcion,suscripciones,assinatura}[value!~"(?i)push|feed|webhook|newsletter|email"]
        or model:Subscription
      - table:{plan,planes,plano,price,pricing_plan,subscription_plan,*_plan} or model:Plan or env:{*_PRICE_ID*,*_PLAN_ID*}
      # People also subscribe to feeds and channels, and a shop hears from its payment provider too.
      - >-
        route:/**/billing{,/**}
        or route:/**/{subscription,subscriptions,suscripciones,assinaturas}{,/**} and given(payment-provider:* or table:{plan,planes,plano,*_plan})
        or webhook:*[provider={Stripe,Paddle,Lemon*,Mercado*,Polar,PayPal,Razorpay}] and given(recurring-billing:*)
      - recurring-billing:* or package:{laravel/cashier*,dj-stripe,@better-auth/stripe,chargebee,recurly}
      - product-topic:saas

  - id: use-cases/creator-donations
    name: creator_donations
    threshold: 0.4
    ask: Will supporters send tips or donations?
    heuristics:
      - >-
        table:{donation,pledge,*_donation,donacion,donaciones,donativo,doacao,doacoes,doacaos} or model:{Donation,Pledge}
        or table:tip and given(payment-provider:*)
      - table:{creator,supporter,donor,backer,fundraiser,*_donor,donante,doador,doadores} or model:{Creator,Supporter,Donor}
      - >-
        route:/**/{donate,donates,donation,donations,donar,donacion,donaciones,doar,doacao,doacoes}{,/**}
        or route:/**/{tip,tips}{,/**} and given(payment-provider:*)
      - donation-payment:* or env:{*DONATION*,*BUYMEACOFFEE*,*KOFI*}
      - product-topic:donations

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
