# yaml-language-server: $schema=../../docs/pack.schema.json
# Eloquent's models and their tables. The default name is the class in snake case, with its last word in the plural.
defaults:
  languages: [php]
  roles: [source]
  mentions: 'Illuminate\\(Database\\Eloquent|Foundation\\Auth\\User)|namespace [\w\\]*\\Models\b|extends [\w\\]*Model\b'
  emit:
    model: {orm: eloquent}
    declared-table: {orm: eloquent}

kinds:
  eloquent-class:
    about: A class that may be a model.
    private: true
    attrs:
      base: the class that it extends, as written
      ref: a reference to that
      abstract: it has no instances
      table: the table that it names
      computed: it overrides `getTable`
  eloquent-relation:
    about: The class on the other side of a `belongsToMany`.
    private: true
    attrs:
      table: its pivot table, if it is given

rewrites:
  # Every capital starts a word: SMSLog is s_m_s_log once lowered.
  laravel-words:
    - ['\B([A-Z])', '_${1}']
  # Laravel inflects the last word alone, with Doctrine's English rules. First the words that stay as they are.
  laravel-plural:
    - - |-
        (?x) (^|_) (
          [a-z]+ware | [a-z]*media | advice|aircraft|art|audio|baggage|butter|clothing|coal|compensation|cotton|data|debris
          | education|emoji|equipment|evidence|feedback|flour|food|furniture|gold|homework|impatience|information|jedi|kin
          | knowledge|leather|love|luggage|management|metadata|money|music|nutrition|offspring|oil|patience|people|pokemon
          | police|polish|progress|rain|recommended|related|research|rice|sand|silk|soap|spam|staff|sugar|talent|toothpaste
          | traffic|travel|trivia|vinegar|weather|wheat|wood|wool
          | bison|bream|buffalo|carp|cattle|cod|deer|djinn|eland|elk|fish|flounder|mackerel|moose|plankton|salmon|sheep|swine
          | trout|tuna|whiting|wildebeest | cantus|chassis|coitus|coreopsis|nexus|us | maltese|portuguese
        ) $
      - '${1}${2}'
    - ['(^|_)(blouse|cafe|gulf|human|safe|turf)$', '${1}${2}s']
    - ['(^|_)(atlas|canvas|domino|echo|gas|iris|lens|motto|tornado)$', '${1}${2}es']
    - ['(^|_)(chateau|niveau|plateau)$', '${1}${2}x']
    - ['(^|_)(lea|loa|thie)f$', '${1}${2}ves']
    - ['(^|_)(curricul|memorand)um$', '${1}${2}a']
    - ['(^|_)genus$', '${1}genera']
    - ['(^|_)goose$', '${1}geese']
    - ['(^|_)tooth$', '${1}teeth']
    - ['(^|_)larva$', '${1}larvae']
    - ['(^|_)ox$', '${1}oxen']
    # Then the endings.
    - ['quiz$', 'quizzes']
    - ['([lm])ouse$', '${1}ice']
    - ['(ind|matr|vert)[ei]x$', '${1}ices']
    - ['(qu|[^aeiouy_])y$', '${1}ies']
    - ['([^f_])fe$', '${1}ves']
    - ['([lr])f$', '${1}ves']
    - ['(s|ax|test)is$', '${1}es']
    - ['([it])um$', '${1}a']
    - ['(criteri|tax)on$', '${1}a']
    - ['person$', 'people']
    - ['man$', 'men']
    - ['child$', 'children']
    - ['foot$', 'feet']
    - ['(alumn|bacill|cact|foc|fung|nucle|radi|stimul|syllab|termin|vir)us$', '${1}i']
    - ['(alias|buffalo|hero|potato|tomato|volcano|[cs]h|[su]s|x)$', '${1}es']
    - ['s?$', 's']

