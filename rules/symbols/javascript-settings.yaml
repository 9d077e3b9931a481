# yaml-language-server: $schema=../../docs/pack.schema.json
# Constants and settings that hold a path or a prefix in JavaScript and TypeScript.
extractors:
  # These register nothing themselves, so no route extractor parses them.
  - id: javascript-symbols/path-constants
    files: ['**/*.{js,ts,mjs,cjs,mts}']
    roles: [source]
    when: &server >-
      package:express or package:fastify or package:hono or package:koa or package:elysia or package:@nestjs/common or package:@hapi/hapi
    gate: >-
      (?x) (?:export\x20(?:const|enum)|exports\.|static(?:\x20readonly)?)\x20?\w*(?:ROUTE|[rR]oute|PATH|[pP]ath|PREFIX|[pP]refix
      |ENDPOINT|[eE]ndpoint|API_|VERSION)\w*(?:\s*:\s*\w+)?\s*(?:=\s*(?:['"`{]|\[\s*['"]|Object\.freeze|process\.env)|\{)|(?:[pP]refix
      |PREFIX|BASE\w*)\s*[:=][^\n]{0,50}['"]/\w
    syntax: {kind: program}
    emit: {symbol: import.meta, to: '{match|ref}'}

  - id: javascript-symbols/settings
    files: ['**/{config,configuration,constants,env,settings,app.config,env.*}.{js,ts,mjs,cjs}', '**/{config,configs,constants}/*.{js,ts,mjs,cjs}']
    roles: [source]
    when: *server
    gate: '(?:[:=|?]|default\()\s*[''"](?:/\w|v\d+[''"]|api\b)'
    syntax: {kind: program}
    emit: {symbol: import.meta, to: '{match|ref}'}

  # The folder of the file itself is `.`.
  - id: javascript-symbols/joined-paths
    languages: &languages [javascript, typescript]
    along: true
    syntax:
      kind: call_expression
      all:
        - child: {field: function, regex: '\A(?:path\.(?:posix\.)?)?(?:join|resolve)\z'}
        - child:
            field: arguments
            not: {child: {nth: 4}}
            all:
              - child: {nth: 0, any: [{regex: '\A(?:__dirname|import\.meta\.dirname)\z'}, {as: FIRST}]}
              - child: {nth: 1, as: SECOND}
              - child: {nth: 2, as: THIRD, optional: true}
              - child: {nth: 3, as: FOURTH, optional: true}
    emit: {symbol: '{match|ref}', text: "{FIRST|text|or:'.'}/{SECOND|text}{THIRD|text|prefix:'/'|or:''}{FOURTH|text|prefix:'/'|or:''}"}

  # A prefix that is looked up by name is the setting of that name, wherever the unit gives it a value or a default.
  - id: javascript-symbols/prefix-lookups
    languages: *languages
    along: true
    syntax:
      kind: call_expression
      all:
        - child: {field: function, regex: '(?i)(?:config|env)\w*\s*\.get(?:OrThrow)?\z'}
        - child:
            field: arguments
            all:
              - child: {nth: 0, regex: '\A[''"](?:\w+\.)*(?<KEY>(?i:\w*(?:prefix|base_?path|api_?version)))[''"]\z'}
              - child: {nth: 1, kind: string, as: DEFAULT, optional: true}
    emit:
      - {symbol: '{match|ref}', text: '{DEFAULT|text}', if: '{DEFAULT}'}
      - {symbol: '{match|ref}', module: 'node:settings', name: '{KEY}', unless: '{DEFAULT}'}

  - id: javascript-symbols/prefix-settings
    languages: *languages
    roles: [source]
    along: true
    syntax:
      kind: pair
      regex: '\A(?<KEY>(?i:\w*(?:prefix|base_?path|api_?version)))\s*:'
      child:
        field: value
        any:
          - {kind: string, as: TEXT}
          - {pattern: [$_ || $TEXT, '$_ ?? $TEXT']}
          - {regex: '\.default\(', has: {kind: arguments, after: {regex: '\.default\z'}, child: {nth: 0, as: TEXT}}}
    where: {file: '(?i).*(?:config|env|setting).*'}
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
