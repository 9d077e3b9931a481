# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routes registered by calling a verb on a router: Express, Hono, Fastify, Koa, Elysia and their relatives.
kinds:
  endpoint:
    attrs:
      guessed: nothing shows that it is added to a router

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
    languages: &languages [javascript, typescript]
    roles: [source]
    along: true
    syntax:
      kind: [call_expression, new_expression]
      all:
        - child:
            nth: 0
            as: MAKER
            regex: >-
              (?x) \A(?:require\(['"](?:express|fastify|@koa/router|koa-router|express-promise-router)['"]\)(?:\.Router)?
              |(?:\w+\.)?(?:Koa|Express|Promise|Auto|Itty)?Router|[eE]xpress|[fF]astify|(?:OpenAPI)?Hono|Koa|Elysia|polka
              |restify\.createServer)\z
        - child:
            optional: true
            field: arguments
            child: {kind: object, child: {kind: pair, regex: '\Aprefix\b', child: {field: value, as: PREFIX}}}
    emit:
      - {javascript-router: '{match|ref}', framework: "{MAKER|rewrite:'javascript-framework'|keep:'^[a-z]+$'}"}
      - {route-mount: '{PREFIX|text}', target: '{match|ref}', own: 'true', rewrite: express-path}
      # Unlike an application, a router serves nothing until it is mounted.
      - {route-mount: /, target: '{match|ref}', expected: 'true', if: "{MAKER|keep:'(?i)router'|drop:'Auto|Itty'}"}

  - id: javascript-routers/typed-parameters
    languages: [typescript]
    roles: [source]
    along: true
    syntax:
      kind: required_parameter
      child: {field: type, regex: '\A:\s*(?<TYPE>(?:express\.)?(?:Express|Application|I?Router)|FastifyInstance|(?:OpenAPI)?Hono|Elysia)\b'}
      parent: {parent: {as: FUNCTION}}
    emit: {javascript-router: '{FUNCTION|ref}.{index}', framework: "{TYPE|rewrite:'javascript-framework'|keep:'^[a-z]+$'}"}

  - id: javascript-routers/chains
    languages: *languages
    along: true
    syntax:
      kind: call_expression
      child:
        field: function
        pattern: $ROUTER.$METHOD
        child:
          field: property
          regex: >-
            (?x) \A(?:get|post|put|patch|del|delete|head|options|all|route|use|on|on[A-Z]\w+|openapi|doc|doc31|notFound|routes
            |middleware|prefix|param|set|disable|enable|register|withTypeProvider|addHook|group|guard|derive|resolve|decorate|state
            |model|macro|error|as|ws|listen)\z
      # With a lone string these read a setting or start an Express route; neither gives the router back.
      not:
        all:
          - child: {field: function, regex: '\.\s*(?:route|get)\z'}
          - child: {field: arguments, child: {nth: 0, kind: [string, template_string]}, not: {child: {nth: 1}}}
    emit: {symbol: '{match|ref}', to: '{ROUTER|ref}'}

  - id: javascript-routers/verbs
    languages: *languages
    roles: [source]
    when: &server >-
      package:express or package:fastify or package:hono or package:koa or package:@koa/router or package:koa-router or package:elysia
      or package:restify or package:polka or package:itty-router or package:@hono/zod-openapi
    # A Fastify plugin is handed its instance and imports nothing.
    mentions: &import >-
      (?x) ['"](?:npm:|jsr:)?(?:express|fastify|fastify-plugin|hono|@hono/[\w-]+|koa|@koa/router|koa-router|elysia|restify|polka
      |itty-router)(?:@[^'"/]+)?(?:/[\w/-]+)?['"]|fastify\.(?:get|post|put|patch|delete|all)\(
    gate: &verbs >-
      (?x) \.(?:get|post|put|patch|del|delete|head|options|all|route)\s*(?:<[^()]*>)?\(\s*(?://.*\s*)*\[?\s*['"`](?:[/*]|\$\{|['"`],)
      |(?:[rR]outer?s?|[aA]pp|server|fastify)\s*\.(?:get|post|put|patch|delete|all|route)\s*[(<]|\bRouter\(|new\x20(?:\w*Hono|Elysia
      |\w*Router)\b|\bexpress\(\)
    syntax:
      kind: call_expression
      all:
        - child:
            field: function
            pattern: $ROUTER.$VERB
            child: {field: property, regex: '\A(?:get|post|put|patch|del|delete|head|options|all)\z'}
        - child:
            field: arguments
            as: ARGUMENTS
            all:
              - child: {nth: 0, as: PATH}
              - child: {nth: 1, as: SECOND, optional: true}
              - child: &last {as: LAST, regex: '\A[^(,)/]|\A\((?s:.)', not: {before: {regex: '\A[^,)/]'}}}
        - parent: {optional: true, as: CONSUMER, any: [{kind: await_expression}, {kind: member_expression, regex: '\.\s*(?:then|catch|expect|send)\z'}]}
    let:
      inline: >-
        {LAST|match:'\A(?:async\s*)?(?:function\s*\w*\s*)?\(?\s*(?:_?req|_?request|c|ctx|context|_)\b[^=]*?(?:=>|\)\s*\{)'|then:'true'}
      named: "{ROUTER|match:'(?i)(?:\\A|\\.)\\w*(?:app|router|routes?|server|fastify)(?:\\s*\\.\\s*route\\(|\\z)'|then:'true'}"
      callable: "{LAST|match:'\\A(?:[\\w$(\\[]|\\{(?s:.*)\\bhandler\\b)'|then:LAST|drop:'\\A(?:data|body|payload|params|formData|options|config)\\z'|then:'true'}"
    emit:
      javascript-verb: '{PATH|text}'
      # Koa takes a route's name before its path.
      after_name: "{SECOND|keep:'\\A[''\"`]/'|then:SECOND|text}"
      method: "{VERB|upper|replace:'^ALL$','ANY'|replace:'^DEL$','DELETE'}"
      on: '{ROUTER|ref}'
      handler: '{LAST|ref}'
      lone: "{SECOND|then:'false'|or:'true'}"
      likely: "{CONSUMER|then:'false'|or:inline|or:named|keep:'true'|then:callable}"
      at: '{VERB|ref}'
      over: '{ARGUMENTS|ref}'

  # `route('/a').get(h)` in Express, and Hono's `.get('/a', h).post(h)`, reuse the last path of the chain.
  - id: javascript-routers/pathless-verbs
    languages: *languages
    roles: [source]
    when: *server
    mentions: *import
    gate: *verbs
    syntax:
      kind: call_expression
      all:
        - child:
            field: function
            pattern: $_.$VERB
            child: {field: property, regex: '\A(?:get|post|put|patch|delete|head|options|all)\z'}
            has:
              kind: call_expression
              until: {kind: arguments}
              child: {field: function, pattern: $ROUTER.$FIRST, regex: '\.\s*(?:route|get|post|put|patch|delete|options|all|use)\z'}
              any:
                - child: {field: arguments, child: {nth: 0, kind: &literal [string, template_string, binary_expression], as: PATH}}
                - all: [{child: {field: function, regex: '\.\s*route\z'}}, {child: {field: arguments, child: {nth: 0, as: PATH}}}]
        - child:
            field: arguments
            as: ARGUMENTS
            all: [{child: {nth: 0, as: OWN, not: {kind: *literal}}}, {child: *last}]
    emit:
      javascript-pathless-verb: '{PATH|text}'
      own: '{OWN|text}'
      method: "{VERB|upper|replace:'^ALL$','ANY'}"
      on: '{ROUTER|ref}'
      handler: '{LAST|ref}'
      likely: "{FIRST|keep:'^route$'|then:'true'}"
      at: '{VERB|ref}'
      over: '{ARGUMENTS|ref}'

  - id: javascript-routers/held-routes
    languages: *languages
    roles: [source]
    along: true
    syntax: {pattern: $ROUTER.route($PATH), parent: {kind: variable_declarator}}
    emit: {javascript-held-route: '{PATH|text}', node: '{match|ref}', on: '{ROUTER|ref}'}

  - id: javascript-routers/methods-first
    languages: *languages
    roles: [source]
    when: package:hono or package:elysia
    mentions: *import
    gate: '\.(?:on|route)\(\s*\[?\s*[''"](?:[A-Z]+|get|post|put|patch|delete)[''"]'
    syntax:
      kind: call_expression
      all:
        - child: {field: function, pattern: $ROUTER.$VERB, child: {field: property, regex: '\A(?:on|route)\z'}}
        - child:
            field: arguments
            as: ARGUMENTS
            all:
              - child: {nth: 0, kind: [string, array], as: METHODS}
              - child: {nth: 1, kind: [string, template_string, array, identifier, member_expression], as: PATH}
              - child: {nth: 2}
              - child: *last
    emit:
      javascript-verb: '{PATH|text}'
      method: "{METHODS|text|upper|keep:'^[A-Z-]+$'|replace:'^ALL$','ANY'}"
      if: "{METHODS|text|keep:'^[A-Za-z-]+$'|first}"
      on: '{ROUTER|ref}'
      handler: '{LAST|ref}'
      likely: "{PATH|keep:'\\A\\[?\\s*[''\"`]/'|then:'true'}"
      at: '{VERB|ref}'
      over: '{ARGUMENTS|ref}'

  - id: javascript-routers/frameworks
    languages: *languages
    roles: [source]
    along: true
    syntax:
      kind: string
      regex: *import
      parent: {kind: [import_statement, arguments]}
    emit: {javascript-framework: "{match|text|rewrite:'javascript-framework'}"}

  - id: javascript-routers/clients
    languages: *languages
    roles: [source]
    along: true
    syntax:
      any:
        - kind: [call_expression, new_expression]
          as: CLIENT
          child: {nth: 0, regex: '(?i:axios)(?:.\))?(?:\.create)?\z|\A(?:(?:ky|got)\.(?:create|extend)|supertest|request|nock|setupServer|Map|\w*Client)\z'}
        - kind: import_statement
          child: {field: source, regex: '\A.(?:msw|miragejs|@inertiajs/\w+|axios|ky|got|superagent|fetch-mock|next/router).\z'}
          has: {kind: identifier, as: CLIENT, every: true}
    emit: {javascript-client: '{CLIENT|ref}'}

  # Hono copies a sub-application's routes as it mounts it.
  - id: javascript-routers/added-after-mounting
    languages: *languages
    roles: [source]
    along: true
    gate: '\.route\([^(),]+,'
    syntax:
      kind: expression_statement
      regex: '\A(?<ROUTER>[\w$]+)\s*\.(?:get|post|put|patch|delete|all|on)\('
      after: {every: true, regex: '\A[\w$]+\.route\([^(),]+,\s*(?<MOUNTED>[\w$]+)\)'}
    emit: {javascript-too-late: '{ROUTER|is:MOUNTED}'}

links:
  - id: javascript-routers/identify
    from: javascript-router
    emit: {javascript-router-id: '{value|resolve}', framework: '{framework}'}

  - id: javascript-routers/identify-clients
    from: javascript-client
    set: {id: '{value|resolve}'}

  - id: javascript-routers/declared-frameworks
    from: package
    where: {value: 'express|fastify|hono|koa|elysia|restify|polka|itty-router|@hapi/hapi', ecosystem: npm}
    emit: {javascript-declared-framework: "{value|rewrite:'javascript-framework'}"}

  - id: javascript-routers/reuse-path
    from: javascript-pathless-verb
    unless: {own|expand|first: '[/*].*'}
    emit: {javascript-verb: '{value}', method: '{method}', on: '{on}', handler: '{handler}', likely: '{likely}'}

  - id: javascript-routers/identify-receivers
    from: javascript-verb
    set: {id: '{on|resolve}'}

  - id: javascript-routers/held-path
    from: javascript-verb
    join:
      - {as: held, kind: javascript-held-route, in: file, where: {'held.node|resolve|is:id': '.+'}}
    set: {value: '{held.value}', on: '{held.on}', lone: 'false', likely: 'true'}

  # A receiver that cannot be traced to a constructor counts only if the call reads like a registration.
  - id: javascript-routers/endpoints
    from: javascript-verb
    unless: {lone: 'true'}
    join:
      - {as: router, kind: javascript-router-id, on: {value: '{id}'}, in: repo, take: optional}
      - {as: mounted, kind: javascript-mounted, on: {value: '{id}'}, in: repo, take: optional}
      - {as: client, kind: javascript-client, on: {id: '{id}'}, in: repo, take: none}
      - {as: late, kind: javascript-too-late, in: around, take: none}
      - {as: imported, kind: javascript-framework, in: file, take: optional}
      - {as: declared, kind: javascript-declared-framework, in: units, take: optional}
    let:
      name: '{router.framework|or:imported.value|or:declared.value}'
      path: "{name|keep:'koa'|then:after_name|or:value}"
      trusted: '{mounted.value|or:likely}'
      rooted: "{path|expand|or:path|drop:'^[\\w.-]'|then:trusted}"
    emit:
      endpoint: '{path}'
      if: '{router.value|or:rooted|first}'
      method: '{method}'
      on: '{on}'
      handler: '{handler}'
      framework: '{name}'
      family: javascript
      guessed: "{router.value|then:'false'|or:'true'|keep:'true'}"
      rewrite: "{name|keep:'hono'|or:'express'}-path"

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
        app.route('/books').get(auth, list).post(create);
        const book = app.route('/books/:id');
        book.put(update);
    expect:
      facts: {route: [/up, /ready, '/posts/:id', '/posts/:id/:slug', '/files/*', /shop, '/shop/:page']}
      matches: ['route:/books[method=GET]', 'route:/books[method=POST][framework=express]', 'route:/books/*[method=PUT]']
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
