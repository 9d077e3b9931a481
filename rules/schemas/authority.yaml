# yaml-language-server: $schema=../../docs/pack.schema.json
# What a SQL file's place among the other sources says: its engine, and whether it stands for the whole schema.
kinds:
  reachable-engine: {about: An engine that a package or setting can reach.}
  foreign-script: {about: A script for an engine that nothing here reaches.}
  table-key:
    about: A defined table, whatever its case, number and underscores.
    attrs: {authority: what sort of file defines it, engine: 'what that is written for, or `any`'}
  partial-sql: {about: 'An engine, or `any`, whose SQL has too few of the unit''s tables to stand for the schema.'}
  whole-script: {about: A script that has every table of the unit's SQL.}

links:
  - id: schemas/engines-of-packages
    from: package
    where: {value: '(?i).*(sql|pg|pq|postgre|supabase|neon|maria|trilogy|planetscale|myxql|tedious|odbc|oracle|ojdbc|diesel|sea-orm).*'}
    let: {name: "{value} {features|or:''}"}
    emit:
      - {reachable-engine: postgres, if: '{name|keep:''(?i)\b(pg|pq|pgx|pg8000)\b|postgre|psycopg|asyncpg|npgsql|supabase|neondatabase''}'}
      - {reachable-engine: mysql, if: "{name|keep:'(?i)mysql|maria|trilogy|planetscale|myxql'}"}
      - {reachable-engine: sqlserver, if: "{name|keep:'(?i)mssql|sqlserver|sqlclient|tedious|odbc'}"}
      - {reachable-engine: oracle, if: "{name|keep:'(?i)oracle|ojdbc'}"}

  - id: schemas/engines-of-prisma
    from: prisma-datasource
    emit: {reachable-engine: "{value|not:'unknown'}"}

  - id: schemas/engines-of-env
    from: env
    where: {value: 'DB_CONNECTION|DATABASE_URL'}
    emit: {reachable-engine: "{setting|or:scheme|rewrite:'bare-scheme'|rewrite:'engine-id'|replace:'mariadb','mysql'|keep:'^(postgres|mysql|sqlite|sqlserver)$'}"}

  # A lone script for a server that nothing here can reach, beside one that it can, is a dump from elsewhere.
  - id: schemas/foreign-scripts
    from: distinct-schema
    where: {value: sql, authority: sql}
    join:
      - {as: dialect, kind: schema-engine, where: {dialect.value: postgres|mysql|sqlserver|oracle}, in: file}
      - {as: migration, kind: table-change, where: {migration.versioned: 'true'}, in: file, take: none}
      - {as: named, kind: named-engine, in: file, take: none}
      - {as: other, kind: reachable-engine, in: units}
      - {as: own, kind: reachable-engine, on: {value: '{dialect.value}'}, in: repo, take: none}
    emit: {foreign-script: '{file}'}

  - id: schemas/scripts-for-an-absent-embedded-engine
    from: imitating-script
    join:
      - {as: own, kind: script-engine, in: file, take: none}
      - {as: other, kind: reachable-engine, in: related}
    emit: {foreign-script: '{file}'}

  - id: schemas/table-keys
    from: defined-table
    join:
      - {as: stray, kind: stray-script, in: file, take: none}
      - {as: script, kind: script-engine, in: file, take: optional}
    emit: {table-key: "{value|lower|singular|replace:'_',''}", authority: '{authority}', engine: "{script.value or 'any'}"}

  # A patch or another system's script does not establish a schema of which it has less than a third.
  - id: schemas/partial-sql
    replaces: schemas/one-sql-source
    from: table-key
    where: {authority: sql}
    unless: {engine: clickhouse|cassandra|snowflake|bigquery|redshift|duckdb}
    best: {of: '{engine}'}
    join:
      - {as: sql, kind: table-key, on: {authority: sql}, if: engine == 'any' or sql.engine == 'any' or sql.engine == engine, take: list}
      - {as: code, kind: table-key, on: {authority: source}, take: list}
    let:
      covered: '{code.value|is:sql.value|count}'
      missing: '{code.value|not:sql.value|count}'
    if: missing >= 5 and missing > covered|times:2
    emit: {partial-sql: '{engine}'}

  # A script that has every table which the migrations leave is the better account of them.
  - id: schemas/whole-scripts
    from: distinct-schema
    where: {authority: sql, file.name: '(?i)([\w.-]*[._-])?(schema|structure|latest)\.sql'}
    unless: {file.name: '[\dV].*'}
    join:
      - {as: own, kind: table-key, in: file, take: list}
      - {as: all, kind: table-key, on: {authority: sql}, take: list}
    emit: {whole-script: '{file}', unless: '{all.value|not:own.value|first}'}

tests:
  - name: a-patch-is-not-the-schema
    files:
      scripts/patch.sql: CREATE TABLE parcels (id int);
      models.py: &models |
        class Parcel(db.Model): pass
        class Buyer(db.Model): pass
        class Depot(db.Model): pass
        class Label(db.Model): pass
        class Route(db.Model): pass
        class Truck(db.Model): pass
    expect:
      databases: [{source_of_truth: models.py, confidence: directional, drift: []}]
  - name: a-script-that-lags-is-still-the-schema
    files:
      init.sql: "CREATE TABLE buyer (id int);\nCREATE TABLE depot (id int);\nCREATE TABLE label (id int);\n"
      models.py: *models
    expect:
      databases: [{source_of_truth: init.sql, confidence: established}]
      questions: {databases: [truck]}
  - name: the-whole-script-before-its-patches
    files:
      db/1_notes.sql: CREATE TABLE notes (id int);
      db/schema.sql: "CREATE TABLE parcels (id int);\nCREATE TABLE notes (id int);\n"
    expect:
      databases: [{source_of_truth: db/schema.sql}]
  - name: migrations-before-a-script-that-lags
    files:
      db/1_start.sql: "CREATE TABLE parcels (id int);\nCREATE TABLE notes (id int);\n"
      db/schema.sql: CREATE TABLE parcels (id int);
    expect:
      databases: [{source_of_truth: db/1_start.sql}]
  - name: a-dump-from-elsewhere
    files:
      package.json: '{"dependencies": {"pg": "^8.13.0"}}'
      db/schema.sql: CREATE TABLE parcels (id bigserial);
      storage/old.sql: CREATE TABLE parcels (id int) ENGINE=InnoDB;
    expect:
      databases: [{engine: postgres, source_of_truth: db/schema.sql}]
  - name: a-dump-for-the-configured-engine
    files:
      .env.example: "DB_CONNECTION=mariadb\n"
      dump.sql: CREATE TABLE parcels (id int) ENGINE=InnoDB;
    expect:
      databases: [{engine: mariadb, source_of_truth: dump.sql}]
  - name: migrations-from-before-a-change-of-engine
    files:
      prisma/schema.prisma: "datasource db {\n  provider = \"postgresql\"\n}\nmodel Parcel {\n  id Int @id\n}\n"
      prisma/migrations/0_init/migration.sql: CREATE TABLE `Parcel` (id int) DEFAULT CHARACTER SET utf8mb4;
    expect:
      databases: [{engine: postgres, source_of_truth: prisma/schema.prisma}]
