# yaml-language-server: $schema=../../../docs/pack.schema.json
# ASP.NET Core controllers: attribute routes, and conventional routes for the controllers that have none.
rewrites:
  aspnet-path:
    - ['^~', '']
    - ['\{\{|\}\}', '']
    - ['\{\*[^{}]*\}', '*']
    - ['\{(\w+)(:[^{}]*)?(\?|=[^{}()]*)\}', ':$1?']
    - ['\{(\w+)[^{}]*\}', ':$1']
  # The text is `controller,action,area,template`.
  aspnet-tokens:
    - ['(?i)^(([^,]*),[^,]*,[^,]*,.*)\[controller\]', '$1$2']
    - ['(?i)^([^,]*,([^,]*),[^,]*,.*)\[action\]', '$1$2']
    - ['(?i)^([^,]*,[^,]*,([^,]*),.*)\[area\]', '$1$2']
    - ['^([^,]*,){3}', '']

defaults:
  languages: [csharp]
  roles: [source]
  when: package:Microsoft.NET.Sdk.Web or package:Microsoft.AspNetCore.* or package:Microsoft.AspNet.*
  # A library gets the framework through its project references, so there only the code shows what is a controller.
  mentions: 'using (Microsoft\.AspNetCore|System\.Web\.(Http|Mvc))|\[ApiController|: Controller(Base)?\b|class [^{;]*:\s*[\w.]*Controller|\]\s*public [\w ]*class \w+Controller\b'

