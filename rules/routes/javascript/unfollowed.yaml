# yaml-language-server: $schema=../../../docs/pack.schema.json
# Mounts whose prefix or router only the running program knows, and the routes that they put in doubt.
kinds:
  javascript-given:
    about: A reference to an argument of `use` or `route`, once for itself and each thing that it comes from.
    private: true
    attrs: {source: a reference to that}
  javascript-servable:
    about: A reference to such an argument that is a function, a router or a library's middleware.
    private: true
  javascript-above-blind-mount:
    about: Where a reference ends to a Hono application that mounts something unknown, or to one above it.
    private: true

links:
  - id: javascript-unfollowed/arguments
    from: javascript-use
    if: prefix and not first
    emit:
      - {javascript-given: '{lead}', source: '{lead}', unless: '{spelt}'}
      - {javascript-given: '{value}', source: '{value}', if: "{rewrite == 'hono-path'}"}

  - id: javascript-unfollowed/sources
    from: javascript-given
    repeat: true
    join:
      - {as: held, kind: javascript-held, on: {id: '{source|resolve}'}, in: repo, take: list}
      - {as: passed, kind: route-argument, on: {id: '{source|resolve}'}, in: repo, take: list}
    emit:
      - {javascript-given: '{value}', source: '{held.value}', if: '{held.value}'}
      - {javascript-given: '{value}', source: '{passed.value}', if: '{passed.value}'}

  # What a library makes is taken for middleware, unless that library deals in settings or paths.
  - id: javascript-unfollowed/servable
    from: javascript-given
    join:
      - {as: held, kind: javascript-held, on: {id: '{source|resolve}'}, in: repo, take: optional}
      - {as: function, kind: definition, on: {place: '{source|resolve}'}, in: repo, take: optional}
      - {as: wrapped, kind: definition, on: {place: '{held.wraps|resolve}'}, in: repo, take: optional}
      - {as: router, kind: javascript-router, on: {id: '{source|resolve}'}, in: repo, take: optional}
    if: >-
      function.value or wrapped.value or router.value
      or source|origin|drop:'^(node:)?(path|url|util|process|config|nconf|convict|env-var|envalid|url-join|lodash)([./]|$)'
    emit: {javascript-servable: '{value}'}

  # A function that is given an application may pass requests on to it. One that lies above the mount is a cycle, and stays as it is.
  - id: javascript-unfollowed/wrapped-applications
    from: javascript-use
    where: {spelt: 'true', first: ''}
    join:
      - {as: call, kind: javascript-held, on: {id: '{value|resolve}'}, in: repo}
      - {as: inner, kind: javascript-router, on: {id: '{call.wraps|resolve}'}, where: {inner.framework: express|hono|koa}, in: repo}
      - {as: direct, kind: javascript-mounted, on: {value: '{inner.id}'}, in: repo, take: none}
    if: call.value|resolve|drop:'\.0$'
    emit:
      route-mount: '{prefix}'
      target: '{call.wraps}'
      on: '{on}'
      rewrite: '{rewrite}'
      partial: 'true'
      why: its application is handed to a function whose result is mounted

  - id: javascript-unfollowed/blind-mounts
    from: javascript-use
    where: {rewrite: hono-path, prefix: .+, first: ''}
    join:
      - {as: known, kind: javascript-servable, on: {value: '{value}'}, in: file, take: none}
      - {as: parent, kind: javascript-traced, on: {value: '{on|resolve}', framework: hono}, in: repo}
    emit: {javascript-above-blind-mount: '{on|resolve}'}

  - id: javascript-unfollowed/above-blind-mounts
    from: javascript-above-blind-mount
    repeat: true
    join:
      - {as: use, kind: javascript-use, if: use.value|resolve == value, take: list}
      - {as: made, kind: javascript-receiver, if: made.value|resolve == value or made.source|resolve == value, take: list}
    emit:
      - {javascript-above-blind-mount: '{use.on|resolve}'}
      - {javascript-above-blind-mount: '{made.value|resolve}'}
      - {javascript-above-blind-mount: '{made.source|resolve}'}

  # Hono has no routers but applications, so any other one that nothing is seen to mount may be what is mounted there.
  - id: javascript-unfollowed/lost-applications
    from: javascript-receiver
    join:
      - {as: blind, kind: javascript-above-blind-mount}
      - {as: above, kind: javascript-above-blind-mount, on: {value: '{value|resolve}'}, in: repo, take: none}
      - {as: passed, kind: route-argument, on: {id: '{value|resolve}'}, in: repo, take: none}
      - {as: router, kind: javascript-traced, on: {value: '{value|resolve}', framework: hono}, in: repo}
    emit: {route-mount: /, target: '{value}', expected: 'true'}

