# yaml-language-server: $schema=../../docs/pack.schema.json
# Which unit the project report describes.
kinds:
  claimed:
    about: A claim, in its unit. It has the claim's own `attrs` too.
    attrs:
      field: such as `stack.databases`
      level: '`low`, `medium` or `high`'
      version: where it has one
      version_kind: '`locked`, `pinned` or `minimum`'
      strength: '`listed`, `limited`, `configured` or `used`: its best evidence'
      test_only: only tests use it
      optional: it is one option of several
      minor_unit: its unit is a docs site, an example or the like
  application:
    about: The framework of a unit.
    private: true
    like: claimed
    attrs: {has_data: it has an ORM or a database, route_files: how many, order: the rank of its manifest}
  ranked-application:
    about: The framework of a unit. The report describes the first, and asks about the others.

links:
  - id: main-unit/candidates
    from: claimed
    where: {field: project\.stack}
    join:
      - {as: data, kind: claimed, on: {field: "project.{'orm has_database'|split:' '}"}, take: optional}
      - {as: routes, kind: claimed, on: {field: project.route_files}, take: count}
      - {as: kind, kind: unit-kind, take: optional}
      - {as: needed, kind: package, on: {scope: runtime}, take: optional}
    # A test rig's mock server is no candidate at all.
    emit:
      application: '{value}'
      copy: true
      has_data: "{data.value and 'true'}"
      route_files: '{routes.count}'
      minor_unit: "{minor_unit or kind.value|keep:'tests|docs' and 'true'}"
      unless: "{kind.value == 'tests' and unit != '.' and not needed.value}"

  - id: main-unit/ranking
    from: application
    best:
      by: ["{unit == '.'}", '{not minor_unit}', '{has_data}', '-{route_files}', '{order}']
      in: repo
      every: true
    emit: {ranked-application: '{value}'}

tests:
  - name: the-unit-with-data-is-the-main-one
    args: [--details]
    files:
      apps/a/package.json: '{"dependencies": {"express": "4.19.0"}}'
      apps/b/package.json: '{"dependencies": {"hono": "4.0.0", "typeorm": "0.3.0"}}'
      docs/package.json: '{"dependencies": {"@nestjs/core": "10.0.0", "typeorm": "0.3.0"}}'
    expect: {project: {stack: hono}, questions: {project: ['not apps/a (express) or docs (nestjs)']}}

  - name: then-the-unit-with-the-most-route-files
    files:
      a/package.json: '{"dependencies": {"express": "4.19.0"}}'
      b/requirements.txt: flask
      b/app.py: "from flask import Flask\napp = Flask(__name__)\n"
    expect: {project: {stack: flask}}

  - name: a-test-rig-is-not-the-application
    files:
      site/requirements.txt: flask
      site/app.py: ''
      rig/package.json: '{"scripts": {"test": "mocha"}, "devDependencies": {"express": "4.19.0", "typeorm": "0.3.0"}}'
      rig/index.js: "require('express')().listen(3000)\n"
    expect: {project: {stack: flask}}
