# yaml-language-server: $schema=../../docs/pack.schema.json
# Prisma's models and tables: schema files and folders, implicit join tables, and the contracts of Prisma 8.
defaults:
  roles: [source]
  emit:
    model: {orm: prisma}
    declared-table: {orm: prisma, authority: artifact}

kinds:
  model:
    attrs:
      authority: what sort of file defines it, if not source code
  prisma-location: {about: Where the schema is said to lie., private: true, attrs: {flag: only a script says so}}
  prisma-named: {about: A schema file at such a location., private: true}
  prisma-datasource: {about: 'The engine of a datasource, or `unknown`.'}
  prisma-model: {about: A model., private: true, attrs: {mapped: the name in its `@@map`}}
  prisma-list:
    about: A model with a field that lists another.
    private: true
    attrs: {field: its name, type: the other model, relation: the relation's name}
  prisma-migration: {about: A migration's file., private: true}

rewrites:
  prisma-engine:
    - ['^postgresql$', postgres]
    - ['^mongo$', mongodb]

extractors:
  - id: prisma/config-location
    files: ['**/prisma.config.*', '**/prisma7.config.*', '**/.config/prisma.*']
    object:
      keys:
        schema|contract: [{kind: string, as: $PARTS}, {args: {'*': {kind: string, as: $PARTS, together: true}}}]
    emit: {prisma-location: "{PARTS|text|join:'/'|path}"}

  - id: prisma/manifest-location
    files: ['**/package.json']
    gate: prisma
    lenient: true
    select: $.prisma.schema
    emit: {prisma-location: '{value|path}'}

  - id: prisma/flag-location
    files: ['**/package.json']
    within: raw
    regex: 'prisma [^"&|;\n]*--schema[= ](?<path>[\w./@-]+)'
    emit: {prisma-location: '{path|path}', flag: 'true'}

  - id: prisma/named-files
    named_by: prisma-location
    path: &schema-file '\.(prisma|psl)$'
    emit: {prisma-named: '{file}'}

  - id: prisma/datasource
    files: &schemas ['**/*.prisma', '**/contract.psl']
    exclude: &copies ['**/migrations/**', '**/generated/**', '**/.prisma/**']
    named_by: prisma-location
    path: *schema-file
    language: prisma
    regex: '^[ \t]*datasource\s+\w+\s*\{'
    extent: braces
    emit: {prisma-datasource: '{block|match:''provider\s*=\s*"(\w+)"''|rewrite:''prisma-engine'' or ''unknown''}'}

  - id: prisma/models
    files: *schemas
    exclude: *copies
    named_by: prisma-location
    path: *schema-file
    language: prisma
    regex: '^[ \t]*model\s+(?<name>\w+)\s*\{'
    extent: braces
    emit: {prisma-model: '{name}', mapped: '{block|match:''@@map\(\s*(?:name\s*:\s*)?"([^"]+)"''|first}'}

  - id: prisma/list-fields
    files: *schemas
    exclude: *copies
    named_by: prisma-location
    path: *schema-file
    language: prisma
    section: {from: '^[ \t]*model\s+(?<model>\w+)\s*\{', extent: braces}
    regex: '^[ \t]*(?<field>\w+)[ \t]+(?<type>\w+)\[\](?<rest>.*)'
    unless: {rest: '.*\bfields\s*:.*', type: String|Int|Json}
    emit:
      prisma-list: '{model}'
      field: '{field}'
      type: '{type}'
      relation: '{rest|match:''@relation\(\s*(?:name\s*:\s*)?"([^"]+)"''}'

  - id: prisma/typescript-contract
    named_by: prisma-location
    path: '\.[cm]?ts$'
    mentions: contract-builder
    call:
      name: model
      args: {0: {kind: string, as: $NAME}, table|collection: '$TABLE?'}
      later: {optional: true, args: {0: {any: [&storage {keys: {table|collection: $TABLE}}, {returns: *storage}]}}}
    emit:
      - {model: '{NAME|text}'}
      - {declared-table: '{(TABLE or NAME)|text}', model: '{NAME|text}', authority: source, form: models}

  - id: prisma/migration-files
    files: ['**/migrations/*/migration.sql']
    roles: [source, generated]
    emit: {prisma-migration: '{file}'}

links:
  # Once the config names a schema elsewhere, one at the default location is a leftover.
  - id: prisma/leftover-schema
    from: prisma-model
    where: {file.path: '(prisma/)?schema\.prisma'}
    join:
      - {as: named, kind: prisma-named, in: file, take: none}
      - {as: config, kind: prisma-location, if: not config.flag}
      - {as: other, kind: prisma-named}
    emit: {stale-schema: prisma}

  - id: prisma/tables
    from: prisma-model
    join:
      - {as: stale, kind: stale-schema, in: file, take: none}
      # Until its twelfth candidate, Prisma 8 lowered the first letter.
      - as: early
        kind: package
        where: {early.value: '@prisma/orm-.*', early.version: '\D*8\.0\.0-rc\.(\d|1[01])(-.*)?'}
        in: units
        take: optional
    let: {lowered: "{value|match:'^.'|lower}{value|replace:'^.',''}"}
    emit:
      - {model: '{value}', authority: artifact}
      - {declared-table: '{mapped or early.value and lowered or value}', model: '{value}'}

  # Lists on both sides of a relation make a join table, named after the relation or the two models.
  - id: prisma/join-tables
    from: prisma-list
    join:
      - as: back
        kind: prisma-list
        on: {value: '{type}', type: '{value}'}
        if: (back.relation or '') == (relation or '') and (back.field != field or type != value)
    let: {pair: '{value} {type}'}
    emit: {declared-table: "_{relation or pair|split:' '|sort|join:'To'}"}

  - id: prisma/primary
    from: prisma-datasource
    join:
      - {as: stale, kind: stale-schema, in: file, take: none}
      # A variant for the same engine, such as schema.next.prisma, yields to the file that Prisma reads by default.
      - {as: usual, kind: prisma-datasource, on: {file: '{file.dir}/schema.prisma', value: '{value}'}, take: optional}
      - {as: named, kind: prisma-named, in: file, take: optional}
    emit:
      - {schema-current: prisma, unless: '{not named.value and usual.file|not:file}'}
      - {schema-engine: "{value|not:'unknown'}"}

  # A contract has no datasource: the target package names the engine.
  - id: prisma/contract-primary
    from: prisma-model
    join:
      - {as: datasource, kind: prisma-datasource, take: none}
      - {as: target, kind: package, where: {target.value: '@prisma/orm-(postgres|mysql|sqlite|mongo)'}, in: units}
    emit:
      - {schema-current: prisma}
      - {schema-engine: "{target.value|replace:'.*-',''|rewrite:'prisma-engine'}"}

  - id: prisma/migrations
    from: prisma-migration
    join:
      - {as: schema, kind: prisma-model}
      - {as: drizzle, kind: drizzle-snapshot, in: directory, take: none}
    emit: {migration-tool: prisma}

tests:
  - name: prisma-names-and-join-tables
    why: Only @@map renames; lists on both sides make a join table; old migrations bring nothing back.
    files:
      package.json: '{"dependencies": {"@prisma/client": "^6.5.0"}}'
      prisma/schema.prisma: |
        datasource db {
          provider = "postgresql"
        }
        model Tag {
          id    Int    @id @map("tag_id")
          posts Post[]
          @@map("tags")
        }
        model Post {
          id   Int   @id
          tags Tag[]
          user User  @relation(fields: [id], references: [id])
        }
        model User {
          id        Int    @id
          posts     Post[]
          following User[] @relation("Follows")
          followers User[] @relation("Follows")
          boss      User?  @relation("Staff", fields: [id], references: [id])
          staff     User[] @relation("Staff")
        }
        view Totals {
          id Int @unique
        }
      prisma/migrations/20240101_start/migration.sql: CREATE TABLE "Coupon" (id int);
    expect:
      facts: {table: [tags, Post, User, _PostToTag, _Follows], model: [Tag, Post]}
      no_facts: {table: [Tag, tag_id, _PostToUser, _Staff, Totals, Coupon]}
      matches: ['schema:prisma[engine=postgres][primary=true][authority=artifact]', 'model:Tag[table=tags]']
  - name: prisma-schema-that-the-config-left-behind
    files:
      package.json: '{"dependencies": {"@prisma/client": "^7.1.0"}}'
      prisma.config.ts: "export default defineConfig({ schema: path.join('db', 'models') });\n"
      db/models/billing/invoice.prisma: "model Invoice {\n  id Int @id\n}\n"
      prisma/schema.prisma: "model Draft {\n  id Int @id\n}\n"
    expect:
      facts: {table: [Invoice]}
      no_facts: {table: [Draft], model: [Draft]}
  - name: prisma-schemas-named-by-the-manifest
    files:
      package.json: '{"prisma": {"schema": "store/main.prisma"}, "scripts": {"logs": "prisma generate --schema=prisma/schema.prisma"}}'
      store/main.prisma: "model Parcel {\n  id Int @id\n}\n"
      prisma/schema.prisma: "model Log {\n  id Int @id\n}\n"
      schema.prisma: "model Draft {\n  id Int @id\n}\n"
    expect:
      facts: {table: [Parcel, Log]}
      no_facts: {table: [Draft]}
  - name: prisma-8-early-candidate
    files:
      package.json: '{"dependencies": {"@prisma/orm-postgres": "8.0.0-rc.9"}}'
      src/prisma/contract.prisma: "model GiftCard {\n  id Int @id\n}\n"
    expect:
      facts: {table: [giftCard]}
      no_facts: {table: [GiftCard]}
      matches: ['schema:prisma[engine=postgres]']
  - name: prisma-8-typescript-contract
    files:
      prisma.config.ts: "export default definePrismaConfig({ orm: defineConfig({ contract: './contract.ts' }) });\n"
      contract.ts: |
        import { defineContract, model } from '@prisma/orm-postgres/contract-builder';
        const Cart = model('Cart', { fields: {} });
        const Shopper = model('Shopper', { fields: {} }).sql({ table: 'shoppers' });
        export const contract = defineContract({ models: { Cart, Shopper } });
    expect:
      facts: {table: [Cart, shoppers], model: [Cart, Shopper]}
      no_facts: {table: [Shopper]}
  - name: a-variant-beside-the-default-schema
    files:
      prisma/schema.next.prisma: &plain "datasource db {\n  provider = \"mysql\"\n}\nmodel Parcel {\n  id Int @id\n}\n"
      prisma/schema.prisma: *plain
    expect:
      databases: [{engine: mysql, source_of_truth: prisma/schema.prisma}]
