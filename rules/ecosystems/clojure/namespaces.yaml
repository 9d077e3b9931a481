# yaml-language-server: $schema=../../../docs/pack.schema.json
# The namespaces and classes that Clojure code loads, and those that libraries provide where their names do not tell.
ecosystems:
  maven:
    names:
      'buddy:buddy-*': ["{value|replace:'^.*-','buddy.'}"]
      'clj-commons:*': ["{value|replace:':','.'}"]
      'clojure.java-time:*': [java-time]
      'com.cognitect.aws:*': [cognitect.aws]
      'com.datomic:*': [datomic]
      'com.fulcrologic:*': ["{value|replace:':','.'}"]
      'com.github.seancorfield:honeysql': [honey.sql]
      'com.novemberain:*': []
      'com.stuartsierra:*': ["{value|replace:':','.'}"]
      'com.walmartlabs:*': ["{value|replace:':','.'|replace:'-','.'}"]
      'com.xtdb:*': [xtdb]
      'babashka:*': []
      'cljsjs:*': []
      'cljs-ajax:*': [ajax]
      'hiccup:hiccup': [hiccup, hiccup2]
      '*:http-kit': [org.httpkit]
      'io.pedestal:*': [io.pedestal]
      'lambdaisland:*': []
      'metosin:reitit-*': [reitit]
      'metosin:ring-http-response': [ring.util.http-response]
      'org.clojure:*': ["{value|replace:'^.*:','clojure.'}", "{value|replace:'^.*:','cljs.'}"]
      'prismatic:schema': [schema.core]
      'ring-*:ring-*': ["{value|replace:'^.*:ring-','ring.middleware.'}"]
      'ring:ring-*': ["{value|replace:'^.*:ring-','ring.middleware.'}", "{value|replace:'^.*:ring-','ring.util.'}"]
      'ring:ring-core': [ring.util, ring.middleware]
      'ring:ring-jetty-adapter': [ring.adapter.jetty]

extractors:
  # A library is a name, or a vector that starts with one. Reader conditionals put either under a platform's key.
  - id: clojure/requires
    languages: [clojure]
    exclude: ['**/{.clj-kondo,clj-kondo.exports}/**']
    format: edn
    lenient: true
    select:
      - $.ns..(require|use|require-macros)[*]
      - $.ns..(require|use|require-macros)[*].(clj|cljs|bb|default)
      - $.ns..(require|use|require-macros)[*].(clj|cljs|bb|default)[*]
      - $.(require|use)[*]
    emit: {import: '{(value or @[0] or key|keep:"[.]")|keep:"^[a-zA-Z][\w.-]*$"}', ecosystem: maven}

  # A class stands alone, or after its package in a list or vector.
  - id: clojure/classes
    languages: [clojure]
    exclude: ['**/{.clj-kondo,clj-kondo.exports}/**']
    format: edn
    lenient: true
    select: ['$.ns..import[*]', '$.import[*]']
    let: {package: '{(key|keep:"[.]" or @[0])|keep:"[.]"}'}
    emit:
      - {import: '{value|keep:"[.]"}', ecosystem: maven}
      - {import: '{package}.{@.*|drop:"[.]"}', ecosystem: maven}

  # ClojureScript names an npm package with a string, which the tree does not tell from a symbol.
  - id: clojure/npm-requires
    files: ['**/*.{cljs,cljc}']
    regex: '\["(?<module>[@\w][^"$\s]*)[^"\s]*"\s+:(?:as|refer|default)\s'
    emit: {import: '{module}', ecosystem: npm}

tests:
  - name: ns-forms
    files:
      src/pond/core.cljc: |
        (ns ^:no-doc pond.core
          "Needs (:require [documented.only])."
          (:require [honey.sql :as sql :refer [format]]
                    clojure.set
                    #_[discarded.one]
                    #?(:clj [next.jdbc :as jdbc] :cljs ["date-fns" :as dates])
                    #?@(:clj [[ring.util.response] [selmer.parser :as selmer]]))
          (:import (org.apache.lucene.index IndexWriter Term) [java.io File] java.net.URI))
        (require '[babashka.fs :as fs])
    expect:
      facts:
        import: [honey.sql, clojure.set, next.jdbc, selmer.parser, org.apache.lucene.index.Term, java.io.File, java.net.URI, babashka.fs]
      no_facts: {import: [documented.only, discarded.one, format, sql]}
      matches: [js:date-fns]
