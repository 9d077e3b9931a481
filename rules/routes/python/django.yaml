# yaml-language-server: $schema=../../../docs/pack.schema.json
# Django's URL configuration, with Django Ninja's routers and dj-stripe's webhook.
rewrites:
  django-regex:
    - ['^\^|(\$|\\Z)$', '']
    - ['(^|/)\(\?P<\w+>\.[*+]\??\)([/?)]*)$', '$1§$2']
    - ['\(\?P<(\w+)>(?:\\.|\[(?:\\.|[^\]])*\]|[^()]|\((?:[^()]|\([^()]*\))*\))*\)', ':$1']
    # Optional groups wait as «...» until the other parentheses are gone.
    - ['\(\?[!=](?:[^()]|\([^()]*\))*\)|\(\?i\)', '']
    - ['\((?:\?:)?([\w/:.\\-]*[/:](?:[\w/:.\\-]|§)*)\)\?', '«$1»']
    - ['\(\?:([\w/:.-]*)\)', '$1']
    - ['\(?\.[*+]\)?', '§']
    - ['\((?:[^()]|\([^()]*\))*\)', ':param']
    - ['(?:\[[^\]]*\]|\\[dwS])(?:[*+]|\{[\d,]+\})?', ':param']
    - ['/\?', '/']
    - ['([^:\w][\w-]*)(\w)\?', '$1«$2»']
    - ['[\\$^]', '']
    - ['«', '(']
    - ['»', ')']
    - ['§', '*']

