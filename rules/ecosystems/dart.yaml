# yaml-language-server: $schema=../../docs/pack.schema.json
# pub packages and Dart imports.
kinds:
  pub-project: {about: A package of this repository., private: true}
  pub-dependency:
    about: A dependency in a pubspec.
    private: true
    attrs: {scope: runtime or dev, version: its version, sdk: the SDK that ships it}
  pub-lock: {about: A locked package., private: true, attrs: {version: its version}}

ecosystems:
  pub:
    separators: /
    imports: ['package:{value}']

extractors:
  - id: pub/project
    files: &manifests ['**/pubspec.yaml']
    select: $
    emit:
      - {unit: '{file.dir}', name: '{$.name}'}
      - {pub-project: '{$.name}'}
      - {manager-sign: pub, ecosystem: pub, rank: default, shared: 'true'}

  - id: pub/dependencies
    files: *manifests
    select: $.<section>.*
    where: {section: dependencies|dev_dependencies}
    emit:
      pub-dependency: '{key}'
      scope: "{section == 'dependencies' and 'runtime' or 'dev'}"
      version: "{@.version|or:value|keep:'^[~^>= ]*[0-9]'}"
      sdk: '{@.sdk}'

  # The lock says 0.0.0 for what an SDK brings; its version is the SDK's.
  - id: pub/sdks
    files: *manifests
    select: $.environment.(sdk|flutter)
    emit:
      - {runtime: dart, version: '{value}', if: "{key|is:'sdk'}"}
      - {pub-lock: flutter, version: '{value}', if: "{key|is:'flutter'}"}

  - id: pub/workspace
    files: ['**/pubspec.yaml', '**/melos.yaml']
    select: ['$.workspace[*]', '$.packages[*]']
    emit: {member: '{value|path}', ecosystem: pub}

  - id: pub/lock
    files: ['**/pubspec.lock']
    format: yaml
    select: $.packages.<name>.version
    unless: {value: '0\.0\.0'}
    emit: {pub-lock: '{name}', version: '{value}', version_kind: locked}

  - id: pub/locked-flutter
    files: ['**/pubspec.lock']
    format: yaml
    select: $.sdks.flutter
    emit: {pub-lock: flutter, version: '{value}'}

  - id: dart/imports
    languages: [dart]
    regex: '\b(?:import|export)\s+["''](?<module>(?:package|dart):[^"''\s]+)'
    emit: {import: '{module}', ecosystem: pub}

links:
  - id: pub/publish
    from: pub-dependency
    join:
      - {as: lock, kind: pub-lock, in: ancestors, take: optional, on: {value: '{value}'}}
      - {as: own, kind: pub-project, in: repo, take: optional, on: {value: '{value}'}, unless: {sdk: '.+'}}
    emit:
      - package: '{value}'
        ecosystem: pub
        scope: '{scope}'
        version: '{lock.version or version}'
        version_kind: '{lock.version_kind}'
        version_file: '{lock.file}'
        version_line: '{lock.line}'
        local: "{own.value and 'true'}"
      - {depends: '{own.file.dir}'}

tests:
  - name: pubspec-and-imports
    files:
      pubspec.yaml: |
        name: shop
        environment: {sdk: ^3.5.0, flutter: '>=3.24.0'}
        workspace: [examples/kit]
        dependencies:
          flutter: {sdk: flutter}
          dio: ^5.0.0
          dio_cache: any
          kit:
        dev_dependencies: {lints: ^4.0.0}
        dependency_overrides: {meta: 1.15.0}
      pubspec.lock: "packages:\n  dio: {version: '5.7.0'}\n  flutter: {version: '0.0.0'}\n"
      examples/kit/pubspec.yaml: "name: kit\n"
      lib/main.dart: "import 'package:dio/dio.dart' as http;\n// import 'package:dio_cache/dio_cache.dart';\nimport 'src/app.dart';\n"
    expect:
      units: ['.', examples/kit]
      matches: [package:dio == 5.7, package:flutter == 3.24, 'package:lints[scope=dev]', use:dio, runtime:dart == 3.5, depends:examples/kit]
      no_facts: {package: [meta], use: [dio_cache], import: [src/app.dart]}

  - name: flutter-version-from-the-lock
    files:
      pubspec.yaml: "name: shop\ndependencies:\n  flutter: {sdk: flutter}\n"
      pubspec.lock: "packages:\n  flutter: {version: '0.0.0'}\nsdks: {dart: '>=2.17.0', flutter: '>=3.0.0'}\n"
    expect: {matches: ['package:flutter[version_kind!=locked][version_file=pubspec.lock] == 3'], no_matches: [package:flutter < 3]}
