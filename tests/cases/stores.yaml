# How the databases report merges signals into stores.
tests:
  - name: the-first-migration-by-number-is-the-source-of-truth
    files:
      db/migration/V10__invoices.sql: "CREATE TABLE invoices (id INTEGER);\n"
      db/migration/V1__users.sql: "CREATE TABLE users (id INTEGER);\n"
    expect:
      databases: [{engine: null, source_of_truth: db/migration/V1__users.sql}]
  - name: an-engine-that-only-the-pipeline-starts-is-no-second-store
    files:
      compose.yaml: "services:\n  db: {image: 'postgres:16'}\n"
      .github/workflows/ci.yml: |
        on: push
        jobs:
          test:
            services:
              db: {image: 'mysql:8'}
              cache: {image: 'redis:7'}
    expect:
      databases: [{engine: postgres, source_of_truth: compose.yaml}, {engine: redis}]
  - name: a-driver-reaches-the-server-that-speaks-its-protocol
    files:
      package.json: '{"dependencies": {"mysql2": "^3.11.0"}}'
      db.js: "const mysql = require('mysql2')\n"
      compose.yaml: "services:\n  db: {image: 'mariadb:11'}\n"
    expect:
      databases: [{engine: mariadb, confidence: directional}]
      prints: {databases/text: [no schema]}
  - name: services-with-their-own-schemas-are-stores-of-their-own
    files:
      compose.yaml: "services:\n  db: {image: 'postgres:16'}\n"
      orders/go.mod: "module example.com/orders\n"
      orders/schema.sql: "CREATE TABLE orders (id INTEGER);\n"
      stock/go.mod: "module example.com/stock\n"
      stock/schema.sql: "CREATE TABLE items (id INTEGER);\n"
    expect:
      databases: [{engine: postgres, unit: orders}, {engine: postgres, unit: stock}]
  - name: two-engines-nearby-are-a-question
    why: Either could hold the schema, and the report never guesses.
    files:
      compose.yaml: "services:\n  a: {image: 'postgres:16'}\n  b: {image: 'mysql:8'}\n"
      orders/go.mod: "module example.com/orders\n"
      orders/schema.sql: "CREATE TABLE orders (id INTEGER);\n"
    expect:
      databases: [{engine: null, unit: orders}, {engine: postgres}, {engine: mysql}]
      questions: {databases: [orders/schema.sql]}
  - name: an-engine-that-only-test-settings-select-is-no-second-store
    files:
      shop/settings/base.py: "DATABASES = {'default': {'ENGINE': 'django.db.backends.postgresql'}}\n"
      shop/settings/ci.py: "DATABASES = {'default': {'ENGINE': 'django.db.backends.sqlite3'}}\n"
    expect:
      databases: [{engine: postgres}]
  - name: relational-orms-on-mongodb
    files:
      a/requirements.txt: "django\ndjongo\n"
      a/settings.py: "DATABASES = {'default': {'ENGINE': 'djongo'}}\n"
      a/shop/models.py: "from djongo import models\nclass Parcel(models.Model):\n    pass\n"
      b/composer.json: '{"require": {"laravel/framework": "^12.0"}}'
      b/.env.example: "DB_CONNECTION=mongodb\n"
      b/database/migrations/1_start.php: "<?php Schema::create('users', fn () => null);"
    expect:
      databases: [{engine: mongodb, orm: django-orm}, {engine: mongodb, orm: eloquent}]
  - name: a-pipeline-server-does-not-split-a-store
    files:
      package.json: '{"dependencies": {"mysql2": "^3.11.0"}}'
      db.js: "const mysql = require('mysql2')\n"
      compose.yaml: "services:\n  db: {image: 'mariadb:11'}\n"
      .github/workflows/ci.yml: "on: push\njobs:\n  test:\n    services:\n      db: {image: 'mysql:8'}\n"
    expect:
      databases: [{engine: mariadb}]
  - name: a-bare-driver-does-not-borrow-the-orm
    why: The ORM's schema lies in the engine that its config selects.
    files:
      package.json: '{"dependencies": {"knex": "^3.1.0", "pg": "^8.13.0", "oracledb": "^6.6.0"}}'
      knexfile.js: "module.exports = { client: 'pg' }\n"
      db.js: "const knex = require('knex')\n"
      migrations/1_start.js: "exports.up = (knex) => knex.schema.createTable('checks', () => {})\n"
      probe.js: "const oracledb = require('oracledb')\n"
    expect:
      databases: [{engine: postgres, orm: knex}, {engine: oracle, orm: null}]
  - name: an-adapter-stands-for-the-driver-that-it-loads
    files:
      package.json: '{"dependencies": {"kysely": "^0.27.0", "kysely-planetscale": "^1.5.0", "kysely-d1": "^0.3.0"}}'
      db.ts: "import { Kysely } from 'kysely';\nimport { PlanetScaleDialect } from 'kysely-planetscale';\n"
    expect:
      databases: [{engine: mysql, orm: kysely, platform: planetscale}]
