# yaml-language-server: $schema=../../docs/pack.schema.json
# Connection strings in source code, apart from the samples that a form, a help text or a docstring shows.
kinds:
  sample-text: {about: A range of text that is shown to people and never run.}
  written-address:
    about: The engine that a string's driver or scheme names.
    private: true
    attrs: {needs: the package without which it is only on offer, bare: it names no driver}
  coded-address: {about: An engine that source code holds a connection string for., attrs: {evidence: how much it proves}}

extractors:
  # None of these drivers runs in JavaScript, so a front end can only show such an address.
  - id: addresses/in-code
    languages: [python, java, kotlin, scala, groovy, clojure, php, ruby, csharp, fsharp, go, rust, r]
    roles: [source]
    within: strings
    gate: 'jdbc:|sql:(host|dbname)=|sql\+\w|sqlite(\+aiosqlite)?://|ODBC Driver'
    regex: >-
      (?x) (?<prose>[\w.,:]\x20)? (?: jdbc:(?<name>h2|mariadb|mysql|oracle|postgresql|sqlite|sqlserver):
      | (?<pdo>mysql|pgsql):(?:host|dbname)=
      | (?<url>mysql\+(?:pymysql|mysqlconnector)://|postgresql\+(?:psycopg|asyncpg)|mssql\+pyodbc://)
      | (?<async>mysql|sqlite)\+(?<driver>aiomysql|aiosqlite)://
      | (?<file_url>sqlite):///
      | (?<odbc>ODBC\x20Driver\x201\d\x20for\x20SQL\x20Server) )
    # After a word, an address is part of a sentence.
    if: not prose and not (file_url and file.language != 'python')
    emit:
      written-address: "{(name or pdo or url or async or file_url or odbc and 'sqlserver')|rewrite:'bare-scheme'|rewrite:'engine-id'}"
      needs: '{driver}'
      bare: '{file_url}'

  - id: addresses/labelled-samples
    languages: [python, java, kotlin, scala, groovy, php, ruby, csharp, go, rust, javascript, typescript]
    files: ['**/{config,settings}*.json']
    roles: [source]
    within: raw
    gate: 'jdbc:|sql:(host|dbname)=|(sql|sqlite|postgres|mariadb|mongodb|rediss?|amqps?)(\+\w+)?://|ODBC Driver'
    regex: >-
      (?xi) \b (?:set_?)? (?:placeholder|examples?|help(?:er)?_?(?:text)?|hint|tooltip|description) ["']? \s* (?:=>|[:=(])
      (?: [\s(\[{_fr] | gettext\w* )*
      (?: "{3}(?s:.*?)"{3} | "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*' ) (?: \s* \+? \s* (?: "[^"\n]*" | '[^'\n]*' ) )*
    emit: {sample-text: label}

  - id: addresses/docstrings
    languages: [python]
    roles: [source]
    within: raw
    gate: '(?i)jdbc:|(sql|sqlite|postgres|mariadb|mongodb|rediss?|amqps?)(\+\w+)?://|ODBC Driver|create table'
    regex: '(?:\A(?:#.*\n|\s)*|[^"''\s]:[ \t]*\n\s*)r?(?:"{3}(?s:.*?)"{3}|''{3}(?s:.*?)''{3})'
    emit: {sample-text: docstring}

links:
  # Beside SQLAlchemy, `url-scheme` tells a URL from a mere prefix.
  - id: addresses/in-use
    from: written-address
    join:
      - {as: sample, kind: sample-text, in: around, take: none}
      - {as: driver, kind: package, on: {value: '{needs}'}, in: related, take: optional}
      - {as: orm, kind: package, on: {value: "{bare and 'sqlalchemy flask-sqlalchemy sqlmodel'|split:' '}"}, take: optional}
      - {as: url, kind: url-scheme, on: {value: '{value}'}, take: optional}
      - {as: suite, kind: unit-kind, on: {value: tests}, take: optional}
    if: (not needs or driver.value) and (not orm.value or url.value)
    emit: {coded-address: '{value}', evidence: used, test_only: "{suite.value and 'true'}"}

tests:
  - name: samples-connect-to-nothing
    files:
      requirements.txt: "sqlalchemy\n"
      Form.tsx: 'export const Form = () => <input placeholder="mssql+pyodbc://server/name" />;'
      Setup.java: 'class Setup { void ask() { field.setPlaceholder("jdbc:oracle:thin:@host"); warn("Try jdbc:h2:mem:shop"); } }'
      options.py: |
        def connect(url):
            """Opens a source.

            mysql+pymysql://host/name
            """
        parser.add_argument("--url", help="postgresql+psycopg://host/name", default="sqlite:///shop.db")
    expect: {asserted: [sqlite], not_asserted: [sqlserver, oracle, h2, mysql, postgres]}
  - name: a-docstring-creates-no-table
    files:
      tasks.py: |
        import sqlite3
        def run(db, query):
            """Example:
                run(db, "CREATE TABLE customers (name text)")
            """
            db.execute("""CREATE TABLE runs (query text)""")
    expect: {facts: {table: [runs]}, no_facts: {table: [customers]}}
  - name: an-address-in-a-test-rig
    files:
      api/build.gradle: "plugins { id 'application' }\n"
      api/src/main/java/Db.java: 'class Db { String url = "jdbc:postgresql://db/shop"; }'
      api-tests/build.gradle: "def url = 'jdbc:mysql://localhost/shop'\n"
      api-tests/src/test/java/ApiTest.java: 'class ApiTest {}'
    expect: {levels: {postgres: high, mysql: medium}, databases: [{engine: postgres}]}
