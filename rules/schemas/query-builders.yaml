# yaml-language-server: $schema=../../docs/pack.schema.json
# Migrations written with a schema builder: Knex, Kysely, Sequelize, TypeORM, Lucid, node-pg-migrate and Doctrine.
defaults:
  languages: [javascript, typescript, php]
  roles: [source, generated]
  mentions: '[qQ]ueryInterface|[qQ]ueryRunner|\.schema\b|\bpgm\b|\$schema->|exports\.up\b|\bup\s*[:(]'

kinds:
  builder-step:
    about: A call of a schema builder, with its table as the source writes it.
    private: true
    like: table-step
    attrs:
      constant: the name that stands for the table, if it is one

extractors:
  - id: query-builders/tool
    exclude: &built ['**/dist/**', '**/build/**', '**/seeds/**', '**/seeders/**']
    mentions: '(?:create|drop|rename|alter)Table|(?i:(?:create|drop|alter|rename) table)'
    within: text
    regex: |-
      (?x) (?<typeorm>MigrationInterface) | (?<sequelize>[qQ]ueryInterface) | (?<kysely>\b[kK]ysely\b) | (?<knex>\b[kK]nex\b)
      | (?<mikro>@mikro-orm/migrations) | (?<doctrine>Doctrine\\(?:DBAL\\)?(?:Migrations|Schema\\Schema\b))
    emit:
      - {migration-tool: typeorm, if: '{typeorm}'}
      - {migration-tool: sequelize, if: '{sequelize}'}
      - {migration-tool: kysely, if: '{kysely}'}
      - {migration-tool: knex, if: '{knex}'}
      - {migration-tool: mikro-orm, if: '{mikro}'}
      - {migration-tool: doctrine, if: '{doctrine}'}

  # The calls of a chain all start at the same place, so each step stands where its table is named.
  - id: query-builders/steps
    exclude: *built
    gate: '(create|drop|rename|alter)Table'
    call:
      any:
        - name: {is: [createTable, createTableIfNotExists, createTableLike], as: $CREATE}
          on: $BUILDER
          args:
            0: &table
              - {kind: text, as: $TABLE}
              - {kind: object, keys: {tableName|name: $TABLE}}
              - {call: {name: Table, args: {name: $TABLE}}}
        - name: {is: [dropTable, dropTableIfExists], as: $DROP}
          on: $BUILDER
          args: {0: *table}
        - name: renameTable
          on: $BUILDER
          args: {0: *table, 1: [{kind: text, as: $TO}, {kind: object, keys: {tableName|name: $TO}}]}
        - name: renameTo
          args: {0: $TO}
          earlier: {name: alterTable, args: {0: $TABLE}}
    # In PHP only Doctrine's schema has these methods, and a migration receives it as `$schema`.
    if: file.language != 'php' or BUILDER == '$schema'
    emit:
      builder-step: '{TABLE|text}'
      constant: '{TABLE|name}'
      op: "{CREATE and 'create' or DROP and 'drop' or 'rename'}"
      to: '{TO|text}'
      at: '{TABLE|ref}'
      over: '{TABLE|ref}'

links:
  # A constant that no import leads to is left for names.yaml to look up.
  - id: query-builders/named-steps
    from: builder-step
    emit: {table-step: "{value|expand or constant|prefix:'<'|suffix:'>'}", op: '{op}', to: '{to}'}

tests:
  - name: knex-migrations
    files:
      migrations/20240101_start.js: |
        exports.up = (knex) => knex.schema.createTable('vendors', (t) => t.increments()).createTable('drafts', (t) => t.increments());
        exports.down = (knex) =>
          knex.schema.dropTable('vendors').dropTable('drafts');
      migrations/20240202_trim.js: |
        exports.down = async function (knex) {
          await knex.schema.renameTable('sellers', 'vendors');
        };
        exports.up = async function (knex) {
          await knex.schema.renameTable('vendors', 'sellers');
          await knex.schema.dropTableIfExists('drafts');
        };
      report.js: "document.createTable('summary', rows);\n"
    expect:
      matches: ['table:sellers[orm=knex]']
      no_facts: {table: [vendors, drafts, summary]}
  - name: kysely-and-typeorm-migrations
    files:
      a/migrations/1.ts: |
        export async function up(db: Kysely<any>): Promise<void> {
          await db.schema.createTable('person').addColumn('id', 'serial').execute();
          await db.schema.alterTable('person').renameTo('owner').execute();
        }
        export async function down(db: Kysely<any>): Promise<void> {
          await db.schema.dropTable('owner').execute();
        }
      b/migrations/1-Start.ts: |
        export class Start1 implements MigrationInterface {
          public async up(queryRunner: QueryRunner): Promise<void> {
            await queryRunner.createTable(new Table({ name: 'question', columns: [{ name: 'id' }] }));
            await queryRunner.query(`CREATE TABLE "answer" ("id" SERIAL NOT NULL)`);
          }
          public async down(queryRunner: QueryRunner): Promise<void> {
            await queryRunner.query(`DROP TABLE "answer"`);
            await queryRunner.dropTable('question');
          }
        }
    expect:
      matches: ['table:owner[orm=kysely]', 'table:question[orm=typeorm]', 'table:answer[orm=typeorm]']
      no_facts: {table: [person, id]}
  - name: steps-of-a-chain-run-in-order
    files:
      migrations/1.js: |
        exports.up = (knex) => knex.schema.createTable('stock', columns).renameTable('stock', 'goods')
          .createTable('scrap', columns).dropTable('scrap');
    expect: {facts: {table: [goods]}, no_facts: {table: [stock, scrap]}}
  - name: tables-named-in-objects
    files:
      migrations/1.js: |
        exports.up = async (queryInterface, queryRunner) => {
          await queryInterface.createTable({ schema: 'shop', tableName: 'carts' }, { name: 'text' });
          await queryInterface.renameTable({ tableName: 'carts' }, { tableName: 'baskets' });
          await queryRunner.createTable(new Table({ columns: [{ name: 'id' }], name: 'tills' }));
        };
      migrations/Version1.php: |
        <?php
        use Doctrine\Migrations\AbstractMigration;
        final class Version1 extends AbstractMigration {
          private const TABLE = 'receipts';
          public function up(Schema $schema): void { $schema->createTable(self::TABLE); $this->report->createTable('summary'); }
        }
    expect: {facts: {table: [baskets, tills, receipts]}, no_facts: {table: [carts, text, id, summary]}}
