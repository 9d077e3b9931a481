# yaml-language-server: $schema=../../docs/pack.schema.json
# Runtime versions pinned for version managers, and the claims about runtimes. Manifests declare theirs in each ecosystem's pack.
kinds:
  runtime:
    about: A language runtime that a file asks for.
    attrs: {version: its version, pinned: 'it is what runs, by a version file or the image of a final stage'}
  build-runtime:
    about: A version that code is only built for or with. It stands in where nothing says what runs, and disagrees with nothing.
    attrs: {version: its version, by: '`target`, `toolchain` or `image`'}

rewrites:
  runtime-name:
    - ['^\.|-version$|^(?:core|asdf):', '']
    - ['^(?:nvmrc|nodejs)$', 'node']
    - ['^golang$', 'go']
    - ['^dotnet-core$', 'dotnet']
    - ['^rust-toolchain.*$', 'rust']
  runtime-version:
    - ['^[A-Za-z][A-Za-z0-9]*-|^v', '']

extractors:
  - id: runtimes/version-file
    files: ['**/.nvmrc', '**/.*-version', '**/rust-toolchain']
    within: raw
    regex: '\A(?:\s*#.*\n)*\s*(?<version>[\w.*/+-]+)'
    let: {name: "{file.name|lower|rewrite:'runtime-name'}"}
    where: &known {name: node|bun|deno|python|ruby|php|go|java|dotnet|rust|dart|swift|elixir}
    # What a version manager installs of .NET is the SDK, which builds for older runtimes too.
    emit: &pinned
      - runtime: "{name|not:'dotnet'}"
        version: &number "{version|rewrite:'runtime-version'|match:'^[0-9]+(?:[.][0-9]+)*'}"
        pinned: 'true'
      - {build-runtime: "{name|is:'dotnet'}", version: *number, by: toolchain}

  - id: runtimes/tool-list
    files: ['**/.tool-versions', '**/.sdkmanrc', '**/runtime.txt']
    within: raw
    regex: '^(?<tool>dotnet-core|[a-z]+)[ \t=-]+(?<version>[\w.+-]+)'
    let: {name: "{tool|rewrite:'runtime-name'}"}
    where: *known
    emit: *pinned

  - id: runtimes/mise
    files: ['**/{,.}mise.toml', '**/{,.}mise/config.toml']
    select: $.tools.*
    let: {name: "{key|rewrite:'runtime-name'}", listed: '{@.*|first}', version: '{@.version or value or listed}'}
    where: *known
    emit: *pinned

  - id: runtimes/rust-toolchain
    files: ['**/rust-toolchain.toml']
    select: $.toolchain.channel
    emit: {runtime: rust, version: "{value|keep:'^[0-9]'}", pinned: 'true'}

links:
  # Java 8 and older call themselves 1.8.
  - id: runtimes/java-release
    from: runtime
    where: {value: java, version: '1\.\d.*'}
    set: {version: "{version|match:'^1[.]([0-9]+)'}"}

  - id: runtimes/built-with
    from: build-runtime
    best: {of: '{value}', by: ["{version and '1'}", "{by|rank:'target toolchain image'}"]}
    join: {as: runs, kind: runtime, take: none, on: {value: '{value}'}, where: {runs.version: 'v?[\d.]+'}, unless: {runs.version_kind: minimum}}
    emit: {runtime: '{value}', version: '{version}', version_file: '{version_file}', version_line: '{version_line}'}

