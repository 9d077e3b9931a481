# yaml-language-server: $schema=../../docs/pack.schema.json
# Room exports one file for each version of a database. The last one lists its tables.
kinds:
  room-export: {about: A file with one version of a database., private: true}
  room-newest-export: {about: The file with the last version of a database., private: true}

extractors:
  - id: room/exports
    files: ['**/schemas/**/*{Database,DB}/[0-9]*.json']
    roles: [source, generated]
    emit: {room-export: '{file}'}

  - id: room/exported-tables
    named_by: room-newest-export
    lenient: true
    select: $.database.entities[*].tableName
    emit:
      - {declared-table: '{value}', orm: room, authority: artifact}
      - {schema-current: room}
      - {schema-engine: sqlite}

links:
  - id: room/newest-export
    from: room-export
    join: {as: later, kind: room-export, if: later.file.stem > file.stem, in: directory, take: none}
    emit: {room-newest-export: '{value}'}

tests:
  - name: room-newest-export
    files:
      schemas/shop.AppDatabase/9.json: '{"database": {"entities": [{"tableName": "drafts"}]}}'
      schemas/shop.AppDatabase/10.json: '{"database": {"entities": [{"tableName": "notes"}]}}'
    expect:
      no_facts: {table: [drafts]}
      databases: [{engine: sqlite, orm: room, confidence: established, source_of_truth: schemas/shop.AppDatabase/10.json}]
