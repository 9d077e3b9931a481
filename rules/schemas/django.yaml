# yaml-language-server: $schema=../../docs/pack.schema.json
# Django's models and migrations. A table is named after the app's label and the lowered class name.
defaults:
  emit:
    declared-table: {orm: django-orm}
    django-step: {series: '{file.dir}'}

kinds:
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

rewrites:
  # The app that a models or migrations file lies in.
  django-app:
    - ['(^|/)(models|migrations)/.*$|(^|/)[^/]*$', '']
    - ['^.*/', '']

extractors:
  - id: django/app-labels
    files: ['**/apps.py']
    roles: [source]
    class:
      base: {}
      all:
        - {optional: true, field: {name: label, value: {kind: string, as: $LABEL}}}
        - {optional: true, field: {name: name, value: {kind: string, as: $MODULE}}}
    emit: {django-app: '{LABEL|text or MODULE|name}'}

  - id: django/model-modules
    files: ['**/models.py', '**/models/**/*.py', '**/*_models.py']
    roles: [source]
    when: package:django
    mentions: 'django'
    regex: &class '^class\s+(?<name>\w+)\((?<bases>(?:[^()]|\([^()]*\))*)\):.*'
    extent: indent
    # These share the names of bases and mixins with models.
    unless: &other-kinds {bases: '.*(pydantic\.|(Serializer|ModelForm|ViewSet|ModelAdmin|FilterSet)\b|\b(Aggregate|Func|Transform|Expression|Subquery)\b).*'}
    let: &facts
      root: '{bases|keep:''\bmodels\.Model\b|\b(Model|Abstract(Base)?User|TimeStampedModel|MPTTModel|PolymorphicModel)\b''}'
      fields: '{block|match:''^(?:  |    |\t)\w+\s*(?::[^=\n]+)?=\s*models\.(\w+Field|ForeignKey)\(''|first}'
      many: '{block|match:''(?m)^\s*(\w+\s*(?::[^=\n]*)?=\s*[\w.]*ManyToManyField\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))''|drop:''\bthrough\s*=''|join:''¦''}'
      own: '{many|split:''¦''|drop:''db_table''|match:''\A\w+''|join:'' ''}'
      granted: '{bases|keep:''\b(AbstractUser|PermissionsMixin)\b''|then:''groups user_permissions''}'
      meta: '{block|match:''(?s)\bclass Meta\b.*''}'
    emit: &model
      - orm-class: '{name}'
        family: django
        bases: "{bases|rewrite:'python-bases'|trim}"
        orm: "{root|or:fields|then:'django-orm'}"
        abstract: '{meta|keep:''\babstract\s*=\s*True''|then:''true''}'
        proxy: '{meta|keep:''\bproxy\s*=\s*True''|then:''true''}'
        table: '{meta|match:''\bdb_table\s*=\s*([^\n]+)''|first|rewrite:''table-argument''}'
        label: '{meta|match:''\bapp_label\s*=\s*["\x27](\w+)''|first}'
        joins: "{own|or:''} {granted|or:''}"
        plain: '{block|keep:''(?m)^    \w+\s*:\s*\w''|drop:''models\.''|then:''true''}'
      - {declared-table: '{many|match:''\bdb_table\s*=\s*["\x27](\w+)''}'}

  - id: django/other-modules
    languages: [python]
    exclude: ['**/models.py', '**/models/**', '**/*_models.py', '**/migrations/**']
    roles: [source]
    mentions: 'django(\.contrib\.gis)?\.db import [^\n]*\bmodels\b'
    regex: *class
    extent: indent
    unless: *other-kinds
    let: *facts
    emit: *model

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
  - id: django/classes
    from: orm-class
    where: {orm: django-orm}
    unless: {abstract: '.+'}
    join:
      - {as: app, kind: django-app, in: ancestors, take: optional}
      - {as: base, kind: orm-class, on: {value: "{bases|split:' '}", family: django}, where: {base.abstract: '.+', base.joins: '.*\w.*'}, take: optional}
    let:
      folder: "{file|rewrite:'django-app'|keep:'.'}"
      default: '{label|or:app.value|or:folder}_{value|lower}'
      name: "{table|or:default|rewrite:'table-name'}"
      lists: "{joins|or:''} {base.joins|or:''}"
      pydantic: "{bases|is:'BaseModel'|then:plain}"
      tableless: '{proxy|or:pydantic}'
    emit:
      - {model: '{value}', unless: '{pydantic}', orm: django-orm}
      - {declared-table: '{name}', unless: '{tableless}', model: '{value}', implied: '{not table}'}
      - {declared-table: '{name}_{lists|match:''\w+''}', unless: '{tableless}', implied: 'true'}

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
    emit: {defined-table: '{(table or kept or default)|expand}', orm: django-orm, authority: source, form: migrations, versioned: 'true'}

  - id: django/migration-files
    from: django-step
    where: {op: create|rename}
    emit: {schema-part: django-orm, authority: source, form: migrations}

tests:
  - name: django-models
    files:
      requirements.txt: "Django==5.1\n"
      store/apps.py: |
        class StoreConfig(AppConfig):
            name = "store"
            label = "shop"
      store/base.py: |
        from django.db import models
        class Stamped(models.Model):
            class Meta:
                abstract = True
      store/models/orders.py: |
        class Order(Stamped):
            tags = models.ManyToManyField("Tag", help_text=_("Tags (any)"))
            items = models.ManyToManyField("Item", through="Line")
        class Gift(Order):
            class Meta:
                proxy = True
        class Status(models.TextChoices):
            OPEN = "open"
    expect:
      facts: {table: [shop_order, shop_order_tags], model: [Order, Gift]}
      no_facts: {table: [store_order, shop_stamped, shop_gift, shop_order_items, shop_status]}
  - name: django-migrations
    files:
      requirements.txt: "Django==5.1\n"
      store/migrations/0001_initial.py: |
        operations = [
            migrations.CreateModel(name="Vendor", fields=[]),
            migrations.CreateModel(name="Draft", fields=[]),
            migrations.CreateModel(name="Note", fields=[]),
        ]
      store/migrations/0002_tidy.py: |
        operations = [
            migrations.RenameModel(old_name="Vendor", new_name="Seller"),
            migrations.DeleteModel(name="Draft"),
            migrations.RunSQL("CREATE TABLE rates (id int)", reverse_sql="DROP TABLE rates"),
            migrations.AlterModelTable(name="note", table="memos"),
        ]
    expect:
      facts: {table: [store_seller, memos, rates]}
      no_facts: {table: [store_vendor, store_draft, store_note]}
  - name: an-expression-is-no-model
    files:
      shop/models.py: |
        from django.db import models
        class Median(models.Aggregate):
            output_field = models.FloatField()
        class Parcel(models.Model):
            weight = models.FloatField()
    expect:
      facts: {table: [shop_parcel]}
      no_facts: {table: [shop_median], model: [Median]}
  - name: a-base-that-is-a-call
    files:
      shop/models.py: |
        from django.db import models
        class Parcel(Exported('parcel'), models.Model):
            pass
    expect:
      facts: {model: [Parcel]}
  - name: a-table-name-given-up-before-a-rename
    files:
      shop/migrations/0001_start.py: "migrations.CreateModel(name='Cart', fields=[], options={'db_table': 'carts'})\n"
      shop/migrations/0002_default.py: "migrations.AlterModelTable(name='cart', table=None)\n"
      shop/migrations/0003_rename.py: "migrations.RenameModel(old_name='Cart', new_name='Basket')\n"
    expect:
      facts: {table: [shop_basket]}
      no_facts: {table: [carts]}
