# yaml-language-server: $schema=../../docs/pack.schema.json
# Frameworks for mobile apps, desktop apps and games.
rules:
  - id: frameworks/android
    field: stack.frameworks
    value: android
    name: Android SDK
    url: https://developer.android.com
    version: none
    signals:
      - configured(package:plugin:com.android.application)
      - jvm:android.{app,content,os}

  - id: frameworks/avalonia
    field: stack.frameworks
    value: avalonia
    name: Avalonia
    url: https://avaloniaui.net
    signals:
      - nuget:Avalonia

  - id: frameworks/bevy
    field: stack.frameworks
    value: bevy
    name: Bevy
    url: https://bevy.org
    signals:
      - cargo:bevy

  - id: frameworks/capacitor
    field: stack.frameworks
    value: capacitor
    name: Capacitor
    url: https://capacitorjs.com
    signals:
      - npm:@capacitor/core
      - config:capacitor.config.*

  - id: frameworks/cordova
    field: stack.frameworks
    value: cordova
    name: Apache Cordova
    url: https://cordova.apache.org
    version: none
    signals:
      - npm:cordova-{android,ios} and config:config.xml

  - id: frameworks/dioxus
    field: stack.frameworks
    value: dioxus
    name: Dioxus
    url: https://dioxuslabs.com
    signals:
      - cargo:dioxus

  - id: frameworks/egui
    field: stack.frameworks
    value: egui
    name: egui
    url: https://www.egui.rs
    signals:
      - cargo:{egui,eframe}

  - id: frameworks/electron
    field: stack.frameworks
    value: electron
    name: Electron
    url: https://www.electronjs.org
    version: npm:electron
    signals:
      - npm:electron
      - >-
        npm:electron and (command:{electron,electron-builder,electron-forge,electron-vite}
        or config:{electron-builder,electron.vite.config,forge.config}.*)

  - id: frameworks/expo
    field: stack.frameworks
    value: expo
    name: Expo
    url: https://expo.dev
    version: npm:expo
    signals:
      - npm:expo
      # Expo modules count only beside the SDK: servers use expo-server-sdk.
      - given(inherited(npm:expo)) and use:expo-*[value!=expo-server-sdk]
      - npm:expo and (command:expo or config:{app.json,app.config.js,app.config.ts,eas.json})

  - id: frameworks/flutter
    field: stack.frameworks
    value: flutter
    name: Flutter
    url: https://flutter.dev
    signals:
      - pub:flutter

  - id: frameworks/fyne
    field: stack.frameworks
    value: fyne
    name: Fyne
    url: https://fyne.io
    signals:
      - go:fyne.io/fyne

  - id: frameworks/godot
    field: stack.frameworks
    value: godot
    name: Godot
    url: https://godotengine.org
    signals:
      - config:project.godot

  - id: frameworks/ionic
    field: stack.frameworks
    value: ionic
    name: Ionic
    url: https://ionicframework.com
    signals:
      - npm:@ionic/{angular,react,vue,core}

  - id: frameworks/javafx
    field: stack.frameworks
    value: javafx
    name: JavaFX
    url: https://openjfx.io
    signals:
      - package:org.openjfx:javafx-*
      - jvm:javafx

  - id: frameworks/jetpack-compose
    field: stack.frameworks
    value: jetpack-compose
    name: Jetpack Compose
    url: https://developer.android.com/compose
    version: package:androidx.compose.{ui:ui,runtime:runtime}
    signals:
      - jvm:androidx.compose

  - id: frameworks/kivy
    field: stack.frameworks
    value: kivy
    name: Kivy
    url: https://kivy.org
    signals:
      - pypi:kivy

  - id: frameworks/maui
    field: stack.frameworks
    value: maui
    name: .NET MAUI
    url: https://dotnet.microsoft.com/apps/maui
    signals:
      - package:Microsoft.Maui.Controls
      - dotnet:Microsoft.Maui
      - code:"MauiApp.CreateBuilder"

  - id: frameworks/nativescript
    field: stack.frameworks
    value: nativescript
    name: NativeScript
    url: https://nativescript.org
    signals:
      - npm:@nativescript/core

  - id: frameworks/pygame
    field: stack.frameworks
    value: pygame
    name: pygame
    url: https://www.pygame.org
    signals:
      - pypi:{pygame,pygame-ce}

  - id: frameworks/qt
    field: stack.frameworks
    value: qt
    name: Qt
    url: https://www.qt.io
    signals:
      - pypi:{pyqt5,pyqt6,pyside2,pyside6}
      - code:Q_OBJECT
      - native:{qt,qt5,qt6,qtbase,qt5-base,qt5core,qt6core,qt5widgets,qt6widgets}
      - include:{QtCore,QtGui,QtWidgets,QtQuick,QObject,QString,QApplication,QCoreApplication,QGuiApplication}

  - id: frameworks/react-native
    field: stack.frameworks
    value: react-native
    name: React Native
    url: https://reactnative.dev
    version: npm:react-native
    signals:
      - npm:react-native
      - npm:react-native and (command:react-native or claim:expo)

  - id: frameworks/swiftui
    field: stack.frameworks
    value: swiftui
    name: SwiftUI
    url: https://developer.apple.com/swiftui
    signals:
      - import:SwiftUI[ecosystem=swift]

  - id: frameworks/tauri
    field: stack.frameworks
    value: tauri
    name: Tauri
    url: https://tauri.app
    signals:
      - cargo:tauri
      - npm:@tauri-apps/api
      - config:tauri.conf.json

  - id: frameworks/tkinter
    field: stack.frameworks
    value: tkinter
    name: Tkinter
    url: https://docs.python.org/3/library/tkinter.html
    signals:
      - py:tkinter

  - id: frameworks/uikit
    field: stack.frameworks
    value: uikit
    name: UIKit
    url: https://developer.apple.com/documentation/uikit
    signals:
      - apple:UIKit

  - id: frameworks/unity
    field: stack.frameworks
    value: unity
    name: Unity
    url: https://unity.com
    signals:
      - dotnet:UnityEngine
      - path:ProjectSettings/ProjectVersion.txt

  - id: frameworks/wails
    field: stack.frameworks
    value: wails
    name: Wails
    url: https://wails.io
    signals:
      - go:github.com/wailsapp/wails

  - id: frameworks/winforms
    field: stack.frameworks
    value: winforms
    name: Windows Forms
    url: https://learn.microsoft.com/dotnet/desktop/winforms
    signals:
      - dotnet:System.Windows.Forms

  - id: frameworks/wpf
    field: stack.frameworks
    value: wpf
    name: WPF
    url: https://learn.microsoft.com/dotnet/desktop/wpf
    signals:
      - dotnet:System.Windows.{Controls,Data,Markup}

  - id: frameworks/xamarin-forms
    field: stack.frameworks
    value: xamarin-forms
    name: Xamarin.Forms
    url: https://dotnet.microsoft.com/apps/xamarin
    signals:
      - nuget:Xamarin.Forms

