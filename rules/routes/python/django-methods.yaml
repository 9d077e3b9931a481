# yaml-language-server: $schema=../../../docs/pack.schema.json
# A Django view refuses the methods that its `http_method_names` leaves out.
kinds:
  endpoint: {attrs: {view: a reference to the class whose `http_method_names` apply}}
  django-methods: {about: A view that sets them., private: true, attrs: {names: 'with spaces between, unless they are computed'}}

links:
  # An empty list reads as `/`, and anything but a list of methods is computed.
  - id: django/allowed-methods
    from: python-view-member
    where: {name: http_method_names}
    emit:
      django-methods: '{value}'
      names: "{text|expand|upper|join:' '|keep:'^(/|((GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|TRACE)( |$))+)$'}"

  - id: django/refused-methods
    from: composed-route
    where: {view: .+}
    unless: {method: ANY}
    join: &allowed {as: allowed, kind: django-methods, on: {value: '{view|resolve}'}, in: repo}
    if: allowed.names and not allowed.names|split:' '|is:method
    drop: true

  - id: django/computed-methods
    from: composed-route
    where: {view: .+, partial: ''}
    unless: {method: ANY}
    join: *allowed
    if: not allowed.names
    set: {partial: 'true', why: its view computes the methods that it allows}

tests:
  - name: django-computed-methods
    files:
      urls.py: |
        from django.urls import path
        from rest_framework import routers, viewsets
        class Listed(viewsets.ModelViewSet):
            http_method_names = ["get"]
        class Filtered(viewsets.ModelViewSet):
            http_method_names = [name for name in viewsets.ModelViewSet.http_method_names if name != "put"]
        class Added(viewsets.ModelViewSet):
            http_method_names = ["get"] + ["post"]
        class Asked(viewsets.ModelViewSet):
            @property
            def http_method_names(self): ...
        router = routers.SimpleRouter()
        router.register("lost/filtered", Filtered)
        router.register("lost/added", Added)
        router.register("lost/asked", Asked)
        urlpatterns = router.urls + [path("listed/", Listed.as_view({"get": "list", "post": "create"}))]
    expect:
      facts: {route: [/lost/filtered, /lost/added, /lost/asked]}
      matches: ['route:/listed[method=GET][partial!=true]']
      no_matches: ['route:/lost/**[partial!=true]', 'route:/listed[method=POST]']
