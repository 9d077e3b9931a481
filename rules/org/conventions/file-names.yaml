# yaml-language-server: $schema=../../../docs/pack.schema.json
# File naming, inferred where a language leaves a choice. A one-word name fits several styles and is not counted.
kinds:
  script-name: {about: "A script's sort and the style of its name, as in `module=kebab`.", private: true}

rewrites:
  name-style:
    - ['^[a-z][a-z0-9]*(?:-[a-z0-9]+)+$', =kebab]
    - ['^[a-z][a-z0-9]*(?:_[a-z0-9]+)+$', =snake]
    - ['^[a-z][a-z0-9]*[A-Z][A-Za-z0-9]*$', =camel]
    - ['^[A-Z][A-Za-z0-9]*(?:[a-z0-9][A-Z]|[A-Z][a-z])[A-Za-z0-9]*$', =pascal]

links:
  # Routers, migration tools and config loaders dictate their files' names, and assets are often copied in.
  - id: conventions/script-names
    from: source
    where: {value: 'javascript|typescript|vue|svelte', file.role: source}
    unless:
      file.path: "(?:.*/)?(?:migrations?|seeders|seeds|public|static|wwwroot|locales?|i18n|\\.[^/]+)/.*|(?:src/|app/)?(?:pages|routes)/.*\\.(?:[jt]sx|vue|svelte)|\
        (?:src/)?(?:pages|server)/api/.*|.*(?:\\.(?:config|d)|not-found|global-error|(?:opengraph|twitter)-image|instrumentation-client)\\.\\w+"
    let:
      style: "{file.name|split:'[.]'|first|rewrite:'name-style'|keep:'^='}"
      component: "{file.name|keep:'[.](?:[jt]sx|vue|svelte)$'}"
    emit: {script-name: "{component and 'component' or 'module'}{style}"}

  # Whatever the components' style, a hook is named after its function and shadcn/ui's generator writes kebab-case.
  - {id: conventions/generated-names, from: script-name, where: {value: component=kebab, file.dir: '(?:.*/)?components/ui'}, drop: true}
  - {id: conventions/hook-names, from: script-name, where: {value: component=camel, file.name: 'use[A-Z].*'}, drop: true}
  - {id: conventions/stimulus-names, from: script-name, where: {value: module=snake, file.stem: '.*_controller'}, drop: true}
  - id: conventions/screen-names
    from: script-name
    when: package:expo-router
    where: {value: 'component=.*', file.path: '(?:src/)?app/.*'}
    drop: true

tallies:
  - id: conventions/module-names
    field: &field org.conventions
    when: >-
      not inherited(setting:{eslint.unicorn/filename-case,biome.useFilenamingConvention}[set=*{Case,case}])
      and not (count(script-name:module=camel) >= 5 and count(script-name:module=pascal) >= 5)
    min: 8
    share: 0.85
    ask_from: 20
    ask: 'JS/TS files are named in several styles: {counts}. Which should new ones follow?'
    options:
      - {value: kebab-case-files, say: Name JS/TS modules in kebab-case, count: 'script-name:module=kebab'}
      - {value: camel-case-files, say: Name JS/TS modules in camelCase, count: 'script-name:module=camel'}
      - {value: pascal-case-files, say: Name JS/TS modules in PascalCase, count: 'script-name:module=pascal'}
      - {value: snake-case-files, say: Name JS/TS modules in snake_case, count: 'script-name:module=snake'}

  # Where files are named after what they export, classes give PascalCase beside the functions' camelCase.
  - id: conventions/module-names-by-export
    field: *field
    when: >-
      not inherited(setting:{eslint.unicorn/filename-case,biome.useFilenamingConvention}[set=*{Case,case}])
      and count(script-name:module=camel) >= 5 and count(script-name:module=pascal) >= 5
    min: 10
    share: 0.85
    ask_from: 20
    ask: 'JS/TS files are named in several styles: {counts}. Which should new ones follow?'
    options:
      - value: camel-or-pascal-case-files
        say: Name JS/TS modules in camelCase or PascalCase, with no dashes
        count: 'script-name:module={camel,pascal}'
      - {value: kebab-case-files, say: Name JS/TS modules in kebab-case, count: 'script-name:module=kebab'}
      - {value: snake-case-files, say: Name JS/TS modules in snake_case, count: 'script-name:module=snake'}

  - id: conventions/component-names
    field: *field
    when: 'not inherited(setting:{eslint.unicorn/filename-case,biome.useFilenamingConvention}[set=*{Case,case}])'
    min: 8
    share: 0.85
    ask_from: 20
    ask: 'Component files are named in several styles: {counts}. Which should new ones follow?'
    options:
      - {value: kebab-case-components, say: Name component files in kebab-case, count: 'script-name:component=kebab'}
      - {value: camel-case-components, say: Name component files in camelCase, count: 'script-name:component=camel'}
      - {value: pascal-case-components, say: Name component files in PascalCase, count: 'script-name:component=pascal'}
      - {value: snake-case-components, say: Name component files in snake_case, count: 'script-name:component=snake'}

  # The go tool gives a meaning to a last word such as _linux.
  - id: conventions/go-names
    field: *field
    min: 8
    share: 0.85
    ask_from: 20
    ask: 'Go files are named in several styles: {counts}. Which should new ones follow?'
    options:
      - value: snake-case-go-files
        claim: false
        count: 'source:go[role=source][file.stem~"^[a-z0-9]+(_[a-z0-9]+)+$"][file.stem!=*_{linux,windows,darwin,unix,other,amd64,arm64,gen}]'
      - {value: kebab-case-go-files, say: Name Go files in kebab-case, count: 'source:go[role=source][file.stem=*-*]'}
      - {value: camel-case-go-files, say: Name Go files in camelCase, count: 'source:go[role=source][file.stem~"^[a-z]+[A-Z]"]'}

