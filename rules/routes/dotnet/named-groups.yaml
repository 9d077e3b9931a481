# yaml-language-server: $schema=../../../docs/pack.schema.json
# Minimal APIs whose groups are found by reflection and named after their class, with Map calls that take the handler first.
extractors:
  - id: aspnet/group-naming
    languages: [csharp]
    roles: [source]
    mentions: '(GetType\(\)|\btype)\.Name\b'
    gate: '\.MapGroup\('
    regex: '(MapGroup\(|\?\?|=)\s*\$"(?<prefix>[\w/.-]*/)\{(?i:\w*name|[\w.()]*\.name)\}"'
    emit: {aspnet-group-naming: '{prefix}'}

  - id: aspnet/group-classes
    languages: [csharp]
    roles: [source]
    gate: ':\s*I?EndpointGroup'
    syntax:
      kind: class_declaration
      all:
        - child: {field: name, as: NAME}
        - child: {kind: base_list, regex: '^:\s*I?EndpointGroup'}
        - has: {kind: method_declaration, as: METHOD, child: {field: name, regex: '^Map$'}}
    let: {renamed: "{match|match:'\\bGroupName\\s*=>\\s*\"([^\"]+)'}"}
    emit:
      aspnet-named-group: '{renamed|or:NAME}'
      prefix: "{match|match:'\\bRoutePrefix\\s*=>\\s*\"([^\"]+)'}"
      node: '{METHOD|ref}.0'

  - id: aspnet/handler-first-calls
    languages: [csharp]
    roles: [source]
    gate: '\.Map(Get|Post|Put|Patch|Delete)\(\s*\w+\s*(\)|,\s*")'
    syntax:
      kind: invocation_expression
      all:
        - child:
            field: function
            all:
              - child: {field: expression, as: RECEIVER}
              - child: {field: name, as: CALLED, regex: '^Map(?<verb>Get|Post|Put|Patch|Delete)$'}
        - child: {field: arguments, regex: '^\(\s*(?<handler>\w+)\s*(,\s*"(?<path>[^"]*)"\s*)?\)$'}
    emit:
      - endpoint: "{path|or:'/'}"
        method: '{verb|upper}'
        on: '{RECEIVER|ref}'
        handler: '{handler|ref}'
        rewrite: aspnet-path
        framework: aspnetcore
        family: aspnet
        at: '{CALLED|ref}'
      - {symbol: '{match|ref}', to: '{RECEIVER|ref}'}

links:
  - id: aspnet/mount-named-groups
    from: aspnet-named-group
    join: [{as: naming, kind: aspnet-group-naming, take: optional}]
    let: {named: '{naming.value}{value}'}
    emit:
      - {route-mount: '{prefix|or:named}', target: '{node}', rewrite: aspnet-path}
      - {route-mount: /, target: '{node}', partial: 'true', unless: '{prefix|or:named}'}

tests:
  - name: aspnet-groups-named-after-their-class
    files:
      Shop.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"></Project>'
      Discovery.cs: |
        static class Discovery
        {
            static RouteGroupBuilder For(WebApplication app, object group) => app.MapGroup($"/rest/{group.GetType().Name}");
        }
      Carts.cs: |
        public class Carts : EndpointGroupBase
        {
            public override void Map(WebApplication app) { app.MapGroup(this).MapGet(All).MapPut(Change, "{id}"); }
        }
        public class Tags : IEndpointGroup
        {
            public static string RoutePrefix => "/labels";
            public static void Map(RouteGroupBuilder group) { group.MapDelete(Remove, "{id}"); }
        }
    expect:
      matches: ['route:/rest/Carts[method=GET]', 'route:/rest/Carts/:id[method=PUT]', 'route:/labels/:id[method=DELETE]']
      no_matches: ['route:/rest/Tags/:id', 'route:/**[partial=true]']
