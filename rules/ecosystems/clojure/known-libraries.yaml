# yaml-language-server: $schema=../../../docs/pack.schema.json
# Clojure's frameworks, stores and libraries.
rules:
  - id: databases/datomic
    field: stack.databases
    value: datomic
    name: Datomic
    url: https://www.datomic.com
    signals:
      - maven:com.datomic:*
      - jvm:datomic

  - id: databases/xtdb
    field: stack.databases
    value: xtdb
    name: XTDB
    url: https://xtdb.com
    signals:
      - maven:com.xtdb:*
      - jvm:xtdb

  - id: frameworks/biff
    field: stack.frameworks
    value: biff
    name: Biff
    url: https://biffweb.com
    signals:
      - maven:com.biffweb:biff
      - jvm:com.biffweb

  - id: frameworks/compojure
    field: stack.frameworks
    value: compojure
    name: Compojure
    url: https://github.com/weavejester/compojure
    signals:
      - maven:compojure:compojure
      - jvm:{compojure.core,compojure.route}

  - id: frameworks/fulcro
    field: stack.frameworks
    value: fulcro
    name: Fulcro
    url: https://fulcro.fulcrologic.com
    signals:
      - maven:com.fulcrologic:fulcro
      - jvm:com.fulcrologic.fulcro

  - id: frameworks/pedestal
    field: stack.frameworks
    value: pedestal
    name: Pedestal
    url: https://pedestal.io
    signals:
      - maven:io.pedestal:*
      - jvm:io.pedestal

  - id: frameworks/re-frame
    field: stack.frameworks
    value: re-frame
    name: re-frame
    url: https://day8.github.io/re-frame
    signals:
      - maven:re-frame:re-frame
      - jvm:re-frame.core

  - id: frameworks/reagent
    field: stack.frameworks
    value: reagent
    name: Reagent
    url: https://reagent-project.github.io
    signals:
      - maven:reagent:reagent
      - jvm:reagent

  - id: frameworks/reitit
    field: stack.frameworks
    value: reitit
    name: Reitit
    url: https://github.com/metosin/reitit
    signals:
      - maven:metosin:reitit*
      - jvm:reitit

  - id: frameworks/ring
    field: stack.frameworks
    value: ring
    name: Ring
    url: https://github.com/ring-clojure/ring
    signals:
      - maven:{ring:ring,ring:ring-core}
      - jvm:{ring.adapter,ring.middleware,ring.util.response}

  - id: libraries/aero
    field: stack.libraries
    value: aero
    name: Aero
    url: https://github.com/juxt/aero
    signals:
      - maven:aero:aero
      - jvm:aero.core

  - id: libraries/aleph
    field: stack.libraries
    value: aleph
    name: Aleph
    url: https://aleph.io
    signals:
      - maven:aleph:aleph
      - jvm:aleph

  - id: libraries/buddy
    field: stack.libraries
    value: buddy
    name: Buddy
    url: https://github.com/funcool/buddy
    signals:
      - maven:buddy:*
      - jvm:buddy

  - id: libraries/cheshire
    field: stack.libraries
    value: cheshire
    name: Cheshire
    url: https://github.com/dakrone/cheshire
    signals:
      - maven:cheshire:cheshire
      - jvm:cheshire

  - id: libraries/clj-http
    field: stack.libraries
    value: clj-http
    name: clj-http
    url: https://github.com/dakrone/clj-http
    signals:
      - maven:clj-http:clj-http
      - jvm:clj-http.client

  - id: libraries/clojure-java-jdbc
    field: stack.libraries
    value: clojure-java-jdbc
    name: clojure.java.jdbc
    url: https://github.com/clojure/java.jdbc
    signals:
      - maven:org.clojure:java.jdbc
      - jvm:clojure.java.jdbc

  - id: libraries/core-async
    field: stack.libraries
    value: core-async
    name: core.async
    url: https://github.com/clojure/core.async
    signals:
      - maven:org.clojure:core.async
      - jvm:{clojure.core.async,cljs.core.async}

  - id: libraries/datascript
    field: stack.libraries
    value: datascript
    name: DataScript
    url: https://github.com/tonsky/datascript
    signals:
      - maven:datascript:datascript
      - jvm:datascript

  - id: libraries/hiccup
    field: stack.libraries
    value: hiccup
    name: Hiccup
    url: https://github.com/weavejester/hiccup
    signals:
      - maven:hiccup:hiccup
      - jvm:{hiccup,hiccup2}

  - id: libraries/honeysql
    field: stack.libraries
    value: honeysql
    name: Honey SQL
    url: https://github.com/seancorfield/honeysql
    signals:
      - maven:*:honeysql
      - jvm:{honey.sql,honeysql}

  - id: libraries/http-kit
    field: stack.libraries
    value: http-kit
    name: http-kit
    url: https://http-kit.github.io
    signals:
      - maven:*:http-kit
      - jvm:org.httpkit

  - id: libraries/hugsql
    field: stack.libraries
    value: hugsql
    name: HugSQL
    url: https://www.hugsql.org
    signals:
      - maven:com.layerware:hugsql*
      - jvm:hugsql

  - id: libraries/integrant
    field: stack.libraries
    value: integrant
    name: Integrant
    url: https://github.com/weavejester/integrant
    signals:
      - maven:integrant:integrant
      - jvm:integrant.core

  - id: libraries/lacinia
    field: stack.libraries
    value: lacinia
    name: Lacinia
    url: https://github.com/walmartlabs/lacinia
    signals:
      - maven:com.walmartlabs:lacinia
      - jvm:com.walmartlabs.lacinia

  - id: libraries/malli
    field: stack.libraries
    value: malli
    name: Malli
    url: https://github.com/metosin/malli
    signals:
      - maven:metosin:malli
      - jvm:malli

  - id: libraries/migratus
    field: stack.libraries
    value: migratus
    name: Migratus
    url: https://github.com/yogthos/migratus
    signals:
      - maven:migratus:migratus
      - jvm:migratus

  - id: libraries/mount
    field: stack.libraries
    value: mount
    name: Mount
    url: https://github.com/tolitius/mount
    signals:
      - maven:mount:mount
      - jvm:mount.core

  - id: libraries/next-jdbc
    field: stack.libraries
    value: next-jdbc
    name: next.jdbc
    url: https://github.com/seancorfield/next-jdbc
    signals:
      - maven:*:next.jdbc
      - jvm:next.jdbc

  - id: libraries/ragtime
    field: stack.libraries
    value: ragtime
    name: Ragtime
    url: https://github.com/weavejester/ragtime
    signals:
      - maven:*:ragtime*
      - jvm:ragtime

  - id: libraries/selmer
    field: stack.libraries
    value: selmer
    name: Selmer
    url: https://github.com/yogthos/Selmer
    signals:
      - maven:selmer:selmer
      - jvm:selmer

  - id: libraries/stuartsierra-component
    field: stack.libraries
    value: stuartsierra-component
    name: Component
    url: https://github.com/stuartsierra/component
    signals:
      - maven:com.stuartsierra:component
      - jvm:com.stuartsierra.component

  - id: libraries/timbre
    field: stack.libraries
    value: timbre
    name: Timbre
    url: https://github.com/taoensso/timbre
    signals:
      - maven:com.taoensso:timbre
      - jvm:taoensso.timbre

  - id: libraries/toucan
    field: stack.libraries
    value: toucan
    name: Toucan
    url: https://github.com/camsaul/toucan2
    signals:
      - maven:{*:toucan,*:toucan2}
      - jvm:{toucan,toucan2}

tests:
  - name: clojure-libraries
    files:
      deps.edn: '{:deps {metosin/reitit-ring {:mvn/version "0.7.2"} selmer/selmer {:mvn/version "1.12.61"}}}'
      src/pond.clj: "(ns pond (:require [reitit.ring :as ring]))\n"
    expect: {levels: {reitit: high, selmer: low}}
