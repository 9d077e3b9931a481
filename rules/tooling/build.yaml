# yaml-language-server: $schema=../../docs/pack.schema.json
# Build systems, task runners, packagers and code generators outside JavaScript.
rules:
  - id: build/ant
    field: tooling.build
    value: ant
    name: Apache Ant
    url: https://ant.apache.org
    signals:
      - command:ant
      - config:build.xml and given(source:java)

  - id: build/autotools
    field: tooling.build
    value: autotools
    name: GNU Autotools
    url: https://www.gnu.org/software/automake
    signals: ['config:{configure.ac,Makefile.am}']

  - id: build/bazel
    field: tooling.build
    value: bazel
    name: Bazel
    url: https://bazel.build
    signals: ['config:{MODULE.bazel,WORKSPACE.bazel,.bazelrc,.bazelversion}']

  - id: build/buck2
    field: tooling.build
    value: buck2
    name: Buck2
    url: https://buck2.build
    signals: [config:.buckconfig]

  - id: build/buf
    field: tooling.build
    value: buf
    name: Buf
    url: https://buf.build
    signals: ['path:**/buf.{yaml,gen.yaml,work.yaml}', command:buf]

  - id: build/build-runner
    field: tooling.build
    value: build-runner
    name: build_runner
    url: https://pub.dev/packages/build_runner
    version: pub:build_runner
    signals:
      - pub:build_runner
      - command:build_runner
      - package:build_runner and (config:build.yaml or string:".g.dart" or string:".freezed.dart")

  - id: build/cake
    field: tooling.build
    value: cake
    name: Cake
    url: https://cakebuild.net
    version: nuget:Cake.Frosting
    signals: [config:build.cake, nuget:Cake.Frosting]

  - id: build/cmake
    field: tooling.build
    value: cmake
    name: CMake
    url: https://cmake.org
    signals: [config:CMakeLists.txt, command:cmake]

  - id: build/earthly
    field: tooling.build
    value: earthly
    name: Earthly
    url: https://earthly.dev
    signals: [config:Earthfile]

  - id: build/goreleaser
    field: tooling.build
    value: goreleaser
    name: GoReleaser
    url: https://goreleaser.com
    signals: ['config:{.goreleaser,goreleaser}.{yml,yaml}', action:goreleaser/goreleaser-action, command:goreleaser]

  - id: build/invoke
    field: tooling.build
    value: invoke
    name: Invoke
    url: https://www.pyinvoke.org
    version: pypi:invoke
    signals:
      - pypi:invoke
      - command:{invoke,inv} and given(inherited(package:invoke))

  - id: build/just
    field: tooling.build
    value: just
    name: just
    url: https://just.systems
    signals: ['config:{justfile,Justfile,.justfile}']

  - id: build/mage
    field: tooling.build
    value: mage
    name: Mage
    url: https://magefile.org
    version: go:github.com/magefile/mage
    signals: [go:github.com/magefile/mage, 'config:{magefile.go,magefiles}']

  - id: build/make
    field: tooling.build
    value: make
    name: Make
    url: https://www.gnu.org/software/make
    signals: ['config:{Makefile,makefile,GNUmakefile}']

  - id: build/maturin
    field: tooling.build
    value: maturin
    name: maturin
    url: https://www.maturin.rs
    version: pypi:maturin
    signals:
      - pypi:maturin
      - section:pyproject.toml#tool.maturin
      - command:maturin
      - build-backend:maturin
      - action:pyo3/maturin-action

  - id: build/melos
    field: tooling.build
    value: melos
    name: Melos
    url: https://melos.invertase.dev
    version: pub:melos
    signals: [pub:melos, config:melos.yaml, command:melos]

  - id: build/meson
    field: tooling.build
    value: meson
    name: Meson
    url: https://mesonbuild.com
    signals: [config:meson.build, command:meson, build-backend:mesonpy]

  - id: build/mise
    field: tooling.build
    value: mise
    name: mise
    url: https://mise.jdx.dev
    signals: ['config:{mise.toml,.mise.toml,.config/mise.toml}']

  - id: build/nuke
    field: tooling.build
    value: nuke
    name: NUKE
    url: https://nuke.build
    version: nuget:Nuke.Common
    signals: [nuget:Nuke.Common, config:.nuke]

  - id: build/pants
    field: tooling.build
    value: pants
    name: Pants
    url: https://www.pantsbuild.org
    signals: [config:pants.toml]

  - id: build/pyinstaller
    field: tooling.build
    value: pyinstaller
    name: PyInstaller
    url: https://pyinstaller.org
    version: pypi:pyinstaller
    signals: [pypi:pyinstaller, command:pyinstaller]

  - id: build/rake
    field: tooling.build
    value: rake
    name: Rake
    url: https://ruby.github.io/rake
    version: gem:rake
    signals: [gem:rake, config:Rakefile]

  - id: build/release-please
    field: tooling.build
    value: release-please
    name: Release Please
    url: https://github.com/googleapis/release-please
    signals: [config:release-please-config.json, action:*/release-please-action]

  - id: build/sbt
    field: tooling.build
    value: sbt
    name: sbt
    url: https://www.scala-sbt.org
    signals: [config:build.sbt]

  - id: build/setuptools
    field: tooling.build
    value: setuptools
    name: setuptools
    url: https://setuptools.pypa.io
    version: none
    signals:
      - py:setuptools[file~"setup\.py$"]
      - section:pyproject.toml#tool.setuptools
      - build-backend:setuptools
      - section:setup.cfg#options

  - id: build/task
    field: tooling.build
    value: task
    name: Task
    url: https://taskfile.dev
    signals: ['config:{Taskfile,taskfile}{,.dist}.{yml,yaml}']

  - id: build/tuist
    field: tooling.build
    value: tuist
    name: Tuist
    url: https://tuist.dev
    signals: ['config:{Tuist.swift,Tuist}']

  - id: build/xcodegen
    field: tooling.build
    value: xcodegen
    name: XcodeGen
    url: https://github.com/yonaskolb/XcodeGen
    signals:
      - command:xcodegen
      - config:project.yml and given(source:swift)

tests:
  - name: build-xml-of-ant
    why: A build.xml is Ant's only beside Java; Phing uses the same name.
    files:
      java/pom.xml: '<project><artifactId>shop</artifactId></project>'
      java/build.xml: '<project default="jar"/>'
      java/src/Main.java: "class Main {}\n"
      php/composer.json: '{"name": "acme/shop"}'
      php/build.xml: '<project default="test"/>'
    expect: {asserted: [java=ant], not_asserted: [php=ant]}
