# The languages of the summaries. `words` tell short texts apart: a word that two languages share belongs in both lists,
# except that the selling words vender, tienda, pago, suscripción, carrito and tarjeta are Spanish alone.
en:
  code: eng
  words: >-
    a add an and app are as at be build built by can card cart charge for from has have how i in is it my need of on online or our
    payment payments sell selling shop store subscription subscriptions that the this to use using want we with you your
  say:
    greenfield: What do you plan to sell?
    project: I detected {what}, correct?
    stack: '{name}'
    no_stack: no framework that I know
    in_unit: ' in {unit}'
    orm: with {name}
    deploy: deployed on {name}
    product: for {name}
    saas: a SaaS product
    ecommerce: an online store
    digital_goods: digital goods
    donations: donations
    marketplace: a marketplace
    outside: "{name} (not among this report's values)"
    or: or
    more: '{count} more'
    ask_unit: This report describes {unit}. Is that the application you mean, and not {others}?
    ask_product: The code suggests {code} and the README {prose}. Which is the product?
    ask_prose: Only the README suggests that the product is {prose}. Is it?
    ask_use_case: Does the use case {name} apply?
    no_store: No database was found. Describe the one that you intend to use (its engine, and what it will hold) to go on.
    stores: Databases
    unknown_engine: engine unknown
    established: established
    directional: directional
    source_of_truth: 'source of truth: {file}'
    seen_in: 'no schema; seen in {file}'
    would_establish: 'To establish it, add {artifact}.'
    optional: optional
    part_of: It is one of {what}, which together are the schema.
    entry_of: It leads to {what}.
    spread_files: '{count} files in {folder}'
    spread_models: '{count} files of models in {folder}'
    spread_migrations: '{count} migrations in {folder}'
    drift_note: 'Tables that disagree: {count}. An audit checks such drift in its module {module}.'
    only_in: '{tables} only in {file}'
    ask_drift: 'The tables disagree: {what}. Which side is current?'
    ask_engine: Nothing shows which engine {file} is for. Which is it?
    questions: Questions

es:
  code: spa
  words: >-
    a agregar al aplicación añadir carrito cobrar cobros como con cursos de del desde donaciones el en es esta este la las lo los mi mis
    más necesito no online pago pagos para por productos proyecto que quiero se sistema sitio su sus suscripcion suscripciones suscripción
    tarjeta tarjetas tienda un una vender venta ventas y
  say:
    greenfield: ¿Qué planeas vender?
    project: Detecté {what}, ¿correcto?
    no_stack: un proyecto sin un framework conocido
    in_unit: ' en {unit}'
    orm: con {name}
    deploy: desplegado en {name}
    product: para {name}
    saas: un producto SaaS
    ecommerce: una tienda en línea
    digital_goods: productos digitales
    donations: donaciones
    marketplace: un marketplace
    outside: '{name} (fuera de los valores de este informe)'
    or: o
    more: '{count} más'
    ask_unit: Este informe describe {unit}. ¿Es esa la aplicación que buscas, y no {others}?
    ask_product: El código sugiere {code} y el README, {prose}. ¿Cuál es el producto?
    ask_prose: Solo el README sugiere que el producto es {prose}. ¿Es así?
    ask_use_case: ¿Aplica el caso de uso {name}?
    no_store: No se encontró ninguna base de datos. Describe la que piensas usar (su motor y qué guardará) para continuar.
    stores: Bases de datos
    unknown_engine: motor desconocido
    established: establecida
    directional: orientativa
    source_of_truth: 'fuente de verdad: {file}'
    seen_in: 'sin esquema; visto en {file}'
    would_establish: 'Para establecerla hace falta {artifact}.'
    optional: opcional
    part_of: Es uno de {what}, que juntos son el esquema.
    entry_of: Lleva a {what}.
    spread_files: '{count} archivos en {folder}'
    spread_models: '{count} archivos de modelos en {folder}'
    spread_migrations: '{count} archivos de migración en {folder}'
    drift_note: 'Tablas que no coinciden: {count}. Una auditoría revisa esta divergencia en su módulo {module}.'
    only_in: '{tables} solo en {file}'
    ask_drift: 'Las tablas no coinciden: {what}. ¿Cuál es la versión vigente?'
    ask_engine: Nada indica para qué motor es {file}. ¿Cuál es?
    questions: Preguntas

