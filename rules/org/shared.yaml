# yaml-language-server: $schema=../../docs/pack.schema.json
# The workspace's own packages that other units import, which is what new code should reuse.
kinds:
  workspace-dependency: {about: A declared package that is built in this repository., private: true}
  workspace-module: {about: An import path that a folder of this repository answers to., private: true, attrs: {folder: that folder}}
  workspace-namespace: {about: A JVM package or .NET namespace that a file declares., private: true}
  unit-namespace: {about: A namespace of a unit that another one builds on., private: true, attrs: {name: the unit's package}}
  shared-import: {about: An import of another unit's package., private: true}

extractors:
  - id: shared/namespaces
    languages: [java, kotlin, scala, groovy, csharp, fsharp]
    roles: [source]
    regex: '^(?:package|namespace)[ \t]+(?<name>\w[\w.]*)'
    emit: {workspace-namespace: '{name}'}

  - id: shared/go-modules
    files: ['**/go.mod']
    within: raw
    regex: '^module[ \t]+"?(?<path>[^\s"]+)'
    emit: {workspace-module: '{path}', folder: '{file.dir}'}

  # Nx has no manifest for a library: the workspace's base config names it.
  - id: shared/path-aliases
    files: ['**/tsconfig.base.json']
    lenient: true
    select: $.compilerOptions.paths.<alias>[0]
    emit: {workspace-module: "{alias|replace:'/[*]$',''}", folder: "{value|match:'^(.+?)/src(?:/|$)'|path}"}

links:
  - id: shared/linked-packages
    from: package
    where: {local: 'true'}
    emit: {workspace-dependency: '{value}'}

  # A unit may take its sibling's published release.
  - id: shared/published-siblings
    from: package
    where: {ecosystem: pypi|nuget|gem|cargo}
    unless: {local: 'true'}
    join:
      - as: sibling
        kind: unit
        in: repo
        on: {name: '{value}'}
        where: {sibling.file.name: 'pyproject\.toml|Cargo\.toml|.+\.(?:gemspec|[cf]sproj)'}
    emit: {workspace-dependency: '{value}'}

  # Maven's own artifacts share one group, so their namespaces tell them apart.
  - id: shared/declared-imports
    from: use
    where: {file.role: source}
    unless: {ecosystem: maven}
    join:
      - {as: declared, kind: workspace-dependency, in: units, on: {value: '{value}'}}
      - {as: itself, kind: unit, take: none, on: {name: '{value}'}}
      - {as: tool, kind: tool-file, in: file, take: none}
    emit: {shared-import: '{value}'}

  # A package manager links every member at the workspace's root, declared or not.
  - id: shared/hoisted-imports
    from: use
    where: {ecosystem: npm, file.role: source}
    unless: {scope: .+}
    when: member:*[ecosystem=npm]
    join:
      - {as: member, kind: npm-project, in: repo, take: optional, on: {value: "{value|keep:'^@'}"}}
      - {as: alias, kind: workspace-module, in: ancestors, take: optional, on: {value: '{value}'}}
      - {as: owner, kind: unit, in: repo, on: {value: '{member.file.dir or alias.folder}'}, if: owner.value != unit}
      - {as: tool, kind: tool-file, in: file, take: none}
    emit: {shared-import: '{value}'}

  # In a Go workspace a module needs no `require` for another.
  - id: shared/go-workspace-imports
    from: import
    where: {ecosystem: go, file.role: source}
    when: member:*[ecosystem=go]
    join:
      - {as: module, kind: workspace-module, in: repo, on: {value: "{value|rewrite:'name-prefixes'|split:' '}"}}
      - {as: declared, kind: workspace-dependency, take: none, on: {value: '{module.value}'}}
    emit: {shared-import: '{module.value}', if: '{module.folder != unit}'}

  - id: shared/unit-namespaces
    from: workspace-namespace
    best: {of: '{value}', by: '{file}'}
    join:
      - {as: user, kind: depends, in: repo, on: {value: '{unit}'}}
      - {as: artifact, kind: maven-project, take: optional}
      - {as: project, kind: unit}
    emit: {unit-namespace: '{value}', name: "{artifact.value|drop:'^[?]' or project.name or unit}"}

  # A namespace that several units declare says nothing about which of them is meant.
  - id: shared/namespace-imports
    from: import
    where: {ecosystem: maven|nuget, file.role: source}
    when: depends:*
    join:
      - as: owners
        kind: unit-namespace
        in: related
        take: list
        on: {value: &namespace "{ecosystem == 'maven' and value|replace:'[.][A-Z].*','' or value}"}
      - {as: own, kind: workspace-namespace, take: none, on: {value: *namespace}, if: owners.name}
    emit: {shared-import: '{owners.name|only}'}

rules:
  - id: shared/imported
    field: org.shared_packages
    value: '{value}'
    say: "Reuse the workspace's own {value} before writing or adding the like"
    signals:
      - used(shared-import:*)

tests:
  - name: shared-npm-packages
    why: A member that is only listed, or that only a tool's config loads, is nothing to reuse.
    files:
      package.json: '{"workspaces": ["apps/*", "libs/*"]}'
      libs/ui/package.json: '{"name": "@acme/ui"}'
      libs/ui/index.js: "import '@acme/ui/theme'\n"
      libs/ids/package.json: '{"name": "@acme/ids"}'
      libs/idle/package.json: '{"name": "@acme/idle"}'
      libs/lint/package.json: '{"name": "@acme/lint"}'
      apps/web/package.json: '{"dependencies": {"@acme/ui": "*", "@acme/idle": "*", "@acme/lint": "*"}}'
      apps/web/a.js: "import '@acme/ui'\nimport '@acme/ids'\n"
      apps/web/eslint.config.js: "import '@acme/lint'\n"
    expect:
      asserted: [org.shared_packages=@acme/ui, org.shared_packages=@acme/ids]
      not_asserted: [libs/ui=@acme/ui, '@acme/idle', '@acme/lint', stack.packages=@acme/ui, org.internal_libraries=@acme/ui]
      rows: [org.shared_packages=reuse]

  - name: shared-nx-libraries
    files:
      package.json: '{"name": "acme"}'
      tsconfig.base.json: '{"compilerOptions": {"paths": {"@acme/money": ["libs/money/src/index.ts"]}}}'
      libs/money/project.json: '{"projectType": "library"}'
      apps/till/project.json: '{"projectType": "application"}'
      apps/till/src/main.ts: "import { sum } from '@acme/money'\n"
    expect: {asserted: [apps/till=@acme/money]}

  - name: shared-jvm-and-dotnet-projects
    files:
      pom.xml: '<project><groupId>com.acme</groupId><artifactId>all</artifactId><modules><module>web</module></modules></project>'
      money/pom.xml: '<project><groupId>com.acme</groupId><artifactId>money</artifactId></project>'
      money/src/main/java/Coin.java: "package com.acme.coins;\n"
      mail/pom.xml: '<project><groupId>com.acme</groupId><artifactId>mail</artifactId></project>'
      mail/src/main/java/Letter.java: "package com.acme.letters;\n"
      web/pom.xml: |
        <project><groupId>com.acme</groupId><artifactId>web</artifactId><dependencies>
          <dependency><groupId>com.acme</groupId><artifactId>money</artifactId></dependency>
          <dependency><groupId>com.acme</groupId><artifactId>mail</artifactId></dependency>
        </dependencies></project>
      web/src/main/java/Till.java: "package com.acme.web;\nimport com.acme.coins.Coin;\n"
      Bus/Bus.csproj: '<Project Sdk="Microsoft.NET.Sdk"/>'
      Bus/Stop.cs: "namespace Town.Transit;\n"
      Api/Api.csproj: '<Project Sdk="Microsoft.NET.Sdk"><ItemGroup><ProjectReference Include="..\Bus\Bus.csproj"/></ItemGroup></Project>'
      Api/Program.cs: "using Town.Transit;\n"
    expect: {asserted: ['web=com.acme:money', Api=Bus], not_asserted: ['com.acme:mail']}

  - name: shared-go-and-python-packages
    files:
      go.work: "use (\n  ./kit\n  ./api\n)\n"
      kit/go.mod: "module example.com/kit\n"
      api/go.mod: "module example.com/api\n"
      api/main.go: "package main\nimport (\n  \"example.com/kit/log\"\n  \"example.com/api/db\"\n)\n"
      tides/pyproject.toml: "[project]\nname = \"tide-tools\"\n"
      job/requirements.txt: "tide-tools==1.0\n"
      job/run.py: "import tide_tools\n"
    expect:
      asserted: [api=example.com/kit, org.shared_packages=tide-tools]
      not_asserted: [example.com/api, stack.packages=tide-tools]
