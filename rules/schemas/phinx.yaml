# yaml-language-server: $schema=../../docs/pack.schema.json
# Migrations of Phinx and CakePHP. `table()` gives an object, and a later call on it says what becomes of the table.
defaults:
  languages: [php]
  roles: [source]
  mentions: 'Phinx\\Migration|Migrations\\(Abstract|Base)Migration|extends AbstractMigration'

kinds:
  phinx-table:
    about: The table that a call of `table()` stands for.
    private: true
    attrs:
      object: a reference to that call
  phinx-action:
    about: A call of `create`, `save`, `drop` or `rename`.
    private: true
    attrs:
      object: a reference to what it is called on
      to: the new name

extractors:
  - id: phinx/tables
    gate: &tables '->\s*table\s*\('
    call: {on: this, name: table, args: {0|tableName: $TABLE}}
    emit:
      - {phinx-table: '{TABLE|text}', object: '{match|ref}'}
      - {migration-tool: phinx}

  # A table's methods return the table.
  - id: phinx/chains
    gate: *tables
    call: {on: $OBJECT, not: {on: this}}
    emit: {symbol: '{match|ref}', to: '{OBJECT|ref}'}

  - id: phinx/steps
    gate: *tables
    call: {on: $OBJECT, name: {is: [create, save, drop, rename], as: $VERB}, args: {0: '$NEW?'}}
    emit: {phinx-action: '{VERB}', object: '{OBJECT|ref}', to: '{NEW|text}'}

  - id: phinx/dropped-tables
    call: {on: this, name: dropTable, args: {0: $TABLE}}
    emit: {table-step: '{TABLE|text}', op: drop}

links:
  - id: phinx/table-objects
    from: phinx-table
    set: {object: '{object|resolve}'}

  - id: phinx/action-objects
    from: phinx-action
    set: {object: '{object|resolve}'}

  # `save` creates a table that is not there, but also carries out a pending `drop` or `rename`.
  - id: phinx/actions
    from: phinx-action
    join:
      - {as: table, kind: phinx-table, on: {object: '{object}'}, in: file}
      - {as: pending, kind: phinx-action, on: {object: '{object}'}, where: {pending.value: drop|rename}, in: file, take: optional}
    if: value != 'save' or not pending.value
    emit: {table-step: '{table.value}', op: "{value == 'save' and 'create' or value}", to: '{to}'}

tests:
  - name: phinx-migrations
    files:
      db/migrations/20240101000000_start.php: |
        <?php
        use Phinx\Migration\AbstractMigration;
        final class Start extends AbstractMigration {
            public function up(): void {
                $table = $this->table('vendors', ['id' => false]);
                $table->addColumn('name', 'string');
                $table->create();
                $this->table('drafts')->addColumn('body', 'text')->create();
                $this->table('foreign')->addColumn('note', 'text')->update();
            }
            public function down(): void {
                $this->table('vendors')->drop()->save();
            }
        }
      db/migrations/20240201000000_tidy.php: |
        <?php
        use Phinx\Migration\AbstractMigration;
        final class Tidy extends AbstractMigration {
            public function change(): void {
                $this->table('vendors')->rename('sellers')->update();
                $this->table('drafts')->drop()->save();
            }
        }
    expect:
      facts: {table: [sellers]}
      no_facts: {table: [vendors, drafts, foreign]}
  - name: phinx-calls-belong-to-their-table
    files:
      db/migrations/20240101000000_start.php: |
        <?php
        use Phinx\Migration\AbstractMigration;
        final class Start extends AbstractMigration {
            public function up(): void {
                $parcels = $this->table('parcels')->addColumn('code', 'string');
                $foreign = $this->table('foreign');
                $parcels->addIndex('code')->create();
                $foreign->update();
                $this->table('depots')->addColumn('name', 'string')->save();
                $this->table('drafts')->create();
                $this->dropTable('drafts');
            }
            public function down(): void { $this->table('parcels')->drop()->save(); }
        }
    expect:
      facts: {table: [parcels, depots]}
      no_facts: {table: [foreign, drafts]}
