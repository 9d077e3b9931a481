# yaml-language-server: $schema=../../docs/pack.schema.json
# Tables of Room and Exposed.
defaults:
  languages: [kotlin]
  roles: [source]
  mentions: 'org\.jetbrains\.exposed'

kinds:
  exposed-object:
    about: An object that may be a table, once for each class above it.
    private: true
    attrs: {base: that class, table: the name that it gives, constant: &constant the last segment of that name if it is a constant}
  exposed-class:
    about: A class that can be extended.
    private: true
    attrs: {base: what it extends}
  kotlin-table:
    about: A table's name as the source has it.
    private: true
    attrs: {constant: *constant, model: what is stored there, implied: it follows from the object's name, orm: whose it is}

extractors:
  - id: room/entities
    languages: [java, kotlin]
    mentions: 'androidx\.room|android\.arch\.persistence\.room'
    gate: '[@.]Entity\b'
    class:
      name: $CLASS
      decorator:
        name: Entity
        args: {0|tableName: &table {optional: true, as: $TABLE, any: [{kind: name, name: $CONSTANT}, {}]}}
    emit:
      - {model: '{CLASS}', orm: room}
      - {kotlin-table: '{TABLE|text or CLASS}', constant: '{CONSTANT}', model: '{CLASS}', orm: room}
      - {schema-engine: sqlite}

  # An object that extends a table class, Exposed's or the project's own.
  - id: exposed/tables
    gate: '\bobject\s'
    class:
      name: $OBJECT
      modifier: object
      superclass: {name: $BASE}
      any: [{field: {name: tableName, modifier: override, value: *table}}, {superclass: {args: {0|name: *table}}}]
    emit: {exposed-object: '{OBJECT}', base: '{BASE}', table: '{TABLE|text}', constant: '{CONSTANT}'}

  - id: exposed/table-classes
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
      - {kotlin-table: "{table or value|replace:'Table$',''}", constant: '{constant}', model: '{value}',
         implied: '{not table}', orm: exposed}

  - id: kotlin/tables
    from: kotlin-table
    join: {as: shared, kind: shared-table-constant, on: {value: '{constant}'}, in: repo, take: optional}
    emit: {declared-table: '{value|expand or shared.text}', model: '{model}', implied: '{implied}', orm: '{orm}'}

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

        object Vans : IntIdTable() {
          override val tableName = "fleet"
        }

        object Rates : LookupTable("rates")
    expect:
      no_facts: {table: [rates, Crates]}
      matches: ['model:Crates[table=boxes]', 'model:Vans[table=fleet]']
