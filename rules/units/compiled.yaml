# yaml-language-server: $schema=../../docs/pack.schema.json
# What a unit of a compiled language is. Without an entry point its code can only be a library.
extractors:
  - id: units/msbuild
    files: ['**/*.{csproj,fsproj,vbproj}']
    format: xml
    lenient: true
    select: $.Project
    let:
      sdk: '{@.@Sdk or @.Sdk.@Name|first}'
      tests: >-
        {@.PropertyGroup.IsTestProject|lower == 'true' or sdk|keep:'^MSTest'
        or @.ItemGroup.PackageReference.@Include|keep:'^(?:Microsoft[.]NET[.]Test[.]Sdk|MSTest|TUnit|BenchmarkDotNet|xunit[.]v3)$'|first}
      output: '{@.PropertyGroup.OutputType|lower|first}'
      host: >-
        {sdk|keep:'[.](?:Web|Worker|BlazorWebAssembly|Functions)(?:/|$)|^Aspire[.]AppHost' or @.PropertyGroup.AzureFunctionsVersion|first
        or @..WebProjectProperties|count > '0'}
    emit:
      # An application that holds its own tests turns off the entry point that the test SDK would add.
      - {unit-sign: tests, by: tests, if: "{tests and not (host and @.PropertyGroup.GenerateProgramFile|lower == 'false')}"}
      - {unit-sign: application, by: statement, if: "{output|keep:'exe$' or host and not (sdk and output == 'library')}"}
      - {unit-sign: library, by: layout}

  - id: units/maven-packaging
    files: ['**/pom.xml']
    lenient: true
    select: $.project.packaging
    where: {value: war|ear|pom|maven-plugin|maven-archetype}
    emit: {unit-sign: "{value|keep:'^[we]ar$' and 'application' or value == 'pom' and 'tooling' or 'library'}", by: statement}

  - id: units/gradle-plugins
    files: ['**/build.gradle', '**/build.gradle.kts']
    within: text
    regex: '(?:\b(?:id|apply[ \t]+plugin:)[ \t(]*["'']|^[ \t]*)(?:application|war)(?:["'']|[ \t]*$)'
    emit: {unit-sign: application, by: launch}

  - id: units/android-launchers
    files: ['**/src/main/AndroidManifest.xml']
    format: xml
    lenient: true
    select: $.manifest.application..category['@name']
    where: {value: android\.intent\.category\.(?:LEANBACK_)?LAUNCHER}
    emit: {unit-sign: application, by: statement}

  - id: units/jvm-entry-points
    languages: [java, kotlin, scala, groovy]
    roles: [source]
    gate: 'main ?\(|Spring(?:Boot)?Application|@QuarkusMain'
    regex: '(?<boot>@(?:SpringBootApplication|QuarkusMain)\b|\bSpringApplication(?:\.run|Builder)\()|\b(?:void|fun|def) main ?\('
    emit: {unit-sign: application, by: "{boot and 'launch' or 'entry'}"}

  # Where the module's own folder is a package to import, its commands are extras.
  - id: units/go-packages
    languages: [go]
    roles: [source]
    path: '^(?:[^/]+|(?:.+/)?main\.go|(?:.+/)?cmd/[^/]+(?:/[^/]+)?)$'
    section: {to: '^(?:import|func|type|var|const)\b'}
    regex: '^package[ \t]+(?<name>\w+)'
    unless: {file.path: '(?:tools?|scripts|hack|internal/(?:tools?|gen\w*))/.*|(?:doc|tools|embed|version|gen\w*)\.go'}
    emit:
      - {unit-sign: application, by: entry, if: "{name == 'main'}"}
      - {unit-sign: library, by: release, if: "{name != 'main' and file.dir == unit}"}

  - id: units/apple-applications
    files: ['**/project.pbxproj', '**/Package.swift']
    within: raw
    regex: '(?<app>productType = "com\.apple\.product-type\.application")|\.executableTarget\(|(?<library>\.library\()'
    emit:
      - {unit-sign: application, by: "{app and 'launch' or 'entry'}", unless: '{library}'}
      - {unit-sign: library, by: release, if: '{library}'}

  - id: units/cmake-programs
    files: ['**/CMakeLists.txt']
    roles: [source]
    path: '^(?:(?:src|source|apps?)/(?:[^/]+/)?)?[^/]+$'
    format: cmake
    lenient: true
    select: $..(add_executable|add_library)
    unless: {'@[0]': '(?i).*(?:test|example|bench|fuzz|demo).*'}
    emit:
      - {unit-sign: application, by: entry, if: "{key == 'add_executable'}"}
      - {unit-sign: library, by: layout, if: "{key == 'add_library'}"}

