# yaml-language-server: $schema=../../docs/pack.schema.json
# MikroORM's entities and their tables. The default name is the class in snake case, or in kebab case on MongoDB.
defaults:
  languages: [javascript, typescript]
  roles: [source]
  mentions: '["''](@mikro-orm/|mikro-orm["''])'
  emit:
    model: {orm: mikro-orm}
    declared-table: {orm: mikro-orm}

kinds:
  mikro-entity:
    about: An entity.
    private: true
    attrs:
      table: its table's name; at first only one that is given
      implied: the naming strategy gives that name
      guessed: the naming strategy is the application's own
      base: the class or entity that it extends
      abstract: it has no rows of its own
      virtual: it is a view, a query or a part of another entity
      single: it shares one table with the entities below it
      child: it is stored in the table of an entity above it
  mikro-pivot:
    about: A field that owns a many-to-many relation.
    private: true
    attrs: {of: its entity, table: the pivot table's given name}
  mikro-naming: {about: The naming strategy that the configuration sets., private: true}

rewrites:
  mikro-underscores: [['([a-z])([A-Z])', '${1}_${2}']]
  mikro-dashes: [['([a-z])([A-Z])', '${1}-${2}']]

extractors:
  - id: mikro-orm/entities
    gate: '@Entity'
    class:
      name: $CLASS
      superclass: '$BASE?'
      decorator:
        name: Entity
        all:
          - &options
            args:
              tableName|collection: '$TABLE?'
              abstract: {optional: true, is: true, as: $ABSTRACT}
              embeddable|virtual|view|expression: {optional: true, not: {is: false}, as: $VIRTUAL}
              discriminatorColumn|discriminator: '$SINGLE?'
    emit: &entity
      mikro-entity: '{CLASS|name}'
      table: '{TABLE|text}'
      base: '{BASE|name}'
      abstract: '{ABSTRACT}'
      virtual: "{VIRTUAL and 'true'}"
      single: "{SINGLE and 'true'}"

  - id: mikro-orm/entity-schemas
    call:
      name: [EntitySchema, defineEntity]
      args:
        class|name: [{kind: string, as: $CLASS}, {name: name, on: $CLASS}, {kind: name, as: $CLASS}]
        extends: '$BASE?'
      all: [*options]
    emit: *entity

  # The side that names the other's field is the inverse one, unless it says otherwise. A pivot entity has its own table.
  - id: mikro-orm/pivots
    field:
      name: $FIELD
      class: {name: $CLASS}
      decorator:
        name: ManyToMany
        args: {pivotTable: '$TABLE?'}
        any:
          - args: {owner: true}
          - not: {args: {1|mappedBy: {not: {is: undefined}}}}
        not: {args: {pivotEntity: $PIVOT}}
    emit: {mikro-pivot: '{FIELD}', of: '{CLASS}', table: '{TABLE|text}'}

  # The configuration is often a plain object, which no call receives.
  - id: mikro-orm/naming-strategy
    when: package:@mikro-orm/core
    mentions: '@mikro-orm/'
    gate: namingStrategy
    object: {keys: {namingStrategy: $STRATEGY}}
    emit: {mikro-naming: "{STRATEGY|name or 'custom'}"}

links:
  - id: mikro-orm/default-names
    from: mikro-entity
    if: not table
    join:
      - &naming {as: naming, kind: mikro-naming, take: optional}
      - &mongo {as: mongo, kind: package, on: {value: '@mikro-orm/mongodb'}, in: units, take: optional}
    let:
      strategy: "{naming.value or mongo.value and 'MongoNamingStrategy' or 'UnderscoreNamingStrategy'}"
      dashed: "{strategy == 'MongoNamingStrategy' and value|rewrite:'mikro-dashes'|lower}"
    set:
      table: "{strategy == 'EntityCaseNamingStrategy' and value or dashed or value|rewrite:'mikro-underscores'|lower}"
      implied: 'true'
      guessed: "{strategy|drop:'^(Underscore|Mongo|EntityCase)NamingStrategy$'}"

  - id: mikro-orm/single-tables
    from: mikro-entity
    join: {as: parent, kind: mikro-entity, on: {value: '{base|not:value}', single: 'true'}}
    set: {single: 'true', child: 'true', table: '{parent.table}'}
    repeat: true

  # The root of a single table names it even if it is abstract.
  - id: mikro-orm/tables
    from: mikro-entity
    if: not virtual and (single or not abstract)
    join: *mongo
    emit:
      - {model: '{value}', unless: '{abstract}'}
      - {schema-engine: mongodb, if: '{mongo.value}'}
      - {declared-table: '{table}', model: '{value}', implied: '{implied}', guessed: '{guessed}'}

  # MongoDB keeps the references in the document.
  - id: mikro-orm/pivot-tables
    from: mikro-pivot
    join:
      - {as: mongo, kind: package, on: {value: '@mikro-orm/mongodb'}, in: units, take: none}
      - {as: owner, kind: mikro-entity, on: {value: '{of}'}, in: file}
      - *naming
    let:
      parts: "{owner.table|expand|rewrite:'table-name'}_{value}"
      default: "{naming.value == 'EntityCaseNamingStrategy' and parts or parts|rewrite:'mikro-underscores'|lower}"
    emit:
      declared-table: '{table or default}'
      implied: '{not table}'
      guessed: '{not table and (owner.guessed or owner.abstract and not owner.single)}'

tests:
  - name: entities-and-pivots
    files:
      package.json: '{"dependencies": {"@mikro-orm/core": "^6.4.0", "@mikro-orm/postgresql": "^6.4.0"}}'
      src/base.ts: "import { Entity } from '@mikro-orm/core';\n@Entity({ abstract: true })\nexport abstract class Stamped {}\n"
      src/parcel.ts: |
        import { Entity, ManyToMany } from '@mikro-orm/postgresql';
        @Entity({ discriminatorColumn: 'kind' })
        export class ParcelItem extends Stamped {
          @ManyToMany(() => Label, (label) => label.parcels, { owner: true })
          shippingLabels = new Collection<Label>(this);
        }
        @Entity()
        export class FragileItem extends ParcelItem {}
      src/label.ts: |
        import { Entity, ManyToMany } from '@mikro-orm/core';
        @Entity({ tableName: 'labels', repository: () => LabelRepository })
        export class Label extends Stamped {
          @ManyToMany(() => ParcelItem, (parcel) => parcel.shippingLabels)
          parcels = new Collection<ParcelItem>(this);
        }
      src/depot.ts: |
        import { defineEntity, p } from '@mikro-orm/core';
        export const Depot = defineEntity({ name: 'Depot', properties: { name: p.string() } });
    expect:
      facts: {table: [parcel_item, parcel_item_shipping_labels, labels, depot], model: [ParcelItem, FragileItem, Label, Depot]}
      no_facts: {table: [stamped, fragile_item, label, labels_parcels], model: [Stamped]}
      databases: [{engine: postgres, orm: mikro-orm, confidence: directional}]
  - name: collections-on-mongodb
    files:
      package.json: '{"dependencies": {"@mikro-orm/core": "^6.4.0", "@mikro-orm/mongodb": "^6.4.0"}}'
      src/parcel.ts: "import { Entity } from '@mikro-orm/mongodb';\n@Entity()\nexport class ParcelItem {}\n"
    expect:
      facts: {table: [parcel-item]}
      databases: [{engine: mongodb, orm: mikro-orm}]
  - name: names-as-written
    files:
      package.json: '{"dependencies": {"@mikro-orm/core": "^6.4.0"}}'
      mikro-orm.config.ts: "export default { namingStrategy: EntityCaseNamingStrategy };\n"
      src/parcel.ts: "import { Entity } from '@mikro-orm/core';\n@Entity()\nexport class ParcelItem {}\n"
    expect:
      facts: {table: [ParcelItem]}
      no_facts: {table: [parcel_item]}
  - name: an-abstract-root-and-its-pivots
    files:
      src/people.ts: |
        import { Entity, EntitySchema, ManyToMany } from '@mikro-orm/core';
        @Entity({ abstract: true, discriminatorColumn: 'kind' })
        export abstract class Person {}
        @Entity()
        export class Courier extends Person implements Named {}
        @Entity({ expression: 'select 1' })
        export class Total {}
        @Entity()
        export class Route {
          @ManyToMany({ entity: () => Stop })
          stops;
          @ManyToMany(() => Stop, undefined, { pivotTable: 'detours' })
          skipped;
          @ManyToMany({ entity: () => Stop, pivotEntity: () => Visit })
          visited;
        }
        export const Pilot = new EntitySchema({ name: 'Pilot', extends: 'Courier', properties: { tableName: { type: 'string' } } });
    expect:
      facts: {table: [person, route, route_stops, detours], model: [Courier, Pilot]}
      no_facts: {table: [courier, pilot, total, route_visited, person_stops]}
      matches: ['model:Route[table=route]']
  - name: a-strategy-of-its-own
    files:
      src/parcel.ts: |
        import { Entity } from '@mikro-orm/core';
        export const config = { namingStrategy: PluralNames };
        @Entity()
        export class Parcel {}
    expect: {facts: {model: [Parcel]}, no_facts: {table: [parcel]}}
