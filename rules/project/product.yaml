# yaml-language-server: $schema=../../docs/pack.schema.json
# The product type, once from the prose and once from the code. data/confidence.yaml weighs the two.
rewrites:
  # Each phrase becomes a marked product type. Sponsor appeals and plug-in stores are not the product.
  product-phrases:
    - ['(?:github|vs ?code|visual studio|aws|azure|digitalocean|vercel|plugin|extension|jetbrains|atlassian|skills?|mcp) marketplace', '']
    - ['\b(?:no|not an?|without|instead of|alternative to|unlike) (?:[\w-]+ ){0,2}saas\b', '']
    - ['(?:blood|food|organ) donations?|(?:donaci\S+|doa\S+) de (?:sangre|sangue|alimentos)', '']
    - ['marketplace|multi[ -]?(?:vendor|seller)|place de marché|marktplatz|multivendedor', '«marketplace»']
    - ['(?:collects?|accepts?|receives?|raises?|for|of) donations|donation (?:platform|site|website|app|page|system)|crowd-?funding|fundrais|tip jar|(?:patreon|me a coffee|gofundme|kickstarter) (?:clone|alternative)', '«donations»']
    - ['(?:de|recibir|receber|recebam|recebem|para) (?:donaciones|doações)|vaquinhas?|financiamento coletivo|(?:collecte|plateforme) de dons|spendenplattform|spenden sammeln', '«donations»']
    - ['digital (?:goods|products|downloads)|sell(?:s|ing)? (?:online )?(?:courses|e-?books)|productos digitales|produtos digitais|ven[dt]a de cursos|produits numériques|digitale produkte', '«digital_goods»']
    - ['\be-?commerce|online (?:\w+ )?(?:store|shop)\b|online-?shop|web ?shop|storefront|shopping[ -]cart|tienda (?:en línea|online|virtual)|carri(?:to|nho) de compras|comercio electrónico|loja (?:virtual|online)|comércio eletrônico|boutique en ligne', '«ecommerce»']
    - ['\bsaas\b|software[ -]as[ -]a[ -]service|subscription (?:plans?|billing|payments?|service)|subscriptions? (?:using|with|via) stripe|planes de suscripción|planos de assinatura', '«saas»']

links:
  - id: project/readme-topics
    from: readme-prose
    # Further down, a README is about installing, contributing and sponsors.
    where: &opening {index: '[0-9]|1[0-9]', kind: 'paragraph|heading|item'}
    emit: &topic {product-topic: "{value|lower|rewrite:'product-phrases'|match:'«([a-z_]+)»'}", early: "{index|keep:'^[0-2]$'|then:'true'}"}

  - id: project/agent-notes-topics
    from: agent-prose
    where: *opening
    when: not readme-prose:*[kind=paragraph]
    emit: *topic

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
          (record:{donation,*_donation,donacion,donaciones,doacao,doacoes} and (payment-provider:*
          or record:{donor,*_donor,campaign,donante,doador,doadores,campanha} or route:/**/{donate,donates,donation,donations,donaciones,doacoes})
          and not record:{cart,order_item}
          or record:{backer,*_backer} and (payment-provider:* or record:reward) or record:pledge and record:{campaign,reward} and not record:order)
          and not gift-in-kind:*
      - value: marketplace
        when: >-
          record:{seller,vendor,merchant,*_seller,*_vendor} and (record:{payout,commission,*_payout,*_commission} or connected-payment:*)
          or seller-route:* and record:{product,*_product,listing}
          and (record:{payout,withdraw,withdrawal} or record:order and (record:{seller,vendor,shop,seller_profile,vendor_profile} or seller-column:*))
          or connected-payment:* and not recurring-billing:*
          and (seller-route:* or route:/**/{payout,payouts}{,/**} or path:**/{app,pages}/**/{seller,sellers}/**/{page,index}.*)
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
          or payment-provider:* and not (record:subscription and record:plan))
          or record:{producto,produto,produit} and (record:{carrito,carrinho,panier} or record:{pedido,orden,ordenes,commande} and payment-provider:*)
          or record:pedido and record:{pedido_item,pedidoitem,item_pedido,itempedido,detalle_pedido,detallepedido} and payment-provider:*
          or record:{order,pedido,product,producto,produto} and route:/**/{cart,add-to-cart,carrito,carrinho}{,/**}
      - value: saas
        when: >-
          recurring-billing:*
          or record:{subscription,*_subscription}[value!~"push|feed|webhook|newsletter|email|notif"]
          and (record:{plan,subscription_plan,pricing_plan,price} or payment-provider:* or webhook:*[provider={Stripe,Paddle,Lemon*,Polar,Mercado*,Wompi,Asaas}])
          or billing-column:* and (payment-provider:* or webhook:*[provider={Stripe,Paddle,Lemon*,Polar,RevenueCat}])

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
      schema.sql: "CREATE TABLE products (id int);\nCREATE TABLE orders (id int);\nCREATE TABLE plans (id int);\nCREATE TABLE subscriptions (id int);\n"
    expect:
      project: {product_type_guess: saas}
  - name: what-the-product-is-not
    files:
      README.md: "Acme is a self-hosted alternative to costly SaaS wikis.\n"
    expect:
      project: {product_type_guess: unknown}
