# yaml-language-server: $schema=../../docs/pack.schema.json
# Tables and models of Diesel and SeaORM.
extractors:
  - id: diesel/tables
    languages: [rust]
    roles: [source, generated]
    # Elsewhere the macro describes a temporary table or the result of a query.
    path: '(?i)schema|(^|/)(models?|db|tables|lib|main)\.rs$'
    gate: 'table!'
    # The macro's body is bare tokens: the table's name is the last word before its columns.
    syntax:
      kind: macro_invocation
      all:
        - child: {field: macro, regex: '\btable$'}
        - child:
            kind: token_tree
            all:
              - child: {kind: token_tree, regex: '^\{[^}]*->', after: {kind: identifier, as: NAME}}
              - child: {optional: true, kind: token_tree, regex: '^\[sql_name\b', child: {kind: string_literal, as: MAPPED}}
    unless: {NAME: 'pg_(class|namespace|constraint|index|attribute|type|database|tables|stat_\w+)|sqlite_\w+'}
    emit: {declared-table: "{MAPPED|text or NAME|replace:'^r#',''}", orm: diesel, complete: 'true'}

  - id: diesel/models
    languages: [rust]
    roles: [source]
    mentions: '\bQueryable\b'
    class: {name: $CLASS, modifier: struct, decorator: {name: [derive, cfg_attr], has: {is: Queryable}}}
    emit: {model: '{CLASS}', orm: diesel}

  - id: diesel/migration-files
    files: ['**/up.sql']
    roles: [source, generated]
    when: package:{diesel,diesel_migrations} or config:diesel.toml
    emit: {migration-tool: diesel}

  - id: sea-orm/tables
    languages: [rust]
    # A migration keeps a copy of the entity as it was.
    exclude: ['**/m[0-9][0-9]*.rs']
    roles: [source, generated]
    mentions: DeriveEntityModel
    class: {name: $CLASS, decorator: {name: sea_orm, as: $OPTIONS}}
    emit: {declared-table: '{OPTIONS|match:''\btable_name\s*=\s*"([^"]+)"''}', model: '{CLASS}', orm: sea-orm}

tests:
  - name: diesel-and-sea-orm
    files:
      diesel.toml: ''
      migrations/2026-01-01-000000_start/up.sql: CREATE TABLE tags (id integer);
      src/schema.rs: |
        diesel::table! {
            #[sql_name = "Posts"]
            blog.posts (id) {
                id -> Int4,
            }
        }
      src/models.rs: |
        #[derive(Queryable, Selectable)]
        #[diesel(table_name = posts)]
        pub struct Post { pub id: i32 }
        #[derive(Insertable)]
        pub struct NewPost { pub id: i32 }
        #[derive(DeriveEntityModel)]
        #[sea_orm(table_name = "cake")]
        pub struct Model { pub id: i32 }
    expect:
      facts: {table: [Posts, cake], model: [Post]}
      no_facts: {table: [blog, posts], model: [NewPost]}
      matches: ['table:tags[orm=diesel]']
  - name: copies-and-scratch-tables
    files:
      src/schema.rs: "diesel::table! {\n  parcels (id) {\n    id -> Int4,\n  }\n}\n"
      src/jobs/import.rs: "diesel::table! {\n  staged (id) {\n    id -> Int4,\n  }\n}\n"
      migration/src/m20240101_start.rs: "#[derive(DeriveEntityModel)]\n#[sea_orm(table_name = \"drafts\")]\npub struct Model {}\n"
    expect:
      facts: {table: [parcels]}
      no_facts: {table: [staged, drafts]}
  - name: diesel-attributes-in-any-order
    files:
      src/schema.rs: |
        diesel::table! {
            use diesel::sql_types::{Int4, Text};
            #[doc = "What is sent."]
            parcels {
                id -> Int4,
                #[sql_name = "type"]
                kind -> Text,
            }
        }
        #[cfg_attr(feature = "full", derive(Debug, diesel::Queryable))]
        pub struct Parcel { id: i32 }
        #[derive(Queryable)]
        pub enum State { Open }
    expect:
      facts: {table: [parcels], model: [Parcel]}
      no_facts: {table: [type], model: [State]}
