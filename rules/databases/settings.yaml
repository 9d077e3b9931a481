# yaml-language-server: $schema=../../docs/pack.schema.json
# The back end that a framework or ORM is configured to use. Extractors emit `selected-backend` in the file's own spelling;
# engines.yaml turns those that are databases into `engine-setting`.
kinds:
  sequelize-dialect: {about: A dialect in Sequelize's config.}
  knex-client: {about: A client in Knex's config.}
  default-backend: {about: The backend that a setting falls back on., attrs: {variable: 'what can override it, or `-`'}}
  jvm-config-key: {about: A server that a JVM application's config has keys for.}

extractors:
  - id: settings/prisma
    files: ['**/*.prisma', '**/*.zmodel']
    within: raw
    regex: '^[^/\n]*\bprovider\s*=\s*["''](?<name>postgres(?:ql)?|mysql|sqlite|sqlserver|mongodb|cockroachdb)["'']'
    emit: {selected-backend: '{name}', orm: prisma}

  - id: settings/drizzle
    files: ['**/drizzle*.config.*', '**/drizzle.config.*']
    within: text
    regex: '\b(?:dialect|driver)["'']?\s*:\s*["''](?<name>[\w-]+)["'']'
    emit: {selected-backend: '{name}', orm: drizzle}

  - id: settings/sequelize
    files: &node-config
      - '**/*{config,database,db,connection,source,sequelize,knex,orm}*.{js,cjs,mjs,ts}'
      - '**/{config,database,db}/*.{js,cjs,mjs,ts,json}'
      - '**/{app,index,main,server,app.module}.{js,cjs,mjs,ts}'
      - '**/ormconfig.{json,yml}'
    when: package:{sequelize,sequelize-typescript,@sequelize/core}
    within: text
    regex: 'dialect["'']?\s*:\s*(?:[^,\n]*(?:\|\||\?\?)\s*)?["''](?<name>\w+)["'']'
    emit: {sequelize-dialect: '{name}'}

  - id: settings/typeorm
    files: *node-config
    when: package:typeorm
    within: text
    regex: 'type["'']?\s*:\s*(?:[^,\n]*(?:\|\||\?\?)\s*)?["''](?<name>[\w-]+)["'']\s*(?:[,}]|as\b)'
    where: {name: '(aurora-)?(postgres|mysql)|mariadb|cockroachdb|(better-)?sqlite3?|mssql|oracle|mongodb'}
    emit: {selected-backend: '{name}', orm: typeorm}

  # `knex init` writes SQLite and Postgres alike, so drivers.yaml keeps only the clients whose driver is installed.
  - id: settings/knex
    files: *node-config
    when: package:knex
    within: text
    regex: 'client["'']?\s*:\s*(?:[^,\n]*(?:\|\||\?\?)\s*)?["''](?<name>[\w-]+)["'']'
    emit: {knex-client: "{name|rewrite:'engine-id'}"}

  - id: settings/rails-database
    files: ['**/config/database*.{yml,yaml}', '**/config/database.yml.*']
    within: raw
    regex: '^[ \t]*adapter:[^#\n]*?\b(?<name>postgresql|postgis|mysql2?|trilogy|sqlite3|sqlserver|cockroachdb|oracle_enhanced|clickhouse)\b'
    emit: {selected-backend: '{name}', orm: active-record}

  # The stock file names Redis even in an application that has no client for it.
  - id: settings/rails-cable
    files: ['**/config/cable.yml']
    when: package:redis[ecosystem=gem]
    regex: 'adapter:\s*redis\b'
    emit: {selected-backend: redis}

  - id: settings/rails-adapters
    files: ['**/config/application.rb', '**/config/environments/*.rb', '**/config/initializers/*.rb']
    regex: '(?:queue_adapter|delivery_method)\s*=\s*:(?<name>\w+)'
    emit: {selected-backend: '{name}'}

  - id: settings/rails-storage
    files: ['**/config/storage.yml']
    when: package:{aws-sdk-s3,aws-sdk,google-cloud-storage,azure-storage-blob}
    regex: '(?i)service:\s*(?<name>S3|GCS|AzureStorage)\b'
    emit: {selected-backend: '{name|lower}'}

  # The match starts before the quote, so that a block switched off inside a docstring does not count.
  - id: settings/django-database
    files: &django-settings ['**/*settings*.py', '**/*settings*/**/*.py', '**/{config,conf}/**/*.py', '**/{config,conf}.py']
    regex:
      - '[:,=(] *["''][\w.]+\.db\.backends\.(?<name>\w+)["'']'
      - '["'']ENGINE["'']\s*:\s*["''](?<name>mssql|djongo|django_cockroachdb|django_mongodb_backend)["'']'
    emit: {selected-backend: '{name}', orm: django-orm}

  - id: settings/django-mail
    files: *django-settings
    regex: '[,=(] *["'']anymail\.backends\.(?<name>\w+)'
    emit: {selected-backend: '{name}'}

  # The stock files list every back end; only the default counts, and only while no env file overrides it.
  - id: settings/laravel-default
    files: ['**/config/{database,cache,queue,session,filesystems,mail,broadcasting,scout}.{php,js,ts}']
    within: text
    regex:
      - '(?:^[ \t]{0,4}|\breturn\s*\[\s*)["''](?:default|driver)["'']\s*=>\s*(?:env\(\s*["''](?<variable>\w+)["'']\s*,\s*)?["''](?<name>\w+)["'']'
      - 'env\(\s*["''](?<variable>DATABASE_CLIENT)["'']\s*,\s*["''](?<name>\w+)["'']'
    emit: {default-backend: '{name}', variable: "{variable or '-'}"}

  - id: settings/laravel-squashed-schema
    files: ['**/database/schema/{mysql,mariadb,pgsql}-schema.{sql,dump}']
    roles: [source, generated]
    emit: {selected-backend: "{file.name|match:'^[a-z]+'}"}

  - id: settings/codeigniter
    files: ['**/config/database.php']
    within: text
    regex: '(?i)dbdriver["'']\]?\s*=>?\s*["''](?<name>mysqli?|postgre|sqlsrv)["'']'
    emit: {selected-backend: '{name|lower}'}

  - id: settings/cakephp
    files: ['**/config/{app,app.default}.php']
    when: package:cakephp/cakephp
    within: text
    regex: 'driver["'']\s*=>[^,\n]*\b(?<name>Mysql|Postgres|Sqlite|Sqlserver)\b'
    emit: {selected-backend: '{name|lower}'}

  - id: settings/doctrine
    files: ['**/config/**/doctrine.{yaml,yml}', '**/app/config/{config,parameters}.yml', '**/app/config/parameters.yml.dist']
    within: raw
    regex: '^[ \t]*\w*driver:\s*["'']?pdo_(?<name>\w+)'
    emit: {selected-backend: '{name}', orm: doctrine}

  - id: settings/jvm-datasource
    files: ['**/application*.{properties,yml,yaml,conf}', '**/{persistence,hibernate.cfg}.xml']
    within: text
    regex:
      - 'db-kind\s*[=:]\s*["'']?(?<name>\w+)'
      - '\b(?:org|com)\.(?:microsoft\.)?(?<name>postgresql|mysql|mariadb|h2|hsqldb|sqlite|sqlserver)\.[\w.]*(?:Driver|JDBC)\b'
    emit: {selected-backend: '{name}'}

  # A starter counts once the application configures it.
  - id: settings/jvm-keys
    files: ['**/{application,bootstrap}*.{properties,yml,yaml}']
    within: raw
    regex: '^[ \t]*(?:[\w.%-]+[.=:] ?)?(?<name>redis|mongodb|elasticsearch|rabbitmq|kafka)(?:[.:]|$)'
    emit: {jvm-config-key: '{name}'}

  # An application that can run on several engines is told which by its compose file.
  - id: settings/compose-environment
    files: ['**/*compose*.{yml,yaml}']
    within: text
    regex: '\b(?:DB|DATABASE)_(?:CONNECTION|CLIENT|DIALECT|DRIVER|ENGINE|TYPE)(?:=|: +)["'']?(?<name>[\w-]+)["'']?[ \t]*$'
    emit: {selected-backend: '{name|lower}'}

  - id: settings/ecto
    files: ['**/*repo.ex', '**/config/*.exs']
    regex: ['Ecto\.Adapters\.(?<name>Postgres|MyXQL|MySQL|SQLite3|Tds|ClickHouse)\b', 'use Ash(?<name>Postgres|Sqlite)\.Repo']
    emit: {selected-backend: '{name|lower}', orm: ecto}

  - id: settings/entity-framework
    languages: [csharp, fsharp]
    when: repo(package:*EntityFrameworkCore*)
    regex: '\.(?:Use|Add)(?<name>Npgsql|SqlServer|AzureSql|Sqlite|MySql|MySQL|Oracle|Cosmos|MongoDB)(?<form>DbContext<|[(<])'
    # AddSqlServer( and its like register health checks or Aspire resources.
    unless: {match: '\.Add\w+\('}
    emit: {selected-backend: '{name|lower}', orm: entity-framework, evidence: used}

  - id: settings/dotnet-provider
    files: ['**/{web,app}.config']
    within: text
    regex: 'providerName="(?:System\.Data\.)?(?<name>SqlClient|SQLite|Npgsql|MySql)\b'
    emit: {selected-backend: '{name|lower}'}

  # A crate's own feature that switches on one of its ORM's.
  - id: settings/cargo-forwarded-feature
    files: ['**/Cargo.toml']
    within: text
    regex: '"(?<orm>sqlx|diesel|sea-orm)\??/(?:sqlx-)?(?<name>postgres|mysql|sqlite)"'
    emit: {selected-backend: '{name}', orm: '{orm}'}

  - id: settings/sqlc
    files: ['**/sqlc.{yaml,yml,json}']
    select: $..engine
    lenient: true
    emit: {selected-backend: '{value}', orm: sqlc}

  - id: settings/dbt-profiles
    files: ['**/profiles.{yml,yaml}', '**/profiles[._-]{example,sample,template}.{yml,yaml}']
    select: $.*.outputs.<target>.type
    lenient: true
    unless: {target: '(?i)ci|test(ing)?'}
    emit: {selected-backend: '{value}'}

links:
  # The profile often lies outside the repository, and a project runs on nothing but its adapter.
  - id: settings/dbt-adapters
    from: package
    where: {ecosystem: pypi, value: 'dbt-(bigquery|snowflake|redshift|postgres|duckdb|clickhouse|sqlserver|oracle|mysql)'}
    when: path:**/dbt_project.yml
    emit: {selected-backend: "{value|replace:'^dbt-',''}"}

  - id: settings/from-env
    from: env
    where:
      value: >-
        (?x) (\w+_)? (DB|DATABASE|SQL|TYPEORM|CACHE|QUEUE|SESSION|FILESYSTEM|MAIL|BROADCAST|SCOUT)
        _(CONNECTION|DRIVER|ENGINE|DIALECT|ADAPTER|CLIENT|TYPE|PROVIDER|STORE|DISK|MAILER)
    unless: {file.name: '.*\b(test|testing|ci|dusk|travis|github)\b.*'}
    # Laravel's models and migrations can run on MongoDB, which no relational ORM would otherwise be given.
    emit:
      selected-backend: "{setting|lower|replace:'^.*\\.',''}"
      orm: "{setting == 'mongodb' and value == 'DB_CONNECTION' and 'eloquent'}"

  - id: settings/default-unless-overridden
    from: default-backend
    join:
      - as: override
        kind: env
        on: {value: '{variable}'}
        where: {override.setting: '.+'}
        unless: {override.file.name: '.*\b(test|testing|ci|dusk|travis|github)\b.*'}
        take: none
    emit: {selected-backend: '{value}'}

  - id: settings/cargo-features
    from: package
    where: {ecosystem: cargo, value: 'sqlx|diesel|diesel-async|sea-orm'}
    when: use:{sqlx,diesel,diesel-async,sea-orm}
    emit: {selected-backend: "{features|match:'\\b(postgres|mysql|sqlite)\\b'}", orm: "{value|replace:'-async',''}"}

  - id: settings/tauri-sql-features
    from: package
    where: {ecosystem: cargo, value: tauri-plugin-sql}
    when: use:tauri-plugin-sql
    emit: {selected-backend: "{features|match:'\\b(postgres|mysql|sqlite)\\b'}"}

  # These name the engine by the package that is imported.
  - id: settings/engine-packages
    from: package
    where: {ecosystem: npm, value: '@prisma/orm-\w+|@mikro-orm/\w+'}
    join:
      - {as: imported, kind: use, on: {value: '{value}'}}
    emit: {selected-backend: "{value|match:'(\\w+)$'}", orm: "{value|match:'^@([\\w-]+)'}"}

tests:
  - name: node-orms
    files:
      a/package.json: '{"dependencies": {"@prisma/client": "^6.0.0"}}'
      a/prisma/schema.prisma: "datasource db {\n  // provider = \"sqlite\"\n  provider = \"cockroachdb\"\n}\n"
      b/package.json: '{"dependencies": {"drizzle-orm": "^0.36.0"}}'
      b/drizzle.config.ts: "export default {\n  // dialect: 'sqlite',\n  dialect: 'postgresql',\n};\n"
      c/package.json: '{"dependencies": {"sequelize": "^6.0.0"}}'
      c/config/config.json: '{"production": {"dialect": "mssql"}}'
      d/package.json: '{"dependencies": {"typeorm": "^0.3.0"}}'
      d/src/data-source.ts: "export default new DataSource({ type: process.env.DB ?? 'mariadb', port: 3306 });\n"
      e/package.json: '{"dependencies": {"@mikro-orm/mysql": "^6.0.0", "@mikro-orm/sqlite": "^6.0.0"}}'
      e/orm.ts: "import { defineConfig } from '@mikro-orm/mysql';\n"
      f/package.json: '{"name": "no-orm"}'
      f/config.js: "module.exports = { dialect: 'sqlite', type: 'sqlite', client: 'sqlite3' };\n"
    expect:
      asserted: [a=cockroachdb, b=postgres, c=sqlserver, d=mariadb, e=mysql]
      not_asserted: [sqlite]
      matches: ['engine-setting:mysql[orm=mikro-orm]']
  - name: stock-knexfile
    files:
      package.json: '{"dependencies": {"knex": "^3.0.0", "sqlite3": "^5.0.0"}}'
      knexfile.js: "module.exports = { development: { client: 'sqlite3' }, production: { client: 'postgresql' } };\n"
    expect: {asserted: [sqlite], not_asserted: [postgres]}
  - name: stock-rails
    files:
      Gemfile: "gem 'rails'\n"
      config/database.yml.sample: "default: &default\n  # adapter: mysql2\n  adapter: sqlite3\n"
      config/cable.yml: "production:\n  adapter: redis\n  url: redis://localhost:6379/1\n"
      config/storage.yml: "amazon:\n  service: S3\n"
      config/environments/production.rb: "# config.active_job.queue_adapter = :resque\n"
    expect: {asserted: [sqlite], not_asserted: [mysql, redis, s3, resque]}
  - name: rails-with-clients
    files:
      Gemfile: "gem 'rails'\ngem 'redis'\ngem 'aws-sdk-s3', require: false\n"
      config/cable.yml: "production:\n  adapter: redis\n"
      config/storage.yml: "amazon:\n  service: s3\n"
      config/environments/production.rb: "config.action_mailer.delivery_method = :postmark\n"
    expect: {asserted: [redis, s3, postmark]}
  - name: django
    files:
      shop/settings/base.py: |
        """
        DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3"}}
        """
        DATABASES = {"default": {"ENGINE": env("ENGINE", "django.db.backends.postgresql_psycopg2")}}
        EMAIL_BACKEND = "anymail.backends.mailgun.EmailBackend"
        # EMAIL_BACKEND = "anymail.backends.sendgrid.EmailBackend"
    expect: {asserted: [postgres, mailgun], not_asserted: [sqlite, sendgrid]}
  - name: laravel-default-on-one-line
    files:
      composer.json: '{"require": {"laravel/framework": "^12.0"}}'
      config/database.php: "<?php return ['default' => env('DB_CONNECTION', 'sqlite'), 'connections' => ['mysql' => ['driver' => 'mysql']]];"
    expect: {databases: [{engine: sqlite}]}
  - name: laravel-selects-one-of-many
    files:
      composer.json: '{"require": {"laravel/framework": "^12.0"}}'
      .env.example: "DB_CONNECTION=mariadb\nREDIS_CLIENT=phpredis\n"
      .env.testing: "DB_CONNECTION=sqlite\nQUEUE_CONNECTION=sync\n"
      config/database.php: "<?php\nreturn [\n    'default' => env('DB_CONNECTION', 'sqlite'),\n];\n"
      config/queue.php: |
        <?php
        return [
            'default' => env('QUEUE_CONNECTION', 'sqs'),
            'connections' => [
                'redis' => [
                    'driver' => 'redis',
                ],
            ],
        ];
    expect: {asserted: [mariadb, sqs], not_asserted: [sqlite, redis]}
  - name: laravel-squashed-schema
    why: A dump for SQLite is usually that of the tests.
    files:
      database/schema/pgsql-schema.sql: ''
      database/schema/sqlite-schema.sql: ''
    expect: {asserted: [postgres], not_asserted: [sqlite]}
  - name: other-php
    files:
      application/config/database.php: "<?php\n// 'dbdriver' => 'sqlsrv',\n$db['default'] = array('dbdriver' => 'mysqli');\n"
      config/packages/doctrine.yaml: "doctrine:\n  dbal:\n    # driver: pdo_sqlite\n    driver: pdo_pgsql\n"
    expect: {asserted: [mysql, postgres], not_asserted: [sqlserver, sqlite]}
  - name: cakephp
    files:
      composer.json: '{"require": {"cakephp/cakephp": "^5.0"}}'
      config/app.php: "<?php\nuse Cake\\Database\\Driver\\Mysql;\nreturn ['Datasources' => ['default' => ['driver' => Postgres::class]]];\n"
    expect: {asserted: [postgres], not_asserted: [mysql]}
  - name: jvm-elixir-and-sqlc
    files:
      src/main/resources/application.properties: "quarkus.datasource.db-kind=mariadb\n#spring.datasource.driver-class-name=org.h2.Driver\n"
      lib/shop/repo.ex: "use Ecto.Repo, adapter: Ecto.Adapters.Tds # was Ecto.Adapters.SQLite3\n"
      sqlc.yaml: "sql:\n  - engine: postgresql # not mysql\n"
    expect: {asserted: [mariadb, sqlserver, postgres], not_asserted: [h2, sqlite, mysql]}
  - name: keys-and-compose-variables
    files:
      compose.yaml: "services:\n  app:\n    environment:\n      DB_CLIENT: mysql2\n      # DB_CLIENT: pg\n"
      src/main/resources/application.yml: "spring:\n  rabbitmq:\n    host: my-redis.example\n"
    expect: {asserted: [mysql], not_asserted: [postgres], matches: ['jvm-config-key:rabbitmq'], no_matches: ['jvm-config-key:redis']}
  - name: dotnet
    files:
      Shop.csproj: |
        <Project Sdk="Microsoft.NET.Sdk"><ItemGroup>
          <PackageReference Include="Npgsql.EntityFrameworkCore.PostgreSQL" Version="9.0.0" />
          <PackageReference Include="Microsoft.EntityFrameworkCore.Sqlite" Version="9.0.0" />
        </ItemGroup></Project>
      Program.cs: "services.AddDbContext<Shop>(o => o.UseNpgsql(url)); // o.UseSqlite(url)\n"
      Web.config: |
        <connectionStrings>
          <add name="Legacy" providerName="System.Data.SqlClient" />
          <!-- <add name="Old" providerName="MySql.Data.MySqlClient" /> -->
        </connectionStrings>
    expect: {levels: {postgres: high, sqlserver: medium, sqlite: low}, not_asserted: [mysql]}
  - name: cargo-features
    files:
      api/Cargo.toml: |
        [package]
        name = "api"
        [features]
        embedded = ["sqlx/sqlite"] # not "sqlx/mysql"
        [dependencies]
        sqlx = { version = "0.8", features = ["runtime-tokio", "postgres"] }
      api/src/main.rs: "use sqlx::Pool;\n"
      idle/Cargo.toml: "[package]\nname = \"idle\"\n[dependencies]\ndiesel = { version = \"2\", features = [\"mysql\"] }\n"
    expect: {asserted: [api=postgres, api=sqlite], not_asserted: [mysql]}
  - name: dbt-warehouses
    files:
      a/profiles.yml: "shop:\n  outputs:\n    prod: {type: snowflake}\n    ci: {type: duckdb}\n"
      b/requirements.txt: "dbt-bigquery\n"
      b/dbt_project.yml: "name: shop\n"
    expect: {asserted: [snowflake, b=bigquery], not_asserted: [duckdb]}
  - name: the-sql-plugin-of-tauri
    files:
      Cargo.toml: "[package]\nname = \"notes\"\n[dependencies]\ntauri-plugin-sql = { version = \"2\", features = [\"sqlite\"] }\n"
      src/main.rs: "fn main() { tauri_plugin_sql::Builder::default(); }\n"
    expect: {asserted: [sqlite], not_asserted: [postgres, mysql]}
