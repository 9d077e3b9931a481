# yaml-language-server: $schema=../../docs/pack.schema.json
# Where a repository has no schema at all, the tables and collections that its queries name are the only account of them.
kinds:
  queried-table: {about: A table that a query names.}

extractors:
  - id: queried/supabase
    languages: [javascript, typescript, python]
    files: &components ['**/*.{vue,svelte,astro}']
    roles: [source]
    when: package:{@supabase/supabase-js,@supabase/ssr,@supabase/auth-helpers-*,@nuxtjs/supabase,supabase}
    gate: '\.(from_?|table)[(<]'
    regex: '\.(?:from_?|table)(?:<[^()]*>)?\(\s*["''`](?<name>\w+)["''`]\s*\)\s*\.(?:select|insert|upsert|delete)\('
    emit: {queried-table: '{name}'}

  - id: queried/collections
    languages: [javascript, typescript, python, dart]
    files: *components
    roles: [source]
    when: package:{firebase,firebase-admin,@google-cloud/firestore,@react-native-firebase/firestore,cloud_firestore,mongodb}
    gate: '\b(collection|doc)[(<]'
    regex:
      - '\.collection(?:<[^()]*>)?\(\s*["''`](?<name>\w+)["''`]\s*\)'
      - '\b(?:collection|doc)\(\s*(?:\w+\.)?(?:db|firestore)\s*,\s*["''`](?<name>\w+)["''`/]'
    emit: {queried-table: '{name}'}

links:
  - id: queried/tables
    from: queried-table
    join:
      - {as: defined, kind: defined-table, unless: {defined.orm: firestore}, in: repo, take: none}
    emit: {standing-table: '{value}', source: query, authority: source}

tests:
  - name: tables-that-only-queries-name
    files:
      package.json: &clients '{"dependencies": {"@supabase/supabase-js": "^2.0.0", "firebase": "^11.0.0"}}'
      shop.js: &queries |
        await supabase.from('vendors').select('*');
        await supabase.storage.from('avatars').upload(path, file);
        await getDocs(collection(db, 'orders'));
        const letters = Array.from('abc');
    expect:
      facts: {table: [vendors, orders]}
      no_facts: {table: [avatars, abc]}
      no_matches: ['schema:*']
  - name: a-schema-outranks-queries
    why: A query may name a view, or a table that is gone.
    files:
      package.json: *clients
      shop.js: *queries
      schema.sql: CREATE TABLE sellers (id int);
    expect:
      no_facts: {table: [vendors]}
