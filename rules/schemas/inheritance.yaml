# yaml-language-server: $schema=../../docs/pack.schema.json
# Follows class inheritance across files, for ORMs whose models are told by their ancestors.
#
# Other packs emit `orm-class` with `family` and `bases` (space-separated). A class that is known to be a model has `orm`, which passes
# down with `naming`, `strategy` and `inherited` (the nearest explicit `table`). `derived` marks a class below a concrete model.
links:
  # A base from another unit, such as a shared library, counts only where the unit has no class of that name.
  - id: inheritance/other-units
    from: orm-class
    unless: {orm: '.+'}
    join:
      - {as: own, kind: orm-class, on: &bases {value: "{bases|split:' '|not:value}", family: '{family}'}, take: none}
      - {as: parent, kind: orm-class, on: *bases, where: {parent.orm: '.+', parent.abstract: '.+'}, in: repo}
    set: &inherit
      orm: '{orm or parent.orm}'
      naming: '{naming or parent.naming}'
      strategy: '{strategy or parent.strategy}'
      inherited: '{parent.table or parent.inherited}'
      derived: "{not parent.abstract and 'yes' or parent.derived}"

  - id: inheritance/generation-1
    from: orm-class
    replaces: [inheritance/generation-2, inheritance/generation-3, inheritance/generation-4, inheritance/generation-5]
    join:
      - {as: parent, kind: orm-class, on: *bases, where: {parent.orm: '.+'}}
    set: *inherit
    repeat: true

tests:
  - name: models-through-several-bases
    files:
      app/models/application_record.rb: "class ApplicationRecord < ActiveRecord::Base\n  primary_abstract_class\nend\n"
      app/models/archive_record.rb: "class ArchiveRecord < ApplicationRecord\n  self.abstract_class = true\nend\n"
      app/models/letter.rb: "class Letter < ArchiveRecord\nend\n"
      app/models/postcard.rb: "class Postcard < Letter\nend\n"
      app/models/current.rb: "class Current < ActiveSupport::CurrentAttributes\nend\n"
    expect:
      facts: {table: [letters], model: [Letter, Postcard]}
      no_facts: {table: [postcards, archive_records, application_records], model: [Current, ArchiveRecord]}
  - name: models-any-number-of-bases-deep
    files:
      app/models/all.rb: |
        class Base1 < ActiveRecord::Base
          self.abstract_class = true
        end
        class Base2 < Base1
        end
        class Base3 < Base2
        end
        class Base4 < Base3
        end
        class Base5 < Base4
        end
        class Base6 < Base5
        end
        class Base7 < Base6
        end
        class Base8 < Base7
        end
    expect: {facts: {model: [Base8]}}

  - name: a-base-from-another-unit
    files:
      core/Gemfile: gem 'activerecord'
      core/app/models/core_record.rb: "class CoreRecord < ActiveRecord::Base\n  self.abstract_class = true\nend\n"
      shop/Gemfile: gem 'activerecord'
      shop/app/models/basket.rb: "class Basket < CoreRecord\nend\n"
    expect: {facts: {table: [baskets], model: [Basket]}}
