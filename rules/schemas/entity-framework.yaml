# yaml-language-server: $schema=../../docs/pack.schema.json
# Entity Framework's entities and their tables: from DbSet properties, the fluent API and attributes.
defaults:
  languages: [csharp]
  roles: [source, generated]
  emit:
    model: {orm: entity-framework}
    declared-table: {orm: entity-framework}

kinds:
  ef-mention:
    about: A class that a DbSet or a builder puts in the model.
    private: true
    attrs: &entity
      property: the name of its DbSet
  ef-entity:
    about: An entity, at its DbSet if it has one.
    private: true
    attrs: *entity
  ef-type-parameter:
    about: A name that stands for any class in this file.
    private: true
  ef-builder:
    about: The name of a variable that configures something within this range.
    private: true
    attrs:
      entity: what it configures, unless that is an owned type or a nameless join
  ef-entity-call:
    about: A call that gives the builder of this entity.
    private: true
    attrs:
      node: a reference to the call
  ef-setting:
    about: A method of the fluent API that says where something is stored.
    private: true
    attrs:
      table: its argument
      constant: the last segment of that argument, if it is a name
      entity: the entity that its own chain of calls starts with
      owned: the chain has moved on to an owned type
      variable: what the chain is called on
      receiver: a reference to that
  ef-mapping:
    about: An entity whose storage is given.
    private: true
    attrs:
      table: its table, unless it has none or that is not known
  ef-strategy:
    about: The root of a hierarchy that is not kept in one table.
    private: true
    attrs:
      concrete: only concrete classes have tables
  ef-class:
    about: A class, once for each of its bases.
    private: true
    attrs:
      base: a class or interface that it extends
      abstract: it has no instances
  ef-collection:
    about: A property with a type argument, such as a list of entities.
    private: true
    attrs:
      class: the class that declares it
      item: that argument
  ef-navigation:
    about: A collection that is configured to need a table, and is given no name for it.
    private: true
    attrs:
      owned: its items are owned, where otherwise they are related many to many
      entity: the entity that its chain of calls starts with
      variable: what the chain is called on
  ef-class-file:
    about: A glob for files that may declare an entity.
    private: true
  ef-ancestor:
    about: An entity, once for each class above it.
    private: true
    attrs:
      base: that class
  ef-naming:
    about: "`snake` where names are put in snake case, `other` where EF Core's own rule for class names does not hold."
    private: true

