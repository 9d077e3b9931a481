# yaml-language-server: $schema=../../docs/pack.schema.json
# JPA and its providers. The annotations are the same for all, so only the build or persistence.xml tells which one runs.
kinds:
  jpa-provider:
    about: A provider that the build brings or the settings name.
    attrs: {starter: it is only a starter's default, evidence: how much it proves}
  jpa-import:
    about: An import of JPA, named by the provider behind it, or `jpa` if nothing shows one.
    attrs: {evidence: how much it proves}

rules:
  - id: orms/eclipselink
    field: stack.orms
    value: eclipselink
    name: EclipseLink
    url: https://eclipse.dev/eclipselink
    attrs: {paradigm: relational}
    version: package:org.eclipse.persistence:{eclipselink,org.eclipse.persistence.jpa}
    signals:
      # Not all of org.eclipse.persistence: MOXy binds XML.
      - jvm:org.eclipse.persistence.{annotations,config,jpa,sessions}
      - jpa-provider:eclipselink
      - jpa-import:eclipselink

  - id: orms/hibernate
    field: stack.orms
    value: hibernate
    name: Hibernate ORM
    url: https://hibernate.org/orm
    attrs: {paradigm: relational}
    version: package:org.hibernate*:hibernate-core
    signals:
      - package:org.hibernate*:hibernate-{core,entitymanager}
      # Not all of org.hibernate: its validator has nothing to do with persistence.
      - jvm:org.hibernate.{annotations,boot,cfg,query,reactive,Session,SessionFactory}
      - jvm:io.quarkus.hibernate.{orm,reactive}
      - jpa-provider:hibernate
      - jpa-import:hibernate
      - path:**/hibernate.cfg.xml

  - id: orms/jpa
    field: stack.orms
    value: jpa
    name: Jakarta Persistence (JPA)
    url: https://jakarta.ee/specifications/persistence
    attrs: {paradigm: relational}
    version: none
    signals: jpa-import:jpa
    unless: jvm:{org.hibernate.{annotations,cfg,Session,SessionFactory},io.quarkus.hibernate}

  - id: orms/openjpa
    field: stack.orms
    value: openjpa
    name: Apache OpenJPA
    url: https://openjpa.apache.org
    attrs: {paradigm: relational}
    version: package:org.apache.openjpa:*
    signals:
      - jvm:org.apache.openjpa
      - jpa-provider:openjpa
      - jpa-import:openjpa

extractors:
  - id: jpa/configured-provider
    files: ['**/persistence.xml']
    select: $.persistence.persistence-unit.provider
    lenient: true
    emit: {jpa-provider: "{value|match:'^\\s*org\\.(?:apache\\.)?(hibernate|eclipse|openjpa)\\.'|replace:'eclipse','eclipselink'}"}

links:
  - id: jpa/declared-providers
    from: package
    where:
      scope: runtime
      value: >-
        (?x) org\.hibernate[\w.]*:hibernate-(core|entitymanager) | org\.apache\.openjpa:openjpa(-all|-persistence-jdbc)?
        | org\.eclipse\.persistence:(eclipselink|org\.eclipse\.persistence\.jpa)
    emit: {jpa-provider: "{value|match:'hibernate|eclipse|openjpa'|first|replace:'eclipse','eclipselink'}", evidence: listed}

  - id: jpa/starters
    from: package
    where:
      scope: runtime
      value: '.*:.*-starter-data-jpa|io\.quarkus:quarkus-hibernate-(orm|reactive).*|io\.micronaut\..*:.*hibernate-jpa'
    emit: {jpa-provider: hibernate, starter: 'true'}

  - id: jpa/replaced-default
    from: jpa-provider
    where: {starter: 'true'}
    join: {as: other, kind: jpa-provider, unless: {other.value: hibernate}, in: related}
    drop: true

  # A library of entities runs on the provider of the program that it is built into.
  - id: jpa/imports
    from: import
    where: {ecosystem: maven, value: '(jakarta|javax)\.persistence\b.*'}
    best: {in: file}
    join:
      - {as: own, kind: jpa-provider, take: optional}
      - {as: near, kind: jpa-provider, in: related, take: optional}
      - {as: any, kind: jpa-provider, in: repo, take: list}
    emit: {jpa-import: "{own.value or near.value or any.value|only or 'jpa'}", evidence: used}

tests:
  - name: self-loading-packages
    why: Bundler, starters and package discovery load these with no import.
    files:
      build.gradle: |
        dependencies {
          implementation 'org.springframework.boot:spring-boot-starter-data-jpa'
        }
    expect:
      asserted: [hibernate]
  - name: self-loading-packages-for-development-only
    why: The application does not load a development dependency.
    files:
      build.gradle: |
        dependencies {
          testImplementation 'org.springframework.boot:spring-boot-starter-data-jpa'
        }
    expect:
      not_asserted: [hibernate]
  - name: jpa-on-hibernate
    files:
      build.gradle: "dependencies {\n  implementation 'org.hibernate.orm:hibernate-core:6.6.1.Final'\n}\n"
      src/main/java/Order.java: "import jakarta.persistence.Entity;\n@Entity class Order {}\n"
    expect: {levels: {hibernate: high}, majors: {hibernate: 6}}
  - name: another-provider-replaces-the-starters
    files:
      build.gradle: |
        dependencies {
          implementation 'org.springframework.boot:spring-boot-starter-data-jpa'
          implementation 'org.eclipse.persistence:eclipselink:4.0.2'
        }
      src/main/java/Order.java: &order "import jakarta.persistence.Entity;\n@Entity class Order {}\n"
    expect: {asserted: [eclipselink], not_asserted: [hibernate, jpa], databases: [{orm: eclipselink}]}
  - name: the-provider-of-a-persistence-unit
    files:
      src/main/resources/META-INF/persistence.xml: |
        <persistence><persistence-unit name="shop">
          <provider>org.apache.openjpa.persistence.PersistenceProviderImpl</provider>
        </persistence-unit></persistence>
      src/main/java/Order.java: *order
    expect: {levels: {openjpa: high}, matches: ['model:Order[orm=openjpa]']}
  - name: the-application-server-provides
    files:
      src/main/java/Order.java: *order
    expect: {asserted: [jpa], not_asserted: [hibernate], databases: [{orm: jpa}]}
