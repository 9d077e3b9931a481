# yaml-language-server: $schema=../../docs/pack.schema.json
# Drizzle's tables: the exported ones in its source, and those of its newest snapshot.
defaults:
  roles: [source]

kinds:
  drizzle-location: {about: A path or glob that the config names as its schema or that such a file re-exports., private: true}
  drizzle-named: {about: A file at such a location., private: true}
  drizzle-unfollowed: {about: A module that such a file re-exports and that is no relative path., private: true}
  drizzle-located: {about: A file with tables that the config leads to., private: true}
  drizzle-core: {about: The dialect whose builders a file imports., private: true}
  drizzle-creator:
    about: A function that makes tables under a changed name, as a reference and then resolved.
    private: true
    attrs: {shape: 'the name that it gives, with `%s` for its argument'}
  drizzle-call:
    about: The name in a call that may make a table.
    private: true
    attrs: {callee: a reference to the function, method: its name as a method, result: a reference to what it makes}
  drizzle-table: {about: An exported table., private: true}
  drizzle-export: {about: 'An exported value, as a reference and then resolved.', private: true}
  drizzle-snapshot: {about: A snapshot's file., private: true, attrs: &series {series: the folder of its migrations}}
  drizzle-newest-snapshot: {about: The last snapshot of a series., private: true, attrs: *series}

rewrites:
  drizzle-engine:
    - ['^(pg|postgresql)$', postgres]
    - ['^turso$', sqlite]
    - ['^mssql$', sqlserver]
    - ['^cockroach$', cockroachdb]

extractors:
  # The config need not pass through defineConfig. A `schema` deeper in it is one of the database.
  - id: drizzle/config-location
    files: ['**/drizzle*.config.{js,cjs,mjs,ts,cts,mts}']
    object: {keys: {schema: {kind: [string, list], as: $PATHS}}, not: {inside: {kind: object}}}
    emit: {drizzle-location: '{PATHS|text|path}'}

  - id: drizzle/json-config-location
    files: ['**/drizzle*.config.json']
    select: [$.schema, '$.schema[*]']
    emit: {drizzle-location: '{value|path}'}

  - id: drizzle/named-files
    named_by: drizzle-location
    path: &script '\.[cm]?[jt]s$'
    emit: {drizzle-named: '{file}'}

  # Read as text, because the TypeScript grammar takes the `export type *` of such files for an error.
  - id: drizzle/re-exports
    named_by: drizzle-location
    path: *script
    regex: '\bexport\s+(?:\*(?:\s+as\s+\w+)?|\{[^}]*\})\s*from\s*["''](?:(?<relative>\.[^"'']*)|(?<aliased>[^"'']+))["'']'
    emit:
      - {drizzle-location: "{relative|path|replace:'[.][cm]?[jt]s$',''}{'.ts .js /index.ts /index.js'|split:' '}"}
      - {drizzle-unfollowed: '{aliased}'}

  - id: drizzle/creators
    languages: &js [javascript, typescript]
    gate: TableCreator
    call: {name: $CREATOR, args: {0: {kind: function, as: $FUNCTION, returns: $NAME}}}
    where: {CREATOR: '(pg|mysql|sqlite|singlestore|gel|mssql|cockroach)TableCreator'}
    emit:
      - {drizzle-creator: '{match|ref}', shape: '{NAME|text}'}
      - {symbol: '{FUNCTION|ref}.0', text: '%s'}

  # A builder may be imported or made under any name, so the link below decides by where the callee leads.
  - id: drizzle/calls
    replaces: drizzle/imported-builders
    languages: *js
    mentions: &tables 'drizzle-orm/\w+-core|TableCreator|export const \w+ = \w+Table\('
    gate: export
    call:
      any:
        - {name: withRLS, on: {as: $CALLEE, any: [&method {name: $METHOD, on: $OWNER}, {kind: name}]}}
        - {callee: {as: $CALLEE, any: [*method, {kind: name}]}}
      args: {0: {kind: text, as: $NAME}, 1: {kind: [object, function, name, call]}}
      later: {optional: true, name: enableRLS, as: $SECURED}
    let: {result: '{(SECURED or match)|ref}._'}
    # A method's result may resolve to its receiver, so a member of its own tells one table of a schema from the next.
    emit:
      - {symbol: '{result}'}
      - {drizzle-call: '{NAME|text}', callee: '{CALLEE|ref}', method: '{METHOD}', result: '{result}'}

  - id: drizzle/export-lists
    languages: *js
    mentions: *tables
    import: {modifier: export, each: {name: $VALUE}}
    emit: &export {drizzle-export: '{VALUE|ref}._'}

  - id: drizzle/exports
    languages: *js
    mentions: *tables
    gate: export
    variable:
      any: [{modifier: export}, {target: module.exports}, {on: exports}]
      value: {each: {kind: [name, call], as: $VALUE}}
    emit: *export

  - id: drizzle/dialect
    languages: *js
    mentions: drizzle-orm/
    within: text
    regex: 'drizzle-orm/(?<dialect>\w+)-core'
    emit:
      - {drizzle-core: '{dialect}'}
      - {schema-engine: "{dialect|rewrite:'drizzle-engine'}"}

  # Snapshots are large, so only their names are looked at until the newest is known.
  - id: drizzle/snapshots
    files: ['**/meta/[0-9]*_snapshot.json', '**/[0-9]*_*/snapshot.json']
    exclude: ['**/dist/**', '**/build/**']
    roles: [source, generated]
    emit: {drizzle-snapshot: '{file}', series: &folder "/{file|replace:'[^/]+/[^/]+$',''}"}

  - id: drizzle/snapshot-dialect
    named_by: drizzle-newest-snapshot
    select: $.dialect
    emit:
      - {schema-engine: "{value|rewrite:'drizzle-engine'}"}
      - {schema-current: drizzle, type: '{$.type}', series: *folder}

  - id: drizzle/snapshot-tables
    named_by: drizzle-newest-snapshot
    select: [$.tables.*, '$.ddl[*]']
    where: {'@.entityType': '(tables)?', $.dialect: '.+'}
    emit: {declared-table: '{@.name}', orm: drizzle, authority: artifact}

links:
  - id: drizzle/newest-snapshot
    from: drizzle-snapshot
    best: {of: '{series}'}
    join: {as: all, kind: drizzle-snapshot, on: {series: '{series}'}, take: list}
    emit: {drizzle-newest-snapshot: '{all.value|sort|last}', series: '{series}'}

  - id: drizzle/migrations
    from: table-step
    where: {file.language: sql}
    join:
      - {as: snapshot, kind: drizzle-newest-snapshot, on: {series: "/{file|replace:'([^/]+/migration|[^/]+)\\.sql$',''}"}}
    emit: {migration-tool: drizzle}

  # A snapshot that lists only changes stands for what its SQL leaves.
  - id: drizzle/diff-snapshot
    from: schema-current
    where: {value: drizzle, type: diff}
    join:
      - {as: table, kind: replayed-table, on: {series: '{series}'}, take: all}
    emit: {declared-table: '{table.value}', orm: drizzle, authority: artifact}

  - {id: drizzle/resolved-creators, from: drizzle-creator, set: {value: '{value|resolve}'}}
  - {id: drizzle/resolved-exports, from: drizzle-export, set: {value: '{value|resolve}'}}

  # A table comes from a dialect's builder, from the `table` of a schema or a casing, or from a creator.
  - id: drizzle/built-tables
    from: drizzle-call
    join:
      - {as: exported, kind: drizzle-export, on: {value: '{result|resolve}'}, in: file}
      - {as: creator, kind: drizzle-creator, on: {value: '{callee|resolve}'}, in: repo, take: optional}
      - {as: core, kind: drizzle-core, in: file, take: optional}
    let:
      builder: "{callee|origin|keep:'^drizzle-orm/.*[.](pg|mysql|sqlite|singlestore|gel|mssql|cockroach)Table$'}"
      created: "{creator.shape|expand|keep:'%s'|printf:value}"
    emit: {drizzle-table: "{created or (builder or core.value and method == 'table') and value}"}

  # Tables outside what the config names are not Drizzle Kit's, if it names any and all its re-exports can be followed.
  - id: drizzle/named-tables
    from: drizzle-table
    join:
      - {as: named, kind: drizzle-named, in: file}
      - {as: unfollowed, kind: drizzle-unfollowed, take: none}
    emit: {drizzle-located: '{file}'}

  - id: drizzle/tables
    from: drizzle-table
    join:
      - {as: named, kind: drizzle-named, in: file, take: optional}
      - {as: config, kind: drizzle-located, take: optional}
    emit: {declared-table: '{value}', if: '{named.value or not config.value}', orm: drizzle, complete: 'true'}

tests:
  - name: drizzle-source
    why: Tables count when exported and reached from the config; a creator from another file rewrites their names.
    files:
      package.json: '{"dependencies": {"drizzle-orm": "^0.36.0"}}'
      drizzle.config.ts: "export default { dialect: 'postgresql', schema: './db/index.ts' };\n"
      db/index.ts: "export * from './carts';\nexport * from './users';\n"
      db/table.ts: |
        import { pgTableCreator } from 'drizzle-orm/pg-core';
        export const pgTable = pgTableCreator((name) => `shop_${name}`);
      db/carts.ts: |
        import { pgTable } from './table';
        export const carts = pgTable('cart', (t) => ({ id: t.serial() }));
      db/users.ts: |
        import { pgEnum, pgSchema, pgTable as table, pgView } from 'drizzle-orm/pg-core';
        export const role = pgEnum('role', ['admin']);
        export const totals = pgView('totals', {});
        export const bills = pgSchema('billing').table('bills', {});
        const users = table('users', {});
        const hidden = table('hidden', {});
        export { users };
      old/schema.ts: "import { pgTable } from 'drizzle-orm/pg-core';\nexport const drafts = pgTable('drafts', {});\n"
    expect:
      facts: {table: [shop_cart, users, bills]}
      no_facts: {table: [cart, role, totals, billing, hidden, drafts]}
      matches: ['schema:drizzle[engine=postgres][form=models]']
  - name: drizzle-newest-snapshot-only
    files:
      drizzle/0000_start.sql: CREATE TABLE drafts (id int);
      drizzle/meta/0000_snapshot.json: '{"dialect": "sqlite", "tables": {"drafts": {"name": "drafts"}}}'
      drizzle/meta/0001_snapshot.json: '{"dialect": "sqlite", "tables": {"users": {"name": "users"}}}'
    expect:
      facts: {table: [users]}
      no_facts: {table: [drafts]}
      matches: ['schema:drizzle[file=drizzle/meta/0001_snapshot.json][engine=sqlite][primary=true]']
      no_matches: ['schema:*[file=drizzle/meta/0000_snapshot.json]']
  - name: drizzle-snapshot-of-changes
    files:
      drizzle/20260101_start/migration.sql: "CREATE TABLE orders (id int);\nCREATE TABLE coupons (id int);\n"
      drizzle/20260101_start/snapshot.json: '{"dialect": "postgres", "ddl": [{"name": "coupons", "entityType": "tables"}]}'
      drizzle/20260202_trim/migration.sql: DROP TABLE coupons;
      drizzle/20260202_trim/snapshot.json: '{"type": "diff", "dialect": "postgres", "deltas": []}'
    expect:
      matches: ['table:orders[authority=artifact]']
      no_facts: {table: [coupons]}
  - name: drizzle-names-through-constants
    files:
      drizzle.config.json: '{"schema": ["./db/*.ts"]}'
      db/table.ts: |
        import { sqliteTableCreator } from 'drizzle-orm/sqlite-core';
        const app = 'shop';
        export const createTable = sqliteTableCreator((base) => { return app + '_' + base; });
      db/carts.ts: |
        import { createTable } from './table';
        export const carts = createTable('cart', {});
      db/users.ts: |
        import * as pg from 'drizzle-orm/pg-core';
        const USERS = 'users';
        export const users = pg.pgTable(USERS, {}).enableRLS();
        export const keys = pg.pgTable.withRLS('keys', {});
        const notes = pg.pgTable('notes', {});
        const hidden = pg.pgTable('hidden', {});
        module.exports = { notes };
      old.ts: "import { pgTable } from 'drizzle-orm/pg-core';\nexport const drafts = pgTable('drafts', {});\n"
    expect: {facts: {table: [shop_cart, users, keys, notes]}, no_facts: {table: [cart, drafts, hidden]}}
