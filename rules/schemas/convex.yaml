# yaml-language-server: $schema=../../docs/pack.schema.json
# The tables of a Convex schema, each named by its key.
defaults:
  files: ['**/convex/schema.{ts,js}']
  roles: [source]

extractors:
  - id: convex/tables
    call: {name: defineSchema, args: {0: {each: {key: $NAME}}}}
    emit: &table [{declared-table: '{NAME|name}', orm: convex}, {schema-engine: convex}]

  # These lie in an object that is spread into the schema.
  - id: convex/tables-apart
    object:
      each: {key: $NAME, any: [{name: defineTable}, {earlier: {name: defineTable}}]}
      not: {parent: {name: defineSchema}}
    emit: *table

tests:
  - name: convex-schema
    files:
      package.json: '{"dependencies": {"convex": "^1.17.0"}}'
      convex/schema.ts: |
        import { defineSchema, defineTable } from 'convex/server';
        export default defineSchema({
          parcels: defineTable({ weight: v.number() }),
          // drafts: defineTable({}),
        });
    expect:
      facts: {table: [parcels]}
      no_facts: {table: [weight, drafts]}
      databases: [{engine: convex, paradigm: document, source_of_truth: convex/schema.ts}]
  - name: convex-tables-defined-apart
    files:
      convex/schema.ts: |
        const depot = defineTable({ city: v.string() });
        const labels = defineTable({});
        const billing = { invoices: defineTable({ total: v.number() }).index('by_total', ['total']) };
        export default defineSchema({ depots: depot, labels, ...billing }, { schemaValidation: false });
    expect:
      facts: {table: [depots, labels, invoices]}
      no_facts: {table: [depot, city, total, billing, schemaValidation]}
