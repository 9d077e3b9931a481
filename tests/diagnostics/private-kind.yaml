extractors:
  - id: acme/needs
    files: ['**/acme.json']
    select: $.needs.*
    emit: {typeorm-entity: '{key}'}
tests:
  - name: one
    files: {acme.json: '{"needs": {"bus": "1"}}'}
    expect: {facts: {typeorm-entity: [bus]}}
