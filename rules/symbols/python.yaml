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
  one-less: [['^1$', '0'], ['^2$', '1'], ['^3$', '2'], ['^4$', '3'], ['^5$', '4']]
  # `template;first;second;third`, with `<>` or `<0>` for each gap, as the filled text.
  python-format:
    - ['^(.*?)<>', '$1<0>']
    - ['^(.*?)<>', '$1<1>']
    - ['^(.*?)<>', '$1<2>']
    - ['<0>([^;]*;([^;]*))', '$2$1']
    - ['<1>([^;]*;[^;]*;([^;]*))', '$2$1']
    - ['<2>([^;]*;[^;]*;[^;]*;([^;]*))', '$2$1']
    - [';.*', '']

modules:
  - id: modules/python
    languages: [python]
    rewrite: python-module
    roots: [src]
    endings: ['.py', '/__init__.py']
    defines: '^\s*(self\.)?NAME\s*(:[^=\n]+)?=\s*[^=\n]*["'']'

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
              - {not: {kind: none}}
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

  # Up to three values are filled in, by position; a name counts only where it is the sole argument.
  - id: python-symbols/formatted-path
    languages: [python]
    along: true
    syntax:
      regex: '^r?["''][^"''\s]*/[^"''\s]*["'']\s*(%|\.format\()'
      any:
        - kind: binary_operator
          all:
            - child: {field: left, kind: string, as: PERCENT}
            - child:
                field: right
                any:
                  - kind: tuple
                    all: &values
                      - child: {nth: 0, as: FIRST}
                      - child: {nth: 1, as: SECOND, optional: true}
                      - child: {nth: 2, as: THIRD, optional: true}
                  - {kind: [identifier, attribute, string, integer, parenthesized_expression], as: FIRST}
        - kind: call
          all:
            - child: {field: function, child: {field: object, kind: string, as: BRACES}}
            - child: {field: arguments, all: *values}
    let:
      percent: "{PERCENT|text|replace:'%[sd]','<>'|replace:'\\{','<<'}"
      braces: "{BRACES|text|replace:'\\{\\{','<<'|replace:'\\{(\\d?)\\}','<$1>'}"
      named: "{braces|replace:'\\{\\w+\\}','<0>'}"
      template: '{SECOND|then:braces|or:named|or:percent}'
      joined: "{template};{FIRST|text};{SECOND|text|or:'%'};{THIRD|text|or:'%'}"
      filled: "{joined|rewrite:'python-format'|drop:'[%{]|<\\d?>'}"
    where: {filled: '.+'}
    emit: {symbol: '{match|ref}', text: "{filled|replace:'<<','{'|replace:'\\}\\}','}'}"}

  # A prefix that is looked up by name is the unit's constant of that name.
  - id: python-symbols/prefix-lookup
    languages: [python]
    along: true
    syntax:
      kind: [subscript, call]
      regex: '^[\w.]*\bconfig(\[|\.get\()["''](?<key>\w*PREFIX)["''][\])]$'
    emit: {symbol: '{match|ref}', module: flask.config, name: '{key}'}

  - id: python-symbols/enum-value
    languages: [python]
    along: true
    syntax: {kind: attribute, regex: '^[\w.]+\.[A-Z_0-9]+\.value$', child: {field: object, as: MEMBER}}
    emit: {symbol: '{match|ref}', text: '{MEMBER|text}'}

  - id: python-symbols/attribute
    languages: [python]
    along: true
    syntax:
      kind: assignment
      all:
        - child: {field: left, kind: attribute, regex: '^self\.\w+$', as: NAME}
        - child: {field: right, as: VALUE}
      inside: {kind: class_definition, as: OWNER}
    emit:
      - {symbol: '{NAME}', to: '{VALUE|ref}', text: '{VALUE|keep:''^f?[\x22\x27]''|then:VALUE|text}', over: '{OWNER|ref}'}
      - {symbol: "{OWNER|ref}{NAME|match:'\\.(?:router|blueprint|bp)$'}", to: '{VALUE|ref}'}

  # A parameter hides an outer name of the same spelling. A call reaches it by name or by position, which leaves out `self`.
  - id: python-symbols/parameter
    languages: [python]
    along: true
    syntax:
      kind: parameters
      regex: '^\(\s*(?<bound>(self|cls)\b)?'
      parent:
        kind: function_definition
        as: OWNER
        any:
          - child: {field: name, regex: '^__init__$'}
            inside: {kind: class_definition, as: CLASS}
          - regex: '\.(route|include_router|register_\w+|add_\w+|mount)\(|@\w+\.(get|post|put|patch|delete)\(|(Router|Blueprint|path|url)\('
          - child: {kind: parameters, regex: '(prefix|path|url|rule|route|app|router|bp|blueprint)\b'}
      child: {every: true, regex: '^(?<name>\w+)', not: {regex: '^(self|cls)$'}, as: PARAMETER}
    let: {shifted: "{bound|then:PARAMETER.index|rewrite:'one-less'}"}
    emit:
      - {symbol: '{name}', to: '{OWNER|ref}.{name}', over: '{OWNER|ref}'}
      - {symbol: '{OWNER|ref}.{shifted|or:PARAMETER.index}', to: '{OWNER|ref}.{name}'}
      - {symbol: '{CLASS|ref}.__init__', to: '{OWNER|ref}'}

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

  - name: formatted-paths
    why: Values are filled in, and doubled braces stay a parameter.
    files:
      main.py: |
        import os, fastapi
        app = fastapi.FastAPI()
        VERSION = "v1"
        BASE = "/api/{}".format(VERSION)
        @app.get("/api/%s/orders" % VERSION)
        def orders(): ...
        @app.get("/%s/%s/carts" % ("shop", VERSION))
        def carts(): ...
        @app.get("/api/{version}/users/{{id}}".format(version=VERSION))
        def user(id): ...
        @app.get(BASE + "/up")
        def up(): ...
        class Paths(str, Enum):
            HELP = "/help"
        @app.get(Paths.HELP.value)
        def faq(): ...
    expect:
      facts: {route: [/api/v1/orders, /shop/v1/carts, '/api/v1/users/:id', /api/v1/up, /help]}
      no_facts: {route: ['/api/:version/users/:id', '/api/%s/orders']}

  - name: prefix-from-the-configuration
    files:
      defaults.py: "class Config:\n    FORUM_PREFIX = '/forum'\n"
      app.py: |
        from flask import Blueprint
        forum = Blueprint("forum", __name__)
        forum.add_url_rule("/new", view_func=new)
        app.register_blueprint(forum, url_prefix=app.config["FORUM_PREFIX"])
        app.register_blueprint(forum, url_prefix=app.config["OTHER_PREFIX"])
    expect:
      facts: {route: [/forum/new]}
      matches: ['route:/new[partial=true]']
