# yaml-language-server: $schema=../../../docs/pack.schema.json
# Python project files (pyproject.toml, Pipfile, setuptools, conda) and their lockfiles.
kinds:
  pypi-project: {about: A package of this repository., private: true}
  pypi-local-source:
    about: A package that comes from a path or the workspace.
    private: true
    attrs: {folder: where it lies in this repository}
  pypi-lock: {about: A locked package., private: true, attrs: {version: its version, shared: the lockfile serves a whole workspace}}

extractors:
  # A pyproject.toml that only configures tools is no project.
  - id: pyproject/project
    files: &pyproject ['**/pyproject.toml']
    select: [$.project, $.tool.poetry, $.tool.uv.workspace, $.dependency-groups]
    let: {poetry_name: '{$.tool.poetry.name}'}
    emit: {unit: '{file.dir}', name: '{$.project.name or poetry_name}'}

  - id: pyproject/name
    files: *pyproject
    select: [$.project.name, $.tool.poetry.name]
    emit: {pypi-project: "{value|lower|rewrite:'pypi-name'}"}

  - id: pyproject/dependencies
    files: *pyproject
    select: ['$.project.dependencies[*]', '$.project.optional-dependencies.<extra>[*]']
    emit:
      pypi-requirement: '{value}'
      scope: "{extra|keep:'(?i)^(dev|test|lint|doc|typ|ci$|qa$|check|format|style|bench)' and 'dev' or 'runtime'}"
      form: pyproject

  - id: pyproject/groups
    files: *pyproject
    select:
      - $.dependency-groups.<group>[*]
      - $.tool.(uv|rye).dev-dependencies[*]
      - $.tool.pdm.dev-dependencies.*[*]
      - $.tool.hatch.envs.*.(dependencies|extra-dependencies)[*]
    emit:
      pypi-requirement: '{value}'
      scope: &group-scope "{group|keep:'^(main|prod|production)$' and 'runtime' or 'dev'}"
      form: pyproject

  - id: pyproject/dynamic-dependencies
    files: *pyproject
    select: [$.tool.setuptools.dynamic.dependencies.file, '$.tool.setuptools.dynamic.dependencies.file[*]']
    emit: {pypi-include: '{value|path}'}

  - id: poetry/dependencies
    files: *pyproject
    select: $.tool.poetry.dependencies.*
    unless: {key: python}
    let: &table-entry {listed: '{@.*.version|first}'}
    emit:
      pypi-requirement: '{key}'
      range: '{@.version or value or listed}'
      features: "{@.extras.*|join:','}"
      scope: runtime
      form: pyproject

  - id: poetry/groups
    files: *pyproject
    select: [$.tool.poetry.dev-dependencies.*, $.tool.poetry.group.<group>.dependencies.*]
    unless: {key: python}
    let: *table-entry
    emit:
      pypi-requirement: '{key}'
      range: '{@.version or value or listed}'
      features: "{@.extras.*|join:','}"
      scope: *group-scope
      form: pyproject

  - id: pyproject/local-sources
    files: *pyproject
    select: [$.tool.uv.sources.*, $.tool.poetry.dependencies.*, $.tool.poetry.group.*.dependencies.*]
    let: {folder: "{@.path|drop:'[.](whl|gz|zip)$'|path}"}
    emit: {pypi-local-source: "{key|lower|rewrite:'pypi-name'}", folder: '{folder}', if: '{@.workspace or folder}'}

  - id: uv/workspace
    files: *pyproject
    select: $.tool.uv.workspace.<list>[*]
    emit:
      - {member: '{value|path}', ecosystem: pypi, if: "{list|is:'members'}"}
      - {member: '!{value|path}', ecosystem: pypi, if: "{list|is:'exclude'}"}

  - id: pyproject/python
    files: *pyproject
    select: [$.project.requires-python, $.tool.poetry.dependencies.python]
    emit: {runtime: python, version: "{value|match:'(?:^|,) *((?:[~^>=]=?)? *[0-9][0-9.]*[0-9]?)'|first}"}

  - id: pyproject/configured-manager
    files: *pyproject
    select: ['$.tool.(poetry|uv|pdm)', $.tool.hatch.envs, $.build-system.build-backend]
    let: {backend: "{value|match:'^(poetry|uv)'}"}
    emit: {manager-sign: "{key|replace:'envs','hatch'|not:'build-backend' or backend}", ecosystem: pypi, rank: config}

  - id: pyproject/default-manager
    files: *pyproject
    select: $.project
    emit: {manager-sign: pip, ecosystem: pypi, rank: default, shared: 'true'}

  - id: pypi/lockfile-manager
    files: ['**/poetry.lock', '**/uv.lock', '**/pdm.lock', '**/Pipfile.lock']
    emit:
      manager-sign: "{file.stem|lower|replace:'pipfile','pipenv'}"
      ecosystem: pypi
      rank: lockfile
      shared: "{file.stem == 'uv'}"

  - id: pypi/lock
    files: ['**/poetry.lock', '**/uv.lock', '**/pdm.lock', '**/pylock.toml']
    within: raw
    regex: 'name ?= ?"(?<name>[\w.-]+)"[,\s]+(?:(?:optional|python-versions) = .*\n)*version ?= ?"(?<version>[^"]+)"'
    emit: {pypi-lock: "{name|lower|rewrite:'pypi-name'}", version: '{version}', shared: "{file.stem == 'uv'}"}

  - id: pipenv/project
    files: &pipfile ['**/Pipfile']
    emit: {unit: '{file.dir}'}

  - id: pipenv/manager
    files: *pipfile
    emit: {manager-sign: pipenv, ecosystem: pypi, rank: config}

  - id: pipenv/packages
    files: *pipfile
    format: toml
    select: $.<category>.*
    unless: {category: source|requires|scripts|pipenv|pipfile|build-system}
    emit:
      pypi-requirement: '{key}'
      range: '{@.version or value}'
      features: "{@.extras.*|join:','}"
      scope: "{category == 'packages' and 'runtime' or 'dev'}"
      form: pipfile

  - id: pipenv/python
    files: *pipfile
    format: toml
    select: $.requires.(python_version|python_full_version)
    emit: {runtime: python, version: '{value}'}

  - id: pipenv/lock
    files: ['**/Pipfile.lock']
    format: json
    select: $.*.<name>.version
    emit: {pypi-lock: "{name|lower|rewrite:'pypi-name'}", version: "{value|match:'^==(.+)'}"}

  - id: setuptools/project
    files: ['**/setup.py', '**/setup.cfg']
    mentions: '(?:from|import) +(?:setuptools|distutils)|^\[options\]'
    emit: {unit: '{file.dir}'}

  - id: setuptools/manager
    files: ['**/setup.py', '**/setup.cfg']
    mentions: '(?:from|import) +(?:setuptools|distutils)|^\[options\]'
    emit: {manager-sign: pip, ecosystem: pypi, rank: default}

  - id: setuptools/script-requirements
    files: ['**/setup.py']
    mentions: 'setuptools|distutils'
    within: text
    section: {from: '(?i)\b(?<list>\w*(?:requires?|required|requirements|reqs|deps|dependencies))["'']?\s*[=:]\s*[\[({]', extent: braces}
    regex: '(?:[\[,]|=\s*\(|^)\s*(?:"(?<double>[^"\n]+)"|''(?<single>[^''\n]+)'')(?<colon>\s*:)?'
    let: {spec: '{double or single}'}
    unless: {colon: '(?s).+', list: '(?i)setup_requires', spec: '.*\.(txt|in)|r|utf-?8'}
    emit:
      pypi-requirement: '{spec}'
      scope: "{list|keep:'(?i)test|dev|doc|lint|extra' and 'dev' or 'runtime'}"
      form: setuptools

  - id: setuptools/config-requirements
    files: ['**/setup.cfg']
    within: raw
    section:
      from: '^(?:(?<list>install_requires|tests_require) *=|\[options\.extras_require\])'
      to: '^(?:\[|\w+_requires? *=|(?:packages|package_dir|zip_safe|include_package_data|scripts|py_modules) *=)'
    regex: '(?:^[ \t]+|\Ainstall_requires *= *)(?<spec>[A-Za-z0-9][\w.-]*(?: *[\[(;@<>=!~][^#\n]*)?) *(?:#.*)?$'
    emit: {pypi-requirement: '{spec}', scope: "{list == 'install_requires' and 'runtime' or 'dev'}", form: setuptools}

  - id: setuptools/python
    files: ['**/setup.py', '**/setup.cfg']
    within: text
    regex: 'python_requires\s*=\s*["'']?(?<version>[~>=]=? *\d[\d.]*)'
    emit: {runtime: python, version: '{version}'}

  - id: conda/dependencies
    files: &conda ['**/environment.yml', '**/environment.yaml', '**/environment[-_.]*.yml', '**/conda.yaml', '**/conda.yml']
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

  - id: pixi/project
    files: ['**/pixi.toml', '**/pixi.lock']
    emit: [{unit: '{file.dir}'}, {manager-sign: pixi, ecosystem: pypi, rank: config}]

