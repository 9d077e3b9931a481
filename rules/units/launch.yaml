# yaml-language-server: $schema=../../docs/pack.schema.json
# Signs that a unit is run or deployed, or that it is a docs site, in any ecosystem.
kinds:
  docs-config: {about: A docs generator's config at the top of a unit., private: true}
  site-page: {about: 'A file of a Next.js site: `prose` for MDX, `code` for a page or handler.', private: true}

extractors:
  - id: units/launch-files
    files:
      - '**/{manage.py,wsgi.py,asgi.py,artisan,config.ru,index.php,application.rb,endpoint.ex,main.dart,main.go,main.rs}'
      - '**/{Procfile,fly.toml,serverless.yml,serverless.yaml,samconfig.toml,host.json,wrangler.toml,wrangler.json,wrangler.jsonc}'
      - '**/{next,nuxt,remix,react-router,capacitor}.config.*'
    roles: [source]
    path: |-
      (?x) ^(?: (?:[^/]+/)?manage\.py | (?:[^/]+/)?[aw]sgi\.py | artisan | config\.ru | config/application\.rb | (?:public/|web/)?index\.php
      | lib/[^/]+_web/endpoint\.ex | lib/main\.dart | main\.go | src/main\.rs | [^/]+\.(?:toml|ya?ml|jsonc?) | Procfile | [^/]+\.config\.\w+ )$
    emit: {unit-sign: application, by: launch}

  # Their programs are SQL and YAML, which are no sign of code elsewhere.
  - id: units/data-projects
    files: ['**/dbt_project.yml']
    roles: [source]
    path: '^[^/]+$'
    emit: {unit-sign: application, by: statement}

  - id: units/containers
    files: ['**/{Dockerfile,Containerfile}', '**/Dockerfile.{prod,production}']
    roles: [source]
    path: '^(?:docker/)?[^/]+$'
    format: dockerfile
    lenient: true
    select: $.(CMD|ENTRYPOINT|EXPOSE)
    unless: {value: '\W*(?:/bin/)?(?:ba)?sh\W*'}
    emit: {unit-sign: application, by: container}

  - id: units/entry-files
    files: ['**/{__main__,main,app,server}.py', '**/index.html', '**/main.swift', '**/src/bin/**/*.rs']
    roles: [source]
    path: '^(?:src/)?(?:[^/]+/)?(?:__main__|main|app|server)\.py$|^(?:src/|public/)?index\.html$|\.swift$|^src/bin/'
    emit: {unit-sign: application, by: entry}

  - id: units/docs-sites
    files: ['**/docusaurus.config.*', '**/.{vitepress,vuepress}/config.*', '**/{mint.json,antora.yml}']
    roles: [source]
    path: '^(?:\.vitepress/|\.vuepress/)?[^/]+$'
    emit: {unit-sign: docs, by: statement}

  # A library often keeps these beside its code.
  - id: units/docs-configs
    files: ['**/{mkdocs.yml,mkdocs.yaml,book.toml,_config.yml,hugo.toml,hugo.yaml,docfx.json}']
    roles: [source]
    path: '^[^/]+$'
    emit: {docs-config: '{file.name}'}

  - id: units/mdx-pages
    files: ['**/*.mdx']
    roles: [source, docs]
    when: &next package:next
    emit: {site-page: prose}

  - id: units/coded-pages
    files: ['**/app/**/{page,route}.{js,jsx,ts,tsx}', '**/pages/**/*.{js,jsx,ts,tsx}']
    roles: [source]
    when: *next
    emit: {site-page: code}

links:
  - id: units/only-docs
    from: docs-config
    join:
      - {as: code, kind: own-code, take: none}
      - {as: other, kind: unit, in: repo, take: none, if: unit == '.' and other.value != '.'}
    emit: {unit-sign: docs, by: statement}

  # These generators take their whole folder for the site, theme scripts included.
  - id: units/generated-sites
    from: docs-config
    where: {value: '_config\.yml|hugo\.\w+'}
    unless: {unit: '\.'}
    emit: {unit-sign: docs, by: config}

  - id: units/docs-themes
    from: package
    where: {value: 'nextra-theme-docs|fumadocs-ui|@astrojs/starlight|docus', scope: runtime}
    join:
      - &no-data {as: data, kind: package, in: file, take: none, where: {data.value: '@prisma/client|drizzle-orm|next-auth|better-auth|stripe'}}
    emit: {unit-sign: docs, by: statement}

  # A site beside the product that is nearly all prose, and has neither data nor users.
  - id: units/sites-of-prose
    from: package
    where: {value: next, scope: runtime}
    unless: {unit: '\.'}
    join:
      - *no-data
      - {as: prose, kind: site-page, on: {value: prose}, take: count}
      - {as: code, kind: site-page, on: {value: code}, take: count}
    if: prose.count >= '10' and prose.count >= code.count|times:'10'
    emit: {unit-sign: docs, by: statement}

  - id: units/application-frameworks
    from: package
    where:
      scope: runtime
      value: |-
        (?x) express | fastify | koa | hono | @nestjs/core | react-scripts | expo | electron | fastapi | flask | django | streamlit | gradio
        | apache-airflow | dagster | functions-framework | sinatra | phoenix | io\.quarkus:.+ | laravel/framework | symfony/framework-bundle
    emit: {unit-sign: application, by: entry}

tests:
  - name: what-is-run-is-an-application
    files:
      site/requirements.txt: "django\n"
      site/manage.py: ''
      worker/pyproject.toml: "[project]\nname = \"worker\"\n"
      worker/worker/__init__.py: ''
      worker/Dockerfile: "FROM python:3.13\nCMD [\"python\", \"-m\", \"worker.jobs\"]\n"
      cli/pyproject.toml: "[project]\nname = \"cli\"\n"
      cli/cli/__main__.py: ''
      marts/requirements.txt: "dbt-core\n"
      marts/dbt_project.yml: "name: marts\n"
    expect:
      matches:
        - unit-kind:application[file=site/*][by=launch]
        - unit-kind:application[file=worker/*][by=container]
        - unit-kind:application[file=cli/*][by=entry]
        - unit-kind:application[file=marts/*]

  - name: docs-sites-by-their-generators
    why: A generator's config beside a library's code does not make it a docs site.
    files:
      guide/package.json: '{"name": "guide"}'
      guide/docusaurus.config.js: ''
      help/package.json: '{"dependencies": {"@astrojs/starlight": "0.30.0"}}'
      manual/requirements.txt: "mkdocs\n"
      manual/mkdocs.yml: "site_name: Manual\n"
      pages/Gemfile: "gem 'jekyll'\n"
      pages/_config.yml: "title: Pages\n"
      pages/js/search.js: ''
      lib/requirements.txt: "attrs\n"
      lib/mkdocs.yml: "site_name: Lib\n"
      lib/lib.py: ''
    expect:
      matches:
        ['unit-kind:docs[file=guide/*]', 'unit-kind:docs[file=help/*]', 'unit-kind:docs[file=manual/*]', 'unit-kind:docs[file=pages/*]']
      no_matches: ['unit-kind:docs[file=lib/*]']

  - name: a-site-of-prose
    files:
      book/package.json: &site '{"dependencies": {"next": "15.0.0"}}'
      book/app/page.tsx: ''
      book/app/a/page.mdx: ''
      book/app/b/page.mdx: ''
      book/app/c/page.mdx: ''
      book/app/d/page.mdx: ''
      book/app/e/page.mdx: ''
      book/app/f/page.mdx: ''
      book/app/g/page.mdx: ''
      book/app/h/page.mdx: ''
      book/app/i/page.mdx: ''
      book/app/j/page.mdx: ''
      shop/package.json: *site
      shop/app/page.tsx: ''
      shop/app/terms/page.mdx: ''
    expect: {matches: ['unit-kind:docs[file=book/*]'], no_matches: ['unit-kind:docs[file=shop/*]']}