links:
  # A Go file that embeds a front end's build makes no Go library of that folder.
  - id: units/go-without-a-module
    from: unit-sign
    where: {by: release, file.language: go}
    join:
      - {as: manifest, kind: unit, take: list}
    if: manifest.value and not manifest.file.name|is:'go.mod'
    drop: true

  - id: units/no-entry-point
    from: code-file
    where: {value: java|kotlin|scala|go|rust|swift}
    best: {of: '{unit}', by: '{file}'}
    join:
      - {as: manifest, kind: unit, where: {manifest.file.name: 'pom\.xml|.+\.gradle(?:\.kts)?|build\.sbt|go\.mod|Cargo\.toml|Package\.swift'}}
    emit: {unit-sign: library, by: layout}

tests:
  - name: kinds-of-dotnet-projects
    files:
      Api/Api.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"/>'
      Core/Core.csproj: '<Project Sdk="Microsoft.NET.Sdk"/>'
      Core/Coin.cs: ''
      Checks/Checks.csproj: '<Project Sdk="MSTest.Sdk/3.6.0"/>'
      Checks/CoinChecks.cs: ''
    expect: {matches: ['unit-kind:application[file=Api/*]', 'unit-kind:library[file=Core/*]', 'unit-kind:tests[file=Checks/*]']}

  - name: a-web-project-with-tests-in-it
    files:
      Api/Api.csproj: |
        <Project Sdk="Microsoft.NET.Sdk.Web">
          <PropertyGroup><GenerateProgramFile>false</GenerateProgramFile></PropertyGroup>
          <ItemGroup><PackageReference Include="Microsoft.NET.Test.Sdk" Version="17.14.1"/></ItemGroup>
        </Project>
    expect: {matches: ['unit-kind:application[file=Api/*]']}

  - name: kinds-of-jvm-modules
    files:
      boot/build.gradle: "plugins { id 'java-library' }\n"
      boot/src/main/java/App.java: "@SpringBootApplication\nclass App {}\n"
      cli/build.gradle: "plugins { id 'application' }\n"
      cli/src/main/java/Cli.java: ''
      core/build.gradle: ''
      core/src/main/java/Coin.java: "class Coin {}\n"
      site/pom.xml: '<project><packaging>war</packaging></project>'
      phone/build.gradle: ''
      phone/src/main/AndroidManifest.xml: |
        <manifest xmlns:android="http://schemas.android.com/apk/res/android"><application><activity><intent-filter>
          <category android:name="android.intent.category.LAUNCHER"/>
        </intent-filter></activity></application></manifest>
    expect: {prints: {inventory/text: ['4 applications and 1 library']}}

  - name: kinds-of-go-swift-and-cmake-projects
    files:
      kit/go.mod: "module example.com/kit\n"
      kit/kit.go: "package kit\n"
      kit/cmd/kitgen/main.go: "package main\n"
      api/go.mod: "module example.com/api\n"
      api/cmd/api/main.go: "package main\n"
      chart/Package.swift: 'let package = Package(name: "Chart", products: [.library(name: "Chart", targets: ["Chart"])])'
      chart/Sources/Chart/Chart.swift: ''
      CMakeLists.txt: "add_library(core core.cc)\nadd_executable(tally main.cc)\n"
      main.cc: ''
    expect: {prints: {inventory/text: ['2 applications and 2 libraries']}}

  - name: a-maven-parent-and-its-modules
    why: The parent's Dockerfile builds a module, a script does not hide a library's Java, and a service may be about documents.
    files:
      pom.xml: '<project><packaging>pom</packaging><modules><module>core</module><module>documentation</module></modules></project>'
      Dockerfile: "FROM eclipse-temurin:21\nEXPOSE 8080\n"
      mongo/seed.js: ''
      core/pom.xml: '<project><artifactId>core</artifactId></project>'
      core/gen/keys.py: ''
      core/src/main/java/Coin.java: "class Coin {}\n"
      documentation/pom.xml: '<project><artifactId>documentation</artifactId></project>'
      documentation/src/main/java/App.java: "@SpringBootApplication\nclass App {}\n"
    expect:
      matches: ['unit-kind:tooling[file=pom.xml]', 'unit-kind:library[file=core/*]', 'unit-kind:application[file=documentation/*]']

  - name: a-front-end-that-go-embeds
    files:
      go.mod: "module example.com/shop\n"
      main.go: "package main\n"
      ui/package.json: '{"private": true, "scripts": {"start": "vite", "build": "vite build"}}'
      ui/src/app.js: ''
      ui/static.go: "package ui\n"
    expect: {matches: ['unit-kind:application[file=ui/*]']}
