# yaml-language-server: $schema=../../../docs/pack.schema.json
# C and C++ libraries for general use: text, logging, data formats and embedded languages.
rules:
  - id: libraries/abseil
    field: stack.libraries
    value: abseil
    name: Abseil
    url: https://abseil.io
    signals:
      - native:{absl,abseil,abseil-cpp}
      - include:absl

  - id: libraries/capnproto
    field: stack.libraries
    value: capnproto
    name: Cap'n Proto
    url: https://capnproto.org
    signals:
      - native:{capnproto,capnp}
      - include:capnp

  - id: libraries/cjson
    field: stack.libraries
    value: cjson
    name: cJSON
    url: https://github.com/DaveGamble/cJSON
    signals:
      - native:{cjson,libcjson}
      - include:{cJSON.h,cjson}

  - id: libraries/cli11
    field: stack.libraries
    value: cli11
    name: CLI11
    url: https://github.com/CLIUtils/CLI11
    signals:
      - native:cli11
      - include:{CLI/CLI.hpp,CLI11.hpp}

  - id: libraries/cxxopts
    field: stack.libraries
    value: cxxopts
    name: cxxopts
    url: https://github.com/jarro2783/cxxopts
    signals:
      - native:cxxopts
      - include:cxxopts.hpp

  - id: libraries/duktape
    field: stack.libraries
    value: duktape
    name: Duktape
    url: https://duktape.org
    signals:
      - native:duktape
      - include:duktape.h

  - id: libraries/expat
    field: stack.libraries
    value: expat
    name: Expat
    url: https://libexpat.github.io
    signals:
      - native:{expat,libexpat}
      - include:expat.h

  - id: libraries/flatbuffers
    field: stack.libraries
    value: flatbuffers
    name: FlatBuffers
    url: https://flatbuffers.dev
    signals:
      - native:flatbuffers
      - include:flatbuffers

  - id: libraries/fmt
    field: stack.libraries
    value: fmt
    name: '{fmt}'
    url: https://fmt.dev
    signals:
      - native:fmt
      - include:fmt

  - id: libraries/folly
    field: stack.libraries
    value: folly
    name: Folly
    url: https://github.com/facebook/folly
    signals:
      - native:folly
      - include:folly

  - id: libraries/gflags
    field: stack.libraries
    value: gflags
    name: gflags
    url: https://gflags.github.io/gflags
    signals:
      - native:gflags
      - include:gflags

  - id: libraries/glib
    field: stack.libraries
    value: glib
    name: GLib
    url: https://docs.gtk.org/glib
    unless: inherited(config:pubspec.yaml)
    signals:
      - native:{glib,glib2,glib-2.0,gio-2.0,gobject-2.0}
      - include:{glib.h,glib,glib-object.h,gio}

  - id: libraries/glog
    field: stack.libraries
    value: glog
    name: glog
    url: https://github.com/google/glog
    signals:
      - native:{glog,libglog}
      - include:glog

  - id: libraries/icu
    field: stack.libraries
    value: icu
    name: ICU
    url: https://icu.unicode.org
    signals:
      - native:{icu,icu-uc,icu-i18n}
      - include:unicode

  - id: libraries/jansson
    field: stack.libraries
    value: jansson
    name: Jansson
    url: https://github.com/akheron/jansson
    signals:
      - native:jansson
      - include:jansson.h

  - id: libraries/json-c
    field: stack.libraries
    value: json-c
    name: json-c
    url: https://github.com/json-c/json-c
    signals:
      - native:json-c
      - include:json-c

  - id: libraries/jsoncpp
    field: stack.libraries
    value: jsoncpp
    name: JsonCpp
    url: https://github.com/open-source-parsers/jsoncpp
    signals:
      - native:jsoncpp
      - include:{json/json.h,json/value.h,jsoncpp}

  - id: libraries/libarchive
    field: stack.libraries
    value: libarchive
    name: libarchive
    url: https://www.libarchive.org
    signals:
      - native:libarchive
      - include:archive_entry.h

  - id: libraries/libxml2
    field: stack.libraries
    value: libxml2
    name: libxml2
    url: https://gitlab.gnome.org/GNOME/libxml2
    signals:
      - native:{libxml2,libxml-2.0,xml2}
      - include:libxml

  - id: libraries/lz4
    field: stack.libraries
    value: lz4
    name: LZ4
    url: https://lz4.org
    signals:
      - native:{lz4,liblz4}
      - include:{lz4.h,lz4frame.h}

  - id: libraries/ncurses
    field: stack.libraries
    value: ncurses
    name: ncurses
    url: https://invisible-island.net/ncurses
    signals:
      - native:{curses,ncurses,ncursesw}
      - include:{ncurses.h,curses.h,ncursesw}

  - id: libraries/nlohmann-json
    field: stack.libraries
    value: nlohmann-json
    name: JSON for Modern C++
    url: https://json.nlohmann.me
    signals:
      - native:{nlohmann_json,nlohmann-json,json}
      - include:nlohmann

  - id: libraries/pcre
    field: stack.libraries
    value: pcre
    name: PCRE
    url: https://www.pcre.org
    signals:
      - native:{pcre,pcre2,libpcre,libpcre2-8}
      - include:{pcre.h,pcre2.h}

  - id: libraries/pugixml
    field: stack.libraries
    value: pugixml
    name: pugixml
    url: https://pugixml.org
    signals:
      - native:pugixml
      - include:pugixml.hpp

  - id: libraries/pybind11
    field: stack.libraries
    value: pybind11
    name: pybind11
    url: https://pybind11.readthedocs.io
    signals:
      - native:pybind11
      - include:pybind11

  - id: libraries/rapidjson
    field: stack.libraries
    value: rapidjson
    name: RapidJSON
    url: https://rapidjson.org
    signals:
      - native:rapidjson
      - include:rapidjson

  - id: libraries/re2
    field: stack.libraries
    value: re2
    name: RE2
    url: https://github.com/google/re2
    signals:
      - native:re2
      - include:re2

  - id: libraries/simdjson
    field: stack.libraries
    value: simdjson
    name: simdjson
    url: https://simdjson.org
    signals:
      - native:simdjson
      - include:simdjson.h

  - id: libraries/spdlog
    field: stack.libraries
    value: spdlog
    name: spdlog
    url: https://github.com/gabime/spdlog
    signals:
      - native:spdlog
      - include:spdlog

  - id: libraries/tinyxml2
    field: stack.libraries
    value: tinyxml2
    name: TinyXML-2
    url: https://github.com/leethomason/tinyxml2
    signals:
      - native:tinyxml2
      - include:tinyxml2.h

  - id: libraries/yaml-cpp
    field: stack.libraries
    value: yaml-cpp
    name: yaml-cpp
    url: https://github.com/jbeder/yaml-cpp
    signals:
      - native:yaml-cpp
      - include:yaml-cpp

  - id: libraries/zlib
    field: stack.libraries
    value: zlib
    name: zlib
    url: https://zlib.net
    signals:
      - native:{zlib,zlib-ng,z}
      - include:zlib.h

  - id: libraries/zstd
    field: stack.libraries
    value: zstd
    name: Zstandard
    url: https://facebook.github.io/zstd
    signals:
      - native:{zstd,libzstd}
      - include:zstd.h

tests:
  - name: included-or-only-listed
    files: {CMakeLists.txt: "find_package(fmt 10)\nfind_package(ZLIB)\n", main.cc: "#include <fmt/core.h>\n"}
    expect: {levels: {fmt: high, zlib: low}, majors: {fmt: 10}}
