# yaml-language-server: $schema=../../../docs/pack.schema.json
# FastRoute, which applications without a framework use. Its collector is the first parameter of a function.
defaults:
  languages: [php]
  roles: [source]
  mentions: 'FastRoute\\'

extractors:
  - id: fast-route/routes
    call:
      on: {kind: name, name: $RECEIVER}
      inside: &collecting
        kind: function
        params: {0: {name: $COLLECTOR}}
        any:
          - params: {0: {type: {name: [RouteCollector, ConfigureRoutes]}}}
          - parent: {name: [simpleDispatcher, cachedDispatcher, addGroup]}
      any:
        - name: addRoute
          args:
            0: $METHODS
            1: $PATH
            2: &action
              - {kind: function, as: $CLOSURE}
              - {kind: list, keys: {0: [{name: class, on: $CLASS}, {}], 1: $METHOD}}
              - {}
        - {name: {is: [get, post, put, patch, delete, options, head], as: $VERB}, args: {0: $PATH, 1: *action}}
    if: RECEIVER == COLLECTOR
    emit:
      endpoint: "{PATH|text or '/'}"
      method: "{(METHODS|text or VERB)|upper|replace:'^[*]$','ANY'}"
      handler: '{CLOSURE|ref}'
      controller: '{CLASS|ref}'
      handler_name: '{METHOD|text}'
      rewrite: laravel-path
      framework: fast-route
      family: fast-route

  - id: fast-route/groups
    call: {name: addGroup, args: {0: $PREFIX, 1: $BODY}, inside: *collecting}
    emit: {route-scope: "{PREFIX|text or '/'}", over: '{BODY|ref}', rewrite: laravel-path, family: fast-route}

tests:
  - name: fast-route-groups-and-optional-parts
    files:
      index.php: |
        <?php
        $dispatcher = FastRoute\simpleDispatcher(function (FastRoute\RouteCollector $r) use ($cache) {
            $r->addRoute(['GET', 'POST'], '/notes/{id:\d+}[/{title}]', [NoteController::class, 'show']);
            $r->addGroup('/admin', function ($group) { $group->delete('/tags', 'dropTags'); });
            $cache->get('/cached', null);
        });
    expect:
      matches: ['route:/notes/:id[method=POST][handler=show]', 'route:/notes/:id/:title', 'route:/admin/tags[method=DELETE]']
      no_facts: {route: [/cached, /tags]}
