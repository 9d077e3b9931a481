# yaml-language-server: $schema=../../docs/pack.schema.json
# Which Go structs are GORM's models. gorm-names.yaml names the tables that the code does not.
defaults:
  languages: [go]
  roles: [source, generated]
  emit:
    model: {orm: gorm}
    declared-table: {orm: gorm}

kinds:
  gorm-struct:
    about: A struct that may be a model.
    private: true
    attrs:
      keyed: it has a primary key, its own or from a base
      tagged: a field has a `gorm` tag
      data: it has a field besides its key and timestamps
      embedded: another struct embeds it
      stored: it has a TableName method or is migrated
      queried: a query names it as its model
      base: it is there to be embedded
  gorm-field:
    about: A field, by the name of its struct.
    private: true
    attrs:
      key: it is marked as a primary key, or is gorm.Model
      id: it is called ID, which makes it the key of a model
      tagged: it has a `gorm` tag
      data: it is no key or timestamp
  gorm-embedding:
    about: A struct that another embeds.
    private: true
    attrs: {by: the other}
  gorm-table-name:
    about: A type with a TableName method.
    private: true
    attrs: {table: what that returns}
  gorm-migrated: {about: A type that is given to AutoMigrate., private: true}
  gorm-migrated-list: {about: A reference to a list whose items are given to AutoMigrate., private: true}
  gorm-listed: {about: A type with an instance in a list., private: true, attrs: {list: a reference to that}}
  gorm-queried: {about: A type that a query names as its model., private: true}

extractors:
  # A model need not mention GORM. The structs of migrations and of an API's payloads often copy a model's tags.
  - id: gorm/structs
    exclude: &not-models ['**/migrations/**', '**/migration/**', '**/request/**', '**/response/**', '**/dto/**']
    when: &declared package:{gorm.io/gorm,github.com/jinzhu/gorm}
    mentions: &gorm 'gorm[.:]'
    gate: &struct '\bstruct\b'
    class: {name: $STRUCT, not: {inside: {kind: function}}}
    emit: {gorm-struct: '{STRUCT}'}

  - id: gorm/embeddings
    exclude: *not-models
    when: *declared
    mentions: *gorm
    gate: *struct
    class:
      name: $STRUCT
      field:
        type: {name: $TYPE, not: {is: gorm.Model}}
        any: [{not: {name: $FIELD}}, {value: $TAG}]
    if: TYPE != STRUCT and (not TAG or TAG|text|match:'\bgorm:"([^"]*)"'|split:';'|trim|lower|is:'embedded')
    emit: {gorm-embedding: '{TYPE}', by: '{STRUCT}'}

  - id: gorm/fields
    exclude: *not-models
    mentions: *gorm
    gate: *struct
    class:
      name: $STRUCT
      field: {as: $FIELD, name: '$NAME?', value: '$TAG?', all: [{optional: true, type: {is: gorm.Model, as: $MODEL}}]}
    let:
      settings: '{TAG|text|match:''\bgorm:"([^"]*)"''}'
      key: "{MODEL or settings|split:';'|keep:'^\\s*(?i:primary_?key)\\b'|first}"
      id: "{NAME|lower == 'id'}"
      tracked: "{NAME|keep:'^(Created|Updated|Deleted)At$' or settings|keep:'(?i)auto(create|update)time'}"
    emit:
      - gorm-field: '{STRUCT}'
        key: "{key and 'true'}"
        id: '{id}'
        tagged: "{settings and 'true'}"
        data: "{NAME and not (key or id or tracked)}"
      - {gorm-join: "{settings|split:';'|match:'^\\s*many2many:\\s*(\\w+)'}", at: '{FIELD|ref}'}

  - id: gorm/table-names
    exclude: *not-models
    when: *declared
    mentions: *gorm
    gate: 'TableName\('
    function: {name: TableName, class: {name: $STRUCT}, returns: '$TABLE?'}
    emit: {gorm-table-name: '{STRUCT}', table: '{TABLE|text}'}

  - id: gorm/migrated
    roles: [source]
    call: {name: AutoMigrate, args: {'*': &instance [{kind: object, name: $STRUCT}, {name: new, args: {0: {name: $STRUCT}}}]}}
    emit: {gorm-migrated: '{STRUCT}'}

  # AutoMigrate(models...), or one by one in a loop.
  - id: gorm/migrated-lists
    roles: [source]
    call: {name: AutoMigrate, args: {0: {kind: [name, call], as: $GIVEN}}, inside: {loop: {target: $ITEM, value: $LIST}, optional: true}}
    emit: {gorm-migrated-list: '{(GIVEN == ITEM and LIST or GIVEN)|ref}'}

  - id: gorm/lists
    along: true
    when: *declared
    mentions: *gorm
    gate: '\](any|interface\{\})\{'
    object: {type: {types: {0: {}}}, each: *instance}
    emit: {gorm-listed: '{STRUCT}', list: '{match|ref}'}

  - id: gorm/queried
    roles: [source]
    when: *declared
    mentions: *gorm
    gate: '\bModel\('
    call: {name: Model, args: {0: *instance}}
    emit: {gorm-queried: '{STRUCT}'}

