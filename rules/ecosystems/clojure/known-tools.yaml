# yaml-language-server: $schema=../../../docs/pack.schema.json
# Clojure's test runners, linters and build tools.
rules:
  - id: build/babashka
    field: tooling.build
    value: babashka
    name: Babashka
    url: https://babashka.org
    signals:
      - config:bb.edn

  - id: build/shadow-cljs
    field: tooling.build
    value: shadow-cljs
    name: shadow-cljs
    url: https://github.com/thheller/shadow-cljs
    signals:
      - maven:thheller:shadow-cljs
      - config:shadow-cljs.edn
      - npm:shadow-cljs

  - id: build/tools-build
    field: tooling.build
    value: tools-build
    name: tools.build
    url: https://clojure.org/guides/tools_build
    signals:
      - maven:io.github.clojure:tools.build
      - jvm:clojure.tools.build

  - id: lint/clj-kondo
    field: tooling.lint
    value: clj-kondo
    name: clj-kondo
    url: https://github.com/clj-kondo/clj-kondo
    signals:
      - maven:clj-kondo:clj-kondo
      - path:.clj-kondo/config.edn
      - command:clj-kondo

  - id: lint/cljfmt
    field: tooling.lint
    value: cljfmt
    name: cljfmt
    url: https://github.com/weavejester/cljfmt
    signals:
      - maven:{*:cljfmt,*:lein-cljfmt}
      - config:{cljfmt,.cljfmt}.edn
      - command:cljfmt

  - id: lint/cljstyle
    field: tooling.lint
    value: cljstyle
    name: cljstyle
    url: https://github.com/greglook/cljstyle
    signals:
      - config:.cljstyle
      - command:cljstyle

  - id: test/clojure-test
    field: tooling.test
    value: clojure-test
    name: clojure.test
    url: https://clojure.github.io/clojure/clojure.test-api.html
    signals:
      - jvm:{clojure.test,cljs.test}

  - id: test/kaocha
    field: tooling.test
    value: kaocha
    name: Kaocha
    url: https://github.com/lambdaisland/kaocha
    signals:
      - maven:lambdaisland:kaocha
      - jvm:kaocha
      - config:tests.edn
      - command:kaocha

  - id: test/midje
    field: tooling.test
    value: midje
    name: Midje
    url: https://github.com/marick/Midje
    signals:
      - maven:midje:midje
      - jvm:midje

tests:
  - name: clojure-tools
    files: {tests.edn: '#kaocha/v1 {}', bb.edn: '{}', test/pond_test.clj: "(ns pond-test (:require [clojure.test :refer :all]))\n"}
    expect: {asserted: [kaocha, babashka, clojure-test]}
