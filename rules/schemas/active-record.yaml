# yaml-language-server: $schema=../../docs/pack.schema.json
# Active Record's schema dumps, migrations and models.
extractors:
  - id: active-record/schema-format
    files: ['**/config/application.rb', '**/config/environments/*.rb', '**/config/initializers/*.rb']
    roles: [source]
    regex: '\bschema_format\s*=\s*[:"'']sql\b'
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
    regex: '\.define\(:?version(?::| =>) *(?<version>\d{4}_?\d\d_?\d\d_?\d{6})\)'
    emit: {rails-dump-version: "{version|replace:'_',''}"}

  - id: active-record/migration-files
    files: &migrations ['**/db/**/*.rb', '**/migrate/*.rb', '**/migrations/*.rb']
    exclude: ['**/db/*schema.rb']
    roles: *generated
    regex: '\bActiveRecord::Migration\b'
    emit: {migration-tool: active-record}

  - id: active-record/steps
    files: *migrations
    exclude: ['**/templates/**', '**/seeds.rb', '**/seeds/**']
    roles: *generated
    gate: '_table'
    regex: |-
      (?x) \b(?<op>create|drop|rename) _ (?:virtual_|(?<join>join_))? table \?? [(\x20]\s* [:"'](?<name>[\w.]+)["']?
      (?: \s*,\s* [:"'](?<second>[\w.]+)["']? )? (?<rest>.*)
    unless: {rest: '(#\{|.*temporary:\s*true).*'}
    let:
      pair: '{name} {second}'
      sorted: "{pair|split:' '|sort|join:'_'}"
      joined: '{rest|match:''table_name(?::|\s*=>)\s*[:"\x27](\w+)''|or:sorted}'
    emit: {table-step: '{join|then:joined|or:name}', op: '{op}', to: "{op|is:'rename'|then:second}"}

  - id: active-record/classes
    files: ['**/app/models/**/*.rb']
    roles: [source]
    regex: &class '^[ \t]*class\s+(?:\w*::)*(?<name>\w+)\s*<\s*(?:::)?(?<base>[\w:]+).*'
    extent: indent
    let: &own
      # What follows a nested class may be that class's.
      body: '{block|replace:''(?s)\n\s*class [A-Z].*'',''''}'
      abstract: '{block|keep:''abstract_class\s*=\s*true|primary_abstract_class''}'
    emit: &model
      orm-class: '{name}'
      family: ruby
      bases: "{base|not:'ActiveRecord::Base'|drop:'::Base$'|replace:'.*::',''}"
      orm: "{base|keep:'(^|::)ApplicationRecord$|^ActiveRecord::Base$'|then:'active-record'}"
      abstract: "{name|is:'ApplicationRecord'|or:abstract|then:'true'}"
      table: '{body|match:''\bself\.table_name\s*=\s*:?([^\n]+)''|first|trim}'
      strategy: "{name|not:'ApplicationRecord'|then:body|keep:'connects_to|establish_connection'|then:'own-database'}"

  - id: active-record/other-classes
    languages: [ruby]
    exclude: ['**/app/models/**', '**/db/**', '**/migrate/**', '**/templates/**']
    roles: [source]
    mentions: '< (::)?(ApplicationRecord|ActiveRecord::Base)\b'
    regex: *class
    extent: indent
    let: *own
    emit: *model

  - id: active-record/table-prefixes
    files: ['**/app/models/**/*.rb', '**/lib/**/engine.rb']
    roles: [source]
    gate: 'table_name_prefix|isolate_namespace'
    regex:
      - '\btable_name_prefix(?:\s*=)?\s*["''](?<prefix>\w+)["'']'
      - '\bisolate_namespace\s+(?:::)?(?<engine>\w+)'
    let: {folder: "{engine|rewrite:'table-words'|lower}", own: '{folder}_'}
    emit: {rails-table-prefix: '{folder|or:file.stem}', prefix: '{prefix|or:own}'}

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
    where: {orm: active-record, file: '(.*/)?db/migrate/\d{14}_[^/]*'}
    join:
      - {as: dump, kind: rails-dump-version, in: ancestors}
      - {as: stale, kind: stale-schema, on: {file: '{dump.file}'}, take: none}
    if: &newer file.name|match:'^[0-9]+' > dump.value
    emit: {outdated-table: '{value}', if: "{op == 'drop' or op == 'rename'}"}

  - id: active-record/pending-tables
    from: replayed-table
    where: {orm: active-record, file: '(.*/)?db/migrate/\d{14}_[^/]*'}
    join:
      - {as: dump, kind: rails-dump-version, in: ancestors}
      - {as: stale, kind: stale-schema, on: {file: '{dump.file}'}, take: none}
    if: *newer
    emit: {standing-table: '{value}', rank: '2', orm: active-record, authority: source}

  # Subclasses share their parent's table. A class in another's namespace takes that model's name or that module's prefix.
  - id: active-record/tables
    from: orm-class
    where: {orm: active-record}
    unless: {abstract: '.+'}
    join:
      - {as: own_prefix, kind: rails-table-prefix, on: {file: '{file.dir}.rb'}, take: optional}
      - {as: prefix, kind: rails-table-prefix, on: {value: "{file.dir|match:'app/models/(.*)'|split:'/'}"}, take: optional}
      - as: outer
        kind: orm-class
        on: {file: '{file.dir}.rb', orm: active-record}
        unless: {outer.abstract: '.+'}
        take: optional
      # Outside app/models a class's namespace, and so its prefix, cannot be told from its path; the dump has the table anyway.
      - {as: dump, kind: rails-dump, unless: {file: '(.*/)?app/models/.*'}, take: optional}
    let:
      outer_name: "{outer.value|rewrite:'table-words'|lower}"
      nested: "{outer.table|rewrite:'table-name'|or:outer_name|singular}_"
      default: "{own_prefix.prefix|or:prefix.prefix|or:''}{nested|or:''}{value|rewrite:'table-words'|lower|plural}"
      own: "{derived|then:'-'|or:inherited|or:default|not:'-'}"
    emit:
      - {model: '{value}', orm: active-record}
      - declared-table: '{table|or:own}'
        unless: "{table|then:'no'|or:dump.value|not:'no'}"
        implied: "{table|or:'true'|is:'true'}"
        orm: active-record
        authority: source
        form: "{strategy|or:'models'|is:'models'}"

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
      config/application.rb: "config.active_record.schema_format = :sql\n"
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
  - name: rails-migrations-and-models
    files:
      db/migrate/1_start.rb: |
        class Start < ActiveRecord::Migration[8.0]
          def up
            create_table :vendors
            create_join_table :tags, :posts
            rename_table :vendors, :sellers
          end

          def down
            drop_table :sellers
          end
        end
      app/models/billing.rb: "module Billing\n  def self.table_name_prefix\n    'billing_'\n  end\nend\n"
      app/models/billing/invoice.rb: "class Billing::Invoice < ApplicationRecord\nend\n"
      app/models/account.rb: "class Account < ApplicationRecord\nend\n"
      app/models/account/entry.rb: "class Account::Entry < ApplicationRecord\nend\n"
      lib/legacy.rb: "class Legacy < ActiveRecord::Base\n  self.table_name = 'tbl_old'\nend\n"
    expect:
      facts: {table: [sellers, posts_tags, billing_invoices, account_entries, tbl_old]}
      no_facts: {table: [vendors, invoices, entries, legacies]}
  - name: models-that-are-no-drift
    files:
      Gemfile: "gem 'rails'\n"
      db/schema.rb: "create_table \"vault_files\"\ncreate_view \"totals\", sql_definition: \"SELECT 1\"\n"
      lib/vault/file.rb: "class Vault::File < ApplicationRecord\nend\n"
      app/models/total.rb: "class Total < ApplicationRecord\nend\n"
      app/models/log_record.rb: "class LogRecord < ApplicationRecord\n  self.abstract_class = true\n  connects_to database: {writing: :logs}\nend\n"
      app/models/visit.rb: "class Visit < LogRecord\nend\n"
    expect:
      facts: {table: [vault_files, visits]}
      no_facts: {table: [files, totals]}
      databases: [{source_of_truth: db/schema.rb, drift: []}]
