# yaml-language-server: $schema=../../docs/pack.schema.json
# Sphinx, whose config has a name that any Python file may have, and mostly lies in a folder that is set aside.
kinds:
  sphinx-config: {about: A `conf.py` with a setting that only Sphinx has., private: true}

extractors:
  - id: sphinx/config
    files: ['**/conf.py']
    roles: [source, docs]
    regex: '^(?:html_theme|master_doc|root_doc|templates_path|html_static_path|intersphinx_mapping)[ \t]*='
    emit: {sphinx-config: '{file}'}

rules:
  - id: build/sphinx
    field: tooling.build
    value: sphinx
    name: Sphinx
    url: https://www.sphinx-doc.org
    version: pypi:sphinx
    signals: ['sphinx-config:*', 'command:sphinx-build']

tests:
  - name: sphinx-by-its-config
    files:
      a/requirements.txt: "attrs\n"
      a/docs/conf.py: "project = 'Pond'\nhtml_theme = 'furo'\n"
      b/requirements.txt: "attrs\n"
      b/conf.py: "project = 'Pond'\n# html_theme = 'furo'\n"
    expect: {asserted: [a=sphinx], not_asserted: [b=sphinx]}
