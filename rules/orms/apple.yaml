# yaml-language-server: $schema=../../docs/pack.schema.json
# Apple's persistence frameworks. Both keep their objects in SQLite unless they are told otherwise.
rules:
  - id: orms/core-data
    field: stack.orms
    value: core-data
    name: Core Data
    url: https://developer.apple.com/documentation/coredata
    attrs: {engine: sqlite}
    signals:
      - import:CoreData[language=swift]
      - code:NSManagedObjectContext[language=objective-c]
      - path:**/*.xcdatamodel/contents

  - id: orms/swiftdata
    field: stack.orms
    value: swiftdata
    name: SwiftData
    url: https://developer.apple.com/documentation/swiftdata
    attrs: {engine: sqlite}
    signals:
      - import:SwiftData[language=swift]

tests:
  - name: core-data-in-objective-c
    files:
      Store.m: "NSManagedObjectContext *context = container.viewContext;\n"
    expect: {levels: {core-data: high, sqlite: medium}, not_asserted: [swiftdata]}
