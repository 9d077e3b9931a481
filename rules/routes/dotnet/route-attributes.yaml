# yaml-language-server: $schema=../../../docs/pack.schema.json
# A project's own route attributes. ASP.NET Core asks an attribute for its `Template` and `HttpMethods`, so each use is
# followed through its constructors to the values of those two properties.
defaults:
  languages: [csharp]
  roles: [source]
  mentions: 'IRouteTemplateProvider|IActionHttpMethodProvider|class [^{;]*:\s*[\w.]*\wAttribute\b'

kinds:
  aspnet-attribute-class:
    about: A class that may be an attribute, by its name.
    private: true
    attrs: {id: a reference to it, base: the name of one of its supertypes}
  aspnet-attribute-root:
    about: The name of a class that descends from one of the framework's routing types.
    private: true
    attrs: {root: that type, written: its name with the ending `Attribute`}
  aspnet-constructor:
    about: A reference to a constructor, or to the class for its primary or implicit one.
    private: true
    attrs: {class: the name of its class, owner: a reference to its class, next: the class whose constructor it calls first}
  aspnet-constructor-parameter:
    about: A reference to a constructor, for each of its parameters.
    private: true
    attrs: {id: a reference to the parameter, name: its name, position: from 0, optional: it has a default, text: that default}
  aspnet-argument:
    about: A reference to an attribute, or to a constructor that calls another, for each argument.
    private: true
    attrs: {name: if it has one, position: 'from 0, if it has no name', text: its value}
  aspnet-member:
    about: A property or field, by its name.
    private: true
    attrs: {id: a reference to it, owner: a reference to its class, text: the expression that it is declared with, computed: code or a format makes its value}
  aspnet-assignment:
    about: The name that a constructor assigns to.
    private: true
    attrs: {constructor: a reference to it, text: the value}
  aspnet-overload:
    about: A constructor that takes the arguments of a call.
    private: true
    attrs: {call: a reference to the call}
  aspnet-construction:
    about: The class whose constructor is called.
    private: true
    attrs: {call: a reference to what holds the arguments}
  aspnet-step:
    about: A call that runs when an attribute is made.
    private: true
    attrs: {use: a reference to the attribute, depth: a mark for each call before it}
  aspnet-callee:
    about: A reference to a call, and the one constructor that it can mean.
    private: true
    attrs: {constructor: a reference to it, owner: a reference to its class}
  aspnet-setting:
    about: A member that gets a value when an attribute is made.
    private: true
    attrs: &setting
      use: a reference to the attribute
      text: the value
      stage: '0 for an accessor, 1 for a named argument, 2 for a constructor and 3 for the declaration; the lowest is the last word'
      depth: that of its step
  aspnet-property:
    about: '`Template` or `HttpMethods` of an attribute.'
    private: true
    attrs: *setting
  aspnet-binding:
    about: What a parameter or member resolves to, with its value for one attribute.
    private: true
    attrs: *setting

