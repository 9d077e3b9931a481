# yaml-language-server: $schema=../../docs/pack.schema.json
# Google Cloud's managed services. Its stores and queues stand with their rivals.
rules:
  - id: services/app-engine
    field: stack.services
    value: app-engine
    name: Google App Engine
    url: https://cloud.google.com/appengine
    signals:
      - gcp-service:appengine
      - app-engine-runtime:*
      - path:**/appengine-web.xml

  - id: services/artifact-registry
    field: devops.containers
    value: artifact-registry
    name: Google Artifact Registry
    url: https://cloud.google.com/artifact-registry
    signals: gcp-service:artifactregistry

  - id: services/cloud-composer
    field: stack.services
    value: cloud-composer
    name: Cloud Composer
    url: https://cloud.google.com/composer
    signals:
      - gcp-service:composer
      - command:gcloud[args~"^(beta )?composer "]

  - id: services/cloud-functions
    field: stack.services
    value: cloud-functions
    name: Cloud Run functions
    url: https://cloud.google.com/functions
    signals:
      - gcp-service:{cloudfunctions,cloudfunctions2,cloudfunctionsv2,functions,functionsframework}
      - import:{functions_framework,firebase-functions,firebase_functions,github.com/GoogleCloudPlatform/functions-framework-go}
      - serverless-functions:google
      - command:gcloud[args~"^(beta )?functions deploy"]
      - action:google-github-actions/deploy-cloud-functions

  - id: services/cloud-run
    field: stack.services
    value: cloud-run
    name: Cloud Run
    url: https://cloud.google.com/run
    signals:
      - gcp-service:{cloudrun,cloudrunv2,run}
      - command:gcloud[args~"^(beta )?run (deploy|jobs|services)"]
      - action:google-github-actions/deploy-cloudrun

  - id: services/cloud-scheduler
    field: stack.services
    value: cloud-scheduler
    name: Cloud Scheduler
    url: https://cloud.google.com/scheduler
    signals: gcp-service:{cloudscheduler,scheduler}

  - id: services/cloud-vision
    field: stack.services
    value: cloud-vision
    name: Cloud Vision
    url: https://cloud.google.com/vision
    signals: gcp-service:vision

  - id: services/compute-engine
    field: stack.services
    value: compute-engine
    name: Google Compute Engine
    url: https://cloud.google.com/compute
    signals: terraform-resource:google_compute_{instance,instance_template}

  - id: services/dataflow
    field: stack.services
    value: dataflow
    name: Dataflow
    url: https://cloud.google.com/dataflow
    signals:
      - gcp-service:dataflow
      - jvm:org.apache.beam.runners.dataflow

  - id: services/dataproc
    field: stack.services
    value: dataproc
    name: Dataproc
    url: https://cloud.google.com/dataproc
    signals: gcp-service:dataproc

  - id: services/document-ai
    field: stack.services
    value: document-ai
    name: Document AI
    url: https://cloud.google.com/document-ai
    signals: gcp-service:documentai

  - id: services/eventarc
    field: stack.messaging
    value: eventarc
    name: Eventarc
    url: https://cloud.google.com/eventarc
    version: none
    signals: gcp-service:eventarc

  - id: services/gcp-kms
    field: stack.services
    value: gcp-kms
    name: Cloud Key Management
    url: https://cloud.google.com/kms
    signals: gcp-service:kms

  - id: services/gcp-secret-manager
    field: stack.services
    value: gcp-secret-manager
    name: Google Secret Manager
    url: https://cloud.google.com/secret-manager
    signals: gcp-service:secretmanager

  - id: services/gcp-workflows
    field: stack.services
    value: gcp-workflows
    name: Google Cloud Workflows
    url: https://cloud.google.com/workflows
    signals: gcp-service:workflows

  - id: services/gke
    field: devops.containers
    value: gke
    name: Google Kubernetes Engine
    url: https://cloud.google.com/kubernetes-engine
    signals:
      - gcp-service:kubernetesengine
      - terraform-resource:google_container_cluster
      - action:google-github-actions/get-gke-credentials
      - command:gcloud[args~"^container clusters "]

tests:
  - name: google-services-declared-or-deployed-to
    files:
      main.tf: |
        resource "google_composer_environment" "etl" {}
        resource "google_project_service" "apis" {
          service = "dataproc.googleapis.com"
        }
        resource "google_compute_network" "main" {}
      deploy.sh: "gcloud run deploy web --source .\n"
      main.py: "import functions_framework\n"
    expect: {asserted: [cloud-composer, cloud-run, cloud-functions], not_asserted: [dataproc, compute-engine]}
