# yaml-language-server: $schema=../../../docs/pack.schema.json
# Which of the options in lint, format and compiler config govern a unit.
kinds:
  style-option:
    about: An option in a config, as TOOL.KEY.
    private: true
    like: prettier-option
    attrs:
      scope: the language that it is for
      tool: what reads it
      config: its file without the extension
      origin: the file that it is inherited from
  style-extends: {about: The config that a file builds on., private: true, attrs: {tool: what reads it}}
  style-parent: {about: "That config's path, without the extension.", private: true, attrs: {tool: what reads it}}
  style-candidate:
    about: An option in a file that the tool itself reads.
    private: true
    like: style-option
    attrs: {top: the file lies at the top of its unit}
  style-setting: {about: An option that governs its unit., like: style-candidate, attrs: {except: 'its exceptions, in words'}}

rewrites:
  style-switch:
    - ['^(?i:true|yes|error|warn|warning|deny|forbid|enable)$', 'on']
    - ['^(?i:false|no|allow|disable|info)$', 'off']
  style-config: [['\.(?:jsonc?|[cm]?[jt]s|toml|ya?ml)$', '']]

prefixes:
  setting: {fact: style-setting}
  enabled: {fact: style-setting, where: {set: 'on'}}

links:
  - id: conventions/normalise-options
    from: style-option
    set: {set: "{set|rewrite:'style-switch'}", tool: "{value|split:'[.]'|first}", config: "{file|rewrite:'style-config'}"}

  - id: conventions/off-wins
    from: style-option
    where: {set: 'on'}
    join: [{as: other, kind: style-option, in: file, on: {value: '{value}', set: 'off'}}]
    drop: true

  - id: conventions/extends-path
    from: style-extends
    where: {value: '\.\.?/.*'}
    emit: {style-parent: "{value|path|rewrite:'style-config'}", tool: '{tool}'}

  - id: conventions/extends-workspace-package
    from: style-extends
    join: [{as: package, kind: unit, in: repo, on: {name: "{value|match:'^(?:@[^/]+/)?[^/]+'}"}}]
    let: {below: "{value|match:'^(?:@[^/]+/[^/]+|[^@/]+)/(.+)'|rewrite:'style-config'|or:'index base tsconfig'|split:' '}"}
    emit: {style-parent: '{package.value}/{below}', tool: '{tool}'}

  - id: conventions/inherit-once
    replaces: [conventions/inherit-twice, conventions/inherit-thrice]
    from: style-parent
    join:
      - {as: parent, kind: style-option, in: repo, on: {config: '{value}', tool: '{tool}'}, take: all}
      - {as: own, kind: style-option, in: file, on: {value: '{parent.value}'}, take: none}
    emit:
      {style-option: '{parent.value}', set: '{parent.set}', tool: '{tool}', config: "{file|rewrite:'style-config'}",
       shown: '{parent.shown}', origin: '{parent.origin or parent.file}'}
    repeat: true

  # A shared base such as tooling/eslint/react.js governs only the configs that extend it.
  - id: conventions/read-by-the-tool
    from: style-option
    let:
      base: "{tool|keep:'^(?:tsconfig|eslint|prettier)$' and
        file.name|drop:'^[.]|^(?:eslint|prettier)[.]config[.][a-z]+$|^(?:tsconfig(?:[.](?:app|lib|base))?|package|deno)[.]json'}"
    emit: {style-candidate: '{value}', copy: true, unless: '{base}', top: '{file.dir == unit}'}

  # An inherited option is not repeated when its own file already gives a row. Only the compiler's are restated for each unit.
  - id: conventions/said-above
    from: style-candidate
    where: {origin: '.+'}
    join:
      - as: above
        kind: style-candidate
        in: units
        on: {value: '{value}', file: '{origin}', top: 'true'}
        if: above.unit == unit or tool != 'tsconfig'
    drop: true

  # Config in a subfolder speaks for the unit only when the tool has none at the top, and never from a template or a side project.
  - id: conventions/top-config
    from: style-candidate
    where: {top: 'true'}
    emit: &setting {style-setting: '{value}', copy: true, shown: "{shown}{origin|prefix:', from '|or:''}"}
  - id: conventions/nested-config
    from: style-candidate
    unless: {top: 'true', file.path: '(?:.*/)?(?:templates?|stubs|scripts|tools|\.github/linters)/.*|.*(?:pyproject\.toml|package\.json)'}
    join:
      - {as: above, kind: style-candidate, on: {tool: '{tool}', top: 'true'}, take: none}
      - {as: sibling, kind: style-candidate, on: {value: '{value}'}, if: not (sibling.set == set), take: none}
    emit: *setting

tests:
  - name: inherited-settings
    why: Options pass down through files and workspace packages, and the nearest one wins.
    files:
      package.json: '{"workspaces": ["apps/*", "tooling/*"]}'
      tooling/typescript/package.json: '{"name": "@acme/tsconfig"}'
      tooling/typescript/base.json: '{"compilerOptions": {"strict": true, "noUncheckedIndexedAccess": true}}'
      tooling/typescript/next.json: '{"extends": "./base", "compilerOptions": {"noUncheckedIndexedAccess": false}}'
      apps/web/package.json: '{"name": "web"}'
      apps/web/tsconfig.json: '{"extends": "@acme/tsconfig/next.json"}'
      apps/old/package.json: '{"name": "old"}'
      apps/old/tsconfig.json: '{"extends": "../../tooling/typescript/base.json", "compilerOptions": {"strict": false}}'
    expect:
      asserted: [apps/web=typescript-strict, apps/old=checked-index-access]
      not_asserted: [apps/web=checked-index-access, apps/old=typescript-strict, tooling/typescript=typescript-strict]
      prints: {proposal/text: ['`"strict": true, from tooling/typescript/base.json` in apps/web/tsconfig.json']}
  - name: said-once
    why: A unit that only takes over the root's lint rules adds no rows, and a generator's template is no config.
    files:
      .eslintrc.json: '{"rules": {"eqeqeq": "error"}}'
      web/package.json: '{"name": "web"}'
      web/.eslintrc.json: '{"extends": ["../.eslintrc.json"], "rules": {"curly": "error"}}'
      web/eslint.config.js.hbs: "export default [{rules: {'no-console': 'error'}}]\n"
    expect: {asserted: [.=triple-equals, web=curly-braces], not_asserted: [web=triple-equals, no-console]}
  - name: nested-config
    why: A subfolder's config does not speak for a unit that has its own, nor against its siblings.
    files:
      .prettierrc: '{"semi": false}'
      legacy/.prettierrc: '{"singleQuote": true}'
      templates/app/.eslintrc.json: '{"rules": {"eqeqeq": "error"}}'
      client/tsconfig.json: '{"compilerOptions": {"noUnusedLocals": true, "verbatimModuleSyntax": true}}'
      server/tsconfig.json: '{"compilerOptions": {"noUnusedLocals": true, "verbatimModuleSyntax": false}}'
    expect:
      asserted: [no-semicolons, no-unused-variables]
      not_asserted: [single-quotes, type-imports, triple-equals]
