# yaml-language-server: $schema=../../../docs/pack.schema.json
# Handlers whose path is their file's: SvelteKit, Nuxt and Nitro, Astro, SolidStart, Expo Router and Medusa.
defaults:
  exclude: ['**/*.{d,test,spec}.*', '**/__*__/**']

rewrites:
  # Here a catch-all also matches its parent.
  rest-matches-parent: [['\[(\.\.\.[^\]]*)\]/?$', '[[$1]]']]
  without-index: [['(^|/)index$', '']]

extractors:
  - id: sveltekit/endpoints
    files: ['**/src/routes/**/+server.{js,ts}']
    exclude: []
    path: '^src/routes/(?<folder>(?:[^/]+/)*)\+server\.\w+$'
    when: package:@sveltejs/kit
    mentions: '[''"](?:@sveltejs/kit|\./\$types)'
    let: {path: "{(folder or '')|replace:'\\[x\\+2e\\]','.'|rewrite:'rest-matches-parent'|rewrite:'bracket-path'}"}
    emit: {route-file: '{file}', path: '{path}', methods: 'true', also: fallback, framework: sveltekit, family: sveltekit}

  - id: sveltekit/base-path
    files: ['**/svelte.config.{js,mjs,ts}']
    object: {key: paths, keys: {base: $BASE}}
    emit: {route-mount: "{BASE|text or '/'}", files: "{'src'|path}/**", family: sveltekit}

  - id: nitro/nuxt-handlers
    files: ['**/server/{api,routes}/**/*.{js,ts,mjs}']
    path: >-
      (?x) ^(?:src/|app/|layers/[^/]+/)?server/(?:routes/|(?<api>api/))
      (?<route>.*?) (?:\.(?<verb>get|post|put|patch|delete|head|options))? (?:\.(?:dev|prod))? \.\w+$
    when: package:{nuxt,nuxt3,nitropack,nitro,@analogjs/platform} or config:nuxt.config.*
    mentions: '\b(?:define\w*E|e)ventHandler\b'
    let: &nitro {whole: "{api or ''}{route}", path: "{whole|rewrite:'without-index'|rewrite:'bracket-path'}"}
    emit: {route-file: '{file}', path: '{path}', also: default, method: '{verb|upper}', framework: nuxt, family: nitro}

  # Without `server` above them these folders may hold other code, so only h3's `define...Handler` counts.
  - id: nitro/handlers
    files: ['**/{api,routes}/**/*.{js,ts,mjs}']
    path: >-
      (?x) ^(?:src/)?(?:routes/|(?<api>api/))
      (?<route>.*?) (?:\.(?<verb>get|post|put|patch|delete|head|options))? (?:\.(?:dev|prod))? \.\w+$
    when: config:nitro.config.*
    variable: {modifier: default, value: {name: $MAKER, args: {0: '$HANDLER?'}}}
    where: {MAKER: '\w*Handler'}
    let: *nitro
    emit:
      endpoint: '{path}'
      method: "{verb|upper or 'ANY'}"
      handler: '{HANDLER|ref}'
      framework: nitro
      family: nitro
      whole_file: 'true'

  - id: nitro/nuxt-base-url
    files: ['**/nuxt.config.{js,mjs,ts}']
    object: {key: app, keys: {baseURL: $BASE}}
    emit: {route-mount: "{BASE|text or '/'}", files: "{'**'|path}", family: nitro}

  - id: astro/endpoints
    files: ['**/src/pages/**/*.{js,ts,mjs}']
    path: '^src/pages/(?<route>.*)\.\w+$'
    when: package:astro
    mentions: '[''"]astro[''":]'
    unless: {route: '(?:.*/)?_.*'}
    let: {path: "{route|rewrite:'without-index'|rewrite:'rest-matches-parent'|rewrite:'bracket-path'}"}
    emit: {route-file: '{file}', path: '{path}', methods: 'true', also: ALL get post put del all, framework: astro, family: astro}

  - id: astro/base-path
    files: ['**/astro.config.{js,mjs,ts,mts}']
    object: {keys: {base: $BASE}, not: {inside: {kind: object}}}
    emit: {route-mount: "{BASE|text or '/'}", files: "{'src'|path}/**", family: astro}

  - id: solid-start/endpoints
    files: ['**/src/routes/**/*.{js,ts,tsx,jsx}']
    path: '^src/routes/(?<route>.*)\.\w+$'
    when: package:@solidjs/start or package:solid-start
    let: &path {path: "{(route or '')|rewrite:'without-index'|rewrite:'bracket-path'}"}
    emit: {route-file: '{file}', path: '{path}', methods: 'true', framework: solid-start, family: files}

  - id: expo/api-routes
    files: ['**/app/**/*+api.{js,ts,tsx}']
    path: '^(?:src/)?app/(?<route>.*)\+api\.\w+$'
    when: package:expo-router
    let: *path
    emit: {route-file: '{file}', path: '{path}', methods: 'true', framework: expo, family: files}

  - id: medusa/api-routes
    files: ['**/src/api/**/route.{js,ts}']
    path: '^src/api/(?<route>(?:[^/]+/)*)route\.\w+$'
    roles: [source]
    when: package:@medusajs/medusa or package:@medusajs/framework
    let: *path
    emit: {route-file: '{file}', path: '{path}', methods: 'true', framework: medusa, family: files}

