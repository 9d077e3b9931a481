# yaml-language-server: $schema=../../../docs/pack.schema.json
# A controller without a template of its own may get one from a package, through an attribute or a base class.
kinds:
  aspnet-unread: {about: A class with an attribute or base whose source is not here., private: true, attrs: {name: its name}}

links:
  # A guess by name, which only ever raises a doubt.
  - id: aspnet/packaged-attributes
    from: aspnet-attribute
    where: {class: .+, value: '\w*(Route|Controller)\w*'}
    unless: {value: '(Route|RoutePrefix|RouteArea|(Api|Non)?Controller)(Attribute)?'}
    emit: {aspnet-unread: '{class}', name: '{value}'}

  - id: aspnet/packaged-bases
    from: controller-base-name
    where: {file.language: csharp}
    # The framework's own have no template, and an interface starts with `I`.
    unless: {value: 'Controller|ControllerBase|ApiController|ODataController|I[A-Z]\w*'}
    join: {as: own, kind: controller-class, on: {value: '{value}'}, in: repo, take: none}
    emit: {aspnet-unread: '{id}', name: '{value}'}

  - id: aspnet/packaged-prefixes
    from: prefixed-action
    where: {family: aspnet, prefix: '', routed: 'true'}
    join:
      - {as: above, kind: controller-ancestor, on: {controller: '{controller}'}, in: repo, take: list}
      - {as: unread, kind: aspnet-unread, on: {value: '{above.value}'}, in: repo}
    set: {prefix_why: "{'%s comes from a package and may add to its path'|printf:unread.name}"}

tests:
  - name: aspnet-templates-from-packages
    files:
      Shop.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"></Project>'
      Controllers.cs: |
        [VersionedRoute("books")] public class BooksController : ControllerBase { [HttpGet("lost/books")] public int All() => 1; }
        public class PensController : Vendor.ApiBase
        {
            [HttpGet("lost/pens")] public int All() => 1;
            [HttpGet("/kept/pens")] public int Top() => 1;
        }
        [Route("kept")] public class InksController : Vendor.ApiBase { [HttpGet("inks")] public int All() => 1; }
        [ApiController] public class TagsController : ControllerBase, IDisposable { [HttpGet("kept/tags")] public int All() => 1; }
    expect:
      facts: {route: [/lost/books, /lost/pens, /kept/pens, /kept/inks, /kept/tags]}
      no_matches: ['route:/lost/*[partial!=true]', 'route:/kept/*[partial=true]']
