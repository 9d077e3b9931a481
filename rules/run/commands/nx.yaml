# yaml-language-server: $schema=../../../docs/pack.schema.json
# Nx's targets, which are run from the root of its workspace.
kinds:
  run-nx-target: {about: A target of an Nx project., private: true, attrs: {project: its name}}
  run-nx-project: {about: The root of the workspace that an Nx project lies in., private: true}

extractors:
  - id: run-scripts/nx-targets
    files: ['**/project.json']
    path: '^[^/]+$'
    lenient: true
    select: $.targets.(build|test|lint|serve)
    emit: {run-nx-target: '{key}', project: "{$.name|keep:'^[\\w@/.-]+$'}"}

links:
  - id: run-scripts/nx
    from: run-nx-target
    join:
      - {as: nx, kind: package, in: units, on: {value: nx}}
      - {as: chain, kind: run-toolchain, in: repo, on: {unit: '{nx.unit}', ecosystem: npm}}
    emit:
      - run-offer: '{chain.exec} nx run {project}:{value}'
        purpose: "{value|replace:'serve','start'}"
        by: script
        ecosystem: npm
        directory: '{nx.unit}'
      - {run-nx-project: '{nx.unit}'}

tests:
  - name: nx-targets
    files:
      package.json: '{"devDependencies": {"nx": "20.0.0"}}'
      .gitlab-ci.yml: "check:\n  script: [npm ci]\n"
      apps/api/project.json: '{"name": "api", "projectType": "application", "targets": {"serve": {}, "deploy": {}}}'
    expect:
      commands: ['apps/api:start=npx nx run api:serve', 'apps/api:install=npm ci']
      no_commands: ['build=npx nx run api:build']
      prints: {run/text: ['api:serve  (at the root)']}
