# yaml-language-server: $schema=../../../docs/pack.schema.json
# What the commands of CI are for. One counts if it runs a script that exists, or is a tool's plain call for the whole unit.
kinds:
  run-script-call:
    about: The name of a script that CI runs.
    private: true
    attrs: {runner: whose script it is, directory: where it is defined, late: as for the call}

private_rewrites:
  # Without the flags that choose a folder or a workspace's member.
  unaddressed:
    - [' (?:-C|-F|-w|--(?:prefix|cwd|dir|directory|filter|workspace|working-dir))[ =]\S+', '']
    - ['^yarn workspace \S+', yarn]
    - ['^(?:uv|poetry|pdm) run (poe|make|just|task) ', '${1} ']
  # Gives the runner, then the names of the scripts.
  script:
    - ['^bun (?:test|build)\b.*|^make.* -[fn] .*|.* (?:-r|--recursive|--workspaces|-ws)(?: .*)?$', '']
    - ['^(?:npm|pnpm|yarn|bun) (?:run(?:-script)? )?(?:--if-present )?(\w[\w:.-]*)(?: .*)?$', 'npm ${1}']
    - ['^(composer|deno|pdm|pipenv|poe|just|mage|mix|moon) (?:run(?:-script)? |task )?(\w[\w:.-]*)(?: .*)?$', '${1} ${2}']
    - ['^(make|task)((?: \w[\w:.-]*)+)(?: .*)?$', '${1}${2}']
    - ['.*', '']
  # Gives an ecosystem, a purpose and an order. A call that names a part of the unit, or has flags that are not known, fits none.
  tool:
    - ['^npm (?:ci|install|i)(?: --legacy-peer-deps| --force)?$', npm install 1]
    - ['^(?:(?:pnpm|bun) (?:install|i|ci)|yarn(?: install)?|deno install)$', npm install 1]
    - ['^pnpm (?:-r|--recursive) (?:run )?(build|test|lint)$', 'npm ${1} 4']
    - ['^(?:npx|pnpm(?: exec)?|yarn|bunx) turbo (?:run )?(build|test|lint)$', 'npm ${1} 4']
    - ['^(?:bun test|deno test(?: -A| --allow-[a-z]+)*|(?:npx|pnpm(?: exec)?|yarn) (?:jest|vitest(?: run)?|mocha))$', npm test 4]
    - ['^(?:deno lint|(?:npx|pnpm(?: exec)?|yarn|bunx) (?:eslint|biome (?:ci|check))(?: \.| src/?)?)$', npm lint 4]
    - ['^(?:uv sync|poetry install|pdm (?:install|sync)|pipenv (?:install|sync))(?: --(?:all-[a-z]+|dev|no-root))*$', pypi install 1]
    - ['^(?:uv sync|poetry install)(?: --(?:group|extra|with)[ =](?:dev|tests?|testing)| --all-[a-z]+)+$', pypi install 2]
    - ['^(?:python3? -m )?pip3? install(?: -r requirements(?:[/_-](?:dev|test|local)\w*)?\.txt)+$', pypi install 3]
    - ['^(?:python3? -m )?pip3? install (?:-e )?["'']?\.\[(?:dev|tests?|testing)[\w,-]*\]["'']?$', pypi install 3]
    - ['^(?:uv build|poetry build|pdm build|hatch build|python3? -m build)$', pypi build 4]
    - ['^(?:\w+ run )?(?:python3? -m )?pytest(?: -[xs]| -r\w+)*(?: [\w.]+/?| tests?/unit/?)?$', pypi test 4]
    - ['^(?:\w+ run )?(?:python3? )?[\w./]*manage\.py test(?: \w+/)?$', pypi test 4]
    - ['^(?:\w+ run )?(?:python3? -m )?(?:tox|nox|unittest(?: discover)?)$', pypi test 5]
    - ['^(?:\w+ run |uvx )?(?:python3? -m )?(?:ruff check|flake8|pylint)(?: [\w.]+/?)*$', pypi lint 4]
    - ['^(?:\w+ run |uvx )?pre-commit run (?:--all-files|-a)$', pypi lint 5]
    - ['^(?:bundle exec |bin/)(?:rspec(?: spec/?)?|(?:rails|rake) (?:test|spec|test:all))$', gem test 4]
    - ['^(?:bundle exec )?fastlane (?:ios |android |mac )?tests?$', gem test 5]
    - ['^(?:bundle exec |bin/)(?:rubocop|standardrb)(?: -P)?$', gem lint 4]
    - ['^(?:php )?(?:vendor/bin/(?:phpunit|pest)|bin/phpunit|artisan test)$', composer test 4]
    - ['^(?:php )?vendor/bin/(?:pint --test|phpcs|phpstan(?: analy[sz]e)?|psalm)$', composer lint 4]
    - ['^(?:php )?vendor/bin/php-cs-fixer (?:check|fix --dry-run)(?: --diff)?$', composer lint 4]
    - ['^go (build|test)(?: -race| -short| -tags[ =][\w,]+)* \./\.\.\.(?: -race)?$', 'go ${1} 4']
    - ['^golangci-lint run(?: \./\.\.\.)?$', go lint 4]
    - ['^cargo (build|test)(?: --(?:workspace|all(?:-\w+)?|release|features[ =][\w,-]+))*(?: -- --nocapture)?$', 'cargo ${1} 4']
    - ['^cargo nextest run(?: --(?:workspace|all|all-features|all-targets))*$', cargo test 4]
    - ['^cargo clippy(?: --(?:workspace|all(?:-\w+)?|tests|no-deps|features[ =][\w,-]+))*(?: --(?: -[DWA] ?[\w:-]+)+)?$', cargo lint 4]
    - ['^cargo fmt(?: --all)?(?: --)? --check(?: --all)?$', cargo lint 5]
    - ['^mix test(?: --warnings-as-errors)?$', hex test 4]
    - ['^mix compile(?: --warnings-as-errors)?$', hex build 4]
    - ['^mix credo(?: --strict)?$', hex lint 4]
    - ['^mix format --check-formatted$', hex lint 5]
    - ['^(?:flutter|dart) test$', pub test 4]
    - ['^(?:flutter|dart) analyze(?: --fatal-\w+)*(?: \.)?$', pub lint 4]
    - ['^swift (build|test)$', 'swift ${1} 4']
    - ['^(?:\./mvnw|mvn)(?: clean)?(?: -DskipTests(?:=true)?)? (?:package|install)(?: -DskipTests(?:=true)?)?$', maven build 4]
    - ['^(?:\./mvnw|mvn)(?: clean)? (?:test|verify)$', maven test 4]
    - ['^(?:\./mvnw|mvn) (?:checkstyle|spotless|pmd):check$', maven lint 4]
    - ['^(?:\./gradlew|gradle)(?: clean)? (?:build|assemble(?:Debug)?)(?: -x test)?$', gradle build 4]
    - ['^(?:\./gradlew|gradle)(?: clean)? (?:test|check|test\w*DebugUnitTest)$', gradle test 4]
    - ['^(?:\./gradlew|gradle)(?: (?:spotlessCheck|ktlintCheck|detekt|lint(?:Debug)?|checkstyleMain))+$', gradle lint 4]
    - ['^sbt(?: clean)? \+?test$', sbt test 4]
    - ['^(?:lein test|clojure -[MX](?::\w+)*:test|bin/kaocha)$', clojure test 4]
    - ['^dotnet (build|test)(?: (?:--solution )?[\w./-]+\.sln[xf]?)?(?: (?:-c|--configuration) (?:Debug|Release))?$', 'nuget ${1} 4']
    - ['^dotnet format(?: [\w./-]+\.slnx?)? --verify-no-changes$', nuget lint 4]
    - ['^bazel(?:isk)? (build|test) (?://)?\.\.\.$', 'bazel ${1} 4']
    - ['.*', '']