kinds:
  aspnet-generic-class:
    about: A reference to a class with type parameters.
    private: true
  aspnet-attribute:
    about: An attribute of a class or method, by its name with the ending `Attribute`.
    private: true
    attrs: {id: a reference to it, target: a reference to what it stands on}
  aspnet-routing:
    about: A reference to a class or method, for each attribute that routes it.
    private: true
    attrs: {template: unless it has none, verbs: with spaces between, why: why the template is not wholly known}
  aspnet-method:
    about: A method of a class, by its name.
    private: true
    attrs:
      id: a reference to it
      owner: a reference to its class
      alias: the name that `ActionName` gives it
      area: its own area
      exposed: it is a public instance method without `NonAction`
      overrides: it takes the place of an inherited method
      overridable: it is virtual, abstract or an override
      signature: its name and how many parameters it has
  aspnet-parameter:
    about: A reference to a method, for each of its parameters.
    private: true
    attrs: {name: the parameter's name}

extractors:
  - id: aspnet/classes
    gate: &gate '[\[,]\s*([\w.]+\.)?(Http(Get|Post|Put|Patch|Delete|Head|Options)|Route|AcceptVerbs)(Attribute)?\b|class \w+Controller|class [^{;]*:\s*[\w.]*Controller'
    class:
      name: $NAME
      modifier: class
      all:
        - {modifier: {is: abstract, as: $ABSTRACT, optional: true}}
        - {modifier: {is: partial, as: $PARTIAL, optional: true}}
        - {decorator: {name: [NonController, NonControllerAttribute], as: $HIDDEN, optional: true}}
        - {decorator: {name: [ApiController, Controller, Route], as: $MARKED, optional: true}}
        - &area {decorator: {name: [Area, AreaAttribute], args: {0|areaName: $AREA}, optional: true}}
      base: {name: $BASE, optional: true}
    emit:
      - controller-class: '{NAME}'
        if: "{NAME|keep:'Controller$' or MARKED or BASE}"
        id: '{match|ref}'
        served: "{(ABSTRACT or HIDDEN) and 'false' or 'true'}"
        split: "{PARTIAL and 'true'}"
        area: '{AREA|text}'
      - {controller-base-name: '{BASE}', id: '{match|ref}'}

  - id: aspnet/type-parameters
    gate: *gate
    syntax: {kind: class_declaration, child: {kind: type_parameter_list}}
    emit: {aspnet-generic-class: '{match|ref}'}

  - id: aspnet/prefixes
    gate: *gate
    class: {decorator: {name: [Route, RouteAttribute, RoutePrefix], args: {0|template: $PATH}}}
    emit: {controller-prefix: "{PATH|text or '/'}", owner: '{match|ref}'}

  - id: aspnet/methods
    replaces: [aspnet/actions-without-template]
    gate: *gate
    function:
      name: $NAME
      type: $RESULT
      class: {as: $CLASS}
      params: {'*': {name: $PARAMETER, optional: true}}
      all:
        - {modifier: {is: public, as: $PUBLIC, optional: true}}
        - {modifier: {is: static, as: $STATIC, optional: true}}
        - {modifier: {is: [override, new], as: $OVERRIDE, optional: true}}
        - {modifier: {is: [virtual, abstract, override], as: $VIRTUAL, optional: true}}
        - {decorator: {name: [NonAction, NonActionAttribute], as: $HIDDEN, optional: true}}
        - {decorator: {name: [ActionName, ActionNameAttribute], args: {0|name: $ALIAS}, optional: true}}
        - *area
    emit:
      - aspnet-method: '{NAME}'
        id: '{match|ref}'
        owner: '{CLASS|ref}'
        alias: '{ALIAS|text}'
        area: '{AREA|text}'
        exposed: '{PUBLIC and not (STATIC or HIDDEN)}'
        overrides: "{OVERRIDE and 'true'}"
        overridable: "{VIRTUAL and 'true'}"
      - {aspnet-parameter: '{match|ref}', name: '{PARAMETER}', if: '{PARAMETER}'}

  - id: aspnet/actions
    gate: *gate
    function:
      decorator: {name: $ATTRIBUTE, args: {0|template: '$PATH?'}, as: $USE}
    where: {ATTRIBUTE: '(Http(Get|Post|Put|Patch|Delete|Head|Options)|Route)(Attribute)?'}
    emit:
      aspnet-routing: '{match|ref}'
      at: '{USE|ref}'
      template: "{PATH and (PATH|text or '.')}"
      verbs: "{ATTRIBUTE|match:'^Http(.+?)(?:Attribute)?$'|upper}"

  - id: aspnet/accepted-verbs
    gate: AcceptVerbs
    function:
      decorator: {name: [AcceptVerbs, AcceptVerbsAttribute], args: {'*': $VERB, Route: '$PATH?'}}
    # ASP.NET MVC 5 names the verbs by members of `HttpVerbs`.
    emit: {aspnet-routing: '{match|ref}', template: '{PATH|text}', verbs: "{(VERB|text|keep:'^\\w+$' or VERB|name|keep:'^(Get|Post|Put|Patch|Delete|Head|Options)$' or 'ANY')|upper}"}

  # Any of these may be one of the project's own route attributes.
  - id: aspnet/attributes
    gate: *gate
    syntax:
      kind: attribute
      child: {field: name, as: NAME}
      parent: {parent: {kind: [class_declaration, method_declaration], as: TARGET}}
    emit: {aspnet-attribute: "{NAME|name|replace:'Attribute$',''}Attribute", id: '{match|ref}', target: '{TARGET|ref}', at: '{match|ref}', over: '{TARGET|ref}'}

  - id: aspnet/attribute-arguments
    gate: *gate
    syntax:
      kind: attribute_argument
      parent: {parent: {as: CALL, parent: {parent: {kind: [class_declaration, method_declaration]}}}}
      any:
        - child: {kind: assignment_expression, all: [{child: {field: left, as: NAME}}, {child: {field: right, as: VALUE}}]}
        - all: [{child: {field: name, as: NAME}}, {child: {nth: 1, as: VALUE}}]
        - child: {nth: 0, as: VALUE}
    emit: {aspnet-argument: '{CALL|ref}', name: '{NAME}', position: '{not NAME and index}', text: "{VALUE|text|join:' '}"}

  # ASP.NET Core calls the template `pattern`, its older router `template`, and ASP.NET MVC 5 `url`.
  - id: aspnet/conventions
    gate: 'Map(Default|Area)?ControllerRoute|UseMvcWithDefaultRoute|MapRoute'
    call:
      any:
        - {name: [MapControllerRoute, MapRoute], args: {1|pattern|template|url: $PATTERN}}
        - {name: {is: MapAreaControllerRoute, as: $AREA}, args: {2|pattern: $PATTERN}}
        - {name: [MapDefaultControllerRoute, UseMvcWithDefaultRoute]}
    let:
      template: "{PATTERN|text or not PATTERN and '{controller}/{action=Index}/{id?}'}"
    if: template|keep:'\{controller'
    emit:
      aspnet-convention: "{template|replace:'\\{(area|controller|action)\\b[^}]*\\}','[$1]'}"
      area: "{(AREA or template|keep:'\\{area') and 'true' or 'false'}"
      controller: "{template|match:'\\{controller=(\\w+)'}"
      action: "{template|match:'\\{action=(\\w+)'}"

  # A template that names neither controller nor action leads to the one action in its defaults.
  - id: aspnet/dedicated-routes
    gate: 'Map(Area)?(Controller)?Route\('
    call:
      any:
        - {name: [MapControllerRoute, MapRoute], args: {1|pattern|template|url: $PATTERN, 2|defaults: &action {has: action}}}
        - {name: [MapAreaControllerRoute, MapAreaRoute], args: {2|pattern|template: $PATTERN, 3|defaults: *action}}
    unless: {PATTERN|text: '.*(\{(controller|action)|⟦).*'}
    emit:
      endpoint: "{PATTERN|text or '/'}"
      method: ANY
      rewrite: aspnet-path
      framework: aspnetcore
      family: aspnet

  # The transformer is the project's own code, so only its name tells what it does.
  - id: aspnet/token-case
    gate: RouteTokenTransformerConvention
    call: {name: RouteTokenTransformerConvention, args: {0: {call: {name: $TRANSFORMER}}}}
    where: {TRANSFORMER: '\w*(Slug|Kebab)\w*'}
    emit: {aspnet-token-case: kebab}

  - id: aspnet/supporting-files
    gate: &constants '(const|readonly) string (\w+\s*=[^;]*/|\w*(?i:route|path|prefix|base|api|version|area)\w*\s*=)|class \w*(Route|Endpoint)s?\w*\s'
    syntax: {kind: compilation_unit, regex: *constants}
    emit: {controller-prefix: supporting-file}

links:
  - id: aspnet/generic-classes
    from: controller-class
    join: {as: generic, kind: aspnet-generic-class, on: {value: '{id}'}, in: file}
    set: {served: 'false'}

  - id: aspnet/signatures
    from: aspnet-method
    join: {as: parameter, kind: aspnet-parameter, on: {value: '{id}'}, in: file, take: list}
    set: {signature: '{value}/{parameter.name|count}'}

  # An override keeps the inherited routes unless it has its own, or is no action.
  - id: aspnet/overrides
    from: aspnet-method
    where: {overrides: 'true'}
    join: {as: routing, kind: aspnet-routing, on: {value: '{id}'}, in: file, take: optional}
    if: routing.value or not exposed
    emit: {controller-override: '{signature}', owner: '{owner}'}

  # Verbs without a template apply to the method's templates that have no verb.
  - id: aspnet/actions-with-templates
    from: aspnet-method
    where: {exposed: 'true'}
    join:
      - {as: routing, kind: aspnet-routing, on: {value: '{id}'}, where: {routing.template: .+}, in: file, take: all}
      - {as: bare, kind: aspnet-routing, on: {value: '{id}'}, unless: {bare.template: .+}, in: file, take: list}
    emit:
      controller-action: '{routing.template}'
      at: routing
      method: "{(routing.verbs or bare.verbs or 'ANY')|split:' '}"
      routed: 'true'
      why: '{routing.why}'
      owner: '{owner}'
      name: '{value}'
      handler: '{id}'
      alias: '{alias}'
      area: '{area}'
      signature: '{overridable and signature}'
      overrides: '{overrides}'
      family: aspnet

  - id: aspnet/actions-at-prefix
    from: aspnet-method
    where: {exposed: 'true'}
    join:
      - {as: route, kind: aspnet-routing, on: {value: '{id}'}, if: route.template and not route.verbs, in: file, take: none}
      - {as: routing, kind: aspnet-routing, on: {value: '{id}'}, in: file, take: optional}
      - {as: bare, kind: aspnet-routing, on: {value: '{id}'}, unless: {bare.template: .+}, in: file, take: list}
    if: bare.value or not (routing.value or overrides)
    emit:
      controller-action: .
      method: "{(bare.verbs or 'ANY')|split:' '}"
      owner: '{owner}'
      name: '{value}'
      handler: '{id}'
      alias: '{alias}'
      area: '{area}'
      signature: '{overridable and signature}'
      overrides: '{overrides}'
      family: aspnet

  - id: aspnet/attribute-routes
    from: prefixed-action
    where: {family: aspnet, 'prefix|or:routed': '.+'}
    let:
      relative: "{value|drop:'^~?/'}"
    emit: {aspnet-action: '{value}', copy: true, prefix: "{relative|then:prefix|or:'/'}", why: '{why or relative and prefix_why}'}

  - id: aspnet/conventional-routes
    from: prefixed-action
    where: {family: aspnet, controller_name: '\w+Controller'}
    unless: {'prefix|or:routed': '.+'}
    join:
      - {as: convention, kind: aspnet-convention, on: {area: "{area|then:'true'|or:'false'}"}, take: all}
    let:
      action: "{name|replace:'Async$',''|is:convention.action}"
      controller: "{controller_name|replace:'Controller$',''|is:convention.controller}"
    emit:
      - {aspnet-action: '{convention.value}', copy: true, prefix: /}
      - {aspnet-action: "{convention.value|replace:'/\\[action\\].*',''}", copy: true, prefix: /, if: '{action}'}
      - {aspnet-action: "{convention.value|replace:'\\[controller\\].*','/'}", copy: true, prefix: /, if: '{action|then:controller}'}

  - id: aspnet/controller-endpoints
    from: aspnet-action
    join: [{as: case, kind: aspnet-token-case, on: {unit: '{controller_unit}'}, in: repo, take: optional}]
    let:
      class: "{controller_name|replace:'Controller$',''}"
      trimmed: "{name|replace:'Async$',''}"
      called: '{alias|expand or alias or trimmed}'
      short: '{case.value|then:class|kebab|or:class}'
      action: '{case.value|then:called|kebab|or:called}'
      section: "{area|expand|or:''}"
      own: "{value|replace:'^\\.$',''|replace:'^~',''}"
      template: '{short},{action},{section},{prefix}/{own}'
    emit:
      endpoint: "{template|rewrite:'aspnet-tokens'}"
      method: '{method}'
      handler: '{handler}'
      partial: "{why and 'true'}"
      why: '{why}'
      rewrite: aspnet-path
      framework: aspnetcore
      family: aspnet

tests:
  - name: aspnet-attribute-forms
    files:
      Shop.csproj: &project '<Project Sdk="Microsoft.NET.Sdk.Web"></Project>'
      Routes.cs: 'public static class Routes { public const string Stock = "api/stock"; }'
      ItemsController.cs: |
        using Microsoft.AspNetCore.Mvc;

        [ApiController, Area("Admin")]
        [Route("[area]/[controller]")]
        [Route(Routes.Stock)]
        public class ItemsController : ControllerBase
        {
            [HttpGet(Name = "All")]
            public int All() => 1;

            [HttpPut]
            [Route("{id:guid}/{part?}")]
            public int Put(Guid id) => 1;

            [HttpPost("[action]")]
            public async Task<int> CountAsync() => 1;

            [HttpGet("~/health")]
            public int Health() => 1;

            [NonAction, HttpGet("hidden")]
            public int Hidden() => 1;
        }
    expect:
      facts: {route: [/Admin/Items, /api/stock, '/api/stock/:id', '/api/stock/:id/:part', /Admin/Items/Count, /health]}
      no_facts: {route: [/api/stock/health, /api/stock/hidden, /api/stock/All, /Admin/Items/api/stock]}
      matches: ['route:/api/stock/:id[method=PUT]']
      no_matches: ['route:/api/stock[method=PUT]', 'route:/api/stock[method=POST]', 'route:/api/stock[method=ANY]']

  - name: aspnet-conventional-routes
    why: Only controllers without attribute routes follow the convention.
    files:
      Shop.csproj: *project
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

  - name: aspnet-dedicated-routes-and-slugs
    files:
      Shop.csproj: *project
      Program.cs: |
        services.AddControllers(o => o.Conventions.Add(new RouteTokenTransformerConvention(new SlugifyTransformer())));
        app.MapControllerRoute(name: "news", pattern: "news/{*story}", defaults: new { controller = "News", action = "Read" });
      GiftCardsController.cs: |
        [Route("[controller]/[action]")]
        public class GiftCardsController : Controller { [HttpGet] public int ListAll() => 1; }
    expect:
      facts: {route: [/gift-cards/list-all, '/news/*']}
      no_facts: {route: [/GiftCards/ListAll, /news]}

  - name: aspnet-overrides-in-a-library
    why: An override hides only the method that it overrides, and an action names its method as its handler.
    files:
      Core/Core.csproj: '<Project Sdk="Microsoft.NET.Sdk"></Project>'
      Core/Crud.cs: |
        using Microsoft.AspNetCore.Mvc;
        [Route("api/[controller]")]
        public abstract class CrudController<T> : ControllerBase
        {
            [HttpPut("{id}")] public int Update(int id, T item) => 1;
            [HttpPut("bulk")] public virtual int Update(T[] items) => 1;
            [HttpGet("old")] public virtual int List() => 1;
            [AcceptVerbs("GET", "POST", Route = "find")] public int Find() => 1;
        }
      Api/Api.csproj: '<Project Sdk="Microsoft.NET.Sdk"></Project>'
      Api/Books.cs: |
        public class BooksController : Core.CrudController<Book>
        {
            [NonAction] public override int Update(Book[] items) => 1;
            [HttpGet("new")] public override int List() => 1;
        }
    expect:
      facts: {route: [/api/Books/new]}
      no_facts: {route: [/api/Books/bulk, /api/Books/old, /api/Books]}
      matches:
        - route:/api/Books/:id[method=PUT][handler=Update][handler_file=Core/Crud.cs][handler_line=5]
        - route:/api/Books/find[method=POST]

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
