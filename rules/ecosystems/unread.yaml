# yaml-language-server: $schema=../../docs/pack.schema.json
# What a scan does not know: manifests that no pack reads, and main languages whose imports no pack reads.
kinds:
  unread-language:
    about: A language of a unit whose imports no pack reads.
    private: true
    attrs: {files: how many files it has}

extractors:
  - id: unread/manifests
    files:
      - '**/{rebar.config,elm.json,spago.yaml,spago.dhall,*.ipkg,lakefile.lean,lakefile.toml}'
      - '**/{META6.json,*.rockspec,wally.toml,shard.yml,*.nimble,dub.json,dub.sdl,v.mod}'
      - '**/{fpm.toml,alire.toml,haxelib.json,info.rkt,qlfile,Move.toml,Scarb.toml,Ballerina.toml,jsonnetfile.json,sfdx-project.json}'
      - '**/{xmake.lua,premake5.lua,idf_component.yml,west.yml,build.mill,build.boot}'
      - '**/{Puppetfile,Berksfile,Policyfile.rb}'
    emit: &unread {warning: 'no pack reads this manifest, so its dependencies are not reported'}

  # Other files have these names too.
  - id: unread/manifests-by-content
    files: ['**/{*.asd,dist.ini}', '**/Packages/manifest.json']
    within: raw
    regex: '^(?:[ \t]*:depends-on\b|\[Prereqs\b|[ \t]*"com\.unity\.)'
    emit: *unread

links:
  - id: unread/haskell-modules
    from: package
    where: {ecosystem: hackage}
    best: {in: repo, by: '{file}'}
    emit: {warning: "no manifest says which modules a Haskell package has, so one that its imports do not spell out is not reported"}

  - id: unread/scala-packages
    from: package
    where: {ecosystem: maven, scope: runtime, file.name: 'build\.sbt|Dependencies\.scala'}
    join: {as: imported, kind: use, in: repo, on: {value: '{value}'}, take: none}
    emit: {warning: 'no import spells out {value}; a Scala library may name its packages freely, so it and others like it may be in use'}

  - id: unread/languages
    from: source
    where:
      file.role: source
      value: |-
        (?x) abap|ada|agda|ballerina|cairo-lang|chapel|cobol|coffeescript|coldfusion|common-lisp|crystal|d|elm|emacs-lisp|erlang|fennel
        |fortran|gdscript|hack|haxe|idris|janet|lean|luau?|matlab|mojo|move|nextflow|nim|odin|pascal
        |pony-lang|powershell|prolog|purescript|racket|raku|sas|scheme|standard-ml|stata|systemverilog|tcl|vala|vhdl
        |vim-script|vyper
    best: {of: '{value}', by: '{file}'}
    join: {as: same, kind: source, on: {value: '{value}', file.role: source}, take: count}
    emit: {unread-language: '{value}', files: '{same.count}'}

  - id: unread/main-language
    from: unread-language
    best: {of: '{unit}', by: '-{files}'}
    join:
      - as: read
        kind: source
        on: {file.role: source}
        where:
          read.value: |-
            (?x) astro|c|clojure|cpp|csharp|dart|elixir|fsharp|go|groovy|java|javascript|kotlin|notebook|objective-c|php|python|ruby|rust
            |scala|svelte|swift|typescript|vue|gleam|haskell|julia|ocaml|perl|r|solidity|zig
        take: count
    if: files > read.count and files >= '2'
    emit: {warning: "this unit's main language is {value}, whose imports no pack reads, so the libraries that it uses are not reported"}

tests:
  - name: unread-manifests
    files:
      a/rebar.config: "{deps, [cowboy]}.\n"
      b/dist.ini: "[Prereqs]\nMoo = 2\n"
      c/Packages/manifest.json: "{\"dependencies\": {\n  \"com.unity.timeline\": \"1.8.7\"\n}}"
    expect: {warns: [a/rebar.config, b/dist.ini, c/Packages/manifest.json]}

  - name: manifests-that-are-read-give-no-warning
    files: {Cartfile: "github \"acme/Quill\"\n", ivy.xml: '<ivy-module/>', chart/requirements.yaml: "dependencies: []\n"}
    expect: {prints: {inventory/json: ['"warnings": []']}}

  - name: an-unread-main-language
    files: {src/a.erl: "-module(a).\n", src/b.erl: "-module(b).\n", tools/plot.py: "print(1)\n"}
    expect: {warns: [src/a.erl]}

  - name: a-side-language-is-no-warning
    files: {a.py: "A = 1\n", b.py: "B = 1\n", take.lua: "return 1\n", give.lua: "return 2\n"}
    expect: {prints: {inventory/json: ['"warnings": []']}}

  - name: a-scala-library-that-no-import-spells-out
    files:
      build.sbt: 'libraryDependencies += "org.pond" %% "scalareeds" % "1.0.0"'
      src/main/scala/Pond.scala: "import reeds.Bed\n"
    expect: {warns: [build.sbt]}
