# yaml-language-server: $schema=../../../docs/pack.schema.json
# Python imports, and the modules that each PyPI package provides.
kinds:
  python-import: {about: 'A module that is imported. Unlike `import`, it needs no other language to be read.'}

rewrites:
  # Families whose module follows from the name; `names` has the rest.
  pypi-module:
    - ['^(google-cloud|azure|opentelemetry|zope|jaraco|backports|sphinxcontrib|snowflake|databricks|oslo|ruamel)-(.+)$', '${1}.${2}']
    - ['^google-cloud\.', 'google.cloud.']
    - ['^(?:python3?|py)-|-(?:python3?|py|binary|headless|cpu|gpu)$', '']
    - ['-', '_']

ecosystems:
  pypi:
    separators: .
    loose_names: true
    ignore_case: true
    imports:
      - "{value|replace:'-','_'}"
      - "{value|rewrite:'pypi-module'}"
      - "{value|keep:'-'|replace:'-','.'}"
      - "{value|match:'^django-(.+)'|replace:'-','_'}"
      - "{value|match:'^django-(.+-.+)'|replace:'-',''}"
      - "{value|match:'^djangorestframework-(.+)'|replace:'-','_'|prefix:'rest_framework_'}"
      - "{value|match:'^llama-index-(.+)'|replace:'^vector-stores','vector_stores'|replace:'-','.'|prefix:'llama_index.'}"
    undeclared: "{value|match:'^[A-Za-z][A-Za-z0-9_]*'|lower|replace:'_','-'}"
    local: [.py, /]
    names:
      '*-stubs': []
      apache-airflow: [airflow]
      apache-flink: [pyflink]
      argon2-cffi: [argon2]
      atlassian-python-api: [atlassian]
      attrs: [attr, attrs]
      auth0-python: [auth0]
      beautifulsoup4: [bs4]
      biopython: [Bio]
      cassandra-driver: [cassandra]
      databricks-sql-connector: [databricks.sql]
      discord-py: [discord]
      django-celery: [djcelery]
      django-elasticsearch-dsl: [django_elasticsearch_dsl]
      django-filter: [django_filters]
      django-graphql-jwt: [graphql_jwt]
      django-oauth-toolkit: [oauth2_provider]
      django-redis: [django_redis]
      django-rq: [django_rq]
      django-ses: [django_ses]
      djangorestframework: [rest_framework]
      dnspython: [dns]
      factory-boy: [factory]
      fpdf2: [fpdf]
      gitpython: [git]
      google-adk: [google.adk]
      google-api-core: [google.api_core]
      google-api-python-client: [googleapiclient, apiclient]
      google-auth: [google.auth, google.oauth2]
      google-cloud-aiplatform: [google.cloud.aiplatform, google.cloud.aiplatform_v1, vertexai]
      google-cloud-bigquery: [google.cloud.bigquery, google.cloud.bigquery_v2]
      google-cloud-secret-manager: [google.cloud.secretmanager, google.cloud.secretmanager_v1]
      graphql-core: [graphql]
      grpcio: [grpc]
      grpcio-health-checking: [grpc_health]
      grpcio-reflection: [grpc_reflection]
      grpcio-tools: [grpc_tools]
      haystack-ai: [haystack]
      kafka-python: [kafka]
      kafka-python-ng: [kafka]
      launchdarkly-server-sdk: [ldclient]
      markdown-it-py: [markdown_it]
      msgpack-python: [msgpack]
      mysql-connector: [mysql.connector]
      mysql-connector-python: [mysql.connector]
      mysql-python: [MySQLdb]
      mysqlclient: [MySQLdb]
      neo4j-driver: [neo4j]
      openai-agents: [agents]
      openai-whisper: [whisper]
      opencv-contrib-python: [cv2]
      opencv-contrib-python-headless: [cv2]
      opencv-python: [cv2]
      opencv-python-headless: [cv2]
      openfeature-sdk: [openfeature]
      opensearch-py: [opensearchpy]
      opentelemetry-api: [opentelemetry]
      paddle-python-sdk: [paddle_billing]
      paddlepaddle: [paddle]
      paho-mqtt: [paho.mqtt]
      pdfminer-six: [pdfminer]
      pillow: [PIL]
      pinecone-client: [pinecone]
      protobuf: [google.protobuf]
      pulsar-client: [pulsar]
      pycryptodome: [Crypto]
      pycryptodomex: [Cryptodome]
      pydantic-ai-slim: [pydantic_ai]
      pygithub: [github]
      pygobject: [gi]
      pyjwt: [jwt]
      pymongo: [pymongo, bson, gridfs]
      pymupdf: [fitz, pymupdf]
      pynacl: [nacl]
      pyopenssl: [OpenSSL]
      pyserial: [serial]
      pytelegrambotapi: [telebot]
      python-memcached: [memcache]
      python-multipart: [multipart, python_multipart]
      python-json-logger: [pythonjsonlogger]
      python-telegram-bot: [telegram]
      pywin32: [win32api, win32com, win32con, win32gui]
      pyyaml: [yaml]
      pyzmq: [zmq]
      scikit-image: [skimage]
      scikit-learn: [sklearn]
      scylla-driver: [cassandra]
      setuptools: [setuptools, pkg_resources]
      snowflake-connector-python: [snowflake.connector]
      social-auth-app-django: [social_django]
      social-auth-core: [social_core]
      strawberry-graphql: [strawberry]
      strawberry-graphql-django: [strawberry_django]
      tortoise-orm: [tortoise]
      'types-*': []
      weaviate-client: [weaviate]
      websocket-client: [websocket]
      wxpython: [wx]

