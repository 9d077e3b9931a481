# yaml-language-server: $schema=../../docs/pack.schema.json
# What the manifests of Rust, Scala, Haskell, R, Julia and browser extensions say that a unit is.
extractors:
  # A binary behind a feature is an extra of a library.
  - id: units/cargo-binaries
    files: ['**/Cargo.toml']
    path: '^[^/]+$'
    lenient: true
    select: $.bin[*]
    let: {fuzzes: "{$.package.metadata.cargo-fuzz == 'true'}"}
    emit:
      - {unit-sign: tests, by: tests, if: '{fuzzes}'}
      - {unit-sign: application, by: entry, unless: '{@.required-features.*|first}'}

  - id: units/sbt-programs
    files: ['**/build.sbt']
    language: scala
    regex:
      - '\benablePlugins\([^)]*\b(?:Java(?:Server)?AppPackaging|Play(?:Scala|Java)|PackPlugin|NativeImagePlugin)\b'
      - '\bmainClass\b[^\n=]*:=[ \t]*Some\b'
    emit: {unit-sign: application, by: entry}

  - id: units/cabal-components
    files: ['**/*.cabal']
    path: '^[^/]+$'
    within: raw
    regex: '^(?i)(?:(?<program>executable)|library)\b'
    emit: {unit-sign: "{program and 'application' or 'library'}", by: "{program and 'entry' or 'layout'}"}

  - id: units/hpack-components
    files: ['**/package.yaml']
    path: '^[^/]+$'
    when: source:haskell
    lenient: true
    select: $.(library|executable|executables)
    emit: {unit-sign: "{key == 'library' and 'library' or 'application'}", by: "{key == 'library' and 'layout' or 'entry'}"}

  - id: units/r-packages
    files: ['**/DESCRIPTION']
    path: '^[^/]+$'
    within: raw
    regex: '^Package:'
    emit: {unit-sign: library, by: layout}

  # Shiny and plumber start from files of these names.
  - id: units/r-programs
    files: ['**/{app,server,plumber}.R']
    roles: [source]
    path: '^[^/]+$'
    emit: {unit-sign: application, by: entry}

  # A project without a `uuid` is only an environment.
  - id: units/julia-packages
    files: ['**/{,Julia}Project.toml']
    path: '^[^/]+$'
    lenient: true
    select: $.(uuid|apps)
    emit: {unit-sign: "{key == 'apps' and 'application' or 'library'}", by: "{key == 'apps' and 'entry' or 'layout'}"}

links:
  # Further down, it may be a library's developer tools.
  - id: units/browser-extensions
    from: host-manifest
    where: {value: browser, file.role: source, file.path: '(?:(?:src|source|public|static|app)/)?[^/]+'}
    emit: {unit-sign: application, by: launch}

tests:
  - name: packages-without-a-program
    files:
      a/DESCRIPTION: "Package: reeds\n"
      a/R/server.R: ''
      b/Project.toml: "name = \"Reeds\"\nuuid = \"7876af07-990d-54b4-ab0e-23690620f79a\"\n"
      b/src/Reeds.jl: ''
      c/reeds.cabal: "name: reeds\nlibrary\n  build-depends: base\n"
      c/package.yaml: "name: reeds\nlibrary: {source-dirs: src}\n"
      c/src/Reeds.hs: ''
      d/Cargo.toml: "[package]\nname = \"d\"\n[[bin]]\nname = \"d\"\nrequired-features = [\"cli\"]\n"
      d/src/lib.rs: ''
    expect: {prints: {inventory/text: ['4 libraries']}}

  - name: packages-with-a-program
    files:
      a/DESCRIPTION: "Package: reeds\n"
      a/app.R: ''
      b/build.sbt: "enablePlugins(JavaAppPackaging)\n"
      b/src/main/scala/Pond.scala: ''
      c/reeds.cabal: "name: reeds\nlibrary\n  build-depends: base\nexecutable reeds\n  main-is: Main.hs\n"
      c/Main.hs: ''
      d/Cargo.toml: "[package]\nname = \"d\"\n[[bin]]\nname = \"d\"\npath = \"core/start.rs\"\n"
      d/core/start.rs: ''
      e/package.json: '{"name": "e", "module": "api.mjs"}'
      e/src/manifest.json: '{"manifest_version": 3}'
      e/src/popup.js: ''
      f/Cargo.toml: "[package]\nname = \"f\"\n[package.metadata]\ncargo-fuzz = true\n[[bin]]\nname = \"f\"\n"
      f/targets/parse.rs: ''
    expect: {prints: {inventory/text: ['5 applications and 1 test suite']}}
