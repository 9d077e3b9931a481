rules:
  - id: acme/bus
    field: stack.messaging
    value: acme-bus
    per: repositry
    signals: [package:acme-bus]
