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
      - '**/{*.cabal,rebar.config,gleam.toml,dune-project,*.opam,elm.json,spago.yaml,spago.dhall,*.ipkg,lakefile.lean,lakefile.toml}'
      - '**/{cpanfile,Makefile.PL,Build.PL,META6.json,*.rockspec,wally.toml,shard.yml,*.nimble,dub.json,dub.sdl,build.zig.zon,v.mod}'
      - '**/{fpm.toml,alire.toml,haxelib.json,info.rkt,qlfile,Move.toml,Scarb.toml,Ballerina.toml,jsonnetfile.json,sfdx-project.json}'
      - '**/{xmake.lua,premake5.lua,idf_component.yml,west.yml,build.mill,Cartfile,ivy.xml,build.boot}'
    emit: &unread {warning: 'no pack reads this manifest, so its dependencies are not reported'}

  # Other files have these names too.
  - id: unread/manifests-by-content
    files: ['**/{DESCRIPTION,Project.toml,JuliaProject.toml,*.asd,platformio.ini}']
    within: raw
    regex: '^(?:(?:Imports|Depends):|\[deps\]|[ \t]*:depends-on\b|lib_deps[ \t]*=)'
    emit: *unread

links:
  - id: unread/languages
    from: source
    where:
      file.role: source
      value: |-
        (?x) abap|ada|agda|ballerina|cairo-lang|chapel|cobol|coffeescript|coldfusion|common-lisp|crystal|d|elm|emacs-lisp|erlang|fennel
        |fortran|gdscript|gleam|hack|haskell|haxe|idris|janet|julia|lean|luau?|matlab|mojo|move|nextflow|nim|ocaml|odin|pascal|perl
        |pony-lang|powershell|prolog|purescript|r|racket|raku|sas|scheme|solidity|standard-ml|stata|systemverilog|tcl|vala|vhdl
        |vim-script|vyper|zig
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
            |scala|svelte|swift|typescript|vue
        take: count
    if: files > read.count and files >= '2'
    emit: {warning: "this unit's main language is {value}, whose imports no pack reads, so the libraries that it uses are not reported"}

tests:
  - name: unread-manifests
    files:
      a/pond.cabal: "name: pond\n"
      b/DESCRIPTION: "Package: pond\nImports: dplyr\n"
      c/Project.toml: "name = \"Pond\"\n[deps]\n"
    expect: {warns: [a/pond.cabal, b/DESCRIPTION, c/Project.toml]}

  - name: an-unread-main-language
    files: {src/A.hs: "module A where\n", src/B.hs: "module B where\n", tools/plot.py: "print(1)\n"}
    expect: {warns: [src/A.hs]}

  - name: a-side-language-is-no-warning
    files: {a.py: "A = 1\n", b.py: "B = 1\n", take.lua: "return 1\n", give.lua: "return 2\n", DESCRIPTION: "A rate limiter.\n"}
    expect: {prints: {inventory/json: ['"warnings": []']}}
