# yaml-language-server: $schema=../../docs/pack.schema.json
# Client state, data fetching, navigation and reactive streams.
rules:
  - id: libraries/bloc
    field: stack.libraries
    value: bloc
    name: Bloc
    url: https://bloclibrary.dev
    signals:
      - pub:{flutter_bloc,bloc}

  - id: libraries/composable-architecture
    field: stack.libraries
    value: composable-architecture
    name: The Composable Architecture
    url: https://github.com/pointfreeco/swift-composable-architecture
    signals:
      - swift:swift-composable-architecture
      - import:ComposableArchitecture[ecosystem=swift]

  - id: libraries/flutter-provider
    field: stack.libraries
    value: flutter-provider
    name: Provider
    url: https://pub.dev/packages/provider
    signals:
      - pub:provider

  - id: libraries/getx
    field: stack.libraries
    value: getx
    name: GetX
    url: https://pub.dev/packages/get
    signals:
      - pub:get

  - id: libraries/go-router
    field: stack.libraries
    value: go-router
    name: go_router
    url: https://pub.dev/packages/go_router
    signals:
      - pub:go_router

  - id: libraries/immer
    field: stack.libraries
    value: immer
    name: Immer
    url: https://immerjs.github.io/immer
    signals:
      - npm:immer

  - id: libraries/jotai
    field: stack.libraries
    value: jotai
    name: Jotai
    url: https://jotai.org
    signals:
      - npm:jotai

  - id: libraries/mobx
    field: stack.libraries
    value: mobx
    name: MobX
    url: https://mobx.js.org
    signals:
      - npm:mobx

  - id: libraries/ngrx
    field: stack.libraries
    value: ngrx
    name: NgRx
    url: https://ngrx.io
    signals:
      - npm:@ngrx/{store,signals,component-store}

  - id: libraries/pinia
    field: stack.libraries
    value: pinia
    name: Pinia
    url: https://pinia.vuejs.org
    version: npm:pinia
    signals:
      - npm:pinia
      - npm:{pinia,@pinia/nuxt} and code:"defineStore("

  - id: libraries/react-navigation
    field: stack.libraries
    value: react-navigation
    name: React Navigation
    url: https://reactnavigation.org
    signals:
      - npm:@react-navigation/native
      - use:@react-navigation/*

  - id: libraries/react-router
    field: stack.libraries
    value: react-router
    name: React Router
    url: https://reactrouter.com
    signals:
      - npm:{react-router,react-router-dom}

  - id: libraries/reactor
    field: stack.libraries
    value: reactor
    name: Project Reactor
    url: https://projectreactor.io
    signals:
      - package:io.projectreactor:reactor-core
      - jvm:reactor.core

  - id: libraries/recoil
    field: stack.libraries
    value: recoil
    name: Recoil
    url: https://recoiljs.org
    signals:
      - npm:recoil

  - id: libraries/redux
    field: stack.libraries
    value: redux
    name: Redux
    url: https://redux.js.org
    version: npm:redux
    signals:
      - npm:redux
      - use:{react-redux,@reduxjs/toolkit}

  - id: libraries/redux-saga
    field: stack.libraries
    value: redux-saga
    name: Redux-Saga
    url: https://redux-saga.js.org
    signals:
      - npm:redux-saga

  - id: libraries/redux-toolkit
    field: stack.libraries
    value: redux-toolkit
    name: Redux Toolkit
    url: https://redux-toolkit.js.org
    signals:
      - npm:@reduxjs/toolkit

  - id: libraries/riverpod
    field: stack.libraries
    value: riverpod
    name: Riverpod
    url: https://riverpod.dev
    signals:
      - pub:{flutter_riverpod,hooks_riverpod,riverpod}

  - id: libraries/rxjava
    field: stack.libraries
    value: rxjava
    name: RxJava
    url: https://github.com/ReactiveX/RxJava
    signals:
      - package:io.reactivex*:rxjava
      - jvm:io.reactivex

  - id: libraries/rxjs
    field: stack.libraries
    value: rxjs
    name: RxJS
    url: https://rxjs.dev
    signals:
      - npm:rxjs
      # Angular and NestJS require it as a peer.
      - configured(package:rxjs) and given(use:{@angular/core,@nestjs/core})

  - id: libraries/rxswift
    field: stack.libraries
    value: rxswift
    name: RxSwift
    url: https://github.com/ReactiveX/RxSwift
    signals:
      - swift:rxswift
      - import:RxSwift[ecosystem=swift]

  - id: libraries/swr
    field: stack.libraries
    value: swr
    name: SWR
    url: https://swr.vercel.app
    signals:
      - npm:swr

  - id: libraries/tanstack-query
    field: stack.libraries
    value: tanstack-query
    name: TanStack Query
    url: https://tanstack.com/query
    signals:
      - npm:@tanstack/{react,vue,svelte,solid}-query
      - npm:react-query

  - id: libraries/tanstack-router
    field: stack.libraries
    value: tanstack-router
    name: TanStack Router
    url: https://tanstack.com/router
    signals:
      - npm:@tanstack/{react,solid}-router

  - id: libraries/vue-router
    field: stack.libraries
    value: vue-router
    name: Vue Router
    url: https://router.vuejs.org
    signals:
      - npm:vue-router
      - configured(package:vue-router) and given(claim:nuxt)

  - id: libraries/vueuse
    field: stack.libraries
    value: vueuse
    name: VueUse
    url: https://vueuse.org
    signals:
      - npm:@vueuse/core

  - id: libraries/vuex
    field: stack.libraries
    value: vuex
    name: Vuex
    url: https://vuex.vuejs.org
    signals:
      - npm:vuex

  - id: libraries/xstate
    field: stack.libraries
    value: xstate
    name: XState
    url: https://stately.ai/docs/xstate
    signals:
      - npm:xstate

  - id: libraries/zustand
    field: stack.libraries
    value: zustand
    name: Zustand
    url: https://zustand.docs.pmnd.rs
    signals:
      - npm:zustand

tests:
  - name: libraries-that-a-framework-loads
    files:
      api/package.json: '{"dependencies": {"@nestjs/core": "^11.0.0", "rxjs": "^7.8.0"}}'
      api/main.ts: "import { NestFactory } from '@nestjs/core'\n"
      web/package.json: '{"dependencies": {"nuxt": "^4.0.0", "pinia": "^3.0.0", "vue-router": "^4.5.0"}}'
      web/nuxt.config.ts: 'export default defineNuxtConfig({})'
      web/stores/cart.ts: "export const useCart = defineStore('cart', {})\n"
    expect: {asserted: [api=rxjs, web=pinia, web=vue-router]}

  - name: state-libraries-only-listed
    files:
      package.json: '{"dependencies": {"rxjs": "^7.8.0", "pinia": "^3.0.0", "vue-router": "^4.5.0"}}'
      cart.ts: "// defineStore('cart', {})\n"
    expect: {levels: {rxjs: low, pinia: low, vue-router: low}}
