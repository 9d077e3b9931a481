# yaml-language-server: $schema=../../../docs/pack.schema.json
# Django's URL configuration, with Django Ninja's routers and dj-stripe's webhook.
defaults:
  languages: [python]
  roles: [source]
  mentions: 'django\.(conf\.)?urls|urlpatterns|from django(\.conf)? import .*urls'
  emit:
    endpoint: {framework: django, family: python}
    route-scope: {family: python}
    route-mount: {family: python}

kinds:
  django-urls: {about: A file with URL patterns., private: true}
  django-computed-include: {about: The name of an included module that code puts together., private: true}
  django-root: {about: A reference to a module that the settings name as a URL configuration., private: true}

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
    replaces: [django/prefix]
    gate: '(path|url)\('
    call:
      name: {is: [path, re_path, url], as: $FUNCTION}
      any: [{on: urls}, {not: {on: {}}}]
      args:
        0|route|regex: [{call: {name: [_, gettext, gettext_lazy, ugettext_lazy, pgettext_lazy], args: {-1: $PATH}}}, $PATH]
        1|view:
          - {as: $INCLUDED, is: {optional: true, is: site.urls, as: $ADMIN}, any: [{name: [include, urls]}, {kind: list}]}
          - {call: {name: as_view, args: {0..|actions: {optional: true, each: {together: true, key: $VERBS}}}}, as: $VIEW}
          # A view may be wrapped, as in `csrf_exempt(views.hook)`.
          - {call: {args: {0: [{call: {not: {name: as_view}, args: {0: &view {kind: [name, call], as: $VIEW}}}}, *view]}}}
          - {not: {name: as_asgi}, as: $VIEW}
    let:
      syntax: "{FUNCTION == 'path' and 'python-path' or 'django-regex'}"
      # `(?:posts|articles)` is one path for each word.
      word: >-
        {PATH|text|match:'^[^|]*\(\?:([\w-]+(?:\|[\w-]+)+)\)(?:[/$][^|]*)?$'|split:'\|'}
      chosen: >-
        {PATH|text|match:'^([^|]*)\(\?:[\w-]+\|'}{word}{PATH|text|replace:'^.*\|[\w-]+\)',''}
      path: "{chosen or PATH|text or '/'}"
    emit:
      - endpoint: '{path}'
        if: '{VIEW or ADMIN}'
        method: "{VERBS|text|upper or 'ANY'}"
        handler: '{VIEW|ref}'
        view: '{VERBS|first and VIEW|ref}'
        rewrite: '{syntax}'
      - {route-scope: '{path}', if: '{INCLUDED}', over: '{INCLUDED|ref}', rewrite: '{syntax}'}
      - {django-urls: '{file}'}
      - {python-view: '{VIEW|ref}', if: '{VERBS|first}'}

  - id: django/include
    replaces: [django/passed-on]
    gate: 'include\('
    call:
      name: include
      args: {0: [&included [{kind: string, as: $MODULE}, {kind: [name, call], as: $NAME}], {keys: {0: *included}}]}
    emit:
      - {route-mount: /, if: '{MODULE}', module: '{MODULE|text}'}
      # The module may take its patterns from another one.
      - {symbol: '{MODULE|ref}', module: '{MODULE|text}', name: urlpatterns}
      - {route-mount: /, if: '{MODULE or NAME}', target: '{(MODULE or NAME)|ref}'}
      - {route-mount: /, if: '{NAME}', target: '{NAME|ref}.urlpatterns'}
      - {endpoint: '/webhook/:uuid', if: "{MODULE|text == 'djstripe.urls'}", method: POST, webhook_provider: Stripe}

  - id: django/computed-include
    gate: 'include\('
    call:
      name: include
      args: {0: {as: $MODULE, any: [{kind: string}, {name: [format, import_module]}, {modifier: [+, '%'], args: {'*': {kind: string}}}]}}
    where: {MODULE|text: '.*⟦.*'}
    emit: {django-computed-include: '{MODULE|text}'}

  # The `urls` of a REST framework router or a Ninja API.
  - id: django/router-urls
    gate: '\.urls\b[^ ]|\.urls [^i]'
    member: {on: $ROUTER, name: urls, not: {parent: {member: {}}}}
    emit: {route-mount: /, target: '{ROUTER|ref}'}

  - id: django/language-prefix
    call: {name: i18n_patterns, args: {prefix_default_language: '$ALWAYS?'}}
    emit: {route-scope: "{ALWAYS == 'False' and '/:language?' or '/:language'}"}

  - id: django/class-urls
    along: true
    class: {function: {name: [get_urls, urls]}}
    emit: {route-scope: /, partial: 'true', why: a class builds its URLs below a prefix that is set at run time}

  - id: django-ninja/add-router
    mentions: '\.add_router\('
    call: {on: $PARENT, name: add_router, args: {0|prefix: $PATH, 1|router: *included}}
    emit:
      - {symbol: '{MODULE|ref}', module: "{MODULE|text|replace:'\\.\\w+$',''}", name: '{MODULE|name}'}
      - {route-mount: "{PATH|text or '/'}", target: '{(MODULE or NAME)|ref}', on: '{PARENT|ref}', rewrite: python-path}

  - id: django/root
    mentions: '(?m)^\s*\w+_URLCONF ='
    variable: {name: $SETTING, value: {kind: string, as: $MODULE}}
    where: {SETTING: '\w+_URLCONF'}
    emit: [{symbol: '{MODULE|ref}', module: '{MODULE|text}'}, {django-root: '{MODULE|ref}'}]

