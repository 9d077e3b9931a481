# yaml-language-server: $schema=../../docs/pack.schema.json
# The frameworks of Apple's platforms, which no manifest lists.
prefixes:
  # A framework that Swift imports, or whose header Objective-C does.
  apple: {fact: import, where: {ecosystem: '{swift,c}'}, compare: module, evidence: used}

rules:
  - id: apple/app-intents
    field: stack.libraries
    value: app-intents
    name: App Intents
    url: https://developer.apple.com/documentation/appintents
    signals: apple:AppIntents

  - id: apple/appkit
    field: stack.frameworks
    value: appkit
    name: AppKit
    url: https://developer.apple.com/documentation/appkit
    signals: apple:{AppKit,Cocoa}

  - id: apple/arkit
    field: stack.libraries
    value: arkit
    name: ARKit
    url: https://developer.apple.com/documentation/arkit
    signals: apple:ARKit

  - id: apple/avfoundation
    field: stack.libraries
    value: avfoundation
    name: AVFoundation
    url: https://developer.apple.com/documentation/avfoundation
    signals: apple:{AVFoundation,AVKit}

  - id: apple/carplay
    field: stack.libraries
    value: carplay
    name: CarPlay
    url: https://developer.apple.com/documentation/carplay
    signals: apple:CarPlay

  - id: apple/cloudkit
    field: stack.services
    value: cloudkit
    name: CloudKit
    url: https://developer.apple.com/documentation/cloudkit
    signals: apple:CloudKit

  - id: apple/combine
    field: stack.libraries
    value: combine
    name: Combine
    url: https://developer.apple.com/documentation/combine
    signals: apple:Combine

  - id: apple/core-bluetooth
    field: stack.libraries
    value: core-bluetooth
    name: Core Bluetooth
    url: https://developer.apple.com/documentation/corebluetooth
    signals: apple:CoreBluetooth

  - id: apple/core-location
    field: stack.libraries
    value: core-location
    name: Core Location
    url: https://developer.apple.com/documentation/corelocation
    signals: apple:CoreLocation

  - id: apple/core-ml
    field: stack.libraries
    value: core-ml
    name: Core ML
    url: https://developer.apple.com/documentation/coreml
    signals: apple:CoreML

  - id: apple/cryptokit
    field: stack.libraries
    value: cryptokit
    name: CryptoKit
    url: https://developer.apple.com/documentation/cryptokit
    signals: apple:CryptoKit

  - id: apple/healthkit
    field: stack.libraries
    value: healthkit
    name: HealthKit
    url: https://developer.apple.com/documentation/healthkit
    signals: apple:HealthKit

  - id: apple/mapkit
    field: stack.libraries
    value: mapkit
    name: MapKit
    url: https://developer.apple.com/documentation/mapkit
    signals: apple:MapKit

  - id: apple/metal
    field: stack.libraries
    value: metal
    name: Metal
    url: https://developer.apple.com/documentation/metal
    signals: apple:{Metal,MetalKit}

  - id: apple/network-extension
    field: stack.libraries
    value: network-extension
    name: Network Extension
    url: https://developer.apple.com/documentation/networkextension
    signals: apple:NetworkExtension

  - id: apple/realitykit
    field: stack.libraries
    value: realitykit
    name: RealityKit
    url: https://developer.apple.com/documentation/realitykit
    signals: apple:RealityKit

  - id: apple/scenekit
    field: stack.libraries
    value: scenekit
    name: SceneKit
    url: https://developer.apple.com/documentation/scenekit
    signals: apple:SceneKit

  - id: apple/spritekit
    field: stack.frameworks
    value: spritekit
    name: SpriteKit
    url: https://developer.apple.com/documentation/spritekit
    signals: apple:SpriteKit

  - id: apple/storekit
    field: stack.libraries
    value: storekit
    name: StoreKit
    url: https://developer.apple.com/documentation/storekit
    signals: apple:StoreKit

  - id: apple/watchkit
    field: stack.libraries
    value: watchkit
    name: WatchKit
    url: https://developer.apple.com/documentation/watchkit
    signals: apple:WatchKit

  - id: apple/webkit
    field: stack.libraries
    value: webkit
    name: WebKit
    url: https://developer.apple.com/documentation/webkit
    signals: apple:WebKit

  - id: apple/widgetkit
    field: stack.libraries
    value: widgetkit
    name: WidgetKit
    url: https://developer.apple.com/documentation/widgetkit
    signals: apple:WidgetKit

tests:
  - name: apple-frameworks-by-import
    files:
      Shop/Store.swift: "import Cocoa\nimport StoreKit\nimport Combine\n// import MapKit\n"
      site/main.js: "import UIkit from 'uikit'\nimport 'metal'\n"
    expect: {asserted: [appkit, storekit, combine], not_asserted: [mapkit, uikit, metal]}
