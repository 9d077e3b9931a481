# yaml-language-server: $schema=../../docs/pack.schema.json
# Liquibase runs one master changelog and whatever that includes.
defaults:
  roles: [source]

kinds:
  changelog: {about: A changelog., private: true}
  changelog-name: {about: A path by which a changelog can be included., private: true}
  changelog-place: {about: 'Such a path, or a folder above it.', private: true}
  changelog-include: {about: A file or folder that a changelog includes., private: true}
  changelog-setting: {about: A changelog that a setting or code names., private: true}
  master-changelog: {about: A changelog that Liquibase starts from., attrs: {configured: a setting names it}}
  reached-changelog: {about: A file that a master leads to., private: true, attrs: {home: the master's unit, folder: the master's folder}}
  unreached-changelog: {about: A changelog that the configured master does not lead to.}
  guest-changelog: {about: 'A file that a master takes from an add-on, which has no store of its own.'}

rewrites:
  class-path: [['^(classpath\*?:|file:|\$\{[\w.]+\})?/*(\./)?|/+$', '']]

extractors:
  - id: liquibase/changelogs
    files: &changelogs
      - '**/{*changelog*,liquibase,db,migration*}/**/*.{xml,yaml,yml,json}'
      - '**/*{changelog,liquibase}*.{xml,yaml,yml,json}'
    mentions: &root databaseChangeLog
    emit: &changelog
      - {changelog: '{file}'}
      - {migration-tool: liquibase}

  - id: liquibase/formatted-sql
    languages: [sql]
    mentions: '(?i)\A\s*--\s*liquibase formatted sql'
    emit: *changelog

  - id: liquibase/includes
    files: *changelogs
    mentions: *root
    lenient: true
    select:
      - $.databaseChangeLog.(include|includeAll)
      - $.databaseChangeLog.changeSet.sqlFile
      - $.databaseChangeLog[*].(include|includeAll)
      - $.databaseChangeLog[*].changeSet.changes[*].sqlFile
    let:
      target: '{@.@file or @.@path or @.file or @.path}'
      relative: "{(@.@relativeToChangelogFile or @.relativeToChangelogFile) == 'true'}"
    emit: {changelog-include: "{(relative and target|path or target)|rewrite:'class-path'}"}

  # spring.liquibase.change-log, quarkus.liquibase.change-log, changeLogFile of the tool and its plug-ins, and setChangeLog.
  - id: liquibase/settings
    languages: [java, kotlin, groovy]
    files: ['**/{application,liquibase,bootstrap}*.{properties,yml,yaml}', '**/pom.xml']
    within: text
    gate: '(?i)change-?log'
    regex: '(?i)change-?log(?:-?file)?["'']?[ \t]*[=:>( ]\s*["'']?(?<path>[\w${}:*./-]+\.(?:xml|ya?ml|json|sql))\b'
    emit: {changelog-setting: "{path|rewrite:'class-path'}"}

