# yaml-language-server: $schema=../../../docs/pack.schema.json
# NestJS: a path is the global prefix, the URI version, the router module's path, the controller's and the method's.
kinds:
  endpoint:
    attrs:
      app: the application that serves it
      version: its API version

extractors:
  - id: nestjs/controllers
    languages: &languages [javascript, typescript]
    roles: [source]
    when: &nest package:@nestjs/common or package:@nestjs/core
    mentions: &import '[''"]@nestjs/(?:common|core)[''"]'
    gate: 'Controller\('
    syntax:
      kind: decorator
      regex: '\A@(?:\w+\.)?(?<WRAPPER>[A-Z]\w*)?Controller\('
      not: {regex: '\A@(?:ApiExclude|Json)Controller'}
      parent:
        any:
          - kind: export_statement
            child: &class
              kind: [class_declaration, class]
              as: CLASS
              child:
                optional: true
                kind: class_heritage
                has: {kind: [identifier, member_expression], as: BASE, parent: {kind: call_expression, as: MIXIN, optional: true}}
          - *class
      child:
        child:
          field: arguments
          all:
            - child: {optional: true, nth: 0, not: {kind: object}, as: PATH}
            - child: {optional: true, kind: object, child: {regex: '\Apath\s*:', child: {field: value, as: OPTION}}}
            - child: {optional: true, kind: object, child: {regex: '\Aversion\s*:', child: {field: value, as: VERSION}}}
    emit:
      # An application's own decorator may add to the path.
      - route-mount: "{PATH|or:OPTION|text|or:'/'}"
        target: '{CLASS|ref}'
        own: 'true'
        rewrite: express-path
        partial: "{WRAPPER|then:'true'}"
      - nestjs-controller: '{CLASS|ref}'
        version: '{VERSION|text}'
        base: "{BASE|ref}{MIXIN|then:'.return'|or:''}"
        over: '{CLASS|ref}'

  - id: nestjs/handlers
    languages: *languages
    roles: [source]
    when: *nest
    mentions: *import
    gate: '@(?:\w+\.)?(?:Get|Post|Put|Patch|Delete|Head|Options|All|Search|Sse)\('
    syntax:
      kind: decorator
      regex: '\A@(?:\w+\.)?(?<VERB>Get|Post|Put|Patch|Delete|Head|Options|All|Search|Sse)\('
      child: {child: {field: arguments, child: {optional: true, nth: 0, as: PATH}}}
      inside: {kind: class_body, parent: {as: CLASS}}
      # TypeScript puts a method's decorators before it, and JavaScript inside it.
      any:
        - parent: {kind: method_definition, as: METHOD}
        - before: {kind: [method_definition, public_field_definition], as: METHOD}
      all:
        - after: &version
            optional: true
            until: {not: {kind: [decorator, comment]}}
            regex: '\A@Version\('
            child: {child: {field: arguments, child: {nth: 0, as: VERSION}}}
        - before: *version
    emit:
      nestjs-handler: "{PATH|text|or:'/'}"
      method: "{VERB|upper|replace:'^ALL$','ANY'|replace:'^SSE$','GET'}"
      on: '{CLASS|ref}'
      version: '{VERSION|text}'
      at: '{match|ref}'
      over: '{METHOD|ref}'

  - id: nestjs/global-prefix
    languages: *languages
    roles: [source]
    when: *nest
    mentions: *import
    gate: '\.setGlobalPrefix\('
    syntax:
      kind: call_expression
      all:
        - child: {field: function, pattern: $_.setGlobalPrefix}
        - child:
            field: arguments
            all:
              - child: {nth: 0, as: PREFIX}
              - child:
                  optional: true
                  kind: object
                  child:
                    regex: '\Aexclude\s*:'
                    child:
                      field: value
                      any:
                        - {kind: [identifier, member_expression], as: EXCLUDED}
                        - child:
                            every: true
                            any:
                              - {kind: object, as: ENTRY, child: {regex: '\Apath\s*:', child: {field: value, as: EXCLUDED}}}
                              - {kind: spread_element, child: {nth: 0, as: EXCLUDED}}
                              - {as: EXCLUDED}
    # Applications in one workspace may share a manifest.
    let: {app: &app "{unit}:{file.path|match:'^apps/[^/]+'|or:''}"}
    emit:
      - {nestjs-prefix: "{PREFIX|text|or:'/'}", app: '{app}'}
      - {nestjs-excluded: '{EXCLUDED|text}', app: '{app}', method: "{ENTRY|match:'RequestMethod\\.(\\w+)'|drop:'ALL'}"}

  - id: nestjs/versioning
    languages: *languages
    roles: [source]
    when: *nest
    mentions: *import
    gate: '\.enableVersioning\('
    syntax:
      kind: call_expression
      all:
        - child: {field: function, pattern: $_.enableVersioning}
        - child:
            field: arguments
            as: OPTIONS
            child: {optional: true, child: {regex: '\AdefaultVersion\s*:', child: {field: value, as: VERSION}}}
    unless: {OPTIONS: '(?s).*VersioningType\.(?:HEADER|MEDIA_TYPE|CUSTOM).*'}
    emit:
      nestjs-versioning: *app
      lead: "/{OPTIONS|match:'\\bprefix\\s*:\\s*(false|[''\"][^''\"]*)'|or:'v'|replace:'^false$|[''\"]',''}"
      version: '{VERSION|text}'

  - id: nestjs/router-module
    languages: *languages
    roles: [source]
    when: *nest
    mentions: *import
    gate: '\bRouterModule\.(?:register|forRoutes)|Routes\b[^;]*[''"](?:@nestjs/core|nest-router)'
    syntax:
      kind: object
      all:
        - child: {regex: '\Apath\s*:', child: {field: value, as: PATH}}
        - child: {regex: '\A(?:module|children)\s*:'}
        - child: {optional: true, regex: '\Amodule\s*:', child: {field: value, as: MODULE}}
        - child: {optional: true, regex: '\Achildren\s*:', child: {kind: array, child: {every: true, as: CHILD}}}
    emit:
      - {route-mount: "{PATH|text|or:'/'}", target: '{match|ref}', own: 'true', rewrite: express-path}
      - {route-mount: /, target: '{MODULE|ref}', on: '{match|ref}', if: '{MODULE}'}
      - {route-mount: /, target: '{CHILD|ref}', on: '{match|ref}', if: '{CHILD}'}

  - id: nestjs/router-module-use
    files: ['**/*{module,routes,router,routing}.{ts,js}']
    roles: [source]
    when: *nest
    mentions: *import
    regex: '\bRouterModule\.(?:register|forRoutes)\('
    emit: {nestjs-router-module: '{file}'}

  - id: nestjs/module-controllers
    languages: *languages
    roles: [source]
    when: repo(nestjs-router-module:*)
    gate: '\bcontrollers\s*:'
    syntax:
      kind: pair
      regex: '\Acontrollers\s*:'
      child: {kind: array, child: {every: true, as: CONTROLLER}}
      inside:
        kind: decorator
        parent: {any: [{kind: export_statement, child: {field: declaration, as: MODULE}}, {as: MODULE}]}
    emit: {route-mount: /, target: '{CONTROLLER|ref}', on: '{MODULE|ref}', weak: 'true'}

  - id: nestjs/named-path
    files: ['**/{main,*controller}.{ts,js}']
    roles: [source]
    regex: '(?:@Controller|\.setGlobalPrefix)\(\s*(?:\{\s*path:\s*)?(?:[A-Za-z]|`[^`$]*\$)'
    emit: {nestjs-named-path: '{file}'}

  # Nest's paths need no slash, so any exported word may be one.
  - id: nestjs/path-constants
    languages: *languages
    roles: [source]
    when: nestjs-named-path:*
    gate: &constants 'export (?:const \w+(?:: string)? =|(?:const )?enum \w+ \{\s*\w+ =|const \w+ = \{\s*\w+:)\s*[''"`][a-z/][\w/:-]*[''"`]'
    syntax: {kind: program, regex: *constants}
    emit: {symbol: import.meta, to: '{match|ref}'}

