# yaml-language-server: $schema=../../docs/pack.schema.json
# What names stand for in JavaScript and TypeScript, and how imports find their files.
rewrites:
  # TypeScript sources import each other by the name of their compiled output.
  javascript-module: [['\.[cm]?[jt]sx?$', ''], ['(.)/$', '$1']]

modules:
  - id: modules/javascript
    languages: [javascript, typescript]
    rewrite: javascript-module
    roots: [src]
    endings: [.ts, .js, .tsx, .jsx, .mts, .mjs, .cts, .cjs, /index.ts, /index.js, /index.tsx, /index.jsx, /index.mjs, /index.cjs]
    whole: default

extractors:
  - id: javascript-symbols/path-aliases
    files: &tsconfigs ['**/tsconfig*.json', '**/jsconfig.json']
    lenient: true
    select: $.compilerOptions.paths.<alias>[0]
    let: {base: "{$.compilerOptions.baseUrl|or:'.'}", target: '{base}/{value}'}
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
    let: {entry: "{$.exports|or:$.exports['.']|or:$.main|or:'src/index'}"}
    emit: {javascript-package: '{value}', entry: "{entry|replace:'^(\\./)?(dist|build)/(src/)?','src/'|rewrite:'javascript-module'|path}"}

  # Barrels and path constants register nothing themselves, so no route extractor parses them.
  - id: javascript-symbols/barrels
    files: ['**/index.{js,ts,mjs,cjs,mts}']
    path: '(?i)(?:rout|controller|handler|api|module|feature|server|const|config|hook|endpoint)[^/]*/(?:[^/]+/)?index\.\w+$'
    roles: [source]
    when: &server >-
      package:express or package:fastify or package:hono or package:koa or package:elysia or package:@nestjs/common or package:@hapi/hapi
    gate: 'export\s*(?:\*|\{|default\s+\w+;?\s*$)|exports\b[^\n]*=\s*(?:require\(|\{)'
    syntax: {kind: program}
    emit: {symbol: import.meta, to: '{match|ref}'}

  - id: javascript-symbols/path-constants
    files: ['**/*.{js,ts,mjs,cjs,mts}']
    roles: [source]
    when: *server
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

  - id: javascript-symbols/imports
    languages: &languages [javascript, typescript]
    along: true
    syntax:
      kind: import_statement
      all:
        - child: {field: source, as: FROM}
        - has:
            every: true
            any:
              - {kind: identifier, as: LOCAL, parent: {kind: [import_clause, namespace_import]}}
              - kind: import_specifier
                all: [{child: {field: name, as: NAME}}, {child: {field: alias, as: LOCAL, optional: true}}]
    emit: {symbol: '{LOCAL|or:NAME}', module: '{FROM|text}', name: '{NAME}'}

  - id: javascript-symbols/import-equals
    languages: [typescript]
    along: true
    syntax:
      kind: import_require_clause
      all: [{child: {kind: identifier, as: NAME}}, {child: {field: source, as: FROM}}]
    emit: {symbol: '{NAME}', module: '{FROM|text}'}

  - id: javascript-symbols/requires
    languages: *languages
    along: true
    syntax:
      kind: call_expression
      all:
        - child: {field: function, regex: '^(?:require|import)$'}
        - child: {field: arguments, child: {nth: 0, kind: string, as: FROM}}
    emit: {symbol: '{match|ref}', module: '{FROM|text}'}

  - id: javascript-symbols/export-lists
    languages: *languages
    along: true
    syntax:
      kind: export_specifier
      all:
        - child: {field: name, as: NAME}
        - child: {field: alias, as: ALIAS, optional: true}
        - parent: {parent: {child: {field: source, as: FROM, optional: true}}}
    emit:
      - {symbol: '{ALIAS|or:NAME}', module: '{FROM|text}', name: '{NAME}', if: '{FROM}'}
      - {symbol: '{ALIAS}', to: '{NAME|ref}', unless: '{FROM}'}

  - id: javascript-symbols/export-all
    languages: *languages
    along: true
    syntax:
      kind: export_statement
      regex: '\Aexport\s*\*\s*(?:as\s+(?<NAME>[\w$]+))?'
      child: {field: source, as: FROM}
    emit: {symbol: "{NAME|or:'*'}", module: '{FROM|text}'}

  - id: javascript-symbols/export-default
    languages: *languages
    along: true
    syntax:
      kind: export_statement
      any:
        - child: {field: value, as: VALUE}
        - all: [{child: {field: declaration, as: VALUE}}, {regex: '\A(?:@(?s:.*)\s)?export\s+default\s'}]
        - {regex: '\Aexport\s*=', child: {nth: 0, as: VALUE}}
    emit: {symbol: default, to: '{VALUE|ref}'}

  - id: javascript-symbols/assignments
    languages: *languages
    along: true
    syntax:
      kind: assignment_expression
      all:
        - child: {field: left, as: LEFT, regex: '\A(?:(?<EXPORT>(?:module\.)?exports)\b\.?|(?<THIS>this)\.)?(?<NAME>[\w$]+)?\z'}
        - child: {field: right, as: VALUE}
        - inside: {kind: &classes [class_declaration, abstract_class_declaration, class], as: CLASS, optional: true}
    # `exports.a = a` would otherwise stand for itself.
    unless: {"EXPORT|then:NAME|is:VALUE": '.+'}
    let: {made: "{VALUE|match:'\\A(?:await |new )?[\\w$.]+[(<]'}"}
    emit:
      - {symbol: '{match|ref}', to: '{VALUE|ref}', if: '{EXPORT}'}
      - {symbol: "{NAME|or:'default'}", to: '{VALUE|ref}', text: &text '{VALUE|keep:''\A[''''"`]''|then:VALUE|text}', if: '{EXPORT}'}
      - {symbol: '{CLASS|ref}.{NAME}', to: '{VALUE|ref}', text: *text, if: '{THIS}', unless: "{VALUE|match:'\\Athis\\.'}"}
      - {symbol: '{NAME}', to: '{VALUE|ref}', over: '{enclosing|ref}', if: '{made}', unless: '{EXPORT|or:THIS}'}

  - id: javascript-symbols/variables
    languages: *languages
    along: true
    syntax:
      kind: variable_declarator
      all:
        - child: {field: name, kind: identifier, as: NAME}
        - child: &value
            field: value
            as: VALUE
            any: &literal-or-not
              - {kind: [string, template_string], as: TEXT}
              - {kind: binary_expression, child: {field: operator, regex: '\+'}, as: TEXT}
              - {kind: array, child: {nth: 0, kind: [string, template_string]}, as: TEXT}
              - {regex: '\A'}
        - inside: {kind: statement_block, as: BLOCK, optional: true}
    emit: {symbol: '{NAME}', to: '{VALUE|ref}', text: '{TEXT|text}', over: '{BLOCK|ref}'}

  - id: javascript-symbols/destructuring
    languages: *languages
    along: true
    syntax:
      kind: variable_declarator
      all:
        - child: {field: value, as: VALUE}
        - child:
            kind: object_pattern
            field: name
            child:
              every: true
              any:
                - {kind: shorthand_property_identifier_pattern, as: KEY}
                - {kind: object_assignment_pattern, all: [{child: {field: left, as: KEY}}, {child: {field: right, kind: string, as: TEXT, optional: true}}]}
                - {kind: pair_pattern, all: [{child: {field: key, as: KEY}}, {child: {field: value, kind: identifier, as: LOCAL}}]}
        - inside: {kind: statement_block, as: BLOCK, optional: true}
    emit: {symbol: '{LOCAL|or:KEY}', to: '{VALUE|ref}.{KEY}', text: "{VALUE|keep:'env\\z'|then:TEXT|text}", over: '{BLOCK|ref}'}

  - id: javascript-symbols/declarations
    languages: *languages
    along: true
    syntax:
      kind: [function_declaration, class_declaration, abstract_class_declaration, enum_declaration]
      all:
        - child: {field: name, as: NAME}
        - inside: {kind: statement_block, as: BLOCK, optional: true}
    emit: {symbol: '{NAME}', to: '{match|ref}', over: '{BLOCK|ref}'}

  - id: javascript-symbols/this
    languages: *languages
    along: true
    syntax: {kind: *classes}
    emit: {symbol: this, to: '{match|ref}', over: '{match|ref}'}

  - id: javascript-symbols/methods
    languages: *languages
    along: true
    syntax:
      kind: method_definition
      all:
        - child: {field: name, as: NAME}
        - parent: {any: [{kind: object, as: OWNER}, {parent: {as: OWNER}}]}
    emit: {symbol: '{OWNER|ref}.{NAME}', to: "{match|ref}{match|match:'\\A(?:static )?get '|then:'.return'|or:''}"}

  - id: javascript-symbols/fields
    languages: *languages
    along: true
    syntax:
      kind: [public_field_definition, field_definition, enum_assignment]
      all:
        - child: {kind: property_identifier, as: NAME}
        - child: *value
        - parent: {parent: {as: OWNER}}
    emit: {symbol: '{OWNER|ref}.{NAME}', to: '{VALUE|ref}', text: '{TEXT|text}'}

  # Objects that are passed to calls or built inside functions are too many, and are seldom referred to by name.
  - id: javascript-symbols/properties
    languages: *languages
    along: true
    syntax:
      kind: object
      inside:
        kind: [variable_declarator, export_statement, assignment_expression, public_field_definition]
        until: {not: {any: [{kind: [object, pair, as_expression, satisfies_expression]}, {regex: '\A(?:Object\.freeze)?\('}]}}
      child:
        every: true
        any:
          - {kind: shorthand_property_identifier, as: VALUE}
          - {kind: pair, all: [{child: {field: key, regex: '\A[''"]?(?<KEY>[\w$]+)[''"]?\z'}}, {child: *value}]}
    emit: {symbol: '{match|ref}.{KEY|or:VALUE}', to: '{VALUE|ref}', text: '{TEXT|text}'}

  - id: javascript-symbols/parameters
    languages: *languages
    along: true
    syntax:
      kind: &functions [function_declaration, function_expression, arrow_function, method_definition]
      any:
        - child: {field: parameter, as: NAME}
        - child:
            field: parameters
            child: {every: true, as: PARAMETER, regex: '\A(?:(?:public|private|protected|readonly) )*(?<NAME>[\w$]+)'}
      # The variable of a loop stands for the list that it runs over.
      parent: &callback
        optional: true
        kind: arguments
        parent: {child: {field: function, pattern: [$LIST.forEach, $LIST.map]}}
    emit:
      - {symbol: '{NAME}', to: "{match|ref}.{PARAMETER.index|or:'0'}", over: '{match|ref}', unless: '{LIST}'}
      - {symbol: '{NAME}', to: '{LIST|ref}', over: '{match|ref}', if: '{LIST}'}

  - id: javascript-symbols/loop-variables
    languages: *languages
    along: true
    syntax:
      kind: for_in_statement
      all: [{child: {field: left, kind: identifier, as: NAME}}, {child: {field: right, as: LIST}}]
    emit: {symbol: '{NAME}', to: '{LIST|ref}', over: '{match|ref}'}

  - id: javascript-symbols/unpacked-parameters
    languages: *languages
    along: true
    syntax:
      kind: [object_pattern, array_pattern]
      child:
        every: true
        any:
          - {kind: identifier, as: ITEM}
          - {kind: shorthand_property_identifier_pattern, as: KEY}
          - {kind: pair_pattern, all: [{child: {field: key, as: KEY}}, {child: {field: value, kind: identifier, as: LOCAL}}]}
      any:
        - parent: {kind: for_in_statement, as: OWNER, child: {field: right, as: LIST}}
        - {as: PARAMETER, parent: &parameters {kind: formal_parameters, parent: {as: OWNER, parent: *callback}}}
        - parent: {kind: required_parameter, as: PARAMETER, parent: *parameters}
    let: {whole: '{OWNER|ref}.{PARAMETER.index}'}
    emit: {symbol: '{LOCAL|or:KEY|or:ITEM}', to: '{LIST|ref|or:whole}.{KEY|or:ITEM.index}', over: '{OWNER|ref}'}

  # The folder of the file itself is `.`.
  - id: javascript-symbols/joined-paths
    languages: *languages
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

  - id: javascript-symbols/returns
    languages: *languages
    along: true
    syntax:
      any:
        - kind: return_statement
          child: &returned {as: VALUE, kind: [identifier, member_expression, call_expression, new_expression, arrow_function, function_expression]}
          inside: {kind: *functions, as: FUNCTION}
        - {kind: arrow_function, as: FUNCTION, child: {all: [{field: body}, *returned]}}
    emit: {symbol: '{FUNCTION|ref}.return', to: '{VALUE|ref}'}

  - id: javascript-symbols/returned-routers
    languages: *languages
    along: true
    syntax:
      kind: return_statement
      child: {kind: object, child: {any: [{regex: '\Arouter\z', as: VALUE}, {regex: '\Arouter\s*:', child: {field: value, as: VALUE}}]}}
      inside: {kind: *functions, as: FUNCTION}
    emit: {symbol: '{FUNCTION|ref}.return.router', to: '{VALUE|ref}'}

  - id: javascript-symbols/wrappers
    languages: *languages
    along: true
    syntax:
      any:
        - kind: [as_expression, satisfies_expression, non_null_expression, parenthesized_expression, await_expression]
          not: {parent: {kind: [if_statement, expression_statement]}}
          child: {nth: 0, as: INNER, any: *literal-or-not}
        - {kind: call_expression, child: {field: function, pattern: $INNER.bind}}
        - kind: call_expression
          all:
            - child: {field: function, regex: '\A(?:Object\.freeze|(?i:\w*(?:async|catch|wrap)\w*))\z'}
            - child: {field: arguments, child: {nth: 0, as: INNER}}
        # A setting with a literal fallback has that value unless it is overridden.
        - pattern: [$_ || $TEXT, '$_ ?? $TEXT']
          child: {field: right, kind: string, as: INNER}
    emit: {symbol: '{match|ref}', to: '{INNER|ref}', text: '{TEXT|text}'}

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

  - id: javascript-symbols/members
    languages: *languages
    along: true
    syntax:
      kind: member_expression
      not: {field: function, not: {child: {kind: new_expression}}}
      all:
        - child: {field: object, kind: [call_expression, new_expression, parenthesized_expression, subscript_expression], as: OWNER}
        - child: {field: property, as: NAME}
    emit: {symbol: '{match|ref}', to: '{OWNER|ref}.{NAME}'}

  # An instance has its class's members. Each router is a thing of its own, so library routers are left out.
  - id: javascript-symbols/instances
    languages: *languages
    along: true
    syntax: {kind: new_expression, child: {field: constructor, as: CLASS}}
    unless: {CLASS: '(?:\w+\.)?(?:(?:Koa|Express|Promise)?Router|\w*Hono|Koa|Elysia|Application|H3|Server)'}
    emit: {javascript-instance: '{match|ref}', class: '{CLASS|ref}', name: '{CLASS}'}

  - id: javascript-symbols/router-classes
    languages: *languages
    along: true
    syntax:
      any:
        - kind: *classes
          child: {kind: class_heritage, regex: '\Aextends (?<BASE>\w*Hono|(?:Koa)?Router|Koa|Elysia)\b'}
          has: {field: name, as: CLASS}
        - {kind: import_specifier, regex: '\A(?<BASE>\w*Hono|Router|Elysia) as', child: {field: alias, as: CLASS}}
        - {kind: import_statement, regex: '\Aimport \w+ from .(?<BASE>@koa/router|koa-router).', has: {kind: identifier, as: CLASS}}
    emit: {javascript-router-class: '{CLASS}', base: '{BASE}'}

links:
  - id: javascript-symbols/instance-symbols
    from: javascript-instance
    join:
      - {as: router, kind: javascript-router-class, on: {value: '{name}'}, take: none}
    emit: {symbol: '{value}', to: '{class}'}

  - id: javascript-symbols/workspace-aliases
    from: javascript-package
    emit:
      - {module-alias: '{value}/src/', to: '{file.dir}/src/'}
      - {module-alias: '{value}/', to: '{file.dir}/src/'}
      - {module-alias: '{value}', to: '{entry}'}
      - {module-alias: '{value}', to: '{file.dir}'}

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

  - name: class-members
    why: An instance has the fields of its class, and `this` is the class around it.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}}'
      users.ts: |
        import { Router } from 'express';
        export default class UsersRoute {
          public path = '/users';
          public router: Router;
          constructor() {
            this.router = Router();
            this.router.get(`${this.path}/:id`, this.show.bind(this));
          }
          show(req, res) { res.end(); }
          static get health() { return Router().get('/live', live); }
        }
      config/index.ts: "export default { status: '/status' };\n"
      app.ts: |
        import express from 'express';
        import UsersRoute from './users';
        const app = express();
        app.use(require('./config').status, UsersRoute.health);
        for (const route of [new UsersRoute()]) app.use('/v1', route.router);
    expect:
      facts: {route: ['/v1/users/:id', /status/live]}
      no_facts: {route: ['/users/:id', '/v1/:id']}
