# yaml-language-server: $schema=../../docs/pack.schema.json
# Continuous integration and delivery systems, and the bots that run beside them.
rules:
  - id: ci/appveyor
    field: devops.ci
    value: appveyor
    name: AppVeyor
    url: https://www.appveyor.com
    signals: ['config:{appveyor,.appveyor}.yml']

  - id: ci/argo-cd
    field: devops.ci
    value: argo-cd
    name: Argo CD
    url: https://argo-cd.readthedocs.io
    signals:
      - kubernetes-api:argoproj.io[kind~"^(Application|AppProject)"]
      - command:argocd
      - chart:argo-cd

  - id: ci/aws-codebuild
    field: devops.ci
    value: aws-codebuild
    name: AWS CodeBuild
    url: https://aws.amazon.com/codebuild
    signals:
      - path:**/buildspec*.{yml,yaml}
      - aws-service:codebuild

  - id: ci/azure-pipelines
    field: devops.ci
    value: azure-pipelines
    name: Azure Pipelines
    url: https://azure.microsoft.com/products/devops/pipelines
    signals: ['path:**/{azure-pipelines*,.azure-pipelines,.vsts-ci}.{yml,yaml}', azure-pipeline:*]

  - id: ci/bitbucket-pipelines
    field: devops.ci
    value: bitbucket-pipelines
    name: Bitbucket Pipelines
    url: https://bitbucket.org/product/features/pipelines
    signals: [config:bitbucket-pipelines.yml]

  - id: ci/bitrise
    field: devops.ci
    value: bitrise
    name: Bitrise
    url: https://bitrise.io
    signals: [config:bitrise.yml]

  - id: ci/buildkite
    field: devops.ci
    value: buildkite
    name: Buildkite
    url: https://buildkite.com
    signals: ['path:.buildkite/*.{yml,yaml}']

  - id: ci/circleci
    field: devops.ci
    value: circleci
    name: CircleCI
    url: https://circleci.com
    signals:
      - config:{.circleci/config.yml,.circleci/config.yaml,circle.yml}[file~"^\.?circle"]

  - id: ci/cirrus-ci
    field: devops.ci
    value: cirrus-ci
    name: Cirrus CI
    url: https://cirrus-ci.org
    signals: ['config:.cirrus.{yml,star}']

  - id: ci/codemagic
    field: devops.ci
    value: codemagic
    name: Codemagic
    url: https://codemagic.io
    signals: [config:codemagic.yaml]

  - id: ci/dagger
    field: devops.ci
    value: dagger
    name: Dagger
    url: https://dagger.io
    signals: [config:dagger.json, action:dagger/dagger-for-github]

  - id: ci/dependabot
    field: devops.ci
    value: dependabot
    name: Dependabot
    url: https://docs.github.com/code-security/dependabot
    signals: ['config:.github/dependabot.{yml,yaml}']

  - id: ci/drone
    field: devops.ci
    value: drone
    name: Drone
    url: https://www.drone.io
    signals: ['config:.drone.{yml,yaml,star,jsonnet}']

  - id: ci/fastlane
    field: devops.ci
    value: fastlane
    name: fastlane
    url: https://fastlane.tools
    signals: [path:**/fastlane/Fastfile]

  - id: ci/flux
    field: devops.ci
    value: flux
    name: Flux
    url: https://fluxcd.io
    signals: [kubernetes-api:*.toolkit.fluxcd.io]

  - id: ci/forgejo-actions
    field: devops.ci
    value: forgejo-actions
    name: Forgejo Actions
    url: https://forgejo.org/docs/latest/user/actions
    signals: ['path:.forgejo/workflows/*.{yml,yaml}']

  - id: ci/gitea-actions
    field: devops.ci
    value: gitea-actions
    name: Gitea Actions
    url: https://docs.gitea.com/usage/actions/overview
    signals: ['path:.gitea/workflows/*.{yml,yaml}']

  - id: ci/github-actions
    field: devops.ci
    value: github-actions
    name: GitHub Actions
    url: https://github.com/features/actions
    signals:
      - path:.github/workflows/*.{yml,yaml}[file~"^\.github/"]

  - id: ci/gitlab-ci
    field: devops.ci
    value: gitlab-ci
    name: GitLab CI/CD
    url: https://docs.gitlab.com/ci
    signals:
      - config:.gitlab-ci.{yml,yaml}[file!~/]

  - id: ci/google-cloud-build
    field: devops.ci
    value: google-cloud-build
    name: Google Cloud Build
    url: https://cloud.google.com/build
    signals:
      - path:**/cloudbuild*.{yml,yaml,json}
      - gcp-service:cloudbuild

  - id: ci/jenkins
    field: devops.ci
    value: jenkins
    name: Jenkins
    url: https://www.jenkins.io
    signals:
      - path:**/{Jenkinsfile,Jenkinsfile.*,Jenkinsfile-*,Jenkinsfile_*,*.jenkinsfile,*.Jenkinsfile,jenkinsfile}
      - chart:jenkins

  - id: ci/renovate
    field: devops.ci
    value: renovate
    name: Renovate
    url: https://docs.renovatebot.com
    signals:
      - config:{,.github/,.gitlab/}renovate.{json,json5}
      - config:.renovaterc{,.json,.json5}
      - section:package.json#renovate

  - id: ci/semaphore
    field: devops.ci
    value: semaphore
    name: Semaphore
    url: https://semaphore.io
    signals: [config:.semaphore/semaphore.yml]

  - id: ci/teamcity
    field: devops.ci
    value: teamcity
    name: TeamCity
    url: https://www.jetbrains.com/teamcity
    signals: [config:.teamcity/settings.kts]

  - id: ci/tekton
    field: devops.ci
    value: tekton
    name: Tekton
    url: https://tekton.dev
    signals: [kubernetes-api:tekton.dev]

  - id: ci/travis-ci
    field: devops.ci
    value: travis-ci
    name: Travis CI
    url: https://www.travis-ci.com
    signals:
      - config:.travis.{yml,yaml}[file!~/]

  - id: ci/woodpecker
    field: devops.ci
    value: woodpecker
    name: Woodpecker CI
    url: https://woodpecker-ci.org
    signals: ['config:.woodpecker.{yml,yaml}', 'path:.woodpecker/*.{yml,yaml}']

tests:
  - name: ci-needs-a-pipeline
    why: A .github folder without workflows runs nothing, while an Azure pipeline may have any name.
    files:
      .github/ISSUE_TEMPLATE/bug.yml: "name: Bug\n"
      ci.yml: "trigger: [main]\npool:\n  vmImage: ubuntu-latest\n"
    expect: {asserted: [azure-pipelines], not_asserted: [github-actions]}
  - name: pipelines-below-the-root
    why: These services read only the repository's root, so a file that came with a copied package runs nothing.
    files:
      .circleci/config.yml: "version: 2.1\n"
      plugins/gallery/package.json: '{"name": "gallery"}'
      plugins/gallery/.travis.yml: "language: node_js\n"
      plugins/gallery/.github/workflows/ci.yml: "on: push\n"
    expect: {asserted: [circleci], not_asserted: [travis-ci, github-actions]}
