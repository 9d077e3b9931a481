# yaml-language-server: $schema=../../../docs/pack.schema.json
# Tests of projects.yaml.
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
        - package:Microsoft.EntityFrameworkCore == 9.0.1 and package:Polly[version_file=eng/Versions.props] == 8
        - package:Serilog == 3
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

  - name: packages-without-a-project-file
    files:
      app.cs: "#:sdk Microsoft.NET.Sdk.Web\n#:property TargetFramework=net10.0\n#:package Dapper@2.*\n"
      seed.fsx: "#r \"nuget: Bogus, 35.6.1\"\n"
      .config/dotnet-tools.json: '{"tools": {"dotnet-ef": {"version": "9.0.1"}}}'
    expect:
      matches: [package:Microsoft.NET.Sdk.Web == 10, package:Dapper == 2, package:Bogus == 35, 'package:dotnet-ef[scope=dev] == 9']
