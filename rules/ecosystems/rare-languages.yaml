# yaml-language-server: $schema=../../docs/pack.schema.json
# The long tail of programming languages.
rules:
  - {id: languages/abap, field: stack.languages, value: abap, name: ABAP,
     url: 'https://help.sap.com/docs/abap-cloud', signals: ['source:abap']}
  - {id: languages/ada, field: stack.languages, value: ada, name: Ada,
     url: 'https://ada-lang.io', signals: ['source:ada']}
  - {id: languages/agda, field: stack.languages, value: agda, name: Agda,
     url: 'https://agda.readthedocs.io', signals: ['source:agda']}
  - {id: languages/applescript, field: stack.languages, value: applescript, name: AppleScript,
     url: 'https://developer.apple.com/library/archive/documentation/AppleScript', signals: ['source:applescript']}
  - {id: languages/arduino, field: stack.languages, value: arduino, name: Arduino,
     url: 'https://www.arduino.cc', signals: ['source:arduino']}
  - {id: languages/assembly, field: stack.languages, value: assembly, name: Assembly,
     url: 'https://en.wikipedia.org/wiki/Assembly_language', signals: ['source:assembly']}
  - {id: languages/autohotkey, field: stack.languages, value: autohotkey, name: AutoHotkey,
     url: 'https://www.autohotkey.com', signals: ['source:autohotkey']}
  - {id: languages/awk, field: stack.languages, value: awk, name: AWK,
     url: 'https://www.gnu.org/software/gawk', signals: ['source:awk']}
  - {id: languages/ballerina, field: stack.languages, value: ballerina, name: Ballerina,
     url: 'https://ballerina.io', signals: ['source:ballerina']}
  - {id: languages/cairo-lang, field: stack.languages, value: cairo-lang, name: Cairo,
     url: 'https://www.cairo-lang.org', signals: ['source:cairo-lang']}
  - {id: languages/chapel, field: stack.languages, value: chapel, name: Chapel,
     url: 'https://chapel-lang.org', signals: ['source:chapel']}
  - {id: languages/cobol, field: stack.languages, value: cobol, name: COBOL,
     url: 'https://gnucobol.sourceforge.io', signals: ['source:cobol']}
  - {id: languages/coffeescript, field: stack.languages, value: coffeescript, name: CoffeeScript,
     url: 'https://coffeescript.org', signals: ['source:coffeescript']}
  - {id: languages/coldfusion, field: stack.languages, value: coldfusion, name: CFML,
     url: 'https://cfdocs.org', signals: ['source:coldfusion']}
  - {id: languages/common-lisp, field: stack.languages, value: common-lisp, name: Common Lisp,
     url: 'https://lisp-lang.org', signals: ['source:common-lisp']}
  - {id: languages/crystal, field: stack.languages, value: crystal, name: Crystal,
     url: 'https://crystal-lang.org', signals: ['source:crystal']}
  - {id: languages/cuda, field: stack.languages, value: cuda, name: CUDA,
     url: 'https://developer.nvidia.com/cuda-toolkit', signals: ['source:cuda']}
  - {id: languages/cue, field: stack.languages, value: cue, name: CUE,
     url: 'https://cuelang.org', signals: ['source:cue']}
  - {id: languages/cython, field: stack.languages, value: cython, name: Cython,
     url: 'https://cython.org', signals: ['source:cython']}
  - {id: languages/d, field: stack.languages, value: d, name: D,
     url: 'https://dlang.org', signals: ['source:d']}
  - {id: languages/dhall, field: stack.languages, value: dhall, name: Dhall,
     url: 'https://dhall-lang.org', signals: ['source:dhall']}
  - {id: languages/elm, field: stack.languages, value: elm, name: Elm,
     url: 'https://elm-lang.org', signals: ['source:elm']}
  - {id: languages/emacs-lisp, field: stack.languages, value: emacs-lisp, name: Emacs Lisp,
     url: 'https://www.gnu.org/software/emacs', signals: ['source:emacs-lisp[file.name!=.*]']}
  - {id: languages/fennel, field: stack.languages, value: fennel, name: Fennel,
     url: 'https://fennel-lang.org', signals: ['source:fennel']}
  - {id: languages/fish, field: stack.languages, value: fish, name: fish,
     url: 'https://fishshell.com', signals: ['source:fish']}
  - {id: languages/fortran, field: stack.languages, value: fortran, name: Fortran,
     url: 'https://fortran-lang.org', signals: ['source:fortran']}
  - {id: languages/gdscript, field: stack.languages, value: gdscript, name: GDScript,
     url: 'https://docs.godotengine.org', signals: ['source:gdscript']}
  - {id: languages/gleam, field: stack.languages, value: gleam, name: Gleam,
     url: 'https://gleam.run', signals: ['source:gleam']}
  - {id: languages/glsl, field: stack.languages, value: glsl, name: GLSL,
     url: 'https://www.khronos.org/opengl', signals: ['source:glsl']}
  - {id: languages/hack, field: stack.languages, value: hack, name: Hack,
     url: 'https://hacklang.org', signals: ['source:hack']}
  - {id: languages/haxe, field: stack.languages, value: haxe, name: Haxe,
     url: 'https://haxe.org', signals: ['source:haxe']}
  - {id: languages/hlsl, field: stack.languages, value: hlsl, name: HLSL,
     url: 'https://learn.microsoft.com/windows/win32/direct3dhlsl', signals: ['source:hlsl']}
  - {id: languages/idris, field: stack.languages, value: idris, name: Idris,
     url: 'https://www.idris-lang.org', signals: ['source:idris']}
  - {id: languages/janet, field: stack.languages, value: janet, name: Janet,
     url: 'https://janet-lang.org', signals: ['source:janet']}
  - {id: languages/jsonnet, field: stack.languages, value: jsonnet, name: Jsonnet,
     url: 'https://jsonnet.org', signals: ['source:jsonnet']}
  - {id: languages/lean, field: stack.languages, value: lean, name: Lean,
     url: 'https://lean-lang.org', signals: ['source:lean']}
  - {id: languages/luau, field: stack.languages, value: luau, name: Luau,
     url: 'https://luau.org', signals: ['source:luau']}
  - {id: languages/matlab, field: stack.languages, value: matlab, name: MATLAB,
     url: 'https://www.mathworks.com/products/matlab.html', signals: ['used(written-in:matlab)']}
  - {id: languages/metal, field: stack.languages, value: metal-shading-language, name: Metal Shading Language,
     url: 'https://developer.apple.com/metal', signals: ['source:metal']}
  - {id: languages/mojo, field: stack.languages, value: mojo, name: Mojo,
     url: 'https://www.modular.com/mojo', signals: ['source:mojo']}
  - {id: languages/move, field: stack.languages, value: move, name: Move,
     url: 'https://move-language.github.io/move', signals: ['source:move']}
  - {id: languages/nim, field: stack.languages, value: nim, name: Nim,
     url: 'https://nim-lang.org', signals: ['source:nim']}
  - {id: languages/nushell, field: stack.languages, value: nushell, name: Nushell,
     url: 'https://www.nushell.sh', signals: ['source:nushell']}
  - {id: languages/odin, field: stack.languages, value: odin, name: Odin,
     url: 'https://odin-lang.org', signals: ['source:odin']}
  - {id: languages/pascal, field: stack.languages, value: pascal, name: Pascal,
     url: 'https://www.freepascal.org', signals: ['source:pascal']}
  - {id: languages/pony-lang, field: stack.languages, value: pony-lang, name: Pony,
     url: 'https://www.ponylang.io', signals: ['source:pony-lang']}
  - {id: languages/prolog, field: stack.languages, value: prolog, name: Prolog,
     url: 'https://www.swi-prolog.org', signals: ['used(written-in:prolog)']}
  - {id: languages/purescript, field: stack.languages, value: purescript, name: PureScript,
     url: 'https://www.purescript.org', signals: ['source:purescript']}
  - {id: languages/qml, field: stack.languages, value: qml, name: QML,
     url: 'https://doc.qt.io/qt-6/qmlreference.html', signals: ['source:qml']}
  - {id: languages/racket, field: stack.languages, value: racket, name: Racket,
     url: 'https://racket-lang.org', signals: ['source:racket']}
  - {id: languages/raku, field: stack.languages, value: raku, name: Raku,
     url: 'https://raku.org', signals: ['source:raku']}
  - {id: languages/rego, field: stack.languages, value: rego, name: Rego,
     url: 'https://www.openpolicyagent.org', signals: ['source:rego']}
  - {id: languages/rescript, field: stack.languages, value: rescript, name: ReScript,
     url: 'https://rescript-lang.org', signals: ['source:rescript', 'used(written-in:rescript)']}
  - {id: languages/rocq, field: stack.languages, value: rocq, name: Rocq (Coq),
     url: 'https://rocq-prover.org', signals: ['used(written-in:rocq)']}
  - {id: languages/sas, field: stack.languages, value: sas, name: SAS,
     url: 'https://www.sas.com', signals: ['source:sas']}
  - {id: languages/scheme, field: stack.languages, value: scheme, name: Scheme,
     url: 'https://www.scheme.org', signals: ['source:scheme[file!~"(^|/)(queries/|(guix|manifest).scm$)"]']}
  - {id: languages/stan, field: stack.languages, value: stan, name: Stan,
     url: 'https://mc-stan.org', signals: ['source:stan']}
  - {id: languages/standard-ml, field: stack.languages, value: standard-ml, name: Standard ML,
     url: 'https://smlfamily.github.io', signals: ['source:standard-ml']}
  - {id: languages/stata, field: stack.languages, value: stata, name: Stata,
     url: 'https://www.stata.com', signals: ['source:stata']}
  - {id: languages/systemverilog, field: stack.languages, value: systemverilog, name: SystemVerilog,
     url: 'https://standards.ieee.org/ieee/1800/7743', signals: ['source:systemverilog']}
  - {id: languages/tcl, field: stack.languages, value: tcl, name: Tcl,
     url: 'https://www.tcl-lang.org', signals: ['source:tcl']}
  - {id: languages/v, field: stack.languages, value: v, name: V,
     url: 'https://vlang.io', signals: ['used(written-in:v)']}
  - {id: languages/vala, field: stack.languages, value: vala, name: Vala,
     url: 'https://vala.dev', signals: ['source:vala']}
  - {id: languages/verilog, field: stack.languages, value: verilog, name: Verilog,
     url: 'https://standards.ieee.org/ieee/1364/3307', signals: ['used(written-in:verilog)']}
  - {id: languages/vhdl, field: stack.languages, value: vhdl, name: VHDL,
     url: 'https://standards.ieee.org/ieee/1076/5179', signals: ['source:vhdl']}
  - {id: languages/vim-script, field: stack.languages, value: vim-script, name: Vim script,
     url: 'https://www.vim.org', signals: ['source:vim-script']}
  - {id: languages/visual-basic, field: stack.languages, value: visual-basic, name: Visual Basic,
     url: 'https://learn.microsoft.com/dotnet/visual-basic', signals: ['source:visual-basic']}
  - {id: languages/vyper, field: stack.languages, value: vyper, name: Vyper,
     url: 'https://vyperlang.org', signals: ['source:vyper']}
  - {id: languages/wdl, field: stack.languages, value: wdl, name: WDL,
     url: 'https://openwdl.org', signals: ['source:wdl']}
  - {id: languages/wgsl, field: stack.languages, value: wgsl, name: WGSL,
     url: 'https://www.w3.org/TR/WGSL', signals: ['source:wgsl']}

tests:
  - name: languages-by-extension
    files:
      src/tide.f90: "program tide\nend program\n"
      src/kernel.cu: "__global__ void add() {}\n"
      obj/main.d: "main.o: main.c main.h\n"
      album.cue: "FILE \"a.wav\" WAVE\n"
      .dir-locals.el: "((nil . ()))\n"
    expect: {asserted: [fortran, cuda], not_asserted: [d, cue, emacs-lisp]}
