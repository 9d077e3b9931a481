# yaml-language-server: $schema=../../../docs/pack.schema.json
# AdonisJS: routes on the router service, prefixed groups and resources.
rewrites:
  adonisjs-resource: [['([\w-]+)\.', '$1/:${1}_id/'], ['ies_id/', 'y_id/'], ['s_id/', '_id/']]

extractors:
  - id: adonisjs/routes
    languages: &languages [javascript, typescript]
    roles: [source]
    when: &adonis package:@adonisjs/core or package:@adonisjs/framework
    mentions: &import '@adonisjs/core/services/router|@ioc:Adonis/Core/Route'
    gate: &gate '\b(?:router|Route)\s*\.(?:get|post|put|patch|delete|any|group|resource|shallowResource)\('
    syntax:
      kind: call_expression
      all:
        - child: {field: function, regex: '\A(?:router|Route)\s*\.(?<VERB>get|post|put|patch|delete|any)\z'}
        - child: {field: arguments, all: [{child: {nth: 0, as: PATH}}, {child: {nth: 1}}]}
        - inside: &prefix
            optional: true
            until: &chain-end {not: {kind: [member_expression, call_expression]}}
            pattern: $_.prefix($PREFIX)
    emit:
      adonisjs-route: "{PREFIX|text|or:''}/{PATH|text|or:''}"
      method: '{VERB|upper}'

  - id: adonisjs/groups
    languages: *languages
    roles: [source]
    when: *adonis
    mentions: *import
    gate: *gate
    syntax:
      kind: call_expression
      child: {field: function, regex: '\A(?:router|Route)\s*\.group\z'}
      inside: *prefix
    emit: {route-scope: '{PREFIX|text}', family: adonisjs}

  - id: adonisjs/resources
    languages: *languages
    roles: [source]
    when: *adonis
    mentions: *import
    gate: *gate
    syntax:
      kind: call_expression
      all:
        - child: {field: function, regex: '\A(?:router|Route)\s*\.resource\z'}
        - child: {field: arguments, child: {nth: 0, as: NAME}}
        - inside: {optional: true, until: *chain-end, pattern: $_.only($ONLY)}
        - inside: {optional: true, until: *chain-end, pattern: $_.except($EXCEPT)}
        - inside: {optional: true, until: *chain-end, pattern: $_.apiOnly(), as: API}
    let:
      actions: 'index:GET:/ create:GET:/create store:POST:/ show:GET:/:id edit:GET:/:id/edit update:PUT:/:id update:PATCH:/:id destroy:DELETE:/:id'
      action: "{actions|split:' '}"
      name: "{action|match:'^\\w+'}"
      wanted: '{ONLY|text|or:name|is:name}'
      excepted: '{EXCEPT|text|is:name}'
      form: "{API|then:name|keep:'create|edit'}"
    emit:
      adonisjs-route: "{NAME|text|rewrite:'adonisjs-resource'}{action|match:'/.*'}"
      method: "{action|match:'[A-Z]+'}"
      if: '{wanted}'
      unless: '{excepted|or:form}'

links:
  - id: adonisjs/endpoints
    from: adonisjs-route
    emit: {endpoint: '{value}', method: '{method}', framework: adonisjs, family: adonisjs}

tests:
  - name: groups-and-resources
    files:
      start/routes.ts: |
        import router from '@adonisjs/core/services/router'
        router.get('/', [HomeController, 'show'])
        router.group(() => {
          router.post('login', [SessionController, 'store'])
          router.resource('posts.comments', CommentsController).apiOnly().except(['destroy'])
          router.resource('tags', TagsController).only(['index'])
        }).use(middleware.auth()).prefix('/api')
    expect:
      facts: {route: [/, /api/login, '/api/posts/:post_id/comments/:id', /api/tags]}
      no_facts: {route: [/login, '/api/posts/:post_id/comments/create', '/api/tags/:id']}
      no_matches: ['route:/api/**[method=DELETE]']
