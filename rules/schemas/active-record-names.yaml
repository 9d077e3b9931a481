# yaml-language-server: $schema=../../docs/pack.schema.json
# The table of an Active Record model. The default name is the plural of the class in snake case.
defaults:
  roles: [source]

kinds:
  rails-table-prefix: {about: What the tables of a namespace's models start with., private: true, attrs: {path: that namespace}}
  rails-inflection:
    about: A word whose plural the application sets.
    private: true
    attrs: {plural: that plural, ending: it also holds at the end of a longer name}
  rails-naming:
    about: '`singular` if tables are not pluralised, `patterns` if the application has plural rules of its own.'
    private: true
  rails-model:
    about: A model, by its name from the top level.
    private: true
    attrs:
      class: its own name
      namespace: what it lies in
      parent: the model whose table it shares
      word: its own name in snake case
      plural: the plural of that
      table: its table
      stem: what the tables of models inside it start with
      implied: the table follows from the rule
      guessed: something that the rule needs is out of sight
      elsewhere: it has a connection of its own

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
    call: {name: pluralize_table_names, parent: {value: false}}
    emit: {rails-naming: singular}

links:
  - id: active-record/prefix-owners
    from: rails-table-prefix
    unless: {path: '.+'}
    join: {as: owner, kind: rails-namespace, in: around}
    set: {path: '{owner.path}'}

  # The prefix is that of the nearest namespace that has one, else the class's own.
  - id: active-record/models
    from: orm-class
    where: {orm: active-record}
    unless: {abstract: '.+'}
    join:
      - {as: prefix, kind: rails-table-prefix, on: {path: "{value|rewrite:'ruby-namespaces'|split:' '}"}, take: optional}
      - {as: whole, kind: rails-inflection, on: {value: '{word}'}, take: optional}
      - {as: last, kind: rails-inflection, on: {value: "{word|split:'_'|last}", ending: 'true'}, take: optional}
      - {as: singular, kind: rails-naming, on: {value: singular}, take: optional}
      - {as: patterns, kind: rails-naming, on: {value: patterns}, take: optional}
      - {as: dump, kind: rails-dump, take: optional}
    let:
      irregular: "{word|replace:'[^_]+$',''}{last.plural}"
      plural: "{singular.value and word or whole.plural or irregular or word|rewrite_once:'rails-plural'}"
      start: "{prefix.value or naming or ''}"
      given: '{table or not derived and inherited}'
      implied: '{not given and not derived}'
      # A library's namespace may get its prefix from code that is not here, and the dump has the table anyway.
      unseen: "{dump.value and not file|keep:'(^|/)app/models/'}"
    emit:
      rails-model: '{value}'
      class: '{value|name}'
      namespace: '{value|match:''^(.+)::\w+$''}'
      parent: '{derived and not table and bases}'
      word: '{word}'
      plural: '{plural}'
      table: '{given or implied and plural|prefix:start}'
      stem: '{given|expand|singular or implied and word|prefix:start}'
      implied: '{implied}'
      guessed: "{implied and (unseen or patterns.value) and 'true'}"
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

  - id: active-record/single-table-inheritance
    from: rails-model
    join: {as: base, kind: rails-model, on: {value: '{parent}'}}
    set: {table: '{base.table}', implied: '{base.implied}', guessed: '{base.guessed}'}
    repeat: true

tests:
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
        module Billing
          def self.table_name_prefix = "pay_"
        end
        class Billing::Invoice < ApplicationRecord; end
        NOTES = "remarks"
        class Ledger < ApplicationRecord
          def self.table_name
            Tenant.current.ledger
          end
        end
    expect:
      facts: {table: [blog_posts, remarks, blog_post_edits, pay_invoices], model: [Ledger]}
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
  - name: rails-subclasses-share-a-table
    files:
      app/models/all.rb: |
        class Vehicle < ApplicationRecord; end
        class Vehicle::Car < Vehicle; end
        class Taxi < Vehicle::Car; end
        class Boat < Vehicle
          self.table_name = "vessels"
        end
        class Ferry < Boat; end
    expect:
      matches: ['model:Car[table=vehicles]', 'model:Taxi[table=vehicles]', 'model:Ferry[table=vessels]']
      no_facts: {table: [cars, vehicle_cars, taxis, boats, ferries]}
