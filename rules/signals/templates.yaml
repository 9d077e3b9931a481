# yaml-language-server: $schema=../../docs/pack.schema.json
# `cloud-resource` facts from CloudFormation, SAM, ARM and Bicep templates, and the provider of a Serverless service.
kinds:
  cloud-resource:
    about: The type of a resource in an infrastructure template.
    attrs: {engine: its database engine, by: the tool that names it}
  serverless-provider: {about: The provider of a Serverless service.}
  serverless-functions: {about: The provider of a Serverless service that has functions.}
  serverless-event: {about: The sort of event that starts a function.}
  bicep-module: {about: A Bicep file that is deployed., private: true}

private_rewrites:
  # Where a verified module's name does not give the spelling of its resource type.
  verified-module:
    - ['DocumentDb/', 'DocumentDB/']
    - ['DbForPostgreSql/', 'DBforPostgreSQL/']
    - ['DbForMySql/', 'DBforMySQL/']
    - ['Cache/redis\w*', 'Cache/redis']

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

  # Azure Developer CLI templates carry a whole library of modules, of which only those that are deployed count.
  - id: templates/bicep-files
    files: ['**/*.bicep']
    exclude: ['**/infra/core/**']
    emit: {bicep-module: '{file}'}

  - id: templates/bicep-modules
    named_by: bicep-module
    regex: '^[ \t]*module[ \t]+\w+[ \t]+''(?<module>[^'':]+\.bicep)'''
    within: raw
    emit: {bicep-module: '{module|path}'}

  - id: templates/bicep
    named_by: bicep-module
    regex: '^[ \t]*resource[ \t]+\w+[ \t]+''(?<type>Microsoft\.[\w./]+)@'
    within: raw
    emit: {cloud-resource: '{type}', by: bicep}

  - id: templates/bicep-verified-modules
    named_by: bicep-module
    regex: '^[ \t]*module[ \t]+\w+[ \t]+''br/public:avm/res/(?<provider>[\w-]+)/(?<resource>[\w-]+):'
    within: raw
    let: {type: 'Microsoft.{provider|pascal}/{resource|plural|camel}'}
    emit: {cloud-resource: "{type|rewrite:'verified-module'}", by: bicep}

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

  - id: templates/serverless-functions
    files: ['**/serverless.{yml,yaml,json}']
    select: $.functions
    lenient: true
    emit: {serverless-functions: '{$.provider.name or $.provider}'}

  - id: templates/sam-events
    files: ['**/*.{yml,yaml}']
    mentions: 'AWS::Serverless::'
    select: $.Resources.*.Properties.Events.*.Type
    lenient: true
    emit: {serverless-event: '{value|lower}'}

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
  - name: bicep-modules-that-are-deployed
    files:
      infra/main.bicep: |
        module apps 'core/host/apps.bicep' = {}
        module vault 'br/public:avm/res/key-vault/vault:0.5.1' = {}
        module db 'br/public:avm/res/db-for-postgre-sql/flexible-server:0.9.0' = {}
      infra/core/host/apps.bicep: "module images './registry.bicep' = {}\n"
      infra/core/host/registry.bicep: "resource images 'Microsoft.ContainerRegistry/registries@2023-07-01' = {}\n"
      infra/core/host/aks.bicep: "resource cluster 'Microsoft.ContainerService/managedClusters@2024-01-01' = {}\n"
    expect: {asserted: [azure-container-registry, azure-key-vault, postgres], not_asserted: [aks]}
