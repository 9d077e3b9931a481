# yaml-language-server: $schema=../../../docs/pack.schema.json
# Next.js route handlers and API routes. Pages are not handlers.
defaults:
  # Below app/, a folder called tests, generated or third-party is a segment like any other.
  roles: [source, test, docs, fixture, generated, vendored]
  emit:
    route-file: &nextjs {framework: nextjs, family: nextjs}
    endpoint: *nextjs

kinds:
  endpoint:
    attrs: {router: '`app` or `pages`'}
  nextjs-root-router: {about: A router's folder that lies beside `src`., private: true}
  nextjs-page-extension: {about: An ending that `pageExtensions` lists., private: true}

rewrites:
  nextjs-app-path:
    - ['(^|/)(?:@[^/]*(?:/|$))+', '$1']
    - ['(^|/)%5[fF]', '${1}_']

extractors:
  - id: nextjs/route-handlers
    files: ['**/app/**/route.{,*.}{js,jsx,ts,tsx,mjs,mts}']
    exclude: ['**/*.{d,test,spec}.*']
    path: &route '^(?:src/)?app/(?<folder>(?:[^/]+/)*)route\.[^/]+$'
    when: package:next
    mentions: &import '[''"]next(?:/[\w/-]+)?[''"]'
    unless: &private-or-intercepting {folder: '(?:.*/)?(?:_|\(\.{1,3}\)).*'}
    let: &path {path: "{(folder or '')|rewrite:'nextjs-app-path'|rewrite:'bracket-path'}"}
    emit: {route-file: '{file}', path: '{path}', router: app, methods: 'true', also: '*'}

  - id: nextjs/go-handlers
    files: ['**/app/**/route.go']
    path: *route
    when: package:next
    function: {name: $NAME}
    where: {NAME: '(?i)GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|Handler'}
    unless: *private-or-intercepting
    let: *path
    emit: {endpoint: '{path}', method: "{NAME|upper|replace:'HANDLER','ANY'}", handler: '{match|ref}', whole_file: 'true'}

  - id: nextjs/api-routes
    files: ['**/pages/api/**/*.{js,jsx,ts,tsx,mjs}', '**/pages/api.{,*.}{js,ts}']
    exclude: ['**/*.{d,test,spec}.*', '**/__*__/**']
    path: '^(?:src/)?pages/(?<route>api(?:[/.].*)?)\.\w+$'
    when: package:next
    mentions: *import
    emit: {route-file: '{file}', path: "{route|rewrite:'bracket-path'}", router: pages, also: default}

  - id: nextjs/root-routers
    files: ['**/app/**/{layout,page,route}.*', '**/pages/**/*.{js,jsx,ts,tsx,mdx}']
    path: '^(?<router>app|pages)/'
    roles: &own [source, test]
    when: package:next and (config:src/app or config:src/pages)
    emit: {nextjs-root-router: '{router}'}

  - id: nextjs/base-path
    files: &config ['**/next.config.{js,mjs,cjs,ts,mts}']
    roles: *own
    object:
      keys: {basePath: {as: $PATH, not: {is: [false, undefined]}}}
      not: {key: [env, publicRuntimeConfig, serverRuntimeConfig]}
    emit: {route-mount: "{PATH|text or '/'}", files: "{'app pages src'|split:' '|path}/**", family: nextjs}

  - id: nextjs/page-extensions
    files: *config
    roles: *own
    object: {keys: {pageExtensions: $LIST}}
    emit: {nextjs-page-extension: '{LIST|text}'}

links:
  - id: nextjs/hidden-by-the-root
    from: endpoint
    where: {family: nextjs}
    join: {as: twin, kind: nextjs-root-router, on: {value: "{file.path|match:'^src/(\\w+)'}"}}
    drop: true

  # An ending such as `api.ts` is no part of the path. Where the list is computed, any file may have one.
  - id: nextjs/listed-extensions
    from: endpoint
    where: {family: nextjs, router: app|pages}
    join:
      - {as: setting, kind: nextjs-page-extension, take: list}
      - {as: computed, kind: nextjs-page-extension, if: not computed.value|expand, take: optional}
    let:
      double: "{file.name|match:'\\.([\\w-]+\\.\\w+)$'}"
      listed: '{setting.value|expand|is:double|first}'
      doubted: '{double and computed.value and not listed}'
      single: "{file.name|match:'\\w+$'}"
      plain: '{not setting.value or computed.value or setting.value|expand|is:single|first}'
      path: "{router == 'pages' and (listed or doubted) and value|replace:'\\.[\\w-]+$','' or value}"
    emit:
      endpoint: "{router == 'pages' and path|replace:'/index$','' or path}"
      # A route handler's file has nothing between `route` and its ending.
      if: "{listed or doubted or plain and not (router == 'app' and double)}"
      copy: true
      partial: '{doubted}'
    drop: true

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
