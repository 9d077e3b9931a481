# yaml-language-server: $schema=../../../docs/pack.schema.json
# Flask's blueprints and URL rules, with Flask-RESTful and Flask-RESTX. Decorators and own prefixes are in routers.yaml.
defaults:
  languages: [python]
  roles: [source]
  emit:
    route-mount: {rewrite: python-path, family: python}

extractors:
  - id: flask/register-blueprint
    replaces: [flask-restx/add-namespace]
    call:
      on: $PARENT
      any:
        - {name: register_blueprint, args: {0|blueprint: $CHILD, url_prefix: &prefix [None, '$PREFIX?']}}
        - {name: add_namespace, args: {0|ns: $CHILD, 1|path: *prefix}}
    emit: {route-mount: "{PREFIX|text or '/'}", target: '{CHILD|ref}', on: '{PARENT|ref}', replace: "{PREFIX and 'true'}"}

  - id: flask/url-rule
    call:
      on: $PARENT
      name: add_url_rule
      args: {0|rule: $PATH, 2|view_func: '$VIEW?', methods: {optional: true, each: '$METHODS*'}}
    emit:
      python-route: "{PATH|text or '/'}"
      method: "{METHODS|name|upper or METHODS and 'ANY' or 'GET'}"
      on: '{PARENT|ref}'
      handler: '{VIEW|ref}'
      by_class: '{not METHODS}'

  - id: flask-restful/api
    mentions: &imported 'flask_(restful|restx|restplus)'
    gate: 'Api\('
    call: {name: $MAKER, args: {0|app: $PARENT}}
    where: {MAKER: '\w*Api'}
    emit: {route-mount: /, target: '{match|ref}', on: '{PARENT|ref}'}

  - id: flask-restful/init-app
    when: &declared package:flask-restful or package:flask-restx or package:flask-restplus
    mentions: *imported
    call: {on: $API, name: init_app, args: {0: $PARENT}}
    emit: {route-mount: /, target: '{API|ref}', on: '{PARENT|ref}', weak: 'true'}

  - id: flask-restful/resource
    when: *declared
    mentions: *imported
    gate: '\.add_\w*resource\('
    call: {on: $PARENT, name: $ADD, args: {0: {kind: name, as: $CLASS}, 1..: {kind: [text, call], as: $PATH}}}
    where: {ADD: 'add_\w*resource'}
    emit: {python-route: "{PATH|text or '/'}", method: ANY, on: '{PARENT|ref}', handler: '{CLASS|ref}', by_class: 'true'}

  # A namespace with no `path` is served under its name.
  - id: flask-restx/namespace
    when: *declared
    mentions: *imported
    gate: '\b[nN]amespace\('
    call: {any: [{name: Namespace}, {on: $PARENT, name: namespace}], args: {0|name: $NAME, 2|path: '$PREFIX?'}}
    emit:
      - {route-mount: "{PREFIX|text or NAME|text or '/'}", target: '{match|ref}', own: 'true'}
      - {route-mount: /, if: '{PARENT}', target: '{match|ref}', on: '{PARENT|ref}'}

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
        Api(bp).add_resource(Status, "/status")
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
      facts: {route: ['/api/v1/tasks/:id', /api/v1/hounds, /api/status]}
      matches: ['route:/api/v1/todos/:id[method=DELETE]', 'route:/api/v1/cats/:id[method=PATCH]']
      no_facts: {route: [/api/v1/dogs, /api/v1/todo]}
