# yaml-language-server: $schema=../../docs/pack.schema.json
# The ORM of a unit, counting the workspace packages that it builds on, and the files that hold the schema.
rules:
  - id: project/has-database
    field: project.has_database
    value: 'yes'
    signals: ['related(schema:*)']

  - id: project/schema-files
    field: project.schema_files
    value: '{file}'
    signals:
      - path:{prisma/schema.prisma,drizzle/schema.ts,drizzle/schema.js,db/schema.rb}
      - path:**/schema/*.ts
      - path:alembic/versions/*.py
      - schema:*

choices:
  - id: project/orm
    field: project.orm
    default: none
    otherwise: stack.orms
    options:
      - value: prisma
        name: Prisma
        when: related(package:{@prisma/client,@prisma/orm-*} and (path:**/*.prisma or schema:prisma or config:prisma.config.*))
      - {value: drizzle, name: Drizzle, when: 'related(package:drizzle-orm and path:**/drizzle*.config.*)'}
      - value: sqlalchemy
        name: SQLAlchemy
        when: >-
          related(package:{sqlalchemy,flask-sqlalchemy,sqlmodel}[ecosystem=pypi]
          and (path:**/alembic.ini or section:pyproject.toml#tool.alembic))
      - {value: active-record, name: Active Record, when: 'claim:project.stack=rails or related(package:activerecord[ecosystem=gem])'}
      - {value: typeorm, name: TypeORM, when: 'related(package:typeorm[ecosystem=npm])'}

tests:
  - name: sqlalchemy-needs-alembic
    files:
      requirements.txt: "flask\nSQLAlchemy\n"
    expect:
      project: {orm: none, schema_files: []}
  - name: alembic-config-beside-the-migrations
    files:
      requirements.txt: "flask\nFlask-SQLAlchemy\n"
      migrations/alembic.ini: "[alembic]\n"
    expect:
      project: {orm: sqlalchemy}
  - name: drizzle-with-its-config
    files:
      package.json: '{"dependencies": {"drizzle-orm": "0.36.0"}}'
      drizzle.config.ts: 'export default {}'
      src/schema/index.ts: "export * from './users'\n"
    expect:
      project: {orm: drizzle, schema_files: [src/schema/index.ts]}
  - name: an-orm-outside-the-list-is-named
    files:
      package.json: '{"dependencies": {"express": "5.1.0", "sequelize": "6.37.0"}}'
    expect:
      project: {orm: none}
      prints: {project/text: [Sequelize]}
