# yaml-language-server: $schema=../../docs/pack.schema.json
# Django's models. A table is named after the app's label and the lowered class name.
defaults:
  roles: [source]
  emit:
    declared-table: {orm: django-orm}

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

  # An abstract model has no table, but its columns are part of the schema.
  - id: django/files-of-abstract-models
    from: django-class
    where: {abstract: '.+', fields: 'true'}
    join: {as: stored, kind: django-stored}
    emit: {schema-part: django-orm, authority: source, form: models}

  - id: django/join-tables
    from: django-stored
    join: {as: many, kind: django-many, on: *own, in: file, take: all}
    let: {default: '{table}_{many.value}'}
    emit: {declared-table: '{many.table or default}', implied: '{not many.table}'}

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
  - name: abstract-models-are-part-of-the-truth
    files:
      requirements.txt: "Django==5.1\n"
      shop/models/base.py: |
        from django.db import models
        class Dated(models.Model):
            created = models.DateField()
            class Meta:
                abstract = True
      shop/models/mixins.py: "from django.db import models\nclass Printable(models.Model):\n    class Meta:\n        abstract = True\n"
      shop/models/parcels.py: "from .base import Dated\nclass Parcel(Dated): pass  # django\n"
    expect:
      databases: [{source_of_truth: shop/models/parcels.py, source_of_truth_files: [shop/models/parcels.py, shop/models/base.py]}]
