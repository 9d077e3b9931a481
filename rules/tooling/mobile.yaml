# yaml-language-server: $schema=../../docs/pack.schema.json
# Build, test and lint tools of Apple, Android and Flutter apps.
rules:
  - id: build/ksp
    field: tooling.build
    value: ksp
    name: Kotlin Symbol Processing
    url: https://kotlinlang.org/docs/ksp-overview.html
    version: none
    signals: [configured(maven:plugin:com.google.devtools.ksp)]

  - id: build/sourcery
    field: tooling.build
    value: sourcery
    name: Sourcery
    url: https://github.com/krzysztofzablocki/Sourcery
    signals:
      - config:.sourcery.yml and given(source:swift)

  - id: build/swiftgen
    field: tooling.build
    value: swiftgen
    name: SwiftGen
    url: https://github.com/SwiftGen/SwiftGen
    signals: [path:**/swiftgen.yml, command:swiftgen]

  - id: build/xcode
    field: tooling.build
    value: xcode
    name: Xcode
    url: https://developer.apple.com/xcode
    signals: [path:**/*.xcodeproj/project.pbxproj, command:xcodebuild]

  - id: lint/android-lint
    field: tooling.lint
    value: android-lint
    name: Android Lint
    url: https://developer.android.com/studio/write/lint
    signals: [config:lint-baseline.xml, 'command:{gradle,gradlew}[args~"lint\w*(Debug|Release)"]']

  - id: lint/periphery
    field: tooling.lint
    value: periphery
    name: Periphery
    url: https://github.com/peripheryapp/periphery
    signals: [config:.periphery.yml, command:periphery]

  - id: lint/swift-format
    field: tooling.lint
    value: swift-format
    name: swift-format
    url: https://github.com/swiftlang/swift-format
    signals: [config:.swift-format, command:swift-format, 'command:swift[args~"^format"]']

  - id: test/appium
    field: tooling.test
    value: appium
    name: Appium
    url: https://appium.io
    version: none
    signals: [command:appium, jvm:io.appium, py:appium]

  - id: test/dart-test
    field: tooling.test
    value: dart-test
    name: Dart test
    url: https://pub.dev/packages/test
    version: pub:test
    signals: ['use:test[language=dart]', 'command:dart[args~"^test"]']

  - id: test/maestro
    field: tooling.test
    value: maestro
    name: Maestro
    url: https://maestro.dev
    signals: [config:.maestro, 'command:maestro[args~"^(test|cloud)"]']

  - id: test/mocktail
    field: tooling.test
    value: mocktail
    name: Mocktail
    url: https://pub.dev/packages/mocktail
    version: pub:mocktail
    signals: [pub:mocktail]

  - id: test/nimble
    field: tooling.test
    value: nimble
    name: Nimble
    url: https://github.com/Quick/Nimble
    signals: ['import:Nimble[language=swift]']

  - id: test/paparazzi
    field: tooling.test
    value: paparazzi
    name: Paparazzi
    url: https://cashapp.github.io/paparazzi
    version: none
    signals: [jvm:app.cash.paparazzi]

  - id: test/quick
    field: tooling.test
    value: quick
    name: Quick
    url: https://github.com/Quick/Quick
    signals: ['import:Quick[language=swift]']

  - id: test/robolectric
    field: tooling.test
    value: robolectric
    name: Robolectric
    url: https://robolectric.org
    version: maven:org.robolectric:robolectric
    signals: [jvm:org.robolectric, path:**/robolectric.properties]

  - id: test/roborazzi
    field: tooling.test
    value: roborazzi
    name: Roborazzi
    url: https://github.com/takahirom/roborazzi
    version: none
    signals: [jvm:com.github.takahirom.roborazzi]

  - id: test/swift-snapshot-testing
    field: tooling.test
    value: swift-snapshot-testing
    name: SnapshotTesting
    url: https://github.com/pointfreeco/swift-snapshot-testing
    signals: ['import:SnapshotTesting[language=swift]']

  - id: test/turbine
    field: tooling.test
    value: turbine
    name: Turbine
    url: https://github.com/cashapp/turbine
    version: maven:app.cash.turbine:turbine
    signals: [jvm:app.cash.turbine]

tests:
  - name: an-xcode-project-and-its-specs
    files:
      Birds.xcodeproj/project.pbxproj: "{ objects = {}; }\n"
      BirdsTests/ListSpec.swift: "import Quick\n// import Nimble\n"
    expect: {asserted: [xcode, quick], not_asserted: [nimble]}
  - name: build-runner-by-what-it-generates
    files:
      a/pubspec.yaml: &pubspec "name: notes\ndev_dependencies:\n  build_runner: ^2.4.0\n"
      a/lib/note.dart: "part 'note.g.dart';\n"
      b/pubspec.yaml: *pubspec
      b/lib/note.dart: "class Note {}\n"
    expect: {asserted: [a=build-runner], not_asserted: [b=build-runner]}
