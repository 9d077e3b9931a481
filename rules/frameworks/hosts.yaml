# yaml-language-server: $schema=../../docs/pack.schema.json
# Code that runs inside a host: browser and editor extensions, cluster operators, firmware and game engines.
kinds:
  host-manifest: {about: The host that a manifest is written for.}

extractors:
  # A web application's manifest has the same name, but not this key.
  - id: hosts/browser-extension
    files: ['**/manifest*.json', '**/*.manifest.json']
    mentions: '"manifest_version"'
    lenient: true
    select: $.manifest_version
    where: {value: '[23]'}
    emit: {host-manifest: browser}

  - id: hosts/vscode-extension
    files: ['**/package.json']
    mentions: '"vscode"'
    lenient: true
    select: $.engines.vscode
    emit: {host-manifest: vscode}

  - id: hosts/arduino-framework
    files: ['**/platformio.ini']
    within: raw
    regex: '^framework[ \t]*=[^;\n]*\barduino\b'
    emit: {host-manifest: arduino}

rules:
  - id: build/controller-gen
    field: tooling.build
    value: controller-gen
    name: controller-gen
    url: https://book.kubebuilder.io/reference/controller-gen
    signals: ['command:controller-gen']

  - id: build/kubebuilder
    field: tooling.build
    value: kubebuilder
    name: Kubebuilder
    url: https://book.kubebuilder.io
    signals: ['config:PROJECT and given(go:sigs.k8s.io/controller-runtime)']

  - id: frameworks/arduino-core
    field: stack.frameworks
    value: arduino-core
    name: Arduino core
    url: https://docs.arduino.cc/language-reference
    signals: ['include:Arduino.h', 'used(host-manifest:arduino)', 'source:arduino']

  - id: frameworks/browser-extension
    field: stack.frameworks
    value: browser-extension
    name: Browser extension (WebExtensions)
    url: https://developer.mozilla.org/docs/Mozilla/Add-ons/WebExtensions
    signals: ['used(host-manifest:browser)', 'use:webextension-polyfill', 'claim:wxt or claim:plasmo']

  - id: frameworks/controller-runtime
    field: stack.frameworks
    value: controller-runtime
    name: controller-runtime
    url: https://github.com/kubernetes-sigs/controller-runtime
    signals: ['go:sigs.k8s.io/controller-runtime']

  - id: frameworks/ebitengine
    field: stack.frameworks
    value: ebitengine
    name: Ebitengine
    url: https://ebitengine.org
    signals: ['go:github.com/hajimehoshi/ebiten']

  - id: frameworks/embassy
    field: stack.frameworks
    value: embassy
    name: Embassy
    url: https://embassy.dev
    signals: ['cargo:embassy-executor']

  - id: frameworks/intellij-platform
    field: stack.frameworks
    value: intellij-platform
    name: IntelliJ Platform
    url: https://plugins.jetbrains.com/docs/intellij
    signals: ['jvm:com.intellij.openapi']

  - id: frameworks/kopf
    field: stack.frameworks
    value: kopf
    name: Kopf
    url: https://kopf.readthedocs.io
    signals: ['pypi:kopf']

  - id: frameworks/libgdx
    field: stack.frameworks
    value: libgdx
    name: libGDX
    url: https://libgdx.com
    signals: ['jvm:com.badlogic.gdx']

  - id: frameworks/love2d
    field: stack.frameworks
    value: love2d
    name: LÖVE
    url: https://love2d.org
    signals: ['code:"love.graphics."[language=lua]']

  - id: frameworks/micropython
    field: stack.frameworks
    value: micropython
    name: MicroPython
    url: https://micropython.org
    signals: ['py:micropython']

  - id: frameworks/monogame
    field: stack.frameworks
    value: monogame
    name: MonoGame
    url: https://monogame.net
    signals: ['nuget:MonoGame.Framework.*', 'package:MonoGame.Framework.* and dotnet:Microsoft.Xna.Framework']

  - id: frameworks/neovim-plugin
    field: stack.frameworks
    value: neovim-plugin
    name: Neovim Lua API
    url: https://neovim.io/doc/user/lua.html
    signals: ['code:"vim.api."[language=lua]']

  - id: frameworks/phaser
    field: stack.frameworks
    value: phaser
    name: Phaser
    url: https://phaser.io
    signals: ['npm:phaser']

  - id: frameworks/pico-sdk
    field: stack.frameworks
    value: pico-sdk
    name: Raspberry Pi Pico SDK
    url: https://github.com/raspberrypi/pico-sdk
    signals: ['include:pico/stdlib.h']

  - id: frameworks/plasmo
    field: stack.frameworks
    value: plasmo
    name: Plasmo
    url: https://www.plasmo.com
    signals: ['npm:plasmo', 'package:plasmo and used(command:plasmo)']

  - id: frameworks/stm32-hal
    field: stack.frameworks
    value: stm32-hal
    name: STM32Cube HAL
    url: https://www.st.com/stm32cube
    signals: ['include:stm32*_hal.h']

  - id: frameworks/terraform-plugin
    field: stack.frameworks
    value: terraform-plugin
    name: Terraform plugin framework or SDK
    url: https://developer.hashicorp.com/terraform/plugin
    signals: ['go:github.com/hashicorp/terraform-plugin-{framework,sdk}']

  - id: frameworks/vscode-extension
    field: stack.frameworks
    value: vscode-extension
    name: VS Code extension
    url: https://code.visualstudio.com/api
    signals: ['used(host-manifest:vscode)']

  - id: frameworks/wxt
    field: stack.frameworks
    value: wxt
    name: WXT
    url: https://wxt.dev
    signals: ['npm:wxt']

  - id: test/envtest
    field: tooling.test
    value: envtest
    name: envtest
    url: https://book.kubebuilder.io/reference/envtest
    signals: ['golang:sigs.k8s.io/controller-runtime/pkg/envtest']

tests:
  - name: extensions-by-their-manifests
    files:
      a/package.json: '{"name": "a"}'
      a/src/manifest.json: '{"manifest_version": 3, "name": "Tides"}'
      b/package.json: '{"name": "b", "devDependencies": {"vscode": "1.0.0"}}'
      b/public/manifest.json: '{"name": "Tides", "start_url": "/"}'
      c/package.json: '{"name": "c", "engines": {"vscode": "^1.90.0"}}'
    expect: {asserted: [a=browser-extension, c=vscode-extension], not_asserted: [b=browser-extension, b=vscode-extension]}

  - name: firmware-by-its-framework
    files:
      a/go.mod: "module example.com/a\n"
      a/platformio.ini: "[env:board]\nframework = arduino\n"
      b/go.mod: "module example.com/b\n"
      b/platformio.ini: "[env:board]\nframework = espidf ; not arduino\n"
    expect: {asserted: [a=arduino-core], not_asserted: [b=arduino-core]}

  - name: an-operator
    files:
      go.mod: "module example.com/pond\nrequire sigs.k8s.io/controller-runtime v0.19.0\n"
      PROJECT: "layout: [go.kubebuilder.io/v4]\n"
      main.go: "package main\nimport ctrl \"sigs.k8s.io/controller-runtime\"\n"
    expect: {asserted: [controller-runtime, kubebuilder], not_asserted: [envtest]}
