# yaml-language-server: $schema=../../../docs/pack.schema.json
# Servers that reach the other services: Zuul, Spring Cloud Gateway, Turbine and Boot Admin.
kinds:
  spring-route: {about: The address or service that a route leads to., private: true, like: spring-property}
  spring-forwarder: {about: A gateway that has a route to every registered service., private: true, attrs: {app: its unit, of: its name}}

links:
  - id: spring-map/stated-routes
    from: spring-property
    where: {value: 'zuul\.routes\..+\.(?:url|serviceid|location)|spring\.cloud\.gateway\.(?:.+\.)?routes\.(?:[^.]+\.)?uri'}
    emit: {spring-route: '{text}', copy: true}

  # A route with no target leads to the service that it is named after.
  - id: spring-map/named-routes
    from: spring-property
    where: {value: 'zuul\.routes\.[^.]+(?:\.path)?'}
    join:
      as: target
      kind: spring-property
      in: repo
      take: none
      on: {app: '{app}', value: "{value|match:'^zuul\\.routes\\.[^.]+'}.{'url serviceid location'|split:' '}"}
    emit: {spring-route: "{name|match:'^zuul\\.routes\\.([^.]+)'}", app: '{app}', of: '{of}'}

  - id: spring-map/routes
    from: spring-route
    join:
      as: gateway
      kind: spring-server
      in: repo
      take: optional
      on: {unit: '{app}', value: "{'zuul spring-cloud-gateway'|split:' '}"}
    if: gateway.value or not shared
    emit: {connection: '{value}', written: '{written}', host: 'true', of: '{of}', via: http}

  - id: spring-map/zuul-defaults
    from: spring-server
    where: {value: zuul}
    emit: {spring-forwarder: zuul, app: '{unit}'}

  - id: spring-map/discovery-locators
    from: spring-property
    where: {value: 'spring\.cloud\.gateway\.(?:.+\.)?discovery\.locator\.enabled', text: 'true'}
    join: {as: gateway, kind: spring-server, in: repo, on: {unit: '{app}', value: spring-cloud-gateway}}
    emit: {spring-forwarder: spring-cloud-gateway, app: '{app}', of: '{of}'}

  # Such a route exists for each, but where some are written out, or it leads to infrastructure, it may never be taken.
  - id: spring-map/forwarded
    from: spring-forwarder
    join:
      - {as: registry, kind: spring-client, in: repo, on: {unit: '{app}', value: &registries "{'eureka consul nacos zookeeper kubernetes'|split:' '}"}}
      - {as: ignored, kind: spring-property, in: repo, take: list, on: {app: '{app}', value: zuul.ignoredservices}}
      - {as: stated, kind: spring-route, in: repo, take: optional, on: {app: '{app}'}}
      - {as: target, kind: spring-registration, in: repo, take: all, on: {value: '{registry.value}'}}
      - {as: server, kind: spring-server, in: repo, take: optional, on: {unit: '{target.unit}'}, unless: {server.value: oauth2-server}}
    let: {patterns: "{ignored.text|split:','|trim|lower|join:' '}", name: '{target.name|lower}'}
    if: not patterns|split:' '|keep:'^\W?\*\W?$' and not patterns|split:' '|is:name
    emit:
      connection: '{target.name}'
      host: 'true'
      of: '{of}'
      via: http
      doubt: "{(stated.value or server.value or patterns|keep:'\\*') and 'The gateway has this route only by default.'}"

  - id: spring-map/admin-polls
    from: spring-server
    where: {value: spring-boot-admin}
    join:
      - {as: registry, kind: spring-client, on: {value: *registries}}
      - {as: discovery, kind: spring-property, in: repo, take: none, on: {app: '{unit}', value: spring.boot.admin.discovery.enabled, text: 'false'}}
      - {as: ignored, kind: spring-property, in: repo, take: list, on: {app: '{unit}', value: spring.boot.admin.discovery.ignoredservices}}
      - {as: target, kind: spring-registration, in: repo, take: all, on: {value: '{registry.value}'}}
    let: {names: "{ignored.text|join:','|lower|replace:' ',''}"}
    if: not names|split:','|is:target.name
    emit: {connection: '{target.name}', host: 'true', via: telemetry}

  - id: spring-map/turbine-sources
    from: spring-property
    where: {value: turbine\.appconfig}
    join: {as: turbine, kind: spring-server, in: repo, on: {unit: '{app}', value: turbine}}
    emit: {connection: "{text}", host: 'true', of: '{of}', via: telemetry, variable: '{name}'}

  # A stream's address is typed into the dashboard. One that has no circuit breakers of its own is there for Turbine's.
  - id: spring-map/dashboards
    from: spring-server
    where: {value: hystrix-dashboard}
    join: {as: own, kind: spring-client, take: none, on: {value: hystrix}}
    emit: {connection: '${{turbine.stream}}', technology: turbine, via: telemetry}

tests:
  - name: zuul-routes
    why: Beside written routes, a default one is a doubt.
    files:
      edge/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-netflix-eureka-client' }"
      edge/src/main/java/App.java: '@SpringBootApplication @EnableZuulProxy class App {}'
      edge/src/main/resources/application.yml: "zuul.routes: {cart: /cart/**, a: {path: /a/**, serviceId: stock}}"
      cart/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-netflix-eureka-client' }"
      cart/src/main/java/App.java: '@SpringBootApplication class App {}'
      stock/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-netflix-eureka-client' }"
      stock/src/main/java/App.java: '@SpringBootApplication class App {}'
      jobs/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-netflix-eureka-client' }"
      jobs/src/main/java/App.java: '@SpringBootApplication class App {}'
    expect:
      edges: [edge -> cart via http, edge -> stock]
      no_edges: [edge -> jobs]
      questions: {map: [jobs]}

  - name: gateway-routes
    files:
      edge/build.gradle: |
        dependencies {
          implementation 'org.springframework.cloud:spring-cloud-starter-netflix-eureka-client'
          implementation 'org.springframework.cloud:spring-cloud-starter-gateway'
        }
      edge/src/main/java/App.java: '@SpringBootApplication class App {}'
      edge/src/main/resources/application.yml: "spring.cloud.gateway.discovery.locator.enabled: true"
      cart/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-netflix-eureka-client' }"
      cart/src/main/java/App.java: '@SpringBootApplication class App {}'
      inner/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-gateway' }"
      inner/src/main/java/App.java: '@SpringBootApplication class App {}'
      inner/src/main/resources/application.yml: "spring.cloud.gateway.routes: [{id: a, uri: 'lb://CART'}]"
    expect:
      edges: [edge -> cart, inner -> cart]
      no_edges: [edge -> inner]

  - name: monitors
    files:
      admin/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-netflix-eureka-client' }"
      admin/src/main/java/App.java: '@SpringBootApplication @EnableAdminServer class App {}'
      streams/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-netflix-turbine' }"
      streams/src/main/java/App.java: '@SpringBootApplication @EnableTurbine class App {}'
      streams/src/main/resources/application.yml: "turbine.appConfig: cart"
      board/build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web' }"
      board/src/main/java/App.java: '@SpringBootApplication @EnableHystrixDashboard class App {}'
      cart/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-netflix-eureka-client' }"
      cart/src/main/java/App.java: '@SpringBootApplication class App {}'
    expect:
      edges: [admin -> cart via telemetry, streams -> cart via telemetry, board -> streams]
      no_edges: [admin -> board]
