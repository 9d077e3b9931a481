# yaml-language-server: $schema=../../../docs/pack.schema.json
# A workspace's root may load its env file and then run a member's script. Typed in the member, that script lacks the variables.
kinds:
  run-loader:
    about: A script that loads an env file for a member's script, by its name.
    private: true
    attrs: {member: that package's name, script: its script}

extractors:
  - id: run-loaders/scripts
    files: ['**/package.json']
    gate: 'dotenv|env-cmd'
    lenient: true
    select: $.scripts.*
    where:
      key: '\w[\w:.-]*'
      value: >-
        (?x) (?: dotenv | dotenvx\ run | env-cmd ) (?:\ -[ef]\ \.env(?:\.local)?)* (?:\ --)?
        \ (?: yarn\ workspace | (?:pnpm|bun)\ (?:--filter|-F) | npm\ (?:--workspace|-w) ) [\ =] [\w@/.-]+ (?:\ run)? \ [\w:.-]+
    emit:
      run-loader: '{key}'
      member: "{value|match:'(\\S+?)(?: run)? \\S+$'|replace:'.*=',''}"
      script: "{value|match:'\\S+$'}"

links:
  - id: run-loaders/offers
    from: run-offer
    where: {by: script, ecosystem: npm}
    join:
      - {as: script, kind: run-named, on: {value: '{value}'}, in: file}
      - {as: package, kind: unit, in: file}
      - {as: loader, kind: run-loader, on: {member: '{package.name}', script: '{script.name}'}, in: units}
      - {as: chain, kind: run-toolchain, on: {unit: '{loader.unit}', ecosystem: npm}, in: repo}
    set: {value: '{chain.value} run {loader.value}', directory: '{loader.unit}'}

tests:
  - name: a-member-is-started-through-the-root-that-loads-its-variables
    files:
      package.json: |
        {"workspaces": ["*"], "scripts": {"web:dev": "dotenv -- yarn workspace @shop/web dev",
          "jobs:dev": "yarn workspace jobs dev", "jobs:staging": "dotenv -e .env.staging -- yarn workspace jobs dev"}}
      yarn.lock: ''
      web/package.json: '{"name": "@shop/web", "scripts": {"dev": "node a.js", "lint": "eslint"}}'
      web/a.js: run();
      jobs/package.json: '{"name": "jobs", "scripts": {"dev": "node a.js"}}'
      jobs/a.js: run();
    expect:
      commands: ['web:start=yarn run web:dev', 'web:lint=yarn run lint', 'jobs:start=yarn run dev']
      no_commands: ['web:start=yarn run dev']
