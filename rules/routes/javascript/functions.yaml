# yaml-language-server: $schema=../../../docs/pack.schema.json
# Serverless functions that a host serves by file name: Vercel, Netlify, Cloudflare Pages and Supabase.
extractors:
  - id: javascript-functions/vercel
    files: ['**/api/**/*.{js,ts,mjs}']
    path: '^(?<route>api(?:/[^_./][^/]*?)+)\.\w+$'
    roles: [source]
    when: config:vercel.json or config:vercel.toml or config:vercel.ts or package:@vercel/node
    mentions: '[''"]@vercel/node[''"]'
    regex:
      - '\b(?:export\s+default|module\.exports\s*=)\s*(?:async\s*)?(?:function\s*\w*\s*)?\(\s*_?req'
      - '\bexport\s+(?:async\s+)?(?:function|const)\s+(?<verb>GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\b'
      - '\bexport\s+default\s+(?:\w+\()?handler\b'
    emit:
      endpoint: "{route|replace:'/index$',''|rewrite:'bracket-path'}"
      method: "{verb|or:'ANY'}"
      family: functions
      whole_file: 'true'

  - id: javascript-functions/netlify
    files: ['**/netlify/functions/**/*.{js,ts,mjs,mts,cjs}']
    path: '^netlify/functions/(?<name>[^/]+?)(?:/index)?\.\w+$'
    roles: [source]
    regex: '(?s)(?:\bexport\s+default\b|\bexports\.handler\s*=|\bexport\s+(?:const|async function|function|\{)\s*handler\b).*'
    let:
      custom: "{match|match:'\\bconfig\\b[^=]*=\\s*\\{[^}]*?\\bpath\\s*:\\s*[''\"](/[^''\"]*)'}"
      default: '/.netlify/functions/{name}'
    emit: {endpoint: '{custom|or:default}', method: ANY, family: functions, whole_file: 'true'}

  - id: javascript-functions/cloudflare-pages
    files: ['**/functions/**/*.{js,ts}']
    path: '^functions/(?<route>(?:[^/]+/)*[^_/][^/]*)\.\w+$'
    roles: [source]
    regex: '\bexport\s+(?:async\s+)?(?:function|const)\s+onRequest(?<verb>Get|Post|Put|Patch|Delete|Head|Options)?\b'
    emit:
      endpoint: "{route|replace:'(^|/)index$',''|replace:'\\[\\[','[[...'|rewrite:'bracket-path'}"
      method: "{verb|upper|or:'ANY'}"
      family: functions
      whole_file: 'true'

  - id: javascript-functions/supabase
    files: ['**/supabase/functions/*/index.{ts,js}']
    roles: [source]
    regex: '(?:^|\bDeno\.)serve\(|^export\s+default\s*\{'
    emit: {endpoint: "/functions/v1/{file.dir|match:'[^/]+$'}", method: ANY, family: functions, whole_file: 'true'}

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
