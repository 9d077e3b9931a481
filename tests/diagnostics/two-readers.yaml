extractors:
  - id: acme/needs
    files: ['**/acme.json']
    select: $.needs.*
    regex: needs
    emit: {package: '{key}'}
