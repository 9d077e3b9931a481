# yaml-language-server: $schema=../../docs/pack.schema.json
# Tables in FluentMigrator's migrations.
extractors:
  - id: fluent-migrator/steps
    languages: [csharp]
    roles: [source]
    mentions: 'using FluentMigrator'
    regex: '\b(?<op>Create|Delete|Rename)\s*\.Table\w*\("(?<name>\w+)"\)(?:\s*\.InSchema\([^()]*\))?(?:\s*\.To\("(?<to>\w+)"\))?'
    emit: {table-step: '{name}', op: "{op|lower|replace:'delete','drop'}", to: '{to}'}

  - id: fluent-migrator/migrations
    languages: [csharp]
    roles: [source]
    mentions: 'using FluentMigrator'
    regex: '\[Migration\((?<version>\d[\d_]*)'
    emit: {migration-tool: fluent-migrator, order: "{version|replace:'_',''}", series: migrations/0}

tests:
  - name: fluent-migrations-by-their-numbers
    files:
      Data/Start.cs: |
        using FluentMigrator;
        [Migration(1)]
        public class Start : Migration {
          public override void Up() { Create.Table("Vendors"); Create.Table("Drafts"); }
          public override void Down() { Delete.Table("Vendors"); }
        }
      Data/Clean.cs: |
        using FluentMigrator;
        [Migration(2)]
        public class Clean : Migration {
          public override void Up() { Rename.Table("Vendors").To("Sellers"); Delete.Table("Drafts"); }
        }
    expect: {facts: {table: [Sellers]}, no_facts: {table: [Vendors, Drafts]}}
