# yaml-language-server: $schema=../../../docs/pack.schema.json
# Imports in Java, Kotlin, Scala and Groovy, and the Java packages that each artifact provides.
rewrites:
  # An artifact provides its group, except in groups that hold many unrelated ones. The first rule that fits removes the colon.
  jvm-package:
    - ['^plugin:.*$', '-']
    - ['^org\.springframework\.boot:spring-boot-starter-data-(\w+).*$', 'org.springframework.data.${1}']
    - ['^org\.springframework\.boot:spring-boot-starter-(?:webmvc|webflux)$', 'org.springframework.web']
    - ['^org\.springframework\.boot:spring-boot-starter-(\w+).*$', 'org.springframework.${1}']
    - ['^org\.springframework\.boot:spring-boot-([\w]+)-.*$|^org\.springframework\.boot:spring-boot-(devtools|test)$', 'org.springframework.boot.${1}${2}']
    - ['^org\.springframework\.(data|cloud|session|integration):spring-\w+-(?:starter-)?(?:(netflix)-)?(\w+).*$', 'org.springframework.${1}.${2}.${3}']
    - ['^org\.springframework:spring-(\w+?)(?:mvc|flux)?(?:-.*)?$', 'org.springframework.${1}']
    - ['^software\.amazon\.awssdk:(\w+).*$', 'software.amazon.awssdk.services.${1}']
    - ['^com\.amazonaws:aws-java-sdk-(\w+).*$', 'com.amazonaws.services.${1}']
    - ['^com\.azure:azure-(\w+)(?:-(\w+))?.*$', 'com.azure.${1}.${2}']
    - ['^(com\.google\.cloud|com\.google\.firebase|com\.google\.android\.gms):(?:google-cloud|firebase|play-services)-(\w+).*$', '${1}.${2}']
    - ['^(io\.quarkus|io\.ktor|org\.apache\.commons|org\.jetbrains\.kotlinx|io\.vertx|io\.micronaut):[a-z]+-([a-z0-9]+).*$', '${1}.${2}']
    - ['^org\.jetbrains\.(kotlinx\.)', '${1}']
    - ['^org\.jetbrains\.kotlin:kotlin-(test|reflect).*$', 'kotlin.${1}']
    - ['^commons-(\w+):.*$', 'org.apache.commons.${1}']
    - ['^com\.squareup\.(okhttp3|retrofit2|okio):.*$', '${1}']
    - ['^com\.fasterxml\.jackson\.core:jackson-(\w+?)s?$', 'com.fasterxml.jackson.${1}']
    - ['^(org\.hibernate)\.orm:.*$', '${1}']
    - [':.*$', '']
    - ['\.\.', '.']
    - ['\.$', '']

ecosystems:
  maven:
    separators: .
    imports:
      - "{value|rewrite:'jvm-package'}"
      # Scala libraries often leave their group out: `io.kamon:kamon-core` has `kamon`.
      - "{file|keep:'[.](?:sbt|scala)$' and value|match:':([a-z][a-z0-9]+)(?:-|$)'|drop:'^(?:scala|javax?|jakarta|sbt|org|com|net|io)$'}"
    names:
      'com.amazonaws:aws-java-sdk-dynamodb': [com.amazonaws.services.dynamodbv2]
      'com.amazonaws:aws-lambda-java-*': [com.amazonaws.services.lambda.runtime]
      'com.auth0:java-jwt': [com.auth0.jwt]
      'com.datastax.oss:*': [com.datastax.oss.driver]
      'com.github.ben-manes.caffeine:*': [com.github.benmanes.caffeine]
      'com.google.code.gson:gson': [com.google.gson]
      'com.google.dagger:*': [dagger]
      'com.google.firebase:firebase-admin': [com.google.firebase]
      'com.google.guava:guava': [com.google.common]
      'com.google.inject:guice': [com.google.inject]
      'com.h2database:h2': [org.h2]
      'com.jakewharton.timber:timber': [timber.log]
      'com.typesafe.akka:*': [akka]
      'com.typesafe.play:*': [play]
      'com.typesafe.scala-logging:*': [com.typesafe.scalalogging]
      'dev.zio:*': [zio]
      'io.coil-kt*:*': [coil, coil3]
      'io.insert-koin:*': [org.koin]
      'io.projectreactor:*': [reactor]
      'io.rest-assured:*': [io.restassured]
      'joda-time:joda-time': [org.joda.time]
      'junit:junit': [org.junit.Test, org.junit.Assert, org.junit.Before, org.junit.Rule, org.junit.runner, junit]
      'log4j:log4j': [org.apache.log4j]
      'mysql:mysql-connector-java': [com.mysql]
      'org.apache.httpcomponents.client5:*': [org.apache.hc]
      'org.apache.httpcomponents:*': [org.apache.http]
      'org.mongodb:*': [com.mongodb, org.bson]
      'org.mybatis*:*': [org.mybatis, org.apache.ibatis]
      'org.playframework:*': [play]
      'org.projectlombok:lombok': [lombok]
      'org.seleniumhq.selenium:*': [org.openqa.selenium]
      'org.spockframework:*': [spock]
      'org.springframework.boot:spring-boot-starter-actuator': [org.springframework.boot.actuate]
      'org.springframework.boot:spring-boot-starter-parent': [org.springframework.boot]
      'org.springframework.boot:spring-boot-starter-test': [org.springframework.boot.test, org.springframework.test]
      'org.springframework.boot:spring-boot-starter-validation': [jakarta.validation, javax.validation]
      'org.typelevel:cats-*': [cats]
      'org.xerial:sqlite-jdbc': [org.sqlite]
      'software.amazon.awssdk:dynamodb-enhanced': [software.amazon.awssdk.enhanced.dynamodb]

