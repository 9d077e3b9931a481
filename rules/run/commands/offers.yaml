# yaml-language-server: $schema=../../../docs/pack.schema.json
# The packs beside this one make offers. The best of each sort becomes a `task`, and rules/reports/run.yaml chooses among those.
kinds:
  run-offer:
    about: A command that may be the one to type.
    private: true
    like: [task, run-toolchain]
    attrs: {order: among offers with the same `by` the lowest wins}
  run-placed-offer: {about: An offer that suits its unit., private: true, like: run-offer, attrs: {length: of its text}}
  run-root-install: {about: How a unit that is no workspace's member is installed., private: true, like: run-placed-offer}

links:
  - id: run-offers/placed
    from: run-offer
    join:
      - {as: kind, kind: unit-kind, in: repo, on: {unit: '{for or unit}'}, take: optional}
      - {as: main, kind: run-main-toolchain, in: repo, on: {unit: '{for or unit}'}, take: optional}
      - {as: chain, kind: run-toolchain, in: repo, on: {unit: '{for or unit}', ecosystem: '{ecosystem or main.ecosystem}'}, take: optional}
    emit:
      run-placed-offer: '{value}'
      copy: true
      for: '{for or unit}'
      directory: '{directory or for or unit}'
      ecosystem: '{ecosystem or main.ecosystem}'
      root: '{chain.root or for or unit}'
      by: "{by or 'default'}"
      order: "{order or '5'}"
      length: "{value|match:'.'|count}"
      unless: "{purpose == 'start' and kind.value|keep:'library|tests'}"

  - id: run-offers/root-installs
    from: run-placed-offer
    where: {purpose: install}
    best: {of: ['{for}', "{ecosystem or 'any'}"], by: ["{by|rank:'ci script default'}", '{order}', '{length}', '{value}'], in: repo}
    if: root == for
    emit: {run-root-install: '{value}', copy: true}

  # A workspace is installed once, at its root.
  - id: run-offers/installs
    from: run-root-install
    join: {as: member, kind: run-toolchain, in: repo, on: {root: '{for}', ecosystem: '{ecosystem}'}, take: list}
    let: {served: '{member.unit or for}'}
    emit: {task: '{value}', purpose: install, by: '{by}', directory: '{directory}', for: '{served}', ecosystem: '{ecosystem}'}

  # Nx projects have no manifest of their own.
  - id: run-offers/borrowed-installs
    from: run-nx-project
    join:
      - {as: own, kind: run-toolchain, on: {ecosystem: npm}, take: none}
      - {as: install, kind: run-root-install, in: repo, on: {for: '{value}', ecosystem: npm}}
    emit: {task: '{install.value}', purpose: install, by: '{install.by}', directory: '{value}', for: '{unit}', ecosystem: npm, at: install}

  - id: run-offers/tasks
    from: run-placed-offer
    unless: {purpose: install}
    best: {of: ['{for}', '{purpose}', "{ecosystem or 'any'}", '{by}'], by: ['{order}', '{length}', '{value}', '{file}'], in: repo}
    emit:
      {task: '{value}', purpose: '{purpose}', by: '{by}', directory: '{directory}', for: '{for}', ecosystem: '{ecosystem}',
       claim: '{claim}', partial: '{partial}'}

tests:
  - name: a-library-is-not-started
    files:
      package.json: '{"name": "pad", "exports": "./pad.js", "scripts": {"dev": "vite", "test": "node --test"}}'
      pad.js: ''
    expect:
      commands: [test=npm run test]
      no_commands: [start=npm run dev, install=npm install]
