# yaml-language-server: $schema=../../docs/pack.schema.json
# The tables of a Convex schema.
extractors:
  - id: convex/tables
    files: ['**/convex/schema.{ts,js}']
    roles: [source]
    regex: '\b(?<name>\w+)\s*:\s*defineTable\('
    emit:
      - {declared-table: '{name}', orm: convex, authority: source, form: models}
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
