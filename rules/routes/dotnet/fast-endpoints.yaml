# yaml-language-server: $schema=../../../docs/pack.schema.json
# FastEndpoints: paths in `Configure`, groups and the global prefix.
defaults:
  languages: [csharp]
  roles: [source]
  when: package:FastEndpoints
  mentions: 'using FastEndpoints'

extractors:
  - id: aspnet/fast-endpoints
    gate: 'void Configure\(\)'
    call:
      callee: {is: [Get, Post, Put, Patch, Delete, Head, Routes], as: $VERB, not: {on: $OTHER}}
      args: {'*': {as: $PATH, not: {kind: function}}}
      function:
        name: Configure
        all:
          - {optional: true, has: {callee: Verbs, args: {'*': '$VERBS*'}}}
          - {optional: true, has: {callee: Group, types: {0: $GROUP}}}
          - {optional: true, has: {callee: {is: [Version, RoutePrefixOverride], as: $MOVED}, not: {args: {0: 0}}}}
      class: {as: $CLASS, function: {optional: true, name: [HandleAsync, ExecuteAsync], as: $HANDLER}}
    emit:
      endpoint: '{PATH|text}'
      method: "{(VERB|not:'Routes' or VERBS|match:'\\w+'|not:'Http' or 'ANY')|upper}"
      on: '{GROUP|ref}'
      handler: '{(HANDLER or CLASS)|ref}'
      partial: "{MOVED and 'true'}"
      why: "{MOVED and 'its version or its own prefix is not applied'}"
      rewrite: aspnet-path
      framework: aspnetcore
      family: fast-endpoints
      over: '{CLASS|ref}'

  - id: aspnet/fast-endpoints-prefix
    variable: {target: Endpoints.RoutePrefix, value: $PREFIX}
    emit: {route-mount: '{PREFIX|text}', files: &project "{unit|suffix:'/**'|replace:'^\\./',''}", family: fast-endpoints}

  - id: aspnet/fast-endpoints-default-version
    variable: {target: Versioning.DefaultVersion, value: {not: {is: 0}}}
    emit: {route-mount: /, files: *project, family: fast-endpoints, own: 'true', partial: 'true', why: its version is not applied}

  - id: aspnet/fast-endpoints-groups
    gate: ':\s*(FastEndpoints\.)?(Group\b|SubGroup<)'
    class:
      superclass: {name: [Group, SubGroup], types: {0: '$PARENT?'}}
      has: {callee: Configure, args: {0: $PATH}}
    emit: {route-mount: "{PATH|text or '/'}", target: '{match|ref}', on: '{PARENT|ref}', rewrite: aspnet-path}

tests:
  - name: fast-endpoints
    files:
      Shop.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"><ItemGroup><PackageReference Include="FastEndpoints" /></ItemGroup></Project>'
      Program.cs: 'app.UseFastEndpoints(c => c.Endpoints.RoutePrefix = "api");'
      Create.cs: |
        public class Create : Endpoint<Request>
        {
            public override void Configure() { Post("/users/{id}"); }
            public void Other() { Get("/remote"); }
        }
    expect:
      facts: {route: ['/api/users/:id']}
      no_facts: {route: [/api/remote]}

  - name: fast-endpoints-groups
    files:
      Shop.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"><ItemGroup><PackageReference Include="FastEndpoints" /></ItemGroup></Project>'
      Groups.cs: |
        public class Staff : Group { public Staff() { Configure("staff", ep => { }); } }
        public class Sales : SubGroup<Staff> { public Sales() { Configure("sales", ep => { }); } }
      Totals.cs: 'public class Totals : Endpoint<Request> { public override void Configure() { Get("/totals"); Group<Sales>(); } }'
    expect:
      facts: {route: [/staff/sales/totals]}
      no_facts: {route: [/totals]}

  - name: fast-endpoints-verbs-versions-and-handlers
    files:
      A/A.csproj: &fast |
        <Project Sdk="Microsoft.NET.Sdk.Web"><ItemGroup><PackageReference Include="FastEndpoints" /></ItemGroup></Project>
      A/Save.cs: |
        public class Save : Endpoint<Request>
        {
            public override void Configure() { Verbs(Http.PUT, Http.PATCH); Routes("/save"); cache.Get("/key"); }
            public override Task HandleAsync(Request request) => Send();
        }
        public class Next : Endpoint<Request> { public override void Configure() { Get("/next"); Version(2); } }
      B/B.csproj: *fast
      B/Program.cs: |
        app.UseFastEndpoints(c => { c.Versioning.DefaultVersion = 1; });
        public class Old : Endpoint<Request> { public override void Configure() { Get("/old"); } }
    expect:
      no_facts: {route: [/key]}
      matches: ['route:/save[method=PATCH][handler=HandleAsync]', 'route:/next[partial=true][handler=Next]', 'route:/old[partial=true]']
      no_matches: ['route:/save[partial=true]', 'route:/save[method=ANY]']
