# yaml-language-server: $schema=../../../docs/pack.schema.json
# Namespaces that .NET code opens, and the NuGet packages that provide them.
rewrites:
  nuget-namespace:
    - ['^Aspire\.', '']
    - ['^AWSSDK\.', 'Amazon.']
    - ['\.(?:Abstractions|Core|Client|Net|NET|AspNetCore|DependencyInjection|Extensions\.Microsoft\.DependencyInjection)$', '']
    # What is left of `Grpc.Core` or `RabbitMQ.Client` is still theirs, but not what is left of `Azure.Core`.
    - ['^(?:Microsoft|System|Azure|Amazon|Google|Aspire|Microsoft\.Extensions|Microsoft\.AspNetCore)$', '-']

ecosystems:
  nuget:
    separators: .
    loose_names: true
    ignore_case: true
    imports: ['{value}', "{value|rewrite:'nuget-namespace'}"]
    names:
      'Asp.Versioning.*': [Asp.Versioning]
      AWSSDK.Core: [Amazon.Runtime]
      CassandraCSharpDriver: [Cassandra]
      CommandLineParser: [CommandLine]
      EntityFramework: [System.Data.Entity]
      Microsoft.AspNet.Mvc: [System.Web.Mvc]
      Microsoft.AspNet.WebApi: [System.Web.Http]
      Microsoft.AspNetCore.App: [Microsoft.AspNetCore]
      Microsoft.NET.Sdk.Web: [Microsoft.AspNetCore]
      MongoDB.Driver: [MongoDB]
      MSTest: [Microsoft.VisualStudio.TestTools]
      MSTest.TestFramework: [Microsoft.VisualStudio.TestTools]
      Oracle.ManagedDataAccess.Core: [Oracle.ManagedDataAccess]
      sqlite-net-pcl: [SQLite]
      Stripe.net: [Stripe]
      Swashbuckle.AspNetCore: [Swashbuckle, Microsoft.OpenApi]
      xunit.v3: [Xunit]
      'xunit.v3.*': [Xunit]

extractors:
  - id: csharp/usings
    languages: [csharp]
    regex: '\busing\s+(?:static\s+)?(?:\w+\s*=\s*)?(?:global::)?(?<module>[A-Za-z_][\w.]*)\s*;'
    emit: {import: '{module}', ecosystem: nuget}

  - id: fsharp/opens
    languages: [fsharp]
    regex: '^[ \t]*open[ \t]+(?:type[ \t]+)?(?:global\.)?(?<module>[A-Za-z_][\w.]*)'
    emit: {import: '{module}', ecosystem: nuget}

  - id: razor/usings
    files: ['**/*.razor', '**/*.cshtml', '**/*.vb']
    within: raw
    regex: '^(?:@using|Imports)[ \t]+(?:static[ \t]+)?(?<module>[A-Za-z_][\w.]*)[ \t;]*$'
    emit: {import: '{module}', ecosystem: nuget}

  - id: msbuild/usings
    files: ['**/*.csproj', '**/Directory.Build.props']
    gate: '<Using'
    format: xml
    select: $.Project.ItemGroup.Using.@Include
    emit: {import: '{value}', ecosystem: nuget}

tests:
  - name: dotnet-imports
    files:
      Api.csproj: |
        <Project Sdk="Microsoft.NET.Sdk">
          <ItemGroup>
            <PackageReference Include="AWSSDK.S3" Version="3.7.0" />
            <PackageReference Include="AWSSDK.SQS" Version="3.7.0" />
            <PackageReference Include="Hangfire.Core" Version="1.8.0" />
            <PackageReference Include="Azure.Core" Version="1.44.0" />
            <PackageReference Include="xunit" Version="2.9.0" />
            <Using Include="Xunit" />
            <Using Remove="System.Net.Http" />
          </ItemGroup>
        </Project>
      Program.cs: |
        global using Amazon.S3.Model;
        using static Hangfire.Cron;
        using Blob = Azure.Storage.Blobs.BlobClient;
        // using Amazon.SQS;
        using var stream = Open();
      Page.razor: "@using MudBlazor\n@using (Html.BeginForm()) { }\n"
      Script.fs: "open Giraffe\n// open Saturn\n"
    expect:
      facts: {use: [AWSSDK.S3, Hangfire.Core, xunit], import: [Azure.Storage.Blobs.BlobClient, MudBlazor, Giraffe]}
      no_facts: {use: [AWSSDK.SQS, Azure.Core], import: [var, System.Net.Http, Saturn]}
