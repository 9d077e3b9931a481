# yaml-language-server: $schema=../../docs/pack.schema.json
# Ranks the signs of a package manager (declared, lockfile, config, default) and claims what is left.
kinds:
  manager-sign:
    about: A sign of a package manager.
    attrs:
      ecosystem: whose it is
      rank: '`declared`, `lockfile`, `config` or `default`'
      shared: a workspace's root installs its members
      assumed: other managers read the same manifest
      version: its version
  manager:
    about: The package manager in force.
    attrs:
      ecosystem: whose it is
      by: '`declared`, `lockfile` or `manifest`'
      version: its version
      assumed: it is only the usual one for the manifest
  manager-ruled-out: {about: A manager that cannot install the manifest here.}
  pom-generator: {about: The manifest of a build tool that writes a pom.xml for others to read., private: true}

extractors:
  - id: managers/pom-generators
    files: ['**/{deps.edn,project.clj,build.boot}']
    emit: {pom-generator: '{file.name}'}

links:
  - id: managers/ruled-out
    from: manager-sign
    where: {assumed: 'true'}
    join: {as: sign, kind: manager-ruled-out, in: repo, on: {value: '{value}'}, if: "sign.file.dir|relative:file.dir|drop:'^[.][.]'"}
    drop: true

  - id: managers/generated-pom
    from: manager-sign
    where: {value: maven}
    join: {as: generator, kind: pom-generator, in: directory}
    drop: true

  - id: managers/lockfile-of-another-manager
    from: manager-sign
    where: {rank: lockfile}
    join:
      - as: declared
        kind: manager-sign
        in: directory
        on: {ecosystem: '{ecosystem}', rank: declared}
        if: declared.value != value
    drop: true

  - id: managers/outranked-in-folder
    from: manager-sign
    where: {rank: config|default}
    join:
      - as: stronger
        kind: manager-sign
        in: unit
        on: {ecosystem: '{ecosystem}'}
        where: {stronger.rank: declared|lockfile|config}
        if: stronger.rank != rank
    drop: true

  # The members of a workspace are installed by its root.
  - id: managers/outranked-by-workspace
    from: manager-sign
    where: {rank: default, shared: 'true'}
    join:
      - as: root
        kind: manager-sign
        in: ancestors
        on: {ecosystem: '{ecosystem}', shared: 'true'}
        if: root.file.dir != file.dir
    drop: true

  # In a member of another manager's workspace, Bun's or Deno's config only sets up the runtime.
  - id: managers/runtime-config-in-a-member
    from: manager-sign
    where: {value: bun|deno, rank: config}
    join:
      - {as: member, kind: npm-project, in: directory, on: {file.name: package.json}}
      - {as: root, kind: manager-sign, in: ancestors, on: {ecosystem: npm}, where: {root.rank: declared|lockfile}}
    drop: true

  - id: managers/publish
    from: manager-sign
    emit:
      manager: '{value}'
      ecosystem: '{ecosystem}'
      by: "{rank|keep:'declared|lockfile' or 'manifest'}"
      version: '{version}'
      assumed: '{assumed}'

