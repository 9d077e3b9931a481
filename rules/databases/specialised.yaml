# yaml-language-server: $schema=../../docs/pack.schema.json
# Vector, time-series and graph stores.
rules:
  - id: databases/arangodb
    field: stack.databases
    value: arangodb
    name: ArangoDB
    url: https://arangodb.com
    version: server:**/arangodb or image:**/arangodb
    signals:
      - npm:arangojs
      - package:python-arango
      - use:{arango,python-arango}[ecosystem=pypi]
      - go:github.com/arangodb/go-driver
      - jvm:com.arangodb
      - image:**/arangodb
      - chart:kube-arangodb

  - id: databases/chroma
    field: stack.databases
    value: chroma
    name: Chroma
    url: https://www.trychroma.com
    version: server:**/{chromadb/chroma,chroma-core/chroma} or image:**/{chromadb/chroma,chroma-core/chroma}
    signals:
      - npm:chromadb
      - js:@langchain/community/vectorstores/chroma
      - pypi:{chromadb,langchain-chroma}
      - use:chromadb-client
      - py:llama_index.vector_stores.chroma
      - py:{langchain,langchain_community}.vectorstores.chroma
      - py:{langchain,langchain_community}.vectorstores[names~Chroma]
      - go:github.com/amikos-tech/chroma-go
      - configured(package:org.springframework.ai:*chroma*[scope=runtime])
      - image:**/{chromadb/chroma,chroma-core/chroma}
      - chart:chromadb

  - id: databases/clickhouse
    field: stack.databases
    value: clickhouse
    name: ClickHouse
    url: https://clickhouse.com
    version: server:**/{clickhouse,clickhouse-server} or image:**/{clickhouse,clickhouse-server}
    signals:
      - npm:{@clickhouse/client,@clickhouse/client-web,clickhouse}
      - pypi:{clickhouse-connect,clickhouse-driver,clickhouse-sqlalchemy,asynch,aiochclient}
      - go:github.com/ClickHouse/{clickhouse-go,ch-go}
      - go:gorm.io/driver/clickhouse
      - cargo:{clickhouse,clickhouse-rs}
      - jvm:{com.clickhouse,ru.yandex.clickhouse}
      - dotnet:{ClickHouse.Client,ClickHouse.Driver}
      - php:ClickHouseDB
      - configured(gem:{clickhouse-activerecord,click_house}[scope=runtime])
      - engine-setting:clickhouse
      - url-scheme:clickhouse
      - dialect-engine:clickhouse
      - image:**/{clickhouse,clickhouse-server}
      - native:clickhouse-cpp
      - include:clickhouse/client.h
      - chart:{clickhouse,altinity-clickhouse-operator}

  - id: databases/dgraph
    field: stack.databases
    value: dgraph
    name: Dgraph
    url: https://dgraph.io
    version: server:**/{dgraph/dgraph,dgraph/standalone} or image:**/{dgraph/dgraph,dgraph/standalone}
    signals:
      - npm:{dgraph-js,dgraph-js-http}
      - pypi:pydgraph
      - go:github.com/dgraph-io/dgo
      - image:**/{dgraph/dgraph,dgraph/standalone}
      - chart:dgraph

  - id: databases/influxdb
    field: stack.databases
    value: influxdb
    name: InfluxDB
    url: https://www.influxdata.com
    version: server:**/influxdb or image:**/influxdb
    signals:
      - npm:{influx,@influxdata/influxdb-client,@influxdata/influxdb3-client}
      - pypi:{influxdb,influxdb-client,influxdb3-python}
      - use:influxdb-client-3[ecosystem=pypi]
      - go:github.com/influxdata/{influxdb-client-go,influxdb1-client}
      - go:github.com/InfluxCommunity/influxdb3-go
      - cargo:{influxdb,influxdb2}
      - jvm:{com.influxdb,org.influxdb}
      - dotnet:InfluxDB.Client
      - php:{InfluxDB,InfluxDB2}
      - configured(gem:{influxdb,influxdb-client,influxdb-rails}[scope=runtime])
      - image:**/influxdb
      - native:{influxdb,influxdb-cxx}
      - include:{InfluxDBFactory.h,InfluxDB}
      - chart:{influxdb,influxdb2}

  - id: databases/lancedb
    field: stack.databases
    value: lancedb
    name: LanceDB
    url: https://lancedb.com
    signals:
      - npm:{@lancedb/lancedb,vectordb}
      - pypi:lancedb
      - cargo:lancedb

  - id: databases/milvus
    field: stack.databases
    value: milvus
    name: Milvus
    url: https://milvus.io
    version: server:**/milvus or image:**/milvus
    signals:
      - npm:@zilliz/milvus2-sdk-node
      - pypi:{pymilvus,langchain-milvus}
      - go:github.com/milvus-io/{milvus-sdk-go,milvus/client}
      - jvm:io.milvus
      - engine-setting:milvus
      - image:**/milvus
      - include:milvus/MilvusClient.h
      - chart:milvus

  - id: databases/neo4j
    field: stack.databases
    value: neo4j
    name: Neo4j
    url: https://neo4j.com
    version: server:**/neo4j or image:**/neo4j
    signals:
      - npm:{neo4j-driver,neo4j-driver-lite,@neo4j/graphql,neogma,nest-neo4j}
      - pypi:{neo4j,py2neo,neomodel,langchain-neo4j,neo4j-graphrag}
      - go:github.com/neo4j/neo4j-go-driver
      - cargo:neo4rs
      - jvm:{org.neo4j,org.springframework.data.neo4j}
      - dotnet:{Neo4j.Driver,Neo4jClient}
      - php:Laudis\Neo4j
      - configured(gem:{activegraph,neo4j,neo4j-ruby-driver}[scope=runtime])
      - package:*:*-starter-data-neo4j
      - url-scheme:neo4j
      - image:**/neo4j
      - include:neo4j-client.h
      - maven:gorillalabs:neo4j-clj
      - jvm:neo4j-clj
      - chart:neo4j

  - id: databases/pgvector
    field: stack.databases
    value: pgvector
    name: pgvector
    url: https://github.com/pgvector/pgvector
    signals:
      - npm:pgvector
      - js:@langchain/community/vectorstores/{pgvector,supabase}
      - same_file(js:drizzle-orm/pg-core and code:"vector(" and code:"dimensions:")
      - pypi:{pgvector,vecs}
      - py:llama_index.vector_stores.postgres
      - py:{langchain_postgres,langchain_community.vectorstores}[names~PGVector]
      - go:github.com/pgvector/pgvector-go
      - cargo:pgvector
      - hex:pgvector
      - jvm:com.pgvector
      - dotnet:Pgvector
      - php:Pgvector
      - configured(gem:pgvector[scope=runtime])
      - configured(package:{org.springframework.ai:*pgvector*,dev.langchain4j:langchain4j-pgvector}[scope=runtime])
      - string:"EXTENSION IF NOT EXISTS vector"[role=source]
      - engine-setting:pgvector
      - image:**/pgvector

  - id: databases/pinecone
    field: stack.databases
    value: pinecone
    name: Pinecone
    url: https://www.pinecone.io
    signals:
      - npm:{@pinecone-database/pinecone,@langchain/pinecone}
      - pypi:{pinecone,pinecone-client,langchain-pinecone}
      - py:llama_index.vector_stores.pinecone
      - py:{langchain,langchain_community}.vectorstores[names~Pinecone]
      - go:github.com/pinecone-io/go-pinecone
      - jvm:io.pinecone
      - dotnet:Pinecone
      - configured(package:org.springframework.ai:*pinecone*[scope=runtime])
      - terraform-resource:pinecone_index

  - id: databases/qdrant
    field: stack.databases
    value: qdrant
    name: Qdrant
    url: https://qdrant.tech
    version: server:**/qdrant or image:**/qdrant
    signals:
      - npm:{@qdrant/js-client-rest,@qdrant/js-client-grpc,@qdrant/qdrant-js,@langchain/qdrant}
      - pypi:{qdrant-client,langchain-qdrant}
      - py:llama_index.vector_stores.qdrant
      - py:{langchain,langchain_community}.vectorstores[names~Qdrant]
      - go:github.com/qdrant/go-client
      - cargo:qdrant-client
      - jvm:io.qdrant
      - dotnet:Qdrant.Client
      - configured(package:org.springframework.ai:*qdrant*[scope=runtime])
      - engine-setting:qdrant
      - image:**/qdrant
      - chart:qdrant

  - id: databases/questdb
    field: stack.databases
    value: questdb
    name: QuestDB
    url: https://questdb.com
    version: server:**/questdb or image:**/questdb
    signals:
      - npm:@questdb/nodejs-client
      - pypi:questdb
      - image:**/questdb
      - include:questdb/ingress
      - chart:questdb

  - id: databases/timescaledb
    field: stack.databases
    value: timescaledb
    name: TimescaleDB
    url: https://www.tigerdata.com/timescaledb
    signals:
      - npm:@timescaledb/*
      - pypi:{django-timescaledb,sqlalchemy-timescaledb}
      - configured(gem:timescaledb[scope=runtime])
      - string:"create_hypertable("[role=source]
      - engine-setting:timescaledb
      - image:**/{timescaledb,timescaledb-ha,timescaledb-postgis}
      - chart:timescaledb-single

  - id: databases/weaviate
    field: stack.databases
    value: weaviate
    name: Weaviate
    url: https://weaviate.io
    version: server:**/weaviate or image:**/weaviate
    signals:
      - npm:{weaviate-client,weaviate-ts-client,@langchain/weaviate}
      - pypi:{weaviate-client,langchain-weaviate}
      - use:weaviate[ecosystem=pypi]
      - py:llama_index.vector_stores.weaviate
      - go:github.com/weaviate/weaviate-go-client
      - jvm:io.weaviate
      - configured(package:org.springframework.ai:*weaviate*[scope=runtime])
      - image:**/weaviate
      - chart:weaviate

