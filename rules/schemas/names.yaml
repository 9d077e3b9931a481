# yaml-language-server: $schema=../../docs/pack.schema.json
# Turns table names as the source writes them into names in the database.
rewrites:
  # An argument in source code. A constant becomes <NAME>, which the links below fill in.
  table-argument:
    - ['^\s+|\s+$', '']
    - ['^(?:[\w$]+(?:\.|::|->))*\$?(\w+)$', '<${1}>']
    - ['\$\{(?:\w+\.)*(\w+)\}', '<${1}>']
  # Without quotes and schema; empty if part of it is only known at run time.
  table-name:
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
    mentions: '(?:createTable|create_table|@Entity|@Table|ToTable|Schema::create)\((?:name ?= ?)?[A-Za-z$]|TableName\(\) string|__tablename__ = \w|TableCreator'
    regex: '\b(?<name>\w*(?i:table|name|prefix)\w*)(?:\s*:\s*\w+)?\s*=\s*["''`](?<text>[\w.]+)["''`]'
    emit: {table-constant: '{name}', text: '{text}'}

links:
  - id: schemas/step-constants
    from: table-step
    fill: {attrs: [value, to], pattern: '<(?<name>\w+)>', kind: table-constant, in: file}

  - id: schemas/declared-constants
    from: declared-table
    fill: {attrs: [value], pattern: '<(?<name>\w+)>', kind: table-constant, in: file}

tests:
  - name: table-names-through-constants
    why: A constant of the same file names the table; one from elsewhere is unknown, not a name.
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
