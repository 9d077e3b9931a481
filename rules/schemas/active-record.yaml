# yaml-language-server: $schema=../../docs/pack.schema.json
# Active Record's models and their tables. The default name is the plural of the class in snake case.
defaults:
  roles: [source]
  emit:
    model: {orm: active-record}
    declared-table: {orm: active-record}

kinds:
  rails-namespace:
    about: A class or module, as its declaration names it.
    private: true
    attrs:
      node: a reference to it
      path: its name from the top level
  rails-table-prefix:
    about: What the tables of a namespace's models start with.
    private: true
    attrs:
      path: that namespace
  rails-inflection:
    about: A word whose plural the application sets.
    private: true
    attrs:
      plural: that plural
      ending: it also holds at the end of a longer name
  rails-naming:
    about: '`singular` if tables are not pluralised, `patterns` if the application has plural rules of its own.'
    private: true
  rails-model:
    about: A model, by its name from the top level.
    private: true
    attrs:
      class: its own name
      namespace: what it lies in
      word: its own name in snake case
      plural: the plural of that
      table: its table, unless that is its parent's
      stem: what the tables of models inside it start with
      implied: the table follows from the rule
      guessed: something that the rule needs is out of sight
      elsewhere: it has a connection of its own
  rails-association:
    about: A `has_and_belongs_to_many`.
    private: true
    attrs:
      table: its join table, if it is given
      class: the model on the other side, if it is given

rewrites:
  # Only a whole name is uncountable, whereas the irregular endings hold for any name.
  rails-plural:
    - ['^(equipment|fish|information|jeans|money|police|rice|series|sheep|species|[lm]ice|oxen)$', '${1}']
    - ['(people|men|children|[it]a|octopi|viri)$', '${1}']
    - ['person$', 'people']
    - ['man$', 'men']
    - ['child$', 'children']
    - ['quiz$', 'quizzes']
    - ['^ox$', 'oxen']
    - ['^([lm])ouse$', '${1}ice']
    - ['(ind|matr|vert)[ei]x$', '${1}ices']
    - ['(alias|status|bus|buffalo|tomato|[cs]h|ss|x)$', '${1}es']
    - ['(qu|[^aeiouy])y$', '${1}ies']
    - ['([^f])fe$', '${1}ves']
    - ['([lr])f$', '${1}ves']
    - ['(s|^ax|^test)is$', '${1}es']
    - ['([it])um$', '${1}a']
    - ['(octop|vir)us$', '${1}i']
    - ['s?$', 's']

extractors:
  - id: active-record/classes
    files: ['**/app/models/**/*.rb']
    gate: '\bclass\s+[\w:]+\s*<'
    class: &class
      name: $CLASS
      base: $BASE
      all:
        - {optional: true, base: [ActiveRecord.Base, ApplicationRecord], as: $RECORD}
        - optional: true
          any:
            - field: {name: table_name, value: $TABLE}
            - function: {on: self, name: table_name, returns: $TABLE}
        - {optional: true, field: {name: table_name_prefix, value: $PREFIX}}
        - optional: true
          as: $ABSTRACT
          any:
            - field: {name: abstract_class, value: true}
            - has: primary_abstract_class
        # The connection of ApplicationRecord is the primary one.
        - optional: true
          as: $CONNECTED
          not: {name: ApplicationRecord}
          has: {kind: call, name: [connects_to, establish_connection]}
    emit: &model
      orm-class: '{CLASS}'
      family: ruby
      # Inheritance goes by the last segment, which for a library's `Base` says nothing.
      bases: "{BASE|drop:'::Base$'|name}"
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

  - id: active-record/table-prefixes
    languages: [ruby]
    function: {on: self, name: table_name_prefix, returns: $PREFIX}
    emit: {rails-table-prefix: '{PREFIX|text}'}

  - id: active-record/engines
    files: ['**/lib/**/*.rb']
    call: {name: isolate_namespace, args: {0: $MODULE}}
    let: {path: "{MODULE|replace:'^::',''}"}
    emit: {rails-table-prefix: "{path|replace:'::','_'|rewrite:'table-words'|lower}_", path: '{path}'}

  # Only the English inflections name tables.
  - id: active-record/inflections
    files: &config ['**/config/**/*.rb']
    call:
      any:
        - {name: irregular, args: {0: {kind: string, as: $WORD}, 1: {kind: string, as: $PLURAL}}}
        - {name: uncountable, args: {'*': {each: $UNCOUNTABLE}}}
        - {name: plural, args: {1: $PATTERN}}
      inside: {kind: call, name: inflections, args: {0: '$LOCALE?'}}
    if: not LOCALE or LOCALE|text == 'en'
    emit:
      - {rails-inflection: '{WORD|text|lower}', plural: '{PLURAL|text|lower}', ending: 'true'}
      - {rails-inflection: '{UNCOUNTABLE|text|lower}', plural: '{UNCOUNTABLE|text|lower}'}
      - {rails-naming: patterns, if: '{PATTERN}'}

  - id: active-record/singular-tables
    files: *config
    gate: pluralize_table_names
    syntax: {pattern: $CONFIG.pluralize_table_names = false}
    emit: {rails-naming: singular}

  - id: active-record/associations
    files: ['**/app/models/**/*.rb']
    call: {name: has_and_belongs_to_many, args: {0: $NAME, class_name: '$CLASS?', join_table: '$TABLE?'}}
    emit: {rails-association: '{NAME|text}', table: '{TABLE|text}', class: "{CLASS|text|replace:'^::',''}"}

