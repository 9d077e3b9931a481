# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routers and paths that Python code passes to functions or loops over. ../helpers.yaml fills them in.
defaults: {languages: [python], roles: [source]}

extractors:
  # Following every call would parse the whole program, so names pick those that may pass a router or a path.
  - id: python-helpers/arguments
    replaces: [python-helpers/callers]
    mentions: |-
      (?x) \b(FastAPI|Flask|Starlette|\w*Blueprint|\w*Router)\( | urlpatterns | \.(include_router|register_blueprint)\(
         | (?m:^from\ (flask|fastapi)) (?s:.*) \b(register|add|setup|init|include)_\w*(route|view|blueprint|endpoint)\w*\(
    call:
      callee: {kind: name, as: $FUNCTION}
      not:
        name: [get, post, put, patch, delete, route, path, re_path, include_router, register_blueprint, add_url_rule, add_api_route]
      params: {'*': {as: $ARGUMENT, any: [{value: {key: $KEY, as: $VALUE}}, {kind: [text, list, call], as: $VALUE}]}}
      all:
        - params: {'*': {together: true, any: [{value: {key: $NAMES, as: $ALL}}, {as: $ALL}]}}
    if: >-
      FUNCTION|name|keep:'^_?(register|add|setup|attach|mount)_' or ALL|text|keep:'^/\S*$'
      or NAMES|keep:'^(routes|router|app|\w*prefix)$' or ALL|name|keep:'(?i)(routers?|app|application|api|bp|blueprints?|prefix)$'
    let: {parameter: '{FUNCTION|ref}.parameter.{KEY or ARGUMENT.index}'}
    emit:
      - {route-argument: '{VALUE|ref}', text: '{VALUE|text}', parameter: '{parameter}', call: '{match|ref}'}
      - route-mount: /
        if: "{VALUE|keep:'^(\\w+\\.)*[a-z_]\\w*$'}"
        target: '{parameter}'
        on: '{VALUE|ref}'
        weak: 'true'
        family: python

  - id: python-helpers/defaults
    along: true
    parameter: {name: $NAME, value: {kind: string, as: $VALUE}, function: {as: $FUNCTION}}
    where: {NAME: '\w*(prefix|path)'}
    emit:
      route-argument: '{VALUE|ref}'
      text: "{VALUE|text or '/'}"
      parameter: '{FUNCTION|ref}.parameter.{NAME}'
      call: default
      default: 'true'

  # The rows of a dictionary are its pairs; those of a list are tuples, dictionaries or single values.
  - id: python-helpers/rows
    along: true
    variable:
      value: &table
        as: $TABLE
        kind: [list, object]
        each:
          as: $ROW
          any:
            - {key: $FIRST, kind: [text, call], as: $VALUE}
            - {kind: [list, object], each: {kind: [text, call], key: '$KEY?', as: $CELL}}
            - {kind: text, as: $VALUE}
    let: &column {column: "{FIRST and '1' or KEY|text or CELL.index}"}
    emit: &cells
      - route-argument: '{(VALUE or CELL)|ref}'
        text: "{(VALUE or CELL)|text or '/'}"
        parameter: "{TABLE|ref}{column|prefix:'.' or ''}"
        call: '{ROW|ref}'
      - {route-argument: '{FIRST|ref}', text: "{FIRST|text or '/'}", parameter: '{TABLE|ref}.0', call: '{ROW|ref}'}

  - id: python-helpers/looped-rows
    along: true
    loop: {value: [{call: {on: *table, name: items}}, *table]}
    let: *column
    emit: *cells

  # The router of an instance is the one that its class makes, under one of the usual names.
  - id: python-helpers/instance-routers
    along: true
    call: {callee: {name: $NAME, as: $CLASS}, parent: {variable: {}}}
    where: {NAME: '[A-Z]\w*'}
    unless: {NAME: FastAPI|Starlette|APIRouter|Application}
    let: {member: "{'router blueprint bp'|split:' '}"}
    emit: {symbol: '{match|ref}.{member}', to: '{CLASS|ref}.{member}'}

tests:
  - name: python-routers-passed-to-functions
    why: A function adds routes to the router that it is given, or mounts it; a default counts only if no call overrides it.
    files:
      shop/profile.py: |
        def add_profile(bp):
            @bp.route("/profile")
            def profile(): ...
      shop/app.py: |
        from flask import Blueprint, Flask
        from shop.profile import add_profile
        def attach(app, child, prefix="/old"):
            app.register_blueprint(child, url_prefix=prefix)
        def add_pages(target, routes, view):
            for route in routes:
                target.add_url_rule(route, view_func=view)
        def create_app(base_prefix="/site"):
            app = Flask(__name__)
            settings = Blueprint("settings", __name__)
            add_profile(settings)
            docs = Blueprint("docs", __name__, url_prefix=base_prefix)
            add_pages(docs, routes=["/faq", "/help"], view=page)
            add_pages(settings, ["/keys"], keys)
            attach(app, settings, prefix="/settings")
            app.register_blueprint(docs)
    expect:
      facts: {route: [/settings/profile, /settings/keys, /site/faq, /site/help]}
      no_facts: {route: [/profile, /old/profile, /site/keys, /settings/faq]}

  - name: python-tables-of-routers
    why: Each row pairs its own prefix with its own router.
    files:
      tags.py: "from fastapi import APIRouter\nrouter = APIRouter()\n@router.get('/top')\ndef top(): ...\n"
      main.py: |
        from fastapi import APIRouter, FastAPI
        import tags
        app = FastAPI()
        users = APIRouter()
        users.add_api_route("/me", me)
        class Shops:
            def __init__(self):
                self.router = APIRouter()
                self.router.add_api_route("/near", self.near)
        ROUTERS = [(users, "/users"), (Shops().router, "/shops")]
        for router, prefix in ROUTERS:
            app.include_router(router, prefix="/v1" + prefix)
        for prefix, router in {"/people": users}.items():
            app.include_router(router, prefix=prefix)
        for entry in [{"router": users, "prefix": "/staff"}]:
            app.include_router(entry["router"], prefix=entry["prefix"])
        shops = Shops()
        app.include_router(shops.router, prefix="/v3")
        for module in (tags,):
            app.include_router(module.router, prefix="/v2")
    expect:
      facts: {route: [/v1/users/me, /v1/shops/near, /people/me, /staff/me, /v2/top, /v3/near]}
      no_facts: {route: [/v1/users/near, /v1/me, /me, /top]}
