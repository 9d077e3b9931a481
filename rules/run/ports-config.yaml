# yaml-language-server: $schema=../../docs/pack.schema.json
# The ports that a unit's config, image and start commands name.
defaults: {roles: [source]}

kinds:
  port-property: {about: A JVM server's port as its config has it., private: true, attrs: {profiled: only a profile sets it}}
  port-served: {about: A port that a config server hands out., private: true, attrs: {service: who gets it}}
  port-client: {about: The name under which an application asks a config server., private: true}
  port-boot-application: {about: The main class of a Spring Boot application., private: true}
  port-exposed: {about: What a Dockerfile exposes., private: true}
  port-image-variable: {about: A Dockerfile's variable that holds a number., private: true, attrs: {text: that number}}

private_rewrites:
  number: [['^\$\{[\w.-]+:-?(\d+)\}$', '$1'], ['^(?:0|.*\D.*)$', '']]

extractors:
  - id: ports/jvm-yaml
    files: ['**/src/main/resources/{,config/}{application,bootstrap}{,-*}.{yml,yaml}']
    gate: 'port\b'
    lenient: true
    select: [$.server.port, "$['server.port']", $.quarkus.http.port, $.micronaut.server.port, $.ktor.deployment.port]
    emit:
      port-property: '{value}'
      profiled: "{file.stem|keep:'-' or $.spring.config.activate.on-profile or $.spring.profiles}"

  - id: ports/jvm-properties
    files: ['**/src/main/resources/{,config/}{application,bootstrap}{,-*}.properties']
    within: raw
    regex: '^[ \t]*(?:server|quarkus\.http|micronaut\.server)\.port[ \t]*[=:][ \t]*(?<port>\S+)'
    emit: {port-property: '{port}', profiled: "{file.stem|keep:'-'}"}

  - id: ports/served
    files: ['**/src/main/resources/*/*.{yml,yaml}', '**/*config*/*.{yml,yaml}']
    when: repo(package:org.springframework.cloud:spring-cloud-config-server)
    gate: 'port\b'
    lenient: true
    select: [$.server.port, "$['server.port']"]
    unless: {'$.spring.config.activate.on-profile': '.+', '$.spring.profiles': '.+'}
    emit: {port-served: '{value}', service: '{file.stem}'}

  - id: ports/config-clients
    files: ['**/src/main/resources/{application,bootstrap}.{yml,yaml}']
    when: package:org.springframework.cloud:spring-cloud-{starter-config,config-client}
    lenient: true
    select: [$.spring.application.name, "$['spring.application.name']"]
    emit: {port-client: '{value}'}

  - id: ports/boot-applications
    languages: [java, kotlin]
    when: >-
      package:org.springframework.boot:spring-boot-starter-{web,webmvc,webflux}[scope=runtime]
      and not package:org.springframework.cloud:spring-cloud-{starter-config,config-client,starter-consul-config}
    regex: '@SpringBootApplication\b'
    emit: {port-boot-application: '{file.stem}'}

  # IIS Express has ports of its own, under `iisSettings`.
  - id: ports/launch-settings
    files: ['**/Properties/launchSettings.json']
    lenient: true
    select: $.profiles.*.applicationUrl
    emit: {port: "{value|match:':([1-9]\\d+)'}"}

  - id: ports/phoenix
    files: ['**/config/{config,dev,runtime,prod}.exs']
    within: text
    regex: '\bhttp: *\[(?:[^\[\]{}]|\{[^{}]*\})*?\bport: *(?:[^\n\]]*(?:\|\||", ) *")?(?<port>[1-9]\d+)'
    emit: {port: '{port}'}

  - id: ports/angular
    files: ['**/angular.json']
    lenient: true
    select: $.projects.*.architect.serve.options.port
    emit: {port: "{value|rewrite:'number'|keep:'.'}"}

  - id: ports/fly
    files: ['**/fly.toml']
    path: '^[^/]+$'
    lenient: true
    select: [$.http_service.internal_port, '$.services[*].internal_port']
    emit: {port: "{value|rewrite:'number'|keep:'.'}"}

  # A Dockerfile deeper in a unit is often that of a database or a tool.
  - id: ports/exposed
    languages: [dockerfile]
    path: &own-image '^(?:docker/|src/main/docker/)?[^/]+$'
    format: dockerfile
    lenient: true
    select: $.EXPOSE
    emit: {port-exposed: "{value|replace:' #.*',''|split:' '|replace:'\"|/(?i:tcp|udp)',''}"}

  - id: ports/image-variables
    languages: [dockerfile]
    path: *own-image
    gate: '(?i)EXPOSE.*\$'
    format: dockerfile
    lenient: true
    select: $.(ENV|ARG)
    let: {pair: '{value|match:''\b\w*PORT[= ]"?\d+\b''}'}
    emit: {port-image-variable: "{pair|match:'^\\w+'}", text: "{pair|match:'\\d+$'}"}

  - id: ports/start-scripts
    files: ['**/package.json']
    lenient: true
    select: $.scripts.*
    where: {key: '(?:start|dev|develop|serve)(?::(?:dev|development|prod|production|server))?'}
    let: &command
      # These name the port of something else.
      part: >-
        {value|split:'[;&|]+'
        |drop:'\b(?:docker|podman|psql|pg_\w+|mysql\w*|mongo\w*|redis-\w+|ssh|nc|kill\S*|wait-\S+|storybook|studio)\b'}
      short: "{part|keep:'\\b(?:next|nuxt|nuxi|gatsby|serve|http-server|rails|puma|rackup|flask|daphne|docusaurus)\\b'}"
    emit: &flags
      - port: '{part|match:''(?:(?:^|\s)PORT=|\s--(?:server\.)?port[= ])(?:\$\{\w+:-)?([1-9]\d{1,4})\b''}'
      - port: '{part|match:''\s(?:--bind|-b|--listen|runserver|-S)[= ]"?[\w.\[\]:/]*:(?:\$\{\w+:-)?([1-9]\d{1,4})\b''}'
      - port: '{short|match:''\s-p ?(?:\$\{\w+:-)?([1-9]\d{1,4})\b''}'

  - id: ports/procfile
    files: ['**/Procfile', '**/Procfile.dev']
    within: raw
    regex: '^web:(?<value>.+)'
    let: *command
    emit: *flags

  - id: ports/image-commands
    languages: [dockerfile]
    path: *own-image
    format: dockerfile
    lenient: true
    select: $.(CMD|ENTRYPOINT)
    let: *command
    emit: *flags

links:
  - id: ports/exposed-numbers
    from: port-exposed
    join: {as: variable, kind: port-image-variable, on: {value: "{value|match:'^[$][{]?(\\w+)'}"}, in: file, take: optional}
    emit: {port: "{(variable.text or value)|rewrite:'number'|keep:'.'}"}

  - id: ports/jvm-properties-in-force
    from: port-property
    join: {as: plain, kind: port-property, on: {profiled: ''}, take: optional}
    unless: {value: '0'}
    if: not profiled or not plain.value
    emit: {port: "{value|rewrite:'number'|keep:'.'}"}

  - id: ports/served-to-clients
    from: port-client
    join: {as: served, kind: port-served, on: {service: '{value}'}, in: repo}
    emit: {port: "{served.value|rewrite:'number'|keep:'.'}", for: '{unit}', at: served}

  - id: ports/boot-default
    from: port-boot-application
    join: {as: property, kind: port-property, take: none}
    emit: {port: '8080'}

tests:
  - name: ports-of-spring-applications
    why: The default holds only for a web application that neither sets a port nor asks a config server.
    files:
      plain/build.gradle: &web "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web:3.4.0' }"
      plain/src/main/java/A.java: &main '@SpringBootApplication class A {}'
      set/build.gradle: *web
      set/src/main/java/A.java: *main
      set/src/main/resources/application.yml: "server:\n  port: ${PORT:8081}\nspring.redis.port: 6379\n"
      set/src/main/resources/application-cloud.properties: "server.port=9999\n"
      random/build.gradle: *web
      random/src/main/java/A.java: *main
      random/src/main/resources/application.properties: "server.port=0\n"
      batch/build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-batch:3.4.0' }"
      batch/src/main/java/A.java: *main
      settings/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-config-server:4.2.0' }"
      settings/src/main/resources/served/carts.yml: 'server: {port: 8082}'
      carts/build.gradle: |
        dependencies {
          implementation 'org.springframework.boot:spring-boot-starter-web:3.4.0'
          implementation 'org.springframework.cloud:spring-cloud-starter-config:4.2.0'
        }
      carts/src/main/java/A.java: *main
      carts/src/main/resources/bootstrap.yml: 'spring: {application: {name: carts}}'
    expect:
      matches: ['port:8080[file=plain/*]', 'port:8081[file=set/*]', 'port:8082[for=carts]']
      no_matches: ['port:8080[file!=plain/*]']
      no_facts: {port: ['0', '6379', '9999']}

  - name: ports-in-config-and-commands
    files:
      Dockerfile: |
        FROM python
        ENV PORT=8002 DB_PORT=5432
        EXPOSE 8001/tcp $PORT ${UNKNOWN}
        CMD ["gunicorn", "--bind", "0.0.0.0:8003", "app"]
      ops/db/Dockerfile: "FROM postgres\nEXPOSE 5432\n"
      package.json: '{"scripts": {"dev": "docker run -p 6379:6379 redis & next dev -p 8004", "mail": "maildev --port 1025"}}'
      Procfile: "web: uvicorn app --port ${PORT:-8005}\ncache: memcached --port 11211\n"
      fly.toml: "[http_service]\ninternal_port = 8006\n[[services.ports]]\nport = 443\n"
      Properties/launchSettings.json: >-
        {"iisSettings": {"iisExpress": {"applicationUrl": "http://localhost:9999"}},
         "profiles": {"web": {"applicationUrl": "https://localhost:8007;http://localhost:8008"}}}
      config/dev.exs: "config :a, A.Endpoint, url: [port: 443], http: [ip: {127, 0, 0, 1}, port: 8009]\n"
      angular.json: '{"projects": {"a": {"architect": {"serve": {"options": {"port": 8010}}}}}}'
      .env: "PORT=7777\n"
    expect:
      facts: {port: ['8001', '8002', '8003', '8004', '8005', '8006', '8007', '8008', '8009', '8010']}
      no_facts: {port: ['443', '1025', '5432', '6379', '7777', '9999', '11211']}
