kinds:
  manager: {about: Who runs a team., private: true}
rewrites:
  table-name: [['^t_', '']]
extractors:
  - id: acme/needs
    files: ['**/acme.json']
    select: $.needs.*
    emit: {acme-need: "{key|rewrite:'table-name'}"}
tests:
  - name: one
    files: {acme.json: '{"needs": {"bus": "1"}}'}
    expect: {facts: {acme-need: [bus]}}
