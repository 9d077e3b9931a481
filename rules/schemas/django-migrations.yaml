# yaml-language-server: $schema=../../docs/pack.schema.json
# Django's migrations, and the tables that they leave.
defaults:
  emit:
    django-step: {series: '{file.dir}'}

kinds:
  django-default-table: {about: A model that a migration gives its default table again., private: true}
  django-step:
    about: What a migration does to a model, whose name is in lower case.
    private: true
    attrs:
      op: create, drop or rename
      series: the folder of the app's migrations
      table: the table's name, if it is not the default
      proxy: the model has no table
      to: the new name
      was: the old name, which the replay keeps
  django-migrated: {about: A model that is left after the last migration., private: true, like: django-step}

extractors:
  - id: django/migration-steps
    files: &migrations ['**/migrations/*.py']
    roles: &generated [source, generated]
    call:
      name: CreateModel
      args:
        0|name: $MODEL
        options: {optional: true, keys: {db_table: '$TABLE?', proxy: {optional: true, is: true, as: $PROXY}}}
    emit: {django-step: '{MODEL|name|lower}', op: create, table: '{TABLE|text}', proxy: '{PROXY}'}

  - id: django/deleted-models
    files: *migrations
    roles: *generated
    call: {name: DeleteModel, args: {0|name: $MODEL}}
    emit: {django-step: '{MODEL|name|lower}', op: drop}

  - id: django/renamed-models
    files: *migrations
    roles: *generated
    call: {name: RenameModel, args: {0|old_name: $OLD, 1|new_name: $NEW}}
    emit: {django-step: '{OLD|name|lower}', op: rename, to: '{NEW|name|lower}', was: '{OLD|name|lower}'}

  - id: django/renamed-tables
    files: *migrations
    roles: *generated
    call: {name: AlterModelTable, args: {0|name: $MODEL, 1|table: [None, $TABLE]}}
    emit:
      - {django-step: '{MODEL|name|lower}', op: drop}
      - {django-step: '{MODEL|name|lower}', op: create, table: '{TABLE|text}'}
      - {django-default-table: '{MODEL|name|lower}', unless: '{TABLE}'}

  - id: django/reverse-sql
    files: *migrations
    roles: *generated
    call: {name: RunSQL, args: {1|reverse_sql: $DOWN}}
    emit: {unapplied-range: rollback, over: '{DOWN|ref}'}

links:
  # Migrations name models, so those are replayed and the tables named afterwards.
  - id: django/replay
    replay: {steps: django-step, into: django-migrated}

  - id: django/migrated-tables
    from: django-migrated
    unless: {proxy: .+}
    join:
      - {as: app, kind: django-app, in: ancestors, take: optional}
      - {as: before, kind: django-step, on: {value: '{was}', series: '{series}'}, where: {before.table: '.+'}, take: optional}
      - {as: proxy, kind: django-step, on: {value: '{was}', series: '{series}'}, if: proxy.proxy, take: none}
      - {as: reset, kind: django-default-table, on: {value: '{was}'}, in: directory, take: optional}
    let:
      folder: "{file|rewrite:'django-app'|keep:'.'}"
      default: '{app.value|or:folder}_{value}'
      kept: '{reset.value and default or before.table}'
      name: "{(table or kept or default)|expand|rewrite:'table-name'}"
    emit: {defined-table: '{name}', orm: django-orm, authority: source, form: migrations, versioned: 'true'}

  - id: django/migration-files
    from: django-step
    where: {op: create|rename}
    emit: {schema-part: django-orm, authority: source, form: migrations}

tests:
  - name: django-migrations
    files:
      requirements.txt: "Django==5.1\n"
      store/migrations/0001_initial.py: |
        operations = [
            migrations.CreateModel(name="Vendor", fields=[]),
            migrations.CreateModel(name="Draft", fields=[]),
            migrations.CreateModel(name="Note", fields=[]),
            migrations.CreateModel(name="Fee", fields=[], options={"db_table": '"billing"."fees"'}),
        ]
      store/migrations/0002_tidy.py: |
        operations = [
            migrations.RenameModel(old_name="Vendor", new_name="Seller"),
            migrations.DeleteModel(name="Draft"),
            migrations.RunSQL("CREATE TABLE rates (id int)", reverse_sql="DROP TABLE rates"),
            migrations.AlterModelTable(name="note", table="memos"),
        ]
    expect:
      facts: {table: [store_seller, memos, rates, fees]}
      no_facts: {table: [store_vendor, store_draft, store_note]}
  - name: a-table-name-given-up-before-a-rename
    files:
      shop/migrations/0001_start.py: "migrations.CreateModel(name='Cart', fields=[], options={'db_table': 'carts'})\n"
      shop/migrations/0002_default.py: "migrations.AlterModelTable(name='cart', table=None)\n"
      shop/migrations/0003_rename.py: "migrations.RenameModel(old_name='Cart', new_name='Basket')\n"
    expect:
      facts: {table: [shop_basket]}
      no_facts: {table: [carts]}
