# yaml-language-server: $schema=../../../docs/pack.schema.json
# pip requirements files.
kinds:
  pypi-requirement:
    about: A requirement as written.
    private: true
    attrs:
      scope: runtime or dev
      form: the sort of file
      range: its versions, where they stand apart
      features: its extras or features
  pypi-include: {about: A requirements file that another file names., private: true}
  pypi-compiled:
    about: A compiled requirement that another package brings in.
    private: true
    attrs: {scope: runtime or dev, parent: that package}
  pypi-pin: {about: A package that is pinned to one version., private: true, attrs: {version: its version}}
  pypi-constraints: {about: A constraints file., private: true}

rewrites:
  pypi-name:
    - ['^\s*([A-Za-z0-9][\w.-]*)(?s:.*)$', '${1}']
    - ['[-_.]+', '-']

extractors:
  # A folder that only keeps the file for some tool is no project; a requirements/ folder belongs to its parent.
  - id: pip/project
    files: ['**/requirement{s,}.{txt,in,pip}', '**/requirements[-_.]{base,prod,production}.txt', '**/requirements/{base,common,main,prod,production}.{txt,in}']
    let: {folder: "{file.dir|replace:'(^|/)requirements$','' or '.'}"}
    unless: {folder: '(?i)(.*/)?(\..+|docs?|tests?|ci|docker|deploy|deployment|binder|build|config|conf|deps|dev|etc|env|requirements)(/.*)?'}
    emit: {unit: '{folder}'}

  - id: pip/requirements
    files: &requirements ['**/*requirements*.{txt,in,pip}', '**/requirement.txt', '**/requirements/**/*.{txt,in,pip}']
    exclude: ['**/*constraint*', '**/*{functional,system,business,product,software,hardware}[-_ ]requirements*']
    named_by: pypi-include
    within: raw
    regex: '^[ \t]*(?<name>[A-Za-z0-9][\w.-]*)(?<rest>(?:[ \t\[(;@<>=!~]|\\\n)(?:[^\n\\]|\\\n?)*)?$(?<notes>(?:\n[ \t]+#.*)*)'
    unless: {name: '.*\.(whl|zip|gz|txt)', rest: '(?s)[ \t]+[A-Za-z].*'}
    let:
      spec: '{rest|replace:"(?s)\s(#|--).*",""|replace:"[\\\n]"," "|replace:"^(?: *=| +)([0-9][^=]*).*","==${1}"|or:" "|prefix:name}'
      scope: &scope "{file.path|keep:'(?i)(^|[^a-z])(dev|develop|development|local|tests?|testing|lint|linting|docs?|ci|typing|mypy)([^a-z]|$)' and 'dev' or 'runtime'}"
      # In a compiled file, an entry that only other packages ask for is not the project's choice.
      via: '{match|match:"(?s)#[ ]via[ \n](.*)"}'
      asked: "{via|keep:'-r |[(]'}"
    emit:
      - {pypi-requirement: '{spec}', scope: '{scope}', form: requirements, unless: '{via}'}
      - {pypi-requirement: '{spec}', scope: '{scope}', form: compiled, if: '{asked}'}
      - {pypi-compiled: '{spec}', scope: '{scope}', parent: '{via|replace:"-c +[^ \n]+",""|match:"[A-Za-z0-9][A-Za-z0-9._-]*"}', if: '{via}', unless: '{asked}'}
      - {pypi-pin: "{name|lower|rewrite:'pypi-name'}", version: "{spec|match:'^[^;@]*?===? *([0-9][^ ,;]*)'}",
         version_kind: "{via and 'locked'}"}

  - id: pip/url-requirements
    files: *requirements
    named_by: pypi-include
    within: raw
    regex: '^[ \t]*(?:(?:-e|--editable)[ \t=]*)?[a-z+]+(?:://|@)\S*[#&]egg=(?<name>[A-Za-z0-9][\w.-]*?)(?:-\d[\w.]*)?(?:[\s&\[=]|$)'
    let: {scope: *scope}
    emit: {pypi-requirement: '{name}', scope: '{scope}', form: requirements}

  - id: pip/includes
    files: *requirements
    named_by: pypi-include
    within: raw
    regex: '^[ \t]*(?:-r|--requirement)[ \t=]*(?<target>[^\s:]+)(?:\s|$)'
    emit: {pypi-include: '{target|path}'}

  - id: pip/constraint-files
    files: *requirements
    named_by: pypi-include
    within: raw
    regex: '^[ \t]*(?:-c|--constraint)[ \t=]*(?<target>[^\s:]+)(?:\s|$)'
    # Layered files constrain each other and still declare their own entries.
    unless: {target: '(.*/)?(requirements|base|common|main|prod|production|dev|test)\.\w+'}
    emit: {pypi-constraints: '{target|path}'}

  - id: pip/constraint-pins
    files: ['**/*constraint*.txt']
    named_by: pypi-constraints
    within: raw
    regex: '^(?<name>[A-Za-z0-9][\w.-]*) *== *(?<version>\d[\w.]*)'
    emit: {pypi-pin: "{name|lower|rewrite:'pypi-name'}", version: '{version}'}

  - id: pip/local-requirements
    files: *requirements
    within: raw
    regex: '^[ \t]*(?:(?:-e|--editable)[ \t=]*)?(?<folder>\.\.?/[^\s\[#]+)'
    unless: {folder: '.*\.(whl|zip|gz)'}
    emit: {depends: '{folder|path}'}

  - id: pip/manager
    files: ['**/requirements*.{txt,pip}', '**/requirement.txt', '**/requirements/*.txt']
    emit: {manager-sign: pip, ecosystem: pypi, rank: default}

