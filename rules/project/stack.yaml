# yaml-language-server: $schema=../../docs/pack.schema.json
# The framework of a unit and its package manager. `order` is the manifest's rank when several units name a framework.
kinds:
  other-server: {about: A server framework outside the report's list., private: true, attrs: {manager: its package manager}}
  node-server: {about: Such a framework for Node.js., private: true}

links:
  - id: project/other-servers
    from: package
    where:
      ecosystem: 'composer|gem|go|maven|cargo|hex'
      value: >-
        (?x) symfony/framework-bundle | cakephp/cakephp | slim/slim | yiisoft/yii2 | codeigniter4/framework | laravel/lumen-framework
        | sinatra | hanami | roda | phoenix | axum | actix-web | rocket | poem | (?:org\.springframework\.boot|io\.quarkus|io\.micronaut):.*
        | io\.ktor:ktor-server.* | github\.com/(?:labstack/echo|gofiber/fiber|go-chi/chi|gorilla/mux|julienschmidt/httprouter).*
    emit: {other-server: '{value}', manager: "{ecosystem|replace:'gem','bundler'|keep:'composer|bundler' or 'other'}"}

  - id: project/node-servers
    from: package
    where: {ecosystem: npm, value: 'fastify|koa|nuxt|elysia|sails|@adonisjs/core|@hapi/hapi|@remix-run/node|@react-router/node'}
    emit: {node-server: '{value}'}

choices:
  - id: project/stack
    field: project.stack
    default: unknown
    otherwise: stack.frameworks
    options:
      - value: nextjs-app-router
        name: Next.js (App Router)
        when: package:next[ecosystem=npm] and (config:app/ or path:src/app/)
        attrs: &npm {order: '1', ecosystem: npm}
      - {value: nextjs-pages-router, name: Next.js (Pages Router), when: 'package:next[ecosystem=npm]', attrs: *npm}
      - {value: nestjs, name: NestJS, when: 'package:@nestjs/core[ecosystem=npm]', attrs: *npm}
      - {value: express, name: Express, when: 'package:express[ecosystem=npm][scope!=dev]', attrs: *npm}
      - {value: hono, name: Hono, when: 'package:hono[ecosystem=npm]', attrs: *npm}
      - {value: fastapi, name: FastAPI, when: 'package:fastapi[ecosystem=pypi][scope!=dev]', attrs: &pypi {order: '2', ecosystem: pypi}}
      - {value: django, name: Django, when: 'package:django[ecosystem=pypi][scope!=dev]', attrs: *pypi}
      - {value: flask, name: Flask, when: 'package:flask[ecosystem=pypi][scope!=dev]', attrs: *pypi}
      - {value: laravel, name: Laravel, when: 'package:laravel/framework', attrs: {order: '3', ecosystem: composer}}
      - value: rails
        name: Rails
        when: (config:Gemfile or config:gems.rb) and path:config/application.rb
        version: package:rails[ecosystem=gem] or package:railties[ecosystem=gem]
        attrs: {order: '4', ecosystem: gem}
      - {value: go-gin, name: Gin, when: 'package:github.com/gin-gonic/gin', attrs: {order: '5', ecosystem: go}}
      - value: dotnet
        name: .NET
        when: config:*.csproj or config:*.fsproj
        version: package:Microsoft.NET.Sdk* or runtime:dotnet
        attrs: {order: '6', ecosystem: nuget}
      # A framework that is only a development dependency, often a mock server, yields to every other.
      - {value: express, name: Express, when: 'package:express[ecosystem=npm]', attrs: {order: '7', ecosystem: npm}}
      - {value: fastapi, name: FastAPI, when: 'package:fastapi[ecosystem=pypi]', attrs: &pypi-dev {order: '7', ecosystem: pypi}}
      - {value: django, name: Django, when: 'package:django[ecosystem=pypi]', attrs: *pypi-dev}
      - {value: flask, name: Flask, when: 'package:flask[ecosystem=pypi]', attrs: *pypi-dev}

  - id: project/package-manager
    field: project.package_manager
    default: other
    options:
      # The winning manifest's ecosystem decides.
      - value: &listed "{value|keep:'^(npm|pnpm|yarn|bun|pip|poetry|composer|bundler)$' or 'other'}"
        when: given(claim:project.stack=*[ecosystem=npm]) and inherited(manager:*[ecosystem=npm])
      - {value: *listed, when: 'given(claim:project.stack=*[ecosystem=pypi]) and inherited(manager:*[ecosystem=pypi])'}
      - {value: composer, when: 'claim:project.stack=*[ecosystem=composer]'}
      - {value: bundler, when: 'claim:project.stack=*[ecosystem=gem]'}
      - {value: other, when: 'claim:project.stack=*'}
      # A server in a framework outside the list still outranks the package.json of its assets or its front end.
      - {value: '{manager}', when: 'other-server:* and not node-server:*'}
      - {value: '{manager}', when: 'not manager:* and repo(other-server:* and not node-server:*)'}
      # With no framework the manifests count in their order, but a package.json of development tools alone comes last.
      - {value: *listed, when: 'manager:*[ecosystem=npm] and given(package:*[ecosystem=npm][scope!=dev])'}
      - {value: *listed, when: 'manager:*[ecosystem=pypi]'}
      - {value: *listed, when: 'manager:*[ecosystem=composer]'}
      - {value: *listed, when: 'manager:*[ecosystem=gem]'}
      - {value: *listed, when: 'manager:*[ecosystem!=npm]'}
      - {value: *listed, when: 'inherited(manager:*)'}

tests:
  - name: mock-server-does-not-hide-the-application
    files:
      package.json: '{"devDependencies": {"express": "^4.19.0"}}'
      pyproject.toml: "[project]\nname = \"shop\"\ndependencies = [\"Django>=5.1\"]\n"
      uv.lock: "version = 1\n"
    expect:
      project: {stack: django, framework_version: '5.1', package_manager: other}
  - name: the-winning-manifest-gives-the-package-manager
    files:
      composer.json: '{"require": {"laravel/framework": "^11.0"}}'
      package.json: '{"dependencies": {"axios": "^1.7.0"}}'
      yarn.lock: "# yarn lockfile v1\n"
    expect:
      project: {stack: laravel, package_manager: composer}
  - name: a-file-named-app-is-no-app-router
    files:
      package.json: '{"dependencies": {"next": "14.2.3"}}'
      app: '#!/bin/sh'
    expect:
      project: {stack: nextjs-pages-router, package_manager: npm}
  - name: a-gemfile-alone-is-not-rails
    files:
      Gemfile: "gem 'jekyll'\n"
      package.json: '{"devDependencies": {"prettier": "^3.0.0"}}'
    expect:
      project: {stack: unknown, package_manager: bundler}
  - name: main-unit-of-a-monorepo
    why: Docs come last, a unit with an ORM wins, and the root's lockfile and a shared schema count for it.
    files:
      package.json: '{"private": true}'
      pnpm-workspace.yaml: "packages: [apps/*, packages/*]\n"
      pnpm-lock.yaml: "lockfileVersion: '9.0'\n"
      apps/admin/package.json: '{"name": "admin", "dependencies": {"express": "4.21.0"}}'
      apps/docs/package.json: '{"name": "docs", "dependencies": {"next": "14.0.0", "db": "workspace:*"}}'
      apps/web/package.json: '{"name": "web", "dependencies": {"next": "15.0.0", "db": "workspace:*"}}'
      apps/web/app/page.tsx: 'export default function Page() {}'
      packages/db/package.json: '{"name": "db", "dependencies": {"@prisma/client": "6.0.0"}}'
      packages/db/prisma/schema.prisma: "model User {\n  id Int @id\n}\n"
    expect:
      project:
        {stack: nextjs-app-router, framework_version: 15.0.0, orm: prisma, package_manager: pnpm, schema_files: [packages/db/prisma/schema.prisma]}
      prints: {project/text: [in apps/web, apps/admin (express)]}
  - name: unlisted-server-beside-its-assets
    files:
      composer.json: '{"require": {"symfony/framework-bundle": "^7.1"}}'
      package.json: '{"dependencies": {"bootstrap": "^5.3.0"}}'
    expect:
      project: {stack: unknown, package_manager: composer}
  - name: unlisted-server-beside-its-front-end
    files:
      client/package.json: '{"dependencies": {"react": "19.0.0"}}'
      server/go.mod: "module acme\n\nrequire github.com/go-chi/chi/v5 v5.1.0\n"
    expect:
      project: {stack: unknown, package_manager: other}
  - name: node-server-beside-a-helper
    files:
      api/package.json: '{"dependencies": {"fastify": "5.0.0"}}'
      proxy/go.mod: "module acme\n\nrequire github.com/go-chi/chi/v5 v5.1.0\n"
    expect:
      project: {stack: unknown, package_manager: npm}
  - name: a-framework-outside-the-list-is-named
    files:
      package.json: '{"dependencies": {"fastify": "5.0.0"}}'
    expect:
      project: {stack: unknown}
      prints: {project/text: [Fastify]}
