# yaml-language-server: $schema=../../docs/pack.schema.json
# Servers and hosted products around a data platform: ingestion, query engines, notebooks, dashboards and ML tracking.
rules:
  - id: services/airbyte
    field: stack.services
    value: airbyte
    name: Airbyte
    url: https://airbyte.com
    signals:
      - package:{airbyte,airbyte-cdk,dagster-airbyte}
      - py:airflow.providers.airbyte
      - image:airbyte/*
      - chart:airbyte
      - terraform-provider:airbyte

  - id: services/debezium
    field: stack.services
    value: debezium
    name: Debezium
    url: https://debezium.io
    signals:
      - jvm:io.debezium
      - image:**/debezium/{connect,server}

  - id: services/delta-lake
    field: stack.libraries
    value: delta-lake
    name: Delta Lake
    url: https://delta.io
    signals:
      - package:{delta-spark,deltalake}
      - import:{io.delta,delta.tables}

  - id: services/fivetran
    field: stack.services
    value: fivetran
    name: Fivetran
    url: https://www.fivetran.com
    signals:
      - package:{dagster-fivetran,airflow-provider-fivetran*,fivetran-connector-sdk}
      - terraform-provider:fivetran

  - id: services/hive
    field: stack.services
    value: hive
    name: Apache Hive
    url: https://hive.apache.org
    signals:
      - import:{org.apache.hive,org.apache.hadoop.hive,airflow.providers.apache.hive}
      - image:**/{hive,hive-metastore}

  - id: services/iceberg
    field: stack.libraries
    value: iceberg
    name: Apache Iceberg
    url: https://iceberg.apache.org
    signals:
      - pypi:pyiceberg
      - jvm:org.apache.iceberg
      - image:**/{iceberg-rest,iceberg-rest-fixture,spark-iceberg}

  - id: services/jupyterhub
    field: stack.services
    value: jupyterhub
    name: JupyterHub
    url: https://jupyter.org/hub
    signals:
      - pypi:jupyterhub
      - path:**/jupyterhub_config.py
      - image:**/jupyterhub/{jupyterhub,k8s-hub}
      - chart:jupyterhub

  - id: services/kestra
    field: stack.services
    value: kestra
    name: Kestra
    url: https://kestra.io
    signals: image:kestra/kestra

  - id: services/looker
    field: stack.services
    value: looker
    name: Looker
    url: https://cloud.google.com/looker
    signals:
      - path:**/*.lkml
      - pypi:looker-sdk

  - id: services/metabase
    field: stack.services
    value: metabase
    name: Metabase
    url: https://www.metabase.com
    signals:
      - image:**/metabase/metabase{,-enterprise}
      - chart:metabase
      - terraform-provider:metabase

  - id: services/nifi
    field: stack.services
    value: nifi
    name: Apache NiFi
    url: https://nifi.apache.org
    signals:
      - jvm:org.apache.nifi
      - image:apache/nifi

  - id: services/power-bi
    field: stack.services
    value: power-bi
    name: Power BI
    url: https://powerbi.microsoft.com
    signals: path:**/*.{pbip,pbix}

  - id: services/redash
    field: stack.services
    value: redash
    name: Redash
    url: https://redash.io
    signals: image:redash/redash

  - id: services/superset
    field: stack.services
    value: superset
    name: Apache Superset
    url: https://superset.apache.org
    signals:
      - path:**/superset_config.py
      - image:**/apache/superset
      - chart:superset

  - id: services/trino
    field: stack.services
    value: trino
    name: Trino
    url: https://trino.io
    signals:
      - pypi:trino
      - jvm:io.trino
      - image:trinodb/trino
      - chart:trino
      - dbt-adapter:trino

  - id: services/weights-and-biases
    field: stack.services
    value: weights-and-biases
    name: Weights & Biases
    url: https://wandb.ai
    signals: pypi:wandb

tests:
  - name: data-servers-that-are-run
    files:
      services/charts/Dockerfile: "FROM metabase/metabase:v0.50.0\n"
      hub/jupyterhub_config.py: "c.Spawner.default_url = '/lab'\n"
      links.py: "DASHBOARDS = ['superset', 'redash']\n"
    expect: {asserted: [metabase, jupyterhub], not_asserted: [superset, redash]}
