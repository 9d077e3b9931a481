# yaml-language-server: $schema=../../../docs/pack.schema.json
# Decorated controllers outside NestJS: routing-controllers, tsoa and inversify-express-utils.
defaults:
  emit:
    route-mount: {family: decorators, files: "{unit|suffix:'/'|not:'./' or ''}**"}

extractors:
  - id: javascript-decorators/handlers
    languages: &languages [javascript, typescript]
    roles: [source]
    mentions: &import '[''"](?:routing-controllers|tsoa|@tsoa/runtime|inversify-express-utils)[''"]'
    function:
      class:
        decorator: {name: [JsonController, Controller, controller, Route], args: {0: '$PREFIX?'}}
      decorator: {as: $DECORATOR, name: $VERB, args: {0|path: '$PATH?'}}
    where: {VERB: '(?:http)?(?:Get|Post|Put|Patch|Delete|Head|Options|All)'}
    emit:
      endpoint: "{PREFIX|text or ''}/{PATH|text or ''}"
      method: "{VERB|replace:'^http',''|replace:'All','ANY'|upper}"
      handler: '{match|ref}'
      family: decorators
      rewrite: hono-path
      at: '{DECORATOR|ref}'

  - id: javascript-decorators/prefix
    languages: *languages
    roles: [source]
    mentions: *import
    gate: routePrefix|rootPath
    object: {keys: {routePrefix|rootPath: $PREFIX}}
    emit: {route-mount: '{PREFIX|text}'}

  - id: javascript-decorators/tsoa-base-path
    files: ['**/tsoa.json']
    lenient: true
    select: $.routes.basePath
    emit: {route-mount: '{value}'}

tests:
  - name: decorated-controllers
    files:
      shop/package.json: '{"dependencies": {"routing-controllers": "^0.11.0"}}'
      shop/app.ts: "import { createExpressServer } from 'routing-controllers';\ncreateExpressServer({ routePrefix: '/api' });\n"
      shop/users.ts: |
        import { Get, JsonController } from 'routing-controllers';
        @JsonController('/users')
        export class Users { @Get('/:id') one() {} }
        class Client { @Get('/remote') one() {} }
      blog/package.json: '{"dependencies": {"tsoa": "^6.0.0"}}'
      blog/tsoa.json: '{"routes": {"basePath": "/v1"}}'
      blog/posts.ts: |
        import { Post, Route } from 'tsoa';
        @Route('posts')
        export class Posts { @Post('{id}/likes') like() {} }
    expect:
      facts: {route: ['/api/users/:id', '/v1/posts/:id/likes']}
      no_facts: {route: [/api/remote, '/api/posts/:id/likes']}
      matches: ['route:/api/users/:id[handler=one][handler_line=3]']
