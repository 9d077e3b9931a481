# yaml-language-server: $schema=../../../docs/pack.schema.json
# FastAPI's routers and Starlette's route tables. Decorators and own prefixes are in routers.yaml.
defaults:
  languages: [python]
  roles: [source]
  emit:
    route-mount: {rewrite: python-path, family: python}
    route-scope: {rewrite: python-path, family: python}

extractors:
  - id: fastapi/include-router
    call:
      on: $PARENT
      name: include_router
      args: {0|router: $ROUTER, prefix: '$PREFIX?', -1: {optional: true, operation: {modifier: '**'}, as: $OPTIONS}}
    emit:
      route-mount: "{PREFIX|text or '/'}"
      target: '{ROUTER|ref}'
      on: '{PARENT|ref}'
      partial: '{OPTIONS and not PREFIX}'
      why: "{OPTIONS and not PREFIX and 'its router is included with options that may hold a prefix'}"

  - id: fastapi/mount
    mentions: &imported '(from|import) (fastapi|starlette)'
    when: &declared package:fastapi or package:starlette
    gate: '\bmount\b'
    call: {on: $PARENT, name: mount, args: {0|path: $PATH, 1|app: $APP}}
    emit:
      - {route-mount: "{PATH|text or '/'}", target: '{APP|ref}', on: '{PARENT|ref}'}
      - {python-mounted-app: "{PATH|text or '/'}", target: '{APP|ref}', on: '{PARENT|ref}'}

  # A setting stands for its default, here the path that the same application gets without it.
  - id: fastapi/default-mount
    along: true
    operation:
      modifier: if
      args:
        0: {has: {call: {name: mount, args: {0|path: {not: {kind: string}, as: $SETTING}, 1|app: $APP}}}}
        1: {has: {call: {name: mount, args: {0|path: {kind: string, as: $DEFAULT}, 1|app: $SAME}}}}
    if: APP == SAME and not SETTING|name
    emit: {symbol: '{SETTING|ref}', text: '{DEFAULT|text}'}

  - id: fastapi/added-route
    mentions: *imported
    when: *declared
    call:
      any:
        - {on: $PARENT, name: [add_route, add_api_route, add_websocket_route, add_api_websocket_route]}
        - callee: [Route, APIRoute, WebSocketRoute]
      args: {0|path: {kind: text, as: $PATH}, 1|endpoint|route: $HANDLER, methods: &methods {optional: true, each: '$METHODS*'}}
    # Starlette refuses a path that does not start with a slash.
    where: {PATH|text: '(?s)|/.*|⟦.*'}
    emit:
      python-route: "{PATH|text or '/'}"
      method: "{METHODS|name|upper or METHODS and 'ANY' or 'GET'}"
      on: '{PARENT|ref}'
      handler: '{HANDLER|ref}'
      by_class: '{not METHODS}'

  # app.get("/path")(handler)
  - id: fastapi/called-decorator
    gate: '\.(get|post|put|patch|delete|route)\(["'']/.*\)\('
    call:
      callee:
        call:
          on: $PARENT
          name: {is: [get, post, put, patch, delete, route], as: $VERB}
          args: {0: {kind: string, as: $PATH}, methods: *methods}
      args: {0: $HANDLER}
    where: {PATH|text: /.*}
    emit:
      python-route: '{PATH|text}'
      method: "{(METHODS|name or VERB == 'route' and 'get' or VERB)|upper}"
      on: '{PARENT|ref}'
      handler: '{HANDLER|ref}'

  - id: starlette/mount
    mentions: *imported
    call: {name: Mount, args: {0|path: $PATH, 1|app|routes: [{kind: [name, call], as: $NAMED}, $INLINE]}}
    emit:
      - {route-scope: "{PATH|text or '/'}"}
      - {route-mount: /, target: '{NAMED|ref}', over: '{NAMED|ref}', if: '{NAMED}'}
      - {python-mounted-app: /, target: '{NAMED|ref}', over: '{NAMED|ref}', if: '{NAMED}'}

tests:
  - name: fastapi-routers-and-sub-applications
    files:
      main.py: |
        from fastapi import APIRouter, FastAPI
        from fastapi.staticfiles import StaticFiles
        app = FastAPI()
        app.post("/prompt")(answer)
        reports = FastAPI()
        items = APIRouter(prefix="/items", tags=["items"])
        @items.get("")
        def index(): ...
        @items.put("/{item_id}/files/{rest:path}")
        def upload(item_id: int, rest: str): ...
        items.add_api_route("/export", index, methods=["POST"])
        @reports.get("/daily")
        def daily(): ...
        app.include_router(items, prefix="/v1")
        app.include_router(router=items, prefix="/v2")
        app.mount("/reports", reports)
        app.mount("/static", StaticFiles(directory="static"))
    expect:
      facts: {route: [/v1/items, /v2/items, '/v1/items/:item_id/files/*', /reports/daily, /prompt]}
      matches: ['route:/v1/items/export[method=POST]']
      no_facts: {route: [/items, /daily, /static]}

  - name: starlette-route-tables
    files:
      app.py: |
        from starlette.applications import Starlette
        from starlette.endpoints import HTTPEndpoint
        from starlette.routing import Mount, Route
        class Note(HTTPEndpoint):
            async def delete(self, request): ...
        user_routes = [Route("/{name}", show)]
        routes = [
            Route("/", home),
            Mount("/users", routes=user_routes),
            Mount("/notes", routes=[Route("/{id:int}", Note)]),
        ]
        app = Starlette(routes=routes)
        trip = Route("Lisbon", "Porto")
    expect:
      facts: {route: [/, '/users/:name']}
      matches: ['route:/notes/:id[method=DELETE]']
      no_matches: ['route:/notes/:id[method=GET]']
      no_facts: {route: ['/:name', /Lisbon]}

  - name: fastapi-runtime-prefix
    files:
      main.py: |
        import os, fastapi
        app = fastapi.FastAPI(); r = fastapi.APIRouter()
        @r.get("/a")
        def a(): ...
        app.include_router(r, prefix=os.environ["P"])
        s = fastapi.APIRouter()
        @s.get("/b")
        def b(): ...
        app.include_router(s, **options)
    expect:
      matches: ['route:/a[partial=true]', 'route:/b[partial=true]']

  - name: fastapi-mount-with-a-default-path
    files:
      main.py: |
        from fastapi import FastAPI
        def build():
            if cached():
                return CACHE["api"]
            api = FastAPI()
            api.add_api_route("/flows", flows)
            return api
        app = FastAPI()
        api = build()
        if BASE:
            app.mount(BASE.value(), app=api)
        else:
            app.mount("/api", app=api)
    expect:
      facts: {route: [/api/flows]}
      no_facts: {route: [/flows]}
