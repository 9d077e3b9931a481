# yaml-language-server: $schema=../../docs/pack.schema.json
# From the many spellings of an engine to its id: `engine-setting` for what is selected, `url-scheme` for connection strings.
kinds:
  selected-backend:
    about: A backend as a setting names it.
    attrs: {orm: the tool that it is for, platform: the cloud that hosts it, evidence: how much it proves}
  engine-setting:
    about: An engine that is chosen outside the tests.
    like: selected-backend
    attrs: {by: '`driver` if only a driver tells', scope: '`runtime` if the product cannot do without it'}
  connection-scheme:
    about: The scheme of a connection URL, as written.
    attrs: {domain: a known provider's, sample: it stands in an example file}
  url-scheme:
    about: The engine behind a connection URL.
    attrs: {orm: the tool that it is for, scheme: as written, domain: a known provider's}

prefixes:
  # An image that the product itself runs, whose version beats that of a pipeline's service.
  server: {fact: image, where: {by: '{compose,dockerfile,kubernetes,helm,devcontainer}'}, compare: lowercase}

rewrites:
  engine-id:
    - ['^pdo_', '']
    - ['^(aurora-)?(pg|pgsql|pg-native|postgre|postgres|postgresql(_psycopg2)?|postgis|npgsql|pglite)$', postgres]
    - ['^(aurora-)?(mysql[2i]?|trilogy|myxql)$', mysql]
    - ['^((better-)?sqlite3?|spatialite|libsql|turso|d1|d1-http|durable-sqlite)$', sqlite]
    - ['^(mssql|sqlsrv|sqlclient|azuresql|tds|jtds)$', sqlserver]
    - ['^(django_)?cockroach(db)?$', cockroachdb]
    - ['^oracle(db|_enhanced)$', oracle]
    - ['^(mongo|djongo|django_mongodb_backend)$', mongodb]
    - ['^cosmos$', cosmosdb]
    - ['^(rediss|valkeys?|garnet)$', redis]
    - ['^(py)?memcached?$', memcached]
    - ['^bolt$', neo4j]
    - ['^(py)?amqps?$', rabbitmq]
    - ['^mqtts$', mqtt]
    - ['^vector$', pgvector]
  # jdbc:postgresql, r2dbc:pool:mysql, postgresql+asyncpg, db+sqlite
  bare-scheme: [['^(jdbc:|r2dbc:|pool:|vertx-reactive:|prisma\+|db\+)+', ''], ['[+:].*', '']]

extractors:
  - id: engines/urls-in-config
    files:
      - '**/*compose*.{yml,yaml}'
      - '**/{application,bootstrap,config,settings,database,appsettings}*.{properties,yml,yaml,toml,json,ini,conf}'
      - '**/{config,configs,conf}/*.{properties,yml,yaml,toml,json}'
      - '**/{alembic.ini,persistence.xml,hibernate.cfg.xml,fly.toml}'
    # Stock Rails names Redis here whether or not it is used.
    exclude: ['**/cable.yml', '**/supabase/config.toml', '**/*.schema.json']
    roles: [source]
    within: text
    regex:
      - '\b(?<scheme>(?:postgres|postgresql|mysql|mariadb|sqlite|mongodb|rediss?|valkey|amqps?|nats|neo4j|clickhouse|sqlserver|mssql)(?:\+\w+)?)://'
      - '\b(?<scheme>(?:jdbc|r2dbc):(?:h2|hsqldb|sqlite|oracle|db2)):'
    emit: {connection-scheme: '{scheme}'}

  # The real file holds a password, so often only a sample is committed.
  - id: engines/urls-in-sample-config
    files: ['**/{application,config,settings,appsettings}*.{properties,yml,yaml,toml,json,ini}.{example,sample,template,dist}']
    roles: [source]
    within: raw
    regex: '^[^#;/\n]*?\b(?<scheme>(?:postgres|postgresql|mysql|mariadb|mongodb|sqlserver)(?:\+\w+)?)://'
    emit: {connection-scheme: '{scheme}'}

  # A bare scheme, as in startswith("mysql://"), only inspects a URL.
  - id: engines/urls-in-code
    files:
      - '**/{config,settings,database,db,celery,celeryconfig}.{py,js,ts,mjs,rb,go}'
      - '**/{settings,config}/*.{py,exs}'
    roles: [source]
    within: text
    regex: >-
      (?x) ["'`](?<scheme>(?:postgres|postgresql|mysql|mariadb|sqlite|mongodb|rediss?|(?:py)?amqps?|nats|sqs|mssql)(?:\+\w+)?)://
      (?:/*[^"'`\s/]|/+["']\s*[+%])
    emit: {connection-scheme: '{scheme}'}

  # These libraries take a URL and load the driver themselves, in whatever file sets them up.
  - id: engines/urls-in-python
    languages: [python]
    roles: [source]
    when: package:{sqlalchemy,sqlalchemy-*,*-sqlalchemy,sqlmodel,databases,tortoise-orm,celery}
    regex: >-
      (?x) (?:[=(,:\\]|\b(?:or|else|return))\s*[fr]?["']
      (?<scheme>(?:postgres|postgresql|mysql|sqlite|rediss?|(?:py)?amqps?|sqs|bigquery|snowflake|redshift|clickhouse|duckdb|cockroachdb)
      (?:\+\w+)?)://(?:/*[^"'\s/]|/+["']\s*[+%])
    emit: {connection-scheme: '{scheme}'}

  - id: engines/postgres-extensions
    files: ['**/*.{sql,prisma}', '**/db/schema.rb']
    gate: 'vector|VECTOR|timescaledb|create_hypertable'
    within: text
    regex:
      - '(?i)create extension\s+(?:if not exists\s+)?"?(?<name>vector|timescaledb)\b'
      - 'enable_extension\s+"(?:\w+\.)?(?<name>vector|timescaledb)"'
      - 'Unsupported\("(?<name>vector)\b'
      - '\bcreate_hypertable\s*\('
    emit: {selected-backend: "{name|lower or 'timescaledb'}"}

links:
  - id: engines/settings
    from: selected-backend
    where:
      "value|rewrite:'engine-id'": >-
        (?x) postgres | mysql | mariadb | sqlite | sqlserver | cockroachdb | oracle | h2 | hsqldb | db2 | duckdb | mongodb | cosmosdb
        | elasticsearch | opensearch | meilisearch | typesense | redis | memcached | dynamodb | cassandra | cloudflare-kv
        | bigquery | snowflake | redshift | clickhouse | pgvector | timescaledb | qdrant | milvus
    join:
      - {as: test, kind: test-environment, in: around, take: none}
    emit: {engine-setting: "{value|rewrite:'engine-id'}", copy: true}

  # DDL that uses an extension establishes the extension's stack too. Its own value keeps it apart from the Postgres schema.
  - id: engines/extension-schemas
    from: engine-setting
    where: {value: pgvector|timescaledb, file.language: sql}
    join:
      - {as: ddl, kind: distinct-schema, in: file}
    emit: {schema: postgres-extension, engine: '{value}', authority: '{ddl.authority}'}

  - id: engines/urls-in-env
    from: env
    where: {scheme: '.+'}
    unless: {scheme: 'https?|wss?', file.name: '.*\b(test|testing|ci)\b.*'}
    emit: {connection-scheme: '{scheme|lower}', domain: '{domain}', sample: "{file.name|keep:'example|sample|template' and 'true'}"}

  - id: engines/schemes
    from: connection-scheme
    join:
      - {as: test, kind: test-environment, in: around, take: none}
      - {as: sample, kind: sample-text, in: around, take: none}
      - {as: idle, kind: idle-scheme, on: {value: '{value}'}, in: file, take: none}
    emit: {url-scheme: "{value|rewrite:'bare-scheme'|rewrite:'engine-id'}", scheme: '{value}', domain: '{domain}'}

tests:
  - name: connection-strings
    files:
      .env.example: "DATABASE_URL=postgresql+asyncpg://shop:secret@db/shop\n# DATABASE_URL=mariadb://db/shop\n"
      src/main/resources/application.yml: "url: jdbc:sqlserver://db:1433\n# url: jdbc:h2:mem:shop\n"
      shop/config.py: |
        BROKER = os.environ.get("BROKER", "amqp://localhost")
        IS_MYSQL = URL.startswith("mysql://")
    expect: {asserted: [postgres, sqlserver, rabbitmq], not_asserted: [mariadb, h2, mysql], never_prints: ['shop:secret']}
  - name: sample-config-and-pdo-driver
    files:
      application.properties.example: "spring.datasource.url=jdbc:mysql://db/shop\n#url=jdbc:sqlserver://db\n"
      .env: "DB_DRIVER=pdo_pgsql\n"
    expect: {asserted: [mysql, postgres], not_asserted: [sqlserver]}
  - name: celery-broker
    files:
      requirements.txt: "celery\n"
      tasks.py: |
        """To use RabbitMQ, pass broker="amqp://localhost"."""
        app = Celery("tasks", broker="redis://localhost:6379/0")
    expect: {asserted: [redis], not_asserted: [rabbitmq]}
  - name: postgres-extensions
    files:
      migrations/001.sql: "CREATE EXTENSION IF NOT EXISTS vector;\n-- CREATE EXTENSION timescaledb;\n"
    expect: {asserted: [pgvector, postgres], not_asserted: [timescaledb]}
  - name: hypertable-without-its-extension
    why: The host or the image often enables the extension.
    files:
      migrations/001.sql: "CREATE TABLE readings (at timestamptz);\nSELECT create_hypertable('readings', 'at');\n"
    expect: {databases: [{engine: postgres}, {engine: timescaledb, confidence: established, drift: []}]}
  - name: url-prefixes-of-engines-on-offer
    files:
      api/requirements.txt: "sqlalchemy\nasyncpg\n"
      api/config.py: |
        SQLITE = config("SQLITE_PREFIX", default="sqlite:///")
        MYSQL = config("MYSQL_PREFIX", default="mysql+aiomysql://")
        POSTGRES = config("POSTGRES_PREFIX", default="postgresql+asyncpg://")
      blog/requirements.txt: "flask-sqlalchemy\n"
      blog/app.py: "URL = os.environ.get('URL') or 'sqlite:///' + os.path.join(base, 'blog.db')\n"
    expect: {asserted: [api=postgres, blog=sqlite], not_asserted: [mysql, api=sqlite]}
  - name: a-url-for-a-dialect-of-sqlalchemy
    files:
      requirements.txt: "sqlalchemy-bigquery\n"
      sql.py: "engine = create_engine(\n    f'bigquery://{project}'\n)\n"
    expect: {asserted: [bigquery]}
