# yaml-language-server: $schema=../../../docs/pack.schema.json
# The way from any Python requirement to a package.
kinds:
  package:
    attrs:
      frozen: it stands in a list of everything that was installed
  pypi-dependency:
    about: A requirement under its normal name.
    private: true
    attrs:
      scope: runtime or dev
      form: the sort of file
      features: its extras or features
      version: its version
      pinned: it allows one version
      frozen: it stands in a list like that of `pip freeze`

links:
  - id: pypi/parse-requirement
    from: pypi-requirement
    where: {value: '(?s)\s*[A-Za-z0-9].*'}
    let:
      lower_bound: "{value|replace:'(?s)[;@].*',''|match:'(?:===?|~=|>=?) *v?[0-9][^ ,;)]*'|first}"
      extras: '{value|match:"^[^;@]*?\[([^\]]+)"|replace:" ",""|lower}'
    emit:
      pypi-dependency: "{value|rewrite:'pypi-name'|lower}"
      scope: '{scope}'
      form: '{form}'
      features: '{features or extras}'
      version: "{range|keep:'^[~^>= ]*[0-9]'|or:lower_bound|replace:'^=+ *| ',''}"
      version_kind: "{form == 'compiled' and 'locked'}"
      optional: '{optional}'
      pinned: "{lower_bound|keep:'^==[^*]*$' and 'true'}"

  # Nobody chooses these packages by hand, so a file that pins one came from `pip freeze`.
  - id: pip/frozen
    from: pypi-dependency
    where: {form: requirements, pinned: 'true'}
    join:
      - as: transitive
        kind: pypi-pin
        in: file
        on: {value: "{'annotated-types asgiref charset-normalizer h11 idna markupsafe pycparser sniffio'|split:' '}"}
    set: {frozen: 'true'}

  # A lock for several Pythons lists a package once for each, oldest first.
  - id: pypi/newest-locked-version
    from: pypi-lock
    where: {file.name: '(uv|poetry|pdm)\.lock'}
    join:
      - {as: same, kind: pypi-lock, in: file, take: list, on: {value: '{value}'}}
    set: {version: '{same.version|last}', version_line: '{same.line|last}'}

  - id: pypi/locked-version
    from: pypi-dependency
    unless: {pinned: 'true', form: script}
    join:
      - {as: lock, kind: pypi-lock, in: unit, take: optional, on: {value: '{value}'}}
      - {as: workspace, kind: pypi-lock, in: ancestors, take: optional, on: {value: '{value}', shared: 'true'}, where: {form: pyproject}}
      - {as: pin, kind: pypi-pin, in: unit, take: optional, on: {value: '{value}'}, where: {pin.version: '.+'}}
    set:
      version: '{lock.version or workspace.version or pin.version}'
      version_kind: "{(lock.version or workspace.version) and 'locked' or pin.version_kind}"
      version_file: '{lock.file or workspace.file or pin.file}'
      version_line: '{lock.version_line or lock.line or workspace.version_line or workspace.line or pin.line}'

  # An extra may only add a feature or a bound to what is always installed.
  - id: pypi/needed-anyway
    from: pypi-dependency
    where: {optional: 'true'}
    join: {as: needed, kind: pypi-dependency, in: file, on: {value: '{value}', scope: runtime}, unless: {needed.optional: 'true'}}
    set: {optional: 'false'}

  # A script that lies in a project is one of its tools.
  - id: pypi/script-in-a-project
    from: pypi-dependency
    where: {form: script}
    join: {as: project, kind: pypi-dependency, on: {scope: runtime}, unless: {project.form: script}}
    set: {scope: dev}

  - id: pypi/undeclared-version
    from: use
    where: {ecosystem: pypi}
    unless: {version: .+, scope: .+}
    join:
      - {as: lock, kind: pypi-lock, in: ancestors, take: optional, on: {value: '{value}'}}
      - {as: pin, kind: pypi-pin, in: unit, take: optional, on: {value: '{value}'}}
    set:
      version: '{lock.version or pin.version}'
      version_kind: "{lock.version and 'locked' or pin.version_kind}"
      version_file: '{lock.file or pin.version and pin.file}'
      version_line: '{lock.version_line or lock.line or pin.version and pin.line}'

  - id: pypi/publish
    from: pypi-dependency
    join:
      - {as: source, kind: pypi-local-source, in: ancestors, take: optional, on: {value: '{value}'}}
      - {as: member, kind: pypi-project, in: repo, take: optional, on: {value: '{value}'}, where: {source.value: '.+'}}
    emit:
      - package: '{value}'
        ecosystem: pypi
        scope: '{scope}'
        version: '{version}'
        version_kind: '{version_kind}'
        version_file: '{version_file}'
        version_line: '{version_line}'
        optional: "{optional|is:'true'}"
        features: '{features}'
        frozen: '{frozen}'
        local: "{source.value and 'true'}"
      - {depends: '{source.folder or member.file.dir}'}

tests:
  - name: frozen-requirements
    files: {requirements.txt: "asgiref==3.8.1\nDjango==5.1.2\nsqlparse==0.5.1\n"}
    expect: {matches: ['package:django[frozen=true]']}

  - name: lock-for-several-pythons
    files:
      pyproject.toml: "[project]\nname = \"shop\"\ndependencies = [\"django>=4.2\"]\n"
      app.py: "import sqlparse\n"
      uv.lock: "[[package]]\nname = \"sqlparse\"\nversion = \"0.5.3\"\n\n[[package]]\nname = \"django\"\nversion = \"4.2.20\"\n\n[[package]]\nname = \"django\"\nversion = \"5.2.1\"\n"
    expect: {matches: [package:django == 5.2, use:sqlparse == 0.5], no_matches: [package:django == 4]}

  - name: extras-are-optional
    files:
      pyproject.toml: |
        [project]
        name = "kit"
        dependencies = ["httpx"]
        optional-dependencies = {cache = ["redis"], h2 = ["httpx[http2]"], test = ["pytest"]}
      pylock.toml: "[[packages]]\nname = 'redis'\nmarker = \"'cache' in extras\"\nversion = '5.2.1'\n"
    expect:
      matches: ['package:redis[optional=true][version_kind=locked][version_file=pylock.toml] == 5.2']
      no_matches: ['package:{httpx,pytest}[optional=true]']

  - name: inline-script-metadata
    files:
      api/requirements.txt: "django\n"
      api/seed.py: "# /// script\n# dependencies = ['faker']\n# ///\n"
      serve.py: |
        #!/usr/bin/env -S uv run
        # /// script
        # requires-python = ">=3.12"
        # dependencies = [
        #   "bottle>=0.13",
        # ]
        # ///
        import bottle
    expect: {matches: ['package:bottle[scope=runtime] == 0.13', 'package:faker[scope=dev]']}
