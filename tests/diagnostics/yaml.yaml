rules:
  - id: acme/bus
    field: stack.messaging
    value: acme-bus
	signals: [package:acme-bus]