links:
  - id: active-record/paths
    from: rails-namespace
    unless: {value: '::.*'}
    join: {as: outer, kind: rails-namespace, in: around, where: {outer.node|not:node: '(?s).+'}}
    set: {path: '{outer.path}::{value}'}
    repeat: true

  - id: active-record/prefix-owners
    from: rails-table-prefix
    unless: {path: '.+'}
    join: {as: owner, kind: rails-namespace, in: around}
    set: {path: '{owner.path}'}

  # A subclass shares its parent's table. The prefix is that of the nearest namespace that has one, else the class's own.
  - id: active-record/models
    from: orm-class
    where: {orm: active-record}
    unless: {abstract: '.+'}
    join:
      - {as: own, kind: rails-namespace, in: around}
      - {as: prefix, kind: rails-table-prefix, on: {path: "{own.path|rewrite:'ruby-namespaces'|split:' '}"}, take: optional}
      - {as: whole, kind: rails-inflection, on: {value: &word "{value|rewrite:'table-words'|lower}"}, take: optional}
      - as: last
        kind: rails-inflection
        on: {value: "{value|rewrite:'table-words'|lower|split:'_'|last}", ending: 'true'}
        take: optional
      - {as: singular, kind: rails-naming, on: {value: singular}, take: optional}
      - {as: patterns, kind: rails-naming, on: {value: patterns}, take: optional}
      - {as: dump, kind: rails-dump, take: optional}
    let:
      word: *word
      irregular: "{word|replace:'[^_]+$',''}{last.plural}"
      plural: "{whole.plural or irregular or word|rewrite_once:'rails-plural'}"
      ending: '{singular.value and word or plural}'
      start: "{prefix.value|or:naming|or:''}"
      default: '{start}{ending}'
      stem: '{start}{word}'
      given: '{table or not derived and inherited}'
      # A library's namespace may get its prefix from code that is not here, and the dump has the table anyway.
      unseen: "{dump.value and not file|keep:'(^|/)app/models/'}"
    emit:
      rails-model: '{own.path}'
      class: '{value}'
      namespace: '{own.path|match:''^(.+)::\w+$''}'
      word: '{word}'
      plural: '{ending}'
      table: '{given or not derived and default}'
      stem: '{given|expand|singular or not given and not derived and stem}'
      implied: '{not given and not derived}'
      guessed: "{not given and (unseen or patterns.value) and 'true'}"
      elsewhere: '{strategy}'

  # A model inside another starts with the singular of that one's table.
  - id: active-record/nested-models
    from: rails-model
    where: {implied: '.+'}
    join: {as: outer, kind: rails-model, on: {value: '{namespace}'}}
    set:
      table: '{outer.stem}_{plural}'
      stem: '{outer.stem}_{word}'
      guessed: "{(outer.guessed or not outer.stem) and 'true'}"
    repeat: true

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

  # The other side is looked for in the model's own namespaces first.
  - id: active-record/association-tables
    from: rails-association
    unless: {table: '(?s).+'}
    join:
      - {as: owner, kind: rails-model, in: around}
      - as: near
        kind: rails-model
        on: {namespace: "{owner.value|rewrite:'ruby-namespaces'|split:' '}"}
        where: {class and near.class == class or not class and near.plural == value: '.+'}
        take: optional
      - {as: named, kind: rails-model, on: {value: '{class}'}, take: optional}
      - {as: top, kind: rails-model, on: {plural: '{not class and value}'}, unless: {top.namespace: '.+'}, take: optional}
    let:
      pair: '{owner.table|expand} {(near.table or named.table or top.table)|expand}'
      first: "{pair|split:' '|sort|first}"
    emit:
      rails-join-table: '{first}'
      left: '{first}'
      right: "{pair|split:' '|sort|last}"
      guessed: '{owner.guessed or near.guessed or named.guessed or top.guessed}'

  # An association that nothing calls may outlive its table, so it speaks only where no migration or dump does.
  - id: active-record/implied-join-tables
    from: rails-join-table
    unless: {op: '.+'}
    join: &unmigrated {as: history, kind: migration-tool, on: {value: active-record}, take: none}
    emit: {declared-table: '{value}_{right}', implied: 'true', guessed: '{guessed}'}

  - id: active-record/named-join-tables
    from: rails-association
    join: *unmigrated
    emit: {declared-table: '{table}'}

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
      app/models/log_record.rb: "class LogRecord < ApplicationRecord\n  self.abstract_class = true\n  connects_to database: {writing: :logs}\nend\n"
      app/models/visit.rb: "class Visit < LogRecord\nend\n"
    expect:
      facts: {table: [vault_files, visits]}
      no_facts: {table: [files, totals]}
      databases: [{source_of_truth: db/schema.rb, drift: []}]
  - name: rails-plural-rules
    files:
      config/initializers/inflections.rb: |
        ActiveSupport::Inflector.inflections(:en) do |inflect|
          inflect.irregular "canal", "canales"
          inflect.uncountable %w[staff gear]
        end
        ActiveSupport::Inflector.inflections(:es) { |inflect| inflect.irregular "hotel", "hoteles" }
      app/models/all.rb: |
        class Feedback < ApplicationRecord; end
        class Equipment < ApplicationRecord; end
        class GymEquipment < ApplicationRecord; end
        class SalesPerson < ApplicationRecord; end
        class OrderStatus < ApplicationRecord; end
        class Analysis < ApplicationRecord; end
        class News < ApplicationRecord; end
        class SalesCanal < ApplicationRecord; end
        class Staff < ApplicationRecord; end
        class Hotel < ApplicationRecord; end
    expect:
      facts: {table: [feedbacks, equipment, gym_equipments, sales_people, order_statuses, analyses, news, sales_canales, staff, hotels]}
      matches: ['model:Staff[table=staff]']
  - name: rails-namespaces-come-from-the-code
    files:
      lib/blog/engine.rb: "module Blog\n  class Engine < Rails::Engine\n    isolate_namespace Blog\n  end\nend\n"
      app/models/all.rb: |
        module Blog
          module Drafts
            class Post < ApplicationRecord
              class Note < ApplicationRecord
                self.table_name = NOTES
              end
              class Edit < ApplicationRecord; end
            end
          end
        end
        NOTES = "remarks"
        class Ledger < ApplicationRecord
          def self.table_name
            Tenant.current.ledger
          end
        end
    expect:
      facts: {table: [blog_posts, remarks, blog_post_edits], model: [Ledger]}
      no_facts: {table: [posts, blog_post_notes, blog_edits, ledgers]}
  - name: rails-tables-in-the-singular
    files:
      config/application.rb: "Rails.application.configure { config.active_record.pluralize_table_names = false }\n"
      app/models/parcel.rb: "class Parcel < ApplicationRecord\nend\n"
    expect:
      facts: {table: [parcel]}
      no_facts: {table: [parcels]}
  - name: rails-plural-patterns-leave-it-to-the-migrations
    files:
      config/initializers/inflections.rb: "ActiveSupport::Inflector.inflections { |inflect| inflect.plural(/or$/, 'ores') }\n"
      app/models/autor.rb: "class Autor < ApplicationRecord\nend\n"
    expect:
      facts: {model: [Autor]}
      no_facts: {table: [autors]}
  - name: rails-tables-of-associations
    files:
      app/models/all.rb: |
        class ShopOrder < ApplicationRecord
          has_and_belongs_to_many :shop_products
          has_and_belongs_to_many :buyers, class_name: "Person"
          has_and_belongs_to_many :people, join_table: :watches
          has_and_belongs_to_many :strangers
        end
        class ShopProduct < ApplicationRecord; end
        class Person < ApplicationRecord; end
    expect:
      facts: {table: [shop_orders_products, people_shop_orders, watches]}
      no_facts: {table: [buyers_shop_orders, shop_orders_strangers]}
