# yaml-language-server: $schema=../../../docs/pack.schema.json
# Compose starts a unit that has no other way to start, if it builds something: otherwise it only runs the stores.
kinds:
  run-compose: {about: A Compose file that builds a service., private: true}

extractors:
  - id: run-containers/compose
    files: ['**/{compose,docker-compose}.{yml,yaml}']
    path: '^[^/]+$'
    lenient: true
    select: $.services.*.build
    if: not @.^.profiles.*|first
    emit: {run-compose: '{file}'}

links:
  - id: run-containers/start
    from: run-compose
    best: {of: '{unit}', by: ['{file}', '{line}']}
    join:
      - {as: other, kind: run-placed-offer, in: repo, on: {for: '{unit}', purpose: start}, take: none}
      - {as: kind, kind: unit-kind, where: {kind.value: library|tests}, take: none}
    emit: {task: docker compose up, purpose: start, by: default}

tests:
  - name: compose-comes-last
    files:
      compose.yaml: &built 'services: {api: {build: api}}'
      api/go.mod: "module api\n"
      api/main.go: "package main\n"
      api/compose.yaml: *built
      jobs/go.mod: "module jobs\n"
      jobs/compose.yaml: 'services: {db: {image: postgres}}'
    expect:
      commands: ['.:start=docker compose up', 'api:start=go run .']
      no_commands: ['api:start=docker compose up', 'jobs:start=docker compose up']
