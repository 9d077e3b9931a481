# yaml-language-server: $schema=../../docs/pack.schema.json
# What Python names stand for: imports, variables, constants, functions and classes.
defaults: {languages: [python], along: true}

rewrites:
  python-module:
    - ['\b\.', '/']
    - ['^\.\.\.\.', '../../../']
    - ['^\.\.\.', '../../']
    - ['^\.\.(\w)', '../$1']
    - ['^\.(\w)', './$1']
    - ['/$', '']
  # Only users' packs may still call these two.
  one-less: [['^1$', '0'], ['^2$', '1'], ['^3$', '2'], ['^4$', '3'], ['^5$', '4']]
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
    passes_on: '\bimport[\s\\]*\*'
    defines: '^\s*(self\.)?NAME\s*(:[^=\n]+)?=\s*[^=\n]*["'']'

extractors:
  - id: python-symbols/from-import
    replaces: [python-symbols/import, python-symbols/re-export]
    import: {module: '$FROM?', each: [{value: $NAME, alias: $ALIAS}, $NAME]}
    emit: {symbol: '{ALIAS or NAME}', module: '{FROM or NAME}', name: '{FROM and NAME}', over: '{enclosing|ref}'}

  - id: python-symbols/definition
    function: &definition
      name: $NAME
      inside: &owner {optional: true, as: $OWNER, any: [{class: {as: $CLASS}}, {function: {}}]}
    emit: &defined
      - {symbol: '{NAME}', to: '{match|ref}', over: '{OWNER|ref}'}
      - {symbol: '{CLASS|ref}.{NAME}', to: '{match|ref}'}
      - {symbol: 'self.{NAME}', if: '{CLASS}', to: '{match|ref}', over: '{CLASS|ref}'}

  - {id: python-symbols/class, class: *definition, emit: *defined}

  # A setting stands for its default, so text that is computed under an `if` holds only there.
  - id: python-symbols/variable
    replaces: [python-symbols/path-constant]
    variable:
      target: $NAME
      not: {modifier: {}}
      inside: *owner
      parent: {optional: true, parent: {parent: {as: $BRANCH, modifier: if, not: {args: {1: {}}}}}}
      value: &value
        as: $VALUE
        any:
          - {kind: text, not: {is: None}, as: $TEXT}
          - &strings {kind: list, keys: {0: {kind: string}}, not: {each: {not: {kind: text}}}, as: $TEXT}
          - call: {name: Field, args: {0|default: &default {kind: string, as: $TEXT}}}
          - call: &environment {callee: [getenv, environ.get, env, env.str, config], args: {1|default: *default}}
          - not: {is: None}
    where: {NAME: '\w+'}
    let: {override: "{not OWNER and TEXT|text|keep:'⟧.*/|/.*⟦'}"}
    emit: {symbol: '{NAME}', to: '{VALUE|ref}', text: '{TEXT|text}', over: '{(override and BRANCH or OWNER)|ref}'}

  - {id: python-symbols/fallback, call: *environment, emit: {symbol: '{match|ref}', text: '{TEXT|text}'}}

  - id: python-symbols/field
    field: {name: $NAME, value: *value, class: {as: $CLASS}}
    emit:
      - {symbol: '{NAME}', to: '{VALUE|ref}', text: '{TEXT|text}', over: '{CLASS|ref}'}
      - {symbol: '{CLASS|ref}.{NAME}', to: '{VALUE|ref}', text: '{TEXT|text}'}

  - id: python-symbols/attribute
    variable:
      target: {member: {on: self, name: $NAME}}
      value: {as: $VALUE, is: {optional: true, kind: string, as: $TEXT}}
      class: {as: $CLASS}
    emit:
      - {symbol: 'self.{NAME}', to: '{VALUE|ref}', text: '{TEXT|text}', over: '{CLASS|ref}'}
      - {symbol: '{CLASS|ref}.{NAME}', to: '{VALUE|ref}'}

  # A parameter hides an outer name. A call reaches it by name or by position, which leaves out `self`.
  - id: python-symbols/parameter
    function:
      name: $FUNCTION
      class: {optional: true, as: $CLASS}
      params:
        0: {optional: true, is: [self, cls], as: $SELF}
        '*': {name: $NAME, as: $PARAMETER, not: {name: [self, cls]}}
    let: {position: "{SELF and PARAMETER.index|minus:'1' or PARAMETER.index}"}
    emit:
      - {symbol: '{NAME}', to: '{match|ref}.parameter.{NAME}', over: '{match|ref}'}
      - {symbol: '{match|ref}.parameter.{position}', to: '{match|ref}.parameter.{NAME}'}
      - {symbol: '{CLASS|ref}.parameter', if: "{FUNCTION == '__init__'}", to: '{match|ref}.parameter'}

  # A loop's variable stands for its list, and an unpacked one for a column of it.
  - id: python-routes/loop
    loop:
      target: [{kind: list, each: $COLUMN}, $NAME]
      value: [{call: {on: $LIST, name: items}}, {is: *strings, as: $LIST}, $LIST]
    emit:
      - {symbol: '{NAME}', to: '{LIST|ref}', text: '{TEXT|text}', over: '{match|ref}'}
      - {symbol: '{COLUMN}', to: '{LIST|ref}.{COLUMN.index}', over: '{match|ref}'}

  - id: python-helpers/columns
    operation: {modifier: '[', value: $ROW, types: {0: $KEY}}
    where: {ROW: '\w+', KEY|text: '[a-z_0-9]+'}
    emit: {symbol: '{match|ref}', to: '{ROW|ref}.{KEY|text}'}

  # `Shop().router`, and an enumeration's `Paths.HELP.value`.
  - id: python-symbols/enum-value
    member: {any: [{on: {call: {callee: $CLASS}}, name: $NAME}, {on: {member: {as: $MEMBER}}, name: value}]}
    emit:
      - {symbol: '{match|ref}', if: '{CLASS}', to: '{CLASS|ref}.{NAME}'}
      - {symbol: '{match|ref}', if: '{MEMBER}', text: '{MEMBER|text}'}

  - id: python-symbols/formatted-path
    operation: {modifier: '%', args: {0: {kind: string, as: $FORMAT}, 1: $VALUES}}
    where: &path {FORMAT|text: '\S*/\S*'}
    if: FORMAT|text|printf:(VALUES|text)
    emit: {symbol: '{match|ref}', text: '{FORMAT|text|printf:(VALUES|text)}'}

  - id: python-symbols/format-call
    call:
      on: {kind: string, as: $FORMAT}
      name: format
      args: {'*': '$VALUES*'}
      params: {'*': {optional: true, value: {key: $KEY, as: $NAMED}}}
    where: *path
    emit:
      - {symbol: '{match|ref}', text: '{FORMAT|text|format:(VALUES|text)}'}
      - {symbol: '{KEY}', to: '{NAMED|ref}', text: '{NAMED|text}', over: '{match|ref}'}

  # A setting that is looked up by name is the unit's constant of that name.
  - id: python-symbols/prefix-lookup
    operation: {modifier: '[', value: config, types: {0: &setting {kind: string, as: $KEY}}}
    where: &upper {KEY|text: '[A-Z_0-9]+'}
    emit: &looked-up {symbol: '{match|ref}', module: flask.config, name: '{KEY|text}'}

  - {id: python-symbols/prefix-getter, call: {callee: config.get, args: {0: *setting}}, where: *upper, emit: *looked-up}

