# yaml-language-server: $schema=../../docs/pack.schema.json
# What Python names stand for: imports, variables, constants, functions and classes.
rewrites:
  python-module:
    - ['\b\.', '/']
    - ['^\.\.\.\.', '../../../']
    - ['^\.\.\.', '../../']
    - ['^\.\.(\w)', '../$1']
    - ['^\.(\w)', './$1']
    - ['/$', '']

modules:
  - id: modules/python
    languages: [python]
    rewrite: python-module
    roots: [src]
    endings: ['.py', '/__init__.py']

extractors:
  - id: python-symbols/from-import
    languages: [python]
    along: true
    syntax: &from-import
      kind: import_from_statement
      all:
        - child: {field: module_name, as: MODULE}
        - child:
            every: true
            any:
              - {kind: dotted_name, not: {field: module_name}, as: NAME}
              - {kind: aliased_import, all: [{child: {field: name, as: NAME}}, {child: {field: alias, as: ALIAS}}]}
              - {kind: wildcard_import, as: ALIAS}
    emit: &imported {symbol: '{ALIAS|or:NAME}', module: '{MODULE}', name: '{NAME}', over: '{enclosing|ref}'}

  # A package that only passes a router or a view on declares no route, so nothing else would parse it.
  - id: python-symbols/re-export
    files: ['**/__init__.py']
    roles: [source]
    mentions: '(?m)^from [\w.]+ import (\*|\(?[\w\s,]*([rR]outer|[bB]lueprint|bp\b|api\b|[vV]iew|[wW]ebhook|Resource|urlpatterns))'
    gate: 'import'
    syntax: *from-import
    emit: *imported

  - id: python-symbols/import
    languages: [python]
    along: true
    syntax:
      kind: import_statement
      child:
        every: true
        any:
          - {kind: dotted_name, as: MODULE}
          - {kind: aliased_import, all: [{child: {field: name, as: MODULE}}, {child: {field: alias, as: ALIAS}}]}
    emit: {symbol: '{ALIAS|or:MODULE}', module: '{MODULE}', over: '{enclosing|ref}'}

  - id: python-symbols/definition
    languages: [python]
    along: true
    syntax:
      kind: [function_definition, class_definition]
      child: {field: name, as: NAME}
      inside: {optional: true, kind: [function_definition, class_definition], as: OWNER}
    emit: {symbol: '{NAME}', to: '{match|ref}', over: '{OWNER|ref}'}

  - id: python-symbols/variable
    languages: [python]
    along: true
    syntax: &assignment
      kind: assignment
      all:
        - child: {field: left, kind: identifier, as: NAME}
        - child:
            field: right
            as: VALUE
            any:
              - {kind: [string, concatenated_string, binary_operator, identifier, attribute], as: TEXT}
              - kind: call
                regex: '^[\w.]*\bField\('
                child: {kind: argument_list, child: {any: [{kind: string, as: TEXT}, {regex: '^default\s*=', child: {kind: string, as: TEXT}}]}}
              - kind: call
                regex: '^([\w.]*\b(getenv|environ\.get)|env|env\.str|config)\('
                child:
                  kind: argument_list
                  child: {any: [{kind: string, nth: 1, as: TEXT}, {regex: '^default\s*=', child: {kind: string, as: TEXT}}]}
              - {regex: '^'}
      inside: {optional: true, kind: [function_definition, class_definition], as: OWNER}
    emit: &variable {symbol: '{NAME}', to: '{VALUE|ref}', text: '{TEXT|text}', over: '{OWNER|ref}'}

  # Settings and constants modules hold prefixes but no routes.
  - id: python-symbols/path-constant
    languages: [python]
    roles: [source]
    mentions: |-
      (?mx) ^(\x20{4})? \w*(PREFIX|_prefix|_STR|ADMIN_URL|API_VERSION|api_version|api_v[0-9]\w*)\b [^\n(]* = [^\n]*['"]
          | ^(\x20{4})? [A-Z][A-Z0-9_]* (:[^=\n]+|\x20) = \x20f?['"]/[\w{]
    gate: '='
    syntax: *assignment
    where: {TEXT: '(?s).+'}
    emit: *variable

  - id: python-symbols/attribute
    languages: [python]
    along: true
    syntax:
      kind: assignment
      all:
        - child: {field: left, kind: attribute, regex: '^self\.\w+$', as: NAME}
        - child: {field: right, as: VALUE}
      inside: {kind: class_definition, as: OWNER}
    emit: {symbol: '{NAME}', to: '{VALUE|ref}', over: '{OWNER|ref}'}

  # A parameter hides an outer name of the same spelling.
  - id: python-symbols/parameter
    languages: [python]
    along: true
    syntax:
      kind: parameters
      parent: {kind: function_definition, as: OWNER}
      child: {every: true, regex: '^(?<name>\w*(prefix|path|url|rule|route))\b', as: PARAMETER}
    emit: {symbol: '{name}', to: '{OWNER|ref}.{name}', over: '{OWNER|ref}'}

tests:
  - name: python-names-cross-modules
    files:
      app/__init__.py: ''
      app/core/config.py: |
        class Settings(BaseSettings):
            API_V1_STR: str = "/api/v1"
            shop_prefix: str = Field(default="/shop")
        settings = Settings()
      app/routers/__init__.py: "from .orders import router as orders_router\n"
      app/routers/orders.py: |
        from fastapi import APIRouter
        from ..core.config import settings
        router = APIRouter(prefix=settings.shop_prefix)
        ORDERS = "/orders"
        @router.get(f"{ORDERS}/open")
        def open_orders(): ...
      app/routers/carts.py: |
        from fastapi import APIRouter
        class Carts:
            def __init__(self):
                self.router = APIRouter(prefix="/carts")
                self.router.add_api_route("/mine", self.mine)
        router = APIRouter()
        @router.get("/basket")
        def basket(): ...
      app/main.py: |
        import app.routers.carts as carts
        from fastapi import FastAPI
        from app.core.config import settings
        from app.routers import orders_router
        api = FastAPI()
        api.include_router(orders_router, prefix=settings.API_V1_STR)
        api.include_router(carts.router, prefix="/v2")
    expect:
      facts: {route: [/api/v1/shop/orders/open, /carts/mine, /v2/basket]}
      no_facts: {route: [/shop/orders/open, /basket, /mine]}

  - name: python-parameter-hides-constant
    files:
      main.py: |
        from fastapi import APIRouter
        prefix = "/outer"
        def build(prefix):
            router = APIRouter(prefix=prefix)
            @router.get("/ping")
            def ping(): ...
    expect:
      matches: ['route:/ping[partial=true]']
      no_facts: {route: [/outer/ping]}
