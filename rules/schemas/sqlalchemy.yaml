# yaml-language-server: $schema=../../docs/pack.schema.json
# Models and tables of SQLAlchemy, Flask-SQLAlchemy and SQLModel, and Alembic's migrations.
defaults: {languages: [python], roles: [source]}

kinds:
  sqlalchemy-class:
    about: A class that may be mapped.
    private: true
    attrs:
      table: its `__tablename__`, or SQLModel's default
      computed: what its `__tablename__` function does to the class name
      imperative: it has a `__table__`
      abstract: it says so
      keyed: it has a primary key of its own
  alembic-function: {about: A function of a migration., private: true}
  alembic-call: {about: A function that a migration calls., private: true, attrs: {caller: the function that does so}}

rewrites:
  # What a computed __tablename__ does to the class name.
  sqlalchemy-naming:
    - ['\bself\.', 'cls.']
    - ['(?s)^\s*cls\.__name__\.lower\(\)\s*$', lower]
    - ['(?s)^\s*(cls\.__name__\.lower\(\)\s*\+\s*.s.|f.\{cls\.__name__\.lower\(\)\}s.)\s*$', lower-s]
    - ['(?s)^\s*\w*(snake|snake_case|underscore)\(cls\.__name__\)\s*$', snake]
    - ['(?s)^.*\bcls\.__name__.*$', unknown]

