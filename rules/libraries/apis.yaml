# yaml-language-server: $schema=../../docs/pack.schema.json
# GraphQL, RPC, sockets, API descriptions and application servers.
rules:
  - id: libraries/absinthe
    field: stack.libraries
    value: absinthe
    name: Absinthe
    url: https://hexdocs.pm/absinthe
    signals:
      - hex:absinthe

  - id: libraries/apollo-client
    field: stack.libraries
    value: apollo-client
    name: Apollo Client
    url: https://www.apollographql.com/docs/react
    signals:
      - npm:{@apollo/client,apollo-client}

  - id: libraries/apollo-server
    field: stack.libraries
    value: apollo-server
    name: Apollo Server
    url: https://www.apollographql.com/docs/apollo-server
    version: npm:{@apollo/server,apollo-server,apollo-server-express}
    signals:
      - npm:{@apollo/server,apollo-server,apollo-server-express}
      - use:@nestjs/apollo

  - id: libraries/connect-rpc
    field: stack.libraries
    value: connect-rpc
    name: Connect
    url: https://connectrpc.com
    signals:
      - npm:@connectrpc/connect
      - go:connectrpc.com/connect

  - id: libraries/django-channels
    field: stack.libraries
    value: django-channels
    name: Django Channels
    url: https://channels.readthedocs.io
    signals:
      - pypi:channels

  - id: libraries/gorilla-websocket
    field: stack.libraries
    value: gorilla-websocket
    name: Gorilla WebSocket
    url: https://github.com/gorilla/websocket
    signals:
      - go:github.com/gorilla/websocket

  - id: libraries/gqlgen
    field: stack.libraries
    value: gqlgen
    name: gqlgen
    url: https://gqlgen.com
    signals:
      - go:github.com/99designs/gqlgen
      - config:gqlgen.{yml,yaml}

  - id: libraries/graphene
    field: stack.libraries
    value: graphene
    name: Graphene
    url: https://graphene-python.org
    signals:
      - pypi:graphene
      - py:graphene_django

  - id: libraries/graphql
    field: stack.libraries
    value: graphql
    name: GraphQL
    url: https://graphql.org
    version: none
    signals:
      - package:graphql
      - use:{graphql,graphql-tag,graphql-request,@nestjs/graphql,async-graphql}
      - source:graphql
      - jvm:{graphql,org.springframework.graphql}
      - code:"GraphQL::Schema"
      - >-
        claim:absinthe or claim:apollo-client or claim:apollo-server or claim:gqlgen or claim:graphene or claim:graphql-yoga
        or claim:hot-chocolate or claim:relay or claim:strawberry or claim:urql
      - path:**/*.graphqls
      - claim:appsync

  - id: libraries/graphql-yoga
    field: stack.libraries
    value: graphql-yoga
    name: GraphQL Yoga
    url: https://the-guild.dev/graphql/yoga-server
    signals:
      - npm:graphql-yoga

  - id: libraries/grpc
    field: stack.libraries
    value: grpc
    name: gRPC
    url: https://grpc.io
    version: none
    signals:
      - npm:@grpc/grpc-js
      - pypi:grpcio
      - go:google.golang.org/grpc
      - gem:grpc
      - cargo:tonic
      - package:io.grpc:grpc-*
      - jvm:io.grpc
      - package:Grpc.{AspNetCore,Net.Client}
      - dotnet:Grpc
      - py:grpc
      - native:{grpc,grpc++}
      - include:{grpcpp,grpc++,grpc/grpc.h}
      - package:io.grpc:grpc-stub and configured(package:{*:protobuf-maven-plugin,plugin:com.google.protobuf})

  - id: libraries/gunicorn
    field: stack.libraries
    value: gunicorn
    name: Gunicorn
    url: https://gunicorn.org
    signals:
      - pypi:gunicorn
      - pypi:gunicorn and inherited(command:gunicorn)
      - config:gunicorn.conf.py
      - package:gunicorn and path:**/gunicorn{,_conf,_config,.conf}.py

  - id: libraries/hot-chocolate
    field: stack.libraries
    value: hot-chocolate
    name: Hot Chocolate
    url: https://chillicream.com/docs/hotchocolate
    signals:
      - package:HotChocolate.AspNetCore
      - dotnet:HotChocolate
      - code:".AddGraphQLServer("

  - id: libraries/hyper
    field: stack.libraries
    value: hyper
    name: hyper
    url: https://hyper.rs
    signals:
      - cargo:hyper

  - id: libraries/nestjs-swagger
    field: stack.libraries
    value: nestjs-swagger
    name: NestJS Swagger
    url: https://docs.nestjs.com/openapi/introduction
    signals:
      - npm:@nestjs/swagger

  - id: libraries/netty
    field: stack.libraries
    value: netty
    name: Netty
    url: https://netty.io
    signals:
      - jvm:io.netty

  - id: libraries/puma
    field: stack.libraries
    value: puma
    name: Puma
    url: https://puma.io
    signals:
      - gem:puma
      - gem:puma and (path:config/puma.rb or command:puma)
      - package:puma and (claim:rails or claim:sinatra or config:config.ru)

  - id: libraries/relay
    field: stack.libraries
    value: relay
    name: Relay
    url: https://relay.dev
    signals:
      - npm:{react-relay,relay-runtime}

  - id: libraries/signalr
    field: stack.libraries
    value: signalr
    name: SignalR
    url: https://dotnet.microsoft.com/apps/aspnet/signalr
    signals:
      - npm:@microsoft/signalr
      - dotnet:Microsoft.AspNetCore.SignalR

  - id: libraries/socket-io
    field: stack.libraries
    value: socket-io
    name: Socket.IO
    url: https://socket.io
    signals:
      - npm:socket.io
      - npm:socket.io-client
      - py:{socketio,flask_socketio}

  - id: libraries/springdoc
    field: stack.libraries
    value: springdoc
    name: springdoc-openapi
    url: https://springdoc.org
    signals:
      - package:org.springdoc:*
      - jvm:org.springdoc
      - configured(package:org.springdoc:*) and given(jvm:org.springframework.web)
      - configured(package:org.springdoc:*) and given(jvm:io.swagger.v3.oas.annotations)

  - id: libraries/strawberry
    field: stack.libraries
    value: strawberry
    name: Strawberry GraphQL
    url: https://strawberry.rocks
    signals:
      - pypi:strawberry-graphql
      - py:strawberry

  - id: libraries/swag
    field: stack.libraries
    value: swag
    name: swag
    url: https://github.com/swaggo/swag
    version: go:github.com/swaggo/swag
    signals:
      - go:github.com/swaggo/swag
      - golang:github.com/swaggo
      - command:swag

  - id: libraries/swashbuckle
    field: stack.libraries
    value: swashbuckle
    name: Swashbuckle
    url: https://github.com/domaindrivendev/Swashbuckle.AspNetCore
    signals:
      - package:Swashbuckle.AspNetCore
      - code:".AddSwaggerGen("

  - id: libraries/tower
    field: stack.libraries
    value: tower
    name: Tower
    url: https://github.com/tower-rs/tower
    version: cargo:tower
    signals:
      - cargo:tower
      - use:tower-http

  - id: libraries/urql
    field: stack.libraries
    value: urql
    name: urql
    url: https://nearform.com/open-source/urql
    signals:
      - npm:{urql,@urql/core,@urql/vue}

  - id: libraries/uvicorn
    field: stack.libraries
    value: uvicorn
    name: Uvicorn
    url: https://www.uvicorn.org
    signals:
      - pypi:uvicorn
      - pypi:uvicorn and inherited(command:{uvicorn,gunicorn,fastapi})

  - id: libraries/ws
    field: stack.libraries
    value: ws
    name: ws
    url: https://github.com/websockets/ws
    signals:
      - npm:ws

