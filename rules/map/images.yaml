# yaml-language-server: $schema=../../docs/pack.schema.json
# From a container, as any platform describes it, to a service. Its image tells what it is.
kinds:
  container:
    about: A sighting of a service whose image is still to be read. Its `image` has no tag.
    like: service
    attrs:
      dockerfile: the file that builds it
      base: the image that it is built on
      mounted: a unit whose sources it mounts
      program: the folder in its unit that holds its code alone

rewrites:
  # Its kind, its technology, and what else it serves as.
  image-technology:
    - ['^(?:.*/)?pgvector$', store postgres pgvector]
    - ['^(?:.*/)?timescaledb(?:-ha|-postgis)?$', store postgres timescaledb]
    - ['^(?:.*/)?(?:postgres(?:ql)?(?:-ssl|-repmgr|-\d+.*)?|postgis|spilo-.*|paradedb|pgautoupgrade|pgvecto-rs)$', store postgres]
    - ['^(?:.*/)?mariadb(?:-galera)?$', store mariadb mysql]
    - ['^(?:.*/)?(?:mysql|mysql-server|percona|percona-server)$', store mysql]
    - ['^(?:.*/)?tidb$', store tidb mysql]
    - ['^(?:.*/)?cockroach$', store cockroachdb postgres]
    - ['^(?:.*/)?(?:mssql/server|mssql-server-linux|azure-sql-edge)$', store sqlserver]
    - ['^(?:.*/)?oracle-(?:xe|free).*$', store oracle]
    - ['^(?:.*/)?libsql-server$', store libsql sqlite]
    - ['^(?:.*/)?(?:mongo|mongodb|mongodb-community-server|mongodb-atlas-local|percona-server-mongodb)$', store mongodb]
    - ['^(?:.*/)?(ferretdb|documentdb)(?:-local)?$', store $1 mongodb]
    - ['^(?:.*/)?(valkey|keydb|dragonfly|garnet)$', store $1 redis]
    - ['^(?:.*/)?redis(?:-stack|-stack-server|-cluster)?$', store redis]
    - ['^(?:.*/)?opensearch$', store opensearch elasticsearch]
    - ['^(?:.*/)?scylla$', store scylla cassandra]
    - ['^(?:.*/)?(elasticsearch|clickhouse|dynamodb)(?:-oss|-server|-local)?$', store $1]
    - ['^(?:.*/)?(couchbase|dgraph)(?:/server|/standalone)?$', store $1]
    - ['^(?:.*/)?azure-cosmos-emulator$', store cosmosdb]
    - ['^(?:.*/)?(memcached|cassandra|etcd|couchdb|ravendb|solr|surrealdb|meilisearch|typesense|db2)$', store $1]
    - ['^(?:.*/)?(arangodb|neo4j|chroma|milvus|qdrant|weaviate|influxdb|questdb)$', store $1]
    - ['^(?:.*/)?(minio|seaweedfs|rustfs|garage)$', store $1 s3]
    - ['^(?:.*/)?azurite$', store azurite azure-blob-storage]
    - ['^(?:.*/)?redpanda$', queue redpanda kafka]
    - ['^(?:.*/)?(?:kafka|kafka-native|cp-kafka|cp-enterprise-kafka|cp-server|confluent-local)$', queue kafka]
    - ['^(?:.*/)?(rabbitmq|nats|pulsar|rocketmq|activemq)(?:-streaming|-classic|-artemis|-management)?$', queue $1]
    - ['^(?:.*/)?(?:eclipse-)?(mosquitto|emqx|vernemq)$', queue $1 mqtt]
    - ['^(?:.*/)?elasticmq(?:-native)?$', queue elasticmq sqs]
    - ['^(?:.*/)?(?:nginx|nginx-unprivileged|nginx-proxy|openresty)$', service nginx]
    - ['^(?:.*/)?httpd$', service apache-httpd]
    - ['^(?:.*/)?envoyproxy/envoy.*$', service envoy]
    - ['^(?:.*/)?(caddy|traefik|haproxy|kong|varnish|oauth2-proxy|yarp)(?:-docker-proxy|-gateway)?$', service $1]
    - ['^(?:.*/)?(?:opentelemetry-collector(?:-contrib|-k8s|-dev)?|otel-lgtm)$', service opentelemetry]
    - ['^(?:.*/)?jaegertracing/(?:all-in-one|jaeger|jaeger-collector)$', service jaeger]
    - ['^(?:.*/)?(?:grafana/)?(grafana|loki|tempo|zipkin|prometheus)(?:-oss|-enterprise|-slim)?$', service $1]
    - ['^(?:.*[/.])?datadog(?:hq)?(?:[.]com)?/agent$', service datadog]
    - ['^(?:.*/)?temporalio/(?:auto-setup|server)$', service temporal]
    - ['^(?:.*/)?(?:cp-)?(zookeeper|consul|vault|keycloak|ollama|logstash|kibana|fluentd|fluent-bit)(?:-oss)?$', service $1]
    - ['^(?:.*/)?(filebeat|metricbeat|promtail|seq|nacos)(?:-oss|-server)?$', service $1]
    - ['^(?:springcloud|steeltoeoss)/eureka(?:-server)?$', service eureka]
    - ['^(?:steeltoeoss/|hyness/spring-cloud-)config-server$', service config-server]
    - ['^.*$', '']

