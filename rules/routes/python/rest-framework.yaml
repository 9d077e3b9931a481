# yaml-language-server: $schema=../../../docs/pack.schema.json
# Django REST framework's routers: a registered viewset serves the actions that it defines or inherits.
kinds:
  drf-converter-router:
    about: A reference to a router whose prefixes hold path converters in place of regexes.
    private: true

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
    languages: [python]
    roles: [source]
    when: package:djangorestframework
    mentions: 'rest_framework|Router\('
    gate: '\.register\(\s*(\w?["'']|prefix|#)|(?i:router)\w*\.register\('
    syntax:
      kind: call
      all:
        - child: {field: function, regex: '\.register$', child: {field: object, as: ROUTER}}
        - child:
            kind: argument_list
            all:
              - child: {any: [{nth: 0, kind: [string, binary_operator, identifier, attribute], as: PREFIX}, {regex: '^prefix\s*=', child: {field: value, as: PREFIX}}]}
              - child: {any: [{nth: 1, kind: [identifier, attribute], as: CLASS}, {regex: '^viewset\s*=', child: {field: value, as: CLASS}}]}
    where: {"ROUTER|suffix:CLASS": '(?is).*(router|viewset).*|.*(api|v[0-9]).*'}
    unless: {ROUTER: '.*\bsite', "PREFIX|keep:'^[\\w.]+$'|then:ROUTER|drop:'(?i)router'": '.+'}
    emit: {drf-registration: "{PREFIX|text|or:'/'}", on: '{ROUTER|ref}', viewset: '{CLASS|ref}'}

  - id: drf/converter-router
    languages: [python]
    roles: [source]
    gate: use_regex_path
    call: {args: {use_regex_path: 'False'}}
    emit: {drf-converter-router: '{match|ref}'}

  - id: drf/merged-router
    languages: [python]
    roles: [source]
    gate: '\.registry\b'
    syntax: {pattern: ['$PARENT.registry.extend($ROUTER.registry)', '$PARENT.registry += $ROUTER.registry', '$PARENT.extend($ROUTER.registry)']}
    emit: {route-mount: /, target: '{ROUTER|ref}', on: '{PARENT|ref}', family: python}

  - id: drf/nested-router
    languages: [python]
    roles: [source]
    gate: 'Nested\w*Router\('
    syntax:
      kind: call
      all:
        - child: {field: function, regex: 'Nested\w*Router$'}
        - child:
            kind: argument_list
            all:
              - child: {nth: 0, as: PARENT}
              - child: {nth: 1, kind: string, as: PREFIX}
              - child: {optional: true, regex: '^lookup\s*=\s*.(?<lookup>\w+)'}
    emit: {drf-nested-router: "{PREFIX|text}/:{lookup|or:'nested'}_pk", router: '{match|ref}', parent: '{PARENT|ref}'}

  - id: drf/class
    languages: [python]
    roles: [source]
    mentions: &viewsets '(?m)^class \w+(View[sS]et|\([^)]*(View[sS]et|ModelMixin))|@(\w+\.)?action\(|rest_framework[^\n]*\bviewsets\b'
    gate: &classes '(?m)^class '
    syntax:
      kind: class_definition
      parent: {kind: [module, decorated_definition]}
      child:
        field: body
        all:
          - child: {optional: true, regex: '^lookup_url_kwarg\s*=\s*["''](?<keyword>\w+)'}
          - child: {optional: true, regex: '^lookup_field\s*=\s*["''](?<field>\w+)'}
          - child: {optional: true, regex: '^http_method_names\s*=\s*(?<allowed>[\[(][^\])]*)'}
    emit:
      - {drf-class: '{match|ref}', lookup: '{keyword|or:field}', allowed: '{allowed|upper}'}
      # A class serves the actions of its bases, and counts as one of them.
      - {drf-base: '{match|ref}', base: '{match|ref}'}

  - id: drf/base
    languages: [python]
    roles: [source]
    mentions: *viewsets
    gate: *classes
    syntax:
      kind: class_definition
      child:
        field: superclasses
        child: {every: true, any: [{kind: [identifier, attribute], as: BASE}, {kind: subscript, child: {field: value, as: BASE}}]}
    emit: {drf-base: '{match|ref}', base: '{BASE|ref}', name: '{BASE}'}

  - id: drf/action
    languages: [python]
    roles: [source]
    mentions: *viewsets
    gate: *classes
    syntax:
      kind: function_definition
      inside: &class {kind: class_definition, as: CLASS}
      child: {field: name, regex: '^(?<name>list|create|retrieve|update|partial_update|destroy)$'}
    emit:
      drf-action: '{CLASS|ref}'
      method: "{name|rewrite:'drf-action-methods'}"
      detail: "{name|drop:'^(list|create)$'|then:'true'}"

  - id: drf/extra-action
    languages: [python]
    roles: [source]
    mentions: *viewsets
    gate: '@(\w+\.)?(action|detail_route|list_route)\('
    syntax:
      kind: decorator
      regex: '^@(\w+\.)?(action|detail_route|list_route)\('
      inside: *class
      parent: {child: {field: definition, as: HANDLER, child: {field: name, as: NAME}}}
      child:
        child:
          kind: argument_list
          all:
            - child: {optional: true, any: [{kind: list, as: METHODS}, {regex: '^methods\s*=', child: {field: value, as: METHODS}}]}
            - child: {optional: true, regex: '^url_path\s*=', child: {field: value, as: PATH}}
    emit:
      drf-action: '{CLASS|ref}'
      method: "{METHODS|rewrite:'python-methods'|match:'[A-Za-z]+'|upper|or:'GET'}"
      detail: '{match|keep:''detail\s*=\s*True|^@detail_route''|then:''true''}'
      path: '/{PATH|text|or:NAME}'
      handler: '{HANDLER|ref}'

