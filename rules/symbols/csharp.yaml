# yaml-language-server: $schema=../../docs/pack.schema.json
# What C# names stand for. Namespaces are not followed: a top-level type is visible by its name in its whole project.
defaults:
  languages: [csharp]
  along: true

modules:
  - id: modules/csharp
    languages: [csharp]
    endings: ['.cs']
    shared: unit
    defines: '\b(class|struct|record|interface|string)\s+NAME\b'

extractors:
  - id: csharp-symbols/types
    class: {name: $NAME, class: {as: $OWNER, optional: true}}
    emit: &member
      - {symbol: '{NAME}', to: '{match|ref}', over: '{OWNER|ref}'}
      - {symbol: '{NAME}', to: '{match|ref}', of: '{OWNER|ref}', if: '{OWNER}'}

  - id: csharp-symbols/methods
    replaces: [csharp-symbols/local-functions]
    function: {name: $NAME, type: $RESULT, class: {as: $OWNER, optional: true}}
    emit: *member

  - id: csharp-symbols/constants
    field: {name: $NAME, modifier: [const, readonly], type: string, value: $VALUE, class: {as: $OWNER}}
    emit:
      - {symbol: '{NAME}', text: '{VALUE|text}', over: '{OWNER|ref}'}
      - {symbol: '{NAME}', text: '{VALUE|text}', of: '{OWNER|ref}'}

  - id: csharp-symbols/variables
    variable:
      name: $NAME
      type: $DECLARED
      value: {as: $VALUE, all: [{kind: text, not: {kind: name}, as: $STRING, optional: true}]}
      inside: {kind: block, as: $BLOCK}
    emit: {symbol: '{NAME}', to: '{VALUE|ref}', text: '{STRING|text}', over: '{BLOCK|ref}'}

  - id: csharp-symbols/assigned-groups
    variable: {target: {kind: name, as: $NAME}, value: {as: $VALUE, kind: call, has: MapGroup}}
    emit: {symbol: '{NAME}', to: '{VALUE|ref}', over: '{enclosing|ref}'}

  - id: csharp-symbols/parameters
    parameter: {name: $NAME, parent: $OWNER}
    emit: {symbol: '{NAME}', to: '{OWNER|ref}.{index}', over: '{OWNER|ref}'}

  - id: csharp-symbols/nameof
    call: {callee: nameof, args: {0: {name: $NAME}}}
    emit: {symbol: '{match|ref}', text: '{NAME}'}

  # `text` does not apply a format, so the `n` of `{n:D2}` stands for nothing that is known.
  - id: csharp-symbols/formatted
    operation: {modifier: [':', ','], args: {0: $VALUE}, not: {modifier: '?'}}
    emit: {symbol: '{VALUE|ref}'}

tests:
  - name: csharp-nested-constants
    why: Constants of one name in two nested classes stay apart.
    files:
      Shop.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"></Project>'
      Contracts/ApiRoutes.cs: |
        public static class ApiRoutes
        {
            private const string Base = "api";
            public static class Users { public const string One = $"{Base}/users/{{id}}"; }
            public static class Posts { public const string One = Base + "/posts/{id}"; }
        }
      Program.cs: |
        const string Version = $"/{nameof(v1)}";
        var group = app.MapGroup(Version);
        Register(group);
        void Register(RouteGroupBuilder users) => users.MapGet(ApiRoutes.Users.One, Handlers.One);
    expect:
      facts: {route: ['/v1/api/users/:id']}
      no_facts: {route: ['/v1/api/posts/:id']}