private_rewrites:
  # Nothing is left of an image that only holds a system or a language.
  program-image:
    - ['^(?:mcr[.]microsoft[.]com|gcr[.]io/distroless)/.*|^(?:oven/bun|denoland/deno)$', '']
    - ['^(?:alpine|busybox|debian|ubuntu|centos|fedora|amazonlinux|bash|docker|node|python|ruby|php|golang|rust|elixir)$', '']
    - ['^(?:java|openjdk|eclipse-temurin|amazoncorretto|maven|gradle|tomcat|jetty)$', '']

links:
  - id: map/base-images
    from: container
    join: {as: from, kind: image, in: repo, on: {file: '{dockerfile}', final: 'true'}}
    set: {base: '{from.value}'}

  # A server that is only given its config runs none of the code around its build file.
  - id: map/configured-servers
    from: container
    if: base|rewrite_once:'image-technology' and stages.count == 1
    join:
      - {as: stages, kind: image, in: repo, on: {file: '{dockerfile}'}, take: count}
      - {as: home, kind: unit-kind, in: repo, on: {unit: '{folder}'}, take: optional}
      - {as: beside, kind: image, in: repo, on: {file.dir: '{folder}', final: 'true'}, if: beside.file != dockerfile and beside.value != base, take: optional}
    set:
      context: '{folder}'
      folder: "{(home.value or beside.value) and dockerfile|drop:'(?:^|/)(?:Docker|Container)file$' and '-' or folder}"

  # An image for development is built from a folder without code, and runs the sources that it mounts.
  - id: map/mounted-sources
    from: container
    where: {mounted: '.+', dockerfile: '.+'}
    join:
      - {as: own, kind: unit, in: repo, on: {value: '{context}'}, take: none}
      - {as: code, kind: source, in: repo, on: {file.dir: '{context}'}, unless: {code.value: shell}, take: none}
    if: context != '.' and not base|rewrite_once:'image-technology'
    set: {folder: '{mounted}', context: '{mounted}'}

  # Maven and Gradle builds keep their Dockerfile among the sources, or copy it to their output.
  - id: map/jvm-build-folders
    from: container
    join: {as: app, kind: unit-kind, in: repo, on: {unit: "{context|match:'^(.+?)/(?:src/main|target|build/(?:docker|libs))(?:/|$)'}"}}
    if: not base|rewrite_once:'image-technology'
    set: {folder: '{app.unit}', context: '{app.unit}'}

  # A build file that lies above a single application builds that one.
  - id: map/enclosed-applications
    from: container
    join:
      - {as: own, kind: unit-kind, in: repo, on: {unit: '{folder}', value: application}, take: none}
      - {as: below, kind: enclosing-folder, in: repo, on: {value: '{folder}'}, take: list}
    if: not base|rewrite_once:'image-technology'|keep:'^(?:store|queue) '
    set: {context: '{context or folder}', folder: '{below.of|only}', if: '{below.of|only}'}

  # An image of no known technology is somebody's program, unless it and the service are both called after one.
  - id: map/containers
    from: container
    let:
      variant: "{(base or image)|lower|match:'([a-z]+)[\\d.]*$'|is:value}"
      known: "{(base or image)|lower|rewrite_once:'image-technology'|keep:'.' or variant|rewrite_once:'image-technology'|keep:'.'}"
      program: "{(dockerfile or not known or image|keep:'/') and image|rewrite:'program-image'}"
    emit:
      service: '{value}'
      aliases: "{aliases or ''} {not known and program|replace:'^.*/','' or ''}"
      kind: "{known|split:' '|first}"
      technology: "{known|match:' (.+)'}"
      image: "{(program or known|drop:'^service (?:nginx|apache-httpd|caddy)$' and image)|keep:'.'}"
      rank: '{rank}'
      folder: '{folder}'
      context: '{context}'
      files: '{files}'
      ports: '{ports}'
      published: '{published}'
      group: '{group}'
      if_connected: '{if_connected}'

