# yaml-language-server: $schema=../../docs/pack.schema.json
# Back ends that build Python packages, and compilers of extensions. setuptools, maturin and Meson are in build.yaml.
rules:
  - id: build/cibuildwheel
    field: tooling.build
    value: cibuildwheel
    name: cibuildwheel
    url: https://cibuildwheel.pypa.io
    signals: ['section:pyproject.toml#tool.cibuildwheel', command:cibuildwheel, action:pypa/cibuildwheel]

  - id: build/cython
    field: tooling.build
    value: cython
    name: Cython
    url: https://cython.org
    version: pypi:cython
    signals: [py:Cython.Build, path:**/*.pyx]

  - id: build/flit
    field: tooling.build
    value: flit
    name: Flit
    url: https://flit.pypa.io
    signals: ['build-backend:{flit,flit_core}']

  - id: build/hatchling
    field: tooling.build
    value: hatchling
    name: Hatchling
    url: https://hatch.pypa.io/latest/config/build
    signals: [build-backend:hatchling]

  - id: build/pdm-backend
    field: tooling.build
    value: pdm-backend
    name: PDM-Backend
    url: https://backend.pdm-project.org
    signals: [build-backend:pdm]

  - id: build/scikit-build
    field: tooling.build
    value: scikit-build
    name: scikit-build
    url: https://scikit-build-core.readthedocs.io
    signals: [build-backend:scikit_build_core, py:skbuild]

tests:
  - name: the-back-end-builds
    why: A requirement of the build is not its back end.
    files:
      a/pyproject.toml: "[project]\nname = \"a\"\n[build-system]\nrequires = [\"setuptools\"]\nbuild-backend = \"hatchling.build\"\n"
      b/pyproject.toml: "[project]\nname = \"b\"\n[build-system]\nbuild-backend = \"setuptools.build_meta\"\n"
    expect: {asserted: [a=hatchling, b=setuptools], not_asserted: [a=setuptools]}
