# yaml-language-server: $schema=../../../docs/pack.schema.json
# Rival libraries in JavaScript and TypeScript: a team picks one of each group.
# A standard library or a successor is never banned, a retired library bans nothing, and the platform's default is no row.
tallies:
  - id: rivals/js-dates
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several date libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: dayjs, count: 'app-npm:dayjs'}
      - {value: date-fns, count: 'app-npm:date-fns'}
      - {value: moment, count: 'app-npm:{moment,moment-timezone}', say: 'use {value}'}
      - {value: luxon, count: 'app-npm:luxon'}

  - id: rivals/js-http
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never axios, ky or got'
    ask: 'Several HTTP clients are in use: {counts}. Which should new code use?'
    options:
      - {value: axios, count: 'app-npm:axios', say: 'use axios, never ky, got or node-fetch'}
      - {value: ky, count: 'app-npm:ky', say: 'use ky, never axios, got or node-fetch'}
      - {value: got, count: 'app-npm:got', say: 'use got, never axios, ky or node-fetch'}
      - {value: node-fetch, count: 'app-npm:node-fetch'}
      - {value: superagent, count: 'app-npm:superagent'}
      - {value: request, count: 'app-npm:{request,request-promise,request-promise-native}', say: 'use {value}'}

  - id: rivals/js-validation
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never zod, yup or joi'
    ask: 'Several validation libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: zod, count: 'app-npm:zod', say: 'use zod, never yup, joi or valibot'}
      - {value: yup, count: 'app-npm:yup', say: 'use yup, never zod, joi or valibot'}
      - {value: joi, count: 'app-npm:{joi,@hapi/joi}', say: 'use joi, never zod, yup or valibot'}
      - {value: valibot, count: 'app-npm:valibot'}
      - {value: class-validator, count: 'app-npm:class-validator'}
      - {value: superstruct, count: 'app-npm:superstruct'}
      - {value: arktype, count: 'app-npm:arktype'}

  - id: rivals/js-logging
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several loggers are in use: {counts}. Which should new code use?'
    options:
      - {value: pino, count: 'app-npm:{pino,nestjs-pino,pino-http}'}
      - {value: winston, count: 'app-npm:{winston,nest-winston}'}
      - {value: bunyan, count: 'app-npm:bunyan'}
      - {value: log4js, count: 'app-npm:log4js'}

  - id: rivals/js-react-state
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never redux, zustand or mobx'
    ask: 'Several state libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: redux, count: 'app-npm:{redux,react-redux,@reduxjs/toolkit}', say: 'use redux, never zustand, mobx or jotai'}
      - {value: zustand, count: 'app-npm:zustand', say: 'use zustand, never redux, mobx or jotai'}
      - {value: mobx, count: 'app-npm:{mobx,mobx-react,mobx-react-lite}', say: 'use mobx, never redux, zustand or jotai'}
      - {value: jotai, count: 'app-npm:jotai'}
      - {value: recoil, count: 'app-npm:recoil', say: 'use {value}'}
      - {value: valtio, count: 'app-npm:valtio'}

  - id: rivals/js-vue-state
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: "use {value}{others|keep:'.'|prefix:', never '|or:''}"
    ask: 'Several Vue stores are in use: {counts}. Which should new code use?'
    options:
      - {value: pinia, count: 'app-npm:pinia', ban: false, claim: false}
      - {value: vuex, count: 'app-npm:vuex', say: 'use {value}'}

  - id: rivals/js-angular-state
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several Angular stores are in use: {counts}. Which should new code use?'
    options:
      - {value: ngrx, count: 'app-npm:{@ngrx/store,@ngrx/signals,@ngrx/component-store}'}
      - {value: ngxs, count: 'app-npm:@ngxs/store'}
      - {value: akita, count: 'app-npm:@datorama/akita', say: 'use {value}'}

  - id: rivals/js-server-state
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several data-fetching libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: tanstack-query, count: 'app-npm:{@tanstack/react-query,react-query}'}
      - {value: swr, count: 'app-npm:swr'}

  - id: rivals/js-graphql-clients
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several GraphQL clients are in use: {counts}. Which should new code use?'
    options:
      - {value: apollo-client, count: 'app-npm:@apollo/client'}
      - {value: urql, count: 'app-npm:{urql,@urql/*}'}
      - {value: relay, count: 'app-npm:react-relay'}

  - id: rivals/js-react-forms
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never react-hook-form, formik or tanstack-form'
    ask: 'Several form libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: react-hook-form, count: 'app-npm:react-hook-form', say: 'use react-hook-form, never formik, tanstack-form or final-form'}
      - {value: formik, count: 'app-npm:formik', say: 'use formik, never react-hook-form, tanstack-form or final-form'}
      - {value: tanstack-form, count: 'app-npm:@tanstack/react-form', say: 'use tanstack-form, never react-hook-form, formik or final-form'}
      - {value: final-form, count: 'app-npm:react-final-form'}
      - {value: conform, count: 'app-npm:@conform-to/react'}

  - id: rivals/js-vue-forms
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several form libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: vee-validate, count: 'app-npm:vee-validate'}
      - {value: vuelidate, count: 'app-npm:{vuelidate,@vuelidate/core}'}
      - {value: formkit, count: 'app-npm:@formkit/vue'}

  - id: rivals/js-react-routers
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several routers are in use: {counts}. Which should new code use?'
    options:
      - {value: react-router, count: 'app-npm:{react-router,react-router-dom}'}
      - {value: tanstack-router, count: 'app-npm:@tanstack/react-router'}
      - {value: wouter, count: 'app-npm:wouter'}

  - id: rivals/js-css-in-js
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several CSS-in-JS libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: styled-components, count: 'app-npm:styled-components'}
      - {value: emotion, count: 'app-npm:{@emotion/styled,@emotion/css}'}
      - {value: vanilla-extract, count: 'app-npm:@vanilla-extract/css'}
      - {value: stitches, count: 'app-npm:@stitches/react', say: 'use {value}'}

  - id: rivals/js-react-kits
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never mui, antd or chakra-ui'
    ask: 'Several component kits are in use: {counts}. Which should new code use?'
    options:
      - {value: mui, count: 'app-npm:{@mui/material,@material-ui/core}', say: 'use mui, never antd, chakra-ui or mantine'}
      - {value: antd, count: 'app-npm:antd', say: 'use antd, never mui, chakra-ui or mantine'}
      - {value: chakra-ui, count: 'app-npm:@chakra-ui/react', say: 'use chakra-ui, never mui, antd or mantine'}
      - {value: mantine, count: 'app-npm:@mantine/core'}
      - {value: react-bootstrap, count: 'app-npm:react-bootstrap'}
      - {value: primereact, count: 'app-npm:primereact'}
      - {value: heroui, count: 'app-npm:{@heroui/*,@nextui-org/*}'}
      - {value: fluent-ui, count: 'app-npm:{@fluentui/react,@fluentui/react-components}'}

  - id: rivals/js-vue-kits
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never vuetify, element-plus or primevue'
    ask: 'Several component kits are in use: {counts}. Which should new code use?'
    options:
      - {value: vuetify, count: 'app-npm:vuetify', say: 'use vuetify, never element-plus, primevue or naive-ui'}
      - {value: element-plus, count: 'app-npm:element-plus', say: 'use element-plus, never vuetify, primevue or naive-ui'}
      - {value: primevue, count: 'app-npm:primevue', say: 'use primevue, never vuetify, element-plus or naive-ui'}
      - {value: naive-ui, count: 'app-npm:naive-ui'}
      - {value: ant-design-vue, count: 'app-npm:ant-design-vue'}

  - id: rivals/js-icons
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never lucide, react-icons or heroicons'
    ask: 'Several icon sets are in use: {counts}. Which should new code use?'
    options:
      - value: lucide
        count: 'app-npm:{lucide-react,lucide-vue-next,lucide-svelte,lucide-react-native,@lucide/*}'
        say: 'use lucide, never react-icons, heroicons or font-awesome'
      - {value: react-icons, count: 'app-npm:react-icons', say: 'use react-icons, never lucide, heroicons or font-awesome'}
      - {value: heroicons, count: 'app-npm:@heroicons/*', say: 'use heroicons, never lucide, react-icons or font-awesome'}
      - {value: font-awesome, count: 'app-npm:@fortawesome/*-icons'}
      - {value: tabler-icons, count: 'app-npm:@tabler/icons-*'}
      - {value: phosphor-icons, count: 'app-npm:@phosphor-icons/*'}
      - {value: mui-icons, count: 'app-npm:@mui/icons-material'}
      - {value: radix-icons, count: 'app-npm:@radix-ui/react-icons'}

  - id: rivals/js-charts
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never recharts, chartjs or echarts'
    ask: 'Several chart libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: recharts, count: 'app-npm:recharts', say: 'use recharts, never chartjs, echarts or apexcharts'}
      - {value: chartjs, count: 'app-npm:{chart.js,react-chartjs-2,vue-chartjs}', say: 'use chartjs, never recharts, echarts or apexcharts'}
      - value: echarts
        count: 'app-npm:{echarts,echarts-for-react,vue-echarts}'
        say: 'use echarts, never recharts, chartjs or apexcharts'
      - {value: apexcharts, count: 'app-npm:{apexcharts,react-apexcharts}'}
      - {value: highcharts, count: 'app-npm:highcharts'}
      - {value: nivo, count: 'app-npm:@nivo/*'}

  - id: rivals/js-toasts
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several toast libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: sonner, count: 'app-npm:sonner'}
      - {value: react-hot-toast, count: 'app-npm:react-hot-toast'}
      - {value: react-toastify, count: 'app-npm:react-toastify'}
      - {value: notistack, count: 'app-npm:notistack'}

  - id: rivals/js-drag-and-drop
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several drag-and-drop libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: dnd-kit, count: 'app-npm:@dnd-kit/*'}
      - {value: react-dnd, count: 'app-npm:react-dnd'}
      - {value: react-beautiful-dnd, count: 'app-npm:react-beautiful-dnd', say: 'use {value}'}
      - {value: hello-pangea-dnd, count: 'app-npm:@hello-pangea/dnd'}

  - id: rivals/js-translations
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several translation libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: i18next, count: 'app-npm:{i18next,react-i18next,next-i18next}'}
      - {value: react-intl, count: 'app-npm:react-intl'}
      - {value: next-intl, count: 'app-npm:next-intl'}
      - {value: lingui, count: 'app-npm:@lingui/*'}

  - id: rivals/js-utilities
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never lodash, underscore or ramda'
    ask: 'Several utility libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: lodash, count: 'app-npm:{lodash,lodash-es,lodash.*}', say: 'use lodash, never underscore, ramda or es-toolkit'}
      - {value: underscore, count: 'app-npm:underscore', say: 'use underscore, never lodash, ramda or es-toolkit'}
      - {value: ramda, count: 'app-npm:ramda', say: 'use ramda, never lodash, underscore or es-toolkit'}
      - {value: es-toolkit, count: 'app-npm:es-toolkit'}
      - {value: remeda, count: 'app-npm:remeda'}

  - id: rivals/js-decimals
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several decimal libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: decimal.js, count: 'app-npm:decimal.js'}
      - {value: big.js, count: 'app-npm:big.js'}
      - {value: bignumber.js, count: 'app-npm:bignumber.js'}

  - id: rivals/js-cli
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several argument parsers are in use: {counts}. Which should new code use?'
    options:
      - {value: commander, count: 'app-npm:commander'}
      - {value: yargs, count: 'app-npm:yargs'}
      - {value: oclif, count: 'app-npm:@oclif/core'}
      - {value: cac, count: 'app-npm:cac'}

  - id: rivals/js-terminal-colours
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several terminal colour libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: chalk, count: 'app-npm:chalk'}
      - {value: picocolors, count: 'app-npm:picocolors'}
      - {value: kleur, count: 'app-npm:kleur'}
      - {value: ansi-colors, count: 'app-npm:ansi-colors'}

  - id: rivals/js-test-runners
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never vitest, jest or mocha'
    ask: 'Several test runners are in use: {counts}. Which should new code use?'
    options:
      - {value: vitest, count: 'js:vitest or code:"vi.fn(" or code:"vi.mock("', say: 'use vitest, never jest, mocha or jasmine'}
      - value: jest
        count: 'js:@jest/globals or (code:"jest.fn(" or code:"jest.mock(" or code:"jest.spyOn(") and not js:bun:test'
        say: 'use jest, never vitest, mocha or jasmine'
      - value: mocha
        count: 'js:mocha or given(package:mocha and not package:{jest,vitest}) and js:chai'
        say: 'use mocha, never vitest, jest or jasmine'
      - value: jasmine
        count: >-
          given(inherited(package:{jasmine,jasmine-core,karma-jasmine}))
          and (code:"jasmine."[role=test] or code:".and.returnValue(" or code:".and.callFake(" or code:".and.callThrough(")
      - {value: node-test, count: 'js:node:test'}
      - {value: bun-test, count: 'js:bun:test'}
      - {value: ava, count: 'js:ava'}

  - id: rivals/js-browser-tests
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several browser test tools are in use: {counts}. Which should new code use?'
    options:
      - {value: playwright, count: 'js:@playwright/test'}
      - {value: cypress, count: 'js:cypress or path:**/*.cy.{js,jsx,ts,tsx}'}
      - {value: webdriverio, count: 'js:@wdio/globals'}

  - id: rivals/js-component-tests
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: "use {value}{others|keep:'.'|prefix:', never '|or:''}"
    ask: 'Several component test libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: testing-library, count: 'js:@testing-library/react', ban: false, claim: false}
      - {value: enzyme, count: 'js:enzyme', say: 'use {value}'}

  - id: rivals/js-http-mocks
    field: org.preferred_libraries
    min: 3
    share: 0.85
    say: 'use {value}, never {others}'
    ask: 'Several HTTP mocking libraries are in use: {counts}. Which should new code use?'
    options:
      - {value: msw, count: 'js:msw'}
      - {value: nock, count: 'js:nock'}
      - {value: fetch-mock, count: 'js:fetch-mock'}
      - {value: axios-mock-adapter, count: 'js:axios-mock-adapter'}

