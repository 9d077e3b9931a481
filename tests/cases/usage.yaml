# yaml-language-server: $schema=../../docs/pack.schema.json
# Usage beats listing.
tests:
  - name: listed-is-a-question
    why: A dependency that only a comment and a string mention is a question; one that is constructed is a finding.
    files:
      package.json: '{"dependencies": {"kafkajs": "^2.2.4", "amqplib": "^0.10.4"}}'
      src/bus.ts: |
        // import { Kafka } from 'kafkajs'
        import amqp from 'amqplib'
        const note = "import { Kafka } from 'kafkajs'; new Kafka({})"
        export const connection = amqp.connect('amqp://localhost')
    expect:
      asserted: [stack.messaging=rabbitmq]
      not_asserted: [kafka]
      levels: {rabbitmq: high, kafka: low}
      questions: {inventory: [kafka]}
  - name: used-with-major
    why: A constructed client is a finding, with its major version.
    files:
      package.json: '{"dependencies": {"kafkajs": "^2.2.4", "react": "^19.0.0"}, "devDependencies": {"webpack": "^5.90.0"}}'
      webpack.config.js: 'module.exports = {}'
      src/events/client.ts: "import { Kafka } from 'kafkajs'\nexport const kafka = new Kafka({ brokers: [] })\n"
      src/App.tsx: "import { useState } from 'react'\nexport const App = () => <p>{useState(0)[0]}</p>\n"
    expect:
      asserted: [stack.messaging=kafka, stack.frameworks=react, tooling.build=webpack, stack.languages=typescript]
      not_asserted: [stack.frameworks=webpack, stack.libraries=webpack]
      majors: {kafka: 2, react: 19}
  - name: spring-boot-major
    why: The parent POM gives Spring Boot's version, and a listener shows Kafka in use.
    files:
      pom.xml: |
        <project xmlns="http://maven.apache.org/POM/4.0.0">
          <parent><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-parent</artifactId><version>2.7.18</version></parent>
          <artifactId>acme</artifactId>
          <dependencies>
            <dependency><groupId>org.springframework.boot</groupId><artifactId>spring-boot-starter-web</artifactId></dependency>
            <dependency><groupId>org.springframework.kafka</groupId><artifactId>spring-kafka</artifactId></dependency>
          </dependencies>
        </project>
      src/main/java/com/acme/App.java: |
        package com.acme;
        import org.springframework.boot.autoconfigure.SpringBootApplication;
        import org.springframework.kafka.annotation.KafkaListener;
        @SpringBootApplication
        public class App { @KafkaListener(topics = "orders") void on(String order) {} }
    expect:
      asserted: [spring-boot, kafka, stack.languages=java]
      majors: {spring-boot: 2}
  - name: several-clouds
    why: Every cloud with an artifact is reported, and an SDK that nothing imports is not.
    files:
      infra/main.tf: "provider \"aws\" {\n  region = \"eu-west-1\"\n}\nresource \"google_storage_bucket\" \"b\" {\n  name = \"acme\"\n}\n"
      vercel.json: '{}'
      package.json: '{"dependencies": {"@azure/storage-blob": "^12.0.0"}}'
      index.js: 'console.log(1)'
      .github/workflows/ci.yml: "on: push\njobs: {}\n"
      Dockerfile: "FROM node:22\n"
    expect:
      asserted: [cloud.providers=aws, cloud.providers=gcp, cloud.providers=vercel, devops.iac=terraform, devops.ci=github-actions, devops.containers=docker]
      not_asserted: [azure]
  - name: one-row-per-unit
    why: Each workspace member has its own stack, and a test fixture is not a member.
    files:
      package.json: '{"private": true}'
      pnpm-workspace.yaml: "packages:\n  - apps/*\n"
      apps/web/package.json: '{"name": "web", "dependencies": {"react": "^18.3.0"}}'
      apps/web/src/main.tsx: "import React from 'react'\n"
      apps/web/test/fixtures/old/package.json: '{"dependencies": {"vue": "^2.7.0"}}'
      apps/web/test/fixtures/old/main.js: "import Vue from 'vue'\n"
      services/api/pyproject.toml: "[project]\nname = \"api\"\ndependencies = [\"fastapi>=0.110\"]\n"
      services/api/main.py: "from fastapi import FastAPI\napp = FastAPI()\n"
    expect:
      units: ['.', apps/web, services/api]
      asserted: [apps/web=react, services/api=fastapi]
      not_asserted: [vue, apps/web=fastapi, services/api=react]
  - name: index-password-stays-secret
    why: Credentials inside an index URL or a compose file never reach the output.
    files:
      requirements.txt: "--extra-index-url https://ci:pw-not-for-output@pypi.acme.example/simple\nflask==3.0.3\n"
      app.py: "from flask import Flask\napp = Flask(__name__)\napp.config['BROKER'] = 'amqp://guest:broker-not-for-output@mq:5672'\n"
      compose.yml: "services:\n  db: {image: 'postgres:16', environment: {POSTGRES_PASSWORD: compose-not-for-output}}\n"
    expect:
      asserted: [flask]
      never_prints: [pw-not-for-output, broker-not-for-output, compose-not-for-output]
