# yaml-language-server: $schema=../../docs/pack.schema.json
# Bazel's modules and workspaces, and the Maven artifacts that rules_jvm_external installs. Starlark parses as Python.
kinds:
  bazel-module:
    about: A module or archive that the build fetches.
    private: true
    attrs: {version: its version, scope: runtime or dev}
  bazel-artifact:
    about: Maven coordinates, in which `%s` may stand for a variable.
    private: true
    attrs: {variable: what fills the gap, scope: runtime or dev}
  bazel-constant: {about: 'A variable that holds a string, once for each if it holds a list.', private: true, attrs: {text: the string}}

languages:
  starlark:
    config: true
    extensions: [bzl, bazel]
    names: [WORKSPACE, WORKSPACE.bzlmod]
    line_comments: ['#']
    strings: [{open: '"""', multiline: true}, {open: '"'}, {open: "'"}]
    syntax: {grammar: python, strings: [string], words: ['true', 'false'], lists: [list, tuple], arguments: [keyword_argument]}

defaults:
  files: ['**/{MODULE.bazel,*.MODULE.bazel,WORKSPACE,WORKSPACE.bazel,WORKSPACE.bzlmod}', '**/*{deps,dependencies,repositories,maven}*.bzl']
  roles: [source]

extractors:
  - id: bazel/project
    files: ['**/{MODULE.bazel,WORKSPACE,WORKSPACE.bazel}']
    call: {name: [module, workspace], args: {name: $NAME}}
    emit: {unit: '{file.dir}', name: '{NAME|text}'}

  - id: bazel/modules
    call: {name: bazel_dep, args: {name: $NAME, version: '$VERSION?', dev_dependency: '$DEV?'}}
    emit: {bazel-module: '{NAME|text}', version: '{VERSION|text}', scope: "{DEV == 'True' and 'dev' or 'runtime'}"}

  # The name of an archive is the workspace's own choice, so its address says what it is.
  - id: bazel/archives
    call: {name: [http_archive, git_repository, new_git_repository], args: {url|urls|remote: $ADDRESS}}
    emit:
      bazel-module: '{ADDRESS|match:"github\.com/[\w.-]+/([\w-]+)"|first|lower}'
      version: '{ADDRESS|match:"/(?:download|tags|archive)/[a-z-]*(\d+(?:\.\d+)+)"|first}'
      scope: runtime

  # Coordinates with a version are unmistakable, whichever list or macro carries them to the installer.
  - id: bazel/coordinates
    gate: ':'
    syntax:
      kind: string
      regex: '^["''](?<coordinates>[a-z][\w.-]*:[\w.%{}-]+(?::[a-z][\w-]*){0,2}:(?:\d[\w.+-]*|%s|\{\w*\})?)["'']$'
      not: {inside: {kind: keyword_argument, regex: '^(?:exclu|override)'}}
      all:
        - parent: {optional: true, any: [{pattern: $_ % $GAP}, {pattern: $_ + $GAP}]}
        - inside: {optional: true, pattern: $_.format($ARGUMENT), until: {kind: list}}
        - inside:
            kind: list_comprehension
            child: {kind: for_in_clause, child: {field: right, as: LIST}}
            until: {kind: list}
            optional: true
    emit: {bazel-artifact: "{coordinates|replace:'[{][a-z_]*[}]','%s'|replace:':$',':%s'}", variable: '{LIST or GAP or ARGUMENT}'}

  - id: bazel/artifacts-of-a-bom
    call: {name: [install, maven_install], args: {artifacts: {each: $ARTIFACT}}}
    emit: {bazel-artifact: '{ARTIFACT|text|keep:"^[\w.-]+:[\w.-]+$"}'}

  - id: bazel/artifact-calls
    call: {name: artifact, args: {0|group: $GROUP, 1|artifact: $NAME, 2|version: '$VERSION?', testonly: '$TEST?'}}
    let: {version: '{VERSION|text|keep:"^\d"|prefix:":"}'}
    emit: {bazel-artifact: "{GROUP|text}:{NAME|text}{version|or:''}", scope: "{TEST == 'True' and 'dev'}"}

  - id: bazel/constants
    variable: {name: $NAME, value: {each: {kind: string, as: $TEXT}}}
    emit: {bazel-constant: '{NAME}', text: '{TEXT|text}'}

