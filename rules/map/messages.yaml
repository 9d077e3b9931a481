# yaml-language-server: $schema=../../docs/pack.schema.json
# Which way messages flow between a service and its broker.
defaults:
  languages: [javascript, typescript, python, ruby, php, go, rust]
  roles: [source]

extractors:
  - id: map/kafka-clients
    mentions: '(?i:kafka)|sarama'
    gate: '[pP]roducer|[cC]onsumer'
    call:
      name:
        - {as: $SENDS, is: [producer, Producer, KafkaProducer, AIOKafkaProducer, NewProducer, NewSyncProducer, NewAsyncProducer]}
        - [consumer, Consumer, KafkaConsumer, AIOKafkaConsumer, NewConsumer, NewConsumerGroup]
    emit: {connection: kafka, technology: kafka, via: "{SENDS and 'publish' or 'subscribe'}"}

  - id: map/amqp-channels
    mentions: '(?i)amqp|\bpika\b|\bbunny\b|\blapin\b'
    call:
      name:
        - {as: $SENDS, is: [publish, sendToQueue, basic_publish, Publish, PublishWithContext]}
        - [consume, basic_consume, Consume, ConsumeWithContext]
    emit: {connection: rabbitmq, technology: rabbitmq, via: "{SENDS and 'publish' or 'subscribe'}"}
