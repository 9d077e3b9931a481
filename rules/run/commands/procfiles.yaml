# yaml-language-server: $schema=../../../docs/pack.schema.json
# The start command that a Procfile gives.
kinds:
  run-process: {about: The plain command of a Procfile's web process., private: true}
  run-worker: {about: Another process of a Procfile that keeps running., private: true}

extractors:
  # A platform's own launchers and the products of a build are nothing to type.
  - id: run-scripts/procfile
    files: ['**/Procfile']
    path: '^[^/]+$'
    within: raw
    regex: '^web:[ \t]*(?<text>[\w./:=@ -]*\w)[ \t]*$'
    where: {text: '(?:bundle exec|(?:\./)?bin/rails|gunicorn|uvicorn|daphne|hypercorn|waitress-serve|streamlit|flask|python3?|node) .*'}
    emit: {run-process: '{text}'}

  - id: run-scripts/procfile-workers
    files: ['**/Procfile']
    path: '^[^/]+$'
    within: raw
    regex: '^(?<name>[\w-]+):'
    unless: {name: web|release}
    emit: {run-worker: '{name}'}

links:
  - id: run-scripts/processes
    from: run-process
    join:
      as: chain
      kind: run-toolchain
      on: {ecosystem: "{value|keep:'^node' and 'npm' or value|keep:'^bundle|bin/rails' and 'gem' or 'pypi'}"}
    let: {exec: "{chain.ecosystem == 'pypi' and chain.exec|suffix:' '}"}
    emit: {run-offer: "{exec|or:''}{value}", purpose: start, by: script, ecosystem: '{chain.ecosystem}'}

  - id: run-scripts/foreman
    from: run-worker
    join: {as: foreman, kind: package, on: {value: foreman, ecosystem: gem}}
    emit: {run-offer: bundle exec foreman start, purpose: start, by: script, order: '4', ecosystem: gem}

tests:
  - name: procfiles
    files:
      a/Pipfile: ''
      a/Procfile: "web: gunicorn shop.wsgi\n"
      b/requirements.txt: gunicorn
      b/Procfile: "web: gunicorn -b :$PORT shop.wsgi\n"
      c/Gemfile: "gem 'foreman'\n"
      c/Procfile: "web: bundle exec puma\njobs: bundle exec sidekiq\n"
    expect:
      commands: ['a:start=pipenv run gunicorn shop.wsgi', 'c:start=bundle exec foreman start']
      no_commands: ['b:start=gunicorn -b :$PORT shop.wsgi']
