# yaml-language-server: $schema=../../../docs/pack.schema.json
# What all C and C++ builds share: packages, and the headers that code includes.
kinds:
  c-dependency:
    about: A library that a build asks for, in lower case.
    private: true
    attrs: {version: its version, scope: '`dev`, if it is for tests or the build', imports: headers that the build names for it}
  c-project: {about: 'What a build calls itself, in lower case.', private: true}
  c-include: {about: An included header., private: true, attrs: {quoted: the project's own folders are searched first}}
  c-header: {about: A way to name one of the project's own headers., private: true}

prefixes:
  include: {fact: import, where: {ecosystem: c}, compare: module, evidence: used}
  native: {fact: package, where: {ecosystem: c}, compare: package, evidence: listed, usage: true}

rewrites:
  # Leaves one word for each module, with its version.
  pkg-config-list:
    - ['\s*([<>]?=|[<>])\s*', '${1}']
    - ['[\s;\\]+', ' ']

extractors:
  # The C++ standard headers have no dot, slash or capital.
  - id: c/includes
    languages: [c, cpp, cuda, arduino, objective-c]
    regex: '^[ \t]*#[ \t]*(?:include|import)[ \t]*(?:(?<quoted>")|<)(?<header>[\w+-][\w./+-]*)[">]'
    unless: {header: '[a-z_]+'}
    emit: {c-include: '{header}', quoted: "{quoted and 'true'}"}

  # Some libraries are meant to be copied in among a project's sources.
  - id: c/own-headers
    files: ['**/*.{h,hh,hpp,hxx}']
    exclude:
      - '**/{sqlite3,imgui,stb_*,cJSON,httplib,pugixml,tinyxml2,lua,duktape,CLI11,cxxopts,FreeRTOS}.*'
      - '**/{catch,catch_amalgamated,doctest}.*'
      - '**/{nlohmann,rapidjson,fmt,spdlog,gtest,gmock,boost,absl,glm,Eigen}/**'
    emit:
      - {c-header: '{file.name}'}
      - {c-header: '{file|match:"[^/]+/[^/]+$"}'}
      - {c-header: '{file|match:"[^/]+/[^/]+/[^/]+$"}'}
      - {c-header: '{file|match:"(?:[^/]+/){3}[^/]+$"}'}

links:
  # A library does not use itself, and its own header is no one else's.
  - id: c/imports
    from: c-include
    join:
      - {as: own, kind: c-header, in: units, take: none, on: {value: '{(quoted or value|keep:"/") and value}'}}
      - {as: itself, kind: c-project, in: units, take: none, on: {value: '{value|match:"^[^/.]+"|lower}'}}
    emit: {import: '{value}', ecosystem: c}

  # Flutter's desktop runners are the same in every app.
  - id: c/flutter-runners
    from: c-dependency
    where: {file.path: '(linux|windows)/.*'}
    when: config:pubspec.yaml
    drop: true

  - id: c/publish
    from: c-dependency
    join: {as: itself, kind: c-project, in: units, take: none, on: {value: '{value}'}}
    emit:
      package: '{value}'
      copy: true
      ecosystem: c
      scope: "{scope or file.role == 'test' and 'dev' or 'runtime'}"

tests:
  - name: includes-use-packages
    files:
      CMakeLists.txt: "project(tally)\nfind_package(Quill)\nfind_package(Inkwell)\npkg_check_modules(A libnib-2.0 blotter)\n"
      src/uv.h: "struct uv { float u, v; };\n"
      src/main.cc: |
        #include <vector>
        #include <quill/core.h>
        #  include "nib.h"
        #include "uv.h"
        #include <tally/api.h>
        // #include <inkwell.h>
    expect:
      facts: {use: [quill, libnib-2.0]}
      no_facts: {use: [inkwell, blotter], import: [vector, uv.h, tally/api.h]}

  - name: a-flutter-runner-is-no-gtk-program
    files:
      pubspec.yaml: "name: tally\n"
      linux/CMakeLists.txt: "project(runner)\npkg_check_modules(GTK REQUIRED gtk+-3.0)\n"
      linux/main.cc: "#include <gtk/gtk.h>\n"
    expect: {units: ['.'], not_asserted: [gtk], no_facts: {package: [gtk+-3.0]}}
