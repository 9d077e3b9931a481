# yaml-language-server: $schema=../../../docs/pack.schema.json
# Symfony's routes: attributes, annotations, and YAML, XML or PHP routing files with their import prefixes.
kinds:
  endpoint:
    attrs:
      declaration: what its defaults are declared on, an attribute or a route's name
  symfony-default:
    about: A parameter that has a default.
    private: true
    attrs:
      of: the route's declaration, or a reference to its handler

rewrites:
  symfony-path:
    - ['\{!?(\w+)<\.[*+]>\??[^{}]*\}', '*']
    - ['\{!?(\w+)(?::[\w.]+)?(?:<.*?>)?(\?)?[^{}]*\}', ':$1$2']
    - ['\.(:\w+)\?$', '(.$1)']
  # An import's resource as a glob: a folder stands for all below it, and a bundle lies somewhere in the repository.
  symfony-resource:
    - ['(/\w+)/?$', '$1/**']
    - ['^@(?:[A-Z][a-z0-9]+)?([A-Z]\w*Bundle)/', '**/*$1/']
    - ['^@(\w+)/', '**/$1/']

extractors:
  - id: symfony/attribute
    languages: [php]
    roles: [source]
    when: &declared package:symfony/framework-bundle or package:symfony/routing or package:symfony/symfony
    mentions: &imported '(Symfony\\Component\\Routing|FrameworkExtraBundle\\Configuration|FOS\\RestBundle)\\'
    gate: &routed '\bRoute\b|FOS\\RestBundle'
    function:
      name: $NAME
      decorator: &attribute
        as: $ROUTE
        args: {methods: '$METHODS?'}
        all:
          - any:
              - name: Route
              # FOSRestBundle has an attribute for each verb; OpenAPI's have the same names and only document.
              - name: {is: [Get, Post, Put, Patch, Delete], as: $VERB}
                args: {0|path: {kind: string}}
                any: [{on: [Rest, FOSRest, Annotations]}, {not: {on: $NAMESPACE}}]
          # An array holds a path for each locale.
          - optional: true
            any:
              - args: {0: {each: $PATH}}
              - args: {path: {each: $PATH}}
    emit:
      endpoint: "{PATH|text or '/'}"
      method: &verbs "{(VERB or METHODS|match:'(?i)GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS')|upper or 'ANY'}"
      handler: '{match|ref}'
      declaration: '{ROUTE|ref}'
      at: '{ROUTE|ref}'
      rewrite: symfony-path
      framework: symfony
      family: symfony

  # A class's route is a prefix, unless the class is invokable and its methods have no routes.
  - id: symfony/class-attribute
    languages: [php]
    roles: [source]
    when: *declared
    mentions: *imported
    gate: *routed
    class:
      decorator: *attribute
      all:
        - {optional: true, function: {name: __invoke, as: $INVOKE}, not: {has: {function: {decorator: {name: Route}}}}}
    emit:
      - endpoint: "{PATH|text or '/'}"
        if: '{INVOKE}'
        method: *verbs
        handler: '{INVOKE|ref}'
        declaration: '{ROUTE|ref}'
        at: '{ROUTE|ref}'
        rewrite: symfony-path
        framework: symfony
        family: symfony
      - {route-scope: "{PATH|text or '/'}", if: '{not INVOKE}', rewrite: symfony-path, family: symfony}

  - id: symfony/attribute-default
    languages: [php]
    roles: [source]
    when: *declared
    mentions: *imported
    gate: *routed
    class:
      has: {as: $ROUTE, name: [Route, Get, Post, Put, Patch, Delete], args: {defaults: {has: {value: $VALUE, has: {kind: string, as: $NAME}}}}}
    # An entry's key is the string that comes first in it.
    if: NAME.index == 0
    emit: {symfony-default: '{NAME|text}', of: '{ROUTE|ref}'}

  - id: symfony/argument-default
    languages: [php]
    roles: [source]
    when: *declared
    mentions: *imported
    gate: *routed
    class: {function: {name: $METHOD, as: $HANDLER, params: {'*': {name: $NAME, value: $DEFAULT}}}}
    emit:
      - {symfony-default: '{NAME|name}', of: '{HANDLER|ref}'}
      - {symfony-default: '{NAME|name}', of: '{match|ref}', if: "{METHOD == '__invoke'}"}

  - id: symfony/annotation
    languages: [php]
    roles: [source]
    when: *declared
    mentions: *imported
    gate: '@(Rest\\\w+|Route)\('
    syntax:
      kind: comment
      regex: '^/\*\*[\s\S]*@(Rest\\\w+|Route)\('
      before:
        kind: [method_declaration, class_declaration]
        as: OWNER
        all:
          - child: {optional: true, kind: formal_parameters, as: PARAMETERS}
          - child: {optional: true, kind: declaration_list, as: BODY}
    let:
      route: '{match|replace:''@Rest\\'',''@''|match:''@(?:Route|Get|Post|Put|Patch|Delete)\((?:\x22[^\x22]*\x22|[^)\x22])*\)''}'
      path: '{route|match:''(?:^@\w+\([\s*]*|\bpath\s*=\s*)\x22([^\x22]+)''|first|or:''/''}'
      verbs: '{match|match:''@Method\([^)]*''|first}'
      methods: '{route|match:''methods\s*=\s*(\x7b[^\x7d]*|\x22\w+)''|or:verbs}'
      defaults: '{route|match:''defaults\s*=\s*\x7b([^\x7d]*)''|replace:'':'',''=''}'
      invokable: '{BODY|keep:''function __invoke''|drop:''[\[@,]\s*Route\(''}'
      verb: '{route|match:''^@(Get|Post|Put|Patch|Delete)''}'
    emit:
      - endpoint: '{path}'
        if: '{PARAMETERS or invokable}'
        method: "{(verb or methods|match:'(?i)GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS')|upper or 'ANY'}"
        handler: '{OWNER|ref}'
        declaration: '{route}'
        over: '{OWNER|ref}'
        at: '{match|ref}'
        rewrite: symfony-path
        framework: symfony
        family: symfony
      - {route-scope: '{path}', if: '{BODY and not invokable}', over: '{OWNER|ref}', rewrite: symfony-path, family: symfony}
      - {symfony-default: '{defaults|match:''(\w+)[\x22\x27]\s*=''}', of: '{route}'}

  - id: symfony/yaml-route
    files: &yaml
      - '**/config/routes.{yaml,yml}'
      - '**/config/routes/**/*.{yaml,yml}'
      - '**/config/routing*.{yaml,yml}'
      - '**/config/routing/**/*.{yaml,yml}'
    exclude: &not-production ['**/routes/{dev,test}/**', '**/routing_{dev,test}.*']
    roles: [source]
    when: *declared
    mentions: &controller 'Controller'
    lenient: true
    select: ['$.<route>.path', '$.<route>.path.*', "$['when@prod'].<route>.path"]
    let:
      path: '{value}'
      methods: "{@.^.methods.*|join:' '}"
      method: '{@.^.methods}'
      defaults: '{@.^.defaults._controller}'
      controller: '{@.^.controller|or:defaults}'
    emit:
      endpoint: '{path}'
      method: "{methods|or:method|match:'\\w+'|upper|or:'ANY'}"
      controller: '{controller|match:''^[\w\\]+''}'
      declaration: '{route}'
      handler_name: "{controller|match:'::(\\w+)$'|or:'__invoke'}"
      rewrite: symfony-path
      framework: symfony
      family: symfony

  - id: symfony/yaml-default
    files: *yaml
    exclude: *not-production
    roles: [source]
    when: *declared
    mentions: *controller
    lenient: true
    select: ['$.<route>.defaults.*', "$['when@prod'].<route>.defaults.*"]
    emit: {symfony-default: '{key}', of: '{route}'}

  - id: symfony/yaml-import
    files: *yaml
    exclude: *not-production
    roles: [source]
    when: *declared
    mentions: *controller
    lenient: true
    select: ['$.*.resource.^', "$['when@prod'].*.resource.^"]
    let:
      folder: '{@.resource.path}'
      resource: "{@.resource|or:folder}"
      localized: '{@.prefix.*}'
      prefix: '{@.prefix|or:localized}'
    emit: &import
      - symfony-import: "{prefix|or:'/'}"
        resource: '{resource}'
        local: "{resource|drop:'^(@|routing\\.controllers)'|path|rewrite:'symfony-resource'}"
        bundle: "{resource|keep:'^@'|rewrite:'symfony-resource'}"
        everything: "{resource|keep:'^routing\\.controllers$'|then:unit|suffix:'/src/**'|replace:'^\\./',''}"

  - id: symfony/xml-route
    files: &xml ['**/config/routes.xml', '**/config/routes/**/*.xml', '**/config/routing*.xml', '**/config/routing/**/*.xml']
    exclude: *not-production
    roles: [source]
    lenient: true
    select: $.routes.route
    emit:
      endpoint: '{@.@path}'
      method: "{@.@methods|match:'\\w+'|upper|or:'ANY'}"
      rewrite: symfony-path
      framework: symfony
      family: symfony

  - id: symfony/xml-import
    files: *xml
    exclude: *not-production
    roles: [source]
    lenient: true
    select: $.routes.import
    let: {resource: '{@.@resource}', prefix: '{@.@prefix}'}
    emit: *import

  - id: symfony/php-route
    files: &php ['**/config/routes.php', '**/config/routes/**/*.php', '**/Kernel.php']
    roles: [source]
    mentions: RoutingConfigurator
    regex: '\$routes\s*->add\(\s*["''][\w.-]+["'']\s*,\s*["''](?<path>/[^"''\n]*)["'']\s*\)(?<chain>[^;]*)'
    emit:
      endpoint: '{path}'
      method: "{chain|match:'->methods\\(([^)]*)'|match:'[A-Z]+'|or:'ANY'}"
      rewrite: symfony-path
      framework: symfony
      family: symfony

  - id: symfony/php-import
    files: *php
    roles: [source]
    mentions: RoutingConfigurator
    regex: '\$routes\s*->import\(\s*["''](?<resource>[^"''\n]+)["''][^;]*?->prefix\(\s*["''](?<prefix>[^"''\n]+)'
    emit: *import

