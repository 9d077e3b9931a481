# yaml-language-server: $schema=../../docs/pack.schema.json
# Which code a container runs, where its build file lies apart from it: what the build or the working directory names.
kinds:
  build-path: {about: 'A relative path in a Dockerfile, or a folder above one.', private: true}
  build-argument: {about: A value that compose gives to a build., private: true, attrs: {of: that service}}
  working-folder: {about: The folder of the repository in which a service starts., private: true, attrs: {of: that service}}
  unit-name: {about: 'The path of a unit that may be built, or its last segment.', private: true, attrs: {of: that path}}

private_rewrites:
  # A name of several words, without its first or its last one or two.
  word-runs: [['^(.+?)(?:(-[^-]+)?-[^-]+)$', '$0 $1 $1$2'], ['^[^- ]+-(\S+)', '$0 $1']]

extractors:
  - id: map/build-paths
    languages: [dockerfile]
    roles: [source]
    format: dockerfile
    lenient: true
    select: $.(RUN|COPY|ADD|CMD|ENTRYPOINT)
    let: {path: "{value|split:'[\\s\",;=]+'|replace:'^[.]/',''|keep:'^\\w[\\w./-]*$'}"}
    emit:
      - build-path: "{path|match:'^[^/]+'}"
      - build-path: "{path|match:'^[^/]+/[^/]+'}"
      - build-path: "{path|match:'^[^/]+(?:/[^/]+){2}'}"
      - build-path: "{path|match:'^[^/]+(?:/[^/]+){3}'}"

  - id: map/build-arguments
    named_by: compose-file
    select: $.services.<service>.build.args.*
    lenient: true
    emit: {build-argument: "{value|replace:'^\\w+=',''|replace:'^[.]/',''|keep:'^[\\w./-]+$'}", of: '{service}'}

  - id: map/working-folders
    named_by: compose-file
    select: $.services.<service>.volumes[*]
    lenient: true
    let:
      source: "{(value|match:'^([^:]+):' or @.source)|rewrite:'variable-defaults'|keep:'^[.]'}"
      target: "{(value|match:':(/[^:]*)' or @.target)|replace:'^/|/$',''}"
      below: "{@.^.^.working_dir|replace:'^/|/$',''|relative:target|drop:'^[.][.]'}"
    emit: {working-folder: "{source|suffix:'/'|suffix:below|path}", of: '{service}'}

  # What a workflow publishes is the image that the deployments name.
  - id: map/published-images
    files: ['.github/workflows/*.{yml,yaml}']
    gate: build-push-action
    select: $.jobs.*.steps[*].with
    lenient: true
    where: {'@.^.uses': 'docker/build-push-action@.*'}
    unless: {'@.context or @.file': '.*[${].*', '@.file': '.*[${].*'}
    let:
      image: "{@.tags|rewrite:'image-placeholders'|split:'[,\\s]+'|first|rewrite:'image-name'|keep:'/[a-z0-9][\\w.-]*$'}"
      context: "{(@.context or '.')|replace:'^[.]/(.)|/$','$1'}"
      dockerfile: "{(@.file or context|suffix:'/Dockerfile')|replace:'^[.]/',''}"
    emit:
      container: "{image|replace:'^.*/',''}"
      image: '{image}'
      dockerfile: '{dockerfile}'
      folder: "{dockerfile|match:'^(.*)/' or '.'}"
      context: '{context}'
      rank: '55'
      group: workflows
      if_connected: 'true'

links:
  - id: map/unit-names
    from: unit-kind
    where: {value: application|library}
    unless: {unit: '[.]'}
    emit: [{unit-name: '{unit}', of: '{unit}'}, {unit-name: "{unit|match:'/([^/]+)$'}", of: '{unit}'}]

  # One Dockerfile for several applications is told which to build.
  - id: map/applications-by-argument
    from: container
    after: [map/enclosed-applications]
    join:
      - {as: recipe, kind: image, in: repo, on: {file: '{dockerfile}'}}
      - {as: own, kind: unit-kind, in: repo, on: {unit: '{recipe.unit}', value: application}, take: none}
      - {as: given, kind: build-argument, in: file, on: {of: '{value}'}, take: list}
      - {as: app, kind: unit-name, in: repo, on: {value: '{given.value}'}, take: list}
    set: {folder: '{app.of|only}', if: '{app.of|only}'}

  # A lone Dockerfile may build a whole product and name only a part of it.
  - id: map/applications-by-path
    from: container
    join:
      - {as: other, kind: container, in: file, on: {context: '{context}'}, if: other.dockerfile != dockerfile}
      - {as: recipe, kind: image, in: repo, on: {file: '{dockerfile}'}}
      - {as: own, kind: unit-kind, in: repo, on: {unit: "{recipe.unit|suffix:' '|suffix:folder|split:' '}", value: application}, take: none}
      - {as: path, kind: build-path, in: repo, on: {file: '{dockerfile}'}, take: list}
      - as: app
        kind: unit-kind
        in: repo
        on: {unit: "{context|suffix:'/'|suffix:path.value|replace:'^[.]/',''|distinct}", value: application}
        take: list
    if: not base|rewrite_once:'image-technology'
    set: {folder: '{app.unit|only}', if: '{app.unit|only}'}

  # Neither a name within another nor a port would be enough alone.
  - id: map/applications-by-name-and-port
    from: container
    unless: {folder: .+}
    join:
      - {as: port, kind: port, in: repo, on: {value: "{ports|split:' '|keep:'.'}"}, unless: {port.for: .+}, take: list}
      - {as: app, kind: unit-kind, in: repo, on: {unit: '{port.unit|distinct}', value: application}, take: list}
      - {as: name, kind: unit-name, in: repo, on: {value: "{image|replace:'^.*/',''|rewrite:'word-runs'|split:' '}"}, take: list}
    if: not image|rewrite_once:'image-technology'
    set: {folder: '{name.of|is:app.unit|only}', if: '{name.of|is:app.unit|only}'}

