rules:
  - id: acme/bus
    field: stack.messaging
    value: acme-bus
    signals: [package:acme-bus]
  - id: acme/bus
    field: stack.messaging
    value: acme-queue
    signals: [package:acme-queue]
