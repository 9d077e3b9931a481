# yaml-language-server: $schema=../../../docs/pack.schema.json
# PlatformIO: the libraries and platforms of a project's environments.
kinds:
  platformio-platform: {about: The family of boards that an environment is built for., private: true}

private_rewrites:
  # `owner/Name @ 1.2`, `Name=URL` or a URL, whose last part is the name.
  platformio-name:
    - ['\s+[;#].*', '']
    - ['^([\w .-]+?)\s*=\s*\S+://.*', '${1}']
    - ['^git@', '']
    - ['\s*[@#].*|/(?:archive|releases)/.*', '']
    - ['(?:\.git)?/?\s*$', '']
    - ['^.*/', '']

extractors:
  # Projects keep lists under keys of their own, such as `common_lib_deps`, and refer to them.
  - id: platformio/libraries
    files: &manifests ['**/platformio.ini']
    within: raw
    section: {from: '^\w*lib_deps\w*[ \t]*=', to: '^[^\s;#]'}
    regex: '(?:^\w+[ \t]*=|^[ \t])[ \t]*(?<entries>[^\s;#].*)'
    let:
      entry: "{entries|replace:'\\s+[;#].*',''|split:', +'}"
      name: "{entry|drop:'^(?:[$<>=!]|(?:file|symlink)://)'|rewrite:'platformio-name'}"
    emit:
      - c-dependency: "{name|drop:'^[0-9]+$'|lower|replace:' ','-'}"
        version: "{entry|match:'@ *([~^>=]*[0-9][0-9.]*)'}"
        imports: "{name|replace:'(?i) library$',''|replace:' ','_'}.h"
      - warning: this library is given by a number or by another setting, so it is not reported
        if: "{name|keep:'^[0-9]+$' or entry|keep:'^[$]'|drop:'lib_deps'}"

  - id: platformio/platforms
    files: *manifests
    within: raw
    regex: '^platform(?:_\w+)?[ \t]*=[ \t]*(?<entry>[^\s;$].*)'
    unless: {match: 'platform_packages.*'}
    emit: {platformio-platform: "{entry|rewrite:'platformio-name'|replace:'^platform-',''|not:'native'|keep:'^[a-z][\\w-]+$'}"}

rules:
  - id: packages/platformio-platform
    field: stack.packages
    value: '{value}'
    signals: ['platformio-platform:*']

tests:
  - name: a-platformio-project
    files:
      platformio.ini: |
        [env:board]
        platform = platformio/espressif32@6.5.0 ; pinned
        platform_packages = toolchain-pond @ 1.0
        lib_deps =
          pond/FastReed @ ^3.6.0
        ; pond/Mud
          https://example.com/pond/AsyncFrog.git#v2.4.0
          pond/Pond GFX Library
          Newt ; never included
          ${common.lib_deps}
        build_flags =
          -D CARP
        [env:host]
        platform = native
        lib_deps = Toad, Snail@1.2
      src/main.cpp: "#include <FastReed.h>\n#include <AsyncFrog.h>\n#include <Pond_GFX.h>\n#include <Mud.h>\n"
    expect:
      asserted: [espressif32, fastreed, asyncfrog, pond-gfx-library]
      not_asserted: [native, newt, mud, toolchain-pond]
      matches: [native:fastreed == 3.6, native:toad, native:snail == 1.2, native:newt]
      no_facts: {package: [mud, -d-carp]}
      prints: {inventory/json: ['"warnings": []']}

  - name: libraries-without-a-name
    files: {platformio.ini: "[env:board]\nlib_deps =\n  64\n"}
    expect: {warns: [platformio.ini]}
