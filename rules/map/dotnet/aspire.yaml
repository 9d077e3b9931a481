# yaml-language-server: $schema=../../../docs/pack.schema.json
# An Aspire app host: the resources that it adds, and which of them it hands to which. `WaitFor` only orders their start.
kinds:
  aspire-resource:
    about: Something that the host runs, by its name there.
    private: true
    attrs: {call: the method that adds it, project: its class in `Projects`, source: its folder or image, program: the image that it implies}
  aspire-variable:
    about: A variable of the host.
    private: true
    attrs: {start: the name that its value starts with, resource: the resource that it stands for}
  aspire-argument:
    about: A name among the arguments of a call in a chain.
    private: true
    attrs: {call: the method, start: the name that the chain starts with, variable: the variable that the call sets}
  aspire-project: {about: The class that the host's build generates for a project., private: true, attrs: {folder: that project}}

private_rewrites:
  aspire-image:
    - ['^Add(?:Azure)?Postgres(?:FlexibleServer)?$', postgres]
    - ['^Add(?:Azure)?SqlServer$', mssql/server]
    - ['^Add(?:Azure(?:Managed)?)?Redis$', redis]
    - ['^AddAzureCosmosDB$', azure-cosmos-emulator]
    - ['^AddOracle$', oracle-free]
    - ['^Add(MySql|MongoDB|Valkey|Garnet|Elasticsearch|Qdrant|Milvus|Meilisearch|RabbitMQ|Kafka|Nats|Keycloak|Ollama|Seq|Yarp)$', '$1']
    - ['^.*$', '']

defaults:
  languages: [csharp]
  roles: [source]
  mentions: 'DistributedApplication\s*\.\s*CreateBuilder'

extractors:
  - id: aspire-map/resources
    call: {name: $CALL, types: {0: '$PROJECT?'}, args: {0|name: {kind: text, as: $NAME}, 1: {kind: string, as: $SOURCE, optional: true}}}
    let: {program: "{CALL|rewrite_once:'aspire-image'|lower}"}
    if: program or CALL|keep:'^Add(?:(?:AzureFunctions)?Project|Container|Dockerfile|\w+App)$'
    emit:
      aspire-resource: '{NAME|text}'
      call: '{CALL}'
      project: '{PROJECT|name}'
      source: '{not PROJECT and SOURCE|text}'
      program: '{program}'

  - id: aspire-map/variables
    variable: {name: $NAME, value: {kind: call, as: $VALUE}}
    emit: {aspire-variable: '{NAME}', start: "{VALUE|match:'^\\w+'}"}

  - id: aspire-map/arguments
    call:
      on: $CHAIN
      name: $CALL
      args: {0: {kind: string, as: $VARIABLE, optional: true}, '*': {any: [{kind: name, as: $NAME}, {has: {kind: name, as: $NAME}}]}}
    unless: {CALL: 'WaitFor\w*|With\w*Relationship'}
    emit: {aspire-argument: "{NAME|match:'^\\w+'}", call: '{CALL}', start: "{CHAIN|match:'^\\w+'}", variable: '{VARIABLE|text}'}

links:
  - id: aspire-map/projects
    from: unit
    where: {file.name: '.*[.][cf]sproj'}
    emit: {aspire-project: "{name|replace:'\\W','_'}", folder: '{value}'}

  - id: aspire-map/hosts
    from: aspire-resource
    best: {of: '{unit}'}
    emit: {tool-unit: '{unit}'}

  - id: aspire-map/named-resources
    from: aspire-resource
    set: {value: '{value|expand}'}

  - id: aspire-map/containers
    from: aspire-resource
    join: {as: built, kind: aspire-project, in: repo, on: {value: '{project}'}, take: optional}
    let:
      is_image: "{call == 'AddContainer'}"
      place: "{source|keep:'.'|replace:'\\\\','/'|replace:'/[^/]+[.](?:[cf]sproj|[cm]?js)$',''|path}"
    emit:
      container: "{value|drop:'⟦'}"
      image: "{program or is_image and source|rewrite:'image-name'}"
      folder: "{(built.folder or not program and not is_image and place)|keep:'.'}"
      rank: '15'

  - id: aspire-map/resource-variables
    from: aspire-variable
    join: {as: added, kind: aspire-resource, in: inside}
    set: {resource: '{added.value}'}

  # A database stands for its server, and an endpoint for its resource.
  - id: aspire-map/derived-variables
    from: aspire-variable
    unless: {resource: '.+'}
    join: {as: parent, kind: aspire-variable, in: file, on: {value: '{start}'}, where: {parent.resource: '.+'}}
    set: {resource: '{parent.resource}'}
    repeat: true

  # A variable may only tell a service who calls it, so it counts like any other. A proxy is handed nothing but its destinations.
  - id: aspire-map/references
    from: aspire-argument
    join:
      - {as: target, kind: aspire-variable, in: file, on: {value: '{value}'}, where: {target.resource: '.+'}}
      - {as: added, kind: aspire-resource, in: inside, take: optional}
      - {as: held, kind: aspire-variable, in: file, on: {value: '{start}'}, take: optional}
      - {as: user, kind: aspire-resource, in: file, on: {value: '{added.value or held.resource}'}}
    emit:
      - {connection: '{target.resource}', host: 'true', of: '{user.value}', if: "{call == 'WithReference'}"}
      - {connection: '{target.resource}', host: 'true', of: '{user.value}', via: http, if: "{user.program == 'yarp'}"}
      - {address-variable: '{variable}', address: '{target.resource}', of: '{user.value}', if: "{call == 'WithEnvironment'}"}

tests:
  - name: aspire-references
    why: Waiting for a resource is no edge, and neither is being told a caller's address.
    files:
      Host/Host.csproj: '<Project Sdk="Aspire.AppHost.Sdk/13.0.0" />'
      Host/Program.cs: |
        var builder = DistributedApplication.CreateBuilder(args);
        var server = builder.AddPostgres("pg").WithDataVolume();
        var stockDb = server.AddDatabase("stockdb");
        var bus = builder.AddRabbitMQ("bus");
        var login = builder.AddContainer("login", "acme/login:2");
        var loginAddress = login.GetEndpoint("http");
        var stock = builder.AddProject<Projects.Shop_Stock>("stock").WithReference(stockDb).WaitFor(bus)
            .WithEnvironment("Login__Url", loginAddress);
        var site = builder.AddNpmApp("site", "../frontend");
        site.WithReference(stock).WithReference(bus);
        login.WithEnvironment("CallbackUrl", site.GetEndpoint("http"));
        builder.AddYarp("edge").WithConfiguration(yarp => { yarp.AddRoute("/stock", stock); }).WaitFor(site);
      Shop.Stock/Shop.Stock.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web" />'
      Shop.Stock/Program.cs: WebApplication.CreateBuilder(args).Build().Run();
      frontend/package.json: '{"scripts": {"start": "node a.js"}}'
      frontend/a.js: run();
    expect:
      nodes: [pg, bus, login, stock, site, edge]
      edges: [stock -> pg via database, stock -> login, site -> stock, site -> bus, edge -> stock via http]
      no_edges: [stock -> bus, login -> site, edge -> site]
