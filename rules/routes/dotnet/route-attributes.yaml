# yaml-language-server: $schema=../../../docs/pack.schema.json
# A project's own route attributes. ASP.NET Core asks an attribute for its `Template` and `HttpMethods`, whose values
# attribute-values.yaml works out.
defaults:
  languages: [csharp]
  roles: [source]
  mentions: 'IRouteTemplateProvider|IActionHttpMethodProvider|class [^{;]*:\s*[\w.]*\wAttribute\b'

kinds:
  aspnet-attribute:
    about: The name of an attribute on a class or method.
    private: true
    attrs: {use: a reference to it, class: the class that it stands on, action: or the method}
  aspnet-route-attribute:
    about: A class that descends from one of the framework's routing types.
    private: true
    attrs: {verb: if that type has one}
  aspnet-own-attribute: {about: An attribute of such a class., private: true, like: [aspnet-attribute, aspnet-route-attribute]}

extractors:
  - id: aspnet/class-attributes
    mentions: &controller 'class [^{;]*Controller'
    class: {decorator: {name: $NAME, as: $USE}}
    emit: {aspnet-attribute: '{NAME}', use: '{USE|ref}', class: '{match|ref}', at: '{USE|ref}'}

  - id: aspnet/method-attributes
    mentions: *controller
    function: {decorator: {name: $NAME, as: $USE}}
    emit: {aspnet-attribute: '{NAME}', use: '{USE|ref}', action: '{match|ref}', at: '{USE|ref}'}

  - id: aspnet/route-attribute-classes
    class: {name: $NAME, base: {name: $BASE}}
    where: {BASE: 'IRouteTemplateProvider|IActionHttpMethodProvider|(Route|Http(Method|Get|Post|Put|Patch|Delete|Head|Options))Attribute'}
    unless: {NAME: '(Route|Http(Get|Post|Put|Patch|Delete|Head|Options))Attribute'}
    emit:
      aspnet-route-attribute: '{NAME}'
      verb: "{BASE|match:'^Http(.+)Attribute$'|not:'Method'}"

links:
  - id: aspnet/derived-attributes
    from: aspnet-route-attribute
    join: {as: derived, kind: aspnet-constructor, on: {calls: '{value}'}, in: repo, take: all}
    emit: {aspnet-route-attribute: '{derived.class}', verb: '{verb}'}
    repeat: true

  # `[Admin]` is short for `[AdminAttribute]`.
  - id: aspnet/own-attribute-uses
    from: aspnet-attribute
    join:
      - {as: long, kind: aspnet-route-attribute, on: {value: '{value}Attribute'}, in: repo, take: optional}
      - {as: own, kind: aspnet-route-attribute, on: {value: '{long.value or value}'}, in: repo, take: list}
    if: own.value
    emit:
      - {aspnet-construction: '{use}', use: '{use}', calls: '{own.value|first}'}
      - {aspnet-own-attribute: '{value}', copy: true, verb: '{own.verb|first}'}

  - id: aspnet/own-routing
    from: aspnet-own-attribute
    join:
      - {as: path, kind: aspnet-binding, on: {use: '{use}', name: Template}, in: file, take: optional}
      - {as: verbs, kind: aspnet-binding, on: {use: '{use}', name: HttpMethods}, in: file, take: optional}
    let:
      # Without the segments that are not known.
      template: "{path.text|replace:'[^/]*⟦[^⟧]*⟧[^/⟦]*/?',''}"
      why: "{(not path.value or path.text|keep:'⟦') and 'the template of [%s] could not be worked out'|printf:value}"
    emit:
      - {controller-prefix: "{template or '/'}", owner: '{class}', why: '{why}', if: '{class}'}
      - aspnet-routing: '{action}'
        template: "{template or why and '.'}"
        verbs: "{(verb or verbs.text|drop:'⟦')|upper}"
        why: '{why}'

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
    expect:
      facts: {route: [/api/v2/people, /api/v1/Tags, /admin/jobs]}
      no_facts: {route: [/api/v2/Authors]}
      matches:
        - route:/api/v2/Books/:id[method=GET]
        - route:/api/v2/Books/trash/:id[method=DELETE]
        - route:/api/v2/Books[method=POST]
        - route:/api/v2/Books/title[method=PATCH]
      no_matches: ['route:/**[partial=true]', 'route:/**[method=ANY]']