extractors:
  - id: django/view
    languages: [python]
    roles: [source]
    mentions: &imported 'django\.(conf\.)?urls|urlpatterns|from django(\.conf)? import .*urls'
    gate: &gate '(path|url)\('
    syntax:
      kind: call
      all:
        - child: &function {field: function, regex: '^([\w.]*urls\.)?(?<function>path|re_path|url)$'}
        - child:
            kind: argument_list
            all:
              - child: &path
                  any:
                    - {nth: 0, kind: call, regex: '^(_|\w*gettext\w*)\(', has: {kind: string, as: PATH}}
                    - {nth: 0, not: {kind: keyword_argument}, as: PATH}
                    - {kind: keyword_argument, regex: '^(route|regex)\s*=', child: {field: value, as: PATH}}
              - child: &view
                  any:
                    - {nth: 1, not: {kind: keyword_argument}, as: VIEW}
                    - {kind: keyword_argument, regex: '^view\s*=', child: {field: value, as: VIEW}}
              # A view may be wrapped, as in `csrf_exempt(views.hook)`.
              - child:
                  optional: true
                  nth: 1
                  kind: call
                  not: {regex: '^[\w.]+\.as_view\('}
                  child: {kind: argument_list, child: {nth: 0, kind: [identifier, attribute, call], as: WRAPPED}}
    unless: {VIEW: '(?s)([\w.]*\.)?include\(.*|[(\[].*|.*\.as_asgi\(.*|.*\.urls'}
    let: &pieces
      written: "{PATH|text|or:'/'}"
      syntax: "{function|replace:'^path$','python-path'|replace:'^(re_path|url)$','django-regex'}"
      view: '{VIEW|ref}'
    emit:
      endpoint: '{written}'
      method: '{VIEW|keep:''as_view\(\s*(actions=)?\x7b''|match:''\b(get|post|put|patch|delete)[\x22\x27]\s*:''|upper|or:''ANY''}'
      handler: '{WRAPPED|ref|or:view}'
      rewrite: '{syntax}'
      framework: django
      family: python

  - id: django/prefix
    languages: [python]
    roles: [source]
    mentions: *imported
    gate: *gate
    syntax:
      kind: call
      all:
        - child: *function
        - child: {kind: argument_list, all: [{child: *path}, {child: *view}]}
    where: {VIEW: '(?s)([\w.]*\.)?include\(.*|[(\[].*|.*\.urls'}
    let: *pieces
    emit:
      - {route-scope: '{written}', over: '{VIEW|ref}', rewrite: '{syntax}', family: python}
      - {endpoint: '{written}', if: '{VIEW|keep:''site\.urls$''}', method: ANY, rewrite: '{syntax}', framework: django, family: python}

  - id: django/include
    languages: [python]
    roles: [source]
    mentions: *imported
    gate: 'include\('
    syntax:
      kind: call
      all:
        - child: {field: function, regex: '\binclude$'}
        - child:
            kind: argument_list
            child:
              nth: 0
              any:
                - &included {any: [{kind: string, as: MODULE}, {kind: [identifier, attribute, call], as: NAME}]}
                - {kind: tuple, child: {nth: 0, all: [*included]}}
    emit:
      - {route-mount: /, module: '{MODULE|text}', if: '{MODULE}', family: python}
      # The module may take its patterns from another one.
      - {symbol: '{MODULE|ref}', module: '{MODULE|text}', name: urlpatterns, if: '{MODULE}'}
      - {route-mount: /, target: '{MODULE|ref}', if: '{MODULE}', family: python}
      - {route-mount: /, target: '{NAME|ref}', if: '{NAME}', family: python}
      - {route-mount: /, target: '{NAME|ref}.urlpatterns', if: '{NAME}', family: python}
      - endpoint: /webhook/:uuid
        if: '{MODULE|keep:''\bdjstripe\.urls\b''}'
        method: POST
        webhook_provider: Stripe
        framework: django
        family: python

  - id: django/passed-on
    files: ['**/urls.py', '**/urls/*.py']
    roles: [source]
    gate: 'urlpatterns|import \*'
    syntax: {kind: module}
    emit: {symbol: __name__, to: '{match|ref}'}

  # The `urls` of a REST framework router or a Ninja API.
  - id: django/router-urls
    languages: [python]
    roles: [source]
    mentions: *imported
    gate: '\.urls\b'
    syntax:
      kind: attribute
      regex: '\.urls$'
      child: {field: object, as: ROUTER}
      not: {parent: {kind: attribute}}
    emit: {route-mount: /, target: '{ROUTER|ref}', family: python}

  - id: django/language-prefix
    languages: [python]
    roles: [source]
    gate: 'i18n_patterns\('
    syntax:
      kind: call
      all:
        - child: {field: function, regex: '\bi18n_patterns$'}
        - child: {kind: argument_list, as: PATTERNS, child: {optional: true, regex: '^prefix_default_language\s*=\s*False', as: OPTIONAL}}
    emit: {route-scope: "{OPTIONAL|then:'/:language?'|or:'/:language'}", over: '{PATTERNS|ref}', family: python}

  # An admin class's own URLs sit below a prefix that Django builds at run time.
  - id: django/class-urls
    languages: [python]
    along: true
    roles: [source]
    syntax:
      kind: function_definition
      child: {field: name, regex: '^(get_urls|urls)$'}
      inside: {kind: class_definition, as: OWNER}
    emit: {route-scope: '{OWNER|text}', over: '{OWNER|ref}', family: python}

  - id: django-ninja/add-router
    languages: [python]
    roles: [source]
    gate: '\.add_router\('
    syntax:
      kind: call
      all:
        - child: {field: function, regex: '\.add_router$', child: {field: object, as: PARENT}}
        - child:
            kind: argument_list
            all:
              - child: {any: [{nth: 0, not: {kind: keyword_argument}, as: PATH}, {regex: '^prefix\s*=', child: {field: value, as: PATH}}]}
              - child: {any: [{nth: 1, all: [*included]}, {regex: '^router\s*=', child: {field: value, all: [*included]}}]}
    emit:
      route-mount: "{PATH|text|or:'/'}"
      target: '{NAME|ref}'
      module: '{MODULE|text|replace:''\.\w+$'',''''}'
      on: '{PARENT|ref}'
      rewrite: python-path
      family: python

tests:
  - name: django-include-in-every-form
    files:
      config/urls.py: |
        from django.contrib import admin
        from django.urls import include, path, re_path
        from blog import urls as blog_urls
        reports = [path("daily/", views.daily)]
        reports += [path("weekly/", views.weekly)]
        urlpatterns = [
            path("admin/", admin.site.urls),
            path("shop/", include(("shop.urls", "shop"), namespace="shop")),
            path("blog/", include(blog_urls)),
            path("reports/", include(reports)),
            re_path(r"^wiki/(?P<slug>[\w-]+)/", include([
                # The history of one page.
                path("history/", views.history),
            ])),
            path("stripe/", include("djstripe.urls", namespace="djstripe")),
        ]
      shop/urls.py: |
        from django.urls import path
        extra = [path("files/<path:name>", views.file)]
        urlpatterns = [path(route="orders/<uuid:key>/", view=views.order)] + extra
      blog/urls.py: |
        from django.conf.urls import url
        urlpatterns = [
            url(r"^(?P<year>[0-9]{4})/(?:page-(?P<page>\d+)/)?$", views.year),
            url(r"^feed\.xml$", views.feed),
            url(r"^logo(?:/(?P<name>.+))?/?$", views.logo),
            url(r"^tag/(\w+)/?$", views.tag),
        ]
    expect:
      facts:
        route:
          [/admin, '/shop/orders/:key', '/shop/files/*', '/blog/:year', '/blog/:year/page-:page', /blog/feed.xml, '/blog/tag/:param',
           /blog/logo, '/blog/logo/*', /reports/daily, /reports/weekly, '/wiki/:slug/history', '/stripe/webhook/:uuid']
      no_facts: {route: [/shop, /daily, /weekly, /history, /feed.xml, '/files/*']}

  - name: django-patterns-from-other-modules
    files:
      config/urls.py: |
        from django.urls import include, path
        urlpatterns = [path("shop/", include("shop.urls")), path("blog/", include("blog.urls"))]
      shop/urls.py: "from .api.urls import urlpatterns\n"
      shop/api/urls.py: "from django.urls import path\nurlpatterns = [path('cart/', cart)]\n"
      blog/urls/__init__.py: "from .feeds import urlpatterns as feeds\nurlpatterns = [*feeds]\n"
      blog/urls/feeds.py: "from django.urls import path\nurlpatterns = [path('rss/', rss)]\n"
    expect:
      facts: {route: [/shop/cart, /blog/rss]}
      no_facts: {route: [/cart, /rss]}

  - name: django-language-prefix-and-admin-urls
    files:
      config/urls.py: |
        from django.conf.urls.i18n import i18n_patterns
        from django.urls import path
        urlpatterns = [path("robots.txt", views.robots)]
        urlpatterns += i18n_patterns(path(_("about/"), views.about))
      shop/admin.py: |
        from django.urls import path
        class OrderAdmin(admin.ModelAdmin):
            def get_urls(self):
                return [path("export/", self.export)] + super().get_urls()
      shop/files.py: "target = path('exports', 'orders.csv')\n"
    expect:
      facts: {route: [/robots.txt, '/:language/about']}
      matches: ['route:/export[partial=true]']
      no_facts: {route: [/about, /exports]}

  - name: django-ninja
    files:
      config/urls.py: |
        from django.urls import path
        from ninja import NinjaAPI
        from news.api import router as news_router
        api = NinjaAPI()
        api.add_router("/news/", news_router)
        api.add_router("/events/", "events.api.router")
        urlpatterns = [path("api/", api.urls)]
      news/api.py: "from ninja import Router\nrouter = Router()\n@router.get('{int:id}')\ndef one(request, id): ...\n"
      events/api.py: "from ninja import Router\nrouter = Router()\n@router.post('/')\ndef create(request): ...\n"
    expect:
      matches: ['route:/api/news/:id[framework=django]', 'route:/api/events[method=POST]']
      no_facts: {route: [/api, /events]}
