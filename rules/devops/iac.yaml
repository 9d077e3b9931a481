# yaml-language-server: $schema=../../docs/pack.schema.json
# Infrastructure as code and configuration management.
rules:
  - id: iac/ansible
    field: devops.iac
    value: ansible
    name: Ansible
    url: https://www.ansible.com
    version: pypi:{ansible,ansible-core}
    signals:
      - pypi:{ansible,ansible-core}
      - ansible-play:*
      - path:**/ansible.cfg
      - path:**/roles/*/tasks/main.{yml,yaml}
      - config:tasks/main.yml and config:meta/main.yml
      - command:ansible-playbook
      - action:dawidd6/action-ansible-playbook

  - id: iac/arm-templates
    field: devops.iac
    value: arm-templates
    name: Azure Resource Manager templates
    url: https://learn.microsoft.com/azure/azure-resource-manager/templates
    signals: ['cloud-resource:*[by=arm]']

  - id: iac/aws-cdk
    field: devops.iac
    value: aws-cdk
    name: AWS CDK
    url: https://aws.amazon.com/cdk
    version: >-
      npm:{aws-cdk-lib,@aws-cdk/core} or pypi:aws-cdk-lib or maven:software.amazon.awscdk:aws-cdk-lib or nuget:Amazon.CDK.Lib
      or go:github.com/aws/aws-cdk-go/awscdk
    signals:
      - npm:{aws-cdk-lib,@aws-cdk/core}
      - pypi:aws-cdk-lib
      - maven:software.amazon.awscdk:aws-cdk-lib
      - nuget:Amazon.CDK.Lib
      - go:github.com/aws/aws-cdk-go/awscdk
      - py:aws_cdk
      - path:**/cdk.json
      - command:{cdk,aws-cdk}[args~"^(deploy|synth|diff|bootstrap)"]

  - id: iac/aws-sam
    field: devops.iac
    value: aws-sam
    name: AWS SAM
    url: https://aws.amazon.com/serverless/sam
    signals: [cloud-resource:AWS::Serverless::*, 'path:**/samconfig.{toml,yaml}', 'command:sam[args~"^(build|deploy|local)"]']

  - id: iac/bicep
    field: devops.iac
    value: bicep
    name: Bicep
    url: https://learn.microsoft.com/azure/azure-resource-manager/bicep
    signals: [path:**/*.bicep]

  - id: iac/capistrano
    field: devops.iac
    value: capistrano
    name: Capistrano
    url: https://capistranorb.com
    version: gem:capistrano
    signals: [gem:capistrano, config:Capfile]

  - id: iac/cdk8s
    field: devops.iac
    value: cdk8s
    name: cdk8s
    url: https://cdk8s.io
    version: npm:cdk8s or pypi:cdk8s
    signals: [npm:cdk8s, pypi:cdk8s, path:**/cdk8s.yaml]

  - id: iac/cdktf
    field: devops.iac
    value: cdktf
    name: CDK for Terraform
    url: https://developer.hashicorp.com/terraform/cdktf
    version: npm:cdktf or pypi:cdktf
    signals: [npm:cdktf, pypi:cdktf, path:**/cdktf.json]

  - id: iac/chef
    field: devops.iac
    value: chef
    name: Chef
    url: https://www.chef.io
    signals: ['path:**/{Berksfile,Policyfile.rb}', path:**/cookbooks/*/metadata.rb]

  - id: iac/cloudformation
    field: devops.iac
    value: cloudformation
    name: AWS CloudFormation
    url: https://aws.amazon.com/cloudformation
    signals:
      - cloud-resource:*[by=cloudformation][file!~serverless]
      - command:aws[args~"^cloudformation (deploy|create|update)"]

  - id: iac/crossplane
    field: devops.iac
    value: crossplane
    name: Crossplane
    url: https://www.crossplane.io
    signals: ['kubernetes-api:{*.crossplane.io,*.upbound.io}']

  - id: iac/deployer
    field: devops.iac
    value: deployer
    name: Deployer
    url: https://deployer.org
    version: composer:deployer/deployer
    signals:
      - composer:deployer/deployer
      - config:deploy.php and code:"namespace Deployer"

  - id: iac/nix
    field: devops.iac
    value: nix
    name: Nix
    url: https://nixos.org
    signals: ['config:{flake,default,shell,devenv}.nix']

  - id: iac/opentofu
    field: devops.iac
    value: opentofu
    name: OpenTofu
    url: https://opentofu.org
    signals: ['path:**/{*.tofu,.opentofu-version}', command:tofu, action:opentofu/setup-opentofu]

  - id: iac/packer
    field: devops.iac
    value: packer
    name: Packer
    url: https://www.packer.io
    signals: ['path:**/*.pkr.{hcl,json}', 'command:packer[args~"^build"]']

  - id: iac/pulumi
    field: devops.iac
    value: pulumi
    name: Pulumi
    url: https://www.pulumi.com
    version: npm:@pulumi/pulumi or pypi:pulumi or go:github.com/pulumi/pulumi/sdk or nuget:Pulumi
    signals:
      - npm:@pulumi/pulumi
      - pypi:pulumi
      - go:github.com/pulumi/pulumi/sdk
      - nuget:Pulumi
      - path:**/Pulumi.{yaml,yml}
      - command:pulumi
      - action:pulumi/actions

  - id: iac/puppet
    field: devops.iac
    value: puppet
    name: Puppet
    url: https://www.puppet.com
    signals: [path:**/Puppetfile, 'path:**/manifests/{init,site}.pp']

  - id: iac/salt
    field: devops.iac
    value: salt
    name: Salt
    url: https://saltproject.io
    signals: [path:**/top.sls]

  - id: iac/serverless-framework
    field: devops.iac
    value: serverless-framework
    name: Serverless Framework
    url: https://www.serverless.com
    version: npm:serverless
    signals:
      - npm:serverless
      - serverless-provider:*
      - config:serverless.ts
      - command:{serverless,sls}[args~"^(deploy|offline|package)"]

  - id: iac/sst
    field: devops.iac
    value: sst
    name: SST
    url: https://sst.dev
    version: npm:sst
    signals: [npm:sst, 'config:sst.config.{ts,js,mjs}']

  - id: iac/terraform
    field: devops.iac
    value: terraform
    name: Terraform
    url: https://www.terraform.io
    signals: ['terraform-provider:*[file~"\.tf$"]', 'path:**/*.{tf,tf.json}', 'command:terraform[args~"init|plan|apply"]']

  - id: iac/terragrunt
    field: devops.iac
    value: terragrunt
    name: Terragrunt
    url: https://terragrunt.gruntwork.io
    signals: [path:**/terragrunt.hcl, command:terragrunt]

  - id: iac/vagrant
    field: devops.iac
    value: vagrant
    name: Vagrant
    url: https://www.vagrantup.com
    signals: [path:**/Vagrantfile]

tests:
  - name: iac-from-sources
    why: Each tool is known by its own sources, and an Ansible role by its layout.
    files:
      infra/main.tf: "provider \"aws\" {}\n"
      package.json: '{"dependencies": {"aws-cdk-lib": "^2.160.0"}}'
      bin/app.ts: "import { App } from 'aws-cdk-lib'\nnew App()\n"
      tasks/main.yml: "- name: Install nginx\n  apt: {name: nginx}\n"
      meta/main.yml: "dependencies: []\n"
      deploy.php: "<?php\nnamespace Deployer;\n"
    expect: {asserted: [terraform, aws-cdk, ansible, deployer], majors: {aws-cdk: 2}}
  - name: iac-look-alikes
    why: Angular's CDK is a component kit, and a task list or a deploy script alone names no tool.
    files:
      package.json: '{"dependencies": {"@angular/cdk": "^19.0.0"}}'
      src/a.ts: "import { Overlay } from '@angular/cdk/overlay'\n"
      tasks/main.yml: "- buy milk\n"
      deploy.php: "<?php\nexec('git pull');\n"
    expect: {not_asserted: [aws-cdk, ansible, deployer]}
