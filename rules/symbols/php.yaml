# yaml-language-server: $schema=../../docs/pack.schema.json
# What PHP names stand for: `use` statements through PSR-4, classes, their members, constants and variables.
defaults: {languages: [php], along: true}

rewrites:
  php-module: [['\\+', '/'], ['^/|/$', '']]

# Under PSR-4 a class is a file, and its namespace is that file's folder.
modules:
  - id: modules/php
    languages: [php]
    rewrite: php-module
    roots: [src]
    endings: ['.php']
    whole: autoloaded
    shared: directory
    defines: '\b(class|interface|enum|const( \w+)?) NAME\b'

extractors:
  - id: php-symbols/psr-4
    files: ['**/composer.json']
    languages: []
    along: false
    lenient: true
    select: ["$.autoload['psr-4'].<namespace>", "$.autoload['psr-4'].<namespace>[*]"]
    emit: {module-alias: "{namespace|rewrite:'php-module'}", to: '{value|path}'}

  - id: php-symbols/use
    import: {name: $NAME, on: '$GROUP?', module: $PATH, alias: '$ALIAS?'}
    emit: {symbol: '{ALIAS or NAME}', module: '{GROUP|suffix:''\''|suffix:PATH or PATH}'}

  # `A\B` says itself where it lies, unless `A` is imported.
  - id: php-symbols/qualified-name
    member:
      modifier: \
      not: {parent: {import: {}}}
      inside: {optional: true, module: {together: true, any: [{alias: $IMPORTED}, {name: $IMPORTED}]}}
    if: not match|match:'^\w+'|is:IMPORTED
    emit: {symbol: '{match}', module: '{match}'}

  - id: php-symbols/definition
    class: {name: '$NAME?', superclass: '$PARENT?'}
    emit:
      - {symbol: '{NAME}', to: '{match|ref}'}
      - {symbol: autoloaded, to: '{match|ref}', if: '{NAME == file.stem}'}
      - {symbol: "{'self static this'|split:' '}", to: '{match|ref}', over: '{match|ref}'}
      - {symbol: '{match|ref}.extends', to: '{PARENT|ref}', if: '{PARENT}'}

  - id: php-symbols/method
    class: {function: {name: $NAME, as: $METHOD}}
    emit: {symbol: '{match|ref}.{NAME}', to: '{METHOD|ref}'}

  - id: php-symbols/constant
    replaces: [php-symbols/path-constant]
    field: {modifier: const, name: $NAME, value: $VALUE, class: {as: $CLASS}}
    emit: {symbol: '{CLASS|ref}.{NAME}', to: '{VALUE|ref}', text: '{VALUE|text}'}

  # After `.=` and the like, a variable's text is not known.
  - id: php-symbols/variable
    replaces: [phinx/variables]
    variable:
      target: {name: $NAME, not: {on: {}}}
      value: $VALUE
      all: [{optional: true, modifier: ['=', const], value: {kind: [text, list], as: $TEXT}}]
    emit: {symbol: '{NAME}', to: '{VALUE|ref}', text: '{TEXT|text}', over: '{enclosing|ref}'}

  # A parameter hides an outer name.
  - id: php-symbols/parameter
    parameter: {name: $NAME}
    emit: {symbol: '{NAME}', over: '{enclosing|ref}'}

  - id: php-symbols/foreach
    loop: {target: [{name: $NAME}, {value: {key: {name: $KEY}}}], value: $LIST}
    emit:
      - {symbol: '{NAME}', text: '{LIST|text}', over: '{match|ref}'}
      - {symbol: '{KEY}', to: '{LIST|ref}.array_keys', over: '{match|ref}'}

  - id: php-symbols/keys
    gate: foreach
    object: {parent: [{variable: {}}, {field: {}}, {loop: {}}], each: {key: $KEYS, together: true}}
    emit: {symbol: '{match|ref}.array_keys', text: '{KEYS|text}'}

tests:
  - name: php-constants-and-variables-in-paths
    files:
      composer.json: '{"require": {"laravel/framework": "^11.0"}, "autoload": {"psr-4": {"App\\": "app/"}}}'
      app/Support/Paths.php: |
        <?php
        namespace App\Support;
        class Paths { const SHOP = '/shop'; }
      routes/web.php: |
        <?php
        use App\Support\{Paths as P};
        $version = 'v2';
        Route::get(P::SHOP . '/cart', fn () => []);
        Route::get(\App\Support\Paths::SHOP . '/wishes', fn () => []);
        Route::get("/{$version}/status", fn () => []);
        foreach (['terms', 'privacy'] as $page) { Route::view("/$page", $page); }
        $feeds = ['rss' => Rss::class, 'atom' => Atom::class];
        foreach ($feeds as $feed => $class) { Route::get($feed, $class); }
        function extra($version) { Route::get("/$version/extra", fn () => []); }
    expect:
      facts: {route: [/shop/cart, /shop/wishes, /v2/status, /terms, /privacy, /rss, /atom]}
      no_facts: {route: [/cart, /status, /v2/extra]}
