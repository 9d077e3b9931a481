# yaml-language-server: $schema=../../../docs/pack.schema.json
# The usual commands of Gradle, Maven, sbt and Leiningen. A member is addressed from the root of its build.
kinds:
  run-gradle-renames: {about: Settings that give projects other names or folders than their paths say., private: true}
  run-gradle-application: {about: A build script that applies the `application` plugin., private: true}
  run-gradle-build:
    about: The words before a Gradle task of this unit.
    private: true
    attrs: {directory: where they are typed, prefix: the path of its project}

extractors:
  - id: run-jvm/gradle-renames
    files: ['**/settings.gradle', '**/settings.gradle.kts']
    regex: '(?:(?<root>rootProject)|[\w)])\.(?:name|projectDir)\s*='
    emit: {run-gradle-renames: '{file.dir}', unless: '{root}'}

  - id: run-jvm/gradle-applications
    files: ['**/build.gradle', '**/build.gradle.kts']
    within: text
    regex: '(?:\b(?:id|apply[ \t]+plugin:)[ \t(]*["'']|^[ \t]*)application(?:["'']|[ \t]*$)'
    emit: {run-gradle-application: '{file.dir}'}

  - id: run-jvm/leiningen
    files: ['**/project.clj']
    path: '^[^/]+$'
    format: edn
    lenient: true
    select: $.defproject
    emit:
      - {run-offer: lein test, purpose: test, ecosystem: clojure}
      - {run-offer: lein run, purpose: start, ecosystem: clojure, if: '{@.main}'}
      - {run-offer: lein uberjar, purpose: build, ecosystem: clojure, if: '{@.main}'}

links:
  # Flutter and React Native drive the Android build themselves. `-p` finds a project by its folder, whatever its name.
  - id: run-jvm/gradle-builds
    from: run-toolchain
    where: {value: gradle}
    unless: {unit: '(?:.*/)?(?:buildSrc|build-logic|buildLogic)(?:/.*)?'}
    join:
      - {as: host, kind: package, in: units, on: {value: "{'flutter react-native'|split:' '}"}, take: none}
      - {as: settings, kind: run-file, in: ancestors, where: {settings.file.name: 'settings\.gradle.*'}, take: optional}
      - {as: wrapper, kind: run-file, in: ancestors, on: {file.name: gradlew}, take: optional}
      - {as: member, kind: member, in: repo, on: {value: '{unit}', file: '{settings.file}'}, take: optional}
      - {as: renames, kind: run-gradle-renames, in: repo, on: {file: '{settings.file}'}, take: optional}
    let:
      top: '{wrapper.file.dir or settings.file.dir or unit}'
      call: "{wrapper.value and './gradlew' or 'gradle'}"
      below: "{unit|relative:top|not:'.'}"
      named: '{member.value and not renames.value and settings.file.dir == top}'
    emit:
      run-gradle-build: "{call}{(not named and below|prefix:' -p ')|or:''}"
      directory: '{top}'
      prefix: "{named and below|replace:'/',':'|prefix:':'|suffix:':'}"

  - id: run-jvm/gradle
    from: run-gradle-build
    join:
      - &tests {as: tests, kind: claimed, on: {field: tooling.test}, where: {tests.value: junit|testng|kotest|spock}, take: optional}
      - &members {as: members, kind: member, on: {ecosystem: maven}, take: optional}
      - &launch {as: launch, kind: unit-kind, on: {value: application}, where: {launch.by: launch|statement}, take: optional}
      - {as: boot, kind: package, on: {value: 'plugin:org.springframework.boot'}, take: optional}
      - {as: quarkus, kind: package, on: {value: 'plugin:io.quarkus'}, take: optional}
      - {as: program, kind: run-gradle-application, take: optional}
      - {as: lint, kind: package, on: {value: "{'plugin:com.diffplug.spotless plugin:org.jlleitschuh.gradle.ktlint'|split:' '}"},
         take: optional}
    let:
      call: "{value} {prefix|or:''}"
      start: "{boot.value and launch.value and 'bootRun' or quarkus.value and 'quarkusDev' or program.value and 'run'}"
    emit:
      - {run-offer: '{call}build', purpose: build, ecosystem: gradle, directory: '{directory}'}
      - {run-offer: '{call}test', purpose: test, ecosystem: gradle, directory: '{directory}', if: '{tests.value or members.value}'}
      - {run-offer: '{call}{start}', purpose: start, ecosystem: gradle, directory: '{directory}', if: '{start}'}
      - {run-offer: "{call}{lint.value|match:'spotless|ktlint'}Check", purpose: lint, ecosystem: gradle, directory: '{directory}'}

  # `-am` also builds the members that this one needs.
  - id: run-jvm/maven
    from: run-toolchain
    where: {value: maven}
    join:
      - *tests
      - *members
      - *launch
      - {as: wrapper, kind: run-file, in: repo, on: {value: mvnw, unit: '{root}'}, take: optional}
      - as: boot
        kind: package
        in: units
        on: {value: "org.springframework.boot:spring-boot-{'maven-plugin starter-parent'|split:' '}"}
        take: optional
      - {as: quarkus, kind: package, where: {quarkus.value: '.*:quarkus-maven-plugin'}, take: optional}
    let:
      below: "{unit|relative:root|not:'.'}"
      call: "{wrapper.value and './mvnw' or 'mvn'}{below|prefix:' -pl '|or:''}"
      whole: "{call}{(below and ' -am')|or:''}"
      start: "{quarkus.value and 'quarkus:dev' or boot.value and launch.by == 'launch' and 'spring-boot:run'}"
    emit:
      - {run-offer: '{whole} package', purpose: build, ecosystem: maven, directory: '{root}'}
      - {run-offer: '{whole} test', purpose: test, ecosystem: maven, directory: '{root}', if: '{tests.value or members.value}'}
      - {run-offer: '{call} {start}', purpose: start, ecosystem: maven, directory: '{root}', if: '{start and not members.value}'}

  # A member's name is in Scala code, so only the outermost build is addressed.
  - id: run-jvm/sbt
    from: run-toolchain
    where: {value: sbt}
    join:
      - {as: outer, kind: run-toolchain, in: units, on: {value: sbt}, if: outer.unit != unit, take: none}
      - {as: play, kind: claimed, on: {field: stack.frameworks, value: play}, unless: {play.level: low}, take: optional}
    emit:
      - {run-offer: sbt compile, purpose: build, ecosystem: sbt}
      - {run-offer: sbt test, purpose: test, ecosystem: sbt}
      - {run-offer: sbt run, purpose: start, ecosystem: sbt, claim: stack.frameworks=play, if: '{play.value}'}

