# yaml-language-server: $schema=../../docs/pack.schema.json
# Declared packages that code imports and that no other rule names.
kinds:
  outside-use:
    about: An import of a declared package that is neither the workspace's own nor internal.
    private: true
    like: package
    attrs: {type_only: only types are taken}

private_rewrites:
  # The word that tells a package from others of its family: `jsr310` in `jackson-datatype-jsr310`, `slf4j` in `slf4j-api`.
  telling-word:
    - ['(?:[-_.](?:api|core|abstractions|client|sdk|java|jvm|ktx|php|python|bundle|v?\d+))+$', '']
    - ['^.*[^a-z0-9]', '']

links:
  # Only a declared package has a scope. A tool's config imports its plug-ins, which are no part of the product.
  - id: packages/outside-uses
    from: use
    where: {scope: .+}
    unless: {local: 'true', role_in_build: .+, value: '@types/.+|types-.+|.+-stubs|mypy-boto3-.+|.+:.+-(?:bom|processor)'}
    join:
      - {as: own, kind: workspace-dependency, in: units, take: none, on: {value: '{value}'}}
      - {as: internal, kind: internal-package, in: units, take: none, on: {value: '{value}'}, if: internal.kin or not internal.doubt}
      - {as: tool, kind: tool-file, in: file, take: none, where: {scope: dev}}
    emit: {outside-use: '{value}', copy: true}

  # Several packages may provide one namespace. Its import proves the one that it spells out, and makes one of two or three likely.
  - id: packages/shared-namespace
    from: outside-use
    unless: {ecosystem: npm|go|cargo|pub}
    join:
      - {as: others, kind: use, in: inside, take: count, if: others.value != value}
      - {as: import, kind: import, in: inside, take: list, if: others.count > '0'}
    let:
      word: "{value|lower|rewrite:'telling-word'}"
      spelled: "{import.value|lower|split:'[^a-z0-9]+'|is:word or import.names|lower|split:'[^a-z0-9]+'|is:word}"
    if: others.count > '0' and not spelled
    set: {evidence: "{others.count < '3' and 'limited' or 'listed'}"}

prefixes:
  outside-use: {fact: outside-use, evidence: used}

rules:
  - id: packages/imported
    field: stack.packages
    value: '{value}'
    signals:
      - unclaimed(outside-use:*[evidence!=listed])

tests:
  - name: packages-that-no-rule-names
    why: Only what is both declared and imported counts, and a rule's own package is not said twice.
    files:
      package.json: |
        {"dependencies": {"express": "4.19.0", "tide-table": "^2.1.0", "idle-thing": "1.0.0"},
         "devDependencies": {"@types/tide-table": "2.0.0", "vite-plugin-moss": "1.0.0", "fake-tides": "1.0.0"}}
      app.js: "import express from 'express'\nimport tides from 'tide-table'\nimport stray from 'stray-thing'\n"
      app.test.js: "import 'fake-tides'\n"
      vite.config.js: "import moss from 'vite-plugin-moss'\n"
    expect:
      levels: {tide-table: high, fake-tides: medium}
      majors: {tide-table: 2}
      not_asserted: [stack.packages=express, idle-thing, stray-thing, '@types/tide-table', vite-plugin-moss]

  - name: packages-of-one-group
    why: An import below a group of many artifacts proves only the one that it names.
    files:
      build.gradle: |
        dependencies {
          implementation 'org.pond:pond-reeds:1.0', 'org.pond:pond-frogs:1.0', 'org.pond:pond-newts:1.0', 'org.pond:pond-carp:1.0'
          implementation 'org.mill:wheel:1.0', 'org.mill:stone:1.0'
        }
      src/main/java/A.java: "import org.pond.frogs.Frog;\nimport org.mill.Flour;\n"
    expect:
      levels: {'org.pond:pond-frogs': high, 'org.mill:wheel': medium}
      not_asserted: ['org.pond:pond-reeds']

  - name: internal-libraries-are-not-packages
    files:
      .npmrc: "@acme:registry=https://npm.acme.example/\n"
      package.json: '{"dependencies": {"@acme/ui": "3.0.0"}}'
      a.js: "import '@acme/ui'\n"
    expect: {asserted: [org.internal_libraries=@acme/ui], not_asserted: [stack.packages=@acme/ui]}