links:
  - id: gorm/listed-models
    from: gorm-migrated-list
    join: {as: item, kind: gorm-listed, if: item.list|resolve == value|resolve, in: repo, take: all}
    emit: {gorm-migrated: '{item.value}'}

  - id: gorm/shapes
    from: gorm-struct
    join:
      - {as: fields, kind: gorm-field, on: {value: '{value}'}, in: inside, take: list}
      - {as: outer, kind: gorm-embedding, on: {value: '{value}'}, take: optional}
      - &named {as: named, kind: gorm-table-name, on: {value: '{value}'}, in: directory, take: optional}
      - {as: migrated, kind: gorm-migrated, on: {value: '{value}'}, take: optional}
      - {as: query, kind: gorm-queried, on: {value: '{value}'}, take: optional}
    set:
      queried: "{query.value and 'true'}"
      keyed: '{fields.key|first or fields.id|first and fields.tagged|first}'
      tagged: '{fields.tagged|first}'
      data: '{fields.data|first}'
      embedded: "{outer.value and 'true'}"
      stored: "{(named.value or migrated.value) and 'true'}"

  # Embedding goes both ways: a model embeds its base, and a query's result embeds its model. A base is never
  # used by itself, and either has nothing but a key and timestamps or is embedded by what looks like a model.
  - id: gorm/bases
    from: gorm-struct
    if: embedded and not (stored or queried)
    join:
      - {as: uses, kind: gorm-embedding, on: {value: '{value}'}, take: list}
      - {as: outer, kind: gorm-struct, on: {value: '{uses.by|distinct}'}, take: list}
    set: {base: "{(not data or outer.stored|first or outer.queried|first or outer.tagged|first) and 'true'}"}

  - id: gorm/inherited-keys
    from: gorm-struct
    if: not keyed
    join:
      - {as: inner, kind: gorm-embedding, on: {by: '{value}'}, in: inside, take: list}
      - {as: parent, kind: gorm-struct, on: {value: '{inner.value}', base: 'true', keyed: 'true'}}
    set: {keyed: 'true'}
    repeat: true

  - id: gorm/tables
    from: gorm-struct
    if: stored or keyed and not base
    join:
      - *named
      # An embedded struct's TableName is the outer one's too.
      - {as: inner, kind: gorm-embedding, on: {by: '{value}'}, in: inside, take: list}
      - {as: promoted, kind: gorm-table-name, on: {value: '{inner.value}'}, take: optional}
    let: {unsure: '{embedded and not (stored or queried)}'}
    emit:
      - {model: '{value}', unless: '{unsure}'}
      - {declared-table: '{named.table or not named.value and promoted.table}', model: '{value}'}
      - {gorm-default-name: '{value}', model: '{value}', guessed: '{unsure}', unless: '{named.value or promoted.value}'}

tests:
  - name: gorm-models
    files:
      models.go: |
        package shop

        import "gorm.io/gorm"

        type BaseModel struct {
          ID uint `gorm:"primaryKey"`
        }
        type APIKey struct {
          BaseModel
          Scopes []Scope `gorm:"many2many:key_scopes"`
        }
        type Seller struct{ gorm.Model }
        type Scope struct{ ID uint }
        type SellerResponse struct{ Seller }

        func (Seller) TableName() string { return "merchants" }
        func migrate(db *gorm.DB)        { db.AutoMigrate(&Scope{}) }
    expect:
      facts: {table: [api_keys, key_scopes, merchants, scopes], model: [APIKey, Seller]}
      no_facts: {table: [base_models, sellers, seller_responses]}
  - name: gorm-bases-are-told-by-their-use
    files:
      models.go: |
        package shop

        const ledgerTable = "books"

        type Record struct {
          ID        uint `gorm:"primaryKey"`
          CreatedAt time.Time
        }
        type Owned struct {
          Record
          Owner string
        }
        type Ledger struct{ Owned }
        type Parcel struct {
          Owned
          Kind KnowledgeBase
        }
        type KnowledgeBase struct {
          gorm.Model
          Title string
          Tags  []Tag `gorm:"many2many:BaseTag"`
        }
        type Listing struct{ KnowledgeBase }
        type Shard struct{ gorm.Model }
        type Note struct{ Text string }
        type Audited struct {
          gorm.Model
          Author string
        }
        type Draft struct{ Audited }
        type OldLedger struct{ Ledger }

        func (l *Ledger) TableName() string { return ledgerTable }
        func (s Shard) TableName() string   { return shardFor(s.ID) }
        func migrate(db *gorm.DB)           { db.AutoMigrate(new(Note), &OldLedger{}) }
        func count(db *gorm.DB, n *int64)   { db.Model(&KnowledgeBase{}).Count(n) }
    expect:
      facts: {table: [books, parcels, knowledge_bases, base_tags, notes], model: [Shard]}
      no_facts: {table: [records, owneds, listings, shards, ledgers, auditeds, old_ledgers]}
      matches: ['model:Ledger[table=books]']
  - name: gorm-lists-of-models
    files:
      go.mod: "module example.com/shop\n\nrequire gorm.io/gorm v1.25.0\n"
      model/model.go: |
        package model

        type Cart struct{ ID uint }
        type Tag struct{ ID uint }
        type Event struct{ ID uint }

        var Events = []any{Event{}}

        func All() []any { return []any{&Cart{}} }
      db.go: |
        package shop

        import "example.com/shop/model"

        func migrate(db *gorm.DB) {
          db.AutoMigrate(model.All()...)
          for _, one := range []interface{}{new(model.Tag)} { db.AutoMigrate(one) }
        }
    expect:
      facts: {table: [carts, tags]}
      no_facts: {table: [events]}
