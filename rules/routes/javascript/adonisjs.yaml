# yaml-language-server: $schema=../../../docs/pack.schema.json
# AdonisJS: routes on the router service, prefixed groups and resources.
defaults:
  languages: [javascript, typescript]
  roles: [source]
  when: package:@adonisjs/core or package:@adonisjs/framework
  mentions: '@adonisjs/core/services/router|@ioc:Adonis/Core/Route'

kinds:
  adonisjs-route:
    about: A route's own path.
    private: true
    like: endpoint
    attrs: {class: a reference to its controller, action: the controller's method}

rewrites:
  adonisjs-resource: [['([\w-]+)\.', '$1/:${1}_id/'], ['ies_id/', 'y_id/'], ['s_id/', '_id/'], ['(:\w+)-', '${1}_']]
  adonisjs-action-path: [['^(?:index|store)$', ''], [create, /create], [edit, '/:id/edit'], ['.+', '/:id']]
  adonisjs-action-methods: [[store, POST], [update, PUT PATCH], [destroy, DELETE], ['.+', GET]]
  # A controller that a string names, as a module.
  adonisjs-controller: [['\.\w+$', ''], ['^App/', app/], ['^[A-Z]', 'app/Controllers/Http/$0']]

extractors:
  - id: adonisjs/routes
    gate: &gate '\b(?:router|Route)\s*\.(?:get|post|put|patch|delete|any|group|resource)\('
    call:
      on: &router [router, Route]
      name: {is: [get, post, put, patch, delete, any], as: $VERB}
      args:
        0: $PATH
        1: [{kind: list, keys: {0: $CLASS, 1: '$ACTION?'}}, {kind: string, as: $NAMED}, $HANDLER]
      later: &prefix {optional: true, name: prefix, args: {0: $PREFIX}}
    emit:
      - adonisjs-route: "{PREFIX|text or ''}/{PATH|text or ''}"
        method: '{VERB|upper}'
        handler: '{HANDLER|ref}'
        class: '{(CLASS or NAMED)|ref}'
        action: "{ACTION|text or NAMED|text|match:'\\.(\\w+)$' or 'handle'}"
      - &named {symbol: '{NAMED|ref}', module: "{NAMED|text|rewrite:'adonisjs-controller'}"}

  - id: adonisjs/groups
    gate: *gate
    call: {on: *router, name: group, later: *prefix}
    emit: {route-scope: '{PREFIX|text}', family: adonisjs}

  - id: adonisjs/resources
    gate: *gate
    call:
      on: *router
      name: resource
      args: {0: $NAME, 1: [{kind: string, as: $NAMED}, $CLASS]}
      all:
        - {optional: true, later: {name: only, args: {0: $ONLY}}}
        - {optional: true, later: {name: except, args: {0: $EXCEPT}}}
        - {optional: true, later: {name: apiOnly, as: $API}}
    let: {action: "{'index create store show edit update destroy'|split:' '}"}
    if: (not ONLY or ONLY|text|is:action) and not EXCEPT|text|is:action and not (API and action|keep:'create|edit')
    emit:
      - adonisjs-route: "{NAME|text|rewrite:'adonisjs-resource'}{action|rewrite_once:'adonisjs-action-path'}"
        method: "{action|rewrite_once:'adonisjs-action-methods'|split:' '}"
        class: '{(CLASS or NAMED)|ref}'
        action: '{action}'
      - *named

links:
  # A controller is a class, or a function that imports one.
  - id: adonisjs/endpoints
    from: adonisjs-route
    let: {lazy: '{class}.return.{action}', direct: '{class}.{action}'}
    emit:
      endpoint: '{value}'
      method: '{method}'
      handler: "{handler or lazy|resolve|keep:'[.]$' and lazy or direct}"
      framework: adonisjs
      family: adonisjs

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

  - name: handlers-of-controllers
    files:
      package.json: '{"dependencies": {"@adonisjs/core": "^6.0.0"}, "imports": {"#controllers/*": "./app/controllers/*.js"}}'
      app/controllers/tags.ts: "export default class Tags {\n  index() {}\n  handle() {}\n}\n"
      app/Controllers/Http/NotesController.ts: "export default class NotesController {\n  list() {}\n}\n"
      start/routes.ts: |
        import Eager from '#controllers/tags'
        const Tags = () => import('#controllers/tags')
        router.resource('tags', Tags).only(['index', 'store'])
        router.get('/single', [Eager])
        Route.get('/notes', 'NotesController.list')
    expect:
      matches:
        - route:/tags[method=GET][handler=index][handler_file=app/controllers/tags.ts]
        - route:/single[handler=handle][handler_line=3]
        - route:/notes[handler=list][handler_line=2]
      no_matches: ['route:/tags[method=POST][handler~"."]']
