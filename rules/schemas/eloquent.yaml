# yaml-language-server: $schema=../../docs/pack.schema.json
# Eloquent's models, and Laravel's migrations and squashed schemas.
extractors:
  - id: eloquent/classes
    languages: [php]
    exclude: ['**/migrations/**']
    roles: [source]
    mentions: 'Illuminate\\(Database\\Eloquent|Foundation\\Auth\\User)|namespace [\w\\]*\\Models\b'
    regex: |-
      (?x) (?: \#\[Table\(\s* (?:name:\s*)? (?<attribute>["'][\w.]+["']) [^\n]*\n (?:\s*\#\[[^\n]*\n)* )?
      ^[\x20\t]* (?:<\?php\s+)? (?:final\s+|(?<abstract>abstract\s+))? class \s+ (?<name>\w+) \s+ extends \s+ (?<base>[\w\\]+) [^{]* \{
    extent: braces
    let:
      parent: '{base|replace:''.*\\'',''''}'
    emit:
      orm-class: '{name}'
      family: php
      bases: '{parent}'
      orm: "{parent|keep:'^(Model|Eloquent|EloquentModel|Authenticatable|Pivot|MorphPivot)$'|then:'eloquent'}"
      abstract: "{name|keep:'^(Base|Abstract)?Model$'|or:abstract|then:'true'}"
      table: '{block|match:''\b(?:protected|public)\s+(?:\??string\s+)?\$(?:table|collection)\s*=\s*([^;]+)''|first|or:attribute|rewrite:''table-argument''}'
      naming: '{block|match:''function (getTable)\(''|first|or:parent|keep:''getTable|Pivot$''}'

  - id: eloquent/steps
    languages: [php]
    exclude: ['**/seeders/**', '**/seeds/**', '**/stubs/**']
    roles: [source]
    mentions: 'Schema::|schema\(\)|>schema->'
    regex: |-
      (?x) (?: \bSchema:: (?:connection\([^;{]*?\)\s*->)? | \bschema(?:\(\))?\s*-> )
      (?<op>create|drop|rename) (?:IfExists)? \(\s* (?<name>[^,()]+) (?:,\s*(?<to>[^,()]+)\)|[,)])
    emit:
      - {table-step: "{name|rewrite:'table-argument'}", op: '{op}', to: "{op|is:'rename'|then:to|rewrite:'table-argument'}"}
      - {migration-tool: eloquent}

  # A squashed schema is loaded before the migrations that remain.
  - id: eloquent/squashed-schema
    files: ['**/database/schema/*-schema.sql']
    exclude: ['**/testing-schema.sql']
    roles: [source, generated]
    emit: {migration-tool: eloquent, series: "{file|replace:'schema/[^/]+$','migrations/0'}", order: '0'}

links:
  # A subclass inherits an explicit table, and otherwise has one of its own. A pivot's is singular.
  - id: eloquent/tables
    from: orm-class
    where: {orm: eloquent}
    unless: {abstract: '.+'}
    when: package:{laravel/*,illuminate/*} or config:artisan or config:database/migrations
    let:
      singular: "{value|replace:'(.)([A-Z])','${1}_${2}'|replace:'([A-Z])([A-Z])','${1}_${2}'|lower}"
      plural: '{singular|plural}'
      default: "{naming|then:singular|or:plural}"
      explicit: '{table|or:inherited}'
    emit:
      - {model: '{value}', orm: eloquent}
      - declared-table: '{explicit|or:default}'
        unless: "{explicit|or:naming|is:'getTable'}"
        implied: "{explicit|or:'true'|is:'true'}"
        orm: eloquent
        authority: source
        form: models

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
