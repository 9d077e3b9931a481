# yaml-language-server: $schema=../../../docs/pack.schema.json
# Annotated controllers (ASP.NET Core, Spring, JAX-RS): a class serves its own and its ancestors' actions below the nearest prefix.
kinds:
  controller-class:
    about: The name of a class that may have actions.
    attrs: {id: a reference to it, served: '`true` unless it is abstract or a client', split: it is partial, area: its area}
  controller-base-name:
    about: The name of a supertype.
    attrs: {id: the class below it, type: a reference to the supertype}
  controller-prefix:
    about: A class's path.
    attrs: {owner: the class, method: the HTTP method of actions without one, why: why it is not wholly known}
  controller-action:
    about: A method's path.
    attrs:
      owner: its class
      name: the method's name
      alias: the name that routes know it by
      method: the HTTP method
      handler: a reference to the method
      routed: an annotation gives its path
      family: whose annotations these are
      area: its area
      signature: what an override of it would match
      overrides: it is an override itself
      why: why it is not wholly known
  controller-override:
    about: The signature of a method whose inherited routes no longer hold.
    attrs: {owner: its class}
  controller-base:
    about: A reference to a supertype.
    private: true
    attrs: {id: the class below it}
  controller-ancestor:
    about: A served class itself, and then each class above it, nearest first.
    attrs: {controller: the served class, name: its name, part: this is another part of that class}
  served-action:
    about: An action, once for each class that serves it.
    like: controller-action
    attrs: {controller: that class, controller_name: its name, controller_unit: its unit, prefix_owner: whose prefix holds}
  prefixed-action:
    about: A served action, once for each of its prefixes.
    like: served-action
    attrs: {prefix: the class's path, prefix_method: its HTTP method, prefix_why: why it is not wholly known}

links:
  - id: controllers/own-line
    from: controller-class
    where: {served: 'true'}
    emit: {controller-ancestor: '{id}', controller: '{id}', name: '{value}'}

  - id: controllers/other-parts
    from: controller-class
    where: {served: 'true', split: 'true'}
    join: {as: part, kind: controller-class, on: {value: '{value}', split: 'true'}, if: part.id != id, in: directory, take: all}
    emit: {controller-ancestor: '{part.id}', controller: '{id}', name: '{value}', part: 'true'}

  # Of several classes with the base's name, the one that the reference leads to is meant, or else the nearest.
  - id: controllers/find-bases
    from: controller-base-name
    join:
      - {as: meant, kind: controller-class, on: &named {value: '{value}'}, if: meant.id != id, within: '{type}', take: optional}
      - {as: near, kind: controller-class, on: *named, if: near.id != id, in: ancestors, take: optional}
      - {as: local, kind: controller-class, on: *named, if: local.id != id, take: optional}
      - {as: far, kind: controller-class, on: *named, if: far.id != id, in: repo}
    emit: {controller-base: '{meant.id or near.id or local.id or far.id}', id: '{id}'}

  - id: controllers/parents
    replaces: [controllers/grandparents, controllers/great-grandparents]
    from: controller-ancestor
    join: {as: base, kind: controller-base, on: {id: '{value}'}, in: repo, take: all}
    emit: {controller-ancestor: '{base.value}', controller: '{controller}', name: '{name}'}
    repeat: true

  - id: controllers/actions
    replaces: [controllers/inherit]
    from: controller-action
    join:
      - {as: heir, kind: controller-ancestor, on: {value: '{owner}'}, if: not heir.part, in: repo, take: all}
      - {as: above, kind: controller-ancestor, on: {controller: '{heir.controller}'}, in: repo, take: list}
      # An override with a route of its own takes its place: by name, or by signature where methods have one.
      - as: namesake
        kind: controller-action
        on: {owner: '{heir.controller}', name: '{name}', routed: 'true'}
        if: namesake.owner != owner and family != 'aspnet'
        in: repo
        take: none
      - as: override
        kind: controller-override
        on: {owner: '{above.value}', value: '{signature}'}
        if: override.owner != owner and (override.owner == heir.controller or not overrides)
        in: repo
        take: none
      - {as: nearest, kind: controller-prefix, on: {owner: '{above.value}'}, in: repo, take: optional}
      - {as: class, kind: controller-class, on: {id: '{above.value}'}, if: class.area, in: repo, take: optional}
    emit:
      served-action: '{value}'
      copy: true
      controller: '{heir.controller}'
      controller_name: '{heir.name}'
      controller_unit: '{heir.unit}'
      prefix_owner: '{nearest.owner}'
      area: '{area or class.area}'

  - id: controllers/prefixed-actions
    from: served-action
    join: {as: own, kind: controller-prefix, on: {owner: '{prefix_owner}'}, in: repo, take: all}
    emit: {prefixed-action: '{value}', copy: true, prefix: '{own.value}', prefix_method: '{own.method}', prefix_why: '{own.why}'}

  - id: controllers/bare-actions
    from: served-action
    if: not prefix_owner
    emit: {prefixed-action: '{value}', copy: true}

  - id: controllers/expand-constants
    from: prefixed-action
    set: {value: '{value|expand}', prefix: '{prefix|expand}'}

  # A path that still ends in an unknown constant says nothing about its action.
  - id: controllers/drop-unknown-actions
    from: prefixed-action
    where: {value: '(?s).*⟧'}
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
