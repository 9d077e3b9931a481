# yaml-language-server: $schema=../../../docs/pack.schema.json
# HTTP bindings of gRPC methods (`google.api.http`), as gRPC-Gateway and other transcoders serve them.
rewrites:
  grpc-gateway-path:
    - ['\{[\w.]+=\*\*\}|\*\*', '{{rest}}']
    - ['\{(\w+\.)*(\w+)(=\*)?\}', '{$2}']
    - ['\{\{rest\}\}', '<rest>']
    - ['\{[\w.]+=([^}]*)\}', '$1']
    # `shelves/*` names its parameter after the collection.
    - ['(\w+)/\*', '${0}$1']
    - ['\*(\w+)', ':$1']
    - ['\{(\w+)\}', ':$1']
    - ['<rest>', '*']

extractors:
  - id: grpc-gateway/bindings
    languages: [protobuf]
    roles: [source]
    # Copies of Google's own API definitions are imported for their types and not served.
    exclude: ['**/google/**']
    gate: 'google\.api\.http'
    section: {from: '\(google\.api\.http\)', to: '^\s*(rpc|message|service)\b|option\s*\(\s*(grpc|openapi|gnostic)'}
    regex: '\b(?<verb>get|post|put|patch|delete)\s*[:=]\s*"(?<path>/[^"]*)"'
    emit: {endpoint: '{path}', method: '{verb|upper}', rewrite: grpc-gateway-path, framework: grpc-gateway, family: grpc-gateway}

tests:
  - name: grpc-gateway-bindings
    files:
      proto/library.proto: |
        service Library {
          rpc GetBook(GetBookRequest) returns (Book) {
            option (google.api.http) = {
              get: "/v1/{name=shelves/*/books/*}"
              additional_bindings { post: "/v1/books/{book.id}" body: "*" }
            };
          }
          rpc Ping(Empty) returns (Empty) { option (google.api.http).get = "/v1/files/{path=**}"; }
          // rpc Old(Empty) returns (Empty) { option (google.api.http) = { get: "/v1/old" }; }
        }
    expect:
      facts: {route: ['/v1/shelves/:shelves/books/:books', '/v1/books/:id', '/v1/files/*']}
      no_facts: {route: [/v1/old]}
