# yaml-language-server: $schema=../../docs/pack.schema.json
# Which AWS services the all-in-one SDKs are asked for: there the import does not say.
kinds:
  aws-service-client: {about: An AWS service that the code makes a client for., attrs: {evidence: how much it proves}}

extractors:
  - id: aws-clients/boto
    languages: [python]
    mentions: 'boto(?:3|core)'
    regex: '\.(?:client|resource|create_client)\(\s*(?:service_name\s*=\s*)?["''](?<name>[a-z0-9-]+)["'']'
    emit: {aws-service-client: '{name}', evidence: used}

  - id: aws-clients/javascript-v2
    languages: [javascript, typescript]
    mentions: 'aws-sdk["'']'
    regex: 'new (?:AWS\.|aws\.)?(?<name>S3|SQS|SNS|SES|DynamoDB|Kinesis|EventBridge)\b|new AWS\.(?<other>Lambda|StepFunctions|SecretsManager|SSM|KMS)\b'
    emit: {aws-service-client: '{(name or other)|lower}', evidence: used}

tests:
  - name: only-the-services-asked-for
    files:
      requirements.txt: "boto3\n"
      upload.py: "import boto3\nfiles = boto3.client(\n    's3',\n)\n# boto3.client('sqs')\n"
      package.json: '{"dependencies": {"aws-sdk": "^2.1600.0"}}'
      orders.js: "const AWS = require('aws-sdk');\nconst db = new AWS.DynamoDB.DocumentClient(); // new AWS.SNS()\n"
    expect: {levels: {s3: high, dynamodb: high}, not_asserted: [sqs, sns]}
