# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routes registered by calling a verb on a router: Express, Hono, Fastify, Koa, Elysia and their relatives.
defaults:
  languages: [javascript, typescript]
  roles: [source]

kinds:
  endpoint: {attrs: {guessed: nothing shows that it is added to a router}}
  javascript-router:
    {about: A reference to a router., private: true, attrs: {framework: its library, variable: its name, id: where it ends}}
  javascript-framework: {about: A server library that a file imports., private: true}
  javascript-declared-framework: {about: A server library that a unit depends on., private: true}
  javascript-verb:
    about: The path of a call that may add a route.
    private: true
    like: endpoint
    attrs: {after_name: its second argument, likely: it reads like a registration, scope: the function around it}
  javascript-pathless-verb:
    {about: The first argument of a verb that has no path., private: true, like: javascript-verb, attrs: {path: that of its chain}}
  javascript-held-route: {about: A variable that holds `route(path)`., private: true, attrs: {path: the path, on: the router}}
  javascript-copied: {about: A reference to what Hono has mounted., private: true, attrs: {scope: the function around it}}

rewrites:
  javascript-framework:
    - ['(?i)^.*hono.*$', hono]
    - ['(?i)^.*fastify.*$', fastify]
    - ['(?i)^.*koa.*$', koa]
    - ['(?i)^.*elysia.*$', elysia]
    - ['(?i)^.*express.*$', express]
    - ['(?i)^.*restify.*$', restify]
    - ['(?i)^.*hapi.*$', hapi]
  express-path:
    - [':\w+\(\.?[*+]\)|\(\.\*\)|:\w+[*+]|\*\w+', '*']
    - ['(:\w+)\((?:[^()]|\([^()]*\))*\)', '$1']
    - ['/\+', '/']
    - ['\(([^()|]*)\|[^()]*\)', '$1']
    - ['\{', '(']
    - ['\}', ')']
    - ['([^:\w]|^)(\w*)\?', '$1$2']
  hono-path:
    - ['(:\w+)\{(?:[^{}]|\{[^{}]*\})*\}', '$1']
    - ['\{(\w+)\}', ':$1']

