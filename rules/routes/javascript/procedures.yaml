# yaml-language-server: $schema=../../../docs/pack.schema.json
# Procedures of oRPC and tRPC that are also served at a path of their own, below the prefix that their adapter is given.
defaults:
  languages: [javascript, typescript]
  roles: [source]

kinds:
  procedure-route:
    about: The path of a procedure.
    private: true
    attrs: {method: an HTTP method, library: whose procedure it is, handler: a reference to what answers}
  procedure-adapter:
    about: The library of an adapter that serves procedures at their paths.
    private: true
    attrs: {prefix: 'what it puts before them, if it says'}
  procedure-group: {about: The library of a router that has a prefix of its own., private: true}

private_rewrites:
  procedure-path: [['\{\+\w+\}', '*'], ['\{(\w+)\}', ':$1']]

extractors:
  - id: orpc/routes
    when: &orpc package:@orpc/{server,contract,openapi}
    gate: '(?:\.route|\bopenapi)\(\s*\{'
    call:
      name: [route, openapi]
      args: {0: {kind: object, keys: {path: $PATH, method: '$METHOD?'}, not: {keys: {handler: {}}}}}
      not: {args: {1: {}}}
      later: {name: handler, args: {0: $HANDLER}, optional: true}
    emit: {procedure-route: '{PATH|text}', method: "{METHOD|text or 'POST'}", library: orpc, handler: '{HANDLER|ref}'}

  - id: orpc/adapters
    mentions: 'new\s+OpenAPIHandler\b'
    call: {name: handle, args: {-1: {kind: object, keys: {prefix: '$PREFIX?'}}}}
    emit: {procedure-adapter: orpc, prefix: "{PREFIX|text or '/'}"}

  - id: orpc/groups
    when: *orpc
    gate: '\.prefix\('
    call: {name: prefix, args: {0: {kind: text}}, later: {name: [router, lazy]}}
    emit: {procedure-group: orpc}

  - id: trpc/routes
    when: repo(package:{trpc-to-openapi,trpc-openapi})
    gate: '\bopenapi\s*:'
    call:
      name: meta
      args: {0: {keys: {openapi: {keys: {path: $PATH, method: $METHOD}, not: {keys: {enabled: 'false'}}}}}}
      later: {name: [query, mutation], args: {0: $HANDLER}, optional: true}
    emit: {procedure-route: '{PATH|text}', method: '{METHOD|text}', library: trpc, handler: '{HANDLER|ref}'}

  # The other adapters are mounted like middleware, and do not know where.
  - id: trpc/adapters
    gate: 'createOpenApi\w+(?:Handler|Middleware)'
    call:
      name: [createOpenApiFetchHandler, createOpenApiExpressMiddleware, createOpenApiHttpHandler, createOpenApiNextHandler]
      args: {0: {keys: {endpoint: '$PREFIX?'}}}
    emit: {procedure-adapter: trpc, prefix: '{PREFIX|text}'}

links:
  # With no adapter, a procedure is served only as a remote call.
  - id: procedures/endpoints
    from: procedure-route
    join:
      - {as: served, kind: procedure-adapter, in: repo, on: {value: '{library}'}}
      - {as: adapter, kind: procedure-adapter, in: repo, on: {value: '{library}'}, take: list}
      - {as: blind, kind: procedure-adapter, in: repo, on: {value: '{library}'}, unless: {blind.prefix: .+}, take: optional}
      - {as: group, kind: procedure-group, in: related, on: {value: '{library}'}, take: optional}
    let: {prefix: '{not blind.value and not group.value and adapter.prefix|only}'}
    emit:
      endpoint: "{prefix or ''}/{value|rewrite:'procedure-path'}"
      method: '{method|expand|upper}'
      handler: '{handler}'
      framework: '{library}'
      partial: '{not prefix}'
      why: "{not prefix and 'it is not known below which prefix its procedure is served'}"

tests:
  - name: orpc-routes-below-the-prefix-of-their-handler
    files:
      package.json: &orpc-app '{"dependencies": {"@orpc/server": "^1.0.0", "@orpc/openapi": "^1.0.0"}}'
      router.ts: &procedures |
        export const find = os.route({ method: 'GET', path: '/planets/{id}' }).input(byId).handler(findPlanet)
        export const add = os.route({ path: '/planets' }).handler(addPlanet)
      server.ts: &adapter |
        const handler = new OpenAPIHandler(router)
        export const serve = (request) => handler.handle(request, { prefix: '/api', context: {} })
    expect:
      matches: ['route:/api/planets/:id[method=GET]', 'route:/api/planets[method=POST]']
      no_matches: ['route:/api/planets[partial=true]']

  - name: a-router-with-its-own-prefix-is-not-followed
    files:
      package.json: *orpc-app
      router.ts: *procedures
      server.ts: *adapter
      index.ts: export const router = os.prefix('/v1').router({ find, add })
    expect: {matches: ['route:/planets[partial=true][why~prefix]']}

  - name: procedures-that-no-adapter-serves
    files: {package.json: *orpc-app, router.ts: *procedures}
    expect: {no_facts: {route: [/planets]}}

  - name: trpc-procedures-with-a-path
    files:
      package.json: '{"dependencies": {"@trpc/server": "^11.0.0", "trpc-to-openapi": "^2.0.0"}}'
      router.ts: |
        export const list = procedure.meta({ openapi: { method: 'GET', path: '/notes' } }).query(listNotes)
        export const wipe = procedure.meta({ openapi: { method: 'DELETE', path: '/all', enabled: false } }).mutation(wipeAll)
      server.ts: "export const serve = (req) => createOpenApiFetchHandler({ endpoint: '/api/v2', router, req })\n"
    expect: {matches: ['route:/api/v2/notes[method=GET]'], no_facts: {route: [/api/v2/all]}}
