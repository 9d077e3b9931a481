# yaml-language-server: $schema=../../docs/pack.schema.json
# Frameworks that render a user interface in the browser.
rules:
  - id: frameworks/alpinejs
    field: stack.frameworks
    value: alpinejs
    name: Alpine.js
    url: https://alpinejs.dev
    signals:
      - npm:alpinejs
      - page-asset:{alpine,alpinejs}

  - id: frameworks/angular
    field: stack.frameworks
    value: angular
    name: Angular
    url: https://angular.dev
    version: npm:@angular/core
    signals:
      - npm:@angular/core
      - given(inherited(npm:@angular/core)) and (config:angular.json or command:ng or use:@angular/{common,router,platform-browser})

  - id: frameworks/angularjs
    field: stack.frameworks
    value: angularjs
    name: AngularJS
    url: https://angularjs.org
    signals:
      - npm:angular
      - package:org.webjars*:{angular,angularjs}
      - code:"angular.module("

  - id: frameworks/backbone
    field: stack.frameworks
    value: backbone
    name: Backbone.js
    url: https://backbonejs.org
    signals:
      - npm:backbone

  - id: frameworks/ember
    field: stack.frameworks
    value: ember
    name: Ember.js
    url: https://emberjs.com
    version: npm:ember-source
    signals:
      - npm:ember-source
      - js:@ember/{application,component,routing,service}

  - id: frameworks/htmx
    field: stack.frameworks
    value: htmx
    name: htmx
    url: https://htmx.org
    version: npm:htmx.org or page-asset:{htmx,htmx.org}
    signals:
      - npm:htmx.org
      - page-asset:{htmx,htmx.org}
      - pypi:django-htmx

  - id: frameworks/leptos
    field: stack.frameworks
    value: leptos
    name: Leptos
    url: https://leptos.dev
    signals:
      - cargo:leptos

  - id: frameworks/lit
    field: stack.frameworks
    value: lit
    name: Lit
    url: https://lit.dev
    version: npm:lit
    signals:
      - npm:lit
      - npm:lit-element

  - id: frameworks/preact
    field: stack.frameworks
    value: preact
    name: Preact
    url: https://preactjs.com
    version: npm:preact
    signals:
      - npm:preact
      - use:@preact/preset-vite

  - id: frameworks/qwik
    field: stack.frameworks
    value: qwik
    name: Qwik
    url: https://qwik.dev
    signals:
      - npm:@builder.io/qwik
      - npm:@qwik.dev/core

  - id: frameworks/react
    field: stack.frameworks
    value: react
    name: React
    url: https://react.dev
    version: npm:react or npm:react-dom or page-asset:react
    unless: claim:preact and not package:react-dom and not package:react
    signals:
      - npm:react
      - npm:react-dom
      # The automatic JSX runtime needs no import, but other libraries compile JSX too.
      - >-
        given(inherited(package:react[ecosystem=npm])) and used(path:**/*.{jsx,tsx})
        and not npm:{solid-js,preact,vue,hono,@builder.io/qwik,@stencil/core}
      - >-
        given(inherited(package:react[ecosystem=npm])) and (claim:nextjs or claim:gatsby or claim:remix or claim:react-native
        or command:react-scripts)
      - page-asset:react-dom and code:"ReactDOM."
      - package:{react-rails,react_on_rails} and used(path:app/**/*.jsx)

  - id: frameworks/solid
    field: stack.frameworks
    value: solid
    name: SolidJS
    url: https://www.solidjs.com
    version: npm:solid-js
    signals:
      - npm:solid-js
      - use:vite-plugin-solid

  - id: frameworks/stencil
    field: stack.frameworks
    value: stencil
    name: Stencil
    url: https://stenciljs.com
    signals:
      - npm:@stencil/core

  - id: frameworks/stimulus
    field: stack.frameworks
    value: stimulus
    name: Stimulus
    url: https://stimulus.hotwired.dev
    signals:
      - npm:{@hotwired/stimulus,stimulus}

  - id: frameworks/svelte
    field: stack.frameworks
    value: svelte
    name: Svelte
    url: https://svelte.dev
    signals:
      - npm:svelte
      - source:svelte

  - id: frameworks/turbo-hotwire
    field: stack.frameworks
    value: turbo-hotwire
    name: Hotwire Turbo
    url: https://turbo.hotwired.dev
    signals:
      - npm:@hotwired/{turbo,turbo-rails}

  - id: frameworks/vue
    field: stack.frameworks
    value: vue
    name: Vue
    url: https://vuejs.org
    version: npm:vue or page-asset:vue
    signals:
      - npm:vue
      - source:vue
      - page-asset:vue

  - id: frameworks/yew
    field: stack.frameworks
    value: yew
    name: Yew
    url: https://yew.rs
    signals:
      - cargo:yew

tests:
  - name: jsx-without-an-import-is-react
    files:
      package.json: '{"dependencies": {"react": "^19.0.0"}}'
      src/App.jsx: 'export const App = () => <h1>Shop</h1>'
    expect: {levels: {react: high}, majors: {react: 19}}

  - name: jsx-of-another-library-is-not-react
    files:
      package.json: '{"dependencies": {"solid-js": "^1.9.0"}, "devDependencies": {"react": "^19.0.0"}}'
      src/App.tsx: "import { createSignal } from 'solid-js'\nexport const App = () => <h1>{createSignal(0)[0]()}</h1>\n"
    expect: {asserted: [solid], levels: {react: low}}

  - name: react-as-an-alias-of-preact
    files:
      package.json: '{"dependencies": {"preact": "^10.22.0"}}'
      src/main.jsx: "import { render } from 'preact'\nimport { useState } from 'react'\n"
    expect: {asserted: [preact], not_asserted: [react]}

  - name: angular-workspace
    files:
      package.json: '{"dependencies": {"@angular/cdk": "^17.3.0", "@angular/core": "^18.2.0"}}'
      angular.json: '{"version": 1, "projects": {}}'
    expect: {asserted: [angular], not_asserted: [angularjs], majors: {angular: 18}}

  - name: angularjs-is-not-angular
    files:
      package.json: '{"dependencies": {"angular": "1.8.3"}}'
      angular.json: '{}'
      app/app.js: "angular.module('shop', [])\n"
    expect: {asserted: [angularjs], not_asserted: [angular], majors: {angularjs: 1}}

  - name: single-file-components-need-no-import
    files:
      shop/package.json: '{"dependencies": {"vue": "^3.5.0"}}'
      shop/src/App.vue: '<template><h1>Shop</h1></template>'
      admin/package.json: '{"devDependencies": {"svelte": "^5.1.0", "vue": "^3.5.0"}}'
      admin/src/App.svelte: '<h1>Admin</h1>'
    expect: {asserted: [shop=vue, admin=svelte], not_asserted: [admin=vue, shop=svelte], majors: {svelte: 5}}

  - name: frameworks-from-script-tags
    files:
      index.html: |
        <script src="https://unpkg.com/vue@3/dist/vue.global.js"></script>
        <script src="https://unpkg.com/htmx.org@2.0.4"></script>
        <script src="https://unpkg.com/react-dom@18/umd/react-dom.production.min.js"></script>
    expect: {asserted: [vue, htmx], not_asserted: [react], majors: {vue: 3, htmx: 2}}
