# yaml-language-server: $schema=../../docs/pack.schema.json
# Back ends that a platform file, an IaC template or an Aspire host provisions, as `selected-backend` facts.
kinds:
  state-lock-table: {about: A DynamoDB table that only locks Terraform's state.}

rewrites:
  cloudflare-binding: [['^kv$', cloudflare-kv], ['^queue$', cloudflare-queues]]

extractors:
  - id: provisioning/wrangler
    files: ['**/wrangler*.{toml,json,jsonc}']
    within: text
    regex: &binding '(?<name>d1|kv|r2|queue)(?:_databases|_namespaces|_buckets|s\.producers|s\.consumers|s)(?:\]\]|"?\s*[:=]\s*(?:\[\s*\{|\{\s*"))'
    emit: &bound {selected-backend: "{name|rewrite:'cloudflare-binding'}"}

  # The real file holds account ids, so often only a sample is committed.
  - id: provisioning/wrangler-sample
    files: ['**/wrangler.toml.{template,example,sample}']
    language: toml
    within: text
    regex: *binding
    emit: *bound

  - id: provisioning/cloudflare-config
    files: ['**/cloudflare.config.{ts,js,mjs,mts}']
    regex: 'bindings\.(?<name>d1|kv|r2|queue)\('
    emit: {selected-backend: "{name|rewrite:'cloudflare-binding'}"}

  - id: provisioning/render-databases
    files: ['**/render.{yaml,yml}']
    select: $.databases[*].name
    lenient: true
    emit: {selected-backend: postgres, platform: render}

  - id: provisioning/render-key-value
    files: ['**/render.{yaml,yml}']
    select: $.services[*].type
    lenient: true
    where: {value: 'redis|keyvalue'}
    emit: {selected-backend: redis, platform: render}

  - id: provisioning/heroku-addons
    files: ['app.json', 'heroku.yml']
    within: text
    regex: 'heroku-(?<name>postgresql|redis)\b'
    emit: {selected-backend: '{name}', platform: heroku}

  - id: provisioning/helm-dependencies
    files: ['**/Chart.yaml']
    select: $.dependencies[*].name
    lenient: true
    emit: {selected-backend: "{value|replace:'-(ha|cluster|galera)$',''}"}

  # Read from the text, because the engine is as often an argument of a module as of a resource.
  - id: provisioning/terraform
    files: ['**/*.tf']
    regex:
      - 'engine\s*=\s*"(?<name>(?:aurora-)?(?:postgres|mysql)|mariadb|sqlserver|oracle|db2|redis|valkey|memcached)'
      - '(?<google>database_version)\s*=\s*"(?<name>POSTGRES|MYSQL|SQLSERVER)_'
    emit: {selected-backend: '{name|lower}', platform: "{google and 'gcp' or 'aws'}"}

  - id: provisioning/terraform-json
    files: ['**/*.tf.json']
    select: ['$.resource.*.*.(engine|database_version)', '$.module.*.(engine|database_version)']
    emit:
      selected-backend: "{value|lower|match:'^(?:(?:aurora-)?(?:postgres|mysql)|mariadb|sqlserver|oracle|db2|redis|valkey|memcached)'}"
      platform: "{key == 'engine' and 'aws' or 'gcp'}"

  - id: provisioning/terraform-state-lock
    files: ['**/*.tf']
    regex: 'hash_key\s*=\s*"LockID"'
    emit: {state-lock-table: LockID}

  - id: provisioning/cloudformation
    files: ['**/*.{yaml,yml,template}', '**/*{template,stack}*.json']
    when: cloud-resource:AWS::{RDS,ElastiCache}::*
    within: text
    regex: 'Engine"?:\s*["'']?(?<name>(?:aurora-)?(?:postgres|mysql)|mariadb|sqlserver|oracle|db2|redis|valkey|memcached)'
    emit: {selected-backend: '{name}', platform: aws}

  - id: provisioning/aspire
    languages: [csharp]
    when: package:Aspire.{Hosting,AppHost}*
    regex: >-
      (?x) \.Add (?:Azure)? (?<name>Postgres|SqlServer|MySql|Oracle|Sqlite|MongoDB|Cosmos|Redis|Valkey|Garnet|Elasticsearch|Qdrant|Milvus
      |RabbitMQ|Kafka|Nats|ServiceBus|EventHubs|Keycloak|Ollama) (?:DB|FlexibleServer|Container)? \(
    emit: {selected-backend: '{name|lower}'}

tests:
  - name: cloudflare-bindings
    files:
      a/package.json: '{"name": "a"}'
      a/wrangler.jsonc: '{"env": {"live": {"d1_databases": [{"binding": "DB"}], "r2_buckets": [{"binding": "FILES"}]}}}'
      b/package.json: '{"name": "b"}'
      b/cloudflare.config.ts: "export default { env: { CACHE: bindings.kv() } }; // bindings.d1()\n"
      d/package.json: '{"name": "d"}'
      d/wrangler.toml.example: "[[d1_databases]]\nbinding = \"DB\"\n"
      c/package.json: '{"name": "c"}'
      c/wrangler.toml: "d1_databases = []\n# [[kv_namespaces]]\n"
    expect: {asserted: [a=sqlite, a=cloudflare-r2, b=cloudflare-kv, d=sqlite], not_asserted: [b=sqlite, c=sqlite, c=cloudflare-kv]}
  - name: render-blueprint
    files:
      render.yaml: "services:\n  - {type: keyvalue, name: cache}\ndatabases:\n  - name: shop\n"
    expect: {asserted: [postgres, redis]}
  - name: hosts-without-stores
    files:
      render.yaml: "services:\n  - {type: web, name: shop}\n"
      app.json: '{"addons": ["papertrail"]}'
      chart/Chart.yaml: "name: redis\ndependencies:\n  - name: common\n"
      main.tf: "# engine = \"postgres\"\n"
      template.yaml: "Parameters:\n  Engine: mysql\n"
      Health.cs: "services.AddHealthChecks().AddRedis(url);\n"
    expect: {not_asserted: [postgres, redis, mysql], no_matches: ['state-lock-table:*']}
  - name: addons-and-charts
    files:
      app.json: '{"addons": [{"plan": "heroku-postgresql:essential-0"}]}'
      chart/Chart.yaml: "name: shop\ndependencies:\n  - name: rabbitmq\n  - name: redis-cluster\n"
    expect: {asserted: [postgres, rabbitmq, redis]}
  - name: infrastructure-as-code
    files:
      main.tf: |
        module "db" {
          source = "terraform-aws-modules/rds-aurora/aws"
          engine = "aurora-postgresql"
        }
        resource "google_sql_database_instance" "reports" {
          database_version = "MYSQL_8_0"
        }
        resource "aws_dynamodb_table" "lock" {
          hash_key = "LockID"
        }
      template.yaml: |
        AWSTemplateFormatVersion: '2010-09-09'
        Resources:
          Db:
            Type: AWS::RDS::DBInstance
            Properties:
              Engine: sqlserver-ex
    expect:
      matches: ['engine-setting:postgres[platform=aws]', 'engine-setting:mysql[platform=gcp]', 'engine-setting:sqlserver', 'state-lock-table:*']
  - name: aspire-host
    files:
      AppHost.csproj: |
        <Project Sdk="Microsoft.NET.Sdk">
          <ItemGroup><PackageReference Include="Aspire.Hosting.AppHost" Version="9.0.0" /></ItemGroup>
        </Project>
      Program.cs: "builder.AddValkey(\"cache\");\nbuilder.AddKafka(\"bus\");\n// builder.AddPostgres(\"db\");\n"
    expect: {asserted: [redis, kafka], not_asserted: [postgres]}
