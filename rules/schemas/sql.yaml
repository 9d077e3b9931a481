# yaml-language-server: $schema=../../docs/pack.schema.json
# Tables in SQL files: plain DDL and the migrations of Flyway, goose, dbmate, golang-migrate, sql-migrate, Postgrator and their like.
kinds:
  table-partition: {about: A table that is a partition of another.}
  database-view: {about: A view.}

languages:
  # MySQL's # comments may hold an apostrophe, which would otherwise open a string.
  sql-script:
    extensions: []
    line_comments: ['--', '# ']
    block_comments: [['/*', '*/']]
    plain: ["'\\'"]
    strings: [{open: "'", multiline: true}]

extractors:
  - id: sql/create-table
    languages: &sql [sql]
    files: &sql-files ['**/*.cql', '**/*.ddl', '**/*.pgsql', '**/*.psql']
    exclude: &not-schema
      - '**/down.sql'
      - '**/*[._-]down.sql'
      - '**/*[0-9]_down_*.sql'
      - '**/*.undo.*'
      - '**/*[._-]undo.sql'
      - '**/*rollback.sql'
      - '**/rollback/**'
      - '**/rollbacks/**'
      - '**/down/**'
      - '**/revert/**'
      - '**/U[0-9]*__*.sql'
      - '**/seed*.sql'
      - '**/seeds/**'
      - '**/test[_-]*.sql'
      - '**/testing[_-]*.sql'
      - '**/*[._-]test.sql'
      - '**/dist/**'
      - '**/build/**'
      - '**/target/**'
    roles: &roles [source, generated]
    language: sql-script
    gate: '(?i)create\s'
    regex: |-
      (?ix) \bcreate \s+ (?:or\s+replace\s+)? (?:(?:unlogged|virtual|foreign|external|cached|memory)\s+)? table \s+ (?:if\s+not\s+exists\s+)?
      (?<name> (?: "[^"\n]+" | `[^`\n]+` | \[[^\]\n]+\] | [^\s(;"`\[] )+ )
      (?: \s*\( | \s+ (?:as|like|using|partition|of|on|engine|select|clone) \b )
    unless: {name: '(?i)(pg_)?temp\..*'}
    emit: {table-step: '{name}', op: create}

  - id: sql/drop-table
    languages: *sql
    files: *sql-files
    exclude: *not-schema
    roles: *roles
    language: sql-script
    gate: '(?i)drop\s+(foreign\s+)?table'
    regex: |-
      (?ix) \bdrop \s+ (?:foreign\s+)? table \s+ (?:if\s+exists\s+)? (?<names> (?: "[^"\n]+" | \[[^\]\n]+\] | \s*,\s* | [^\s;] )+ )
    emit: {table-step: "{names|split:','|trim}", op: drop}

  - id: sql/rename-table
    languages: *sql
    files: *sql-files
    exclude: *not-schema
    roles: *roles
    language: sql-script
    gate: '(?i)rename'
    regex:
      - '(?i)\balter\s+table\s+(?:if\s+exists\s+)?(?:only\s+)?(?<pairs>\S+\s+rename\s+(?:(?:to|as)\s+[^\s;]+|[^\s;]+\s*;))'
      - '(?i)\brename\s+table\s+(?<pairs>[^;]+)'
      - '(?i)\bsp_rename\s+N?(?<old>''[^'']+'')\s*,\s*N?(?<new>''[^'']+'')\s*(?:,\s*N?''object''|;|$)'
    let:
      pair: "{pairs|split:','|trim or old}"
    emit: {table-step: '{pair|match:''\A\S+''}', op: rename, to: '{new|or:pair|match:''([^\s;]+)\s*;?\z''}'}

  - id: sql/partition
    languages: *sql
    files: *sql-files
    exclude: *not-schema
    roles: *roles
    language: sql-script
    gate: '(?i)partition\s'
    regex:
      - '(?i)\btable\s+(?:if\s+not\s+exists\s+)?(?<name>(?:"[^"\n]+"|[^\s(;"])+)\s+partition\s+of\b'
      - '(?i)\battach\s+partition\s+(?<name>(?:"[^"\n]+"|[^\s(;"])+)\s+(?:for\s+values|default)\b'
    emit: {table-partition: "{name|rewrite:'table-name'}"}

  - id: sql/create-view
    languages: *sql
    files: ['**/db/schema.rb']
    roles: *roles
    gate: '(?i)view\s'
    regex: '(?i)\bcreate(?:_|\s+(?:or\s+replace\s+)?(?:materialized\s+)?)view\s+(?:if\s+not\s+exists\s+)?(?<name>[^\s(,;]+)'
    emit: {database-view: "{name|rewrite:'table-name'|lower}"}

  - id: sql/rollback-half
    languages: *sql
    roles: *roles
    within: raw
    gate: '(?i)down|@undo|drop below'
    section:
      from: '(?i)^--+\s*(?:\+goose\s+down|\+migrate\s+down|migrate:down|#?\s*!downs|//\s*@undo|down(?:\s+migration)?\s*$|create above / drop below)'
      to: '(?i)^--+\s*(?:\+goose\s+up|\+migrate\s+up|migrate:up|#?\s*!ups|up(?:\s+migration)?\s*$)'
    regex: '(?s).+'
    emit: {unapplied-range: rollback}

  - id: sql/routine-body
    languages: *sql
    roles: *roles
    within: text
    gate: '(?i)\b(function|procedure)\s'
    regex: '(?is)\bcreate\s+(?:or\s+replace\s+)?(?:function|procedure)\s[^;$]*\$\w*\$.*?\$\w*\$'
    emit: {unapplied-range: routine}

  - id: sql/cql-file
    files: ['**/*.cql']
    roles: *roles
    mentions: '(?i)create\s+table'
    emit: {schema-engine: cassandra}

  # Only what one engine alone accepts. H2 and HSQLDB imitate the others, so their scripts prove nothing.
  - id: sql/dialect
    languages: *sql
    files: *sql-files
    exclude: ['**/testing[_-]*.sql', '**/h2/**', '**/hsqldb/**', '**/*h2.sql', '**/*hsqldb.sql']
    roles: *roles
    language: sql-script
    mentions: '(?i)create\s+(\w+\s+)?table'
    regex: |-
      (?ix) \b(?:
        (?<postgres> bigserial | serial\s+(?:primary|not) | timestamptz | \w"?\s+jsonb | bytea | plpgsql | create\s+extension | gen_random_uuid
          | uuid_generate_v4 | enable\s+row\s+level\s+security | pg_catalog | create\s+type\s+\S+\s+as\s+enum )
        | (?<mysql> engine\s*=\s*(?:innodb|myisam) | utf8mb4\w* | on\s+update\s+current_timestamp | unsigned\s+(?:not\s+null\s+)?auto_increment )
        | (?<counter> auto_increment )
        | (?<sqlite> autoincrement | without\s+rowid | using\s+fts[345] | pragma\s+(?:foreign_keys|journal_mode|user_version|defer_foreign_keys) )
        | (?<sqlserver> uniqueidentifier | datetime2 | nvarchar\]?\s*\(max | nonclustered | dbo\]?\.\[?\w+ )
        | (?<oracle> n?varchar2 )
        | (?<clickhouse> engine\s*=\s*\w*mergetree )
        | (?<cassandra> create\s+keyspace | clustering\s+order\s+by )
      )\b
    emit:
      - {schema-engine: postgres, if: '{postgres}'}
      - {schema-engine: mysql, if: '{mysql}'}
      - {schema-engine: mysql, if: '{counter}', unless: "{file|keep:'/resources/'|drop:'(?i)mysql'}"}
      - {schema-engine: sqlite, if: '{sqlite}'}
      - {schema-engine: sqlserver, if: '{sqlserver}'}
      - {schema-engine: oracle, if: '{oracle}'}
      - {schema-engine: clickhouse, if: '{clickhouse}'}
      - {schema-engine: cassandra, if: '{cassandra}'}

  # An application that ships a script for each engine names its folder or file after it.
  - id: sql/embedded-engine-scripts
    files: ['**/{h2,hsqldb}/*.sql', '**/*[._-]{h2,hsqldb}.sql']
    when: package:{com.h2database:h2,org.hsqldb:hsqldb}[scope=runtime]
    emit: {schema-engine: "{file|lower|match:'[/._-](h2|hsqldb)(?:/[^/]*|\\.sql)$'}"}

tests:
  - name: ddl-names-and-near-misses
    files:
      db/schema.sql: |
        CREATE TABLE IF NOT EXISTS public."Order Lines" (id bigserial PRIMARY KEY);
        create unlogged table
          cache(key text);
        CREATE TEMPORARY TABLE scratch (id int);
        -- CREATE TABLE ghosts (id int);
        INSERT INTO lessons VALUES ('CREATE TABLE quoted (id int)');
        CREATE FUNCTION rebuild() RETURNS void AS $$
        BEGIN
          DROP TABLE cache;
          CREATE TABLE work (id int);
        END $$ LANGUAGE plpgsql;
      db/seed.sql: CREATE TABLE samples (id int);
      database/schema/testing-schema.sql: CREATE TABLE probes (id integer primary key autoincrement);
      tests/setup.sql: CREATE TABLE probes (id int);
    expect:
      facts: {table: [Order Lines, cache]}
      no_facts: {table: [scratch, ghosts, quoted, work, samples, probes, public]}
      matches: ['schema:sql[engine=postgres]']
  - name: renames-in-each-dialect
    files:
      migrations/1.sql: |
        -- migrate:up
        # Let's begin.
        CREATE TABLE `a` (id int);
        CREATE TABLE b (id int);
        CREATE TABLE [c] (id int);
        RENAME TABLE `a` TO alpha, b TO beta;
        EXEC sp_rename 'c', 'gamma';
        EXEC sp_rename 'gamma.id', 'key', 'COLUMN';
        ALTER TABLE alpha RENAME COLUMN id TO code;
        ALTER TABLE beta RENAME id TO code;
        -- migrate:down
        DROP TABLE alpha;
    expect:
      facts: {table: [alpha, beta, gamma]}
      no_facts: {table: [a, b, c, code, key, id, COLUMN]}
      no_matches: ['schema:sql[engine~.]']
  - name: partitions-made-or-attached
    files:
      migrations/1.sql: |
        CREATE TABLE events (day date) PARTITION BY RANGE (day);
        CREATE TABLE IF NOT EXISTS history."Events 2024"
          PARTITION OF events FOR VALUES FROM ('2024-01-01') TO ('2025-01-01');
        CREATE TABLE events_rest (day date);
        ALTER TABLE ONLY events ATTACH PARTITION public.events_rest DEFAULT;
    expect:
      facts: {table-partition: [Events 2024, events_rest]}
      no_facts: {table-partition: [events]}
  - name: a-partition-needs-no-model
    files:
      Cargo.toml: "[package]\nname = 'log'\n[dependencies]\ndiesel = {version = '2', features = ['postgres']}\n"
      src/schema.rs: "diesel::table! {\n    events (id) {\n        id -> Int4,\n    }\n}\n"
      migrations/0001_start/up.sql: |
        CREATE TABLE events (id int) PARTITION BY RANGE (id);
        CREATE TABLE events_rest PARTITION OF events DEFAULT;
        CREATE TABLE notes (id int);
    expect:
      databases:
        - drift:
            - {files: [migrations/0001_start/up.sql, src/schema.rs], tables: [notes], only_in_first: [notes], only_in_second: [], module: M22}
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
