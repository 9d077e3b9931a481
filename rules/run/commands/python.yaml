# yaml-language-server: $schema=../../../docs/pack.schema.json
# The usual commands of Python projects that follow from their files.
kinds:
  run-pip-source: {about: The arguments that make pip install a unit., private: true, attrs: {order: as for an offer}}
  run-pip-extra: {about: A requirements file for development., private: true}
  run-django-script: {about: Django's manage.py., private: true}
  run-asgi-app: {about: 'A FastAPI application, as `module:name`.', private: true}

defaults:
  emit:
    run-offer: {ecosystem: pypi}

extractors:
  - id: run-python/requirements
    files: ['**/requirements.txt', '**/requirements/{dev,development,local,base}.txt']
    path: '^(?:requirements/)?[^/]+$'
    emit: {run-pip-source: '-r {file.path}', order: "{file.stem|rank:'requirements dev development local base'}"}

  - id: run-python/development-requirements
    files: ['**/{requirements-dev,requirements_dev,dev-requirements}.txt']
    path: '^[^/]+$'
    emit: {run-pip-extra: '{file.path}'}

  - id: run-python/projects
    files: ['**/pyproject.toml']
    path: '^[^/]+$'
    lenient: true
    select: $.project
    let: {extra: "{@.optional-dependencies.dev.*|first and 'dev' or @.optional-dependencies.test.*|first and 'test'}"}
    emit:
      - {run-pip-source: '-e ".[{extra}]"', order: '0'}
      - {run-pip-source: -e ., order: '6'}

  - id: run-python/setup-scripts
    files: ['**/setup.py']
    path: '^[^/]+$'
    mentions: setuptools
    emit: {run-pip-source: -e ., order: '6'}

  - id: run-python/django-scripts
    files: ['**/manage.py']
    path: '^(?:[^/]+/)?[^/]+$'
    mentions: 'django\.core\.management'
    emit: {run-django-script: '{file.path}'}

  - id: run-python/fastapi-applications
    files: ['**/{main,app,server,asgi}.py']
    roles: [source]
    path: '^(?:\w+/)?[^/]+$'
    gate: FastAPI
    regex:
      - '^(?<name>\w+)(?:: *FastAPI)? *= *(?:fastapi\.)?FastAPI\('
      - '^def (?<factory>\w+)\(\) *-> *FastAPI:\n(?:[ \t].*\n|\n)*(?<name>\w+) *= *(?<called>\w+)\(\)'
    if: not factory or factory == called
    emit: {run-asgi-app: "{file.path|replace:'[.]py$',''|replace:'/','.'}:{name}"}

links:
  - id: run-python/pip
    from: run-pip-source
    join:
      - {as: chain, kind: run-toolchain, on: {value: pip}}
      - {as: extra, kind: run-pip-extra, take: optional}
    emit: {run-offer: "pip install {value}{extra.value|prefix:' -r '|or:''}", purpose: install, order: '{order}'}

  - id: run-python/conda
    from: run-chosen-manager
    where: {value: conda}
    emit: {run-offer: 'conda env create -f {file.path}', purpose: install}

  - id: run-python/distributions
    from: run-toolchain
    where: {value: uv|poetry|pdm|hatch}
    join: {as: kind, kind: unit-kind, on: {value: library, by: release}}
    emit: {run-offer: '{value} build', purpose: build}

  - id: run-python/django
    from: run-django-script
    join:
      - &chain {as: chain, kind: run-toolchain, on: {ecosystem: pypi}, take: optional}
      - {as: tests, kind: claimed, on: {field: tooling.test, value: unittest}, take: optional}
    let: {manage: "{chain.exec|suffix:' '|or:''}python manage.py"}
    emit:
      - {run-offer: '{manage} runserver', purpose: start, directory: '{file.dir}', order: '1'}
      - {run-offer: '{manage} migrate', purpose: migrate, directory: '{file.dir}', order: '1'}
      - {run-offer: '{manage} test', purpose: test, directory: '{file.dir}', order: '4', if: '{tests.value}'}

  - id: run-python/uvicorn
    from: run-asgi-app
    join:
      - *chain
      - {as: server, kind: package, on: {value: "{'uvicorn fastapi'|split:' '}"},
         if: "server.value == 'uvicorn' or server.features|keep:'standard|all'"}
    emit: {run-offer: "{chain.exec|suffix:' '|or:''}uvicorn {value}", purpose: start}

  - id: run-python/alembic
    from: run-file
    where: {value: '(?:[^/]+/)?alembic\.ini'}
    unless: {value: 'migrations/.*'}  # Flask-Migrate's, which Alembic cannot run alone
    join: [*chain]
    emit: {run-offer: "{chain.exec|suffix:' '|or:''}alembic upgrade head", purpose: migrate, directory: '{file.dir}'}

  # These are where the `flask` command finds an application unaided.
  - id: run-python/flask
    from: run-file
    where: {value: 'app\.py|wsgi\.py|\.flaskenv'}
    join:
      - *chain
      - {as: flask, kind: claimed, on: {field: stack.frameworks, value: flask}, unless: {flask.level: low}}
      - {as: migrations, kind: run-file, on: {value: migrations/alembic.ini}, take: optional}
    let: {call: "{chain.exec|suffix:' '|or:''}flask"}
    emit:
      - {run-offer: '{call} run', purpose: start, order: '6'}
      - {run-offer: '{call} db upgrade', purpose: migrate, if: '{migrations.value}'}

tests:
  - name: web-applications
    files:
      a/requirements.txt: django
      a/site/manage.py: "from django.core.management import execute_from_command_line\n"
      b/requirements.txt: "fastapi\nuvicorn\nalembic\n"
      b/api/main.py: "from fastapi import FastAPI\nserver = FastAPI()\n"
      b/alembic.ini: ''
      c/requirements.txt: "flask\nflask-migrate\n"
      c/app.py: "from flask import Flask\n"
      c/manage.py: "from app import cli\n"
      c/migrations/alembic.ini: ''
      d/requirements.txt: "fastapi\nuvicorn\n"
      d/requirements-dev.txt: pytest
      d/main.py: "def create() -> FastAPI:\n    return FastAPI()\n\napp = create()\n"
    expect:
      commands:
        - 'a:install=pip install -r requirements.txt'
        - 'a:migrate=python manage.py migrate'
        - 'b:start=uvicorn api.main:server'
        - 'b:migrate=alembic upgrade head'
        - 'c:start=flask run'
        - 'c:migrate=flask db upgrade'
        - 'd:install=pip install -r requirements.txt -r requirements-dev.txt'
        - 'd:start=uvicorn main:app'
      no_commands: ['c:migrate=python manage.py migrate', 'c:migrate=alembic upgrade head']
      prints: {run/text: ['migrate  (in a/site)']}

  - name: packages
    files:
      a/pyproject.toml: "[project]\nname = 'a'\n[project.optional-dependencies]\ndev = ['ruff']\n"
      b/setup.py: "from setuptools import setup\nsetup(name='b')\n"
      c/environment.yml: "dependencies: [numpy]\n"
      d/pyproject.toml: "[tool.poetry]\nname = 'd'\nclassifiers = ['Typing :: Typed']\n"
      d/d.py: ''
    expect:
      commands:
        - 'a:install=pip install -e ".[dev]"'
        - 'b:install=pip install -e .'
        - 'c:install=conda env create -f environment.yml'
        - 'd:build=poetry build'
      no_commands: ['d:install=pip install -e .']
