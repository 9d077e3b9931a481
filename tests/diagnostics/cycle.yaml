rules:
  - id: acme/bus
    field: stack.messaging
    value: acme-bus
    signals: [claim:acme-queue]
  - id: acme/queue
    field: stack.messaging
    value: acme-queue
    signals: [claim:acme-bus]
