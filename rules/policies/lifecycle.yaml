# yaml-language-server: $schema=../../docs/pack.schema.json
# The dates are in data/lifecycle.yaml.
policies:
  - id: lifecycle/end-of-life
    forbid: claim:stack.runtimes=* or claim:stack.frameworks=* or claim:stack.databases=*
    only: end-of-life
    message: This version no longer gets security fixes. Move to a supported one.
    waivable: true

tests:
  - name: a-pinned-runtime-past-its-end
    files: &node-16
      package.json: '{"name": "shop"}'
      .nvmrc: "16.20.2\n"
    args: [--as-of, '2023-09-12']
    expect: {violations: [lifecycle/end-of-life at .nvmrc]}
  - name: its-last-day-still-counts
    files: *node-16
    args: [--as-of, '2023-09-11']
    expect: {no_violations: [lifecycle/end-of-life]}
  - name: a-floor-is-never-judged
    files:
      package.json: '{"engines": {"node": ">=12"}}'
      index.js: ''
      requirements.txt: "django>=2.2\n"
      app.py: "import django\n"
    args: [--as-of, '2026-01-01']
    expect: {asserted: [node, django], no_violations: [lifecycle/end-of-life]}
  - name: a-locked-framework-and-a-database-image
    files:
      requirements.txt: "django==3.2.25\n"
      app.py: "import django\n"
      compose.yaml: "services:\n  db:\n    image: postgres:9.2\n"
    args: [--as-of, '2026-01-01']
    expect: {violations: ['lifecycle/end-of-life at requirements.txt:1', 'lifecycle/end-of-life at compose.yaml:3']}
  - name: a-pin-that-is-too-short-to-name-a-line
    files:
      app.py: ''
      Dockerfile: "FROM python:3\n"
    args: [--as-of, '2026-01-01']
    expect: {no_violations: [lifecycle/end-of-life]}
