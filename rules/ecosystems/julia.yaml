# yaml-language-server: $schema=../../docs/pack.schema.json
# Julia projects, and the packages that code loads.
prefixes:
  julia: {fact: package, where: {ecosystem: julia}, compare: package, evidence: listed, usage: true}

ecosystems:
  julia: {separators: ., imports: ['{value}']}

extractors:
  # The projects in `test` and `docs` are environments of the package above them.
  - id: julia/project
    files: &manifests ['**/{,Julia}Project.toml']
    select: $.(uuid|deps)
    if: file.dir|drop:'(^|/)(test|docs)$'
    emit:
      - {unit: '{file.dir}', name: '{$.name}'}
      - {manager-sign: julia-pkg, ecosystem: julia, rank: default}

  - id: julia/dependencies
    files: *manifests
    select: $.<section>.*
    where: {section: deps|weakdeps|extras}
    emit:
      package: '{key}'
      ecosystem: julia
      scope: "{(section == 'extras' or file.role == 'test') and 'dev' or 'runtime'}"
      optional: "{section == 'weakdeps' and 'true'}"

  - id: julia/imports
    languages: [julia]
    regex: '^[ \t]*(?:using|import)[ \t]+(?<list>\w[\w.]*(?:[ \t]+as[ \t]+\w+)?(?:[ \t]*,\s*\w[\w.]*(?:[ \t]+as[ \t]+\w+)?)*)'
    emit: {import: '{list|match:"(?:^|,)\s*([\w.]+)"}', ecosystem: julia}

rules:
  - id: frameworks/genie
    field: stack.frameworks
    value: genie
    name: Genie
    url: https://genieframework.com
    signals: ['julia:Genie']

  - id: package-managers/julia-pkg
    field: tooling.package_managers
    value: julia-pkg
    name: Pkg (Julia)
    url: https://pkgdocs.julialang.org
    signals: ['manager:julia-pkg']

  - id: test/julia-test
    field: tooling.test
    value: julia-test
    name: Test (Julia)
    url: https://docs.julialang.org/en/v1/stdlib/Test
    signals: ['julia:Test', 'import:Test[ecosystem=julia]']

tests:
  - name: a-julia-package
    files:
      Project.toml: "name = \"Pond\"\nuuid = \"1\"\n[deps]\nReeds = \"2\"\nFrogs = \"3\"\nNewts = \"4\"\n[extras]\nTest = \"5\"\n"
      src/Pond.jl: "import Reeds as R,\n  Frogs.Calls\nusing Base: Newts\n# using Newts\n"
      test/runtests.jl: "using Test\n"
    expect: {asserted: [Reeds, Frogs, julia-test, julia-pkg], not_asserted: [Newts]}
