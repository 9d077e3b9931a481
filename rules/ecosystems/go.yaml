# yaml-language-server: $schema=../../docs/pack.schema.json
# Go modules, workspaces and imports.
kinds:
  go-tool: {about: A package that a `tool` directive names., private: true}
  go-replacement: {about: A module that another version of itself replaces., private: true, attrs: {version: that version}}
  go-module: {about: A module of this repository.}
  go-requirement: {about: A direct requirement., private: true, attrs: {version: its version}}
  go-indirect: {about: A requirement that is marked indirect., private: true, attrs: {version: its version}}

ecosystems:
  go:
    separators: /
    imports: ['{value}']

extractors:
  - id: go/module
    files: &modules ['**/go.mod']
    within: raw
    regex: '\A(?:(?s:.*?)^module[ \t]+"?(?<path>[^\s"]+))?'
    emit:
      - {unit: '{file.dir}', name: "{path|replace:'/v[0-9]+$',''|split:'/'|last}"}
      - {go-module: '{path}'}
      - {manager-sign: go-modules, ecosystem: go, rank: default}

  - id: go/require-lines
    files: *modules
    within: raw
    regex: '^[ \t]*require[ \t]+"?(?<path>[^\s"(]+)"?[ \t]+v(?<version>\S+)(?<note>.*)'
    let: &parts {indirect: "{note|keep:'// *indirect'}", release: "{version|replace:'[+]incompatible',''}"}
    emit: &requirement
      - {go-requirement: '{path}', version: '{release}', unless: '{indirect}'}
      - {go-indirect: '{path}', version: '{release}', if: '{indirect}'}

  - id: go/require-blocks
    files: *modules
    within: raw
    section: {from: '^[ \t]*require[ \t]*\(', to: '^[ \t]*(?:\)|(?:require|exclude|replace|retract|tool)[ \t(])'}
    regex: '(?:^|\()[ \t]*"?(?<path>\w[^\s"(]*)"?[ \t]+v(?<version>\d[^\s)]*)(?<note>.*)'
    let: *parts
    emit: *requirement

  - id: go/version
    files: *modules
    within: raw
    regex: '^[ \t]*(?:go[ \t]+(?<floor>\d[\d.]*)|toolchain[ \t]+go(?<toolchain>\d[\d.]*))'
    emit:
      - {runtime: go, version: '{floor}', version_kind: minimum, if: '{floor}'}
      - {build-runtime: go, version: '{toolchain}', by: toolchain, if: '{toolchain}'}

  - id: go/tools
    files: *modules
    within: raw
    regex: '^[ \t]*tool(?:[ \t]*\((?<paths>(?://.*|[^)])*)|[ \t]+(?<path>\S+))'
    emit: {go-tool: '{(paths or path)|replace:"//.*",""|match:"[\w.~/-]+"}'}

  - id: go/replacements
    files: *modules
    within: raw
    regex: '^[ \t]*(?:replace[ \t]+)?(?<path>\w\S*)[ \t]+=>[ \t]+(?<by>\S+)[ \t]+v(?<version>\d[^\s+]*)'
    if: path == by
    emit: {go-replacement: '{path}', version: '{version}'}

  - id: go/workspace
    files: ['**/go.work']
    within: raw
    regex: '^[ \t]*(?:use[ \t]+)?"?(?<folder>\.[^\s"]*|\w[\w./-]*)"?[ \t]*(?://.*)?$'
    emit: {member: '{folder|path}', ecosystem: go}

  # Imports come before the first declaration, and nothing else there is a string.
  - id: go/imports
    languages: [go]
    within: text
    section: {to: '(?:^|;[ \t]*)(?:func|type|var|const)\b'}
    regex: '"(?<module>[^"\s.][^"\s]*)"'
    emit: {import: '{module}', ecosystem: go}

