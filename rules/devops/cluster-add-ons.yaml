# yaml-language-server: $schema=../../docs/pack.schema.json
# What runs a cluster beside its applications: ingress, certificates, secrets, networking, storage, scaling and policy.
rules:
  - id: add-ons/argo-rollouts
    field: devops.containers
    value: argo-rollouts
    name: Argo Rollouts
    url: https://argoproj.github.io/rollouts
    signals: kubernetes-api:argoproj.io[kind=Rollout] or chart:argo-rollouts

  - id: add-ons/aws-load-balancer-controller
    field: devops.containers
    value: aws-load-balancer-controller
    name: AWS Load Balancer Controller
    url: https://kubernetes-sigs.github.io/aws-load-balancer-controller
    signals: custom-resource:elbv2.k8s.aws or chart:aws-load-balancer-controller

  - id: add-ons/calico
    field: devops.containers
    value: calico
    name: Calico
    url: https://www.tigera.io/project-calico
    signals: custom-resource:{,crd.}projectcalico.org or chart:tigera-operator

  - id: add-ons/cert-manager
    field: devops.containers
    value: cert-manager
    name: cert-manager
    url: https://cert-manager.io
    signals:
      # Kubebuilder writes a certificate into every operator that has a webhook.
      - custom-resource:cert-manager.io[file!=*config/certmanager/*]
      - chart:cert-manager

  - id: add-ons/cilium
    field: devops.containers
    value: cilium
    name: Cilium
    url: https://cilium.io
    signals: custom-resource:cilium.io or chart:cilium

  - id: add-ons/cluster-autoscaler
    field: devops.containers
    value: cluster-autoscaler
    name: Cluster Autoscaler
    url: https://github.com/kubernetes/autoscaler
    signals: image:**/cluster-autoscaler or chart:cluster-autoscaler

  - id: add-ons/dapr
    field: stack.services
    value: dapr
    name: Dapr
    url: https://dapr.io
    signals:
      - custom-resource:dapr.io or chart:dapr
      - import:{@dapr/dapr,dapr.clients,Dapr.Client,io.dapr,github.com/dapr/go-sdk}

  - id: add-ons/envoy-gateway
    field: devops.containers
    value: envoy-gateway
    name: Envoy Gateway
    url: https://gateway.envoyproxy.io
    signals: custom-resource:gateway.envoyproxy.io

  - id: add-ons/external-dns
    field: devops.containers
    value: external-dns
    name: ExternalDNS
    url: https://kubernetes-sigs.github.io/external-dns
    signals: custom-resource:externaldns.k8s.io or image:**/external-dns or chart:external-dns

  - id: add-ons/external-secrets
    field: devops.containers
    value: external-secrets
    name: External Secrets Operator
    url: https://external-secrets.io
    signals: custom-resource:external-secrets.io or chart:external-secrets

  - id: add-ons/fluent-bit
    field: stack.services
    value: fluent-bit
    name: Fluent Bit
    url: https://fluentbit.io
    signals: image:**/fluent-bit or chart:fluent-bit

  - id: add-ons/fluentd
    field: stack.services
    value: fluentd
    name: Fluentd
    url: https://www.fluentd.org
    signals: image:**/fluentd{,-kubernetes-daemonset} or chart:fluentd

  - id: add-ons/gatekeeper
    field: devops.containers
    value: gatekeeper
    name: OPA Gatekeeper
    url: https://open-policy-agent.github.io/gatekeeper
    signals: custom-resource:*.gatekeeper.sh

  - id: add-ons/gateway-api
    field: devops.containers
    value: gateway-api
    name: Kubernetes Gateway API
    url: https://gateway-api.sigs.k8s.io
    signals: custom-resource:gateway.networking.k8s.io

  - id: add-ons/ingress-nginx
    field: devops.containers
    value: ingress-nginx
    name: Ingress NGINX Controller
    url: https://kubernetes.github.io/ingress-nginx
    signals: image:**/ingress-nginx/controller or chart:ingress-nginx

  - id: add-ons/karpenter
    field: devops.containers
    value: karpenter
    name: Karpenter
    url: https://karpenter.sh
    signals: custom-resource:karpenter.sh or chart:karpenter

  - id: add-ons/keda
    field: devops.containers
    value: keda
    name: KEDA
    url: https://keda.sh
    signals: custom-resource:keda.sh or chart:keda

  - id: add-ons/kyverno
    field: devops.containers
    value: kyverno
    name: Kyverno
    url: https://kyverno.io
    signals: custom-resource:kyverno.io or chart:kyverno

  - id: add-ons/linkerd
    field: devops.containers
    value: linkerd
    name: Linkerd
    url: https://linkerd.io
    signals: custom-resource:{,*.}linkerd.io or chart:linkerd-control-plane

  - id: add-ons/longhorn
    field: devops.containers
    value: longhorn
    name: Longhorn
    url: https://longhorn.io
    signals: custom-resource:longhorn.io or chart:longhorn

  - id: add-ons/metallb
    field: devops.containers
    value: metallb
    name: MetalLB
    url: https://metallb.io
    signals: custom-resource:metallb.io or chart:metallb

  - id: add-ons/metrics-server
    field: devops.containers
    value: metrics-server
    name: Metrics Server
    url: https://kubernetes-sigs.github.io/metrics-server
    signals: image:**/metrics-server or chart:metrics-server

  - id: add-ons/rook
    field: devops.containers
    value: rook
    name: Rook
    url: https://rook.io
    signals: custom-resource:ceph.rook.io or chart:rook-ceph*

  - id: add-ons/sealed-secrets
    field: devops.containers
    value: sealed-secrets
    name: Sealed Secrets
    url: https://github.com/bitnami-labs/sealed-secrets
    signals: custom-resource:bitnami.com or chart:sealed-secrets

  - id: add-ons/sops
    field: devops.iac
    value: sops
    name: SOPS
    url: https://getsops.io
    signals: path:**/.sops.yaml

  - id: add-ons/talos
    field: devops.containers
    value: talos
    name: Talos Linux
    url: https://www.talos.dev
    signals: custom-resource:talos.dev or terraform-provider:talos or command:talosctl or path:**/talconfig.yaml

  - id: add-ons/velero
    field: devops.containers
    value: velero
    name: Velero
    url: https://velero.io
    signals: custom-resource:velero.io or chart:velero

  - id: add-ons/victoria-metrics
    field: stack.services
    value: victoria-metrics
    name: VictoriaMetrics
    url: https://victoriametrics.com
    signals: custom-resource:operator.victoriametrics.com or image:**/victoria-metrics or chart:victoria-metrics-*

tests:
  - name: add-ons-by-resource-or-release
    why: An operator's scaffolded certificate installs nothing.
    files:
      cluster/secret.yaml: "apiVersion: external-secrets.io/v1\nkind: ExternalSecret\n"
      cluster/kustomization.yaml: "helmCharts:\n  - name: ingress-nginx\n"
      config/certmanager/certificate.yaml: "apiVersion: cert-manager.io/v1\nkind: Certificate\n"
    expect: {asserted: [external-secrets, ingress-nginx], not_asserted: [cert-manager, nginx]}
