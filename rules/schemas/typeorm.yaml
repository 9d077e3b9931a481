# yaml-language-server: $schema=../../docs/pack.schema.json
# TypeORM's entities and their tables. The default name is the class in snake case.
defaults:
  languages: [javascript, typescript]
  roles: [source]
  mentions: typeorm
  emit:
    model: {orm: typeorm}
    declared-table: {orm: typeorm}

kinds:
  typeorm-entity: {about: A class with a table of its own., private: true, attrs: {table: its name}}
  typeorm-join:
    about: A field that owns a many-to-many relation.
    private: true
    attrs: {target: the entity on the other side, table: the join table's given name}
  typeorm-prefix: {about: What a data source puts before every table's name., private: true}
  typeorm-child: {about: An entity that is stored in its parent's table., private: true, attrs: {parent: that entity}}

extractors:
  - id: typeorm/entities
    gate: '@(?:\w+\.)?Entity\b'
    class:
      name: $CLASS
      decorator: {name: Entity, args: {0|name: '$TABLE?'}}
      all:
        - optional: true
          decorator: {name: Tree, as: $TREE, args: {0: closure-table, closureTableName: '$CLOSURE?'}}
    let: {table: "{TABLE|text or CLASS|rewrite:'table-words'|lower}"}
    emit:
      - {model: '{CLASS}'}
      - {typeorm-entity: '{CLASS}', table: '{table}'}
      - {declared-table: '{table}', model: '{CLASS}', implied: '{not TABLE}'}
      - {declared-table: '{CLOSURE|text or table}_closure', if: '{TREE}'}

  - id: typeorm/child-entities
    class: {name: $CLASS, decorator: {name: ChildEntity}, superclass: '$PARENT?'}
    emit: [{model: '{CLASS}'}, {typeorm-child: '{CLASS}', parent: '{PARENT|name}'}]

  - id: typeorm/entity-schemas
    call: {name: EntitySchema, args: {name: {kind: string, as: $NAME}, tableName: '$TABLE?'}}
    emit:
      - {model: '{NAME|text}'}
      - {declared-table: "{TABLE|text or NAME|text|rewrite:'table-words'|lower}", model: '{NAME|text}', implied: '{not TABLE}'}

  - id: typeorm/join-columns
    field:
      name: $FIELD
      decorator: {name: JoinTable, args: {name: '$TABLE?'}}
      all:
        - optional: true
          decorator: {name: ManyToMany, args: {0: [{returns: $TARGET}, {kind: string, as: $TARGET}]}}
    emit: {typeorm-join: '{FIELD}', target: '{TARGET|name}', table: '{TABLE|text}'}

  - id: typeorm/entity-prefix
    gate: entityPrefix
    object: {keys: {entityPrefix: $PREFIX}}
    emit: {typeorm-prefix: '{PREFIX|text}'}

links:
  - id: typeorm/tables-of-children
    from: typeorm-child
    join: {as: root, kind: typeorm-entity, on: {value: '{parent}'}}
    emit: {declared-table: '{root.table}', model: '{value}', implied: 'true'}

  - id: typeorm/join-tables
    from: typeorm-join
    join:
      - {as: owner, kind: typeorm-entity, in: around, take: optional}
      - {as: other, kind: typeorm-entity, on: {value: '{target}'}, take: optional}
    let: {parts: '{owner.table|expand}_{value}_{other.table|expand}'}
    emit: {declared-table: "{table or parts|rewrite:'table-words'|lower}", implied: '{not table}'}

  # A prefix that is only known at run time is taken to be unset.
  - id: typeorm/prefixed-tables
    from: declared-table
    where: {orm: typeorm}
    join: {as: prefix, kind: typeorm-prefix, take: list}
    set: {value: '{prefix.value|expand|only}{value}'}

tests:
  - name: typeorm-entity-prefix
    files:
      db.ts: |
        import { DataSource, Entity } from 'typeorm';
        @Entity() export class Parcel {}
        export default new DataSource({ type: 'mysql', entityPrefix: 'shop_' });
    expect: {facts: {table: [shop_parcel]}, no_facts: {table: [parcel]}}
  - name: typeorm-entities
    files:
      src/entities.ts: |
        import { ChildEntity, Entity, EntitySchema, JoinTable, ManyToMany } from 'typeorm';
        @Entity()
        export class BlogPost {
          @ManyToMany(() => Tag)
          @JoinTable()
          tags: Tag[];
        }
        @Entity({
          orderBy: { name: 'ASC' },
          name: 'labels',
        })
        export class Tag {}
        @Entity('people')
        export class Author {}
        @ChildEntity()
        export class Guest extends Author {}
        export class TagDto {}
        export abstract class Liked { @ManyToMany(() => Author) @JoinTable({ name: 'likes' }) fans: Author[]; }
        export const Note = new EntitySchema({ name: 'StickyNote', columns: { name: { type: String } } });
    expect:
      facts: {table: [blog_post, labels, people, blog_post_tags_labels, sticky_note, likes], model: [BlogPost, Guest, StickyNote]}
      no_facts: {table: [tag, ASC, author, guest], model: [TagDto]}
      matches: ['model:BlogPost[table=blog_post]', 'model:Tag[table=labels]', 'model:Guest[table=people]']
  - name: typeorm-options-are-syntax
    why: Nested calls and strings inside a decorator hide no entity and make none.
    files:
      a.ts: |
        import { Check, Entity, Tree } from 'typeorm';
        import { Tables } from './names';
        @Entity({ comment: '1) first', schema: pick(env('SCHEMA')), name: 'steps' })
        @Check(`kind <> 'class Other'`)
        export class StepRow {}
        @Entity(Tables.shelves)
        @Tree('closure-table')
        export class Shelf {}
        @Entity(tableFor(tenant))
        export class Ledger {}
      names.ts: "export const Tables = { shelves: 'shelves' };\n"
    expect:
      facts: {table: [steps, shelves, shelves_closure], model: [StepRow, Ledger]}
      no_facts: {table: [step_row, shelf, ledger, steps_closure], model: [Other]}
