# yaml-language-server: $schema=../../docs/pack.schema.json
# Tests of commands.yaml.
tests:
  - name: commands-behind-wrappers
    why: The program is found behind variables, runners, paths and operators, and never inside an echo or an install.
    files:
      package.json: |
        {"scripts": {
          "test": "cross-env NODE_ENV=test npx -y jest@29 --ci && echo \"now run; mocha\"",
          "dev": "concurrently -k \"vite --host\" \"nodemon src\"",
          "types": "dotenv -e .env -- pnpm --filter web exec tsc -b",
          "setup": "npm install -g cypress"}}
      composer.json: '{"scripts": {"check": ["@php vendor/bin/phpstan analyse"]}}'
      Procfile: "worker: DB_POOL=10 bundle exec sidekiq -q default\n"
      tox.ini: "[testenv]\ndeps =\n    black\ncommands =\n    python -m pytest {posargs}\n"
      pyproject.toml: "[tool.poe.tasks]\ntypes = \"uv run --group dev mypy .\"\n"
    expect:
      facts: {command: [jest, vite, nodemon, tsc, npm, phpstan, sidekiq, pytest, mypy]}
      no_facts: {command: [mocha, cypress, black, cross-env, echo]}
      matches: ['command:phpstan[args=analyse]']
  - name: commands-script-or-program
    why: A word after pnpm is a program only when no script has that name.
    files:
      package.json: '{"scripts": {"turbo": "next dev --turbo", "go": "pnpm turbo", "unit": "pnpm vitest run", "x": "pnpm install"}}'
    expect:
      facts: {command: [next, vitest, pnpm]}
      no_facts: {command: [turbo, install]}
  - name: commands-in-recipes-and-scripts
    why: Recipes and script lines run programs; targets, comments, case labels and continued lines do not.
    files:
      Makefile: "helm: deps\n\t@$(GOLANGCI_LINT) run ./...\n\t# terraform apply\n\tgo run gotest.tools/gotestsum@latest\n"
      justfile: "pulumi:\n    cargo clippy\n"
      scripts/ci.sh: |
        #!/bin/sh
        case "$1" in
          packer) sudo kubectl apply -f k8s ;;
        esac
        apt-get install -y \
          ansible
        mysql -u root -phunter2 shop
        aws configure set aws_secret_access_key hunter2
      scripts/lint.sh: "#!/usr/bin/env bash\nisort --check app\n"
      bin/setup: "#!/usr/bin/env ruby\nchef = 1\n"
      Dockerfile: "FROM python:3.13\nRUN pip install flake8 && \\\n    alembic upgrade head\nCMD [\"uvicorn\", \"main:app\"]\n"
      Jenkinsfile: "pipeline { stages { stage('a') { steps {\n  sh './mvnw verify'\n  // sh 'ant'\n} } } }\n"
    expect:
      facts: {command: [golangci-lint, gotestsum, cargo, kubectl, alembic, uvicorn, mvnw, isort]}
      no_facts: {command: [helm, terraform, pulumi, packer, ansible, flake8, ant, chef]}
      no_matches: ['command:*[args~hunter2]']
  - name: commands-in-pipelines
    why: Steps and hooks run programs; step names do not.
    files:
      .github/workflows/ci.yml: |
        on: push
        jobs:
          test:
            steps:
              - run: poetry run ruff check .
              - run: |
                  cd web
                  npx playwright test
                name: Browser tests (cypress)
              - uses: actions/github-script@v7
                with:
                  script: |
                    core.info(vercel)
      .gitlab-ci.yml: "lint:\n  script:\n  - bundle exec rubocop\n"
      .pre-commit-config.yaml: "repos:\n  - repo: https://github.com/psf/black\n    hooks: [{id: black-jupyter}]\n"
    expect:
      facts: {command: [ruff, playwright, rubocop, black]}
      no_facts: {command: [cypress, vercel]}
  - name: exec-form-with-an-application-factory
    files:
      Dockerfile: "FROM python:3.13\nCMD [\"gunicorn\", \"shop.app:create_app()\"]\n"
    expect:
      facts: {command: [gunicorn]}
      no_facts: {command: [create_app]}
  - name: an-assignment-runs-nothing
    files:
      scripts/env.sh: "SOURCE=\"https://example.org/tools/heroku\"\nMODE=ci ./bin/rspec\n"
    expect: {facts: {command: [rspec]}, no_facts: {command: [heroku]}}
  - name: commands-that-start-services
    files:
      deploy/web.service: "[Service]\n# ExecStart=/usr/bin/uwsgi\nExecStart=-/opt/shop/venv/bin/gunicorn \\\n  shop.wsgi\n"
      deploy/supervisord.conf: "[program:jobs]\ncommand=%(ENV_HOME)s/bin/celery worker\n;command=huey\n"
      deploy/cron.d/shop: "MAILTO=ops\n*/5 * * * mon-fri shop cd /srv && alembic upgrade head\n"
      deploy/crontab: "@daily /usr/bin/flock -n /tmp/lock dbmate up\n"
      compose.yaml: "services:\n  jobs:\n    command: [bundle, exec, sidekiq]\n"
      Dockerfile: |
        FROM python:3.13
        RUN <<EOF
        set -e
        mkdocs build
        EOF
        RUN cat <<EOF > /notes
        pylint src
        EOF
        CMD ["sh", "-c", "uvicorn main:app"]
    expect:
      facts: {command: [gunicorn, celery, alembic, dbmate, sidekiq, mkdocs, uvicorn]}
      no_facts: {command: [uwsgi, huey, shop, pylint]}
  - name: commands-in-task-files
    files:
      noxfile.py: "def types(session):\n    session.install('black')\n    session.run('python', '-m', 'mypy', *session.posargs)\n"
      tasks.py: "def lint(c):\n    c.run(f\"flake8 {SOURCES}\")\n"
      Rakefile: "task :audit do\n  sh 'bundle exec brakeman'\n  # sh 'rubocop'\nend\n"
      Birds.xcodeproj/project.pbxproj: 'shellScript = "# swiftformat .\n\"${PODS_ROOT}/SwiftLint/swiftlint\" lint\n";'
      .lintstagedrc: "'*.css': [stylelint --fix]\n"
      lint-staged.config.js: "export default {'*.ts': (files) => `oxlint ${files.join(' ')}`}\n"
    expect:
      facts: {command: [mypy, flake8, brakeman, swiftlint, stylelint, oxlint]}
      no_facts: {command: [black, rubocop, swiftformat]}
  - name: a-borrowed-tox-file-runs-nothing
    files:
      .github/linters/tox.ini: "[tox]\n[testenv]\ncommands = pylint shop\n[flake8]\nmax-line-length = 90\n"
      .github/workflows/lint.yml: |
        jobs:
          lint:
            steps:
              - uses: github/super-linter@v5
                env: {VALIDATE_PYTHON_FLAKE8: true, VALIDATE_PYTHON_PYLINT: false}
    expect: {asserted: [super-linter, flake8], not_asserted: [tox, pylint]}
