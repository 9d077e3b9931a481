# yaml-language-server: $schema=../../../docs/pack.schema.json
# An application's properties, from its own files and from those that a config server hands it.
defaults:
  roles: [source]

kinds:
  spring-own-property:
    about: A property in a unit's own files, by its key in lower case and without dashes or list indices.
    private: true
    attrs: {name: its key as written, text: its value, written: a reference to the value, profile: the profile that it holds in}
  spring-served-property: {about: A property in a config repository., private: true, like: spring-own-property}
  spring-property:
    about: A property of an application.
    private: true
    like: spring-own-property
    attrs: {app: its unit, of: 'its name, if the file lies elsewhere', shared: every application is given it}
  spring-document: {about: The profile of a part of a properties file., private: true}
  spring-own-name: {about: The name that a unit gives itself., private: true}
  spring-config-name: {about: A name under which an application asks for its config., private: true, attrs: {of: its own name}}
  spring-config-file: {about: 'The name of a file that reads as Spring config, outside an application''s own.', private: true}
  spring-served-files: {about: A glob for the files of a config repository., private: true}

private_rewrites:
  spring-key: [['\[\d+\]|[-_"\]]', ''], ['\[', '.']]
  # The files of `orders` are orders.yml and orders-PROFILE.yml, where a profile may have a dash itself.
  spring-file-owners: [['^((.+?)(?:-[^-]+)?)-[^-]+$', '$0 $1 $2']]

extractors:
  - id: spring-map/own-yaml
    files: ['**/src/main/resources/{,config/}{application,bootstrap}{,-*}.{yml,yaml}']
    lenient: true
    select: &leaves
      - $.<a>
      - $.<a>.<b>
      - $.<a>.<b>.<c>
      - $.<a>.<b>.<c>.<d>
      - $.<a>.<b>.<c>.<d>.<e>
      - $.<a>.<b>.<c>.<d>.<e>.<f>
      - $.<a>.<b>.<c>.<d>.<e>.<f>.<g>
      - $.<a>.<b>.<c>.<d>.<e>.<f>.<g>.<h>
      - $.<a>.<b>.<c>.<d>.<e>.<f>.<g>.<h>.<i>
      - $.<a>.<b>.<c>.<d>.<e>.<f>.<g>.<h>.<i>.<j>
    let: &yaml-key
      path: >-
        {a}{b|prefix:'.' or ''}{c|prefix:'.' or ''}{d|prefix:'.' or ''}{e|prefix:'.' or ''}{f|prefix:'.' or ''}{g|prefix:'.'
        or ''}{h|prefix:'.' or ''}{i|prefix:'.' or ''}{j|prefix:'.' or ''}
      name: &name "{path|replace:'^%[^.]+\\.',''}"
      profile: >-
        {path|match:'^%([^.]+)' or $.spring.profiles or $['spring.profiles'] or $.spring.config.activate.on-profile
        or $['spring.config.activate.on-profile'] or $.spring['config.activate.on-profile'] or file.stem|match:'^(?:application|bootstrap)-(.+)'}
    # Only a word or a list of them can be part of an address.
    where: &wordlike {value: '[^\s,]+(?:\s*,\s*[^\s,]+)*'}
    unless: &unwanted
      profile: &tests '(?i)(?:\w+-)*(?:\w*tests?|it|e2e)'
      name: '(?i)logging\.level\..*|.*(?:passw\w*|pwd|secret|key|key-?value|token|credentials?|user-?name|user|client-?id)'
    emit:
      spring-own-property: &key "{name|lower|rewrite:'spring-key'}"
      name: '{name}'
      text: '{value}'
      written: '{value|ref}'
      profile: '{profile}'

  - id: spring-map/own-properties
    files:
      - '**/src/main/resources/{,config/}{application,bootstrap}{,-*}.properties'
      - '**/src/main/resources/META-INF/microprofile-config.properties'
    within: raw
    regex: &line '^[ \t]*(?<path>[%\w][\w.,\[\]/"-]*)[ \t]*[=:][ \t]*(?<value>\S(?:.*\S)?)'
    let: &line-key
      name: *name
      profile: "{path|match:'^%([^.]+)' or file.stem|match:'^(?:application|bootstrap)-(.+)'}"
    where: *wordlike
    unless: *unwanted
    emit: {spring-own-property: *key, name: '{name}', text: '{value}', written: '{value|ref}', profile: '{profile}'}

  - id: spring-map/documents
    files: ['**/src/main/resources/{,config/}{application,bootstrap}.properties']
    within: raw
    section: {from: '\A|^[#!]---[ \t]*\n', to: '^[#!]---[ \t]*$'}
    regex: '(?s:.*)^[ \t]*spring\.config\.activate\.on-profile[ \t]*[=:](?<profile>.+)(?s:.*)'
    emit: {spring-document: '{profile|trim}'}

  # A server's location is often an absolute path or the repository's own address, so the files are also found by what they hold.
  - id: spring-map/config-files
    files: ['**/*.{yml,yaml,properties}']
    exclude: &own ['**/src/main/resources/{application,bootstrap}{,-*}.*']
    when: repo(package:*:spring-cloud-{config-client,starter-config,starter-alibaba-nacos-config,starter-consul-config})
    within: raw
    regex: '(?s)\A.*^(?:spring|server|eureka|zuul|management)[.:]'
    emit: {spring-config-file: '{file.stem}'}

  - id: spring-map/served-yaml
    named_by: spring-served-files
    exclude: *own
    path: '\.ya?ml$'
    lenient: true
    select: *leaves
    let: *yaml-key
    where: *wordlike
    unless: *unwanted
    emit: {spring-served-property: *key, name: '{name}', text: '{value}', written: '{value|ref}', profile: '{profile}'}

  - id: spring-map/served-properties
    named_by: spring-served-files
    exclude: *own
    path: '\.properties$'
    within: raw
    regex: *line
    let: *line-key
    where: *wordlike
    unless: *unwanted
    emit: {spring-served-property: *key, name: '{name}', text: '{value}', written: '{value|ref}', profile: '{profile}'}

