# yaml-language-server: $schema=../../docs/pack.schema.json
# The engine that DDL is written for. `script-engine` needs no tables, so the inventory reads it too.
kinds:
  script-engine: {about: The one engine that a SQL file is for., attrs: {named: its path says so}}
  named-engine: {about: The engine that a script's path names.}
  imitating-script: {about: 'A script for H2 or HSQLDB, whose words prove nothing because they imitate the others.'}
  dbt-model: {about: A SQL file that dbt compiles into queries.}

rewrites:
  # The engine that a path names in a folder of its own, or in a file name such as schema.mysql.sql; else nothing.
  path-engine:
    - - '[._-]?\b(schema|init|ddl|tables|structure|create|install|db)\b[._-]?|_(schema|init|ddl|tables)\b|\b(schema|init|ddl|tables)_'
      - ''
    - - >-
        (?x) ^(?: (?:.*/)?
        (postgres|postgresql|pgsql|mysql|mariadb|sqlite3?|mssql|sqlserver|oracle|db2|cockroach(?:db)?|spanner
        |clickhouse|cassandra|snowflake|bigquery|redshift|duckdb)
        (?:/.*|\.?sql|\.\w+) | .* )$
      - '${1}'

extractors:
  # An application that ships a script for each engine names its folder or file after it.
  - id: sql/embedded-engine-scripts
    files: ['**/{h2,hsqldb}/*.sql', '**/*[._-]{h2,hsqldb}.sql', '**/{h2,hsqldb}.sql']
    emit: {imitating-script: "{file|lower|match:'(h2|hsqldb)(?:/[^/]*|\\.sql)$'}"}

links:
  - id: dialects/dbt-models
    from: sql-file
    join: {as: project, kind: dbt-project, in: ancestors}
    if: file|relative:project.value|keep:'^(models|macros|analyses|analysis|snapshots|tests|dbt_packages)/'
    emit:
      - {dbt-model: '{file}'}
      - {stale-schema: dbt}

  # Portable DDL proves nothing by its words, but an application that ships one script for each engine files it under that name.
  - id: dialects/named-scripts
    from: sql-script
    join:
      - {as: imitation, kind: imitating-script, in: file, take: none}
    emit: {sql-dialect: &by-path "{file.path|lower|rewrite:'path-engine'|keep:'.'|rewrite:'engine-id'}", named: 'true'}

  - id: dialects/embedded-engines
    from: imitating-script
    when: related(package:{com.h2database:h2,io.r2dbc:r2dbc-h2,org.hsqldb:hsqldb}[scope=runtime])
    emit: {sql-dialect: '{value}', named: 'true'}

  # The warehouses accept some words of the others, and BigQuery shares its types with Spanner.
  - id: dialects/one-for-a-file
    from: sql-dialect
    best: {by: ['{named}', "{value|rank:'clickhouse cassandra spanner redshift snowflake'}", '{line}'], in: file}
    join:
      - {as: model, kind: dbt-model, in: file, take: none}
      - {as: imitation, kind: imitating-script, unless: {named: 'true'}, in: file, take: none}
    emit: {script-engine: '{value}', named: '{named}'}

  - id: dialects/of-scripts
    from: script-engine
    emit: {schema-engine: '{value}'}

  # DDL in the strings of an engine's adapter is that engine's too.
  - id: schemas/named-engines
    from: distinct-schema
    if: authority == 'sql' or value == 'sql'
    emit: {named-engine: *by-path}

tests:
  - name: a-folder-for-each-engine
    files:
      db/postgres/schema.sql: CREATE TABLE parcels (id int);
      db/schema.mysql.sql: CREATE TABLE parcels (id int);
      db/sqlite/1_leave_oracle.sql: CREATE TABLE parcels (id int);
    expect:
      databases:
        - {engine: postgres, source_of_truth: db/postgres/schema.sql}
        - {engine: mysql, source_of_truth: db/schema.mysql.sql}
        - {engine: sqlite}
  - name: a-name-that-only-mentions-an-engine
    files:
      migrations/1_import_from_mysql.sql: CREATE TABLE parcels (id int);
    expect:
      databases: [{engine: null}]
  - name: a-script-for-each-engine
    files:
      build.gradle: "dependencies {\n  runtimeOnly 'org.hsqldb:hsqldb:2.7.3'\n}\n"
      src/main/resources/db/hsqldb/schema.sql: "CREATE TABLE parcels (id INTEGER IDENTITY);\n"
      src/main/resources/db/mysql/schema.sql: "CREATE TABLE parcels (id INT) engine=InnoDB;\n"
    expect:
      databases:
        - {engine: hsqldb, source_of_truth: src/main/resources/db/hsqldb/schema.sql}
        - {engine: mysql, source_of_truth: src/main/resources/db/mysql/schema.sql}
  - name: cql-is-not-relational
    why: Cypher scripts share the extension, but create no tables.
    files:
      schema.cql: CREATE TABLE shop.carts (id uuid PRIMARY KEY);
      graph.cql: CREATE (n:Person);
    expect:
      databases: [{engine: cassandra, source_of_truth: schema.cql, confidence: established}]
  - name: both-reports-name-the-engine-of-a-folder
    files:
      db/mariadb/tables.sql: CREATE TABLE parcels (id int);
      db/oracle/tables.sql: CREATE TABLE parcels (id int);
      db/sqlserver/report.sql: SELECT 1;
    expect:
      asserted: [mariadb, oracle]
      not_asserted: [sqlserver]
      databases: [{engine: mariadb, confidence: established}, {engine: oracle, confidence: established}]
  - name: a-warehouse-has-its-own-schema
    files:
      package.json: '{"dependencies": {"pg": "^8.13.0"}}'
      db.js: "const {Pool} = require('pg');\n"
      sql/app.sql: CREATE TABLE parcels (id int);
      sql/visits.sql: CREATE TABLE visits (id UInt64) ENGINE = MergeTree ORDER BY id;
      sql/sales.sql: CREATE TABLE sales (id NUMBER AUTOINCREMENT, at TIMESTAMP_LTZ);
      sql/costs.sql: CREATE TABLE costs (id INT64);
    expect:
      asserted: [clickhouse, snowflake, bigquery]
      databases:
        - {engine: postgres, source_of_truth_files: [sql/app.sql]}
        - {engine: clickhouse, source_of_truth_files: [sql/visits.sql]}
        - {engine: snowflake, source_of_truth_files: [sql/sales.sql]}
        - {engine: bigquery, source_of_truth_files: [sql/costs.sql]}
  - name: a-script-for-an-engine-of-the-tests
    files:
      build.gradle: "dependencies {\n  runtimeOnly 'org.postgresql:postgresql'\n  testImplementation 'com.h2database:h2'\n}\n"
      src/main/resources/schema-h2.sql: CREATE TABLE parcels (id int);
      src/main/resources/schema-postgresql.sql: CREATE TABLE parcels (id int);
    expect:
      databases: [{engine: postgres, source_of_truth_files: [src/main/resources/schema-postgresql.sql]}]
  - name: dbt-models-are-no-schema
    files:
      dbt_project.yml: "name: shop\n"
      macros/audit.sql: CREATE TABLE audit (id bigserial);
    expect: {databases: [], not_asserted: [postgres]}
