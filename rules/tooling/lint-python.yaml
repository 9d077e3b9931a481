# yaml-language-server: $schema=../../docs/pack.schema.json
# Linters, formatters and git hooks that Python packages provide.
rules:
  - id: lint/black
    field: tooling.lint
    value: black
    name: Black
    url: https://black.readthedocs.io
    version: pypi:black
    signals:
      - pypi:black
      - section:pyproject.toml#tool.black
      - command:black
      - action:psf/black
      - plugged-in:black
      - package:black and inherited(section:pyproject.toml#tool.black)

  - id: lint/codespell
    field: tooling.lint
    value: codespell
    name: codespell
    url: https://github.com/codespell-project/codespell
    version: pypi:codespell
    signals:
      - pypi:codespell
      - config:.codespellrc
      - section:pyproject.toml#tool.codespell
      - command:codespell
      - section:setup.cfg#codespell
      - action:codespell-project/actions-codespell

  - id: lint/flake8
    field: tooling.lint
    value: flake8
    name: Flake8
    url: https://flake8.pycqa.org
    version: pypi:flake8
    signals:
      - pypi:flake8
      - config:.flake8
      - section:{setup.cfg,tox.ini}#flake8
      - command:flake8
      - plugged-in:flake8
      - section:pyproject.toml#tool.flake8

  - id: lint/isort
    field: tooling.lint
    value: isort
    name: isort
    url: https://pycqa.github.io/isort
    version: pypi:isort
    signals:
      - pypi:isort
      - config:.isort.cfg
      - section:{pyproject.toml#tool.isort,setup.cfg#isort}
      - command:isort
      - plugged-in:isort
      - section:tox.ini#isort
      - package:isort and inherited(config:.isort.cfg or section:{pyproject.toml#tool.isort,setup.cfg#isort})
      - configured(package:flake8-isort) and claim:flake8

  - id: lint/pre-commit
    field: tooling.lint
    value: pre-commit
    name: pre-commit
    url: https://pre-commit.com
    version: pypi:pre-commit
    signals:
      - pypi:pre-commit
      - config:.pre-commit-config.{yaml,yml}
      - package:pre-commit and inherited(config:.pre-commit-config.{yaml,yml})

  - id: lint/pylint
    field: tooling.lint
    value: pylint
    name: Pylint
    url: https://pylint.readthedocs.io
    version: pypi:pylint
    signals:
      - pypi:pylint
      - config:{.pylintrc,pylintrc}
      - section:pyproject.toml#tool.pylint
      - command:pylint
      - plugged-in:pylint
      - section:{setup.cfg,tox.ini}#pylint*
      - package:pylint and path:**/{.pylintrc,pylintrc}

  - id: lint/ruff
    field: tooling.lint
    value: ruff
    name: Ruff
    url: https://docs.astral.sh/ruff
    version: pypi:ruff
    signals:
      - pypi:ruff
      - config:{ruff,.ruff}.toml
      - section:pyproject.toml#tool.ruff
      - command:ruff
      - action:{astral-sh,chartboost}/ruff-action
      - plugged-in:ruff
      - package:ruff and inherited(config:{ruff,.ruff}.toml or section:pyproject.toml#tool.ruff)

  - id: lint/sqlfluff
    field: tooling.lint
    value: sqlfluff
    name: SQLFluff
    url: https://sqlfluff.com
    version: pypi:sqlfluff
    signals:
      - pypi:sqlfluff
      - config:.sqlfluff
      - command:sqlfluff
      - section:pyproject.toml#tool.sqlfluff
      - package:sqlfluff and inherited(config:.sqlfluff)

  - id: lint/yamllint
    field: tooling.lint
    value: yamllint
    name: yamllint
    url: https://yamllint.readthedocs.io
    version: pypi:yamllint
    signals: [pypi:yamllint, 'config:.yamllint{,.yml,.yaml}', command:yamllint]