links:
  - id: nestjs/endpoints
    from: nestjs-handler
    join:
      - {as: controller, kind: nestjs-controller, in: around, take: all}
    emit: &endpoint
      endpoint: '{value}'
      method: '{method}'
      on: '{controller.value}'
      framework: nestjs
      family: nestjs
      rewrite: express-path
      app: *app
      version: '{version|or:controller.version}'

  - {id: nestjs/identify-bases, from: nestjs-controller, set: {inherits: '{base|resolve}'}}

  - id: nestjs/inherited-endpoints
    from: nestjs-handler
    join:
      - {as: controller, kind: nestjs-controller, on: {inherits: '{on|resolve}'}, in: repo, take: all}
    emit: *endpoint

  - id: nestjs/excluded-paths
    from: nestjs-excluded
    let: {path: "/{value|expand|rewrite:'express-path'|replace:':\\w+',':'|replace:'^/|/$',''}"}
    emit:
      nestjs-unprefixed: "{path|replace:'[/(]*\\*.*$',''|or:'/'}"
      open: "{path|match:'\\*'|first}"
      method: '{method}'
      app: '{app}'

  # Controllers in a shared library belong to the workspace's application.
  - id: nestjs/library-controllers
    from: composed-route
    where: {family: nestjs, file: '(?:.*/)?libs/.*'}
    join:
      - {as: own, kind: nestjs-prefix, on: {app: '{app}'}, take: none}
      - {as: global, kind: nestjs-prefix, in: repo}
    set: {app: '{global.app}'}

  - id: nestjs/exclude
    from: composed-route
    where: {family: nestjs}
    join:
      - as: excluded
        kind: nestjs-unprefixed
        on: {app: '{app}'}
        in: repo
        take: all
    let:
      shape: "{value|replace:':\\w+',':'}"
      below: "{excluded.open|then:shape|relative:excluded.value|drop:'^\\.\\.'}"
      verb: '{excluded.method|or:method|is:method}'
    set: {unprefixed: '{shape|is:excluded.value|or:below|then:verb}'}

  # VERSION_NEUTRAL expands to nothing, which leaves the path as it is.
  - id: nestjs/uri-versions
    from: composed-route
    where: {family: nestjs}
    join:
      - {as: uri, kind: nestjs-versioning, on: {value: '{app}'}, in: repo, take: all}
    emit:
      composed-route: "{version|or:uri.version|expand|prefix:uri.lead|or:''|suffix:value|replace:'(.)/$','$1'}"
      copy: true
    drop: true

  - id: nestjs/prefix
    from: composed-route
    where: {family: nestjs, unprefixed: ''}
    join:
      - {as: global, kind: nestjs-prefix, on: {app: '{app}'}, in: repo}
    let: {prefix: '{global.value|expand}', path: "/{prefix|or:''}/{value}"}
    set:
      value: "{path|replace:'/+','/'|replace:'(.)/$','$1'}"
      partial: "{prefix|then:'known'|or:'true'|keep:'true'}"

