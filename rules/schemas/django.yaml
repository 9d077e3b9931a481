# yaml-language-server: $schema=../../docs/pack.schema.json
# Django's models and migrations. A table is named after the app's label and the lowered class name.
defaults:
  roles: [source]
  emit:
    declared-table: {orm: django-orm}
    django-step: {series: '{file.dir}'}

kinds:
  django-class:
    about: A class that may be a model.
    private: true
    attrs:
      fields: it has a model's field
      annotated: it has a field with a type
      abstract: its Meta says so
      proxy: its Meta says so
      table: its Meta's `db_table`
      label: its Meta's `app_label`
  django-many:
    about: A many-to-many field whose table Django makes.
    private: true
    attrs:
      of: its class
      table: the table's name, if it is given
  django-granted: {about: A many-to-many field that a class has from Django's own user models., private: true, attrs: {of: the class}}
  django-stored:
    about: A model with a table of its own.
    private: true
    attrs:
      table: its name
  django-app: {about: The label of the app in this folder., private: true}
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

rewrites:
  # The app that a models or migrations file lies in.
  django-app:
    - ['(^|/)(models|migrations)/.*$|(^|/)[^/]*$', '']
    - ['^.*/', '']

extractors:
  - id: django/app-labels
    files: ['**/apps.py']
    class:
      base: {}
      all:
        - {optional: true, field: {name: label, value: {kind: string, as: $LABEL}}}
        - {optional: true, field: {name: name, value: {kind: string, as: $MODULE}}}
    emit: {django-app: '{LABEL|text or MODULE|name}'}

  - id: django/model-modules
    files: ['**/models.py', '**/models/**/*.py', '**/*_models.py']
    when: package:django
    mentions: 'django'
    class: &class
      name: $CLASS
      base: {as: $BASE, name: $BASE_NAME}
      not: {inside: {any: [{class: {}}, {function: {}}]}}
      all:
        - {optional: true, field: {value: {call: {on: models, name: $FIELD}}}}
        - {optional: true, field: {type: $TYPE}}
        - {optional: true, has: {field: {class: {name: Meta}, name: abstract, value: {is: 'True', as: $ABSTRACT}}}}
        - {optional: true, has: {field: {class: {name: Meta}, name: proxy, value: {is: 'True', as: $PROXY}}}}
        - {optional: true, has: {field: {class: {name: Meta}, name: db_table, value: $TABLE}}}
        - {optional: true, has: {field: {class: {name: Meta}, name: app_label, value: $LABEL}}}
    emit: &model
      - django-class: '{CLASS}'
        fields: "{FIELD|keep:'Field$|^ForeignKey$' and 'true'}"
        annotated: "{TYPE and 'true'}"
        abstract: '{ABSTRACT}'
        proxy: '{PROXY}'
        table: '{TABLE|text or TABLE|ref}'
        label: '{LABEL|text}'
      - {python-base: '{BASE_NAME}', of: '{CLASS}', ref: '{BASE|ref}', path: '{BASE}'}

  - id: django/other-modules
    languages: [python]
    exclude: ['**/models.py', '**/models/**', '**/*_models.py', '**/migrations/**']
    mentions: 'django(\.contrib\.gis)?\.db import [^\n]*\bmodels\b'
    class: *class
    emit: *model

  # With `through`, the table is that of another model.
  - id: django/many-to-many-fields
    languages: [python]
    along: true
    gate: ManyToManyField
    field:
      name: $FIELD
      class: {name: $CLASS}
      value: {call: {name: $KIND, args: {db_table: '$TABLE?'}, not: {args: {through: {}}}}}
    where: {KIND: '\w*ManyToManyField'}
    emit: {django-many: '{FIELD}', of: '{CLASS}', table: '{TABLE|text or TABLE|ref}'}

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
  - id: django/candidates
    from: django-class
    best: {of: '{value}', by: ['{fields and 1 or 2}', '{line}'], in: file}
    join:
      # These share the names of bases, mixins and fields with models.
      - as: other
        kind: python-base
        on: &own {of: '{value}'}
        where:
          other.path: >-
            (?x) (pydantic|tortoise)\..* | .*(Serializer|ModelForm|ViewSet|ModelAdmin|FilterSet)
            | .*\b(Aggregate|Func|Transform|Expression|Subquery)
        in: file
        take: none
      - {as: base, kind: python-base, on: *own, in: file, take: list}
    let:
      root: '{base.path|keep:''(^|\bmodels\.(base\.)?)Model$|\b(Abstract(Base)?User|TimeStampedModel|MPTTModel|PolymorphicModel)$''|first}'
      granted: "{base.value|keep:'^(AbstractUser|PermissionsMixin)$'|first}"
    emit:
      - orm-class: '{value}'
        family: django
        bases: "{base.value|join:' '}"
        orm: "{(root or fields) and 'django-orm'}"
        abstract: '{abstract}'
        proxy: '{proxy}'
        table: '{table}'
        label: '{label|expand}'
        plain: "{annotated and not fields and base.value|is:'BaseModel'}"
      - {django-granted: "{granted and 'groups user_permissions'|split:' '}", of: '{value}'}

  - id: django/permission-fields
    from: django-granted
    emit: {django-many: '{value}', of: '{of}'}

  # A plain class below a `BaseModel` is pydantic's, even where a model has that name too.
  - id: django/classes
    from: orm-class
    where: {orm: django-orm}
    unless: {abstract: '.+', plain: '.+'}
    join: {as: app, kind: django-app, in: ancestors, take: optional}
    let:
      folder: "{file|rewrite:'django-app'|keep:'.'}"
      default: '{label or app.value or folder}_{value|lower}'
      name: "{(table or default)|expand|rewrite:'table-name'}"
    emit:
      - {model: '{value}', orm: django-orm}
      - {declared-table: '{name}', unless: '{proxy}', model: '{value}', implied: '{not table}'}
      - {django-stored: '{value}', unless: '{proxy}', table: '{name}'}

  # A model has the fields of its abstract bases, however far up.
  - id: django/inherited-fields
    replaces: [django/inherited-join-tables]
    from: orm-class
    where: {family: django}
    join:
      - {as: base, kind: orm-class, on: {value: "{bases|split:' '|not:value}", family: django}, if: base.abstract, take: all}
      - {as: many, kind: django-many, on: {of: '{base.value}', file: '{base.file}'}, take: all}
    emit: {django-many: '{many.value}', of: '{value}', table: '{many.table}'}
    repeat: true

  - id: django/join-tables
    from: django-stored
    join: {as: many, kind: django-many, on: *own, in: file, take: all}
    let: {default: '{table}_{many.value}'}
    emit: {declared-table: '{many.table or default}', implied: '{not many.table}'}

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
  - name: a-user-model-has-groups-and-permissions
    files:
      people/models.py: "from django.contrib.auth.models import AbstractUser\nclass User(AbstractUser): ...\n"
    expect:
      facts: {table: [people_user, people_user_groups, people_user_user_permissions]}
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
  - name: django-models-are-syntax
    why: Imports say whose `Model` a base is, and only Meta's own assignments are options.
    files:
      shop/names.py: "PARCELS = 'parcels'\n"
      shop/models.py: |
        from django.db import models
        from keras import Model
        from .names import PARCELS
        class Forecast(Model):
            pass
        class Tagged(models.Model):
            tags = models.ManyToManyField("Tag")
            class Meta:
                abstract = True
        class Sent(Tagged):
            class Meta:
                abstract = True
        class Parcel(Sent):
            stops = models.ManyToManyField("Stop", db_table="routes")
            class Meta:
                db_table = PARCELS
            def copy(self):
                return clone(self, abstract=True)
        class Ledger(models.Model):
            class Meta:
                db_table = table_for("ledger")
    expect:
      facts: {table: [parcels, parcels_tags, routes], model: [Parcel, Ledger]}
      no_facts: {table: [shop_forecast, shop_parcel, shop_ledger, parcels_stops], model: [Forecast]}
