extractors:
  - id: acme/needs
    languages: [lua]
    syntax: {pattern: needs($NAME)}
    emit: {package: '{NAME|text}'}
