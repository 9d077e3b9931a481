# yaml-language-server: $schema=../../docs/pack.schema.json
# Bundlers, compilers and monorepo tools of the JavaScript world.
extractors:
  - id: build/nx-executors
    files: ['**/project.json', '**/nx.json', '**/angular.json']
    select: ['$.targets.*.executor', '$.plugins[*].plugin', '$.projects.*.(architect|targets).*.builder']
    lenient: true
    emit: {workspace-executor: "{value|replace:'^@nrwl/','@nx/'}"}

rules:
  - id: build/angular-cli
    field: tooling.build
    value: angular-cli
    name: Angular CLI
    url: https://angular.dev/tools/cli
    version: npm:@angular/cli
    signals: [npm:@angular/cli, config:angular.json, command:ng]

  - id: build/babel
    field: tooling.build
    value: babel
    name: Babel
    url: https://babeljs.io
    version: npm:@babel/core
    signals:
      - npm:@babel/core
      - config:{.babelrc,.babelrc.*,babel.config.*}
      - section:package.json#babel
      - command:{babel,babel-node}
      - plugged-in:babel
      - package:@babel/core and path:**/{.babelrc,babel.config.*}
      - package:@babel/core and use:{@symfony/webpack-encore,@rollup/plugin-babel,@babel/register,gulp-babel,babelify}

  - id: build/browserify
    field: tooling.build
    value: browserify
    name: Browserify
    url: https://browserify.org
    version: npm:browserify
    signals: [npm:browserify, 'command:{browserify,watchify}', plugged-in:browserify]

  - id: build/changesets
    field: tooling.build
    value: changesets
    name: Changesets
    url: https://github.com/changesets/changesets
    version: npm:@changesets/cli
    signals: [npm:@changesets/cli, config:.changeset/config.json, command:changeset]

  - id: build/create-react-app
    field: tooling.build
    value: create-react-app
    name: Create React App
    url: https://create-react-app.dev
    version: npm:react-scripts
    signals: [npm:react-scripts, 'command:{react-scripts,craco,react-app-rewired}']

  - id: build/electron-builder
    field: tooling.build
    value: electron-builder
    name: electron-builder
    url: https://www.electron.build
    version: npm:electron-builder
    signals: [npm:electron-builder, config:electron-builder.*, command:electron-builder]

  - id: build/esbuild
    field: tooling.build
    value: esbuild
    name: esbuild
    url: https://esbuild.github.io
    version: npm:esbuild
    signals:
      - npm:esbuild
      - command:esbuild
      - workspace-executor:@nx/esbuild:*
      - plugged-in:esbuild
      - package:esbuild and given(package:{serverless-esbuild,aws-cdk-lib}) and config:{serverless.*,cdk.json}

  - id: build/grunt
    field: tooling.build
    value: grunt
    name: Grunt
    url: https://gruntjs.com
    version: npm:grunt
    signals: [npm:grunt, 'config:{Gruntfile,gruntfile}.{js,cjs,coffee}', command:grunt]

  - id: build/gulp
    field: tooling.build
    value: gulp
    name: gulp
    url: https://gulpjs.com
    version: npm:gulp
    signals: [npm:gulp, 'config:{gulpfile,Gulpfile}.{js,mjs,cjs,ts,babel.js}', command:gulp]

  - id: build/laravel-mix
    field: tooling.build
    value: laravel-mix
    name: Laravel Mix
    url: https://laravel-mix.com
    version: npm:laravel-mix
    signals: [npm:laravel-mix, config:webpack.mix.js]

  - id: build/lerna
    field: tooling.build
    value: lerna
    name: Lerna
    url: https://lerna.js.org
    version: npm:lerna
    signals: [npm:lerna, config:lerna.json]

  - id: build/metro
    field: tooling.build
    value: metro
    name: Metro
    url: https://metrobundler.dev
    version: npm:metro
    signals: [npm:metro, config:metro.config.*]

  - id: build/moon
    field: tooling.build
    value: moon
    name: moon
    url: https://moonrepo.dev
    version: npm:@moonrepo/cli
    signals: [npm:@moonrepo/cli, config:.moon/workspace.yml]

  - id: build/nx
    field: tooling.build
    value: nx
    name: Nx
    url: https://nx.dev
    version: npm:nx or npm:@nrwl/workspace
    signals: [npm:nx, config:nx.json, command:nx]

  - id: build/parcel
    field: tooling.build
    value: parcel
    name: Parcel
    url: https://parceljs.org
    version: npm:{parcel,parcel-bundler}
    signals: ['npm:{parcel,parcel-bundler}', config:.parcelrc, command:parcel]

  - id: build/postcss
    field: tooling.build
    value: postcss
    name: PostCSS
    url: https://postcss.org
    version: npm:postcss
    signals:
      - npm:postcss
      - config:{postcss.config.*,.postcssrc,.postcssrc.*}
      - section:package.json#postcss
      - command:postcss
      - plugged-in:postcss
      - package:postcss and path:**/{postcss.config.*,.postcssrc,.postcssrc.*}
      - package:postcss and use:{postcss-*,autoprefixer,cssnano,@tailwindcss/postcss,gulp-postcss,rollup-plugin-postcss}

  - id: build/rolldown
    field: tooling.build
    value: rolldown
    name: Rolldown
    url: https://rolldown.rs
    version: npm:rolldown
    signals: [npm:rolldown, config:rolldown.config.*, command:rolldown]

  - id: build/rollup
    field: tooling.build
    value: rollup
    name: Rollup
    url: https://rollupjs.org
    version: npm:rollup
    signals:
      - npm:rollup
      - config:rollup.config.*
      - command:rollup
      - plugged-in:rollup
      - package:rollup and use:{rollup-plugin-*,@rollup/plugin-*}

  - id: build/rsbuild
    field: tooling.build
    value: rsbuild
    name: Rsbuild
    url: https://rsbuild.rs
    version: npm:@rsbuild/core
    signals: [npm:@rsbuild/core, config:rsbuild.config.*, command:rsbuild]

  - id: build/rspack
    field: tooling.build
    value: rspack
    name: Rspack
    url: https://rspack.rs
    version: npm:@rspack/core
    signals: [npm:@rspack/core, config:rspack.config.*, command:rspack]

  - id: build/rush
    field: tooling.build
    value: rush
    name: Rush
    url: https://rushjs.io
    signals: [config:rush.json]

  - id: build/sass
    field: tooling.build
    value: sass
    name: Sass
    url: https://sass-lang.com
    version: npm:sass
    signals:
      - command:{sass,node-sass}
      - plugged-in:sass
      - package:{sass,sass-embedded,node-sass} and source:scss

  - id: build/semantic-release
    field: tooling.build
    value: semantic-release
    name: semantic-release
    url: https://semantic-release.gitbook.io
    version: npm:semantic-release
    signals: [npm:semantic-release, 'config:{.releaserc,.releaserc.*}', command:semantic-release]

  - id: build/swc
    field: tooling.build
    value: swc
    name: SWC
    url: https://swc.rs
    version: npm:@swc/core
    signals:
      - npm:@swc/core
      - config:.swcrc
      - command:swc
      - plugged-in:swc
      - package:@swc/core and use:{unplugin-swc,@vitejs/plugin-react-swc,@rollup/plugin-swc}

  - id: build/tsdown
    field: tooling.build
    value: tsdown
    name: tsdown
    url: https://tsdown.dev
    version: npm:tsdown
    signals: [npm:tsdown, config:tsdown.config.*, command:tsdown]

  - id: build/tsup
    field: tooling.build
    value: tsup
    name: tsup
    url: https://tsup.egoist.dev
    version: npm:tsup
    signals: [npm:tsup, config:tsup.config.*, 'section:package.json#tsup', 'command:{tsup,tsup-node}']

  - id: build/turbopack
    field: tooling.build
    value: turbopack
    name: Turbopack
    url: https://nextjs.org/docs/app/api-reference/turbopack
    signals: ['command:next[args~--turbo]']

  - id: build/turborepo
    field: tooling.build
    value: turborepo
    name: Turborepo
    url: https://turborepo.com
    version: npm:turbo
    signals: [npm:turbo, 'config:turbo.{json,jsonc}', 'command:turbo[args~"^(run|build|dev|lint|test|prune)"]']

  - id: build/unbuild
    field: tooling.build
    value: unbuild
    name: unbuild
    url: https://github.com/unjs/unbuild
    version: npm:unbuild
    signals: [npm:unbuild, command:unbuild]

  - id: build/vite
    field: tooling.build
    value: vite
    name: Vite
    url: https://vite.dev
    version: npm:vite
    signals:
      # Vitest reads a vite.config file too, in projects that Vite does not build.
      - path:**/vite.config.{js,mjs,cjs,ts,mts,cts} and (given(inherited(package:vite)) or not inherited(package:vitest))
      - npm:vite[file!~"vitest\.|\.(test|spec)\."]
      - command:vite
      - workspace-executor:@nx/vite:build
      - config:config/vite.json
      - package:vite and config:vite.*.config.{js,mjs,ts,mts}

  - id: build/vite-plus
    field: tooling.build
    value: vite-plus
    name: Vite+
    url: https://viteplus.dev
    version: npm:vite-plus
    signals: [npm:vite-plus]

  - id: build/vue-cli
    field: tooling.build
    value: vue-cli
    name: Vue CLI
    url: https://cli.vuejs.org
    version: npm:@vue/cli-service
    signals: [npm:@vue/cli-service, command:vue-cli-service]

  - id: build/webpack
    field: tooling.build
    value: webpack
    name: webpack
    url: https://webpack.js.org
    version: npm:webpack[file!~"(next|nuxt|vue)\.config\."]
    signals:
      # A framework's own webpack, reached through a hook in its config, is not the project's choice.
      - npm:webpack[file!~"(next|nuxt|vue)\.config\."]
      - path:**/webpack.{config,*.config,config.*,common,base,dev,prod,*.conf}.{js,mjs,cjs,ts,mts}
      - path:**/webpack/*.{js,ts} and given(package:webpack)
      - command:{webpack,webpack-cli,webpack-dev-server}
      - workspace-executor:{@nx/webpack:webpack,@angular-builders/custom-webpack:*}
      - config:config/{webpacker,shakapacker}.yml
      - config:webpack.mix.js and given(package:laravel-mix)
      - package:webpack and path:**/webpack.{production,development,client,server}.{js,ts}
      - plugged-in:webpack
      - package:webpack and use:{webpack-stream,webpack-dev-middleware,@cypress/webpack-preprocessor}

  - id: build/webpack-encore
    field: tooling.build
    value: webpack-encore
    name: Webpack Encore
    url: https://symfony.com/doc/current/frontend/encore/index.html
    version: npm:@symfony/webpack-encore
    signals: [npm:@symfony/webpack-encore, command:encore]

