# yaml-language-server: $schema=../../docs/pack.schema.json
# The services that a repository's own folders show: applications, and folders that build an image.
kinds:
  enclosing-folder: {about: A folder one or two levels above an application., private: true, attrs: {of: that unit}}
  exposed-port: {about: A port that a Dockerfile exposes., private: true}
  tool-unit: {about: 'A unit that people run as a tool, and no service.', attrs: {listens: it is one if it has a port}}

private_rewrites:
  # A source or build folder is called after the folder that holds it.
  folder-name: [['(?:(?:^|/)(?:src|docker|\.docker))+$', ''], ['^.*/|^\.$', '']]

extractors:
  - id: map/exposed-ports
    languages: [dockerfile]
    roles: [source]
    format: dockerfile
    lenient: true
    select: $.EXPOSE[*]
    emit: {exposed-port: "{value|match:'^(?:[$][{]\\w+:-)?(\\d+)'}"}

  - id: map/command-packages
    files: ['*/**/package.json']
    gate: '"bin"'
    lenient: true
    select: $.bin
    emit: {tool-unit: '{file.dir}', listens: 'true'}

links:
  # An editor's extension, or a unit with no sign of what it is, is a service once something connects it. A command that
  # listens on no port is none, and neither is an example beside the product.
  - id: map/applications
    from: unit
    best: {of: '{value}', in: repo, by: ['{not name}', '{file}']}
    join:
      - {as: sort, kind: unit-kind, in: repo, on: {unit: '{value}'}, take: optional}
      - {as: port, kind: port, in: repo, on: {unit: '{value}'}, unless: {port.for: '.+'}, take: list}
      - {as: lent, kind: port, in: repo, on: {for: '{value}'}, take: list}
      - {as: tool, kind: tool-unit, in: repo, on: {value: '{value}'}, take: optional}
      - {as: device, kind: claimed, in: repo, on: {unit: '{value}'}, where: {device.value: expo|react-native|browser-extension, device.level: high|medium}, take: optional}
      - {as: editor, kind: claimed, in: repo, on: {unit: '{value}', value: vscode-extension}, take: optional}
      - {as: product, kind: unit-kind, in: repo, on: {value: application}, unless: {product.unit: '(?:.*/)?examples?/.*'}, take: optional}
    if: >-
      (not sort.value or sort.value == 'application') and (not tool.value or tool.listens and (port.value or lent.value))
      and not (product.value and value|keep:'(?:^|/)examples?/')
    let: {short: "{name|replace:'/v\\d+$',''|replace:'^.*[/:]',''}"}
    emit:
      service: "{value|rewrite:'folder-name' or short or 'app'}"
      aliases: "{short|drop:' '}"
      kind: service
      rank: '50'
      folder: '{value}'
      ports: "{port.value|join:' ' or ''} {lent.value|join:' ' or ''}"
      on_device: "{device.value and 'true'}"
      if_connected: "{(editor.value and 'true' or not sort.value)|keep:'.'}"

  - id: map/applications-without-a-manifest
    from: unit-kind
    where: {value: application}
    join:
      - {as: manifest, kind: unit, in: repo, on: {value: '{unit}'}, take: none}
      - {as: built, kind: container, in: repo, on: {folder: "{file.dir|drop:'^[.]$'}"}, take: none}
    emit: {service: app, kind: service, rank: '50', folder: '{unit}'}

  - id: map/enclosing-folders
    from: unit-kind
    where: {value: application}
    unless: {unit: '[.]'}
    emit:
      - {enclosing-folder: "{unit|match:'^(.*)/' or '.'}", of: '{unit}'}
      - {enclosing-folder: "{unit|match:'^(.*)/[^/]*/' or unit|keep:'/' and '.'}", of: '{unit}'}

  # It joins the service that is built from it or called after it, and tells what that runs on.
  - id: map/build-folders
    from: image
    where: {final: 'true', file.role: source}
    unless: {file: '(?i)(?:.*/)?\.[^/]+/.*|.*[./_-](?:tests?|e2e|ci|playwright|cypress)(?:[._-][^/]*)?'}
    join:
      - {as: port, kind: exposed-port, in: file, take: list}
      - {as: app, kind: unit-kind, on: {value: application}, take: optional}
      - {as: program, kind: image, in: directory, on: {final: 'true'}, if: not program.value|rewrite_once:'image-technology', take: optional}
    # What an application keeps under `docker` or `src/main` builds that application, unless it is a ready-made server.
    # A server that shares its folder with a program leaves the name to that.
    let: {is_server: "{value|rewrite_once:'image-technology'}"}
    if: is_server and not program.value or not is_server and not (app.value and file.path|keep:'^(?:[.]?docker|src/main)/')
    emit:
      container: "{file.dir|rewrite:'folder-name'|keep:'.'}"
      folder: '{file.dir}'
      dockerfile: '{file}'
      rank: '60'
      ports: "{port.value|join:' '}"
      if_connected: 'true'

tests:
  - name: commands-extensions-and-examples-are-no-services
    files:
      api/package.json: &server '{"scripts": {"start": "node a.js"}}'
      api/a.js: run();
      cli/package.json: '{"bin": {"shop": "a.js"}}'
      cli/a.js: run();
      editor/package.json: '{"engines": {"vscode": "^1.90.0"}, "main": "a.js"}'
      editor/a.js: require('vscode');
      package.json: '{"workspaces": ["api", "cli", "editor", "examples/*"]}'
      examples/hello/package.json: *server
      examples/hello/a.js: run();
    expect: {nodes: [api]}

  - name: a-phone-does-not-open-the-servers-database
    files:
      package.json: '{"workspaces": ["api", "mobile", "shared"]}'
      api/package.json: '{"scripts": {"start": "node a.js"}, "dependencies": {"shared": "workspace:*"}}'
      api/a.js: require('shared');
      mobile/package.json: '{"scripts": {"start": "expo start"}, "dependencies": {"expo": "52", "shared": "workspace:*"}}'
      mobile/a.js: require('expo'); require('shared/format');
      shared/package.json: '{"name": "shared", "main": "db.js", "dependencies": {"pg": "8"}}'
      shared/db.js: new (require('pg').Pool)();
    expect: {edges: [api -> postgres], no_edges: [mobile -> postgres]}

  - name: an-exposed-port-leads-to-its-service
    files:
      api/package.json: *server
      api/a.js: run();
      api/Dockerfile: "FROM node\nEXPOSE 4000\n"
      web/package.json: *server
      web/a.js: fetch('http://localhost:4000/cart');
    expect: {nodes: [api, web], edges: [web -> api]}

  - name: an-application-without-a-manifest
    files:
      Dockerfile: "FROM python\nCMD python main.py\n"
      main.py: "if __name__ == '__main__':\n    serve()\n"
    expect: {nodes: [app]}
