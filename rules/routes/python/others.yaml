# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routes of aiohttp, Tornado and Litestar.
defaults:
  languages: [python]
  roles: [source]
  emit:
    endpoint: {rewrite: python-path, family: python}
    route-mount: {rewrite: python-path, family: python}

extractors:
  - id: aiohttp/routes
    when: package:aiohttp
    mentions: &aiohttp 'aiohttp\.web|from aiohttp import [^\n]*\bweb\b'
    gate: '(router\.add_|\bweb\.)(get|post|put|patch|delete|view|route)\('
    call:
      name: $VERB
      on: [{on: $APP, name: router}, web]
      any:
        - {name: [route, add_route], args: {0|method: $METHOD, 1|path: $PATH, 2|handler: $HANDLER}}
        - {args: {0|path: $PATH, 1|handler: $HANDLER}}
      inside: {optional: true, call: {on: $APP, name: add_routes}}
    where: {VERB: '(add_)?(get|post|put|patch|delete|view|route)', PATH|text: '[/⟦].*'}
    emit:
      endpoint: '{PATH|text}'
      method: "{(METHOD|name or VERB|match:'get|post|put|patch|delete' or 'any')|upper}"
      on: '{APP|ref}'
      handler: '{HANDLER|ref}'
      framework: aiohttp

  - id: aiohttp/sub-applications
    mentions: *aiohttp
    call: {on: $APP, any: [{name: add_subapp, args: {0: $PREFIX, 1: $CHILD}}, {name: add_routes, args: {0: $CHILD}}]}
    emit: {route-mount: "{PREFIX|text or '/'}", target: '{CHILD|ref}', on: '{APP|ref}'}

  # No reader finds a tuple. Only the class's name tells a rule from any other pair that starts with a path.
  - id: tornado/handlers
    mentions: '(from|import) tornado\b'
    gate: '\(\s*r?["'']/'
    syntax:
      kind: [tuple, argument_list]
      parent: {any: [{kind: list}, {kind: call, child: {field: function, regex: '\b(url|URLSpec)$'}}]}
      all: [{child: {nth: 0, kind: string, as: PATH}}, {child: {nth: 1, as: HANDLER}}]
    where: {PATH|text: /.*, HANDLER|name: '\w*Handler'}
    unless: {HANDLER|name: '\w*StaticFileHandler'}
    emit: {endpoint: '{PATH|text}', method: ANY, handler: '{HANDLER|ref}', rewrite: django-regex, framework: tornado, family: tornado}

  - id: litestar/handlers
    mentions: &litestar 'from litestar\b'
    gate: '@(get|post|put|patch|delete)\('
    call:
      callee: {is: [get, post, put, patch, delete], not: {on: {}}, as: $VERB}
      args: {0|path: '$PATH?'}
      parent: {decorator: {}, as: $DECORATED, value: $HANDLER}
      class: {optional: true, as: $CLASS}
    emit:
      endpoint: "{PATH|text or '/'}"
      method: '{VERB|upper}'
      on: '{(CLASS or HANDLER)|ref}'
      handler: '{HANDLER|ref}'
      framework: litestar
      over: '{DECORATED|ref}'

  - id: litestar/controller-paths
    mentions: *litestar
    gate: Controller
    class: {base: {}, field: {name: path, value: $PATH}}
    emit: {route-mount: '{PATH|text}', target: '{match|ref}', own: 'true'}

  - id: litestar/routers
    mentions: *litestar
    call:
      any:
        - {name: Router, args: {0|path: '$PATH?', route_handlers: {each: $CHILD}}}
        - {name: Litestar, args: {path: '$PATH?', 0|route_handlers: {each: $CHILD}}}
    emit: {route-mount: "{PATH|text or '/'}", target: '{CHILD|ref}', on: '{match|ref}'}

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
        app = Litestar([api])
    expect:
      matches: ['route:/api/login[handler=login]']
      no_matches: ['route:/api/login[partial=true]']
      facts: {route: ['/api/users/:id', /api/login]}
      no_facts: {route: [/login, '/api/:id']}
