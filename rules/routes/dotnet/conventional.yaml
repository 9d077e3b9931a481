# yaml-language-server: $schema=../../../docs/pack.schema.json
# ASP.NET Core's conventional routes, which serve the controllers that have no attribute routes.
# It calls their template `pattern`, its older router `template`, and ASP.NET MVC 5 `url`.
defaults:
  languages: [csharp]
  roles: [source]
  when: package:Microsoft.NET.Sdk.Web or package:Microsoft.AspNetCore.* or package:Microsoft.AspNet.*
  mentions: 'using (Microsoft\.AspNetCore|System\.Web\.(Http|Mvc))'

kinds:
  aspnet-convention:
    about: The template of a conventional route, with tokens for its controller, action and area.
    private: true
    attrs: {area: it is for areas, controller: its default, action: its default}
  aspnet-dedicated-route: {about: A template that leads to the one action in its defaults., private: true}
  aspnet-default: {about: A key of an anonymous object., private: true, attrs: {text: its value}}

extractors:
  - id: aspnet/conventions
    call:
      any:
        - {name: [MapControllerRoute, MapRoute], args: {1|pattern|template|url: $PATTERN}}
        - {name: {is: MapAreaControllerRoute, as: $AREA}, args: {2|pattern: $PATTERN}}
        - {name: [MapDefaultControllerRoute, UseMvcWithDefaultRoute]}
    let: {template: "{PATTERN|text or not PATTERN and '{controller}/{action=Index}/{id?}'}"}
    if: template|keep:'\{controller'
    emit:
      aspnet-convention: "{template|replace:'\\{(area|controller|action)\\b[^}]*\\}','[$1]'}"
      area: "{(AREA or template|keep:'\\{area') and 'true'}"
      controller: "{template|match:'\\{controller[^}=]*=(\\w+)'}"
      action: "{template|match:'\\{action[^}=]*=(\\w+)'}"

  - id: aspnet/dedicated-routes
    call:
      any:
        - {name: [MapControllerRoute, MapRoute], args: {1|pattern|template|url: $PATTERN, 2|defaults: {has: action}}}
        - {name: [MapAreaControllerRoute, MapAreaRoute], args: {2|pattern|template: $PATTERN, 3|defaults: {has: action}}}
    emit: {aspnet-dedicated-route: "{PATTERN|text or '/'}"}

  # The grammar does not pair the keys of an anonymous object with their values.
  - id: aspnet/route-defaults
    gate: 'Map(Area)?(Controller)?Route\('
    syntax: {kind: string_literal, parent: {kind: anonymous_object_creation_expression}, after: {kind: identifier, as: KEY}}
    emit: {aspnet-default: '{KEY}', text: '{match|text}'}

links:
  # A path may leave out the defaults at its end.
  - id: aspnet/conventional-routes
    from: prefixed-action
    where: {family: aspnet, controller_name: '\w+Controller'}
    unless: {prefix or routed: .+}
    join: {as: convention, kind: aspnet-convention, on: {area: "{area and 'true' or ''}"}, take: all}
    let:
      default_action: "{name|replace:'Async$','' == convention.action}"
      default_both: "{default_action and controller_name == convention.controller|suffix:'Controller'}"
    emit:
      - {aspnet-action: '{convention.value}', copy: true}
      - {aspnet-action: "{convention.value|replace:'/\\[action\\].*',''}", copy: true, if: '{default_action}'}
      - {aspnet-action: "{convention.value|replace:'\\[controller\\].*','/'}", copy: true, if: '{default_both}'}

  - id: aspnet/dedicated-endpoints
    from: aspnet-dedicated-route
    unless: {value|expand or value: '.*\{(controller|action).*'}
    join:
      - {as: class, kind: aspnet-default, on: {value: controller}, in: inside, take: optional}
      - {as: name, kind: aspnet-default, on: {value: action}, in: inside, take: optional}
      - as: action
        kind: prefixed-action
        on: {controller_unit: '{unit}', controller_name: '{class.text}Controller', name: '{name.text}'}
        in: repo
        take: optional
    emit: {endpoint: '{value}', method: ANY, handler: '{action.handler}', rewrite: aspnet-path, framework: aspnetcore, family: aspnet}

tests:
  - name: aspnet-conventional-routes
    why: Only controllers without attribute routes follow the convention.
    files:
      Shop.csproj: &project '<Project Sdk="Microsoft.NET.Sdk.Web"></Project>'
      Program.cs: 'app.MapControllerRoute(name: "default", pattern: "{controller=Home}/{action=Index}/{id?}");'
      Controllers.cs: |
        public class HomeController : Controller
        {
            public IActionResult Index() => View();
            [HttpPost]
            public IActionResult Contact() => View();
            private int Helper() => 1;
        }

        [Route("api/ping")]
        public class PingController : Controller
        {
            public int Get() => 1;
        }
    expect:
      facts: {route: [/, /Home, /Home/Index, '/Home/Contact/:id', /api/ping]}
      no_facts: {route: [/Home/Helper, /Ping/Get]}

  - name: aspnet-area-conventions
    files:
      Shop.csproj: *project
      Program.cs: |
        app.MapAreaControllerRoute("staff", "Staff", "manage/{controller}/{action}");
        app.MapControllerRoute("about", "about-us", new { controller = "Pages", action = "About" });
        app.MapControllerRoute("bare", "nowhere", new { page = 1 });
      UsersController.cs: |
        [Area("Staff")]
        public class UsersController : Controller
        {
            [HttpGet, ActionName("List")] public int All() => 1;
            public static int Count() => 1;
        }
    expect:
      facts: {route: [/about-us]}
      no_facts: {route: [/nowhere, /manage/Users/Count, /manage/Users/All]}
      matches: ['route:/manage/Users/List[method=GET][handler=All]']

  - name: aspnet-dedicated-routes-find-their-action
    files:
      Shop.csproj: *project
      Program.cs: |
        const string Any = "{controller}/{action}";
        app.MapControllerRoute("cart", $"{Language()}/basket", new { controller = "Carts", action = "Show" });
        app.MapControllerRoute("any", Any, new { action = "Index" });
      Carts.cs: 'public class CartsController : Controller { public int Show() => 1; }'
    expect:
      matches: ['route:/basket[partial=true][handler=Show][handler_file=Carts.cs]']
      no_facts: {route: ['/:controller/:action']}
