# yaml-language-server: $schema=../../../docs/pack.schema.json
# Rival libraries in Dart and Swift: a team picks one of each group.
tallies:
  - id: rivals/dart-state
    field: org.preferred_libraries
    min: 3
    share: 0.85
    ask: 'Several state libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: bloc, count: 'app-pub:{bloc,flutter_bloc}', say: 'use bloc, never riverpod, provider or getx'}
      - {value: riverpod, count: 'app-pub:{riverpod,flutter_riverpod,hooks_riverpod}', say: 'use riverpod, never bloc, provider or getx'}
      - {value: flutter-provider, count: 'app-pub:provider', say: 'use provider, never bloc or getx'}
      - {value: getx, count: 'app-pub:get', say: 'use getx, never bloc, riverpod or provider'}

  - id: rivals/dart-http
    field: org.preferred_libraries
    min: 3
    share: 0.85
    ask: 'Several HTTP clients are in use: {counts}. Which should new code use?'
    options:
      - {value: dio, count: 'app-pub:dio', say: 'use dio, never package:http'}
      - {value: dart-http, count: 'app-pub:http', say: 'use package:http, never dio'}

  - id: rivals/dart-routers
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several routers are in use: {counts}. Which should new code use?'
    options:
      - {value: go-router, count: 'app-pub:go_router'}
      - {value: auto-route, count: 'app-pub:auto_route'}

  - id: rivals/dart-mocking
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several mocking libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: mocktail, count: 'use:mocktail[ecosystem=pub]'}
      - {value: mockito, count: 'use:mockito[ecosystem=pub]'}

  - id: rivals/swift-images
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several image loaders are in use: {counts}. Which should new code use?'
    options:
      - {value: kingfisher, count: 'app-import:Kingfisher'}
      - {value: nuke, count: 'app-import:{Nuke,NukeUI}'}
      - {value: sdwebimage, count: 'app-import:{SDWebImage,SDWebImageSwiftUI}'}

tests:
  - name: rivals-dart
    why: A rival that is only listed does not count.
    files:
      pubspec.yaml: "name: shop\ndependencies:\n  dio: ^5.0.0\n  http: ^1.0.0\n"
      lib/a.dart: &app "import 'package:dio/dio.dart';\n"
      lib/b.dart: *app
      lib/c.dart: *app
    expect:
      asserted: [org.preferred_libraries=dio]
      not_asserted: [org.preferred_libraries=dart-http]
