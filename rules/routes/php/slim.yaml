# yaml-language-server: $schema=../../../docs/pack.schema.json
# Slim's routes and groups.
extractors:
  - id: slim/route
    languages: [php]
    roles: [source]
    when: &declared package:slim/slim
    mentions: &imported 'Slim\\(App|Factory|Routing|Interfaces|Slim)\b'
    gate: '->(get|post|put|patch|delete|options|any|map|redirect)\(\s*(["''][/\["'']|\[)'
    syntax:
      kind: member_call_expression
      inside:
        optional: true
        kind: [anonymous_function, arrow_function]
        child: {kind: formal_parameters, regex: '^\(\s*[\w\\]*\s*(?<parameter>\$\w+)?'}
        parent: {parent: {parent: {child: {field: name, regex: '^group$', as: GROUP}}}}
      all:
        - child: {field: object, as: ROUTER}
        - any:
            - all:
                - child: {field: name, regex: '^(?<verb>get|post|put|patch|delete|options|any|redirect)$'}
                - child: {kind: arguments, all: [{child: {nth: 0, child: {as: PATH}}}, {child: {nth: 1, as: ACTION}}]}
            - all:
                - child: {field: name, regex: '^map$'}
                - child: {kind: arguments, all: [{child: {nth: 0, as: METHODS}}, {child: {nth: 1, child: {as: PATH}}}, {child: {nth: 2, as: ACTION}}]}
    let:
      # Only the app and a group's own parameter are routers; any other `->get()` is a client or a container.
      in_group: "{GROUP|then:'$this'}"
      grouped: '{parameter|or:in_group|is:ROUTER}'
      named: '{ACTION|drop:''^(static\s+)?(function|fn)\b''}'
    where: {PATH: '(?s)["''][/\["''].*', "ROUTER|keep:'^\\$(this->)?(app|slim|group|router?)$'|or:grouped": '.+'}
    emit:
      endpoint: "{PATH|text|or:'/'}"
      method: "{METHODS|match:'[A-Z]+'|or:verb|replace:'redirect','get'|upper}"
      controller: '{named|match:''([\w\\]+):''|first}'
      handler_name: '{named|match:''[:\x22\x27](\w+)[\x22\x27]''|last|or:''__invoke''}'
      rewrite: laravel-path
      framework: slim
      family: slim

  - id: slim/group
    languages: [php]
    roles: [source]
    when: *declared
    mentions: *imported
    gate: '->group\('
    syntax:
      kind: member_call_expression
      all:
        - child: {field: name, regex: '^group$'}
        - child: {kind: arguments, as: BODY, child: {nth: 0, child: {as: PATH}}}
    emit: {route-scope: "{PATH|text|or:'/'}", over: '{BODY|ref}', rewrite: laravel-path, family: slim}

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