tests:
  - name: express-prefix-or-middleware
    why: What stands first is a prefix unless it is seen to be middleware.
    files:
      app.js: |
        const express = require('express');
        const cors = require('cors');
        const config = require('config');
        const { allow, guarded, getMount } = require('./helpers');
        const app = express();
        const held = config.get('mount');
        const where = process.env.WHERE;
        const staff = allow('staff');
        app.use(getMount(), express.Router().get('/lost/called', show));
        app.use(held, express.Router().get('/lost/held', show));
        app.use(where, express.Router().get('/lost/set', show));
        app.use(beta ? '/beta' : '/v1', express.Router().get('/lost/chosen', show));
        app.use(/^\/v\d/, express.Router().get('/lost/matched', show));
        app.use(cors(), express.Router().get('/kept/shared', show));
        app.use(staff, express.Router().get('/kept/allowed', show));
        app.use(guarded(async () => {}), express.Router().get('/kept/guarded', show));
        app.use([staff, cors()], express.Router().get('/kept/listed', show));
        const guards = [staff];
        app.use(...guards, express.Router().get('/kept/spread', show));
        app.use((req, res, next) => next(), express.Router().get('/kept/inline', show));
      helpers.js: |
        exports.allow = (role) => (req, res, next) => next();
        exports.guarded = require('express-async-handler');
        exports.getMount = () => process.env.MOUNT;
    expect:
      facts:
        route:
          [/lost/called, /lost/held, /lost/set, /lost/chosen, /lost/matched,
           /kept/shared, /kept/allowed, /kept/guarded, /kept/listed, /kept/spread, /kept/inline]
      no_matches: ['route:/lost/*[partial!=true]', 'route:/kept/*[partial=true]']

  - name: express-prefix-or-middleware-in-a-parameter
    files:
      app.js: |
        const express = require('express');
        const cors = require('cors');
        const app = express();
        function guardWith(check) { app.use(check, express.Router().get('/kept', show)); }
        guardWith(cors());
        exports.serveAt = (where) => app.use(where, express.Router().get('/lost', show));
    expect: {matches: ['route:/kept[partial!=true]', 'route:/lost[partial=true]']}

  - name: express-application-in-a-wrapper
    files:
      app.js: |
        const express = require('express');
        const app = express();
        const shop = express();
        app.get('/up', show);
        shop.get('/cart', show);
        app.use('/shop', traced(shop));
        app.use('/docs', describe(app));
    expect:
      matches: ['route:/shop/cart[partial=true]', 'route:/up[partial!=true]']
      no_facts: {route: [/cart, /docs/up]}

  - name: hono-applications-chosen-at-run-time
    files:
      package.json: '{"dependencies": {"hono": "^4.6.0"}}'
      app.ts: |
        import { Hono } from 'hono';
        const make = () => new Hono().get('/up', show);
        const app = make();
        const api = new Hono();
        app.get('/about', show);
        api.route('/tags', new Hono().get('/top', show));
        for (const name of plugins()) api.route(`/${name}`, (await import(name)).default);
        app.route('/api', api);
      users.ts: "import { Hono } from 'hono';\nexport default new Hono().get('/me', show);\n"
    expect:
      matches: ['route:/me[partial=true]', 'route:/up[partial!=true]', 'route:/about[partial!=true]', 'route:/api/tags/top[partial!=true]']
