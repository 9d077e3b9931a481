# yaml-language-server: $schema=../../docs/pack.schema.json
# Dependency injection, concurrency, mapping, paging and general utilities.
rules:
  - id: libraries/activeadmin
    field: stack.libraries
    value: activeadmin
    name: Active Admin
    url: https://activeadmin.info
    signals:
      - gem:activeadmin
      - code:"ActiveAdmin.register"

  - id: libraries/anyhow
    field: stack.libraries
    value: anyhow
    name: anyhow
    url: https://github.com/dtolnay/anyhow
    signals:
      - cargo:anyhow

  - id: libraries/autofac
    field: stack.libraries
    value: autofac
    name: Autofac
    url: https://autofac.org
    signals:
      - nuget:Autofac
      - dotnet:Autofac

  - id: libraries/automapper
    field: stack.libraries
    value: automapper
    name: AutoMapper
    url: https://automapper.io
    signals:
      - nuget:AutoMapper
      - dotnet:AutoMapper

  - id: libraries/commons-lang
    field: stack.libraries
    value: commons-lang
    name: Apache Commons Lang
    url: https://commons.apache.org/proper/commons-lang
    signals:
      - package:{org.apache.commons:commons-lang3,commons-lang:commons-lang}
      - jvm:org.apache.commons.{lang3,lang}

  - id: libraries/dagger-hilt
    field: stack.libraries
    value: dagger-hilt
    name: Dagger and Hilt
    url: https://dagger.dev
    signals:
      - package:com.google.dagger:{dagger,hilt-android}
      - jvm:dagger

  - id: libraries/effect
    field: stack.libraries
    value: effect
    name: Effect
    url: https://effect.website
    signals:
      - npm:effect

  - id: libraries/ethers
    field: stack.libraries
    value: ethers
    name: ethers
    url: https://ethers.org
    signals:
      - npm:ethers

  - id: libraries/get-it
    field: stack.libraries
    value: get-it
    name: get_it
    url: https://pub.dev/packages/get_it
    signals:
      - pub:get_it

  - id: libraries/go-git
    field: stack.libraries
    value: go-git
    name: go-git
    url: https://github.com/go-git/go-git
    signals:
      - go:{github.com/go-git/go-git,gopkg.in/src-d/go-git.v4}

  - id: libraries/guava
    field: stack.libraries
    value: guava
    name: Guava
    url: https://guava.dev
    signals:
      - package:com.google.guava:guava
      - jvm:com.google.common.{base,cache,collect,io,util}

  - id: libraries/guice
    field: stack.libraries
    value: guice
    name: Guice
    url: https://github.com/google/guice
    signals:
      - package:com.google.inject:guice
      - jvm:com.google.inject

  - id: libraries/inversify
    field: stack.libraries
    value: inversify
    name: InversifyJS
    url: https://inversify.io
    signals:
      - npm:inversify

  - id: libraries/kaminari
    field: stack.libraries
    value: kaminari
    name: Kaminari
    url: https://github.com/kaminari/kaminari
    signals:
      - gem:kaminari
      - gem:kaminari and (code:".page("[language=ruby] or path:config/initializers/kaminari*.rb)

  - id: libraries/koin
    field: stack.libraries
    value: koin
    name: Koin
    url: https://insert-koin.io
    signals:
      - package:io.insert-koin:koin-*
      - jvm:org.koin

  - id: libraries/kotlin-coroutines
    field: stack.libraries
    value: kotlin-coroutines
    name: kotlinx.coroutines
    url: https://github.com/Kotlin/kotlinx.coroutines
    signals:
      - package:org.jetbrains.kotlinx:kotlinx-coroutines-{core,android}
      - jvm:kotlinx.coroutines

  - id: libraries/lodash
    field: stack.libraries
    value: lodash
    name: Lodash
    url: https://lodash.com
    signals:
      - npm:{lodash,lodash-es}

  - id: libraries/lombok
    field: stack.libraries
    value: lombok
    name: Lombok
    url: https://projectlombok.org
    signals:
      - package:org.projectlombok:lombok
      - jvm:lombok

  - id: libraries/mapstruct
    field: stack.libraries
    value: mapstruct
    name: MapStruct
    url: https://mapstruct.org
    signals:
      - package:org.mapstruct:mapstruct
      - jvm:org.mapstruct

  - id: libraries/mediatr
    field: stack.libraries
    value: mediatr
    name: MediatR
    url: https://mediatr.io
    signals:
      - nuget:MediatR
      - dotnet:MediatR

  - id: libraries/pagy
    field: stack.libraries
    value: pagy
    name: Pagy
    url: https://ddnexus.github.io/pagy
    signals:
      - gem:pagy
      - code:"Pagy::"

  - id: libraries/puppeteer
    field: stack.libraries
    value: puppeteer
    name: Puppeteer
    url: https://pptr.dev
    signals:
      - npm:{puppeteer,puppeteer-core}

  - id: libraries/ramda
    field: stack.libraries
    value: ramda
    name: Ramda
    url: https://ramdajs.com
    signals:
      - npm:ramda

  - id: libraries/rayon
    field: stack.libraries
    value: rayon
    name: Rayon
    url: https://github.com/rayon-rs/rayon
    signals:
      - cargo:rayon

  - id: libraries/spring-cloud
    field: stack.libraries
    value: spring-cloud
    name: Spring Cloud
    url: https://spring.io/projects/spring-cloud
    version: package:org.springframework.cloud:spring-cloud-dependencies
    signals:
      - jvm:org.springframework.cloud
      - configured(package:org.springframework.cloud:spring-cloud-starter-*) and given(jvm:org.springframework.boot)

  - id: libraries/thiserror
    field: stack.libraries
    value: thiserror
    name: thiserror
    url: https://github.com/dtolnay/thiserror
    signals:
      - cargo:thiserror

  - id: libraries/tokio
    field: stack.libraries
    value: tokio
    name: Tokio
    url: https://tokio.rs
    signals:
      - cargo:tokio

  - id: libraries/uber-fx
    field: stack.libraries
    value: uber-fx
    name: Fx
    url: https://uber-go.github.io/fx
    signals:
      - go:go.uber.org/fx

  - id: libraries/underscore
    field: stack.libraries
    value: underscore
    name: Underscore.js
    url: https://underscorejs.org
    signals:
      - npm:underscore

  - id: libraries/viem
    field: stack.libraries
    value: viem
    name: viem
    url: https://viem.sh
    signals:
      - npm:viem

  - id: libraries/wire
    field: stack.libraries
    value: wire
    name: Wire
    url: https://github.com/google/wire
    signals:
      - go:github.com/google/wire

tests:
  - name: libraries-that-plug-themselves-in
    files:
      web/Gemfile: "gem 'kaminari'\n"
      web/app/controllers/orders_controller.rb: "@orders = Order.page(params[:page])\n"
      api/build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-config' }\n"
      api/src/main/java/App.java: "import org.springframework.boot.SpringApplication;\n"
    expect: {asserted: [web=kaminari, api=spring-cloud]}

  - name: plug-ins-with-nothing-to-plug-into
    files:
      Gemfile: "gem 'kaminari'\n"
      build.gradle: "dependencies { implementation 'org.springframework.cloud:spring-cloud-starter-config' }\n"
    expect: {levels: {kaminari: low}, not_asserted: [spring-cloud]}
