# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routes written as objects: Fastify's and hapi's `route`, zod-openapi's `createRoute`, Convex's router, and the tables of Bun and Sails.
rewrites:
  hapi-path: [['\{\w+\*\d*\}', '*'], ['\{(\w+\??)\}', ':$1']]

extractors:
  - id: javascript-route-objects/objects
    languages: &languages [javascript, typescript]
    roles: [source]
    when: >-
      package:fastify or package:@hapi/hapi or package:hapi or package:@hono/zod-openapi or package:convex or package:express or package:koa
    mentions: '[''"](?:fastify|@hapi/hapi|hapi|@hono/zod-openapi|convex/server)[''"]|fastify\.route\('
    gate: >-
      (?x) \bcreateRoute\(|\.(?:route|openapi)\s*(?:<[^()]*>)?\(\s*[\[{]|\b(?:handler|action)\b\s*[:(,][\s\S]*\b(?:path|url
      |route)\s*:\s*['"`]/|\b(?:path|url|route)\s*:\s*['"`]/[\s\S]*\b(?:handler|action)\b
    syntax:
      kind: object
      all:
        - child: {kind: pair, regex: '\Amethod\s*:', child: {field: value, as: METHODS}}
        - child: {kind: pair, regex: '\A(?<KEY>path|pathPrefix|url|route)\s*:', child: {field: value, as: PATH}}
        - child:
            optional: true
            regex: '\A(?:async\s+)?handler\b'
            any: [{kind: pair, child: {field: value, as: HANDLER}}, {as: HANDLER}]
        - parent:
            optional: true
            kind: arguments
            parent: {as: CALL, child: {field: function, regex: '(?:\A|\.\s*)(?<CALLEE>createRoute|route|openapi)\z'}}
      not: {parent: {kind: arguments, parent: {child: {field: function, not: {regex: '(?i)rout|endpoint|openapi|register|push'}}}}}
      any:
        - child: {regex: '\A(?:async\s+)?handler\b|\A(?:options|config)\s*:(?s:.*)\bhandler\b'}
        - all: [{child: {regex: '\Aaction\s*:'}}, {child: {regex: '\Acontroller\s*:'}}]
        - parent: {parent: {child: {field: function, regex: '(?:\A|\.\s*)(?:createRoute|route|openapi)\z'}}}
    emit:
      javascript-route-object: "{PATH|text}{KEY|keep:'Prefix'|then:'*'|or:''}"
      method: "{METHODS|upper|match:'\\b(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\\b'|or:'ANY'}"
      node: "{CALLEE|keep:'createRoute'|then:CALL|or:match|ref}"
      handler: '{HANDLER|ref}'
      key: '{CALLEE|or:KEY}'
      framework: "{CALLEE|keep:'createRoute|openapi'|then:'hono'}"

  - id: javascript-route-objects/registrations
    languages: *languages
    roles: [source]
    when: package:fastify or package:@hapi/hapi or package:hapi or package:@hono/zod-openapi or package:express
    mentions: '[''"](?:fastify|@hapi/hapi|hapi|@hono/zod-openapi)[''"]|fastify\.route\('
    gate: '\.route\s*(?:<|\(\s*[^''"`\s])|\.openapi\(\s*(?:create|[\w.]+\s*,)'
    syntax:
      kind: call_expression
      all:
        - child: {field: function, pattern: [$ROUTER.route, $ROUTER.openapi]}
        - child:
            field: arguments
            as: ARGUMENTS
            all:
              - child: {nth: 0, as: ROUTE, not: {kind: [string, template_string]}}
              - child: {nth: 1, as: HANDLER, optional: true}
    emit:
      - {route-mount: /, target: '{ROUTE|ref}', on: '{ROUTER|ref}', unless: '{HANDLER}'}
      - javascript-openapi: '{ROUTE|ref}'
        on: '{ROUTER|ref}'
        handler: '{HANDLER|ref}'
        if: '{HANDLER}'
        at: '{ARGUMENTS|ref}'
        over: '{ARGUMENTS|ref}'

  - id: javascript-route-objects/openapi-document
    languages: *languages
    roles: [source]
    when: package:@hono/zod-openapi
    gate: '\.doc(?:31)?\('
    syntax: {pattern: ['$ROUTER.doc($PATH, $_)', '$ROUTER.doc31($PATH, $_)']}
    emit: {endpoint: '{PATH|text}', method: GET, on: '{ROUTER|ref}', framework: hono, family: javascript, if: "{PATH|keep:'\\A./'}"}

  - id: javascript-route-objects/hapi-plugins
    languages: *languages
    roles: [source]
    when: package:@hapi/hapi or package:hapi
    mentions: '[''"](?:@hapi/)?hapi[''"]'
    gate: '\broutes\s*:\s*\{\s*prefix'
    syntax:
      kind: pair
      regex: '\Aroutes\s*:'
      child: {field: value, child: {regex: '\Aprefix\s*:', child: {field: value, as: PREFIX}}}
      parent:
        any:
          - child: {regex: '\Aplugin\s*:', child: {field: value, as: PLUGIN}}
          - after: {nth: 0, as: PLUGIN}
    emit:
      - {route-mount: '{PREFIX|text}', target: '{PLUGIN|ref}.register.0', rewrite: hapi-path}
      - {route-mount: '{PREFIX|text}', target: '{PLUGIN|ref}.plugin.register.0', rewrite: hapi-path}

  - id: javascript-route-objects/bun-table
    languages: *languages
    roles: [source]
    when: runtime:bun or manager:bun
    mentions: '\bBun\.serve\b|[''"]bun[''"]'
    gate: '\bserve\s*(?:<[^()]*>)?\('
    syntax:
      kind: pair
      all:
        - child: {field: key, regex: '\A[''"]/', as: PATH}
        - child:
            field: value
            any:
              - {kind: object, child: {every: true, as: HANDLER, regex: '\A(?:async\s+)?(?<METHOD>[A-Z]+)\b'}}
              - {kind: [arrow_function, function_expression, new_expression, call_expression], as: HANDLER}
      parent: {parent: {regex: '\Aroutes\s*:', parent: {parent: {parent: {regex: '\A(?:Bun\.)?serve\b'}}}}}
    emit: {endpoint: '{PATH|text}', method: "{METHOD|or:'ANY'}", framework: bun, family: bun, over: '{HANDLER|ref}'}

  - id: javascript-route-objects/sails-table
    files: ['**/config/routes.js']
    when: package:sails
    regex: '[''"](?:(?<method>[A-Za-z]+)\s+)?(?<path>/[^''"\s]*)[''"]\s*:\s*(?<target>\{\s*\w+|[''"].|\w)'
    # Views are pages, and a target that is a URL is a redirect.
    unless: {target: '\{\s*view|./'}
    emit: {endpoint: '{path}', method: "{method|upper|or:'ANY'}", framework: sails, family: sails, rewrite: express-path}

links:
  - id: javascript-route-objects/identify
    from: javascript-route-object
    set: {id: '{node|resolve}'}

  - id: javascript-route-objects/openapi
    from: javascript-openapi
    join:
      - {as: route, kind: javascript-route-object, on: {id: '{value|resolve}'}, in: repo, take: all}
    emit:
      - endpoint: '{route.value}'
        method: '{route.method}'
        on: '{on}'
        handler: '{handler}'
        framework: hono
        family: javascript
        rewrite: hono-path
      - {javascript-registered-object: '{route.id}'}

  - id: javascript-route-objects/endpoints
    from: javascript-route-object
    unless: {value|expand: '[^/*].*'}
    join:
      - {as: registered, kind: javascript-registered-object, on: {value: '{id}'}, in: repo, take: none}
      - {as: imported, kind: javascript-framework, in: file, take: optional}
      - {as: declared, kind: javascript-declared-framework, in: units, take: optional}
    let: {name: '{framework|or:imported.value|or:declared.value}'}
    emit:
      endpoint: '{value}'
      # Outside Fastify, a loose object with a `url` describes a request.
      unless: "{key|keep:'^url$'|then:name|drop:'fastify'}"
      method: '{method}'
      on: '{node}'
      handler: '{handler}'
      framework: '{name}'
      family: javascript
      guessed: 'true'
      rewrite: "{name|keep:'^(hono|hapi)$'|or:'express'}-path"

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
