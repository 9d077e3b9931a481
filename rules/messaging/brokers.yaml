# yaml-language-server: $schema=../../docs/pack.schema.json
# Message brokers.
rules:
  - id: messaging/activemq
    field: stack.messaging
    value: activemq
    name: Apache ActiveMQ
    url: https://activemq.apache.org
    version: none
    signals:
      - jvm:org.apache.activemq
      - dotnet:Apache.NMS
      - configured(package:org.springframework.boot:spring-boot-starter-{activemq,artemis}[scope=runtime])
      - image:**/{activemq,activemq-classic,activemq-artemis}
      - native:activemq-cpp
      - include:activemq

  - id: messaging/kafka
    field: stack.messaging
    value: kafka
    name: Apache Kafka
    url: https://kafka.apache.org
    version: package:{kafkajs,kafka-python,confluent-kafka,aiokafka,Confluent.Kafka,rdkafka,karafka,*:kafka-clients,*:spring-kafka}
    signals:
      - npm:{kafkajs,kafka-node,node-rdkafka,@confluentinc/kafka-javascript,@platformatic/kafka}
      - pypi:{kafka-python,kafka-python-ng,confluent-kafka,aiokafka,faust-streaming,quixstreams}
      - py:kafka
      - py:faststream.{kafka,confluent}
      - go:github.com/{segmentio/kafka-go,IBM/sarama,Shopify/sarama,confluentinc/confluent-kafka-go,twmb/franz-go}
      - cargo:{rdkafka,kafka}
      - nuget:{Confluent.Kafka,KafkaFlow,MassTransit.Kafka}
      - hex:{brod,kafka_ex,broadway_kafka}
      - package:org.apache.kafka:kafka-{clients,streams}
      - jvm:{org.apache.kafka,org.springframework.kafka,reactor.kafka,io.micronaut.configuration.kafka}
      - php:{RdKafka,Junges\Kafka}
      - configured(package:{org.springframework.cloud:spring-cloud-*-kafka*,io.quarkus:quarkus-*kafka*}[scope=runtime])
      - package:{*:spring-boot-starter-kafka,*:spring-kafka}
      - package:{*:spring-boot-starter-kafka,*:spring-kafka} and jvm-config-key:kafka
      - gem:{karafka,ruby-kafka,rdkafka,racecar,waterdrop}
      - code:"Karafka::"[language=ruby]
      - code:"Kafka.new"[language=ruby]
      - code:"Rdkafka::"[language=ruby]
      - code:"Racecar::"[language=ruby]
      - code:"WaterDrop::"[language=ruby]
      - code:"Transport.KAFKA"
      - selected-backend:kafka
      - image:**/{kafka,kafka-native,cp-kafka,cp-server,confluent-local,redpanda}
      - terraform-resource:{aws_msk_cluster,aws_msk_serverless_cluster,confluent_kafka_cluster,kafka_topic}
      - cloud-resource:AWS::MSK::Cluster
      - golang:{gocloud.dev/pubsub/kafkapubsub,github.com/ThreeDotsLabs/watermill-kafka,github.com/lovoo/goka}
      - hex:kaffe
      - dotnet:Wolverine.Kafka
      - code:".UseKafka("
      - code:".AddKafkaProducer<"
      - code:".AddKafkaConsumer<"
      - configured(package:*:smallrye-reactive-messaging-kafka[scope=runtime])
      - jvm:{akka.kafka,org.apache.pekko.kafka,fs2.kafka,zio.kafka}
      - dapr-pubsub:kafka
      - kubernetes-api:kafka.strimzi.io
      - native:{rdkafka,rdkafka++,librdkafka,cppkafka}
      - include:{librdkafka,rdkafka.h,rdkafkacpp.h,cppkafka}
      - maven:fundingcircle:jackdaw
      - jvm:jackdaw
      - chart:{kafka,strimzi-kafka-operator,redpanda}

  - id: messaging/mqtt
    field: stack.messaging
    value: mqtt
    name: MQTT
    url: https://mqtt.org
    version: none
    signals:
      - npm:{mqtt,async-mqtt,aedes}
      - package:paho-mqtt
      - py:{paho.mqtt,aiomqtt}
      - go:github.com/eclipse/{paho.mqtt.golang,paho.golang}
      - cargo:{rumqttc,paho-mqtt}
      - jvm:{org.eclipse.paho,com.hivemq.client}
      - nuget:MQTTnet
      - pub:mqtt_client
      - php:PhpMqtt
      - url-scheme:mqtt
      - image:**/{eclipse-mosquitto,emqx}
      - native:{libmosquitto,pahomqttcpp,paho-mqtt,paho-mqtt-c,paho-mqtt-cpp,paho-mqttpp3}
      - include:{mosquitto.h,MQTTClient.h,MQTTAsync.h,mqtt/async_client.h,mqtt_client.h,PubSubClient.h}
      - maven:clojurewerkz:machine_head
      - jvm:clojurewerkz.machine-head
      - chart:{mosquitto,emqx,vernemq}

  - id: messaging/nats
    field: stack.messaging
    value: nats
    name: NATS
    url: https://nats.io
    signals:
      - npm:{nats,nats.ws,node-nats-streaming,@nats-io/*}
      - pypi:nats-py
      - py:{nats,faststream.nats}
      - go:github.com/nats-io/{nats.go,stan.go}
      - cargo:{async-nats,nats}
      - jvm:io.nats
      - dotnet:{NATS.Client,NATS.Net}
      - hex:gnat
      - gem:nats-pure
      - code:"Transport.NATS"
      - selected-backend:nats
      - url-scheme:nats
      - image:**/{nats,nats-streaming}
      - golang:{gocloud.dev/pubsub/natspubsub,github.com/ThreeDotsLabs/watermill-nats}
      - pypi:taskiq-nats
      - dapr-pubsub:jetstream
      - native:{cnats,libnats}
      - include:{nats/nats.h,nats.h}
      - chart:nats

  - id: messaging/pulsar
    field: stack.messaging
    value: pulsar
    name: Apache Pulsar
    url: https://pulsar.apache.org
    signals:
      - npm:pulsar-client
      - pypi:pulsar-client
      - go:github.com/apache/pulsar-client-go
      - cargo:pulsar
      - jvm:{org.apache.pulsar,org.springframework.pulsar}
      - nuget:DotPulsar
      - image:**/apachepulsar/pulsar
      - include:pulsar/Client.h
      - chart:pulsar

  - id: messaging/rabbitmq
    field: stack.messaging
    value: rabbitmq
    name: RabbitMQ
    url: https://www.rabbitmq.com
    version: package:{amqplib,pika,aio-pika,bunny,lapin,RabbitMQ.Client,*:amqp-client,php-amqplib/php-amqplib}
    signals:
      - npm:{amqplib,amqp-connection-manager,rabbitmq-client,rascal,@golevelup/nestjs-rabbitmq,@cloudamqp/amqp-client}
      - pypi:{pika,aio-pika,aiormq}
      - py:{faststream.rabbit,dramatiq.brokers.rabbitmq}
      - go:github.com/{rabbitmq/amqp091-go,streadway/amqp,wagslane/go-rabbitmq}
      - cargo:{lapin,amqprs}
      - hex:{amqp,broadway_rabbitmq}
      - nuget:{RabbitMQ.Client,EasyNetQ}
      - package:{com.rabbitmq:amqp-client,php-amqplib/php-amqplib,MassTransit.RabbitMQ}
      - jvm:{com.rabbitmq,org.springframework.amqp}
      - dotnet:RabbitMQ.Client
      - php:PhpAmqpLib
      - package:org.springframework.boot:spring-boot-starter-amqp
      - package:org.springframework.boot:spring-boot-starter-amqp and jvm-config-key:rabbitmq
      - configured(package:org.springframework.cloud:spring-cloud-*-{rabbit,amqp}[scope=runtime])
      - configured(package:io.quarkus:quarkus-*-rabbitmq[scope=runtime])
      - gem:{bunny,sneakers,kicks}
      - code:"Bunny.new"[language=ruby]
      - code:"Sneakers::Worker"[language=ruby]
      - code:"Transport.RMQ"
      - code:".UsingRabbitMq("
      # The port of its HTTP API.
      - string:":15672/"[role=source]
      - string:"rabbitmq:15672"[role=source]
      - selected-backend:rabbitmq
      - url-scheme:rabbitmq
      - image:**/rabbitmq
      - terraform-resource:{rabbitmq_queue,cloudamqp_instance}
      - golang:{gocloud.dev/pubsub/rabbitpubsub,github.com/ThreeDotsLabs/watermill-amqp}
      - pypi:{taskiq-aio-pika,amqpstorm}
      - dotnet:Wolverine.RabbitMQ
      - code:".UseRabbitMq("
      - code:".UseRabbitMQ("
      - code:".AddRabbitMQClient("
      - code:"new RabbitMQTransport("
      - jvm:io.micronaut.rabbitmq
      - configured(composer:php-amqplib/rabbitmq-bundle[scope=runtime])
      - pub:dart_amqp
      - dapr-pubsub:rabbitmq
      - native:{rabbitmq-c,librabbitmq,amqpcpp,amqp-cpp}
      - include:{amqp.h,rabbitmq-c,amqpcpp.h,SimpleAmqpClient}
      - maven:com.novemberain:langohr
      - jvm:langohr
      - chart:{rabbitmq,rabbitmq-cluster-operator}

  - id: messaging/rocketmq
    field: stack.messaging
    value: rocketmq
    name: Apache RocketMQ
    url: https://rocketmq.apache.org
    signals:
      - jvm:org.apache.rocketmq
      - go:github.com/apache/rocketmq-client-go
      - image:**/rocketmq
      - include:rocketmq
      - chart:rocketmq

  - id: messaging/zeromq
    field: stack.messaging
    value: zeromq
    name: ZeroMQ
    url: https://zeromq.org
    signals:
      - npm:zeromq
      - py:zmq
      - go:github.com/pebbe/zmq4
      - cargo:{zmq,zeromq}
      - jvm:org.zeromq
      - nuget:NetMQ
      - native:{zeromq,libzmq,cppzmq,czmq,libczmq}
      - include:{zmq.h,zmq.hpp,czmq.h}

tests:
  - name: self-loading-packages
    why: A starter is loaded with no import.
    files:
      build.gradle: |
        dependencies {
          implementation 'org.springframework.cloud:spring-cloud-core-kafkacore'
          implementation 'org.springframework.cloud:spring-cloud-core-rabbit'
          implementation 'org.springframework.boot:spring-boot-starter-activemq'
        }
    expect:
      asserted: [kafka, rabbitmq, activemq]
  - name: self-loading-packages-for-development-only
    why: The application does not load a development dependency.
    files:
      build.gradle: |
        dependencies {
          testImplementation 'org.springframework.cloud:spring-cloud-core-kafkacore'
          testImplementation 'org.springframework.cloud:spring-cloud-core-rabbit'
          testImplementation 'org.springframework.boot:spring-boot-starter-activemq'
        }
    expect:
      not_asserted: [kafka, rabbitmq, activemq]
  - name: starters-with-their-settings
    files:
      build.gradle: &starters |
        dependencies {
          implementation 'org.springframework.boot:spring-boot-starter-amqp'
          implementation 'org.springframework.kafka:spring-kafka'
        }
      src/main/resources/application.properties: "spring.rabbitmq.host=bus\nspring.kafka.bootstrap-servers=log:9092\n"
    expect: {asserted: [rabbitmq, kafka]}
  - name: starters-alone
    files:
      build.gradle: *starters
    expect: {levels: {rabbitmq: low, kafka: low}}
  - name: transports-chosen-in-code
    files:
      package.json: '{"dependencies": {"@nestjs/microservices": "^11.0.0", "amqplib": "^0.10.0", "kafkajs": "^2.2.4"}}'
      src/main.ts: "import { Transport } from '@nestjs/microservices';\nconnect({ transport: Transport.RMQ }); // not Transport.KAFKA\n"
      compose.yaml: "services:\n  ui: {image: provectuslabs/kafka-ui}\n"
    expect: {levels: {rabbitmq: high, kafka: low}}
  - name: behind-a-bus-library
    why: The driver or transport that is chosen names the broker; the library alone names none.
    files:
      go.mod: "module acme.example/bus\nrequire gocloud.dev v0.40.0\n"
      bus.go: "package bus\nimport (\n\"gocloud.dev/pubsub\"\n_ \"gocloud.dev/pubsub/natspubsub\"\n)\n"
      Program.cs: "services.AddCap(x => x.UseRabbitMQ(host)); // x.UseKafka(host)\n"
    expect: {asserted: [nats, rabbitmq], not_asserted: [kafka, gcp-pubsub, sqs]}

  - name: brokers-by-header-and-chart
    files:
      main.c: "#include <librdkafka/rdkafka.h>\n// #include <zmq.h>\n"
      chart/Chart.yaml: "apiVersion: v2\nname: shop\nversion: 1.0.0\ndependencies:\n  - {name: rabbitmq, version: 14.0.0}\n"
    expect: {asserted: [kafka, rabbitmq], not_asserted: [zeromq]}
