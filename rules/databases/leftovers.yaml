# yaml-language-server: $schema=../../docs/pack.schema.json
# Settings and connection strings that say nothing about the running application: those for tests, and samples that it has outgrown.
kinds:
  test-environment: {about: A range of settings that is for tests only.}
  stock-compose: {about: A server that a framework's recipe put in a Compose file.}
  idle-server: {about: A server that nothing connects to.}
  idle-scheme: {about: A sample URL that no client could use.}
  store-client: {about: A store that a declared package is a client of., attrs: {package: the package, ecosystem: whose it is}}
  live-client: {about: A store whose client is not known to lie unused.}

rewrites:
  engine-spellings: [['^postgres.*', 'postgres postgresql pg cockroachdb'], ['^mysql.*', 'mysql mysql2 mariadb singlestore']]

extractors:
  - id: leftovers/test-objects
    files: ['**/*{config,database,knexfile}.{js,cjs,mjs,ts}', '**/config/{config,database}.json']
    when: package:{sequelize,knex,typeorm}
    within: text
    regex: '(?:^|[{,])\s*["'']?test(?:ing)?["'']?\s*:\s*\{'
    extent: braces
    emit: &block {test-environment: test, over: '{block|ref}'}

  - id: leftovers/rails-test-database
    files: ['**/config/database*.{yml,yaml}', '**/config/database.yml.*']
    within: raw
    # An anchor here means that other environments share the block.
    regex: '^test:[ \t]*$'
    extent: indent
    emit: *block

  - id: leftovers/python-test-settings
    files: ['**/*{config,settings}*.py', '**/{config,settings}/*.py']
    gate: '(?i)test'
    regex:
      - '^class\s+\w*Test\w*(?:\([^()]*\))?:.*'
      - '^[ \t]*if\s+(?:["'']test["'']\s+in\s+sys\.argv\b.*|(?:IS_)?TESTING):[ \t]*$'
    extent: indent
    emit: *block

  - id: leftovers/symfony-compose
    files: ['**/*compose*.{yml,yaml}']
    within: raw
    regex: '###> doctrine/doctrine-bundle ###\s+database:\s+image: postgres:\$\{POSTGRES_VERSION'
    emit: {stock-compose: postgres}

links:
  # Symfony's recipe adds this service to every application, whichever URL it goes on to use.
  - id: leftovers/unused-symfony-server
    from: stock-compose
    join:
      - {as: other, kind: url-scheme, where: {other.value: mysql|mariadb|sqlite}}
      - {as: own, kind: url-scheme, on: {value: '{value}'}, take: none}
    emit: {idle-server: '{value}'}

  # In these ecosystems a store is reached only through a client that a manifest names.
  - id: leftovers/sample-without-a-client
    from: connection-scheme
    where: {sample: 'true', value: '(redis|mongodb).*'}
    when: package:*[scope=runtime][ecosystem~"^(npm|pypi|go|cargo)$"] and not repo(package:*[ecosystem~"composer|gem|maven|nuget|hex"])
    join:
      - {as: client, kind: live-client, on: {value: "{value|match:'^(redis|mongodb)'}"}, in: repo, take: none}
    emit: {idle-scheme: '{value}'}

  # Python's settings load a client by its name. Elsewhere one that is never imported is only listed.
  - id: leftovers/live-clients
    from: store-client
    join:
      - {as: code, kind: use, in: repo, take: optional}
      - {as: imported, kind: use, on: {value: '{package}'}, in: repo, take: optional}
    let: {implicit: "{ecosystem == 'pypi' or package|keep:'bun|directus|prisma'}"}
    emit: {live-client: '{value}', if: '{imported.value or implicit or not code.value}'}

  - id: leftovers/redis-clients
    from: package
    where:
      value: '(?i).*(redi[sg]|valkey|bull|kue|bee-queue|keyv|/kv|upstash|celery|dramatiq|huey|\ba?rq\b|asynq|rueidis|\bfred\b|cach|medusa|directus|\bbun\b).*'
    emit: {store-client: redis, package: '{value}', ecosystem: '{ecosystem}'}

  - id: leftovers/mongodb-clients
    from: package
    where: {value: '(?i).*(mong|motor|mgo|beanie|odmantic|typegoose|monk|agenda|prisma|typeorm|payload|parse-server|keystone).*'}
    emit: {store-client: mongodb, package: '{value}', ecosystem: '{ecosystem}'}

  # Prisma and Drizzle are tied to one engine, whatever URL the sample shows.
  - id: leftovers/sample-for-another-engine
    from: connection-scheme
    where: {sample: 'true', value: '(postgres|mysql).*'}
    join:
      - {as: pinned, kind: selected-backend, where: {pinned.orm: prisma|drizzle}, in: units}
      - {as: same, kind: selected-backend, on: {value: "{value|rewrite:'engine-spellings'|split:' '}"}, in: repo, take: none}
      - {as: driver, kind: engine-driver, on: {value: "{value|rewrite:'bare-scheme'|rewrite:'engine-id'}"}, in: repo, take: none}
    emit: {idle-scheme: '{value}'}

tests:
  - name: databases-for-tests
    files:
      a/package.json: '{"dependencies": {"sequelize": "^6.0.0"}}'
      a/config/config.json: '{"test": {"dialect": "sqlite"}, "production": {"dialect": "mysql"}}'
      b/Gemfile: "gem 'rails'\n"
      b/config/database.yml: "test:\n  adapter: sqlite3\nproduction:\n  adapter: postgresql\n"
      c/requirements.txt: "flask-sqlalchemy\n"
      c/config.py: |
        class TestingConfig(Config):
            SQLALCHEMY_DATABASE_URI = "sqlite:///test.db"
        class ProductionConfig(Config):
            SQLALCHEMY_DATABASE_URI = "postgresql://db/shop"
      d/requirements.txt: "django\n"
      d/settings.py: |
        DATABASES = {"default": {"ENGINE": "django.db.backends.mysql"}}
        if "test" in sys.argv:
            DATABASES["default"] = {"ENGINE": "django.db.backends.sqlite3"}
    expect: {asserted: [a=mysql, b=postgres, c=postgres, d=mysql], not_asserted: [sqlite]}
  - name: a-sample-url-with-no-client
    files:
      package.json: '{"dependencies": {"express": "^5.0.0", "mongoose": "^8.0.0"}}'
      .env.example: &urls "REDIS_URL=redis://localhost:6379\nMONGO_URL=mongodb://localhost/shop\n"
    expect: {asserted: [mongodb], not_asserted: [redis]}
  - name: a-sample-url-whose-client-is-never-imported
    files:
      package.json: '{"dependencies": {"ioredis": "^5.0.0", "mongoose": "^8.0.0"}}'
      db.js: "import mongoose from 'mongoose';\n"
      .env.example: *urls
    expect: {levels: {redis: low, mongodb: high}}
  - name: a-sample-url-with-its-client
    files:
      requirements.txt: "celery\n"
      .env.example: *urls
    expect: {asserted: [redis], not_asserted: [mongodb]}
  - name: a-sample-url-for-another-engine
    files:
      package.json: '{"dependencies": {"@prisma/client": "^6.0.0"}}'
      prisma/schema.prisma: "datasource db {\n  provider = \"postgresql\"\n}\n"
      .env.example: "DATABASE_URL=mysql://localhost/shop\nDIRECT_URL=postgresql://localhost/shop\n"
    expect: {matches: ['url-scheme:postgres'], not_asserted: [mysql]}
  - name: the-server-of-symfonys-recipe
    files:
      a/composer.json: '{"require": {"doctrine/orm": "^3.0"}}'
      a/.env: "DATABASE_URL=mysql://db/shop\n"
      a/compose.yaml: &recipe |
        services:
        ###> doctrine/doctrine-bundle ###
          database:
            image: postgres:${POSTGRES_VERSION:-16}-alpine
      b/composer.json: '{"require": {"doctrine/orm": "^3.0"}}'
      b/compose.yaml: *recipe
    expect: {asserted: [a=mysql, b=postgres], not_asserted: [a=postgres]}
