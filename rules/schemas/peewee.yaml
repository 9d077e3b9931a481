# yaml-language-server: $schema=../../docs/pack.schema.json
# Models of peewee and Tortoise ORM. Both name a table after the lowered class, unless the class's own Meta says otherwise.
extractors:
  - id: peewee/classes
    languages: [python]
    exclude: &migrations ['**/migrations/**', '**/migrate*.py']
    roles: [source]
    mentions: '\b(from|import) (peewee|playhouse)\b'
    regex: &class '^class\s+(?<name>\w+)\((?<bases>[^()]*)\):.*'
    extent: indent
    let:
      meta: &meta '{block|match:''(?s)\bclass Meta\b.*''}'
      fields: '{block|match:''(?m)^\s+\w+\s*=\s*(?:\w+\.)?\w+Field\(''|first}'
    emit:
      orm-class: '{name}'
      family: peewee
      bases: &bases "{bases|rewrite:'python-bases'|trim}"
      orm: '{bases|keep:''\bModel\b''|then:''peewee''}'
      # It has no abstract models: a base is one that nobody creates a table for.
      abstract: "{name|keep:'^Base|Base(Model)?$|Mixin$'|then:'yes'|or:fields|or:'yes'|is:'yes'}"
      table: '{meta|match:''\b(?:table_name|db_table)\s*=\s*([^\s#]+)''|first|rewrite:''table-argument''}'
      naming: '{meta|match:''legacy_table_names\s*=\s*False|table_function''|first}'

  - id: peewee/databases
    languages: [python]
    roles: [source]
    when: package:peewee
    gate: 'Database\('
    regex: '\b(?:Pooled)?(?<name>Sqlite|Postgresql|MySQL)(?:Ext|Queue|VecQueue)?Database\('
    emit: {selected-backend: '{name|lower}', orm: peewee}

  - id: tortoise-orm/classes
    languages: [python]
    exclude: *migrations
    roles: [source]
    mentions: '\b(from|import) tortoise\b'
    regex: *class
    extent: indent
    let:
      meta: *meta
      fields: '{block|match:''(?m)^\s+\w+\s*(?::[^=]+)?=\s*fields\.\w+Field\(''|first}'
      root: '{bases|keep:''\bModel\b''}'
    emit:
      - orm-class: '{name}'
        family: tortoise-orm
        bases: *bases
        orm: "{root|then:'tortoise-orm'}"
        abstract: '{meta|keep:''\babstract\s*=\s*True''|then:''true''}'
        table: '{meta|match:''\btable\s*=\s*([^\s#]+)''|first|rewrite:''table-argument''}'
        many: '{block|match:''ManyToManyField\(((?:[^()]|\([^()]*\))*)\)''|drop:''\bthrough\s*=''|match:''\A\s*(?:\w+\s*=\s*)?["\x27]\w+\.(\w+)''|join:'' ''}'
      - {declared-table: '{block|match:''\bthrough\s*=\s*["\x27](\w+)''}', if: '{fields}', orm: tortoise-orm, authority: source, form: models}

links:
  - id: peewee/tables
    from: orm-class
    where: {orm: peewee}
    unless: {abstract: '.+'}
    let:
      snake: "{value|rewrite:'table-words'|lower}"
      default: '{naming|then:snake|or:value|lower}'
    emit:
      - {model: '{value}', orm: peewee}
      - declared-table: '{table|or:default}'
        unless: "{table|or:naming|is:'table_function'}"
        implied: "{table|or:'true'|is:'true'}"
        orm: peewee
        authority: source
        form: models

  - id: tortoise-orm/tables
    from: orm-class
    where: {orm: tortoise-orm}
    unless: {abstract: '.+'}
    let: {default: '{value|lower}'}
    emit:
      - {model: '{value}', orm: tortoise-orm}
      - {declared-table: '{table|or:default}', implied: "{table|or:'true'|is:'true'}", orm: tortoise-orm, authority: source, form: models}
      - {tortoise-relation: "{many|split:' '}", owner: "{table|or:default|rewrite:'table-name'}"}

  - id: tortoise-orm/join-tables
    from: tortoise-relation
    join:
      - {as: other, kind: orm-class, on: {value: '{value}', orm: tortoise-orm}}
    let: {default: '{value|lower}'}
    emit:
      {declared-table: "{owner}_{other.table|or:default|rewrite:'table-name'}", implied: 'true', orm: tortoise-orm, authority: source, form: models}

tests:
  - name: peewee-models
    files:
      requirements.txt: "peewee\n"
      models.py: |
        from peewee import *
        db = SqliteDatabase("shop.db")  # was MySQLDatabase("shop")

        class Record(Model):
            class Meta:
                database = db

        class OrderLine(Record):
            note = CharField()

        class Buyer(Record):
            name = CharField()
            class Meta:
                table_name = "customers"

        class BuyerForm(Form):
            name = StringField()
    expect:
      facts: {table: [orderline, customers], model: [OrderLine, Buyer]}
      no_facts: {table: [record, buyer, buyerform]}
      databases: [{engine: sqlite, orm: peewee, source_of_truth: models.py}]
  - name: tortoise-models
    files:
      requirements.txt: "tortoise-orm\n"
      base.py: |
        from tortoise import fields, models
        class Stamped(models.Model):
            class Meta:
                abstract = True
      models.py: |
        from tortoise import fields
        class OrderLine(Stamped):
            tags = fields.ManyToManyField("models.Tag", related_name="lines")
            buyers = fields.ManyToManyField("models.Buyer", through="purchases")
        class Tag(Stamped):
            class Meta:
                table = "labels"
        class TagOut(BaseModel):
            name: str
    expect:
      facts: {table: [orderline, labels, orderline_labels, purchases], model: [OrderLine, Tag]}
      no_facts: {table: [stamped, tag, tagout, orderline_buyer]}
