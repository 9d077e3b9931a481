# yaml-language-server: $schema=../../docs/pack.schema.json
# Lighter mappers whose classes name their tables: Spring Data JDBC, MyBatis-Plus, Objection, Lucid and Drift.
defaults:
  roles: [source]

extractors:
  - id: spring-data-jdbc/entities
    languages: &jvm [java, kotlin]
    mentions: 'data\.relational\.core\.mapping'
    class: {name: $CLASS, decorator: {name: Table, args: {0|value|name: '$TABLE?'}}}
    let: &snake {table: "{TABLE|text or not TABLE and CLASS|rewrite:'table-words'|lower}"}
    emit:
      - {model: '{CLASS}', orm: spring-data-jdbc}
      - {declared-table: '{table}', model: '{CLASS}', implied: '{not TABLE}', orm: spring-data-jdbc}

  - id: mybatis/entities
    languages: *jvm
    mentions: 'com\.baomidou\.mybatisplus'
    class: {name: $CLASS, decorator: {name: TableName, args: {0|value: '$TABLE?'}}}
    let: *snake
    emit:
      - {model: '{CLASS}', orm: mybatis}
      - {declared-table: '{table}', model: '{CLASS}', implied: '{not TABLE}', orm: mybatis}

  - id: objection/models
    languages: &js [javascript, typescript]
    when: package:objection
    class:
      name: $CLASS
      base: {}
      any:
        - field: {name: tableName, modifier: static, value: {kind: text, as: $TABLE}}
        - function: {name: tableName, modifier: static, returns: {kind: text, as: $TABLE}}
    emit:
      - {model: '{CLASS}', orm: objection}
      - {declared-table: '{TABLE|text}', model: '{CLASS}', orm: objection}

  # Lucid has no abstract models, so only its name tells a base that names no table.
  - id: lucid/models
    languages: *js
    mentions: '@adonisjs/lucid/orm|Adonis/Lucid/Orm'
    class:
      name: $CLASS
      base: [BaseModel, {call: {name: compose, args: {0: BaseModel}}}]
      not: {modifier: abstract}
      field: {name: table, modifier: static, value: $TABLE, optional: true}
    if: TABLE or not CLASS|keep:'Base([A-Z]|$)'
    emit:
      - {model: '{CLASS}', orm: lucid}
      - declared-table: "{TABLE|text or not TABLE and CLASS|rewrite:'table-words'|lower|plural}"
        model: '{CLASS}'
        implied: '{not TABLE}'
        orm: lucid

  # No grammar reads Dart.
  - id: drift/tables
    languages: [dart]
    mentions: 'package:drift/'
    regex: '^class\s+(?<name>\w+)\s+extends\s+Table\b[^{]*\{'
    extent: braces
    let:
      given: '{block|match:''\bget\s+tableName\s*=>\s*["\x27](\w+)''|first}'
      default: "{name|rewrite:'table-words'|lower}"
    emit:
      - {model: '{name}', orm: drift}
      - {declared-table: '{given or default}', model: '{name}', orm: drift}

  # With .sqm migrations beside them, the .sq files still hold the current schema.
  - id: sqldelight/tables
    files: ['**/*.sq']
    language: sql-script
    regex: '(?i)\bcreate\s+(?:virtual\s+)?table\s+(?:if\s+not\s+exists\s+)?(?<name>[^\s(]+)'
    emit: {declared-table: '{name}', orm: sqldelight, authority: sql}

tests:
  - name: annotated-classes
    files:
      Parcel.java: |
        import org.springframework.data.relational.core.mapping.Table;
        @Table("parcels") public record Parcel(long id) {}
        @Table
        class OrderLine {}
        class Total {}
      Buyer.java: |
        import com.baomidou.mybatisplus.annotation.TableName;
        @TableName(value = "customers", autoResultMap = true)
        public class Buyer {}
    expect:
      facts: {table: [parcels, order_line, customers]}
      no_facts: {table: [total, buyer]}
  - name: node-models
    files:
      package.json: '{"dependencies": {"objection": "^3.0.0"}}'
      parcel.js: "class Parcel extends Model {\n  static get tableName() { return 'parcels'; }\n}\n"
      line.ts: |
        import { BaseModel } from '@adonisjs/lucid/orm'
        export default class OrderLine extends BaseModel {}
        export class AppBaseModel extends BaseModel {}
    expect:
      facts: {table: [parcels, order_lines]}
      no_facts: {table: [app_base_models]}
  - name: mobile-tables
    files:
      lib/tables.dart: "import 'package:drift/drift.dart';\nclass TodoItems extends Table {}\nclass Grid extends TableView {}\n"
      src/Notes.sq: "CREATE TABLE notes (id INTEGER);\n-- CREATE TABLE drafts (id INTEGER);\n"
    expect:
      facts: {table: [todo_items, notes]}
      no_facts: {table: [grid, drafts]}
  - name: mapped-classes-know-their-tables
    files:
      package.json: '{"dependencies": {"objection": "^3.0.0"}}'
      parcel.ts: |
        const PARCELS = 'parcels';
        class Parcel extends Model {
          static tableName = PARCELS;
        }
      user.ts: |
        import { BaseModel } from '@adonisjs/lucid/orm'
        export default class User extends compose(BaseModel, withAuth(() => hash.use(), { uids: ['email'] })) {
          static table = 'people'
        }
        export abstract class Stamped extends BaseModel {}
      Depot.kt: |
        import org.springframework.data.relational.core.mapping.Table
        @Table(name = "yards", schema = "fleet")
        data class Depot(val id: Long)
    expect:
      matches: ['model:Parcel[table=parcels]', 'model:User[table=people]', 'model:Depot[table=yards]']
      no_facts: {model: [Stamped]}
