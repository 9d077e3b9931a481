# yaml-language-server: $schema=../../docs/pack.schema.json
# The join tables of `has_and_belongs_to_many`.
defaults:
  roles: [source]
  emit:
    declared-table: {orm: active-record}

kinds:
  rails-association:
    about: The name of such an association.
    private: true
    attrs: {table: its join table if that is given, class: the model on the other side if that is given}

extractors:
  - id: active-record/associations
    files: ['**/app/models/**/*.rb']
    call: {name: has_and_belongs_to_many, args: {0: $NAME, class_name: '$CLASS?', join_table: '$TABLE?'}}
    emit: {rails-association: '{NAME|text}', table: '{TABLE|text}', class: "{CLASS|text|replace:'^::',''}"}

links:
  # The other side is looked for in the model's own namespaces first.
  - id: active-record/association-tables
    from: rails-association
    unless: {table: '(?s).+'}
    join:
      - {as: owner, kind: rails-model, in: around}
      - as: near
        kind: rails-model
        on: {namespace: "{owner.value|rewrite:'ruby-namespaces'|split:' '}"}
        if: class and near.class == class or not class and near.plural == value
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
