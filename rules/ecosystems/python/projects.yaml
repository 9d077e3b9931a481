# yaml-language-server: $schema=../../../docs/pack.schema.json
# Python project files (pyproject.toml, Pipfile, script headers) and their lockfiles.
kinds:
  pypi-project: {about: A package of this repository., private: true}
  pypi-local-source:
    about: A package that comes from a path or the workspace.
    private: true
    attrs: {folder: where it lies in this repository}
  pypi-lock: {about: A locked package., private: true, attrs: {version: its version, shared: the lockfile serves a whole workspace}}

rewrites:
  # The scope of an extra, by its name.
  pypi-extra-scope:
    - ['(?i)^(?:dev|test|lint|docs?\b|documentation|typ|mypy|ci$|qa$|check|format|style|bench|coverage|build$|release$).*', dev]
    - ['(?i)^.*[-_](?:dev|tests?|testing)$', dev]
    - ['^.*', runtime]

extractors:
  # A pyproject.toml that only configures tools is no project.
  - id: pyproject/project
    files: &pyproject ['**/pyproject.toml']
    select: [$.project, $.tool.poetry, $.tool.flit.metadata, $.tool.uv.workspace, $.dependency-groups]
    let: {poetry_name: '{$.tool.poetry.name}'}
    emit: {unit: '{file.dir}', name: '{$.project.name or poetry_name}'}

  - id: pyproject/name
    files: *pyproject
    select: [$.project.name, $.tool.poetry.name]
    emit: {pypi-project: "{value|lower|rewrite:'pypi-name'}"}

  - id: pyproject/dependencies
    files: *pyproject
    select:
      - $.project.dependencies[*]
      - $.project.optional-dependencies.<extra>[*]
      - $.tool.flit.metadata.requires[*]
      - $.tool.flit.metadata.requires-extra.<extra>[*]
    let: {scope: "{extra|rewrite_once:'pypi-extra-scope' or 'runtime'}"}
    emit: {pypi-requirement: '{value}', scope: '{scope}', optional: "{extra and scope == 'runtime'}", form: pyproject}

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

  - id: hatch/environments
    files: ['**/hatch.toml']
    select: $.envs.*.(dependencies|extra-dependencies)[*]
    emit: {pypi-requirement: '{value}', scope: dev, form: pyproject}

  - id: pypi/script-metadata
    languages: [python]
    gate: '# /// script'
    within: raw
    section: {from: '^# /// script$', to: '^# ///$', margin: '#'}
    format: toml
    lenient: true
    select: $.dependencies[*]
    emit: {pypi-requirement: '{value}', scope: runtime, form: script}

  - id: pyproject/dynamic-dependencies
    files: *pyproject
    select:
      - $.tool.setuptools.dynamic.dependencies.file
      - $.tool.setuptools.dynamic.dependencies.file[*]
      - $.tool.hatch.metadata.hooks.requirements_txt.files[*]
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
      optional: "{@.optional|is:'true'}"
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
    select: [$.project.requires-python, $.tool.flit.metadata.requires-python, $.tool.poetry.dependencies.python]
    emit: {runtime: python, version: "{value|match:'(?:^|,) *((?:[~^>=]=?)? *[0-9][0-9.]*[0-9]?)'|first}"}

  - id: pyproject/configured-manager
    files: *pyproject
    select: ['$.tool.(poetry|uv|pdm)', $.tool.hatch.envs, $.build-system.build-backend]
    let: {backend: "{value|match:'^(poetry|uv)'}"}
    emit: {manager-sign: "{key|replace:'envs','hatch'|not:'build-backend' or backend}", ecosystem: pypi, rank: config}

  - id: pyproject/default-manager
    files: *pyproject
    select: $.project
    emit: {manager-sign: pip, ecosystem: pypi, rank: default, shared: 'true', assumed: 'true'}

  - id: pypi/lockfile-manager
    files: ['**/poetry.lock', '**/uv.lock', '**/pdm.lock', '**/Pipfile.lock']
    emit:
      manager-sign: "{file.stem|lower|replace:'pipfile','pipenv'}"
      ecosystem: pypi
      rank: lockfile
      shared: "{file.stem == 'uv'}"

  - id: pypi/lock
    files: ['**/poetry.lock', '**/uv.lock', '**/pdm.lock', '**/pylock.toml', '**/pylock.*.toml']
    within: raw
    regex: |-
      (?x) name\ *=\ *["'](?<name>[\w.-]+)["'][,\s]+ (?:(?:optional|python-versions|marker|requires-python|index)\ *=.*\n)*
      version\ *=\ *["'](?<version>[^"']+)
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

  - name: flit-and-hatch-tables
    files:
      pyproject.toml: "[tool.flit.metadata]\nrequires = ['click']\nrequires-extra = {yaml = ['pyyaml']}\n"
      hatch.toml: "[envs.default]\ndependencies = ['pytest']\n"
    expect: {matches: [package:click, 'package:pyyaml[optional=true]', 'package:pytest[scope=dev]']}
