# yaml-language-server: $schema=../../docs/pack.schema.json
# JPA entities and their tables. With Hibernate, Spring Boot puts every name in snake case; elsewhere it stays as written.
defaults:
  languages: [java, kotlin]
  mentions: '(javax|jakarta)\.persistence'
  roles: [source]

kinds:
  jpa-naming:
    about: The physical naming strategy that the settings choose, `snake` or `as-written`.
    private: true
  jpa-spring:
    about: Spring Boot's naming strategies apply here.
    private: true
  jpa-class:
    about: An entity or a mapped superclass.
    private: true
    attrs:
      entity: the entity's name; a mapped superclass has none
      table: its table before the naming strategy, if that is known
      given: '@Table names it'
      constant: the last segment of that name, if it is a constant
      strategy: how its hierarchy is stored
      abstract: it has no instances
  jpa-ancestor:
    about: A class, once for each class above it.
    private: true
    attrs: {base: that class, mapped: only mapped superclasses lie between them}
  jpa-entity:
    about: An entity.
    private: true
    attrs:
      entity: its name
      table: where it is stored, before the naming strategy
  jpa-join:
    about: An attribute with a table that nothing names.
    private: true
    attrs: {class: the class that declares it, target: the entity on the other side; a collection of values has none}
  jpa-owned-join:
    about: Such an attribute of an entity, its own or from a mapped superclass.
    private: true
    attrs: {class: the entity, target: the entity on the other side}
  jpa-table:
    about: A table before the naming strategy.
    private: true
    attrs:
      constant: the last segment of its name, if that is a constant
      model: the class that is stored there
      implied: no annotation names it

rewrites:
  spring-words:
    - &hump ['([a-z0-9])([A-Z][a-z0-9])', '${1}_${2}']
    - *hump
  getter-property:
    - ['^get([A-Z])', '${1}']

extractors:
  - id: jpa/naming-strategy
    files: ['**/application*.{properties,yaml,yml}']
    languages: []
    mentions: NamingStrategy
    within: text
    regex: '(?<standard>PhysicalNamingStrategyStandardImpl)|CamelCaseToUnderscoresNamingStrategy|PhysicalNamingStrategySnakeCaseImpl'
    emit: {jpa-naming: "{standard and 'as-written' or 'snake'}"}

  - id: jpa/classes
    gate: '[@.](Entity|MappedSuperclass)\b'
    class:
      name: $CLASS
      any:
        - decorator: {name: Entity, as: $ENTITY, args: {0|name: '$NAME?'}}
        - decorator: {name: MappedSuperclass}
      all:
        - optional: true
          decorator: {name: Table, args: {name: &table {as: $TABLE, any: [{kind: name, name: $CONSTANT}, {}]}}}
        - {optional: true, decorator: {name: Inheritance, args: {0|strategy: {name: $STRATEGY}}}}
        - {optional: true, modifier: {is: [abstract, sealed], as: $ABSTRACT}}
    let: {entity: '{ENTITY and (NAME|text or CLASS)}'}
    emit:
      jpa-class: '{CLASS}'
      entity: '{entity}'
      table: '{TABLE|text or entity}'
      given: "{(TABLE or NAME) and 'true'}"
      constant: '{CONSTANT}'
      strategy: '{STRATEGY}'
      abstract: "{ABSTRACT == 'abstract' or ABSTRACT and file.language == 'kotlin'}"

  - id: jpa/bases
    gate: '[@.](Entity|MappedSuperclass)\b'
    class: {name: $CLASS, decorator: {name: [Entity, MappedSuperclass]}, base: {name: $BASE}}
    if: BASE != CLASS
    emit: {jpa-ancestor: '{CLASS}', base: '{BASE}', mapped: 'true'}

  # These may also stand inside another annotation, such as @SecondaryTables or @AssociationOverride.
  - id: jpa/join-tables
    gate: 'JoinTable|CollectionTable|SecondaryTable'
    class: {has: {name: [JoinTable, CollectionTable, SecondaryTable], as: $ANNOTATION, args: {name: *table}}}
    emit: {jpa-table: '{TABLE|text}', constant: '{CONSTANT}', at: '{ANNOTATION|ref}'}

  # A collection of values has a table, and so has the owning side of a relation to many unless a join column holds it.
  - id: jpa/implicit-joins
    gate: &collections 'ToMany|ElementCollection|JoinTable'
    field: &attribute
      name: $NAME
      class: {name: $CLASS}
      not: {decorator: {name: [JoinTable, CollectionTable], args: {name: {}}}}
      any:
        - decorator: {name: ElementCollection}
        - decorator:
            name: [ManyToMany, OneToMany]
            args: {targetEntity: {name: $GIVEN_TARGET, optional: true}}
            not: {args: {mappedBy: {}}}
          type: {types: {-1: {name: $TARGET}}}
          not: {decorator: {name: [JoinColumn, JoinColumns]}, not: {decorator: {name: ManyToMany}}}
        - decorator: {name: [ManyToOne, OneToOne]}
          type: {name: $TARGET}
          all: [{decorator: {name: JoinTable}}]
    emit: {jpa-join: '{NAME}', class: '{CLASS}', target: &target '{GIVEN_TARGET or TARGET}'}

  - id: jpa/implicit-joins-of-getters
    languages: [java]
    gate: *collections
    function: *attribute
    emit: {jpa-join: "{NAME|rewrite:'getter-property'|camel}", class: '{CLASS}', target: *target}

