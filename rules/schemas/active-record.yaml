# yaml-language-server: $schema=../../docs/pack.schema.json
# Which classes are Active Record's models.
defaults:
  roles: [source]
  emit:
    model: {orm: active-record}
    declared-table: {orm: active-record}

kinds:
  rails-namespace:
    about: A class or module, as its declaration names it.
    private: true
    attrs: {node: a reference to it, path: its name from the top level, scope: that of the class or module around it}
  rails-class:
    about: A class that may be a model. Its attributes are those of an `orm-class`.
    private: true
    attrs:
      superclass: as it is written
      word: its name in snake case
      orm: it extends Active Record's base class
      abstract: it has no table
      table: its `table_name`
      naming: its `table_name_prefix`
      strategy: it has a connection of its own

extractors:
  - id: active-record/classes
    files: ['**/app/models/**/*.rb']
    gate: '\bclass\s+[\w:]+\s*<'
    class: &class
      name: $CLASS
      superclass: [{is: [ActiveRecord.Base, ApplicationRecord], as: $RECORD}, $BASE]
      all:
        - {optional: true, any: [{field: {name: table_name, value: $TABLE}}, {function: {on: self, name: table_name, returns: $TABLE}}]}
        - {optional: true, field: {name: table_name_prefix, value: $PREFIX}}
        - {optional: true, as: $ABSTRACT, any: [{field: {name: abstract_class, value: true}}, {has: primary_abstract_class}]}
        # The connection of ApplicationRecord is the primary one.
        - {optional: true, as: $CONNECTED, not: {name: ApplicationRecord}, has: {kind: call, name: [connects_to, establish_connection]}}
    emit: &model
      rails-class: '{CLASS}'
      superclass: '{RECORD or BASE}'
      word: "{CLASS|rewrite:'table-words'|lower}"
      orm: "{RECORD and 'active-record'}"
      abstract: "{ABSTRACT and 'true'}"
      table: '{TABLE|text}'
      naming: '{PREFIX|text}'
      strategy: "{CONNECTED and 'own-database'}"

  - id: active-record/other-classes
    languages: [ruby]
    exclude: ['**/app/models/**', '**/db/**', '**/migrate/**', '**/templates/**']
    mentions: '<\s*(::)?(ApplicationRecord|ActiveRecord::Base)\b'
    class: *class
    emit: *model

  - id: active-record/namespaces
    languages: [ruby]
    along: true
    class: {name: $NAME, on: '$SCOPE?'}
    let: {written: "{SCOPE|suffix:'::'|suffix:NAME or NAME}"}
    emit: {rails-namespace: '{written}', path: "{written|replace:'^::',''}", node: '{match|ref}'}

links:
  - id: active-record/paths
    from: rails-namespace
    unless: {value: '::.*'}
    join: {as: outer, kind: rails-namespace, in: around, if: outer.node != node}
    set: {path: '{outer.path}::{value}', scope: '{outer.path}'}
    repeat: true

  # Ruby looks a superclass up in the namespaces around the declaration, then at the top level.
  - id: active-record/superclasses
    from: rails-class
    join:
      - {as: own, kind: rails-namespace, in: around}
      - as: near
        kind: rails-namespace
        on: {path: "{own.scope|rewrite:'ruby-namespaces'|split:' '}::{superclass}"}
        if: near.path != own.path
        in: repo
        take: optional
    emit: {orm-class: '{own.path}', copy: true, family: ruby, bases: "{near.path or superclass|replace:'^::',''}"}

  - id: active-record/tables
    from: rails-model
    emit:
      - {model: '{class}'}
      - declared-table: '{table}'
        model: '{class}'
        implied: '{implied}'
        guessed: '{guessed}'
        authority: source
        form: "{not elsewhere and 'models'}"

tests:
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
      app/models/log_record.rb: |
        class LogRecord < ApplicationRecord
          self.abstract_class = true
          connects_to database: {writing: :logs}
        end
      app/models/visit.rb: "class Visit < LogRecord\nend\n"
    expect:
      facts: {table: [vault_files, visits]}
      no_facts: {table: [files, totals]}
      databases: [{source_of_truth: db/schema.rb, drift: []}]
  - name: rails-superclasses-are-looked-up-as-ruby-does
    files:
      app/models/all.rb: |
        class Report < ApplicationRecord; end
        module Audit
          class Base < ApplicationRecord
            self.abstract_class = true
          end
          class Report < Base
            self.table_name = "findings"
          end
          class Yearly < Report; end
          class Public < ::Report; end
        end
        class Audit::Summary < Report; end
        class Trail < Audit::Base; end
        class Filter < Forms::Base; end
        class Chart < Graphs::Report; end
    expect:
      matches: ['model:Yearly[table=findings]', 'model:Public[table=reports]', 'model:Summary[table=reports]', 'model:Trail[table=trails]']
      no_facts: {model: [Filter, Chart, Base]}
