# yaml-language-server: $schema=../../docs/pack.schema.json
# Composer and PHP imports.
kinds:
  package:
    attrs:
      project: its name without the vendor
  composer-project: {about: A package of this repository.}
  composer-dependency: {about: A requirement in composer.json., private: true, attrs: {scope: runtime or dev, version: its version}}
  composer-suggestion: {about: A package that users may add., private: true}
  composer-namespace: {about: A package with a namespace that it autoloads., private: true, attrs: {namespace: that namespace}}

rewrites:
  # The namespace that a package name suggests, for projects with no lockfile. Letter case does not matter.
  composer-namespace:
    - ['^symfony/((?:framework|twig|security|monolog|maker|debug|web-profiler|mercure)-bundle)$', 'symfony/bundle/${1}']
    - ['^symfony/(.+)-bridge$', 'symfony/bridge/${1}']
    - ['^symfony/(security|ux)-([^/]+)$', 'symfony/${1}/${2}']
    - ['^symfony/(bundle/|bridge/|ux/)?', 'symfony/component/${1}']
    - ['^symfony/component/(bundle|bridge|ux)/', 'symfony/${1}/']
    - ['^([^/]+)/(?:[^/]+-php|[^/]+-php-sdk|[^/]+-sdk-php|php-sdk|sdk|php-client|client)$', '${1}']
    - ['^(spatie|barryvdh|laminas)/(?:laravel|laminas)-', '${1}/']
    - ['-php\b|[-_.]', '']
    - ['/', '\']

ecosystems:
  composer:
    separators: \
    loose_names: true
    ignore_case: true
    imports:
      - "{value|rewrite:'composer-namespace'}"
      # `monolog/monolog` is `Monolog`.
      - "{value|match:'^[^/]+'|is:project|replace:'[-_.]',''}"
    names:
      doctrine/doctrine-bundle: [Doctrine\Bundle\DoctrineBundle]
      doctrine/doctrine-migrations-bundle: [Doctrine\Bundle\MigrationsBundle, Doctrine\Migrations]
      doctrine/mongodb-odm: [Doctrine\ODM\MongoDB]
      elasticsearch/elasticsearch: [Elastic\Elasticsearch, Elasticsearch]
      fakerphp/faker: [Faker]
      firebase/php-jwt: [Firebase\JWT]
      guzzlehttp/guzzle: [GuzzleHttp]
      inertiajs/inertia-laravel: [Inertia]
      laravel/framework: [Illuminate]
      laravel/lumen-framework: [Laravel\Lumen]
      mercadopago/dx-php: [MercadoPago]
      nesbot/carbon: [Carbon]
      pestphp/pest: [Pest]
      php-amqplib/php-amqplib: [PhpAmqpLib]
      sentry/sentry-laravel: [Sentry]
      sentry/sentry-symfony: [Sentry]
      symfony/symfony: [Symfony]
      vlucas/phpdotenv: [Dotenv]
      yiisoft/yii2: [yii]

extractors:
  - id: composer/project
    files: &manifests ['**/composer.json']
    select: $
    emit:
      - {unit: '{file.dir}', name: '{$.name}'}
      - {composer-project: '{$.name|lower}'}
      - {manager-sign: composer, ecosystem: composer, rank: default}

  # A name with no vendor (`php`, `ext-json`) is part of the platform.
  - id: composer/dependencies
    files: *manifests
    select: $.<section>.*
    where: {section: require|require-dev, key: '.+/.+'}
    emit:
      composer-dependency: '{key|lower}'
      scope: "{section == 'require' and 'runtime' or 'dev'}"
      version: "{value|keep:'^[~^>=v ]*[0-9]'}"

  - id: composer/suggestions
    files: *manifests
    select: $.suggest.*
    emit: {composer-suggestion: '{key|lower}'}

  - id: composer/php
    files: *manifests
    select: $.require.(php|php-64bit)
    emit: {runtime: php, version: "{value|keep:'^[~^>= ]*[0-9]'}"}

  - id: composer/path-repositories
    files: *manifests
    select: $.repositories.*.url
    where: {'@.^.type': path}
    emit: {member: '{value|path}', ecosystem: composer}

  - id: composer/lock
    files: &locks ['**/composer.lock']
    format: json
    select: $.(packages|packages-dev)[*].name
    emit: {locked-package: '{value|lower}', ecosystem: composer, version_kind: locked, version: "{@.^.version|match:'^v?([0-9].*)'}"}

  - id: composer/locked-namespaces
    files: *locks
    format: json
    select: $.(packages|packages-dev)[*].autoload.(psr-4|psr-0).*
    emit: {composer-namespace: '{@.^.^.^.name|lower}', namespace: "{key|match:'^(.*[A-Za-z0-9])'}"}

  - id: composer/locked-manager
    files: *locks
    emit: {manager-sign: composer, ecosystem: composer, rank: lockfile}

  # An indented `use` with no namespace is a trait. Plain scripts and config files name classes in full instead.
  - id: php/imports
    languages: [php]
    regex: |-
      (?x)
      \bnamespace\s+[\w\\]+
      |\buse\s+(?:function\s+|const\s+)?\\?
      (?:(?<group>[\w\\]+\\)\{(?<members>[^}]*)\}|(?<list>\w+\\[\w\\]+(?:\s+as\s+\w+)?(?:\s*,[\w\\\s,]+)?))
      |^use\s+\\?(?<global>\w+)\s*;
      |(?:\B\\|\bnew\s+\\?)(?<full>\w+(?:\\\w+)+)
      |\b(?<class>[A-Z]\w*(?:\\\w+)+)::
    emit:
      - {import: '{members|match:"(?:^|,)\s*(?:function |const )?([^ \t\n,]+)"|prefix:group}', ecosystem: composer}
      - {import: '{list|match:"(?:^|,)[^A-Za-z_]*([^ \t\n,]+)" or global or full or class}', ecosystem: composer}

