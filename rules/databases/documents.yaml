# yaml-language-server: $schema=../../docs/pack.schema.json
# Document stores and search engines.
rules:
  - id: databases/convex
    field: stack.databases
    value: convex
    name: Convex
    url: https://www.convex.dev
    signals:
      - npm:convex

  - id: databases/cosmosdb
    field: stack.databases
    value: cosmosdb
    name: Azure Cosmos DB
    url: https://azure.microsoft.com/products/cosmos-db
    signals:
      - npm:@azure/cosmos
      - pypi:azure-cosmos
      - py:azure.cosmos
      - nuget:Microsoft.Azure.Cosmos
      - jvm:{com.azure.cosmos,com.azure.spring.data.cosmos}
      - engine-setting:cosmosdb
      - terraform-resource:azurerm_cosmosdb_sql_database
      - cloud-resource:Microsoft.DocumentDB/databaseAccounts

  - id: databases/couchbase
    field: stack.databases
    value: couchbase
    name: Couchbase
    url: https://www.couchbase.com
    version: server:**/{couchbase,couchbase/server} or image:**/{couchbase,couchbase/server}
    signals:
      - npm:couchbase
      - pypi:couchbase
      - go:github.com/couchbase/gocb
      - jvm:{com.couchbase.client,org.springframework.data.couchbase}
      - dotnet:Couchbase
      - url-scheme:couchbase
      - image:**/{couchbase,couchbase/server}
      - native:{libcouchbase,couchbase_cxx_client}
      - include:{libcouchbase,couchbase}
      - chart:couchbase-operator

  - id: databases/couchdb
    field: stack.databases
    value: couchdb
    name: Apache CouchDB
    url: https://couchdb.apache.org
    version: server:**/couchdb or image:**/couchdb
    signals:
      - npm:nano
      - pypi:couchdb
      - go:github.com/go-kivik/kivik
      - image:**/couchdb
      - maven:com.ashafa:clutch
      - jvm:com.ashafa.clutch
      - chart:couchdb

  - id: databases/elasticsearch
    field: stack.databases
    value: elasticsearch
    name: Elasticsearch
    url: https://www.elastic.co/elasticsearch
    version: server:**/{elasticsearch,elasticsearch-oss} or image:**/{elasticsearch,elasticsearch-oss}
    signals:
      - npm:{@elastic/elasticsearch,elasticsearch,@nestjs/elasticsearch}
      - pypi:{elasticsearch,elasticsearch-dsl,elasticsearch7,elasticsearch8,django-elasticsearch-dsl,langchain-elasticsearch}
      - go:github.com/{elastic/go-elasticsearch,olivere/elastic}
      - cargo:elasticsearch
      - package:{elasticsearch/elasticsearch,ruflin/elastica,co.elastic.clients:elasticsearch-java}
      - package:Elastic.Clients.Elasticsearch
      - jvm:{org.elasticsearch,co.elastic.clients,org.springframework.data.elasticsearch}
      - dotnet:{Elastic.Clients.Elasticsearch,Elasticsearch.Net,Nest}
      - php:{Elasticsearch,Elastic\Elasticsearch,Elastica,FOS\ElasticaBundle}
      - gem:{elasticsearch,elasticsearch-model,elasticsearch-rails,chewy}
      - code:"Elasticsearch::"[language=ruby]
      - code:"Chewy::Index"[language=ruby]
      - gem:searchkick and gem:elasticsearch and code:searchkick
      - package:{*:*-starter-data-elasticsearch,io.quarkus:quarkus-elasticsearch-*}
      - package:{*:*-starter-data-elasticsearch,io.quarkus:quarkus-elasticsearch-*} and jvm-config-key:elasticsearch
      - engine-setting:elasticsearch
      - image:**/{elasticsearch,elasticsearch-oss}
      - terraform-resource:{aws_elasticsearch_domain,ec_deployment}
      - cloud-resource:AWS::Elasticsearch::Domain
      - action:ankane/setup-elasticsearch
      - native:elasticlient
      - include:elasticlient
      - maven:{cc.qbits:spandex,clojurewerkz:elastisch}
      - jvm:{qbits.spandex,clojurewerkz.elastisch}
      - chart:{elasticsearch,eck-elasticsearch}

  - id: databases/firebase-realtime-database
    field: stack.databases
    value: firebase-realtime-database
    name: Firebase Realtime Database
    url: https://firebase.google.com/docs/database
    signals:
      - npm:@react-native-firebase/database
      - js:{firebase,firebase/compat,firebase-admin,@angular/fire}/database
      - py:firebase_admin[names~\bdb\b]
      - pub:firebase_database
      - jvm:com.google.firebase.database
      - import:FirebaseDatabase
      - code:"firebase.database()"
      - code:"admin.database()"

  - id: databases/firestore
    field: stack.databases
    value: firestore
    name: Cloud Firestore
    url: https://firebase.google.com/docs/firestore
    signals:
      - npm:{@google-cloud/firestore,@firebase/firestore,@react-native-firebase/firestore}
      - js:{firebase,firebase/compat,firebase-admin,firebase-functions/v2,@angular/fire,@angular/fire/compat}/firestore
      - pypi:google-cloud-firestore
      - py:google.cloud.{firestore,firestore_v1}
      - py:firebase_admin.firestore
      - py:{google.cloud,firebase_admin}[names~firestore]
      - go:cloud.google.com/go/firestore
      - cargo:firestore
      - pub:cloud_firestore
      - import:FirebaseFirestore
      - jvm:com.google.{cloud,firebase}.firestore
      - dotnet:Google.Cloud.Firestore
      - php:Google\Cloud\Firestore
      - code:".firestore()"
      - code:"Google::Cloud::Firestore"
      - path:**/firestore.rules
      - terraform-resource:google_firestore_database

  - id: databases/meilisearch
    field: stack.databases
    value: meilisearch
    name: Meilisearch
    url: https://www.meilisearch.com
    version: server:**/meilisearch or image:**/meilisearch
    signals:
      - npm:{meilisearch,@meilisearch/instant-meilisearch}
      - pypi:{meilisearch,meilisearch-python-sdk}
      - go:github.com/meilisearch/meilisearch-go
      - cargo:meilisearch-sdk
      - package:meilisearch/meilisearch-php
      - php:Meilisearch
      - jvm:com.meilisearch
      - nuget:Meilisearch
      - gem:{meilisearch,meilisearch-rails}
      - code:"MeiliSearch::"[language=ruby]
      - code:"Meilisearch::"[language=ruby]
      - engine-setting:meilisearch
      - image:**/meilisearch
      - chart:meilisearch

  - id: databases/mongodb
    field: stack.databases
    value: mongodb
    name: MongoDB
    url: https://www.mongodb.com
    version: server:**/{mongo,mongodb,mongodb-community-server,mongodb-atlas-local} or image:**/{mongo,mongodb,mongodb-community-server,mongodb-atlas-local}
    signals:
      - npm:{mongodb,connect-mongo,mongojs,monk,@fastify/mongodb,@mikro-orm/mongodb,@payloadcms/db-mongodb}
      - npm:@prisma/orm-mongo
      - pypi:{pymongo,motor,flask-pymongo}
      - go:{go.mongodb.org/mongo-driver,gopkg.in/mgo.v2,github.com/globalsign/mgo}
      - cargo:mongodb
      - package:{mongodb/mongodb,mongodb/laravel-mongodb,MongoDB.Driver,org.mongodb:mongodb-driver-*,mongo}
      - jvm:{com.mongodb,org.springframework.data.mongodb,io.quarkus.mongodb}
      - jvm:{org.mongodb.scala,reactivemongo}
      - dotnet:MongoDB.Driver
      - php:{MongoDB,Jenssegers\Mongodb}
      - pub:mongo_dart
      - hex:mongodb_driver
      - package:{*:*-starter-data-mongodb*,io.quarkus:quarkus-mongodb-*}
      - package:{*:*-starter-data-mongodb*,io.quarkus:quarkus-mongodb-*} and jvm-config-key:mongodb
      - code:"Mongo::Client"
      - code:"MongoDB\Client("
      - engine-setting:mongodb
      - url-scheme:mongodb
      - image:**/{mongo,mongodb,mongodb-community-server,mongodb-atlas-local}
      - terraform-resource:{mongodbatlas_cluster,mongodbatlas_advanced_cluster,aws_docdb_cluster,azurerm_cosmosdb_mongo_database}
      - action:*/mongodb-github-action
      - claim:mongoose
      - claim:mongoid
      - claim:mongoengine
      - claim:beanie
      - claim:doctrine-mongodb
      - native:{mongocxx,mongoc-1.0,libmongoc-1.0,mongo-c-driver,mongo-cxx-driver}
      - include:{mongocxx,mongoc,mongoc.h}
      - maven:{com.novemberain:monger,congomongo:congomongo}
      - jvm:{monger,somnium.congomongo}
      - chart:{mongodb,mongodb-sharded,psmdb-db}

  - id: databases/opensearch
    field: stack.databases
    value: opensearch
    name: OpenSearch
    url: https://opensearch.org
    version: server:**/opensearch or image:**/opensearch
    signals:
      - npm:@opensearch-project/opensearch
      - pypi:opensearch-py
      - use:opensearchpy[ecosystem=pypi]
      - go:github.com/opensearch-project/opensearch-go
      - cargo:opensearch
      - jvm:org.opensearch
      - dotnet:{OpenSearch.Client,OpenSearch.Net}
      - php:OpenSearch
      - gem:opensearch-ruby
      - code:"OpenSearch::Client"[language=ruby]
      - gem:searchkick and gem:opensearch-ruby and code:searchkick
      - engine-setting:opensearch
      - image:**/opensearch
      - terraform-resource:{aws_opensearch_domain,aws_opensearchserverless_collection}
      - cloud-resource:{AWS::OpenSearchService::Domain,AWS::OpenSearchServerless::Collection}
      - chart:{opensearch,opensearch-cluster}

  - id: databases/ravendb
    field: stack.databases
    value: ravendb
    name: RavenDB
    url: https://ravendb.net
    version: server:**/ravendb or image:**/ravendb
    signals:
      - npm:ravendb
      - package:RavenDB.Client
      - dotnet:Raven.Client
      - image:**/ravendb

  - id: databases/realm
    field: stack.databases
    value: realm
    name: Realm
    url: https://github.com/realm
    signals:
      - npm:{realm,@realm/react}
      - jvm:io.realm
      - import:RealmSwift
      - code:RLMRealm[language=objective-c]
      - pub:realm
      - dotnet:Realms
      - include:cpprealm

  - id: databases/solr
    field: stack.databases
    value: solr
    name: Apache Solr
    url: https://solr.apache.org
    version: server:**/solr or image:**/solr
    signals:
      - npm:solr-client
      - pypi:pysolr
      - jvm:org.apache.solr
      - php:Solarium
      - nuget:SolrNet
      - configured(gem:{rsolr,sunspot_rails}[scope=runtime])
      - image:**/solr
      - chart:{solr,solr-operator}

  - id: databases/surrealdb
    field: stack.databases
    value: surrealdb
    name: SurrealDB
    url: https://surrealdb.com
    version: server:**/surrealdb or image:**/surrealdb
    signals:
      - npm:{surrealdb,surrealdb.js}
      - pypi:surrealdb
      - cargo:surrealdb
      - go:github.com/surrealdb/surrealdb.go
      - image:**/surrealdb
      - chart:surrealdb

  - id: databases/typesense
    field: stack.databases
    value: typesense
    name: Typesense
    url: https://typesense.org
    version: server:**/typesense or image:**/typesense
    signals:
      - npm:{typesense,typesense-instantsearch-adapter}
      - pypi:typesense
      - go:github.com/typesense/typesense-go
      - package:typesense/typesense-php
      - php:Typesense
      - jvm:org.typesense
      - nuget:Typesense
      - gem:{typesense,typesense-rails}
      - code:"Typesense::Client"[language=ruby]
      - code:"Typesense.configuration"[language=ruby]
      - engine-setting:typesense
      - image:**/typesense

