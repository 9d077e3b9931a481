# yaml-language-server: $schema=../../docs/pack.schema.json
# Kubernetes workloads, the Services that name them, and their variables. Helm templates count as far as they parse.
kinds:
  workload: {about: Something that keeps pods running., private: true, like: container, attrs: {labels: those of its pods}}
  pod-label: {about: '`KEY=VALUE` on the pods of a workload.', private: true, attrs: {of: that workload}}
  pod-selector: {about: '`KEY=VALUE` that a Service asks for.', private: true, attrs: {of: that Service, ports: where it listens}}
  workload-name: {about: A Service that selects a workload., private: true, attrs: {of: that workload, ports: where it listens}}
  config-entry: {about: A key of a ConfigMap or Secret., private: true, like: service-setting}
  config-use:
    about: A ConfigMap or Secret that a workload takes variables from.
    private: true
    attrs: {of: that workload, key: the only key that it takes, name: the variable that this becomes}

defaults:
  files: ['**/*.{yml,yaml}']
  exclude: ['**/{.github,test,examples,example,crds}/**']
  roles: [source]
  mentions: '(?m)^kind: *["'']?(?:Deployment|StatefulSet|DaemonSet|ReplicationController|Rollout|CronJob|Service|ConfigMap|Secret)'

extractors:
  - id: map/workloads
    select: [$.spec.template.spec, $.spec.jobTemplate.spec.template.spec]
    lenient: true
    where: &workloads {$.kind: Deployment|DeploymentConfig|StatefulSet|DaemonSet|ReplicationController|Rollout|CronJob|Service}
    let: {image: "{@.containers[0].image|rewrite:'image-placeholders'|rewrite:'image-name'|keep:'^[a-z0-9][\\w./:-]*[a-z0-9]$'}"}
    emit:
      workload: "{$.metadata.name|keep:'^[a-z0-9][a-z0-9.-]*[a-z0-9]$'}"
      # A job that has the image of a server runs its client.
      image: "{not ($.kind == 'CronJob' and image|rewrite_once:'image-technology') and image}"
      ports: "{@.containers[*].ports[*].containerPort|join:' '}"
      # With no image it is a patch for other workloads, under any name.
      if_connected: "{@.containers[*].name|first and not @.containers[*].image|first and not $.spec.template.metadata.labels.*|first and 'true'}"

  - id: map/pod-labels
    select: $.spec.template.metadata.labels.*
    lenient: true
    emit: {pod-label: '{key}={value}', of: '{$.metadata.name}'}

  - id: map/pod-selectors
    select: $.spec.selector.*
    lenient: true
    where: {$.kind: Service, value: '\S+'}
    emit: {pod-selector: '{key}={value}', of: "{$.metadata.name|keep:'^[a-z]'}", ports: "{$.spec.ports[*].port|join:' '}"}

  - id: map/pod-variables
    select: $.spec..containers[*].env[*].value
    lenient: true
    where: *workloads
    emit: {given-variable: '{@.^.name}', of: "{$.metadata.name or '-'}", text: "{value|rewrite_once:'shown-address'}", written: '{value|ref}'}

  - id: map/pod-arguments
    select: $.spec..containers[*].(args|command)[*]
    lenient: true
    where: *workloads
    emit: {given-argument: "{value|match:'--?[\\w.-]+[= ](?:\\w+://)?[a-z][\\w.-]*:\\d+'}", of: "{$.metadata.name or '-'}"}

  - id: map/config-entries
    select: $.(data|stringData).*
    lenient: true
    if: $.kind == 'ConfigMap' or $.kind == 'Secret' and $.stringData.*
    where: {key: '\w+'}
    emit: {config-entry: '{key}', of: '{$.metadata.name}', text: <redacted>, written: '{value|ref}'}

  - id: map/config-uses
    select: ['$.spec..containers[*].envFrom[*].*', '$.spec..containers[*].env[*].valueFrom.(configMapKeyRef|secretKeyRef)']
    lenient: true
    where: *workloads
    emit: {config-use: '{@.name}', of: "{$.metadata.name or '-'}", key: '{@.key}', name: '{@.key and @.^.^.name}'}

  # The controller is the cluster's, and no part of the repository.
  - id: map/ingresses
    mentions: '(?m)^kind: *["'']?(?:Ingress|HTTPRoute|GRPCRoute)\b'
    select: [$.spec..service.name, $.spec..serviceName, '$.spec..backendRefs[*].name']
    lenient: true
    where: {$.kind: Ingress|HTTPRoute|GRPCRoute, value: '[a-z][a-z0-9-]*'}
    emit:
      - {service: ingress, kind: external, rank: '25', group: kubernetes, if_connected: 'true'}
      - {connection: '{value}', of: ingress, host: 'true', via: http}

  - id: map/skaffold-artifacts
    files: ['**/skaffold.{yml,yaml}']
    mentions: artifacts
    select: $.build.artifacts[*]
    lenient: true
    emit:
      container: "{@.image|replace:'^.*/',''}"
      image: '{@.image}'
      folder: "{@.context|path|drop:'^[.]$'}"
      rank: '55'
      group: skaffold
      if_connected: 'true'

