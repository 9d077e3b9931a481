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
    regex: '\.package\s*\(\s*(?:name:\s*"[^"]*",\s*)?(?<by>url|path|id):\s*"(?<place>[^"]+)"(?:\s*,[^"\n]*\s*"(?<version>\d[^"]*)")?'
    emit:
      swift-dependency: "{place|rewrite:'swift-package-name'}"
      version: '{version}'
      folder: "{by == 'path' and place|path}"

  - id: swiftpm/products
    files: *manifests
    regex: '\.product\s*\(\s*name:\s*"(?<product>[^"]+)",\s*package:\s*"(?<package>[^"]+)"'
    emit: {swift-product: '{package|lower}', product: '{product}'}

  - id: swiftpm/tools-version
    files: *manifests
    within: raw
    regex: '//\s*swift-tools-version:\s*(?<version>\d[\d.]*)'
    emit: {runtime: swift, version: '{version}'}

  - id: swiftpm/resolved
    files: ['**/Package.resolved']
    format: json
    select: ['$.pins[*]', '$.object.pins[*]']
    emit: {swift-lock: "{@.(location|repositoryURL)|rewrite:'swift-package-name'|lower}", version: '{@.state.version}'}

  - id: xcode/packages
    files: ['**/project.pbxproj']
    within: raw
    regex: 'repositoryURL = "(?<url>[^"]+)";(?:\s*requirement = \{[^}]*?(?:minimumV|\bv)ersion = (?<version>\d[\d.]*))?'
    emit:
      - {swift-dependency: "{url|rewrite:'swift-package-name'}", version: '{version}'}
      - {manager-sign: swiftpm, ecosystem: swift, rank: default}
      - {unit: "{'..'|path}", name: "{file.dir|match:'([^/]+)[.]xcodeproj$'}"}

  - id: xcode/products
    files: ['**/project.pbxproj']
    within: raw
    regex: 'XCRemoteSwiftPackageReference "(?<package>[^"]+)" \*/;\s*productName = "?(?<product>\w+)'
    emit: {swift-product: '{package|lower}', product: '{product}'}

  - id: cocoapods/pods
    files: ['**/Podfile']
    language: ruby
    regex: '^[ \t]*pod[ \t(]+["''](?<name>[\w.+-]+)[^"'']*["''](?:[ \t]*,[ \t]*["''](?<version>[~>= ]*\d[^"'']*))?'
    emit: {swift-dependency: '{name}', version: '{version}'}

  - id: cocoapods/manager
    files: ['**/Podfile']
    emit: {manager-sign: cocoapods, ecosystem: swift, rank: default}

  - id: cocoapods/lock
    files: ['**/Podfile.lock']
    within: raw
    regex: '^  - "?(?<name>[\w.+-]+)\S* \((?<version>\d[^)]*)\)'
    emit: {swift-lock: '{name|lower}', version: '{version}'}

  - id: swift/imports
    languages: [swift]
    regex: '\bimport[ \t]+(?:(?:struct|class|enum|protocol|typealias|func|let|var)[ \t]+)?(?<module>\w[\w.]*)'
    emit: {import: '{module}', ecosystem: swift}

links:
  - id: swift/publish
    from: swift-dependency
    join:
      - {as: lock, kind: swift-lock, in: units, take: optional, on: {value: '{value|lower}'}}
      - {as: products, kind: swift-product, in: file, take: list, on: {value: '{value|lower}'}}
    emit:
      - package: '{value}'
        ecosystem: swift
        scope: runtime
        version: '{lock.version or version}'
        imports: "{products.product|join:' '}"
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