links:
  - id: run-calls/script-calls
    from: run-call
    let:
      folder: "{value|match:' (?:-C|--(?:prefix|cwd|dir|directory|working-dir))[ =](\\S+)'|first}"
      row: "{value|rewrite:'unaddressed'|rewrite_once:'script'}"
      place: "{directory|relative:file.dir}/{folder|or:'.'}"
    join:
      - as: member
        kind: npm-project
        in: repo
        on: {value: "{value|match:' (?:-F|-w|--filter|--workspace|workspace)[ =](\\S+)'|first|replace:'[\\x22\\x27]',''}"}
        take: optional
      - {as: target, kind: run-named, in: repo, on: {runner: moon, value: '{value}'}, take: optional}
    if: member.value or not value|keep:' (?:-F|-w|--filter|--workspace|workspace)[ =]'
    emit:
      run-script-call: "{row|match:' (.+)'|split:' '}"
      runner: "{row|match:'^\\S+'}"
      directory: '{target.unit or member.unit or place|path}'
      late: '{late}'

  # A part of the job, such as `test:e2e`, stands in only where nothing does the whole. What CI starts is a test's server.
  - id: run-calls/scripts
    from: run-script-call
    join:
      as: script
      kind: run-named
      in: repo
      on: {name: '{value}', runner: '{runner}', unit: '{directory}'}
      unless: {script.purpose: start}
    emit:
      run-offer: '{script.value}'
      purpose: '{script.purpose}'
      by: "{script.partial and 'default' or 'ci'}"
      partial: '{script.partial}'
      order: "{script.order|plus:(late and '3' or '0')}"
      ecosystem: '{script.ecosystem}'
      for: '{directory}'

  - id: run-calls/tools
    from: run-call
    join:
      - as: chain
        kind: run-toolchain
        in: repo
        on: {unit: '{directory}', ecosystem: "{value|rewrite_once:'tool'|match:'^\\S+'}"}
      - {as: wrapper, kind: run-file, in: repo, on: {unit: '{directory}', value: "{program|keep:'^(?:mvn|gradle)$'}w"}, take: optional}
    let:
      typed: "{wrapper.value and value|replace:'^(mvn|gradle)','./${1}w' or value|replace:'^yarn$','yarn install'}"
      row: "{value|rewrite_once:'tool'}"
      purpose: "{row|match:' (\\S+) '}"
      # CI often activates the environment in an earlier step.
      exec: "{chain.ecosystem == 'pypi' and value|drop:'^(?:uvx?|poetry|pdm|pipenv|hatch|pixi) ' and chain.exec|suffix:' '}"
    if: purpose != 'install' or value|match:'^(?:python3? -m )?([a-z]+)' == chain.value
    emit:
      run-offer: "{exec|or:''}{typed}"
      purpose: '{purpose}'
      by: ci
      order: "{row|match:'[0-9]$'|plus:(late and '3' or '0')}"
      ecosystem: '{chain.ecosystem}'
      for: '{directory}'