tests:
  - name: self-loading-packages
    why: Bundler, starters and package discovery load these with no import.
    files:
      Gemfile: |
        gem 'pgvector'
        gem 'timescaledb'
        gem 'clickhouse-activerecord'
        gem 'influxdb'
        gem 'activegraph'
      build.gradle: |
        dependencies {
          implementation 'org.springframework.ai:corepgvectorcore'
          implementation 'org.springframework.ai:coreqdrantcore'
          implementation 'org.springframework.ai:corepineconecore'
          implementation 'org.springframework.ai:coreweaviatecore'
          implementation 'org.springframework.ai:corechromacore'
        }
    expect:
      asserted: [pgvector, timescaledb, clickhouse, influxdb, neo4j, qdrant, pinecone, weaviate, chroma]
  - name: self-loading-packages-for-development-only
    why: The application does not load a development dependency.
    files:
      Gemfile: |
        group :development do
          gem 'pgvector'
          gem 'timescaledb'
          gem 'clickhouse-activerecord'
          gem 'influxdb'
          gem 'activegraph'
        end
      build.gradle: |
        dependencies {
          testImplementation 'org.springframework.ai:corepgvectorcore'
          testImplementation 'org.springframework.ai:coreqdrantcore'
          testImplementation 'org.springframework.ai:corepineconecore'
          testImplementation 'org.springframework.ai:coreweaviatecore'
          testImplementation 'org.springframework.ai:corechromacore'
        }
    expect:
      not_asserted: [pgvector, timescaledb, clickhouse, influxdb, neo4j, qdrant, pinecone, weaviate, chroma]
  - name: vector-store-through-a-framework
    files:
      requirements.txt: "langchain-community\nqdrant-client\n"
      rag.py: "from langchain_community.vectorstores import Chroma\n"
    expect: {levels: {chroma: high, qdrant: low}}
  - name: drizzle-vector-column
    files:
      schema.ts: "import { vector } from 'drizzle-orm/pg-core';\nconst embedding = vector('embedding', { dimensions: 1536 });\n"
    expect: {asserted: [pgvector, postgres]}
  - name: namesakes
    files:
      geometry.ts: "const origin = vector({ dimensions: 3 });\n"
      package.json: '{"dependencies": {"chroma-js": "^3.0.0"}}'
      colour.js: "import chroma from 'chroma-js';\n"
    expect: {not_asserted: [chroma, pgvector]}
