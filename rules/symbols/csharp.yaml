# yaml-language-server: $schema=../../docs/pack.schema.json
# What C# names stand for. Namespaces are not followed: a top-level type is visible by its name in its whole project.
modules:
  - id: modules/csharp
    languages: [csharp]
    endings: ['.cs']
    shared: unit
    defines: '\b(class|struct|record|interface|string)\s+NAME\b'

extractors:
  - id: csharp-symbols/types
    languages: [csharp]
    along: true
    syntax:
      kind: &types [class_declaration, struct_declaration, record_declaration, interface_declaration]
      child: {field: name, as: NAME}
      inside: {kind: *types, as: OWNER, optional: true}
    emit:
      - {symbol: '{NAME}', to: '{match|ref}', over: '{OWNER|ref}'}
      - {symbol: '{NAME}', to: '{match|ref}', of: '{OWNER|ref}', if: '{OWNER}'}

  - id: csharp-symbols/methods
    languages: [csharp]
    along: true
    syntax:
      kind: method_declaration
      child: {field: name, as: NAME}
      inside: {kind: *types, as: OWNER}
    emit:
      - {symbol: '{NAME}', to: '{match|ref}', over: '{OWNER|ref}'}
      - {symbol: '{NAME}', to: '{match|ref}', of: '{OWNER|ref}'}

  - id: csharp-symbols/local-functions
    languages: [csharp]
    along: true
    syntax: {kind: local_function_statement, child: {field: name, as: NAME}}
    emit: {symbol: '{NAME}', to: '{match|ref}'}

  - id: csharp-symbols/constants
    languages: [csharp]
    along: true
    syntax:
      kind: field_declaration
      regex: '^[\w\s]*\b(const|readonly)\s+string\b'
      child: {child: {kind: variable_declarator, every: true, all: [{child: {nth: 0, as: NAME}}, {child: {nth: 1, as: VALUE}}]}}
      inside: {kind: *types, as: OWNER}
    emit:
      - {symbol: '{NAME}', text: '{VALUE|text}', over: '{OWNER|ref}'}
      - {symbol: '{NAME}', text: '{VALUE|text}', of: '{OWNER|ref}'}

  - id: csharp-symbols/variables
    languages: [csharp]
    along: true
    syntax:
      kind: variable_declarator
      parent: {parent: {kind: local_declaration_statement}}
      all:
        - child: {nth: 0, as: NAME}
        - child:
            nth: 1
            as: VALUE
            any:
              - {kind: [string_literal, verbatim_string_literal, interpolated_string_expression, binary_expression], as: STRING}
              - {kind: [identifier, member_access_expression, invocation_expression, lambda_expression, conditional_expression]}
      inside: {kind: [block, compilation_unit], as: BLOCK}
    emit: {symbol: '{NAME}', to: '{VALUE|ref}', text: '{STRING|text}', over: '{BLOCK|ref}'}

  - id: csharp-symbols/assigned-groups
    languages: [csharp]
    along: true
    syntax:
      kind: assignment_expression
      all:
        - child: {field: left, kind: identifier, as: NAME}
        - child: {field: right, kind: invocation_expression, regex: '\.MapGroup\(', as: VALUE}
      parent: {kind: expression_statement}
    emit: {symbol: '{NAME}', to: '{VALUE|ref}', over: '{enclosing|ref}'}

  - id: csharp-symbols/parameters
    languages: [csharp]
    along: true
    syntax:
      kind: parameter
      child: {field: name, as: NAME}
      parent: {parent: {kind: [method_declaration, local_function_statement], as: METHOD}}
    emit: {symbol: '{NAME}', to: '{METHOD|ref}.{index}', over: '{METHOD|ref}'}

  - id: csharp-symbols/nameof
    languages: [csharp]
    along: true
    syntax: {kind: invocation_expression, regex: '^nameof\((\w+\.)*(?<name>\w+)\)$'}
    emit: {symbol: '{match|ref}', text: '{name}'}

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