tests:
  - name: bundlers-in-use
    why: A config file or an executor runs the bundler, whose version comes from its own package.
    files:
      package.json: '{"devDependencies": {"vite": "^6.0.0", "@vitejs/plugin-react": "^4.3.0", "webpack": "^5.95.0"}}'
      vite.config.ts: "export default {}\n"
      config/webpack/production.js: "module.exports = {}\n"
      apps/api/project.json: '{"name": "api", "targets": {"build": {"executor": "@nx/esbuild:esbuild"}}}'
    expect: {asserted: [vite, webpack, esbuild], majors: {vite: 6, webpack: 5}}
  - name: bundlers-look-alikes
    why: Vitest's config is not Vite, Turbopack is not Turborepo, and a generator default runs nothing.
    files:
      package.json: '{"scripts": {"turbo": "next dev --turbo"}, "devDependencies": {"vitest": "^3.0.0", "rollup": "^4.0.0"}}'
      vite.config.ts: "import { defineConfig } from 'vitest/config'\n"
      src/webpack/notes.js: "export default []\n"
      nx.json: '{"generators": {"@nx/node": {"executor": "@nx/webpack:webpack"}}}'
    expect: {asserted: [turbopack], not_asserted: [vite, turborepo, webpack], levels: {rollup: low}}
  - name: webpack-through-mix
    why: Mix is a way to configure webpack; its file outlives a move to Vite.
    files:
      a/package.json: '{"devDependencies": {"laravel-mix": "^6.0.0"}}'
      a/webpack.mix.js: "mix.js('app.js', 'public')\n"
      b/package.json: '{"devDependencies": {"vite": "^6.0.0"}}'
      b/webpack.mix.js: "mix.js('app.js', 'public')\n"
    expect: {asserted: [a=webpack], not_asserted: [b=webpack]}
