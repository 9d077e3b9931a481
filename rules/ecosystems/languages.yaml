# yaml-language-server: $schema=../../docs/pack.schema.json
# Programming languages, by their source files. Component formats such as .vue are reported as frameworks,
# and a build script or a tool's config does not make its language the project's.
rules:
  - {id: languages/c, field: stack.languages, value: c, name: C, url: 'https://www.c-language.org',
     signals: ['source:c[file.name=*.c][file!~"(?i)(^|/)cmake/"]', 'source:c and not repo(source:{cpp,objective-c,swift,cuda,arduino})']}
  - {id: languages/clojure, field: stack.languages, value: clojure, name: Clojure, url: 'https://clojure.org', signals: ['source:clojure'],
     version: 'package:org.clojure:clojure'}
  - {id: languages/cpp, field: stack.languages, value: cpp, name: C++, url: 'https://isocpp.org', signals: ['source:cpp']}
  - {id: languages/csharp, field: stack.languages, value: csharp, name: C#, url: 'https://learn.microsoft.com/dotnet/csharp', signals: ['source:csharp']}
  - {id: languages/dart, field: stack.languages, value: dart, name: Dart, url: 'https://dart.dev', signals: ['source:dart'],
     version: 'runtime:dart[pinned=true] or runtime:dart'}
  - {id: languages/elixir, field: stack.languages, value: elixir, name: Elixir, url: 'https://elixir-lang.org', signals: ['source:elixir'],
     version: 'runtime:elixir[pinned=true] or runtime:elixir'}
  - {id: languages/erlang, field: stack.languages, value: erlang, name: Erlang, url: 'https://www.erlang.org', signals: ['source:erlang']}
  - {id: languages/fsharp, field: stack.languages, value: fsharp, name: F#, url: 'https://fsharp.org', signals: ['source:fsharp']}
  - {id: languages/go, field: stack.languages, value: go, name: Go, url: 'https://go.dev', signals: ['source:go'],
     version: 'runtime:go[pinned=true] or runtime:go'}
  - {id: languages/groovy, field: stack.languages, value: groovy, name: Groovy, url: 'https://groovy-lang.org', signals: ['source:groovy[file~"\.groovy$"]']}
  - {id: languages/haskell, field: stack.languages, value: haskell, name: Haskell, url: 'https://www.haskell.org', signals: ['source:haskell']}
  - {id: languages/java, field: stack.languages, value: java, name: Java, url: 'https://dev.java', signals: ['source:java'],
     version: 'runtime:java[pinned!=true] or runtime:java'}
  - {id: languages/javascript, field: stack.languages, value: javascript, name: JavaScript, url: 'https://tc39.es/ecma262',
     signals: ['source:javascript[file!~"(\.config|(^|/)\.\w+rc)\.[cm]?js$"]']}
  - {id: languages/julia, field: stack.languages, value: julia, name: Julia, url: 'https://julialang.org', signals: ['source:julia']}
  - {id: languages/jupyter, field: stack.languages, value: jupyter, name: Jupyter notebooks, url: 'https://jupyter.org',
     signals: ['source:notebook']}
  - {id: languages/kotlin, field: stack.languages, value: kotlin, name: Kotlin, url: 'https://kotlinlang.org',
     signals: ['source:kotlin[file!~"\.gradle\.kts$"]'],
     version: 'package:plugin:org.jetbrains.kotlin.* or package:org.jetbrains.kotlin:kotlin-*'}
  - {id: languages/lua, field: stack.languages, value: lua, name: Lua, url: 'https://www.lua.org', signals: ['source:lua']}
  - {id: languages/objective-c, field: stack.languages, value: objective-c, name: Objective-C, url: 'https://developer.apple.com/documentation/objectivec', signals: ['source:objective-c']}
  - {id: languages/ocaml, field: stack.languages, value: ocaml, name: OCaml, url: 'https://ocaml.org', signals: ['source:ocaml']}
  - {id: languages/perl, field: stack.languages, value: perl, name: Perl, url: 'https://www.perl.org', signals: ['source:perl']}
  - {id: languages/php, field: stack.languages, value: php, name: PHP, url: 'https://www.php.net', signals: ['source:php'],
     version: 'runtime:php[pinned=true] or runtime:php or image:php[by=dockerfile]'}
  - {id: languages/powershell, field: stack.languages, value: powershell, name: PowerShell, url: 'https://learn.microsoft.com/powershell', signals: ['source:powershell']}
  - {id: languages/python, field: stack.languages, value: python, name: Python, url: 'https://www.python.org',
     signals: ['source:python[file.name!=conanfile.py]', 'py:*[language=notebook]'],
     version: 'runtime:python[pinned=true] or runtime:python or image:python[by=dockerfile]'}
  - {id: languages/r, field: stack.languages, value: r, name: R, url: 'https://www.r-project.org', signals: ['source:r']}
  - {id: languages/ruby, field: stack.languages, value: ruby, name: Ruby, url: 'https://www.ruby-lang.org',
     signals: ['source:ruby[file.name!={*file,*.gemspec,*.jbuilder}]'],
     version: 'runtime:ruby[pinned=true] or runtime:ruby or image:ruby[by=dockerfile]'}
  - {id: languages/rust, field: stack.languages, value: rust, name: Rust, url: 'https://www.rust-lang.org', signals: ['source:rust'],
     version: 'runtime:rust[pinned=true] or runtime:rust'}
  - {id: languages/scala, field: stack.languages, value: scala, name: Scala, url: 'https://www.scala-lang.org', signals: ['source:scala'],
     version: 'scala-version:*'}
  - {id: languages/shell, field: stack.languages, value: shell, name: Shell, url: 'https://www.gnu.org/software/bash',
     signals: ['source:shell[file!~"(^|/)(gradlew|mvnw|configure|config.(guess|sub)|install-sh|depcomp|missing|compile|.husky/.*)$"]']}
  - {id: languages/solidity, field: stack.languages, value: solidity, name: Solidity, url: 'https://soliditylang.org', signals: ['source:solidity']}
  - {id: languages/sql, field: stack.languages, value: sql, name: SQL, url: 'https://www.iso.org/standard/76583.html', signals: ['source:sql']}
  - {id: languages/swift, field: stack.languages, value: swift, name: Swift, url: 'https://www.swift.org', signals: ['source:swift'],
     version: 'runtime:swift[pinned=true] or runtime:swift'}
  - {id: languages/typescript, field: stack.languages, value: typescript, name: TypeScript, url: 'https://www.typescriptlang.org', signals: ['source:typescript'],
     version: 'package:typescript[ecosystem=npm] or locked-typescript:*'}
  - {id: languages/zig, field: stack.languages, value: zig, name: Zig, url: 'https://ziglang.org', signals: ['source:zig']}

tests:
  - name: language-versions
    files:
      package.json: '{"devDependencies": {"typescript": "^5.6.0"}}'
      src/index.ts: "export const a = 1\n"
      eslint.config.mjs: "export default []\n"
      Podfile: "platform :ios\n"
      android/build.gradle: "plugins {}\n"
      api/pyproject.toml: "[project]\nname = \"api\"\nrequires-python = \">=3.12\"\n"
      api/main.py: "print(1)\n"
    expect:
      asserted: [.=typescript, api=python]
      not_asserted: [javascript, ruby, groovy, .=python]
      majors: {typescript: 5, stack.languages=python: 3}

  - name: headers-and-wrappers-are-no-language
    files:
      src/dial.h: "class Dial {};\n"
      src/dial.cpp: "#include \"dial.h\"\n"
      gradlew: "#!/bin/sh\nexec java\n"
      configure: "#! /bin/sh\necho ok\n"
      .husky/pre-commit: "#!/bin/sh\nexit 0\n"
      tools/tidy: "#!/usr/bin/perl -w\nprint 1;\n"
    expect: {asserted: [cpp, perl], not_asserted: [c, shell]}
