# yaml-language-server: $schema=../../../docs/pack.schema.json
# Meson, Autoconf and qmake.
extractors:
  - id: meson/project
    files: &meson ['**/meson.build']
    exclude: &wrapped ['**/subprojects/**']
    regex: '^project\s*\(\s*''(?<name>[^'']+)'''
    emit: [{unit: '{file.dir}', name: '{name}'}, {c-project: '{name|lower}'}]

  - id: meson/dependencies
    files: *meson
    exclude: *wrapped
    regex: '\b(?:dependency|find_library)\s*\('
    extent: braces
    emit:
      c-dependency: '{block|match:"^\(?\s*''([\w.+-]+)''"|lower|not:"threads"}'
      version: '{block|match:"version\s*:\s*\[?\s*''(>=?\s*\d[\d.]*)"|replace:" ",""}'
      optional: '{block|keep:"required\s*:\s*[^t\s]" and "true"}'

  - id: autoconf/pkg-config
    files: &autoconf ['**/configure.{ac,in}']
    regex: '\bPKG_CHECK_MODULES\(\s*\[?\w+\]?\s*,\s*\[?(?<modules>[^\],)]+)'
    let: {module: '{modules|rewrite:"pkg-config-list"|split:" +"}'}
    emit: {c-dependency: '{module|match:"^[A-Za-z][\w.+-]*"|lower}', version: '{module|match:">=\d[\d.]*"}'}

  - id: autoconf/libraries
    files: *autoconf
    regex: '\bAC_CHECK_LIB\(\s*\[?(?<name>[\w+-]+)'
    unless: {name: c|m|dl|rt|pthread}
    emit: {c-dependency: '{name|lower}'}

  - id: qmake/modules
    files: ['**/*.{pro,pri}']
    within: raw
    regex: '^[ \t]*QT[ \t]*[+*]?='
    emit: {c-dependency: qt}

rules:
  - {id: build/qmake, field: tooling.build, value: qmake, name: qmake,
     url: 'https://doc.qt.io/qt-6/qmake-manual.html', signals: ['configured(native:qt[file.name=*.pro])']}

tests:
  - name: meson-build
    files:
      player/meson.build: |
        project('player', 'c')
        glib = dependency('glib-2.0', version: '>= 2.76')
        flac = dependency(
          'flac', required: get_option('flac'))
        # dependency('opus')
        core = declare_dependency(link_with: lib)
    expect:
      units: ['.', player]
      matches: ['native:glib-2.0[optional!=true] == 2.76', 'native:flac[optional=true]']
      no_facts: {package: [opus]}

  - name: autoconf-and-qmake
    files:
      configure.ac: |
        PKG_CHECK_MODULES([DEPS], [libcurl >= 7.80 jansson])
        AC_CHECK_LIB([pcap], [pcap_open_live])
        dnl AC_CHECK_LIB([ssl], [SSL_new])
      viewer.pro: "QT += widgets\n"
    expect: {matches: [native:libcurl == 7.80, native:jansson, native:pcap], no_facts: {package: [ssl]}, asserted: [qmake]}
