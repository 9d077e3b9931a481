# yaml-language-server: $schema=../../docs/pack.schema.json
# The services that a repository's own folders show: applications, and folders that build an image.
kinds:
  enclosing-folder: {about: A folder one or two levels above an application., private: true, attrs: {of: that unit}}
  exposed-port: {about: A port that a Dockerfile exposes., private: true}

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

links:
  # With no sign of what it is, a unit is a service once something connects it.
  - id: map/applications
    from: unit
    best: {of: '{value}', in: repo, by: ['{not name}', '{file}']}
    join:
      - {as: sort, kind: unit-kind, in: repo, on: {unit: '{value}'}, take: optional}
      - {as: port, kind: port, in: repo, on: {unit: '{value}'}, unless: {port.for: '.+'}, take: list}
      - {as: lent, kind: port, in: repo, on: {for: '{value}'}, take: list}
    if: not sort.value or sort.value == 'application'
    let: {short: "{name|replace:'/v\\d+$',''|replace:'^.*[/:]',''}"}
    emit:
      service: "{value|rewrite:'folder-name' or short or 'app'}"
      aliases: "{short|drop:' '}"
      kind: service
      rank: '50'
      folder: '{value}'
      ports: "{port.value|join:' ' or ''} {lent.value|join:' ' or ''}"
      if_connected: "{(not sort.value)|keep:'.'}"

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
    join: {as: port, kind: exposed-port, in: file, take: list}
    emit:
      container: "{file.dir|rewrite:'folder-name'|keep:'.'}"
      folder: '{file.dir}'
      dockerfile: '{file}'
      rank: '60'
      ports: "{port.value|join:' '}"
      if_connected: 'true'
