rules:
  - id: acme/bus
    field: stack.mesaging
    value: acme-bus
    signals: [package:acme-bus]
