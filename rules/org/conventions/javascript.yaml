# yaml-language-server: $schema=../../../docs/pack.schema.json
# The options of tsconfig, ESLint, Prettier, Biome and Deno, and the conventions that only they set.
kinds:
  tsconfig-base: {about: A file that a tsconfig extends., private: true}
  eslint-rule:
    about: A rule in an ESLint config.
    private: true
    attrs: {name: with its plugin, level: its severity, option: its first option}
  eslint-block:
    about: The range of a block for certain files, named by its globs.
    private: true
    attrs: {broad: those that cover all the source}
  prettier-option: {about: An option in a Prettier config., private: true, attrs: {set: what it is set to, shown: as the file has it}}
  prettier-override: {about: The range of Prettier's overrides., private: true}

extractors:
  - id: conventions/tsconfig-options
    files: &tsconfigs ['**/tsconfig*.json', '**/*{tsconfig,typescript,ts-config}*/*.json', '**/deno.{json,jsonc}']
    named_by: tsconfig-base
    roles: &roles [source]
    format: json
    lenient: true
    select: $.compilerOptions.(strict|strictNullChecks|noImplicitAny|noUncheckedIndexedAccess|noUnusedLocals|verbatimModuleSyntax|erasableSyntaxOnly)
    emit: {style-option: 'tsconfig.{key}', set: '{value}', shown: '"{key}": {value}'}

  - id: conventions/tsconfig-extends
    files: *tsconfigs
    named_by: tsconfig-base
    roles: *roles
    format: json
    lenient: true
    select: [$.extends, '$.extends[*]']
    emit:
      - {style-extends: '{value}', tool: tsconfig}
      - {tsconfig-base: "{value|keep:'^[.]'|path|replace:'[.]json$',''}.json"}
      - style-option: tsconfig.preset
        set: strict
        shown: '"extends": "{value}"'
        if: "{value|keep:'^(?:@tsconfig/(?:strictest|recommended|node|bun)|astro/tsconfigs/strict|@vue/tsconfig|@sindresorhus/tsconfig|fastify-tsconfig)'}"

  # One reading serves JSON, YAML and JavaScript, legacy and flat.
  - id: conventions/eslint-rules
    files: &eslint ['**/.eslintrc', '**/.eslintrc.*', '**/eslint.config.*', '**/.oxlintrc.json', '**/*eslint*/*.{js,cjs,mjs,ts}']
    roles: *roles
    language: javascript
    within: text
    regex: &rule |-
      (?x) (?:^[\x20\t]*|[{,]\s*) ["']?(?<name>(?:[@\w/-]+/)?(?<rule>[a-z-]+))["']?:\s*
      (?:\[\s*|-\s+)? ["']?(?<level>error|warn|off|[012])\b["']?
      (?: (?:,|\s+-)\s* (?:\{?\s*["']?(?:code|case)["']?:\s*)?
          ["']?(?<option>single|double|always|never|tab|type|interface|[a-z]+Case|\d+)\b["']? )?
    where: &known
      rule: "quotes|semi|indent|max-len|order|imports|sort-imports|camelcase|naming-convention|filename-case|eqeqeq|curly|enforce-module-boundaries|\
        consistent-type-(?:imports|definitions)|explicit-(?:function-return-type|module-boundary-types)|\
        no-(?:console|explicit-any|default-export|floating-promises|non-null-assertion|unused-vars|process-env|cycle)"
    emit: &eslint-rule {eslint-rule: '{rule}', name: '{name}', level: "{level|replace:'^0$','off'}", option: '{option}', at: '{name|ref}'}

  - id: conventions/eslint-rules-in-manifest
    files: ['**/package.json']
    roles: *roles
    gate: '"eslintConfig"'
    within: text
    section: &eslint-section {from: '"eslintConfig"\s*:\s*\{', extent: braces}
    regex: *rule
    where: *known
    emit: *eslint-rule

  - id: conventions/eslint-file-blocks
    files: *eslint
    roles: *roles
    language: javascript
    gate: 'files'
    regex: '\{'
    extent: braces
    let:
      globs: '{block|match:''\A\{[^{}]*?\bfiles["\x27]?:\s*(\[[^\]]*\]|["\x27][^\n]*)''|match:''["\x27]([^"\x27]+)["\x27]''|join:'' ''}'
      broad: '{globs|split:'' ''|keep:''^(?:\./)?(?:\*\*/)?(?:(?:src|app|apps|lib|libs|packages)/)?(?:\*\*?/)*\*+(?:\.[^.]*(?:[jt]s|vue|svelte|\[jt\])[^.]*)?$''|join:'' ''}'
    emit: {eslint-block: '{globs}', broad: '{broad}', over: '{block|ref}'}

  - id: conventions/eslint-yaml-overrides
    files: ['**/.eslintrc.{yml,yaml}']
    regex: '^overrides:'
    extent: indent
    emit: {eslint-block: overrides, over: '{block|ref}'}

  # A list of ignored paths is matched whole so that its entries are not taken for presets.
  - id: conventions/eslint-extends
    files: *eslint
    roles: *roles
    language: javascript
    within: text
    regex: &extends |-
      (?x) ["']?\b(?:ignorePatterns|ignores|globalIgnores)["']?[:(]\s*(?:\[[^\]]*\]|(?:-\x20.*\s*)+|["'][^"'\n]*["'])
      | (?:["']|^[\x20\t]*(?:-|extends:)\x20+) (?<name>(?:\.\.?/|@)[\w@./-]+|(?:plugin:@typescript-eslint/)?[a-z][\w/-]+) (?:["']|$)
      | \b(?<flat>configs\.strict\w*)
    let: &guide
      guide: "{name|match:'^(?:eslint-config-)?(airbnb|standard|google|xo)(?:-base|-typescript|-with-typescript|/base)?$|^neo(standard)$|^@(antfu)/eslint-config$'}"
    emit: &presets
      - {style-extends: "{name|keep:'^[.]|eslint'}", tool: eslint}
      - {style-option: eslint.guide, set: '{guide}', shown: '{name}', if: '{guide}'}
      - {style-option: eslint.strict, set: 'on', shown: '{flat or name}', if: "{name|keep:'^plugin:.*/strict' or flat}"}

  - id: conventions/eslint-extends-in-manifest
    files: ['**/package.json']
    roles: *roles
    gate: '"eslintConfig"'
    within: text
    section: *eslint-section
    regex: *extends
    let: *guide
    emit: *presets

  - id: conventions/prettier-options
    files: ['**/.prettierrc', '**/.prettierrc.*', '**/prettier.config.*', '**/*prettier*/index.{js,cjs,mjs,json}', '**/.oxfmtrc.{json,jsonc}']
    roles: *roles
    language: javascript
    within: text
    regex: &prettier |-
      (?x) (?:^[\x20\t]*|[{,]\s*) (?<shown>["']?(?<key>singleQuote|semi|useTabs|tabWidth|printWidth)["']?\s*[:=]\s*(?<value>\w+))
      | (?<sorter>[@\w/-]*prettier-plugin-(?:sort|organize)-imports)
    emit: &prettier-option
      - {prettier-option: '{key}', set: '{value}', shown: '{shown}', at: '{key|ref}'}
      - {prettier-option: sortImports, set: 'on', shown: '{sorter}', if: '{sorter}'}

  - id: conventions/prettier-options-in-manifest
    files: ['**/package.json']
    roles: *roles
    gate: '"prettier"\s*:\s*\{'
    within: text
    section: {from: '"prettier"\s*:\s*\{', extent: braces}
    regex: *prettier
    emit: *prettier-option

  - id: conventions/prettier-overrides
    files: ['**/.prettierrc', '**/.prettierrc.*', '**/prettier.config.*', '**/*prettier*/index.{js,cjs,mjs,json}', '**/package.json']
    language: javascript
    within: text
    gate: 'overrides'
    regex: 'overrides["\x27]?:\s*\['
    extent: braces
    emit: {prettier-override: '{file}', over: '{block|ref}'}

  - id: conventions/prettier-indented-overrides
    files: ['**/.prettierrc', '**/.prettierrc.{yml,yaml,toml}']
    within: raw
    regex: '^(?<block>overrides:\n(?:[ -].*\n?)+|\[\[overrides(?s:.*))'
    emit: {prettier-override: '{file}'}

  - id: conventions/prettier-shared
    files: ['**/package.json']
    lenient: true
    select: $.prettier
    emit: {style-extends: '{value}', tool: prettier}

  - id: conventions/biome-format
    files: &biome ['**/{biome,.biome}.{json,jsonc}']
    roles: *roles
    select: $.formatter.(indentStyle|indentWidth|lineWidth)
    unless: &formatter-off {$.formatter.enabled: 'false'}
    # What the JavaScript formatter sets for itself wins.
    if: >-
      key == 'indentStyle' and not $.javascript.formatter.indentStyle or key == 'indentWidth' and not $.javascript.formatter.indentWidth
      or key == 'lineWidth' and not $.javascript.formatter.lineWidth
    emit: &biome-option {style-option: 'biome.{key}', set: '{value}', shown: '{key}: {value}'}

  - id: conventions/biome-javascript-format
    files: *biome
    roles: *roles
    select: $.javascript.formatter.(indentStyle|indentWidth|lineWidth|quoteStyle|semicolons)
    unless: *formatter-off
    emit: *biome-option

  - id: conventions/biome-rules
    files: *biome
    roles: *roles
    select: [$.linter.rules.*.*, $.assist.actions.source.organizeImports, $.organizeImports]
    unless: {$.linter.enabled: 'false'}
    let: {level: '{value or @.level or @.enabled}', cases: "{@.options.filenameCases.*|join:' '|drop:' '}"}
    emit: {style-option: 'biome.{key}', set: "{level != 'off' and cases or level}", shown: '{key}: {level}', if: '{level}'}

  - id: conventions/deno-format
    files: ['**/deno.{json,jsonc}']
    roles: *roles
    lenient: true
    select: $.fmt.(singleQuote|semiColons|useTabs|indentWidth|lineWidth)
    emit: {style-option: 'deno.{key}', set: '{value}', shown: '"{key}": {value}'}

links:
  # A block for some files only, such as tests, neither sets a rule nor lifts it. Nor is one lifted for plain JavaScript alone.
  - id: conventions/eslint-options
    from: eslint-rule
    join:
      - {as: block, kind: eslint-block, in: around, take: optional}
    let:
      narrow: '{not block.broad and block.value}'
      lifted: "{level == 'off' and block.broad|drop:'t'}"
      default: "{value == 'semi' and 'always' or 'on'}"
      chosen: "{value|keep:'^(?:quotes|semi|indent|max-len|filename-case|consistent-type-definitions)$' and option or default}"
    emit:
      style-option: "eslint.{name|replace:'^(?:@stylistic(?:/[jt]s)?|@?typescript(?:-eslint)?|style|ts|unused-imports|n|node)/',''|replace:'^import-x/','import/'}"
      set: "{level == 'off' and level or chosen}"
      shown: "{name}: {level}{option|is:chosen|prefix:', '|or:''}"
      unless: '{narrow or lifted}'

  - id: conventions/prettier-general-options
    from: prettier-option
    join: [{as: override, kind: prettier-override, in: around, take: none}]
    emit: {style-option: 'prettier.{value}', copy: true}

  - id: conventions/strict-exceptions
    from: style-setting
    where: {value: 'tsconfig\.(?:strict|preset)'}
    join: [{as: lifted, kind: style-setting, in: file, on: {value: "tsconfig.{'noImplicitAny strictNullChecks'|split:' '}", set: 'off'}, take: list}]
    set: {except: "{lifted.value|replace:'^tsconfig[.]',''|join:' and '|prefix:', without '}"}

rules:
  - {id: conventions/checked-index-access, field: &field org.conventions, value: checked-index-access,
     say: Treat indexed access as possibly undefined, signals: [enabled:tsconfig.noUncheckedIndexedAccess]}
  - {id: conventions/curly-braces, field: *field, value: curly-braces, say: Put braces around the bodies of if and loops,
     signals: ['enabled:{eslint.curly,biome.useBlockStatements}']}
  - {id: conventions/enforced-file-names, field: *field, value: "{set|kebab}-files",
     say: "Name JS/TS files in {set|replace:'kebabCase','kebab-case'|replace:'snakeCase','snake_case'|replace:'^pascal','Pascal'}",
     signals: ['setting:{eslint.unicorn/filename-case,biome.useFilenamingConvention}[set=*{Case,case}]']}
  - {id: conventions/erasable-syntax, field: *field, value: erasable-syntax, say: 'Use no enums, namespaces or parameter properties',
     signals: [enabled:tsconfig.erasableSyntaxOnly]}
  - {id: conventions/eslint-strict, field: *field, value: eslint-strict, say: "Pass typescript-eslint's strict rules",
     signals: [enabled:eslint.strict]}
  - {id: conventions/explicit-return-types, field: *field, value: explicit-return-types, say: Declare explicit return types,
     signals: ['enabled:{eslint.explicit-function-return-type,eslint.explicit-module-boundary-types,biome.useExplicitType}']}
  - {id: conventions/handled-promises, field: *field, value: handled-promises, say: 'Await or handle every promise, leaving none floating',
     signals: ['enabled:{eslint.no-floating-promises,biome.noFloatingPromises}']}
  - {id: conventions/javascript-style-guide, field: *field, value: '{set}-style', say: 'Follow the {set|pascal} JavaScript style guide',
     signals: [setting:eslint.guide]}
  - {id: conventions/module-boundaries, field: *field, value: module-boundaries, say: Respect the Nx module boundaries between projects,
     signals: ['enabled:eslint.{@nx,@nrwl/nx}/enforce-module-boundaries']}
  - {id: conventions/named-exports, field: *field, value: named-exports, say: 'Use named exports, not default exports',
     signals: ['enabled:{eslint.import/no-default-export,biome.noDefaultExport}']}
  - {id: conventions/naming-camel-case, field: *field, value: camel-case-names, say: Name variables and functions in camelCase,
     signals: ['enabled:{eslint.camelcase,biome.useNamingConvention}']}
  - {id: conventions/naming-rules, field: *field, value: naming-rules, say: "Follow ESLint's naming-convention rule for identifiers",
     signals: [enabled:eslint.naming-convention]}
  - {id: conventions/no-any, field: *field, value: no-explicit-any, say: Do not use the any type,
     signals: ['enabled:{eslint.no-explicit-any,biome.noExplicitAny}']}
  - {id: conventions/no-console, field: *field, value: no-console, say: Do not use console.log,
     signals: ['enabled:{eslint.no-console,biome.noConsole,biome.noConsoleLog}']}
  - {id: conventions/no-implicit-any, field: *field, value: no-implicit-any, say: Leave no type as an implicit any,
     signals: [enabled:tsconfig.noImplicitAny], unless: 'enabled:tsconfig.strict or setting:tsconfig.noImplicitAny[set=off]'}
  - {id: conventions/no-import-cycles, field: *field, value: no-import-cycles, say: Create no import cycles,
     signals: ['enabled:{eslint.import/no-cycle,biome.noImportCycles}']}
  - {id: conventions/no-non-null-assertions, field: *field, value: no-non-null-assertions, say: Use no non-null assertions (x!),
     signals: ['enabled:{eslint.no-non-null-assertion,biome.noNonNullAssertion}']}
  - {id: conventions/no-process-env, field: *field, value: no-process-env, say: Do not read process.env directly,
     signals: ['enabled:{eslint.no-process-env,biome.noProcessEnv}']}
  - {id: conventions/no-unused-variables, field: *field, value: no-unused-variables, say: Leave no unused variables,
     signals: ['enabled:{tsconfig.noUnusedLocals,eslint.no-unused-vars,biome.noUnusedVariables}']}
  - {id: conventions/object-types, field: *field, value: 'prefer-{set}', say: 'Declare object types with the {set} keyword',
     signals: ['setting:eslint.consistent-type-definitions[set={type,interface}]']}
  - {id: conventions/sorted-imports, field: *field, value: sorted-imports, say: Keep the import order sorted in JS/TS,
     signals: ['enabled:eslint.{import/order,simple-import-sort/imports,sort-imports,perfectionist/sort-imports}',
               'enabled:{prettier.sortImports,biome.organizeImports}']}
  - {id: conventions/strict-equality, field: *field, value: triple-equals, say: 'Compare with === and !==',
     signals: ['enabled:{eslint.eqeqeq,biome.noDoubleEquals}']}
  - {id: conventions/strict-null-checks, field: *field, value: null-checks, say: Handle null and undefined explicitly,
     signals: [enabled:tsconfig.strictNullChecks], unless: 'enabled:tsconfig.strict or setting:tsconfig.strictNullChecks[set=off]'}
  - {id: conventions/type-imports, field: *field, value: type-imports, say: 'Import types with "import type"',
     signals: ['enabled:{tsconfig.verbatimModuleSyntax,eslint.consistent-type-imports,biome.useImportType}']}
  - {id: conventions/typescript-strict, field: *field, value: typescript-strict, say: "Write TypeScript in strict mode{except|or:''}",
     signals: [enabled:tsconfig.strict, setting:tsconfig.preset], unless: 'setting:tsconfig.strict[set=off][file!~"base\.json$"]'}

tests:
  - name: tsconfig-strictness
    why: A preset may bring strict mode, its exceptions are named, and a config for tests alone says nothing.
    files:
      api/package.json: '{}'
      api/tsconfig.json: '{"extends": ["@tsconfig/node22/tsconfig.json"], "compilerOptions": {"noImplicitAny": false}}'
      web/package.json: '{}'
      web/tsconfig.json: "{\"compilerOptions\": {\n// \"strict\": true,\n\"strictNullChecks\": true, \"noImplicitAny\": true}}"
      web/tsconfig.spec.json: '{"compilerOptions": {"strict": true}}'
      lib/package.json: '{}'
      lib/tsconfig.json: '{"extends": "./config/shared"}'
      lib/config/shared.json: '{"compilerOptions": {"strict": true, "strictNullChecks": true, "noImplicitAny": true}}'
    expect:
      asserted: [api=typescript-strict, web=null-checks, web=no-implicit-any, lib=typescript-strict]
      not_asserted: [web=typescript-strict, lib=null-checks, lib=no-implicit-any]
      rows: ['org.conventions=strict mode, without noImplicitAny']
  - name: eslint-flat-config
    why: Rules that are off, commented out or meant for tests do not count, and lifting one for tests does not end it.
    files:
      eslint.config.mjs: |
        import tseslint from 'typescript-eslint'
        export default tseslint.config(
          ...tseslint.configs.strictTypeChecked,
          {
            files: ['**/*.{ts,tsx}'],
            rules: {
              'import/order': ['error', { alphabetize: { order: 'asc' } }],
              '@typescript-eslint/no-explicit-any': 'error',
              'unicorn/filename-case': ['error', { case: 'kebabCase' }],
              '@stylistic/quotes': ['error', 'single'],
              'no-console': 'off',
              semi: 0,
              // eqeqeq: 'error',
            },
          },
          { files: ['**/*.test.ts'], rules: { '@typescript-eslint/no-explicit-any': 'off', curly: 'error' } },
        )
    expect:
      asserted: [sorted-imports, no-explicit-any, kebab-case-files, single-quotes, eslint-strict]
      not_asserted: [no-console, triple-equals, curly-braces, no-semicolons, semicolons]
  - name: eslint-legacy-config
    files:
      a/package.json: '{}'
      a/.eslintrc.yml: |
        extends:
          - airbnb-base
        rules:
          # curly: error
          indent:
            - error
            - 4
          camelcase: 2
        overrides:
          - files: ['*.spec.js']
            rules:
              no-console: error
      b/package.json: '{"eslintConfig": {"extends": "standard", "rules": {"semi": [2, "never"], "eqeqeq": ["off", "always"]}}, "other": {"curly": 2}}'
    expect:
      asserted: [a=airbnb-style, a=indent-4, a=camel-case-names, b=no-semicolons, b=standard-style]
      not_asserted: [curly-braces, no-console, triple-equals]
  - name: eslint-ignored-paths-are-not-presets
    files:
      a/package.json: '{}'
      a/.eslintrc.json: '{"ignorePatterns": ["standard", "google"], "extends": ["airbnb"]}'
      b/package.json: '{}'
      b/.eslintrc.yml: "ignorePatterns:\n  - google\nextends:\n  - airbnb\n"
      c/package.json: '{}'
      c/eslint.config.js: "export default [{ ignores: ['xo'] }]\n"
    expect: {asserted: [a=airbnb-style, b=airbnb-style], not_asserted: [standard-style, google-style, xo-style]}
  - name: prettier-forms
    why: Overrides are for other files.
    files:
      a/package.json: '{"prettier": {"singleQuote": true, "overrides": [{"files": "*.md", "options": {"printWidth": 60}}]}}'
      b/package.json: '{}'
      b/.prettierrc: "tabWidth: 4\noverrides:\n  - files: '*.yml'\n    options:\n      tabWidth: 2\nsemi: false\n"
      c/package.json: '{"prettier": "@acme/prettier-config"}'
      tooling/prettier/package.json: '{"name": "@acme/prettier-config"}'
      tooling/prettier/index.js: "export default {\n  printWidth: 100,\n  plugins: ['@ianvs/prettier-plugin-sort-imports'],\n}\n"
    expect:
      asserted: [a=single-quotes, b=indent-4, b=no-semicolons, c=line-width-100, c=sorted-imports]
      not_asserted: [line-width-60, indent-2]
  - name: biome-and-deno
    why: Biome's JavaScript formatter overrides its general one.
    files:
      biome.json: |
        {"formatter": {"indentStyle": "tab", "lineWidth": 80},
         "javascript": {"formatter": {"lineWidth": 120, "quoteStyle": "double"}},
         "linter": {"rules": {"suspicious": {"noExplicitAny": "off", "noConsole": {"level": "error"}}}}}
      edge/deno.json: '{"name": "@acme/edge", "fmt": {"semiColons": false}}'
    expect:
      asserted: [line-width-120, no-console, no-semicolons]
      not_asserted: [line-width-80, no-explicit-any, indent-tabs, double-quotes]

  - name: biome-for-javascript-wins
    files:
      biome.json: '{"formatter": {"lineWidth": 80, "indentWidth": 4}, "javascript": {"formatter": {"lineWidth": 110}}}'
    expect:
      matches: ['setting:biome.lineWidth[set=110]', 'setting:biome.indentWidth[set=4]']
      no_matches: ['setting:biome.lineWidth[set=80]']
