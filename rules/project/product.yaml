# yaml-language-server: $schema=../../docs/pack.schema.json
# The product type, once from the prose and once from the code. data/confidence.yaml weighs the two.
kinds:
  product-topic: {about: A product type that the prose names., attrs: {early: it does so in its first lines}}

rewrites:
  # Each phrase becomes a marked product type. Sponsor appeals, plug-in stores and stores of data are not the product.
  product-phrases:
    - ['(?:github|vs ?code|visual studio|aws|azure|digitalocean|vercel|plugin|extension|jetbrains|atlassian|skills?|mcp) marketplace', '']
    - ['\b(?:no|not an?|without|instead of|alternative to|unlike) (?:[\w-]+ ){0,2}saas\b', '']
    - ['(?:feature|data|key-value|vector|object|app) stores?\b', '']
    - - >-
        (?x) (?:blood|food|organ|clothes|clothing)\x20donations? | (?:blut|kleider|sach|organ)spende\w*
        | (?:donaci\S+|doa\S+|dons?)\x20de\x20(?:sangre|sangue|sang|alimentos|ropa|roupas|medicamentos|nourriture|vêtements)
      - '«in_kind»'
    - ['marketplace|multi[ -]?(?:vendor|seller|vendedor|vendeur)|place de marché|marktplatz', '«marketplace»']
    - - >-
        (?x) (?:collects?|accepts?|receives?|raises?|for|of)\x20donations | donation\x20(?:platform|site|website|app|page|system)
        | crowd-?\x20?funding | fundrais | tip\x20jar | (?:patreon|me\x20a\x20coffee|gofundme|kickstarter)\x20(?:clone|alternative)
        | (?:de|recibir|receber|recebam|recebem|para)\x20(?:donaciones|doações) | vaquinhas? | financiamento\x20coletivo
        | financiaci[oó]n\x20colectiva | recaudaci[oó]n\x20de\x20fondos | (?:collecte|plateforme|gestion)\x20des?\x20dons
        | financement\x20participatif | cagnotte | spenden(?:plattform|aktion|ziel|verwaltung|\x20sammeln)
      - '«donations»'
    - - >-
        (?x) digital\x20(?:goods|products|downloads) | sell(?:s|ing)?\x20(?:online\x20)?(?:courses|e-?books) | productos\x20digitales
        | produtos\x20digitais | ven[dt]a\x20de\x20cursos | produits\x20numériques | digitale\x20produkte
      - '«digital_goods»'
    - - >-
        (?x) \be-?commerce | online\x20(?:\w+\x20)?(?:store|shop)\b | online-?shop | web\x20?shop | storefront | shopping[\x20-]cart
        | tienda\x20(?:en\x20línea|online|virtual) | carri(?:to|nho)\x20de\x20compras | comercio\x20electrónico
        | loja\x20(?:virtual|online) | comércio\x20eletrônico | boutique\x20en\x20ligne
      - '«ecommerce»'
    - - >-
        (?x) \bsaas\b | software[\x20-]as[\x20-]a[\x20-]service | subscription\x20(?:plans?|billing|payments?|service|box)
        | subscriptions?\x20(?:using|with|via)\x20stripe | (?:planes|pagos|cobros?)\x20(?:de|por)\x20suscripci
        | (?:planos|clube)\x20de\x20assinatura | (?:plans|formules)\x20d.abonnement | abo-?(?:modell|pläne)
      - '«saas»'

links:
  - id: project/readme-topics
    from: readme-prose
    # Further down, a README is about installing, contributing and sponsors.
    where: &opening {index: '[0-9]|1[0-9]', kind: 'paragraph|heading|item'}
    let: &topics {topics: "{value|lower|rewrite:'product-phrases'|match:'«([a-z_]+)»'}"}
    emit: &topic
      - {product-topic: "{topics|not:'in_kind'}", early: '{index < 3}'}
      - {gift-in-kind: prose, if: "{topics == 'in_kind' and index < 3}"}

  - id: project/agent-notes-topics
    from: agent-prose
    where: *opening
    when: not readme-prose:*[kind=paragraph]
    let: *topics
    emit: *topic

  # The part of a feature store that serves is called its online store.
  - id: project/feature-stores
    from: product-topic
    where: {value: ecommerce}
    join: {as: said, kind: readme-prose, in: file, where: {said.value: '(?is).*\bfeature stores?\b.*'}}
    drop: true

