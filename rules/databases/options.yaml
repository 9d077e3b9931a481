# yaml-language-server: $schema=../../docs/pack.schema.json
# Relational engines that a program chooses between by configuration. Two that it uses side by side are no options.
kinds:
  engine-branch: {about: 'An engine that the code which opens a connection tests for, or `any` if a setting is its driver.', private: true}
  loaded-driver: {about: The engine of a driver that a Go file imports for a connection that it opens., private: true}
  engine-profile: {about: An engine that a file of settings is named after., private: true}
  engine-variable: {about: A variable that a file named after an engine points at it., private: true, attrs: {engine: that engine}}
  engine-option: {about: One of the engines that a program can be set up with.}

private_rewrites:
  option-engine:
    - ['(?i)^.*(psycopg|pg8000|asyncpg|postgre|npgsql|pgsql|/pq$|/pgx\b|^pg$).*', postgres]
    - ['(?i)^.*mariadb.*', mariadb]
    - ['(?i)^.*(mysql|trilogy).*', mysql]
    - ['(?i)^.*sqlite.*', sqlite]
    - ['(?i)^.*(mssql|sqlserver|sqlclient|tedious).*', sqlserver]
    - ['(?i)^.*(oracle|godror).*', oracle]
    - ['^(?:(postgres|mariadb|mysql|sqlite|sqlserver|oracle)|.*)$', '${1}']

