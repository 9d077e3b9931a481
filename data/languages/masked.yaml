# Source languages that are read as text with comments and strings masked.
astro:
  extensions: [astro]
  embedded: '(?s)\A\s*---(.*?)\n---|<script[^>]*>(.*?)</script>'
  line_comments: &slashes ['//']
  block_comments: &c-blocks [['/*', '*/']]
  regex_literals: true
  strings: &js-strings [{open: '"'}, {open: "'"}, {open: '`', multiline: true, interpolation: '${'}]
blade: {extensions: [blade.php], block_comments: [['{{--', '--}}'], ['<!--', '-->']]}
c: {extensions: [c, h], line_comments: *slashes, block_comments: *c-blocks, strings: &quotes [{open: '"'}, {open: "'"}]}
clojure: {extensions: [clj, cljs, cljc], line_comments: [';'], strings: &long-double [{open: '"', multiline: true}]}
cpp: {extensions: [cpp, cc, cxx, hpp, hh, hxx], line_comments: *slashes, block_comments: *c-blocks, strings: *quotes}
css: {extensions: [css], minifiable: true, block_comments: *c-blocks, strings: *quotes}
dart:
  extensions: [dart]
  line_comments: *slashes
  block_comments: *c-blocks
  strings: &triple [{open: '"""', multiline: true}, {open: "'''", multiline: true}, {open: '"'}, {open: "'"}]
elixir: {extensions: [ex, exs], line_comments: ['#'], strings: *triple, before_doc_string: '@\w*doc +(?:~S)?\z'}
erlang: {extensions: [erl, hrl], line_comments: ['%'], strings: *long-double}
fsharp: {extensions: [fs, fsx, fsi], line_comments: *slashes, block_comments: [['(* ', '*)']], strings: *long-double}
graphql: {extensions: [graphql, gql], line_comments: ['#'], strings: *triple}
groovy: {extensions: [groovy, gradle], names: [Jenkinsfile], line_comments: *slashes, block_comments: *c-blocks, strings: *triple}
haskell: {extensions: [hs], line_comments: ['--'], block_comments: [['{-', '-}']], strings: &double [{open: '"'}]}
hcl: {extensions: [tf, hcl], line_comments: ['#', '//'], block_comments: *c-blocks, heredoc: '<<', strings: *double}
html: {extensions: [html, htm], minifiable: true, block_comments: [['<!--', '-->']]}
julia: {extensions: [jl], line_comments: ['#'], strings: *long-double}
lua: {extensions: [lua], line_comments: ['--'], block_comments: [['--[[', ']]']], strings: *quotes}
objective-c: {extensions: [m, mm], line_comments: *slashes, block_comments: *c-blocks, strings: *quotes}
ocaml: {extensions: [ml, mli], block_comments: [['(*', '*)']], strings: *long-double}
perl: {extensions: [pl, pm], line_comments: ['#'], comments_follow_space: true, strings: *quotes}
powershell: {extensions: [ps1, psm1], line_comments: ['#'], block_comments: [['<#', '#>']], strings: *quotes}
prisma: {extensions: [prisma], line_comments: *slashes, block_comments: *c-blocks, strings: *double}
protobuf: {extensions: [proto], line_comments: *slashes, block_comments: *c-blocks, strings: *quotes}
r: {extensions: [r], line_comments: ['#'], strings: *quotes}
scala: {extensions: [scala, sbt], line_comments: *slashes, block_comments: *c-blocks, strings: [{open: '"""', multiline: true, raw: true}, {open: '"'}]}
scss: {extensions: [scss, sass], line_comments: *slashes, comments_follow_space: true, block_comments: *c-blocks, strings: *quotes}
shell: {extensions: [sh, bash, zsh], line_comments: ['#'], comments_follow_space: true, strings: *quotes}
solidity: {extensions: [sol], line_comments: *slashes, block_comments: *c-blocks, strings: *quotes}
sql: {extensions: [sql], line_comments: ['--'], block_comments: *c-blocks, plain: ["'\\'"], strings: [{open: "'", multiline: true}]}
svelte:
  extensions: [svelte]
  embedded: &script '(?s)<script(?:[^>"]|"[^"]*")*>(.*?)</script>'
  line_comments: *slashes
  block_comments: *c-blocks
  regex_literals: true
  strings: *js-strings
swift: {extensions: [swift], line_comments: *slashes, block_comments: *c-blocks, strings: [{open: '"""', multiline: true}, {open: '"'}]}
vue: {extensions: [vue], embedded: *script, line_comments: *slashes, block_comments: *c-blocks, regex_literals: true, strings: *js-strings}
zig: {extensions: [zig], line_comments: *slashes, strings: *quotes}
