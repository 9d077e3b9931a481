# yaml-language-server: $schema=../../docs/pack.schema.json
# Models of peewee and Tortoise ORM. Both name a table after the lowered class, unless the class's own Meta says otherwise.
defaults:
  languages: [python]
  roles: [source]

kinds:
  peewee-class:
    about: A class that may be a model of peewee.
    private: true
    attrs:
      fields: it has a field of its own
      table: its Meta's `table_name`
      naming: '`snake`, or `function` if its Meta has a `table_function`'
  tortoise-class:
    about: A class that may be a model of Tortoise ORM.
    private: true
    attrs:
      abstract: its Meta says so
      table: its Meta's `table`
  tortoise-generator: {about: A function names the tables in place of the default rule., private: true}
  tortoise-relation:
    about: The model that a many-to-many field leads to.
    private: true
    attrs:
      of: the field's class

extractors:
  - id: peewee/classes
    exclude: &migrations ['**/migrations/**', '**/migrate*.py']
    mentions: '\b(from|import) (peewee|playhouse)\b'
    class:
      name: $CLASS
      base: {as: $BASE, name: $BASE_NAME}
      not: &nested {inside: {any: [{class: {}}, {function: {}}]}}
      all:
        - {optional: true, field: {value: {call: {name: $FIELD}}}}
        - {optional: true, has: {field: {class: {name: Meta}, name: [table_name, db_table], value: $TABLE}}}
        - {optional: true, has: {field: {class: {name: Meta}, name: legacy_table_names, value: {is: 'False', as: $SNAKE}}}}
        - optional: true
          has:
            as: $FUNCTION
            any: [{field: &table-function {class: {name: Meta}, name: table_function}}, {function: *table-function}]
    emit:
      - peewee-class: '{CLASS}'
        fields: "{FIELD|keep:'Field$' and 'true'}"
        table: '{TABLE|text or TABLE|ref}'
        naming: "{FUNCTION and 'function' or SNAKE and 'snake'}"
      - &base {python-base: '{BASE_NAME}', of: '{CLASS}', ref: '{BASE|ref}', path: '{BASE}'}

  - id: peewee/databases
    when: package:peewee
    gate: '(Sqlite|Postgresql|MySQL)\w*Database'
    call: {name: $CLASS}
    where: {CLASS: '(Pooled)?(Sqlite|Postgresql|MySQL)(Ext|Queue|VecQueue)?Database'}
    emit: {selected-backend: "{CLASS|match:'Sqlite|Postgresql|MySQL'|lower}", orm: peewee}

  - id: tortoise-orm/classes
    exclude: *migrations
    mentions: &tortoise '\b(from|import) tortoise\b'
    class:
      name: $CLASS
      base: {as: $BASE, name: $BASE_NAME}
      not: *nested
      all:
        - {optional: true, has: {field: {class: {name: Meta}, name: abstract, value: {is: 'True', as: $ABSTRACT}}}}
        - {optional: true, has: {field: {class: {name: Meta}, name: table, value: $TABLE}}}
    emit:
      - {tortoise-class: '{CLASS}', abstract: '{ABSTRACT}', table: '{TABLE|text or TABLE|ref}'}
      - *base

  - id: tortoise-orm/many-to-many-fields
    exclude: *migrations
    mentions: *tortoise
    field:
      class: {name: $CLASS}
      value: {call: {name: ManyToManyField, args: {0|model_name|to: $TARGET, 1|through: '$TABLE?'}}}
    emit:
      - {declared-table: '{TABLE|text}', orm: tortoise-orm}
      - {tortoise-relation: '{TARGET|name}', unless: '{TABLE}', of: '{CLASS}'}

  - id: tortoise-orm/naming-function
    mentions: *tortoise
    call: {args: {table_name_generator: {not: {is: None}}}}
    gate: table_name_generator
    emit: {tortoise-generator: function}

links:
  # peewee has no abstract models: a base is one that nobody creates a table for.
  - id: peewee/candidates
    from: peewee-class
    best: {of: '{value}', by: ['{fields and 1 or 2}', '{line}'], in: file}
    join:
      - &bases {as: base, kind: python-base, on: &own {of: '{value}'}, in: file, take: list}
      - as: root
        kind: python-base
        on: *own
        where: {root.value: Model, root.library: '|(flask_)?peewee|playhouse'}
        in: file
        take: optional
    emit:
      orm-class: '{value}'
      family: peewee
      bases: "{base.value|join:' '}"
      orm: "{root.value and 'peewee'}"
      abstract: "{(not fields or value|keep:'^Base[A-Z]|Base(Model)?$|Mixin$') and 'true'}"
      table: '{table}'
      naming: '{naming}'

  - id: peewee/tables
    from: orm-class
    where: {orm: peewee}
    unless: {abstract: '.+'}
    let: {default: "{naming == 'snake' and value|rewrite:'table-words'|lower or not naming and value|lower}"}
    emit:
      - {model: '{value}', orm: peewee}
      - {declared-table: '{table or default}', model: '{value}', implied: '{not table}', orm: peewee}

  - id: tortoise-orm/candidates
    from: tortoise-class
    join:
      - *bases
      - {as: root, kind: python-base, on: *own, where: {root.value: Model, root.library: '|tortoise'}, in: file, take: optional}
    emit:
      orm-class: '{value}'
      family: tortoise-orm
      bases: "{base.value|join:' '}"
      orm: "{root.value and 'tortoise-orm'}"
      abstract: '{abstract}'
      table: '{table}'

  - id: tortoise-orm/tables
    from: orm-class
    where: {orm: tortoise-orm}
    unless: {abstract: '.+'}
    join: {as: generator, kind: tortoise-generator, take: optional}
    emit:
      - {model: '{value}', orm: tortoise-orm}
      - declared-table: '{table or value|lower}'
        model: '{value}'
        implied: '{not table}'
        guessed: "{not table and generator.value and 'true'}"
        orm: tortoise-orm

  - id: tortoise-orm/join-tables
    from: tortoise-relation
    join:
      - {as: owner, kind: orm-class, on: {value: '{of}', orm: tortoise-orm}, unless: {owner.abstract: '.+'}, in: file}
      - {as: other, kind: orm-class, on: {value: '{value}', orm: tortoise-orm}}
      - {as: generator, kind: tortoise-generator, if: not owner.table, take: none}
    emit: {declared-table: '{owner.table or of|lower}_{other.table or value|lower}', implied: 'true', orm: tortoise-orm}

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
  - name: peewee-options-and-imports
    files:
      models.py: |
        import peewee as pw
        from keras import Model
        class Record(pw.Model):
            class Meta:
                legacy_table_names = False
        class BaseballTeam(Record):
            name = pw.CharField()
        class Depot(Record):
            name = pw.CharField()
            class Meta:
                def table_function(model):
                    return prefixed(model)
        class Forecast(Model):
            horizon = InputField()
    expect:
      matches: ['model:BaseballTeam[table=baseball_team]', 'model:Depot']
      no_facts: {table: [depot, forecast], model: [Forecast]}
  - name: tortoise-naming-function
    files:
      models.py: |
        from tortoise import Model, Tortoise
        class OrderLine(Model): ...
        class Tag(Model):
            class Meta:
                table = "labels"
        Tortoise.init(db_url=URL, table_name_generator=snake_case)
    expect:
      facts: {table: [labels], model: [OrderLine]}
      no_facts: {table: [orderline]}
