# yaml-language-server: $schema=../../../docs/pack.schema.json
# Use by application code. Tests often reach for another client or parser, which says nothing about the standard.
prefixes:
  app-cargo: {fact: use, where: {ecosystem: cargo, role: source}, compare: package, evidence: used}
  app-code: {fact: code, where: {role: source}, evidence: used}
  app-import: {fact: import, where: {role: source}, compare: module, evidence: used}
  app-npm: {fact: use, where: {ecosystem: npm, role: source}, compare: package, evidence: used}
  app-pub: {fact: use, where: {ecosystem: pub, role: source}, compare: package, evidence: used}
  app-pypi: {fact: use, where: {ecosystem: pypi, role: source}, compare: package, evidence: used}
