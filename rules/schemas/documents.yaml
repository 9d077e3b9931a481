# yaml-language-server: $schema=../../docs/pack.schema.json
# Collections of the MongoDB mappers other than Mongoose, and of Firestore's rules.
extractors:
  - id: spring-data-mongodb/documents
    languages: [java, kotlin]
    roles: [source]
    mentions: 'data\.mongodb\.core\.mapping'
    regex: '@Document\b(?<arguments>\([^()]*\))?(?s:.*?)[\s)](?:class|record)\s+(?<name>\w+)'
    let:
      given: '{arguments|match:''(?:\A\(|\b(?:collection|value)\s*=)\s*("[^"]+"|[\w.]+)\s*[,)]''|first|rewrite:''table-argument''}'
      default: "{name|match:'^.'|lower}{name|replace:'^.',''}"
    emit:
      - {model: '{name}', orm: spring-data-mongodb}
      - {declared-table: '{given|or:default}', orm: spring-data-mongodb, authority: source, form: models}
      - &mongodb {schema-engine: mongodb}

  - id: mongoid/documents
    languages: [ruby]
    roles: [source]
    mentions: 'Mongoid::Document'
    regex: '^class\s+(?<name>\w+)[ \t]*$'
    extent: indent
    where: {block: '(?s).*include Mongoid::Document.*'}
    let:
      given: '{block|match:''store_in\W+collection\W+(\w+)''|first}'
      default: "{name|rewrite:'table-words'|lower|plural}"
    emit:
      - {model: '{name}', orm: mongoid}
      - {declared-table: '{given|or:default}', unless: "{block|keep:'embedded_in'}", orm: mongoid, authority: source, form: models}
      - *mongodb

  - id: beanie/documents
    languages: [python]
    roles: [source]
    mentions: '\bfrom beanie\b'
    regex: '^class\s+(?<name>\w+)\((?:[^()]*[\s,])?Document\b[^()]*\):.*'
    extent: indent
    unless: {name: 'Base\w*|\w+Base'}
    let: {given: '{block|match:''class Settings\b(?s:.*?)\bname\s*=\s*([^\s#]+)''|first|rewrite:''table-argument''}'}
    emit:
      - {model: '{name}', orm: beanie}
      - {declared-table: '{given|or:name}', orm: beanie, authority: source, form: models}
      - *mongodb

  - id: mongoengine/documents
    languages: [python]
    roles: [source]
    mentions: 'mongoengine|\(db\.Document\)'
    regex: '^class\s+(?<name>\w+)\((?:[^()]*[\s,.])?(?:Dynamic)?Document\b[^()]*\):.*'
    extent: indent
    unless: {block: '(?s).*abstract.\s*:\s*True.*'}
    let:
      given: '{block|match:''["\x27]collection["\x27]\s*:\s*["\x27]([\w.-]+)''|first}'
      default: "{name|replace:'([A-Z])','_${1}'|replace:'^_',''|lower}"
    emit:
      - {model: '{name}', orm: mongoengine}
      - {declared-table: '{given|or:default}', orm: mongoengine, authority: source, form: models}
      - *mongodb

  - id: firestore/rules
    files: ['**/firestore.rules']
    roles: [source]
    language: javascript
    regex: '^[ \t]*match\s+(?<path>/\S+)'
    unless: {path: '/databases/\{\w+\}/documents'}
    emit:
      - {declared-table: '{path|match:''/([\w-]+)/\{''|not:''databases''}', orm: firestore, authority: source}
      - {schema-engine: firestore}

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
