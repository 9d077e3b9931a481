# yaml-language-server: $schema=../../docs/pack.schema.json
# Queues and event buses that a cloud runs.
rules:
  - id: messaging/azure-event-hubs
    field: stack.messaging
    value: azure-event-hubs
    name: Azure Event Hubs
    url: https://azure.microsoft.com/products/event-hubs
    version: none
    signals:
      - npm:@azure/event-hubs
      - py:azure.eventhub
      - nuget:Azure.Messaging.EventHubs
      - jvm:com.azure.messaging.eventhubs
      - selected-backend:eventhubs
      - terraform-resource:azurerm_eventhub
      - cloud-resource:Microsoft.EventHub/namespaces

  - id: messaging/azure-service-bus
    field: stack.messaging
    value: azure-service-bus
    name: Azure Service Bus
    url: https://azure.microsoft.com/products/service-bus
    version: none
    signals:
      - npm:@azure/service-bus
      - py:azure.servicebus
      - nuget:{Azure.Messaging.ServiceBus,Microsoft.Azure.ServiceBus}
      - jvm:com.azure.messaging.servicebus
      - code:".UsingAzureServiceBus("
      - selected-backend:servicebus
      - terraform-resource:azurerm_servicebus_namespace
      - cloud-resource:Microsoft.ServiceBus/namespaces
      - dapr-pubsub:azure.servicebus*

  - id: messaging/cloud-tasks
    field: stack.messaging
    value: cloud-tasks
    name: Google Cloud Tasks
    url: https://cloud.google.com/tasks
    version: none
    signals:
      - npm:@google-cloud/tasks
      - py:google.cloud.tasks_v2
      - py:google.cloud[names~tasks_v2]
      - golang:cloud.google.com/go/cloudtasks
      - terraform-resource:google_cloud_tasks_queue

  - id: messaging/cloudflare-queues
    field: stack.messaging
    value: cloudflare-queues
    name: Cloudflare Queues
    url: https://developers.cloudflare.com/queues
    signals:
      - selected-backend:cloudflare-queues
      - terraform-resource:cloudflare_queue

  - id: messaging/eventbridge
    field: stack.messaging
    value: eventbridge
    name: Amazon EventBridge
    url: https://aws.amazon.com/eventbridge
    version: none
    signals:
      - npm:@aws-sdk/client-eventbridge
      - aws-service:{events,eventbridge,cloudwatchevent,cloudwatchevents}
      - serverless-event:{eventBridge,eventbridgerule}

  - id: messaging/gcp-pubsub
    field: stack.messaging
    value: gcp-pubsub
    name: Google Cloud Pub/Sub
    url: https://cloud.google.com/pubsub
    version: none
    signals:
      - npm:@google-cloud/pubsub
      - js:firebase-functions/{pubsub,v2/pubsub}
      - pypi:google-cloud-pubsub
      - go:cloud.google.com/go/pubsub
      - cargo:google-cloud-pubsub
      - hex:broadway_cloud_pub_sub
      - jvm:{com.google.cloud.pubsub,com.google.cloud.spring.pubsub}
      - gem:google-cloud-pubsub
      - golang:{gocloud.dev/pubsub/gcppubsub,github.com/ThreeDotsLabs/watermill-googlecloud}
      - code:"GoogleApi.PubSub"
      - code:"Google::Cloud::PubSub"
      - jvm:com.google.pubsub
      - dapr-pubsub:gcp.pubsub
      - gcp-service:pubsub
      - include:google/cloud/pubsub

  - id: messaging/kinesis
    field: stack.messaging
    value: kinesis
    name: Amazon Kinesis
    url: https://aws.amazon.com/kinesis
    version: none
    signals:
      - npm:@aws-sdk/client-kinesis
      - aws-service:kinesis
      - serverless-event:kinesis
      - include:aws/kinesis
      - jvm:amazonica.aws.kinesis
      - maven:com.cognitect.aws:kinesis

  - id: messaging/qstash
    field: stack.messaging
    value: qstash
    name: QStash
    url: https://upstash.com/docs/qstash
    version: none
    signals:
      - npm:{@upstash/qstash,@upstash/workflow}
      - pypi:qstash

  - id: messaging/sns
    field: stack.messaging
    value: sns
    name: Amazon SNS
    url: https://aws.amazon.com/sns
    version: none
    signals:
      - npm:@aws-sdk/client-sns
      - cargo:aws-sdk-sns
      - code:"Aws::SNS"
      - serverless-event:sns
      - aws-service:{sns,simplenotificationservice}
      - include:aws/sns
      - jvm:amazonica.aws.sns
      - maven:com.cognitect.aws:sns

  - id: messaging/sqs
    field: stack.messaging
    value: sqs
    name: Amazon SQS
    url: https://aws.amazon.com/sqs
    version: none
    signals:
      - npm:{@aws-sdk/client-sqs,sqs-consumer,sqs-producer,@ssut/nestjs-sqs}
      - go:github.com/aws/aws-sdk-go-v2/service/sqs
      - cargo:aws-sdk-sqs
      - hex:broadway_sqs
      - jvm:io.awspring.cloud.sqs
      - php:{Aws\Sqs,AsyncAws\Sqs}
      - configured(gem:shoryuken[scope=runtime])
      - code:"Aws::SQS"
      - code:".UsingAmazonSqs("
      - selected-backend:sqs
      - url-scheme:sqs
      - image:**/{elasticmq,elasticmq-native}
      - golang:{gocloud.dev/pubsub/awssnssqs,github.com/ThreeDotsLabs/watermill-aws/sqs}
      - code:"ExAws.SQS"
      - dapr-pubsub:{aws.snssqs,snssqs}
      - serverless-event:sqs
      - aws-service:sqs
      - include:aws/sqs
      - jvm:amazonica.aws.sqs
      - maven:com.cognitect.aws:sqs

tests:
  - name: worker-gem
    why: Bundler loads the gem with no import, unless it is only for development.
    files:
      live/Gemfile: "gem 'shoryuken'\n"
      idle/Gemfile: "gem 'shoryuken', group: :development\n"
    expect: {asserted: [live=sqs], not_asserted: [idle=sqs]}
