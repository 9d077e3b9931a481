# yaml-language-server: $schema=../../docs/pack.schema.json
# What names stand for in JavaScript and TypeScript: variables, members, parameters and instances.
# A list stands for its items too, and an object for its values; `.key` is the object's keys.
defaults:
  languages: [javascript, typescript]
  along: true

kinds:
  javascript-instance:
    about: A `new` expression.
    attrs: {class: a reference to its class, name: that class's name, variable: the name that holds it, holder: a reference to that}
  javascript-router-class: {about: The name of a class whose instances are each a router., attrs: {base: the library's class}}

extractors:
  - id: javascript-symbols/variables
    variable:
      name: $NAME
      modifier: [const, let, var]
      value: &value
        as: $VALUE
        any: [{kind: string, as: $TEXT}, {operation: {modifier: +}, as: $TEXT}, {kind: list, keys: {0: {kind: text}}, as: $TEXT}, {}]
      inside: &block {kind: block, as: $BLOCK, optional: true}
    emit: {symbol: '{NAME}', to: '{VALUE|ref}', text: '{TEXT|text}', over: '{BLOCK|ref}'}

  - id: javascript-symbols/destructuring
    variable:
      keys: {'*': {name: $NAME, key: $KEY, value: {kind: string, as: $DEFAULT, optional: true}}}
      value: {as: $VALUE, name: {is: env, as: $ENVIRONMENT, optional: true}}
      inside: *block
    emit: {symbol: '{NAME}', to: '{VALUE|ref}.{KEY}', text: '{ENVIRONMENT and DEFAULT|text}', over: '{BLOCK|ref}'}

  - id: javascript-symbols/assignments
    variable:
      name: $NAME
      value: *value
      not: {modifier: {}}
      any:
        - {target: {is: exports, as: $MODULE}}
        - {on: {is: exports, as: $EXPORTS}}
        - {on: this, class: {as: $CLASS}, not: {value: {name: bind}}}
        - {target: {kind: name, as: $TARGET}, value: {kind: [call, function]}}
    emit:
      - {symbol: "{MODULE and 'default' or EXPORTS and NAME}", to: '{VALUE|ref}', text: '{TEXT|text}'}
      - {symbol: '{match|ref}', to: '{VALUE|ref}', if: '{MODULE or EXPORTS}'}
      - {symbol: '{CLASS|ref}.{NAME}', to: '{VALUE|ref}', text: '{TEXT|text}'}
      - {symbol: '{TARGET}', to: '{VALUE|ref}', over: '{enclosing|ref}'}

  - id: javascript-symbols/declarations
    function: {target: $NAME, inside: *block}
    emit: {symbol: '{NAME}', to: '{match|ref}', over: '{BLOCK|ref}'}

  - id: javascript-symbols/this
    class: {target: '$NAME?', inside: *block}
    emit:
      - {symbol: '{NAME}', to: '{match|ref}', over: '{BLOCK|ref}'}
      - {symbol: this, to: '{match|ref}', over: '{match|ref}'}

  - id: javascript-symbols/methods
    function: {key: $NAME, parent: $OWNER, modifier: {is: get, as: $GETTER, optional: true}}
    emit: {symbol: '{OWNER|ref}.{NAME}', to: "{match|ref}.{GETTER and 'return' or ''}"}

  - id: javascript-symbols/fields
    field: {name: $NAME, value: *value, parent: $OWNER}
    emit: {symbol: '{OWNER|ref}.{NAME}', to: '{VALUE|ref}', text: '{TEXT|text}'}

  # Objects that are passed to calls or nested deeper are too many, and are seldom referred to by name.
  - id: javascript-symbols/properties
    replaces: [javascript-symbols/path-constants, javascript-symbols/settings]
    object:
      parent:
        - &named {any: [{variable: {}}, {field: {}}, {callee: Object.freeze}]}
        - {kind: object, parent: [*named, {kind: object, parent: [*named, {kind: object, parent: *named}]}]}
      all: [{keys: {'*': {key: $KEY, is: *value, not: {kind: function}}}}]
    emit: {symbol: '{match|ref}.{KEY|name}', to: '{VALUE|ref}', text: '{TEXT|text}'}

  - id: javascript-symbols/parameters
    replaces: [javascript-symbols/unpacked-parameters]
    function:
      params:
        '*': &bound {as: $WHOLE, any: [{name: $NAME}, {keys: {'*': {name: $NAME, key: '$KEY?', as: $PART}}}]}
      parent: {name: [forEach, map], on: $LIST, optional: true}
    let: {parameter: '{match|ref}.{WHOLE.index}'}
    emit:
      symbol: '{NAME}'
      to: "{WHOLE.index == '0' and LIST|ref or parameter}.{KEY or PART.index or ''}"
      over: '{match|ref}'

  - id: javascript-symbols/loop-variables
    loop: {target: *bound, value: $LIST, modifier: {is: in, as: $KEYS, optional: true}}
    emit: {symbol: '{NAME}', to: "{LIST|ref}.{KEYS and 'key' or KEY or PART.index or ''}", over: '{match|ref}'}

  - id: javascript-symbols/returns
    replaces: [javascript-symbols/returned-routers]
    function:
      returns:
        - {kind: object, keys: {'*': {kind: [name, call, function], key: $KEY, as: $VALUE}}}
        - {kind: [name, call, function, list], as: $VALUE}
    emit: {symbol: "{match|ref}.return.{KEY|name or ''}", to: '{VALUE|ref}'}

  - id: javascript-symbols/wrappers
    replaces: [javascript-mounts/entries]
    call:
      name: {is: [bind, filter, sort, freeze, values, keys, entries], as: $METHOD}
      any: [{on: Object, args: {0: $INNER}}, {name: [bind, filter, sort], on: $INNER}]
    emit:
      - {symbol: '{match|ref}', to: "{INNER|ref}.{METHOD == 'keys' and 'key' or ''}"}
      - {symbol: '{match|ref}.0', to: '{INNER|ref}.key', if: "{METHOD == 'entries'}"}
      - {symbol: '{match|ref}.1', to: '{INNER|ref}', if: "{METHOD == 'entries'}"}

  # `f().a`, `a[i].b` and `a[i]` are no plain names. The steps of a chain of calls are left out.
  - id: javascript-symbols/members
    member:
      on: $OWNER
      any:
        - {value: {kind: name}}
        - {name: $NAME, on: [{member: {value: {}}}, {modifier: new}, {callee: [require, import]}]}
        - {name: $NAME, on: {kind: call}, not: {parent: {on: {kind: call}}}}
    emit: {symbol: '{match|ref}', to: "{OWNER|ref}.{NAME or ''}"}

  - id: javascript-symbols/instances
    call:
      modifier: new
      callee: $CLASS
      parent: {variable: {name: $VARIABLE}, as: $HOLDER, optional: true}
      not: {name: &routers [Router, KoaRouter, ExpressRouter, PromiseRouter, Hono, OpenAPIHono, Koa, Elysia, Application, H3, Server]}
    emit: {javascript-instance: '{match|ref}', class: '{CLASS|ref}', name: '{CLASS}', variable: '{VARIABLE}', holder: '{HOLDER|ref}'}

  - id: javascript-symbols/router-classes
    import:
      module: {is: [hono, '@hono/zod-openapi', elysia, koa, '@koa/router', koa-router], as: $FROM}
      any: [{alias: $CLASS}, {each: {name: *routers, alias: $CLASS}}]
    emit: {javascript-router-class: '{CLASS}', base: '{FROM|text}'}

links:
  # An instance has its class's members, but each router is a thing of its own.
  - id: javascript-symbols/instance-symbols
    from: javascript-instance
    join: {as: router, kind: javascript-router-class, on: {value: '{name}'}, take: none}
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
