# yaml-language-server: $schema=../../docs/pack.schema.json
# Publishes the tables of a unit, and the files that define them, from all of its sources.
kinds:
  schema-current:
    about: The ORM whose artifact, in this file, supersedes its migrations. This file stands for that source.
    attrs:
      authority: "`artifact` if left out"
      form: as for a `declared-table`
      type: the dialect that it is written for
      series: the folder of its migrations
  schema-engine:
    about: The engine that a file proves.
  defined-table:
    about: A table that one source defines, under its name in the database.
    like: declared-table
    attrs:
      versioned: a history of migrations leaves it
  standing-table:
    about: A defined table that no better source overrules.
    private: true
    attrs:
      source: what defines it
      orm: the tool that defines it
      authority: what sort of file defines it
  outdated-table:
    about: A table of an artifact that a later migration takes away.
    private: true
  schema-part:
    about: A file that defines tables, named by its ORM.
    private: true
    attrs: &part
      authority: what sort of file it is
      form: models or migrations
  distinct-schema:
    about: The first `schema-part` of each ORM in a file.
    attrs: *part
  table-spelling: {about: 'A migrated table, whatever its case, number and underscores.', attrs: {name: as the migrations spell it}}
  removed-table: {about: A table that migrations took away for good.}
  schema:
    about: A file that defines tables, named by its ORM, for the reports.
    attrs:
      engine: what it is written for
      authority: what sort of file defines it
      form: models or migrations
      primary: it stands for its source
      entry: it leads to the other files of its source
  schema-continuation:
    about: A migration that defines no table, named by its tool as in `schema`.
    attrs: {series: the folder of its history}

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
    let: {known: '{exact.name or close.name}'}
    emit:
      defined-table: "{(implied and known or value)|rewrite:'table-name'|keep:'.'}"
      unless: '{not known and (view.value or guessed)}'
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
    join: {as: outdated, kind: outdated-table, on: {value: '{value}'}, take: none}
    emit: {standing-table: '{value}', source: artifact, orm: '{orm}', authority: artifact}

  - id: schemas/standing-migrations
    from: defined-table
    where: {versioned: 'true'}
    unless: {authority: artifact}
    join:
      - {as: current, kind: schema-current, on: {value: '{orm}'}, take: none}
    let: {source: "{authority == 'sql' and 'sql-migration' or 'code-migration'}"}
    emit: {standing-table: '{value}', source: '{source}', orm: '{orm}', authority: '{authority}'}

  - id: schemas/standing-definitions
    from: defined-table
    unless: {authority: artifact, versioned: 'true'}
    join:
      - {as: removed, kind: removed-table, on: {value: '{value}'}, take: none}
    let: {source: "{implied and 'implied' or authority == 'sql' and 'script' or 'model'}"}
    emit: {standing-table: '{value}', source: '{source}', orm: '{orm}', authority: '{authority}'}

  - id: schemas/tables
    replaces: schemas/distinct-tables
    from: standing-table
    best:
      of: '{value|lower}'
      by: ["{source|rank:'artifact sql-migration script model code-migration implied query'}", '{file}', '{line}']
    emit: {table: '{value}', orm: '{orm}', authority: '{authority}'}

  - id: schemas/tables-of-models
    from: model
    join: {as: own, kind: defined-table, on: {model: '{value}', orm: '{orm}'}, in: file}
    set: {table: '{own.value}'}

  - id: schemas/files-of-tables
    from: defined-table
    unless: {versioned: 'true'}
    emit: &defines {schema-part: "{orm or 'sql'}", authority: '{authority}', form: '{form}'}

  - id: schemas/files-of-migrations
    from: table-change
    where: {op: create|rename, versioned: 'true'}
    emit: *defines

  - id: schemas/files-of-models
    from: model
    emit: {schema-part: '{orm}', authority: "{authority or 'source'}", form: "{not authority and 'models'}"}

  - id: schemas/files-of-artifacts
    from: schema-current
    emit: {schema-part: '{value}', authority: "{authority or 'artifact'}", form: '{form}'}

  - id: schemas/distinct-files
    from: schema-part
    best: {of: '{value}', by: '{line}', in: file}
    emit: {distinct-schema: '{value}', copy: true}

  - id: schemas/files
    from: distinct-schema
    join:
      - {as: foreign, kind: foreign-script, in: file, take: none}
      - {as: stray, kind: stray-script, in: file, take: none}
      - {as: guest, kind: guest-changelog, in: file, take: none}
      - {as: engine, kind: schema-engine, in: file, take: optional}
      # Migrations from before a change of engine stay in their folder.
      - {as: pinned, kind: prisma-datasource, where: {value: prisma, authority: sql}, take: optional}
      - {as: named, kind: named-engine, in: file, take: optional}
      - {as: current, kind: schema-current, in: file, take: optional}
      - {as: whole, kind: whole-script, in: file, take: optional}
      - {as: partial, kind: partial-sql, on: {value: "{engine.value or 'any'}"}, where: {authority: sql}, take: optional}
      - {as: history, kind: history-file, where: {authority: sql}, in: file, take: optional}
      - {as: series, kind: series-engine, on: {series: '{history.series}'}, take: optional}
      - {as: master, kind: master-changelog, in: file, take: optional}
    # The models of these ORMs list no columns, so their migrations say more.
    let: {fuller: "{form == 'migrations' and (value == 'eloquent' or value == 'active-record')}"}
    emit:
      schema: '{value}'
      authority: "{partial.value and 'signal' or authority}"
      form: "{form or history.value and not whole.value and 'migrations'}"
      engine: '{not pinned.value and (named.value or engine.value or series.value)}'
      primary: "{(current.value or fuller or whole.value) and 'true'}"
      entry: "{master.value and 'true'}"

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
