# yaml-language-server: $schema=../../docs/pack.schema.json
# What an application stores and serves, in the words that use cases and product types ask for.
prefixes:
  # A table or a model, however its name is cased.
  record: {fact: record, compare: noun, evidence: used}
  stores: {fact: stored-thing, evidence: used}
  serves: {fact: served-thing, evidence: used}

kinds:
  record: {about: 'The name of a table or model in snake case, and again in English.'}
  record-words: {about: 'That name as English words in the singular, with spaces between.', private: true}
  route-words: {about: A path in such words., private: true}
  stored-thing: {about: What a record holds in the terms of commerce., private: true}
  served-thing: {about: What a route is about in those terms., private: true}
  gift-in-kind: {about: A sign that what is donated is not money., private: true}
  gift-column: {about: Whether a column near donations is about `money` or `goods`., private: true}
  billing-column: {about: A column that keeps a subscription., private: true}
  account-column: {about: A column that keeps a connected account., private: true}
  seller-column: {about: A column or role that marks a seller., private: true}
  funding-column: {about: A column for a sum to raise., private: true}

private_rewrites:
  # Spanish, Portuguese, French and German. `vendedor` is a shop's clerk too, so it says no more than `merchant`.
  english:
    - ['_', ' ']
    - [' (?:de|del|da|do|des|du) ', ' ']
    - ['\b(?:subscriptions|sub?scripcion(?:es|s)?|assinaturas?|subscri[cç]\w+|abonnements?|abos?)\b', subscription]
    - ['\b(?:plans|planes|planos?|forfaits?|formules?|tarife?s?|abo ?(?:plan|modell)\w*)\b', plan]
    - ['\b(?:membresias?|mensualidad(?:es)?|mensalidades?|cotisations?|mitgliedsbeitr\w+)\b', dues]
    - ['\b(?:sellers|lojistas?|vendeurs?|verk(?:ae|a|ä)ufer)\b', seller]
    - ['\b(?:merchants|vendedor(?:es|s)?|comerciantes?|marchands?|commercants?|h(?:ae|a|ä)ndler)\b', merchant]
    - ['\b(?:shops|tiendas?|lojas?|boutiques?)\b', shop]
    - ['\b(?:payouts|repasses?|reversements?|auszahlung(?:en)?)\b', payout]
    - ['\b(?:donations|donates?|dona[cz]ion(?:es|s)?|donativos?|donar|doac(?:aos?|oes)|doar|dons?|spenden?)\b', donation]
    - ['\b(?:donors|donantes?|don?ador(?:es|s)?|donateurs?|spender)\b', donor]
    - ['\b(?:backers|apoiador(?:es|s)?|contributeurs?|unterst(?:ue|u|ü)tzer)\b', backer]
    - ['\b(?:campaigns|campa(?:n|ni|nh|ñ)as?|campagnes?|kampagnen?)\b', campaign]
    - ['\b(?:fundraisers|fundraising|crowd ?fund\w*|colectas?|vaquinhas?|cagnottes?|spenden(?:aktion|ziel)\w*)\b', fundraiser]
    - ['\b(?:contributions|aportes?|contribui?c(?:ion|iones|ao|oes))\b', contribution]
    - ['\b(?:rewards|recompensas?|contreparties?)\b', reward]
    - ['\b(?:products|produc?tos?|produits?|produkte?)\b', product]
    - ['\b(?:orders|pedidos?|orden(?:es)?|commandes?|bestellung(?:en)?)\b', order]
    - ['\b(?:carts|carritos?|carrinhos?|paniers?|warenkorb)\b', cart]
    - ['\b(?:items|itens|detalles?|lignes?)\b', item]
    - ['\b(?:ventas?|vendas?|ventes?)\b', sale]
    - ['\b(?:users|usuarios?|utilisateurs?|benutzer)\b', user]
    - ['\b(?:customers|clients?|clientes?|kunden?)\b', customer]
    - ['\b(?:payments|pagos?|pagamentos?|paiements?|zahlung(?:en)?)\b', payment]
    - ['\b(?:types|tipos?)\b', type]
    - ['\b(vendor|pledge|supporter|commission|withdrawal|earning|tier)s\b', '$1']

