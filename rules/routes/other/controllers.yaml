# yaml-language-server: $schema=../../../docs/pack.schema.json
# Annotated controllers (ASP.NET Core, Spring, JAX-RS): a class serves its own and its ancestors' actions below the nearest prefix.
#
# controller-class      the name; `id` (a ref), `served` unless it is abstract or a client, `split` if partial, `area`
# controller-base-name  a supertype of the class `id`
# controller-prefix     a class's path; `owner`
# controller-action     a method's path; `owner`, `name`, `method`, `handler` (a ref to the method), `signature` if it can be overridden
# controller-override   the signature of a method of `owner` whose inherited routes no longer hold
#
# A prefix or action that is not wholly known says `why`.
links:
  - id: controllers/own-line
    from: controller-class
    where: {served: 'true'}
    emit: {controller-ancestor: '{id}', controller: '{id}', name: '{value}'}

  - id: controllers/other-parts
    from: controller-class
    where: {served: 'true', split: 'true'}
    join:
      - {as: part, kind: controller-class, on: {value: '{value}', split: 'true'}, where: {'part.id|not:id': '.+'}, in: directory, take: all}
    emit: {controller-ancestor: '{part.id}', controller: '{id}', name: '{value}', other: 'true', part: 'true'}

  # Of several classes with the base's name, the nearest is meant.
  - id: controllers/find-bases
    from: controller-base-name
    join:
      - {as: near, kind: controller-class, on: {value: '{value}'}, where: {'near.id|not:id': '.+'}, in: ancestors, take: optional}
      - {as: local, kind: controller-class, on: {value: '{value}'}, where: {'local.id|not:id': '.+'}, in: unit, take: optional}
      - {as: far, kind: controller-class, on: {value: '{value}'}, where: {'far.id|not:id': '.+'}, in: repo}
    emit: {controller-base: '{near.id|or:local.id|or:far.id}', id: '{id}'}

  # Nearer ancestors are found, and so stand, before those further up.
  - id: controllers/parents
    replaces: [controllers/grandparents, controllers/great-grandparents]
    from: controller-ancestor
    join:
      - {as: base, kind: controller-base, on: {id: '{value}'}, in: repo, take: all}
    emit: {controller-ancestor: '{base.value}', controller: '{controller}', name: '{name}', other: 'true'}
    repeat: true

  - id: controllers/inherit
    from: controller-ancestor
    join:
      - {as: class, kind: controller-class, on: {id: '{value}'}, in: repo}
      - {as: prefix, kind: controller-prefix, on: {owner: '{value}'}, in: repo, take: optional}
    emit:
      - {controller-prefix-owner: '{value}', controller: '{controller}', if: '{prefix.owner}'}
      - {controller-area: '{class.area}', controller: '{controller}'}

  - id: controllers/overrides
    from: controller-ancestor
    join: {as: override, kind: controller-override, on: {owner: '{value}'}, in: repo, take: all}
    emit: {controller-overridden: '{override.value}', controller: '{controller}', by: '{value}'}

  - id: controllers/actions
    from: controller-ancestor
    unless: {part: 'true'}
    join:
      - {as: action, kind: controller-action, on: {owner: '{value}'}, in: repo, take: all}
      - as: override
        kind: controller-action
        on: {owner: '{controller}', name: '{action.name}'}
        where: {other: 'true', override.routed: 'true'}
        unless: {action.family: aspnet}
        in: repo
        take: none
      # Where methods have signatures, an override leaves the other overloads alone.
      - as: hidden
        kind: controller-overridden
        on: {controller: '{controller}'}
        if: hidden.value|is:action.signature and hidden.by|not:value and (hidden.by|is:controller or not action.overrides)
        in: repo
        take: none
      - {as: nearest, kind: controller-prefix-owner, on: &nearest {controller: '{controller}'}, take: optional}
      - {as: area, kind: controller-area, on: *nearest, take: optional}
    emit:
      served-action: '{action.value}'
      at: action
      controller: '{controller}'
      controller_name: '{name}'
      controller_unit: '{unit}'
      prefix_owner: '{nearest.value}'
      area: '{action.area|or:area.value}'
      name: '{action.name}'
      alias: '{action.alias}'
      method: '{action.method}'
      handler: '{action.handler}'
      why: '{action.why}'
      routed: '{action.routed}'
      family: '{action.family}'

  - id: controllers/prefixed-actions
    from: served-action
    join:
      - {as: prefix, kind: controller-prefix, on: {owner: '{prefix_owner}'}, in: repo, take: all}
    emit: {prefixed-action: '{value}', copy: true, prefix: '{prefix.value}', prefix_method: '{prefix.method}', prefix_why: '{prefix.why}'}

  - id: controllers/bare-actions
    from: served-action
    unless: {prefix_owner: '.+'}
    emit: {prefixed-action: '{value}', copy: true}

  - id: controllers/expand-constants
    from: prefixed-action
    set: {value: '{value|expand}', prefix: '{prefix|expand}'}

  # A path that still ends in an unknown constant says nothing about its action.
  - id: controllers/drop-unknown-actions
    from: prefixed-action
    unless: {value: '.*[[:ascii:]]', 'value|expand': '.+'}
    drop: true

tests:
  - name: controllers-inherit-prefixes-and-actions
    why: The token names the derived class, the nearest prefix wins, and an abstract class serves nothing itself.
    files:
      Shop.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"></Project>'
      Base.cs: |
        [Route("api/[controller]")]
        public abstract class ApiController : ControllerBase { }

        public abstract class CrudController<T> : ApiController
        {
            [HttpDelete("{id}")] public int Delete(int id) => id;
        }
      Controllers/Books.cs: |
        public class BooksController : CrudController<Book>
        {
            [HttpGet("top")] public int Top() => 1;
        }

        [Route("v2/authors")]
        public partial class AuthorsController : CrudController<Author> { }
      Controllers/Authors.Search.cs: |
        public partial class AuthorsController
        {
            [HttpGet("search")] public int Search() => 1;
        }
    expect:
      facts: {route: [/api/Books/top, '/api/Books/:id', '/v2/authors/:id', /v2/authors/search]}
      no_facts: {route: ['/api/Crud/:id', '/api/Authors/:id', /top, /search]}
