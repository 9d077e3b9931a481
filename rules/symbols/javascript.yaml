# yaml-language-server: $schema=../../docs/pack.schema.json
# What names stand for in JavaScript and TypeScript: variables, members, parameters and instances.
extractors:
  - id: javascript-symbols/assignments
    languages: &languages [javascript, typescript]
    along: true
    syntax:
      kind: assignment_expression
      all:
        - child: {field: left, as: LEFT, regex: '\A(?:(?<EXPORT>(?:module\.)?exports)\b\.?|(?<THIS>this)\.)?(?<NAME>[\w$]+)?\z'}
        - child: {field: right, as: VALUE}
        - inside: {kind: &classes [class_declaration, abstract_class_declaration, class], as: CLASS, optional: true}
    # `exports.a = a` would otherwise stand for itself.
    unless: {"EXPORT|then:NAME|is:VALUE": '.+'}
    let: {made: "{VALUE|match:'\\A(?:await |new )?[\\w$.]+[(<]'}"}
    emit:
      - {symbol: '{match|ref}', to: '{VALUE|ref}', if: '{EXPORT}'}
      - {symbol: "{NAME|or:'default'}", to: '{VALUE|ref}', text: &text '{VALUE|keep:''\A[''''"`]''|then:VALUE|text}', if: '{EXPORT}'}
      - {symbol: '{CLASS|ref}.{NAME}', to: '{VALUE|ref}', text: *text, if: '{THIS}', unless: "{VALUE|match:'\\Athis\\.'}"}
      - {symbol: '{NAME}', to: '{VALUE|ref}', over: '{enclosing|ref}', if: '{made}', unless: '{EXPORT|or:THIS}'}

  - id: javascript-symbols/variables
    languages: *languages
    along: true
    syntax:
      kind: variable_declarator
      all:
        - child: {field: name, kind: identifier, as: NAME}
        - child: &value
            field: value
            as: VALUE
            any: &literal-or-not
              - {kind: [string, template_string], as: TEXT}
              - {kind: binary_expression, child: {field: operator, regex: '\+'}, as: TEXT}
              - {kind: array, child: {nth: 0, kind: [string, template_string]}, as: TEXT}
              - {regex: '\A'}
        - inside: {kind: statement_block, as: BLOCK, optional: true}
    emit: {symbol: '{NAME}', to: '{VALUE|ref}', text: '{TEXT|text}', over: '{BLOCK|ref}'}

  - id: javascript-symbols/destructuring
    languages: *languages
    along: true
    syntax:
      kind: variable_declarator
      all:
        - child: {field: value, as: VALUE}
        - child:
            kind: object_pattern
            field: name
            child:
              every: true
              any:
                - {kind: shorthand_property_identifier_pattern, as: KEY}
                - {kind: object_assignment_pattern, all: [{child: {field: left, as: KEY}}, {child: {field: right, kind: string, as: TEXT, optional: true}}]}
                - {kind: pair_pattern, all: [{child: {field: key, as: KEY}}, {child: {field: value, kind: identifier, as: LOCAL}}]}
        - inside: {kind: statement_block, as: BLOCK, optional: true}
    emit: {symbol: '{LOCAL|or:KEY}', to: '{VALUE|ref}.{KEY}', text: "{VALUE|keep:'env\\z'|then:TEXT|text}", over: '{BLOCK|ref}'}

  - id: javascript-symbols/declarations
    languages: *languages
    along: true
    syntax:
      kind: [function_declaration, class_declaration, abstract_class_declaration, enum_declaration]
      all:
        - child: {field: name, as: NAME}
        - inside: {kind: statement_block, as: BLOCK, optional: true}
    emit: {symbol: '{NAME}', to: '{match|ref}', over: '{BLOCK|ref}'}

  - id: javascript-symbols/this
    languages: *languages
    along: true
    syntax: {kind: *classes}
    emit: {symbol: this, to: '{match|ref}', over: '{match|ref}'}

  - id: javascript-symbols/methods
    languages: *languages
    along: true
    syntax:
      kind: method_definition
      all:
        - child: {field: name, as: NAME}
        - parent: {any: [{kind: object, as: OWNER}, {parent: {as: OWNER}}]}
    emit: {symbol: '{OWNER|ref}.{NAME}', to: "{match|ref}{match|match:'\\A(?:static )?get '|then:'.return'|or:''}"}

  - id: javascript-symbols/fields
    languages: *languages
    along: true
    syntax:
      kind: [public_field_definition, field_definition, enum_assignment]
      all:
        - child: {kind: property_identifier, as: NAME}
        - child: *value
        - parent: {parent: {as: OWNER}}
    emit: {symbol: '{OWNER|ref}.{NAME}', to: '{VALUE|ref}', text: '{TEXT|text}'}

  # Objects that are passed to calls or built inside functions are too many, and are seldom referred to by name.
  - id: javascript-symbols/properties
    languages: *languages
    along: true
    syntax:
      kind: object
      inside:
        kind: [variable_declarator, export_statement, assignment_expression, public_field_definition]
        until: {not: {any: [{kind: [object, pair, as_expression, satisfies_expression]}, {regex: '\A(?:Object\.freeze)?\('}]}}
      child:
        every: true
        any:
          - {kind: shorthand_property_identifier, as: VALUE}
          - {kind: pair, all: [{child: {field: key, regex: '\A[''"]?(?<KEY>[\w$]+)[''"]?\z'}}, {child: *value}]}
    emit: {symbol: '{match|ref}.{KEY|or:VALUE}', to: '{VALUE|ref}', text: '{TEXT|text}'}

  - id: javascript-symbols/parameters
    languages: *languages
    along: true
    syntax:
      kind: &functions [function_declaration, function_expression, arrow_function, method_definition]
      any:
        - child: {field: parameter, as: NAME}
        - child:
            field: parameters
            child: {every: true, as: PARAMETER, regex: '\A(?:(?:public|private|protected|readonly) )*(?<NAME>[\w$]+)'}
      # The variable of a loop stands for the list that it runs over.
      parent: &callback
        optional: true
        kind: arguments
        parent: {child: {field: function, pattern: [$LIST.forEach, $LIST.map]}}
    emit:
      - {symbol: '{NAME}', to: "{match|ref}.{PARAMETER.index|or:'0'}", over: '{match|ref}', unless: '{LIST}'}
      - {symbol: '{NAME}', to: '{LIST|ref}', over: '{match|ref}', if: '{LIST}'}

  - id: javascript-symbols/loop-variables
    languages: *languages
    along: true
    syntax:
      kind: for_in_statement
      all: [{child: {field: left, kind: identifier, as: NAME}}, {child: {field: right, as: LIST}}]
    emit: {symbol: '{NAME}', to: '{LIST|ref}', over: '{match|ref}'}

  - id: javascript-symbols/unpacked-parameters
    languages: *languages
    along: true
    syntax:
      kind: [object_pattern, array_pattern]
      child:
        every: true
        any:
          - {kind: identifier, as: ITEM}
          - {kind: shorthand_property_identifier_pattern, as: KEY}
          - {kind: pair_pattern, all: [{child: {field: key, as: KEY}}, {child: {field: value, kind: identifier, as: LOCAL}}]}
      any:
        - parent: {kind: for_in_statement, as: OWNER, child: {field: right, as: LIST}}
        - {as: PARAMETER, parent: &parameters {kind: formal_parameters, parent: {as: OWNER, parent: *callback}}}
        - parent: {kind: required_parameter, as: PARAMETER, parent: *parameters}
    let: {whole: '{OWNER|ref}.{PARAMETER.index}'}
    emit: {symbol: '{LOCAL|or:KEY|or:ITEM}', to: '{LIST|ref|or:whole}.{KEY|or:ITEM.index}', over: '{OWNER|ref}'}

  - id: javascript-symbols/returns
    languages: *languages
    along: true
    syntax:
      any:
        - kind: return_statement
          child: &returned {as: VALUE, kind: [identifier, member_expression, call_expression, new_expression, arrow_function, function_expression]}
          inside: {kind: *functions, as: FUNCTION}
        - {kind: arrow_function, as: FUNCTION, child: {all: [{field: body}, *returned]}}
    emit: {symbol: '{FUNCTION|ref}.return', to: '{VALUE|ref}'}

  - id: javascript-symbols/returned-routers
    languages: *languages
    along: true
    syntax:
      kind: return_statement
      child: {kind: object, child: {any: [{regex: '\Arouter\z', as: VALUE}, {regex: '\Arouter\s*:', child: {field: value, as: VALUE}}]}}
      inside: {kind: *functions, as: FUNCTION}
    emit: {symbol: '{FUNCTION|ref}.return.router', to: '{VALUE|ref}'}

  - id: javascript-symbols/wrappers
    languages: *languages
    along: true
    syntax:
      any:
        - kind: [as_expression, satisfies_expression, non_null_expression, parenthesized_expression, await_expression]
          not: {parent: {kind: [if_statement, expression_statement]}}
          child: {nth: 0, as: INNER, any: *literal-or-not}
        - {kind: call_expression, child: {field: function, pattern: $INNER.bind}}
        - kind: call_expression
          all:
            - child: {field: function, regex: '\A(?:Object\.freeze|(?i:\w*(?:async|catch|wrap)\w*))\z'}
            - child: {field: arguments, child: {nth: 0, as: INNER}}
        # A setting with a literal fallback has that value unless it is overridden.
        - pattern: [$_ || $TEXT, '$_ ?? $TEXT']
          child: {field: right, kind: string, as: INNER}
    emit: {symbol: '{match|ref}', to: '{INNER|ref}', text: '{TEXT|text}'}

  - id: javascript-symbols/members
    languages: *languages
    along: true
    syntax:
      kind: member_expression
      not: {field: function, not: {child: {kind: new_expression}}}
      all:
        - child: {field: object, kind: [call_expression, new_expression, parenthesized_expression, subscript_expression], as: OWNER}
        - child: {field: property, as: NAME}
    emit: {symbol: '{match|ref}', to: '{OWNER|ref}.{NAME}'}

  # An instance has its class's members. Each router is a thing of its own, so library routers are left out.
  - id: javascript-symbols/instances
    languages: *languages
    along: true
    syntax: {kind: new_expression, child: {field: constructor, as: CLASS}}
    unless: {CLASS: '(?:\w+\.)?(?:(?:Koa|Express|Promise)?Router|\w*Hono|Koa|Elysia|Application|H3|Server)'}
    emit: {javascript-instance: '{match|ref}', class: '{CLASS|ref}', name: '{CLASS}'}

  - id: javascript-symbols/router-classes
    languages: *languages
    along: true
    syntax:
      any:
        - kind: *classes
          child: {kind: class_heritage, regex: '\Aextends (?<BASE>\w*Hono|(?:Koa)?Router|Koa|Elysia)\b'}
          has: {field: name, as: CLASS}
        - {kind: import_specifier, regex: '\A(?<BASE>\w*Hono|Router|Elysia) as', child: {field: alias, as: CLASS}}
        - {kind: import_statement, regex: '\Aimport \w+ from .(?<BASE>@koa/router|koa-router).', has: {kind: identifier, as: CLASS}}
    emit: {javascript-router-class: '{CLASS}', base: '{BASE}'}

links:
  - id: javascript-symbols/instance-symbols
    from: javascript-instance
    join:
      - {as: router, kind: javascript-router-class, on: {value: '{name}'}, take: none}
    emit: {symbol: '{value}', to: '{class}'}

tests:
  - name: class-members
    why: An instance has the fields of its class, and `this` is the class around it.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}}'
      users.ts: |
        import { Router } from 'express';
        export default class UsersRoute {
          public path = '/users';
          public router: Router;
          constructor() {
            this.router = Router();
            this.router.get(`${this.path}/:id`, this.show.bind(this));
          }
          show(req, res) { res.end(); }
          static get health() { return Router().get('/live', live); }
        }
      config/index.ts: "export default { status: '/status' };\n"
      app.ts: |
        import express from 'express';
        import UsersRoute from './users';
        const app = express();
        app.use(require('./config').status, UsersRoute.health);
        for (const route of [new UsersRoute()]) app.use('/v1', route.router);
    expect:
      facts: {route: ['/v1/users/:id', /status/live]}
      no_facts: {route: ['/users/:id', '/v1/:id']}
