# Source languages that are known by name only. An extension that several languages share is left out, or has an `impostor`.
abap: {extensions: [abap]}
ada: {extensions: [adb, ads], line_comments: ['--']}
agda: {extensions: [agda], line_comments: ['--']}
applescript: {extensions: [applescript], line_comments: ['--']}
arduino: {extensions: [ino], line_comments: ['//'], block_comments: [['/*', '*/']]}
assembly: {extensions: [asm, nasm, s], line_comments: [';']}
autohotkey: {extensions: [ahk], line_comments: [';']}
awk: {extensions: [awk], interpreters: [awk, gawk], line_comments: ['#']}
ballerina: {extensions: [bal], line_comments: ['//'], block_comments: [['/*', '*/']]}
cairo-lang: {extensions: [cairo], line_comments: ['//'], block_comments: [['/*', '*/']]}
chapel: {extensions: [chpl], line_comments: ['//'], block_comments: [['/*', '*/']]}
cobol: {extensions: [cob, cbl, cpy]}
coffeescript: {extensions: [coffee], line_comments: ['#']}
coldfusion: {extensions: [cfm, cfc], line_comments: ['//'], block_comments: [['/*', '*/']]}
common-lisp: {extensions: [lisp], interpreters: [sbcl], line_comments: [';']}
crystal: {extensions: [cr], line_comments: ['#']}
cuda: {extensions: [cu, cuh], line_comments: ['//'], block_comments: [['/*', '*/']]}
cue: {extensions: [cue], impostor: '^\s*(?:REM|FILE|TRACK|TITLE|PERFORMER) ', line_comments: ['//'], block_comments: [['/*', '*/']]}
cython: {extensions: [pyx, pxd], line_comments: ['#']}
d:
  extensions: [d]
  impostor: '^\S+\.\w+ ?: |^provider \w|dtrace|#pragma D |^\w*:\w*:\w*:'
  line_comments: ['//']
  block_comments: [['/*', '*/']]
dhall: {extensions: [dhall], line_comments: ['--']}
elm: {extensions: [elm], line_comments: ['--']}
emacs-lisp: {extensions: [el], line_comments: [';']}
fennel: {extensions: [fnl], line_comments: [';']}
fish: {extensions: [fish], interpreters: [fish], line_comments: ['#']}
fortran: {extensions: [f, f77, f90, f95, f03, f08], impostor: '^(?:[+-](?:incdir|define|f )|\S+\.s?v$)', line_comments: ['!']}
gdscript: {extensions: [gd], impostor: '^Declare[A-Z]', line_comments: ['#']}
gleam: {extensions: [gleam], line_comments: ['//'], block_comments: [['/*', '*/']]}
glsl: {extensions: [glsl, vert, frag], line_comments: ['//'], block_comments: [['/*', '*/']]}
hack: {extensions: [hack], line_comments: ['//'], block_comments: [['/*', '*/']]}
haxe: {extensions: [hx], line_comments: ['//'], block_comments: [['/*', '*/']]}
hlsl: {extensions: [hlsl, hlsli], line_comments: ['//'], block_comments: [['/*', '*/']]}
idris: {extensions: [idr], line_comments: ['--']}
janet: {extensions: [janet], line_comments: ['#']}
jsonnet: {extensions: [jsonnet, libsonnet], line_comments: ['//'], block_comments: [['/*', '*/']]}
lean: {extensions: [lean], line_comments: ['--']}
luau: {extensions: [luau], line_comments: ['--']}
metal: {extensions: [metal], line_comments: ['//'], block_comments: [['/*', '*/']]}
mojo: {extensions: [mojo], line_comments: ['#']}
move: {extensions: [move], line_comments: ['//'], block_comments: [['/*', '*/']]}
nextflow: {extensions: [nf], line_comments: ['//'], block_comments: [['/*', '*/']]}
nim: {extensions: [nim], line_comments: ['#']}
nushell: {extensions: [nu], interpreters: [nu], line_comments: ['#']}
odin: {extensions: [odin], line_comments: ['//'], block_comments: [['/*', '*/']]}
pascal: {extensions: [pas, dpr, lpr], line_comments: ['//'], block_comments: [['/*', '*/']]}
pony-lang: {extensions: [pony], line_comments: ['//'], block_comments: [['/*', '*/']]}
purescript: {extensions: [purs], line_comments: ['--']}
qml: {extensions: [qml], impostor: '\A\s*<', line_comments: ['//'], block_comments: [['/*', '*/']]}
racket: {extensions: [rkt], interpreters: [racket], line_comments: [';']}
raku: {extensions: [raku, rakumod], interpreters: [raku], line_comments: ['#']}
rego: {extensions: [rego], line_comments: ['#']}
rescript: {extensions: [resi], line_comments: ['//'], block_comments: [['/*', '*/']]}
sas: {extensions: [sas]}
scheme: {extensions: [scm, sld], interpreters: [guile], line_comments: [';']}
stan: {extensions: [stan], line_comments: ['//'], block_comments: [['/*', '*/']]}
standard-ml: {extensions: [sml]}
stata: {extensions: [ado], line_comments: ['//'], block_comments: [['/*', '*/']]}
systemverilog: {extensions: [sv, svh], line_comments: ['//'], block_comments: [['/*', '*/']]}
tcl: {extensions: [tcl], interpreters: [tclsh, wish], line_comments: ['#']}
vala: {extensions: [vala], line_comments: ['//'], block_comments: [['/*', '*/']]}
vhdl: {extensions: [vhd, vhdl], line_comments: ['--']}
vim-script: {extensions: [vim]}
visual-basic: {extensions: [vb, vbs], line_comments: ["'"]}
vyper: {extensions: [vy], line_comments: ['#']}
wdl: {extensions: [wdl], line_comments: ['#']}
wgsl: {extensions: [wgsl], line_comments: ['//'], block_comments: [['/*', '*/']]}
