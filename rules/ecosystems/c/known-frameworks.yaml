# yaml-language-server: $schema=../../../docs/pack.schema.json
# C and C++ frameworks for applications, servers, games and devices.
rules:
  - id: build/platformio
    field: tooling.build
    value: platformio
    name: PlatformIO
    url: https://platformio.org
    signals: [config:platformio.ini]

  - id: frameworks/crow
    field: stack.frameworks
    value: crow
    name: Crow
    url: https://crowcpp.org
    signals:
      - native:{crow,crowcpp-crow}
      - include:{crow.h,crow_all.h}

  - id: frameworks/drogon
    field: stack.frameworks
    value: drogon
    name: Drogon
    url: https://drogon.org
    signals:
      - native:drogon
      - include:drogon

  - id: frameworks/esp-idf
    field: stack.frameworks
    value: esp-idf
    name: ESP-IDF
    url: https://idf.espressif.com
    signals:
      - include:{esp_log.h,esp_system.h,esp_err.h}

  - id: frameworks/fltk
    field: stack.frameworks
    value: fltk
    name: FLTK
    url: https://www.fltk.org
    signals:
      - native:fltk
      - include:FL

  - id: frameworks/freertos
    field: stack.frameworks
    value: freertos
    name: FreeRTOS
    url: https://www.freertos.org
    signals:
      - native:{freertos,freertos_kernel}
      - include:{FreeRTOS.h,freertos}

  - id: frameworks/gtk
    field: stack.frameworks
    value: gtk
    name: GTK
    url: https://www.gtk.org
    unless: inherited(config:pubspec.yaml)
    signals:
      - native:{gtk,gtk2,gtk3,gtk4,gtk+-*,gtkmm,gtkmm-*}
      - include:{gtk,gtkmm,gtkmm.h}

  - id: frameworks/imgui
    field: stack.frameworks
    value: imgui
    name: Dear ImGui
    url: https://github.com/ocornut/imgui
    signals:
      - native:imgui
      - include:{imgui.h,imgui}

  - id: frameworks/juce
    field: stack.frameworks
    value: juce
    name: JUCE
    url: https://juce.com
    signals:
      - native:juce
      - include:{JuceHeader.h,juce_core,juce_audio_processors,juce_gui_basics}

  - id: frameworks/oatpp
    field: stack.frameworks
    value: oatpp
    name: Oat++
    url: https://oatpp.io
    signals:
      - native:oatpp
      - include:oatpp

  - id: frameworks/poco
    field: stack.frameworks
    value: poco
    name: POCO
    url: https://pocoproject.org
    signals:
      - native:poco
      - include:Poco

  - id: frameworks/raylib
    field: stack.frameworks
    value: raylib
    name: raylib
    url: https://www.raylib.com
    signals:
      - native:raylib
      - include:raylib.h

  - id: frameworks/ros
    field: stack.frameworks
    value: ros
    name: ROS
    url: https://www.ros.org
    signals:
      - native:{rclcpp,roscpp}
      - include:{rclcpp,ros/ros.h}

  - id: frameworks/sdl
    field: stack.frameworks
    value: sdl
    name: SDL
    url: https://libsdl.org
    signals:
      - native:{sdl,sdl2,sdl3}
      - include:{SDL.h,SDL2,SDL3}

  - id: frameworks/seastar
    field: stack.frameworks
    value: seastar
    name: Seastar
    url: https://seastar.io
    signals:
      - native:seastar
      - include:seastar

  - id: frameworks/sfml
    field: stack.frameworks
    value: sfml
    name: SFML
    url: https://www.sfml-dev.org
    signals:
      - native:sfml
      - include:SFML

  - id: frameworks/unreal-engine
    field: stack.frameworks
    value: unreal-engine
    name: Unreal Engine
    url: https://www.unrealengine.com
    signals:
      - include:CoreMinimal.h

  - id: frameworks/userver
    field: stack.frameworks
    value: userver
    name: userver
    url: https://userver.tech
    signals:
      - native:userver
      - include:userver

  - id: frameworks/wxwidgets
    field: stack.frameworks
    value: wxwidgets
    name: wxWidgets
    url: https://www.wxwidgets.org
    signals:
      - native:wxwidgets
      - include:wx

  - id: frameworks/zephyr
    field: stack.frameworks
    value: zephyr
    name: Zephyr
    url: https://zephyrproject.org
    signals:
      - native:zephyr
      - include:zephyr

  - id: libraries/boost
    field: stack.libraries
    value: boost
    name: Boost
    url: https://www.boost.org
    signals:
      - native:{boost,boost-*}
      - include:boost

tests:
  - name: a-framework-by-its-headers
    files: {main.cc: "#include <drogon/drogon.h>\n// #include <wx/wx.h>\n"}
    expect: {asserted: [drogon], not_asserted: [wxwidgets]}
