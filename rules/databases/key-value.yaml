# yaml-language-server: $schema=../../docs/pack.schema.json
# Key-value and wide-column stores.
rules:
  - id: databases/badger
    field: stack.databases
    value: badger
    name: Badger
    url: https://github.com/dgraph-io/badger
    signals:
      - go:github.com/dgraph-io/badger

  - id: databases/bbolt
    field: stack.databases
    value: bbolt
    name: bbolt
    url: https://github.com/etcd-io/bbolt
    signals:
      - go:{go.etcd.io/bbolt,github.com/boltdb/bolt}

  - id: databases/bigtable
    field: stack.databases
    value: bigtable
    name: Bigtable
    url: https://cloud.google.com/bigtable
    signals:
      - npm:@google-cloud/bigtable
      - pypi:google-cloud-bigtable
      - go:cloud.google.com/go/bigtable
      - jvm:com.google.cloud.bigtable
      - terraform-resource:google_bigtable_instance
      - include:google/cloud/bigtable

  - id: databases/cassandra
    field: stack.databases
    value: cassandra
    name: Apache Cassandra
    url: https://cassandra.apache.org
    version: server:**/cassandra or image:**/cassandra
    signals:
      - npm:{cassandra-driver,express-cassandra}
      - pypi:cassandra-driver
      - use:{cassandra,scylla-driver}[ecosystem=pypi]
      - go:github.com/{gocql/gocql,apache/cassandra-gocql-driver}
      - jvm:com.datastax.{driver,oss.driver}
      - jvm:org.springframework.data.cassandra
      - dotnet:Cassandra
      - hex:xandra
      - package:*:*-starter-data-cassandra*
      - engine-setting:cassandra
      - dialect-engine:cassandra
      - image:**/cassandra
      - terraform-resource:aws_keyspaces_table
      - native:{cassandra,cassandra-cpp-driver}
      - include:cassandra.h
      - maven:cc.qbits:alia
      - jvm:qbits.alia
      - chart:{cassandra,k8ssandra-operator}

  - id: databases/cloudflare-kv
    field: stack.databases
    value: cloudflare-kv
    name: Cloudflare Workers KV
    url: https://developers.cloudflare.com/kv
    signals:
      - engine-setting:cloudflare-kv
      - terraform-resource:cloudflare_workers_kv_namespace

  - id: databases/dynamodb
    field: stack.databases
    value: dynamodb
    name: Amazon DynamoDB
    url: https://aws.amazon.com/dynamodb
    signals:
      - npm:{@aws-sdk/client-dynamodb,@aws-sdk/lib-dynamodb,dynamodb-toolbox}
      - js:aws-sdk/clients/dynamodb
      - js:{aws-cdk-lib,@aws-cdk}/aws-dynamodb
      - py:{boto3.dynamodb,aws_cdk.aws_dynamodb}
      - py:aws_cdk[names~aws_dynamodb]
      - go:github.com/aws/{aws-sdk-go,aws-sdk-go-v2}/service/dynamodb
      - go:github.com/guregu/dynamo
      - golang:github.com/aws/aws-sdk-go/service/dynamodb
      - cargo:aws-sdk-dynamodb
      - jvm:software.amazon.awssdk.{services,enhanced}.dynamodb
      - jvm:com.amazonaws.services.dynamodbv2
      - dotnet:Amazon.DynamoDBv2
      - php:Aws\DynamoDb
      - code:"Aws::DynamoDB"
      - code:"Dynamoid::Document"
      - aws-service-client:dynamodb
      - engine-setting:dynamodb
      - image:**/dynamodb-local
      # A table that only locks Terraform's state is no store of the application.
      - same_file(terraform-resource:aws_dynamodb_table and not state-lock-table:*)
      - cloud-resource:{AWS::DynamoDB::Table,AWS::DynamoDB::GlobalTable,AWS::Serverless::SimpleTable}
      - claim:dynamoose
      - claim:electrodb
      - claim:pynamodb
      - include:aws/dynamodb
      - maven:com.taoensso:faraday
      - jvm:{taoensso.faraday,amazonica.aws.dynamodbv2}
      - maven:com.cognitect.aws:dynamodb

  - id: databases/etcd
    field: stack.databases
    value: etcd
    name: etcd
    url: https://etcd.io
    version: server:**/etcd or image:**/etcd
    signals:
      - npm:etcd3
      - pypi:etcd3
      - go:go.etcd.io/etcd/client
      - cargo:etcd-client
      - jvm:io.etcd.jetcd
      - image:**/etcd
      - native:{etcd-cpp-api,etcd-cpp-apiv3}
      - include:{etcd/Client.hpp,etcd/SyncClient.hpp}
      - chart:etcd

  - id: databases/hbase
    field: stack.databases
    value: hbase
    name: Apache HBase
    url: https://hbase.apache.org
    signals:
      - jvm:org.apache.hadoop.hbase
      - pypi:happybase

  - id: databases/leveldb
    field: stack.databases
    value: leveldb
    name: LevelDB
    url: https://github.com/google/leveldb
    signals:
      - npm:{level,classic-level,leveldown}
      - pypi:plyvel
      - go:github.com/syndtr/goleveldb
      - native:leveldb
      - include:leveldb

  - id: databases/memcached
    field: stack.databases
    value: memcached
    name: Memcached
    url: https://memcached.org
    version: server:**/memcached or image:**/memcached
    signals:
      - npm:{memcached,memjs}
      - pypi:{pymemcache,pylibmc,python-memcached,aiomcache}
      - use:memcache[ecosystem=pypi]
      - go:github.com/bradfitz/gomemcache
      - cargo:memcache
      - jvm:{net.spy.memcached,net.rubyeye.xmemcached}
      - dotnet:Enyim.Caching
      - gem:dalli
      - code:"Dalli::Client"
      - code:":mem_cache_store"
      - code:":dalli_store"
      - code:"new \Memcached("
      - string:"django.core.cache.backends.memcached"[role=source]
      - engine-setting:memcached
      - url-scheme:memcached
      - image:**/memcached
      - terraform-resource:google_memcache_instance
      - native:libmemcached
      - include:{libmemcached,libmemcached-1.0}
      - maven:clojurewerkz:spyglass
      - jvm:clojurewerkz.spyglass
      - chart:memcached

  - id: databases/redis
    field: stack.databases
    value: redis
    name: Redis
    url: https://redis.io
    version: server:**/redis or image:**/redis
    signals:
      - npm:{redis,ioredis,iovalkey,@redis/client,@valkey/valkey-glide,@upstash/redis,@upstash/ratelimit,@vercel/kv}
      - npm:{@keyv/redis,@keyv/valkey,connect-redis,redis-om,cache-manager-redis-*,cache-manager-ioredis*}
      - npm:{@socket.io/redis-adapter,@fastify/redis,@nestjs-modules/ioredis,@liaoliaots/nestjs-redis,@adonisjs/redis}
      - pypi:{redis,aioredis,valkey,django-redis,channels-redis,flask-redis,redis-om,upstash-redis}
      - go:github.com/{redis/go-redis,go-redis/redis,gomodule/redigo,garyburd/redigo,redis/rueidis,valkey-io/valkey-go,gofiber/storage/redis}
      - cargo:{redis,fred,deadpool-redis,bb8-redis}
      - hex:redix
      - package:{predis/predis,redis.clients:jedis,io.lettuce:lettuce-core,StackExchange.Redis}
      - gem:redis
      - jvm:{redis.clients,io.lettuce,org.redisson,org.springframework.data.redis,io.quarkus.redis}
      - dotnet:{StackExchange.Redis,ServiceStack.Redis}
      - php:Predis
      # The stock config/app.php names every facade.
      - php:Illuminate\Support\Facades\Redis[file!~"(?i)config/app.php$"]
      - package:{*:*-starter-data-redis*,org.redisson:redisson-spring-boot-starter,io.quarkus:quarkus-redis-*}
      - package:{*:*-starter-data-redis*,org.redisson:redisson-spring-boot-starter,io.quarkus:quarkus-redis-*} and jvm-config-key:redis
      - code:"Redis.new"
      - code:"Redis.current"
      - code:"RedisClient.config"
      - code:":redis_cache_store"
      - code:"new \Redis("
      - code:"AddStackExchangeRedisCache("
      - code:"AddRedisClient("
      - code:"Transport.REDIS"
      - code:"new Redis("[language=php]
      - string:"django_redis.cache"[role=source]
      - string:"django.core.cache.backends.redis"[role=source]
      - string:"channels_redis."[role=source]
      - configured(package:{celery,dramatiq,kombu}[features~redis]) and given(py:{celery,dramatiq,kombu})
      - engine-setting:redis
      - url-scheme:redis
      - image:**/redis
      # Valkey and the others speak the Redis protocol; their tags are not Redis versions.
      - image:**/{valkey,redis-stack,redis-stack-server,redis-cluster,keydb,dragonflydb/dragonfly}
      - terraform-resource:{aws_elasticache_replication_group,aws_memorydb_cluster,google_redis_instance,azurerm_redis_cache}
      - terraform-resource:upstash_redis_database
      - cloud-resource:{AWS::ElastiCache::ReplicationGroup,Microsoft.Cache/redis}
      - action:*/{redis-github-action,actions-setup-redis}
      # These job queues run on nothing else.
      - claim:sidekiq
      - claim:resque
      - claim:bullmq
      - claim:bull
      - claim:rq
      - claim:arq
      - claim:asynq
      - claim:horizon
      - native:{hiredis,redis++,redis-plus-plus,cpp_redis}
      - include:{hiredis,hiredis.h,sw/redis++,cpp_redis,boost/redis.hpp}
      - maven:com.taoensso:carmine
      - jvm:taoensso.carmine
      - chart:{redis,redis-cluster,redis-ha,valkey,keydb,dragonfly}

  - id: databases/rocksdb
    field: stack.databases
    value: rocksdb
    name: RocksDB
    url: https://rocksdb.org
    signals:
      - cargo:rocksdb
      - jvm:org.rocksdb
      - pypi:rocksdict
      - go:github.com/linxGnu/grocksdb
      - native:rocksdb
      - include:rocksdb

  - id: databases/scylla
    field: stack.databases
    value: scylla
    name: ScyllaDB
    url: https://www.scylladb.com
    version: server:**/scylla or image:**/scylla
    signals:
      - cargo:scylla
      - package:scylla-driver
      - go:github.com/scylladb/gocqlx
      - image:**/scylla
      - chart:{scylla,scylladb,scylla-operator}

