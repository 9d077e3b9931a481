# yaml-language-server: $schema=../../../docs/pack.schema.json
# The options of the linters, formatters and compilers of Go, Rust, the JVM, .NET, Dart, Swift, Elixir and C.
extractors:
  - id: conventions/golangci-linters
    files: &golangci ['**/.golangci.{yml,yaml,toml,json}']
    roles: &roles [source]
    select: ['$.linters.<list>[*]', '$.formatters.<list>[*]']
    where: {list: 'enable|disable'}
    emit: {style-option: 'golangci.{value}', set: '{list}', shown: '{list}: {value}'}

  - id: conventions/golangci-all
    files: *golangci
    roles: *roles
    select: $.linters.(enable-all|default)
    where: {value: 'true|all'}
    emit: {style-option: "golangci.{'errcheck errorlint wrapcheck gochecknoglobals paralleltest lll'|split:' '}", set: 'on', shown: '{key}: {value}'}

  - id: conventions/golangci-line-length
    files: *golangci
    roles: *roles
    select: [$.linters-settings.lll.line-length, $.linters.settings.lll.line-length]
    where: {"$.linters.enable.*|is:'lll'|or:$.linters.enable-all|or:$.linters.default": 'lll|true|all'}
    unless: {"$.linters.disable.*|is:'lll'": lll}
    emit: {style-option: golangci.line-length, set: '{value}', shown: 'line-length: {value}'}

  - id: conventions/rustfmt
    files: ['**/{rustfmt,.rustfmt}.toml']
    roles: *roles
    select: $.(max_width|hard_tabs|tab_spaces|imports_granularity|group_imports)
    emit: {style-option: 'rustfmt.{key}', set: '{value}', shown: '{key} = {value}'}

  - id: conventions/cargo-lints
    files: ['**/Cargo.toml']
    roles: *roles
    lenient: true
    select: [$.lints.*.(unsafe_code|missing_docs|unwrap_used|pedantic), $.workspace.lints.*.(unsafe_code|missing_docs|unwrap_used|pedantic)]
    emit: {style-option: 'rust.{key}', set: '{value or @.level}', shown: '{key} = "{value or @.level}"'}

  - id: conventions/crate-lints
    files: ['**/src/{lib,main}.rs']
    roles: *roles
    regex: '^#!\[(?<level>forbid|deny|warn)\((?<lints>[^)]*)\)'
    let: {lint: '{lints|match:''\b(unsafe_code|missing_docs|unwrap_used|pedantic)\b''}'}
    emit: {style-option: 'crate.{lint}', set: 'on', shown: '#![{level}({lint})]'}

  - id: conventions/checkstyle
    files: ['**/*checkstyle*.xml', '**/checkstyle/*.xml', '**/*_checks.xml']
    roles: *roles
    lenient: true
    select: $..module
    where: {'@.@name': 'LineLength|AvoidStarImport|(?:Custom)?ImportOrder|MissingJavadoc(?:Method|Type)'}
    unless: {"@.property.@value|is:'ignore'": ignore}
    let: {max: "{@.@name == 'LineLength' and @.property.@value|keep:'^[0-9]+$'|first}"}
    emit: {style-option: 'checkstyle.{@.@name}', set: "{max or 'on'}", shown: "{@.@name}{max|prefix:' max '|or:''}"}

  - id: conventions/jvm-build
    files: ['**/pom.xml', '**/build.gradle{,.kts}']
    roles: *roles
    within: text
    regex:
      - '</googleJavaFormat>|(?:<googleJavaFormat>(?:\s*<\w+>[^<]*</\w+>)*?\s*<style>|googleJavaFormat\([^)]*\)\.)(?<guide>(?i:aosp))|(?<plain>google|palantir)JavaFormat|(?<checks>google|sun)_checks\.xml|(?<spring>spring)[-.]javaformat'
      - '(?<errors>-Werror|allWarningsAsErrors(?:\s*=\s*|\.set\()true|<failOnWarning>true)|(?<api>explicitApi\(\))'
    let: {chosen: '{guide|or:plain|or:checks|or:spring|lower}'}
    emit:
      - {style-option: jvm.guide, set: '{chosen}', shown: '{guide or match}', if: '{chosen}'}
      - {style-option: jvm.warningsAsErrors, set: 'on', shown: '{match}', if: '{errors}'}
      - {style-option: jvm.explicitApi, set: 'on', shown: '{match}', if: '{api}'}

  - id: conventions/msbuild
    files: ['**/*.{csproj,fsproj}', '**/Directory.Build.props']
    roles: *roles
    format: xml
    lenient: true
    select: $.Project.PropertyGroup.(Nullable|TreatWarningsAsErrors|EnforceCodeStyleInBuild)
    emit: {style-option: 'msbuild.{key}', set: '{value}', shown: '<{key}>{value}</{key}>'}

  - id: conventions/dart-analyzer
    files: ['**/analysis_options.yaml']
    roles: *roles
    select: [$.include, $.analyzer.language.strict-casts, $.formatter.page_width, '$.linter.rules[*]']
    let: {rule: "{value|keep:'^prefer_(?:single|double)_quotes$|^always_use_package_imports$'}"}
    emit: {style-option: 'dart.{rule or key}', set: "{rule and 'on' or value}", scope: Dart, shown: "{rule and 'rule' or key}: {value}"}

  - id: conventions/other-formatters
    files: ['**/{.swiftlint.yml,.formatter.exs,.scalafmt.conf,.clang-format}']
    roles: *roles
    within: raw
    regex: '^[ \t\[]*(?<shown>(?<key>line_length|maxColumn|ColumnLimit|IndentWidth|BasedOnStyle)[ \t]*[:=](?:\s+warning:)?[ \t]*(?<value>\w+))'
    let: {scope: "{file.name|replace:'.*swift.*','Swift'|replace:'.*exs','Elixir'|replace:'.*scala.*','Scala'|replace:'.*clang.*','clang'}"}
    emit: {style-option: '{scope|lower}.{key}', set: '{value}', scope: '{scope}', shown: '{key}: {value}'}

