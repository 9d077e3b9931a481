# yaml-language-server: $schema=../../docs/pack.schema.json
# General-purpose clouds, from infrastructure code, deployment files, pipelines and the SDKs that code uses.
extractors:
  - id: cloud/app-engine
    files: ['**/app.{yaml,yml}']
    select: $.runtime
    lenient: true
    where: {value: '(?:python|nodejs|go|java|php|ruby)\d*|custom|aspnetcore'}
    emit: {app-engine-runtime: '{value}'}

  # Many stores speak the S3 protocol. A client with an endpoint of its own, or another store's address, is not AWS.
  - id: cloud/s3-endpoint-variables
    files: ['**/.env', '**/.env.*']
    regex: '^(?:export )?(?<name>\w*(?:R2_|MINIO_|SPACES_)\w+|\w*(?:S3|AWS)_\w*ENDPOINT\w*)=(?<filled>["'']?\w)?'
    within: raw
    emit: {s3-elsewhere: '{name}', if: "{name|keep:'(?:^|_)(?:R2|MINIO|SPACES)_'|or:filled}"}

  - id: cloud/active-storage-endpoints
    files: ['**/config/storage.yml']
    regex: '^[ \t]+endpoint:'
    emit: {storage-endpoint: '{file}'}

rules:
  - id: cloud/alibaba-cloud
    field: cloud.providers
    value: alibaba-cloud
    name: Alibaba Cloud
    url: https://www.alibabacloud.com
    signals:
      - terraform-provider:alicloud
      - npm:{ali-oss,@alicloud/*}
      - pypi:{oss2,alibabacloud-*}
      - jvm:{com.aliyun,com.aliyuncs}
      - golang:github.com/aliyun

  - id: cloud/aws
    field: cloud.providers
    value: aws
    name: Amazon Web Services
    url: https://aws.amazon.com
    signals:
      - terraform-provider:{aws,awscc}
      - cloud-resource:AWS::*
      - serverless-provider:aws
      - path:**/{amplify.yml,samconfig.toml,apprunner.yaml,appspec.yml,buildspec.yml,Dockerrun.aws.json,zappa_settings.json,vapor.yml}
      - path:**/{.ebextensions,.elasticbeanstalk,.chalice}/*
      - path:amplify/{backend.ts,.config/project-config.json}
      - action:aws-actions/*
      - action:{circleci/aws-*,atlassian/aws-*,einaregilsson/beanstalk-deploy}
      - deploy-provider:{elasticbeanstalk,codedeploy,lambda,opsworks}
      - command:aws[args~"^[a-z]"][args!~"^(configure|s3)|--endpoint"]
      - command:{eksctl,sam,eb}[args~"^(create|deploy|build)"]
      - image:*.dkr.ecr.*.amazonaws.com/**
      - >-
        npm:{aws-cdk-lib,@aws-cdk/core,@pulumi/aws,@pulumi/awsx,aws-amplify,@aws-amplify/*,@aws-lambda-powertools/*,amazon-cognito-identity-js}
      - npm:@aws-sdk/client-*[value!~"client-s3$"]
      - js:@aws-sdk/{lib-dynamodb,cloudfront-signer,rds-signer}
      - py:{aws_cdk,pulumi_aws,aws_lambda_powertools,chalice,mangum,pynamodb,sagemaker,awswrangler}
      - golang:github.com/aws/{aws-lambda-go,aws-cdk-go}
      - golang:github.com/aws/{aws-sdk-go,aws-sdk-go-v2}/service/*[value!~"/service/s3"]
      - jvm:{software.amazon.awssdk,com.amazonaws}.services[value!~"services\.s3"]
      - jvm:{software.amazon.awscdk,io.awspring.cloud.sqs}
      - >-
        dotnet:Amazon.{CDK,Lambda,SQS,DynamoDBv2,SimpleEmail,SimpleEmailV2,SimpleNotificationService,SecretsManager,CognitoIdentityProvider}
      - php:Aws[value~"^Aws.(Sqs|Sns|Ses|DynamoDb|Lambda|SecretsManager|CloudFront|Cognito)"]
      - configured(composer:bref/bref)
      - gem:aws-sdk-*[value!~"s3$|core$"] and code:"Aws::"
      - cargo:{aws-sdk-*,lambda_runtime,lambda_http}[value!~"s3$"]
      - pub:amplify_flutter
      # Clients that may only be speaking the S3 protocol.
      - >-
        (npm:{@aws-sdk/client-s3,aws-sdk} or pypi:{boto3,aioboto3} or golang:github.com/aws/{aws-sdk-go,aws-sdk-go-v2}/service/s3
        or jvm:{software.amazon.awssdk,com.amazonaws}.services.s3 or dotnet:Amazon.S3 or php:Aws/S3 or cargo:aws-sdk-s3
        or (hex:ex_aws and code:"ExAws.") or (gem:{aws-sdk,aws-sdk-s3} and (code:"Aws::S3" or code:"service = :amazon"))
        or (ruby:aws-sdk-s3 and given(string:".s3.amazonaws.com"))
        or configured(gem:fog-aws) or (pypi:django-storages and string:"storages.backends.s3")
        or (composer:league/flysystem-aws-s3-v3 and variable:FILESYSTEM_{DISK,DRIVER}[setting=s3])
        or command:aws[args~"^s3"][args!~"--endpoint"]) and not (string:"r2.cloudflarestorage.com" or string:"digitaloceanspaces.com"
        or string:"backblazeb2.com" or string:R2_ACCESS_KEY_ID or code:R2_ACCESS_KEY_ID)
        and (given(string:"amazonaws.com"[role=source]) or not (inherited(s3-elsewhere:* or image:**/minio)
        or code:AWS_S3_ENDPOINT_URL or string:.tigris.dev or same_file(code:"Aws::S3" and code:"endpoint:")
        or same_file((js:{@aws-sdk/client-s3,aws-sdk} or py:{boto3,aioboto3} or golang:github.com/aws or dotnet:Amazon.S3
        or jvm:{software.amazon.awssdk,com.amazonaws} or php:Aws/S3 or rust:aws_sdk_s3) and (code:"endpoint:" or code:"endpoint,"
        or code:endpoint_url or code:BaseEndpoint or code:"Endpoint:" or code:endpointOverride or code:withEndpointConfiguration
        or code:ServiceURL))))
      # A general SDK that is asked for another service.
      - aws-service-client:*[value!=s3]
      - js:aws-sdk and code:"AWS.Lambda"
      - code:"ExAws.SQS"
      - claim:{ses,sns,cognito,bedrock,kinesis,eventbridge}
      - selected-backend:s3[file~"storage\.yml$"] and not storage-endpoint:*
      - code:"new sst.aws"
      - include:aws/{dynamodb,sqs,sns,kinesis,lambda,lambda-runtime,ec2,email,sesv2,secretsmanager}
      - maven:com.cognitect.aws:*[value!~":(api|endpoints|s3)$"] and jvm:cognitect.aws
      - jvm:amazonica.aws[value!~"s3"]

  - id: cloud/azure
    field: cloud.providers
    value: azure
    name: Microsoft Azure
    url: https://azure.microsoft.com
    signals:
      - terraform-provider:{azurerm,azapi}
      - cloud-resource:Microsoft.**
      - serverless-provider:azure
      - path:**/*.bicep
      - config:{azure.yaml,staticwebapp.config.json}
      # Azure also publishes actions for kubectl and Helm, which work on any cluster.
      - >-
        action:azure/{login,cli,webapps-*,functions-*,static-web-apps-*,aks-*,arm-deploy,bicep-deploy,container-apps-*,acr-*,aci-*,setup-azd}
      - azure-task:Azure{WebApp,RmWebAppDeployment,FunctionApp,CLI,ContainerApps,ResourceManagerTemplateDeployment,StaticWebApp}*
      - command:az[args~"^(login|acr|aks|webapp|group|deployment|containerapp|functionapp|storage)"]
      - command:azd
      # Signing in with Microsoft (MSAL) is not running on Azure.
      - npm:@azure/*[value!~"msal|core-|logger|abort-|identity"]
      - npm:@pulumi/{azure,azure-native}
      - pypi:azure-*[value!~"core|common|identity"]
      - py:azure.{storage,functions,cosmos,servicebus,keyvault,eventhub,search,ai,mgmt}
      - dotnet:Azure.{Storage,Messaging,Security,Data,AI,Search,Monitor,Communication,ResourceManager,Provisioning}
      - dotnet:Microsoft.Azure.{Functions,WebJobs,Cosmos,ServiceBus,EventHubs,KeyVault}
      - nuget:Azure.Extensions.AspNetCore.Configuration.Secrets and code:AddAzureKeyVault
      - jvm:com.azure.{storage,messaging,security,cosmos,spring,data,ai}
      - jvm:com.microsoft.azure.functions
      - golang:github.com/Azure/{azure-sdk-for-go,azure-storage-blob-go}
      - cargo:azure_{storage*,data_*,security_*}
      - gem:{azure-storage-blob,azure-blob} and (code:"Azure::Storage" or code:"service = :microsoft" or code:"service = :azure")
      - dotnet:Microsoft.WindowsAzure.Storage
      - image:*.azurecr.io/**[by=kubernetes]
      - claim:{azure-blob-storage,azure-service-bus,azure-event-hubs,azure-openai}
      - path:host.json and given(path:**/function.json or package:{azure-functions,@azure/functions,Microsoft.NET.Sdk.Functions})

  - id: cloud/digitalocean
    field: cloud.providers
    value: digitalocean
    name: DigitalOcean
    url: https://www.digitalocean.com
    signals:
      - terraform-provider:digitalocean
      - config:.do/{app,deploy.template}.yaml
      - action:digitalocean/*
      - command:doctl
      - npm:@pulumi/digitalocean
      - go:github.com/digitalocean/godo

  - id: cloud/firebase
    field: cloud.providers
    value: firebase
    name: Firebase
    url: https://firebase.google.com
    signals:
      - path:**/{firebase.json,.firebaserc,apphosting.yaml}
      - command:firebase[args~"deploy|emulators"]
      - action:{firebaseextended/action-hosting-deploy,w9jds/firebase-action}
      - npm:{firebase,firebase-admin,firebase-functions,@angular/fire,@react-native-firebase/*,reactfire,vuefire}
      - pypi:{firebase-admin,firebase-functions}
      - go:firebase.google.com/go
      - jvm:com.google.firebase
      - nuget:FirebaseAdmin
      - composer:kreait/{firebase-php,laravel-firebase}
      - pub:{firebase_*,cloud_firestore}
      - import:Firebase{,Core,Auth,Firestore,Messaging}[language=swift]
      - npm:{nuxt-vuefire,sveltefire,react-firebase-hooks,@capacitor-firebase/*}
      - py:{pyrebase,fcm_django}
      - php:Kreait/{Firebase,Laravel/Firebase}
      - string:"gstatic.com/firebasejs"[role=source]
      - code:'src="https://www.gstatic.com/firebasejs'[role=source]
      - string:"-default-rtdb."[role=source]
      - claim:{crashlytics,firebase-messaging}
      - package:com.google.firebase:* and path:**/google-services.json
      - include:firebase/app.h

  - id: cloud/gcp
    field: cloud.providers
    value: gcp
    name: Google Cloud
    url: https://cloud.google.com
    signals:
      - terraform-provider:{google,google-beta}
      - serverless-provider:google
      - app-engine-runtime:*
      - deploy-provider:{gae,gcs}
      - path:**/{cloudbuild*.yaml,cloudbuild*.yml,cloudbuild.json,appengine-web.xml}
      - action:google-github-actions/*[value!~release-please]
      - action:circleci/gcp-*
      - command:{gcloud,gsutil}[args!~"emulators|firebase"]
      # Maps, sign-in and the Workspace APIs live in other packages; Firestore through Firebase is Firebase.
      - npm:@google-cloud/*[value!~"local-auth|recaptcha|firestore|opentelemetry"]
      - npm:@pulumi/gcp
      - pypi:google-cloud-*[value!~"core|firestore|recaptcha"]
      - py:{pulumi_gcp,vertexai,functions_framework}
      - py:google.cloud.{storage,pubsub,pubsub_v1,bigquery,secretmanager,tasks_v2,logging,spanner,datastore,aiplatform}
      - golang:cloud.google.com/go/*[value!~"/go/(compute/metadata|auth|civil|firestore|ai/|recaptcha)"]
      - jvm:com.google.cloud[value!~"firestore|Timestamp"]
      - dotnet:Google.Cloud[value!~Firestore]
      - php:Google/Cloud[value!~"Firestore|Core"]
      - gem:google-cloud-* and (code:"Google::Cloud" or code:"service = :google")
      - cargo:google-cloud-*
      - >-
        (js:@google-cloud/firestore or py:google.cloud.firestore or golang:cloud.google.com/go/firestore)
        and not claim:cloud.providers=firebase
      - py:googlecloudprofiler
      - claim:{gcp-pubsub,cloud-tasks,vertex-ai}
      - claim:gcs and not claim:cloud.providers=firebase
      - include:google/cloud

  - id: cloud/hetzner
    field: cloud.providers
    value: hetzner
    name: Hetzner Cloud
    url: https://www.hetzner.com/cloud
    signals: [terraform-provider:hcloud, command:hcloud, npm:@pulumi/hcloud, pypi:hcloud, go:github.com/hetznercloud/hcloud-go]

  - id: cloud/ibm-cloud
    field: cloud.providers
    value: ibm-cloud
    name: IBM Cloud
    url: https://www.ibm.com/cloud
    signals: [terraform-provider:ibm, command:ibmcloud]

  - id: cloud/linode
    field: cloud.providers
    value: linode
    name: Akamai Cloud (Linode)
    url: https://www.linode.com
    signals: [terraform-provider:linode, command:linode-cli, go:github.com/linode/linodego]

  - id: cloud/openstack
    field: cloud.providers
    value: openstack
    name: OpenStack
    url: https://www.openstack.org
    signals: [terraform-provider:openstack, pypi:openstacksdk, go:github.com/gophercloud/gophercloud]

  - id: cloud/oracle-cloud
    field: cloud.providers
    value: oracle-cloud
    name: Oracle Cloud
    url: https://www.oracle.com/cloud
    signals:
      - terraform-provider:oci
      - action:oracle-actions/{run-oci-*,login-ocir,configure-kubectl-oke}
      - pypi:oci
      - jvm:com.oracle.bmc

  - id: cloud/ovhcloud
    field: cloud.providers
    value: ovhcloud
    name: OVHcloud
    url: https://www.ovhcloud.com
    signals: [terraform-provider:ovh]

  - id: cloud/scaleway
    field: cloud.providers
    value: scaleway
    name: Scaleway
    url: https://www.scaleway.com
    signals: [terraform-provider:scaleway, serverless-provider:scaleway, command:scw]

  - id: cloud/tencent-cloud
    field: cloud.providers
    value: tencent-cloud
    name: Tencent Cloud
    url: https://www.tencentcloud.com
    signals:
      - terraform-provider:tencentcloud
      - npm:{tencentcloud-sdk-nodejs,cos-nodejs-sdk-v5}
      - py:{tencentcloud,qcloud_cos}
      - jvm:{com.tencentcloudapi,com.qcloud}
      - golang:github.com/{tencentcloud,tencentyun}

  - id: cloud/vultr
    field: cloud.providers
    value: vultr
    name: Vultr
    url: https://www.vultr.com
    signals: [terraform-provider:vultr, command:vultr-cli]

tests:
  - name: clouds-from-artifacts
    why: A plain S3 client, an App Engine file and a deployment action each name their cloud.
    files:
      package.json: '{"dependencies": {"@aws-sdk/client-s3": "^3.600.0"}}'
      src/files.js: "import { S3Client } from '@aws-sdk/client-s3'\nexport const s3 = new S3Client({ region: 'eu-west-1' })\n"
      app.yaml: "runtime: nodejs22\n"
      .github/workflows/cd.yml: "jobs:\n  cd:\n    steps:\n      - uses: azure/webapps-deploy@v3\n"
    expect: {asserted: [cloud.providers=aws, cloud.providers=gcp, cloud.providers=azure]}
  - name: clouds-look-alikes
    why: Another store's S3 endpoint, AWS variables, Maps, sign-in and a kubectl action name no cloud.
    files:
      package.json: '{"dependencies": {"@aws-sdk/client-s3": "^3.600.0", "@azure/msal-node": "^2.0.0", "google-auth-library": "^9.0.0"}}'
      src/files.js: |
        import { S3Client } from '@aws-sdk/client-s3'
        import '@azure/msal-node'
        import 'google-auth-library'
        export const s3 = new S3Client({ endpoint: process.env.STORAGE_URL })
      .env.example: "AWS_ACCESS_KEY_ID=\nGOOGLE_MAPS_KEY=\n"
      config/app.yaml: "runtime: fast\n"
      .github/workflows/cd.yml: |
        jobs:
          cd:
            steps:
              - uses: azure/setup-kubectl@v4
              - uses: google-github-actions/release-please-action@v4
    expect: {not_asserted: [aws, gcp, azure]}
  - name: clouds-s3-endpoint-in-env
    why: An endpoint with a value points the client elsewhere, and an empty one does not.
    files:
      a/requirements.txt: "boto3==1.35.0\n"
      a/files.py: "import boto3\ns3 = boto3.client('s3')\n"
      a/.env.example: "AWS_ENDPOINT_URL=http://storage:9000\n"
      b/requirements.txt: "boto3==1.35.0\n"
      b/files.py: "import boto3\ns3 = boto3.client('s3')\n"
      b/.env.example: "AWS_ENDPOINT_URL=\n"
      c/requirements.txt: "boto3==1.35.0\n"
      c/jobs.py: "import boto3\nsqs = boto3.client('sqs', endpoint_url=None)\n"
    expect: {asserted: [b=aws, c=aws], not_asserted: [a=aws]}
  - name: clouds-firestore
    why: Firestore is Google Cloud on its own, and Firebase when reached through Firebase.
    files:
      a/package.json: '{"dependencies": {"@google-cloud/firestore": "^7.0.0"}}'
      a/db.js: "import { Firestore } from '@google-cloud/firestore'\n"
      b/package.json: '{"dependencies": {"@google-cloud/firestore": "^7.0.0", "firebase-admin": "^13.0.0"}}'
      b/db.js: "import admin from 'firebase-admin'\nimport { FieldValue } from '@google-cloud/firestore'\n"
    expect: {asserted: [a=gcp, b=firebase], not_asserted: [b=gcp]}
  - name: clouds-from-their-services
    why: A service that only one cloud runs names it, and so does Active Storage on S3 with no endpoint.
    files:
      a/Gemfile: &storage-gems "gem 'rails'\ngem 'aws-sdk-s3'\n"
      a/config/storage.yml: "files:\n  service: S3\n  region: eu-west-1\n"
      b/Gemfile: *storage-gems
      b/config/storage.yml: "files:\n  service: S3\n  endpoint: https://files.acme.example\n"
      c/mix.exs: "defmodule C.MixProject do\nend\n"
      c/config/prod.exs: "config :c, C.Mailer, adapter: Swoosh.Adapters.AmazonSES\n"
      d/go.mod: "module acme.example/d\n"
      d/main.go: "package main\nimport _ \"gocloud.dev/blob/azureblob\"\n"
      e/package.json: '{"name": "e"}'
      e/app.js: "import { initializeApp } from 'https://www.gstatic.com/firebasejs/11.0.0/firebase-app.js'\n"
    expect: {asserted: [a=aws, c=aws, d=azure, e=firebase], not_asserted: [b=aws, gcp]}
  - name: clouds-s3-endpoint-in-settings
    files:
      a/requirements.txt: &django-storages "django-storages\n"
      a/settings.py: "STORAGE = 'storages.backends.s3.S3Storage'\nAWS_S3_ENDPOINT_URL = 'https://files.acme.example'\n"
      b/requirements.txt: *django-storages
      b/settings.py: "STORAGE = 'storages.backends.s3.S3Storage'\n"
      c/Gemfile: "gem 'aws-sdk-s3'\n"
      c/files.rb: "Aws::S3::Client.new(endpoint: url)\n"
    expect: {asserted: [b=aws], not_asserted: [a=aws, c=aws]}
  - name: clouds-s3-gem-behind-an-adapter
    files:
      a/Gemfile: "gem 'aws-sdk-s3'\n"
      a/upload.rb: "require 'aws-sdk-s3'\nHOST = 'https://files.s3.amazonaws.com'\n"
      b/Gemfile: "gem 'rails'\n"
      b/logo.rb: "LOGO = 'https://files.s3.amazonaws.com/logo.png'\n"
    expect: {asserted: [a=aws], not_asserted: [b=aws]}
