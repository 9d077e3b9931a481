# yaml-language-server: $schema=../../docs/pack.schema.json
# The project report.
tests:
  - name: next-app-router
    why: The dependency and the directory together make the App Router; the lockfile gives the version and the package manager.
    files:
      package.json: '{"dependencies": {"next": "^14.1.0", "@prisma/client": "^5.9.0"}}'
      package-lock.json: '{"lockfileVersion": 3, "packages": {"": {}, "node_modules/next": {"version": "14.2.3"}}}'
      app/api/checkout/route.ts: 'export async function POST() { return new Response("ok") }'
      prisma/schema.prisma: |
        datasource db {
          provider = "postgresql"
          url      = env("DATABASE_URL")
        }
        model User {
          id Int @id
        }
      vercel.json: '{}'
    expect:
      project:
        stack: nextjs-app-router
        framework_version: 14.2.3
        orm: prisma
        deploy_target: vercel
        package_manager: npm
        route_files: [app/api/checkout/route.ts]
        schema_files: [prisma/schema.prisma]
        greenfield: false
  - name: next-pages-router
    why: Without an app directory Next.js is the Pages Router.
    files:
      package.json: '{"dependencies": {"next": "12.3.4"}}'
      yarn.lock: "# yarn lockfile v1\n"
      pages/api/users/[id].js: 'export default function handler(req, res) { res.end() }'
    expect:
      project: {stack: nextjs-pages-router, framework_version: 12.3.4, package_manager: yarn, route_files: ['pages/api/users/[id].js']}
  - name: app-directory-alone
    why: An app directory without the dependency is not Next.js, and no deploy file means no deploy target.
    files:
      package.json: '{"name": "acme", "dependencies": {"lodash": "^4.17.21"}}'
      app/index.js: 'console.log("deploy me to vercel")'
    expect:
      project: {stack: unknown, framework_version: null, deploy_target: none, orm: none}
  - name: nest-over-express
    why: NestJS runs on Express and often lists it.
    files:
      package.json: '{"dependencies": {"express": "^4.19.0", "@nestjs/core": "^10.3.0", "typeorm": "^0.3.20"}}'
      pnpm-lock.yaml: "lockfileVersion: '9.0'\n"
    expect:
      project: {stack: nestjs, orm: typeorm, package_manager: pnpm}
  - name: first-manifest-wins
    why: When two manifests each name a framework, the Node one comes first.
    files:
      package.json: '{"dependencies": {"express": "^4.19.0"}}'
      requirements.txt: "flask==3.0.3\n"
    expect:
      project: {stack: express}
  - name: laravel-with-vite
    why: A package.json that only builds assets does not hide the PHP framework.
    files:
      composer.json: '{"require": {"laravel/framework": "^11.9"}}'
      package.json: '{"devDependencies": {"vite": "^5.0.0"}}'
      package-lock.json: '{"lockfileVersion": 3, "packages": {}}'
      routes/web.php: "<?php\nuse Illuminate\\Support\\Facades\\Route;\nRoute::get('/', fn () => 'hi');\n"
    expect:
      project: {stack: laravel, package_manager: composer, route_files: [routes/web.php]}
  - name: rails
    why: A Gemfile with config/application.rb is Rails, and Rails implies Active Record.
    files:
      Gemfile: "source 'https://rubygems.org'\ngem 'rails', '~> 7.1'\n"
      config/application.rb: "require 'rails/all'\n"
      db/schema.rb: "ActiveRecord::Schema[7.1].define(version: 1) do\n  create_table \"users\" do |t|\n  end\nend\n"
      Procfile: "web: bundle exec puma\n"
    expect:
      project: {stack: rails, orm: active-record, deploy_target: heroku, package_manager: bundler, schema_files: [db/schema.rb]}
  - name: fastapi-with-poetry
    why: SQLAlchemy counts together with alembic.ini, and a Procfile yields to any other platform file.
    files:
      pyproject.toml: "[tool.poetry]\nname = \"acme\"\n[tool.poetry.dependencies]\npython = \"^3.11\"\nFastAPI = \"^0.110\"\nSQLAlchemy = \"^2.0\"\n"
      alembic.ini: "[alembic]\nscript_location = alembic\n"
      main.py: "from fastapi import FastAPI\napp = FastAPI()\n"
      Procfile: "web: uvicorn main:app\n"
      fly.toml: "app = \"acme\"\n"
    expect:
      project: {stack: fastapi, orm: sqlalchemy, deploy_target: fly, package_manager: poetry, route_files: [main.py]}
  - name: orm-needs-its-pair
    why: The Prisma client without a schema, and Drizzle without its config, are not the project's ORM.
    files:
      package.json: '{"dependencies": {"hono": "^4.4.0", "@prisma/client": "^5.0.0", "drizzle-orm": "^0.30.0"}}'
      bun.lock: '{"lockfileVersion": 1, "workspaces": {}, "packages": {},}'
      wrangler.jsonc: "// worker\n{\"name\": \"acme\"}\n"
    expect:
      project: {stack: hono, orm: none, deploy_target: cloudflare-workers, package_manager: bun}
  - name: drizzle-on-railway
    why: Any extension of drizzle.config pairs with the dependency.
    files:
      package.json: '{"dependencies": {"express": "5.0.1", "drizzle-orm": "^0.36.0"}}'
      drizzle.config.mjs: 'export default { dialect: "postgresql", schema: "./drizzle/schema.ts" }'
      drizzle/schema.ts: "import { pgTable, serial } from 'drizzle-orm/pg-core'\nexport const users = pgTable('users', { id: serial('id') })\n"
      railway.json: '{}'
    expect:
      project: {stack: express, orm: drizzle, deploy_target: railway, schema_files: [drizzle/schema.ts]}
  - name: django-on-render
    why: Pipfile is a Python manifest, and Django's own ORM is outside this report's list.
    files:
      Pipfile: "[packages]\nDjango = \"==5.0.6\"\n"
      shop/urls.py: "from django.urls import path\nurlpatterns = []\n"
      render.yaml: "services: []\n"
    expect:
      project: {stack: django, framework_version: 5.0.6, orm: none, deploy_target: render, route_files: [shop/urls.py]}
  - name: gin-on-amplify
    why: Deploy files count by existence alone, even when empty.
    files:
      go.mod: "module example.com/acme\n\ngo 1.22\n\nrequire github.com/gin-gonic/gin v1.10.0\n"
      amplify.yml: ''
    expect:
      project: {stack: go-gin, framework_version: 1.10.0, deploy_target: aws-amplify, package_manager: other}
  - name: dotnet
    why: An F# project file is a .NET manifest.
    files:
      Acme.fsproj: '<Project Sdk="Microsoft.NET.Sdk.Web"><PropertyGroup><TargetFramework>net8.0</TargetFramework></PropertyGroup></Project>'
    expect:
      project: {stack: dotnet, framework_version: '8.0'}
  - name: ignored-vercel-directory
    why: The .vercel directory is nearly always git-ignored and still names the deploy target.
    files:
      requirements.txt: "Flask>=3.0\n"
      .gitignore: ".vercel\n"
      .vercel/: ''
    expect:
      project: {stack: flask, deploy_target: vercel, package_manager: pip}
  - name: greenfield
    why: No route file, no schema file and a blank README is a greenfield project.
    files:
      package.json: '{"name": "acme"}'
      README.md: "\n  \n"
    expect:
      project: {greenfield: true, language: en, product_description: null, product_type_guess: unknown, route_files: [], existing_webhook_paths: []}
      prints: {project/text: ['What do you plan to sell?']}
  - name: readme-ends-greenfield
    why: The description is the first sentence of prose, past badges and headings, without Markdown.
    files:
      README.md: |
        <p align="center"><img src="logo.png"></p>

        # Acme

        [![build](https://example.com/b.svg)](https://example.com)

        Acme is an **online store** for [handmade](https://example.com) lamps. It has a cart and a checkout.
    expect:
      project: {greenfield: false, product_description: Acme is an online store for handmade lamps., product_type_guess: ecommerce, language: en}
  - name: description-from-claude-md
    why: CLAUDE.md describes the product when there is no README.
    files:
      CLAUDE.md: "# Notes\n\nAcme collects donations for animal shelters.\n"
    expect:
      project: {product_description: Acme collects donations for animal shelters., product_type_guess: donations}
  - name: prompt-language-first
    why: The prompt's language outranks the README's.
    files:
      README.md: "Acme is a small tool that keeps track of your books and tells you which to read next.\n"
    args: [--prompt, quiero vender con tarjeta]
    expect:
      project: {language: es}
      prints: {project/text: ['¿']}
  - name: ambiguous-prompt
    why: A prompt with no language of its own falls back to the README.
    files:
      README.md: "Plataforma de venda de cursos com pagamento por cartão e assinatura mensal.\n"
    args: [--prompt, stripe]
    expect:
      project: {language: pt}
  - name: german-readme
    why: German is one of the five languages, and code blocks do not count as prose.
    files:
      README.md: "Eine kleine Anwendung, mit der Vereine ihre Mitglieder und Beiträge verwalten können.\n\n```sh\n# install the dependencies and then run the development server with the default settings\nnpm install\n```\n"
    expect:
      project: {language: de}
  - name: french-prompt
    why: French is one of the five languages.
    files:
      package.json: '{}'
    args: [--prompt, 'Je veux vendre des abonnements sur mon site']
    expect:
      project: {language: fr}
  - name: other-language
    why: A README clearly in another language is reported as other.
    files:
      README.md: "これは小さな書店のための在庫管理アプリケーションです。本の登録と検索ができます。\n"
    expect:
      project: {language: other}