rules:
  - {id: conventions/checked-errors, field: &field org.conventions, value: checked-errors, say: Check every error that a Go call returns,
     signals: [enabled:golangci.errcheck]}
  - {id: conventions/clang-style, field: *field, value: '{set|lower}-c-style', say: 'Format C and C++ in the {set} style',
     signals: [setting:clang.BasedOnStyle]}
  - {id: conventions/clippy-pedantic, field: *field, value: clippy-pedantic, say: "Pass Clippy's pedantic lints",
     signals: ['enabled:{rust,crate}.pedantic']}
  - {id: conventions/code-style-in-build, field: *field, value: code-style-in-build, say: 'Follow the .editorconfig code style, which the build checks',
     signals: [enabled:msbuild.EnforceCodeStyleInBuild]}
  - {id: conventions/csharp-var, field: *field, value: csharp-var, say: 'Declare C# locals with var',
     signals: [enabled:editorconfig.csharp_style_var_elsewhere]}
  - {id: conventions/dart-lints, field: *field, value: dart-lints, say: "Pass the Dart lints of {set|match:'^package:([^/]+)'}",
     signals: ['setting:dart.include[set=package:*]']}
  - {id: conventions/dart-package-imports, field: *field, value: package-imports, say: 'Import Dart files by package:, not by relative path',
     signals: [enabled:dart.always_use_package_imports]}
  - {id: conventions/dart-strict-casts, field: *field, value: strict-casts, say: Cast dynamic values explicitly in Dart (strict casts),
     signals: [enabled:dart.strict-casts]}
  - {id: conventions/documented-api, field: *field, value: documented-api, say: Give public items doc comments,
     signals: ['enabled:{rust.missing_docs,crate.missing_docs,checkstyle.MissingJavadoc*}']}
  - {id: conventions/errors-is, field: *field, value: errors-is, say: 'Compare Go errors with errors.Is and errors.As, not ==',
     signals: [enabled:golangci.errorlint]}
  - {id: conventions/explicit-api, field: *field, value: explicit-api, say: State the visibility and types of public Kotlin declarations,
     signals: [enabled:jvm.explicitApi]}
  - {id: conventions/file-scoped-namespaces, field: *field, value: file-scoped-namespaces, say: 'Use file-scoped namespaces in C#',
     signals: ['setting:editorconfig.csharp_style_namespace_declarations[set=file_scoped]']}
  - {id: conventions/go-sorted-imports, field: *field, value: go-sorted-imports, say: Keep the import order grouped and sorted in Go,
     signals: ['enabled:golangci.{gci,goimports}']}
  - {id: conventions/gofumpt, field: *field, value: gofumpt, say: Format Go with gofumpt, signals: [enabled:golangci.gofumpt]}
  - {id: conventions/java-sorted-imports, field: *field, value: java-sorted-imports, say: Keep the import order sorted in Java,
     signals: ['enabled:checkstyle.*ImportOrder']}
  - {id: conventions/java-style-guide, field: *field, value: '{set}-java-style', say: 'Follow the {set|pascal|replace:"Aosp","AOSP"} Java style', signals: [setting:jvm.guide]}
  - {id: conventions/no-globals, field: *field, value: no-globals, say: Declare no global variables in Go, signals: [enabled:golangci.gochecknoglobals]}
  - {id: conventions/no-star-imports, field: *field, value: no-star-imports, say: Use no wildcard (star) imports in Java,
     signals: [enabled:checkstyle.AvoidStarImport]}
  - {id: conventions/no-unsafe, field: *field, value: no-unsafe, say: Write no unsafe Rust, signals: ['enabled:{rust,crate}.unsafe_code']}
  - {id: conventions/no-unwrap, field: *field, value: no-unwrap, say: Do not call unwrap(), signals: ['enabled:{rust,crate}.unwrap_used']}
  - {id: conventions/nullable-references, field: *field, value: nullable-references, say: Annotate nullable reference types,
     signals: [enabled:msbuild.Nullable]}
  - {id: conventions/parallel-tests, field: *field, value: parallel-tests, say: Call t.Parallel() in Go tests, signals: [enabled:golangci.paralleltest]}
  - {id: conventions/rust-import-granularity, field: *field, value: 'imports-by-{set|lower}', say: 'Write one use statement for each {set|lower}',
     signals: ['setting:rustfmt.imports_granularity[set={Crate,Module,Item}]']}
  - {id: conventions/rust-sorted-imports, field: *field, value: rust-sorted-imports, say: 'Keep the import order std, external, crate in Rust',
     signals: ['setting:rustfmt.group_imports[set=StdExternalCrate]']}
  - {id: conventions/system-usings-first, field: *field, value: system-usings-first, say: Sort System usings first,
     signals: [enabled:editorconfig.dotnet_sort_system_directives_first]}
  - {id: conventions/warnings-as-errors, field: *field, value: warnings-as-errors, say: 'Leave no compiler warnings: they are errors',
     signals: ['enabled:{msbuild.TreatWarningsAsErrors,jvm.warningsAsErrors}']}
  - {id: conventions/wrapped-errors, field: *field, value: wrapped-errors, say: Wrap errors that come from other Go packages,
     signals: [enabled:golangci.wrapcheck]}

