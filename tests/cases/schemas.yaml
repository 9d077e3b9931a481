# yaml-language-server: $schema=../../docs/pack.schema.json
# Tables and models.
tests:
  - name: prisma-table-is-the-model-name
    why: Prisma neither pluralises nor lowercases; only the double-at map renames a table; the engine is the datasource's provider.
    files:
      package.json: '{"dependencies": {"@prisma/client": "^6.5.0"}, "devDependencies": {"prisma": "^6.5.0"}}'
      db.js: "const { PrismaClient } = require('@prisma/client');\nmodule.exports = new PrismaClient();\n"
      prisma/schema.prisma: |
        generator client {
          provider = "prisma-client-js"
        }
        datasource db {
          provider = "mysql"
          url      = env("DATABASE_URL")
        }
        model Vendor {
          id   Int    @id
          name String @map("trade_name")
        }
        model OrderLine {
          id Int @id
          @@map(name: "order_lines")
        }
        // model Coupon {
        enum Tier {
          FREE
        }
    expect:
      facts: {table: [Vendor, order_lines], model: [Vendor, OrderLine]}
      no_facts: {table: [vendors, OrderLine, trade_name, Tier], model: [Coupon, Tier]}
      databases: [{engine: mysql, orm: prisma, source_of_truth: prisma/schema.prisma, confidence: established}]
  - name: prisma-7-schema-folder
    why: The config names a folder that is read recursively, the datasource has no url, and the client is imported from generated code.
    files:
      package.json: '{"type": "module", "dependencies": {"@prisma/client": "^7.1.0", "@prisma/adapter-pg": "^7.1.0"}, "devDependencies": {"prisma": "^7.1.0"}}'
      prisma.config.ts: |
        import { defineConfig } from 'prisma/config';
        export default defineConfig({ schema: 'db', datasource: { url: process.env.DATABASE_URL } });
      db/schema.prisma: |
        generator client {
          provider = "prisma-client"
          output   = "../src/generated"
        }
        datasource db {
          provider = "postgresql"
        }
      db/models/billing.prisma: |
        model Invoice {
          id Int @id
          @@map("invoices")
        }
      src/db.ts: |
        import { PrismaPg } from '@prisma/adapter-pg';
        import { PrismaClient } from './generated/client';
        export const db = new PrismaClient({ adapter: new PrismaPg({ connectionString: process.env.DATABASE_URL }) });
    expect:
      project: {orm: prisma}
      majors: {prisma: 7}
      facts: {table: [invoices], model: [Invoice]}
      databases: [{engine: postgres, orm: prisma, confidence: established}]
  - name: prisma-8-contract
    why: Prisma 8 has no @prisma/client, schema.prisma or datasource block; the target package names the engine.
    files:
      package.json: '{"type": "module", "dependencies": {"@prisma/orm-postgres": "8.0.0-rc.25"}, "devDependencies": {"prisma": "8.0.0-rc.36"}}'
      prisma.config.ts: |
        import { definePrismaConfig } from '@prisma/cli-engine';
        import { defineConfig } from '@prisma/orm-postgres/config';
        export default definePrismaConfig({ orm: defineConfig({ contract: './src/prisma/contract.prisma' }) });
      src/prisma/contract.prisma: |
        // use prisma-8

        model GiftCard {
          id Int @id
        }
      src/prisma/db.ts: |
        import postgres from '@prisma/orm-postgres/runtime';
        import { contractFromJson } from '@prisma/orm-postgres/static';
        import json from './contract.json' with { type: 'json' };
        export const db = postgres({ contract: contractFromJson(json), url: process.env.DATABASE_URL });
    expect:
      project: {orm: prisma}
      facts: {table: [GiftCard], model: [GiftCard]}
      databases: [{engine: postgres, orm: prisma}]
  - name: drizzle-table-creators
    why: A creator rewrites the name, and tables also come from schema objects and casing helpers; the config says where to look.
    files:
      package.json: '{"dependencies": {"drizzle-orm": "1.0.0-rc.6", "pg": "^8.13.0"}, "devDependencies": {"drizzle-kit": "1.0.0-rc.6"}}'
      drizzle.config.ts: |
        import { defineConfig } from 'drizzle-kit';
        export default defineConfig({ dialect: 'postgresql', schema: './src/tables.ts' });
      src/tables.ts: |
        import { pgSchema, pgTableCreator, serial, snakeCase } from 'drizzle-orm/pg-core';
        const define = pgTableCreator((name) => `shop_${name}`);
        export const carts = define('cart', { id: serial('cart_id') });
        export const billing = pgSchema('billing');
        export const bills = billing.table('invoices', { id: serial() });
        export const audit = snakeCase.table('auditLog', { id: serial() });
    expect:
      facts: {table: [shop_cart, invoices, auditLog]}
      no_facts: {table: [cart, carts, cart_id, billing, billing.invoices, audit_log]}
      databases: [{engine: postgres, orm: drizzle, confidence: directional}]
  - name: drizzle-1-newest-snapshot-is-a-diff
    why: 1.0 has a folder per migration and no journal, and its newest snapshot may list only changes.
    files:
      package.json: '{"dependencies": {"drizzle-orm": "1.0.0-rc.6", "pg": "^8.13.0"}, "devDependencies": {"drizzle-kit": "1.0.0-rc.6"}}'
      drizzle.config.ts: |
        import { defineConfig } from 'drizzle-kit';
        export default defineConfig({ dialect: 'postgresql', schema: './schema.ts' });
      schema.ts: |
        import { pgTable } from 'drizzle-orm/pg-core';
        export const orders = pgTable('orders', {});
      drizzle/20261101090000_init/migration.sql: |
        CREATE TABLE "orders" ();
        --> statement-breakpoint
        CREATE TABLE "coupons" ();
      drizzle/20261101090000_init/snapshot.json: |
        {"type": "base", "version": "10", "dialect": "postgres", "id": "a", "prevIds": ["00000000-0000-0000-0000-000000000000"],
         "ddl": [{"schema": "public", "name": "orders", "entityType": "tables"}, {"schema": "public", "name": "coupons", "entityType": "tables"}]}
      drizzle/20261202090000_trim/migration.sql: 'DROP TABLE "coupons";'
      drizzle/20261202090000_trim/snapshot.json: |
        {"type": "diff", "version": "10", "dialect": "postgres", "id": "b", "prevIds": ["a"],
         "deltas": [{"op": "drop", "key": "tables\u0000[\"public\",\"coupons\"]"}]}
    expect:
      facts: {table: [orders]}
      no_facts: {table: [coupons]}
      databases: [{engine: postgres, orm: drizzle, confidence: established}]
  - name: cloudflare-config-with-d1
    why: A Worker may have cloudflare.config.ts and no Wrangler file; its D1 binding is a function call.
    files:
      package.json: '{"type": "module", "scripts": {"deploy": "cf deploy"}, "devDependencies": {"cf": "^1.0.0-beta.10"}}'
      cloudflare.config.ts: |
        import { bindings, defineConfig } from 'cf/config';
        export default defineConfig({
          worker: { name: 'shop', compatibilityDate: '2026-11-01', entrypoint: 'src/index.js', env: { DB: bindings.d1({ name: 'shop' }) } },
        });
      src/index.js: "export default { fetch: async (req, env) => Response.json(await env.DB.prepare('SELECT 1').all()) };\n"
    expect:
      project: {deploy_target: cloudflare-workers}
      databases: [{engine: sqlite}]
  - name: alembic-revision-order-and-downgrade
    why: Order comes from down_revision, not file names; downgrade must be skipped; pyproject.toml can replace alembic.ini.
    files:
      pyproject.toml: |
        [project]
        name = "shop"
        version = "0.1.0"
        dependencies = ["SQLAlchemy>=2", "alembic>=1.16"]
        [tool.alembic]
        script_location = "%(here)s/db/changes"
      db/changes/versions/f9_first.py: |
        import sqlalchemy as sa
        from alembic import op
        revision = "f9"
        down_revision = None
        def upgrade():
            op.create_table("vendors", sa.Column("id", sa.Integer))
            op.create_table("coupons", sa.Column("id", sa.Integer))
        def downgrade():
            op.drop_table("coupons")
            op.drop_table("vendors")
      db/changes/versions/a1_second.py: |
        import sqlalchemy as sa
        from alembic import op
        revision: str = "a1"
        down_revision: str | None = "f9"
        def upgrade() -> None:
            op.rename_table("vendors", "sellers")
            op.drop_table("coupons")
        def downgrade() -> None:
            op.create_table("coupons", sa.Column("id", sa.Integer))
            op.rename_table("sellers", "vendors")
    expect:
      project: {orm: sqlalchemy}
      facts: {table: [sellers]}
      no_facts: {table: [vendors, coupons]}
  - name: django-default-table-names
    why: The default is the app label plus the lowercased class name; abstract and proxy models have no table; postgis is Postgres.
    files:
      requirements.txt: "Django>=5.2\npsycopg[binary]\n"
      config/settings.py: |
        INSTALLED_APPS = ["apps.store"]
        DATABASES = {"default": {"ENGINE": "django.contrib.gis.db.backends.postgis", "NAME": "shop"}}
      apps/store/__init__.py: ''
      apps/store/models.py: |
        from django.db import models
        class Stamped(models.Model):
            class Meta:
                abstract = True
        class OrderItem(Stamped):
            pass
        class GiftItem(OrderItem):
            class Meta:
                proxy = True
        class Seller(models.Model):
            class Meta:
                db_table = "merchants"
    expect:
      facts: {table: [store_orderitem, merchants], model: [OrderItem, Seller]}
      no_facts: {table: [store_stamped, store_giftitem, store_seller, store_order_item]}
      databases: [{engine: postgres, orm: django-orm, confidence: directional}]
  - name: rails-structure-sql-beats-stale-schema-rb
    why: With the sql schema format Rails ignores schema.rb; dumped names carry their schema.
    files:
      Gemfile: "source 'https://rubygems.org'\ngem 'rails', '~> 8.0'\ngem 'pg'\n"
      config/application.rb: |
        require "rails/all"
        module Shop
          class Application < Rails::Application
            config.active_record.schema_format = :sql
          end
        end
      config/database.yml: "production:\n  adapter: postgresql\n  database: shop\n"
      db/structure.sql: |
        -- Name: sellers; Type: TABLE; Schema: public; Owner: -
        CREATE TABLE public.sellers (id bigint NOT NULL);
        CREATE TABLE billing."order" (id bigint NOT NULL);
      db/schema.rb: |
        ActiveRecord::Schema[7.0].define(version: 2022_01_01_000000) do
          create_table "vendors", force: :cascade do |t|
          end
        end
    expect:
      facts: {table: [sellers, order]}
      no_facts: {table: [vendors, public.sellers, public]}
      databases: [{engine: postgres, orm: active-record, source_of_truth: db/structure.sql, confidence: established}]
  - name: laravel-lists-every-driver
    why: The stock config lists every engine, so only the selected connection counts; down() must be skipped.
    files:
      composer.json: '{"require": {"laravel/framework": "^12.0"}}'
      .env.example: "DB_CONNECTION=pgsql\n"
      config/database.php: |
        <?php
        return [
            'default' => env('DB_CONNECTION', 'sqlite'),
            'connections' => [
                'sqlite' => ['driver' => 'sqlite'],
                'mysql' => ['driver' => 'mysql'],
                'pgsql' => ['driver' => 'pgsql'],
            ],
        ];
      app/Models/Order.php: |
        <?php
        namespace App\Models;
        use Illuminate\Database\Eloquent\Model;
        class Order extends Model {}
      database/migrations/2026_01_01_000000_create_orders.php: |
        <?php
        use Illuminate\Database\Migrations\Migration;
        use Illuminate\Support\Facades\Schema;
        return new class extends Migration {
            public function up(): void { Schema::create('orders', fn ($table) => $table->id()); }
            public function down(): void { Schema::dropIfExists('orders'); }
        };
    expect:
      facts: {table: [orders], model: [Order]}
      not_asserted: [mysql, sqlite]
      databases: [{engine: postgres, orm: eloquent}]
