# yaml-language-server: $schema=../../../docs/pack.schema.json
# Flask-AppBuilder: a view or API class serves the methods marked `@expose`, its own and inherited ones, below its `route_base`.
defaults:
  languages: [python]
  roles: [source]
  mentions: flask_appbuilder
  when: package:flask-appbuilder

kinds:
  appbuilder-class: {about: A class that may be a view or an API., private: true, attrs: {added: the application adds it}}
  appbuilder-url:
    about: The path that a method is exposed at.
    private: true
    attrs: {function: a reference to the method, method: an HTTP method}
  appbuilder-served:
    about: A class that is served.
    private: true
    attrs: {prefix: what stands before its paths, partial: the prefix is not known}

extractors:
  - id: flask-appbuilder/exposed
    function:
      decorator: {name: expose, as: $EXPOSE, args: {0|url: '$PATH?', 1|methods: {optional: true, each: '$METHODS*'}}}
    emit:
      appbuilder-url: "{PATH|text or '/'}"
      method: "{METHODS|name|upper or METHODS and 'ANY' or 'GET'}"
      function: '{match|ref}'
      at: '{EXPOSE|ref}'

  - id: flask-appbuilder/registrations
    call: {name: [add_api, add_view, add_view_no_menu], args: {0|baseview: [{call: {callee: $CLASS}}, $CLASS]}}
    emit: [{appbuilder-class: '{CLASS|ref}', added: 'true'}, {python-view: '{CLASS|ref}'}]

  - id: flask-appbuilder/classes
    gate: 'class \w+\([^)]*(Api|View)|@expose|route_base|resource_name'
    class: {base: {}}
    emit: [{appbuilder-class: '{match|ref}'}, {python-view: '{match|ref}'}]

links:
  # Classes may be added from lists and plugins, so only one that others extend needs to be seen added.
  - id: flask-appbuilder/served
    from: appbuilder-class
    join:
      - {as: class, kind: python-class, on: {value: '{value|resolve}'}, in: repo}
      - {as: root, kind: python-ancestor, on: {value: '{class.value}'}, where: {root.origin: 'flask_appbuilder\b.*'}, in: repo}
      - {as: heir, kind: python-ancestor, on: {class: '{class.value}'}, if: heir.depth > '0' and not added, in: repo, take: none}
      - {as: base, kind: python-view-member, on: {value: '{class.value}', name: route_base}, in: repo, take: optional}
      - {as: resource, kind: python-view-member, on: {value: '{class.value}', name: resource_name}, in: repo, take: optional}
      - {as: version, kind: python-view-member, on: {value: '{class.value}', name: version}, in: repo, take: optional}
    let:
      api: "{root.name|keep:'^(BaseApi|BaseModelApi|ModelRestApi)$'}"
      api_prefix: "/api/{version.text or 'v1'}/{resource.text|expand|lower or resource.text or class.name|lower}"
      view: "{root.name|keep:'^(BaseView|ModelView|SimpleFormView|PublicFormView|MasterDetailView|MultipleView)$'}"
      prefix: "{base.text or api and api_prefix or view and class.name|lower or root.name == 'IndexView' and '/'}"
    emit: {appbuilder-served: '{class.value}', prefix: "{prefix or '/'}", partial: '{not prefix}'}

  - id: flask-appbuilder/routes
    from: appbuilder-url
    join:
      - {as: member, kind: python-view-member, on: {function: '{function}'}, in: repo, take: all}
      - {as: class, kind: appbuilder-served, on: {value: '{member.value}'}, in: repo}
      - {as: only, kind: python-view-member, on: {value: '{class.value}', name: include_route_methods}, in: repo, take: optional}
      - {as: except, kind: python-view-member, on: {value: '{class.value}', name: exclude_route_methods}, in: repo, take: optional}
    if: >-
      (not only.text|expand or only.text|expand|split:' '|is:member.name)
      and not except.text|expand|split:' '|is:member.name
    emit:
      endpoint: '{class.prefix}/{value}'
      method: '{method}'
      handler: '{function}'
      partial: '{class.partial}'
      rewrite: python-path
      framework: flask
      family: flask-appbuilder

tests:
  - name: appbuilder-prefixes-and-inheritance
    files:
      requirements.txt: "Flask-AppBuilder==4.5.3\n"
      shop/base.py: |
        from flask_appbuilder.api import BaseApi, expose
        class Shared(BaseApi):
            version = "v2"
            @expose("/ping")
            def ping(self): ...
      shop/api.py: |
        from flask_appbuilder import BaseView, expose
        from .base import Shared
        class CartApi(Shared):
            @expose("/<int:pk>", methods=["PUT"])
            def change(self, pk): ...
        class TillApi(Shared):
            resource_name = "Tills"
            exclude_route_methods = {"ping"}
            @expose()
            def index(self): ...
        class Moved(Shared):
            route_base = "/elsewhere"
        class Computed(Shared):
            route_base = choose()
        class Reports(BaseView):
            @expose("/daily")
            def daily(self): ...
    expect:
      facts: {route: [/api/v2/cartapi/ping, /api/v2/tills, /elsewhere/ping, /reports/daily]}
      matches: ['route:/api/v2/cartapi/:pk[method=PUT][handler=change]', 'route:/ping[partial=true]']
      no_facts: {route: [/api/v2/shared/ping, /api/v2/tills/ping, /api/v2/computed/ping, /daily]}

  - name: appbuilder-base-that-is-added-too
    files:
      api.py: |
        from flask_appbuilder.api import BaseApi, expose
        class CartApi(BaseApi):
            @expose("/ping")
            def ping(self): ...
        class GiftApi(CartApi): ...
        appbuilder.add_api(CartApi)
    expect:
      facts: {route: [/api/v1/cartapi/ping, /api/v1/giftapi/ping]}
