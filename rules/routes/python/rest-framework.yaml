# yaml-language-server: $schema=../../../docs/pack.schema.json
# Django REST framework's routers: a registered viewset serves the actions that it defines or inherits.
defaults:
  languages: [python]
  roles: [source]
  emit:
    endpoint: {framework: django, family: python}
    route-mount: {family: python}

kinds:
  drf-registration:
    about: The prefix that a viewset is registered under.
    private: true
    attrs: {on: a reference to the router, viewset: a reference to the class, syntax: the rewrite for its paths}
  drf-converter-router: {about: A router whose prefixes hold path converters in place of regexes., private: true}
  drf-action:
    about: A viewset that serves an action. An extractor gives the method in its place.
    private: true
    attrs: {method: an HTTP method, detail: it acts on one item, path: its own piece, handler: a reference to the method}
  drf-mapping:
    about: A method that answers another verb of an extra action.
    private: true
    attrs: {of: a reference to that action, method: an HTTP method}

rewrites:
  drf-base-actions:
    - ['^.*ReadOnlyModelViewSet$', 'list retrieve']
    - ['^.*ModelViewSet$', 'list create retrieve update destroy']
    - ['^.*(List|Create|Retrieve|Update|Destroy)ModelMixin$', '$1']
  drf-action-methods:
    - ['^(list|retrieve)$', 'GET']
    - ['^create$', 'POST']
    - ['^update$', 'PUT']
    - ['^partial_update$', 'PATCH']
    - ['^destroy$', 'DELETE']

extractors:
  - id: drf/registration
    when: package:djangorestframework
    mentions: 'rest_framework|Router\('
    gate: '\.register\(\s*(\w?["'']|prefix|#)|(?i:router)\w*\.register\('
    call:
      on: $ROUTER
      name: register
      args: {0|prefix: {kind: text, as: $PREFIX}, 1|viewset: {kind: name, as: $CLASS}}
      parent: {optional: true, not: {kind: statement}, as: $KEPT}
    emit:
      # With drf-extensions, a registration gives a router for what lies below one of its items.
      - {route-mount: '{PREFIX|text}/:parent', if: '{KEPT}', target: '{match|ref}', on: '{ROUTER|ref}', rewrite: django-regex}
      - {drf-registration: "{PREFIX|text or '/'}", on: '{ROUTER|ref}', viewset: '{CLASS|ref}'}
      - {python-view: '{CLASS|ref}'}

  - id: drf/converter-router
    call: {args: {use_regex_path: 'False'}}
    gate: use_regex_path
    emit: {drf-converter-router: '{match|ref}'}

  - id: drf/merged-router
    gate: '\.registry\b'
    member:
      on: $ROUTER
      name: registry
      parent:
        - call: {name: extend, on: &parent [{on: $PARENT, name: registry}, $PARENT]}
        - variable: {modifier: +=, target: *parent}
    if: ROUTER != PARENT
    emit: {route-mount: /, target: '{ROUTER|ref}', on: '{PARENT|ref}'}

  - id: drf/extra-action
    along: true
    function:
      name: $NAME
      decorator:
        name: {is: [action, detail_route, list_route], as: $DECORATOR}
        args: {0|methods: {optional: true, each: '$METHODS*'}, 1|detail: '$DETAIL?', 2|url_path: '$PATH?'}
        kind: call
    emit:
      drf-action: '{match|ref}'
      method: "{METHODS|name|upper or METHODS and 'ANY' or 'GET'}"
      detail: "{DETAIL == 'True' or DECORATOR == 'detail_route'}"
      path: '/{PATH|text or NAME}'
      handler: '{match|ref}'

  - id: drf/mapped-action
    along: true
    function: {decorator: {on: {on: $ACTION, name: mapping}, name: $VERB}}
    emit: {drf-mapping: '{match|ref}', of: '{ACTION|ref}', method: '{VERB|upper}'}

