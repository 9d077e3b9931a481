# yaml-language-server: $schema=../../docs/pack.schema.json
# Active Record's schema dumps: which one Rails loads, and what newer migrations change in it.
kinds:
  rails-sql-format: {about: 'A database whose dump is SQL, or `all`.', private: true}
  rails-dump: {about: The database that this file is a dump of., private: true, attrs: {format: '`schema` for Ruby, `structure` for SQL'}}
  rails-dump-version: {about: The last migration that a dump holds., private: true}

extractors:
  - id: active-record/schema-format
    files: ['**/config/application.rb', '**/config/environments/*.rb', '**/config/initializers/*.rb']
    roles: [source]
    call: {name: schema_format, parent: {value: sql}}
    emit: {rails-sql-format: all}

  - id: active-record/database-schema-format
    files: ['**/config/database.yml']
    roles: [source]
    gate: schema_format
    lenient: true
    select: [$.*.schema_format, $.*.<database>.schema_format]
    where: {value: ':?sql'}
    emit: {rails-sql-format: "{database|or:'primary'}"}

  - id: active-record/dumps
    files: ['**/db/*schema.rb', '**/db/*structure.sql']
    roles: &generated [source, generated]
    path: '(?:^|/)db/(?:(?<database>\w+)_)?(?<format>schema|structure)\.\w+$'
    when: config:Gemfile or config:gems.rb or file:schema.rb or config:config/database.yml
    emit: {rails-dump: "{database|or:'primary'}", format: '{format}'}

  - id: active-record/dump-version
    files: ['**/db/schema.rb']
    roles: *generated
    call: {on: {name: Schema}, name: define, args: {version: $VERSION}}
    emit: {rails-dump-version: "{VERSION|replace:'_',''|keep:'^[0-9]{14}$'}"}

links:
  # Where a database has dumps in both formats, the setting says which one Rails loads.
  - id: active-record/ignored-ruby-dump
    from: rails-dump
    where: {format: schema}
    join:
      - {as: sql, kind: rails-sql-format, on: {value: "{value|suffix:' all'|split:' '}"}}
      - {as: twin, kind: rails-dump, on: {value: '{value}', format: structure}, in: directory, take: optional}
    emit: {stale-schema: active-record, if: "{value|is:'primary'|or:twin.value}"}

  - id: active-record/ignored-sql-dump
    from: rails-dump
    where: {format: structure}
    join:
      - {as: sql, kind: rails-sql-format, on: {value: "{value|suffix:' all'|split:' '}"}, take: none}
      - {as: twin, kind: rails-dump, on: {value: '{value}', format: schema}, in: directory}
    emit: {stale-schema: active-record}

  - id: active-record/current-dumps
    from: rails-dump
    join:
      - {as: stale, kind: stale-schema, in: file, take: none}
    emit:
      - {migration-tool: active-record, authority: artifact}
      - {schema-current: active-record, if: "{value|is:'primary'}"}

  # A migration that is newer than the dump has yet to be folded into it.
  - id: active-record/pending-changes
    from: table-change
    where: &migration {orm: active-record, file: '(.*/)?db/migrate/\d{14}_[^/]*'}
    join: &dump
      - {as: dump, kind: rails-dump-version, in: ancestors}
      - {as: stale, kind: stale-schema, on: {file: '{dump.file}'}, take: none}
    if: &newer file.name|match:'^[0-9]+' > dump.value
    emit: {outdated-table: '{value}', if: "{op == 'drop' or op == 'rename'}"}

  - id: active-record/pending-tables
    from: replayed-table
    where: *migration
    join: *dump
    if: *newer
    emit: {standing-table: '{value}', source: sql-migration, orm: active-record, authority: source}

tests:
  - name: rails-dump-supersedes-migrations
    files:
      Gemfile: "gem 'rails'\n"
      db/schema.rb: "ActiveRecord::Schema[8.0].define(version: 2) do\n  create_table \"shop.sellers\" do |t|\n  end\nend\n"
      db/queue_schema.rb: "ActiveRecord::Schema[8.0].define(version: 1) do\n  create_table \"jobs\" do |t|\n  end\nend\n"
      db/structure.sql: CREATE TABLE public.vendors (id bigint);
      db/migrate/1_start.rb: "class Start < ActiveRecord::Migration[8.0]\n  def change\n    create_table :drafts\n  end\nend\n"
    expect:
      facts: {table: [sellers, jobs]}
      no_facts: {table: [vendors, drafts]}
      matches: ['schema:active-record[file=db/schema.rb][primary=true]']
      no_matches: ['schema:*[file=db/queue_schema.rb][primary=true]', 'schema:*[file=db/structure.sql]']
  - name: rails-migrations-newer-than-the-dump
    files:
      Gemfile: "gem 'rails'\n"
      db/schema.rb: |
        ActiveRecord::Schema[8.0].define(version: 2025_03_01_120000) do
          create_table "users"
          create_table "vendors"
          create_table "drafts"
        end
      db/migrate/20250301120000_old.rb: "class Old < ActiveRecord::Migration[8.0]\n  def change\n    create_table :notes\n  end\nend\n"
      db/migrate/20250402090000_orders.rb: |
        class Orders < ActiveRecord::Migration[8.0]
          def change
            create_table :orders
            rename_table :vendors, :sellers
            drop_table :drafts
          end
        end
    expect:
      facts: {table: [users, orders, sellers]}
      no_facts: {table: [notes, vendors, drafts]}
      databases: [{source_of_truth: db/schema.rb}]
  - name: rails-sql-format
    files:
      Gemfile: "gem 'rails'\n"
      config/application.rb: "class Application < Rails::Application\n  config.active_record.schema_format = :sql\nend\n"
      db/schema.rb: "create_table \"vendors\" do |t|\nend\n"
      db/structure.sql: CREATE TABLE public.sellers (id bigint);
    expect:
      matches: ['table:sellers[authority=artifact][orm=active-record]']
      no_facts: {table: [vendors]}
  - name: rails-sql-format-for-one-database
    files:
      Gemfile: "gem 'rails'\n"
      config/database.yml: "production:\n  primary: {adapter: postgresql}\n  logs: {adapter: postgresql, schema_format: sql}\n"
      db/schema.rb: "create_table \"sellers\" do |t|\nend\n"
      db/logs_schema.rb: "create_table \"lines\" do |t|\nend\n"
      db/logs_structure.sql: CREATE TABLE entries (id bigint);
    expect:
      facts: {table: [sellers, entries]}
      no_facts: {table: [lines]}