extractors:
  - id: eloquent/classes
    replaces: [eloquent/bases]
    exclude: &migrations ['**/migrations/**']
    gate: extends
    class:
      name: $CLASS
      superclass: $BASE
      all:
        - {optional: true, modifier: abstract, as: $ABSTRACT}
        - {optional: true, function: {name: getTable, as: $COMPUTED}}
        - optional: true
          any:
            - function: {name: getTable, returns: {kind: string, as: $TABLE}}
            - field: {name: table, value: $TABLE}
            - field: {name: collection, value: {kind: string, as: $TABLE}}
            - decorator: {name: Table, args: {0|name: $TABLE}}
    emit:
      {eloquent-class: '{CLASS}', base: '{BASE}', ref: '{BASE|ref}', abstract: "{ABSTRACT and 'true'}", table: '{TABLE|text}',
       computed: "{COMPUTED and 'getTable'}"}

  - id: eloquent/relations
    exclude: *migrations
    call: {on: this, name: belongsToMany, args: {0|related: {name: class, on: $OTHER}, 1|table: '$TABLE?'}}
    emit: {eloquent-relation: '{OTHER|name}', table: '{TABLE|text}'}

links:
  # An import says what a base is, whatever its alias. Without one, only its name can.
  - id: eloquent/ancestry
    replaces: [eloquent/roots]
    from: eloquent-class
    let:
      class: '{ref|origin or base}'
      pivot: '{class|keep:''(^|Relations\W)(Morph)?Pivot$'' and ''pivot''}'
      model: '{class|keep:''Eloquent\WModel$|Foundation\WAuth\WUser$|^\W?Eloquent$|^(Model|Authenticatable)$''}'
    emit:
      orm-class: '{value}'
      family: php
      # A class of Laravel is not the model that may share its name.
      bases: '{class|drop:''^\W?Illuminate\W'' and base|name}'
      orm: "{(pivot or model) and 'eloquent'}"
      abstract: '{abstract}'
      table: '{table}'
      naming: '{computed or pivot}'

  # A subclass inherits a table that is named, and otherwise has one of its own. A pivot's is singular.
  - id: eloquent/tables
    from: orm-class
    where: {orm: eloquent}
    unless: {abstract: '.+'}
    when: &laravel package:{laravel/*,illuminate/*} or config:artisan or config:database/migrations
    join:
      - {as: child, kind: orm-class, on: {bases: '{value}', family: php}, if: child.file != file, take: optional}
      - {as: history, kind: replayed-table, on: {orm: eloquent}, take: optional}
      - as: migrated
        kind: replayed-table
        on: {value: &plural "{value|rewrite:'laravel-words'|lower|rewrite_once:'laravel-plural'}"}
        take: optional
    let:
      plural: *plural
      named: '{table or inherited}'
      default: "{naming == 'pivot' and value|rewrite:'laravel-words'|lower|singular or not naming and plural}"
      # A class that others extend may be only their common base, though it is not declared abstract.
      shared: '{child.value and not named}'
    if: not (shared and history.value and not migrated.value)
    emit:
      - {model: '{value}'}
      - {declared-table: '{named or default}', model: '{value}', implied: '{not named}', guessed: '{shared}'}

  # A relation that nothing calls may outlive its table, so it speaks only where no migration does.
  - id: eloquent/pivot-tables
    from: eloquent-relation
    when: *laravel
    join:
      - {as: history, kind: migration-tool, on: {value: eloquent}, take: none}
      - {as: owner, kind: orm-class, on: {orm: eloquent}, unless: {owner.abstract: '.+'}, in: around}
      - {as: other, kind: orm-class, on: {value: '{value}', orm: eloquent}, take: optional}
    let: {pair: '{owner.value} {other.value}'}
    emit:
      # In place of a plain name there may be a pivot model, or a table with an alias.
      - {declared-table: '{table|expand|keep:''^[\w.]+$''}'}
      - {declared-table: "{pair|rewrite:'laravel-words'|lower|split:' '|sort|join:'_'}", unless: '{table}', implied: 'true'}

tests:
  - name: eloquent-models-and-migrations
    files:
      composer.json: '{"require": {"laravel/framework": "^12.0"}}'
      app/Models/OrderLine.php: "<?php\nnamespace App\\Models;\nclass OrderLine extends Model {}\n"
      app/Models/RoleUser.php: "<?php\nnamespace App\\Models;\nclass RoleUser extends Pivot {}\n"
      app/Models/Seller.php: "<?php\nnamespace App\\Models;\nclass Seller extends Model { protected $table = 'merchants'; }\n"
      app/Models/TopSeller.php: "<?php\nnamespace App\\Models;\nclass TopSeller extends Seller {}\n"
      app/Models/Money.php: "<?php\nnamespace App\\Models;\nclass Money extends Value {}\n"
      database/schema/mysql-schema.sql: "CREATE TABLE `vendors` (`id` bigint);\n"
      database/migrations/2026_01_01_000000_tidy.php: |
        <?php
        return new class extends Migration {
            public function up(): void
            {
                Schema::rename('vendors', 'suppliers');
                Schema::connection('logs')->create('visits', function (Blueprint $table) {});
            }
            public function down(): void
            {
                Schema::dropIfExists('visits');
            }
        };
    expect:
      facts: {table: [order_lines, role_user, merchants, suppliers, visits], model: [OrderLine, TopSeller]}
      no_facts: {table: [sellers, top_sellers, vendors, logs], model: [Money]}
  - name: a-table-in-a-class-constant
    files:
      artisan: ''
      app/Models/Parcel.php: |
        <?php
        namespace App\Models;
        final class Parcel extends Model {
            const TABLE = 'shipments';
            protected $table = self::TABLE;
        }
    expect:
      facts: {table: [shipments]}
      no_facts: {table: [parcels]}
  - name: laravel-plural-rules
    files:
      artisan: ''
      app/Models/All.php: |
        <?php
        namespace App\Models;
        class UserFeedback extends Model {}
        class Firmware extends Model {}
        class Cart extends Model {}
        class Human extends Model {}
        class SalesPerson extends Model {}
        class Campus extends Model {}
        class SMSLog extends Model {}
    expect:
      facts: {table: [user_feedback, firmware, carts, humans, sales_people, campuses, s_m_s_logs]}
      matches: ['model:Cart[table=carts]']
  - name: eloquent-bases-go-by-their-imports
    files:
      artisan: ''
      app/Member.php: |
        <?php
        use Illuminate\Foundation\Auth\User as Account;
        class Member extends Account implements Billable { use Notifiable; }
      app/Models/Record.php: "<?php\nclass Record extends \\Illuminate\\Database\\Eloquent\\Model {}\n"
      app/Models/Parcel.php: "<?php\nnamespace App\\Models;\n#[Table('shipments')]\nclass Parcel extends Record {}\n"
      app/Models/Form.php: "<?php\nnamespace App\\Models;\nuse yii\\base\\Model;\nclass Form extends Model {}\n"
      app/Models/Notification.php: "<?php\nnamespace App\\Models;\nclass Notification extends Model {}\n"
      app/Notifications/Shipped.php: |
        <?php
        use Illuminate\Database\Eloquent\Collection;
        use Illuminate\Notifications\Notification;
        class Shipped extends Notification {}
      app/Models/Shard.php: |
        <?php
        namespace App\Models;
        class Shard extends Model { public function getTable() { return config('shard'); } }
    expect:
      facts: {table: [members, shipments, notifications], model: [Shard]}
      no_facts: {table: [records, forms, shards], model: [Form, Shipped]}
  - name: eloquent-tables-of-relations
    files:
      artisan: ''
      app/Models/All.php: |
        <?php
        namespace App\Models;
        class Role extends Model {}
        class Team extends Model {}
        class User extends Model {
            public function roles() { return $this->belongsToMany(Role::class); }
            public function teams() { return $this->belongsToMany(Team::class, 'memberships'); }
            public function owned() { return $this->belongsToMany(Team::class, Ownership::class); }
        }
    expect:
      facts: {table: [role_user, memberships]}
      no_facts: {table: [team_user, Ownership]}
  - name: eloquent-relations-yield-to-migrations
    files:
      artisan: ''
      database/migrations/2026_01_01_000000_start.php: "<?php\nSchema::create('users', fn ($table) => $table->id());\n"
      app/Models/User.php: |
        <?php
        namespace App\Models;
        class User extends Model {
            public function friends() { return $this->belongsToMany(User::class); }
        }
    expect:
      facts: {table: [users]}
      no_facts: {table: [user_user]}
