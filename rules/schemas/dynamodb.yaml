# yaml-language-server: $schema=../../docs/pack.schema.json
# DynamoDB tables in CloudFormation, SAM, Serverless and Terraform. A template declares their keys and indexes.
defaults:
  roles: [source]

kinds:
  dynamodb-table: {about: The tool that declares a table., private: true, attrs: {name: its name where that is a literal}}
  template-parameter: {about: A parameter of a template with tables., private: true}

extractors:
  - id: dynamodb/cloudformation
    files: &templates ['**/*.{yml,yaml,template}', '**/*{template,cloudformation,cfn,stack,serverless}*.json']
    mentions: &tables 'AWS::(DynamoDB::(Global)?Table|Serverless::SimpleTable)'
    format: yaml
    lenient: true
    # Serverless nests the section, and may take it from a file of its own.
    select: [$.Resources.*.Type, $.resources.Resources.*.Type, '$.resources[*].Resources.*.Type', $.*.Type]
    where: {value: *tables}
    emit: {dynamodb-table: cloudformation, name: '{@.^.Properties.TableName|keep:''^[\w-]+$''}'}

  # `!Ref` reads as the name of its parameter.
  - id: dynamodb/parameters
    files: *templates
    mentions: *tables
    format: yaml
    lenient: true
    select: $.Parameters.*
    emit: {template-parameter: '{key}'}

  - id: dynamodb/terraform
    files: ['**/*.{tf,tofu}']
    language: hcl
    gate: aws_dynamodb_table
    regex: '^resource\s+"aws_dynamodb_table"\s+\S+\s*\{'
    extent: braces
    unless: {block: '(?s).*"LockID".*'}
    let: {own: "{block|replace:'\\w+\\s*=?\\s*\\{[^{}]*\\}',''}"}
    emit: {dynamodb-table: terraform, name: '{own|match:''\bname\s*=\s*"([\w-]+)"''|first}'}

links:
  - id: dynamodb/schemas
    from: dynamodb-table
    join: {as: parameter, kind: template-parameter, on: {value: '{name}'}, in: file, take: optional}
    emit:
      - {declared-table: '{name}', unless: '{parameter.value}', orm: '{value}', authority: artifact}
      - {schema-part: '{value}', authority: artifact}
      - {schema-engine: dynamodb}

tests:
  - name: tables-in-templates
    files:
      orders/template.yaml: |
        Parameters:
          Name: {Type: String}
        Resources:
          Orders:
            Type: AWS::DynamoDB::Table
            Properties: {TableName: orders}
          Carts:
            Type: AWS::Serverless::SimpleTable
            Properties:
              TableName: !Ref Name
      mail/serverless.yml: |
        resources:
          Resources:
            Outbox:
              Type: AWS::DynamoDB::Table
              Properties:
                TableName: ${self:service}-outbox
    expect:
      facts: {table: [orders]}
      no_facts: {table: [Name, Carts, Outbox]}
      databases: [{engine: dynamodb, confidence: established, source_of_truth_files: [mail/serverless.yml, orders/template.yaml]}]
  - name: tables-in-terraform
    files:
      tables.tf: |
        resource "aws_dynamodb_table" "orders" {
          attribute {
            name = "id"
          }
          name = "orders"
        }
      state.tf: "resource \"aws_dynamodb_table\" \"lock\" {\n  name = \"locks\"\n  hash_key = \"LockID\"\n}\n"
    expect:
      asserted: [dynamodb]
      facts: {table: [orders]}
      no_facts: {table: [id, locks]}
      databases: [{engine: dynamodb, source_of_truth_files: [tables.tf]}]
