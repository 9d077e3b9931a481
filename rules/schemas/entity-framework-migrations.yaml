# yaml-language-server: $schema=../../docs/pack.schema.json
# Entity Framework's migrations, and the model snapshot that says where they end.
defaults:
  roles: [source, generated]

kinds:
  ef-snapshot-entity: {about: An entity of the model snapshot., private: true, attrs: {table: if it has one of its own}}

extractors:
  - id: entity-framework/snapshots
    files: &snapshots ['**/*ModelSnapshot.cs']
    class: {base: ModelSnapshot}
    emit: {schema-current: entity-framework, authority: source, form: migrations}

  - id: entity-framework/snapshot-tables
    files: *snapshots
    call: {name: ToTable, args: {0: {kind: string, as: $TABLE}}}
    emit: {declared-table: '{TABLE|text}', orm: entity-framework, authority: source, form: migrations}

  # An entity is given by its full name, in which `+` stands before a nested class and type arguments follow.
  - id: entity-framework/snapshot-entities
    files: *snapshots
    call:
      name: Entity
      args:
        0: {kind: string, as: $ENTITY}
        1: {optional: true, has: {name: ToTable, args: {0: {kind: string, as: $TABLE}}, not: {inside: {name: [OwnsOne, OwnsMany]}}}}
    emit: {ef-snapshot-entity: "{ENTITY|text|split:'<'|first|split:'[.+]'|last}", table: '{TABLE|text}'}

  - id: entity-framework/snapshot-engine
    files: *snapshots
    call:
      on:
        as: $PROVIDER
        is: [NpgsqlModelBuilderExtensions, SqlServerModelBuilderExtensions, MySqlModelBuilderExtensions, OracleModelBuilderExtensions]
    emit: {schema-engine: "{PROVIDER|name|replace:'ModelBuilderExtensions',''|lower|replace:'npgsql','postgres'}"}

  - id: entity-framework/steps
    languages: [csharp]
    exclude: &generated ['**/*.Designer.cs', '**/*ModelSnapshot.cs']
    mentions: &migration 'MigrationBuilder|DbMigration'
    call:
      args: {0|name: $TABLE}
      any:
        - name: {as: $METHOD, is: [CreateTable, DropTable]}
        - {name: {as: $METHOD, is: RenameTable}, args: {newName: $TO}}
    emit: {table-step: '{TABLE|text}', op: "{METHOD|replace:'Table',''|lower}", to: '{TO|text}'}

  - id: entity-framework/migration-files
    languages: [csharp]
    exclude: *generated
    mentions: *migration
    emit: {migration-tool: entity-framework}

tests:
  - name: entity-framework-snapshot-gives-models-their-tables
    files:
      Shop.cs: 'public class Shop : DbContext { public DbSet<Card> Cards { get; set; } }'
      Migrations/ShopModelSnapshot.cs: |
        partial class ShopModelSnapshot : ModelSnapshot {
            protected override void BuildModel(ModelBuilder modelBuilder) {
                SqlServerModelBuilderExtensions.UseIdentityColumns(modelBuilder);
                modelBuilder.Entity("Shop.Billing+Card", b => {
                    b.OwnsMany("Shop.Limit", "Limits", b1 => { b1.ToTable("limits"); });
                    b.ToTable("payments");
                });
            }
        }
    expect:
      facts: {table: [payments, limits]}
      matches: ['model:Card[table=payments]', 'schema:entity-framework[engine=sqlserver]']
  - name: entity-framework-steps-with-arguments-in-any-order
    files:
      Migrations/20260101_Start.cs: |
        public partial class Start : Migration {
            const string Log = "Log";
            protected override void Up(MigrationBuilder migrationBuilder) {
                migrationBuilder.CreateTable(schema: "shop", name: Log, columns: table => new { });
                migrationBuilder.CreateTable("Drafts", table => new { });
                migrationBuilder.RenameTable(newName: "Notes", name: "Drafts");
            }
        }
    expect:
      facts: {table: [Log, Notes]}
      no_facts: {table: [Drafts, shop]}
