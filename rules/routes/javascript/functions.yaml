# yaml-language-server: $schema=../../../docs/pack.schema.json
# Serverless functions that a host serves by file name: Vercel, Netlify, Cloudflare Pages and Supabase.
defaults:
  roles: [source]
  emit:
    route-file: {family: functions}
    endpoint: {family: functions, method: ANY, whole_file: 'true'}

kinds:
  netlify-path: {about: A path that a function's `config` gives it., private: true}

extractors:
  # A guess: any project may keep other code in `api`, so a default export must take a request or be called `handler`.
  - id: javascript-functions/vercel
    files: &api ['**/api/**/*.{js,ts,mjs}']
    path: &route '^(?<route>api(?:/[^_./][^/]*?)+)\.\w+$'
    when: &vercel config:vercel.{json,toml,ts} or package:@vercel/node
    mentions: &import '[''"]@vercel/node[''"]'
    variable:
      any: [{modifier: default}, {target: module.exports}]
      value:
        - {as: $HANDLER, any: [{params: {0: {name: [req, request, _req, _request]}}}, {name: handler}]}
        - {args: {0: {is: handler, as: $HANDLER}}}
    let: &path {path: "{route|rewrite:'without-index'|rewrite:'bracket-path'}"}
    emit: {endpoint: '{path}', handler: '{HANDLER|ref}'}

  - id: javascript-functions/vercel-methods
    files: *api
    path: *route
    when: *vercel
    mentions: *import
    let: *path
    emit: {route-file: '{file}', path: '{path}', methods: 'true'}

  - id: javascript-functions/netlify
    files: &netlify ['**/netlify/functions/**/*.{js,ts,mjs,mts,cjs}']
    path: '^netlify/functions/(?<name>[^/]+?)(?:/index)?\.\w+$'
    emit: {route-file: '{file}', path: '/.netlify/functions/{name}', also: default handler}

  - id: javascript-functions/netlify-config
    files: *netlify
    variable: {name: config, value: {keys: {path: $PATH}}}
    emit: {netlify-path: '{PATH|text}'}

  - id: javascript-functions/cloudflare-pages
    files: ['**/functions/**/*.{js,ts}']
    path: '^functions/(?<route>(?:[^/]+/)*[^_/][^/]*)\.\w+$'
    mentions: '\bonRequest'
    emit:
      route-file: '{file}'
      path: "{route|rewrite:'without-index'|replace:'\\[\\[','[[...'|rewrite:'bracket-path'}"
      also: onRequest onRequestGet onRequestPost onRequestPut onRequestPatch onRequestDelete onRequestHead onRequestOptions

  - id: javascript-functions/supabase
    files: &supabase ['**/supabase/functions/*/index.{ts,js}']
    call: {callee: [Deno.serve, {name: serve, not: {on: $OTHER}}], args: {-1: $HANDLER}}
    emit: {endpoint: &function "/functions/v1/{file.dir|match:'[^/]+$'}", handler: '{HANDLER|ref}'}

  - id: javascript-functions/supabase-fetch
    files: *supabase
    variable: {modifier: default, value: {keys: {fetch: $HANDLER}}}
    emit: {endpoint: *function, handler: '{HANDLER|ref}'}

links:
  - id: javascript-functions/netlify-paths
    from: endpoint
    where: {family: functions}
    join: {as: own, kind: netlify-path, in: file, take: all}
    emit: {endpoint: '{own.value}', copy: true}
    drop: true

tests:
  - name: hosted-functions
    why: Helpers beside the functions, and Firebase's own onRequest, are not served by their file name.
    files:
      vercel.json: '{}'
      api/users/[id].js: "export default function handler(req, res) {}\n"
      api/_lib/guard.js: "export default function guard(req, res) {}\n"
      netlify/functions/hello.mjs: "export default async () => new Response('hi');\n"
      netlify/functions/geo.mjs: "export default async () => new Response('hi');\nexport const config = { path: '/where' };\n"
      functions/todos/[id].ts: "export const onRequestGet = () => new Response('hi');\n"
      functions/index.js: "exports.ping = onRequest((req, res) => res.end());\n"
      supabase/functions/invite/index.ts: "Deno.serve(() => new Response('hi'));\n"
    expect:
      facts: {route: ['/api/users/:id', /.netlify/functions/hello, /where, '/todos/:id', /functions/v1/invite]}
      no_facts: {route: [/api/_lib/guard, /.netlify/functions/geo, /]}

  - name: other-forms-of-functions
    files:
      vercel.json: '{}'
      api/ping.ts: "export function GET() {}\n"
      api/user.js: "module.exports = (sequelize) => sequelize.models.user;\n"
      netlify/functions/old.js: "exports.handler = async (event) => ({});\n"
      supabase/functions/sum/index.ts: "export default {\n  fetch(request) {},\n};\n"
    expect:
      matches: ['route:/api/ping[method=GET]', 'route:/.netlify/functions/old[handler_line=1]', 'route:/functions/v1/sum[handler_line=2]']
      no_facts: {route: [/api/user]}
