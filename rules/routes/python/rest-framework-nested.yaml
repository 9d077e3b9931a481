# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routers that lie below an item of another, as drf-nested-routers makes them.
defaults:
  languages: [python]
  roles: [source]
  emit:
    route-mount: {family: python}

kinds:
  drf-nested-router:
    about: The prefix of a router that lies below an item of another.
    private: true
    attrs: {router: a reference to it, identity: where that ends, parent: a reference to the other}

extractors:
  - id: drf/nested-router
    gate: 'Nested\w*Router\('
    call: {name: $MAKER, args: {0|parent_router: $PARENT, 1|parent_prefix: $PREFIX, lookup: '$LOOKUP?'}}
    where: {MAKER: '\w*Nested\w*Router'}
    emit: {drf-nested-router: "{PREFIX|text}/:{LOOKUP|text or 'nested'}_pk", router: '{match|ref}', parent: '{PARENT|ref}'}

links:
  - {id: drf/nested-identity, from: drf-nested-router, set: {identity: '{router|resolve}'}}
  - id: drf/nested-in-nested
    from: drf-nested-router
    join: {as: outer, kind: drf-nested-router, on: {identity: '{parent|resolve}'}, if: outer.identity != identity}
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

tests:
  - name: drf-routers-below-routers
    files:
      shop/urls.py: |
        from djoser.views import UserViewSet
        from rest_framework import viewsets
        from rest_framework_extensions.routers import ExtendedSimpleRouter
        from rest_framework_nested import routers
        READING = ["get", "head"]
        class Things(viewsets.ModelViewSet):
            http_method_names = READING
        class People(UserViewSet): ...
        top = ExtendedSimpleRouter()
        top.register("people", People)
        teams = top.register("teams", Things)
        teams.register("boards", Things, "board", ["team"]).register("cards", Things, "card", ["team", "board"])
        shops = routers.NestedSimpleRouter(top, "shops", lookup="shop")
        tills = routers.NestedSimpleRouter(shops, "tills", lookup="till")
        tills.register("sales", Things)
    expect:
      facts: {route: [/teams, '/teams/:team/boards/:board/cards', '/shops/:shop/tills/:till/sales']}
      matches: ['route:/people[partial=true]']
      no_matches: ['route:/teams[method=POST]', 'route:/boards']