extractors:
  - id: aspnet/attribute-classes
    class: {name: $NAME, base: {name: $BASE}}
    emit: {aspnet-attribute-class: '{NAME}', id: '{match|ref}', base: '{BASE}'}

  - id: aspnet/attribute-constructors
    syntax:
      any:
        - kind: constructor_declaration
          not: {child: {kind: modifier, regex: '^static$'}}
          child: {kind: constructor_initializer, child: {kind: this, as: THIS}, optional: true}
          inside: &class
            kind: class_declaration
            as: CLASS
            all: [{child: {field: name, as: NAME}}, {child: {kind: base_list, child: {nth: 0, as: BASE}}}]
        - all: [*class]
          any: [{child: {kind: parameter_list}}, {not: {child: {child: {kind: constructor_declaration}}}}]
    emit: {aspnet-constructor: '{match|ref}', class: '{NAME}', owner: '{CLASS|ref}', next: '{THIS and NAME or BASE|name}'}

  - id: aspnet/constructor-parameters
    syntax:
      kind: parameter
      all: [{child: {field: name, as: NAME}}, {child: {after: {field: name}, not: {regex: '^=$'}, as: DEFAULT, optional: true}}]
      parent: {parent: {kind: [constructor_declaration, class_declaration], as: CONSTRUCTOR}}
    emit:
      - {symbol: '{NAME}', to: '{match|ref}', over: '{CONSTRUCTOR|ref}'}
      - aspnet-constructor-parameter: '{CONSTRUCTOR|ref}'
        id: '{match|ref}'
        name: '{NAME}'
        position: '{index}'
        optional: "{DEFAULT and 'true'}"
        text: '{DEFAULT|text}'

  - id: aspnet/constructor-arguments
    syntax:
      kind: argument
      parent: {parent: {kind: [constructor_initializer, base_list, primary_constructor_base_type]}}
      inside: {kind: [constructor_declaration, class_declaration], as: CALL}
      any:
        - all: [{child: {field: name, as: NAME}}, {child: {nth: 1, as: VALUE}}]
        - child: {nth: 0, as: VALUE}
      # `text` does not apply a format such as `{version:D2}`, so such a string stays an unknown reference.
      has: &formatted {kind: [interpolation_format_clause, interpolation_alignment_clause], as: FORMAT, optional: true}
    emit: {aspnet-argument: '{CALL|ref}', name: '{NAME}', position: '{not NAME and index}', text: "{FORMAT|ref or VALUE|text|join:' '}"}

  # Constant strings have their symbols already.
  - id: aspnet/attribute-members
    field:
      name: $NAME
      value: $VALUE?
      class: {as: $CLASS}
      not: {any: [{modifier: const}, {type: string, all: [{modifier: static}, {modifier: readonly}]}]}
    emit:
      - {symbol: '{NAME}', to: '{match|ref}', over: '{CLASS|ref}'}
      - {aspnet-member: '{NAME}', id: '{match|ref}', owner: '{CLASS|ref}', text: "{VALUE|text|join:' '}"}

  # Code in an accessor may change a value on its way in or out.
  - id: aspnet/attribute-accessors
    syntax:
      kind: property_declaration
      child: {field: name, as: NAME}
      any:
        - child: {kind: accessor_list, child: {child: {field: body}}}
        - has: {kind: [interpolation_format_clause, interpolation_alignment_clause]}
      inside: {kind: class_declaration, as: CLASS}
    emit: {aspnet-member: '{NAME}', id: '{match|ref}', owner: '{CLASS|ref}', computed: 'true'}

  # What is assigned under a condition, or with an operator such as `+=`, stays an unknown reference.
  - id: aspnet/constructor-assignments
    syntax:
      kind: assignment_expression
      inside: {kind: constructor_declaration, as: CONSTRUCTOR}
      has: *formatted
      all:
        - child: {field: left, as: TARGET}
        - child: {field: right, as: VALUE}
        - child: {field: operator, regex: '^=$', as: PLAIN, optional: true}
        - parent:
            optional: true
            as: ALWAYS
            any: [{parent: {kind: constructor_declaration}}, {parent: {parent: {kind: constructor_declaration}}}]
    emit:
      aspnet-assignment: '{TARGET|name}'
      constructor: '{CONSTRUCTOR|ref}'
      text: "{(FORMAT or not (PLAIN and ALWAYS)) and match|ref or VALUE|text|join:' '}"