tests:
  - name: one-dockerfile-with-an-argument
    files:
      compose.yaml: |
        services:
          front: {build: {context: ., args: {APP: cart, NODE_ENV: production}}}
          back: {build: {context: ., args: [APP=apps/stock]}}
      Dockerfile: "FROM node:22\nARG APP\nCOPY . .\n"
      package.json: &workspace '{"private": true, "workspaces": ["apps/*"]}'
      apps/cart/package.json: &cart '{"name": "cart", "scripts": {"start": "node index.js"}, "dependencies": {"express": "^5.0.0"}}'
      apps/cart/index.js: &calls "require('express')().listen(80)\nfetch('http://back:80/items')\n"
      apps/stock/package.json: &stock '{"name": "stock", "scripts": {"start": "node index.js"}, "dependencies": {"express": "^5.0.0"}}'
      apps/stock/index.js: &listens "require('express')().listen(80)\n"
    expect: {nodes: [front, back], edges: [front -> back]}

  - name: dockerfiles-apart-from-the-code
    files:
      compose.yaml: |
        services:
          front: {build: {context: ., dockerfile: deploy/a.Dockerfile}}
          back: {build: {context: ., dockerfile: deploy/b.Dockerfile}}
      deploy/a.Dockerfile: "FROM node:22\nCOPY ./apps/cart/package.json .\n"
      deploy/b.Dockerfile: "FROM node:22\nCOPY . .\nCMD [\"node\", \"apps/stock/index.js\"]\n"
      package.json: *workspace
      apps/cart/package.json: *cart
      apps/cart/index.js: *calls
      apps/stock/package.json: *stock
      apps/stock/index.js: *listens
    expect: {nodes: [front, back], edges: [front -> back]}

  - name: a-dockerfile-that-names-two-applications-picks-neither
    files:
      compose.yaml: |
        services:
          front: {build: {context: ., dockerfile: deploy/a.Dockerfile}}
          back: {build: {context: ., dockerfile: deploy/b.Dockerfile}}
      deploy/a.Dockerfile: &both "FROM node:22\nCOPY apps/cart/package.json apps/stock/package.json ./\n"
      deploy/b.Dockerfile: *both
      package.json: *workspace
      apps/cart/package.json: *cart
      apps/cart/index.js: *calls
      apps/stock/package.json: *stock
      apps/stock/index.js: *listens
    expect: {edges: [cart -> back], no_edges: [front -> back]}

  - name: one-mount-and-a-working-directory-each
    files:
      compose.yaml: |
        services:
          front: {build: dev, volumes: ['./apps:/code'], working_dir: /code/cart}
          back: {image: 'node:22', volumes: [{type: bind, source: ., target: /code}], working_dir: /code/apps/stock/}
      dev/Dockerfile: "FROM node:22\nCOPY start.sh /\n"
      dev/start.sh: "npm start\n"
      package.json: *workspace
      apps/cart/package.json: *cart
      apps/cart/index.js: *calls
      apps/stock/package.json: *stock
      apps/stock/index.js: *listens
    expect: {nodes: [front, back], edges: [front -> back]}

  - name: a-workflow-ties-an-image-to-its-code
    files:
      compose.yaml: 'services: {front: {image: "ghcr.io/acme/shop-ui:1"}, back: {image: ghcr.io/acme/shop-api}}'
      .github/workflows/images.yml: |
        jobs:
          publish:
            steps:
              - {uses: docker/build-push-action@v6, with: {context: ./apps/cart, tags: 'ghcr.io/acme/shop-ui:latest'}}
              - uses: docker/build-push-action@v6
                with: {file: apps/stock/Dockerfile, tags: 'ghcr.io/${{ github.repository_owner }}/shop-api:${{ github.sha }}'}
      package.json: *workspace
      apps/cart/package.json: *cart
      apps/cart/index.js: *calls
      apps/stock/package.json: *stock
      apps/stock/index.js: *listens
    expect: {nodes: [front, back], edges: [front -> back]}

  - name: an-image-with-the-name-and-the-port-of-an-application
    files:
      compose.yaml: |
        services:
          front: {image: acme/cart-shop-node, ports: ['8080:8080']}
          back: {image: acme/shop-stock, ports: ['9000:8080']}
          backup: {image: acme/stock-backup, ports: ['7000:7000']}
      package.json: *workspace
      apps/cart/package.json: *cart
      apps/cart/index.js: "require('express')().listen(8080)\nfetch('http://back:8080/items')\n"
      apps/stock/package.json: *stock
      apps/stock/index.js: "require('express')().listen(8080)\n"
    expect: {nodes: [front, back, backup], edges: [front -> back]}
