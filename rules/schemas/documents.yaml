# yaml-language-server: $schema=../../docs/pack.schema.json
# Collections of the MongoDB mappers other than Mongoose, and of Firestore's rules.
defaults:
  roles: [source]

kinds:
  beanie-class: {about: A class that may be a document of Beanie., private: true, attrs: {table: the `name` in its Settings}}
  mongoengine-class:
    about: A class that may be a document of MongoEngine.
    private: true
    attrs: {abstract: its `meta` says so, table: the `collection` in its `meta`}

extractors:
  - id: spring-data-mongodb/documents
    languages: [java, kotlin]
    mentions: 'data\.mongodb\.core\.mapping'
    class: {name: $CLASS, decorator: {name: Document, args: {0|value|collection: '$TABLE?'}}}
    let: {default: "{CLASS|match:'^.'|lower}{CLASS|replace:'^.',''}"}
    emit:
      - {model: '{CLASS}', orm: spring-data-mongodb}
      - {declared-table: '{TABLE|text or not TABLE and default}', model: '{CLASS}', orm: spring-data-mongodb}
      - &mongodb {schema-engine: mongodb}

  # The default name has the namespace in front. Below a parent or in several modules it is not known.
  - id: mongoid/documents
    languages: [ruby]
    mentions: 'Mongoid::Document'
    call:
      name: include
      args: {'*': Mongoid.Document}
      class:
        name: $CLASS
        modifier: class
        all:
          - {optional: true, any: [{inside: {class: {name: $SPACE}}}, {on: $SPACE}]}
          - optional: true
            as: $UNCLEAR
            any:
              - base: $PARENT
              - {on: $ON, inside: &module {class: {name: $MODULE}}}
              - inside: {class: {any: [{on: $ON}, {inside: *module}]}}
          - {optional: true, has: {call: {name: store_in, args: {collection: $TABLE}}}}
          - {optional: true, has: {call: {name: embedded_in, as: $EMBEDDED}}}
    let:
      full: "{SPACE|replace:'::','_'|suffix:'_' or ''}{CLASS}"
      default: "{not TABLE and not UNCLEAR and full|rewrite:'table-words'|lower|plural}"
    emit:
      - {model: '{CLASS}', orm: mongoid}
      - {declared-table: '{TABLE|text or default}', unless: '{EMBEDDED}', model: '{CLASS}', orm: mongoid}
      - *mongodb

  - id: beanie/documents
    languages: [python]
    mentions: '\b(from|import) beanie\b'
    class:
      name: $CLASS
      base: {as: $BASE, name: $BASE_NAME}
      all:
        - {optional: true, has: {field: {class: {name: Settings}, name: name, value: $TABLE}}}
    emit:
      - {beanie-class: '{CLASS}', table: '{TABLE|text or TABLE|ref}'}
      - &base {python-base: '{BASE_NAME}', of: '{CLASS}', ref: '{BASE|ref}', path: '{BASE}'}

  - id: mongoengine/documents
    languages: [python]
    mentions: 'mongoengine|\(db\.Document\)'
    class:
      name: $CLASS
      base: {as: $BASE, name: $BASE_NAME}
      all:
        - optional: true
          field:
            name: meta
            value:
              any:
                - {kind: object, keys: &meta {collection: '$TABLE?', abstract: {optional: true, is: 'True', as: $ABSTRACT}}}
                - call: {name: dict, args: *meta}
    emit:
      - {mongoengine-class: '{CLASS}', abstract: '{ABSTRACT}', table: '{TABLE|text or TABLE|ref}'}
      - *base

  - id: firestore/rules
    files: ['**/firestore.rules']
    language: javascript
    regex: '^[ \t]*match\s+(?<path>/\S+)'
    unless: {path: '/databases/\{\w+\}/documents'}
    emit:
      - {declared-table: '{path|match:''/([\w-]+)/\{''|not:''databases''}', orm: firestore, authority: source}
      - {schema-engine: firestore}

