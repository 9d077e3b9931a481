# yaml-language-server: $schema=../../docs/pack.schema.json
# `terraform-provider`, `terraform-resource` and `terraform-module` facts, from Terraform and OpenTofu files.
kinds:
  terraform-provider: {about: A provider that is required or configured.}
  terraform-resource: {about: The type of a resource., attrs: {engine: its database engine}}
  terraform-module: {about: The source of a module.}

extractors:
  - id: terraform/providers
    files: &files ['**/*.{tf,tofu}']
    exclude: &downloads ['**/.terraform/**']
    language: hcl
    regex:
      - '^provider[ \t]+"?(?<name>[\w-]+)'
      - '^data[ \t]+"(?<name>[a-z0-9]+)_'
      - '^[ \t]*source[ \t]*=[ \t]*"[\w-]+/[\w-]+/(?<name>[a-z]+)(?://[^"]*)?"'  # a registry module ends in its provider
    emit: {terraform-provider: '{name}'}

  - id: terraform/required-providers
    files: *files
    exclude: *downloads
    language: hcl
    section: {from: 'required_providers[ \t]*\{', extent: braces}
    regex: '\bsource[ \t]*=[ \t]*"(?:[\w.-]+/)+(?<name>[\w-]+)"'
    emit: {terraform-provider: '{name}'}

  - id: terraform/resources
    files: *files
    exclude: *downloads
    language: hcl
    regex: '^resource[ \t]+"?(?<type>(?<provider>[a-z0-9]+)_\w+)"?[ \t]+\S+[ \t]*\{'
    extent: braces
    emit:
      - terraform-resource: '{type}'
        engine: "{block|match:'\\b(?:engine|database_version)[ \\t]*=[ \\t]*\"([\\w-]+)\"'|first|lower}"
      - {terraform-provider: '{provider}'}

  - id: terraform/modules
    files: *files
    exclude: *downloads
    language: hcl
    regex: '^[ \t]*source[ \t]*=[ \t]*"(?<name>[\w-]+/[\w-]+/[a-z]+)(?://[^"]*)?"'
    emit: {terraform-module: '{name}'}

  - id: terraform/json-providers
    files: &json ['**/*.{tf,tofu}.json']
    exclude: *downloads
    select: [$.provider.*, $.terraform.required_providers.*]
    unless: {key: '\d+|//'}
    emit: {terraform-provider: "{@.source|match:'[^/]+$' or key}"}

  - id: terraform/json-resources
    files: *json
    exclude: *downloads
    select: $.resource.<type>.*
    where: {type: '[a-z0-9]+_\w+'}
    emit:
      - {terraform-resource: '{type}', engine: '{@.(engine|database_version)|first|lower}'}
      - {terraform-provider: "{type|match:'^[a-z0-9]+'}"}

tests:
  - name: terraform-providers-and-resources
    why: Providers show in their own block, in requirements, in modules and in resource types, but not in comments.
    files:
      infra/main.tf: |
        terraform {
          required_providers {
            cloudflare = { source = "cloudflare/cloudflare" }
          }
        }
        provider "google" {}
        # provider "azurerm" {}
        module "net" {
          source = "acme/network/digitalocean"
        }
        resource "aws_db_instance" "main" {
          engine = "postgres"
        }
        /*
        resource "aws_sqs_queue" "old" {}
        */
    expect:
      facts: {terraform-provider: [cloudflare, google, digitalocean, aws], terraform-resource: [aws_db_instance]}
      no_facts: {terraform-provider: [azurerm], terraform-resource: [aws_sqs_queue]}
      matches: ['terraform-resource:aws_db_instance[engine=postgres]']
  - name: terraform-as-json
    files:
      main.tf.json: |
        {"provider": {"google": [{"region": "europe-west1"}]},
         "variable": {"azurerm_location": {}},
         "resource": {"aws_db_instance": {"main": {"engine": "postgres"}}}}
    expect:
      asserted: [aws, gcp, terraform, postgres]
      no_facts: {terraform-provider: [azurerm, region]}
  - name: terraform-registry-modules
    files:
      main.tf: |
        module "cluster" {
          source = "terraform-aws-modules/eks/aws"
        }
        module "jobs" {
          source = "./modules/sqs"
        }
    expect: {asserted: [kubernetes, aws], not_asserted: [sqs]}
