# yaml-language-server: $schema=../../../docs/pack.schema.json
# Decorated controllers outside NestJS: routing-controllers, tsoa and inversify-express-utils.
extractors:
  - id: javascript-decorators/handlers
    languages: &languages [javascript, typescript]
    roles: [source]
    mentions: &import '[''"](?:routing-controllers|tsoa|@tsoa/runtime|inversify-express-utils)[''"]'
    gate: '@(?:JsonController|[cC]ontroller|Route)\('
    syntax:
      kind: decorator
      regex: '\A@(?:http)?(?<VERB>Get|Post|Put|Patch|Delete|Head|Options|All)\('
      child: {child: {field: arguments, child: {optional: true, nth: 0, not: {kind: object}, as: PATH}}}
      any:
        - parent: {kind: method_definition, as: METHOD}
        - before: {kind: [method_definition, public_field_definition], as: METHOD}
      inside:
        kind: [class_declaration, export_statement]
        child:
          kind: decorator
          regex: '\A@(?:JsonController|[cC]ontroller|Route)\('
          child: {child: {field: arguments, child: {optional: true, nth: 0, as: PREFIX}}}
    emit:
      endpoint: "{PREFIX|text|or:''}/{PATH|text|or:''}"
      method: "{VERB|upper|replace:'^ALL$','ANY'}"
      family: decorators
      rewrite: hono-path
      over: '{METHOD|ref}'

  - id: javascript-decorators/prefix
    languages: *languages
    roles: [source]
    mentions: *import
    gate: '\b(?:routePrefix|rootPath)\b'
    syntax: {kind: pair, regex: '\A(?:routePrefix|rootPath)\s*:', child: {field: value, as: PREFIX}}
    emit: {route-mount: '{PREFIX|text}', files: &unit "{unit|suffix:'/'|drop:'^\\./$'|or:''}**", family: decorators}

  - id: javascript-decorators/tsoa-base-path
    files: ['**/tsoa.json']
    lenient: true
    select: $.routes.basePath
    emit: {route-mount: '{value}', files: *unit, family: decorators}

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
