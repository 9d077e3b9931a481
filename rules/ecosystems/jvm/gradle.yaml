# yaml-language-server: $schema=../../../docs/pack.schema.json
# Gradle builds in the Groovy and Kotlin DSLs, with version catalogs and properties.
kinds:
  gradle-build: {about: The folder of a build script., private: true}
  gradle-root: {about: The folder of a settings script., private: true}
  gradle-member: {about: A project that the settings include., private: true, attrs: {folder: where it lies in this repository}}
  gradle-moved:
    about: The usual folder of a project that the settings put elsewhere.
    private: true
    attrs: {folder: where it lies in this repository}
  gradle-coordinates: {about: A dependency or plugin as `group:name:version`., private: true, like: [gradle-constant, gradle-reference]}
  gradle-reference:
    about: A dependency or plugin by its catalog alias.
    private: true
    attrs: {scope: runtime or dev, role_in_build: '`plugin`, `parent` or `bom`', unapplied: it is only declared}
  gradle-constant: {about: A dependency by the name of a constant., private: true, attrs: {scope: runtime or dev}}
  gradle-project: {about: A dependency on another project., private: true}
  gradle-block: {about: 'A range that is `shared` with subprojects, or `conditional`.', private: true}
  gradle-alias: {about: An entry of a version catalog., private: true, attrs: {coordinates: what it stands for}}
  gradle-bundle: {about: A bundle of a version catalog., private: true, attrs: {alias: one of its entries}}
  gradle-property: {about: A variable that holds a version or coordinates., private: true, attrs: {text: its value}}
  gradle-java: {about: The Java version that a script sets., private: true}
  gradle-shared: {about: Coordinates that a script declares for its subprojects., private: true, like: gradle-coordinates}

rewrites:
  gradle-accessor:
    - ['\.(?:get|asProvider)$', '']
    - ['[-_]', '.']
  # Every way to read a property becomes `${name}`.
  gradle-placeholder:
    - ['\$\{[^}]*?(?:[pP]roperty\(|\[)["'']([\w.-]+)["''][^}]*\}', '$${${1}}']
    - ['\$\{\w*[lL]ibs\.versions\.([\w.]+?)(?:\.get(?:\(\))?)?\}', '$${catalog.${1}}']
    - ['\$(\{?)(?:(?:rootProject|project|ext|extra|[vV]ersions?|Deps|Libs)\.)+', '$$${1}']
    - ['\$(\w+)', '$${${1}}']
  gradle-folder:
    - ['^:', '']
    - [':', '/']