tests:
  - name: a-tools-call-is-reduced-or-left
    files:
      pyproject.toml: "[project]\nname = 'shop'\n"
      poetry.lock: ''
      pom.xml: '<project><artifactId>shop</artifactId></project>'
      mvnw: ''
      .github/workflows/ci.yml: |
        jobs:
          check:
            steps:
              - run: pip install -r requirements.txt
              - run: pytest -vv --cov=shop --junitxml=${{ runner.temp }}/out.xml tests
              - run: ruff check $CHANGED
              - run: mvn -B -ntp verify --file pom.xml
              - run: mvn package -pl api
              - run: make lint
    expect:
      commands: [install=poetry install, test=poetry run pytest tests, test=./mvnw verify, build=./mvnw package]
      no_commands: [lint=make lint, 'lint=poetry run ruff check $CHANGED', build=./mvnw package -pl api]

  - name: a-script-of-a-member
    files:
      package.json: '{"workspaces": ["web"], "scripts": {"test": "turbo test", "test:unit": "jest", "lint": "eslint"}}'
      web/package.json: '{"name": "@acme/web", "scripts": {"test": "jest", "test:unit": "jest", "test:e2e": "cypress run"}}'
      .gitlab-ci.yml: |
        check:
          script: ['npm run test:unit -w @acme/web', 'npm run test:e2e --prefix web', 'npm run test:unit -w other']
    expect:
      commands: ['web:test=npm run test:unit', '.:test=npm run test']
      no_commands: ['web:test=npm run test:e2e']

  - name: end-to-end-jobs-come-last
    files:
      package.json: '{"scripts": {"test": "playwright test", "test:unit": "jest"}, "devDependencies": {"jest": "29"}}'
      yarn.lock: "# yarn lockfile v1\n"
      .github/workflows/ci.yml: |
        jobs:
          e2e: {steps: [run: yarn --frozen-lockfile, run: yarn test]}
          unit: {steps: [run: 'yarn test:unit']}
    expect: {commands: [install=yarn install, 'test=yarn run test:unit']}

  - name: format-checks-and-features
    files:
      Cargo.toml: "[package]\nname = 'shop'\n"
      Shop.csproj: '<Project Sdk="Microsoft.NET.Sdk"/>'
      .gitlab-ci.yml: |
        check:
          script: [cargo fmt --all --check, cargo test --features full, dotnet format --verify-no-changes --verbosity minimal]
    expect: {commands: [lint=cargo fmt --all --check, test=cargo test --features full, lint=dotnet format --verify-no-changes]}