links:
  - id: map/workload-labels
    from: workload
    join: {as: label, kind: pod-label, in: file, on: {of: '{value}'}, take: list}
    set: {labels: "{label.value|join:' '}"}

  # Pods are looked up by the label that names them, and then checked for the others.
  - id: map/selected-workloads
    from: pod-selector
    best: {of: '{of}', in: file, by: "{not value|keep:'^(?:app|service|name|run|.*/name|.*component|.*[.]service)='}"}
    join:
      - {as: wanted, kind: pod-selector, in: file, on: {of: '{of}'}, take: list}
      - {as: label, kind: pod-label, in: repo, on: {value: '{value}'}, take: all}
      - {as: pods, kind: workload, in: repo, on: {value: '{label.of}', file: '{label.file}'}}
    if: not wanted.value|not:(pods.labels|split:' ')
    emit: {workload-name: '{of}', of: '{pods.value}', ports: '{ports}'}

  # Callers know it by its Service, which may front several versions.
  - id: map/workload-containers
    from: workload
    join: {as: front, kind: workload-name, in: repo, on: {of: '{value}'}, take: list}
    emit:
      container: '{front.value|is:value|first or front.value|distinct|only or value}'
      aliases: "{value} {front.value|distinct|join:' ' or ''}"
      image: '{image}'
      ports: "{ports or ''} {front.ports|distinct|join:' ' or ''}"
      rank: '20'
      group: kubernetes
      if_connected: '{if_connected}'

  - id: map/config-variables
    from: config-use
    join:
      - {as: entry, kind: config-entry, in: repo, on: {of: '{value}'}, if: not key or key == entry.value, take: all}
      - {as: other, kind: config-use, in: repo, on: {value: '{value}'}, if: not key and not other.key and other.of != of, take: optional}
    emit:
      given-variable: '{name or entry.value}'
      of: '{of}'
      text: '{entry.text}'
      written: '{entry.written}'
      shared: "{other.value and 'true'}"

tests:
  - name: one-node-for-a-folder-its-image-its-workload-and-its-service
    files:
      skaffold.yaml: 'build: {artifacts: [{image: acme/basket, context: src/trolley}]}'
      src/trolley/package.json: '{"scripts": {"start": "node a.js"}}'
      src/trolley/a.js: run();
      k8s/all.yaml: |
        kind: Deployment
        metadata: {name: cart-v1}
        spec:
          template:
            metadata: {labels: {app: cart}}
            spec:
              containers:
                - image: acme/basket:1
                  args: ['--prices=prices:9000']
                  env: [{name: CACHE_HOST, value: cache.shop.svc.cluster.local}]
                  envFrom: [{secretRef: {name: cart}}]
        ---
        kind: Service
        metadata: {name: cart}
        spec: {selector: {app: cart}}
        ---
        kind: Secret
        metadata: {name: cart}
        stringData: {DB_URL: 'postgres://cart:Tr0ub4dor@db/cart'}
        ---
        kind: Ingress
        spec: {rules: [{http: {paths: [{backend: {service: {name: cart}}}]}}]}
        ---
        {kind: Deployment, metadata: {name: prices}, spec: {template: {spec: {containers: [{image: acme/prices}]}}}}
        ---
        {kind: StatefulSet, metadata: {name: cache}, spec: {template: {spec: {containers: [{image: redis}]}}}}
        ---
        {kind: StatefulSet, metadata: {name: db}, spec: {template: {spec: {containers: [{image: postgres}]}}}}
    expect:
      nodes: [cart, prices, cache, db, ingress]
      edges: [cart -> prices, cart -> cache via database, cart -> db, ingress -> cart via http]
      never_prints: [Tr0ub4dor]

  - name: a-patch-is-no-workload
    files:
      k8s/cart.yaml: |
        kind: Deployment
        metadata: {name: cart}
        spec: {template: {spec: {containers: [{name: cart, image: acme/cart}]}}}
      k8s/patch.yaml: |
        kind: Deployment
        metadata: {name: not-important}
        spec: {template: {spec: {containers: [{name: proxy, env: [{name: MODE, value: quiet}]}]}}}
    expect: {nodes: [cart]}

  - name: a-backup-job-is-no-store
    files:
      k8s/backup.yaml: |
        kind: CronJob
        metadata: {name: backup}
        spec: {jobTemplate: {spec: {template: {spec: {containers: [{image: postgres, env: [{name: PGHOST, value: db}]}]}}}}}
      compose.yaml: 'services: {db: {image: postgres}}'
    expect: {nodes: [backup, db], edges: [backup -> db]}
