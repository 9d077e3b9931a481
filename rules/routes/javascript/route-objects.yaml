# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routes written as objects: Fastify's and hapi's `route`, zod-openapi's `createRoute`, Convex's router, Bun's and Sails's tables.
defaults:
  languages: [javascript, typescript]
  roles: [source]

kinds:
  javascript-route-object:
    about: The path of an object that describes a route.
    private: true
    like: endpoint
    attrs: {id: where a reference to the object ends, loose_url: it has a `url` and is given to no router}
  javascript-openapi: {about: A reference to the route that `openapi` is given., private: true, like: endpoint, attrs: {id: where it ends}}

rewrites:
  hapi-path: [['\{\w+\*\d*\}', '*'], ['\{(\w+\??)\}', ':$1']]

extractors:
  - id: javascript-route-objects/objects
    when: &server package:{fastify,@hapi/hapi,hapi,@hono/zod-openapi,convex,express,koa}
    mentions: &import '[''"](?:fastify|@hapi/hapi|hapi|@hono/zod-openapi|convex/server)[''"]|fastify\.route\('
    gate: >-
      (?x) \bcreateRoute\(|\.(?:route|openapi)\s*(?:<[^()]*>)?\(\s*[\[{]
      |\b(?:handler|action)\b\s*[:(,][\s\S]*\b(?:path|url|route)\s*:\s*['"`]/
      |\b(?:path|url|route)\s*:\s*['"`]/[\s\S]*\b(?:handler|action)\b
    object:
      keys:
        method: {each: $METHOD}
        path|pathPrefix|url|route: {key: $KEY, as: $PATH}
        handler|options|config: [{keys: {handler: $HANDLER}}, {key: handler, as: $HANDLER, optional: true}]
      parent: {call: {name: $CALLEE}, as: $CALL, optional: true}
      any: [{keys: {action: $ACTION, controller: {}}}, {}]
    # A guess by name: other functions that take such an object send requests.
    where: {CALLEE: '(?i)|.*(rout|endpoint|openapi|register|push).*'}
    let: {given: "{CALLEE|keep:'^(createRoute|route|openapi)$'}"}
    if: HANDLER or ACTION or given
    emit:
      javascript-route-object: "{PATH|text}{KEY == 'pathPrefix' and '*' or ''}"
      method: '{(METHOD|name or METHOD|text)|upper}'
      on: "{(given == 'createRoute' and CALL or match)|ref}"
      handler: '{HANDLER|ref}'
      loose_url: "{KEY == 'url' and not given}"
      framework: "{given|not:'route' and 'hono'}"

  - id: javascript-route-objects/registrations
    when: *server
    mentions: *import
    gate: '\.route\s*(?:<|\(\s*[^''"`\s])|\.openapi\(\s*(?:create|[\w.]+\s*,)'
    call: {on: $ROUTER, name: [route, openapi], value: $ALL, args: {0: {as: $ROUTE, not: {kind: string}}, 1: '$HANDLER?'}}
    emit:
      - {route-mount: /, target: '{ROUTE|ref}', on: '{ROUTER|ref}', unless: '{HANDLER}'}
      - {javascript-openapi: '{HANDLER and ROUTE|ref}', on: '{ROUTER|ref}', handler: '{HANDLER|ref}', at: '{ALL|ref}', over: '{ALL|ref}'}

  - id: javascript-route-objects/openapi-document
    when: package:@hono/zod-openapi
    gate: '\.doc(?:31)?\('
    call: {on: $ROUTER, name: [doc, doc31], args: {0: $PATH, 1: {}}}
    emit: {endpoint: "{PATH|text|keep:'^/'}", method: GET, on: '{ROUTER|ref}', framework: hono, family: javascript}

  - id: javascript-route-objects/hapi-plugins
    when: package:{@hapi/hapi,hapi}
    mentions: '[''"](?:@hapi/)?hapi[''"]'
    gate: '\broutes\s*:\s*\{\s*prefix'
    object:
      keys: {routes: {keys: {prefix: $PREFIX}}}
      any: [{keys: {plugin: $PLUGIN}}, {parent: {args: {0: $PLUGIN}}}]
    emit:
      - {route-mount: '{PREFIX|text}', target: '{PLUGIN|ref}.register.0', rewrite: hapi-path}
      - {route-mount: '{PREFIX|text}', target: '{PLUGIN|ref}.plugin.register.0', rewrite: hapi-path}

  - id: javascript-route-objects/bun-table
    when: runtime:bun or manager:bun
    mentions: '\bBun\.serve\b|[''"]bun[''"]'
    gate: '\bserve\s*(?:<[^()]*>)?\('
    call:
      name: serve
      args:
        routes:
          each:
            key: {kind: string, as: $PATH}
            any: [{kind: object, each: {key: $METHOD, as: $HANDLER}}, {kind: [function, call], as: $HANDLER}]
    emit:
      endpoint: '{PATH|text}'
      method: '{METHOD}'
      handler: '{HANDLER|ref}'
      framework: bun
      family: bun
      at: '{HANDLER|ref}'
      over: '{HANDLER|ref}'

  # Views are pages, and a target that is a URL is a redirect.
  - id: javascript-route-objects/sails-table
    languages: []
    files: ['**/config/routes.js']
    when: package:sails
    object: {each: {key: {kind: string, as: $ADDRESS}, as: $TARGET, not: {keys: {view: {}}}}}
    unless: {TARGET|text: '(/|https?:).*'}
    emit:
      endpoint: "{ADDRESS|text|match:'^(?:[A-Za-z]+\\s+)?(/\\S*)$'}"
      method: "{ADDRESS|text|match:'^[A-Za-z]+'|upper}"
      handler: '{TARGET|ref}'
      framework: sails
      family: sails
      rewrite: express-path
      at: '{ADDRESS|ref}'
      over: '{TARGET|ref}'

links:
  - {id: javascript-route-objects/identify, from: javascript-route-object, set: {id: '{on|resolve}'}}
  - {id: javascript-route-objects/identify-openapi, from: javascript-openapi, set: {id: '{value|resolve}'}}

  - id: javascript-route-objects/openapi
    from: javascript-openapi
    join: {as: route, kind: javascript-route-object, on: {id: '{id}'}, in: repo, take: all}
    emit: {endpoint: '{route.value}', copy: true, method: '{route.method}', framework: hono, family: javascript, rewrite: hono-path}

  - id: javascript-route-objects/endpoints
    from: javascript-route-object
    unless: {value|expand: '[^/*].*'}
    join:
      - {as: registered, kind: javascript-openapi, on: {id: '{id}'}, in: repo, take: none}
      - {as: imported, kind: javascript-framework, in: file, take: optional}
      - {as: declared, kind: javascript-declared-framework, in: units, take: optional}
    let: {name: '{framework or imported.value or declared.value}'}
    # Outside Fastify, a loose object with a `url` describes a request.
    if: not (loose_url and name and name != 'fastify')
    emit:
      endpoint: '{value}'
      method: '{method}'
      on: '{on}'
      handler: '{handler}'
      framework: '{name}'
      family: javascript
      guessed: 'true'
      rewrite: "{name|keep:'^(hono|hapi)$' or 'express'}-path"

tests:
  - name: openapi-routes
    files:
      package.json: '{"dependencies": {"hono": "^4.6.0", "@hono/zod-openapi": "^0.18.0"}}'
      routes.ts: "export const show = createRoute({ method: 'get', path: '/{id}', responses: {} });\n"
      app.ts: |
        import * as routes from './routes';
        const tasks = new OpenAPIHono().openapi(routes.show, handlers.show);
        new OpenAPIHono().route('/tasks', tasks);
        tasks.doc('/spec', { openapi: '3.0.0' });
        db.doc('users/1');
        await client.request({ method: 'post', path: '/remote' });
    expect:
      matches: ['route:/tasks/:id[method=GET]', 'route:/tasks/spec']
      no_facts: {route: ['/:id', /remote]}

  - name: hapi-plugins
    files:
      package.json: '{"dependencies": {"@hapi/hapi": "^21.0.0"}}'
      notes.js: |
        const routes = [{ method: ['PUT', 'POST'], path: '/notes/{id?}', handler: save }, { method: '*', path: '/{any*}', handler: lost }];
        module.exports = { name: 'notes', register: async (server) => { server.route(routes); } };
      server.js: "server.register({ plugin: require('./notes'), routes: { prefix: '/v1' } });\n"
    expect:
      facts: {route: [/v1/notes, '/v1/notes/:id', '/v1/*']}
      no_facts: {route: [/notes]}

  - name: bun-table
    files:
      index.ts: |
        import home from './index.html';
        Bun.serve({ routes: { '/': home, '/api/posts/:id': { GET: show, async DELETE(req) {} }, '/up': new Response('ok') } });
    expect:
      matches: ['route:/api/posts/:id[method=DELETE]', 'route:/up']
      no_facts: {route: [/]}

  - name: sails-table
    files:
      package.json: '{"dependencies": {"sails": "^1.5.0"}}'
      config/routes.js: |
        module.exports.routes = { 'POST /api/cards/:id': 'cards/update', '/': { view: 'home' }, '/old': '/new' };
    expect:
      matches: ['route:/api/cards/:id[method=POST]']
      no_facts: {route: [/, /old]}

  - name: fastify-plugin-without-manifest
    files:
      a.js: |
        const f = require('fastify')(); f.register(require('./u'), { prefix: '/v1' });
      u.js: |
        module.exports = async function (fastify) { fastify.route({ method: 'GET', url: '/u', handler }); };
    expect:
      facts: {route: ['/v1/u']}
