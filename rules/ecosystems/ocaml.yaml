# yaml-language-server: $schema=../../docs/pack.schema.json
# OCaml: opam and Dune manifests. A `dune` file names the libraries that its code is built with, which stands for an import.
prefixes:
  opam: {fact: package, where: {ecosystem: opam}, compare: package, evidence: listed, usage: true}

ecosystems:
  opam: {separators: ., imports: ['{value}']}

extractors:
  - id: dune/project
    files: ['**/dune-project']
    emit: {unit: '{file.dir}'}

  - id: dune/dependencies
    files: ['**/dune-project']
    format: edn
    lenient: true
    select: $.package.depends.*
    let: {name: "{key|drop:'^[0-9]+$' or value}"}
    unless: {name: &toolchain ocaml|dune}
    emit: {package: '{name}', ecosystem: opam, scope: runtime}

  - id: opam/dependencies
    files: ['**/*.opam']
    within: raw
    section: {from: '^depends:[ \t]*\[', extent: braces}
    regex: '"(?<name>[\w+-]+)"\s*(?:\{(?<filter>[^}]*)\})?'
    unless: {name: *toolchain}
    emit:
      package: '{name}'
      ecosystem: opam
      scope: "{filter|keep:'with-(test|doc|dev-setup)' and 'dev' or 'runtime'}"
      version: "{filter|match:'>= *\"v?([0-9][0-9.]*)'|prefix:'>='}"

  - id: dune/libraries
    files: ['**/dune']
    format: edn
    lenient: true
    select: ['$..libraries[*]', '$..pps[*]']
    emit: {import: '{value}', ecosystem: opam}

rules:
  - id: build/dune
    field: tooling.build
    value: dune
    name: Dune
    url: https://dune.build
    signals: ['config:dune-project']

  - id: frameworks/dream
    field: stack.frameworks
    value: dream
    name: Dream
    url: https://aantron.github.io/dream
    signals: ['opam:dream']

  - id: lint/ocamlformat
    field: tooling.lint
    value: ocamlformat
    name: OCamlFormat
    url: https://github.com/ocaml-ppx/ocamlformat
    signals: ['config:.ocamlformat']

  - id: package-managers/opam
    field: tooling.package_managers
    value: opam
    name: opam
    url: https://opam.ocaml.org
    signals: ['path:{,opam/}*.opam']

  - id: test/alcotest
    field: tooling.test
    value: alcotest
    name: Alcotest
    url: https://github.com/mirage/alcotest
    signals: ['opam:alcotest']

  - id: test/ounit
    field: tooling.test
    value: ounit
    name: OUnit
    url: https://github.com/gildor478/ounit
    signals: ['opam:{ounit,ounit2}']

tests:
  - name: a-dune-project
    files:
      dune-project: "(lang dune 3.0)\n(package (name pond) (depends ocaml frogs (carp (>= 1.0))))\n"
      pond.opam: "depends: [\n  \"reeds\" {>= \"2.1\"}\n  \"newts\"\n  \"alcotest\" {with-test}\n]\nconflicts: [\"mud\"]\n"
      lib/dune: "(library (name pond)\n ; (libraries newts)\n (libraries reeds.unix frogs carp))\n"
      test/dune: "(test (name spec) (libraries alcotest))\n"
    expect: {asserted: [dune, opam, reeds, frogs, carp, alcotest], not_asserted: [newts], no_facts: {package: [mud, ocaml]}}