links:
  - id: bazel/fill-gaps
    from: bazel-artifact
    join: {as: constant, kind: bazel-constant, in: file, take: all, on: {value: '{variable}'}}
    emit: {bazel-artifact: '{value|printf:constant.text}'}

  - id: bazel/publish-artifacts
    from: bazel-artifact
    unless: {value: '[^:]*:[^:]*%s.*'}
    join: {as: constant, kind: bazel-constant, in: file, take: none, on: {value: '{variable}'}}
    emit:
      package: '{value|match:"^([\w.-]+:[\w.-]+)(?::|$)"}'
      ecosystem: maven
      version: '{value|match:":.+:(\d[^:]*)$"}'
      scope: "{scope or 'runtime'}"

  # The registry holds rule sets and tools beside C and C++ libraries.
  - id: bazel/publish-modules
    from: bazel-module
    join: {as: code, kind: source, take: optional, on: {value: "{'cpp c'|split:' '}"}}
    let: {is_library: "{code.value and value|drop:'^(rules|bazel|aspect|toolchains|buildifier)[_-]|^(platforms|gazelle|stardoc)$'}"}
    emit: {package: '{value}', ecosystem: "{is_library and 'c' or 'bazel'}", version: '{version}', scope: '{scope}'}

tests:
  - name: bazel-module
    files:
      MODULE.bazel: |
        module(name = "kiln")
        bazel_dep(name = "rules_java", version = "8.6.1")
        bazel_dep(name = "googletest", version = "1.15.2", dev_dependency = True)
        PARTS = ["api", "stub"]
        JACKSON = "2.18.1"
        maven.install(
            artifacts = [
                "com.google.guava:guava:33.2.0-jre",
                # "joda-time:joda-time:2.13.0",
                "com.fasterxml.jackson.core:jackson-databind:%s" % JACKSON,
                "com.fasterxml.jackson.core:jackson-core:{}".format(JACKSON),
            ] + ["io.grpc:grpc-%s:1.68.0" % part for part in PARTS],
            excluded_artifacts = ["log4j:log4j"],
        )
        maven.install(boms = ["org.junit:junit-bom:5.11.3"], artifacts = ["org.junit.jupiter:junit-jupiter"])
        maven.artifact(group = "org.mockito", artifact = "mockito-core", version = "5.14.2", testonly = True)
      fire_test.cc: "#include <gtest/gtest.h>\n"
    expect:
      matches:
        - package:com.google.guava:guava == 33
        - package:io.grpc:grpc-stub == 1.68
        - package:com.fasterxml.jackson.core:jackson-databind == 2.18
        - package:com.fasterxml.jackson.core:jackson-core == 2.18
        - package:org.junit.jupiter:junit-jupiter
        - package:org.mockito:mockito-core[scope=dev] == 5
        - package:rules_java[ecosystem=bazel]
        - use:googletest[scope=dev] == 1.15
      no_facts: {package: ['joda-time:joda-time', 'log4j:log4j']}

  - name: bazel-workspace
    files:
      WORKSPACE: |
        workspace(name = "kiln")
        http_archive(name = "com_google_absl", urls = ["https://github.com/abseil/abseil-cpp/archive/refs/tags/20240722.0.zip"])
        maven_install(artifacts = ["org.slf4j:slf4j-api:jar:2.0.16"])
      main.cc: "#include \"absl/strings/str_cat.h\"\n"
    expect: {matches: [use:abseil-cpp, package:org.slf4j:slf4j-api == 2]}
