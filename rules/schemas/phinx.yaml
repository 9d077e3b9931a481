# yaml-language-server: $schema=../../docs/pack.schema.json
# Migrations of Phinx and CakePHP, Yii and CodeIgniter.
extractors:
  # A statement ends in the call that carries it out, or keeps the table in a variable for later statements.
  - id: phinx/steps
    languages: [php]
    roles: [source]
    mentions: 'Phinx\\Migration|Migrations\\(Abstract|Base)Migration|extends AbstractMigration'
    gate: '->table\('
    section: {from: '\$this\s*->table\(', to: '\$this\s*->table\(|\bfunction\s'}
    regex: '\A\$this\s*->table\(\s*(?<name>[^,()]+)[,)](?<rest>(?s:.*))'
    let:
      to: '{rest|match:''->rename\(\s*([^,()]+)\)''|first|rewrite:''table-argument''}'
      op: '{rest|match:''->(create|drop|rename)\(''|first}'
    emit:
      - {table-step: "{name|rewrite:'table-argument'}", if: '{op}', op: '{op}', to: '{to}'}
      - {migration-tool: phinx}

  - id: yii/steps
    languages: [php]
    roles: [source]
    mentions: 'yii\\db\\Migration|CDbMigration|Phinx\\Migration'
    regex: '\$this->(?<op>create|drop|rename)Table\(\s*(?<name>[^,()]+)(?:,\s*(?<to>["''][^,()]+)\)|[,)])'
    emit:
      table-step: "{name|replace:'[{}%]',''|rewrite:'table-argument'}"
      op: '{op}'
      to: "{op|is:'rename'|then:to|replace:'[{}%]',''|trim}"

  - id: codeigniter/steps
    languages: [php]
    roles: [source]
    mentions: 'forge->'
    regex: 'forge->(?<op>create|drop|rename)(?:Table|_table)\(\s*(?<name>[^,()]+)(?:,\s*(?<to>["''][^,()]+)\)|[,)])'
    emit: {table-step: "{name|rewrite:'table-argument'}", op: '{op}', to: "{op|is:'rename'|then:to|trim}"}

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
  - name: yii-and-codeigniter
    files:
      migrations/m240101_000000_start.php: |
        <?php
        class m240101_000000_start extends \yii\db\Migration {
            public function safeUp() { $this->createTable('{{%parcel}}', ['id' => $this->primaryKey()]); }
            public function safeDown() { $this->dropTable('{{%parcel}}'); }
        }
      app/Database/Migrations/2024-01-01-000000_Start.php: |
        <?php
        class Start extends Migration {
            public function up() { $this->forge->createTable('depots', true); }
            public function down() { $this->forge->createTable('legacy'); }
        }
    expect:
      facts: {table: [parcel, depots]}
      no_facts: {table: [legacy]}
