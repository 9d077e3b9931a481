# yaml-language-server: $schema=../../../docs/pack.schema.json
# Tests of gradle.yaml.
tests:
  - name: gradle-groovy-dsl
    files:
      settings.gradle: "rootProject.name = 'shop'\ninclude 'api', ':samples:core-kit'\n"
      gradle.properties: "guavaVersion=33.3.1-jre\nsigning.password=1.2not-for-output\n"
      build.gradle: |
        plugins {
          id 'org.springframework.boot' version '3.3.5' apply false
          id 'com.diffplug.spotless' version '6.25.0' apply false
        }
        ext { jooqVersion = '3.19.15' }
      api/build.gradle: |
        apply plugin: 'org.springframework.boot'
        sourceCompatibility = '1.8'
        dependencies {
          implementation 'org.springframework.boot:spring-boot-starter-web',
                         "com.google.guava:guava:$guavaVersion"
          implementation("org.jooq:jooq:${rootProject.ext.jooqVersion}") { exclude group: 'org.yaml', module: 'snakeyaml' }
          implementation project(':samples:core-kit')
          testImplementation group: 'junit', name: 'junit', version: '4.13.2'
          // implementation 'org.apache.kafka:kafka-clients:3.8.1'
          constraints { implementation 'org.yaml:snakeyaml:2.3' }
        }
      samples/core-kit/build.gradle: ''
    expect:
      units: ['.', api, samples/core-kit]
      matches:
        - package:org.springframework.boot:spring-boot-starter-web == 3.3 and package:plugin:org.springframework.boot == 3.3
        - package:com.google.guava:guava[version_file=gradle.properties] == 33 and package:org.jooq:jooq == 3.19
        - package:junit:junit[scope=dev] == 4
        - depends:samples/core-kit and runtime:java == 8 and manager:gradle
      no_facts: {package: ['org.apache.kafka:kafka-clients', 'org.yaml:snakeyaml', 'plugin:com.diffplug.spotless']}
      never_prints: [not-for-output]

  - name: gradle-kotlin-dsl-and-catalog
    files:
      settings.gradle.kts: "include(\":app\", \":core-data\")\n"
      gradle/libs.versions.toml: |
        [versions]
        ktor = "3.0.1"
        lucene-core = "9.12.0"
        [libraries]
        ktor_server = {module = "io.ktor:ktor-server-core", version.ref = "ktor"}
        pg = {group = "org.postgresql", name = "postgresql", version = {strictly = "42.7.4"}}
        junit-bom = "org.junit:junit-bom:5.11.3"
        kafka = "org.apache.kafka:kafka-clients:3.8.1"
        [bundles]
        storage = ["pg"]
        [plugins]
        detekt = "io.gitlab.arturbosch.detekt:1.23.7"
      buildSrc/src/main/kotlin/Deps.kt: "object Versions { const val okio = \"3.9.1\" }\nobject Deps { const val okioCore = \"com.squareup.okio:okio:${Versions.okio}\" }\n"
      app/build.gradle.kts: |
        plugins {
            kotlin("jvm") version "2.0.21"
            alias(libs.plugins.detekt)
            id("io.ktor.plugin") version libs.versions.ktor.get()
        }
        kotlin { jvmToolchain(21) }
        dependencies {
            implementation(libs.ktor.server)
            "implementation"(Deps.okioCore)
            implementation("org.apache.lucene:lucene-core:${libs.versions.lucene.core.get()}")
            implementation(projects.coreData)
            runtimeOnly(libs.bundles.storage)
            testImplementation(platform(libs.junit.bom))
            testImplementation("org.junit.jupiter:junit-jupiter")
            testImplementation(kotlin("test"))
        }
    expect:
      matches:
        - package:io.ktor:ktor-server-core[version_file=gradle/libs.versions.toml][version_line=2] == 3.0
        - package:org.postgresql:postgresql == 42 and package:com.squareup.okio:okio == 3
        - package:plugin:io.gitlab.arturbosch.detekt == 1.23 and package:org.jetbrains.kotlin:kotlin-test == 2.0
        - package:org.junit.jupiter:junit-jupiter[scope=dev] == 5.11 and package:plugin:io.ktor.plugin == 3
        - package:org.apache.lucene:lucene-core == 9 and depends:core-data and runtime:java == 21
      no_facts: {package: ['org.apache.kafka:kafka-clients']}

  - name: gradle-subprojects-block
    why: Members get what the root declares for all of them, but not its own or its conditional dependencies.
    files:
      settings.gradle: "include 'api'\n"
      build.gradle: |
        dependencies { implementation 'com.google.guava:guava:33.3.1-jre' }
        subprojects {
          dependencies { implementation 'org.apache.kafka:kafka-clients:3.8.1' }
          if (name.endsWith('-store')) {
            dependencies { implementation 'org.jooq:jooq:3.19.15' }
          }
        }
      api/build.gradle: "plugins { id 'java' }\n"
    expect:
      matches: ['package:org.apache.kafka:kafka-clients[file=api/build.gradle] == 3.8']
      no_matches: ['package:{com.google.guava:guava,org.jooq:jooq}[file=api/build.gradle]']

  - name: version-from-the-build-source
    files:
      settings.gradle.kts: include("app")
      buildSrc/build.gradle.kts: ''
      buildSrc/src/main/kotlin/Versions.kt: 'object Versions { const val okhttp = "4.12.0" }'
      app/build.gradle.kts: 'dependencies { implementation("com.squareup.okhttp3:okhttp:${Versions.okhttp}") }'
    expect: {matches: ['package:*:okhttp[version=4.12.0]']}

  - name: gradle-long-calls-other-configurations-and-locks
    files:
      build.gradle: |
        dependencies {
          implementation([
            'org.ink:ink:2.+',
            'org.pen:pen:[1.0,2.0)'
          ])
          implementation(platform(
            'org.desk:desk-bom:3.0'
          ))
          codegen 'org.nib:nib:4.0'
        }
        dependencyManagement { dependencies {
          dependency 'org.wax:wax:1.0'
        } }
      gradle.lockfile: "org.ink:ink:2.7.1=runtimeClasspath\norg.pot:pot:1.0=runtimeClasspath\n"
    expect:
      matches:
        - package:org.ink:ink[version_kind=locked] == 2.7 and package:org.pen:pen[version_kind=minimum] == 1
        - package:org.desk:desk-bom[role_in_build=bom] and package:org.nib:nib[scope=dev]
      no_facts: {package: ['org.wax:wax', 'org.pot:pot']}
