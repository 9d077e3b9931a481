# yaml-language-server: $schema=../../docs/pack.schema.json
# Kinds of product that change how payments must be added. Each heuristic is one independent sign.
use_cases:
  - id: use-cases/marketplace
    name: marketplace
    threshold: 0.5
    ask: Will third-party sellers be paid through the app?
    heuristics:
      - table:{seller,vendor,merchant,*_seller,*_vendor,*_merchant,seller_profile,vendor_profile} or model:{Seller,Vendor,Merchant}
      - table:{payout,commission,withdrawal,*_payout,*_commission} or model:{Payout,Commission}
      - route:/**/{seller,sellers,vendor,vendors,merchants,payouts} or route:/**/{seller,sellers,vendor,vendors,merchants}/**
      - connected-payment:* or env:{STRIPE_CONNECT_*,*PLATFORM_FEE*,*MARKETPLACE_FEE*}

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
    threshold: 0.5
    ask: Will customers be billed on a schedule, with a saved card?
    heuristics:
      - table:{subscription,*_subscription}[value!~"(?i)push|feed|webhook|newsletter|email"] or model:Subscription
      - table:{plan,price,pricing_plan,subscription_plan,*_plan} or model:Plan or env:{*_PRICE_ID*,*_PLAN_ID*}
      - route:/**/{billing,subscription,subscriptions} or route:/**/{billing,subscription,subscriptions}/** or webhook:*[provider={Stripe,Paddle,Lemon*}]
      - recurring-billing:* or package:{laravel/cashier*,dj-stripe,@better-auth/stripe,chargebee,recurly}

  - id: use-cases/creator-donations
    name: creator_donations
    threshold: 0.5
    ask: Will supporters send tips or donations?
    heuristics:
      - table:{donation,tip,pledge,*_donation} or model:{Donation,Tip,Pledge}
      - table:{creator,supporter,donor,backer,fundraiser,*_donor} or model:{Creator,Supporter,Donor}
      - route:/**/{donate,donates,donation,donations,tip,tips} or route:/**/{donate,donation,donations,tips}/**
      - donation-payment:* or env:{*DONATION*,*BUYMEACOFFEE*,*KOFI*}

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