extractors:
  # A relative import and a TYPE_CHECKING block are matched whole, so that their tails are not read as plain imports.
  - id: python/imports
    languages: [python, notebook]
    regex: |-
      (?x)
      \bfrom[\ \t]+(?<module>[\w.]+)[\ \t]+import\b[\ \t]*(?<names>\([^)]*\)|(?:[^\n\\;]|\\\n)*)
      |\bimport(?:[\ \t]+(?<modules>(?:[\w.,\ \t]|\\\n)+)|_module\(\s*["'](?<dynamic>\w[\w.]*)["'])
      |\bif\ (?:\w+\.)?TYPE_CHECKING:[\ \t]*\n(?<typed>(?:(?:\ \ \ \ |\t|\ \ )(?:from|import)[\ \t](?:\([^)]*\)|[^\n(])*\n|[\ \t]*\n)+)
    emit:
      - import: &from "{module|drop:'^[.]'}"
        ecosystem: pypi
        names: "{names|match:'(?:^|[,(])[^A-Za-z_,]*([A-Za-z_][A-Za-z0-9_]*)'|join:','}"
      - {import: &plain "{modules|or:dynamic|match:'(?:^|,)[^A-Za-z_,]*([A-Za-z_][A-Za-z0-9_.]*)'}", ecosystem: pypi}
      - {import: &typed '{typed|match:"(?m)^[ \t]*(?:from|import) +([A-Za-z_][A-Za-z0-9_.]*)"}', ecosystem: pypi, type_only: 'true'}
      - {python-import: *from}
      - {python-import: *plain}
      - {python-import: *typed}

links:
  # Google's clients are also imported by API version.
  - id: pypi/google-cloud-versions
    from: package
    where: {ecosystem: pypi, value: 'google-cloud-.+'}
    let: {module: "{value|rewrite:'pypi-module'}"}
    set: {imports: '{module}_v1 {module}_v2 {module}_v3 {module}_v1beta1'}

tests:
  - name: python-import-forms
    files:
      app/main.py: |
        """import documented"""
        import os, yaml as y
        from django.db import (
            models,  # import commented
            transaction as tx,
        )
        from . import views
        from .forms import Login
        if TYPE_CHECKING:
            from redis import Redis
        def load():
            import lazy.module
            return importlib.import_module("dynamic")
    expect:
      facts: {import: [os, yaml, django.db, lazy.module, dynamic]}
      no_facts: {import: [documented, commented, views, .forms, Login, y]}
      matches: ['py:django.db[names="models,transaction"]', 'py:redis[type_only=true]']

  - name: notebooks-and-scripts
    files:
      requirements.txt: "seaborn\nrich\nplotly\n"
      tides.ipynb: |
        {"cells": [{"cell_type": "markdown", "source": ["import plotly"]},
                   {"cell_type": "code", "source": ["%matplotlib inline\n", "import seaborn as sns"]}]}
      bin/show: "#!/usr/bin/env python3\nimport rich\n"
    expect: {facts: {use: [seaborn, rich]}, no_facts: {use: [plotly]}, asserted: [jupyter, python]}

  - name: python-imports-use-packages
    files:
      requirements.txt: |
        Pillow
        python-dotenv
        django-cors-headers
        django-redis
        azure-storage-blob
        azure-identity
        google-cloud-tasks
        google-cloud-storage
        types-requests
      app/main.py: |
        import PIL.Image, dotenv, corsheaders, requests, celery, redis
        from azure.storage.blob import BlobClient
        from google.cloud import tasks_v2
      app/celery.py: ''
    expect:
      facts: {use: [pillow, python-dotenv, django-cors-headers, azure-storage-blob, google-cloud-tasks, requests]}
      no_facts: {use: [azure-identity, google-cloud-storage, types-requests, django-redis, celery]}
