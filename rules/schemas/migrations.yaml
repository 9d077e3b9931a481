# yaml-language-server: $schema=../../docs/pack.schema.json
# Replays migrations of any tool, so that what is left is the schema after the last one.
kinds:
  stale-schema:
    about: A file that the application ignores.
  table-change:
    about: A `table-step` that runs, under the table's name in the database.
    attrs:
      op: as for a step
      to: the new name
      revision: as for a step
      after: as for a step
      tentative: it may concern something other than a table
      namespace: the table's schema
      series: the files that are replayed together
      order: its place among them
      versioned: the series is a history of migrations
      orm: the tool that it is for
      authority: what sort of file defines it
      form: models or migrations
  replayed-table: {about: A table that is left after the last change., like: table-change}

rewrites:
  # The files that are replayed together: a migrations folder (one for each dialect), a folder of numbered files, or the file alone.
  migration-series:
    - ['(?i)^(.*\b(?:migrations?|migrate|changelogs?)/)(?:([^/0-9]*(?:postgres|pg|mysql|maria|sqlite|sqlserver|mssql|oracle|h2|clickhouse)[^/0-9]*3?/)|[^/]+/).*$', '${1}${2}']
    - ['(?i)^((?:.*/)?)v?\d[^/]*/(?:up|migration)\.\w+$', '${1}']
    - ['(?i)^(.*\b(?:migrations?|migrate|changelogs?|versions)/)[^/]+$', '${1}']
    - ['(?i)^((?:.*/)?)(?:v|r__|version|migration)?\d[^/]*$', '${1}']
  # Flyway orders by the version in the file name, whatever the folder: 1 before 1.1, repeatable ones last.
  migration-order:
    - ['^.*/[VB](\d[\d._]*?)__[^/]*$', '${1}!']
    - ['^(\d+)_([\d._]*!)$', '${1}.${2}']
    - ['^.*/R__', '~']
    # Diesel's dates have dashes only in newer migrations.
    - ['(^|/)(\d{4})-(\d\d)-(\d\d)-(\d{6})', '${1}${2}${3}${4}${5}']

links:
  - id: schemas/changes
    from: table-step
    join:
      - {as: skipped, kind: unapplied-range, in: around, take: none}
      - {as: sample, kind: sample-text, where: {sample.value: docstring}, in: around, take: none}
      - {as: stale, kind: stale-schema, in: file, take: none}
      - {as: tool, kind: migration-tool, in: file, take: optional}
    let:
      name: "{value|rewrite:'table-name'|keep:'.'}"
      target: "{to|rewrite:'table-name'|keep:'.'}"
      script: "{file.name|keep:'(?i)[.](cql|ddl|pgsql|psql|sq)$'}"
      written_as: "{(file.language|keep:'^(sql|xml|yaml|json)$' or script) and 'sql' or 'source'}"
      authority: '{tool.authority or written_as}'
      series: "{tool.series|or:file|rewrite:'migration-series'}"
      versioned: "{series|keep:'/$|^$|(?i)migrat|upgrade' and 'true'}"
      scratch: "{name|keep:'(?i)(^|_)(old|new|tmp|temp|backup|bak|copy)(_|$)'}"
      # Outside migrations, code that drops a table is a reset or a clean-up, not history.
      reset: "{op == 'drop' and written_as == 'source' and not versioned and not scratch}"
      by_path: "{file|rewrite:'migration-order'}"
    emit:
      table-change: '{name}'
      unless: "{reset or op == 'rename' and not target}"
      op: '{op}'
      to: '{target}'
      revision: '{revision}'
      after: '{after}'
      tentative: '{tentative}'
      namespace: '{value|match:''(\w+)\W?\.[^.]*$''|lower}'
      series: '/{series}'
      order: '{tool.order or by_path}'
      versioned: '{versioned}'
      orm: '{tool.value}'
      authority: '{authority}'
      form: "{authority == 'source' and 'migrations'}"

  # Raw SQL in code also renames sequences and tables that something else created, with no telling what became of them.
  - id: schemas/renames-of-the-unknown
    from: table-change
    where: {tentative: 'true'}
    join:
      - {as: created, kind: table-change, on: {value: '{value}', op: create}, take: none}
      - {as: renamed, kind: table-change, on: {to: '{value}'}, take: none}
      - {as: recreated, kind: table-change, on: {value: '{to}', op: drop}, in: file, take: none}
    set: {op: drop}

  # Names are compared without their schema, so dropping archive.orders must not take public.orders with it.
  - id: schemas/drops-of-a-namesake
    from: table-change
    where: {op: drop, namespace: '.+'}
    join:
      - {as: same, kind: table-change, on: {value: '{value}', series: '{series}', op: create, namespace: '{namespace}'}}
      - {as: other, kind: table-change, on: {value: '{value}', series: '{series}', op: create}, if: other.namespace != namespace}
      - {as: gone, kind: table-change, on: {value: '{value}', series: '{series}', op: drop, namespace: '{other.namespace}'}, take: none}
    set: {op: none}

  - id: schemas/replay
    replay: {steps: table-change, into: replayed-table}

  # A history that mixes SQL and code is one source, or its SQL half would seem to lack the other half's tables.
  - id: schemas/replayed
    from: replayed-table
    join:
      - {as: sql, kind: table-change, on: {series: '{series}', authority: sql}, take: optional}
      # Code that rebuilds a table often renames the copy in a loop, where no name can be read.
      - as: original
        kind: table-change
        on: {value: "{value|keep:'^(new|te?mp)_|_(new|te?mp)$'|replace:'^(new|te?mp)_|_(new|te?mp)$',''}", series: '{series}'}
        where: {authority: source, orm: ''}
        take: none
    let: {standing: '{sql.authority or authority}'}
    emit:
      defined-table: '{value}'
      orm: '{orm}'
      authority: '{standing}'
      form: "{standing == 'source' and 'migrations'}"
      versioned: '{versioned}'

