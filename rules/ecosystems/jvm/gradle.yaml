# yaml-language-server: $schema=../../../docs/pack.schema.json
# Gradle builds in the Groovy and Kotlin DSLs, with their properties and lockfiles.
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
    attrs: {scope: runtime or dev, role_in_build: '`plugin`, `parent` or `bom`', unapplied: it is only declared,
            source: the file of its catalog}
  gradle-accessed: {about: A dotted name that may lead into a catalog., private: true, like: gradle-reference}
  gradle-constant: {about: A dependency by the name of a constant., private: true, attrs: {scope: runtime or dev}}
  gradle-project: {about: A dependency on another project., private: true}
  gradle-block: {about: 'A range that is `shared` with subprojects, or `conditional`.', private: true}
  gradle-property: {about: A variable that holds a version or coordinates., private: true, attrs: {text: its value}}
  gradle-java: {about: The Java version that a script sets., private: true, attrs: {toolchain: it is the JDK that builds}}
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
      |coreLibraryDesugaring)(?:"?[\ \t(]|(?<comma>["'],))\s*(?<arguments>(?:[,(\[]\s*\n|[^\n;{}]|\{[^\n{}]*\})+)
    unless: {'add|or:comma': '.,'}
    let:
      scope: "{configuration|keep:'(?i)test|debug|development|processor|kapt|ksp|classpath' and 'dev' or 'runtime'}"
      bom: "{match|keep:'^mavenBom|[pP]latform *[(]' and 'bom'}"
      looked_up: '{arguments|match:''(?:[lL]ibrary|\blibs?)\(.([\w.-]+)''}'
      role_in_build: "{configuration == 'classpath' and 'plugin' or bom}"
      group: "{arguments|match:'(?:^|[^A-Za-z])group *[:=] *.([A-Za-z0-9_.-]+)'|first}"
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
      - gradle-reference: '{arguments|match:''(?:^|[\s(,\[])(?:\w*[lL]ibs|\w*[cC]atalog|deps|libraries)\.([\w.]+)''|drop:"^find[LB]"|or:looked_up|rewrite:"gradle-accessor"}'
        scope: '{scope}'
        role_in_build: '{role_in_build}'
      - {gradle-accessed: '{arguments|match:''(?:^|[\s(,])(\w+\.[\w.]+)''}', scope: '{scope}', role_in_build: '{role_in_build}'}
      - {gradle-reference: 'bundles.{arguments|match:''[bB]undle\(.([\w.-]+)''|rewrite:"gradle-accessor"}', scope: '{scope}'}
      - gradle-constant: "{arguments|match:'^(?:[A-Za-z]+[.])*(?:[Dd]ep[a-z]*|Lib[a-z]*|libraries)[.](?:[A-Za-z]+[.])*([A-Za-z0-9_]+)'}"
        scope: '{scope}'
      - gradle-project: '{arguments|match:"project *[(][^""'']*.(:[A-Za-z0-9_:.-]+)"|rewrite:"gradle-folder"}'
      - gradle-project: "{arguments|match:'^projects[.]([A-Za-z0-9_.]+)'}"

  # A plugin or script may add a configuration under any name. Such a one feeds a tool, not the product.
  - id: gradle/other-configurations
    files: *scripts
    within: text
    section: {from: '\bdependencies\s*\{', extent: braces}
    regex: '^[ \t]*"?(?<configuration>\w+)"?[ \t(]+(?:["''](?<coordinates>[a-z][\w.-]*:[\w.-]+(?::[^"''\n]+)?)["'']|libs\.(?<alias>[\w.]+))'
    unless:
      configuration: >-
        (?xi) .*(?:implementation|compileOnly|runtimeOnly|annotationProcessor|developmentOnly|api|platform) | kapt.* | ksp.*
        | (?:test|provided)?(?:compile|runtime) | classpath | mavenBom | coreLibraryDesugaring
        | dependency.* | module | force | because | substitute | replacedBy | with.* | require.* | exclude | include | add | create
    emit:
      - {gradle-coordinates: '{coordinates}', scope: dev}
      - {gradle-reference: "{alias|rewrite:'gradle-accessor'}", scope: dev}

  - id: gradle/lock
    files: ['**/gradle.lockfile', '**/gradle/dependency-locks/*.lockfile']
    within: raw
    regex: '^(?<name>[\w.-]+:[\w.-]+):(?<version>[^=\s]+)'
    emit: {locked-package: '{name}', ecosystem: maven, version: '{version}', version_kind: locked}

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

  # A toolchain is one JDK; code that is compiled for a release runs on the later ones too.
  - id: gradle/java
    files: *scripts
    regex: |-
      (?x) \b(?: (?<toolchain>JavaLanguageVersion\.of|jvmToolchain)\(\s*["']? | options\.release(?:\s*=\s*|\.set\()
      | (?:source|target)Compatibility\s*[=(]?\s*(?:JavaVersion\.VERSION_|(?:JavaVersion\.toVersion\()?["']?) ) (?:1[._])?(?<version>\d+)
    emit:
      - {build-runtime: java, version: '{version}', by: toolchain, if: '{toolchain}'}
      - {runtime: java, version: '{version}', version_kind: minimum, unless: '{toolchain}'}
      - {gradle-java: '{version}', toolchain: "{toolchain and 'true'}"}

links:
  - id: gradle/constants
    from: gradle-constant
    join:
      - {as: constant, kind: gradle-property, in: repo, on: {value: '{value}'}, where: {constant.text: '.+:.+'}}
    emit: {gradle-coordinates: '{constant.text}', copy: true, version_file: '{constant.file}', version_line: '{constant.line}'}

  - id: gradle/placeholders
    from: gradle-coordinates
    where: {value: '.*\$.*'}
    set: {value: "{value|rewrite:'gradle-placeholder'}"}

  - id: gradle/version-source
    from: gradle-coordinates
    where: {value: '.*:\$\{[^:]*'}
    join:
      - {as: near, kind: gradle-property, in: units, take: optional, on: &named {value: "{value|match:':[$].([^}]+)[^:]*$'}"}}
      - {as: far, kind: gradle-property, in: repo, on: *named}
    set: {version_file: '{near.file or far.file}', version_line: '{near.line or far.line}'}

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
        version_file: '{version_file}'
        version_line: '{version_line}'
        unless: '{unapplied or for_others}'
      - jvm-plugin-version: '{name}'
        version: '{version}'
        version_file: '{version_file}'
        version_line: '{version_line}'
        if: "{role_in_build == 'plugin' and version}"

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
      version_file: '{shared.version_file or shared.file}'
      version_line: '{shared.version_line or shared.line}'
      scope: '{shared.scope}'
      role_in_build: '{shared.role_in_build}'
      inherited: 'true'

  - id: gradle/project-dependencies
    from: gradle-project
    join:
      - {as: member, kind: gradle-member, in: ancestors, on: {value: "{value|lower|replace:'[-_]',''|replace:'/','.'}"}}
      - {as: moved, kind: gradle-moved, in: ancestors, take: optional, on: {value: '{member.folder}'}}
    emit: {depends: '{moved.folder or member.folder}'}
