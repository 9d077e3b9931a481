# yaml-language-server: $schema=../../../docs/pack.schema.json
# Lists of routes, as Django and Starlette have them. A list is a router: it may be included, grown and joined to others.
defaults:
  languages: [python]
  roles: [source]
  mentions: 'urlpatterns|django\.(conf\.)?urls import (\([^)]*|.*)\b(path|re_path|url|include)\b|starlette\.(routing|applications)'
  emit:
    route-scope: {family: python}
    route-mount: {family: python}

extractors:
  - id: python-routes/list
    variable:
      value: $ITEMS
      any: [{modifier: +=, target: $LIST, value: {optional: true, kind: name, as: $OTHER}}, {not: {modifier: {}}}]
    emit: &grown
      - {route-scope: /, node: '{(LIST or ITEMS)|ref}', over: '{ITEMS|ref}'}
      - {route-mount: /, if: '{OTHER}', target: '{OTHER|ref}', at: '{OTHER|ref}'}

  - id: python-routes/grown-list
    call:
      as: $ITEMS
      any:
        - {on: $LIST, name: extend, args: {0: {kind: name, as: $OTHER}}}
        - {on: $LIST, name: [append, extend, insert]}
    emit: *grown

  - id: python-routes/joined-list
    operation: {modifier: [+, '*'], args: {'*': {kind: [name, call], as: $OTHER}}}
    emit: &joined {route-mount: /, target: '{OTHER|ref}', at: '{OTHER|ref}'}

  - id: python-routes/passed-list
    call:
      any:
        - {name: format_suffix_patterns, args: {0: &list {kind: name, as: $OTHER}}}
        - {name: [Starlette, Router, FastAPI], args: {routes: *list}}
    emit: *joined

tests:
  - name: python-lists-grow-and-join
    files:
      config/urls.py: |
        from django.urls import include, path
        urlpatterns = [path("shop/", include(shop)), path("blog/", include(blog_pages()))]
        def blog_pages():
            return [path("rss/", rss)]
        carts = [path("cart/", cart)]
        tills = [path("till/", till)]
        shop = format_suffix_patterns(carts)
        shop.extend(tills)
        shop.append(path("help/", faq))
    expect:
      facts: {route: [/shop/cart, /shop/till, /shop/help, /blog/rss]}
      no_facts: {route: [/cart, /till, /help, /rss]}
