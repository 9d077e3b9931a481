# yaml-language-server: $schema=../../docs/pack.schema.json
# Turns table names as the source writes them into names in the database.
kinds:
  table-constant: {about: A constant that may name a table in its own file., attrs: {text: its value}}
  shared-table-constant: {about: A constant that may name a table in any file., attrs: {text: its value}}

rewrites:
  # An argument in source code. A constant becomes <NAME>, which the links below fill in.
  table-argument:
    - ['^\s+|\s+$', '']
    - ['^(?:[\w$]+(?:\.|::|->))*\$?(\w+)$', '<${1}>']
    - ['\$\{(?:\w+\.)*(\w+)\}', '<${1}>']
  # Without quotes and schema; empty if part of it is only known at run time.
  table-name:
    - ['(?s)^.*⟦.*$', '']
    - ['[\\"''`\[\]]', '']
    - ['^.*\.\s*', '']
    - ['(?s)^.*[<>${}%#:?@+()=,;*|&/\n].*$', '']
    - ['^\s.*|.*\s$', '']
  # The snake case of most ORMs: HTTPLog2Entry is http_log2_entry once lowered.
  table-words:
    - ['([A-Z0-9])([A-Z][a-z])', '${1}_${2}']
    - ['([a-z0-9])([A-Z])', '${1}_${2}']
  # Arguments without what is nested in them, so that an index's name is not taken for the table's.
  outer-arguments:
    - ['\A\s*[({\[]\s*\{?', '']
    - &innermost ['\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}', '']
    - *innermost
    - *innermost

extractors:
  - id: schemas/constants
    languages: [javascript, typescript, python, php, go, java, kotlin, csharp]
    roles: [source, generated]
    mentions: '(?:createTable|create_table|@Entity|@Table|ToTable|Schema::create)\((?:(?:name|tableName) ?= ?)?[A-Za-z$]|TableName\(\) string|__tablename__ = \w|TableCreator|table = s\w+::'
    regex: '\b(?<name>\w*(?i:table|name|prefix)\w*)(?:\s*:\s*\w+)?\s*=\s*["''`](?<text>[\w.]+)["''`]'
    emit: {table-constant: '{name}', text: '{text}'}

  # Only a name that says which table it means is safe to look up from another file.
  - id: schemas/shared-constants
    languages: [javascript, typescript, java, kotlin, csharp]
    roles: [source]
    mentions: '(?:export const|const val|final String|const string) \w*(?:Table|TABLE|table)\w* = ["'']'
    regex: '\b(?:export const|const val|final String|const string) (?<name>\w*(?i:table)\w*) = ["''](?<text>[\w.]+)["'']'
    unless: {name: '(?i)(db|old|new|te?mp)?_?table_?(name)?'}
    emit: {shared-table-constant: '{name}', text: '{text}'}

links:
  # A name that keeps a reference is not known, and `table-name` makes nothing of it.
  - id: schemas/declared-names
    from: declared-table
    set: {value: '{value|expand}', authority: "{authority or 'source'}", form: "{form or not authority and 'models'}"}

  # A step in a loop over a list is one step for each name.
  - id: schemas/listed-steps
    from: table-step
    if: op != 'rename' and value|expand|count > 1
    emit: {table-step: '{value|expand}', copy: true}
    drop: true

  - id: schemas/step-names
    from: table-step
    set: {value: '{value|expand}', to: '{to|expand}'}

  - id: schemas/step-constants
    from: table-step
    fill: {attrs: [value, to], pattern: '<(?<name>\w+)>', kind: table-constant, in: file}

  - id: schemas/declared-constants
    from: declared-table
    fill: {attrs: [value], pattern: '<(?<name>\w+)>', kind: table-constant, in: file}

  - id: schemas/shared-step-constants
    from: table-step
    fill: {attrs: [value, to], pattern: '<(?<name>\w+)>', kind: shared-table-constant, in: repo}

  - id: schemas/shared-declared-constants
    from: declared-table
    fill: {attrs: [value], pattern: '<(?<name>\w+)>', kind: shared-table-constant, in: repo}

tests:
  - name: constants-of-another-file
    files:
      src/tables.ts: "export const PARCEL_TABLE = 'parcels';\nexport const TABLE_NAME = 'drafts';\n"
      migrations/001_start.ts: |
        export async function up(knex) {
          await knex.schema.createTable(PARCEL_TABLE, (t) => t.increments());
          await knex.schema.createTable(TABLE_NAME, (t) => t.increments());
        }
    expect:
      facts: {table: [parcels]}
      no_facts: {table: [drafts]}
  - name: table-names-through-constants
    why: A constant of the same file names the table; one that is nowhere in sight is unknown, not a name.
    files:
      migrations/001_start.js: |
        const tableName = 'parcels';
        exports.up = async (knex) => {
          await knex.schema.createTable(tableName, (t) => t.increments());
          await knex.schema.createTable(names.imported, (t) => t.increments());
          await knex.schema.createTable(`${tenant}_notes`, (t) => t.increments());
        };
    expect:
      facts: {table: [parcels]}
      no_facts: {table: [tableName, imported, _notes]}
  - name: steps-in-a-loop
    files:
      composer.json: '{"require": {"laravel/framework": "^12.0"}}'
      database/migrations/2025_01_01_000000_start.php: |
        <?php
        return new class extends Migration {
          public function up() {
            foreach (['pens', 'inks'] as $name) { Schema::create($name, fn ($table) => $table->id()); }
          }
        };
    expect:
      facts: {table: [pens, inks]}

  - name: constants-in-a-repositorys-own-pack
    files:
      .stackproof/rules/store.yaml: |
        extractors:
          - id: store/tables
            languages: [typescript]
            regex: 'createTable\((?<name>\w+)\)'
            emit: {declared-table: "{name|rewrite:'table-argument'}", orm: store}
      names.ts: "export const CRATE_TABLE = 'crates';\n"
      store.ts: "const SHELF_TABLE = 'shelves';\ncreateTable(SHELF_TABLE);\ncreateTable(CRATE_TABLE);\n"
    expect: {facts: {table: [shelves, crates]}}
