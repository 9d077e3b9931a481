# yaml-language-server: $schema=../../docs/pack.schema.json
# Drivers that no code imports because an ORM or a runtime loads them, and the SQL dialect as the last resort.
kinds:
  engine-driver:
    about: An engine that a declared driver reaches.
    attrs: {ecosystem: whose it is, scope: runtime or dev, evidence: how much it proves, orm: the tool that it is for}
  own-use: {about: A Python framework that the code builds on and does not just plug into.}
  dialect-engine: {about: 'An engine that the SQL files point to, where no setting contradicts them.'}

rewrites:
  driver-engine:
    - ['(?i)^.*(psycopg|pg8000|asyncpg|postgre|npgsql|pg-client|^pg$).*', postgres]
    - ['(?i)^.*mariadb.*', mariadb]
    - ['(?i)^.*(mysql|trilogy|asyncmy|myxql).*', mysql]
    - ['(?i)^.*sqlite.*', sqlite]
    - ['(?i)^.*(mssql|sqlserver|tedious).*', sqlserver]
    - ['(?i)^.*oracle.*', oracle]
    - ['^.*[:-]h2$', h2]
    - ['^.*hsqldb$', hsqldb]

links:
  # The modules of a framework tell of a store, but not in a library that only has an adapter for that framework.
  - id: drivers/own-frameworks
    from: use
    where: {value: '(?i)django|sqlalchemy'}
    unless: {test_only: 'true'}
    emit: {own-use: '{value|lower}'}

  - id: drivers/declared
    from: package
    where:
      value: >-
        (?x) pg | mysql2? | mariadb | sqlite3 | better-sqlite3 | mssql | tedious | oracledb | trilogy | postgrex | myxql | ecto_sqlite3
        | psycopg2?(-binary)? | asyncpg | pg8000 | pymysql | mysqlclient | mysql-connector-python | aiomysql | asyncmy | aiosqlite | pymssql
        | org\.postgresql:(r2dbc-)?postgresql | (com\.)?mysql:mysql-connector-j(ava)? | org\.mariadb\.jdbc:.+ | com\.h2database:h2
        | org\.hsqldb:hsqldb | org\.xerial:sqlite-jdbc | com\.microsoft\.sqlserver:mssql-jdbc | com\.oracle[\w.]*:ojdbc\d+
        | io\.quarkus:quarkus-(jdbc-(postgresql|mysql|mariadb|mssql|oracle|h2)|reactive-(pg|mysql)-client)
        | Npgsql(\.EntityFrameworkCore\.PostgreSQL)? | Pomelo\.EntityFrameworkCore\.MySql | Microsoft\.EntityFrameworkCore\.(SqlServer|Sqlite)
    emit:
      engine-driver: "{value|rewrite:'driver-engine'}"
      ecosystem: '{ecosystem}'
      scope: '{scope}'
      optional: '{optional}'
      evidence: listed

  # SQLAlchemy reaches what a driver or a URL names, so a bare `import sqlite3` beside it does not hold its schema.
  - id: drivers/for-sqlalchemy
    from: engine-driver
    where: {ecosystem: pypi}
    when: &sqlalchemy package:{sqlalchemy,flask-sqlalchemy,sqlmodel}
    set: {orm: sqlalchemy}

  - id: drivers/urls-for-sqlalchemy
    from: url-scheme
    where: {value: 'postgres|mysql|mariadb|sqlite|sqlserver|cockroachdb|oracle'}
    when: *sqlalchemy
    set: {orm: sqlalchemy}

  # `sequelize init` writes MySQL into every environment, and those that go unused keep it.
  - id: drivers/sequelize-dialect
    from: sequelize-dialect
    join:
      - {as: own, kind: engine-driver, on: {value: "{value|rewrite:'engine-id'}"}, in: units, take: optional}
      - {as: any, kind: engine-driver, where: {value: mysql}, in: units, take: optional}
    emit: {selected-backend: '{value}', if: '{own.value or not any.value}', orm: sequelize}

  - id: drivers/knex-client
    from: knex-client
    join:
      - {as: driver, kind: engine-driver, on: {value: '{value}'}, in: units}
      - {as: test, kind: test-environment, in: around, take: none}
    emit: {engine-setting: '{value}', orm: knex}

  # The URL comes from the environment, so the installed driver is all that names the engine. A URL for an embedded engine
  # does not rule it out: that is the usual default for development.
  - id: drivers/loaded-by-an-orm
    from: engine-driver
    where: {scope: runtime, ecosystem: 'npm|pypi|gem|maven'}
    when: >-
      use:{sequelize,sequelize-typescript,typeorm,@nestjs/typeorm,knex,@adonisjs/lucid,activerecord,sequel}
      or py:{flask_sqlalchemy,sqlmodel,peewee,tortoise,databases} or own-use:sqlalchemy or py:django.db and own-use:django
      or jvm:{java.sql,javax.sql,jakarta.persistence,javax.persistence,org.springframework.jdbc,org.springframework.data}
      or jvm:{org.apache.ibatis,org.jooq,org.jdbi,org.jetbrains.exposed,io.quarkus.hibernate}
      or path:config/application.rb
    join:
      - as: setting
        kind: engine-setting
        where: {setting.value: &relational 'postgres|mysql|mariadb|sqlite|sqlserver|cockroachdb|oracle|h2|hsqldb'}
        take: none
      - {as: url, kind: url-scheme, where: {url.value: 'postgres|mysql|mariadb|sqlserver|cockroachdb|oracle'}, take: none}
      # SQLite that nothing names, beside a server's driver, is there for the tests.
      - {as: server, kind: engine-driver, where: {value: sqlite, server.value: 'postgres|mysql|mariadb|sqlserver', server.scope: runtime}, take: none}
    emit: {engine-setting: '{value}', by: driver}

  # Here a URL overrides the settings, so the driver counts beside the engine that they name.
  - id: drivers/django-database-url
    from: engine-driver
    where: {scope: runtime, ecosystem: pypi}
    when: py:{dj_database_url,django_heroku}
    emit: {engine-setting: '{value}', orm: django-orm, by: driver}

  - id: drivers/dialect-alone
    from: script-engine
    when: >-
      not repo(engine-setting:*[orm~.] or engine-driver:* or image:**/{postgres,mysql,mariadb,mssql/server,cockroach}
      or package:{**/pq,**/pgx/*,**/mysql,**/*sqlite*,postgres,tokio-postgres,duckdb})
    join:
      - {as: setting, kind: engine-setting, in: repo, where: {setting.value: *relational}, take: none}
      - {as: url, kind: url-scheme, in: repo, where: {url.value: *relational}, take: none}
    emit: {dialect-engine: '{value}'}

  - id: drivers/dialect-with-its-driver
    from: script-engine
    when: not repo(engine-setting:*[orm~.])
    join:
      - {as: driver, kind: engine-driver, on: {value: '{value}'}, where: {driver.scope: runtime}}
    emit: {dialect-engine: '{value}'}

  # Nobody keeps such a script by chance: it is filed under its engine, or for one that works beside the application's own.
  - id: drivers/deliberate-scripts
    from: script-engine
    join: {as: script, kind: sql-script, in: file}
    if: named or value|keep:'clickhouse|cassandra|snowflake|bigquery|redshift|spanner'
    emit: {dialect-engine: '{value}'}

tests:
  - name: driver-behind-an-orm
    files:
      requirements.txt: "sqlalchemy\npsycopg2-binary\n"
      app.py: "from sqlalchemy import create_engine\nengine = create_engine(os.environ['DATABASE_URL'])\n"
    expect: {levels: {postgres: medium}}
  - name: driver-that-the-settings-pass-over
    files:
      requirements.txt: "django\npsycopg2-binary\n"
      shop/settings.py: "DATABASES = {'default': {'ENGINE': 'django.db.backends.sqlite3'}}\n"
      shop/models.py: "from django.db import models\n"
    expect: {levels: {postgres: low, sqlite: medium}}
  - name: url-overrides-the-settings
    files:
      requirements.txt: "django\ndj-database-url\npsycopg2-binary\n"
      shop/settings.py: |
        import dj_database_url
        DATABASES = {'default': {'ENGINE': 'django.db.backends.sqlite3'}}
        DATABASES['default'].update(dj_database_url.config())
    expect: {asserted: [postgres, sqlite]}
  - name: driver-with-nothing-to-load-it
    files:
      package.json: '{"dependencies": {"pg": "^8.13.0", "knex": "^3.0.0"}}'
      index.js: "console.log('hello');\n"
    expect: {levels: {postgres: low}}
  - name: dialect-alone
    files:
      migrations/001.sql: "CREATE TABLE users (id BIGSERIAL PRIMARY KEY);\n"
    expect: {asserted: [postgres]}
  - name: dump-from-another-engine
    files:
      package.json: '{"dependencies": {"pg": "^8.13.0"}}'
      db/schema.sql: "CREATE TABLE users (id BIGSERIAL PRIMARY KEY);\n"
      db/import.sql: "CREATE TABLE users (id int) ENGINE=InnoDB;\n"
    expect: {asserted: [postgres], not_asserted: [mysql]}
  - name: portable-sql
    files:
      migrations/001.sql: "CREATE TABLE users (id INTEGER PRIMARY KEY); -- was BIGSERIAL\n"
    expect: {not_asserted: [postgres, sqlite, mysql]}
  - name: sqlite-beside-sqlalchemy
    files:
      api/requirements.txt: "sqlalchemy\npsycopg2\naiosqlite\n"
      api/db.py: "import sqlalchemy\n"
    expect: {levels: {postgres: medium, sqlite: low}}
  - name: a-cache-file-beside-sqlalchemy
    files:
      requirements.txt: "sqlalchemy\npsycopg2\n"
      models.py: "import sqlalchemy\nclass Parcel(Base):\n    __tablename__ = 'parcels'\n"
      cache.py: "import sqlite3\n"
    expect:
      databases: [{engine: postgres, orm: sqlalchemy}, {engine: sqlite, orm: null, source_of_truth: cache.py}]
  - name: stock-sequelize-config
    files:
      package.json: '{"dependencies": {"sequelize": "^6.0.0", "pg": "^8.13.0"}}'
      config/config.json: '{"development": {"dialect": "postgres"}, "production": {"dialect": "mysql"}}'
    expect: {asserted: [postgres], not_asserted: [mysql]}
