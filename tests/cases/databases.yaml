# yaml-language-server: $schema=../../docs/pack.schema.json
# The databases report: stores, engines and sources of truth.
tests:
  - name: nothing-to-audit
    why: With no database signal the list is empty and carries a hint; a word in the README is no signal.
    files:
      package.json: '{"dependencies": {"react": "18.3.1"}}'
      README.md: "One day this may use Postgres.\n"
    expect:
      databases: []
  - name: primary-and-cache
    why: Every store is returned, each with its paradigm and routing.
    files:
      package.json: '{"dependencies": {"@prisma/client": "^6.0.0", "ioredis": "^5.4.0"}}'
      prisma/schema.prisma: "generator client {\n  provider = \"prisma-client-js\"\n}\ndatasource db {\n  provider = \"mysql\"\n  url = env(\"DATABASE_URL\")\n}\nmodel User {\n  id Int @id\n}\n"
      src/cache.ts: "import Redis from 'ioredis'\nexport const cache = new Redis()\n"
    expect:
      databases:
        - {paradigm: relational, engine: mysql, orm: prisma, source_of_truth: prisma/schema.prisma, confidence: established, routing: {profile: relational, advisory: [M0], can_cap: true}}
        - paradigm: key-value
          engine: redis
          confidence: directional
          routing:
            can_cap: false
            modules: [M2, M4, M8, M9, M10, M11, M12, M13, M14, M15, M16, M17, M18, M19, M20, M21, M22]
  - name: rails-engine-from-config
    why: The adapter names the engine; schema.rb is the authority.
    files:
      Gemfile: "gem 'rails'\ngem 'trilogy'\n"
      config/application.rb: "require 'rails/all'\n"
      config/database.yml: "default: &default\n  adapter: trilogy\n  pool: <%= ENV.fetch(\"RAILS_MAX_THREADS\") { 5 } %>\nproduction:\n  <<: *default\n"
      db/schema.rb: "ActiveRecord::Schema[7.1].define(version: 1) do\n  create_table \"users\" do |t|\n  end\nend\n"
    expect:
      databases: [{engine: mysql, orm: active-record, source_of_truth: db/schema.rb, confidence: established}]
  - name: never-guess-an-engine
    why: Portable DDL with no driver or config shows a relational store and no engine.
    files:
      migrations/001_init.sql: "CREATE TABLE users (id INTEGER PRIMARY KEY, name VARCHAR(80));\n"
    expect:
      databases: [{paradigm: relational, engine: null, confidence: established}]
  - name: django-sqlite
    why: Django's settings name the engine, and model source is only directional.
    files:
      requirements.txt: "Django==5.1\n"
      manage.py: "import django\n"
      site/settings.py: "DATABASES = {'default': {'ENGINE': 'django.db.backends.sqlite3', 'NAME': 'db.sqlite3'}}\n# 'ENGINE': 'django.db.backends.postgresql'\n"
      shop/models.py: "from django.db import models\nclass Order(models.Model):\n    pass\n"
    expect:
      databases: [{engine: sqlite, orm: django-orm, confidence: directional, source_of_truth: shop/models.py}]
  - name: drizzle-source-only
    why: Program source without a generated artifact is directional and cannot cap a score.
    files:
      package.json: '{"dependencies": {"drizzle-orm": "^0.36.0", "@neondatabase/serverless": "^0.10.0"}}'
      drizzle.config.ts: "export default { dialect: 'postgresql', schema: './src/schema.ts' }\n"
      src/db.ts: "import { neon } from '@neondatabase/serverless'\nexport const sql = neon(process.env.DATABASE_URL!)\n"
      src/schema.ts: "import { pgTable, serial } from 'drizzle-orm/pg-core'\nexport const users = pgTable('users', { id: serial('id') })\n"
    expect:
      databases: [{engine: postgres, orm: drizzle, platform: neon, source_of_truth: src/schema.ts, confidence: directional, routing: {can_cap: false}}]
  - name: drizzle-newest-snapshot
    why: The newest snapshot outranks the source, and a table that only the source has is drift.
    files:
      package.json: '{"dependencies": {"drizzle-orm": "^0.36.0"}}'
      drizzle.config.ts: "export default { dialect: 'postgresql', schema: './src/schema.ts', out: './drizzle' }\n"
      drizzle/meta/0000_snapshot.json: '{"version": "7", "dialect": "postgresql", "tables": {"public.drafts": {"name": "drafts", "columns": {}}}}'
      drizzle/meta/0001_snapshot.json: '{"version": "7", "dialect": "postgresql", "tables": {"public.users": {"name": "users", "columns": {}}}}'
      src/schema.ts: "import { pgTable } from 'drizzle-orm/pg-core'\nexport const users = pgTable('users', {})\nexport const invoices = pgTable('invoices', {})\n"
    expect:
      databases: [{engine: postgres, orm: drizzle, source_of_truth: drizzle/meta/0001_snapshot.json, confidence: established}]
      questions: {databases: [invoices]}
      no_facts: {table: [drafts]}
  - name: migration-sql-over-source
    why: Migration SQL outranks ORM program source.
    files:
      go.mod: "module example.com/acme\ngo 1.22\nrequire (\n\tgorm.io/gorm v1.25.10\n\tgorm.io/driver/postgres v1.5.9\n)\n"
      main.go: "package main\nimport (\n\t\"gorm.io/driver/postgres\"\n\t\"gorm.io/gorm\"\n)\ntype User struct{ gorm.Model }\nfunc main() { gorm.Open(postgres.Open(\"\")) }\n"
      migrations/0001_init.up.sql: "CREATE TABLE IF NOT EXISTS public.\"users\" (id bigserial PRIMARY KEY);\n-- CREATE TABLE ghosts (id int);\n"
      migrations/0001_init.down.sql: "DROP TABLE users;\n"
    expect:
      databases: [{engine: postgres, orm: gorm, source_of_truth: migrations/0001_init.up.sql, confidence: established}]
      facts: {table: [users]}
      no_facts: {table: [ghosts]}
  - name: document-store
    why: A document store is never routed to the foreign-key module.
    files:
      package.json: '{"dependencies": {"mongoose": "^8.0.0"}}'
      models/user.js: "const mongoose = require('mongoose')\nmodule.exports = mongoose.model('User', new mongoose.Schema({ name: String }))\n"
    expect:
      databases:
        - paradigm: document
          engine: mongodb
          orm: mongoose
          source_of_truth: models/user.js
          confidence: directional
          routing:
            modules: [M2, M4, M5, M6, M7, M8, M9, M10, M11, M12, M13, M14, M15, M16, M18, M19, M20, M21, M22]
  - name: other-paradigms
    why: Compose services show stores; an admin console or exporter is not one.
    files:
      compose.yaml: |
        services:
          a: {image: 'cassandra:5'}
          b: {image: 'qdrant/qdrant:v1.12.0'}
          c: {image: 'influxdb:2'}
          d: {image: 'neo4j:5'}
          e: {image: 'prometheuscommunity/postgres-exporter'}
    expect:
      databases:
        - {engine: cassandra, paradigm: wide-column}
        - {engine: qdrant, paradigm: vector}
        - {engine: influxdb, paradigm: time-series}
        - {engine: neo4j, paradigm: graph}
  - name: d1-binding
    why: A D1 binding is SQLite on Cloudflare.
    files:
      wrangler.toml: "name = \"acme\"\n[[d1_databases]]\nbinding = \"DB\"\ndatabase_name = \"acme\"\n"
    expect:
      databases: [{engine: sqlite, platform: cloudflare-d1, paradigm: relational}]
  - name: connection-string-stays-secret
    why: A git-ignored .env names the engine by its scheme, and nothing else of the value is shown.
    files:
      .gitignore: ".env\n"
      .env: "DATABASE_URL=\"postgresql://acme:pw-not-for-output@db.internal.example:5432/acme\"\nAPI_TOKEN=token-not-for-output\n"
    expect:
      databases: [{engine: postgres, confidence: directional}]
      never_prints: [pw-not-for-output, token-not-for-output, db.internal.example]
