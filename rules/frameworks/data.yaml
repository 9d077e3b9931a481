# yaml-language-server: $schema=../../docs/pack.schema.json
# Orchestrators, transformation tools and engines that data and ML pipelines are written for.
kinds:
  dbt-adapter: {about: The warehouse that a dbt profile connects to.}

extractors:
  - id: data/dbt-profiles
    files: ['**/profiles.{yml,yaml}']
    select: $.*.outputs.*.type
    lenient: true
    emit: {dbt-adapter: '{value}'}

rules:
  - id: frameworks/airflow
    field: stack.frameworks
    value: airflow
    name: Apache Airflow
    url: https://airflow.apache.org
    version: package:apache-airflow or image:**/airflow
    signals:
      - package:apache-airflow{,-core}
      # A managed Airflow brings the package itself.
      - py:airflow.{decorators,operators,providers,sdk}
      - py:airflow{,.models,.models.dag}[names~\bDAG\b]
      - image:**/{airflow,astro-runtime}
      - chart:airflow

  - id: frameworks/argo-workflows
    field: stack.frameworks
    value: argo-workflows
    name: Argo Workflows
    url: https://argoproj.github.io/workflows
    signals:
      - kubernetes-api:argoproj.io[kind=*Workflow*]
      - chart:argo-workflows

  - id: frameworks/beam
    field: stack.frameworks
    value: beam
    name: Apache Beam
    url: https://beam.apache.org
    signals:
      - pypi:apache-beam
      - package:org.apache.beam:beam-sdks-java-core
      - import:{org.apache.beam,github.com/apache/beam}

  - id: frameworks/bentoml
    field: stack.frameworks
    value: bentoml
    name: BentoML
    url: https://www.bentoml.com
    signals: pypi:bentoml

  - id: frameworks/dagster
    field: stack.frameworks
    value: dagster
    name: Dagster
    url: https://dagster.io
    signals:
      - pypi:dagster
      - path:**/dagster{,_cloud}.yaml

  - id: frameworks/dataform
    field: stack.frameworks
    value: dataform
    name: Dataform
    url: https://cloud.google.com/dataform
    signals: path:**/definitions/**/*.sqlx

  - id: frameworks/dbt
    field: stack.frameworks
    value: dbt
    name: dbt
    url: https://www.getdbt.com
    version: package:dbt-core
    signals:
      - package:dbt-core
      - used(path:**/dbt_project.yml)

  - id: frameworks/dlt
    field: stack.frameworks
    value: dlt
    name: dlt
    url: https://dlthub.com
    signals:
      # Databricks' pipelines import a module of the same name, which no manifest lists.
      - package:dlt

  - id: frameworks/dvc
    field: tooling.build
    value: dvc
    name: DVC
    url: https://dvc.org
    signals:
      - package:dvc
      - path:**/{dvc.yaml,.dvc/config}

  - id: frameworks/flink
    field: stack.frameworks
    value: flink
    name: Apache Flink
    url: https://flink.apache.org
    signals:
      - package:{apache-flink,org.apache.flink:flink-{core,clients*,streaming-*,table-api-*}}
      - import:{org.apache.flink,pyflink}
      - image:**/flink

  - id: frameworks/flyte
    field: stack.frameworks
    value: flyte
    name: Flyte
    url: https://flyte.org
    signals: pypi:flytekit

  - id: frameworks/hadoop
    field: stack.frameworks
    value: hadoop
    name: Apache Hadoop
    url: https://hadoop.apache.org
    signals:
      # Not the whole package: Spark and Parquet programs use its paths and settings.
      - jvm:org.apache.hadoop.{mapreduce,mapred,yarn,hdfs}
      - image:{apache/hadoop,**/hadoop-namenode}

  - id: frameworks/kedro
    field: stack.frameworks
    value: kedro
    name: Kedro
    url: https://kedro.org
    signals: pypi:kedro

  - id: frameworks/kubeflow
    field: stack.frameworks
    value: kubeflow
    name: Kubeflow
    url: https://www.kubeflow.org
    signals:
      - pypi:kfp
      - custom-resource:kubeflow.org

  - id: frameworks/luigi
    field: stack.frameworks
    value: luigi
    name: Luigi
    url: https://luigi.readthedocs.io
    signals: pypi:luigi

  - id: frameworks/meltano
    field: stack.frameworks
    value: meltano
    name: Meltano
    url: https://meltano.com
    signals: path:**/meltano.yml

  - id: frameworks/metaflow
    field: stack.frameworks
    value: metaflow
    name: Metaflow
    url: https://metaflow.org
    signals: pypi:metaflow

  - id: frameworks/nextflow
    field: stack.frameworks
    value: nextflow
    name: Nextflow
    url: https://www.nextflow.io
    signals: used(path:**/{main.nf,nextflow.config})

  - id: frameworks/prefect
    field: stack.frameworks
    value: prefect
    name: Prefect
    url: https://www.prefect.io
    signals:
      - pypi:prefect
      - path:**/prefect.yaml

  - id: frameworks/ray
    field: stack.frameworks
    value: ray
    name: Ray
    url: https://www.ray.io
    signals:
      - pypi:ray
      - custom-resource:ray.io

  - id: frameworks/shiny
    field: stack.frameworks
    value: shiny
    name: Shiny
    url: https://shiny.posit.co
    signals:
      - pypi:shiny
      - cran:shiny
      - code:"shinyApp("

  - id: frameworks/snakemake
    field: stack.frameworks
    value: snakemake
    name: Snakemake
    url: https://snakemake.github.io
    signals: used(path:**/{Snakefile,*.smk})

  - id: frameworks/sqlmesh
    field: stack.frameworks
    value: sqlmesh
    name: SQLMesh
    url: https://sqlmesh.readthedocs.io
    signals: pypi:sqlmesh

tests:
  - name: dags-for-a-managed-airflow
    files:
      dags/nightly.py: "from airflow import DAG\n"
      warehouse/dbt_project.yml: "name: harvest\n"
      warehouse/profiles.yml: "harvest:\n  outputs:\n    live: {type: athena}\n"
    expect: {levels: {airflow: high, dbt: high}, asserted: [athena]}
  - name: data-look-alikes
    why: A folder may be called airflow, Databricks has its own dlt, and a Spark job borrows Hadoop's paths.
    files:
      airflow/__init__.py: ''
      airflow/ducts.py: "WIDTH = 1\n"
      main.py: "from airflow import ducts\nimport dlt\n"
      Job.scala: "import org.apache.hadoop.fs.Path\n"
    expect: {not_asserted: [airflow, dlt, hadoop]}
