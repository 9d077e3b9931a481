# yaml-language-server: $schema=../../docs/pack.schema.json
# Server frameworks for Node.js, Bun and Deno.
rules:
  - id: frameworks/adonisjs
    field: stack.frameworks
    value: adonisjs
    name: AdonisJS
    url: https://adonisjs.com
    signals:
      - npm:@adonisjs/core
      - js:@ioc:Adonis
      - config:{adonisrc.ts,.adonisrc.json}

  - id: frameworks/elysia
    field: stack.frameworks
    value: elysia
    name: Elysia
    url: https://elysiajs.com
    signals:
      - npm:elysia

  - id: frameworks/express
    field: stack.frameworks
    value: express
    name: Express
    url: https://expressjs.com
    version: npm:express
    signals:
      # Passport and other middleware borrow Express's types in applications that never run it.
      - npm:express[type_only!=true]
      - given(inherited(package:express)) and use:express
      # NestJS loads Express itself unless it is given another adapter.
      - configured(package:@nestjs/platform-express) and given(claim:nestjs) and not use:@nestjs/platform-fastify

  - id: frameworks/fastify
    field: stack.frameworks
    value: fastify
    name: Fastify
    url: https://fastify.dev
    version: npm:fastify
    signals:
      - npm:fastify
      - use:@nestjs/platform-fastify
      # With fastify-cli the application is only plugins, and nothing imports Fastify.
      - given(inherited(npm:{fastify,fastify-cli})) and (use:{fastify-plugin,@fastify/autoload} or command:fastify)

  - id: frameworks/feathers
    field: stack.frameworks
    value: feathers
    name: Feathers
    url: https://feathersjs.com
    signals:
      - npm:@feathersjs/feathers

  - id: frameworks/h3
    field: stack.frameworks
    value: h3
    name: H3
    url: https://h3.dev
    signals:
      - npm:h3

  - id: frameworks/hapi
    field: stack.frameworks
    value: hapi
    name: hapi
    url: https://hapi.dev
    signals:
      - npm:{@hapi/hapi,hapi}

  - id: frameworks/hono
    field: stack.frameworks
    value: hono
    name: Hono
    url: https://hono.dev
    version: npm:{hono,@hono/hono}
    signals:
      - npm:{hono,@hono/hono}
      - use:{@hono/zod-openapi,honox}

  - id: frameworks/koa
    field: stack.frameworks
    value: koa
    name: Koa
    url: https://koajs.com
    signals:
      - npm:koa

  - id: frameworks/loopback
    field: stack.frameworks
    value: loopback
    name: LoopBack
    url: https://loopback.io
    signals:
      - npm:@loopback/core
      - npm:loopback

  - id: frameworks/nestjs
    field: stack.frameworks
    value: nestjs
    name: NestJS
    url: https://nestjs.com
    signals:
      - npm:@nestjs/{core,common}

  - id: frameworks/nitro
    field: stack.frameworks
    value: nitro
    name: Nitro
    url: https://nitro.build
    signals:
      - npm:{nitropack,nitro}
      - config:nitro.config.*

  - id: frameworks/oak
    field: stack.frameworks
    value: oak
    name: Oak
    url: https://oakserver.org
    signals:
      - npm:@oak/oak

  - id: frameworks/restify
    field: stack.frameworks
    value: restify
    name: restify
    url: https://restify.com
    signals:
      - npm:restify

  - id: frameworks/sails
    field: stack.frameworks
    value: sails
    name: Sails
    url: https://sailsjs.com
    signals:
      - npm:sails
      - config:.sailsrc

  - id: frameworks/trpc
    field: stack.frameworks
    value: trpc
    name: tRPC
    url: https://trpc.io
    signals:
      - npm:@trpc/{server,client,react-query,tanstack-react-query,next,react}
      - npm:{trpc-nuxt,trpc-sveltekit,nestjs-trpc}

tests:
  - name: express-beneath-nestjs
    files:
      package.json: '{"dependencies": {"@nestjs/core": "^11.0.0", "@nestjs/platform-express": "^11.0.0"}}'
      src/main.ts: "import { NestFactory } from '@nestjs/core'\n"
    expect: {levels: {nestjs: high, express: medium}, majors: {nestjs: 11}}

  - name: nestjs-on-fastify
    why: The generator's Express platform stays in the manifest after the adapter changes.
    files:
      package.json: |
        {"dependencies": {"@nestjs/core": "^11.0.0", "@nestjs/platform-express": "^11.0.0", "@nestjs/platform-fastify": "^11.0.0"}}
      src/main.ts: "import { NestFactory } from '@nestjs/core'\nimport { FastifyAdapter } from '@nestjs/platform-fastify'\n"
    expect: {asserted: [nestjs, fastify], not_asserted: [express]}

  - name: express-types-in-a-koa-app
    files:
      package.json: '{"dependencies": {"koa": "^3.0.0"}}'
      auth.ts: "import Koa from 'koa'\nimport type { Request } from 'express'\n"
    expect: {asserted: [koa], not_asserted: [express]}

  - name: fastify-plugins-only
    files:
      package.json: '{"dependencies": {"fastify": "^5.0.0", "fastify-plugin": "^4.5.0"}}'
      plugins/support.js: "const fp = require('fastify-plugin')\nmodule.exports = fp(async function (app) {})\n"
    expect: {levels: {fastify: high}, majors: {fastify: 5}}

  - name: a-utility-from-the-fastify-scope
    files:
      package.json: '{"dependencies": {"fastify": "^5.0.0", "@fastify/deepmerge": "^2.0.0"}}'
      merge.js: "const deepmerge = require('@fastify/deepmerge')()\n"
    expect: {levels: {fastify: low}}
