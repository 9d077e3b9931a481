# yaml-language-server: $schema=../../docs/pack.schema.json
# `cloud-resource` facts from CloudFormation, SAM, ARM and Bicep templates, and the provider of a Serverless service.
kinds:
  cloud-resource:
    about: The type of a resource in an infrastructure template.
    attrs: {engine: its database engine, by: the tool that names it}
  serverless-provider: {about: The provider of a Serverless service.}
  serverless-event: {about: The sort of event that starts a function.}

extractors:
  - id: templates/cloudformation-yaml
    files: ['**/*.{yml,yaml}']
    mentions: 'AWS::'
    # The block runs on through the resource's other keys, which is where its engine is.
    regex: '^[ \t]+Type:[ \t]*["'']?(?<type>AWS::\w+::\w+)["'']?[ \t]*$(?:\n[ \t]+Properties:)?'
    within: text
    extent: indent
    emit: {cloud-resource: '{type}', engine: "{block|match:'\\bEngine:[ \\t\"]*([\\w-]+)'|first|lower}", by: cloudformation}

  - id: templates/cloudformation-json
    files: &json ['**/*{template,cloudformation,cfn,stack,azuredeploy}*.json', '**/*.template', '**/{cloudformation,cfn,arm,infra,infrastructure,deploy}/**/*.json']
    exclude: ['**/cdk.out/**']
    mentions: 'AWS::'
    regex: '"Type"\s*:\s*"(?<type>AWS::\w+::\w+)"'
    within: raw
    emit: {cloud-resource: '{type}', by: cloudformation}

  - id: templates/arm
    files: *json
    mentions: '[dD]eploymentTemplate\.json'
    regex: '"type"\s*:\s*"(?<type>Microsoft\.[\w./]+)"'
    within: raw
    emit: {cloud-resource: '{type}', by: arm}

  - id: templates/bicep
    files: ['**/*.bicep']
    regex: '^[ \t]*resource[ \t]+\w+[ \t]+''(?<type>Microsoft\.[\w./]+)@'
    within: raw
    emit: {cloud-resource: '{type}', by: bicep}

  - id: templates/serverless
    files: ['**/serverless.{yml,yaml,json}']
    select: [$.provider, $.provider.name]
    lenient: true
    emit: {serverless-provider: '{value}'}

  - id: templates/serverless-events
    files: ['**/serverless.{yml,yaml,json}']
    select: $.functions.*.events[*].*
    lenient: true
    emit: {serverless-event: '{key}'}

tests:
  - name: templates-resources
    why: A resource's type is read from each template language; a parameter type or a comment is not a resource.
    files:
      template.yaml: |
        Parameters:
          Network:
            Type: AWS::EC2::VPC::Id
        Resources:
          Db:
            Type: AWS::RDS::DBInstance
            Properties:
              Engine: mysql
          # Old:
          #   Type: AWS::SNS::Topic
      cloudformation/queue.json: '{"Resources": {"Jobs": {"Type": "AWS::SQS::Queue"}}}'
      azuredeploy.json: '{"$schema": "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", "resources": [{"type": "Microsoft.Web/sites"}]}'
      infra/form.json: '{"type": "Microsoft.Common.TextBox"}'
      infra/main.bicep: "resource cache 'Microsoft.Cache/redis@2023-08-01' = {}\n// resource db 'Microsoft.Sql/servers@2021-11-01' = {}\n"
      serverless.yml: "service: shop\nprovider:\n  name: aws\n  runtime: nodejs22.x\n"
    expect:
      facts:
        cloud-resource: ['AWS::RDS::DBInstance', 'AWS::SQS::Queue', Microsoft.Web/sites, Microsoft.Cache/redis]
        serverless-provider: [aws]
      no_facts:
        cloud-resource: ['AWS::SNS::Topic', 'AWS::EC2::VPC', Microsoft.Sql/servers, Microsoft.Common.TextBox]
        serverless-provider: [nodejs22.x]
      matches: ['cloud-resource:"AWS::RDS::DBInstance"[engine=mysql]']
  - name: serverless-events
    files:
      serverless.yml: "provider: {name: aws}\nfunctions:\n  sns:\n    events:\n      - sqs: {arn: jobs}\n"
    expect: {asserted: [sqs], not_asserted: [sns]}
