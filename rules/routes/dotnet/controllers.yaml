# yaml-language-server: $schema=../../../docs/pack.schema.json
# ASP.NET Core controllers and the attributes that route their actions. other/controllers.yaml follows inheritance.
rewrites:
  aspnet-path:
    - ['^~', '']
    - ['\{\{|\}\}', '']
    - ['\{\*[^{}]*\}', '*']
    # Only a whole segment or an extension can be left out.
    - ['\.\{(\w+)(:[^{}]*)?\?\}$', '(.:$1)']
    - ['(^|/)\{(\w+)(:[^{}]*)?(\?|=[^{}()]*)\}', '$1:$2?']
    - ['\{(\w+)[^{}]*\}', ':$1']
  # Only for users' packs. The text is `controller,action,area,template`.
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
  mentions: >-
    (?x) using\ (Microsoft\.AspNetCore|System\.Web\.(Http|Mvc)) | \[ApiController
    | class\s[^{;]*:\s*[\w.]*Controller | \]\s*public\s[\w\s]*class\s\w+Controller\b
  emit:
    endpoint: {rewrite: aspnet-path, framework: aspnetcore, family: aspnet}

kinds:
  aspnet-routing:
    about: A reference to a method, for each attribute that routes it.
    private: true
    attrs: {template: unless it has none, verbs: with spaces between, why: why the template is not wholly known}
  aspnet-method:
    about: A reference to a method of a class.
    private: true
    attrs:
      {name: its name, alias: from `ActionName`, handler: itself, owner: its class, area: its own, family: '`aspnet`',
       exposed: it can be an action, overrides: an inherited one, signature: if it can be overridden or overrides}
  aspnet-action:
    about: An action's whole template, tokens and all, with the attributes of its `prefixed-action`.
    private: true
    attrs:
      {controller_name: its class, controller_unit: where that lies, name: its method, alias: from `ActionName`,
       area: its area, method: the verb, handler: a reference to it, why: why the template is not wholly known}
  aspnet-token-case: {about: The class that transforms the tokens of templates., private: true}
  aspnet-prefixer: {about: A class that adds to the templates of the project's controllers as it starts., private: true}
  aspnet-hyphenator: {about: A transformer that puts hyphens between words., private: true}

extractors:
  - id: aspnet/classes
    replaces: [aspnet/supporting-files]
    gate: &gate >-
      (?x) [\[,]\s*([\w.]+\.)?(Http(Get|Post|Put|Patch|Delete|Head|Options)|Route|AcceptVerbs)(Attribute)?\b
      | class\s(\w+|[^{;]*:\s*[\w.]*)Controller
    class:
      name: $NAME
      modifier: class
      base: {name: $BASE, optional: true}
      types: {0: '$GENERIC?'}
      all:
        - {optional: true, modifier: {is: abstract, as: $ABSTRACT}}
        - {optional: true, modifier: {is: partial, as: $PARTIAL}}
        - {optional: true, decorator: {name: [NonController, NonControllerAttribute], as: $HIDDEN}}
        - {optional: true, decorator: {name: [ApiController, Controller, Route], as: $MARKED}}
        - &area {optional: true, decorator: {name: [Area, AreaAttribute], args: {0|areaName: $AREA}}}
    emit:
      - controller-class: '{NAME}'
        if: "{NAME|keep:'Controller$' or MARKED or BASE}"
        id: '{match|ref}'
        served: '{not (ABSTRACT or GENERIC or HIDDEN)}'
        split: "{PARTIAL and 'true'}"
        area: '{AREA|text}'
      - {controller-base-name: '{BASE}', id: '{match|ref}'}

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
      params: {'*': '$PARAMETERS*'}
      all:
        - optional: true
          modifier: {is: public, as: $PUBLIC}
          not: [{modifier: static}, {decorator: {name: [NonAction, NonActionAttribute]}}]
        - {optional: true, modifier: {is: [override, new], as: $OVERRIDE}}
        - {optional: true, modifier: {is: [virtual, abstract, override, new], as: $VIRTUAL}}
        - {optional: true, decorator: {name: [ActionName, ActionNameAttribute], args: {0|name: $ALIAS}}}
        - *area
    let: {signature: '{NAME}/{PARAMETERS|count}'}
    emit:
      aspnet-method: '{match|ref}'
      name: '{NAME}'
      handler: '{match|ref}'
      owner: '{CLASS|ref}'
      alias: '{ALIAS|text}'
      area: '{AREA|text}'
      exposed: "{PUBLIC and 'true'}"
      overrides: "{OVERRIDE and 'true'}"
      signature: '{VIRTUAL and signature}'
      family: aspnet

  - id: aspnet/actions
    gate: *gate
    function: {decorator: {name: $ATTRIBUTE, args: {0|template: '$PATH?'}, as: $USE}}
    where: {ATTRIBUTE: '(Http(Get|Post|Put|Patch|Delete|Head|Options)|Route)(Attribute)?'}
    emit:
      aspnet-routing: '{match|ref}'
      at: '{USE|ref}'
      template: "{PATH and (PATH|text or '.')}"
      verbs: "{ATTRIBUTE|match:'^Http(.+?)(?:Attribute)?$'|upper}"

  # ASP.NET MVC 5 names the verbs by members of `HttpVerbs`.
  - id: aspnet/accepted-verbs
    function: {decorator: {name: [AcceptVerbs, AcceptVerbsAttribute], args: {'*': $VERB, Route: '$PATH?'}}}
    emit:
      aspnet-routing: '{match|ref}'
      template: '{PATH|text}'
      verbs: "{VERB|upper|match:'\\b(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\\b' or VERB|text|keep:'^\\w+$'|upper or 'ANY'}"

  - id: aspnet/token-case
    call: {name: RouteTokenTransformerConvention, args: {0: {name: $TRANSFORMER}}}
    emit: {aspnet-token-case: '{TRANSFORMER}'}

  - id: aspnet/hyphenators
    class: {name: $NAME, base: IOutboundParameterTransformer, has: {kind: [string, call], as: $STEP}}
    where: {STEP: '"(\$\d)?-(\$\d)?"|.*\.\w*Kebab\w*\(\)'}
    emit: {aspnet-hyphenator: '{NAME}'}

  - id: aspnet/prefixers
    call: {name: CombineAttributeRouteModel, class: {name: $NAME, base: [IApplicationModelConvention, IControllerModelConvention]}}
    emit: {aspnet-prefixer: '{NAME}'}

links:
  # An override keeps the inherited routes unless it has its own, or is no action.
  - id: aspnet/overrides
    from: aspnet-method
    where: {overrides: 'true'}
    join: &routed {as: routing, kind: aspnet-routing, on: {value: '{value}'}, in: file, take: optional}
    if: routing.value or not exposed
    emit: {controller-override: '{signature}', owner: '{owner}'}

  # Verbs without a template apply to the method's templates that have no verb.
  - id: aspnet/actions-with-templates
    from: aspnet-method
    where: {exposed: 'true'}
    join:
      - {as: routing, kind: aspnet-routing, on: {value: '{value}'}, if: routing.template, in: file, take: all}
      - &bare {as: bare, kind: aspnet-routing, on: {value: '{value}'}, if: not bare.template, in: file, take: list}
    let: {verb: "{(routing.verbs or bare.verbs or 'ANY')|split:' '}"}
    emit: {controller-action: '{routing.template}', copy: true, at: routing, method: '{verb}', routed: 'true', why: '{routing.why}'}

  - id: aspnet/actions-at-prefix
    from: aspnet-method
    where: {exposed: 'true'}
    join:
      - {as: route, kind: aspnet-routing, on: {value: '{value}'}, if: route.template and not route.verbs, in: file, take: none}
      - *routed
      - *bare
    if: bare.value or not (routing.value or overrides)
    emit: {controller-action: ., copy: true, method: "{(bare.verbs or 'ANY')|split:' '}"}

  # A template that starts with `/` or `~/` leaves out the controller's.
  - id: aspnet/attribute-routes
    from: prefixed-action
    where: {family: aspnet, prefix or routed: .+}
    let: {relative: "{value|drop:'^~?/'}"}
    emit:
      aspnet-action: "{relative and prefix or ''}/{value|replace:'^\\.$|^~',''}"
      copy: true
      why: '{why or relative and prefix_why}'

  # Nearly every transformer makes slugs, so another is taken for one too, and its routes are partial.
  - id: aspnet/controller-endpoints
    from: aspnet-action
    join:
      - {as: slugs, kind: aspnet-token-case, on: {unit: '{controller_unit}'}, if: "value|keep:'\\['", in: repo, take: optional}
      - {as: known, kind: aspnet-hyphenator, on: {value: '{slugs.value}'}, in: repo, take: optional}
      - {as: prefixer, kind: aspnet-prefixer, on: {unit: '{controller_unit}'}, in: repo, take: optional}
    let:
      class: "{controller_name|replace:'Controller$',''}"
      action: "{alias|expand or alias or name|replace:'Async$',''}"
      with_class: "{value|replace:'(?i)\\[controller\\]','%s'|printf:(slugs.value and class|kebab or class)}"
      with_action: "{with_class|replace:'(?i)\\[action\\]','%s'|printf:(slugs.value and action|kebab or action)}"
      unread: '{prefixer.value or not known.value and slugs.value}'
      doubt: "{why or unread and 'what %s does to its path is not known'|printf:unread}"
    emit:
      endpoint: "{with_action|replace:'(?i)\\[area\\]','%s'|printf:(area or '/')}"
      method: '{method}'
      handler: '{handler}'
      partial: "{doubt and 'true'}"
      why: '{doubt}'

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

  - name: aspnet-parameters-inside-a-segment
    files:
      Shop.csproj: *project
      Program.cs: |
        app.MapPost("v{version:int=2}/hooks", () => 1);
        app.MapGet("files/{name}.{ext?}", () => 1);
    expect:
      facts: {route: ['/v:version/hooks', '/files/:name', '/files/:name.:ext']}
      no_facts: {route: [/v/hooks]}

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

  - name: aspnet-conventions-that-change-paths
    why: Only a transformer that is seen to hyphenate leaves routes certain.
    files:
      A/A.csproj: *project
      A/Program.cs: |
        options.Conventions.Add(new RouteTokenTransformerConvention(new Dashes()));
        class Dashes : IOutboundParameterTransformer
        {
            public string TransformOutbound(object name) => Regex.Replace($"{name}", "([a-z])([A-Z])", "$1-$2").ToLower();
        }
        [Route("a/[controller]")] public class GiftCardsController : Controller { [HttpGet] public int All() => 1; }
      B/B.csproj: *project
      B/Program.cs: |
        options.Conventions.Add(new RouteTokenTransformerConvention(new SlugOrNot()));
        [Route("b/[controller]")] public class TagsController : Controller { [HttpGet] public int All() => 1; }
        [Route("b/plain")] public class PlainController : Controller { [HttpGet] public int All() => 1; }
      C/C.csproj: *project
      C/Program.cs: |
        class Prefix : IApplicationModelConvention
        {
            void Add(SelectorModel one) => one.Model = AttributeRouteModel.CombineAttributeRouteModel(prefix, one.Model);
        }
        [Route("c/[controller]")] public class JobsController : Controller { [HttpGet] public int All() => 1; }
    expect:
      facts: {route: [/a/gift-cards, /b/plain]}
      matches: ['route:/b/tags[partial=true]', 'route:/c/Jobs[partial=true]']
      no_matches: ['route:/a/gift-cards[partial=true]', 'route:/b/plain[partial=true]']