tests:
  - name: rivals-js
    why: Tests do not count against a run-time library, two files are too few, and a second rival is a question.
    files:
      package.json: '{"dependencies": {"zod": "4.0.0", "yup": "1.0.0", "axios": "1.0.0", "ky": "1.0.0", "pino": "9.0.0"}}'
      src/a.ts: &js "import { z } from 'zod'\nimport axios from 'axios'\n"
      src/b.ts: *js
      src/c.ts: *js
      src/d.ts: "import ky from 'ky'\nimport pino from 'pino'\n"
      src/a.test.ts: "import * as yup from 'yup'\n"
    expect:
      asserted: [org.preferred_libraries=zod]
      not_asserted: [org.preferred_libraries=axios, org.preferred_libraries=pino]
      prints: {proposal/markdown: ['use zod, never yup, joi or valibot', 'axios (3 files), ky (1 file)']}

  - name: rivals-js-per-unit
    why: Units may differ without being inconsistent, and Chai alone does not show Mocha.
    files:
      old/package.json: '{"devDependencies": {"mocha": "10.0.0", "chai": "4.0.0"}}'
      old/test/a.js: &chai "const { expect } = require('chai')\n"
      old/test/b.js: *chai
      old/test/c.js: *chai
      new/package.json: '{"devDependencies": {"jest": "30.0.0", "chai": "4.0.0"}}'
      new/test/a.js: &jest "const { expect } = require('chai')\nconst send = jest.fn()\n"
      new/test/b.js: *jest
      new/test/c.js: *jest
    expect:
      prints: {proposal/markdown: ['use mocha, never', 'use jest, never']}

  - name: jasmine-beside-mocha
    files:
      package.json: '{"devDependencies": {"mocha": "10.0.0", "chai": "4.0.0", "jasmine-core": "5.0.0"}}'
      test/a.js: *chai
      test/b.js: *chai
      test/c.js: *chai
      test/d.js: "const send = jasmine.createSpy()\n"
      test/e.js: "spyOn(mail, 'send').and.returnValue(1)\n"
    expect: {not_asserted: [org.preferred_libraries=mocha], questions: {proposal: [jasmine]}}
