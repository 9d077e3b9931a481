# yaml-language-server: $schema=../../../docs/pack.schema.json
# C and C++ test frameworks.
kinds:
  ctest-use: {about: A command that turns CTest on or gives it a test., private: true}

extractors:
  - id: cmake/tests
    files: ['**/CMakeLists.txt']
    format: cmake
    select: $..(enable_testing|add_test)
    emit: {ctest-use: '{key}'}

rules:
  - id: test/boost-test
    field: tooling.test
    value: boost-test
    name: Boost.Test
    url: https://www.boost.org/libs/test
    signals:
      - native:boost-test
      - include:boost/test

  - id: test/catch2
    field: tooling.test
    value: catch2
    name: Catch2
    url: https://github.com/catchorg/Catch2
    signals:
      - native:catch2
      - include:{catch2,catch.hpp,catch_amalgamated.hpp}

  - id: test/cmocka
    field: tooling.test
    value: cmocka
    name: cmocka
    url: https://cmocka.org
    signals:
      - native:cmocka
      - include:cmocka.h

  - id: test/cppunit
    field: tooling.test
    value: cppunit
    name: CppUnit
    url: https://freedesktop.org/wiki/Software/cppunit
    signals:
      - native:cppunit
      - include:cppunit

  - id: test/cpputest
    field: tooling.test
    value: cpputest
    name: CppUTest
    url: https://cpputest.github.io
    signals:
      - native:cpputest
      - include:CppUTest

  - id: test/ctest
    field: tooling.test
    value: ctest
    name: CTest
    url: https://cmake.org/cmake/help/latest/manual/ctest.1.html
    signals: ['ctest-use:*', command:ctest]

  - id: test/doctest-cpp
    field: tooling.test
    value: doctest-cpp
    name: doctest
    url: https://github.com/doctest/doctest
    signals:
      - native:doctest
      - include:{doctest,doctest.h}

  - id: test/google-benchmark
    field: tooling.test
    value: google-benchmark
    name: Google Benchmark
    url: https://github.com/google/benchmark
    signals:
      - native:{benchmark,google_benchmark,googlebenchmark}
      - include:benchmark/benchmark.h

  - id: test/qt-test
    field: tooling.test
    value: qt-test
    name: Qt Test
    url: https://doc.qt.io/qt-6/qttest-index.html
    signals:
      - include:{QTest,QtTest}

tests:
  - name: c-test-frameworks
    files: {CMakeLists.txt: "enable_testing()\n", tests/dial.cc: "#include <catch2/catch_test_macros.hpp>\n"}
    expect: {asserted: [catch2, ctest]}
