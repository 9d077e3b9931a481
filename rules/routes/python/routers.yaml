# yaml-language-server: $schema=../../../docs/pack.schema.json
# What Python's frameworks share: route decorators, routers and the functions that build them.
defaults:
  languages: [python]
  roles: [source]
  emit:
    route-mount: {rewrite: python-path, family: python}

kinds:
  python-route:
    about: An endpoint whose framework is not yet known.
    private: true
    like: endpoint
    attrs: {by_class: its handler may be a class with a method for each verb, doubtful: only its router can show that it is one}
  python-web-framework: {about: A framework that a file imports or a manifest lists., private: true}
  python-router: {about: A call that makes a router or application., private: true, attrs: {prefix: its own prefix}}
  python-call:
    about: A call whose result may be a router.
    private: true
    attrs: {callee: a reference to the function, prefix: the prefix that it is given, app: a reference to what it may wrap}
  python-return: {about: A function that may build a router., private: true, attrs: {result: a reference to what it returns}}

rewrites:
  python-path:
    - ['\{\w+:path\}|\{path:\w+\}|<path:\w+>|<\w+:path>', '*']
    - ['\{(?:int|str|slug|uuid):(\w+)\}', ':$1']
    - ['\{(\w+)(?::(?:[^{}]|\{[^{}]*\})*)?\}', ':$1']
    - ['<(\w+):(?:int|str|float|slug|uuid)>', ':$1']
    - ['<(?:\w+(?:\(.*?\))?:)?(\w+)>', ':$1']
  # Only users' packs may still call this.
  python-methods: [['#.*', ''], ['^[\w.]+$', 'ANY'], ['\w+\.', '']]

extractors:
  - id: python-routes/decorator
    gate: '@[\w.]+\.(get|post|put|patch|delete|head|options|trace|\w*route|api_operation|websocket)\('
    call:
      on: {as: $ROUTER, not: {name: [mock, mocker, webhooks]}}
      name: $VERB
      parent: {decorator: {}, as: $DECORATED, value: {as: $HANDLER, class: {optional: true, name: $CLASS}}}
      args:
        0..|path|rule|uri:
          - {kind: text, as: $PATH}
          - {call: {name: format}, as: $PATH}
          - {call: {args: {0: {kind: string, as: $PATH}}}, as: $WRAPPER}
        methods|method|0: {optional: true, any: [{kind: list}, {key: [methods, method]}], each: '$METHODS*'}
    where: {VERB: get|post|put|patch|delete|head|options|trace|route|api_route|api_operation|websocket|websocket_route}
    # FastAPI's callback expressions, like its `webhooks`, describe requests that the app sends.
    unless: {PATH|text: '.*\{\$.*'}
    if: not WRAPPER or PATH|text|keep:'^/'
    emit:
      python-route: "{PATH|text or '/'}"
      method: "{METHODS|name|upper or METHODS and 'ANY' or VERB|drop:'route|websocket'|upper or 'GET'}"
      on: '{ROUTER|ref}'
      handler: '{HANDLER|ref}'
      by_class: '{CLASS}'
      doubtful: "{PATH|text|keep:'^[^/⟦\\x7b]'}"
      partial: "{WRAPPER and 'true'}"
      why: "{WRAPPER and 'a function changes its path'}"
      over: '{DECORATED|ref}'

  # An application's own decorator that is handed a router's method, as in `@guarded(router.get, "/a")`.
  - id: python-routes/handed-decorator
    gate: '@[\w.]+\(\s*[\w.]+\.(get|post|put|patch|delete|head|options),'
    call:
      parent: {decorator: {}, as: $DECORATED, value: $HANDLER}
      args:
        0: {member: {on: $ROUTER, name: {is: [get, post, put, patch, delete, head, options], as: $VERB}}}
        1|path: {kind: text, as: $PATH}
    emit:
      python-route: "{PATH|text or '/'}"
      method: '{VERB|upper}'
      on: '{ROUTER|ref}'
      handler: '{HANDLER|ref}'
      doubtful: 'true'
      over: '{DECORATED|ref}'

  # Whatever routes are added to is a router, so its class does not matter.
  - id: fastapi/router-prefix
    replaces: [flask/blueprint-prefix]
    along: true
    call: {args: {prefix|url_prefix: {as: $PREFIX, not: {is: None}}}, not: {name: [FastAPI, Flask]}}
    emit: {route-mount: "{PREFIX|text or '/'}", target: '{match|ref}', own: 'true'}

  - id: python-routes/assigned-prefix
    along: true
    variable: {target: {member: {on: {as: $ROUTER, not: {is: self}}, name: [prefix, url_prefix]}}, value: $PREFIX}
    emit: {route-mount: "{PREFIX|text or '/'}", target: '{ROUTER|ref}', own: 'true'}

  # Unlike an application, a router serves nothing until it is mounted. Subclasses are guessed from their names.
  - id: python-routes/expected-mount
    along: true
    call: {name: $MAKER, args: {prefix|url_prefix: '$PREFIX?'}}
    where: {MAKER: '.*(Router|Blueprint|Namespace|API|Api)|Flask|Quart|Sanic|namespace'}
    emit:
      - {python-router: '{match|ref}', prefix: '{PREFIX|text}'}
      - {route-mount: /, if: "{MAKER|keep:'(Router|Blueprint)$'}", target: '{match|ref}', expected: 'true'}

  - id: python-routes/factory
    along: true
    function: {returns: {as: $RESULT, any: [{kind: name}, {as: $BUILT, any: [{kind: [list, call]}, {operation: {}}]}]}}
    unless: {RESULT: None}
    emit:
      - {python-return: '{match|ref}', result: '{RESULT|ref}'}
      - {route-scope: /, if: '{BUILT}', node: '{BUILT|ref}', over: '{BUILT|ref}', family: python}

  - id: python-routes/factory-call
    along: true
    call:
      callee: {kind: name, as: $CALLEE}
      args: {prefix|url_prefix: '$PREFIX?', 0|app: {optional: true, kind: [name, call], as: $APP}}
      not: {parent: {kind: statement}}
    emit: {python-call: '{match|ref}', callee: '{CALLEE|ref}', prefix: '{PREFIX|text}', app: '{APP|ref}'}

