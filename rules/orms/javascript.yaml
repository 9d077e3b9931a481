# yaml-language-server: $schema=../../docs/pack.schema.json
# ORMs, ODMs and query builders for JavaScript and TypeScript.
rules:
  - id: orms/bookshelf
    field: stack.orms
    value: bookshelf
    name: Bookshelf.js
    url: https://bookshelfjs.org
    attrs: {paradigm: relational}
    signals:
      - npm:bookshelf

  - id: orms/drizzle
    field: stack.orms
    value: drizzle
    name: Drizzle ORM
    url: https://orm.drizzle.team
    attrs: {paradigm: relational}
    version: package:drizzle-orm
    signals:
      - npm:{drizzle-orm,drizzle-kit}
      - config:drizzle.config.*

  - id: orms/dynamoose
    field: stack.orms
    value: dynamoose
    name: Dynamoose
    url: https://dynamoosejs.com
    attrs: {engine: dynamodb}
    signals:
      - npm:dynamoose

  - id: orms/electrodb
    field: stack.orms
    value: electrodb
    name: ElectroDB
    url: https://electrodb.dev
    attrs: {engine: dynamodb}
    signals:
      - npm:electrodb

  - id: orms/knex
    field: stack.orms
    value: knex
    name: Knex
    url: https://knexjs.org
    attrs: {paradigm: relational}
    version: package:knex
    signals:
      - npm:{knex,nestjs-knex,nest-knexjs}
      - path:**/knexfile.{js,ts,cjs,mjs}

  - id: orms/kysely
    field: stack.orms
    value: kysely
    name: Kysely
    url: https://kysely.dev
    attrs: {paradigm: relational}
    version: package:kysely
    signals:
      - npm:{kysely,nestjs-kysely,@vercel/postgres-kysely}

  - id: orms/lucid
    field: stack.orms
    value: lucid
    name: Lucid
    url: https://lucid.adonisjs.com
    attrs: {paradigm: relational}
    signals:
      - npm:@adonisjs/lucid
      - js:@ioc:Adonis/Lucid

  - id: orms/mikro-orm
    field: stack.orms
    value: mikro-orm
    name: MikroORM
    url: https://mikro-orm.io
    version: package:@mikro-orm/core
    signals:
      - npm:@mikro-orm/*
      - config:mikro-orm.config.*

  - id: orms/mongoose
    field: stack.orms
    value: mongoose
    name: Mongoose
    url: https://mongoosejs.com
    attrs: {engine: mongodb}
    version: package:mongoose
    signals:
      - npm:{mongoose,@nestjs/mongoose,@typegoose/typegoose}
      - nuxt-module:nuxt-mongoose

  - id: orms/objection
    field: stack.orms
    value: objection
    name: Objection.js
    url: https://vincit.github.io/objection.js
    attrs: {paradigm: relational}
    signals:
      - npm:objection

  - id: orms/prisma
    field: stack.orms
    value: prisma
    name: Prisma
    url: https://www.prisma.io
    version: package:{@prisma/client,prisma}
    signals:
      - npm:{@prisma/client,prisma,@prisma/orm-*,@prisma/adapter-*,nestjs-prisma}
      - pypi:prisma
      - go:github.com/steebchen/prisma-client-go
      - path:**/schema.prisma
      - engine-setting:*[orm=prisma]

  - id: orms/sequelize
    field: stack.orms
    value: sequelize
    name: Sequelize
    url: https://sequelize.org
    attrs: {paradigm: relational}
    version: package:{sequelize,@sequelize/core}
    signals:
      - npm:{sequelize,@sequelize/core,sequelize-typescript,@nestjs/sequelize}
      - config:.sequelizerc

  - id: orms/typeorm
    field: stack.orms
    value: typeorm
    name: TypeORM
    url: https://typeorm.io
    version: package:typeorm
    signals:
      - npm:{typeorm,@nestjs/typeorm}
      - config:ormconfig.* and given(inherited(package:typeorm))

tests:
  - name: config-left-behind
    files:
      current/package.json: '{"dependencies": {"typeorm": "^0.2.45"}}'
      current/ormconfig.json: '{"type": "postgres"}'
      moved-on/package.json: '{"name": "moved-on"}'
      moved-on/ormconfig.json: '{"type": "postgres"}'
    expect: {asserted: [current=typeorm], not_asserted: [moved-on=typeorm]}
  - name: wrapper-does-not-give-the-version
    files:
      package.json: '{"dependencies": {"@nestjs/mongoose": "^10.0.0", "mongoose": "^8.7.0", "typeorm": "^0.3.20"}}'
      src/app.module.ts: "import { MongooseModule } from '@nestjs/mongoose';\n"
    expect: {majors: {mongoose: 8}, levels: {mongoose: high, mongodb: high, typeorm: low}}