links:
  - id: spring-map/document-profiles
    from: spring-own-property
    join: {as: document, kind: spring-document, in: around}
    set: {profile: '{document.value}'}

  - id: spring-map/test-documents
    from: spring-own-property
    where: {profile: *tests}
    drop: true

  - id: spring-map/own-names
    from: spring-own-property
    where: {value: '(?:spring|quarkus|micronaut)\.application\.name'}
    best: {of: '{unit}', by: ['{profile|count}', '{file}']}
    emit: {spring-own-name: "{text|match:'^(?:\\$\\{[^:}]+:)?([\\w.-]+)\\}?$'}"}

  - id: spring-map/config-names
    from: spring-app
    join:
      - {as: client, kind: spring-starter, where: {client.value: config-server|config-store}}
      - {as: other, kind: spring-own-property, take: list, on: {value: spring.cloud.config.name}}
    emit: {spring-config-name: "{other.text|split:','|trim or value}", of: '{value}'}

  - id: spring-map/folders-by-location
    from: spring-own-property
    where: {value: 'spring\.cloud\.config\.server\.(?:.*\.)?search(?:locations|paths)'}
    let:
      place: "{text|split:','|trim|replace:'/+$',''|replace:'\\{\\w+\\}','*'}"
      folder: >-
        {value|keep:'paths$' and place|replace:'^/',''
        or place|match:'^(?:optional:)?classpath:/*(.+)'|prefix:'/src/main/resources/'|prefix:unit
        or place|match:'^(?:optional:)?(?:file:)?(?:\./)?([\w-][^:]*)$'}
    emit: {spring-served-files: "{folder|replace:'^\\./',''}/*.{{yml,yaml,properties}}"}

  - id: spring-map/folders-by-content
    from: spring-config-file
    join: {as: client, kind: spring-config-name, in: repo, on: {value: "{value|rewrite:'spring-file-owners'|split:' '}"}}
    emit: {spring-served-files: "{file.dir|suffix:'/'|replace:'^\\./',''}*.{{yml,yaml,properties}}"}

  - id: spring-map/own
    from: spring-own-property
    emit: {spring-property: '{value}', copy: true, app: '{unit}'}

  # A repository may also give each application a folder of its name.
  - id: spring-map/served
    from: spring-served-property
    unless: {file.stem: '.+-(?:tests?|it|e2e)'}
    join:
      - as: nearest
        kind: spring-config-name
        in: repo
        on:
          value: "{file.stem|keep:'^application(?:-|$)' and file.dir|split:'/'|last or file.stem|rewrite:'spring-file-owners'|split:' '}"
      - {as: client, kind: spring-config-name, in: repo, take: all, on: {value: '{nearest.value}'}}
    emit:
      spring-property: '{value}'
      copy: true
      app: '{client.unit}'
      of: '{client.of}'
      profile: "{profile or file.stem|not:client.value|not:'application'}"

  - id: spring-map/shared
    from: spring-served-property
    where: {file.stem: 'application(?:-.+)?'}
    join:
      - {as: owner, kind: spring-config-name, in: repo, take: none, on: {value: "{file.dir|split:'/'|last}"}}
      - {as: client, kind: spring-config-name, in: repo, take: all}
      - {as: own, kind: spring-served-property, in: directory, take: none, on: {value: '{value}', file.stem: '{client.value}'}}
    emit: {spring-property: '{value}', copy: true, app: '{client.unit}', of: '{client.of}', shared: 'true'}

  - id: spring-map/settings
    from: spring-property
    emit: {service-setting: '{name}', text: '{text}', written: '{written}', of: '{of}'}

