# yaml-language-server: $schema=../../docs/pack.schema.json
# Swift packages (Package.swift, Xcode projects, CocoaPods) and imports. A package is named by the last part of its URL.
kinds:
  swift-dependency:
    about: A package that a manifest or project declares.
    private: true
    attrs: {version: its version, folder: where it lies in this repository}
  swift-product: {about: A package with a product that is used., private: true, attrs: {product: that product}}
  swift-lock: {about: A locked package., private: true, attrs: {version: its version}}

rewrites:
  swift-package-name:
    - ['(?:\.git)?/*$', '']
    - ['^.*[/:]', '']
  swift-module:
    - ['(?i)^swift-|[-.](?:swift|ios|cocoa|apple|sdk|spm)\b', '']
    - ['[-.]', '']

ecosystems:
  swift:
    loose_names: true
    ignore_case: true
    imports: ["{value|replace:'[-.]',''}", "{value|rewrite:'swift-module'}"]
    names:
      firebase-ios-sdk: [Firebase, FirebaseAnalytics, FirebaseAuth, FirebaseCore, FirebaseCrashlytics, FirebaseFirestore, FirebaseMessaging]
      purchases-ios: [RevenueCat]
      realm-swift: [RealmSwift, Realm]
      swift-log: [Logging]

extractors:
  - id: swiftpm/project
    files: &manifests ['**/Package.swift']
    regex: '\bPackage\s*\(\s*(?:name:\s*"(?<name>[^"]+)")?'
    emit:
      - {unit: '{file.dir}', name: '{name}'}
      - {manager-sign: swiftpm, ecosystem: swift, rank: default}

  - id: swiftpm/dependencies
    files: *manifests
    regex: '\.package\s*\(\s*(?:name:\s*"[^"]*"\s*,\s*)?(?<by>url|path|id)\s*:\s*"(?<place>[^"]+)"(?:\s*,(?<rule>[^")]*)"(?<version>\d[^"]*)")?'
    emit:
      swift-dependency: "{by == 'id' and place|match:'[.](.+)' or place|rewrite:'swift-package-name'}"
      version: "{not rule|keep:'branch|revision' and version}"
      version_kind: "{rule|keep:'exact' and 'pinned' or 'minimum'}"
      folder: "{by == 'path' and place|path}"

  - id: swiftpm/products
    files: *manifests
    regex: '\.product\s*\(\s*name:\s*"(?<product>[^"]+)",\s*package:\s*"(?<package>[^"]+)"'
    emit: {swift-product: '{package|lower}', product: '{product}'}

  - id: swiftpm/tools-version
    files: *manifests
    within: raw
    regex: '//\s*(?i:swift-tools-version)\s*:\s*(?<version>\d[\d.]*)'
    emit: {runtime: swift, version: '{version}', version_kind: minimum}

  - id: swiftpm/resolved
    files: ['**/Package.resolved']
    format: json
    select: ['$.pins[*]', '$.object.pins[*]']
    emit: {swift-lock: "{@.(location|repositoryURL)|rewrite:'swift-package-name'|lower}", version: '{@.state.version}'}

  - id: xcode/packages
    files: ['**/project.pbxproj']
    within: raw
    regex: 'repositoryURL = "(?<url>[^"]+)";(?:\s*requirement = \{[^}]*?(?:(?<floor>minimumV)|\bv)ersion = (?<version>\d[\d.]*))?'
    emit:
      - {swift-dependency: "{url|rewrite:'swift-package-name'}", version: '{version}', version_kind: "{floor and 'minimum'}"}
      - {manager-sign: swiftpm, ecosystem: swift, rank: default}
      - {unit: "{'..'|path}", name: "{file.dir|match:'([^/]+)[.]xcodeproj$'}"}

  - id: xcode/products
    files: ['**/project.pbxproj']
    within: raw
    regex: 'XCRemoteSwiftPackageReference "(?<package>[^"]+)" \*/;\s*productName = "?(?<product>\w+)'
    emit: {swift-product: '{package|lower}', product: '{product}'}

  # Apple's own frameworks are never of this sort. What CocoaPods or Carthage built is in their manifests.
  - id: xcode/binary-frameworks
    files: ['**/project.pbxproj']
    within: raw
    regex: 'lastKnownFileType = wrapper\.xcframework;[^}]*?\bpath = "?(?<path>[^";]+)'
    unless: {path: '(?:.*/)?(?:Carthage|Pods)/.*'}
    emit: {swift-dependency: "{path|match:'([^/]+)[.]xcframework$'}"}

  - id: swiftpm/binary-targets
    files: *manifests
    regex: '\.binaryTarget\s*\(\s*name:\s*"(?<name>[^"]+)"'
    emit: {swift-dependency: '{name}'}

  - id: cocoapods/pods
    files: ['**/Podfile', '**/*.podspec']
    language: ruby
    regex: '(?:^[ \t]*pod|\.dependency)[ \t(]\s*["''](?<name>[\w.+-]+)[^"'']*["''](?:[ \t]*,\s*["''](?<version>[~>= ]*\d[^"'']*))?'
    if: name != file.stem  # one subspec may depend on another
    emit: {swift-dependency: '{name}', version: '{version}'}

  - id: cocoapods/manager
    files: ['**/Podfile']
    emit: {manager-sign: cocoapods, ecosystem: swift, rank: default}

  - id: cocoapods/lock
    files: ['**/Podfile.lock']
    within: raw
    regex: '^  - "?(?<name>[\w.+-]+)\S* \((?<version>\d[^)]*)\)'
    emit: {swift-lock: '{name|lower}', version: '{version}'}

  - id: carthage/dependencies
    files: ['**/Cartfile', '**/Cartfile.resolved']
    within: raw
    regex: '^(?:github|git|binary)[ \t]+"(?<place>[^"]+)"(?:[ \t]+(?:"v?|==[ \t]*)?(?<version>(?:[~>][>=][ \t]*)?\d+\.[\d.]+))?'
    let: {name: "{place|rewrite:'swift-package-name'|replace:'[.]json$',''}", resolved: "{file.name|keep:'resolved'}"}
    emit:
      - {swift-dependency: '{name}', version: '{version}', unless: '{resolved}'}
      - {swift-lock: '{name|lower}', version: '{version}', if: '{resolved}'}
      - {manager-sign: carthage, ecosystem: swift, rank: default}

  - id: xcodegen/packages
    files: ['**/project.yml']
    mentions: '(?m)^packages:'
    lenient: true
    select: $.packages.*.(url|github)
    emit:
      swift-dependency: "{value|rewrite:'swift-package-name'}"
      version: '{@.^.(from|majorVersion|minorVersion|minVersion|exactVersion|version)|first}'
      version_kind: "{not @.^.(exactVersion|version) and 'minimum'}"

  - id: swift/imports
    languages: [swift]
    regex: '\bimport[ \t]+(?:(?:struct|class|enum|protocol|typealias|func|let|var)[ \t]+)?(?<module>\w[\w.]*)'
    emit: {import: '{module}', ecosystem: swift}

