# yaml-language-server: $schema=../../docs/pack.schema.json
# What several programs share: one unit, as in a Go module or a Nest workspace, or one config file.
kinds:
  program-folder: {about: A folder in a unit that holds the code of one service alone., private: true}

links:
  # Its Dockerfile lies with its code.
  - id: map/program-folders
    from: container
    after: [map/applications-by-path]
    where: {context: '.+'}
    join:
      - as: code
        kind: source
        where: {code.value: go|javascript|typescript|python|rust}
        in: repo
        on: {file.dir: "{folder|not:context|suffix:('|/src|/cmd'|split:'[|]')}"}
      - {as: own, kind: unit, in: repo, on: {value: '{folder}'}, take: none}
    set: {files: "{files or ''} {folder}", program: '{folder}'}
    emit: {program-folder: '{folder}', at: code}

  # The folder of a program's Dockerfile is no service beside that program, which listens where that file says.
  - id: map/ports-of-programs
    from: container
    after: [map/go-built-commands]
    where: {program: '.+'}
    join: {as: bare, kind: container, in: repo, on: {dockerfile: '{dockerfile}', file: '{dockerfile}'}}
    set: {ports: "{ports or ''} {bare.ports or ''}"}

  - id: map/folders-of-programs
    from: container
    if: file == dockerfile
    join: {as: built, kind: container, in: repo, on: {dockerfile: '{dockerfile}'}, where: {built.program: '.+'}}
    drop: true

  # Two programs are a server and its worker. Among more, what the unit as a whole uses says little about each.
  - id: map/connections-of-some-program
    from: connection
    unless: {of: '.+', kind: external, embedded: 'true'}
    join:
      - {as: program, kind: program-folder, take: list}
      - {as: own, kind: program-folder, if: "not claim and file|relative:own.value|drop:'^[.][.]/'", take: none}
      - {as: server, kind: image, in: repo, take: optional, if: "server.value|rewrite_once:'image-technology'|split:' '|is:technology"}
    if: program.value|distinct|count > 2 and (claim and server.value or written and file.name|keep:'[.](?:json|ya?ml|toml)$')
    set: {doubt: Its code holds several programs and does not show which of them does.}

  - id: map/connections-in-a-shared-file
    from: connection
    where: {written: '.+', file.name: '.*[.](?:json|ya?ml|toml)'}
    unless: {of: '.+'}
    join: {as: user, kind: configured-place, in: repo, on: {value: "{file|suffix:' '|suffix:file.dir|split:' '}"}, take: list}
    if: user.of|distinct|count > 2
    set: {doubt: Several services are given the file that has this address.}

tests:
  - name: programs-of-one-module
    files:
      compose.yaml: |
        services:
          cart: {build: {dockerfile: cmd/cart/Dockerfile}, environment: {DB_HOST: db}}
          stock: {build: .}
          mail: {build: .}
          db: {image: postgres}
      go.mod: "module shop\nrequire github.com/lib/pq v1.10.0\n"
      db/db.go: "package db\nimport _ \"github.com/lib/pq\"\n"
      cmd/cart/main.go: "package main\nfunc main() { grpc.Dial(\"stock:9000\") }\n"
      cmd/stock/main.go: &main "package main\nfunc main() {}\n"
      cmd/mail/main.go: *main
    expect:
      edges: [cart -> stock via grpc, cart -> db]
      no_edges: [mail -> stock, mail -> db]
      questions: {map: [several programs]}

  - name: one-config-file-for-all
    files:
      compose.yaml: |
        services:
          cart: {image: acme/cart, volumes: &config ['./config:/config']}
          stock: {image: acme/stock, volumes: *config}
          db: {image: mongo, volumes: *config}
      config/services.json: '{"stock": {"addr": "stock"}}'
    expect: {no_edges: [db -> stock], questions: {map: [Several services]}}
