# yaml-language-server: $schema=../../docs/pack.schema.json
# What the migration classes of PHP's frameworks have in common.
defaults:
  languages: [php]
  roles: [source]

extractors:
  - id: php-migrations/rollbacks
    along: true
    function: {name: [down, safeDown]}
    emit: {unapplied-range: rollback}

  # A migration often keeps its table's name in a property.
  - id: php-migrations/members
    along: true
    class:
      all: [{function: {name: [up, safeUp, change]}}]
      field: {name: $NAME, value: {kind: [text, list], as: $VALUE}, not: {modifier: const}}
    emit: {symbol: '{match|ref}.{NAME}', text: '{VALUE|text}'}

tests:
  - name: php-migrations-name-tables-in-members
    files:
      database/migrations/2026_01_01_000000_start.php: |
        <?php
        return new class extends Migration {
            const DEPOTS = 'depots';
            private string $table = 'parcels';
            public function up(): void {
                Schema::create($this->table, fn ($table) => $table->id());
                Schema::create(self::DEPOTS, fn ($table) => $table->id());
            }
            public function down(): void { Schema::drop($this->table); }
        };
    expect:
      facts: {table: [parcels, depots]}
