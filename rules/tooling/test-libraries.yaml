# yaml-language-server: $schema=../../docs/pack.schema.json
# Assertion, mocking, fixture and coverage libraries outside JavaScript.
rules:
  - id: test/archunit
    field: tooling.test
    value: archunit
    name: ArchUnit
    url: https://www.archunit.org
    version: maven:com.tngtech.archunit:*
    signals: [jvm:com.tngtech.archunit]

  - id: test/assertj
    field: tooling.test
    value: assertj
    name: AssertJ
    url: https://assertj.github.io/doc
    version: maven:org.assertj:assertj-core
    signals: [maven:org.assertj:assertj-core, jvm:org.assertj]

  - id: test/capybara
    field: tooling.test
    value: capybara
    name: Capybara
    url: https://teamcapybara.github.io/capybara
    version: gem:capybara
    signals: [gem:capybara, 'code:"Capybara."', 'code:driven_by[language=ruby]']

  - id: test/coverage-py
    field: tooling.test
    value: coverage-py
    name: Coverage.py
    url: https://coverage.readthedocs.io
    version: pypi:coverage
    signals:
      - pypi:coverage
      - config:.coveragerc
      - section:pyproject.toml#tool.coverage
      - command:coverage
      - plugged-in:cov
      - command:pytest[args~--cov]
      - section:{setup.cfg,tox.ini}#coverage:*

  - id: test/factory-bot
    field: tooling.test
    value: factory-bot
    name: factory_bot
    url: https://github.com/thoughtbot/factory_bot
    version: gem:{factory_bot,factory_bot_rails}
    signals: ['gem:{factory_bot,factory_bot_rails}', 'code:"FactoryBot.define"']

  - id: test/factory-boy
    field: tooling.test
    value: factory-boy
    name: factory_boy
    url: https://factoryboy.readthedocs.io
    version: pypi:factory-boy
    signals: [pypi:factory-boy]

  - id: test/fluent-assertions
    field: tooling.test
    value: fluent-assertions
    name: Fluent Assertions
    url: https://fluentassertions.com
    version: nuget:FluentAssertions
    signals: [nuget:FluentAssertions]

  - id: test/gomock
    field: tooling.test
    value: gomock
    name: GoMock
    url: https://github.com/uber-go/mock
    version: go:{go.uber.org/mock,github.com/golang/mock}
    signals: ['go:{go.uber.org/mock,github.com/golang/mock}']

  - id: test/hamcrest
    field: tooling.test
    value: hamcrest
    name: Hamcrest
    url: https://hamcrest.org
    version: maven:org.hamcrest:*
    signals: [jvm:org.hamcrest]

  - id: test/hypothesis
    field: tooling.test
    value: hypothesis
    name: Hypothesis
    url: https://hypothesis.works
    version: pypi:hypothesis
    signals: [pypi:hypothesis]

  - id: test/insta
    field: tooling.test
    value: insta
    name: Insta
    url: https://insta.rs
    version: cargo:insta
    signals: [cargo:insta]

  - id: test/jacoco
    field: tooling.test
    value: jacoco
    name: JaCoCo
    url: https://www.jacoco.org/jacoco
    version: maven:{org.jacoco:jacoco-maven-plugin,plugin:jacoco}
    signals: ['configured(maven:{org.jacoco:jacoco-maven-plugin,plugin:jacoco})']

  - id: test/jmh
    field: tooling.test
    value: jmh
    name: JMH
    url: https://github.com/openjdk/jmh
    version: maven:org.openjdk.jmh:jmh-core
    signals: [jvm:org.openjdk.jmh]

  - id: test/mockery
    field: tooling.test
    value: mockery
    name: Mockery
    url: https://docs.mockery.io
    version: composer:mockery/mockery
    signals: [composer:mockery/mockery, 'code:"Mockery::"']

  - id: test/mockito
    field: tooling.test
    value: mockito
    name: Mockito
    url: https://site.mockito.org
    version: maven:org.mockito:mockito-core
    signals: [maven:org.mockito:mockito-core, jvm:org.mockito]

  - id: test/mockk
    field: tooling.test
    value: mockk
    name: MockK
    url: https://mockk.io
    version: maven:io.mockk:mockk
    signals: [maven:io.mockk:mockk, jvm:io.mockk]

  - id: test/moq
    field: tooling.test
    value: moq
    name: Moq
    url: https://github.com/devlooped/moq
    version: nuget:Moq
    signals: [nuget:Moq]

  - id: test/moto
    field: tooling.test
    value: moto
    name: Moto
    url: https://docs.getmoto.org
    version: pypi:moto
    signals: [py:moto]

  - id: test/munit
    field: tooling.test
    value: munit
    name: MUnit
    url: https://scalameta.org/munit
    signals:
      - maven:org.scalameta:munit*
      - jvm:munit

  - id: test/nsubstitute
    field: tooling.test
    value: nsubstitute
    name: NSubstitute
    url: https://nsubstitute.github.io
    version: nuget:NSubstitute
    signals: [nuget:NSubstitute]

  - id: test/proptest
    field: tooling.test
    value: proptest
    name: proptest
    url: https://proptest-rs.github.io/proptest
    version: cargo:proptest
    signals: [cargo:proptest]

  - id: test/rest-assured
    field: tooling.test
    value: rest-assured
    name: REST Assured
    url: https://rest-assured.io
    version: maven:io.rest-assured:rest-assured
    signals: [maven:io.rest-assured:rest-assured, jvm:io.restassured]

  - id: test/simplecov
    field: tooling.test
    value: simplecov
    name: SimpleCov
    url: https://github.com/simplecov-ruby/simplecov
    version: gem:simplecov
    signals: [gem:simplecov, config:.simplecov, 'code:"SimpleCov.start"']

  - id: test/testcontainers
    field: tooling.test
    value: testcontainers
    name: Testcontainers
    url: https://testcontainers.com
    version: >-
      npm:{testcontainers,@testcontainers/*} or pypi:testcontainers or maven:org.testcontainers:* or nuget:Testcontainers*
      or go:github.com/testcontainers/testcontainers-go or cargo:testcontainers
    signals:
      - npm:{testcontainers,@testcontainers/*}
      - pypi:testcontainers
      - maven:org.testcontainers:*
      - nuget:Testcontainers*
      - go:github.com/testcontainers/testcontainers-go
      - cargo:testcontainers
      - jvm:org.testcontainers

  - id: test/testify
    field: tooling.test
    value: testify
    name: Testify
    url: https://github.com/stretchr/testify
    version: go:github.com/stretchr/testify
    signals: [go:github.com/stretchr/testify]

  - id: test/truth
    field: tooling.test
    value: truth
    name: Truth
    url: https://truth.dev
    version: maven:com.google.truth:truth
    signals: [jvm:com.google.common.truth]

  - id: test/vcr
    field: tooling.test
    value: vcr
    name: VCR
    url: https://github.com/vcr/vcr
    version: gem:vcr
    signals: [gem:vcr, 'code:"VCR.configure"']

  - id: test/webmock
    field: tooling.test
    value: webmock
    name: WebMock
    url: https://github.com/bblimke/webmock
    version: gem:webmock
    signals: [gem:webmock]

  - id: test/wiremock
    field: tooling.test
    value: wiremock
    name: WireMock
    url: https://wiremock.org
    version: nuget:WireMock.Net
    signals: [jvm:com.github.tomakehurst.wiremock, nuget:WireMock.Net]
