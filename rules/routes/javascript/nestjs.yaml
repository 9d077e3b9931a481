# yaml-language-server: $schema=../../../docs/pack.schema.json
# NestJS: a path is the global prefix, the URI version, the router module's path, the controller's and the method's.
defaults:
  languages: [javascript, typescript]
  roles: [source]
  when: package:@nestjs/common or package:@nestjs/core
  mentions: '[''"]@nestjs/(?:common|core)[''"]'
  emit:
    route-mount: {rewrite: express-path}

kinds:
  endpoint:
    attrs: {app: the application that serves it, version: its API version}
  nestjs-controller:
    about: A class whose handlers a controller serves, resolved; the controller itself or one that it extends.
    private: true
    attrs: {router: a reference to the controller, app: its application, version: its version, hidden: overridden methods}
  nestjs-base:
    about: A reference to the class that another extends.
    private: true
    attrs: {of: that other class, methods: the methods of that other class}
  nestjs-handler:
    about: A method's own path.
    private: true
    like: endpoint
  nestjs-row: {about: A path in the router module's table., private: true, attrs: {module: a reference to its module}}
  nestjs-alias: {about: Another name for a decorator of Nest's., private: true, attrs: {name: its own}}

extractors:
  # A guess: a decorator such as `@StaffController` wraps Nest's. It may add to the path, so its routes are partial.
  - id: nestjs/controllers
    replaces: [nestjs/named-path, nestjs/path-constants]
    gate: '@[\w.]*Controller\('
    class:
      decorator: {kind: call, name: $DECORATOR, args: {0|path: '$PATH?', version: '$VERSION?'}}
    where: {DECORATOR: '(?:[A-Z]\w*)?Controller'}
    unless: {DECORATOR: ApiExcludeController|JsonController}
    # Applications in one workspace may share a manifest.
    let: {app: "{unit}:{file.path|match:'^apps/[^/]+' or ''}"}
    emit:
      - route-mount: "{PATH|text or '/'}"
        target: '{match|ref}'
        own: 'true'
        partial: "{DECORATOR != 'Controller'}"
        why: "{DECORATOR != 'Controller' and 'the decorator of its controller may add to the path'}"
      - {nestjs-controller: '{match|ref}', router: '{match|ref}', app: '{app}', version: '{VERSION|text}'}

  - id: nestjs/bases
    along: true
    class:
      superclass: [{call: {callee: $MIXIN}}, $BASE]
      function: {optional: true, together: true, name: $METHODS}
    emit:
      nestjs-base: "{BASE|ref or MIXIN|ref|suffix:'.return'}"
      of: '{match|ref}'
      methods: "{METHODS|join:' '}"

  - id: nestjs/handlers
    gate: '@(?:\w+\.)?(?:Get|Post|Put|Patch|Delete|Head|Options|All|Search|Sse)\(|\b(?:Get|Post|Put|Patch|Delete) as '
    function:
      name: $NAME
      class: {as: $CLASS}
      decorator: {as: $DECORATOR, callee: $VERB, args: {0: '$PATH?'}}
      all: [{optional: true, decorator: {name: Version, args: {0: $VERSION}}}]
    emit:
      nestjs-handler: "{PATH|text or '/'}"
      method: '{VERB|name}'
      on: '{CLASS|ref}'
      handler: '{match|ref}'
      handler_name: '{NAME}'
      version: '{VERSION|text}'
      at: '{DECORATOR|ref}'

  - id: nestjs/aliases
    gate: '\b(?:Get|Post|Put|Patch|Delete) as '
    import: {module: '@nestjs/common', each: {name: $NAME, alias: $ALIAS}}
    if: NAME != ALIAS
    emit: {nestjs-alias: '{ALIAS}', name: '{NAME}'}

  - id: nestjs/router-module
    replaces: nestjs/router-module-use
    gate: '\bRouterModule\.(?:register|forRoutes)|Routes\b[^;]*[''"](?:@nestjs/core|nest-router)'
    object:
      keys: {path: $PATH, module: '$MODULE?', children: {optional: true, each: $CHILD}}
    if: MODULE or CHILD
    emit:
      - {route-mount: "{PATH|text or '/'}", target: '{match|ref}', own: 'true'}
      - {route-mount: /, target: '{MODULE|ref}', on: '{match|ref}', if: '{MODULE}'}
      - {route-mount: /, target: '{CHILD|ref}', on: '{match|ref}', if: '{CHILD}'}
      - {nestjs-row: "{PATH|text or '/'}", module: '{MODULE|ref}'}

  # This matters only for a module that the router module refers to.
  - id: nestjs/module-controllers
    along: true
    class:
      decorator: {name: Module, args: {controllers: {each: {kind: name, as: $CONTROLLER}}}}
    emit: {route-mount: /, target: '{CONTROLLER|ref}', on: '{match|ref}', weak: 'true'}

links:
  - {id: nestjs/identify-controllers, from: nestjs-controller, set: {value: '{value|resolve}'}}
  - {id: nestjs/identify-bases, from: nestjs-base, set: {of: '{of|resolve}'}}

  - id: nestjs/aliased-verbs
    from: nestjs-handler
    join: {as: alias, kind: nestjs-alias, on: {value: '{method}'}, in: file}
    set: {method: '{alias.name}'}

  - id: nestjs/inherited-endpoints
    from: nestjs-controller
    join: {as: base, kind: nestjs-base, on: {of: '{value}'}, in: repo}
    let: {methods: "{hidden or ''} {base.methods or ''}"}
    emit: {nestjs-controller: '{base.value|resolve}', hidden: "{methods|match:'\\S+'|distinct|join:' '}", copy: true}
    repeat: true

  - id: nestjs/endpoints
    from: nestjs-handler
    where: {method: Get|Post|Put|Patch|Delete|Head|Options|All|Search|Sse}
    join: {as: controller, kind: nestjs-controller, on: {value: '{on|resolve}'}, in: repo, take: all}
    if: not controller.hidden|split:' '|is:handler_name
    emit:
      endpoint: '{value}'
      copy: true
      method: "{method == 'All' and 'ANY' or method == 'Sse' and 'GET' or method|upper}"
      on: '{controller.router}'
      app: '{controller.app}'
      version: '{version or controller.version}'
      framework: nestjs
      family: nestjs
      rewrite: express-path

tests:
  - name: router-module
    why: Versions are no part of the path unless URI versioning is on.
    files:
      package.json: '{"dependencies": {"@nestjs/common": "^11.0.0", "@nestjs/core": "^11.0.0"}}'
      src/main.ts: "app.enableVersioning({ type: VersioningType.HEADER, header: 'Version' });\n"
      src/app.module.ts: |
        import { StatsModule } from './stats.module';
        @Module({ imports: [RouterModule.register([{ path: 'admin', children: [{ path: 'stats', module: StatsModule }] }])] })
        export class AppModule {}
      src/stats.module.ts: |
        import { DailyController } from './daily.controller';
        @Module({ controllers: [DailyController] })
        export class StatsModule {}
      src/daily.controller.ts: |
        @Controller({ path: 'daily', version: '1' })
        export class DailyController {
          @Get() show() {}
        }
    expect:
      facts: {route: [/admin/stats/daily]}
      no_facts: {route: [/daily, /v1/admin/stats/daily]}

  - name: inherited-handlers-and-configured-prefix
    why: A base class serves nothing itself, and a looked-up prefix is the default of that setting.
    files:
      package.json: '{"dependencies": {"@nestjs/common": "^11.0.0", "@nestjs/core": "^11.0.0"}}'
      src/main.ts: "app.setGlobalPrefix(config.getOrThrow('http.apiPrefix'));\n"
      src/config/http.config.ts: |
        export default registerAs('http', () => ({ apiPrefix: process.env.PREFIX || 'api', keyPrefix: 'jobs' }));
      src/base.ts: |
        export abstract class Readable { @Get(':id') one() {} }
        export function Removable() { class Mixin { @Delete(':id') remove() {} } return Mixin; }
      src/shop.controller.ts: |
        import { Readable, Removable } from './base';
        @Controller('tags') export class Tags extends Readable {}
        @common.Controller('notes') export class Notes extends Removable() {}
        @StaffController('stats') export class Stats { @Get() show() {} }
    expect:
      matches: ['route:/api/tags/:id[method=GET]', 'route:/api/notes/:id[method=DELETE]', 'route:/api/stats[partial=true]']
      no_facts: {route: ['/api/:id', '/jobs/tags/:id']}

  - name: nest-prefix-from-constant
    files:
      main.ts: |
        import { NestFactory } from '@nestjs/core';
        import { PREFIX } from './k';
        async function b() { const app = await NestFactory.create(M); app.setGlobalPrefix(PREFIX); }
      k.ts: |
        export const PREFIX = 'api'; export const CATS = 'cats';
      c.controller.ts: |
        import { Controller, Get, Post as HttpPost } from '@nestjs/common';
        import { CATS } from './k';
        @Controller(CATS) export class C { @Get(':id') one() {} @Roles('staff') @HttpPost() add() {} }
    expect:
      matches: ['route:/api/cats[method=POST]']
      facts: {route: ['/api/cats/:id']}
      no_facts: {route: ['/cats/:id', /api/cats/staff]}

  - name: nest-router-module
    files:
      app.module.ts: |
        import { RouterModule } from '@nestjs/core';
        import { Module } from '@nestjs/common';
        import { C } from './c';
        @Module({ controllers: [C] }) class A {}
        @Module({ imports: [RouterModule.register([{ path: 'admin', module: A }])] })
        export class M {}
      c.ts: |
        import { Controller, Get, Sse } from '@nestjs/common';
        @Controller('cats') export class C { @Get(['a', 'b']) one() {} @Sse('ev') e() {} }
    expect:
      facts: {route: ['/admin/cats/a', '/admin/cats/b', '/admin/cats/ev']}
      no_facts: {route: ['/cats/a']}

  - name: handlers-through-two-bases
    why: An override hides the inherited route, and a version that is not known is no neutral one.
    files:
      package.json: '{"dependencies": {"@nestjs/common": "^11.0.0"}}'
      src/main.ts: "app.enableVersioning();\n"
      src/crud.ts: |
        export class Crud {
          @Get(':id') one() {}
          @Delete(':id') remove() {}
        }
      src/kept.ts: "import { Crud } from './crud';\nexport class Kept extends Crud { remove() {} }\n"
      src/tags.ts: |
        import { Kept } from './kept';
        @Controller('tags') export class Tags extends Kept { @Version(latest()) @Post() add() {} }
    expect:
      matches: ['route:/tags/:id[handler=one][handler_file=src/crud.ts][handler_line=2]', 'route:/tags[partial=true]']
      no_matches: ['route:/tags/:id[method=DELETE]', 'route:/tags/:id[partial=true]']
