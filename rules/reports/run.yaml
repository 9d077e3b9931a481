# yaml-language-server: $schema=../../docs/pack.schema.json
# Which `task` facts the run report shows: one for each unit, purpose and ecosystem.
kinds:
  task:
    attrs: {partial: 'CI runs it, but it does only a part of the job, so it ranks as a `default`'}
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
    emit: {run-command: '{value}', copy: true, by: "{partial and 'ci' or by}"}

tests:
  - name: ci-beats-a-script-which-beats-a-default
    files:
      go.mod: "module shop\n"
      shop_test.go: "package shop\nimport \"testing\"\n"
      Makefile: "build:\n\tgo build\ntest:\n\tgo test\n"
      .gitlab-ci.yml: "unit:\n  script: [go test -race ./...]\n"
    expect:
      commands: [test=go test -race ./..., build=make build, install=go mod download]
      no_commands: [test=make test, test=go test ./..., build=go build ./...]

  - name: a-users-own-task
    why: With no ecosystem it serves the whole unit, and its folder is the unit's.
    files:
      api/Cargo.toml: "[package]\nname = 'api'\n"
      api/acme.toml: ''
      .stackproof/rules/acme.yaml: |
        extractors: [{id: acme/tests, files: ['**/acme.toml'], emit: {task: acme check, purpose: test}}]
    expect:
      commands: ['api:test=acme check', 'api:build=cargo build']
      no_commands: [test=cargo test]

  - name: a-part-that-ci-runs-is-credited-to-it
    files:
      package.json: '{"scripts": {"lint:js": "eslint"}}'
      .gitlab-ci.yml: "check:\n  script: ['npm run lint:js']\n"
    expect: {commands: ['lint=npm run lint:js'], prints: {run/json: ['"by": "ci"']}}
