# yaml-language-server: $schema=../../docs/pack.schema.json
# Lighter mappers whose classes name their tables: Spring Data JDBC, MyBatis-Plus, Objection, Lucid and Drift.
extractors:
  - id: spring-data-jdbc/entities
    languages: &jvm [java, kotlin]
    roles: [source]
    mentions: 'data\.relational\.core\.mapping'
    regex: '@Table\b(?<arguments>\([^()]*\))?(?s:.*?)[\s)](?:class|record)\s+(?<name>\w+)'
    let: &annotated
      given: '{arguments|match:''(?:\A\(|\b(?:name|value)\s*=)\s*("[^"]+"|[\w.]+)\s*[,)]''|first|rewrite:''table-argument''}'
      default: "{name|rewrite:'table-words'|lower}"
    emit:
      - {model: '{name}', orm: spring-data-jdbc}
      - {declared-table: '{given|or:default}', implied: &implied "{given|or:'true'|is:'true'}", orm: spring-data-jdbc, authority: source, form: models}

  - id: mybatis/entities
    languages: *jvm
    roles: [source]
    mentions: 'com\.baomidou\.mybatisplus'
    regex: '@TableName\b(?<arguments>\([^()]*\))?(?s:.*?)[\s)]class\s+(?<name>\w+)'
    let: *annotated
    emit:
      - {model: '{name}', orm: mybatis}
      - {declared-table: '{given|or:default}', implied: *implied, orm: mybatis, authority: source, form: models}

  - id: objection/models
    languages: &js [javascript, typescript]
    roles: [source]
    when: package:objection
    gate: tableName
    section: {from: '\bclass\s+(?<name>\w+)\s+extends\s[^{]*\{', extent: braces}
    regex: '\bstatic\s+(?:get\s+tableName\(\)[^{]*\{\s*return|(?:override\s+|readonly\s+)*tableName\s*(?::\s*string\s*)?=)\s*(?<given>["''][\w.]+["''])'
    emit:
      - {model: '{name}', orm: objection}
      - {declared-table: '{given}', orm: objection, authority: source, form: models}

  - id: lucid/models
    languages: *js
    roles: [source]
    mentions: '@adonisjs/lucid/orm|Adonis/Lucid/Orm'
    regex: '\bexport\s+(?:default\s+)?class\s+(?<name>\w+)\s+extends\s+(?:compose\(\s*)?BaseModel\b[^{]*\{'
    extent: braces
    unless: {name: '\w*Base\w*'}
    let:
      given: '{block|match:''\bstatic\s+(?:override\s+|readonly\s+)*table\s*=\s*["\x27]([\w.]+)''|first}'
      default: "{name|rewrite:'table-words'|lower|plural}"
    emit:
      - {model: '{name}', orm: lucid}
      - {declared-table: '{given|or:default}', implied: *implied, orm: lucid, authority: source, form: models}

  - id: drift/tables
    languages: [dart]
    roles: [source]
    mentions: 'package:drift/'
    regex: '^class\s+(?<name>\w+)\s+extends\s+Table\b[^{]*\{'
    extent: braces
    let:
      given: '{block|match:''\bget\s+tableName\s*=>\s*["\x27](\w+)''|first}'
      default: "{name|rewrite:'table-words'|lower}"
    emit:
      - {model: '{name}', orm: drift}
      - {declared-table: '{given|or:default}', orm: drift, authority: source, form: models}

  # With .sqm migrations beside them, the .sq files still hold the current schema.
  - id: sqldelight/tables
    files: ['**/*.sq']
    roles: [source]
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
