# yaml-language-server: $schema=../../docs/pack.schema.json
# What Laravel's migrations and squashed schemas do to tables.
defaults:
  languages: [php]
  roles: [source]

extractors:
  - id: eloquent/steps
    exclude: &unapplied ['**/seeders/**', '**/seeds/**', '**/stubs/**']
    mentions: &builders 'Schema::|schema\(\)|>schema->'
    gate: '(::|->)\s*(create|drop|dropIfExists|rename)\s*\('
    call:
      on: &builder [{name: [Schema, schema]}, {name: connection, on: Schema}]
      any:
        - {name: create, args: {0|table: $CREATED}}
        - {name: [drop, dropIfExists], args: {0|table: $DROPPED}}
        - {name: rename, args: {0|from: $OLD, 1|to: $NEW}}
    emit:
      - {table-step: '{CREATED|text}', op: create}
      - {table-step: '{DROPPED|text}', op: drop}
      - {table-step: '{OLD|text}', op: rename, to: '{NEW|text}'}
      - {migration-tool: eloquent}

  # The blueprint that `Schema::table` hands to its callback can do the same to the table as a whole.
  - id: eloquent/blueprint-steps
    exclude: *unapplied
    mentions: *builders
    gate: '->\s*(create|drop|dropIfExists|rename)\s*\('
    call:
      on: {kind: name, name: $RECEIVER}
      any:
        - {name: create, as: $CREATE}
        - {name: [drop, dropIfExists], as: $DROP}
        - {name: rename, args: {0|to: $NEW}}
      inside: {on: *builder, name: table, args: {0|table: $TABLE, 1|callback: {params: {0: {name: $BLUEPRINT}}}}}
    if: RECEIVER|name == BLUEPRINT|name
    emit:
      - {table-step: '{TABLE|text}', op: "{CREATE and 'create' or DROP and 'drop' or 'rename'}", to: '{NEW|text}'}
      - {migration-tool: eloquent}

  # A squashed schema is loaded before the migrations that remain.
  - id: eloquent/squashed-schema
    files: ['**/database/schema/*-schema.sql']
    exclude: ['**/testing-schema.sql']
    roles: [source, generated]
    emit: {migration-tool: eloquent, series: "{file|replace:'schema/[^/]+$','migrations/0'}", order: '0'}

tests:
  - name: laravel-steps-inside-a-blueprint
    files:
      database/migrations/2026_01_01_000000_start.php: |
        <?php
        return new class extends Migration {
            public function up(): void {
                Schema::create('vendors', fn (Blueprint $table) => $table->id());
                Schema::create('drafts', fn (Blueprint $table) => $table->id());
                Schema::create('parcels', fn (Blueprint $table) => $table->id());
                Schema::table('vendors', function (Blueprint $table) { $table->rename('sellers'); });
                Schema::table('drafts', fn ($blueprint) => $blueprint->drop());
                Schema::table('parcels', function (Blueprint $table) use ($disk) {
                    $table->dropColumn('note');
                    $disk->rename('archive');
                });
            }
            public function down(): void {
                Schema::table('sellers', function (Blueprint $table) { $table->rename('vendors'); });
            }
        };
    expect:
      facts: {table: [sellers, parcels]}
      no_facts: {table: [vendors, drafts, archive]}