extractors:
  - id: javascript-routers/constructors
    along: true
    call:
      callee:
        - {call: {name: require, args: {0: {is: [express, fastify, '@koa/router', koa-router, express-promise-router], as: $MAKER}}}}
        - as: $MAKER
          is: [express, Express, fastify, Fastify, Hono, OpenAPIHono, Koa, Elysia, polka, restify.createServer,
               Router, KoaRouter, ExpressRouter, PromiseRouter, AutoRouter, IttyRouter]
      args: {prefix: '$PREFIX?'}
      parent: {variable: {name: $NAME}, optional: true}
    emit:
      - {javascript-router: '{match|ref}', variable: '{NAME}', framework: "{MAKER|rewrite:'javascript-framework'|keep:'^[a-z]+$'}"}
      - {route-mount: '{PREFIX|text}', target: '{match|ref}', own: 'true', rewrite: express-path}
      # Unlike an application, a router serves nothing until it is mounted.
      - {route-mount: /, target: '{match|ref}', expected: 'true', if: "{MAKER|keep:'(?i)router'|drop:'Auto|Itty'}"}

  - id: javascript-routers/typed-parameters
    along: true
    parameter:
      type: {name: {is: [Express, Application, Router, IRouter, FastifyInstance, Hono, OpenAPIHono, Elysia], as: $TYPE}}
      parent: $FUNCTION
    emit: {javascript-router: '{FUNCTION|ref}.{index}', framework: "{TYPE|rewrite:'javascript-framework'|keep:'^[a-z]+$'}"}

  - id: javascript-routers/frameworks
    along: true
    import:
      module: &library
        is: [express, fastify, fastify-plugin, hono, '@hono/zod-openapi', koa, '@koa/router', koa-router, elysia, restify]
        as: $FROM
    emit: &framework {javascript-framework: "{FROM|text|rewrite:'javascript-framework'}"}

  - {id: javascript-routers/required-frameworks, along: true, call: {name: require, args: {0: *library}}, emit: *framework}

  - id: javascript-routers/verbs
    when: &server >-
      package:{express,fastify,hono,koa,@koa/router,koa-router,elysia,restify,polka,itty-router,@hono/zod-openapi}
    # A Fastify plugin is handed its instance and imports nothing.
    mentions: &import >-
      (?x) ['"](?:npm:|jsr:)?(?:express|fastify|fastify-plugin|hono|@hono/[\w-]+|koa|@koa/router|koa-router|elysia|restify
      |polka|itty-router)(?:@[^'"/]+)?(?:/[\w/-]+)?['"]|fastify\.(?:get|post|put|patch|delete|all)\(
    gate: &gate >-
      (?x) \.(?:get|post|put|patch|del|delete|head|options|all|route)\s*(?:<[^()]*>)?\(\s*(?://.*\s*)*\[?\s*['"`](?:[/*]|\$\{|['"`],)
      |(?:[rR]outer?s?|[aA]pp|server|fastify)\s*\.(?:get|post|put|patch|delete|all|route)\s*[(<]
      |\bRouter\(|new\x20(?:\w*Hono|Elysia|\w*Router)\b|\bexpress\(\)
    call:
      name: &verb {is: [get, post, put, patch, del, delete, head, options, all], as: $VERB}
      on: $ROUTER
      value: $ARGUMENTS
      args:
        0: {kind: [text, list, call], as: $PATH}
        1: [{kind: string, as: $SECOND}, {}]
        -1: &handler [{kind: object, keys: {handler: $HANDLER}}, {kind: list, keys: {-1: $HANDLER}}, $HANDLER]
      # A client waits for its answer or returns it; a router is given a function, or the call stands alone.
      all:
        - optional: true
          not: [{modifier: await}, {later: {name: [then, catch, expect, send]}}]
          any:
            - args: {-1: {kind: function, as: $INLINE, not: {params: {0: [err, error]}}}}
            - args: {-1: [{kind: [name, call, list, function]}, {keys: {handler: {}}}, {operation: {modifier: ...}}]}
              not: {parent: {kind: [return, function]}}
              as: $ALONE
    emit:
      - javascript-verb: '{PATH|text}'
        # Koa takes a route's name before its path.
        after_name: "{SECOND|text|keep:'^/'}"
        method: "{VERB|upper|replace:'^DEL$','DELETE'}"
        on: '{ROUTER|ref}'
        handler: '{HANDLER|ref}'
        # A guess by name, for a router that is handed over by code that cannot be followed.
        likely: "{(INLINE or ALONE and ROUTER|name|keep:'(?i)(app|router|routes?|server|fastify)$') and 'true'}"
        scope: '{enclosing|ref}'
        at: '{VERB|ref}'
        over: '{ARGUMENTS|ref}'
      - &receiver {javascript-receiver: '{ROUTER|ref}', source: '{ROUTER|ref}'}

  # `route('/a').get(h)` in Express, and Hono's `.get('/a', h).post(h)`, reuse the last path of the chain.
  - id: javascript-routers/pathless-verbs
    when: *server
    mentions: *import
    gate: *gate
    call:
      name: *verb
      value: $ARGUMENTS
      # Before other verbs of the same path, `all` adds middleware.
      not: {name: all, later: {name: [get, post, put, patch, delete]}}
      args: {0: {as: $FIRST, not: &literal {kind: text, not: {kind: name}}}, -1: *handler}
      any:
        - earlier:
            on: $ROUTER
            any:
              - {name: route, args: {0: $PATH}, as: $ROUTE}
              - {name: [get, post, put, patch, delete, options, all, use], args: {0: {is: *literal, as: $PATH}}}
        - {on: {kind: name, as: $HOLDER}}
        - {earlier: {on: {kind: name, as: $HOLDER}}}
    emit:
      - javascript-pathless-verb: '{FIRST|text|first}'
        path: '{PATH|text}'
        method: '{VERB|upper}'
        on: '{ROUTER|ref or HOLDER}'
        handler: '{HANDLER|ref}'
        likely: "{ROUTE and 'true'}"
        at: '{VERB|ref}'
        over: '{ARGUMENTS|ref}'
      - *receiver

  - id: javascript-routers/held-routes
    when: *server
    mentions: *import
    gate: *gate
    variable: {name: $NAME, value: {call: {on: $ROUTER, name: route, args: {0: $PATH}, not: {args: {1: {}}}}}}
    emit: [{javascript-held-route: '{NAME}', path: '{PATH|text}', on: '{ROUTER|ref}'}, *receiver]

  - id: javascript-routers/methods-first
    when: package:{hono,elysia}
    mentions: *import
    gate: '\.(?:on|route)\(\s*\[?\s*[''"](?:[A-Z]+|get|post|put|patch|delete)[''"]'
    call:
      on: $ROUTER
      name: {is: ['on', route], as: $NAME}
      value: $ARGUMENTS
      args: {0: {each: {kind: string, as: $VERB}}, 1: {kind: [text, list], as: $PATH}, 2: {}, -1: *handler}
    where: {VERB|text: '[A-Za-z-]+'}
    emit:
      - javascript-verb: '{PATH|text}'
        method: '{VERB|text|upper}'
        on: '{ROUTER|ref}'
        handler: '{HANDLER|ref}'
        likely: "{PATH|text|keep:'^/'|first and 'true'}"
        scope: '{enclosing|ref}'
        at: '{NAME|ref}'
        over: '{ARGUMENTS|ref}'
      - *receiver

  # Hono copies a sub-application's routes as it mounts it, so those that are added later are not served.
  - id: javascript-routers/added-after-mounting
    when: package:{hono,@hono/zod-openapi}
    mentions: '[''"](?:npm:|jsr:)?@?hono'
    gate: '\.route\('
    call: {name: route, args: {1: {kind: name, as: $MOUNTED}, -1: {kind: name}}}
    emit: {javascript-copied: '{MOUNTED|ref}', scope: '{enclosing|ref}', at: '{MOUNTED|ref}'}

links:
  - {id: javascript-routers/identify, from: javascript-router, set: {id: '{value|resolve}'}}

  - id: javascript-routers/declared-frameworks
    from: package
    where: {value: 'express|fastify|hono|koa|elysia|restify|polka|itty-router|@hapi/hapi', ecosystem: npm}
    emit: {javascript-declared-framework: "{value|rewrite:'javascript-framework'}"}

  - id: javascript-routers/reuse-path
    replaces: [javascript-routers/held-path]
    from: javascript-pathless-verb
    join: {as: held, kind: javascript-held-route, on: {value: '{on}'}, in: file, take: optional}
    if: "(path or held.path) and not value|expand|keep:'^[/*]'"
    emit: {javascript-verb: '{path or held.path}', copy: true, on: '{held.on or on}', likely: "{likely or held.value and 'true'}"}

  # A receiver that cannot be traced to a constructor counts only if it is mounted or the call reads like a registration.
  - id: javascript-routers/endpoints
    replaces: [javascript-routers/identify-receivers, javascript-routers/clients, javascript-routers/identify-clients]
    from: javascript-verb
    join:
      - {as: router, kind: javascript-traced, on: {value: '{on|resolve}'}, unless: {router.client: .+}, in: repo, take: optional}
      - {as: client, kind: javascript-traced, on: {value: '{on|resolve}'}, where: {client.client: .+}, in: repo, take: none}
      - {as: mounted, kind: javascript-mounted, on: {value: '{on|resolve}'}, in: repo, take: optional}
      - as: copied
        kind: javascript-copied
        on: {scope: '{scope}'}
        if: copied.line < line and copied.value|resolve == on|resolve
        in: file
        take: none
      - {as: imported, kind: javascript-framework, in: file, take: optional}
      - {as: declared, kind: javascript-declared-framework, in: units, take: optional}
    let:
      name: '{router.framework or imported.value or declared.value}'
      path: "{name == 'koa' and after_name or value}"
    if: router.value or (mounted.value or likely) and (path|expand or path)|drop:'^[\w.-]'
    emit:
      endpoint: '{path}'
      method: '{method}'
      on: '{on}'
      handler: '{handler}'
      framework: '{name}'
      family: javascript
      guessed: '{not router.value}'
      rewrite: "{name == 'hono' and 'hono-path' or 'express-path'}"

tests:
  - name: express-paths
    why: Both generations of path syntax reach the common form, and route() chains keep their path.
    files:
      app.js: |
        const express = require('express');
        const app = express();
        app.get('env');
        app.get(['/up', '/ready'], (req, res) => res.end());
        app.get('/posts/:id(\\d+)/:slug?', show);
        app.get('/files/*rest', show);
        app.get('/shop{/:page}', show);
        app.route('/books').all(load).get(auth, list).post(create);
        const book = app.route('/books/:id');
        book.put(update);
    expect:
      facts: {route: [/up, /ready, '/posts/:id', '/posts/:id/:slug', '/files/*', /shop, '/shop/:page']}
      matches: ['route:/books[method=GET]', 'route:/books[method=POST][framework=express]', 'route:/books/*[method=PUT]']
      no_matches: ['route:/books[method=ANY]']
      no_facts: {route: [/env, /]}

  - name: clients-are-not-routers
    files:
      package.json: '{"dependencies": {"express": "^4.21.0", "axios": "^1.7.0"}}'
      client.js: |
        const axios = require('axios');
        const server = axios.create();
        const cache = new Map();
        exports.quote = (body) => server.post('/quotes', body);
        exports.rates = (api, options) => api.get('/rates', options);
        exports.cached = () => cache.get('/cached');
        exports.ping = async (app, body) => await app.post('/ping', body);
      sync.js: "exports.push = (server, payload) => server.post('/sync', payload);\n"
      routes.js: "module.exports = (app) => { app.post('/orders', orders.create); };\n"
      login.js: "import { router } from '@inertiajs/react';\nrouter.post('/login', form);\n"
      typed.ts: "import type { Router } from 'express';\nexport function add(r: Router) { r.get('/typed', show); }\n"
    expect:
      facts: {route: [/orders, /typed]}
      no_facts: {route: [/quotes, /rates, /cached, /ping, /login, /sync]}

  - name: hono-chains
    why: A verb without a path reuses the last one, and `on` takes its methods first.
    files:
      index.ts: |
        import { Hono } from 'hono';
        const app = new Hono<Env>()
          .get('/posts/:id{[0-9]{1,9}}', (c) => c.json(c.get('user')))
          .delete((c) => c.body(null))
          .on(['PUT', 'PATCH'], '/notes', (c) => c.text('ok'));
        socket.on('PUT', 'queue', handle);
        const admin = new Hono();
        app.route('/admin', admin);
        admin.get('/late', show);
    expect:
      matches: ['route:/posts/*[method=DELETE][framework=hono]', 'route:/notes[method=PATCH]']
      no_facts: {route: [/user, /queue, /PUT, /admin/late]}

  - name: koa-names-and-prefixes
    files:
      users.js: |
        const Router = require('@koa/router');
        const router = new Router({ prefix: '/users' });
        router.get('user', '/:id', show).del('/:id', remove);
    expect:
      matches: ['route:/users/:id[method=GET][framework=koa]', 'route:/users/:id[method=DELETE]']
      no_facts: {route: [/users/user]}
