# yaml-language-server: $schema=../../../docs/pack.schema.json
# conda environments and Pixi manifests.
extractors:
  - id: conda/dependencies
    files: &conda ['**/environment{,[-_.]*}.{yml,yaml}', '**/conda{,[-_]env*}.{yml,yaml}']
    lenient: true
    select: ['$.dependencies[*]', '$.dependencies[*].pip[*]']
    let: {spec: "{value|replace:'^.*::',''|replace:'^([^=<>~! ]+)(?: *=| +)([0-9][^=]*).*$','${1}==${2}'|replace:'^pytorch([= ]|$)','torch${1}'}"}
    emit:
      - {pypi-requirement: "{spec|drop:'^(python|pip)([^a-z0-9_-]|$)|://'}", scope: runtime, form: conda}
      - {runtime: python, version: "{spec|match:'^python *[>=]=([0-9.]+)'}", if: "{spec|keep:'^python *([>=]|$)'}"}

  - id: conda/manager
    files: *conda
    lenient: true
    select: $.dependencies
    emit: {manager-sign: conda, ecosystem: pypi, rank: config}

  - id: conda/project
    files: ['**/environment.yml', '**/environment.yaml']
    exclude: ['**/{ci,binder,.binder,conda,envs,.github,.devcontainer}/**']
    lenient: true
    select: $.dependencies
    emit: {unit: '{file.dir}'}

  - id: pixi/dependencies
    files: ['**/pixi.toml', '**/pyproject.toml']
    select: [$.(dependencies|pypi-dependencies).*, $.tool.pixi.(dependencies|pypi-dependencies).*]
    let: {range: '{@.version or value}'}
    emit:
      - {pypi-requirement: "{key|drop:'^(python|pip)$'|replace:'^pytorch$','torch'}", range: '{range}', scope: runtime, form: conda}
      - {runtime: python, version: '{range}', if: "{key|is:'python'}"}

  - id: pixi/features
    files: ['**/pixi.toml', '**/pyproject.toml']
    select:
      - $.feature.<feature>.(dependencies|pypi-dependencies).*
      - $.tool.pixi.feature.<feature>.(dependencies|pypi-dependencies).*
      - $.target.*.(dependencies|pypi-dependencies).*
    unless: {key: python|pip}
    emit:
      pypi-requirement: "{key|replace:'^pytorch$','torch'}"
      range: '{@.version or value}'
      scope: "{feature|rewrite_once:'pypi-extra-scope' or 'runtime'}"
      form: conda

  - id: pixi/project
    files: ['**/pixi.toml', '**/pixi.lock']
    emit: [{unit: '{file.dir}'}, {manager-sign: pixi, ecosystem: pypi, rank: config}]

tests:
  - name: conda-environment
    files:
      lab/environment.yml: "dependencies:\n  - python=3.11\n  - conda-forge::numpy=1.26=py311_0\n  - pip\n  - pip:\n      - mlflow>=2\n"
      deploy/environment.yml: "region: eu-west-1\n"
    expect:
      units: ['.', lab]
      matches: [package:numpy == 1.26, package:mlflow == 2, runtime:python == 3.11, manager:conda]
      no_facts: {package: [python, pip]}

  - name: pixi-manifest
    files:
      lab/pixi.toml: "[tasks]\nserve = \"uvicorn app:app\"\n[dependencies]\npython = \"3.12.*\"\n[pypi-dependencies]\nfastapi = \">=0.115\"\n"
      kit/pyproject.toml: "[tool.pixi.feature.test.dependencies]\npytest = '*'\n"
    expect:
      units: ['.', lab]
      matches: [package:fastapi == 0.115, runtime:python == 3.12, manager:pixi, 'package:pytest[scope=dev]']
      no_facts: {package: [python, serve]}
