# yaml-language-server: $schema=../../../docs/pack.schema.json
# Finds the method that answers a PHP route, from its `controller` (a reference, or a class's name in a string) and `handler_name`.
extractors:
  # The skeletons of Laravel and Symfony keep `App` beside the folder of routes, where no manifest says more.
  - id: php-controllers/skeleton
    files: ['**/routes/{web,api}.php', '**/config/routes.{yaml,yml}']
    roles: [source]
    emit: {module-alias: App, to: "{(file.stem == 'routes' and '../src' or '../app')|path}"}

links:
  - id: php-controllers/by-reference
    from: endpoint
    where: {family: 'laravel|slim|symfony', controller: '⟦.*'}
    after: [laravel/group-controller]
    if: controller|resolve|keep:'\.$'
    set: {handler: '{controller}.{handler_name}', handler_file: '{controller|defined_in}'}

  # A name that leaves a segment over is a method that the class lacks.
  - id: php-controllers/inherited
    from: endpoint
    where: {family: 'laravel|slim|symfony', handler_file: .+, handler|resolve: '.*\w'}
    if: controller|suffix:'.extends'|resolve|keep:'\.$'
    set: {controller: '{controller}.extends', handler: '{controller}.extends.{handler_name}'}
    repeat: true

  # A library's base class may supply `__invoke`, as for a Livewire component. Then the class answers.
  - id: php-controllers/whole-class
    from: endpoint
    where: {family: 'laravel|slim|symfony', handler_name: __invoke, handler_file: .+, handler|resolve: '.*\w'}
    let: {class: "{controller|match:'⟦.*⟧'}"}
    set: {handler: '{class}', handler_name: "{handler_file|match:'(\\w+)\\.php$'}"}

  - id: php-controllers/by-full-name
    from: endpoint
    where: {family: 'laravel|slim|symfony', controller: '[\w\\]+'}
    join:
      - {as: root, kind: module-alias, if: "controller|rewrite:'php-module'|relative:root.value|drop:'^\\.'", in: repo, take: all}
      - {as: class, kind: source, on: {file: "{root.to}/{controller|rewrite:'php-module'|relative:root.value}.php"}, in: related}
    set: {handler_file: '{class.file}'}

  # Laravel puts the namespaces of groups before a name, so the file counts only if no other ends the same way.
  - id: laravel/handler
    replaces: [laravel/controller]
    from: endpoint
    where: {family: laravel, controller: '\w[\w\\]*', handler_file: ''}
    join:
      - {as: group, kind: laravel-group, where: {group.namespace: '[\w\\]+'}, in: around, take: optional}
      - as: class
        kind: source
        on: {value: php, file.stem: '{controller|name}'}
        if: >-
          not (controller|keep:'\\' or group.namespace)
          or class.file.dir|match:'\w+$' == (controller|match:'(\w+)\\\w+$' or group.namespace|name)
        take: list
    set: {handler_file: '{class.file|only}'}

tests:
  - name: php-handlers
    files:
      composer.json: '{"require": {"laravel/framework": "^11.0"}, "autoload": {"psr-4": {"Shop\\": "lib/"}}}'
      lib/Web/Crud.php: "<?php\nnamespace Shop\\Web;\nabstract class Crud {\n  function index() {}\n}\n"
      lib/Web/Pens.php: "<?php\nnamespace Shop\\Web;\nclass Pens extends Crud {\n\n  function show() {}\n}\n"
      lib/Web/Board.php: "<?php\nnamespace Shop\\Web;\nclass Board extends \\Livewire\\Component {}\n"
      lib/Staff/Pens.php: "<?php\nnamespace Shop\\Staff;\nclass Pens { function show() {} }\n"
      routes/web.php: |
        <?php
        use Shop\Web as Site;
        Route::apiResource('pens', Site\Pens::class);
        Route::get('board', Shop\Web\Board::class);
        Route::get('full', 'Shop\Web\Pens@show');
        Route::namespace('Staff')->group(fn () => Route::get('staff', ['uses' => 'Pens@show']));
        Route::get('either', 'Pens@show');
        Route::get('foreign', [\Vendor\Web\Pens::class, 'show']);
        Route::get('up', fn () => 'ok');
    expect:
      matches:
        - route:/pens/:pen[handler=show][handler_file=lib/Web/Pens.php][handler_line=5]
        - route:/pens[handler=index][handler_file=lib/Web/Crud.php][handler_line=4]
        - route:/board[handler=Board][handler_line=3]
        - route:/full[handler_file=lib/Web/Pens.php]
        - route:/staff[handler_file=lib/Staff/Pens.php]
        - route:/up[handler_file=routes/web.php][handler_line=9]
      no_matches: ['route:/either[handler_file~"."]', 'route:/foreign[handler_file~"."]', 'route:/up[handler~"."]']
