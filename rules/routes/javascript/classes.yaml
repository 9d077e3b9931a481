# yaml-language-server: $schema=../../../docs/pack.schema.json
# Routers that classes hold: inherited from a base class, injected, listed with their paths, or one for each instance.
defaults:
  languages: [javascript, typescript]
  roles: [source]
  along: true

kinds:
  javascript-subclass: {about: A reference to a class that extends another., private: true, attrs: {base: a reference to that}}
  javascript-class-router: &member
    {about: The name of a class's member., private: true, attrs: {class: a reference, id: where it ends, field: what it gives}}
  javascript-accessor: *member
  javascript-class-path: {about: The text of a field., private: true, attrs: {name: the field's, class: a reference}}
  javascript-given-routes: {about: A variable whose member is given routes., private: true, attrs: {field: that member}}

extractors:
  - id: javascript-classes/subclasses
    class: {superclass: {kind: name, as: $BASE}}
    emit: {javascript-subclass: '{match|ref}', base: '{BASE|ref}'}

  - id: javascript-classes/library-subclasses
    along: false
    gate: 'extends (?:\w*Hono|(?:Koa)?Router|Koa|Elysia)\b'
    class: {name: $CLASS, superclass: {is: [Hono, OpenAPIHono, Router, KoaRouter, Koa, Elysia], as: $BASE}}
    emit:
      - {javascript-router-class: '{CLASS}', base: '{BASE}'}
      - {javascript-router: '{match|ref}', framework: "{BASE|rewrite:'javascript-framework'|keep:'^[a-z]+$'}"}

  - id: javascript-classes/fields
    call: {name: [Router, Hono], parent: [{field: {name: $NAME}}, {variable: {on: this, name: $NAME}}], class: {as: $CLASS}}
    emit: {javascript-class-router: '{NAME}', class: '{CLASS|ref}'}

  - id: javascript-classes/field-paths
    field: {name: $NAME, value: &path {kind: string, as: $VALUE}, class: {as: $CLASS, not: {modifier: enum}}}
    emit: &class-path {javascript-class-path: "{VALUE|text or '/'}", name: '{NAME}', class: '{CLASS|ref}'}

  - {id: javascript-classes/assigned-paths, variable: {on: this, name: $NAME, value: *path, class: {as: $CLASS}}, emit: *class-path}

  - id: javascript-classes/accessors
    member:
      on: this
      name: $FIELD
      parent: {kind: return}
      function: {name: $NAME, modifier: {is: get, as: $GETTER, optional: true}, class: {as: $CLASS}}
    emit: {javascript-accessor: "{NAME}.{not GETTER and 'return' or ''}", field: '{FIELD}', class: '{CLASS|ref}'}

  # A field that nothing assigns is an instance of its type, but a router is what the constructor was given.
  - id: javascript-classes/injected-fields
    field:
      name: $NAME
      class: {as: $CLASS}
      not: {value: {}}
      type: &type
        kind: name
        as: $TYPE
        not: {name: [Router, IRouter, Express, Application, FastifyInstance, Hono, OpenAPIHono, Koa, Elysia, string, any]}
    emit: {symbol: '{NAME}', of: '{CLASS|ref}', to: '{TYPE|ref}'}

  - id: javascript-classes/injected-parameters
    parameter:
      name: $NAME
      modifier: [private, protected, public, readonly]
      type: [*type, {}]
      parent: $CONSTRUCTOR
      class: {as: $CLASS}
    let: {given: '{CONSTRUCTOR|ref}.{index}'}
    emit: {symbol: '{CLASS|ref}.{NAME}', to: '{TYPE|ref or given}'}

  - id: javascript-classes/resolved-instances
    call: {on: [container, Container], name: [get, resolve], args: {0: {kind: name, as: $CLASS}}}
    emit: {symbol: '{match|ref}', to: '{CLASS|ref}'}

  - id: javascript-classes/held-instances
    call:
      name: [get, post, put, patch, delete, route]
      on: {member: {on: {kind: name, as: $HOLDER, not: {is: this}}, name: $FIELD}}
      args: {0: {kind: string}, 1: {}}
    emit: {javascript-given-routes: '{HOLDER}', field: '{FIELD}'}

links:
  - {id: javascript-classes/identify-routers, from: javascript-class-router, set: {id: '{class|resolve}'}}
  - {id: javascript-classes/identify-accessors, from: javascript-accessor, set: {id: '{class|resolve}'}}

  # An instance that is given routes from outside has a router of its own, which also holds those of its class.
  - id: javascript-classes/own-routers
    from: javascript-given-routes
    join: {as: instance, kind: javascript-instance, on: {variable: '{value}'}, in: file}
    emit:
      - {symbol: '{instance.value}.{field}', to: '{instance.holder}.{field}'}
      - {route-mount: /, target: '{instance.class}.{field}', on: '{instance.value}.{field}', weak: 'true'}

  - id: javascript-classes/router-instances
    from: javascript-instance
    join: {as: router, kind: javascript-router-class, on: {value: '{name}'}}
    emit:
      - {javascript-router: '{value}', framework: "{router.base|rewrite:'javascript-framework'|keep:'^[a-z]+$'}"}
      - {route-mount: /, target: '{class}', on: '{value}', weak: 'true', if: '{class|defined_in}'}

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

  # `app.use(controller.path, controller.router)`, for a controller that may be any, mounts each class at its own path.
  - id: javascript-classes/listed-paths
    from: javascript-use
    where: {prefix: '.*⟧'}
    unless: {first or prefix|expand: .+}
    join:
      - {as: row, kind: route-argument, on: {id: "{prefix|match:'⟦[^⟧]*⟧'|last|resolve}"}, in: repo, take: none}
      - {as: path, kind: javascript-class-path, on: {name: "{prefix|match:'⟦[^⟧]*⟧'|last|resolve|match:'\\w+$'}"}, take: all}
    if: prefix|match:'⟦[^⟧]*⟧'|last|resolve|replace:'\w+$','' == value|resolve|replace:'\w+$',''
    emit:
      route-mount: "{prefix|replace:'⟦[^⟧]*⟧$',''}/{path.value}"
      target: "{path.class}{value|resolve|match:'\\.\\w+$'}"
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

  - name: controllers-that-cannot-be-listed
    files:
      package.json: '{"dependencies": {"express": "^4.21.0", "typedi": "^0.10.0"}}'
      app.ts: |
        import express, { Router } from 'express';
        class Pens { router = Router().get('/top', show); constructor() { this.path = '/pens'; } }
        class Pads { path = '/pads'; router = Router().get('/big', show); }
        class Inks { router = Router().get('/new', show); }
        class Site {
          @Inject() inks: Inks;
          start(registry) {
            const app = express().use('/inks', this.inks.router);
            for (const part of registry.parts) app.use(part.path, part.router);
          }
        }
    expect: {facts: {route: [/pens/top, /pads/big, /inks/new]}, no_facts: {route: [/top, /new]}}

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