links:
  # An exported lock names the project itself, which it does not pin, as the parent of direct entries.
  - id: pip/asked-for-by-the-project
    from: pypi-compiled
    join:
      - {as: pinned, kind: pypi-pin, in: file, take: none, on: {value: "{parent|lower|rewrite:'pypi-name'}"}}
    emit: {pypi-requirement: '{value}', scope: '{scope}', form: compiled, unless: "{parent|keep:'^(setuptools|pip)$'}"}

  - id: pip/constraint-declares-nothing
    from: pypi-requirement
    join:
      - {as: constraints, kind: pypi-constraints, in: repo, on: {value: '{file}'}}
      - {as: include, kind: pypi-include, in: repo, take: none, on: {value: '{file}'}}
    drop: true

tests:
  - name: requirements-syntax
    files:
      requirements.txt: |
        --index-url https://pypi.acme.example/simple
        -r requirements/base.txt
        -c requirements/pins.txt
        Flask_Login<1,>=0.6  # celery comes later
        uvicorn[standard] \
            >=0.30
        -e git+https://github.com/acme/kit.git@v1#egg=acme-kit
        https://example.com/wheels/other-1.0.whl
        -e ./libs/core
      requirements/base.txt: "Django==5.1.2 ; python_version >= '3.10'\n"
      requirements/pins.txt: "urllib3==2.2.0\n"
      requirements/dev.txt: "-c ../constraints.txt\npytest\n"
      constraints.txt: "pytest==8.3.4\n"
    expect:
      matches:
        - package:flask-login == 0.6
        - package:uvicorn[features=standard] == 0.30
        - package:django[scope=runtime] == 5.1.2
        - package:pytest[scope=dev] == 8.3
        - package:acme-kit
        - manager:pip
      no_matches: ['package:*[frozen=true]']
      facts: {depends: [libs/core]}
      no_facts: {package: [celery, urllib3, https, git]}

  - name: compiled-requirements
    files:
      requirements.txt: |
        flask==3.0.3 \
            --hash=sha256:00
            # via -r requirements.in
        gunicorn==23.0.0
            # via shop
        jinja2==3.1.4
            # via
            #   -c constraints.txt
            #   flask
        markupsafe==3.0.2  # via jinja2
    expect:
      matches: ['package:flask[version_kind=locked] == 3.0.3', package:gunicorn]
      no_matches: ['package:*[frozen=true]']
      no_facts: {package: [jinja2, markupsafe]}

  - name: requirements-units
    files:
      api/requirements.txt: "flask\n"
      worker/requirements/base.txt: "celery\n"
      docs/requirements.txt: "sphinx\n"
      docker/requirements.txt: "gunicorn\n"
    expect: {units: ['.', api, worker]}

  - name: requirements-as-people-write-them
    why: The output of `conda list` and `pip list` gets saved under this name, while a product's requirements are prose.
    files:
      a/requirement.txt: "flask\n-e git+git@git.acme.example:acme/kit.git#egg=acme-kit\n"
      b/requirements.txt: "numpy=1.26.4=py311_0\nDjango     4.2.1\n"
      functional_requirements.txt: "Login\nStripe\n"
    expect:
      units: ['.', a, b]
      matches: [package:flask, package:acme-kit, package:numpy == 1.26, package:django == 4.2]
      no_facts: {package: [login, stripe]}
