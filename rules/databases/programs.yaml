# yaml-language-server: $schema=../../docs/pack.schema.json
# `program` facts: the units that run by themselves. The others are libraries, whose schemas join a program's store.
kinds:
  program: {about: A unit that can be run.}

extractors:
  - id: programs/entry-points
    files: ['**/{Dockerfile,Containerfile,Procfile,manage.py,artisan,config.ru,Program.cs}', '**/main.{go,rs,py}']
    emit: {program: '{unit}'}

  - id: programs/start-scripts
    files: ['**/package.json']
    select: $.scripts.start
    emit: {program: '{unit}'}

  - id: programs/jvm-settings
    files: ['**/src/main/resources/application.{properties,yml,yaml,conf}']
    emit: {program: '{unit}'}

tests:
  - name: modules-of-one-program-are-one-store
    files:
      package.json: '{"workspaces": ["*"]}'
      server/package.json: '{"name": "server", "scripts": {"start": "node ."}, "dependencies": {"orders": "*", "stock": "*"}}'
      orders/package.json: '{"name": "orders", "dependencies": {"mongoose": "8"}}'
      orders/order.js: &order "const mongoose = require('mongoose')\nmongoose.model('Order', new mongoose.Schema({}))\n"
      stock/package.json: '{"name": "stock", "dependencies": {"mongoose": "8"}}'
      stock/item.js: &item "const mongoose = require('mongoose')\nmongoose.model('Item', new mongoose.Schema({}))\n"
    expect:
      databases: [{engine: mongodb, orm: mongoose, files: [orders/order.js, stock/item.js]}]

  - name: programs-that-one-launcher-starts-keep-their-stores
    files:
      package.json: '{"workspaces": ["*"]}'
      launcher/package.json: '{"name": "launcher", "scripts": {"start": "node ."}, "dependencies": {"orders": "*", "stock": "*"}}'
      orders/package.json: '{"name": "orders", "dependencies": {"mongoose": "8"}}'
      orders/Dockerfile: "FROM node:22\n"
      orders/order.js: *order
      stock/package.json: '{"name": "stock", "scripts": {"start": "node ."}, "dependencies": {"mongoose": "8"}}'
      stock/item.js: *item
    expect:
      databases: [{engine: mongodb, unit: orders}, {engine: mongodb, unit: stock}]

  - name: a-service-and-its-library
    files:
      app/pom.xml: '<project><artifactId>app</artifactId></project>'
      app/src/main/resources/application.yml: "server: {port: 8080}\n"
      core/pom.xml: '<project><artifactId>core</artifactId></project>'
    expect: {facts: {program: [app]}, no_facts: {program: [core]}}
