# yaml-language-server: $schema=../../../docs/pack.schema.json
# MSBuild's <Import>: what an imported file declares belongs to the files that import it.
kinds:
  msbuild-import: {about: A path or glob that a build file imports., private: true}
  msbuild-file: {about: An imported file., private: true}
  msbuild-part: {about: 'A file that this one imports, at any depth.', private: true}

extractors:
  # Where a property gives the folder, the file is found by its name. Directory files apply without an import.
  - id: msbuild/imports
    files: ['**/*.{csproj,fsproj,vbproj}', '**/Directory.{Build.props,Build.targets,Packages.props}']
    named_by: msbuild-import
    format: xml
    select: $.Project..Import.@Project
    let:
      written: '{value|replace:''^\$\(MSBuild(?:ThisFile|Project)Directory\)[\\/]?'',''''|replace:''\\'',''/''}'
      name: '{written|match:''([\w.-]+\.(?:props|targets|projitems))\b''|first}'
    unless: {name: 'Directory\.(?:Build|Packages)\..*|Microsoft\..*|Sdk\..*|', written: '.*\*.*|(?:.*/)?packages/.*'}
    emit: {msbuild-import: "{written|drop:'[$]'|path or name|prefix:'**/'}"}

  - id: msbuild/imported-files
    named_by: msbuild-import
    emit: {msbuild-file: '{file}'}

links:
  - id: msbuild/parts
    from: msbuild-import
    join:
      - {as: above, kind: msbuild-file, in: ancestors, take: optional, on: &named {file.name: "{value|match:'^[*]+/(.+)'}"}}
      - {as: named, kind: msbuild-file, in: repo, take: list, on: *named}
    emit: {msbuild-part: "{value|drop:'^[*]' or above.value or named.value|only}"}

  - id: msbuild/parts-of-parts
    from: msbuild-part
    join: {as: next, kind: msbuild-part, in: repo, take: all, on: {file: '{value}'}}
    emit: {msbuild-part: '{next.value}'}
    repeat: true

  - id: msbuild/imported-properties
    from: msbuild-property
    join: &importer {as: importer, kind: msbuild-part, in: repo, take: all, on: {value: '{file}'}}
    emit: {msbuild-property: '{value}', copy: true, at: importer, version_file: '{file}', version_line: '{line}'}

  - id: msbuild/imported-versions
    from: nuget-version
    join: *importer
    emit: {nuget-version: '{value}', copy: true, at: importer, version_file: '{file}', version_line: '{line}'}

  - id: msbuild/imported-targets
    from: dotnet-target
    join:
      - *importer
      - {as: own, kind: dotnet-target, in: repo, take: none, on: {file: '{importer.file}'}}
    emit: {dotnet-target: '{value}', at: importer, version_file: '{file}', version_line: '{line}'}

  - id: msbuild/imported-packages
    from: nuget-dependency
    join: *importer
    emit: {nuget-dependency: '{value}', copy: true, at: importer, version_file: '{file}', version_line: '{line}'}

  # The folder that keeps the shared file gets nothing from it.
  - {id: msbuild/targets-of-importers, from: dotnet-target, join: &imported {as: part, kind: msbuild-file, in: file}, drop: true}
  - {id: msbuild/packages-of-importers, from: nuget-dependency, join: *imported, drop: true}

tests:
  - name: imported-build-files
    files:
      Api/Api.csproj: '<Project Sdk="Microsoft.NET.Sdk"><Import Project="..\shared\web.props" /></Project>'
      Cli/Cli.csproj: '<Project Sdk="Microsoft.NET.Sdk" />'
      Directory.Packages.props: '<Project><Import Project="$(RepoRoot)shared/pins.props" /></Project>'
      shared/web.props: |
        <Project>
          <Import Project="$(MSBuildThisFileDirectory)base.props" />
          <ItemGroup><PackageReference Include="Dapper" Version="$(Data)" /><PackageReference Include="Polly" /></ItemGroup>
        </Project>
      shared/base.props: '<Project><PropertyGroup><Data>2.1.35</Data><TargetFramework>net9.0</TargetFramework></PropertyGroup></Project>'
      shared/pins.props: '<Project><ItemGroup><PackageVersion Include="Polly" Version="8.4.2" /></ItemGroup></Project>'
      shared/unused.props: '<Project><ItemGroup><PackageReference Include="Serilog" /></ItemGroup></Project>'
    expect:
      matches:
        - package:Dapper[file=Api/*][version_file=shared/base.props] == 2.1 and package:Polly[version_file=shared/pins.props] == 8
        - runtime:dotnet[file=Api/*] == 9
      no_matches: ['package:Dapper[file!=Api/*]', package:Serilog, 'runtime:dotnet[file!=Api/*]']
