# yaml-language-server: $schema=../../docs/pack.schema.json
# Tables in SQL files: plain DDL and the migrations of Flyway, goose, dbmate, golang-migrate, sql-migrate, Postgrator and their like.
kinds:
  table-partition: {about: A table that is a partition of another.}
  database-view: {about: A view.}
  sql-file: {about: A SQL file that may be part of a schema.}
  sql-script: {about: A SQL file that seems to create tables.}
  dbt-project: {about: The folder of a dbt project.}
  sql-dialect: {about: An engine that a SQL file's words are peculiar to., attrs: {named: its path names the engine}}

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
      - '**/{down,*[._-]down,*[0-9]_down_*,*[._-]undo,*rollback,U[0-9]*__*}.sql'
      - '**/*.undo.*'
      - '**/{seed*,test[_-]*,testing[_-]*,*[._-]test,*[._-]{test,testing}-schema}.sql'
      - '**/{rollback,rollbacks,down,revert,seeds,fixtures,dist,build,target}/**'
    roles: &roles [source, generated]
    language: sql-script
    gate: '(?i)create\s'
    regex: |-
      (?ix) \bcreate \s+ (?:or\s+replace\s+)? (?:(?:unlogged|virtual|foreign|external|cached|memory|transient)\s+)?
      table \s+ (?:if\s+not\s+exists\s+)?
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

  - id: sql/files
    languages: *sql
    files: *sql-files
    exclude: *not-schema
    roles: *roles
    emit: {sql-file: '{file}'}

  - id: sql/scripts
    languages: *sql
    files: *sql-files
    exclude: *not-schema
    roles: *roles
    mentions: '(?im)^\s*create\s+(\w+\s+){0,3}table\s'
    emit: {sql-script: '{file}'}

  - id: sql/dbt-projects
    files: ['**/dbt_project.yml']
    emit: {dbt-project: '{file.dir}'}

  - id: sql/cql-file
    files: ['**/*.cql']
    roles: *roles
    mentions: '(?i)create\s+table'
    emit: {sql-dialect: cassandra}

  # Only what one engine alone accepts.
  - id: sql/dialect
    replaces: drivers/sql-dialect
    languages: *sql
    files: *sql-files
    exclude: *not-schema
    roles: *roles
    language: sql-script
    mentions: '(?i)create\s+(\w+\s+){0,3}(table|extension|function)'
    regex: |-
      (?ix) \b(?:
        (?<postgres> bigserial | serial\s+(?:primary|not) | timestamptz | \w"?\s+jsonb | bytea | plpgsql | create\s+extension
          | gen_random_uuid | uuid_generate_v4 | enable\s+row\s+level\s+security | pg_catalog | create\s+type\s+\S+\s+as\s+enum )
        | (?<mysql> engine\s*=\s*(?:innodb|myisam) | utf8mb4\w* | on\s+update\s+current_timestamp
          | unsigned\s+(?:not\s+null\s+)?auto_increment )
        | (?<counter> auto_increment )
        | (?<sqlite> autoincrement | without\s+rowid | using\s+fts[345]
          | pragma\s+(?:foreign_keys|journal_mode|user_version|defer_foreign_keys) )
        | (?<sqlserver> uniqueidentifier | datetime2 | nvarchar\]?\s*\(max | nonclustered | dbo\]?\.\[?\w+ )
        | (?<oracle> n?varchar2 )
        | (?<clickhouse> engine\s*=\s*(?:\w*mergetree|distributed) | lowcardinality )
        | (?<cassandra> create\s+keyspace | clustering\s+order\s+by )
        | (?<snowflake> timestamp_(?:ltz|tz) | transient\s+table | use\s+warehouse | data_retention_time_in_days )
        | (?<redshift> distkey | diststyle | sortkey\s*\(\s*\w+ )
        | (?<spanner> string\s*\(max | interleave\s+in\s+parent | allow_commit_timestamp )
        | (?<bigquery> bignumeric | partition\s+by\s+(?:date|timestamp_trunc)\s*\(\w+\)\s+(?:cluster|options) | partition_expiration_days )
        | (?<google> (?-i:INT64|FLOAT64) )
      )\b
    emit:
      - {sql-dialect: postgres, if: '{postgres}'}
      - {sql-dialect: mysql, if: '{mysql}'}
      - {sql-dialect: mysql, if: '{counter}', unless: "{file|keep:'/resources/'|drop:'(?i)mysql'}"}
      - {sql-dialect: sqlite, if: '{sqlite}'}
      - {sql-dialect: sqlserver, if: '{sqlserver}'}
      - {sql-dialect: oracle, if: '{oracle}'}
      - {sql-dialect: clickhouse, if: '{clickhouse}'}
      - {sql-dialect: cassandra, if: '{cassandra}'}
      - {sql-dialect: snowflake, if: '{snowflake}'}
      - {sql-dialect: redshift, if: '{redshift}'}
      - {sql-dialect: spanner, if: '{spanner}'}
      - {sql-dialect: bigquery, if: '{bigquery or google}'}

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
