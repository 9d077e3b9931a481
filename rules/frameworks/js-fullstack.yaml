# yaml-language-server: $schema=../../docs/pack.schema.json
# JavaScript frameworks that route and render whole applications.
rules:
  - id: frameworks/astro
    field: stack.frameworks
    value: astro
    name: Astro
    url: https://astro.build
    signals:
      - npm:astro
      - source:astro
      - given(inherited(npm:astro)) and (config:astro.config.* or command:astro)

  - id: frameworks/fresh
    field: stack.frameworks
    value: fresh
    name: Fresh
    url: https://fresh.deno.dev
    signals:
      - npm:@fresh/core
      - js:$fresh

  - id: frameworks/gatsby
    field: stack.frameworks
    value: gatsby
    name: Gatsby
    url: https://www.gatsbyjs.com
    signals:
      - npm:gatsby
      - given(inherited(npm:gatsby)) and (config:gatsby-config.* or command:gatsby)

  - id: frameworks/inertia
    field: stack.frameworks
    value: inertia
    name: Inertia.js
    url: https://inertiajs.com
    signals:
      - npm:@inertiajs/*
      - package:inertiajs/inertia-laravel
      - php:Inertia

  - id: frameworks/meteor
    field: stack.frameworks
    value: meteor
    name: Meteor
    url: https://www.meteor.com
    signals:
      - path:.meteor/release
      - js:meteor/meteor

  - id: frameworks/nextjs
    field: stack.frameworks
    value: nextjs
    name: Next.js
    url: https://nextjs.org
    version: npm:next
    signals:
      - npm:next
      - given(inherited(npm:next)) and (config:next.config.* or command:next)
      - >-
        given(inherited(npm:next)) and used(path:{app,src/app}/**/{page,layout}.{js,jsx,tsx}) and not (config:vite.config.*
        or npm:expo-router)
      # Single-page apps keep their screens in a pages folder too.
      - >-
        npm:next and used(path:{app,src/app}/**/route.{js,ts} or path:{pages,src/pages}/**/*.{js,jsx,ts,tsx})
        and not (config:{vite,astro}.config.* or npm:{react-scripts,gatsby,expo-router})

  - id: frameworks/nuxt
    field: stack.frameworks
    value: nuxt
    name: Nuxt
    url: https://nuxt.com
    version: npm:{nuxt,nuxt3}
    signals:
      - npm:{nuxt,nuxt3,nuxt-edge}
      - given(inherited(npm:{nuxt,nuxt3,nuxt-edge,nuxt-nightly})) and config:nuxt.config.*
      - npm:{nuxt,nuxt3} and (command:{nuxt,nuxi} or used(path:{app.vue,app/app.vue,pages/**/*.vue,app/pages/**/*.vue}))

  - id: frameworks/react-router-framework
    field: stack.frameworks
    value: react-router-framework
    name: React Router (framework mode)
    url: https://reactrouter.com/start/framework/installation
    signals:
      - npm:@react-router/dev

  - id: frameworks/redwood
    field: stack.frameworks
    value: redwood
    name: RedwoodJS
    url: https://redwoodjs.com
    signals:
      - npm:@redwoodjs/{core,web,router,api,graphql-server}
      - config:redwood.toml

  - id: frameworks/remix
    field: stack.frameworks
    value: remix
    name: Remix
    url: https://remix.run
    signals:
      # Not the whole scope: React Router's internals and some general utilities are published in it.
      - npm:@remix-run/{react,node,cloudflare,deno,express,dev}
      - npm:remix
      - npm:@remix-run/dev and (config:remix.config.* or command:remix)

  - id: frameworks/solid-start
    field: stack.frameworks
    value: solid-start
    name: SolidStart
    url: https://start.solidjs.com
    signals:
      - npm:@solidjs/start

  - id: frameworks/sveltekit
    field: stack.frameworks
    value: sveltekit
    name: SvelteKit
    url: https://svelte.dev/docs/kit
    version: npm:@sveltejs/kit
    signals:
      - npm:@sveltejs/kit
      - given(inherited(npm:@sveltejs/kit)) and (used(path:src/routes/**/+{page,layout,server}.*) or command:svelte-kit)

  - id: frameworks/tanstack-start
    field: stack.frameworks
    value: tanstack-start
    name: TanStack Start
    url: https://tanstack.com/start
    signals:
      - npm:@tanstack/{react-start,solid-start,start}

  - id: frameworks/umi
    field: stack.frameworks
    value: umi
    name: UmiJS
    url: https://umijs.org
    signals:
      - npm:{umi,@umijs/max}

tests:
  - name: nextjs-by-its-folders
    why: Pages and layouts import nothing from Next.js or React.
    files:
      package.json: '{"dependencies": {"next": "15.1.0", "react": "19.0.0"}}'
      src/app/page.js: 'export default function Home() { return <h1>Shop</h1> }'
    expect: {levels: {nextjs: high, react: high}, majors: {nextjs: 15, react: 19}}

  - name: pages-of-a-vite-app-are-not-nextjs
    files:
      package.json: '{"scripts": {"dev": "vite"}, "dependencies": {"next": "15.1.0", "react": "19.0.0"}}'
      vite.config.ts: 'export default {}'
      src/pages/Home.tsx: 'export default function Home() { return <h1>Shop</h1> }'
    expect: {levels: {nextjs: low, react: high}}

  - name: full-stack-frameworks-by-config-script-or-layout
    files:
      next/package.json: '{"scripts": {"dev": "next dev"}, "dependencies": {"next": "14.2.3"}}'
      nuxt/package.json: '{"dependencies": {"nuxt": "^4.0.0"}}'
      nuxt/nuxt.config.ts: 'export default defineNuxtConfig({})'
      astro/package.json: '{"scripts": {"build": "astro build"}, "dependencies": {"astro": "^5.0.0"}}'
      gatsby/package.json: '{"dependencies": {"gatsby": "^5.13.0"}}'
      gatsby/gatsby-config.js: 'module.exports = { plugins: [] }'
      kit/package.json: '{"devDependencies": {"@sveltejs/kit": "^2.8.0", "svelte": "^5.1.0"}}'
      kit/src/routes/+page.svelte: '<h1>Shop</h1>'
      remix/package.json: '{"devDependencies": {"@remix-run/dev": "^1.19.0"}}'
      remix/remix.config.js: 'module.exports = {}'
    expect:
      asserted: [next=nextjs, nuxt=nuxt, astro=astro, gatsby=gatsby, kit=sveltekit, kit=svelte, remix=remix]
      majors: {nuxt: 4, sveltekit: 2, remix: 1}

  - name: full-stack-frameworks-only-listed
    files:
      package.json: |
        {"dependencies": {"next": "14.2.3", "nuxt": "^4.0.0", "astro": "^5.0.0", "gatsby": "^5.13.0",
                          "@sveltejs/kit": "^2.8.0", "@remix-run/dev": "^2.0.0"}}
      src/index.js: 'console.log(1)'
    expect: {levels: {nextjs: low, nuxt: low, astro: low, gatsby: low, sveltekit: low, remix: low}}

  - name: react-router-is-not-remix
    files:
      package.json: '{"dependencies": {"react-router": "^7.1.0", "@remix-run/router": "^1.21.0", "@react-router/dev": "^7.1.0"}}'
      app/routes.ts: "import { index } from '@react-router/dev/routes'\nimport { matchPath } from '@remix-run/router'\n"
    expect: {asserted: [react-router-framework], not_asserted: [remix]}
