# yaml-language-server: $schema=../../../docs/pack.schema.json
# Slim's routes and groups.
defaults:
  languages: [php]
  roles: [source]
  when: package:slim/slim
  mentions: 'Slim\\(App|Factory|Routing|Interfaces|Slim)\b'

extractors:
  - id: slim/route
    gate: '->(get|post|put|patch|delete|options|any|map|redirect)\(\s*(["''][/\["'']|\[)'
    call:
      on: {kind: name, name: $ROUTER}
      any:
        - name: {is: [get, post, put, patch, delete, options, any], as: $VERB}
          args:
            0: $PATH
            1: &action
              - {kind: function, as: $CLOSURE}
              - {kind: string, as: $NAMED}
              - &class {name: class, on: $CLASS}
              - {kind: list, keys: {0: *class, 1: $METHOD}}
              - {operation: {args: {0: *class, 1: $NAMED}}}
              - {}
        - {name: map, args: {0: $METHODS, 1: $PATH, 2: *action}}
        - {name: redirect, args: {0: $PATH, 1: {}}}
      inside: {optional: true, kind: function, params: {0: {optional: true, name: $GROUPED}}, parent: {name: group, as: $GROUP}}
    # Only the app and a group's own parameter are routers; any other `->get()` is a client or a container.
    if: ROUTER|keep:'^(app|slim|group|router?)$' or GROUP and ROUTER == (GROUPED or 'this')
    where: {PATH|text: '(?s)|[/\[].*'}
    emit:
      endpoint: "{PATH|text or '/'}"
      method: "{(METHODS|text or VERB or 'get')|upper}"
      handler: '{CLOSURE|ref}'
      controller: "{CLASS|ref or NAMED|text|match:'^[^:]+'}"
      handler_name: "{METHOD|text or NAMED|text|match:':(\\w+)$' or (CLASS or NAMED) and '__invoke'}"
      rewrite: laravel-path
      framework: slim
      family: slim

  - id: slim/group
    gate: '\bgroup\b'
    call: {name: group, args: {0: $PATH, -1: $BODY}}
    emit: {route-scope: "{PATH|text or '/'}", over: '{BODY|ref}', rewrite: laravel-path, family: slim}

tests:
  - name: slim-groups-and-optional-segments
    files:
      app/routes.php: |
        <?php
        use Slim\App;
        return function (App $app) {
            $app->get('/news[/{year:[0-9]{4}}]', NewsAction::class);
            $app->group('/users', function (RouteCollectorProxy $users) {
                $users->get('', ListUsersAction::class);
                $users->map(['PUT', 'PATCH'], '/{id}', function ($request, $response) use ($client) {
                    return $client->post('/audit', ['json' => []]);
                });
            });
        };
    expect:
      facts: {route: [/news, '/news/:year', /users]}
      matches: ['route:/users/:id[method=PATCH]']
      no_facts: {route: [/audit, /users/audit]}
