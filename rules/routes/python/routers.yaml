# yaml-language-server: $schema=../../../docs/pack.schema.json
# What Python's frameworks share: route decorators, router factories and lists of routes or routers.
rewrites:
  python-path:
    - ['\{\w+:path\}|\{path:\w+\}|<path:\w+>|<\w+:path>', '*']
    - ['\{(?:int|str|slug|uuid):(\w+)\}', ':$1']
    - ['\{(\w+)(?::(?:[^{}]|\{[^{}]*\})*)?\}', ':$1']
    - ['<(\w+):(?:int|str|float|slug|uuid)>', ':$1']
    - ['<(?:\w+(?:\(.*?\))?:)?(\w+)>', ':$1']
  # A `methods` argument as a list of verbs; one that is held in a variable may be any.
  python-methods:
    - ['#.*', '']
    - ['^[\w.]+$', 'ANY']
    - ['\w+\.', '']

extractors:
  - id: python-routes/framework
    languages: [python]
    along: true
    roles: [source]
    syntax:
      kind: [import_statement, import_from_statement]
      regex: '^(from\s+|import\s+([\w. ]+,\s*)*)(?<name>fastapi|starlette|flask|apiflask|quart|sanic|bottle|aiohttp|ninja)(_\w+)?\b'
    emit: {python-web-framework: "{name|replace:'^apiflask$','flask'|replace:'^ninja$','django'}"}

  - id: python-routes/decorator
    languages: [python]
    roles: [source]
    gate: '@[\w.]+\.(get|post|put|patch|delete|head|options|trace|route|api_route|api_operation|websocket|websocket_route)\('
    syntax:
      kind: decorator
      parent:
        kind: decorated_definition
        as: DECORATED
        child: {field: definition, as: HANDLER, regex: '^(?<class>class\b)?'}
      child:
        kind: call
        all:
          - child:
              field: function
              all:
                - child: {field: object, as: ROUTER}
                - child:
                    field: attribute
                    regex: '^(?<verb>get|post|put|patch|delete|head|options|trace|route|api_route|api_operation|websocket|websocket_route)$'
          - child:
              kind: argument_list
              all:
                - child:
                    every: true
                    any:
                      - {kind: [string, concatenated_string, binary_operator, identifier, attribute], as: PATH}
                      - {kind: call, regex: '^["''][^\n]*["'']\.format\(', as: PATH}
                      - {kind: call, nth: 0, as: WRAPPED, child: {field: arguments, child: {nth: 0, regex: '^["'']/', as: PATH}}}
                      - {kind: keyword_argument, regex: '^(path|rule|uri)\s*=', child: {field: value, as: PATH}}
                - child:
                    optional: true
                    any:
                      - {kind: list, as: METHODS}
                      - {kind: keyword_argument, regex: '^methods?\s*=', child: {field: value, as: METHODS}}
    let:
      rooted: '{PATH|keep:''^\w*[\x22\x27](/|.$|\x7b)|^[\w.]+( |$)''}'
      named: "{ROUTER|keep:'(?i)(router|api|app|bp|blueprint|ns|namespace)'}"
      default: "{verb|replace:'^(.*route|websocket)$','get'|upper}"
    where: {'rooted|or:named': '(?s).+'}
    # FastAPI's `webhooks` and callback expressions describe requests that the app sends.
    unless: {ROUTER: '.*\bmock(er)?|.*\.webhooks', PATH: '.*\{\$.*'}
    emit:
      python-route: "{PATH|text|or:'/'}"
      method: "{METHODS|rewrite:'python-methods'|match:'[A-Za-z]+'|upper|or:default}"
      on: '{ROUTER|ref}'
      handler: '{HANDLER|ref}'
      by_class: '{class}'
      partial: "{WRAPPED|then:'true'}"
      over: '{DECORATED|ref}'
      at: '{match|ref}'

  - id: python-routes/view-method
    languages: [python]
    roles: [source]
    gate: 'class \w+\([^)]*(Resource|MethodView|HTTPEndpoint)'
    syntax:
      kind: function_definition
      child: {field: name, regex: '^(?<verb>get|post|put|patch|delete|head|options)$'}
      inside: {kind: class_definition, child: {field: superclasses, regex: 'Resource|MethodView|HTTPEndpoint'}}
    emit: {python-view-method: '{verb|upper}'}

  # A function that builds a router and returns it stands for that router, and so does a call of it.
  - id: python-routes/factory
    languages: [python]
    along: true
    roles: [source]
    syntax:
      kind: return_statement
      child: {kind: [identifier, list], as: RESULT}
      parent:
        kind: block
        parent:
          kind: function_definition
          as: FACTORY
          any:
            - child: {field: name, regex: &factory '(^|[._])(router|app|application|api|blueprint|bp|routes|urls|urlpatterns)$'}
            - regex: '= (\w+\.)?(APIRouter|Blueprint)\('
        regex: '(Router|FastAPI|Starlette|Blueprint|Flask|Api|Route|path)\('
    emit: {symbol: '{FACTORY|ref}', to: '{RESULT|ref}'}

  - id: python-routes/factory-call
    languages: [python]
    along: true
    roles: [source]
    syntax:
      kind: call
      any:
        - child: {field: function, regex: *factory, not: {regex: '\.(include|add|register|init)_\w+$'}, as: FACTORY}
        - child: {field: function, regex: '(^|\.)[a-z_]+$', as: FACTORY}
          nth: 0
          parent: {parent: {regex: '^[\w.]+\.(include_router|register_blueprint)\('}}
    emit: {symbol: '{match|ref}', to: '{FACTORY|ref}'}

  # Unlike an application, a router serves nothing until it is mounted.
  - id: python-routes/expected-mount
    languages: [python]
    along: true
    roles: [source]
    syntax: {kind: call, child: {field: function, regex: '(Router|Blueprint)$'}}
    emit: {route-mount: /, target: '{match|ref}', expected: 'true', family: python}

  # A named list of routes is a router: it may be included by that name, and grown after it is made.
  - id: python-routes/list
    languages: [python]
    along: true
    roles: [source]
    syntax:
      any:
        - {kind: assignment, child: {field: right, as: LIST}}
        - {kind: augmented_assignment, all: [{child: {field: left, as: LIST}}, {child: {field: right, as: ITEMS}}]}
        - kind: call
          all:
            - child: {field: function, regex: '\.(append|extend|insert)$', child: {field: object, as: LIST}}
            - child: {field: arguments, as: ITEMS}
        - {kind: return_statement, child: {kind: list, as: LIST}}
      regex: '(^|[^.\w])(path|re_path|url|Route|WebSocketRoute|Mount)\(|\.urls\b|^\w*(patterns|urls)\b'
    emit: {route-scope: /, node: '{LIST|ref}', over: '{ITEMS|or:LIST|ref}', family: python}

  - id: python-routes/joined-list
    languages: [python]
    along: true
    roles: [source]
    syntax:
      kind: [identifier, attribute]
      any:
        - regex: '(?i)(patterns|[^.]urls|^urls|routes)$'
        - inside: {kind: [assignment, augmented_assignment], regex: '^urlpatterns\b', until: {not: {kind: [binary_operator, list_splat, list]}}}
          not: {regex: '\.urls$'}
      parent:
        any:
          - {kind: [binary_operator, list_splat]}
          - {kind: argument_list, parent: {regex: '^([\w.]+\.extend|format_suffix_patterns|Starlette|Router|FastAPI)\('}}
          - {kind: keyword_argument, regex: '^routes\s*=\s*[\w.]+$', inside: {kind: call, regex: '^(Starlette|Router|FastAPI)\('}}
          - {kind: augmented_assignment}
      not: {any: [{field: name}, {field: left, parent: {kind: augmented_assignment}}]}
    emit: {route-mount: /, target: '{match|ref}', family: python}

links:
  - id: python-routes/declared-framework
    from: package
    where: {ecosystem: pypi, value: 'fastapi|starlette|flask|quart|sanic|bottle'}
    emit: {python-web-framework: '{value}'}

  # A decorator is a route only where some framework is in sight.
  - id: python-routes/endpoint
    from: python-route
    join:
      - {as: own, kind: python-web-framework, in: file, where: {own.value: 'fastapi|flask|django|quart|sanic|bottle'}, take: optional}
      - {as: main, kind: python-web-framework, in: units, where: {main.value: 'fastapi|flask|django'}, take: optional}
      - {as: any, kind: python-web-framework, in: units}
    emit: {endpoint: '{value}', copy: true, framework: '{own.value|or:main.value|or:any.value}', family: python, rewrite: python-path}

  - id: python-routes/class-method
    from: composed-route
    where: {by_class: '.+'}
    join:
      - {as: verb, kind: python-view-method, within: '{handler}', take: all}
    emit: {composed-route: '{value}', copy: true, method: '{verb.value}', by_class: ''}

  - id: python-routes/class-answered
    from: composed-route
    where: {by_class: '.+'}
    join:
      - {as: verb, kind: python-view-method, within: '{handler}'}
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
        users = APIRouter(prefix="/users")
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
