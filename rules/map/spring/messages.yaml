# yaml-language-server: $schema=../../../docs/pack.schema.json
# The messages that Java and Kotlin code sends and takes, and where its logs go.
defaults:
  languages: [java, kotlin]
  roles: [source]

extractors:
  - id: spring-map/listeners
    function: {decorator: {as: $AT, name: {as: $NAME, is: [KafkaListener, RabbitListener]}}}
    emit:
      connection: "${{spring.{NAME == 'KafkaListener' and 'kafka.bootstrap-servers' or 'rabbitmq.host'}}}"
      host: 'true'
      technology: "{NAME == 'KafkaListener' and 'kafka' or 'rabbitmq'}"
      via: subscribe
      at: '{AT|ref}'

  - id: spring-map/senders
    field: {type: {name: {as: $NAME, is: [KafkaTemplate, RabbitTemplate, AmqpTemplate]}}}
    emit:
      connection: "${{spring.{NAME == 'KafkaTemplate' and 'kafka.bootstrap-servers' or 'rabbitmq.host'}}}"
      host: 'true'
      technology: "{NAME == 'KafkaTemplate' and 'kafka' or 'rabbitmq'}"
      via: publish

  - id: spring-map/log-shippers
    languages: []
    files: ['**/src/main/resources/logback*.xml']
    lenient: true
    select: ['$..appender.(destination|remoteHost|syslogHost|graylogHost|host|url)', $..appender.http.url]
    emit: {connection: '{value}', written: '{value|ref}', host: 'true', via: telemetry}

  - id: spring-map/log4j-shippers
    languages: []
    files: ['**/src/main/resources/log4j2*.xml']
    lenient: true
    select: $..Appenders.(Socket|Syslog|Gelf).@host
    emit: {connection: "{value|replace:'^(?:tcp|udp):',''}{@.^.@port|prefix:':' or ''}", host: 'true', via: telemetry}

tests:
  - name: messages-and-logs
    files:
      compose.yaml: |
        services:
          log: {image: apache/kafka}
          bus: {image: rabbitmq}
          logstash: {image: logstash}
          graylog: {image: acme/graylog}
      cart/build.gradle: "dependencies { implementation 'org.springframework.boot:spring-boot-starter-web' }"
      cart/src/main/java/App.java: '@SpringBootApplication class App {}'
      cart/src/main/java/Events.java: 'class Events { KafkaTemplate<String, String> out; @RabbitListener(queues = "paid") void paid() {} }'
      cart/src/main/resources/logback.xml: '<configuration><appender><destination>logstash:5000</destination></appender></configuration>'
      cart/src/main/resources/log4j2.xml: '<Configuration><Appenders><Socket host="graylog" port="12201"/></Appenders></Configuration>'
    expect:
      edges: [cart -> log via publish, cart -> bus via subscribe, cart -> logstash via telemetry, cart -> graylog]
