# yaml-language-server: $schema=../../docs/pack.schema.json
# Charts, maps, editors, animation, icons and other parts of a user interface.
rules:
  - id: libraries/ag-grid
    field: stack.libraries
    value: ag-grid
    name: AG Grid
    url: https://www.ag-grid.com
    signals:
      - npm:ag-grid-{community,react,angular,vue3}

  - id: libraries/apexcharts
    field: stack.libraries
    value: apexcharts
    name: ApexCharts
    url: https://apexcharts.com
    version: npm:apexcharts
    signals:
      - npm:apexcharts
      - use:{react,vue3,ng}-apexcharts

  - id: libraries/chartjs
    field: stack.libraries
    value: chartjs
    name: Chart.js
    url: https://www.chartjs.org
    version: npm:chart.js
    signals:
      - npm:chart.js
      - use:{react-chartjs-2,vue-chartjs}
      - page-asset:chart.js

  - id: libraries/codemirror
    field: stack.libraries
    value: codemirror
    name: CodeMirror
    url: https://codemirror.net
    version: npm:{codemirror,@codemirror/view}
    signals:
      - npm:{codemirror,@codemirror/view}
      - use:@uiw/react-codemirror

  - id: libraries/coil
    field: stack.libraries
    value: coil
    name: Coil
    url: https://coil-kt.github.io/coil
    signals:
      - package:io.coil-kt*:coil*
      - jvm:{coil,coil3}

  - id: libraries/d3
    field: stack.libraries
    value: d3
    name: D3
    url: https://d3js.org
    signals:
      - npm:d3
      - page-asset:d3

  - id: libraries/dnd-kit
    field: stack.libraries
    value: dnd-kit
    name: dnd kit
    url: https://dndkit.com
    signals:
      - npm:@dnd-kit/{core,react}

  - id: libraries/echarts
    field: stack.libraries
    value: echarts
    name: Apache ECharts
    url: https://echarts.apache.org
    version: npm:echarts
    signals:
      - npm:echarts
      - use:{echarts-for-react,vue-echarts}

  - id: libraries/font-awesome
    field: stack.libraries
    value: font-awesome
    name: Font Awesome
    url: https://fontawesome.com
    signals:
      - npm:@fortawesome/{fontawesome-svg-core,free-solid-svg-icons}
      - page-asset:font-awesome

  - id: libraries/glide
    field: stack.libraries
    value: glide
    name: Glide
    url: https://bumptech.github.io/glide
    signals:
      - package:com.github.bumptech.glide:glide
      - jvm:com.bumptech.glide

  - id: libraries/gsap
    field: stack.libraries
    value: gsap
    name: GSAP
    url: https://gsap.com
    signals:
      - npm:gsap

  - id: libraries/jquery
    field: stack.libraries
    value: jquery
    name: jQuery
    url: https://jquery.com
    signals:
      - npm:jquery
      - page-asset:jquery
      - code:"$(document).ready("[role=source]

  - id: libraries/kingfisher
    field: stack.libraries
    value: kingfisher
    name: Kingfisher
    url: https://github.com/onevcat/Kingfisher
    signals:
      - swift:kingfisher
      - import:Kingfisher[ecosystem=swift]

  - id: libraries/leaflet
    field: stack.libraries
    value: leaflet
    name: Leaflet
    url: https://leafletjs.com
    version: npm:leaflet or page-asset:leaflet
    signals:
      - npm:leaflet
      - use:react-leaflet
      - page-asset:leaflet

  - id: libraries/lexical
    field: stack.libraries
    value: lexical
    name: Lexical
    url: https://lexical.dev
    signals:
      - npm:{lexical,@lexical/react}

  - id: libraries/lucide
    field: stack.libraries
    value: lucide
    name: Lucide
    url: https://lucide.dev
    signals:
      - npm:{lucide,lucide-react,lucide-react-native,lucide-vue-next,lucide-svelte,@lucide/svelte}

  - id: libraries/monaco-editor
    field: stack.libraries
    value: monaco-editor
    name: Monaco Editor
    url: https://microsoft.github.io/monaco-editor
    version: npm:monaco-editor
    signals:
      - npm:monaco-editor
      - use:@monaco-editor/react

  - id: libraries/motion
    field: stack.libraries
    value: motion
    name: Motion (Framer Motion)
    url: https://motion.dev
    signals:
      - npm:{motion,framer-motion}

  - id: libraries/react-flow
    field: stack.libraries
    value: react-flow
    name: React Flow
    url: https://reactflow.dev
    signals:
      - npm:{@xyflow/react,reactflow}

  - id: libraries/reanimated
    field: stack.libraries
    value: reanimated
    name: React Native Reanimated
    url: https://docs.swmansion.com/react-native-reanimated
    signals:
      - npm:react-native-reanimated
      - string:"react-native-reanimated/plugin"
      - package:react-native-reanimated and use:{nativewind,moti,@react-navigation/drawer,@gorhom/bottom-sheet}

  - id: libraries/recharts
    field: stack.libraries
    value: recharts
    name: Recharts
    url: https://recharts.org
    signals:
      - npm:recharts

  - id: libraries/snapkit
    field: stack.libraries
    value: snapkit
    name: SnapKit
    url: https://github.com/SnapKit/SnapKit
    signals:
      - swift:snapkit
      - import:SnapKit[ecosystem=swift]

  - id: libraries/tanstack-table
    field: stack.libraries
    value: tanstack-table
    name: TanStack Table
    url: https://tanstack.com/table
    signals:
      - npm:@tanstack/{react,vue,svelte,solid,angular}-table
      - npm:react-table

  - id: libraries/threejs
    field: stack.libraries
    value: threejs
    name: three.js
    url: https://threejs.org
    version: npm:three
    signals:
      - npm:three
      - use:@react-three/fiber

  - id: libraries/tiptap
    field: stack.libraries
    value: tiptap
    name: Tiptap
    url: https://tiptap.dev
    signals:
      - npm:@tiptap/{core,react,vue-3,starter-kit}
