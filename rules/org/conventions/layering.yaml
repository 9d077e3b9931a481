# yaml-language-server: $schema=../../../docs/pack.schema.json
# The shape of the code, from the layers that folder and file names spell out.
kinds:
  layer:
    about: The layer that a file belongs to.
    attrs: {grouped: its folder is named after the layer, feature: its folder is named after its subject}
  layer-folder: {about: A layer that a file's path names., private: true}

rewrites:
  layer-name:
    - ['^(?:controllers?|handlers?)$', controller]
    - ['^services?$', service]
    - ['^(?:repositor(?:y|ies)|repos?|daos?)$', repository]
    - ['^use[-_]?cases?$', usecase]
    - ['^(?:entity|entities)$', entity]
    - ['^(model|port|adapter|feature)s$', '$1']
    - ['^infra$', infrastructure]

links:
  - id: conventions/layers
    from: source
    where:
      file.role: source
      file.path: '(?i).*(?:controller|handler|service|repo|dao|model|use.?case|entit|domain|application|infra|ports?/|adapter|features/).*'
      value: 'javascript|typescript|python|ruby|php|go|java|kotlin|scala|csharp|rust|dart|elixir|swift'
    # Among views, jobs and the like, `Service` and `Repository` are the product's own nouns.
    unless:
      file.stem: index|__init__|mod
      file.path: '(?i)(?:.*/)?(?:livewire|actions|jobs|notifications|migrations|view/components)/.*'
    let:
      folders: "{file.path|lower|split:'/'|keep:'^(?:(?:controller|handler|service|repo|dao|model|use.?case|port|adapter|feature)s?|\
        repositor(?:y|ies)|entit(?:y|ies)|domain|application|infra(?:structure)?)$'|join:' '}"
      innermost: "{folders|split:' '|last|rewrite:'layer-name'}"
      suffix: "{file.stem|snake|match:'(?:^|_)(controller|service|repository|repo|dao)(?:_impl)?$'|rewrite:'layer-name'}"
      subject: "{file.stem|snake|split:'_'|first|singular}"
      feature: "{file.dir|split:'/'|last|snake|split:'_'|first|singular|is:subject|not:suffix}"
    emit:
      - {layer: '{suffix or innermost}', grouped: "{innermost == suffix and 'layer'}", feature: "{suffix and feature and 'true'}"}
      - {layer-folder: "{folders|split:' '|rewrite:'layer-name'}"}

  # Screens, game objects and Kubernetes operators have controllers too, which take no requests.
  - id: conventions/other-controllers
    from: layer
    where: {value: controller}
    join:
      - as: toolkit
        kind: import
        in: file
        where:
          toolkit.value: |-
            (?x) (?: javafx | javax\.swing | androidx? | UnityEngine | Godot | @hotwired/stimulus | @ember/controller | angular
            | sigs\.k8s\.io/controller-runtime | k8s\.io/client-go ) (?:[./].*)?
    drop: true

  - id: conventions/app-controllers
    from: layer
    where: {value: controller, file.language: swift|dart}
    join: [{as: server, kind: import, in: file, take: none, where: {server.value: 'Vapor|Hummingbird|(?:package:)?(?:shelf|conduit).*'}}]
    drop: true

  # In these languages a handler takes commands, events or exceptions.
  - id: conventions/message-handlers
    from: layer
    where: {value: controller, file.language: java|kotlin|scala|csharp|php}
    unless: {file.path: '(?i).*controller.*'}
    drop: true

  # Beside a back end in another language, script controllers and services belong to the front end.
  - id: conventions/front-end-layers
    from: layer
    where: {file.language: 'javascript|typescript'}
    join: [{as: server, kind: layer, on: {value: controller, file.language: "{'ruby php java kotlin csharp python go elixir'|split:' '}"}}]
    drop: true

rules:
  - {id: conventions/clean-architecture-projects, field: &field org.conventions, value: clean-architecture, per: repository,
     say: 'Follow clean architecture: separate Domain, Application and Infrastructure projects',
     signals: ['path:*Domain.csproj and path:*{Application,UseCases}.csproj and path:*Infrastructure.csproj']}

tallies:
  - id: conventions/three-layers
    field: *field
    when: >-
      count(layer:controller) >= 2 and count(layer:service) >= 2 and count(layer:repository) >= 2 and not count(layer-folder:usecase) >= 2
      and not (count(layer:service) >= 15 and not count(layer:repository) >= 3)
    min: 8
    options:
      - value: controller-service-repository
        say: Separate the code into controller, service and repository layers
        count: 'layer:{controller,service,repository}'

  # Front ends have services and models too, but no controllers.
  - id: conventions/two-layers
    field: *field
    when: >-
      count(layer:controller) >= 3 and count(layer:service) >= 3 and not count(layer:repository) >= 2
      and not count(layer-folder:usecase) >= 2 and not (count(layer:model) >= 3 and path:{,app/,src/,resources/}{views,Views}/)
    min: 8
    options:
      - {value: controller-service, say: Separate the code into controller and service layers, count: 'layer:{controller,service}'}

  # Where the framework lays out these folders, nobody chose them.
  - id: conventions/mvc
    field: *field
    when: >-
      count(layer:controller) >= 3 and count(layer:{model,entity}) >= 3 and path:{,app/,src/,resources/}{views,Views,templates}/
      and not (count(layer:service) >= 2 and count(layer:repository) >= 2) and not path:Views/**/*.cshtml
      and not inherited(package:{rails,railties,laravel/framework,symfony/framework-bundle,cakephp/cakephp,yiisoft/yii2,sails})
    min: 8
    options:
      - {value: mvc, say: 'Follow MVC: controllers, models and views', count: 'layer:{controller,model,entity}'}

  - id: conventions/hexagonal
    field: *field
    when: 'count(layer-folder:domain) >= 2 and count(layer-folder:adapter) >= 2 and layer-folder:{port,application}'
    min: 8
    options:
      - {value: hexagonal, say: 'Follow hexagonal architecture: a domain with ports and adapters', count: 'layer-folder:{domain,port,adapter}'}

  - id: conventions/clean-architecture
    field: *field
    when: >-
      not count(layer-folder:adapter) >= 2 and count(layer-folder:{domain,entity}) >= 2 and (
      count(layer-folder:usecase) >= 2 and count(layer-folder:{repository,infrastructure}) >= 2
      or layer-folder:domain and count(layer-folder:application) >= 2 and count(layer-folder:infrastructure) >= 2)
    min: 8
    options:
      - value: clean-architecture
        say: 'Follow clean architecture: keep the domain and use cases apart from infrastructure'
        count: 'layer-folder:{domain,entity,application,usecase,repository,infrastructure}'

  - id: conventions/grouping
    field: *field
    when: 'count(layer:controller) >= 3 or path:{,src/,app/,lib/}{features,Features}/'
    min: 8
    share: 0.85
    options:
      - {value: feature-folders, say: Group code in feature folders, count: 'layer:*[feature=true] or layer-folder:feature'}
      - {value: layer-folders, claim: false, count: 'layer:*[grouped=layer][feature!=true][file!=*{features,Features}/*]'}

tests:
  - name: layers-in-feature-folders
    files:
      src/carts/cart.controller.ts: ''
      src/items/item.controller.ts: ''
      src/orders/order.controller.ts: ''
      src/carts/cart.service.ts: ''
      src/items/item.service.ts: ''
      src/orders/order.service.ts: ''
      src/carts/cart.repository.ts: ''
      src/items/item.repository.ts: ''
    expect:
      asserted: [controller-service-repository, feature-folders]
      not_asserted: [controller-service, mvc]
  - name: layers-in-their-own-folders
    why: Without views it is not MVC; services alone are no layering.
    files:
      api/package.json: "{\"name\": \"api\"}"
      api/controllers/cart.js: ''
      api/controllers/item.js: ''
      api/controllers/order.js: ''
      api/controllers/price.js: ''
      api/services/cart.js: ''
      api/services/item.js: ''
      api/services/order.js: ''
      api/services/price.js: ''
      api/models/cart.js: ''
      api/models/item.js: ''
      api/models/order.js: ''
      web/package.json: "{\"name\": \"web\"}"
      web/services/cart.js: ''
      web/services/item.js: ''
      web/services/order.js: ''
      web/services/price.js: ''
      web/services/stock.js: ''
      web/services/user.js: ''
      web/services/tax.js: ''
      web/services/zone.js: ''
    expect:
      asserted: [api=controller-service]
      not_asserted: [web=controller-service, controller-service-repository, feature-folders, mvc]
  - name: layer-words-that-are-no-layers
    why: A product may be about repositories, and service/service.go names no feature.
    files:
      cart/service/service.go: ''
      cart/handler/handler.go: ''
      item/service/service.go: ''
      item/handler/handler.go: ''
      order/service/service.go: ''
      order/handler/handler.go: ''
      price/service/service.go: ''
      price/handler/handler.go: ''
      stock/service/service.go: ''
      stock/handler/handler.go: ''
      user/service/service.go: ''
      user/handler/handler.go: ''
      tax/service/service.go: ''
      tax/handler/handler.go: ''
      zone/service/service.go: ''
      zone/handler/handler.go: ''
      jobs/clone_repository.go: ''
      jobs/prune_repository.go: ''
    expect: {asserted: [controller-service], not_asserted: [controller-service-repository, feature-folders]}
  - name: model-view-controller
    files:
      app/controllers/carts_controller.rb: ''
      app/controllers/items_controller.rb: ''
      app/controllers/orders_controller.rb: ''
      app/controllers/prices_controller.rb: ''
      app/models/cart.rb: ''
      app/models/item.rb: ''
      app/models/order.rb: ''
      app/models/price.rb: ''
      app/views/carts/show.html.erb: ''
    expect:
      asserted: [mvc]
      not_asserted: [controller-service, clean-architecture]
  - name: folders-that-the-framework-lays-out
    files:
      Gemfile: "gem 'rails'\n"
      app/controllers/carts_controller.rb: ''
      app/controllers/items_controller.rb: ''
      app/controllers/orders_controller.rb: ''
      app/controllers/prices_controller.rb: ''
      app/models/cart.rb: ''
      app/models/item.rb: ''
      app/models/order.rb: ''
      app/models/price.rb: ''
      app/views/carts/show.html.erb: ''
    expect: {not_asserted: [mvc]}
  - name: controllers-that-take-no-requests
    files:
      ios/ListViewController.swift: "import UIKit\n"
      desktop/ListController.java: "import javafx.fxml.FXML;\n"
      operator/cart_controller.go: "package operator\nimport \"sigs.k8s.io/controller-runtime/pkg/client\"\n"
      ledger/handler/CloseLoan.java: ''
      server/CartController.swift: "import Vapor\n"
    expect: {matches: ['layer:controller[file=server/*]'], no_matches: ['layer:controller[file!=server/*]']}
  - name: front-end-controllers
    why: Browser scripts add no layers to the server's code, and a features folder deep in one corner does not shape the whole.
    files:
      src/Controller/CartController.php: ''
      src/Entity/Cart.php: ''
      src/Entity/Item.php: ''
      src/Entity/Order.php: ''
      templates/cart.html.twig: ''
      assets/controllers/cart_controller.js: ''
      assets/controllers/item_controller.js: ''
      assets/controllers/order_controller.js: ''
      assets/controllers/price_controller.js: ''
      ee/features/billing/cart.js: ''
      ee/features/billing/item.js: ''
      ee/features/billing/order.js: ''
      ee/features/billing/price.js: ''
      ee/features/billing/stock.js: ''
      ee/features/billing/user.js: ''
      ee/features/billing/tax.js: ''
      ee/features/billing/zone.js: ''
    expect:
      not_asserted: [mvc, feature-folders]
  - name: ports-and-adapters
    files:
      internal/domain/cart.go: ''
      internal/domain/item.go: ''
      internal/domain/order.go: ''
      internal/ports/cart.go: ''
      internal/ports/item.go: ''
      internal/adapters/cart.go: ''
      internal/adapters/item.go: ''
      internal/adapters/order.go: ''
    expect:
      asserted: [hexagonal]
      not_asserted: [clean-architecture]
  - name: use-cases-around-a-domain
    files:
      src/domain/cart.py: ''
      src/domain/item.py: ''
      src/domain/order.py: ''
      src/use_cases/cart.py: ''
      src/use_cases/item.py: ''
      src/use_cases/order.py: ''
      src/infrastructure/cart.py: ''
      src/infrastructure/item.py: ''
    expect:
      asserted: [clean-architecture]
      not_asserted: [hexagonal]
  - name: layers-as-projects
    files:
      src/Domain/Shop.Domain.csproj: &project "<Project Sdk=\"Microsoft.NET.Sdk\"/>"
      src/Application/Shop.Application.csproj: *project
      src/Infrastructure/Shop.Infrastructure.csproj: *project
    expect:
      asserted: [.=clean-architecture]
  - name: one-layer-project
    why: A domain project alone is not an architecture.
    files:
      src/Domain/Shop.Domain.csproj: "<Project Sdk=\"Microsoft.NET.Sdk\"/>"
    expect:
      not_asserted: [clean-architecture]
