# yaml-language-server: $schema=../../docs/pack.schema.json
# Container builders, orchestrators and development environments.
rules:
  - id: containers/amazon-ecs
    field: devops.containers
    value: amazon-ecs
    name: Amazon ECS
    url: https://aws.amazon.com/ecs
    signals:
      - terraform-resource:aws_ecs_service
      - cloud-resource:AWS::ECS::Service
      - action:aws-actions/amazon-ecs-*
      - js:aws-cdk-lib/aws-ecs

  - id: containers/buildpacks
    field: devops.containers
    value: buildpacks
    name: Cloud Native Buildpacks
    url: https://buildpacks.io
    signals: ['command:pack[args~"^build"]', 'command:{mvn,mvnw,gradle,gradlew}[args~"spring-boot:build-image|bootBuildImage"]']

  - id: containers/dev-containers
    field: devops.containers
    value: dev-containers
    name: Dev Containers
    url: https://containers.dev
    signals: [config:.devcontainer.json, path:.devcontainer/**/devcontainer.json]

  - id: containers/docker
    field: devops.containers
    value: docker
    name: Docker
    url: https://www.docker.com
    signals:
      - image:*[by=dockerfile][file!~"Containerfile|gitpod"]
      - path:**/{Dockerfile,dockerfile,*.Dockerfile,*.dockerfile}[file!~gitpod]
      - path:**/{docker-compose*,compose}.{yml,yaml}
      - image:*[by=compose]
      - action:docker/{build-push-action,bake-action}
      - command:docker[args~"^(build|buildx|push)"]

  - id: containers/docker-compose
    field: devops.containers
    value: docker-compose
    name: Docker Compose
    url: https://docs.docker.com/compose
    signals: ['path:**/{docker-compose*,compose}.{yml,yaml}', 'image:*[by=compose]']

  - id: containers/docker-swarm
    field: devops.containers
    value: docker-swarm
    name: Docker Swarm
    url: https://docs.docker.com/engine/swarm
    signals: ['command:docker[args~"^stack deploy"]']

  - id: containers/helm
    field: devops.containers
    value: helm
    name: Helm
    url: https://helm.sh
    signals:
      - helm-chart:*
      - use:helm.sh/helm/*
      - command:helm[args~"install|upgrade|package|template"]
      - path:**/helmfile.{yaml,yml,yaml.gotmpl}
      - terraform-resource:helm_release
      - kubernetes-api:helm.toolkit.fluxcd.io

  - id: containers/istio
    field: devops.containers
    value: istio
    name: Istio
    url: https://istio.io
    signals:
      - kubernetes-api:*.istio.io
      - command:istioctl
      - chart:istiod

  - id: containers/jib
    field: devops.containers
    value: jib
    name: Jib
    url: https://github.com/GoogleContainerTools/jib
    signals: ['configured(maven:{com.google.cloud.tools:jib-maven-plugin,plugin:com.google.cloud.tools.jib})']

  - id: containers/kamal
    field: devops.containers
    value: kamal
    name: Kamal
    url: https://kamal-deploy.org
    signals:
      - config:.kamal and config:config/deploy.yml
      - command:kamal

  - id: containers/knative
    field: devops.containers
    value: knative
    name: Knative
    url: https://knative.dev
    signals: [kubernetes-api:eventing.knative.dev, command:kn]

  - id: containers/ko
    field: devops.containers
    value: ko
    name: ko
    url: https://ko.build
    signals: [config:.ko.yaml, 'command:ko[args~"^(build|apply|resolve|publish)"]']

  - id: containers/kubernetes
    field: devops.containers
    value: kubernetes
    name: Kubernetes
    url: https://kubernetes.io
    signals:
      - kubernetes-api:*
      - helm-chart:*
      - path:**/kustomization.{yaml,yml}
      - command:kubectl[args~"apply|rollout|set image|create"]
      - command:helm[args~"install|upgrade"]
      - action:azure/k8s-deploy
      - terraform-provider:{kubernetes,helm}
      - terraform-resource:{aws_eks_cluster,google_container_cluster,azurerm_kubernetes_cluster}
      - npm:{@kubernetes/client-node,@pulumi/kubernetes,cdk8s}
      - pypi:kubernetes
      - go:{k8s.io/client-go,sigs.k8s.io/controller-runtime}
      - terraform-module:{terraform-aws-modules/eks/aws,terraform-google-modules/kubernetes-engine/google,Azure/aks/azurerm}

  - id: containers/kustomize
    field: devops.containers
    value: kustomize
    name: Kustomize
    url: https://kustomize.io
    signals: ['path:**/kustomization.{yaml,yml}', command:kustomize]

  - id: containers/nomad
    field: devops.containers
    value: nomad
    name: Nomad
    url: https://developer.hashicorp.com/nomad
    signals: ['path:**/*.{nomad,nomad.hcl}', terraform-provider:nomad]

  - id: containers/openshift
    field: devops.containers
    value: openshift
    name: OpenShift
    url: https://www.redhat.com/technologies/cloud-computing/openshift
    signals: [kubernetes-api:*.openshift.io]

  - id: containers/podman
    field: devops.containers
    value: podman
    name: Podman
    url: https://podman.io
    signals: ['command:{podman,podman-compose,buildah}', action:redhat-actions/buildah-build]

  - id: containers/skaffold
    field: devops.containers
    value: skaffold
    name: Skaffold
    url: https://skaffold.dev
    signals: ['path:**/skaffold.{yaml,yml}']

  - id: containers/tilt
    field: devops.containers
    value: tilt
    name: Tilt
    url: https://tilt.dev
    signals: [path:**/Tiltfile]

tests:
  - name: containers-from-manifests
    why: A chart is Helm and Kubernetes, a compose file is Docker, and Kamal has both its folder and its file.
    files:
      charts/shop/Chart.yaml: "apiVersion: v2\nname: shop\nversion: 1.0.0\n"
      compose.yaml: "services:\n  app: {build: .}\n"
      .kamal/hooks/pre-deploy.sample: "#!/bin/sh\n"
      config/deploy.yml: "service: shop\n"
    expect: {asserted: [helm, kubernetes, docker, docker-compose, kamal]}
  - name: containers-look-alikes
    why: A CI service container is not the project's use of Docker, and Grafana's apiVersion is not Kubernetes.
    files:
      .github/workflows/ci.yml: "jobs:\n  test:\n    services:\n      db: {image: 'postgres:17'}\n"
      grafana/dashboards.yaml: "apiVersion: 1\nproviders: []\n"
      config/deploy.yml: "hosts: []\n"
    expect: {not_asserted: [docker, kubernetes, kamal]}