tests:
  - name: a-config-server-hands-out-addresses
    why: What all are given counts for those that have its client.
    files:
      settings/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-config-server' }"
      settings/src/main/java/App.java: '@SpringBootApplication @EnableConfigServer class App {}'
      settings/src/main/resources/application.yml: "spring.cloud.config.server.native.search-locations: classpath:/shared"
      settings/src/main/resources/shared/application.yml: '{spring.rabbitmq.host: bus, spring.data.mongodb.host: db}'
      settings/src/main/resources/shared/cart.yml: 'stock.url: http://stock'
      cart/build.gradle: |
        dependencies {
          implementation 'org.springframework.cloud:spring-cloud-starter-config'
          implementation 'org.springframework.boot:spring-boot-starter-amqp'
        }
      cart/src/main/java/App.java: '@SpringBootApplication class App {}'
      compose.yaml: 'services: {bus: {image: rabbitmq}, db: {image: mongo}, stock: {image: acme/stock}}'
    expect:
      edges: [cart -> settings via config, cart -> bus, cart -> stock]
      no_edges: [cart -> db, settings -> stock, settings -> bus]

  - name: a-config-repository-is-found-by-what-it-holds
    files:
      cart/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-config' }"
      cart/src/main/java/App.java: '@SpringBootApplication class App {}'
      remote/cart-prod.properties: |
        server.port=8081
        stock.url=http://stock
      compose.yaml: 'services: {stock: {image: acme/stock}}'
    expect:
      edges: [cart -> stock]

  - name: profiles-for-tests-do-not-count
    files:
      cart/build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web' }"
      cart/src/main/java/App.java: '@SpringBootApplication class App {}'
      cart/src/main/resources/application.properties: |
        stock.url=http://stock
        #---
        spring.config.activate.on-profile=test
        stock.url=http://mock
      compose.yaml: 'services: {stock: {image: acme/stock}, mock: {image: acme/mock}}'
    expect:
      edges: [cart -> stock]
      no_edges: [cart -> mock]
