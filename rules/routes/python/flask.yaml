# yaml-language-server: $schema=../../../docs/pack.schema.json
# Flask's blueprints and URL rules, with Flask-RESTful and Flask-RESTX. Route decorators are in routers.yaml.
extractors:
  - id: flask/blueprint-prefix
    languages: [python]
    roles: [source]
    gate: 'Blueprint\('
    syntax:
      kind: call
      all:
        - child: {field: function, regex: 'Blueprint$'}
        - child:
            kind: argument_list
            child: &url-prefix {kind: keyword_argument, regex: '^url_prefix\s*=', child: {field: value, not: {kind: none}, as: PREFIX}}
    emit: {route-mount: "{PREFIX|text|or:'/'}", target: '{match|ref}', own: 'true', rewrite: python-path, family: python}

  - id: flask/register-blueprint
    languages: [python]
    roles: [source]
    gate: '\.register_blueprint\('
    syntax:
      kind: call
      all:
        - child: {field: function, regex: '\.register_blueprint$', child: &parent {field: object, as: PARENT}}
        - child:
            kind: argument_list
            all:
              - child: &first
                  any:
                    - {nth: 0, not: {kind: keyword_argument}, as: FIRST}
                    - {kind: keyword_argument, regex: '^(blueprint|rule|app|name|ns)\s*=', child: {field: value, as: FIRST}}
              - child: {optional: true, all: [*url-prefix]}
    emit: &replacing-mount
      route-mount: "{PREFIX|text|or:'/'}"
      target: '{FIRST|ref}'
      on: '{PARENT|ref}'
      replace: "{PREFIX|then:'true'}"
      rewrite: python-path
      family: python

  - id: flask/url-rule
    languages: [python]
    roles: [source]
    gate: '\.add_url_rule\('
    syntax:
      kind: call
      all:
        - child: {field: function, regex: '\.add_url_rule$', child: *parent}
        - child:
            kind: argument_list
            all:
              - child: *first
              - child:
                  optional: true
                  any:
                    - {nth: 2, not: {kind: keyword_argument}, as: VIEW}
                    - {kind: keyword_argument, regex: '^view_func\s*=', child: {field: value, as: VIEW}}
              - child: {optional: true, kind: keyword_argument, regex: '^methods\s*=', child: {field: value, as: METHODS}}
    emit:
      python-route: "{FIRST|text|or:'/'}"
      method: "{METHODS|rewrite:'python-methods'|match:'[A-Za-z]+'|upper|or:'GET'}"
      on: '{PARENT|ref}'
      handler: '{VIEW|ref}'
      by_class: "{METHODS|or:'true'|keep:'^true$'}"

  - id: flask/as-view
    languages: [python]
    along: true
    roles: [source]
    syntax:
      kind: call
      child: {field: function, regex: '\.as_view$', child: {field: object, as: CLASS}}
    emit: {symbol: '{match|ref}', to: '{CLASS|ref}'}

  - id: flask-restful/api
    languages: [python]
    roles: [source]
    mentions: &imported 'flask_(restful|restx|restplus)'
    gate: '\bApi\('
    syntax:
      kind: call
      all:
        - child: {field: function, regex: '\bApi$'}
        - child:
            kind: argument_list
            all:
              - child: {optional: true, all: [*first]}
              - child: {optional: true, kind: keyword_argument, regex: '^prefix\s*=', child: {field: value, as: PREFIX}}
    emit:
      - {route-mount: '{PREFIX|text}', target: '{match|ref}', own: 'true', rewrite: python-path, family: python}
      - {route-mount: /, target: '{match|ref}', on: '{FIRST|ref}', if: '{FIRST}', family: python}

  - id: flask-restful/init-app
    languages: [python]
    along: true
    roles: [source]
    syntax: {pattern: $API.init_app($PARENT)}
    where: {API: '(?i).*api.*'}
    emit: {route-mount: /, target: '{API|ref}', on: '{PARENT|ref}', weak: 'true', family: python}

  - id: flask-restful/resource
    languages: [python]
    roles: [source]
    mentions: *imported
    when: &declared package:flask-restful or package:flask-restx or package:flask-restplus
    gate: '\.add_\w*resource\('
    syntax:
      kind: call
      all:
        - child: {field: function, regex: '\.add_\w*resource$', child: *parent}
        - child:
            kind: argument_list
            all:
              - child: {nth: 0, kind: [identifier, attribute], as: CLASS}
              - child: {every: true, not: {any: [{nth: 0}, {kind: [keyword_argument, comment, list_splat, dictionary_splat]}]}, as: PATH}
    emit: {python-route: "{PATH|text|or:'/'}", method: ANY, on: '{PARENT|ref}', handler: '{CLASS|ref}', by_class: 'true'}

  # A namespace with no `path` is served under its name.
  - id: flask-restx/namespace
    languages: [python]
    roles: [source]
    mentions: *imported
    when: *declared
    gate: '\bNamespace\(|\.namespace\('
    syntax:
      kind: call
      all:
        - child: {field: function, any: [{regex: '\bNamespace$'}, {regex: '\.namespace$', child: *parent}]}
        - child:
            kind: argument_list
            all:
              - child: *first
              - child: {optional: true, kind: keyword_argument, regex: '^path\s*=', child: {field: value, as: PREFIX}}
    let: {name: '{FIRST|text}'}
    emit:
      - {route-mount: "{PREFIX|text|or:name|or:'/'}", target: '{match|ref}', own: 'true', rewrite: python-path, family: python}
      - {route-mount: /, target: '{match|ref}', on: '{PARENT|ref}', if: '{PARENT}', family: python}

  - id: flask-restx/add-namespace
    languages: [python]
    roles: [source]
    gate: '\.add_namespace\('
    syntax:
      kind: call
      all:
        - child: {field: function, regex: '\.add_namespace$', child: *parent}
        - child:
            kind: argument_list
            all:
              - child: *first
              - child:
                  optional: true
                  any:
                    - {nth: 1, not: {kind: keyword_argument}, as: PREFIX}
                    - {kind: keyword_argument, regex: '^path\s*=', child: {field: value, as: PREFIX}}
    emit: *replacing-mount

