# yaml-language-server: $schema=../../docs/pack.schema.json
# What the application applies: its histories of migrations, and the scripts that something refers to. Other scripts beside them are strays.
kinds:
  script-mention: {about: 'The name of a SQL file, or of a folder of them, that another file holds.', private: true}
  mounted-path: {about: A file or folder that a database container runs when it first starts., private: true}
  history-file:
    about: A migration, named by its tool.
    attrs: {series: the folder of its history}
  series-engine: {about: The only engine that the files of a history prove., attrs: {series: its folder}}
  applied-file: {about: A file that a migration tool or a container runs., private: true}
  applied-table:
    about: A table of such a file, in lower case.
    private: true
    attrs: {engine: what the file is written for}
  loose-script: {about: A script that is in no history and that nothing refers to., private: true, attrs: {engine: what it is written for}}
  script-table: {about: 'A table of such a script, in lower case.', private: true, attrs: {folder: the top folder that holds it}}
  stray-script: {about: A script or changelog that the application passes over.}

extractors:
  - id: applied/mentions
    languages:
      [javascript, typescript, python, ruby, php, go, java, kotlin, scala, groovy, clojure, csharp, rust, elixir, dart, swift, c, cpp,
       shell, powershell, makefile, dockerfile, yaml, toml, xml, ini, hcl, sql]
    files: ['**/{package.json,composer.json,justfile,Procfile,CMakeLists.txt}', '**/*.{properties,conf,bat,csproj}']
    roles: [source]
    within: text
    gate: '\.sql\b'
    regex: '(?<name>[\w.-]+\.sql|[\w.-]+/\*)(?:\.sql)?\b'
    emit: {script-mention: '{name}'}

  - id: applied/mounts
    languages: [dockerfile]
    files: ['**/*compose*.{yml,yaml}']
    roles: [source]
    within: text
    gate: docker-entrypoint-initdb
    regex:
      - '(?<path>[\w./*-]+)["'']?(?::|[ \t]+)/docker-entrypoint-initdb'
      - 'source:\s*["'']?(?<path>[\w./-]+)["'']?\s+target:\s*["'']?/docker-entrypoint-initdb'
    # A Dockerfile's paths start at its build context, which is its own folder or the root.
    emit: {mounted-path: "{path|replace:'/?(\\*[^/]*)?$',''|path}"}

links:
  - id: applied/sql-histories
    from: sql-file
    join:
      - {as: stale, kind: stale-schema, in: file, take: none}
      - {as: tool, kind: migration-tool, in: file, take: optional}
      - {as: master, kind: master-changelog, take: optional}
    let:
      # Flyway; golang-migrate, Postgrator and sqlx; Diesel and Hasura.
      by_name: "{file|keep:'(^|/)([VB]\\d[\\d._]*__|R__)[^/]*$|[./](up|do)(\\.[^/]*)?\\.sql$'}"
      by_folder: "{not master.value and file.dir|keep:'(?i)migrat|upgrade|changelog|evolutions|(^|/)versions(/|$)'}"
    if: by_name or by_folder or tool.value and tool.authority != 'artifact'
    emit: {history-file: "{tool.value or 'sql'}", series: &series "{file|rewrite:'migration-series'|replace:'(^|/)[^/]*$','' or '.'}"}

  - id: applied/other-histories
    from: migration-tool
    unless: {file.language: sql, authority: artifact}
    emit: {history-file: '{value}', series: *series}

  - id: applied/engines-of-histories
    from: history-file
    join: {as: script, kind: script-engine, in: file}
    emit: {series-engine: '{script.value}', series: '{series}'}

  - id: applied/mixed-histories
    from: series-engine
    join: {as: other, kind: series-engine, on: {series: '{series}'}, if: other.value != value}
    drop: true

  - id: applied/continuations
    from: history-file
    join:
      - {as: defining, kind: distinct-schema, in: file, take: none}
      - {as: stray, kind: stray-script, in: file, take: none}
    emit: {schema-continuation: '{value}', series: '{series}'}

  - id: applied/migrations
    from: history-file
    join: {as: unreached, kind: unreached-changelog, in: file, take: none}
    emit: {applied-file: '{file}'}

  - id: applied/mounted-scripts
    from: sql-script
    join: {as: mount, kind: mounted-path, if: mount.value == file or mount.value == file.dir, in: repo, take: optional}
    if: mount.value or file.dir|keep:'docker-entrypoint-initdb\.d$'
    emit: {applied-file: '{file}'}

  # Django's migrations name models, so they reach no history file.
  - id: applied/tables
    from: defined-table
    join:
      - {as: applied, kind: applied-file, in: file, take: optional}
      - {as: script, kind: script-engine, in: file, take: optional}
    if: applied.value or orm == 'django-orm' and versioned
    unless: {file.role: test}
    emit: {applied-table: '{value|lower}', engine: '{script.value}'}

  # Spring Boot runs the schema.sql on its class path, and some tools keep a dump that they write themselves.
  - id: applied/loose-scripts
    from: sql-file
    unless: {file: '(.*/)?resources/schema(-\w+)?\.sql'}
    join:
      - {as: applied, kind: applied-file, in: file, take: none}
      - {as: tool, kind: migration-tool, in: file, take: none}
      - {as: named, kind: script-mention, on: {value: '{file.name}'}, if: named.file != file, in: repo, take: none}
      - {as: globbed, kind: script-mention, on: {value: "{file.dir|replace:'^.*/',''}/*"}, in: repo, take: none}
      - {as: script, kind: script-engine, in: file, take: optional}
    emit: {loose-script: '{file}', engine: '{script.value}'}

  - id: applied/tables-of-scripts
    from: defined-table
    join: {as: script, kind: loose-script, in: file}
    emit: {script-table: '{value|lower}', folder: "{file|match:'^([^/]*)/' or '.'}"}

  # A script for another engine is another store's, and a schema file with every table of the history is its dump.
  - id: applied/strays
    from: loose-script
    join:
      - as: applied
        kind: applied-table
        if: >-
          applied.engine == engine or not applied.engine|keep:'clickhouse|cassandra|snowflake|bigquery|redshift|duckdb'
          and not engine|keep:'clickhouse|cassandra|snowflake|bigquery|redshift|duckdb' and not (engine and applied.engine)
        take: list
      - {as: own, kind: script-table, in: file, take: list}
    let: {dump: "{file.name|keep:'(?i)(^|[._-])(schema|structure|latest)\\.sql$' and not applied.value|not:own.value|first}"}
    if: applied.value|first and not dump
    emit: {stray-script: '{file}'}

  # A workspace's root holds scripts for its members.
  - id: applied/strays-above
    from: loose-script
    where: {unit: '\.'}
    unless: {engine: clickhouse|cassandra|snowflake|bigquery|redshift|duckdb}
    join:
      - {as: here, kind: applied-table, take: none}
      - {as: own, kind: script-table, on: {folder: "{file|match:'^([^/]*)/' or '.'}"}, take: list}
      - {as: applied, kind: applied-table, on: {value: '{own.value|distinct}'}, in: repo}
    emit: {stray-script: '{file}'}

  - id: applied/stray-changelogs
    from: unreached-changelog
    emit: {stray-script: '{file}'}