tests:
  - name: names-by-kind-of-file
    why: Modules and components may differ; one-word, hook and router names are not counted against them.
    files:
      src/lib/cart-list.ts: ''
      src/lib/item-list.ts: ''
      src/lib/order-list.ts: ''
      src/lib/price-list.ts: ''
      src/lib/stock-list.ts: ''
      src/lib/user-list.ts: ''
      src/lib/tax-list.ts: ''
      src/lib/zone-list.ts: ''
      src/ui/CartCard.tsx: ''
      src/ui/ItemCard.tsx: ''
      src/ui/OrderCard.tsx: ''
      src/ui/PriceCard.tsx: ''
      src/ui/StockCard.tsx: ''
      src/ui/UserCard.tsx: ''
      src/ui/TaxCard.tsx: ''
      src/ui/ZoneCard.tsx: ''
      src/ui/useCart.tsx: ''
      src/ui/useItem.tsx: ''
      src/pages/cart-list.tsx: ''
      src/pages/item-list.tsx: ''
      src/lib/Cart.ts: ''
      src/lib/Item.ts: ''
      store/cart_store.go: ''
      store/item_store.go: ''
      store/order_store.go: ''
      store/price_store.go: ''
      store/stock_store.go: ''
      store/user_store.go: ''
      store/tax_store.go: ''
      store/zone_store.go: ''
    expect:
      asserted: [kebab-case-files, pascal-case-components]
      not_asserted: [snake-case-go-files]
      prints: {proposal/text: ['8 of 8 files, such as src/ui/CartCard.tsx']}
  - name: split-or-few-names
    why: A split is a question, a handful is nothing, and a platform suffix is not a style.
    files:
      a/cart-list.js: ''
      a/item-list.js: ''
      a/order-list.js: ''
      a/price-list.js: ''
      a/stock-list.js: ''
      a/user-list.js: ''
      a/tax-list.js: ''
      a/zone-list.js: ''
      a/cartForm.js: ''
      a/itemForm.js: ''
      a/orderForm.js: ''
      a/priceForm.js: ''
      a/stockForm.js: ''
      a/userForm.js: ''
      a/taxForm.js: ''
      a/zoneForm.js: ''
      a/cart_menu.js: ''
      a/item_menu.js: ''
      a/order_menu.js: ''
      a/price_menu.js: ''
      a/CartCard.jsx: ''
      a/ItemCard.jsx: ''
      a/OrderCard.jsx: ''
      cart_linux.go: ''
      item_linux.go: ''
      order_linux.go: ''
      price_linux.go: ''
      stock_linux.go: ''
      user_linux.go: ''
      tax_linux.go: ''
      zone_linux.go: ''
    expect:
      not_asserted: [kebab-case-files, camel-case-files, pascal-case-components, snake-case-go-files]
      questions: {proposal: [kebab-case-files, camel-case-files]}
  - name: names-after-exports
    why: Classes beside functions are no inconsistency, and Stimulus dictates its controllers' names.
    files:
      src/cartUtils.ts: ''
      src/itemUtils.ts: ''
      src/orderUtils.ts: ''
      src/priceUtils.ts: ''
      src/stockUtils.ts: ''
      src/CartStore.ts: ''
      src/ItemStore.ts: ''
      src/OrderStore.ts: ''
      src/PriceStore.ts: ''
      src/StockStore.ts: ''
      src/cart_controller.js: ''
      src/item_controller.js: ''
      src/order_controller.js: ''
    expect: {asserted: [camel-or-pascal-case-files], not_asserted: [camel-case-files, pascal-case-files]}

  - name: names-that-a-tool-dictates
    files:
      package.json: '{"dependencies": {"expo-router": "4.0.0"}}'
      components/ui/alert-dialog.tsx: export const a = 1
      app/order-history.tsx: export const b = 1
      components/PriceTag.tsx: export const c = 1
    expect: {matches: ['script-name:component=pascal'], no_matches: ['script-name:component=kebab']}