links:
  - id: jpa/spring-naming
    from: package
    where: {value: 'org\.springframework\.boot:.*|plugin:org\.springframework\.boot'}
    emit: {jpa-spring: snake}

  # The naming strategy works on the text, so constants are filled in first.
  - id: jpa/constants
    from: jpa-class
    join: &shared {as: shared, kind: shared-table-constant, on: {value: '{constant}'}, in: repo, take: optional}
    set: {table: '{table|expand or shared.text}'}

  # A base from another unit, such as a shared library, counts only where the unit has no class of that name.
  - id: jpa/ancestors
    from: jpa-ancestor
    join:
      - {as: own, kind: jpa-class, on: {value: '{base}'}, take: optional}
      - {as: class, kind: jpa-class, on: {value: '{base}'}, if: not own.value or class.file == own.file, in: repo}
      - {as: next, kind: jpa-ancestor, on: {value: '{base}', file: '{class.file}'}, in: repo, take: all}
    emit: {jpa-ancestor: '{value}', base: '{next.base}', mapped: "{mapped and next.mapped and not class.entity and 'true'}"}
    repeat: true

  # A subclass shares its root's table unless the hierarchy says otherwise.
  - id: jpa/entities
    from: jpa-class
    if: entity
    join:
      - {as: above, kind: jpa-ancestor, on: {value: '{value}'}, in: file, take: list}
      - {as: own, kind: jpa-class, on: {value: '{above.base}'}, take: list}
      - {as: foreign, kind: jpa-class, on: {value: '{above.base|not:own.value}'}, in: repo, take: list}
      - &provider {as: provider, kind: jpa-import, take: optional}
    let:
      derived: '{own.entity|first or foreign.entity|first}'
      hierarchy: "{strategy or own.strategy|first or foreign.strategy|first or 'SINGLE_TABLE'}"
      shares: "{derived and hierarchy == 'SINGLE_TABLE'}"
    emit:
      - {model: '{value}', orm: &orm "{provider.value or 'jpa'}"}
      - {jpa-entity: '{value}', entity: '{entity}', table: '{not shares and table}'}
      - jpa-table: '{table}'
        unless: "{shares or abstract and hierarchy == 'TABLE_PER_CLASS'}"
        model: '{value}'
        implied: '{not given}'

  - id: jpa/shared-tables
    from: jpa-entity
    if: not table
    join:
      - {as: above, kind: jpa-ancestor, on: {value: '{value}'}, in: file, take: list}
      - {as: root, kind: jpa-entity, on: {value: '{above.base}'}, if: root.table}
    set: {table: '{root.table}'}

  # Each entity that extends a mapped superclass gets that class's collections for itself.
  - id: jpa/own-joins
    from: jpa-join
    emit: {jpa-owned-join: '{value}', copy: true}

  - id: jpa/inherited-joins
    from: jpa-join
    join:
      - {as: declaring, kind: jpa-class, on: {value: '{class}'}, if: not declaring.entity, in: file}
      - {as: heir, kind: jpa-ancestor, on: {base: '{class}', mapped: 'true'}, take: all}
    emit: {jpa-owned-join: '{value}', class: '{heir.value}', target: '{target}', at: heir}

  # A collection of values is named after the entity and the attribute. Spring Boot names a join after the owner's table
  # and the attribute, Hibernate and other providers after the two tables.
  - id: jpa/joined
    from: jpa-owned-join
    join:
      - {as: owner, kind: jpa-entity, on: {value: '{class}'}, in: file}
      - {as: other, kind: jpa-entity, on: {value: '{target}'}, take: optional}
      - *provider
      - {as: spring, kind: jpa-spring, if: "not provider.value|keep:'eclipselink|openjpa'", in: units, take: optional}
    emit:
      - {jpa-table: '{owner.entity}_{value}', unless: '{target}', implied: 'true'}
      - jpa-table: "{owner.table|rewrite:'table-name'|keep:'.'}_{spring.value and value or other.table|rewrite:'table-name'|keep:'.'}"
        if: '{target}'
        implied: 'true'

  - id: jpa/tables
    from: jpa-table
    join:
      - *shared
      - *provider
      - {as: setting, kind: jpa-naming, in: units, take: optional}
      - {as: spring, kind: jpa-spring, in: units, take: optional}
    let:
      name: '{value|expand or shared.text}'
      naming: "{not provider.value|keep:'eclipselink|openjpa' and (setting.value or spring.value)}"
    emit:
      declared-table: "{naming == 'snake' and name|rewrite:'spring-words'|lower or name}"
      orm: *orm
      model: '{model}'
      implied: '{implied}'

