# yaml-language-server: $schema=../../docs/pack.schema.json
# Who hosts a database. Each claim names the engine whose stack it belongs to.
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

  - id: database-platforms/aws-elasticache
    field: database.platforms
    value: aws-elasticache
    name: Amazon ElastiCache
    url: https://aws.amazon.com/elasticache
    attrs: {engine: '{value}'}
    signals:
      - engine-setting:{redis,memcached}[platform=aws]

  - id: database-platforms/aws-rds
    field: database.platforms
    value: aws-rds
    name: Amazon RDS
    url: https://aws.amazon.com/rds
    attrs: {engine: '{value}'}
    signals:
      - engine-setting:{postgres,mysql,mariadb,sqlserver,oracle,db2}[platform=aws]

  - id: database-platforms/azure-postgres
    field: database.platforms
    value: azure-postgres
    name: Azure Database for PostgreSQL
    url: https://azure.microsoft.com/products/postgresql
    attrs: {engine: postgres}
    signals:
      - terraform-resource:{azurerm_postgresql_server,azurerm_postgresql_flexible_server}
      - cloud-resource:Microsoft.DBforPostgreSQL/*

  - id: database-platforms/azure-sql
    field: database.platforms
    value: azure-sql
    name: Azure SQL
    url: https://azure.microsoft.com/products/azure-sql
    attrs: {engine: sqlserver}
    signals:
      - terraform-resource:{azurerm_mssql_server,azurerm_mssql_database,azurerm_sql_server}
      - cloud-resource:Microsoft.Sql/servers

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

  - id: database-platforms/planetscale
    field: database.platforms
    value: planetscale
    name: PlanetScale
    url: https://planetscale.com
    attrs: {engine: mysql}
    signals:
      - npm:{@planetscale/database,@prisma/adapter-planetscale,kysely-planetscale}
      - js:drizzle-orm/planetscale-serverless

  - id: database-platforms/prisma-postgres
    field: database.platforms
    value: prisma-postgres
    name: Prisma Postgres
    url: https://www.prisma.io/postgres
    attrs: {engine: postgres}
    signals:
      - url-scheme:postgres[scheme=prisma+postgres]
      - npm:{@prisma/ppg,@prisma/adapter-ppg}

  - id: database-platforms/render-postgres
    field: database.platforms
    value: render-postgres
    name: Render Postgres
    url: https://render.com/docs/postgresql
    attrs: {engine: postgres}
    signals:
      - engine-setting:postgres[platform=render]

  - id: database-platforms/supabase
    field: database.platforms
    value: supabase
    name: Supabase
    url: https://supabase.com
    attrs: {engine: postgres}
    signals:
      - npm:{@supabase/supabase-js,@supabase/ssr,@supabase/auth-helpers-*}
      - pypi:supabase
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

tests:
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
