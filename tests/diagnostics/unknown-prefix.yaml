rules:
  - id: acme/bus
    field: stack.messaging
    value: acme-bus
    signals:
      - config:acme-bus.toml or pakage:acme-bus
