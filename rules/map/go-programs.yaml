# yaml-language-server: $schema=../../docs/pack.schema.json
# A Go module with several commands: each service runs the packages that its command imports, and no others.
kinds:
  go-command: {about: The folder of a `main` package., private: true}
  go-inner-import: {about: The folder of a package that another of its module imports., private: true}
  go-program-package: {about: A folder that is part of a command., private: true, attrs: {of: its service, group: that of the service, home: its own folder}}

extractors:
  - id: map/go-commands
    files: ['**/main.go', '**/cmd/**/*.go']
    roles: [source]
    regex: '^func main\(\)'
    emit: {go-command: '{file.dir}'}

links:
  - id: map/go-inner-imports
    from: import
    where: {ecosystem: go, file.role: source}
    join:
      - {as: command, kind: go-command}
      - {as: module, kind: go-module}
    let: {inner: "{value|relative:module.value|drop:'^[.]'}"}
    emit: {go-inner-import: "{unit|suffix:'/'|suffix:inner|replace:'^[.]/',''}"}

  # Its Dockerfile names the command, or else it is called after it.
  - id: map/go-built-commands
    from: container
    after: [map/program-folders]
    where: {context: '.+'}
    join:
      - {as: path, kind: build-path, in: repo, on: {file: '{dockerfile}'}, take: list}
      - {as: built, kind: go-command, in: repo, on: {value: "{context|suffix:'/'|suffix:path.value|replace:'^[.]/',''|distinct}"}, take: list}
      - {as: given, kind: build-argument, in: file, on: {of: '{value}'}, take: list}
      - {as: chosen, kind: go-command, in: repo, on: {value: "{context|suffix:'/cmd/'|suffix:given.value|replace:'^[.]/',''}"}, take: list}
      - {as: called, kind: go-command, in: repo, on: {value: "{context|suffix:'/cmd/'|suffix:value|replace:'^[.]/',''}"}, take: optional}
      - {as: main, kind: go-command, in: repo, on: {value: '{built.value|only or chosen.value|only or called.value}'}}
    if: not base|rewrite_once:'image-technology' and main.value != main.unit
    set: {program: '{program or main.value}'}
    emit:
      - {go-program-package: '{main.value}', of: '{value}', group: '{group}', home: '{program or main.value}', at: main}
      - {program-folder: '{main.value}', unless: '{program}', at: main}

  # A service may import another's package for its client or its types, and does not run what else is there.
  - id: map/go-imported-packages
    from: go-program-package
    join:
      - {as: used, kind: go-inner-import, on: {file.dir: '{value}'}, take: list}
      - {as: theirs, kind: program-folder, on: {value: '{used.value|distinct|not:home}'}, take: list}
    emit: {go-program-package: '{used.value|distinct|not:theirs.value}', copy: true}
    repeat: true

  - id: map/go-program-files
    from: go-program-package
    best: {of: ['{of}', '{group}']}
    join: {as: part, kind: go-program-package, on: {of: '{of}', group: '{group}'}, take: list}
    emit: {service: '{of}', files: "{part.value|distinct|join:' '}", group: '{group}', rank: '70', if_connected: 'true'}

tests:
  - name: each-command-has-what-it-imports
    files:
      compose.yaml: |
        services:
          api: {build: {context: ., dockerfile: docker/Dockerfile-api}}
          mail: {build: {context: ., args: {COMMAND: mailer}}}
          stock: {build: .}
      docker/Dockerfile-api: "FROM golang:1.24\nRUN go build -o /bin/app ./cmd/server\n"
      Dockerfile: "FROM golang:1.24\nARG COMMAND=stock\nRUN go build ./cmd/$COMMAND\n"
      go.mod: "module example.com/shop/v2\n"
      cmd/server/main.go: "package main\nimport \"example.com/shop/v2/internal/cart\"\nfunc main() { cart.Run() }\n"
      cmd/mailer/main.go: "package main\nimport \"example.com/shop/v2/internal/news\"\nfunc main() { news.Run() }\n"
      cmd/stock/main.go: "package main\nfunc main() {}\n"
      internal/cart/cart.go: "package cart\nimport \"example.com/shop/v2/pkg/stock\"\n"
      internal/news/news.go: "package news\nfunc Run() { http.Get(\"http://api:80/news\") }\n"
      pkg/stock/client.go: "package stock\nfunc Open() { grpc.Dial(\"stock:9000\") }\n"
    expect: {edges: [api -> stock via grpc, mail -> api], no_edges: [mail -> stock, stock -> api]}

  - name: importing-a-service-is-not-running-it
    files:
      compose.yaml: |
        services:
          cart: {build: {context: ., dockerfile: cart/app.dockerfile}}
          stock: {build: {context: ., dockerfile: stock/app.dockerfile}}
          stock_db: {build: {context: stock, dockerfile: db.dockerfile}}
          prices: {image: acme/prices}
      go.mod: "module shop\n"
      cart/app.dockerfile: "FROM golang:1.24\nRUN go build ./cart/cmd/cart\n"
      cart/cart.go: "package cart\nimport \"shop/stock\"\nfunc Run() { stock.NewClient(\"localhost:9000\") }\n"
      cart/cmd/cart/main.go: "package main\nimport \"shop/cart\"\nfunc main() {}\n"
      stock/app.dockerfile: "FROM golang:1.24\nRUN go build ./stock/cmd/stock\nEXPOSE 9000\n"
      stock/db.dockerfile: "FROM postgres:17\n"
      stock/stock.go: "package stock\nfunc Run() { grpc.Dial(\"prices:9000\") }\n"
      stock/cmd/stock/main.go: "package main\nimport \"shop/stock\"\nfunc main() {}\n"
    expect: {nodes: [cart, stock, stock_db, prices], edges: [stock -> prices], no_edges: [cart -> prices, stock_db -> prices]}
