# yaml-language-server: $schema=../../docs/pack.schema.json
# Build tools and test runners of languages whose imports no pack reads.

rules:
  - id: build/erlang-mk
    field: tooling.build
    value: erlang-mk
    name: Erlang.mk
    url: https://erlang.mk
    signals: ['config:erlang.mk']

  - id: build/lake
    field: tooling.build
    value: lake
    name: Lake
    url: https://github.com/leanprover/lean4/tree/master/src/lake
    signals: ['config:lakefile.{lean,toml}']

  - id: build/mill
    field: tooling.build
    value: mill
    name: Mill
    url: https://mill-build.org
    signals: ['config:build.mill{,.scala,.yaml}']

  - id: build/premake
    field: tooling.build
    value: premake
    name: Premake
    url: https://premake.github.io
    signals: ['config:premake5.lua']

  - id: build/rebar3
    field: tooling.build
    value: rebar3
    name: Rebar3
    url: https://rebar3.org
    signals: ['config:rebar.config']

  - id: build/rojo
    field: tooling.build
    value: rojo
    name: Rojo
    url: https://rojo.space
    signals: ['config:default.project.json and given(source:{lua,luau})']

  - id: build/xmake
    field: tooling.build
    value: xmake
    name: Xmake
    url: https://xmake.io
    signals: ['config:xmake.lua']

  - id: lint/gdtoolkit
    field: tooling.lint
    value: gdtoolkit
    name: GDScript Toolkit
    url: https://github.com/Scony/godot-gdscript-toolkit
    signals: ['config:{,.}gdlintrc', 'command:{gdlint,gdformat}']

  - id: lint/luacheck
    field: tooling.lint
    value: luacheck
    name: Luacheck
    url: https://github.com/lunarmodules/luacheck
    signals: ['config:.luacheckrc', 'command:luacheck']

  - id: lint/stylua
    field: tooling.lint
    value: stylua
    name: StyLua
    url: https://github.com/JohnnyMorganz/StyLua
    signals: ['config:{,.}stylua.toml', 'command:stylua']

  - id: package-managers/dub
    field: tooling.package_managers
    value: dub
    name: DUB
    url: https://dub.pm
    signals: ['config:dub.{json,sdl}']

  - id: package-managers/fpm
    field: tooling.package_managers
    value: fpm
    name: Fortran Package Manager
    url: https://fpm.fortran-lang.org
    signals: ['config:fpm.toml']

  - id: package-managers/luarocks
    field: tooling.package_managers
    value: luarocks
    name: LuaRocks
    url: https://luarocks.org
    signals: ['path:{,rockspec/,rockspecs/}*.rockspec']

  - id: package-managers/nim-nimble
    field: tooling.package_managers
    value: nim-nimble
    name: Nimble (Nim)
    url: https://github.com/nim-lang/nimble
    signals: ['config:*.nimble']

  - id: package-managers/shards
    field: tooling.package_managers
    value: shards
    name: Shards
    url: https://github.com/crystal-lang/shards
    signals: ['config:shard.yml']

  - id: package-managers/spago
    field: tooling.package_managers
    value: spago
    name: Spago
    url: https://github.com/purescript/spago
    signals: ['config:spago.{yaml,dhall}']

  - id: test/busted
    field: tooling.test
    value: busted
    name: Busted
    url: https://lunarmodules.github.io/busted
    signals: ['config:.busted', 'command:busted']

  - id: test/common-test
    field: tooling.test
    value: common-test
    name: Common Test
    url: https://www.erlang.org/doc/apps/common_test
    signals: ['path:**/*_SUITE.erl']

  - id: test/eunit
    field: tooling.test
    value: eunit
    name: EUnit
    url: https://www.erlang.org/doc/apps/eunit
    signals: ['string:"eunit/include/eunit.hrl"[language=erlang]']

  - id: test/gdunit
    field: tooling.test
    value: gdunit
    name: gdUnit
    url: https://github.com/MikeSchulze/gdUnit4
    signals: ['code:"extends GdUnitTestSuite"[language=gdscript]']

  - id: test/gut
    field: tooling.test
    value: gut
    name: GUT
    url: https://github.com/bitwes/Gut
    signals: ['code:"extends GutTest"[language=gdscript]', 'config:.gutconfig.json']

  - id: test/pester
    field: tooling.test
    value: pester
    name: Pester
    url: https://pester.dev
    signals: ['path:**/*.Tests.ps1']

tests:
  - name: tools-of-rare-languages
    files:
      rebar.config: "{deps, []}.\n"
      src/pond.erl: "%% -include_lib(\"eunit/include/eunit.hrl\").\n"
      test/pond_SUITE.erl: "-module(pond_SUITE).\n"
      default.project.json: '{}'
    expect: {asserted: [rebar3, common-test], not_asserted: [eunit, rojo]}
