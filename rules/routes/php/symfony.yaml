# yaml-language-server: $schema=../../../docs/pack.schema.json
# Symfony's routes: attributes, annotations, and YAML, XML or PHP routing files with their import prefixes.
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
    gate: '\bRoute\b|FOS\\RestBundle'
    syntax:
      kind: attribute
      # FOSRestBundle has an attribute for each verb; OpenAPI's have the same names and only document.
      regex: '^(([\w\\]*\\)?Route\b|((Rest|FOSRest|Annotations)\\)?(?<verb>Get|Post|Put|Patch|Delete)\(\s*(path:\s*)?["''])'
      inside:
        kind: [method_declaration, class_declaration]
        as: OWNER
        all:
          - child: {optional: true, kind: formal_parameters, as: PARAMETERS}
          - child: {optional: true, kind: declaration_list, as: BODY}
      child:
        optional: true
        kind: arguments
        all:
          - child:
              optional: true
              any: [{nth: 0, not: {child: {field: name}}}, {regex: '^path\s*:'}]
              child:
                any:
                  - {kind: array_creation_expression, child: {every: true, child: {nth: 1, as: PATH}}}
                  - {not: {any: [{field: name}, {regex: '^:$'}, {kind: array_creation_expression}]}, as: PATH}
          - child: {optional: true, regex: '^methods\s*:(?<methods>[\s\S]*)'}
          - child: {optional: true, regex: '^defaults\s*:(?<defaults>[\s\S]*)'}
    let:
      path: "{PATH|text|or:'/'}"
      last: &last '{path|match:''\x7b(\w+)(?:<.*>)?\x7d$''}'
      by_default: &by-default '{defaults|match:''(\w+)[\x22\x27]\s*=''|is:last|first}'
      by_parameter: &by-parameter '{PARAMETERS|match:''\$(\w+)\s*=''|is:last|first}'
      full: &full "{by_default|or:by_parameter|then:path|replace:'.$','?}'|or:path}"
      # A class's route is a prefix, unless the class is invokable and its methods have no routes.
      invokable: &invokable '{BODY|keep:''function __invoke''|drop:''[\[@,]\s*Route\(''}'
    emit: &route
      - endpoint: '{full}'
        if: '{PARAMETERS|or:invokable}'
        method: "{verb|upper|or:methods|match:'GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|get|post|put|patch|delete'|upper|or:'ANY'}"
        over: '{OWNER|ref}'
        at: '{match|ref}'
        rewrite: symfony-path
        framework: symfony
        family: symfony
      - {route-scope: '{path}', if: '{BODY}', unless: '{invokable}', over: '{OWNER|ref}', rewrite: symfony-path, family: symfony}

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
      last: *last
      by_default: *by-default
      by_parameter: *by-parameter
      full: *full
      invokable: *invokable
      verb: '{route|match:''^@(Get|Post|Put|Patch|Delete)''}'
    emit: *route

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
    select: ['$.*.path', '$.*.path.*', "$['when@prod'].*.path"]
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
      handler_name: "{controller|match:'::(\\w+)$'|or:'__invoke'}"
      rewrite: symfony-path
      framework: symfony
      family: symfony

  # A last parameter that has a default may be left out.
  - id: symfony/yaml-default
    files: *yaml
    exclude: *not-production
    roles: [source]
    when: *declared
    mentions: *controller
    lenient: true
    select: '$.*.defaults.*'
    let:
      path: '{@.^.^.path}'
      last: *last
      methods: "{@.^.^.methods.*|join:' '}"
      method: '{@.^.^.methods}'
    where: {'key|is:last': '.+'}
    emit:
      endpoint: '{path|replace:''[/.]\x7b\w+(<[^>]*>)?\x7d$'',''''|or:''/''}'
      method: "{methods|or:method|match:'\\w+'|upper|or:'ANY'}"
      rewrite: symfony-path
      framework: symfony
      family: symfony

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
