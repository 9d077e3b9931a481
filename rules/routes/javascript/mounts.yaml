# yaml-language-server: $schema=../../../docs/pack.schema.json
# How routers get their prefixes: use, route, register, basePath, group, loops, factories and functions that take a router.
extractors:
  - id: javascript-mounts/use
    languages: &languages [javascript, typescript]
    roles: [source]
    when: &server >-
      package:express or package:hono or package:koa or package:@koa/router or package:koa-router or package:elysia or package:polka
    mentions: &import '[''"](?:npm:|jsr:)?(?:express|hono|@hono/[\w-]+|koa|@koa/router|koa-router|elysia|polka)[''"@/]'
    gate: '\.(?:use|route)\(|\bmount\('
    syntax:
      kind: call_expression
      all:
        - child: {field: function, any: [{pattern: [$ROUTER.use, $ROUTER.route]}, {regex: '\A(?:koaM|m)ount\z', parent: {parent: {kind: arguments}}}], as: CALLEE}
        - child:
            field: arguments
            all:
              - child: {nth: 0, as: FIRST}
              - child: {nth: 1, as: SECOND, optional: true}
              - child:
                  every: true
                  as: TARGET
                  kind: [identifier, member_expression, subscript_expression, call_expression, new_expression, array, await_expression, as_expression]
        - inside:
            optional: true
            any:
              - {kind: for_in_statement, child: {field: right, as: LIST}}
              - {kind: call_expression, child: {field: function, pattern: [$LIST.forEach, $LIST.map]}}
    emit:
      javascript-use: '{TARGET|ref}'
      on: '{ROUTER|or:match|ref}'
      prefix: '{SECOND|then:FIRST|text}'
      # A first argument that cannot be expanded is middleware, unless it is spelt like a path.
      spelt: >-
        {FIRST|match:'\A\[?\s*[''"`]|\A[\w.]+\s*\+|\A[\w.]*(?:(?i:prefix|path|url|base|root|version|endpoint)s?|\b[A-Z_0-9]{3,})\z'|then:'true'}
      position: '{TARGET.index}'
      looped: "{LIST|then:'true'}"
      rewrite: "{CALLEE|keep:'route\\z'|then:'hono'|or:'express'}-path"

  # Middleware that takes no `next` answers everything below its path.
  - id: javascript-mounts/answering-middleware
    languages: *languages
    roles: [source]
    along: true
    syntax:
      kind: call_expression
      all:
        - child: {field: function, pattern: $ROUTER.use}
        - child:
            field: arguments
            as: ARGUMENTS
            all:
              - child: {nth: 0, kind: string, regex: '\A./\w', as: PATH}
              - child: {regex: '\A(?:async\s*)?(?:function\s*)?\(\s*_?req\w*(?::\s*[\w.]+)?,\s*res\w*(?::\s*[\w.]+)?\s*\)', as: HANDLER}
    unless: {HANDLER: '(?s).*(?:404|(?i:not.?found)).*'}
    emit: {javascript-verb: '{PATH|text}', method: ANY, on: '{ROUTER|ref}', handler: '{HANDLER|ref}', likely: 'true', over: '{ARGUMENTS|ref}'}

  - id: javascript-mounts/base-path
    languages: *languages
    roles: [source]
    when: package:hono
    mentions: *import
    gate: '\.basePath\('
    syntax: {pattern: $ROUTER.basePath($PREFIX)}
    let: {existing: "{ROUTER|match:'\\A[\\w$.]+\\z|\\.basePath\\('|first}"}
    emit:
      - {javascript-router: '{match|ref}', framework: hono}
      - {javascript-base-path: '{PREFIX|text}', node: '{match|ref}'}
      - {route-mount: '{PREFIX|text}', target: '{match|ref}', on: '{ROUTER|ref}', rewrite: hono-path, if: '{existing}'}
      - {route-mount: '{PREFIX|text}', target: '{match|ref}', own: 'true', rewrite: hono-path, unless: '{existing}'}

  - id: javascript-mounts/koa-prefix
    languages: *languages
    roles: [source]
    when: package:@koa/router or package:koa-router
    mentions: '[''"](?:@koa/|koa-)router[''"]'
    gate: '\.prefix\('
    syntax: {pattern: $ROUTER.prefix($PREFIX)}
    emit: {route-mount: '{PREFIX|text}', target: '{ROUTER|ref}', own: 'true', rewrite: express-path}

  - id: javascript-mounts/groups
    languages: *languages
    roles: [source]
    when: package:elysia or package:express-group-routes
    mentions: '[''"]elysia[''"]'
    gate: '\.(?:group|guard)\('
    syntax:
      kind: call_expression
      all:
        - child: {field: function, pattern: [$ROUTER.group, $ROUTER.guard]}
        - child:
            field: arguments
            all:
              - child: {nth: 0, not: {kind: object}, as: PREFIX, optional: true}
              - child: {kind: [arrow_function, function_expression], as: BODY}
    emit:
      - {route-mount: "{PREFIX|text|or:'/'}", target: '{BODY|ref}.0', on: '{ROUTER|ref}', rewrite: express-path}
      - {javascript-router: '{BODY|ref}.0'}

  # Each call of a factory gives a router of its own, which also holds the routes that the factory registered.
  - id: javascript-mounts/factories
    languages: *languages
    roles: [source]
    along: true
    syntax:
      kind: call_expression
      child: {field: function, as: FUNCTION, not: {regex: '\A(?:require|import)\z|\.\s*(?:use|route|get|post|put|patch|delete|all|routes)\z'}}
      inside:
        until: {not: {kind: [await_expression, member_expression, call_expression]}}
        any:
          - {kind: variable_declarator, child: {field: name, as: VARIABLE}}
          - {kind: [export_statement, array, pair, assignment_expression]}
          - {kind: arguments, parent: {child: {field: function, regex: '(?:\.\s*(?:use|route|register)|mount)\z'}}}
    where: {"VARIABLE|or:'app'|suffix:FUNCTION": '(?is).*(?:app|api|rout|server|hono|express|fastify|controller|create|make|build|v\d).*'}
    emit: {javascript-factory-call: '{match|ref}', made: '{FUNCTION|ref}.return', held: '{VARIABLE}'}

  - id: javascript-mounts/lists
    languages: *languages
    roles: [source]
    along: true
    syntax:
      kind: array
      child:
        every: true
        any:
          - {kind: [identifier, member_expression, call_expression], as: ITEM, regex: '(?i)rout|api|app|controller|require'}
          - kind: [identifier, member_expression]
            as: ITEM
            parent: {inside: {regex: '\A\w*(?i:route[rs]|controllers)\w*\s*[:=]', until: {not: {kind: as_expression}}}}
          - {kind: spread_element, child: {nth: 0, as: ITEM}}
          - {kind: object, as: ITEM, child: {regex: '\Amethod\s*:'}}
          - {kind: new_expression, as: INSTANCE}
    emit:
      - {route-mount: /, target: '{ITEM|ref}', on: '{match|ref}', weak: 'true', if: '{ITEM}'}
      - {route-mount: /, target: '{ITEM|ref}.router', on: '{match|ref}.router', weak: 'true', if: "{ITEM|keep:'(?i)controller|rout'|drop:'\\A\\{'}"}
      - {route-mount: /, target: '{INSTANCE|ref}.router', on: '{match|ref}.router', weak: 'true', if: '{INSTANCE}'}

