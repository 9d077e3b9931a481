# How the databases report ranks sources, groups engines and routes each store to audit modules.

# Highest authority first. The names are the `authority` of `schema` facts; `live` and `signal` are the engine's.
precedence:
  live: {established: true, means: the live database}
  artifact: {established: true, means: a declarative or generated artifact}
  sql: {established: true, means: migration SQL or plain DDL}
  source: {established: false, means: ORM program source}
  signal: {established: false, means: 'a used driver, compose service, platform binding or connection string'}

modules: [M1, M2, M3, M4, M5, M6, M7, M8, M9, M10, M11, M12, M13, M14, M15, M16, M17, M18, M19, M20, M21, M22]
advisory: [M0]
drift_module: M22

# The first paradigm is that of SQL, and of ORMs whose rule names none. A rule may also give its engine a `paradigm` attribute.
paradigms:
  relational:
    without: []
    engines:
      [postgres, mysql, mariadb, sqlite, sqlserver, cockroachdb, oracle, db2, h2, hsqldb, spanner, tidb, bigquery, duckdb, redshift, snowflake]
  document:
    without: [M1, M3, M17]
    engines:
      [mongodb, firestore, elasticsearch, opensearch, meilisearch, typesense, solr, convex, cosmosdb, couchbase, couchdb,
       firebase-realtime-database, ravendb, realm, surrealdb, xtdb]
  key-value:
    without: [M1, M3, M5, M6, M7]
    engines: [redis, dynamodb, memcached, etcd, cloudflare-kv, badger, bbolt, leveldb, rocksdb]
  wide-column:
    without: [M1, M3, M5, M6, M8]
    engines: [cassandra, scylla, bigtable, hbase]
  vector:
    without: [M3, M5, M7, M8, M14, M18]
    engines: [pgvector, qdrant, pinecone, weaviate, chroma, lancedb, milvus]
  time-series:
    without: [M3, M5, M7, M14, M19]
    engines: [timescaledb, influxdb, clickhouse, questdb]
  graph:
    without: [M5, M6, M8, M14, M18]
    engines: [datomic, neo4j, arangodb, dgraph]

# Analytical engines hold an application's schema only when no other engine could.
secondary: [bigquery, duckdb, redshift, snowflake]

# An engine that is reached through another's drivers. Both are one store unless facts of `server_kinds` show two servers.
speaks: {cockroachdb: postgres, mariadb: mysql, opensearch: elasticsearch, scylla: cassandra, tidb: mysql}
server_kinds: [image, terraform-resource, cloud-resource]

# What these files start or select is for tests: beside another engine of its paradigm it is no store.
test_setup:
  - '.{github,circleci,buildkite,ci,woodpecker}/**'
  - '{.gitlab-ci,.travis,.drone,azure-pipelines,bitbucket-pipelines}.{yml,yaml}'
  - '**/*compose*{.,_,-}{test,tests,testing,ci,e2e}.{yml,yaml}'
  - '**/application-{test,ci,e2e}.*'
  - '**/{settings,config}/{test,testing,ci}.*'
  - '**/{settings_test,settings_ci,testsettings}.py'

# What would establish a directional stack: by ORM, else by paradigm, else `any`.
establish:
  active-record: {en: db/schema.rb or db/structure.sql, es: db/schema.rb o db/structure.sql}
  django-orm: {en: the SQL of `manage.py sqlmigrate`, es: el SQL de `manage.py sqlmigrate`}
  doctrine: {en: 'the SQL of `doctrine:schema:create --dump-sql`', es: 'el SQL de `doctrine:schema:create --dump-sql`'}
  drizzle: {en: the snapshot of `drizzle-kit generate`, es: el snapshot de `drizzle-kit generate`}
  ecto: {en: the structure.sql of `mix ecto.dump`, es: el structure.sql de `mix ecto.dump`}
  eloquent: {en: 'the SQL of `artisan schema:dump`', es: 'el SQL de `artisan schema:dump`'}
  entity-framework: {en: the SQL of `dotnet ef migrations script`, es: el SQL de `dotnet ef migrations script`}
  prisma: {en: schema.prisma}
  sqlalchemy: {en: the SQL of `alembic upgrade head --sql`, es: el SQL de `alembic upgrade head --sql`}
  relational: {en: migration SQL or a schema dump, es: migraciones en SQL o un volcado del esquema}
  any: {en: an export of its schema or key layout, es: una exportación de su esquema o de sus claves}

# Tables that migration tools and extensions keep for themselves; they are never drift.
bookkeeping:
  [schema_migrations, ar_internal_metadata, _prisma_migrations, __drizzle_migrations, alembic_version, django_migrations, migrations,
   knex_migrations, knex_migrations_lock, kysely_migration, kysely_migration_lock, SequelizeMeta, typeorm_metadata, flyway_schema_history,
   databasechangelog, databasechangeloglock, __EFMigrationsHistory, goose_db_version, gorp_migrations, _sqlx_migrations, schemaversion,
   __diesel_schema_migrations, doctrine_migration_versions, d1_migrations, spatial_ref_sys]
