extractors:
  - id: acme/needs
    languages: [python]
    syntax: {pattern: 'needs($NAME'}
    emit: {package: '{NAME|text}'}
