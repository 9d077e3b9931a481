# yaml-language-server: $schema=../../../docs/pack.schema.json
# What a JVM build keeps its dependencies from bringing in.
kinds:
  excluded-package: {about: 'A `group` or `group:artifact` that a build excludes. The group is `*` where only the artifact is named.'}

extractors:
  - id: maven/exclusions
    files: ['**/pom.xml']
    select: $.project..dependency.exclusions.exclusion
    let: {group: '{@.groupId}'}
    emit: {excluded-package: "{@.artifactId|not:'*'|prefix:':'|prefix:group or group|not:'*'}"}

  # Copy and test tasks have an `exclude` too, for paths and without these names.
  - id: gradle/exclusions
    files: ['**/*.gradle', '**/*.gradle.kts', '**/{buildSrc,build-logic,buildLogic}/**/*.{kt,groovy}']
    regex:
      - '\bexclude[ \t(]\s*(?:mapOf\(|\[)?(?<named>(?:"?(?:group|module)"?\s*(?:[:=]|to)\s*["''][\w.-]+["'']\s*,?\s*)+)'
      - '\bexclude\(\s*"(?<group>(?:org|com|io|net|ch|jakarta|javax)\.[a-z\d.-]+)"(?:\s*,\s*"(?<module>[a-z\d-]+)")?\s*\)'
    let:
      of: '{group or named|match:''group"?\s*(?:[:=]|to)\s*.([\w.-]+)''}'
      artifact: '{module or named|match:''module"?\s*(?:[:=]|to)\s*.([\w.-]+)''}'
    emit:
      - {excluded-package: "{of or '*'}:{artifact}"}
      - {excluded-package: '{of}', unless: '{artifact}'}

tests:
  - name: excluded-packages
    files:
      a/pom.xml: |
        <project><dependencies><dependency><groupId>org.ink</groupId><artifactId>ink</artifactId><exclusions>
          <exclusion><groupId>org.pen</groupId><artifactId>nib</artifactId></exclusion>
          <exclusion><groupId>org.paper</groupId><artifactId>*</artifactId></exclusion>
        </exclusions></dependency></dependencies></project>
      b/build.gradle: |
        configurations.all { exclude group: 'org.wax' }
        dependencies { implementation('org.ink:ink') { exclude module: 'cap', group: 'org.pot' } }
        jar { exclude 'notes.txt' }
      c/build.gradle.kts: "configurations.all {\n  exclude(module = \"seal\")\n  exclude(\"org.desk\", \"lamp\")\n}\n"
    expect:
      facts: {excluded-package: ['org.pen:nib', org.paper, org.wax, 'org.pot:cap', '*:seal', 'org.desk:lamp']}
      no_facts: {excluded-package: [notes.txt, org.pot, org.pen]}
