# yaml-language-server: $schema=../../docs/pack.schema.json
# The languages in which an API or its messages are described.
kinds:
  api-description: {about: The specification that a document follows., private: true, attrs: {version: of the specification}}

extractors:
  - id: api-descriptions/documents
    files: ['**/*.{yml,yaml}', '**/*{api,swagger,oas,spec}*.json', '**/{openapi,swagger,api-docs}/**/*.json']
    gate: openapi|swagger|asyncapi
    regex: '(?:^|^[ \t]{1,4}"|\A\{?\s*"|^")(?<name>openapi|swagger|asyncapi)"?[ \t]*:[ \t]*["'']?(?<version>[23]\.\d[\d.]*)'
    within: raw
    exclude: ['**/{package,composer}*.json']
    emit: {api-description: '{name}', version: '{version}'}

rules:
  - id: libraries/asyncapi
    field: stack.libraries
    value: asyncapi
    name: AsyncAPI
    url: https://www.asyncapi.com
    signals: api-description:asyncapi

  - id: libraries/avro
    field: stack.libraries
    value: avro
    name: Apache Avro
    url: https://avro.apache.org
    version: none
    signals: path:**/*.{avsc,avdl} or jvm:org.apache.avro

  - id: libraries/openapi
    field: stack.libraries
    value: openapi
    name: OpenAPI
    url: https://www.openapis.org
    version: api-description:{openapi,swagger}
    signals:
      - api-description:{openapi,swagger}
      - claim:{springdoc,swag,swashbuckle,nestjs-swagger}

  - id: libraries/raml
    field: stack.libraries
    value: raml
    name: RAML
    url: https://raml.org
    signals: path:**/*.raml

  - id: libraries/smithy
    field: stack.libraries
    value: smithy
    name: Smithy
    url: https://smithy.io
    signals: path:**/*.smithy

  - id: libraries/thrift
    field: stack.libraries
    value: thrift
    name: Apache Thrift
    url: https://thrift.apache.org
    version: none
    signals: path:**/*.thrift or jvm:org.apache.thrift

  - id: libraries/typespec
    field: stack.libraries
    value: typespec
    name: TypeSpec
    url: https://typespec.io
    signals: path:**/tspconfig.yaml

  - id: libraries/wsdl
    field: stack.libraries
    value: wsdl
    name: WSDL (SOAP)
    url: https://www.w3.org/TR/wsdl
    signals: path:**/*.wsdl

tests:
  - name: api-documents-by-content
    files:
      orders/contract.yaml: "openapi: 3.1.0\ninfo: {title: Orders}\n"
      api/events.yaml: "tools:\n  asyncapi: 2.6.0\n"
    expect: {majors: {openapi: 3}, asserted: [openapi], not_asserted: [asyncapi]}
  - name: swagger-as-json
    files:
      swagger.json: '{"swagger": "2.0", "paths": {}}'
    expect: {majors: {openapi: 2}}
