# yaml-language-server: $schema=../../docs/pack.schema.json
# Models and tables of Bun and XORM.
extractors:
  - id: bun-orm/structs
    languages: [go]
    exclude: &migrations ['**/migrations/**', '**/migration/**']
    roles: [source]
    mentions: 'bun\.BaseModel'
    regex: '^type\s+(?<name>\w+)\s+struct\s*\{\s*bun\.BaseModel\b(?<tag>.*)'
    let:
      table: '{tag|match:''bun:"(?:[^"]*\btable:)?([\w.]+)[,"]''|first}'
      default: "{name|rewrite:'go-initialisms'|rewrite:'table-words'|lower|plural}"
    emit:
      - {model: '{name}', orm: bun-orm}
      - {declared-table: '{table|or:default}', implied: "{table|or:'true'|is:'true'}", orm: bun-orm, authority: source, form: models}

  - id: xorm/structs
    languages: [go]
    exclude: *migrations
    roles: [source]
    mentions: 'xorm:"'
    regex: '^type\s+(?<name>\w+)\s+struct\s*\{'
    extent: braces
    where: {block: '(?s).*xorm:".*'}
    # A struct that extends another is the row of a join.
    emit: {xorm-struct: '{name}', keyed: '{block|keep:''xorm:"[^"]*\b(?i:pk)\b''|drop:''xorm:"extends"''|then:''true''}'}

  - id: xorm/table-names
    languages: [go]
    exclude: *migrations
    roles: [source]
    mentions: 'xorm:"'
    gate: 'TableName\('
    regex: '^func\s*\((?:\w+\s+)?\*?(?<name>\w+)\)\s*TableName\(\)\s*string\s*\{\s*(?:return\s+(?<table>[^\n}]+))?'
    emit: {xorm-table-name: '{name}', table: "{table|or:'?'|rewrite:'table-argument'}"}

links:
  - id: xorm/tables
    from: xorm-struct
    join:
      - {as: named, kind: xorm-table-name, on: {value: '{value}'}, in: directory, take: optional}
    let:
      is_model: '{named.value|or:keyed}'
      default: "{value|rewrite:'table-words'|lower}"
    emit:
      - {model: '{value}', if: '{is_model}', orm: xorm}
      - declared-table: '{named.table|or:default}'
        if: '{is_model}'
        implied: "{named.table|or:'true'|is:'true'}"
        orm: xorm
        authority: source
        form: models

tests:
  - name: bun-models
    files:
      models.go: |
        package shop
        type Buyer struct {
          bun.BaseModel `bun:"table:customers,alias:c"`
        }
        type OrderLine struct {
          bun.BaseModel `bun:"alias:l"`
        }
        type Total struct {
          Sum int `bun:"sum"`
        }
    expect:
      facts: {table: [customers, order_lines], model: [Buyer, OrderLine]}
      no_facts: {table: [buyers, totals, alias, l]}
  - name: xorm-models
    files:
      models.go: |
        package shop
        type OrderLine struct {
          ID int64 `xorm:"pk autoincr"`
        }
        type Buyer struct {
          Name string `xorm:"unique"`
        }
        func (*Buyer) TableName() string { return "customers" }
        type Total struct {
          Sum int `xorm:"sum"`
        }
    expect:
      facts: {table: [order_line, customers], model: [OrderLine, Buyer]}
      no_facts: {table: [buyer, total]}
