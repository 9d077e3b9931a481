# yaml-language-server: $schema=../../docs/pack.schema.json
# DDL inside string literals of source code, and the rollback functions of migrations written as code.
kinds:
  table-step:
    attrs:
      tentative: it may be about something that is no table

extractors:
  # A statement starts its string or line; after another word it is a message, such as "cannot create table x".
  - id: embedded-sql/statements
    languages: &code [javascript, typescript, python, ruby, php, go, java, kotlin, scala, csharp, rust, dart, swift, elixir]
    exclude: ['**/*.{tsx,jsx,Designer.cs}', '**/{seed*,*seeder*}', '**/{seeds,mocks,fixtures,dist,build}/**']
    roles: [source]
    when: >-
      package:{pg,postgres,mysql,mysql2,mariadb,mssql,sqlite,sqlite3,better-sqlite3,expo-sqlite,knex,kysely,typeorm,sequelize,wrangler}
      or package:{@libsql/client,@vercel/postgres,@neondatabase/serverless,@mikro-orm/*,@electric-sql/pglite,react-native-sqlite-storage}
      or package:{psycopg,psycopg2,psycopg2-binary,asyncpg,aiosqlite,pymysql,mysqlclient,mysql-connector-python,sqlalchemy,alembic,django}
      or package:{rails,activerecord,laravel/framework,doctrine/*,sqlx,rusqlite,tokio-postgres,sqflite,ecto_sql,Dapper,Npgsql}
      or package:{org.postgresql:postgresql,org.xerial:sqlite-jdbc,com.h2database:h2,com.mysql:*,Microsoft.Data.Sqlite}
      or package:{github.com/lib/pq,github.com/jackc/pgx/*,github.com/go-sql-driver/mysql,github.com/mattn/go-sqlite3,modernc.org/sqlite}
    mentions: 'sqlite|SQLite|database/sql|jackc/pgx|jmoiron/sqlx|gorm\.io|java\.sql|JdbcTemplate|PDO|mysqli|psycopg|D1Database|queryRunner|RunSQL|addSql|SqlCommand'
    gate: '(?i)(create|drop|alter|rename)\s+(virtual\s+|unlogged\s+)?table\s'
    within: strings
    regex:
      - |-
        (?ix) (?<lead>\b[a-z]+:?\x20)? (?:\b|\\n) create \s+ (?:virtual\s+|unlogged\s+)? table \s+ (?:if\s+not\s+exists\s+)? (?<created>[^\s(;]+)
        (?: \s*\( \s* (?:["'`\[\\-]|\w+\s+\w|\w+\s*,|\$\{) | \s+ (?:using\s+\w+\s*\(|as\s+select\b|like\s) )
      - '(?i)(?<lead>\b[a-z]+:? )?\bdrop\s+table\s+(?:if\s+exists\s+)?(?<dropped>(?:\s*,\s*|[\w."`\\\[\]${}%])+)'
      - '(?i)(?<lead>\b[a-z]+:? )?\balter\s+table\s+(?:if\s+exists\s+)?(?:only\s+)?(?<old>\S+)\s+rename\s+to\s+(?<new>[^\s;),]+)'
      - '(?i)(?<lead>\b[a-z]+:? )?\brename\s+table\s+(?<old>\S+)\s+to\s+(?<new>[^\s;),]+)'
    where: {lead: '(?i)(begin |then |else )?'}
    unless: {created: '(?i)(pg_)?temp\..*'}
    emit:
      - {table-step: '{created}', op: create}
      - {table-step: "{dropped|split:','|trim}", op: drop}
      - {table-step: '{old}', op: rename, to: '{new}', tentative: 'true'}

  - id: embedded-sql/rollback-braces
    languages: [javascript, typescript, php, go, java, kotlin, csharp, rust]
    roles: &roles [source, generated]
    mentions: &drops '(?i)(?:drop|create|rename|delete)[ _.]?(?:table|join_table)|Schema::|rename\s+to\b'
    gate: '[dD]own|Rollback|Rollup'
    regex:
      - '\b(?:function|func|fn|void|async|public)\s+(?:safeDown|[dD]own(?:[A-Z_0-9]\w*|grade)?)\s*\((?:[^()]|\([^()]*\))*\)[^;{}]*\{'
      - '^[ \t]*down\s*\([^;{}]*\)[^;{}\n]*\{'
      - '\b(?:down|Rollback)\b(?:\s*:\s*\w+)?\s*[:=]\s*(?:async\s*)?(?:func(?:tion)?\s*\w*\s*)?(?:\([^()]*\)|\w+)[^;{}()\n]*\{'
    extent: braces
    emit: {unapplied-range: rollback, over: '{block|ref}'}

  - id: embedded-sql/rollback-expression
    languages: [javascript, typescript]
    roles: *roles
    mentions: *drops
    gate: down
    regex: '\bdown\b\s*[:=]\s*(?:async\s*)?(?:\([^()]*\)|\w+)[^;{}()\n]*=>[ \t]*(?:[^{\s].*)?$'
    extent: indent
    emit: &line-and-block
      - {unapplied-range: rollback}
      - {unapplied-range: rollback, over: '{block|ref}'}

  - id: embedded-sql/rollback-indented
    languages: [ruby, elixir]
    roles: *roles
    mentions: *drops
    gate: 'down|revert'
    regex: '^[ \t]*(?:def (?:self\.)?down\b|(?:\w+\.)?down\s*(?:do\b|\{)|revert do\b).*'
    extent: indent
    emit: *line-and-block

  - id: embedded-sql/rollback-python
    languages: [python]
    roles: *roles
    gate: 'def _?(\w+_)?(downgrade|down\b|rollback|backward|reverse)'
    mentions: *drops
    section: {from: '^(?:async )?def _?(?:\w+_)?(?:downgrade|down\b|rollback|backward|reverse)', to: '\n(?:async def|def|class) '}
    regex: '(?s).+'
    emit: {unapplied-range: rollback}

tests:
  - name: ddl-in-strings
    why: Statements count; messages, run-time names and a reset function's drop do not.
    files:
      store.py: |
        import sqlite3

        def setup(db, name):
            db.execute("""CREATE TABLE IF NOT EXISTS notes (
                id INTEGER PRIMARY KEY)""")
            db.execute(f"CREATE TABLE {name} (id INTEGER)")
            print("could not create table drafts (disk full)")

        def reset(db):
            db.execute("DROP TABLE notes")
    expect:
      facts: {table: [notes]}
      no_facts: {table: [name, drafts]}
  - name: sample-sql-without-a-database
    files:
      package.json: '{"dependencies": {"monaco-editor": "0.52.0"}}'
      editor.js: "export const sample = 'CREATE TABLE users (id int)';\n"
    expect:
      no_facts: {table: [users]}
  - name: renamed-sequence-is-no-table
    files:
      migrations/0002_tidy.py: |
        import psycopg
        STEPS = ["ALTER TABLE users_id_seq RENAME TO people_id_seq"]
    expect:
      no_facts: {table: [people_id_seq]}
  - name: rollback-function-of-a-go-migration
    files:
      migrations/00001_start.go: |
        package migrations

        import "database/sql"

        func downStart(tx *sql.Tx) error {
          _, err := tx.Exec(`CREATE TABLE legacy (id int)`)
          return err
        }

        func upStart(tx *sql.Tx) error {
          _, err := tx.Exec(`CREATE TABLE parcels (id int)`)
          return err
        }
    expect:
      facts: {table: [parcels]}
      no_facts: {table: [legacy]}