tests:
  - name: sveltekit
    files:
      package.json: '{"devDependencies": {"@sveltejs/kit": "^2.0.0"}}'
      svelte.config.js: "export default { kit: { paths: { base: '/app' } } };\n"
      src/routes/(api)/[[lang]]/items/[id=integer]/+server.ts: "export const GET: RequestHandler = () => json({});\n"
      src/routes/about/+page.server.ts: "export const load = () => ({});\n"
    expect:
      facts: {route: ['/app/items/:id', '/app/:lang/items/:id']}
      no_facts: {route: [/app/about]}

  - name: nuxt
    files:
      package.json: '{"dependencies": {"nuxt": "^4.0.0"}}'
      nuxt.config.ts: "export default defineNuxtConfig({\n  app: { baseURL: '/shop/' },\n});\n"
      server/api/items/index.post.ts: "export default defineEventHandler(() => ({}));\n"
      server/routes/feed.xml.ts: "export default defineEventHandler(() => '');\n"
      server/middleware/log.ts: "export default defineEventHandler(() => {});\n"
    expect:
      matches: ['route:/shop/api/items[method=POST]', 'route:/shop/feed.xml']
      no_facts: {route: [/shop/log]}

  - name: nuxt-declared-by-a-layer
    files:
      nuxt.config.ts: "export default defineNuxtConfig({ extends: '../base' });\n"
      server/api/me.get.ts: "export default withUser(() => ({}));\n"
      server/api/format.ts: "export const format = () => '';\n"
    expect:
      facts: {route: [/api/me]}
      no_facts: {route: [/api/format]}

  - name: nitro
    files:
      nitro.config.ts: "export default defineNitroConfig({});\n"
      routes/users/[id].get.ts: "export default defineEventHandler(() => ({}));\n"
      api/client.ts: "export default createClient();\n"
    expect:
      facts: {route: ['/users/:id']}
      no_facts: {route: [/api/client]}

  - name: astro
    files:
      package.json: '{"dependencies": {"astro": "^5.0.0"}}'
      astro.config.mjs: "export default defineConfig({ base: '/blog' });\n"
      src/pages/api/[id].json.ts: "export const GET: APIRoute = () => Response.json({});\n"
      src/pages/_draft.ts: "export function GET() {}\n"
    expect:
      facts: {route: ['/blog/api/:id.json']}
      no_facts: {route: [/blog/_draft]}

  - name: solid-expo-and-medusa
    files:
      web/package.json: '{"dependencies": {"@solidjs/start": "^1.0.0"}}'
      web/src/routes/api/[id].ts: "export function GET() {}\n"
      web/src/routes/about.tsx: "export default function About() {}\n"
      mobile/package.json: '{"dependencies": {"expo-router": "^6.0.0"}}'
      mobile/app/hello+api.ts: "export function POST() {}\n"
      store/package.json: '{"dependencies": {"@medusajs/framework": "^2.0.0"}}'
      store/src/api/store/gifts/route.ts: "export const GET = async (req, res) => {};\n"
    expect:
      facts: {route: ['/api/:id', /hello, /store/gifts]}
      no_facts: {route: [/about]}
