rules:
  - id: acme/bus
    field: stack.messaging
    value: acme-bus
    signal: [package:acme-bus]
