# yaml-language-server: $schema=../../../docs/pack.schema.json
# The options of Ruff, Black, isort, Flake8, Pylint, mypy and Pyright.
extractors:
  # One reading serves TOML and INI. Sections for single modules or files are left out.
  - id: conventions/python-options
    files: ['**/pyproject.toml', '**/{setup.cfg,tox.ini,mypy.ini,.mypy.ini,.flake8,.pylintrc,pylintrc}']
    roles: &roles [source]
    language: ini
    section:
      from: '^\[(?:tool[.:])?(?:based)?(?<tool>ruff|black|flake8|pylint|mypy|pyright|FORMAT)(?:\.(?:lint|format|(?:lint\.)?pydocstyle))?\]'
      to: '^\['
    regex: &option |-
      (?x) ^[\x20\t]*(?:lint\.|format\.)? (?<shown>
      (?<key>(?:max[-_])?line[-_]length|quote-style|inline-quotes|indent-(?:style|width)|convention|strict|disallow_untyped_defs|typeCheckingMode)
      [\x20\t]*[=:][\x20\t]* ["']?(?<value>\w+)["']? )
    emit: {style-option: "{tool|replace:'FORMAT','pylint'}.{key}", set: '{value}', shown: '{shown}'}

  - id: conventions/isort-section
    files: ['**/pyproject.toml', '**/{setup.cfg,tox.ini,.isort.cfg}']
    roles: *roles
    language: ini
    gate: 'isort\]|\[settings'
    regex: '^\[(?:(?:tool[.:])?isort|settings)\]'
    emit: {style-option: isort.sorts, set: 'on', shown: '{match}'}

  - id: conventions/ruff-options
    files: &ruff ['**/{ruff,.ruff}.toml']
    roles: *roles
    regex: *option
    emit: {style-option: 'ruff.{key}', set: '{value}', shown: '{shown}'}

  - id: conventions/ruff-rules-in-manifest
    files: ['**/pyproject.toml']
    roles: *roles
    lenient: true
    select: ['$.tool.ruff.<list>[*]', '$.tool.ruff.lint.<list>[*]']
    where: &lists {list: '(?:extend-)?(?:select|ignore)', value: 'ALL|I|I001|N|ANN|ANN201|D|D1|D10[03]|T20?|T201|PTH|TID|TID252|UP'}
    let: &families
      family: "{value|replace:'^ALL$','I N ANN D T20 PTH TID UP'|replace:'^T2.*','T20'|replace:'^(I|ANN|D|TID)[0-9]+$','$1'|split:' '}"
    emit: &family {style-option: 'ruff.{family}', set: "{list|keep:'ignore' and 'off' or 'on'}", shown: '{list} "{value}"'}

  - id: conventions/ruff-rules
    files: *ruff
    roles: *roles
    select: ['$.<list>[*]', '$.lint.<list>[*]']
    where: *lists
    let: *families
    emit: *family

  - id: conventions/pyright-config
    files: ['**/pyrightconfig.json']
    roles: *roles
    select: $.typeCheckingMode
    emit: {style-option: 'pyright.{key}', set: '{value}', shown: '"{key}": "{value}"'}

rules:
  - {id: conventions/absolute-imports, field: &field org.conventions, value: absolute-imports,
     say: Use absolute imports for parent packages in Python, signals: [enabled:ruff.TID]}
  - {id: conventions/docstring-style, field: *field, value: '{set}-docstrings', say: 'Write docstrings in the {set} style',
     signals: [setting:ruff.convention]}
  - {id: conventions/docstrings, field: *field, value: docstrings, say: Give public Python code docstrings, signals: [enabled:ruff.D]}
  - {id: conventions/modern-python, field: *field, value: modern-python, say: Use the newest Python syntax that the target version allows,
     signals: [enabled:ruff.UP]}
  - {id: conventions/mypy-strict, field: *field, value: mypy-strict, say: "Type Python code to pass mypy's strict mode",
     signals: [enabled:mypy.strict]}
  - {id: conventions/no-print, field: *field, value: no-print, say: Do not call print() in Python, signals: [enabled:ruff.T20]}
  - {id: conventions/pathlib, field: *field, value: pathlib, say: 'Use pathlib, not os.path', signals: [enabled:ruff.PTH]}
  - {id: conventions/pep8-naming, field: *field, value: pep8-naming, say: 'Follow PEP 8 naming: snake_case functions, PascalCase classes',
     signals: [enabled:ruff.N]}
  - {id: conventions/pyright-strict, field: *field, value: pyright-strict, say: "Type Python code to pass Pyright's strict mode",
     signals: ['setting:pyright.typeCheckingMode[set={strict,all}]']}
  - {id: conventions/python-annotations, field: *field, value: type-annotations, say: Give every Python function type annotations,
     signals: ['enabled:{ruff.ANN,mypy.disallow_untyped_defs}']}
  - {id: conventions/python-sorted-imports, field: *field, value: python-sorted-imports, say: Keep the import order sorted in Python (isort),
     signals: ['enabled:{ruff.I,isort.sorts}']}

tests:
  - name: pyproject-settings
    why: An ignored family, a comment and a section for some modules set nothing.
    files:
      pyproject.toml: |
        [tool.ruff]
        line-length = 100
        [tool.ruff.lint]
        select = ["E", "I", "N", "T201", "ICN"]  # "PTH"
        ignore = ["N"]
        [tool.mypy]
        strict = true
        [[tool.mypy.overrides]]
        module = "legacy.*"
        disallow_untyped_defs = true
        [tool.pyright]
        typeCheckingMode = "basic"
    expect:
      asserted: [line-width-100, python-sorted-imports, no-print, mypy-strict]
      not_asserted: [pep8-naming, pathlib, type-annotations, pyright-strict]
  - name: python-config-files
    files:
      ruff.toml: "[lint]\nselect = [\"ALL\"]\nignore = [\"D\", \"I\"]\n[format]\nquote-style = \"single\"\n"
      setup.cfg: "[isort]\nline_length = 70\n[mypy]\nstrict = False\n[mypy-app.*]\nstrict = True\n"
      pyrightconfig.json: '{"typeCheckingMode": "strict"}'
    expect:
      asserted: [single-quotes, pep8-naming, python-sorted-imports, pyright-strict]
      not_asserted: [docstrings, mypy-strict, line-width-70]
