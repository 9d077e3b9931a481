# yaml-language-server: $schema=../../docs/pack.schema.json
# Schema migration tools that are not part of an ORM.
rules:
  - id: migrations/alembic
    field: stack.libraries
    value: alembic
    name: Alembic
    url: https://alembic.sqlalchemy.org
    signals:
      - pypi:alembic
      - path:**/alembic.ini
      - section:pyproject.toml#tool.alembic

  - id: migrations/atlas
    field: stack.libraries
    value: atlas
    name: Atlas
    url: https://atlasgo.io
    signals:
      - path:**/atlas.{hcl,sum}

  - id: migrations/dbmate
    field: stack.libraries
    value: dbmate
    name: dbmate
    url: https://github.com/amacneil/dbmate
    signals:
      - npm:dbmate
      - command:dbmate
      - image:**/dbmate

  - id: migrations/dbup
    field: stack.libraries
    value: dbup
    name: DbUp
    url: https://dbup.readthedocs.io
    signals:
      - dotnet:DbUp

  - id: migrations/doctrine-migrations
    field: stack.libraries
    value: doctrine-migrations
    name: Doctrine Migrations
    url: https://www.doctrine-project.org/projects/migrations.html
    signals:
      - php:Doctrine\Migrations

  - id: migrations/fluent-migrator
    field: stack.libraries
    value: fluent-migrator
    name: FluentMigrator
    url: https://fluentmigrator.github.io
    signals:
      - nuget:FluentMigrator

  - id: migrations/flyway
    field: stack.libraries
    value: flyway
    name: Flyway
    url: https://github.com/flyway/flyway
    signals:
      - configured(package:{org.flywaydb:*,org.springframework.boot:spring-boot-starter-flyway}[scope=runtime])
      - configured(package:io.quarkus:quarkus-flyway[scope=runtime])
      - path:**/flyway.{conf,toml}
      - image:**/flyway

  - id: migrations/golang-migrate
    field: stack.libraries
    value: golang-migrate
    name: golang-migrate
    url: https://github.com/golang-migrate/migrate
    signals:
      - go:github.com/golang-migrate/migrate
      - image:**/migrate/migrate
      - command:migrate[args~"-(path|source|database)"]

  - id: migrations/goose
    field: stack.libraries
    value: goose
    name: goose
    url: https://pressly.github.io/goose
    signals:
      - go:github.com/pressly/goose

  - id: migrations/liquibase
    field: stack.libraries
    value: liquibase
    name: Liquibase
    url: https://www.liquibase.com
    signals:
      - configured(package:{org.liquibase:liquibase-core,org.springframework.boot:spring-boot-starter-liquibase}[scope=runtime])
      - configured(package:io.quarkus:quarkus-liquibase[scope=runtime])
      - path:**/liquibase.properties
      - image:**/liquibase

  - id: migrations/node-pg-migrate
    field: stack.libraries
    value: node-pg-migrate
    name: node-pg-migrate
    url: https://salsita.github.io/node-pg-migrate
    signals:
      - npm:node-pg-migrate
      - command:node-pg-migrate

  - id: migrations/phinx
    field: stack.libraries
    value: phinx
    name: Phinx
    url: https://phinx.org
    signals:
      - package:robmorgan/phinx
      - php:Phinx

  - id: migrations/umzug
    field: stack.libraries
    value: umzug
    name: Umzug
    url: https://github.com/sequelize/umzug
    signals:
      - npm:umzug

tests:
  - name: self-loading-packages
    why: Bundler, starters and package discovery load these with no import.
    files:
      build.gradle: |
        dependencies {
          implementation 'org.flywaydb:core'
          implementation 'org.liquibase:liquibase-core'
        }
    expect:
      asserted: [flyway, liquibase]
  - name: self-loading-packages-for-development-only
    why: The application does not load a development dependency.
    files:
      build.gradle: |
        dependencies {
          testImplementation 'org.flywaydb:core'
          testImplementation 'org.liquibase:liquibase-core'
        }
    expect:
      not_asserted: [flyway, liquibase]
