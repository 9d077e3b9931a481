extractors:
  - id: acme/needs
    languages: [python]
    syntax: {kind: class_defintion}
    emit: {model: '{match}'}
