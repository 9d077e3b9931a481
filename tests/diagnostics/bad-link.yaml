links:
  - id: acme/versions
    from: package
