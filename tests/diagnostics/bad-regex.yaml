extractors:
  - id: acme/needs
    files: ['**/acme.json']
    regex: 'needs (?<key>\w+'
    emit: {package: '{key}'}
