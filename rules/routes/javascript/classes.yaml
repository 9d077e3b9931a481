# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routers that classes hold: inherited from a base class, injected, listed with their paths, or one for each instance.
extractors:
  - id: javascript-classes/subclasses
    languages: &languages [javascript, typescript]
    roles: [source]
    along: true
    syntax:
      kind: &classes [class_declaration, abstract_class_declaration, class]
      child: {kind: class_heritage, has: {kind: [identifier, member_expression], as: BASE}}
    let: {library: "{BASE|keep:'\\A(?:\\w*Hono|(?:Koa)?Router|Koa|Elysia)\\z'}"}
    emit:
      - {javascript-subclass: '{match|ref}', base: '{BASE|ref}'}
      - {javascript-router: '{match|ref}', framework: "{library|rewrite:'javascript-framework'|keep:'^[a-z]+$'}", if: '{library}'}

  - id: javascript-classes/fields
    languages: *languages
    roles: [source]
    along: true
    syntax:
      kind: [assignment_expression, public_field_definition, field_definition]
      regex: >-
        (?x) \A(?:this\.|(?:(?:public|private|protected|readonly)\x20)*)
        (?:(?<ROUTER>\w+)[^=(]*=\s*(?:new\x20)?(?:\w+\.)?(?:Router|Hono)[(<]|(?<NAME>(?i:\w*path|prefix|base\w*|route))\b[^=(]*=\s*['"`])
      child: {any: [{field: right}, {field: value}], as: VALUE}
      inside: {kind: *classes, as: CLASS}
    emit:
      - {javascript-class-router: '{ROUTER}', class: '{CLASS|ref}'}
      - {javascript-class-path: "{VALUE|text|or:'/'}", name: '{NAME}', class: '{CLASS|ref}', if: '{NAME}'}

  - id: javascript-classes/accessors
    languages: *languages
    roles: [source]
    along: true
    syntax:
      kind: method_definition
      regex: '\A(?:public )?(?<GETTER>get )?(?<NAME>\w+)\(\)[^{]*\{\s*return this\.(?<FIELD>\w+);?\s*\}\z'
      inside: {kind: *classes, as: CLASS}
    emit: {javascript-accessor: "{NAME}{GETTER|or:'.return'|drop:'get'|or:''}", field: '{FIELD}', class: '{CLASS|ref}'}

  - id: javascript-classes/injected-fields
    languages: [typescript]
    roles: [source]
    along: true
    syntax:
      kind: [required_parameter, public_field_definition]
      all:
        - child: {kind: [identifier, property_identifier], as: NAME}
        - child: {field: type, child: {kind: type_identifier, regex: &own '\A[A-Z]\w+(?:Route[rs]?|Controller)\z', as: CLASS}}
        - inside: {kind: *classes, as: OWNER}
      not: {child: {field: value}}
    unless: {CLASS: '(?:Express|Koa|Promise)Router'}
    emit: {symbol: '{OWNER|ref}.{NAME}', to: '{CLASS|ref}'}

  - id: javascript-classes/resolved-instances
    languages: [typescript]
    roles: [source]
    along: true
    syntax:
      kind: call_expression
      all:
        - child: {field: function, regex: '(?i)container\.(?:get|resolve)\z'}
        - child: {field: arguments, child: {nth: 0, kind: identifier, regex: *own, as: CLASS}}
    emit: {symbol: '{match|ref}', to: '{CLASS|ref}'}

  - id: javascript-classes/held-instances
    languages: *languages
    roles: [source]
    along: true
    syntax:
      kind: new_expression
      child: {field: constructor, as: CLASS}
      parent:
        child: {field: name, as: NAME}
        parent: {before: {every: true, regex: '\A(?<USED>\w+)\.(?<FIELD>router|app)\s*\.(?:get|post|put|patch|delete|route)\('}}
    where: {NAME|is:USED: '.+'}
    emit:
      # An instance that is given routes from outside has a router of its own, which also holds those of its class.
      - {symbol: '{match|ref}.{FIELD}', to: '{CLASS|ref}.{FIELD}.{NAME}_{line}'}
      - {route-mount: /, target: '{CLASS|ref}.{FIELD}', on: '{match|ref}.{FIELD}', weak: 'true'}

links:
  - {id: javascript-classes/identify-routers, from: javascript-class-router, set: {id: '{class|resolve}'}}
  - {id: javascript-classes/identify-accessors, from: javascript-accessor, set: {id: '{class|resolve}'}}

  - id: javascript-classes/router-instances
    from: javascript-instance
    join:
      - {as: router, kind: javascript-router-class, on: {value: '{name}'}}
    emit:
      - {javascript-router: '{value}', framework: "{router.base|rewrite:'javascript-framework'|keep:'^[a-z]+$'}"}
      - {route-mount: /, target: '{class}', on: '{value}', weak: 'true', if: "{router.base|then:class|defined_in}"}

  # Each subclass has its own copy of the base's router, and the base's methods register on it.
  - id: javascript-classes/inherited-routers
    from: javascript-subclass
    join:
      - {as: field, kind: javascript-class-router, on: {id: '{base|resolve}'}, in: repo}
      - {as: accessor, kind: javascript-accessor, on: {id: '{field.id}', field: '{field.value}'}, in: repo, take: list}
    let: {router: '{value}.{field.value}'}
    emit:
      - {javascript-router: '{router}'}
      - {route-mount: /, target: '{router}', expected: 'true'}
      - {javascript-router: '{value}'}
      - {route-mount: /, target: '{value}', on: '{router}'}
      - {route-mount: /, target: '{base}.{field.value}', on: '{router}', weak: 'true'}
      - {route-mount: /, target: '{router}', on: '{value}.{accessor.value}', weak: 'true', if: '{accessor.value|first}'}

  # `app.use(controller.path, controller.router)` in a loop mounts each class at its own path.
  - id: javascript-classes/listed-paths
    from: javascript-use
    where: {looped: 'true', prefix: '.*¦\w+\.\w+⟧', value: '.*\.\w+⟧'}
    join:
      - {as: row, kind: route-argument, on: {id: "{prefix|match:'⟦[^⟧]*⟧'|last|resolve}"}, in: repo, take: none}
      - {as: path, kind: javascript-class-path, on: {name: "{prefix|match:'(\\w+)⟧$'}"}, take: all}
    emit:
      route-mount: "{prefix|replace:'⟦[^⟧]*⟧$',''}/{path.value}"
      target: "{path.class}{value|match:'(\\.\\w+)⟧$'}"
      on: '{on}'
      rewrite: '{rewrite}'
    drop: true

tests:
  - name: inherited-routers
    why: Subclasses do not share their base's router.
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}}'
      base.ts: |
        import { Router } from 'express';
        export abstract class Base {
          protected app = Router();
          get router() { return this.app; }
          getRouter(): Router { return this.app; }
        }
      parts.ts: |
        import { Base } from './base';
        export class Users extends Base { init() { this.app.get('/me', show); } }
        export class Shops extends Base { init() { this.route({ method: 'get', path: '/near', handler }); } }
      app.ts: |
        import express from 'express';
        import { Shops, Users } from './parts';
        express().use('/users', new Users().getRouter()).use('/shops', new Shops().router);
    expect:
      facts: {route: [/users/me, /shops/near]}
      no_facts: {route: [/users/near, /shops/me, /me, /near]}

  - name: injected-and-listed-classes
    files:
      package.json: '{"dependencies": {"express": "^4.21.0"}}'
      parts.ts: |
        import { Router } from 'express';
        export class UserRoutes { router = Router().get('/me', show); }
        export class ShopRoutes { router = Router().get('/near', show); }
        export class TagRoutes { router = Router().get('/top', show); }
        export class NoteRoutes { path = '/notes'; router = Router().get('/new', show); }
      app.ts: |
        import express from 'express';
        import { NoteRoutes, ShopRoutes, TagRoutes, UserRoutes } from './parts';
        class Site {
          app = express();
          constructor(controllers: Controller[], private readonly users: UserRoutes) {
            this.app.use('/users', this.users.router);
            this.app.use('/shops', container.resolve(ShopRoutes).router);
            this.attach(controllers);
            for (const part of [new NoteRoutes()]) this.app.use(part.path, part.router);
          }
          attach(parts) { parts.forEach((part) => this.app.use('/api', part.router)); }
        }
        new Site([new TagRoutes()]);
    expect:
      facts: {route: [/users/me, /shops/near, /api/top, /notes/new]}
      no_facts: {route: [/me, /near, /top, /new, /api/new]}

  - name: instances-stay-apart
    files:
      package.json: '{"dependencies": {"hono": "^4.6.0"}}'
      app.ts: |
        import { Hono as Site } from 'hono';
        class Shop extends Hono { constructor() { super(); this.get('/up', show); } }
        class Group { router = new Hono(); }
        const app = new Site();
        const users = new Site();
        users.get('/me', (c) => c.text(''));
        const north = new Shop();
        const south = new Shop();
        north.get('/snow', show);
        const one = new Group();
        const two = new Group();
        one.router.get('/first', show);
        two.router.get('/second', show);
        app.route('/users', users).route('/north', north).route('/south', south).route('/one', one.router).route('/two', two.router);
    expect:
      facts: {route: [/users/me, /north/snow, /north/up, /south/up, /one/first, /two/second]}
      no_facts: {route: [/me, /south/snow, /one/second]}