links:
  # Where the root is known, any other module is served only if something includes it.
  - id: django/expected-include
    from: django-urls
    best: {of: '{value}', by: ['{line}']}
    join: {as: root, kind: django-root, take: list}
    if: >-
      root.value|defined_in and not root.value|defined_in|is:file
      and not root.value|suffix:'.urlpatterns'|defined_in|is:file
    emit: {route-mount: /, files: '{file}', expected: 'true'}

  # Where it is not, an include that cannot be followed may lead to any other module.
  - id: django/possible-include
    from: django-urls
    best: {of: '{value}', by: ['{line}']}
    join:
      - {as: blind, kind: django-computed-include, if: not blind.value|expand}
      - {as: own, kind: django-computed-include, in: file, take: none}
      - {as: root, kind: django-root, if: root.value|defined_in, take: none}
    emit: {route-mount: /, files: '{file}', expected: 'true'}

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
            url(r"^(?:posts|notes)/new/$", views.new),
        ]
    expect:
      facts:
        route:
          [/admin, '/shop/orders/:key', '/shop/files/*', '/blog/:year', '/blog/:year/page-:page', /blog/feed.xml, '/blog/tag/:param',
           /blog/posts/new, /blog/notes/new, /blog/logo, '/blog/logo/*',
           /reports/daily, /reports/weekly, '/wiki/:slug/history', '/stripe/webhook/:uuid']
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

  - name: django-include-that-cannot-be-followed
    files:
      config/settings.py: "ROOT_URLCONF = 'config.urls'\n"
      config/urls.py: |
        from django.urls import include, path
        urlpatterns = [path("up/", up), path("blog/", include("blog.urls"))]
        urlpatterns += [path(f"{app}/", include(f"{app}.urls")) for app in plugins()]
      blog/urls.py: "from django.urls import path\nurlpatterns = [path('rss/', rss)]\n"
      shop/urls.py: "from django.urls import path\nurlpatterns = [path('cart/', cart)]\n"
    expect:
      matches: ['route:/up', 'route:/blog/rss', 'route:/cart[partial=true]']
      no_matches: ['route:/up[partial=true]', 'route:/blog/rss[partial=true]']

  - name: django-computed-include-without-settings
    files:
      urls.py: |
        from django.urls import include, path
        urlpatterns = [path("up/", up)] + [path(f"{app}/", include(app + ".urls")) for app in plugins()]
      shop/urls.py: "from django.urls import path\nurlpatterns = [path('cart/', cart)]\n"
    expect: {matches: ['route:/up[partial!=true]', 'route:/cart[partial=true]']}

  - name: django-views-in-wrappers
    files:
      urls.py: |
        from django.urls import path
        def hook(request): ...
        class Notes: ...
        urlpatterns = [
            path("hook/", csrf_exempt(require_POST(hook))),
            path("notes/", login_required(Notes.as_view())),
            path("note/", Notes.as_view({"get": "retrieve", "put": "update"})),
            path("socket/", Chat.as_asgi()),
        ]
    expect:
      matches: ['route:/hook[handler=hook]', 'route:/notes[handler=Notes]', 'route:/note[method=PUT][handler=Notes]']
      no_matches: ['route:/note[method=ANY]', 'route:/socket']
