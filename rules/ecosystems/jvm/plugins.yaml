# yaml-language-server: $schema=../../../docs/pack.schema.json
# Gradle convention plugins and shared scripts: what they declare belongs to the projects that apply them.
kinds:
  gradle-provider: {about: The id of a plugin in the build logic., private: true, attrs: {part: what implements it}}
  gradle-aliased-provider: {about: 'Such a plugin, by its catalog alias.', private: true, attrs: {part: what implements it}}
  gradle-part: {about: 'A class or extension function of the build logic. A script is a part too, named by its path.', private: true}
  gradle-call: {about: A part that is applied or called here., private: true}
  gradle-root-script: {about: A script that is applied by its path from the build's root., private: true}
  gradle-pin: {about: An artifact that is written with a version., private: true, attrs: {version: its version}}
  gradle-needs: {about: A part that another applies or calls., private: true, attrs: {owner: the part that says so}}
  gradle-offer:
    about: Coordinates that a part gives to whoever applies it.
    private: true
    like: gradle-coordinates
    attrs: {owner: the part that says so}
  gradle-project-offer: {about: A project dependency that a part gives., private: true, attrs: {owner: the part that says so}}
  gradle-java-offer: {about: A Java version that a part gives., private: true, like: gradle-java, attrs: {owner: the part that says so}}
  gradle-applied: {about: 'A part that a project applies, at any depth.', private: true}
  gradle-shared-part: {about: A part that a script applies to its subprojects., private: true}
  gradle-constraint: {about: A version that holds for a whole build., private: true, attrs: {version: its version}}

rewrites:
  # The folder of the build that a piece of build logic serves.
  gradle-served-build:
    - ['(?:^|/)(?:gradle/)?(?:buildSrc|build-logic|buildLogic|build-conventions|build-plugins|gradle/plugins)/.*$', '']

extractors:
  - id: gradle/script-plugins
    files: ['**/src/main/{kotlin,groovy}/**/*.{gradle,gradle.kts}']
    let: {id: "{file.name|replace:'[.]gradle([.]kts)?$',''}", package: "{file.dir|match:'src/main/[a-z]+/(.+)'|replace:'/','.'}"}
    emit:
      - {gradle-provider: '{id}', part: '{file}'}
      - {gradle-provider: '{package}.{id}', part: '{file}'}

  - id: gradle/registered-plugins
    files: ['**/build.gradle', '**/build.gradle.kts']
    gate: implementationClass
    within: text
    regex: '\{[^{}]*\bimplementationClass\s*=\s*["''](?:[\w.]+\.)?(?<class>\w+)["''][^{}]*\}'
    emit:
      - {gradle-provider: '{match|match:''\bid\s*=\s*["\x27]([\w.-]+)''}', part: '{class}'}
      - {gradle-aliased-provider: 'plugins.{match|match:''\bid\s*=\s*\w+\.plugins\.([\w.]+)''|rewrite:"gradle-accessor"}', part: '{class}'}

  - id: gradle/parts
    files: ['**/{buildSrc,build-logic,buildLogic,build-conventions,build-plugins,gradle/plugins}/**/*.{kt,groovy,java}']
    regex:
      - '\bclass\s+(?<name>\w+)[^{]*\bPlugin<Project>[^{]*\{'
      - '\bfun\s+(?:<[^>]*>\s*)?(?:Project|\w*DependencyHandler\w*)\.(?<name>\w+)\s*\((?:[^()]|\([^()]*\))*\)[^{\n]*\{'
    extent: braces
    emit: {gradle-part: '{name}', over: '{block|ref}'}

  - id: gradle/calls
    files: ['**/*.gradle', '**/*.gradle.kts', '**/{buildSrc,build-logic,buildLogic,build-conventions,build-plugins,gradle/plugins}/**/*.{kt,groovy,java}']
    regex:
      - '\bapply[<(]\s*(?<name>[A-Z]\w+)|\bapply plugin: *(?:[a-z.]+)?(?<class>[A-Z]\w+)'
      - '(?:^|[{;])[ \t]*(?:(?:project|target|this)\.)?(?<name>[a-z]\w+)(?:\(\)|\([\w@ =]+\)[ \t]*(?:$|[{}]))'
      - '^[ \t]*`(?<id>[\w.-]+)`[ \t]*$'
      - '\bapply[ \t(]+from[ \t]*[:=][ \t]*(?<base>[\w.]+\()?["''](?<root>\$\{?root[\w.]+\}?/)?(?<script>[\w./-]+)["'']'
    let: {from_root: "{base|keep:'^root' or root}"}
    emit:
      - {gradle-call: '{name or class}'}
      - {gradle-coordinates: 'plugin:{id|keep:"[.]|convention"}:?', scope: dev, role_in_build: plugin}
      - {gradle-call: '{script|path}', unless: '{from_root}'}
      - {gradle-root-script: '{script}', if: '{from_root}'}

  - id: gradle/constraints
    files: ['**/*.gradle', '**/*.gradle.kts']
    gate: 'constraints|dependencyManagement'
    within: text
    section: {from: '\b(?:constraints|dependencyManagement)\s*\{', extent: braces}
    regex: '["''](?<name>[\w.-]+:[\w.-]+):(?<version>\d[\w.+-]*)["'']'
    emit: {gradle-pin: '{name}', version: '{version}', version_file: '{file}', version_line: '{line}'}

links:
  - id: gradle/aliased-providers
    from: gradle-aliased-provider
    join:
      - {as: entry, kind: gradle-alias, in: units, on: {value: '{value}'}}
    emit: {gradle-provider: "{entry.coordinates|match:'^plugin:([^:]+)'}", part: '{part}'}

  - id: gradle/applied-plugins
    from: gradle-coordinates
    where: {role_in_build: plugin}
    unless: {unapplied: 'true'}
    join:
      - {as: provider, kind: gradle-provider, in: repo, on: {value: "{value|match:'^plugin:([^:]+)'}"}}
    emit: {gradle-call: '{provider.part}'}

  - id: gradle/root-scripts
    from: gradle-root-script
    join:
      - {as: root, kind: gradle-root, in: ancestors, take: optional}
    emit: {gradle-call: "{root.value|or:'.'|suffix:'/'|suffix:value|replace:'^[.]/',''}"}

  # What stands under a condition applies to only some of the projects.
  - id: gradle/needs
    from: gradle-call
    join:
      - &unconditional {as: block, kind: gradle-block, in: around, take: none}
      - &part {as: part, kind: gradle-part, in: around, take: optional}
    emit: {gradle-needs: '{value}', owner: '{part.value or file}'}

  - id: gradle/offered-dependencies
    from: gradle-coordinates
    unless: {unapplied: 'true', file.name: &project-script '(?:build|settings)\.gradle(?:\.kts)?'}
    join: [*unconditional, *part]
    emit: {gradle-offer: '{value}', copy: true, owner: '{part.value or file}'}

  - id: gradle/offered-projects
    from: gradle-project
    unless: {file.name: *project-script}
    join: [*unconditional, *part]
    emit: {gradle-project-offer: '{value}', owner: '{part.value or file}'}

  - id: gradle/offered-java
    from: gradle-java
    unless: {file.name: *project-script}
    join: [*part]
    emit: {gradle-java-offer: '{value}', copy: true, owner: '{part.value or file}'}

  - id: gradle/applied-parts
    from: gradle-needs
    where: {file.name: 'build\.gradle(?:\.kts)?'}
    emit: {gradle-applied: '{value}'}

  - id: gradle/shared-parts
    from: gradle-call
    join:
      - {as: block, kind: gradle-block, in: around}
    emit: {gradle-shared-part: '{value}', if: "{block.value|is:'shared'}"}

  - id: gradle/inherited-parts
    from: gradle-build
    unless: {value: '(.*/)?(buildSrc|build-logic|buildLogic)(/.*)?'}
    join:
      - {as: root, kind: gradle-root, in: ancestors}
      - {as: shared, kind: gradle-shared-part, in: ancestors, take: all, if: shared.file.dir == root.value and root.value != value}
    emit: {gradle-applied: '{shared.value}'}

  # Plugins apply other plugins.
  - id: gradle/applied-second
    replaces: [gradle/applied-third, gradle/applied-fourth]
    from: gradle-applied
    join:
      - {as: next, kind: gradle-needs, in: repo, take: all, on: {owner: '{value}'}}
      - {as: known, kind: gradle-applied, in: file, take: none, on: {value: '{next.value}'}}
    emit: {gradle-applied: '{next.value}'}
    repeat: true

  - id: gradle/applied-dependencies
    from: gradle-applied
    join:
      - {as: offer, kind: gradle-offer, in: repo, take: all, on: {owner: '{value}'}}
    emit:
      jvm-dependency: "{offer.value|match:'^[^:]+:[^:@]+'}"
      version: "{offer.value|match:'^[^:]+:[^:]+:([^:@!?]+)'}"
      version_file: '{offer.version_file or offer.file}'
      version_line: '{offer.version_line or offer.line}'
      scope: '{offer.scope}'
      role_in_build: '{offer.role_in_build}'
      inherited: 'true'

  - id: gradle/applied-projects
    from: gradle-applied
    join:
      - {as: offer, kind: gradle-project-offer, in: repo, take: all, on: {owner: '{value}'}}
      - {as: member, kind: gradle-member, in: ancestors, on: {value: "{offer.value|lower|replace:'[-_]',''|replace:'/','.'}"}}
    emit: {depends: '{member.folder}'}

  - id: gradle/applied-java
    from: gradle-applied
    join:
      - {as: offer, kind: gradle-java-offer, in: repo, on: {owner: '{value}'}}
      - {as: own, kind: gradle-java, in: file, take: none}
    emit:
      - {build-runtime: java, version: '{offer.value}', version_file: '{offer.file}', version_line: '{offer.line}', by: toolchain,
         if: '{offer.toolchain}'}
      - {runtime: java, version: '{offer.value}', version_file: '{offer.file}', version_line: '{offer.line}', version_kind: minimum,
         unless: '{offer.toolchain}'}

  # The build logic depends on the plugins that it applies, which fixes their versions for the whole build.
  - id: gradle/plugin-classpath
    from: gradle-coordinates
    where: {value: '[^:]+:[^:]*gradle[-.]plugin:\d.*'}
    join:
      - {as: root, kind: gradle-root, in: repo, on: {value: "{file|rewrite:'gradle-served-build' or '.'}"}}
    let:
      version: "{value|match:'^[^:]+:[^:]+:([^:@!?]+)'}"
      source: '{version_file or file}'
      row: '{version_line or line}'
      id: "{value|match:':(.+)[.]gradle[.]plugin:'}"
    emit:
      - {jvm-plugin-version: "{value|match:'^[^:]+:[^:]+'}", version: '{version}', version_file: '{source}', version_line: '{row}',
         at: root}
      - {jvm-plugin-version: 'plugin:{id}', version: '{version}', version_file: '{source}', version_line: '{row}', at: root}

  - id: gradle/build-constraints
    from: gradle-pin
    join:
      - {as: served, kind: gradle-root, in: repo, take: optional, on: {value: "{file|rewrite:'gradle-served-build' or '.'}"}}
      - {as: root, kind: gradle-root, in: ancestors, take: optional}
    emit:
      - {gradle-constraint: '{value}', copy: true}
      - {gradle-constraint: '{value}', copy: true, at: served, if: '{served.value}'}
      - {gradle-constraint: '{value}', copy: true, at: root, if: '{root.value}', unless: '{served.value}'}

tests:
  - name: gradle-precompiled-script-plugins
    why: A convention's dependencies belong to the projects that apply it, even through another one, and not to the build logic.
    files:
      settings.gradle.kts: "include(\"api\", \"core\")\n"
      buildSrc/build.gradle.kts: "dependencies { implementation(\"org.springframework.boot:spring-boot-gradle-plugin:3.4.2\") }\n"
      buildSrc/src/main/kotlin/shop.base.gradle.kts: |
        kotlin { jvmToolchain(21) }
        dependencies {
            constraints { implementation("org.jooq:jooq:3.19.15") }
            testImplementation("org.assertj:assertj-core:3.27.0")
        }
      buildSrc/src/main/kotlin/shop.service.gradle.kts: |
        plugins {
            id("shop.base")
            id("org.springframework.boot")
        }
        dependencies {
            implementation("org.springframework.boot:spring-boot-starter-web")
            if (name == "mailer") { implementation("org.apache.kafka:kafka-clients:3.8.1") }
        }
      api/build.gradle.kts: "plugins { id(\"shop.service\") }\n"
      api/src/test/kotlin/ApiTest.kt: ''
      core/build.gradle.kts: "plugins {\n    `shop.base`\n}\ndependencies { implementation(\"org.jooq:jooq\") }\n"
    expect:
      matches:
        - package:org.springframework.boot:spring-boot-starter-web[file=api/*] == 3.4
        - package:org.assertj:assertj-core[file=api/*][scope=dev]
        - package:org.jooq:jooq[file=core/*] == 3.19 and runtime:java[file=api/*] == 21
      no_matches:
        - package:*:spring-boot-starter-web[file!=api/*] or package:org.jooq:jooq[file=api/*] or package:*:kafka-clients
        - package:*:assertj-core[file=core/*] or package:*[file=buildSrc/*]

  - name: gradle-plugin-classes
    why: Only the functions that a plugin calls count, not the others in their file.
    files:
      settings.gradle.kts: "include(\":app\", \":model\")\n"
      gradle/libs.versions.toml: |
        [libraries]
        okhttp-core = "com.squareup.okhttp3:okhttp:4.12.0"
        gson = "com.google.code.gson:gson:2.11.0"
        picasso = "com.squareup.picasso:picasso:2.8"
        [plugins]
        shop-feature = {id = "shop.feature"}
      build-logic/build.gradle.kts: |
        gradlePlugin { plugins { register("feature") {
            id = libs.plugins.shop.feature.get().pluginId
            implementationClass = "com.shop.FeaturePlugin"
        } } }
      build-logic/src/main/kotlin/FeaturePlugin.kt: |
        class FeaturePlugin : Plugin<Project> {
            override fun apply(target: Project) = with(target) {
                pluginManager.apply("com.android.library")
                configureNetwork()
                dependencies {
                    "implementation"(libs.findLibrary("gson").get())
                    "api"(project(":model"))
                }
            }
        }
      build-logic/src/main/kotlin/Helpers.kt: |
        fun Project.configureNetwork() {
            dependencies { add("implementation", libs.findLibrary("okhttp-core").get()) }
        }
        fun Project.configureImages() {
            dependencies { add("implementation", libs.findLibrary("picasso").get()) }
        }
      app/build.gradle.kts: "plugins { alias(libs.plugins.shop.feature) }\n"
      model/build.gradle.kts: "plugins { alias(libs.plugins.shop.feature) apply false }\n"
    expect:
      matches: ['package:*:okhttp[file=app/*] == 4', 'package:*:gson[file=app/*] == 2', package:plugin:com.android.library, depends:model]
      no_matches: ['package:*:picasso', 'package:*:gson[file!=app/*]']

  - name: gradle-applied-scripts
    files:
      settings.gradle: "include 'api', 'jobs'\n"
      build.gradle: "subprojects {\n  apply from: rootProject.file('gradle/base.gradle')\n}\n"
      gradle/base.gradle: "dependencies { implementation 'com.google.guava:guava:33.3.1-jre' }\n"
      gradle/storage.gradle: "dependencies { implementation 'org.jooq:jooq:3.19.15' }\n"
      api/build.gradle: "apply from: \"$rootDir/gradle/storage.gradle\"\n"
      jobs/build.gradle: "// apply from: '../gradle/storage.gradle'\n"
    expect:
      matches: ['package:org.jooq:jooq[file=api/*] == 3.19', 'package:*:guava[file=jobs/*]']
      no_matches: ['package:org.jooq:jooq[file=jobs/*]']

  - name: gradle-other-notations
    why: Two included names are no coordinates.
    files:
      settings.gradle.kts: "include(\"api\", \"core:data\")\ninclude(\":kit\")\nproject(\":kit\").projectDir = file(\"libs/kit\")\n"
      libs/kit/kit.gradle.kts: ''
      libs/scripts/release.gradle: ''
      gradle/deps.toml: "[libraries]\njooq = 'org.jooq:jooq:3.19.0'\n"
      api/build.gradle.kts: |
        dependencies {
            implementation(project(":kit"))
            implementation(deps.jooq)
            implementation("com.h2database", "h2", "2.3.232")
        }
    expect:
      units: ['.', api, libs/kit]
      matches: [depends:libs/kit, package:org.jooq:jooq == 3, package:com.h2database:h2 == 2]
      no_facts: {package: ['core:data'], depends: [kit]}
