# yaml-language-server: $schema=../../docs/pack.schema.json
# Relational engines. Drivers that an ORM loads are in drivers.yaml; what configuration selects is in settings.yaml.
rules:
  - id: databases/bigquery
    field: stack.databases
    value: bigquery
    name: BigQuery
    url: https://cloud.google.com/bigquery
    signals:
      - npm:@google-cloud/bigquery
      - pypi:{google-cloud-bigquery,pandas-gbq,sqlalchemy-bigquery}
      - py:google.cloud.bigquery
      - py:google.cloud[names~bigquery]
      - go:cloud.google.com/go/bigquery
      - jvm:com.google.cloud.bigquery
      - dotnet:Google.Cloud.BigQuery
      - py:airflow.providers.google.cloud.{hooks,operators,sensors}.bigquery
      - py:airflow.providers.google.cloud.transfers.{gcs_to_bigquery,bigquery_to_gcs}
      - engine-setting:bigquery
      - url-scheme:bigquery
      - dialect-engine:bigquery
      - terraform-resource:google_bigquery_dataset
      - package:pandas-gbq and (code:".read_gbq(" or code:".to_gbq(")

  - id: databases/cockroachdb
    field: stack.databases
    value: cockroachdb
    name: CockroachDB
    url: https://www.cockroachlabs.com
    version: server:**/cockroachdb/cockroach or image:**/cockroachdb/cockroach
    signals:
      - go:github.com/cockroachdb/cockroach-go
      - pypi:{sqlalchemy-cockroachdb,django-cockroachdb}
      - engine-setting:cockroachdb
      - url-scheme:cockroachdb
      - dialect-engine:cockroachdb
      - image:**/cockroachdb/cockroach
      - terraform-resource:cockroach_cluster
      - chart:cockroachdb

  - id: databases/db2
    field: stack.databases
    value: db2
    name: IBM Db2
    url: https://www.ibm.com/db2
    signals:
      - npm:ibm_db
      - pypi:ibm-db
      - engine-setting:db2
      - url-scheme:db2
      - dialect-engine:db2
      - image:**/{db2_community/db2,ibmcom/db2}
      - include:sqlcli1.h

  - id: databases/duckdb
    field: stack.databases
    value: duckdb
    name: DuckDB
    url: https://duckdb.org
    signals:
      - npm:{duckdb,duckdb-async,@duckdb/node-api,@duckdb/duckdb-wasm}
      - pypi:duckdb
      - cargo:duckdb
      - go:github.com/{marcboeker/go-duckdb,duckdb/duckdb-go}
      - jvm:org.duckdb
      - dotnet:DuckDB.NET
      - engine-setting:duckdb
      - url-scheme:duckdb
      - dialect-engine:duckdb
      - native:duckdb
      - include:{duckdb.h,duckdb.hpp}
      - jvm:tmducken

  - id: databases/h2
    field: stack.databases
    value: h2
    name: H2
    url: https://h2database.com
    signals:
      - jvm:org.h2
      - coded-address:h2
      - engine-setting:h2
      - url-scheme:h2
      - dialect-engine:h2
      - engine-driver:h2

  - id: databases/hsqldb
    field: stack.databases
    value: hsqldb
    name: HyperSQL
    url: https://hsqldb.org
    signals:
      - jvm:org.hsqldb
      - engine-setting:hsqldb
      - url-scheme:hsqldb
      - dialect-engine:hsqldb
      - engine-driver:hsqldb

  - id: databases/mariadb
    field: stack.databases
    value: mariadb
    name: MariaDB
    url: https://mariadb.org
    version: server:**/{mariadb,mariadb-galera} or image:**/{mariadb,mariadb-galera}
    signals:
      - npm:{mariadb,@mikro-orm/mariadb}
      - use:mariadb[ecosystem=pypi]
      - jvm:org.mariadb
      - coded-address:mariadb
      - engine-setting:mariadb
      - url-scheme:mariadb
      - dialect-engine:mariadb
      - engine-driver:mariadb
      - image:**/{mariadb,mariadb-galera}
      - terraform-resource:azurerm_mariadb_server
      - action:*/{setup-mariadb,mariadb-action}
      - include:mariadb/conncpp.hpp
      - chart:{mariadb,mariadb-galera,mariadb-operator}

  - id: databases/mysql
    field: stack.databases
    value: mysql
    name: MySQL
    url: https://www.mysql.com
    version: server:**/{mysql,mysql-server,percona,percona-server} or image:**/{mysql,mysql-server,percona,percona-server}
    signals:
      - npm:{mysql,mysql2,promise-mysql,serverless-mysql,@planetscale/database,@fastify/mysql,@mikro-orm/mysql}
      - npm:{@prisma/adapter-planetscale,kysely-planetscale,@effect/sql-mysql2,express-mysql-session}
      - js:drizzle-orm/{mysql-core,mysql2,planetscale-serverless}
      - use:{pymysql,mysqldb,mysqlclient,mysql,mysql-python,mysql-connector*,aiomysql,asyncmy,flask-mysqldb}[ecosystem=pypi]
      - py:{flaskext.mysql,airflow.providers.mysql}
      - go:{github.com/go-sql-driver/mysql,gorm.io/driver/mysql}
      - golang:github.com/jinzhu/gorm/dialects/mysql
      - cargo:{mysql,mysql_async}
      - rust:{sqlx,diesel}::mysql
      - jvm:{com.mysql,io.vertx.mysqlclient}
      - dotnet:{MySql.Data,MySqlConnector}
      - pub:{mysql1,mysql_client}
      - swift:fluent-mysql-driver
      - gem:mysql2
      - hackage:{mysql-simple,mysql-haskell,persistent-mysql}
      - cran:RMySQL
      - julia:MySQL
      - code:"Mysql2::Client"
      - code:"new mysqli("
      - code:"mysqli_connect("
      - code:"mysql_connect("
      - code:"$wpdb->"
      - code:"DatabaseInstanceEngine.mysql"
      - code:"DatabaseClusterEngine.auroraMysql"
      - coded-address:mysql
      - engine-setting:mysql
      - url-scheme:mysql
      - engine-driver:mysql
      - dialect-engine:mysql
      - image:**/{mysql,mysql-server,percona,percona-server}
      - terraform-resource:{azurerm_mysql_server,azurerm_mysql_flexible_server}
      - cloud-resource:Microsoft.DBforMySQL/*
      - action:*/{setup-mysql,actions-setup-mysql,mysql-action}
      - native:{mysql,mysqlclient,libmysql,libmysqlclient,mysql-connector-cpp}
      - include:{mysql.h,mysql/mysql.h,mysqlx,mysql_driver.h,cppconn,boost/mysql.hpp}
      - chart:{mysql,mysql-innodbcluster,pxc-db}

  - id: databases/oracle
    field: stack.databases
    value: oracle
    name: Oracle Database
    url: https://www.oracle.com/database
    version: server:**/{oracle-xe,oracle-free} or image:**/{oracle-xe,oracle-free}
    signals:
      - npm:oracledb
      - use:{oracledb,cx-oracle}[ecosystem=pypi]
      - py:airflow.providers.oracle
      - go:github.com/{godror/godror,sijms/go-ora}
      - jvm:oracle.jdbc
      - dotnet:Oracle.ManagedDataAccess
      - code:"oci_connect("
      - coded-address:oracle
      - engine-setting:oracle
      - url-scheme:oracle
      - dialect-engine:oracle
      - engine-driver:oracle
      - image:**/{oracle-xe,oracle-free}
      - native:ocilib
      - include:{occi.h,ocilib.h,ocilib.hpp}

  - id: databases/postgres
    field: stack.databases
    value: postgres
    name: PostgreSQL
    url: https://www.postgresql.org
    version: server:**/{postgres,postgresql,postgis} or image:**/{postgres,postgresql,postgis}
    signals:
      - npm:{pg,postgres,pg-promise,pg-pool,slonik,@vercel/postgres,@neondatabase/serverless,@netlify/neon}
      - npm:{@electric-sql/pglite,@databases/pg,@fastify/postgres,@prisma/adapter-pg,@prisma/adapter-neon}
      - npm:{@prisma/orm-postgres,@mikro-orm/postgresql,@payloadcms/db-postgres,@payloadcms/db-vercel-postgres}
      - npm:{@effect/sql-pg,connect-pg-simple,kysely-neon,kysely-postgres-js,@vercel/postgres-kysely,@prisma/ppg,@prisma/adapter-ppg}
      - js:drizzle-orm/{pg-core,node-postgres,postgres-js,neon-http,neon-serverless,vercel-postgres,pglite}
      - use:{psycopg,psycopg2,psycopg*-binary,psycopg-pool,asyncpg,pg8000,aiopg}[ecosystem=pypi]
      - py:django.contrib.postgres and given(own-use:django)
      - py:sqlalchemy.dialects.postgresql and given(own-use:sqlalchemy)
      - py:airflow.providers.postgres
      - go:github.com/{lib/pq,jackc/pgx,go-pg/pg}
      - go:{gorm.io/driver/postgres,github.com/uptrace/bun/driver/pgdriver}
      - golang:github.com/jinzhu/gorm/dialects/postgres
      - cargo:{postgres,tokio-postgres,deadpool-postgres}
      - rust:{sqlx::postgres,diesel::pg}
      - jvm:{org.postgresql,io.r2dbc.postgresql,io.vertx.pgclient}
      - dotnet:{Npgsql,Marten}
      - pub:postgres
      - swift:{postgres-nio,fluent-postgres-driver}
      - gem:pg
      - hackage:{hasql,postgresql-simple,postgresql-libpq,persistent-postgresql,opaleye,beam-postgres}
      - cran:{RPostgres,RPostgreSQL}
      - julia:LibPQ
      - code:"PG.connect"
      - code:"pg_connect("
      - code:"Postgrex.start_link"
      - code:"DatabaseInstanceEngine.postgres"
      - code:"DatabaseClusterEngine.auroraPostgres"
      - coded-address:postgres
      - engine-setting:postgres
      - url-scheme:postgres
      - engine-driver:postgres
      - dialect-engine:postgres
      - image:**/{postgres,postgresql,postgis} and not idle-server:postgres
      - image:**/{postgres-ssl,postgresql-repmgr,spilo-*,paradedb,pgautoupgrade}
      - terraform-resource:{azurerm_postgresql_server,azurerm_postgresql_flexible_server,google_alloydb_cluster,neon_project}
      - terraform-resource:postgresql_database
      - cloud-resource:Microsoft.DBforPostgreSQL/*
      - action:*/{setup-postgres,action-setup-postgres,postgresql-action}
      # A Supabase project is a Postgres database, whichever client reaches it.
      - npm:{@supabase/supabase-js,@supabase/ssr,@supabase/auth-helpers-*} and not repo(supabase-beside:*)
      - pypi:supabase and not repo(supabase-beside:*)
      - pub:supabase_flutter
      - path:**/supabase/config.toml
      - nuxt-module:@nuxtjs/supabase
      - claim:pgvector
      - claim:timescaledb
      - claim:pg-boss
      - claim:graphile-worker
      - claim:good-job
      - claim:river
      - native:{postgresql,libpq,pq,libpqxx,pqxx}
      - include:{libpq-fe.h,postgresql/libpq-fe.h,pqxx}
      - maven:com.github.igrishaev:pg2-core
      - jvm:{pg.core,pod.babashka.postgresql}
      - chart:{postgresql,postgresql-ha,postgres,cloudnative-pg,postgres-operator}

  - id: databases/redshift
    field: stack.databases
    value: redshift
    name: Amazon Redshift
    url: https://aws.amazon.com/redshift
    signals:
      - npm:@aws-sdk/client-redshift-data
      - pypi:redshift-connector
      - py:airflow.providers.amazon.aws.{hooks,operators}.{redshift_sql,redshift_data,redshift_cluster}
      - py:airflow.providers.amazon.aws.transfers.{s3_to_redshift,redshift_to_s3}
      - engine-setting:redshift
      - dialect-engine:redshift
      - url-scheme:redshift
      - terraform-resource:{aws_redshift_cluster,aws_redshiftserverless_workgroup}
      - cloud-resource:AWS::Redshift::Cluster

  - id: databases/snowflake
    field: stack.databases
    value: snowflake
    name: Snowflake
    url: https://www.snowflake.com
    signals:
      - npm:snowflake-sdk
      - package:snowflake-connector-python
      - use:{snowflake,snowflake-connector-python,snowflake-snowpark-python,snowflake-sqlalchemy}[ecosystem=pypi]
      - py:airflow.providers.snowflake
      - engine-setting:snowflake
      - dialect-engine:snowflake
      - go:github.com/snowflakedb/gosnowflake
      - jvm:net.snowflake
      - dotnet:Snowflake.Data
      - url-scheme:snowflake
      - terraform-resource:snowflake_database

  - id: databases/spanner
    field: stack.databases
    value: spanner
    name: Cloud Spanner
    url: https://cloud.google.com/spanner
    signals:
      - npm:@google-cloud/spanner
      - pypi:google-cloud-spanner
      - go:cloud.google.com/go/spanner
      - jvm:com.google.cloud.spanner
      - dialect-engine:spanner
      - terraform-resource:google_spanner_database
      - include:google/cloud/spanner

  - id: databases/sqlite
    field: stack.databases
    value: sqlite
    name: SQLite
    url: https://www.sqlite.org
    signals:
      - npm:{sqlite,sqlite3,@*/sqlite3,better-sqlite3,sql.js,libsql,@libsql/client,@tursodatabase/database,@sqlite.org/sqlite-wasm}
      - npm:{wa-sqlite,expo-sqlite,react-native-sqlite-storage,react-native-quick-sqlite,@op-engineering/op-sqlite}
      - npm:{@capacitor-community/sqlite,@mikro-orm/sqlite,@mikro-orm/better-sqlite,@mikro-orm/libsql}
      - npm:{@prisma/adapter-better-sqlite3,@prisma/adapter-libsql,@prisma/adapter-d1,@payloadcms/db-sqlite}
      - js:{node:sqlite,bun:sqlite}
      - npm:{kysely-d1,kysely-bun-sqlite,@libsql/kysely-libsql,@tursodatabase/serverless,@effect/sql-sqlite-*,connect-sqlite3}
      - js:drizzle-orm/{sqlite-core,d1,libsql,better-sqlite3,bun-sqlite,expo-sqlite,durable-sqlite}
      - py:sqlite3
      - use:{aiosqlite,apsw,sqlite-utils,libsql,libsql-client}[ecosystem=pypi]
      - go:github.com/{mattn/go-sqlite3,ncruces/go-sqlite3,glebarez/sqlite,glebarez/go-sqlite}
      - go:{modernc.org/sqlite,gorm.io/driver/sqlite}
      - go:github.com/tursodatabase/{libsql-client-go,go-libsql}
      - golang:github.com/jinzhu/gorm/dialects/sqlite
      - cargo:{rusqlite,libsql}
      - rust:{sqlx,diesel}::sqlite
      - jvm:{org.sqlite,android.database.sqlite,androidx.sqlite}
      - dotnet:{Microsoft.Data.Sqlite,System.Data.SQLite,SQLite}
      - pub:{sqflite,sqflite_common_ffi,sqlite3}
      - swift:{sqlite.swift,fluent-sqlite-driver}
      - import:SQLite3[language=swift]
      - gem:sqlite3
      - hackage:{sqlite-simple,direct-sqlite,persistent-sqlite}
      - cran:RSQLite
      - julia:SQLite
      - code:"SQLite3::Database"
      - code:"new SQLite3("
      - coded-address:sqlite
      - engine-setting:sqlite
      - url-scheme:sqlite
      - engine-driver:sqlite
      - dialect-engine:sqlite
      - image:**/libsql-server
      - terraform-resource:cloudflare_d1_database
      - claim:room
      - claim:grdb
      - claim:drift
      - limited(claim:{core-data,swiftdata})
      - native:{sqlite,sqlite3,unofficial-sqlite3,sqlitecpp,sqlite_orm,sqlite-orm}
      - include:{sqlite3.h,SQLiteCpp,sqlite_orm}
      - jvm:pod.babashka.go-sqlite3

  - id: databases/sqlserver
    field: stack.databases
    value: sqlserver
    name: Microsoft SQL Server
    url: https://www.microsoft.com/sql-server
    version: server:**/{mssql/server,mssql-server-linux} or image:**/{mssql/server,mssql-server-linux}
    signals:
      - npm:{mssql,tedious,@mikro-orm/mssql,@prisma/adapter-mssql}
      - use:{pymssql,mssql-python}[ecosystem=pypi]
      - py:airflow.providers.microsoft.mssql
      - go:github.com/{microsoft,denisenkom}/go-mssqldb
      - go:gorm.io/driver/sqlserver
      - cargo:tiberius
      - jvm:com.microsoft.sqlserver
      - dotnet:{Microsoft.Data.SqlClient,System.Data.SqlClient}
      - code:"sqlsrv_connect("
      - code:"TinyTds::Client"
      - coded-address:sqlserver
      - engine-setting:sqlserver
      - url-scheme:sqlserver
      - engine-driver:sqlserver
      - dialect-engine:sqlserver
      - image:**/{mssql/server,mssql-server-linux}
      - image:**/azure-sql-edge
      - path:**/*.sqlproj
      - terraform-resource:{azurerm_mssql_server,azurerm_mssql_database,azurerm_sql_server}
      - cloud-resource:Microsoft.Sql/servers
      - include:sybdb.h

  - id: databases/tidb
    field: stack.databases
    value: tidb
    name: TiDB
    url: https://www.pingcap.com/tidb
    version: server:**/pingcap/tidb or image:**/pingcap/tidb
    signals:
      - npm:@tidbcloud/serverless
      - pypi:pytidb
      - image:**/pingcap/tidb
      - chart:{tidb-operator,tidb-cluster}

