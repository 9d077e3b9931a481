# yaml-language-server: $schema=../../docs/pack.schema.json
# Entity Framework's tables: from the model snapshot, from migrations, and from DbSet properties with their mappings.
extractors:
  - id: entity-framework/snapshots
    files: &snapshots ['**/*ModelSnapshot.cs']
    roles: &generated [source, generated]
    regex: '\bclass\s+\w+\s*:\s*ModelSnapshot\b'
    emit: {schema-current: entity-framework, authority: source, form: migrations}

  - id: entity-framework/snapshot-tables
    files: *snapshots
    roles: *generated
    regex: '\.ToTable\(\s*"(?<name>[^"]+)"'
    emit: {declared-table: '{name}', orm: entity-framework, authority: source, form: migrations}

  - id: entity-framework/snapshot-entities
    files: *snapshots
    roles: *generated
    regex: '\bmodelBuilder\.Entity\("(?:\w+[.+])*(?<name>\w+)"'
    emit: {ef-snapshot-entity: '{name}'}

  - id: entity-framework/snapshot-engine
    files: *snapshots
    roles: *generated
    regex: '\b(?<provider>Npgsql|SqlServer|MySql|Oracle)ModelBuilderExtensions\b'
    emit: {schema-engine: "{provider|lower|replace:'npgsql','postgres'}"}

  - id: entity-framework/steps
    languages: [csharp]
    exclude: &designer ['**/*.Designer.cs', '**/*ModelSnapshot.cs']
    roles: *generated
    mentions: 'MigrationBuilder|DbMigration'
    regex:
      - '\b(?<op>Create|Drop)Table\(\s*(?:name:\s*)?"(?<name>[^"]+)"'
      - '\b(?<op>Rename)Table\(\s*(?:name:\s*)?"(?<name>[^"]+)"[^;]*?\bnewName:\s*"(?<to>[^"]+)"'
    emit: {table-step: '{name}', op: '{op|lower}', to: '{to}'}

  - id: entity-framework/migration-files
    languages: [csharp]
    exclude: *designer
    roles: *generated
    mentions: 'MigrationBuilder|DbMigration'
    emit: {migration-tool: entity-framework}

  - id: entity-framework/sets
    languages: [csharp]
    roles: *generated
    mentions: 'DbSet<'
    regex: '\bpublic\s+(?:\w+\s+)*DbSet<(?:\w+\.)*(?<entity>\w+)>\??\s+(?<property>\w+)\s*(?:\{|=>)'
    emit: {ef-set: '{entity}', property: '{property}'}

  - id: entity-framework/mappings
    languages: [csharp]
    exclude: *designer
    roles: *generated
    mentions: '\.(ToTable|ToView|HasNoKey)\('
    section:
      from: '\b(?:Entity|EntityTypeBuilder|EntityTypeConfiguration)<(?:\w+\.)*(?<entity>\w+)>'
      to: '\b(?:Entity|EntityTypeBuilder|EntityTypeConfiguration)<'
    regex: '\.(?:ToTable\(\s*(?:name:\s*)?(?:nameof\((?:\w+\.)*(?<named>\w+)\)|(?<table>"[^"]+"|[\w.]+)\s*[,)])|(?<view>ToView|HasNoKey)\()'
    let: {given: "{table|rewrite:'table-argument'}"}
    emit: {ef-mapping: '{entity}', table: '{named|or:given}'}

  - id: entity-framework/table-attributes
    languages: [csharp]
    roles: *generated
    mentions: 'DataAnnotations\.Schema'
    when: package:Microsoft.EntityFrameworkCore*
    gate: '\[Table\('
    regex: '\[Table\(\s*(?<table>"[^"]+")[^{]*?\bclass\s+(?<entity>\w+)'
    emit: {ef-mapping: '{entity}', table: '{table}'}

  - id: entity-framework/naming-convention
    languages: [csharp]
    roles: [source]
    mentions: UseSnakeCaseNamingConvention
    regex: '\.UseSnakeCaseNamingConvention\('
    emit: {ef-naming: snake}

links:
  - id: entity-framework/mapped-tables
    from: ef-mapping
    where: {table: '.+'}
    emit: {declared-table: '{table}', orm: entity-framework, authority: source, form: models}

  - id: entity-framework/mapped-models
    from: ef-mapping
    join:
      - {as: set, kind: ef-set, on: {value: '{value}'}, in: repo, take: none}
    emit: {model: '{value}', orm: entity-framework}

  # The property names the table, unless a mapping does or the snapshot already has the entity under the name that conventions gave it.
  - id: entity-framework/set-tables
    from: ef-set
    join:
      - {as: mapping, kind: ef-mapping, on: {value: '{value}'}, in: repo, take: optional}
      - {as: migrated, kind: ef-snapshot-entity, on: {value: '{value}'}, in: repo, take: optional}
      - {as: naming, kind: ef-naming, in: repo, take: optional}
    let: {snake: "{property|rewrite:'table-words'|lower}"}
    emit:
      - {model: '{value}', orm: entity-framework}
      - declared-table: '{naming.value|then:snake|or:property}'
        unless: '{mapping.value|or:migrated.value}'
        implied: 'true'
        orm: entity-framework
        authority: source
        form: models

tests:
  - name: entity-framework-sets-and-migrations
    files:
      Shop.cs: |
        using System.ComponentModel.DataAnnotations.Schema;
        [Table("People")]
        public class Buyer { }
        public class Shop : DbContext {
            public DbSet<Order> Orders => Set<Order>();
            public DbSet<Buyer> Buyers { get; set; }
            public DbSet<Seller> Sellers { get; set; }
            public DbSet<Total> Totals { get; set; }
            protected override void OnModelCreating(ModelBuilder builder) {
                builder.Entity<Order>().HasKey(o => o.Id);
                builder.Entity<Seller>().ToTable("Merchants", "shop");
                builder.Entity<Total>().ToView("Totals");
            }
        }
      Migrations/20260101_Start.cs: |
        public partial class Start : Migration {
            protected override void Up(MigrationBuilder migrationBuilder) {
                migrationBuilder.CreateTable(name: "Log", columns: table => new { });
                migrationBuilder.RenameTable(name: "Log", schema: "shop", newName: "Journal");
            }
            protected override void Down(MigrationBuilder migrationBuilder) {
                migrationBuilder.DropTable(name: "Journal");
            }
        }
    expect:
      facts: {table: [Orders, People, Merchants, Journal], model: [Order, Buyer, Seller]}
      no_facts: {table: [Buyers, Sellers, Totals, Log, shop]}
  - name: entity-framework-snapshot
    files:
      Shop.cs: |
        public class Shop : DbContext {
            public DbSet<Card> Cards { get; set; }
            public DbSet<OrderLine> OrderLines { get; set; }
            protected override void OnConfiguring(DbContextOptionsBuilder options) => options.UseSnakeCaseNamingConvention();
        }
      Migrations/ShopModelSnapshot.cs: |
        // <auto-generated />
        partial class ShopModelSnapshot : ModelSnapshot {
            protected override void BuildModel(ModelBuilder modelBuilder) {
                NpgsqlModelBuilderExtensions.UseIdentityByDefaultColumns(modelBuilder);
                modelBuilder.Entity("Shop.Card", b => { b.ToTable("payments", (string)null); });
            }
        }
    expect:
      facts: {table: [payments, order_lines]}
      no_facts: {table: [cards, Cards, OrderLines]}
      matches: ['schema:entity-framework[engine=postgres][primary=true][authority=source]']
