# yaml-language-server: $schema=../../../docs/pack.schema.json
# The Clean Architecture template's minimal APIs: groups that are found by reflection and named after their class, and Map
# calls that take the handler first. Each project has its own copy of those helpers, so they are known by their names.
defaults:
  languages: [csharp]
  roles: [source]

kinds:
  aspnet-group-naming: {about: What stands before the name of a group's class., private: true}
  aspnet-named-group:
    about: The name of such a group.
    private: true
    attrs: {node: the parameter that it is given in, prefix: the path that it asks for instead}

extractors:
  - id: aspnet/group-naming
    mentions: '(GetType\(\)|\btype)\.Name\b'
    function: {all: [{has: MapGroup}, {has: {kind: string, as: $PATH}}]}
    emit: {aspnet-group-naming: "{PATH|text|match:'^([\\w/.-]*/)⟦[^⟧]*⟧$'}"}

  - id: aspnet/group-classes
    class:
      name: $NAME
      base: [IEndpointGroup, EndpointGroupBase, EndpointGroup]
      function: {name: Map, as: $METHOD}
      all:
        - {optional: true, field: {name: GroupName, value: $RENAMED}}
        - {optional: true, field: {name: RoutePrefix, value: $PREFIX}}
    emit: {aspnet-named-group: '{RENAMED|text or NAME}', prefix: '{PREFIX|text}', node: '{METHOD|ref}.0'}

  - id: aspnet/handler-first-calls
    call:
      on: $GROUP
      name: {is: [MapGet, MapPost, MapPut, MapPatch, MapDelete], as: $MAP}
      args: {0: {kind: name, as: $HANDLER}}
      any: [{args: {1|pattern: {kind: string, as: $PATH}}}, {not: {args: {1|handler: $OTHER}}}]
    emit:
      endpoint: "{PATH|text or '/'}"
      method: "{MAP|replace:'^Map',''|upper}"
      on: '{GROUP|ref}'
      handler: '{HANDLER|ref}'
      at: '{MAP|ref}'
      rewrite: aspnet-path
      framework: aspnetcore
      family: aspnet

links:
  - id: aspnet/mount-named-groups
    from: aspnet-named-group
    join: {as: naming, kind: aspnet-group-naming, take: optional}
    let: {path: '{prefix or value|prefix:naming.value}'}
    emit:
      route-mount: "{path or '/'}"
      target: '{node}'
      rewrite: aspnet-path
      partial: '{not path}'
      why: "{not path and 'the code that names its group was not found'}"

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
