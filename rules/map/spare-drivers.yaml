# yaml-language-server: $schema=../../docs/pack.schema.json
# A store is an option when no manifest installs its driver and the code goes on without that driver.
kinds:
  guarded-import: {about: An import whose failure the code handles., private: true}
  driver-use: {about: 'An import of a Python driver, by its engine.', private: true, attrs: {spare: it is guarded and not installed}}
  spare-store: {about: An engine whose drivers may all be missing.}

private_rewrites:
  driven-engine:
    - ['^(?:pymongo|motor)$', mongodb]
    - ['^(?:psycopg2?(?:-binary)?|asyncpg)$', postgres]
    - ['(?i)^(?:pymysql|mysqlclient)$', mysql]
    - ['^(redis|elasticsearch|neo4j)$', '${1}']
    - ['.*', '']

extractors:
  # A handler that raises, or imports another driver, does not go on without one.
  - id: map/guarded-imports
    languages: [python]
    roles: [source]
    mentions: '\b(?:pymongo|motor|psycopg2?|asyncpg|pymysql|MySQLdb|redis|elasticsearch|neo4j)\b'
    gate: 'except \(?(?:Import|ModuleNotFound)Error'
    syntax:
      kind: [import_statement, import_from_statement]
      parent:
        parent:
          kind: try_statement
          child:
            kind: except_clause
            regex: '^except \(?(?:Import|ModuleNotFound)Error'
            not: {has: {kind: [raise_statement, import_statement, import_from_statement]}}
    emit: {guarded-import: '{match}'}

links:
  - id: map/driver-uses
    from: use
    where: {ecosystem: pypi, file.role: source}
    join: {as: guard, kind: guarded-import, in: file, if: guard.line == line, take: optional}
    emit: {driver-use: "{value|rewrite_once:'driven-engine'|keep:'.'}", spare: "{guard.value and undeclared}"}

  - id: map/spare-stores
    from: driver-use
    where: {spare: 'true'}
    join: {as: needed, kind: driver-use, on: {value: '{value}'}, unless: {needed.spare: 'true'}, take: none}
    emit: {spare-store: '{value}'}

tests:
  - name: a-driver-that-may-be-missing
    files:
      pyproject.toml: "[project]\nname = 'shop'\ndependencies = ['redis']\n"
      load.py: "try:\n    import pymongo\n    import redis\n    import asyncpg\nexcept ImportError:\n    print('Not installed')\n"
      db.py: import asyncpg
      search.py: "try:\n    import elasticsearch\nexcept ImportError:\n    raise SystemExit\n"
    expect: {facts: {spare-store: [mongodb]}, no_facts: {spare-store: [redis, postgres, elasticsearch]}}
