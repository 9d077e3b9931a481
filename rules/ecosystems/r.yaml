# yaml-language-server: $schema=../../docs/pack.schema.json
# R: DESCRIPTION files, renv, and the packages that code attaches or calls into.
kinds:
  r-project: {about: A package of this repository., private: true}
  r-dependency: {about: A package that a DESCRIPTION names., private: true, attrs: {scope: runtime or dev, version: its version}}
  r-setting: {about: A field that a tool keeps in a DESCRIPTION., private: true}
  r-load: {about: A package that code attaches or calls into., private: true}

prefixes:
  cran: {fact: package, where: {ecosystem: cran}, compare: package, evidence: listed, usage: true}

ecosystems:
  cran: {separators: /, imports: ['{value}']}

extractors:
  - id: r/project
    files: &manifests ['**/DESCRIPTION']
    within: raw
    regex: '^Package:[ \t]*(?<name>[\w.]+)'
    emit:
      - {unit: '{file.dir}', name: '{name}'}
      - {r-project: '{name}'}

  - id: r/dependencies
    files: *manifests
    within: raw
    section: {from: '^(?<field>Depends|Imports|LinkingTo|Suggests):', extent: indent}
    regex: '(?<name>[A-Za-z][\w.]*:?)(?:\s*\((?<bound>[^)]*)\))?'
    unless: {name: &base '.*:|R|base|compiler|datasets|graphics|grDevices|grid|methods|parallel|splines|stats4?|tcltk|tools|utils'}
    emit: {r-dependency: '{name}', scope: "{field == 'Suggests' and 'dev' or 'runtime'}", version: '{bound}'}

  - id: r/settings
    files: *manifests
    within: raw
    regex: '^(?<name>RoxygenNote|Config/\S+):'
    emit: {r-setting: '{name}'}

  - id: r/lock
    files: ['**/renv.lock']
    format: json
    select: $.Packages.*
    emit: {locked-package: '{key}', ecosystem: cran, version: '{@.Version}', version_kind: locked}

  - id: r/loads
    languages: [r]
    regex: &loads
      - '\b(?:library|require)\(\s*(?<name>[A-Za-z][\w.]*)\s*(?<rest>[,)][^)\n]*)'
      - '\b(?:library|require|requireNamespace)\(\s*["''](?<name>[A-Za-z][\w.]*)["'']'
      - '\b(?<name>[A-Za-z][\w.]*):::?[\w.`]'
    unless: &not-a-package {name: *base, rest: '.*character\.only.*'}
    emit: &load
      - {import: '{name}', ecosystem: cran}
      - {r-load: '{name}'}

  - id: r/loads-in-chunks
    files: ['**/*.{Rmd,qmd}']
    language: r
    within: text
    section: {from: '^```+[ \t]*\{r\b.*\n', to: '^```+[ \t]*$'}
    regex: *loads
    unless: *not-a-package
    emit: *load

  - id: r/namespace
    files: ['**/NAMESPACE']
    language: r
    regex: '^import(?:From|ClassesFrom|MethodsFrom)?\(\s*"?(?<name>[\w.]+)'
    unless: {name: *base}
    emit: {import: '{name}', ecosystem: cran}

links:
  # A script has no manifest: what it loads is what it needs.
  - id: r/needs-of-scripts
    from: r-load
    best: {of: '{value}', by: ["{file.role|rank:'source test'}", '{file}']}
    join: {as: project, kind: r-project, in: units, take: none}
    emit: {r-dependency: '{value}', scope: "{file.role == 'test' and 'dev' or 'runtime'}"}

  - id: r/publish
    from: r-dependency
    join:
      - {as: lock, kind: locked-package, in: ancestors, take: optional, on: {value: '{value}', ecosystem: cran}}
      - {as: own, kind: r-project, in: repo, take: optional, on: {value: '{value}'}}
    emit:
      - package: '{value}'
        ecosystem: cran
        scope: '{scope}'
        version: '{lock.version or version}'
        version_kind: '{lock.version_kind}'
        version_file: '{lock.file}'
        version_line: '{lock.line}'
        local: "{own.value and 'true'}"
      - {depends: '{own.file.dir}'}

rules:
  - id: build/pkgdown
    field: tooling.build
    value: pkgdown
    name: pkgdown
    url: https://pkgdown.r-lib.org
    signals: ['config:_pkgdown.{yml,yaml}', 'path:pkgdown/_pkgdown.{yml,yaml}']

  - id: build/r-markdown
    field: tooling.build
    value: r-markdown
    name: R Markdown
    url: https://rmarkdown.rstudio.com
    signals: ['path:**/*.Rmd']

  - id: build/roxygen2
    field: tooling.build
    value: roxygen2
    name: roxygen2
    url: https://roxygen2.r-lib.org
    signals: ['r-setting:{RoxygenNote,Config/roxygen2/version}']

  - id: frameworks/plumber
    field: stack.frameworks
    value: plumber
    name: Plumber
    url: https://www.rplumber.io
    signals: ['cran:plumber']

  - id: frameworks/targets
    field: stack.frameworks
    value: targets
    name: targets
    url: https://docs.ropensci.org/targets
    signals: ['cran:targets and config:_targets.R']

  - id: lint/lintr
    field: tooling.lint
    value: lintr
    name: lintr
    url: https://lintr.r-lib.org
    signals: ['config:.lintr']

  - id: package-managers/renv
    field: tooling.package_managers
    value: renv
    name: renv
    url: https://rstudio.github.io/renv
    signals: ['config:renv.lock']

  - id: test/testthat
    field: tooling.test
    value: testthat
    name: testthat
    url: https://testthat.r-lib.org
    signals: ['cran:testthat']

  - id: test/tinytest
    field: tooling.test
    value: tinytest
    name: tinytest
    url: https://github.com/markvanderloo/tinytest
    signals: ['cran:tinytest']

tests:
  - name: an-r-package
    files:
      DESCRIPTION: |
        Package: pond
        Depends: R (>= 4.1)
        Imports:
            reeds (>= 1.2.0), frogs,
            newts, utils
        Suggests: testthat
        RoxygenNote: 7.3.2
      NAMESPACE: "importFrom(frogs,croak)\n"
      R/pond.R: "x <- reeds::grow(utils::head(y))\n# newts::swim()\n"
      tests/testthat.R: "library(testthat)\nlibrary(pond)\n"
    expect:
      asserted: [stack.packages=reeds, stack.packages=frogs, testthat, roxygen2]
      not_asserted: [newts]
      matches: [package:reeds == 1.2, 'package:testthat[scope=dev]']
      no_facts: {package: [R, utils, pond, Imports, RoxygenNote]}

  - name: r-scripts-without-a-manifest
    files:
      renv.lock: '{"Packages": {"reeds": {"Version": "2.1.0"}, "mud": {"Version": "1.0.0"}}}'
      fit.R: "library(reeds)\nlibrary(bootstrap)\nfor (p in wanted) library(p, character.only = TRUE)\n"
      report.Rmd: "Don't call library(prose).\n\n```{r}\nlibrary(frogs)\n```\n"
    expect:
      asserted: [renv, stack.packages=frogs]
      not_asserted: [stack.libraries=bootstrap]
      majors: {reeds: 2}
      no_facts: {package: [mud, p, prose]}
