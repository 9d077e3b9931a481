# yaml-language-server: $schema=../../../docs/pack.schema.json
# Symfony's routing files in YAML, XML and PHP: their routes, and the prefixes of what they import.
defaults:
  exclude: ['**/routes/{dev,test}/**', '**/routing_{dev,test}.*']
  roles: [source]
  emit:
    endpoint: {rewrite: symfony-path, framework: symfony, family: symfony}
    route-mount: {rewrite: symfony-path, family: symfony}

kinds:
  symfony-import:
    about: The prefix under which a resource is imported.
    private: true
    attrs:
      resource: as it is written
      type: its loader
      folder: the folder that it names
      partly: it excludes some of that
      names: what stands before the names of its routes
  symfony-excluded: {about: A folder or file that the import on this line leaves out., private: true}

rewrites:
  # An import's resource as a glob: a folder stands for all below it, and a bundle lies somewhere in the repository.
  symfony-resource:
    - ['(/\w+)/?$', '$1/**']
    - ['^@(?:[A-Z][a-z0-9]+)?([A-Z]\w*Bundle)/', '**/*$1/']
    - ['^@(\w+)/', '**/$1/']

extractors:
  - id: symfony/yaml-route
    files: &yaml ['**/config/{routes,routing*}.{yaml,yml}', '**/config/{routes,routing}/**/*.{yaml,yml}']
    when: &declared package:symfony/framework-bundle or package:symfony/routing or package:symfony/symfony
    mentions: Controller
    lenient: true
    select: ['$.<route>.path.^', "$['when@prod'].<route>.path.^"]
    let: {controller: '{@.controller or @.defaults._controller}'}
    emit:
      endpoint: '{@.path or @.path.*}'
      method: "{(@.methods or @.methods.*)|match:'\\w+'|upper or 'ANY'}"
      controller: &class "{controller|match:'^[\\w\\\\]+'}"
      handler_name: &method "{controller|match:':(\\w+)$' or controller and '__invoke'}"
      declaration: '{route}'

  - id: symfony/yaml-default
    files: *yaml
    when: *declared
    mentions: Controller
    lenient: true
    select: ['$.<route>.defaults.*', "$['when@prod'].<route>.defaults.*"]
    emit: {symfony-default: '{key}', of: '{route}'}

  - id: symfony/yaml-import
    files: *yaml
    when: *declared
    mentions: Controller
    lenient: true
    select: ['$.*.resource.^', "$['when@prod'].*.resource.^"]
    emit:
      - symfony-import: "{@.prefix or @.prefix.* or '/'}"
        resource: '{@.resource or @.resource.path}'
        type: '{@.type}'
        partly: "{(@.exclude or @.exclude.*) and 'true'}"
        names: '{@.name_prefix}'
      - {symfony-excluded: "{(@.exclude or @.exclude.*)|replace:'/[*/]*$',''|path}"}

  - id: symfony/xml-route
    files: &xml ['**/config/{routes,routing*}.xml', '**/config/{routes,routing}/**/*.xml']
    lenient: true
    select: $.routes.route
    let: {controller: '{@.@controller}'}
    emit: {endpoint: '{@.@path}', method: "{@.@methods|match:'\\w+'|upper or 'ANY'}", controller: *class, handler_name: *method}

  - id: symfony/xml-import
    files: *xml
    lenient: true
    select: $.routes.import
    emit: {symfony-import: "{@.@prefix or '/'}", resource: '{@.@resource}', type: '{@.@type}', names: '{@.@name-prefix}'}

  - id: symfony/php-route
    files: &php ['**/config/routes.php', '**/config/routes/**/*.php', '**/Kernel.php']
    mentions: RoutingConfigurator
    call:
      on: {kind: name, name: $RECEIVER}
      name: add
      args: {1|path: $PATH}
      inside: &configurator {params: {0: {type: RoutingConfigurator, name: $ROUTES}}}
      all:
        - {optional: true, later: {name: methods, args: {0: $METHODS}}}
        - {optional: true, later: {name: controller, args: {0: [&named {name: class, on: $CLASS}, {keys: {0: *named, 1: $METHOD}}]}}}
    if: RECEIVER == ROUTES
    emit:
      endpoint: '{PATH|text}'
      method: "{METHODS|match:'[A-Z]{3,}'|not:'METHOD' or 'ANY'}"
      controller: '{CLASS|ref}'
      handler_name: "{METHOD|text or CLASS and '__invoke'}"

  - id: symfony/php-import
    files: *php
    mentions: RoutingConfigurator
    call:
      {name: import, args: {0|resource: $RESOURCE, 1|type: '$TYPE?'}, later: {name: prefix, args: {0: $PREFIX}}, inside: *configurator}
    emit: {symfony-import: '{PREFIX|text}', resource: '{RESOURCE|text}', type: '{TYPE|text}'}

links:
  - id: symfony/imported-folder
    from: symfony-import
    set: {folder: "{resource == 'routing.controllers' and unit|suffix:'/src'|replace:'^\\./','' or resource|keep:'^[^@*]*/\\w+/?$'|path}"}

  # API Platform's import names no files.
  - id: symfony/import
    from: symfony-import
    unless: {folder: .+, resource: '\.'}
    emit: {route-mount: '{value}', files: "{(resource|keep:'^@' or resource|path)|rewrite:'symfony-resource'}"}

  # A later import of a controller replaces its routes, unless it gives them other names. The stock import yields to any prefix.
  - id: symfony/import-controllers
    from: symfony-import
    where: {folder: .+}
    if: value != '/' or file|drop:'config/routes[./]'
    join:
      - as: class
        kind: source
        on: {value: php}
        if: class.file|relative:folder|drop:'^\.\./'
        in: repo
        take: all
      - as: later
        kind: symfony-import
        if: later.line > line and (later.names or '-') == (names or '-') and class.file|relative:later.folder|drop:'^\.\./'
        unless: {later.partly: .+}
        in: file
        take: none
      - as: left
        kind: symfony-excluded
        if: left.line == line and class.file|relative:left.value|drop:'^\.\./'
        in: file
        take: none
    emit: {route-mount: '{value}', files: '{class.file}'}

tests:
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

  - name: symfony-later-import-wins
    files:
      composer.json: '{"require": {"symfony/framework-bundle": "^7.1"}, "autoload": {"psr-4": {"App\\": "src/"}}}'
      config/routes.yaml: |
        site: {resource: ../src/Controller/, type: attribute, prefix: /site, exclude: '../src/Controller/Old/*'}
        auth: {resource: ../src/Controller/Auth/, type: attribute, prefix: /auth}
        terms: {path: /terms, controller: 'App\Pages::terms'}
      src/Pages.php: "<?php\nclass Pages {\n  function terms() {}\n}\n"
      src/Controller/Old/Shop.php: "<?php\nclass Shop { #[Route('/shop')] function show() {} }\n"
      src/Controller/Home.php: "<?php\nclass Home { #[Route('/home')] function show() {} }\n"
      src/Controller/Auth/Login.php: "<?php\nclass Login { #[Route('/login')] function show() {} }\n"
    expect:
      facts: {route: [/site/home, /auth/login]}
      no_facts: {route: [/site/login, /site/shop]}
      matches: ['route:/terms[handler=terms][handler_file=src/Pages.php]']