tests:
  - name: flask-blueprints
    why: A registration's prefix replaces the blueprint's own, while nested blueprints add up.
    files:
      shop/__init__.py: |
        from flask import Flask
        def create_app():
            app = Flask(__name__)
            from shop.api import bp as api_bp
            app.register_blueprint(api_bp, url_prefix="/v2")
            return app
      shop/api/__init__.py: |
        from flask import Blueprint
        bp = Blueprint("api", __name__, url_prefix="/v1")
        files = Blueprint("files", __name__, url_prefix="/files")
        bp.register_blueprint(files)
      shop/api/views.py: |
        from flask.views import MethodView
        from shop.api import bp, files
        @bp.route("/orders/<int:id>", methods=("GET", "POST"))
        def order(id): ...
        @files.get("/<path:name>")
        def download(name): ...
        class Cart(MethodView):
            def put(self): ...
        bp.add_url_rule("/cart", view_func=Cart.as_view("cart"))
        bp.add_url_rule("/about", "about", about)
        @bp.route(for_tenant("/invite"))
        def invite(): ...
    expect:
      facts: {route: ['/v2/files/*', /v2/about]}
      matches: ['route:/v2/orders/:id[method=POST][framework=flask]', 'route:/v2/cart[method=PUT]', 'route:/v2/invite[partial=true]']
      no_matches: ['route:/v2/cart[method=GET]']
      no_facts: {route: ['/v1/orders/:id', '/v2/v1/orders/:id']}

  - name: flask-restful-and-restx
    files:
      app.py: |
        from flask import Blueprint
        from flask_restx import Api, Namespace, Resource
        bp = Blueprint("api", __name__, url_prefix="/api")
        api = Api(prefix="/v1")
        api.init_app(bp)
        class Todo(Resource):
            def delete(self, id): ...
        api.add_resource(Todo, "/todos/<id>", "/tasks/<id>", endpoint="todo")
        cats = api.namespace("cats")
        dogs = Namespace("dogs")
        api.add_namespace(dogs, path="/hounds")
        @cats.route("/<int:id>")
        class Cat(Resource):
            def patch(self, id): ...
        @dogs.route("")
        class Dogs(Resource):
            def get(self): ...
    expect:
      facts: {route: ['/api/v1/tasks/:id', /api/v1/hounds]}
      matches: ['route:/api/v1/todos/:id[method=DELETE]', 'route:/api/v1/cats/:id[method=PATCH]']
      no_facts: {route: [/api/v1/dogs, /api/v1/todo]}
