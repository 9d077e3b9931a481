# yaml-language-server: $schema=../../../docs/pack.schema.json
# The usual commands of Rails, Laravel, Symfony, Phoenix and Prisma, and of Ruby's and PHP's test runners.
kinds:
  run-migrations: {about: The tool that a unit's migration files are for., private: true}

extractors:
  - id: run-web/migrations
    files:
      - '**/{db/migrate/*.rb,database/migrations/*.php,migrations/Version*.php,priv/repo/migrations/*.exs}'
      - '**/prisma/migrations/migration_lock.toml'
    path: '^(?<folder>db|database|migrations|priv|prisma)/'
    emit: {run-migrations: "{folder|rewrite:'tool'}"}

  - id: run-web/rake-tests
    files: ['**/Rakefile']
    path: '^[^/]+$'
    language: ruby
    regex: '\b(?:Rake::TestTask\.new|Minitest::TestTask\.create)(?:[ (]+(?::test|"test"|''test'')\)?)?(?: do\b| *\{|$)'
    emit: {run-offer: bundle exec rake test, purpose: test, ecosystem: gem}

private_rewrites:
  tool: [['^db$', rails], ['^database$', laravel], ['^migrations$', doctrine], ['^priv$', ecto]]

links:
  - id: run-web/rails
    from: run-file
    where: {value: bin/rails}
    join:
      - {as: application, kind: run-file, on: {value: config/application.rb}}
      - {as: tests, kind: claimed, on: {field: tooling.test, value: minitest}, unless: {tests.level: low}, take: optional}
      - {as: orm, kind: claimed, on: {field: stack.orms, value: active-record}, take: optional}
    emit:
      - {run-offer: bin/rails server, purpose: start, ecosystem: gem}
      - {run-offer: bin/rails test, purpose: test, ecosystem: gem, order: '4', if: '{tests.value}'}
      - {run-offer: 'bin/rails db:migrate', purpose: migrate, ecosystem: gem, if: '{orm.value}'}

  - id: run-web/laravel
    from: run-file
    where: {value: artisan}
    join:
      - {as: framework, kind: package, on: {value: laravel/framework}}
      - {as: migrations, kind: run-migrations, on: {value: laravel}, take: optional}
      - {as: runner, kind: package, on: {value: nunomaduro/collision}, take: optional}
      - {as: config, kind: run-file, where: {config.value: 'phpunit\..*'}, take: optional}
    emit:
      - {run-offer: php artisan serve, purpose: start, ecosystem: composer}
      - {run-offer: php artisan migrate, purpose: migrate, ecosystem: composer, if: '{migrations.value}'}
      - {run-offer: php artisan test, purpose: test, ecosystem: composer, order: '1', if: "{config.value and runner.version >= '4.1'}"}

  - id: run-web/phpunit
    from: run-file
    where: {value: 'phpunit\.[^/]*'}
    join: {as: runner, kind: package, on: {value: "{'pestphp/pest phpunit/phpunit'|split:' '}"}}
    emit: {run-offer: "vendor/bin/{runner.value|match:'[a-z]+$'}", purpose: test, ecosystem: composer}

  - id: run-web/doctrine
    from: run-file
    where: {value: bin/console}
    join:
      - {as: bundle, kind: package, on: {value: doctrine/doctrine-migrations-bundle}}
      - {as: migrations, kind: run-migrations, on: {value: doctrine}}
    emit: {run-offer: 'php bin/console doctrine:migrations:migrate', purpose: migrate, ecosystem: composer}

  - id: run-web/phoenix
    from: package
    where: {value: phoenix, ecosystem: hex}
    join: {as: kind, kind: unit-kind, on: {value: application, by: launch}}
    emit: {run-offer: mix phx.server, purpose: start, ecosystem: hex}

  - id: run-web/ecto
    from: package
    where: {value: ecto_sql, ecosystem: hex}
    join: {as: migrations, kind: run-migrations, on: {value: ecto}}
    emit: {run-offer: mix ecto.migrate, purpose: migrate, ecosystem: hex}

  - id: run-web/prisma
    from: run-migrations
    where: {value: prisma}
    join:
      - {as: program, kind: package, in: units, on: {value: prisma, ecosystem: npm}}
      - {as: chain, kind: run-toolchain, on: {ecosystem: npm}}
    emit: {run-offer: '{chain.exec} prisma migrate deploy', purpose: migrate, ecosystem: npm}
