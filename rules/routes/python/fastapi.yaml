# yaml-language-server: $schema=../../../docs/pack.schema.json
# FastAPI's routers and Starlette's route tables. Route decorators are in routers.yaml.
extractors:
  # Subclasses of APIRouter are common, so any `...Router(prefix=...)` counts.
  - id: fastapi/router-prefix
    languages: [python]
    roles: [source]
    gate: 'Router\('
    syntax:
      kind: call
      all:
        - child: {field: function, regex: 'Router$'}
        - child: {kind: argument_list, child: &prefix {kind: keyword_argument, regex: '^prefix\s*=', child: {field: value, as: PREFIX}}}
    emit: {route-mount: "{PREFIX|text|or:'/'}", target: '{match|ref}', own: 'true', rewrite: python-path, family: python}

  - id: fastapi/include-router
    languages: [python]
    roles: [source]
    gate: '\.include_router\('
    syntax:
      kind: call
      all:
        - child: {field: function, regex: '\.include_router$', child: &parent {field: object, as: PARENT}}
        - child:
            kind: argument_list
            all:
              - child:
                  any:
                    - {nth: 0, not: {kind: keyword_argument}, as: ROUTER}
                    - {kind: keyword_argument, regex: '^router\s*=', child: {field: value, as: ROUTER}}
              - child: {optional: true, all: [*prefix]}
    emit: {route-mount: "{PREFIX|text|or:'/'}", target: '{ROUTER|ref}', on: '{PARENT|ref}', rewrite: python-path, family: python}

  - id: fastapi/mount
    languages: [python]
    roles: [source]
    mentions: &imported '(from|import) (fastapi|starlette)'
    when: &declared package:fastapi or package:starlette
    gate: '\.mount\('
    syntax:
      kind: call
      all:
        - child: {field: function, regex: '\.mount$', child: *parent}
        - child:
            kind: argument_list
            all:
              - child: &path
                  any:
                    - {nth: 0, not: {kind: keyword_argument}, as: PATH}
                    - {kind: keyword_argument, regex: '^path\s*=', child: {field: value, as: PATH}}
              - child: &second
                  any:
                    - {nth: 1, not: {kind: keyword_argument}, as: SECOND}
                    - {kind: keyword_argument, regex: '^(app|routes|endpoint|route)\s*=', child: {field: value, as: SECOND}}
    emit: {route-mount: "{PATH|text|or:'/'}", target: '{SECOND|ref}', on: '{PARENT|ref}', rewrite: python-path, family: python}

  - id: fastapi/added-route
    languages: [python]
    roles: [source]
    mentions: *imported
    when: *declared
    gate: '\.add_(api_)?(websocket_)?route\(|\b(API|WebSocket)?Route\('
    syntax:
      kind: call
      all:
        - child:
            field: function
            any:
              - {regex: '\.add_(api_)?(websocket_)?route$', child: *parent}
              - {regex: '^(routing\.)?(API|WebSocket)?Route$'}
        - child:
            kind: argument_list
            all:
              - child: *path
              - child: *second
              - child: &methods {optional: true, kind: keyword_argument, regex: '^methods\s*=', child: {field: value, as: METHODS}}
    where: {PATH: '(?s)\w*["''](/.*|["'']|\{.*)|[\w.]+( .*)?'}
    emit:
      python-route: "{PATH|text|or:'/'}"
      method: "{METHODS|rewrite:'python-methods'|match:'[A-Za-z]+'|upper|or:'GET'}"
      on: '{PARENT|ref}'
      handler: '{SECOND|ref}'
      by_class: '{SECOND|keep:''\b[A-Z]\w*$''}'

  - id: fastapi/called-decorator
    languages: [python]
    roles: [source]
    gate: '\.(get|post|put|patch|delete|route)\(["'']/.*\)\('
    syntax:
      kind: call
      all:
        - child: {field: arguments, child: {nth: 0, as: HANDLER}}
        - child:
            field: function
            kind: call
            all:
              - child: {field: function, regex: '\.(?<verb>get|post|put|patch|delete|route)$', child: *parent}
              - child: {kind: argument_list, regex: '^\(["'']/.*$', all: [{child: *path}, {child: *methods}]}
    emit:
      python-route: '{PATH|text}'
      method: "{METHODS|match:'[A-Za-z]+'|or:verb|replace:'route','get'|upper}"
      on: '{PARENT|ref}'
      handler: '{HANDLER|ref}'

  - id: starlette/mount
    languages: [python]
    roles: [source]
    mentions: *imported
    gate: '\bMount\('
    syntax:
      kind: call
      all:
        - child: {field: function, regex: '\bMount$'}
        - child: {kind: argument_list, all: [{child: *path}, {child: *second}]}
    emit:
      - {route-scope: "{PATH|text|or:'/'}", rewrite: python-path, family: python}
      - {route-mount: /, target: '{SECOND|ref}', over: '{SECOND|ref}', if: '{SECOND|keep:''^[\w.]+$''}', family: python}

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
    expect:
      matches: ['route:/a[partial=true]']