links:
  - {id: drf/converter-identity, from: drf-converter-router, set: {value: '{value|resolve}'}}

  # Much else has a `register`, so the router or the class must show what it is.
  - id: drf/path-syntax
    from: drf-registration
    join:
      - {as: router, kind: python-router, on: {value: '{on|resolve}'}, in: repo, take: optional}
      - {as: base, kind: python-ancestor, on: {value: '{viewset|resolve}'}, in: repo, take: list}
      - {as: converters, kind: drf-converter-router, on: {value: '{on|resolve}'}, in: repo, take: optional}
    if: router.value or base.origin|keep:'^rest_framework' or viewset|origin|keep:'ViewSet$'
    set: {syntax: "{converters.value and 'python-path' or 'django-regex'}"}

  - id: drf/mapped-verb
    from: drf-mapping
    join: {as: action, kind: drf-action, if: action.handler|resolve == of|resolve, in: file}
    emit: {drf-action: '{value}', method: '{method}', detail: '{action.detail}', path: '{action.path}', handler: '{value}'}

  - id: drf/inherited-extra-action
    from: drf-action
    join: {as: viewset, kind: python-view-member, on: {function: '{value}'}, in: repo, take: all}
    emit: {drf-action: '{viewset.value}', copy: true}

  - id: drf/own-action
    from: python-view-member
    where: {name: list|create|retrieve|update|partial_update|destroy}
    let: {action: '{name}'}
    emit: &standard
      drf-action: '{value}'
      method: "{action|rewrite:'drf-action-methods'}"
      detail: "{action != 'list' and action != 'create'}"

  - id: drf/library-action
    from: python-ancestor
    where: {name: '.*(ModelViewSet|(List|Create|Retrieve|Update|Destroy)ModelMixin)'}
    join: {as: local, kind: python-class, on: {value: '{class}'}, in: repo, take: none}
    let: {action: "{name|rewrite:'drf-base-actions'|lower|replace:'update','update partial_update'|split:' '}"}
    emit: *standard

  - id: drf/route
    from: drf-registration
    where: {syntax: .+}
    join:
      - {as: action, kind: drf-action, on: {value: '{viewset|resolve}'}, in: repo, take: all}
      - {as: keyword, kind: python-view-member, on: {value: '{action.value}', name: lookup_url_kwarg}, in: repo, take: optional}
      - {as: field, kind: python-view-member, on: {value: '{action.value}', name: lookup_field}, in: repo, take: optional}
    let: {key: "/:{keyword.text|expand or field.text|expand or 'pk'}"}
    emit:
      endpoint: "{value|replace:'\\$$',''}{action.detail and key or '/'}{action.path or '/'}"
      method: '{action.method}'
      on: '{on}'
      handler: '{action.handler or viewset}'
      view: '{viewset}'
      rewrite: '{syntax}'

  # A viewset from a library cannot be read; a router's two routes are all that is known.
  - id: drf/unread-viewset
    from: drf-registration
    where: {syntax: .+}
    join: {as: class, kind: python-class, on: {value: '{viewset|resolve}'}, in: repo, take: none}
    emit: {endpoint: "{value}{'/ /:pk'|split:' '}", method: ANY, on: '{on}', rewrite: '{syntax}'}

  # The same goes for a subclass of one, which may not serve both.
  - id: drf/unread-base
    from: drf-registration
    where: {syntax: .+}
    join:
      - {as: action, kind: drf-action, on: {value: '{viewset|resolve}'}, unless: {action.path: .+}, in: repo, take: none}
      - as: base
        kind: python-ancestor
        on: {value: '{viewset|resolve}'}
        where: {base.origin: '.*ViewSet'}
        unless: {base.origin: '.*\.(Generic)?ViewSet'}
        in: repo
    emit:
      endpoint: "{value}{'/ /:pk'|split:' '}"
      method: ANY
      on: '{on}'
      handler: '{viewset}'
      rewrite: '{syntax}'
      partial: 'true'
      why: its actions are defined in a library