links:
  - {id: python-routes/router-identity, from: python-router, set: {value: '{value|resolve}'}}
  - {id: python-routes/return-identity, from: python-return, set: {value: '{value|resolve}'}}
  - {id: python-routes/call-identity, from: python-call, set: {value: '{value|resolve}'}}

  - id: python-routes/framework
    from: python-import
    where: {file.role: source, value: '(fastapi|starlette|(api)?flask|quart|sanic|bottle|aiohttp|ninja)([._].*)?'}
    emit: {python-web-framework: "{value|match:'^[a-z]+'|replace:'^api',''|replace:'ninja','django'}"}

  - id: python-routes/declared-framework
    from: package
    where: {ecosystem: pypi, value: 'fastapi|starlette|flask|quart|sanic|bottle'}
    emit: {python-web-framework: '{value}'}

  # A decorator is a route only where some framework is in sight.
  - id: python-routes/endpoint
    from: python-route
    join:
      - {as: router, kind: python-router, on: {value: '{on|resolve}'}, in: repo, take: optional}
      - {as: own, kind: python-web-framework, in: file, unless: {own.value: starlette|aiohttp}, take: optional}
      - {as: main, kind: python-web-framework, in: units, where: {main.value: fastapi|flask|django}, take: optional}
      - {as: any, kind: python-web-framework, in: units}
    if: router.value or not doubtful
    emit: {endpoint: '{value}', copy: true, framework: '{own.value or main.value or any.value}', family: python, rewrite: python-path}

  # Mounting a function's result mounts the router that it returns.
  - id: python-routes/returned-router
    after: [route-helpers/routers]
    from: route-mount
    where: {family: python}
    if: not (own or expected)
    join:
      - {as: call, kind: python-call, on: {value: '{target|resolve}'}, in: repo}
      - &factory {as: factory, kind: python-return, on: {value: '{call.callee|resolve}'}, in: repo, take: all}
    emit: {route-mount: '{value}', copy: true, target: '{factory.result}'}
    repeat: true

  # Routes that are added to such a result take that router's prefix.
  - id: python-routes/returned-prefix
    from: python-route
    join:
      - {as: call, kind: python-call, on: {value: '{on|resolve}'}, if: not call.prefix, in: repo}
      - *factory
      - {as: made, kind: python-router, on: {value: '{factory.result|resolve}'}, if: made.prefix, in: repo}
    emit:
      route-mount: "{made.prefix|expand or '/'}"
      target: '{on}'
      own: 'true'
      partial: '{not made.prefix|expand}'
      at: call

  # A router may also be put in a spare one that nothing serves, as for writing an OpenAPI file.
  - id: python-routes/spare-router
    from: composed-route
    where: {family: python, partial: 'true'}
    join: {as: served, kind: composed-route, on: {value: '{value}', line: '{line}'}, if: not served.partial, in: file}
    drop: true

