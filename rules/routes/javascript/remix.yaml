# yaml-language-server: $schema=../../../docs/pack.schema.json
# Resource routes of Remix and React Router, and server routes of TanStack Start. A module with a component is a page.
defaults:
  roles: [source]
  when: package:@react-router/dev or package:@remix-run/route-config
  mentions: '@react-router/dev/routes'
  emit:
    endpoint: {family: react-router}
    route-mount: {family: react-router}
    route-scope: {family: react-router, rewrite: react-router-path}

kinds:
  remix-resource: {about: A module that answers without a page., private: true, like: endpoint}
  remix-entry: {about: A path in the list of routes., private: true, attrs: {module: the file that serves it}}
  remix-list: {about: The file that lists an application's routes., private: true}
  remix-convention: {about: That list takes in routes by their file names., private: true}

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
  # Any module may be listed as a route, so these words pick the ones whose exports are read.
  - id: remix/route-modules
    files: ['**/{app,src}/**/*.{js,jsx,ts,tsx}']
    exclude: ['**/*.{d,test,spec,server,client}.*']
    when: package:{@remix-run/react,@remix-run/dev,@remix-run/node,@react-router/dev}
    regex: '\bexport\b[^=(;]*\b(?:loader|action)\b'
    emit: {route-file: '{file}', family: react-router}

  - id: remix/route-config
    files: &lists ['**/{app,src}/**/*routes.{ts,js}', '**/{app,src}/routes/*.{ts,js}']
    gate: &calls '\b(?:route|index|prefix)\('
    call:
      any:
        - {name: index, args: {0: $MODULE}}
        - {name: route, args: {0: $PATH, 1: $MODULE, 2..: {optional: true, kind: [list, name], as: $CHILDREN}}}
        - {name: prefix, args: {0: $PATH, 1: $CHILDREN}}
      not: {on: $RECEIVER}
    let:
      path: "{PATH|text or '/'}"
      # Modules are named from the application's folder, whichever file lists them.
      up: "{file.path|replace:'^.*?\\b(?:app|src)/',''|replace:'[^/]*$',''|replace:'[^/]+/','../'}"
    emit:
      - {remix-entry: '{path}', module: '{MODULE|text|prefix:up|path}', if: '{MODULE}'}
      - {route-scope: '{path}', over: '{CHILDREN|ref}', if: '{CHILDREN}'}
      - route-mount: /
        if: "{CHILDREN|keep:'^\\w'}"
        target: '{CHILDREN|ref}'
        at: '{CHILDREN|ref}'
        over: '{CHILDREN|ref}'

  - id: remix/named-lists
    files: *lists
    gate: *calls
    variable: {value: {kind: list, as: $LIST}}
    emit: {route-scope: /, node: '{LIST|ref}', over: '{LIST|ref}'}

  - id: remix/spread-lists
    files: *lists
    gate: *calls
    operation: {modifier: '...', args: {0: {kind: name, as: $LIST}}}
    emit: {route-mount: /, target: '{LIST|ref}'}

  - id: remix/explicit-routes
    files: &root ['**/{app,src}/routes.{ts,js}']
    emit: {remix-list: '{file}'}

  - id: remix/conventions
    files: *root
    call: {name: [flatRoutes, autoRoutes, nextRoutes, remixRoutesOptionAdapter]}
    emit: {remix-convention: '{file}'}

  - id: remix/basename
    files: ['**/react-router.config.{js,ts}']
    object: {keys: {basename: $BASE}}
    emit: {route-mount: "{BASE|text or '/'}", files: "{'app src'|split:' '|path}/**"}

  - id: tanstack-start/server-routes
    languages: [javascript, typescript]
    when: package:@tanstack/{react-start,solid-start,start}
    mentions: '[''"]@tanstack/(?:\w+-)?(?:start|router)\b'
    gate: '\bhandlers\s*:|create(?:Server|API)FileRoute'
    object:
      each: {as: $HANDLER, key: {is: [GET, POST, PUT, PATCH, DELETE, HEAD, OPTIONS, ANY], as: $METHOD}}
      inside:
        - callee: &route {name: [createFileRoute, createServerFileRoute, createAPIFileRoute], args: {0: $PATH}}
        - earlier: *route
    emit:
      endpoint: "{PATH|text|rewrite:'tanstack-path'}"
      method: '{METHOD|name}'
      handler: '{HANDLER|ref}'
      at: '{METHOD|ref}'
      framework: tanstack-start
      family: tanstack
      whole_file: 'true'

links:
  - id: remix/resources
    from: route-export
    where: {value: loader|action}
    join:
      - {as: served, kind: route-file, on: {family: react-router}, in: file}
      - {as: page, kind: route-export, on: {value: default}, in: file, take: none}
    emit: {remix-resource: '{file}', copy: true, export: '{value}', method: "{value == 'loader' and 'GET' or 'POST'}"}

  - id: remix/configured-routes
    from: remix-entry
    join: {as: resource, kind: remix-resource, on: {value: '{module}'}, take: all}
    emit:
      endpoint: '{value}'
      method: '{resource.method}'
      handler: '{resource.handler}'
      handler_file: '{module}'
      framework: react-router
      rewrite: react-router-path

  # In a plain folder only route.* is a route; other modules there export no loader or action of their own.
  - id: remix/file-routes
    from: remix-resource
    join:
      - {as: entry, kind: remix-entry, on: {module: '{file}'}, take: none}
      - {as: list, kind: remix-list, take: optional}
      - {as: convention, kind: remix-convention, take: optional}
      - {as: router, kind: package, on: {value: '@react-router/dev'}, in: units, take: optional}
    if: convention.value or not list.value
    emit:
      endpoint: "{file.path|match:'^(?:app|src)/routes/(.*)\\.\\w+$'|drop:'(^|/)\\+'|rewrite:'flat-route'}"
      copy: true
      framework: "{router.value and 'react-router' or 'remix'}"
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

  - name: spread-lists-and-file-names
    files:
      package.json: '{"devDependencies": {"@react-router/dev": "^7.0.0"}}'
      app/routes.ts: |
        const feeds = [route('rss', 'rss.ts')];
        export default [route('blog', 'blog.tsx', [...feeds]), ...(await flatRoutes())] satisfies RouteConfig;
      app/rss.ts: "\nexport function loader() {}\n"
      app/routes/health.ts: "export const loader = () => null;\n"
    expect:
      matches: ['route:/blog/rss[handler=loader][handler_file=app/rss.ts][handler_line=2]', 'route:/health[handler=loader]']
      no_facts: {route: [/rss, /blog]}
