# yaml-language-server: $schema=../../../docs/pack.schema.json
# Units, workspaces, package managers and runtimes of JavaScript projects.
kinds:
  npm-project: {about: A package of this repository., attrs: {version: its version}}
  nx-project-file: {about: A glob for Nx's project files., private: true}

extractors:
  # A package.json that only sets `type` or redirects a subpath is no project.
  - id: npm/project
    files: &manifests ['**/package.json', '**/package.yaml']
    select: $
    let:
      content: '{$.(dependencies|devDependencies|peerDependencies|scripts|workspaces).*|first}'
      stub: "{$.(main|module|types)|keep:'^[.][.]/'|first}"
      marker: '{$.(type|main|module|types|sideEffects)|first}'
    emit:
      - {unit: '{file.dir}', name: '{$.name}', if: '{content}'}
      - {unit: '{file.dir}', name: '{$.name}', if: '{$.name}', unless: '{content or stub}'}
      - {unit: '{file.dir}', unless: '{$.name or content or marker}'}

  - id: npm/project-json5
    files: ['**/package.json5']
    emit: {unit: '{file.dir}'}

  - id: npm/project-name
    files: ['**/package.json', '**/package.yaml', '**/deno.json', '**/deno.jsonc']
    select: $.name
    emit: {npm-project: '{value}', version: '{$.version}'}

  - id: deno/project
    files: &deno ['**/deno.json', '**/deno.jsonc']
    select: $
    emit: {unit: '{file.dir}', name: '{$.name}'}

  - id: nx/project
    files: ['**/project.json']
    mentions: '"(?:projectType|sourceRoot|targets)"\s*:|/nx/schemas/'
    select: $
    emit: {unit: '{file.dir}', name: '{$.name}'}

  - id: nx/member
    files: ['**/project.json']
    mentions: '"(?:projectType|sourceRoot|targets)"\s*:|/nx/schemas/'
    emit: {member: '{file.dir}', ecosystem: npm}

  # Nx infers targets, so in its usual folders a project.json may hold nothing but a name.
  - id: nx/usual-folders
    files: ['**/nx.json']
    emit: {nx-project-file: "{'apps libs packages'|split:' '|path}/*/project.json"}

  - id: nx/named-project
    named_by: nx-project-file
    select: $.name
    emit:
      - {unit: '{file.dir}', name: '{value}'}
      - {member: '{file.dir}', ecosystem: npm}

  - id: npm/workspaces
    files: ['**/package.json', '**/package.yaml', '**/deno.json', '**/deno.jsonc']
    gate: workspace
    select: ['$.(workspaces|workspace)[*]', '$.(workspaces|workspace).(packages|members)[*]']
    emit: &members
      - {member: "{value|drop:'^!'|path}", ecosystem: npm}
      - {member: "!{value|match:'^!(.+)'|path}", ecosystem: npm}

  - id: pnpm/workspaces
    files: ['**/pnpm-workspace.yaml', '**/lerna.json']
    select: $.packages[*]
    emit: *members

  - id: rush/projects
    files: ['**/rush.json']
    select: $.projects[*].projectFolder
    emit: *members

  - id: npm/declared-manager
    files: *manifests
    gate: packageManager
    select: [$.packageManager, $.devEngines.packageManager.name, '$.devEngines.packageManager[0].name']
    let: {pinned: "{value|match:'@v?([0-9][^+]*)'}", beside: '{@.^.version}'}
    emit:
      manager-sign: "{value|match:'^[~^]?(npm|pnpm|yarn|bun|deno)(?:@|$)'}"
      ecosystem: npm
      rank: declared
      shared: 'true'
      version: "{key == 'name' and beside or pinned}"

  - id: npm/configured-manager
    files: ['**/pnpm-workspace.yaml', '**/.yarnrc{,.yml}', '**/bunfig.toml', '**/deno.json', '**/deno.jsonc']
    emit: {manager-sign: "{file.name|lower|match:'pnpm|yarn|bun|deno'}", ecosystem: npm, rank: config, shared: 'true'}

  - id: npm/default-manager
    files: ['**/package.json']
    emit: {manager-sign: npm, ecosystem: npm, rank: default, shared: 'true', assumed: 'true'}

  - id: npm/engines
    files: *manifests
    gate: 'ngines|volta'
    select: $.<section>.(node|bun|deno)
    where: {section: engines|volta}
    emit: {runtime: '{key}', version: "{value|keep:'^[~^>=v ]*[0-9]'}", pinned: "{section == 'volta'}"}

  # Yarn and pnpm users add `npm` here to keep it out, or for the one that comes with Node.js, so it shows nothing.
  - id: npm/manager-in-engines
    files: *manifests
    gate: 'ngines|volta'
    select: $.(engines|volta).(pnpm|yarn)
    where: {value: '[~^>=v ]*[0-9].*'}
    unless: {'$.engines.npm': '[~^>=v ]*[0-9].*'}
    emit: {manager-sign: '{key}', ecosystem: npm, rank: config, shared: 'true', version: '{value}'}

  - id: npm/dev-engines
    files: *manifests
    gate: devEngines
    select: [$.devEngines.runtime.name, '$.devEngines.runtime[*].name']
    where: {value: node|bun|deno}
    emit: {runtime: '{value}', version: '{@.^.version}'}

  - id: deno/runtime
    files: *deno
    emit: {runtime: deno}

tests:
  - name: npm-units
    files:
      package.json: '{"workspaces": ["packages/*", "examples/*", "!examples/old"]}'
      packages/ui/package.json: '{"name": "@shop/ui"}'
      packages/ui/src/esm/package.json: '{"type": "module"}'
      packages/ui/button/package.json: '{"name": "ui-button", "main": "../lib/button.js"}'
      examples/blog/package.json: '{"name": "blog"}'
      examples/old/package.json: '{"name": "old"}'
      edge/deno.json: '{"tasks": {"dev": "deno run main.ts"}}'
      tool/package.json5: "{name: 'tool'}"
    expect:
      units: ['.', packages/ui, examples/blog, edge, tool]
      matches: [runtime:deno]

  - name: npm-other-workspace-files
    files:
      pnpm-workspace.yaml: "packages: ['examples/a']\nonlyBuiltDependencies: ['examples/c']\n"
      rush.json: '{"projects": [{"packageName": "b", "projectFolder": "examples/b"}]}'
      examples/a/package.json: '{"name": "a"}'
      examples/b/package.json: '{"name": "b"}'
      examples/c/package.json: '{"name": "c"}'
    expect: {units: ['.', examples/a, examples/b]}

  - name: nx-units
    files:
      apps/api/project.json: '{"name": "api", "projectType": "application", "targets": {}}'
      locale/project.json: '{"title": "Project"}'
    expect: {units: ['.', apps/api], facts: {member: [apps/api]}}

  - name: nx-project-with-only-a-name
    files:
      nx.json: '{}'
      apps/api/project.json: '{"name": "api"}'
      content/shop/project.json: '{"name": "Shop"}'
    expect: {units: ['.', apps/api]}

  - name: npm-managers-and-engines
    files:
      a/package.json: '{"packageManager": "pnpm@9.12.0+sha512.abc", "engines": {"node": ">=20", "vscode": "^1.90.0"}}'
      a/package-lock.json: '{"lockfileVersion": 3, "packages": {}}'
      b/package.json: '{"devEngines": {"runtime": {"name": "bun", "version": "^1.2"}}}'
      b/bun.lockb: ''
      c/package.json: '{"name": "c"}'
      c/.yarnrc.yml: "nodeLinker: node-modules\n"
    expect:
      matches: ['manager:pnpm[by=declared] == 9.12', 'manager:bun[by=lockfile]', manager:yarn, runtime:node == 20, runtime:bun == 1.2]
      no_matches: [manager:npm, runtime:vscode]

  - name: npm-is-the-default-manager
    files: {package.json: '{"name": "shop"}'}
    expect: {matches: ['manager:npm[by=manifest]']}

  - name: npm-manager-named-in-engines
    files: {package.json: '{"engines": {"pnpm": ">=9", "yarn": "use pnpm"}}'}
    expect: {facts: {manager: [pnpm]}, no_facts: {manager: [npm, yarn]}}