# A manifest that several managers read shows none of them, until a script or pipeline runs one.
rules:
  - {id: package-managers/bun, field: tooling.package_managers, value: bun, name: Bun,
     url: 'https://bun.sh', signals: ['manager:bun']}
  - {id: package-managers/bundler, field: tooling.package_managers, value: bundler, name: Bundler,
     url: 'https://bundler.io', signals: ['manager:bundler']}
  - {id: package-managers/cargo, field: tooling.package_managers, value: cargo, name: Cargo,
     url: 'https://doc.rust-lang.org/cargo', signals: ['manager:cargo']}
  - {id: package-managers/carthage, field: tooling.package_managers, value: carthage, name: Carthage,
     url: 'https://github.com/Carthage/Carthage', signals: ['manager:carthage']}
  - {id: package-managers/cocoapods, field: tooling.package_managers, value: cocoapods, name: CocoaPods,
     url: 'https://cocoapods.org', signals: ['manager:cocoapods']}
  - {id: package-managers/composer, field: tooling.package_managers, value: composer, name: Composer,
     url: 'https://getcomposer.org', signals: ['manager:composer']}
  - {id: package-managers/conda, field: tooling.package_managers, value: conda, name: conda,
     url: 'https://conda.io', signals: ['manager:conda']}
  - {id: package-managers/deno, field: tooling.package_managers, value: deno, name: Deno,
     url: 'https://deno.com', signals: ['manager:deno']}
  - {id: package-managers/go-modules, field: tooling.package_managers, value: go-modules, name: Go modules,
     url: 'https://go.dev/ref/mod', signals: ['manager:go-modules']}
  - {id: package-managers/gradle, field: tooling.package_managers, value: gradle, name: Gradle,
     url: 'https://gradle.org', signals: ['manager:gradle']}
  - {id: package-managers/hatch, field: tooling.package_managers, value: hatch, name: Hatch,
     url: 'https://hatch.pypa.io', signals: ['manager:hatch']}
  - {id: package-managers/ivy, field: tooling.package_managers, value: ivy, name: Apache Ivy,
     url: 'https://ant.apache.org/ivy', signals: ['manager:ivy']}
  - {id: package-managers/maven, field: tooling.package_managers, value: maven, name: Maven,
     url: 'https://maven.apache.org', signals: ['manager:maven']}
  - {id: package-managers/mix, field: tooling.package_managers, value: mix, name: Mix,
     url: 'https://hexdocs.pm/mix', signals: ['manager:mix']}
  - {id: package-managers/npm, field: tooling.package_managers, value: npm, name: npm,
     url: 'https://www.npmjs.com',
     signals: ['manager:npm[assumed!=true]', 'given(manager:npm) and command:npm[args~"^(ci|i|install|run|test)( |$)"][args!~" (-g|--global)"]']}
  - {id: package-managers/nuget, field: tooling.package_managers, value: nuget, name: NuGet,
     url: 'https://www.nuget.org', signals: ['manager:nuget']}
  - {id: package-managers/pdm, field: tooling.package_managers, value: pdm, name: PDM,
     url: 'https://pdm-project.org', signals: ['manager:pdm']}
  - {id: package-managers/pip, field: tooling.package_managers, value: pip, name: pip,
     url: 'https://pip.pypa.io',
     signals: ['manager:pip[assumed!=true]', 'given(manager:pip) and command:{pip,pip3}[args~"^install .*(-e |-r |[.]( |$|\[))"]']}
  - {id: package-managers/pipenv, field: tooling.package_managers, value: pipenv, name: Pipenv,
     url: 'https://pipenv.pypa.io', signals: ['manager:pipenv']}
  - {id: package-managers/pixi, field: tooling.package_managers, value: pixi, name: Pixi,
     url: 'https://pixi.sh', signals: ['manager:pixi']}
  - {id: package-managers/pnpm, field: tooling.package_managers, value: pnpm, name: pnpm,
     url: 'https://pnpm.io', signals: ['manager:pnpm', 'given(manager:npm[assumed=true]) and command:pnpm[args~"^install"]']}
  - {id: package-managers/poetry, field: tooling.package_managers, value: poetry, name: Poetry,
     url: 'https://python-poetry.org', signals: ['manager:poetry']}
  - {id: package-managers/pub, field: tooling.package_managers, value: pub, name: pub,
     url: 'https://pub.dev', signals: ['manager:pub']}
  - {id: package-managers/sbt, field: tooling.package_managers, value: sbt, name: sbt,
     url: 'https://www.scala-sbt.org', signals: ['manager:sbt']}
  - {id: package-managers/swiftpm, field: tooling.package_managers, value: swiftpm, name: Swift Package Manager,
     url: 'https://www.swift.org/documentation/package-manager', signals: ['manager:swiftpm']}
  - {id: package-managers/uv, field: tooling.package_managers, value: uv, name: uv,
     url: 'https://docs.astral.sh/uv', signals: ['manager:uv']}
  - {id: package-managers/yarn, field: tooling.package_managers, value: yarn, name: Yarn,
     url: 'https://yarnpkg.com', signals: ['manager:yarn', 'given(manager:npm[assumed=true]) and command:yarn[args~"^install"]']}

tests:
  - name: workspace-members-share-the-manager
    why: A member's bare package.json is no sign of npm, while a project with its own lockfile keeps its manager.
    files:
      package.json: '{"packageManager": "pnpm@10.1.0"}'
      package-lock.json: '{"lockfileVersion": 3, "packages": {}}'
      apps/web/package.json: '{"name": "web"}'
      apps/web/bunfig.toml: "[test]\ncoverage = true\n"
      apps/web/deno.json: '{}'
      functions/deno.json: '{}'
      site/package.json: '{"name": "site"}'
      site/yarn.lock: "# yarn lockfile v1\n"
    expect:
      asserted: [.=pnpm, site=yarn]
      not_asserted: [npm, bun]
      matches: ['manager:deno[file=functions/*]']
      no_matches: ['manager:deno[file=apps/*]']
      majors: {pnpm: 10}

  - name: a-bare-manifest-shows-no-manager
    files:
      package.json: '{"dependencies": {"express": "5.1.0"}}'
      pyproject.toml: "[project]\nname = \"shop\"\n"
    expect: {not_asserted: [npm, pip], project: {package_manager: npm}}

  - name: a-pipeline-shows-the-manager
    files:
      package.json: '{"name": "shop"}'
      pyproject.toml: "[project]\nname = \"shop\"\n"
      .gitlab-ci.yml: "test:\n  script:\n    - npm install\n    - pip install -e .\n"
    expect: {asserted: [npm, pip]}

  - name: a-member-alone-is-not-npm
    why: npm knows neither `workspace:` nor `catalog:`, and only the root says which of the others it is.
    files:
      package.json: '{"scripts": {"ci": "npm run build"}, "dependencies": {"express": "catalog:", "db": "workspace:*"}}'
    expect: {not_asserted: [npm, pnpm, yarn, bun], project: {stack: express, package_manager: other, framework_version: null}}

  - name: a-generated-pom-is-no-build
    files:
      deps.edn: '{:deps {}}'
      pom.xml: &pom '<project><artifactId>pond</artifactId></project>'
      dependabot/pom.xml: *pom
    expect: {units: ['.'], not_asserted: [maven]}
