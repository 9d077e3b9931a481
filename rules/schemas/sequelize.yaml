# yaml-language-server: $schema=../../docs/pack.schema.json
# Sequelize's models and their tables. The default name is the plural of the model's, with its letter case kept.
rewrites:
  # A foreign key names another model's table.
  sequelize-options:
    - ['\breferences\s*:\s*\{(?:[^{}]|\{[^{}]*\})*\}', '']

extractors:
  - id: sequelize/define
    languages: &js [javascript, typescript]
    roles: [source]
    when: &declared package:{sequelize,sequelize-typescript,@sequelize/core}
    mentions: &mentioned '[sS]equelize'
    gate: '\.define\b'
    regex: '(?<owner>\bsequelize)?\.define(?:<[^()]*>)?\('
    extent: braces
    where: {owner|or:block: 'sequelize|.*(DataTypes?|Sequelize|[tT]ypes?|STRING|INTEGER|TEXT)\b.*'}
    let:
      name: '{block|match:''\A\(?\s*["\x27`]([\w-]+)["\x27`]\s*,''}'
      options: "{block|rewrite:'sequelize-options'}"
    emit: &model
      sequelize-model: '{name}'
      named: '{options|match:''\bmodelName\s*:\s*["\x27`]([\w-]+)''|last}'
      table: '{options|match:''\btableName\s*:\s*([^,}\n]+)''|last|rewrite:''table-argument''}'
      frozen: '{options|match:''\bfreezeTableName\s*:\s*(true|false)''|last}'
      underscored: '{options|match:''\bunderscored\s*:\s*(true|false)''|last}'

  - id: sequelize/init
    languages: *js
    roles: [source]
    when: *declared
    mentions: *mentioned
    gate: '\.init\b'
    regex: '\b(?<name>[A-Z]\w*)\.init(?:<[^()]*>)?\('
    extent: braces
    where: {block: &has-connection '(?s).*\bsequelize\b.*'}
    let: &options {options: "{block|rewrite:'sequelize-options'}"}
    emit: *model

  - id: sequelize/init-in-class
    languages: *js
    roles: [source]
    when: *declared
    mentions: *mentioned
    gate: '(super|this)\.init\('
    section: {from: '\bclass\s+(?<name>\w+)\s+extends\s[^{]*\{', extent: braces}
    regex: '\b(?:super|this)\.init\('
    extent: braces
    where: {block: *has-connection}
    let: *options
    emit: *model

  - id: sequelize/decorated
    languages: *js
    roles: [source]
    mentions: 'sequelize-typescript|@sequelize/core'
    gate: '@Table'
    regex: '@Table\b(?:<\w+>)?(?<options>\((?:[^()]|\([^()]*\))*\))?(?s:.*?)\bclass\s+(?<name>\w+)'
    emit: *model

  - id: sequelize/through
    languages: *js
    roles: [source]
    when: *declared
    mentions: *mentioned
    gate: belongsToMany
    regex: '\.belongsToMany\([^()]*?\bthrough\s*:\s*["''](?<name>\w+)["'']'
    emit: {sequelize-through: '{name}'}

  - id: sequelize/defaults
    languages: *js
    files: ['**/config/*.json']
    roles: [source]
    when: *declared
    within: text
    gate: 'freezeTableName|underscored'
    section: {from: '\bdefine"?\s*:\s*\{', extent: braces}
    regex: '\b(?<option>freezeTableName|underscored)"?\s*:\s*true'
    emit: {sequelize-default: '{option}'}

links:
  - id: sequelize/tables
    from: sequelize-model
    join:
      - {as: freeze, kind: sequelize-default, on: {value: freezeTableName}, take: optional}
      - {as: underscore, kind: sequelize-default, on: {value: underscored}, take: optional}
    let:
      name: '{named|or:value}'
      plural: '{name|plural}'
      snake: "{plural|rewrite:'table-words'|lower}"
      as_is: "{frozen|or:freeze.value|not:'false'|then:name}"
      recased: "{underscored|or:underscore.value|not:'false'|then:snake}"
    emit:
      - {model: '{value}', orm: sequelize}
      - declared-table: '{table|or:as_is|or:recased|or:plural}'
        implied: "{table|or:'true'|is:'true'}"
        orm: sequelize
        authority: source
        form: models

  - id: sequelize/join-tables
    from: sequelize-through
    join:
      - {as: class, kind: sequelize-model, on: {value: '{value}'}, take: none}
      - {as: named, kind: sequelize-model, on: {named: '{value}'}, take: none}
    emit: {declared-table: '{value}', implied: 'true', orm: sequelize, authority: source, form: models}

tests:
  - name: sequelize-models
    files:
      package.json: '{"dependencies": {"sequelize": "^6.37.0"}}'
      models/index.js: |
        const Category = sequelize.define('Category', {
          shopId: { type: DataTypes.INTEGER, references: { model: { tableName: 'shops' } } },
        });
        sequelize.define('Audit', { at: DataTypes.DATE }, { freezeTableName: true });
        class OrderLine extends Model {}
        OrderLine.init({ count: DataTypes.INTEGER }, { sequelize, underscored: true });
        class Buyer extends Model {
          static init(sequelize) { super.init({ name: DataTypes.STRING }, { sequelize, tableName: 'customers' }); }
        }
        Buyer.belongsToMany(Category, { through: 'Interests' });
        Sentry.init({ dsn });
        customElements.define('shop-cart', Cart);
      models/dog.ts: |
        import { Model, Table } from 'sequelize-typescript';
        @Table
        export class Dog extends Model {}
    expect:
      facts: {table: [Categories, Audit, order_lines, customers, Interests, Dogs], model: [Category, OrderLine, Buyer, Dog]}
      no_facts: {table: [shops, Audits, Buyers], model: [Sentry, shop-cart]}
  - name: sequelize-frozen-by-default
    files:
      package.json: '{"dependencies": {"sequelize": "^6.37.0"}}'
      db.js: |
        const sequelize = new Sequelize(url, { define: { freezeTableName: true } });
        sequelize.define('user', { name: Sequelize.STRING });
    expect:
      facts: {table: [user]}
      no_facts: {table: [users]}
  - name: sequelize-model-without-column-types
    files:
      package.json: '{"dependencies": {"sequelize": "^6.37.0"}}'
      models.js: "sequelize.define('Category', {})\nagenda.define('cleanup', {})\n"
    expect: {facts: {table: [Categories]}, no_facts: {model: [cleanup]}}
