# yaml-language-server: $schema=../../../docs/pack.schema.json
# `app.Map("/admin", branch => ...)` takes its path off the request, so the branch's endpoints lie below it.
defaults:
  languages: [csharp]
  roles: [source]
  mentions: '\.UseEndpoints\(|\bIApplicationBuilder\b|\bWebApplication\b'

kinds:
  endpoint: {attrs: {all_controllers: it stands for the place where the controllers are mapped}}
  aspnet-pipeline: {about: Where a reference to what `UseEndpoints` is called on ends., private: true}

extractors:
  # Object mappers have a `Map` too, but no pipeline leads to theirs.
  - id: aspnet/branches
    gate: '\.Map\('
    call: {on: $PARENT, name: Map, args: {0|pathMatch: $PATH, -1|configuration: {kind: [function, name], as: $BRANCH}}}
    emit: {route-mount: '{PATH|text}', target: '{BRANCH|ref}.0', on: '{PARENT|ref}'}

  - id: aspnet/pipelines
    call:
      name: UseEndpoints
      any: [{earlier: {on: {kind: name, as: $PIPELINE}}}, {on: $PIPELINE}]
      args: {0|configure: $CONFIGURE}
    emit:
      - {route-mount: /, target: '{CONFIGURE|ref}.0', on: '{PIPELINE|ref}', weak: 'true'}
      - {aspnet-pipeline: '{PIPELINE|ref}'}

  - id: aspnet/mapped-controllers
    call: {on: $BUILDER, name: MapControllers}
    emit: {endpoint: /, on: '{BUILDER|ref}', all_controllers: 'true'}

links:
  - {id: aspnet/identify-pipelines, from: aspnet-pipeline, set: {value: '{value|resolve}'}}

  - id: aspnet/branches-are-no-handlers
    from: composed-route
    where: {family: aspnet, method: ANY, on: .+}
    join: {as: pipeline, kind: aspnet-pipeline, on: {value: "{handler|suffix:'.0'|resolve}"}, in: repo}
    drop: true

  # A path that is not known is taken for a setting whose default is empty.
  - id: aspnet/controllers-in-branches
    from: composed-route
    where: {family: aspnet, on: ''}
    join:
      - {as: root, kind: composed-route, on: {all_controllers: 'true', value: /}, take: none}
      - {as: branch, kind: composed-route, on: {all_controllers: 'true'}, take: all}
    emit:
      composed-route: "{branch.value}{value|not:'/' or ''}"
      copy: true
      partial: '{partial or branch.partial}'
      why: '{why or branch.why}'
    drop: true

  - {id: aspnet/controller-places, from: composed-route, where: {all_controllers: 'true'}, drop: true}

tests:
  - name: aspnet-endpoints-in-branches
    files:
      Program.cs: |
        var app = WebApplication.Create();
        app.UseEndpoints(endpoints => endpoints.MapGet("/up", Up));
        app.Map("/shop", shop => shop.UseRouting().UseEndpoints(endpoints => endpoints.MapGet("/cart", Cart)));
        app.Map("/staff", staff => { staff.Map("/admin", Admin); });
        static void Admin(IApplicationBuilder admin) { admin.UseEndpoints(endpoints => { endpoints.MapGet("/users", Users); }); }
    expect:
      facts: {route: [/up, /shop/cart, /staff/admin/users]}
      no_facts: {route: [/cart, /users, /admin, /staff/admin]}

  - name: aspnet-controllers-in-a-branch
    files:
      Shop.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"></Project>'
      Program.cs: |
        var app = WebApplication.Create();
        app.MapGet("/up", Up);
        app.Map("/api", api => api.UseEndpoints(endpoints => endpoints.MapControllers()));
      Books.cs: '[Route("books")] public class BooksController : ControllerBase { [HttpGet] public int All() => 1; }'
    expect:
      facts: {route: [/up, /api/books]}
      no_facts: {route: [/books, /api, /api/up]}
