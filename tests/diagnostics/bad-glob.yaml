extractors:
  - id: acme/needs
    files: ['**/acme.{json,yaml']
    select: $.needs.*
    emit: {package: '{key}'}
