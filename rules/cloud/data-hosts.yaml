# yaml-language-server: $schema=../../docs/pack.schema.json
# Hosted databases and back ends. The engine behind each is claimed under stack.databases.
rules:
  - id: cloud/aiven
    field: cloud.providers
    value: aiven
    name: Aiven
    url: https://aiven.io
    signals: [terraform-provider:aiven]

  - id: cloud/appwrite
    field: cloud.providers
    value: appwrite
    name: Appwrite
    url: https://appwrite.io
    signals: ['config:appwrite{,.config}.json', 'npm:{appwrite,node-appwrite,react-native-appwrite}', pypi:appwrite, pub:appwrite]

  - id: cloud/confluent-cloud
    field: cloud.providers
    value: confluent-cloud
    name: Confluent Cloud
    url: https://www.confluent.io/confluent-cloud
    signals: [terraform-provider:confluent]

  - id: cloud/convex
    field: cloud.providers
    value: convex
    name: Convex
    url: https://www.convex.dev
    signals: [npm:convex, command:convex]

  - id: cloud/databricks
    field: cloud.providers
    value: databricks
    name: Databricks
    url: https://www.databricks.com
    signals:
      - config:databricks.yml
      - terraform-provider:databricks
      - pypi:databricks-{sdk,sql-connector}
      - dbt-adapter:databricks
      - py:airflow.providers.databricks

  - id: cloud/mongodb-atlas
    field: cloud.providers
    value: mongodb-atlas
    name: MongoDB Atlas
    url: https://www.mongodb.com/atlas
    signals: [terraform-provider:mongodbatlas, npm:@pulumi/mongodbatlas]

  - id: cloud/neon
    field: cloud.providers
    value: neon
    name: Neon
    url: https://neon.com
    signals:
      - npm:{@neondatabase/serverless,@prisma/adapter-neon}
      - js:drizzle-orm/{neon-http,neon-serverless}
      - action:neondatabase/*
      - terraform-provider:neon

  - id: cloud/nhost
    field: cloud.providers
    value: nhost
    name: Nhost
    url: https://nhost.io
    signals: [config:nhost/nhost.toml, npm:@nhost/*]

  - id: cloud/planetscale
    field: cloud.providers
    value: planetscale
    name: PlanetScale
    url: https://planetscale.com
    signals:
      - npm:{@planetscale/database,@prisma/adapter-planetscale,kysely-planetscale}
      - js:drizzle-orm/planetscale-serverless
      - command:pscale
      - action:planetscale/*
      - terraform-provider:planetscale

  - id: cloud/supabase
    field: cloud.providers
    value: supabase
    name: Supabase
    url: https://supabase.com
    signals:
      - path:**/supabase/config.toml
      - path:**/supabase/functions/*/index.ts
      - command:supabase
      - action:supabase/setup-cli
      - terraform-provider:supabase
      - npm:{@supabase/supabase-js,@supabase/ssr,@supabase/auth-helpers-*}
      - configured(npm:@nuxtjs/supabase)
      - pypi:supabase
      - pub:{supabase,supabase_flutter}
      - nuget:Supabase
      - go:github.com/supabase-community/supabase-go
      - jvm:io.github.jan.supabase
      - import:Supabase[language=swift]
      - path:**/supabase/migrations/*.sql
      - string:"/npm/@supabase/supabase-js"[role=source]
      - code:'src="https://cdn.jsdelivr.net/npm/@supabase/'[role=source]
      - string:".supabase.co/rest/v1"[role=source]
      - string:".supabase.co/functions/v1"[role=source]
      - same_file((code:SUPABASE_URL or string:SUPABASE_URL) and (string:"/rest/v1/"[role=source] or string:"/storage/v1/"[role=source]))

  - id: cloud/tinybird
    field: cloud.providers
    value: tinybird
    name: Tinybird
    url: https://www.tinybird.co
    signals: ['npm:{@chronark/zod-bird,@tinybirdco/sdk}', 'path:**/tinybird/**/*.{datasource,pipe}']

  - id: cloud/turso
    field: cloud.providers
    value: turso
    name: Turso
    url: https://turso.tech
    signals:
      - command:turso[args~"^(db|auth)"]
      - npm:@tursodatabase/{api,serverless}
      # libSQL also opens plain local files.
      - >-
        (js:{@libsql/client,drizzle-orm/libsql,@prisma/adapter-libsql} or py:{libsql,libsql_client} or rust:libsql
        or golang:github.com/tursodatabase) and inherited(variable:*TURSO_* or variable:*[scheme=libsql] or string:"libsql://"
        or code:TURSO_AUTH_TOKEN)

  - id: cloud/upstash
    field: cloud.providers
    value: upstash
    name: Upstash
    url: https://upstash.com
    signals:
      - npm:@upstash/{redis,ratelimit,qstash,vector,workflow,kafka,search}
      - pypi:{upstash-redis,upstash-vector,qstash}
      - terraform-provider:upstash

  - id: cloud/xata
    field: cloud.providers
    value: xata
    name: Xata
    url: https://xata.io
    signals: [config:.xatarc, npm:@xata.io/client]

tests:
  - name: hosts-libsql-and-turso
    why: libSQL is Turso only with a hosted address or token.
    files:
      hosted/package.json: '{"dependencies": {"@libsql/client": "^0.14.0"}}'
      hosted/db.js: "import { createClient } from '@libsql/client'\n"
      hosted/.env.example: "TURSO_AUTH_TOKEN=\n"
      local/package.json: '{"dependencies": {"@libsql/client": "^0.14.0", "@supabase/supabase-js": "^2.45.0"}}'
      local/db.js: "import { createClient } from '@libsql/client'\ncreateClient({ url: 'file:local.db' })\n"
    expect: {asserted: [hosted=turso], not_asserted: [local=turso, supabase]}
  - name: supabase-from-a-cdn
    files:
      a/package.json: '{"name": "a"}'
      a/list.html: '<script src="https://cdn.jsdelivr.net/npm/@supabase/supabase-js@2"></script>'
      b/package.json: '{"name": "b"}'
      b/about.html: '<a href="https://supabase.com">Supabase</a>'
    expect: {asserted: [a=supabase], not_asserted: [b=supabase]}