extractors:
  - id: sqlalchemy/classes
    exclude: &migrations ['**/migrations/**', '**/versions/**']
    # Most files that import the library only query with it.
    mentions: |-
      (?x) sqlmodel | db\.(Model|Column) | __tablename__ | flask_sqlalchemy
         | sqlalchemy (?s:.*) (\bColumn\( | mapped_column | Mapped\[ | relationship\( | [dD]eclarative | __(table|abstract|mapper_args)__)
    class:
      name: $CLASS
      args: {table: {optional: true, is: 'True', as: $SQLMODEL}}
      all:
        - {optional: true, base: {as: $BASE, name: $BASE_NAME}}
        - {optional: true, field: {name: __tablename__, value: {as: $TABLE, not: {is: None}}}}
        - {optional: true, function: {name: __tablename__, returns: $COMPUTED}}
        - {optional: true, field: {name: __table__, value: $IMPERATIVE}}
        - {optional: true, field: {name: __abstract__, value: {is: 'True', as: $ABSTRACT}}}
        - {optional: true, has: {call: {args: {primary_key: {is: 'True', as: $KEY}}}}}
    emit:
      - sqlalchemy-class: '{CLASS}'
        table: '{TABLE|text or TABLE|ref or SQLMODEL and CLASS|lower}'
        computed: "{COMPUTED|rewrite:'sqlalchemy-naming'}"
        imperative: "{IMPERATIVE and 'true'}"
        abstract: '{ABSTRACT}'
        keyed: '{KEY}'
      - {python-base: '{BASE_NAME}', of: '{CLASS}', ref: '{BASE|ref}', path: '{BASE}'}

  - id: sqlalchemy/declarative-base
    variable: {name: $NAME, value: {call: {name: declarative_base, args: {cls: '$BASE?'}}}}
    emit: {orm-class: '{NAME}', family: sqlalchemy, bases: '{BASE|name}', orm: sqlalchemy, abstract: 'true'}

  - id: sqlalchemy/core-tables
    exclude: *migrations
    mentions: 'sqlalchemy|db\.Table'
    call:
      name: Table
      args: {0|name: $TABLE, '*': {call: {name: Column}}}
      not:
        - args: {autoload|autoload_with: {}}
        - args: {prefixes: {each: TEMPORARY}}
    emit: {declared-table: '{TABLE|text}', orm: sqlalchemy}

  - id: alembic/revisions
    roles: &generated [source, generated]
    mentions: '(?m)^down_revision\b'
    variable:
      name: revision
      value: $REVISION
      not: {function: {}}
      inside: {has: {variable: {name: down_revision, value: [None, $AFTER]}}}
    emit:
      - {table-step: revision, op: none, revision: '{REVISION|text}', after: "{AFTER|text|join:','}"}
      - {migration-tool: sqlalchemy, series: "{file|replace:'[^/]+$','0'}"}

  - id: alembic/steps
    roles: *generated
    mentions: &alembic 'alembic|down_revision'
    call: {on: op, name: {is: [create_table, drop_table], as: $CALL}, args: {0|table_name: [{callee: op.f, args: {0: $TABLE}}, $TABLE]}}
    emit: {table-step: '{TABLE|text}', op: "{CALL == 'create_table' and 'create' or 'drop'}"}

  - id: alembic/renames
    roles: *generated
    mentions: *alembic
    call: {on: op, name: rename_table, args: {0|old_table_name: $OLD, 1|new_table_name: $NEW}}
    emit: {table-step: '{OLD|text}', op: rename, to: '{NEW|text}'}

  - id: alembic/functions
    roles: *generated
    mentions: &helpers '(?ms)^down_revision\b.*^def .*^def .*^def '
    function: {name: $NAME}
    emit: {alembic-function: '{NAME}'}

  - id: alembic/calls
    roles: *generated
    mentions: *helpers
    call: {name: $NAME, not: {on: {}}, function: {name: $CALLER}}
    emit: {alembic-call: '{NAME}', caller: '{CALLER}'}

links:
  - id: alembic/downgrade-helpers
    from: alembic-function
    join:
      - {as: down, kind: alembic-call, on: {value: '{value}', caller: downgrade}, in: file}
      - {as: other, kind: alembic-call, on: {value: '{value}'}, unless: {other.caller: downgrade}, in: file, take: none}
    emit: {unapplied-range: rollback}

  - id: sqlalchemy/candidates
    from: sqlalchemy-class
    join:
      - {as: base, kind: python-base, on: {of: '{value}'}, unless: {base.path: 'pydantic\..*'}, in: file, take: list}
    let:
      flask: '{base.path|keep:''\bdb\.Model$|^flask_sqlalchemy\..*\bModel$''|first}'
      root: "{base.value|keep:'^DeclarativeBase'|first or computed}"
    emit:
      orm-class: '{value}'
      family: sqlalchemy
      bases: "{base.value|join:' '}"
      orm: "{(table or flask or root or imperative) and 'sqlalchemy'}"
      table: '{table}'
      naming: "{imperative and 'none' or computed|match:'^[a-z-]+$' or not computed and flask and 'snake'}"
      abstract: "{(abstract or root) and 'true'}"
      keyed: '{keyed}'

  # A subclass with no name and no key of its own shares its parent's table.
  - id: sqlalchemy/tables
    from: orm-class
    where: {orm: sqlalchemy}
    unless: {abstract: '.+'}
    let:
      by_rule: >-
        {(naming == 'snake' or naming == 'unknown') and value|rewrite:'table-words'|lower
        or naming == 'lower' and value|lower
        or naming == 'lower-s' and value|lower|suffix:'s'}
      shared: '{derived and not (table or keyed and naming) and inherited|expand}'
    emit:
      - {model: '{value}', if: '{table or naming or derived or keyed}', orm: sqlalchemy, table: '{shared}'}
      - declared-table: '{table or (keyed or not derived) and by_rule}'
        model: '{value}'
        implied: '{not table}'
        guessed: "{not table and naming == 'unknown'}"
        orm: sqlalchemy

tests:
  - name: sqlalchemy-default-names
    why: Flask-SQLAlchemy uses snake case and SQLModel lower case; mixins, schemas and single-table children have no table.
    files:
      flask_models.py: |
        class Stamped(db.Model):
            __abstract__ = True
        class OrderItem(Stamped):
            id = db.Column(db.Integer, primary_key=True)
        class GiftItem(OrderItem):
            note = db.Column(db.String)
        tags = db.Table("item_tags", db.Column("tag", db.String))
      api_models.py: |
        from sqlmodel import SQLModel
        class HeroBase(SQLModel):
            name: str
        class SuperHero(HeroBase, table=True):
            id: int
      core_models.py: |
        from sqlalchemy.orm import DeclarativeBase
        class Base(DeclarativeBase):
            pass
        class Seller(Base):
            __tablename__ = "merchants"
        class Dealer(Seller): ...
        report = Table("Name", "Total")
    expect:
      facts: {table: [order_item, item_tags, superhero, merchants], model: [OrderItem, GiftItem, SuperHero, Seller]}
      matches: ['model:Dealer[table=merchants]']
      no_facts: {table: [stamped, gift_item, herobase, seller, Name], model: [Base, HeroBase, Stamped]}
  - name: sqlalchemy-computed-names
    files:
      models.py: |
        from sqlalchemy.orm import declarative_base, declared_attr
        class Named:
            @declared_attr
            def __tablename__(cls):
                return cls.__name__.lower()
        Base = declarative_base(cls=Named)
        class OrderItem(Base):
            id = Column(Integer, primary_key=True)
    expect:
      facts: {table: [orderitem]}
      no_facts: {table: [named, base]}
  - name: alembic-follows-revisions
    files:
      changes/f9_first.py: |
        revision = "f9"
        down_revision = None
        def upgrade():
            op.create_table("vendors", sa.Column("id", sa.Integer))
        def downgrade():
            op.drop_table("vendors")
      changes/a1_second.py: |
        revision: str = "a1"
        down_revision: str | None = "f9"
        def upgrade() -> None:
            op.rename_table("vendors", "sellers")
        def downgrade() -> None:
            op.rename_table("sellers", "vendors")
    expect:
      facts: {table: [sellers]}
      no_facts: {table: [vendors]}
  - name: alembic-helpers-and-loops
    files:
      versions/a1.py: |
        revision = "a1"
        down_revision = None
        def upgrade():
            op.create_table(op.f("pens"))
            op.create_table("drafts")
            for name in ["drafts", "scraps"]:
                op.drop_table(name)
        def undo():
            op.drop_table("pens")
        def downgrade():
            undo()
    expect: {facts: {table: [pens]}, no_facts: {table: [drafts]}}
  - name: a-naming-function-of-the-applications-own
    why: Its names are known only where a migration has one like the class's.
    files:
      models.py: |
        from sqlalchemy.orm import DeclarativeBase
        class Base(DeclarativeBase):
            @declared_attr
            def __tablename__(self):
                return table_for(self.__name__)
        class OrderLine(Base):
            id = Column(Integer, primary_key=True)
        class Depot(Base):
            id = Column(Integer, primary_key=True)
      versions/a_start.py: "from alembic import op\nop.create_table('order_lines')\n"
    expect:
      facts: {model: [OrderLine, Depot]}
      matches: ['defined-table:order_lines[file=models.py]']
      no_facts: {table: [depot, order_line]}
  - name: sqlalchemy-classes-are-syntax
    why: A base may be a call or have an alias, and a nested class's table is not its owner's.
    files:
      names.py: "PARCELS = 'parcels'\n"
      models.py: |
        from sqlalchemy.orm import DeclarativeBase as Root
        from names import PARCELS
        class Base(Root):
            pass
        class Parcel(versioned("parcel"), Base):
            __tablename__ = PARCELS
        class Holder:
            class Note(Base):
                __tablename__ = "notes"
    expect:
      matches: ['model:Parcel[table=parcels]', 'model:Note[table=notes]']
      no_facts: {model: [Base, Holder]}