tests:
  - name: jpa-under-spring-boot
    files:
      build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-data-jpa' }\n"
      src/main/java/shop/Model.java: |
        import jakarta.persistence.*;
        @MappedSuperclass
        abstract class Stamped {}
        @Entity
        @EntityListeners(Audit.class)
        class OrderLine extends Stamped {
            @ManyToMany
            @JoinTable(joinColumns = @JoinColumn(name = "line_id"), name = "line_tags")
            Set<Tag> tags;
        }
        @Entity
        class GiftLine extends OrderLine {}
      src/main/kotlin/shop/Tag.kt: |
        import jakarta.persistence.*
        @Entity
        @Table(indexes = [Index(name = "by_text")], name = "labels")
        data class Tag(@Id val id: Long)
    expect:
      facts: {table: [order_line, line_tags, labels], model: [OrderLine, GiftLine, Tag]}
      no_facts: {table: [stamped, gift_line, line_id, by_text, tag]}
  - name: jpa-with-standard-naming
    files:
      build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-data-jpa' }\n"
      src/main/resources/application.properties: |
        spring.jpa.hibernate.naming.physical-strategy=org.hibernate.boot.model.naming.PhysicalNamingStrategyStandardImpl
      src/main/java/shop/OrderLine.java: |
        import jakarta.persistence.*;
        @Entity
        public class OrderLine {
            @ManyToMany
            private Set<Tag> tags;
            @ManyToMany(mappedBy = "lines")
            private Set<Parcel> parcels;
        }
    expect:
      facts: {table: [OrderLine, OrderLine_tags]}
      no_facts: {table: [order_line, OrderLine_parcels]}
  - name: jpa-implicit-tables
    files:
      src/main/java/shop/Model.java: |
        import jakarta.persistence.*;
        @MappedSuperclass
        abstract class Noted { @ElementCollection List<String> notes; }
        @Entity(name = "Client")
        @Table(name = "buyers")
        class Buyer extends Noted implements Serializable {
            @OneToMany List<Card> cards;
            @OneToMany @JoinColumn(name = "buyer_id") List<Parcel> parcels;
            @ElementCollection @CollectionTable(name = "phones") Set<String> numbers;
            @ElementCollection
            public Set<String> getNickNames() { return null; }
        }
        @Entity
        class Firm extends Buyer { @ManyToMany Map<String, Parcel> samples; }
        @Entity class Card {}
        @Entity @Table(name = "boxes") class Parcel { @OneToMany(mappedBy = "parcel") List<Card> cards; }
    expect:
      facts: {table: [buyers, Client_notes, buyers_Card, phones, Client_nickNames, buyers_boxes]}
      no_facts: {table: [Noted_notes, Firm_notes, Client_numbers, boxes_Card, Firm, Client]}
      matches: ['model:Buyer[table=buyers]']
  - name: jpa-hierarchies-and-constants
    files:
      src/main/java/shop/Names.java: 'class Names { static final String PET_TABLE = "pets"; }'
      src/main/java/shop/Model.java: |
        import jakarta.persistence.*;
        @Entity @Table(name = Names.PET_TABLE) @Inheritance(strategy = InheritanceType.JOINED)
        @SecondaryTables({@SecondaryTable(name = "pet_photos")})
        class Pet {}
        @Entity class Dog extends Pet {}
        @Entity @Table(name = Puppy.NAME) class Puppy extends Dog { static final String NAME = "young"; }
        @Entity @Inheritance(strategy = InheritanceType.TABLE_PER_CLASS) abstract class Vehicle {}
        @Entity class Van extends Vehicle {}
        @Entity @Table(name = Elsewhere.LEDGER) class Ledger {}
      src/main/kotlin/shop/Shelf.kt: |
        import jakarta.persistence.*

        @Entity
        @Table(name = "shelves")
        class Shelf(
            @ElementCollection val labels: Set<String>,
        ) {
            @field:ManyToMany
            @JoinTable(name = "stock")
            var vans: MutableSet<Van> = mutableSetOf()

            @ManyToMany(targetEntity = Dog::class)
            var guards: MutableSet<Pet> = mutableSetOf()
        }
    expect:
      facts: {table: [pets, pet_photos, Dog, young, Van, shelves, Shelf_labels, stock, shelves_Dog], model: [Ledger]}
      no_facts: {table: [Vehicle, Ledger, Pet, shelves_Van]}
  - name: spring-boot-names-no-join-for-eclipselink
    files:
      build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-data-jpa' }\n"
      src/main/resources/META-INF/persistence.xml: >-
        <persistence><persistence-unit><provider>org.eclipse.persistence.jpa.PersistenceProvider</provider></persistence-unit></persistence>
      src/main/java/shop/Model.java: |
        import jakarta.persistence.*;
        @Entity @Table(name = "buyers") class Buyer { @OneToMany List<Card> wallet; }
        @Entity @Table(name = "cards") class Card {}
    expect: {facts: {table: [buyers_cards]}, no_facts: {table: [buyers_wallet]}}
