# yaml-language-server: $schema=../../../docs/pack.schema.json
# CMake projects and the packages that they find or fetch.
kinds:
  cmake-project: {about: 'The name in a project() command.', private: true}
  cmake-package:
    about: A package that a command finds or fetches.
    private: true
    like: c-dependency
  cmake-linked: {about: The namespace of a target that is linked., private: true}
  cmake-number: {about: A variable that holds a version., private: true, attrs: {text: its value}}
  cmake-option: {about: A variable that whoever builds may set., private: true}
  cmake-condition: {about: 'A variable that an if() tests, over its whole block.', private: true}
  cmake-switch: {about: 'An option that an if() tests, over its whole block.', private: true, attrs: {tests: it switches the tests on}}
  cmake-subfolder: {about: A folder that add_subdirectory() names., private: true, attrs: {switch: the option over it, tests: as there}}
  cmake-header: {about: A package with a find module of its own., private: true, attrs: {header: what that module looks for}}

defaults:
  files: ['**/CMakeLists.txt', '**/*.cmake']
  # A find module runs only for a package that is asked for elsewhere, and the others are CMake's helpers and output.
  exclude: ['**/Find*.cmake', '**/{CPM,get_cpm,conan,conan_provider,portfile}.cmake', '**/{CMakeFiles,_deps,vcpkg,vcpkg_installed}/**']

# Only CMakeLists.txt must parse, because templates of any format end in .cmake too.
extractors:
  - id: cmake/projects
    files: ['**/CMakeLists.txt']
    format: cmake
    select: $..project
    emit: {cmake-project: '{@[0]}'}

  - id: cmake/found
    format: cmake
    lenient: true
    select: $..(find_package|find_dependency)
    let: {name: '{@[0]|replace:"^(Qt)\$\{.*","${1}"|lower}'}
    emit:
      cmake-package: '{name}'
      version: '{@[1]|keep:"^[\d$]"|replace:"\.\.\..*","" or name|match:"^(?:qt|sdl)(\d)"}'
      version_kind: "{@.*|is:'EXACT' and 'pinned' or 'minimum'}"

  - id: cmake/pkg-config
    format: cmake
    lenient: true
    select: $..(pkg_check_modules|pkg_search_module)
    let: {module: '{@.*|join:" "|replace:"^\S+",""|rewrite:"pkg-config-list"|split:" +"|keep:"[a-z]"}'}
    emit: {cmake-package: '{module|match:"^[^<>=]+"|lower}', version: '{module|match:"^[^<]*=(.+)"}', version_kind: minimum}

  - id: cmake/fetched
    format: cmake
    lenient: true
    select: $..(fetchcontent_declare|externalproject_add|cpmaddpackage|cpmfindpackage|cpmdeclarepackage|hunter_add_package)
    let:
      words: '{@.*|join:" "}'
      repository: '{words|match:"(?:^g[hl]:|GITHUB_REPOSITORY |git(?:hub|lab)\.com[/:])[\w.-]+/([\w-]+)"|first|lower}'
    emit:
      cmake-package: '{(words|match:"(?:^| )NAME (\S+)" or @[0]|keep:"^[\w.+-]+$"|drop:"^(?:GIT|URL$)" or repository)|first|lower}'
      imports: '{repository}'
      version: '{words|match:"(?:GIT_TAG |VERSION |\w[@#]|/download/|/tags/|/archive/)[a-z-]*(\d+(?:\.\d+)+|\$\{\w+\})"|first}'

  # Its headers may have any name, but its targets are in the package's namespace.
  - id: cmake/linked
    format: cmake
    lenient: true
    select: $..target_link_libraries
    emit: {cmake-linked: '{@.*|match:"^([\w.+-]+)::"|lower|distinct}'}

  - id: cmake/variables
    format: cmake
    lenient: true
    select: $..set
    emit:
      - {cmake-number: '{@[0]}', text: '{@[1]}', if: '{@[1]|keep:"^\d+\.\d"}'}
      - {cmake-option: '{@[0]}', if: "{@[2] == 'CACHE' and @[3]|keep:'BOOL|STRING'}"}

  - id: cmake/options
    format: cmake
    lenient: true
    select: $..(option|cmake_dependent_option)
    emit: {cmake-option: '{@[0]}'}

  - id: cmake/conditions
    format: cmake
    lenient: true
    select: $..if
    emit: {cmake-condition: '{@.*|match:"^(?:\$\{)?(\w+)\}?$"}'}

  - id: cmake/subfolders
    format: cmake
    lenient: true
    select: $..if..add_subdirectory
    emit: {cmake-subfolder: '{@[0]|path}'}

  - id: cmake/find-modules
    files: ['**/Find*.cmake']
    exclude: ['**/{vcpkg,vcpkg_installed}/**']
    format: cmake
    lenient: true
    select: $..find_path
    emit:
      cmake-header: "{file.stem|lower|replace:'^find',''}"
      header: '{@.*|keep:"^[\w/.+-]+\.h(?:pp|xx|h)?$"|join:" "}'

