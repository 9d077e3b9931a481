# yaml-language-server: $schema=../../docs/pack.schema.json
# Migrations written with a schema builder: Knex, Kysely, Sequelize, TypeORM, Lucid, node-pg-migrate and Doctrine.
extractors:
  - id: query-builders/tool
    languages: &languages [javascript, typescript, php]
    exclude: &built ['**/dist/**', '**/build/**', '**/seeds/**', '**/seeders/**']
    roles: &roles [source, generated]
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

  - id: query-builders/steps
    languages: *languages
    exclude: *built
    roles: *roles
    mentions: '[qQ]ueryInterface|[qQ]ueryRunner|\.schema\b|\bpgm\b|\$schema->|exports\.up\b|\bup\s*[:(]'
    gate: '(create|drop|rename|alter)Table'
    regex:
      - |-
        (?x) (?:\.|\$schema->) (?<op>create|drop)Table (?:IfNotExists|IfExists|Like)? \(\s*
        (?: (?:new\s+Table\(\s*)? \{ [^{}\[\]]*? \b(?:name|tableName) \s*:\s* )? (?<name>[^,(){}]+|`[^`]+`) [,)}]
      - '(?:\.|\$schema->)(?<op>rename)Table\(\s*(?<name>[^,()]+),\s*(?<to>[^,()]+)[,)]'
      - '\.alterTable\(\s*(?<name>[^,()]+)\)\s*\.(?<op>rename)To\(\s*(?<to>[^,()]+)\)'
    emit: {table-step: "{name|rewrite:'table-argument'}", op: '{op}', to: "{to|rewrite:'table-argument'}"}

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
