# yaml-language-server: $schema=../../../docs/pack.schema.json
# Spring, Quarkus and Micronaut applications: their names and ports, and what they serve as.
defaults:
  languages: [java, kotlin]
  roles: [source]

kinds:
  spring-entry: {about: A place that starts an application., private: true}
  spring-app: {about: "An application by the name that others call it, once for each unit.", private: true}
  spring-annotation: {about: An annotation that turns on a server or a client., private: true}
  spring-server: {about: The technology that an application serves as., private: true}

private_rewrites:
  spring-server:
    - ['^(?:EnableEurekaServer|.*:spring-cloud-(?:starter-(?:netflix-)?|netflix-)eureka-server)$', eureka]
    - ['^EnableConfigServer$', config-server]
    - ['^EnableAdminServer$', spring-boot-admin]
    - ['^EnableZipkin(?:Stream)?Server$', zipkin]
    - ['^EnableTurbine(?:Stream|Amqp)?$', turbine]
    - ['^EnableHystrixDashboard$', hystrix-dashboard]
    - ['^Enable(?:ZuulProxy|Sidecar)$', zuul]
    - ['^.*:spring-cloud-starter-gateway(?:-mvc|-server-web(?:flux|mvc))?$', spring-cloud-gateway]
    - ['^(?:EnableAuthorizationServer|.*:spring-(?:security|boot-starter(?:-security)?)-oauth2-authorization-server)$', oauth2-server]
    - ['^.*$', '']

extractors:
  - id: spring-map/annotations
    class:
      decorator:
        as: $AT
        name:
          as: $NAME
          is: [SpringBootApplication, SpringCloudApplication, EnableEurekaServer, EnableConfigServer, EnableAdminServer,
               EnableZipkinServer, EnableZipkinStreamServer, EnableTurbine, EnableTurbineStream, EnableTurbineAmqp,
               EnableHystrixDashboard, EnableZuulProxy, EnableAuthorizationServer, EnableEurekaClient, EnableCircuitBreaker,
               EnableHystrix, EnableOAuth2Sso, EnableOAuth2Client, EnableOAuth2Resource, EnableResourceServer, EnableSidecar]
    emit:
      - {spring-annotation: '{NAME}', at: '{AT|ref}'}
      - {spring-entry: '{NAME}', at: '{AT|ref}', if: "{NAME|keep:'Application$'}"}

  - id: spring-map/launches
    gate: 'SpringApplication|runApplication|Micronaut\.'
    call:
      any:
        - {on: [SpringApplication, Micronaut], name: [run, build]}
        - {name: [SpringApplication, SpringApplicationBuilder, runApplication]}
    emit: {spring-entry: main}

links:
  # Quarkus needs no main class.
  - id: spring-map/quarkus-entries
    from: package
    where: {value: '(?:plugin:io\.quarkus|io\.quarkus[\w.]*:quarkus-maven-plugin)'}
    join: {as: code, kind: source, on: {file.role: source}, where: {code.value: java|kotlin}}
    emit: {spring-entry: quarkus}

  - id: spring-map/applications
    from: spring-entry
    best: {of: '{unit}', by: ['{file}', '{line}']}
    join:
      - {as: manifest, kind: unit, take: optional, where: {manifest.name: .+}}
      - {as: named, kind: spring-own-name, take: optional}
    emit: {spring-app: "{named.value or manifest.name or unit|split:'/'|last}"}

  - id: spring-map/names
    from: spring-own-name
    join: {as: app, kind: spring-app}
    emit: {service: '{value}', rank: '30', folder: '{unit}', group: '{unit} application'}

  - id: spring-map/ports
    from: spring-property
    where: {value: '(?:micronaut\.|grpc\.|spring\.grpc\.)?server\.port|quarkus\.(?:http|grpc\.server)\.port'}
    join: {as: owner, kind: spring-app, in: repo, on: {unit: '{app}'}}
    let: {port: "{text|match:'^(?:\\$\\{[^:}]+:)*([1-9]\\d*)\\}*$'}"}
    if: port
    emit: {service: '{owner.value}', rank: '60', folder: '{app}', group: '{app} application', ports: '{port}'}

  - id: spring-map/default-ports
    from: spring-app
    join:
      - {as: web, kind: spring-starter, on: {value: web}}
      - {as: port, kind: spring-property, in: repo, take: none, on: {app: '{unit}'}, where: {port.value: '.*(?:server|http)\.port'}}
      - {as: remote, kind: spring-starter, take: none, on: {value: config-server}}
    emit: {service: '{value}', rank: '60', folder: '{unit}', group: '{unit} application', ports: '8080'}

  - id: spring-map/servers-by-annotation
    from: spring-annotation
    emit: &server {spring-server: "{value|rewrite_once:'spring-server'|keep:'.'}"}

  - id: spring-map/servers-by-starter
    from: package
    where: {ecosystem: maven, scope: runtime, value: '.*(?:gateway|authorization-server).*'}
    emit: *server

  - id: spring-map/servers
    from: spring-server
    join: {as: app, kind: spring-app}
    emit: {service: '{value}', anonymous: 'true', rank: '60', folder: '{unit}', technology: '{value}'}

tests:
  - name: spring-names-and-ports
    files:
      a/build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web' }"
      a/src/main/java/App.java: '@SpringBootApplication class App {}'
      a/src/main/resources/application.yml: "{spring.application.name: cart, server.port: 8081, stock.url: 'http://localhost:8080'}"
      stock/build.gradle: 'dependencies { implementation ''org.springframework.boot:spring-boot-starter-web'' }'
      stock/src/main/java/App.java: 'class App { void main() { SpringApplication.run(App.class); } }'
      prices/build.gradle: 'plugins { id ''io.quarkus'' }'
      prices/src/main/java/Prices.java: 'class Prices {}'
      prices/src/main/resources/application.properties: |
        quarkus.http.port=8082
        cart.url=http://localhost:8081
    expect:
      nodes: [cart, stock, prices]
      edges: [cart -> stock, prices -> cart]