links:
  - id: javascript-mounts/used
    from: javascript-use
    join:
      - {as: passed, kind: route-argument, on: {id: '{prefix|resolve}'}, where: {passed.text: '/.*'}, in: repo, take: optional}
    let: {path: "{prefix|expand|keep:'^/'|or:spelt|or:passed.text|first|then:prefix}"}
    emit:
      - {route-mount: '{path}', target: '{value}', on: '{on}', rewrite: '{rewrite}', unless: "{position|keep:'^0$'}"}
      - {route-mount: /, target: '{value}', on: '{on}', unless: '{path}'}
      - {javascript-mounted: '{path|first|then:value|resolve}'}

  - id: javascript-mounts/identify-base-paths
    from: javascript-base-path
    set: {id: '{node|resolve}'}

  - id: javascript-mounts/made
    from: javascript-factory-call
    join:
      - {as: base, kind: javascript-base-path, on: {id: '{made|resolve}'}, take: optional}
    # What is added to a Hono application later takes its base path too.
    emit:
      - {route-mount: /, target: '{made}', on: '{value}', weak: 'true', unless: '{base.value|then:held}'}
      - {route-mount: /, target: '{made}.router', on: '{value}.router', weak: 'true'}
      - {route-mount: /, target: '{value}', on: '{made}', if: '{base.value|then:held}'}

  - id: javascript-mounts/made-routers
    from: javascript-factory-call
    join:
      - {as: router, kind: javascript-router-id, on: {value: '{made|resolve}'}, in: repo}
    emit: {javascript-router-id: '{value|resolve}', framework: '{router.framework}'}

