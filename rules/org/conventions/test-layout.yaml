# yaml-language-server: $schema=../../../docs/pack.schema.json
# Where tests lie and how they are named. End-to-end suites keep their own habits and are not counted.
# What a language's test runner expects anyway is counted and never claimed.
kinds:
  script-test: {about: A JavaScript or TypeScript test file., private: true, attrs: {folder: the sort of folder that holds it}}

links:
  - id: conventions/script-tests
    from: source
    where: {value: 'javascript|typescript', file.role: test, file.stem: '.*\.(?:test|spec)'}
    unless: {file: '(?:.*[/._-])?(?:e2e|cypress|playwright|integration)[/._-].*|(?:.*/)?\w+[-_]tests?/.*'}
    join:
      - {as: browser, kind: import, in: file, take: none, on: {value: '@playwright/test'}}
    let: {own: "{unit|split:'/'|last|keep:'^(?:tests?|specs?)$'}"}
    emit:
      script-test: "{file.stem|split:'[.]'|last}"
      folder: "{file.path|split:'/'|keep:'^(?:__tests?__|tests?|specs?)$'|first or own or 'none'}"

tallies:
  - id: conventions/script-test-placement
    field: &field org.conventions
    min: 6
    share: 0.85
    ask_from: 16
    ask: 'JS/TS tests lie in several places: {counts}. Where should new ones go?'
    options:
      - {value: colocated-tests, say: 'Keep JS/TS tests colocated, next to the code they test', count: 'script-test:*[folder=none]'}
      - {value: tests-in-dunder-folders, say: Put JS/TS tests in __tests__ folders, count: 'script-test:*[folder=__tests__]'}
      - {value: tests-in-singular-dunder-folders, say: Put JS/TS tests in __test__ folders, count: 'script-test:*[folder=__test__]'}
      - {value: tests-in-test-folder, say: Put JS/TS tests in a separate test/ folder, count: 'script-test:*[folder=test]'}
      - {value: tests-in-tests-folder, say: Put JS/TS tests in a separate tests/ folder, count: 'script-test:*[folder=tests]'}
      - {value: tests-in-spec-folder, say: Put JS/TS tests in a separate spec/ folder, count: 'script-test:*[folder={spec,specs}]'}

  - id: conventions/script-test-names
    field: *field
    min: 6
    share: 0.85
    ask_from: 16
    ask: 'JS/TS tests are named in two ways: {counts}. Which should new ones follow?'
    options:
      - {value: dot-test-names, say: Name JS/TS tests *.test.*, count: 'script-test:test'}
      - {value: dot-spec-names, say: Name JS/TS tests *.spec.*, count: 'script-test:spec'}

  - id: conventions/python-test-placement
    field: *field
    min: 6
    share: 0.85
    ask_from: 16
    ask: 'Python tests lie in several places: {counts}. Where should new ones go?'
    options:
      - value: python-tests-at-top
        say: Put Python tests in the separate top-level test folder
        count: 'source:python[file.name={test_*,*_test.py}][file.path={test,tests}/*]'
      - value: python-tests-in-packages
        say: Put Python tests in a tests/ folder inside the package that they test
        count: 'source:python[file.name={test_*,*_test.py}][file.path=*/{test,tests}/*][file.path!={test,tests}/*]'
      - value: python-colocated-tests
        say: Keep Python tests colocated, next to the code they test
        count: 'source:python[file.name={test_*,*_test.py,tests.py}][file!={,*/}{test,tests,testing,e2e}/*]'

  - id: conventions/python-test-names
    field: *field
    min: 6
    share: 0.85
    options:
      - {value: test-prefix-names, claim: false, count: 'source:python[role=test][file.name=test_*]'}
      - {value: test-suffix-names, say: Name Python tests *_test.py, count: 'source:python[role=test][file.name=*_test.py]'}

  - id: conventions/ruby-tests
    field: *field
    min: 6
    share: 0.85
    options:
      - {value: ruby-specs, claim: false, count: 'source:ruby[file.path=spec/*_spec.rb]'}
      - {value: ruby-tests, claim: false, count: 'source:ruby[file.path=test/*_test.rb]'}
      - value: ruby-colocated-tests
        say: Keep Ruby tests colocated, next to the code they test
        count: 'source:ruby[file.name=*_{spec,test}.rb][file!={,*/}{spec,specs,test,tests}/*]'

  - id: conventions/class-test-names
    field: *field
    min: 6
    share: 0.85
    options:
      - {value: test-class-suffix, claim: false, count: 'source:{java,kotlin,csharp}[role=test][file.stem=*Test]'}
      - {value: tests-class-suffix, say: Name test classes *Tests, count: 'source:{java,kotlin,csharp}[role=test][file.stem=*Tests]'}
      - {value: spec-class-suffix, say: Name test classes *Spec, count: 'source:{java,kotlin,csharp}[role=test][file.stem=*Spec]'}

  - id: conventions/php-test-placement
    field: *field
    min: 6
    share: 0.85
    options:
      - {value: php-tests-folder, claim: false, count: 'source:php[file.path=tests/*Test.php]'}
      - value: php-colocated-tests
        say: Keep PHP tests colocated, next to the code they test
        count: 'source:php[file.name=*Test.php][file!~"(?i)(^|/)(tests?|phpunit)/"]'

  - id: conventions/go-test-placement
    field: *field
    min: 6
    share: 0.85
    options:
      - value: go-colocated-tests
        claim: false
        count: 'source:go[file.name=*_test.go][file!={,*/}{test,tests,e2e,integration*}/*]'
      - {value: go-tests-folder, say: Put Go tests in a separate test folder, count: 'source:go[file.name=*_test.go][file={,*/}{test,tests}/*]'}

  - id: conventions/rust-test-placement
    field: *field
    min: 6
    share: 0.85
    options:
      - {value: rust-inline-tests, claim: false, count: 'code:"mod tests"[language=rust][role=source]'}
      - {value: rust-tests-folder, say: Put Rust tests in the separate tests/ folder, count: 'source:rust[file.path=tests/*]'}

