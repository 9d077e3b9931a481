# yaml-language-server: $schema=../../docs/pack.schema.json
# GORM's models and their tables. The default name is the plural of the struct's, in snake case.
rewrites:
  go-initialisms:
    - ['(ID|URL|API|UUID)s', '${1}S']

extractors:
  - id: gorm/structs
    languages: [go]
    exclude: &not-models ['**/migrations/**', '**/migration/**', '**/request/**', '**/response/**', '**/dto/**']
    roles: &roles [source, generated]
    when: &declared package:{gorm.io/gorm,github.com/jinzhu/gorm}
    mentions: 'gorm[.:]'
    gate: struct
    regex: '^type\s+(?<name>\w+)\s+struct\s*\{'
    extent: braces
    let:
      # A struct that is there to be embedded has no table.
      base: "{name|keep:'(?i)^base|base(model|entity)?$|^(\\w+_|common|gorm|default|audit|uuid)?model$|^(timestamps?|common)$'}"
      keyed: '{block|keep:''\bgorm\.Model\b|gorm:"(?:[^"]*;)?\s*(?i:primary_?key)''}'
      tagged: '{block|keep:''gorm:"''|keep:''(?m)^\s*I[Dd]\s''}'
    emit:
      - gorm-struct: '{name}'
        keyed: "{keyed|or:tagged|then:'true'}"
        base: "{base|then:'true'}"
        embeds: '{block|match:''(?m)^\s*(?:\w+\.)?(\w+)\s*(?:`.*)?$''|join:'' ''}'
      - {gorm-join: '{block|match:''many2many:(\w+)''}'}

  - id: gorm/table-names
    languages: [go]
    exclude: *not-models
    roles: *roles
    when: *declared
    mentions: 'gorm[.:]'
    gate: 'TableName\('
    regex: '^func\s*\((?:\w+\s+)?\*?(?<name>\w+)\)\s*TableName\(\)\s*string\s*\{\s*(?:return\s+(?<table>[^\n}]+))?'
    emit: {gorm-table-name: '{name}', table: "{table|or:'?'|rewrite:'table-argument'}"}

  - id: gorm/migrated
    languages: [go]
    roles: [source]
    mentions: 'AutoMigrate\('
    regex: '\.AutoMigrate\('
    extent: braces
    emit: {gorm-migrated: '{block|match:''(\w+)(?:\{\}|\)\s*[,)])''}'}

  - id: gorm/naming-strategy
    languages: [go]
    roles: [source]
    mentions: 'SingularTable|TablePrefix'
    regex: '\b(?:(?<singular>SingularTable)(?::\s*|\()true|TablePrefix:\s*(?<prefix>"\w*"|[\w.]+))'
    emit: {gorm-naming: "{singular|then:'singular'|or:'prefix'}", prefix: '{prefix|match:''^"(\w+)"$''}'}

links:
  - id: gorm/tables
    from: gorm-struct
    join:
      - {as: named, kind: gorm-table-name, on: {value: '{value}'}, in: directory, take: optional}
      - {as: migrated, kind: gorm-migrated, on: {value: '{value}'}, take: optional}
      - {as: parent, kind: gorm-struct, on: {value: "{embeds|split:' '}", base: 'true', keyed: 'true'}, take: optional}
      - {as: singular, kind: gorm-naming, on: {value: singular}, take: optional}
      - {as: prefix, kind: gorm-naming, on: {value: prefix}, take: optional}
    let:
      shaped: "{base|then:'-'|or:keyed|or:parent.value|not:'-'}"
      is_model: '{named.value|or:shaped|or:migrated.value}'
      snake: "{value|rewrite:'go-initialisms'|rewrite:'table-words'|lower}"
      plural: '{snake|plural}'
      default: "{prefix.prefix|or:''}{singular.value|then:snake|or:plural}"
    emit:
      - {model: '{value}', if: '{is_model}', orm: gorm}
      - declared-table: '{named.table|or:default}'
        if: '{is_model}'
        implied: "{named.table|or:'true'|is:'true'}"
        orm: gorm
        authority: source
        form: models

  - id: gorm/join-tables
    from: gorm-join
    join:
      - {as: prefix, kind: gorm-naming, on: {value: prefix}, take: optional}
    let: {snake: "{value|keep:'[A-Z]'|rewrite:'table-words'|lower|plural}"}
    emit: {declared-table: "{prefix.prefix|or:''}{snake|or:value}", orm: gorm, authority: source, form: models}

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
  - name: gorm-naming-strategy
    files:
      db.go: |
        package shop

        var config = gorm.Config{NamingStrategy: schema.NamingStrategy{TablePrefix: "t_", SingularTable: true}}

        type User struct{ gorm.Model }
    expect:
      facts: {table: [t_user]}
      no_facts: {table: [users]}