extractors:
  - id: entity-framework/sets
    gate: 'DbSet<'
    field: {name: $PROPERTY, modifier: public, type: {name: DbSet, types: {0: {name: $ENTITY}}}}
    emit:
      - {ef-mention: '{ENTITY}', property: '{PROPERTY}'}
      - &class-file {ef-class-file: '**/{ENTITY}.cs'}

  # Other mappers have an `Entity<T>()` too.
  - id: entity-framework/entities
    mentions: '\b(Db)?ModelBuilder\b'
    exclude: &generated ['**/*.Designer.cs', '**/*ModelSnapshot.cs']
    gate: '\.Entity<'
    call: {name: Entity, types: {0: {name: $ENTITY}}, args: {0: &action {optional: true, as: $ACTION, params: {0: {name: $BUILDER}}}}}
    emit:
      - {ef-mention: '{ENTITY}'}
      - {ef-entity-call: '{ENTITY}', node: '{match|ref}'}
      - &builder {ef-builder: '{BUILDER}', entity: '{ENTITY}', over: '{ACTION|ref}'}
      - *class-file

  - id: entity-framework/configurations
    gate: 'EntityTypeBuilder<'
    function: {params: {'*': {name: $BUILDER, type: {name: EntityTypeBuilder, types: {0: {name: $ENTITY}}}}}}
    emit:
      - {ef-mention: '{ENTITY}'}
      - {ef-builder: '{BUILDER}', entity: '{ENTITY}'}
      - *class-file

  # In EF 6 a configuration is its own builder.
  - id: entity-framework/classic-configurations
    gate: '\bEntityTypeConfiguration<'
    class: {base: {name: EntityTypeConfiguration, types: {0: {name: $ENTITY}}}}
    emit:
      - {ef-mention: '{ENTITY}'}
      - {ef-builder: this, entity: '{ENTITY}'}
      - {ef-naming: other}

  # Owned types, joins and EF 6's split entities have builders of their own, which say nothing about the entity around them.
  - id: entity-framework/nested-builders
    exclude: *generated
    gate: &settings '\b(To(Table|View|Function|SqlQuery)|HasNoKey|UseTp[tc]MappingStrategy)\('
    call:
      any:
        - {name: UsingEntity, types: {0: {name: $ENTITY}}}
        - {name: [OwnsOne, OwnsMany, UsingEntity]}
        - {name: Map, earlier: {name: WithMany}}
      args: {-1: {as: $ACTION, kind: function, params: {0: {name: $BUILDER}}}}
    emit: *builder

  - id: entity-framework/mappings
    exclude: *generated
    gate: *settings
    call:
      name: {as: $METHOD, is: [ToTable, ToView, ToFunction, ToSqlQuery, HasNoKey, UseTptMappingStrategy, UseTpcMappingStrategy]}
      args: {0|name: {optional: true, as: $TABLE, not: {kind: function}}}
      all:
        - {optional: true, args: {0|name: {kind: name, name: $CONSTANT}}}
        - {optional: true, earlier: {name: Entity, types: {0: {name: $ENTITY}}}}
        # Given an action as well, these hand back the owner's builder.
        - {optional: true, earlier: {name: [OwnsOne, OwnsMany], as: $OWNED, not: {args: {1: {kind: function}}}}}
        - optional: true
          any: [&root {on: {kind: name, as: $ROOT}}, {earlier: *root}]
    # With only an action, ToTable leaves the name as it is.
    if: TABLE or METHOD != 'ToTable'
    emit:
      ef-setting: '{METHOD}'
      table: "{METHOD == 'ToTable' and TABLE|text}"
      constant: "{METHOD == 'ToTable' and CONSTANT}"
      entity: '{ENTITY}'
      owned: "{OWNED and 'true'}"
      variable: "{ROOT or 'this'}"
      receiver: '{ROOT|ref}'

  - id: entity-framework/navigations
    exclude: *generated
    gate: '\.(OwnsMany|WithMany)\('
    call:
      args: {0: {returns: {name: $PROPERTY}}}
      any:
        - name: {is: OwnsMany, as: $OWNED}
          not: {any: [{args: {1: {has: &stored {name: [ToTable, ToJson]}}}}, {later: *stored, not: {args: {1: $ACTION}}}]}
        - {name: HasMany, later: {name: WithMany}, not: {later: {name: UsingEntity}}}
      not: {earlier: {name: [OwnsOne, OwnsMany], not: {args: {1: {kind: function}}}}}
      all:
        - any: [{earlier: {name: Entity, types: {0: {name: $ENTITY}}}}, *root, {earlier: *root}]
    emit: {ef-navigation: '{PROPERTY}', owned: "{OWNED and 'true'}", entity: '{ENTITY}', variable: '{ROOT}'}

  - id: entity-framework/table-attributes
    mentions: 'DataAnnotations\.Schema'
    when: package:Microsoft.EntityFrameworkCore*
    gate: '\bTable(Attribute)?\('
    class: {name: $ENTITY, decorator: {name: [Table, TableAttribute], args: {0|name: $TABLE}}}
    emit:
      - {ef-mention: '{ENTITY}'}
      - {ef-setting: ToTable, entity: '{ENTITY}', table: '{TABLE|text}'}

  - id: entity-framework/type-parameters
    along: true
    gate: '\b(DbSet|Entity|EntityTypeBuilder|EntityTypeConfiguration)<'
    syntax: {kind: type_parameter, child: {field: name, as: NAME}}
    emit: {ef-type-parameter: '{NAME}'}

  # An entity's class need not mention the framework. To spare parsing every file, it is looked for where
  # entities are configured and in files of its name.
  - id: entity-framework/classes
    mentions: 'DbSet<|\bModelBuilder\b|EntityTypeBuilder<'
    exclude: *generated
    class: &class
      name: $CLASS
      all: [{optional: true, base: {name: $BASE}}, {optional: true, modifier: {is: abstract, as: $ABSTRACT}}]
    if: BASE or ABSTRACT
    emit: &bases {ef-class: '{CLASS}', base: '{BASE}', abstract: '{ABSTRACT}'}

  - id: entity-framework/class-files
    languages: []
    named_by: ef-class-file
    gate: '\babstract\s|\b(class|record)\s[^{;]*:'
    class: *class
    if: BASE or ABSTRACT
    emit: *bases

  - id: entity-framework/collections
    mentions: 'DbSet<|\bModelBuilder\b|EntityTypeBuilder<'
    exclude: *generated
    field: &collection {name: $PROPERTY, class: {name: $CLASS}, type: {types: {0: {name: $ITEM}}, not: {name: DbSet}}}
    emit: &item {ef-collection: '{PROPERTY}', class: '{CLASS}', item: '{ITEM}'}

  - id: entity-framework/collections-of-class-files
    languages: []
    named_by: ef-class-file
    gate: '>\??\s+\w'
    field: *collection
    emit: *item

  - id: entity-framework/naming-convention
    exclude: *generated
    roles: [source]
    call: {name: {as: $METHOD, is: [UseSnakeCaseNamingConvention, SetTableName]}}
    emit: {ef-naming: "{METHOD == 'SetTableName' and 'other' or 'snake'}"}

  - id: entity-framework/classic-contexts
    gate: DbModelBuilder
    function: {params: {0: {type: DbModelBuilder}}}
    emit: {ef-naming: other}

