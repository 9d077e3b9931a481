# yaml-language-server: $schema=../../../docs/pack.schema.json
# The properties that JVM routes may depend on. Only the default profile is read.
defaults:
  files: ['**/src/main/resources/{,config/}application.properties']
  roles: [source]

kinds:
  jvm-path-property:
    about: The name of a property that may be a piece of a path.
    private: true
    attrs: {text: its value}
  spring-profile-document:
    about: A profile under which the properties in its range apply.
    private: true
    attrs: {applies: it holds when nothing outside the file chooses profiles}
  spring-active-profile:
    about: A profile that a properties file turns on.
    private: true
  spring-served-context-path:
    about: A context path that a config server hands out.
    private: true
    attrs: {service: who gets it}

extractors:
  # Other values may be secrets and cannot be paths.
  - id: jvm-routes/properties
    within: raw
    regex: '^[ \t]*(?<name>[\w.-]+)[ \t]*[=:][ \t]*(?<value>\S+)[ \t]*$'
    if: &path-like >-
      value|keep:'^(\$\{[\w.-]+:)?/'
      or name|keep:'(?i)(path|prefix|version|base|mapping|endpoint)$' and value|keep:'^[\w/${}:.-]+$'
    emit: &property {jvm-path-property: '{name}', text: "{value|replace:'\\$\\{[A-Z_\\d]+:([^}]*)\\}','$1'}"}

  # A line of `#---` or `!---` starts another document, and the condition holds for all of it wherever it stands.
  - id: spring/profile-documents
    within: raw
    section: {from: '\A|^[#!]---[ \t]*\n', to: '^[#!]---[ \t]*$'}
    regex: '(?s:.*)^[ \t]*spring\.config\.activate\.on-(?:profile|cloud-platform)[ \t]*[=:](?<profiles>.+)(?s:.*)'
    emit: {spring-profile-document: "{profiles|split:'[,|]'|trim}"}

  - id: spring/active-profiles
    within: raw
    regex: '^[ \t]*spring\.profiles\.active[ \t]*[=:](?<profiles>.+)'
    emit: {spring-active-profile: "{profiles|split:','|trim}"}

  - id: jvm-routes/yaml-properties
    files: ['**/src/main/resources/{,config/}application.{yml,yaml}']
    lenient: true
    select: [$.<a>, $.<a>.<b>, $.<a>.<b>.<c>, $.<a>.<b>.<c>.<d>, $.<a>.<b>.<c>.<d>.<e>]
    let: {name: "{a}{b|prefix:'.' or ''}{c|prefix:'.' or ''}{d|prefix:'.' or ''}{e|prefix:'.' or ''}"}
    if: *path-like
    unless: &profiled {'$.spring.config.activate.on-profile': '.+', '$.spring.profiles': '.+'}
    emit: *property

  # A Spring Cloud config server hands each service the file that bears its name.
  - id: spring/served-context-paths
    files: ['**/src/main/resources/*/*.{yml,yaml}', '**/*config*/*.{yml,yaml}']
    when: repo(package:org.springframework.cloud:spring-cloud-config-server)
    gate: context-?[pP]ath
    lenient: true
    select: ['$.server.servlet.(context-path|contextPath)', '$.server.(context-path|contextPath)']
    unless: *profiled
    emit: {spring-served-context-path: '{value}', service: '{file.stem}'}

links:
  - id: spring/applying-documents
    from: spring-profile-document
    join: {as: active, kind: spring-active-profile, in: file, take: list}
    let: {negated: "{value|match:'^!([\\w.-]+)$'}"}
    set: {applies: "{(active.value or 'default')|is:value or negated and not active.value|is:negated}"}

  - id: spring/inactive-properties
    from: jvm-path-property
    join:
      - {as: document, kind: spring-profile-document, in: around}
      - {as: applying, kind: spring-profile-document, if: applying.applies, in: around, take: none}
    drop: true

  - id: spring/overridden-properties
    from: jvm-path-property
    join: {as: later, kind: jvm-path-property, on: {value: '{value}'}, if: later.line > line, in: file}
    drop: true

tests:
  - name: spring-properties-and-context-path
    files:
      src/main/resources/application.yml: |
        server:
          servlet.context-path: /shop
        api: {base: /v1}
        spring.datasource.password: hunter2
        ---
        spring: {config: {activate: {on-profile: dev}}}
        api: {base: /dev}
      src/main/java/Items.java: |
        import org.springframework.web.bind.annotation.*;

        @RestController
        @RequestMapping("${api.base}")
        class Items {
          @GetMapping("${items.path:/items}/{id}") void one() {}
          @GetMapping("${elsewhere}/tags") void tags() {}
        }
    expect:
      facts: {route: ['/shop/v1/items/:id']}
      no_facts: {route: ['/shop/dev/items/:id', '/v1/items/:id']}
      matches: ['route:/**/tags[partial=true]']
      never_prints: [hunter2]

  - name: spring-context-paths-from-a-config-server
    files:
      settings/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-config-server:4.2.0' }"
      settings/src/main/resources/served/carts.yml: 'server: {servlet: {context-path: /shop}}'
      carts/build.gradle: &build "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web:3.4.0' }"
      carts/src/main/java/Carts.java: '@RestController class Carts { @GetMapping("/open") void all() {} }'
      tags/build.gradle: *build
      tags/src/main/java/Tags.java: '@RestController class Tags { @GetMapping("/top") void all() {} }'
    expect:
      facts: {route: [/shop/open, /top]}
      no_facts: {route: [/open, /shop/top]}

  - name: spring-properties-documents
    files:
      src/main/resources/application.properties: |
        spring.profiles.active=live
        server.servlet.context-path=/base
        #---
        server.servlet.context-path=/live
        spring.config.activate.on-profile=live,canary
        !---
        server.servlet.context-path=/dev
        spring.config.activate.on-profile=dev
        #---
        spring.config.activate.on-profile=!dev
        api.base=/v1
      src/main/java/Items.java: |
        import org.springframework.web.bind.annotation.*;
        @RestController class Items { @GetMapping("${api.base}/items") void all() {} }
    expect:
      facts: {route: [/live/v1/items]}
      no_facts: {route: [/dev/v1/items, /base/v1/items]}
