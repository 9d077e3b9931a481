# yaml-language-server: $schema=../../../docs/pack.schema.json
# Gradle's version catalogs, in TOML files and in settings scripts.
kinds:
  gradle-alias: {about: An entry of a version catalog., private: true, attrs: {coordinates: what it stands for}}
  gradle-bundle: {about: A bundle of a version catalog., private: true, attrs: {alias: one of its entries}}
  gradle-catalog: {about: The name that the settings give a catalog., private: true, attrs: {source: its TOML file}}

extractors:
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

  - id: gradle/catalog-names
    files: &settings ['**/settings.gradle', '**/settings.gradle.kts']
    section: &declared {from: '\bversionCatalogs\s*\{', extent: braces}
    regex: '(?:\b(?:create|register|named)\(\s*["''](?<quoted>\w+)["'']\s*\)|\b(?<bare>\w+))\s*\{(?<source>\s*from[ (]+files\([^)]*)?'
    unless: {bare: 'versionCatalogs|version'}
    emit: {gradle-catalog: '{quoted or bare}', source: '{source|match:''["\x27](?:[$][^/]*/)?([\w./-]+)''|path}'}

  - id: gradle/settings-catalog
    files: *settings
    section: *declared
    regex: |-
      (?x) \b(?<table>library|plugin)\(\s*["'](?<alias>[\w.-]+)["']\s*,\s*["'](?<first>[^"']+)["'](?:\s*,\s*["'](?<second>[^"']+)["'])?\s*\)
      (?:\s*\.version(?<reference>Ref)?\s*(?:\(|\{\s*\w+[\ (])\s*["'](?<written>[^"']+))?
    let:
      version: "{reference and written|rewrite:'gradle-accessor'|prefix:'${catalog.'|suffix:'}' or written}"
      module: "{second|prefix:':'|prefix:first or first}"
      coordinates: "{version|prefix:':'|prefix:module or module}"
    emit:
      - {gradle-alias: "{alias|rewrite:'gradle-accessor'}", coordinates: '{coordinates}', if: "{table == 'library'}"}
      - {gradle-alias: "plugins.{alias|rewrite:'gradle-accessor'}", coordinates: 'plugin:{coordinates}', if: "{table == 'plugin'}"}

  - id: gradle/settings-catalog-lists
    files: *settings
    section: *declared
    regex:
      - '\bversion\(\s*["''](?<name>[\w.-]+)["'']\s*(?:,|\)\s*\{\s*\w+[ (])\s*["''](?<version>[^"'']+)'
      - '\bbundle\(\s*["''](?<name>[\w.-]+)["'']\s*,\s*(?:listOf\(|\[)(?<aliases>[^\])]*)'
    let: {alias: "{aliases|match:'[A-Za-z0-9_.-]+'}"}
    emit:
      - {gradle-property: "catalog.{name|rewrite:'gradle-accessor'}", text: '{version}', if: '{version}'}
      - gradle-bundle: "bundles.{name|rewrite:'gradle-accessor'}"
        alias: "{alias|rewrite:'gradle-accessor'}"
        if: '{alias}'

links:
  - id: gradle/named-catalogs
    from: gradle-accessed
    unless: {value: '(?:\w*[lL]ibs|\w*[cC]atalog|deps|libraries)\..*'}  # known without the settings
    join: {as: catalog, kind: gradle-catalog, in: units, on: {value: "{value|match:'^[^.]+'}"}}
    emit: {gradle-reference: "{value|match:'[.](.+)'|rewrite:'gradle-accessor'}", copy: true, source: '{catalog.source}'}

  - id: gradle/bundles
    from: gradle-reference
    where: {value: 'bundles\..+'}
    join:
      - {as: bundle, kind: gradle-bundle, in: units, take: all, on: {value: '{value}'}}
    emit: {gradle-reference: '{bundle.alias}', copy: true}

  - id: gradle/catalog-references
    from: gradle-reference
    join:
      - {as: own, kind: gradle-alias, in: units, take: optional, on: {value: '{value}', file: '{source}'}}
      - {as: entry, kind: gradle-alias, in: units, on: {value: '{value}'}}
    emit:
      gradle-coordinates: '{own.coordinates or entry.coordinates}'
      copy: true
      version_file: '{own.file or entry.file}'
      version_line: '{own.line or entry.line}'

tests:
  - name: catalogs-that-the-settings-declare
    why: Two catalogs may use one alias.
    files:
      settings.gradle.kts: |
        dependencyResolutionManagement {
            versionCatalogs {
                create("office") { from(files("gradle/office.versions.toml")) }
                create("kit") {
                    version("ink", "2.1.0")
                    library("ink-core", "org.ink", "ink").versionRef("ink")
                    library("pen", "org.pen:pen:3.0")
                    bundle("writing", listOf("ink-core", "pen"))
                    plugin("wax", "org.wax").version("4.0")
                }
            }
        }
      gradle/libs.versions.toml: "[libraries]\ncore = 'org.other:core:1.0'\n"
      gradle/office.versions.toml: "[libraries]\ncore = 'org.desk:core:5.0'\n"
      build.gradle.kts: |
        plugins { alias(kit.plugins.wax) }
        dependencies {
            implementation(office.core)
            implementation(kit.bundles.writing)
        }
    expect:
      matches: [package:org.desk:core == 5, package:org.ink:ink == 2.1, package:org.pen:pen == 3, package:plugin:org.wax == 4]
      no_facts: {package: ['org.other:core']}
