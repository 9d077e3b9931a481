# yaml-language-server: $schema=../../docs/pack.schema.json
# Tables and models of Diesel and SeaORM.
defaults: {languages: [rust], roles: [source, generated]}

kinds:
  diesel-table: {about: A table as Rust code names it., private: true, attrs: {table: its name in the database}}
  diesel-model: {about: A struct that rows are read into., private: true, attrs: {table: as Rust code names it}}

extractors:
  # table! { #[sql_name = "Posts"] blog.posts (id) { id -> Int4 } }
  - id: diesel/tables
    # Elsewhere the macro describes a temporary table or the result of a query.
    path: '(?i)schema|(^|/)(models?|db|tables|lib|main)\.rs$'
    gate: 'table!'
    call:
      name: table
      args: {'*': {callee: $NAME}}
      block: {has: '->', args: {'*': {optional: true, args: {0: sql_name, 1: $MAPPED}}}}
    unless: {NAME: 'pg_(class|namespace|constraint|index|attribute|type|database|tables|stat_\w+)|sqlite_\w+'}
    let: {table: "{MAPPED|text or NAME|replace:'^r#',''}"}
    emit:
      - {declared-table: '{table}', orm: diesel, complete: 'true'}
      - {diesel-table: '{NAME}', table: '{table}'}

  # The table is a path, which is several tokens in an attribute, so its last segment is taken from the text.
  - id: diesel/models
    roles: [source]
    class:
      name: $CLASS
      modifier: struct
      decorator: {name: [derive, cfg_attr], has: Queryable}
      is: {optional: true, decorator: {as: $OPTIONS, has: table_name}}
    emit:
      diesel-model: '{CLASS}'
      table: '{OPTIONS|match:''table_name\s*=\s*"?(?:\w+::)*([\w#]+)''|first or CLASS|snake|suffix:''s''}'

  - id: diesel/migration-files
    files: ['**/up.sql']
    when: package:{diesel,diesel_migrations} or config:diesel.toml
    emit: {migration-tool: diesel}

  - id: sea-orm/tables
    # A migration keeps a copy of the entity as it was.
    exclude: ['**/m[0-9][0-9]*.rs']
    mentions: DeriveEntityModel
    class: {name: $CLASS, decorator: {name: sea_orm, args: {'*': {target: table_name, as: $TABLE}}}}
    emit: {declared-table: '{TABLE|text}', model: '{CLASS}', orm: sea-orm}

links:
  # A struct may also hold the result of a query, so only a table of the schema counts.
  - id: diesel/tables-of-models
    from: diesel-model
    join: {as: own, kind: diesel-table, on: {value: '{table}'}, in: repo, take: optional}
    emit: {model: '{value}', orm: diesel, table: '{own.table}'}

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
      matches: ['table:tags[orm=diesel]', 'model:Post[table=Posts]']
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
      matches: ['model:Parcel[table=parcels]']