links:
  - id: aspnet/attribute-roots
    from: aspnet-attribute-class
    where: {base: 'IRouteTemplateProvider|IActionHttpMethodProvider|(Route|Http(Method|Get|Post|Put|Patch|Delete|Head|Options))Attribute'}
    unless: {value: '(Route|Http(Get|Post|Put|Patch|Delete|Head|Options))Attribute'}
    emit: {aspnet-attribute-root: '{value}', root: '{base}', written: "{value|replace:'Attribute$',''}Attribute"}

  - id: aspnet/derived-attributes
    from: aspnet-attribute-root
    join: {as: derived, kind: aspnet-attribute-class, on: {base: '{value}'}, in: repo, take: all}
    emit: {aspnet-attribute-root: '{derived.value}', root: '{root}', written: "{derived.value|replace:'Attribute$',''}Attribute"}
    repeat: true

  - id: aspnet/own-attribute-uses
    from: aspnet-attribute
    join: {as: own, kind: aspnet-attribute-root, on: {written: '{value}'}, in: repo}
    emit:
      - {aspnet-construction: '{own.value}', call: '{id}'}
      - {aspnet-step: '{id}', use: '{id}', depth: x}

  - id: aspnet/constructor-calls
    from: aspnet-constructor
    emit: {aspnet-construction: '{next}', call: '{value}'}

  # A constructor fits if it has room for the arguments and none of its required parameters is left without one.
  - id: aspnet/overloads
    from: aspnet-construction
    join:
      - {as: local, kind: aspnet-constructor, on: {class: '{value}'}, take: optional}
      - {as: overload, kind: aspnet-constructor, on: {class: '{value}'}, if: 'overload.value|not:call and (not local.value or overload.unit|is:unit)', in: repo, take: all}
      - {as: given, kind: aspnet-argument, on: {value: '{call}'}, in: file, take: list}
      - {as: taken, kind: aspnet-constructor-parameter, on: {value: '{overload.value}'}, in: repo, take: list}
      - as: missing
        kind: aspnet-constructor-parameter
        on: {value: '{overload.value}'}
        if: not (missing.optional or missing.position|is:given.position or missing.name|is:given.name)
        in: repo
        take: none
    if: not given.position|not:taken.position
    emit: {aspnet-overload: '{overload.value}', call: '{call}'}

  # Types are not compared, so a call that fits several constructors is not followed.
  - id: aspnet/callees
    from: aspnet-overload
    join:
      - {as: rival, kind: aspnet-overload, on: {call: '{call}'}, if: 'rival.value|not:value', in: file, take: none}
      - {as: chosen, kind: aspnet-constructor, on: {value: '{value}'}, in: repo}
    emit: {aspnet-callee: '{call}', constructor: '{value}', owner: '{chosen.owner}'}

  - id: aspnet/constructor-steps
    from: aspnet-step
    where: {depth: 'x{1,16}'}
    join: &callee {as: callee, kind: aspnet-callee, on: {value: '{value}'}, in: repo}
    emit: {aspnet-step: '{callee.constructor}', use: '{use}', depth: '{depth}x'}
    repeat: true

  # A parameter that the constructor assigns to no longer holds its argument.
  - id: aspnet/bind-parameters
    from: aspnet-step
    join:
      - *callee
      - {as: parameter, kind: aspnet-constructor-parameter, on: {value: '{callee.constructor}'}, in: repo, take: all}
      - {as: changed, kind: aspnet-assignment, on: {value: '{parameter.name}', constructor: '{callee.constructor}'}, if: 'not (changed.text|resolve == parameter.id|resolve)', in: repo, take: none}
      - {as: given, kind: aspnet-argument, on: {value: '{value}'}, if: 'given.position|is:parameter.position or given.name|is:parameter.name', in: repo, take: optional}
    emit: {aspnet-binding: '{parameter.id|resolve}', use: '{use}', text: '{given.text or not given.value and parameter.text}'}

  - id: aspnet/named-settings
    from: aspnet-step
    where: {depth: x}
    join:
      - {as: given, kind: aspnet-argument, on: {value: '{use}'}, in: file, take: all}
      - {as: member, kind: aspnet-member, on: {value: '{given.name}'}, in: repo}
    emit: {aspnet-setting: '{given.name}', use: '{use}', text: '{given.text}', stage: '1', depth: '{depth}'}

  - id: aspnet/assigned-settings
    from: aspnet-step
    join:
      - {as: set, kind: aspnet-assignment, on: {constructor: '{value}'}, in: repo, take: all}
      - {as: same, kind: aspnet-assignment, on: {constructor: '{value}', value: '{set.value}'}, in: repo, take: list}
    emit: {aspnet-setting: '{set.value}', use: '{use}', text: "{same.text|not:set.text and value or set.text}", stage: '2', depth: '{depth}'}

  - id: aspnet/declared-settings
    from: aspnet-step
    join:
      - *callee
      - {as: member, kind: aspnet-member, on: {owner: '{callee.owner}'}, in: repo, take: all}
    emit: {aspnet-setting: '{member.value}', use: '{use}', text: '{member.text or member.id}', stage: "{member.computed and '0' or '3'}", depth: '{depth}'}

  # The framework's constructors take the template first, but for HttpMethodAttribute's, where the verbs come before it.
  - id: aspnet/framework-settings
    from: aspnet-step
    join:
      - {as: base, kind: aspnet-construction, on: {call: '{value}'}, where: {base.value: '(Route|Http(Method|Get|Post|Put|Patch|Delete|Head|Options))Attribute'}, in: repo}
      - {as: verbs, kind: aspnet-argument, on: {value: '{value}'}, if: "base.value == 'HttpMethodAttribute' and (verbs.position == '0' or verbs.name == 'httpMethods')", in: repo, take: optional}
      - {as: path, kind: aspnet-argument, on: {value: '{value}'}, if: "path.position == (verbs.value and '1' or '0') or path.name == 'template'", in: repo, take: optional}
    emit:
      - {aspnet-setting: Template, use: '{use}', text: "{path.text or path.value and '.'}", stage: '2', depth: '{depth}x'}
      - {aspnet-setting: HttpMethods, use: '{use}', text: "{verbs.text or base.value|match:'^Http(.+)Attribute$'}", stage: '2', depth: '{depth}x', unless: "{base.value == 'RouteAttribute'}"}

  - id: aspnet/attribute-properties
    from: aspnet-setting
    where: {value: Template|HttpMethods}
    best: {of: '{use} {value}', by: ['{stage}', '{depth}'], in: file}
    emit: {aspnet-property: '{value}', copy: true}

  # Where two constructors set a member, what it holds depends on when it is read.
  - id: aspnet/bind-members
    from: aspnet-setting
    join:
      - {as: built, kind: aspnet-setting, on: {use: '{use}', value: Template, stage: '2'}, in: file, take: optional}
      - as: rival
        kind: aspnet-setting
        on: {use: '{use}', value: '{value}'}
        if: "rival.stage < stage and (rival.stage != '1' or not built.value) or rival.stage == stage and rival.text|not:text"
        in: file
        take: none
      - {as: member, kind: aspnet-member, on: {value: '{value}'}, in: repo, take: all}
    # Named arguments are set after the constructors have run.
    if: stage != '1' or not built.value
    emit: {aspnet-binding: '{member.id|resolve}', use: '{use}', text: '{text}'}

  # The first reference gives way to its value, until one is unknown or none is left.
  - id: aspnet/fill-properties
    from: aspnet-property
    where: {text: '.*⟦.*', depth: 'x{1,64}'}
    join: {as: bound, kind: aspnet-binding, on: {use: '{use}', value: "{text|match:'⟦[^⟧]*⟧'|first|resolve}"}, in: file, take: optional}
    let:
      known: "{bound.text or text|match:'⟦[^⟧]*⟧'|first|expand}"
      before: "{text|replace:'⟦.*',''}"
      after: "{text|replace:'^[^⟧]*⟧',''}"
    if: known
    set: {text: '{before}{known}{after}', depth: '{depth}x'}
    repeat: true

  - id: aspnet/own-routing
    from: aspnet-attribute
    join:
      - {as: own, kind: aspnet-construction, on: {call: '{id}'}, in: file}
      - {as: roots, kind: aspnet-attribute-root, on: {value: '{own.value}'}, in: repo, take: list}
      - {as: path, kind: aspnet-property, on: {use: '{id}', value: Template}, in: file, take: optional}
      - {as: verbs, kind: aspnet-property, on: {use: '{id}', value: HttpMethods}, in: file, take: optional}
      - {as: class, kind: controller-class, on: {id: '{target}'}, in: file, take: optional}
    let:
      unknown: "{path.text|keep:'⟦' or not path.value and roots.root|not:'IActionHttpMethodProvider'}"
      template: "{unknown and (path.text|replace:'[^/]*⟦[^⟧]*⟧[^/⟦]*',''|replace:'^/+','' or '.') or path.text}"
      why: "{unknown and own.value|prefix:'the template of '|suffix:' could not be worked out'}"
    emit:
      - {controller-prefix: "{template|replace:'^\\.$','/'}", owner: '{target}', why: '{why}', if: '{class.id}'}
      - aspnet-routing: '{target}'
        template: '{template}'
        verbs: "{(roots.root|match:'^Http(Get|Post|Put|Patch|Delete|Head|Options)Attribute$'|first or verbs.text|drop:'⟦')|upper}"
        why: '{why}'
        unless: '{class.id}'

