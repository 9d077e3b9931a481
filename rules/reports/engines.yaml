# yaml-language-server: $schema=../../docs/pack.schema.json
# Which engine lies behind a schema that names none. With no sign of one, the databases report asks.
kinds:
  store-engine:
    about: An engine in a unit, by the name of the server that it runs on.
    attrs:
      by: '`schema` if one states it, `orm` if an ORM runs on nothing else, or `use`'
      orm: the tool that names it
      usual: it is of the first paradigm in data/databases.yaml
      secondary: it holds a schema only when no other engine could
  repository-engine:
    about: The same, once for the whole repository.
    private: true
    like: store-engine
  chosen-engine:
    about: An engine behind the schema of one tool in one unit.
    attrs: {tool: that tool}
  host-engine:
    about: An engine of the only program that a library is built into.
    private: true
    attrs: {library: that library's unit}

links:
  - id: store-engines/in-repository
    from: store-engine
    best: {of: ['{value}', '{by}', '{orm}'], in: repo}
    emit: {repository-engine: '{value}', copy: true}

  - id: store-engines/of-programs
    from: depends
    join:
      - {as: program, kind: program}
      - {as: others, kind: depends, on: {value: '{value}'}, if: others.unit != unit, in: repo, take: list}
      - {as: rival, kind: program, on: {value: '{others.unit}'}, in: repo, take: none}
      - {as: used, kind: store-engine, on: {by: use, usual: 'true'}, unless: {used.secondary: 'true'}, take: all}
    emit: {host-engine: '{used.value}', library: '{value}'}

  # One unit may really run on several engines; several that are only nearby would be a guess.
  - id: store-engines/behind-schema
    from: schema
    unless: {file.role: test}
    best: {of: '{value}'}
    join:
      - {as: stated, kind: store-engine, on: {by: schema, orm: '{value}'}, take: list}
      - {as: tied, kind: repository-engine, on: {by: orm, orm: '{value}'}, in: repo, take: list}
      - {as: configured, kind: store-engine, on: {by: use, orm: '{value}'}, take: list}
      - {as: used, kind: store-engine, on: {by: use, usual: 'true'}, take: list}
      - {as: neighbour, kind: store-engine, on: {by: schema, usual: 'true'}, take: list}
      - {as: related, kind: store-engine, on: {by: use, usual: 'true'}, in: related, take: list}
      - {as: anywhere, kind: repository-engine, on: {by: use, usual: 'true'}, in: repo, take: list}
      - {as: secondary, kind: repository-engine, on: {secondary: 'true'}, in: repo, take: list}
      - {as: general, kind: store-engine, on: {by: schema, orm: '{value}', usual: 'true'}, unless: {general.secondary: 'true'}, take: list}
      - {as: host, kind: host-engine, on: {library: '{unit}'}, in: repo, take: list}
      - {as: choice, kind: engine-option, on: {value: '{used.value}'}, in: repo, take: optional}
    # A warehouse's DDL says nothing about the portable scripts beside it.
    emit:
      chosen-engine: >-
        {general.value
        or (value != 'sql' or not used.value|not:secondary.value) and stated.value
        or tied.value
        or configured.value
        or (choice.value or not used.value) and host.value
        or (used.value|not:secondary.value or used.value)
        or (neighbour.value|not:secondary.value or neighbour.value)|only
        or (related.value|not:secondary.value or related.value)|only
        or (anywhere.value|not:secondary.value or anywhere.value)|only}
      tool: '{value}'

tests:
  - name: the-only-engine-in-the-repository-lies-behind-a-schema
    files:
      api/package.json: '{"dependencies": {"pg": "8.11.0"}}'
      api/db.js: &postgres "const {Pool} = require('pg');\n"
      db/package.json: '{"name": "db"}'
      db/schema.sql: &schema 'CREATE TABLE notes (id int);'
    expect: {databases: [{engine: postgres, source_of_truth: db/schema.sql}]}

  - name: two-engines-that-are-only-nearby-are-no-answer
    files:
      api/package.json: '{"dependencies": {"pg": "8.11.0"}}'
      api/db.js: *postgres
      jobs/package.json: '{"dependencies": {"mysql2": "3.9.0"}}'
      jobs/db.js: "const mysql = require('mysql2');\n"
      db/package.json: '{"name": "db"}'
      db/schema.sql: *schema
    expect: {databases: [{engine: null, source_of_truth: db/schema.sql}, {engine: postgres}, {engine: mysql}]}

  - name: a-library-runs-on-the-engine-of-its-program
    files:
      package.json: '{"workspaces": ["*"]}'
      api/package.json: '{"name": "api", "scripts": {"start": "node ."}, "dependencies": {"pg": "8.11.0", "db": "*"}}'
      api/db.js: *postgres
      jobs/package.json: '{"name": "jobs", "dependencies": {"mysql2": "3.9.0"}}'
      jobs/db.js: "const mysql = require('mysql2');\n"
      db/package.json: '{"name": "db"}'
      db/schema.sql: *schema
    expect: {databases: [{engine: postgres, source_of_truth: db/schema.sql}, {engine: mysql}]}
