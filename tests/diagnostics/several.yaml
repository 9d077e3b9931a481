rules:
  - id: acme/bus
    field: stack.messaging
    value: acme-bus
    signal: [package:acme-bus]
  - id: acme/queue
    field: stack.messaging
    value: acme-queue
    signals: [pakage:acme-queue]
  - id: acme/stream
    field: stack.messaging
    signals: [package:acme-stream]
  - id: acme/topic
    field: stack.messaging
    value: acme-topic
    signals: [package:acme-topic and]
disable: [messaging/kafak]
