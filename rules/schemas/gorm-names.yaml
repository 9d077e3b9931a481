# yaml-language-server: $schema=../../docs/pack.schema.json
# GORM's naming strategy. By default a table's name is the plural of its struct's, in snake case.
defaults:
  languages: [go]
  roles: [source]
  emit: {declared-table: {orm: gorm}}

kinds:
  gorm-default-name:
    about: A name that the strategy makes a table's.
    private: true
    attrs: {model: what is stored there, guessed: it may be only a base, verbatim: it gets nothing but the prefix}
  gorm-join: {about: The name in a `many2many` tag., private: true}
  gorm-naming: {about: 'A setting of the strategy, `singular` or `prefix`.', private: true, attrs: {prefix: its text}}

rewrites:
  # GORM takes each of these for one word, also beside another or with a plural ending.
  go-initialisms:
    - - >-
        (?x)(API|ASCII|CPU|CSS|DNS|EOF|GUID|HTML|HTTP|ID|IP|JSON|[LR]HS|QPS|RAM|RPC|SLA|SMTP|SSH|TLS|TTL
        |UUID|UID?|UR[IL]|UTF8|VM|XML|XSRF|XSS)([A-Z])
      - '${1}_${2}'
    - ['(API|CPU|ID|IP|RPC|SLA|TTL|UI|UR[IL]|VM)s', '${1}S']
  # The plurals of jinzhu/inflection 1.0, which are not always English: `human` gives `humen`, and `leaf` gives `leafs`.
  gorm-plurals:
    - ['^(equipment|fish|information|jeans|[lm]ice|money|oxen|police|rice|sheep)$', '${1}']
    - ['person$', people]
    - ['man$', men]
    - ['child$', children]
    - ['^([lm])ouse$', '${1}ice']
    - ['^ox$', oxen]
    - ['quiz$', quizzes]
    - ['(ind|matr|vert)[ei]x$', '${1}ices']
    - ['(octop|vir)(i|us)$', '${1}i']
    - ['(alias|buffalo|bus|ch|s[hs]|status|tomato|x)$', '${1}es']
    - ['(^ax|^test|s)is$', '${1}es']
    - ['([it])(a|um)$', '${1}a']
    - ['(qu|[^aeiouy])y$', '${1}ies']
    - ['([lr])f$', '${1}ves']
    - ['([^f])fe$', '${1}ves']
    - ['([a-rt-z])$', '${1}s']

extractors:
  - id: gorm/naming-strategy
    gate: 'SingularTable|TablePrefix'
    object: {type: NamingStrategy, keys: {SingularTable: '$SINGULAR?', TablePrefix: '$PREFIX?'}}
    emit:
      - {gorm-naming: singular, if: "{SINGULAR == 'true'}"}
      - {gorm-naming: prefix, prefix: '{PREFIX|text}', if: '{PREFIX}'}

  # The setting of version 1.
  - id: gorm/singular-tables
    roles: [source]
    call: {name: SingularTable, args: {0: 'true'}}
    emit: {gorm-naming: singular}

links:
  # A name with a capital is treated like a struct's.
  - id: gorm/join-tables
    from: gorm-join
    emit: {gorm-default-name: '{value}', verbatim: '{value == value|lower}'}

  # A prefix that is read at run time is taken to be empty.
  - id: gorm/default-names
    from: gorm-default-name
    join:
      - {as: singular, kind: gorm-naming, on: {value: singular}, take: optional}
      - {as: strategy, kind: gorm-naming, on: {value: prefix}, take: optional}
    let:
      snake: "{value|rewrite:'go-initialisms'|rewrite:'table-words'|lower}"
      noun: "{verbatim and value or singular.value and snake or snake|rewrite_once:'gorm-plurals'}"
    emit: {declared-table: "{strategy.prefix|expand or ''}{noun}", model: '{model}', implied: "{model and 'true'}", guessed: '{guessed}'}

tests:
  - name: gorm-naming-strategy
    files:
      db.go: |
        package shop

        var config = gorm.Config{NamingStrategy: schema.NamingStrategy{TablePrefix: "t_", SingularTable: true}}

        type User struct{ gorm.Model }
    expect:
      facts: {table: [t_user]}
      no_facts: {table: [users]}
  - name: gorm-plurals
    files:
      models.go: |
        package shop

        type (
          Human struct{ gorm.Model }
          Leaf struct{ gorm.Model }
          SalesPerson struct{ gorm.Model }
          OrderStatus struct{ gorm.Model }
          Campus struct{ gorm.Model }
          Equipment struct{ gorm.Model }
          GymEquipment struct{ gorm.Model }
          Category struct{ gorm.Model }
          Metadata struct{ gorm.Model }
          LogV2 struct{ gorm.Model }
          APIURL struct{ gorm.Model }
        )
    expect:
      facts:
        table: [humen, leafs, sales_people, order_statuses, campus, equipment, gym_equipments, categories, metadata, log_v2, api_urls]
  - name: gorm-1-singular-tables
    files:
      db.go: |
        package shop

        type User struct{ gorm.Model }

        func setup(db *gorm.DB) { db.SingularTable(true) }
    expect:
      facts: {table: [user]}
