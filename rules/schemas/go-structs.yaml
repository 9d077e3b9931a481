# yaml-language-server: $schema=../../docs/pack.schema.json
# Models and tables of Bun and XORM.
defaults:
  languages: [go]
  roles: [source]

kinds:
  xorm-field:
    about: A field with an `xorm` tag, by the name of its struct.
    private: true
    attrs:
      key: '`pk` for a primary key'
      extends: it holds the columns of another struct
  xorm-table-name:
    about: A type with a TableName method.
    private: true
    attrs:
      table: what that returns
  xorm-gonic:
    about: The mapper that keeps initialisms together is in use.
    private: true

rewrites:
  # XORM's default mapper starts a word at every capital.
  xorm-words:
    - ['\B([A-Z])', '_${1}']

extractors:
  - id: bun-orm/structs
    exclude: &migrations ['**/migrations/**', '**/migration/**']
    mentions: 'bun\.BaseModel'
    class: {name: $STRUCT, field: {type: bun.BaseModel, value: '$TAG?'}}
    let:
      options: '{TAG|text|match:''\bbun:"([^"]*)"''}'
      table: "{options|split:','|match:'^table:(.+)'|first or options|match:'^([^:,]+)(?:,|$)'}"
    emit:
      - {model: '{STRUCT}', orm: bun-orm}
      - declared-table: "{table or STRUCT|rewrite:'table-words'|lower|rewrite_once:'gorm-plurals'}"
        model: '{STRUCT}'
        implied: '{not table}'
        orm: bun-orm

  - id: xorm/structs
    exclude: *migrations
    mentions: 'xorm:"'
    class: {name: $STRUCT, field: {value: $TAG}}
    let: {options: '{TAG|text|match:''\bxorm:"([^"]*)"''|lower}'}
    if: options
    emit: {xorm-field: '{STRUCT}', key: "{options|split:'\\s+'|is:'pk'|first}", extends: "{options == 'extends'}"}

  - id: xorm/table-names
    exclude: *migrations
    mentions: 'xorm:"'
    gate: 'TableName\('
    function: {name: TableName, class: {name: $STRUCT}, returns: '$TABLE?'}
    emit: {xorm-table-name: '{STRUCT}', table: '{TABLE|text}'}

  - id: xorm/mappers
    gate: GonicMapper
    call: {name: [SetMapper, SetTableMapper], args: {0: {name: [GonicMapper, LintGonicMapper]}}}
    emit: {xorm-gonic: gonic}

links:
  - id: xorm/tables
    from: xorm-field
    join:
      - {as: key, kind: xorm-field, on: {value: '{value}', key: pk}, in: file, take: optional}
      - {as: joined, kind: xorm-field, on: {value: '{value}', extends: 'true'}, in: file, take: optional}
      - {as: named, kind: xorm-table-name, on: {value: '{value}'}, in: directory, take: optional}
      - {as: gonic, kind: xorm-gonic, take: optional}
    let:
      # A struct that extends another is the row of a join.
      stored: '{named.value or key.value and not joined.value}'
      words: "{gonic.value and value|rewrite:'table-words' or value|rewrite:'xorm-words'}"
    emit:
      - {model: '{value}', if: '{stored}', orm: xorm}
      - {declared-table: '{named.table}', model: '{value}', orm: xorm}
      - {declared-table: '{words|lower}', if: '{stored and not named.value}', model: '{value}', implied: 'true', orm: xorm}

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
  - name: xorm-default-mapper
    files:
      models.go: &key |
        package shop
        type APIKey struct {
          ID int64 `xorm:"pk"`
        }
        type Row struct {
          ID     int64 `xorm:"pk"`
          APIKey `xorm:"extends"`
        }
    expect:
      facts: {table: [a_p_i_key]}
      no_facts: {table: [row]}
  - name: xorm-gonic-mapper
    files:
      models.go: *key
      db.go: "package shop\nfunc setup(x *xorm.Engine) { x.SetMapper(names.GonicMapper{}) }\n"
    expect:
      matches: ['model:APIKey[table=api_key]']
