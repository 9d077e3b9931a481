# yaml-language-server: $schema=../../docs/pack.schema.json
# Ecto's schemas, migrations and structure dump.
kinds:
  ecto-function:
    about: A function of a migration, over its whole text.
    private: true
    attrs:
      names: the names that its code uses, with spaces between
      runs: migrating up reaches it

extractors:
  - id: ecto/schemas
    languages: [elixir]
    exclude: ['**/migrations/**']
    roles: [source]
    gate: 'schema[ (]"'
    section: {from: '\bdefmodule\s+(?:\w+\.)*(?<module>\w+)', to: '\bdefmodule\s'}
    regex: '^[ \t]*(?:typed_)?schema[ (]"(?<table>\w+)"\)?\s+do\b'
    emit:
      - {model: '{module}', orm: ecto}
      - {declared-table: '{table}', model: '{module}', orm: ecto}

  - id: ecto/steps
    files: &migrations ['**/*migrations/*.exs']
    roles: [source]
    regex: |-
      (?x) \b(?<op>create|drop|rename) (?:_if_not_exists|_if_exists)? [\x20(]\s* table (?:\(\s*|\x20+) [:"](?<name>\w+)
      (?:[^()\n]*\sdo\b | [^()]* \) | $)
      (?: \s*,\s* to:\s* table\(\s* [:"](?<to>\w+) )?
    emit: {table-step: '{name}', op: '{op}', to: '{to}'}

  - id: ecto/migration-files
    files: *migrations
    roles: [source]
    emit: {migration-tool: ecto}

  # The second argument of execute is its rollback.
  - id: ecto/rollback-argument
    files: *migrations
    roles: [source]
    regex: '\bexecute[ (]\s*(?:"""(?s:.*?)"""|"[^"\n]+")\s*,\s*(?<down>"""(?s:.*?)"""|"[^"\n]+")'
    emit: {unapplied-range: rollback, over: '{down|ref}'}

  - id: ecto/functions
    files: *migrations
    roles: [source]
    section: {from: '^[ \t]*defp?\s+(?<name>\w+[?!]?)', to: '^[ \t]*def(?:p|module|macrop?)?\s'}
    regex: '(?s).+'
    let:
      code: |-
        {match|replace:'(?s)""".*?"""|"(?:[^"\\]|\\.)*"|:\w+|\w+:\s',' '}
    emit:
      ecto-function: '{name}'
      names: "{code|match:'\\w+[?!]?'|distinct|join:' '}"
      runs: "{name|keep:'^(up|change|after_begin|before_commit)$'|then:'true'}"

  - id: ecto/structure
    files: ['**/priv/*/structure.sql']
    roles: [source, generated]
    emit:
      - {migration-tool: ecto, authority: artifact}
      - {schema-current: ecto}

links:
  - id: ecto/called-functions
    from: ecto-function
    unless: {runs: 'true'}
    join:
      - {as: caller, kind: ecto-function, on: {runs: 'true'}, if: "caller.names|split:' '|is:value", in: file}
    set: {runs: 'true'}
    repeat: true

  # `down`, its helpers and whatever nothing calls. A file without a callback holds helpers for other files.
  - id: ecto/functions-that-do-not-run
    from: ecto-function
    unless: {runs: 'true'}
    join:
      - {as: callback, kind: ecto-function, on: {runs: 'true'}, in: file}
    emit: {unapplied-range: rollback}

tests:
  - name: ecto-schemas-and-migrations
    files:
      lib/shop/order.ex: |
        defmodule Shop.Order do
          schema "orders" do
          end
        end
        defmodule Shop.Address do
          embedded_schema do
          end
        end
      priv/repo/migrations/20260101_start.exs: |
        defmodule Shop.Repo.Migrations.Start do
          use Ecto.Migration
          def up do
            create table(:vendors, primary_key: false) do
            end
            rename table(:vendors), to: table(:sellers)
            rename table(:sellers), :name, to: :title
            execute "CREATE TABLE rates (id int)", "DROP TABLE rates"
          end
          def down do
            drop table(:sellers)
          end
        end
    expect:
      facts: {table: [orders, sellers], model: [Order]}
      no_facts: {table: [vendors, title], model: [Address]}
      matches: ['model:Order[table=orders]']
  - name: ecto-structure-dump
    files:
      priv/repo/structure.sql: CREATE TABLE public.sellers (id bigint);
      priv/repo/migrations/1_start.exs: "create table(:drafts) do\nend\n"
    expect:
      matches: ['table:sellers[authority=artifact]']
      no_facts: {table: [drafts]}
  - name: a-table-without-parentheses
    files:
      priv/repo/migrations/1_start.exs: "create table :parcels do\n  add :depot_id, references(:depots)\nend\n"
    expect:
      facts: {table: [parcels]}
      no_facts: {table: [depots]}
  - name: only-what-migrating-up-reaches
    why: Ecto calls up or change, so down, its helpers and a function that nothing calls leave the schema alone.
    files:
      priv/repo/migrations/1_start.exs: |
        defmodule Shop.Repo.Migrations.Start do
          def up() do
            create_if_not_exists table(:parcels)
            places()
          end
          def down() do
            drop_if_exists(table(:parcels))
            restore()
          end
          def undo, do: drop(table("depots"))
          defp places, do: depots()
          defp depots do
            create(table(:depots))
          end
          defp restore do
            create_if_not_exists table(:drafts)
          end
        end
    expect:
      facts: {table: [parcels, depots]}
      no_facts: {table: [drafts]}