tests:
  - name: pyproject-standard-tables
    files:
      pyproject.toml: |
        [project]
        name = "shop"
        requires-python = "<4,>=3.12"
        dependencies = ["FastAPI[standard]>=0.115", "shop_core"]
        optional-dependencies = {pdf = ["weasyprint"], test = ["pytest"]}
        [dependency-groups]
        dev = [{include-group = "lint"}, "mypy"]
        [tool.uv]
        constraint-dependencies = ["urllib3<3"]
        workspace = {members = ["libs/*", "examples/*"], exclude = ["examples/old"]}
        sources = {shop-core = {workspace = true}}
      uv.lock: "[[package]]\nname = \"fastapi\"\nversion = \"0.120.1\"\n\n[[package]]\nname = \"httpx\"\nversion = \"0.28.1\"\n"
      libs/core/pyproject.toml: "[project]\nname = \"shop-core\"\ndependencies = [\"httpx\"]\n"
      examples/old/pyproject.toml: "[project]\nname = \"old\"\n"
      scripts/pyproject.toml: "[tool.ruff]\nline-length = 100\n"
    expect:
      units: ['.', libs/core]
      matches:
        - package:fastapi[features=standard] == 0.120
        - package:httpx == 0.28
        - package:weasyprint[scope=runtime] and package:pytest[scope=dev] and package:mypy[scope=dev]
        - package:shop-core[local=true] and depends:libs/core
        - runtime:python == 3.12
        - manager:uv[by=lockfile]
      no_matches: [manager:pip, package:urllib3, package:lint]

  - name: pyproject-dynamic-dependencies
    files:
      pyproject.toml: "[project]\nname = \"shop\"\n[tool.setuptools.dynamic]\ndependencies = {file = [\"deps.txt\"]}\nreadme = {file = [\"about.txt\"]}\n"
      deps.txt: "flask\n"
      about.txt: "shop\n"
    expect: {facts: {package: [flask], manager: [pip]}, no_facts: {package: [shop]}}

  - name: poetry-tables
    files:
      pyproject.toml: |
        [tool.poetry]
        name = "shop"
        [tool.poetry.dependencies]
        python = "^3.11"
        Django = "^4.2"
        celery = {version = "^5.3", extras = ["redis"]}
        numpy = [{version = "^1.26", python = "<3.12"}, {version = "^2.0", python = ">=3.12"}]
        [tool.poetry.group.test.dependencies]
        pytest = "*"
      poetry.lock: |
        [[package]]
        category = "main"
        name = "django"
        optional = false
        python-versions = ">=3.8"
        version = "4.2.16"
    expect:
      matches: [package:django == 4.2.16, 'package:celery[features=redis] == 5', package:numpy == 1, 'package:pytest[scope=dev]', manager:poetry]
      no_facts: {package: [python]}

  - name: pipfile-categories
    files:
      api/Pipfile: |
        [[source]]
        name = "pypi"
        [packages]
        Flask = "*"
        [docs]
        sphinx = {version = ">=7"}
        [requires]
        python_version = "3.11"
      api/Pipfile.lock: '{"default": {"flask": {"version": "==3.0.3"}, "jinja2": {"version": "==3.1.4"}}}'
    expect:
      units: ['.', api]
      matches: [package:flask == 3.0.3, 'package:sphinx[scope=dev] == 7', runtime:python == 3.11, manager:pipenv]
      no_facts: {package: [name, python-version, jinja2]}

  - name: setuptools-files
    files:
      a/setup.py: |
        from setuptools import setup
        setup(
            name="a",
            python_requires=">=3.9",
            install_requires=[
                "requests>=2.31",
                # "celery",
                'tomli; python_version < "3.11"',
            ],
            extras_require={"yaml": ["PyYAML"],
                            "fast": ["orjson"]},
        )
      b/setup.cfg: |
        [options]
        install_requires =
            click>=8
        packages = find:
        [options.packages.find]
        exclude =
            tests
      c/setup.py: "def setup(app):\n    requires = ['nothing']\n"
    expect:
      units: ['.', a, b]
      facts: {package: [requests, tomli, pyyaml, orjson, click], manager: [pip]}
      no_facts: {package: [celery, yaml, fast, tests, nothing]}
      matches: [runtime:python == 3.9]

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
    expect:
      units: ['.', lab]
      matches: [package:fastapi == 0.115, runtime:python == 3.12, manager:pixi]
      no_facts: {package: [python, serve]}
