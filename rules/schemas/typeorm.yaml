# yaml-language-server: $schema=../../docs/pack.schema.json
# TypeORM's entities and their tables. The default name is the class in snake case.
extractors:
  - id: typeorm/entities
    languages: &js [javascript, typescript]
    roles: [source]
    mentions: typeorm
    gate: 'Entity\('
    regex: '@(?<child>Child)?Entity\((?<arguments>(?:[^()]|\([^()]*\))*)\)(?s:.*?)\bclass\s+(?<class>\w+)[^{]*\{'
    extent: braces
    let:
      given: '{arguments|match:''\A\s*([^\s,{][^,]*)''|rewrite:''table-argument''}'
      option: '{arguments|rewrite:''outer-arguments''|match:''\bname\s*:\s*([^,}\n]+)''|first|rewrite:''table-argument''}'
      default: "{class|rewrite:'table-words'|lower}"
      table: '{given|or:option|or:default}'
    emit:
      - {model: '{class}', orm: typeorm}
      - {typeorm-entity: '{class}', table: "{table|rewrite:'table-name'}", over: '{block|ref}'}
      - declared-table: '{table}'
        unless: '{child}'
        implied: "{table|is:default|then:'true'}"
        orm: typeorm
        authority: source
        form: models

  - id: typeorm/entity-schemas
    languages: *js
    roles: [source]
    mentions: typeorm
    gate: EntitySchema
    regex: '\bnew\s+(?:\w+\.)?EntitySchema(?:<[^()]*>)?\('
    extent: braces
    let:
      options: "{block|rewrite:'outer-arguments'}"
      class: '{options|match:''\bname\s*:\s*["\x27](\w+)''|first}'
      default: "{class|rewrite:'table-words'|lower}"
    emit:
      - {model: '{class}', orm: typeorm}
      - {declared-table: '{options|match:''\btableName\s*:\s*["\x27](\w+)''|or:default}', orm: typeorm, authority: source, form: models}

  - id: typeorm/join-columns
    languages: *js
    roles: [source]
    mentions: typeorm
    gate: '@JoinTable'
    regex: '@JoinTable\((?<arguments>[^()]*)\)\s*(?:@\w+\((?:[^()]|\([^()]*\))*\)\s*)*(?:(?:public|readonly)\s+)*(?<field>\w+)[?!]?\s*(?::(?<type>[^;=\n]*))?'
    emit:
      typeorm-join: '{field}'
      target: '{type|match:''(\w+)>*(?:\[\]|>)''|first}'
      table: '{arguments|rewrite:''outer-arguments''|match:''\bname\s*:\s*([^,}\n]+)''|first|rewrite:''table-argument''}'

links:
  - id: typeorm/join-tables
    from: typeorm-join
    join:
      - {as: owner, kind: typeorm-entity, in: around}
      - {as: other, kind: typeorm-entity, on: {value: '{target}'}, take: optional}
    let:
      parts: '{owner.table}_{value}_{other.table}'
      default: "{parts|rewrite:'table-words'|lower}"
    emit: {declared-table: '{table|or:default}', implied: "{table|or:'true'|is:'true'}", orm: typeorm, authority: source, form: models}

tests:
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
        export const Note = new EntitySchema({ name: 'StickyNote', columns: { name: { type: String } } });
    expect:
      facts: {table: [blog_post, labels, people, blog_post_tags_labels, sticky_note], model: [BlogPost, Guest, StickyNote]}
      no_facts: {table: [tag, ASC, author, guest], model: [TagDto]}
