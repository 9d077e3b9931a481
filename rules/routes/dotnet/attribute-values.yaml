# yaml-language-server: $schema=../../../docs/pack.schema.json
# The values of a route attribute's members. For each use we find the constructors that run, bind their parameters and the
# members that they assign, and put those values into the template.
# Nothing is run in order: a name that is given two values has none, and a template that needs it is partial.
defaults:
  languages: [csharp]
  roles: [source]
  mentions: 'IRouteTemplateProvider|IActionHttpMethodProvider|class [^{;]*:\s*[\w.]*\wAttribute\b'

kinds:
  aspnet-constructor:
    about: A reference to a constructor, or to the class for its primary or implicit one.
    private: true
    attrs: {class: whose it is, calls: whose constructor it calls first}
  aspnet-parameter:
    about: A reference to a constructor, for each of its parameters.
    private: true
    attrs: {name: its name, position: from 0, required: it has no default, text: its default}
  aspnet-argument:
    about: A reference to an attribute, or to a constructor that calls another, for each argument.
    private: true
    attrs: {name: if it has one, position: if it has none, text: its value}
  aspnet-assignment:
    about: A reference to a name that is given a value.
    private: true
    attrs: {name: that name, class: where, constructor: the only one that does so, text: the value}
  aspnet-construction:
    about: A reference to an attribute, or to a constructor that runs for it.
    private: true
    attrs: {use: that attribute, class: the constructor's, caller: what calls it, calls: whose constructor it calls}
  aspnet-binding:
    about: What a parameter or member resolves to, with its value for one attribute.
    private: true
    attrs: {use: that attribute, name: the member's name, text: the value}

extractors:
  - id: aspnet/constructors
    class:
      name: $CLASS
      superclass: {name: $BASE}
      any:
        - function: {as: $CONSTRUCTOR, callee: '$CALLS?', not: [{type: $RESULT}, {modifier: static}]}
        - as: $CONSTRUCTOR
    emit:
      aspnet-constructor: '{CONSTRUCTOR|ref}'
      class: '{CLASS}'
      calls: "{CALLS == 'this' and CLASS or BASE}"

  - id: aspnet/parameters
    parameter: {name: $NAME, value: '$DEFAULT?', parent: $OWNER}
    emit:
      aspnet-parameter: '{OWNER|ref}'
      name: '{NAME}'
      position: '{index}'
      required: '{not DEFAULT}'
      text: "{DEFAULT != 'null' and DEFAULT|text}"

  # The readers take an argument by its position or name, but do not tell either.
  - id: aspnet/arguments
    mentions: 'class [^{;]*(Controller|:\s*[\w.]*\wAttribute\b)'
    syntax:
      kind: [argument, attribute_argument]
      child: {field: name, as: NAME, optional: true}
      parent:
        parent:
          any: [{kind: attribute, as: CALLER}, {kind: [constructor_initializer, base_list], parent: {as: CALLER}}]
    emit: {aspnet-argument: '{CALLER|ref}', name: '{NAME}', position: '{not NAME and index}', text: "{match|text|join:' '}"}

  - id: aspnet/initial-values
    field: {name: $NAME, value: $VALUE, class: {name: $CLASS}}
    emit:
      aspnet-assignment: '{NAME|ref}'
      name: '{NAME}'
      class: '{CLASS}'
      text: "{VALUE|text|join:' '}"

  # Only a plain `=` that a constructor always runs gives a known value.
  - id: aspnet/assignments
    variable:
      target: {name: $NAME, as: $TARGET}
      value: $VALUE
      class: {name: $CLASS}
      all:
        - optional: true
          modifier: '='
          parent: [&constructor {function: {name: $NEW, not: {type: $RESULT}}, as: $CONSTRUCTOR}, {parent: {parent: *constructor}}]
          not: {parent: {parent: {kind: block, has: {kind: return}}}}
    emit:
      aspnet-assignment: '{TARGET|ref}'
      name: '{NAME}'
      class: '{CLASS}'
      constructor: '{CONSTRUCTOR|ref}'
      text: "{CONSTRUCTOR and VALUE|text|join:' ' or match|ref}"

links:
  # Types are not compared, so every overload that takes so many arguments counts.
  - id: aspnet/called-constructors
    from: aspnet-construction
    join:
      - {as: near, kind: aspnet-constructor, on: {class: '{calls}'}, take: optional}
      - {as: called, kind: aspnet-constructor, on: {class: '{calls}'}, if: called.unit == (near.unit or called.unit), in: repo, take: all}
      - {as: given, kind: aspnet-argument, on: {value: '{value}'}, in: repo, take: list}
      - {as: taken, kind: aspnet-parameter, on: {value: '{called.value}'}, in: repo, take: list}
    if: called.value != value and given.position|count <= taken.name|count and given.value|count >= taken.required|count
    emit: {aspnet-construction: '{called.value}', use: '{use}', class: '{calls}', caller: '{value}', calls: '{called.calls}'}
    repeat: true

  - id: aspnet/bind-parameters
    from: aspnet-construction
    join:
      - {as: taken, kind: aspnet-parameter, on: {value: '{value}'}, in: repo, take: all}
      - as: given
        kind: aspnet-argument
        on: {value: '{caller}'}
        if: given.position == taken.position or given.name == taken.name
        in: repo
        take: optional
    let: {parameter: '{value}.{taken.position}'}
    emit: {aspnet-binding: '{parameter|resolve}', use: '{use}', text: '{given.text or not given.value and taken.text}'}

  - id: aspnet/bind-members
    from: aspnet-construction
    join: {as: set, kind: aspnet-assignment, on: {class: '{class}'}, if: (set.constructor or value) == value, in: repo, take: all}
    emit: {aspnet-binding: '{set.value|resolve}', use: '{use}', name: '{set.name}', text: '{set.text}'}

  - id: aspnet/bind-named-arguments
    from: aspnet-construction
    join: {as: given, kind: aspnet-argument, on: {value: '{value}'}, if: value == use and given.name, in: file, take: all}
    emit: {aspnet-binding: '{given.name}', use: '{use}', name: '{given.name}', text: '{given.text}'}

  # The framework's constructors take the template last. HttpMethodAttribute's takes the verbs before it.
  - id: aspnet/bind-framework-arguments
    from: aspnet-construction
    where: {calls: '(Route|Http(Method|Get|Post|Put|Patch|Delete|Head|Options))Attribute'}
    join:
      - {as: verbs, kind: aspnet-argument, on: {value: '{value}'}, if: calls == 'HttpMethodAttribute', in: repo, take: optional}
      - {as: path, kind: aspnet-argument, on: {value: '{value}'}, if: not path.text == verbs.text, in: repo, take: optional}
    emit:
      - {aspnet-binding: Template, use: '{use}', name: Template, text: '{path.text}'}
      - {aspnet-binding: HttpMethods, use: '{use}', name: HttpMethods, text: '{verbs.text}', if: '{verbs.text}'}

  - id: aspnet/disputed-values
    from: aspnet-binding
    join:
      as: rival
      kind: aspnet-binding
      on: {use: '{use}'}
      if: (rival.value == value or rival.name == name) and (rival.text or '') != (text or '')
      in: file
    drop: true

  # The first reference gives way to its value, until one is unknown or none is left.
  - id: aspnet/fill-templates
    from: aspnet-binding
    where: {name: Template|HttpMethods, text: '.*⟦.*'}
    join:
      as: bound
      kind: aspnet-binding
      on: {use: '{use}', value: "{text|match:'⟦[^⟧]*⟧'|first|resolve}"}
      unless: {bound.name: Template|HttpMethods}
      in: file
      take: optional
    let: {known: "{bound.text or text|match:'⟦[^⟧]*⟧'|first|expand}"}
    if: known or bound.value
    set: {text: "{text|replace:'⟦.*',''}{known or ''}{text|replace:'^[^⟧]*⟧',''}"}
    repeat: true

tests:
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
        public class ZoneAttribute : Attribute, IRouteTemplateProvider
        {
            public string Zone { get; set; } = "eu";
            public string Template => $"{Zone}/[controller]";
        }
        public class ShiftAttribute : Attribute, IRouteTemplateProvider
        {
            public ShiftAttribute(string path) { path = "x/" + path; Template = path; }
            public string Template { get; }
        }
        public class EarlyAttribute : Attribute, IRouteTemplateProvider
        {
            public EarlyAttribute(bool off) { if (off) return; Template = "on"; }
            public string Template { get; }
        }
        public class PlainAttribute(string path = null) : HttpGetAttribute(path) { }
      Controllers.cs: |
        [Tenant("Shop")] public class AController : Controller
        {
            [HttpGet("a")] public int Get() => 1;
            [HttpGet("/up")] public int Up() => 1;
        }
        [Staged(true)] public class BController : Controller { [HttpGet("b")] public int Get() => 1; }
        [Either(1)] public class CController : Controller { [HttpGet("c")] public int Get() => 1; }
        [Padded(1)] public class DController : Controller { [HttpGet("d")] public int Get() => 1; }
        [Lower("X")] public class EController : Controller { [HttpGet("e")] public int Get() => 1; }
        [Route("f")] public class FController : Controller { [Plain] public int Get() => 1; }
        [Zone(Zone = "us")] public class TaxController : Controller { [HttpGet] public int All() => 1; }
        [Shift("y")] public class GController : Controller { [HttpGet("g")] public int Get() => 1; }
        [Early(true)] public class HController : Controller { [HttpGet("h")] public int Get() => 1; }
    expect:
      facts: {route: [/up, /f]}
      no_facts: {route: [/eu/Tax]}
      matches:
        - route:/api/a[partial=true]
        - route:/b[partial=true]
        - route:/c[partial=true]
        - route:/d[partial=true]
        - route:/e[partial=true]
        - route:/g[partial=true]
        - route:/h[partial=true]
        - route:/Tax[partial=true]
      no_matches: ['route:/up[partial=true]', 'route:/f[partial=true]']
