# yaml-language-server: $schema=../../docs/pack.schema.json
# Azure's managed services. Its stores and queues stand with their rivals.
kinds:
  azd-host: {about: Where the Azure Developer CLI deploys a service., private: true}

extractors:
  - id: azure-services/azd-hosts
    files: ['**/azure.{yaml,yml}']
    select: $.services.*.host
    lenient: true
    emit: {azd-host: '{value}'}

rules:
  - id: services/aks
    field: devops.containers
    value: aks
    name: Azure Kubernetes Service
    url: https://azure.microsoft.com/products/kubernetes-service
    signals:
      - cloud-resource:Microsoft.ContainerService/managedClusters
      - terraform-resource:azurerm_kubernetes_cluster
      - action:azure/aks-set-context
      - azd-host:aks

  - id: services/azure-ai-search
    field: stack.services
    value: azure-ai-search
    name: Azure AI Search
    url: https://azure.microsoft.com/products/ai-services/ai-search
    signals:
      - cloud-resource:Microsoft.Search/searchServices
      - terraform-resource:azurerm_search_service
      - import:{@azure/search-documents,azure.search.documents,Azure.Search.Documents,com.azure.search.documents}

  - id: services/azure-api-management
    field: stack.services
    value: azure-api-management
    name: Azure API Management
    url: https://azure.microsoft.com/products/api-management
    signals:
      - cloud-resource:Microsoft.ApiManagement/**
      - terraform-resource:azurerm_api_management

  - id: services/azure-app-configuration
    field: stack.services
    value: azure-app-configuration
    name: Azure App Configuration
    url: https://azure.microsoft.com/products/app-configuration
    signals:
      - cloud-resource:Microsoft.AppConfiguration/configurationStores
      - terraform-resource:azurerm_app_configuration
      - code:".AddAzureAppConfiguration("

  - id: services/azure-app-service
    field: stack.services
    value: azure-app-service
    name: Azure App Service
    url: https://azure.microsoft.com/products/app-service
    signals:
      # A function app is a site too.
      - cloud-resource:Microsoft.Web/sites and not repo(azd-host:function or path:**/host.json)
      - terraform-resource:azurerm_{app_service,linux_web_app,windows_web_app}
      - action:azure/webapps-deploy
      - azure-task:AzureWebApp*
      - azd-host:appservice

  - id: services/azure-container-apps
    field: stack.services
    value: azure-container-apps
    name: Azure Container Apps
    url: https://azure.microsoft.com/products/container-apps
    signals:
      - cloud-resource:Microsoft.App/{containerApps,jobs,managedEnvironments}
      - terraform-resource:azurerm_container_app
      - action:azure/container-apps-deploy-action
      - azd-host:containerapp

  - id: services/azure-container-registry
    field: devops.containers
    value: azure-container-registry
    name: Azure Container Registry
    url: https://azure.microsoft.com/products/container-registry
    signals:
      - cloud-resource:Microsoft.ContainerRegistry/registries
      - terraform-resource:azurerm_container_registry

  - id: services/azure-data-factory
    field: stack.services
    value: azure-data-factory
    name: Azure Data Factory
    url: https://azure.microsoft.com/products/data-factory
    signals:
      - cloud-resource:Microsoft.DataFactory/**
      - terraform-resource:azurerm_data_factory

  - id: services/azure-document-intelligence
    field: stack.services
    value: azure-document-intelligence
    name: Azure Document Intelligence
    url: https://azure.microsoft.com/products/ai-services/ai-document-intelligence
    signals: import:{azure.ai.documentintelligence,azure.ai.formrecognizer,Azure.AI.DocumentIntelligence,Azure.AI.FormRecognizer}

  - id: services/azure-event-grid
    field: stack.messaging
    value: azure-event-grid
    name: Azure Event Grid
    url: https://azure.microsoft.com/products/event-grid
    version: none
    signals:
      - cloud-resource:Microsoft.EventGrid/**
      - terraform-resource:azurerm_eventgrid_*
      - import:{@azure/eventgrid,azure.eventgrid,Azure.Messaging.EventGrid,com.azure.messaging.eventgrid}

  - id: services/azure-front-door
    field: stack.services
    value: azure-front-door
    name: Azure Front Door
    url: https://azure.microsoft.com/products/frontdoor
    signals:
      - cloud-resource:Microsoft.{Network/frontDoors,Cdn/profiles/afdEndpoints}
      - terraform-resource:azurerm_{frontdoor,cdn_frontdoor_profile}

  - id: services/azure-functions
    field: stack.services
    value: azure-functions
    name: Azure Functions
    url: https://azure.microsoft.com/products/functions
    signals:
      - import:{@azure/functions,azure.functions,Microsoft.Azure.Functions,com.microsoft.azure.functions}
      - config:host.json and (path:*/function.json or package:Microsoft.NET.Sdk.Functions)
      - terraform-resource:azurerm_{,linux_,windows_}function_app
      - action:azure/functions-action
      - serverless-functions:azure
      - azd-host:function

  - id: services/azure-key-vault
    field: stack.services
    value: azure-key-vault
    name: Azure Key Vault
    url: https://azure.microsoft.com/products/key-vault
    signals:
      - cloud-resource:Microsoft.KeyVault/vaults
      - terraform-resource:azurerm_key_vault
      - import:{@azure/keyvault-*,azure.keyvault,Azure.Security.KeyVault,com.azure.security.keyvault}
      - code:".AddAzureKeyVault("

  - id: services/azure-logic-apps
    field: stack.services
    value: azure-logic-apps
    name: Azure Logic Apps
    url: https://azure.microsoft.com/products/logic-apps
    signals:
      - cloud-resource:Microsoft.Logic/workflows
      - terraform-resource:azurerm_logic_app_*

  - id: services/azure-machine-learning
    field: stack.services
    value: azure-machine-learning
    name: Azure Machine Learning
    url: https://azure.microsoft.com/products/machine-learning
    signals:
      - terraform-resource:azurerm_machine_learning_workspace
      - py:{azureml,azure.ai.ml}

  - id: services/azure-queue-storage
    field: stack.messaging
    value: azure-queue-storage
    name: Azure Queue Storage
    url: https://azure.microsoft.com/products/storage/queues
    version: none
    signals:
      - terraform-resource:azurerm_storage_queue
      - import:{@azure/storage-queue,azure.storage.queue,Azure.Storage.Queues,com.azure.storage.queue}

  - id: services/azure-static-web-apps
    field: stack.services
    value: azure-static-web-apps
    name: Azure Static Web Apps
    url: https://azure.microsoft.com/products/app-service/static
    signals:
      - cloud-resource:Microsoft.Web/staticSites
      - terraform-resource:azurerm_static_{site,web_app}
      - action:azure/static-web-apps-deploy
      - config:staticwebapp.config.json
      - azd-host:staticwebapp

  - id: services/azure-synapse
    field: stack.services
    value: azure-synapse
    name: Azure Synapse Analytics
    url: https://azure.microsoft.com/products/synapse-analytics
    signals:
      - cloud-resource:Microsoft.Synapse/workspaces
      - terraform-resource:azurerm_synapse_workspace

  - id: services/azure-virtual-machines
    field: stack.services
    value: azure-virtual-machines
    name: Azure Virtual Machines
    url: https://azure.microsoft.com/products/virtual-machines
    signals:
      - cloud-resource:Microsoft.Compute/{virtualMachines,virtualMachineScaleSets}
      - terraform-resource:azurerm_{,linux_,windows_}virtual_machine{,_scale_set}

tests:
  - name: a-function-app-is-not-app-service
    files:
      azure.yaml: "services:\n  api: {host: function}\n  web: {host: staticwebapp}\n"
      infra/main.bicep: "resource api 'Microsoft.Web/sites@2023-12-01' = {}\n"
    expect: {asserted: [azure-functions, azure-static-web-apps], not_asserted: [azure-app-service]}
  - name: a-site-is-app-service
    files:
      infra/main.bicep: "resource web 'Microsoft.Web/sites@2023-12-01' = {}\n"
    expect: {asserted: [azure-app-service], not_asserted: [azure-functions]}
