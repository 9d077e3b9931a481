extractors:
  - id: acme/needs
    files: ['**/acme.json']
    select: $.needs.*
    emit: {package: '{key}'}
