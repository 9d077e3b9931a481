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

tests:
  - name: producers-and-consumers
    files:
      compose.yaml: 'services: {cart: {build: cart}, log: {image: apache/kafka}, bus: {image: rabbitmq}}'
      cart/package.json: '{"dependencies": {"kafkajs": "2.2.4", "amqplib": "0.10.4"}}'
      cart/a.js: "import {Kafka} from 'kafkajs';\nnew Kafka(options).producer();"
      cart/b.js: "import amqp from 'amqplib';\nchannel.consume('paid', handle);"
    expect:
      edges: [cart -> log via publish, cart -> bus via subscribe]
      no_edges: [cart -> log via subscribe, cart -> bus via publish]
