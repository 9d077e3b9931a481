# yaml-language-server: $schema=../../../docs/pack.schema.json
# The usual commands of Rails, Laravel, Symfony, Phoenix and Prisma, and of Ruby's and PHP's test runners.
kinds:
  run-migrations: {about: The tool that a unit's migration files are for., private: true}

private_rewrites:
  tool: [['^database$', laravel], ['^migrations$', doctrine], ['^priv$', ecto]]

extractors:
  - id: run-web/migrations
    files:
      - '**/{database/migrations/*.php,migrations/Version*.php,priv/repo/migrations/*.exs}'
      - '**/prisma/migrations/migration_lock.toml'
    path: '^(?<folder>database|migrations|priv|prisma)/'
    emit: {run-migrations: "{folder|rewrite:'tool'}"}

  - id: run-web/rake-tests
    files: ['**/Rakefile']
    path: '^[^/]+$'
    language: ruby
    regex: '\b(?:Rake::TestTask\.new|Minitest::TestTask\.create)(?:[ (]+(?::test|"test"|''test'')\)?)?(?: do\b| *\{|$)'
    emit: {run-offer: bundle exec rake test, purpose: test, ecosystem: gem}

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

  - id: run-web/symfony
    from: run-file
    where: {value: public/index\.php}
    join: {as: framework, kind: package, on: {value: symfony/framework-bundle}}
    emit: {run-offer: 'symfony server:start', purpose: start, ecosystem: composer}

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

  # This is what `npm start` does where no script says otherwise.
  - id: run-web/node-server
    from: run-file
    where: {value: 'server\.js'}
    join: {as: chain, kind: run-toolchain, on: {ecosystem: npm}, where: {chain.value: npm|pnpm|yarn}}
    emit: {run-offer: node server.js, purpose: start, ecosystem: npm}

  - id: run-web/prisma
    from: run-migrations
    where: {value: prisma}
    join:
      - {as: program, kind: package, in: units, on: {value: prisma, ecosystem: npm}}
      - {as: chain, kind: run-toolchain, on: {ecosystem: npm}}
    emit: {run-offer: '{chain.exec} prisma migrate deploy', purpose: migrate, ecosystem: npm}

tests:
  - name: ruby
    files:
      app/Gemfile: "gem 'rails'\n"
      app/bin/rails: ''
      app/config/application.rb: "require 'rails/all'\n"
      app/test/cart_test.rb: "class CartTest < ActiveSupport::TestCase\nend\n"
      engine/Gemfile: "gem 'rails'\n"
      engine/bin/rails: ''
      engine/Rakefile: "Rake::TestTask.new(:test) do |t|\nend\n"
    expect:
      commands: [install=bundle install, 'app:start=bin/rails server', 'app:test=bin/rails test', 'engine:test=bundle exec rake test']
      no_commands: ['engine:start=bin/rails server']

  - name: php
    files:
      a/composer.json: '{"require": {"laravel/framework": "^11.0"}, "require-dev": {"phpunit/phpunit": "^11.0"}}'
      a/artisan: ''
      a/phpunit.xml: <phpunit/>
      a/database/migrations/1_carts.php: <?php
      b/composer.json: '{"require": {"doctrine/doctrine-migrations-bundle": "^3.0", "symfony/framework-bundle": "^7.0"}}'
      b/public/index.php: <?php
      b/bin/console: ''
      b/migrations/Version1.php: <?php
    expect:
      commands:
        - start=php artisan serve
        - migrate=php artisan migrate
        - test=vendor/bin/phpunit
        - 'migrate=php bin/console doctrine:migrations:migrate'
        - 'b:start=symfony server:start'
      no_commands: [test=php artisan test]

  - name: phoenix-and-node
    files:
      a/mix.exs: |
        defmodule Shop.MixProject do
          use Mix.Project
          defp deps do
            [{:phoenix, "~> 1.7"}, {:ecto_sql, "~> 3.0"}]
          end
        end
      a/lib/shop_web/endpoint.ex: ''
      a/priv/repo/migrations/1_carts.exs: ''
      b/package.json: &prisma '{"devDependencies": {"prisma": "6.0.0"}}'
      b/prisma/migrations/migration_lock.toml: ''
      b/server.js: ''
      c/package.json: *prisma
    expect:
      commands: [start=mix phx.server, migrate=mix ecto.migrate, 'b:migrate=npx prisma migrate deploy', 'b:start=node server.js']
      no_commands: ['c:migrate=npx prisma migrate deploy', 'c:start=node server.js']
