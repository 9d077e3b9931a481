# yaml-language-server: $schema=../../docs/pack.schema.json
# Faults that people have reported in other detectors, each rewritten as a tiny repository.
tests:
  - name: python-service-beside-tooling-package-json
    why: A package.json that holds only a formatter must not hide the Python service next to it.
    files:
      package.json: '{"private": true, "devDependencies": {"prettier": "^3.3.0"}}'
      requirements.txt: "fastapi==0.115.0\n"
      main.py: |
        from fastapi import FastAPI

        app = FastAPI()
    expect:
      project: {stack: fastapi}
      asserted: [fastapi]
  - name: remix-built-by-vite
    why: Remix set up as a Vite plugin, with scoped packages and no config file of its own, is still Remix.
    files:
      package.json: |
        {"dependencies": {"@remix-run/node": "^2.12.0", "@remix-run/react": "^2.12.0", "react": "^18.3.0"},
         "devDependencies": {"@remix-run/dev": "^2.12.0", "vite": "^5.4.0"}}
      vite.config.ts: |
        import { vitePlugin } from "@remix-run/dev";

        export default { plugins: [vitePlugin()] };
      app/root.tsx: |
        import { Outlet } from "@remix-run/react";

        export default function Root() { return <Outlet />; }
    expect:
      asserted: [stack.frameworks=remix, tooling.build=vite]
  - name: next-app-router-under-src
    why: The app directory of Next.js may live under src, and it is the App Router there too.
    files:
      package.json: '{"dependencies": {"next": "15.0.3", "react": "19.0.0"}}'
      src/app/layout.tsx: |
        export default function Layout({ children }) { return <html><body>{children}</body></html>; }
      src/app/api/ping/route.ts: |
        export function GET() { return Response.json({ ok: true }); }
    expect:
      project: {stack: nextjs-app-router}
      facts: {route: [/api/ping]}
  - name: qt-translations-are-not-typescript
    why: XML translation files that end in .ts are not TypeScript source.
    files:
      requirements.txt: "PyQt6==6.7.1\n"
      main.py: |
        from PyQt6.QtWidgets import QApplication

        QApplication([]).exec()
      i18n/acme_fr.ts: |
        <?xml version="1.0" encoding="utf-8"?>
        <!DOCTYPE TS>
        <TS version="2.1" language="fr">
        <context><name>Main</name><message><source>Save</source><translation>Enregistrer</translation></message></context>
        </TS>
      i18n/acme_it.ts: |
        <?xml version="1.0" encoding="utf-8"?>
        <!DOCTYPE TS>
        <TS version="2.1" language="it">
        <context><name>Main</name><message><source>Save</source><translation>Salva</translation></message></context>
        </TS>
    expect:
      facts: {package: [pyqt6]}
      not_asserted: [typescript]
  - name: bun-text-lockfile
    why: The text lockfile of Bun, trailing commas and all, names the package manager as surely as the binary one.
    files:
      package.json: '{"name": "acme", "dependencies": {"hono": "^4.6.0"}}'
      bun.lock: |
        {
          "lockfileVersion": 1,
          "workspaces": {
            "": { "name": "acme", "dependencies": { "hono": "^4.6.0", }, },
          },
          "packages": {
            "hono": ["hono@4.6.3", "", {}, ""],
          }
        }
    expect:
      project: {package_manager: bun}
  - name: stray-npm-lock-in-pnpm-workspace
    why: An empty npm lockfile left behind does not outweigh the declared package manager, its workspace file and its lockfile.
    files:
      package.json: '{"name": "acme", "private": true, "packageManager": "pnpm@9.12.0"}'
      package-lock.json: '{"name": "acme", "lockfileVersion": 3, "packages": {}}'
      pnpm-workspace.yaml: "packages:\n  - apps/*\n"
      pnpm-lock.yaml: "lockfileVersion: '9.0'\nimporters:\n  .: {}\n  apps/web: {}\n"
      apps/web/package.json: '{"name": "@acme/web"}'
    expect:
      project: {package_manager: pnpm}
  - name: requirements-in-utf16
    why: A requirements file written by a Windows shell is UTF-16 with a byte order mark, and its first line counts too.
    files:
      requirements.txt: {text: "fastapi==0.115.0\r\nuvicorn==0.30.6\r\n", encoding: utf-16}
      main.py: |
        from fastapi import FastAPI

        app = FastAPI()
    expect:
      project: {stack: fastapi}
      asserted: [fastapi]
      facts: {package: [fastapi, uvicorn]}
  - name: package-json-with-bom
    why: A byte order mark before the opening brace does not stop a package.json from being read.
    files:
      package.json: {text: '{"name": "acme", "dependencies": {"express": "^4.21.0"}}', encoding: utf-8-sig}
      server.js: |
        const express = require("express");
        express().listen(3000);
    expect:
      project: {stack: express}
      asserted: [express]
      facts: {package: [express]}
  - name: requirements-only-includes
    why: Includes are followed from file to file, each relative to the file that names it.
    files:
      requirements.txt: "-r deps/live.txt\n"
      deps/live.txt: "-r shared.txt\ngunicorn==23.0.0\n"
      deps/shared.txt: "Django==5.1.2\n"
    expect:
      project: {stack: django}
      facts: {package: [django, gunicorn]}
  - name: npm-alias-is-the-real-package
    why: A dependency installed under another name is reported as the real package, and importing that name uses it.
    files:
      package.json: '{"dependencies": {"acme-http": "npm:express@^4.21.0", "acme-ids": "npm:@acme/ids@1.2.0"}}'
      server.js: |
        const http = require("acme-http");
        http().listen(3000);
    expect:
      asserted: [express]
      majors: {express: 4}
      facts: {package: [express, '@acme/ids']}
      no_facts: {package: [acme-http, acme-ids]}
  - name: pnpm-catalog-versions
    why: A version that points into the default or a named workspace catalog is looked up there.
    files:
      package.json: '{"name": "acme", "private": true}'
      pnpm-workspace.yaml: |
        packages:
          - apps/*
        catalog:
          express: ^5.0.1
          mongoose: ^8.7.0
        catalogs:
          older:
            mongoose: ^7.8.0
      apps/api/package.json: '{"name": "@acme/api", "dependencies": {"express": "catalog:", "mongoose": "catalog:older"}}'
      apps/api/server.js: |
        const express = require("express");
        const mongoose = require("mongoose");
        mongoose.connect(process.env.MONGO_URL);
        express().listen(3000);
    expect:
      asserted: [apps/api=express, apps/api=mongoose]
      majors: {apps/api=express: 5, apps/api=mongoose: 7}
  - name: compose-image-through-merge-key
    why: A service that takes its image from an anchored block through a merge key runs that image.
    files:
      docker-compose.yml: |
        x-cache: &cache
          image: redis:7.4
          restart: unless-stopped
        services:
          sessions:
            <<: *cache
            ports: ["6380:6379"]
    expect:
      facts: {image: [redis]}
  - name: workspaces-as-an-object
    why: The workspaces key may be an object that holds the globs under packages.
    files:
      package.json: '{"private": true, "workspaces": {"packages": ["services/*"], "nohoist": ["**/acme-native"]}}'
      services/api/package.json: '{"name": "@acme/api", "dependencies": {"express": "^4.21.0"}}'
      services/api/index.js: |
        const express = require("express");
        express().listen(3000);
    expect:
      asserted: [services/api=express]
  - name: virtualenv-with-any-name
    why: A directory that holds pyvenv.cfg is an installed environment whatever it is called.
    files:
      requirements.txt: "flask==3.0.3\n"
      app.py: |
        from flask import Flask

        app = Flask(__name__)
      acme-py/pyvenv.cfg: "home = /usr/bin\nversion = 3.12.4\n"
      acme-py/bin/acme-worker.py: |
        import celery

        celery.Celery("acme").start()
      acme-py/lib/python3.12/site-packages/acme_plugin/__init__.py: |
        import sqlalchemy

        engine = sqlalchemy.create_engine("sqlite://")
    expect:
      asserted: [flask]
      not_asserted: [celery, sqlalchemy, sqlite]
      no_facts: {import: [celery, sqlalchemy]}
  - name: lockfile-inside-node-modules
    why: Manifests and lockfiles that ship inside installed packages say nothing about the repository.
    files:
      package.json: '{"name": "acme", "dependencies": {"acme-kit": "1.0.0"}}'
      package-lock.json: |
        {"name": "acme", "lockfileVersion": 3,
         "packages": {"": {"dependencies": {"acme-kit": "1.0.0"}}, "node_modules/acme-kit": {"version": "1.0.0"}}}
      node_modules/acme-kit/package.json: '{"name": "acme-kit", "version": "1.0.0", "devDependencies": {"express": "^4.21.0"}}'
      node_modules/acme-kit/yarn.lock: |
        # yarn lockfile v1

        express@^4.21.0:
          version "4.21.0"
    expect:
      project: {stack: unknown, package_manager: npm}
      units: ['.']
      facts: {package: [acme-kit]}
      no_facts: {package: [express]}
  - name: outgoing-calls-are-not-routes
    why: Requests that an HTTP client sends look like route registrations but serve nothing.
    files:
      package.json: '{"dependencies": {"axios": "^1.7.0", "express": "^4.21.0"}}'
      src/server.js: |
        const express = require("express");
        const app = express();
        app.get("/status", (req, res) => res.send("ok"));
      src/rates.js: |
        const axios = require("axios");
        const api = axios.create({ baseURL: process.env.RATES_URL });
        exports.latest = () => api.get("/rates/latest");
        exports.quote = (body) => axios.post("/quotes", body);
    expect:
      facts: {route: [/status]}
      no_facts: {route: [/rates/latest, /quotes]}
  - name: svelte-comment-mentions-import
    why: A comment that speaks of importing neither adds an import nor hides the real one below it in a component script.
    files:
      package.json: '{"dependencies": {"posthog-js": "^1.170.0"}, "devDependencies": {"svelte": "^5.0.0"}}'
      src/Tracker.svelte: |
        <script lang="ts">
          /**
           * Keep this light, so don't import Chart from "acme-charts" here.
           */
          import posthog from "posthog-js";

          posthog.capture("opened");
        </script>
    expect:
      asserted: [posthog]
      facts: {import: [posthog-js]}
      no_facts: {import: [acme-charts]}
  - name: python-packages-sharing-a-namespace
    why: Importing one of two packages that share a top-level module shows the use of that one only.
    files:
      requirements.txt: "google-cloud-pubsub==2.26.0\ngoogle-cloud-firestore==2.19.0\n"
      publish.py: |
        from google.cloud import pubsub_v1

        pubsub_v1.PublisherClient().publish("projects/acme/topics/orders", b"placed")
    expect:
      asserted: [gcp-pubsub]
      not_asserted: [firestore]
  - name: express-paths-built-from-a-constant
    why: A path joined from a constant in the same file is still a route, also when it answers every method.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}}'
      server.js: |
        const express = require("express");
        const app = express();
        const BASE = "/shop";
        app.get(`${BASE}/items`, (req, res) => res.json([]));
        app.put(BASE + "/basket", (req, res) => res.end());
        app.all("/echo", (req, res) => res.end());
    expect:
      facts: {route: [/shop/items, /shop/basket, /echo]}
      no_facts: {route: [/items, /basket]}
  - name: fastapi-prefixes-stack-up
    why: The prefix given when a router is included goes in front of the router's own prefix and does not replace it.
    files:
      requirements.txt: "fastapi==0.115.0\n"
      acme/__init__.py: ''
      acme/main.py: |
        from fastapi import APIRouter, FastAPI

        from acme import invoices

        public = APIRouter()
        public.include_router(invoices.router)
        app = FastAPI()
        app.include_router(public, prefix="/v2")
      acme/invoices.py: |
        from fastapi import APIRouter

        router = APIRouter(prefix="/invoices")

        @router.get("/{number}")
        def show(number: int):
            return {}
    expect:
      facts: {route: ['/v2/invoices/:number']}
      no_facts: {route: ['/v2/:number', '/invoices/:number', '/:number']}
  - name: rails-namespace-and-nested-resources
    why: Namespaces, parent resources and member blocks each add their part to a Rails path.
    files:
      Gemfile: |
        source "https://rubygems.org"
        gem "rails", "~> 7.1.3"
      config/application.rb: |
        require "rails/all"

        module Acme
          class Application < Rails::Application
          end
        end
      config/routes.rb: |
        Rails.application.routes.draw do
          namespace :staff do
            resources :orders, only: [:index] do
              resources :notes, only: [:index]
              member do
                post :refund
              end
            end
          end
        end
    expect:
      facts: {route: [/staff/orders, '/staff/orders/:order_id/notes', '/staff/orders/:id/refund']}
      no_facts: {route: [/orders, /notes, /staff/notes, /refund]}
  - name: prisma-schema-named-in-package-json
    why: The Prisma schema is wherever package.json says that it is.
    files:
      package.json: |
        {"dependencies": {"@prisma/client": "^5.20.0"},
         "devDependencies": {"prisma": "^5.20.0"},
         "prisma": {"schema": "store/acme.prisma"}}
      store/acme.prisma: |
        generator client {
          provider = "prisma-client-js"
        }

        datasource db {
          provider = "mysql"
          url      = env("DATABASE_URL")
        }

        model Parcel {
          id Int @id
        }
      src/db.js: |
        const { PrismaClient } = require("@prisma/client");
        module.exports = new PrismaClient();
    expect:
      project: {orm: prisma, schema_files: [store/acme.prisma]}
      databases: [{engine: mysql, orm: prisma, source_of_truth: store/acme.prisma}]
      facts: {model: [Parcel]}
  - name: rollback-half-of-a-migration
    why: The rollback half of a migration file is not applied when working out which tables exist.
    files:
      go.mod: |
        module example.com/acme

        go 1.22
      migrations/00001_start.sql: |
        -- +goose Up
        CREATE TABLE parcels (id bigint PRIMARY KEY);
        CREATE TABLE drafts (id bigint PRIMARY KEY);

        -- +goose Down
        DROP TABLE drafts;
        DROP TABLE parcels;
      migrations/00002_no_drafts.sql: |
        -- +goose Up
        DROP TABLE drafts;

        -- +goose Down
        CREATE TABLE drafts (id bigint PRIMARY KEY);
    expect:
      facts: {table: [parcels]}
      no_facts: {table: [drafts]}
  - name: two-symlinks-back-to-the-root
    why: Two links that each lead back to the root must neither hang the scan nor multiply the units.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}}'
      server.js: |
        const express = require("express");
        express().listen(3000);
      blue/site: {symlink: ..}
      green/site: {symlink: ..}
    expect:
      asserted: [express]
      units: ['.']
  - name: scripts-that-are-not-utf8
    why: Source files in other encodings must not stop the scan of the rest of the repository.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}}'
      server.js: |
        const express = require("express");
        express().listen(3000);
      lib/greeting.js: {text: "exports.hello = \"Grüß dich\";\n", encoding: latin-1}
      lib/farewell.js: {text: "exports.bye = \"Tschüss\";\n", encoding: utf-16}
    expect:
      project: {stack: express}
      asserted: [express]
