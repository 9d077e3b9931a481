# yaml-language-server: $schema=../../../docs/pack.schema.json
# Next.js route handlers and API routes. Pages are not handlers.
kinds:
  endpoint:
    attrs:
      router: '`app` or `pages`'

rewrites:
  # Folder names as most file-based routers spell them.
  bracket-path:
    - ['(^|/)(?:\([^/]*\)(?:/|$))+', '$1']
    - ['(^|/)\[\[\.\.\.[^\]]*\]\]', '(/*)']
    - ['\[\.\.\.[^\]]*\]', '*']
    - ['\[\[(\w+)(?:=\w+)?\]\]', ':$1?']
    - ['\[(\w+)-([\w-]+)\]', '[${1}_$2]']
    - ['\[(\w+)-([\w-]+)\]', '[${1}_$2]']
    - ['\[([\w-]+)(?:=\w+)?\]', ':$1']
    - ['^', '/']
  nextjs-app-path:
    - ['(^|/)(?:@[^/]*(?:/|$))+', '$1']
    - ['(^|/)%5[fF]', '${1}_']

extractors:
  - id: nextjs/route-handlers
    files: ['**/app/**/route.{js,jsx,ts,tsx,mjs,mts}', '**/app/**/route.{api,page}.{js,ts}']
    path: &route '^(?<src>src/)?app/(?<folder>(?:[^/]+/)*)route\.[^/]+$'
    # Below app/, a folder called tests or e2e is a segment like any other.
    roles: &roles [source, test]
    when: package:next
    mentions: &import '[''"]next(?:/[\w/-]+)?[''"]'
    regex: &exports
      - '\bexport\s+(?:async\s+)?(?:function\s+|(?:const|let|var)\s+)(?<names>[A-Z]+)\b'
      - '\bexport\s+(?:(?:const|let|var)\s*)?\{(?<names>[^}]*)\}'
      - '\bexport\s*(?<names>\*)\s*from\b'
    unless: &hidden {folder: '(?:.*/)?(?:_|\(\.{1,3}\)).*'}
    let:
      method: &methods "{names|replace:'\\w+\\s+as\\s',''|match:'\\b(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\\b|\\*'|replace:'\\*','ANY'}"
    emit:
      nextjs-handler: &app-path "{folder|or:''|rewrite:'nextjs-app-path'|rewrite:'bracket-path'}"
      method: '{method}'
      router: app
      src: '{src}'
      if: '{method}'

  - id: nextjs/forwarded-handlers
    files: ['**/app/**/route.{js,ts}']
    when: package:next
    regex: '\bexport\s*\{[^}]*?(?:(?<name>\w+)\s+as\s+)?\bPOST\b[^}]*\}\s*from\s*[''"](?<module>[^''"]+)'
    emit: {symbol: POST, module: '{module}', name: "{name|or:'POST'}"}

  - id: nextjs/go-handlers
    files: ['**/app/**/route.go']
    path: *route
    roles: *roles
    when: package:next
    regex: '^func (?<method>(?i:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|Handler))\('
    unless: *hidden
    emit: {nextjs-handler: *app-path, method: "{method|upper|replace:'HANDLER','ANY'}", router: app, src: '{src}'}

  - id: nextjs/api-routes
    files: ['**/pages/api/**/*.{js,jsx,ts,tsx,mjs}', '**/pages/api.{js,ts}']
    exclude: ['**/*.{d,test,spec}.*', '**/__*__/**']
    path: '^(?<src>src/)?pages/(?<route>api(?:/.*?)??)(?:/index)?(?:\.(?:page|api))?\.\w+$'
    roles: *roles
    when: package:next
    mentions: *import
    regex: '\bexport\s+default\b|\bexport\s*\{[^}]*\bdefault\b|\bmodule\.exports\s*='
    emit: {nextjs-handler: "{route|rewrite:'bracket-path'}", method: ANY, router: pages, src: '{src}'}

  - id: nextjs/root-routers
    files: ['**/app/**/{layout,page,route}.*', '**/pages/**/*.{js,jsx,ts,tsx,mdx}']
    path: '^(?<router>app|pages)/'
    when: package:next and (config:src/app or config:src/pages)
    emit: {nextjs-root-router: '{router}'}

  - id: nextjs/base-path
    files: ['**/next.config.{js,mjs,cjs,ts,mts}']
    gate: 'basePath'
    syntax:
      any:
        - {kind: pair, regex: '\A[''"]?basePath\b', child: {field: value, as: PATH, not: {regex: '\A(?:false|undefined)\z'}}}
        - {kind: shorthand_property_identifier, regex: '\AbasePath\z', as: PATH}
      not: {parent: {parent: {regex: '\A(?:env|\w+RuntimeConfig)\s*:'}}}
    emit: {route-mount: "{PATH|text|or:'/'}", files: "{'app pages src'|split:' '|path}/**", family: nextjs}

links:
  - id: nextjs/endpoints
    from: nextjs-handler
    join:
      - {as: twin, kind: nextjs-root-router, on: {value: '{router}'}, where: {src: '.+'}, take: none}
    emit:
      endpoint: '{value}'
      method: '{method}'
      handler: "{method|keep:'POST'}"
      framework: nextjs
      family: nextjs
      whole_file: 'true'
      router: '{router}'

  - id: nextjs/declared-below-api
    from: composed-route
    where: {family: nextjs, router: pages}
    set: {declared: "{declared|replace:'^/api(/|$)','/'}"}

tests:
  - name: app-router
    why: Groups and slots add no segment; private and intercepting folders serve no handler.
    files:
      package.json: '{"dependencies": {"next": "16.1.0"}}'
      src/app/(shop)/@side/orders/[id]/route.ts: "export async function GET() {}\nexport const revalidate = 0;\n"
      src/app/api/auth/[...all]/route.ts: "export const { GET, POST } = handlers;\n"
      src/app/docs/[[...path]]/route.tsx: "export { handler as PUT };\n"
      src/app/%5Fstatus/route.js: "export const GET = () => new Response('ok');\n"
      src/app/sum/route.go: "package sum\n\nfunc GET(w http.ResponseWriter, r *http.Request) {}\n"
      src/app/_drafts/old/route.ts: "export function GET() {}\n"
      src/app/feed/(..)photo/route.ts: "export function GET() {}\n"
      src/app/pay/route.ts: "export { receive as POST } from '../../billing';\n"
      src/billing.ts: "export function receive(req) { stripe.webhooks.constructEvent(req.body); }\n"
      src/app/cart/page.tsx: "export default function Cart() {}\n"
    expect:
      facts: {route: ['/orders/:id', '/api/auth/*', /docs, '/docs/*', /_status, /sum]}
      matches: ['route:/api/auth/*[method=POST]', 'route:/docs[method=PUT]', 'webhook:/pay']
      no_facts: {route: [/_drafts/old, /feed/photo, /cart]}

  - name: pages-router
    why: The root folder hides its twin under src, and basePath prefixes everything.
    files:
      package.json: '{"dependencies": {"next": "14.2.0"}}'
      next.config.mjs: "const basePath = '/shop';\nexport default { basePath };\n"
      pages/api/orders/index.ts: "export default function handler(req, res) {}\n"
      pages/api/orders/format.ts: "export const format = (order) => order.id;\n"
      pages/about.tsx: "export default function About() {}\n"
      src/pages/api/legacy.ts: "export default function handler(req, res) {}\n"
    expect:
      facts: {route: [/shop/api/orders]}
      matches: ['route:/orders']
      no_facts: {route: [/shop/api/legacy, /shop/about, /shop/api/orders/format]}
