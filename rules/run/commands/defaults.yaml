# yaml-language-server: $schema=../../../docs/pack.schema.json
# The usual commands of a manager, and of the tools that a unit is claimed to use.
kinds:
  run-usual: {about: 'A row of one of the tables here, as `PURPOSE COMMAND`.', private: true, like: run-offer}

private_rewrites:
  by-manager:
    - ['^(npm|pnpm|yarn|bun|deno|poetry|pdm|pixi|composer)$', 'install ${1} install']
    - ['^uv$', install uv sync]
    - ['^pipenv$', install pipenv install --dev]
    - ['^bundler$', install bundle install]
    - ['^go$', 'install go mod download; build go build ./...; lint go vet ./...']
    - ['^mix$', install mix deps.get; build mix compile]
    - ['^swiftpm$', build swift build]
    - ['^leiningen$', install lein deps]
    - ['^bazel$', build bazel build //...]
    - ['.*', '']
  # By ecosystem and claim. `EXEC` runs a program that the unit must list; the name that it is listed by ends the row.
  by-claim:
    - ['^npm (jest|mocha|ava)$', 'test EXEC ${1} @${1}']
    - ['^npm vitest$', test EXEC vitest run @vitest]
    - ['^npm bun-test$', test bun test]
    - ['^npm deno-test$', test deno test]
    - ['^npm deno-lint$', lint deno lint]
    - ['^pypi pytest$', test EXEC pytest @pytest]
    - ['^pypi (tox|nox)$', 'test ${1}']
    - ['^pypi ruff$', lint EXEC ruff check . @ruff]
    - ['^pypi flake8$', lint EXEC flake8 @flake8]
    - ['^pypi pre-commit$', lint pre-commit run --all-files]
    - ['^gem rspec$', test bundle exec rspec]
    - ['^gem rubocop$', lint bundle exec rubocop]
    - ['^gem standard-ruby$', lint bundle exec standardrb]
    - ['^gem jekyll$', build bundle exec jekyll build; start bundle exec jekyll serve]
    - ['^composer pint$', lint vendor/bin/pint --test @laravel/pint]
    - ['^composer phpstan$', lint vendor/bin/phpstan analyse @phpstan/phpstan]
    - ['^composer php-cs-fixer$', lint vendor/bin/php-cs-fixer fix --dry-run @friendsofphp/php-cs-fixer]
    - ['^go (?:go-test|ginkgo)$', test go test ./...]
    - ['^go golangci-lint$', lint golangci-lint run]
    - ['^hex exunit$', test mix test]
    - ['^hex credo$', lint mix credo]
    - ['^swift (?:xctest|swift-testing)$', test swift test]
    - ['^swift swiftlint$', lint swiftlint]
    - ['^bazel (?:junit|googletest|go-test|pytest)$', test bazel test //...]
    - ['.*', '']

links:
  - id: run-defaults/managers
    from: run-toolchain
    join:
      - {as: needed, kind: package, on: {ecosystem: npm}, take: optional}
      - {as: members, kind: member, on: {ecosystem: npm}, take: optional}
      - {as: tools, kind: unit-kind, on: {value: tooling}, take: optional}
    let: {row: "{value|rewrite_once:'by-manager'|split:'; '}"}
    # A package.json may list nothing to install, and a Go module may only pin tools.
    if: >-
      (ecosystem != 'npm' or value == 'deno' or needed.value or members.value)
      and (value != 'go' or not tools.value or row|keep:'^install')
    emit: {run-usual: '{row}', copy: true, order: '6'}

  - id: run-defaults/claims
    from: run-toolchain
    join:
      - as: used
        kind: claimed
        on: {field: "{'tooling.test tooling.lint stack.frameworks'|split:' '}"}
        unless: {used.level: low}
        take: all
      - as: listed
        kind: package
        in: units
        on: {value: "{ecosystem|suffix:' '|suffix:used.value|rewrite_once:'by-claim'|match:' @(.+)'}"}
        # A runner that only a workspace's root lists is set up to run from there.
        if: ecosystem != 'npm' or listed.unit == unit
        take: optional
    let: {row: "{ecosystem|suffix:' '|suffix:used.value|rewrite_once:'by-claim'|split:'; '}"}
    if: listed.value or row|drop:' @'
    emit:
      run-usual: "{row|replace:' @.*',''}"
      copy: true
      claim: '{used.field}={used.value}'
      # What drives other tools comes after them.
      order: "{used.value|keep:'^(?:tox|nox|pre-commit)$' and '5' or '3'}"

  - id: run-defaults/offers
    from: run-usual
    let: {command: "{value|match:' (.+)'}", program: "{value|match:' EXEC (.+)'}"}
    emit:
      run-offer: "{program|prefix:' '|prefix:exec or program or command}"
      copy: true
      purpose: "{value|match:'^[a-z]+'}"

tests:
  - name: only-tools-that-are-used
    files:
      a/pyproject.toml: "[project]\nname = 'a'\n[dependency-groups]\ndev = ['pytest']\n"
      a/uv.lock: ''
      a/tests/test_a.py: "import pytest\n"
      a/ruff.toml: ''
      b/pyproject.toml: "[project]\nname = 'b'\n"
      c/go.mod: "module c\n"
      c/c.go: "package c\n"
    expect:
      commands: ['a:install=uv sync', 'a:test=uv run pytest', 'c:build=go build ./...']
      no_commands: [test=pytest, lint=uv run ruff check ., test=go test ./...]

  - name: a-runner-of-the-root-is-not-run-in-a-member
    files:
      package.json: '{"workspaces": ["web"], "devDependencies": {"vitest": "3.0.0"}}'
      vitest.config.ts: ''
      web/package.json: '{"name": "web"}'
      web/cart.test.ts: "import {test} from 'vitest';"
    expect: {commands: ['.:test=npx vitest run'], no_commands: ['web:test=npx vitest run']}
