# yaml-language-server: $schema=../../docs/pack.schema.json
# AWS's managed services. Its stores, queues, mail and sign-in stand with their rivals.
rules:
  - id: services/amazon-ec2
    field: stack.services
    value: amazon-ec2
    name: Amazon EC2
    url: https://aws.amazon.com/ec2
    signals:
      - terraform-resource:aws_{instance,autoscaling_group}
      - terraform-module:terraform-aws-modules/ec2-instance/aws
      - cloud-resource:AWS::{EC2::Instance,AutoScaling::AutoScalingGroup}

  - id: services/amazon-ecr
    field: devops.containers
    value: amazon-ecr
    name: Amazon ECR
    url: https://aws.amazon.com/ecr
    signals:
      - aws-service:ecr
      - action:aws-actions/amazon-ecr-login

  - id: services/amazon-eks
    field: devops.containers
    value: amazon-eks
    name: Amazon EKS
    url: https://aws.amazon.com/eks
    signals:
      - aws-service:eks
      - kubernetes-api:eksctl.io

  - id: services/amazon-emr
    field: stack.services
    value: amazon-emr
    name: Amazon EMR
    url: https://aws.amazon.com/emr
    signals: aws-service:{emr,emrserverless,emrcontainers,elasticmapreduce}

  - id: services/amazon-mwaa
    field: stack.services
    value: amazon-mwaa
    name: Amazon Managed Workflows for Apache Airflow
    url: https://aws.amazon.com/managed-workflows-for-apache-airflow
    signals: aws-service:mwaa

  - id: services/api-gateway
    field: stack.services
    value: api-gateway
    name: Amazon API Gateway
    url: https://aws.amazon.com/api-gateway
    signals:
      - aws-service:{apigateway,apigatewayv2,apigatewaymanagementapi}
      - cloud-resource:AWS::Serverless::{Api,HttpApi}
      - serverless-event:{http,httpApi,websocket,api,httpapi} and given(claim:aws-lambda)

  - id: services/appsync
    field: stack.services
    value: appsync
    name: AWS AppSync
    url: https://aws.amazon.com/appsync
    signals:
      - aws-service:appsync
      - cloud-resource:AWS::Serverless::GraphQLApi
      - npm:aws-appsync

  - id: services/athena
    field: stack.services
    value: athena
    name: Amazon Athena
    url: https://aws.amazon.com/athena
    signals:
      - aws-service:athena
      - pypi:pyathena
      - dbt-adapter:athena

  - id: services/aws-amplify
    field: stack.services
    value: aws-amplify
    name: AWS Amplify
    url: https://aws.amazon.com/amplify
    signals:
      - aws-service:amplify
      - npm:{aws-amplify,@aws-amplify/backend}
      - path:{amplify.yml,amplify/.config/project-config.json}

  - id: services/aws-app-runner
    field: stack.services
    value: aws-app-runner
    name: AWS App Runner
    url: https://aws.amazon.com/apprunner
    signals:
      - aws-service:apprunner
      - config:apprunner.yaml

  - id: services/aws-batch
    field: stack.services
    value: aws-batch
    name: AWS Batch
    url: https://aws.amazon.com/batch
    signals: aws-service:batch

  - id: services/aws-codedeploy
    field: devops.ci
    value: aws-codedeploy
    name: AWS CodeDeploy
    url: https://aws.amazon.com/codedeploy
    signals:
      - aws-service:codedeploy
      - config:appspec.{yml,yaml}

  - id: services/aws-codepipeline
    field: devops.ci
    value: aws-codepipeline
    name: AWS CodePipeline
    url: https://aws.amazon.com/codepipeline
    signals: aws-service:codepipeline

  - id: services/aws-glue
    field: stack.services
    value: aws-glue
    name: AWS Glue
    url: https://aws.amazon.com/glue
    signals:
      - aws-service:glue
      - py:awsglue

  - id: services/aws-iot
    field: stack.services
    value: aws-iot
    name: AWS IoT Core
    url: https://aws.amazon.com/iot-core
    signals: aws-service:{iot,iotdata,iotdataplane}

  - id: services/aws-kms
    field: stack.services
    value: aws-kms
    name: AWS Key Management Service
    url: https://aws.amazon.com/kms
    signals: aws-service:{kms,keymanagementservice}

  - id: services/aws-lambda
    field: stack.services
    value: aws-lambda
    name: AWS Lambda
    url: https://aws.amazon.com/lambda
    signals:
      - aws-service:{lambda,lambdanodejs,lambdapython,lambdago}
      - used(cloud-resource:AWS::{Serverless,Lambda}::Function or terraform-resource:aws_lambda_function or serverless-functions:aws)
      - import:{aws-lambda,@middy/core,aws_lambda_powertools,chalice,mangum,lambda_runtime,lambda_http,github.com/aws/aws-lambda-go}
      - config:zappa_settings.{json,yml,yaml}
      - command:aws[args~"^(--\S+ (\S+ )?)*lambda (--\S+ (\S+ )?)*(create|update|publish)-"]

  - id: services/aws-lambda-powertools
    field: stack.libraries
    value: aws-lambda-powertools
    name: Powertools for AWS Lambda
    url: https://docs.powertools.aws.dev
    signals:
      - package:{aws-lambda-powertools,@aws-lambda-powertools/*}
      - import:{aws_lambda_powertools,software.amazon.lambda.powertools,AWS.Lambda.Powertools}

  - id: services/aws-secrets-manager
    field: stack.services
    value: aws-secrets-manager
    name: AWS Secrets Manager
    url: https://aws.amazon.com/secrets-manager
    signals: aws-service:secretsmanager

  - id: services/aws-systems-manager
    field: stack.services
    value: aws-systems-manager
    name: AWS Systems Manager
    url: https://aws.amazon.com/systems-manager
    signals: aws-service:{ssm,simplesystemsmanagement}

  - id: services/aws-waf
    field: stack.services
    value: aws-waf
    name: AWS WAF
    url: https://aws.amazon.com/waf
    signals: aws-service:{waf,wafv2,wafregional}

  - id: services/aws-x-ray
    field: stack.services
    value: aws-x-ray
    name: AWS X-Ray
    url: https://aws.amazon.com/xray
    signals:
      - aws-service:xray
      - package:{aws-xray-sdk,aws-xray-sdk-core,github.com/aws/aws-xray-sdk-go}

  - id: services/cloudfront
    field: stack.services
    value: cloudfront
    name: Amazon CloudFront
    url: https://aws.amazon.com/cloudfront
    signals:
      - aws-service:cloudfront
      - command:aws[args~"^cloudfront "]

  - id: services/cloudwatch
    field: stack.services
    value: cloudwatch
    name: Amazon CloudWatch
    url: https://aws.amazon.com/cloudwatch
    signals: aws-service:{cloudwatch,cloudwatchlogs}

  - id: services/elastic-beanstalk
    field: stack.services
    value: elastic-beanstalk
    name: AWS Elastic Beanstalk
    url: https://aws.amazon.com/elasticbeanstalk
    signals:
      - aws-service:elasticbeanstalk
      - config:{.ebextensions,.elasticbeanstalk}

  - id: services/firehose
    field: stack.messaging
    value: firehose
    name: Amazon Data Firehose
    url: https://aws.amazon.com/firehose
    version: none
    signals: aws-service:{firehose,kinesisfirehose}

  - id: services/rekognition
    field: stack.services
    value: rekognition
    name: Amazon Rekognition
    url: https://aws.amazon.com/rekognition
    signals: aws-service:rekognition

  - id: services/route53
    field: stack.services
    value: route53
    name: Amazon Route 53
    url: https://aws.amazon.com/route53
    signals: aws-service:route53

  - id: services/sagemaker
    field: stack.services
    value: sagemaker
    name: Amazon SageMaker
    url: https://aws.amazon.com/sagemaker
    signals:
      - aws-service:{sagemaker,sagemakerruntime}
      - pypi:sagemaker

  - id: services/step-functions
    field: stack.services
    value: step-functions
    name: AWS Step Functions
    url: https://aws.amazon.com/step-functions
    signals:
      - aws-service:{sfn,stepfunctions}
      - cloud-resource:AWS::Serverless::StateMachine

  - id: services/textract
    field: stack.services
    value: textract
    name: Amazon Textract
    url: https://aws.amazon.com/textract
    signals: aws-service:textract

tests:
  - name: a-function-behind-an-implicit-api
    files:
      template.yaml: |
        Resources:
          Greet:
            Type: AWS::Serverless::Function
            Properties:
              Role: !GetAtt Runner.Arn
              Events:
                Door: {Type: HttpApi}
    expect: {levels: {aws-lambda: high}, asserted: [api-gateway]}
  - name: serverless-functions-belong-to-their-provider
    files:
      a/package.json: '{"name": "a"}'
      a/serverless.yml: "provider: {name: aws}\nfunctions:\n  greet:\n    events: [{http: GET greet}]\n"
      b/package.json: '{"name": "b"}'
      b/serverless.yml: "provider: {name: azure}\nfunctions:\n  greet:\n    events: [{http: true}]\n"
      c/package.json: '{"name": "c"}'
      c/serverless.yml: "provider: {name: aws}\nresources: {}\n"
    expect: {asserted: [a=aws-lambda, a=api-gateway, b=azure-functions], not_asserted: [b=aws-lambda, b=api-gateway, c=aws-lambda]}
  - name: a-permission-or-a-network-is-no-service
    files:
      main.tf: |
        resource "aws_vpc" "main" {}
        resource "aws_iam_policy" "all" {
          actions = ["lambda:*", "athena:*"]
        }
    expect: {not_asserted: [amazon-ec2, aws-lambda, athena]}

  - name: aws-options-round-the-service
    files:
      a/go.mod: "module example.com/a\n"
      a/ship.sh: "aws --no-cli-pager lambda --output json update-function-code --function-name shop\n"
      b/go.mod: "module example.com/b\n"
      b/look.sh: "aws lambda --output json list-functions\n"
    expect: {asserted: [a=aws-lambda], not_asserted: [b=aws-lambda]}
