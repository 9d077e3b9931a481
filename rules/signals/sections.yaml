# yaml-language-server: $schema=../../docs/pack.schema.json
# `section` facts: a tool's configuration inside a manifest that several tools share.
kinds:
  build-backend: {about: The top module of the back end that builds a Python package.}
  section: {about: 'A section of a shared config file, as FILE#NAME.'}

extractors:
  - id: sections/json
    files: ['**/package.json', '**/deno.{json,jsonc}']
    select: $.*
    lenient: true
    unless: {key: 'name|version|description|private|license|author|keywords|main|type|scripts|(dev|peer|optional)?[dD]ependencies'}
    emit: {section: '{file.name}#{key}'}

  - id: sections/pyproject
    files: ['**/pyproject.toml']
    select: $.tool.*
    lenient: true
    emit: {section: 'pyproject.toml#tool.{key}'}

  - id: sections/cargo
    files: ['**/Cargo.toml']
    regex: '^\[(?:workspace\.)?(?<name>lints\.\w+)\]'
    emit: {section: 'Cargo.toml#{name}'}

  - id: sections/ini
    files: ['**/setup.cfg', '**/tox.ini']
    regex: '^\[(?<name>[\w:.-]+)\]'
    within: raw
    emit: {section: '{file.name}#{name}'}

  - id: sections/build-backend
    files: ['**/pyproject.toml']
    select: $.build-system.build-backend
    lenient: true
    emit: {build-backend: "{value|match:'^\\w+'}"}

tests:
  - name: sections-of-shared-manifests
    why: A top-level key or table is a tool's configuration; a dependency or script of that name is not.
    files:
      package.json: '{"jest": {"testEnvironment": "node"}, "scripts": {"prettier": "true"}}'
      pyproject.toml: "[build-system]\nbuild-backend = \"flit_core.buildapi\"\n[tool.ruff.lint]\nselect = [\"E\"]\n# [tool.black]\n"
      setup.cfg: "[flake8]\nmax-line-length = 100\n# [mypy]\n"
      Cargo.toml: "[workspace.lints.clippy]\npedantic = \"warn\"\n# [lints.rust]\n"
    expect:
      facts: {section: ['package.json#jest', 'pyproject.toml#tool.ruff', 'setup.cfg#flake8', 'Cargo.toml#lints.clippy']}
      matches: ['build-backend:flit_core']
      no_facts: {section: ['package.json#prettier', 'pyproject.toml#tool.black', 'setup.cfg#mypy', 'Cargo.toml#lints.rust']}
