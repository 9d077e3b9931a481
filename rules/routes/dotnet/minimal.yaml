# yaml-language-server: $schema=../../../docs/pack.schema.json
# ASP.NET Core minimal APIs: Map calls, groups, and the methods that groups are handed to.
rewrites:
  # Only for users' packs.
  aspnet-position-after-receiver: [['^0$', this], ['^1$', '0'], ['^2$', '1'], ['^3$', '2']]

defaults:
  languages: [csharp]
  roles: [source]
  emit:
    endpoint: {rewrite: aspnet-path, framework: aspnetcore, family: aspnet}
    route-mount: {rewrite: aspnet-path}

kinds:
  aspnet-builder:
    about: A method, for each parameter that takes the application or a group.
    private: true
    attrs: {node: that parameter, position: from 0, class: the method's, extension: it has a `this`, group: it needs a group}
  aspnet-returned-group:
    about: A method that makes a group and returns it.
    private: true
    attrs: {node: what it returns}
  aspnet-call:
    about: A method that is called where groups are about.
    private: true
    attrs: {node: the call, on: its receiver, type: its type argument}
  aspnet-handed:
    about: A reference to the receiver or an argument of such a call.
    private: true
    attrs: {method: its name, class: the receiver's last name, position: 0 for the receiver and then from 1}
  aspnet-passed-builder:
    about: A reference to a parameter that is given the application or a group.
    private: true
    attrs: {on: what it is given, weak: the method is called on an object of unknown type}

extractors:
  - id: aspnet/map-calls
    call:
      on: $GROUP
      name: {is: [MapGet, MapPost, MapPut, MapPatch, MapDelete], as: $MAP}
      args: {0|pattern: $PATH, 1|handler|requestDelegate: {as: $HANDLER, not: {kind: string}}}
    emit:
      endpoint: "{PATH|text or '/'}"
      method: "{MAP|replace:'^Map',''|upper}"
      on: '{GROUP|ref}'
      handler: '{HANDLER|ref}'
      at: '{MAP|ref}'

  # A plain Map is also what object mappers call, and with `Use` or `Run` it branches the middleware pipeline.
  - id: aspnet/map-any-method
    gate: '\.Map(Methods\(|HealthChecks\(|Hub<|\("/)'
    call:
      on: $GROUP
      name: $MAP
      args: {0|pattern: $PATH}
      any:
        - {name: MapMethods, args: {1|httpMethods: $METHODS, 2|handler|requestDelegate: $HANDLER}}
        - {name: [MapHealthChecks, MapHub], types: {0: '$HANDLER?'}}
        - name: Map
          args: {0: {kind: string}, 1: {kind: [function, name], as: $HANDLER}}
          has: {kind: call, name: $CALLED, inside: {kind: function}, together: true, optional: true}
    if: MAP != 'Map' or PATH|keep:'^"/' and not CALLED|keep:'^(Use|Map|Run$)'
    emit:
      endpoint: "{PATH|text or '/'}"
      method: "{METHODS|upper|match:'\\b(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\\b' or 'ANY'}"
      on: '{GROUP|ref}'
      handler: '{HANDLER|ref}'
      at: '{MAP|ref}'

  - id: aspnet/identity-api
    call: {on: $GROUP, name: {is: MapIdentityApi, as: $MAP}}
    let:
      posted: "{'register login refresh resendConfirmationEmail forgotPassword resetPassword manage/2fa manage/info'|split:' '}"
    emit:
      - {endpoint: '{posted}', method: POST, on: '{GROUP|ref}', at: '{MAP|ref}'}
      - {endpoint: "{'confirmEmail manage/info'|split:' '}", method: GET, on: '{GROUP|ref}', at: '{MAP|ref}'}

  # `MapGroup(this)` names the group after its class: see named-groups.yaml.
  - id: aspnet/groups
    call: {on: $PARENT, name: MapGroup, args: {0|prefix: $PATH}}
    emit: {route-mount: "{PATH != 'this' and PATH|text or '/'}", target: '{match|ref}', on: '{PARENT|ref}'}

  # `group ?? app` and `group is null ? app : group`: without a group from the caller, both are the root.
  - id: aspnet/optional-groups
    mentions: 'RouteGroupBuilder\?'
    operation:
      any:
        - {modifier: '??', args: {0: $GROUP}}
        - {modifier: '?', args: {0: {args: {0: $GROUP}, has: 'null'}}}
    emit: {route-mount: /, target: '{match|ref}', on: '{GROUP|ref}'}

  - id: aspnet/carter-modules
    class:
      base: {name: CarterModule}
      function: {name: AddRoutes, as: $METHOD}
      any: [{args: {0: $PATH}}, {function: {callee: base, args: {0: $PATH}}}]
    emit: {route-mount: '{PATH|text}', target: '{METHOD|ref}.0'}

  - id: aspnet/builder-parameters
    gate: 'IEndpointRouteBuilder|RouteGroupBuilder'
    parameter:
      type: {name: $TYPE}
      value: '$DEFAULT?'
      parent:
        name: $NAME
        as: $METHOD
        params: {0: {optional: true, modifier: {is: this, as: $THIS}}}
        all: [{optional: true, base: IEndpointRouteBuilder, types: {0: $GENERIC}}]
      class: {name: $CLASS, optional: true}
    if: TYPE == 'IEndpointRouteBuilder' or TYPE == 'RouteGroupBuilder' or TYPE == GENERIC
    emit:
      aspnet-builder: '{NAME}'
      node: '{METHOD|ref}.{index}'
      position: '{index}'
      class: '{CLASS}'
      extension: '{THIS}'
      group: "{TYPE == 'RouteGroupBuilder' and not DEFAULT}"

  - id: aspnet/returned-groups
    function:
      name: $NAME
      type: [RouteGroupBuilder, IEndpointRouteBuilder]
      params: {'*': {name: $PARAMETERS, together: true, optional: true}}
      has: MapGroup
      returns: $GROUP
    if: not GROUP == PARAMETERS
    emit: {aspnet-returned-group: '{NAME}', node: '{GROUP|ref}'}

  - id: aspnet/builder-calls
    replaces: [aspnet/builder-arguments]
    mentions: '\.(Map(Group|Get|Post|Put|Patch|Delete|Methods)|UseEndpoints)\(|Route(Group)?Builder|\bWebApplication\b'
    call:
      callee: {name: $NAME, types: {0: {name: $TYPE, optional: true}}}
      on: {as: $RECEIVER, name: '$CLASS?', optional: true}
      args: {0: '$FIRST?', 1: '$SECOND?', 2: '$THIRD?'}
    unless: {NAME: MapGroup}
    emit:
      - {aspnet-call: '{NAME}', node: '{match|ref}', on: '{RECEIVER|ref}', type: '{TYPE}'}
      - {aspnet-handed: '{RECEIVER|ref}', position: '0', method: '{NAME}', class: '{CLASS}'}
      - {aspnet-handed: '{FIRST|ref}', position: '1', method: '{NAME}', class: '{CLASS}'}
      - {aspnet-handed: '{SECOND|ref}', position: '2', method: '{NAME}', class: '{CLASS}'}
      - {aspnet-handed: '{THIRD|ref}', position: '3', method: '{NAME}', class: '{CLASS}'}

links:
  # The method is looked for in the class that the call names, else in its file, else in its project, else anywhere.
  # Only in `group.MapOrders()` is the receiver the first parameter: `Orders.MapOrders(group)` has none.
  - id: aspnet/pass-builders
    replaces: [aspnet/static-calls, aspnet/static-arguments]
    from: aspnet-handed
    join:
      - {as: named, kind: aspnet-builder, on: {value: '{method}', class: '{class}'}, in: repo, take: optional}
      - {as: local, kind: aspnet-builder, on: {value: '{method}'}, in: file, take: optional}
      - {as: near, kind: aspnet-builder, on: {value: '{method}'}, take: optional}
      - {as: builder, kind: aspnet-builder, on: {value: '{method}'}, in: repo, take: all}
    let:
      rival: '{builder.class != (named.class or local.class) or builder.unit != near.unit}'
      on_object: '{class and not named.value}'
      wanted: '{on_object and builder.extension and builder.position or builder.position|plus:1}'
    if: position == wanted and not rival
    emit: {aspnet-passed-builder: '{builder.node}', on: '{value}', weak: "{on_object and not builder.extension}"}

  # `group.MapEndpoint<CreateOrder>()` hands the group to that class.
  - id: aspnet/pass-builders-to-types
    from: aspnet-call
    where: {value: 'Map\w*'}
    join: {as: builder, kind: aspnet-builder, on: {class: '{type}'}, take: all}
    emit: {aspnet-passed-builder: '{builder.node}', on: '{on}'}

  - id: aspnet/mount-builders
    from: aspnet-passed-builder
    emit: {route-mount: /, target: '{value}', on: '{on}', weak: '{weak}'}

  # A method that is called on a group hands it back, as `WithTags` does, unless it returns one of its own.
  - id: aspnet/chain-extension-methods
    from: aspnet-call
    join:
      - {as: near, kind: aspnet-returned-group, on: {value: '{value}'}, in: ancestors, take: optional}
      - {as: far, kind: aspnet-returned-group, on: {value: '{value}'}, in: repo, take: optional}
    if: on or far.node
    emit: {route-mount: /, target: '{node}', on: '{near.node or far.node or on}', weak: 'true'}

  - id: aspnet/unknown-groups
    from: aspnet-builder
    where: {group: 'true'}
    join:
      - {as: caller, kind: aspnet-passed-builder, on: {value: '{node}'}, if: not caller.weak, in: repo, take: none}
      - {as: named, kind: aspnet-named-group, on: {node: '{node}'}, in: file, take: none}
    emit: {route-mount: /, target: '{node}', partial: 'true', why: no call that could be followed hands it its group}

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

  - name: aspnet-groups-from-helpers
    why: A helper's own group is followed, and a library's method keeps what is unknown about its receiver.
    files:
      Shop.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"></Project>'
      Program.cs: |
        var shelf = Groups.Make(app);
        shelf.MapGet("/top", Top);
        app.MapGroup("/v1").Tune().MapGet("/one", One);
        app.MapGroup("/v2").Tune();
        app.MapHub<Chat>("/chat");
        app.MapGet($"/n{Number:D2}/x", One);
        const int Number = 1;
      Groups.cs: |
        public class Chat : Hub { }
        public static class Groups
        {
            public static RouteGroupBuilder Make(IEndpointRouteBuilder app) => app.MapGroup("/shelf");
            public static RouteGroupBuilder Tune(this RouteGroupBuilder group) { group.MapGroup("/in"); return group; }
            public static void Lost(RouteGroupBuilder group) => group.WithTags("a").MapGet("/lost", One);
        }
    expect:
      facts: {route: [/shelf/top, /v1/one]}
      no_facts: {route: [/top, /v2/one, /n1/x]}
      matches: ['route:/lost[partial=true]', 'route:/chat[handler=Chat]']
