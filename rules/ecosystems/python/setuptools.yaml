# yaml-language-server: $schema=../../../docs/pack.schema.json
# setup.py and setup.cfg.
kinds:
  setup-entry:
    about: A string in a list of setup.py that may be a requirement.
    private: true
    attrs: {list: the variable or argument that holds it}
  setup-extra: {about: The range of one extra's list., private: true}
  setup-extras: {about: The range of all the extras., private: true}
  setup-reference: {about: A variable that a list of requirements is made from., private: true, attrs: {list: that list}}

extractors:
  - id: setuptools/project
    files: ['**/setup.py', '**/setup.cfg']
    mentions: '(?:from|import) +(?:setuptools|distutils)|^\[options\]'
    emit: {unit: '{file.dir}'}

  - id: setuptools/manager
    files: ['**/setup.py', '**/setup.cfg']
    mentions: '(?:from|import) +(?:setuptools|distutils)|^\[options\]'
    emit: {manager-sign: pip, ecosystem: pypi, rank: default, assumed: 'true'}

  - id: setuptools/script-requirements
    files: &scripts ['**/setup.py']
    mentions: &setuptools 'setuptools|distutils'
    within: text
    section: {from: &list '\b(?<list>\w+)["'']?(?:\s*:\s*[\w.\[\], ]+?)?\s*(?:\+?=|["'']\s*:)\s*(?:dict)?[\[({]', extent: braces}
    regex: '(?:[\[,]|=\s*\(|^)\s*(?:"(?<double>[^"\n]+)"|''(?<single>[^''\n]+)'')(?<colon>\s*:)?'
    let: {spec: '{double or single}'}
    unless: {colon: '(?s).+', spec: '.*\.(txt|in)|r|utf-?8'}
    emit: {setup-entry: '{spec}', list: '{list}'}

  - id: setuptools/requirements-in-one-string
    files: *scripts
    mentions: *setuptools
    within: text
    regex: '\binstall_requires\s*=\s*(?:"{3}(?<lines>[^"]*)|''{3}(?<lines2>[^'']*)|["''](?<line>[^"''\n]+)["'']\s*[,)])'
    emit: {setup-entry: '{(lines or lines2 or line)|split:"\n"|trim|drop:"^#|^$"}', list: install_requires}

  - id: setuptools/references
    files: *scripts
    mentions: *setuptools
    regex: '(?:\b(?<list>install_requires|tests_require|extras_require)\s*=|["''][\w.-]+["'']\s*:)\s*(?<names>\w+(?:\s*\+\s*\w+)*)\s*[,)}]'
    emit: {setup-reference: "{names|match:'[A-Za-z0-9_]+'}", list: "{list or 'extra'}"}

  - id: setuptools/extras
    files: *scripts
    mentions: *setuptools
    regex: '(?i)\b\w*extras?\w*["'']?\s*[=:]\s*(?:dict)?[({]'
    extent: braces
    emit: {setup-extras: '{file}', over: '{block|ref}'}

  - id: setuptools/extra
    files: *scripts
    mentions: *setuptools
    within: text
    regex:
      - '["''](?<name>[\w.-]*)(?::[^\n]*?)?["'']\s*(?::|\]\s*=)\s*(?:[\[(](?:"[^"\n]*"|''[^''\n]*''|[^\])"''])*|\w+(?:\s*\+\s*\w+)*)'
      - '\b(?<name>\w+)\s*=\s*\[(?:"[^"\n]*"|''[^''\n]*''|[^\]"''])*'
    emit: {setup-extra: "{name or ':'}"}

  - id: setuptools/config-requirements
    files: ['**/setup.cfg']
    within: raw
    section: {from: '^\[options(?<extras>\.extras_require)?\]', to: '^\['}
    regex: '^(?<list>[\w.-]+)[ \t]*[=:](?<entries>.*(?:\n(?:[ \t#].*)?$)*)'
    if: extras or list|keep:'^(install.requires|tests.require)$'
    let:
      entry: '{entries|split:"\n"|replace:"#.*",""|trim|keep:"^[A-Za-z0-9]"}'
      scope: "{extras and list|rewrite_once:'pypi-extra-scope' or list|keep:'^tests' and 'dev' or 'runtime'}"
    emit:
      - {pypi-requirement: "{entry|drop:'^file:'}", scope: '{scope}', optional: "{extras and scope == 'runtime'}", form: setuptools}
      - {pypi-include: "{entry|match:'^file:(.+)'|split:','|trim|path}", unless: '{extras}'}

  - id: setuptools/python
    files: ['**/setup.py', '**/setup.cfg']
    within: text
    regex: 'python_requires\s*=\s*["'']?(?<version>[~>=]=? *\d[\d.]*)'
    emit: {runtime: python, version: '{version}'}

links:
  # A list counts if setup() is given it, or if its name says what it is.
  - id: setuptools/requirements
    from: setup-entry
    join:
      - {as: extras, kind: setup-extras, in: around, take: optional}
      - {as: extra, kind: setup-extra, in: around, take: optional, if: extras.value}
      - {as: given, kind: setup-reference, in: file, take: optional, on: {value: '{list}'}, unless: {given.list: extra}}
    let:
      role: '{given.list or list}'
      # An extra with no name is only a marker for the environment.
      scope: "{extra.value|rewrite_once:'pypi-extra-scope' or role|keep:'(?i)test|dev|doc|lint|extra' and 'dev' or 'runtime'}"
    if: extra.value or role|keep:'(?i)(requires?|required|requirements|reqs|deps|dependencies)$'|drop:'(?i)^(setup|build|python)_'
    emit: {pypi-requirement: '{value}', scope: '{scope}', optional: "{extra.value|not:':' and scope == 'runtime'}", form: setuptools}

  - id: setuptools/lists-of-extras
    from: setup-reference
    where: {list: extra}
    join:
      - {as: extras, kind: setup-extras, in: around}
      - {as: extra, kind: setup-extra, in: around}
      - {as: entry, kind: setup-entry, in: file, take: all, on: {list: '{value}'}}
    let: {scope: "{extra.value|rewrite_once:'pypi-extra-scope'}"}
    emit: {pypi-requirement: '{entry.value}', scope: '{scope}', optional: "{scope == 'runtime'}", form: setuptools, at: entry}

tests:
  - name: setuptools-files
    files:
      a/setup.py: |
        from setuptools import setup
        setup(
            name="a",
            python_requires=">=3.9",
            install_requires=[
                "requests>=2.31",
                # "celery",
                'tomli; python_version < "3.11"',
            ],
            extras_require={"yaml": ["PyYAML"],
                            "fast": ["orjson"]},
        )
      b/setup.cfg: |
        [options]
        install_requires =
            click>=8
        packages = find:
        [options.packages.find]
        exclude =
            tests
      c/setup.py: "def setup(app):\n    requires = ['nothing']\n"
    expect:
      units: ['.', a, b]
      facts: {package: [requests, tomli, pyyaml, orjson, click], manager: [pip]}
      no_facts: {package: [celery, yaml, fast, tests, nothing]}
      matches: [runtime:python == 3.9]

  - name: setuptools-variables-and-extras
    files:
      a/setup.py: |
        from setuptools import setup
        CORE: list[str] = ["click>=8"]
        STORE = ["redis"]
        TOPICS = ["flask"]
        setup(
            install_requires=CORE,
            keywords=TOPICS,
            extras_require={"cache": STORE, "sql": ["sqlalchemy[asyncio]", "alembic"], "test": ["pytest"]},
        )
      b/setup.py: "from setuptools import setup\nsetup(install_requires='''\n  jinja2\n  lxml>=5\n''')\n"
      c/setup.cfg: "[options]\ninstall_requires = file: deps.txt\n[options.extras_require]\nimages = pillow\ndocs =\n  sphinx\n"
      c/deps.txt: "attrs\n"
    expect:
      matches:
        - package:click[scope=runtime][optional!=true] and package:lxml == 5 and package:attrs
        - package:redis[optional=true] and package:alembic[optional=true] and package:pillow[optional=true]
        - package:pytest[scope=dev] and package:sphinx[scope=dev]
      no_facts: {package: [flask, file, cache]}