tests:
  - name: drf-viewsets-serve-their-actions
    files:
      shop/base.py: |
        from rest_framework import mixins, viewsets
        class Inbox(mixins.CreateModelMixin, viewsets.GenericViewSet): ...
      shop/views.py: |
        from rest_framework import viewsets
        from rest_framework.decorators import action
        from .base import Inbox
        class OrderViewSet(viewsets.ReadOnlyModelViewSet):
            lookup_field = "number"
            @action(detail=True, methods=["post"], url_path="mark-paid")
            def pay(self, request, number): ...
            @action(detail=False)
            def recent(self, request): ...
        class FeedbackViewSet(Inbox): ...
        class LineViewSet(viewsets.ViewSet):
            def list(self, request, order_pk): ...
      shop/urls.py: |
        from django.urls import include, path
        from rest_framework_nested import routers
        from djoser.views import UserViewSet
        from . import views
        router = routers.DefaultRouter()
        router.register(r"orders", views.OrderViewSet)
        router.register("feedback", views.FeedbackViewSet, basename="feedback")
        router.register("users", UserViewSet)
        lines = routers.NestedSimpleRouter(router, "orders", lookup="order")
        lines_router = lines
        lines_router.register("lines", views.LineViewSet)
        urlpatterns = [path("api/", include(router.urls + lines.urls))]
        admin.site.register(Order, OrderAdmin)
    expect:
      facts: {route: [/api/orders, '/api/orders/:number', /api/orders/recent, '/api/users/:pk', '/api/orders/:order_pk/lines']}
      matches: ['route:/api/orders/:number/mark-paid[method=POST]', 'route:/api/feedback[method=POST]']
      no_matches: ['route:/api/orders[method=POST]', 'route:/api/feedback[method=GET]']
      no_facts: {route: ['/api/feedback/:pk', '/api/orders/:order_pk/lines/:pk', /orders]}

  - name: drf-merged-routers
    files:
      shop/urls.py: |
        from rest_framework.routers import SimpleRouter
        router = SimpleRouter()
        router.register("orders", OrderViewSet)
        api_site.site.register("theme", Theme)
      config/urls.py: |
        from django.urls import include, path
        from rest_framework.routers import DefaultRouter
        from shop.urls import router as shop
        router = DefaultRouter()
        router.registry.extend(shop.registry)
        urlpatterns = [path("api/", include(router.urls))]
    expect:
      facts: {route: [/api/orders]}
      no_facts: {route: [/orders, /theme]}

  - name: drf-path-converters
    files:
      shop/urls.py: |
        from rest_framework import routers, viewsets
        from rest_framework.decorators import action
        class FileViewSet(viewsets.ViewSet):
            @action(detail=False, url_path="by-year/<int:year>")
            def yearly(self, request, team, year): ...
        router = routers.DefaultRouter(use_regex_path=False)
        router.register("teams/<slug:team>/files", FileViewSet)
        old_router = routers.DefaultRouter(use_regex_path=True)
        old_router.register(r"clubs/(?P<club>[0-9]+)/users", UserViewSet)
        urlpatterns = router.urls + old_router.urls
    expect:
      facts: {route: ['/teams/:team/files/by-year/:year', '/clubs/:club/users']}

  - name: drf-inherited-settings-and-mapped-verbs
    files:
      shop/base.py: |
        from rest_framework import viewsets
        class Guarded(viewsets.ModelViewSet):
            http_method_names = ["get", "put", "delete"]
            @action(detail=True, methods=[HTTPMethod.PUT])
            def star(self, request, pk): ...
            @star.mapping.delete
            def unstar(self, request, pk): ...
      shop/urls.py: |
        from rest_framework_nested import routers
        from .base import Guarded
        class Notes(Guarded): ...
        class Exporter:
            def create(self): ...
        v1 = routers.SimpleRouter()
        nested = routers.NestedSimpleRouter(parent_router=v1, parent_prefix="users", lookup="user")
        nested.register("notes", Notes)
        formats.register("csv", Exporter)
    expect:
      matches:
        - route:/users/:user_pk/notes/:pk/star[method=PUT][handler=star]
        - route:/users/:user_pk/notes/:pk/star[method=DELETE][handler=unstar]
      no_matches: ['route:/users/:user_pk/notes[method=POST]', 'route:/csv']
