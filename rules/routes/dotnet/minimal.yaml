# yaml-language-server: $schema=../../../docs/pack.schema.json
# ASP.NET Core minimal APIs: Map calls, groups, and the extension methods that groups are handed to.
rewrites:
  aspnet-position-after-receiver: [['^0$', this], ['^1$', '0'], ['^2$', '1'], ['^3$', '2']]

extractors:
  - id: aspnet/map-calls
    languages: [csharp]
    roles: [source]
    gate: '\.Map(Get|Post|Put|Patch|Delete|Methods|HealthChecks|Hub)?(<[\w.]+>)?\('
    syntax:
      kind: invocation_expression
      all:
        - child: &member
            field: function
            kind: member_access_expression
            all: [{child: {field: expression, as: RECEIVER}}, {child: {field: name, as: CALLED, regex: '^(?<name>\w+)'}}]
        - child:
            field: arguments
            all:
              - child: {nth: 0, as: PATH}
              - child: {nth: 1, child: {as: SECOND, not: &label {any: [{field: name}, {regex: '^:$'}]}}, optional: true}
              - child: {nth: 2, child: {as: THIRD, not: *label}, optional: true}
    where: {name: 'Map(Get|Post|Put|Patch|Delete|Methods|HealthChecks|Hub)?'}
    let:
      verb: "{name|match:'^Map(Get|Post|Put|Patch|Delete)$'|upper}"
      listed: "{name|is:'MapMethods'|then:SECOND|replace:'HttpMethods?\\.',' '|upper|match:'\\b(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\\b'}"
      # A plain Map also branches the middleware pipeline, and is what object mappers call.
      plain: "{PATH|keep:'^\"/'|then:SECOND|keep:'=>|^[\\w.]+$'|drop:'\\.(Use\\w*|Run|Map\\w*)\\('}"
      builtin: "{name|keep:'HealthChecks|Hub'}"
      # Templates that put the handler first wrap these methods with their own.
      swapped: "{SECOND|keep:'\\A\\$?\"'|then:'true'}"
    emit:
      - endpoint: "{PATH|text|or:'/'}"
        if: '{verb|then:SECOND}'
        unless: '{swapped}'
        method: '{verb}'
        on: '{RECEIVER|ref}'
        handler: '{SECOND|ref}'
        rewrite: aspnet-path
        framework: aspnetcore
        family: aspnet
        at: '{CALLED|ref}'
      - endpoint: "{PATH|text|or:'/'}"
        if: "{name|is:'MapMethods'}"
        unless: '{swapped}'
        method: "{listed|or:'ANY'}"
        on: '{RECEIVER|ref}'
        handler: '{THIRD|ref}'
        rewrite: aspnet-path
        framework: aspnetcore
        family: aspnet
        at: '{CALLED|ref}'
      - endpoint: "{PATH|text|or:'/'}"
        if: "{name|is:'Map'|then:plain|or:builtin}"
        unless: '{swapped}'
        method: ANY
        on: '{RECEIVER|ref}'
        handler: '{SECOND|ref}'
        rewrite: aspnet-path
        framework: aspnetcore
        family: aspnet
        at: '{CALLED|ref}'

  - id: aspnet/groups
    languages: [csharp]
    roles: [source]
    gate: '\.MapGroup\('
    syntax:
      kind: invocation_expression
      all:
        - child: *member
        - child: {field: arguments, child: {nth: 0, as: PATH}}
    where: {name: MapGroup}
    # `MapGroup(this)` names the group after its class: see named-groups.yaml.
    let: {path: '{PATH|text}'}
    emit: {route-mount: "{PATH|is:'this'|then:'/'|or:path|or:'/'}", target: '{match|ref}', on: '{RECEIVER|ref}', rewrite: aspnet-path}

  # `group ?? app` and `group is null ? app : group`: without a group from the caller, both are the root.
  - id: aspnet/optional-groups
    languages: [csharp]
    roles: [source]
    gate: 'RouteGroupBuilder\?'
    syntax:
      kind: [conditional_expression, binary_expression]
      regex: '^(?<name>\w+)\s*(\?\?|(is( not)?|[=!]=) null\s*\?)'
    emit: {symbol: '{match|ref}', to: '{name|ref}'}

  - id: aspnet/identity-api
    languages: [csharp]
    roles: [source]
    gate: 'MapIdentityApi<'
    syntax: {kind: invocation_expression, child: *member}
    where: {name: MapIdentityApi}
    let:
      route: >-
        {'POST /register,POST /login,POST /refresh,GET /confirmEmail,POST /resendConfirmationEmail,POST /forgotPassword,POST
        /resetPassword,POST /manage/2fa,GET /manage/info,POST /manage/info'|split:','}
    emit:
      endpoint: "{route|match:'/.*'}"
      method: "{route|match:'^[A-Z]+'}"
      on: '{RECEIVER|ref}'
      framework: aspnetcore
      family: aspnet
      at: '{CALLED|ref}'

  - id: aspnet/builder-parameters
    languages: [csharp]
    roles: [source]
    gate: 'IEndpointRouteBuilder|RouteGroupBuilder'
    syntax:
      kind: parameter
      child: {field: type, regex: '^(\w+\.)*(IEndpointRouteBuilder|RouteGroupBuilder\??|T\w*)$', as: TYPE}
      parent:
        as: PARAMETERS
        parent: {kind: [method_declaration, local_function_statement], as: METHOD, child: {field: name, as: NAME}}
      inside: {kind: class_declaration, child: {field: name, as: CLASS}, optional: true}
    let:
      bound: "{METHOD|match:'where (\\w+)\\s*:\\s*IEndpointRouteBuilder'|is:TYPE|first}"
      # After a receiver, the arguments of an extension method count from its second parameter.
      shifted: "{PARAMETERS|keep:'^\\(\\s*this\\b'|then:index|rewrite:'aspnet-position-after-receiver'}"
    emit:
      aspnet-builder: '{NAME}'
      if: "{TYPE|drop:'^T'|or:bound}"
      node: '{METHOD|ref}.{index}'
      class: '{CLASS}'
      type: '{TYPE}'
      index: '{index}'
      position: '{shifted|or:index}'

  - id: aspnet/returned-groups
    languages: [csharp]
    roles: [source]
    gate: 'RouteGroupBuilder|IEndpointRouteBuilder'
    syntax:
      kind: [return_statement, arrow_expression_clause]
      child: {nth: 0, as: VALUE}
      inside:
        kind: method_declaration
        as: METHOD
        until: {kind: lambda_expression}
        all: [{child: {field: returns, regex: '^RouteGroupBuilder$'}}, {child: {field: name, as: NAME}}]
    where: {METHOD: '(?s).*\.MapGroup\(.*'}
    emit: {aspnet-returned-group: '{NAME}', node: '{VALUE|ref}'}

  - id: aspnet/builder-calls
    languages: [csharp]
    roles: [source]
    along: true
    syntax:
      kind: invocation_expression
      child: *member
    unless: {name: 'MapGroup|Build'}
    let:
      convention: "{name|keep:'^(With|Require|Has|Allow|Add\\w*Filter|Produces|Disable|Exclude|Accepts|Cache|Report|MapToApiVersion|NewVersionedApi)'}"
    emit:
      - {symbol: '{match|ref}', to: '{RECEIVER|ref}', if: '{convention}'}
      - aspnet-call: '{name}'
        unless: "{CALLED|keep:'^MapEndpoint<'|or:convention}"
        position: this
        on: '{RECEIVER|ref}'
        node: '{match|ref}'
        receiver: '{RECEIVER|keep:''\A\w+\z''}'
        on_group: "{name|drop:'^Map'|then:RECEIVER|keep:'\\.MapGroup\\('|then:'true'}"
      - {aspnet-generic-call: "{CALLED|match:'^Map\\w*<([\\w.]+)>'|split:'\\.'|last}", on: '{RECEIVER|ref}', node: '{match|ref}'}

  - id: aspnet/builder-arguments
    languages: [csharp]
    roles: [source]
    along: true
    syntax:
      kind: invocation_expression
      all:
        - child: {field: function, regex: '^((new\s+)?(?<class>[\w.]+)(\(\))?\.)?(?<name>\w+)$'}
        - child:
            field: arguments
            child: {as: ARGUMENT, every: true, child: {kind: [identifier, invocation_expression], as: VALUE, not: {field: name}}}
    emit:
      aspnet-call: '{name}'
      position: '{ARGUMENT.index}'
      class: "{class|split:'\\.'|last|keep:'^[A-Z]'}"
      instance: "{class|keep:'^[a-z_]'}"
      on: '{VALUE|ref}'

  - id: aspnet/carter-modules
    languages: [csharp]
    roles: [source]
    gate: CarterModule
    syntax:
      kind: class_declaration
      all:
        - child: {kind: base_list, regex: '\bCarterModule\b'}
        - has: {kind: [constructor_initializer, base_list], has: {kind: argument, as: PATH}}
        - has: {kind: method_declaration, as: METHOD, child: {field: name, regex: '^AddRoutes$'}}
    emit: {route-mount: '{PATH|text}', target: '{METHOD|ref}.0', rewrite: aspnet-path}

links:
  # `Orders.Map(group)` has no receiver, even if `Map` is an extension method.
  - id: aspnet/static-calls
    from: aspnet-call
    where: {position: this}
    join: [{as: builder, kind: aspnet-builder, on: {class: '{receiver}', value: '{value}'}, in: repo}]
    drop: true

  - id: aspnet/static-arguments
    from: aspnet-call
    join: [{as: builder, kind: aspnet-builder, on: {class: '{class}', value: '{value}', index: '{position}'}, in: repo}]
    set: {position: '{builder.position}'}

  # `group.MapEndpoint<CreateOrder>()` hands the group to that class, and back.
  - id: aspnet/pass-builders-to-types
    from: aspnet-generic-call
    join: [{as: builder, kind: aspnet-builder, on: {class: '{value}'}, take: all}]
    emit:
      - {aspnet-passed-builder: '{builder.node}', on: '{on}'}
      - {route-mount: /, target: '{node}', on: '{on}'}

  - id: aspnet/pass-builders
    from: aspnet-call
    join:
      - {as: local, kind: aspnet-builder, on: {value: '{value}'}, in: file, take: optional}
      - {as: near, kind: aspnet-builder, on: {value: '{value}'}, in: unit, take: optional}
      - as: builder
        kind: aspnet-builder
        on: {value: '{value}', position: '{position}'}
        where:
          'near.unit|or:builder.unit|is:builder.unit': '.+'
        in: repo
        take: all
    let:
      # A qualified call names its class; an unqualified one prefers its own file.
      chosen: "{class|or:local.class|or:builder.class|or:'-'}"
      owner: "{builder.class|or:'-'}"
    emit: {aspnet-passed-builder: '{builder.node}', on: '{on}', instance: '{instance}', if: '{chosen|is:owner}'}

  # A call on an object of unknown type counts only if its argument is a group.
  - id: aspnet/mount-builders
    from: aspnet-passed-builder
    emit: {route-mount: /, target: '{value}', on: '{on}', weak: "{instance|then:'true'}"}

  # A library's method in a chain that starts at a group hands the group back.
  - id: aspnet/chain-extension-methods
    from: aspnet-call
    where: {position: this}
    join:
      - {as: builder, kind: aspnet-builder, on: {value: '{value}', position: this}, in: repo, take: optional}
      - {as: group, kind: aspnet-returned-group, on: {value: '{value}'}, in: repo, take: optional}
    emit: {route-mount: /, target: '{node}', on: '{group.node|or:on}', if: '{builder.node|or:group.node|or:on_group}'}

  # A group that no known caller supplies is made by reflection, with a prefix that only the running program knows.
  - id: aspnet/unknown-groups
    from: aspnet-builder
    where: {type: RouteGroupBuilder}
    join:
      - {as: caller, kind: aspnet-passed-builder, on: {value: '{node}'}, unless: {caller.instance: '.+'}, in: repo, take: none}
      - {as: named, kind: aspnet-named-group, on: {node: '{node}'}, in: file, take: none}
    emit: {route-mount: /, target: '{node}', partial: 'true'}

tests:
  - name: aspnet-groups-and-extension-methods
    files:
      Shop.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"></Project>'
      Program.cs: |
        var app = WebApplication.CreateBuilder(args).Build();
        var api = app.MapGroup("/api").RequireAuthorization();
        api.MapGroup("todos").WithTags("Todos").MapTodos();
        Reports.Map(api);
        app.MapAdmin().MapDelete("/cache", () => 1);
        app.MapMethods("/probe", new[] { "HEAD", "OPTIONS" }, () => 1);
        app.MapHealthChecks("/health");
        app.MapGet("/page", () => @"
        <p>Hello</p>
        ");
        app.Map("/branch", branch => branch.UseStaticFiles());
        mapper.Map(source, target);
      Endpoints.cs: |
        public static class Todos
        {
            public static RouteGroupBuilder MapTodos(this RouteGroupBuilder group)
            {
                group.MapGet("/{id:int}", One);
                return group;
            }

            public static RouteGroupBuilder MapAdmin(this IEndpointRouteBuilder app) => app.MapGroup("/admin");
        }

        public static class Reports
        {
            public static void Map(IEndpointRouteBuilder app) => app.MapPost("reports", () => 1);
        }

        public class Notes : CarterModule
        {
            public Notes() : base("/notes") { }
            public override void AddRoutes(IEndpointRouteBuilder app) => app.MapGet(pattern: "/new", handler: One);
        }

        public class Scanned
        {
            public void Map(RouteGroupBuilder group) => group.MapGet("scanned", () => 1);
        }
    expect:
      facts: {route: ['/api/todos/:id', /api/reports, /admin/cache, /health, /page, /notes/new]}
      no_facts: {route: ['/:id', /reports, /cache, /branch, /api/scanned]}
      matches: ['route:/probe[method=HEAD]', 'route:/scanned[partial=true]']

  - name: aspnet-groups-handed-to-endpoint-classes
    files:
      Shop.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"></Project>'
      Program.cs: |
        Orders.Map(app.MapGroup("/orders"));
        app.MapGroup("/carts").MapEndpoint<Open>().MapEndpoint<Close>();
        RouteGroupBuilder tags;
        tags = app.MapGroup("/tags").AddAutoValidation();
        tags.MapTags();
        app.MapScanned(app.MapGroup("/v1"));
        app.MapGroup("/account").MapIdentityApi<User>();
      Endpoints.cs: |
        public static class Orders { public static void Map(this IEndpointRouteBuilder app) => app.MapGet("/late", Late); }
        public class Open { public static void Add(IEndpointRouteBuilder app) => app.MapPost("/open", Run); }
        public class Close { public static void Add(IEndpointRouteBuilder app) => app.MapPost("/close", Run); }
        public class Stock : IEndpoint { public void MapEndpoint(IEndpointRouteBuilder app) => app.MapGet("stock", Run); }
        public static class Extensions
        {
            public static void MapTags<T>(this T app) where T : IEndpointRouteBuilder => app.MapGet("/top", Top);

            public static void MapScanned(this WebApplication app, RouteGroupBuilder? group = null)
            {
                IEndpointRouteBuilder builder = group is null ? app : group;
                foreach (var endpoint in All(app)) endpoint.MapEndpoint(builder);
            }
        }
    expect:
      facts: {route: [/orders/late, /carts/open, /carts/close, /tags/top, /v1/stock, /account/manage/2fa]}
      no_facts: {route: [/late, /open, /close, /top, /stock, /login]}