links:
  - {id: drf/class-identity, from: drf-class, set: {value: '{value|resolve}'}}
  - {id: drf/base-identity, from: drf-base, set: {value: '{value|resolve}', base: '{base|resolve}'}}
  - {id: drf/action-identity, from: drf-action, set: {value: '{value|resolve}'}}
  - {id: drf/nested-identity, from: drf-nested-router, set: {identity: '{router|resolve}'}}
  - {id: drf/converter-identity, from: drf-converter-router, set: {value: '{value|resolve}'}}

  - id: drf/path-syntax
    from: drf-registration
    join: {as: converters, kind: drf-converter-router, on: {value: '{on|resolve}'}, in: repo, take: optional}
    set: {syntax: "{converters.value and 'python-path' or 'django-regex'}"}

  - id: drf/library-action
    from: drf-base
    where: {name: '.*(ModelViewSet|(List|Create|Retrieve|Update|Destroy)ModelMixin)'}
    join:
      - {as: local, kind: drf-class, on: {value: '{base}'}, in: repo, take: none}
    let: {action: "{name|rewrite:'drf-base-actions'|lower|replace:'update','update partial_update'|split:' '}"}
    emit: {drf-served: '{value}', method: "{action|rewrite:'drf-action-methods'}", detail: "{action|drop:'^(list|create)$'|then:'true'}"}

  - {id: drf/own-action, from: drf-action, emit: {drf-served: '{value}', copy: true}}

  - id: drf/ancestors
    from: drf-base
    join:
      - {as: above, kind: drf-base, on: {value: '{base}'}, unless: {'above.base|is:base': '.+'}, in: repo, take: all}
    emit: {drf-base: '{value}', base: '{above.base}'}
    repeat: true

  - id: drf/route
    from: drf-registration
    join:
      - {as: class, kind: drf-class, on: {value: '{viewset|resolve}'}, in: repo}
      - {as: ancestor, kind: drf-base, on: {value: '{class.value}'}, in: repo, take: all}
      - {as: action, kind: drf-served, on: {value: '{ancestor.base}'}, in: repo, take: all}
    let: {key: "/:{class.lookup|or:'pk'}"}
    emit:
      endpoint: "{value|replace:'\\$$',''}{action.detail|then:key|or:'/'}{action.path|or:'/'}"
      if: "{class.allowed|or:action.method|match:'[A-Z]+'|is:action.method}"
      method: '{action.method}'
      on: '{on}'
      handler: '{action.handler|or:viewset}'
      rewrite: '{syntax}'
      framework: django
      family: python

  # A viewset from a library cannot be read; a router's two routes are all that is known.
  - id: drf/unread-viewset
    from: drf-registration
    join:
      - {as: class, kind: drf-class, on: {value: '{viewset|resolve}'}, in: repo, take: none}
    emit: {endpoint: "{value}{'/ /:pk'|split:' '}", method: ANY, on: '{on}', rewrite: '{syntax}', framework: django, family: python}

  - id: drf/nested-in-nested
    from: drf-nested-router
    join:
      - {as: outer, kind: drf-nested-router, on: {identity: '{parent|resolve}'}, unless: {'outer.identity|is:identity': '.+'}}
    set: {value: '{outer.value}/{value}', parent: '{outer.parent}'}
    repeat: true

  - id: drf/nested-prefix
    from: drf-nested-router
    join: {as: converters, kind: drf-converter-router, on: {value: '{parent|resolve}'}, in: repo, take: optional}
    emit:
      route-mount: '/{value}'
      target: '{router}'
      own: 'true'
      rewrite: "{converters.value and 'python-path' or 'django-regex'}"
      family: python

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
