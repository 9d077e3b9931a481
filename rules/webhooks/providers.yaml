# yaml-language-server: $schema=../../docs/pack.schema.json
# The webhook provider that a path, header, file name or identifier mentions, and its display name.
rewrites:
  # The text is split into words and marked with a leading space; the first provider found replaces it, and any other text is erased.
  webhook-provider:
    - ['([a-z])([A-Z])', '$1 $2']
    - ['^|[^A-Za-z0-9]+|(?i:webhooks?)', ' ']
    - - >-
        (?xi) ^\x20.*?\b ( abacate\x20?pay | adyen | alipay | app\x20?store | apple | asaas | auth0 | bit\x20?pay | bitbucket
        | braintree | brevo | btc\x20?pay | calendly | cashfree | chargebee | clerk | cloudflare | cloudinary | coinbase | conekta
        | contentful | creem | culqi | discord | docu\x20?sign | dodo\w* | e\x20?payco | facebook | flutterwave | git\x20?hub | git\x20?lab
        | gitea | go\x20?cardless | google(?:\x20?play)? | gumroad | hotmart | hub\x20?spot | instagram | intercom | jira | kinde
        | kiwify | klarna | ko\x20?fi | kushki | lemon\x20?squeezy | linear | live\x20?kit | mailchimp | mailgun | mattermost
        | mercado\x20?pago | midtrans | mollie | mp | m\x20?pesa | mux | now\x20?payments | openpay | outlook | paddle | pag\x20?seguro
        | pagar\x20?me | patreon | pay\x20?fast | pay\x20?pal | pay\x20?u | paymob | paystack | plaid | polar | postmark | qstash
        | razor\x20?pay | replicate | resend | revenue\x20?cat | sanity | send\x20?grid | sentry | ses | shopify | slack | sns | square
        | sslcommerz | stripe | supabase | telegram | twilio | typeform | vercel | wc | wechat(?:\x20?pay)? | whats\x20?app | wompi
        | woo\x20?commerce | work\x20?os | xendit | yoo\x20?kassa | zendesk | zoom | zulip ) \b.*
      - '$1'
    - ['^ .*| ', '']

  # From a provider's word, capitalised, to the name that it writes.
  webhook-provider-name:
    - ['^(Abacate|Bit)pay$', '${1}Pay']
    - ['^Appstore$', App Store]
    - ['^Btcpay$', BTCPay]
    - ['^Dodo.*', Dodo Payments]
    - ['^Epayco$', ePayco]
    - ['^Github$', GitHub]
    - ['^Gitlab$', GitLab]
    - ['^Gocardless$', GoCardless]
    - ['^Googleplay$', Google Play]
    - ['^Hubspot$', HubSpot]
    - ['^Kofi$', Ko-fi]
    - ['^Lemonsqueezy$', Lemon Squeezy]
    - ['^Livekit$', LiveKit]
    - ['^(?:Mercadopago|Mp)$', Mercado Pago]
    - ['^Mpesa$', M-Pesa]
    - ['^Nowpayments$', NOWPayments]
    - ['^Pagarme$', Pagar.me]
    - ['^Pagseguro$', PagSeguro]
    - ['^Paypal$', PayPal]
    - ['^Payu$', PayU]
    - ['^Qstash$', QStash]
    - ['^Revenuecat$', RevenueCat]
    - ['^Sendgrid$', SendGrid]
    - ['^Ses$', Amazon SES]
    - ['^Sns$', Amazon SNS]
    - ['^Sslcommerz$', SSLCommerz]
    - ['^(?:Wc|Woocommerce)$', WooCommerce]
    - ['^Wechat.*', WeChat]
    - ['^Whatsapp$', WhatsApp]
    - ['^Workos$', WorkOS]
    - ['^Yookassa$', YooKassa]

tests:
  - name: providers-in-paths
    why: A provider's name counts as a whole word, however the path spells it.
    files:
      app.js: |
        const app = require('express')();
        app.post('/webhooks/lemon-squeezy', receive);
        app.post('/mercadoPagoWebhook', receive);
        app.post('/webhooks/squared', receive);
    expect:
      matches: ['webhook:/webhooks/lemon-squeezy[provider="Lemon Squeezy"]', 'webhook:/mercadoPagoWebhook[provider="Mercado Pago"]']
      no_matches: ['webhook:/webhooks/squared[provider=Square]']
