# yaml-language-server: $schema=../../docs/pack.schema.json
# Routes and tables that depend on reading code as its framework does.
tests:
  - name: next-segment-named-like-a-set-aside-folder
    why: Below app/, every folder without a leading underscore is a path segment, also one called third-party or generated.
    files:
      package.json: '{"name": "app", "dependencies": {"next": "15.3.0", "react": "19.0.0"}}'
      app/api/third-party/route.ts: |
        export async function GET() { return new Response() }
      app/api/images/generated/route.ts: |
        export async function GET() { return new Response() }
    expect:
      facts:
        route: [/api/third-party, /api/images/generated]

  - name: symfony-two-trailing-defaults
    why: Every trailing parameter that has a default is optional, not only the last.
    files:
      composer.json: '{"require": {"symfony/framework-bundle": "^7.3", "doctrine/orm": "^3.3"}}'
      src/Controller/ArchiveController.php: |
        <?php
        namespace App\Controller;
        use Symfony\Component\Routing\Attribute\Route;
        class ArchiveController {
          #[Route('/archive/{year}/{page}')]
          public function list(int $year = 2025, int $page = 1) {}
        }
    expect:
      facts:
        route: [/archive, '/archive/:y', '/archive/:y/:p']

  - name: laravel-soft-deletable-resources
    why: '`Route::softDeletableResources` registers the same routes as `Route::resources`.'
    files:
      composer.json: '{"require": {"laravel/framework": "^12.0"}}'
      routes/web.php: |
        <?php
        use Illuminate\Support\Facades\Route;
        Route::softDeletableResources(['notes' => NoteController::class]);
    expect:
      facts:
        route: [/notes, '/notes/:note']

  - name: rails-scope-path-names
    why: '`path_names` on a scope renames the new and edit segments of the resources inside it.'
    files:
      Gemfile: |
        source "https://rubygems.org"
        gem "rails", "~> 8.0"
      config/routes.rb: |
        Rails.application.routes.draw do
          scope path_names: { new: 'nuevo', edit: 'editar' } do
            resources :categories, path: 'categorias'
          end
        end
    expect:
      facts:
        route: [/categorias/nuevo, '/categorias/:id/editar']
      no_facts:
        route: [/categorias/new]

  - name: drf-router-with-path-converters
    why: A router made with `use_regex_path=False` takes path converters such as `<int:shop_id>` in its prefixes.
    files:
      requirements.txt: |
        django==5.2
        djangorestframework==3.16.0
      site1/settings.py: |
        ROOT_URLCONF = 'site1.urls'
      site1/urls.py: |
        from django.urls import path, re_path, include
        from rest_framework import routers, viewsets
        class BookViewSet(viewsets.ModelViewSet):
            pass
        r = routers.SimpleRouter(use_regex_path=False)
        r.register('shops/<int:shop_id>/books', BookViewSet, basename='b')
        urlpatterns = [path('api/', include(r.urls))]
    expect:
      facts:
        route: ['/api/shops/:s/books', '/api/shops/:s/books/:pk']

  - name: spring-properties-profile-document
    why: A `#---` line starts another document of application.properties, which applies only under its profile.
    files:
      pom.xml: |
        <project><parent><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-parent</artifactId><version>3.5.0</version></parent><artifactId>shop</artifactId><dependencies>
        <dependency><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-web</artifactId></dependency>
        </dependencies></project>
      src/main/java/shop/C.java: |
        package shop;
        import org.springframework.web.bind.annotation.*;
        @RestController
        class C {
         @GetMapping("/orders") String list() { return ""; }
        }
      src/main/resources/application.properties: |
        spring.application.name=shop
        #---
        spring.config.activate.on-profile=staging
        server.servlet.context-path=/staging
    expect:
      facts:
        route: [/orders]
      no_facts:
        route: [/staging/orders]

  - name: rails-plurals
    why: Feedback, Audio and Criterion are not among the uncountable or irregular words of Rails, so each takes a plain s.
    files:
      Gemfile: |
        source "https://rubygems.org"
        gem "rails", "~> 8.0"
      app/models/feedback.rb: |
        class Feedback < ApplicationRecord
        end
      app/models/audio.rb: |
        class Audio < ApplicationRecord
        end
      app/models/criterion.rb: |
        class Criterion < ApplicationRecord
        end
    expect:
      facts:
        table: [feedbacks, audios, criterions]
      no_facts:
        table: [feedback, audio, criteria]

  - name: rails-custom-inflections
    why: '`inflect.irregular` in config/initializers/inflections.rb decides the table name.'
    files:
      Gemfile: |
        source "https://rubygems.org"
        gem "rails", "~> 8.0"
      config/initializers/inflections.rb: |
        ActiveSupport::Inflector.inflections(:en) do |inflect|
          inflect.irregular 'proveedor', 'proveedores'
        end
      app/models/proveedor.rb: |
        class Proveedor < ApplicationRecord
        end
    expect:
      facts:
        table: [proveedores]
      no_facts:
        table: [proveedors]

  - name: rails-join-table-shared-prefix
    why: create_join_table writes a prefix that both table names share only once.
    files:
      Gemfile: |
        source "https://rubygems.org"
        gem "rails", "~> 8.0"
      db/migrate/20250101000000_link.rb: |
        class Link < ActiveRecord::Migration[8.0]
          def change
            create_join_table :shop_orders, :shop_products
          end
        end
    expect:
      facts:
        table: [shop_orders_products]
      no_facts:
        table: [shop_orders_shop_products]

  - name: eloquent-uncountable-words
    why: Laravel's pluraliser leaves staff, education, evidence and software as they are.
    files:
      composer.json: '{"require": {"laravel/framework": "^12.0"}}'
      app/Models/Staff.php: |
        <?php
        namespace App\Models;
        use Illuminate\Database\Eloquent\Model;
        class Staff extends Model {
        }
      app/Models/Education.php: |
        <?php
        namespace App\Models;
        use Illuminate\Database\Eloquent\Model;
        class Education extends Model {
        }
      app/Models/Evidence.php: |
        <?php
        namespace App\Models;
        use Illuminate\Database\Eloquent\Model;
        class Evidence extends Model {
        }
      app/Models/Software.php: |
        <?php
        namespace App\Models;
        use Illuminate\Database\Eloquent\Model;
        class Software extends Model {
        }
    expect:
      facts:
        table: [staff, education, evidence, software]
      no_facts:
        table: [staffs, educations]

  - name: sequelize-plurals
    why: Sequelize pluralises with the inflection package, where feedback is countable and education and software are not.
    files:
      package.json: '{"name": "app", "dependencies": {"sequelize": "^6.37.0"}}'
      models.js: |
        const { Sequelize, DataTypes } = require('sequelize')
        const sequelize = new Sequelize(process.env.DB)
        sequelize.define('Feedback', { n: DataTypes.STRING })
        sequelize.define('Education', { n: DataTypes.STRING })
        sequelize.define('Software', { n: DataTypes.STRING })
    expect:
      facts:
        table: [Feedbacks, Education, Software]
      no_facts:
        table: [Feedback, Educations, Softwares]

  - name: mongoose-collection-set-later
    why: '`schema.set(''collection'', name)` names the collection just as the constructor option does.'
    files:
      package.json: '{"name": "app", "dependencies": {"mongoose": "^8.9.0"}}'
      trail.js: |
        const mongoose = require('mongoose')
        const schema = new mongoose.Schema({ at: Date })
        schema.set('collection', 'audit')
        module.exports = mongoose.model('Trail', schema)
    expect:
      facts:
        table: [audit]
      no_facts:
        table: [trails]

  - name: gorm-grouped-type
    why: Go lets one `type ( ... )` block declare several structs, and each is a model like any other.
    files:
      go.mod: "module example.com/shop\n\ngo 1.24\n\nrequire (\n\tgorm.io/gorm v1.30.0\n)\n"
      model/m.go: "package model\n\nimport \"gorm.io/gorm\"\n\ntype (\n\tInvoice struct {\n\t\tgorm.Model\n\t}\n\tPayment struct {\n\t\tgorm.Model\n\t}\n)\n"
    expect:
      facts:
        table: [invoices, payments]

  - name: typeorm-closure-table
    why: A `@Tree('closure-table')` entity has a second table, its own name with `_closure`.
    files:
      package.json: '{"name": "app", "dependencies": {"typeorm": "^0.3.20"}}'
      src/category.ts: |
        import { Entity, Tree, PrimaryColumn } from 'typeorm'
        @Entity()
        @Tree('closure-table')
        export class Category { @PrimaryColumn() id: number }
    expect:
      facts:
        table: [category, category_closure]

  - name: jpa-element-collection
    why: An @ElementCollection has a table of its own, named after the entity and the field.
    files:
      pom.xml: |
        <project><parent><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-parent</artifactId><version>3.5.0</version></parent><artifactId>shop</artifactId><dependencies>
        <dependency><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-data-jpa</artifactId></dependency>
        </dependencies></project>
      src/main/java/shop/E.java: |
        package shop;
        import jakarta.persistence.*;
        import java.util.*;
        @Entity
        class Customer {
          @Id Long id;
          @ElementCollection
          Set<String> nicknames;
        }
    expect:
      facts:
        table: [customer, customer_nicknames]

  - name: ef-table-per-hierarchy
    why: By default EF Core keeps a class hierarchy in the table of its root, even when a subclass has a DbSet.
    files:
      Shop.csproj: |
        <Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><TargetFramework>net9.0</TargetFramework></PropertyGroup><ItemGroup>
        <PackageReference Include="Microsoft.EntityFrameworkCore.SqlServer" Version="9.0.0" />
        </ItemGroup></Project>
      Db.cs: |
        using Microsoft.EntityFrameworkCore;
        public class Payment { public int Id { get; set; } }
        public class CardPayment : Payment { public string Last4 { get; set; } }
        public class ShopDb : DbContext {
          public DbSet<Payment> Payments { get; set; }
          public DbSet<CardPayment> CardPayments { get; set; }
        }
    expect:
      facts:
        table: [Payments]
      no_facts:
        table: [CardPayments]

  - name: ef-entity-without-dbset
    why: An entity with no DbSet property takes its class name as its table.
    files:
      Shop.csproj: |
        <Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><TargetFramework>net9.0</TargetFramework></PropertyGroup><ItemGroup>
        <PackageReference Include="Microsoft.EntityFrameworkCore.SqlServer" Version="9.0.0" />
        </ItemGroup></Project>
      Db.cs: |
        using Microsoft.EntityFrameworkCore;
        public class AuditEntry { public int Id { get; set; } }
        public class ShopDb : DbContext {
          protected override void OnModelCreating(ModelBuilder b) { b.Entity<AuditEntry>().HasKey(a => a.Id); }
        }
    expect:
      facts:
        table: [AuditEntry]

  - name: ef-owned-totable
    why: ToTable inside OwnsMany names the owned type's table; the owner keeps the name of its DbSet.
    files:
      Shop.csproj: |
        <Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><TargetFramework>net9.0</TargetFramework></PropertyGroup><ItemGroup>
        <PackageReference Include="Microsoft.EntityFrameworkCore.SqlServer" Version="9.0.0" />
        </ItemGroup></Project>
      Db.cs: |
        using Microsoft.EntityFrameworkCore;
        public class ShopDb : DbContext {
          public DbSet<Order> Orders { get; set; }
          protected override void OnModelCreating(ModelBuilder b) {
            b.Entity<Order>().OwnsMany(o => o.Lines, l => l.ToTable("OrderLines"));
          }
        }
    expect:
      facts:
        table: [Orders, OrderLines]

  - name: next-page-extensions
    why: With pageExtensions, the suffix is no part of the path and files without it are not routes.
    files:
      package.json: '{"dependencies": {"next": "14.2.3", "react": "18.3.0"}}'
      next.config.js: "module.exports = { pageExtensions: ['page.tsx', 'api.ts'] };\n"
      pages/api/orders.api.ts: "export default function handler(req, res) { res.json([]); }\n"
      pages/api/format.ts: "export default function format(n) { return String(n); }\n"
    expect:
      facts: {route: [/api/orders]}
      no_facts: {route: [/api/format, /api/orders.api]}

  - name: flask-appbuilder-resource-name
    why: An exposed method of a Flask-AppBuilder API is served under /api/v1 and the resource name.
    files:
      requirements.txt: "flask==2.3.3\nflask-appbuilder==4.5.3\n"
      api.py: |
        from flask_appbuilder.api import BaseApi, expose
        from app import appbuilder
        class ParcelApi(BaseApi):
            resource_name = "parcel"
            @expose("/track", methods=("GET",))
            def track(self):
                return self.response(200)
        appbuilder.add_api(ParcelApi)
    expect:
      facts: {route: [/api/v1/parcel/track]}
      no_facts: {route: [/track]}

  - name: ktor-typed-resource-with-parent
    why: A typed Ktor resource takes its path from its annotation and its parent's.
    files:
      build.gradle.kts: "dependencies {\n    implementation(\"io.ktor:ktor-server-core:3.0.0\")\n    implementation(\"io.ktor:ktor-server-resources:3.0.0\")\n}\n"
      src/main/kotlin/App.kt: |
        import io.ktor.resources.*
        import io.ktor.server.application.*
        import io.ktor.server.resources.*
        import io.ktor.server.response.*
        import io.ktor.server.routing.*
        @Resource("/books")
        class Books {
            @Resource("{id}")
            class ById(val parent: Books = Books(), val id: Long)
        }
        fun Application.module() {
            install(Resources)
            routing {
                get<Books.ById> { call.respondText("ok") }
            }
        }
    expect:
      facts: {route: ['/books/:id']}

  - name: express-path-from-another-module
    why: A constant counts wherever it is defined, whatever that file is called.
    files:
      package.json: '{"dependencies": {"express": "4.18.0"}}'
      paths.js: "const base = '/v1';\nconst P = { users: base + '/users' };\nmodule.exports = { P };\n"
      app.js: "const app = require('express')();\nconst { P } = require('./paths');\napp.get(P.users, (req, res) => res.end());\n"
    expect: {facts: {route: [/v1/users]}}

  - name: fastapi-router-through-a-registry
    why: A router keeps its prefix when a module without routes hands it on.
    files:
      requirements.txt: "fastapi\n"
      main.py: "from fastapi import FastAPI\nfrom registry import users\napp = FastAPI()\napp.include_router(users, prefix='/api')\n"
      registry.py: "import views\nusers = views.r\n"
      views.py: "from fastapi import APIRouter\nr = APIRouter()\n@r.get('/users')\ndef users(): ...\n"
    expect: {facts: {route: [/api/users]}, no_facts: {route: [/users]}}

  - name: typeorm-options-are-syntax
    why: Nested calls and strings inside a decorator hide no entity and make none.
    files:
      package.json: '{"dependencies": {"typeorm": "0.3.0"}}'
      a.ts: |
        import { Entity, Check } from 'typeorm';
        @Entity({ name: 'invoices', schema: pick(env('SCHEMA')) })
        export class Invoice {}
        @Entity({ comment: '1) first', name: 'steps' })
        export class StepRow {}
        @Entity('things')
        @Check(`kind <> 'class Other'`)
        export class Thing {}
    expect:
      facts: {table: [invoices, steps, things], model: [Invoice, StepRow, Thing]}
      no_facts: {table: [step_row], model: [Other]}
