# yaml-language-server: $schema=../../../docs/pack.schema.json
# Next.js route handlers and API routes. Pages are not handlers.
kinds:
  endpoint:
    attrs:
      router: '`app` or `pages`'
  nextjs-page-extension:
    about: An ending that `pageExtensions` lists.
    private: true
  nextjs-known-extension:
    about: The same, with its constant filled in.
    private: true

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
    files: ['**/app/**/route.{,*.}{js,jsx,ts,tsx,mjs,mts}']
    exclude: ['**/*.{d,test,spec}.*']
    path: &route '^(?<src>src/)?app/(?<folder>(?:[^/]+/)*)route\.[^/]+$'
    # Below app/, a folder called tests, generated or third-party is a segment like any other.
    roles: &roles [source, test, docs, fixture, generated, vendored]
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
    files: ['**/pages/api/**/*.{js,jsx,ts,tsx,mjs}', '**/pages/api.{,*.}{js,ts}']
    exclude: ['**/*.{d,test,spec}.*', '**/__*__/**']
    path: '^(?<src>src/)?pages/(?<route>api(?:[/.].*)?)\.\w+$'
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

  - id: nextjs/page-extensions
    files: ['**/next.config.{js,mjs,cjs,ts,mts}']
    gate: pageExtensions
    syntax:
      any:
        - {kind: pair, child: {field: key, regex: '\A[''"]?pageExtensions[''"]?\z'}, all: [{child: {field: value, as: LIST}}]}
        - {kind: shorthand_property_identifier, regex: '\ApageExtensions\z', as: LIST}
    emit: {nextjs-page-extension: '{LIST|text}'}

links:
  - id: nextjs/constant-extensions
    from: nextjs-page-extension
    emit: {nextjs-known-extension: '{value|expand}'}

  # An ending such as `api.ts` is no part of the path. Where the list is computed, any file may have one.
  - id: nextjs/listed-extensions
    from: nextjs-handler
    if: file.language != 'go'
    join:
      - {as: setting, kind: nextjs-page-extension, take: optional}
      - {as: computed, kind: nextjs-page-extension, if: not computed.value|expand, take: optional}
      - {as: known, kind: nextjs-known-extension, take: list}
    let:
      ending: "{file.name|match:'\\.(\\w+)$'}"
      double: "{file.name|match:'\\.([\\w-]+\\.\\w+)$'}"
      listed: '{double|is:known.value}'
      doubted: '{double and computed.value and not listed}'
      # A route handler's file has nothing between `route` and its ending.
      plain: "{(not setting.value or computed.value or ending|is:known.value) and not (router == 'app' and double)}"
    set:
      value: "{router == 'pages' and (listed or doubted) and value|replace:'\\.[\\w-]+$','' or value}"
      unlisted: '{not (listed or doubted or plain)}'
      partial: '{doubted}'

  - id: nextjs/endpoints
    if: not unlisted
    from: nextjs-handler
    join:
      - {as: twin, kind: nextjs-root-router, on: {value: '{router}'}, where: {src: '.+'}, take: none}
    emit:
      endpoint: "{router == 'pages' and value|replace:'/index$','' or value}"
      partial: '{partial}'
      method: '{method}'
      handler: "{method|not:'ANY'}"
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

  - name: folders-named-like-set-aside-code
    files:
      package.json: '{"dependencies": {"next": "15.3.0"}}'
      app/vendored/testdata/route.ts: "export function GET() {}\n"
      pages/api/generated/report.ts: "export default function handler(req, res) {}\n"
      examples/blog/app/feed/route.ts: "export function GET() {}\n"
    expect:
      facts: {route: [/vendored/testdata, /api/generated/report]}
      no_facts: {route: [/feed]}

  - name: page-extensions
    files:
      shop/package.json: &next '{"dependencies": {"next": "15.3.0"}}'
      shop/next.config.js: "module.exports = { pageExtensions: ['web.ts', 'js'] };\n"
      shop/pages/api/carts/index.web.ts: &page "export default function handler(req, res) {}\n"
      shop/pages/api/carts/[...rest].web.ts: *page
      shop/pages/api/feed.xml.js: *page
      shop/pages/api/helper.ts: *page
      shop/app/live/route.web.ts: &handler "export function GET() {}\n"
      shop/app/draft/route.ts: *handler
      blog/package.json: *next
      blog/next.config.js: "module.exports = { pageExtensions: endings() };\n"
      blog/pages/api/posts.web.ts: *page
      blog/pages/api/tags.ts: *page
      wiki/package.json: *next
      wiki/pages/api/edits.api.ts: *page
      wiki/app/old/route.api.ts: *handler
    expect:
      facts: {route: [/api/carts, '/api/carts/*', /api/feed.xml, /live, /api/tags, /api/edits.api]}
      matches: ['route:/api/posts[partial=true]']
      no_facts: {route: [/api/helper, /draft, /old, /api/edits]}
