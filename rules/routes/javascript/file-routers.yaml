# yaml-language-server: $schema=../../../docs/pack.schema.json
# Handlers whose path is their file's: SvelteKit, Nuxt and Nitro, Astro, SolidStart, Expo Router and Medusa.
rewrites:
  # Here a catch-all also matches its parent.
  rest-matches-parent: [['\[(\.\.\.[^\]]*)\]/?$', '[[$1]]']]

extractors:
  - id: sveltekit/endpoints
    files: ['**/src/routes/**/+server.{js,ts}']
    path: '(?:^|/)src/routes/(?<folder>(?:[^/]+/)*)\+server\.\w+$'
    roles: &roles [source, test]
    when: package:@sveltejs/kit
    mentions: '[''"](?:@sveltejs/kit|\./\$types)'
    regex: &exports
      - '\bexport\s+(?:async\s+)?(?:function\s+|(?:const|let|var)\s+)(?<names>[A-Z]+|fallback)\b'
      - '\bexport\s+(?:(?:const|let|var)\s*)?\{(?<names>[^}]*)\}'
    where: {file.path: 'src/.*'}
    let: &method
      method: >-
        {names|replace:'\w+\s+as\s',''|match:'\b(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|ALL|fallback)\b'|replace:'ALL|fallback','ANY'}
    emit:
      endpoint: "{folder|or:''|replace:'\\[x\\+2e\\]','.'|rewrite:'rest-matches-parent'|rewrite:'bracket-path'}"
      method: '{method}'
      if: '{method}'
      framework: sveltekit
      family: sveltekit
      whole_file: 'true'

  - id: sveltekit/base-path
    files: ['**/svelte.config.{js,mjs,ts}']
    regex: '\bpaths\s*:\s*\{[^{}]*?\bbase\s*:\s*[''"](?<base>/[^''"]*)'
    emit: {route-mount: '{base}', files: "{'src'|path}/**", family: sveltekit}

  - id: nitro/nuxt-handlers
    files: ['**/server/{api,routes}/**/*.{js,ts,mjs}']
    exclude: &not-handlers ['**/*.{d,test,spec}.*', '**/__*__/**']
    path: >-
      (?x) ^(?:src/|app/|layers/[^/]+/)?server/(?:routes/|(?<api>api/))(?<route>.*?)(?:\.(?<verb>get|post|put|patch|delete|head
      |options))?(?:\.(?:dev|prod))?\.\w+$
    roles: *roles
    when: package:nuxt or package:nuxt3 or package:nitropack or package:nitro or package:@analogjs/platform or config:nuxt.config.*
    mentions: '\b(?:define\w*E|e)ventHandler\b'
    regex: &default '\bexport\s+default\b|\bexport\s*\{[^}]*\bdefault\b'
    let: &nitro-path {path: "{api|or:''}{route}"}
    emit:
      endpoint: &nitro-route "{path|replace:'(^|/)index$',''|rewrite:'bracket-path'}"
      method: &nitro-method "{verb|upper|or:'ANY'}"
      framework: nuxt
      family: nitro
      whole_file: 'true'

  - id: nitro/handlers
    files: ['**/{api,routes}/**/*.{js,ts,mjs}']
    exclude: *not-handlers
    path: '^(?:src/)?(?:routes/|(?<api>api/))(?<route>.*?)(?:\.(?<verb>get|post|put|patch|delete|head|options))?(?:\.(?:dev|prod))?\.\w+$'
    roles: *roles
    when: config:nitro.config.*
    regex: '\bexport\s+default\s+\w*Handler\b'
    let: *nitro-path
    emit: {endpoint: *nitro-route, method: *nitro-method, framework: nitro, family: nitro, whole_file: 'true'}

  - id: nitro/nuxt-base-url
    files: ['**/nuxt.config.{js,mjs,ts}']
    section: {from: '^\s{0,4}app\s*:\s*\{', extent: braces}
    regex: '\bbaseURL\s*:\s*[''"](?<base>/[^''"]*)'
    emit: {route-mount: '{base}', files: "{'**'|path}", family: nitro}

  - id: astro/endpoints
    files: ['**/src/pages/**/*.{js,ts,mjs}']
    exclude: *not-handlers
    path: '^src/pages/(?<route>.*)\.\w+$'
    roles: *roles
    when: package:astro
    mentions: '[''"]astro[''":]'
    regex:
      - '\bexport\s+(?:async\s+)?(?:function\s+|(?:const|let|var)\s+)(?<names>[A-Z]+|get|post|put|del|all)\b'
      - '\bexport\s+(?:(?:const|let|var)\s*)?\{(?<names>[^}]*)\}'
    unless: {route: '(?:.*/)?_.*'}
    let:
      method: >-
        {names|replace:'\w+\s+as\s',''|upper|match:'\b(?:GET|POST|PUT|PATCH|DELETE|DEL|HEAD|OPTIONS|ALL)\b'|replace:'ALL','ANY'|replace:'DEL$','DELETE'}
    emit:
      endpoint: "{route|replace:'(^|/)index$',''|rewrite:'rest-matches-parent'|rewrite:'bracket-path'}"
      method: '{method}'
      if: '{method}'
      framework: astro
      family: astro
      whole_file: 'true'

  - id: astro/base-path
    files: ['**/astro.config.{js,mjs,ts,mts}']
    regex: '(?:^\s{0,4}|defineConfig\(\{\s*)base\s*:\s*[''"](?<base>[^''"]+)'
    emit: {route-mount: '{base}', files: "{'src'|path}/**", family: astro}

  - id: solid-start/endpoints
    files: ['**/src/routes/**/*.{js,ts,tsx,jsx}']
    exclude: *not-handlers
    path: '^src/routes/(?<route>.*)\.\w+$'
    roles: *roles
    when: package:@solidjs/start or package:solid-start
    regex: *exports
    let: *method
    emit:
      endpoint: &route "{route|or:''|replace:'(^|/)index$',''|rewrite:'bracket-path'}"
      method: '{method}'
      if: '{method}'
      framework: solid-start
      family: files
      whole_file: 'true'

  - id: expo/api-routes
    files: ['**/app/**/*+api.{js,ts,tsx}']
    path: '^(?:src/)?app/(?<route>.*)\+api\.\w+$'
    roles: *roles
    when: package:expo-router
    regex: *exports
    let: *method
    emit: {endpoint: *route, method: '{method}', if: '{method}', framework: expo, family: files, whole_file: 'true'}

  - id: medusa/api-routes
    files: ['**/src/api/**/route.{js,ts}']
    path: '^src/api/(?<route>(?:[^/]+/)*)route\.\w+$'
    roles: [source]
    when: package:@medusajs/medusa or package:@medusajs/framework
    regex: *exports
    let: *method
    emit: {endpoint: *route, method: '{method}', if: '{method}', framework: medusa, family: files, whole_file: 'true'}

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
