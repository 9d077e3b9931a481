# yaml-language-server: $schema=../../docs/pack.schema.json
# MikroORM's entities and their tables. The default name is the class in snake case, or in kebab case on MongoDB.
rewrites:
  mikro-words: [['([a-z])([A-Z])', '${1}_${2}']]

extractors:
  - id: mikro-orm/entities
    languages: &js [javascript, typescript]
    roles: [source]
    mentions: &mentioned '["''](@mikro-orm/|mikro-orm["''])'
    gate: 'Entity\('
    regex: '@Entity\((?<arguments>(?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)(?s:.*?)\bclass\s+(?<name>\w+)(?:<[^{]*?>)?(?:\s+extends\s+(?<base>\w+))?'
    let: {options: "{arguments|rewrite:'outer-arguments'}"}
    emit: &entity
      orm-class: '{name}'
      family: mikro-orm
      orm: mikro-orm
      bases: '{base}'
      abstract: '{options|match:''\b(?:abstract|embeddable|virtual|view)\s*:\s*true|\bexpression\s*:''|first|then:''true''}'
      strategy: '{options|match:''\bdiscriminator(?:Column)?\s*:''|first|then:''single''}'
      table: '{options|match:''\b(?:tableName|collection)\s*:\s*([^,}\n]+)''|first|rewrite:''table-argument''}'

  - id: mikro-orm/entity-schemas
    languages: *js
    roles: [source]
    mentions: *mentioned
    gate: 'EntitySchema|defineEntity'
    regex: '\b(?:new\s+EntitySchema|defineEntity)(?:<[^()]*>)?\('
    extent: braces
    let:
      options: "{block|rewrite:'outer-arguments'}"
      name: '{options|match:''\b(?:name\s*:\s*["\x27]|class\s*:\s*)(\w+)''|first}'
      base: '{options|match:''\bextends\s*:\s*["\x27]?(\w+)''|first}'
    emit: *entity

  - id: mikro-orm/pivots
    languages: *js
    roles: [source]
    mentions: *mentioned
    gate: '@ManyToMany'
    regex: '@ManyToMany(?:<[^()]*>)?\((?<arguments>(?:[^()]|\([^()]*\))*)\)\s*(?:(?:public|readonly)\s+)*(?<field>\w+)'
    let:
      # A second function or string names the other side's field, which makes this the inverse side unless it says otherwise.
      inverse: '{arguments|keep:''mappedBy|\A[^{,]*,\s*[^\s{]''|drop:''\bowner\s*:\s*true''}'
    unless: {inverse: '(?s).+', arguments: '(?s).*\bpivotEntity\b.*'}
    emit: {mikro-pivot: '{field}', table: '{arguments|match:''\bpivotTable\s*:\s*["\x27]([\w.]+)''}'}

  - id: mikro-orm/naming-strategy
    files: ['**/*{orm,config,database,db,module}*.{js,cjs,mjs,ts}']
    roles: [source]
    when: package:@mikro-orm/core
    regex: '\bnamingStrategy\s*:\s*(?<name>\w+)'
    emit: {mikro-naming: '{name}'}

links:
  - id: mikro-orm/tables
    from: orm-class
    where: {orm: mikro-orm}
    unless: {abstract: '.+'}
    join:
      - {as: naming, kind: mikro-naming, take: optional}
      - {as: mongo, kind: package, on: {value: '@mikro-orm/mongodb'}, in: units, take: optional}
    let:
      snake: "{value|rewrite:'mikro-words'|lower}"
      kebab: "{snake|replace:'_','-'}"
      usual: '{mongo.value|then:kebab|or:snake}'
      default: "{naming.value|is:'EntityCaseNamingStrategy'|then:value|or:usual}"
    emit:
      - {model: '{value}', orm: mikro-orm}
      - {schema-engine: mongodb, if: '{mongo.value}'}
      - {mikro-entity: '{table|or:default}', unless: '{mongo.value}'}
      - declared-table: '{table|or:default}'
        unless: '{derived|then:strategy}'
        implied: "{table|or:'true'|is:'true'}"
        orm: mikro-orm
        authority: source
        form: models

  - id: mikro-orm/pivot-tables
    from: mikro-pivot
    join:
      - {as: owner, kind: mikro-entity, in: file}
    let: {default: "{owner.value|rewrite:'table-name'}_{value|rewrite:'mikro-words'|lower}"}
    emit: {declared-table: '{table|or:default}', implied: "{table|or:'true'|is:'true'}", orm: mikro-orm, authority: source, form: models}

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