tests:
  - name: versions-and-exclusions
    why: A method's version beats the controller's and the default, and an exclusion removes only the global prefix.
    files:
      package.json: '{"dependencies": {"@nestjs/common": "^11.0.0", "@nestjs/core": "^11.0.0"}}'
      src/main.ts: |
        const prefix = 'api';
        app.setGlobalPrefix(prefix, { exclude: ['files/{*path}', { path: 'orders', method: RequestMethod.POST }] });
        app.enableVersioning({ type: VersioningType.URI, defaultVersion: '1' });
      src/shop.controller.ts: |
        @Controller('orders')
        export class OrdersController {
          @Get() list() {}
          @Post() create() {}
          @Get(':id') @Version(['2', '3']) one() {}
          @Version(VERSION_NEUTRAL) @Get('feed') feed() {}
        }
        @Controller({ path: 'files', version: '4' })
        export class FilesController {
          @Get(':name') one() {}
        }
    expect:
      facts: {route: [/api/v1/orders, /v1/orders, '/api/v2/orders/:id', '/api/v3/orders/:id', /api/orders/feed, '/v4/files/:name']}
      no_facts: {route: [/orders, '/api/v1/orders/:id', /api/v1/orders/feed, '/api/v4/files/:name']}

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
      src/config/http.config.ts: "export default registerAs('http', () => ({ apiPrefix: process.env.PREFIX || 'api', keyPrefix: 'jobs' }));\n"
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
        import { Controller, Get } from '@nestjs/common';
        import { CATS } from './k';
        @Controller(CATS) export class C { @Get(':id') one() {} }
    expect:
      facts: {route: ['/api/cats/:id']}
      no_facts: {route: ['/cats/:id']}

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
