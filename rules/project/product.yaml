# yaml-language-server: $schema=../../docs/pack.schema.json
# The product type, once from the prose and once from the code. data/confidence.yaml weighs the two.
rewrites:
  # Each phrase becomes a marked product type. Sponsor appeals and plug-in stores are not the product.
  product-phrases:
    - ['(?:github|vs ?code|visual studio|aws|azure|digitalocean|vercel|plugin|extension) marketplace', '']
    - ['marketplace|multi-?vendor|multi-?seller|place de marché|marktplatz|multivendedor', '«marketplace»']
    - ['(?:collects?|accepts?|receives?|raises?|for|of) donations|donation (?:platform|site|website|app|page|system)|crowdfunding|fundrais|tip jar', '«donations»']
    - ['(?:de|recibir|receber|recebam|recebem|para) (?:donaciones|doações)|(?:collecte|plateforme) de dons|spendenplattform|spenden sammeln', '«donations»']
    - ['digital (?:goods|products|downloads)|sells? (?:online )?(?:courses|e-?books)|productos digitales|produtos digitais|ven[dt]a de cursos|produits numériques|digitale produkte', '«digital_goods»']
    - ['\be-?commerce|online (?:store|shop)|online-?shop|web ?shop|storefront|shopping cart|tienda (?:en línea|online|virtual)|comercio electrónico|loja (?:virtual|online)|comércio eletrônico|boutique en ligne', '«ecommerce»']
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
          table:{donation,*_donation,donacion,donaciones,doacao,doacoes} and (payment-provider:*
          or table:{donor,*_donor,campaign,donante,doador,doadores,campanha} or route:/**/{donate,donates,donation,donations,donaciones,doacoes})
      - value: marketplace
        when: >-
          table:{seller,vendor,merchant,*_seller,*_vendor} and (table:{payout,commission,*_payout,*_commission} or connected-payment:*)
          or seller-route:* and table:{product,*_product} and table:{payout,withdraw,withdrawal}
          or connected-payment:* and not recurring-billing:*
          and (seller-route:* or route:/**/{payout,payouts}{,/**} or path:**/{app,pages}/**/{seller,sellers}/**/{page,index}.*)
      - value: digital_goods
        when: >-
          table:{purchase,*_purchase} and table:{course,ebook,download,license,*_course} and payment-provider:*
          or table:{digital_product,digitalproduct,license_key,licensekey} and table:{order,purchase}
      - value: ecommerce
        when: >-
          table:{product,*_product,catalog} and table:{order,*_order,cart,*_cart}
          and (table:{cart,cart_item,cartitem,basket,*_cart,*_cart_item,order_item,orderitem,*_orderitem,line_item,order_line} or payment-provider:*)
          or table:{producto,produto} and (table:{carrito,carrinho} or table:{pedido,orden,ordenes} and payment-provider:*)
      - value: saas
        when: >-
          recurring-billing:* or table:{subscription,*_subscription} and (table:{plan,*_plan,price} or payment-provider:*)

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
