extractors:
  - id: acme/needs
    files: ['**/acme.json']
    select: $.needs.*
    emit: {package: '{key}', ecosystem: acme, verison: '{value}'}
tests:
  - name: one
    files: {acme.json: '{"needs": {"bus": "1"}}'}
    expect: {facts: {package: [bus]}}
