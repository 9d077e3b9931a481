# yaml-language-server: $schema=../../../docs/pack.schema.json
# How routers get their prefixes: use, route, basePath, prefix and group.
defaults:
  languages: [javascript, typescript]
  roles: [source]
  when: package:{express,hono,koa,@koa/router,koa-router,elysia,polka}
  mentions: '[''"](?:npm:|jsr:)?(?:express|hono|@hono/[\w-]+|koa|@koa/router|koa-router|elysia|polka)[''"@/]'
  emit:
    route-mount: {rewrite: express-path}

kinds:
  javascript-use:
    about: A reference to what `use` or `route` is given.
    private: true
    like: route-mount
    attrs:
      prefix: the first of several arguments
      lead: a reference to that
      spelt: that is written like a path
      dotted: that is a member
      first: this is the first argument
  javascript-mounted: {about: Where a reference to something with a prefix ends., private: true}
  javascript-base-path:
    {about: The base path of a Hono application., private: true, attrs: {router: a reference to that, id: where it ends}}

extractors:
  - id: javascript-mounts/use
    gate: '\.(?:use|route)\(|\bmount\(|koaMount\('
    call:
      name: {is: [use, route, mount, koaMount], as: $METHOD}
      any: [{name: [use, route], on: $ROUTER}, {name: [mount, koaMount], parent: {kind: call}, not: {on: {}}}]
      args:
        0:
          - {each: {kind: text, not: {kind: name}}, as: $LITERAL, together: true}
          - {member: {on: $OWNER}, as: $FIRST}
          - {operation: {modifier: ..., args: {0: $SPREAD}}, as: $FIRST}
          - $FIRST
        1: '$SECOND?'
        '*': [{operation: {modifier: ..., args: {0: $TARGET}}}, {kind: [name, call, list], as: $TARGET}, {member: {}, as: $TARGET}]
    emit:
      - javascript-use: '{TARGET|ref}'
        on: '{(ROUTER or match)|ref}'
        prefix: '{SECOND and (LITERAL|first or FIRST)|text}'
        lead: '{SECOND and (SPREAD or FIRST)|ref}'
        # Only `use` may start with middleware. A guess by name: what is called like a path is none.
        spelt: >-
          {(METHOD != 'use' or LITERAL|first or FIRST|name|keep:'(?i:prefix|path|url|base|root|version|endpoint)s?$|^[A-Z_0-9]{3,}$')
          and 'true'}
        dotted: "{OWNER and 'true'}"
        first: "{TARGET.index == '0' and TARGET == (LITERAL|first or FIRST)}"
        rewrite: "{METHOD == 'route' and 'hono-path' or 'express-path'}"
      - {javascript-receiver: '{ROUTER|ref}', source: '{ROUTER|ref}'}

  # Middleware that takes no `next` answers everything below its path, unless it only says that nothing is there.
  - id: javascript-mounts/answering-middleware
    gate: '\.use\('
    call:
      on: $ROUTER
      name: use
      value: $ARGUMENTS
      args:
        0: {kind: string, as: $PATH}
        1..: {kind: function, as: $HANDLER, params: {1: {}}, not: [{params: {2: {}}}, {params: {1: next}}, {has: 404}]}
    where: {PATH|text: '/\w.*'}
    unless: {HANDLER: '(?is).*not.?found.*'}
    emit:
      {javascript-verb: '{PATH|text}', method: ANY, on: '{ROUTER|ref}', handler: '{HANDLER|ref}', likely: 'true', over: '{ARGUMENTS|ref}'}

  # It gives a new application: below one that has a name or a base path, and else in place of the one just made.
  - id: javascript-mounts/base-path
    gate: '\.basePath\('
    call:
      name: basePath
      args: {0: $PREFIX}
      any: [{on: {kind: name, as: $PARENT}}, {on: $PARENT, earlier: {name: basePath}}, {on: {}}]
    emit:
      - {javascript-router: '{match|ref}', framework: hono}
      - {javascript-base-path: '{PREFIX|text}', router: '{match|ref}'}
      - {route-mount: '{PREFIX|text}', target: '{match|ref}', on: '{PARENT|ref}', own: '{not PARENT}', rewrite: hono-path}

  - id: javascript-mounts/koa-prefix
    when: package:{@koa/router,koa-router}
    mentions: '[''"](?:@koa/|koa-)router[''"]'
    gate: '\.prefix\('
    call: {on: $ROUTER, name: prefix, args: {0: $PREFIX}}
    emit: {route-mount: '{PREFIX|text}', target: '{ROUTER|ref}', own: 'true'}

  - id: javascript-mounts/groups
    when: package:{elysia,express-group-routes}
    mentions: '[''"]elysia[''"]'
    gate: '\.(?:group|guard)\('
    call:
      on: $ROUTER
      name: [group, guard]
      args: {0: {kind: [text, call], as: $PREFIX, optional: true}, '*': {kind: function, as: $BODY}}
    emit:
      - {route-mount: "{PREFIX|text or '/'}", target: '{BODY|ref}.0', on: '{ROUTER|ref}'}
      - {javascript-router: '{BODY|ref}.0'}

links:
  - {id: javascript-mounts/identify-base-paths, from: javascript-base-path, set: {id: '{router|resolve}'}}

  - id: javascript-mounts/used
    from: javascript-use
    join:
      - {as: passed, kind: route-argument, on: {id: '{prefix|resolve}'}, where: {passed.text: /.*}, in: repo, take: optional}
      - {as: middleware, kind: javascript-servable, on: {value: '{lead}'}, in: file, take: optional}
    let:
      # A member of the application's own that leads nowhere, such as `settings.mount`, may be a path.
      unknown: "{dotted and not prefix|origin and prefix|resolve|keep:'\\.[A-Za-z]\\w*$'}"
      # So may any value that is not seen to be middleware, such as what a call returns or a parameter.
      computed: "{not (first or middleware.value) and lead|resolve|keep:'\\.\\d*$|process\\.env\\.'}"
      path: "{(spelt or passed.text or prefix|expand|keep:'^/' or unknown or computed) and prefix}"
    if: not (path and first)
    emit:
      - {route-mount: "{path or '/'}", target: '{value}', on: '{on}', rewrite: '{rewrite}'}
      - {javascript-mounted: '{path and value|resolve}'}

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

  - name: prefixes-that-are-computed
    files:
      app.js: |
        const express = require('express');
        const { Hono } = require('hono');
        const settings = load();
        const guards = { staff(req, res, next) {} };
        express().use(settings.mount, express.Router().get('/carts', list));
        express().use(guards.staff, express.Router().get('/tills', list));
        new Hono().route(placeOf('pens'), new Hono().get('/pens', list));
    expect:
      matches: ['route:/carts[partial=true]', 'route:/pens[partial=true]', 'route:/tills']
      no_matches: ['route:/tills[partial=true]']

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
