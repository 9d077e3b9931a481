# yaml-language-server: $schema=../../../docs/pack.schema.json
# Flask-AppBuilder: a view or API class serves the methods marked `@expose`, its own and inherited ones, below its `route_base`.
defaults:
  languages: [python]
  roles: [source]
  mentions: flask_appbuilder
  when: package:flask-appbuilder

kinds:
  appbuilder-class:
    about: A reference to a class that may be a view or an API.
    private: true
    attrs:
      name: its name
  appbuilder-base:
    about: A reference to a class with a base.
    private: true
    attrs:
      base: a reference to that base
      library: its name, if it is one of Flask-AppBuilder's
  appbuilder-member:
    about: A reference to a class that defines or inherits a setting or method.
    private: true
    attrs:
      name: the member's name
      text: a setting's value
      unset: the setting is `None`
      function: a reference to a method
  appbuilder-url:
    about: The path that a method is exposed at.
    private: true
    attrs:
      function: a reference to the method
      method: an HTTP method
  appbuilder-registration:
    about: A reference to a class that is added to the application.
    private: true
  appbuilder-served:
    about: A class that is served.
    private: true
    attrs:
      prefix: what stands before its paths
      partial: the prefix is not known

extractors:
  - id: flask-appbuilder/exposed
    function:
      decorator: {name: expose, as: $EXPOSE, args: {0|url: '$PATH?', 1|methods: '$METHODS?'}}
    emit:
      appbuilder-url: "{PATH|text or '/'}"
      method: "{METHODS|rewrite:'python-methods'|match:'[A-Za-z]+'|upper or 'GET'}"
      function: '{match|ref}'
      at: '{EXPOSE|ref}'

  - id: flask-appbuilder/registrations
    call: {name: [add_api, add_view, add_view_no_menu], args: {0|baseview: [{call: {callee: $CLASS}}, $CLASS]}}
    emit: {appbuilder-registration: '{CLASS|ref}'}

  - id: flask-appbuilder/classes
    along: true
    class: {name: $NAME, base: $BASE}
    emit:
      - {appbuilder-class: '{match|ref}', name: '{NAME}'}
      - {appbuilder-base: '{match|ref}', base: '{BASE|ref}'}

  - id: flask-appbuilder/settings
    along: true
    field:
      name: {is: [route_base, resource_name, version, include_route_methods, exclude_route_methods], as: $NAME}
      value: $VALUE
      class: {as: $CLASS}
    emit: {appbuilder-member: '{CLASS|ref}', name: '{NAME}', text: "{VALUE|text|join:' ' or ''}", unset: "{VALUE == 'None'}"}

  - id: flask-appbuilder/methods
    along: true
    class: {function: {name: $NAME, as: $METHOD}}
    emit: {appbuilder-member: '{match|ref}', name: '{NAME}', function: '{METHOD|ref}'}

links:
  - {id: flask-appbuilder/class-identity, from: appbuilder-class, set: {value: '{value|resolve}'}}
  - {id: flask-appbuilder/member-identity, from: appbuilder-member, set: {value: '{value|resolve}'}}
  - {id: flask-appbuilder/registration-identity, from: appbuilder-registration, set: {value: '{value|resolve}'}}

  - id: flask-appbuilder/base-identity
    from: appbuilder-base
    set: {value: '{value|resolve}', base: '{base|resolve}', library: "{base|origin|keep:'^flask_appbuilder\\b'|name}"}

  - id: flask-appbuilder/inherited-library
    from: appbuilder-base
    if: not library
    join: {as: above, kind: appbuilder-base, on: {value: '{base}'}, if: above.library, in: repo}
    set: {library: '{above.library}'}
    repeat: true

  - id: flask-appbuilder/inherited-members
    from: appbuilder-member
    join:
      - {as: heir, kind: appbuilder-base, on: {base: '{value}'}, in: repo, take: all}
      - {as: override, kind: appbuilder-member, on: {value: '{heir.value}', name: '{name}'}, in: repo, take: none}
    emit: {appbuilder-member: '{heir.value}', copy: true}
    repeat: true

  # Classes may be added from lists and plugins, so only one that others extend needs to be seen added.
  - id: flask-appbuilder/served
    from: appbuilder-class
    join:
      - {as: root, kind: appbuilder-base, on: {value: '{value}'}, if: root.library, in: repo}
      - {as: added, kind: appbuilder-registration, on: {value: '{value}'}, in: repo, take: optional}
      - {as: heir, kind: appbuilder-base, on: {base: '{value}'}, if: not added.value, in: repo, take: none}
      - {as: base, kind: appbuilder-member, on: {value: '{value}', name: route_base}, if: not base.unset, in: repo, take: optional}
      - {as: resource, kind: appbuilder-member, on: {value: '{value}', name: resource_name}, if: not resource.unset, in: repo, take: optional}
      - {as: version, kind: appbuilder-member, on: {value: '{value}', name: version}, in: repo, take: optional}
    let:
      api: "{root.library|keep:'^(BaseApi|BaseModelApi|ModelRestApi)$'}"
      api_prefix: "/api/{version.text or 'v1'}/{resource.text|expand|lower or resource.text or name|lower}"
      view: "{root.library|keep:'^(BaseView|ModelView|SimpleFormView|PublicFormView|MasterDetailView|MultipleView)$'}"
      view_prefix: '/{name|lower}'
      prefix: "{base.value and (base.text or '/') or api and api_prefix or view and view_prefix or root.library == 'IndexView' and '/'}"
    emit: {appbuilder-served: '{value}', prefix: "{prefix or '/'}", partial: '{not prefix}'}

  - id: flask-appbuilder/routes
    from: appbuilder-url
    join:
      - {as: member, kind: appbuilder-member, on: {function: '{function}'}, in: repo, take: all}
      - {as: class, kind: appbuilder-served, on: {value: '{member.value}'}, in: repo}
      - {as: only, kind: appbuilder-member, on: {value: '{class.value}', name: include_route_methods}, in: repo, take: optional}
      - {as: except, kind: appbuilder-member, on: {value: '{class.value}', name: exclude_route_methods}, in: repo, take: optional}
    let: {listed: '{only.text|expand}'}
    emit:
      endpoint: '{class.prefix}/{value}'
      if: "{(not listed or only.unset or listed|split:' '|is:member.name) and not except.text|expand|split:' '|is:member.name}"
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
