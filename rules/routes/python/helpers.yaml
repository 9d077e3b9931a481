# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routers and paths that Python code passes to functions or loops over. ../helpers.yaml fills them in.
extractors:
  # These register nothing themselves, so no route extractor parses them.
  - id: python-helpers/callers
    languages: [python]
    roles: [source]
    when: package:flask or package:fastapi
    mentions: '(?m)^from (flask|fastapi) import'
    gate: '\b(FastAPI|Flask)\(|\b(register|add|setup|init|include)_\w*(route|view|blueprint|endpoint)\w*\(|_app(lication)?\([^)]*router'
    syntax: {kind: module}
    emit: {symbol: __name__, to: '{match|ref}'}

  - id: python-helpers/arguments
    languages: [python]
    along: true
    roles: [source]
    syntax:
      kind: call
      all:
        - child:
            field: function
            kind: [identifier, attribute]
            as: FUNCTION
            not: {regex: '\.(get|post|put|patch|delete|route|include_router|register_blueprint|add_url_rule|add_api_route|add_resource)$|^(re_)?path$'}
        - child:
            kind: argument_list
            any:
              - after: {regex: '(^|\.)_?(register|add|setup|attach|mount)_\w+$'}
              - child:
                  regex: |-
                    (?x) ^(\w+\s*=\s*)?(\[?f?["']/[^\s]*$|[\w.]*(?i:routers?|app|application|api|bp|blueprints?|prefix)$)
                    |^(routes|router|app|\w*prefix)\s*=
        - child:
            kind: argument_list
            child:
              every: true
              as: ARGUMENT
              any:
                - {kind: keyword_argument, all: [{child: {field: name, as: KEY}}, {child: {field: value, as: VALUE}}]}
                - {kind: [identifier, attribute, string, list, call, binary_operator], as: VALUE}
    let: {parameter: "{FUNCTION|ref}{FUNCTION|keep:'(^|\\.)[A-Z]\\w*$'|then:'.__init__'|or:''}.{KEY|or:ARGUMENT.index}"}
    emit:
      - {route-argument: '{VALUE|ref}', text: '{VALUE|text}', parameter: '{parameter}', call: '{match|ref}'}
      - {route-mount: /, target: '{parameter}', on: '{VALUE|ref}', weak: 'true', family: python, if: "{VALUE|keep:'^(\\w+\\.)*[a-z_]\\w*$'}"}

  - id: python-helpers/defaults
    languages: [python]
    along: true
    roles: [source]
    syntax:
      kind: [default_parameter, typed_default_parameter]
      regex: '^(?<name>\w*(prefix|path))\b'
      child: {field: value, kind: string, as: VALUE}
      inside: {kind: function_definition, as: OWNER}
    emit: {route-argument: '{VALUE|ref}', text: "{VALUE|text|or:'/'}", parameter: '{OWNER|ref}.{name}', call: default, default: 'true'}

  # A loop's variable stands for its list, and an unpacked one for a column of it.
  - id: python-routes/loop
    languages: [python]
    along: true
    roles: [source]
    syntax:
      kind: for_statement
      all:
        - child:
            field: left
            any:
              - {kind: identifier, as: NAME}
              - {child: {every: true, kind: identifier, as: COLUMN}}
        - child: {field: right, any: [{pattern: $LIST.items()}, {as: LIST}]}
        - child: {field: body, regex: '\.(include_router|register_blueprint|add_url_rule|add_api_route|add_resource|add_namespace|register)\('}
    emit: {symbol: '{NAME|or:COLUMN}', to: "{LIST|ref}{COLUMN.index|prefix:'.'|or:''}", over: '{match|ref}'}

  - id: python-helpers/columns
    languages: [python]
    along: true
    roles: [source]
    syntax:
      kind: subscript
      regex: '^\w+\[["'']?(?<key>\d|router|blueprint|bp|\w*prefix|path|url)["'']?\]$'
      child: {field: value, as: ROW}
    emit: {symbol: '{match|ref}', to: '{ROW|ref}.{key}'}

  - id: python-helpers/rows
    languages: [python]
    along: true
    roles: [source]
    syntax:
      kind: [list, tuple, dictionary]
      inside:
        until: {not: {kind: [attribute, call]}}
        any:
          - {kind: for_statement}
          - {kind: assignment, regex: '(?i)^\w*(route|blueprint|module|view|resource|endpoint|api|url)\w*\s*[:=]'}
      child:
        every: true
        as: ROW
        any:
          - {kind: [identifier, attribute, string], as: VALUE}
          - {kind: [tuple, list, pair], child: {every: true, kind: [identifier, attribute, string, call, binary_operator], as: CELL}}
          - kind: dictionary
            child: {every: true, kind: pair, all: [{child: {field: key, kind: string, as: KEY}}, {child: {field: value, as: VALUE}}]}
    emit:
      route-argument: '{VALUE|or:CELL|ref}'
      text: "{VALUE|or:CELL|text|or:'/'}"
      parameter: "{match|ref}{KEY|text|or:CELL.index|prefix:'.'|or:''}"
      call: '{ROW|ref}'

  # The router of an instance is the one that its class makes.
  - id: python-helpers/instance-routers
    languages: [python]
    along: true
    roles: [source]
    syntax:
      kind: call
      child: {field: function, regex: '(^|\.)[A-Z]\w*$', not: {regex: '(FastAPI|Starlette|APIRouter|Application)$'}, as: CLASS}
      parent: {any: [{kind: assignment}, {kind: attribute, regex: '\.(router|blueprint|bp)$', as: MEMBER}]}
    let: {name: "{MEMBER|match:'\\w+$'|or:'router blueprint bp'|split:' '}"}
    emit:
      - {symbol: '{match|ref}.{name}', to: '{CLASS|ref}.{name}', unless: '{MEMBER}'}
      - {symbol: '{MEMBER|ref}', to: '{CLASS|ref}.{name}', if: '{MEMBER}'}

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
        for module in (tags,):
            app.include_router(module.router, prefix="/v2")
    expect:
      facts: {route: [/v1/users/me, /v1/shops/near, /people/me, /staff/me, /v2/top]}
      no_facts: {route: [/v1/users/near, /v1/me, /me, /top]}
