# yaml-language-server: $schema=../../docs/pack.schema.json
# Component kits and styling.
rules:
  - id: libraries/angular-material
    field: stack.libraries
    value: angular-material
    name: Angular Material
    url: https://material.angular.dev
    signals:
      - npm:@angular/material

  - id: libraries/antd
    field: stack.libraries
    value: antd
    name: Ant Design
    url: https://ant.design
    signals:
      - npm:antd

  - id: libraries/base-ui
    field: stack.libraries
    value: base-ui
    name: Base UI
    url: https://base-ui.com
    signals:
      - npm:{@base-ui/react,@base-ui-components/react}

  - id: libraries/bootstrap
    field: stack.libraries
    value: bootstrap
    name: Bootstrap
    url: https://getbootstrap.com
    version: package:{bootstrap,bootstrap-sass} or package:org.webjars*:bootstrap or page-asset:bootstrap
    signals:
      - npm:bootstrap
      - style-import:bootstrap
      - page-asset:{bootstrap,twitter-bootstrap}
      - use:{react-bootstrap,reactstrap,bootstrap-vue,@ng-bootstrap/ng-bootstrap}

  - id: libraries/bulma
    field: stack.libraries
    value: bulma
    name: Bulma
    url: https://bulma.io
    signals:
      - npm:bulma
      - style-import:bulma
      - page-asset:bulma

  - id: libraries/chakra-ui
    field: stack.libraries
    value: chakra-ui
    name: Chakra UI
    url: https://chakra-ui.com
    signals:
      - npm:@chakra-ui/react

  - id: libraries/daisyui
    field: stack.libraries
    value: daisyui
    name: daisyUI
    url: https://daisyui.com
    signals:
      - npm:daisyui
      - style-import:daisyui

  - id: libraries/element-plus
    field: stack.libraries
    value: element-plus
    name: Element Plus
    url: https://element-plus.org
    signals:
      - npm:element-plus

  - id: libraries/emotion
    field: stack.libraries
    value: emotion
    name: Emotion
    url: https://emotion.sh
    signals:
      - npm:@emotion/{react,styled,css}
      # These kits load it as a peer.
      - configured(package:@emotion/react) and given(use:{@mui/material,@chakra-ui/react})
      - configured(package:@emotion/{react,css}) and given(use:{@elastic/eui,@mui/joy})

  - id: libraries/fluent-ui
    field: stack.libraries
    value: fluent-ui
    name: Fluent UI
    url: https://react.fluentui.dev
    signals:
      - npm:@fluentui/{react-components,react}

  - id: libraries/headless-ui
    field: stack.libraries
    value: headless-ui
    name: Headless UI
    url: https://headlessui.com
    signals:
      - npm:@headlessui/{react,vue}

  - id: libraries/heroui
    field: stack.libraries
    value: heroui
    name: HeroUI
    url: https://www.heroui.com
    signals:
      - npm:{@heroui,@nextui-org}/react

  - id: libraries/mantine
    field: stack.libraries
    value: mantine
    name: Mantine
    url: https://mantine.dev
    signals:
      - npm:@mantine/core

  - id: libraries/mudblazor
    field: stack.libraries
    value: mudblazor
    name: MudBlazor
    url: https://mudblazor.com
    signals:
      - nuget:MudBlazor

  - id: libraries/mui
    field: stack.libraries
    value: mui
    name: Material UI
    url: https://mui.com
    signals:
      - npm:{@mui/material,@material-ui/core}

  - id: libraries/naive-ui
    field: stack.libraries
    value: naive-ui
    name: Naive UI
    url: https://www.naiveui.com
    signals:
      - npm:naive-ui

  - id: libraries/nativewind
    field: stack.libraries
    value: nativewind
    name: NativeWind
    url: https://www.nativewind.dev
    signals:
      - npm:nativewind

  - id: libraries/nuxt-ui
    field: stack.libraries
    value: nuxt-ui
    name: Nuxt UI
    url: https://ui.nuxt.com
    signals:
      - npm:@nuxt/ui
      - npm:@nuxt/ui and string:"@nuxt/ui"

  - id: libraries/primeng
    field: stack.libraries
    value: primeng
    name: PrimeNG
    url: https://primeng.org
    signals:
      - npm:primeng

  - id: libraries/primereact
    field: stack.libraries
    value: primereact
    name: PrimeReact
    url: https://primereact.org
    signals:
      - npm:primereact

  - id: libraries/primevue
    field: stack.libraries
    value: primevue
    name: PrimeVue
    url: https://primevue.org
    signals:
      - npm:primevue

  - id: libraries/quasar
    field: stack.libraries
    value: quasar
    name: Quasar
    url: https://quasar.dev
    signals:
      - npm:quasar
      - config:quasar.{conf,config}.*

  - id: libraries/radix-ui
    field: stack.libraries
    value: radix-ui
    name: Radix UI
    url: https://www.radix-ui.com
    version: npm:radix-ui
    signals:
      - npm:radix-ui
      - npm:@radix-ui/{react-*,themes}[value!=@radix-ui/react-icons]

  - id: libraries/react-aria
    field: stack.libraries
    value: react-aria
    name: React Aria
    url: https://react-spectrum.adobe.com/react-aria
    signals:
      - npm:{react-aria,react-aria-components}

  - id: libraries/react-native-paper
    field: stack.libraries
    value: react-native-paper
    name: React Native Paper
    url: https://reactnativepaper.com
    signals:
      - npm:react-native-paper

  - id: libraries/shadcn-ui
    field: stack.libraries
    value: shadcn-ui
    name: shadcn/ui
    url: https://ui.shadcn.com
    version: none
    signals:
      # Its components are copied into the project, so there is no package to find.
      - config:components.json and given(package:{class-variance-authority,tailwind-merge}) and not package:{bits-ui,reka-ui,radix-vue}

  - id: libraries/styled-components
    field: stack.libraries
    value: styled-components
    name: styled-components
    url: https://styled-components.com
    signals:
      - npm:styled-components

  - id: libraries/tailwindcss
    field: stack.libraries
    value: tailwindcss
    name: Tailwind CSS
    url: https://tailwindcss.com
    version: npm:tailwindcss or npm:@tailwindcss/{vite,postcss}
    signals:
      - npm:tailwindcss
      - style-import:{tailwindcss,tailwind}
      - config:tailwind.config.*
      - use:@tailwindcss/vite
      - page-asset:tailwindcss
      - plugged-in:tailwindcss

  - id: libraries/unocss
    field: stack.libraries
    value: unocss
    name: UnoCSS
    url: https://unocss.dev
    signals:
      - npm:unocss

  - id: libraries/vanilla-extract
    field: stack.libraries
    value: vanilla-extract
    name: vanilla-extract
    url: https://vanilla-extract.style
    signals:
      - npm:@vanilla-extract/css

  - id: libraries/view-component
    field: stack.libraries
    value: view-component
    name: ViewComponent
    url: https://viewcomponent.org
    signals:
      - gem:view_component
      - code:"ViewComponent::Base"

  - id: libraries/vuetify
    field: stack.libraries
    value: vuetify
    name: Vuetify
    url: https://vuetifyjs.com
    signals:
      - npm:vuetify
      - npm:vuetify and (string:vuetify-nuxt-module or string:"@nuxtjs/vuetify")

