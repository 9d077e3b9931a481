# yaml-language-server: $schema=../../../docs/pack.schema.json
# Maven projects: parents, properties, managed versions and inherited dependencies.
kinds:
  maven-project: {about: A POM's own `group:artifact`.}
  maven-property: {about: A property of a POM., private: true, attrs: {text: its value}}
  maven-ancestor: {about: The parent that a POM names., private: true}
  maven-dependency:
    about: A dependency, plugin, parent or BOM in a POM.
    private: true
    attrs: {version: its version, scope: runtime or dev, role_in_build: '`plugin`, `parent` or `bom`'}
  maven-lineage: {about: "The file of a POM's ancestor, at any depth.", private: true}
  maven-managed: {about: An artifact whose version a POM manages., private: true, attrs: {version: its version}}
  maven-java: {about: The Java version that a POM sets., private: true}
  maven-outside-property: {about: A property of an ancestor that is not in a folder above., private: true, attrs: {text: its value}}
  maven-inherited:
    about: A dependency that a POM has from an ancestor.
    private: true
    attrs: {version: its version, scope: runtime or dev, role_in_build: '`plugin`, `parent` or `bom`'}
  maven-declaration:
    about: A POM's own or inherited dependency.
    private: true
    like: [maven-dependency, maven-inherited]
    attrs: {inherited: another file declares it}

extractors:
  - id: maven/project
    files: &poms ['**/pom.xml']
    select: $.project
    emit:
      - {unit: '{file.dir}', name: '{@.artifactId}'}
      - {manager-sign: maven, ecosystem: maven, rank: default, shared: 'true'}

  - id: maven/coordinates
    files: *poms
    select: $.project.artifactId
    let:
      parent_group: '{$.project.parent.groupId}'
      parent_version: '{$.project.parent.version}'
      group: '{$.project.groupId or parent_group}'
    emit:
      - {maven-project: "{group or '?'}:{value}"}
      - {maven-property: project.groupId, text: '{group}'}
      - {maven-property: project.version, text: '{$.project.version or parent_version}'}
      - {maven-property: project.parent.version, text: '{parent_version}'}

  - id: maven/modules
    files: *poms
    select: ['$.project..modules.module', $.project.subprojects.subproject]
    emit: {member: "{value|replace:'/[^/]*[.]xml$',''|path}", ecosystem: maven}

  - id: maven/parent
    files: *poms
    select: $.project.parent.artifactId
    emit:
      - {maven-ancestor: '{@.^.groupId}:{value}'}
      - {maven-dependency: '{@.^.groupId}:{value}', version: '{@.^.version}', scope: runtime, role_in_build: parent}

  # Maven 4 finds a parent with no coordinates by its path.
  - id: maven/parent-by-path
    files: *poms
    select: $.project.parent
    unless: {'@.artifactId': '.+'}
    emit: {maven-lineage: "{@.relativePath|or:'..'|replace:'/?(pom[.]xml)?$',''|suffix:'/pom.xml'|path}"}

  - id: maven/properties
    files: *poms
    select: $.project.properties.*
    where: {value: '[\w.${}\[\](),+ -]+'}
    unless: {key: '(?i).*(passw|secret|token|credential|[._-]key$).*'}
    emit: {maven-property: '{key}', text: '{value}'}

  - id: maven/dependencies
    files: *poms
    select: [$.project.dependencies.dependency.artifactId, $.project.profiles.profile.dependencies.dependency.artifactId]
    emit:
      maven-dependency: '{@.^.groupId}:{value}'
      version: '{@.^.version}'
      scope: "{@.^.scope == 'test' and 'dev' or 'runtime'}"

  - id: maven/managed
    files: *poms
    select: $.project.dependencyManagement.dependencies.dependency.artifactId
    let: {imported: "{@.^.scope|is:'import'}"}
    emit:
      - {maven-dependency: '{@.^.groupId}:{value}', version: '{@.^.version}', scope: runtime, role_in_build: bom, if: '{imported}'}
      - {maven-managed: '{@.^.groupId}:{value}', version: '{@.^.version}', unless: '{imported}'}

  - id: maven/plugins
    files: *poms
    select: [$.project.build.plugins.plugin.artifactId, $.project.profiles.profile.build.plugins.plugin.artifactId]
    emit:
      maven-dependency: "{@.^.groupId or 'org.apache.maven.plugins'}:{value}"
      version: '{@.^.version}'
      scope: dev
      role_in_build: plugin

  - id: maven/managed-plugins
    files: *poms
    select: $.project.build.pluginManagement.plugins.plugin.artifactId
    emit: {maven-managed: "{@.^.groupId or 'org.apache.maven.plugins'}:{value}", version: '{@.^.version}'}

  - id: maven/java
    files: *poms
    select:
      - $.project.properties['java.version']
      - $.project.properties['maven.compiler.release']
      - $.project.properties['maven.compiler.source']
      - $.project.properties['maven.compiler.target']
      - $.project.build..plugin.configuration.(release|source)
    emit: {maven-java: '{value}'}

links:
  - id: maven/nested-properties
    from: maven-property
    fill: {attrs: [text], pattern: &placeholder '\$\{(?<name>[^}]+)\}', kind: maven-property, in: ancestors}

  # The ancestors that lie in this repository, nearest first. They need not be in a folder above.
  - id: maven/local-ancestors
    from: maven-ancestor
    join:
      - {as: parent, kind: maven-project, in: repo, on: {value: '{value}'}}
    emit: {maven-lineage: '{parent.file}'}

  - id: maven/grandparents
    from: maven-lineage
    join:
      - {as: next, kind: maven-lineage, in: repo, take: all, on: {file: '{value}'}}
    emit: {maven-lineage: '{next.value}'}
    repeat: true

  - id: maven/inherited-properties
    from: maven-lineage
    join:
      - {as: property, kind: maven-property, in: repo, take: all, on: {file: '{value}'}}
    # Properties in a folder above are already in reach.
    emit: {maven-outside-property: '{property.value}', text: '{property.text}', if: "{property.file.dir|relative:file.dir|keep:'[^./]'}"}

  - id: maven/coordinate-properties
    from: maven-dependency
    fill: {attrs: [value], pattern: *placeholder, kind: maven-property, in: ancestors}

  - id: maven/coordinate-properties-elsewhere
    from: maven-dependency
    fill: &value-from-elsewhere {attrs: [value], pattern: *placeholder, kind: maven-outside-property, in: file}

  - id: maven/managed-coordinate-properties
    from: maven-managed
    fill: {attrs: [value], pattern: *placeholder, kind: maven-property, in: ancestors}

  - {id: maven/managed-coordinate-properties-elsewhere, from: maven-managed, fill: *value-from-elsewhere}

  - id: maven/inherited-dependencies
    from: maven-lineage
    join:
      - {as: inherited, kind: maven-dependency, in: repo, take: all, on: {file: '{value}'}, unless: {inherited.role_in_build: plugin}}
      - {as: own, kind: maven-dependency, in: file, take: none, on: {value: '{inherited.value}'}}
    emit:
      maven-inherited: '{inherited.value}'
      version: '{inherited.version}'
      scope: '{inherited.scope}'
      role_in_build: '{inherited.role_in_build}'

  - id: maven/own-declarations
    from: maven-dependency
    emit: {maven-declaration: '{value}', copy: true}

  - id: maven/inherited-declarations
    from: maven-inherited
    emit: {maven-declaration: '{value}', copy: true, inherited: 'true'}

  - id: maven/managed-version
    from: maven-declaration
    unless: {version: '.+'}
    join:
      - {as: managed, kind: maven-managed, in: ancestors, on: {value: '{value}'}}
    set: {version: '{managed.version}'}

  - id: maven/managed-version-elsewhere
    from: maven-declaration
    unless: {version: '.+'}
    join:
      - {as: ancestor, kind: maven-lineage, in: file, take: all}
      - {as: managed, kind: maven-managed, in: repo, on: {value: '{value}', file: '{ancestor.value}'}}
    set: {version: '{managed.version}'}

  - id: maven/version-properties
    from: maven-declaration
    fill: {attrs: [version], pattern: *placeholder, kind: maven-property, in: ancestors}

  - id: maven/version-properties-elsewhere
    from: maven-declaration
    fill: {attrs: [version], pattern: *placeholder, kind: maven-outside-property, in: file}

  - id: maven/resolved
    from: maven-declaration
    join:
      - {as: own, kind: maven-project, in: repo, take: optional, on: {value: '{value}'}}
    emit:
      - {jvm-dependency: '{value}', copy: true, local: "{own.value and 'true'}"}
      - {jvm-plugin-version: '{value}', version: '{version}', if: "{value|keep:':spring-boot-maven-plugin$' and version|keep:'^[0-9]'}"}
      - {depends: '{own.file.dir}', unless: '{role_in_build}'}

  - id: maven/java-properties
    from: maven-java
    fill: {attrs: [value], pattern: *placeholder, kind: maven-property, in: ancestors}

  - {id: maven/java-properties-elsewhere, from: maven-java, fill: *value-from-elsewhere}

  - id: maven/java-runtime
    from: maven-java
    where: {value: '[\d.]+'}
    emit: {runtime: java, version: "{value|replace:'^1[.]',''}"}

tests:
  - name: maven-parent-in-a-sibling-folder
    files:
      pom.xml: '<project><artifactId>all</artifactId><modules><module>parent</module><module>api</module></modules></project>'
      parent/pom.xml: |
        <project>
          <parent><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-parent</artifactId><version>3.4.1</version></parent>
          <groupId>com.acme</groupId><artifactId>parent</artifactId><version>1.0</version>
          <properties><java.version>1.8</java.version><guava>33.3.1-jre</guava><db.password>not-for-output</db.password></properties>
          <dependencyManagement><dependencies>
            <dependency><groupId>com.google.guava</groupId><artifactId>guava</artifactId><version>${guava}</version></dependency>
            <dependency><groupId>org.apache.kafka</groupId><artifactId>kafka-clients</artifactId><version>3.8.1</version></dependency>
          </dependencies></dependencyManagement>
          <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version><scope>test</scope></dependency></dependencies>
        </project>
      api/pom.xml: |
        <project>
          <parent><groupId>com.acme</groupId><artifactId>parent</artifactId><version>1.0</version></parent>
          <artifactId>api</artifactId>
          <dependencies>
            <dependency><groupId>com.google.guava</groupId><artifactId>guava</artifactId></dependency>
            <dependency><groupId>${project.groupId}</groupId><artifactId>core</artifactId></dependency>
            <dependency>
              <groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-web</artifactId>
              <exclusions><exclusion><groupId>org.yaml</groupId><artifactId>snakeyaml</artifactId></exclusion></exclusions>
            </dependency>
          </dependencies>
        </project>
      api/src/test/java/ApiTest.java: ''
      core/pom.xml: '<project><groupId>com.acme</groupId><artifactId>core</artifactId></project>'
    expect:
      units: ['.', parent, api, core]
      matches:
        - package:com.google.guava:guava == 33
        - package:org.springframework.boot:spring-boot-starter-web == 3.4
        - package:junit:junit[file=api/pom.xml][scope=dev]
        - package:com.acme:core[local=true] and depends:core and runtime:java == 8
      no_facts: {package: ['org.apache.kafka:kafka-clients', 'org.yaml:snakeyaml'], depends: [parent]}
      never_prints: [not-for-output]

  - name: maven-properties-from-any-ancestor
    why: Parents may be any number deep, in any folders, and the nearest one that sets a property wins.
    files:
      p5/pom.xml: |
        <project>
          <groupId>a</groupId><artifactId>p5</artifactId>
          <properties><kafka>${kafka.major}.8.1</kafka><kafka.major>3</kafka.major><jooq>2.0</jooq><g>org.jooq</g><jdk>21</jdk></properties>
        </project>
      p4/pom.xml: '<project><parent><groupId>a</groupId><artifactId>p5</artifactId></parent><artifactId>p4</artifactId></project>'
      p3/pom.xml: |
        <project><parent><relativePath>../p4</relativePath></parent><groupId>a</groupId><artifactId>p3</artifactId>
          <properties><jooq>3.19.15</jooq></properties></project>
      p2/pom.xml: '<project><parent><groupId>a</groupId><artifactId>p3</artifactId></parent><artifactId>p2</artifactId></project>'
      p1/pom.xml: '<project><parent><groupId>a</groupId><artifactId>p2</artifactId></parent><artifactId>p1</artifactId></project>'
      app/pom.xml: |
        <project>
          <parent><groupId>a</groupId><artifactId>p1</artifactId></parent><artifactId>app</artifactId>
          <properties><java.version>${jdk}</java.version></properties>
          <dependencies>
            <dependency><groupId>org.apache.kafka</groupId><artifactId>kafka-clients</artifactId><version>${kafka}</version></dependency>
            <dependency><groupId>${g}</groupId><artifactId>jooq</artifactId><version>${jooq}</version></dependency>
          </dependencies>
        </project>
    expect:
      matches: [package:org.apache.kafka:kafka-clients == 3.8, package:org.jooq:jooq == 3.19, runtime:java == 21]

  - name: maven-boms-and-plugins
    why: A release train's number is not the version of the artifacts in it.
    files:
      pom.xml: |
        <project>
          <artifactId>shop</artifactId>
          <properties><platform.group>io.quarkus.platform</platform.group></properties>
          <dependencyManagement><dependencies>
            <dependency><groupId>${platform.group}</groupId><artifactId>quarkus-bom</artifactId><version>3.17.0</version><scope>import</scope></dependency>
            <dependency><groupId>io.projectreactor</groupId><artifactId>reactor-bom</artifactId><version>2024.0.1</version><scope>import</scope></dependency>
          </dependencies></dependencyManagement>
          <dependencies>
            <dependency><groupId>io.quarkus</groupId><artifactId>quarkus-rest</artifactId></dependency>
            <dependency><groupId>io.projectreactor</groupId><artifactId>reactor-core</artifactId></dependency>
          </dependencies>
          <build>
            <pluginManagement><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.2</version></plugin></plugins></pluginManagement>
            <plugins><plugin><artifactId>maven-surefire-plugin</artifactId></plugin></plugins>
          </build>
        </project>
    expect:
      matches: [package:io.quarkus:quarkus-rest == 3.17, 'package:org.apache.maven.plugins:maven-surefire-plugin[role_in_build=plugin] == 3.5']
      no_matches: [package:io.projectreactor:reactor-core >= 0]

  - name: maven-4-parent-without-coordinates
    files:
      pom.xml: |
        <project>
          <groupId>com.acme</groupId><artifactId>shop</artifactId><subprojects><subproject>api</subproject></subprojects>
          <dependencies><dependency><groupId>org.jooq</groupId><artifactId>jooq</artifactId><version>3.19.15</version></dependency></dependencies>
        </project>
      api/pom.xml: '<project><parent/><artifactId>api</artifactId></project>'
      tool/pom.xml: '<project><artifactId>tool</artifactId></project>'
    expect:
      matches: ['package:org.jooq:jooq[file=api/pom.xml] == 3.19']
      no_matches: ['package:org.jooq:jooq[file=tool/pom.xml]']

  - name: maven-boot-version-from-its-plugin
    why: Under a parent from outside the repository, Boot's own plugin is the only sign of its version.
    files:
      pom.xml: |
        <project>
          <artifactId>shop</artifactId><properties><maven.compiler.target>11</maven.compiler.target></properties>
          <dependencies>
            <dependency><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-web</artifactId></dependency>
            <dependency><groupId>org.springframework.kafka</groupId><artifactId>spring-kafka</artifactId></dependency>
          </dependencies>
          <build><plugins>
            <plugin><groupId>org.springframework.boot</groupId><artifactId>spring-boot-maven-plugin</artifactId><version>2.7.18</version></plugin>
          </plugins></build>
        </project>
    expect:
      matches: ['package:*:spring-boot-starter-web == 2.7', runtime:java == 11]
      no_matches: ['package:*:spring-kafka >= 0']

  - name: managed-coordinates-with-properties
    files:
      base/pom.xml: <project><groupId>o</groupId><artifactId>base</artifactId><properties><far>org.far</far></properties></project>
      middle/pom.xml: <project><parent><groupId>o</groupId><artifactId>base</artifactId></parent><artifactId>middle</artifactId></project>
      team/pom.xml: <project><parent><groupId>o</groupId><artifactId>middle</artifactId></parent><artifactId>team</artifactId></project>
      app/pom.xml: |
        <project><parent><groupId>o</groupId><artifactId>team</artifactId></parent><artifactId>app</artifactId>
          <properties><near>org.near</near></properties>
          <dependencyManagement><dependencies>
            <dependency><groupId>${near}</groupId><artifactId>ink</artifactId><version>2.1</version></dependency>
            <dependency><groupId>${far}</groupId><artifactId>pen</artifactId><version>3.4</version></dependency>
          </dependencies></dependencyManagement>
          <dependencies>
            <dependency><groupId>org.near</groupId><artifactId>ink</artifactId></dependency>
            <dependency><groupId>org.far</groupId><artifactId>pen</artifactId></dependency>
          </dependencies>
        </project>
    expect: {matches: ['package:org.near:ink[version=2.1]', 'package:org.far:pen[version=3.4]']}
