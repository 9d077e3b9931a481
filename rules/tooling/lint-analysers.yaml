# yaml-language-server: $schema=../../docs/pack.schema.json
# Type checkers and security scanners.
rules:
  - id: lint/bandit
    field: tooling.lint
    value: bandit
    name: Bandit
    url: https://bandit.readthedocs.io
    version: pypi:bandit
    signals: [pypi:bandit, 'section:pyproject.toml#tool.bandit', command:bandit, config:.bandit]

  - id: lint/brakeman
    field: tooling.lint
    value: brakeman
    name: Brakeman
    url: https://brakemanscanner.org
    version: gem:brakeman
    signals: [gem:brakeman, 'config:config/brakeman.{yml,ignore}', command:brakeman, plugged-in:brakeman]

  - id: lint/cargo-deny
    field: tooling.lint
    value: cargo-deny
    name: cargo-deny
    url: https://embarkstudios.github.io/cargo-deny
    signals: [config:deny.toml, 'command:cargo[args~"^deny"]', action:embarkstudios/cargo-deny-action]

  - id: lint/checkov
    field: tooling.lint
    value: checkov
    name: Checkov
    url: https://www.checkov.io
    signals: ['config:.checkov.{yml,yaml}', command:checkov, action:bridgecrewio/checkov-action]

  - id: lint/codeql
    field: tooling.lint
    value: codeql
    name: CodeQL
    url: https://codeql.github.com
    signals: ['action:github/codeql-action[path=analyze]']

  - id: lint/dialyzer
    field: tooling.lint
    value: dialyzer
    name: Dialyzer
    url: https://www.erlang.org/doc/apps/dialyzer
    version: none
    signals: [listed(hex:dialyxir), 'command:mix[args~"^dialyzer"]', config:.dialyzer_ignore*, plugged-in:dialyzer]

  - id: lint/error-prone
    field: tooling.lint
    value: error-prone
    name: Error Prone
    url: https://errorprone.info
    version: none
    signals: ['configured(maven:{plugin:net.ltgt.errorprone,com.google.errorprone:error_prone_core})']

  - id: lint/gitleaks
    field: tooling.lint
    value: gitleaks
    name: Gitleaks
    url: https://gitleaks.io
    signals: [config:.gitleaks.toml, command:gitleaks, action:gitleaks/gitleaks-action]

  - id: lint/mypy
    field: tooling.lint
    value: mypy
    name: mypy
    url: https://mypy-lang.org
    version: pypi:mypy
    signals:
      - pypi:mypy
      - config:{mypy,.mypy}.ini
      - section:{pyproject.toml#tool.mypy,setup.cfg#mypy}
      - command:mypy
      - plugged-in:mypy
      - command:dmypy

  - id: lint/phpstan
    field: tooling.lint
    value: phpstan
    name: PHPStan
    url: https://phpstan.org
    version: composer:phpstan/phpstan
    signals: [composer:phpstan/phpstan, 'config:phpstan{,.dist}.neon{,.dist}', command:phpstan]

  - id: lint/psalm
    field: tooling.lint
    value: psalm
    name: Psalm
    url: https://psalm.dev
    version: composer:vimeo/psalm
    signals: [composer:vimeo/psalm, 'config:psalm.xml{,.dist}', command:psalm]

  - id: lint/pyright
    field: tooling.lint
    value: pyright
    name: Pyright
    url: https://microsoft.github.io/pyright
    version: pypi:pyright
    signals:
      - pypi:pyright
      - config:pyrightconfig.json
      - section:pyproject.toml#tool.pyright
      - command:pyright
      - action:jakebailey/pyright-action

  - id: lint/scalafix
    field: tooling.lint
    value: scalafix
    name: Scalafix
    url: https://scalacenter.github.io/scalafix
    version: none
    signals:
      - config:.scalafix.conf
      - configured(maven:ch.epfl.scala:sbt-scalafix)

  - id: lint/semgrep
    field: tooling.lint
    value: semgrep
    name: Semgrep
    url: https://semgrep.dev
    signals: ['config:.semgrep{,.yml,.yaml}', command:semgrep]

  - id: lint/sobelow
    field: tooling.lint
    value: sobelow
    name: Sobelow
    url: https://github.com/sobelow/sobelow
    version: hex:sobelow
    signals: [config:.sobelow-conf, 'command:mix[args~"^sobelow"]', plugged-in:sobelow]

  - id: lint/sonarqube
    field: tooling.lint
    value: sonarqube
    name: SonarQube
    url: https://www.sonarsource.com
    version: none
    signals:
      - config:{sonar-project,.sonarcloud}.properties
      - command:sonar-scanner
      - action:sonarsource/*
      - configured(maven:plugin:org.sonarqube)

  - id: lint/sorbet
    field: tooling.lint
    value: sorbet
    name: Sorbet
    url: https://sorbet.org
    version: gem:sorbet
    signals: [gem:sorbet, config:sorbet/config, command:srb]

  - id: lint/super-linter
    field: tooling.lint
    value: super-linter
    name: Super-Linter
    url: https://github.com/super-linter/super-linter
    signals: ['action:{github,super-linter}/super-linter']

  - id: lint/trivy
    field: tooling.lint
    value: trivy
    name: Trivy
    url: https://trivy.dev
    signals: [config:trivy.yaml, command:trivy, action:aquasecurity/trivy-action]

  - id: lint/ty
    field: tooling.lint
    value: ty
    name: ty
    url: https://docs.astral.sh/ty
    version: pypi:ty
    signals: [pypi:ty, config:ty.toml, 'section:pyproject.toml#tool.ty', 'command:ty[args~"^check"]']
