# yaml-language-server: $schema=../../docs/pack.schema.json
# Publishes the tables of a unit, and the files that define them, from all of its sources.
#
# Other packs emit:
#   declared-table  a table that an artifact or a model names, with `orm`, `authority` and `form`. `implied` marks a name that follows
#                   from the ORM's rule, `complete` a source that lists every table, join tables included, and `guessed`
#                   a name that counts only if the migrations have one like it
#   schema-current  the ORM whose artifact, in this file, supersedes its migrations; this file stands for that source
#   schema-engine   the engine that a file proves
links:
  - id: schemas/spellings
    from: replayed-table
    emit: {table-spelling: &loosely "{value|lower|singular|replace:'_',''}", name: '{value}'}

  # An app may have its own acronyms and plurals, so an implied name takes the spelling that the migrations give it.
  - id: schemas/declared
    from: declared-table
    join:
      - {as: stale, kind: stale-schema, in: file, take: none}
      - {as: exact, kind: table-spelling, on: {name: '{value}'}, take: optional}
      - {as: close, kind: table-spelling, on: {value: *loosely}, take: optional}
      - {as: view, kind: database-view, on: {value: "{value|rewrite:'table-name'|lower}"}, where: {form: models}, in: repo, take: optional}
    let: {known: '{exact.name|or:close.name}'}
    emit:
      defined-table: "{implied|then:known|or:value|rewrite:'table-name'|keep:'.'}"
      unless: "{known|then:'no'|or:view.value|or:guessed|not:'no'}"
      copy: true

  # The names that migrations took away for good.
  - id: schemas/removed
    from: table-change
    where: {op: drop|rename, versioned: 'true'}
    join:
      - {as: kept, kind: replayed-table, on: {value: '{value}'}, where: {kept.versioned: 'true'}, take: none}
      - {as: current, kind: schema-current, on: {value: '{orm}'}, take: none}
    emit: {removed-table: '{value}'}

  - id: schemas/standing-artifacts
    from: defined-table
    where: {authority: artifact}
    emit: {standing-table: '{value}', op: create, order: '1 {file}', orm: '{orm}', authority: artifact}

  - id: schemas/standing-migrations
    from: defined-table
    where: {versioned: 'true'}
    unless: {authority: artifact}
    join:
      - {as: current, kind: schema-current, on: {value: '{orm}'}, take: none}
    emit: {standing-table: '{value}', op: create, order: "{authority|is:'sql'|then:'2'|or:'5'} {file}", orm: '{orm}', authority: '{authority}'}

  - id: schemas/standing-definitions
    from: defined-table
    unless: {authority: artifact, versioned: 'true'}
    join:
      - {as: removed, kind: removed-table, on: {value: '{value}'}, take: none}
    let: {rank: "{authority|is:'sql'|then:'3'|or:'4'}"}
    emit: {standing-table: '{value}', op: create, order: "{implied|then:'6'|or:rank} {file}", orm: '{orm}', authority: '{authority}'}

  # Replaying nothing but `create` keeps the first of each name, which is the most authoritative.
  - id: schemas/distinct-tables
    replay: {steps: standing-table, into: distinct-table}

  - id: schemas/tables
    from: distinct-table
    emit: {table: '{value}', orm: '{orm}', authority: '{authority}'}

  - id: schemas/files-of-tables
    from: defined-table
    unless: {versioned: 'true'}
    emit: &defines
      {schema-part: "{orm|or:'sql'}", op: create, series: '{file}', authority: '{authority}', form: '{form}'}

  - id: schemas/files-of-migrations
    from: table-change
    where: {op: create|rename, versioned: 'true'}
    emit: *defines

  - id: schemas/files-of-models
    from: model
    emit: {schema-part: '{orm}', op: create, series: '{file}', authority: "{authority|or:'source'}", form: "{authority|or:'models'|is:'models'}"}

  - id: schemas/files-of-artifacts
    from: schema-current
    emit: {schema-part: '{value}', op: create, series: '{file}', authority: "{authority|or:'artifact'}", form: '{form}'}

  - id: schemas/distinct-files
    replay: {steps: schema-part, into: distinct-schema}

  - id: schemas/files
    from: distinct-schema
    join:
      - {as: foreign, kind: foreign-script, in: file, take: none}
      - {as: engine, kind: schema-engine, in: file, take: optional}
      # Migrations from before a change of engine stay in their folder.
      - {as: pinned, kind: prisma-datasource, where: {value: prisma, authority: sql}, take: optional}
      - {as: named, kind: named-engine, in: file, take: optional}
      - {as: current, kind: schema-current, in: file, take: optional}
      - {as: whole, kind: whole-script, in: file, take: optional}
      - {as: partial, kind: partial-sql, on: {value: '{authority}'}, unless: {engine.value: clickhouse|cassandra}, take: optional}
    # The models of these ORMs list no columns, so their migrations say more.
    let: {fuller: "{form|is:'migrations'|then:value|keep:'^(eloquent|active-record)$'}"}
    emit:
      schema: '{value}'
      authority: "{partial.value|then:'signal'|or:authority}"
      form: '{form}'
      engine: "{pinned.value|then:'-'|or:named.value|or:engine.value|not:'-'}"
      primary: "{current.value|or:fuller|or:whole.value|then:'true'}"

tests:
  - name: implied-name-follows-the-migration
    files:
      db/migrate/1_start.rb: "create_table :github_users\n"
      app/models/git_hub_user.rb: "class GitHubUser < ApplicationRecord\nend\n"
      app/models/badge.rb: "class Badge < ApplicationRecord\nend\n"
    expect:
      facts: {table: [github_users, badges]}
      no_facts: {table: [git_hub_users]}
  - name: an-old-dump-brings-no-table-back
    why: Migrations say what is gone, and the most authoritative source speaks for a table that several have.
    files:
      schema.sql: "CREATE TABLE parcels (id int);\nCREATE TABLE drafts (id int);\n"
      migrations/1_start.sql: "CREATE TABLE parcels (id int);\nCREATE TABLE drafts (id int);\n"
      migrations/2_trim.sql: DROP TABLE drafts;
    expect:
      facts: {table: [parcels]}
      no_facts: {table: [drafts]}
      matches: ['table:parcels[file=migrations/1_start.sql]', 'schema:sql[file=schema.sql]']
      no_matches: ['table:parcels[file=schema.sql]', 'schema:sql[file=migrations/2_trim.sql]']
  - name: migrations-speak-for-models-without-columns
    files:
      Gemfile: "gem 'rails'\n"
      db/migrate/1_start.rb: "class Start < ActiveRecord::Migration[7.1]\n  def change\n    create_table :badges\n  end\nend\n"
      app/models/badge.rb: "class Badge < ApplicationRecord\nend\n"
    expect:
      databases: [{source_of_truth: db/migrate/1_start.rb, confidence: directional}]
  - name: a-model-of-a-view-is-no-table
    files:
      schema.sql: "CREATE TABLE parcels (id int);\nCREATE MATERIALIZED VIEW public.totals AS SELECT 1;\n"
      models.py: |
        class Parcel(Base):
            __tablename__ = "parcels"
        class Total(Base):
            __tablename__ = "totals"
    expect:
      facts: {model: [Total]}
      no_facts: {table: [totals]}
      databases: [{drift: []}]
