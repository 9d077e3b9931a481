# yaml-language-server: $schema=../../../docs/pack.schema.json
# Symfony's route attributes and annotations. Routing files and their prefixes are in symfony-files.yaml.
defaults:
  languages: [php]
  roles: [source]
  when: package:symfony/framework-bundle or package:symfony/routing or package:symfony/symfony
  mentions: '(Symfony\\Component\\Routing|FrameworkExtraBundle\\Configuration|FOS\\RestBundle)\\'
  emit:
    endpoint: {rewrite: symfony-path, framework: symfony, family: symfony}
    route-scope: {rewrite: symfony-path, family: symfony}

kinds:
  endpoint:
    attrs:
      defaulted: the parameters that its attribute gives a default, with spaces between
      declaration: its name in a routing file
  symfony-default:
    about: A parameter that has a default.
    private: true
    attrs: {of: a reference to the route's handler or else its declaration}

rewrites:
  symfony-path:
    - ['\{!?(\w+)<\.[*+]>\??[^{}]*\}', '*']
    - ['\{!?(\w+)(?::[\w.]+)?(?:<.*?>)?(\?)?[^{}]*\}', ':$1$2']
    - ['\.(:\w+)\?$', '(.$1)']

extractors:
  - id: symfony/attribute
    replaces: [symfony/attribute-default]
    gate: &routed '\bRoute\b|FOS\\RestBundle'
    function:
      decorator: &attribute
        as: $ROUTE
        any:
          - name: Route
          # FOSRestBundle has an attribute for each verb; OpenAPI's have the same names and only document.
          - name: {is: [Get, Post, Put, Patch, Delete], as: $VERB}
            args: {0|path: {kind: string}}
            any: [{on: [Rest, FOSRest, Annotations]}, {not: {on: {}}}]
        args:
          methods: '$METHODS?'
          defaults: {optional: true, each: {key: $DEFAULTED, together: true}}
        # An array holds a path for each locale.
        all: [{optional: true, any: [{args: {0: {each: $PATH}}}, {args: {path: {each: $PATH}}}]}]
    emit:
      endpoint: &path "{PATH|text or '/'}"
      method: &verbs "{(VERB or METHODS|match:'(?i)GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS')|upper or 'ANY'}"
      handler: '{match|ref}'
      defaulted: &defaulted "{DEFAULTED|text|join:' '}"
      at: '{ROUTE|ref}'

  # A class's route is a prefix, unless the class is invokable and its methods have no routes.
  - id: symfony/class-attribute
    gate: *routed
    class:
      decorator: *attribute
      all: [{optional: true, function: {name: __invoke, as: $INVOKE}, not: {function: {decorator: {name: Route}}}}]
    emit:
      - {endpoint: *path, if: '{INVOKE}', method: *verbs, handler: '{INVOKE|ref}', defaulted: *defaulted, at: '{ROUTE|ref}'}
      - {route-scope: *path, if: '{not INVOKE}'}

  - id: symfony/argument-default
    gate: *routed
    function: {class: {}, params: {'*': {name: $NAME, value: {}}}}
    emit: {symfony-default: '{NAME}', of: '{match|ref}'}

  # Annotations stand in the comment before a declaration, which no grammar reads.
  - id: symfony/annotation
    gate: &annotated '@(Rest\\\w+|Route)\('
    function: {comment: $DOC}
    where: &docblock {DOC: '(?s)/\*\*.*'}
    let: &annotation
      route: '{DOC|match:''@(?:Route|Rest\\(?:Route|Get|Post|Put|Patch|Delete))\((?:"[^"]*"|[^)"])*\)''}'
      path: '{route and (route|match:''(?:^[^(]+\([\s*]*|\bpath\s*=\s*)"([^"]+)''|first or ''/'')}'
      verbs: '{route|match:''^@Rest\\([GPD]\w+)'' or route|match:''methods\s*=\s*(\{[^}]*|"\w+)'' or DOC|match:''@Method\([^)]*''}'
    emit:
      endpoint: '{path}'
      method: &annotated-verbs "{verbs|match:'(?i)GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS'|upper or 'ANY'}"
      handler: '{match|ref}'
      defaulted: &annotated-defaults '{route|match:''defaults\s*=\s*\{([^}]*)''|match:''(\w+)"\s*[=:]''|join:'' ''}'

  - id: symfony/class-annotation
    gate: *annotated
    class:
      comment: $DOC
      all: [{optional: true, function: {name: __invoke, as: $INVOKE}}, {function: {optional: true, comment: $DOCS, together: true}}]
    where: *docblock
    let: *annotation
    emit:
      - endpoint: '{path}'
        if: &invokable "{INVOKE and not DOCS|keep:'@Route\\('}"
        method: *annotated-verbs
        handler: '{INVOKE|ref}'
        defaulted: *annotated-defaults
      - {route-scope: '{path}', unless: *invokable}

links:
  # A last parameter that has a default may be left out, and then so may the one before it. `{!name}` must stay.
  - id: symfony/optional-parameters
    from: endpoint
    where: {framework: symfony}
    after: [php-controllers/by-full-name]
    join: {as: default, kind: symfony-default, on: {of: '{declaration or handler}'}, in: file, take: list}
    let:
      last: '{value|match:''(?:^|[/.])\{(\w+(?::[\w.]+)?(?:<[^>]*>)?(?:\?[^{}]*)?)\}$''}'
      name: '{last|match:''^\w+''}'
    if: last|replace:'<.*>',''|keep:'\?' or name|is:default.value or defaulted|split:' '|is:name
    emit: {endpoint: '{value|replace:''[/.]?\{\w+(<[^>]*>|[^{}<])*\}$'','''' or ''/''}', copy: true}
    repeat: true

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
