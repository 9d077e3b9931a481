# yaml-language-server: $schema=../docs/pack.schema.json
# Signals from C, C++, Clojure and Helm for rules in other files.
amend:
  - rule: databases/sqlite
    signals:
      - native:{sqlite,sqlite3,unofficial-sqlite3,sqlitecpp,sqlite_orm,sqlite-orm}
      - include:{sqlite3.h,SQLiteCpp,sqlite_orm}
      - jvm:pod.babashka.go-sqlite3
  - rule: databases/postgres
    signals:
      - native:{postgresql,libpq,pq,libpqxx,pqxx}
      - include:{libpq-fe.h,postgresql/libpq-fe.h,pqxx}
      - maven:com.github.igrishaev:pg2-core
      - jvm:{pg.core,pod.babashka.postgresql}
      - chart:{postgresql,postgresql-ha,postgres,cloudnative-pg,postgres-operator}
  - rule: databases/mysql
    signals:
      - native:{mysql,mysqlclient,libmysql,libmysqlclient,mysql-connector-cpp}
      - include:{mysql.h,mysql/mysql.h,mysqlx,mysql_driver.h,cppconn,boost/mysql.hpp}
      - chart:{mysql,mysql-innodbcluster,pxc-db}
  - rule: databases/mariadb
    signals:
      - include:mariadb/conncpp.hpp
      - chart:{mariadb,mariadb-galera,mariadb-operator}
  - rule: databases/sqlserver
    signals:
      - include:sybdb.h
  - rule: databases/oracle
    signals:
      - native:ocilib
      - include:{occi.h,ocilib.h,ocilib.hpp}
  - rule: databases/db2
    signals:
      - include:sqlcli1.h
  - rule: databases/duckdb
    signals:
      - native:duckdb
      - include:{duckdb.h,duckdb.hpp}
      - jvm:tmducken
  - rule: databases/cockroachdb
    signals:
      - chart:cockroachdb
  - rule: databases/tidb
    signals:
      - chart:{tidb-operator,tidb-cluster}
  - rule: databases/redis
    signals:
      - native:{hiredis,redis++,redis-plus-plus,cpp_redis}
      - include:{hiredis,hiredis.h,sw/redis++,cpp_redis,boost/redis.hpp}
      - maven:com.taoensso:carmine
      - jvm:taoensso.carmine
      - chart:{redis,redis-cluster,redis-ha,valkey,keydb,dragonfly}
  - rule: databases/memcached
    signals:
      - native:libmemcached
      - include:{libmemcached,libmemcached-1.0}
      - maven:clojurewerkz:spyglass
      - jvm:clojurewerkz.spyglass
      - chart:memcached
  - rule: databases/mongodb
    signals:
      - native:{mongocxx,mongoc-1.0,libmongoc-1.0,mongo-c-driver,mongo-cxx-driver}
      - include:{mongocxx,mongoc,mongoc.h}
      - maven:{com.novemberain:monger,congomongo:congomongo}
      - jvm:{monger,somnium.congomongo}
      - chart:{mongodb,mongodb-sharded,psmdb-db}
  - rule: databases/cassandra
    signals:
      - native:{cassandra,cassandra-cpp-driver}
      - include:cassandra.h
      - maven:cc.qbits:alia
      - jvm:qbits.alia
      - chart:{cassandra,k8ssandra-operator}
  - rule: databases/scylla
    signals:
      - chart:{scylla,scylladb,scylla-operator}
  - rule: databases/couchbase
    signals:
      - native:{libcouchbase,couchbase_cxx_client}
      - include:{libcouchbase,couchbase}
      - chart:couchbase-operator
  - rule: databases/couchdb
    signals:
      - maven:com.ashafa:clutch
      - jvm:com.ashafa.clutch
      - chart:couchdb
  - rule: databases/elasticsearch
    signals:
      - native:elasticlient
      - include:elasticlient
      - maven:{cc.qbits:spandex,clojurewerkz:elastisch}
      - jvm:{qbits.spandex,clojurewerkz.elastisch}
      - chart:{elasticsearch,eck-elasticsearch}
  - rule: databases/opensearch
    signals:
      - chart:{opensearch,opensearch-cluster}
  - rule: databases/solr
    signals:
      - chart:{solr,solr-operator}
  - rule: databases/meilisearch
    signals:
      - chart:meilisearch
  - rule: databases/surrealdb
    signals:
      - chart:surrealdb
  - rule: databases/etcd
    signals:
      - native:{etcd-cpp-api,etcd-cpp-apiv3}
      - include:{etcd/Client.hpp,etcd/SyncClient.hpp}
      - chart:etcd
  - rule: databases/leveldb
    signals:
      - native:leveldb
      - include:leveldb
  - rule: databases/rocksdb
    signals:
      - native:rocksdb
      - include:rocksdb
  - rule: databases/realm
    signals:
      - include:cpprealm
  - rule: databases/dynamodb
    signals:
      - include:aws/dynamodb
      - maven:com.taoensso:faraday
      - jvm:{taoensso.faraday,amazonica.aws.dynamodbv2}
      - maven:com.cognitect.aws:dynamodb
  - rule: databases/clickhouse
    signals:
      - native:clickhouse-cpp
      - include:clickhouse/client.h
      - chart:{clickhouse,altinity-clickhouse-operator}
  - rule: databases/influxdb
    signals:
      - native:{influxdb,influxdb-cxx}
      - include:{InfluxDBFactory.h,InfluxDB}
      - chart:{influxdb,influxdb2}
  - rule: databases/timescaledb
    signals:
      - chart:timescaledb-single
  - rule: databases/questdb
    signals:
      - include:questdb/ingress
      - chart:questdb
  - rule: databases/neo4j
    signals:
      - include:neo4j-client.h
      - maven:gorillalabs:neo4j-clj
      - jvm:neo4j-clj
      - chart:neo4j
  - rule: databases/arangodb
    signals:
      - chart:kube-arangodb
  - rule: databases/dgraph
    signals:
      - chart:dgraph
  - rule: databases/milvus
    signals:
      - include:milvus/MilvusClient.h
      - chart:milvus
  - rule: databases/qdrant
    signals:
      - chart:qdrant
  - rule: databases/weaviate
    signals:
      - chart:weaviate
  - rule: databases/chroma
    signals:
      - chart:chromadb
  - rule: messaging/kafka
    signals:
      - native:{rdkafka,rdkafka++,librdkafka,cppkafka}
      - include:{librdkafka,rdkafka.h,rdkafkacpp.h,cppkafka}
      - maven:fundingcircle:jackdaw
      - jvm:jackdaw
      - chart:{kafka,strimzi-kafka-operator,redpanda}
  - rule: messaging/rabbitmq
    signals:
      - native:{rabbitmq-c,librabbitmq,amqpcpp,amqp-cpp}
      - include:{amqp.h,rabbitmq-c,amqpcpp.h,SimpleAmqpClient}
      - maven:com.novemberain:langohr
      - jvm:langohr
      - chart:{rabbitmq,rabbitmq-cluster-operator}
  - rule: messaging/nats
    signals:
      - native:{cnats,libnats}
      - include:{nats/nats.h,nats.h}
      - chart:nats
  - rule: messaging/mqtt
    signals:
      - native:{libmosquitto,pahomqttcpp,paho-mqtt,paho-mqtt-c,paho-mqtt-cpp,paho-mqttpp3}
      - include:{mosquitto.h,MQTTClient.h,MQTTAsync.h,mqtt/async_client.h,mqtt_client.h,PubSubClient.h}
      - maven:clojurewerkz:machine_head
      - jvm:clojurewerkz.machine-head
      - chart:{mosquitto,emqx,vernemq}
  - rule: messaging/pulsar
    signals:
      - include:pulsar/Client.h
      - chart:pulsar
  - rule: messaging/activemq
    signals:
      - native:activemq-cpp
      - include:activemq
  - rule: messaging/rocketmq
    signals:
      - include:rocketmq
      - chart:rocketmq
  - rule: messaging/zeromq
    signals:
      - native:{zeromq,libzmq,cppzmq,czmq,libczmq}
      - include:{zmq.h,zmq.hpp,czmq.h}
  - rule: messaging/temporal
    signals:
      - maven:io.github.manetu:temporal-sdk
      - jvm:temporal.client
      - chart:temporal
  - rule: messaging/sqs
    signals:
      - include:aws/sqs
      - jvm:amazonica.aws.sqs
      - maven:com.cognitect.aws:sqs
  - rule: messaging/sns
    signals:
      - include:aws/sns
      - jvm:amazonica.aws.sns
      - maven:com.cognitect.aws:sns
  - rule: messaging/kinesis
    signals:
      - include:aws/kinesis
      - jvm:amazonica.aws.kinesis
      - maven:com.cognitect.aws:kinesis
  - rule: services/ses
    signals:
      - include:{aws/email,aws/sesv2}
      - jvm:amazonica.aws.simpleemail
      - maven:com.cognitect.aws:{email,sesv2}
  - rule: services/s3
    signals:
      - include:{aws/s3,aws/s3-crt,miniocpp}
      - jvm:{amazonica.aws.s3,aws.sdk.s3}
      - maven:com.cognitect.aws:s3
      - chart:minio
  - rule: services/gcs
    signals:
      - include:google/cloud/storage
  - rule: messaging/gcp-pubsub
    signals:
      - include:google/cloud/pubsub
  - rule: databases/bigtable
    signals:
      - include:google/cloud/bigtable
  - rule: databases/spanner
    signals:
      - include:google/cloud/spanner
  - rule: services/azure-blob-storage
    signals:
      - include:azure/storage/blobs.hpp
  - rule: cloud/gcp
    signals:
      - include:google/cloud
  - rule: cloud/firebase
    signals:
      - include:firebase/app.h
  - rule: services/sentry
    signals:
      - native:{sentry,sentry-native}
      - include:sentry.h
      - maven:{io.sentry:sentry-clj,raven-clj:raven-clj}
      - jvm:{sentry-clj,raven-clj}
      - chart:sentry
  - rule: services/rollbar
    signals:
      - maven:rollcage:rollcage
      - jvm:circleci.rollcage
  - rule: services/datadog
    signals:
      - native:dd-trace-cpp
      - include:datadog/tracer.h
      - chart:{datadog,datadog-operator}
  - rule: services/new-relic
    signals:
      - include:libnewrelic.h
      - chart:nri-bundle
  - rule: services/elastic-apm
    signals:
      - chart:apm-server
  - rule: services/opentelemetry
    signals:
      - native:opentelemetry-cpp
      - include:opentelemetry
      - maven:com.github.steffan-westcott:clj-otel-api
      - jvm:steffan-westcott.clj-otel
      - chart:{opentelemetry-collector,opentelemetry-operator}
  - rule: services/prometheus
    signals:
      - native:prometheus-cpp
      - include:prometheus
      - maven:{clj-commons:iapetos,iapetos:iapetos}
      - jvm:iapetos
      - chart:{prometheus,kube-prometheus-stack,kube-prometheus,prometheus-operator}
  - rule: services/grafana
    signals:
      - chart:{grafana,grafana-operator}
  - rule: services/loki
    signals:
      - chart:{loki,loki-stack,loki-distributed,grafana-loki}
  - rule: services/tempo
    signals:
      - chart:{tempo,tempo-distributed,grafana-tempo}
  - rule: services/jaeger
    signals:
      - include:jaegertracing
      - chart:{jaeger,jaeger-operator}
  - rule: services/zipkin
    signals:
      - chart:zipkin
  - rule: services/keycloak
    signals:
      - maven:keycloak-clojure:keycloak-clojure
      - jvm:keycloak.deployment
      - chart:{keycloak,keycloakx}
  - rule: services/ory
    signals:
      - chart:{kratos,hydra,keto,oathkeeper}
  - rule: services/vault
    signals:
      - maven:{amperity:vault-clj,com.amperity:vault-clj}
      - jvm:vault.client
      - chart:vault
  - rule: services/unleash
    signals:
      - chart:unleash
  - rule: services/flagsmith
    signals:
      - chart:flagsmith
  - rule: services/ollama
    signals:
      - chart:ollama
  - rule: services/langfuse
    signals:
      - chart:langfuse
  - rule: libraries/mlflow
    signals:
      - chart:mlflow
  - rule: libraries/spark
    signals:
      - chart:{spark,spark-operator}
  - rule: ci/argo-cd
    signals:
      - chart:argo-cd
  - rule: containers/istio
    signals:
      - chart:istiod
  - rule: ci/jenkins
    signals:
      - chart:jenkins
  - rule: services/openai
    signals:
      - maven:net.clojars.wkok:openai-clojure
      - jvm:wkok.openai-clojure
  - rule: libraries/grpc
    signals:
      - native:{grpc,grpc++}
      - include:{grpcpp,grpc++,grpc/grpc.h}
  - rule: libraries/protobuf
    signals:
      - native:{protobuf,protobuf-lite,libprotobuf-c}
      - include:{google/protobuf,protobuf-c}
      - include:**/*.pb.h
  - rule: libraries/opencv
    signals:
      - native:{opencv,opencv4}
      - include:opencv2
  - rule: libraries/pytorch
    signals:
      - native:{torch,libtorch}
      - include:torch
  - rule: libraries/tensorflow
    signals:
      - include:tensorflow
  - rule: libraries/onnxruntime
    signals:
      - native:onnxruntime
      - include:{onnxruntime_cxx_api.h,onnxruntime_c_api.h}
  - rule: frameworks/qt
    signals:
      - native:{qt,qt5,qt6,qtbase,qt5-base,qt5core,qt6core,qt5widgets,qt6widgets}
      - include:{QtCore,QtGui,QtWidgets,QtQuick,QObject,QString,QApplication,QCoreApplication,QGuiApplication}
  - rule: test/googletest
    signals:
      - native:{gtest,gmock,googletest}
      - include:{gtest,gmock}
  - rule: cloud/aws
    signals:
      - include:aws/{dynamodb,sqs,sns,kinesis,lambda,lambda-runtime,ec2,email,sesv2,secretsmanager}
      - maven:com.cognitect.aws:*[value!~":(api|endpoints|s3)$"] and jvm:cognitect.aws
      - jvm:amazonica.aws[value!~"s3"]

rules:
  - id: libraries/lucene
    field: stack.libraries
    value: lucene
    name: Apache Lucene
    url: https://lucene.apache.org
    signals:
      - maven:org.apache.lucene:lucene-core
      - jvm:org.apache.lucene