links:
  - id: liquibase/names
    from: changelog
    emit: &names
      - {changelog-name: '{file}'}
      - {changelog-name: '{file.path}'}
      - {changelog-name: "{file|match:'resources/(.+)'}"}
      - {changelog-name: '{file.name}', if: "{not file|keep:'resources/'}"}

  - id: liquibase/names-of-scripts
    from: sql-file
    join: {as: any, kind: changelog, in: repo}
    emit: *names

  - id: liquibase/configured-masters
    from: changelog-setting
    join: {as: named, kind: changelog-name, on: {value: '{value}'}, in: related}
    emit: {master-changelog: '{named.file}', configured: 'true', at: named}

  # Without a setting, as with Spring Boot's default, it is the changelog that includes others and that none includes.
  - id: liquibase/implied-masters
    from: changelog-include
    best: {in: file}
    join:
      - {as: configured, kind: master-changelog, where: {configured.configured: 'true'}, take: none}
      - {as: own, kind: changelog-name, in: file, take: list}
      - {as: including, kind: changelog-include, on: {value: '{own.value}'}, in: repo, take: none}
      - {as: folder, kind: changelog-include, on: {value: "{own.value|match:'^(.+)/'}"}, if: folder.file != file, in: repo, take: none}
    emit: {master-changelog: '{file}'}

  - id: liquibase/masters
    from: master-changelog
    emit:
      - {reached-changelog: '{file}', home: '{unit}', folder: '{file.dir}'}
      - {schema-part: liquibase, authority: sql}

  # `includeAll` takes a folder with all that lies below it.
  - id: liquibase/reach
    from: reached-changelog
    join:
      - {as: include, kind: changelog-include, in: file, take: all}
      - {as: named, kind: changelog-place, on: {value: '{include.value}'}, in: repo, take: all}
    emit: {reached-changelog: '{named.file}', home: '{home}', folder: '{folder}', at: named}
    repeat: true

  - id: liquibase/places
    from: changelog-name
    emit: {changelog-place: '{value}'}

  - id: liquibase/folders
    from: changelog-place
    emit: {changelog-place: "{value|match:'^(.+)/'}"}
    repeat: true

  - id: liquibase/included-scripts
    from: reached-changelog
    where: {file.language: sql}
    emit: {migration-tool: liquibase}

  - id: liquibase/continuations
    from: reached-changelog
    emit: {schema-continuation: liquibase, series: '{folder}'}

  - id: liquibase/guests
    from: reached-changelog
    join:
      - {as: own, kind: reached-changelog, if: own.home == own.unit, in: file, take: none}
      - {as: built, kind: depends, on: {value: '{unit}'}, if: built.unit == home, in: repo, take: none}
    emit: {guest-changelog: '{file}'}

  # A property in an include's path may lead anywhere.
  - id: liquibase/unreached
    from: changelog
    join:
      - {as: master, kind: master-changelog, where: {master.configured: 'true'}}
      - {as: reached, kind: reached-changelog, in: file, take: none}
      - {as: unknown, kind: changelog-include, where: {unknown.value: '.*\$\{.*'}, take: none}
    emit: {unreached-changelog: '{file}'}

tests:
  - name: the-configured-master-and-its-includes
    files:
      build.gradle: "dependencies {\n  runtimeOnly 'org.postgresql:postgresql'\n}\n"
      src/main/resources/application.yml: |
        spring:
          datasource: {url: 'jdbc:postgresql://db/shop'}
          liquibase:
            change-log: classpath:/db/main.xml
      src/main/resources/db/main.xml: |
        <databaseChangeLog>
          <include file="changes/start.xml" relativeToChangelogFile="true"/>
          <includeAll path="db/later/"/>
        </databaseChangeLog>
      src/main/resources/db/changes/start.xml: &start |
        <databaseChangeLog><changeSet><createTable tableName="parcels"/></changeSet></databaseChangeLog>
      src/main/resources/db/later/2024/weight.sql: ALTER TABLE parcels ADD weight int;
      src/main/resources/db/draft.xml: *start
      src/main/resources/sql/migrations/demo.sql: CREATE TABLE samples (id int);
    expect:
      databases:
        - source_of_truth: src/main/resources/db/main.xml
          source_of_truth_files:
            - src/main/resources/db/main.xml
            - src/main/resources/db/changes/start.xml
            - src/main/resources/db/later/2024/weight.sql
      no_matches: ['schema:sql']
  - name: the-master-that-no-setting-names
    files:
      db/changelog/1.sql: "--liquibase formatted sql\nCREATE TABLE parcels (id int);\n"
      db/changelog/db.changelog-master.yaml: |
        databaseChangeLog:
          - include: {file: db/changelog/1.sql}
          - includeAll: {path: db/extra}
      addon/pom.xml: '<project><artifactId>addon</artifactId></project>'
      addon/src/main/resources/db/extra/notes.xml: *start
    expect:
      databases: [{source_of_truth: db/changelog/db.changelog-master.yaml}]
      no_matches: ['schema:*[file~addon]']