links:
  # A project that another depends on is installed, so its package is found from anywhere.
  - id: python-symbols/workspace-packages
    from: unit
    where: {file.name: 'pyproject\.toml|setup\.(?:py|cfg)'}
    join: {as: user, kind: depends, in: repo, on: {value: '{value}'}}
    let: {package: "{name|lower|replace:'[-.]','_'}"}
    emit:
      - {module-alias: '{package}', to: '{value}/{package}'}
      - {module-alias: '{package}', to: '{value}/src/{package}'}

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
        pens = fastapi.APIRouter()
        @pens.get("/pens")
        def index(): ...
        [app.include_router(one, prefix=os.getenv("SHOP", "/store")) for one in [pens]]
    expect:
      facts: {route: [/api/v1/orders, /shop/v1/carts, '/api/v1/users/:id', /api/v1/up, /help, /store/pens]}
      no_facts: {route: ['/api/:version/users/:id', '/api/%s/orders']}

  - name: prefix-from-the-configuration
    files:
      defaults.py: "class Config:\n    FORUM_PREFIX = '/forum'\n"
      app.py: |
        from flask import Blueprint
        forum = Blueprint("forum", __name__)
        forum.add_url_rule("/new", view_func=new)
        app.register_blueprint(forum, url_prefix=app.config["FORUM_PREFIX"])
        app.register_blueprint(forum, url_prefix=app.config.get("OTHER_PREFIX"))
    expect:
      facts: {route: [/forum/new]}
      matches: ['route:/new[partial=true]']

  - name: a-prefix-that-a-setting-may-override
    files:
      urls.py: |
        from django.urls import path
        prefix = ""
        if root := site_root():
            prefix = f"{root}/"
        if tenant():
            area = f"{tenant()}/"
        urlpatterns = [path(f"{prefix}about/", about), path(f"{area}team/", team)]
    expect:
      matches: ['route:/about', 'route:/team[partial=true]']
      no_matches: ['route:/about[partial=true]']

  - name: a-router-of-another-project-in-the-workspace
    files:
      pyproject.toml: |
        [project]
        name = "shop"
        dependencies = ["fastapi", "shop-admin"]
        [tool.uv.sources]
        shop-admin = {path = "packages/admin"}
      main.py: |
        from fastapi import FastAPI
        from shop_admin.users import router
        app = FastAPI()
        app.include_router(router, prefix="/admin")
      packages/admin/pyproject.toml: "[project]\nname = 'shop-admin'\ndependencies = ['fastapi']\n"
      packages/admin/src/shop_admin/users.py: |
        from fastapi import APIRouter
        router = APIRouter()
        @router.get("/users")
        def users(): ...
    expect: {facts: {route: [/admin/users]}, no_matches: ['route:/admin/users[partial=true]']}
