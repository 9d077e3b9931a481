# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routes of aiohttp, Tornado and Litestar.
extractors:
  - id: aiohttp/routes
    languages: [python]
    roles: [source]
    when: package:aiohttp
    mentions: &aiohttp 'aiohttp\.web|from aiohttp import [^\n]*\bweb\b'
    gate: '(router\.add_|\bweb\.)(get|post|put|patch|delete|view|route)\('
    syntax:
      kind: call
      all:
        - child:
            field: function
            any:
              - {regex: '\.router\.add_(?<verb>get|post|put|patch|delete|view|route)$', child: {field: object, child: {field: object, as: APP}}}
              - {regex: '^(aiohttp\.)?web\.(?<verb>get|post|put|patch|delete|view|route)$'}
        - child:
            kind: argument_list
            all:
              - child: {optional: true, nth: 0, regex: '^["''](?<method>[A-Z]+)["'']$'}
              - child: {regex: '^\w?["'']/', as: PATH, before: {as: HANDLER}}
        - inside: {optional: true, pattern: $APP.add_routes($_)}
    emit:
      endpoint: '{PATH|text}'
      method: "{method|or:verb|replace:'view|route','any'|upper}"
      on: '{APP|ref}'
      handler: '{HANDLER|ref}'
      rewrite: python-path
      framework: aiohttp
      family: python

  - id: aiohttp/sub-applications
    languages: [python]
    roles: [source]
    mentions: *aiohttp
    gate: '\.add_(subapp|routes)\('
    syntax: {pattern: ['$APP.add_subapp($PREFIX, $CHILD)', '$APP.add_routes($CHILD)']}
    emit: {route-mount: "{PREFIX|text|or:'/'}", target: '{CHILD|ref}', on: '{APP|ref}', family: python}

  - id: tornado/handlers
    languages: [python]
    roles: [source]
    mentions: '(from|import) tornado\b'
    gate: '\(\s*r?["'']/'
    syntax:
      kind: [tuple, argument_list]
      any: [{parent: {kind: list}}, {parent: {regex: '^([\w.]+\.)?(url|URLSpec)\('}}]
      all:
        - child: {nth: 0, kind: string, regex: '^r?["'']/', as: PATH}
        - child: {nth: 1, kind: [identifier, attribute], regex: 'Handler$', not: {regex: 'StaticFileHandler$'}, as: HANDLER}
    emit: {endpoint: '{PATH|text}', method: ANY, handler: '{HANDLER|ref}', rewrite: django-regex, framework: tornado, family: tornado}

  - id: litestar/handlers
    languages: [python]
    roles: [source]
    mentions: &litestar 'from litestar\b'
    gate: '@(get|post|put|patch|delete)\('
    syntax:
      kind: decorator
      regex: '^@(?<verb>get|post|put|patch|delete)\('
      parent: {as: DECORATED, child: {field: definition, as: HANDLER}}
      inside: {optional: true, kind: class_definition, as: CLASS}
      child:
        child:
          kind: argument_list
          child: &path
            optional: true
            any:
              - {nth: 0, not: {kind: keyword_argument}, as: PATH}
              - {regex: '^path\s*=', child: {field: value, as: PATH}}
    emit:
      endpoint: "{PATH|text|or:'/'}"
      method: '{verb|upper}'
      on: '{CLASS|or:HANDLER|ref}'
      rewrite: python-path
      framework: litestar
      family: python
      over: '{DECORATED|ref}'

  - id: litestar/controller-paths
    languages: [python]
    roles: [source]
    mentions: *litestar
    gate: 'Controller\)'
    syntax:
      kind: class_definition
      child: {field: body, child: {regex: '^path\s*[:=]', has: {field: right, as: PATH}}}
    emit: {route-mount: '{PATH|text}', target: '{match|ref}', own: 'true', rewrite: python-path, family: python}

  - id: litestar/routers
    languages: [python]
    roles: [source]
    mentions: *litestar
    gate: '\bRouter\('
    syntax:
      kind: call
      regex: '^Router\('
      child:
        kind: argument_list
        all:
          - child: *path
          - child: {regex: '^route_handlers\s*=', child: {kind: list, child: {every: true, kind: [identifier, attribute], as: CHILD}}}
    emit: {route-mount: "{PATH|text|or:'/'}", target: '{CHILD|ref}', on: '{match|ref}', rewrite: python-path, family: python}

tests:
  - name: aiohttp-routes
    files:
      app.py: |
        from aiohttp import web
        app = web.Application()
        admin = web.Application()
        app.router.add_route("PUT", "/notes/{id}", save)
        admin.add_routes([web.post("/reset", reset)])
        app.add_subapp("/admin/", admin)
        session.get("/remote")
    expect:
      matches: ['route:/notes/:id[method=PUT]', 'route:/admin/reset[method=POST]']
      no_facts: {route: [/reset, /remote]}

  - name: tornado-handlers
    files:
      app.py: |
        import tornado.web
        app = tornado.web.Application([(r"/story/([0-9]+)", StoryHandler), (r"/css/(.*)", tornado.web.StaticFileHandler)])
        sizes = [("/tmp", limit)]
    expect:
      facts: {route: ['/story/:id']}
      no_facts: {route: ['/css/*', /tmp]}

  - name: litestar-routes
    files:
      app.py: |
        from litestar import Controller, Router, get, post
        class Users(Controller):
            path = "/users"
            @get("/{id:int}")
            async def one(self, id: int): ...
        @post(path="/login")
        async def login(): ...
        api = Router(path="/api", route_handlers=[Users, login])
    expect:
      facts: {route: ['/api/users/:id', /api/login]}
      no_facts: {route: [/login, '/api/:id']}
