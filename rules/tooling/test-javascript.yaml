# yaml-language-server: $schema=../../docs/pack.schema.json
# Test runners and test libraries for JavaScript, and the browser and load tools that span ecosystems.
rules:
  - id: test/ava
    field: tooling.test
    value: ava
    name: AVA
    url: https://github.com/avajs/ava
    version: npm:ava
    signals: [npm:ava, config:ava.config.*, 'section:package.json#ava', command:ava]

  - id: test/bun-test
    field: tooling.test
    value: bun-test
    name: Bun test runner
    url: https://bun.sh/docs/cli/test
    version: none
    signals: [js:bun:test, 'command:bun[args~"^test($| )"]']

  - id: test/c8
    field: tooling.test
    value: c8
    name: c8
    url: https://github.com/bcoe/c8
    version: npm:c8
    signals: [npm:c8, 'config:.c8rc{,.json}', command:c8]

  - id: test/chai
    field: tooling.test
    value: chai
    name: Chai
    url: https://www.chaijs.com
    version: npm:chai
    signals: [npm:chai, 'plugged-in:{chai,sinon-chai}']

  - id: test/cucumber
    field: tooling.test
    value: cucumber
    name: Cucumber
    url: https://cucumber.io
    version: npm:@cucumber/cucumber or gem:cucumber or maven:io.cucumber:cucumber-*
    signals:
      - npm:@cucumber/cucumber
      - gem:cucumber
      - maven:io.cucumber:cucumber-*
      - command:{cucumber,cucumber-js}
      - path:features/step_definitions/*.rb
      - jvm:io.cucumber

  - id: test/cypress
    field: tooling.test
    value: cypress
    name: Cypress
    url: https://www.cypress.io
    version: npm:cypress
    signals:
      - npm:cypress
      - path:**/cypress.config.{js,mjs,cjs,ts,mts}
      - config:cypress.json
      - command:cypress[args~"^(run|open)"]
      - action:cypress-io/github-action
      - path:**/cypress/{e2e,integration}/**/*.{js,ts}

  - id: test/deno-test
    field: tooling.test
    value: deno-test
    name: Deno test runner
    url: https://docs.deno.com/runtime/fundamentals/testing
    signals: ['command:deno[args~"^test($| )"]', 'code:"Deno.test("']

  - id: test/detox
    field: tooling.test
    value: detox
    name: Detox
    url: https://wix.github.io/Detox
    version: npm:detox
    signals: [npm:detox, config:.detoxrc*, command:detox]

  - id: test/enzyme
    field: tooling.test
    value: enzyme
    name: Enzyme
    url: https://enzymejs.github.io/enzyme
    version: npm:enzyme
    signals: [npm:enzyme]

  - id: test/jasmine
    field: tooling.test
    value: jasmine
    name: Jasmine
    url: https://jasmine.github.io
    version: npm:{jasmine,jasmine-core}
    signals:
      - npm:{jasmine,jasmine-core}
      - config:spec/support/jasmine.*
      - command:jasmine
      - package:karma-jasmine and claim:karma
      - plugged-in:jasmine
      - package:jasmine* and (code:"jasmine.createSpy" or config:protractor.conf.js)
      - gem:jasmine and path:spec/javascripts/support/jasmine.yml
      - command:jasmine-browser-runner

  - id: test/jest
    field: tooling.test
    value: jest
    name: Jest
    url: https://jestjs.io
    version: npm:jest
    signals:
      - npm:jest
      - section:package.json#jest
      - command:jest
      - js:@jest/globals
      - workspace-executor:@nx/jest:jest
      - package:jest and (code:"jest.mock(" or code:"jest.fn(")
      # These run Jest, but their script is there even when nothing is tested.
      - command:{react-scripts,craco,react-app-rewired}[args~"^test"] and path:src/**/*.{test,spec}.{js,jsx,ts,tsx}
      - path:**/jest.config.{js,mjs,cjs,ts,mts,cts,json} and given(repo(package:{*jest*,@*/*jest*,react-scripts}))
      - package:jest and path:**/*.{test,spec}.{js,jsx,ts,tsx} and not package:{vitest,mocha,jasmine*,ava,@playwright/test}

  - id: test/k6
    field: tooling.test
    value: k6
    name: k6
    url: https://k6.io
    version: none
    signals: [js:k6, command:k6, image:grafana/k6]

  - id: test/karma
    field: tooling.test
    value: karma
    name: Karma
    url: https://karma-runner.github.io
    version: npm:karma
    signals:
      - npm:karma
      - path:**/karma.conf.*
      - command:karma
      - workspace-executor:@angular*/build*:karma
      - path:**/karma.{config,*.conf}.{js,cjs,ts}

  - id: test/mocha
    field: tooling.test
    value: mocha
    name: Mocha
    url: https://mochajs.org
    version: npm:mocha
    signals:
      - npm:mocha
      - config:.mocharc.*
      - section:package.json#mocha
      - command:{mocha,_mocha,ts-mocha}
      - command:{nyc,c8}[args~"\bmocha\b"]
      - plugged-in:mocha
      - config:test/mocha.opts

  - id: test/msw
    field: tooling.test
    value: msw
    name: Mock Service Worker
    url: https://mswjs.io
    version: npm:msw
    signals: [npm:msw]

  - id: test/nock
    field: tooling.test
    value: nock
    name: Nock
    url: https://github.com/nock/nock
    version: npm:nock
    signals: [npm:nock]

  - id: test/node-test
    field: tooling.test
    value: node-test
    name: Node.js test runner
    url: https://nodejs.org/api/test.html
    version: none
    signals:
      - js:node:test
      # After a script's name, the flag is that script's own.
      - >-
        command:{node,tsx}[args~"^((-[rC]|--(require|import|conditions|env-file|test-[a-z-]+|[a-z-]*loader)) \S+ |-\S+ )*--test($| )"]

  - id: test/nyc
    field: tooling.test
    value: nyc
    name: Istanbul (nyc)
    url: https://istanbul.js.org
    version: npm:nyc
    signals: [npm:nyc, config:.nycrc*, 'section:package.json#nyc', command:nyc]

  - id: test/playwright
    field: tooling.test
    value: playwright
    name: Playwright
    url: https://playwright.dev
    version: >-
      npm:@playwright/test or npm:playwright[role=test] or pypi:playwright[role=test] or nuget:Microsoft.Playwright*[role=test]
      or npm:playwright or pypi:playwright or nuget:Microsoft.Playwright*
    signals:
      - npm:@playwright/test
      - path:**/playwright{,-ct,.*}.config.{js,mjs,cjs,ts,mts}
      - command:playwright[args~"^test"]
      - js:playwright/test
      # The library alone also drives scrapers and screenshots.
      - npm:playwright[role=test]
      - pypi:playwright[role=test]
      - nuget:Microsoft.Playwright*[role=test]
      - jvm:com.microsoft.playwright[role=test]
      - configured(pypi:pytest-playwright)
      - js:@vitest/browser-playwright
      - configured(gem:capybara-playwright-driver)
      - cargo:{playwright,playwright-rs}[role=test]
      - golang:github.com/playwright-community/playwright-go[role=test]
      - configured(composer:pestphp/pest-plugin-browser)
      - use:{playwright,Microsoft.Playwright*}[file~"(?i)(^|[/_.-])(e2e|tests?)[/_.-]"]

  - id: test/qunit
    field: tooling.test
    value: qunit
    name: QUnit
    url: https://qunitjs.com
    version: npm:qunit
    signals: [npm:qunit, command:qunit, plugged-in:qunit]

  - id: test/selenium
    field: tooling.test
    value: selenium
    name: Selenium
    url: https://www.selenium.dev
    version: npm:selenium-webdriver or pypi:selenium[role=test] or nuget:Selenium.WebDriver or gem:selenium-webdriver
    signals:
      - npm:selenium-webdriver
      - pypi:selenium[role=test]
      - nuget:Selenium.WebDriver
      - jvm:org.openqa.selenium[role=test]
      - dotnet:OpenQA.Selenium[role=test]
      - gem:selenium-webdriver
      - code:"driven_by :selenium"

  - id: test/sinon
    field: tooling.test
    value: sinon
    name: Sinon.JS
    url: https://sinonjs.org
    version: npm:sinon
    signals: [npm:sinon, 'plugged-in:{sinon,sinon-chai}']

  - id: test/storybook
    field: tooling.test
    value: storybook
    name: Storybook
    url: https://storybook.js.org
    version: npm:storybook
    signals: [npm:storybook, path:**/.storybook/main.*, 'command:{storybook,start-storybook}']

  - id: test/supertest
    field: tooling.test
    value: supertest
    name: SuperTest
    url: https://github.com/ladjs/supertest
    version: npm:supertest
    signals: [npm:supertest]

  - id: test/tap
    field: tooling.test
    value: tap
    name: node-tap
    url: https://node-tap.org
    version: npm:tap
    signals: [npm:tap, config:.taprc, command:tap]

  - id: test/testing-library
    field: tooling.test
    value: testing-library
    name: Testing Library
    url: https://testing-library.com
    version: none
    signals: [npm:@testing-library/*]

  - id: test/vitest
    field: tooling.test
    value: vitest
    name: Vitest
    url: https://vitest.dev
    version: npm:vitest
    signals:
      - npm:vitest
      - path:**/vitest.{config,workspace,*.config,config.*}.{js,mjs,cjs,ts,mts,cts,json}
      - command:vitest
      - js:vite-plus/test

  - id: test/webdriverio
    field: tooling.test
    value: webdriverio
    name: WebdriverIO
    url: https://webdriver.io
    version: npm:{webdriverio,@wdio/cli}
    signals: ['npm:{webdriverio,@wdio/cli}', config:wdio*.conf.*, command:wdio]

tests:
  - name: runners-in-use
    why: A wrapper with tests runs Jest, Karma runs Jasmine, and Playwright's library counts in tests.
    files:
      a/package.json: '{"scripts": {"test": "react-scripts test"}}'
      d/package.json: '{"devDependencies": {"jest": "^29.7.0"}}'
      d/cart.test.js: "jest.mock('./api')\n"
      a/src/App.test.js: "test('renders', () => {})\n"
      b/package.json: '{"devDependencies": {"karma": "~6.4.0", "karma-jasmine": "~5.1.0"}}'
      b/karma.conf.js: "module.exports = () => {}\n"
      c/requirements.txt: "playwright==1.48.0\n"
      c/tests/test_home.py: "from playwright.sync_api import Page\n"
    expect: {asserted: [a=jest, b=karma, b=jasmine, c=playwright, d=jest]}
  - name: runners-look-alikes
    why: jest-dom is not Jest, a script without tests runs nothing, and a scraper is not a test.
    files:
      package.json: |
        {"scripts": {"test": "react-scripts test"}, "dependencies": {"playwright": "^1.48.0"},
         "devDependencies": {"@testing-library/jest-dom": "^6.0.0", "cypress": "^13.0.0", "karma-jasmine": "~5.1.0"}}
      src/setup.js: "import '@testing-library/jest-dom'\n"
      src/scrape.js: "import { chromium } from 'playwright'\n"
    expect: {not_asserted: [jest, tooling.test=playwright, jasmine], levels: {cypress: low}}
  - name: jest-by-its-test-files
    why: The only runner that is installed runs the tests.
    files:
      a/package.json: '{"devDependencies": {"jest": "^29.0.0"}}'
      a/sum.test.js: "test('adds', () => {})\n"
      b/package.json: '{"devDependencies": {"jest": "^29.0.0", "mocha": "^10.0.0"}}'
      b/sum.test.js: "it('adds', () => {})\n"
    expect: {asserted: [a=jest], not_asserted: [b=jest]}
  - name: jest-config-left-behind
    files:
      Gemfile: "gem 'rails'\n"
      test/jest.config.js: "module.exports = {}\n"
    expect: {not_asserted: [jest]}
  - name: playwright-in-a-folder-of-any-name
    files:
      a/requirements.txt: "playwright\n"
      a/shop/browser_tests/checkout.py: &playwright "from playwright.sync_api import sync_playwright\n"
      b/requirements.txt: "playwright\n"
      b/shop/latest/prices.py: *playwright
    expect: {asserted: [a=playwright], not_asserted: [b=playwright]}
  - name: a-test-flag-of-a-script
    files:
      a/package.json: '{"scripts": {"test": "node --no-warnings cli.js build --test"}}'
      b/package.json: '{"scripts": {"test": "node --no-warnings --import tsx --test"}}'
    expect: {asserted: [b=node-test], not_asserted: [a=node-test]}