tests:
  - name: golangci-settings
    why: Settings of a linter that is not enabled enforce nothing.
    files:
      a/go.mod: "module example.com/a\n"
      a/.golangci.yml: "linters:\n  enable: [errorlint]\n  settings:\n    lll: {line-length: 90}\nformatters:\n  enable: [gofumpt, gci]\n"
      b/go.mod: "module example.com/b\n"
      b/.golangci.yml: "linters:\n  enable-all: true\n  disable: [wrapcheck]\nlinters-settings:\n  lll: {line-length: 140}\n"
    expect:
      asserted: [a=errors-is, a=gofumpt, a=go-sorted-imports, b=no-globals, b=line-width-140]
      not_asserted: [line-width-90, wrapped-errors]
  - name: rust-settings
    files:
      Cargo.toml: "[package]\nname = \"a\"\n[lints.clippy]\npedantic = { level = \"warn\", priority = -1 }\nunwrap_used = \"allow\"\n"
      rustfmt.toml: "max_width = 120\nhard_tabs = false\nimports_granularity = \"Crate\"\n"
      src/lib.rs: "#![forbid(unsafe_code)]\n// #![deny(missing_docs)]\n"
    expect:
      asserted: [clippy-pedantic, line-width-120, imports-by-crate, no-unsafe]
      not_asserted: [no-unwrap, indent-tabs, documented-api]
  - name: jvm-settings
    files:
      build.gradle: "spotless { java { googleJavaFormat() } }\n// options.compilerArgs << '-Werror'\n"
      config/checkstyle/checkstyle.xml: |
        <module name="Checker">
          <module name="LineLength"><property name="fileExtensions" value="java"/><property name="max" value="120"/></module>
          <module name="TreeWalker">
            <module name="AvoidStarImport"/>
            <module name="ImportOrder"><property name="severity" value="ignore"/></module>
          </module>
        </module>
    expect:
      asserted: [google-java-style, line-width-120, no-star-imports]
      not_asserted: [warnings-as-errors, java-sorted-imports]
  - name: aosp-is-not-google-style
    files:
      a/build.gradle: "spotless { java { googleJavaFormat('1.25.2').aosp() } }\n"
      b/pom.xml: '<project><googleJavaFormat><version>1.25.2</version><style>AOSP</style></googleJavaFormat></project>'
    expect: {asserted: [a=aosp-java-style, b=aosp-java-style], not_asserted: [google-java-style]}
  - name: msbuild-settings
    files:
      Directory.Build.props: '<Project><PropertyGroup><TreatWarningsAsErrors>true</TreatWarningsAsErrors></PropertyGroup></Project>'
      Api/Api.csproj: '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><Nullable>enable</Nullable></PropertyGroup></Project>'
      Old/Old.csproj: '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><Nullable>disable</Nullable></PropertyGroup></Project>'
    expect: {asserted: [.=warnings-as-errors, Api=nullable-references], not_asserted: [Old=nullable-references]}
  - name: dart-swift-and-elixir-settings
    files:
      analysis_options.yaml: |
        include: package:flutter_lints/flutter.yaml
        linter:
          rules:
            prefer_single_quotes: true
            always_use_package_imports: false
      .swiftlint.yml: "line_length:\n  warning: 140\n  error: 200\n"
      .formatter.exs: "[\n  # line_length: 80,\n  line_length: 110\n]\n"
    expect:
      asserted: [dart-lints, single-quotes, line-width-140, line-width-110]
      not_asserted: [package-imports, line-width-80, line-width-200]
