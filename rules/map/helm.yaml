# yaml-language-server: $schema=../../docs/pack.schema.json
# Charts whose templates take everything from their values, which are read in their place. No template is rendered.
kinds:
  chart-name: {about: The name of the chart in this folder., private: true}
  chart-part: {about: 'A key of the values that has an image, or `-` for their root.', private: true, attrs: {image: that image, name: its service}}
  chart-variable: {about: A variable under such a key., private: true, like: given-variable}

defaults:
  files: ['**/values.{yml,yaml}']
  exclude: ['**/{test,examples,example}/**']
  roles: [source]

extractors:
  - id: map/charts
    files: ['**/Chart.yaml']
    select: $.name
    lenient: true
    emit: {chart-name: '{value}'}

  - id: map/chart-images
    select: [$.image, $.<part>.image]
    lenient: true
    unless: {part: global}
    emit: {chart-part: "{part or '-'}", image: "{(value or @.repository)|rewrite:'image-name'}"}

  - id: map/chart-variables
    select: [$.(env|extraEnv|extraEnvVars|environment).*, $.<part>.(env|extraEnv|extraEnvVars|environment).*]
    lenient: true
    if: value
    emit: {chart-variable: '{key}', of: "{part or '-'}", text: "{value|rewrite_once:'shown-address'}", written: '{value|ref}'}

  - id: map/chart-variable-lists
    select: ['$.(env|extraEnv|extraEnvVars)[*].value', '$.<part>.(env|extraEnv|extraEnvVars)[*].value']
    lenient: true
    emit: {chart-variable: '{@.^.name}', of: "{part or '-'}", text: "{value|rewrite_once:'shown-address'}", written: '{value|ref}'}

links:
  # The key of a chart's only part says nothing, as `container` or `app` does.
  - id: map/chart-part-names
    from: chart-part
    join:
      - {as: chart, kind: chart-name, in: directory}
      - {as: parts, kind: chart-part, in: file, take: count}
    set: {name: "{parts.count > 1 and value|not:'-' or chart.value}"}

  # Values also name the images of helpers that may never run.
  - id: map/chart-containers
    from: chart-part
    where: {image: '.+'}
    emit: {container: '{name}', image: '{image}', rank: '56', group: helm, if_connected: 'true'}

  - id: map/chart-given-variables
    from: chart-variable
    join: {as: part, kind: chart-part, in: file, on: {value: '{of}'}, where: {part.name: '.+'}}
    emit: {given-variable: '{value}', copy: true, of: '{part.name}'}

tests:
  - name: the-values-of-charts
    files:
      charts/cart/Chart.yaml: 'name: cart'
      charts/cart/values.yaml: |
        image: {repository: acme/cart}
        env: {STOCK_URL: 'http://stock'}
        permissions: {image: busybox}
      charts/shop/Chart.yaml: 'name: shop'
      charts/shop/values.yaml: |
        stock:
          image: acme/stock:1
          env: [{name: DB_URL, value: 'postgres://stock:Tr0ub4dor@db/stock'}]
        db: {image: {repository: postgres}}
    expect: {nodes: [cart, stock, db], edges: [cart -> stock via http, stock -> db via database], never_prints: [Tr0ub4dor]}
