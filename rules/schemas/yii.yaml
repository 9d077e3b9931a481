# yaml-language-server: $schema=../../docs/pack.schema.json
# Migrations of Yii and CodeIgniter, where one call creates, drops or renames a table.
defaults:
  languages: [php]
  roles: [source]

kinds:
  yii-step:
    about: A `table-step` whose names may be written as `{{%name}}`.
    private: true
    attrs:
      op: what it does
      to: the new name

extractors:
  - id: yii/steps
    mentions: 'yii\\db\\Migration|CDbMigration'
    call:
      on: this
      any: &steps
        - {name: [createTable, create_table], args: {0: $CREATED}}
        - {name: [dropTable, drop_table], args: {0: $DROPPED}}
        - {name: [renameTable, rename_table], args: {0: $OLD, 1: $NEW}}
    emit:
      - {yii-step: '{CREATED|text}', op: create}
      - {yii-step: '{DROPPED|text}', op: drop}
      - {yii-step: '{OLD|text}', op: rename, to: '{NEW|text}'}

  - id: codeigniter/steps
    mentions: 'forge\s*->'
    call: {on: [forge, dbforge], any: *steps}
    emit:
      - {table-step: '{CREATED|text}', op: create}
      - {table-step: '{DROPPED|text}', op: drop}
      - {table-step: '{OLD|text}', op: rename, to: '{NEW|text}'}

links:
  # The braces ask for quoting, and the percent sign for the connection's prefix.
  - id: yii/names
    from: yii-step
    emit: {table-step: "{value|expand|replace:'[{}%]',''}", op: '{op}', to: "{to|expand|replace:'[{}%]',''}"}

tests:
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
  - name: yii-renames-through-constants
    files:
      migrations/m240101_000000_start.php: |
        <?php
        class m240101_000000_start extends \yii\db\Migration {
            const SELLERS = '{{%seller}}';
            public function safeUp() {
                $this->createTable('{{%vendor}}', []);
                $this->renameTable('{{%vendor}}', self::SELLERS);
            }
        }
    expect:
      facts: {table: [seller]}
      no_facts: {table: [vendor]}
