# yaml-language-server: $schema=../../docs/pack.schema.json
# What the inventory says a unit uses is a connection too, so that the map agrees with the other reports.
kinds:
  connection:
    attrs: {optional: it is one option of several}
  used-backend: {about: A claim that its unit's own code or settings bear out., private: true, like: claimed}

private_rewrites:
  spoken-protocol: [['^cockroachdb$', postgres], ['^(?:mariadb|tidb)$', mysql], ['^opensearch$', elasticsearch], ['^scylla$', cassandra]]

links:
  # A server that a unit's compose file merely runs is no use by that unit's code.
  - id: map/used-backends
    from: claimed
    where: {field: 'stack\.(?:databases|messaging|services)', level: high|medium, strength: used|configured}
    unless: {test_only: 'true'}
    join:
      - {as: server, kind: image, take: optional, if: "server.value|rewrite_once:'image-technology'|split:' '|is:value"}
      - {as: setting, kind: engine-setting, on: {value: '{value}'}, unless: {setting.file.name: 'Chart\.yaml'}, take: optional}
      - {as: url, kind: url-scheme, on: {value: '{value}'}, unless: {url.file.name: '.*compose.*'}, take: optional}
    if: strength == 'used' or level == 'high' or not server.value or setting.value or url.value
    emit: {used-backend: '{value}', copy: true}

  # An extension is part of its server. A driver for one engine also reaches another that speaks its protocol.
  # The SQLite file that a library opens is the same for all who use that library.
  - id: map/stores-in-use
    from: used-backend
    where: {field: stack\.databases}
    unless: {value: pgvector|timescaledb}
    join:
      - {as: server, kind: image, in: repo, take: optional, if: "server.value|rewrite_once:'image-technology'|split:' '|is:value"}
      - {as: spoken, kind: used-backend, on: {value: "{value|rewrite:'spoken-protocol'}"}, take: optional}
      - {as: library, kind: unit-kind, on: {value: library}, take: optional}
      - {as: spare, kind: spare-store, on: {value: '{value}'}, take: optional}
    let: {is_shared: "{value == 'sqlite' and (library.value or server.value)}"}
    emit:
      connection: '{value}'
      claim: '{field}={value}'
      technology: '{not server.value and spoken.value or value}'
      kind: store
      embedded: "{not is_shared and value|keep:'^(?:sqlite|h2|hsqldb|duckdb|realm|lancedb|badger|bbolt|leveldb|rocksdb)$' and 'true'}"
      optional: "{spare.value and 'true' or optional}"

  # A framework's repository may hold no service that uses its libraries. Its stores are still those of the databases report.
  - id: map/stores-of-libraries
    from: used-backend
    where: {field: stack\.databases, value: postgres|mysql|sqlserver|mongodb|redis}
    join:
      - {as: library, kind: unit-kind, on: {value: library}}
      - {as: server, kind: container, in: repo, take: none, if: "(server.base or server.image)|rewrite_once:'image-technology'|split:' '|is:value"}
    emit: {service: '{value}', kind: store, technology: '{value}', anonymous: 'true', rank: '80', claim: '{field}={value}'}

  # The other claims of this field are libraries that run jobs over a store or a broker.
  - id: map/brokers-in-use
    from: used-backend
    where:
      field: stack\.messaging
      value: |-
        (?x) activemq | kafka | mqtt | nats | pulsar | rabbitmq | rocketmq | azure-event-hubs | azure-service-bus | cloud-tasks
        | cloudflare-queues | eventbridge | gcp-pubsub | kinesis | qstash | sns | sqs | temporal | inngest | trigger-dev
    emit:
      connection: '{value}'
      claim: '{field}={value}'
      technology: '{value}'
      kind: "{value|keep:'^(?:temporal|inngest|trigger-dev)$' and 'external' or 'queue'}"
      optional: '{optional}'

  # Left out: libraries, what runs or fronts the code, what calls it, and the hosts of stores, which are nodes already.
  - id: map/services-in-use
    from: used-backend
    where: {field: stack\.services}
    unless:
      value: |-
        (?x) better-auth | lucia | next-auth | flipper | openfeature | dapr
        | apache-httpd | caddy | cloudflare-tunnel | envoy | haproxy | jetty | kong | nginx | oauth2-proxy | tomcat | traefik | varnish
        | wildfly | app-engine | cloud-(?:composer|functions|run|scheduler) | compute-engine | amazon-(?:ec2|emr|mwaa) | api-gateway
        | aws-(?:amplify|app-runner|batch|lambda|waf) | cloudfront | elastic-beanstalk | route53
        | azure-(?:api-management|app-service|container-apps|front-door|functions|static-web-apps|virtual-machines)
        | prometheus | grafana | fluentd | fluent-bit | victoria-metrics | debezium | airbyte | fivetran | looker | metabase | superset
        | aws-(?:documentdb|elasticache|rds) | azure-(?:postgres|sql) | cloudflare-d1 | gcp-cloud-sql | mongodb-atlas | neon | planetscale
        | (?:heroku|prisma|render|vercel)-postgres | railway | turso | upstash | vercel-kv
    let:
      collected: "{value|keep:'^(?:opentelemetry|jaeger|zipkin|tempo|loki)$'}"
      watched: "{value|keep:'^(?:sentry|datadog|new-relic|honeycomb|elastic-apm|application-insights|appsignal|bugsnag|rollbar)$'}"
    emit:
      connection: '{value}'
      claim: '{field}={value}'
      technology: '{value}'
      kind: "{(not collected and 'external')|keep:'.'}"
      via: "{((collected or watched) and 'telemetry')|keep:'.'}"
      optional: '{optional}'

tests:
  - name: what-the-inventory-finds-is-connected
    files:
      package.json: '{"name": "shop", "scripts": {"start": "node a.js"}, "dependencies": {"pg": "8.0.0", "nats": "2.0.0", "stripe": "14.0.0"}}'
      a.js: "import pg from 'pg';\nimport {connect} from 'nats';\nimport Stripe from 'stripe';\n"
    expect: {nodes: [shop, postgres, nats, stripe], edges: [shop -> postgres via database, shop -> nats, shop -> stripe]}

  - name: a-server-that-merely-runs-is-not-used
    files:
      package.json: '{"name": "shop", "scripts": {"start": "node a.js"}}'
      a.js: run();
      compose.yaml: 'services: {shop: {build: ., depends_on: [cache]}, cache: {image: redis}}'
    expect: {nodes: [shop, cache], no_edges: [shop -> cache]}

  - name: a-library-has-one-sqlite-file
    files:
      package.json: '{"workspaces": ["*"]}'
      db/package.json: '{"name": "db", "main": "a.js", "dependencies": {"better-sqlite3": "11.0.0"}}'
      db/a.js: import Database from 'better-sqlite3';
      web/package.json: '{"scripts": {"start": "node a.js"}, "dependencies": {"db": "workspace:*"}}'
      web/a.js: import db from 'db';
      jobs/package.json: '{"scripts": {"start": "node a.js"}, "dependencies": {"db": "workspace:*"}}'
      jobs/a.js: import db from 'db';
    expect: {nodes: [web, jobs, sqlite], edges: [web -> sqlite, jobs -> sqlite]}

  - name: a-library-alone-shows-its-store
    files:
      package.json: '{"name": "kit", "exports": "./a.js", "dependencies": {"pg": "8.0.0"}}'
      a.js: import pg from 'pg';
    expect: {nodes: [postgres]}

  - name: a-client-in-a-library-counts-for-those-with-an-address
    files:
      compose.yaml: |
        services:
          cart: {build: cart, environment: {KAFKA_BROKERS: 'broker:9092'}}
          stock: {build: stock}
          mail: {build: mail}
          broker: {image: apache/kafka}
      package.json: '{"private": true, "workspaces": ["cart", "stock", "mail", "common"]}'
      common/package.json: '{"name": "common", "main": "a.js", "dependencies": {"kafkajs": "^2.0.0"}}'
      common/a.js: "exports.Kafka = require('kafkajs').Kafka\n"
      cart/package.json: &user '{"scripts": {"start": "node a.js"}, "dependencies": {"express": "^5.0.0", "common": "*"}}'
      cart/a.js: &imports "require('common')\nrequire('express')().listen(80)\n"
      stock/package.json: *user
      stock/a.js: *imports
      mail/package.json: *user
      mail/a.js: *imports
    expect: {edges: [cart -> broker], no_edges: [stock -> broker], questions: {map: [only other services]}}
