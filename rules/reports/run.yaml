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