tests:
  - name: a-stray-script-beside-flyway
    files:
      backup/2021.sql: "CREATE TABLE buyers (id int);\nCREATE TABLE drafts (id int);\n"
      db/migration/V1__start.sql: CREATE TABLE parcels (id bigserial);
      db/migration/V2__weight.sql: ALTER TABLE parcels ADD weight int;
    expect:
      databases:
        - engine: postgres
          source_of_truth: db/migration/V1__start.sql
          source_of_truth_files: [db/migration/V1__start.sql, db/migration/V2__weight.sql]
          files: [db/migration/V1__start.sql]
  - name: a-stray-script-beside-alembic
    files:
      requirements.txt: "sqlalchemy\nalembic\npsycopg2\n"
      alembic/versions/a1_start.py: |
        from alembic import op
        revision = "a1"
        down_revision = None
        def upgrade():
            op.create_table("parcels")
            op.create_table("depots")
      old/setup.sql: CREATE TABLE parcels (id int);
    expect:
      databases: [{source_of_truth: alembic/versions/a1_start.py, confidence: directional, drift: []}]
  - name: the-script-that-a-container-runs
    files:
      compose.yaml: "services:\n  db:\n    image: postgres:16\n    volumes: ['./init:/docker-entrypoint-initdb.d']\n"
      init/tables.sql: CREATE TABLE parcels (id int);
      attic/first.sql: CREATE TABLE drafts (id int);
    expect:
      databases: [{source_of_truth_files: [init/tables.sql]}]
  - name: a-script-that-something-runs-is-no-stray
    files:
      Makefile: "audit:\n\tpsql -f tools/audit.sql\n"
      migrations/1_start.up.sql: CREATE TABLE parcels (id int);
      tools/audit.sql: CREATE TABLE audits (id int);
    expect: {matches: ['schema:sql[file=tools/audit.sql]']}
  - name: a-stray-script-at-the-root-of-a-workspace
    files:
      api/go.mod: "module example.com/api\n"
      api/migrations/1_start.up.sql: "CREATE TABLE parcels (id bigserial);\nCREATE TABLE depots (id int);\n"
      attic/first.sql: "CREATE TABLE parcels (id int);\nCREATE TABLE depots (id int);\n"
    expect:
      databases: [{source_of_truth_files: [api/migrations/1_start.up.sql]}]
  - name: a-history-keeps-to-one-engine
    files:
      events/migrations/1_start.sql: CREATE TABLE visits (id UInt64) ENGINE = MergeTree ORDER BY id;
      events/migrations/2_queue.sql: CREATE TABLE inbox (id UInt64) ENGINE = Memory;
      app/migrations/1_start.sql: CREATE TABLE parcels (id bigserial);
      app/migrations/2_depots.sql: CREATE TABLE depots (id int);
    expect:
      databases:
        - {engine: postgres, source_of_truth_files: [app/migrations/1_start.sql, app/migrations/2_depots.sql]}
        - {engine: clickhouse, source_of_truth_files: [events/migrations/1_start.sql, events/migrations/2_queue.sql]}
  - name: a-mixed-history-proves-nothing
    files:
      migrations/1_start.sql: CREATE TABLE parcels (id int) ENGINE=InnoDB;
      migrations/2_depots.sql: CREATE TABLE depots (id bigserial);
    expect: {no_matches: ['series-engine:*']}
