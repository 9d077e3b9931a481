links:
  - {id: acme/seen, from: claimed, emit: {acme-seen: '{value}'}}

rules:
  - {id: acme/again, field: stack.frameworks, value: again, signals: ['acme-seen:*']}
