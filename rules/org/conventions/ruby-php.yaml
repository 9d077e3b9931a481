# yaml-language-server: $schema=../../../docs/pack.schema.json
# The options of RuboCop, Standard, PHP-CS-Fixer, Pint, PHP_CodeSniffer, PHPStan and Psalm.
extractors:
  - id: conventions/rubocop-cops
    files: &rubocop ['**/.rubocop.yml']
    roles: &roles [source]
    lenient: true
    select: $.*
    where: {key: '(?:Layout|Metrics)/LineLength|Metrics/MethodLength|Style/(?:StringLiterals|FrozenStringLiteralComment|Documentation)'}
    let: {choice: "{@.Enabled|is:'false' or @.EnforcedStyle or @.Max or @.Enabled}"}
    emit: {style-option: "rubocop.{key|replace:'Metrics/Line','Layout/Line'}", set: '{choice}', shown: '{key}: {choice}', if: '{choice}'}

  - id: conventions/rubocop-guide
    files: *rubocop
    roles: *roles
    lenient: true
    select: $.inherit_gem.(rubocop-rails-omakase|rubocop-shopify|rubocop-github|rubocop-airbnb|standard)
    emit: {style-option: rubocop.guide, set: "{key|replace:'rubocop-',''}", shown: 'inherit_gem: {key}'}

  - id: conventions/php-cs-fixer
    files: ['**/{.php-cs-fixer,.php-cs-fixer.dist}.php', '**/.php_cs{,.dist}', '**/pint.json']
    roles: *roles
    language: php
    within: text
    regex:
      - '["\x27](?<key>declare_strict_types|ordered_imports|single_quote)["\x27]\s*(?:=>|:)\s*(?<value>true|false|[\[{])'
      - '["\x27]@(?<guide>PSR12|PSR2|PER|Symfony|PhpCsFixer)(?:-CS[\w.]*)?["\x27]\s*(?:=>|:)\s*true|"preset"\s*:\s*"(?<preset>laravel|psr12|per|symfony)"'
    emit:
      - {style-option: 'php.{key}', set: "{value == 'false' and value or 'on'}", shown: "{key}{value|keep:'[a-z]'|prefix:': '|or:''}"}
      - {style-option: php.guide, set: '{guide|or:preset|lower}', shown: '{match}', if: '{guide or preset}'}

  - id: conventions/php-codesniffer
    files: ['**/{phpcs,.phpcs}.xml{,.dist}']
    roles: *roles
    format: xml
    select: $.ruleset.rule
    where: {'@.@ref': 'PSR12|PSR2|Symfony|WordPress|Drupal|Doctrine'}
    emit: {style-option: php.guide, set: '{@.@ref|lower}', shown: '<rule ref="{@.@ref}">'}

  - id: conventions/php-analysers
    files: ['**/phpstan{,.dist}.neon{,.dist}', '**/psalm.xml{,.dist}']
    roles: *roles
    within: raw
    regex: '^[ \t]*(?<shown>level:[ \t]*(?<level>\d+|max))|(?<attribute>errorLevel="(?<psalm>\d)")'
    emit:
      - {style-option: phpstan.level, set: '{level}', shown: '{shown}', if: '{level}'}
      - {style-option: psalm.level, set: '{psalm}', shown: '{attribute}', if: '{psalm}'}

links:
  # The frameworks' rule sets build on the PSR ones.
  - id: conventions/implied-php-guide
    from: style-setting
    where: {value: php\.guide, set: 'psr1?2'}
    join: [{as: fuller, kind: style-setting, in: file, on: {value: php.guide}, where: {'fuller.set|not:set': 'symfony|phpcsfixer|per|psr12'}}]
    drop: true

rules:
  - {id: conventions/frozen-string-literals, field: &field org.conventions, value: frozen-string-literals,
     say: 'Start Ruby files with "# frozen_string_literal: true"', signals: ['setting:rubocop.Style/FrozenStringLiteralComment[set={on,always*}]']}
  - {id: conventions/php-sorted-imports, field: *field, value: php-sorted-imports, say: Keep the import order sorted in PHP,
     signals: [enabled:php.ordered_imports]}
  - {id: conventions/php-strict-types, field: *field, value: php-strict-types, say: Start PHP files with declare(strict_types=1),
     signals: [enabled:php.declare_strict_types]}
  - {id: conventions/php-style-guide, field: *field, value: '{set}-style', signals: [setting:php.guide],
     say: "Follow the {set|pascal|replace:'^Psr','PSR-'|replace:'^Per$','PER'} coding style in PHP"}
  - {id: conventions/phpstan-level, field: *field, value: 'phpstan-level-{set}', say: 'Pass PHPStan at level {set}', signals: [setting:phpstan.level]}
  - {id: conventions/psalm-level, field: *field, value: 'psalm-level-{set}', say: 'Pass Psalm at level {set}', signals: [setting:psalm.level]}
  - {id: conventions/ruby-documentation, field: *field, value: documented-classes, say: Give each Ruby class and module a comment,
     signals: [enabled:rubocop.Style/Documentation]}
  - {id: conventions/ruby-method-length, field: *field, value: 'method-length-{set}', say: 'Keep Ruby methods within {set} lines',
     signals: ['setting:rubocop.Metrics/MethodLength[set!={on,off}]']}
  - {id: conventions/ruby-style-guide, field: *field, value: '{set}-ruby-style', signals: [setting:rubocop.guide],
     say: "Follow the {set|split:'-'|pascal|join:' '} Ruby style"}
  - {id: conventions/standard-ruby, field: *field, value: standard-ruby-style, say: Follow the Standard Ruby style,
     signals: [config:.standard.yml]}

tests:
  - name: rubocop-settings
    why: A disabled cop keeps its options but enforces nothing.
    files:
      .rubocop.yml: |
        inherit_gem: {rubocop-rails-omakase: rubocop.yml}
        Style/StringLiterals: {EnforcedStyle: double_quotes}
        Style/FrozenStringLiteralComment: {EnforcedStyle: never}
        Metrics/MethodLength: {Max: 20}
        Layout/LineLength: {Enabled: false, Max: 120}
    expect:
      asserted: [rails-omakase-ruby-style, double-quotes, method-length-20]
      not_asserted: [line-width-120, frozen-string-literals, standard-ruby-style]
  - name: php-settings
    files:
      .php-cs-fixer.dist.php: |
        <?php
        return (new PhpCsFixer\Config())->setRules([
            '@Symfony' => true,
            '@PSR2' => true,
            // '@PER' => true,
            'declare_strict_types' => true,
            'ordered_imports' => false,
        ]);
      phpcs.xml: '<ruleset><rule ref="PSR12"/><!-- <rule ref="Drupal"/> --></ruleset>'
      phpstan.neon.dist: "parameters:\n    # level: 9\n    level: 6\n"
    expect:
      asserted: [symfony-style, psr12-style, php-strict-types, phpstan-level-6]
      not_asserted: [psr2-style, per-style, drupal-style, php-sorted-imports, phpstan-level-9]
