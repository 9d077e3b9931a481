# yaml-language-server: $schema=../../../docs/pack.schema.json
# Resource routes of Remix and React Router, and server routes of TanStack Start. A module with a component is a page.
rewrites:
  # Escaped characters are set aside as <names> while the conventions are applied.
  flat-route:
    - ['\[([^\]./]*)\.([^\]./]*)\]', '[$1<dot>$2]']
    - ['\[([^\]./]*)\.([^\]./]*)\]', '[$1<dot>$2]']
    - ['\+/', '/']
    - ['\.', '/']
    - ['(^|/)(?:_?index|route|_layout)$', '']
    - ['(^|/)(?:_[^/]*(?:/|$))+', '$1']
    - ['_(/|$)', '$1']
    - ['(^|/)\$$', '$1*']
    - ['(^|/)\(\$(\w+)\)', '$1:$2?']
    - ['(^|/)\(([^)/]+)\)', '(/$2)']
    - ['\$(\w)', ':$1']
    - ['[\[\]]', '']
    - ['<dot>', '.']
    - ['^', '/']
  react-router-path: [['(^|/)([\w-]+)\?', '(/$2)']]
  tanstack-path:
    - ['/\([^/]*\)|/_[^/]*', '']
    - ['_(/|$)', '$1']
    - ['\{-\$(\w+)\}', ':$1?']
    - ['\{\$(\w*)\}', '$$$1']
    - ['\$(\w+)', ':$1']
    - ['\$', '*']
    - ['[\[\]]', '']
    - ['^$', '/']

extractors:
  - id: remix/route-modules
    files: ['**/{app,src}/**/*.{js,jsx,ts,tsx}']
    exclude: ['**/*.{d,test,spec,server,client}.*']
    roles: [source]
    when: package:@remix-run/react or package:@remix-run/dev or package:@remix-run/node or package:@react-router/dev
    regex:
      - '\bexport\s+(?:async\s+)?(?:function\s+|(?:const|let)\s+)(?<names>loader|action)\b'
      - '\bexport\s+(?:const\s*)?\{(?<names>[^}]*)\}'
      - '\bexport\s+(?<names>default)\b'
    let: {name: "{names|replace:'\\w+\\s+as\\s',''|match:'\\b(?:loader|action|default)\\b'}"}
    emit:
      - {remix-page: '{file}', if: "{name|keep:'default'}"}
      - {remix-handler: "{name|drop:'default'|replace:'loader','GET'|replace:'action','POST'}"}

  - id: remix/route-config
    files: &lists ['**/{app,src}/**/*routes.{ts,js}', '**/{app,src}/routes/*.{ts,js}']
    when: &dev package:@react-router/dev or package:@remix-run/route-config
    mentions: &helpers '@react-router/dev/routes'
    gate: &calls '\b(?:route|index|prefix)\('
    syntax:
      kind: call_expression
      child: {field: function, regex: '\A(?<HELPER>route|index|prefix)\z'}
      all:
        - child:
            field: arguments
            all:
              - child: {nth: 0, as: FIRST}
              - child: {nth: 1, as: SECOND, optional: true}
              - child: {kind: [array, identifier], not: {nth: 0}, as: CHILDREN, optional: true}
    let:
      path: "{HELPER|keep:'index'|then:'/'|or:FIRST|replace:'^/$',''|then:FIRST|text|or:'/'}"
      # Modules are named from the application's folder, whichever file lists them.
      up: "{file.path|replace:'^.*?\\b(?:app|src)/',''|replace:'[^/]*$',''|replace:'[^/]+/','../'}"
    emit:
      - {remix-entry: '{path}', module: "{SECOND|keep:'\\A[''\"]'|or:FIRST|text|prefix:up|path}", unless: "{HELPER|keep:'prefix'}"}
      - {route-scope: '{path}', family: react-router, rewrite: react-router-path, over: '{CHILDREN|ref}', if: '{CHILDREN}'}
      - {route-mount: /, target: '{CHILDREN|ref}', family: react-router, at: '{CHILDREN|ref}', over: '{CHILDREN|ref}', if: "{CHILDREN|keep:'\\A\\w'}"}

  - id: remix/named-lists
    files: *lists
    when: *dev
    mentions: *helpers
    gate: *calls
    syntax:
      any:
        - {kind: array, as: LIST, parent: {kind: [variable_declarator, satisfies_expression, export_statement]}}
        - {kind: spread_element, child: {kind: identifier, as: SPREAD}}
    emit:
      - {route-scope: /, node: '{LIST|ref}', family: react-router, if: '{LIST}'}
      - {route-mount: /, target: '{SPREAD|ref}', family: react-router, if: '{SPREAD}'}

  - id: remix/explicit-routes
    files: ['**/{app,src}/routes.{ts,js}']
    when: *dev
    regex: '(?s)\A.+'
    within: text
    unless: {match: '(?s).*(?:flatRoutes|autoRoutes|OptionAdapter|nextRoutes).*'}
    emit: {remix-explicit: '{file}'}

  - id: remix/basename
    files: ['**/react-router.config.{js,ts}']
    regex: '\bbasename\s*:\s*[''"](?<base>/[^''"]*)'
    emit: {route-mount: '{base}', files: "{'app src'|split:' '|path}/**", family: react-router}

  - id: tanstack-start/server-routes
    languages: [javascript, typescript]
    roles: [source]
    when: package:@tanstack/react-start or package:@tanstack/solid-start or package:@tanstack/start
    mentions: '[''"]@tanstack/(?:\w+-)?(?:start|router)\b'
    gate: '\bhandlers\s*:|create(?:Server|API)FileRoute'
    syntax:
      kind: [pair, method_definition, shorthand_property_identifier]
      regex: '\A(?:async\s+)?(?<METHOD>GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|ANY)\b'
      inside: {kind: call_expression, regex: '\Acreate(?:Server|API)?FileRoute\(\s*[''"`](?<PATH>[^''"`]*)'}
    emit: {endpoint: "{PATH|rewrite:'tanstack-path'}", method: '{METHOD}', framework: tanstack-start, family: tanstack, whole_file: 'true'}

