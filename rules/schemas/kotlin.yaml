# yaml-language-server: $schema=../../docs/pack.schema.json
# Tables of Room and Exposed.
kinds:
  room-export:
    about: A file with one version of a database, as a step that replaces the versions before it.
    private: true
    attrs: &step
      op: '`reset` or `create`'
      series: its folder
  room-newest-export:
    about: The file with the last version of a database.
    private: true
    attrs: *step
  exposed-object:
    about: An object that may be a table, once for each class above it.
    private: true
    attrs:
      base: that class
      table: the name that it passes up
      constant: &constant the last segment of that name, if it is a constant
  exposed-class:
    about: A class that can be extended, once for each of its bases.
    private: true
    attrs:
      base: what it extends
  kotlin-table:
    about: A table's name as the source has it.
    private: true
    attrs:
      constant: *constant
      model: the class or object that is stored there
      implied: it follows from the object's name
      orm: whose it is

extractors:
  - id: room/entities
    languages: [java, kotlin]
    roles: [source]
    mentions: 'androidx\.room|android\.arch\.persistence\.room'
    gate: '[@.]Entity\b'
    class: {name: $CLASS, decorator: {name: Entity, args: {0|tableName: &table {optional: true, as: $TABLE, all: [{optional: true, kind: name, name: $CONSTANT}]}}}}
    emit:
      - {model: '{CLASS}', orm: room}
      - {kotlin-table: '{TABLE|text or CLASS}', constant: '{CONSTANT}', model: '{CLASS}', orm: room}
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

  # An object that extends a table class, Exposed's or the project's own.
  - id: exposed/tables
    languages: [kotlin]
    roles: [source]
    mentions: 'org\.jetbrains\.exposed'
    gate: '\bobject\s'
    class: {name: $OBJECT, modifier: object, base: {name: $BASE, args: {0|name: *table}}}
    emit: {exposed-object: '{OBJECT}', base: '{BASE}', table: '{TABLE|text}', constant: '{CONSTANT}'}

  - id: exposed/table-classes
    languages: [kotlin]
    roles: [source]
    mentions: 'org\.jetbrains\.exposed'
    gate: '\b(abstract|open|sealed)\s'
    class: {name: $CLASS, modifier: [abstract, open, sealed], base: {name: $BASE}}
    emit: {exposed-class: '{CLASS}', base: '{BASE}'}

links:
  - id: exposed/bases
    from: exposed-object
    join: {as: class, kind: exposed-class, on: {value: '{base}'}, in: repo, take: all}
    emit: {exposed-object: '{value}', base: '{class.base}', copy: true}
    repeat: true

  - id: exposed/objects
    from: exposed-object
    where: {base: '(|Id|U?IntId|U?LongId|UUID|Uuid|CompositeId)Table'}
    emit:
      - {model: '{value}', orm: exposed}
      - {kotlin-table: "{table or value|replace:'Table$',''}", constant: '{constant}', model: '{value}', implied: '{not table}', orm: exposed}

  - id: kotlin/tables
    from: kotlin-table
    join: {as: shared, kind: shared-table-constant, on: {value: '{constant}'}, in: repo, take: optional}
    emit: {declared-table: '{value|expand or shared.text}', model: '{model}', implied: '{implied}', orm: '{orm}'}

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
  - name: exposed-bases-and-constants
    files:
      src/main/kotlin/Names.kt: 'const val CRATE_TABLE = "boxes"'
      src/main/kotlin/Tables.kt: |
        import org.jetbrains.exposed.dao.id.IntIdTable

        abstract class Stamped(name: String) : IntIdTable(name)

        object Crates : Stamped(CRATE_TABLE)

        object Rates : LookupTable("rates")
    expect:
      no_facts: {table: [rates, Crates]}
      matches: ['model:Crates[table=boxes]']