extractors:
  - id: options/branches
    languages: [go, python, javascript, typescript, java, kotlin, csharp, php, ruby, rust]
    roles: [source]
    within: text
    mentions: >-
      (?x) (?:sql|sqlx|gorm|ent)\.(?:Open|Connect)\( | xorm\.NewEngine\( | create_(?:async_)?engine\( | \.db\.backends\.
      | \.Use(?:Npgsql|Sqlite|MySql|SqlServer)\( | new\x20(?:Sequelize|DataSource|Kysely|PDO|HikariConfig)\b
    regex:
      - >-
        (?xi) (?:\bcase|\bwhen|==|\bin\s*[\[({]|(?:equals\w*|startswith)\() \s* ["']? [\w.]*?
        (?<name>mysql|mariadb|postgres|pgsql|sqlite|mssql|sqlserver|oracle)
      - '(?<setting>(?:sqlx?\.(?:Open|Connect)|xorm\.NewEngine)\(\w+\.[\w.]+[,(])'
    emit: {engine-branch: "{name|rewrite:'option-engine' or 'any'}"}

  - id: options/go-drivers
    languages: [go]
    roles: [source]
    mentions: '(?:sqlx?\.(?:Open|Connect)|xorm\.NewEngine)\(\w'
    import: {module: $MODULE}
    emit: {loaded-driver: "{MODULE|text|rewrite:'option-engine'|keep:'.'}"}

  - id: options/profiles
    files:
      - '**/{application,*compose}*[._-]{mysql,mariadb,postgres,postgresql,sqlite,mssql,sqlserver,oracle}.{properties,yml,yaml}'
      - '**/{.env,database.yml}[._-]{mysql,mariadb,postgres,postgresql,sqlite,mssql,sqlserver,oracle}*'
    roles: [source]
    emit: {engine-profile: "{file.name|rewrite:'option-engine'}"}

links:
  # MySQL and MariaDB share their drivers, so telling them apart is no choice of one.
  - id: options/chosen-in-code
    from: engine-branch
    best: {in: file}
    join:
      - {as: branch, kind: engine-branch, in: file, take: list}
      - {as: driver, kind: loaded-driver, in: file, take: list}
    let:
      tested: "{branch.value|not:'any'|distinct|join:' '}"
      loaded: "{branch.value|is:'any'|first and driver.value|distinct|join:' '}"
      all: "{tested or ''} {loaded or ''}"
    if: all|replace:'mariadb','mysql'|match:'\w+'|distinct|count > 1
    emit: {engine-option: "{all|match:'\\w+'|distinct}"}

  - id: options/chosen-by-profile
    from: engine-profile
    join: {as: other, kind: engine-profile, if: other.value != value, in: directory}
    emit: {engine-option: '{value}'}

  - id: options/variables
    from: env
    where: {scheme: '.+', file.role: source}
    let: {engine: "{scheme|rewrite:'option-engine'|keep:'.'}"}
    if: engine and engine == file.name|rewrite:'option-engine'
    emit: {engine-variable: '{value}', engine: '{engine}'}

  - id: options/chosen-by-variable
    from: engine-variable
    join: {as: other, kind: engine-variable, on: {value: '{value}'}, if: other.engine != engine, in: directory}
    emit: {engine-option: '{engine}'}

  # A file that is compiled with an extra lists the extra's packages like any other.
  - id: options/compiled-extras
    from: package
    where: {ecosystem: pypi, scope: runtime, version_kind: locked, file.name: '.*\.txt'}
    join: {as: extra, kind: package, on: {value: '{value}', ecosystem: pypi, optional: 'true'}}
    set: {optional: 'true'}

  # Services that each have a server of their own may have such files too, but not both drivers.
  - id: options/drivers
    from: package
    where: {scope: runtime, value: '(?i).*(sql|postgre|pg|pq|maria|trilogy|tedious|oracle|godror).*'}
    join:
      - as: option
        kind: engine-option
        on: {value: "{value|rewrite:'option-engine'|replace:'mysql','mysql mariadb'|split:' '}"}
        in: units
      - {as: other, kind: package, if: "other.value|rewrite:'option-engine'|keep:'.'|not:option.value", take: optional}
    if: other.value or option.unit == unit
    set: {optional: 'true'}

  # With no setting to name it, the driver is all that shows an option.
  - id: options/shipped-drivers
    from: engine-driver
    where: {optional: 'true', scope: runtime}
    join: {as: option, kind: engine-option, on: {value: '{value}'}, in: units}
    emit: {engine-setting: '{value}', by: driver, optional: 'true'}

  # The default that the branches override lies in the same file.
  - id: options/settings
    from: engine-setting
    where: {value: &relational 'postgres|mysql|mariadb|sqlite|sqlserver|oracle'}
    join: &offered {as: option, kind: engine-option, if: option.value == value or option.file == file, in: units}
    set: &optional {optional: 'true'}

  - id: options/urls
    from: url-scheme
    where: {value: *relational}
    join: *offered
    set: *optional

  - id: options/addresses
    from: coded-address
    where: {value: *relational}
    join: {as: option, kind: engine-option, on: {value: "{value|replace:'mysql','mysql mariadb'|split:' '}"}, in: units}
    set: *optional

  # A product that connects to its users' databases still needs the only engine that its own ORM is set up for.
  - id: options/own-engine
    from: engine-setting
    where: {orm: prisma|drizzle|ecto|django-orm|active-record, optional: 'true'}
    join: {as: other, kind: engine-setting, on: {orm: '{orm}'}, if: other.value != value, take: none}
    set: {optional: '', scope: runtime}

tests:
  - name: a-switch-over-the-drivers
    files:
      go.mod: &drivers |
        module example.com/shop
        require (
          github.com/lib/pq v1.10.9
          github.com/go-sql-driver/mysql v1.8.1
        )
      db.go: |
        package shop
        import (
          "database/sql"
          _ "github.com/go-sql-driver/mysql"
          _ "github.com/lib/pq"
        )
        func Open(conf Config) (*sql.DB, error) { return sql.Open(conf.Driver, conf.Source) }
    expect: {databases: [{engine: mysql, optional: true}, {engine: postgres, optional: true}]}
  - name: two-drivers-side-by-side
    files:
      go.mod: *drivers
      db.go: |
        package shop
        import (
          "database/sql"
          _ "github.com/go-sql-driver/mysql"
          _ "github.com/lib/pq"
        )
        var orders, _ = sql.Open("postgres", own)
        var stock, _ = sql.Open("mysql", theirs)
    expect:
      databases: [{engine: mysql}, {engine: postgres}]
      prints: {databases/text: ['mysql (relational)', 'postgres (relational)']}
  - name: a-profile-for-each-engine
    files:
      build.gradle: "dependencies {\n  runtimeOnly 'org.postgresql:postgresql'\n  runtimeOnly 'com.mysql:mysql-connector-j'\n}\n"
      src/main/resources/application-mysql.properties: "spring.datasource.url=jdbc:mysql://db/shop\n"
      src/main/resources/application-postgres.properties: "spring.datasource.url=${URL}\n"
    expect: {databases: [{engine: mysql, optional: true}, {engine: postgres, optional: true}]}
  - name: connectors-beside-the-products-own-engine
    files:
      requirements.txt: "django\npsycopg2\npymysql\n"
      shop/settings.py: "DATABASES = {'default': {'ENGINE': 'django.db.backends.postgresql'}}\n"
      shop/sources.py: |
        def connect(source):
            if source.kind == "postgres":
                return create_engine(postgres_url(source))
            if source.kind == "mysql":
                return create_engine(mysql_url(source))
    expect:
      databases: [{engine: mysql, optional: true}, {engine: postgres}]
      prints: {databases/text: ['postgres + django-orm (relational)']}
  - name: one-variable-with-a-file-for-each-engine
    files:
      build.gradle: &jdbc |
        dependencies {
          runtimeOnly 'org.postgresql:postgresql'
          runtimeOnly 'org.mariadb.jdbc:mariadb-java-client'
          runtimeOnly 'com.mysql:mysql-connector-j'
        }
      src/main/java/Setup.java: 'class Setup { String url = "jdbc:mysql://localhost/"; }'
      env/shop-mariadb.env: "JDBC_URL=jdbc:mariadb://db/shop\n"
      env/shop-postgresql.env: "JDBC_URL=jdbc:postgresql://db/shop\n"
    expect: {databases: [{engine: mariadb, optional: true}, {engine: postgres, optional: true}]}
  - name: a-variable-for-each-engine
    files:
      build.gradle: *jdbc
      env/mariadb.env: "STOCK_URL=jdbc:mariadb://db/stock\n"
      env/postgresql.env: "ORDERS_URL=jdbc:postgresql://db/orders\n"
      env/orders.env: "JDBC_URL=jdbc:postgresql://db/orders\n"
      env/stock.env: "JDBC_URL=jdbc:mariadb://db/stock\n"
    expect: {asserted: [mariadb, postgres], no_matches: ['engine-option:*']}
  - name: an-extra-in-a-compiled-file
    files:
      pyproject.toml: |
        [project]
        name = "shop"
        dependencies = ["pymongo"]
        optional-dependencies = {cache = ["redis"], srv = ["pymongo[srv]"]}
      requirements.txt: "pymongo==4.13.0\n    # via shop (pyproject.toml)\nredis==5.2.1\n    # via shop (pyproject.toml)\n"
      shop.py: "import pymongo\nimport redis\n"
    expect:
      databases: [{engine: redis, optional: true}, {engine: mongodb}]
      prints: {databases/text: ['mongodb (document)']}
  - name: a-variable-that-is-one-of-a-list
    files:
      requirements.txt: "django\n"
      shop/settings.py: |
        if os.getenv("DB") == "postgres":
            DATABASES = {"default": {"ENGINE": "django.db.backends.postgresql"}}
        if os.getenv("DB") in ["mysql", "mariadb"]:
            DATABASES = {"default": {"ENGINE": "django.db.backends.mysql"}}
    expect: {databases: [{engine: mysql, optional: true}, {engine: postgres, optional: true}]}