pt:
  code: por
  words: >-
    a aceitar adicionar ao aplicação as assinatura assinaturas carrinho cartao cartão cobrar com como cursos da das de do doações dos e em
    esta este loja mais meu minha na no não o online os pagamento pagamentos para por preciso produtos projeto que quero receber se seu
    sistema sua um uma venda vendas você é
  say:
    greenfield: O que você planeja vender?
    project: Detectei {what}, correto?
    no_stack: um projeto sem framework conhecido
    in_unit: ' em {unit}'
    orm: com {name}
    deploy: implantado em {name}
    product: para {name}
    saas: um produto SaaS
    ecommerce: uma loja virtual
    digital_goods: produtos digitais
    donations: doações
    marketplace: um marketplace
    outside: '{name} (fora dos valores deste relatório)'
    or: ou
    more: mais {count}
    ask_unit: Este relatório descreve {unit}. É essa a aplicação que você procura, e não {others}?
    ask_product: O código sugere {code} e o README, {prose}. Qual é o produto?
    ask_prose: Só o README sugere que o produto é {prose}. É isso mesmo?
    ask_use_case: O caso de uso {name} se aplica?

fr:
  code: fra
  words: >-
    a abonnement abonnements ajouter au aux avec boutique carte ce cette dans de des du en est et je la le les ligne ma mes mon nous on
    paiement paiements panier par pour produits projet que qui sur un une vendre vente veux votre voudrais vous à
  say:
    greenfield: Que comptez-vous vendre ?
    project: J'ai détecté {what}, est-ce correct ?
    no_stack: un projet sans framework connu
    in_unit: ' dans {unit}'
    orm: avec {name}
    deploy: déployé sur {name}
    product: pour {name}
    saas: un produit SaaS
    ecommerce: une boutique en ligne
    digital_goods: des biens numériques
    donations: des dons
    marketplace: une place de marché
    outside: '{name} (hors des valeurs de ce rapport)'
    or: ou
    more: '{count} de plus'
    ask_unit: Ce rapport décrit {unit}. Est-ce bien l'application visée, et non {others} ?
    ask_product: Le code suggère {code} et le README {prose}. Quel est le produit ?
    ask_prose: Seul le README suggère que le produit est {prose}. Est-ce le cas ?
    ask_use_case: Le cas d'usage {name} s'applique-t-il ?

de:
  code: deu
  words: >-
    abo abonnement abonnements abos an anwendung auf bezahlen das dem den der des die ein eine einen einer für hinzufügen ich ihre im in
    ist kreditkarte können mein meine meinem meiner mit möchte nicht oder online shop sie und verkauf verkaufen von warenkorb will wir
    wird zahlung zahlungen zu zum
  say:
    greenfield: Was möchten Sie verkaufen?
    project: 'Ich habe Folgendes erkannt: {what}. Ist das richtig?'
    no_stack: ein Projekt ohne bekanntes Framework
    in_unit: ' in {unit}'
    orm: mit {name}
    deploy: bereitgestellt auf {name}
    product: für {name}
    saas: ein SaaS-Produkt
    ecommerce: einen Onlineshop
    digital_goods: digitale Güter
    donations: Spenden
    marketplace: einen Marktplatz
    outside: '{name} (außerhalb der Werte dieses Berichts)'
    or: oder
    more: '{count} weitere'
    ask_unit: Dieser Bericht beschreibt {unit}. Meinen Sie diese Anwendung und nicht {others}?
    ask_product: Der Code deutet auf {code} hin, die README auf {prose}. Was ist das Produkt?
    ask_prose: Nur die README deutet auf {prose} hin. Stimmt das?
    ask_use_case: Trifft der Anwendungsfall {name} zu?

# Neighbours that would otherwise pass for one of the five: Italian, Dutch, Indonesian, Turkish, Polish.
other:
  words: >-
    abbonamenti applicazione carta che con del della di e gli il la le mio negozio pagamenti per sito sul un una vendere voglio è
    betalingen de een en het ik met mijn van verkopen voor wil
    dan dengan ingin ini saya untuk yang bir bu ile istiyorum için ve chcę dla jest się