tests:
  - name: kits-that-no-code-imports
    files:
      admin/package.json: '{"dependencies": {"@mui/material": "^6.1.0", "@emotion/react": "^11.13.0"}}'
      admin/src/App.tsx: "import Button from '@mui/material/Button'\n"
      shop/package.json: '{"dependencies": {"class-variance-authority": "^0.7.0"}}'
      shop/components.json: '{"style": "new-york", "aliases": {"components": "@/components"}}'
      site/package.json: '{"dependencies": {"@nuxt/ui": "^3.0.0", "vuetify": "^3.7.0"}}'
      site/nuxt.config.ts: "export default defineNuxtConfig({ modules: ['@nuxt/ui', 'vuetify-nuxt-module'] })\n"
    expect: {asserted: [admin=mui, admin=emotion, shop=shadcn-ui, site=nuxt-ui, site=vuetify]}

  - name: kits-only-listed
    files:
      package.json: '{"dependencies": {"@mui/material": "^6.1.0", "@emotion/react": "^11.13.0", "@nuxt/ui": "^3.0.0", "vuetify": "^3.7.0"}}'
      components.json: '["header", "footer"]'
    expect: {levels: {mui: low, emotion: low, nuxt-ui: low, vuetify: low}, not_asserted: [shadcn-ui]}
