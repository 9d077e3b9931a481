# yaml-language-server: $schema=../../../docs/pack.schema.json
# Conan and vcpkg.
kinds:
  vcpkg-port: {about: A folder with the recipe for someone else's library., private: true}

extractors:
  - id: conan/manager
    files: ['**/conanfile.{txt,py}']
    exclude: &recipe-tests ['**/test_{,v1_}package/**']
    emit: {manager-sign: conan, ecosystem: c, rank: config}

  - id: conan/text-requirements
    files: ['**/conanfile.txt']
    exclude: *recipe-tests
    within: raw
    section: {from: '^\[(?<tool>\w+_)?requires\]', to: '^\['}
    regex: '^[ \t]*(?<reference>\w[\w.+-]*/[^#\n]+)'
    emit:
      c-dependency: &name '{reference|match:"^([\w.+-]+)/"|lower}'
      version: &version '{reference|match:"/\[?([>=~^]*\d[\d.]*)"}'
      scope: "{tool and 'dev'}"

  - id: conan/required-by-attribute
    files: &recipes ['**/conanfile.py']
    exclude: *recipe-tests
    field: {name: $NAME, value: $VALUE}
    gate: requires
    where: {NAME: '((tool|build|test)_)?requires'}
    let: {reference: '{VALUE|match:"[""''](\w[\w.+-]*/[^""'']+)"}'}
    emit: {c-dependency: *name, version: *version, scope: "{NAME != 'requires' and 'dev'}"}

  - id: conan/required-by-call
    files: *recipes
    exclude: *recipe-tests
    syntax:
      pattern: self.$METHOD($$$ARGUMENTS)
      inside: {optional: true, kind: if_statement, child: {field: condition, regex: '\boptions\b', as: OPTION}}
    gate: requires
    where: {METHOD: '(\w+_)?requires'}
    let: {reference: '{ARGUMENTS|match:"^f?[""'']([^""'']+)"|first}'}
    emit: {c-dependency: *name, version: *version, scope: "{METHOD != 'requires' and 'dev'}", optional: "{OPTION and 'true'}"}

  - id: vcpkg/ports
    files: ['**/portfile.cmake']
    emit: {vcpkg-port: '{file.dir}'}

  - id: vcpkg/manager
    files: &vcpkg ['**/vcpkg.json']
    emit: {manager-sign: vcpkg, ecosystem: c, rank: config}

  - id: vcpkg/dependencies
    files: *vcpkg
    select: ['$.dependencies[*]', '$.features.<feature>.dependencies[*]']
    let: {is_dev: "{@.host == 'true' or feature|keep:'^(tests?|testing|benchmarks?)$'}"}
    emit:
      c-dependency: '{value or @.name}'
      version: "{@['version>=']|match:'^[0-9][0-9.]*'}"
      version_kind: minimum
      scope: "{is_dev and 'dev'}"
      optional: "{not is_dev and feature and 'true'}"

links:
  - id: vcpkg/needs-of-a-port
    from: c-dependency
    join: &port {as: port, kind: vcpkg-port, in: directory}
    drop: true

  - id: vcpkg/folder-of-a-port
    from: cmake-project
    join: *port
    drop: true

  - id: vcpkg/manifest-of-a-port
    from: manager-sign
    where: {value: vcpkg}
    join: *port
    drop: true

rules:
  - {id: package-managers/conan, field: tooling.package_managers, value: conan, name: Conan,
     url: 'https://conan.io', signals: ['manager:conan']}
  - {id: package-managers/cpm, field: tooling.package_managers, value: cpm, name: CPM.cmake,
     url: 'https://github.com/cpm-cmake/CPM.cmake', signals: ['path:**/{CPM,get_cpm}.cmake']}
  - {id: package-managers/vcpkg, field: tooling.package_managers, value: vcpkg, name: vcpkg,
     url: 'https://vcpkg.io', signals: ['manager:vcpkg']}

tests:
  - name: conan-files
    files:
      conanfile.txt: "[requires]\nzlib/1.3.1\n# bzip2/1.0.8\n[test_requires]\ngtest/1.15.0\n[options]\nzlib/*:shared=True\n"
      conanfile.py: |
        class Tally(ConanFile):
            requires = "fmt/[>=10.2 <11]", "spdlog/1.14.1@acme/stable"
            tool_requires = ["ninja/1.12.1"]
            def requirements(self):
                self.requires("boost/1.86.0", transitive_headers=True)
                if self.options.with_pg:
                    self.requires("libpq/15.4")
    expect:
      matches:
        - native:zlib == 1.3 and native:gtest[scope=dev] and native:ninja[scope=dev]
        - native:fmt == 10 and native:spdlog == 1.14 and native:boost[optional!=true] and native:libpq[optional=true]
      no_facts: {package: [bzip2]}
      asserted: [conan]
      not_asserted: [python]

  - name: vcpkg-manifest
    files:
      vcpkg.json: |
        {"dependencies": ["fmt", {"name": "zlib", "version>=": "1.3#1"}], "features": {"remote": {"dependencies": ["curl"]}}}
      ports/quill/portfile.cmake: ''
      ports/quill/CMakeLists.txt: "project(quill)\n"
      ports/quill/vcpkg.json: '{"name": "quill", "dependencies": ["openssl"]}'
    expect:
      units: ['.']
      matches: ['native:fmt[optional!=true]', native:zlib == 1.3, 'native:curl[optional=true]']
      no_facts: {package: [openssl]}
      asserted: [vcpkg]
