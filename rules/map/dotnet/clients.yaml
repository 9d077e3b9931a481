# yaml-language-server: $schema=../../../docs/pack.schema.json
# Addresses in appsettings.json, the routes of YARP and Ocelot, and the clients that C# code points somewhere.
kinds:
  dotnet-address: {about: An address that may hold references to constants., private: true, attrs: {via: how it is used}}

defaults: {roles: [source]}

extractors:
  # Under the name that a variable has, so that the environment can stand in for it.
  - id: dotnet-map/settings
    files: ['**/appsettings{,.*}.json']
    exclude: &tests ['**/appsettings.{test,tests,testing}.json']
    lenient: true
    select: [$.<a>, $.<a>.<b>, $.<a>.<b>.<c>, $.<a>.<b>.<c>.<d>, $.<a>.<b>.<c>.<d>.<e>, $.<a>.<b>.<c>.<d>.<e>.<f>]
    where: {value: '.+'}
    unless: {a: '(?i)Kestrel|Urls|Logging|OpenApi|Swagger\w*|Routes|ReRoutes|GlobalConfiguration', key: '(?i)\w*Issuers?'}
    if: >-
      a == 'ConnectionStrings' or value|keep:'://|^[a-z][\w.-]*:\d{2,5}$'
      or key|keep:'(?i)(?:ur[li]|host|hostname|address|endpoint|servers?|authority|connection(?:string)?)$'
    let:
      name: "{a}{b|prefix:'__' or ''}{c|prefix:'__' or ''}{d|prefix:'__' or ''}{e|prefix:'__' or ''}{f|prefix:'__' or ''}"
      text: "{value|rewrite_once:'shown-address'}"
    emit:
      - {service-setting: '{name}', text: '{text}', written: '{value|ref}'}
      - {address-variable: '{name}', address: '${{{name}}}', text: '{text}'}

  - id: dotnet-map/ocelot-routes
    files: ['**/{ocelot,appsettings,configuration}{,.*}.json']
    exclude: *tests
    gate: DownstreamPathTemplate
    lenient: true
    select: ['$.(Routes|ReRoutes)[*].DownstreamHostAndPorts[*].Host', '$.(Routes|ReRoutes)[*].ServiceName']
    emit: {connection: "{value}{@.^.Port|prefix:':' or ''}", host: 'true', via: http}

  # Service discovery reads `https+http://name` as either scheme, and `_grpc.name` as one endpoint of that service.
  - id: dotnet-map/clients
    languages: [csharp]
    mentions: '"(?:https?|https\+http)://(?:_\w+\.)?(?:[\w-]+[":/]|[\w.-]+\.(?:svc|local|internal)\b|127\.)'
    call: {name: $CALL, args: {0: {kind: text, as: $URL}}}
    where: {CALL: 'Uri|ForAddress|WithUrl|RestClient|(?:Get|Post|Put|Patch|Delete)\w*Async'}
    emit: {dotnet-address: '{URL|text}', via: "{(CALL == 'ForAddress' and 'grpc')|keep:'.'}"}

  - id: dotnet-map/base-addresses
    languages: [csharp]
    gate: 'Address\s*=\s*new\s*\('
    variable: {target: {name: [BaseAddress, Address]}, value: {args: {0: {kind: text, as: $URL}}}}
    emit: {dotnet-address: '{URL|text}'}

links:
  - id: dotnet-map/connections
    from: dotnet-address
    let: {origin: "{value|rewrite:'origin'}"}
    emit: {connection: "{origin|expand|rewrite:'origin'|keep:'^http'|replace:'//_\\w+[.]','//'}", via: '{via}'}

tests:
  - name: dotnet-settings-and-clients
    files:
      compose.yaml: |
        services:
          web: {build: Web}
          sql: {image: mcr.microsoft.com/mssql/server}
          stock: {image: acme/stock}
          prices: {image: acme/prices, ports: ['5101:80']}
          search: {image: acme/search}
          mail: {image: acme/mail}
          partner: {image: acme/partner}
      Web/Web.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web" />'
      Web/appsettings.json: |
        {"ConnectionStrings": {"Shop": "Server=sql;Database=shop;User Id=sa;Password=Tr0ub4dor"},
         "Cors": {"Origins": ["http://partner"]},
         "ReverseProxy": {"Clusters": {"a": {"Destinations": {"one": {"Address": "http://localhost:5101/"}}}}}}
      Web/Program.cs: |
        services.AddHttpClient<Stock>(client => client.BaseAddress = new("https+http://stock"));
        var channel = GrpcChannel.ForAddress("http://_grpc.search");
        var mail = new Uri("http://mail:8080/send");
    expect:
      edges: [web -> sql via database, web -> prices, web -> stock via http, web -> search via grpc, web -> mail]
      no_edges: [web -> partner]
      never_prints: [Tr0ub4dor]

  - name: ocelot-routes
    files:
      compose.yaml: 'services: {gateway: {build: Gateway}, stock.api: {image: acme/stock}, prices: {image: acme/prices}}'
      Gateway/Gateway.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web" />'
      Gateway/Program.cs: app.UseOcelot();
      Gateway/ocelot.json: |
        {"Routes": [{"DownstreamPathTemplate": "/a", "DownstreamHostAndPorts": [{"Host": "stock.api", "Port": 80}]},
                    {"DownstreamPathTemplate": "/b", "ServiceName": "prices"}]}
    expect: {edges: [gateway -> stock.api via http, gateway -> prices]}

  - name: a-host-and-port-under-any-key
    files:
      compose.yaml: 'services: {web: {build: Web}, stock: {image: acme/stock}}'
      Web/Web.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web" />'
      Web/Program.cs: app.Run();
      Web/appsettings.Production.json: '{"Locations": {"Stock": "stock:5100"}}'
    expect: {edges: [web -> stock]}
