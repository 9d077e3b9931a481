# yaml-language-server: $schema=../../docs/pack.schema.json
# `action` facts (the actions, orbs, pipes and tasks that pipelines use), and pipelines that have no fixed file name.
kinds:
  action: {about: An action that a workflow uses., attrs: {path: its full path, by: the tool that names it}}
  azure-pipeline: {about: A file of Azure Pipelines.}
  azure-task: {about: A task in such a file.}
  deploy-provider: {about: A host that a pipeline deploys to.}

prefixes:
  action: {fact: action, compare: lowercase}

extractors:
  - id: pipelines/actions
    files: ['**/.{github,gitea,forgejo}/{workflows,actions}/**/*.{yml,yaml}', '**/action.{yml,yaml}']
    regex: '^[ \t-]*uses:[ \t]*["'']?(?<action>[\w-]+/[\w.-]+)(?:/(?<path>[\w./-]+))?@'
    within: raw
    emit: {action: '{action}', path: '{path}', by: github}

  - id: pipelines/orbs
    files: ['**/.circleci/*.{yml,yaml}']
    select: $.orbs.*
    lenient: true
    emit: {action: "{value|match:'^[^@]+'}", by: circleci}

  - id: pipelines/pipes
    files: ['**/bitbucket-pipelines.yml']
    regex: '^[ \t-]*pipe:[ \t]*["'']?(?<action>[\w-]+/[\w.-]+)'
    within: raw
    emit: {action: '{action}', by: bitbucket}

  - id: pipelines/azure-definitions
    files: ['**/*.{yml,yaml}']
    exclude: ['**/.github/**', '**/pnpm-lock.yaml', '**/{locales,locale,i18n,translations}/**']
    mentions: '(?m)^(?:trigger|pr|pool|stages|jobs|steps|extends):'
    regex: '\A(?s:.*?)^(?:[ \t]*(?:pool: *\{ *)?vmImage:|[ \t]*- task: *[\w.-]+@\d|[ \t]+template: *\S+\.ya?ml@\w|[ \t]*- checkout: *self)'
    within: raw
    emit: {azure-pipeline: '{file}'}

  - id: pipelines/azure-tasks
    named_by: azure-pipeline
    regex: '^[ \t]*- task: *(?<task>[\w.-]+)@\d'
    within: raw
    emit: {azure-task: '{task}'}

  - id: pipelines/deployment-addresses
    files: ['**/.github/workflows/*.{yml,yaml}', '**/.circleci/*.{yml,yaml}', '**/{.gitlab-ci,bitbucket-pipelines}.yml']
    within: text
    regex:
      - '\b(?:git|registry)\.(?<host>heroku)\.com'
      - '\bapi\.(?<host>render|netlify|vercel)\.com/(?:deploy|v1/services|build_hooks|v1/integrations/deploy)'
      - '\b(?<host>RENDER)_DEPLOY_HOOK'
    emit: {deploy-provider: '{host|lower}'}

  - id: pipelines/travis-deployments
    files: ['**/.travis.yml']
    select: [$..deploy.provider, '$..deploy[*].provider']
    lenient: true
    emit: {deploy-provider: '{value}'}

tests:
  - name: pipelines-actions
    why: Actions, orbs and pipes are named without their version; local and commented-out ones are not actions.
    files:
      .github/workflows/ci.yml: |
        jobs:
          build:
            steps:
              - uses: actions/checkout@v4
              - uses: github/codeql-action/init@v3
              - uses: ./.github/actions/setup
              # - uses: azure/login@v2
      .circleci/config.yml: "version: 2.1\norbs:\n  aws-cli: circleci/aws-cli@5.1\n"
      bitbucket-pipelines.yml: "pipelines:\n  default:\n    - step:\n        script:\n          - pipe: atlassian/heroku-deploy:2.4.0\n"
      .travis.yml: "deploy:\n  provider: heroku\naddons:\n  provider: s3\n"
    expect:
      facts: {action: [actions/checkout, github/codeql-action, circleci/aws-cli, atlassian/heroku-deploy], deploy-provider: [heroku]}
      no_facts: {action: [azure/login, ./.github], deploy-provider: [s3]}
  - name: pipelines-azure-under-any-name
    why: An Azure pipeline is known by its content; a Taskfile also has task steps.
    files:
      eng/build.yml: "trigger: [main]\nsteps:\n  - task: DotNetCoreCLI@2\n  # - task: AzureWebApp@1\n"
      Taskfile.yml: "version: '3'\ntasks:\n  all:\n    cmds:\n      - task: build\n"
    expect:
      facts: {azure-pipeline: [eng/build.yml], azure-task: [DotNetCoreCLI]}
      no_facts: {azure-pipeline: [Taskfile.yml], azure-task: [AzureWebApp]}
  - name: pipelines-deploy-by-address
    files:
      .github/workflows/cd.yml: |
        jobs:
          cd:
            steps:
              - run: git push https://git.heroku.com/shop.git main
              - run: curl "${{ secrets.RENDER_DEPLOY_HOOK_URL }}"
              # - run: curl https://api.netlify.com/build_hooks/1
    expect: {asserted: [heroku, render], not_asserted: [netlify]}