links:
  # Below another CMakeLists.txt, project() only names a part of that build.
  - id: cmake/units
    from: cmake-project
    unless: {file.dir: '(.*/)?(android|ios|jni|src/main/cpp|linux|windows)(/.*)?'}
    join: {as: outer, kind: cmake-project, in: ancestors, take: none, if: outer.file.dir != file.dir}
    emit: {unit: '{file.dir}', name: '{value|drop:"[$]"}'}

  - id: cmake/own-names
    from: cmake-project
    emit: {c-project: '{value|lower}'}

  # An option that says where a library comes from, or how it is linked, does not say whether it is used.
  - id: cmake/switches
    from: cmake-condition
    unless: {value: '.*(SYSTEM_|_SYSTEM$|EXTERNAL|BUNDLED|VENDORED|FETCH|DOWNLOAD|STATIC|SHARED).*'}
    join: {as: option, kind: cmake-option, in: units, take: optional, on: {value: '{value}'}}
    if: option.value or value == 'BUILD_TESTING'
    emit: {cmake-switch: '{value}', tests: "{value|keep:'(^|_)(TEST(S|ING)?|BENCHMARKS?)(_|$)' and 'true'}"}

  - id: cmake/switched-folders
    from: cmake-subfolder
    join: {as: switch, kind: cmake-switch, in: around}
    set: {switch: '{switch.value}', tests: '{switch.tests}'}

  - id: cmake/linked-packages
    from: cmake-linked
    join: {as: found, kind: cmake-package, in: units, on: {value: '{value}'}}
    emit: {import: '{value}', ecosystem: c}

  - id: cmake/versions
    from: cmake-package
    fill: {attrs: [version], pattern: '\$\{(?<name>\w+)\}', kind: cmake-number, in: units}

  - id: cmake/publish
    from: cmake-package
    unless:
      value: |-
        (?x) .*[$@].* | threads|pkgconfig|git|doxygen|sphinx|perl|python[23]?|pythoninterp|bison|flex|filesystem|backtrace|ecm|ament_.*
    join:
      - {as: switch, kind: cmake-switch, in: around, take: optional}
      - as: folder
        kind: cmake-subfolder
        in: ancestors
        take: optional
        if: folder.switch and file|relative:folder.value|drop:'^[.][.]'
      - {as: module, kind: cmake-header, in: units, take: list, on: {value: '{value}'}}
    let: {tests: '{switch.tests or folder.tests}'}
    emit:
      c-dependency: '{value}'
      version: '{version|keep:"^\d[^$]*$"}'
      version_kind: '{version_kind}'
      scope: "{tests and 'dev'}"
      optional: "{not tests and (switch.value or folder.switch) and 'true'}"
      imports: "{imports or module.header|join:' '}"

tests:
  - name: cmake-packages
    files:
      CMakeLists.txt: |
        project(tally CXX)
        option(WITH_PG "Store in PostgreSQL" OFF)
        set(FMT_MINIMUM 10.1)
        find_package(Threads REQUIRED)
        find_package(fmt ${FMT_MINIMUM} REQUIRED)
        find_package(Qt6 COMPONENTS Core)
        find_package(Quill REQUIRED)
        # find_package(Boost)
        pkg_check_modules(DEPS REQUIRED IMPORTED_TARGET libsodium>=1.0.18 glib-2.0)
        FetchContent_Declare(spdlog GIT_REPOSITORY https://github.com/gabime/spdlog.git GIT_TAG v1.14.1)
        CPMAddPackage("gh:jbeder/yaml-cpp#0.8.0")
        CPMAddPackage(NAME cxxopts GITHUB_REPOSITORY jarro2783/cxxopts VERSION 3.2.0)
        if(WITH_PG)
          find_package(PostgreSQL REQUIRED)
          add_subdirectory(remote)
        endif()
        if(BUILD_TESTING)
          find_package(Catch2 3)
        endif()
      remote/CMakeLists.txt: "project(remote)\nfind_package(CURL)\n"
      cmake/FindQuill.cmake: "pkg_check_modules(PC libquill)\nfind_path(QUILL_INCLUDE_DIR NAMES feather.h)\n"
      main.cc: "#include <feather.h>\n"
    expect:
      units: ['.']
      matches:
        - native:fmt[optional!=true] == 10.1
        - native:qt6 == 6
        - native:libsodium == 1.0.18 and native:glib-2.0
        - native:spdlog == 1.14 and native:yaml-cpp == 0.8 and native:cxxopts == 3.2
        - native:postgresql[optional=true] and native:curl[optional=true]
        - native:catch2[scope=dev]
        - use:quill
      no_facts: {package: [threads, boost, libquill, deps, required]}

  - name: cmake-projects-of-their-own
    files:
      sensor/CMakeLists.txt: "project(sensor C)\n"
      sensor/driver/CMakeLists.txt: "project(driver C)\n"
      app/linux/CMakeLists.txt: "project(runner CXX)\n"
    expect: {units: ['.', sensor]}

  - name: a-linked-target-is-a-use-of-its-package
    files:
      CMakeLists.txt: |
        project(shop)
        find_package(AcmeLedger REQUIRED)
        find_package(AcmeSpare)
        target_link_libraries(shop PRIVATE AcmeLedger::core shop::base)
      main.cpp: '#include <books/entry.hpp>'
    expect: {facts: {use: [acmeledger]}, no_facts: {use: [acmespare, shop]}}
