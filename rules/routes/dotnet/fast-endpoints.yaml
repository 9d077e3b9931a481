# yaml-language-server: $schema=../../../docs/pack.schema.json
# FastEndpoints: paths in `Configure`, groups and the global prefix.
extractors:
  - id: aspnet/fast-endpoints
    languages: [csharp]
    roles: [source]
    when: package:FastEndpoints
    mentions: 'using FastEndpoints'
    gate: 'void Configure\(\)'
    syntax:
      kind: invocation_expression
      all:
        - child: {field: function, regex: '^(?<verb>Get|Post|Put|Patch|Delete|Head|Routes)$'}
        - child: {field: arguments, child: {every: true, child: {as: PATH, not: {any: [{field: name}, {kind: lambda_expression}]}}}}
        - inside: {kind: method_declaration, child: {field: name, regex: '^Configure$'}, as: CONFIGURE}
        - inside: {kind: class_declaration, as: CLASS}
    emit:
      endpoint: '{PATH|text}'
      method: "{verb|upper|replace:'ROUTES','ANY'}"
      on: "{CONFIGURE|match:'\\bGroup<([\\w.]+)>'|first|ref}"
      rewrite: aspnet-path
      framework: aspnetcore
      family: fast-endpoints
      over: '{CLASS|ref}'

  - id: aspnet/fast-endpoints-prefix
    languages: [csharp]
    roles: [source]
    when: package:FastEndpoints
    regex: 'Endpoints\.RoutePrefix\s*=\s*"(?<prefix>[^"]+)"'
    emit: {route-mount: '{prefix}', files: "{unit|suffix:'/**'|replace:'^\\./',''}", family: fast-endpoints}

  - id: aspnet/fast-endpoints-groups
    languages: [csharp]
    roles: [source]
    when: package:FastEndpoints
    mentions: 'using FastEndpoints'
    gate: ':\s*(FastEndpoints\.)?(Group\b|SubGroup<)'
    syntax:
      kind: class_declaration
      child: {kind: base_list, regex: '^:\s*(FastEndpoints\.)?(Group\b|SubGroup<(?<parent>[\w.]+))'}
      has: {kind: invocation_expression, regex: '^Configure\(', child: {field: arguments, child: {nth: 0, as: PATH}}}
    emit: {route-mount: "{PATH|text|or:'/'}", target: '{match|ref}', on: '{parent|ref}', rewrite: aspnet-path}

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
