extractors:
  - id: acme/needs
    select: $.needs.*
    emit: {package: '{key}'}