links:
  # Beanie has no abstract documents, so only its name tells a base that names no collection.
  - id: beanie/collections
    from: beanie-class
    join: {as: root, kind: python-base, on: &own {of: '{value}'}, where: {root.value: Document, root.library: '|beanie'}, in: file}
    if: table or not value|keep:'^Base[A-Z]|Base$'
    emit:
      - {model: '{value}', orm: beanie}
      - {declared-table: '{table or value}', model: '{value}', orm: beanie}
      - *mongodb

  - id: mongoengine/candidates
    from: mongoengine-class
    join:
      - {as: base, kind: python-base, on: *own, in: file, take: list}
      - as: root
        kind: python-base
        on: *own
        # `db` is Flask's extension, wherever it is made.
        where: {root.path: '(\w*mongoengine\.(.*\.)?|(.*\.)?db\.)?(Dynamic)?Document'}
        in: file
        take: optional
    emit:
      orm-class: '{value}'
      family: mongoengine
      bases: "{base.value|join:' '}"
      orm: "{root.value and 'mongoengine'}"
      abstract: '{abstract}'
      table: '{table}'

  # A document below a concrete one is stored in its parent's collection.
  - id: mongoengine/collections
    from: orm-class
    where: {orm: mongoengine}
    unless: {abstract: '.+'}
    let: {default: "{value|replace:'([A-Z])','_${1}'|replace:'^_',''|lower}"}
    emit:
      - {model: '{value}', orm: mongoengine}
      - {declared-table: '{table or inherited or default}', unless: '{derived}', model: '{value}', orm: mongoengine}
      - *mongodb

tests:
  - name: mongodb-mappers
    files:
      Parcel.java: |
        import org.springframework.data.mongodb.core.mapping.Document;
        @Document(collection = "parcels") public class Parcel {}
        @Document
        class OrderLine {}
      app/models/depot.rb: |
        class Depot
          include Mongoid::Document
        end
        class Shelf
          include Mongoid::Document
          embedded_in :depot
        end
      buyers.py: |
        from beanie import Document
        class Buyer(Document):
            class Settings:
                name = "customers"
        class Address(BaseModel):
            street: str
      trucks.py: |
        from mongoengine import Document, EmbeddedDocument
        class FuelCard(Document):
            number = StringField()
        class Wheel(EmbeddedDocument):
            size = IntField()
    expect:
      facts: {table: [parcels, orderLine, depots, customers, fuel_card]}
      no_facts: {table: [shelves, Buyer, Address, wheel]}
      databases: [{engine: mongodb, confidence: directional}]
  - name: collections-in-security-rules
    files:
      firestore.rules: |
        service cloud.firestore {
          match /databases/{database}/documents {
            match /shops/{shop}/orders/{order} { allow read; }
            // match /drafts/{draft} { allow read; }
            match /{document=**} { allow read: if false; }
          }
        }
    expect:
      facts: {table: [shops, orders]}
      no_facts: {table: [databases, documents, drafts]}
      databases: [{engine: firestore, orm: null, source_of_truth: firestore.rules, confidence: directional}]
  - name: documents-by-their-definitions
    files:
      trucks.py: |
        import mongoengine as me
        from docx import Document
        class Stamped(me.Document):
            meta = {"abstract": True}
        class Truck(Stamped):
            meta = {"allow_inheritance": True, "collection": "fleet"}
        class Tanker(Truck):
            pass
        class Letter(Document):
            pass
      trailers.py: |
        from extensions import db
        class Owned(db.Document):
            meta = dict(abstract=True)
        class Trailer(Owned):
            pass
      depot.rb: |
        module Fleet
          class Depot
            include Mongoid::Document
            store_in collection: "yards"
          end
          class Ramp
            include Mongoid::Document
          end
        end
    expect:
      matches: ['model:Truck[table=fleet]', 'model:Tanker', 'model:Trailer[table=trailer]', 'model:Depot[table=yards]']
      facts: {table: [fleet_ramps]}
      no_facts: {table: [stamped, owned, tanker, letter, ramps], model: [Letter, Fleet]}
