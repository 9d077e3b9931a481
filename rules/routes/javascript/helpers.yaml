# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routers and paths that JavaScript passes to functions, loops over or loads from a folder. ../helpers.yaml fills them in.
defaults:
  languages: [javascript, typescript]
  roles: [source]
  along: true
  emit:
    route-mount: {family: javascript, rewrite: express-path}

kinds:
  javascript-argument:
    about: An argument of any call.
    private: true
    like: route-argument
    attrs: {function: the name that is called, name: its own name, likely: it may be a path or a router}
  javascript-computed-import:
    {about: An import of a module that is named at run time., private: true, attrs: {module: its text, id: where it ends}}
  javascript-read-folder: {about: A folder whose files are listed., private: true}

extractors:
  # To read every call would parse every module, so the gate and `likely` guess by names which hand a router over.
  - id: javascript-mounts/arguments
    replaces: [javascript-helpers/callers]
    along: false
    when: &server package:{express,fastify,hono,koa,elysia,@hapi/hapi}
    mentions: &import '[''"](?:express|fastify|hono|koa|@koa/router|koa-router|elysia)[''"]'
    gate: >-
      (?x) \bRouter\(|\bexpress\(\)|new\x20(?:\w*Hono|Koa|Elysia)\b|\.(?:use|route)\(|\.register\((?:[^'"`{]|\{\s*(?:plugin|register)\b)|['"]fastify['"]\)|[fF]astify\(
      |[(,]\s*(?:this\.)?(?:app|fastify|\w*[rR]outer)\s*[,)]|new\x20\w*(?:App|Server)\w*\(\s*\[|\wRoute\(
      |\b(?:basePath|prefix):\s*['"`]/
    call:
      callee: $FUNCTION
      modifier: {is: new, as: $NEW, optional: true}
      args:
        '*':
          as: $ARGUMENT
          any: [{kind: object, keys: {'*': &passed {kind: [text, list, call], key: '$KEY?', name: '$NAME?', as: $VALUE}}}, *passed]
          each: {modifier: new, name: $INSTANCE, optional: true, together: true}
      not:
        - {name: [require, import, use, route, register, openapi, log, bind, &verbs [get, post, put, patch, delete, all]]}
        - {on: {kind: call, not: [{modifier: new}, {name: require}]}}
        - inside: {kind: function, any: [{parent: {name: *verbs}}, {params: {0: [req, request, ctx, c]}}]}
    emit:
      javascript-argument: '{VALUE|ref}'
      text: "{VALUE|text or '/'}"
      parameter: "{FUNCTION|ref}.{NEW and 'constructor' or ''}.{ARGUMENT.index}.{KEY|name or ''}"
      call: '{match|ref}'
      function: '{FUNCTION|name}'
      name: '{NAME}'
      likely: >-
        {VALUE|text|keep:'^/'|first or INSTANCE|name|first
        or (KEY or NAME)|keep:'(?i)app$|api$|route|server$|fastify|instance$|group$|controllers|basePath|^(r|v\d)$'}

  - id: javascript-helpers/defaults
    parameter: {value: {kind: string, as: $VALUE}, parent: $FUNCTION}
    emit: {route-argument: '{VALUE|ref}', text: "{VALUE|text or '/'}", parameter: '{FUNCTION|ref}.{index}', call: default, default: 'true'}

  # A row is a lone string, or an object or a pair that may hold a router.
  - id: javascript-helpers/rows
    operation:
      kind: list
      not: {parent: [{kind: [object, list]}, {kind: call, not: {name: [forEach, map]}}]}
      each:
        as: $ROW
        any:
          - {kind: string, as: $VALUE}
          - keys: {'*': {kind: [name, call, function]}}
            any:
              - {kind: object, keys: {'*': {kind: [text, call, function, list], key: $KEY, as: $VALUE}}}
              - {kind: list, each: $CELL}
    emit:
      route-argument: '{(VALUE or CELL)|ref}'
      text: "{(VALUE or CELL)|text or '/'}"
      parameter: "{match|ref}.{KEY|name or CELL.index or ''}"
      call: '{ROW|ref}'

  - id: javascript-helpers/entries
    object:
      parent: [{variable: {}}, {loop: {}}, {on: Object}]
      not: {each: {kind: [string, object, function]}}
      each: {kind: [name, call], key: $KEY, as: $VALUE}
    emit:
      - {route-argument: '{KEY|ref}', text: '{KEY|name or KEY|text}', parameter: '{match|ref}.key', call: '{VALUE|ref}'}
      - {route-argument: '{VALUE|ref}', text: '{VALUE|text}', parameter: '{match|ref}', call: '{VALUE|ref}'}

  # `router[route.method](route.path, ...)` registers a list of route objects.
  - id: javascript-helpers/computed-verbs
    along: false
    when: *server
    mentions: *import
    gate: &computed '\w\[[^\]\n]*(?i:method|verb)[^\]\n]*\]\('
    call:
      callee: {member: {on: $ROUTER, value: {}}}
      inside: &loop [{loop: {value: $LIST}}, {call: {name: [forEach, map], on: $LIST}}]
      args: {1: {}}
    emit: {route-mount: /, target: '{LIST|ref}', on: '{ROUTER|ref}'}

  - id: javascript-helpers/passed-verbs
    along: false
    when: *server
    mentions: *import
    gate: *computed
    call:
      callee: {member: {on: $ROUTER, value: {kind: name, as: $VERB}}}
      args: {0: {kind: text, as: $PATH}, 1: {}, -1: $HANDLER}
      not: {inside: *loop}
    # A guess by name, as any object may be called so.
    where: {ROUTER|name: '.*([rR]outer|app)'}
    emit:
      endpoint: '{PATH|text}'
      method: ANY
      named_method: '{VERB|ref}'
      on: '{ROUTER|ref}'
      handler: '{HANDLER|ref}'
      family: javascript
      rewrite: express-path

  - id: javascript-helpers/computed-imports
    gate: '\brequire\b|\bimport\s*[(/]'
    call: {callee: [require, import], args: {0: $FROM}}
    if: FROM|text|keep:'⟦'
    emit: {javascript-computed-import: '{match|ref}', module: '{FROM|text}'}

  - id: javascript-helpers/read-folders
    call: {name: [readdir, readdirSync], args: {0: [__dirname, import.meta.dirname, $FOLDER]}}
    emit: {javascript-read-folder: "{FOLDER|text or '.'}"}

links:
  - id: javascript-helpers/router-arguments
    from: javascript-argument
    join: {as: router, kind: javascript-router, on: {variable: '{name}'}, in: file}
    set: {likely: 'true'}

  # A function in another file is followed only if it is likely to be given a router or a path.
  - id: javascript-helpers/followed-calls
    from: javascript-argument
    join:
      - {as: local, kind: definition, on: {name: '{function}'}, in: file, take: optional}
      - {as: other, kind: javascript-argument, on: {call: '{call}'}, if: other.likely, in: file, take: optional}
    if: local.value or other.value
    emit:
      - {route-argument: '{value}', text: '{text}', parameter: '{parameter}', call: '{call}'}
      - {route-mount: /, target: '{parameter}', on: '{value}', weak: 'true', if: "{text|keep:'^⟦[^⟧]*⟧$'}"}

  - {id: javascript-helpers/identify-imports, from: javascript-computed-import, set: {id: '{value|resolve}'}}

  # A folder may be named from the file or from where the application starts.
  - id: javascript-helpers/loaded-routers
    replaces: [javascript-helpers/loaded-mounts]
    from: javascript-use
    join:
      - {as: import, kind: javascript-computed-import, on: {id: "{value|resolve|replace:'\\..*','.'}"}, in: file}
      - {as: read, kind: javascript-read-folder, in: file, take: optional}
    let:
      folder: '{read.value|expand|first}'
      from_unit: "{unit}/{folder|replace:'^\\./',''|drop:'^\\.'}"
    emit:
      - {route-mount: '{prefix}', files: '{folder|path}/**', if: '{folder}', on: '{on}'}
      - {route-mount: '{prefix}', files: "{from_unit|replace:'^\\./',''}/**", if: '{from_unit}', on: '{on}'}
      - {route-mount: '{prefix}', module: '{import.module}', unless: '{read.value}', on: '{on}'}

tests:
  - name: loops
    why: Each router of a list takes its own path, not its neighbour's.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}}'
      table.js: "module.exports = [{ base: '/notes', router: require('./notes') }];\n"
      notes.js: "module.exports = require('express').Router().get('/new', show);\n"
      app.js: |
        const express = require('express');
        const app = express();
        const users = express.Router().get('/me', show);
        const shops = express.Router().get('/near', show);
        const tags = express.Router().get('/top', show);
        const helpRouter = express.Router().get('/help', show);
        const routes = [{ path: '/users', route: users }, { path: '/shops', route: shops }];
        routes.forEach(({ path, route }) => app.use(`/v1${path}`, route));
        for (const [path, router] of Object.entries({ '/tags': tags })) app.use(path, router);
        [helpRouter].forEach((router) => app.use('/v2', router));
        for (const row of require('./table')) app.use(row.base, auth, row.router);
        const routers = { users, stores: shops };
        Object.keys(routers).forEach((name) => app.use(`/v3/${name}`, routers[name]));
        const subRoutes = [tags];
        for (let i = 0; i < routes.length; i++) app.use('/v5' + routes[i].path, routes[i].route);
        subRoutes.forEach((one) => app.use('/v6', one));
        const v4 = express.Router();
        [{ method: 'get', path: '/up', handler: up }].forEach((route) => v4[route.method](route.path, route.handler));
        app.use('/v4', v4);
    expect:
      facts:
        route: [/v1/users/me, /v1/shops/near, /tags/top, /v2/help, /notes/new, /v3/users/me, /v3/stores/near, /v4/up,
                /v5/users/me, /v6/top]
      no_facts: {route: [/v1/users/near, /me, /top, /help, /new, /v3/stores/me, /up]}

  - name: routers-loaded-at-run-time
    why: A folder's routers take its prefix, and a name that only the folder knows leaves them partial.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}}'
      open/a.js: "module.exports = require('express').Router().get('/a', show);\n"
      named/b.js: "module.exports = require('express').Router().get('/b', show);\n"
      listed/c.js: "module.exports = require('express').Router().get('/c', show);\n"
      listed/d.js: "module.exports = require('express').Router().get('/d', show);\n"
      open.js: |
        const folder = path.join(__dirname, 'open');
        module.exports = (app) => fs.readdirSync(folder).forEach((file) => app.use('/api', require(path.join(folder, file))));
      named.js: |
        module.exports = (app) => {
          for (const file of fs.readdirSync('./named')) app.use('/v1/' + file.slice(0, -3), require('./named/' + file));
        };
      listed.js: |
        module.exports = (app, prefix = '/v2') => {
          ['c', 'd'].forEach((name) => app.use(`/v2/${name}`, require(`./listed/${name}`)));
          app.get(prefix + '/up', (req, res) => res.end());
        };
    expect:
      facts: {route: [/api/a, /v2/c/c, /v2/d/d, /v2/up]}
      matches: ['route:/v1/b[partial=true]']
      no_facts: {route: [/a, /api/b, /v2/c/d]}

  - name: a-base-path-among-options
    files:
      package.json: '{"dependencies": {"hono": "^4.6.0"}}'
      login.ts: |
        import { Hono } from 'hono';
        export function login(options) {
          const { basePath } = options;
          return new Hono().basePath(basePath).get('/start', start);
        }
      index.ts: "import { login } from './login';\nexport default login({ basePath: '/auth' });\n"
    expect: {facts: {route: [/auth/start]}, no_facts: {route: [/start]}}
