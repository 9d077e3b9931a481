# yaml-language-server: $schema=../../../docs/pack.schema.json
# sbt and Ivy builds, and what all JVM builds share: versions that a parent, BOM or plugin supplies.
kinds:
  package:
    attrs:
      role_in_build: what it is to the build, if no library
      inherited: a parent declares it
  jvm-dependency:
    about: A dependency as `group:artifact`, from any build tool.
    private: true
    like: maven-declaration
    attrs: {local: it is built here}
  jvm-plugin-version: {about: A plugin whose version is known., private: true, attrs: {version: its version}}
  sbt-dependency:
    about: A dependency in an sbt build.
    private: true
    attrs: {version: its version, variable: what holds its version, scope: runtime or dev}
  sbt-version: {about: A variable that holds a version., private: true, attrs: {text: its value}}
  scala-version: {about: The Scala version of a build., attrs: {version: its version}}
  jvm-platform: {about: 'A group whose versions a BOM, parent or plugin sets.', private: true, attrs: {version: its version}}

rewrites:
  # The group whose artifacts are released together with a parent, BOM or plugin.
  jvm-platform-group:
    - ['^(?:plugin:)?(org\.jetbrains\.kotlin|io\.ktor)\..*$', '${1}']
    - ['^plugin:|:.*$', '']
    - ['\.(?:platform)$', '']

extractors:
  - id: sbt/project
    files: ['**/build.sbt']
    emit:
      - {unit: '{file.dir}'}
      - {manager-sign: sbt, ecosystem: maven, rank: default, shared: 'true'}

  - id: sbt/dependencies
    files: &sbt ['**/*.sbt', '**/project/Dependencies.scala']
    language: scala
    within: text
    regex: '"(?<group>[\w.-]+)"\s*%{1,3}\s*"(?<name>[\w.-]+)"\s*%\s*(?:"(?<version>[^"]+)"|(?:\w+\.)*(?<variable>\w+))(?<test>\s*%\s*"?[tT]est)?'
    emit: {sbt-dependency: '{group}:{name}', version: '{version}', variable: '{variable}', scope: "{test and 'dev' or 'runtime'}"}

  - id: sbt/versions
    files: *sbt
    language: scala
    regex: '\b(?<name>\w+)\s*:?=\s*"(?<text>\d+\.\d[\w.+-]*)"'
    emit:
      - {sbt-version: '{name}', text: '{text}'}
      - {scala-version: '{text}', version: '{text}', if: "{name|is:'scalaVersion'}"}

  - id: ivy/dependencies
    files: ['**/ivy.xml']
    select: $.ivy-module.dependencies.dependency
    emit:
      - jvm-dependency: '{@.@org}:{@.@name}'
        version: '{@.@rev}'
        scope: "{@.@conf|keep:'^test *(->|$)' and 'dev' or 'runtime'}"
      - {manager-sign: ivy, ecosystem: maven, rank: default}

links:
  - id: sbt/resolved
    from: sbt-dependency
    join:
      - {as: named, kind: sbt-version, in: units, take: optional, on: {value: '{variable}'}}
    emit:
      jvm-dependency: '{value}'
      version: '{version or named.text}'
      version_file: '{named.file}'
      version_line: '{named.line}'
      scope: '{scope}'

  # Release trains and these BOMs are numbered apart from the artifacts in them.
  - id: jvm/platforms
    from: jvm-dependency
    where: {role_in_build: parent|bom, version: '\d.*'}
    unless: {version: '20\d\d.*', value: '.*:(firebase-bom|libraries-bom|azure-sdk-bom|compose-bom)'}
    emit: &platform
      jvm-platform: "{value|rewrite:'jvm-platform-group'}"
      version: '{version}'
      version_file: '{version_file or file}'
      version_line: '{version_line or line}'

  - id: jvm/plugin-platforms
    from: jvm-plugin-version
    where: {value: '(plugin:)?(org\.springframework\.boot|org\.jetbrains\.kotlin|io\.quarkus|io\.ktor)([.:].*)?'}
    emit: *platform

  # A parent hands its test libraries to every module, with tests or without.
  - id: jvm/inherited-without-tests
    from: jvm-dependency
    where: {inherited: 'true', scope: dev}
    unless: {role_in_build: .+, value: '.*:(lombok|.*(processor|compiler).*)'}
    join:
      - {as: test, kind: source, take: none, on: {file.role: test}}
    drop: true

  - id: jvm/publish
    from: jvm-dependency
    where: {value: '[\w.-]+:[\w.-]+'}
    join:
      - {as: plugin, kind: jvm-plugin-version, in: units, take: optional, on: {value: '{value}'}}
      - {as: platform, kind: jvm-platform, in: units, take: optional, on: {value: "{value|rewrite:'jvm-platform-group'}"}}
      - {as: wider, kind: jvm-platform, in: units, take: optional, on: {value: "{value|match:'^(org.junit|io.quarkus|io.micronaut|[a-z.]+jackson)[.]'}"}}
      - {as: constraint, kind: gradle-constraint, in: units, take: optional, on: {value: '{value}'}}
      - {as: lock, kind: locked-package, in: unit, take: optional, on: {value: '{value}', ecosystem: maven}}
    let:
      written: '{lock.version or version or plugin.version or constraint.version or platform.version or wider.version}'
      plugin_file: '{plugin.version_file or plugin.file}'
      plugin_line: '{plugin.version_line or plugin.line}'
    emit:
      package: '{value}'
      ecosystem: maven
      scope: '{scope}'
      version: '{written|match:"^[\[(\]]?(\d[^,\[\])$]*)"}'
      version_kind: "{lock.version_kind or written|keep:',' and 'minimum'}"
      version_file: >-
        {lock.file or version and (version_file or file)
        or plugin_file or constraint.version_file or platform.version_file or wider.version_file}
      version_line: >-
        {lock.line or version and (version_line or line)
        or plugin_line or constraint.version_line or platform.version_line or wider.version_line}
      optional: '{optional}'
      role_in_build: '{role_in_build}'
      inherited: '{inherited}'
      local: '{local}'

tests:
  - name: sbt-build
    files:
      build.sbt: |
        scalaVersion := "3.5.2"
        val pekko = "1.1.2"
        libraryDependencies ++= Seq(
          "org.apache.pekko" %% "pekko-actor" % pekko,
          // "org.apache.kafka" % "kafka-clients" % "3.8.1",
          "org.scalatest" %% "scalatest" % "3.2.19" % Test
        )
      src/main/scala/Main.scala: "import org.apache.pekko.actor.{Actor, Props}\n"
    expect:
      matches: [package:org.apache.pekko:pekko-actor == 1.1, 'package:org.scalatest:scalatest[scope=dev]', manager:sbt]
      no_facts: {package: ['org.apache.kafka:kafka-clients']}
      majors: {scala: 3}

  - name: ivy-module
    files:
      ivy.xml: |
        <ivy-module version="2.0"><dependencies>
          <dependency org="org.ink" name="ink" rev="2.1"/><dependency org="junit" name="junit" rev="4.12" conf="test->default"/>
        </dependencies></ivy-module>
    expect: {matches: [package:org.ink:ink == 2.1, 'package:junit:junit[scope=dev]', manager:ivy]}
