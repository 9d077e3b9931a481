# yaml-language-server: $schema=../../docs/pack.schema.json
# What Active Record's migrations and Ruby dumps do to tables. Sequel's migrations use the same words.
defaults:
  roles: [source, generated]

kinds:
  rails-join-table:
    about: The first, in alphabetical order, of two tables that a join table is named after.
    private: true
    attrs:
      left: that name, without the words that both start with
      right: the other name, likewise
      op: what a migration does to it; an association has none
      guessed: one of the names is not certain

extractors:
  - id: active-record/migration-files
    files: &migrations ['**/db/**/*.rb', '**/migrate/*.rb', '**/migrations/*.rb']
    exclude: ['**/db/*schema.rb']
    mentions: '\bActiveRecord::Migration\b'
    emit: {migration-tool: active-record}

  - id: active-record/steps
    files: *migrations
    exclude: &unapplied ['**/templates/**', '**/seeds.rb', '**/seeds/**']
    call:
      any:
        - name: [create_table, 'create_table?', 'create_table!', create_virtual_table]
          args: {0: $CREATED}
          not: {args: {temporary: true}}
        - {name: [drop_table, 'drop_table?'], args: {'*': $DROPPED}}
        - {name: drop_virtual_table, args: {0: $DROPPED}}
        - {name: rename_table, args: {0: $OLD, 1: $NEW}}
    emit:
      - {table-step: '{CREATED|text}', op: create}
      - {table-step: '{DROPPED|text}', op: drop}
      - {table-step: '{OLD|text}', op: rename, to: '{NEW|text}'}

  - id: active-record/join-steps
    files: *migrations
    exclude: *unapplied
    call:
      name: {is: [create_join_table, drop_join_table], as: $VERB}
      args: {0: $ONE, 1: $OTHER, table_name: '$TABLE?'}
      all:
        - {optional: true, args: {0: {kind: string}, 1: {kind: string}}, as: $LITERAL}
    let:
      op: "{VERB == 'create_join_table' and 'create' or 'drop'}"
      pair: '{ONE|text} {OTHER|text}'
      first: "{pair|split:' '|sort|first}"
    emit:
      - {table-step: '{TABLE|text}', op: '{op}'}
      - {rails-join-table: '{first}', if: '{LITERAL and not TABLE}', left: '{first}', right: "{pair|split:' '|sort|last}", op: '{op}'}

links:
  # The words that both names start with are written once: shop_orders and shop_products give shop_orders_products.
  - id: active-record/shared-words
    from: rails-join-table
    if: left|match:'^([^_]*_).' and left|match:'^([^_]*_).' == right|match:'^([^_]*_).'
    set: {left: "{left|replace:'^[^_]*_',''}", right: "{right|replace:'^[^_]*_',''}"}
    repeat: true

  - id: active-record/join-tables
    from: rails-join-table
    where: {op: '.+'}
    emit: {table-step: '{value}_{right}', op: '{op}'}

tests:
  - name: rails-join-tables-in-migrations
    files:
      db/migrate/1_start.rb: |
        class Start < ActiveRecord::Migration[8.0]
          def change
            create_join_table :music_live_records, :music_live_artists
            create_join_table :parts, :part_lists
            create_join_table :users, :teams,
              table_name: :memberships
            create_join_table :tags, :posts
            drop_join_table :posts, :tags
          end
        end
    expect:
      facts: {table: [music_live_artists_records, part_lists_parts, memberships]}
      no_facts: {table: [music_live_artists_music_live_records, teams_users, posts_tags]}
  - name: rails-steps-are-calls
    files:
      db/migrate/1_start.rb: |
        class Start < ActiveRecord::Migration[8.0]
          LEDGER = "ledgers".freeze
          def up
            create_table LEDGER
            create_table :notes
            create_table :drafts
            create_table :scratch,
              temporary: true
            create_table "#{tenant}_files"
            drop_table :notes, :drafts, if_exists: true
            reversible { |way| way.up { create_table :depots } }
          end
          def down; drop_table LEDGER; end
        end
    expect:
      facts: {table: [ledgers, depots]}
      no_facts: {table: [notes, drafts, scratch, _files]}
