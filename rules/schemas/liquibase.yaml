# yaml-language-server: $schema=../../docs/pack.schema.json
# Tables in Liquibase changelogs (XML, YAML and JSON). Formatted SQL needs nothing more: its rollbacks are comments.
extractors:
  - id: liquibase/xml-changes
    files: ['**/*changelog*/**/*.xml', '**/liquibase/**/*.xml', '**/db/**/*.xml', '**/migration*/**/*.xml', '**/*changelog*.xml']
    roles: [source]
    mentions: databaseChangeLog
    lenient: true
    select: $.databaseChangeLog.changeSet.(createTable|dropTable|renameTable)
    emit: {table-step: '{@.@tableName|or:@.@oldTableName}', op: "{key|replace:'Table',''}", to: '{@.@newTableName}'}

  - id: liquibase/changes
    files: ['**/*changelog*/**/*.{yaml,yml,json}', '**/liquibase/**/*.{yaml,yml,json}', '**/db/**/*.{yaml,yml}', '**/*changelog*.{yaml,yml,json}']
    roles: [source]
    mentions: databaseChangeLog
    lenient: true
    select: $.databaseChangeLog[*].changeSet.changes[*].(createTable|dropTable|renameTable)
    emit: {table-step: '{@.tableName|or:@.oldTableName}', op: "{key|replace:'Table',''}", to: '{@.newTableName}'}

tests:
  - name: liquibase-changelogs
    files:
      db/changelog/001.xml: |
        <databaseChangeLog xmlns="http://www.liquibase.org/xml/ns/dbchangelog">
          <changeSet id="1" author="a">
            <createTable tableName="vendor"/>
            <createTable tableName="parcel"/>
            <rollback><dropTable tableName="parcel"/></rollback>
          </changeSet>
        </databaseChangeLog>
      db/changelog/002.yaml: |
        databaseChangeLog:
          - changeSet:
              id: 2
              changes:
                - renameTable: {oldTableName: vendor, newTableName: seller}
              rollback:
                - dropTable: {tableName: seller}
    expect:
      facts: {table: [seller, parcel]}
      no_facts: {table: [vendor]}
