# yaml-language-server: $schema=../../docs/pack.schema.json
# Payment and billing providers. An API host in a string shows a call over plain HTTP.
rules:
  - id: services/adyen
    field: stack.services
    value: adyen
    name: Adyen
    url: https://www.adyen.com
    signals:
      - npm:@adyen/*
      - pypi:adyen
      - py:Adyen
      - go:github.com/adyen/adyen-go-api-library
      - jvm:com.adyen
      - nuget:Adyen
      - php:Adyen
      - configured(gem:adyen-ruby-api-library[scope=runtime])

  - id: services/braintree
    field: stack.services
    value: braintree
    name: Braintree
    url: https://developer.paypal.com/braintree/docs
    signals:
      - npm:{braintree,braintree-web,braintree-web-drop-in}
      - pypi:braintree
      - jvm:com.braintreegateway
      - nuget:Braintree
      - php:Braintree
      - configured(gem:braintree[scope=runtime])

  - id: services/chargebee
    field: stack.services
    value: chargebee
    name: Chargebee
    url: https://www.chargebee.com
    signals:
      - npm:{chargebee,@chargebee/*}
      - pypi:chargebee
      - jvm:com.chargebee
      - configured(gem:chargebee[scope=runtime])

  - id: services/flutterwave
    field: stack.services
    value: flutterwave
    name: Flutterwave
    url: https://flutterwave.com
    signals:
      - npm:{flutterwave-node-v3,flutterwave-react-v3}
      - string:"api.flutterwave.com"[role=source]

  - id: services/lemonsqueezy
    field: stack.services
    value: lemonsqueezy
    name: Lemon Squeezy
    url: https://www.lemonsqueezy.com
    signals:
      - npm:{@lemonsqueezy/lemonsqueezy.js,lemonsqueezy.ts}
      - go:github.com/NdoleStudio/lemonsqueezy-go
      - package:lemonsqueezy/laravel
      - php:LemonSqueezy
      - string:"api.lemonsqueezy.com"[role=source]
      - string:"lemonsqueezy.com/js/lemon.js"[role=source]
      - string:"lemonsqueezy.com/lemon.js"[role=source]
      - page-script:*.lemonsqueezy.com

  - id: services/mercadopago
    field: stack.services
    value: mercadopago
    name: Mercado Pago
    url: https://www.mercadopago.com/developers
    signals:
      - npm:{mercadopago,@mercadopago/*}
      - pypi:mercadopago
      - go:github.com/mercadopago/sdk-go
      - gem:mercadopago-sdk
      - package:{mercadopago/dx-php,com.mercadopago:*,mercadopago-sdk}
      - jvm:com.mercadopago
      - dotnet:MercadoPago
      - php:MercadoPago
      - code:"Mercadopago::SDK"
      - code:"MercadoPago\SDK"
      - string:"api.mercadopago.com"[role=source]
      - string:"sdk.mercadopago.com"[role=source]
      - page-script:{sdk,www}.mercadopago.com*
      - code:'src="https://sdk.mercadopago.com'[role=source]
      - service-host:api.mercadopago.com
      - code:"MercadoPago\Client"
      - code:"MercadoPagoConfig::"

  - id: services/mollie
    field: stack.services
    value: mollie
    name: Mollie
    url: https://www.mollie.com
    signals:
      - npm:@mollie/api-client
      - pypi:mollie-api-python
      - py:mollie
      - php:Mollie
      - configured(gem:mollie-api-ruby[scope=runtime])

  - id: services/paddle
    field: stack.services
    value: paddle
    name: Paddle
    url: https://www.paddle.com
    signals:
      - npm:{@paddle/*,paddle-sdk}
      - package:{paddle-python-sdk,laravel/cashier-paddle,paddlehq/paddle-php-sdk}
      - py:paddle_billing
      - go:github.com/PaddleHQ/paddle-go-sdk
      - php:{Laravel\Paddle,Paddle\SDK}
      - gem:{paddle,paddle_pay}
      - code:"Paddle.configure"[language=ruby]
      - code:"PaddlePay.config"[language=ruby]
      - string:"api.paddle.com"[role=source]
      - string:"vendors.paddle.com/api"[role=source]
      - string:"cdn.paddle.com/paddle"[role=source]
      - page-script:cdn.paddle.com
      - code:'src="https://cdn.paddle.com'[role=source]

  - id: services/paypal
    field: stack.services
    value: paypal
    name: PayPal
    url: https://developer.paypal.com
    signals:
      - npm:{@paypal/*,paypal-rest-sdk,paypal-checkout,react-paypal-button-v2,ngx-paypal}
      - pypi:{paypalrestsdk,paypal-server-sdk,paypal-checkout-serversdk,django-paypal}
      - py:{paypal.standard,paypalcheckoutsdk,paypalserversdk}
      - go:github.com/plutov/paypal
      - pub:{flutter_paypal,flutter_paypal_payment}
      - package:{srmklive/paypal,paypal/*,com.paypal.sdk:*}
      - jvm:com.paypal
      - dotnet:{PayPal,PayPalCheckoutSdk,PaypalServerSdk}
      - php:{PayPal,PayPalCheckoutSdk,PaypalServerSdkLib,Srmklive\PayPal}
      - gem:{paypal-sdk-rest,paypal-checkout-sdk,paypal-server-sdk}
      - code:"PayPal::"[language=ruby]
      - code:"PaypalServerSdk"[language=ruby]
      - string:"api-m.paypal.com"[role=source]
      - string:"api-m.sandbox.paypal.com"[role=source]
      - string:"api.paypal.com/v"[role=source]
      - string:"api.sandbox.paypal.com"[role=source]
      - string:"paypal.com/sdk/js"[role=source]
      - string:"ipnpb.paypal.com"[role=source]
      - page-script:www.paypal.com
      - string:"paypal.com/cgi-bin/webscr"[role=source] and given(string:_notify-validate)
      - string:"paypal.standard.ipn"[role=source]
      - code:'src="https://www.paypal.com/sdk'[role=source]
      - code:'src="https://www.paypalobjects.com/api'[role=source]
      - service-host:api*.paypal.com
      - configured(package:{omnipay/paypal,sylius/paypal-plugin,solidus_paypal_commerce_platform}[scope=runtime])

  - id: services/paystack
    field: stack.services
    value: paystack
    name: Paystack
    url: https://paystack.com
    signals:
      - npm:{react-paystack,@paystack/inline-js}
      - string:"api.paystack.co"[role=source]

  - id: services/plaid
    field: stack.services
    value: plaid
    name: Plaid
    url: https://plaid.com
    signals:
      - npm:{plaid,react-plaid-link}
      - pypi:plaid-python
      - py:plaid
      - go:github.com/plaid/plaid-go
      - configured(gem:plaid[scope=runtime])

  - id: services/polar
    field: stack.services
    value: polar
    name: Polar
    url: https://polar.sh
    signals:
      - npm:@polar-sh/*
      - pypi:polar-sdk

  - id: services/razorpay
    field: stack.services
    value: razorpay
    name: Razorpay
    url: https://razorpay.com
    signals:
      - npm:{razorpay,react-native-razorpay}
      - pypi:razorpay
      - jvm:com.razorpay
      - php:Razorpay
      - pub:razorpay_flutter
      - configured(gem:razorpay[scope=runtime])
      - string:"checkout.razorpay.com"[role=source]
      - page-script:checkout.razorpay.com

  - id: services/recurly
    field: stack.services
    value: recurly
    name: Recurly
    url: https://recurly.com
    signals:
      - npm:{recurly,@recurly/*}
      - pypi:recurly
      - configured(gem:recurly[scope=runtime])

  - id: services/revenuecat
    field: stack.services
    value: revenuecat
    name: RevenueCat
    url: https://www.revenuecat.com
    signals:
      - npm:{react-native-purchases,@revenuecat/*}
      - pub:purchases_flutter
      - jvm:com.revenuecat
      - import:RevenueCat

  - id: services/shopify
    field: stack.services
    value: shopify
    name: Shopify
    url: https://shopify.dev
    signals:
      - npm:@shopify/{shopify-api,shopify-app-*,hydrogen,hydrogen-react,storefront-api-client}
      - npm:{shopify-buy,shopify-api-node}
      - py:shopify
      - configured(gem:{shopify_api,shopify_app}[scope=runtime])

  - id: services/square
    field: stack.services
    value: square
    name: Square
    url: https://developer.squareup.com
    signals:
      - npm:{square,react-square-web-payments-sdk}
      - pypi:squareup
      - jvm:com.squareup.square
      - configured(gem:square.rb[scope=runtime])
      - string:"connect.squareup.com/v2"[role=source]

  - id: services/stripe
    field: stack.services
    value: stripe
    name: Stripe
    url: https://stripe.com
    signals:
      - npm:{stripe,@stripe/*,@better-auth/stripe,ngx-stripe,@vue-stripe/vue-stripe,@golevelup/nestjs-stripe}
      - npm:{react-stripe-checkout,react-stripe-elements,@payloadcms/plugin-stripe}
      - pypi:{stripe,dj-stripe}
      - py:djstripe
      - go:github.com/stripe/stripe-go
      - cargo:async-stripe
      - pub:flutter_stripe
      - gem:{stripe,stripe_event}
      - hex:stripity_stripe
      - package:{stripe/stripe-php,laravel/cashier}
      - package:com.stripe:stripe-{java,android}
      - package:Stripe.net
      - jvm:com.stripe
      - dotnet:Stripe
      - php:{Stripe,Laravel\Cashier}
      - import:{Stripe,StripePaymentSheet}[language=swift]
      - code:"Stripe::"
      - code:"Stripe.api_key"
      - code:"\Stripe\StripeClient"
      - code:"\Stripe\Checkout"
      - page-script:js.stripe.com
      - string:"//api.stripe.com"[role=source]
      - string:"js.stripe.com/v3"[role=source]
      - code:'src="https://js.stripe.com'[role=source]
      - service-host:api.stripe.com
      - npm:{svelte-stripe,vue-stripe-js,stripe-angular,@convex-dev/stripe,@unlok-co/nuxt-stripe}
      - package:dj-stripe and string:djstripe
      - package:stripe and (code:pay_customer or code:"Pay.setup")
      - code:"config :stripity_stripe"
      - code:"\Stripe\Stripe"
      - code:"\Stripe\Webhook"
      - configured(package:{solidus_stripe,spree_stripe,omnipay/stripe}[scope=runtime])
      - string:"@medusajs/medusa/payment-stripe"[role=source][file~medusa-config]

  - id: services/transbank
    field: stack.services
    value: transbank
    name: Transbank
    url: https://www.transbankdevelopers.cl
    signals:
      - npm:transbank-sdk
      - py:transbank
      - php:Transbank

tests:
  - name: self-loading-packages
    why: Bundler, starters and package discovery load these with no import.
    files:
      Gemfile: |
        gem 'adyen-ruby-api-library'
        gem 'braintree'
        gem 'square.rb'
        gem 'razorpay'
        gem 'mollie-api-ruby'
        gem 'chargebee'
        gem 'recurly'
        gem 'plaid'
        gem 'shopify_api'
    expect:
      asserted: [adyen, braintree, square, razorpay, mollie, chargebee, recurly, plaid, shopify]
  - name: self-loading-packages-for-development-only
    why: The application does not load a development dependency.
    files:
      Gemfile: |
        group :development do
          gem 'adyen-ruby-api-library'
          gem 'braintree'
          gem 'square.rb'
          gem 'razorpay'
          gem 'mollie-api-ruby'
          gem 'chargebee'
          gem 'recurly'
          gem 'plaid'
          gem 'shopify_api'
        end
    expect:
      not_asserted: [adyen, braintree, square, razorpay, mollie, chargebee, recurly, plaid, shopify]
  - name: called-over-plain-http
    files:
      pay.py: |
        import requests
        # Later: https://api.stripe.com/v1/charges
        requests.post("https://api.mercadopago.com/checkout/preferences")
        DONATE = "https://www.paypal.com/donate?hosted_button_id=1"
    expect: {asserted: [mercadopago], not_asserted: [stripe, paypal]}
  - name: gem-needs-its-constant
    files:
      Gemfile: "gem 'stripe'\ngem 'mercadopago-sdk'\n"
      app/models/order.rb: "Stripe::Charge.create(amount: 100)\n"
    expect: {levels: {stripe: high, mercadopago: low}}
  - name: loaded-without-an-import
    why: A script tag in any page, an installed Django app and a bare API address are use; a donation form is not.
    files:
      a/requirements.txt: "django\n"
      a/templates/shop/item.html: '<script src="https://js.stripe.com/v3/"></script>'
      b/requirements.txt: "django\ndj-stripe\n"
      b/settings.py: "INSTALLED_APPS = ['djstripe']\n"
      c/go.mod: "module acme.example/pay\n"
      c/pay.go: "package pay\nconst base = \"https://api.stripe.com\"\nconst tip = \"https://www.paypal.com/cgi-bin/webscr?cmd=_donations\"\n"
      d/go.mod: "module acme.example/ipn\n"
      d/ipn.go: "package ipn\nconst check = \"https://www.paypal.com/cgi-bin/webscr?cmd=_notify-validate\"\n"
      d/tests/saved.html: '<script src="https://js.stripe.com/v3/"></script>'
    expect: {asserted: [a=stripe, b=stripe, c=stripe, d=paypal], not_asserted: [c=paypal, d=stripe]}
