rules:
  - id: acme/bus
    field: stack.messaging
    value: acme-bus
    signals:
      - not package:acme-queue
