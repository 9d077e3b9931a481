# yaml-language-server: $schema=../../docs/pack.schema.json
# Drizzle's tables: the exported ones in its source, and those of its newest snapshot.
rewrites:
  drizzle-engine:
    - ['^(pg|postgresql)$', postgres]
    - ['^turso$', sqlite]
    - ['^mssql$', sqlserver]
    - ['^cockroach$', cockroachdb]
  # The body of a creator as a name with <> for its argument: `shop_${name}` and 'shop_' + name are shop_<>.
  drizzle-shape:
    - ['^\w+$|\$\{\s*(?:name|tableName|table|n|t)\s*\}|\+\s*\w+$|^\w+\s*\+', '<>']
    - ['\$\{(\w+)\}', '<${1}>']
    - ['["''`\s]', '']

extractors:
  - id: drizzle/config-location
    files: ['**/drizzle*.config.*', '**/drizzle.config.*']
    roles: [source]
    within: text
    regex: '\bschema"?\s*:\s*(?<paths>\[[^\]]*\]|["''`][^"''`\n]+["''`])'
    emit: {drizzle-location: '{paths|match:''["\x27`]([^"\x27`]+)["\x27`]''|path}'}

  - id: drizzle/named-files
    named_by: drizzle-location
    path: &script '\.[cm]?[jt]s$'
    emit: {drizzle-named: '{file}'}

  - id: drizzle/re-exports
    named_by: drizzle-location
    path: *script
    regex: '\bexport\s+(?:\*(?:\s+as\s+\w+)?|\{[^}]*\})\s*from\s*["''](?:(?<relative>\.[^"'']*)|(?<aliased>[^"'']+))["'']'
    emit:
      - {drizzle-location: "{relative|path|replace:'[.][cm]?[jt]s$',''}{'.ts .js /index.ts /index.js'|split:' '}"}
      - {drizzle-unfollowed: '{aliased}'}

  - id: drizzle/creators
    languages: &js [javascript, typescript]
    roles: [source]
    mentions: TableCreator
    regex: |-
      (?x) \b(?:const|let|var) \s+ (?<name>\w+) \s*=\s* [a-z]+TableCreator \(\s* \(?\s* \w+ [^=]* => \s* (?:\{\s*return\s+)?
      (?<body> `[^`]*` | [^;)\n]+ )
    emit: {drizzle-creator: '{name}', shape: "{body|trim|rewrite:'drizzle-shape'}"}

  - id: drizzle/imported-builders
    languages: *js
    roles: [source]
    mentions: drizzle-orm/
    section: {from: '\b(?:import|const)\s*\{[^{}]*\}\s*(?:from\s*|=\s*require\()["'']drizzle-orm/', to: '\n'}
    regex: '\b(?<builder>(?:pg|mysql|sqlite|singlestore|gel|mssql|cockroach)Table)\b(?:\s+as\s+(?<alias>\w+))?'
    emit: {drizzle-builder: '{alias|or:builder}'}

  - id: drizzle/calls
    languages: *js
    roles: [source]
    mentions: 'drizzle-orm/|export const \w+ = \w+Table\('
    regex: |-
      (?x) \b(?<export>export\s+)? (?: (?:const|let|var) \s+ (?<variable>\w+) \s* (?::[^=\n]+)? = | default | exports\.(?<common>\w+) \s* = ) \s*
      (?: \w+ (?:\([^()]*\))? \s*\.\s* )?? (?<callee>\w+) (?:\.withRLS)? \(\s* (?<name>["'`][^"'`\n]+["'`]) \s*,\s* [({\w]
    emit:
      drizzle-call: "{name|rewrite:'table-argument'}"
      callee: '{callee}'
      variable: '{variable|or:common}'
      exported: "{export|or:common|then:'true'}"

  - id: drizzle/export-lists
    languages: *js
    roles: [source]
    mentions: drizzle-orm/
    regex: '\b(?:export\s*\{|module\.exports\s*=\s*\{|export\s+default\s+\{?)(?<names>[\w\s,:]+)'
    emit: {drizzle-export: '{names|match:''\w+''}'}

  - id: drizzle/dialect
    languages: *js
    roles: [source]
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
    roles: &generated [source, generated]
    let: {folder: "{file|replace:'[^/]+/[^/]+$',''}"}
    emit:
      - {drizzle-snapshot: '{file}', op: reset, series: '/{folder}'}
      - {drizzle-snapshot: '{file}', op: create, series: '/{folder}'}

  - id: drizzle/snapshot-dialect
    named_by: drizzle-newest-snapshot
    select: $.dialect
    emit:
      - {schema-engine: "{value|rewrite:'drizzle-engine'}"}
      - {schema-current: drizzle, type: '{$.type}', series: "/{file|replace:'[^/]+/[^/]+$',''}"}

  - id: drizzle/snapshot-tables
    named_by: drizzle-newest-snapshot
    select: [$.tables.*, '$.ddl[*]']
    where: {'@.entityType': '(tables)?', $.dialect: '.+'}
    emit: {declared-table: '{@.name}', orm: drizzle, authority: artifact}

links:
  - id: drizzle/newest-snapshot
    replay: {steps: drizzle-snapshot, into: drizzle-newest-snapshot}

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

  # Tables outside what the config names are not Drizzle Kit's, provided that it names any and all its re-exports can be followed.
  - id: drizzle/named-tables
    from: drizzle-call
    join:
      - {as: named, kind: drizzle-named, in: file}
      - {as: unfollowed, kind: drizzle-unfollowed, take: none}
    emit: {drizzle-located: '{file}'}

  - id: drizzle/tables
    from: drizzle-call
    join:
      - {as: listed, kind: drizzle-export, on: {value: '{variable}'}, in: file, take: optional}
      - {as: named, kind: drizzle-named, in: file, take: optional}
      - {as: config, kind: drizzle-located, take: optional}
      - {as: builder, kind: drizzle-builder, on: {value: '{callee}'}, in: file, take: optional}
      - {as: own, kind: drizzle-creator, on: {value: '{callee}'}, in: file, take: optional}
      - {as: shared, kind: drizzle-creator, on: {value: '{callee}'}, take: optional}
      - {as: core, kind: drizzle-core, in: file, take: optional}
    let:
      plain: "{core.value|then:callee|keep:'^(table|(pg|mysql|sqlite|singlestore|gel|mssql|cockroach)Table)$'}"
      creator: "{builder.value|then:'<>'|or:own.shape|or:shared.shape}"
      shape: "{plain|then:'<>'}"
      used: '{creator|or:shape}'
      outside: "{named.value|then:'no'|or:config.value|not:'no'}"
    emit:
      declared-table: "{used|keep:'<>'|replace:'<>.*',''}{value}{used|replace:'.*<>',''}"
      if: '{exported|or:listed.value}'
      unless: '{outside}'
      orm: drizzle
      authority: source
      form: models
      complete: 'true'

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
