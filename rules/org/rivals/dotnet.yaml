# yaml-language-server: $schema=../../../docs/pack.schema.json
# Rival libraries in .NET: a team picks one of each group.
tallies:
  - id: rivals/dotnet-json
    field: org.preferred_libraries
    min: 3
    share: 0.85
    ask: 'Several JSON libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: system-text-json, count: 'app-import:System.Text.Json', say: use System.Text.Json, claim: false}
      - {value: newtonsoft-json, count: 'app-import:Newtonsoft.Json', say: use Newtonsoft.Json}

  - id: rivals/dotnet-logging
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several loggers are in use: {counts}. Which should new code use?'
    options:
      - {value: serilog, count: 'app-import:Serilog'}
      - {value: nlog, count: 'app-import:NLog'}
      - {value: log4net, count: 'app-import:log4net'}

  - id: rivals/dotnet-http
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several REST clients are in use: {counts}. Which should new code use?'
    options:
      - {value: refit, count: 'app-import:Refit'}
      - {value: restsharp, count: 'app-import:RestSharp'}
      - {value: flurl, count: 'app-import:Flurl.Http'}

  - id: rivals/dotnet-mapping
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several object mappers are in use: {counts}. Which should new code use?'
    options:
      - {value: automapper, count: 'app-import:AutoMapper'}
      - {value: mapster, count: 'app-import:Mapster'}
      - {value: mapperly, count: 'app-import:Riok.Mapperly'}

  - id: rivals/dotnet-test-frameworks
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several test frameworks are in use: {counts}. Which should new code use?'
    options:
      - {value: xunit, count: 'dotnet:Xunit or code:"[Fact]"'}
      - {value: nunit, count: 'dotnet:NUnit.Framework or code:"[TestFixture]" or given(package:NUnit) and code:"[Test]"'}
      - {value: mstest, count: 'dotnet:Microsoft.VisualStudio.TestTools or code:"[TestMethod]"'}

  - id: rivals/dotnet-assertions
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several assertion libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: fluent-assertions, count: 'dotnet:FluentAssertions'}
      - {value: shouldly, count: 'dotnet:Shouldly'}
      - {value: awesome-assertions, count: 'dotnet:AwesomeAssertions', ban: false}

  - id: rivals/dotnet-mocking
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several mocking libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: moq, count: 'dotnet:Moq'}
      - {value: nsubstitute, count: 'dotnet:NSubstitute or code:"Substitute.For<"'}
      - {value: fakeiteasy, count: 'dotnet:FakeItEasy'}

tests:
  - name: rivals-dotnet
    why: With global usings only the attributes show the framework, and a Test attribute alone is not NUnit.
    files:
      Shop.Tests.csproj: '<Project Sdk="Microsoft.NET.Sdk" />'
      a.cs: &test "class Cases { [Fact] void Adds() {} [Test] void Other() {} }\n"
      b.cs: *test
      c.cs: *test
    expect:
      asserted: [org.preferred_libraries=xunit]
      not_asserted: [org.preferred_libraries=nunit]