extractors:
  - id: jvm/imports
    languages: [java, kotlin, scala, groovy]
    exclude: ['**/*.gradle', '**/*.gradle.kts', '**/{buildSrc,build-logic,buildLogic}/**']
    regex: '\bimport[ \t]+(?:static[ \t]+)?(?<module>[a-zA-Z]\w*(?:\.[a-zA-Z]\w*)+)'
    emit: {import: '{module}', ecosystem: maven}

  # A package of one word, which is imported whole or named where a class extends it.
  - id: jvm/scala-root-packages
    languages: [scala]
    regex:
      - '\bimport[ \t]+(?<module>[a-z]\w*)\.[*{_]'
      - '\b(?:extends|with)[ \t]+(?<module>(?:[a-z]\w*\.)+[A-Z]\w*)'
    emit: {import: '{module}', ecosystem: maven}

tests:
  - name: jvm-imports
    why: Starters and SDK modules share a group, so each is used only through its own packages.
    files:
      build.gradle: |
        dependencies {
          implementation 'org.springframework.boot:spring-boot-starter-data-jpa'
          implementation 'org.springframework.boot:spring-boot-starter-data-redis'
          implementation 'software.amazon.awssdk:s3:2.29.0'
          implementation 'software.amazon.awssdk:sqs:2.29.0'
          implementation 'org.apache.kafka:kafka-clients:3.8.1'
          implementation 'com.google.guava:guava:33.3.1-jre'
        }
      src/main/java/Shop.java: |
        import org.springframework.data.jpa.repository.*;
        import static com.google.common.base.Preconditions.checkState;
        // import software.amazon.awssdk.services.sqs.SqsClient;
      src/main/kotlin/Files.kt: "import software.amazon.awssdk.services.s3.S3Client as Client\nimport org.apache.kafka.clients.producer.KafkaProducer\n"
    expect:
      facts:
        import: [org.springframework.data.jpa.repository]
        use:
          - org.springframework.boot:spring-boot-starter-data-jpa
          - software.amazon.awssdk:s3
          - org.apache.kafka:kafka-clients
          - com.google.guava:guava
      no_facts: {use: ['org.springframework.boot:spring-boot-starter-data-redis', 'software.amazon.awssdk:sqs']}
  - name: scala-packages-without-their-group
    files:
      build.sbt: |
        libraryDependencies ++= Seq(
          "org.pond" %% "reeds-core" % "1.0.0", "org.mill" %% "wheel" % "1.0.0", "org.lake" %% "scala-carp" % "1.0.0",
          "io.kamon" %% "kamon-core" % "2.7.0", "org.apache.pekko" %% "pekko-actor" % "1.1.2", "org.scalameta" %% "munit" % "1.0.0" % Test
        )
      project/plugins.sbt: 'addSbtPlugin("ch.epfl.scala" % "sbt-scalafix" % "0.14.0")'
      src/main/scala/Pond.scala: "import reeds._\nimport kamon.Kamon\nimport scala.util.Try\nimport org.apache.pekko.actor.*\n"
      src/test/scala/PondTest.scala: "class PondTest extends munit.FunSuite\n"
    expect: {asserted: ['org.pond:reeds-core', kamon, pekko, munit, scalafix], not_asserted: ['org.mill:wheel', 'org.lake:scala-carp']}
