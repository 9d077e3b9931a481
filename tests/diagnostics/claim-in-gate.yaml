extractors:
  - id: acme/needs
    files: ['**/acme.json']
    when: claim:kafka
    select: $.needs.*
    emit: {package: '{key}'}