links:
  - id: swift/publish
    from: swift-dependency
    join:
      - {as: lock, kind: swift-lock, in: units, take: optional, on: {value: '{value|lower}'}, if: lock.version}
      - {as: products, kind: swift-product, in: file, take: list, on: {value: '{value|lower}'}}
    emit:
      - package: '{value}'
        ecosystem: swift
        scope: runtime
        version: '{lock.version or version}'
        version_kind: "{lock.version and 'locked' or version_kind}"
        version_file: '{lock.file}'
        version_line: '{lock.line}'
        imports: "{products.product|distinct|join:' '}"
        local: "{folder and 'true'}"
      - {depends: '{folder}'}

tests:
  - name: swift-package
    files:
      Package.swift: |
        // swift-tools-version:5.10
        let package = Package(
            name: "shop",
            dependencies: [
                .package(url: "https://github.com/vapor/vapor.git", from: "4.0.0"),
                .package(url: "https://github.com/apple/swift-nio", .upToNextMajor(from: "2.65.0")),
                // .package(url: "https://github.com/vapor/redis.git", from: "4.0.0"),
                .package(path: "Kit"),
            ],
            targets: [.target(name: "App", dependencies: [.product(name: "NIOCore", package: "swift-nio")])]
        )
      Package.resolved: '{"pins": [{"identity": "vapor", "location": "https://github.com/vapor/vapor.git", "state": {"version": "4.106.0"}}]}'
      Sources/App/main.swift: "@preconcurrency import Vapor\nimport struct NIOCore.ByteBuffer\n// import Kit\n"
    expect:
      matches: [package:vapor == 4.106, package:swift-nio == 2.65, use:vapor, use:swift-nio, depends:Kit, runtime:swift == 5.10]
      no_facts: {package: [redis], import: [Kit, struct]}

  - name: xcode-packages-and-pods
    files:
      Shop.xcodeproj/project.pbxproj: |
        A1 /* XCRemoteSwiftPackageReference "acme-kit" */ = {
          repositoryURL = "https://github.com/acme/acme-kit";
          requirement = { kind = upToNextMajorVersion; minimumVersion = 3.1.0; };
        };
        B2 /* Billing */ = { package = A1 /* XCRemoteSwiftPackageReference "acme-kit" */; productName = Billing; };
      Podfile: "target 'Shop' do\n  pod 'Alamofire', '~> 5.0'\n  # pod 'SnapKit'\nend\n"
      Podfile.lock: "PODS:\n  - Alamofire (5.9.1)\n  - Other (1.0.0):\n    - Alamofire (~> 4.0)\n"
      Shop/App.swift: "import Billing\n"
    expect:
      matches: [package:acme-kit == 3.1, use:acme-kit, package:Alamofire == 5.9, manager:cocoapods, manager:swiftpm]
      no_facts: {package: [SnapKit, Other]}

  - name: swift-requirements-and-other-manifests
    files:
      Package.swift: |
        let package = Package(name: "shop", dependencies: [
            .package(
                url: "https://git.acme.example/ink.git",
                from: "2.1.0"
            ),
            .package(id: "acme.pen", exact: "1.0.3"),
            .package(url: "https://git.acme.example/nib.git", branch: "3.x"),
        ])
      Shop.podspec: "Pod::Spec.new do |s|\n  s.dependency 'Blotter', '~> 4.0'\n  s.dependency 'Shop/Core'\nend\n"
      Cartfile: "github \"acme/Quill\" ~> 5.0\n"
      Cartfile.resolved: "github \"acme/Quill\" \"v5.2.0\"\n"
      project.yml: "packages:\n  Paper: {url: 'https://git.acme.example/paper', from: 6.0.0}\n"
    expect:
      matches:
        - package:ink[version_kind=minimum] == 2.1 and package:pen[version_kind=pinned] == 1 and package:nib
        - package:Blotter == 4 and package:Quill[version_kind=locked] == 5.2 and package:paper == 6 and manager:carthage
      no_matches: [package:nib == 3, package:Shop]

  - name: binary-frameworks
    files:
      Shop.xcodeproj/project.pbxproj: |
        A1 = {isa = PBXFileReference; lastKnownFileType = wrapper.xcframework; name = Till.xcframework; path = libs/Till.xcframework; };
        A2 = {isa = PBXFileReference; lastKnownFileType = wrapper.xcframework; path = Carthage/Build/Old.xcframework; };
        A3 = {isa = PBXFileReference; lastKnownFileType = wrapper.framework; path = System/Library/Frameworks/Contacts.framework; };
      Package.swift: 'let package = Package(name: "shop", targets: [.binaryTarget(name: "Scale", path: "Scale.xcframework")])'
      Shop/App.swift: "import Till\nimport Scale\nimport Contacts\n"
    expect: {asserted: [stack.packages=Till, stack.packages=Scale], no_facts: {package: [Old, Contacts]}}