extractors:
  - id: gradle/project
    files: ['**/build.gradle', '**/build.gradle.kts']
    emit:
      - {unit: '{file.dir}'}
      - {gradle-build: '{file.dir}'}
      - {manager-sign: gradle, ecosystem: maven, rank: default, shared: 'true'}

  # Settings may name each build file after its project.
  - id: gradle/named-build-file
    files: ['**/*.gradle', '**/*.gradle.kts']
    exclude: ['**/{gradle,buildSrc,src,node_modules}/**']
    if: file.dir|split:'/'|last|suffix:'.gradle' == stem
    let: {stem: "{file.name|replace:'[.]kts$',''}"}
    emit: [{unit: '{file.dir}'}, {gradle-build: '{file.dir}'}]

  - id: gradle/root-project
    files: &settings ['**/settings.gradle', '**/settings.gradle.kts']
    regex: '\brootProject\.name\s*=\s*["''](?<name>[^"''$]+)'
    emit: {unit: '{file.dir}', name: '{name}'}

  - id: gradle/build-root
    files: *settings
    emit:
      - {gradle-root: '{file.dir}'}
      - {manager-sign: gradle, ecosystem: maven, rank: default, shared: 'true'}

  - id: gradle/includes
    files: *settings
    regex: '\binclude[ \t(]\s*(?<projects>(?:["''][^"''\n]+["'']\s*,?\s*)+)'
    let: {project: "{projects|match:'[A-Za-z0-9_:./$-]+'|drop:'[$]'|rewrite:'gradle-folder'}"}
    emit:
      - {member: '{project|path}', ecosystem: maven}
      - {gradle-member: "{project|lower|replace:'[-_]',''|replace:'/','.'}", folder: '{project|path}'}

  - id: gradle/moved-projects
    files: *settings
    regex: '\bproject\(["''](?<project>:[\w:.-]+)["'']\)\.projectDir\s*=[^"''\n]*["''](?:\$\{?\w+\}?/)?(?<folder>[\w./-]+)["'']'
    emit:
      - {member: '{folder|path}', ecosystem: maven}
      - {gradle-moved: "{project|rewrite:'gradle-folder'|path}", folder: '{folder|path}'}

  - id: gradle/dependencies
    files: &scripts
      ['**/*.gradle', '**/*.gradle.kts', '**/{buildSrc,build-logic,buildLogic,build-conventions,build-plugins,gradle/plugins}/**/*.{kt,groovy,java}']
    within: text
    # A constraints block is matched whole so that the entries in it are passed over.
    regex: |-
      (?x)
      \bconstraints\s*\{(?:[^{}]|\{[^{}]*\})*\}
      |\b(?<add>add\(\s*["'])?(?<configuration>\w*(?:[iI]mplementation|[cC]ompileOnly|[rR]untimeOnly|[aA]nnotationProcessor|[dD]evelopmentOnly)
      |(?:\w+A|a)pi|(?:test|provided)(?:Compile|Runtime)|compile|runtime|kapt\w*|ksp\w*|classpath|mavenBom
      |coreLibraryDesugaring)(?:"?[\ \t(]|(?<comma>["'],))\s*(?<arguments>(?:,\s*\n|[^\n;{}]|\{[^\n{}]*\})+)
    unless: {'add|or:comma': '.,'}
    let:
      scope: "{configuration|keep:'(?i)test|debug|development|processor|kapt|ksp|classpath' and 'dev' or 'runtime'}"
      bom: "{match|keep:'^mavenBom|[pP]latform *[(]' and 'bom'}"
      looked_up: '{arguments|match:''(?:[lL]ibrary|\blibs?)\(.([\w.-]+)''}'
      role_in_build: "{configuration == 'classpath' and 'plugin' or bom}"
      group: "{arguments|match:'(?:^|[ ,])group *[:=] *.([A-Za-z0-9_.-]+)'|first}"
      name: "{arguments|match:'name *[:=] *.([A-Za-z0-9_.-]+)'|first}"
      version: '{arguments|match:"version *[:=] *[""'']([^""'']+)"|first}'
      variable: "{arguments|match:'version *[:=] *([A-Za-z][A-Za-z0-9_.]*)'|first|prefix:'${'|suffix:'}'}"
    emit:
      - gradle-coordinates: '{arguments|match:"[""'']([A-Za-z$][A-Za-z0-9_.${}-]*:[A-Za-z$](?:[$][{][^}]*[}]|[^""''])*)"}'
        scope: '{scope}'
        role_in_build: '{role_in_build}'
      - {gradle-coordinates: "{group}:{name}:{version or variable or '?'}", scope: '{scope}', role_in_build: '{role_in_build}'}
      - {gradle-coordinates: '{arguments|match:''^"([a-z]+\.[\w.-]+", *"[\w.-]+", *"[^"]+)"''|replace:''", *"'','':''}', scope: '{scope}'}
      - {gradle-coordinates: "org.jetbrains.kotlin:kotlin-{arguments|match:'^kotlin[(].([a-z0-9-]+)'}", scope: '{scope}'}
      - gradle-reference: '{arguments|match:''(?:^|[ (,\n])(?:\w*[lL]ibs|\w*[cC]atalog|deps|libraries)\.([\w.]+)''|drop:"^find[LB]"|or:looked_up|rewrite:"gradle-accessor"}'
        scope: '{scope}'
        role_in_build: '{role_in_build}'
      - {gradle-reference: 'bundles.{arguments|match:''[bB]undle\(.([\w.-]+)''|rewrite:"gradle-accessor"}', scope: '{scope}'}
      - gradle-constant: "{arguments|match:'^(?:[A-Za-z]+[.])*(?:[Dd]ep[a-z]*|Lib[a-z]*|libraries)[.](?:[A-Za-z]+[.])*([A-Za-z0-9_]+)'}"
        scope: '{scope}'
      - gradle-project: '{arguments|match:"project *[(][^""'']*.(:[A-Za-z0-9_:.-]+)"|rewrite:"gradle-folder"}'
      - gradle-project: "{arguments|match:'^projects[.]([A-Za-z0-9_.]+)'}"

  - id: gradle/plugins
    files: *scripts
    regex:
      - |-
        (?x)
        \b(?:(?:id[\ \t(]+|apply[\ \t(]+plugin[\ \t]*[:=][\ \t]*|apply\()["'](?<id>[\w.-]+)["']
        |kotlin\("(?<kotlin>jvm|android|multiplatform|kapt|js|plugin\.[\w.]+)"|alias[\ \t(]+\w+\.plugins\.(?<alias>[\w.]+)
        |apply\((?:plugin\ =\ )?\w+\.(?:findPlugin\("(?<found>[\w.-]+)"|plugins\.(?<accessor>[\w.]+?)\.(?:get|asProvider)\())\)?
        (?:[\ \t.]*version[\ \t(]*(?:["'](?<version>(?:\$\{[^}]*\}|[^"'])+)["']|(?<variable>[\w.]+))\)?)?(?<off>[\ \t.]*apply[\ \t(]+false)?
    let:
      # Settings and `apply false` only fix the version for the projects that apply the plugin.
      unapplied: "{(file.name|keep:'^settings' or off) and 'true'}"
      named: "{variable|prefix:'${'|suffix:'}'}"
    emit:
      - gradle-coordinates: "plugin:{kotlin|prefix:'org.jetbrains.kotlin.' or id}:{version or named or '?'}"
        scope: dev
        role_in_build: plugin
        unapplied: '{unapplied}'
      - {gradle-reference: "plugins.{alias|or:found|or:accessor|rewrite:'gradle-accessor'}", scope: dev, role_in_build: plugin, unapplied: '{unapplied}'}

  # What stands under a condition applies to only some of the projects.
  - id: gradle/shared-blocks
    files: *scripts
    regex: '\b(?:(?<shared>subprojects|allprojects)|(?:if|when|withId|withPlugin|withType)\b[^{\n]*|else|buildscript)\s*\{'
    extent: braces
    emit: {gradle-block: "{shared and 'shared' or 'conditional'}", over: '{block|ref}'}

  - id: gradle/catalog
    files: &catalogs ['**/*.versions.toml', '**/gradle/*.toml']
    select: $.<table>.*
    where: {table: libraries|plugins}
    let:
      group: '{@.group}'
      plugin: "{@.id|prefix:'plugin:'}"
      grouped: "{@.name|prefix:':'|prefix:group}"
      reference: "{@.version.ref|rewrite:'gradle-accessor'|prefix:'${catalog.'|suffix:'}'}"
      rich: '{@.version.(strictly|require|prefer)|first}'
      version: "{@.version or reference or rich or '?'}"
      short_plugin: "{table == 'plugins' and value|prefix:'plugin:'}"
      is_plugin: '{plugin or short_plugin}'
    emit:
      gradle-alias: "{(is_plugin and 'plugins.' or '.')|suffix:key|rewrite:'gradle-accessor'|replace:'^[.]',''}"
      coordinates: "{@.module|or:grouped|or:plugin|suffix:':'|suffix:version|or:short_plugin|or:value}"

  - id: gradle/catalog-bundles
    files: *catalogs
    select: $.bundles.<bundle>[*]
    emit: {gradle-bundle: "bundles.{bundle|rewrite:'gradle-accessor'}", alias: "{value|rewrite:'gradle-accessor'}"}

  - id: gradle/catalog-versions
    files: *catalogs
    select: $.versions.*
    emit: {gradle-property: "catalog.{key|rewrite:'gradle-accessor'}", text: '{@.(strictly|require|prefer)|first or value}'}

  # Only what looks like a version or coordinates: these files hold credentials too.
  - id: gradle/properties
    files: ['**/gradle.properties']
    within: raw
    regex: '^(?<name>[\w.-]+)[ \t]*=[ \t]*(?<text>\d+\.\d[\w.+-]*|(?:io|org|com)\.[\w.-]+|[a-z-]+-bom)[ \t]*$'
    unless: &secret {name: '(?i).*(passw|secret|token|key$|host|ip$).*'}
    emit: {gradle-property: '{name}', text: '{text}'}

  - id: gradle/variables
    files: ['**/*.gradle', '**/*.gradle.kts', '**/buildSrc/**/*.kt']
    within: text
    regex: |-
      (?x)
      \b(?<name>\w+)(?:["']\]?\s*[=,:]|\s*(?::\s*String\s*)?[=:]|\s+by\s+extra\()\s*["']
      (?<text>\d+\.\d[\w.+-]*|[a-z][\w-]*\.[\w.-]+:[\w.-]+(?::[^"'\n]+)?)["']
    unless: *secret
    emit: {gradle-property: '{name}', text: "{text|rewrite:'gradle-placeholder'}"}

  - id: gradle/java
    files: *scripts
    regex: '\b(?:JavaLanguageVersion\.of\(|jvmToolchain\(|sourceCompatibility\s*=?\s*(?:JavaVersion\.VERSION_|(?:JavaVersion\.toVersion\()?["'']?))(?:1[._])?(?<version>\d+)'
    emit: [{runtime: java, version: '{version}'}, {gradle-java: '{version}'}]

links:
  - id: gradle/bundles
    from: gradle-reference
    where: {value: 'bundles\..+'}
    join:
      - {as: bundle, kind: gradle-bundle, in: units, take: all, on: {value: '{value}'}}
    emit: {gradle-reference: '{bundle.alias}', copy: true}

  - id: gradle/catalog-references
    from: gradle-reference
    join:
      - {as: entry, kind: gradle-alias, in: units, on: {value: '{value}'}}
    emit: {gradle-coordinates: '{entry.coordinates}', copy: true}

  - id: gradle/constants
    from: gradle-constant
    join:
      - {as: constant, kind: gradle-property, in: repo, on: {value: '{value}'}, where: {constant.text: '.+:.+'}}
    emit: {gradle-coordinates: '{constant.text}', copy: true}

  - id: gradle/placeholders
    from: gradle-coordinates
    where: {value: '.*\$.*'}
    set: {value: "{value|rewrite:'gradle-placeholder'}"}

  - id: gradle/own-properties
    from: gradle-coordinates
    fill: {attrs: [value], pattern: &placeholder '\$\{(?<name>[^}]+)\}', kind: gradle-property, in: units}

  - id: gradle/build-source-properties
    from: gradle-coordinates
    fill: {attrs: [value], pattern: *placeholder, kind: gradle-property, in: repo}

  # What the build logic declares is for the projects that apply it, or for running the build.
  - id: gradle/resolved
    from: gradle-coordinates
    let: {name: "{value|match:'^[^:]+:[^:@]+'}", version: "{value|match:'^[^:]+:[^:]+:([^:@!?]+)'}",
          for_others: "{file|keep:'(^|/)(src/main|buildSrc|build-logic|buildLogic)/'}"}
    emit:
      - jvm-dependency: '{name}'
        version: '{version}'
        scope: '{scope}'
        role_in_build: '{role_in_build}'
        unless: '{unapplied or for_others}'
      - {jvm-plugin-version: '{name}', version: '{version}', if: "{role_in_build == 'plugin' and version}"}

  - id: gradle/shared-dependencies
    from: gradle-coordinates
    unless: {unapplied: 'true'}
    join:
      - {as: block, kind: gradle-block, in: around}
    emit: {gradle-shared: '{value}', copy: true, if: "{block.value|is:'shared'}"}

  - id: gradle/inherited-dependencies
    from: gradle-build
    unless: {value: '(.*/)?(buildSrc|build-logic|buildLogic)(/.*)?'}
    join:
      - {as: root, kind: gradle-root, in: ancestors}
      - as: shared
        kind: gradle-shared
        in: ancestors
        take: all
        if: shared.file.dir == root.value and root.value != value
    emit:
      jvm-dependency: "{shared.value|match:'^[^:]+:[^:@]+'}"
      version: "{shared.value|match:'^[^:]+:[^:]+:([^:@!?]+)'}"
      scope: '{shared.scope}'
      role_in_build: '{shared.role_in_build}'
      inherited: 'true'

  - id: gradle/project-dependencies
    from: gradle-project
    join:
      - {as: member, kind: gradle-member, in: ancestors, on: {value: "{value|lower|replace:'[-_]',''|replace:'/','.'}"}}
      - {as: moved, kind: gradle-moved, in: ancestors, take: optional, on: {value: '{member.folder}'}}
    emit: {depends: '{moved.folder or member.folder}'}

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
        - package:com.google.guava:guava == 33 and package:org.jooq:jooq == 3.19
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
        - package:io.ktor:ktor-server-core == 3.0 and package:org.postgresql:postgresql == 42 and package:com.squareup.okio:okio == 3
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
