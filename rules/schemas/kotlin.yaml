# yaml-language-server: $schema=../../docs/pack.schema.json
# Tables of Room and Exposed.
extractors:
  - id: room/entities
    languages: [java, kotlin]
    roles: [source]
    mentions: 'androidx\.room|android\.arch\.persistence\.room'
    gate: '@Entity'
    regex: '(?<head>@Entity\b(?s:.*?))[\s)]class\s+(?<name>\w+)'
    let: {table: '{head|match:''\btableName\s*=\s*([^,)\n]+)''|first|rewrite:''table-argument''}'}
    emit:
      - {model: '{name}', orm: room}
      - {declared-table: '{table|or:name}', orm: room, authority: source, form: models}
      - {schema-engine: sqlite}

  # Room exports one file for each version of a database.
  - id: room/exports
    files: ['**/schemas/**/*Database/[0-9]*.json', '**/schemas/**/*D[bB]/[0-9]*.json']
    roles: [source, generated]
    emit:
      - {room-export: '{file}', op: reset, series: '/{file.dir}'}
      - {room-export: '{file}', op: create, series: '/{file.dir}'}

  - id: room/exported-tables
    named_by: room-newest-export
    lenient: true
    select: $.database.entities[*].tableName
    emit:
      - {declared-table: '{value}', orm: room, authority: artifact}
      - {schema-current: room}
      - {schema-engine: sqlite}

  - id: exposed/tables
    languages: [kotlin]
    roles: [source]
    mentions: 'org\.jetbrains\.exposed'
    regex: '\bobject\s+(?<name>\w+)\s*:\s*\w*Table(?:<[^()]*>)?\(\s*(?:name\s*=\s*)?(?<table>"[^"]+"|[\w.]+\s*[,)])?'
    let:
      given: "{table|replace:'[,)]$',''|rewrite:'table-argument'}"
      default: "{name|replace:'Table$',''}"
    emit:
      - {model: '{name}', orm: exposed}
      - {declared-table: '{given|or:default}', implied: "{given|or:'true'|is:'true'}", orm: exposed, authority: source, form: models}

links:
  - id: room/newest-export
    replay: {steps: room-export, into: room-newest-export}

tests:
  - name: room-entities
    files:
      build.gradle: "dependencies {\n  implementation 'androidx.room:room-runtime:2.6.1'\n}\n"
      src/main/kotlin/Notes.kt: |
        import androidx.room.Entity
        @Entity(tableName = "notes", indices = [Index("title")], foreignKeys = [ForeignKey(entity = Folder::class)])
        data class NoteEntity(val title: String)
        @Entity
        data class Folder(val name: String)
        data class NoteWithFolder(val note: NoteEntity)
    expect:
      facts: {table: [notes, Folder], model: [NoteEntity, Folder]}
      no_facts: {table: [NoteEntity, NoteWithFolder]}
      databases: [{engine: sqlite, orm: room, confidence: directional}]
  - name: room-newest-export
    files:
      schemas/shop.AppDatabase/9.json: '{"database": {"entities": [{"tableName": "drafts"}]}}'
      schemas/shop.AppDatabase/10.json: '{"database": {"entities": [{"tableName": "notes"}]}}'
    expect:
      no_facts: {table: [drafts]}
      databases: [{engine: sqlite, orm: room, confidence: established, source_of_truth: schemas/shop.AppDatabase/10.json}]
  - name: exposed-objects
    files:
      src/main/kotlin/Tables.kt: |
        import org.jetbrains.exposed.dao.id.IntIdTable
        object ParcelsTable : IntIdTable() {}
        object Buyers : Table("customers") {}
        object Depots : UUIDTable(name = "depots", columnName = "key")
        abstract class Stamped(name: String) : IntIdTable(name)
    expect:
      facts: {table: [Parcels, customers, depots]}
      no_facts: {table: [ParcelsTable, Buyers, Stamped]}
