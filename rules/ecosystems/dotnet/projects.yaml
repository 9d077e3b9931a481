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
    named_by: msbuild-import
    format: xml
    select: $.Project..PropertyGroup.*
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
    named_by: msbuild-import
    format: xml
    select: $.Project..PropertyGroup.(TargetFramework|TargetFrameworks|TargetFrameworkVersion)
    emit: {dotnet-target: '{value}'}

  - id: msbuild/sdks
    files: *projects
    format: xml
    select: [$.Project.@Sdk, $.Project.Sdk.@Name, $.Project.Import.@Sdk, $.Project..FrameworkReference.@Include]
    let: {sdk: "{value|split:';'|trim}", beside: '{@.^.@Version}'}
    emit: {dotnet-sdk: "{sdk|match:'^[^/]+'}", version: "{sdk|match:'/(.+)' or beside}"}

  - id: nuget/references
    files: *builds
    named_by: msbuild-import
    format: xml
    select: $.Project..ItemGroup.(PackageReference|GlobalPackageReference|DotNetCliToolReference)
    let: {declared: '{@.(@Version|@version|Version)|first}'}
    emit:
      nuget-dependency: "{@.@Include|split:';'|trim}"
      version: '{@.(@VersionOverride|VersionOverride) or declared}'
      scope: "{(@.(@PrivateAssets|PrivateAssets)|lower == 'all' or key == 'DotNetCliToolReference') and 'dev' or 'runtime'}"

  - id: nuget/central-versions
    files: ['**/Directory.Packages.props', '**/Directory.Build.props', '**/Directory.Build.targets', '**/Packages.props']
    named_by: msbuild-import
    format: xml
    select: $.Project..ItemGroup.(PackageVersion|PackageReference)
    emit: {nuget-version: '{@.(@Include|@Update)|lower}', version: '{@.(@Version|Version)}'}

  - id: nuget/packages-config
    files: ['**/packages.config']
    format: xml
    select: $.packages.package
    emit: {nuget-dependency: '{@.@id}', version: '{@.@version}', scope: "{@.@developmentDependency == 'true' and 'dev' or 'runtime'}"}

  - id: nuget/local-tools
    files: ['**/dotnet-tools.json']
    select: $.tools.*
    emit: {nuget-dependency: '{key}', version: '{@.version}', scope: dev}

  # A file-based app, or a script, is its own project file.
  - id: nuget/file-directives
    files: ['**/*.{cs,csx,fsx}']
    gate: '#:|#r'
    within: raw
    regex:
      - '^#:(?<directive>package|sdk)[ \t]+(?<name>[\w.-]+)(?:[@ ](?<version>\S+))?'
      - '^#r[ \t]+"nuget:[ \t]*(?<name>[\w.-]+)(?:,[ \t]*(?<version>\d[^",]*))?'
      - '^#:property[ \t]+TargetFramework[ =]+(?<target>\S+)'
      - '^#:project[ \t]+(?<project>\S+)'
    emit:
      - {nuget-dependency: '{name}', version: '{version}', scope: "{directive and 'runtime' or 'dev'}", unless: "{directive == 'sdk'}"}
      - {dotnet-sdk: '{name}', version: '{version}', if: "{directive == 'sdk'}"}
      - {dotnet-target: '{target}'}
      - {depends: "{project|replace:'[^/]*proj$','.'|path}"}

  - id: paket/references
    files: ['**/paket.references']
    within: raw
    regex: '^[ \t]*(?<name>\w[\w.-]*)(?:[ \t]+\w+:.*)?[ \t]*$'
    emit: {nuget-dependency: '{name}', scope: runtime}

  - id: paket/lock
    files: ['**/paket.lock']
    within: raw
    regex: '^    (?<name>\w[\w.-]*) \((?<version>\d[^)]*)\)'
    emit: {nuget-version: '{name|lower}', version: '{version}', version_kind: locked}

  - id: nuget/lock
    files: ['**/packages.lock.json']
    select: $.dependencies.*.<name>.resolved
    where: {'@.^.type': Direct}
    emit: {nuget-lock: '{name|lower}', version: '{value}'}

links:
  - id: msbuild/nested-properties
    after: [msbuild/imported-properties]
    from: msbuild-property
    fill: {attrs: [text], pattern: &placeholder '\$\((?<name>[\w.-]+)\)', kind: msbuild-property, in: ancestors}

  - id: msbuild/target-source
    after: [msbuild/imported-targets, msbuild/targets-of-importers]
    from: dotnet-target
    join:
      - {as: near, kind: msbuild-property, in: ancestors, take: optional, on: &target {value: "{value|match:'^[$][(]([^)]+)'}"}}
      - {as: far, kind: msbuild-shared-property, in: repo, take: optional, on: *target}
    set: &property-source
      version_file: '{near.version_file or near.file or far.file}'
      version_line: '{near.version_line or near.line or far.line}'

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
    emit: {build-runtime: dotnet, copy: true, by: target}

  - id: msbuild/inherited-runtime
    from: dotnet-sdk
    join:
      - {as: own, kind: dotnet-target, in: file, take: none}
      - {as: target, kind: dotnet-target, in: ancestors, where: {target.file.name: 'Directory\..*', target.version: .+}}
    emit:
      build-runtime: dotnet
      by: target
      version: '{target.version}'
      version_file: '{target.version_file or target.file}'
      version_line: '{target.version_line or target.line}'

  - id: msbuild/publish-sdks
    from: dotnet-sdk
    join:
      - {as: target, kind: dotnet-target, in: ancestors, take: optional}
    let: {framework: "{value|keep:'^Microsoft[.](NET[.]Sdk|AspNetCore|NETCore|WindowsDesktop)' and target.version}"}
    emit:
      package: '{value}'
      ecosystem: nuget
      scope: runtime
      version: '{version or framework}'
      version_file: '{not version and framework and (target.version_file or target.file)}'
      version_line: '{not version and framework and (target.version_line or target.line)}'

  - id: nuget/central-version
    after: [msbuild/imported-packages, msbuild/packages-of-importers]
    from: nuget-dependency
    unless: {version: '.+'}
    join:
      - {as: central, kind: nuget-version, in: ancestors, on: {value: '{value|lower}'}, where: {central.version: '.+'}}
    set:
      version: '{central.version}'
      version_kind: '{central.version_kind}'
      version_file: '{central.version_file or central.file}'
      version_line: '{central.version_line or central.line}'

  - id: nuget/version-source
    from: nuget-dependency
    join:
      - {as: near, kind: msbuild-property, in: ancestors, take: optional, on: &version {value: "{version|match:'^[$][(]([^)]+)'}"}}
      - {as: far, kind: msbuild-shared-property, in: repo, take: optional, on: *version}
    set: *property-source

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
      # NuGet restores the lowest version that fits, so a bare one is what runs.
      version_kind: "{lock.version and 'locked' or version|keep:',' and 'minimum' or version_kind}"
      version_file: '{lock.file or version_file}'
      version_line: '{lock.line or version_line}'