links:
  # A last parameter that has a default may be left out, and then so may the one before it. `{!name}` must stay.
  - id: symfony/optional-parameters
    from: endpoint
    where: {framework: symfony}
    join:
      - {as: default, kind: symfony-default, if: default.of == declaration or default.of == handler, in: file, take: list}
    let:
      last: '{value|match:''(?:^|[/.])\x7b(\w+(?::[\w.]+)?(?:<[^>]*>)?(?:\?[^\x7b\x7d]*)?)\x7d$''}'
      inline: "{last|replace:'<.*>',''|keep:'\\?'}"
    emit:
      endpoint: '{value|replace:''[/.]?\x7b\w+(<[^>]*>|[^\x7b\x7d<])*\x7d$'','''' or ''/''}'
      if: "{inline or last|match:'^\\w+'|is:default.value}"
      copy: true
    repeat: true

  # The stock import of all controllers has no prefix. A later, prefixed import of some of them replaces those routes.
  - id: symfony/import
    from: symfony-import
    # API Platform's import names no files.
    unless: {resource: '\.'}
    let: {stock: "{value|keep:'^/$'|then:file|keep:'config/routes[./]'|then:resource|drop:'\\.(ya?ml|xml|php)$'}"}
    emit: {route-mount: '{value}', unless: '{stock}', files: '{local|or:bundle|or:everything}', rewrite: symfony-path, family: symfony}

tests:
  - name: symfony-attributes-and-import-prefix
    files:
      composer.json: '{"require": {"symfony/framework-bundle": "^7.1"}}'
      config/routes.yaml: |
        controllers:
          resource: {path: ../src/Controller/, namespace: App\Controller}
          type: attribute
        api:
          resource: ../src/Controller/Api/
          type: attribute
          prefix: /api
        about:
          path: /about/{topic}
          controller: App\Controller\PageController::about
          methods: GET|HEAD
      src/Controller/BlogController.php: |
        <?php
        #[Route('/blog', name: 'blog_')]
        class BlogController {
            #[Route('/{page<\d+>}', methods: ['GET'])]
            public function index(int $page = 1) {}
            #[Route(name: 'edit', path: '/{id:post}/edit', methods: [Request::METHOD_POST])]
            public function edit(Post $post) {}
            #[Route(['en' => '/about-us', 'nl' => '/over-ons'])]
            public function about() {}
        }
      src/Controller/Api/PingController.php: |
        <?php
        #[Route('/ping')]
        class PingController { public function __invoke() {} }
    expect:
      facts: {route: [/blog, '/blog/:page', /blog/about-us, /blog/over-ons, /api/ping]}
      matches: ['route:/blog/:id/edit[method=POST]', 'route:/about/:topic[method=HEAD]']
      no_facts: {route: [/ping, /api/ping/ping, /src/Controller, /blog/edit]}

  - name: symfony-annotations-and-other-formats
    files:
      composer.json: '{"require": {"symfony/framework-bundle": "^4.4"}}'
      config/routes.php: |
        <?php
        return function (RoutingConfigurator $routes) {
            $routes->add('status', '/status')->methods(['GET']);
            $routes->import('routes/shop.xml')->prefix('/shop');
        };
      config/routes/shop.xml: |
        <routes>
          <route id="cart" path="/cart" methods="POST"/>
          <import resource="../../src/Shop/" type="annotation" prefix="/v1"/>
        </routes>
      src/Shop/OrderController.php: |
        <?php
        /** @Route("/orders") */
        class OrderController {
            /**
             * @Route("/{id}", name="order", requirements={"id"="\d+"}, methods={"DELETE"})
             */
            public function remove($id) {}
            // @Route("/old")
            public function old() {}
        }
    expect:
      matches: ['route:/status[method=GET]', 'route:/shop/cart[method=POST]', 'route:/shop/v1/orders/:id[method=DELETE]']
      no_facts: {route: [/shop/v1/orders, /shop/v1/orders/old]}

  - name: yaml-defaults
    files:
      config/routes.yaml: |
        blog: {path: '/blog/{page}', controller: 'App\Controller\BlogController::list', defaults: {page: 1}}
        post: {path: '/post/{slug}', controller: 'App\Controller\BlogController::show', defaults: {title: Hello}}
    expect:
      facts: {route: [/blog, '/blog/:page', '/post/:slug']}
      no_facts: {route: [/post]}

  - name: fos-rest-verbs-and-production-routes
    files:
      composer.json: '{"require": {"symfony/framework-bundle": "^6.4"}}'
      config/routes.yaml: |
        when@prod: {status: {path: /status, controller: App\StatusController}}
        when@dev: {sandbox: {path: /sandbox, controller: App\SandboxController}}
      src/Controller/CartController.php: |
        <?php
        use FOS\RestBundle\Controller\Annotations as Rest;
        #[Rest\Route('/carts')]
        class CartController {
            #[Rest\Post('/{id}/pay'), OA\Get(path: '/documented')]
            public function pay($id) {}
            /** @Rest\Delete("/{id}") */
            public function remove($id) {}
        }
    expect:
      matches: ['route:/carts/:id/pay[method=POST]', 'route:/carts/:id[method=DELETE]', 'route:/status']
      no_facts: {route: [/carts/documented, /sandbox]}

  - name: symfony-trailing-defaults
    files:
      composer.json: '{"require": {"symfony/framework-bundle": "^7.1"}}'
      config/routes.yaml: |
        log: {path: '/log/{day}/{hour}', controller: App\LogController, defaults: {day: 1, hour: 0}}
      src/Controller/ShopController.php: |
        <?php
        class ShopController {
            #[Route('/sales/{year}/{month}/{page<\d+>?1}', defaults: ['year' => 2020])]
            public function sales(int $year, int $page, int $month = 1) {}
            #[Route('/tags/{tag}/{sort}')]
            public function tags(string $sort, string $tag = 'all') {}
            #[Route('/feed/{!format}')]
            public function feed(string $format = 'rss') {}
            /** @Route("/old/{a}/{b}", defaults={"a"=1}) */
            public function old($a, $b = 2) {}
        }
    expect:
      facts: {route: [/log, '/log/:day', /sales, '/sales/:year', '/sales/:year/:month', /old]}
      matches: ['route:/sales[handler=sales]']
      no_facts: {route: [/tags, '/tags/:tag', /feed]}