links:
  - id: go/replaced-version
    from: go-requirement
    join: {as: replacement, kind: go-replacement, in: file, on: {value: '{value}'}}
    set: {version: '{replacement.version}', version_file: '{file}', version_line: '{replacement.line}'}

  # No code imports a tool, so its module is marked indirect.
  - id: go/tool-modules
    from: go-indirect
    join: {as: tool, kind: go-tool, in: file, if: "tool.value|relative:value|drop:'^[.][.]'"}
    emit: {package: '{value}', ecosystem: go, scope: dev, version: '{version}'}

  - id: go/publish
    from: go-requirement
    join:
      - {as: own, kind: go-module, in: repo, take: optional, on: {value: '{value}'}}
    emit:
      - {package: '{value}', copy: true, ecosystem: go, scope: runtime, local: "{own.value and 'true'}"}
      - {depends: '{own.file.dir}'}

  # `go get` marks a module indirect until the next `go mod tidy`, even when code imports it.
  - id: go/imported-indirect-module
    from: import
    where: {ecosystem: go}
    join:
      - as: module
        kind: go-indirect
        on: {value: "{value|replace:'^(([^/]+/[^/]+)(?:/[^/]+(?:/v[0-9]+)?)?).*','${1} ${2}'|split:' '}"}
      # A package belongs to the module with the longest path.
      - {as: direct, kind: go-requirement, take: none, if: "direct.value > module.value and value|relative:direct.value|drop:'^[.][.]'"}
      - {as: nested, kind: go-indirect, take: none, if: "nested.value > module.value and value|relative:nested.value|drop:'^[.][.]'"}
    emit:
      use: '{module.value}'
      ecosystem: go
      scope: runtime
      version: '{module.version}'
      version_file: '{module.file}'
      version_line: '{module.line}'

tests:
  - name: go-modules
    files:
      go.work: "go 1.24\n\nuse (\n\t./api\n\t./examples/cli // kept in step\n)\nreplace a.example/b => ./examples/old\n"
      api/go.mod: |
        module example.com/shop/api/v2

        go 1.23.4

        require github.com/labstack/echo/v4 v4.13.3
        require golang.org/x/text v0.21.0 // indirect

        require (
        	example.com/shop/cli v0.0.0
        	// github.com/lib/pq v1.10.9
        	golang.org/x/net v0.33.0 // indirect
        )

        exclude (
        	github.com/gin-gonic/gin v1.9.0
        )
      examples/cli/go.mod: "module example.com/shop/cli\n"
      examples/old/go.mod: "module a.example/b\n"
    expect:
      units: ['.', api, examples/cli]
      matches: [package:github.com/labstack/echo/v4 == 4.13, runtime:go == 1.23, depends:examples/cli, manager:go-modules]
      no_facts: {package: [golang.org/x/net, golang.org/x/text, github.com/lib/pq, github.com/gin-gonic/gin]}

  - name: go-imports
    files:
      go.mod: "module example.com/shop\nrequire (\n\tgithub.com/jackc/pgx/v5 v5.7.0\n\tgithub.com/lib/pq v1.10.9\n)\nrequire gorm.io/gorm v1.25.0 // indirect\n"
      main.go: |
        package main

        import "fmt"
        import "gorm.io/gorm/clause"
        import (
        	_ "github.com/jackc/pgx/v5/stdlib"
        	// "github.com/lib/pq"
        )

        func main() { fmt.Println("github.com/lib/pq") }
    expect:
      facts: {import: [fmt, github.com/jackc/pgx/v5/stdlib], use: [github.com/jackc/pgx/v5, gorm.io/gorm]}
      no_facts: {import: [github.com/lib/pq]}

  - name: go-tools-and-replacements
    files:
      go.mod: |
        module example.com/shop
        go 1.24
        toolchain go1.25.1
        tool (
        	example.com/gen/v2/cmd/gen // (stubs)
        )
        require (
        	example.com/gen/v2 v2.3.0 // indirect
        	example.com/generic v1.0.0 // indirect
        	example.com/queue v1.1.0
        )
        replace example.com/queue => example.com/queue v1.0.4
    expect:
      matches:
        - package:example.com/gen/v2[scope=dev] == 2.3 and package:example.com/queue == 1.0.4
        - runtime:go[version_kind=minimum] == 1.24 and runtime:go == 1.25
      no_facts: {package: [example.com/generic]}

  - name: a-module-inside-an-indirect-one
    files:
      go.mod: |
        module example.com/shop
        require (
          pond.example/go/reeds v1.0.0
          pond.example/go v0.9.0 // indirect
          mill.example/wheel v1.0.0 // indirect
        )
      main.go: "package main\nimport (\n\t\"pond.example/go/reeds/bed\"\n\t\"mill.example/wheel/axle\"\n)\n"
    expect: {facts: {use: [pond.example/go/reeds, mill.example/wheel]}, no_facts: {use: [pond.example/go]}}