extractors:
  # A subscription or a seller is often a few columns of the user.
  - id: records/columns
    files: &schemas
      - '**/*.{prisma,sql}'
      - '**/{model,models,entity,entities,schema,schemas,migration,migrations}/**/*.{js,ts,py,rb,php,go,cs,java,kt}'
      - '**/{models,entity,schema,*.entity,*.model,*.schema}.{js,ts,py,rb,go}'
    roles: [source]
    within: text
    gate: '(?i)subscription|period_?end|trial_?end|seller|vende?[dou]|account_?id|connect_?id|goal|target_?am|raised|backer|cadad|caudad'
    regex: >-
      (?xi) (?<billing> (?:stripe|paddle|paypal|polar|squeezy|razorpay|pago|creem)_?subscription_?id | current_?period_?end
      | trial_?ends?_?at | subscription_?(?:tier|plan\b) )
      | (?<account> (?:stripe|connect(?:ed)?)_?account_?id | stripe_?connect_?id )
      | (?<seller> \b(?:is_?(?:seller|vendor)|(?:seller|vendedor|vendeur)(?:_?id)?)\b | ["']vendor["']\s*[,\])] )
      | (?<funding> (?:goal|target|raised)_?amount | (?:amount|funds?)_?raised | funding_?goal | backers?_?count
        | arrecadad[oa] | recaudad[oa] )
    emit:
      - {billing-column: '{billing}'}
      - {account-column: '{account}'}
      - {seller-column: '{seller}'}
      - {funding-column: '{funding}'}

  - id: records/gift-columns
    files: *schemas
    roles: [source]
    within: text
    mentions: '(?i)dona[tcn]|donor|doa[cd]|spende'
    regex: >-
      (?xi) (?<money> amount | currency | \b(?:monto|importe|valor|montant|betrag) )
      | \b(?: blood | food | pickup | quantit[ye] | cantidad | quantidade | menge | (?:tipo|grupo|groupe)_?sang )
    emit: {gift-column: "{money and 'money' or 'goods'}"}

links:
  - id: records/tables
    from: table
    emit: &named
      - {record: '{value|snake}'}
      - {record-words: "{value|snake|rewrite:'english'}"}

  - {id: records/models, from: model, emit: *named}

  - id: records/in-english
    from: record-words
    emit: {record: '{value|snake}'}

  # People also subscribe to feeds, channels and queries, and sign documents, which Portuguese calls `assinatura` too.
  - id: records/subscriptions
    from: record-words
    where: {value: '.*\bsubscription\b.*'}
    unless:
      value: &unpaid >-
        (?x) .*\b(?: (?:web)?push | feeds? | rss | (?:web)?hooks? | newsletters? | boletin | e?mail\w* | notif\w* | graphql | topics?
        | channels? | events? | alerts? | digital | document\w* )\b.*
    let:
      plan: "{value|keep:'\\b(?:plan|tier|type|packages?)\\b'}"
      payer: >-
        {value|keep:'^subscription$|\b(?:user|customer|member|account|team|org\w*|tenant|workspace|company|billing|payment|dues)\b'}
    emit: {stored-thing: "{plan and 'plan' or payer and 'subscription' or 'other-subscription'}"}

  # Meals and releases have plans too.
  - id: records/plans
    from: record-words
    where: {value: 'plan|prices?|dues|(?:pricing|price|billing|membership|payment|dues) (?:plan|tier)|(?:plan|type) (?:payment|dues)'}
    emit: {stored-thing: plan}

  - id: records/sellers
    from: record-words
    where: {value: '.*\b(?:seller|vendor)\b.*|connected accounts?'}
    unless: {value: '.*\b(?:best|top)\b.*'}
    emit: {stored-thing: "{value|keep:'\\b(?:payout|commission|withdraw\\w*|wallets?|balances?|earning)\\b' and 'payout' or 'seller'}"}

  - id: records/payouts
    from: record-words
    where: {value: '.*\bpayout\b.*|(?:.* )?commission|withdraw(?:al)?s?(?: requests?)?'}
    emit: {stored-thing: payout}

  - id: records/gifts
    from: record-words
    emit:
      - {stored-thing: donation, if: "{value|keep:'\\b(?:donation|pledge)\\b'|drop:'campaign|fundraiser'}"}
      - {stored-thing: donor, if: "{value|keep:'\\b(?:donor|backer|supporter)\\b'|drop:'donation'}"}
      - {stored-thing: fundraiser, if: "{value|keep:'\\bfundraiser\\b|donation campaign|campaign donation'}"}

  - id: records/route-words
    from: route
    emit: {route-words: "{value|split:'/'|drop:'^:'|snake|rewrite:'english'|join:'/'}"}

  - id: records/subscription-routes
    from: route-words
    where: {value: '.*\bsubscription\b.*'}
    unless: {value: *unpaid}
    emit: {served-thing: subscription}

  # Accounting and stock applications list vendors too, but only a marketplace lets them in.
  - id: payments/seller-routes
    from: route-words
    where:
      value: >-
        (?x) .*\b(?: seller | become\x20(?:a\x20)?(?:vendor|merchant) | (?:create|register)\x20shop | (?:vendor|merchant)[/\x20](?:.*/)?
        (?:dashboard|login|register|registro|cadastro|signup|apply|onboard\w*|product|order|payout|earning) )\b.*
    unless: {value: '.*\b(?:best|top) seller\b.*'}
    emit: {served-thing: seller}

  - id: records/other-routes
    from: route-words
    emit: {served-thing: "{value|match:'\\b(?:donation|pledge|fundraiser|campaign|payout|cart)\\b'}"}

  # Blood, food and clothes have donors too.
  - id: records/gifts-in-kind
    from: record-words
    where: {value: '.*\b(?:blood|sangre|sangue|sang|blut\w*|organs?|kleider\w*)\b.*|food donation|donation alimentos?'}
    emit: {gift-in-kind: '{value}'}

  - id: records/gifts-without-a-sum
    from: gift-column
    where: {value: goods}
    join:
      - {as: gift, kind: stored-thing, on: {value: "{'donation donor'|split:' '}"}, in: file}
      - {as: sum, kind: gift-column, on: {value: money}, in: repo, take: none}
      - {as: paid, kind: payment-provider, in: repo, take: none}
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
      a.js: "const app = require('express')();\napp.get('/orders/by-seller/:id', list);\n"
      b.js: "const app = require('express')();\napp.post('/vendedores/registro', join);\n"
      c.js: "const app = require('express')();\napp.get('/vendors/:id/bills', list);\napp.get('/books/best-sellers', list);\n"
    expect:
      matches: ['serves:seller[file=a.js]', 'serves:seller[file=b.js]']
      no_matches: ['serves:seller[file=c.js]']
  - name: words-inside-names
    files:
      a.sql: "CREATE TABLE planos_assinatura (id int);\nCREATE TABLE user_subscriptions (id int);\nCREATE TABLE Spenden (betrag int);\n"
      b.sql: "CREATE TABLE VendorProfile (id int);\nCREATE TABLE reversements (id int);\nCREATE TABLE lignes_de_commande (id int);\n"
      c.sql: "CREATE TABLE newsletter_subscriptions (id int);\nCREATE TABLE assinatura_digital (id int);\n"
    expect:
      matches: ['stores:plan', 'stores:subscription', 'stores:donation', 'stores:seller', 'stores:payout', 'record:item_order']
      no_matches: ['stores:*[file=c.sql]']
  - name: donations-that-have-no-sum
    files:
      schema.sql: "CREATE TABLE donations (id int, quantity int);\n"
    expect:
      matches: ['gift-in-kind:*']