tests:
  - name: server-image-gives-the-version
    files:
      compose.yaml: "services:\n  db: {image: 'postgres:16-alpine'}\n  legacy: {image: 'mcr.microsoft.com/mssql/server:2022-latest'}\n"
      package.json: '{"dependencies": {"pg": "^8.13.0"}}'
      db.js: "const { Pool } = require('pg');\n"
    expect: {levels: {postgres: high, sqlserver: medium}, majors: {postgres: 16}}
  - name: exporters-and-consoles-are-no-stores
    files:
      compose.yaml: |
        services:
          a: {image: prometheuscommunity/postgres-exporter}
          b: {image: dpage/pgadmin4}
          c: {image: prom/mysqld-exporter}
    expect: {not_asserted: [postgres, mysql]}
  - name: plain-php-and-jdbc
    files:
      db.php: "<?php\n$db = new PDO('mysql:host=localhost;dbname=shop');\n// pg_connect('host=localhost');\n"
      Db.java: "class Db { String url = \"jdbc:sqlite:shop.db\"; }\n"
    expect: {asserted: [mysql, sqlite], not_asserted: [postgres]}
  - name: a-front-end-that-shows-a-jdbc-url
    files:
      help.ts: "export const hint = `jdbc:mysql://${host}`;\n"
    expect: {not_asserted: [mysql]}
  - name: what-the-product-runs-beats-a-pipelines-service
    files:
      .github/workflows/ci.yml: "jobs:\n  test:\n    services:\n      a: {image: 'mysql:5.7'}\n      b: {image: 'postgres:13'}\n"
      compose.yaml: "services:\n  db: {image: 'mysql:8.4'}\n"
    expect: {majors: {mysql: 8, postgres: 13}}
