# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routers and handlers that reach their place through chains, factories, wrappers and lists.
defaults:
  languages: [javascript, typescript]
  roles: [source]
  along: true

kinds:
  javascript-held:
    about: A reference to what a call returns, or to an item of a list.
    private: true
    attrs: {holder: the call or list, id: where that ends, wraps: a function that the call may be given, name: its variable}
  javascript-receiver:
    {about: A reference to what routes or mounts are added to., private: true, attrs: {source: what it comes from, made: by calls alone}}
  javascript-traced:
    about: Where a reference to a router or an HTTP client ends.
    private: true
    attrs: {framework: the router's library, client: the client's, base: the base path that a factory gave it, router: the reference}

extractors:
  # These give their router back. With a lone string, `get` reads a setting and `route` starts an Express route.
  - id: javascript-routers/chains
    call:
      name: &chained
        [get, post, put, patch, del, delete, head, options, all, route, use, 'on', openapi, doc, doc31, notFound, routes,
         middleware, prefix, param, set, disable, enable, register, withTypeProvider, addHook, group, guard, derive, resolve,
         decorate, state, model, macro, error, as, ws, listen, onError, onRequest, onParse, onTransform, onBeforeHandle,
         onAfterHandle, onAfterResponse, onStart, onStop, mapResponse]
      on: {as: $ROUTER, not: {is: [container, Container]}}
      not:
        - {parent: {kind: statement}}
        - {name: [route, get], args: {0: {kind: string}}, not: {args: {1: {}}}}
    emit: {symbol: '{match|ref}', to: '{ROUTER|ref}'}

  # Each call of a factory gives a router of its own, which also holds the routes that the factory registered.
  - id: javascript-mounts/factories
    call:
      callee: $FUNCTION
      parent:
        - {variable: {name: '$NAME?'}}
        - {field: {name: $NAME}}
        - {any: [{member: {}}, {loop: {}}, {kind: [call, list, object, return, function]}]}
      any: [{args: {-1: {kind: function, as: $WRAPPED}}}, {args: {0: {kind: [function, name, call], as: $WRAPPED}}}, {}]
      not:
        - {modifier: new}
        - {name: [require, import, bind, filter, sort, freeze, values, keys, entries]}
        - {name: *chained, on: {}}
        - {on: {kind: call, not: [{modifier: new}, {name: require}]}}
    emit: {javascript-held: '{FUNCTION|ref}.return', holder: '{match|ref}', wraps: '{WRAPPED|ref}', name: '{NAME}'}

  - id: javascript-mounts/lists
    operation:
      kind: list
      each: [{operation: {modifier: ..., args: {0: $ITEM}}}, {kind: [name, call], as: $ITEM}, {keys: {method: {}}, as: $ITEM}]
    emit: {javascript-held: '{ITEM|ref}', holder: '{match|ref}'}

links:
  - {id: javascript-mounts/identify-holders, from: javascript-held, set: {id: '{holder|resolve}'}}

  - id: javascript-mounts/sources
    from: javascript-receiver
    repeat: true
    join:
      - {as: held, kind: javascript-held, on: {id: '{source|resolve}'}, in: repo, take: optional}
      - {as: passed, kind: route-argument, on: {id: '{source|resolve}'}, in: repo, take: optional}
    emit:
      - {javascript-receiver: '{value}', source: '{held.value}', made: '{made or source == value}', if: '{held.value}'}
      - {javascript-receiver: '{value}', source: '{passed.value}', if: '{passed.value}'}
      - {javascript-receiver: '{passed.value}', source: '{passed.value}'}

  # What is added to the result of a factory takes that result's base path too.
  - id: javascript-mounts/made-routers
    from: javascript-receiver
    join:
      - {as: router, kind: javascript-router, on: {id: '{source|resolve}'}, in: repo}
      - {as: base, kind: javascript-base-path, on: {id: '{made and router.id}'}, in: repo, take: optional}
    emit: {javascript-traced: '{value|resolve}', framework: '{router.framework}', base: '{base.value}', router: '{base.value and value}'}

  - id: javascript-mounts/made-base-paths
    from: javascript-traced
    where: {base: .+}
    best: {of: '{value}', by: ['{file}', '{line}'], in: repo}
    emit: {route-mount: '{base}', target: '{router}', own: 'true', rewrite: hono-path}

  - id: javascript-mounts/clients
    from: javascript-receiver
    let: {client: '{source|origin}'}
    if: client|keep:'^(axios|ky|got|superagent|supertest|request|nock|msw|miragejs|fetch-mock|next/router|@inertiajs)\b'
    emit: {javascript-traced: '{value|resolve}', client: '{client}'}

  # What is mounted may be a member, as in `makeShop().router`.
  - id: javascript-mounts/made
    after: [route-helpers/routers]
    from: route-mount
    where: {file.language: javascript|typescript}
    unless: {expected: 'true'}
    repeat: true
    join:
      - {as: held, kind: javascript-held, on: {id: "{target|resolve|replace:'\\..*','.'}"}, in: repo, take: all}
      - {as: based, kind: javascript-traced, on: {value: '{held.id}'}, where: {based.base: .+}, in: repo, take: optional}
    emit:
      route-mount: /
      target: "{held.value}{target|resolve|match:'\\..*'}"
      on: '{target}'
      weak: 'true'
      replace: "{(replace or based.base) and 'true'}"

  # `catchAsync(list)` answers with the function that it wraps, and `makeList(db)` with the one that it returns.
  - id: javascript-mounts/wrapped-handlers
    after: [route-helpers/paths]
    from: endpoint
    where: {file.language: javascript|typescript}
    repeat: true
    join:
      - {as: call, kind: javascript-held, on: {id: '{handler|resolve}'}, in: repo}
      - {as: wrapped, kind: definition, on: {place: '{call.wraps|resolve}'}, in: repo, take: optional}
      - {as: inner, kind: javascript-held, on: {id: '{call.wraps|resolve}'}, where: {inner.wraps: .+}, in: repo, take: optional}
      - {as: made, kind: definition, on: {place: '{call.value|resolve}'}, in: repo, take: optional}
    set: {handler: '{wrapped.value or inner.holder or made.value}', handler_name: '{wrapped.name or handler_name or call.name}'}

tests:
  - name: handlers-behind-wrappers
    files:
      app.js: |
        const app = require('express')();
        const guarded = (fn) => (req, res, next) => fn(req, res).catch(next);
        const list = guarded(async (req, res) => res.json([]));
        function show(req, res) { res.end(); }
        const makeSave = (db) => async (req, res) => res.end();
        app.get('/a', list);
        app.get('/b', [auth, logged(guarded(show))]);
        app.put('/c', makeSave(db));
    expect:
      matches: ['route:/a[handler=list][handler_line=3]', 'route:/b[handler=show][handler_line=4]', 'route:/c[handler_line=5]']
      no_matches: ['route:*[handler_line=2]']

  - name: routers-under-any-name
    why: Definitions say what is a router, and a base path counts once however many factories lie between.
    files:
      app.ts: |
        import { Hono } from 'hono';
        const blank = () => new Hono().basePath('/v1');
        function stocked() { const h = blank(); h.get('/up', show); return h; }
        const shop = stocked();
        const wire = (to) => to.get('/carts', show);
        wire(shop);
        const fetchAll = (from) => from.get('/remote', options);
        fetchAll(client);
        const parts = () => [shop];
        for (const part of parts()) new Hono().route('/api', part);
    expect:
      facts: {route: [/api/v1/up, /api/v1/carts]}
      no_facts: {route: [/api/v1/v1/up, /api/carts, /remote]}