links:
  - id: entity-framework/distinct-entities
    replaces: entity-framework/mapped-models
    from: ef-mention
    join:
      - {as: generic, kind: ef-type-parameter, on: {value: '{value}'}, in: file, take: none}
      - {as: set, kind: ef-mention, on: {value: '{value}'}, if: not property and set.property, in: repo, take: none}
    best: {of: '{value} {property or value}', by: ['{file}', '{line}']}
    emit: {ef-entity: '{value}', copy: true}

  - id: entity-framework/mapped-tables
    from: ef-setting
    join:
      - {as: builder, kind: ef-builder, on: {value: '{variable}'}, in: around, take: optional}
      - {as: local, kind: ef-entity-call, if: receiver and local.node|resolve == receiver|resolve, in: file, take: optional}
      - {as: shared, kind: shared-table-constant, on: {value: '{constant}'}, in: repo, take: optional}
    let:
      subject: '{not owned and (entity or local.value or builder.entity)}'
      name: '{table|expand or shared.text}'
      strategy: "{value == 'UseTptMappingStrategy' or value == 'UseTpcMappingStrategy'}"
    emit:
      # Other libraries have a ToTable too.
      - {declared-table: '{name}', if: '{entity or local.value or builder.value}'}
      - {ef-mapping: '{subject}', table: '{name}', unless: '{strategy}'}
      - {ef-strategy: '{subject}', concrete: "{value == 'UseTpcMappingStrategy'}", if: '{strategy}'}

  - id: entity-framework/parents
    from: ef-entity
    join: {as: class, kind: ef-class, on: {value: '{value}'}, if: class.base and class.base != value, in: repo, take: all}
    emit: {ef-ancestor: '{value}', base: '{class.base}'}

  - id: entity-framework/ancestors
    from: ef-ancestor
    join: {as: class, kind: ef-class, on: {value: '{base}'}, if: class.base and class.base != value, in: repo, take: all}
    emit: {ef-ancestor: '{value}', base: '{class.base}'}
    repeat: true

  # The DbSet names the table, else the class does, unless a mapping or the snapshot has the name.
  # A hierarchy is kept in the table of its root unless a strategy says otherwise.
  - id: entity-framework/set-tables
    from: ef-entity
    join:
      - {as: mapping, kind: ef-mapping, on: {value: '{value}'}, in: repo, take: optional}
      - {as: near, kind: ef-mapping, on: {value: '{value}'}, take: optional}
      - {as: migrated, kind: ef-snapshot-entity, on: {value: '{value}'}, in: repo, take: optional}
      - {as: above, kind: ef-ancestor, on: {value: '{value}'}, in: file, take: list}
      - {as: parent, kind: ef-entity, on: {value: '{above.base}'}, in: repo, take: optional}
      - {as: split, kind: ef-strategy, on: {value: '{above.base}'}, in: repo, take: optional}
      - {as: root, kind: ef-strategy, on: {value: '{value}'}, in: repo, take: optional}
      - {as: class, kind: ef-class, on: {value: '{value}'}, in: repo, take: optional}
      - {as: snake, kind: ef-naming, on: {value: snake}, in: repo, take: optional}
      - {as: other, kind: ef-naming, on: {value: other}, in: repo, take: optional}
    let:
      # ASP.NET Core Identity maps its own classes, and so their subclasses.
      identity: "{value|keep:'^Identity(User|Role)(Claim|Login|Role|Token)?$' or above.base|keep:'^Identity(User|Role)(Claim|Login|Role|Token)?$'|first}"
      shared: '{parent.value and not split.value}'
      unstored: '{class.abstract and (split.concrete or root.concrete)}'
      name: '{property or not other.value and value}'
    emit:
      - {model: '{value}', table: "{(near.table or mapping.table or migrated.table)|rewrite:'table-name'}"}
      - declared-table: "{snake.value and name|rewrite:'table-words'|lower or name}"
        unless: '{mapping.value or migrated.value or identity or shared or unstored}'
        model: '{value}'
        implied: 'true'

  # An owned collection's table is named after its class, and a join's after the two classes in alphabetical order.
  # An owned class with several owners is named otherwise, and is left out.
  - id: entity-framework/navigation-tables
    from: ef-navigation
    join:
      - {as: builder, kind: ef-builder, on: {value: '{variable}'}, in: around, take: optional}
      - {as: list, kind: ef-collection, on: {value: '{value}', class: '{entity or builder.entity}'}, in: repo}
      - {as: second, kind: ef-collection, on: {item: '{list.item}'}, if: owned and second.class != list.class, in: repo, take: none}
      - {as: migrated, kind: ef-snapshot-entity, on: {value: '{list.class}'}, in: repo, take: none}
      - {as: other, kind: ef-naming, on: {value: other}, in: repo, take: none}
      - {as: snake, kind: ef-naming, on: {value: snake}, in: repo, take: optional}
    let:
      pair: "{list.class < list.item and list.class|suffix:list.item or list.item|suffix:list.class}"
      name: '{owned and list.item or pair}'
    emit: {declared-table: "{snake.value and name|rewrite:'table-words'|lower or name}", implied: 'true'}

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
      matches: ['model:Dog[table=Dogs]']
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
