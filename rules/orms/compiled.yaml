# yaml-language-server: $schema=../../docs/pack.schema.json
# ORMs and query builders for Go, Rust, the JVM, .NET, Swift and Dart.
rules:
  - id: orms/bun-orm
    field: stack.orms
    value: bun-orm
    name: Bun for Go
    url: https://bun.uptrace.dev
    attrs: {paradigm: relational}
    signals:
      - go:github.com/uptrace/bun

  - id: orms/dapper
    field: stack.orms
    value: dapper
    name: Dapper
    url: https://github.com/DapperLib/Dapper
    attrs: {paradigm: relational}
    signals:
      - nuget:Dapper
      - dotnet:Dapper

  - id: orms/diesel
    field: stack.orms
    value: diesel
    name: Diesel
    url: https://diesel.rs
    attrs: {paradigm: relational}
    signals:
      - cargo:{diesel,diesel-async}
      - config:diesel.toml

  - id: orms/drift
    field: stack.orms
    value: drift
    name: Drift
    url: https://drift.simonbinder.eu
    attrs: {engine: sqlite}
    signals:
      - pub:drift

  - id: orms/ent
    field: stack.orms
    value: ent
    name: Ent
    url: https://entgo.io
    attrs: {paradigm: relational}
    signals:
      - go:{entgo.io/ent,github.com/facebook/ent}

  - id: orms/entity-framework
    field: stack.orms
    value: entity-framework
    name: Entity Framework
    url: https://learn.microsoft.com/ef
    attrs: {paradigm: relational}
    signals:
      - package:{Microsoft.EntityFrameworkCore,EntityFramework}
      - package:Microsoft.EntityFrameworkCore.*
      - dotnet:{Microsoft.EntityFrameworkCore,System.Data.Entity}
      - engine-setting:*[orm=entity-framework]

  - id: orms/exposed
    field: stack.orms
    value: exposed
    name: Exposed
    url: https://www.jetbrains.com/exposed
    attrs: {paradigm: relational}
    signals:
      - package:org.jetbrains.exposed:*
      - jvm:org.jetbrains.exposed

  - id: orms/fluent
    field: stack.orms
    value: fluent
    name: Fluent
    url: https://docs.vapor.codes/fluent/overview
    signals:
      - import:Fluent[language=swift]

  - id: orms/go-sqlx
    field: stack.orms
    value: go-sqlx
    name: sqlx for Go
    url: https://jmoiron.github.io/sqlx
    attrs: {paradigm: relational}
    signals:
      - go:github.com/jmoiron/sqlx

  - id: orms/gorm
    field: stack.orms
    value: gorm
    name: GORM
    url: https://gorm.io
    attrs: {paradigm: relational}
    signals:
      - go:{gorm.io/gorm,github.com/jinzhu/gorm}

  - id: orms/grdb
    field: stack.orms
    value: grdb
    name: GRDB
    url: https://github.com/groue/GRDB.swift
    attrs: {engine: sqlite}
    signals:
      - import:GRDB

  - id: orms/jdbi
    field: stack.orms
    value: jdbi
    name: Jdbi
    url: https://jdbi.org
    attrs: {paradigm: relational}
    signals:
      - package:org.jdbi:*
      - jvm:org.jdbi

  - id: orms/jooq
    field: stack.orms
    value: jooq
    name: jOOQ
    url: https://www.jooq.org
    attrs: {paradigm: relational}
    signals:
      - package:org.jooq:jooq
      - jvm:org.jooq.{DSLContext,impl,Record}

  - id: orms/mybatis
    field: stack.orms
    value: mybatis
    name: MyBatis
    url: https://mybatis.org/mybatis-3
    attrs: {paradigm: relational}
    version: package:org.mybatis:mybatis
    signals:
      - package:org.mybatis*:*
      - jvm:{org.apache.ibatis,org.mybatis,com.baomidou.mybatisplus}

  - id: orms/nhibernate
    field: stack.orms
    value: nhibernate
    name: NHibernate
    url: https://nhibernate.info
    attrs: {paradigm: relational}
    signals:
      - nuget:{NHibernate,FluentNHibernate}

  - id: orms/room
    field: stack.orms
    value: room
    name: Room
    url: https://developer.android.com/training/data-storage/room
    attrs: {engine: sqlite}
    signals:
      - package:androidx.room:*
      - jvm:androidx.room

  - id: orms/sea-orm
    field: stack.orms
    value: sea-orm
    name: SeaORM
    url: https://www.sea-ql.org/SeaORM
    attrs: {paradigm: relational}
    signals:
      - cargo:sea-orm

  - id: orms/spring-data-jdbc
    field: stack.orms
    value: spring-data-jdbc
    name: Spring Data JDBC and R2DBC
    url: https://spring.io/projects/spring-data-jdbc
    attrs: {paradigm: relational}
    version: none
    signals:
      - jvm:org.springframework.data.{jdbc,r2dbc,relational}

  - id: orms/spring-data-mongodb
    field: stack.orms
    value: spring-data-mongodb
    name: Spring Data MongoDB
    url: https://spring.io/projects/spring-data-mongodb
    attrs: {engine: mongodb}
    version: none
    signals:
      - jvm:org.springframework.data.mongodb.core.mapping

  - id: orms/sqlboiler
    field: stack.orms
    value: sqlboiler
    name: SQLBoiler
    url: https://github.com/aarondl/sqlboiler
    attrs: {paradigm: relational}
    signals:
      - go:github.com/{volatiletech,aarondl}/sqlboiler
      - config:sqlboiler.toml

  - id: orms/sqlc
    field: stack.orms
    value: sqlc
    name: sqlc
    url: https://sqlc.dev
    attrs: {paradigm: relational}
    signals:
      - path:**/sqlc.{yaml,yml,json}

  - id: orms/sqldelight
    field: stack.orms
    value: sqldelight
    name: SQLDelight
    url: https://sqldelight.github.io/sqldelight
    attrs: {paradigm: relational}
    signals:
      - package:app.cash.sqldelight:*
      - jvm:{app.cash.sqldelight,com.squareup.sqldelight}

  - id: orms/sqlx
    field: stack.orms
    value: sqlx
    name: SQLx
    url: https://github.com/launchbadge/sqlx
    attrs: {paradigm: relational}
    signals:
      - cargo:sqlx

  - id: orms/squirrel
    field: stack.orms
    value: squirrel
    name: Squirrel
    url: https://github.com/Masterminds/squirrel
    attrs: {paradigm: relational}
    signals:
      - go:github.com/Masterminds/squirrel

  - id: orms/xorm
    field: stack.orms
    value: xorm
    name: XORM
    url: https://xorm.io
    attrs: {paradigm: relational}
    signals:
      - go:{xorm.io/xorm,github.com/go-xorm/xorm}

tests:
  - name: namesakes
    why: Hibernate's validator is no ORM, JPA has other providers, and Go's sqlx is not Rust's.
    files:
      build.gradle: "dependencies {\n  implementation 'org.hibernate.validator:hibernate-validator:8.0.1.Final'\n}\n"
      src/main/java/Order.java: "import jakarta.persistence.Entity;\nimport org.hibernate.validator.constraints.URL;\n"
      go.mod: "module example.com/shop\n\nrequire github.com/jmoiron/sqlx v1.4.0\n"
      main.go: "package main\n\nimport \"github.com/jmoiron/sqlx\"\n"
    expect: {asserted: [go-sqlx], not_asserted: [hibernate, sqlx]}