links:
  - id: composer/publish
    from: composer-dependency
    join:
      - {as: lock, kind: locked-package, in: directory, take: optional, on: {value: '{value}', ecosystem: composer}, if: lock.version}
      - {as: suggested, kind: composer-suggestion, in: file, take: optional, on: {value: '{value}'}, where: {scope: dev}}
      - {as: own, kind: composer-project, in: repo, take: optional, on: {value: '{value}'}}
      - {as: autoload, kind: composer-namespace, in: directory, take: list, on: {value: '{value}'}}
    emit:
      - package: '{value}'
        ecosystem: composer
        scope: '{scope}'
        version: '{lock.version or version}'
        version_kind: '{lock.version_kind}'
        version_file: '{lock.file}'
        version_line: '{lock.line}'
        optional: "{suggested.value and 'true'}"
        project: "{value|match:'/(.+)'}"
        imports: "{autoload.namespace|join:' '}"
        local: "{own.value and 'true'}"
      - {depends: '{own.file.dir}'}

tests:
  - name: composer-manifest-and-lock
    files:
      composer.json: |
        {"require": {"php": "^8.2", "ext-json": "*", "acme/odd-name": "^1.0", "acme/billing": "@dev"},
         "require-dev": {"phpunit/phpunit": "^11.0", "predis/predis": "^2.0"}, "suggest": {"predis/predis": "To cache in Redis"},
         "repositories": [{"type": "path", "url": "examples/*"}, {"type": "vcs", "url": "https://git.acme.example/x"}]}
      composer.lock: |
        {"packages": [{"name": "acme/odd-name", "version": "v1.4.2", "autoload": {"psr-4": {"Other\\Place\\": "src/"}}},
                      {"name": "psr/log", "version": "3.0.0"}]}
      examples/billing/composer.json: '{"name": "acme/billing"}'
      src/App.php: "<?php\nuse Other\\Place\\Thing;\n"
    expect:
      units: ['.', examples/billing]
      matches:
        - package:predis/predis[optional=true]
        - package:acme/odd-name[version_kind=locked][version_file=composer.lock] == 1.4.2 and use:acme/odd-name
        - package:phpunit/phpunit[scope=dev] == 11
        - runtime:php == 8.2 and manager:composer[by=lockfile] and depends:examples/billing
      no_facts: {package: [php, ext-json, psr/log]}

  - name: php-imports
    files:
      composer.json: |
        {"require": {"symfony/http-client": "7", "symfony/mailer": "7", "symfony/framework-bundle": "7", "stripe/stripe-php": "16", "monolog/monolog": "3"}}
      src/Shop.php: |
        <?php
        namespace App\Shop;
        use Symfony\Component\HttpClient\{HttpClient, Exception\TransportException as Failure};
        use Monolog\Logger, Acme\Clock;
        // use Symfony\Component\Mailer\Mailer;
        class Shop {
            use HasFactory;
            function pay() { \Stripe\Stripe::setApiKey($key); return 'Symfony\Component\Mailer\Mailer::class'; }
        }
      config/bundles.php: "<?php\nreturn [Symfony\\Bundle\\FrameworkBundle\\FrameworkBundle::class => ['all' => true]];\n"
    expect:
      facts:
        import: [Symfony\Component\HttpClient\Exception\TransportException, Acme\Clock, Stripe\Stripe]
        use: [symfony/http-client, symfony/framework-bundle, stripe/stripe-php, monolog/monolog]
      no_facts: {use: [symfony/mailer], import: [HasFactory, App\Shop]}
