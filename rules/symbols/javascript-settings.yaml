# yaml-language-server: $schema=../../docs/pack.schema.json
# Constants and settings that hold a path or a prefix in JavaScript and TypeScript.
defaults:
  languages: [javascript, typescript]
  along: true

extractors:
  # A setting with a literal fallback has that value unless it is overridden.
  - id: javascript-symbols/fallbacks
    operation: &fallback {modifier: ['||', '??'], args: {1: {kind: string, as: $TEXT}}}
    emit: {symbol: '{match|ref}', text: '{TEXT|text}'}

  # The folder of the file itself is `.`.
  - id: javascript-symbols/joined-paths
    call:
      name: [join, resolve]
      args: {0: [__dirname, import.meta.dirname, $FIRST], 1..: '$REST*'}
      any: [{on: [path, posix]}, {not: {on: {}}}]
    emit: {symbol: '{match|ref}', text: "{FIRST|text or '.'}/{REST|text|join:'/'}", if: '{REST|first}'}

  # A guess by names, as no import leads from `config.get('app.prefix')` to its value: the unit's setting of that name.
  - id: javascript-symbols/prefix-lookups
    gate: &prefix '(?i)prefix|base_?path|api_?version'
    call: {on: $STORE, name: [get, getOrThrow], args: {0: {kind: string, as: $KEY}, 1: {kind: string, as: $DEFAULT, optional: true}}}
    where: {STORE|name: '(?i).*(config|env).*', KEY|name: &setting '(?i)\w*(prefix|base_?path|api_?version)'}
    emit:
      - {symbol: '{match|ref}', text: '{DEFAULT|text}', if: '{DEFAULT}'}
      - {symbol: '{match|ref}', module: 'node:settings', name: '{KEY|name}', unless: '{DEFAULT}'}

  - id: javascript-symbols/prefix-settings
    roles: [source]
    path: '(?i)config|env|setting'
    gate: *prefix
    object:
      keys:
        '*':
          key: $KEY
          any: [{kind: string, as: $TEXT}, {operation: *fallback}, &default {name: default, args: {0: $TEXT}}, {earlier: *default}]
    where: {KEY: *setting}
    emit: {symbol: '{match|ref}.{KEY}', text: '{TEXT|text}'}

tests:
  - name: constants-across-modules
    why: Constants, enums and frozen objects are followed through aliases, barrels and both module systems.
    files:
      package.json: '{"dependencies": {"express": "^5.0.0"}, "imports": {"#lib/*": "./lib/*.js"}}'
      tsconfig.json: '{"compilerOptions": {"baseUrl": "src", "paths": {"@/*": ["./*"]}}}'
      src/constants/index.ts: "export * from './paths.js';\nexport { Route as Area } from './paths.js';\n"
      src/constants/paths.ts: |
        export const API_PREFIX = process.env.API_PREFIX ?? '/api';
        export enum Route { Orders = '/orders' }
        export const PATHS = Object.freeze({ cart: { show: '/cart' } } as const);
      lib/legacy.js: "exports.LEGACY_PATH = '/legacy';\n"
      src/app.ts: |
        import express from 'express';
        import { API_PREFIX, Area, PATHS } from '@/constants';
        const { LEGACY_PATH: legacy } = require('#lib/legacy');
        const app = express();
        app.get(API_PREFIX + Area.Orders, list);
        app.get(`${API_PREFIX}${PATHS.cart.show}`, show);
        app.get(legacy, show);
        function shadowed(legacy) { app.post(legacy, show); }
    expect:
      facts: {route: [/api/orders, /api/cart, /legacy]}
      no_matches: ['route:/legacy[method=POST]']