tests:
  - name: express-mounts
    why: Middleware is no prefix, and a prefix that is only known at run time makes the route partial.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}}'
      app.js: |
        const express = require('express');
        const app = express();
        const api = express.Router();
        const open = express.Router();
        const tenant = express.Router();
        open.get('/status', show);
        tenant.get('/home', show);
        api.use(auth, open);
        app.use(process.env.BASE_PATH, tenant);
        app.use('/api', auth, api);
        app.use('/live', (req, res) => res.end());
        app.use('/lost', (req, res) => res.status(404).end());
        app.use('/logged', (req, res, next) => next());
        require('./orders')(api);
        api.use('/carts', require('./carts')(db));
        function makeTags() { const router = express.Router(); router.get('/top', show); return { router }; }
        const { router: tags } = makeTags();
        api.use('/tags', tags);
      orders.js: "module.exports = (app) => {\n  app.get('/orders', list);\n};\n"
      carts.js: |
        const { Router } = require('express');
        module.exports = function (db) {
          const router = Router();
          router.get('/:id', show);
          return router;
        };
    expect:
      facts: {route: [/api/status, /api/orders, '/api/carts/:id', /api/tags/top, /live]}
      matches: ['route:/home[partial=true]']
      no_matches: ['route:/api/status[partial=true]']
      no_facts: {route: [/status, /orders, '/:id', /logged, /lost]}

  - name: mounts-that-cannot-be-followed
    why: A router that no known mount leads to may lack a prefix; an application does not.
    files:
      app.js: |
        const express = require('express');
        const app = express();
        app.get('/up', show);
        plugins.add('billing', express.Router().get('/invoices', list));
    expect:
      matches: ['route:/invoices[partial=true]', 'route:/up']
      no_matches: ['route:/up[partial=true]']

  - name: hono-factories
    why: Routers from one factory stay apart, and keep the factory's base path.
    files:
      package.json: '{"dependencies": {"hono": "^4.6.0"}}'
      create.ts: |
        import { Hono } from 'hono';
        export function createRouter() { return new Hono(); }
        export function createApp() { return new Hono().basePath('/api'); }
      app.ts: |
        import { createApp, createRouter } from './create';
        const users = createRouter().get('/me', show);
        const shops = createRouter().get('/near', show);
        const app = createApp();
        app.route('/users', users).route('/shops', shops);
    expect:
      facts: {route: [/api/users/me, /api/shops/near]}
      no_facts: {route: [/api/users/near, /users/me, /api/users]}

  - name: koa-nesting
    files:
      package.json: '{"dependencies": {"koa": "^3.0.0", "@koa/router": "^13.0.0"}}'
      app.js: |
        const posts = new Router();
        posts.prefix('/posts');
        posts.get('/:id', show);
        const forums = new Router();
        forums.use('/forums/:forum', posts.routes(), posts.allowedMethods());
        const api = new Koa();
        api.use(forums.routes());
        new Koa().use(mount('/api', api));
    expect:
      facts: {route: ['/api/forums/:forum/posts/:id']}
      no_facts: {route: ['/posts/:id', '/forums/:forum/posts/:id']}

  - name: elysia-groups
    files:
      index.ts: |
        import { Elysia } from 'elysia';
        const users = new Elysia({ prefix: '/users' }).get('/me', 'hi');
        new Elysia().group('/v1', (group) => group.use(users).post('/login', login)).get('/ping', 'pong');
    expect:
      facts: {route: [/v1/users/me, /v1/login, /ping]}
      no_facts: {route: [/v1/ping, /users/me]}
