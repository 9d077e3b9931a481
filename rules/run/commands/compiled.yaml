# yaml-language-server: $schema=../../../docs/pack.schema.json
# The usual commands of Cargo, Go, .NET, Dart, CMake and Meson that follow from their files.
kinds:
  run-crate: {about: A Cargo manifest., private: true, attrs: {all: the flag that takes in its members, binaries: how many it declares}}
  run-extra-binary: {about: A program in Cargo's src/bin., private: true}
  run-go-main: {about: 'A Go program, as `go run` names it.', private: true}
  run-dotnet-project: {about: A .NET project file., private: true, attrs: {sdk: 'its SDK, or `none`', device: it needs a device to run}}
  run-dotnet-solution: {about: A .NET solution file., private: true}
  run-native-project: {about: 'A CMake or Meson project, by its tool.', private: true}
  run-ctest: {about: A CMake file that turns tests on., private: true}

extractors:
  - id: run-compiled/crates
    files: ['**/Cargo.toml']
    path: &top '^[^/]+$'
    lenient: true
    select: $
    emit:
      run-crate: '{file.dir}'
      all: "{$.package.name and $.workspace.members.*|first and ' --workspace'}"
      binaries: "{$.package.default-run and '1' or $.bin..name|count}"

  - id: run-compiled/cargo-binaries
    files: ['**/src/bin/*.rs', '**/src/bin/*/main.rs']
    path: '^src/bin/'
    emit: {run-extra-binary: '{file}'}

  - id: run-compiled/go-programs
    files: ['**/main.go']
    roles: [source]
    path: '^(?:cmd/(?:[^/]+/)?)?main\.go$'
    regex: '^package main\b'
    emit: &go-main {run-go-main: "{file.dir|relative:unit|prefix:'./'|replace:'^[.]/[.]$','.'}"}

  # The file may have any name. One behind a build constraint is mostly a generator or a Magefile.
  - id: run-compiled/go-programs-by-function
    files: ['**/*.go']
    roles: [source]
    path: '^(?:cmd/(?:[^/]+/)?)?[^/]+$'
    gate: 'func main\('
    within: raw
    regex: '(?s)\A(?<head>.*?)^package (?<package>\w+).*^func main\(\)'
    where: {package: main}
    unless: {head: '(?s).*//(?:go:| \+)build .*'}
    emit: *go-main

  - id: run-compiled/dotnet-projects
    files: ['**/*.{csproj,fsproj,vbproj}']
    format: xml
    lenient: true
    select: $.Project
    emit:
      run-dotnet-project: '{file.name}'
      sdk: "{@.@Sdk or @.Sdk.@Name|first or 'none'}"
      device: "{@.PropertyGroup.(UseMaui|AzureFunctionsVersion)|first and 'true'}"

  - id: run-compiled/dotnet-solutions
    files: ['**/*.{sln,slnx}']
    path: '^(?:src/)?[\w.-]+$'
    emit: {run-dotnet-solution: '{file.path}'}

  - id: run-compiled/pub-packages
    files: ['**/pubspec.yaml']
    path: *top
    lenient: true
    select: $.name
    let: {tool: "{$.dependencies.flutter.sdk and 'flutter' or 'dart'}"}
    emit:
      - {run-offer: '{tool} pub get', purpose: install, ecosystem: pub}
      - {run-offer: '{tool} analyze', purpose: lint, ecosystem: pub}

  - id: run-compiled/cmake-projects
    files: ['**/CMakeLists.txt']
    path: *top
    format: cmake
    lenient: true
    select: $.project
    emit: {run-native-project: cmake}

  - id: run-compiled/ctest
    files: ['**/CMakeLists.txt']
    path: *top
    format: cmake
    lenient: true
    # Inside an `if`, tests need an option that is not known.
    select: $.(enable_testing|include)
    if: key == 'enable_testing' or @[0] == 'CTest'
    emit: {run-ctest: '{file}'}

  - id: run-compiled/meson-projects
    files: ['**/meson.build']
    path: *top
    within: raw
    regex: '^project\s*\('
    emit: {run-native-project: meson}

links:
  # In a member's folder Cargo works on that member.
  - id: run-compiled/cargo
    from: run-crate
    join:
      - {as: main, kind: run-file, on: {value: src/main.rs}, take: optional}
      - {as: extra, kind: run-extra-binary, take: count}
      - {as: clippy, kind: claimed, in: units, on: {field: tooling.lint, value: clippy}, take: optional}
    let: {programs: '{main.value|count|plus:extra.count}'}
    emit:
      - {run-offer: "cargo build{all|or:''}", purpose: build, ecosystem: cargo}
      - {run-offer: "cargo test{all|or:''}", purpose: test, ecosystem: cargo}
      - {run-offer: "cargo clippy{all|or:''}", purpose: lint, ecosystem: cargo, if: '{clippy.value}'}
      - {run-offer: cargo run, purpose: start, ecosystem: cargo, if: "{programs == '1' and binaries <= '1'}"}

  # Among several programs, only the one at the top is surely the product.
  - id: run-compiled/go
    from: run-go-main
    join:
      - {as: chain, kind: run-toolchain, on: {ecosystem: go}}
      - {as: programs, kind: run-go-main, take: list}
    if: value == '.' or programs.value|distinct|count == '1'
    emit: {run-offer: 'go run {value}', purpose: start, ecosystem: go}

  # `dotnet` cannot build the projects of the .NET Framework that have no SDK.
  - id: run-compiled/dotnet
    from: run-dotnet-project
    unless: {sdk: none}
    join:
      - {as: kind, kind: unit-kind, take: optional}
      - {as: runner, kind: claimed, on: {field: tooling.test}, take: optional}
      - {as: rival, kind: run-manifest, in: directory, on: {value: nuget}, if: rival.file != file, take: optional}
    let: {name: "{rival.value and value|prefix:' '}"}
    if: value|drop:' '
    emit:
      - {run-offer: "dotnet restore{name|or:''}", purpose: install, ecosystem: nuget}
      - {run-offer: "dotnet build{name|or:''}", purpose: build, ecosystem: nuget}
      - {run-offer: "dotnet test{name|or:''}", purpose: test, ecosystem: nuget, if: "{kind.value == 'tests' and runner.value}"}
      - run-offer: "dotnet run{(name|prefix:' --project')|or:''}"
        purpose: start
        ecosystem: nuget
        if: "{kind.value == 'application' and kind.by == 'statement' and not device}"

  - id: run-compiled/dotnet-solution
    from: run-dotnet-solution
    join:
      - {as: projects, kind: member, in: file, take: list}
      - {as: modern, kind: run-dotnet-project, in: repo, on: {unit: '{projects.value}'}}
      - {as: old, kind: run-dotnet-project, in: repo, on: {unit: '{projects.value}', sdk: none}, take: none}
      - {as: tests, kind: unit-kind, in: repo, on: {unit: '{projects.value}', value: tests}, take: optional}
    emit:
      - {run-offer: 'dotnet restore {value}', purpose: install, ecosystem: nuget, order: '4'}
      - {run-offer: 'dotnet build {value}', purpose: build, ecosystem: nuget, order: '4'}
      - {run-offer: 'dotnet test {value}', purpose: test, ecosystem: nuget, order: '4', if: '{tests.value}'}

  - id: run-compiled/dart
    from: run-toolchain
    where: {value: pub}
    join:
      - {as: flutter, kind: package, on: {value: flutter}, take: optional}
      - {as: main, kind: run-file, on: {value: lib/main.dart}, take: optional}
      - {as: tests, kind: source, on: {value: dart}, where: {tests.file.path: 'test/.*_test\.dart'}, take: optional}
    emit:
      - {run-offer: "{flutter.value or 'dart'} test", purpose: test, ecosystem: pub, if: '{tests.value}'}
      - {run-offer: flutter run, purpose: start, ecosystem: pub, if: '{flutter.value and main.value}'}

  # A workspace resolves all its members at once, so one that needs Flutter decides for all.
  - id: run-compiled/flutter-workspace
    from: run-toolchain
    where: {value: pub}
    join: {as: flutter, kind: package, on: {value: flutter}}
    if: root != unit
    emit: {run-offer: flutter pub get, purpose: install, ecosystem: pub, for: '{root}', order: '4'}

  - id: run-compiled/plain-make
    from: run-script
    where: {runner: make, value: all|check}
    join: {as: code, kind: own-code, where: {code.value: c|cpp}}
    emit: {run-offer: "make{value|keep:'check'|prefix:' '|or:''}", purpose: "{value == 'all' and 'build' or 'test'}", order: '6'}

  # A project inside another is built by that, and so is the native part of a package of another ecosystem.
  - id: run-compiled/native
    from: run-native-project
    join:
      - {as: outer, kind: run-native-project, in: units, if: outer.unit != unit, take: none}
      - {as: host, kind: run-toolchain, in: units, where: {host.ecosystem: pub|gradle}, take: none}
      - {as: tests, kind: run-ctest, in: file, take: optional}
    emit:
      - {run-offer: cmake -B build && cmake --build build, purpose: build, ecosystem: c, order: '4', if: "{value == 'cmake'}"}
      - {run-offer: ctest --test-dir build, purpose: test, ecosystem: c, if: '{tests.value}'}
      - {run-offer: meson setup build && meson compile -C build, purpose: build, ecosystem: c, if: "{value == 'meson'}"}

tests:
  - name: one-program-can-be-run
    files:
      a/Cargo.toml: "[package]\nname = 'a'\n[workspace]\nmembers = ['b']\n"
      a/src/main.rs: ''
      a/b/Cargo.toml: "[package]\nname = 'b'\n"
      a/b/src/main.rs: ''
      a/b/src/bin/admin.rs: ''
      c/go.mod: "module c\n"
      c/cmd/api/main.go: &main "package main\n"
      d/go.mod: "module d\n"
      d/cmd/api/main.go: *main
      d/cmd/jobs/main.go: *main
    expect:
      commands: ['a:test=cargo test --workspace', 'a/b:test=cargo test', 'a:start=cargo run', 'c:start=go run ./cmd/api']
      no_commands: ['a/b:start=cargo run', 'd:start=go run ./cmd/api']

  - name: a-go-program-in-a-file-of-any-name
    files:
      a/go.mod: "module a\n"
      a/app.go: &program "package main\n\nfunc main() {}\n"
      b/go.mod: "module b\n"
      b/cmd/api/main.go: *program
      c/go.mod: "module c\n"
      c/gen.go: "//go:build ignore\n\npackage main\n\nfunc main() {}\n"
    expect: {commands: ['a:start=go run .', 'b:start=go run ./cmd/api'], no_commands: ['c:start=go run .']}

  - name: dotnet
    files:
      Shop.slnx: '<Solution><Project Path="Api/Api.csproj"/></Solution>'
      Api/Api.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"/>'
      Api.Tests/Api.Tests.csproj: |
        <Project Sdk="Microsoft.NET.Sdk"><ItemGroup><PackageReference Include="xunit" Version="2.9.0"/></ItemGroup></Project>
      Api.Tests/CartTests.cs: using Xunit;
      Bench/Bench.csproj: '<Project Sdk="Microsoft.NET.Sdk"/>'
      Bench/tests/Load.cs: ''
      Old/Old.csproj: '<Project ToolsVersion="4.0"/>'
    expect:
      commands: ['.:build=dotnet build Shop.slnx', 'Api:start=dotnet run', 'Api.Tests:test=dotnet test']
      no_commands: ['Old:build=dotnet build', '.:test=dotnet test Shop.slnx', 'Bench:test=dotnet test']

  - name: flutter-drives-its-native-builds
    files:
      pubspec.yaml: "name: shop\ndependencies:\n  flutter: {sdk: flutter}\n"
      lib/main.dart: ''
      test/cart_test.dart: ''
      android/build.gradle: ''
      linux/CMakeLists.txt: project(runner)
    expect:
      commands: [install=flutter pub get, start=flutter run, test=flutter test]
      no_commands: ['android:build=gradle build', 'linux:build=cmake -B build && cmake --build build']

  - name: a-flutter-member-decides-how-a-workspace-is-installed
    files:
      pubspec.yaml: "name: all\nworkspace: [app]\n"
      app/pubspec.yaml: "name: shop\ndependencies:\n  flutter: {sdk: flutter}\n"
    expect: {commands: ['.:install=flutter pub get', 'app:install=flutter pub get'], no_commands: [install=dart pub get]}

  - name: cmake
    files:
      CMakeLists.txt: "project(shop)\nenable_testing()\n"
    expect:
      commands: [build=cmake -B build && cmake --build build, test=ctest --test-dir build]

  - name: meson
    files:
      meson.build: "project('shop', 'c')\n"
    expect:
      commands: [build=meson setup build && meson compile -C build]
      no_commands: [test=ctest --test-dir build]

  - name: plain-make
    files:
      Makefile: "all: shop\ninstall:\n\tcp shop /usr/bin\n"
      shop.c: ''
    expect:
      commands: [build=make]
      no_commands: [install=make install]
