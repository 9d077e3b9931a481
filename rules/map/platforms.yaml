# yaml-language-server: $schema=../../docs/pack.schema.json
# The processes that a Procfile, Fly or Render runs from a unit's code.
defaults: {roles: [source]}

extractors:
  - id: map/procfile-processes
    files: ['**/Procfile']
    within: raw
    regex: '^(?<name>[\w-]+):[ \t]*\S'
    unless: {name: release|postdeploy|migrate|console|rake}
    emit: {service: '{name}', kind: service, folder: '{file.dir}', rank: "{name == 'web' and '30' or '31'}"}

  - id: map/fly-apps
    files: ['**/fly.toml']
    select: $.app
    lenient: true
    if: not $.build.image
    emit:
      container: '{value}'
      folder: '{file.dir}'
      ports: "{($.http_service.internal_port or $.services[*].internal_port)|join:' '}"
      rank: '52'
      if_connected: 'true'

  - id: map/fly-processes
    files: ['**/fly.toml']
    select: $.processes.*
    lenient: true
    if: $.processes.*|count > 1
    emit: {service: '{key}', kind: service, folder: '{file.dir}', group: '{file} processes', rank: '32'}

  - id: map/fly-variables
    files: ['**/fly.toml']
    select: $.env.*
    lenient: true
    emit: {given-variable: '{key}', text: "{value|rewrite_once:'shown-address'}", written: '{value|ref}'}

  - id: map/render-services
    files: &render ['**/render.{yaml,yml}']
    select: ['$.(services|databases)[*]', '$.projects[*].environments[*].(services|databases)[*]']
    lenient: true
    let:
      store: "{not @.type and 'postgres' or @.type|keep:'^(?:redis|keyvalue)$' and 'redis'}"
      built: '{not store and not @.image.url and not @.repo}'
    emit:
      # A database may have the name of a service.
      container: "{not @.type and @.name|is:$..services[*].name|suffix:'-database' or @.name}"
      image: "{store or @.image.url|rewrite:'image-name'}"
      folder: "{built and (@.dockerfilePath|match:'^(.*)/' or @.rootDir or '.')|path}"
      context: "{built and (@.dockerContext or @.rootDir or '.')|path}"
      rank: '30'

  - id: map/render-references
    files: *render
    select: $..envVars[*].(fromService|fromDatabase).name
    lenient: true
    where: {'@.^.property': 'host|hostport|connectionString'}
    emit:
      connection: "{@.^.^.fromDatabase.name|is:$..services[*].name|suffix:'-database' or value}"
      host: 'true'
      of: '{@.^.^.^.^.name}'
      variable: '{@.^.^.key}'

  - id: map/render-variables
    files: *render
    select: $..services[*].envVars[*].value
    lenient: true
    emit: {given-variable: '{@.^.key}', of: '{@.^.^.^.name}', text: "{value|rewrite_once:'shown-address'}", written: '{value|ref}'}

tests:
  - name: procfile-processes
    files:
      Procfile: "web: node a.js\nworker: node b.js\nrelease: node migrate.js\n"
      package.json: &server '{"scripts": {"start": "node a.js"}}'
      a.js: run();
    expect: {nodes: [web, worker]}

  - name: fly-apps
    files:
      cart/fly.toml: |
        app = "shop-cart"
        env = {STOCK_URL = "http://shop-stock.internal:8080"}
        processes = {web = "node a.js", jobs = "node b.js"}
      cart/package.json: *server
      cart/a.js: run();
      stock/fly.toml: app = "shop-stock"
      stock/package.json: *server
      stock/a.js: run();
    expect: {nodes: [web, jobs, stock], edges: [web -> stock, jobs -> stock]}

  - name: render-blueprint
    files:
      render.yaml: |
        services:
          - type: web
            name: cart
            envVars:
              - {key: DATABASE_URL, fromDatabase: {name: db, property: connectionString}}
              - {key: STOCK_URL, value: 'http://stock:10000'}
          - {type: pserv, name: stock, image: {url: acme/stock}}
        databases: [{name: db}]
    expect: {nodes: [cart, stock, db], edges: [cart -> db via database, cart -> stock]}

  - name: a-render-database-with-the-name-of-its-service
    files:
      render.yaml: |
        databases: [{name: shop}]
        services:
          - {type: web, name: shop, envVars: [{key: DB, fromDatabase: {name: shop, property: connectionString}}]}
      package.json: *server
      a.js: run();
    expect: {nodes: [shop, shop-database], edges: [shop -> shop-database via database]}
