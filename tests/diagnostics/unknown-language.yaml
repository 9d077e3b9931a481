extractors:
  - id: acme/needs
    languages: [pyhton]
    regex: 'needs (?<key>\w+)'
    emit: {package: '{key}'}