tests:
  - name: a-configured-server-is-that-server
    files:
      compose.yaml: 'services: {db: {build: db}, api: {image: acme/api, environment: {DB_HOST: db}}}'
      db/Dockerfile: "FROM postgres:16\nCOPY init.sql /docker-entrypoint-initdb.d/\n"
    expect: {nodes: [db, api], edges: [api -> db via database]}

  - name: a-build-file-above-one-application
    files:
      compose.yaml: 'services: {shop: {build: backend}}'
      backend/Dockerfile: FROM node
      backend/server/package.json: &server '{"scripts": {"start": "node a.js"}}'
      backend/server/a.js: run();
    expect: {nodes: [shop]}

  - name: an-image-for-development-runs-what-it-mounts
    files:
      compose.yaml: "services: {runtime: {build: docker/node, volumes: ['./site:/app']}}"
      docker/node/Dockerfile: FROM node
      site/package.json: *server
      site/a.js: run();
    expect: {nodes: [runtime]}

  - name: a-local-image-names-its-program
    files:
      compose.yaml: "services: {front: {image: 'storefront:latest'}, shell: {image: node}}"
      storefront/package.json: *server
      storefront/a.js: run();
    expect: {nodes: [front, shell]}

  - name: a-build-file-among-the-sources
    files:
      compose.yaml: 'services: {basket: {build: cart/src/main/docker}}'
      cart/build.gradle: "plugins { id 'application' }"
      cart/src/main/java/App.java: '@SpringBootApplication class App {}'
      cart/src/main/docker/Dockerfile: "FROM openjdk\nCMD java -jar a.jar --peer=basket:80\n"
    expect: {nodes: [basket]}

  - name: a-variant-of-a-server-is-known-by-both-names
    files:
      compose.yaml: |
        services:
          cart: {build: cart}
          mysql: {image: 'acme/tuned-mysql8:1'}
          backups: {image: acme/dump-postgres}
      cart/package.json: &client '{"scripts": {"start": "node a.js"}, "dependencies": {"express": "^5.0.0", "mysql2": "^3.0.0"}}'
      cart/a.js: &connects "require('express')().listen(80)\nrequire('mysql2').createPool(options)\n"
    expect: {nodes: [cart, mysql, backups], edges: [cart -> mysql via database]}

  - name: two-deployments-call-one-store-by-two-names
    files:
      compose.yaml: 'services: {cart: {build: cart}, db: {image: mysql}}'
      k8s/all.yaml: |
        kind: Deployment
        metadata: {name: cart}
        spec: {template: {spec: {containers: [{image: acme/cart}]}}}
        ---
        kind: StatefulSet
        metadata: {name: shop-mysql}
        spec: {template: {spec: {containers: [{image: mysql}]}}}
      cart/package.json: *client
      cart/a.js: *connects
    expect: {nodes: [cart, db], edges: [cart -> db]}

  - name: a-driver-leads-to-the-server-that-is-deployed-with-it
    files:
      compose.yaml: 'services: {cart: {build: cart}, db: {image: mysql}}'
      compose.cluster.yaml: 'services: {node-1: {image: bitnami/mysql}, node-2: {image: bitnami/mysql}}'
      cart/package.json: *client
      cart/a.js: *connects
    expect: {edges: [cart -> db], no_edges: [cart -> node-1]}

  - name: a-host-is-a-service-before-it-is-a-folder
    files:
      compose.yaml: 'services: {shop: {build: gateway}, pages: {build: shop}, web: {image: nginx, volumes: [./site.conf:/etc/nginx/conf.d/a.conf]}}'
      site.conf: 'server { location / { proxy_pass http://shop; } }'
      gateway/package.json: *client
      gateway/a.js: &listens "require('express')().listen(80)\n"
      shop/package.json: *client
      shop/a.js: *listens
    expect: {edges: [web -> shop], no_edges: [web -> pages]}
