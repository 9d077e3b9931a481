# yaml-language-server: $schema=../../docs/pack.schema.json
# Tables in Liquibase changelogs (XML, YAML and JSON). Formatted SQL needs nothing more: its rollbacks are comments.
defaults:
  roles: [source]
  mentions: databaseChangeLog

extractors:
  - id: liquibase/xml-changes
    files: &xml
      - '**/*changelog*/**/*.xml'
      - '**/liquibase/**/*.xml'
      - '**/db/**/*.xml'
      - '**/migration*/**/*.xml'
      - '**/*{changelog,liquibase}*.xml'
    lenient: true
    select: $.databaseChangeLog.changeSet.(createTable|dropTable|renameTable)
    emit: {table-step: '{@.@tableName or @.@oldTableName}', op: "{key|replace:'Table',''}", to: '{@.@newTableName}'}

  - id: liquibase/inline-sql
    files: *xml
    lenient: true
    select: $.databaseChangeLog.changeSet.sql
    let:
      step: '{value|match:''(?i)\b(?:create|drop)\s+table\s+(?:if\s+(?:not\s+)?exists\s+)?[^\s(;]+|\balter\s+table\s+\S+\s+rename\s+to\s+[^\s;]+''}'
      op: "{step|lower|match:'^\\w+'|replace:'alter','rename'}"
    emit:
      table-step: '{step|match:''(?i)table\s+(?:if\s+(?:not\s+)?exists\s+)?(\S+)''|first}'
      op: '{op}'
      to: '{step|match:''(?i)\srename\s+to\s+(\S+)''}'

  - id: liquibase/changes
    files:
      - '**/*changelog*/**/*.{yaml,yml,json}'
      - '**/liquibase/**/*.{yaml,yml,json}'
      - '**/db/**/*.{yaml,yml}'
      - '**/*{changelog,liquibase}*.{yaml,yml,json}'
    lenient: true
    select: $.databaseChangeLog[*].changeSet.changes[*].(createTable|dropTable|renameTable)
    emit: {table-step: '{@.tableName or @.oldTableName}', op: "{key|replace:'Table',''}", to: '{@.newTableName}'}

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
  - name: one-changelog-named-after-the-tool
    files:
      src/main/resources/liquibase.xml: |
        <databaseChangeLog>
          <changeSet><createTable tableName="parcels"/></changeSet>
          <changeSet>
            <sql>CREATE TABLE tags (id int); ALTER TABLE tags RENAME TO labels;</sql>
            <rollback><sql>DROP TABLE labels;</sql></rollback>
          </changeSet>
          <changeSet><sql dbms="sqlite">CREATE TABLE depots (id int);</sql></changeSet>
        </databaseChangeLog>
    expect:
      facts: {table: [parcels, labels, depots]}
      no_facts: {table: [tags]}