tests:
  - name: expo-app-by-its-modules
    files:
      package.json: '{"dependencies": {"expo": "~52.0.0", "expo-router": "~4.0.0", "react": "18.3.1", "react-native": "0.76.0"}}'
      app/_layout.js: "import { Stack } from 'expo-router'\nexport default () => <Stack />\n"
    expect: {asserted: [expo, react-native, react], not_asserted: [nextjs], majors: {expo: 52, react: 18}}

  - name: a-push-server-is-not-an-expo-app
    files:
      package.json: '{"dependencies": {"expo": "~52.0.0", "expo-server-sdk": "^3.10.0", "react-native": "0.76.0"}}'
      push.js: "import { Expo } from 'expo-server-sdk'\n"
    expect: {levels: {expo: low, react-native: low}}

  - name: app-shells-by-script-or-config
    files:
      desktop/package.json: '{"scripts": {"start": "electron ."}, "devDependencies": {"electron": "^33.0.0"}}'
      mobile/package.json: '{"devDependencies": {"cordova-android": "^13.0.0"}}'
      mobile/config.xml: '<widget id="example.acme.shop"/>'
      android/build.gradle: "plugins { id 'com.android.application' version '8.7.0' }\n"
    expect: {asserted: [desktop=electron, mobile=cordova, android=android], majors: {electron: 33}}

  - name: app-shells-only-listed
    files:
      package.json: '{"devDependencies": {"electron": "^33.0.0", "cordova-android": "^13.0.0"}}'
      build.gradle: "plugins { id 'java' }\n"
    expect: {levels: {electron: low}, not_asserted: [cordova, android]}

  - name: flutter-app-beside-a-dart-package
    files:
      app/pubspec.yaml: "name: app\ndependencies:\n  flutter:\n    sdk: flutter\n"
      app/lib/main.dart: "import 'package:flutter/material.dart';\n"
      cli/pubspec.yaml: "name: cli\ndependencies:\n  args: ^2.5.0\n"
      cli/bin/main.dart: "import 'package:args/args.dart';\n"
    expect: {asserted: [app=flutter], not_asserted: [cli=flutter]}
