# yaml-language-server: $schema=../../docs/pack.schema.json
# The tables of a Convex schema, each named by its key.
defaults:
  roles: [source]
  emit:
    declared-table: {orm: convex}

extractors:
  # A key of the schema itself, or one with a table in an object that is spread into it.
  - id: convex/tables
    files: ['**/convex/schema.{ts,js}']
    gate: 'define(Table|Schema)'
    syntax:
      any:
        - kind: shorthand_property_identifier
          as: NAME
          parent: &schema {nth: 0, parent: {parent: {kind: call_expression, child: {field: function, pattern: defineSchema}}}}
        - kind: pair
          child: {field: key, regex: '\A[''"]?(?<NAME>\w+)[''"]?\z'}
          any:
            - parent: *schema
            - has: {kind: call_expression, child: {field: function, pattern: defineTable}, until: {kind: [object, arguments]}}
    emit:
      - {declared-table: '{NAME}'}
      - {schema-engine: convex}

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
