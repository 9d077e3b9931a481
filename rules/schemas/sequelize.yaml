# yaml-language-server: $schema=../../docs/pack.schema.json
# Sequelize's models and their tables. The default name is the plural of the model's, with its letter case kept.
defaults:
  languages: [javascript, typescript]
  roles: [source]
  when: package:{sequelize,sequelize-typescript,@sequelize/core}
  mentions: '[sS]equelize'
  emit:
    model: {orm: sequelize}
    declared-table: {orm: sequelize}

kinds:
  sequelize-model:
    about: A model, by its class or the name that defines it.
    private: true
    attrs: {options: a reference to the object or function that holds its options, named: its `modelName`}
  sequelize-definition:
    about: A call of `define`, which other libraries have too.
    private: true
    like: sequelize-model
    attrs: {on: a reference to its receiver, evident: the call itself shows that it is Sequelize's}
  sequelize-options:
    about: An object that would change a table's name, if it were a model's options.
    private: true
    attrs: {named: its `modelName`, table: its `tableName`, frozen: its `freezeTableName`, underscored: its `underscored`}
  sequelize-through: {about: The name that a many-to-many association gives its junction., private: true}
  sequelize-default: {about: An option that the connection turns on for every model., private: true}

rewrites:
  # The plurals of the inflection package, which Sequelize uses.
  sequelize-plural:
    # A mass noun stays as it is, but only as the whole name.
    - - |-
        (?ix) ^(?:
          accommodation|adulthood|advertising|advice|aggression|aid|air|aircraft|alcohol|anger|applause|arithmetic
          |assistance|athletics|bacon|baggage|beef|biology|blood|botany|bread|butter|carbon|cardboard|cash|chalk|chaos
          |chess|countryside|crossroads|dancing|deer|dignity|dirt|dust|economics|education|electricity|engineering|enjoyment
          |envy|equipment|ethics|evidence|evolution|fame|fiction|flour|flu|food|fuel|fun|furniture|gallows|garbage|garlic
          |genetics|gold|golf|gossip|gratitude|grief|guilt|gymnastics|happiness|hardware|harm|hate|hatred|health|heat
          |help|homework|honesty|honey|hospitality|housework|humour|hunger|hydrogen|ice|importance|inflation|information
          |innocence|iron|irony|jam|jewelry|judo|karate|knowledge|lack|laughter|lava|leather|leisure|lightning|linguine
          |linguini|linguistics|literature|litter|livestock|logic|loneliness|luck|luggage|macaroni|machinery|magic
          |management|mankind|marble|mathematics|mayonnaise|measles|methane|milk|minus|money|mud|mumps|music|nature|news
          |nitrogen|nonsense|nurture|nutrition|obedience|obesity|oxygen|pasta|patience|physics|poetry|pollution|poverty
          |pride|psychology|publicity|punctuation|quartz|racism|relaxation|reliability|research|respect|revenge|rice|rubbish
          |rum|safety|scenery|seafood|seaside|series|shame|sheep|shopping|sleep|smoke|smoking|snow|soap|software|soil
          |spaghetti|species|steam|stuff|stupidity|sunshine|symmetry|tennis|thirst|thunder|timber|traffic|transportation
          |trust|underwear|unemployment|unity|validity|veal|vegetarianism|vegetation|vengeance|violence|vitality|warmth
          |wealth|weather|welfare|wheat|wildlife|wisdom|yoga|zinc|zoology
        )$
      - '${0}'
    # So does what it takes for a plural.
    - ['(?i)^(?:men|women|feet|teeth|geese|genera)$|^oxen|(?:people|children|[it]a|[lm]ice)$', '${0}']
    - ['(?i)^(m|wom)an$', '${1}en']
    - ['(?i)^ox$', '${0}en']
    - ['(?i)^foot$', feet]
    - ['(?i)^tooth$', teeth]
    - ['(?i)^goose$', geese]
    - ['(?i)^genus$', genera]
    - ['(?i)(pe)rson$', '${1}ople']
    - ['(?i)child$', '${0}ren']
    - ['(?i)([lm])ouse$', '${1}ice']
    - ['(?i)^(criteri)on$|([it])um$', '${1}${2}a']
    - ['(?i)(matr)ix$|(ind|vert)ex$', '${1}${2}ices']
    - ['(?i)(ax|s|test)is$', '${1}es']
    - ['(?i)([lr])f$|([^f])fe$', '${1}${2}ves']
    - ['(?i)(qu|[^aeiouy])y$', '${1}ies']
    - ['(?i)quiz$', '${0}zes']
    - ['(?i)^(?:bonus|summons|whereas)$|(?:alias|bus|campus|canvas|octopus|status|virus|buffalo|potato|tomato|[cs]h|ss|x)$', '${0}es']
    - ['(?i)s?$', s]
  # Every capital starts a word, so APIKeys is a_p_i_keys once lowered.
  sequelize-words:
    - ['[A-Z]', '_${0}']
    - ['^_', '']

extractors:
  - id: sequelize/define
    gate: '\.\s*define\b'
    call:
      name: define
      on: $ON
      args: {0: {kind: text, as: $NAME}, 1: $ATTRIBUTES, 2: &options {optional: true, any: [{callee: $OPTIONS}, {as: $OPTIONS}]}}
      all:
        - optional: true
          as: $EVIDENT
          any:
            - on: sequelize
            - args: {1: {has: [{on: [DataTypes, Sequelize]}, {kind: name, name: [STRING, INTEGER, TEXT]}]}}
    emit: {sequelize-definition: '{NAME|text}', on: '{ON|ref}', evident: "{EVIDENT and 'true'}", options: '{OPTIONS|ref}'}

  # What tells a model's `init` from any other is the connection among its options.
  - id: sequelize/init
    replaces: sequelize/init-in-class
    gate: '\.\s*init\b'
    call:
      name: init
      any:
        - {on: [super, this], class: {name: $CLASS}}
        - {on: {kind: name, name: $CLASS}}
      args: {1: {has: sequelize, all: [*options]}}
    emit: &model {sequelize-model: '{CLASS}', options: '{OPTIONS|ref}'}

  - id: sequelize/decorated
    mentions: 'sequelize-typescript|@sequelize/core'
    gate: '@Table'
    class: {name: $CLASS, decorator: {name: Table, args: {0: *options}}}
    emit: *model

  - id: sequelize/through
    call:
      name: [belongsToMany, BelongsToMany]
      args: {1|through: [{kind: string, as: $NAME}, {keys: {model: {kind: string, as: $NAME}}}]}
    emit: {sequelize-through: '{NAME|text}'}

  - id: sequelize/options
    along: true
    gate: 'tableName|modelName|freezeTableName|underscored'
    object:
      keys: {modelName: '$MODEL?', tableName: '$TABLE?', freezeTableName: '$FROZEN?', underscored: '$UNDERSCORED?'}
    if: MODEL or TABLE or FROZEN or UNDERSCORED
    emit:
      sequelize-options: '{match|ref}'
      named: '{MODEL|text}'
      table: '{TABLE|text}'
      frozen: '{FROZEN}'
      underscored: '{UNDERSCORED}'

  # The connection's options often lie in a configuration object, far from the constructor.
  - id: sequelize/defaults
    object: {key: define, each: {is: true, key: {is: [freezeTableName, underscored], as: $OPTION}}}
    emit: {sequelize-default: '{OPTION|name}'}

  - id: sequelize/json-defaults
    files: ['**/config/*.json']
    languages: []
    gate: 'freezeTableName|underscored'
    lenient: true
    select: $..define.(freezeTableName|underscored)
    if: value == 'true'
    emit: {sequelize-default: '{key}'}

links:
  - id: sequelize/defined-models
    from: sequelize-definition
    if: evident or on|origin|keep:'^@?sequelize\b'
    emit: {sequelize-model: '{value|expand}', copy: true}

  - id: sequelize/model-names
    from: sequelize-model
    join: {as: own, kind: sequelize-options, within: '{options}'}
    set: {named: '{own.named}'}

  # Options that cannot be followed to their end may name another table.
  - id: sequelize/tables
    from: sequelize-model
    join:
      - {as: own, kind: sequelize-options, within: '{options}', take: optional}
      - {as: freeze, kind: sequelize-default, on: {value: freezeTableName}, take: optional}
      - {as: underscore, kind: sequelize-default, on: {value: underscored}, take: optional}
    let:
      name: '{named and named|expand or not named and value}'
      plural: "{name|rewrite_once:'sequelize-plural'}"
      is_frozen: "{own.frozen == 'true' or not own.frozen and freeze.value}"
      is_underscored: "{own.underscored == 'true' or not own.underscored and underscore.value}"
      default: "{is_frozen and name or is_underscored and plural|rewrite:'sequelize-words'|lower or plural}"
      unseen: "{options|resolve|drop:'[.]$' and 'true'}"
    emit:
      - {model: '{value}'}
      - {declared-table: '{own.table or default}', model: '{value}', implied: '{not own.table}', guessed: '{unseen}'}

  # A junction that names no model is a table of exactly that name.
  - id: sequelize/join-tables
    from: sequelize-through
    join:
      - {as: class, kind: sequelize-model, on: {value: '{value}'}, take: none}
      - {as: named, kind: sequelize-model, on: {named: '{value}'}, take: none}
    emit: {declared-table: '{value}', implied: 'true'}

tests:
  - name: sequelize-models
    files:
      package.json: '{"dependencies": {"sequelize": "^6.37.0"}}'
      models/index.js: |
        const Category = sequelize.define('Category', {
          shopId: { type: DataTypes.INTEGER, references: { model: { tableName: 'shops' } } },
        });
        sequelize.define('Audit', { at: DataTypes.DATE }, { freezeTableName: true });
        class OrderLine extends Model {}
        OrderLine.init({ count: DataTypes.INTEGER }, { sequelize, underscored: true });
        class Buyer extends Model {
          static init(sequelize) { super.init({ name: DataTypes.STRING }, { sequelize, tableName: 'customers' }); }
        }
        Buyer.belongsToMany(Category, { through: 'Interests' });
        Sentry.init({ dsn });
        customElements.define('shop-cart', Cart);
      models/dog.ts: |
        import { Model, Table } from 'sequelize-typescript';
        @Table
        export class Dog extends Model {}
    expect:
      facts: {table: [Categories, Audit, order_lines, customers, Interests, Dogs], model: [Category, OrderLine, Buyer, Dog]}
      no_facts: {table: [shops, Audits, Buyers], model: [Sentry, shop-cart]}
  - name: sequelize-frozen-by-default
    files:
      package.json: '{"dependencies": {"sequelize": "^6.37.0"}}'
      db.js: |
        const sequelize = new Sequelize(url, { define: { freezeTableName: true } });
        sequelize.define('user', { name: Sequelize.STRING });
    expect:
      facts: {table: [user]}
      no_facts: {table: [users]}
  - name: sequelize-model-without-column-types
    files:
      package.json: '{"dependencies": {"sequelize": "^6.37.0"}}'
      models.js: "sequelize.define('Category', {})\nagenda.define('cleanup', {})\n"
    expect: {facts: {table: [Categories]}, no_facts: {model: [cleanup]}}
  - name: sequelize-own-plurals
    files:
      models.js: |
        const { Sequelize } = require('sequelize');
        const db = new Sequelize(url);
        db.define('Feedback', columns);
        db.define('Software', columns);
        db.define('UserSoftware', columns);
        db.define('SalesPerson', columns);
        db.define('Chairman', columns);
        db.define('Quota', columns);
        db.define('Status', columns);
        db.define('Settings', columns);
        db.define('APIKey', columns, { underscored: true });
    expect:
      facts: {table: [Feedbacks, Software, UserSoftwares, SalesPeople, Chairmans, Quota, Statuses, Settings, a_p_i_keys]}
      matches: ['model:Feedback[table=Feedbacks]']
  - name: sequelize-options-are-not-columns
    files:
      models.js: |
        module.exports = (sequelize, DataTypes) => {
          sequelize.define('Change', { tableName: DataTypes.STRING });
          const alias = 'Film';
          const config = { tableName: 'movies' };
          sequelize.define(alias, columns, config);
          sequelize.define('Ledger', columns, optionsFor(tenant));
          Film.belongsToMany(Actor, { through: { model: 'Casting', unique: false } });
        };
      shop.js: |
        class Shop extends Model {
          static config(sequelize) { return { sequelize, tableName: 'stores' }; }
        }
        Shop.init(columns, Shop.config(sequelize));
      dog.ts: |
        import { BelongsToMany, Model, Table } from 'sequelize-typescript';
        @Table({ tableName: 'hounds' })
        export class Dog extends Model {
          @BelongsToMany(() => Walker, 'Walks', 'dogId', 'walkerId')
          walkers: Walker[];
        }
    expect:
      facts: {table: [Changes, movies, stores, Casting, hounds, Walks], model: [Film, Ledger]}
      no_facts: {table: [Films, Shops, Ledgers, Dogs]}
  - name: sequelize-model-name
    files:
      models.js: "class Row extends Model {}\nRow.init(columns, { sequelize, modelName: 'receipt' });\n"
    expect: {matches: ['model:Row[table=receipts]']}
  - name: sequelize-defaults-in-json
    files:
      package.json: '{"dependencies": {"sequelize": "^6.37.0"}}'
      config/config.json: '{"production": {"define": {"underscored": true, "freezeTableName": false}}}'
      models.js: "sequelize.define('OrderLine', {});\nsequelize.define('CartLine', {}, { underscored: false });\n"
    expect: {facts: {table: [order_lines, CartLines]}}
