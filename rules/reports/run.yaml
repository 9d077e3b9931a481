# yaml-language-server: $schema=../../docs/pack.schema.json
# Which `task` facts the run report shows: one for each unit, purpose and ecosystem.
kinds:
  run-command:
    about: The command that the run report shows for a purpose. It always has `for`, `directory` and `by`.
    like: task
  run-finalist:
    about: The best command of its ecosystem.
    private: true
    like: task

links:
  - id: run/finalists
    from: task
    where: {purpose: install|build|test|lint|migrate|start}
    best:
      of: ['{for or unit}', '{purpose}', "{ecosystem or 'any'}"]
      by: ["{(by or 'script')|rank:'ci script default'}", '{file}', '{line}']
      in: repo
    emit:
      run-finalist: '{value}'
      copy: true
      by: "{by or 'script'}"
      for: '{for or unit}'
      directory: '{directory or for or unit}'

  # A command of no ecosystem serves its whole unit.
  - id: run/commands
    from: run-finalist
    join:
      - as: general
        kind: run-finalist
        in: repo
        on: {for: '{for}', purpose: '{purpose}'}
        if: >-
          ecosystem and not general.ecosystem
          and (general.value == value or general.by|rank:'ci script default' < by|rank:'ci script default')
        take: none
    emit: {run-command: '{value}', copy: true}

tests:
  - name: ci-beats-a-script-which-beats-a-default
    files:
      go.mod: "module shop\n"
      shop_test.go: "package shop\nimport \"testing\"\n"
      Makefile: "build:\n\tgo build\ntest:\n\tgo test\n"
      .gitlab-ci.yml: "unit:\n  script: [go test -race ./...]\n"
    expect:
      facts: {run-command: [go test -race ./..., make build, go mod download]}
      no_facts: {run-command: [make test, go test ./..., go build ./...]}

  - name: a-users-own-task
    why: With no ecosystem it serves the whole unit, and its folder is the unit's.
    files:
      api/Cargo.toml: "[package]\nname = 'api'\n"
      api/acme.toml: ''
      .stackproof/rules/acme.yaml: |
        extractors: [{id: acme/tests, files: ['**/acme.toml'], emit: {task: acme check, purpose: test}}]
        links: [{id: said, from: run-command, emit: {said: '{for}: {value} in {directory}'}}]
    expect: {facts: {said: ['api: acme check in api', 'api: cargo build in api']}, no_facts: {run-command: [cargo test]}}
