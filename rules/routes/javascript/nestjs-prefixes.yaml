# yaml-language-server: $schema=../../../docs/pack.schema.json
# What a NestJS application puts before the paths of its controllers: the global prefix and the URI version.
defaults:
  languages: [javascript, typescript]
  roles: [source]
  when: package:@nestjs/common or package:@nestjs/core
  mentions: '[''"]@nestjs/(?:common|core)[''"]'

kinds:
  nestjs-prefix: {about: A global prefix., private: true, like: endpoint}
  nestjs-excluded: {about: A path that goes without the global prefix., private: true, like: endpoint}
  nestjs-versioning:
    about: An application with versions in its paths.
    private: true
    attrs: {lead: what stands before a version, version: the default one}

extractors:
  - id: nestjs/global-prefix
    call:
      name: setGlobalPrefix
      args:
        0: $PREFIX
        exclude:
          optional: true
          each:
            - keys: {path: $EXCLUDED, method: {optional: true, name: $METHOD}}
            - operation: {modifier: '...', args: {0: $EXCLUDED}}
            - $EXCLUDED
    let: &app {app: "{unit}:{file.path|match:'^apps/[^/]+' or ''}"}
    emit:
      - {nestjs-prefix: "{PREFIX|text or '/'}", app: '{app}'}
      - {nestjs-excluded: '{EXCLUDED|text}', app: '{app}', method: "{METHOD|not:'ALL'}"}

  - id: nestjs/versioning
    call:
      name: enableVersioning
      args: {defaultVersion: '$VERSION?', prefix: '$LEAD?'}
      not: {args: {type: [HEADER, MEDIA_TYPE, CUSTOM]}}
    let: *app
    emit: {nestjs-versioning: '{app}', lead: "/{not LEAD and 'v' or LEAD != 'false' and LEAD|text or ''}", version: '{VERSION|text}'}

links:
  # A guess: controllers in a workspace's `libs` belong to its application, which is in doubt if there are several.
  - id: nestjs/library-controllers
    from: composed-route
    where: {family: nestjs, file: '(?:.*/)?libs/.*'}
    join:
      - {as: own, kind: nestjs-prefix, on: {app: '{app}'}, take: none}
      - {as: global, kind: nestjs-prefix, in: repo, take: list}
    set: {app: '{global.app|first}', partial: '{global.value|expand|distinct|count > 1}'}

  - id: nestjs/excluded-paths
    from: nestjs-excluded
    emit: {nestjs-excluded: "/{value|expand|rewrite:'express-path'|replace:':\\w+',':'|replace:'^/|/$',''}", copy: true}
    drop: true

  # Parameters match whatever their names, and a catch-all takes all that lies below it.
  - id: nestjs/exclude
    from: composed-route
    where: {family: nestjs}
    join: {as: excluded, kind: nestjs-excluded, on: {app: '{app}'}, in: repo, take: all}
    let:
      shape: "{value|replace:':\\w+',':'}"
      above: "{excluded.value|match:'^(/.*?)[/(]*\\*'}"
    if: shape == excluded.value or above and shape|relative:above|drop:'^\.\.'
    set: {unprefixed: '{not excluded.method or excluded.method == method}'}

  - id: nestjs/uri-versions
    from: composed-route
    where: {family: nestjs}
    join: {as: uri, kind: nestjs-versioning, on: {value: '{app}'}, in: repo, take: all}
    let:
      given: "{(version or uri.version)|keep:'.'}"
      segment: '{uri.lead|expand}{given|expand}'
      path: "{segment or ''}{value}"
    emit:
      composed-route: "{path|replace:'(.)/$','$1'}"
      copy: true
      partial: "{partial or not segment and given|resolve|drop:'VERSION_NEUTRAL$' and 'true'}"
    drop: true

  - id: nestjs/prefix
    from: composed-route
    where: {family: nestjs, unprefixed: ''}
    join: {as: global, kind: nestjs-prefix, on: {app: '{app}'}, in: repo}
    let: {prefix: '{global.value|expand}', path: "/{prefix or ''}/{value}"}
    set:
      value: "{path|replace:'/+','/'|replace:'(.)/$','$1'}"
      partial: '{prefix|count == 0}'
      why: "{prefix|count == 0 and 'the global prefix is not known'}"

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
        const SECOND = '2';
        const RECENT = [SECOND, '3'];
        @Controller('orders')
        export class OrdersController {
          @Get() list() {}
          @Post() create() {}
          @Get(':id') @Version(RECENT) one() {}
          @Version(VERSION_NEUTRAL) @Get('feed') feed() {}
        }
        @Controller({ path: 'files', version: '4' })
        export class FilesController {
          @Get(':name') one() {}
        }
    expect:
      facts: {route: [/api/v1/orders, /v1/orders, '/api/v2/orders/:id', '/api/v3/orders/:id', /api/orders/feed, '/v4/files/:name']}
      no_facts: {route: [/orders, '/api/v1/orders/:id', /api/v1/orders/feed, '/api/v4/files/:name']}

  - name: controllers-of-a-library
    files:
      package.json: '{"dependencies": {"@nestjs/common": "^11.0.0"}}'
      apps/shop/main.ts: "app.setGlobalPrefix('api');\n"
      apps/jobs/jobs.ts: "@Controller('jobs') export class Jobs { @Get() list() {} }\n"
      libs/health/health.ts: "@Controller('health') export class Health { @Get() check() {} }\n"
    expect: {facts: {route: [/api/health, /jobs]}, no_facts: {route: [/health, /api/jobs]}}
