# yaml-language-server: $schema=../../docs/pack.schema.json
# Test runners outside JavaScript.
rules:
  - id: test/bats
    field: tooling.test
    value: bats
    name: Bats
    url: https://bats-core.readthedocs.io
    signals: [path:**/*.bats, command:bats]

  - id: test/behat
    field: tooling.test
    value: behat
    name: Behat
    url: https://behat.org
    version: composer:behat/behat
    signals: [composer:behat/behat, 'config:behat.yml{,.dist}', command:behat]

  - id: test/behave
    field: tooling.test
    value: behave
    name: behave
    url: https://behave.readthedocs.io
    version: pypi:behave
    signals: [pypi:behave, command:behave]

  - id: test/codeception
    field: tooling.test
    value: codeception
    name: Codeception
    url: https://codeception.com
    version: composer:codeception/codeception
    signals: [composer:codeception/codeception, 'config:codeception{,.dist}.yml', command:codecept]

  - id: test/criterion
    field: tooling.test
    value: criterion
    name: Criterion.rs
    url: https://github.com/criterion-rs/criterion.rs
    version: cargo:criterion
    signals: [cargo:criterion]

  - id: test/espresso
    field: tooling.test
    value: espresso
    name: Espresso
    url: https://developer.android.com/training/testing/espresso
    version: none
    signals: [jvm:androidx.test.espresso]

  - id: test/exunit
    field: tooling.test
    value: exunit
    name: ExUnit
    url: https://hexdocs.pm/ex_unit
    signals: ['code:"ExUnit.start"', 'code:"use ExUnit.Case"']

  - id: test/flutter-test
    field: tooling.test
    value: flutter-test
    name: flutter_test
    url: https://docs.flutter.dev/testing
    version: none
    signals: [pub:flutter_test]

  - id: test/ginkgo
    field: tooling.test
    value: ginkgo
    name: Ginkgo
    url: https://onsi.github.io/ginkgo
    version: go:github.com/onsi/ginkgo
    signals: [go:github.com/onsi/ginkgo]

  - id: test/go-test
    field: tooling.test
    value: go-test
    name: Go testing
    url: https://pkg.go.dev/testing
    version: none
    signals: ['golang:testing[role=test]']

  - id: test/googletest
    field: tooling.test
    value: googletest
    name: GoogleTest
    url: https://google.github.io/googletest
    signals:
      - code:"TEST_F("[language=cpp]
      - native:{gtest,gmock,googletest}
      - include:{gtest,gmock}

  - id: test/junit
    field: tooling.test
    value: junit
    name: JUnit
    url: https://junit.org
    version: maven:{org.junit.jupiter:*,junit:junit,org.junit:junit-bom}
    signals:
      - maven:{org.junit.jupiter:*,junit:junit,org.junit:junit-bom}
      - jvm:{org.junit,junit.framework}
      - jvm:kotlin.test and code:useJUnitPlatform

  - id: test/kotest
    field: tooling.test
    value: kotest
    name: Kotest
    url: https://kotest.io
    version: maven:io.kotest:*
    signals: [maven:io.kotest:*, jvm:io.kotest]

  - id: test/locust
    field: tooling.test
    value: locust
    name: Locust
    url: https://locust.io
    version: pypi:locust
    signals:
      - pypi:locust
      - command:locust
      - package:locust and path:**/locustfile*.py

  - id: test/minitest
    field: tooling.test
    value: minitest
    name: Minitest
    url: https://github.com/minitest/minitest
    version: gem:minitest
    signals: [gem:minitest, 'code:"Minitest::Test"', 'code:"ActiveSupport::TestCase"']

  - id: test/mstest
    field: tooling.test
    value: mstest
    name: MSTest
    url: https://github.com/microsoft/testfx
    version: nuget:{MSTest,MSTest.TestFramework,MSTest.Sdk}
    signals: ['nuget:{MSTest,MSTest.TestFramework,MSTest.Sdk}', 'code:"[TestClass]"']

  - id: test/nextest
    field: tooling.test
    value: nextest
    name: cargo-nextest
    url: https://nexte.st
    signals: [config:.config/nextest.toml, 'command:cargo[args~"^nextest"]']

  - id: test/nox
    field: tooling.test
    value: nox
    name: Nox
    url: https://nox.thea.codes
    version: pypi:nox
    signals: [pypi:nox, config:noxfile.py, command:nox]

  - id: test/nunit
    field: tooling.test
    value: nunit
    name: NUnit
    url: https://nunit.org
    version: nuget:NUnit
    signals:
      - nuget:NUnit
      - dotnet:NUnit.Framework
      - package:NUnit and code:"[Test]"

  - id: test/pest
    field: tooling.test
    value: pest
    name: Pest
    url: https://pestphp.com
    version: composer:pestphp/pest
    signals: [composer:pestphp/pest, config:tests/Pest.php, command:pest]

  - id: test/phpunit
    field: tooling.test
    value: phpunit
    name: PHPUnit
    url: https://phpunit.de
    version: composer:phpunit/phpunit[file!~"Pest\.php$"]
    signals:
      - composer:phpunit/phpunit[file!~"Pest\.php$"]
      - php:PHPUnit/Framework
      - command:{phpunit,simple-phpunit,paratest}
      # Pest reads PHPUnit's config.
      - config:phpunit{,.dist}.xml{,.dist} and (given(package:phpunit/phpunit) or not package:pestphp/pest)
      - package:phpunit/phpunit and path:{tests,test}/**/*Test.php and not package:{pestphp/pest,codeception/codeception}

  - id: test/pytest
    field: tooling.test
    value: pytest
    name: pytest
    url: https://pytest.org
    version: pypi:pytest
    signals:
      - pypi:pytest
      - py:{pytest,pytest_asyncio}
      - path:**/{pytest.ini,pytest.toml,conftest.py}
      - command:{pytest,py.test}
      - section:{pyproject.toml#tool.pytest,setup.cfg#tool:pytest,tox.ini#pytest}
      # Plain test functions need no import.
      - inherited(package:{pytest,pytest-*}) and path:**/{test_*,*_test}.py and not claim:unittest

  - id: test/rspec
    field: tooling.test
    value: rspec
    name: RSpec
    url: https://rspec.info
    version: gem:{rspec,rspec-core}
    signals:
      - gem:{rspec,rspec-core}
      - config:.rspec
      - command:rspec
      - code:"RSpec.describe"
      - code:"RSpec.configure"
      - listed(gem:rspec-rails)
      - package:rspec* and path:spec/**/*_spec.rb

  - id: test/scalatest
    field: tooling.test
    value: scalatest
    name: ScalaTest
    url: https://www.scalatest.org
    version: maven:org.scalatest:scalatest*
    signals: [maven:org.scalatest:scalatest*, jvm:org.scalatest]

  - id: test/spock
    field: tooling.test
    value: spock
    name: Spock
    url: https://spockframework.org
    version: maven:org.spockframework:spock-core
    signals: [maven:org.spockframework:spock-core, jvm:spock.lang]

  - id: test/swift-testing
    field: tooling.test
    value: swift-testing
    name: Swift Testing
    url: https://developer.apple.com/xcode/swift-testing
    signals: ['import:Testing[language=swift]']

  - id: test/testng
    field: tooling.test
    value: testng
    name: TestNG
    url: https://testng.org
    version: maven:org.testng:testng
    signals: [maven:org.testng:testng, jvm:org.testng]

  - id: test/tox
    field: tooling.test
    value: tox
    name: tox
    url: https://tox.wiki
    version: pypi:tox
    signals: [pypi:tox, 'section:{tox.ini#tox,tox.ini#testenv,pyproject.toml#tool.tox}', config:tox.toml, command:tox]

  - id: test/unittest
    field: tooling.test
    value: unittest
    name: unittest
    url: https://docs.python.org/3/library/unittest.html
    version: none
    signals:
      # Its mocks, and Django's clients and overrides, serve any runner.
      - py:{unittest,django.test}[role=test][names~TestCase]
      - code:"unittest.TestCase" or code:"unittest.IsolatedAsyncioTestCase" or code:"unittest.main("
      - command:unittest

  - id: test/xctest
    field: tooling.test
    value: xctest
    name: XCTest
    url: https://developer.apple.com/documentation/xctest
    signals: ['import:XCTest[language=swift]']

  - id: test/xunit
    field: tooling.test
    value: xunit
    name: xUnit.net
    url: https://xunit.net
    version: nuget:{xunit,xunit.v3,xunit.v3.mtp*}
    signals:
      - nuget:{xunit,xunit.v3,xunit.v3.mtp*}
      - dotnet:Xunit
      # The namespace is often imported for the whole project.
      - package:xunit* and (code:"[Fact" or code:"[Theory")

tests:
  - name: tests-without-imports
    why: Plain pytest functions, implicit usings and PHPUnit's config need no import.
    files:
      py/requirements.txt: "pytest==8.3.0\n"
      py/tests/test_sum.py: "def test_sum():\n    assert 1 + 1 == 2\n"
      x/Shop.Tests.csproj: '<Project Sdk="Microsoft.NET.Sdk"><ItemGroup><PackageReference Include="xunit" Version="2.9.0"/></ItemGroup></Project>'
      x/CartTests.cs: "public class CartTests { [Fact] public void Adds() {} }\n"
      n/Shop.Tests.csproj: '<Project Sdk="Microsoft.NET.Sdk"><ItemGroup><PackageReference Include="NUnit" Version="4.2.0"/></ItemGroup></Project>'
      n/CartTests.cs: "public class CartTests { [Test] public void Adds() {} }\n"
      php/composer.json: '{"require-dev": {"phpunit/phpunit": "^11.0"}}'
      php/phpunit.xml.dist: '<phpunit/>'
      rb/Gemfile: "gem 'rspec-rails'\n"
      rb/spec/cart_spec.rb: "describe Cart do\nend\n"
    expect:
      asserted: [py=pytest, x=xunit, n=nunit, php=phpunit, rb=rspec]
      not_asserted: [n=xunit, x=nunit]
      majors: {pytest: 8, phpunit: 11}
  - name: tests-only-listed
    why: A runner beside another runner's tests, or with no tests, is a question, and Pest's config is not PHPUnit in use.
    files:
      py/requirements.txt: "pytest==8.3.0\n"
      py/tests/test_sum.py: "import unittest\nclass Sum(unittest.TestCase):\n    def test_sum(self): pass\n"
      java/build.gradle: "dependencies { testImplementation 'org.junit.jupiter:junit-jupiter:5.11.0' }\n"
      php/composer.json: '{"require-dev": {"pestphp/pest": "^3.0"}}'
      php/phpunit.xml: '<phpunit/>'
      rb/Gemfile: "gem 'rspec-rails'\n"
      php/tests/Pest.php: "<?php\n"
    expect: {asserted: [unittest, pest], not_asserted: [pytest, junit, phpunit, rspec]}
  - name: runners-by-their-test-files
    files:
      a/composer.json: '{"require-dev": {"phpunit/phpunit": "^11.0"}}'
      a/tests/CartTest.php: "<?php class CartTest extends Tests\\TestCase {}\n"
      b/composer.json: '{"require-dev": {"phpunit/phpunit": "^11.0", "pestphp/pest": "^3.0"}}'
      b/tests/CartTest.php: "<?php it('adds', fn () => true);\n"
      c/build.gradle.kts: "tasks.test { useJUnitPlatform() }\n"
      c/src/test/kotlin/CartTest.kt: "import kotlin.test.Test\n"
    expect: {asserted: [a=phpunit, c=junit], not_asserted: [b=phpunit]}
  - name: mocks-are-not-unittest
    files:
      a/requirements.txt: "django\n"
      a/tests/test_a.py: "import unittest\nfrom django.test import Client\nfake = unittest.mock.Mock()\n"
      b/requirements.txt: "django\n"
      b/tests/test_b.py: "from unittest import TestCase, mock\n"
    expect: {asserted: [b=unittest], not_asserted: [a=unittest]}
