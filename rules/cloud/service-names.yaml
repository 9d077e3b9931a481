# yaml-language-server: $schema=../../docs/pack.schema.json
# One name for a cloud's service, whichever template, toolkit or SDK names it.
kinds:
  aws-service: {about: 'An AWS service that is declared or called, in lower case and without separators.'}
  gcp-service: {about: 'A Google Cloud service that is declared or called, in lower case and without separators.'}

private_rewrites:
  service-name:
    - ['[-_]v\d\w*$|-alpha$|_alpha$', '']
    - ['[-_]', '']

extractors:
  # These toolkits also reach every service through their top module.
  - id: service-names/cdk-members
    languages: [javascript, typescript]
    when: package:aws-cdk-lib
    regex: ['\b(?:import|const)\s*\{(?<names>[^{}]*)\}\s*(?:from|=\s*require\()\s*["'']aws-cdk-lib["'']', '\.(?<names>aws_\w+)\.[A-Z]']
    emit: {aws-service: "{names|match:'\\baws_(\\w+)'|rewrite:'service-name'}", evidence: used}

  - id: service-names/pulumi-resources
    languages: [javascript, typescript, python]
    when: package:{@pulumi/aws,@pulumi/gcp,pulumi-aws,pulumi-gcp}
    regex: '\b(?<cloud>aws|gcp)\.(?<name>[a-z0-9]+)_?\.[A-Z]\w+\('
    emit:
      - {aws-service: "{cloud == 'aws' and name}", evidence: used}
      - {gcp-service: "{cloud == 'gcp' and name}", evidence: used}

links:
  - id: service-names/aws-imports
    from: import
    where: {value: '.*(?:[aA]ws|[aA]mazon).*'}
    let:
      service: >-
        {value|match:'(?x) ^(?: @aws-sdk/client- | aws-sdk/clients/ | (?:aws-cdk-lib|@aws-cdk)/aws- | aws_cdk\.aws_ | aws_sdk_
        | github\.com/(?: aws/aws-sdk-go(?:-v2)?/service/ | aws/aws-cdk-go/awscdk/v2/aws | pulumi/pulumi-aws/sdk/v\d+/go/aws/ )
        | (?:software\.amazon\.aws(?:sdk|cdk)|com\.amazonaws)\.services\. | Amazon\.(?:CDK\.AWS\.)? | Pulumi\.Aws\. | Aws\\
        | airflow\.providers\.amazon\.aws\.(?:hooks|operators|sensors)\. ) ([\w-]+)'
        or value == 'aws_cdk' and names|match:'\baws_(\w+)'}
    emit: {aws-service: "{service|rewrite:'service-name'|lower}", evidence: &by-import "{type_only and 'limited' or 'used'}"}

  - id: service-names/gcp-imports
    from: import
    where: {value: '.*(?:[gG]oogle|[gG]cp).*'}
    let:
      service: >-
        {value|match:'(?x) ^(?: @google-cloud/ | (?:com\.)?google\.cloud\. | cloud\.google\.com/go/ | Google[.\\]Cloud[.\\] | Pulumi\.Gcp\.
        | github\.com/pulumi/pulumi-gcp/sdk/v\d+/go/gcp/ | airflow\.providers\.google\.cloud\.(?:hooks|operators|sensors)\. ) ([\w-]+)'
        or value == 'google.cloud' and names|split:','}
    emit: {gcp-service: "{service|rewrite:'service-name'|lower}", evidence: *by-import}

  - id: service-names/aws-clients
    from: aws-service-client
    emit: {aws-service: "{value|rewrite:'service-name'}", evidence: used}

  - id: service-names/cloudformation
    from: cloud-resource
    emit: {aws-service: "{value|match:'^AWS::(\\w+)'|lower}"}

  # A resource's type starts with its service, which is one word but for those spelt out here.
  - id: service-names/terraform-resources
    from: terraform-resource
    let:
      aws: "{value|match:'^aws_(api_gateway|cloudwatch_event|elastic_beanstalk|kinesis_firehose|[a-z0-9]+)'}"
      gcp: "{value|match:'^google_((?:api|app|artifact|cloud|document|secret|vertex)_[a-z]+|[a-z0-9]+)'}"
    emit:
      - {aws-service: "{aws|rewrite:'service-name'}"}
      - {gcp-service: "{gcp|rewrite:'service-name'}"}

  - id: service-names/terraform-modules
    from: terraform-module
    emit:
      - {aws-service: "{value|match:'^terraform-aws-modules/([^/]+)'|rewrite:'service-name'}"}
      - {gcp-service: "{value|match:'^(?:terraform-google-modules|GoogleCloudPlatform)/([^/]+)'|rewrite:'service-name'}"}

tests:
  - name: services-by-their-sdks
    files:
      a.py: |
        import boto3
        from aws_cdk import Stack, aws_appsync as api
        from google.cloud import secretmanager_v1, workflows
        flows = boto3.client('stepfunctions')
      b.go: "package b\nimport \"github.com/aws/aws-sdk-go-v2/service/athena\"\n"
      C.java: "import software.amazon.awssdk.services.glue.GlueClient;\nimport com.google.cloud.dataproc.v1.Job;\n"
      d.cs: "using Amazon.CDK.AWS.CloudFront;\n"
      e.js: "import { SecretsManagerClient } from '@aws-sdk/client-secrets-manager'\n// import '@aws-sdk/client-textract'\n"
    expect:
      facts: {aws-service: [appsync, stepfunctions, athena, glue, cloudfront, secretsmanager], gcp-service: [secretmanager, workflows, dataproc]}
      no_facts: {aws-service: [textract, stack]}
  - name: services-through-a-top-module
    files:
      package.json: '{"dependencies": {"aws-cdk-lib": "^2.160.0", "@pulumi/gcp": "^8.0.0"}}'
      stack.ts: |
        import { Stack, aws_lambda as lambda } from 'aws-cdk-lib'
        new cdk.aws_athena.CfnWorkGroup(this, 'reports', { aws_region: 'eu-west-1' })
      run.ts: "new gcp.cloudrunv2.Service('web', {})\n"
    expect: {facts: {aws-service: [lambda, athena], gcp-service: [cloudrunv2]}, no_facts: {aws-service: [region]}}
  - name: services-by-their-resources
    files:
      stack.yaml: "Resources:\n  Edge:\n    Type: AWS::CloudFront::Distribution\n"
      main.tf: |
        resource "aws_api_gateway_rest_api" "door" {}
        resource "google_cloud_run_v2_service" "web" {}
        module "flow" {
          source = "terraform-aws-modules/step-functions/aws"
        }
    expect: {facts: {aws-service: [cloudfront, apigateway, stepfunctions], gcp-service: [cloudrun]}}