tests:
  - name: servers-that-are-run-not-imported
    files:
      api/requirements.txt: "gunicorn==23.0.0\nuvicorn==0.32.0\n"
      api/Procfile: "web: gunicorn -k uvicorn.workers.UvicornWorker main:app\n"
      web/Gemfile: "gem 'puma'\n"
      web/config/puma.rb: "threads 3, 3\n"
      docs-api/build.gradle: "dependencies { implementation 'org.springdoc:springdoc-openapi-starter-webmvc-ui:2.7.0' }\n"
      docs-api/src/main/java/Orders.java: "import org.springframework.web.bind.annotation.RestController;\n"
    expect: {asserted: [api=gunicorn, api=uvicorn, web=puma, docs-api=springdoc]}

  - name: servers-only-listed
    files:
      requirements.txt: "gunicorn==23.0.0\nuvicorn==0.32.0\n"
      Procfile: "web: python main.py\n"
      Gemfile: "gem 'puma'\n"
      build.gradle: "dependencies { implementation 'org.springdoc:springdoc-openapi-starter-webmvc-ui:2.7.0' }\n"
      package.json: '{"dependencies": {"graphql": "^16.9.0", "@apollo/client": "^3.11.0"}}'
    expect: {levels: {gunicorn: low, uvicorn: low, puma: low, springdoc: low, graphql: low, apollo-client: low}}

  - name: graphql-through-a-client
    files:
      package.json: '{"dependencies": {"graphql": "^16.9.0", "@apollo/client": "^3.11.0"}}'
      client.ts: "import { ApolloClient } from '@apollo/client'\n"
    expect: {levels: {graphql: high, apollo-client: high}}