tests:
  - name: python-decorators-that-are-no-routes
    files:
      main.py: |
        import httpx
        from unittest import mock
        from fastapi import FastAPI
        app = FastAPI()
        @app.api_route(path="/echo", methods=["PUT", "POST"])
        def echo():
            return httpx.get("/rates")
        @app.webhooks.post("/item-sold")
        def item_sold(): ...
        @mock.patch("shop.clock")
        def frozen(): ...
        @cache.get("totals")
        def totals(): ...
    expect:
      matches: ['route:/echo[method=PUT][framework=fastapi]', 'route:/echo[method=POST]']
      no_matches: ['route:/echo[method=GET]']
      no_facts: {route: [/rates, /item-sold, /shop.clock, /totals]}

  - name: python-decorator-without-a-framework
    files:
      addon.py: "import routing\nplugin = routing.Plugin()\n@plugin.route('/films')\ndef films(): ...\n"
    expect:
      no_facts: {route: [/films]}

  - name: python-router-factories-and-loops
    files:
      requirements.txt: "fastapi\n"
      shop.py: |
        from fastapi import APIRouter
        users = APIRouter()
        users.prefix = "/users"
        @users.get("/me")
        def me(): ...
        def create_router():
            router = APIRouter()
            @router.get("/stock")
            def stock(): ...
            return router
      main.py: |
        from fastapi import FastAPI
        import shop
        app = FastAPI()
        app.include_router(shop.create_router(), prefix="/shop")
        for router in [shop.users]:
            app.include_router(router, prefix="/v1")
    expect:
      facts: {route: [/shop/stock, /v1/users/me]}
      no_facts: {route: [/stock, /users/me]}

  - name: python-mounts-that-cannot-be-followed
    files:
      main.py: |
        from fastapi import APIRouter, FastAPI
        app = FastAPI()
        app.add_api_route("/up", up)
        for name in plugin_names():
            app.include_router(import_module(name).router, prefix=f"/{name}")
      billing.py: "from fastapi import APIRouter\nrouter = APIRouter()\n@router.get('/invoices')\ndef invoices(): ...\n"
    expect:
      matches: ['route:/invoices[partial=true]', 'route:/up']
      no_matches: ['route:/up[partial=true]']

  - name: python-routers-from-one-factory
    why: Each call gives a router of its own.
    files:
      main.py: |
        from fastapi import APIRouter, FastAPI
        def versioned():
            return APIRouter(prefix="/v1")
        def plain(prefix):
            return APIRouter(prefix=prefix)
        app = FastAPI()
        pens = versioned()
        inks = plain(prefix="/inks")
        @pens.get("/top")
        def top(): ...
        @inks.get("/new")
        def new(): ...
        app.include_router(pens, prefix="/pens")
        app.include_router(inks, prefix="/shop")
    expect:
      facts: {route: [/pens/v1/top, /shop/inks/new]}
      no_facts: {route: [/pens/top, /shop/v1/top, /pens/inks/new]}

  - name: python-router-also-in-a-spare-one
    files:
      main.py: |
        from fastapi import APIRouter, FastAPI
        users = APIRouter()
        @users.get("/me")
        def me(): ...
        app = FastAPI()
        app.include_router(users)
        documented = APIRouter()
        documented.include_router(users)
    expect:
      matches: ['route:/me']
      no_matches: ['route:/me[partial=true]']

  - name: a-decorator-that-is-handed-a-method-of-the-router
    files:
      requirements.txt: fastapi
      main.py: |
        from fastapi import APIRouter, FastAPI
        router = APIRouter(prefix="/items")
        @guarded(router.get, "", [READ])
        def items(): ...
        @guarded(router.delete, "/{id}", [WRITE])
        def remove(id): ...
        @cached(store.get, "/tmp/items")
        def load(): ...
        FastAPI().include_router(router)
    expect: {matches: ['route:/items[method=GET]', 'route:/items/:id[method=DELETE]'], no_facts: {route: [/tmp/items]}}
