# yaml-language-server: $schema=../../docs/pack.schema.json
# Entity Framework's entities and their tables: from DbSet properties, the fluent API and attributes.
defaults:
  languages: [csharp]
  roles: [source, generated]
  exclude: ['**/*.Designer.cs', '**/*ModelSnapshot.cs']
  emit:
    model: {orm: entity-framework}
    declared-table: {orm: entity-framework}

kinds:
  ef-mention: {about: A class that a DbSet or a builder puts in the model., private: true, attrs: {property: its DbSet}}
  ef-entity: {about: 'An entity, at its DbSet if it has one.', private: true, like: [ef-mention]}
  ef-type-parameter: {about: A name that stands for any class in this file., private: true}
  ef-builder:
    about: A reference to a builder of the fluent API.
    private: true
    attrs: {entity: 'what it configures, unless that is an owned type or a nameless join', place: where that reference ends}
  ef-setting:
    about: A method of the fluent API that says where something is stored.
    private: true
    attrs: {builder: what it is called on, entity: what that configures, name: the table or the collection that it names}
  ef-class-file: {about: A glob for files that may declare an entity., private: true}
  ef-class: {about: A class., private: true, attrs: {base: each of its supertypes, abstract: it has no instances}}
  ef-ancestor: {about: An entity., private: true, attrs: {class: itself or a class above it}}
  ef-collection: {about: A property that lists entities., private: true, attrs: {class: whose it is, item: what it lists}}
  ef-naming: {about: "`snake` for snake case, `other` where EF Core's rule for class names does not hold.", private: true}
  ef-default-table: {about: The name that EF Core's rules give a table., private: true, attrs: {model: whose it is}}

extractors:
  - id: entity-framework/sets
    field: {name: $PROPERTY, modifier: public, type: {name: DbSet, types: {0: {name: $ENTITY}}}}
    emit:
      - {ef-mention: '{ENTITY}', property: '{PROPERTY}'}
      - &own-file {ef-class-file: '**/{ENTITY}.cs'}

  # Other mappers have an `Entity<T>()` too.
  - id: entity-framework/entities
    mentions: '\b(Db)?ModelBuilder\b'
    gate: '\.Entity<'
    call: {name: Entity, types: {0: {name: $ENTITY}}, args: {0: '$ACTION?'}}
    emit:
      - {ef-mention: '{ENTITY}'}
      - *own-file
      - {ef-builder: '{match|ref}', entity: '{ENTITY}'}
      - &action {ef-builder: '{ACTION|ref}.0', entity: '{ENTITY}'}

  - id: entity-framework/configurations
    parameter: {name: $BUILDER, type: {name: EntityTypeBuilder, types: {0: {name: $ENTITY}}}}
    emit: [{ef-mention: '{ENTITY}'}, *own-file, {ef-builder: '{BUILDER|ref}', entity: '{ENTITY}'}]

  # In EF 6 a configuration is its own builder.
  - id: entity-framework/classic-configurations
    gate: '\bEntityTypeConfiguration<'
    class: {base: {name: EntityTypeConfiguration, types: {0: {name: $ENTITY}}}}
    emit: [{ef-mention: '{ENTITY}'}, {ef-builder: '{match|ref}', entity: '{ENTITY}'}, {ef-naming: other}]

  # Owned types, joins and EF 6's split entities have builders of their own, which say nothing about the entity around them.
  - id: entity-framework/nested-builders
    gate: &settings '\b(To(Table|View|Function|SqlQuery)|HasNoKey|UseTp[tc]MappingStrategy|OwnsMany|WithMany)\('
    call:
      any:
        - {name: UsingEntity, types: {0: {name: $ENTITY}}}
        - {name: [OwnsOne, OwnsMany, UsingEntity]}
        - {name: Map, earlier: {name: WithMany}}
      args: {-1: $ACTION}
    emit: [*action, {ef-builder: '{match|ref}', entity: '{ENTITY}'}]

  # With only an action, ToTable leaves the name as it is.
  - id: entity-framework/mappings
    gate: *settings
    call:
      name: $METHOD
      all:
        - any:
            - {name: ToTable, args: {0|name: {as: $TABLE, not: {kind: function}}}}
            - {name: [ToView, ToFunction, ToSqlQuery, HasNoKey, UseTptMappingStrategy, UseTpcMappingStrategy]}
        # The builder is the last one that its chain of calls made, else what the chain starts with.
        # Given an action as well, OwnsOne and OwnsMany hand back the owner's.
        - &builder
          any:
            - earlier: {as: $BUILDER, name: [Entity, OwnsOne, OwnsMany], not: {args: {1: {kind: function}}}}
            - &start {on: {as: $BUILDER, kind: name, not: {is: this}}}
            - earlier: *start
            - inside: {as: $BUILDER, class: {}}
    emit: {ef-setting: '{METHOD}', builder: '{BUILDER|ref}', name: '{TABLE|text}'}

  # Collections that need a table and are given no name for it.
  - id: entity-framework/navigations
    gate: '\.(OwnsMany|WithMany)\('
    call:
      name: $METHOD
      args: {0: {returns: {name: $PROPERTY}}}
      all: [*builder]
      any:
        - {name: HasMany, later: {name: WithMany}, not: {later: {name: UsingEntity}}}
        - {name: OwnsMany, args: {1: {not: {has: &stored {name: [ToTable, ToJson]}}}}}
        - {name: OwnsMany, not: [{args: {1: $ACTION}}, {later: *stored}]}
    emit: {ef-setting: '{METHOD}', builder: '{BUILDER|ref}', name: '{PROPERTY}'}

  - id: entity-framework/table-attributes
    mentions: 'DataAnnotations\.Schema'
    when: package:Microsoft.EntityFrameworkCore*
    gate: '\bTable(Attribute)?\('
    class: {name: $ENTITY, decorator: {name: [Table, TableAttribute], args: {0|name: $TABLE}}}
    emit: [{ef-mention: '{ENTITY}'}, {ef-setting: ToTable, entity: '{ENTITY}', name: '{TABLE|text}'}]

  - id: entity-framework/naming-convention
    roles: [source]
    call: {name: {as: $METHOD, is: [UseSnakeCaseNamingConvention, SetTableName]}}
    emit: {ef-naming: "{METHOD == 'SetTableName' and 'other' or 'snake'}"}

  - id: entity-framework/classic-contexts
    parameter: {type: DbModelBuilder}
    emit: {ef-naming: other}

  - id: entity-framework/configuring-classes
    gate: '\b(DbSet|Entity|EntityTypeBuilder|EntityTypeConfiguration)<'
    mentions: 'DbSet<|ModelBuilder\b|EntityType(Builder|Configuration)<'
    class: {types: {'*': '$GENERIC*'}, function: {types: {'*': '$GENERIC*'}, together: true, optional: true}}
    emit: [{ef-type-parameter: '{GENERIC}'}, {ef-class-file: '{file}'}]

  # An entity mostly lies in another project, where no reference leads, and need not mention the framework.
  # So it is looked for beside its configuration and in files of its name.
  - id: entity-framework/classes
    languages: []
    named_by: ef-class-file
    gate: '\babstract\s|\b(class|record)\s[^{;]*:'
    class: {name: $CLASS, base: {optional: true, name: $BASE}, modifier: {optional: true, is: abstract, as: $ABSTRACT}}
    emit: {ef-class: '{CLASS}', base: '{BASE}', abstract: '{ABSTRACT}'}

  - id: entity-framework/collections
    languages: []
    named_by: ef-class-file
    gate: '>\??\s+\w'
    field: {name: $PROPERTY, class: {name: $CLASS}, type: {types: {0: {name: $ITEM}}, not: {name: DbSet}}}
    emit: {ef-collection: '{PROPERTY}', class: '{CLASS}', item: '{ITEM}'}

links:
  - id: entity-framework/distinct-entities
    replaces: entity-framework/mapped-models
    from: ef-mention
    best: {of: '{value} {property or value}', by: ['{file}', '{line}']}
    join:
      - {as: generic, kind: ef-type-parameter, on: {value: '{value}'}, in: file, take: none}
      - {as: set, kind: ef-mention, on: {value: '{value}'}, if: not property and set.property, in: repo, take: none}
    emit: [{ef-entity: '{value}', copy: true}, {ef-ancestor: '{value}', class: '{value}'}]

  - id: entity-framework/ancestors
    from: ef-ancestor
    join: {as: above, kind: ef-class, on: {value: '{class}'}, if: above.base, in: repo, take: all}
    emit: {ef-ancestor: '{value}', class: '{above.base}'}
    repeat: true

  - id: entity-framework/builder-places
    from: ef-builder
    set: {place: '{value|resolve}'}

  # Other libraries have a ToTable too, so it counts only on a builder.
  - id: entity-framework/mapped-tables
    from: ef-setting
    join: {as: on, kind: ef-builder, on: {place: '{builder|resolve}'}, in: file, take: optional}
    if: entity or on.value
    set: {entity: '{on.entity}', name: '{name|expand}'}
    emit: {declared-table: '{name|expand}', if: "{value == 'ToTable'}"}

  # The DbSet names the table, else the class does, unless a mapping or the snapshot has the name.
  # A hierarchy is kept in the table of its root unless a strategy says otherwise.
  - id: entity-framework/set-tables
    from: ef-entity
    join:
      - {as: near, kind: ef-setting, on: {entity: '{value}', value: ToTable}, take: optional}
      - {as: mapping, kind: ef-setting, on: {entity: '{value}'}, where: {mapping.value: To.*|HasNoKey}, in: repo, take: optional}
      - {as: migrated, kind: ef-snapshot-entity, on: {value: '{value}'}, in: repo, take: optional}
      - {as: above, kind: ef-ancestor, on: {value: '{value}'}, in: file, take: list}
      - {as: parent, kind: ef-entity, on: {value: '{above.class|not:value}'}, in: repo, take: optional}
      - {as: strategy, kind: ef-setting, on: {entity: '{above.class}'}, where: {strategy.value: Use.*}, in: repo, take: optional}
      - {as: class, kind: ef-class, on: {value: '{value}'}, in: repo, take: optional}
      - {as: other, kind: ef-naming, on: {value: other}, in: repo, take: optional}
    let:
      # ASP.NET Core Identity maps its own classes, and so their subclasses.
      identity: "{above.class|keep:'^Identity(User|Role)(Claim|Login|Role|Token)?$'|first}"
      shared: '{parent.value and not strategy.value}'
      unstored: "{class.abstract and strategy.value == 'UseTpcMappingStrategy'}"
    emit:
      - {model: '{value}', table: "{(near.name or mapping.name or migrated.table)|rewrite:'table-name'}"}
      - ef-default-table: '{property or not other.value and value}'
        model: '{value}'
        unless: '{mapping.value or migrated.value or identity or shared or unstored}'

  # An owned collection's table is named after its class, and a join's after the two classes in alphabetical order.
  # An owned class with several owners is named otherwise, and is left out.
  - id: entity-framework/navigation-tables
    from: ef-setting
    where: {value: OwnsMany|HasMany}
    join:
      - {as: list, kind: ef-collection, on: {value: '{name}', class: '{entity}'}, in: repo}
      - {as: second, kind: ef-collection, on: {item: '{list.item}'}, if: value == 'OwnsMany' and second.class != entity,
         in: repo, take: none}
      - {as: migrated, kind: ef-snapshot-entity, on: {value: '{entity}'}, in: repo, take: none}
      - {as: other, kind: ef-naming, on: {value: other}, in: repo, take: none}
    let: {pair: '{entity < list.item and entity|suffix:list.item or list.item|suffix:entity}'}
    emit: {ef-default-table: "{value == 'OwnsMany' and list.item or pair}"}

  - id: entity-framework/default-tables
    from: ef-default-table
    join: {as: snake, kind: ef-naming, on: {value: snake}, in: repo, take: optional}
    emit: {declared-table: "{snake.value and value|rewrite:'table-words'|lower or value}", model: '{model}', implied: 'true'}

  - id: entity-framework/shared-tables
    after: [schemas/tables-of-models]
    from: model
    where: {orm: entity-framework}
    unless: {table: .+}
    join:
      - {as: above, kind: ef-ancestor, on: {value: '{value}'}, in: file, take: list}
      - {as: split, kind: ef-setting, on: {entity: '{above.class}'}, where: {split.value: Use.*}, in: repo, take: none}
      - {as: root, kind: model, on: {value: '{above.class|not:value}', orm: entity-framework}, if: root.table, in: repo}
    set: {table: '{root.table}'}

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
  - name: entity-framework-hierarchies
    files:
      Domain/Card.cs: 'public class Card : Electronic, IAudited { }'
      Shop.cs: |
        public abstract class Electronic : Payment { }
        public class Dog : Pet { }
        public abstract class Vehicle { }
        public class Van : Vehicle { }
        public class Member : IdentityUser<int> { }
        public class Shop : DbContext {
            public DbSet<Payment> Payments { get; set; }
            public DbSet<Card> Cards { get; set; }
            public DbSet<Dog> Dogs { get; set; }
            public DbSet<Vehicle> Vehicles { get; set; }
            protected override void OnModelCreating(ModelBuilder b) {
                b.Entity<Pet>().UseTptMappingStrategy();
                b.Entity<Vehicle>(v => v.UseTpcMappingStrategy());
                b.Entity<Van>();
                b.Entity<Member>().HasIndex(m => m.Email);
            }
        }
    expect:
      facts: {table: [Payments, Pet, Dogs, Van], model: [Card]}
      no_facts: {table: [Cards, Vehicles, Member]}
      matches: ['model:Dog[table=Dogs]', 'model:Card[table=Payments]']
      no_matches: ['model:Van[table=Vehicles]']
  - name: entity-framework-builders
    why: A table belongs to the builder that it is named on.
    files:
      Names.cs: 'public static class Names { public const string DepotTable = "depots"; }'
      Shop.cs: |
        public class Shop : DbContext {
            public DbSet<Order> Orders { get; set; }
            public DbSet<Buyer> Buyers { get; set; }
            public DbSet<Post> Posts { get; set; }
            protected override void OnModelCreating(ModelBuilder b) {
                b.Entity<Order>(o => {
                    o.OwnsOne(x => x.Address).ToTable("Addresses");
                    o.ToTable(t => t.HasComment("sold"));
                });
                b.Entity<Buyer>().OwnsMany(x => x.Phones, p => p.ToTable("Phones")).ToTable(nameof(Customer));
                b.Entity<Post>().HasMany(x => x.Tags).WithMany().UsingEntity(j => j.ToTable("Taggings"));
                var seller = b.Entity<Seller>();
                seller.ToTable("Merchants");
                b.Entity<Ledger>().ToTable(NameFor(tenant));
                view.ToTable("Report");
            }
        }
        public class DepotMap : IEntityTypeConfiguration<Depot> {
            public void Configure(EntityTypeBuilder<Depot> builder) => builder.ToTable(Names.DepotTable);
        }
        public class Store<T> { public DbSet<T> Rows { get; } }
      Classic/Map.cs: |
        public class CrateMap : EntityTypeConfiguration<Crate> { public CrateMap() { ToTable("Boxes"); } }
    expect:
      facts: {table: [Orders, Addresses, Phones, Customer, Posts, Taggings, Merchants, depots, Boxes]}
      no_facts: {table: [Buyers, Seller, Ledger, Report, Rows, Depot], model: [T]}
      matches: ['model:Buyer[table=Customer]', 'model:Seller[table=Merchants]', 'model:Order[table=Orders]', 'model:Crate[table=Boxes]']
  - name: entity-framework-6-has-other-defaults
    files:
      Shop.cs: |
        public class Shop : DbContext {
            protected override void OnModelCreating(DbModelBuilder b) { b.Entity<Parcel>().HasKey(p => p.Code); }
        }
    expect:
      facts: {model: [Parcel]}
      no_facts: {table: [Parcel]}
  - name: entity-framework-tables-of-collections
    files:
      Domain/Post.cs: |
        public class Post {
            public List<Label> Labels { get; set; }
            public List<Reader> Readers { get; set; }
            public List<Revision> Revisions { get; set; }
            public List<Link> Links { get; set; }
            public List<Photo> Photos { get; set; }
        }
      Blog.cs: |
        public class Blog : DbContext {
            protected override void OnModelCreating(ModelBuilder b) {
                b.Entity<Post>().HasMany(p => p.Labels).WithMany();
                b.Entity<Post>(post => {
                    post.HasMany(p => p.Readers).WithMany().UsingEntity(j => j.ToTable("Readings"));
                    post.OwnsMany(p => p.Revisions);
                    post.OwnsMany(p => p.Links, l => l.ToJson());
                    post.OwnsMany(p => p.Photos).ToTable("Album");
                });
            }
        }
    expect:
      facts: {table: [Post, LabelPost, Readings, Revision, Album]}
      no_facts: {table: [PostReader, Link, Photo]}
  - name: entity-method-of-another-mapper
    files:
      Tables.cs: 'class Tables { void Map() { Mapper.Entity<Parcel>("Parcels"); } }'
    expect:
      no_facts: {table: [Parcel], model: [Parcel]}
  - name: entities-beside-their-context
    files:
      Shop.cs: |
        public class Cart { public List<Line> Lines { get; set; } }
        public class Shop : DbContext {
            protected override void OnModelCreating(ModelBuilder b) { b.Entity<Cart>().OwnsMany(c => c.Lines); }
        }
    expect:
      facts: {table: [Cart, Line]}