links:
  - id: remix/resources
    from: remix-handler
    join:
      - {as: page, kind: remix-page, in: file, take: none}
    emit: {remix-resource: '{file}', method: '{value}'}

  - id: remix/configured-routes
    from: remix-entry
    join:
      - {as: resource, kind: remix-resource, on: {value: '{module}'}, take: all}
    emit:
      endpoint: '{value}'
      method: '{resource.method}'
      handler_file: '{module}'
      framework: react-router
      family: react-router
      rewrite: react-router-path

  # In a plain folder only route.* is a route; other modules there export no loader or action of their own.
  - id: remix/file-routes
    from: remix-resource
    join:
      - {as: explicit, kind: remix-explicit, take: none}
      - {as: entry, kind: remix-entry, on: {module: '{file}'}, take: none}
      - {as: router, kind: package, on: {value: '@react-router/dev'}, in: units, take: optional}
    let: {route: "{file.path|match:'^(?:app|src)/routes/(.*)\\.\\w+$'|drop:'(^|/)\\+'}"}
    emit:
      endpoint: "{route|rewrite:'flat-route'}"
      method: '{method}'
      framework: "{router.value|then:'react-router'|or:'remix'}"
      family: react-router
      whole_file: 'true'

tests:
  - name: flat-routes
    files:
      package.json: '{"dependencies": {"@remix-run/react": "^2.12.0"}}'
      app/routes/api.users_.$id.ts: "export async function action() {}\n"
      app/routes/_site.($lang).sitemap[.]xml.ts: "export const loader = () => new Response('');\n"
      app/routes/files.$/route.ts: "export const loader = () => new Response('');\n"
      app/routes/about.tsx: "export const loader = () => null;\nexport default function About() {}\n"
    expect:
      facts: {route: ['/api/users/:id', /sitemap.xml, '/:lang/sitemap.xml', '/files/*']}
      no_facts: {route: [/about]}

  - name: route-config
    why: With a list of routes, file names mean nothing.
    files:
      package.json: '{"devDependencies": {"@react-router/dev": "^7.0.0"}}'
      react-router.config.ts: "export default { basename: '/app' };\n"
      app/routes.ts: |
        import { index, prefix, route } from '@react-router/dev/routes';
        import { feeds } from './blog/routes';
        export default [
          index('routes/home.tsx'),
          ...prefix('blog', feeds),
          ...prefix('api', [route('reports/:id', 'routes/report.ts', [index('routes/summary.ts')])]),
        ];
      app/routes/home.tsx: "export const loader = () => null;\nexport default function Home() {}\n"
      app/blog/routes.ts: "import { route } from '@react-router/dev/routes';\nexport const feeds = [route('rss', 'blog/rss.ts')];\n"
      app/blog/rss.ts: "export function loader() {}\n"
      app/routes/report.ts: "export function loader() {}\n"
      app/routes/summary.ts: "export function action() {}\n"
      app/routes/unused.ts: "export function loader() {}\n"
    expect:
      matches: ['route:/app/api/reports/:id[method=GET]', 'route:/app/api/reports/:id[method=POST]']
      facts: {route: [/app/blog/rss]}
      no_facts: {route: [/app, /app/report, /app/unused, /app/rss]}

  - name: tanstack-start
    files:
      package.json: '{"dependencies": {"@tanstack/react-start": "^1.140.0"}}'
      src/routes/api/users.$id.ts: |
        export const Route = createFileRoute('/_authed/api/users/$id')({ server: { handlers: { GET: () => Response.json({}) } } });
      src/routes/about.tsx: "export const Route = createFileRoute('/about')({ component: About });\n"
    expect:
      matches: ['route:/api/users/:id[method=GET]']
      no_facts: {route: [/about]}