tests:
  - name: self-loading-packages
    why: Bundler, starters and package discovery load these with no import.
    files:
      Gemfile: |
        gem 'rsolr'
    expect:
      asserted: [solr]
  - name: self-loading-packages-for-development-only
    why: The application does not load a development dependency.
    files:
      Gemfile: |
        group :development do
          gem 'rsolr'
        end
    expect:
      not_asserted: [solr]
  - name: firestore-is-one-part-of-firebase
    files:
      package.json: '{"dependencies": {"firebase": "^11.0.0"}}'
      src/db.js: "import { getFirestore } from 'firebase/firestore';\n"
    expect: {asserted: [firestore], not_asserted: [firebase-realtime-database]}
  - name: starters-with-their-settings
    files:
      build.gradle: &starters |
        dependencies {
          implementation 'org.springframework.boot:spring-boot-starter-data-mongodb'
          implementation 'org.springframework.boot:spring-boot-starter-data-elasticsearch'
        }
      src/main/resources/application.yml: "spring:\n  data:\n    mongodb:\n      host: db\n  elasticsearch:\n    uris: search\n"
    expect: {asserted: [mongodb, elasticsearch]}
  - name: starters-alone
    files:
      build.gradle: *starters
      src/main/resources/application.properties: "#spring.data.mongodb.host=db\n"
    expect: {levels: {mongodb: low, elasticsearch: low}}
  - name: searchkick-runs-on-the-installed-client
    files:
      a/Gemfile: "gem 'searchkick'\ngem 'opensearch-ruby'\n"
      a/product.rb: "class Product\n  searchkick\nend\n"
      b/Gemfile: "gem 'searchkick'\ngem 'elasticsearch'\n"
      b/product.rb: "class Product\n  searchkick\nend\n"
    expect: {asserted: [a=opensearch, b=elasticsearch], not_asserted: [a=elasticsearch, b=opensearch]}
  - name: browser-search-descriptor
    files:
      public/opensearch.xml: '<OpenSearchDescription><ShortName>Shop</ShortName></OpenSearchDescription>'
      compose.yaml: "services:\n  ui: {image: mongo-express}\n"
    expect: {not_asserted: [opensearch, mongodb]}
