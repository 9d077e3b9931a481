# yaml-language-server: $schema=../../docs/pack.schema.json
# Who hosts a database. Each claim names the engine whose stack it belongs to.
kinds:
  supabase-query: {about: A query through Supabase's client.}
  other-store-client: {about: A client of a database other than Supabase.}
  supabase-beside: {about: 'Supabase is never queried, and another database has a client.'}

fields:
  database.platforms: {title: Database platforms, report: databases, explicit_versions: true}

rules:
  - id: database-platforms/aws-documentdb
    field: database.platforms
    value: aws-documentdb
    name: Amazon DocumentDB
    url: https://aws.amazon.com/documentdb
    attrs: {engine: mongodb}
    signals:
      - terraform-resource:aws_docdb_cluster
      - cloud-resource:AWS::DocDB::DBCluster
      - url-scheme:mongodb[domain=docdb.amazonaws.com]

  - id: database-platforms/aws-elasticache
    field: database.platforms
    value: aws-elasticache
    name: Amazon ElastiCache
    url: https://aws.amazon.com/elasticache
    attrs: {engine: '{value}'}
    signals:
      - engine-setting:{redis,memcached}[platform=aws]
      - url-scheme:{redis,memcached}[domain=cache.amazonaws.com]

  - id: database-platforms/aws-rds
    field: database.platforms
    value: aws-rds
    name: Amazon RDS
    url: https://aws.amazon.com/rds
    attrs: {engine: '{value}'}
    signals:
      - engine-setting:{postgres,mysql,mariadb,sqlserver,oracle,db2}[platform=aws]
      - url-scheme:{postgres,mysql,mariadb,sqlserver}[domain=rds.amazonaws.com]

  - id: database-platforms/azure-postgres
    field: database.platforms
    value: azure-postgres
    name: Azure Database for PostgreSQL
    url: https://azure.microsoft.com/products/postgresql
    attrs: {engine: postgres}
    signals:
      - terraform-resource:{azurerm_postgresql_server,azurerm_postgresql_flexible_server}
      - cloud-resource:Microsoft.DBforPostgreSQL/*
      - url-scheme:postgres[domain=postgres.database.azure.com]

  - id: database-platforms/azure-sql
    field: database.platforms
    value: azure-sql
    name: Azure SQL
    url: https://azure.microsoft.com/products/azure-sql
    attrs: {engine: sqlserver}
    signals:
      - terraform-resource:{azurerm_mssql_server,azurerm_mssql_database,azurerm_sql_server}
      - cloud-resource:Microsoft.Sql/servers
      - url-scheme:sqlserver[domain=database.windows.net]

  - id: database-platforms/cloudflare-d1
    field: database.platforms
    value: cloudflare-d1
    name: Cloudflare D1
    url: https://developers.cloudflare.com/d1
    attrs: {engine: sqlite}
    signals:
      - selected-backend:{d1,d1-http}
      - js:drizzle-orm/d1
      - npm:{@prisma/adapter-d1,kysely-d1}
      - terraform-resource:cloudflare_d1_database

  - id: database-platforms/firebase
    field: database.platforms
    value: firebase
    name: Firebase
    url: https://firebase.google.com
    attrs: {engine: firestore}
    signals:
      - js:{firebase,firebase-admin}/firestore
      - pub:cloud_firestore
      - path:**/firestore.rules

  - id: database-platforms/gcp-cloud-sql
    field: database.platforms
    value: gcp-cloud-sql
    name: Cloud SQL
    url: https://cloud.google.com/sql
    attrs: {engine: '{value}'}
    signals:
      - engine-setting:*[platform=gcp]

  - id: database-platforms/heroku-postgres
    field: database.platforms
    value: heroku-postgres
    name: Heroku Postgres
    url: https://www.heroku.com/postgres
    attrs: {engine: postgres}
    signals:
      - engine-setting:postgres[platform=heroku]

  - id: database-platforms/mongodb-atlas
    field: database.platforms
    value: mongodb-atlas
    name: MongoDB Atlas
    url: https://www.mongodb.com/atlas
    attrs: {engine: mongodb}
    signals:
      - terraform-resource:{mongodbatlas_cluster,mongodbatlas_advanced_cluster}
      - string:".mongodb.net"[role=source]
      - url-scheme:mongodb[domain=mongodb.net]

  - id: database-platforms/neon
    field: database.platforms
    value: neon
    name: Neon
    url: https://neon.com
    attrs: {engine: postgres}
    signals:
      - npm:{@neondatabase/serverless,@prisma/adapter-neon,@netlify/neon,kysely-neon}
      - js:drizzle-orm/{neon-http,neon-serverless}
      - terraform-resource:neon_project
      - action:neondatabase/*
      - url-scheme:postgres[domain=neon.tech]

  - id: database-platforms/planetscale
    field: database.platforms
    value: planetscale
    name: PlanetScale
    url: https://planetscale.com
    attrs: {engine: mysql}
    signals:
      - npm:{@planetscale/database,@prisma/adapter-planetscale,kysely-planetscale}
      - js:drizzle-orm/planetscale-serverless
      - url-scheme:mysql[domain=psdb.cloud]

  - id: database-platforms/prisma-postgres
    field: database.platforms
    value: prisma-postgres
    name: Prisma Postgres
    url: https://www.prisma.io/postgres
    attrs: {engine: postgres}
    signals:
      - url-scheme:postgres[scheme=prisma+postgres]
      - url-scheme:postgres[domain=prisma.io]
      - npm:{@prisma/ppg,@prisma/adapter-ppg}

  - id: database-platforms/railway
    field: database.platforms
    value: railway
    name: Railway
    url: https://railway.com
    attrs: {engine: '{value}'}
    signals:
      - url-scheme:{postgres,mysql}[domain~"^(rlwy|railway)[.]"]

  - id: database-platforms/render-postgres
    field: database.platforms
    value: render-postgres
    name: Render Postgres
    url: https://render.com/docs/postgresql
    attrs: {engine: postgres}
    signals:
      - engine-setting:postgres[platform=render]
      - url-scheme:postgres[domain=render.com]

  - id: database-platforms/supabase
    field: database.platforms
    value: supabase
    name: Supabase
    url: https://supabase.com
    attrs: {engine: postgres}
    signals:
      - npm:{@supabase/supabase-js,@supabase/ssr,@supabase/auth-helpers-*} and not repo(supabase-beside:*)
      - pypi:supabase and not repo(supabase-beside:*)
      - url-scheme:postgres[domain=supabase.*]
      - pub:supabase_flutter
      - path:**/supabase/config.toml
      - path:**/supabase/migrations/*.sql
      - terraform-resource:supabase_project
      - nuxt-module:@nuxtjs/supabase

  - id: database-platforms/turso
    field: database.platforms
    value: turso
    name: Turso
    url: https://turso.tech
    attrs: {engine: sqlite}
    signals:
      # The libSQL client alone may only open a local file.
      - npm:@libsql/client and repo(env:TURSO_*)
      - selected-backend:turso and not selected-backend:{d1,d1-http}
      - url-scheme:sqlite[scheme=libsql]
      - npm:@tursodatabase/serverless
      - go:github.com/tursodatabase/libsql-client-go

  - id: database-platforms/upstash
    field: database.platforms
    value: upstash
    name: Upstash
    url: https://upstash.com
    attrs: {engine: redis}
    signals:
      - npm:@upstash/redis
      - pypi:upstash-redis
      - terraform-resource:upstash_redis_database
      - url-scheme:redis[domain=upstash.io]

  - id: database-platforms/vercel-kv
    field: database.platforms
    value: vercel-kv
    name: Vercel KV
    url: https://vercel.com/docs/redis
    attrs: {engine: redis}
    signals:
      - npm:@vercel/kv

  - id: database-platforms/vercel-postgres
    field: database.platforms
    value: vercel-postgres
    name: Vercel Postgres
    url: https://vercel.com/docs/postgres
    attrs: {engine: postgres}
    signals:
      - npm:{@vercel/postgres,@vercel/postgres-kysely,@payloadcms/db-vercel-postgres}

extractors:
  - id: database-platforms/supabase-queries
    languages: [javascript, typescript, python]
    files: ['**/*.{vue,svelte,astro}']
    when: package:{@supabase/supabase-js,@supabase/ssr,@supabase/auth-helpers-*,supabase} and repo(other-store-client:*)
    gate: '\.(from_?|table|rpc)[(<]'
    regex: '(?<owner>\w*)(?:\(\))?\s*\.(?:from_?|table|rpc)(?:<[^()]*>)?\('
    unless: {owner: 'storage|[A-Z]\w*'}
    emit: {supabase-query: query}

links:
  - id: database-platforms/other-store-clients
    from: package
    where: {value: 'mongoose|mongodb|pymongo|motor|mysql2|@neondatabase/serverless|@planetscale/database|@libsql/client|convex'}
    emit: {other-store-client: '{value}'}

  # With its data in another store, an application that never queries Supabase uses it for sign-in or files.
  - id: database-platforms/supabase-beside-another-store
    from: package
    where: {value: '@supabase/.+|supabase'}
    join:
      - {as: other, kind: other-store-client, in: repo}
      - {as: query, kind: supabase-query, in: repo, take: none}
    emit: {supabase-beside: '{value}'}

tests:
  - name: hosts-by-their-domains
    files:
      .env.example: |
        DATABASE_URL=postgres://app:secret@ep-calm.eu-west-2.aws.neon.tech/shop
        CACHE_URL=redis://cache.upstash.io.acme.internal
    expect: {databases: [{engine: postgres, platform: neon}, {engine: redis, platform: null}]}
  - name: supabase-for-files-only
    files:
      package.json: &supabase '{"dependencies": {"@supabase/supabase-js": "^2.0.0", "mongoose": "^8.0.0"}}'
      db.js: "import mongoose from 'mongoose';\n"
      upload.js: "import { createClient } from '@supabase/supabase-js';\nclient.storage.from('avatars').upload(Buffer.from(data));\n"
    expect: {databases: [{engine: mongodb}]}
  - name: supabase-that-is-queried
    files:
      package.json: *supabase
      list.js: "import { createClient } from '@supabase/supabase-js';\nclient\n  .from('parcels').select();\n"
    expect: {databases: [{engine: postgres, platform: supabase}]}
  - name: hosted-libsql
    files:
      package.json: '{"dependencies": {"@libsql/client": "^0.14.0", "drizzle-orm": "^0.36.0"}}'
      drizzle.config.ts: "export default { dialect: 'turso' };\n"
      db.ts: "import { createClient } from '@libsql/client';\n"
      .env.example: "TURSO_AUTH_TOKEN=\n"
    expect: {matches: ['claim:database.platforms=turso']}
  - name: local-libsql-beside-d1
    files:
      package.json: '{"dependencies": {"@libsql/client": "^0.14.0"}}'
      db.ts: "import { createClient } from '@libsql/client';\n"
      wrangler.toml: "[[d1_databases]]\nbinding = \"DB\"\n"
    expect: {matches: ['claim:database.platforms=cloudflare-d1'], no_matches: ['claim:database.platforms=turso']}