tests:
  - name: aspnet-own-route-attributes
    why: Arguments, defaults and base constructors make the template, wherever the attribute is defined.
    files:
      Http/Http.csproj: &library '<Project Sdk="Microsoft.NET.Sdk"></Project>'
      Http/Versioned.cs: |
        public class VersionedAttribute : Attribute, IRouteTemplateProvider
        {
            const string Own = "[controller]";
            public VersionedAttribute(int version, string resource = Own)
            {
                Version = version;
                Template = $"api/v{Version}/{resource}";
            }
            public int Version { get; }
            public string Template { get; }
        }
        public class ReadAttribute : Attribute, IActionHttpMethodProvider, IRouteTemplateProvider
        {
            public IEnumerable<string> HttpMethods => new[] { "GET" };
            public string Template => "{id:int}";
        }
        public class RemoveAttribute : HttpDeleteAttribute
        {
            public RemoveAttribute() : this("{id}") { }
            public RemoveAttribute(string key) : base("trash/" + key) { }
        }
        public class CreateAttribute : HttpPostAttribute { }
        public class AdminAttribute(string name) : RouteAttribute($"admin/{name}") { }
        public class ChangeAttribute : HttpMethodAttribute
        {
            static readonly string[] Verbs = { "PUT", "PATCH" };
            public ChangeAttribute(string path) : base(Verbs, path) { }
        }
        public class ZoneAttribute : Attribute, IRouteTemplateProvider
        {
            public string Zone { get; set; } = "eu";
            public string Template => $"{Zone}/[controller]";
        }
      Api/Api.csproj: *library
      Api/V2.cs: |
        public class V2Attribute : VersionedAttribute
        {
            public V2Attribute(string resource = "[controller]") : base(2, resource) { }
        }
      Api/Controllers.cs: |
        [V2]
        public class BooksController : Controller
        {
            [Read] public int One(int id) => 1;
            [Remove] public int Delete(int id) => 1;
            [Create] public int Add() => 1;
            [Change("title")] public int Rename() => 1;
        }
        [V2(resource: "people")] public class AuthorsController : Controller { [HttpGet] public int All() => 1; }
        [Versioned(1)] public class TagsController : Controller { [HttpGet] public int All() => 1; }
        [Admin("jobs")] public class QueueController : Controller { [HttpGet] public int All() => 1; }
        [Zone(Zone = "us")] public class TaxController : Controller { [HttpGet] public int All() => 1; }
    expect:
      facts: {route: [/api/v2/people, /api/v1/Tags, /admin/jobs, /us/Tax]}
      no_facts: {route: [/eu/Tax, /api/v2/Authors]}
      matches:
        - route:/api/v2/Books/:id[method=GET]
        - route:/api/v2/Books/trash/:id[method=DELETE]
        - route:/api/v2/Books[method=POST]
        - route:/api/v2/Books/title[method=PATCH]
      no_matches: ['route:/**[partial=true]', 'route:/**[method=ANY]']

  - name: aspnet-unknown-route-attributes
    why: A computed template, a conditional one and an ambiguous overload are not guessed.
    files:
      Shop.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"></Project>'
      Attributes.cs: |
        public class TenantAttribute : RouteAttribute
        {
            public TenantAttribute(string name) : base("api/" + name.ToLower()) { }
        }
        public class StagedAttribute : Attribute, IRouteTemplateProvider
        {
            public StagedAttribute(bool beta) { Template = "stable"; if (beta) { Template = "beta"; } }
            public string Template { get; }
        }
        public class EitherAttribute : RouteAttribute
        {
            public EitherAttribute(int version) : base($"v{version}") { }
            public EitherAttribute(string name) : base(name) { }
        }
        public class PaddedAttribute(int version) : RouteAttribute($"v{version:D2}") { }
        public class LowerAttribute : Attribute, IRouteTemplateProvider
        {
            public LowerAttribute(string name) { Template = name; }
            public string Template { get => text; set => text = value.ToLower(); }
        }
        public class PlainAttribute(string path = null) : HttpGetAttribute(path) { }
      Controllers.cs: |
        [Tenant("Shop")] public class AController : Controller { [HttpGet("a")] public int Get() => 1; [HttpGet("/up")] public int Up() => 1; }
        [Staged(true)] public class BController : Controller { [HttpGet("b")] public int Get() => 1; }
        [Either(1)] public class CController : Controller { [HttpGet("c")] public int Get() => 1; }
        [Padded(1)] public class DController : Controller { [HttpGet("d")] public int Get() => 1; }
        [Lower("X")] public class EController : Controller { [HttpGet("e")] public int Get() => 1; }
        [Route("f")] public class FController : Controller { [Plain] public int Get() => 1; }
    expect:
      facts: {route: [/up, /f]}
      matches: ['route:/api/a[partial=true]', 'route:/b[partial=true]', 'route:/c[partial=true]', 'route:/d[partial=true]', 'route:/e[partial=true]']
      no_matches: ['route:/up[partial=true]']
