# yaml-language-server: $schema=../../docs/pack.schema.json
# Models and tables of SQLAlchemy, Flask-SQLAlchemy and SQLModel, and Alembic's migrations.
rewrites:
  python-bases:
    - ['\w+\([^()]*\)|\[[^\]]*\]|\w+\s*=[^,]*|\w+\.', '']
    - ['[\s,]+', ' ']
  # What a computed __tablename__ does to the class name.
  sqlalchemy-naming:
    - ['\bself\.', 'cls.']
    - ['(?s)^\s*cls\.__name__\.lower\(\)\s*$', lower]
    - ['(?s)^\s*(cls\.__name__\.lower\(\)\s*\+\s*.s.|f.\{cls\.__name__\.lower\(\)\}s.)\s*$', lower-s]
    - ['(?s)^\s*\w*(snake|snake_case|underscore)\(cls\.__name__\)\s*$', snake]
    - ['(?s)^.*\bcls\.__name__.*$', unknown]

extractors:
  - id: sqlalchemy/classes
    languages: [python]
    exclude: &migrations ['**/migrations/**', '**/versions/**']
    roles: [source]
    mentions: 'sqlalchemy|sqlmodel|db\.(Model|Column)|__tablename__'
    regex: '^[ \t]*class\s+(?<name>\w+)(?:\((?<bases>[^()]*)\))?:.*'
    extent: indent
    let:
      table: '{block|match:''(?m)^\s*__tablename__\s*(?::[^=\n]+)?=\s*([^\s#]+)''|first|rewrite:''table-argument''}'
      computed: '{block|match:''def __tablename__[^\n]*\n(?s:.*?)\breturn ([^\n]*)''|first|rewrite:''sqlalchemy-naming''}'
      flask: '{bases|keep:''\bdb\.Model\b''|then:''snake''}'
      sqlmodel: '{bases|keep:''\btable\s*=\s*True''|then:name|lower}'
      base: '{bases|keep:''\bDeclarativeBase''|or:computed}'
      imperative: '{block|keep:''(?m)^\s*__table__\s*=''|then:''true''}'
    emit:
      orm-class: '{name}'
      family: sqlalchemy
      bases: "{bases|rewrite:'python-bases'|trim}"
      orm: "{table|or:flask|or:sqlmodel|or:base|or:imperative|then:'sqlalchemy'}"
      table: '{table|or:sqlmodel}'
      naming: "{imperative|then:'none'|or:computed|or:flask|match:'^[a-z-]+$'}"
      abstract: '{block|keep:''__abstract__\s*=\s*True''|or:base|then:''true''}'
      keyed: '{block|keep:''primary_key\s*=\s*True''|then:''true''}'

  - id: sqlalchemy/declarative-base
    languages: [python]
    roles: [source]
    mentions: 'declarative_base\('
    regex: '^(?<name>\w+)\s*(?::[^=\n]+)?=\s*(?:\w+\.)*declarative_base\((?:[^()]*\bcls\s*=\s*(?<base>\w+))?'
    emit: {orm-class: '{name}', family: sqlalchemy, bases: '{base}', orm: sqlalchemy, abstract: 'true'}

  - id: sqlalchemy/core-tables
    languages: [python]
    exclude: *migrations
    roles: [source]
    mentions: 'sqlalchemy|db\.Table'
    call:
      name: Table
      args: {0|name: $TABLE, '*': {call: {name: Column}}}
      not:
        - args: {autoload|autoload_with: {}}
        - args: {prefixes: {each: TEMPORARY}}
    emit: {declared-table: '{TABLE|text}', orm: sqlalchemy}

  - id: alembic/revisions
    languages: [python]
    roles: &generated [source, generated]
    mentions: '(?m)^down_revision\b'
    regex: '^revision\s*(?::[^=\n]+)?=\s*["''](?<revision>[^"'']+)["''](?s:.*?)^down_revision\s*(?::[^=\n]+)?=\s*(?<after>[(\[][^)\]]*|.*)'
    emit:
      - {table-step: revision, op: none, revision: '{revision}', after: '{after|match:''["\x27]([^"\x27]+)["\x27]''|join:'',''}'}
      - {migration-tool: sqlalchemy, series: "{file|replace:'[^/]+$','0'}"}

  - id: alembic/steps
    languages: [python]
    roles: *generated
    mentions: &alembic 'alembic|down_revision'
    call: {on: op, name: {is: [create_table, drop_table], as: $CALL}, args: {0|table_name: $TABLE}}
    emit: {table-step: '{TABLE|text}', op: "{CALL == 'create_table' and 'create' or 'drop'}"}

  - id: alembic/renames
    languages: [python]
    roles: *generated
    mentions: *alembic
    call: {on: op, name: rename_table, args: {0|old_table_name: $OLD, 1|new_table_name: $NEW}}
    emit: {table-step: '{OLD|text}', op: rename, to: '{NEW|text}'}

links:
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
    emit:
      - {model: '{value}', if: '{table or naming or derived or keyed}', orm: sqlalchemy}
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
        report = Table("Name", "Total")
    expect:
      facts: {table: [order_item, item_tags, superhero, merchants], model: [OrderItem, GiftItem, SuperHero, Seller]}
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