choices:
  - id: project/product-by-prose
    field: project.product_by_prose
    per: repository
    options:
      - {value: marketplace, when: 'product-topic:marketplace[early=true]'}
      - {value: '{value}', when: 'product-topic:*[early=true]'}
      - {value: '{value}', when: 'product-topic:*'}

  # Each type needs two signs that belong together; one table is not a product.
  - id: project/product-by-code
    field: project.product_by_code
    per: repository
    options:
      - value: donations
        when: >-
          (stores:donation and (payment-provider:* or stores:{donor,fundraiser} or record:{campaign,reward} or serves:donation)
          and not record:{cart,order_item}
          or record:{backer,*_backer} and (payment-provider:* or record:reward)
          or record:campaign and (funding-column:* or record:contribution) and not record:order)
          and not gift-in-kind:*
      - value: marketplace
        when: >-
          (stores:seller or record:merchant) and (stores:payout or connected-payment:*)
          or serves:seller and record:{product,*_product,listing} and not record:sale
          and (stores:payout or record:order and (stores:seller or record:{shop,merchant} or seller-column:*))
          or connected-payment:* and not recurring-billing:*
          and (serves:{seller,payout} or path:**/{app,pages}/**/{seller,sellers}/**/{page,index}.*)
      - value: digital_goods
        when: >-
          record:{purchase,*_purchase} and record:{course,ebook,download,license,*_course} and payment-provider:*
          or record:course and record:{enrollment,order} and payment-provider:* and not recurring-billing:*
          or record:{digital_product,digitalproduct,license_key,licensekey} and record:{order,purchase}
      # A billing system has products and orders too, but no cart.
      - value: ecommerce
        when: >-
          record:{product,*_product,catalog} and record:{order,*_order,cart,*_cart}
          and (record:{cart,cart_item,cartitem,basket,*_cart,*_cart_item,order_item,orderitem,*_orderitem,line_item,order_line}
          or payment-provider:* and not (stores:subscription and stores:plan))
          or record:order and record:{order_item,item_order} and payment-provider:* and not stores:subscription
          or record:{order,product} and serves:cart
      - value: saas
        when: >-
          recurring-billing:*
          or stores:subscription and stores:plan
          or (stores:{subscription,other-subscription} or billing-column:*)
          and (payment-provider:* or webhook:*[provider={Stripe,Paddle,Lemon*,Polar,Mercado*,Wompi,Asaas,RevenueCat}])
      # The stores' billing may be used for nothing else.
      - {value: digital_goods, when: 'store-billing:* or path:**/*.storekit'}

tests:
  - name: prose-alone-is-a-question
    files:
      README.md: "Acme is an e-commerce marketplace for used bicycles.\n"
    expect:
      project: {product_type_guess: marketplace}
      prints: {project/text: ['marketplace (0.6)', Only the README]}
  - name: sponsor-appeals-and-plugin-stores-are-not-the-product
    files:
      README.md: "Acme formats your code. Get it from the VS Code Marketplace.\n\nDonations are welcome, thank you.\n"
    expect:
      project: {product_type_guess: unknown}
  - name: code-and-prose-agree
    files:
      README.md: "Tienda en línea para vender café.\n"
      schema.sql: "CREATE TABLE products (id int);\nCREATE TABLE orders (id int);\nCREATE TABLE order_items (id int);\n"
    expect:
      prints: {project/text: ['ecommerce (0.9)']}
  - name: one-table-is-no-product
    files:
      schema.sql: "CREATE TABLE products (id int);\nCREATE TABLE subscriptions (id int);\n"
    expect:
      project: {product_type_guess: unknown}
  - name: shop-with-spanish-tables
    files:
      schema.sql: "CREATE TABLE productos (id int);\nCREATE TABLE carritos (id int);\n"
    expect:
      project: {product_type_guess: ecommerce}
  - name: shop-known-by-its-cart
    files:
      package.json: '{"dependencies": {"express": "4.21.0"}}'
      schema.sql: "CREATE TABLE items (id int);\nCREATE TABLE orders (id int);\n"
      app.js: "const app = require('express')();\napp.post('/add-to-cart/:slug', add);\n"
    expect:
      project: {product_type_guess: ecommerce}
  - name: paid-orders-with-lines-in-spanish
    files:
      package.json: '{"dependencies": {"mercadopago": "2.0.0"}}'
      schema.sql: "CREATE TABLE pedidos (id int);\nCREATE TABLE detalle_pedidos (id int);\n"
    expect:
      project: {product_type_guess: ecommerce}
  - name: billing-is-no-shop
    files:
      package.json: '{"dependencies": {"stripe": "17.0.0"}}'
      schema.sql: |
        CREATE TABLE products (id int); CREATE TABLE orders (id int);
        CREATE TABLE plans (id int); CREATE TABLE subscriptions (id int);
    expect:
      project: {product_type_guess: saas}
  - name: what-the-product-is-not
    files:
      README.md: "Acme is a self-hosted alternative to costly SaaS wikis.\n"
    expect:
      project: {product_type_guess: unknown}
  - name: other-stores
    files:
      README.md: |
        Acme is an online feature store.

        It fills an offline store for training, and an online store for serving. Its client is in the online app store.
    expect:
      project: {product_type_guess: unknown}
  - name: an-app-that-bills-through-a-store
    files:
      package.json: '{"dependencies": {"react-native": "0.76.0", "react-native-iap": "12.0.0"}}'
    expect:
      project: {product_type_guess: digital_goods}
  - name: notes-for-an-agent-in-place-of-a-readme
    files:
      CLAUDE.md: "Acme est une plateforme de financement participatif.\n"
    expect:
      project: {product_type_guess: donations}
  - name: gifts-in-kind-by-the-readme
    files:
      README.md: "Acme organiza la donación de sangre.\n"
      schema.sql: "CREATE TABLE donaciones (id int);\nCREATE TABLE donantes (id int);\n"
    expect:
      project: {product_type_guess: unknown, use_cases: {creator_donations: {status: not_present}}}