tests:
  - name: flyway-orders-by-version
    why: Versions compare as numbers across folders, and undo files are not applied.
    files:
      db/migration/V1__start.sql: "CREATE TABLE vendors (id int);\nCREATE TABLE drafts (id int);\n"
      db/migration/V1_1__sellers.sql: "ALTER TABLE vendors\nRENAME TO sellers;\n"
      db/migration/archive/V2__notes.sql: CREATE TABLE notes (id int);
      db/migration/V10__trim.sql: DROP TABLE IF EXISTS drafts, notes CASCADE;
      db/migration/U10__trim.sql: CREATE TABLE drafts (id int);
    expect:
      facts: {table: [sellers]}
      no_facts: {table: [vendors, drafts, notes]}
  - name: sqlite-copy-and-rename
    files:
      migrations/0001_start/up.sql: CREATE TABLE posts (id integer);
      migrations/0002_title/up.sql: |
        CREATE TABLE "new_posts" (id integer, title text);
        INSERT INTO "new_posts" (id) SELECT id FROM posts;
        DROP TABLE posts;
        ALTER TABLE "new_posts" RENAME TO "posts";
      migrations/0002_title/down.sql: DROP TABLE posts;
    expect:
      facts: {table: [posts]}
      no_facts: {table: [new_posts]}
  - name: same-name-in-two-schemas
    files:
      migrations/1.sql: "CREATE TABLE public.orders (id int);\nCREATE TABLE archive.orders (id int);\nCREATE TABLE archive.notes (id int);\n"
      migrations/2.sql: DROP TABLE archive.orders, archive.notes;
    expect:
      facts: {table: [orders]}
      no_facts: {table: [notes]}
  - name: a-reset-script-is-not-history
    files:
      db/create.sql: CREATE TABLE parcels (id int);
      db/wipe.sql: DROP TABLE parcels;
    expect:
      facts: {table: [parcels]}
  - name: each-dialect-has-its-own-history
    files:
      migrations/postgres/1_start.sql: CREATE TABLE parcels (id int);
      migrations/sqlite/1_start.sql: "CREATE TABLE parcels (id int);\nCREATE TABLE drafts (id int);\n"
      migrations/sqlite/2_trim.sql: DROP TABLE parcels;
    expect:
      facts: {table: [parcels, drafts]}
  - name: dates-with-and-without-dashes
    files:
      migrations/20170102131034_start/up.sql: "CREATE TABLE parcels (id int);\nCREATE TABLE drafts (id int);\n"
      migrations/2024-02-19-113226_trim/up.sql: DROP TABLE drafts;
    expect:
      facts: {table: [parcels]}
      no_facts: {table: [drafts]}
  - name: a-copy-that-code-renames
    files:
      migrations/1_start.py: |
        import sqlite3
        STEPS = ["CREATE TABLE parcels (id int)", "CREATE TABLE parcels_new (id int)", "CREATE TABLE whats_new (id int)"]
    expect:
      facts: {table: [parcels, whats_new]}
      no_facts: {table: [parcels_new]}