# What runs says more than the lowest version that a manifest accepts.
rules:
  - {id: runtimes/bun, field: stack.runtimes, value: bun, name: Bun, url: 'https://bun.sh', pins_agree: major,
     signals: &bun 'runtime:bun[pinned=true] or runtime:bun', version: *bun}
  - {id: runtimes/dart, field: stack.runtimes, value: dart, name: Dart, url: 'https://dart.dev', pins_agree: minor,
     signals: &dart 'runtime:dart[pinned=true] or runtime:dart', version: *dart}
  - {id: runtimes/deno, field: stack.runtimes, value: deno, name: Deno, url: 'https://deno.com', pins_agree: major,
     signals: &deno 'runtime:deno[pinned=true] or runtime:deno', version: *deno}
  - {id: runtimes/dotnet, field: stack.runtimes, value: dotnet, name: .NET, url: 'https://dotnet.microsoft.com', pins_agree: major,
     signals: &dotnet 'runtime:dotnet[pinned=true] or runtime:dotnet', version: *dotnet}
  - {id: runtimes/elixir, field: stack.runtimes, value: elixir, name: Elixir, url: 'https://elixir-lang.org', pins_agree: minor,
     signals: &elixir 'runtime:elixir[pinned=true] or runtime:elixir', version: *elixir}
  - {id: runtimes/go, field: stack.runtimes, value: go, name: Go, url: 'https://go.dev', pins_agree: minor,
     signals: &go 'runtime:go[pinned=true] or runtime:go', version: *go}
  - {id: runtimes/java, field: stack.runtimes, value: java, name: Java, url: 'https://openjdk.org', pins_agree: major,
     signals: &java 'runtime:java[pinned=true] or runtime:java', version: *java}
  - {id: runtimes/node, field: stack.runtimes, value: node, name: Node.js, url: 'https://nodejs.org', pins_agree: major,
     signals: &node 'runtime:node[pinned=true] or runtime:node', version: *node}
  - {id: runtimes/php, field: stack.runtimes, value: php, name: PHP, url: 'https://www.php.net', pins_agree: minor,
     signals: &php 'runtime:php[pinned=true] or runtime:php', version: *php}
  - {id: runtimes/python, field: stack.runtimes, value: python, name: Python, url: 'https://www.python.org', pins_agree: minor,
     signals: &python 'runtime:python[pinned=true] or runtime:python', version: *python}
  - {id: runtimes/ruby, field: stack.runtimes, value: ruby, name: Ruby, url: 'https://www.ruby-lang.org', pins_agree: minor,
     signals: &ruby 'runtime:ruby[pinned=true] or runtime:ruby', version: *ruby}
  - {id: runtimes/rust, field: stack.runtimes, value: rust, name: Rust, url: 'https://www.rust-lang.org', pins_agree: minor,
     signals: &rust 'runtime:rust[pinned=true] or runtime:rust', version: *rust}
  - {id: runtimes/swift, field: stack.runtimes, value: swift, name: Swift, url: 'https://www.swift.org', pins_agree: minor,
     signals: &swift 'runtime:swift[pinned=true] or runtime:swift', version: *swift}

tests:
  - name: pinned-runtime-outranks-engines
    files:
      package.json: '{"engines": {"node": ">=18"}}'
      .nvmrc: "v22.11.0\n"
      .terraform-version: "1.9.0\n"
    expect:
      majors: {stack.runtimes=node: 22}
      no_facts: {runtime: [terraform]}

  - name: version-managers
    files:
      .tool-versions: "golang 1.23.4\njava temurin-21.0.5+11\n# ruby 3.3.0\npostgres 16.4\n"
      mise.toml: "[tools]\npython = [\"3.12\", \"3.11\"]\nbun = {version = \"1.2\"}\njq = \"1.7\"\n"
      rust-toolchain.toml: "[toolchain]\nchannel = \"1.85.0\"\n"
    expect:
      matches: [runtime:go == 1.23, runtime:java == 21, runtime:python == 3.12, runtime:bun == 1.2, runtime:rust == 1.85]
      no_facts: {runtime: [ruby, postgres, jq]}

  - name: what-runs-beats-a-floor
    files:
      web/package.json: '{"name": "web", "engines": {"node": ">=16"}}'
      web/Dockerfile: "FROM node:22-slim\n"
      api/go.mod: "module example.com/api\n\ngo 1.22\n"
      api/Dockerfile: "FROM golang:1.24 AS build\nFROM scratch\n"
      old/.java-version: "1.8\n"
    expect: {majors: {node: 22, java: 8}, prints: {inventory/json: ['"version": "1.24"']}}

  - name: pins-that-disagree
    files: {.python-version: "3.12.4\n", Dockerfile: "FROM python:3.9-slim\n"}
    expect: {questions: {inventory: ['3.12', '3.9']}}

  - name: builders-and-targets-disagree-with-nothing
    files:
      .nvmrc: "22\n"
      .tool-versions: "dotnet-core 10.0.100\n"
      Shop.csproj: '<Project><PropertyGroup><TargetFramework>net8.0</TargetFramework></PropertyGroup></Project>'
      Dockerfile: "FROM node:20 AS assets\nFROM mcr.microsoft.com/dotnet/sdk:10.0 AS build\nFROM mcr.microsoft.com/dotnet/aspnet:9.0\n"
      .devcontainer/Dockerfile: "FROM node:18\n"
      .gitlab-ci.yml: "test: {image: 'node:24'}\n"
    expect: {majors: {node: 22, stack.runtimes=dotnet: 9}, prints: {inventory/json: ['"questions": []']}}
