# yaml-language-server: $schema=../../docs/pack.schema.json
# Runtime versions pinned for version managers, and the claims about runtimes. Manifests declare theirs in each ecosystem's pack.
kinds:
  runtime: {about: A language runtime that a file asks for., attrs: {version: its version, pinned: a version file sets it}}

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
    emit: &pinned {runtime: '{name}', version: "{version|rewrite:'runtime-version'|match:'^[0-9]+(?:[.][0-9]+)*'}", pinned: 'true'}

  - id: runtimes/tool-list
    files: ['**/.tool-versions', '**/.sdkmanrc', '**/runtime.txt']
    within: raw
    regex: '^(?<tool>dotnet-core|[a-z]+)[ \t=-]+(?<version>[\w.+-]+)'
    let: {name: "{tool|rewrite:'runtime-name'}"}
    where: *known
    emit: *pinned

  - id: runtimes/mise
    files: ['**/mise.toml', '**/.mise.toml', '**/.config/mise.toml', '**/mise/config.toml']
    select: $.tools.*
    let: {name: "{key|rewrite:'runtime-name'}", listed: '{@.*|first}', version: '{@.version or value or listed}'}
    where: *known
    emit: *pinned

  - id: runtimes/rust-toolchain
    files: ['**/rust-toolchain.toml']
    select: $.toolchain.channel
    emit: {runtime: rust, version: "{value|keep:'^[0-9]'}", pinned: 'true'}

# A pinned version says more than the lowest one that a manifest accepts.
rules:
  - {id: runtimes/bun, field: stack.runtimes, value: bun, name: Bun, url: 'https://bun.sh',
     signals: ['runtime:bun[pinned=true]', 'runtime:bun', 'image:oven/bun[by=dockerfile]']}
  - {id: runtimes/dart, field: stack.runtimes, value: dart, name: Dart, url: 'https://dart.dev',
     signals: ['runtime:dart[pinned=true]', 'runtime:dart']}
  - {id: runtimes/deno, field: stack.runtimes, value: deno, name: Deno, url: 'https://deno.com',
     signals: ['runtime:deno[pinned=true]', 'runtime:deno', 'image:denoland/deno[by=dockerfile]']}
  - {id: runtimes/dotnet, field: stack.runtimes, value: dotnet, name: .NET, url: 'https://dotnet.microsoft.com',
     signals: ['runtime:dotnet[pinned!=true]', 'runtime:dotnet']}
  - {id: runtimes/elixir, field: stack.runtimes, value: elixir, name: Elixir, url: 'https://elixir-lang.org',
     signals: ['runtime:elixir[pinned=true]', 'runtime:elixir']}
  - {id: runtimes/go, field: stack.runtimes, value: go, name: Go, url: 'https://go.dev',
     signals: ['runtime:go[pinned=true]', 'runtime:go']}
  - {id: runtimes/java, field: stack.runtimes, value: java, name: Java, url: 'https://openjdk.org',
     signals: ['runtime:java[pinned!=true]', 'runtime:java']}
  - {id: runtimes/node, field: stack.runtimes, value: node, name: Node.js, url: 'https://nodejs.org',
     signals: ['runtime:node[pinned=true]', 'runtime:node', 'image:node[by=dockerfile]']}
  - {id: runtimes/php, field: stack.runtimes, value: php, name: PHP, url: 'https://www.php.net',
     signals: ['runtime:php[pinned=true]', 'runtime:php', 'image:php[by=dockerfile]']}
  - {id: runtimes/python, field: stack.runtimes, value: python, name: Python, url: 'https://www.python.org',
     signals: ['runtime:python[pinned=true]', 'runtime:python', 'image:python[by=dockerfile]']}
  - {id: runtimes/ruby, field: stack.runtimes, value: ruby, name: Ruby, url: 'https://www.ruby-lang.org',
     signals: ['runtime:ruby[pinned=true]', 'runtime:ruby', 'image:ruby[by=dockerfile]']}
  - {id: runtimes/rust, field: stack.runtimes, value: rust, name: Rust, url: 'https://www.rust-lang.org',
     signals: ['runtime:rust[pinned=true]', 'runtime:rust']}
  - {id: runtimes/swift, field: stack.runtimes, value: swift, name: Swift, url: 'https://www.swift.org',
     signals: ['runtime:swift[pinned=true]', 'runtime:swift']}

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
