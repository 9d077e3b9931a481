# yaml-language-server: $schema=../../../docs/pack.schema.json
# Imports in JavaScript, TypeScript and single-file components, and the npm packages that provide them.
kinds:
  scripted-import:
    about: The package of an import. Unlike `import`, it does not depend on what its unit is, so `depends` may follow from it.
    private: true
    attrs: {type_only: only types are taken}

rewrites:
  # Deno names the registry and version in the import itself.
  npm-bare-module:
    - ['^(?:(?:npm|jsr):/?|https://(?:esm\.sh|cdn\.skypack\.dev|deno\.land/x)/(?:v\d+/)?)(@?[^@?]+)(?:@[^/?]*)?([^?]*).*$', '${1}${2}']

ecosystems:
  npm:
    separators: /
    imports: ['{alias or value}']
    names:
      '@types/*': ["{value|replace:'^@types/',''|replace:'^(.+)__','@${1}/'}"]
    # Scripts that are served as they are are often copies of libraries, whose UMD wrappers require what may not be there.
    undeclared: >-
      {file|drop:'(^|/)(static|public|wwwroot|webapp|assets)/.*[.]js$' and value|match:'^((?:@[a-z0-9][a-z0-9._-]*/)?[a-z0-9][a-z0-9._-]*)(?:/|$)'}
    local: [.js, .jsx, .ts, .tsx, .mjs, /]

extractors:
  - id: javascript/imports
    languages: [javascript, typescript, vue, svelte, astro]
    regex:
      - |-
        (?x)
        \b(?:import|export)\s*(?<type>type\b\s*|\{\s*(?:type\s[^,}]+,?\s*)+\}\s*)?(?:[\w$]+\s*,?\s*)?
        (?:\{[^{}]*\}\s*|\*\s*(?:as\s+[\w$]+\s+)?)?\bfrom\s*['"](?<module>[^'"./\s][^'"\s]*)['"]
      - '\b(?:import\s*|(?<type>typeof\s+)?import\s*\(\s*|require(?:\.resolve)?\s*\(\s*)[''"`](?<module>[^''"`./\s][^''"`\s{]*)[''"`]'
    let: {is_type: "{(file.stem|keep:'[.]d$' or type) and 'true'}"}
    emit:
      - {import: "{module|rewrite:'npm-bare-module'}", ecosystem: npm, type_only: '{is_type}'}
      - {scripted-import: "{module|match:'^(?:@[^/]+/)?[^/]+'}", type_only: '{is_type}', if: "{file.role == 'source'}"}

links:
  # Types are gone once the code is built, so a member that gives nothing else is no part of what runs.
  - id: javascript/members-for-types
    from: depends
    where: {file.name: 'package\.json'}
    unless: {scope: dev}
    join:
      - {as: member, kind: unit, in: repo, on: {value: '{value}'}, where: {member.file.name: 'package\.json'}}
      - {as: types, kind: scripted-import, on: {value: '{member.name}', type_only: 'true'}}
      - {as: code, kind: scripted-import, on: {value: '{member.name}'}, unless: {code.type_only: 'true'}, take: none}
    set: {scope: dev}

tests:
  - name: javascript-import-forms
    files:
      src/a.ts: |
        import a, {
          b, // don't reorder
          type C,
        } from 'multi-line'
        import * as d from "star"
        import 'side-effect'
        import type { E } from 'types-only'
        import { type F, type G } from 'inline-types'
        export type { E }
        import types from 'default-import'
        export { h } from '@acme/ui/button'
        export * from 're-export'
        const i = require('required'), j = await import(`dynamic`)
        import k from './relative'
        // import l from 'commented'
        const m = "import n from 'quoted'", o = import(`locale/${m}`)
    expect:
      facts: {import: [multi-line, star, side-effect, '@acme/ui/button', re-export, required, dynamic]}
      no_facts: {import: [./relative, commented, quoted, locale/]}
      matches: ['js:types-only[type_only=true]', 'js:inline-types[type_only=true]']
      no_matches: ['js:multi-line[type_only=true]', 'js:default-import[type_only=true]']

  - name: javascript-imports-use-packages
    files:
      package.json: '{"dependencies": {"web": "npm:koa@2", "lodash": "4", "lodash.debounce": "4"}, "devDependencies": {"@types/aws-lambda": "8"}}'
      src/a.js: "require('web'); require('lodash.debounce'); require('aws-lambda'); require('undeclared/sub'); require('redis')\n"
      static/select.js: "module.exports = factory(require('vue'))\n"
      src/env.d.ts: "import Express from 'express'\n"
      src/redis.js: "module.exports = {}\n"
      src/edge.ts: "import Stripe from 'npm:stripe@14'\nimport { z } from 'https://esm.sh/zod@3/v4?target=deno'\n"
    expect:
      facts: {use: [koa, lodash.debounce, '@types/aws-lambda', undeclared, stripe], import: [zod/v4]}
      no_facts: {use: [lodash, redis, vue]}
      matches: ['js:express[type_only=true]']

  - name: a-member-that-gives-only-types
    files:
      package.json: '{"workspaces": ["*"]}'
      api/package.json: '{"name": "@shop/api", "main": "a.ts", "dependencies": {"ioredis": "5.0.0"}}'
      api/a.ts: import Redis from 'ioredis';
      web/package.json: &user '{"scripts": {"start": "node a.ts"}, "dependencies": {"@shop/api": "workspace:*"}}'
      web/a.ts: "import type {Router} from '@shop/api';\nimport {router} from '@shop/api/router';\n"
      popup/package.json: *user
      popup/a.ts: import type {Router} from '@shop/api/router';
    expect: {edges: [web -> redis], no_edges: [popup -> redis]}
