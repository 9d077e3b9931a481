# yaml-language-server: $schema=../../../docs/pack.schema.json
# MSBuild projects, solutions and NuGet packages.
kinds:
  msbuild-property: {about: A property of a project or a Directory file., private: true, attrs: {text: its value}}
  msbuild-shared-property: {about: A property that any project may import., private: true, attrs: {text: its value}}
  dotnet-target: {about: A project's target frameworks., private: true, attrs: {version: the newest runtime among them}}
  dotnet-sdk: {about: An SDK or shared framework that a project builds on., private: true, attrs: {version: its version}}
  nuget-dependency: {about: A package reference., private: true, attrs: {version: its version, scope: runtime or dev}}
  nuget-version: {about: 'A centrally set version, by lower-case name.', private: true, attrs: {version: its version}}
  nuget-lock: {about: 'A locked package, by lower-case name.', private: true, attrs: {version: its version}}

rewrites:
  msbuild-path:
    - ['^\$\(MSBuild(?:ThisFile|Project)Directory\)[\\/]?', '']
    - ['\\', '/']
    - ['(^|/)[^/]*$', '${1}.']

extractors:
  - id: msbuild/project
    files: &projects ['**/*.csproj', '**/*.fsproj', '**/*.vbproj']
    emit:
      - {unit: '{file.dir}', name: '{file.stem}'}
      - {manager-sign: nuget, ecosystem: nuget, rank: default}

  - id: msbuild/solution
    files: ['**/*.sln', '**/*.slnx']
    within: raw
    regex: '"(?<project>[^"\n]+\.(?:cs|fs|vb)proj)"'
    emit: {member: "{project|rewrite:'msbuild-path'|path}", ecosystem: nuget}

  - id: msbuild/project-references
    files: *projects
    format: xml
    select: $.Project..ProjectReference.@Include
    emit: {depends: "{value|rewrite:'msbuild-path'|drop:'[$*]'|path}"}

  - id: msbuild/properties
    files: &builds
      ['**/*.csproj', '**/*.fsproj', '**/*.vbproj', '**/Directory.Build.props', '**/Directory.Build.targets', '**/Directory.Packages.props']
    format: xml
    select: $.Project.PropertyGroup.*
    where: &version-like {value: '(\[?\d+\.[\d*]|net|\$\().*'}
    unless: &secret {key: '(?i).*(password|secret|token|key)'}
    emit: {msbuild-property: '{key}', text: '{value}'}

  # Build scripts import these from anywhere in the repository.
  - id: msbuild/shared-properties
    files: ['**/*version*.props', '**/*dependencies*.props', '**/common.props']
    format: xml
    lenient: true
    select: $.Project.PropertyGroup.*
    where: *version-like
    unless: *secret
    emit: {msbuild-shared-property: '{key}', text: '{value}'}

  - id: msbuild/target-frameworks
    files: *builds
    format: xml
    select: $.Project.PropertyGroup.(TargetFramework|TargetFrameworks|TargetFrameworkVersion)
    emit: {dotnet-target: '{value}'}

  - id: msbuild/sdks
    files: *projects
    format: xml
    select: [$.Project.@Sdk, $.Project.Sdk.@Name, $.Project.Import.@Sdk, $.Project.ItemGroup.FrameworkReference.@Include]
    let: {sdk: "{value|split:';'|trim}", beside: '{@.^.@Version}'}
    emit: {dotnet-sdk: "{sdk|match:'^[^/]+'}", version: "{sdk|match:'/(.+)' or beside}"}

  - id: nuget/references
    files: *builds
    format: xml
    select: $.Project..ItemGroup.(PackageReference|GlobalPackageReference)
    let: {declared: '{@.(@Version|@version|Version)|first}'}
    emit:
      nuget-dependency: "{@.@Include|split:';'|trim}"
      version: '{@.(@VersionOverride|VersionOverride) or declared}'
      scope: "{@.(@PrivateAssets|PrivateAssets)|lower == 'all' and 'dev' or 'runtime'}"

  - id: nuget/central-versions
    files: ['**/Directory.Packages.props', '**/Directory.Build.props', '**/Directory.Build.targets', '**/Packages.props']
    format: xml
    select: $.Project..ItemGroup.(PackageVersion|PackageReference)
    emit: {nuget-version: '{@.(@Include|@Update)|lower}', version: '{@.(@Version|Version)}'}

  - id: nuget/packages-config
    files: ['**/packages.config']
    format: xml
    select: $.packages.package
    emit: {nuget-dependency: '{@.@id}', version: '{@.@version}', scope: "{@.@developmentDependency == 'true' and 'dev' or 'runtime'}"}

  - id: paket/references
    files: ['**/paket.references']
    within: raw
    regex: '^[ \t]*(?<name>\w[\w.-]*)(?:[ \t]+\w+:.*)?[ \t]*$'
    emit: {nuget-dependency: '{name}', scope: runtime}

  - id: paket/lock
    files: ['**/paket.lock']
    within: raw
    regex: '^    (?<name>\w[\w.-]*) \((?<version>\d[^)]*)\)'
    emit: {nuget-version: '{name|lower}', version: '{version}'}

  - id: nuget/lock
    files: ['**/packages.lock.json']
    select: $.dependencies.*.<name>.resolved
    where: {'@.^.type': Direct}
    emit: {nuget-lock: '{name|lower}', version: '{value}'}

links:
  - id: msbuild/nested-properties
    from: msbuild-property
    fill: {attrs: [text], pattern: &placeholder '\$\((?<name>[\w.-]+)\)', kind: msbuild-property, in: ancestors}

  - id: msbuild/target-properties
    from: dotnet-target
    fill: {attrs: [value], pattern: *placeholder, kind: msbuild-property, in: ancestors}

  - id: msbuild/target-shared-properties
    from: dotnet-target
    fill: {attrs: [value], pattern: *placeholder, kind: msbuild-shared-property, in: repo}

  # `net8.0`, `netcoreapp3.1`, `net48` and `v4.7.2` name a runtime; `netstandard2.0` does not. Of several, the newest counts.
  - id: msbuild/target-version
    from: dotnet-target
    let:
      framework: "{value|match:'(?:^|;) *net([1-4][0-9]+)(?:;|$)'|last|replace:'^(.)(.).*','${1}.${2}'}"
      versions: "{value|match:'(?:^|;) *(?:net|netcoreapp|v)([0-9]+[.][0-9.]+)'|join:' '}"
      candidate: "{versions|split:' '}"
    if: not (versions|split:' ' > candidate)
    set: {version: '{candidate or framework}'}

  - id: msbuild/runtime
    from: dotnet-target
    where: {version: '.+'}
    emit: {runtime: dotnet, version: '{version}'}

  - id: msbuild/inherited-runtime
    from: dotnet-sdk
    join:
      - {as: own, kind: dotnet-target, in: file, take: none}
      - {as: target, kind: dotnet-target, in: ancestors, where: {target.file.name: 'Directory\..*', target.version: .+}}
    emit: {runtime: dotnet, version: '{target.version}'}

  - id: msbuild/publish-sdks
    from: dotnet-sdk
    join:
      - {as: target, kind: dotnet-target, in: ancestors, take: optional}
    let: {framework: "{value|keep:'^Microsoft[.](NET[.]Sdk|AspNetCore|NETCore|WindowsDesktop)' and target.version}"}
    emit: {package: '{value}', ecosystem: nuget, scope: runtime, version: '{version or framework}'}

  - id: nuget/central-version
    from: nuget-dependency
    unless: {version: '.+'}
    join:
      - {as: central, kind: nuget-version, in: ancestors, on: {value: '{value|lower}'}, where: {central.version: '.+'}}
    set: {version: '{central.version}'}

  - id: nuget/version-properties
    from: nuget-dependency
    fill: {attrs: [value, version], pattern: *placeholder, kind: msbuild-property, in: ancestors}

  - id: nuget/version-shared-properties
    from: nuget-dependency
    fill: {attrs: [version], pattern: *placeholder, kind: msbuild-shared-property, in: repo}

  - id: nuget/publish
    from: nuget-dependency
    where: {value: '[\w.-]+'}
    join:
      - {as: lock, kind: nuget-lock, in: directory, take: optional, on: {value: '{value|lower}'}}
    emit:
      package: '{value}'
      ecosystem: nuget
      scope: '{scope}'
      version: '{lock.version|or:version|match:"^[\[( ]*(\d[^,\])$]*)"}'

tests:
  - name: nuget-central-versions
    files:
      Shop.sln: 'Project("{FAE04EC0}") = "Demo", "samples\Demo\Demo.fsproj", "{11111111}"'
      Directory.Build.props: '<Project><PropertyGroup><TargetFramework>$(Net)</TargetFramework><Net>net9.0</Net></PropertyGroup></Project>'
      eng/Versions.props: '<Project><PropertyGroup><PollyVersion>8.4.2</PollyVersion></PropertyGroup></Project>'
      Directory.Packages.props: |
        <Project>
          <PropertyGroup><Ef>9.0.1</Ef></PropertyGroup>
          <ItemGroup>
            <PackageVersion Include="Microsoft.EntityFrameworkCore" Version="$(Ef)" />
            <PackageVersion Include="Polly" Version="$(PollyVersion)" />
            <PackageVersion Include="Serilog" Version="4.0.0" />
            <PackageVersion Include="Confluent.Kafka" Version="2.8.0" />
            <GlobalPackageReference Include="StyleCop.Analyzers" Version="1.1.118" />
          </ItemGroup>
        </Project>
      src/Api/Api.csproj: |
        <Project Sdk="Microsoft.NET.Sdk.Web">
          <ItemGroup>
            <PackageReference Include="Microsoft.EntityFrameworkCore" />
            <PackageReference Include="Polly" />
            <PackageReference Include="Serilog" VersionOverride="3.1.1" />
            <PackageReference Update="Dapper" Version="2.1.35" />
            <ProjectReference Include="..\Core\Core.csproj" />
          </ItemGroup>
        </Project>
      samples/Demo/Demo.fsproj: '<Project Sdk="Microsoft.NET.Sdk" />'
      samples/Old/Old.csproj: '<Project Sdk="Microsoft.NET.Sdk" />'
    expect:
      units: ['.', src/Api, samples/Demo]
      matches:
        - package:Microsoft.NET.Sdk.Web == 9.0 and runtime:dotnet[file=src/Api/*] == 9
        - package:Microsoft.EntityFrameworkCore == 9.0.1 and package:Polly == 8 and package:Serilog == 3
        - package:StyleCop.Analyzers and depends:src/Core and manager:nuget
      no_facts: {package: [Confluent.Kafka, Dapper]}

  - name: nuget-older-and-locked-projects
    files:
      Old/Old.csproj: '<Project><PropertyGroup><TargetFrameworkVersion>v4.7.2</TargetFrameworkVersion></PropertyGroup></Project>'
      Old/packages.config: '<packages><package id="EntityFramework" version="6.4.4" /></packages>'
      Lib/Lib.csproj: |
        <Project Sdk="Microsoft.NET.Sdk">
          <PropertyGroup><TargetFramework>netstandard2.0</TargetFramework></PropertyGroup>
          <ItemGroup><PackageReference Include="Dapper"><Version>2.*</Version></PackageReference></ItemGroup>
        </Project>
      Lib/packages.lock.json: '{"dependencies": {".NETStandard,Version=v2.0": {"Dapper": {"type": "Direct", "resolved": "2.1.35"}}}}'
      Web/Web.fsproj: '<Project Sdk="Microsoft.NET.Sdk" />'
      Web/paket.references: "Giraffe\ngroup Test\n"
      paket.lock: "NUGET\n  remote: https://api.nuget.org/v3/index.json\n    Giraffe (7.0.2)\n"
    expect:
      matches: [package:EntityFramework == 6, runtime:dotnet == 4.7, package:Dapper == 2.1.35, package:Giraffe == 7]
      no_matches: [runtime:dotnet == 2, package:group]

  - name: several-target-frameworks
    files:
      Kit.csproj: '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFrameworks>net10.0;net8.0;net48</TargetFrameworks></PropertyGroup></Project>'
    expect: {matches: [runtime:dotnet == 10], no_matches: [runtime:dotnet < 10]}

  - name: target-from-an-imported-file
    files:
      eng/Versions.props: <Project><PropertyGroup><Targets>net8.0;net10.0;net9.0</Targets></PropertyGroup></Project>
      app/App.csproj: <Project><PropertyGroup><TargetFrameworks>$(Targets)</TargetFrameworks></PropertyGroup></Project>
    expect: {matches: ['runtime:dotnet[version=10.0]'], no_matches: ['runtime:dotnet[version!=10.0]']}
