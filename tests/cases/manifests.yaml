# yaml-language-server: $schema=../../docs/pack.schema.json
# Manifests, workspaces and lockfiles.
tests:
  - name: npm-alias-and-nested-lock-entry
    why: An alias counts as its target, and a member's own node_modules entry beats the hoisted one.
    files:
      package.json: '{"name": "root", "private": true, "workspaces": ["apps/*"]}'
      apps/api/package.json: '{"name": "api", "dependencies": {"express": "^4.18.0", "errors": "npm:@sentry/node@^9.0.0"}}'
      apps/api/index.js: |
        const express = require('express');
        express().get('/ping', (req, res) => res.end()).listen(3000);
      package-lock.json: |
        {"name": "root", "lockfileVersion": 3, "packages": {
          "": {"name": "root", "workspaces": ["apps/*"]},
          "apps/api": {"dependencies": {"express": "^4.18.0", "errors": "npm:@sentry/node@^9.0.0"}},
          "node_modules/api": {"resolved": "apps/api", "link": true},
          "node_modules/errors": {"name": "@sentry/node", "version": "9.1.0"},
          "node_modules/express": {"version": "5.1.0"},
          "node_modules/qs": {"version": "6.14.0"},
          "apps/api/node_modules/express": {"version": "4.21.2"}}}
    expect:
      facts: {package: [express, '@sentry/node']}
      no_facts: {package: [errors, qs]}
      asserted: ['apps/api=express']
      majors: {express: 4}
  - name: pnpm-lock-with-two-documents
    why: The project's graph is the last YAML document, versions carry peer suffixes, and a settings-only workspace file adds no units.
    files:
      package.json: |
        {"name": "site", "scripts": {"dev": "next dev"}, "dependencies": {"next": "latest", "react": "^19.0.0"},
         "devEngines": {"packageManager": {"name": "pnpm", "version": "^12.0.0"}}}
      pnpm-workspace.yaml: "nodeLinker: hoisted\n"
      pnpm-lock.yaml: |
        ---
        lockfileVersion: '9.0'
        importers:
          .:
            configDependencies: {}
            packageManagerDependencies:
              pnpm:
                specifier: ^12.0.0
                version: 12.3.4
        ---
        lockfileVersion: '9.0'
        importers:
          .:
            dependencies:
              next:
                specifier: latest
                version: 16.1.0(react@19.2.0)
              react:
                specifier: ^19.0.0
                version: 19.2.0
      app/api/ping/route.ts: |
        import { NextResponse } from 'next/server';
        export const GET = () => NextResponse.json({});
    expect:
      project: {stack: nextjs-app-router, framework_version: 16.1.0, package_manager: pnpm}
      majors: {nextjs: 16}
      units: ['.']
  - name: pnpm-named-catalog
    why: A named catalog supplies the range, and a catalog entry that nobody references is not a dependency.
    files:
      package.json: '{"name": "root", "private": true, "packageManager": "pnpm@10.12.1"}'
      pnpm-workspace.yaml: |
        packages: [services/*]
        catalog:
          express: ^5.1.0
          kafkajs: ^2.2.4
        catalogs:
          held:
            express: ^4.21.0
      services/api/package.json: '{"name": "api", "dependencies": {"express": "catalog:held"}}'
      services/api/index.js: |
        const express = require('express');
        express().get('/ping', (req, res) => res.end()).listen(3000);
    expect:
      asserted: ['services/api=express']
      majors: {express: 4}
      project: {package_manager: pnpm}
      no_facts: {package: [kafkajs]}
  - name: yarn-lock-as-json
    why: Yarn 6 writes yarn.lock as JSON, with the version one level further down.
    files:
      package.json: '{"name": "api", "dependencies": {"express": ">=4"}}'
      yarn.lock: |
        {"__metadata": {"version": 9},
         "entries": {"express@npm:>=4": {"resolution": {"resolution": "express@npm:5.1.0", "version": "5.1.0"}}}}
      index.js: |
        const express = require('express');
        express().get('/ping', (req, res) => res.end()).listen(3000);
    expect:
      project: {stack: express, framework_version: 5.1.0, package_manager: yarn}
  - name: bun-lock-and-object-workspaces
    why: workspaces may be an object holding catalogs; bun.lock has trailing commas and keys a nested copy by the member's package name.
    files:
      package.json: '{"name": "root", "workspaces": {"packages": ["apps/*"], "catalog": {"hono": "^4.6.0"}}}'
      apps/edge/package.json: '{"name": "@shop/edge", "dependencies": {"hono": "catalog:"}}'
      apps/edge/index.ts: |
        import { Hono } from 'hono';
        const app = new Hono();
        app.get('/ping', (c) => c.text('ok'));
        export default app;
      bun.lock: |
        {
          "lockfileVersion": 2,
          "workspaces": {
            "": {"name": "root",},
            "apps/edge": {"name": "@shop/edge", "dependencies": {"hono": "catalog:",},},
          },
          "catalog": {"hono": "^4.6.0",},
          "packages": {
            "@shop/edge": ["@shop/edge@workspace:apps/edge"],
            "hono": ["hono@3.12.12", "", {}, ""],
            "@shop/edge/hono": ["hono@4.9.0", "", {}, ""],
          }
        }
    expect:
      project: {package_manager: bun}
      asserted: ['apps/edge=hono']
      majors: {hono: 4}
  - name: requirements-includes-and-constraints
    why: An include is relative to the file that names it, a constraint installs nothing, and names are normalised.
    files:
      requirements.txt: "-r deps/prod.txt\n"
      deps/prod.txt: |
        -r base.txt
        -c pins.txt
        Flask_SQLAlchemy ~= 3.1  # celery comes later
        ruamel.yaml==0.18.6 ; python_version >= "3.9"
      deps/base.txt: |
        uvicorn[standard] \
            >=0.30
        Tiny.Lib @ https://example.com/tiny_lib-1.0.zip#sha256=00
      deps/pins.txt: "urllib3<3\n"
    expect:
      facts: {package: [flask-sqlalchemy, ruamel-yaml, uvicorn, tiny-lib]}
      no_facts: {package: [urllib3, celery, standard, Flask_SQLAlchemy, ruamel.yaml]}
  - name: uv-workspace-and-dependency-groups
    why: The workspace root is a member too; groups mix strings with include tables; constraints are not dependencies.
    files:
      pyproject.toml: |
        [project]
        name = "shop"
        version = "0.1.0"
        dependencies = ["fastapi[standard]>=0.115", "shop-core"]
        [project.optional-dependencies]
        pdf = ["WeasyPrint"]
        [dependency-groups]
        checks = ["ruff"]
        dev = [{include-group = "checks"}, "pytest>=8"]
        [tool.uv]
        constraint-dependencies = ["urllib3<3"]
        [tool.uv.workspace]
        members = ["libs/*"]
        [tool.uv.sources]
        shop-core = {workspace = true}
      main.py: "from fastapi import FastAPI\napp = FastAPI()\n"
      libs/core/pyproject.toml: |
        [project]
        name = "shop-core"
        version = "0.1.0"
        dependencies = ["httpx"]
      libs/core/shop_core.py: "import httpx\n"
    expect:
      units: ['.', libs/core]
      facts: {package: [fastapi, weasyprint, ruff, pytest, httpx]}
      no_facts: {package: [checks, include-group, urllib3]}
  - name: poetry-2-without-a-tool-table
    why: Poetry 2 writes standard metadata with the range in parentheses, so only the lock and the backend name it.
    files:
      pyproject.toml: |
        [project]
        name = "shop"
        version = "0.1.0"
        dependencies = ["flask (>=2.3,<4.0)"]
        [build-system]
        requires = ["poetry-core>=2.0"]
        build-backend = "poetry.core.masonry.api"
      poetry.lock: |
        [[package]]
        name = "flask"
        version = "3.1.0"
        [[package]]
        name = "werkzeug"
        version = "3.1.3"
        [metadata]
        lock-version = "2.1"
      app.py: "from flask import Flask\napp = Flask(__name__)\n"
    expect:
      project: {stack: flask, framework_version: 3.1.0, package_manager: poetry}
      majors: {flask: 3}
      no_facts: {package: [werkzeug]}
  - name: gemfile-lock-indentation
    why: Only four-space lines under specs are resolved versions; six-space lines are some other gem's requirement.
    files:
      Gemfile: |
        source "https://rubygems.org"
        gem "rails"
        # gem "sidekiq"
        group :development, :test do
          gem('pundit-matchers', require: false)
        end
        gem "audit_kit"
      Gemfile.lock: |
        GEM
          remote: https://rubygems.org/
          specs:
            audit_kit (1.0.0)
              rails (>= 6.1)
            pundit-matchers (4.0.0)
            rack (3.1.8)
            rails (8.0.2)
              rack (>= 2.2)

        DEPENDENCIES
          audit_kit
          pundit-matchers
          rails
      config/application.rb: |
        require "rails/all"
        module Shop
          class Application < Rails::Application
          end
        end
    expect:
      project: {stack: rails, framework_version: 8.0.2, package_manager: bundler}
      facts: {package: [rails, pundit-matchers, audit_kit]}
      no_facts: {package: [sidekiq, rack]}
  - name: go-work-and-non-require-blocks
    why: Indirect requirements and exclude or replace lines declare nothing; the major suffix is part of the module path.
    files:
      go.work: "go 1.24\n\nuse (\n\t.\n\t./web\n)\n"
      go.mod: "module example.com/shop\n\ngo 1.24\n"
      main.go: "package main\n\nfunc main() {}\n"
      web/go.mod: |
        module example.com/shop/web

        go 1.24

        require github.com/labstack/echo/v4 v4.13.3

        require (
          golang.org/x/net v0.33.0 // indirect
        )

        exclude (
          github.com/gin-gonic/gin v1.9.0
        )

        replace github.com/go-chi/chi/v5 v5.0.0 => github.com/go-chi/chi/v5 v5.2.0
      web/main.go: |
        package main

        import "github.com/labstack/echo/v4"

        func main() { echo.New().Start(":8080") }
    expect:
      units: ['.', web]
      asserted: ['web=echo']
      majors: {echo: 4}
      facts: {package: [github.com/labstack/echo/v4]}
      no_facts: {package: [golang.org/x/net, github.com/gin-gonic/gin, github.com/go-chi/chi/v5]}
  - name: maven-parent-property-and-management
    why: The version comes from a parent's BOM through a property; managed and excluded artifacts are not dependencies.
    files:
      pom.xml: |
        <project xmlns="http://maven.apache.org/POM/4.0.0">
          <modelVersion>4.0.0</modelVersion>
          <groupId>com.acme</groupId><artifactId>shop</artifactId><version>1.0</version><packaging>pom</packaging>
          <modules><module>api</module></modules>
          <properties><boot.version>3.4.1</boot.version></properties>
          <dependencyManagement><dependencies>
            <dependency><groupId>org.springframework.boot</groupId><artifactId>spring-boot-dependencies</artifactId>
              <version>${boot.version}</version><type>pom</type><scope>import</scope></dependency>
            <dependency><groupId>org.apache.kafka</groupId><artifactId>kafka-clients</artifactId><version>3.8.1</version></dependency>
          </dependencies></dependencyManagement>
        </project>
      api/pom.xml: |
        <project xmlns="http://maven.apache.org/POM/4.0.0">
          <modelVersion>4.0.0</modelVersion>
          <parent><groupId>com.acme</groupId><artifactId>shop</artifactId><version>1.0</version></parent>
          <artifactId>api</artifactId>
          <dependencies><dependency>
            <groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-web</artifactId>
            <exclusions><exclusion><groupId>org.yaml</groupId><artifactId>snakeyaml</artifactId></exclusion></exclusions>
          </dependency></dependencies>
        </project>
      api/src/main/java/com/acme/App.java: |
        package com.acme;
        import org.springframework.boot.SpringApplication;
        import org.springframework.boot.autoconfigure.SpringBootApplication;
        @SpringBootApplication
        public class App { public static void main(String[] a) { SpringApplication.run(App.class, a); } }
    expect:
      asserted: ['api=spring-boot']
      majors: {spring-boot: 3}
      facts: {package: ['org.springframework.boot:spring-boot-starter-web']}
      no_facts: {package: ['org.apache.kafka:kafka-clients', 'org.yaml:snakeyaml']}
  - name: gradle-version-catalog
    why: Dashes become dots in accessors, bundles expand, unused aliases declare nothing, and the plugin gives Boot's version.
    files:
      settings.gradle.kts: "rootProject.name = \"shop\"\n"
      gradle/libs.versions.toml: |
        [versions]
        boot = "4.0.1"
        [libraries]
        boot-webmvc = {module = "org.springframework.boot:spring-boot-starter-webmvc"}
        pg-driver = {group = "org.postgresql", name = "postgresql", version = "42.7.4"}
        kafka = "org.apache.kafka:kafka-clients:3.8.1"
        [bundles]
        storage = ["pg-driver"]
        [plugins]
        boot = {id = "org.springframework.boot", version.ref = "boot"}
      build.gradle.kts: |
        plugins {
            java
            alias(libs.plugins.boot)
            id("io.spring.dependency-management") version "1.1.7"
        }
        dependencies {
            implementation(libs.boot.webmvc)
            runtimeOnly(libs.bundles.storage)
        }
      src/main/java/com/acme/App.java: |
        package com.acme;
        import org.springframework.boot.SpringApplication;
        import org.springframework.boot.autoconfigure.SpringBootApplication;
        @SpringBootApplication
        public class App { public static void main(String[] a) { SpringApplication.run(App.class, a); } }
    expect:
      majors: {spring-boot: 4}
      facts: {package: ['org.springframework.boot:spring-boot-starter-webmvc', 'org.postgresql:postgresql']}
      no_facts: {package: ['org.apache.kafka:kafka-clients']}
  - name: nuget-central-versions-and-slnx
    why: PackageVersion only supplies a version, and ASP.NET Core comes from the Sdk attribute with no package at all.
    files:
      Shop.slnx: '<Solution><Folder Name="/src/"><Project Path="src/Api/Api.csproj" /></Folder></Solution>'
      Directory.Packages.props: |
        <Project>
          <PropertyGroup><ManagePackageVersionsCentrally>true</ManagePackageVersionsCentrally><Ef>9.0.1</Ef></PropertyGroup>
          <ItemGroup>
            <PackageVersion Include="Microsoft.EntityFrameworkCore" Version="$(Ef)" />
            <PackageVersion Include="Confluent.Kafka" Version="2.8.0" />
          </ItemGroup>
        </Project>
      src/Api/Api.csproj: |
        <Project Sdk="Microsoft.NET.Sdk.Web">
          <PropertyGroup><TargetFramework>net10.0</TargetFramework><ImplicitUsings>enable</ImplicitUsings></PropertyGroup>
          <ItemGroup><PackageReference Include="Microsoft.EntityFrameworkCore" /></ItemGroup>
        </Project>
      src/Api/Program.cs: |
        using Microsoft.EntityFrameworkCore;
        var builder = WebApplication.CreateBuilder(args);
        builder.Services.AddDbContext<ShopDb>();
        builder.Build().Run();
        class ShopDb(DbContextOptions<ShopDb> options) : DbContext(options);
    expect:
      asserted: ['src/Api=aspnetcore', 'src/Api=entity-framework']
      majors: {aspnetcore: 10, entity-framework: 9}
      facts: {package: [Microsoft.EntityFrameworkCore]}
      no_facts: {package: [Confluent.Kafka]}
  - name: cargo-workspace-inheritance
    why: A workspace entry counts only where a member inherits it, package renames it, and a path dependency joins unlisted.
    files:
      Cargo.toml: |
        [package]
        name = "shop"
        version = "0.1.0"
        edition = "2021"
        [dependencies]
        engine = {path = "engine"}
        [workspace.dependencies]
        web = {package = "actix-web", version = "4.9"}
        diesel = "2.2"
      src/main.rs: "fn main() { engine::ok(); }\n"
      engine/Cargo.toml: |
        [package]
        name = "engine"
        version = "0.1.0"
        edition = "2021"
        [dependencies]
        web.workspace = true
        [target.'cfg(unix)'.dependencies]
        libc = "0.2"
      engine/src/lib.rs: "pub fn ok() -> web::HttpResponse { web::HttpResponse::Ok().finish() }\n"
    expect:
      units: ['.', engine]
      facts: {package: [actix-web, libc]}
      no_facts: {package: [web, diesel]}
  - name: vercel-toml
    why: vercel.toml and vercel.ts are as official as vercel.json.
    files:
      package.json: '{"name": "site"}'
      vercel.toml: "cleanUrls = true\n"
    expect:
      project: {deploy_target: vercel}
  - name: railway-infrastructure-file
    why: Railway's newer config lives in a dot directory, and a Procfile beside it does not mean Heroku.
    files:
      package.json: '{"name": "api"}'
      Procfile: "web: node index.js\n"
      .railway/railway.ts: |
        import { defineRailway, project, service } from 'railway/iac';
        export default defineRailway(() => project('shop', { resources: [service('api')] }));
    expect:
      project: {deploy_target: railway}
