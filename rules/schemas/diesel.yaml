# yaml-language-server: $schema=../../docs/pack.schema.json
# Tables and models of Diesel and SeaORM.
extractors:
  - id: diesel/tables
    languages: [rust]
    roles: [source, generated]
    # Elsewhere the macro describes a temporary table or the result of a query.
    path: '(?i)schema|(^|/)(models?|db|tables|lib|main)\.rs$'
    mentions: 'table!'
    regex: '\btable!\s*\{\s*(?:use\s[^;]+;\s*)*(?:#\[sql_name\s*=\s*"(?<mapped>[^"]+)"\]\s*)?(?:\w+\.)?(?:r#)?(?<name>\w+)\s*(?:\([^()]*\)\s*)?\{[^{}]*?->'
    unless: {name: 'pg_(class|namespace|constraint|index|attribute|type|database|tables|stat_\w+)|sqlite_\w+'}
    emit: {declared-table: '{mapped|or:name}', orm: diesel, authority: source, form: models, complete: 'true'}

  - id: diesel/models
    languages: [rust]
    roles: [source]
    mentions: '\bQueryable\b'
    regex: '\bderive\([^()]*\bQueryable\b[^{;]*?\bstruct\s+(?<name>\w+)'
    emit: {model: '{name}', orm: diesel}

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
    regex: '#\[sea_orm\([^()]*\btable_name\s*=\s*"(?<name>[^"]+)"'
    emit: {declared-table: '{name}', orm: sea-orm, authority: source, form: models}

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
