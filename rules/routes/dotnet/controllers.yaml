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

extractors:
  - id: aspnet/classes
    languages: [csharp]
    roles: [source]
    when: &aspnet package:Microsoft.NET.Sdk.Web or package:Microsoft.AspNetCore.* or package:Microsoft.AspNet.*
    mentions: &imports 'using (Microsoft\.AspNetCore|System\.Web\.(Http|Mvc))|\[ApiController|: Controller(Base)?\b'
    gate: &gate '[\[,]\s*(Http(Get|Post|Put|Patch|Delete|Head|Options)|Route|AcceptVerbs)\b|class \w+Controller'
    syntax:
      kind: class_declaration
      all:
        - child: {field: name, as: NAME}
        - child: {kind: base_list, child: {nth: 0, as: BASE}, optional: true}
        - child: {kind: modifier, regex: '^abstract$', as: ABSTRACT, optional: true}
        - child: {kind: modifier, regex: '^partial$', as: PARTIAL, optional: true}
        - child: {kind: type_parameter_list, as: GENERIC, optional: true}
        - child: {kind: attribute_list, regex: '\bNonController\b', as: HIDDEN, optional: true}
        - child: {kind: attribute_list, regex: '\b(ApiController|Controller|Route)\b', as: MARKED, optional: true}
        - &area
          child:
            kind: attribute_list
            optional: true
            child: {regex: '^Area\(', has: {kind: attribute_argument, child: {as: AREA, nth: 0}}}
    let:
      base: "{BASE|replace:'(?s)[<(].*',''|split:'\\.'|last}"
      controller: "{NAME|keep:'Controller$'|or:MARKED|or:base}"
    emit:
      - controller-class: '{NAME}'
        if: '{controller}'
        id: '{match|ref}'
        served: "{ABSTRACT|or:GENERIC|or:HIDDEN|then:'false'|or:'true'}"
        split: "{PARTIAL|then:'true'}"
        area: '{AREA|text}'
      - {controller-base-name: '{base}', id: '{match|ref}'}

  - id: aspnet/prefixes
    languages: [csharp]
    roles: [source]
    when: *aspnet
    mentions: *imports
    gate: *gate
    syntax:
      kind: attribute
      regex: '^([\w.]+\.)?Route(Prefix|Attribute)?\s*\('
      child: &template
        kind: attribute_argument_list
        child: {nth: 0, as: PATH, not: {regex: '^\w+\s*='}}
      parent: {parent: {kind: class_declaration, as: CLASS}}
    emit: {controller-prefix: "{PATH|text|or:'/'}", owner: '{CLASS|ref}'}

  - id: aspnet/actions
    languages: [csharp]
    roles: [source]
    when: *aspnet
    mentions: *imports
    gate: *gate
    syntax:
      kind: attribute
      regex: '^([\w.]+\.)?(Http(?<verb>Get|Post|Put|Patch|Delete|Head|Options)|Route)(Attribute)?\s*\('
      child: *template
      parent:
        parent:
          kind: method_declaration
          as: METHOD
          all: &action
            - child: {field: name, as: NAME}
            - child: {field: parameters, as: PARAMETERS}
            - child: {field: body, as: BODY, optional: true}
            - child: {kind: attribute_list, regex: '\bActionName\("(?<alias>[^"]+)"', optional: true}
            - not: {child: {kind: attribute_list, regex: '\bNonAction\b'}}
            - *area
            - inside: {kind: class_declaration, as: CLASS}
    let:
      # A verb without a template applies to the method's Route attributes.
      attributes: &attributes "{METHOD|replace:'(?ms)^\\s*(public|private|protected|internal)\\b.*|\\]\\s*public\\b.*',']'}"
      bare: &bare "{attributes|match:'\\bHttp(Get|Post|Put|Patch|Delete|Head|Options)\\s*(?:[\\],]|\\(\\s*(?:\\)|\\w+\\s*=))'|join:' '}"
      accepted: &accepted "{attributes|match:'AcceptVerbs\\(([^)=]*)'|match:'\"(\\w+)\"'|join:' '}"
      method: "{verb|or:bare|or:accepted|or:'ANY'|upper|split:' '}"
    emit:
      controller-action: "{PATH|text|or:'.'}"
      owner: '{CLASS|ref}'
      name: '{NAME}'
      alias: '{alias}'
      area: '{AREA|text}'
      method: '{method}'
      routed: 'true'
      family: aspnet
      over: '{METHOD|ref}'

  - id: aspnet/actions-without-template
    languages: [csharp]
    roles: [source]
    when: *aspnet
    mentions: *imports
    gate: *gate
    syntax:
      kind: method_declaration
      as: METHOD
      child: {kind: modifier, regex: '^public$'}
      not: {child: {any: [{kind: modifier, regex: '^(static|override)$'}, {kind: attribute_list, regex: '\bRoute(Attribute)?\s*\('}]}}
      all: *action
    let:
      attributes: *attributes
      bare: *bare
      accepted: *accepted
      own: "{attributes|match:'AcceptVerbs\\([^)]*Route\\s*=\\s*\"([^\"]*)'}"
      templated: "{attributes|keep:'\\bHttp(Get|Post|Put|Patch|Delete|Head|Options)\\('}"
      implied: "{templated|then:'-'|or:'ANY'}"
      method: "{bare|or:accepted|or:implied|upper|split:' '|not:'-'}"
    emit:
      controller-action: "{own|or:'.'}"
      if: '{method}'
      owner: '{CLASS|ref}'
      name: '{NAME}'
      alias: '{alias}'
      area: '{AREA|text}'
      method: '{method}'
      routed: "{own|then:'true'}"
      family: aspnet

  - id: aspnet/conventions
    languages: [csharp]
    roles: [source]
    when: *aspnet
    mentions: *imports
    gate: 'Map(Default|Area)?ControllerRoute|UseMvcWithDefaultRoute|MapRoute'
    regex:
      - 'Map(Area)?ControllerRoute\([^;]*?"(?<pattern>[^"\n]*\{controller[^"\n]*)"'
      - '\.MapRoute\([^;]*?"(?<pattern>[^"\n]*\{controller[^"\n]*)"'
      - 'MapDefaultControllerRoute\(|UseMvcWithDefaultRoute\('
    let:
      template: "{pattern|or:'{controller}/{action=Index}/{id?}'}"
    emit:
      aspnet-convention: "{template|replace:'\\{(area|controller|action)\\b[^}]*\\}','[$1]'}"
      area: "{template|keep:'\\{area'|or:match|keep:'\\{area|MapArea'|then:'true'|or:'false'}"
      controller: "{template|match:'\\{controller=(\\w+)'}"
      action: "{template|match:'\\{action=(\\w+)'}"

  - id: aspnet/dedicated-routes
    languages: [csharp]
    roles: [source]
    when: *aspnet
    mentions: *imports
    gate: 'Map(Area)?(Controller)?Route\('
    regex: '\.Map(Area)?(Controller)?Route\([^;]*?[^$]"(?<pattern>[^"\n]*)",\s*(defaults:\s*)?new\s*\{(?<defaults>[^}]*)\}'
    unless: {pattern: '.*\{(controller|action).*'}
    emit:
      endpoint: "{pattern|or:'/'}"
      if: "{defaults|keep:'\\baction\\s*='}"
      method: ANY
      rewrite: aspnet-path
      framework: aspnetcore
      family: aspnet

  - id: aspnet/token-case
    languages: [csharp]
    roles: [source]
    when: *aspnet
    gate: RouteTokenTransformerConvention
    regex: 'RouteTokenTransformerConvention\(\s*new \w*(Slug|Kebab)'
    emit: {aspnet-token-case: kebab}

  - id: aspnet/supporting-files
    languages: [csharp]
    roles: [source]
    when: *aspnet
    gate: &constants '(const|readonly) string (\w+\s*=[^;]*/|\w*(?i:route|path|prefix|base|api|version|area)\w*\s*=)|class \w*(Route|Endpoint)s?\w*\s'
    syntax: {kind: compilation_unit, regex: *constants}
    emit: {controller-prefix: supporting-file}

links:
  - id: aspnet/attribute-routes
    from: prefixed-action
    where: {family: aspnet, 'prefix|or:routed': '.+'}
    let:
      relative: "{value|drop:'^~?/'}"
    emit: {aspnet-action: '{value}', copy: true, prefix: "{relative|then:prefix|or:'/'}"}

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
      called: '{alias|or:trimmed}'
      short: '{case.value|then:class|kebab|or:class}'
      action: '{case.value|then:called|kebab|or:called}'
      section: "{area|expand|or:''}"
      own: "{value|replace:'^\\.$',''|replace:'^~',''}"
      template: '{short},{action},{section},{prefix}/{own}'
    emit:
      endpoint: "{template|rewrite:'aspnet-tokens'}"
      method: '{method}'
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
