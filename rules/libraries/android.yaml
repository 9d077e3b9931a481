# yaml-language-server: $schema=../../docs/pack.schema.json
# Jetpack and Google Play libraries, each of which is spread over many artifacts.
rules:
  - id: android/admob
    field: stack.services
    value: admob
    name: Google AdMob
    url: https://admob.google.com
    signals: import:{com.google.android.gms.ads,GoogleMobileAds,react-native-google-mobile-ads} or pub:google_mobile_ads

  - id: android/camerax
    field: stack.libraries
    value: camerax
    name: CameraX
    url: https://developer.android.com/jetpack/androidx/releases/camera
    signals: package:androidx.camera:* or jvm:androidx.camera

  - id: android/compose-multiplatform
    field: stack.frameworks
    value: compose-multiplatform
    name: Compose Multiplatform
    url: https://www.jetbrains.com/compose-multiplatform
    signals: configured(package:plugin:org.jetbrains.compose)

  - id: android/glance
    field: stack.libraries
    value: glance
    name: Jetpack Glance
    url: https://developer.android.com/jetpack/androidx/releases/glance
    signals: package:androidx.glance:* or jvm:androidx.glance

  - id: android/jetpack-lifecycle
    field: stack.libraries
    value: jetpack-lifecycle
    name: Jetpack Lifecycle and ViewModel
    url: https://developer.android.com/jetpack/androidx/releases/lifecycle
    signals: package:androidx.lifecycle:* or jvm:androidx.lifecycle

  - id: android/jetpack-navigation
    field: stack.libraries
    value: jetpack-navigation
    name: Jetpack Navigation
    url: https://developer.android.com/jetpack/androidx/releases/navigation
    signals: package:androidx.navigation{,3}:* or jvm:androidx.navigation{,3}

  - id: android/jetpack-paging
    field: stack.libraries
    value: jetpack-paging
    name: Jetpack Paging
    url: https://developer.android.com/jetpack/androidx/releases/paging
    signals: package:androidx.paging:* or jvm:androidx.paging

  - id: android/kotlin-multiplatform
    field: stack.frameworks
    value: kotlin-multiplatform
    name: Kotlin Multiplatform
    url: https://kotlinlang.org/docs/multiplatform.html
    signals: used(path:src/commonMain/kotlin/**/*.kt)

  - id: android/media3
    field: stack.libraries
    value: media3
    name: Media3 (ExoPlayer)
    url: https://developer.android.com/jetpack/androidx/releases/media3
    signals: package:androidx.media3:* or jvm:{androidx.media3,com.google.android.exoplayer2}

  - id: android/ml-kit
    field: stack.libraries
    value: ml-kit
    name: ML Kit
    url: https://developers.google.com/ml-kit
    version: none
    signals: jvm:com.google.mlkit

  - id: android/play-billing
    field: stack.libraries
    value: play-billing
    name: Google Play Billing
    url: https://developer.android.com/google/play/billing
    signals: package:com.android.billingclient:* or jvm:com.android.billingclient

  - id: android/workmanager
    field: stack.libraries
    value: workmanager
    name: WorkManager
    url: https://developer.android.com/jetpack/androidx/releases/work
    signals: package:androidx.work:* or jvm:androidx.work

tests:
  - name: jetpack-by-import
    files:
      build.gradle: "dependencies { implementation 'androidx.work:work-runtime-ktx:2.10.0' }\n"
      src/commonMain/kotlin/shop/Cart.kt: "package shop\n"
      src/androidMain/kotlin/shop/Sync.kt: "package shop\nimport androidx.work.Worker\n"
    expect: {asserted: [kotlin-multiplatform], levels: {workmanager: high}, majors: {workmanager: 2}}
