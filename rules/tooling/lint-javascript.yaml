# yaml-language-server: $schema=../../docs/pack.schema.json
# Linters, formatters and git hooks of the JavaScript world.
extractors:
  - id: lint/prettier-through-eslint
    files: ['**/.eslintrc', '**/.eslintrc.*', '**/eslint.config.*']
    language: javascript
    regex: '^[^#\n]*(?:plugin:prettier/recommended|prettier/prettier|eslint-plugin-prettier)'
    within: text
    emit: {eslint-runs: prettier}

rules:
  - id: lint/biome
    field: tooling.lint
    value: biome
    name: Biome
    url: https://biomejs.dev
    version: npm:@biomejs/biome
    signals:
      - npm:@biomejs/biome
      - config:{biome,.biome}.{json,jsonc}
      - command:{biome,@biomejs/biome}
      - package:@biomejs/biome and inherited(config:biome.{json,jsonc})

  - id: lint/commitlint
    field: tooling.lint
    value: commitlint
    name: commitlint
    url: https://commitlint.js.org
    version: npm:@commitlint/cli
    signals:
      - npm:@commitlint/cli
      - config:{commitlint.config.*,.commitlintrc*}
      - section:package.json#commitlint
      - command:commitlint
      - package:@commitlint/cli and inherited(config:{commitlint.config.*,.commitlintrc*})

  - id: lint/cspell
    field: tooling.lint
    value: cspell
    name: CSpell
    url: https://cspell.org
    version: npm:cspell
    signals: [npm:cspell, 'config:{cspell,.cspell,cspell.config}.{json,yaml,yml,js}', command:cspell]

  - id: lint/deno-lint
    field: tooling.lint
    value: deno-lint
    name: deno lint
    url: https://docs.deno.com/runtime/reference/cli/lint
    signals: ['command:deno[args~"^lint"]', 'section:deno.{json,jsonc}#lint']

  - id: lint/dprint
    field: tooling.lint
    value: dprint
    name: dprint
    url: https://dprint.dev
    version: npm:dprint
    signals: [npm:dprint, 'config:{dprint,.dprint}.{json,jsonc}', command:dprint]

  - id: lint/eslint
    field: tooling.lint
    value: eslint
    name: ESLint
    url: https://eslint.org
    version: npm:eslint
    signals:
      - npm:eslint
      - path:**/{.eslintrc,.eslintrc.{js,cjs,json,yml,yaml},eslint.config.{js,mjs,cjs,ts,mts,cts}}
      - section:package.json#eslintConfig
      - command:{eslint,eslint_d}
      - workspace-executor:{@nx/eslint:lint,@nx/linter:eslint,@angular-eslint/builder:lint}
      - package:eslint and command:{next,vue-cli-service,expo}[args~"^lint"]
      - package:eslint and inherited(config:{.eslintrc,.eslintrc.*,eslint.config.*})
      - plugged-in:eslint
      - use:{gulp-eslint,gulp-eslint-new,eslint-webpack-plugin,vite-plugin-eslint}

  - id: lint/husky
    field: tooling.lint
    value: husky
    name: Husky
    url: https://typicode.github.io/husky
    version: npm:husky
    signals:
      - npm:husky
      - config:{.husky,.huskyrc*}
      - section:package.json#husky
      - command:husky
      - package:husky and inherited(config:.husky)

  - id: lint/jshint
    field: tooling.lint
    value: jshint
    name: JSHint
    url: https://jshint.com
    version: npm:jshint
    signals: [npm:jshint, config:.jshintrc, command:jshint, plugged-in:jshint, use:gulp-jshint]

  - id: lint/knip
    field: tooling.lint
    value: knip
    name: Knip
    url: https://knip.dev
    version: npm:knip
    signals: [npm:knip, 'config:{knip,.knip,knip.config}.{json,jsonc,ts,js}', 'section:package.json#knip', command:knip]

  - id: lint/lint-staged
    field: tooling.lint
    value: lint-staged
    name: lint-staged
    url: https://github.com/lint-staged/lint-staged
    version: npm:lint-staged
    signals:
      - npm:lint-staged
      - config:{.lintstagedrc*,lint-staged.config.*}
      - section:package.json#lint-staged
      - command:lint-staged

  - id: lint/markdownlint
    field: tooling.lint
    value: markdownlint
    name: markdownlint
    url: https://github.com/DavidAnson/markdownlint
    version: npm:markdownlint-{cli,cli2}
    signals: ['npm:markdownlint-{cli,cli2}', 'config:.markdownlint{,-cli2}.*', 'command:markdownlint{,-cli,-cli2}']

  - id: lint/oxfmt
    field: tooling.lint
    value: oxfmt
    name: Oxfmt
    url: https://oxc.rs/docs/guide/usage/formatter
    version: npm:oxfmt
    signals: [npm:oxfmt, 'config:{.oxfmtrc.*,oxfmt.config.*}', command:oxfmt]

  - id: lint/oxlint
    field: tooling.lint
    value: oxlint
    name: Oxlint
    url: https://oxc.rs/docs/guide/usage/linter
    version: npm:oxlint
    signals:
      - npm:oxlint
      - config:{.oxlintrc.*,oxlint.config.*}
      - command:oxlint
      - package:oxlint and inherited(config:.oxlintrc.*)

  - id: lint/prettier
    field: tooling.lint
    value: prettier
    name: Prettier
    url: https://prettier.io
    version: npm:prettier
    signals:
      - npm:prettier
      - path:**/{.prettierrc,.prettierrc.*,prettier.config.*}
      - section:package.json#prettier
      - command:{prettier,pretty-quick}
      - inherited(package:prettier) and eslint-runs:prettier
      - package:prettier and inherited(config:{.prettierrc,.prettierrc.*,prettier.config.*} or section:package.json#prettier)

  - id: lint/standardjs
    field: tooling.lint
    value: standardjs
    name: JavaScript Standard Style
    url: https://standardjs.com
    version: npm:standard
    signals: [npm:standard, 'section:package.json#standard', 'command:standard[file~package.json]']

  - id: lint/stylelint
    field: tooling.lint
    value: stylelint
    name: Stylelint
    url: https://stylelint.io
    version: npm:stylelint
    signals:
      - npm:stylelint
      - config:{.stylelintrc*,stylelint.config.*}
      - section:package.json#stylelint
      - command:stylelint
      - plugged-in:stylelint
      - package:stylelint and inherited(config:{.stylelintrc*,stylelint.config.*})

  - id: lint/tslint
    field: tooling.lint
    value: tslint
    name: TSLint
    url: https://palantir.github.io/tslint
    version: npm:tslint
    signals: [npm:tslint, config:tslint.json, command:tslint]

  - id: lint/xo
    field: tooling.lint
    value: xo
    name: XO
    url: https://github.com/xojs/xo
    version: npm:xo
    signals: [npm:xo, 'section:package.json#xo', 'command:xo[file~package.json]']

tests:
  - name: linters-run-by-others
    why: A framework's lint command runs an installed ESLint, and ESLint's plugin runs Prettier.
    files:
      a/package.json: '{"scripts": {"lint": "next lint"}, "devDependencies": {"eslint": "^8.57.0"}}'
      b/package.json: '{"devDependencies": {"prettier": "^3.3.0"}}'
      b/.eslintrc.json: '{"extends": ["plugin:prettier/recommended"]}'
    expect: {asserted: [a=eslint, b=prettier], majors: {a=eslint: 8, prettier: 3}}
  - name: linters-configured-above
    why: A member that lists a linter uses the config at the root of its workspace.
    files:
      package.json: '{"workspaces": ["a", "b"], "prettier": {"semi": false}}'
      eslint.config.js: "export default []\n"
      a/package.json: '{"devDependencies": {"eslint": "^9.0.0", "prettier": "^3.3.0"}}'
      b/package.json: '{"name": "b"}'
    expect: {asserted: [a=eslint, a=prettier], not_asserted: [b=eslint, b=prettier]}
  - name: linters-not-run
    why: A lint script without ESLint, and a plugin that is commented out, run nothing.
    files:
      a/package.json: '{"scripts": {"lint": "next lint"}}'
      b/package.json: '{"devDependencies": {"prettier": "^3.3.0"}}'
      b/.eslintrc.js: "module.exports = {\n  // extends: ['plugin:prettier/recommended'],\n}\n"
    expect: {not_asserted: [a=eslint], levels: {prettier: low}}
