# yaml-language-server: $schema=../../docs/pack.schema.json
# Gleam projects. Their packages come from Hex, but name their modules in a way of their own.
prefixes:
  gleam: {fact: package, where: {ecosystem: gleam}, compare: package, evidence: listed, usage: true}

ecosystems:
  gleam:
    separators: /
    imports: ['{value}', "{value|replace:'_','/'}"]

extractors:
  - id: gleam/project
    files: &manifests ['**/gleam.toml']
    select: $
    emit:
      - {unit: '{file.dir}', name: '{$.name}'}
      - {manager-sign: gleam-build, ecosystem: gleam, rank: default}

  - id: gleam/dependencies
    files: *manifests
    select: $.<section>.*
    where: {section: '(?:dev[-_])?dependencies'}
    emit:
      - package: '{key}'
        ecosystem: gleam
        scope: "{section == 'dependencies' and 'runtime' or 'dev'}"
        version: '{value}'
        local: "{@.path and 'true'}"
      - {depends: '{@.path|path}'}

  - id: gleam/imports
    languages: [gleam]
    regex: '^import[ \t]+(?<module>[\w/]+)'
    emit: {import: '{module}', ecosystem: gleam}

rules:
  - id: frameworks/lustre
    field: stack.frameworks
    value: lustre
    name: Lustre
    url: https://lustre.build
    signals: ['gleam:lustre']

  - id: frameworks/wisp
    field: stack.frameworks
    value: wisp
    name: Wisp
    url: https://gleam-wisp.github.io/wisp
    signals: ['gleam:wisp']

  - id: package-managers/gleam-build
    field: tooling.package_managers
    value: gleam-build
    name: Gleam build tool
    url: https://gleam.run
    signals: ['manager:gleam-build']

  - id: test/gleeunit
    field: tooling.test
    value: gleeunit
    name: gleeunit
    url: https://hexdocs.pm/gleeunit
    signals: ['gleam:gleeunit']

tests:
  - name: a-gleam-project
    files:
      gleam.toml: "name = \"pond\"\n[dependencies]\ngleam_json = \">= 2.0.0\"\nwisp = \"~> 1.0\"\nnewts = \"~> 1.0\"\n"
      src/pond.gleam: "import gleam/json.{type Json}\nimport wisp\n// import newts\n"
    expect: {asserted: [gleam_json, wisp, gleam-build], not_asserted: [newts]}