tests:
  - name: gradle-members
    files:
      a/gradlew: "#!/bin/sh\n#   Gradle start up script for POSIX generated by Gradle.\n"
      a/settings.gradle: "rootProject.name = 'a'\ninclude 'apps:cli', 'core'\n"
      a/apps/cli/build.gradle: "plugins { id 'application' }\n"
      a/core/build.gradle: ''
      b/settings.gradle: "include 'api'\nproject(':api').name = 'shop-api'\n"
      b/api/build.gradle: ''
    expect:
      commands: ['a/apps/cli:start=./gradlew :apps:cli:run', 'b/api:build=gradle -p api build']
      no_commands: ['start=./gradlew :core:run', 'test=./gradlew :core:test', 'build=gradle :api:build']
      prints: {run/text: [':apps:cli:run  (in a)']}

  - name: maven-members-are-addressed-from-the-outermost-pom
    files:
      mvnw: ''
      pom.xml: '<project><artifactId>all</artifactId><modules><module>apps</module></modules></project>'
      apps/pom.xml: '<project><artifactId>apps</artifactId><modules><module>api</module></modules></project>'
      apps/api/pom.xml: '<project><artifactId>api</artifactId></project>'
      other/pom.xml: '<project><artifactId>other</artifactId></project>'
    expect:
      commands: ['apps/api:build=./mvnw -pl apps/api -am package', 'other:build=mvn package']
      no_commands: ['start=./mvnw -pl apps/api spring-boot:run']
      prints: {run/text: ['apps/api -am package  (at the root)']}

  - name: sbt-and-leiningen
    files:
      a/build.sbt: 'name := "a"'
      a/core/build.sbt: 'name := "core"'
      b/project.clj: '(defproject b "1.0" :main b.core)'
      c/project.clj: '(defproject c "1.0")'
    expect:
      commands: ['a:test=sbt test', 'b:start=lein run']
      no_commands: ['a/core:test=sbt test', 'c:start=lein run']
