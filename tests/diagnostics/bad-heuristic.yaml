rules:
  - id: acme/bus
    field: stack.messaging
    value: acme-bus
    signals:
      - package:acme-bus and (config:acme-bus.toml
      - package:acme-bus && config:acme-bus.toml