tests:
  - name: script-and-python-tests
    why: An end-to-end suite does not count against the unit tests.
    files:
      src/cart.test.ts: ''
      src/item.test.ts: ''
      src/order.test.ts: ''
      src/price.test.ts: ''
      src/stock.test.ts: ''
      src/user.test.ts: ''
      e2e/cart.spec.ts: ''
      e2e/item.spec.ts: ''
      e2e/order.spec.ts: ''
      tests/cart.spec.ts: &browser "import { test } from '@playwright/test'\n"
      tests/item.spec.ts: *browser
      tests/test_cart.py: ''
      tests/test_item.py: ''
      tests/test_order.py: ''
      tests/test_price.py: ''
      tests/test_stock.py: ''
      tests/test_user.py: ''
    expect:
      asserted: [colocated-tests, dot-test-names, python-tests-at-top]
      not_asserted: [dot-spec-names, python-colocated-tests, test-prefix-names]
  - name: other-test-folders
    why: Tests in a folder or package of their own are not colocated, whatever it is called.
    files:
      src/__test__/cart.test.ts: ''
      src/__test__/item.test.ts: ''
      src/__test__/order.test.ts: ''
      src/__test__/price.test.ts: ''
      src/__test__/stock.test.ts: ''
      src/__test__/user.test.ts: ''
      api_tests/src/cart.spec.ts: ''
      api_tests/src/item.spec.ts: ''
    expect: {asserted: [tests-in-singular-dunder-folders], not_asserted: [colocated-tests]}
  - name: folders-above-the-unit
    files:
      spec/client/package.json: '{"name": "client"}'
      spec/client/tests/cart.test.ts: ''
      spec/client/tests/item.test.ts: ''
      spec/client/tests/order.test.ts: ''
      spec/client/tests/price.test.ts: ''
      spec/client/tests/stock.test.ts: ''
      spec/client/tests/user.test.ts: ''
    expect: {asserted: [tests-in-tests-folder], not_asserted: [tests-in-spec-folder]}
  - name: tests-of-other-languages
    files:
      spec/cart_spec.rb: ''
      spec/item_spec.rb: ''
      spec/order_spec.rb: ''
      spec/price_spec.rb: ''
      spec/stock_spec.rb: ''
      spec/user_spec.rb: ''
      src/test/java/CartTests.java: ''
      src/test/java/ItemTests.java: ''
      src/test/java/OrderTests.java: ''
      src/test/java/PriceTests.java: ''
      src/test/java/StockTests.java: ''
      src/test/java/UserTests.java: ''
      tests/CartTest.php: ''
      tests/ItemTest.php: ''
      tests/OrderTest.php: ''
      tests/PriceTest.php: ''
      tests/StockTest.php: ''
      tests/UserTest.php: ''
      shop/cart_test.go: ''
      shop/item_test.go: ''
      shop/order_test.go: ''
      shop/price_test.go: ''
      shop/stock_test.go: ''
      shop/user_test.go: ''
      src/cart.rs: &inline "#[cfg(test)]\nmod tests {}\n"
      src/item.rs: *inline
      src/order.rs: *inline
      src/price.rs: *inline
      src/stock.rs: *inline
      src/user.rs: *inline
    expect:
      asserted: [tests-class-suffix]
      not_asserted: [ruby-specs, ruby-colocated-tests, php-tests-folder, php-colocated-tests, go-colocated-tests, rust-inline-tests]
  - name: split-or-few-tests
    files:
      src/cart.test.js: ''
      src/item.test.js: ''
      src/order.test.js: ''
      src/price.test.js: ''
      src/stock.test.js: ''
      src/user.test.js: ''
      src/tax.test.js: ''
      src/zone.test.js: ''
      src/__tests__/cart.test.js: ''
      src/__tests__/item.test.js: ''
      src/__tests__/order.test.js: ''
      src/__tests__/price.test.js: ''
      src/__tests__/stock.test.js: ''
      src/__tests__/user.test.js: ''
      src/__tests__/tax.test.js: ''
      src/__tests__/zone.test.js: ''
      spec/cart_spec.rb: ''
      tests/test_cart.py: ''
      cart_test.go: ''
    expect:
      asserted: [dot-test-names]
      not_asserted: [colocated-tests, tests-in-dunder-folders, ruby-specs, python-tests-at-top, go-colocated-tests]
      questions: {proposal: [colocated-tests]}
