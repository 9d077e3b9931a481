# yaml-language-server: $schema=../../../docs/pack.schema.json
# What routers by file name share: a framework says which file serves which path, and the file's exports answer.
kinds:
  route-file:
    about: A file whose exports may be handlers.
    private: true
    like: endpoint
    attrs:
      path: the path that it serves, in the common form
      methods: an export with the name of an HTTP method answers that method
      also: other exports that answer, with spaces between
  route-export:
    about: A name that such a file exports, `default`, or `*` for all those of another module.
    private: true
    like: endpoint
  endpoint:
    attrs:
      export: the name under which its file exports the handler

rewrites:
  # Folder names as most of these routers spell them.
  bracket-path:
    - ['(^|/)(?:\([^/]*\)(?:/|$))+', '$1']
    - ['(^|/)\[\[\.\.\.[^\]]*\]\]', '(/*)']
    - ['\[\.\.\.[^\]]*\]', '*']
    - ['\[\[(\w+)(?:=\w+)?\]\]', ':$1?']
    - ['\[(\w+)-([\w-]+)\]', '[${1}_$2]']
    - ['\[(\w+)-([\w-]+)\]', '[${1}_$2]']
    - ['\[([\w-]+)(?:=\w+)?\]', ':$1']
    - ['^', '/']
  export-method:
    - ['^(?:default|handler|fallback|onRequest|all|ALL|\*)$', ANY]
    - ['^onRequest', '']
    - ['^del$', DELETE]

extractors:
  - id: route-files/exports
    named_by: route-file
    variable:
      any:
        - {modifier: default, value: $DEFAULT}
        - {target: module.exports, value: $DEFAULT}
        - {on: exports, name: $NAME, value: $VALUE}
        - {modifier: export, target: {each: {name: $NAME}}}
        - {modifier: export, value: {function: {name: $NAME}}}
    emit: {route-export: "{NAME or 'default'}", handler: '{(DEFAULT or VALUE or NAME)|ref}'}

  - id: route-files/export-lists
    replaces: nextjs/forwarded-handlers
    named_by: route-file
    import:
      modifier: export
      any: [{each: {name: $NAME, alias: '$ALIAS?'}}, {modifier: '*'}]
    emit: {route-export: "{ALIAS or NAME or '*'}", handler: '{(ALIAS or NAME)|ref}'}

links:
  - id: route-files/endpoints
    replaces: nextjs/endpoints
    from: route-export
    join: {as: served, kind: route-file, in: file, take: all}
    if: served.methods and value|keep:'^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)$' or served.also|split:' '|is:value
    emit:
      endpoint: '{served.path}'
      copy: true
      method: "{served.method or value|rewrite:'export-method'|upper}"
      export: '{value}'
      framework: '{served.framework}'
      family: '{served.family}'
      router: '{served.router}'
      whole_file: 'true'

  # Where the function that answers is not in sight, the export stands for it.
  - id: route-files/made-handlers
    after: [handlers/by-reference]
    from: composed-route
    where: {export: '\w+', handler_line: ''}
    set: {handler_name: "{export|not:'default'}", answered_in: '{file}', handler_line: '{line}'}

tests:
  - name: handlers-of-exports
    files:
      package.json: '{"dependencies": {"next": "16.1.0"}}'
      lib/orders.ts: "\nexport function list() {}\nexport function add() {}\n"
      app/orders/route.ts: |
        import { add } from '../../lib/orders';
        export { list as GET } from '../../lib/orders';
        export const POST = withUser(add);
        export const { PUT } = auth.handlers;
        function DELETE() {}
        export { DELETE as remove };
      app/all/route.ts: "export * from 'elsewhere';\n"
      pages/api/old.js: "function serve(req, res) {}\nmodule.exports = serve;\n"
    expect:
      matches:
        - route:/orders[method=GET][handler=list][handler_file=lib/orders.ts][handler_line=2]
        - route:/orders[method=POST][handler=add][handler_line=3]
        - route:/orders[method=PUT][handler=PUT][handler_line=4]
        - route:/all[method=ANY]
        - route:/api/old[handler=serve][handler_line=1]
      no_matches: ['route:/orders[method=DELETE]', 'route:/orders[method=ANY]']
