# yaml-language-server: $schema=../../docs/pack.schema.json
# What PHP names stand for: `use` statements through PSR-4, classes, their members, constants and variables.
rewrites:
  php-module:
    - ['\\+', '/']
    - ['^/', '']

modules:
  - id: modules/php
    languages: [php]
    rewrite: php-module
    roots: [src]
    endings: ['.php']
    defines: '\bconst (\w+ )?NAME\b'

extractors:
  - id: php-symbols/psr-4
    files: ['**/composer.json']
    lenient: true
    select: ["$.autoload['psr-4'].<namespace>", "$.autoload['psr-4'].<namespace>[*]"]
    emit: {module-alias: "{namespace|rewrite:'php-module'}", to: "{value|path|replace:'/?$','/'}"}

  - id: php-symbols/use
    languages: [php]
    along: true
    syntax:
      kind: namespace_use_clause
      regex: '^(?<path>(?:[\w\\]*\\)?(?<name>\w+))(?:\s+as\s+(?<alias>\w+))?$'
      parent: {optional: true, kind: namespace_use_group, after: {kind: namespace_name, as: GROUP}}
    emit: {symbol: '{alias|or:name}', module: '{GROUP|suffix:''\''|suffix:path|or:path}', name: '{name}'}

  - id: php-symbols/qualified-name
    languages: [php]
    along: true
    syntax:
      kind: qualified_name
      regex: '\\(?<name>\w+)$'
      parent: {kind: class_constant_access_expression}
    emit: {symbol: '{match|ref}', module: '{match}', name: '{name}'}

  - id: php-symbols/definition
    languages: [php]
    along: true
    syntax:
      kind: [class_declaration, interface_declaration, enum_declaration, function_definition]
      child: {field: name, as: NAME}
    emit:
      - {symbol: '{NAME}', to: '{match|ref}'}
      - {symbol: "{'self static this'|split:' '}", to: '{match|ref}', over: '{match|ref}', unless: "{match|keep:'^function'}"}

  - id: php-symbols/method
    languages: [php]
    along: true
    syntax:
      kind: method_declaration
      child: {field: name, as: NAME}
      inside: {kind: class_declaration, as: CLASS}
    emit: {symbol: '{NAME}', of: '{CLASS|ref}', to: '{match|ref}'}

  - id: php-symbols/constant
    languages: [php]
    along: true
    syntax: &constant
      kind: const_element
      all: [{child: {nth: 0, as: NAME}}, {child: {nth: 1, as: VALUE}}]
      inside: {optional: true, kind: [class_declaration, interface_declaration, enum_declaration], as: CLASS}
    emit: &text {symbol: '{NAME}', of: '{CLASS|ref}', text: '{VALUE|text}'}

  # A class of path constants declares no route, so nothing else would parse it.
  - id: php-symbols/path-constant
    languages: [php]
    roles: [source]
    mentions: 'const (string )?\w+\s*=\s*["'']/[\w{}/-]*["'']'
    gate: const
    syntax: *constant
    emit: *text

  - id: php-symbols/variable
    languages: [php]
    along: true
    syntax:
      kind: assignment_expression
      all:
        - child: {field: left, regex: '^\$(?<name>\w+)$'}
        - child: {field: right, kind: [string, encapsed_string, binary_expression], as: VALUE}
    emit: {symbol: '{name}', text: '{VALUE|text}', over: '{enclosing|ref}'}

  - id: php-symbols/foreach
    languages: [php]
    along: true
    syntax:
      kind: foreach_statement
      all:
        - child: {nth: 0, kind: array_creation_expression, as: LIST}
        - child: {nth: 1, regex: '^\$(?<name>\w+)$'}
    emit: {symbol: '{name}', text: '{LIST|text}', over: '{match|ref}'}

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
    expect:
      facts: {route: [/shop/cart, /shop/wishes, /v2/status, /terms, /privacy]}
      no_facts: {route: [/cart, /status]}
