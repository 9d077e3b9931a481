# yaml-language-server: $schema=../../docs/pack.schema.json
# The schemas of Core Data, SwiftData, Realm and GRDB. The first two name their own tables, so they give only models.
defaults:
  roles: [source]

kinds:
  core-data-entity: {about: An entity in some version of a model., private: true}
  core-data-version: {about: The file of the version that a model's bundle selects., private: true}

extractors:
  - id: core-data/entities
    files: ['**/*.xcdatamodel/contents']
    format: xml
    select: $.model.entity
    emit: {core-data-entity: '{@.@name}'}

  - id: core-data/current-version
    files: ['**/*.xcdatamodeld/.xccurrentversion']
    format: xml
    select: $.plist.dict.string
    emit: {core-data-version: '{value|path}/contents'}

  - id: swiftdata/models
    languages: [swift]
    mentions: 'import SwiftData'
    regex: '@Model\s+(?:@\w+(?:\([^()]*\))?\s+|\w+\s+)*?class\s+(?<name>\w+)'
    emit:
      - {model: '{name}', orm: swiftdata}
      - &sqlite {schema-engine: sqlite}

  - id: realm/classes
    languages: [swift, kotlin, java, csharp, javascript, typescript]
    mentions: 'import RealmSwift|import io\.realm|using Realms|["'']realm["'']'
    regex:
      - '\bclass\s+(?<name>\w+)\s*(?:\((?:[^()]|\([^()]*\))*\)\s*)?(?::|extends)\s*(?:I?RealmObject|Realm(?:Swift)?\.Object)\b'
      - '\bclass\s+(?<name>\w+)\s*:\s*(?<swift>Object)\b'
    if: not swift or file.language == 'swift'
    emit:
      - {model: '{name}', orm: realm}
      - {schema-engine: realm}

  - id: grdb/steps
    languages: [swift]
    mentions: 'import GRDB'
    regex: '\.(?<op>create|drop|rename)\(\s*(?:table|virtualTable):\s*"(?<name>\w+)"(?:\s*,\s*to:\s*"(?<to>\w+)")?'
    emit:
      - {table-step: '{name}', op: '{op}', to: '{to}'}
      - {migration-tool: grdb, series: '{file.dir}/migrations/0'}
      - *sqlite

links:
  - id: core-data/models
    from: core-data-entity
    join: {as: current, kind: core-data-version, in: ancestors, take: optional}
    if: not current.value or current.value == file
    emit:
      - {model: '{value}', orm: core-data, authority: artifact}
      - *sqlite

tests:
  - name: the-current-version-of-a-core-data-model
    files:
      App/Log.swift: "import CoreData\n"
      App/Log.xcdatamodeld/.xccurrentversion: |
        <plist><dict><key>_XCCurrentVersionName</key><string>Log 2.xcdatamodel</string></dict></plist>
      App/Log.xcdatamodeld/Log.xcdatamodel/contents: '<model><entity name="Draft"/></model>'
      App/Log.xcdatamodeld/Log 2.xcdatamodel/contents: '<model><entity name="Trip"/><entity name="Stop"/></model>'
    expect:
      facts: {model: [Trip, Stop]}
      no_facts: {model: [Draft]}
      databases:
        - {engine: sqlite, orm: core-data, confidence: established, source_of_truth: App/Log.xcdatamodeld/Log 2.xcdatamodel/contents}
  - name: swiftdata-and-realm-classes
    files:
      Trip.swift: "import SwiftData\n@Model\nfinal class Trip {}\nclass Planner {}\n"
      Dog.swift: "import RealmSwift\nclass Dog: Object {}\nclass Walker: NSObject {}\n"
      Cat.kt: "import io.realm.RealmObject\nopen class Cat(var name: String = \"\") : RealmObject()\n"
    expect:
      facts: {model: [Trip, Dog, Cat]}
      no_facts: {model: [Planner, Walker]}
      databases: [{engine: sqlite, orm: swiftdata, source_of_truth: Trip.swift}, {engine: realm, source_of_truth_files: [Cat.kt, Dog.swift]}]
  - name: grdb-migrations
    files:
      App/Store.swift: |
        import GRDB
        migrator.registerMigration("v1") { db in
            try db.create(table: "player") { t in t.primaryKey("id", .integer) }
            try db.create(table: "draft") { t in t.column("text") }
        }
        migrator.registerMigration("v2") { db in
            try db.rename(table: "player", to: "member")
            try db.drop(table: "draft")
        }
    expect:
      facts: {table: [member]}
      no_facts: {table: [player, draft]}
      databases: [{engine: sqlite, orm: grdb, source_of_truth: App/Store.swift}]