tests:
  - name: valkey-and-a-job-queue-are-redis
    files:
      cache/package.json: '{"name": "cache"}'
      cache/compose.yaml: "services:\n  cache: {image: 'valkey/valkey:8'}\n"
      jobs/package.json: '{"dependencies": {"bullmq": "^5.0.0"}}'
      jobs/worker.js: "const { Worker } = require('bullmq');\n"
      tasks/requirements.txt: "celery[redis]==5.4.0\n"
      tasks/app.py: "from celery import Celery\n"
      idle/requirements.txt: "celery[redis]==5.4.0\n"
    expect: {asserted: [cache=redis, jobs=redis, tasks=redis], not_asserted: [idle=redis]}
  - name: starter-with-its-settings
    files:
      build.gradle: &starter "dependencies {\n  implementation 'org.springframework.boot:spring-boot-starter-data-redis'\n}\n"
      src/main/resources/application.properties: "spring.cache.type=redis\n"
    expect: {asserted: [redis]}
  - name: starter-and-facade-alone
    files:
      build.gradle: *starter
      config/app.php: "<?php\nuse Illuminate\\Support\\Facades\\Redis;\n"
    expect: {levels: {redis: low}}
  - name: dynamodb-table
    files:
      main.tf: "resource \"aws_dynamodb_table\" \"orders\" {\n  hash_key = \"id\"\n}\n"
    expect: {asserted: [dynamodb]}
  - name: terraform-state-lock
    files:
      main.tf: "resource \"aws_dynamodb_table\" \"lock\" {\n  hash_key = \"LockID\"\n}\n"
    expect: {not_asserted: [dynamodb]}
