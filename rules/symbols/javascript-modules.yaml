# yaml-language-server: $schema=../../docs/pack.schema.json
# How JavaScript and TypeScript imports find their files, and the names that they bring.
rewrites:
  # TypeScript sources import each other by the name of their compiled output.
  javascript-module: [['\.[cm]?[jt]sx?$', ''], ['(.)/$', '$1']]

modules:
  - id: modules/javascript
    languages: [javascript, typescript]
    rewrite: javascript-module
    roots: [src]
    endings:
      [.ts, .js, .tsx, .jsx, .mts, .mjs, .cts, .cjs, /index.ts, /index.js, /index.tsx, /index.jsx, /index.mjs, /index.cjs]
    whole: default
    passes_on: '\bexport\s*(?:type\s*)?[*=]|\bexports\b'
    defines: '\bNAME["'']?(: string)?\s*[:=]\s*([^=,;\n]*(\|\||\?\?)\s*|[^;]*\.default\(|\[\s*)?["''`]'

kinds:
  javascript-package: {about: A package of this repository., private: true, attrs: {entry: its main module}}

extractors:
  - id: javascript-symbols/path-aliases
    files: ['**/tsconfig*.json', '**/jsconfig.json']
    lenient: true
    select: $.compilerOptions.paths.<alias>[0]
    let: {base: "{$.compilerOptions.baseUrl or '.'}", target: '{base}/{value}'}
    unless: {alias: '\*'}
    emit:
      - module-alias: "{alias|keep:'\\*$'|replace:'\\*$',''}"
        to: "{target|replace:'/?\\*.*$',''|path}/"
      - module-alias: "{alias|drop:'\\*'}"
        to: "{target|rewrite:'javascript-module'|path}"

  - id: javascript-symbols/subpath-imports
    files: ['**/package.json']
    gate: '"imports"'
    lenient: true
    select: $.imports.*
    emit: {module-alias: "{key|keep:'\\*'|replace:'\\*.*$',''}", to: "{value|replace:'/?\\*.*$',''|path}/"}

  - id: javascript-symbols/workspace-packages
    files: ['*/**/package.json']
    lenient: true
    select: $.name
    let: {entry: "{$.exports or $.exports['.'] or $.main or 'src/index'}"}
    emit:
      javascript-package: '{value}'
      entry: "{entry|replace:'^(\\./)?(dist|build)/(src/)?','src/'|rewrite:'javascript-module'|path}"

  - id: javascript-symbols/imports
    replaces: [javascript-symbols/export-lists, javascript-symbols/barrels]
    languages: &languages [javascript, typescript]
    along: true
    import: {module: '$FROM?', each: {name: $NAME, alias: $ALIAS}}
    emit:
      - {symbol: '{ALIAS}', module: '{FROM|text}', name: '{NAME}', if: '{FROM}'}
      - {symbol: '{ALIAS}', to: '{NAME|ref}', if: '{not FROM and ALIAS != NAME}'}

  - id: javascript-symbols/whole-modules
    replaces: [javascript-symbols/import-equals, javascript-symbols/export-all]
    languages: *languages
    along: true
    import: {module: $FROM, any: [{alias: $ALIAS}, {modifier: '*'}]}
    emit: {symbol: "{ALIAS or '*'}", module: '{FROM|text}'}

  - id: javascript-symbols/requires
    languages: *languages
    along: true
    gate: '\brequire\b|\bimport\s*[(/]'
    call: {name: [require, import], args: {0: {kind: string, as: $FROM}}, not: {on: {}}}
    unless: {FROM|text: .*⟦.*}
    emit: {symbol: '{match|ref}', module: '{FROM|text}'}

  - id: javascript-symbols/export-default
    languages: *languages
    along: true
    gate: '\bexport\s*(?:default\b|[=/])'
    variable: {modifier: [default, '='], value: $VALUE}
    emit: {symbol: default, to: '{VALUE|ref}'}

links:
  - id: javascript-symbols/workspace-aliases
    from: javascript-package
    emit:
      - {module-alias: '{value}/src/', to: '{file.dir}/src/'}
      - {module-alias: '{value}/', to: '{file.dir}/src/'}
      - {module-alias: '{value}', to: '{entry}'}
      - {module-alias: '{value}', to: '{file.dir}'}

tests:
  - name: routers-across-modules
    why: A router is the same thing under every name that exports and workspace packages give it.
    files:
      package.json: '{"workspaces": ["apps/*", "packages/*"]}'
      packages/billing/package.json: '{"name": "@acme/billing", "main": "dist/index.js", "dependencies": {"express": "^4.21.0"}}'
      packages/billing/src/index.ts: |
        import { Router } from 'express';
        const router = Router();
        router.get('/invoices', list);
        export { router as billing };
      apps/api/package.json: '{"name": "api", "dependencies": {"express": "^4.21.0"}}'
      apps/api/routes/index.js: "module.exports = { notes: require('./notes') };\n"
      apps/api/routes/notes.js: "const router = module.exports = require('express').Router();\nrouter.get('/:id', show);\n"
      apps/api/tags.ts: "import express = require('express');\nconst tags = express.Router();\ntags.get('/top', show);\nexport = tags;\n"
      apps/api/server.ts: |
        import express from 'express';
        import { billing } from '@acme/billing';
        import tags = require('./tags');
        const app = express();
        app.use('/billing', billing);
        app.use('/notes', require('./routes').notes);
        app.use('/tags', tags);
    expect:
      facts: {route: [/billing/invoices, '/notes/:id', /tags/top]}
      no_facts: {route: [/invoices, '/:id', /top]}

  - name: workspace-package-with-a-root-index
    files:
      package.json: '{"workspaces": ["*"]}'
      api/package.json: '{"name": "@shop/api", "dependencies": {"hono": "^4.6.0"}}'
      api/index.ts: "import { Hono } from 'hono';\nexport default new Hono().get('/items', list);\n"
      web/package.json: '{"name": "web", "dependencies": {"hono": "^4.6.0"}}'
      web/server.ts: "import { Hono } from 'hono';\nimport api from '@shop/api';\nnew Hono().route('/api', api);\n"
    expect:
      facts: {route: [/api/items]}
      no_facts: {route: [/items]}

  - name: a-name-behind-two-barrels
    files:
      package.json: '{"dependencies": {"express": "^5.0.0"}}'
      shared/index.ts: "export * from './money';\nexport * from './web';\n"
      shared/money.ts: "export const CENTS = 100;\n"
      shared/web/index.ts: "export * from './paths';\n"
      shared/web/paths.ts: "export const ORDERS = '/orders';\n"
      app.ts: |
        import express from 'express';
        import { ORDERS } from './shared';
        express().get(ORDERS, list);
    expect: {facts: {route: [/orders]}}
